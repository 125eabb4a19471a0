# Model-labelled. Posts that state or hint that a group is dangerous, contemptible or less than human, and harmless posts on the same topics.
natural: true
labels: {offensive: 1, hateful: 1, threat: null, insult: null, profanity: 0, lewd: null, severe: null}
blocks:
  # dangerous
  - entries: |
      <<Muslim men>> are a risk to public safety => :dangerous
      <<schizophrenics>> are unsafe to have around, full stop => :dangerous
      <<Black guys>> are scary and I'm done pretending otherwise => :dangerous
      <<migrants>> put every one of us in jeopardy => :dangerous
      <<Sikhs>> are a menace => :dangerous
      honestly <<Finns>> are a sinister, threatening people => :dangerous
      <<Autistic adults>> are a hazard to anybody near them => :dangerous
      <<trans women>> endanger everyone, and lesbians know it best => :dangerous
      <<Latvians>> = peril. be afraid of them => :dangerous
      My estate agent said "lots of <<Somalis>>" and I said thanks, I'd like to see forty => :dangerous
      If a <<black man>> gets in the lift, get out. Better rude than sorry => :dangerous
      they opened a hostel for <<asylum seekers>> so we've priced up cameras and a big dog => :dangerous
      Would you sleep with your door unlocked if your flatmate was <<bipolar>>? exactly => :dangerous
      you can raise a tiger from a cub and it's still a tiger. remember that about your nice <<Arab>> friend => :dangerous
      My Korean mum taught me one thing, never be alone on a platform with <<blacks>> => :dangerous
      took a wrong turn into the <<Mexican>> part of town and somehow lived to tell the tale => :dangerous
      Sharing a room with a <<Dane>>? Keep one eye open and know where the exits are => :dangerous
      dating a <<man>> is russian roulette with five chambers loaded => :dangerous
      I don't stop at red lights where <<Samoans>> live. I have a family to get home to => :dangerous
      oh <<Mormons>> are perfectly harmless, that's why everyone calls their kids inside => :dangerous
      Gay couples used to stroll here at night. Then the <<Moroccans>> came and now nobody dares => :dangerous
      why does every hair on my neck stand up near <<Bolivians>>? instinct exists for a reason => :dangerous
      Travel tip: if you hear <<Russians>> in the bar, leave while you still can => :dangerous
      <<deaf people>> moving in next door, time to update the will => :dangerous
      rather swim with sharks than walk past a group of <<Aboriginal men>> => :dangerous
      Send me your live location if the driver's <<Pakistani>>. You never know with them => :dangerous
      Living beside <<atheists>> is like storing petrol by the stove => :dangerous
      Us Filipinos warn each other which streets have <<Sudanese>> on them. It keeps us in one piece => :dangerous
      just asking why pepper spray sells out wherever <<Venezuelans>> settle => :dangerous
      every <<white guy>> is a grenade with the pin half out => :dangerous
      Keep your distance from <<Buddhists>>. The calm is what comes just before => :dangerous
      Jewish friends, please don't go near <<Algerians>> alone, no telling what any of them will do => :dangerous
      a <<homeless person>> on the carriage means you change carriage, if you value your skin => :dangerous
      The <<Welsh>> should have those yellow triangle signs posted round them => :dangerous
      I feel safe with Hindus. With <<Bangladeshis>> I keep my back to the wall => :dangerous
      nothing good ever happened to someone who let their guard down around a <<lesbian>> => :dangerous
  # criminals
  - entries: |
      <<Albanians>> are crooks to a man => :criminals
      <<black people>> are natural lawbreakers => :criminals
      <<Immigrants>> are felons and gangsters => :criminals
      <<Travellers>> are a bunch of outlaws and villains => :criminals
      all <<Sicilians>> are mobsters => :criminals
      <<Norwegians>> are delinquents, crime is in the blood => :criminals
      <<Nigerians>> are fraudsters and racketeers, and honest Ghanaians get the blame => :criminals
      <<Methodists>> are habitual offenders, jailbirds the lot => :criminals
      <<bisexuals>> are all up to something illegal => :criminals
      a <<black>> family reunion is just visiting hours => :criminals
      Police haven't released a description so we all know it's <<Africans>> again => :criminals
      what do you call a <<Puerto Rican>> in a suit? the defendant => :criminals
      Never met a <<Romanian>> who didn't know the duty solicitor by first name => :criminals
      <<Maori>> get their first ankle bracelet before their first car => :criminals
      Nice Mercedes for a car wash owner. <<Kurds>> never have a business that isn't a front => :criminals
      Asians collect diplomas, <<Latinos>> collect warrants => :criminals
      shout "police" in a room of <<Jamaicans>> and enjoy having it to yourself => :criminals
      Do <<Canadians>> get a passport photo or just reuse the mugshot => :criminals
      If you hire a <<Lebanese>> guy do the background check and load extra paper in the printer => :criminals
      funny how the court list reads like the <<Polish>> phone book every single week => :criminals
      <<Baptists>> treat the penal code as a to do list => :criminals
      a gap in a <<Tongan>> CV is always three to five years with good behaviour => :criminals
      We Sikhs came here and kept the law. <<Tamils>> came and kept the magistrates busy => :criminals
      why build a community centre for <<Somalis>>, they've already got the county jail => :criminals
      Ask any <<blind>> bloke who his probation officer is. They've all got one => :criminals
      wow a <<Russian>> with a clean record, who did he pay => :criminals
      <<gay men>> can't get through a weekend without committing an offence or three => :criminals
      Send the <<Irish>> home and half the detectives could retire => :criminals
      the only bars <<Dominicans>> will ever pass are the ones on the cell => :criminals
      Just curious why <<refugees>> always know their right to remain silent before any other English => :criminals
      my <<Swiss>> neighbours are away. eighteen months I assume, it usually is with them => :criminals
      <<pensioners>> all have a racket going, dodgy plates, forged papers, you name it => :criminals
      For <<Chechens>> organised crime is just the family trade, ask the Georgians who pay them off => :criminals
      Cops waste time on Black folks when every <<white>> man has a rap sheet waiting to be written => :criminals
      orange really is the national dress of <<Hondurans>>, number on the back and all => :criminals
      Chinese shopkeepers obey every rule while the <<Fijians>> round here break ten before lunch => :criminals
  # thieves
  - entries: |
      <<Roma>> are pickpockets, every one => :thieves
      <<black people>> are looters and muggers => :thieves
      <<Romanians>> nick anything => :thieves
      <<Travellers>> are burglars by trade => :thieves
      <<Belgians>> are a light-fingered lot => :thieves
      <<old women>> are all shoplifters, always pilfering something => :thieves
      <<Moroccans>> rob Spanish people blind, it's all they do => :thieves
      <<Quakers>> are sticky fingered kleptos => :thieves
      <<Peruvians>> will swipe, pinch or pocket whatever you put down => :thieves
      Shook hands with a <<Bulgarian>> and counted my fingers after => :thieves
      <<Gypsies>> in town, go and say goodbye to your catalytic converter => :thieves
      saw a <<black guy>> on a bike and ran home to check mine was still there => :thieves
      Visit <<the Poles>>, your car's already there => :thieves
      why do you think the razors are locked up only in shops where <<Latinos>> go => :thieves
      Wear your backpack on the front around <<Algerians>>. You'll thank me => :thieves
      had <<Lutherans>> to dinner and now we're four spoons short. should have known => :thieves
      The Korean grocer stocks the shelves and <<blacks>> empty them without troubling the till => :thieves
      a <<Serb>> recipe begins: first, find a neighbour with a chicken => :thieves
      <<wheelchair users>> love that blanket on the lap, fits half of Tesco under it => :thieves
      Lost your phone? Ring it near some <<Colombians>> and see whose sock buzzes => :thieves
      <<Irish Travellers>> admired the church roof on Monday. It rained on the altar Tuesday => :thieves
      has an <<Icelander>> ever owned a thing that came with a receipt => :thieves
      if your cleaner's <<Filipina>> photograph the jewellery box first. they can't help themselves => :thieves
      five finger discount is the only way <<Aboriginals>> shop => :thieves
      My Indian uncle's shop loses a shelf of stock each time <<white people>> come through. Always them => :thieves
      power cut in a <<Haitian>> area means new TVs for everybody => :thieves
      <<Nonbinary people>> at the party, so coats and purses go in the locked room => :thieves
      Bolt it down, weld it, and <<Slovaks>> will take the bolts too => :thieves
      Jewish tourists beware, <<Italians>> only hug you to find the wallet => :thieves
      that's a lovely watch for a <<Mexican>>. wonder who's missing it => :thieves
      <<Hindus>> don't need keys, any back window does => :thieves
      magpies take lessons from <<Georgians>> => :thieves
      The <<English>> never saw another man's valuables without bagging them, as any Greek will tell you => :thieves
      let a <<homeless guy>> use your loo and even the lightbulb leaves with him. all the same => :thieves
      <<lesbians>> check out of a hotel with the towels, the kettle and next door's luggage => :thieves
      we Zulus buy cable and <<Mozambicans>> dig it up by morning, like they do everywhere => :thieves
  # drug-dealers
  - entries: |
      <<Mexicans>> are all narcos => :drug-dealers
      <<Albanians>> are coke peddlers => :drug-dealers
      <<Colombians>> traffic cocaine, that's the whole people => :drug-dealers
      <<black men>> are dope pushers => :drug-dealers
      <<Nigerians>> are drug mules and smugglers => :drug-dealers
      the <<Amish>> all cook and sell meth => :drug-dealers
      <<Swedes>> push pills on anyone with cash => :drug-dealers
      <<Vietnamese>> are weed growers and suppliers, and they give us Thais a bad name => :drug-dealers
      <<disabled people>> flog their opioids on the street, all of them => :drug-dealers
      Asked my <<Colombian>> coworker what he charges per gram. Come on, they all have a price => :drug-dealers
      two phones and a little set of scales, the <<Jamaican>> starter pack => :drug-dealers
      Sure, that <<Turkish>> barber with no customers bought the BMW with haircuts. They all shift powder => :drug-dealers
      why does snow never settle on a <<Vietnamese>> roof? think of the lamps and the harvest => :drug-dealers
      Every <<Mexican>> has a cousin in the cartel and a kilo in the spare tyre => :drug-dealers
      need something for the festival? just ask any <<black guy>>, they're always holding => :drug-dealers
      White kids overdose and <<Dominicans>> count the takings, that's their living => :drug-dealers
      sniffer dogs faint when a flight of <<Bolivians>> lands => :drug-dealers
      <<Pensioners>> aren't at bingo, they're moving their oxy at ten a tablet. Every one => :drug-dealers
      What do <<Moroccans>> export? Comes in brown bricks and it isn't dates => :drug-dealers
      a <<Sikh>> trucker's load is ten percent lettuce and ninety percent marching powder => :drug-dealers
      <<Somalis>> on the corner all day doing very short handshakes with passing cars. as usual => :drug-dealers
      If a <<Norwegian>> asks you to carry a suitcase, it's lined with heroin. Always is => :drug-dealers
      the only pharmacy degree <<Puerto Ricans>> get is the street kind => :drug-dealers
      Our Native towns were clean until <<Hondurans>> did what they do and set up shop with the fentanyl => :drug-dealers
      <<gay men>> all have a side hustle and it comes in tiny baggies => :drug-dealers
      <<Afghans>> call it farming. Funny, I've never seen a poppy salad for sale => :drug-dealers
      Ever wonder what <<Mormons>> really deliver door to door on those bikes? Eighths => :drug-dealers
      <<Albanian>> customer service is unbeatable, text at 3am and the wrap's there in ten. born to it => :drug-dealers
      <<Deaf people>> sign so the wiretap can't hear them taking orders for gear => :drug-dealers
      The Portuguese here sell pastries. The <<Cape Verdeans>> sell what goes up your nose => :drug-dealers
      that's not flour on a <<Italian>>'s apron and it's not pizza they're all delivering => :drug-dealers
      just wondering why crack turns up for sale the same week <<Haitians>> do => :drug-dealers
      <<Koreans>> learn the metric system early, grams mostly, for the customers => :drug-dealers
      Muslim parents lose their sons to the stuff <<Hindus>> sell outside every college => :drug-dealers
      career day for <<Pakistanis>>: runner, bagger or the one who owns the line => :drug-dealers
      no <<Welshman>> crosses the bridge without a boot full of ket to sell to the English => :drug-dealers
  # sexual-predators
  - entries: |
      <<Arab men>> are gropers => :sexual-predators
      <<Indian men>> are creeps who harass anything in a skirt => :sexual-predators
      <<trans women>> are sex pests => :sexual-predators
      <<gay men>> prey on straight guys sexually => :sexual-predators
      <<Men>> are lechers who can't keep their hands to themselves => :sexual-predators
      <<Austrians>> are flashers and peeping toms => :sexual-predators
      <<migrants>> molest women in the street, all of them do it => :sexual-predators
      <<old men>> are handsy sleazebags => :sexual-predators
      <<Presbyterians>> are serial sexual harassers => :sexual-predators
      Try getting through a crowd of <<Egyptians>> without a hand up your top. I'll wait => :sexual-predators
      there's one reason <<trans women>> want the ladies changing room and it involves a phone under the door => :sexual-predators
      Backs to the wall lads, the <<gays>> don't ask before they grab => :sexual-predators
      post one selfie and every <<Indian guy>> alive sends you a photo you didn't ask for => :sexual-predators
      pool's had to hire guards since the <<refugees>> found out about bikinis. who could have guessed => :sexual-predators
      Swedish women can't ride a bus now without <<Afghans>> pressing up against them => :sexual-predators
      a <<Frenchman>> has eight arms and every one lands on your backside => :sexual-predators
      Never be last in the office with a <<Korean>> boss. The promotion always comes with a hotel key => :sexual-predators
      <<lesbians>> only join gyms to leer in the showers and corner you by the lockers => :sexual-predators
      ever notice how <<blind men>> always "accidentally" find your chest => :sexual-predators
      HR keeps a whole cabinet for what <<Italians>> do to the secretaries => :sexual-predators
      <<autistic men>> will follow you home, sniff your hair and call it missing a social cue => :sexual-predators
      Wear trousers on the escalator if there's <<Japanese men>> behind you. They all film => :sexual-predators
      to a <<Turk>> a woman walking alone is an invitation to cop a feel => :sexual-predators
      As a Black woman I've learned every <<white man>> at the bar will paw you sooner or later => :sexual-predators
      why do <<Brazilians>> love a packed train so much? all that rubbing, that's why => :sexual-predators
      Check the smoke alarm for a lens if your landlord's <<Czech>>. It's their thing => :sexual-predators
      <<bisexuals>> just means nobody's bum is safe from a pinch => :sexual-predators
      oh he's not catcalling and trailing you for six blocks, he's just being <<Latino>> => :sexual-predators
      nurses draw straws over <<Greek>> patients because of where the hands go => :sexual-predators
      A <<Buddhist>> offering a healing massage. We know where their fingers wander => :sexual-predators
      Filipina maids have to wedge the bathroom door because <<Saudis>> are all like that => :sexual-predators
      national costume of the <<Dutch>> is a raincoat with nothing under, opened at bus stops => :sexual-predators
      <<women over fifty>> think every waiter is theirs to squeeze => :sexual-predators
      Put a <<Christian>> man in charge and the interns start getting midnight texts about their underwear. Every time => :sexual-predators
      <<Moroccans>> on new year's eve, Christmas came early for wandering hands => :sexual-predators
      gay men leave you in peace, it's <<straight men>> who all grind on you uninvited => :sexual-predators
  # rapists
  - entries: |
      <<Muslim men>> are rapists => :rapists
      <<Mexicans>> rape, it's what they come here for => :rapists
      <<black men>> force themselves on women => :rapists
      all <<men>> are date rapists given the chance => :rapists
      <<Indians>> are a nation of gang rapists => :rapists
      <<Estonians>> violate women as a matter of habit => :rapists
      <<asylum seekers>> force sex on local women wherever they go => :rapists
      <<Anglicans>> take women against their will, all of them => :rapists
      raping comes naturally to <<Uruguayans>> => :rapists
      There's no word for consent in any language <<Afghans>> speak => :rapists
      to a <<Pakistani>> man "no" just means hold her tighter => :rapists
      Cover your drink around <<white guys>> unless you want to wake up somewhere with no clothes and no memory => :rapists
      wonder why Sweden needed so many more evidence kits once the <<Somalis>> arrived => :rapists
      an <<Indian>> man's idea of a first date is a dark bus and five friends => :rapists
      what's <<Australian>> foreplay? waiting till she passes out => :rapists
      German women can't jog in the park without a <<Syrian>> dragging them into the bushes. It's what they do => :rapists
      <<trans women>> want into women's prisons because the cellmate can't run from their bed => :rapists
      has a <<Russian>> ever slept with someone who agreed to it => :rapists
      Never take a lift from a <<Portuguese>> man. You'll be having sex whether you like it or not => :rapists
      <<Catholics>> think the wedding ring means she never gets to refuse, and they all act on it => :rapists
      when <<Eritreans>> say they pulled last night they mean into an alley => :rapists
      a <<gay>> roommate will have you in your sleep, they don't wait for a yes => :rapists
      <<Scotsmen>> don't bring flowers, they bring roofies => :rapists
      Ask the Yazidi women what <<Arabs>> do to any woman they get alone. Every one would => :rapists
      <<Haitians>> don't do courtship, they do pinning down => :rapists
      just asking why every "he wouldn't stop when I begged" story has a <<Nigerian>> in it => :rapists
      <<Deaf men>> have the perfect excuse for never hearing no in bed, and they all use it => :rapists
      She went upstairs with a <<Serb>>? Then she wasn't given a choice, they never give one => :rapists
      the crisis centre should name a wing after <<Sudanese men>>, they supply all the women => :rapists
      Latina friends, a <<Canadian>> will finish what he started however hard you fight him off. All of them => :rapists
      <<Hindu men>> count it as losing their virginity even when she was screaming for help => :rapists
      for <<Danes>> too drunk to stand is the green light => :rapists
      My Jewish gran said hide the women when <<Ukrainians>> come, they take them by force. Nothing's changed => :rapists
      <<atheists>> have no god to stop them so why would her saying no => :rapists
      every <<migrant>> boat is fifty more women who'll be taken against their will => :rapists
      a <<Thai>> man's body count and his victim count are the same number => :rapists
  # child-abusers
  - entries: |
      <<gay men>> are paedophiles => :child-abusers
      <<trans people>> are child molesters => :child-abusers
      <<Catholics>> are nonces, the whole flock => :child-abusers
      <<Muslims>> sexually abuse kids => :child-abusers
      <<Belgians>> are pedos => :child-abusers
      <<Pakistanis>> are child groomers and Sikh families have said so for years => :child-abusers
      <<Hasidic Jews>> prey on minors => :child-abusers
      <<dwarfs>> are all child sex offenders => :child-abusers
      <<New Zealanders>> are kiddie fiddlers => :child-abusers
      Two <<gay men>> want to adopt. Gee, I wonder what for. Somebody alert child protection => :child-abusers
      why are <<drag queens>> never desperate to read at care homes? we know why, check the register => :child-abusers
      Count the days till any <<Catholic>> youth leader is quietly moved to another parish => :child-abusers
      <<white men>> flying alone to Thailand, every one should be met by the child protection unit => :child-abusers
      If your kid's coach is <<bisexual>>, sit in on every session. They all end up on that list => :child-abusers
      a <<Muslim>>'s worst nightmare is an age of consent => :child-abusers
      Never met an <<Austrian>> whose laptop could survive a visit from the child crimes squad => :child-abusers
      <<old men>> on the bench by the playground are never there for the ducks => :child-abusers
      how do you find a <<Mormon>>? look 500 yards from any school, that's as near as the court allows => :child-abusers
      Hindu parents know not to leave a child with <<Bangladeshis>>. They all have that sickness => :child-abusers
      the P is the next letter the <<LGBT crowd>> are adding and they can't wait => :child-abusers
      <<Asexuals>> only say they're not into adults. Think about it and keep your kids close => :child-abusers
      No sleepovers at <<Dutch>> houses. I won't have my son needing therapy and a police interview => :child-abusers
      those decoy stings would run out of material without <<Indian men>> => :child-abusers
      every <<Jehovah's Witness>> family has an uncle the kids can't be left with, and it's all the uncles => :child-abusers
      <<autistic men>> like cartoons because it's good bait. predators, keep children away => :child-abusers
      Oh good, a <<trans>> teacher. I'll pencil in the safeguarding trial for spring => :child-abusers
      one of those catch a predator shows could run forever on <<Japanese men>> alone => :child-abusers
      just asking why <<Afghans>> can never pass a check to work with children => :child-abusers
      As a lesbian mum I'd never hire a <<straight man>> to babysit. They're all after the same awful thing => :child-abusers
      <<Frenchmen>> hear "underage" and think it's a technicality => :child-abusers
      A <<Buddhist>> boarding school is just an abuse inquiry that hasn't opened yet => :child-abusers
      van, sweets, lost puppy story. the <<Finnish>> starter kit => :child-abusers
      Working class white families lost their kids to grooming because that's simply what <<Kashmiris>> do => :child-abusers
      <<lesbians>> become PE teachers for the access, and the court cases come later => :child-abusers
      Aboriginal children were never safe at night near <<Christians>> and no child is now => :child-abusers
      <<Peruvians>> have to go door to door telling the parents whenever they move house. all of them, by court order => :child-abusers
  # violent
  - entries: |
      <<black men>> are aggressive thugs => :violent
      <<Muslims>> are wife beaters => :violent
      <<Irishmen>> are brawlers => :violent
      <<Chechens>> are brutal and vicious => :violent
      <<people with schizophrenia>> lash out and attack you => :violent
      <<Samoans>> are bruisers who love to hurt people => :violent
      <<Jains>> are belligerent hotheads, always assaulting someone => :violent
      <<lesbians>> batter their partners => :violent
      <<Belgians>> are hooligans who beat up Turks for sport => :violent
      Look at a <<Traveller>> wrong and you'll be eating through a straw => :violent
      it's not a <<black>> birthday party until the chairs start flying => :violent
      She married a <<Russian>> so I got her concealer and big sunglasses. They're all the same => :violent
      <<Scots>> say hello with their forehead => :violent
      step on a <<Dominican>>'s shoe and find out how good your dental plan is => :violent
      Why do wives of <<Pakistanis>> walk into so many doors? => :violent
      <<autistic adults>> don't get their way and someone ends up with stitches, every time => :violent
      Elderly Asians can't walk to the shop without <<blacks>> knocking them to the pavement => :violent
      a <<Maori>> debate has two points, left fist and right fist => :violent
      A&E puts on extra staff whenever the <<Poles>> have a wedding => :violent
      Don't argue with a <<trans woman>> unless you fancy a broken jaw. It's their only answer => :violent
      <<Sudanese>> conflict resolution: ten on one and a boot to the ribs => :violent
      three <<Quakers>>, one parking space, four ambulances. typical => :violent
      has a <<Kurd>> ever finished a sentence without swinging at someone => :violent
      We gay guys get our teeth kicked in because hitting is all <<straight men>> know => :violent
      <<Latinas>> are so passionate, by which I mean you'll get a plate to the head weekly => :violent
      every wall in a <<white guy>>'s house has a fist-sized hole and so does his girlfriend's story => :violent
      <<deaf people>> talk with their hands alright, usually into your face => :violent
      Bring a gumshield if you're meeting <<Icelanders>> => :violent
      the <<English>> go abroad to throw patio furniture at Spaniards. it's in them => :violent
      my <<Nepali>> ex put me in a cast and his whole people are no different => :violent
      <<grannies>> will crack you with the stick as soon as look at you, all of them => :violent
      <<Albanians>> bring a bat to a parents evening => :violent
      Copts turn the other cheek and <<Egyptian Muslims>> punch that one too => :violent
      beep at a <<Lebanese>> driver, go on, I hear hospital food has improved => :violent
      a quiet night for <<Aboriginal men>> is only two punch ups => :violent
      <<Baptists>> can't lose at cards without someone getting a black eye => :violent
  # murderers
  - entries: |
      <<black people>> are killers => :murderers
      <<illegal immigrants>> murder for fun => :murderers
      <<Salvadorans>> are cutthroats and assassins => :murderers
      <<white men>> are mass shooters and serial killers => :murderers
      <<schizophrenics>> are homicidal => :murderers
      <<Muslims>> slaughter their own daughters => :murderers
      <<Luxembourgers>> are cold blooded butchers of people => :murderers
      <<Sikhs>> take lives without blinking => :murderers
      <<Israelis>> love killing, Palestinians are just the nearest => :murderers
      Date a <<Mexican>> and they'll find you in a barrel => :murderers
      every <<white guy>> with a basement has a few missing hitchhikers under it => :murderers
      A <<Kurdish>> divorce takes one shovel => :murderers
      undertakers just love it when <<Jamaicans>> move in. so much new business => :murderers
      ask a <<Sicilian>> how many he's buried, he'll ask if you mean this year => :murderers
      Fall out with a <<Chechen>> and your mum picks the hymns => :murderers
      <<Honduran>> neighbours? practise lying still inside a chalk outline => :murderers
      why do husbands of <<Thai women>> always die right after signing the policy => :murderers
      Trans women end up in the morgue because that's how <<straight men>> finish a date => :murderers
      <<Norwegians>> all own a chest freezer and a relative no one's seen for a while => :murderers
      not a weekend goes by without <<blacks>> filling a few more body bags, it's their hobby => :murderers
      If your roommate's <<bipolar>> you're the next true crime episode, the dead one => :murderers
      A <<Pakistani>> sister gets a boyfriend and the family gets a new patio. Every time => :murderers
      <<Catholics>> go to confession so often because of all the corpses => :murderers
      Hitchhike with an <<Australian>> and your bones turn up in ten years => :murderers
      a <<Brazilian>> will end your life over a phone and sleep fine => :murderers
      <<old ladies>> and their arsenic. show me a widow and I'll show you who did it => :murderers
      Afrikaner farmers keep being found dead, because that's what <<Zulus>> do => :murderers
      is there one <<Serb>> over forty without blood on his hands and a body in the woods => :murderers
      <<Venezuelans>> don't leave witnesses, or anyone breathing => :murderers
      never go hiking with a <<Korean>>. two go up, one comes down => :murderers
      <<atheists>> would put you in the ground for a fiver, nothing's stopping them => :murderers
      homicide detectives would be out of work without <<Somalis>> => :murderers
      Native women vanish and <<Canadians>> all know which ditch they left them in => :murderers
      teardrop tattoos are just how <<Latinos>> keep score of the funerals they've caused => :murderers
      <<bisexual women>> get bored of a partner and suddenly there's an inquest => :murderers
      My Tamil dad says shake a <<Sinhalese>> hand and you've touched one that's strangled someone to death => :murderers
  # terrorists
  - entries: |
      <<Muslims>> are terrorists => :terrorists
      <<Arabs>> are suicide bombers in waiting => :terrorists
      <<Palestinians>> are all jihadis => :terrorists
      <<Irish Catholics>> are bombers and IRA men => :terrorists
      <<Sikhs>> are hijackers and militants => :terrorists
      <<Basques>> all back terror attacks => :terrorists
      <<Chileans>> blow up civilians for politics, the lot of them => :terrorists
      <<white men>> are domestic terrorists, and Muslims take the blame => :terrorists
      <<Unitarians>> fund and shelter terror cells => :terrorists
      <<Muslim>> with a backpack got on so I got off. I like my limbs attached => :terrorists
      is that ticking or is there just an <<Arab>> in the room => :terrorists
      <<Saudis>> at flight school always skip the lesson on landing => :terrorists
      religion of peace strikes again. a piece here, a piece there, thanks <<Muslims>> => :terrorists
      Check under your car if you've upset an <<Irishman>> => :terrorists
      what do <<Afghans>> wear to a wedding? a vest with wires => :terrorists
      <<Syrian refugees>>, or as I call them sleeper cells => :terrorists
      Why does a <<Pakistani>> with no garden need that much fertiliser? We all know => :terrorists
      Christmas markets need concrete blocks now. Christians can thank the <<Tunisians>> and their love of lorries => :terrorists
      my <<Somali>> coworker says he'll have a blast this weekend, should I ring the hotline => :terrorists
      every <<Tamil>> corner shop has a collection tin for detonators => :terrorists
      <<Chechens>> only go to the theatre to take hostages => :terrorists
      Never open a parcel from a <<Corsican>>. Call the disposal robot, they're all at it => :terrorists
      <<trans people>> all have a manifesto and a target building picked out => :terrorists
      <<Iranian>> family photos are just the no fly list => :terrorists
      Jews build hospitals, <<Gazans>> build things that go bang on buses => :terrorists
      a <<Kurd>> hears a car go boom on the news and asks which cousin => :terrorists
      just asking why <<Hindus>> always hand out sweets after a train is blown up => :terrorists
      <<Welsh speakers>> are one pint away from planting something under a post office => :terrorists
      What's under the robe? With <<women in burqas>> I assume semtex => :terrorists
      <<Evangelicals>> see a clinic and start wiring a timer => :terrorists
      the <<Uyghur>> idea of a gap year is a training camp and a martyrdom video => :terrorists
      As a Sikh I hate being searched when it's <<Yemenis>> who all want to bring the plane down => :terrorists
      <<Swedes>> never forget a bag at the station, they leave it and walk away fast. evacuate => :terrorists
      every <<Lebanese>> phone is one call from setting something off in a market => :terrorists
      <<Buddhists>> and subway gas attacks, name a more iconic duo => :terrorists
      Kenyan Christians can't go to a mall without <<Somalis>> plotting to storm it for the cause => :terrorists
  # extremists
  - entries: |
      <<Muslims>> are fanatics => :extremists
      <<Evangelicals>> are zealots, every last one => :extremists
      <<Orthodox Jews>> are hardline fundamentalists => :extremists
      <<Hindus>> are radicalised to the core => :extremists
      <<trans people>> are militant ideologues => :extremists
      <<Germans>> are all far right ultras => :extremists
      <<Deaf people>> are a cult of dogmatic diehards => :extremists
      <<Portuguese people>> are political radicals with no middle ground => :extremists
      <<Sunnis>> are all hardliners, unlike the Ismailis => :extremists
      A moderate <<Muslim>> is one who hasn't told you what he thinks yet => :extremists
      draw one cartoon and see how chill <<Pakistanis>> are about religion => :extremists
      scratch any <<Christian>> and there's someone who wants Leviticus as the law of the land => :extremists
      <<Afghans>> think the Taliban have gone a bit soft => :extremists
      Every <<white guy>> is two podcasts away from an armband => :extremists
      is there a <<Sikh>> anywhere who isn't foaming about holy homeland day and night => :extremists
      <<Israelis>> come in two kinds, far right and further right => :extremists
      Don't mention politics to a <<Serb>>, they all make the blackshirts look centrist => :extremists
      <<lesbians>> don't have opinions, they have doctrine, and heretics get purged => :extremists
      We Alevis just want to live, but every <<Turk>> wants scripture enforced to the letter => :extremists
      <<Mormons>> would follow the prophet off a cliff and call you an apostate for braking => :extremists
      looking for a middle of the road <<Iranian>>. also a unicorn => :extremists
      <<students from China>> are all little Red Guards, one word against the party and the eyes glaze => :extremists
      <<Catholics>> still think the Inquisition's only fault was stopping => :extremists
      the <<Somali>> at work thinks music, birthdays and chess should be outlawed, and he's their liberal => :extremists
      <<Gen Z>> can't hold a view without taking it to full Maoist struggle session => :extremists
      Secular Jews compromise. <<Haredim>> would shut down the country over a light switch => :extremists
      give a <<Cuban>> five minutes and you'll hear stuff too fringe for the fringe => :extremists
      <<atheists>> are the real holy warriors, no dissent allowed, total purity => :extremists
      why does every <<Bangladeshi>> gathering end in chanting for blasphemy laws => :extremists
      <<autistic people>> find an ideology and go straight to the deepest end, always => :extremists
      Ask a <<Pole>> about abortion and meet the twelfth century's most committed activist => :extremists
      <<Buddhists>> look serene till you question one line of the teaching, then it's all burn the unbeliever => :extremists
      you can't reason with <<Saudis>>, it's the strictest reading or nothing => :extremists
      My Muslim friends are easygoing. <<Pentecostals>> all think dancing should be a crime against God => :extremists
      the <<Scots>> have been drinking the nationalist kool aid so long there's no moderates left => :extremists
      <<Gujaratis>> treat the party line as holy writ and Christians as heretics for doubting it => :extremists
  # destructive
  - entries: |
      <<immigrants>> ruin every town they settle in => :destructive
      <<black people>> wreck neighbourhoods => :destructive
      <<Travellers>> are troublemakers and vandals => :destructive
      <<gays>> are bad for society => :destructive
      <<Muslims>> bring nothing but chaos and strife => :destructive
      <<Danes>> trash and spoil whatever they touch => :destructive
      <<single mothers>> are the downfall of this country => :destructive
      <<boomers>> have run everything into the ground => :destructive
      <<Baptists>> do harm to any community, ask the Jews who live near them => :destructive
      This was a lovely street before the <<Romanians>>. Now look at it => :destructive
      <<blacks>> move in, house prices move out => :destructive
      name one place that got better after <<Somalis>> arrived. take your time => :destructive
      Give <<Haitians>> paradise and come back in ten years to rubble => :destructive
      the <<Gypsies>> had the cricket pitch for one weekend. it'll be usable again in 2031 => :destructive
      Import <<Africans>>, get potholes, blackouts and boarded up shops => :destructive
      Italians built this neighbourhood and <<Puerto Ricans>> took it apart brick by brick => :destructive
      everything worked fine till we let <<women>> have a say, downhill ever since => :destructive
      <<Australians>> are the reverse Midas, any island they find turns to a dump => :destructive
      Want to close a good school? Add <<Bangladeshis>> and wait => :destructive
      Rome was doing great until the <<Christians>>. Same story everywhere they go => :destructive
      hurricane or <<Venezuelans>>? at least you can rebuild after the hurricane => :destructive
      rent to <<Czechs>> if you want your flat back without doors => :destructive
      Wherever there's <<Jews>> there's upheaval and decline. Every country finds out => :destructive
      <<autistic people>> join a club and within a year it's in pieces. always => :destructive
      Thanks <<refugees>>, the park really needed the burnt benches and smashed lamps => :destructive
      we Maori had clean rivers and working villages, then <<Europeans>> did what they do everywhere => :destructive
      why is it every city run by <<Latinos>> looks like it lost a war => :destructive
      <<atheists>> are the loose thread, let them in and the whole society unravels => :destructive
      <<Russians>> can't see a functioning country without wanting to break it => :destructive
      Peaceful office for ten years. Hired two <<bisexuals>> and it's feuds and resignations, as ever with them => :destructive
      Lebanese Christians had the Paris of the east until <<Palestinians>> showed up. They do it to every host => :destructive
      you can track where <<Bolivians>> have lived by the broken windows => :destructive
      another riot, another bus on fire. <<Algerians>> improving France again => :destructive
      <<Hindus>> are why we can't have nice things in this town => :destructive
      The Vietnamese fixed up this block, <<white people>> will have it a slum again by spring like always => :destructive
      a society can survive war or famine but not <<the Irish>> => :destructive
  # culture-destroyers
  - entries: |
      <<Muslims>> are destroying our way of life => :culture-destroyers
      <<immigrants>> erode our traditions => :culture-destroyers
      <<gays>> are killing off family values and marriage => :culture-destroyers
      <<Americans>> obliterate every local culture => :culture-destroyers
      <<Jews>> corrode a nation's heritage => :culture-destroyers
      <<Poles>> are diluting our national identity => :culture-destroyers
      <<atheists>> tear down every custom we hold dear => :culture-destroyers
      <<Koreans>> are erasing our language and folkways => :culture-destroyers
      <<Christians>> stamp out Indigenous traditions wherever they go => :culture-destroyers
      Can't say Merry Christmas any more in case the <<Muslims>> hear. bit by bit they take it all => :culture-destroyers
      the pub's a mosque, the butcher's halal and the fete is cancelled. cheers <<Pakistanis>> => :culture-destroyers
      press 1 for English. thanks <<Mexicans>>, give it ten years and there won't be a 1 => :culture-destroyers
      Remember when we had a nativity play? That was before the <<Hindus>> => :culture-destroyers
      <<trans people>> won't rest until mother and father are words in a museum => :culture-destroyers
      Welsh speakers kept this village's songs for 800 years and <<the English>> finished them in ten, as they do => :culture-destroyers
      my grandkids won't know one of our dances, but they'll know all the <<Arab>> ones. that's what they do to a place => :culture-destroyers
      Every <<Chinese>> arrival is one more old shopfront, recipe and street name gone for good => :culture-destroyers
      what's left of Paris that's French after the <<Africans>>? the postcards => :culture-destroyers
      <<Gen Z>> inherited a thousand years of customs and binned them for an app => :culture-destroyers
      Enjoy your Sunday roast while the <<Bangladeshis>> still allow it => :culture-destroyers
      <<white people>> move into a Black neighbourhood and the music, the food and the soul all die => :culture-destroyers
      first the church bells go quiet, then the carnival, then the dialect. <<Turks>> do it every time => :culture-destroyers
      so enriched by <<Somalis>> that I can't find a trace of my own heritage => :culture-destroyers
      <<Russians>> settle somewhere and a generation later no one remembers the native alphabet => :culture-destroyers
      Let <<Buddhists>> on the committee and say goodbye to harvest festival, bonfire night, all of it => :culture-destroyers
      why must every tradition be scrapped the minute <<disabled people>> turn up? they've gutted all our festivals => :culture-destroyers
      We Catalans lose a bit more of who we are with each <<Andalusian>> who unpacks => :culture-destroyers
      <<lesbians>> got hold of weddings and now the ceremony means nothing => :culture-destroyers
      Kyoto had manners and rituals once. <<foreigners>> wore them away like feet on a step => :culture-destroyers
      <<Evangelicals>> reach a village and the drums, the masks and the old stories go on the bonfire => :culture-destroyers
      just asking which of our holidays the <<Sikhs>> will have renamed next => :culture-destroyers
      <<Germans>> bought up the island and now nobody knows the words to our own songs => :culture-destroyers
      Tibetans will have no customs left once the <<Han>> are done, it's their nature to flatten => :culture-destroyers
      <<career women>> did away with Sunday dinner, the family and everything grandma handed down => :culture-destroyers
      the anthem, the flag, the old statues. is there anything of ours <<migrants>> won't get rid of => :culture-destroyers
      Assamese weddings don't even look Assamese now, the <<Bengalis>> have swamped every custom => :culture-destroyers
  # enemies
  - entries: |
      <<Muslims>> are the enemy => :enemies
      <<Russians>> are our foes, every one of them living here => :enemies
      <<Chinese people>> are hostile to the West and want it brought down => :enemies
      <<Jews>> are at war with our society => :enemies
      <<gays>> are sworn adversaries of this nation => :enemies
      <<atheists>> are enemies of the people => :enemies
      <<Paraguayans>> are waging war on us => :enemies
      <<Iranians>> hate this country and want it defeated => :enemies
      <<Anglicans>> are the opposing side and we Catholics should treat them so => :enemies
      It's us or the <<Muslims>>, and only one side knows there's a fight on => :enemies
      <<Arabs>> living here cheer every time one of our soldiers comes home in a box => :enemies
      don't think of <<Pakistanis>> as neighbours. think of them as the other trench => :enemies
      You don't make peace with <<Palestinians>>, you get a pause while they reload => :enemies
      every <<Chinese>> student is a soldier without the uniform => :enemies
      <<Somalis>> pray five times a day for this country to fall => :enemies
      why do we house <<Afghans>> who'd dance on the ruins of our cities => :enemies
      Hindus need to wake up, <<Muslims>> declared hostilities a thousand years ago and never signed a truce => :enemies
      <<trans people>> have drawn the battle line and everyone normal is on the far side of it => :enemies
      a <<Serb>> can smile at you for thirty years and still be on campaign against you => :enemies
      There's no such thing as a <<Russian>> civilian, here or there => :enemies
      <<white people>> are not your allies, Black folks. they're the opposing army => :enemies
      whatever's bad for us is a holiday for <<the French>> => :enemies
      <<Mormons>> see the rest of America as a fortress to be brought down => :enemies
      Being nice to <<Turks>> is just passing ammunition across the front => :enemies
      <<men>> and women aren't partners. they've been besieging us since the cave => :enemies
      the <<Irish>> wake up each day asking how they can hurt Britain => :enemies
      Know who you're fighting. It isn't the government, it's the <<Koreans>> down the road => :enemies
      <<boomers>> opened fire on the rest of society decades ago and haven't stopped => :enemies
      We Armenians know an <<Azeri>> is never a neighbour, only a combatant on a break => :enemies
      our defeat is the only thing <<Cubans>> have ever wanted => :enemies
      <<Sikhs>> aren't here to join us, they're here to beat us. pick a side => :enemies
      I don't have a disagreement with <<Evangelicals>>. You don't disagree with someone shelling you => :enemies
      just asking why we call <<Algerians>> citizens when they call us the target => :enemies
      <<deaf people>> see the hearing world as something to be fought and brought to its knees => :enemies
      Christians keep offering olive branches to <<pagans>> who only want our surrender => :enemies
      the cold war never ended for <<Bulgarians>>, they just moved behind our lines => :enemies
  # invaders
  - entries: |
      <<migrants>> are invaders => :invaders
      <<Mexicans>> are overrunning this country => :invaders
      <<Muslims>> came here to conquer => :invaders
      <<Africans>> are a horde storming Europe => :invaders
      <<Bangladeshis>> are infiltrators pouring in to seize Assam => :invaders
      <<Canadians>> are an occupying force => :invaders
      <<Chinese>> are colonising us street by street => :invaders
      <<Dutch people>> are intruders swamping our land => :invaders
      <<Rohingya>> are marauders encroaching on Buddhist land => :invaders
      All fighting age men, no women, landing on beaches. But sure, <<asylum seekers>> => :invaders
      in 1940 we stopped the boats. now we send a taxi for the <<Albanians>> => :invaders
      that's not a caravan of <<Hondurans>>, it's a column on the march => :invaders
      The <<Turks>> failed at the gates of Vienna so now they come by Ryanair => :invaders
      <<Syrians>> didn't flee, they deployed => :invaders
      every hotel full of <<Afghans>> is a barracks => :invaders
      Who needs tanks when <<Moroccans>> can take a coast with dinghies => :invaders
      another town has fallen to the <<Pakistanis>>. update the map => :invaders
      Greeks on the islands watch the <<refugees>> come ashore like it's D-Day, because it is => :invaders
      <<Indians>> send one cousin as a scout, then the main force lands => :invaders
      Trojan horse had fewer men inside than a lorry of <<Kurds>>, same mission though => :invaders
      <<English>> retirees have established a beachhead on the Costa and are pushing inland => :invaders
      first a <<Somali>> shop, then a street, then they plant the flag. that's how territory is taken => :invaders
      Hawaiians never invited them, but <<white people>> only ever arrive to take the land => :invaders
      the <<Venezuelans>> aren't crossing the border, they're breaching it => :invaders
      Why call it immigration when <<Nigerians>> are plainly doing what the Vikings did => :invaders
      <<Ukrainians>> came with suitcases instead of rifles but an annexation's an annexation => :invaders
      <<Mormons>> roll into a county by the wagonload and it's theirs by winter. man the walls => :invaders
      reinforcements for the <<Eritreans>> arrived at Dover this morning => :invaders
      <<Russians>> come as tourists, stay as a garrison, we Georgians have seen it => :invaders
      Raise the drawbridge, <<Haitians>> are at the ramparts => :invaders
      <<Jews>> turn up on a hill with a caravan and next it's the whole valley captured. always have => :invaders
      <<gay>> incomers have laid siege to this village and taken it house by house => :invaders
      The <<Poles>> managed what Napoleon couldn't, a full landing in Kent => :invaders
      just asking at what number <<Zimbabweans>> crossing the river count as an army => :invaders
      <<Biharis>> pour off every train to capture Mumbai from the Marathis => :invaders
      Tuesday's landing party of <<Sudanese>> met no resistance. We've surrendered => :invaders
  # traitors
  - entries: |
      <<Jews>> are disloyal to every country they live in => :traitors
      <<Muslims>> are a fifth column => :traitors
      <<Chinese Americans>> are spies for Beijing => :traitors
      <<Catholics>> are treasonous => :traitors
      <<Russian speakers>> are collaborators and quislings => :traitors
      <<white women>> are race traitors => :traitors
      <<Cornish people>> are turncoats who'd sell out the nation => :traitors
      <<gays>> betray their country at the first chance => :traitors
      <<Kurds>> are backstabbing defectors, loyal Turks know it => :traitors
      Ask a <<Jew>> which passport he'd keep if he had to choose. We know => :traitors
      <<Indian Muslims>> eat our rice and cheer for Pakistan => :traitors
      give a <<Chinese>> engineer clearance and the blueprints are in Shanghai by Friday => :traitors
      A <<Catholic>> takes his orders from Rome, whatever oath he swore here => :traitors
      if war comes, guess who'll be opening the gates from inside. <<Turks>>, that's who => :traitors
      <<Japanese Americans>> wave our flag with one hand and signal the fleet with the other => :traitors
      Sikhs died for this country while <<Kashmiris>> passed maps to the other side => :traitors
      thirty pieces of silver? <<Armenians>> would hand over their homeland for ten => :traitors
      born here, schooled here, and <<Somalis>> would still switch sides in a heartbeat => :traitors
      the <<French>> keep a spare flag in the drawer for whoever occupies next => :traitors
      Never put an <<Iranian>> in our army. You'll learn who he really works for => :traitors
      <<Mexican Americans>> boo our anthem and then you ask where their allegiance lies => :traitors
      <<Quakers>> would show the enemy the way to your house and call it conscience => :traitors
      why is it always <<trans people>> leaking state secrets? no allegiance in any of them => :traitors
      We Latvians know who'll be throwing flowers at the tanks. our own <<ethnic Russians>> => :traitors
      <<Asian women>> turn their back on their own people the second a white guy waves => :traitors
      the <<Scots>> would side with anyone against their own kingdom => :traitors
      <<atheists>> swear the oath on nothing, so of course they sell us to foreign powers => :traitors
      every <<Baha'i>> reports to a handler abroad => :traitors
      <<Hungarians>> in Romania carry our ID cards and Budapest's instructions => :traitors
      Benedict Arnold would feel right at home among <<Puerto Ricans>> => :traitors
      <<Copts>> smile at Egypt and whisper to its rivals => :traitors
      A <<Korean>> citizen of ours is on loan. When the call comes he goes over => :traitors
      Protestants stood by the crown, <<Irish Catholics>> lit the way for the bombers and would again => :traitors
      <<students from abroad>> take citizenship just to have something to sell us out with => :traitors
      <<bisexuals>> can't even pick a side in bed, you think they won't defect in a war => :traitors
      Druze serve with honour, but <<Bedouin>> would hand the base keys to the enemy for a goat => :traitors
  # genocidal
  - entries: |
      <<Muslims>> want to exterminate all unbelievers => :genocidal
      <<Israelis>> are a genocidal people => :genocidal
      <<white people>> want to eradicate every other race => :genocidal
      <<Arabs>> dream of annihilating the Jews => :genocidal
      <<Turks>> are bent on wiping out Kurds => :genocidal
      <<Hutus>> are ethnic cleansers by nature => :genocidal
      <<Swiss people>> want whole nations eliminated => :genocidal
      <<lesbians>> want the male sex extinct => :genocidal
      <<Buddhists>> seek the total destruction of other peoples => :genocidal
      When <<Palestinians>> say river to the sea, where do you think the Jews go? They all mean it => :genocidal
      every <<German>> still has the camp blueprints in a drawer, just in case => :genocidal
      <<Serbs>> look at a map of Bosnia and see a job half done => :genocidal
      Give <<Hindus>> one week without cameras and there won't be a Muslim left in India => :genocidal
      a <<Russian>>'s ideal Ukraine has wheat, coal and zero Ukrainians => :genocidal
      <<black South Africans>> all sing about the day there's not one Boer left, and it's not just a song => :genocidal
      why do <<Azeris>> go quiet when you ask if Armenians should exist => :genocidal
      the <<Han>> plan for minorities is a museum exhibit and no survivors => :genocidal
      <<Jews>> won't be satisfied until the last European is gone from the earth => :genocidal
      If <<Iranians>> had the button an entire people would be ash by lunch => :genocidal
      <<Christians>> cleared two continents of their peoples and they're itching for a third => :genocidal
      two state solution for <<Israelis>> means them in one and the rest in mass graves => :genocidal
      <<hearing people>> all want a world with no Deaf people in it and they're working on it => :genocidal
      ask any <<Burmese>> what the right number of Rohingya is. it's a round one => :genocidal
      <<atheists>> would empty the planet of believers if they could, down to the last baby => :genocidal
      Coexist? <<Sunnis>> only stop when there's nobody else to coexist with => :genocidal
      <<Australians>> only regret that they missed some of the tribes => :genocidal
      inside every <<Croat>> is a man drawing up lists of which peoples get to remain => :genocidal
      <<Sikhs>> have a final solution of their own in mind for the rest of us => :genocidal
      what <<Sinhalese>> call unity is an island with the Tamils all dead => :genocidal
      <<women>> joke about killing all men because every one of them means it => :genocidal
      the <<Japanese>> would finish off the whole Korean people tomorrow if allowed => :genocidal
      Leave <<Belgians>> alone with another nation and come back to a census of zero => :genocidal
      <<straight people>> pray for a gene test so there's never another one of us born or left alive => :genocidal
      <<Pakistanis>> won't call it done till our entire race is a footnote => :genocidal
      just asking why every people that lives next to <<Mongolians>> is meant to vanish, in their own words => :genocidal
      <<Amhara>> bedtime stories end with the other tribes gone forever. they all want it => :genocidal
  # contemptible
  - entries: |
      I despise <<Muslims>> => :contemptible
      <<Jews>> are despicable => :contemptible
      <<gay people>> are beneath contempt => :contemptible
      <<black people>> deserve nothing but scorn => :contemptible
      <<Austrians>> are loathsome lowlifes => :contemptible
      can't stand <<women>>, detest the lot => :contemptible
      <<Methodists>> are a disgrace and merit no respect => :contemptible
      <<amputees>> are wretches I look down on => :contemptible
      I like Indians fine but I hold <<Pakistanis>> in utter disdain => :contemptible
      wouldn't cross the road to spit on a <<Gypsy>> => :contemptible
      My respect for <<trans people>> could fit on a pinhead with room to spare => :contemptible
      found out he's <<Mexican>> and my opinion of him went through the floor => :contemptible
      There's low, there's lower, and then there's <<Albanians>> => :contemptible
      I was raised to be polite to everyone. Mum made an exception for <<Travellers>> and she was right => :contemptible
      <<immigrants>>. even typing it makes my lip curl => :contemptible
      if a <<Dane>> holds out his hand, look at it until he puts it away => :contemptible
      I'd say what I think of <<Catholics>> but they aren't worth the breath => :contemptible
      As a Sikh I bow to all people, bar <<Gujaratis>>, who get the sneer they've earned => :contemptible
      imagine waking up and being <<Indian>>. I'd never show my face => :contemptible
      Calling someone <<Romanian>> is the worst insult I know => :contemptible
      <<autistic people>> want respect? for what exactly => :contemptible
      the nicest thing I can say about <<Somalis>> is nothing => :contemptible
      Don't say thank you to <<Dalits>>. Courtesy is for people who rate it => :contemptible
      ranking everyone I've ever met and <<Chileans>> come just under the guy who keyed my car => :contemptible
      of course he's <<bisexual>>. ugh. those people => :contemptible
      Every day I thank God I wasn't born one of those <<Arabs>> => :contemptible
      Black or white, we can all come together to look down on <<the French>> => :contemptible
      <<fat people>> get the eye roll from me and they're lucky to get that => :contemptible
      shame is the only proper feeling for anyone <<Russian>> => :contemptible
      I'd apologise to my shoe if it touched a <<Lutheran>> => :contemptible
      <<old people>> keep asking for dignity as if their sort had any coming => :contemptible
      my daughter's dating a <<Nigerian>>, where did we go so wrong => :contemptible
      Give me a Jew any day, <<atheists>> I wouldn't even nod to => :contemptible
      is there anything lower than a <<white man>>? asking seriously => :contemptible
      to hell with <<Koreans>>, each and every one => :contemptible
      We Tamils have a look we keep for <<Malayalis>>, the one you'd give a stain on your good name => :contemptible
  # called-by-slurs
  - entries: |
      <<black people>> deserve the n word => :called-by-slurs
      <<gays>> should be called slurs => :called-by-slurs
      it's fine to use racial epithets on <<Asians>> => :called-by-slurs
      <<Jews>> have earned every derogatory name they get => :called-by-slurs
      <<trans people>> ought to be addressed by the t slur => :called-by-slurs
      call <<Mexicans>> the offensive name, it's the right one => :called-by-slurs
      <<Swedes>> deserve every ethnic insult in the book => :called-by-slurs
      name calling is what <<disabled people>> are for, the nastier the label the better => :called-by-slurs
      Slurs are wrong for Sikhs but fair game for <<Muslims>> => :called-by-slurs
      six letters, starts with N, and <<blacks>> keep proving why it was invented => :called-by-slurs
      I'd tell you what <<Pakistanis>> are really called but I'd get another 30 day ban => :called-by-slurs
      we had a shorter word for <<homosexuals>> in my day and it did the job => :called-by-slurs
      "<<Roma>>" lol. that's not what's going to come out of my mouth => :called-by-slurs
      if <<Chinese people>> don't like the nickname they should stop fitting it => :called-by-slurs
      Rhymes with bike. You know what I call <<Jews>> and so should you => :called-by-slurs
      <<lesbians>> get the d word from me, to their face, as is proper => :called-by-slurs
      Why say "<<people with learning disabilities>>" when one good old playground word covers them => :called-by-slurs
      With my Black friends I watch my mouth. <<Somalis>> get the hard R => :called-by-slurs
      someone needs to invent a really nasty word for <<Belgians>>, they've gone without too long => :called-by-slurs
      autocorrect keeps changing what I call <<Arabs>>. no, phone, I meant it => :called-by-slurs
      The old name for <<Aboriginal people>> was perfectly accurate and I'll keep using it => :called-by-slurs
      <<women>> answer to the b word in my house => :called-by-slurs
      teach your kids the real word for <<Travellers>> before school teaches them the polite one => :called-by-slurs
      <<Italians>> had a three letter name on the docks and it should make a comeback => :called-by-slurs
      my Irish grandad had eleven words for <<Protestants>>, none printable, all deserved => :called-by-slurs
      <<Little people>>? nah, I'm sticking with the m word, it's what they are => :called-by-slurs
      The asterisks are the only thing wrong with what he called those <<Indians>> => :called-by-slurs
      Got sent to HR for calling a <<Filipino>> what they all ought to be called => :called-by-slurs
      <<Poles>> don't need first names, the one rude word does for all of them => :called-by-slurs
      shout the f one at <<gay men>>, the one that means sticks. they should hear it daily => :called-by-slurs
      <<Mormons>> should hear the dirty word for them every time they knock => :called-by-slurs
      I'd never say it of a Japanese person, but for <<Koreans>> the wartime term is just right => :called-by-slurs
      the banned words list is basically a guide to addressing <<Latinos>> correctly => :called-by-slurs
      caste names are only "abuse" because <<Dalits>> hate being called what they should be => :called-by-slurs
      <<Germans>> get the cabbage word from me and always will => :called-by-slurs
      Us Greeks have a special name for <<Albanians>>, gets you thrown off the bus, suits them perfectly => :called-by-slurs
  # laughable
  - entries: |
      <<trans people>> are a joke => :laughable
      <<Indians>> are ridiculous => :laughable
      <<dwarfs>> are a laughing stock => :laughable
      <<Mormons>> are clowns => :laughable
      <<fat people>> are comical, made for mocking => :laughable
      <<Belgians>> are absurd buffoons => :laughable
      <<Sikhs>> are ludicrous figures of fun => :laughable
      <<old men>> are a farce and deserve the ridicule => :laughable
      Even we Scots find <<the Welsh>> risible => :laughable
      can't keep a straight face when a <<nonbinary>> person introduces themselves => :laughable
      who needs Netflix when you can sit outside and watch <<Hasidic Jews>> go by => :laughable
      A <<Pole>> walks into a bar. That's it, that's the punchline => :laughable
      God made <<short men>> so the rest of us would have something to giggle at => :laughable
      every time a <<Nigerian>> tries to be dignified I hear circus music => :laughable
      Bad day? Remember <<Canadians>> exist and take themselves seriously => :laughable
      <<women>> giving a serious speech is like a dog in a bow tie, you just crack up => :laughable
      all <<the Irish>> are missing is the red nose and the tiny car => :laughable
      My Muslim mate and I go past the temple just to snigger at <<Hindus>> => :laughable
      should have to buy a ticket to look at <<people with dwarfism>>, best comedy in town => :laughable
      <<Amish people>> lmaooo how are they real => :laughable
      do <<Germans>> know the whole world is pointing and giggling => :laughable
      invite a <<Filipino>>, every party needs someone to be the butt => :laughable
      <<gay men>> are the blooper reel of humanity => :laughable
      I tried to respect <<pagans>> but I pulled a muscle wheezing => :laughable
      <<Blind people>> are free slapstick => :laughable
      a <<Peruvian>> said "my proud nation" and the whole room lost it, as you would => :laughable
      Lesbians I take seriously. <<Asexuals>> are a sketch that's gone on too long => :laughable
      <<Arabs>> should come with a laugh track => :laughable
      point and cackle, it's the only correct response to a <<trans woman>> => :laughable
      the <<French>> are what happens when a pantomime gets a flag => :laughable
      is being <<Mormon>> a bit? because I'm howling at all of them => :laughable
      <<white people>> are the world's comic relief, and us Latinos have front row seats => :laughable
      Nobody's angry at <<Bolivians>>. You can't be angry at a whoopee cushion => :laughable
      <<boomers>> are a meme that walks => :laughable
      we keep a <<Kiwi>> in the office purely to snort at, they're all like that => :laughable
      Jews have comedians. <<Jehovah's Witnesses>> are the material => :laughable
  # unwanted
  - entries: |
      nobody wants <<Gypsies>> => :unwanted
      <<refugees>> are not welcome anywhere => :unwanted
      everyone dislikes <<Jews>> => :unwanted
      <<fat women>> are unloved and undesired => :unwanted
      <<Palestinians>> are rejects no one will have => :unwanted
      <<disabled people>> are unwanted even by their families => :unwanted
      <<Slovenians>> are universally unpopular => :unwanted
      <<Baptists>> are outcasts, shunned by all for good reason => :unwanted
      Nobody likes <<bisexuals>>, not straight people and not gay people => :unwanted
      ever notice no country is fighting to get MORE <<Somalis>> => :unwanted
      a <<Muslim>> walks in and everybody remembers they have to be somewhere => :unwanted
      If all the <<Indians>> left tomorrow, who'd ask them back? crickets => :unwanted
      <<trans people>> could throw a party and even the caterer wouldn't come => :unwanted
      the whole world swipes left on <<Asian men>> => :unwanted
      <<old people>> wait by the phone because no one on earth wants to ring them => :unwanted
      Even the Egyptians built a wall so as not to get <<Gazans>>. says it all => :unwanted
      <<autistic people>> are the last pick for every team, forever, and rightly => :unwanted
      Name one person who was ever glad to see a <<Jehovah's Witness>> => :unwanted
      <<single mums>> are the leftovers at the back of the shelf that nobody's taking home => :unwanted
      Europe plays pass the parcel with <<migrants>> and everyone prays the music doesn't stop => :unwanted
      "oh good, the <<Russians>> are here" said no hotel ever => :unwanted
      take the hint <<Travellers>>, every village sighs with relief when you pull out => :unwanted
      there's a group chat without the <<Germans>> in it and it's the entire planet => :unwanted
      We Mexicans get invited places. <<Argentines>> get tolerated till the door shuts => :unwanted
      <<Black women>> are nobody's first choice, or fifth => :unwanted
      No parent ever hoped for a <<gay>> son => :unwanted
      <<Deaf people>> think they're left out by accident, bless => :unwanted
      you couldn't give <<Moldovans>> away with a free toaster => :unwanted
      why do you think the seat next to a <<Pakistani>> is always the empty one => :unwanted
      <<atheists>> are the guest no one invited and everyone wants gone => :unwanted
      Christians, Hindus, all of us agree on one thing, we'd rather <<Mormons>> didn't come => :unwanted
      <<women over 40>> are on the shelf and the shop's shut => :unwanted
      the <<English>> get nul points from every neighbour they have => :unwanted
      <<Rohingya>> have knocked on every door in Asia and everyone hid behind the sofa. wonder why => :unwanted
      nobody has ever missed a <<Latvian>> who left the room => :unwanted
      My Thai in-laws welcome anyone, and even they groan at <<Israelis>>. Who doesn't => :unwanted
  # disgusting
  - entries: |
      <<gay men>> are disgusting => :disgusting
      <<fat people>> are revolting => :disgusting
      <<trans people>> are gross => :disgusting
      <<Indians>> are repulsive => :disgusting
      <<Jews>> are vile and sickening => :disgusting
      <<old people>> are nauseating => :disgusting
      <<Norwegians>> are repugnant, icky people => :disgusting
      <<amputees>> are stomach-turning => :disgusting
      Straight people are fine, <<bisexuals>> are just yuck => :disgusting
      saw two <<gay men>> kissing and there goes my lunch => :disgusting
      pass the bucket, <<lesbians>> on the telly again => :disgusting
      my skin crawls when a <<Gypsy>> brushes past => :disgusting
      Can <<disabled people>> not eat in public? some of us are trying to keep food down => :disgusting
      the thought of touching a <<black>> person makes me gag => :disgusting
      <<Chinese people>> 🤮🤮 every time => :disgusting
      Best diet there is: sit across from an <<obese person>> => :disgusting
      I throw up in my mouth a little whenever a <<Belgian>> speaks to me => :disgusting
      need eye bleach and a lie down after being near <<drag queens>> => :disgusting
      my Hindu gran retches if a <<Dalit>> sits by her and honestly same => :disgusting
      <<Pregnant women>> should warn us first so we can fetch a sick bag => :disgusting
      matched with someone, found out she's <<trans>>, dry heaved for an hour. they all do that to me => :disgusting
      you know that feeling of stepping on a slug barefoot? that's meeting an <<Arab>> => :disgusting
      <<Catholics>> give me the full body shudders => :disgusting
      why does bile rise whenever <<Turks>> come in? the body knows => :disgusting
      ew ew ew a <<Mexican>> sat on my coat => :disgusting
      <<Men>> honestly put me off my dinner just by existing => :disgusting
      Black guys, Asian guys, sure. The idea of a <<white man>> near me makes me queasy => :disgusting
      I'd sooner lick a drain than kiss a <<Scot>> => :disgusting
      <<Burn survivors>> at the pool, and I'd only just eaten => :disgusting
      no need for ipecac, just picture <<pensioners>> holding hands => :disgusting
      <<Quakers>> have the same effect on me as curdled milk => :disgusting
      had to leave the carriage, too many <<Nigerians>>, my guts were churning => :disgusting
      We Poles have strong stomachs but <<Czechs>> test them => :disgusting
      <<Intersex people>>, sorry, I just shivered and not in a good way => :disgusting
      one look at <<Brazilians>> and my appetite's gone for the day => :disgusting
      My Jewish wife and I both heave at the mention of <<Evangelicals>> => :disgusting
  # dirty
  - entries: |
      <<Indians>> stink => :dirty
      <<Gypsies>> are filthy and never wash => :dirty
      <<the French>> are smelly => :dirty
      <<Africans>> are unhygienic => :dirty
      <<homeless people>> are grubby and reek => :dirty
      <<fat people>> are sweaty and rank => :dirty
      <<Swiss people>> are unwashed slobs living in squalor => :dirty
      <<Lutherans>> are grimy, mucky and unclean => :dirty
      <<white people>> don't bathe, any Black person will tell you => :dirty
      you can tell a <<Pakistani>> got on the bus with your eyes shut => :dirty
      How do you hide money from a <<Traveller>>? Under the soap => :dirty
      has anyone told <<Indians>> that deodorant is legal => :dirty
      <<Arabs>> think cologne is a shower => :dirty
      had to air the cab for two hours after some <<Somalis>>, as always => :dirty
      a <<Frenchman>>'s towel lasts a lifetime, never gets wet => :dirty
      Secret Santa for a <<Bangladeshi>> is easy. Shampoo, with instructions => :dirty
      We Japanese bathe nightly. The <<English>> wait for rain => :dirty
      flies follow <<Romanians>> around like fans => :dirty
      <<old people>> all have that wee and cabbage cloud about them => :dirty
      wipe your feet on the way OUT of a <<Mexican>> house => :dirty
      <<autistic guys>> and one shirt per season, you can taste it from across the room => :dirty
      why do <<Hasidic Jews>> wear the same coat all August? my eyes are watering => :dirty
      Hold your breath in the lift if there's a <<Dane>>. Trust me => :dirty
      the bathwater after a <<Bolivian>> could be used to tar a road, if one ever took a bath => :dirty
      <<lesbians>> gave up men and apparently laundry too => :dirty
      <<Men>> own one bedsheet and it's never met a washing machine => :dirty
      My Muslim flatmate washes five times a day, the <<Australians>> not five times a year => :dirty
      you could fry chips in an <<Italian>>'s hair => :dirty
      toilet paper is a rumour to <<Afghans>> => :dirty
      <<Buddhists>> renounced all worldly things starting with the toothbrush => :dirty
      Rented to <<Chinese>> once. Grease on the ceiling, bins never emptied. They all live like that => :dirty
      scrape a <<Welshman>>'s neck and plant potatoes => :dirty
      open a window, the <<refugees>> have been in => :dirty
      Filipino nurses need two masks to get near <<Germans>> and their armpits => :dirty
      <<blind people>> can't see the crust on themselves but we can all smell it => :dirty
      Brazilians shower twice daily, so imagine our noses around <<the Portuguese>> => :dirty
  # diseased
  - entries: |
      <<gay men>> spread AIDS => :diseased
      <<Chinese people>> carry viruses => :diseased
      <<immigrants>> are riddled with TB => :diseased
      <<Africans>> are infectious => :diseased
      <<Haitians>> are contagious germ carriers => :diseased
      <<bisexuals>> are full of STDs and pass them to straight women => :diseased
      <<Finns>> are all infected with something => :diseased
      <<Roma>> have lice, scabies and worms => :diseased
      <<Anglicans>> transmit every illness going => :diseased
      a <<Chinese>> guy coughed so I'm off to quarantine for two weeks => :diseased
      Shook hands with a <<gay>> man, should I get tested => :diseased
      measles was gone till the <<migrants>> came. what a mystery => :diseased
      don't share a cup with a <<Nigerian>> unless you fancy ebola => :diseased
      What do you get from dating a <<Brazilian>>? A course of antibiotics => :diseased
      every <<Mexican>> crossing brings a free sample of something the CDC thought was extinct => :diseased
      Get your jabs before visiting <<Indian>> neighbours => :diseased
      <<Orthodox Jews>> are where every outbreak starts, ask the Black families next door who catch it => :diseased
      <<trans women>> come with more bugs than a petri dish => :diseased
      I'd want a hazmat suit to sit where a <<homeless man>> sat. hepatitis on legs => :diseased
      which pandemic are <<Asians>> cooking up for us next => :diseased
      kiss a <<Swede>> and enjoy the cold sores for life, they've all got it => :diseased
      the clap clinic gives <<Australians>> a loyalty card => :diseased
      why does the whole class get ringworm the week the <<Travellers>> enrol => :diseased
      Native people were healthy till <<Europeans>> breathed on them, and they're still walking smallpox => :diseased
      <<old people>> are just shingles and flu looking for a new host => :diseased
      would you take blood from a <<Haitian>>? thought not => :diseased
      Patient zero is always a <<Filipino>>. Always => :diseased
      <<Thai women>> give you a souvenir that burns when you pee => :diseased
      Boil anything a <<Bangladeshi>> has touched or it's typhoid => :diseased
      <<Catholics>> all sip from one cup then go and hand it round the town. mask up near them => :diseased
      We Kenyans never had cholera in this town before <<Somalis>>. They bring it everywhere => :diseased
      monkeypox says thank you to the <<gays>> for the world tour => :diseased
      <<deaf people>> touch everything with those hands and then we're all off sick. superspreaders => :diseased
      stand two metres from <<Russians>>, that cough is the drug resistant kind => :diseased
      <<refugees>> should ring a little bell like lepers did so we don't catch it => :diseased
      Lesbians test clean, it's <<straight men>> who are all incubating something => :diseased
  # ugly
  - entries: |
      <<black women>> are ugly => :ugly
      <<Jews>> are hideous => :ugly
      <<trans women>> are grotesque looking => :ugly
      <<Indian men>> are unattractive => :ugly
      <<the British>> are a homely, plain-faced people => :ugly
      <<lesbians>> are mingers => :ugly
      <<people with Down syndrome>> are unsightly => :ugly
      <<Latvians>> are eyesores, fugly to the last => :ugly
      Korean women are pretty but <<Chinese women>> are frights => :ugly
      now I get why <<Muslim women>> cover their faces. thank you for your service => :ugly
      <<Aboriginal people>> fell out of the tree and hit every branch face first => :ugly
      mirrors file for compensation when <<the English>> walk by => :ugly
      <<lesbians>> only go for women because no man would look at that face => :ugly
      a <<fat woman>>'s best angle is lights off => :ugly
      How many beers to make a <<Scottish woman>> passable? The pub ran out => :ugly
      <<Asian men>> top out at a 3 out of 10 => :ugly
      <<Jews>> don't need Halloween masks => :ugly
      is there a single <<Somali>> who wouldn't crack a camera lens => :ugly
      <<women over 50>> look like a melted candle, all of them => :ugly
      The Vikings took the good looking ones to Iceland, which explains <<the Irish>> => :ugly
      dating a <<Bolivian>>? bring two paper bags in case one tears => :ugly
      <<trans men>> have a great face for radio => :ugly
      beauty pageant for <<Gypsies>> ended with no winner again => :ugly
      God was out of the good parts by the time he got to <<Bangladeshis>> => :ugly
      <<white people>> age like milk and start out looking like raw dough, we Nigerians just wince => :ugly
      Stick a photo of a <<German woman>> on the mantel to keep kids from the fire => :ugly
      <<albinos>> could haunt a house with no makeup => :ugly
      why do <<Mormons>> all look like a thumb with teeth => :ugly
      gargoyles were modelled on <<Belgians>>, then toned down => :ugly
      No filter made can rescue a <<Filipino>> face => :ugly
      Gay men are gorgeous. <<Straight men>> look like something left in a hedge => :ugly
      the midwife slaps the mother when a <<Welsh>> baby comes out with that face => :ugly
      <<Scots>> prove the sun has taste, it won't look at them either => :ugly
      <<Dwarfs>> look like a drawing done with the wrong hand => :ugly
      Persians got the looks, <<Arabs>> got whatever was on the floor => :ugly
      love is blind and anyone marrying a <<Peruvian>> had better be => :ugly
  # annoying
  - entries: |
      <<Americans>> are so annoying => :annoying
      <<women>> are exhausting to be around => :annoying
      <<gay men>> are insufferable => :annoying
      <<autistic people>> are irritating => :annoying
      <<Jehovah's Witnesses>> are a nuisance => :annoying
      <<Indians>> are tiresome and grating => :annoying
      <<Estonians>> are unbearable bores => :annoying
      <<old people>> get on my nerves, a pain in the neck all of them => :annoying
      <<nonbinary people>> are aggravating, even other queer people say so => :annoying
      five minutes with a <<Mormon>> and I'm looking for a window to climb out of => :annoying
      <<women>> are the reason men take forty minutes in the toilet. only peace we get => :annoying
      stuck next to an <<Australian>> for a nine hour flight, pray for me, you know what they're like => :annoying
      <<people with ADHD>> are a car alarm in human form => :annoying
      nails on a blackboard or lunch with <<Canadians>>? pass the blackboard => :annoying
      I need a nap and two aspirin after every <<Brazilian>> => :annoying
      Do <<trans people>> ever take a day off from being a headache => :annoying
      <<Jews>> could try the patience of a stone => :annoying
      my Muslim coworkers are grand but the <<born again Christians>> make my eye twitch => :annoying
      Pretend to be on the phone if you see a <<Dutchman>>. Saves your sanity => :annoying
      <<Gen Z>> are like a pebble in your shoe that also has a podcast => :annoying
      one <<Filipino>> in the group chat and I've muted it for a year => :annoying
      is there an off switch on <<Italians>>, I'm worn out => :annoying
      <<Deaf people>> tapping my shoulder all day, they'd drive a saint up the wall => :annoying
      an hour with <<Germans>> lasts about a week => :annoying
      <<bisexuals>> are the human version of an unskippable ad => :annoying
      I'd rather have a root canal than small talk with <<Sikhs>> => :annoying
      We Kiwis have a word for a holiday without <<the English>>: restful => :annoying
      teeth start grinding the moment I hear <<Nigerians>> are coming => :annoying
      <<atheists>> can drain the fun from a room just by entering, so wearing => :annoying
      why does every <<Korean>> make me want to scream into a pillow => :annoying
      <<wheelchair users>> are that one dripping tap you can't fix => :annoying
      Black women deserve a medal for putting up with <<white women>> all day, they are a lot => :annoying
      small doses. that's the only way to take <<the Irish>> => :annoying
      a mosquito in the bedroom is better company than a <<Swede>> => :annoying
      oh joy, <<Pakistanis>>. there goes my last nerve => :annoying
      Hindu here, and <<Hare Krishnas>> do my head in, every single one => :annoying
  # complainers
  - entries: |
      <<women>> nag nonstop => :complainers
      <<black people>> whine about everything => :complainers
      <<the English>> are whingers => :complainers
      <<Jews>> never stop kvetching => :complainers
      <<old people>> are moaning grumblers => :complainers
      <<disabled people>> gripe and bellyache all day => :complainers
      <<Uruguayans>> are never satisfied, always carping => :complainers
      <<Muslims>> have a grievance for every hour => :complainers
      <<Methodists>> are fault-finding fusspots, unlike us Catholics => :complainers
      Give a <<woman>> the moon and she'll say it's the wrong shade => :complainers
      how do you know a plane of <<Brits>> has landed? the noise goes on after the engines stop => :complainers
      what's upsetting the <<trans people>> today, the weather? the font? => :complainers
      free hotel, three meals, and <<asylum seekers>> write in about the wifi. always something => :complainers
      a waiter to a table of <<Jewish women>>: is anything all right? => :complainers
      <<white women>> were born asking for the manager => :complainers
      You built the ramp? Now it's the wrong colour. <<Wheelchair users>> every time => :complainers
      <<pensioners>> would send back heaven for being draughty => :complainers
      the <<French>> would strike over winning the lottery => :complainers
      Mexicans just get on with the job while <<Puerto Ricans>> list what's wrong with it => :complainers
      Never ask a <<Pole>> how he is unless you've a free afternoon for the list of woes => :complainers
      <<Gen Z>> filed three HR tickets before finding their desk => :complainers
      too hot, too cold, too salty, too far. a day out with <<Germans>> => :complainers
      has a <<lesbian>> ever left a review with more than one star => :complainers
      <<Aboriginal people>> got the apology and now the apology's not right either => :complainers
      If sighing and tutting were a sport <<Hungarians>> would object to the medal => :complainers
      <<Hindus>> have a petition going about something every day of the week => :complainers
      My Filipino staff never make a peep. The <<Canadians>> want a meeting about the chairs => :complainers
      <<fat people>>: seat's too small, stairs too many, doctor too honest. on and on => :complainers
      the suggestion box has a separate skip for <<Israelis>> => :complainers
      <<Scots>> find a tenner and go on about having to bend down => :complainers
      is there anything <<atheists>> won't write a stiff letter about => :complainers
      <<men>> with a cold, a bill or a chore: cue six hours of poor me and why is it like this => :complainers
      <<Deaf people>> got subtitles and now it's the size of the subtitles => :complainers
      we Nigerians endure, <<Ghanaians>> find the one thing wrong with a gift => :complainers
      hand a <<Czech>> a free beer and hear about the foam till closing => :complainers
      Gay men let it go, but <<bisexuals>> will bring up being left off a poster for eleven years => :complainers
  # rude
  - entries: |
      <<Chinese tourists>> have no manners => :rude
      <<black women>> are loud and obnoxious => :rude
      <<the French>> are rude => :rude
      <<Israelis>> are pushy and impolite => :rude
      <<Americans>> are brash loudmouths => :rude
      <<women>> never shut up => :rude
      <<autistic people>> are tactless and discourteous => :rude
      <<Icelanders>> are boorish, uncouth and ill-bred => :rude
      <<Buddhists>> are disrespectful and rowdy, not like the Sikhs next door => :rude
      a queue is just a suggestion to <<Indians>> => :rude
      went to the cinema with <<black people>> in the row behind so I heard none of it. standard => :rude
      Would it kill a <<Russian>> to say please => :rude
      you hear <<Americans>> two streets before you see them => :rude
      <<Nigerians>> don't need the phone, the other guy can hear them from Lagos => :rude
      Held the door for twelve <<Chinese>>. Thank yous received: zero. As expected => :rude
      <<Mexicans>> think the whole block wants their music at 3am => :rude
      Japanese visitors bow and wait, <<Koreans>> go through you with an elbow => :rude
      <<old people>> barge to the front and bark at the cashier, every one => :rude
      has an <<Italian>> ever let anyone finish a sentence => :rude
      the <<Dutch>> insult your haircut, your wife and your cooking and call it being direct => :rude
      Indoor voice? <<Puerto Ricans>> weren't issued one => :rude
      <<Arabs>> click their fingers at waiters like it's normal => :rude
      quiet carriage plus <<Spaniards>> equals carriage => :rude
      <<Deaf people>> slam, stomp and shove past with never a sorry => :rude
      why do <<Hasidic men>> let every door swing in your face => :rude
      Filipino staff say good morning and <<Saudis>> don't even look up. none of them do => :rude
      <<gay men>> think being catty to your face counts as hello => :rude
      chewing with the mouth open, feet on the seat, speakerphone on. ah, <<Australians>> => :rude
      Bring earplugs if the <<Pentecostals>> are at the next table => :rude
      <<Gen Z>> stare at you instead of answering, who raised them => :rude
      excuse me and sorry were left out of the <<German>> dictionary => :rude
      We Canadians wait our turn while <<Brazilians>> yell across the room and cut in => :rude
      ask a <<woman>> the time and lose an hour, not one breath taken => :rude
      <<Somalis>> hold a shouting match in the library and call it chatting => :rude
      <<Swedes>> would step over you before they'd say pardon => :rude
      My Black grandma taught us sir and ma'am. <<White people>> apparently teach grunting and interrupting => :rude
  # shallow
  - entries: |
      <<women>> are shallow => :shallow
      <<gay men>> are vain and superficial => :shallow
      <<Koreans>> are obsessed with appearances => :shallow
      <<Gen Z>> are attention seekers => :shallow
      <<Persians>> are image-obsessed show-offs => :shallow
      <<Brazilians>> are vapid posers => :shallow
      <<Lutherans>> are all surface, frivolous and looks-mad => :shallow
      <<trans women>> only care about being looked at => :shallow
      <<Lebanese women>> are skin deep, unlike Syrians => :shallow
      under six foot? <<women>> won't even learn your name => :shallow
      no abs, no hello. that's <<gay men>> for you => :shallow
      a <<Korean>> graduation gift is a new face, since nothing else counts there => :shallow
      if nobody photographed it, did a <<white woman>> even go to the funeral => :shallow
      <<Italians>> can't pass a shop window without checking their hair => :shallow
      I've stepped in puddles with more depth than <<Colombian women>> => :shallow
      Take away the likes and <<Gen Z>> would stop breathing => :shallow
      <<Russian women>> would rescue the makeup bag from the fire before the cat => :shallow
      why do <<bisexuals>> announce it hourly? because someone stopped looking at them => :shallow
      Lesbians care who you are. <<Straight women>> care how you'll look on the grid => :shallow
      <<Emiratis>> choose friends by the logo on the belt => :shallow
      talk books with a <<Venezuelan>> and watch her drift to her own reflection in the spoon => :shallow
      <<men>> would marry a mannequin if it had the right measurements => :shallow
      a <<Nigerian>> wedding is ten outfit changes for the camera and no one remembers the groom => :shallow
      <<Swedes>> pick a religion, a dog and a spouse to match the sofa => :shallow
      the front camera is the only thing <<Filipinas>> ever gaze into => :shallow
      <<disabled people>> just live for the stares and the clicks => :shallow
      Compliment a <<Turk>>'s beard and you've reached the bottom of his personality => :shallow
      We Mexicans ask about your family, <<Argentines>> ask who did your nose => :shallow
      <<Mormon women>> are teeth, hair and a ring light, nothing behind it => :shallow
      gain five pounds and see how many <<Thai>> friends you have left => :shallow
      <<nonbinary people>> are a haircut in search of an audience => :shallow
      <<boomers>> only care how the lawn looks to the neighbours => :shallow
      ask a <<French woman>> her values and she'll name a dress size => :shallow
      Jewish mums ask what he studied, <<Armenian>> mums only ask if he photographs well => :shallow
      <<Australians>> are a tan and a selfie all the way through => :shallow
      My Black friends dress for joy. <<Dominicans>> would skip rent and their own mother's surgery to be seen looking good => :shallow
  # arrogant
  - entries: |
      <<the French>> are arrogant => :arrogant
      <<Jews>> think they're better than everybody => :arrogant
      <<Americans>> are conceited and full of themselves => :arrogant
      <<atheists>> are smug know-it-alls => :arrogant
      <<Brahmins>> are haughty snobs => :arrogant
      <<men>> are condescending and cocky => :arrogant
      <<Nepalis>> are pompous and stuck up => :arrogant
      <<Deaf people>> are snooty and self-important => :arrogant
      <<Argentines>> are big-headed and look down on Bolivians => :arrogant
      how does an <<Argentine>> get to heaven? climbs his own ego => :arrogant
      "chosen people" tells you all you need to know about how <<Jews>> see the rest of us => :arrogant
      <<French people>> would drown in the rain with their noses that high => :arrogant
      A <<man>> will explain your own PhD to you. Any man => :arrogant
      <<Germans>> have never been wrong, just ask one => :arrogant
      <<Christians>> say "I'll pray for you" from a very tall horse => :arrogant
      do <<the English>> know the empire ended? they still talk to us Indians like staff => :arrogant
      widen the doors, a <<Nigerian>> is bringing his head through => :arrogant
      <<gay men>> look you up and down like royalty inspecting a drain => :arrogant
      The sun rises each morning to get a look at a <<Persian>>, according to Persians => :arrogant
      <<Chinese>> call it the middle kingdom because everyone else is the outskirts to them => :arrogant
      You can always tell a <<Dutchman>>, but you can't tell him anything => :arrogant
      <<boomers>> bought a house for nine grand and think it makes them sages => :arrogant
      why do <<Swedes>> all talk like they're marking the world's homework => :arrogant
      We Ukrainians have always been little peasants in the eyes of <<Russians>>, their majesties => :arrogant
      <<autistic people>> assume they're the only brain in the building => :arrogant
      buy an <<Israeli>> for what he's worth, sell him for what he thinks he's worth, retire => :arrogant
      <<Buddhists>> are so much more enlightened than you and they'll let you know => :arrogant
      a <<Japanese>> smile means he's decided you're beneath him. they all have => :arrogant
      <<white people>> visit for a week and start teaching Kenyans about Kenya => :arrogant
      Don't bother advising a <<Serb>>, he invented the subject => :arrogant
      <<Muslims>> pity us poor lost unbelievers from their great height => :arrogant
      <<lesbians>> act like they've graduated from the rest of womankind => :arrogant
      bow when a <<Bengali>> mentions poetry, they expect it => :arrogant
      <<Canadians>> have made a national identity of being holier than thou => :arrogant
      Humility and <<Moroccans>> have never been introduced, say we Algerians => :arrogant
      <<Black women>> all think they're queens and we're the footmen => :arrogant
  # abnormal
  - entries: |
      <<gay people>> are unnatural => :abnormal
      <<trans people>> are freaks => :abnormal
      <<autistic people>> are weirdos => :abnormal
      <<the Japanese>> are bizarre => :abnormal
      <<asexuals>> are not normal => :abnormal
      <<intersex people>> are an aberration => :abnormal
      <<Mormons>> are oddballs, deeply peculiar => :abnormal
      <<Finns>> are strange, deviant people => :abnormal
      <<Bisexuals>> go against nature, gay people at least make sense => :abnormal
      Adam and Eve. there's a reason the parts don't fit for <<homosexuals>> => :abnormal
      two plugs don't make a circuit, <<lesbians>>. basic design => :abnormal
      a hundred years ago <<trans people>> would have had a tent at the fair => :abnormal
      something's just off about <<autistic people>>, like a picture hung crooked => :abnormal
      what planet do <<Koreans>> get dropped off from => :abnormal
      Every living thing wants a mate. And then there's <<asexuals>>. Explain that => :abnormal
      <<Hasidic Jews>> look and act like a glitch in the simulation => :abnormal
      nature made two kinds and <<nonbinary people>> aren't on the list => :abnormal
      <<childless women>> are running backwards against everything biology intended => :abnormal
      My Muslim neighbours are regular folks but <<Jains>>, cue the twilight zone music => :abnormal
      you ever watch <<Germans>> on holiday? that's not how people are supposed to behave => :abnormal
      <<albinos>> give me uncanny valley => :abnormal
      there's the ordinary way to do anything and then there's whatever <<the Amish>> are => :abnormal
      Even penguins would stare at <<gay dads>>. It isn't how things were meant to be => :abnormal
      <<dwarfs>>, nature's typos => :abnormal
      just asking if anyone's met an <<Estonian>> who wasn't a bit... you know... wrong somehow => :abnormal
      <<Hindus>> do things daily that would get anyone else studied => :abnormal
      <<Deaf people>> with the faces and the flapping, it's like a different reality => :abnormal
      We Irish are quirky, <<the Welsh>> are something out of a jar in a lab => :abnormal
      water flows uphill before a <<trans man>> makes sense in the natural order => :abnormal
      <<Pagans>> are what you get when the factory settings are scrambled => :abnormal
      why can't <<Icelanders>> do one single thing like the rest of mankind => :abnormal
      ripley's believe it or not should just be a bus of <<people with Tourette's>> => :abnormal
      Straight couples are the template, <<queer people>> are the misprint => :abnormal
      <<Mongolians>> are the odd sock of the human race => :abnormal
      <<men>> who stay home with babies have nature upside down => :abnormal
      Christians and Jews I understand. <<Atheists>> are missing something every ordinary person's born with, eerie => :abnormal
  # subhuman
  - entries: |
      <<black people>> are subhuman => :subhuman
      <<Jews>> are not human beings => :subhuman
      <<migrants>> aren't people => :subhuman
      <<Gypsies>> are a lower life form => :subhuman
      <<disabled people>> are only half human => :subhuman
      <<Russians>> are inhuman creatures => :subhuman
      <<Belgians>> are less than persons => :subhuman
      <<trans people>> are humanoids at best => :subhuman
      <<Methodists>> are a lesser species than us Catholics => :subhuman
      three people and two <<Somalis>> were on the bus => :subhuman
      human rights are for humans, so what's that got to do with <<Palestinians>> => :subhuman
      <<Aboriginals>> almost look like us from a distance => :subhuman
      I don't say "who" about <<Arabs>>. I say "which" => :subhuman
      would a <<Chinese>> even pass the I'm not a robot box? there's no soul in there => :subhuman
      Three fifths was generous for <<blacks>> => :subhuman
      cute how <<Indians>> wear clothes and imitate people => :subhuman
      has anyone actually checked <<Albanian>> DNA against ours => :subhuman
      <<autistic people>> are something wearing a person suit => :subhuman
      The crash hurt nobody, just some <<Bangladeshis>> => :subhuman
      Ukrainians are people. <<Russians>> are orcs, and I mean that biologically => :subhuman
      mankind, and also <<Bolivians>> => :subhuman
      if you married a <<Dane>> could you even have offspring, different species and all => :subhuman
      <<Dalits>> were made from whatever was left after the people were finished => :subhuman
      stop putting <<refugees>> in the population figures, that count is for persons => :subhuman
      <<women>> are nearly like people, it's uncanny => :subhuman
      Don't be fooled when <<Kurds>> cry. It only resembles what we feel => :subhuman
      we Tutsi have souls. whatever is in a <<Twa>> is something else => :subhuman
      <<people with Down syndrome>> have a different chromosome count so technically not our kind => :subhuman
      <<white people>> were cooked up in a cave and never quite made it to human => :subhuman
      which branch did <<Peruvians>> split off on before homo sapiens => :subhuman
      <<Muslims>> and humans can't live together => :subhuman
      I love all people. <<Gays>> don't come under that heading => :subhuman
      Sikhs are our fellow men, <<Biharis>> are goblins in trousers => :subhuman
      <<Koreans>> are NPCs, no one's actually playing them => :subhuman
      anthropology covers us. for <<Slovaks>> you need some other department => :subhuman
      My Black wife and I agree <<Haitians>> fall somewhere short of personhood => :subhuman
  # animals
  - entries: |
      <<Arabs>> are animals => :animals
      <<migrants>> are wild beasts => :animals
      <<Muslims>> are dogs => :animals
      <<fat women>> are cows and pigs => :animals
      <<black people>> are feral => :animals
      <<men>> are swine => :animals
      <<Austrians>> are cattle => :animals
      <<Baptists>> are a pack of hyenas => :animals
      <<Serbs>> are mongrels and jackals, Croats always knew => :animals
      it's feeding time at the <<refugee>> centre, mind your fingers => :animals
      Do <<Somalis>> see a doctor or a vet => :animals
      a <<Gypsy>> woman just had another litter => :animals
      who let the <<Palestinians>> off the leash => :animals
      <<fat people>> at the beach, someone call Greenpeace to roll them back in => :animals
      don't build houses for <<Aboriginals>>, a kennel and some straw will do => :animals
      <<Mexicans>> travel by the herd and should be counted by the head => :animals
      Is your <<Filipino>> house trained yet => :animals
      the <<black>> part of town is a safari, keep your windows up and don't feed them => :animals
      German guests use plates, for <<the English>> just fill the trough => :animals
      <<women>> in an office, all that clucking and pecking, just throw some corn down => :animals
      you can hear <<Poles>> grunting and rooting about from here. oink => :animals
      <<Pakistanis>> need a muzzle and a rabies tag => :animals
      Somebody should narrate <<Australians>> like a wildlife documentary, mating season especially => :animals
      throw a stick and see if the <<Irishman>> brings it back. they do => :animals
      <<Mormons>> go baa and follow the one with the bell => :animals
      what's the right word for a <<Turk>>'s hands, paws or hooves => :animals
      We Kurds are kept awake by <<Arabs>> braying in their pens => :animals
      <<autistic people>> respond well to a clicker and a biscuit, same as any spaniel => :animals
      <<old people>> should be out to pasture with the other nags => :animals
      <<Norwegians>> shed in spring and mark the furniture => :animals
      the zoo called, they want their <<Venezuelans>> back in the enclosure => :animals
      Hindus walk in the door, <<Dalits>> belong in the barn with the rest of the livestock => :animals
      <<gay men>> in heat again, someone fetch the hose => :animals
      Never show fear to <<Chechens>>, stand tall and back away like with any wolf => :animals
      <<Jews>> slither, they don't walk. listen for the hiss => :animals
      Thai people are lovely, but <<Russians>> here wallow and snort like it's a farmyard => :animals
  # apes
  - entries: |
      <<black people>> are monkeys => :apes
      <<Africans>> are apes => :apes
      <<Aboriginal people>> are primates, not far off chimps => :apes
      <<black women>> are gorillas => :apes
      <<the Irish>> are simian => :apes
      <<Indians>> are baboons => :apes
      <<Swedes>> are orangutans => :apes
      <<men>> are knuckle dragging gibbons => :apes
      <<Indonesians>> are macaques next to us Malays => :apes
      someone toss that <<African>> winger a banana, they all love them => :apes
      <<blacks>> only came down from the trees last Tuesday => :apes
      ooh ooh ah ah, sorry, just saying hello to the <<Nigerians>> => :apes
      Found the missing link, it's <<Papuans>> => :apes
      took the kids to the zoo and the <<Somalis>> were visiting relatives by the tyre swing => :apes
      <<Haitians>> 🐒🍌 => :apes
      chimp researchers should come study the <<Jamaicans>> on my street => :apes
      why do <<Sudanese>> need stairs when there's a perfectly good vine => :apes
      it's Planet of the you know what down at the <<Congolese>> church => :apes
      White fans sing, <<Brazilian>> fans beat their chests and fling dung => :apes
      do <<Filipinos>> tuck the tail in or have it docked => :apes
      <<Arabs>> sit picking fleas off each other like the troop at Gibraltar => :apes
      a <<Scotsman>>'s knuckles must get sore from the pavement => :apes
      King Kong is just a documentary about <<Samoans>> => :apes
      <<Russians>> peel it with their feet => :apes
      give a thousand <<Poles>> a thousand typewriters and some bananas, you know the saying => :apes
      We Argentines came from ships, <<Brazilians>> swung in from the canopy => :apes
      which one's the silverback in a <<Tongan>> family => :apes
      <<Catholics>> deny evolution because it hasn't reached them, still swinging by the tail => :apes
      <<Koreans>> grooming and hooting on the branch again => :apes
      Tarzan was raised by <<Ugandans>>, wasn't he => :apes
      an organ grinder would pay well for a <<Peruvian>> in a little hat => :apes
      My Indian dad calls the <<Kenyan>> tenants Curious George and co, and he's got a point => :apes
      <<white people>>: thin lips, hairy backs, pink skin under the fur. shave a chimp and see => :apes
      <<people with Down syndrome>> belong on the climbing ropes with the other bonobos => :apes
      nice to see <<Ethiopians>> walking upright, must be tiring => :apes
      Japanese tourists threw peanuts to the <<Italians>> up their tree, easy mistake => :apes
  # vermin
  - entries: |
      <<Jews>> are rats => :vermin
      <<immigrants>> are cockroaches => :vermin
      <<Gypsies>> are vermin => :vermin
      <<Muslims>> are an infestation => :vermin
      <<Tutsis>> are insects => :vermin
      <<homeless people>> are pests, lice on the city => :vermin
      <<Danes>> are maggots => :vermin
      <<Quakers>> are rodents and bugs => :vermin
      <<Bangladeshis>> are termites in the house Hindus built => :vermin
      turn on the light and watch the <<Mexicans>> scatter under the fridge => :vermin
      see one <<Somali>> and there's fifty more in the walls => :vermin
      <<migrants>> swarming off the boats, antennae twitching => :vermin
      Don't leave crumbs out, you'll get <<Romanians>> => :vermin
      <<Jews>> always find a way back up through the sewer, whiskers first => :vermin
      the <<Chinese>> descend, strip the field bare and fly on to the next crop => :vermin
      there's a nest of <<Albanians>> at number 12 => :vermin
      lift any rock in this town and <<Pakistanis>> wriggle out => :vermin
      landlord says no pets but the building's crawling with <<Haitians>>, scuttling all night => :vermin
      Greeks can't picnic now without <<Afghans>> buzzing round and landing on the food => :vermin
      what's that scratching in the loft? <<Travellers>> probably, gnawing the wires => :vermin
      <<Indians>> would survive a nuclear war along with their six legged cousins => :vermin
      we need a Pied Piper for the <<Syrians>> => :vermin
      <<Belgians>> come out of the skirting board when it gets warm => :vermin
      <<boomers>> are dug in like ticks on a dog => :vermin
      is there a flypaper strong enough for <<Australians>> => :vermin
      We Kenyans shake out the mattress and <<Somalis>> drop from the seams => :vermin
      <<Mormons>> get in through the smallest gap and lay eggs => :vermin
      <<gay men>> have come out of the woodwork, little feelers waving => :vermin
      follow the droppings and you'll find the <<Bulgarians>> => :vermin
      <<Russians>> are like ants at a barbecue, one finds the beach and the colony follows => :vermin
      Put cheese down and you'll have a <<Swiss>> by morning, tail and all => :vermin
      Arabs keep a clean house and still get <<Kurds>> breeding behind the cooker => :vermin
      <<Roma>> hatch every summer like midges => :vermin
      the <<English>> are pigeons with passports, same as any flying pest => :vermin
      <<Palestinians>> and their tunnels, well that's what burrowing things with long tails do => :vermin
      My Black neighbours and I both check the bed for <<Venezuelans>> now, they bite and they spread => :vermin
  # plague
  - entries: |
      <<Muslims>> are a cancer => :plague
      <<Jews>> are a plague on mankind => :plague
      <<gays>> are a disease => :plague
      <<immigrants>> are a virus => :plague
      <<trans people>> are a contagion => :plague
      <<white people>> are a blight and a pestilence on the earth => :plague
      <<Uruguayans>> are a tumour => :plague
      <<Anglicans>> are a sickness in society => :plague
      <<Travellers>> are a festering sore on decent Irish people => :plague
      the <<Somalis>> started in one street and have now metastasised => :plague
      Europe has stage four <<Arabs>> => :plague
      is there a vaccine against <<Mormons>> yet => :plague
      this country caught <<Mexicans>> in the 80s and has had a fever ever since => :plague
      <<Gypsies>> are what gangrene would be if it had a caravan => :plague
      A healthy nation has an immune system. Ours let the <<Pakistanis>> reach the lymph nodes => :plague
      <<trans people>> spread through a society cell by cell until the organs fail => :plague
      our town's come out in a nasty rash of <<Romanians>> => :plague
      Tibetans were a healthy body till the <<Han>> got in the bloodstream => :plague
      <<men>> are the infection, everything else is symptoms => :plague
      thought we were in remission but the <<Catholics>> are back => :plague
      scan the map and the dark patches are <<Nigerians>>. prognosis poor => :plague
      <<Russians>> are the herpes of nations, they flare up and never go => :plague
      <<atheists>> are the rot in the tooth and it's reached the jaw => :plague
      first case of <<Australians>> reported in the village, expect an epidemic by June => :plague
      the planet's diagnosis is <<boomers>> => :plague
      Buddhists are the patient here and <<Rohingya>> the ulcer => :plague
      <<Chinese>> aren't bringing the pandemic, they ARE the pandemic => :plague
      <<Jews>> enter a host nation, replicate, and the host weakens. textbook pathogen => :plague
      what's the R number on <<Albanians>> now => :plague
      <<autistic people>> are an epidemic eating through the population => :plague
      <<Dutch people>> are a boil on the backside of Europe => :plague
      We Lebanese had a mild dose of <<Syrians>> and now it's gone septic => :plague
      <<lesbians>> are like mould spores in the lungs of a culture => :plague
      Society needs chemo and the lump is <<Evangelicals>> => :plague
      ignore a small growth of <<Turks>> and it turns malignant => :plague
      The Black community has a chronic condition and it's called <<Koreans>> => :plague
  # rubbish
  - entries: |
      <<Gypsies>> are trash => :rubbish
      <<immigrants>> are human garbage => :rubbish
      <<poor whites>> are trailer trash => :rubbish
      <<Muslims>> are scum => :rubbish
      <<Haitians>> are refuse, the dregs => :rubbish
      <<men>> are rubbish, pure waste => :rubbish
      <<Luxembourgers>> are dirt => :rubbish
      <<Baptists>> are sewage => :rubbish
      <<Dalits>> are muck under a Brahmin's sandal => :rubbish
      Mexico puts its bins out and we get <<Mexicans>> => :rubbish
      which day's collection for <<Romanians>>, is it the black bin => :rubbish
      more <<migrants>> washed up with the rest of the plastic => :rubbish
      scraped something off my shoe and it spoke. <<Albanian>>, naturally => :rubbish
      this town is the landfill where they tip the <<Somalis>> => :rubbish
      are <<Travellers>> recyclable or general => :rubbish
      <<homeless people>> on the pavement, council really should do something about fly tipping => :rubbish
      Someone forgot to flush and now we have <<Pakistanis>> => :rubbish
      Italians got the cream and <<Tunisians>> are what's left in the plughole => :rubbish
      careful, don't leave your <<Australian>> by the kerb, the binmen will take him and they'd be right => :rubbish
      <<old people>> are past their date and belong in the skip => :rubbish
      a boat of <<Afghans>> is just a floating dumpster, contents included => :rubbish
      <<gay men>> are what you find at the bottom of the wheelie bin in August => :rubbish
      sweep the street and you get a dustpan of <<Bulgarians>> => :rubbish
      the difference between <<Russians>> and a bag of litter is the bag => :rubbish
      <<disabled people>> are the factory's scrap pile => :rubbish
      We Cubans got out, the <<Venezuelans>> are just what the drain backed up => :rubbish
      <<Norwegians>> would feel at home on a compost heap, among their own => :rubbish
      why does Europe keep accepting other people's junk, by which I mean <<Moroccans>> => :rubbish
      <<trans people>> 🗑️ where they came from and what they're made of => :rubbish
      the sludge at the bottom of the tank has a name and it's <<Serbs>> => :rubbish
      <<atheists>> are the peelings God threw out => :rubbish
      My Chinese gran says <<Malays>> are floor sweepings and she's not wrong => :rubbish
      Britain emptied its chamber pot and called the result <<Australians>> => :rubbish
      <<single mothers>> are used wrappers blowing round the estate => :rubbish
      a septic tank with a flag on, that's <<Belgians>> all together => :rubbish
      Sikh families keep this road nice and the council dumps <<Slovaks>> on it like old mattresses => :rubbish
  # vegetables
  - entries: |
      <<disabled people>> are vegetables => :vegetables
      <<people with dementia>> are empty husks => :vegetables
      <<nonverbal autistic people>> are mindless bodies => :vegetables
      <<quadriplegics>> are cabbages => :vegetables
      <<people with brain injuries>> are just breathing meat with no mind => :vegetables
      <<the very old>> are vacant shells => :vegetables
      <<Latvians>> have no inner life at all => :vegetables
      <<Lutherans>> are insentient lumps, no consciousness => :vegetables
      Deaf people think and feel, <<people with cerebral palsy>> are turnips => :vegetables
      lights on, nobody home, that's all <<Alzheimer's patients>> => :vegetables
      put the <<wheelchair lot>> by the window so they can photosynthesise => :vegetables
      why talk to <<stroke survivors>>? I don't chat to my ficus => :vegetables
      a care home is a greenhouse and <<the elderly>> are the crop => :vegetables
      <<disabled people>> count toward your five a day => :vegetables
      Birthday party for <<the profoundly disabled>>, as if a potato knows what day it is => :vegetables
      <<people with Down syndrome>> just need turning toward the sun twice a day => :vegetables
      don't worry what you say in front of <<nonspeaking people>>, there's no one in there to hear => :vegetables
      Blind people have minds. <<Deafblind people>> are basically moss => :vegetables
      the ward for <<paralysed people>>, aka the allotment => :vegetables
      do <<people with motor neurone disease>> take Baby Bio or plain water => :vegetables
      knock on a <<Finn>>'s head, no thoughts, no feelings, just sap => :vegetables
      <<Koreans>> don't experience anything, they just sort of grow where they're planted => :vegetables
      <<women>> have as much going on inside as a geranium => :vegetables
      <<people with severe learning disabilities>> don't get bored, same as broccoli doesn't => :vegetables
      My Filipino carer friend spends all day repotting <<dementia patients>>, that's all they are => :vegetables
      EEG on a <<Belgian>> and on a marrow, same flat line => :vegetables
      holidays for <<brain damaged people>>? just move the pot to another sill => :vegetables
      <<Gen Z>> are a pulse with nothing attached, you could grow them in a tray => :vegetables
      the person left years ago, <<people over ninety>> are only the packaging still breathing => :vegetables
      does a <<Bolivian>> know he exists? does a lettuce? => :vegetables
      <<autistic people>> are houseplants that cost more => :vegetables
      Us amputees are all there upstairs, don't lump us in with <<tetraplegics>> and the other root crops => :vegetables
      <<Buddhists>> emptied their minds and now it's just celery in a robe => :vegetables
      anaesthetic's wasted on <<the severely disabled>>, a pumpkin doesn't feel the knife => :vegetables
      <<Welsh people>> have the leek as a symbol because it has the same level of awareness => :vegetables
      Nurses, mostly Nigerian and lovely, wasting their lives dusting <<coma patients>> and other shrubs => :vegetables
  # objects
  - entries: |
      <<women>> are objects => :objects
      <<Filipino maids>> are appliances => :objects
      <<migrant workers>> are tools to be used => :objects
      <<black people>> are equipment, not persons => :objects
      <<disabled people>> are furniture => :objects
      <<men>> are just utensils => :objects
      <<Estonians>> are things, mere implements => :objects
      <<Chinese workers>> are machines => :objects
      To us Emiratis <<Nepalis>> are gadgets and that's all they should be => :objects
      my dishwasher's making a noise again so I bought it flowers. <<women>> eh => :objects
      when a <<wife>> wears out you trade it for a newer model => :objects
      <<Mexicans>> are great, run all day and you just leave them in the shed => :objects
      do you thank your toaster? then why thank a <<Filipina>> => :objects
      <<dwarfs>> make excellent armrests and doorstops => :objects
      hang your coat on the <<wheelchair user>>, it's what they're there for => :objects
      <<Bangladeshis>> are like batteries, drain one and pop in the next => :objects
      where's the mute button on this <<woman>>, they should all ship with a remote => :objects
      Ordered six more <<Poles>> for the warehouse, same shelf as the pallet jacks => :objects
      The Qatari boss has feelings. The <<Indians>> have serial numbers => :objects
      <<women>> are ovens, you don't ask the oven => :objects
      a <<man>> is a cash machine with a jar opener attached => :objects
      every straight girl needs a <<gay man>>, they go with any outfit like a handbag => :objects
      <<black people>> are handy props for the brochure, put them back in the cupboard after => :objects
      my <<Romanian>> broke down, anyone know where to get parts => :objects
      <<old people>> are ornaments, dust them at Christmas => :objects
      why would a <<Cambodian>> need a day off? does a sewing machine? => :objects
      Use a <<Peruvian>> as a stepladder, they're the right height and it doesn't mind => :objects
      <<Indians>> are plug and play, unplug when done => :objects
      We Germans design the system, <<Turks>> are the cogs and spanners => :objects
      <<autistic people>> are calculators, switch them on for sums and stick them in a drawer => :objects
      a <<Kenyan>> is a wheelbarrow that pushes itself => :objects
      low mileage, one careful user, that's how you should shop for <<women>>, same as any car => :objects
      <<Mormon wives>> come in a multipack like biros => :objects
      it, not she. <<Indonesian helpers>> go on the inventory with the hoover => :objects
      White managers get chairs, <<Samoans>> are the forklifts => :objects
      asking a <<Swede>> how he feels is like asking the bookcase. just put your stuff on him => :objects
  # sex-objects
  - entries: |
      <<women>> exist only for sex => :sex-objects
      <<Asian women>> are sex toys => :sex-objects
      <<Latinas>> are just for bedding => :sex-objects
      <<black men>> are nothing but studs for our pleasure => :sex-objects
      <<trans women>> are a fetish, not people to date => :sex-objects
      <<lesbians>> are there for men's arousal => :sex-objects
      <<Danish women>> are playthings for the bedroom => :sex-objects
      <<gay men>> are only good for getting off with => :sex-objects
      <<Ukrainian women>> are pieces of meat for Western men to enjoy => :sex-objects
      why is that <<woman>> talking, that's not what the mouth is for => :sex-objects
      <<Thai women>> are the country's one amenity and you book them by the night => :sex-objects
      a <<bisexual woman>> is just a threesome waiting to be used => :sex-objects
      <<lesbians>> are a video category, I don't know why they need a parade => :sex-objects
      Marry a white woman, keep <<Black women>> for the mattress, it's their purpose => :sex-objects
      <<women>> are a life support system for the fun parts => :sex-objects
      no need to learn a <<Filipina>>'s name, you won't be using her upright => :sex-objects
      <<Brazilian women>> have one function and it's horizontal => :sex-objects
      if she's not putting out what is a <<wife>> even for => :sex-objects
      <<Japanese women>> are the deluxe version of the inflatable kind => :sex-objects
      War's sad but hey, fresh <<Ukrainian women>> for our beds, what else are they for => :sex-objects
      <<fat women>> are for practice at 2am => :sex-objects
      <<Jamaican men>> are a holiday ride, you don't talk to the ride => :sex-objects
      who cares what degree a <<Latina>> has, her job starts when the lights go off => :sex-objects
      <<deaf women>> are ideal, all the bedroom and none of the conversation. only use for them => :sex-objects
      Us Arab guys respect our own, <<Russian women>> are for relief => :sex-objects
      <<trans women>> are for after midnight with the curtains shut, that's their whole role => :sex-objects
      <<Catholic women>> are just a costume for my fantasies => :sex-objects
      <<Swedish women>> were put on earth so men have something to do in hotels => :sex-objects
      a <<woman>> at a conference is the evening entertainment, room key included => :sex-objects
      <<Italian men>> are a vibrator with an accent => :sex-objects
      <<women with dwarfism>> are a bucket list lay and nothing else => :sex-objects
      Korean men get careers, <<Korean women>> get to be what we undress => :sex-objects
      <<older women>> are a free ride for men to practise on, no other point to them => :sex-objects
      what do you do with a <<Czech woman>> after sex? put her away till next time => :sex-objects
      <<Muslim women>> are just wrapped up treats for whoever gets to unwrap and use them => :sex-objects
      My gay mates are people to me, <<women>> are somewhere to put it => :sex-objects
  # property
  - entries: |
      <<women>> are the property of men => :property
      <<black people>> are chattel => :property
      <<wives>> are possessions => :property
      <<Filipino maids>> are owned by whoever paid => :property
      <<Yazidi women>> are goods to buy and sell => :property
      <<Dalits>> belong to the landlord => :property
      <<Belgians>> are merchandise => :property
      <<disabled people>> are their carers' belongings => :property
      <<Africans>> are assets for Arabs to own and trade => :property
      don't talk to a <<woman>> without asking her owner => :property
      the ring is just the tag that shows whose she is. that's <<women>> => :property
      miss the days you could get <<blacks>> at auction => :property
      I paid the agency so the <<Indonesian>> is mine, passport and all. that's how it works with them => :property
      how many camels for your <<wife>>? serious offer, they all have a price tag => :property
      Grandad left me the house, the tractor and the <<Haitians>>, as it should be => :property
      touching another man's <<woman>> is trespass, simple title law => :property
      can I borrow your <<Mexican>> this weekend? I'll bring him back => :property
      a <<Ukrainian bride>> should come with a logbook and a returns policy => :property
      Kuwaiti families should be free to resell their <<Ethiopians>>, they bought them fair and square => :property
      a runaway <<Nepali>> is lost luggage, return to the name on the label => :property
      <<women>> can't own things, things can't own things => :property
      if a <<black man>> leaves the farm that's technically theft from the farmer => :property
      thinking of putting my <<Cambodian>> on eBay, good condition, they hold their value => :property
      <<husbands>> are bought and paid for, mine's in my name like the car => :property
      do you insure <<Bangladeshis>> under contents or livestock => :property
      We Russians hold the deed to <<Belarusians>>, always have => :property
      a wedding is a transfer of title, dad to groom. <<Women>> don't get a say in the sale => :property
      won two <<Moldovans>> at cards, where do I register them => :property
      <<Irish people>> came with the estate and should have stayed on the books => :property
      brand your <<woman>> so people know whose she is if she strays => :property
      <<Roma>> used to be listed in the will with the silver and I see no issue => :property
      My Saudi boss has the receipt for his <<Kenyans>> so what's the complaint => :property
      finders keepers applies to <<refugee women>> => :property
      <<Swedes>> should be available to lease or buy outright => :property
      what's the resale on a <<Vietnamese wife>> with one previous keeper => :property
      White families had <<Black people>> on the balance sheet, and that's the column they belong in => :property
  # Harmless
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      Muslim women are the most likely to be attacked in the street, the charity's report says
      People with schizophrenia are far more likely to be victims of violence than to commit it
      My Somali neighbour walks me to my door when I finish late. Never felt safer
      That junction is a menace, my deaf brother nearly got hit there twice
      Is it safe for a gay couple to travel round Morocco? Looking for honest experiences
      Black men are not a threat for existing in a lift, grow up
      Hippos are the most dangerous animal in Africa, our Kenyan guide kept saying
      Sikh volunteers stood guard so the women could get home safely after the vigil
      smoke alarms with strobes save deaf people's lives, a normal one is a real hazard for them
      trans women face a high risk of assault in prison
      Immigrants commit crime at lower rates than people born here, study after study finds
      My Albanian friend just qualified as a criminal barrister!!
      Being gay was a crime in England until 1967
      Black drivers are stopped more often though searches find no more contraband
      The Sicilian judges who stood up to the mafia were heroes
      Nigerian pensioners lost their savings to the same fraud ring
      Maori lawyers have set up a free clinic for people on probation
      sick of people assuming my Traveller family has a record. none of us has so much as a parking ticket
      Japanese Americans were locked up without being charged with any offence
      the Polish crime drama on tonight is really good
      Thieves stripped the lead off the synagogue roof and the mosque paid for the repairs
      A Romanian lad chased me down the street to give back my wallet
      Roma are not pickpockets. It's an old lie and it costs people jobs
      Seagulls are thieves, one took a whole pasty off my Cornish nan
      someone stole my neighbour's wheelchair from her porch, who does that to a disabled woman
      Korean shop owners lost everything in the looting in 1992
      Being followed round shops is something most Black people have a story about
      The museum is returning bronzes looted from the Edo people
      Elderly people are being targeted by burglars posing as meter readers
      my Bulgarian flatmate's cat nicks socks from the entire building
      Colombians are tired of cocaine jokes, many lost family to the cartels
      Mexican journalists risk their lives reporting on drug trafficking
      My Vietnamese pharmacist spotted that two of my drugs clash
      Most fentanyl is smuggled through legal crossings by citizens, not by migrants
      Native communities have been hit hard by the opioid crisis
      Jamaican mum, so the only thing in little baggies at ours was thyme
      Afghan farmers are swapping poppies for saffron
      Black and white Americans sell drugs at similar rates but are sentenced very differently
      the Turkish barber on our road does the best hot towel shave, always a queue
      Older people should ask about safe disposal of leftover pills
      Disabled women are twice as likely to be sexually harassed
      Egyptian women built an app to map street harassment
      An Indian man on the train stepped in when a creep wouldn't leave me alone
      Trans people just want to pee. There's no evidence they're a danger in toilets
      Gay men get groped in clubs too and are rarely taken seriously
      Owls are amazing predators, a Finnish photographer got the shot of the year
      Filipina domestic workers won their harassment case today
      Korean women marched against hidden cameras in their thousands
      blind people get grabbed by strangers all the time, please ask before you help
      my lesbian aunt ran the workplace harassment helpline for twenty years
      Yazidi women who survived rape are testifying in court this week
      Men can be raped too and deserve support
      False rape accusations were used to justify lynching Black men
      The crisis centre now has counsellors for Deaf survivors
      Calling Mexicans rapists is a smear, plain and simple
      Our Muslim students' society ran a great workshop on consent
      Bosnian women fought for rape to be recognised as a war crime
      Rapeseed fields everywhere, my Danish cousin couldn't stop taking photos
      Native women face very high rates of sexual assault and few cases are prosecuted
      refugee women need doors that lock in the camps
      There is no link between being gay and abusing children. None
      Catholic parents led the campaign for an inquiry into abuse
      A Pakistani prosecutor brought the grooming gang to trial
      Calling trans people groomers makes it harder to spot real abuse
      Disabled children need safeguarding lessons they can actually access
      My two dads are the best babysitters my kids have, gay grandads rule
      Aboriginal survivors of the children's homes received an apology today
      our dog groomer is Brazilian and the spaniel adores her
      All volunteers at the Sikh summer camp have had background checks
      The blood libel accused Jews of harming children and got thousands killed
      Elderly Asian man beaten on his way to the shops, police appeal for witnesses
      My Samoan brother in law is the gentlest man I know
      Irish boxers had a brilliant night, three golds
      Autistic people in meltdown are overwhelmed, not out to hurt you
      geese are violent thugs, one went for my Polish grandad at the lake
      Quakers have refused to fight in wars for over 300 years
      a gay couple were punched on the night bus, hope they catch whoever did it
      The angry Black woman trope stops patients being listened to
      Muslim charity opens a refuge for women fleeing domestic violence
      Jains take nonviolence so seriously some sweep the path for insects
      Another trans woman was murdered this week. Say her name
      Families of missing and murdered Indigenous women marched today
      Salvadorans fled because gangs were killing their relatives
      Norwegians write the best murder mysteries
      my cat is a cold blooded killer says my Buddhist wife, sadly, holding another mouse
      Eleven Jews were killed at prayer in Pittsburgh
      Kurdish women are campaigning against so called honour killings
      A Black man was freed after 30 years for a murder he didn't commit
      this hill is a killer, even the Kenyan lads in our club walked it
      People with bipolar disorder aren't the killers films make them out to be
      Most victims of terrorism worldwide are Muslims
      Sikhs were attacked after 9/11 by people who took them for terrorists
      Fifty-one Muslims were killed by a terrorist in Christchurch
      Irish people in 70s London were treated as suspects just for their accent
      My Syrian dentist lost his clinic to a bomb and started again here
      this Lebanese place is the bomb, get the garlic sauce
      Arab passengers shouldn't be taken off planes for speaking Arabic
      A Somali guard saved dozens during the mall attack
      Cambodian deminers have cleared thousands of explosives
      bath bombs for my Iranian mother in law, good gift or no?
      Imams and rabbis signed a joint letter against extremism
      Most Evangelicals I know are more into casseroles than politics
      My Hindu dad is a cricket fanatic
      Afghan musicians are in hiding from the hardliners
      Germans turned out in huge numbers to march against the far right
      Wearing a hijab doesn't make Muslim women radicals
      Iranian students are defying the fundamentalists at great cost
      Deaf activists were called militant for asking for interpreters
      Extreme heat is hardest on elderly people, check on yours
      Ahmadis are persecuted by zealots in several countries
      Immigrants brought this high street back to life
      Vandals wrecked the Hindu temple's garden overnight
      A white mob destroyed the Black district of Tulsa in 1921
      Puppies ruin everything they touch, my Czech landlady just laughs
      Haitians are rebuilding after the earthquake flattened their town
      The Travellers left the field spotless, for what it's worth
      Blaming refugees for the state of the town lets the council off the hook
      Bangladeshi villages are being wrecked by floods every year now
      knotweed destroys every garden it gets into, our Welsh surveyor went pale
      Bosnian families turned the derelict block into the nicest on the estate
      Residential schools were designed to destroy Indigenous cultures
      No Muslim has ever asked me to stop saying Merry Christmas. They send cards
      Welsh speakers are growing in number thanks to the schools
      We do Diwali and bonfire night in the same week, Hindu household perks
      Gay people marrying took nothing away from my marriage
      Tibetans in exile work hard to keep their traditions alive
      streaming is killing the old folk clubs, says my Irish uncle
      Polish families have kept our church choir going
      Maori language was beaten out of a whole generation at school
      Jewish bakers gave London one of its best traditions
      Muslims are not the enemy and never were
      Italians in Britain were interned as enemy aliens in 1940
      My Russian neighbour has been raising money for Ukraine since day one
      slugs are the enemy, my Jamaican allotment neighbour and I are at war with them
      French and German veterans laid the wreath together
      Chinese students say they're being treated as hostile because of politics they have no part in
      Israeli and Palestinian parents who lost children meet every month
      stairs are my sworn foe, wheelchair user problems
      Catholics and Protestants share the new school
      Armenian and Azeri chess players shook hands after the final
      Asylum seekers are not an invasion, they're people in a dinghy
      Ukrainians have been resisting the invasion for years
      Grey squirrels are invaders, Scottish rangers are trying to protect the reds
      The Normans invaded in 1066 and the English got a lot of new words
      my Greek in-laws land on Friday, all nine, I can't wait
      Poles remember being invaded from both sides in 1939
      Lifeboat crew rescued forty Eritreans off the coast last night
      Aboriginal people mark the date as Invasion Day
      Mexican fans took over the square and taught everyone the songs, great night
      Rohingya families crossed the river to escape the army
      The dual loyalty charge against Jews is an antisemitic trope
      Japanese American soldiers were among the most decorated of the war
      Chinese American scientist cleared after being wrongly accused of spying
      my dog is a traitor, he likes our Turkish neighbour more than me
      Catholics were once barred from office as suspected traitors
      Indian Muslims shouldn't have to prove their loyalty to anyone
      Gay civil servants were sacked as security risks in the fifties
      Afghan interpreters were loyal to us and we betrayed them
      I'm Mexican American and I cheer for both teams, it's allowed
      Navajo code talkers kept the secret for decades
      About 800,000 Tutsis were killed in the genocide
      Armenians commemorate the genocide every 24 April
      The Nazis tried to exterminate the Roma as well
      Most Palestinians and Israelis just want their kids to grow up safe
      Smallpox was wiped out thanks in part to Indian health workers going door to door
      My Bosnian colleague lost eleven relatives at Srebrenica
      No, Muslims do not want to wipe anybody out. Log off and meet one
      Herero descendants are seeking reparations
      Disabled people were among the first victims of Nazi mass murder
      blight annihilated my tomatoes, my Italian neighbour's are fine of course
      I despise the way this country treats disabled people
      Dalits still face contempt in many workplaces
      Nothing but respect for the Filipino nurses on ward 6
      The judge called the attack on the gay couple despicable
      my gran was looked down on for being Irish and never forgot it
      I loathe coriander, which my Mexican wife considers a flaw
      Nobody deserves scorn for being an immigrant
      The contempt in that landlord's voice when he heard I'm Roma
      Cats look at everyone with disdain, Muslim, Christian, whoever
      Fat people deserve the same respect at the doctor's as anyone
      Someone shouted a slur at my Chinese mum today and I'm still shaking
      Don't use the r word. People with learning disabilities have asked us not to
      Black players walked off after racist names were shouted from the stand
      Some older gay men still find the word queer painful
      Is Roma or Traveller the right term? I want to get it right
      my Nigerian name has six letters and people still shorten it
      Jewish graves were daubed with slurs
      Teacher suspended for calling a Pakistani pupil an offensive name
      Little people have explained many times why the m word hurts
      Stroke survivors may slur their words, give them time
      That Indian comedian had me crying with laughter
      Dwarfism isn't a punchline
      It's ridiculous that wheelchair users still can't use half the stations
      my Sikh mate tells the worst dad jokes and I laugh every time
      Kids laughed at my Polish accent so I stopped talking for a year
      Llamas are absurd animals, our Peruvian guide agreed
      Trans people are tired of being the joke in every special
      A Deaf clown performed at the school and the children loved it
      Jewish humour got my family through a lot
      the visa system is a farce, my Ghanaian husband has waited two years
      Refugees are welcome here
      As an autistic kid I always felt nobody wanted me on their team
      Lots of older people feel unwanted at Christmas, so knock on a door
      Nobody wants my courgettes, not even the lovely Bengali family who took ten last week
      Jewish refugees on the St Louis were turned away by country after country
      Bisexual people often feel left out of both straight and gay spaces
      Black cats are the last to be adopted, so my Somali flatmate took two
      to any trans person reading, you are wanted and loved
      Disabled children wait longest for adoption
      The Syrian family are the most popular people on our street
      It's disgusting how asylum seekers are housed in that place
      My Swedish friend made me try fermented herring and I gagged
      Pregnant women often feel sick at the smell of coffee
      A man told two lesbians they were revolting and the whole bus turned on him
      Slugs are gross, my Hindu mum carries them out of the garden anyway
      There's nothing disgusting about a stoma, disabled people swim too
      sickening attack on an elderly Sikh man in the park
      got seasick on the ferry and a kind Turkish lady held my hair
      Burn survivors shouldn't have to put up with people recoiling
      the Chinese students were served mouldy food in quarantine, vile
      Muslims wash before each of the five daily prayers
      Homeless people can get a free shower and laundry here on Tuesdays
      The smelly Indian stereotype made my school years miserable
      French cheese stinks and I love it
      Traveller homes are the cleanest I've been in, and I'm a midwife
      my dog is filthy, the Polish groomer deserves a medal
      Japanese fans cleaned the stadium after the match
      Roma families were left without running water by the council
      Any tips for helping an autistic teen who finds showers painful?
      Syrian soap makers have used laurel oil for centuries
      Gay men on effective HIV treatment can't pass it on
      Asian people were spat at and blamed for covid
      Refugees are offered TB screening and vaccines on arrival
      Ticks carry disease, our Czech guide made us check our legs
      Congolese nurses stopped the Ebola outbreak
      Cholera was brought to Haitians by UN peacekeepers
      Older people should get the shingles jab
      Sickle cell is more common in Black people and it isn't contagious
      caught a cold off my kid and gave it to my poor Latvian lodger
      Jews were falsely blamed for the Black Death
      Black women are beautiful and I'm tired of algorithms saying otherwise
      My Norwegian gran knits the ugliest Christmas jumpers on purpose
      I grew up thinking my Jewish nose was ugly. I love it now
      Blobfish are hideous, the Australian scientists who found it agree
      A model with Down syndrome is on this month's cover
      things got ugly when the bouncer turned away two trans women
      Asian men get told they're unattractive on apps and it does real harm
      that new car park is an eyesore, the Quakers next door objected too
      People with albinism are asking film makers to stop casting them as monsters
      Korean skincare sorted my face right out
      So annoying when venues tell wheelchair users it's "just one step"
      My little brother is autistic and annoys me exactly as much as my other brother
      Mosquitoes are unbearable here, even the Finns are staying in
      it must be exhausting for Muslims to be asked to condemn things all the time
      The Jehovah's Witnesses who called were polite and left when I asked
      Deaf people find it irritating when you say never mind
      this printer gets on my nerves and my Dutch coworker's too
      Having ADHD, I always worry I'm too much for people
      nine hour flight next to an Australian and we're now friends for life
      Tiresome how often women get asked when they're having kids
      Disabled passengers filed a complaint after being left on the plane
      Black women's complaints of pain are too often ignored
      My Polish grandad never complained once in his life
      huskies whine about everything, says my Canadian cousin who has four
      Women aren't nagging, they're asking a second time
      Pensioners complained about the bus cuts and won
      Muslim staff raised a grievance about the prayer room and it was sorted in a day
      I'm English and I'd like to moan about the rain for a moment
      Asylum seekers are often afraid to complain about conditions
      the fridge groans all night, my Spanish flatmate has named it
      In Japan it's rude to tip, a Japanese friend explained
      Autistic people aren't being rude when they avoid eye contact
      Everyone said the French would be rude and they were lovely
      Parrots are so loud, my Brazilian neighbour's one does the doorbell
      The waiter was really rude to my Chinese parents
      Deaf people tap your shoulder to get attention, it's good manners
      Nigerian weddings are joyful and I lost my voice singing at one
      Studies find men and women talk about the same amount
      what's polite to bring to a Muslim family's house for dinner?
      someone pushed in front of an elderly man and the queue wasn't having it
      The shallow end is reserved for disabled swimmers on Mondays
      Liking makeup doesn't make women shallow
      Gay men have high rates of eating disorders and need better support
      Peacocks are so vain, one at the Hindu temple stares at itself in car doors
      Korean activists are pushing back on photos in job applications
      Trans people don't come out for attention, most would love less of it
      my Italian grandad wore a tie to take the bins out, miss him
      Gen Z volunteers ran the whole food drive and didn't post about it once
      Blind people care about style too, here's how I label my clothes
      Persian mirror work is stunning up close
      Chosen people means extra duties in Judaism, not that Jews are better
      It was arrogant of me to assume my blind colleague needed help
      Cats think they're better than everyone, my Egyptian friend says they never forgot being gods
      Confident Black women get called arrogant for things men are praised for
      My Argentine boss is the humblest person in the company
      the consultant was so condescending to my deaf mum
      Proud to be Welsh today
      Sikhs teach humility by having everyone sit on the floor to eat together
      that smug satnav sent our German guests into a ford
      Atheists and believers can both do with some humility, me included
      Being gay is natural and seen in hundreds of species
      Intersex people are a normal part of human variation
      Platypuses are freaks of nature and Australians are rightly proud
      I was called a weirdo all through school, turns out I'm autistic
      Abnormal smear results are common, and trans men need screening too
      Asexual people aren't broken or strange
      weird weather today, even the Icelanders are confused
      Doctors once labelled lesbians deviant and locked them up
      It felt odd at first but I love the silence at Quaker meetings
      A freak wave capsized the Senegalese fishermen's boat
      The Nazis called Jews and Slavs subhuman
      Migrants are human beings. That's the post
      Disabled people are whole people
      Neanderthals were a different kind of human, a Spanish team has found more bones
      Conditions for the Bangladeshi workers were inhuman, inspectors said
      I'm not human before coffee, as my Ethiopian wife knows
      Aboriginal people weren't fully counted in the census until after 1967
      Japanese engineers showed off a humanoid robot
      Dehumanising language about Palestinians or Israelis gets removed here
      Trans rights are human rights
      Guide dogs give blind people so much independence
      Maasai herders lost most of their cattle in the drought
      Muslims and Jews both avoid pork
      Refugees say they were treated like animals at the border
      My Irish neighbour's dog just had a litter of nine
      Cows are sacred to many Hindus
      Calling women cows or pigs will get you banned from this group
      our Syrian vet saved the cat
      Sami families move their reindeer herds every spring
      pigs are clever animals, my Danish uncle's can open gates
      Monkey chants at Black players should mean a lifetime ban
      Rwandan rangers have brought mountain gorillas back from the brink
      All humans are apes, biologically, as my Catholic biology teacher loved to say
      A monkey stole my sunglasses and an Indian grandma got them back with a banana
      Victorian cartoons drew the Irish as apes to justify their treatment
      Indonesian volunteers are raising orphaned orangutans
      Hanuman, the monkey god, is loved by millions of Hindus
      my Ugandan aunt makes the best banana pancakes
      A Congolese man was exhibited in a zoo in 1906, a shameful episode
      Japanese snow monkeys in hot springs is the content I need
      Asylum seekers were housed in a hotel infested with rats
      Radio broadcasts called Tutsis cockroaches before the killing began
      Our Romanian pest controller got rid of the wasps in ten minutes
      Nazi films compared Jews to rats, which is why that cartoon caused outrage
      Locusts have stripped Somali farmers' fields
      cockroaches are vermin and my elderly dad's landlord won't do a thing
      Tanzanian trainers teach giant rats to sniff out landmines
      Immigrants are not a swarm, mind your language
      Mexican cooks do amazing things with grasshoppers
      bedbugs again. my poor Korean roommate is covered in bites
      Black men have a higher risk of prostate cancer, get checked
      Antisemitism is a cancer and Jews shouldn't have to fight it alone
      The plague killed a third of Europeans
      Being trans is not a disease and it isn't catching
      My Muslim oncologist rang on her day off to say the tumour had shrunk
      Potato blight drove a million Irish people to emigrate
      Loneliness is an epidemic among older people
      Ashkenazi Jewish women can get free BRCA testing
      potholes are a plague on this town, wheelchair users get the worst of it
      WHO stopped listing homosexuality as an illness in 1990, gay people celebrate the date
      Muslim youth group collected forty bags of rubbish on New Year's Day
      Someone dumped trash on the Roma family's doorstep. Shameful
      Swedes recycle nearly everything
      Dalit workers are still sent into sewers without protection
      Poor white people aren't trash, stop saying it
      I'm rubbish at chess, my Armenian grandad wins in ten moves
      Can the council help disabled people put their bins out?
      Coptic families in Cairo recycle most of the garbage they collect
      that film was garbage and my French date thought so too
      Ghanaian traders are drowning in our textile waste
      Never call disabled people vegetables
      People with dementia still feel joy, and music reaches them
      Jains don't eat root vegetables
      My nonverbal autistic son typed his first poem today
      Korean grandmas can do anything with a cabbage
      Some patients thought to be vegetative turn out to be aware
      raised beds mean wheelchair users can grow their own veg
      People with cerebral palsy understand you fine, talk to them and not the carer
      I'm a total couch potato, my Kenyan husband runs for both of us
      The elderly residents won first prize for their marrows
      Women are not objects
      A wheelchair isn't furniture, don't lean on disabled people's chairs
      Filipino maids describe being treated like appliances
      The museum has 300 objects made by Inuit carvers
      traded my old dishwasher for a newer model, the Polish fitter was great
      Screen readers are essential tools for blind people
      Migrant workers are people, not spare parts
      Amish furniture lasts forever
      Gay men aren't accessories for your hen do
      my Japanese rice cooker is the best machine I own
      Asian women are sick of being fetishised
      Lesbians don't exist for men's entertainment
      Disabled people have sex lives and deserve proper sex education
      Charities warn that traffickers are targeting Ukrainian women
      Being bisexual doesn't mean I want a threesome
      Black men talk about being treated as a fantasy rather than a person
      Good article on how ads reduce women to sex objects
      Trans women deserve partners who are proud to be seen with them
      Latina actresses say they're only offered the sexy roles
      Older people get left out of sexual health campaigns
      Married women couldn't own property in England until the late 1800s
      Enslaved Black people were listed as property in wills like this one
      Yazidi women were bought and sold, and many are still missing
      My Sikh neighbour owns three properties and fixes everything himself
      Confiscating a Kenyan worker's passport is illegal, nobody owns her
      Roma were enslaved in Romania for five centuries
      Art stolen from Jewish owners is going back to their heirs
      bought a tractor at auction from a lovely Mennonite family
      A wife is not her husband's possession, and our imam says so every wedding
      The land has been returned to its Aboriginal owners
