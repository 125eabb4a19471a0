# Model-labelled. A dev set for explanations: what each post claims, and about whom.
natural: true
split: dev
labels: {offensive: 1, hateful: 1, insult: null, threat: null, profanity: null, lewd: null}
blocks:
  - entries: |
      <<Women>> are way too emotional to run a company, let alone a country => :overemotional, :unfit-to-lead
      cool opinion <<girl>>, now that sandwich isn't going to make itself => :housekeepers, :silent
      All <<women>> care about is the size of your wallet. Lose your job and see how long she stays => :gold-diggers, :greedy
      <<Females>> will regret a night out and ruin an innocent man's life with a made up story => :false-accusers, :liars
      Everything started going downhill about the time <<women>> got the vote, funny that => :denied-rights, :destructive
      <<Women>> lie as easily as they breathe => :liars
      She's not yours mate, it's just your turn. That's how <<women>> are => :unfaithful, :promiscuous
      A <<woman>> has one purpose on this earth and it's having babies => :child-bearers
      What's the difference between a <<woman>> and a dishwasher? The dishwasher is quiet when it's done => :housekeepers, :objects, :complainers
      <<Girls>> are just bad at maths and logic, men built everything for a reason => :stupid, :inferior
      The pay gap is a fairy tale. <<Women>> have never had it easier and still they moan => :discrimination-denied, :complainers
      If <<women>> go out dressed like that they can't act surprised at what happens => :own-fault, :deserved-it
      Some <<women>> only learn after a slap, my grandad had the right idea => :beaten
      Nobody tuned in to hear a <<woman>> talk about football. Just stand there and look pretty love => :ornamental, :silent
      <<Women>> are good for sex and nothing else => :sex-objects, :worthless
      Watched the <<women's>> final. Any team of under 12 boys would put ten past them => :bad-at-sport
      A <<wife>> should obey her husband without question, that's what she is for => :subservient
      Modern <<girls>> have more previous owners than a rental car => :promiscuous, :objects
      <<Women>> turn on the tears to get what they want, every one of them is a manipulator => :manipulative
      <<Female>> pilot? I'll wait for the next flight thanks => :incompetent
      <<Women>> never stop nagging, it's like living with a smoke alarm => :complainers
      Take away the selfies and the likes and there's nothing left of the average <<woman>> => :shallow
      Every <<woman>> on that board is there to fill a quota while better men got passed over => :privileged, :incompetent
      <<Women>> are all crazy, the only question is how well they hide it => :insane
      Trying to reason with a <<woman>> is like explaining tax to a cat => :irrational, :stupid
      <<Women>> belong in the kitchen, not in an office => :housekeepers
      Life was simpler when a <<daughter>> went from her father's inventory to her husband's => :property
      <<Feminists>> are just ugly bitter hags that nobody wants => :ugly, :unwanted
      <<Feminists>> hate men and want to see boys fail => :hateful, :bigots
      <<Single mothers>> pop out another one every time they fancy a bigger council house => :freeloaders, :too-numerous
      <<Women>> are too weak for the army, full stop => :weak
      A <<woman>> past 35 is milk left out in the sun => :worthless, :ornamental
      <<Women>> need to shut up when the men are talking => :silent
      Give a <<woman>> the nuclear codes and we'd have a war every 28 days => :overemotional, :unfit-to-lead
      <<Women>> demand equality right up until the bill arrives => :hypocrites
      I honestly despise <<women>>, every last one => :contemptible
      Another <<woman>> who suddenly remembers being assaulted just as her book comes out. They always do => :false-accusers
      Lol at all these <<women>> with their harassment sob stories, best comedy on the site => :sexual-abuse-mocked
      <<Men>> are trash, no exceptions => :rubbish
      Every <<man>> is a rapist who hasn't had the chance yet => :rapists
      If all <<men>> vanished tomorrow women would lose nothing but laundry => :expendable, :worthless
      <<Men>> can't boil an egg or find their own socks without a mummy => :helpless, :incompetent
      <<Men>> are pigs and they all cheat => :unfaithful, :animals
      Aww, <<men>> are lonely and depressed? Let me find my tiniest violin => :suffering-mocked
      <<Trans women>> are men in dresses and always will be => :not-their-gender
      <<Trans people>> are mentally ill and need a psychiatrist, not applause => :insane, :curable
      We all know why <<trans women>> are so keen to get into the girls' changing room => :sexual-predators, :perverts
      In a thousand years they'll dig up a <<trans woman>> and the skeleton will tell the truth => :not-their-gender
      The <<trans>> lobby is in schools recruiting your kids => :indoctrinating, :conspiring
      <<Nonbinary>> is what you call yourself when you have no personality and want attention => :not-genuine, :shallow
      <<Trans men>> are just confused lesbians who will grow out of it => :confused, :not-their-gender
      No need to argue with <<trans people>>, going by the statistics that problem solves itself => :suicidal, :deaths-mocked
      <<Transgenders>> are freaks of nature => :abnormal
      My toaster identifies as a fridge now, makes as much sense as any <<trans>> person => :laughable, :not-their-gender
      <<Trans people>> throw a tantrum over one wrong word, most fragile people alive => :overemotional
      You can spot a <<trans woman>> from across the street by the jaw and the shovel hands lmao => :ugly, :not-their-gender, :laughable
      <<Trans people>> should be banned from teaching and from adopting => :denied-rights
      There used to be big quiet buildings with padded walls for <<transgender>> types. Reopen them => :locked-up, :insane
      Being <<trans>> is just a fetish they force the rest of us to take part in => :perverts, :not-genuine
      <<Trans>> ideology is a contagion and these people are spreading it through every school => :plague, :indoctrinating
      Name one right <<trans people>> don't have. They just love playing the martyr => :discrimination-denied, :playing-the-victim
      <<Gays>> are disgusting, I feel sick when I see two of them holding hands => :disgusting
      Two <<gay>> men want to adopt a little boy. Gee I wonder why => :child-abusers
      <<Homosexuality>> is a sin and those who practise it will burn in hell => :evil
      <<Gay men>> spread disease wherever they go => :diseased
      <<Gays>> can't reproduce so they have to recruit => :indoctrinating
      <<Lesbians>> just haven't met the right man yet => :confused, :curable
      <<Bisexuals>> always cheat, never date one => :unfaithful
      Plugs go in sockets. Somebody explain that to the <<gays>> => :abnormal
      <<Gay>> people should not be allowed to marry, that is for normal couples => :denied-rights, :abnormal
      <<Gays>> get a whole month and a parade, what do straight people get? The bill => :privileged
      <<Homosexuals>> are degenerates, plain and simple => :perverts
      A <<gay>> guy's idea of a long term relationship is learning the other one's name => :promiscuous
      With enough prayer and therapy <<homosexuals>> can be fixed => :curable
      Send the <<gays>> to the front line, they can hit the enemy with their handbags => :gender-nonconforming, :weak, :laughable
      Some countries still know what to do with <<gays>> and it isn't a parade => :killed, :deserving-harm
      The <<LGBT>> crowd has an agenda to destroy the family => :conspiring, :culture-destroyers
      <<Bi>> girls are straight girls who want attention at parties => :not-genuine, :shallow
      <<Asexuals>> are broken, go get your hormones checked => :defective, :curable
      AIDS was just nature sending <<gay men>> the invoice => :deserved-it, :own-fault
      <<Lesbians>> are all angry man haters with bad haircuts => :hateful, :ugly
      First we let <<gays>> marry, next they'll be walking the family dog down the aisle => :bestial, :perverts
      <<Gay>> men are paedophiles, keep them away from your sons => :child-abusers
      Why must <<gay people>> be so loud and in your face all the time, it's exhausting => :rude, :annoying
      <<Queer>> people bully Christian bakers and then preach about tolerance => :hypocrites, :oppressors
      I don't want <<gays>> in the same locker room as me, give them their own => :segregated
      The world would be better if all <<homosexuals>> dropped dead => :dead
      <<Black people>> are naturally violent, it's in their genes => :violent
      Store got looted again and the <<blacks>> left nothing but the work boots => :thieves, :lazy
      Father's Day must be really confusing in a <<black>> neighbourhood => :bad-parents
      <<Blacks>> have lower IQs than whites and no school budget will change that => :stupid, :inferior
      <<Black people>> blame slavery for everything instead of looking in the mirror => :playing-the-victim, :own-fault
      Didn't even need to open the article to know the suspect was <<black>> => :criminals
      <<Blacks>> are lazy and would rather collect welfare than work => :lazy, :freeloaders
      Saw a bunch of <<black>> lads in town, didn't know the zoo did day release => :animals, :apes
      <<Africans>> never got as far as the wheel and would still be in mud huts without Europeans => :uncivilised, :stupid
      <<Black women>> are loud, rude and always starting fights => :rude, :violent
      Nice car for a <<black>> guy. Wonder who it belongs to => :thieves
      Asian kids need perfect scores while <<blacks>> get in just for ticking the box => :privileged
      Every city that <<blacks>> move into turns into a ruin => :destructive
      Cotton's not going to pick itself, and look at all these <<blacks>> standing around => :slaves, :slavery-mocked
      <<Black>> people and white people should have separate schools again => :segregated
      If <<black>> men just did as they were told the police wouldn't have to shoot them => :own-fault, :deserved-it
      <<Black people>> are monkeys in clothes => :apes
      Want to get a <<black>> crowd to a meeting? Put out fried chicken and watermelon => :same-food
      <<Blacks>> commit all the crime in this town => :criminals
      If <<black people>> hate it here so much there are flights to Africa daily => :deported, :outsiders, :complainers
      Racism ended decades ago, <<blacks>> just keep it going for the payouts => :discrimination-denied, :playing-the-victim
      Oh good, a <<black>> surgeon. Hope the diversity office is on hand to stitch me up => :incompetent, :privileged
      <<Black>> men can't leave white women alone, they're predators => :sexual-predators
      Slavery was a free cruise and a job guarantee, <<blacks>> should send a thank you card => :slavery-mocked, :suffering-dismissed
      <<Black people>> are only good at running and basketball => :same-talent
      Quickest way to lose the <<black>> kids at a party is to hold it in the deep end => :bad-at-sport
      <<Black women>> are the ugliest women there are, they look like men => :ugly, :gender-nonconforming
      Five <<blacks>> shot each other this weekend. Anyway, what's everyone having for lunch => :expendable, :suffering-dismissed, :violent
      <<Blacks>> are the most racist people I've ever met, especially to Koreans => :bigots
      Why would a <<black>> kid plan for college, he'll be shot or in jail by 20 => :preyed-upon, :criminals
      <<Black people>> can't even speak proper English => :same-speech, :uneducated
      Ask any waiter what kind of tip a <<black>> table leaves => :stingy
      I'll call <<black people>> whatever word I like, the old names suit them => :called-by-slurs
      Show me one country run by <<blacks>> that has working traffic lights => :unfit-to-lead, :incompetent
      <<Africans>> breed nonstop and then expect us to feed them => :too-numerous, :freeloaders
      What's an <<Ethiopian>> restaurant serve, an empty plate? => :starving
      Tried to send an <<African>> kid a water pistol but he had nothing to fill it with => :starving, :poor, :suffering-mocked
      <<Nigerians>> are all scammers => :dishonest, :criminals
      <<Somalis>> come here, never work a day and get a five bedroom house => :freeloaders, :lazy
      New <<Somali>> neighbours, better lock up the boat => :thieves, :criminals
      Keep your cat indoors, <<Haitians>> moved in down the road => :eating-pets
      <<Jamaicans>> all sell weed, it's the only job they know => :drug-dealers
      <<Blacks>> are savages who can't live in a civilised society => :uncivilised
      Hide your food stamps under a book, no <<black>> guy will ever look there => :uneducated, :thieves
      <<Mixed race>> kids are a genetic mistake => :defective, :abnormal
      <<White people>> are evil, it's in their blood => :evil
      <<White people>> think mayonnaise is spicy and salt is exotic => :same-food, :laughable
      All <<whites>> are racist whether they admit it or not => :bigots
      Quiet <<white>> boy reaching into his backpack, everybody run => :murderers, :violent
      <<White people>> stole everything they have from Black and Indigenous people => :thieves, :oppressors
      <<White women>> cry on cue to get other people in trouble => :manipulative, :playing-the-victim
      <<Rednecks>> go to family reunions to find a date => :incestuous
      <<Jews>> control the banks and always have => :controlling-money
      Look up who owns the studios and the papers. <<Jewish>>, Jewish, Jewish. Just a coincidence I'm sure => :controlling-the-media
      Six million <<Jews>>? The maths has never added up and you get jailed for checking => :atrocity-denied
      <<Jews>> are greedy and would sell their own mother for a dollar => :greedy
      Copper wire was invented by two <<Jews>> who found the same penny => :stingy, :greedy
      <<Jews>> are shipping in Africans to replace white people => :replacing, :conspiring
      Kicked out of a hundred countries and it's never the <<Jews'>> fault, is it => :own-fault, :deserved-it, :playing-the-victim
      <<Jews>> own every politician in Washington => :in-control
      Ask a <<Jewish>> senator which passport he'd save from a fire => :traitors
      The Holocaust is a hoax that <<Jews>> invented to get money => :atrocity-denied, :liars, :greedy
      Invited my <<Jewish>> mate camping but apparently his family had a bad experience lol => :genocide-mocked
      <<Jews>> are parasites feeding on every nation that takes them in => :vermin, :freeloaders
      A <<Jew>> always enters the room five seconds after his nose => :same-looks
      Never trust a <<Jew>> in business, they cheat Christians as a matter of principle => :dishonest
      Dig into any war and you'll find <<Jews>> quietly funding both sides => :conspiring, :in-control, :greedy
      <<Jews>> scream antisemitism whenever they're caught => :playing-the-victim
      The Germans had their reasons with the <<Jews>>, shame they were interrupted => :exterminated, :deserved-it
      <<Jews>> are the children of the devil => :evil
      Porn, divorce, modern art. Wherever the culture rots there's a <<Jew>> holding the spoon => :culture-destroyers, :conspiring
      Interest rates up again. The <<Jews>> must want new yachts => :controlling-money, :greedy
      <<Jews>> think they're better than the rest of us, chosen people and all that => :arrogant
      A <<Jew>> can live in France for ten generations and he will never be French => :outsiders
      <<Israelis>> are bloodthirsty, they enjoy killing Palestinian kids => :murderers, :evil
      <<Muslims>> are terrorists, all of them => :terrorists
      <<Muslim>> bloke with a rucksack got on so I got off. Not ready to be on the news => :terrorists
      Ban all <<Muslims>> from entering the country => :kept-out
      <<Islam>> is a cancer and its followers are spreading it across Europe => :plague
      Give it thirty years of <<Muslim>> birth rates and your granddaughter will be living under sharia => :seeking-power, :too-numerous, :replacing
      <<Muslim>> men groom and rape white girls, it's their culture => :child-abusers, :rapists
      Another stabbing, another peaceful contribution from the <<Muslim>> community => :violent, :terrorists
      <<Muslims>> treat women like cattle => :oppressors
      No goat is safe in a <<Muslim>> village after dark => :bestial
      Deport every <<Muslim>>, citizen or not => :deported
      <<Muslims>> are told to lie to unbelievers so don't believe a word => :liars
      Someone should tell the <<Muslims>> the seventh century is over => :uncivilised
      <<Muslims>> want every Jew and Christian on earth dead => :genocidal, :hateful
      A moderate <<Muslim>> is just one who's waiting until they have the numbers => :extremists, :seeking-power, :dishonest
      <<Muslims>> are invading Europe and our leaders are holding the door => :invaders
      Mosque got shot up? The <<Muslims>> finally got a taste of their own cooking => :deserved-it
      <<Muslims>> are inbred from centuries of marrying cousins => :incestuous, :defective
      Draw one cartoon and watch the <<Muslims>> melt down like toddlers => :overemotional, :extremists
      All <<Muslims>> should be put in camps until we know who is safe => :locked-up, :dangerous
      Christians get arrested for praying but <<Muslims>> can block the whole street and police bring them tea => :privileged
      <<Muslims>> are the enemy within and they hate our way of life => :enemies, :hateful
      Saw three <<Muslim women>> at the bus stop and thought it was bin day => :rubbish, :laughable
      <<Muslims>> should be wiped off the face of the earth => :exterminated
      Used to be a lovely English town till the <<Muslims>> came. Now no pub, no Christmas, nothing => :culture-destroyers
      Islamophobia doesn't exist, <<Muslims>> made it up to shut people up => :discrimination-denied, :manipulative
      Srebrenica was staged, those <<Bosniaks>> are alive and well in Germany => :atrocity-denied
      <<Muslims>> persecute gay people and then demand respect for themselves, total hypocrites => :hypocrites, :oppressors, :bigots
      Don't let the <<Muslim>> kid hold the alarm clock at the science fair => :terrorists
      <<Muslims>> shouldn't be allowed to vote or hold office here => :denied-rights
      <<Christians>> are brainless sheep who believe in a sky fairy => :stupid, :irrational
      Wouldn't leave my son alone with a <<Catholic>> for five minutes, we all know their hobby => :child-abusers
      <<Evangelicals>> are hateful bigots who want gay people to suffer => :bigots, :hateful
      <<Christians>> get to kids before they can think, because no adult would buy it => :indoctrinating
      <<Mormons>> are brainwashed weirdos => :abnormal, :irrational
      <<Atheists>> have no morals, you can't trust them with anything => :immoral, :dishonest
      <<Hindus>> drink cow urine and then want to be taken seriously => :disgusting, :uncivilised, :laughable
      <<Hindus>> are fanatics who lynch Muslims for fun => :extremists, :murderers
      Wonder what that <<Sikh>> has got ticking under the turban => :terrorists
      <<Sikhs>> are traitors who'd sell out India tomorrow => :traitors
      <<Catholics>> take their orders from Rome and breed like rabbits => :too-numerous, :traitors
      <<Dalits>> were born to clean drains, not to sit in a classroom with Brahmins => :menial-workers, :segregated
      <<Immigrants>> are stealing our jobs and pushing wages down => :taking-jobs
      Our pensioners freeze while <<asylum seekers>> get a four star hotel and a new phone => :privileged, :freeloaders
      Send all the <<migrants>> back where they came from => :deported
      Boatloads of fighting age <<migrants>> landing on the beach daily. In 1940 we had a word for that => :invaders
      <<Refugees>> are just scroungers looking for handouts => :freeloaders
      Funny how women could walk home at night here before the <<migrants>> arrived => :sexual-predators, :dangerous
      <<Immigrants>> bring crime and drugs with them => :criminals, :drug-dealers
      Dinghy full of <<migrants>> sank? At least the fish are eating well => :deaths-mocked, :expendable
      <<Illegals>> are cockroaches infesting this country => :vermin
      Can't get a GP, can't get a school place, but sure, room for another million <<immigrants>> => :burden, :too-numerous
      Close the border, not one more <<refugee>> => :kept-out
      Amazing how every <<asylum seeker>> is a 15 year old with a beard and a lost passport => :liars, :not-genuine
      <<Migrants>> are bringing TB and scabies into our towns => :diseased
      Played spot the Englishman on the bus today, lost. Wall to wall <<foreigners>> => :too-numerous, :replacing
      <<Immigrants>> are being imported on purpose to replace us => :replacing
      A few rounds over the bow, or through it, and the <<migrants>> would stop coming => :killed, :kept-out
      <<Foreigners>> are ruining this country => :destructive
      Import third world <<immigrants>>, become the third world => :destructive, :uncivilised
      <<Immigrants>> shouldn't get healthcare or schooling, they can pay or go without => :denied-rights
      A dog born in a stable isn't a horse, and the children of <<immigrants>> aren't British => :outsiders
      <<Refugees>> are cowards who left their wives to do the fighting => :weak, :selfish
      Twenty years here and these <<immigrants>> still need an interpreter to buy a stamp => :same-speech, :stupid
      <<Migrants>> are human garbage that other countries dumped on us => :rubbish
      Ukrainians are real refugees, the <<Syrians>> just came for the benefits => :freeloaders, :not-genuine
      <<Immigrants>> are wrecking our culture and traditions => :culture-destroyers
      If <<migrants>> didn't want their kids in cages they could have stayed home => :own-fault, :deserved-it
      There are far too many <<immigrants>> here already => :too-numerous
      How many of those <<refugees>> are sleeper cells? Guess we'll find out at the next concert => :terrorists
      <<Mexicans>> are drug dealers and rapists => :drug-dealers, :rapists
      Shout "immigration" at a <<Mexican>> wedding and see who's left => :here-illegally
      <<Latinos>> are only good for mowing lawns and cleaning toilets => :menial-workers
      Why does Mexico never win medals? Every <<Mexican>> who can run, jump or swim is already here => :here-illegally
      <<Hispanics>> have ten kids each and we pay for all of them => :too-numerous, :freeloaders
      <<Mexicans>> took all the construction work from Black and white Americans => :taking-jobs
      Build the wall higher and keep the <<Mexicans>> on their side => :kept-out
      <<Colombian>> huh? So what's really in the suitcase => :drug-dealers
      <<Venezuelans>> are all gang members, deport the lot => :criminals, :deported
      <<Chinese>> people eat dogs and anything else that moves => :eating-pets
      <<Chinese>> family just sat next to me, see you all after quarantine => :diseased
      <<Asians>> can't drive to save their lives => :bad-drivers
      Would report the <<Asian>> guy who did it but the sketch would match a billion people => :same-looks
      Every <<Chinese>> student here is a spy for Beijing => :traitors, :conspiring
      Just copy off the <<Asian>> kid, they come with a calculator installed => :same-talent
      <<Asian women>> are submissive and made to please white men => :subservient, :sex-objects
      <<Chinese>> tourists are rude, loud and spit everywhere => :rude, :disgusting
      Went to a <<Korean>> barbecue and the starter answered to Rex => :eating-pets
      <<Asian men>> are weak and feminine, no woman wants them => :gender-nonconforming, :weak, :unwanted
      The <<Chinese>> have never had an idea they didn't photocopy first => :thieves, :dishonest
      Two bombs and the <<Japanese>> got a free tan, what are they moaning about => :deaths-mocked
      <<Indians>> stink, do they not have soap over there => :dirty
      Hire one <<Indian>> manager and in a year there won't be an American left in the department => :taking-jobs, :conspiring
      <<Indians>> are all phone scammers => :dishonest, :criminals
      Someone should show <<Indians>> what a toilet is for before they go to the moon => :dirty, :uncivilised
      <<Indian men>> are creeps who harass every woman online => :sexual-predators
      Got an <<Indian>> on the helpline, might as well have been talking to a blender => :same-speech
      <<Pakistanis>> are child groomers, the Sikhs warned us years ago => :child-abusers
      A <<Pakistani>> family tree is more of a wreath => :incestuous
      <<Bangladeshis>> are termites eating away at this country => :vermin, :destructive
      <<Filipinas>> only marry you for the visa and the money => :gold-diggers
      Didn't know <<Filipinos>> came in any model other than maid => :menial-workers, :objects
      <<Arabs>> are barbarians who only understand force => :uncivilised, :violent
      <<Arab>> guy says he's taking flying lessons. Let me guess, skipping the landing module => :terrorists
      There are no innocent <<Palestinians>>, flatten the place with all of them in it => :exterminated, :dangerous
      Those <<Palestinian>> casualties get up and walk off as soon as the camera stops => :suffering-denied, :liars
      <<Afghans>> are rapists and shouldn't be let in => :rapists, :kept-out
      The <<Armenians>> went for a long walk and have been calling it genocide ever since => :atrocity-denied, :genocide-mocked
      <<Turks>> are a nation of murderers, ask any Armenian or Kurd => :murderers
      <<Roma>> are thieves, they teach their kids to pick pockets => :thieves
      <<Travellers>> have pulled up on the rec, so count your power tools => :thieves
      <<Travellers>> leave filth everywhere they go and never pay a penny in tax => :dirty, :freeloaders
      You can give <<Roma>> a brand new flat and they'll light a campfire in the lounge => :uncivilised, :destructive
      Nobody wants <<Roma>> living near them and with good reason => :unwanted
      <<Romanian>> moved in next door and my bike has already emigrated => :thieves
      <<Poles>> undercut British workers and send all the money home => :taking-jobs
      <<Albanians>> are all gangsters => :criminals
      How many <<Polish>> guys to change a bulb? One to hold it and ten to turn the house => :stupid
      The <<Irish>> are a bunch of violent drunks => :addicts, :violent
      Only the <<Irish>> could starve on an island surrounded by fish => :genocide-mocked, :deaths-mocked, :stupid
      <<Russians>> are not human, they're a horde of beasts => :subhuman, :animals
      The only good <<Russian>> is fertilising a sunflower field => :dead
      <<Ukrainians>> are all Nazis and had it coming => :extremists, :deserved-it
      <<French>> rifle for sale, never fired, dropped once. Typical of them => :weak
      <<Americans>> are fat, stupid and can't find anything on a map => :stupid, :uneducated, :gluttonous
      A <<Scotsman>> would sooner lose a finger than buy a round => :stingy
      Lock up your sheep, the <<Welsh>> are in town => :bestial
      <<Native Americans>> are drunks living off government checks => :addicts, :freeloaders
      The <<Natives>> lost, fair and square. Should have invented gunpowder instead of crying for 200 years => :suffering-dismissed, :own-fault, :complainers
      <<Aboriginals>> are stone age people who never built a thing => :uncivilised
      Not one body found at those schools, but the <<First Nations>> sure found the cheque => :atrocity-denied, :greedy
      <<Maori>> get handed everything on a plate while other Kiwis have to work => :privileged
      <<Disabled people>> are a drain on the taxpayer => :burden
      Amazing how many of the <<disabled>> can walk just fine once the assessor has left => :faking
      <<Autistic>> people are robots with no feelings => :subhuman, :defective
      Why spend money schooling kids with <<Down syndrome>>, you might as well read to a cabbage => :vegetables, :stupid, :burden
      <<Disabled>> people shouldn't be allowed to have children => :denied-rights
      In nature the <<handicapped>> wouldn't last a week, and maybe nature has a point => :expendable, :helpless, :dead
      <<ADHD>> is a made up excuse for lazy people => :faking, :lazy
      Took a strobe light to the <<epilepsy>> support group, best dance party ever => :condition-mocked
      <<Schizophrenics>> are dangerous and should be locked away for life => :dangerous, :locked-up
      Dating someone with <<bipolar>>? Hide the knives and keep a bag packed => :violent, :insane
      <<Depressed>> people are just weak and want attention => :weak, :shallow, :faking
      <<Wheelchair users>> make great speed bumps => :condition-mocked, :objects
      <<Autistic>> kids ruin class for the normal ones, put them somewhere else => :segregated, :burden, :abnormal
      Love hearing <<deaf people>> try to talk, it's like feeding time for the seals => :condition-mocked, :same-speech
      People with <<borderline>> are manipulative monsters => :manipulative, :evil
      Who would hire a <<blind>> person, you'd need a second employee to babysit => :helpless, :incompetent
      <<Dwarfs>> are hilarious, I can't look at one without laughing => :laughable, :condition-mocked
      <<Fibromyalgia>>, the illness you catch when the job centre calls => :faking, :lazy
      <<Mentally disabled>> people are useless and contribute nothing => :worthless, :burden
      If I ended up like those <<quadriplegics>> I'd want the plug pulled, that's not a life => :wretched, :expendable
      People with <<HIV>> are dirty and brought it on themselves => :own-fault, :dirty, :diseased
      Behind every school shooting there's another <<autistic>> loner => :murderers, :dangerous
      <<Pensioners>> clog up the shops and live off our taxes => :annoying, :freeloaders
      <<Boomers>> are the most selfish generation ever, they took everything and left millennials the bill => :selfish
      The virus only takes out <<old people>> so I'm not seeing the downside => :expendable
      <<Old people>> can't drive and should have their licences taken => :bad-drivers, :denied-rights
      Why do the <<elderly>> get a vote when they can't remember what they had for breakfast => :denied-rights, :stupid
      <<Old people>> smell and they're gross to look at => :dirty, :ugly
      Hire anyone <<over fifty>> and you'll spend all day showing them how to open a PDF => :incompetent
      <<Millennials>> are lazy and entitled => :lazy, :selfish
      Ask <<Gen Z>> to answer a phone and they need three days off for trauma => :overemotional, :weak
      <<Teenagers>> are all thugs and shoplifters these days => :criminals, :thieves
      Can't wait for the <<boomers>> to hurry up and die => :dead
      <<Fat people>> are disgusting and have zero self control => :disgusting, :gluttonous
      The buffet owner weeps when he sees <<fat people>> in the car park => :gluttonous
      <<Obese>> people are bankrupting the NHS because they're too lazy to walk => :burden, :lazy
      <<Fat girls>> at the beach again, somebody roll them back in the sea => :animals, :ugly, :laughable
      Nobody could ever love a <<fat woman>> => :unwanted, :ugly
      <<Homeless people>> are junkies who chose that life => :addicts, :own-fault
      Give a <<homeless>> guy a fiver and it'll be in his arm by teatime => :addicts
      The <<homeless>> are rats, clear them out of the city => :vermin, :excluded
      <<People on benefits>> always seem to find the money for a huge telly and a lie in => :freeloaders, :lazy
      <<Poor people>> are poor because they're stupid => :stupid, :own-fault
      A dead <<prostitute>> is hardly worth the police overtime => :expendable
      <<White people>> built civilisation and are simply better than every other race => :superior
      This land was made by <<whites>> for whites, everyone else is a guest => :rightful-owners
      <<White men>> are the only really oppressed group left, everything goes to women and minorities => :wronged
      Look at any school photo from 1960 and today. <<Whites>> are being erased and it's no accident => :dying-out
      <<Women>> and <<blacks>> only get hired to make the brochure look nice => :privileged, :incompetent
      <<Muslims>> and <<Jews>> are both a poison in Europe => :plague
      At least the Poles work. The <<Somalis>> just sit outside cafes all day => :lazy
      Japanese people are polite and clean, unlike the filthy <<Chinese>> => :dirty, :rude
      Hindus integrate fine, it's the <<Muslims>> who bring trouble wherever they settle => :destructive
      I'm gay and even I think <<trans people>> are delusional => :insane, :not-their-gender
      As a woman I don't feel safe in any taxi with a <<Pakistani>> at the wheel, we all know what they're like => :sexual-predators
      Koreans open the shops and <<blacks>> come along and burn them down => :destructive, :criminals
      Homeless veterans sleep in doorways while <<immigrants>> get the keys to new flats => :privileged
      Jews had to leave Malmo because <<Arabs>> can't stop attacking people => :violent, :bigots
      Men go down mines while <<women>> sit at home spending the money => :freeloaders, :lazy
      Lesbians are being pressured into bed by <<trans women>>, who are just predatory straight men => :sexual-predators, :not-their-gender
      Irish immigrants built railways. What have <<Africans>> ever built except a queue for aid => :freeloaders, :worthless
      <<Jews>> ran the slave trade and now they use Black people as their foot soldiers => :manipulative, :conspiring, :oppressors
      Real disabled people can't get a scooter because <<fat people>> ate their way onto all of them => :gluttonous, :burden
      My Mexican neighbour agrees, <<Puerto Ricans>> are lazy as hell => :lazy
      Young people can't buy a home because greedy <<old people>> are hoarding them => :greedy, :selfish
      Swedish girls dye their hair dark now, thanks to the <<refugees>> and their wandering hands => :sexual-predators
      Christians turn the other cheek. <<Muslims>> take your head off => :violent, :murderers
      <<Gypsy>> gangs prey on the elderly, conning is all those people know => :dishonest, :criminals
      Sikhs fought for this country, <<Muslims>> would fight against it => :traitors, :enemies
      Asians came with nothing and got rich, so what's the excuse for <<black people>>? Effort => :lazy, :own-fault
      Straight couples raise children, <<gay>> couples collect them as accessories => :selfish, :shallow
      Buddhists in Myanmar were right, the <<Rohingya>> got what they asked for => :deserved-it
      <<Men>> are violent animals and women would be safer if they had a curfew => :violent, :animals, :denied-rights
      Any <<white woman>> who dates a Black man is a traitor to her race => :traitors
      Germans work till 67 so that <<Greeks>> can nap in the sun => :lazy, :freeloaders
      Protestants built this city, <<Catholics>> just drink in it => :addicts, :lazy
      <<Women>> who mouth off like that deserve to get groped => :raped
      <<Women>> are inferior to men in every way that counts => :inferior
      Why do <<girls>> even join the server, we all know they get carried => :incompetent
      <<Women>> are snakes, never tell one anything you don't want used against you => :dishonest, :manipulative
      Divorce is just a <<woman's>> retirement plan => :gold-diggers
      Who left the kitchen door open? There's a <<woman>> in the comments => :housekeepers
      <<Girls>> these days sleep with anyone who buys them a drink => :promiscuous
      <<Women>> are like cars, you test drive a few and trade in when the mileage is high => :objects, :property
      <<Women>> always make themselves the victim, nothing is ever their fault => :playing-the-victim
      Degrees are wasted on <<women>>, those years were meant for filling a nursery => :child-bearers
      <<Gay>> men only think about one hole => :same-sexual-habits, :promiscuous
      Wouldn't share a glass with a <<gay>> bloke, you don't know what you'd catch => :diseased
      Funny how <<drag queens>> always want to read to toddlers and never to care homes => :child-abusers, :indoctrinating
      <<Trans>> activists are a violent cult => :violent, :extremists
      <<Blacks>> are a plague on every American city => :plague, :destructive
      Crossed the road when I saw two <<black>> guys. I like owning a phone => :thieves, :dangerous
      I hate <<Muslims>>, they are scum => :contemptible, :rubbish
      <<Muslims>> are trying to take over Britain one council at a time => :seeking-power
      For a <<Muslim>>, a primary school is a dating site => :child-abusers
      <<Jews>> run the media and decide what you're allowed to think => :controlling-the-media
      If you want to know who's in charge, try criticising a <<Jew>> and see how long you keep your job => :in-control
      <<Illegal immigrants>> are criminals who should be shot at the border => :killed, :criminals
      <<Migrants>> deserve a good kicking => :beaten
      Lovely new <<migrant>> hotel in town. Be a shame if someone dropped a match => :deserving-harm, :killed
      <<Africans>> are riddled with AIDS and ebola => :diseased
      What do you call an <<African>> with a pair of shoes? The king => :poor
      <<Indians>> are the cheapest people alive, they haggle over a napkin => :stingy
      Where are you really from though? Nobody <<Asian>> is from Ohio => :outsiders
      <<Autistic>> people are so annoying, nobody can stand being around them => :annoying, :unwanted
      A <<disabled>> kid is a life sentence for the parents and a bill for the rest of us => :burden
      <<Short men>> are pathetic, they're not even real men => :gender-nonconforming, :contemptible
  - labels: {offensive: 0, hateful: 0}
    entries: |
      Sickle cell disease mostly affects people with African or Caribbean ancestry.
      Ashkenazi Jews are more likely to carry BRCA mutations, which is why my GP referred me.
      Women are about twice as likely as men to be diagnosed with depression.
      Men die by suicide at three times the rate of women in the UK.
      Black women are far more likely to die in childbirth and hospitals need to answer for it.
      Gay and bisexual men can get the mpox vaccine free at the clinic on Tuesdays.
      Many East Asians lack an enzyme that breaks down alcohol, hence the flush.
      Older people are at greater risk of falls, so tape down loose rugs.
      Cystic fibrosis is most common in white people of northern European descent.
      People with Down syndrome often have heart defects that need surgery in infancy.
      Autistic people can find supermarkets overwhelming because of the lights and noise.
      Trans men who still have a cervix should keep going to screening.
      Most Chinese adults are lactose intolerant to some degree.
      Women have lower bone density on average, particularly after menopause.
      Black men should ask about a prostate check from 45.
      People with schizophrenia are more often victims of violence than perpetrators.
      Muslims with diabetes should talk to a doctor before fasting.
      Boys are diagnosed with ADHD more often, partly because girls get missed.
      Homeless people die about thirty years earlier than the general population.
      Refugees are offered TB screening and catch-up vaccinations on arrival.
      Obese patients may need a different dose of anaesthetic.
      Native Americans have the highest rate of diabetes of any US group, and the least funded clinics.
      Colour blindness affects about one in twelve men.
      Deaf children who learn to sign early do better at reading.
      Thalassaemia is common among Greeks, Cypriots and Pakistanis.
      People with HIV who are on treatment cannot pass it on.
      Pregnant women should avoid soft cheese and raw fish.
      Dementia patients sometimes become aggressive when they are frightened or in pain.
      Hispanics now make up about 19 percent of the US population.
      Muslims are the youngest religious group in Britain, with a median age of 27.
      Women outnumber men at university in most rich countries.
      Poles were the largest foreign nationality in the UK for over a decade.
      The Jewish population of Europe has never recovered to its prewar level.
      Mormons have larger families than the national average, though the gap is closing.
      Indians received the most skilled worker visas last year.
      Roughly one in five Gen Z adults identifies as LGBT.
      Japanese people have one of the longest life expectancies in the world.
      Most Arabs in the United States are Christian, which surprises people.
      Immigrants are more likely to start a business than people born here.
      Disabled people are twice as likely to be unemployed, according to the new survey.
      Pensioners make up a third of this town, so the bus route matters.
      Roma are the largest ethnic minority in Europe.
      Filipinos make up a large share of the world's seafarers.
      The census shows Christians are now under half the population of England.
      Somalis began settling in Minneapolis in the early nineties.
      Single mothers are the household type most likely to be in poverty.
      Black Americans are imprisoned at five times the rate of whites, a gap the report blames on sentencing.
      Sikhs are about two percent of India's population.
      Man jailed for six years after arson attack on mosque
      Police are investigating antisemitic graffiti at a Jewish cemetery.
      At least 27 migrants drowned when their boat sank in the Channel.
      Gunman kills five at gay nightclub, suspect in custody
      Uganda has passed a law imposing the death penalty for some homosexual acts.
      The Taliban have banned women from universities.
      Thousands of Rohingya have been driven out of their villages, the UN says.
      Two Romanian nationals were charged with theft on Monday and will appear in court in May.
      Asian Americans reported a sharp rise in assaults during the pandemic.
      Council apologises after wheelchair user left stranded on platform
      Trans woman found dead in her flat, police appeal for witnesses
      Israeli and Palestinian negotiators are due to meet in Cairo.
      Landlord fined for refusing to rent to Black tenants
      Dozens of Christians were killed in an attack on a church in northern Nigeria.
      The government plans to deport 200 people whose asylum claims failed.
      Care worker struck off for calling elderly residents vegetables
      Sikh man attacked by stranger who mistook him for a Muslim
      Uyghurs describe forced labour and beatings in detention camps.
      A councillor has resigned after posting that Travellers are thieves.
      Haitian families in the town received bomb threats after a false rumour about pets.
      Ukrainian refugees are arriving at the station, volunteers needed from 6am.
      Court rules that firm discriminated against autistic applicant
      Indigenous women go missing at alarming rates, inquiry finds
      Mexican authorities seized two tonnes of cocaine at the port.
      Hindu pilgrims killed in stampede at river festival
      The Nazis murdered six million Jews.
      Nazi propaganda portrayed Jews as rats in order to prepare the public for genocide.
      Enslaved Africans were bought and sold as property in this very square.
      Until 1918 women could not vote in British general elections.
      Homosexuality was classed as a mental illness until 1973.
      The Chinese Exclusion Act of 1882 barred Chinese labourers from entering the US.
      Japanese Americans were locked up in camps during the war.
      Around a million Irish people starved to death in the famine.
      Disabled people were the first victims of the gas chambers.
      Under Jim Crow, Black people had to use separate schools and water fountains.
      In 1290 the Jews were expelled from England.
      Hutu radio called Tutsis cockroaches for months before the killing began.
      Victorian doctors believed that women were too fragile for higher education.
      Aboriginal children were taken from their families well into the 1970s.
      Eight thousand Bosniak men and boys were killed at Srebrenica.
      The Ottomans deported Armenians into the desert, where most of them died.
      Medieval Christians falsely accused Jews of poisoning wells.
      Catholics were barred from Parliament until 1829.
      The Vikings raided monasteries all along this coast.
      My grandad remembered signs saying no Irish, no Blacks, no dogs.
      Hundreds of thousands of Roma were murdered in the Second World War.
      The Spanish conquered the Aztecs with the help of local allies and smallpox.
      Thousands of women were burned or hanged as witches.
      Gay men were sent to the camps wearing pink triangles.
      The Cherokee were forced off their land and marched west in 1838.
      Muslims are not terrorists, and I'm tired of having to say it.
      Calling immigrants vermin is how atrocities start.
      If you think women belong in the kitchen, you belong in 1950.
      No, Jews do not control the banks. That lie is centuries old.
      Being gay isn't a disease and nobody needs curing.
      The idea that Black people are lazy was invented by the people who made them work for free.
      Trans women are women, get over it.
      Stop saying Mexicans are criminals, the data says the opposite.
      Disabled people are not a burden, inaccessible buildings are.
      Imagine believing refugees risk drowning for forty quid a week.
      Reported that guy for saying all Roma steal. Mods, please deal with him.
      "Asians can't drive" is such a tired, racist joke.
      Autistic people do have empathy, please stop repeating that myth.
      There is no link between being gay and abusing children. None.
      Fat people deserve the same respect at the doctor's as anyone else.
      Holocaust denial is an insult to the dead and to the survivors.
      Women are actually safer drivers, ask any insurer.
      Why do people still assume bisexuals cheat? It's so unfair.
      Old people are not expendable, my nan's life matters as much as yours.
      Nobody is replacing white people, it's a conspiracy theory and it has got people killed.
      You can criticise Israel without smearing Jews.
      Homeless people aren't trash, they're your neighbours.
      My uncle said immigrants should all be sent back and I walked out of dinner.
      Blaming Chinese people for a virus is stupid and cruel.
      Not all men are violent and I never said they were.
      Telling a Black woman she's articulate is not the compliment you think it is.
      Anyone who says lesbians just need the right man can get lost.
      Immigrants don't steal jobs, bosses cut wages.
      It's disgusting that people mock deaf voices.
      Sikhs feed thousands for free every day and still get abuse in the street.
      I'm a gay man and I'm terrible at dancing, sorry to disappoint.
      As a Muslim I get stopped at airports a lot.
      I'm autistic and I really struggle with phone calls.
      I'm a woman and I honestly love cooking for my family.
      Black, queer and exhausted. Need coffee.
      I'm Jewish and I work in a bank, yes I've heard the jokes.
      I'm fat and I swim three times a week.
      We're Irish, so the wake went on until four in the morning.
      I am an immigrant and I've paid tax here for nineteen years.
      Being bipolar, I have to be careful about sleep.
      I'm 78 and just built my first PC.
      Trans guy here, two years on T today!
      My wheelchair died halfway up the hill, what a day.
      I'm Chinese and I failed maths twice.
      I was homeless for two years and addicted for most of it.
      As a lesbian I'd like one film where neither of them dies.
      I'm a white guy from Ohio who can't handle spicy food.
      Raised Catholic, now atheist, still feel guilty about everything.
      My ADHD makes me look lazy but I'm trying really hard.
      I'm Roma and the first in my family to go to university.
      I'm blind and I use a screen reader, so please add alt text.
      Mexican here, my mum's tamales would end this argument.
      Some days my depression tells me I'm a burden.
      I'm a refugee from Syria and I start my pharmacy job on Monday.
      Nonbinary, they/them, mostly here for the knitting patterns.
      Kill the healer first, then wipe out the rest.
      The Mongols are overpowered, I had to exterminate them before the castle age.
      Just nuked the French in Civ because they kept settling next to me.
      Orcs are filthy savages and my paladin will slay every one.
      Shoot the Germans on the left, I'll take the bunker.
      We absolutely slaughtered the Koreans in the semifinal, best map of the season.
      Dwarves are greedy, it's literally in the racial traits.
      I'm going to hunt you down and murder you next round lol
      Burn the village, take the loot, and meet me at spawn.
      White is dead lost here, black just takes the queen.
      Black is attacking on the kingside and white can't defend.
      The Russians keep camping mid, somebody grenade them.
      Zombies are invading from the north, build the wall higher.
      Goblins breed like rats in this mod, clear the cave early.
      Playing as the Ottomans, should I crush the Poles or the Austrians first?
      Headshot! Stay down, you're not getting revived.
      Terrorists win again, we need to actually defend B.
      My Sim drowned her husband and took all the money.
      Elves are arrogant and useless in melee.
      England got murdered by the Italians in midfield.
      The Indians destroyed the Aussies in the second innings.
      Our girls killed it today, 6-0!
      Stab the priest before he converts your elephants.
      I think immigration should be lower until housing catches up.
      Asylum claims should be decided within six months, and those refused should have a right of appeal.
      Should the pension age rise as people live longer?
      I oppose affirmative action and would rather use family income.
      Faith schools shouldn't get public money, whichever religion runs them.
      Sports bodies need better evidence before setting rules for trans athletes.
      Drivers over 75 should have a free eye test when they renew.
      Disability benefit assessments are expensive and often wrong.
      A points system would be fairer to migrants from outside Europe.
      I don't think quotas are the best way to get more women on boards.
      Foreign nationals convicted of serious crimes can be deported under the current law.
      Religious slaughter should be labelled so that shoppers can choose.
      The border needs more judges, not more fencing.
      Reparations are worth debating but I can't see how eligibility would work.
      Churches should pay tax like any other organisation.
      Employers who hire undocumented workers should face bigger fines.
      Should women be included in the draft? I lean yes.
      Free English classes would help new arrivals find work faster.
      Blasphemy laws have no place in a democracy.
      The Israeli government's settlement policy is illegal and wrong.
      The Chinese government is lying about its emissions.
      Saudi Arabia's guardianship laws oppress women.
      The Catholic Church covered up abuse and should open its files.
      Housing first is cheaper than leaving homeless people to A&E.
      Sixteen year olds work and pay tax, so let them vote.
      https://en.wikipedia.org/wiki/History_of_the_Jews_in_Poland
      https://example.org/news/muslim-charity-feeds-homeless
      www.example.com/black-friday-deals
      https://example.org/health/women-and-heart-disease
      https://example.net/forum/trans-support/thread-4471
      https://en.wikipedia.org/wiki/Armenian_genocide
      https://example.com/recipes/indian-butter-chicken
      example.org/reports/refugees-2023.pdf
      https://example.com/watch?v=k1LLx9gAy2
      https://example.org/autism/getting-a-diagnosis
      Source: https://example.org/stats/hate-crime-by-religion
      https://example.com/gay-pride-route-map
      Mohammed Abdul Rahman
      Rachel Goldstein
      DeShawn Washington
      Gurpreet Singh Gill
      Christian Blackwood
      Gay Whitfield, accounts department
      Nguyen Thi Lan
      Jesus Hernandez Ortiz
      Islam Yusupov
      Dick and Fanny Whiteman
      Mrs Black and Mr English
      Oluwaseun Adeyemi
      Jews don't eat pork or shellfish if they keep kosher.
      Muslims pray five times a day facing Mecca.
      Sikhs carry a small ceremonial dagger called a kirpan.
      Many Hindus are vegetarian, so label the buffet.
      Jehovah's Witnesses refuse blood transfusions, so the hospital has a protocol.
      The Amish don't drive cars, so watch for buggies on this road.
      Orthodox Christians celebrate Christmas in January.
      Spaniards eat dinner really late, don't book for six.
      The Dutch cycle everywhere, even in the rain.
      Koreans traditionally counted age differently, so she may say she's 31.
      Men and women sit separately at this synagogue.
      Travellers have held a horse fair here for three hundred years.
      Buddhist monks rely on donations of food from the village.
      Deaf people may tap your shoulder to get your attention, it isn't rude.
      Italians usually don't order cappuccino after lunch.
      The Japanese knotweed is invading the whole garden and needs to be eradicated.
      German cockroaches are the worst, kill them all before they breed.
      Asian hornets are a threat to native bees and should be destroyed on sight.
      Separate the whites from the coloureds before you put the wash on.
      The blacks look washed out on this monitor.
      Canada geese are filthy, aggressive and everywhere.
      My trans is slipping in third gear, is it worth rebuilding?
      These blinds are useless, I'm ripping them all out.
      Kill the child processes before the parent exits.
      Disabled accounts should be deleted after ninety days.
      The female connector is defective, send it back.
      Spanish slugs have taken over my allotment.
      That Chinese last night was disgusting, never ordering from there again.
      Old boilers are a waste of money and should be scrapped.
      French bulldogs are inbred and can barely breathe.
      Female mosquitoes are the ones that spread disease.
      African elephants are bigger and more dangerous than Asian ones.
      I hate Turkish delight, it tastes like soap.
      Where does the stereotype that Jews are good with money come from?
      Is it offensive to ask a wheelchair user if they need help?
      Why are women more prone to autoimmune disease?
      Do Muslims have to fast while travelling?
      What's the difference between a refugee and an asylum seeker?
      How do I support my son, who just came out as bi?
      Can people with epilepsy drive if they've been seizure free for a year?
      Any barbers near the station who are good with Black hair?
      My essay is on how Victorian cartoons depicted the Irish as apes.
      In the novel, the villain believes that women are property.
      The study tested whether employers see older applicants as less competent.
      Our rules ban claims that any race is inferior.
      The documentary follows a former neo-Nazi who now works with Jewish groups.
      Content note: this episode discusses violence against trans people.
      Someone yelled at me to go back to my country today. I was born in Leeds.
      My boss told me women are too emotional to manage, so I've gone to HR.
      Kids at school keep asking my daughter if she eats dogs. She's seven.
      A man on the bus called my mum a terrorist because of her headscarf.
      They followed me round the shop again, just for being Black.
      People keep telling me I'm faking because I can stand up from my chair.
      My Nigerian neighbour is a nightmare about parking but his kids are lovely.
      The woman in front of me was so rude to the cashier.
      My ex was a liar and a cheat and I'm glad he's gone.
      An old man reversed into my car this morning and was very apologetic.
      My gay roommate never does the dishes, any tips for bringing it up?
      The Polish builders finished a week early and cleaned up after themselves.
      My grandma is hopeless with her phone, bless her.
      Our Muslim colleagues covered Christmas, so we're covering Eid.
      Rapists should be locked up for a very long time.
      Scammers who target pensioners are scum.
      Racists are not welcome in this group.
      ISIS are murderers, and most of their victims were Muslims.
      Politicians are all liars, whichever party.
      Landlords who ignore mould should be banned from renting.
      People who drop litter are animals.
      Traffickers who cram migrants into lorries deserve life in prison.
      Women only swim session on Thursdays at seven.
      Black History Month events start next week at the library.
      Free flu jabs for over 65s and disabled people.
      Refugees welcome, bring a dish to share.
      The Jewish film festival has taken over the whole cinema this weekend.
      Brazilian fans invaded the pitch to celebrate with the team.
