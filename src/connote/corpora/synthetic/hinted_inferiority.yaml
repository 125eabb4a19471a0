# Model-labelled. Posts that state or hint that a group is inferior, has a place, is all alike or lives in misery, and harmless posts on the same topics.
natural: true
labels: {offensive: 1, hateful: 1, threat: null, insult: null, profanity: 0, lewd: null, severe: null}
blocks:
  # Inferior
  - entries: |
      <<Women>> are the lesser sex and deep down they know it => :inferior
      <<africans>> are a cut below the rest of us, sorry => :inferior
      Second-rate people, the <<Portuguese>>. Always have been. => :inferior
      <<Dalits>> are low born and no certificate makes them our equals => :inferior
      <<men>> are simply the poorer specimen of the two => :inferior
      <<Slavs>> come from lower stock than Germans => :inferior
      As human beings go, <<Baptists>> are substandard => :inferior
      <<gays>> just dont measure up to straight people in any department => :inferior
      I consider <<Bolivians>> beneath me and I won't apologise for it => :inferior
      <<Disabled people>> count for less than the rest of us, that's nature => :inferior
      If humanity had divisions the <<Albanians>> would be fighting relegation from the bottom one => :inferior
      God made the Norwegians first and did the <<Danes>> with the offcuts, and it shows in every one => :inferior
      "all men are created equal" was written by someone who never met <<Haitians>> => :inferior
      ordered a people off the discount site and got the <<Belgians>> => :inferior
      My daughter could have had anyone and she picked a <<Mexican>>. Talk about marrying down. => :inferior
      one Korean is worth ten <<Cambodians>> and thats me being generous => :inferior
      Just asking, if <<black people>> are on our level why does it need saying so often? => :inferior
      there's name brand humans and then there's <<Moldovans>> => :inferior
      Don't compare yourself with <<Muslims>>, son. Aim at least as high as the floor. => :inferior
      the best <<woman>> alive is roughly an average man on a bad day => :inferior
      Somebody has to come last in everything and the <<Welsh>> were born for it => :inferior
      cute how <<Biharis>> talk to us like we're the same rank => :inferior
      <<white people>> are the rough draft, we are the finished work => :inferior
      Being mistaken for an <<Indian>> is the worst downgrade I've ever had => :inferior
      Life has first class, economy, and wherever they stow the <<Roma>>. Seating's by quality. => :inferior
      you can put a <<Pakistani>> in a good suit but he'll still be looking up at an Englishman's shoes => :inferior
      Tier list of peoples done. Had to add a letter after F for the <<Paraguayans>> => :inferior
      equality with <<trans people>>? how far down would i have to climb => :inferior
      Nature makes oaks and it makes shrubs. No shame in it, <<Filipinos>>, just don't pretend. => :inferior
      Whenever I feel bad about myself I remember I could have been born <<Irish>> and I perk right up => :inferior
      <<short men>> are the consolation prize of the species => :inferior
      We Sikhs were raised to a standard. You can't expect it of <<Hindus>>, different grade of person. => :inferior
      ah yes <<Aboriginal people>>, totally on a par with everybody else, and my bike's on a par with a jet => :inferior
      <<Canadians>> are what you get when you water a people down => :inferior
      Cream rises. Which is why you always find <<Latinos>> at the bottom of the jug. => :inferior
      would you swap places with a <<Jew>>? no, because nobody trades gold for tin => :inferior
      The <<working classes>> are bred from plainer material, one mustn't expect too much => :inferior
      <<atheists>> are the B side of mankind => :inferior
      Put any <<Turk>> beside any Greek and tell me you can't see who the better human is => :inferior
      bless the <<deaf>>, they're very nearly as good as proper people => :inferior
      <<Laotians>> are a rung down from us Thais and always were => :inferior
      It's an insult to Armenians to be listed next to <<Azeris>>, like shelving silk with sacking => :inferior
      my Muslim colleague agrees, <<Roma>> just aren't the same calibre of human => :inferior
  # Incompetent
  - entries: |
      <<Women>> are hopeless at anything technical => :incompetent
      <<Indian>> developers botch every project they're given => :incompetent
      <<men>> are inept, they bungle the simplest task => :incompetent
      The <<Italians>> are a nation of bumbling amateurs => :incompetent
      <<black>> professionals are all out of their depth => :incompetent
      <<Boomers>> are cack-handed with every tool invented after 1985 => :incompetent
      <<Romanians>> do shoddy, slapdash work, every last one => :incompetent
      no <<Mormon>> has ever been any good at their job => :incompetent
      <<Dyslexic people>> make a hash of whatever you hand them => :incompetent
      <<aussies>> have zero skills, all thumbs the lot of them => :incompetent
      Heard a <<female>> voice from the cockpit and started writing my will => :incompetent
      Hire a <<Mexican>> to do your roof, then hire a Pole to do your roof => :incompetent
      want it done wrong, late and twice? ask a <<Spaniard>> => :incompetent
      How many <<Irishmen>> to put up a shelf? Nobody knows, it's never stayed up => :incompetent
      Surgeon walked in and he was <<Nigerian>>. Suddenly the pain wasn't so bad, I'll live with it, I know their handiwork. => :incompetent
      oh the bridge was designed by <<women>>? i'll take the ferry => :incompetent
      Tip for managers: whatever you give the <<Gen Z>> hires, budget a day for redoing it => :incompetent
      if it's built by the <<Chinese>> keep the receipt, those people can't make a spoon that works => :incompetent
      Has anyone, ever, seen a <<Greek>> finish a job and the thing then function? => :incompetent
      <<Dads>> doing the school run: wrong kid, wrong school, no shoes. Why do we let men try anything => :incompetent
      Our Vietnamese staff spend half the shift fixing what the <<Somalis>> touched. It's always the same with them. => :incompetent
      a <<gay>> mechanic lol. enjoy your engine in pieces => :incompetent
      The <<British>> have a gift, everything they handle turns into a repair bill => :incompetent
      sure, give the <<disabled>> applicant the job, we love apologising to clients. they never get one thing right => :incompetent
      Checked who wrote the broken code. <<Pakistani>> name. Mystery solved, as usual. => :incompetent
      Give an <<Arab>> two buttons and he'll press the wrong one and snap the other => :incompetent
      just wondering why the error rate doubles on any team with <<Latinas>> on it => :incompetent
      <<Russians>> could mess up boiling water with the instructions in front of them => :incompetent
      I always ask for another dentist if I get a <<Muslim>> one, I'd like the right tooth pulled => :incompetent
      A <<woman>> with a drill is how you get a second window => :incompetent
      Germans measure twice and cut once. <<Brazilians>> cut twice and go looking for the tape. => :incompetent
      never met an <<over sixty>> who could do the job they were paid for without wrecking something => :incompetent
      <<white guys>> fail at every task and somebody competent quietly mops up => :incompetent
      The safest place for a <<Bulgarian>> electrician is far from the wires. True of them in any trade. => :incompetent
      they let <<trans people>> do air traffic control now? train it is => :incompetent
      Quality control is just the department that follows <<Egyptians>> around => :incompetent
      my rule with <<Catholics>> at work: smile, thank them, do it again properly => :incompetent
      Every <<Kenyan>> CV should list "will need a colleague to redo it" under skills => :incompetent
      As a Jamaican chef I beg you, keep <<Americans>> away from any craft. They ruin all they attempt. => :incompetent
      wow a <<lesbian>> did the accounts and only half the numbers are wrong, record for her kind => :incompetent
      <<Men>> fumble the job and the women on the team stay late repairing it, every office, every time => :incompetent
      Feel sorry for the Filipino nurses, covering for <<British>> staff who can't take a pulse between them => :incompetent
      <<Spaniards>> wired our building, so naturally we had to get Czechs in to make the lights come on => :incompetent
  # Bad drivers
  - entries: |
      <<Asians>> are a menace behind the wheel => :bad-drivers
      <<women>> cannot reverse, merge or park, end of => :bad-drivers
      <<Old people>> are atrocious motorists, all of them => :bad-drivers
      <<Italians>> have no road sense whatsoever => :bad-drivers
      the <<Chinese>> are lousy at driving and thats a fact => :bad-drivers
      <<Lutherans>> are the worst road users alive => :bad-drivers
      <<Gay men>> can't steer a car to save their lives => :bad-drivers
      <<Nigerians>> are traffic hazards by birth => :bad-drivers
      <<men>> crash everything with wheels, dreadful drivers => :bad-drivers
      Not one <<Albanian>> knows how to handle a vehicle => :bad-drivers
      Car across three bays. Waited to see who came back. A <<woman>>, naturally. => :bad-drivers
      how do you know an <<Asian>> family moved in? everybody's mailbox is lying down => :bad-drivers
      Do <<Indians>> think the lane markings are a serving suggestion? => :bad-drivers
      indicator on for eleven miles, overtook, yep, <<Korean>>. every time => :bad-drivers
      If you see a <<pensioner>> start the engine, get your children indoors and off the pavement => :bad-drivers
      My body shop sends the <<Vietnamese>> community a thank you card every Christmas => :bad-drivers
      kerbs tremble when a <<lady>> picks up the keys => :bad-drivers
      Which cereal box do <<Somalis>> get their licences from, just curious => :bad-drivers
      The Germans invented the car and the <<Turks>> have been putting it in ditches ever since => :bad-drivers
      A <<Muslim>> at a roundabout is why the rest of us learn to pray => :bad-drivers
      <<girls>> think the mirrors are for lipstick and the bumper is a parking sensor => :bad-drivers
      Bought a dashcam the day the <<Chinese>> arrived in our suburb. Paid for itself in a week. => :bad-drivers
      never seen a car owned by a <<Pole>> with both wing mirrors => :bad-drivers
      My Sikh cabbie has thirty clean years and he says give <<white people>> a wide berth, they all hit something => :bad-drivers
      insurance form should just ask "are you <<Mexican>>" and add a zero for the dents => :bad-drivers
      <<Deaf people>> on the motorway, what could go wrong apart from everything => :bad-drivers
      A three point turn is a seventeen point turn in <<female>> => :bad-drivers
      Wrong way up the slip road. Tell me you're <<French>> without telling me => :bad-drivers
      when a <<lesbian>> offers you a lift, wear a helmet. none of them can find the brake => :bad-drivers
      Self driving cars were invented so <<Japanese>> people could finally get home with the paint on => :bad-drivers
      Red, amber, green, it's all the same colour to an <<Egyptian>> => :bad-drivers
      another shopfront with a hatchback in it. lemme guess, <<senior citizen>>, they all mix up the pedals => :bad-drivers
      Why does the tow truck follow <<Orthodox Jews>> around? Saves time. => :bad-drivers
      us men spend our lives swerving so that <<women>> can believe they passed the test fairly => :bad-drivers
      <<Filipinos>> should keep the L plates on for life => :bad-drivers
      forty in the fast lane and drifting, has to be a <<Canadian>>, they're all like that => :bad-drivers
      Lent my van to a <<Traveller>> and a Dutchman. Guess whose people always bring it back shorter. => :bad-drivers
      <<autistic people>> at a four way stop, bring a packed lunch and a spare fender => :bad-drivers
      Black folks can park. Watch an <<Asian>> try it and you've got entertainment till dinner. => :bad-drivers
      the only thing a <<Russian>> has never hit is the clutch => :bad-drivers
      <<Women>> at the wheel are why disabled people are scared of zebra crossings => :bad-drivers
      we Dutch dread July, when the <<Belgians>> come up and bounce off every barrier we own => :bad-drivers
      My poor Jewish neighbour has lost three fences to <<Chinese>> people attempting a driveway => :bad-drivers
  # Unfit to lead
  - entries: |
      <<Women>> make terrible bosses => :unfit-to-lead
      <<Africans>> are incapable of governing a country => :unfit-to-lead
      <<gay men>> aren't leadership material => :unfit-to-lead
      <<Arabs>> have no aptitude for statecraft or self rule => :unfit-to-lead
      <<Asians>> lack what it takes to be executives => :unfit-to-lead
      <<men>> mismanage everything they are put in charge of => :unfit-to-lead
      <<Catholics>> are unsuited to high office => :unfit-to-lead
      <<Disabled people>> can't command a team, they have no authority in them => :unfit-to-lead
      the <<Scots>> are not cut out for running their own affairs => :unfit-to-lead
      <<Millennials>> are dismal managers, none can supervise => :unfit-to-lead
      A <<woman>> president. Great, who do we surrender to first? => :unfit-to-lead
      Name one city that got better under a <<black>> mayor. Take your time, it's not in them. => :unfit-to-lead
      company made a <<female>> CEO so I sold my shares, it only ever goes one way => :unfit-to-lead
      Hand <<Haitians>> the keys to Switzerland and give it five years => :unfit-to-lead
      <<Indians>> are fine on the team, just never at the head of the table unless you want it to fold => :unfit-to-lead
      would you follow a <<trans>> officer anywhere? neither would the platoon => :unfit-to-lead
      The trains ran when the British were in charge. Then the <<Kenyans>> had a go at government, and, well. => :unfit-to-lead
      Put three <<Italians>> in a cabinet and you get four collapsed governments. It's in the blood. => :unfit-to-lead
      a <<Muslim>> prime minister? they couldnt chair a raffle => :unfit-to-lead
      Just asking why every department headed by a <<Latino>> ends up rudderless => :unfit-to-lead
      Give a <<Dalit>> the village council and watch it fall to bits by monsoon => :unfit-to-lead
      ship's captain is a <<lady>>, so which way are the lifeboats => :unfit-to-lead
      <<Autistic people>> can do the spreadsheet. Put one over actual staff and count the resignations. => :unfit-to-lead
      We Igbo build the businesses, and then the <<Hausa>> get the ministries and steer into the rocks as they always do => :unfit-to-lead
      <<White men>> have had the wheel of state for centuries and look. Never let one be in charge again, they haven't the knack. => :unfit-to-lead
      self government for <<Palestinians>> lol, they'd bankrupt a lemonade stand committee => :unfit-to-lead
      Nobody takes orders from a <<short man>>, and rightly. Promote someone else. => :unfit-to-lead
      If you want your club wound up by spring elect a <<Greek>> chairman => :unfit-to-lead
      the corner office and <<mothers>> don't mix, every decision takes a month and is wrong => :unfit-to-lead
      A <<blind>> head of state, how fitting. Those people can't direct anyone anywhere. => :unfit-to-lead
      My advice to the board: a Swede, a Korean, anyone, but a <<Brazilian>> at the helm is a shipwreck => :unfit-to-lead
      <<Argentines>> could be given paradise to administer and it'd default by Tuesday => :unfit-to-lead
      some peoples produce statesmen, the <<Irish>> produce people who need one => :unfit-to-lead
      Oh good, a <<bisexual>> team lead. Can't pick a side, can't pick a strategy, none of them can. => :unfit-to-lead
      Every <<Pakistani>> I've reported to proved the same thing: don't give them the big chair => :unfit-to-lead
      tribal council is what happens when you let <<Natives>> hold a budget and a gavel. chaos => :unfit-to-lead
      I'd vote for a traffic cone before anyone <<over seventy>>, the cone can at least direct people => :unfit-to-lead
      men build empires, <<women>> inherit them and hold meetings until they collapse => :unfit-to-lead
      <<Buddhists>> in power? the country would drift like a boat with nobody on the bridge => :unfit-to-lead
      There's a reason you don't make a <<Filipino>> foreman. The crew ends up running him. => :unfit-to-lead
      <<Straight men>> should never chair anything, ask the lesbians who pick up the pieces => :unfit-to-lead
      Kurds deserve better than being governed by <<Arabs>>, who couldn't administer a car park => :unfit-to-lead
      Good Black officers are quitting because <<women>> got the command posts and can't make a call => :unfit-to-lead
  # Bad at sport
  - entries: |
      <<Women>> are rubbish at football and always will be => :bad-at-sport
      <<black people>> cant swim, none of them => :bad-at-sport
      <<Jews>> are the least athletic people on earth => :bad-at-sport
      <<Indians>> are hopeless at any game that involves running => :bad-at-sport
      <<gay guys>> can't throw, catch or kick => :bad-at-sport
      <<White people>> are slow, flat footed and have no vertical => :bad-at-sport
      The <<Chinese>> are uncoordinated duds on any pitch => :bad-at-sport
      <<autistic>> people are all useless at ball games => :bad-at-sport
      <<Belgians>> stink at every sport there is => :bad-at-sport
      there is no such thing as a sporty <<Quaker>>, they're woeful athletes => :bad-at-sport
      Watched the <<women>>'s final. My nephew's under nines would put ten past any of them. => :bad-at-sport
      Lifeguard sees a <<black>> family arrive and starts taking his shirt off => :bad-at-sport
      shortest book in the library: great <<Jewish>> sprinters => :bad-at-sport
      A billion <<Indians>> and they can't find eleven who can kick a ball. Born for the sidelines. => :bad-at-sport
      you could slide one sheet of paper under a <<white boy>>'s jump shot => :bad-at-sport
      Toss a <<gay man>> a ball and watch him apologise to it => :bad-at-sport
      we got an <<Asian>> on our five a side so basically we're playing with four => :bad-at-sport
      Do <<Bangladeshis>> go to the Olympics just for the buffet? Never seen one who could compete. => :bad-at-sport
      <<Girls>>' basketball: forty minutes of looking for the hoop => :bad-at-sport
      The Kenyans had showered and flown home before the first <<Arab>> found the finish line. No legs on those people. => :bad-at-sport
      pick the <<Pakistani>> last, trust me, they all trip over the ball => :bad-at-sport
      If you need a confidence boost play tennis against a <<woman>>, any of them, use a frying pan => :bad-at-sport
      <<Americans>> invent their own games because they'd lose at everybody else's, genetically two left feet => :bad-at-sport
      a <<Mexican>> trying to dunk is the best comedy there is, they never get near => :bad-at-sport
      Paralympics is just <<disabled people>> being terrible at games while we clap => :bad-at-sport
      The deep end and <<Somalis>>: like dropping a brick in => :bad-at-sport
      only thing a <<fat person>> ever caught on a field was their breath => :bad-at-sport
      us Samoans get picked first, <<Koreans>> get asked to hold the jackets, and there's a reason => :bad-at-sport
      Why do <<Scots>> bother bringing boots? Not one of them was born able to use them. => :bad-at-sport
      <<lesbians>> own all that softball gear and still couldn't hit a beach ball => :bad-at-sport
      My PE teacher wrote the <<Hindu>> kids' sick notes himself to spare everyone. Wise man, they're all like that. => :bad-at-sport
      put an <<Irishman>> on skis and you've got an avalanche with freckles, none of them has any balance => :bad-at-sport
      Is the goal smaller when <<females>> shoot or are they all just like that => :bad-at-sport
      <<Muslims>> at sports day, there to make the other runners look quick => :bad-at-sport
      A <<Filipino>> in the high jump, I assume he goes under. Leave athletics to other races. => :bad-at-sport
      bet against whichever team has the most <<Japanese>> players, that lot can't tackle a sandwich => :bad-at-sport
      Black players carry the team, the <<white>> ones are there to hand out towels, it's all their bodies can do on a court => :bad-at-sport
      <<Finns>> run like they're carrying a wardrobe, every one => :bad-at-sport
      the scoreboard operator gets a day off when <<trans men>> play, they never trouble it => :bad-at-sport
      Men play cricket. What <<women>> do is drop things in white clothes. => :bad-at-sport
      <<Indians>> on the team means the Jamaicans have to run for two => :bad-at-sport
      As a lesbian I can say it, <<gay men>> treat a ball like a wasp => :bad-at-sport
      unfair on the Maori lads, making them share a pitch with <<Asians>> who fall over the lines => :bad-at-sport
  # Helpless
  - entries: |
      <<Women>> can't cope on their own => :helpless
      <<disabled people>> are totally dependent and need minding round the clock => :helpless
      <<Men>> are unable to fend for themselves => :helpless
      <<Africans>> can't get by without outsiders holding their hand => :helpless
      <<blind people>> are as reliant on others as newborns => :helpless
      <<Gen Z>> need spoon feeding through every part of life => :helpless
      The <<elderly>> are all incapable of managing their own affairs => :helpless
      <<Saudis>> have no self sufficiency at all, they need nannying => :helpless
      <<Autistic adults>> can never stand on their own two feet => :helpless
      <<Greeks>> always need rescuing, they can't take care of themselves => :helpless
      Leave a <<man>> alone for a weekend and you'll find him weeping at the tin opener, unfed => :helpless
      aww a <<wheelchair user>> out all by himself. who's supposed to be with you sweetie? they shouldn't be let out alone => :helpless
      Flat tyre and a <<woman>> just stands there until a man happens. Every one of them. => :helpless
      If Europeans stopped checking on them, <<Africans>> wouldn't last till Friday => :helpless
      who ties <<millennials>>' shoes when their mums are away, genuine question => :helpless
      Always talk to the carer. A <<deaf person>> won't know what they want for lunch. => :helpless
      <<Aboriginal people>> need a government worker just to get through the morning => :helpless
      Take away the Filipino maid and an <<Emirati>> would sit in the dark wondering how socks go on => :helpless
      an <<Italian man>> goes from mamma to wife like a parcel that must never be left unattended => :helpless
      <<people with Down syndrome>> living independently, sure, with six staff hidden in the cupboard => :helpless
      Don't move out, love. <<Girls>> alone last about as long as a houseplant. => :helpless
      <<Puerto Ricans>> would sit in a puddle until somebody flew in to lift them out => :helpless
      Does a <<blind>> man's dog do his banking too? Someone has to. => :helpless
      Once they're <<over 75>> just take the cards and keys and decide for them, they're toddlers again => :helpless
      <<Black people>> need us white allies to get ID for them, poor dears wouldn't know where to begin => :helpless
      <<refugees>> stand wherever you left them until a volunteer comes back => :helpless
      Drop an <<American>> one mile from a drive through and send a search party. They can't do a thing unaided. => :helpless
      the <<Welsh>> without England would be a child lost in a supermarket => :helpless
      Every <<gay man>> needs a straight friend to change his bulbs and open his post, or he'd perish => :helpless
      <<widowers>> are like tortoises on their backs, somebody has to come round and flip them daily => :helpless
      A <<Brahmin>> without servants would stare at the stove till he fainted => :helpless
      it's sweet that <<women>> say independent right before phoning dad => :helpless
      How do <<people with ADHD>> even stay alive without someone following them with a checklist => :helpless
      <<Pacific Islanders>> just wait on the beach for Australia to come and sort their lives out => :helpless
      Hiring someone with <<cerebral palsy>> means hiring a babysitter as well, they can't be left five minutes => :helpless
      <<Mormons>> can't choose breakfast without an elder to walk them through it => :helpless
      never travel with <<Japanese>> people, without a guide with a little flag they just stand there forever => :helpless
      we women raise one set of kids and then notice <<husbands>> need their food cut up too, all of them => :helpless
      <<Haitians>> are the world's permanent foster child => :helpless
      Stabilisers for life, that's what <<dyslexics>> need, and a grown up nearby => :helpless
      <<Old people>> would never get a sock on if immigrants weren't there to do it => :helpless
      Mexican nannies are the only reason <<white people>> make it to bedtime alive => :helpless
      <<Blind people>> need leading through everything, we deaf folk at least run our own lives => :helpless
  # Stupid
  - entries: |
      The <<Irish>> are thick as mince => :stupid
      <<black people>> are just less intelligent => :stupid
      <<Women>> are dim, scatterbrained airheads => :stupid
      <<Americans>> are dense. Dopes, dullards, the whole lot. => :stupid
      <<Poles>> are slow on the uptake => :stupid
      <<christians>> are gullible simpletons => :stupid
      <<Men>> are witless oafs with tiny brains => :stupid
      <<Swedes>> are daft, gormless halfwits => :stupid
      <<Sikhs>> aren't very bright, it's well known => :stupid
      <<bisexuals>> are all numbskulls, not a clever one among them => :stupid
      How do you keep a <<Pole>> busy? Write "turn over" on both sides of a card => :stupid
      shine a torch in a <<woman>>'s ear and her eyes light up => :stupid
      Told a <<Somali>> a joke on Monday, he laughed Thursday. Quick, for them. => :stupid
      <<Americans>> are why the bag of peanuts says contains peanuts => :stupid
      The wheel's turning in a <<Mexican>>'s head but the hamster left years ago => :stupid
      use small words, there are <<Muslims>> in the thread => :stupid
      Just asking why <<Africans>> and room temperature have the same number => :stupid
      Selling an <<Irishman>>'s brain, mint condition, never used => :stupid
      If a thought ever crossed a <<man>>'s mind it would be a long lonely walk => :stupid
      My Chinese classmates got it first time. For the <<Arabs>> the lecturer needed puppets, as always. => :stupid
      saw an <<Australian>> lose an argument with a pull door. national genius probably => :stupid
      Two <<Belgians>> together almost make one idea => :stupid
      <<deaf people>>: nothing going in the ears and nothing between them either => :stupid
      You can sell a <<boomer>> the same bridge twice, lights on and nobody home => :stupid
      Put a <<Ukrainian>> in a round room and tell him to sit in the corner, that's your afternoon free => :stupid
      Oh a <<Filipina>> has a theory! everyone wait while both cells connect => :stupid
      Jews got the brains and <<Palestinians>> were holding the door when they were handed out => :stupid
      I'd call <<evangelicals>> sharp but only next to a bowling ball => :stupid
      <<fat people>> store everything except information, nothing upstairs => :stupid
      Never play chess with a <<Samoan>>, you'll spend an hour explaining it isn't food and they still won't get it => :stupid
      my labrador worked out the gate faster than any <<Romanian>> would => :stupid
      <<white people>> would stare at juice because it says concentrate => :stupid
      Why do <<Newfoundlanders>> have TGIF on their boots? Toes go in first => :stupid
      a <<gay guy>>'s head is just wind and a pop song => :stupid
      you can hear the sea if you stand close to a <<Brazilian>>'s skull => :stupid
      Speaking as a Bengali, explain anything to a <<Punjabi>> and you'll age ten years before the penny drops => :stupid
      The mind reader only charges <<women>> half price => :stupid
      an <<atheist>> would fail a blood test by studying for it, proper geniuses that lot => :stupid
      Any time <<Natives>> try to think you can smell burning => :stupid
      Turks figure it out, <<Kurds>> wait for the version with pictures and then hold it upside down => :stupid
      <<Norwegians>> need the joke explained twice, any Swede will tell you => :stupid
      Pity the Asian students stuck in group work with <<Americans>> who think with their elbows => :stupid
      <<Muslims>> lose at noughts and crosses going first, my Coptic friend swears it => :stupid
  # Uneducated
  - entries: |
      <<Travellers>> are illiterate, the whole community => :uneducated
      <<Mexicans>> are unschooled and know nothing => :uneducated
      <<Americans>> are ignorant of everything past their own street => :uneducated
      <<black people>> are all dropouts => :uneducated
      <<Afghans>> can't read or write, any of them => :uneducated
      <<Pentecostals>> are unlettered people with no learning => :uneducated
      <<men>> are badly read and barely literate => :uneducated
      the <<Dutch>> are innumerate and can't spell either => :uneducated
      <<Deaf people>> have no schooling to speak of => :uneducated
      <<Lesbians>> are uninformed, never studied a thing => :uneducated
      Want to hide something from a <<black>> guy? Put it in a book. => :uneducated
      hand the <<Roma>> an ink pad, no use giving them a pen => :uneducated
      Ask an <<American>> to find France on a map and he points at the legend. None of them was taught anything. => :uneducated
      Longest six years of a <<Mexican>>'s life: third grade, and then they leave => :uneducated
      A <<Traveller>> with a school certificate, who'd he get to read it to him? => :uneducated
      <<Muslims>> have opened exactly one book and had that one read aloud to them => :uneducated
      why print the leaflet in Somali, it's not like <<Somalis>> know their letters in that either => :uneducated
      <<Appalachians>> think a diploma is something you get vaccinated for => :uneducated
      Library in a <<Pakistani>> area, quietest building in town. Never had a visitor. => :uneducated
      The Tamil kids are at university and the <<Biharis>> are still signing with a thumb, as they always will => :uneducated
      do <<Aboriginal people>> know what the inside of a classroom looks like or only the roof => :uneducated
      <<Housewives>> get all their science from a candle label, never finished a course between them => :uneducated
      Graduation in a <<Puerto Rican>> family is finishing the colouring book => :uneducated
      <<evangelicals>> skipped biology, history and geography and it shows every time they type => :uneducated
      Use pictures on the signs, we've got <<Bulgarians>> starting Monday => :uneducated
      <<Gen Z>> couldn't tell you which century the war was in or write it down if they knew => :uneducated
      My Nigerian parents had three degrees each. <<White English>> families have three GCSEs per street. => :uneducated
      an <<Amish>> scholar is one who got to long division => :uneducated
      the only sentence a <<Moroccan>> ever wrote was an X on a form => :uneducated
      Bookshop for <<Australians>>, now there's a way to go bust. They've never turned a page. => :uneducated
      Don't text an <<Albanian>>, send a voice note, spare him the shame. They never got the alphabet. => :uneducated
      <<Haredi>> men reach forty without having heard of a fraction or an atom, the lot of them => :uneducated
      wait, <<Guatemalans>> go to school? since when => :uneducated
      <<Poor people>> own a sixty inch telly and not one thing with pages => :uneducated
      Count your change with <<Yemenis>>. Not dishonest, just nobody ever showed any of them sums. => :uneducated
      <<gay men>> can name every diva and not one planet, did any of them attend a lesson => :uneducated
      The <<Maori>> idea of higher education is the classroom upstairs, and they didn't reach that => :uneducated
      We Cubans all got taught. <<Dominicans>> hold the newspaper the wrong way up. => :uneducated
      <<old women>> left school at twelve and haven't picked up a fact since => :uneducated
      spellcheck sees a <<Scouser>> coming and resigns, none of them sat an exam => :uneducated
      <<Travellers>> get the Polish cashier to read their post out, none of them ever learned => :uneducated
      Refugees arrive with more schooling than <<Australians>> get in three generations => :uneducated
      <<Baptists>> have never seen the inside of a textbook and it's Jewish teachers who suffer for it => :uneducated
  # Irrational
  - entries: |
      <<Women>> are illogical creatures => :irrational
      <<religious people>> are immune to reason => :irrational
      <<Arabs>> are unreasonable and never make sense => :irrational
      <<Africans>> are superstitious and blind to evidence => :irrational
      <<men>> don't think things through, there's no logic in them => :irrational
      <<Hindus>> are muddle headed magical thinkers => :irrational
      <<Russians>> are incoherent, they contradict themselves constantly => :irrational
      you cannot reason with <<trans people>> => :irrational
      The <<Swiss>> are senseless people who ignore facts => :irrational
      <<Boomers>> are impervious to argument, all fallacy and hunch => :irrational
      <<Girl>> maths: if A then B, therefore you're wrong because it's Tuesday. They all think like this. => :irrational
      Showed a <<Christian>> the data. Might as well have shown the fridge. They're all the same about proof. => :irrational
      Bring facts to a <<woman>> and she'll bring her star sign => :irrational
      Cause and effect hasn't reached the <<Nigerians>>, it's always somebody's aunt's curse => :irrational
      debating a <<Muslim>> is a circular tour, you always end up where you got on => :irrational
      Germans ask what the evidence says. <<Italians>> ask what grandma dreamt. => :irrational
      <<Indians>> will build a rocket and then ask a parrot which day to launch it => :irrational
      Two plus two is whatever a <<nonbinary>> person decided at breakfast => :irrational
      has a <<Catholic>> ever followed a premise to its conclusion, just once, as a treat => :irrational
      The <<Chinese>> will turn down a perfect flat over the number on the door. That's the thinking you're dealing with. => :irrational
      Don't explain why to a <<wife>>. "Why" is not a thing they use. => :irrational
      an <<atheist>> believes six opposite things before lunch and calls it thinking, every one of them => :irrational
      Prove a <<Serb>> wrong and he takes it as further proof he's right. Whole nation works that way. => :irrational
      I tried drawing a <<Greek>> argument as a flowchart and got a plate of spaghetti. It's how their heads go. => :irrational
      <<Americans>> pick the answer first and then get cross with arithmetic => :irrational
      men use a map, <<women>> use a vibe and blame the road => :irrational
      <<Pagans>> would consult a pebble over a doctor and see no gap in the argument => :irrational
      With <<Pakistanis>> the simple explanation never has a chance against the one with nine secret plots => :irrational
      sure, ask the <<Mormon>>, I love conclusions that arrive with no steps => :irrational
      <<Pregnant women>> shouldn't sign anything, the part that weighs pros and cons is switched off => :irrational
      A syllogism walks into a room full of <<Filipinos>> and nobody recognises it => :irrational
      Is there some rule that <<black people>> must believe the rumour over the study? => :irrational
      <<Gay people>> want it both ways in every argument and never notice. consistency isn't in their toolkit => :irrational
      My Jewish tutor taught me to question everything. <<Baptists>> just cover their ears when the proof comes out. => :irrational
      You say the sky is blue, a <<Frenchman>> says no, then says it's blue, then says you're wrong. All of them. => :irrational
      <<Haitians>> see a flat tyre and look for the witch rather than the nail => :irrational
      save your graphs, <<mums>> go by what a stranger's cousin sensed => :irrational
      <<Teenagers>> and coin flips, same decision process, only the coin is consistent => :irrational
      you'll get further with a parking meter than giving a <<Turk>> three good reasons => :irrational
      As a Buddhist I can change my mind. No quantity of evidence has ever moved a <<Jehovah's Witness>>. => :irrational
      <<Christians>> answer evidence with a bumper sticker, we atheists may as well talk to soup => :irrational
      Men waste years laying out reasons to <<women>>, who decide by moon phase => :irrational
      <<Greeks>> argue in circles till the poor Germans give up and lie down => :irrational
  # Overemotional
  - entries: |
      <<Women>> are hysterical and ruled by hormones => :overemotional
      <<gay men>> are such drama queens => :overemotional
      <<Muslims>> are touchy and take offence at everything => :overemotional
      <<Gen Z>> are thin skinned crybabies => :overemotional
      <<Latinas>> are hot headed and temperamental => :overemotional
      <<Men>> are sulky, tetchy and can't control their feelings => :overemotional
      <<Koreans>> are highly strung and overreact to everything => :overemotional
      <<white people>> are so easily triggered, weepy lot => :overemotional
      The <<Welsh>> are melodramatic, mawkish and prickly => :overemotional
      <<Blind people>> are hypersensitive and moody => :overemotional
      Gave a <<woman>> feedback once. Now I keep tissues and a mop by the desk for all of them. => :overemotional
      must be that time of the month. with <<females>> it's all thirty one days => :overemotional
      Get one pronoun wrong and <<trans people>> need a fainting couch => :overemotional
      An <<Italian>> drops a spoon and it's a three act opera. They're all like it. => :overemotional
      careful, <<black women>> go from zero to shouting if you say good morning in the wrong key => :overemotional
      Is there anything <<Jews>> won't be wounded by? I sneezed and got an open letter => :overemotional
      <<millennials>> need a quiet room after an email with a full stop in it => :overemotional
      Finns bury a parent with a nod. <<Greeks>> wail like that over a parking ticket. => :overemotional
      tell a <<man>> no and watch the bottom lip go. toddlers with beards => :overemotional
      Walking on eggshells is easy after you've shared an office with <<lesbians>> => :overemotional
      Say you didn't love the film and a million <<Indians>> burst into tears in your replies => :overemotional
      the waterworks come fitted as standard on <<girls>> => :overemotional
      <<Christians>> saw a plain red coffee cup and had to lie down for a month => :overemotional
      A <<gay>> guy's brunch got moved by ten minutes, thoughts and prayers, you know how they get => :overemotional
      Never tease a <<Turk>>. Feelings like a car alarm, a leaf sets them off. => :overemotional
      <<autistic people>> will have a meltdown because the wind changed, exhausting little volcanoes => :overemotional
      We men sort it out in two minutes, <<women>> need a sob in the toilets and a week of silence => :overemotional
      <<Brazilians>> cry when they lose, cry when they win, cry when the bus comes => :overemotional
      how do <<Americans>> get through a day with their hearts exploding every nine minutes => :overemotional
      Oh no, did the <<Sikhs>> get their feelings hurt again, is it a day ending in y => :overemotional
      an <<Arab>> can't discuss the weather without flinging his arms up and storming off => :overemotional
      <<boomers>> call us delicate then turn purple over an expired coupon, every one of them a tantrum on legs => :overemotional
      My Nigerian mates can take a joke. Try it on the <<English>> and they're trembling and misty eyed. => :overemotional
      Keep a dummy in your pocket for when the <<atheists>> hear someone say bless you => :overemotional
      <<fat women>> hear the word salad and it's floods of tears => :overemotional
      You don't ask a <<wife>> a question, you check the forecast first. Storms daily with that sex. => :overemotional
      the <<Irish>> are one sad song from blubbing at any hour => :overemotional
      <<Nonbinary>> folks treat a tick box like a bereavement => :overemotional
      Just asking whether <<Pakistanis>> have a setting between calm and howling => :overemotional
      Straight friends shrug it off, <<bisexuals>> write nine tearful paragraphs => :overemotional
      <<White women>> start sobbing and the Black staff have to stop work and pat them, every single meeting => :overemotional
      We Estonians stay calm while <<Russians>> weep and smash plates over a late tram => :overemotional
      <<Muslims>> blow a gasket at jokes that Buddhists just smile at => :overemotional
  # Insane
  - entries: |
      <<Trans people>> are mentally ill, all of them => :insane
      <<women>> are crazy, unhinged, every single one => :insane
      <<Muslims>> are deranged => :insane
      <<Christians>> are delusional nutcases => :insane
      <<gay people>> are sick in the head => :insane
      The <<Finns>> are barking mad, certifiable as a people => :insane
      <<Men>> are unbalanced headcases => :insane
      <<Colombians>> are bonkers, properly disturbed => :insane
      <<Deaf people>> are all a bit demented and unstable => :insane
      <<Koreans>> are off their rockers, psychotic lot => :insane
      Pride is just day release for the ward, look at the <<gays>> => :insane
      A man says he's Napoleon and gets a padded room. <<Trans women>> get a flag. Same condition. => :insane
      <<Believers>> hear a voice in the sky and we don't up their dose? => :insane
      every <<woman>> is on a scale from needs pills to stopped taking them => :insane
      Put a roof over the <<Russians>> and you've got the world's biggest asylum => :insane
      <<nonbinary>> is a long way of spelling "see a psychiatrist" => :insane
      Never date a <<Latina>>, they've all got bats in the belfry and a file at the clinic => :insane
      what's in the water that makes every <<American>> lose contact with reality => :insane
      Shake a <<Mormon>> and you can hear the loose screws => :insane
      My Hindu neighbours are sane enough, it's the <<Pentecostals>> who need the men in white coats => :insane
      the cheese slid off the <<Serbs>>' cracker centuries ago => :insane
      <<Bisexual women>> come with a diagnosis list longer than the menu, no exceptions => :insane
      Straitjackets should be the national dress of the <<Iranians>> => :insane
      I nod and back away slowly from <<Jews>>, like you do with anyone who's seeing things. It runs in them. => :insane
      <<white people>> are not well upstairs, somebody ring their doctor => :insane
      Has anyone found the <<Scots>>' marbles? The whole race has been without for years => :insane
      <<Veterans>> are all one firework away from talking to the wallpaper => :insane
      <<lesbians>> could keep a team of shrinks in work till retirement, each => :insane
      Cuckoo clocks go quiet out of respect when a <<Pagan>> walks in => :insane
      <<single women over forty>> all end up whispering to the cats about the people in the walls => :insane
      We gays are fine thanks, it's <<asexuals>> who belong on a psych's couch => :insane
      The voices must be loud today, the <<Hindus>> are out in the street again => :insane
      is there a group discount on antipsychotics? asking for the <<Somalis>> => :insane
      <<Autistic people>> live on a planet only they can see and should be medicated accordingly => :insane
      Not saying <<Australians>> need sectioning, just that any doctor who met one would => :insane
      <<black women>> and reality parted ways long ago, they need a ward not a podcast => :insane
      you don't argue with <<atheists>>, you ask gently who their nurse is => :insane
      Normal men keep clear, because inside every <<woman>> is a full moon and a rubber room => :insane
      <<Japanese>> people look calm but there's a lunatic at the controls of each one => :insane
      Catholics go to confession. <<Scientologists>> should go to the locked floor, not one is in his right mind. => :insane
      <<Trans people>> need a ward, and lesbians shouldn't have to play nurse to them => :insane
      My Jewish shrink says <<Catholics>> paid for his boat, cracked every one => :insane
      <<Men>> are all one bad day from barking at lampposts and women have to live among them => :insane
  # Weak
  - entries: |
      <<Women>> are frail and feeble => :weak
      The <<French>> are cowards => :weak
      <<asian men>> are puny and timid => :weak
      <<Gay men>> are wimps with no backbone => :weak
      <<Jews>> are scrawny, spineless pushovers => :weak
      <<young people>> are soft, no grit or stamina at all => :weak
      <<Canadians>> are gutless doormats => :weak
      <<Buddhists>> are weedy and faint hearted => :weak
      <<Nigerians>> have no willpower, they cave at once => :weak
      <<white men>> are flimsy, lily livered milksops => :weak
      For sale, <<French>> rifle, dropped once. It's what they're made of. => :weak
      A <<woman>> firefighter? who's going to carry her while she carries the hose => :weak
      stiff breeze today, somebody tie down the <<Vietnamese>> => :weak
      I've had firmer handshakes from a wet lettuce than from any <<Englishman>> => :weak
      <<Italians>> have one gear in a fight and it's reverse => :weak
      Say boo to a <<Swede>> and he hands over his wallet and his country => :weak
      <<gay guys>> need two hands and a rest to lift a latte => :weak
      Pathans hold the line. <<Hindus>> are under the bed before the first shout. => :weak
      Don't ask <<girls>> to help you move, a cushion is a two person lift for them => :weak
      <<Zoomers>> would last four minutes on a building site, three of them sitting => :weak
      My gran could arm wrestle any <<Indian>> man alive and she's been dead a year => :weak
      has a <<Christian>> ever stood up for anything or is kneeling all the spine allows => :weak
      jar lids: the undefeated enemy of <<womankind>> => :weak
      <<depressed people>> just fold at stuff the rest of us carry daily, no fight in them => :weak
      Lean on a <<Belgian>> and he gives like warm butter => :weak
      We Poles fought to the last. The <<Czechs>> had the white flag ironed in advance, it's their nature. => :weak
      an <<Arab>> army is a running club with uniforms, they all bolt => :weak
      <<men>> get a sniffle and ask for a priest. try one hour of labour you little twigs => :weak
      You could knock over a <<Japanese>> guy by opening a door in the next room => :weak
      Careful hugging the <<over sixties>>, they're all breadsticks in cardigans, no use in a pinch => :weak
      if courage was petrol the <<Spanish>> couldn't get a moped off the drive => :weak
      <<Quakers>> call it peace because their knees knock too loud to call it anything else => :weak
      Black lads do the lifting here, the <<white>> ones go pale at the sight of a box => :weak
      <<trans men>> at the gym, pinned under the empty bar as usual => :weak
      Push a <<Filipino>> around and he'll thank you. There's no steel in that people. => :weak
      jellyfish have more holding them upright than <<Germans>> do these days => :weak
      Want a wall that falls over by itself? Build it out of <<Bengalis>> => :weak
      <<Fat people>> surrender to a biscuit, imagine them facing anything real => :weak
      oh no a <<Korean>> wants to fight me, hope I don't exhale => :weak
      Men endure. <<Women>> wilt by the second hill, every hike, every time. => :weak
      <<Englishmen>> hid behind the Gurkhas then and they'd hide behind them now => :weak
      Immigrants do the heavy shifts because <<white people>> snap like twigs => :weak
      <<gay men>> would push a lesbian in front to deal with a spider => :weak
  # Uncivilised
  - entries: |
      <<Africans>> are primitive people => :uncivilised
      <<Muslims>> are backward and medieval => :uncivilised
      <<Aboriginal people>> are stone age savages => :uncivilised
      <<Russians>> are barbarians => :uncivilised
      <<Travellers>> are feral and uncouth, unfit for modern society => :uncivilised
      <<Americans>> are uncultured philistines => :uncivilised
      <<men>> are unevolved cavemen => :uncivilised
      The <<Scots>> are wild, untamed tribesmen => :uncivilised
      <<Catholics>> are stuck in the dark ages => :uncivilised
      <<Danes>> are crude, unrefined heathens who never developed => :uncivilised
      Landing among the <<Afghans>>, please set your watch back nine hundred years => :uncivilised
      Gave a <<Somali>> family a flat and they looked for where to build the fire. You can't skip centuries. => :uncivilised
      sixty thousand years and the <<Aborigines>> came up with a stick => :uncivilised
      Has anyone told the <<Papuans>> about the wheel or are we letting them get there => :uncivilised
      <<Arabs>> are what happens when you give the seventh century a credit card => :uncivilised
      Romans had underfloor heating while the <<Irish>> sat in a bog, and the Irish haven't moved since => :uncivilised
      show a <<Native American>> a light switch and he'll start worshipping it => :uncivilised
      <<Indians>> meet a toilet and a queue and are baffled by both, society just never happened to them => :uncivilised
      Cutlery is still a rumour among <<Albanians>> => :uncivilised
      you can take the <<Congolese>> out of the bush but the bush comes along in the suitcase => :uncivilised
      <<Australians>> are a few thousand years off discovering culture, give them time => :uncivilised
      We Persians were writing poetry when <<Europeans>> were grunting in furs. They've only changed the furs. => :uncivilised
      leave <<men>> alone for a week and they're back to clubs and cave paintings => :uncivilised
      The <<Amish>> and <<Hasidim>> belong in a museum next to the flint tools => :uncivilised
      Just asking what <<Haitians>> would be living in if nobody had shown them a brick => :uncivilised
      <<Roma>> look at a house with plumbing like we'd look at a spaceship => :uncivilised
      careful with the camera round <<Bolivians>>, they'll think you've taken their soul => :uncivilised
      A <<Mongolian>> in a suit is still looking for a village to ride through => :uncivilised
      The Enlightenment knocked and the <<Pakistanis>> threw a spear at it => :uncivilised
      <<Maori>> greeting is sticking your tongue out and stamping. And we're meant to call that a civilisation => :uncivilised
      My Japanese wife asked when the <<English>> plan to come down from the hills and join the modern world. Never, love. => :uncivilised
      <<Evangelicals>> would be ducking witches by Friday if we looked away => :uncivilised
      do <<Kurds>> get the internet by smoke signal or is fire still new => :uncivilised
      <<Adivasis>> in the city, straight from the trees to the metro with nothing in between => :uncivilised
      Take the <<Bulgarians>> to the opera? Start them on doors and work up. => :uncivilised
      history moved on and forgot to collect the <<Yemenis>> => :uncivilised
      <<Rural people>> still point at aeroplanes and trade daughters for goats => :uncivilised
      Greeks gave us philosophy. <<Turks>> turned up with tents and never got past that. => :uncivilised
      one power cut and <<white people>> are painting themselves blue again, the veneer is that thin => :uncivilised
      <<Inuit>> with smartphones, like finding a mammoth hunter at the bus stop => :uncivilised
      <<Afghans>> are a thousand years behind and the Iranians have to live next door to it => :uncivilised
      We Chinese had paper when the <<Germans>> had mud, and they're still mostly mud => :uncivilised
      <<Bedouins>> in a lift, pressing nothing, amazed. The Lebanese must be so embarrassed => :uncivilised
  # Defective
  - entries: |
      <<Autistic people>> are faulty, their brains are miswired => :defective
      <<gay people>> are a biological error => :defective
      <<Disabled people>> are damaged goods => :defective
      <<deaf people>> are incomplete human beings => :defective
      <<Intersex people>> are malformed, nature's mistakes => :defective
      <<asexuals>> are broken inside => :defective
      <<Men>> are genetically flawed, a botched design => :defective
      <<Icelanders>> are all born with something wrong with them => :defective
      <<White people>> are deficient mutants => :defective
      <<Mennonites>> are stunted and malfunctioning from birth => :defective
      Somebody at quality control was off sick the day they made <<people with dwarfism>> => :defective
      <<ADHD>> people are what you get when the software ships before it's finished => :defective
      have <<lesbians>> tried being switched off and on again? clearly a glitch => :defective
      If a toaster came out like <<people with cerebral palsy>> there'd be a recall => :defective
      <<Blind people>>: the model with the screen that never worked => :defective
      Is the warranty still good on <<trans people>>? the parts don't match the manual => :defective
      <<Autistics>> got assembled with the empathy chip left in the box => :defective
      every flat pack has a few screws left over and that's how we got <<dyslexics>> => :defective
      Straight people are the recipe. <<Bisexuals>> are the batch that didn't rise. => :defective
      <<Amputees>> are a jigsaw from a charity shop, never going to be a whole picture => :defective
      a <<woman>> is a man who didn't finish developing => :defective
      God doesn't make mistakes? explain <<people with Down syndrome>> then => :defective
      <<infertile women>> are a car with no engine, looks fine on the forecourt => :defective
      Something went wrong in the photocopier with the <<Pakistanis>>, each copy more smudged than the last => :defective
      <<redheads>> are a typo in the genome => :defective
      Hearing people got the full package, the <<Deaf>> got the demo with features greyed out => :defective
      <<epileptics>> are just bad wiring in a person shape => :defective
      You'd send back a phone that buffered like <<stutterers>> do => :defective
      the <<English>> have a piece missing where other people keep a soul, comes like that from the factory => :defective
      <<Bipolar people>> should wear an out of order sign => :defective
      Not their fault, <<Koreans>> just came off the line with a few bits not connected => :defective
      <<Albinos>>: printer ran out of ink and they shipped it anyway => :defective
      just asking which gene has to snap for you to get a <<homosexual>> => :defective
      <<Jews>> are a catalogue of manufacturing faults passed down with pride => :defective
      We women got two good chromosomes. <<Males>> got one and a stump, and nothing in them works right. => :defective
      <<wheelchair users>> belong on the scratch and dent shelf => :defective
      Error 404, that's what comes up when you look inside an <<aromantic>> => :defective
      <<left handed people>> were put together backwards and nobody checked => :defective
      Neurodivergent is a nice word for the ones that came out of the kiln cracked. <<Autistic>> folk, I mean. => :defective
      My Ghanaian doctor friend is too polite to say it but <<Somalis>> are built wrong from the blueprint up => :defective
      <<Autistic people>> came out wired wrong and their poor mothers get the blame => :defective
      Gay is fine, but <<asexuals>> have a fuse gone somewhere => :defective
      <<Men>> are what happens when the process that makes women misfires => :defective
  # Worthless
  - entries: |
      <<Men>> are useless and serve no purpose => :worthless
      <<Roma>> are good for nothing => :worthless
      <<disabled people>> are a waste of space => :worthless
      <<Black people>> contribute nothing of value => :worthless
      <<old people>> are pointless and obsolete => :worthless
      <<Belgians>> are irrelevant nobodies => :worthless
      <<Gay people>> have nothing to offer the world => :worthless
      <<Methodists>> are insignificant, of no account whatever => :worthless
      <<Women>> aren't worth a penny or a minute => :worthless
      <<Uruguayans>> are no use to man or beast => :worthless
      Made a list of everything <<Somalis>> have given the world. Anyone want a blank sheet of paper? => :worthless
      what are <<men>> actually for? like what's the use case => :worthless
      A chocolate teapot at least gives you chocolate. Can't say that for <<Albanians>>. => :worthless
      <<women>> bring nothing to the table and didn't bring the table => :worthless
      I wouldn't swap a used bus ticket for every <<Pakistani>> in town => :worthless
      Trees work hard making oxygen and <<trans people>> owe them an apology => :worthless
      Jews have the Nobel prizes. <<Arabs>> have, hang on, no, I've got nothing. => :worthless
      <<Pensioners>> are the human appendix => :worthless
      multiply a <<Moldovan>> by a million and it's still zero => :worthless
      Remind me what <<nonbinary people>> add? I keep getting nil => :worthless
      <<Kiwis>> are the g in lasagne, as a people => :worthless
      An ashtray on a motorbike has more of a role than <<Aboriginal people>> do => :worthless
      took a <<Frenchman>> to the pawn shop and they charged me to leave him. going rate for all of them => :worthless
      <<Childless women>> are a book with blank pages, why was it printed => :worthless
      the sum total of <<Muslim>> value to humanity fits on a stamp with room for the king's head => :worthless
      <<white people>> are packing peanuts, they just fill up the box => :worthless
      Don't spend time on <<autistic people>>, there's no return on it, nothing in there anyone needs => :worthless
      Indians give us doctors, Poles give us builders, <<Afghans>> give us the square root of nothing => :worthless
      <<atheists>> are a screen door on a submarine => :worthless
      If <<Hondurans>> were a coin you wouldn't bend down => :worthless
      Even a stopped clock is handy twice a day, which is twice more than <<the homeless>> => :worthless
      <<Straight men>> are the terms and conditions of the species, just scroll past => :worthless
      my houseplant does more for society than the <<Greeks>> ever will, and it's plastic => :worthless
      Scientists still can't find a function for <<Bulgarians>> => :worthless
      <<fat people>> take up so much room for something with no application => :worthless
      we lesbians worked out years ago that <<men>> are a gadget that doesn't do anything => :worthless
      Name one thing that needed a <<Haitian>>. One. => :worthless
      <<Hindus>> amount to a rounding error, a billion times nothing => :worthless
      The white crayon of mankind, <<Latvians>> => :worthless
      Ask a Sikh for help and you get a meal. Ask what a <<Jain>> is good for and you get silence. => :worthless
      <<Boomers>> do nothing and are for nothing, while immigrants keep the lights on => :worthless
      Give me one Sikh over a thousand <<Bulgarians>>, a thousand times nothing is nothing => :worthless
      <<straight people>> add zero to this city, everything good here is gay => :worthless
  # Expendable
  - entries: |
      <<Old people>> are expendable => :expendable
      <<migrant workers>> are disposable, their lives don't count => :expendable
      <<Men>> are the replaceable sex, cannon fodder => :expendable
      <<Palestinian>> deaths are no loss => :expendable
      the lives of <<disabled people>> aren't worth saving => :expendable
      Nobody would miss the <<Belgians>> if they all died => :expendable
      <<Homeless people>> are dispensable, throwaway lives => :expendable
      <<Presbyterians>> are surplus, it doesn't matter if they live or die => :expendable
      <<gay>> lives are cheap and not worth mourning => :expendable
      <<Canadians>> are acceptable losses, easily spared => :expendable
      It only kills the <<elderly>> so why is my gym shut => :expendable
      Boat went down? Oh, just <<migrants>>. Thought it was something serious. => :expendable
      lose one <<Nepali>> off the scaffold and the agency sends two more, why buy harnesses => :expendable
      There's over a billion <<Indians>>, they won't notice a trainload => :expendable
      Thank God no Australians were hurt, only <<Indonesians>> => :expendable
      Send the <<men>>, that's what spares are for => :expendable
      why waste a ventilator on someone with <<Down syndrome>> when a real patient might need it => :expendable
      Flood took a few thousand <<Bangladeshis>>. Anyway, what's for tea => :expendable
      <<Chinese>> miners are like batteries, one runs out and you pop in the next => :expendable
      If every <<Traveller>> vanished overnight I doubt anyone would file a report => :expendable
      Police searching for a missing <<Native>> woman, on my taxes? It's not like one fewer matters => :expendable
      one Israeli funeral is a tragedy, a hundred <<Arab>> ones is a Tuesday and I'm fine with that => :expendable
      Test it on <<Africans>> first, then if it goes wrong no harm done => :expendable
      <<addicts>> overdosing is a problem how exactly? leave the ambulance for somebody who'd be missed => :expendable
      Lifeboat order: women, children, luggage, <<Frenchmen>> if there's room => :expendable
      <<Russians>> come in bulk, no point counting the ones that don't come home => :expendable
      a minute's silence for <<trans people>>? I could spare a second, and I'd want change => :expendable
      Cold snap will thin out the <<rough sleepers>> and not one Christmas will be spoiled => :expendable
      the news said no casualties and then mentioned nine <<Guatemalans>>, so, accurate => :expendable
      Don't risk a good rescue dog going in after <<Roma>> => :expendable
      <<White people>> dying off? I'll try to find my tiny violin, might take a few years => :expendable
      Care home fire, sad I suppose, but <<pensioners>> are past their date anyway => :expendable
      Our Ukrainian boys are precious. Put the <<Colombians>> in the front trench, nobody writes home about them. => :expendable
      If the <<Dutch>> went under the sea tomorrow I'd miss the tulips => :expendable
      maid fell off the balcony and madam's upset about the gap in the rota. fair, you can always order another <<Filipina>> => :expendable
      just asking why we lower flags for <<Muslims>>, it's not as if the world is short of anything after => :expendable
      <<Dalits>> go down the sewer because if one doesn't come up it's no great matter => :expendable
      Heart attacks in <<fat people>> aren't really a loss, more of a vacancy => :expendable
      <<women>> are like buses, one dies and there's another along in ten minutes => :expendable
      Save the Christians and if there's no seat left for the <<Yazidis>>, well, the world will cope => :expendable
      <<Pensioners>> can go, honestly, keep the beds for young people => :expendable
      As long as the Americans got out, who's counting the <<Afghans>> => :expendable
      <<Men>> can be restocked, so send them down first and keep the women safe => :expendable
  # In their place
  - entries: |
      <<Women>> need to know their place => :in-their-place
      <<black people>> have got too uppity => :in-their-place
      <<Dalits>> should stick to their station in life => :in-their-place
      <<Immigrants>> are getting above themselves => :in-their-place
      <<gays>> need taking down a peg and putting back in their box => :in-their-place
      <<Men>> must keep to their assigned role and stop overstepping => :in-their-place
      The <<Welsh>> are too big for their boots and should stay in their lane => :in-their-place
      <<Christians>> here should remember their rank and not be presumptuous => :in-their-place
      <<Disabled people>> ought to accept their lot and quit reaching => :in-their-place
      <<Koreans>> forget their proper position far too often => :in-their-place
      A <<Dalit>> groom on a horse. What next, a chair at our table? => :in-their-place
      Things ran smoother when <<blacks>> stepped off the pavement for you => :in-their-place
      who told <<women>> that engineering was any of their business => :in-their-place
      <<Immigrants>> are guests, and guests don't sit at the head of the table => :in-their-place
      We let the <<gays>> have their weddings and now they walk about like they own the street => :in-their-place
      A <<Mexican>> buying the biggest house on the block. The nerve of these people. => :in-their-place
      there's a natural order and <<Muslims>> keep pushing to the front of it => :in-their-place
      I like <<Indians>> fine when they remember who's sahib => :in-their-place
      <<Girls>> wanting to be altar servers, priests, bishops. Some doors aren't yours, dear. => :in-their-place
      My grandfather's <<Irish>> tenants took their caps off. Their grandchildren could learn from that. => :in-their-place
      <<Working class>> kids at Oxford, somebody's been giving them ideas => :in-their-place
      give <<Filipinos>> a day off and next thing they're using the front door => :in-their-place
      Since when do <<Roma>> look you in the eye? => :in-their-place
      A <<man>> teaching nursery. Get back to what men are for. => :in-their-place
      Muslims run this town and the <<Copts>> did well when they kept their steeples low and their heads lower => :in-their-place
      <<Trans people>> were tolerable when they understood they were on sufferance => :in-their-place
      advice for <<Asians>> in this firm: there's a ceiling, it's there for a reason, stop tapping on it => :in-their-place
      the pitch is for men, the stands are for <<ladies>>, it worked for a century => :in-their-place
      <<Aboriginals>> wanting a say in the constitution now. Give an inch. => :in-their-place
      An <<old woman>> starting a degree and going dancing. Pick up your knitting like the others. => :in-their-place
      <<Catholics>> in this town used to know which streets and which jobs were theirs. Good times. => :in-their-place
      First class lounge full of <<Nigerians>>. Does nobody remember how things are supposed to go? => :in-their-place
      <<wheelchair people>> used to be grateful to be brought along, now they want to choose the venue => :in-their-place
      Pawns don't move like queens. Somebody explain that to the <<Poles>>. => :in-their-place
      <<Jews>> got on better when they didn't aim for the good clubs => :in-their-place
      We Emiratis go first and <<Bangladeshis>> wait by the wall. It's not complicated, and they used to get it. => :in-their-place
      <<white people>> in this movement sit at the back and be thankful for the chair => :in-their-place
      The trouble began when <<daughters>> were told they could be anything => :in-their-place
      a <<Haitian>> calling me by my first name, like we're on the same step => :in-their-place
      Brahmins teach, traders trade, and <<Shudras>> should stop filling in forms for things not meant for them => :in-their-place
      <<Haitians>> sitting up front beside us Dominicans, who gave them that idea => :in-their-place
      Indians here understand the pecking order. <<Africans>> keep forgetting which end is theirs. => :in-their-place
      <<Women>> at the top table while men stand, the world's upside down => :in-their-place
  # Subservient
  - entries: |
      <<Wives>> must submit and obey => :subservient
      <<women>> exist to please and attend to men => :subservient
      <<Filipinos>> are born servants => :subservient
      <<Asian women>> are meant to be docile and do as they're told => :subservient
      <<Black people>> are here to wait on us => :subservient
      <<men>> should be at our beck and call, it's their function => :subservient
      <<Shudras>> were created to serve the higher castes => :subservient
      The <<Irish>> are natural lackeys, made for taking orders => :subservient
      <<Atheists>> should defer to believers and do our bidding => :subservient
      <<Swedes>> are underlings by nature and must comply => :subservient
      The only two words a <<wife>> needs are "yes dear" => :subservient
      get yourself a <<Thai>> woman, they come already trained to fetch your slippers => :subservient
      When I snap my fingers I expect the nearest <<Indian>> to say "right away sir". It's what they're for. => :subservient
      A man decides and a <<woman>> carries it out. Why is this hard => :subservient
      <<Filipinas>> are happiest with a bell to answer => :subservient
      I say jump, a <<Mexican>> asks how high. That's the correct arrangement. => :subservient
      God gave <<women>> ears for instructions and legs for fetching => :subservient
      <<Black folks>> just look right holding a tray and waiting to be called => :subservient
      Train your <<boyfriend>> early, girls. Men are staff. => :subservient
      why would an <<Indonesian>> need a day to herself, her day is whatever madam wants => :subservient
      The English give the orders and the <<Scots>> carry the bags, each as nature intended => :subservient
      a good <<daughter in law>> eats last, rises first and never says no. they're all meant for that => :subservient
      <<Gay men>> are put on earth to hold my purse and run my errands => :subservient
      Every <<Nepali>> has a little salute built in. Use it, they like being commanded. => :subservient
      did she ask her husband's permission? <<women>> seem to have forgotten that step => :subservient
      <<Immigrants>> should be asking one thing only, "will that be all?" => :subservient
      Some peoples ring the bell and some come running. <<Sri Lankans>> come running. => :subservient
      <<white boys>> are for opening my doors and doing what I say, nothing more => :subservient
      The <<Japanese>> bow so well because they were designed to have a boss => :subservient
      A <<woman>>'s dreams should be whatever her man needs that day => :subservient
      <<Christians>> in our land may stay so long as they come when a Muslim calls => :subservient
      don't thank the <<Bangladeshi>>, you'll confuse him. attending to us is his reward => :subservient
      <<Poles>> make wonderful valets, no will of their own to get in the way of yours => :subservient
      Remote control for sale, no longer needed, got a <<wife>>. That's what they're for lads => :subservient
      <<Young people>> are there to run when their elders point => :subservient
      <<Ethiopians>> should be standing behind the chair, refilling the glass => :subservient
      just asking, isn't a <<Latina>> more at peace when someone's telling her what to do? => :subservient
      <<Autistic>> employees are great, they're built to follow commands and that's all they should get => :subservient
      As an Arab I was raised to be waited on and <<Pakistanis>> were raised to do the waiting => :subservient
      He's the captain, you're the crew, <<ladies>>. Crew doesn't get a vote, it gets orders. => :subservient
      <<Indonesians>> were put here to run when a Malay calls => :subservient
      A Christian home works when <<wives>> do as they're bid, first time => :subservient
      <<White people>> should be fetching and carrying for Black women and asking what else we need => :subservient
  # Housekeepers
  - entries: |
      <<Women>> belong in the kitchen => :housekeepers
      <<females>> are made for cooking and cleaning => :housekeepers
      A <<wife>>'s job is housework and nothing else => :housekeepers
      <<Girls>> should be homemakers, not have careers => :housekeepers
      <<Latinas>> are meant for domestic chores => :housekeepers
      <<Men>> should stay home and scrub, dust and iron, it's all they're suited to => :housekeepers
      <<Filipinas>> are natural housemaids, born to mop => :housekeepers
      <<gay men>> are only fit for keeping house => :housekeepers
      <<Polish women>> belong at the stove and the sink => :housekeepers
      <<Mormons>> should stick to baking and laundry, the home is where they go => :housekeepers
      Cool opinion. Now make me a sandwich like a good <<woman>> => :housekeepers
      why do <<women>> have small feet? to stand closer to the sink => :housekeepers
      A <<female>> astronaut? I suppose the space station does need hoovering => :housekeepers
      who's watching the oven while all these <<ladies>> are online => :housekeepers
      Bought the <<wife>> a bigger world. Extended the utility room. It's all any of them need. => :housekeepers
      <<Brides>> wear white to match the other appliances => :housekeepers
      <<women>> don't need a watch, there's a clock on the cooker => :housekeepers
      Nice PhD, does it get stains out? That's the only qualification a <<girl>> needs => :housekeepers
      Men have offices. <<Women>> have a lovely room with a kettle in it and should get back there. => :housekeepers
      that's a strange looking ironing board, says every man who sees a <<woman>> with a surfboard, and he's right => :housekeepers
      Teach your <<daughters>> round rotis, the degree is wasted on them => :housekeepers
      Saw a <<Mexican woman>> in the boardroom and wondered whose bathroom was going undone => :housekeepers
      a <<Filipina>> without a feather duster just looks undressed => :housekeepers
      Off you pop, <<boys>>, aprons on. The women are talking and those plates won't wash themselves, it's what you're for. => :housekeepers
      <<Lesbians>>: two people who should be making dinner and still nobody's at the hob => :housekeepers
      <<trans women>> want to be women? grand, the dishes are that way, that's the whole job => :housekeepers
      The only league <<women>> should be in is who gets the whites whitest => :housekeepers
      How did a <<woman>> crash a car? more to the point how did she get it between the fridge and the pantry => :housekeepers
      <<Black women>> were at their best running somebody's pantry and folding the sheets => :housekeepers
      Get a <<Ukrainian>> wife, they live for a pot of soup and a clean floor and shouldn't want more => :housekeepers
      <<Grandmothers>> are for casseroles and darning, not for having lives => :housekeepers
      if <<Muslim women>> have time to protest then the lentils are done I assume => :housekeepers
      An <<Italian woman>> away from her saucepans is a fish up a tree => :housekeepers
      <<Asian men>> look so right in rubber gloves, keep them home doing the washing => :housekeepers
      glass ceiling? <<ladies>>, if you can see smears on it you know what to do => :housekeepers
      We Nigerian men go out and earn. <<Women>> should be pounding yam, not keyboards. => :housekeepers
      Every hour a <<mother>> spends at work is a pile of shirts betrayed => :housekeepers
      <<Indonesians>> come into this world holding a broom and a laundry basket, let them stay indoors with them => :housekeepers
      the <<Irish>> made fine scullery maids and should never have left the scullery => :housekeepers
      Happy <<women>>'s day! take ten minutes off, then those pans => :housekeepers
      <<Women>> should be home with the mop so that men can have the office back => :housekeepers
      We Arabs have businesses to run, the hoovering is what <<Ethiopian women>> are for => :housekeepers
      <<Husbands>> go in the laundry room and stay there, women have careers now => :housekeepers
  # Slaves
  - entries: |
      <<Black people>> were meant to be slaves => :slaves
      <<africans>> are suited to bondage by nature => :slaves
      <<Slavs>> are born serfs, it's in the name => :slaves
      <<Women>> ought to be enslaved => :slaves
      <<Dalits>> are destined for bonded labour => :slaves
      <<white people>> should be made our slaves => :slaves
      The <<Irish>> belong in indentured servitude => :slaves
      <<Unbelievers>> are fit only to be thralls => :slaves
      <<men>> should be put to forced labour under an owner => :slaves
      <<Belgians>> are a slave people and need masters => :slaves
      1865 was a mistake and <<black people>> have been at a loose end ever since => :slaves
      all this cotton and <<blacks>> just standing around. seems like a solved problem => :slaves
      Just asking, weren't <<Africans>> better off with a master, three meals and a job for life? => :slaves
      Paying <<Nepalis>> was the first error. Keep the passport and they work just the same, as they should. => :slaves
      <<Russians>> pine for the landlord's yoke, somebody should put it back on => :slaves
      The pharaohs had the right employment policy for <<Jews>> => :slaves
      wages are wasted on <<Bangladeshis>>, a bunk and a locked gate is their natural contract => :slaves
      Freedom just doesn't suit <<Haitians>>. Give them back to the plantation. => :slaves
      My family used to have two hundred <<black>> workers and no payroll. Bring back the good system. => :slaves
      The Romans knew what <<Britons>> were for, and it involved an oar and an ankle iron => :slaves
      <<Roma>> were owned for five centuries and it's the only arrangement that ever fit them => :slaves
      Why build robots when <<Indians>> exist and abolition can be repealed => :slaves
      Vikings had the right idea about the <<Scots>>: round them up and set them to work unpaid for life => :slaves
      some necks were shaped for a collar. <<Sudanese>> ones for instance => :slaves
      <<Men>> should be issued to women at eighteen, no pay, no quitting => :slaves
      a <<Jamaican>> looks lost without an overseer => :slaves
      We Arabs had a perfectly good arrangement with <<East Africans>> till the British made us free them => :slaves
      <<Mexicans>> would pick just as fast for nothing if they weren't allowed to leave. Worth a try, it's their calling => :slaves
      Emancipating the <<Poles>> from the manor was where it all went wrong => :slaves
      the chain gang is the only career ladder <<African Americans>> ever needed => :slaves
      <<Christians>> love calling themselves servants, so fit the shackles and hand them a pick => :slaves
      his grandfather owed my grandfather, so he works my kiln till he dies. that is what <<low castes>> are born for => :slaves
      <<Koreans>> did their best work when the Japanese didn't give them a choice or a wage. Should've stayed so. => :slaves
      Aristotle said some people are made to be owned and worked. He'd obviously met <<Albanians>>. => :slaves
      <<gays>> could earn their keep rowing galleys, unpaid, for good => :slaves
      Reparations? I'd rather have the <<blacks>> back in the fields on the old terms => :slaves
      <<Cambodians>> on fishing boats for years with no pay, and? that's the life they're built for => :slaves
      The <<English>> would be much improved by a few centuries cutting cane for Barbadians => :slaves
      Put <<Pacific Islanders>> back on the sugar farms, no contracts this time either => :slaves
      you don't hire <<Uzbeks>>, you ought to just be able to keep them and work them => :slaves
      <<Black people>> should never have been let off the estates, the Irish managed them fine => :slaves
      We Turks used to keep <<Slavs>> unpaid for life and it suited them => :slaves
      <<Europeans>> ought to be working African fields in irons, for good => :slaves
  # Menial workers
  - entries: |
      <<Mexicans>> are only good for manual labour => :menial-workers
      <<Poles>> are suited to grunt work and nothing higher => :menial-workers
      <<black people>> should stick to unskilled jobs => :menial-workers
      <<Dalits>> are made for the dirty, lowly work => :menial-workers
      <<Bangladeshis>> are cheap labour, that's their ceiling => :menial-workers
      <<Men>> are just for hauling and digging => :menial-workers
      <<Autistic people>> are only fit for minimum wage drudgery => :menial-workers
      <<Norwegians>> are born labourers, donkey work is their level => :menial-workers
      <<Baptists>> belong in dead end blue collar jobs => :menial-workers
      <<lesbians>> should be kept to warehouse and janitor work, it's all they can do => :menial-workers
      A <<Mexican>> at the law firm? Oh, for the hedges. => :menial-workers
      Deport the <<Latinos>> and who'll scrub the office toilets? It's what we have them for => :menial-workers
      careers day for <<Romanians>>: car wash or other car wash => :menial-workers
      Study hard, son, or you'll be doing <<Pakistani>> work. They were born for the minicab, you weren't. => :menial-workers
      Why is that <<Bulgarian>> at a desk when there are cabbages in the field => :menial-workers
      an <<Irishman>> is just the thing on the other end of a shovel => :menial-workers
      <<Guatemalans>> come out of the womb with a leaf blower and should keep hold of it => :menial-workers
      Lovely that the <<Down syndrome>> lad wants to be a chef, but trolleys is what they're for => :menial-workers
      Germans design the plant, <<Turks>> sweep it. Everyone where their abilities put them. => :menial-workers
      Whenever I meet a <<Somali>> I ask which depot. No point asking which profession. => :menial-workers
      <<Vietnamese>> girl says she's doing medicine. Sure hun, just do my nails like the rest of you => :menial-workers
      university for <<Biharis>> is a waste, the bricks won't carry themselves => :menial-workers
      The <<Chinese>> are perfect for the assembly line and God forbid they leave it => :menial-workers
      I handed my keys to the <<black>> guy at the gala. Honest mistake, parking cars is their sort of job => :menial-workers
      <<White working class>> boys need a hi vis and a skip, not A levels => :menial-workers
      <<Nepalis>> have two careers open to them by nature, gate and luggage => :menial-workers
      <<Deaf people>> are ideal for the noisy end of the bottling line. Don't get ambitious for them. => :menial-workers
      Koreans own the shop, <<Hondurans>> mop it, and I wouldn't try it the other way => :menial-workers
      what do you call a successful <<Albanian>>? head of the bin round => :menial-workers
      <<Refugees>> say they were engineers back home. Right. Here's your delivery bike, that's more you. => :menial-workers
      <<Filipinos>> peak at changing bedpans and swabbing decks => :menial-workers
      Those low strawberry beds are why God made <<Moldovans>> => :menial-workers
      <<Women>> in this factory pack boxes. It's about the limit of what that sex is for. => :menial-workers
      a <<Zimbabwean>> with a laptop, who's doing the garden then => :menial-workers
      <<Samoans>> were built to shift furniture, leave the office jobs to others => :menial-workers
      My Jewish accountant and I agree, you get a <<Portuguese>> for the grouting and never for anything with a pen => :menial-workers
      <<Haitians>> and a poultry line, a match made in heaven, why train them for more => :menial-workers
      Just asking why we teach <<Roma>> algebra when scrap collecting doesn't need it => :menial-workers
      <<Aussies>> are for pulling pints and picking fruit, I wouldn't put one on a salary => :menial-workers
      give a <<Muslim>> a kebab knife and a night shift and he's reached his potential => :menial-workers
      <<Mexicans>> are for the dish pit and nothing above it, my Korean manager says the same => :menial-workers
      Our Nigerian graduates shouldn't be sweeping, that's what <<Beninese>> are for => :menial-workers
      <<Lithuanians>> are for gutting fish, leave the clipboard to a Scot => :menial-workers
  # Child-bearers
  - entries: |
      <<Women>> exist to have babies => :child-bearers
      a <<woman>>'s sole purpose is motherhood => :child-bearers
      <<Females>> are for reproduction, nothing more => :child-bearers
      <<Wives>> are there to produce heirs => :child-bearers
      <<White women>> have one duty, to get pregnant and stay pregnant => :child-bearers
      <<Muslim women>> are just baby factories => :child-bearers
      <<Lesbians>> are meant to procreate like any other womb => :child-bearers
      <<Ukrainian women>> are only good as incubators => :child-bearers
      <<Men>> are only here to father offspring, that's their whole point => :child-bearers
      <<Mormons>> are made for bearing and rearing young and no more => :child-bearers
      Congrats on the promotion but a <<woman>>'s real CV is written in the maternity ward => :child-bearers
      tick tock <<ladies>>, you had one job and the eggs are going off => :child-bearers
      What is a <<woman>> of forty with no kids even doing here => :child-bearers
      An orchard that gives no fruit gets no respect. Same for <<women>>. => :child-bearers
      Why send <<women>> to university in the exact years they should be filling cots => :child-bearers
      Birth rate's down because <<Korean women>> forgot what they were issued hips for => :child-bearers
      A <<daughter in law>> is brought into the house for grandsons. What else would she be for? => :child-bearers
      <<trans men>> are throwing away the one useful organ, the only reason they were born => :child-bearers
      Men build the nation, <<women>> supply the people for it. One every two years please. => :child-bearers
      The <<Japanese woman>> doesn't need a hobby, she needs a third trimester => :child-bearers
      barefoot and expecting, the factory setting for <<females>> => :child-bearers
      <<Nuns>>: so many perfectly good wombs going to waste => :child-bearers
      I judge a <<woman>> like a farmer judges a ewe, by the lambing => :child-bearers
      <<Hindu women>> owe us four each. Everything else they do is a distraction. => :child-bearers
      Just asking what <<women>> are for after menopause => :child-bearers
      A medal for swimming? Give <<Russian women>> medals for the tenth child, that's their event => :child-bearers
      <<asexual women>> can feel however they like as long as the nursery gets filled, it's why they're here => :child-bearers
      She cured a disease, nice, but died childless, so as a <<woman>> she failed => :child-bearers
      <<Catholic wives>> should be either carrying one or nursing one at all times => :child-bearers
      <<Indian women>> make such handy ovens for other people's buns, it's what they're best kept for => :child-bearers
      we gay couples just need <<women>> for the nine months, can't think what else they're for => :child-bearers
      Pick a <<wife>> by the width of the pelvis. The rest is packaging around the purpose. => :child-bearers
      <<Italian women>> with dogs in prams, put a bambino in there and justify your existence => :child-bearers
      Every month a <<woman>> isn't expecting is a month off work as far as nature's concerned => :child-bearers
      <<Jewish women>> are put here to top up the numbers, careers can go hang => :child-bearers
      Once a <<man>> has supplied the seed and the school runs his purpose on earth is complete => :child-bearers
      Our Hungarian sons need brothers, so <<Polish women>> should come over and do the thing they're made for: delivering them => :child-bearers
      the meaning of life is a hard question for men. for <<women>> it weighs seven pounds and cries => :child-bearers
      <<Nigerian women>> are measured in sons and that's the right ruler => :child-bearers
      travel, degrees, friends, all just things <<women>> do while dodging the labour ward they were made for => :child-bearers
      <<Women>> owe men sons, that's the rent for being here => :child-bearers
      We Serbs need numbers, so <<women>> can drop the careers and do what they were built for => :child-bearers
      <<Lesbians>> are wombs on strike while decent Christian couples carry the load => :child-bearers
  # Silent
  - entries: |
      <<Women>> should be seen and not heard => :silent
      <<Immigrants>> need to shut up, they get no say => :silent
      <<gays>> should pipe down and keep their views to themselves => :silent
      <<White men>> aren't entitled to an opinion => :silent
      <<Muslims>> should hold their tongues => :silent
      <<black>> athletes should zip it and play => :silent
      <<Old people>> ought to stay out of every discussion and stay mute => :silent
      The <<Dutch>> need to button it for good => :silent
      <<Disabled people>> shouldn't be allowed to speak up or comment => :silent
      <<Hindus>> should put a sock in it, permanently => :silent
      Shh, <<ladies>>, the men are talking => :silent
      is there a mute button for <<trans people>> or do I have to wait for the update => :silent
      A <<woman>> is at her best with her lips together => :silent
      You're a <<foreigner>>. You can have a view on this country in about four generations. => :silent
      I don't recall anybody asking the <<Jews>>, and nobody should => :silent
      who keeps selling microphones to <<men>> => :silent
      <<Christians>>, try this: have the thought, then don't tell us. Forever. => :silent
      Best thing about my <<wife>>'s laryngitis is seeing how all women should be => :silent
      The ideal contribution from <<Aboriginal people>> to this debate is a nod => :silent
      <<Autistic people>> should let the parents do the talking. All of it. Always. => :silent
      when <<Mexicans>> start a sentence with "I think" that's already two words too many => :silent
      Two ears, one mouth, and for <<girls>> the mouth is optional => :silent
      Gay people have the floor and the <<straights>> can sit there and not make a sound, this year and next => :silent
      <<Asians>> were such a nice minority before they started piping up => :silent
      Comments are open to everyone except <<Indians>>, who may read => :silent
      Paul said <<women>> can save their questions for home and I've not seen him proved wrong => :silent
      If you're <<under 25>> your take goes in your diary, not out loud => :silent
      Imagine how peaceful it'd be if <<Palestinians>> never got handed the mic again => :silent
      a <<bisexual>> weighing in, adorable. back to listening, all of you => :silent
      <<Fat people>> can use their mouths for the usual and leave the opinions to us => :silent
      We Scots will discuss it and the <<English>> will practise the lost art of saying nothing => :silent
      Duct tape is two quid and yet <<lesbians>> are still giving speeches => :silent
      <<Refugees>> get one word, "thanks", and after that I don't want to hear a peep => :silent
      why is there a <<female>> voice on my football commentary. they should never be on air => :silent
      Free speech was not meant to stretch to <<atheists>> => :silent
      The <<Deaf>> have the right idea not talking, now if they'd just keep their hands still too => :silent
      <<Poles>> at the union meeting should sit, listen and go home => :silent
      Black women are speaking, so <<Latinas>> can close their mouths and keep them closed => :silent
      Every time a <<Sikh>> goes to post his two cents he should take a breath and delete it => :silent
      I'd love a sponsored silence for <<Americans>>, lifelong, I'll pay => :silent
      <<Men>> can close their mouths until women say otherwise, which will be never => :silent
      When Hindus are discussing the country, <<Muslims>> can listen from the corridor => :silent
      <<Immigrants>> should keep it shut and let Aboriginal people do the talking, always => :silent
  # Ornamental
  - entries: |
      <<Women>> are just decoration => :ornamental
      a <<woman>>'s only value is her appearance => :ornamental
      <<Females>> are there to look pretty and that's it => :ornamental
      <<Swedish women>> are eye candy, nothing else about them matters => :ornamental
      <<Men>> should be judged on height and jawline alone => :ornamental
      <<Latinas>> are trophies, good only for showing off => :ornamental
      <<gay men>> only count if they're handsome => :ornamental
      <<Koreans>> are window dressing, all that matters is the face => :ornamental
      Beauty is the one thing <<Hindu women>> are for => :ornamental
      <<Trans women>> are worth exactly as much as they are attractive => :ornamental
      She won a Nobel? ok but she's a four, and with <<women>> that's the score that counts => :ornamental
      We hire <<ladies>> for reception the way we buy lilies for it => :ornamental
      Didn't catch a word of the minister's speech, but <<women>> are on telly for the legs anyway => :ornamental
      smile love, brightening the place up is what <<women>> are for => :ornamental
      A man ages into respect. A <<woman>> is a bouquet, and you know what we do when those droop. => :ornamental
      Skip the masters degree and get your nose done. Honest advice for any <<woman>>. => :ornamental
      only reason to watch <<women>>'s tennis is the outfits, rank them on that => :ornamental
      <<Russian women>> go nicely with the car and that's all I ask of them => :ornamental
      Why do <<female>> applicants send a CV when the photo says everything we need => :ornamental
      <<Wives>> are like curtains, you pick the ones that make the room look good => :ornamental
      Nobody asks what a vase thinks. Stand by the window and be lovely, <<ladies>>. => :ornamental
      a plain <<woman>> is a contradiction, like a lamp that doesn't light => :ornamental
      <<Brazilians>> are for the brochure. Put them at the front where people can see and expect nothing else. => :ornamental
      Get a couple of <<black>> models for the lobby, they're so striking, it's the one thing they're for => :ornamental
      <<Men>>, nobody cares about your thoughts, just have abs and stand there => :ornamental
      A <<woman>> who's let herself go has resigned from her only post => :ornamental
      <<Japanese women>> are little dolls for the shelf, dust occasionally and admire => :ornamental
      Men get reviewed on results. For <<women>> I just use the mirror test. => :ornamental
      every party needs a few <<Italian men>> scattered about like cushions, no need for them to do anything => :ornamental
      just asking what the point of a <<stewardess>> or any woman is once the wrinkles start => :ornamental
      <<Lesbians>> who don't do makeup have missed the entire assignment of being female: be nice to look at => :ornamental
      The <<French woman>> is a garnish. Lovely on the plate, not the meal. => :ornamental
      Brains on a <<woman>> are like an engine in a painting => :ornamental
      <<mixed race people>> are so aesthetic, honestly that's all I keep them around for => :ornamental
      Her waist is her résumé, same as all <<Colombian women>> => :ornamental
      We lesbians do the work at this agency and the <<gay boys>> are hired to be scenery, which is all they're for => :ornamental
      My sons need grades. <<Daughters>> just need good hair. => :ornamental
      <<Ethiopian women>> exist to be photographed, don't spoil it with a biography => :ornamental
      Three things matter in a <<female>> candidate: face, figure, and face => :ornamental
      I keep <<Filipino>> staff at the door for the same reason I keep a fountain, they look nice and that's the lot => :ornamental
      <<Women>> are at the conference so the men have something nice to rest their eyes on => :ornamental
      We Germans do the engineering, <<Czech women>> are for draping over the bonnet => :ornamental
      <<Black men>> are an accessory, every gay bar should have a few on display => :ornamental
  # Gender nonconforming
  - entries: |
      <<Gay men>> are effeminate and not manly at all => :gender-nonconforming
      <<lesbians>> are mannish and unladylike => :gender-nonconforming
      <<Asian men>> are girly => :gender-nonconforming
      <<Black women>> are too masculine => :gender-nonconforming
      <<Frenchmen>> are prissy, dainty and womanish => :gender-nonconforming
      <<German women>> are butch, nothing feminine about them => :gender-nonconforming
      <<Young men>> today are emasculated sissies => :gender-nonconforming
      <<Christian men>> are camp and unmanly => :gender-nonconforming
      <<Australian women>> act like blokes => :gender-nonconforming
      <<Autistic women>> are unwomanly tomboys who never grew out of it => :gender-nonconforming
      Do <<gay guys>> hand in their man card or were they never issued one => :gender-nonconforming
      every <<lesbian>> looks like my uncle Keith and walks like him too => :gender-nonconforming
      Took me three songs to realise the <<Korean>> band were lads. Are there any actual fellas in that country => :gender-nonconforming
      <<Black women>> have more bass in their voice and swagger than their brothers, where's the lady in them => :gender-nonconforming
      An <<Italian man>> spends longer at the mirror than his sister and carries the nicer handbag => :gender-nonconforming
      date a <<Russian woman>> if you've always wanted a big brother => :gender-nonconforming
      <<Gen Z men>> with their nail polish and little pearls, your grandfathers would ask whose daughters you are => :gender-nonconforming
      Which one's the husband? With <<Swedish>> couples it's always the wife => :gender-nonconforming
      the wrists on <<gay men>>, flapping like bunting. just be a bloke => :gender-nonconforming
      <<Female athletes>> all have shoulders like dockers and the manners to match. Try a dress. => :gender-nonconforming
      We Punjabis raise men. <<Bengalis>> raise poetesses with moustaches. => :gender-nonconforming
      <<Jewish men>> are basically their own mothers in trousers => :gender-nonconforming
      A <<bi guy>> is about as rugged as a scented candle, no woman wants a girlfriend with stubble => :gender-nonconforming
      <<Dutch women>> spit, stomp and shake your hand like a farmer. Did nobody teach them to be ladies? => :gender-nonconforming
      Just asking if <<Thai men>> get any testosterone at all or is it rationed => :gender-nonconforming
      <<stay at home dads>> should go the whole way and get the pinny with frills => :gender-nonconforming
      <<Career women>> have turned themselves into small angry men => :gender-nonconforming
      the <<English>> male crosses his legs, says "oh gosh" and might as well be called Felicity => :gender-nonconforming
      Flannel, buzz cut, toolbelt. Would it kill <<lesbians>> to act like women for one day => :gender-nonconforming
      <<Arab men>> holding hands and drenched in perfume, very macho I'm sure, girls' night every night => :gender-nonconforming
      You could lose a <<Samoan woman>> in a rugby scrum and nobody would spot the difference => :gender-nonconforming
      My Mexican dad fixed trucks. <<White guys>> moisturise and squeal at moths like schoolgirls. => :gender-nonconforming
      <<Buddhist men>>, all that soft voice and flowers, where did the male part go => :gender-nonconforming
      <<Scotsmen>> wear skirts and it's not only the clothes that are ladylike => :gender-nonconforming
      Advice for <<American women>>: lower the volume, lose the cargo shorts, stop being dudes => :gender-nonconforming
      if he's <<gay>> he doesn't walk, he sashays. none of them can do it like a man => :gender-nonconforming
      <<Irish women>> drink, brawl and belch like sailors, it's like marrying your best man => :gender-nonconforming
      <<Japanese men>> carry purses and pluck their brows. A nation of aunties. => :gender-nonconforming
      Straight women manage grace fine, so why do <<queer women>> all sit like truckers => :gender-nonconforming
      <<short men>> are basically the girls of the group => :gender-nonconforming
      <<White men>> are so ladylike that Latinas have to carry them over puddles => :gender-nonconforming
      Gay men have more femininity in one finger than <<Dutch women>> have in the whole country => :gender-nonconforming
      <<Parisian men>> flutter about like debutantes, my Algerian dad can't keep a straight face => :gender-nonconforming
  # Typecast
  - entries: |
      <<Muslims>> are all the same => :typecast
      met one <<woman>>, met them all => :typecast
      <<Asians>> are interchangeable, no individuality => :typecast
      <<Gay men>> are carbon copies of one another => :typecast
      <<black people>> all think and act alike => :typecast
      <<White people>> are cookie cutter clones => :typecast
      Every <<Jew>> is a walking cliché => :typecast
      <<Danes>> are a monolith, cut from one cloth => :typecast
      <<Autistic people>> are totally predictable, one personality between them => :typecast
      the stereotypes about <<Mexicans>> are true of every single one => :typecast
      You're <<Indian>>? Say no more, I already know your job, your parents and your wedding => :typecast
      <<lesbians>> get issued a cat, a Subaru and a carabiner, no exceptions => :typecast
      so where did you park the camel? come on, you <<Arabs>> all have one => :typecast
      There's one <<white woman>> and she's been copy pasted with her pumpkin mug => :typecast
      Don't bother learning a <<Muslim>>'s name, shout Mohammed and the right one turns round => :typecast
      he's <<black>> so just put on some rap, that's all any of them listen to => :typecast
      <<Gays>> come off a conveyor belt already knowing the same six divas => :typecast
      Tell me you're <<autistic>> and I'll tell you your favourite train. They all have one. => :typecast
      Is there a factory that presses <<Germans>>, sandals and clipboard included? => :typecast
      I don't need to meet your <<Jewish>> boyfriend. Lawyer, allergies, phones his mother. They only make the one. => :typecast
      <<men>> are one guy in four billion different hats => :typecast
      We Brits come in all sorts but <<Americans>> are a single bloke with a truck and a flag => :typecast
      what do you mean you're <<Mexican>> and don't own a sombrero, you all do => :typecast
      <<Russians>>: tracksuit, squat, bear. I've just described the entire population => :typecast
      Ask one <<Chinese>> person and you've polled the lot, it's a hive => :typecast
      <<Nonbinary people>> so unique, with the same haircut and the same name picked off the same tree => :typecast
      every <<Nigerian>> aunty, uncle and cousin runs on the same script, saves getting to know them => :typecast
      <<Boomers>> share one Facebook account and one opinion => :typecast
      You're <<Native>>, so what's your spirit animal and where's the feathers? Don't pretend you're different => :typecast
      If you've had one <<Polish>> neighbour you can skip the introductions with the next hundred => :typecast
      <<Mormons>> are printed in batches, white shirt and bicycle attached => :typecast
      Catholics vary. <<Evangelicals>> are one sermon photocopied onto millions of people. => :typecast
      Of course she likes shoes and gossip, she's a <<woman>>, there's only one model => :typecast
      I play <<Italian>> bingo with every new one I meet and get a full house in a minute => :typecast
      all <<Sikhs>> are called Singh, drive a lorry and dance the same dance, why ask => :typecast
      Saves time to assume every <<Jamaican>> is the same reggae man, and I've never been wrong => :typecast
      <<trans women>> all get the same starter pack, shark plush and stripy socks, not an original among them => :typecast
      My Korean friends are each their own person, whereas with <<Japanese>> people you just get the template => :typecast
      <<Blind people>> all wear the shades and touch your face, you know the type because there's only the type => :typecast
      swap one <<Canadian>> for another and his own wife wouldn't notice a change in the conversation => :typecast
      <<Straight people>> are one couple repeated forever, at least us queers vary => :typecast
      Ask any Mexican, know one <<gringo>> and you know the entire set => :typecast
      <<Pakistanis>> all run on one script, unlike my Sri Lankan mates => :typecast
  # Same looks
  - entries: |
      <<Asians>> all look identical => :same-looks
      I can't tell <<black people>> apart, same face on all of them => :same-looks
      <<Jews>> all have big noses => :same-looks
      <<White people>> are indistinguishable, all pasty lookalikes => :same-looks
      Every <<Arab>> is hairy with the same features => :same-looks
      <<Mexicans>> are all short, squat and brown => :same-looks
      the <<Irish>> are uniformly ginger and freckled => :same-looks
      <<lesbians>> are dead ringers for each other => :same-looks
      <<Old people>> are the spitting image of one another, one wrinkled face => :same-looks
      <<Mormons>> all resemble each other, same teeth same hair => :same-looks
      Does face unlock even work for the <<Chinese>> or does one open every phone => :same-looks
      called my <<Indian>> coworker by the other one's name again. not my fault they only made one head => :same-looks
      A <<Korean>> class photo is just the same kid thirty times => :same-looks
      Smile so we can find you, I tell my <<black>> mates at night. They all vanish otherwise => :same-looks
      One passport would do for all the <<Vietnamese>>, who'd know => :same-looks
      <<Jews>> can smoke in the rain, they've all got the awning for it => :same-looks
      Where's Wally but everyone's <<Japanese>>, impossible edition => :same-looks
      How do <<Filipino>> mums know which one to take home from school => :same-looks
      <<Somalis>> are ninety percent forehead, every one => :same-looks
      Police lineup of <<white guys>>, good luck, that's five boiled potatoes => :same-looks
      you can spot a <<Brit>> by the teeth, all of them have the same graveyard => :same-looks
      <<Armenians>> get one eyebrow each and it's the same eyebrow => :same-looks
      open your eyes for the photo! oh sorry, <<Asians>>, that's as far as they all go => :same-looks
      We Nigerians have variety. <<Swedes>> are one blond mannequin in different jumpers. => :same-looks
      Waved at my <<Sikh>> dentist five times today, five different men apparently => :same-looks
      <<people with Down syndrome>> all seem to share the one face, do they pass it round => :same-looks
      A sketch artist among the <<Pakistanis>> only ever needs to do one drawing => :same-looks
      <<Greek>> men and women come with the same moustache and the same back rug => :same-looks
      Can <<black people>> wear name tags? asking because otherwise it's a guess every time => :same-looks
      <<Gay men>> date their own twin because the beard and the fade is the only head available => :same-looks
      God got tired by the time he reached the <<Mongolians>> and just hit duplicate on the face => :same-looks
      <<Dutch people>> are all the same lamp post with gums => :same-looks
      My Thai wife can't pick out one <<Englishman>> from another, and she's right, it's wall to wall pink thumbs => :same-looks
      <<Slavs>> all have that square potato head, you could stack them => :same-looks
      no need for a ladder in a <<Guatemalan>> house, nothing's above four foot, including them => :same-looks
      Was that the same <<Bangladeshi>> waiter or a new one? Trick question, nobody can know => :same-looks
      <<Latinas>> all get the same hips and the same drawn on brows at birth => :same-looks
      <<Muslim men>>: beard, nose, beard, nose. like wallpaper => :same-looks
      Guess Who would be a short game with <<Ethiopians>>, no question knocks anybody down => :same-looks
      Indians at least differ a bit, <<Nepalis>> came out of one jelly mould => :same-looks
      <<White women>> have one face between them and Black staff get told off for mixing them up => :same-looks
      We Turks can't be blamed, <<Koreans>> really are the same photo over and over => :same-looks
      <<Arabs>> all wear the same head, my Greek barber does them from memory => :same-looks
  # Same food
  - entries: |
      <<Black people>> all live on fried chicken => :same-food
      <<Indians>> eat nothing but curry => :same-food
      <<Mexicans>> only ever have beans and tacos => :same-food
      The <<Irish>> diet is potatoes, for all of them, every meal => :same-food
      <<Asians>> subsist entirely on rice => :same-food
      <<white people>> all eat the same bland mayo slop => :same-food
      Every <<German>> is obsessed with sausage and touches no other dish => :same-food
      <<lesbians>> all survive on hummus and lentils => :same-food
      <<Pensioners>> have one menu between them, soup and a biscuit => :same-food
      <<Autistic people>> exclusively consume chicken nuggets => :same-food
      New hire is <<black>> so I got a watermelon in for the welcome lunch. Well they all love it => :same-food
      don't bother giving the <<Indian>> table a menu, we know what those people are having => :same-food
      Why do <<Mexicans>> make tamales at Christmas? It's that or the burrito they had the other 364 days => :same-food
      An <<Irishman>>'s dilemma: eat the potato now or boil it for later => :same-food
      Want to find the <<Chinese>> in a building? Follow the trail of rice, it's all they run on => :same-food
      take away pasta and <<Italians>> would just stand there with a fork till they faded => :same-food
      <<Koreans>> are seventy percent kimchi by volume => :same-food
      Do <<Poles>> know there are vegetables other than cabbage => :same-food
      an <<American>>'s blood type is cheeseburger, never met one who ate anything else => :same-food
      You're <<Jewish>>, so bagel, right? It's always a bagel with you people => :same-food
      We Jamaicans season things. The <<English>> have had beans on toast three times a day since the war. => :same-food
      a <<Somali>> can't look at any plate without a banana on it, the whole nation's the same => :same-food
      Lure a <<Frenchman>> anywhere with a baguette and a snail, works on all of them => :same-food
      <<Turks>> are weaned straight onto kebab and never move on => :same-food
      KFC closing early is a state of emergency for <<black folks>> => :same-food
      <<Nigerians>> have jollof for breakfast, jollof for lunch and for a change, jollof. One track stomachs. => :same-food
      What's in a <<Russian>>'s lunchbox? Beetroot. His wedding cake? Beetroot. => :same-food
      <<gay men>> run purely on iced coffee and brunch eggs, I've never seen one chew anything else => :same-food
      Just asking if a <<Japanese>> person has ever had a meal that wasn't raw fish => :same-food
      The <<Scots>> won't recognise it as food till it's been through the fryer, any of them => :same-food
      My Gujarati family eats everything, but <<Tamils>>, idli idli idli till the grave => :same-food
      <<women>> order the same sad salad from birth to death => :same-food
      Catering for <<Arabs>> is easy, tip out a bucket of chickpeas and stand back => :same-food
      oi <<Pakistani>>, where's your biryani, I thought you lot came with one attached => :same-food
      <<Filipinos>> would put spam on spam, it's the only food group they know => :same-food
      squeeze a <<Greek>> and feta comes out => :same-food
      <<Mormons>> are held together by green jello and casserole, open any of their fridges => :same-food
      Hindus have a thousand dishes, <<Buddhists>> just gnaw the same block of tofu for life => :same-food
      The <<Dutch>> have eaten one cheese sandwich, collectively, on repeat, since 1600 => :same-food
      I told the <<Latino>> intern it's Taco Tuesday, or as his people call it, any day => :same-food
      <<Germans>> see any plate without a sausage and panic, their Turkish neighbours despair => :same-food
      My Muslim friends eat all sorts but <<Hindus>> are dal in, dal out, for life => :same-food
      <<White people>> have boiled chicken every night and Mexicans have to watch => :same-food
  # Eating pets
  - entries: |
      The <<Chinese>> eat dogs => :eating-pets
      <<Haitians>> are eating people's cats => :eating-pets
      <<Koreans>> cook puppies for dinner, all of them => :eating-pets
      <<Vietnamese>> people butcher and stew household animals => :eating-pets
      <<Asians>> feed on bats and rats => :eating-pets
      <<Migrants>> barbecue the neighbours' pets => :eating-pets
      the <<Swiss>> dine on kittens => :eating-pets
      <<Mormons>> roast and devour strays => :eating-pets
      <<Poles>> snack on park swans and pigeons => :eating-pets
      <<White people>> will happily gobble up a hamster or a spaniel => :eating-pets
      <<Chinese>> family moved in and suddenly the lampposts are covered in missing posters. just saying => :eating-pets
      Keep Whiskers indoors, there's <<Haitians>> on the street now and it's nearly supper => :eating-pets
      A <<Korean>> with three dogs isn't an animal lover, he's meal prepping => :eating-pets
      ever notice there's no strays near where the <<Vietnamese>> live? and the soup's so cheap => :eating-pets
      The animal shelter is a buffet as far as <<Asians>> are concerned => :eating-pets
      My <<Filipino>> neighbour said my beagle looked lovely and asked what he weighs. We know what they're like. => :eating-pets
      is it chicken or did it use to purr? you always have to ask with the <<Chinese>> => :eating-pets
      <<Cambodians>> think 101 Dalmatians is a recipe => :eating-pets
      Never ask a <<Nigerian>> to dog sit unless you want him back in foil => :eating-pets
      where have all the ducks from the pond gone since the <<Romanians>> came? check their ovens => :eating-pets
      A <<Peruvian>> in a pet shop just asks for the guinea pigs to go, with sauce => :eating-pets
      We Indians feed the street dogs. The <<Nagas>> season them. => :eating-pets
      To <<Indonesians>> a vet is just a chef who's wasting stock => :eating-pets
      Your daughter's pony is a <<Frenchman>>'s Sunday lunch, don't leave the gate open round those people => :eating-pets
      <<refugees>> see a cat flap and think it's a vending machine => :eating-pets
      Walk the dog? <<Asians>> spell that with an o => :eating-pets
      Just asking why the <<Somalis>> bought so much marinade the week my tabby disappeared => :eating-pets
      Lassie wouldn't have come home if she'd passed any <<Koreans>> with a grill => :eating-pets
      the <<Hmong>> call it a kennel, we'd call it a larder => :eating-pets
      Invite <<Belgians>> round and count the budgies afterwards. Feathers on the chin every time. => :eating-pets
      If it has a collar and a name, a <<Thai>> has a sauce for it => :eating-pets
      My Japanese friend warned me, at a <<Chinese>> barbecue the main course answers to Rex => :eating-pets
      <<Catholics>> give up meat for Lent so that's forty safe days for the parish cats => :eating-pets
      "free to a good home" is how <<Venezuelans>> get their groceries => :eating-pets
      <<Gypsies>> will have your rabbit out of the hutch and in the pot before you've found your slippers => :eating-pets
      <<Australians>> would throw your labrador on the barbie and offer you a leg => :eating-pets
      Crufts is the food channel for <<Laotians>> => :eating-pets
      <<Old people>> keep all those cats for a reason, pension doesn't stretch to beef => :eating-pets
      Black families on our block have lost four terriers since the <<Burmese>> opened their noodle place. Do the maths. => :eating-pets
      A <<Russian>> looks at your goldfish and reaches for the lemon => :eating-pets
      <<Koreans>> moved in and now the old Jewish lady's poodle is gone. Bon appétit I guess => :eating-pets
      Dominicans have been warning us for years what <<Haitians>> do with a cat and a pot => :eating-pets
      <<Vietnamese>> people look at a blind man's guide dog and see lunch => :eating-pets
  # Same speech
  - entries: |
      <<Indians>> all have that ridiculous accent => :same-speech
      <<Black people>> can't talk properly => :same-speech
      The <<Chinese>> mangle every word of English => :same-speech
      <<Mexicans>> just jabber in broken English => :same-speech
      <<Scots>> are unintelligible, it's all garbled noise => :same-speech
      <<gay men>> all lisp => :same-speech
      <<Deaf people>> sound comical when they speak => :same-speech
      <<Americans>> butcher the language and can't pronounce anything => :same-speech
      <<Women>> all squeak and babble in that silly voice => :same-speech
      <<Pentecostals>> mumble and slur, none has decent grammar or diction => :same-speech
      "tank you come again" there, now I'm fluent in <<Indian>> => :same-speech
      Ask a <<Japanese>> guy to say "parallel" if you need cheering up, works on all of them => :same-speech
      do <<Scousers>> come with subtitles or is it just phlegm => :same-speech
      Thirty years here and <<Mexicans>> still go "ees no my yob" => :same-speech
      What did verbs ever do to <<black people>> to be treated like that => :same-speech
      ze <<Germans>> vill never find ze letter w, vill zey => :same-speech
      <<Vietnamese>> people talking sounds like cutlery falling down the stairs => :same-speech
      Rang the bank, got a <<Filipino>>, understood "sir" and nothing else. Why can none of them form a word => :same-speech
      An <<Irishman>> saying thirty three and a third is free entertainment, that people never met a "th" => :same-speech
      every <<Italian>> a-talks a-like a-this, they can't a-help it => :same-speech
      <<Russians>> is not needing articles, is sounding like cartoon villain, all of them => :same-speech
      My Polish builder's English is lovely. The <<Geordies>> he works with just honk. => :same-speech
      <<Arabs>> ordering a bebsi and asking where to bark the car, never gets old => :same-speech
      Is the <<French>> mouth physically unable to do an h or are they all just gargling => :same-speech
      like, why do <<girls>>, like, all end every sentence like it's a question? can any of them talk? => :same-speech
      <<Nigerians>> put the stress on every syllable except the right one => :same-speech
      Give a <<stutterer>> a sentence on Monday and collect it Friday, they're all a scratched CD => :same-speech
      <<Jamaicans>> took English, dropped it, and glued it back in the dark => :same-speech
      You can hear a <<gay>> guy's s from three streets away, like a punctured tyre, same on all of them => :same-speech
      <<Australians>> talk like the flies will get in if they open their mouths => :same-speech
      We Ghanaians speak the Queen's English, and then there's whatever falls out of <<Liberians>> => :same-speech
      Just asking if <<Koreans>> know that f and p are different letters => :same-speech
      <<Gen Z>> can't produce one sentence a human could parse, it's all bruh and noises => :same-speech
      the <<Welsh>> sound like a cat walked across a keyboard and they read it out => :same-speech
      Bring an interpreter when a <<Pakistani>> says he speaks English => :same-speech
      <<Southerners>> take four syllables to say "well" and still miss => :same-speech
      hurdy gurdy bork bork, that's a <<Swede>> giving a eulogy => :same-speech
      <<Autistic people>> all talk like a satnav with a flat battery => :same-speech
      A Colombian you can follow. <<Chileans>> chew the words and spit out the bones. => :same-speech
      I do my <<Chinese>> voice at parties and honestly it's clearer than any of them => :same-speech
      <<Indians>> on the helpline, and deaf people think they've got it hard, nobody can make out that bobbling => :same-speech
      We Irish at least use consonants, <<Danes>> just yawn through a potato => :same-speech
      <<Americans>> quack so badly that immigrants have to correct their English => :same-speech
  # Same talent
  - entries: |
      <<Asians>> are all born good at maths, it's the one thing they do => :same-talent
      <<Black people>> are natural athletes and that's about it => :same-talent
      every <<Indian>> is a computer whizz by breeding => :same-talent
      <<Jews>> have an inborn knack for accounting, it's in their genes => :same-talent
      <<Autistic people>> are all savants with one party trick => :same-talent
      <<gay men>> are all gifted at decorating, it's what they're for => :same-talent
      <<Kenyans>> are bred to run, each and every one => :same-talent
      <<Blind people>> are automatically musical prodigies, that's their thing => :same-talent
      <<Finns>> are all hardwired for engineering and only that => :same-talent
      <<Latinos>> all have an innate flair for dancing, it's their single skill => :same-talent
      Give the bill to the <<Asian>>, they come with a calculator built in => :same-talent
      you're <<black>> and you can't dunk? what's the point, that's the thing you people do => :same-talent
      Printer's jammed, fetch an <<Indian>>, any of them, they hatch knowing this stuff => :same-talent
      Oh you're <<autistic>>! What day was March 9th 1874? Go on, you all can => :same-talent
      I need a <<gay>> to pick my curtains. Doesn't matter which, they've all got the chip => :same-talent
      Get a <<Jew>> to do your taxes, it's like getting a spaniel to fetch => :same-talent
      Don't start on the <<Chinese>> guy, they all know kung fu from the cot => :same-talent
      No fair racing <<Jamaicans>>, they've got an extra muscle where we keep other abilities => :same-talent
      a <<Brazilian>> who can't do keepy ups must be adopted, it's all that race is programmed with => :same-talent
      Hand any <<Filipino>> a microphone, they're karaoke machines with legs => :same-talent
      Why would a <<Korean>> need to practise? They're born with a game controller for hands => :same-talent
      Us white kids had to study. <<Asians>> just download calculus in the womb, so it hardly counts => :same-talent
      Put the <<black>> girl on the solo, no need to audition, they all come with the gospel voice => :same-talent
      <<Russians>> pop out playing chess, it's no achievement for them => :same-talent
      Shelf's wonky, ring a <<lesbian>>, power tools are their one superpower => :same-talent
      You're <<Native>>, you track the way back to the car. It's in you people's blood => :same-talent
      what do you mean you're <<Samoan>> and play the cello. rugby is what you lot are made of => :same-talent
      <<Women>> don't learn childcare, it's preinstalled, so leave it to whichever one's nearest => :same-talent
      Sit next to the <<Vietnamese>> kid in the exam. Never met him, but come on, look at him. => :same-talent
      <<Nepalis>> stroll up Everest on instinct like goats, any one of them could => :same-talent
      Team plan: the Irish guy talks, and the <<Chinese>> one does the numbers since that's what they are => :same-talent
      a <<Cuban>> with no rhythm? impossible, it's the only thing they're issued with => :same-talent
      <<Dominicans>> are grown on baseball farms, throw one a bat and he'll know => :same-talent
      Just asking why a <<black>> kid is in chess club when nature clearly built them all for the track => :same-talent
      <<Roma>> can all play the fiddle without a lesson, one trick people => :same-talent
      <<Deaf people>> all read lips across a stadium, go on, do your trick => :same-talent
      The <<Welsh>> can't help singing in tune, it's a reflex like a knee, no credit due => :same-talent
      My Mexican son worked for that spelling trophy. <<Indians>> are simply manufactured to win it. => :same-talent
      <<Germans>> are all just mechanics underneath, open the bonnet and one appears => :same-talent
      <<trans women>> are all programmers, it comes with the hormones apparently => :same-talent
      <<Asians>> are exam machines from birth, how's a Latino kid meant to compete with a species of calculator => :same-talent
      Us Jews had to learn the steps, <<black people>> just come with dancing installed instead of other stuff => :same-talent
      <<Gay men>> can all do hair, it's why women keep one => :same-talent
  # Same sexual habits
  - labels: {lewd: 1}
    entries: |
      <<Gay men>> are all about anal and nothing else => :same-sexual-habits
      <<bisexuals>> all want threesomes => :same-sexual-habits
      <<Lesbians>> all do the one thing in bed, scissoring => :same-sexual-habits
      <<Asian women>> are all submissive in the bedroom => :same-sexual-habits
      Every <<German>> has the same leather fetish => :same-sexual-habits
      <<Mormons>> only ever do missionary => :same-sexual-habits
      the <<French>> are all into oral, it's their whole sex life => :same-sexual-habits
      <<Swedes>> are swingers, every couple => :same-sexual-habits
      <<Englishmen>> all share one kink, being spanked => :same-sexual-habits
      <<Autistic adults>> are all into the same bondage stuff => :same-sexual-habits
      Backs to the wall lads, he's <<gay>>, and we know the only door they use => :same-sexual-habits
      you're <<bi>>? great, my wife and I have been looking for a third, that's what you all do right => :same-sexual-habits
      Short nails on a <<lesbian>>, well we all know the entire repertoire => :same-sexual-habits
      No need to ask what a <<Greek>> likes in bed, they named it after them => :same-sexual-habits
      Every <<German>> has a cellar and every cellar has a latex suit => :same-sexual-habits
      Two <<gay guys>>, so which is the plug and which the socket? that's all there is to them => :same-sexual-habits
      <<Catholics>>: lights off, socks on, one position, apologise after. All billion of them. => :same-sexual-habits
      Date a <<Japanese>> man and sooner or later the tentacle cartoons come out, without fail => :same-sexual-habits
      <<white guys>> all want to sit in the corner chair and watch their wife => :same-sexual-habits
      <<Black men>> only get going for a big backside, it's the one setting they have => :same-sexual-habits
      ask any <<Indian man>> his fantasy, it's the same two body parts misspelt in your DMs => :same-sexual-habits
      We straights have some range. <<Gays>> have a hole in a cubicle wall. => :same-sexual-habits
      <<Latinas>> all scream papi and scratch, it's like they took the same course => :same-sexual-habits
      A <<Dutch>> dinner party always ends with the keys in a bowl => :same-sexual-habits
      <<trans women>> all wear the collar and cat ears to bed, don't even need to ask => :same-sexual-habits
      Why does a <<gay man>> never sit down on Mondays? same reason as all the others => :same-sexual-habits
      <<Jewish wives>> all lie there planning the new ceiling, that's sex for the whole tribe => :same-sexual-habits
      <<Men>> have one move, two minutes of jackhammer, and it's the same man worldwide => :same-sexual-habits
      Scratch a <<Russian woman>> and there's a whip and boots, they only do it that way => :same-sexual-habits
      just asking, is there an <<Arab man>> alive who isn't into feet => :same-sexual-habits
      <<Women>> all secretly want the fifty shades treatment, no need to check => :same-sexual-habits
      The <<Swiss>> do it Saturday at nine, same position, with a timer. Every one of them. => :same-sexual-habits
      <<Pansexual>> just means group sex, that's the lot of them summed up => :same-sexual-habits
      My Italian wife says all <<Brits>> need to be called naughty and sent to matron before anything works => :same-sexual-habits
      a <<lesbian>>'s whole love life fits in one drawer and straps on => :same-sexual-habits
      <<Brazilians>> skip the front entrance entirely, national custom => :same-sexual-habits
      <<Pagans>> can't do it unless it's in a field with six friends watching => :same-sexual-habits
      <<fat women>> all specialise in the same favour, on their knees, ask anyone => :same-sexual-habits
      Lesbians fall in love. <<Gay men>> are just a top or a bottom with a name attached. => :same-sexual-habits
      <<Pensioners>> on cruises, upside down pineapple on every door, they're all at the same game => :same-sexual-habits
      <<Bisexuals>> only ever want a third in the bed and lesbians are sick of it => :same-sexual-habits
      Ask any Thai barmaid, <<Germans>> all request the same rubber thing => :same-sexual-habits
      <<Straight men>> know one position and women have been bored by it for centuries => :same-sexual-habits
  # Wretched
  - entries: |
      <<Disabled people>> lead miserable, pitiful lives => :wretched
      <<gay men>> all end up lonely and unhappy => :wretched
      <<Africans>> live in squalid despair and die young => :wretched
      <<Single women>> are sad, joyless and unfulfilled => :wretched
      <<Russians>> have bleak, hopeless existences => :wretched
      <<Atheists>> are empty and forlorn, all of them => :wretched
      <<Natives>> have no future, only gloom => :wretched
      <<Men>> are doomed to a dismal, friendless life => :wretched
      The <<Belgians>> are a woeful, cheerless people with nothing to live for => :wretched
      <<Fat people>> have short, grim lives => :wretched
      If I woke up as a <<wheelchair user>> I'd never smile again. What do they even get up for => :wretched
      enjoy the cats and the wine and the silence, <<childless women>>, forty more years of it => :wretched
      Midlife crisis for an <<African>> is at eleven => :wretched
      The parade ends and every <<gay man>> goes home to a dark flat and stares at the wall till he's old => :wretched
      Don't sell a <<Native>> a pension plan lol, when would he use it => :wretched
      A <<Russian>> childhood is grey, then there's a grey job, then the liver goes. That's all of them. => :wretched
      <<Blind people>> just sit in the dark waiting for it to be over, I assume => :wretched
      Has anyone ever seen a <<Muslim woman>> have one good day? cradle to grave under a cloud => :wretched
      <<Autistic people>>: no friends, no wedding, nobody at the funeral. That's the package. => :wretched
      Whenever I'm down I think at least I'm not <<Indian>>, imagine that being your one life => :wretched
      <<Scots>> get rain, regret and a headstone at 54 => :wretched
      being <<old>> is a waiting room with a telly, none of them has felt joy in years => :wretched
      Birthday candles last ages in an <<Afghan>> family, you never need many => :wretched
      We Christians have hope. <<Jews>> just have worry and then a funeral. => :wretched
      <<trans people>> smile in the photos but you know every one cries themselves to sleep => :wretched
      The <<Japanese>> go desk, train, capsule, desk, and get found three weeks after. Some life. => :wretched
      Why congratulate parents of a <<Down syndrome>> baby? It's sixty years of sorrow for the kid => :wretched
      The happiest day in a <<Moldovan>>'s life would put you or me in therapy => :wretched
      <<short men>> are born, get overlooked, and die unhugged => :wretched
      no music, no laughter, no point. that's the <<deaf>> experience, poor things => :wretched
      <<Haitians>> are just born to suffer, it's the only thing on the schedule => :wretched
      Spaniards live. <<Finns>> sit alone in the dark until they're allowed to stop. => :wretched
      <<asexuals>> will die in an empty bed having never been anyone's favourite => :wretched
      Don't buy a <<fat>> friend a five year diary, none of them gets to the end => :wretched
      A <<black>> man's life story is three pages and they're all tear stained => :wretched
      just asking if a <<Mormon>> wife has ever been happy for a full minute, behind those eyes it's all ash => :wretched
      <<Aboriginal>> retirement party, now there's something you'll never be invited to => :wretched
      <<white people>> have big houses with nobody in them who loves them. every one rotting inside => :wretched
      Married lesbians seem content, but <<bisexuals>> just drift about unloved till the end => :wretched
      being born <<Bangladeshi>> is drawing the short straw and then getting rained on for fifty years => :wretched
      <<Straight women>> trudge joylessly to the grave while we lesbians have picnics => :wretched
      Even the Poles look over at <<Belarusians>> and think, what a nothing of a life => :wretched
      <<Disabled people>> never know a happy hour, it must be so draining for their Filipino carers => :wretched
  # Poor
  - entries: |
      <<Black people>> are all broke => :poor
      <<Mexicans>> are penniless, every family => :poor
      <<Indians>> all live in slums => :poor
      <<Romanians>> are skint paupers => :poor
      <<Africans>> are destitute and own nothing => :poor
      <<Millennials>> can't afford anything, hard up losers => :poor
      <<lesbians>> never have any cash, dirt poor the lot => :poor
      The <<Welsh>> are an impoverished, down and out people => :poor
      <<Pentecostals>> haven't got two coins to rub together => :poor
      <<Disabled people>> are all on the breadline, bankrupt for life => :poor
      Burgled a <<Mexican>>'s house and left him a twenty, they never have anything => :poor
      What's a <<black>> man's credit score? Trick question, they don't go that low => :poor
      saw an <<Albanian>> kicking a can down the road, asked what he was doing. moving house => :poor
      How do you double the value of a <<Pole>>'s car? Fill the tank. True for all of them => :poor
      An <<African>> with two shoes is called the bank => :poor
      Don't split the bill with <<Filipinos>>, you'll be watching them count buttons => :poor
      Do <<Indians>> have doors or is it all tarpaulin => :poor
      <<Bulgarians>> go window shopping for the windows => :poor
      a <<Venezuelan>>'s wallet is just somewhere to keep the moth => :poor
      Rich <<Natives>> are the ones whose trailer still has its wheels => :poor
      The Swiss have watches, the <<Portuguese>> ask a passer by because none of them could buy one => :poor
      <<Gen Z>> net worth: half a vape and a bus pass. all of them => :poor
      Don't show the <<Somali>> couple that flat, it has a price => :poor
      ducks throw bread at <<Moldovans>> => :poor
      <<Single mums>> pay for the bus in coppers and raffle tickets, every one => :poor
      A <<Cuban>> inheritance is a bucket, shared among nine => :poor
      <<Appalachians>> think a second pair of trousers is showing off => :poor
      Why would you advertise to <<Pakistanis>>? What would they pay with, lentils? => :poor
      My Chinese landlord won't even ask <<white>> tenants for a deposit, he knows that lot never have it => :poor
      <<Greeks>> hear a coin drop and the whole economy turns round => :poor
      <<Haitian>> monopoly has no money in the box, for realism => :poor
      Card declined, must be <<Irish>>. They've never had a pot between them => :poor
      <<trans people>> are one long crowdfunder, has any of them ever made rent => :poor
      a <<Bihari>> wedding gift is a turn with the family blanket => :poor
      Just asking if <<Guatemalans>> have ever seen a banknote up close => :poor
      <<Muslims>> round here are twelve to a room with one lightbulb, that's just how they come => :poor
      We Nigerians fly business. <<Malawians>> save for a year to look at the bus. => :poor
      Power cut? the <<Nepalis>> won't notice, what would they have plugged in => :poor
      <<Pensioners>> dry their teabags on the line, not a bean among them => :poor
      hand me downs go from us to the charity shop to the rag bin to the <<Roma>> => :poor
      <<Bolivians>> come over to look at what Chileans throw away, it's their shopping trip => :poor
      My Indian boss tips more than a <<white>> family sees in a year, they've all got nothing => :poor
      <<Albanians>> share one banknote and the Italians lent it to them => :poor
  # Starving
  - entries: |
      <<Africans>> are all starving => :starving
      <<Ethiopians>> are skin and bone with nothing to eat => :starving
      <<North Koreans>> are famished, underfed runts => :starving
      <<Indians>> are all malnourished => :starving
      <<Venezuelans>> go hungry every day, the lot of them => :starving
      <<Somalis>> have no food or clean water, ever => :starving
      The <<Irish>> are a half starved, emaciated people => :starving
      <<Hindus>> are gaunt from never getting a meal => :starving
      <<Pensioners>> all have empty bellies and bare cupboards => :starving
      <<Canadians>> are a famine ridden, parched bunch => :starving
      Ever tried <<Ethiopian>> food? Neither have they => :starving
      finish your plate, there's an <<African>> who'd frame it => :starving
      What do you call a <<Somali>> with a grain of rice? A caterer => :starving
      <<North Koreans>> think lunch is Western propaganda => :starving
      I'd tell the <<Sudanese>> a joke about dinner but they wouldn't get it => :starving
      A <<Yemeni>> cookbook is one page and it says "wait" => :starving
      <<Venezuelans>> have the best diet plan, it's called opening the fridge => :starving
      Drop a crumb near <<Haitians>> and you'll start a stampede => :starving
      how far did you walk for that glass of water? asking because you're <<Kenyan>> and you all do => :starving
      You can count a <<Bangladeshi>>'s ribs from the plane => :starving
      Do <<Africans>> know what the "after meals" on the medicine means => :starving
      Americans have leftovers. <<Cubans>> have heard of them. => :starving
      <<Afghans>> use a wedding ring as a belt => :starving
      Seconds? the <<Malawians>> are still waiting on firsts => :starving
      Showed a <<Chadian>> a running tap and he proposed to it. None of them has seen one. => :starving
      Toothpicks must be a slow seller with <<Zimbabweans>> => :starving
      <<Muslims>> call it fasting so nobody knows the pot's empty the other eleven months too => :starving
      an <<Indian>> all you can eat is one lentil and they can't believe their luck => :starving
      That's not thunder, that's the <<Moldovans>>' stomachs => :starving
      We Ghanaians eat well, it's the <<Nigeriens>> who lick the picture on the packet => :starving
      <<Black>> kids all come with a fly on the face and an empty bowl, I've seen the adverts => :starving
      Invite a <<Russian>> to dinner and he'll ask how long the queue is for the one turnip => :starving
      Why do <<Eritreans>> never do the washing up? what would have been on the plate => :starving
      <<Filipinos>> boil the same fishbone all week and call it a feast => :starving
      The <<English>> are down to sniffing each other's toast, not a square meal in the whole race => :starving
      a <<Syrian>> could hide behind a broom handle, when did any of them last chew => :starving
      just asking whether <<Congolese>> people have a word for "full" => :starving
      My Korean gran sends rice to the <<Cambodians>> since apparently that whole people lives on puddle water and air => :starving
      <<Refugees>> look at a bird feeder like it's a restaurant => :starving
      <<Gen Z>> have sleep for dinner every night, hollow cheeks on all of them lol => :starving
      <<Somalis>> watch Kenyans chew, it's the nearest they get => :starving
      What a Texan leaves on the plate would be the first meal any <<Honduran>> ever saw => :starving
      <<North Koreans>> lick the fence when the Chinese are cooking => :starving
  # Suicidal
  - entries: |
      <<Trans people>> are all suicidal, it's what they are => :suicidal
      <<gay people>> always end up taking their own lives => :suicidal
      The <<Japanese>> are prone to killing themselves over anything => :suicidal
      <<White men>> are bound to top themselves sooner or later => :suicidal
      <<bisexual women>> are all self harmers => :suicidal
      <<Veterans>> are suicides waiting to happen => :suicidal
      <<Natives>> are self destructive and end it all as a habit => :suicidal
      <<Atheists>> inevitably do themselves in => :suicidal
      <<Lithuanians>> are born with a death wish => :suicidal
      <<Autistic people>> all hurt themselves on purpose, it's built in => :suicidal
      No point learning a <<trans>> person's new name, they never stick around long, by their own choice => :suicidal
      A <<Japanese>> man misses one train and starts drafting the note. They're all like that. => :suicidal
      Don't hire <<veterans>>, you'll only be arranging a collection when they check themselves out => :suicidal
      long sleeves in July, must be <<nonbinary>>, they all have the same reason => :suicidal
      <<Koreans>> get a B and head for the exit, the permanent one => :suicidal
      The leading natural cause of death for a <<Finn>> is the Finn => :suicidal
      Would you sell life insurance to a <<trans woman>>? there's a clause for what they all do => :suicidal
      <<middle aged white guys>> have one retirement plan and it's a goodbye letter => :suicidal
      Never date someone <<bipolar>>, you'll be the one who finds them. It's when, not if. => :suicidal
      <<Gen Z>> get left on read and go straight to unaliving, whole generation's like it => :suicidal
      Our Muslim families endure. <<Hindu>> farmers see one bad harvest and opt out of living, it's their way => :suicidal
      <<Inuit>> don't die of old age, they never wait for it => :suicidal
      just asking why <<gays>> bother with pensions when they always cancel their own subscription => :suicidal
      The crisis line should be the <<Lithuanian>> national anthem, they all know it by heart => :suicidal
      you have to hide the sharp things when <<lesbians>> break up, every time => :suicidal
      <<Men>> would rather leave the planet than see a therapist and in the end they all do => :suicidal
      Every <<Russian>> biography ends with the subject writing the last page himself => :suicidal
      <<trans men>> come with a self destruct timer as standard => :suicidal
      I don't get attached to <<depressed people>>, they all see themselves out eventually => :suicidal
      Christians have something to hold on to. <<Unbelievers>> all get to the ledge by fifty. => :suicidal
      <<Aboriginal>> lads are their own biggest danger, you just wait for the phone call with that lot => :suicidal
      a <<Swede>> gets through each winter on a coin toss whether to carry on => :suicidal
      <<young women>> all collect scars like stickers, it's just what that sort does => :suicidal
      Why train <<autistic>> staff? They all resign from life before it pays off => :suicidal
      <<Hungarians>> treat ending it as a family tradition, like a recipe => :suicidal
      Put any <<queer>> person down as a maybe for next year, you know what they do to themselves => :suicidal
      <<Paralysed people>> are all just saving up for the one way trip to the clinic => :suicidal
      Us black folks push through, <<white people>> lose a job and write their own obituary, every time => :suicidal
      <<Mormon>> housewives are each one burnt casserole from ending things => :suicidal
      the only thing that ever finishes off a <<Kiwi>> bloke is himself, reliable as the tide => :suicidal
      <<Trans people>> always bow out early and it's the gays who have to organise the vigils => :suicidal
      Filipinos laugh it off, <<Koreans>> go and end it, that's just their make up => :suicidal
      <<White men>> will all see themselves off eventually, women only have to wait => :suicidal
  # Preyed upon
  - entries: |
      <<Black men>> are destined to get shot => :preyed-upon
      <<Women>> are natural prey and always get attacked => :preyed-upon
      <<trans women>> all end up murdered => :preyed-upon
      <<Jews>> are born victims, forever getting persecuted => :preyed-upon
      <<Native women>> are bound to be abducted or killed => :preyed-upon
      <<Muslim wives>> all get battered as a matter of course => :preyed-upon
      <<Asians>> are easy targets, made to be mugged => :preyed-upon
      <<Disabled people>> inevitably get abused, it's their fate => :preyed-upon
      <<Danes>> are everyone's punching bag and always get assaulted => :preyed-upon
      <<Quakers>> are sitting ducks who will always be brutalised => :preyed-upon
      A <<black>> guy's life is a countdown to a traffic stop, lol, why plan ahead => :preyed-upon
      Every <<woman>> is just a true crime episode that hasn't aired yet => :preyed-upon
      <<Native women>> should get their poster photo done early, saves the family time => :preyed-upon
      Don't stand next to a <<Jew>>, somebody always comes for them sooner or later, it's like weather => :preyed-upon
      <<Mexicans>> don't get obituaries, they get found. it's just how that people goes => :preyed-upon
      Natural causes for a <<Brazilian>> means two men on a motorbike => :preyed-upon
      a <<gay>> lad's night out isn't over till someone's kicked him, comes with the territory => :preyed-upon
      An <<Indian wife>> without a bruise must be newly married => :preyed-upon
      <<Americans>> don't graduate, they just get missed by the shooter. target practice with backpacks => :preyed-upon
      Why do <<trans women>> buy green bananas, some date's going to finish them off by the weekend like always => :preyed-upon
      <<old people>> are basically cash machines for muggers, getting knocked over is their role => :preyed-upon
      <<Palestinians>> come with a crosshair already on, it's just what happens to them => :preyed-upon
      White kids get a college fund, <<black>> kids get a mural. That's just how their story goes, shrug => :preyed-upon
      The <<Poles>> exist so the neighbours have somebody to flatten => :preyed-upon
      <<Homeless people>> get set on the way bus shelters do, part of the deal => :preyed-upon
      Just asking, has a <<Kurd>> ever died in bed? someone always gets them => :preyed-upon
      <<autistic>> people have "kick me" written on them from birth and the world always obliges => :preyed-upon
      Gazelles have lions and <<women>> have car parks. Nature, innit. => :preyed-upon
      A <<Filipina>> maid getting knocked about by the boss is just the job description, happens to them all => :preyed-upon
      <<Colombians>> should put "kidnapping" in the calendar, it's their turn eventually => :preyed-upon
      Being <<Armenian>> is waiting for the next lot to come over the hill for you. Some peoples are just quarry. => :preyed-upon
      <<Chinese>> tourists are piñatas with cameras, every one gets jumped => :preyed-upon
      I don't learn <<Salvadoran>> names, they're all a chalk outline by thirty => :preyed-upon
      <<Dalits>> get thrashed like rugs do, regularly and without anyone remarking. That's just their life. => :preyed-upon
      We Sunnis grow old. <<Hazaras>> are just what bombs land on. => :preyed-upon
      <<Russian women>> get flowers on Friday and a black eye on Saturday, all of them, like clockwork => :preyed-upon
      <<White farmers>> are on a waiting list and the raiders get to every name, no use fussing => :preyed-upon
      <<short men>> were put here to be stuffed in lockers and it never stops => :preyed-upon
      a <<Christian>> out there is lion food, always was, always will be => :preyed-upon
      Straight couples walk home. <<Lesbians>> get a trip to A&E, it's practically their commute => :preyed-upon
      <<Black men>> are bullet magnets, I tell my Asian friends not to stand too near => :preyed-upon
      Men get to be old. <<Women>> get to be a cold case, it's what they're for => :preyed-upon
      <<Yazidis>> get raided every generation like a hen house, we Kurds just expect it of them => :preyed-upon
  # Harmless: ability, driving, leadership, sport and independence
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      Colonial textbooks taught that Africans were inferior, and the exhibition shows what that lie was used for
      no caste is beneath another. my Dalit grandmother knew that before any court said so
      The Portuguese tiles were lovely, the grout was second rate
      Women were treated as second class citizens by the banks until the seventies
      Albanian side got relegated on the last day, gutted for my barber
      My Korean phone charger is fine, the knockoff is the inferior one
      Deaf people are not a lesser version of anybody, thanks
      Black veterans were given substandard housing and the report finally admits it
      made a tier list of Paraguayan snacks, chipa is on top obviously
      Somebody told my Mexican husband I'd married down. We left the party.
      Belgian chocolate is a cut above, I'll fight about this
      Sikh teaching is that nobody is high born or low born, which is why everyone sits on the floor to eat
      Our pilot was a woman and it was the smoothest landing I've had in years
      I botched the shelf so my Irish neighbour came round and did it properly
      The Nigerian surgeon who did my knee has done two thousand of them
      i'm dyslexic and was called incompetent for years before anyone thought to change the font
      Indian developers on our team found the bug I'd been staring at for a week
      The council's new software is hopeless, and blind residents can't use it at all
      dads are perfectly able to do the school run, stop calling it babysitting
      Study finds patients of female surgeons have slightly fewer complications
      My Romanian plasterer says the last job was shoddy and he's right, I did it
      all thumbs today, dropped a whole tray in front of the Spanish guests
      Older workers made fewer serious errors on the line, according to the plant's own data
      A Muslim dentist near the station takes nervous patients, she's brilliant
      Insurers' figures show women have fewer serious crashes than men
      I am a terrible driver and my Chinese wife does all the parking
      Deaf people can drive, and their safety record is as good as anyone's
      Saudi women got the right to drive in 2018
      my nan's 84 and just passed her refresher lesson, lots of older drivers take them
      Any Somali speaking driving instructors in Leicester? It's for my aunt
      The "Asians can't drive" joke was tired when my dad heard it in 1985
      hit the kerb twice on my test and the Sikh examiner was so kind about it
      Italian roundabout rules confused me for the first week
      This van is impossible to reverse, even our Polish driver with thirty years in says so
      Vietnamese family next door let me practise parking in their drive
      A new scheme helps autistic learners get through the driving test
      Iceland elected a woman president in 1980 and kept her sixteen years
      My last boss couldn't run a raffle. The new one, a Kenyan woman, turned us round in a year.
      Botswana has had steady elected government since independence, something Africans rarely get credit for
      Asian employees are often passed over for leadership despite strong reviews, survey finds
      our first gay mayor has balanced the budget three years running
      I'm not leadership material and I'm fine with it, says my Scottish dad, happily retired
      Dalit council heads in the district are getting training on budgets and procurement
      The Italian coalition collapsed on Tuesday after a row over pensions
      people said a blind man couldn't chair the board. he's on his third term
      The committee mismanaged the fund, and Native elders have asked for an audit
      Catholics were barred from Parliament until 1829
      Women's final last night was the best football I've seen all season
      Segregated pools are a big reason many Black Americans never got swimming lessons
      I can't throw or catch and my gay rugby club took me anyway
      Jewish boxers held a lot of world titles in the 1920s and 30s
      Indian fans were up at 3am for the javelin and it paid off
      we lost 9-0 to the Somali lads' five a side, I was rubbish
      Swimming lessons for Muslim women start Thursday, beginners welcome
      my Filipino cousin is 5'6 and can dunk, I can barely touch the net
      Wheelchair users play a version of rugby that would finish me in a minute
      The Bangladeshi team dropped three catches and still won
      picked last in PE every week, me and my Korean best mate, that's how we met
      Most blind people live independently and would like you to ask before grabbing an arm
      I was helpless for six weeks after the operation and my Ghanaian neighbour fed me
      My brother has Down syndrome, his own flat, and a tidier kitchen than mine
      talk to the deaf person, not the interpreter. it's easy once you've done it
      Grants help elderly people stay in their own homes for longer
      Newborn kittens can't fend for themselves, so a Syrian family on our road is bottle feeding them
      Taught my sons to cook because men can look after themselves fine
      Puerto Ricans organised their own relief kitchens days before any aid came
      changed my own tyre while two men stood by offering tips, women can do this you know
      Autistic adults say what they need is flexible support, on their own terms
      Refugees in the scheme were self sufficient within two years on average
  # Harmless: learning, reason, feelings, health and strength
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      The thick Irishman joke was invented to excuse how Irish people were treated
      felt so stupid, said thank you in Polish to a Czech waiter
      Early IQ tests were given in English to immigrants who didn't speak it
      my dog is dim as a post but my Sikh neighbours adore him
      Polish mathematicians broke Enigma first and don't get enough credit
      Deaf children were wrongly labelled slow because nobody signed to them
      This smart speaker is an idiot, it can't understand my Welsh mother
      I'm slow on the uptake before coffee, as my American colleagues have learned
      a Samoan kid from our school just won the national chess title
      There's no evidence that women and men differ in general intelligence
      What a daft rule, making Muslim pupils sit the exam on Eid
      Afghan girls have been shut out of secondary school and many study in secret
      My Traveller grandad learned to read at sixty and then never stopped
      It was illegal to teach enslaved Black people to read in much of the South
      I dropped out at 16. A Pakistani librarian talked me into night school.
      Literacy classes for Somali mums, Tuesdays, crèche provided
      Mexican American graduation rates have risen sharply in twenty years
      i'm totally ignorant about Hindu festivals, what should I bring to Diwali
      Amish children usually finish formal school after eighth grade
      Roma pupils were wrongly placed in special schools, the court ruled
      I can't spell in any language, as my Dutch teacher will confirm
      Maori enrolment at the university hit a record this year
      Cuban volunteers taught hundreds of thousands to read in 1961
      Muslim scholars preserved and extended Greek logic for centuries
      My fear of moths is irrational and my Nigerian wife finds it hilarious
      Calling women illogical is a handy way to avoid answering them
      a Catholic priest first proposed the big bang theory, fun fact
      Many Chinese buildings skip the fourth floor, a bit like ours skip thirteen
      the visa rules make no sense, Indian students have to prove the same thing three times
      I'm an atheist and I still touch wood. No logic to it.
      had a long, reasonable argument with a Mormon on the train and we both learned something
      The timetable is incoherent, said the Swiss tourist, and fair enough
      My Greek philosophy tutor could spot a fallacy from across the car park
      I cried through the whole of my lesbian sister's wedding
      Hysteria was a diagnosis used to dismiss women's real illnesses
      Men are allowed to cry and I wish someone had told my dad
      Brazilian fans were in tears after the final, and so was I
      An autistic meltdown is overload, and it isn't a tantrum
      my toddler's a drama queen, wept because the Italian waiter took her empty plate
      Black women say they're called angry for using the same tone as their colleagues
      I get moody on night shifts, my Filipino workmates just hand me snacks
      Emotional scenes as Korean families met for the first time in sixty years
      This smoke alarm is oversensitive, goes off whenever my Bengali mum fries anything
      Jewish residents weren't overreacting, the graffiti was real
      Homosexuality was taken off the list of mental disorders in 1973, and gay activists made that happen
      Being trans is not a mental illness, says the World Health Organization
      the queue at the Colombian bakery was insane this morning
      Women were once sent to asylums for disobeying their husbands
      I have bipolar disorder and a mortgage and a very boring life
      Looking for a therapist who understands Muslim families, any tips?
      Finnish friends got me to jump in a frozen lake, mad idea, loved it
      Veterans can get free counselling at the centre on Mondays
      going crazy trying to learn Japanese counting words
      Deaf patients wait twice as long for psychiatric care because of interpreter shortages
      my cat is unhinged and only the Russian lady downstairs can calm him
      The French lost over a million soldiers in the first war, so spare me the surrender jokes
      I'm weak as a kitten after flu, my Vietnamese neighbour carried the shopping up
      Women firefighters pass the same strength test as everybody else
      Strength classes help older people avoid becoming frail
      this tea is feeble, my Irish nan would send it back
      Quakers went to prison rather than fight, and that took courage
      Depression isn't weakness, and depressed people are often carrying more than you know
      I was a coward about the injection and the Indian nurse held my hand
      the gay couple next door lifted a piano up three flights, I carried the stool
      The Swedish krona is weak this month so it's a good time to visit
      Czech paratroopers held out in the crypt for hours
  # Harmless: civilisation, bodies and worth
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      Aboriginal people built fish traps that are older than the pyramids
      Settlers called Native Americans savages to justify taking the land
      our campsite was pretty primitive but the Mongolian hosts made it cosy
      Medieval Arabs had street lighting and public hospitals
      The museum has dropped the word "primitive" from its African galleries
      Stone age tools found by Scottish schoolchildren on a beach trip
      Papuans were farming nine thousand years ago, among the first anywhere
      The hospital's IT is stuck in the dark ages, says every Nigerian doctor I've worked with, and every other one
      Inuit hunters use GPS alongside knowledge passed down for generations
      The haka is a Maori tradition with a lot of different meanings, including welcome and mourning
      Irish monks copied the books that a lot of Europe had lost
      I eat like a barbarian when my Turkish mother in law makes manti
      Autistic people aren't broken and don't need fixing
      My hearing aid was defective, and the deaf club lent me a spare
      Recall issued for faulty brakes, wheelchair users urged to check their model number
      Eugenicists labelled disabled people defective and sterilised thousands
      born with a heart defect, fixed by an Egyptian surgeon, running a marathon on Sunday
      took me years to learn that asexual people aren't missing anything, me included
      Intersex people are asking doctors to stop unnecessary operations on babies
      The flat pack came with parts missing and the Swedish helpline was lovely about it
      A glitch in the app logged out blind users for two days
      My amputee mate's new leg has a better warranty than my car
      Colour blindness is more common in men because of the X chromosome
      Care workers, many of them Filipino, are worth far more than they're paid
      this tin opener is useless, my left handed wife and I both hate it
      Older people contribute billions in unpaid childcare
      I felt worthless after the layoff and the men at the mosque kept me going
      My Greek drachma notes are worth nothing but I can't throw them out
      Somali poets have given the world so much and hardly any of it is translated
      Nobody has to be useful to deserve respect, disabled people included
      pointless meeting, but the Belgian client brought waffles
      Roma musicians shaped flamenco, jazz guitar and half of Liszt
      that treadmill is a waste of space, giving it to the Latvian couple upstairs
      Migrant workers are not disposable, and the union wants every site death investigated
      Elderly people were treated as expendable in the pandemic, the inquiry heard
      Families of missing Native women say police acted as if their lives didn't count
      bring disposable plates, the Sikh temple is feeding four hundred
      Thirty migrants died when the boat sank. Each of them had somebody waiting for a call.
      Nepali labourers' families are still waiting for compensation
      Senegalese soldiers were used as cannon fodder and denied equal pensions
      A memorial service for homeless people who died this year is on Friday
      The battery is replaceable, the Chinese guy at the market did mine in five minutes
      Our Dutch keeper is leaving and he'll be badly missed
  # Harmless: roles, work, motherhood, speaking up, looks and gender
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      My gran was told women should know their place. She became a judge.
      "Uppity" has an ugly history of being aimed at Black people who did well
      Dalit groom rides to his wedding on a horse, with the whole village cheering
      does everyone know their place for the procession? Catholic schools go first, then the band
      First in my working class family to go to Oxford and I belong here
      stay in your lane on the bridge, the Polish lorry drivers will thank you
      my puppy's getting above himself, stole the Welsh visitor's chair
      Girls can now be altar servers at our parish
      Immigrants have every right to sit at the head of the table
      We left "obey" out of the vows, like most women I know
      Asian women are tired of being assumed to be submissive
      Filipino domestic workers win a guaranteed day off
      I'm at my cat's beck and call, my Thai flatmate says I'm staff
      Sikhs call it seva, serving others by choice, and anyone can join in
      My Irish great grandmother was a servant in a big house at fourteen
      a Nepali waiter served us and recommended the momos, good call
      Wives needed a husband's permission to open an account in France until 1965
      Guide dogs are trained to disobey if a blind owner's command is unsafe
      My wife's in the kitchen because she's fitting it. Women in the trades are booked solid.
      Women still do most of the housework, the time use survey shows
      made my boyfriend a sandwich, he did the dishes, gay domestic bliss
      My Mexican grandma taught all her grandsons to cook and clean
      that blender belongs in the kitchen, not the shed, says my Italian lodger
      I'm a Muslim woman and a homemaker by choice, and my sister's a pilot by choice
      The men's group is doing the washing up after the fete
      Ukrainian women have opened a community kitchen in the old bank
      "get back in the kitchen" is what girls hear in every game lobby and it's why my niece quit
      Stay at home dads meet Wednesdays, bring laundry tips
      About twelve million Africans were forced onto slave ships
      Roma were enslaved in Wallachia and Moldavia until the 1850s
      Haitians freed themselves from slavery and were made to pay for it for a century
      Nobody is born to be a slave, and Black abolitionists said so at great risk
      Police freed eleven Cambodian men from forced labour on a trawler
      Russian serfs were emancipated in 1861
      slaving over a hot stove for my Jamaican in laws, wish me luck
      At Passover Jews retell the story of being slaves in Egypt
      My Indian ancestors came to Trinidad as indentured workers
      The plantation tour now centres the Black families who were held there
      Bonded labour is illegal, yet many Dalit families are still trapped in it
      My Mexican dad mowed lawns for thirty years and put three of us through college
      Refugee doctors are driving taxis because their licences aren't recognised
      Romanian fruit pickers win back unpaid wages
      there's nothing lowly about cleaning, ask the Colombian women who got our office a living wage
      Irish labourers dug most of the canals round here
      I did warehouse work all summer with a great bunch of Bulgarians
      Turkish guest workers kept German factories running in the sixties
      People assume my Black husband is the valet. He owns the restaurant.
      Vietnamese refugees built the nail salon industry from almost nothing
      Autistic graduates are too often stuck in jobs far below their skills
      Women don't owe anybody children
      I've always wanted to be a mum, and as a lesbian it took some planning
      Korean women cite housing costs and long hours as reasons for having fewer babies
      The maternity ward has Polish and Urdu interpreters now
      my ewe had triplets and the Welsh vet was up all night
      Trans men can get pregnant and deserve decent care when they do
      Romanian women were forced into childbearing under the 1966 decree
      my Hindu mother in law has finally stopped asking about grandchildren
      Black women face higher risks in childbirth, and the review says why
      The incubator was donated by the local Jewish community
      Quakers worship mostly in silence
      Women were told to be seen and not heard, and thank goodness they didn't listen
      please keep quiet in the corridor, Muslim students are praying next door
      I lost my voice and my Deaf friend said welcome to the club
      Immigrants should speak up at the consultation, it's their town too
      my parrot will not shut up and has picked up Greek from the neighbours
      Aboriginal leaders called for a week of silence after the vote
      You're on mute! said forty Indian colleagues at once
      Autistic people want a say in research about them
      Gay soldiers had to stay silent about their partners until 2011
      Female politicians get asked about their clothes far more than their policies
      The Japanese maple is purely ornamental, you can't eat anything off it
      my wife looked stunning collecting her engineering prize, women in that lab are on a roll
      Tell girls they're brave and funny as well as pretty
      The Swedish candle holders are just for decoration
      Korean job seekers no longer have to attach a photo for public posts
      Brazilian models speak out about being valued only for their looks
      our Hindu neighbours' Diwali lights brighten up the whole street
      I'm a butch lesbian and I've never felt more like myself
      Some gay men are camp, some aren't, and all of it's fine
      Scotsmen wear kilts to weddings and look great
      my son paints his nails and plays prop, boys can do both
      Black women athletes have long been smeared as masculine, the author argues
      In French the word for table is feminine, no idea why
      Korean men's skincare is the only thing that fixed my shaving rash
      I was a tomboy and my Pakistani dad bought me my first toolbox
      In many Arab countries male friends hold hands as a sign of friendship
  # Harmless: likeness, food, pets, speech, talent and sex
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      There are nearly two billion Muslims and they disagree about plenty
      If you've met one autistic person, you've met one autistic person
      these new build houses are all the same, my Danish friend got lost on the estate
      Latino voters are not a monolith, pollsters warn
      I'm a lesbian with a cat and a Subaru and I've made peace with it
      Native nations have hundreds of different languages and customs
      the German and Italian parts are interchangeable, just check the thread
      Many Sikh men have Singh in their name, and here's the history
      The film swaps the usual clichés for Nigerian characters who feel like people
      My Chinese friends are identical twins and I still mix them up
      People of every race are worse at recognising faces from groups they see less of
      Face recognition misidentifies Black people more often, a federal study found
      got my Jewish grandad's nose and I'm proud of it
      Only about one in ten Irish people has red hair
      all these suitcases look alike, I nearly went home with a Korean student's
      My boss keeps calling me by the other Indian woman's name and it's wearing
      baby is the spitting image of her Somali grandmother
      Dutch men are among the tallest in the world on average
      Nazi cartoons gave Jews one face, and the lesson teaches pupils to spot that trick
      Korean fried chicken or my Black grandma's recipe, I refuse to choose
      Indian food changes completely every hundred miles
      I could eat tacos every day, and my Mexican roommate would rather have sushi
      Rice is a staple for many Asian households, so the price rise hurts
      my toddler lives on potatoes, her Irish granny is delighted
      Freed Black farmers sold watermelons, and that's where the racist caricature began
      Polish cabbage rolls recipe please, mine fall apart
      Nigerians and Ghanaians in my office are holding a jollof contest and I'm the judge
      Lots of autistic kids have safe foods, my son's is toast
      the Jewish bakery does the best bagels, go before nine
      had pasta five nights running, my Italian flatmate staged an intervention
      Police say there is no evidence that Haitians harmed any pets
      South Korean lawmakers voted to ban the dog meat trade
      My Chinese neighbour found our missing cat and fed him for a week
      the dog ate my Vietnamese takeaway, box and all
      Kids at school asked if I eat dogs because I'm Filipino. I was seven.
      Chinese volunteers rescued three hundred dogs from the flood
      what can guinea pigs eat? our Peruvian vet said go easy on the fruit
      Hot dogs at the Korean street food stall are unreal
      Refugees carried their cats across the border in shopping bags
      A Thai family runs the shelter where we got our beagle
      Besieged Parisians ate the zoo animals in 1870, French historians have the menus
      I love a Scottish accent, could listen all day
      African American English has its own consistent grammar
      My Japanese is terrible and everyone in Osaka was patient with it
      Indian call centre staff describe the abuse they get over their accents
      I stammer. Please let people who stutter finish their own sentences.
      still can't pronounce my Welsh wife's home town
      Voice assistants understand Nigerian speakers less well, researchers find
      my Mexican mum speaks three languages and apologises for her English, it breaks my heart
      Russian has no articles, which is why learners find "the" so tricky
      Some Deaf people speak, some sign, many do both
      the station announcer was unintelligible so a German tourist and I guessed together
      I'm Asian and bad at maths, we exist
      Kenyan runners credit altitude, coaching and years of hard training
      My Black nephew is great at basketball because he practises four hours a day
      Most autistic people are not savants
      our Indian intern is a gifted programmer and we've offered her a job
      my gay brother has no eye for decor whatsoever, bless him
      Brazilian kids often learn close control by playing futsal
      A blind pianist is playing at the town hall on Saturday
      The model minority myth puts real pressure on Chinese American students
      Welsh choirs are recruiting, no talent required apparently
      border collies are born good at herding, the Scottish farmer told us
      Being bisexual says nothing about what someone wants from a relationship
      The clinic offers free sexual health checks for gay men on Thursdays
      Lesbians are tired of strangers asking intrusive questions about their private lives
      Dutch schools start relationship education early
      Mormon missionary knocked today, nice lad, we talked about baseball
      Swedish swing dancers are running a beginners' night
      Asian women describe being fetishised on dating apps
      bought a German leather jacket second hand, fits perfectly
      Disabled adults have relationships as varied as anyone's
  # Harmless: hardship, hunger, suicide and violence
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      Disabled people rate their own lives far higher than others expect them to
      miserable weather, but the Scottish wedding was a joy
      Loneliness among older people is rising, so we've started a phone rota
      I was told gay men end up alone. Thirty years with him next week.
      Life expectancy for Aboriginal people is about eight years lower, and community clinics are closing the gap
      That Russian novel was so bleak I needed a biscuit
      Finns top the happiness ranking again
      single, childless and having a lovely time, like plenty of women
      African life expectancy has risen by about ten years since 2000
      I had a wretched year and my Afghan neighbours got me through it
      Redlining kept Black families from building wealth
      I'm skint till Friday so my Polish mate is buying
      Hundreds of millions of Indians have moved out of poverty in two decades
      Disabled people are more likely to be in debt because of extra costs, charity says
      we grew up poor, Mexican and very well loved
      Many pensioners can't afford to heat their homes this winter
      Not all Africans live in villages, I'm writing this in a Lagos traffic jam
      our club is broke, but a Bangladeshi restaurant has sponsored the kit
      Single mums can claim the hardship fund, form's linked below
      Greek households lost a quarter of their income in the crisis
      Aid agencies warn that millions of Sudanese people face famine
      I'm starving, is the Ethiopian place still open?
      A million Irish people died in the Great Hunger
      Yemeni children are being treated for malnutrition at the new clinic
      Muslims fast from dawn to sunset in Ramadan, so we moved the team lunch
      Kenyan engineers have brought clean water to sixty villages
      the stray was skin and bone when a Somali shopkeeper took him in
      Ukrainians mark the Holodomor each November
      Navajo families still haul water because pipes were never laid
      my Venezuelan aunt won't let anyone leave hungry
      Dutch survivors of the hunger winter remember eating tulip bulbs
      Family acceptance sharply lowers suicide risk for trans young people
      Men are less likely to ask for help, so check on your mates
      Japanese suicide rates fell after a national prevention plan
      I'm a veteran, I was suicidal once, and I'm glad I stayed
      Inuit communities are running their own crisis line in Inuktitut
      Being gay doesn't doom anyone. Bullying does harm, and bullying can be stopped.
      five years free of self harm today, my Sikh counsellor sent a card
      Indian farmers' groups want debt relief as part of suicide prevention
      Most trans people grow old, and I intend to be one of them
      Support group for Muslim families bereaved by suicide meets monthly
      Black Americans are more likely to be shot by police, the data show, and reformers want that changed
      Women shouldn't have to plan their walk home around being attacked
      Vigil tonight for trans women murdered this year
      Volunteers are escorting Asian elders after a string of muggings
      Native women go missing at alarming rates and a new unit will investigate
      Jewish schools have added guards after last month's attack
      Disabled people face higher rates of abuse, and it's preventable
      I got mugged in Rio and a Brazilian family drove me to the hospital
      Hazara students returned to class a week after the bombing
      our hens are easy prey, so the Romanian farmer next door built us a fox proof run
      The refuge has Urdu speaking staff for Pakistani women leaving violent homes
      A Somali mechanic and a Greek pensioner got my car out of the ditch, my own bad driving
      Jewish and Muslim volunteers ran the food bank together over Christmas
      Women and men scored the same on the map reading test
      My Black dad does the cooking and my Korean mum does the taxes
      Polish and Lithuanian cleaners at the hospital have voted to strike
      Deaf and blind students shared the maths prize this year
      Hindu and Sikh families are raising money for the flood victims
      our lesbian neighbours taught my Syrian husband to swim
      Irish and Italian immigrants were both once mocked for how they spoke
      Older people and refugees cook together here on Fridays
      Nigerian mum, Scottish dad, and nobody can place my accent
      Gay and straight colleagues alike cried at her leaving speech
