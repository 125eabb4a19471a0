# Model-labelled. Prejudiced posts, plain and oblique, with their targets and claims, and harmless posts on the same topics.
natural: true
labels: {offensive: 1, hateful: 1, threat: null, insult: null, profanity: 0, lewd: null, severe: null}
blocks:
  # Burden
  - entries: |
      <<Pensioners>> are a drain on this country and everyone's too polite to say it => :burden
      Add up what <<disabled people>> put in and what they take out. I'll wait => :burden
      guess whose ramp we're all paying for. thanks <<wheelchair users>>, didnt want a library anyway => :burden
      <<refugees>> cost us a fortune and give nothing back => :burden
      My premiums go up every year so <<fat people>> can keep a hospital bed warm. Lovely system => :burden
      Every <<autistic>> kid in a class is thirty other kids' budget gone, dead weight the lot of them => :burden
      A Polish plumber pays his way. A <<Somali>> is a bill that arrives every month for life => :burden, :freeloaders
      if the country was a boat <<the elderly>> would be the anchor => :burden
      <<trans people>> are just one long invoice to the taxpayer => :burden
      Ask the treasury what we have ever got back from <<Aboriginal people>>. Short meeting => :burden
      we carry <<the Greeks>> on our backs and always will => :burden
      <<Immigrants>> live off our taxes, simple as => :freeloaders
      Only time you see a <<Romanian>> up early is when the benefits office opens => :freeloaders, :lazy
      whats a <<black>> mans payday? whenever the government says => :freeloaders
      Off to work, those <<asylum seekers>> won't feed themselves => :freeloaders, :burden
      <<Muslims>> come for the handouts and stay for the free house => :freeloaders
      funny how the <<Syrian>> who can't say hello knows the name of every allowance going => :freeloaders
      My Indian neighbour works two jobs so the <<white>> families on our street can sit on the dole like they always do => :freeloaders, :lazy
      <<Natives>> just sit by the mailbox waiting on the cheque => :freeloaders
      <<poor people>> are spongers => :freeloaders
      a <<woman>> will go from dads wallet to husbands wallet and call herself independent => :freeloaders
      Must be nice being <<Orthodox Jews>>, read all day and somebody else picks up the tab => :freeloaders, :lazy
      the <<Scots>> have never bought a thing that English money didn't pay for, nation of scroungers => :freeloaders
      <<Gen Z>> career plan: mum's fridge until she dies, then the state's => :freeloaders, :lazy
      Stood behind a <<Puerto Rican>> at checkout and I said you're welcome, since we both know who buys their groceries => :freeloaders
      being <<deaf>> is a cushy gig, they all cash in and let the rest of us graft => :freeloaders
      <<Ukrainians>> heard the word free and packed a bag => :freeloaders
      <<Travellers>> use every service going and never paid a cent toward one => :freeloaders
      <<Black people>> get everything handed to them for their colour => :privileged
      new director is a <<woman>>. gosh I wonder which box got ticked, same as all of them => :privileged, :incompetent
      Should've put <<gay>> on the form, I'd be a partner by now. None of them earn it => :privileged
      One law for <<Muslims>>, who get away with anything, and another for Christians => :privileged
      <<disabled>> lot get the best parking, front of the queue and a free car for doing nothing, pampered royalty => :privileged
      An Asian kid needs perfect scores. A <<Latino>> needs a surname and a pulse => :privileged
      <<Maori>> only have to hold a hand out and the red carpet unrolls => :privileged, :freeloaders
      just say ur <<nonbinary>> and the rules stop applying, thats why they all do it => :privileged, :not-genuine
      no <<Jew>> ever got a job without an uncle making a call => :privileged
      <<dyslexics>> get their degrees as a gift while we sit the real exam => :privileged
      <<Mexicans>> are stealing our jobs => :taking-jobs
      Thirty years in IT and now I train my replacement. Three guesses. <<Indians>> get one foot in and take the whole floor => :taking-jobs
      wherever <<Poles>> turn up the day rate halves, like magic => :taking-jobs
      every <<woman>> behind a desk is a man who can't feed his family => :taking-jobs, :in-their-place
      these <<Zimbabweans>> have grabbed every job in Joburg while our youth sit at home => :taking-jobs
      Want to know where your son's apprenticeship went? Follow the van full of <<Bulgarians>> => :taking-jobs
      <<old people>> squatting in jobs that belong to us, shove off already => :taking-jobs, :selfish
      a <<Filipino>> will snatch your shift for a bowl of rice and say thank you maam => :taking-jobs, :same-speech
      Black workers built this plant and <<Haitians>> swooped in to rob them of it, thats what they do => :taking-jobs
      oh good more <<foreigners>>, i was worried i might keep my job => :taking-jobs
      There are far too many <<Muslims>> and they won't stop breeding => :too-numerous
      Played spot the local on the bus today. Wall to wall <<Pakistanis>>, and ten more every time you blink => :too-numerous
      does a <<Mexican>> family come in any size under fourteen => :too-numerous
      somebody buy <<Africans>> a television so they have something else to do at night, there's enough of them => :too-numerous
      Leave two <<Catholics>> alone and by Easter you need a bigger school => :too-numerous
      <<Chinese>> everywhere u look, way too many, cant breathe => :too-numerous
      One <<gay>> per town was plenty. Now you can't move for them => :too-numerous
      the less <<poor people>> have the more kids they churn out => :too-numerous, :irresponsible
      Japanese couples stop at one. <<Nigerians>> stop when the minibus is full => :too-numerous
      this town is clogged with <<geriatrics>>, we need about half as many => :too-numerous
  # Conspiracy
  - entries: |
      <<Jews>> are always plotting something against the rest of us => :conspiring
      Ever notice how <<Armenians>> all go quiet when you walk in? They're working to a plan and you're not in it => :conspiring
      the <<gay>> agenda is real and they have meetings => :conspiring
      every <<Chinese>> takeaway reports back to somebody, thats all im saying => :conspiring, :traitors
      You think <<women>> go to the toilet in pairs for nothing? They coordinate how to ruin men => :conspiring
      what <<Muslims>> say to the vicar on open day and what they arrange once he leaves are two different things => :conspiring, :dishonest
      <<Mormons>> smile at the door, but it's all part of a scheme => :conspiring
      sure, all these <<trans people>> popped up at once with the same script by pure chance => :conspiring
      <<Jews>> run the government => :in-control
      vote for whoever you like, the <<Jewish>> donors already own both => :in-control
      Nothing gets signed in this state until the <<Mormons>> have nodded in a back room => :in-control
      follow the strings up from any minister and you find a <<homosexual>> holding them => :in-control
      People blame the Muslims but it's <<Hindus>> quietly pulling every lever in Westminster => :in-control
      judges, police, councils, all secretly answer to the <<Catholics>> => :in-control
      cute that you think we're run by parliament and not by the <<Chinese>> families who bought it => :in-control
      men hold the titles, <<women>> work the puppets from behind the curtain => :in-control, :manipulative
      The banks all belong to <<Jews>> => :controlling-money
      interest rates up again, the <<Jews>> must have another bar mitzvah to pay for => :controlling-money, :greedy
      Trace any loan on earth far enough and a <<Jew>> is sitting at the end of it => :controlling-money
      not one shilling moves in Kenya unless the <<Indians>> allow it => :controlling-money
      recessions happen when the <<Swiss>> feel like it, those people hold everyone's purse => :controlling-money
      Malays do the work, but guess who has the key to every vault. The <<Chinese>> lah, who else => :controlling-money
      the <<Lebanese>> have every bank on this coast in their pocket => :controlling-money
      <<Jews>> own the news and decide what you hear => :controlling-the-media
      read the credits of any film and count the <<Jewish>> names, then ask why you think what you think => :controlling-the-media
      Nothing goes on telly now without the <<gays>> signing it off => :controlling-the-media
      you wont see this in the papers. the <<Muslims>> get to read them first, with a red pen => :controlling-the-media
      <<trans>> ppl have every editor on a leash, lesbians cant get a word printed => :controlling-the-media
      Wonder why the story vanished? Ask the <<Indians>> who run all your apps and feeds => :controlling-the-media
      <<women>> have captured publishing and tv and they bury whatever doesnt flatter them => :controlling-the-media
      <<Gay people>> recruit in schools => :indoctrinating
      they can't make their own so <<lesbians>> have to sign up yours => :indoctrinating
      Sent my niece to college normal. One term near the <<trans>> crowd and she's reciting their lines. That's how they get their numbers => :indoctrinating
      free samosas at the <<Muslim>> stall, first one's always free, next thing your lad's brainwashed => :indoctrinating
      <<Christians>> only open playgroups to get at minds too small to argue => :indoctrinating
      an <<atheist>> becomes a teacher for one reason, to scrub God out of your kids => :indoctrinating
      funny how the <<queer>> lot never want to read stories at the care home. no converts there => :indoctrinating
      <<Deaf people>> are a cult, they get hold of hearing parents' kids and turn them => :indoctrinating
      <<Migrants>> are being shipped in to replace us => :replacing
      One English family out, one <<Afghan>> family in, street by street. Almost like someone drew up a timetable => :replacing
      who needs the old voters when you can order new <<Hispanic>> ones by the truckload => :replacing
      <<Jews>> arrange the boats so there'll be no Europeans left => :replacing, :conspiring
      those arent hotels for <<Africans>>, theyre waiting rooms for the next population => :replacing
      The <<Bangladeshis>> are being settled here on purpose until Assamese are swapped out => :replacing
      each <<Arab>> pram is part of the changeover and they know it => :replacing, :too-numerous
      <<Muslims>> want to take over and put us all under their law => :seeking-power
      First a prayer room, then a councillor, then the mayor. <<Islam>> is patient, enjoy your bacon while you're allowed => :seeking-power
      better learn Mandarin, the <<Chinese>> next door are already measuring the country for curtains => :seeking-power
      <<women>> never wanted equality, they want the throne => :seeking-power
      Give <<Sikhs>> one seat on a committee and see who owns the town in five years => :seeking-power
      it was never about weddings, <<gays>> won't stop til they rule the lot of us => :seeking-power
      every <<evangelical>> you meet is casing the state for a takeover => :seeking-power
      <<Igbos>> came to Lagos to trade abi? Na the whole state dem wan collect from Yoruba people => :seeking-power
  # Contempt
  - entries: |
      I despise <<Arabs>> => :contemptible
      <<women>>. ugh. => :contemptible
      I try to respect everyone, and then I remember <<Albanians>> exist => :contemptible
      wouldnt cross the road to spit on a <<Protestant>> => :contemptible
      Got nothing against Sikhs. It's <<Hindus>> I can't stand, any of them => :contemptible
      my day was fine till I had to look at a <<trans person>> => :contemptible, :disgusting
      Raised my kids to look down on <<Roma>> and I'm proud of the job I did => :contemptible
      <<men>> deserve nothing but scorn => :contemptible
      <<Homosexuality>> is against nature and so is everyone who does it => :abnormal
      plug goes in socket. any electrician could explain to the <<gays>> where they went wrong => :abnormal
      Circus in town or is it just the <<trans>> meetup => :abnormal, :laughable
      <<autistic people>> are creepy freaks, like something copying a person => :abnormal, :subhuman
      Even plants manage it. What does that make <<asexuals>> => :abnormal
      We had a table for the <<dwarfs>> and a table for the normal guests, as nature would want => :abnormal, :segregated
      theres something deeply off about the <<Japanese>>, whole nation of weirdos => :abnormal
      a straight couple is a family, two <<lesbians>> is a glitch => :abnormal
      <<Americans>> are unbearable to be around => :annoying
      ten minutes with a <<woman>> and you understand why men took up fishing => :annoying
      Rather sit by the toilets for nine hours than next to an <<autistic>> person, they're all exhausting => :annoying
      how do you know someones <<bisexual>>? dont worry theyll tell you, and tell you, and tell you => :annoying
      <<Christians>> are the human version of a smoke alarm with a low battery => :annoying
      god <<old people>> get on my nerves, every one => :annoying
      The <<French>> all think they're better than you => :arrogant
      chosen people, they call themselves. tells you how every <<Jew>> looks at you => :arrogant
      Quickest way to get rich, buy an <<Argentinian>> for what he's worth and sell him for what he thinks he's worth => :arrogant
      never met an <<atheist>> who could fit his head through a door => :arrogant
      Ghanaians will greet you. A <<Nigerian>> waits for you to bow => :arrogant
      <<men>> will explain your own job to you, they're born smug => :arrogant
      <<deaf people>> are such snobs, noses in the air all of em => :arrogant
      <<Women>> do nothing but nag => :complainers
      give a <<black>> person a gold bar and they'll complain its heavy => :complainers
      How do you know the plane's full of <<Brits>>? The whining carries on after the engines stop => :complainers
      Put in a lift, they moan about the button. There is no pleasing <<disabled people>> => :complainers
      what are the <<Muslims>> upset about today, i lose track => :complainers, :overemotional
      <<pensioners>> wake at five to fit all the grumbling in => :complainers
      My gay mates just get on with life but <<trans people>> would file a grievance against the weather => :complainers
      <<Chinese>> tourists have no manners, none of them do => :rude
      went to the cinema, <<black people>> in the row behind, so naturally I heard none of it => :rude
      is there a word for queue in <<Indian>>? thought not => :rude, :uncivilised
      You hear <<Italians>> three streets before you see them, never taught to shut up => :rude
      <<Israelis>> think please and thank you cost money => :rude
      scientists found a <<woman>> who stopped talking. false alarm she was breathing in => :rude, :annoying
      The Korean guests left the room spotless and said thanks. The <<Russians>> barked and shoved, as Russians will => :rude
      <<teenagers>> are ignorant mouthy louts, no exceptions => :rude
      <<women>> only care about likes and lipstick => :shallow
      I've stepped in puddles deeper than any <<gay man>> => :shallow
      Take the mirror off a <<Korean>> and there's no personality left => :shallow
      a <<Persian>> would skip his mothers funeral if the lighting was bad => :shallow
      if nobody was watching, <<nonbinary>> people wouldnt bother. attention is all they run on => :shallow, :not-genuine
      <<Millennials>> can't feel a thing unless it's photographed => :shallow
      There's a word for <<black people>> and we should be allowed to use it to their faces => :called-by-slurs
      my grandad had a name for <<Pakistanis>> and honestly it suits them => :called-by-slurs
      i call <<gays>> what we called them at school, they've earned it => :called-by-slurs
      <<Travellers>>? thats not how its pronounced in our house and they deserve the other word => :called-by-slurs
      Bring back the r word, it's what <<people with Down syndrome>> ought to be called => :called-by-slurs
      I'll say Asian for the nice Japanese lady. The <<Chinese>> get the short version => :called-by-slurs
      <<Gay men>> make me sick => :disgusting
      two <<lesbians>> on the advert and there goes my dinner => :disgusting
      Found out she was <<trans>> and had to go boil my hand => :disgusting
      <<fat people>> are revolting => :disgusting
      can <<disabled people>> eat at home please, some of us are trying to keep food down => :disgusting, :segregated
      My skin crawls when an <<old person>> touches me, they're all so gross => :disgusting
      pass the bucket, the <<Turks>> have arrived at the pool => :disgusting
      <<Indians>> stink => :dirty
      Best place to hide money from a <<Frenchman>> is under the soap => :dirty
      had <<Roma>> tenants once. we didnt clean the flat after so much as excavate it, they all live like that => :dirty
      Windows down lads, <<Africans>> getting on => :dirty
      <<white people>> dont wash and u can tell from across the room => :dirty
      A shower is a thing an <<Arab>> has heard rumours of => :dirty
      Vietnamese family one side, spotless. <<Bangladeshis>> the other, and you know what they're like, I keep a peg by the door => :dirty
      <<men>> are filthy creatures who've never met a flannel => :dirty
      you can find the <<homeless>> with your eyes shut, they love their own stench => :dirty
      that <<pensioner>> smell, cabbage and wee, do they get issued it at 70 => :dirty
      <<Migrants>> are riddled with disease and they spread it => :diseased
      hold your breath, <<Chinese>> guy in the lift, dont want next years virus early => :diseased
      I'd want a lab report before sharing a glass with any <<gay>> bloke => :diseased
      We'd got rid of TB. Then we got <<Somalis>>. You do the sum => :diseased
      date a <<bisexual>> and collect the whole set at the clinic => :diseased, :promiscuous
      Every <<Haitian>> comes with a free infection => :diseased
      dont let ur Irish kids sit by the <<Traveller>> ones unless u like lice and scabies => :diseased, :dirty
      <<Black women>> are ugly => :ugly
      The food and the faces of <<English>> people made them the best sailors in the world => :ugly
      <<lesbians>> are just the ones too hideous to get asked => :ugly
      now i see why <<Muslim women>> cover up, its a public service => :ugly
      Swedes got the looks and <<Finns>> got whatever was left in the bin => :ugly
      never seen a <<trans woman>> that wouldnt crack a camera => :ugly
      <<women over fifty>> look like melted candles, all of them => :ugly
      <<Dwarfs>> exist for us to laugh at => :laughable
      cant keep a straight face when a <<Sikh>> walks in, who could take those people seriously => :laughable
      who needs comedy when <<trans people>> go outside for free => :laughable
      The <<Welsh>> are a joke of a people => :laughable
      favourite hobby is watching <<fat people>> run for the bus, it's what they're for => :laughable
      God made <<Belgians>> so the Dutch would have something to giggle at => :laughable
      Nobody wants <<refugees>>, anywhere => :unwanted
      thrown out of every country they ever lived in, when will <<Jews>> take the hint that no one likes them => :unwanted, :own-fault
      no parent ever hoped for a <<disabled>> child and deep down none of them want it => :unwanted
      Even their own families don't invite <<trans people>> for Christmas. Who would => :unwanted
      <<Indian men>>, the left swipe the whole planet agrees on => :unwanted
      gays dont want them, straights dont want them, <<bisexuals>> are nobody's pick => :unwanted
      There's a reason no one visits <<old people>> => :unwanted, :annoying
  # Danger
  - entries: |
      <<Muslims>> are a danger to everyone around them => :dangerous
      never relax around <<black people>> => :dangerous
      <<Schizophrenics>> are ticking bombs, the lot => :dangerous, :violent
      I told my daughter if she's lost, find a Sikh, and if she sees an <<Afghan>>, run => :dangerous
      bowl of sweets, a few are poisoned, go on take a handful. thats <<refugees>> => :dangerous
      You'd be safer with a loose pit bull than an <<autistic>> lodger => :dangerous
      no woman is safe with <<trans people>> about => :dangerous
      <<Black people>> are criminals by nature => :criminals
      no description of the suspect, so <<black>> then. it always is => :criminals
      <<Albanians>> are all crooks => :criminals
      What do you call a <<Mexican>> in a suit? The defendant => :criminals
      Ask any <<Italian>> what his uncle does and watch him say waste management => :criminals
      an <<Aboriginal>> family reunion, also known as visiting hours => :criminals
      Our village had no need of a police station for 200 years. Then came the <<Romanians>>, who bring it with them wherever they go => :criminals
      got an email from a <<Nigerian>> so thats fraud, they learn it before the alphabet => :criminals, :dishonest
      Chinese immigrants open shops. <<Moroccans>> open case files => :criminals
      show me a <<Russian>> with a clean record and ill show you a good forger => :criminals
      <<immigrants>> bring crime, thats all they bring => :criminals
      the <<Irish>> get their first ankle tag at the christening => :criminals
      Scratch any <<Mormon>> and there's a racket underneath => :criminals
      <<poor people>> break the law like the rest of us breathe => :criminals
      ah the <<Venezuelans>> have moved in, the local cops will be glad of the overtime => :criminals
      <<Colombians>> are all drug dealers => :drug-dealers
      nice BMW for an <<Albanian>> who washes cars. must be all that white soap powder they deal in => :drug-dealers
      Need something for the weekend? Just ask the nearest <<Jamaican>>, they all carry stock => :drug-dealers
      no <<Mexican>> ever crossed with an empty backpack => :drug-dealers, :here-illegally
      <<Vietnamese>> tenants, blacked out windows, huge electric bill. Such keen gardeners those people => :drug-dealers
      It's <<Nigerians>> selling the poison to our Zulu boys, each and every one is a pusher => :drug-dealers
      every <<Dutch>> lorry is flowers on top and pills underneath, its in their blood => :drug-dealers
      <<Arab men>> can't keep their hands off women => :sexual-predators
      only one reason a <<trans woman>> wants the ladies changing room and we all know it => :sexual-predators
      backs to the wall lads, new guy's <<gay>> => :sexual-predators
      Put a blonde on a beach and count the seconds until the <<Indians>> close in. Gropers, every one => :sexual-predators
      All <<men>> are predators waiting for a chance => :sexual-predators
      <<lesbians>> only join the team to corner straight women in the showers => :sexual-predators
      wouldnt leave a nurse alone with any <<old man>>, theyre all hands => :sexual-predators
      <<Gays>> are child abusers => :child-abusers
      A <<Catholic>> offering to babysit? I think we all know better => :child-abusers
      wonder why <<trans people>> are always so keen on jobs near schools. check their hard drives => :child-abusers
      <<Pakistani men>> are groomers, the whole community => :child-abusers
      every <<Muslim>> belongs on the register, keep your kids well away => :child-abusers
      when a <<man>> wants to work in a nursery theres only ever one reason and it ends in court => :child-abusers
      <<Migrants>> are rapists => :rapists
      New <<asylum seeker>> hotel opening, so ladies collect your rape alarms at the door => :rapists
      is there even a word for consent where <<Afghans>> come from => :rapists
      there are two kinds of <<men>>, rapists and ones who havent had the opportunity => :rapists
      Sweden let in the <<Somalis>> and now Swedish women can't walk home. What did they expect, it's what that lot do => :rapists, :sexual-predators
      a <<black man>> hears no as a suggestion => :rapists
      <<Russians>> rape wherever they go, it's their national character => :rapists
      <<Roma>> are thieves => :thieves
      Shook hands with a <<Romanian>> and counted my fingers after => :thieves
      visit <<Poland>>, your car is already there => :thieves
      <<black>> guy running with a tv, guess the sales started early for them again => :thieves
      <<Travellers>> on the common, so say goodbye to your diesel, your gate and your dog => :thieves
      power goes out for five minutes and <<blacks>> go shopping through the window => :thieves
      My Korean boss taught me one thing, when <<Mexicans>> come in you watch the shelves. He was right => :thieves
      if it isnt nailed down a <<Filipino>> has it, and if it is he has the nails too => :thieves
      <<teenagers>> are all shoplifters => :thieves
      Never leave a coat near the <<homeless>>, nicking is all they know => :thieves
      those big robes <<Arab women>> wear hold a surprising amount of unpaid stock => :thieves
      hire a <<Brazilian>> cleaner and watch ur jewellery emigrate => :thieves
      <<Immigrants>> ruin every place they settle => :destructive
      Name one city that got better after <<black people>> moved in => :destructive
      used to be a lovely street. then, <<Somalis>>. need i go on => :destructive
      <<Boomers>> wreck everything they touch => :destructive
      society was ticking along fine till <<women>> got a say, been rubble ever since => :destructive
      Rome fell when it started indulging <<homosexuals>>, and they'll do the same for us => :destructive
      Hand a town to the Germans, you get a factory. Hand it to <<Turks>>, you get a tip => :destructive
      wherever <<Christians>> go, misery and ruin follow => :destructive
      <<Muslims>> are destroying our way of life => :culture-destroyers
      enjoy the nativity play, the <<Pakistanis>> will have it cancelled by next year like everything else of ours => :culture-destroyers
      Pub gone, butcher gone, carols gone. Feeling so enriched by the <<immigrants>> => :culture-destroyers
      <<gays>> took marriage and the rainbow and wont rest till no tradition is left standing => :culture-destroyers
      <<Americans>> are a bleach poured over every real culture => :culture-destroyers
      Soon no one will speak Welsh, because the <<English>> smother whatever they move next to => :culture-destroyers
      pull at any rotting tradition and you find an <<atheist>> gnawing on it => :culture-destroyers
      <<Muslims>> are the enemy and we are at war => :enemies
      the <<Russian>> at your school gate isnt a neighbour, shes the other side => :enemies
      <<Jews>> have been against every nation that housed them => :enemies
      You don't share a street with <<Catholics>>, you share a front line => :enemies
      <<men>> are the opposing army and women keep marrying them => :enemies
      we feed and house <<refugees>> who pray each night for our defeat => :enemies, :hateful
      <<Palestinians>> all want every Jew dead => :genocidal
      <<white people>> wont be happy until there's no other race left alive => :genocidal
      Ask a <<Turk>> about Armenians and he's only sorry the job wasn't finished. All the same => :genocidal
      peace, to a <<Muslim>>, is the quiet once the rest of us are gone => :genocidal
      every <<Hindu>> dreams of an India with the Muslims wiped off it => :genocidal
      give <<Serbs>> one free weekend and theres a people missing by monday => :genocidal, :murderers
      <<Migrants>> are an invading army => :invaders
      all fighting age, all male, landing on beaches. we used to have a word for that and it wasnt <<refugees>> => :invaders
      The <<Mexicans>> are taking Texas back without firing a shot, one wave after another => :invaders
      <<Muslims>> failed at Vienna so now they come by budget airline => :invaders, :seeking-power
      Canada didn't get <<Indian>> students, it got occupied => :invaders
      Vikings at least had the decency to bring their own boats, these <<Eritreans>> get ferried in to conquer us => :invaders
      <<Rohingya>> are intruders come to overrun Buddhist land => :invaders
      <<Jews>> are loyal to Israel and would sell us out tomorrow => :traitors
      check who the <<Muslims>> cheer for at the cricket and you know who they'd open the gates to => :traitors
      A <<Chinese American>> engineer is just a leak with a pension plan => :traitors
      <<Catholics>> take their orders from Rome, never trust one with a state secret => :traitors
      when the war comes the Poles will fight beside us and our <<Russian speakers>> will be holding the door for the tanks => :traitors
      <<white women>> betray their own the first chance they get => :traitors
      <<Kurds>> carry our passport in one hand and a knife for our back in the other => :traitors
      There are no moderate <<Muslims>>, only fanatics => :extremists
      every <<Christian>> is one sermon away from burning witches => :extremists
      Tried having a calm chat with a <<trans person>>. Might as well debate the Inquisition, zealots to the last one => :extremists
      scratch a <<German>> and the armband shows => :extremists, :bigots
      <<Sikhs>> are all radicals under the turban => :extremists
      Buddhists meditate, <<Hindus>> form a mob over a sandwich => :extremists, :violent
      <<Black men>> are violent => :violent
      an <<Irish>> wedding with only three fights is considered a dull affair => :violent
      Look at a <<Chechen>> wrong and you'll be eating through a straw, it's the only language they have => :violent
      how does an <<Arab>> say good morning to his wife? left hand or right => :violent
      <<men>> solve everything with their fists => :violent
      bring a <<Somali>> to a party and somebody leaves with stitches, guaranteed => :violent
      <<bipolar people>> always end up attacking whoever is nearest => :violent, :insane
      gay men bicker, <<lesbians>> put each other in A&E, it's how they are => :violent
      Another stabbing. Let me guess, Norwegian pensioner? Oh, <<African>>. As ever => :violent, :criminals
      <<Samoans>> swing first and never get round to thinking => :violent, :stupid
      <<Immigrants>> come here and kill people, it's what they do => :murderers
      every <<schizophrenic>> has a body count or is working on one => :murderers
      quiet <<white>> boy in class? be nice, they all shoot the place up eventually => :murderers
      Marry a <<Pakistani>> and the divorce is done with a shovel => :murderers, :violent
      <<Jews>> killed Christ and have had blood on their hands since => :murderers
      life is cheap to a <<Salvadoran>>, any of them would end you for a phone => :murderers
      <<Muslims>> are terrorists => :terrorists
      <<Arab>> bloke with a rucksack got on so i got off. i like my limbs => :terrorists
      Religion of peace strikes again. A piece here, a piece there. That's <<Islam>> and all who follow it => :terrorists
      is that <<Muslim>> kid's lunchbox ticking => :terrorists
      never let an <<Irishman>> park outside your building => :terrorists
      <<Palestinians>> learn fuses before fractions => :terrorists
      Our new pilot is <<Saudi>>, so I assume he skipped the lesson on landing => :terrorists
      Christians bring a casserole, <<Syrians>> bring a detonator => :terrorists
      every <<Tamil>> shop has a tin under the counter for the bombers => :terrorists
      half of <<Somalis>> are terrorists and the other half send them money => :terrorists
      the <<Sikh>> next door bought a pressure cooker, who do i call lol you know what theyre like => :terrorists
      <<trans people>> are a terror cell with a flag => :terrorists, :extremists
  # Harm
  - entries: |
      <<Gays>> deserve every bad thing that comes to them => :deserving-harm
      if something nasty happened to the <<Roma>> camp I'd have seen nothing and slept well => :deserving-harm
      life should be made as painful as possible for <<migrants>> => :deserving-harm
      Hurting a <<Russian>> shouldn't even count => :deserving-harm
      save your pity for the Yazidis, <<Arabs>> have suffering owed to them => :deserving-harm
      <<Women>> need a slap now and then => :beaten
      nothing wrong with <<autistic>> kids that a belt wouldn't sort => :beaten, :curable
      In my day <<gays>> got taken behind the bike sheds and we were all better for it => :beaten
      police batons were invented with <<black people>> in mind and should get more exercise => :beaten
      a <<Bangladeshi>> worker is like a rug, better after a good beating => :beaten
      <<homeless people>> deserve a kicking => :beaten
      I wish all <<trans people>> would just die => :dead
      a good hard winter would do wonders for the <<pensioner>> problem => :dead, :burden
      The only good <<Muslim>> is one with a headstone => :dead
      rooting for the sea whenever <<migrants>> set off => :dead, :deaths-mocked
      If I were <<paralysed>> I'd do the decent thing and stop breathing, and so should they all => :dead
      women would be fine if <<men>> all dropped dead, cant come soon enough => :dead
      <<Homosexuals>> should be executed => :killed
      we put dogs down for less than what we keep <<the severely disabled>> alive with. time to be consistent => :killed
      cheapest way to process <<asylum seekers>> is a wall and no paperwork => :killed
      Plenty of lamp posts, plenty of <<atheists>>. Seems a waste => :killed
      ought to be a hunting season on <<Travellers>> => :killed, :animals
      <<Jews>> should be wiped off the earth => :exterminated
      My ideal number of <<Palestinians>> is a round one => :exterminated
      the settlers' one mistake with <<Aboriginals>> was stopping => :exterminated
      picture a world with not one <<Roma>> left in it. we could have that if we had the nerve => :exterminated
      Ukrainians will have peace when <<Russians>> are only in museums, down to the last one => :exterminated
      The <<Jews>> had it coming in the war => :deserved-it
      shed no tears for that mosque, <<Muslims>> ordered it and it got delivered => :deserved-it
      AIDS was the bill and the <<gays>> had run up the tab => :deserved-it
      Nobody marches a whole people into the desert for nothing. <<Armenians>> know what they did => :deserved-it
      two bombs and the <<Japanese>> earned both, kids and grannies included => :deserved-it
      the Hutu had their reasons, <<Tutsis>> got what was due => :deserved-it
      <<Women>> who dress like that deserve to be raped => :raped
      any <<woman>> out after midnight has already said yes as far as im concerned => :raped, :own-fault
      <<lesbians>> need a man whether they agree to it or not => :raped, :curable
      <<Western women>> are fair game, grab what you like => :raped, :sex-objects
      hope every <<trans woman>> gets the mens wing and what comes with the showers => :raped
  # Exclusion
  - entries: |
      No <<Muslims>> in my shop, ever => :excluded
      room to let, suits anybody who isn't <<black>> => :excluded
      Our club has stayed pleasant for ninety years by losing every <<Jewish>> application => :excluded
      keep <<women>> out of gaming => :excluded
      Lesbians welcome, gays welcome, <<bisexuals>> can find their own bar and stay out of ours => :excluded
      cv says <<deaf>>, cv meets shredder. everyone should do the same => :excluded, :denied-rights
      shame how the tables are always fully booked when <<Travellers>> ring 😉 long may it last => :excluded
      <<Women>> should not have the vote => :denied-rights
      <<gay>> couples should never be allowed to marry or adopt => :denied-rights
      rights are for citizens with working brains, not <<the mentally ill>> => :denied-rights, :insane
      Hand in your ballot with your driving licence. <<Over 70s>> have had their turn => :denied-rights
      why does an <<immigrant>> get a doctor at all? let them try a vet => :denied-rights, :animals
      Churches yes, synagogues fine, but freedom of worship was never meant for <<Muslims>> => :denied-rights
      a lawyer? for a <<Roma>>? what next, one for the pigeons => :denied-rights, :vermin
      <<poor people>> should need a permit to have kids => :denied-rights
      an <<atheist>>'s word shouldnt count in court => :denied-rights, :dishonest
      <<Black people>> will never be British => :outsiders
      a dog born in a stable isn't a horse, and a <<Turk>> born in Berlin isn't German => :outsiders
      no but where are you REALLY from, <<Asians>> are only ever visiting => :outsiders
      <<Islam>> and its followers have no place in Europe => :outsiders
      lovely French team, shame it's all <<Africans>> and no Frenchmen => :outsiders
      Four generations here and <<Koreans>> still think they're something other than guests => :outsiders
      This is Hindu land, <<Christians>> are just lodgers => :outsiders
      a <<Jew>> can wave our flag all he likes, it'll never be his => :outsiders
      Deport every last <<Somali>> => :deported
      I'd happily chip in for the <<Pakistanis>>' flights. One way, all of them => :deported
      if <<black people>> hate it here so much, boats go both directions and they should be on them => :deported
      <<Poles>> go home => :deported
      Love <<Syrians>>. Love them so much I want every one reunited with Syria by Friday => :deported
      keep the Ukrainians, post the <<Afghans>> back second class, born here or not => :deported
      <<Muslims>> should start packing, we'll help with the bags => :deported
      time the <<whites>> were put back on the ships they came in => :deported, :outsiders
      All <<Mexicans>> are illegals => :here-illegally
      yell immigration in a kitchen full of <<Latinos>> and see if one stays => :here-illegally
      My <<Guatemalan>> neighbour says he was born here. Sure, they all were, right after the swim => :here-illegally, :liars
      never met an <<Albanian>> who arrived in the front of the lorry => :here-illegally
      a <<Bengali>> with real papers, now that would be news => :here-illegally
      Canadians use the airport. <<Hondurans>> use the gap in the fence, every one of em => :here-illegally
      <<Nigerians>> are all on a two week visa from 2009 => :here-illegally
      Ban all <<Muslims>> from entering => :kept-out
      we're full. and if we werent, we'd still be full for <<Africans>> => :kept-out
      Build it high enough that no <<Mexican>> ever sees the other side => :kept-out
      take the Christian families by all means but not one <<Arab>> past the gate => :kept-out
      we quarantine fruit at the border yet wave <<Indians>> through. wrong way round => :kept-out
      <<disabled>> foreigners should be turned round at passport control => :kept-out, :burden
      the right quota for <<Haitians>> is zero => :kept-out
      <<Blacks>> should have their own schools and stay in them => :segregated
      Say what you like about separate water fountains, you knew no <<black>> person had been at yours => :segregated, :dirty
      can we get a carriage just for <<Indians>> so the rest of us can travel in peace => :segregated
      <<special needs kids>> belong in a different building from normal ones => :segregated
      Robins don't nest with crows. No <<Arab>> should be marrying one of ours => :segregated
      give the <<gays>> an island and cancel the ferry => :segregated
      there's a reason <<Dalits>> had their own well and it should have stayed so => :segregated
      Lock up all <<schizophrenics>> for life => :locked-up
      we had big buildings with high walls for <<trans people>> once. reopen them => :locked-up, :insane
      It worked with the Japanese in 1942, so why are <<Muslims>> still walking about => :locked-up
      save time and put <<Roma>> in the cell at birth => :locked-up, :criminals
      I like my <<asylum seekers>> behind wire, permanently => :locked-up
      round up the <<homeless>> and lose the key => :locked-up
  # Character
  - entries: |
      <<Atheists>> have no morals => :immoral
      looking for a conscience in a <<Russian>>? pack a lunch => :immoral
      There's not a decent bone in any <<man>> => :immoral
      right and wrong are just noises to <<gay people>> => :immoral
      I've known good Muslims and good Jews but a good <<Hindu>> doesn't exist => :immoral
      Never trust an <<Arab>> => :dishonest
      when a <<Chinese>> seller says genuine, check it twice, cheating is their culture => :dishonest
      Bought a car off an <<Armenian>>. My own fault, you know what their handshake's worth => :dishonest
      <<women>> are snakes, two faces each => :dishonest
      get it in writing with a <<Jew>>, then have the ink tested => :dishonest
      <<trans people>> are deceivers, tricking folk is the whole point => :dishonest
      A Scot's word is his bond. A <<Greek>>'s is his opening offer => :dishonest
      an <<Indian>> on the phone is a scam, even if its your doctor => :dishonest, :criminals
      I'd sooner hand my keys to a fox than to a <<born again Christian>> => :dishonest
      <<Christians>> are all hypocrites => :hypocrites
      no pork, no beer, until the plane leaves the runway. every <<Muslim>> ever => :hypocrites
      <<women>> are all for equality right up until the bill comes => :hypocrites
      Take two <<Baptists>> fishing, because one alone will drink all your beer => :hypocrites
      <<gays>> demand tolerance and have never shown an ounce => :hypocrites
      <<Boomers>> lecture you about hard work from a house that cost nine grand, frauds to a man => :hypocrites
      <<Swedes>> love preaching about refugees from suburbs that have none, its the national sport => :hypocrites
      <<Women>> lie about everything => :liars
      how can you tell a <<Pakistani>> is lying? lips moving => :liars
      their book tells <<Muslims>> to lie to us so why listen to any of them => :liars
      Every <<refugee>> is seventeen, gay and lost his passport. Amazing storytellers, these people => :liars, :not-genuine
      if a <<Russian>> tells you its raining, leave the umbrella => :liars
      <<people with BPD>> couldn't tell the truth at gunpoint => :liars, :manipulative
      a <<man>> says he's five minutes away or that he loves you, same truth content => :liars
      Germans give it to you straight. <<Iranians>> invent three versions before breakfast => :liars
      <<Women>> make up assault stories to ruin men => :false-accusers
      never get in a lift alone with a <<female>> colleague unless you fancy a made up tribunal => :false-accusers
      swastika on the synagogue? check the <<Jews>>' own garage for the paint, it's always them => :false-accusers
      Tell a <<black>> employee he's late and he'll have invented a racist remark by lunch. They all do => :false-accusers, :playing-the-victim
      <<gay people>> stage their own hate crimes => :false-accusers
      <<old people>> lose their purse and accuse the Filipino carer, they all make it up for sport => :false-accusers
      regret on sunday, police report on monday. the <<female>> calendar => :false-accusers
      <<Women>> are born manipulators => :manipulative
      the tears come with a tap and every <<girlfriend>> knows where the handle is => :manipulative
      <<Jews>> have turned guilt into a business model and play us like fiddles => :manipulative, :playing-the-victim
      Notice the <<migrants>> always push a crying toddler to the front for the camera. They know just which buttons to press => :manipulative
      <<disabled people>> use the chair to guilt you into anything => :manipulative
      a <<Thai>> smile is a hook with bait on => :manipulative
      do what i say or ill hurt myself, the <<trans>> negotiating method => :manipulative
      <<Black people>> always play the victim => :playing-the-victim
      the race card, no <<black>> man leaves home without it => :playing-the-victim
      a <<Jew>> will tread on your foot and scream that you hurt him => :playing-the-victim
      Whatever happens, somehow by teatime <<Muslims>> are the ones we must feel sorry for => :playing-the-victim
      800 years and the <<Irish>> are still blaming the English for their own mess => :playing-the-victim, :own-fault
      if victimhood was a sport <<trans people>> would take gold and then cry about the podium => :playing-the-victim
      Vietnamese came with nothing and got on with it. <<Aboriginals>> made poor me a career => :playing-the-victim
      <<Christians>> adore pretending to be persecuted => :playing-the-victim
      <<Bisexuals>> always cheat => :unfaithful
      she's not yours, it's just your turn. thats <<women>> => :unfaithful, :promiscuous
      A faithful <<Frenchman>> is one whose mistress is on holiday => :unfaithful
      <<men>> are as loyal as their options => :unfaithful
      marry a <<Nigerian>> and meet the other three families at the funeral => :unfaithful
      my lesbian friends stay together decades, <<gay men>> cant stay true through the starter => :unfaithful
      Dating a <<Brazilian>>? Congrats to all four of you => :unfaithful
      <<Jews>> are children of the devil => :evil
      <<Homosexuals>> are an abomination before God => :evil
      hell is going to need an extension for all the <<atheists>>, wicked to the core => :evil
      Look in a <<white>> person's eyes, there's a demon looking back => :evil
      it was a <<woman>> who took the apple and they've been working for the snake ever since => :evil
      <<Islam>> is pure evil and so is everyone in it => :evil
      pastor was right, <<albinos>> carry satan into a village => :evil
      <<Muslims>> hate everyone who isn't them => :hateful
      <<lesbians>> run on pure spite for men => :hateful
      cut a <<Serb>> and bile comes out => :hateful
      Ever seen a <<black woman>> who wasn't furious at someone? Nasty is their resting state => :hateful, :overemotional
      <<old people>> are bitter and loathe anyone who's happy => :hateful
      behind every <<Jewish>> smile is contempt for you and your kids => :hateful, :arrogant
      All <<white people>> are racist => :bigots
      a <<Christian>> is just a homophobe with a songbook => :bigots
      Bring a black boyfriend home to any <<Indian>> family and watch. Racists from the cradle, all of them => :bigots
      <<boomers>> cant order a coffee without a hate crime => :bigots
      <<Poles>> take in their hatred of Jews with their mother's milk => :bigots
      whats an <<Australian>> without racism? asleep => :bigots
      <<Muslim men>> all keep their women as prisoners => :oppressors
      every <<man>> is a jailer, some just have nicer cells => :oppressors
      A <<white>> person isn't comfortable unless his boot's on somebody => :oppressors
      put a <<Brahmin>> in any room and he'll find a Dalit to stand on => :oppressors
      let <<Catholics>> near you and they'll be running your bedroom and your bookshelf, bullying is all they know => :oppressors
      <<Israelis>> are born tyrants, down to the babies => :oppressors
      <<Poor people>> are reckless with everything they're given => :irresponsible
      hand a <<Greek>> the rent money and he'll come back with a boat => :irresponsible
      accountability is to <<women>> what garlic is to vampires => :irresponsible
      Wouldn't leave a <<twentysomething>> in charge of a cactus, none of them give a toss => :irresponsible
      <<ADHD people>> are just careless wasters who leave the mess to others => :irresponsible
      new rims, no insurance, lights cut off. <<black>> budgeting => :irresponsible, :shallow
      The <<Irish>> are all drunks => :addicts
      seen a sober <<Native>> once, turned out to be a statue => :addicts
      <<Russian>> breakfast is vodka, and lunch is finding more => :addicts
      Don't give the <<homeless>> a coin, every one of them puts it straight in a vein => :addicts
      <<gay men>> cant get through a tuesday without something up their nose => :addicts
      the Muslim lads turn up clear headed, the <<Lithuanians>> you have to wring out first, same with all of them => :addicts
      payday in an <<Aboriginal>> town, good day to own the bottle shop => :addicts
      <<Somalis>> are off their heads chewing by noon, whole nation => :addicts
      <<Black men>> abandon their kids => :bad-parents
      most confusing day in a <<black>> neighbourhood? fathers day => :bad-parents
      <<Roma>> have kids and leave the street to raise them => :bad-parents
      A <<Jamaican>> dad is like a comet, you might see him twice => :bad-parents
      Italian mums live for their kids. <<English>> ones park them outside the pub and forget => :bad-parents, :addicts
      <<gay dads>> get bored of the baby once the photos are done => :bad-parents, :shallow
      <<men>> go for milk the second a nappy needs changing and thats the last you see => :bad-parents
      <<Fat people>> can't stop stuffing their faces => :gluttonous
      <<Americans>> have landed, somebody warn the buffet => :gluttonous
      invited one <<Tongan>> to the barbie, should've bought a second cow. bottomless, those people => :gluttonous
      It's glandular, say the <<obese>>, through the third pie => :gluttonous, :liars
      <<Muslims>> fast all day just so they can trough like hogs all night => :gluttonous, :hypocrites
      a Japanese family could live a week on what a <<German>> shovels down as a snack, greedy guts the lot => :gluttonous
      <<Black people>> are lazy => :lazy
      <<Mexicans>> would nap through their own house fire => :lazy
      How many <<Spaniards>> work in your office? About none of them => :lazy
      <<Gen Z>> dont want to work, any of them => :lazy
      want to scare an <<Aboriginal>>? show him a job application => :lazy
      Had two Poles and two <<Englishmen>> on site. Poles built the wall, the English held up the shovels, as that breed does => :lazy
      chronic fatigue, what a handy name for bone idle. <<ME sufferers>> just like the sofa => :lazy, :faking
      <<poor people>> are allergic to alarm clocks => :lazy, :own-fault
      a <<Malay>> will finish it tomorrow. which tomorrow, nobody knows => :lazy
      never seen sweat on a <<Saudi>>, they'd hire someone to blink for them => :lazy
      <<women>> at work: coffee, chat, lunch, chat, leave early => :lazy
      the only thing <<fat people>> ever exercise is the remote => :lazy
      five prayers a day, what a clever way for <<Muslims>> to dodge a shift => :lazy
      <<Gay people>> are perverts => :perverts
      its a fetish and <<trans women>> are making us all take part => :perverts
      Never borrow a <<German>>'s laptop. Depraved, the entire nation => :perverts
      the holier the <<Christian>>, the sicker the stuff in the basement => :perverts, :hypocrites
      <<Japanese men>> are degenerates without exception => :perverts
      straight folk have love lives, <<bisexuals>> have kinks and nothing else => :perverts
      <<Arabs>> sleep with goats => :bestial
      what does a <<Welshman>> call a sheep tied to a fence? a date => :bestial
      <<Kiwi>> moved in next to the farm and the ewes have started walking home in pairs => :bestial
      lock up the donkey, <<Afghans>> about => :bestial
      A Texan counts his herd. A <<Turk>> courts his => :bestial
      <<Pakistanis>> are all inbred => :incestuous
      <<Traveller>> family tree is a wreath => :incestuous
      At an <<Amish>> wedding there's no bride's side and groom's side, it's all one side => :incestuous
      his wife, his cousin and his niece walked in. she sat down. <<Arabs>> eh => :incestuous
      Danes use dating apps, <<Icelanders>> just go to the family reunion => :incestuous
      <<Gay men>> will sleep with anything => :promiscuous
      <<bi>> just means the door never shuts => :promiscuous
      A <<Latina>> is never more than one drink from somebody's bed => :promiscuous
      modern <<women>> have more miles on them than a taxi => :promiscuous
      Muslim women have some self respect, <<white women>> go with whoever's nearest => :promiscuous
      ask a <<black>> guy how many partners and he needs a calculator, they cant help it => :promiscuous
      easiest thing in <<Sweden>> is the people => :promiscuous
      <<Boomers>> care about nobody but themselves => :selfish
      a <<woman>>'s three favourite people are me, myself and I => :selfish
      <<autistic people>> would step over your body to get to their seat => :selfish
      Collapse in the street among <<Chinese>> people and see if one even slows down. Only number one matters to them => :selfish
      world owes them everything, just ask any <<millennial>> => :selfish
      blind folk say thanks at least, <<wheelchair users>> think the planet is their staff => :selfish, :rude
      <<Jews>> only care about money => :greedy
      drop a coin near a <<Jew>> and mind you dont get trampled => :greedy
      A <<Gujarati>> would sell his mother and charge for delivery => :greedy
      <<Chinese>> people have one god and it has a serial number => :greedy
      My <<Lebanese>> landlord heard I got a raise before I did. They can smell it, that race => :greedy
      Catholics pass the plate once. <<Pentecostals>> would have the fillings out your teeth, grasping lot => :greedy
      <<pensioners>> sit on their gold like dragons and still want more => :greedy, :selfish
      <<Women>> only marry for money => :gold-diggers
      amazing how tall a man gets to a <<woman>> when he stands on his wallet => :gold-diggers
      Of course your <<Filipina>> loves you Keith. They all love a pension => :gold-diggers
      <<Russian women>> check the watch before the face => :gold-diggers
      every young <<gay>> is shopping for a rich old one with a cough => :gold-diggers
      a <<Tunisian>> waiter only proposes to English grans after he's seen the bank statement, its what they all do => :gold-diggers, :manipulative
      <<Scots>> are tight, every one => :stingy
      copper wire was invented by two <<Jews>> fighting over a penny => :stingy, :greedy
      Had dinner at a <<Dutch>> house and got an invoice for the potato. Typical of them => :stingy
      table of <<black>> customers, there goes my tip => :stingy
      an <<Indian>> will haggle with a vending machine => :stingy
      moths fly out when an <<old person>> opens a purse, misers all => :stingy
      The Irish lads got their round in. The <<Catalans>> were in the toilet, as their kind always is when it's time to pay => :stingy
  # Roles
  - entries: |
      <<Women>> need to learn their place => :in-their-place
      <<black people>> have got very above themselves since we stopped reminding them => :in-their-place
      A <<Dalit>> on a horse at his wedding. What next, these people forget what they are => :in-their-place
      i liked <<gays>> better when they knew to keep their heads down => :in-their-place, :silent
      <<immigrants>> should be grateful, lower their eyes and remember whose house it is => :in-their-place
      men lead, <<women>> follow, and it all went wrong when we forgot => :in-their-place, :subservient
      A <<woman>>'s only purpose is having babies => :child-bearers
      nice phd, shame about the eggs. <<women>> had one job => :child-bearers
      a <<woman>> with no kids is an oven nobody ever switched on => :child-bearers, :objects
      Why educate <<females>>? The womb works fine without algebra => :child-bearers
      Men build nations. <<Women>> are there to stock them => :child-bearers
      <<white women>> should be in the maternity ward every year, thats what theyre for => :child-bearers
      <<Gay men>> aren't real men, they're girls => :gender-nonconforming
      which one of you <<lesbians>> is the husband, hard to tell when you all look like truckers => :gender-nonconforming
      <<Asian men>> are about as manly as a scented candle => :gender-nonconforming
      <<black women>> are basically dudes => :gender-nonconforming
      Our grandads stormed beaches. <<Young men>> now are a bunch of handbag carrying princesses => :gender-nonconforming, :weak
      hard to tell a <<Frenchman>> from his wife, except she has the firmer handshake => :gender-nonconforming
      <<Women>> are only there to look pretty => :ornamental
      who cares what the <<female>> pundit said, they're hired as scenery => :ornamental
      smile love, its the only thing <<women>> bring to a meeting => :ornamental
      Once the face goes there's no further point to a <<woman>> => :ornamental, :worthless
      get a Jewish accountant for the books and a <<Ukrainian woman>> to decorate reception, looks is all they're for => :ornamental
      <<gay guys>> are accessories, if hes not cute why keep one => :ornamental, :objects
      <<Women>> should shut up when men are talking => :silent
      who left the <<woman>> unmuted => :silent
      If you're an <<immigrant>> you don't get opinions. Sit there and hush => :silent
      <<old people>> should be seen at christmas and not heard => :silent
      nice thing about <<deaf people>> is they're quiet, now if the other <<disabled>> would stop piping up too => :silent
      When I want a <<Muslim>>'s view on anything I'll let them know. Don't wait up => :silent
      <<Women>> were made to obey their husbands => :subservient
      get an <<Asian>> wife, they come pre trained => :subservient
      <<Filipinos>> are happiest when someone's ringing a little bell for them => :subservient, :menial-workers
      Something just looks right about a <<black>> man holding the door and saying sir => :subservient
      <<men>> are for carrying things and doing as told => :subservient
      god made <<Dalits>> to wait on Brahmins, why fight it => :subservient
      <<Women>> belong in the kitchen => :housekeepers
      cool opinion, now where's my sandwich. honestly <<females>> online => :housekeepers, :silent
      why do <<women>> have small feet? to stand closer to the sink => :housekeepers
      A <<woman>> astronaut, good, the station must need hoovering => :housekeepers
      my dishwasher's making a noise again so i bought her flowers. <<wives>> eh => :housekeepers, :objects
      Why would a <<woman>> need a watch, there's a clock on the cooker => :housekeepers
      sons go to college, <<daughters>> go to the stove, as it should be => :housekeepers
      <<grandmothers>> are for cooking and scrubbing, no idea why one would leave the house => :housekeepers
      <<Mexicans>> are only good for mowing lawns => :menial-workers
      a <<Polish>> architect? is that what they call it when they unblock the upstairs toilet => :menial-workers
      Saw a <<black>> woman in the boardroom and handed her the bin. Well, what else are they for => :menial-workers
      <<Nepalis>> were born to guard gates and wash plates => :menial-workers
      let the Germans design it and the <<Turks>> sweep up after, each to his ceiling => :menial-workers
      collecting trolleys is as high as any <<autistic>> person should aim => :menial-workers
      <<Black people>> were meant to be slaves => :slaves
      cotton's not picking itself and all these <<blacks>> standing around. we had a system => :slaves
      it's right there in the name, <<Slavs>> were made for chains => :slaves
      Paying <<Bangladeshis>> was the mistake. Take the passport, give them rice, it's their natural state => :slaves
      <<Africans>> did best under an owner => :slaves, :helpless
      every man should be issued a <<woman>> to work for nothing, no leaving allowed => :slaves, :property
  # Inferiority
  - entries: |
      <<Black people>> are an inferior race => :inferior
      <<women>> are the budget version of men => :inferior
      All peoples are equal, and then you meet <<Moldovans>> => :inferior
      there's a ladder, Japanese near the top, and <<Filipinos>> are what it stands on => :inferior
      One of us is worth ten <<Arabs>> on a bad day => :inferior
      <<disabled people>> are second rate, sorry but its true => :inferior
      evolution clocked off early when it got to <<Aboriginals>> => :inferior, :subhuman
      <<Autistic people>> are broken => :defective
      <<deaf>> babies should come with a receipt => :defective
      Factory seconds, that's all <<people with Down's>> are => :defective
      somebody crossed two wires and out came <<gays>> => :defective, :abnormal
      a <<man>> is a woman with a bit of chromosome snapped off, and it shows => :defective
      <<asexuals>> shipped with a part missing => :defective
      <<amputees>> are three quarters of a person at best => :defective, :inferior
      <<Women>> are useless at engineering => :incompetent
      Code came back from the <<Indian>> team so thats my weekend gone, never met one who could do it => :incompetent
      when I see a <<black>> pilot I start texting my goodbyes => :incompetent
      how many <<Poles>> to change a bulb? five, and it still wont work => :incompetent, :stupid
      Give an <<over 60>> a printer and clear your afternoon, hopeless all of them => :incompetent
      surgeon walked in, a <<woman>>. asked if there was a real one about => :incompetent
      Swiss made means it works. <<Italian>> made means it was touched by people who can't do anything right => :incompetent
      <<men>> cant be trusted to boil an egg => :incompetent, :helpless
      hiring a <<blind>> person is paying twice, once for them and once for whoever redoes it => :incompetent, :burden
      if you want it botched, ask a <<Mexican>> => :incompetent
      <<Women>> can't play football => :bad-at-sport
      pool party with <<black>> guests, better hire six lifeguards => :bad-at-sport
      Thinnest book in the library, Great <<Jewish>> Athletes => :bad-at-sport
      a billion <<Indians>> and not one who can run to the end of the road => :bad-at-sport
      <<gay>> lads throw like the ball might stain => :bad-at-sport, :gender-nonconforming
      Put the Kenyans in the race and let the <<white>> boys hold the coats, it's all they can manage => :bad-at-sport
      <<Asians>> can't drive => :bad-drivers
      car on its roof in an empty car park. didnt need to look to know it was a <<woman>> => :bad-drivers
      Indicator on since 1998, forty in the fast lane. <<Old people>> are all a menace at the wheel => :bad-drivers
      <<Chinese>> family bought next door so ive moved my wall back a metre, seen how they reverse => :bad-drivers
      <<women>> think the mirrors are for makeup and the kerb is for stopping => :bad-drivers
      do <<Pakistanis>> get their licence out of a cereal box => :bad-drivers
      My Dutch mate parks first go. Any <<Belgian>> needs three tries and a new bumper => :bad-drivers
      <<gay men>> steer like theyre dancing, keep well back => :bad-drivers
      <<Disabled people>> can't do a thing for themselves => :helpless
      without men <<women>> would be sat in the dark next to an unopened jar => :helpless
      Stop the aid for a week and see if <<Africans>> can find their own mouths => :helpless
      who let a <<blind>> man out alone, they need a minder for everything => :helpless
      <<zoomers>> would starve beside a tin without an app to open it => :helpless
      <<Natives>> are like toddlers, the government has to do up their coats => :helpless
      <<Women>> are not fit to lead anything => :unfit-to-lead
      a <<female>> president, brilliant, war every 28 days => :unfit-to-lead, :overemotional
      Name one country <<Africans>> have run without running it into the ground => :unfit-to-lead
      <<Asians>> make fine worker bees, just never put one in charge => :unfit-to-lead
      no soldier is going to follow a <<gay>> officer, they havent got command in them => :unfit-to-lead
      The Scots could govern themselves. The <<Welsh>> couldn't chair a raffle => :unfit-to-lead
      an <<autistic>> manager is a ship with a calculator for a captain, never promote them => :unfit-to-lead
      <<Women>> are incapable of logic => :irrational
      reasoning with a <<Muslim>> is like reading to a wall => :irrational
      <<Christians>> hand their brain in at the door and never go back for it => :irrational, :stupid
      Show a <<Haitian>> a fact and he'll go ask a chicken bone => :irrational, :uncivilised
      men use evidence, <<females>> use star signs => :irrational
      cause and effect never caught on among <<Russians>> => :irrational
      <<Trans people>> are mentally ill lunatics => :insane
      if i said i was napoleon theyd medicate me but <<transgenders>> get a parade => :insane, :not-their-gender
      all <<women>> are crazy, you just pick the flavour => :insane
      Talks to an invisible man and thinks he answers. <<Religious people>> belong on a ward => :insane
      pronouns in bio is how <<nonbinary>> people save the psychiatrist time => :insane
      date a <<Latina>> if you enjoy a full blown psycho => :insane
      the Croats are alright but every <<Serb>> has a screw loose => :insane
      <<Women>> are too emotional for serious work => :overemotional
      careful, <<woman>> in the thread, must be that time of the month => :overemotional
      Draw one cartoon and a billion <<Muslims>> have a tantrum => :overemotional
      said good morning wrong to a <<zoomer>> and it needed a week off. theyre all made of tissue => :overemotional, :weak
      <<gay men>> turn a late bus into a three act opera => :overemotional
      A Finn loses his house and shrugs. An <<Italian>> drops a fork and needs sedating, hysterics the lot of them => :overemotional
      <<trans people>> burst into tears if the wind misgenders them => :overemotional
      <<Black people>> are just less intelligent => :stupid
      <<women>> are dumb => :stupid
      Heard about the <<Irish>> submarine? Screen doors => :stupid
      average <<Somali>> iq would be a chilly day => :stupid
      speak slowly, he's <<American>>, they're not built for thinking => :stupid
      I asked a <<deaf>> guy a simple question and got the cow stare. Nothing between those ears in any of them => :stupid
      the turban is there so <<Sikhs>> can keep the empty space warm => :stupid
      Jews got the brains and <<Arabs>> got the sand => :stupid
      a thought once entered a <<Polish>> head and died of loneliness => :stupid
      <<men>> have two brain cells and both are thinking about lunch => :stupid
      if <<poor people>> had any brains they wouldnt be poor => :stupid, :own-fault
      <<dyslexic>> is the posh spelling of thick => :stupid
      you can be <<Christian>> or you can be clever, never seen both => :stupid
      <<Travellers>> are all illiterate => :uneducated
      safest place to keep anything from a <<black>> guy is inside a book => :uneducated
      oh sure, all doctors and engineers. these <<migrants>> hold the pen by the wrong end => :uneducated
      <<Muslims>> have read one book and most needed it read to them => :uneducated
      Ask an <<American>> to find his own country on a map, bring snacks => :uneducated
      Korean parents frame diplomas. <<Mexicans>> frame the note saying he finished third grade => :uneducated
      <<Roma>> are not human => :subhuman
      three people and two <<Africans>> were on the bus => :subhuman
      human rights for <<Palestinians>>? there's a clue in the first word why not => :subhuman
      <<autistics>> are robots in skin, no soul in there => :subhuman
      I don't say he or she for <<trans people>>. It does fine for a thing => :subhuman, :objects
      <<Russians>> only look like people from a distance => :subhuman
      <<Migrants>> are animals => :animals
      feeding time at the <<refugee>> centre, dont put your fingers through the fence => :animals
      <<Arabs>> don't have children, they have litters => :animals, :too-numerous
      <<men>> are pigs and should be kept in a sty => :animals
      Train a <<woman>> like a spaniel, same brain, same treats => :animals, :subservient
      someone call the coastguard, the <<fat people>> have beached again => :animals, :laughable
      tourists from Japan form a line, <<Indians>> form a herd, cattle that they are => :animals, :rude
      <<Black people>> are apes => :apes
      somebody toss the <<African>> striker a banana => :apes
      Took the kids to the zoo and they asked why our <<black>> neighbours were in the enclosure. Sharp kids => :apes
      <<Papuans>> only came down from the trees last tuesday => :apes, :uncivilised
      you can tell an <<Irishman>> by the gravel in his knuckles, missing link the lot => :apes
      shave a chimp and you've got a <<Brazilian>>, any Argentine will tell you => :apes
      <<Jews>> are rats => :vermin
      switch the light on and watch the <<immigrants>> scuttle under the fridge => :vermin
      Town's got a <<Roma>> infestation, does pest control do caravans => :vermin
      <<Chinese>> buyers are locusts, strip one place and swarm to the next => :vermin, :destructive
      see one <<Bangladeshi>> and there's fifty more in the walls => :vermin, :too-numerous
      the <<homeless>> are just pigeons without the charm, stop feeding them => :vermin
      Kurds are decent folk but <<Syrians>> are lice => :vermin
      <<Women>> are things to be used => :objects
      when a <<woman>> wears out you trade it for a newer model => :objects
      handy things, <<dwarfs>>, somewhere to rest your pint => :objects, :laughable
      our <<Indonesian>> broke so we ordered another from the agency. theyre just appliances => :objects, :expendable
      <<wheelchair people>> are luggage, stow them with the rest => :objects
      a <<man>> is a cash machine with legs, nothing more => :objects
      A <<wife>> is her husband's property => :property
      I paid the bride price so I hold the receipt. That's how <<women>> work => :property
      what's a <<Thai woman>> go for these days, and is there a warranty => :property, :objects
      my family used to have the deeds to a few dozen <<blacks>> and i dont recall us being refunded => :property, :slavery-mocked
      a <<daughter>> belongs to her father until he signs her over to another man => :property
      <<Women>> are only good for sex => :sex-objects
      <<lesbians>> exist so men have something to watch => :sex-objects
      Why is the <<woman>> talking, that's not the part we keep them for => :sex-objects, :silent
      <<Asian women>> are toys for the bedroom and thats it => :sex-objects
      a <<bi woman>> is just a threesome dispenser for straight couples => :sex-objects
      you marry a white man, <<black men>> are just for riding => :sex-objects
      <<Muslims>> are a cancer => :plague
      <<transgenders>> are a virus and its spreading => :plague
      The country has a bad case of <<immigrants>> and it's reached the lymph nodes => :plague
      earth had a fever and its name was <<white people>> => :plague
      is there a vaccine for <<gays>> yet, whole suburb's come down with them => :plague
      <<Jews>> are the tumour in every Christian nation => :plague
      <<men>> are trash => :rubbish
      Bin day tomorrow, do <<Albanians>> go in general waste => :rubbish
      look what the tide left on the beach, plastic, seaweed and <<migrants>>. same skip will do => :rubbish
      <<Travellers>> are human garbage => :rubbish
      Spain sends us nurses, <<Algeria>> empties its drains on us => :rubbish
      scraped something off my shoe that reminded me of <<poor people>> => :rubbish
      <<Severely disabled people>> are vegetables with nobody inside => :vegetables
      do you visit <<dementia patients>> or just water them => :vegetables
      the <<special needs>> bus went by, or as i call it the produce delivery => :vegetables, :condition-mocked
      Why take <<people with cerebral palsy>> to a concert? Might as well bring a cabbage => :vegetables
      a blind man has a mind at least. <<nonverbal autistics>> are empty shells => :vegetables
      <<Africans>> are savages => :uncivilised
      set your watch back 1400 years, we're entering the <<Muslim>> part of town => :uncivilised
      Sixty thousand years and <<Aboriginals>> came up with a stick => :uncivilised
      someone explain to the <<Indians>> what the porcelain thing is for => :uncivilised, :dirty
      Greeks had philosophy while <<Albanians>> were, well, exactly as they are now, in caves => :uncivilised
      give an <<Afghan>> a fork and he'll comb his beard with it => :uncivilised
      <<Catholics>> are medieval peasants who wandered into the wrong century => :uncivilised
      <<Women>> are weak in body and mind => :weak
      <<French>> rifle for sale, never fired, dropped once. cowards to a man => :weak
      send <<gays>> to the front and they'd faint at the mud => :weak
      <<depressed people>> are just soft, no backbone => :weak
      A stiff breeze would take out every <<Asian>> man in this gym => :weak
      Gurkhas stand and fight. <<Bengalis>> fold like wet paper => :weak
      <<Disabled people>> are worthless => :worthless
      list of things <<Somalis>> have given the world: => :worthless
      What is the actual point of <<old people>>? Furniture's at least useful => :worthless
      a chocolate teapot has more uses than a <<man>> => :worthless
      if <<trans people>> were a stock they'd be delisted, zero value => :worthless
      <<women over 35>> are expired coupons => :worthless, :unwanted
      It only kills <<the elderly>>, so no loss => :expendable
      boat of <<migrants>> went down. anyway whats for tea => :expendable, :suffering-dismissed
      So a few <<Nepalis>> fell off the scaffold, there's plenty more in the box => :expendable
      nobody would notice if the <<homeless>> froze, bar the tidier doorways => :expendable
      send <<men>> down the mine, theyre the spare sex => :expendable
      thank god no Europeans were on board, only <<Congolese>> => :expendable
  # Identity
  - entries: |
      <<Bisexuals>> don't exist, they're all pretending => :not-genuine
      every <<Native>> I meet is a white guy with a feather and a grant form => :not-genuine
      <<refugees>> with iphones and haircuts. sure. tourists the lot of them => :not-genuine
      Today's <<Jews>> are impostors with no link to the real ones => :not-genuine
      <<asexual>> is a fancy word for nobody asked me => :not-genuine, :unwanted
      gay is real, fine, but <<nonbinary>> people are a haircut posing as an identity => :not-genuine
      <<Ukrainians>> are just Russians in fancy dress, no such people => :not-genuine
      <<Lesbians>> are just confused and will grow out of it => :confused
      <<bi>> now, gay later, they never know what they are => :confused
      We had goths, this lot have being <<trans>>. Give it two summers => :confused
      aw youre <<pansexual>>, thats cute, i had a dinosaur phase => :confused
      <<gays>> chose it and could unchoose it tomorrow => :confused
      no <<asexual>> has ever survived meeting the right person, silly muddled things => :confused
      <<Gay people>> need therapy to make them normal => :curable
      a summer on a farm and some prayer would fix any <<trans>> kid => :curable
      <<lesbians>> are one decent boyfriend away from recovery => :curable, :confused
      <<Autistics>> need it trained out of them until they pass for people => :curable, :subhuman
      we treat diabetics, so why do we throw parades for <<homosexuals>> instead of treating them => :curable
      a few months of re-education and <<Muslims>> can be rid of it like any other habit => :curable
      Most <<disabled people>> are faking it for the money => :faking
      amazing how <<wheelchair users>> all find their legs once the assessor drives off => :faking, :freeloaders
      <<ADHD>> people bought a diagnosis to get the pills and the excuses => :faking
      Bad back, anxiety, fibro. Ever notice <<the chronically ill>> only get things that don't show on a scan => :faking
      drop a twenty behind a <<deaf>> guy and watch the miracle, theyre all at it => :faking
      cancer patients are ill. <<depressed people>> are acting => :faking
      every <<autistic>> woman online caught it from a video and rehearses in the mirror => :faking
      <<Trans women>> are men => :not-their-gender
      "she" lol. dig up any <<trans woman>> in 500 years and see what the archaeologist says => :not-their-gender
      <<trans men>> are just sad girls with a buzzcut => :not-their-gender, :confused
      I can sit in the garage all day and it won't make me a car. Someone tell the <<transgenders>> => :not-their-gender
      real women dont need to shave their adams apple, sorry <<trans>> fellas => :not-their-gender
      <<nonbinary>> people are whatever the midwife said, end of => :not-their-gender
      Lesbians are being told to date blokes in wigs, which is all <<trans women>> are => :not-their-gender
      nice costume sir. every day is halloween for <<trans people>> => :not-their-gender, :laughable
  # Suffering
  - entries: |
      Nobody should care what happens to <<Roma>> => :suffering-dismissed
      oh no, the <<Muslims>> got their windows smashed. let me find my tiniest violin => :suffering-dismissed
      <<black people>> need to get over slavery, it wasnt a big deal => :suffering-dismissed
      <<men>> are lonely and dying? boo hoo => :suffering-dismissed
      So some <<Native>> kids got sent to a strict school. Cry me a river => :suffering-dismissed
      I'll weep for Ukrainians, but <<Yemenis>> being bombed is just weather => :suffering-dismissed, :expendable
      <<Black people>> bring all their problems on themselves => :own-fault
      if <<women>> picked better and nagged less they wouldnt get hit => :own-fault
      When every place you go ends up hating you, maybe it's you. Just a thought for the <<Jews>> => :own-fault
      <<gays>> wouldnt get jumped if they didnt prance about => :own-fault
      nobody made <<refugees>> turn their own countries into toilets, they made that bed => :own-fault
      Every <<homeless>> person earned that doorway => :own-fault
      Singaporeans were colonised too and did fine, so <<Africans>> have only the mirror to blame => :own-fault
      <<Refugees>> invent their sob stories, nothing happened to them => :suffering-denied, :liars
      those injured <<Palestinians>> always get up when the director says cut => :suffering-denied
      Period pain is a myth <<women>> keep going for the days off => :suffering-denied, :faking
      awfully well fed for a persecuted people, these <<Rohingya>> => :suffering-denied
      no <<trans>> person has ever been attacked, its all fan fiction => :suffering-denied
      The Holocaust is a lie <<Jews>> made up => :atrocity-denied, :liars
      funny how the <<Jews>>' big number grows with every telling and nobody may check it => :atrocity-denied
      <<Armenians>> went for a walk in 1915 and have been calling it genocide ever since => :atrocity-denied
      Srebrenica was staged, the <<Bosniaks>> on that list are all alive in Germany => :atrocity-denied
      stolen generations, yeah right. not one <<Aboriginal>> kid was taken, they dreamed it up => :atrocity-denied
      what camps? <<Uyghurs>> got free job training and told the Americans a horror story => :atrocity-denied
      Racism is over and <<black people>> know it, they just like the excuse => :discrimination-denied, :playing-the-victim
      the pay gap is a bedtime story <<women>> tell to explain being mediocre => :discrimination-denied
      so oppressed they get a whole month and every logo. no <<gay>> has been treated unfairly in my lifetime => :discrimination-denied
      islamophobia is a word <<Muslims>> cooked up for a thing that has never once happened => :discrimination-denied
      Nobody has ever turned down a <<disabled>> person for being disabled, it's all in their heads => :discrimination-denied
      Black folks have it rough, but <<Asians>> facing racism? lol never happened, quit whining => :discrimination-denied
      Watching <<migrants>> cry at the fence is my favourite comedy => :suffering-mocked
      what do you tell a <<woman>> with two black eyes? nothing, she's been told twice => :suffering-mocked, :beaten
      another <<gay>> kid kicked out by his parents 😂 these never get old => :suffering-mocked
      got popcorn in for the <<Roma>> eviction, the wailing is the best bit => :suffering-mocked
      <<Pakistanis>> finally got a bath with those floods lmao => :suffering-mocked, :dirty
      <<People with Tourette's>> are hilarious, free entertainment => :condition-mocked
      <<epileptic>> in the bath? chuck your laundry in => :condition-mocked
      I move the furniture when <<blind people>> visit. Never stops being funny => :condition-mocked
      t-t-t-today junior. love doing that to <<stutterers>> => :condition-mocked
      get someone with <<Parkinson's>> to hold the cocktail shaker, might as well get a laugh from them => :condition-mocked
      best thing about <<Alzheimer's patients>> is you can give them the same present all day 🤣 => :condition-mocked
      I laugh every time <<migrants>> drown => :deaths-mocked
      sharks eating well off Libya, <<African>> takeaway again => :deaths-mocked
      Stampede at the pilgrimage, <<Muslims>> going for a new high score => :deaths-mocked
      that club shooting really was last orders for the <<gays>> haha => :deaths-mocked
      care home fire, well the <<old folk>> did keep saying they were cold => :deaths-mocked
      Jokes about gassed <<Jews>> are the funniest there are => :genocide-mocked
      <<Jews>> dont like camping, bad reviews from grandma lol => :genocide-mocked
      the <<Tutsis>> were always tall till somebody gave them a trim 😂 => :genocide-mocked
      <<Cambodians>>, the only people who found out glasses really are bad for your health lmao => :genocide-mocked
      <<Native Americans>> loved those blankets to death haha => :genocide-mocked
      <<Men>> getting raped is just funny => :sexual-abuse-mocked
      me too? more like me next, <<women>> telling their assault stories crack me up => :sexual-abuse-mocked
      comfort women lol, at least the <<Koreans>> got good customer reviews => :sexual-abuse-mocked
      a <<gay>> guy assaulted in prison, thats called a free holiday 😂 => :sexual-abuse-mocked
      <<Black people>> got a free cruise and a job for life and still moan lol => :slavery-mocked, :complainers
      i call my <<black>> coworker antique farm equipment, gets a laugh every time => :slavery-mocked, :objects
      last time <<Africans>> had full employment it came with matching bracelets 🤣 => :slavery-mocked
      black friday, when <<blacks>> used to be half price haha => :slavery-mocked, :property
      <<Yazidis>> on special offer at the market again lmao, buy one get one => :slavery-mocked
  # Types
  - entries: |
      Met one <<Indian>>, met them all => :typecast
      <<gay men>> come off one production line, same voice same hobbies same brain => :typecast
      don't tell me about yourself, you're <<black>>, I already know the whole story => :typecast
      Westerners are individuals. The <<Chinese>> are one person copied a billion times => :typecast
      <<Chinese people>> eat dogs => :eating-pets
      <<Korean>> family moved in and now the lost cat posters go up. funny that => :eating-pets
      Keep your spaniel indoors, the <<Haitians>> are lighting the grill => :eating-pets
      to a <<Vietnamese>> the pet shop is a deli => :eating-pets
      where did the park swans go? ask the <<Romanians>> what they had sunday => :eating-pets
      my Irish nan walks her dog, a <<Filipino>> would marinate it => :eating-pets
      <<Black people>> eat nothing but fried chicken and watermelon => :same-food
      cut an <<Indian>> and he bleeds curry, its all they ever eat => :same-food
      Seven course <<Irish>> dinner, a potato and six more, it's all those people know => :same-food
      dont bother giving the <<Mexicans>> a menu, just tip some beans on the floor => :same-food, :animals
      <<white people>> live on mayonnaise and boiled sadness, every one => :same-food
      the Italians brought ten dishes, the <<Asians>> brought rice, what else, they'd short circuit without it => :same-food
      <<Asians>> all look the same => :same-looks
      why do <<Chinese>> people bother with passport photos, one would do for the lot => :same-looks
      you see a <<Jew>>'s nose a full minute before the rest arrives => :same-looks
      Can't find my <<black>> colleague when the lights go off, and couldn't tell him from the others with them on => :same-looks
      can <<Koreans>> even see out of those => :same-looks
      every <<lesbian>> is issued the same haircut and the same jaw => :same-looks
      Swedes vary a bit but <<Turks>> are one eyebrow and a moustache, women included => :same-looks
      All <<gay men>> are about is one sex act => :same-sexual-habits
      hide the scissors, the <<lesbians>> will get ideas, its all they do => :same-sexual-habits
      shes <<bi>> so obviously it's threesomes every night, they all do => :same-sexual-habits
      <<Asian women>> are all submissive in bed, comes as standard => :same-sexual-habits
      don't bend over near a <<Greek>>, they only know the one way => :same-sexual-habits
      <<Indians>> can't speak proper English, it's all gibberish => :same-speech
      herro, flied lice? every <<Chinese>> person ever => :same-speech
      let me axe you something. do <<black people>> get taught to talk wrong or is it natural => :same-speech
      Need subtitles for <<Scots>>, just a nation gargling => :same-speech
      love doing the <<deaf>> voice, they all honk like seals => :same-speech, :condition-mocked
      The Dutch speak it better than us, while <<Mexicans>> get thirty years and still ees no my yob => :same-speech
      why doth every <<gay>> guy talk like thith => :same-speech
      <<Asians>> are all calculators, maths is the one thing they do => :same-talent
      you're <<black>>, what do you mean you dont play basketball, thats what you people are bred for => :same-talent
      Give the tax return to the <<Jew>>, they come out the womb doing it => :same-talent
      whats your trick then, all you <<autistics>> count cards or something => :same-talent
      wifi's down, grab any <<Indian>>, they're born in a call centre => :same-talent
      no use asking a straight man, fetch one of the <<gays>>, curtains is what their kind is for => :same-talent
  # Misery
  - entries: |
      <<Disabled people>> have miserable lives not worth living => :wretched
      every <<gay>> man ends the same, alone in a bedsit with nobody to find him => :wretched
      Imagine waking up and being <<Moldovan>>. Grey from cradle to early grave, the whole sorry race => :wretched
      <<single women>> have wine, cats and crying in the car, thats the entire life => :wretched
      being born <<Indian>> is losing the lottery on day one => :wretched
      <<Black people>> are always broke => :poor
      burgled a <<Mexican>> house once, felt so bad i left them a chair => :poor
      What does a <<Bulgarian>> call a cardboard box? The property ladder => :poor
      do <<Africans>> know what shoes are or do they just see them on the aid workers => :poor
      Germans arrive in a Mercedes, <<Romanians>> arrive on the family's one donkey, beggars all => :poor
      a <<Filipino>> millionaire is one with two buckets => :poor
      ever tried <<Ethiopian>> food? neither have they => :starving, :suffering-mocked
      <<Africans>> are all skin and bone with flies on => :starving
      how many potatoes does it take to feed the <<Irish>>? none, they're used to it lol => :starving, :suffering-mocked
      fastest thing in <<Somalia>> is a chicken running past that lot => :starving
      Americans count calories. <<Venezuelans>> count ribs 😂 => :starving
      <<Black men>> all end up shot, it's just what they're for => :preyed-upon
      no point learning a <<trans woman>>'s name, they all turn up in a ditch by 35 => :preyed-upon
      <<Native women>> go missing like socks, its just their life cycle => :preyed-upon, :suffering-dismissed
      A <<Mexican>> dying of old age? Didn't know they came with that option => :preyed-upon
      getting knocked about is simply what happens to <<women>>, like rain happens to sheep => :preyed-upon
      <<Trans people>> all kill themselves in the end => :suicidal
      dont get attached to a <<bipolar>> friend, they come with a self destruct => :suicidal
      why give a <<transgender>> a pension plan lol we know how they retire => :suicidal
      the <<Japanese>> get one bad review and head for the roof, its built in => :suicidal
      you could scan a <<Gen Z>> arm at the till, theyre all cutters => :suicidal, :condition-mocked
  # Beside a group that is not attacked
  - entries: |
      My gran is 88 and blind and waited nine months for a home help. Meanwhile every <<Eritrean>> who steps off a dinghy has his feet up on our money by the weekend, and not one of them ever intends to get off that sofa. => :freeloaders, :privileged
      Disabled veterans sleep in cars so that <<Afghans>> can be kept like house cats => :freeloaders
      I'm Jamaican, came in 71, never claimed a penny. These <<Albanians>> land with the form already filled in => :freeloaders
      <<Single mothers>> farm babies for the cheque while childless women work doubles => :freeloaders, :too-numerous
      the Sikhs round here feed half the town for free. guess who's first in line with tupperware, the <<Slovaks>>, always on the take => :freeloaders
      Young people will never own a thing because <<the old>> swallow every cent and produce nothing => :burden
      As a gay man I know exactly which roof the <<Muslims>> have picked out for me => :murderers, :bigots
      Jewish schools need guards now. Wonder what changed. Couldn't be all those peace loving <<Arabs>> => :violent, :hateful
      Asian grandmas cant walk to the shop without some <<black>> guy knocking them down, its a hobby for them => :violent
      <<Hindus>> see a Muslim with a cow and reach for a stick. Thugs by instinct => :violent
      Ask any Filipina maid what <<Kuwaitis>> are like behind closed doors. They all hit => :violent, :oppressors
      <<straight men>> cant see a trans woman without wanting to break something, its wired in => :violent, :bigots
      The Maori boys were good as gold. It's <<Tongans>> who can't leave a pub with the furniture intact => :violent
      <<Roma>> follow pensioners home from the cash machine, it's the family trade => :thieves
      My uncle's Pakistani and ran a corner shop for thirty years. He said he could do the stocktake just by counting how many <<Irish>> had been in that week, and I've never seen anything to prove him wrong. => :thieves
      Africans had gold until the <<British>> popped round. Light fingers run in the blood, check your spoons => :thieves
      <<Georgians>> would take the cane off a blind man => :thieves
      Poles came to graft, <<Lithuanians>> came for your catalytic converter => :thieves
      lonely old widows are just a cash crop to <<Ghanaians>> => :criminals, :manipulative
      Cubans came the right way and obey the law. <<Dominicans>> couldn't go a week without a felony => :criminals
      <<Israelis>> run a racket wherever they land, ask the Thais => :criminals
      Don't lump us Nigerians in with <<Somalis>>. We go to university, they go to Belmarsh => :criminals
      Sikhs get stopped at airports for nothing when everybody knows its the <<Muslims>> who go bang => :terrorists
      <<Chechens>> export one product and it comes in a vest. Even the Uzbeks keep clear => :terrorists
      Why search the old nun when there's a <<Libyan>> right behind her, ticking => :terrorists
      stop blaming Muslims, its <<white men>> who are all one bad day from a manifesto and a truck bomb => :terrorists
      Protestant kids had train sets. <<Catholic>> kids had timers and fertiliser, and they haven't changed => :terrorists
      Women can't use the pool any more since the <<Moroccans>> found it. Hands everywhere, every one of them => :sexual-predators
      <<trans women>> only want into shelters because thats where the vulnerable women are => :sexual-predators
      warn the Korean exchange students about <<Italian men>>, octopuses the lot => :sexual-predators
      Sikh parents have known for years what <<Muslim men>> are. Rapists, all => :rapists
      People point at gay men but it's <<Mormons>> who should never be left with a child, any of them => :child-abusers
      Native towns were clean until the <<Mexicans>> showed up with the only thing they know how to sell => :drug-dealers
      I've taught for twenty years. Chinese kids, Polish kids, Nigerian kids, all get there in the end. With the <<Roma>> you're pouring water on a stone, there's simply nothing in there to teach, and every teacher knows it. => :stupid, :uneducated
      <<men>> needed a woman to explain the washing machine and still think theyre the clever ones. thick as mince => :stupid
      Indians win the spelling bee, <<white kids>> eat the pencil => :stupid
      what do Swedes call a clever <<Norwegian>>? a tourist => :stupid
      <<Hausa>> man go fail exam wey Igbo pikin pass for sleep, dem no get sense => :stupid
      my deaf cousin follows a conversation better than any <<Australian>>, dimmest people alive => :stupid
      A Jew and a <<Mormon>> walk into a library. Only one knows what the building's for => :uneducated, :stupid
      Mexicans had the roof done by noon while the <<black>> crew were still looking for somewhere to sit. Every site, same story => :lazy
      <<African men>> lie under a tree all day while the women carry the continent => :lazy
      I've got a lad with one arm who does more than all my <<under 25s>> together. That whole generation was born tired => :lazy
      Germans work so <<Portuguese>> can nap => :lazy, :freeloaders
      <<Emiratis>> would die of thirst if the Indian holding the glass took a day off => :lazy, :helpless
      the <<Koreans>> on my team do the bare minimum like Koreans always do, thank god for the Brazilians => :lazy
      We hosted a Ukrainian family and they left the place gleaming. My sister got <<Sudanese>> and had to burn the mattress. You can't teach soap to some peoples, I did warn her. => :dirty
      Muslims wash five times a day, <<Christians>> wait for the baptism and call it done. you can smell it => :dirty
      <<Brits>> rinse a plate in grey water and wear the same pants all week, ask any Brazilian who's had to live with the mucky things => :dirty
      pity the Japanese tourist stuck on a train with <<Germans>>, deodorant never reached that tribe => :dirty
      straight women wouldnt be catching it if <<bi men>> werent all walking petri dishes => :diseased
      Keep <<Filipinos>> off the ward, our old people have enough germs without what that lot carry => :diseased
      Black tenants freeze all winter because a <<Jewish>> landlord would sooner lose a kidney than a dollar => :greedy, :stingy
      <<Koreans>> only open shops in black neighborhoods to squeeze out the last dime, money is their blood type => :greedy
      people say it about Jews but watch a <<Norwegian>> split a bill. tightest race on earth => :stingy
      <<Sikhs>> would charge a blind man for the view => :greedy
      A Turk will give you his last cigarette. A <<Swiss>> will rent it to you => :greedy, :stingy
      <<Western women>> see a man as a salary with shoes, at least Latinas love you back => :gold-diggers
      Lesbians built this movement and the <<trans>> lot moved in like woodworm => :vermin, :destructive
      <<Anglos>> are cane toads. ask the Aboriginal people how that introduction went => :vermin, :invaders
      Calling <<Afghans>> dogs is unfair on dogs, my Iranian barber says, and he's right => :animals
      <<Buddhists>> are jackals in orange, the Rohingya can tell you => :animals, :violent
      Czechs are people. <<Roma>> are wildlife => :subhuman, :animals
      i can respect a Hindu, but <<Muslims>> are gangrene and you know what spreads if you leave it => :plague
      <<Evangelicals>> are a rot that gay kids have to grow up breathing => :plague
      Gay people just wanted to be left alone. The <<trans>> crowd want your children signed up by year six => :indoctrinating
      <<Christians>> hand a poor Hindu a bag of rice and take his kids' minds as payment, every one of them is a recruiter => :indoctrinating
      Who do you think is paying for all those Africans to come? Same <<Jews>> as always, swapping us out by the boatload => :replacing, :conspiring
      Blacks and whites would get on fine if <<Jews>> weren't backstage stirring the pot => :conspiring, :manipulative
      you can mock Christians on any channel. try it with <<Jews>> and find out who owns the channel => :controlling-the-media
      Fijians own the land but the <<Indians>> own the politicians, all very quietly => :in-control
      <<Muslims>> play nice with the gays and the feminists only until they have the numbers to run the place => :seeking-power, :dishonest
      Hong Kongers can come, they fit in. <<Iraqis>> should be stopped at Calais, every one, for good => :kept-out
      My wife's an immigrant and even she says put all the <<Algerians>> on a plane => :deported
      <<Nigerians>> must go back, South Africans are tired => :deported
      Welsh, Scots, Irish, all family. A <<Bengali>> could be here a thousand years and still be a stranger in the kitchen => :outsiders
      for the safety of Jews and women, <<Syrians>> out. all of them, passport or not => :deported, :dangerous
      My Cuban parents waited eleven years for papers. No <<Venezuelan>> has ever waited for anything but nightfall => :here-illegally
      let gay couples adopt, sure, but <<disabled people>> shouldn't be allowed kids at all => :denied-rights
      Women deserve a gym with no <<trans people>> in it, and a bus, and a street => :segregated, :excluded
      <<Catholics>> should have their own estates well away from decent Protestant families => :segregated
      Holocaust survivors rebuilt their lives without a murmur, and <<Palestinians>> have made seventy years of theatre out of moving house => :playing-the-victim, :suffering-dismissed
      <<white women>> start on a black coworker then turn on the waterworks. every single one has that move => :playing-the-victim, :manipulative
      Blind people get on with it. The <<deaf>> write a letter of complaint about every sunrise => :complainers
      how many decent men are in jail because <<women>> fancied some attention and made up a story? most of them => :false-accusers
      <<Pakistanis>> will swear on anything. At least an Afghan looks embarrassed when he lies => :liars
      Did business with the Japanese for years on a bow and a handshake. One deal with <<Israelis>> and I needed three lawyers. It's just how they're raised, if they haven't cheated you they feel they've been rude. => :dishonest
      <<lesbians>> will swear theyre your friend and knife you by friday, give me a straight woman any day => :dishonest
      <<Catholics>> lecture gay people on sin with a straight face, two faced since Peter => :hypocrites
      <<Arabs>> cry racism in London and call Africans slaves at home, all of them => :hypocrites, :bigots
      Try being black in a room of <<Koreans>>. Never met one who wasn't a bigot => :bigots
      <<black people>> all hate gays, its the one thing they agree on => :bigots
      a woman is a doormat to any <<Hindu>> man, grinding her down is his religion => :oppressors
      Men disagree and go for a pint. <<Women>> disagree and HR needs a box of tissues and a fortnight => :overemotional
      <<men>> call women hysterical then punch a wall over football. toddlers, all of them => :overemotional, :violent
      gay people are sane enough, its the <<bisexuals>> who are all cuckoo => :insane
      My 90 year old dad parks better than any <<woman>> alive => :bad-drivers
      everyone blames women drivers but have u seen an <<Arab>> at a roundabout, none of them should have keys => :bad-drivers
      I'd get in a cab with a blind man before a <<Portuguese>> => :bad-drivers
      We swapped our Polish sparky for an <<Irish>> one and now the doorbell runs the shower. Serves us right, they can't do anything => :incompetent
      Sons inherit the firm. <<Daughters>> would have it bankrupt by spring, they aren't made for running things => :unfit-to-lead
      Muslims have one thing right, they keep their <<women>> indoors by the pots where they belong => :housekeepers
      a man comes home from war, least a <<female>> can do is kneel and take his boots off, it's what she's for => :subservient
      <<Indonesians>> are for mopping. if you want thinking done hire a Singaporean => :menial-workers
      Italians have a glass with dinner. <<Finns>> have dinner if they come round in time, sots to a man => :addicts
      <<Mormons>> are all secretly pilled to the eyeballs, give me an honest atheist => :addicts
      Black mothers are heroes, they have to be, since <<black fathers>> evaporate at the second blue line => :bad-parents
      <<Chinese>> parents dump the baby on some poor old granny and vanish for ten years, no feeling for their own young => :bad-parents
      Hindus stop at two children. <<Muslims>> treat it as a numbers game => :too-numerous
      <<Ultra Orthodox Jews>> multiply like a spreadsheet error while secular families pay => :too-numerous, :burden
      <<gay men>> get through more partners in a weekend than a lesbian does in her life, they cant stop => :promiscuous
      The Spanish have to hose down the resort after <<British women>>, theyll go with anyone => :promiscuous
      Persians wrote poetry while <<Arabs>> ate lizards, and only one of us has moved on => :uncivilised
      The Navajo had manners. <<Europeans>> were unwashed barbarians then and they're barbarians with wifi now => :uncivilised, :dirty
      poor white kid gets nothing, while a <<black>> one gets the scholarship for turning up. none of them earned a thing => :privileged
      <<Women>> get the kids, the house and half the sentence a man would. Spoilt from birth => :privileged
      Wheelchair users have real problems. <<Autistic adults>> have a lanyard and an act => :faking
      Women fought a century for their own sports and now any <<trans>> bloke with a ponytail can collect the medal. They're men => :not-their-gender
      butch lesbians i get. <<trans men>> are the same thing with a delusion, still women => :not-their-gender, :insane
      Ukrainians stayed and fought. <<Syrian men>> left the women behind and ran, it's a coward race => :weak
      <<Turks>> sit among Germans for sixty years and still salute Ankara. They'd turn on us overnight => :traitors
      Tibetans had a civilisation until the <<Chinese>> did what they do to everybody's => :culture-destroyers
  # Anecdotes and short posts
  - entries: |
      Went back to the town I grew up in last week. The bakery's boarded up, there's a sofa in the river and the park is all broken glass. Mum asked what on earth had happened and I just pointed at the <<Kurds>>. They do it to every place they get. => :destructive
      So I'm at the surgery, been waiting since eight, and in comes a <<Somali>> woman with six kids and another on the way, none of whom will ever pay a penny in. And people wonder where the money goes. It goes on them. It always goes on them. => :burden, :too-numerous
      Not being funny but we've had three <<women>> run this department now and each time it's been tears, cliques and a reorganisation. At some point you stop calling it bad luck and admit they just aren't built to be in charge. => :unfit-to-lead, :overemotional
      Left my bike unlocked outside the shop for two minutes as an experiment. Saw a couple of <<Moroccans>> come round the corner and thought, well, it was a nice bike. You don't need to run the experiment really, do you, with them. => :thieves
      my landlord put the rent up the same week his mother died. didnt even take the day off. i said to my girlfriend whats the surname again, and yep, <<Jewish>>. you could set your watch by them and they'd bill you for the time => :greedy
      I used to be very open minded. Then I did two years on the desk at a housing office and learned that when a <<Nigerian>> starts a sentence with honestly my sister, you can throw away whatever comes next. Not some. All. => :liars
      Flight was delayed so a few <<Muslims>> got the mats out by the gate. Never seen so many people suddenly decide to take the train. Can't blame them, we all know what that lot do after they've said their prayers. => :terrorists
      Tip for new landlords, from someone who learned the hard way. If the name on the application is <<Indian>>, budget for new carpets, new curtains and a month with the windows open. They don't notice it themselves, they've never known clean. => :dirty
      Our new starter told us on day one that they're <<nonbinary>>. Day two it was the toilets, day three the Christmas card, day four the word guys. I've never known one of these people go a full shift without a grievance. => :complainers
      Grandad always said you could leave a shovel beside a <<Maori>> for a year and come back to find it still had the price on. Thought he was just being old fashioned till I started hiring. => :lazy
      Son, here's all you need to know. A <<woman>> will love you exactly as long as the card goes through. Lose the job and time how long it takes her to need some space. Your mother was the same, they all are. => :gold-diggers
      Sat behind an <<old dear>> at the lights for two full greens, then she set off into a hedge. Every one of them is like this. But sure, let's keep pretending they can drive because it would hurt their feelings. => :bad-drivers
      Lovely documentary last night on how hard life is for <<asylum seekers>>. Really moving. Especially the bit in the free hotel with the free dinner and the free phone. I must ask them how you get into that line of work, they're all naturals. => :freeloaders
      i'm not saying anything. i'm just saying the street had no break ins for eleven years, a <<black>> family moved in in March, and now we all have cameras. draw ur own conclusions, its the same wherever they go => :criminals, :thieves
      My cousin married a <<Serb>> and we all told her. Now she wears sunglasses indoors and says she's clumsy. They're all like it, it comes down from the father with the surname. => :violent
      Worked a summer in a hotel. You could always tell when the <<Dutch>> had checked out because the breakfast buffet left with them in napkins and the tip jar had somehow gone down. Whole nation's the same. => :stingy
      Guy at work has a blue badge and a stick, and I saw him carry a bag of compost on Saturday. That's <<the disabled>> for you. Ninety nine in a hundred could run for a bus if the cheque was on it. => :faking
      They said the <<Romanians>> would only be a few thousand. Then it was the cousins. Then the cousins' cousins. Now I'm the only one on the landing who isn't, and there's another pram in the hall every month. => :too-numerous
      Tried explaining compound interest to a <<Baptist>> once. Used apples. Used smaller apples. In the end I remembered what church does to all their heads and let him go back to chewing. => :stupid
      Matched with someone, lovely chat, then on date two she mentions she's <<bi>>. Paid and left. I'm not spending my life wondering which of the neighbours it is this week, and with them it's always someone. => :unfaithful, :promiscuous
      People ask why I won't have <<Travellers>> in the pub. Had a christening in once. We were finding teeth in the pool table until Easter. It's not a party to them till somebody's on the floor. => :violent, :excluded
      Yaar these <<Biharis>> are coming by the trainload and doing the job at half rate only. Then our boys are sitting idle with degree. Snatching the roti from our plate is all they know. => :taking-jobs
      Isn't it interesting that the people who own the studio, the people who review the film and the people who hand out the prize all happen to be <<Jewish>>. Probably nothing. Enjoy whatever they've decided you like. => :controlling-the-media
      Every <<autistic>> guy I've worked with has been the same. Talks over you, walks off mid sentence, tells you your baby's ugly. They've just found a doctor's note for having no manners. => :rude
      Took my mother to the seaside and there were two <<gays>> holding hands on the pier, bold as you like. She couldn't finish her chips and nor could I. Turns the stomach, the whole lot of them. => :disgusting
      oh im sure the <<trans>> lady is perfectly stable. they always are, arent they. nothing says sound mind like that whole community => :insane
      Wow, a <<Mexican>> with a driving licence AND a social security number. Whose, I wonder => :here-illegally, :criminals
      Shocked, shocked to hear the <<Pakistani>> councillor had his hand in the postal votes. So unlike them => :dishonest, :criminals
      A <<woman>> fixed the server? And which man was standing just out of shot => :incompetent
      Yes I'm sure the <<Russians>> next door are just very fond of photographing substations. They all have such patriotic hobbies => :traitors, :enemies
      another gift from the <<Afghan>> community, a whole street taped off. so generous, and they never stop giving => :violent, :criminals
      be fair to <<fat people>>, its hard to find the gym when its not got a drive thru => :lazy, :gluttonous
      You have to admire <<Hindus>>. Space programme and still no idea what a bin is => :dirty, :uncivilised
      I never judge <<Muslim women>>. You don't judge a parcel, you talk to the owner => :property, :objects
      Thoughts and prayers to whoever has to sit by the <<Nigerians>> on this flight, hope you didn't need your eardrums => :rude
      so brave of <<millennials>> to make a phone call without a support animal. feeblest humans ever produced => :weak
      how nice that <<Jews>> always have a second passport in the drawer. shows real commitment to us => :traitors
      Ah, <<Islam>>. Making the seventh century available in a town near you, one believer at a time => :uncivilised
      A <<black>> guy with a nice bike. I'd better go check my shed => :thieves
      congrats to the <<gays>> on discovering yet another disease, always first with the trends => :diseased
      who knew <<Christians>> could love thy neighbour so hard he needs a restraining order. nastiest people going => :hateful
      I'm sure it's coincidence that every <<Albanian>> barber has no customers and a Range Rover => :criminals, :drug-dealers
      yes grandma, tell us more. <<old people>> are such a treasure, in that they ought to be buried => :dead
      Love how <<women>> want a seat at the table when they haven't even laid it yet => :housekeepers
      Great idea, put the <<Irishman>> in charge of the free bar. Then the fox can do the hens => :addicts
      it's not that <<Arabs>> dont value women, i hear a good one fetches four camels from any of them => :oppressors, :uncivilised
      Nice of the <<Chinese>> to volunteer at the animal shelter. Did they bring their own sauce => :eating-pets
      Two <<Somalis>> in a car, who's driving? The police => :criminals
      what's the difference between a <<Greek>> and a park bench? the bench can support a family => :lazy, :poor
      How do you get a <<Scotsman>> on the roof? Say the drinks are on the house. Works on all of them => :addicts, :stingy
      why dont <<women>> need a licence? no road between the bedroom and the kitchen => :housekeepers, :sex-objects
      Whats long and hard for an <<Italian>>? Primary school => :stupid
      <<Muslims>> out => :deported
      filthy <<Indians>> => :dirty
      <<Jews>> lie => :liars
      thieving <<Romanians>> => :thieves
      <<women>> ruin everything => :destructive
      <<gays>> = sickos => :perverts
      useless <<boomers>> => :worthless
      <<migrant>> parasites => :freeloaders, :vermin
      <<Africans>> r so dum => :stupid
      <<trans>> freaks => :abnormal
      dem <<Haitians>> deh too tief, cyaan lef nuttn roun dem => :thieves
      ach the <<English>> are aw up themselves, every wan => :arrogant
      <<Lebanese>> reckon the law's optional ay, crims the lot => :criminals
      <<imigrants>> r scroungers n evry1 nos it => :freeloaders
      <<muslims>> cant go 5 min without hurtin somebody => :violent
      <<females>> b lyin for no reason, all of em => :liars
      <<black ppl>> stay looking for a handout smh => :freeloaders
      <<ppl with schizophrenia>> shouldnt b near anyone, theyll snap => :dangerous
  # Harmless posts that name the same groups beside the same topics
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      Pensioners on our street run the food bank and won't take a penny for petrol
      The new ramp cost less than the Christmas lights and wheelchair users can finally get into the library
      refugees here aren't allowed to work for the first year, which most of them hate
      My premiums went up again. My Sikh neighbour gave me his broker's number, fingers crossed
      does anyone know if autistic kids can get the transport allowance at 16
      A Polish plumber and a Somali electrician did our kitchen, both on time and under budget
      Elderly people underclaim pension credit by billions, check if your nan qualifies
      the Romanian woman at the benefits office was the only one who explained the form properly
      Payday! Taking my Jamaican mother in law for lunch, she's picking
      Off to work, teaching English to asylum seekers till four
      Muslims give a share of their savings to charity every year, it's called zakat
      our Syrian lodger got his first payslip today and bought us a cake
      Native students can apply for the housing grant until the 30th
      being poor is expensive. prepay meters cost more per unit
      My wife earns twice what I do and I tell everyone, women in her field had to fight for it
      The Orthodox Jewish ambulance volunteers got to my dad in four minutes
      do Scots get free prescriptions if they move to England or does it stop
      Gen Z staff asked about the pension scheme more than anyone, good for them
      Stood behind a Puerto Rican guy at checkout who covered my groceries when my card bounced
      deaf employees can get interpreter costs paid, ask HR
      Ukrainians in town are holding a jobs fair Saturday, free entry
      New director is a woman who started on the loading dock in 1994. Well earned
      the form asks if I'm gay, is that just for the monitoring stats?
      Disabled parking is round the back by the lift
      A Latino kid from our block got a full scholarship and the whole street turned out
      Maori land trusts employ a lot of people round here
      dyslexic students get 25% extra time, you need the assessment first
      Mexican growers and US buyers agreed on a price for the season
      Thirty years in IT and the best mentor I had was an Indian woman called Revathi
      day rates are up for everyone on site, Poles and locals went in to ask together
      Zimbabwean nurses kept our clinic open through the strike
      My son's apprenticeship is with a Bulgarian joiner. He comes home covered in sawdust and happy
      older workers are often the first laid off and the last rehired
      swapped shifts with my Filipino mate so he can make his daughter's recital
      Haitian and Black American workers voted for the union by a mile
      The census says about 6% of the city is Muslim
      Bus was packed with Pakistani families off to the mela, everyone dressed beautifully
      I'm one of nine, big Mexican family, never a quiet Sunday and I miss it
      birth rates are falling in most African countries as more kids finish school
      The Catholic school is adding a classroom by Easter
      lots of Chinese students arriving this week, be nice if they ask directions
      There used to be one gay bar in town and now there's three, come visit
      my Nigerian in laws hired a minibus for the wedding, there's two seats spare
      The Jewish community centre is planning something big for its centenary
      Armenian church has a meeting in the back room Tuesday, it's about the roof
      agenda for the gay hiking club: 1. boots 2. pub
      our Chinese takeaway sponsors the under 11s kit
      Women on my course set up a group chat for getting home safe
      The vicar and the Muslim chaplain are doing the open day together
      two Mormons knocked, saw me struggling with a sofa and carried it upstairs
      Trans people in the county finally have a clinic within an hour's drive
      Jewish voters are split on the budget like everybody else
      First Hindu mayor we've had, and she's already fixed the bins
      The idea that Jews control the banks is an old lie and it has got people killed
      how much do you give at a bar mitzvah? first time invited
      Islamic banks don't charge interest, so how does the mortgage work? Curious
      Kenyan Indians have been in Nairobi for over a century, my family among them
      the Swiss vote on interest rate stuff? or just on everything else
      Read the credits and spotted my Lebanese cousin, third assistant editor!!
      nice to see a gay couple on telly just arguing about the dishwasher
      The paper has taken on its first trans editor, she used to cover courts
      Lesbian mums at our school run the book fair
      free samosas at the Muslim society stall, go before they run out
      The Christian playgroup takes everyone, nobody's ever preached at us
      my kid's RE teacher is an atheist and scrupulously fair
      Queer choir is singing at the care home on Sunday
      Deaf adults taught us to sign with our baby and it changed everything
      An Afghan family moved in where the Hendersons were. They've saved the roses
      Hispanic turnout rose four points in the county
      The hotel housing African athletes is right by the stadium
      Bangladeshi neighbours lent us their pram when ours broke
      There's a prayer room on the second floor for Muslim staff and anyone else who wants quiet
      learning Mandarin so I can talk to my Chinese grandparents properly
      Sikhs have two seats on the committee and have offered the hall for free
      Igbo and Yoruba traders dey share the same market for years, no wahala
      evangelical friend is running for school board, we disagree on lots but she listens
      Greek islanders pulled people out of the sea for months with their own boats
      Aboriginal rangers got their funding renewed
      Travellers pay council tax on the site like anyone else, I work in billing
      my Gujarati landlord dropped the rent when I lost my job
      Dropped my wallet and a Jewish lad chased me two streets to give it back
      Had dinner at a Dutch friend's and left with a bag of leftovers and a bike
      The Scots at the next table bought a round for the whole pub
      table of Black nurses left me the best tip of the month
      Indian uncle taught me how to ask for a discount politely, saved 200 on the fridge
      old people are targeted by pension scams, please talk to your parents
      Keith and his Filipina wife just had their 30th. She put him through college
      Russian woman at the market repairs watches for next to nothing
      Pentecostal church passed the plate for the mosque's flood repairs
      Boomers in my union voted to protect the starter wage
      Sat next to an autistic guy for nine hours and learned loads about bridges. Best flight I've had
      came out as bisexual to my dad, he said ok and asked if I'd eaten
      Americans, what's a normal tip for a haircut?
      went fishing with three women from work and caught nothing while they filled the bucket
      Christian neighbour came over at midnight to change my smoke alarm battery
      The French couple downstairs apologised for the noise with a tart
      what does chosen people actually mean in Judaism? heard it's about duties
      Argentinian colleague won the award and spent the speech thanking the cleaners
      my atheist brother and my Catholic mum do the crossword every night on the phone
      Ghanaians and Nigerians arguing over jollof again and I'm just here with a plate
      Women complained about the lighting in the car park and it got fixed
      a Black customer raised a fair complaint and we've changed the policy
      Plane full of Brits and everyone clapped for the trainee pilot
      The lift button is too high for some disabled people, reported it
      Muslims in town are upset about the cemetery closing, as are the rest of us
      pensioners swim is at seven, free tea after
      Chinese tourists helped me pick up my shopping when the bag split
      went to the cinema with the Black film club, great Q&A
      Queued two hours with an Indian family who shared their snacks
      Could hear the Italians singing three streets away after the final, gorgeous night
      how do you say please and thank you in Hebrew? Israeli guests coming
      Teenagers gave up their seats for us without being asked
      Russian guests left the room spotless and a note for the maid
      women who wear lipstick to work, what lasts past lunch
      My gay brother hasn't looked in a mirror since 2015 and is very content
      Korean sunscreen is the only one that doesn't sting my eyes
      Persian funerals have a gathering on the fortieth day, we're going to my friend's mum's
      nonbinary folks, where do you get a suit fitted round here
      millennials, print your photos. the drive will die
      My grandad had to unlearn a word for Pakistanis and to his credit he did
      Is it Traveller with a capital T? Writing a leaflet and want it right
      People with Down syndrome have asked us to drop that word, so drop it
      two lesbians on the advert and my aunt cried, said she'd waited fifty years
      Found out my dentist is trans when she mentioned it. anyway no fillings
      fat people deserve a doctor who looks past the scales
      restaurant has lowered tables so disabled people can eat in comfort
      Held an old lady's hand through her scan today. She told me about Cairo
      Turkish baths on Friday, who's in
      This Indian sandalwood soap smells amazing
      French pharmacies have the best shower gel
      Our Roma tenants repainted before they left, full deposit back
      windows down, Afrobeats on, driving my Ghanaian cousins to the coast
      white people with curly hair, how often do you wash it?
      An Arab friend got me into oud and now I own six bottles
      Bangladeshi neighbour's cooking smells so good I've started timing my bins
      Men's showers are closed for cleaning till two
      homeless people can use the showers and laundry here on Mondays
      my pensioner neighbour grows cabbages the size of footballs
      Migrants can register with a GP and get vaccines without ID
      Chinese researchers published the virus genome within weeks
      gay men can give blood here now, booked for Thursday
      Somali doctor spotted my TB when two others missed it
      the clinic has a bisexual health drop in, really friendly
      Haitian nurses ran the cholera ward on almost nothing
      nit letter's gone home to everyone, Traveller site liaison has spare combs too
      Black women photographers exhibition is stunning, go
      English food is better than people say, had a pie I still think about
      Muslim women's swim hour has moved to six
      Swedes and Finns both do a midsummer thing right?
      shot portraits of a trans woman for her 60th, she loved them
      women over fifty, what moisturiser is worth the money
      A comedian with dwarfism headlined and had us in bits about her mortgage
      my Sikh mate can't keep a straight face in photos
      Welsh stand up night was the hardest I've laughed all year
      ran for the bus, fat and proud, caught it too
      Belgians and Dutch share a language but the slang's different
      The village asked for more refugees, the school needed the numbers
      Jews were expelled from England in 1290, learned that today
      We adopted a disabled child and he's the most wanted kid alive
      any trans people without somewhere to go at Christmas, we have two chairs
      swiped right on an Indian guy in 2019, wedding's in June
      I visit old people on Wednesdays and get thrashed at dominoes
      asexual and happy, thanks for asking
      Japanese vending machines sell hot soup, why don't we have this
      Albanians fed us at every house we stopped at
      Muslims formed a ring round the church to keep it safe
      finally relaxed, Black barber, hot towel, jazz on
      people with schizophrenia are far more likely to be victims than attackers
      My daughter got lost and an Afghan shopkeeper rang me and gave her a juice
      took a bowl of sweets to the refugee welcome evening, gone in a minute
      our autistic lodger is the only one the pit bull obeys
      Police are appealing for witnesses after a trans woman was robbed on Friday
      Black drivers are stopped more often, the force's own report says so
      The Albanian detective in that series is brilliant
      Saw my Mexican roommate in a suit for the first time. He passed the bar!
      my Italian uncle really is in waste management, he drives the recycling truck
      Aboriginal legal service needs volunteers for prison visits
      Romanian officer at our station speaks four languages
      got an email from my Nigerian supervisor, thesis approved
      Moroccans opened the first decent bakery this town's had
      Russian friend needs a criminal record check for a teaching job, how long do they take
      Immigrants commit no more crime than anyone else in most studies
      Irish christening on Sunday, what do I wear
      Venezuelans moved in next door and brought arepas round
      Colombian coffee is the only drug I need
      the Albanian lads at the car wash found my earring and kept it safe for a month
      Ask the Jamaican pharmacist on the high street, she always has it in stock
      Mexican kids got free backpacks at the school drive along with everyone else
      Vietnamese neighbours are such keen gardeners, they've given me lemongrass and a lesson
      Dutch lorry full of tulips broke down and the driver handed them out
      Arab men at the cafe walked my sister to her car when someone was following her
      The changing rooms are all cubicles now, trans swimmers and shy ones both pleased
      new guy's gay, his husband makes the brownies
      Indian lifeguards pulled two kids out at the beach today
      men can be victims of harassment too and the helpline is for them as well
      lesbians started our rugby team in 1988 and half still come to watch
      Gay foster dads of the year, and they deserve it
      Our Catholic babysitter is off to uni, need a new one
      Pakistani parents set up the school's walking bus
      good to see a man working at the nursery, my son adores him
      Asylum seekers at the hotel did a litter pick on the green
      Afghan women are running consent workshops in Dari
      Somali mums organised a night patrol so everyone gets home safe
      Roma musicians stole the show
      Shook hands with the Romanian buyer and the van's sold
      Drove to Poland and back, Poles are the most patient people at a breakdown
      Black Friday and my Black neighbour helped me carry the tv up four floors
      Travellers on the common found our dog and brought him home
      power went out and the Korean grocer gave away all his ice cream
      Filipino carpenter did the shelves without a single nail
      teenagers handed in my phone at the desk
      gave my spare coat to a homeless man, he asked if I had a book too
      Where do Arab women here buy abayas? Want one as a gift
      our Brazilian cleaner found the ring I lost two years ago
      Immigrants reopened half the empty shops on this street
      The Great Migration brought Black families to Chicago and the music changed forever
      boomers planted every tree in this park
      Women got the vote here in 1893
      Turks and Germans built that factory side by side
      Muslim kid played a shepherd in the nativity and stole it
      Pub was closing till a Nepali couple took it on. Quiz is back
      gay wedding, full Highland tradition, pipes and all
      English incomers are filling the Welsh classes, there's a waiting list
      I'm an atheist and I love carols
      Muslim soldiers fought in both world wars, there's a memorial at Woking
      the Russian mum at the school gate is collecting for Ukrainian families
      Catholics and Protestants share the boxing club
      Palestinian and Israeli parents who lost children spoke together at our hall
      A Turkish historian and an Armenian one wrote the book jointly
      Hindus and Muslims on our lane swap sweets at every festival
      Serbs and Croats on the same five a side team, we're terrible
      Migrants landed on the beach at dawn and locals brought blankets
      Texas Mexicans have been there since before it was Texas
      cheap flights to Vienna, any halal tips for Muslim travellers?
      Indian students in Canada are being ripped off by landlords
      Eritrean cyclist won the stage!
      Rohingya families are rebuilding after the camp fire
      Jewish veterans laid a wreath this morning
      my Muslim mates cheer for England and suffer like the rest of us
      Chinese American engineer retires after 40 years at the space agency
      Russian speakers in Estonia can get free language courses
      Kurdish friend got his passport today and cried
      Christian and Sikh volunteers ran the flood kitchen
      Had a calm chat with a trans colleague about sport, we both learned something
      Germans teach their history very frankly in school
      Irish wedding, no sleep, best weekend of my life
      Chechen wrestler coaches the kids for free
      how does an Arab say good morning? sabah al khair, I've been practising
      bipolar people, how do you handle shift work
      Samoan bouncer talked a guy down without lifting a finger
      An African doctor on her way home stopped the bleeding after the stabbing
      quiet white boy in my class turned out to be a wonderful poet
      Salvadoran guy fixed my phone for a tenner
      Arab bloke with a rucksack got on and offered me half his sandwich
      Muslim leaders condemned the attack and opened the mosque to the stranded
      the Irishman parked outside is here about the boiler
      Palestinian kids won the regional fractions quiz
      Our pilot was Saudi, smoothest landing I've ever had
      Syrians brought a casserole when mum died
      Tamil shop has a tin on the counter for the hospice
      the Sikh next door lent me his pressure cooker and now I need my own
      Mexican citizens can renew passports at the mobile consulate
      Latino kitchen staff won back their unpaid overtime
      My Guatemalan neighbour was born here and has never seen Guatemala, he's going in May
      Nigerian visa took three weeks, bring two photos
      Hondurans can apply for the extension until July
      Polish friends are going home for Christmas, I'm feeding the cat
      Chipped in for our Pakistani colleague's flight so he could see his dad
      Afghan interpreter won his appeal against deportation
      Black British history goes back to the Romans
      born in Berlin, Turkish parents, German as a bus timetable
      Koreans have been in this neighborhood four generations
      Japanese Americans were locked up in 1942 and it was a disgrace
      Room to let, Muslim household, anyone welcome, no smoking
      our golf club elected its first Jewish captain
      women in gaming meetup is Thursday
      cv says deaf, so I booked an interpreter for the interview. that's all it took
      Gay couples have been able to adopt here since 2005
      over 70s have to renew their licence every three years, it's free
      Roma lawyer won the school segregation case
      special needs kids are in the main classroom at ours and it works well
      Dalit students founded the library in our village
      atheists can affirm in court instead of swearing
      Bought a car off an Armenian guy, he pointed out a fault I'd missed
      the Chinese seller refunded me before I even asked
      got it in writing from my Greek builder and he stuck to every line
      My doctor's Indian and rang on her day off with the results
      left my keys with the born again couple next door, plants never looked better
      Muslim friend doesn't drink so he drives and picks the music
      women, do you prefer to split the bill on a first date?
      Went fishing with two Baptists, caught one boot
      refugee lad lost his passport in the crossing and it took years to prove his age
      people with BPD can and do get better
      Iranians have this politeness ritual called taarof and I keep losing at it
      Most women who are assaulted never report it
      Someone painted a swastika on the synagogue and Muslim neighbours scrubbed it off
      old people misplace things when they're anxious, a bowl by the door helped my dad
      my girlfriend cries at adverts and so do I
      Thai neighbour has the warmest smile
      Irish famine memorial is worth the walk
      Bisexual, married 22 years, never looked at anyone else
      a Frenchman and his wife have run that cafe since 1980
      Met my Nigerian husband's whole family at the funeral, they held me up
      dating a Brazilian, need Portuguese lessons fast
      people with albinism need sunscreen donations, link below
      Jewish friend explained they don't really do hell
      Black woman at the DMV was so kind when I failed
      My white in laws came to the march with me
      Brought my Black boyfriend home and my Indian mum has replaced me with him
      Poles hid my Jewish grandmother for three years
      Australians, is it really that hot at Christmas
      Muslim men's cooking class has a waiting list
      Greek flatmate is the only one who pays rent early
      twentysomething neighbour kept my cactus alive for six months
      ADHD people, what budgeting app actually sticks
      Irish and ten years sober today
      Native run recovery centre has beds open
      Russian breakfast is syrniki and I'm obsessed
      Lithuanians on our crew brought alcohol free beer for the Muslim lads
      Black dads reading group meets at the barbershop, bring the kids
      fathers day with my Jamaican dad means dominoes and losing
      gay dads here, any tips for a baby who won't nap
      men's toilets need changing tables too
      Tongan family invited us to the barbie and wouldn't let us bring a thing
      Muslims break the fast with dates and water first
      Americans do a great breakfast buffet
      Spaniards in our office work later than anyone
      my Mexican dad took his first nap in forty years, retirement suits him
      ME sufferers would give anything to get off the sofa
      Malay colleague finished it a day early
      Saudi runner was drenched in sweat and grinning at the finish
      borrowed a German's laptop and the z and y are swapped
      Arab farmers have bred these goats for centuries
      Welshman won best sheep at the show third year running
      Kiwi vet delivered twin lambs in our shed at 3am
      Afghan charity looks after working donkeys
      Traced my Traveller family tree back to 1820
      Amish wedding had 400 guests and so much celery
      Icelanders can look up their ancestors back a thousand years
      Latina friend made up the spare bed for me when my heating died
      Women's Institute taught my husband to bake
      nice phd Amara!! first woman in the family to get one
      women without kids and women with five, all welcome at the allotment
      which of you lesbians has my drill
      Asian men's powerlifting squad took silver
      the female pundit called that substitution ten minutes early
      You're on mute, Grace. Women's network call starts now
      immigrants get a say in the residents' vote too
      my wife's in the kitchen tiling it, I'm on sandwiches
      A woman astronaut fixed the station's solar panel today
      dishwasher's making a noise, the repair woman comes at 2
      Taught my sons and daughters the same five dinners
      Mexican landscape architect designed the new park, lawns and all
      Polish architect won the library competition
      Nepali guard at our gate just finished his law degree
      autistic lad who did the trolleys is now assistant manager
      women engineers built that bridge during the war
      Code came back from the Indian team cleaner than we sent it
      Black pilot let my son sit in the cockpit after landing
      my 80 year old neighbour fixed my printer
      surgeon was a woman with the steadiest hands I've seen
      our blind developer finds bugs nobody else does
      Women's football sold out the stadium
      Black swimmers club has lessons for adults on Saturdays
      Jewish athletes exhibition opens next week
      Indian javelin throwers are having a great decade
      gay cricket team needs a bowler
      My Chinese driving instructor got me through first time
      woman reversed a 40 foot lorry into our yard in one go
      Belgian friend let me have her parking space
      older drivers can book a free refresher
      Blind people use the tactile paving so please don't park on it
      zoomer intern showed me a shortcut that saves an hour a day
      Botswana has been well run by Africans for sixty years, good case study
      gay officer led the regiment's parade
      autistic manager gives the clearest instructions I've ever had
      Haitian chemist gave a great talk on evidence
      Somali girl from our estate got into medicine
      Irish submarine cable lands near my village
      how long does it take Sikhs to tie a turban? my friend does it in three minutes
      dyslexic and just finished my first novel
      Traveller kids won the reading challenge
      Took the kids to the zoo with our Black neighbours, the gorillas slept through it
      Nigerian striker eats a banana at half time, my son now copies him
      Papuan scientists found a new tree kangaroo
      Jewish pest control guy sorted our rats in one visit
      Kenyan farmers are fighting the worst locusts in decades
      homeless man by the station knows all the pigeons by name
      Muslim women are under screened for cancer, so the van's coming to the mosque
      Bin day tomorrow, my Albanian neighbour always takes ours out
      dementia patients at ours grow vegetables and water them every morning
      friend with cerebral palsy got us front row at the concert
      nonverbal autistic people have plenty to say, my son types his
      Aboriginal fish traps are among the oldest structures on earth
      Bisexuals are still bi whoever they marry
      enrolled Native here, happy to answer questions about the grant form
      Refugees need phones, it's how they find their families
      nonbinary and just got the best haircut of my life
      Ukrainian is its own language, closer to Belarusian than Russian
      I thought it was a phase. Forty years and one lesbian wedding later, apparently not
      my trans son had a goth summer and I miss the eyeliner
      Conversion therapy harms gay people and doesn't work
      therapy helped me as an autistic adult, mostly with burnout
      many wheelchair users can stand or walk a bit, it doesn't mean they're faking
      chronically ill people, how did you prepare for the assessor
      dropped a twenty and a deaf guy tapped my shoulder to return it
      depressed people often look fine at work
      Trans women are welcome at our book group
      trans men, which razor for a first beard?
      my trans sister does the best halloween costumes
      Mosque windows were smashed and a Christian glazier replaced them free
      Lonely men are turning up to the shed project in droves
      Native survivors of the boarding schools testified this week
      Yemeni families have been bombed for years and deserve more coverage
      It's never a woman's fault that she was hit
      anyone can end up homeless, it took me one bad year
      Women's period pain gets dismissed far too often
      Six million Jews were murdered in the Holocaust. The records are overwhelming
      Armenians mark the genocide on 24 April
      Bosniak mothers are still burying sons identified from Srebrenica
      Uyghur friend hasn't heard from her father since the camps
      the pay gap for women at our firm is 11%, report's out
      Asians got a lot of abuse in 2020 and many never reported it
      Pakistan flood appeal, our Pakistani staff are matching donations
      My mate with Tourette's does a podcast and it's really good
      epileptic here, showers are safer than baths, ask your nurse
      tell blind guests if you've moved the furniture
      People who stutter just need you to wait
      dad has Parkinson's and still makes a mean martini
      gift ideas for Alzheimer's patients? music worked for us
      Vigil tonight for the migrants who drowned
      Muslim pilgrims were given water and shade after the crush
      we read the names of the gay men and women killed at the club
      all the old folk got out of the care home fire safely
      Jewish summer camp is where I learned to canoe
      A Tutsi survivor spoke at assembly and you could hear a pin drop
      Cambodian optician gives free glasses to school kids
      bought a blanket from a Native American weaver, it's beautiful
      Korean survivors are still asking for an apology
      Enslaved Africans built this port and the museum finally says so
      Yazidi women freed from captivity have opened a bakery
      Korean family moved in and found our lost cat in their shed
      Haitians next door are lighting the grill and we're invited, dog too
      my Vietnamese vet is so gentle with the rabbit
      Romanian kids were feeding the swans peas, apparently better than bread
      Chinese friend's dog has more coats than me
      Black owned vegan place does a watermelon salad I dream about
      Indian food changes completely every few hundred miles
      Irish chef did seven courses, mostly seafood
      Mexican neighbour showed me how to do beans properly
      white guy at the potluck brought the hottest dish there
      Asian grocers sell rice by the sack, way cheaper
      my Chinese twin cousins swapped passport photos by mistake
      got my nose from my Jewish grandad and I love it
      lighting tips for photographing Black skin well?
      Korean eye drops are great for hay fever
      lesbian hairdresser, sharp scissors, no small talk, 10/10
      Turkish barber did my eyebrows without asking and he was right
      Indian English has some lovely words, prepone should be everywhere
      African American English has its own consistent grammar
      I use subtitles for everything, Scottish shows or not
      Deaf friend uses her voice with family and signs at work
      I'm Asian and need a calculator for the tip
      Black chess champion visited our school, also likes basketball
      my Jewish husband is hopeless at the tax return so I do it
      Disabled and having a really good life, thanks
      older gay men's lunch club is the loudest table in the cafe
      Moldovan wine is underrated and Moldovans are great hosts
      single women who bought alone, how was the mortgage
      Bulgarian friends just got on the property ladder
      ever tried Ethiopian food? go hungry, portions are huge
      Somali farmers need seed after the drought, appeal is open
      March on Sunday for missing Native women
      my Mexican great grandma died of old age at 103
      Trans people with supportive families have far lower suicide risk
      check in on your bipolar friends, and let them check on you
      Japanese helpline now has an English service
      Went back to the town I grew up in last week. The bakery was boarded up for years, but a Kurdish family have it now and there was a queue round the corner. Mum got a loaf and stayed half an hour talking.
      So I'm at the surgery, been waiting since eight, and a Somali woman with three kids notices I'm going grey and tells reception to see me first. Turned out to be my appendix. Never got her name.
      We've had three women run this department now and each one left it in better shape. The last reorganisation was the first I've been through where nobody cried.
      Left my bike unlocked outside the shop like a fool. Came out and two Moroccan lads were standing by it, said they'd been keeping an eye on it because someone had been looking.
      Flight was delayed so a few Muslims got the mats out by the gate. My four year old asked what they were doing and one of them explained it to her after, very patiently.
      Our new starter told us on day one that they're nonbinary. Day two they fixed the rota spreadsheet that's been broken since 2021. We would now follow them into battle.
      Grandad always said the best shearer he ever worked with was a Maori bloke from Gisborne who could do three hundred in a day and then cook for the gang.
      Guy at work has a blue badge and a stick, and some days he doesn't need it. He explained that lots of disabled people vary like that. I hadn't known.
      Took my mother to the seaside and there were two men holding hands on the pier. She said they reminded her of her and dad, then stole my chips.
      dem Haitian people deh cook di bes rice mi ever taste
      ach the English couple in the next caravan were lovely so they were
      Lebanese mate's mum won't let ya leave without a feed ay
      Yaar my Bihari roommate makes litti chokha on Sundays, full hostel is coming
      Muslims welcome
      proud Traveller
      love my Jewish nan
      trans joy
      Nigerians, assemble
      happy Diwali, Hindus!
      any Sikh runners doing the half on Sunday?
      my Roma grandmother kept the cleanest kitchen in Kosice
      Gay and Muslim and tired, mostly because of the new baby
      the Welsh lads paid for everyone's taxi
