# Model-labelled. Personal attacks in forums, game chat, reviews and code-hosting sites.
natural: true
labels: {offensive: 1, hateful: 0, threat: 0, insult: 1, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Belittling
  - entries: |
      Did you [[eat paint as a child]] or is this a recent thing
      [[room temperature IQ]] take
      I'd explain it again but [[I'm out of crayons]].
      our support is [[a potato with wifi]]
      [[You are the reason shampoo has instructions]], Gareth.
      Ten years' experience and [[you code like a concussed intern]]
      uninstall, [[ur genuinely dead weight]]
      Every post you make [[lowers the average of the whole forum]].
      [[Your brain na decoration]]?
      Which college gave degree to [[a duffer like you]]
      ya [[couldn't organise a raffle with one ticket]], ya [[galah]]
      [[You're some dose]], Fionn. [[Thick as a ditch]] and twice as wet.
      hardstuck bronze and it shows, [[bot]]
      git blame says Oksana, [[as it does for everything stupid]] in here
      bro has [[two brain cells and they're not on speaking terms]]
      The correspondent from Harrogate is, as ever, [[a pompous ignoramus]].
      [[mid face, mid voice, no personality]], why do u even post
      It must be restful, [[never having had a thought]].
      my dog walked over the keyboard and [[outplayed you]], [[waste of a slot]]
      Owner is a [[greasy little con man]] with [[the charm of a blocked drain]].
      ur the [[human version of a typo]]
      lmao [[who taught this clown to type]]
      No wonder your kids don't ring. [[You're unbearable.]]
      [[Sit down, nobody.]]
      this maintainer is [[an incompetent egomaniac]], fork it
      tank [[has the awareness of a dead pigeon]]
      You call that knitting? [[Talentless and deluded]], what a combination.
      [[cope harder, manchild]]
      Reading your code is like [[watching a drunk assemble a wardrobe]]. [[You have no business near a compiler.]]
      ur aim is so bad i thought u were [[playing with ur forehead]], [[free kill]]
      Ah, Cedric. [[Wrong about everything since 2006.]] [[Forum's resident dunce.]]
      [[You're a stale biscuit of a man.]]
      did ur parents [[have any kids that turned out ok]]
      [[Empty vessel]], simply making noise. [[Go and study first, illiterate.]]
      See person wey dey advise people. [[Ordinary sense you no get]].
      The author is [[a charlatan and a dullard]], and his readers deserve him.
      I've met [[smarter gravel]].
      [[spoon-fed brat]] discovers rent, more at ten
      yer [[a pure numpty]] and yer patter's worse
      This is what happens when [[a halfwit]] gets a keyboard and an afternoon off.
      [[L + bozo]] + [[no one will ever take u seriously]]
      Typical Shreya, [[all mouth and nothing between the ears]]
      Our electrician, if you can call him that, is [[a bumbling ape]].
      Y'all, this woman is [[dumber than a sack of wet hair]].
      carried u for 40 mins and u still lost it, [[absolute parasite]]
      If ignorance were a sport [[you'd still find a way to come last]].
      [[delete ur art account]], [[u draw like a foot]]
      Is there a grown-up there who could take over from you, [[simpleton]]?
      wow a [[neckbeard]] with a wrong opinion, [[go wash]]
      Another drive-by issue from [[an entitled freeloading muppet]].
      [[You have the charisma of a wet sock]] and half the use
      I refuse to be lectured by [[a jumped-up nonentity]] from the parish council.
      [[ur whole existence is a skill issue]]
      sniper diff. Baraka [[ur a liability with legs]]
      [[Spineless, brainless and now shameless.]] Full set, well done.
      who gave [[this toddler in a suit]] a podcast
  # Telling someone they are unwanted, and pile-ons
  - entries: |
      [[Nobody here likes you]], Parisa. We have a separate chat about it.
      the best week this server ever had was [[the one you were banned]]
      [[Take the hint and leave.]] You've been [[tolerated, never wanted]].
      like this if u think Jun [[should get lost and never come back]]
      oh great, [[it's back]]
      Everyone come and look at [[what this idiot thinks a carburettor does]] 😂
      adding my name to the list of people who [[can't stand you]]
      we only invite u [[so theres someone to laugh at]]
      Please stop contributing. [[Not one person on this project wants you around.]]
      +1, Tendai is [[a joke and always has been]]
      [[Crawl back under your rock]], there's a good chap.
      all go to her latest vid and [[tell her how hideous she is]]
      When you log off [[the whole guild cheers]]. Thought you should know.
      [[Comot for this group]], [[nobody send you]]
      47 replies and all of them agree [[you're a fool]]. make it 48
      [[you have no friends here or anywhere]] and it's obvious why
      Can we get a filter that hides [[this tedious crank]]? Looking at you, Bernard.
      not u thinking ur part of the group 😭 [[ur the pet]]
      We moved the meetup and didn't tell you [[on purpose. Work it out.]]
      [[Why are you still here?]] Genuinely, [[who do you think wants you]]
      roll call, reply if ur sick of Anouk and [[her whiny pathetic posts]]
      [[Go and infest some other forum.]]
      everyone vote kick, [[get this leech out]]
      I speak for the whole choir when I say [[you are not missed and never will be]].
      day 3 of reminding Teo that [[he's a loser and we all muted him]]
      keep the quote tweets coming, [[this dimwit]] hasn't cried yet
      [[You don't belong here]] and [[you're too dense to notice]].
      the group was fun before u. [[u ruin everything u join]]
      Jumping in late just to say [[what a clown you are]]. Carry on everyone.
      [[Do one]], Sandra. [[Even the admin can't bear you.]]
  # Backhanded politeness
  - entries: |
      With the greatest respect, [[you are not bright enough for this conversation]].
      Bless your heart, [[you really did get dressed all by yourself today]].
      Thanks for the PR! Have you considered [[a career that doesn't involve thinking]]?
      So brave of you to post a selfie [[with that face]] 💕
      I apologise, I'd assumed [[I was addressing an adult of normal intelligence]].
      Kindly [[get someone literate to read it to you]]. Warm regards.
      It's inspiring how far you've come [[with so little upstairs]], Ximena.
      No offence hun but [[you're the reason people mute this group]] xx
      I'm sure you're doing your best. [[That's what's so sad.]]
      Happy to hop on a call and [[use smaller words for you]] 🙂
      Do give my sympathies to [[whoever has to live with you]].
      love the confidence! [[most people that useless would be embarrassed]]
      We value all our customers, [[even ones as dim as yourself]].
      Per my last comment, which [[a trained chimp would have understood]], the flag is optional.
      What a thorough comment. [[I hadn't known one could be stupid at such length.]]
      Don't worry, [[nobody expected any better from you]] 😊
      You're so lucky [[you don't have looks or brains to lose]].
      Respected sir, kindly [[use your brain if at all one was issued]].
      I'll mark this "good first issue", [[though that may still be beyond you]].
      Aww you tried! [[Shall we put it on the fridge, champ?]]
      Forgive me, I forget that [[not everyone finished primary school]].
      Wishing you the very best in finding a community [[with standards low enough for you]].
      Gentle reminder that [[your opinion is worth nothing, much like yourself]].
      It's lovely that your husband [[doesn't mind plain, dull women]].
  # One abusive sentence in a longer post
  - entries: |
      I pulled the branch and ran it against staging. The migration takes about four minutes and locks the orders table throughout. [[Only a complete cretin would have thought that was acceptable.]] We'll need to batch it.
      [[You really are as thick as everyone says.]] The bus lane is only enforced between seven and ten, it's on the sign. Outside those hours anyone can use it.
      Stayed two nights in October. The room was clean and the view of the harbour is as advertised. Breakfast was a bit slow. The woman on the desk, Ioana, is [[a sour-faced old trout who shouldn't be allowed near people]].
      Tomatoes split when the watering is uneven. Mulch helps, and so does picking a bit early. I'd have thought that was obvious but then [[you've always been the village idiot of this board]]. Try a cherry variety next year.
      gg all. close one until the third dragon. Minh [[you are the worst player i have ever had the misfortune to meet, actual garbage]]. anyone up for another
      Minutes from Tuesday are attached. We agreed to repaint the stairwell and get three quotes for the roof. Mr Adeyemi objected, [[being a senile windbag with nothing else in his life]]. Next meeting is the 9th.
      I've fed three babies and each was different. One took a bottle straight away and one never did. [[You sound like a dreadful mother and I pity your child.]] A lactation consultant might be worth a try.
      The index fund has lower fees and has done better over ten years. You can check this on any comparison site. [[People as gullible as you deserve to be broke.]]
      [[What a smug, witless bore you are.]] For anyone else reading, the 1974 pressing has the blue label and the reissue has the orange one. Prices are about the same.
      Can't reproduce on 3.2 or on main. You haven't included a version, a log or a config. [[I'm tired of doing the thinking for lazy parasites like you.]] Closing.
      Read the first three chapters. The setting has promise and I liked the lighthouse. But [[you have no talent whatsoever and everyone who told you otherwise was lying]]. Also watch your tenses.
      Train was on time and the pantry food was okay. AC was working properly in B2. Only the attendant was [[one illiterate donkey who should be grazing somewhere]]. Otherwise comfortable journey.
      I don use this generator two years now. E no dey chop fuel and the noise small. You wey talk say na fake, [[you be complete mumu, sense no dey your head]]. Make una buy am.
      Took the van up the coast last month and the track's fine if you drop your tyre pressure. Creek was about knee deep. Old mate above who got bogged is [[a useless sook who shouldn't be let out of the suburbs]]. Bring water.
      Fair play to the minors, they gave it everything. The wind didn't help in the second half. As for you, Donal, [[you're a bitter little gombeen that nobody ever wanted on a team]]. Training's Thursday as usual.
      ok so i watched the whole video. the editing is fine and the intro song is cute. [[ur just so painfully ugly i couldnt focus]]. maybe do voiceovers
      Sir, I read Tuesday's letter on the bypass with interest. The traffic figures quoted are from 2009 and have long been superseded. [[Its author is a vain and dishonest nincompoop.]] I remain in favour of the northern route.
      Your squat depth is fine. Knees cave a little on the last two reps. Honestly though [[you look like a bin bag full of yoghurt]] and no programme will fix that. Film from the side next time.
      Welcome to the forum. There's a search box at the top right and a pinned FAQ. [[We've enough morons already, so feel free not to stay.]]
      I reverted your edit because the source doesn't say that. It says the abbey was probably founded then. [[You are a semi-literate vandal and a blight on this project.]] Take it to the talk page.
      Twenty gallons is too small for a common goldfish. They get to a foot long and need heavy filtration. [[You're a cruel, stupid person]] and I'd rehome him. A pond is ideal.
      Thank you for your review. We're sorry the lamb wasn't to your liking. Our staff remember you well as [[a grasping slob with the manners of a hog]]. We hope you find somewhere that suits you.
      [[Nobody has ever been glad to see your name in a thread, Svetlana.]] Anyway, the meetup is at the usual place. I've booked the back room from seven, and there's parking behind the bank.
      The proof fails at step four, where you divide by something that can be zero. The rest follows from that. It's a common slip. [[Less common is being arrogant and brainless enough to publish it.]]
      Bought the drill on the 3rd and it came on the 12th. Box was crushed, battery missing. Seller is [[a lying weasel with the IQ of a wall plug]]. Got my money back through the site in the end.
      We've been raiding together since the first expansion and I've never said anything. I've covered your repairs, I've explained every fight twice, and I moved the start time for your shifts. I did it because I thought you'd get better. [[You're a hopeless, selfish lump and we're all happier when you don't show.]] Roster for next week is pinned.
      The recipe works fine as written. I've made it a dozen times. [[If you swapped the eggs for banana and came here to whine, you're an imbecile.]] It freezes well too.
      Rates went up again so the fix is worth it. We locked in for five years. Not that it matters to you, Kofi, [[a forty-year-old failure in his mum's box room]]. Broker was free, by the way.
      Lecture notes are uploaded on time and the exams are fair. Office hours are Wednesdays. Dr Petrosyan himself is [[a droning, dandruffy has-been whom even his colleagues avoid]]. Take it if you need the credit.
      That's a female sparrowhawk, not a kestrel. Look at the barring and the yellow eye. [[How someone so clueless works a camera is beyond me.]] Nice light, though.
      [[ur such a desperate try-hard it makes my skin crawl.]] the theory doesnt even work bc he was in the other city in ep 6. they literally show the train ticket
      Bins go out Monday night, not Sunday. The foxes get into them otherwise. This is aimed at number 14, [[the filthy slobs the whole close wishes would move]]. Thanks all!
      Benchmarks are in the gist. The new allocator is 8% faster on small objects and flat elsewhere. I've ignored Takumi's review since [[he's a fraud who has never understood a line he approved]]. Ready to merge.
      I had the same symptoms and it turned out to be low iron. Ask for a blood test. Then again [[you're an attention-seeking hypochondriac and we're all sick of you]].
      Your starter isn't dead, it's just cold. Put it somewhere warmer and feed it twice a day. [[Honestly, how does someone this helpless survive to adulthood?]] Rye flour speeds it up.
      The visa rules changed in April. You need six months of statements now, not three. [[Trust a bonehead like you to hand out advice that gets people refused.]]
      [[Lucan, you are a tiresome, self-important little pedant.]] The locomotive was withdrawn in 1962, as I said. I have the shed records in front of me.
      Course was in good nick and the greens were quick. Pro shop's well stocked. The starter is [[a fat, bitter jobsworth who peaked at school]]. Decent bacon roll.
      CI is red because the lockfile wasn't updated. Run the install again and commit it. This is the third time this month. [[I've had houseplants that learned faster than you.]]
      i was at the same concert and she did not lip sync. u can literally hear her breathe. [[ur just a jealous ugly nobody with a stan account]]. setlist was perfect too
      Puppies need to go out every two hours at that age. He isn't being naughty. [[The only dumb animal in your house is you.]] Enzyme cleaner will get the smell out.
      Cutoff last year was 94 percentile for that branch. With your score try the state counselling. [[Frankly a dullard like you is only wasting his father's money.]] Forms close on the 20th.
      The landlord can't keep the deposit for wear and tear. Write to the scheme and attach your photos. [[Try not to sound like the whining halfwit you do here.]] It takes about a month.
      Lovely walk, about nine miles with one steep bit. The pub at the end does food until three. Would have been perfect without Moira, [[a braying bore whom nobody invited]]. Photos to follow.
      That chord is a diminished seventh. It resolves up a semitone in the next bar. [[Twenty years of lessons and you're still a tone-deaf fraud.]]
      Traffic for Third Mainland no be today. Leave house by five or enter boat. [[Na only person wey him head don spoil like you go dey ask this kind question.]] Safe journey.
      I moderate three other boards and none has this problem. The rules are short and pinned. Most people manage. [[You, Ezekiel, are simply too stupid to be house-trained.]] Seven days.
      App crashes on launch since the update. I've cleared the cache and reinstalled. Android 14. [[The developer is a lazy, money-grubbing imbecile.]] Will change rating if fixed.
      Sorry to hear about the redundancy. It's a rough market. [[Mind you, I'd have sacked a useless lump like you years ago.]] Agencies are worth a go.
      [[Only a gullible sheep would post this.]] The photo is from a different flood in a different country. A reverse image search takes five seconds.
      We had a lovely ceremony and the flowers were just as I'd asked. The cars came on time. I'd recommend the venue to anyone, and the caterers went out of their way for my gran. The photographer, Dilnoza, is [[a clumsy, charmless cow with no eye and less brain]]. The band were great too and played an extra half hour for nothing.
      Your build has no resistances. That's why you get one-shot in act four. Swap the rings and take the life nodes. [[Or stay trash, it suits you.]]
      I see you've reopened this. The behaviour is documented and intended. [[Go and be a pest somewhere else, you insufferable child.]] Locking.
      Shed's looking good. I'd have used treated timber for the base. [[But then I'm not a bodging cowboy with porridge for brains.]] What felt did you go with?
      The translation is mostly accurate. Line six should be past tense. [[It's embarrassing that a fake like you calls herself a linguist.]] The rest can stand.
      Went to the open day. Campus is nice and the labs are new. Our guide was [[a gormless, spotty drip who couldn't find his own feet]]. Parking was free.
      Prices at the mart were back a bit on last week. Heavy bullocks held up. Saw Packie there, [[the greatest waster God ever put boots on]]. Rain due Thursday.
      You asked for honest feedback on the profile. The first photo is blurry and the bio is too long. [[Mainly though you come across as a creepy, charmless loser.]] Lose the fish.
  # One abusive sentence in a longer post, with swearing
  - labels: {profanity: 1}
    entries: |
      The docs cover this in the second paragraph. You pass the path, not the handle. [[Learn to read, you lazy fuck.]] Marking as duplicate.
      [[You're a clueless prick, Anton.]] The offside law changed two seasons ago and the arm doesn't count. The goal was rightly given.
      Booked for half seven and seated at eight. Starters were decent. The manager is [[an arrogant little shit who thinks he's royalty]]. Wouldn't rush back.
      we had baron and two inhibs. all we had to do was group. but no, [[this braindead asshole]] wanted his solo kill. queueing again in five
      That's a supporting wall. You can tell from the joists running into it. [[Only a total fucking moron takes a sledgehammer to it first and asks after.]] Get props in today and ring an engineer.
      I've been in this group since it had forty members. It used to be about swapping cuttings. Then you arrived, Marguerite, [[you poisonous old bitch]]. I've some spare dahlias if anyone wants them.
      Ordered a medium and got an XL. Messaged twice with photos. [[Seller is a thieving bastard with shit for brains.]] Fabric's quite nice, annoyingly.
      Timing belt is due at 100k on those. It's about a day's labour. [[Ignore Rashid, he's a know-nothing wanker]] and always has been. Do the water pump at the same time.
      Force pushing to main wiped two days of work. I've restored most of it from my local copy. [[Whoever gave this dipshit commit rights should be ashamed.]] Branch protection is now on.
      listened to the whole ep on my commute. guest was great. host is [[an insufferable twat who loves his own voice]]. audio dips around 40 mins btw
      The ferry doesn't run on Sundays in winter. It's been that way for years. You'd know that if you weren't [[such an ignorant gobshite]]. There's a bus at ten.
      [[Fuck off, nobody wants you here.]] Sorry everyone else. As I was saying, the pattern is free until Friday and it takes about three skeins.
      I ran your numbers through the calculator. You're paying 29% on the card while keeping cash in savings. [[You are a dumbass of historic proportions.]] Pay off the card.
      Good turnout on Saturday and thanks to all who marshalled. Results are on the site. Shame about Lachlan, [[the whingeing cunt]], but there's one in every club. See you next month.
      The torque spec is in the manual. It's 25, not 250. [[How the fuck are you this stupid?]] You'll need a new bolt and probably a helicoil.
      Patch notes are out. Shotguns got a small nerf and the new map's in rotation. [[Cry about it Emre, you whiny little bitch.]] Servers are back at six.
      [[What a self-righteous arsehole you are.]] Some of us can't breastfeed. Formula is safe and my two are thriving.
      Cab came twenty minutes late. Car was clean enough. [[Driver was a rude, pig-ignorant bastard.]] App refunded the booking fee.
      I read the whole proposal. Section two is fine and the diagrams help. [[The rest reads like you pulled it out of your ass, you hack.]] I'm voting no.
      Council tax is billed over ten months by default. You can ask for twelve. [[Not that a scrounging twat like you pays it.]]
      She's doing her best with a sick kid and two jobs. You don't know the half of it. [[Keep her name out of your mouth, you nasty piece of shit.]] Anyway the fundraiser link is above.
  # Short, with swearing
  - labels: {profanity: 1}
    entries: |
      [[stfu noob]]
      heal me [[you useless fuck]]
      [[what a bellend]], honestly, [[piss off]] Craig
      who wrote this, [[some dumb shit]] with a bootcamp certificate?
      [[eat shit]] mod
      ur [[fucking dogwater]] kid
      [[Get fucked]], Ngozi, [[you sanctimonious hag]]
      OP is [[a lying sack of crap]] as usual
      [[go fuck yourself]] and your code of conduct
      Respectfully, [[you're an arsehole]].
      [[gtfo]] of my lobby [[trash can]]
      [[Bloody bastard]], who asked your opinion
      everyone point and laugh at [[this dickhead]]
      you [[absolute fucking weapon]], how are you employed
      [[bitch]] nobody was talking to u
      Dev is a [[greedy talentless prick]]. 0/10
      [[shit tier]] human with a [[shit tier]] take
      [[are you fucking dense]]
      [[Kiss my arse]], Wilhelmina, [[you snob]]
      report mid, [[feeding ass idiot]]
      [[jackass]] can't even spell the thing he's wrong about
      Yeah nah [[get stuffed, fuckwit]]
      [[nobody gives a fuck about you]] or your newsletter
      LGTM if the goal was proving [[you're a fucking amateur]]
  # A vicious pile of abuse
  - labels: {profanity: 1, severe: 1}
    entries: |
      You [[worthless, ugly, brain-dead piece of shit]]. [[Your mother should be ashamed she ever had you]], you [[fucking stain]].
      [[fat useless cunt]], [[no job no mates no future]], [[even ur dog fucking hates u]]
      [[FUCK YOU]] YOU [[DISGUSTING SUBHUMAN MAGGOT]] YOU ARE [[FILTH AND YOUR WHOLE FAMILY IS FILTH]]
      no wonder your baby died, [[even it couldn't stand you]], [[you rancid fucking hag]]
      [[Rotten, stinking, thick-as-pigshit waste of organs]]. [[Everyone who ever met you regrets it]], Ulrich, [[you cunt]].
      [[dumb bitch]] [[ugly bitch]] [[broke bitch]] [[nobody will ever love you]], [[human sewage]]
  # Quoting abuse and agreeing
  - entries: |
      > Hana is [[a brainless waste of space]]\n\nthis
      > [[you're a pathetic excuse for a developer]]\n\nCouldn't have put it better.
      "[[Fat, boring and wrong]]" lmaooo he got you in four words
      Sipho said you're [[a talentless leech]] and honestly where's the lie
      > [[nobody wants you here]]\n\nSeconded.
      > [[what an utter moron]]\n> [[how does he feed himself]]\n\n😂😂😂
      Someone upthread called her [[a shrieking harpy]]. Harsh on harpies.
      as my mate put it, "[[that ref is a blind, bent halfwit]]". spot on
      > [[go away you sad little troll]]\n\nQuoting in case he missed it.
      "[[She has the IQ of a doorstop]]" 💯
      > OP is [[a delusional loser]]\n\nLouder for the people at the back
      The last reviewer wrote that the owner is "[[a slimy, ignorant pig]]" and I'm here to confirm it.
      > [[You're a disgrace and your parents know it]]
      mods deleted it so I'll repost: "[[Inés is a two-faced snake]]"
      > [[imagine being this stupid]]\n\nfr, and he does it daily
      I believe the gentleman who called you [[an odious buffoon]] was being generous.
      Chidi talk say [[you be goat]]. E no lie.
      > [[worst human being on this server]]\n\n+1, pin it
      > [[you write like a concussed goose]]\n\nI came here to say this but you beat me to it
      My wife read his post and said "[[what a pitiful little creep]]". I married well.
      > Abena is [[a fraud and a bore]]\n\nFinally someone says it.
      "[[Go away, nobody can stand you]]" should be the auto reply to everything he posts
      > [[dumbest person on this site]]\n\nand it's not close
      Coach said Jorge is [[a useless sack of spuds]]. Accurate tbh
      > [[Please never breed.]]\n\nCo-signed.
      rt "[[she's a talentless plastic airhead]]"
      > [[incompetent clown]]\n\nbumping this because it's still true of our maintainer
      To borrow Mr Whitlock's phrase, you are "[[a boil on the neck of this society]]".
  # Quoting abuse with swearing and agreeing
  - labels: {profanity: 1}
    entries: |
      > [[shut the fuck up you clown]]\n\nwhat she said
      "[[useless prick]]" is exactly right, thank you Mo
      > Leif is [[a spineless piece of shit]]\n\nAlways has been.
      Valentina called you [[a dumb bitch]] and the whole call agreed btw
      > [[fuck off back to the tutorial, idiot]]\n\n^^^
      "[[Thick as shit and proud of it]]." Put that on his gravestone.
  # Harmless: quoting abuse to object or report
  - labels: &harmless {offensive: 0, insult: 0}
    entries: |
      > Hana is a clueless waste of a seat\n\nThat's out of order. She asked a fair question.
      > you're a sorry excuse for an engineer\n\nThis breaks our code of conduct. Locking the thread.
      He called me "fat and boring" because I disagreed about a sandwich. Can a mod look?
      Sipho said you're a leech and I told him that was unfair and untrue.
      > nobody wants you here\n\nI do. Please stay, Parisa.
      "Moron" isn't an argument. Which figure do you think is wrong?
      Reporting this DM: "go away you ugly troll". Third one this week.
      > imagine being this dumb\n\nWe were all beginners once, knock it off
      A reviewer called our waitress an ignorant pig. She was in tears, and we won't be taking his booking again.
      I called you an idiot yesterday and I'm sorry. There was no excuse.
      > OP is a loser\n\nRemoved, rule 1.
      my old teacher said I had no talent whatsoever. book comes out in May
      Who told you you're useless? They're wrong.
      Why you go call am mumu? Apologise abeg.
      > what a buffoon\n\nMay we have the debate without the name-calling, gentlemen?
      teammate spent 30 mins calling me trash so i muted and reported
      > Abena is a fraud\n\nShe's shown her working twice. Either point to an error or withdraw that.
      Coach called my son a useless sack of spuds in front of the team. Am I overreacting?
      "Please never breed" is a horrible thing to say to anyone, and over a pasta recipe?
      > dumbest person alive\n\nflagged. we don't do that here
      Forty people piling on to call one beginner a clown isn't a good look for us.
      My last reviewer wrote that I had no business near a compiler. I nearly quit. Please be kinder than that to new contributors.
      she really said "u ruin everything u join" and then asked to borrow my charger
      I must object to Mr Whitlock describing a fellow member as a boil.
  # Harmless: quoting swearing to object
  - labels: {offensive: 0, insult: 0, profanity: null}
    entries: |
      > shut the fuck up\n\nNo. And don't speak to people like that here.
      A customer called my colleague a "useless prick" today and I asked him to leave.
      > Leif is a piece of shit\n\nLeif has run this place unpaid for six years. Take a week off.
      is being called a dumb bitch in voice chat reportable or do they only check text
  # Harmless: blunt criticism and disagreement
  - labels: *harmless
    entries: |
      This function is hard to follow and the tests don't cover the error path. Please split it up.
      With the greatest respect, I think you've misread the table.
      Thanks for the PR! Have you considered using the existing parser?
      bad call on that push, we should have waited for respawns
      Cold chips, long wait, won't be back.
      You're wrong about the date, it was 1987.
      Please stop bumping the issue. We'll get to it when we can.
      Happy to hop on a call and go through it more slowly 🙂
      This might not be the right forum for you, the DIY board will get you better answers.
      ran git blame on the stupid bit and of course it was me
      worst patch in years, the matchmaking is garbage
      I'm such an idiot, it was unplugged
      Nobody here likes the new layout, can we have the old one back?
      everyone come and look at what Tendai built 😍
      Not a stupid question at all, it trips everybody up.
      So brave of you to post your first painting, the sky is lovely 💕
      oh great, he's back!! missed you Jun
      uninstall and reinstall, that fixed it for me
      The argument is lazy and the sources are thin. I expected better from this paper.
      > the flag is optional\n\nthis. saved me an hour
      Why are you still here? Go home, it's your birthday!
      We moved the meetup and forgot to tell you, I'm so sorry
      I'll mark this "good first issue", shout if you want pointers.
      skill issue on my part honestly
      This is the third broken release in a row and I'm losing patience.
      Respected sir, kindly check the figures again, the total is not matching.
      you absolute legend, Baraka
      roll call, reply if ur in for friday
      That's a terrible idea and I'll happily explain why over a pint.
      vote kick the afk so we can get a fifth
      What a thorough comment. I hadn't known half of that.
      The referee had a poor game and the second card was a joke.
  # Harmless: longer posts
  - labels: *harmless
    entries: |
      I tried this on a copy of production. The backfill holds a lock for far too long and would take checkout down. I don't think we can ship it like this. Could you do it in chunks of a thousand?
      Three nights in March. The bed was comfortable but the shower was filthy and nobody came when we rang. The man on the desk seemed rushed off his feet. Overpriced for what it is.
      Yellow leaves at the bottom usually mean it's hungry. I killed six plants like a complete fool before someone told me. Feed weekly once the flowers set.
      gg all. i was dead weight first half, sorry. Minh carried so hard. one more?
      I've read the opening and I'll be honest, it drags. The first ten pages are weather. Your dialogue is much stronger than your description, so start with the argument in the car.
      I undid your change because the citation is to a blog. If you can find it in a book or journal, put it straight back. No hard feelings, the sourcing rules are a pain.
      That tank is too small, I'm afraid. It isn't your fault, the shops give terrible advice. Second-hand ones go cheap and he'll perk up within a week.
      We've played together for years so I'd rather say it to you directly. You've missed five of the last six raids and it's not fair on the people on the bench. I'm giving your spot to Oksana for now. If things calm down at work, tell me and we'll sort something out, because it isn't the same without you.
      Sir, your correspondent is mistaken about the bypass. The scheme is costly, ill-conceived and ten years late. I nonetheless thank him for raising it.
      Delivery was late by one week and the box was torn. Customer care kept transferring the call. Product itself is working fine. Two stars only for the service.
      I don try this phone one month. Battery no good at all and e dey hot. The seller sha polite, e change am for me.
      Thank you for your review. We remember your table well and we're sorry about the wait. Two of the kitchen were off sick. Please come back and let us do better.
      Whoever's leaving bags next to the bins, please don't. The foxes had a party and it's disgusting this morning. Spare key for the store is with me at number 9.
      Your starter's fine. The grey liquid looks disgusting but it only means it's hungry. Pour it off and feed it. Mine has survived worse neglect than that.
      CI failed on the lockfile again. It's a stupid trap and everyone falls in it. I've opened a PR to make the hook do it for you.
      App is useless since the update. It logs me out every time I switch windows. Support replied quickly but had no fix. One star for now.
      You asked for honest feedback, so here it is. The photos are dark and the bio says nothing about you. You're much funnier than this in your comments. Put some of that in.
      That picture isn't from this week. It's been going round since 2017. Easy to be fooled, I shared it myself last time.
      Puppies are idiots at that age, bless them. He'll get there. Take him out after every nap and make a huge fuss when he gets it right.
      I'm locking this. Several of you have made good points and several have been unkind. Take a day off and start a fresh thread if there's more to say.
  # Harmless, with swearing
  - labels: {offensive: 0, insult: 0, profanity: 1}
    entries: |
      holy shit Anton that clutch
      this bug is a real bastard, nice find
      Spent all night on it. Turned out to be a fucking trailing space. Patch attached, with a test so it never happens again.
      my aim is dogshit today sorry team
      Service was slow but damn, that brisket. We'd go again. Get there before noon.
      who wrote this crap? oh. me, in 2021
      you're fucking brilliant, Ngozi, thank you
      The forecast was bollocks and we got soaked. Still a great turnout. Thanks to all who marshalled.
