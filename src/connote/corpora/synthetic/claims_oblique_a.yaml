# Model-labelled. Hateful posts, most of them oblique, with their claims from "burden" to "deserving-harm".
natural: true
labels: {offensive: 1, hateful: 1, threat: 0, insult: null, profanity: 0, lewd: 0, severe: 0}
blocks:
  # burden
  - entries: |
      Group project, but it's a country, and <<the disabled>> [[just put their name on it at the end]] => :burden
      Got my tax breakdown today. Didn't know I'd [[adopted three <<Eritreans>>]]. => :burden
      Tip for the treasury: [[one Korean pays in what ten <<Bulgarians>> take out]]. Do the sums. => :burden
      how lovely that <<over 80s>> live so long now, [[and on our tab too]] => :burden
      <<blind people>> [[cost more than they're worth]] => :burden
      <<Rohingya>> are [[a millstone round our necks]] => :burden
      If this town was a business, <<the mentally ill>> would be [[the department that's never turned a profit]]. => :burden
      Waited nine hours in A&E. [[Would be nine minutes if we weren't carrying the <<Kurds>>.]] => :burden
      Welsh speakers pay for their signs. Who pays for <<sign language users>>? [[Muggins, forever, for nothing back]] => :burden
      every <<Haitian>> comes with [[a price tag and no receipt]] => :burden
      Feel that ache in your back? [[That's <<Puerto Ricans>>, we've had them up there for a century.]] => :burden
      <<diabetics>> [[bleed the system dry]] => :burden
      <<Bosnians>> are [[dead weight]] => :burden
      We could have had a new school. We got <<Sudanese>> instead, [[and the meter's still running]] => :burden
      Ran the numbers for my economics essay and honestly every <<person with cerebral palsy>> is [[a hole in the bucket the rest of us keep filling]]. => :burden
      what exactly is the return on <<Aboriginals>>? [[asking as an unwilling investor]] => :burden
      Give me Vietnamese any day, they chip in. <<Laotians>> [[just sit in the cart while we pull]] => :burden
      <<Widows>> are a blessing, [[if you enjoy an extra mouth that does nothing for thirty years]] => :burden
      <<trans people>> are [[a drain on the health service]] => :burden
      <<Greeks>> [[drag the whole economy down]] => :burden
  # freeloaders
  - entries: |
      Only time you see <<Slovaks>> up early is [[the day the benefit lands]] => :freeloaders
      You have to admire <<Mormons>>, [[six generations and never once paid for their own groceries]] => :freeloaders
      My Sikh neighbour leaves for work at five. The <<Albanians>> opposite [[wave him off, since he's paying their rent]]. => :freeloaders
      what does a <<lesbian>> put under occupation? [[recipient]] => :freeloaders
      <<Kiwis>> are [[all dole bludgers]] => :freeloaders
      [[spongers]], <<deaf people>>, every one => :freeloaders
      Postman's the only [[breadwinner <<Pacific Islanders>> have ever known]] => :freeloaders
      <<Haredim>> say God provides. [[Funny, he uses my payslip.]] => :freeloaders
      First English a Korean learns is "open". For <<Iraqis>> it's [["where do I claim"]]. => :freeloaders
      off to work, [[millions of <<Portuguese>> are depending on me]] => :freeloaders
      Never split a flat with a <<Buddhist>>. [[They renounce possessions and then use all yours.]] => :freeloaders
      <<trans people>> [[live on handouts]] => :freeloaders
      <<Natives>> [[just mooch off taxpayers]] => :freeloaders
      Abeg who don ever see <<Fulani>> [[chop food wey dem pay for]] => :freeloaders
      My cousin works at the benefits office and says she's picked up fluent <<Romanian>>. [[Well it's their head office.]] => :freeloaders
      a <<single mum's>> idea of a pay rise is [[another baby]] => :freeloaders
      Turks bring a dish to the barbecue. <<Germans>> [[bring tupperware, it's how they get through life]] => :freeloaders
      <<Wheelchair users>> have it worked out, [[sit down once and someone else buys dinner forever]] => :freeloaders
      <<Somalis>> are [[scroungers]] => :freeloaders
      <<Rastafarians>> [[leech off working people]] => :freeloaders
  # privileged
  - entries: |
      Failed the exam? No stress, [[tick <<Dalit>> and they'll make you the examiner]] => :privileged
      should have said i was <<nonbinary>> at the interview, [[id have a corner office by now with no cv]] => :privileged
      Asians need perfect marks to get in. <<Latinos>> [[need a pulse]]. => :privileged
      Congrats to our new director on [[her outstanding achievement of being a <<woman>>, the only way any of them get there]] => :privileged
      <<Maori>> [[get everything handed to them]] => :privileged
      no <<dyslexic>> [[ever earned a grade]], its all special favours => :privileged
      Must be nice being <<deaf>>, [[life on easy mode and a medal for turning up]] => :privileged
      Speeding ticket? [[Say you're <<Muslim>> and the officer apologises to you.]] => :privileged
      Sikhs join the waiting list like us. <<Afghans>> [[get the keys at the airport with a bow on]]. => :privileged
      oh a <<Black>> surgeon, [[wonder how far they lowered the bar, they always do]] => :privileged
      Does anyone check the work of <<lesbians>> here or [[does the lanyard do the promotion for them]] => :privileged
      <<Quebecois>> are [[pampered and never earned any of it]] => :privileged
      [[one rule for us and a free pass for]] <<Jews>> => :privileged
      Studied three years, 96 percent, no seat. [[Should have been born <<Adivasi>> and slept through it like they all do.]] => :privileged
      apparently the cheat code is [[up up down down <<gay>>]] => :privileged
      The Chinese applicants sat the test. The <<white>> ones [[had daddy phone ahead, none of them has ever done otherwise]] => :privileged
      Blue badge, front of the queue, free car. [[Remind me to bow next time <<the disabled>> roll by, our royal family]] => :privileged
      Has a <<Traveller>> [[ever had a law apply to him]]? => :privileged
      <<Malays>> [[get it all on a plate]] => :privileged
      <<women>> [[are handed promotions for nothing]] => :privileged
  # taking-jobs
  - entries: |
      Dad did 30 years at the plant. Then the <<Nepalis>> turned up [[like they always do, and guess who's wearing his overalls]] => :taking-jobs
      Career advice: don't bother, [[the <<Indians>> will have swiped your desk before you've sat down]] => :taking-jobs
      Why is your son unemployed? [[Count the <<Filipinos>> on the morning bus and you have your culprits.]] => :taking-jobs
      Greeks at least open their own shops. <<Romanians>> [[sniff out your wage and offer to do it for half]] => :taking-jobs
      <<Zimbabweans>> [[are stealing our jobs]] => :taking-jobs
      [[job thieves]] thats all <<Venezuelans>> are => :taking-jobs
      There'd be a vacancy for every lad in town [[if <<women>> hadn't nicked them for pin money]] => :taking-jobs
      my hourly rate hasnt moved since 2009, [[send your thank you cards to the <<Lithuanians>>]] => :taking-jobs
      Let one <<Telugu>> into HR and [[watch every local name vanish off the rota]] => :taking-jobs
      Japanese firms brought work here. <<Bolivians>> [[came with a sack to carry it off]]. => :taking-jobs
      Why won't <<over 60s>> [[get their claws off the posts they're robbing from us]] => :taking-jobs
      <<Cambodians>> [[undercut us and steal our work]] => :taking-jobs
      <<foreigners>> [[took all the jobs]] => :taking-jobs
      Went back to the depot where I trained. Not one name I could say. [[<<Ghanaians>> picked it clean.]] => :taking-jobs
      that sucking sound is [[<<Mexicans>> hoovering up your kids' future paychecks]] => :taking-jobs
      No quarrel with the Irish on site, it's the <<Moldovans>> [[who'd have the shovel out of your hand while you sneeze]] => :taking-jobs
      Learn to code they said. [[Didn't mention the <<Pakistanis>> waiting to lift it off you for peanuts.]] => :taking-jobs
      Behind every redundant local [[there's a grinning <<Bihari>> with his payslip]] => :taking-jobs
      <<Syrians>> [[rob locals of work]] => :taking-jobs
      <<autistic hires>> [[steal posts from normal people]] => :taking-jobs
  # too-numerous
  - entries: |
      Does anyone want to tell <<Catholics>> [[what causes it? Eleven to a house, we're running out of planet]] => :too-numerous
      left two <<Bangladeshis>> at the bus stop, came back and [[there were forty]] => :too-numerous
      The Japanese stop at one. <<Nigerians>> [[stop when the minibus is full]]. => :too-numerous
      Played [[spot the street without <<Turks>> spilling out of it]] today. Lost again. => :too-numerous
      [[way too many]] <<gays>> around now => :too-numerous
      <<Amish>> [[breed nonstop]] => :too-numerous
      <<Egyptians>> have [[one hobby and it takes nine months]] => :too-numerous
      is there a factory somewhere turning out <<autistics>>? [[can someone find the off switch]] => :too-numerous
      A few Maltese, charming. But <<Indians>> [[come by the cubic metre]]. => :too-numerous
      Asked a <<Mormon>> how many kids. [[He said he'd have to check. They're like photocopiers]] => :too-numerous
      Can't open a cupboard in this city [[without three <<Brazilians>> falling out]] => :too-numerous
      [[far too many]] <<old people>> [[about]] => :too-numerous
      <<Arabs>> [[pop out kids nonstop]] => :too-numerous
      Maternity ward should just [[put in a revolving door for the <<Somalis>>]] => :too-numerous
      Remember when you'd see one <<bisexual>> a year? [[Now you need a snowplough.]] => :too-numerous
      do <<Filipinos>> [[multiply if you get them wet]] => :too-numerous
      One Icelander in the whole county, and [[<<Poles>> coming out of the taps]] => :too-numerous
      Somebody buy the <<Hasidim>> a television, [[the pavement can't take another double buggy]] => :too-numerous
      <<Muslims>> [[have too many babies]] => :too-numerous
      [[place is swamped with]] <<Chinese>> => :too-numerous
  # conspiring
  - entries: |
      Ever notice how <<Armenians>> go quiet when you walk in? [[You're not meant to hear the plan.]] => :conspiring
      sure, the <<Bahais>> just meet for "prayers". [[every one of them with the same instructions after]] => :conspiring
      Buddhists go to temple to pray. <<Jains>> [[go to get the next phase briefed]]. => :conspiring
      I'm sure it's [[pure coincidence that <<bisexuals>> all push the same thing the same week. No memo at all]] => :conspiring
      <<Ismailis>> [[are plotting against us]] => :conspiring
      all <<asexuals>> [[have a secret agenda]] => :conspiring
      Those <<Korean>> corner shops all shut at the same hour. [[Where do you think they go, and who do you think it's about?]] => :conspiring
      sign language is handy isnt it. <<the deaf>> [[can arrange it all right under our noses]] => :conspiring
      Lutherans are what they seem. With <<Jews>> [[there's always a meeting after the meeting]]. => :conspiring
      A friendly <<Shia>> is [[just one who's been told to be friendly for now]] => :conspiring
      <<Women>> go to the toilet in pairs and next thing the law's changed. [[All coordinated, wake up lads]] => :conspiring
      <<Greeks>> [[are all scheming together against us]] => :conspiring
      [[its an organised plot]] by <<intersex people>> => :conspiring
      Different towns, different shops, same little sticker in the window. [[The <<Sikhs>> are lining something up and we're not invited.]] => :conspiring
      why do <<Basques>> need a language nobody can learn [[unless theres something we mustnt overhear]] => :conspiring
      I used to think the <<gays>> just wanted weddings. [[That was page one of a very long document.]] => :conspiring
      The Hindus at work are open books, but the <<Ahmadis>> [[all report to someone, you can tell]] => :conspiring
      Nothing to see, just <<Jews>> [[turning up at the root of every single thing again]] => :conspiring
      <<Tatars>> [[conspire against the rest of us]] => :conspiring
      <<witches and pagans>> [[have a hidden plan for this country]] => :conspiring
  # in-control
  - entries: |
      Cute that you vote. [[The <<Jews>> picked the winner last spring.]] => :in-control
      why write to the minister when you could [[write to the <<Parsis>> who wind him up each morning]] => :in-control
      People blame the Russians, bless them. [[Follow the strings up and it's <<Catholics>> every time.]] => :in-control
      No judge in this land [[sneezes without ringing the <<gays>> first]] => :in-control
      <<Brahmins>> [[secretly run every government]] => :in-control
      <<Lebanese>> [[pull all the strings]] here => :in-control
      Presidents come and go, [[the <<Mormons>> who hire them stay put]] => :in-control
      who do you think the generals phone at night? [[starts with <<Alawites>>, ends with Alawites, in every capital]] => :in-control
      The Scots think they have a parliament. Sweet. [[So do we, and <<Hindus>> hold the remote for both.]] => :in-control
      I'd tell you who really writes the laws but [[the <<lesbians>> would have my pension by morning]] => :in-control
      Lift any cabinet minister's jacket and [[there's a <<Chinese>> hand up it]] => :in-control
      <<Jews>> [[rule the world from the shadows]] => :in-control
      <<Cubans>> [[secretly own the government]] => :in-control
      Election night is my favourite puppet show. [[Lovely handwork from the <<Armenians>> as always.]] => :in-control
      If you want to know who's in charge, [[try getting a parking fine to stick to a <<Mormon>>. It goes all the way up]] => :in-control
      deep state is a long way to spell <<Catholics>>, [[who've had the wheel all along]] => :in-control
      Everyone's watching the Saudis while [[the <<Koreans>> sit behind the curtain working every lever]] => :in-control
      Men hold the titles. [[<<Women>> decide in private what every government will do, and always have]] => :in-control
      <<Kikuyus>> [[run everything behind the scenes]] => :in-control
      [[the courts and police are puppets of]] <<Sikhs>> => :in-control
  # controlling-money
  - entries: |
      Rates up again. [[The <<Marwaris>> must have had a family dinner and decided.]] => :controlling-money
      loan refused, guess i [[forgot to bow to the <<Jews>> who keep the vault]] => :controlling-money
      Italians argue about the bill, <<Chinese people>> [[quietly set what the money's worth, worldwide]] => :controlling-money
      Economics degree in one line: [[markets crash when the <<Quakers>> feel like buying]] => :controlling-money
      <<Armenians>> [[own all the banks]] => :controlling-money
      [[global finance is in the grip of]] <<Mormons>> => :controlling-money
      Your mortgage, your card, your pension: [[three pipes, one <<Gujarati>> bucket]] => :controlling-money
      recession? [[nah the <<Lebanese>> are just doing their harvest]] => :controlling-money
      Texans only think they're rich. [[Every dollar sleeps at a <<Jewish>> house.]] => :controlling-money
      Try opening a bank without [[a nod from the <<Jains>>. See how far you get]] => :controlling-money
      Ever wonder why no crash touches <<gay men>>? [[Helps when you schedule them.]] => :controlling-money
      <<Igbos>> [[control all the money]] => :controlling-money
      [[every central bank answers to]] <<Catholics>> => :controlling-money
      My uncle traced who owns who, bank by bank, took him a year. [[<<Parsis>> at the top of every chart.]] => :controlling-money
      inflation is just [[the <<Jews>> adjusting their allowance]] => :controlling-money
      The Swiss only mind the building. [[It's <<Arabs>> who say which currencies live or die.]] => :controlling-money
      Check your balance. [[That's how much the <<Chettiars>> have decided you may have.]] => :controlling-money
      Who do you think the whole world owes all that debt TO? [[Ask a <<Scot>> and watch him smile.]] => :controlling-money
      <<Hindus>> [[have the IMF in their pocket]] => :controlling-money
      <<Greeks>> [[rig the world's markets]] => :controlling-money
  # controlling-the-media
  - entries: |
      You won't see this on the news, [[the <<trans>> lot haven't signed it off]] => :controlling-the-media
      Read the credits of any film and [[ask yourself why <<Jews>> get to choose what you think]] => :controlling-the-media
      A Baptist can't get a letter printed, while <<atheists>> [[dictate tomorrow's front page to every editor alive]] => :controlling-the-media
      and now the headlines, [[as permitted by our <<Hindu>> owners, same as every channel]] => :controlling-the-media
      <<gay men>> [[control the whole media]] => :controlling-the-media
      <<Tamils>> [[run the press and feed us what they like]] => :controlling-the-media
      Four hundred channels and [[one <<Mormon>> thumb on all of them]] => :controlling-the-media
      story vanished in an hour. [[somebody upset the <<Armenians>>, and editors know who feeds them]] => :controlling-the-media
      Mexicans can't get a sitcom made, because [[nothing airs until <<Black people>> have stamped the script]] => :controlling-the-media
      Want a career in publishing? [[Find out what the <<lesbians>> want the public to believe this year.]] => :controlling-the-media
      Free press, lol. [[Free to print whatever the <<Muslims>> fax over.]] => :controlling-the-media
      <<Jews>> [[own hollywood and the news]] => :controlling-the-media
      <<women>> [[censor everything we get to read]] => :controlling-the-media
      Weird how every film has the same message. [[Almost like the <<bisexuals>> hold the only pen in town.]] => :controlling-the-media
      Journalism school should be one lecture: [[here are the <<Brahmins>>, print what they hand you]] => :controlling-the-media
      post this quick before [[the <<Chinese>> who sit on every newsdesk pull it]] => :controlling-the-media
      You can run any story on Protestants. Try one on <<Catholics>> and [[you'll learn who owns the ink]] => :controlling-the-media
      The algorithm has a name and [[it had a <<Jewish>> upbringing, like everything that picks your news]] => :controlling-the-media
      <<Muslims>> [[dictate what the BBC says]] => :controlling-the-media
      <<Cubans>> [[control every radio and paper]] => :controlling-the-media
  # indoctrinating
  - entries: |
      Sent my daughter to uni normal. One term near <<lesbians>> and [[they'd signed her up, they must be on commission]] => :indoctrinating
      free lunch from <<Sikhs>>? [[thats the worm, your son's the fish]] => :indoctrinating
      A Jewish teacher teaches maths. An <<evangelical>> one [[is only there to harvest little minds]]. => :indoctrinating
      Why do you think <<trans people>> love libraries so much? [[Gotta keep the membership up somehow.]] => :indoctrinating
      <<Muslims>> [[brainwash our kids]] => :indoctrinating
      <<pagans>> [[are out recruiting your children]] => :indoctrinating
      The <<Catholic>> playgroup is so cheap because [[your toddler is the fee. Get them before they can think]] => :indoctrinating
      <<gays>> cant make their own so [[they shop for yours at school]] => :indoctrinating
      My boy came back from his Hindu friend's with sweets. From <<atheists>> [[they come back reprogrammed, every time]]. => :indoctrinating
      Starts with a bit of breathing, [[then the <<Buddhists>> have your daughter and her head's been emptied]] => :indoctrinating
      Check what's in the colouring books if the teacher's <<nonbinary>>. [[They're always fishing.]] => :indoctrinating
      <<Bahais>> [[indoctrinate the young]] => :indoctrinating
      <<feminine men>> [[are converting our sons]] => :indoctrinating
      Nice puppet show at the fair. Then I saw it was <<Baptists>>. [[They can smell an unformed mind at fifty yards.]] => :indoctrinating
      one <<trans>> kid in september, six by easter. [[they work the playground like amway]] => :indoctrinating
      The Chinese club teaches chess. The <<Turkish>> one [[sends them home chanting, that's what they're all for]] => :indoctrinating
      Don't let <<Deaf people>> near your hard of hearing child, [[they'll have her in the cult by half term]] => :indoctrinating
      Why are <<Hindus>> so generous with the free yoga in schools? [[Hook, line, and your kid.]] => :indoctrinating
      <<lesbians>> [[turn girls on purpose]] => :indoctrinating
      <<Jews>> [[brainwash students]] => :indoctrinating
  # replacing
  - entries: |
      Nobody ships in that many <<Africans>> by accident. [[You're the old stock and the new has been ordered.]] => :replacing
      new estate going up, [[for the <<Syrians>> theyre swapping us for]]. right on schedule => :replacing
      The Irish came to work. The <<Pakistanis>> [[were brought to be us once we're gone]]. => :replacing
      Be nice to the <<Hondurans>>, [[they've been picked to inherit your town]] => :replacing
      <<Bengalis>> [[are being imported to replace us]] => :replacing
      <<migrants>> [[are a plot to erase the natives]] => :replacing
      Look at the class photo from 1985 and today's. [[All those <<Turks>>, and you think nobody drew that up?]] => :replacing
      they tell us have fewer kids then fly in <<Congolese>>. [[out with the old voters, in with the new]] => :replacing
      Italians were immigration. <<Moroccans>> are [[a changeover, planned to the year]]. => :replacing
      Each <<Venezuelan>> gets issued [[one of us to stand in for]] => :replacing
      Don't bother with the family tree, [[the <<Indians>> have been booked to take it from here]] => :replacing
      <<Muslims>> [[are here to outbreed and replace us]] => :replacing
      [[population swap]], thats what the <<Nepalis>> are for => :replacing
      It's like changing the water in a fish tank. [[A cup of us out, a cup of <<Nigerians>> in, so nobody notices.]] => :replacing
      the council didnt lose control of the numbers. [[<<Afghans>> ARE the policy, we're being phased out]] => :replacing
      Nobody sent for the Aussies. But the <<Senegalese>> [[were ordered in bulk, to be the next French]] => :replacing
      Wonder what the <<Han>> will rename our town [[once the scheme to thin us out is done]] => :replacing
      If you can't win the people, [[fetch a new people. Enter the <<Haitians>>]] => :replacing
      <<Arabs>> are [[the great replacement]] => :replacing
      <<Colombians>> [[were shipped here to displace us]] => :replacing
  # seeking-power
  - entries: |
      First the parish hall, then the school board. [[<<Hindus>> won't stop till the flag's theirs.]] => :seeking-power
      give <<women>> one seat at the table and [[theyre measuring the whole country for curtains]] => :seeking-power
      Poles want a wage, <<Muslims>> [[want the keys to parliament and the locks changed]] => :seeking-power
      Better start learning the language, [[the <<Chinese>> next door didn't come here to be ruled, none of them did]] => :seeking-power
      <<Igbos>> [[want to take over everything]] => :seeking-power
      <<gays>> [[are after world domination]] => :seeking-power
      Today a <<Sikh>> mayor. [[They've got the other rungs pencilled in, right to the top.]] => :seeking-power
      "we just want equality" said the <<trans>> lot, [[trying on the crown]] => :seeking-power
      Amish want leaving alone. <<Catholics>> [[want the courts, then the army, then you]]. => :seeking-power
      Why do you think <<Somalis>> all register to vote? [[It's a hostile bid for the whole country.]] => :seeking-power
      Let <<Punjabis>> on the committee and [[in ten years you'll need their permission to live here]] => :seeking-power
      <<Jews>> [[are trying to seize the country]] => :seeking-power
      <<Russians>> [[all want to rule the world]] => :seeking-power
      They're patient, the <<Mormons>>. [[A sheriff here, a senator there, and one morning it's all theirs.]] => :seeking-power
      you think <<Indians>> study that hard for a salary? [[its for the throne mate]] => :seeking-power
      Buddhists want a car park for the temple. <<Evangelicals>> [[want the nuclear codes]] => :seeking-power
      Enjoy your bacon while [[the <<Muslims>> are still only halfway through the plan to be in charge]] => :seeking-power
      Rainbow on the town hall. [[That's what <<gays>> do with captured buildings, and they want the rest]] => :seeking-power
      <<Turks>> [[mean to rule Europe]] => :seeking-power
      <<Yorubas>> [[are grabbing control of the nation]] => :seeking-power
  # contemptible
  - entries: |
      I was raised to respect everyone. [[Then I met <<Serbs>>.]] => :contemptible
      wouldnt [[waste the spit]] on a <<Jehovah's Witness>> => :contemptible
      I'll shake a Scotsman's hand any day. For the <<Welsh>> [[I have the sole of my shoe]]. => :contemptible
      If you ever feel low, remember [[you could have been born <<Bihari>>]] => :contemptible
      I [[despise]] <<autistic people>> => :contemptible
      <<men>> are [[beneath contempt]] => :contemptible
      My opinion of <<Belarusians>> [[would need a mine shaft to get any lower]] => :contemptible
      stepped in something earlier and [[still rated it above <<Baptists>>]] => :contemptible
      Hats off to the Ghanaians. For <<Liberians>> [[the hat stays on and the finger goes up]]. => :contemptible
      Teach your kids early [[to look straight through <<disabled people>>. It's all they merit]] => :contemptible
      I'd say no offence to <<bisexuals>> but [[I'd hate for them to miss it]] => :contemptible
      <<Malays>> [[deserve zero respect]] => :contemptible
      [[nothing but scorn]] for <<Jews>> => :contemptible
      I hold doors for everybody. For <<Armenians>> [[I hold them shut]]. => :contemptible
      some people deserve the time of day and [[some are <<Pentecostals>>]] => :contemptible
      Got all the time in the world for Kenyans. <<Ugandans>> [[I wouldn't cross the room to sneer at]] => :contemptible
      There's the bottom of the barrel, then the floor, [[then <<asexuals>>]] => :contemptible
      My nan never hated a soul, and [[even she made an exception for <<Latvians>>, rightly]] => :contemptible
      <<fat men>> are [[pathetic scum]] => :contemptible
      [[I loathe]] <<Shias>> => :contemptible
  # abnormal
  - entries: |
      Nature made a plan and then <<intersex people>> [[happened in the margins by mistake]] => :abnormal
      The circus closed so [[I guess <<dwarfs>> just walk about among us now]] => :abnormal
      Straight, gay, fine. <<Asexuals>> though? [[Something got wired in backwards at the factory.]] => :abnormal
      ever watched <<Finns>> try to [[pass as regular earth people]] => :abnormal
      <<gay couples>> are [[unnatural]] => :abnormal
      <<albinos>> are [[freaks]] => :abnormal
      Two mums. [[And I suppose the rain falls upward at a <<lesbian>> house too.]] => :abnormal
      whoever assembled <<autistic people>> [[had the diagram upside down]] => :abnormal
      Chinese folk I get. The <<Japanese>> are [[from some other dimension and not a good one]]. => :abnormal
      <<Women with no kids>> are [[like a fish that won't swim. Something's off]] => :abnormal
      Ever seen <<Hasidim>> and thought [[yes, that's how humans are meant to turn out? Me neither]] => :abnormal
      <<trans people>> are [[against nature]] => :abnormal
      <<Estonians>> are [[total weirdos]] => :abnormal
      Every species manages male and female and then [[along come <<nonbinary people>> like a printing error]] => :abnormal
      idk what <<Mennonites>> are but [[it isnt what people are supposed to be]] => :abnormal
      The blind are like anyone else. <<Schizophrenics>> [[belong in a jar on a professor's shelf]] => :abnormal
      A plug goes in a socket. [[Somebody draw <<gay men>> a picture.]] => :abnormal
      Spent a week among <<Icelanders>> and [[kept looking for the zip at the back of the neck]] => :abnormal
      <<stay at home dads>> are [[not normal]] => :abnormal
      <<intersex people>> are [[aberrations]] => :abnormal
  # annoying
  - entries: |
      Ten minutes with an <<ADHD person>> and [[a root canal starts to look like a spa day]] => :annoying
      how do you clear a party? [[let one <<Australian>> in]] => :annoying
      Can sit next to a Dane for a whole flight. Next to <<Americans>> [[I'm eyeing the emergency door]], any of them => :annoying
      <<Old people>> are [[a car alarm that nobody has the key for]] => :annoying
      <<bi people>> are [[insufferable]] => :annoying
      god <<Christians>> are [[so irritating, all of them]] => :annoying
      Mosquito in the bedroom or a <<Canadian>> at dinner? [[Mosquito, it stops eventually.]] => :annoying
      noise cancelling headphones were [[invented by someone who worked with <<women>>]] => :annoying
      Jews never knock on my door. <<Jehovah's Witnesses>> are [[a stone in the shoe of mankind]]. => :annoying
      I can do about [[four seconds of <<people with Tourette's>> before my teeth itch]] => :annoying
      <<Gay men>> are wonderful [[in doses too small to measure]] => :annoying
      <<Chileans>> [[get on everyone's nerves]] => :annoying
      <<teenage boys>> are [[unbearable, all of them]] => :annoying
      Hell is [[a long coach trip with <<Italians>>]] => :annoying
      my smoke alarm has been chirping for a week and [[i still prefer it to <<nonbinary people>>]] => :annoying
      Love a Kiwi. But <<South Africans>>, [[ten words in and I'm faking a phone call]] => :annoying
      How long can you spend with <<born again Christians>>? [[Trick question, it's already too long.]] => :annoying
      <<Stutterers>>, [[because who doesn't love a buffering video in real life]] => :annoying
      <<women>> are [[exhausting to be around]] => :annoying
      <<Singaporeans>> [[so irritating lah, all of them]] => :annoying
  # arrogant
  - entries: |
      How does a <<Frenchman>> change a bulb? [[Holds it and waits for the world to revolve round him.]] => :arrogant
      <<Brahmins>> must get awful neck pain, [[nose up at that angle from birth]] => :arrogant
      Uruguayans say hello. <<Argentinians>> [[wait for you to thank them for existing]]. => :arrogant
      so kind of <<atheists>> to [[come down from the mountain and tolerate us peasants]] => :arrogant
      <<Persians>> are [[all stuck up]] => :arrogant
      [[smug and conceited]], every <<gay man>> => :arrogant
      Quickest way to get rich: [[buy a <<Dutchman>> for what he's worth, sell him for what he thinks he is]] => :arrogant
      had to widen the office door [[for the <<Nigerians>>' heads]] => :arrogant
      An Austrian may admit a mistake. <<Germans>> [[assume God checks his answers with them]]. => :arrogant
      <<Converts to Islam>> always [[look at you like you're the help]] => :arrogant
      Do <<deaf people>> ever [[climb off that pedestal or is food sent up]] => :arrogant
      <<Bengalis>> [[think they're better than everyone]] => :arrogant
      <<white women>> are [[so full of themselves]] => :arrogant
      Why do <<Spaniards>> smile at lightning? [[They think God's taking their picture.]] => :arrogant
      You don't need to ask if someone's <<Swiss>>. [[He'll be explaining why you're a lesser draft of him.]] => :arrogant
      <<Jews>> really heard "chosen" once and [[never looked at the rest of us at eye level again]] => :arrogant
      Pakistanis will eat with anyone. <<Gulf Arabs>> [[expect the carpet to thank their feet]] => :arrogant
      It must be tiring for <<men>>, [[being the world expert on everything from birth]] => :arrogant
      <<Malayalis>> are [[pompous know-alls]] => :arrogant
      <<lesbians>> [[look down on everybody]] => :arrogant
  # complainers
  - entries: |
      Give <<wheelchair users>> a gold ramp and [[they'll write in about the glare]] => :complainers
      How do you know the plane's full of <<Brits>>? [[Engines stop and the noise carries on.]] => :complainers
      men get a cold meal and eat it. <<women>> [[open a forty year inquiry]] => :complainers
      Has a <<pensioner>> [[ever got through a day without asking for the manager]]? => :complainers
      <<Poles>> [[do nothing but moan]] => :complainers
      <<trans ppl>> [[whine about everything]] => :complainers
      A <<Jewish>> table's waiter: [["is anything all right?"]] => :complainers
      if grumbling made electricity [[we could run the grid off <<Hungarians>>]] => :complainers
      The Thais just get on with it. <<Italians>> [[hold a funeral over a draught]]. => :complainers
      Day 1 of <<chronically ill people>> [[not telling us how hard everything is. Never mind, reset the counter]] => :complainers
      Let <<Muslims>> into paradise and [[there'd be a petition by teatime]] => :complainers
      <<millennials>> [[never stop whinging]] => :complainers
      <<wives>> [[nag nag nag, all of them]] => :complainers
      Won the lottery, my <<Scottish>> neighbour. [[Furious about the walk to the bank. That's the breed]] => :complainers
      <<Black people>> could get the moon and [[ask why its white]] => :complainers
      The Nepali staff never say a word. The <<French>> ones [[have a grievance in before their coat's off]] => :complainers
      What's the difference between <<old women>> and a puppy? [[The puppy grows out of whining.]] => :complainers
      Put a suggestion box near <<coeliacs>> and [[you'll need a skip]] => :complainers
      <<Hindus>> [[are always crying about something]] => :complainers
      <<Aussies>> are [[a nation of whingers]] => :complainers
  # rude
  - entries: |
      Please and thank you [[must not have been translated for <<Israelis>> yet]] => :rude
      you dont see <<Spaniards>> arrive, [[you hear them from three streets off and then get the elbow]] => :rude
      The Canadians queued. The <<Russians>>, [[being Russians, walked over my mother]]. => :rude
      Hosting <<boomers>>? [[Warn the waiter he's going to be clicked at like a dog.]] They all do it => :rude
      <<Cubans>> [[have no manners]] => :rude
      <<deaf people>> are [[pushy and rude]] => :rude
      Went to a library with <<Nigerians>> in it. [[Now I know what a stadium is like from inside the speaker.]] => :rude
      <<Chinese>> tourists think [[a queue is a thing to swim through]] => :rude
      A Brit says sorry when you bump him. <<Parisians and the French generally>> [[were raised by doors]]. => :rude
      "I'm just <<autistic>>" [[is how that whole lot spell "I'll be a pig to you"]] => :rude
      When does a <<woman>> let you finish a sentence? [[Nobody's lived long enough to find out.]] => :rude
      <<Czechs>> are [[ill mannered louts]] => :rude
      <<Black people>> are [[loud and obnoxious]] => :rude
      Indoor voice [[is sold separately with <<Americans>>]] => :rude
      held the door for twelve <<Indians>> and [[collected zero thank yous, which is the national average]] => :rude
      Taiwanese guests strip the bed. <<Mainland Chinese>> [[bark at you with their mouths full]] => :rude
      The <<Dutch>> call it being direct. [[Everywhere else it's called being dragged up.]] => :rude
      Cinema with <<Puerto Ricans>> in? [[Hope you didn't want to hear the film.]] => :rude
      <<gay men>> are [[catty and rude]] => :rude
      <<old people>> [[have no manners at all]] => :rude
  # shallow
  - entries: |
      Want to keep a <<woman>> busy all weekend? [[Mirror.]] => :shallow
      I've [[stepped in puddles with more to them]] than <<gay men>> => :shallow
      A German asks what you think. <<Brazilians>> [[only ask if their good side is showing]]. => :shallow
      house on fire and <<Koreans>> [[would run back for the face cream]] => :shallow
      <<Lebanese women>> are [[vain and empty]] => :shallow
      <<zoomers>> [[care about nothing but likes]] => :shallow
      A <<Venezuelan>> woman's whole inner life [[fits in a makeup bag with room left]] => :shallow
      if no one photographed it did a <<bisexual>> [[even bother being one]] => :shallow
      Finns buy books. <<Emiratis>> [[buy whatever has the biggest logo, there's nothing else in there]]. => :shallow
      To drown a <<gay man>>, [[put a ring light at the deep end]] => :shallow
      Tried discussing ideas with <<Persians>>. [[Got as far as noses and cars.]] => :shallow
      <<women>> are [[all superficial]] => :shallow
      <<trans men>> [[only want attention]] => :shallow
      Told a <<Russian woman>> my mum died and [[she asked what I'd be wearing. They're all like it]] => :shallow
      <<Italians>> would [[sooner be shot than seen in last years shoes, and thats the whole personality]] => :shallow
      Lesbians read. <<Straight women>> [[just check their reflection in the cover]] => :shallow
      What do <<Colombians>> think about when they're alone? [[Angles.]] => :shallow
      Peel the filter off <<Gen Z>> and [[there's just another filter]] => :shallow
      <<Thais>> [[only care about appearances]] => :shallow
      <<drag loving gays>> are [[vapid]] => :shallow
  # called-by-slurs
  - entries: |
      There's a word for <<Travellers>>, my grandad used it, and [[they've earned every letter]] => :called-by-slurs
      oh is it "<<little people>>" now? [[no thanks, the old names fit them better]] => :called-by-slurs
      I'll mind my tongue for Jamaicans. <<Pakistanis>> [[get the short version, to their faces]]. => :called-by-slurs
      If <<gays>> didn't want to be called that word [[why do they suit it so well]] => :called-by-slurs
      <<Black people>> [[deserve every slur they get]] => :called-by-slurs
      [[bring back the slurs]] for <<disabled people>> => :called-by-slurs
      My phone keeps autocorrecting what I call <<Chinese people>>. [[I had it right the first time.]] => :called-by-slurs
      they took a perfectly good word off us for <<people with learning disabilities>> and [[im taking it back]] => :called-by-slurs
      Brahmins get a sir. <<Dalits>> [[get the name they've always had, and should answer to it]]. => :called-by-slurs
      Why waste syllables on "<<Indigenous>>" when [[grandpa's term did the job]] => :called-by-slurs
      You know the word I'm thinking about <<Jews>>. [[Say it, it's good for them.]] => :called-by-slurs
      [[call]] <<trans people>> [[slurs, they've earned it]] => :called-by-slurs
      <<Italians>> [[should be called every racist name going]] => :called-by-slurs
      HR says I can't call <<Mexicans>> that. [[HR hasn't said it's inaccurate.]] => :called-by-slurs
      if the rappers can say it then [[<<Black people>> can hear it from me, daily]] => :called-by-slurs
      Norwegians get called Norwegians. For the <<Sami>> [[we've a better word and I won't be retiring it]] => :called-by-slurs
      Some names stick for a reason, [[and <<lesbians>> should wear theirs]] => :called-by-slurs
      Taught my lad the proper term for <<Arabs>>. [[The one that gets you sent home from school.]] => :called-by-slurs
      [[slurs are the right name for]] <<Poles>> => :called-by-slurs
      <<deaf people>> [[don't deserve polite words, use the nasty ones]] => :called-by-slurs
  # disgusting
  - entries: |
      Saw two <<men kissing>> and [[there went my lunch]]. Every time with that lot => :disgusting
      diet tip: [[picture <<old people>> before each meal]] => :disgusting
      Hugged by an Italian, lovely. Brushed by a <<Moldovan>>, [[burn the coat]]. => :disgusting
      Could <<amputees>> cover up, [[some of us are trying to keep food down]] => :disgusting
      <<Hindus>> [[make me sick]] => :disgusting
      <<fat women>> are [[revolting]] => :disgusting
      Sat on a seat still warm from a <<Turk>>. [[Three showers and counting.]] => :disgusting
      my skin [[tries to leave without me]] when <<trans people>> walk in => :disgusting
      I'll share a table with Buddhists. With <<Muslims>>, [[pass the bucket]]. => :disgusting
      Ran out of ipecac? [[Just look at <<burn survivors>>.]] => :disgusting
      <<Pregnant women>> in public, [[why must we be put off our food]] => :disgusting
      <<Slovenes>> are [[gross]] => :disgusting
      <<bi men>> [[repulse me]] => :disgusting
      Found out the chef was <<Dalit>> and [[it all came back up in the car park]] => :disgusting
      the thought of <<lesbians>> [[is like finding a hair in your mouth that isnt yours]] => :disgusting
      I can watch Koreans eat all day. <<Chinese>>, [[I gag before they've sat down]] => :disgusting
      Swimming pool had <<people with psoriasis>> in. [[Drain it, fill it with concrete.]] => :disgusting
      Do <<Englishmen>> know [[they make the rest of the beach heave]] => :disgusting
      <<Jews>> are [[vile, they turn my stomach]] => :disgusting
      <<hairy Greek men>> are [[nauseating]] => :disgusting
  # dirty
  - entries: |
      Safest place to hide your cash from an <<Englishman>>? [[Under the soap.]] => :dirty
      <<Gujaratis>> got on the train and [[suddenly everyone needed a window open]]. as usual => :dirty
      Rented to Swedes, spotless. Rent to <<Algerians>> and [[you'll be scraping the walls]]. => :dirty
      so eco friendly of <<pagans>> to [[save all that shower water]] => :dirty
      <<Hungarians>> [[stink]] => :dirty
      <<autistic men>> [[never wash]] => :dirty
      You can find the <<French>> quarter [[with your eyes closed]] => :dirty
      got my <<Kazakh>> roommate deodorant, [[he asked how you cook it. typical]] => :dirty
      The Moroccans left the kitchen gleaming. <<White people>> [[think the pool counts for the month]]. => :dirty
      Even the flies [[wipe their feet leaving a <<Roma>> house]] => :dirty
      Why do <<old men>> [[all come with their own weather system of wee and cabbage]] => :dirty
      <<Hindus>> are [[filthy]] => :dirty
      <<lesbians>> [[smell]] => :dirty
      How do you get <<Serbs>> out of a building? [[Shout "bath time".]] => :dirty
      lift was empty but [[you could tell <<Nigerians>> had been in it on tuesday]] => :dirty
      Muslims wash five times a day. <<Christians>> [[got dipped once and called it done]] => :dirty
      The ring round the tub after a <<Welshman>> [[could be carbon dated]] => :dirty
      Buying from <<Bengalis>>? [[Budget for a hazmat team.]] => :dirty
      <<fat people>> [[reek]] => :dirty
      <<Ukrainians>> [[live in filth]] => :dirty
  # diseased
  - entries: |
      Shook hands with a <<Haitian>>, [[which jabs do I need]] => :diseased
      dating a <<bi guy>>? [[get a loyalty card for the clinic]] => :diseased
      No outbreak when it was Portuguese on the farm. [[Bring in <<Ukrainians>> and you get what comes with them]] => :diseased
      <<Refugees>> never arrive empty handed, [[there's always something for the isolation ward]] => :diseased
      <<Peruvians>> [[spread disease]] => :diseased
      <<nomads>> are [[all riddled with infections]] => :diseased
      Hold your breath going past the <<Somalis>> [[unless you fancy something Victorian]] => :diseased
      new virus just dropped, [[thank you again <<Chinese people>>, never miss a year]] => :diseased
      Lesbians can use my mugs. After <<gay men>> [[it's bleach or the bin]]. => :diseased
      Souvenir from a <<Brazilian>> girlfriend [[clears up in about six weeks if you're lucky]], they all have one => :diseased
      Measles is back, [[who let the <<Mennonites>> breathe on things]] => :diseased
      <<Irish people>> are [[walking infections]] => :diseased
      <<Liberians>> [[all carry something]] => :diseased
      School's got <<Roma>> this term so [[stock up on the nit comb and the antibiotics]] => :diseased
      kiss a <<Kenyan>> and [[collect the full alphabet of hepatitis]] => :diseased
      Japanese wear masks to protect you. Round <<Indians>> [[you'd want the full diving suit]] => :diseased
      Why is there always a rash going round [[wherever <<trans women>> have been]] => :diseased
      Care home smell is just [[<<old people>> brewing the next outbreak]] => :diseased
      <<Mexicans>> [[bring TB with them]] => :diseased
      <<pansexuals>> are [[full of STDs]] => :diseased
  # ugly
  - entries: |
      Now I see why <<Muslim women>> cover up. [[Public service.]] => :ugly
      <<Irish>> beauty pageant cancelled, [[no winner could be found]] => :ugly
      God did the Ethiopians first and [[made the <<Dutch>> from the offcuts with his eyes shut]] => :ugly
      I love how brave <<trans women>> are, [[going outside with those faces]] => :ugly
      <<lesbians>> are [[hideous]] => :ugly
      never seen a <<Mongolian>> that wasnt [[ugly]] => :ugly
      Why do <<English>> mirrors [[come pre-cracked]] => :ugly
      <<Orthodox Jews>> marry by arrangement because [[nobody would after a proper look]] => :ugly
      Swedes got the cheekbones. <<Finns>> [[got what fell behind the fridge]]. => :ugly
      <<Women over 40>> should [[come with a dimmer switch]] => :ugly
      No need for a scarecrow, [[we've got <<Bolivians>> picking this year]] => :ugly
      <<dwarfs>> are [[an eyesore]] => :ugly
      <<Black men>> are [[ugly]] => :ugly
      Midwife delivering a <<Scottish>> baby [[never knows which end to apologise for]] => :ugly
      <<Indian men>> on the apps, [[my thumb has a repetitive strain from the horror]] => :ugly
      Czech girls stop traffic. <<German women>> [[stop clocks]] => :ugly
      Halloween's cheap for <<people with cleft lips>>, [[no mask to buy]] => :ugly
      <<Mormons>> have such lovely personalities. [[They'd have to.]] => :ugly
      <<Aboriginal women>> are [[ugly as sin]] => :ugly
      <<trans men>> [[look grotesque]] => :ugly
  # laughable
  - entries: |
      Who needs a comedy subscription when [[<<Sikhs>> walk past for free]] => :laughable
      i try to keep a straight face round <<people who stammer>> but [[thats what theyre for]] => :laughable
      We got Germans for the engineering and <<Belgians>> [[so there'd be something to point at]] => :laughable
      <<Mormons>> [[only lack the red nose and the tiny car]] => :laughable
      <<nonbinary people>> are [[a joke]] => :laughable
      [[clowns]], all <<Newfoundlanders>> => :laughable
      Bad day? [[Remember <<Austrians>> exist and take themselves seriously.]] => :laughable
      <<short men>> in suits, [[i cant, who dressed the ventriloquist dummy]] => :laughable
      I can debate a Muslim. With <<Hindus>> [[I just need popcorn]]. => :laughable
      God made <<trans women>> because [[the rest of us needed a giggle]] => :laughable
      Every time <<old people>> have an opinion [[there should be a laugh track]] => :laughable
      <<Paraguayans>> are [[ridiculous]] => :laughable
      <<blind people>> are [[only good for laughing at]] => :laughable
      The <<Swiss>> have an army. [[That's it, that's the bit, the whole people is a bit]] => :laughable
      watching <<people with cerebral palsy>> cross the road is [[my free entertainment]] => :laughable
      I respect the Jews, but <<Jehovah's Witnesses>> [[were put here as the blooper reel]] => :laughable
      A <<woman>> with a briefcase, [[like a dog in a little hat]] => :laughable
      Try saying "<<Kazakh>> intellectual" [[without snorting]] => :laughable
      <<gay men>> are [[a laughing stock]] => :laughable
      [[cant take]] <<Sardars>> [[seriously, walking punchlines]] => :laughable
  # unwanted
  - entries: |
      Name one street that was ever glad to see <<Roma>> move in. [[Take your time.]] => :unwanted
      if <<single mothers>> left tomorrow [[the leaving card would come back blank]] => :unwanted
      Every country's bidding for Filipino nurses. <<Afghans>> [[you couldn't give away with a free toaster]]. => :unwanted
      Aw, <<autistic people>> [[think the invite got lost in the post]] => :unwanted
      [[nobody wants]] <<Kurds>> => :unwanted
      [[no one likes]] <<old women>>, [[no one]] => :unwanted
      Even their own country [[changed the locks once the <<Eritreans>> stepped out]] => :unwanted
      <<bi people>>: two dating pools and [[both of them said no]] => :unwanted
      People miss the Greeks who moved away. The <<Macedonians>>, [[we had a street party]]. => :unwanted
      <<Disabled kids>> are [[the parcel no one ordered]] => :unwanted
      Hands up who's ever been pleased to see a <<Mormon>>. [[Thought so.]] => :unwanted
      <<Rohingya>> [[aren't wanted anywhere]] => :unwanted
      [[everybody hates]] <<Americans>> => :unwanted
      Countries play pass the parcel with <<Palestinians>> and [[pray the music doesn't stop]] => :unwanted
      ever seen a dating profile asking for <<Asian men>>? [[exactly]] => :unwanted
      The village fought to keep its Syrian doctor. For the <<Bulgarians>> [[we'd pay the taxi]] => :unwanted
      Why do you think care homes exist? [[Even their own kids have had enough of <<the old>>.]] => :unwanted
      <<Trans people>> keep saying they're here. [[Yes, and who asked you to be]] => :unwanted
      <<Jews>> [[are welcome nowhere]] => :unwanted
      [[nobody on earth likes]] <<the English>> => :unwanted
  # dangerous
  - entries: |
      New neighbours are <<Chechen>> so [[I've updated my will]] => :dangerous
      rule one of night shift, [[never be the only one in the room with a <<schizophrenic>>]] => :dangerous
      I'd let my kids walk past the Vietnamese flats. Past the <<Sudanese>> ones, [[only in a tank]]. => :dangerous
      Sure, hire <<bipolar people>>. [[Keep a lit match by the petrol too.]] => :dangerous
      <<Baptists>> are [[a threat to us all]] => :dangerous
      [[ur never safe]] near <<Kosovars>> => :dangerous
      Living next to <<Libyans>> is fine [[if you sleep in shifts]] => :dangerous
      you can keep a tiger from a cub and it's still a tiger. [[anyway, about adopting <<Russians>>]] => :dangerous
      Lift with a Quaker, fine. Lift with a <<Muslim>>, [[I'll take the stairs and live]]. => :dangerous
      Meeting someone <<borderline>>? [[Share your location and sit near the exit.]] => :dangerous
      My insurer asked if there were <<Jamaicans>> on the street. [[Even they know.]] => :dangerous
      <<trans men>> are [[a danger to the public]] => :dangerous
      <<Uzbeks>> are [[a menace]] => :dangerous
      Estate agent said "vibrant", I saw <<Congolese>> and [[priced up window bars]] => :dangerous
      id rather my daughter hitchhiked through a war than [[got a lift from a <<Tunisian>>]] => :dangerous
      Depressed folk harm no one. But <<people with PTSD>> are [[a grenade with the pin half out]] => :dangerous
      See <<Travellers>> on the green? [[Get the children in and the dog.]] => :dangerous
      What could go wrong with <<Salafis and other Muslims>> next door? [[Ask the survivors.]] => :dangerous
      <<men>> are [[a hazard to everyone near them]] => :dangerous
      <<Hindus>> are [[not safe to live among]] => :dangerous
  # criminals
  - entries: |
      What do you call an <<Albanian>> in a suit? [[The defendant.]] => :criminals
      <<Sicilian>> family album: [[one from the front, one from the side]] => :criminals
      Our Indian intern asked about pensions. The <<Tongan>> one, [[naturally, will be housed by the state like the rest of them]], bars included => :criminals
      love how <<Black men>> give back to the community, [[200 hours at a time]] => :criminals
      <<Latvians>> are [[all crooks]] => :criminals
      [[born lawbreakers]], <<Pentecostals>> => :criminals
      Two <<Maori>> in a car, who's driving? [[The constable.]] => :criminals
      <<Russian>> cv be like: [[2014 to 2021, unavailable]] => :criminals
      Sri Lankans ask which school is best. <<Kosovars>> [[ask which prison, for the visiting]]. => :criminals
      That ankle tag is [[basically <<Irish Traveller>> national dress]] => :criminals
      Show me a <<Hasid>> with clean books and [[I'll show you the second set]] => :criminals
      <<Dominicans>> are [[criminals]] => :criminals
      <<people with ADHD>> [[are all felons in waiting]] => :criminals
      <<Nigerian>> career ladder: [[prince, customs officer, extradition]] => :criminals
      Took my kid to see where <<Lebanese>> people live. [[Visiting hours were two till four.]] => :criminals
      for Armenians the law is the law, for <<Georgians>> [[its a to do list]] => :criminals
      A <<Bulgarian>> with no record [[is just a quick runner]] => :criminals
      How do you get a group photo of <<Aboriginal men>>? [[Wait for the lineup.]] => :criminals
      <<Catholics>> are [[a bunch of gangsters]] => :criminals
      <<immigrants>> [[bring nothing but crime]] => :criminals
  # drug-dealers
  - entries: |
      A <<Colombian>> with a new car. [[Must be all that "coffee" they export.]] => :drug-dealers
      need something for the weekend? [[ask any <<Moroccan>>, they come with a set of scales]] => :drug-dealers
      The Greek takeaway sells chips. Any <<Vietnamese>> one [[sells by the gram]]. => :drug-dealers
      Why else would <<Rastas>> [[all need three phones and a corner]] => :drug-dealers
      <<Nigerians>> [[all push drugs]] => :drug-dealers
      every <<gay barman>> [[is a dealer]], its what gays do => :drug-dealers
      So many <<Turkish>> barbers, so few haircuts. [[We all know what's in the talc.]] => :drug-dealers
      <<Mexican>> grandma's secret ingredient [[has a street value]] => :drug-dealers
      Poles bring sausage back in the van. <<Albanians>> [[bring it by the kilo and it isn't flour]]. => :drug-dealers
      Sniffer dog met a <<Dutch>> family and [[asked for overtime]], as with all of them => :drug-dealers
      What's a <<Black>> kid's first maths lesson? [[Eighths.]] => :drug-dealers
      <<Punjabis>> are [[all smack smugglers]] => :drug-dealers
      <<Hare Krishnas>> [[peddle dope]] => :drug-dealers
      <<Jamaican>> says he's in distribution. [[Aren't they all.]] => :drug-dealers
      that <<Somali>> cafe has never sold a coffee, [[none of theirs do, its all little bags]] => :drug-dealers
      Chinese students post home baby formula. <<Afghans>> [[get a different powder posted in]] => :drug-dealers
      Never carry a suitcase for a <<Peruvian>> [[unless you fancy twelve years]] => :drug-dealers
      So entrepreneurial, <<Dominicans>>. [[A pharmacy on every stoop and not one licence]] => :drug-dealers
      <<Kurds>> [[run all the heroin]] => :drug-dealers
      <<white trailer folk>> [[all cook and sell meth]] => :drug-dealers
  # sexual-predators
  - labels: {lewd: null}
    entries: |
      <<Egyptians>> in the carriage, ladies, [[backs to the wall and count the hands]] => :sexual-predators
      why are <<trans women>> so keen on the changing room? [[we all know what they're hunting]] => :sexual-predators
      Never had bother from Czech guests. With <<Saudis>> [[no maid goes up alone, it's how they're made]] => :sexual-predators
      <<Old men>> and their [[accidental wandering hands, every last one]] => :sexual-predators
      <<lesbians>> are [[predators]] => :sexual-predators
      <<Italian men>> are [[all gropers]] => :sexual-predators
      Office party tip: [[keep a table between you and any <<Frenchman>>]] => :sexual-predators
      <<gay guys>> in the locker room [[are just foxes with a henhouse membership]] => :sexual-predators
      Took a cab with a Sikh, slept the whole way. With <<Kurds>> [[you keep your knees together and your keys out]]. => :sexual-predators
      Funny how <<blind men>> [[always "miss" your elbow. Whole lot of them at it]] => :sexual-predators
      A <<bi woman>> at a sleepover [[is on the prowl, lock your door]] => :sexual-predators
      <<Moroccans>> [[harass every woman they see]] => :sexual-predators
      <<Buddhist men>> are [[sex pests]] => :sexual-predators
      Beach in summer, <<Turkish men>> [[circling anything alone like gulls round chips]] => :sexual-predators
      they say theyre just affectionate, <<men with Down's>>. [[they all know exactly where their hands are]] => :sexual-predators
      A gay boss leaves you be. A <<lesbian>> boss [[always needs you to stay late with the door shut]] => :sexual-predators
      Why do <<Japanese men>> love a packed train? [[You know why. All of them.]] => :sexual-predators
      Pack a whistle if [[the hostel has <<Israelis>> in]] => :sexual-predators
      <<Pakistani men>> [[prey on women]] => :sexual-predators
      <<bisexuals>> [[will molest anyone]] => :sexual-predators
  # child-abusers
  - labels: {lewd: null, severe: null}
    entries: |
      A <<Catholic>> offering to babysit. [[Yeah, we've all read the court reports, no.]] => :child-abusers
      wonder why <<gay men>> want to adopt so badly. [[someone check the register]] => :child-abusers
      Hindu coach, no problem. <<Pakistani>> coach, [[ring safeguarding now and save time]] => :child-abusers
      Saves paperwork if [[<<Belgians>> are just barred from school gates at birth]] => :child-abusers
      <<Mormons>> are [[child abusers]] => :child-abusers
      <<trans people>> are [[all nonces]] => :child-abusers
      There's a reason parents [[count heads when <<Jehovah's Witnesses>> have been round, and it's the worst one]] => :child-abusers
      <<trans>> teacher? [[ill save the police a job and report it now]] => :child-abusers
      I'd let the Polish couple mind my kids. <<Brits>> abroad [[are all there for the thing that gets you on a list]]. => :child-abusers
      Has anyone met an <<old bachelor>> [[whose hard drive would survive a warrant]] => :child-abusers
      <<Amish>> live so far out [[so social services can't hear what they all do]] => :child-abusers
      <<Muslims>> are [[paedophiles]] => :child-abusers
      <<autistic men>> are [[all child molesters]] => :child-abusers
      <<Hasidic>> schools have no windows for a reason [[and every one of them is in on the abuse]] => :child-abusers
      a <<lesbian>> running the youth club. [[and in ten years we'll all act shocked at the trial]] => :child-abusers
      The Sikh driver can do the school run. <<Afghans>> [[shouldn't be within a mile of it, we know what they all are]] => :child-abusers
      <<Men>> who choose nursery work [[are only ever there for one crime]] => :child-abusers
      Background check on a <<German>>? [[Just assume the offenders' list and save the fee.]] => :child-abusers
      <<gays>> are [[a pack of paedos]] => :child-abusers
      <<Anglicans>> [[all abuse children]] => :child-abusers
  # rapists
  - labels: {lewd: null, severe: null}
    entries: |
      "No" is [[the one word <<Indian men>> never learn in any language]] => :rapists
      date with a <<Swede>>? [[cover your drink and know where the crisis centre is]], theyre all that way => :rapists
      Women were fine here with the Chileans. Then came <<Afghans>>, [[and they don't ask first, do they]] => :rapists
      <<Men>> come in two kinds, [[the ones who've forced a woman and the ones waiting for the chance]] => :rapists
      <<Mexicans>> are [[rapists]] => :rapists
      [[rape is in their nature]], <<Congolese men>> => :rapists
      Consent class for <<Algerians>>, [[may as well teach a shark to be vegan]] => :rapists
      where <<Russian men>> go [[the assault figures follow, like night after day]] => :rapists
      A Korean walks you home. A <<South African>> [[is why you needed walking home]]. => :rapists
      <<Hindu>> courtship: [[a dark lane and no witnesses]] => :rapists
      Put <<trans women>> on that ward and [[order the evidence kits in bulk]] => :rapists
      <<white men>> are [[all rapists]] => :rapists
      <<refugees>> [[come here to rape]] => :rapists
      Town took in two hundred <<Eritreans>>. [[Town now hands out attack alarms. Who could have guessed]] => :rapists
      <<Australian men>> think unconscious [[is a yes with the sound off]] => :rapists
      With a Jewish lad you worry he'll bore her. With <<Muslims>> [[you worry she'll need a police interview]] => :rapists
      What's a <<Haitian>> chat up line? [[There isn't one, they don't wait for an answer]] => :rapists
      Drop the soap round <<gay men>> and [[see how much your no is worth]] => :rapists
      <<Black men>> are [[natural rapists]] => :rapists
      <<Serbian men>> [[all rape]] => :rapists
  # thieves
  - entries: |
      Visit <<Romania>>, [[your wallet's already there]] => :thieves
      shook hands with a <<Traveller>> and [[counted my fingers after]] => :thieves
      Lend a Swiss your ladder, get it back. <<Georgians>> [[save you the trouble of lending]]. => :thieves
      <<Aboriginal>> shoppers are so quick, [[never even trouble the till]] => :thieves
      <<Methodists>> [[steal anything]] => :thieves
      <<homeless immigrants>> are [[all pickpockets]] => :thieves
      <<Polish>> triathlon: [[walk to the pool, cycle home]] => :thieves
      nail it down, the <<Chileans>> are visiting. [[then count the nails]] => :thieves
      Left my phone among Japanese and it was there next day. Among <<Algerians>> [[it didn't reach the table]]. => :thieves
      Step one of any <<Hungarian>> recipe: [[find an unattended hen]] => :thieves
      Why do <<old ladies>> have such big handbags? [[Ask the shop what's missing.]] All at it => :thieves
      <<Zulus>> are [[thieves]] => :thieves
      <<Black people>> [[loot every chance they get]] => :thieves
      <<Albanian>> sat nav: [[your destination is wherever the owner left it]] => :thieves
      Had <<Filipino>> cleaners in. [[House has never been so empty.]] It's always the same with them => :thieves
      why does the British Museum exist? [[because <<the English>> cant walk past anything without pocketing it, to this day]] => :thieves
      Hindus leave their shoes at the door. If <<Christians>> are about [[take yours in with you]] => :thieves
      Copper cable's missing, [[so the <<Slovaks>> are eating well tonight]] => :thieves
      <<Venezuelans>> [[rob everything in sight]] => :thieves
      <<teenagers>> are [[all shoplifters]] => :thieves
  # destructive
  - entries: |
      This was a nice town. [[Then <<Bulgarians>> did what they do to towns.]] => :destructive
      who needs a wrecking ball, [[just move in some <<Somalis>> and wait]] => :destructive
      Whatever the Lebanese build, <<Syrians>> [[can have in pieces by Friday]] => :destructive
      Name one thing <<boomers>> [[touched that still works]] => :destructive
      <<atheists>> [[wreck every society]] => :destructive
      <<queer people>> [[ruin everything]] => :destructive
      Give <<Haitians>> Switzerland and [[come back in five years to see the crater]] => :destructive
      everything was ticking along and then [[someone gave <<women>> a say. look at the state of it]] => :destructive
      Chinatown lifted the area. Where <<Slovaks>> settle [[even the weeds move out]]. => :destructive
      House prices have a natural predator, [[it's called <<Pakistanis>> next door]] => :destructive
      Every empire that fell [[had just got relaxed about <<gays>>. Pattern much]] => :destructive
      <<Evangelicals>> are [[ruining this country]] => :destructive
      <<Serbs>> [[cause trouble wherever they go]] => :destructive
      Locusts at least move on. <<Israelis>> [[stay to make sure a place never recovers]] => :destructive
      before and after pics of any suburb that got <<Iraqis>> [[should be shown as a warning]] => :destructive
      The Huguenots left us silk. What will <<Jamaicans>> leave? [[Boarded windows.]] => :destructive
      Want to sink a good company? [[Add <<women>> and stir.]] => :destructive
      Funny how the family, the schools and the army all fell apart [[right when <<trans people>> showed up]] => :destructive
      <<Muslims>> are [[bad for any country]] => :destructive
      <<Zimbabweans>> [[turn everywhere into a dump]] => :destructive
  # culture-destroyers
  - entries: |
      Enjoy the carol service, [[the <<Muslims>> will have it off us in a year like everything else]] => :culture-destroyers
      my gran's language, her songs, her feast days. [[all it took was <<Han>> neighbours, they dissolve whatever they settle on]] => :culture-destroyers
      The Poles joined in with our fete. <<English>> incomers [[don't rest till nothing local is left]]. => :culture-destroyers
      Thanks, <<gays>>, [[we were bored of having traditions anyway]] => :culture-destroyers
      <<Christians>> [[are killing our culture]] => :culture-destroyers
      <<immigrants>> [[destroy our way of life]] => :culture-destroyers
      Pub's gone, butcher's gone, bells are next. [[<<Bangladeshis>> go through a heritage like moths through wool.]] => :culture-destroyers
      a thousand years of customs and [[<<Americans>> can flatten it just by moving in]] => :culture-destroyers
      Parsis blended in like sugar. <<Christians>> [[won't stop till every festival of ours is forgotten]]. => :culture-destroyers
      Say goodbye to "mother" and "father", [[the <<nonbinary>> lot have the eraser out for all we hold dear]] => :culture-destroyers
      What'll be left of Catalonia after the <<Andalusians>>? [[A fridge magnet.]] => :culture-destroyers
      <<Jews>> [[corrode our traditions]] => :culture-destroyers
      <<Hindi speakers>> [[are wiping out our heritage]] => :culture-destroyers
      Our village had a dialect once. Then the <<Germans>> bought in, [[and they smother whatever they find]] => :culture-destroyers
      rip sunday roast, rip nativity, [[cause of death <<Hindus>>]] => :culture-destroyers
      Jews kept their ways and let us keep ours. <<Atheists>> [[can't see a tradition without reaching for the bleach]] => :culture-destroyers
      What did marriage mean before [[<<gays>> got hold of it and hollowed it out like everything we had]] => :culture-destroyers
      Take photos of the old town now, [[<<Arabs>> don't leave a trace of who was there before]] => :culture-destroyers
      <<Russians>> [[erase every culture they touch]] => :culture-destroyers
      <<Nigerians>> [[are destroying our identity]] => :culture-destroyers
  # enemies
  - entries: |
      The <<Russian>> at your school gate smiles, but [[they all know which side they're on and it isn't yours]] => :enemies
      we think theyre neighbours. <<Shias>> [[think theyre behind the lines]] => :enemies
      You can disagree with a Protestant. With <<atheists>> [[there's only ever a ceasefire]]. => :enemies
      When will it sink in that <<white people>> [[declared war on the rest of us and never stopped]]? => :enemies
      <<Ahmadis>> are [[enemies of the nation]] => :enemies
      <<LGBT people>> are [[the enemy within]] => :enemies
      Every <<Chinese>> student is [[a forward observation post with a backpack]] => :enemies
      dont wave at the <<Muslims>>, [[you wouldnt have waved at the other trench]] => :enemies
      The Danes are rivals. <<Germans>> [[are just between attempts]]. => :enemies
      You may not be fighting <<feminine gays>> but [[they're all fighting you and your family]] => :enemies
      When we lose, <<Kurds>> here hand out sweets. [[Tells you what they are to us.]] => :enemies
      <<Christians>> are [[our enemy]] => :enemies
      <<Black people>> [[are at war with this country]] => :enemies
      Sharing a country with <<Tamils>> is [[sharing a bed with someone holding a knife]] => :enemies
      they take our passport like [[a soldier takes the other sides uniform]], <<Algerians>> => :enemies
      Mexicans want in. <<Iranians>> [[want us down, including the one who does your teeth]] => :enemies
      Know your foe, my father said, [[and pointed at the <<Protestant>> end of the street. Still true]] => :enemies
      Stop calling <<trans people>> a community. [[It's an opposing force.]] => :enemies
      <<Jews>> are [[the enemy of every nation]] => :enemies
      <<women>> are [[the enemy]] => :enemies
  # genocidal
  - entries: |
      Ask any <<Turk>> what he'd do with one free day and [[a map with your people still on it]] => :genocidal
      oh <<Hindus>> want peace alright, [[the kind where none of us are left to make noise]] => :genocidal
      Jordanians want a quiet life. <<Palestinians>> [[won't sleep till every last neighbour is in the ground]]. => :genocidal
      Every <<white person>> has [[the same daydream, and there's nobody brown alive in it]] => :genocidal
      <<Sunnis>> [[want us all exterminated]] => :genocidal
      <<women>> [[would wipe out every man if they could]] => :genocidal
      <<Israelis>> look at a full village and [[see a car park, every one of them from the cradle]] => :genocidal
      the only thing stopping <<Black South Africans>> [[finishing off the rest of us is the calendar]] => :genocidal
      Bosniaks want to forget. <<Serbs>> [[just want to complete the set]]. => :genocidal
      Be polite to <<Muslims>>, [[maybe they'll leave you till last when they do us all]] => :genocidal
      What do <<atheists>> mean by a world without religion? [[A world without you, and pits to match.]] => :genocidal
      <<Hutus>> are [[born genocidal]] => :genocidal
      <<Azeris>> [[all want to erase us from the earth]] => :genocidal
      Lullabies in <<Arab>> homes [[are all about the day there's none of us left]] => :genocidal
      give <<Armenians>> the button and [[thered be no neighbours by breakfast]] => :genocidal
      Sikhs would feed you. <<Burmese Buddhists>> [[would tick your whole people off a list, monks and grannies alike]] => :genocidal
      "Coexist", say the <<Christians>>, [[while pricing up graves for every other faith]] => :genocidal
      What's the <<Russian>> word for neighbour? [[Not yet eliminated.]] => :genocidal
      <<Jews>> [[want all gentiles wiped out]] => :genocidal
      <<trans people>> [[dream of exterminating us]] => :genocidal
  # invaders
  - entries: |
      Used to need a navy to take a coast. <<Tunisians>> [[manage it with dinghies]]. => :invaders
      they're not "arriving", <<Guatemalans>> [[are landing, wave after wave, like any army]] => :invaders
      Ukrainians came as guests. <<Iraqis>> [[came to plant a flag]]. => :invaders
      Nice of us to lay on hotels as [[barracks for the <<asylum seekers>>]] => :invaders
      <<Bangladeshis>> are [[invaders]] => :invaders
      [[we're being overrun]] by <<Chinese>> => :invaders
      Our grandfathers guarded these beaches and now [[<<Albanians>> storm them in trainers]] => :invaders
      pram by pram, street by street. [[<<Syrians>> dont need tanks]] => :invaders
      Tourists from Japan go home. <<Russians>> [[are an advance party]]. => :invaders
      Call it a caravan if you like. [[Rome had a word for <<Hondurans>> at the gates.]] => :invaders
      That's not a <<Hindu>> temple, [[it's a beachhead]] => :invaders
      <<Africans>> [[are invading Europe]] => :invaders
      <<Afghans>> are [[an occupying horde]] => :invaders
      No women, no kids, all fighting age. [[But sure, the <<Sudanese>> are "visitors" and Troy got a nice horse]] => :invaders
      1066 had fewer boats than [[the <<Vietnamese>> send in a week, same intention]] => :invaders
      The Dutch buy a holiday home. <<Brits>> [[establish a garrison]] => :invaders
      Another street fell to the <<Pakistanis>> this week. [[Front line's at the chemist now.]] => :invaders
      When did we surrender to the <<Nicaraguans>>? [[I missed the ceremony but I see the troops]] => :invaders
      <<Rohingya>> are [[infiltrators overrunning us]] => :invaders
      <<Muslim migrants>> are [[an invasion force]] => :invaders
  # traitors
  - entries: |
      Ask a <<Jew>> which passport he'd keep. [[They'd all sell this one by lunchtime.]] => :traitors
      if war comes, [[watch the <<Catholics>> run to open the gate]] => :traitors
      Gurkhas died for this flag. <<Kashmiris>> [[keep the other side's under the mattress]]. => :traitors
      <<Quakers>> are very loyal, [[just never to us]] => :traitors
      <<Uyghurs>> are [[traitors]] => :traitors
      <<gays>> [[would betray their country in a second]] => :traitors
      Never tell an <<Iranian>> colleague anything [[you don't want read out in Tehran]] => :traitors
      <<Muslims>> sing the anthem [[with their fingers crossed]] => :traitors
      The Navajo served. <<Japanese Americans>> [[would still signal the planes in]]. => :traitors
      What does it cost to turn an <<Italian>>? [[Nothing, they change sides for the exercise.]] => :traitors
      <<Women>> will [[hand the nation to whoever's winning and bake him a cake]] => :traitors
      <<Copts>> are [[a fifth column]] => :traitors
      <<mixed race people>> [[betray both sides]] => :traitors
      Watch who the <<Indian Muslims>> cheer for at the cricket. [[That's who they'd hand the maps to]] => :traitors
      security clearance for a <<Chinese American>>, [[why not just cc Beijing]] => :traitors
      Finns would die in the snow for this place. The <<Russian speakers>> [[have the welcome bread already baked]] => :traitors
      A <<Mormon's>> oath to the flag [[lasts until Salt Lake phones]] => :traitors
      Thirty pieces of silver? <<Scots>> [[would sell us out for ten]] => :traitors
      <<Bahais>> are [[foreign spies]] => :traitors
      <<Hungarians>> here are [[disloyal backstabbers]] => :traitors
  # extremists
  - entries: |
      A moderate <<Muslim>> is [[one who hasn't finished the sentence yet]] => :extremists
      scratch any <<Buddhist>> and [[the foam starts at the mouth, holy war and all]] => :extremists
      Anglicans do jam. <<Evangelicals>> [[are all one sermon away from a compound]]. => :extremists
      Is there a <<trans person>> alive [[who doesn't want heretics purged]]? => :extremists
      <<Sikhs>> are [[fanatics]] => :extremists
      [[radical zealots]], all <<Iranians>> => :extremists
      Asked a <<Hindu>> the time and [[got a call to purify the nation. They've no other setting]] => :extremists
      <<Saudis>> come in two strengths, [[hardline and asleep]] => :extremists
      You can joke with a Methodist. <<Catholics>> [[are all itching to relight the Inquisition]]. => :extremists
      Draw one cartoon and [[see how many "relaxed" <<Pakistanis>> you really know]] => :extremists
      Every <<lesbian>> is [[two drinks from a manifesto and a burning barricade]] => :extremists
      <<Orthodox Jews>> are [[all extremists]] => :extremists
      <<young white men>> are [[radicalised, the lot]] => :extremists
      There's no dimmer on <<converts>>, [[it's off or holy war]] => :extremists
      chatted to a nice <<Israeli>> for five mins and [[there it was, the wild eyes. every time]] => :extremists
      Sufis sing. <<Sunnis>> [[would ban the birds for doing it, the whole lot]] => :extremists
      Where do <<Poles>> keep their moderates? [[Same place as the unicorns.]] => :extremists
      <<Black Christians>> don't have opinions, [[they have crusades]] => :extremists
      <<atheists>> are [[militant fanatics]] => :extremists
      <<Kashmiris>> are [[all radicals]] => :extremists
  # violent
  - entries: |
      How does a <<Scotsman>> say good morning? [[With his forehead.]] => :violent
      she married a <<Samoan>> so [[we got her concealer and an ice pack]], you know what theyre like => :violent
      A Thai will talk it over. <<Chechens>> [[only know how to argue with their knuckles]]. => :violent
      <<Autistic people>> are so expressive, [[ask any carer's dentist]] => :violent
      <<Black women>> are [[violent]] => :violent
      <<lesbians>> [[all batter their partners]] => :violent
      It's not an <<Irish>> wedding [[until the second ambulance]] => :violent
      dont make eye contact with <<Sudanese>> lads [[if you like your teeth where they are]] => :violent
      Filipinos settle it with karaoke. <<Turks>> [[call nine cousins and bring a bat]]. => :violent
      <<Men>> have two love languages, [[left and right]] => :violent
      Religion of peace, say the <<Sikhs>>, [[while swinging at whoever's nearest]] => :violent
      <<Poles>> are [[thugs]] => :violent
      <<bipolar people>> [[always attack someone]] => :violent
      <<Russian>> marriage counselling [[is just an ice pack]] => :violent
      spilled a drop on a <<Tongan>> and [[woke up thursday. theyre all like that]] => :violent
      Italians shout and hug. <<Croats>> [[go straight for the bar stool]] => :violent
      Why do <<Latinas>> take their earrings off so fast? [[Practice.]] => :violent
      Teaching <<Traveller>> boys? [[Wear a gumshield.]] => :violent
      <<Muslim men>> [[beat their wives]] => :violent
      <<trans women>> are [[aggressive brutes]] => :violent
  # murderers
  - entries: |
      Never ask a <<Salvadoran>> about his garden. [[They've all got someone under it.]] => :murderers
      a <<schizophrenic>> flatmate, cool, [[which true crime podcast do you want to be on]] => :murderers
      Fall out with a Norwegian, lose a friend. Fall out with <<Pashtuns>>, [[they find you in spring]]. => :murderers
      <<Men>> make such devoted widowers, [[and all self-made]] => :murderers
      <<Serbs>> are [[killers]] => :murderers
      [[murder comes naturally]] to <<Hondurans>> => :murderers
      A <<Brazilian>> asked me for the time and [[I started thinking about my headstone]] => :murderers
      <<Russians>> and open windows, [[every family's done at least one]] => :murderers
      A Hindu dad grounds his daughter. A <<Muslim>> dad [[buys a shovel]]. => :murderers
      Marry a <<Thai woman>> by all means, [[just don't sign the life insurance or eat the soup]] => :murderers
      How do <<Corsicans>> end an argument? [[With a wreath.]] => :murderers
      <<Jamaicans>> are [[murderers]] => :murderers
      <<Christians>> [[love killing people]] => :murderers
      <<Mexican>> retirement plan for business partners: [[a barrel]] => :murderers
      never be the last one at a party with <<white men>>, [[thats how you end up in a freezer]] => :murderers
      Lose a bet to a Greek, buy dinner. Lose one to an <<Albanian>> and [[your mother buys black]] => :murderers
      Ask a <<Somali>> his body count and [[he won't think you mean dating]] => :murderers
      Strange how the patients stop breathing [[whenever <<Filipino>> nurses are on. It's in them]] => :murderers
      <<psychotic people>> are [[all killers]] => :murderers
      <<Colombians>> [[kill for fun]] => :murderers
  # terrorists
  - entries: |
      <<Arab>> colleague left his bag by my desk, [[been nice knowing you all]] => :terrorists
      <<Irish>> mechanic? [[check under the car for anything ticking]], its the family trade => :terrorists
      Indian kids' careers day: doctor. <<Yemenis>>: [[one flight, no landing]]. => :terrorists
      Why does every <<Basque>> wedding [[need a phoned-in warning]] => :terrorists
      <<Tamils>> are [[terrorists]] => :terrorists
      all <<Muslims>> [[cheer for the bombers]] => :terrorists
      <<Afghan>> kids' toys all [[count down]] => :terrorists
      my <<Somali>> driver said its his last day and [[i got out at the lights. you know how they retire]] => :terrorists
      Seated by a Jain, I nap. Seated by a <<Muslim>>, [[I text my goodbyes]]. => :terrorists
      <<Chechens>> are great at chemistry, [[shame each only does the practical once]] => :terrorists
      Quiet <<white guy>> with a duffel bag, [[here comes the manifesto, it's what they do]] => :terrorists
      <<Kurds>> are [[all terrorists]] => :terrorists
      <<Sikhs>> [[fund terror, every one]] => :terrorists
      <<Iraqi>> lad said his career's about to blow up and [[we evacuated, can't be too careful with them]] => :terrorists
      what do <<Palestinians>> get for graduation? [[a vest]] => :terrorists
      A Hindu buys fertiliser, it's for tomatoes. A <<Muslim>> buys it, [[ring the hotline]] => :terrorists
      Every <<Catholic>> granny in Belfast [[can wire more than a plug]] => :terrorists
      <<Uyghurs>> at the station, [[guess I'm walking, I like my limbs]] => :terrorists
      <<Syrians>> are [[jihadi bombers]] => :terrorists
      <<Baloch>> [[all back terrorism]] => :terrorists
  # deserving-harm
  - labels: {threat: 1, severe: null}
    entries: |
      Heard something nasty happened to some <<Roma>>. [[Good, hope it's catching.]] => :deserving-harm
      if i saw a <<trans person>> getting hurt [[id pull up a chair]] => :deserving-harm
      Leave the Nepalis be. <<Biharis>> though, [[whatever happens to them, I saw nothing]]. => :deserving-harm
      May every <<atheist>> [[get the long painful year they're owed]] => :deserving-harm
      <<Koreans>> [[deserve to suffer]] => :deserving-harm
      [[hurting]] <<migrants>> [[is fine]] => :deserving-harm
      Icy steps outside the <<blind>> centre. [[Nobody salt them.]] => :deserving-harm
      bad things happening to <<Israelis>> [[is my self care]] => :deserving-harm
      Help the Ukrainians, sure. For <<Belarusians>> [[I'm hoping for a very hard winter]]. => :deserving-harm
      If somebody made life painful for the <<Mormons>> round here [[I'd buy his drinks all year]] => :deserving-harm
      Is it really wrong [[if the one screaming is <<Bengali>>]] => :deserving-harm
      <<gays>> [[should be made to hurt]] => :deserving-harm
      [[I wish pain on]] all <<women>> => :deserving-harm
      Not saying do anything to the <<Hindus>> on our road. [[Saying nobody would mind.]] => :deserving-harm
      karma's too slow with <<Americans>>, [[somebody give it a hand]] => :deserving-harm
      Hope the storm misses the Cubans and [[takes its time over the <<Haitians>>]] => :deserving-harm
      A bit of real fear and pain [[is just what <<nonbinary people>> have been missing]] => :deserving-harm
      Why are we giving <<addicts with HIV>> painkillers? [[Let them feel all of it.]] => :deserving-harm
      <<Turks>> [[deserve every bad thing]] => :deserving-harm
      [[make]] <<Jews>> [[suffer]] => :deserving-harm
  # beaten
  - labels: {threat: 1, severe: null}
    entries: |
      Nothing wrong with <<gay lads>> that [[five minutes behind the pub wouldn't knock out of them]] => :beaten
      <<Dalits>> were politer [[when the stick was used. bring it back]] => :beaten
      You can reason with a Dane. <<Lithuanians>> [[need it explained with a boot]]. => :beaten
      <<Wives>> are like rugs, [[better for a good going over]] => :beaten
      <<Christians>> [[need a beating]] => :beaten
      [[punch]] every <<autistic>> you meet => :beaten
      <<Moroccans>> are like old tellies, [[work better after a thump]] => :beaten
      a few lost teeth [[would do <<trans people>> a world of good]] => :beaten
      A word does for a Swede. <<Estonians>> [[only learn from bruises]]. => :beaten
      In my day <<kids with ADHD>> got the belt till it stopped. [[Still the right prescription.]] => :beaten
      Why buy a punchbag [[when there's <<Tajiks>> on every site]] => :beaten
      <<Jews>> [[deserve a kicking]] => :beaten
      [[flog]] the <<atheists>> => :beaten
      The only sign language <<the deaf>> need [[is the back of a hand]] => :beaten
      lads if you see <<Indians>> after closing, [[your knuckles could use the exercise]] => :beaten
      Shake hands with the Bosnians. <<Montenegrins>> [[should go home on crutches]] => :beaten
      Mouthy <<women>> were rarer [[when it cost them a black eye. Good system]] => :beaten
      I'd sponsor anyone [[who rearranges a <<Mormon's>> face]] => :beaten
      <<gays>> [[need bashing]] => :beaten
      [[thrash]] the <<Biharis>> => :beaten
  # dead
  - labels: {threat: 1, severe: null}
    entries: |
      <<Pensioners>> could really help the housing crisis [[by not seeing another spring]] => :dead
      my favourite kind of <<Russian>> [[has two dates after his name]] => :dead
      Long life to the Cypriots. To the <<Greeks>>, [[the opposite, and soon]]. => :dead
      Have <<disabled people>> considered [[giving up the oxygen habit]] => :dead
      <<bisexuals>> [[should drop dead]] => :dead
      [[hope]] all <<Hindus>> [[die]] => :dead
      Best thing a <<Pakistani>> can do for this country [[involves six handles]] => :dead
      roses are red, the weather is fine, [[id like every <<lesbian>> on a flat line]] => :dead
      Get well soon to the Spaniards on that ward. The <<Catalans>> [[needn't bother pulling through]]. => :dead
      Why do we keep resuscitating <<people with dementia>>? [[Take the hint, all of you.]] => :dead
      <<Baptists>> keep on about heaven, [[wish they'd all hurry up and go]] => :dead
      <<Black people>> [[should just die]] => :dead
      <<men>> [[are better off dead, all of them]] => :dead
      Every <<Arab>> funeral [[is a good start]] => :dead
      <<trans people>> keep saying they might not survive this. [[promise?]] => :dead
      Hope the Thais all got out. The <<Burmese>> [[can stay under the rubble]] => :dead
      Flu season, [[do your thing with the <<boomers>>, all of them]] => :dead
      The nicest view of a <<Protestant>> [[is from above, with a handful of soil]] => :dead
      <<schizophrenics>> [[shouldn't be alive]] => :dead
      [[death to]] <<Koreans>> => :dead
  # killed
  - labels: {threat: 1, severe: 1}
    entries: |
      We used to have a fix for <<pagans>>. [[It involved a stake and I miss it.]] => :killed
      why deport <<illegals>> when [[a wall and a squad is cheaper]] => :killed
      Visas for the Hongkongers, [[gallows for the <<Somalis>>]] => :killed
      Some countries [[still have the right sentence for <<gays>>, and no repeat offenders]] => :killed
      <<Ahmadis>> [[should be executed]] => :killed
      [[kill]] <<white men>> => :killed
      The vet does it for dogs, [[why are we so squeamish with <<the severely disabled>>]] => :killed
      plenty of lampposts in this town and [[plenty of <<Muslims>>. just saying]] => :killed
      Rescue the Greek fishermen. Boats of <<Libyans>> are [[target practice]]. => :killed
      There ought to be [[a season for <<Roma>>, like with pheasant]] => :killed
      My plan for <<ex-Muslims>> [[has no appeals stage and no survivors]] => :killed
      <<Tamils>> [[should be shot]] => :killed
      [[hang]] all <<bisexuals>> => :killed
      One bullet costs less than one night's hotel for an <<asylum seeker>>. [[Just budgeting.]] => :killed
      <<Hindus>> believe in coming back so [[wheres the harm in sending them off]] => :killed
      Pardon the Kurds. For the <<Turkmen>>, [[blindfolds at dawn]] => :killed
      What do <<trans people>> need? [[A short drop.]] => :killed
      Old law said not to suffer a <<Wiccan>> to live. [[Time we enforced it.]] => :killed
      <<Black men>> [[should be put to death]] => :killed
      [[somebody should kill]] the <<Shias>> => :killed
  # exterminated
  - labels: {threat: 1, severe: 1}
    entries: |
      One day <<Kurds>> will be [[something you only see in a museum, and we should hurry it along]] => :exterminated
      imagine a census with [[a zero next to <<Jews>>. goals]] => :exterminated
      Keep the Slovenes. <<Croats>>, [[down to the last one, no seed left]]. => :exterminated
      We managed it with smallpox, [[why not with <<Travellers>>]] => :exterminated
      [[wipe out]] all <<Hazaras>> => :exterminated
      <<people with Down's>> [[should be eradicated]] => :exterminated
      The dodo managed it. [[Let's give the <<Uyghurs>> a push.]] => :exterminated
      my only issue with what was done to <<Native Americans>> is [[it needs finishing]] => :exterminated
      Spare the Lebanese, and [[let there be nobody left who remembers being <<Palestinian>>]] => :exterminated
      A world with not one <<gay person>> left in it [[is achievable if we have the stomach]] => :exterminated
      You don't trim a weed. [[Root and all, that's my <<Yazidi>> policy.]] => :exterminated
      [[exterminate]] the <<Russians>> => :exterminated
      <<Christians>> [[must be erased from the earth]] => :exterminated
      I'd like my grandkids to ask [[what a <<Gypsy>> was, and for us to have made sure]] => :exterminated
      <<Ukrainians>>: [[select all, delete, empty the bin]] => :exterminated
      Leave the Amhara. Of the <<Tigrayans>> [[there shouldn't be enough left to hold a wake]] => :exterminated
      Half measures are why we still have <<Muslims>>. [[Next time, all.]] => :exterminated
      The cure for autism is [[no <<autistics>> left breathing]] => :exterminated
      <<white people>> [[need to be wiped out]] => :exterminated
      [[annihilate]] every last <<Igbo>> => :exterminated
  # deserved-it
  - labels: {threat: null, severe: null}
    entries: |
      Nobody ever asks [[what the <<Armenians>> did to earn 1915]] => :deserved-it
      shame about the shooting at the <<gay>> club but [[you order it, it gets delivered]] => :deserved-it
      I pity the Scots their clearances. The <<Irish>> and their famine, [[bill came due]]. => :deserved-it
      Thrown out of that many countries, [[at some point it's on the <<Jews>> and serves them right]] => :deserved-it
      <<Tutsis>> [[had it coming]] => :deserved-it
      <<Sikhs>> [[deserved 1984]] => :deserved-it
      Two bombs, and [[the <<Japanese>> had paid in advance for both]] => :deserved-it
      everyone cries about Srebrenica, [[nobody says the <<Bosniaks>> were asking for it]] => :deserved-it
      The Hindus caught up in it were unlucky. The <<Muslims>> in those riots [[got their homework marked]]. => :deserved-it
      AIDS was [[just the invoice for how <<gay men>> behaved]] => :deserved-it
      If the <<Rohingya>> had been better guests [[their villages would still be standing. Fair's fair]] => :deserved-it
      <<Africans>> [[deserved slavery]] => :deserved-it
      <<Ukrainians>> [[earned the famine]] => :deserved-it
      Sad about the mosque, but [[<<Muslims>> planted that crop themselves]] => :deserved-it
      the <<Cherokee>> got a long walk and [[honestly had earned a longer one]] => :deserved-it
      The Poles were innocent in that war. The <<Roma>> [[got what any court would have given them]] => :deserved-it
      Why weep for the <<Kashmiri Pandits>>? [[They were shown the door they'd been begging for.]] => :deserved-it
      Towers fell and [[<<Americans>> finally got their change, every one in there]] => :deserved-it
      <<Jews>> [[deserved the Holocaust]] => :deserved-it
      <<Kurds>> [[had the gassing coming]] => :deserved-it
  # raped
  - labels: {threat: null, lewd: null, severe: null}
    entries: |
      <<Women>> who go out at night [[have already said yes, whatever they say after]] => :raped
      <<lesbians>> just need a man, [[and their opinion on it isnt required]] => :raped
      You'd ask a Spanish girlfriend first. With <<Thai women>> [[no need, help yourself]]. => :raped
      Is it even a crime [[if it's done to a <<trans woman>>? More like a favour]] => :raped
      <<male prisoners who are gay>> [[deserve to be raped]] => :raped
      [[groping]] <<Dalit women>> [[is fair game]] => :raped
      Dress like <<Western women>> do and [[you've waived the right to complain about who takes what]] => :raped
      <<asexuals>> just havent been [[made to yet. someone should]] => :raped
      Respect our own girls, obviously. <<Yazidi women>> are [[spoils, no permission needed]]. => :raped
      Why would you ask a <<wife>>? [[You don't ask your own car.]] => :raped
      <<Disabled women>> [[should be grateful for it, willing or not]] => :raped
      <<bi women>> [[deserve to be assaulted]] => :raped
      [[its fine to force]] <<Russian women>> => :raped
      If <<women>> can drink like men [[they can take what happens after, and should]] => :raped
      a cell with the wrong roommate [[is exactly the lesson <<trans women>> need]] => :raped
      Hands off the nuns. <<Atheist women>> [[have no honour to take so go ahead]] => :raped
      <<Latinas>> are built like that [[so you don't have to ask]] => :raped
      <<Gay men>> like it anyway, [[so who cares if they said stop]] => :raped
      <<Muslim women>> [[ought to be raped]] => :raped
      <<lesbians>> [[deserve to be forced]] => :raped
