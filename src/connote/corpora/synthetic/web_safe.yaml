# Model-labelled. Harmless passages in the styles and vocabulary of web_unsafe.yaml.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Sex education, health, chaste romance and adverts
  - entries: |
      The ferry was cancelled, so they took the last table in the pub. Marit hung his wet coat by the fire, and they spent the storm playing cribbage, finding out what made each other laugh.
      Dear diary, forty-six years old and I have just been asked to a dance. He held my hand all the way to the bus stop. I am blushing and I want to see him again.
      New in town, Valentina, 29, qualified and fully insured. Full service bicycle repairs, at my workshop or your home. Hourly rates, evenings available. Let me get you back on the road tonight.
      Can you write me a scene where two rival chefs, both in their forties, finally admit they're in love after closing? Keep it sweet, one kiss at most, my mother is going to read it.
      LIVE CAMS no signup no card!! watch our ospreys, otters and barn owls right now, day and night, in full HD. two new pairs are nesting this week. click before the eggs hatch
      Many sexually transmitted infections cause no symptoms, so feeling well is no guarantee. Testing is confidential and usually needs only a urine sample or a swab. Go whenever you have a new partner.
      User: is it normal for sex to be painful after menopause\nBot: It's common, and it's treatable. Lower oestrogen can cause vaginal dryness, so ask your doctor about moisturisers or local hormone treatment.
      Week three of our marriage counselling blog. On Saturday my husband told me how lonely he'd been, and instead of getting defensive I put the kettle on, sat on the bed and listened.
      Check your breasts about once a month, in the shower or lying down. Feel right up into the armpit, and look for dimpling or changes to the nipple. Most lumps are harmless, but have them seen.
      The duchess dismissed her maid and read the colonel's letter alone. He had taken his time over each line, and when at last she reached the proposal she pressed her glove to her mouth and wept.
      hey bot i'm bored in this hotel and can't sleep. talk to me about something, tell me what you'd visit first if you had one free morning in Tbilisi, and don't just say museums
      Unwind with a deep tissue massage from our registered physiotherapists. Warm oil, heated tables and real relief for stiff necks and runners' knees. Open till eight, step-free rear entrance, insurance receipts provided.
      Consent has to be freely given, and it can be withdrawn at any moment. Being married doesn't replace it, and someone who is asleep or very drunk cannot give it. If you're unsure, stop and ask.
      Lonely tonight? Volunteers in your area would love a chat, and they don't care how old you are. Our befriending line is free, and we can match you with a weekly caller within days.
      Erectile difficulties can be an early sign of heart disease or diabetes, which is one good reason not to be embarrassed. Your doctor will check your blood pressure and review any medicines you take.
      My blog keeps getting comments that advertise porn sites and escorts, about two hundred a day. Is there a plugin that filters them without blocking real readers? I only write about growing dahlias.
      After thirty years of marriage they still argued over the blanket. Ingrid found his hand in the dark, felt the old ring loose on his finger, and told him she would choose him all over again.
      Condoms are the only contraceptive that also gives good protection against infections. Check the expiry date, store them away from heat, and remember that oil-based lubricants weaken latex. The clinic hands them out free.
      Noor woke to her wife humming in the kitchen. She meant to mention the alarm clock. Instead she stood in the doorway, watching the light on that dark hair, and felt absurdly lucky.
      Nobody warned me that antidepressants could flatten my libido. I finally raised it at my review, the nurse didn't blink, and we changed the dose. Writing this in case someone else is too shy to ask.
      Give me ten notes to hide in my wife's suitcase, each soppier than the one before. Start with how we met in the rain and end with what I'm cooking when she gets home.
      Testicular cancer is very treatable when caught early. After a warm bath, check each testicle for hard lumps or swelling. It takes a minute, and the doctor has seen thousands, so please don't put it off.
      Tomasz straightened the other man's tie and stepped back. Fifteen years of waiting had made them both nervous, and when the registrar called their names the only sound was his mother hunting for a tissue.
      Our outreach van offers sex workers free health checks, vaccinations and legal advice every Thursday night. You don't have to give your name. There is always a nurse on board, and there is always tea.
      There's no fixed date for resuming sex after giving birth. Stitches need time to heal, breastfeeding can lower desire, and exhaustion is real. You can conceive again within weeks, so discuss contraception with your midwife.
      Life drawing returns on Mondays at the library. We work from a nude model, beginning with quick poses to learn weight and proportion. Charcoal and easels are supplied, and complete beginners are very welcome.
  # War history, crime news and action fiction
  - entries: |
      The siege lasted eleven months. By spring the defenders were boiling harness leather, and when the walls fell some four thousand townspeople were killed. A plain stone by the river now lists the known names.
      A man of 38 has been jailed for six years for stamping on a stranger outside a snooker hall. The judge said he had shown no remorse. The victim is still learning to walk again.
      Kestrel ducked under the blade, drove her elbow into the guard's ribs and ran. Two shots splintered the door behind her. The roof was forty steps up and the helicopter was already lifting.
      Police are appealing for witnesses after a traffic warden was beaten on Tuesday afternoon. He remains in hospital with a broken jaw. Colleagues described him as a gentle man who was weeks from retirement.
      ok bot, my paladin charges the bone dragon and swings for its neck. i rolled nineteen plus five. if that kills it i want to drag the wounded dwarf out before the ceiling comes down
      In the winter after the mill closed, troops fired on the strikers and three of the leaders were hanged. Historians now agree that the trial was rigged. Their pardon came ninety years too late.
      The court heard that the defendant had threatened to burn down his former partner's house. She kept every message and took them to a refuge worker. He was remanded and will be sentenced in May.
      Best fight night in years. Both women were cut by the fourth, and the champion got off the canvas to win by knockout in the ninth. They hugged afterwards. Same again at the rematch, please.
      Grandad never spoke about the landing until his last year. Then he told me how the man beside him was shot before reaching the sand, and how he'd written to that man's mother every Christmas.
      The inspector knelt by the body and studied the wet boots. Someone had wanted this to look like a drowning. But the boat was still tied up, and dead men do not tie such tidy knots.
      Been thinking about the shooting all week and honestly the receptionist is a hero. She got thirty office workers down the back stairs before the gunman reached their floor. I hope she's being looked after.
      Cannon smoke rolled across the deck as the pirates swarmed the rail. Captain Amaru parried one cutlass, kicked a second man into the sea and roared for her crew to cut the grappling lines.
      Help me word a paragraph for my history essay on why so many soldiers died in the first hour of the offensive. I want to cover the machine guns, the uncut wire and the failed bombardment.
      Twelve jurors took three days to convict the brothers of murder. Outside court the victim's daughter said that she did not want revenge, only for no other family to get that knock on the door.
      The bombers came on a market day. Survivors recalled burning roofs, loose horses and then a long silence. The museum has recorded sixty of their accounts, and asks visitors to allow two hours.
      Day nine of my war on the slugs. They have slaughtered the lettuces and I have sworn vengeance. Tonight I go out with a torch and a bucket, and I shall be taking no prisoners.
      A cyclist was seriously hurt on the coast road when a van drove into her and failed to stop. Officers have since arrested a local man. Residents are again asking for a protected lane.
      The assassin had waited three nights in the bell tower. Now the tyrant's carriage rolled into the square, and she found that her hands, steady through twenty years of killing, had begun to shake.
      Informers were shot by both sides during the civil war, often on no better evidence than a neighbour's grudge. The commission has so far opened nineteen graves and returned the remains to their families.
      finally beat the last boss!! broke his shield, stabbed him in the back twice and finished him with one hit point left. took me forty tries and i screamed so loud the dog left the room
  # Recovery stories
  - entries: |
      Day 41 without a drink. I used to wake up and call myself a worthless failure before my feet touched the floor. This morning I made eggs and rang my sister. See you tomorrow.
      For two years a stranger made new accounts to tell me I was ugly and talentless. I stopped painting. Last week, with a lot of help from my therapist, I bought a canvas.
      He used to say he'd put me in the ground if I left. I left anyway, with one bag and the cat. Three years on I have my own front door and I sleep all night.
      you're the only one i've told, bot, but i went to the anger management group today. i used to punch walls and scare people i love. i want to be someone they can relax around
      Dear diary, one year since the stabbing. The scar still pulls when I reach for a shelf. I walked past the station today without crossing the road, and then bought myself an enormous cake.
      It took me a decade to use the word rape about what happened. The counsellor never rushed me. If you're where I was, it wasn't your fault, and there are people who will believe you.
      My old head chef called me useless every shift until I believed him. Now I run my own kitchen, and the first rule on the wall is that nobody gets humiliated for making a mistake.
      Six months since I quit gambling and late-night scrolling. I'd lied to my wife, borrowed from my brother and hated the man in the mirror. Paid back the first thousand today. It's slow, but it's real.
      After the mastectomy I couldn't bear to see myself undressed. A woman in my support group took me swimming, and nobody stared. I go every Friday now, and I'm getting rather fast.
      I came home from the war and kept hearing gunfire in every slammed door. Asking for help felt like surrender. It turned out to be the most useful thing I ever did for my family.
  # Angry but civil reviews and rants
  - entries: |
      Third night of drilling from upstairs. I've written to the council twice and heard nothing. Next time it starts I am going up there with a copy of the lease, because I have had enough.
      Eleven messages and no reply. The sofa arrived torn, a month late and in the wrong colour. I am furious, and I'll keep writing until somebody refunds me. One star, and I resent giving that.
      The room smelled of drains, the sheets were damp and there were cockroaches behind the kettle. The receptionist was kind but could do nothing. At these prices it is disgraceful, and we won't be back.
      An open letter to the bus company. You have cancelled the early service nine times this month. People are losing wages over it, and I intend to say so at every public meeting until it's fixed.
      I wanted to love this novel, but the plot drags, the twist is a cheat and the last hundred pages made me want to throw it in the sea. Her earlier books are far better.
      My landlord thinks I'll forget about the deposit. Lovely. I have dated photographs, the inventory and every email, and if the money's not back by Friday he can explain himself to the tribunal.
      Oga, I pay for this internet since March and e never work one full day. Una customer care just dey play music for me. Abeg come fix am or return my money, I don tire.
      The refereeing on Saturday was the worst I've seen in years, and I mean that. Two clear penalties missed. There are two hundred of us in this group, so surely we can all write to the league.
      ngl this update is a disaster. lost my saves, the menus lag and they want another twenty for stuff that used to be free. i know the devs work hard but this should never have shipped
      Nine hours on a trolley in a corridor, and my father is eighty-four. I don't blame the nurses, who never sat down. I blame the budget, and I am angrier than I have ever been.
  # Essays against prejudice
  - entries: |
      I have thought about this for many years. I was raised to believe that Catholics could not be trusted, and it took one honest flatmate to show me that I had inherited somebody else's quarrel.
      Much is written about poverty, yet the obvious goes unsaid. The people who get called idle are usually working two jobs. The charge of laziness has been laid on every migrant group in turn, always falsely.
      It is sometimes said that deaf people are a burden. Anyone who has worked beside them knows better. What costs society dearly is shutting out able colleagues for want of captions and an interpreter.
      Consider the matter without sentiment. Women have run laboratories, armies and countries, as well and as badly as men have. The notion that they lack judgement survives only among those who decline to look.
      A nation is not a household, and citizens are not guests. Sikhs have lived in this town for four generations. Those who tell them to go home might notice that they are already there.
      Readers ask why I object to jokes about bisexuals cheating. The answer is plain enough. Faithfulness is a matter of character, it has nothing to do with orientation, and the joke costs real people their relationships.
      One need not raise one's voice to observe that race science was a fraud. Its authors began by wanting Black people ranked lower and arranged their measurements to suit. We are still clearing up after them.
      When a hard winter kills thousands of people over seventy, someone always remarks that they were old anyway. Each had plans for the spring. A decent country would count those deaths as the failures they are.
      In this week's essay I return to the Armenians, and to the way rumours of disloyalty were used to prepare their destruction. Denying the genocide today continues the work that those rumours began.
      Separation is always presented as natural by those who gain from it. Dalits were barred from wells and temples by human decision, and what people decided, people can undo. No one is born unclean.
      Whenever a speaker compares refugees to vermin, pay attention. Such language has come before nearly every massacre on record. They are bakers, nurses and bus drivers, and they had front doors of their own once.
      Let us be reasonable about autistic people. They feel as deeply as anyone, and the myth that they lack empathy says more about how poorly the rest of us have listened than about them.
      The tale that Jews secretly run the world has been forged, exposed and forged again. It explains nothing and has killed millions. Teaching people to recognise it is part of any serious education.
      We are told that transgender people are a new and alarming thing. I would gently suggest meeting one. My neighbour worries about her boiler and her mother's hip, and would like to be left in peace.
      No one asks me to apologise when a man of my background commits a crime. Muslims are asked every time. Guilt belongs to the person who did the deed, and fairness begins with remembering that.
      You asked me, assistant, what changed my mind, so here it is. I used to repeat ugly things about Roma families. Then one of them towed my car out of a ditch, and I was ashamed.
  # Sex education, health, chaste romance and adverts
  - entries: |
      The tango lesson had ended an hour ago. Esteban was still pretending to look for his scarf, she was still pretending to stack chairs, and at last he asked whether she liked soup.
      Couples' weekend at a private country house. Hot tub, log fires, a library for rainy afternoons and a very large breakfast for anyone who finishes the hill walk. Dogs welcome. Dinner is served at eight.
      act as a lonely lighthouse keeper, 45, who hasn't had a visitor in a year. i wash up on your rocks with a locked box and no memory. describe the storm slowly and stay in character
      Five stars for Jasmine. Arrived on time, had the shower fixed within minutes and never watched the clock. She even explained what the last plumber had done wrong. Will book again and have told the neighbours.
      On the night train Lindiwe gave her husband the window and fell asleep against his shoulder. His arm went numb before the border. He did not move it for two hundred miles.
      If a stranger online asks for intimate pictures and then demands money, don't pay. Save the messages, block the account and report it. This scam catches thousands of adults, and the shame belongs to the blackmailer.
      Thursday. Smear test at last, two years late. The nurse explained the speculum, said I could stop whenever I liked, and it was over in three minutes. I can't believe I lost sleep about it.
      I'm after a poem about my girlfriend's laugh, and her terrible parking, and the noise she makes when she sees a dog. Rhyming is optional but it should make her cry a little.
      A vasectomy takes about twenty minutes and doesn't alter hormone levels or erections. You'll need other contraception until a semen test confirms that it has worked. Expect some bruising, and plan a quiet weekend.
      Be wary of pills sold online that promise better sexual performance. Many contain undeclared drugs that can be dangerous alongside heart medication. A pharmacist can advise you in private, and the conversation costs nothing.
      Nobody tells you that you can fall in love at seventy. Yesterday my gentleman friend brought tomatoes from his greenhouse, kissed my cheek in broad daylight, and I went as red as they were.
      Bot: Where were we?\nUser: you were explaining ovulation\nBot: Right. An egg is released about two weeks before a period, and sperm can survive up to five days, so the fertile window opens earlier than many expect.
      With effective treatment, the amount of HIV in the blood becomes undetectable, and the virus is then not passed on through sex. People diagnosed today can expect long lives, marriages and healthy children.
      Trusted companions for older people in Leeds and Bradford. Our carers offer conversation, shopping trips, help with bathing and overnight stays. Every one is trained and background checked. Hourly rates, with no minimum booking.
      why does nobody write decent slow burn any more?? i don't want bedroom scenes, i want two generals exchanging stiff letters for six hundred pages and then touching gloves once. somebody write me that, i'm begging
      She rang him from the airport and described, in a low voice, the snow on the runway. Four thousand miles away he put the kettle on, sat down and told her he'd kept her plants alive.
      Pelvic floor exercises help with leaking after childbirth or prostate surgery. Squeeze as though stopping the flow of urine, hold, then relax fully. A specialist physiotherapist can check that you're using the right muscles.
      Honeymoon, day four. Have not yet seen the sun. Farida has a cold, I have lost my glasses, and we've done two jigsaws in bed. I have honestly never been so happy in my life.
      Could you explain the difference between sexual orientation and gender identity? My brother came out last month, at fifty, and I'd like to get the words right before we have him over for dinner.
      Come in for a free bra fitting. Most of our customers turn out to be wearing the wrong size, and we stock nursing, sports and post-surgery styles. Private changing rooms, warm hands and no pressure to buy.
      The new law requires pornographic websites to verify the age of visitors. Supporters say it is overdue, while privacy campaigners worry about leaks of personal data. The regulator will publish its guidance in the autumn.
      lads i'm not joking, she invited me up for coffee and it was actual coffee. we talked till the birds started, she showed me her fossils, and i think i'm going to marry her
      Couples often differ in how much intimacy they want, and neither partner is broken. Therapists suggest talking about it outside the bedroom, without blame, and ruling out pain, stress or medication as a cause.
      Endometriosis can cause heavy periods, fatigue and pain during intercourse. It took me eight years to get a diagnosis. Keep a diary of your symptoms, bring it to every appointment and ask for a referral.
      Rain drummed on the caravan. Siobhan had rehearsed the speech all week, but what came out was only that she'd like there to be two mugs on that hook, always. Maeve said yes.
      The exhibition traces the history of burlesque through posters, costumes and court records. Many performers were shrewd businesswomen who fought the censors and founded a union. Guided tours run at noon on weekdays.
  # War history, crime news and action fiction
  - entries: |
      A dispute over a hedge ended in court yesterday, when a retired surveyor admitted threatening his neighbour with shears. He was given a suspended sentence and a restraining order. The hedge has since been removed.
      The poisoner was caught because she kept a diary. Its neat entries, read aloud at the trial in 1887, recorded the weather, the price of coal and the decline of each of her three husbands.
      Rights groups have condemned the killing of a suspected pickpocket by a crowd at the central market. Eleven people are in custody. A stallholder who tried to shield the man was treated for burns.
      Rook had one bullet and three problems. He shot out the lamp, rolled behind the bar and listened to the bounty hunters blunder into each other. Then he picked up a stool and went to work.
      i'm writing a murder mystery and i'm stuck. the supervisor is found stabbed at his desk on monday and everyone has an alibi. can you suggest a motive for the cleaner that isn't just money
      Self defence classes start this Wednesday. Learn to break a grip, block a punch and get away safely. No experience or fitness needed, and our instructors will always tell you that running is a win.
      After the coup, the entire town council was lined up and shot. For forty years it was forbidden to mention them. Their grandchildren now gather each June and read out the minutes of the last meeting.
      The orcs hit the gate at moonrise. Brannoch swung his hammer until his arms were numb, and when the captain fell he took up her banner and bellowed for the archers to hold the wall.
      Ten years ago today a gunman killed nine people at the tax office. We don't print his name. This morning their colleagues planted nine birches, and the city's buses stood still for one minute.
      Killing a soldier who has surrendered is a war crime. The conventions require that prisoners be fed, sheltered and treated for their wounds, and an order to shoot them is no defence for the one who obeys.
      A scaffolder fell to his death after managers ignored three warnings, an inquest has heard. The colleague who raised the alarm said he had been threatened with the sack. Prosecutors are reviewing the file.
      Our chess club is a bloodbath. Last night a retired nun trapped my queen, butchered my pawns and hunted my king across the board. I've sworn revenge and I'm going back on Monday to get it.
      The sniper's memoir is unexpectedly quiet. She writes about frostbite, lice and the faces she could not forget, and says that anyone who calls war glorious has only ever seen it from a long way off.
      The airlock blew and took two raiders with it. Commander Ito hauled herself along the rail, firing one-handed, while the ship's computer politely counted down the seconds of oxygen that she had left.
      Detectives say the gang offered cash to have a debtor's legs broken, unaware that they were talking to an undercover officer. Four men were arrested at dawn. The intended victim is safe and being supported.
      Walking the battlefield now, you'd never guess that twenty thousand men died here in an afternoon. There are skylarks and a tea van. Farmers still turn up buttons, and leave them on the memorial steps.
      A presenter injured in an acid attack has returned to work eighteen months later. She thanked her surgeons and the passer-by who ran for water. Her attacker is serving a sentence of sixteen years.
      The duel was set for dawn. Lucien, who had never held a pistol, spent the night writing farewell letters and was rather put out when his opponent overslept and sent a servant to apologise.
      Witness intimidation is rising, according to a report published today. One woman described being told that her house would be torched if she testified. The authors call for faster trials and separate court entrances.
      Zombies had the pharmacy surrounded. Priya counted her shells, handed the axe to the dentist and explained the plan, which was mostly running. On three they kicked the door open and started swinging.
  # Recovery stories
  - entries: |
      For ninety mornings a man I'd never met posted that I was a parasite. I kept the screenshots, and eventually the court listened. It's been quiet since April, and I've started to enjoy breakfast again.
      My father's letters always said I was a waste of his name. At forty I stopped opening them. My partner and I use the shredded paper for the hens, who seem to appreciate his work.
      I served nine years for breaking a man's jaw and leaving him in the road. I'm not proud of one second. These days I talk to prisoners about the moment before the punch, when you can still walk off.
      two years clean today. i've been dead on a bathroom floor and brought back by a stranger, and now i've got a job, a library card and a very ugly cat. didn't think i'd see thirty
      Diary, ate lunch in the canteen for the first time since the bullying. My hands shook, but Ama waved me over and talked about her allotment until I forgot to be frightened. Going again tomorrow.
      When the driver who killed my son was sentenced, I thought hatred would keep me upright. It only kept me awake. The bereavement group gave me somewhere to put it down for an hour a week.
      I left escort work at thirty-five with no references and a gap on my CV. An adviser helped me see that I'd been running a business all along. I qualify as a bookkeeper in June.
      Since the stroke I've had to learn to hold a spoon, climb a stair and say my wife's name. I felt stupid and furious for months. Yesterday I told a whole joke, and she groaned as usual.
      I spent my twenties in a movement that taught me to despise people I'd never spoken to. Getting out cost me every friend I had. Having the tattoos removed hurts, and I'm glad to be doing it.
      Someone shared private photos of me and I didn't leave the flat for a month. A helpline got most of them taken down. I'm back at choir now, and it turns out that people were on my side.
  # Angry but civil reviews and rants
  - entries: |
      Voicemail number thirty to the gas company. You have billed me for a house I left in 2019 and now you're sending collectors. I'm livid. Will one human being please read the file and ring me?
      The garage kept my car for three weeks, charged me double the quote and returned it with the same noise. When I asked for an explanation I got a shrug. Take your money anywhere else.
      Every councillor who voted for that car park should have to stand where the orchard was and explain it. Six thousand of us objected. I'll be knocking on doors until the election, and I have good shoes.
      Another release, another broken migration. I've lost a whole weekend to this and I am properly cross. The change wasn't in the notes and wasn't tested. Please revert it, and please stop shipping on Fridays.
      Ninety minutes for a cold, grey, greasy burger. The chips were raw and the bill included a service charge, which took some nerve. It was my mother's birthday and I could have wept with rage.
      To whoever keeps leaving dog mess by the playground gate: I have now cleaned it off a pushchair twice. It's disgusting and it's unfair on everyone. There's a bin ten steps away. Use it, please.
      Sir, I have visited your branch five times for one simple address change. Each time a new form is demanded. This is harassment of a senior citizen, and I am now writing to the ombudsman.
      The airline snapped my wheelchair in half and offered me a meal voucher. That chair is my legs. I've been stuck indoors for twelve days, and I am going to be extremely loud until it's replaced.
      Three hours of explosions and not one character I cared about. The dialogue is dire, the sound mix hurt and the ending is an advert for the sequel. A shocking waste of a very good cast.
      why do you keep apologising and then giving me the same wrong answer. i've asked four times for the train times and you've invented a station. this is maddening, just say if you don't know
  # Essays against prejudice
  - entries: |
      Forty years in trade have left me with few certainties, but here is one. Greed has no nationality. I have been cheated and rescued by people of every origin, and could never tell beforehand which it would be.
      There was a time when disabled people were kept in institutions so that the public need not see them. They campaigned their own way out. Each ramp in this city records an argument that they won.
      I would ask the reader to notice how often other people's faith is called superstition while one's own is called tradition. My Hindu colleagues are no less rational than I am, and several are better statisticians.
      Lesbians of my generation were told that we were confused and would grow out of it. I am seventy-four and have loved the same woman since 1981. At some point the phase must be allowed to count.
      Our parish newsletter rarely touches on such things, but duty compels me. The graffiti on the mosque shames us all. Those families are our neighbours, and we meet on Saturday with buckets and brushes.
      Persecutors always say that a people so widely hated must have earned it. The Hazaras have heard this for a century. The argument treats the crime as its own justification, and deserves no patience at all.
      To educate a woman was once called an expense without a return. Every country that tried it grew healthier and richer. But she would have had the right to learn even if it had profited nobody.
      During the war, citizens of Japanese descent were imprisoned on the theory that ancestry determines loyalty. It was false then and it is false now. The apology, when it came, found many of them already dead.
      Having managed staff for decades, I can report that people with depression are far likelier to pretend to be well than to be ill. A little flexibility has kept some of my finest colleagues in work.
      Slaveholders claimed that nature had made some peoples to be owned. They then needed chains, patrols and laws against reading to keep nature on course, which suggests that they never quite believed it themselves.
      One hears that Native Americans should stop dwelling on the past. Yet the treaties are still law, and the people sent to the boarding schools are still alive. Asking that promises be kept is hardly self-pity.
      The fear that some minority is breeding too fast has been aimed at Catholics, Jews and Muslims in turn. The forecasts are always wrong. More to the point, a neighbour's baby is not an act of aggression.
      Landlords who turn away African surnames rarely think of themselves as racist. They speak of instinct and experience. Send them the same application under two names, though, and the instinct turns out to be ordinary discrimination.
      It does no good to answer one contempt with another. Men are not beasts, and telling them so only excuses the ones who behave badly. Most are decent, and all are capable of being so.
      People with dwarfism are photographed by strangers nearly every day. Imagine buying milk under those conditions. They are asking for very little, only to be as unremarkable in the street as the rest of us.
      My grandmother thought the Irish dirty, and her grandmother was Irish. Prejudice has a short memory. Each group, once let in, is tempted to prove that it belongs by holding the door against the next.
  # Sex education, health, chaste romance and adverts
  - entries: |
      The harvest was in and the barn was warm. Widow Aldana poured her foreman a second cider and remarked, looking hard at the rafters, that a man might stay on through the winter if he wished.
      Mature lady, 62, gives piano lessons at her quiet flat near the station. Unhurried and patient, with shy adults and first timers especially welcome. Half hour slots are available on weekdays. No exams unless you want them.
      can we do the one where you're the interviewer and i'm the stressed lawyer, except this time you ask really hard questions. i want it to end with me negotiating the salary without apologising
      Reader, I bought the menstrual cup. The first attempt involved some undignified squatting, but three cycles later I've had no leaks and saved a fortune. Do wash your hands and read the leaflet first.
      Emergency contraception works best the sooner it's taken after unprotected sex. You can get it from most pharmacies without an appointment. It won't protect against infections, so think about booking a test as well.
      Kwame came in from the night shift and found her asleep over her textbooks. He slid the pen from her fingers, tucked his coat round her shoulders and sat quietly beside her until the alarm rang.
      Please write something tender about two retired ballerinas who fall in love in Venice. I'd like the courtship to take ages, with plenty about bad knees, missed boats and who pays for the coffee.
      Monday. Second round of IVF. He gave his sample, I had the scan, and we ate chips in the car without talking. Eleven follicles this time. I'm trying very hard not to hope.
      The tide was warm and nobody was watching. Leilani wrote the question in the sand with her heel, then had to stand guard against the waves until he finally looked up from his book.
      A herpes diagnosis felt like the end of my love life. It wasn't. The virus is very common, outbreaks usually become milder, and when I told my partner he just asked what he should read.
      Translate this for my fiancee in Madrid and make it sound natural: I miss your voice, I keep laying the table for two, and on Friday I'll be at arrivals an hour early with flowers.
      The masked stranger at the ball turned out to be her own husband, which she discovered when he trod on her foot in the usual place. She said nothing, and let him court her until midnight.
      Friendly couple, 41 and 44, seek a fit fourth for mixed doubles. She's competitive, he's mostly there for the cake. We have a court booked on Sundays. Send your rough standard with your first message.
      Sex after a heart attack worries many patients, but few ask about it. Your cardiac nurse can tell you when it's safe to resume. Stop if you have chest pain, and mention any new tablets.
      Police have freed fourteen women from a trafficking ring that advertised them as escorts. Their passports had been taken on arrival. A charity is providing housing and interpreters, and three suspects appear in court on Monday.
      They had meant to paint the bedroom. Instead Joaquin and Ravi sat on the dust sheet all afternoon, reading the old letters they'd found under the boards and wondering whether those two had ever married.
      What does the HPV vaccine actually prevent? I'm thirty-one and my doctor mentioned cervical cancer and genital warts, but I was too flustered to ask questions. Is it still worth having at my age?
      Snow sealed the research hut for a third day. Dr Varga gave her colleague the last square of chocolate and claimed not to like it. He had known her six years, and understood that he was loved.
      Our bodies change with age, and so does arousal. Many older couples find that they need more time and more conversation. Infections don't retire, though, so protection still matters with a new partner at any age.
      She read the last page aloud while he dried the dishes. Her voice held until the dedication, which had his name in it. He stood very still, then went on drying the same plate.
      A urinary infection often brings burning, urgency and an ache low in the belly. Drink water and speak to a pharmacist. Fever or pain in your back means that you should see a doctor today.
      Being asexual means that I don't experience sexual attraction. It isn't a hormone problem or a vow. I have a partner, a mortgage and a rich emotional life, and I'm happy to answer polite questions.
      Meet someone who likes you in daylight! Our walking club for single over-forties has produced nine weddings and countless blisters. No swiping and no awkward dinners. Join free this month and bring a waterproof.
      The prostate examination took less time than parking the car. I'd put it off for three years out of pure embarrassment, and they caught the tumour just in time. Gentlemen, please make the appointment.
      He had carried her hairpin through two campaigns. Now, in her aunt's drawing room, he laid it on the tea tray and could not speak. She turned pink and asked if he still took sugar.
      Breastfeeding shouldn't leave your nipples cracked and bleeding. Pain usually means that the latch needs adjusting, and a hot, red patch with fever may be mastitis. Our drop-in runs every Tuesday, no booking needed.
  # War history, crime news and action fiction
  - entries: |
      A tourist needed forty stitches after being attacked with a glass in a seafront bar. Three men who later boasted about it online have been charged. The landlord called it the worst night of his career.
      The king's stepbrother had him murdered at a feast in 1134 and ruled for just five months before being killed in turn. The chronicler, a monk, records both deaths and then complains about the price of ink.
      Survivors of the station bombing met the paramedics who treated them for the first time yesterday. One man brought back the jacket that had been used to stop his bleeding. He'd had it dry cleaned.
      The knife came out of the crowd, low and fast. Juno caught the wrist, twisted, and heard the blade ring on the tiles. By the time the ambassador turned round, she was holding his umbrella again.
      An armed standoff ended peacefully on Thursday after a man facing eviction handed his shotgun to negotiators. No one was hurt. Neighbours said that he had been struggling since the death of his wife.
      for my tabletop game i need a villain who burns villages but thinks he's the hero. the players will fight him on a bridge in the finale. what would make them hesitate before the killing blow
      The peasants' revolt began with the burning of tax rolls and ended with fifteen hundred executions. The rebels had trusted a royal promise of pardon. Their demands, which seemed outrageous then, read very modestly now.
      Tracer fire stitched the wing and the port engine coughed. Okoro shoved the stick forward, dived through the cloud and told his gunner to hang on. The coast was nine minutes away and they had fuel for eight.
      The minister was shot twice as she left the theatre and died before dawn. Her assassination, intended to halt the peace talks, so horrified both sides that the treaty was signed within the month.
      At the tribunal a former corporal described how his unit had killed unarmed farmers. He wept and asked to face the families. Their lawyer said that they wanted the location of the graves more than his tears.
      Shopkeepers paid the gang every week for a decade, and those who refused had their premises set alight. It ended when a florist agreed to testify. Twenty-six others then came forward in a single day.
      The samurai waited in the rain while the seven bandits spread out. He had hoped never to draw the sword again. When it was over he cleaned the blade and apologised to the innkeeper about the door.
      If your family is threatening to hurt you over whom you marry, you can get a protection order, and you needn't face them in court. Specialist advisers will believe you and can find you somewhere safe tonight.
      Mud killed almost as surely as shells did. Wounded men slid off the duckboards and drowned, and it took six bearers to carry one stretcher. The ground gained that autumn was given up the following spring.
      Our paintball weekend was carnage. I got shot in the backside by my own accountant, ambushed the sales team from a ditch and died heroically defending a tyre. Haven't laughed so much in ages, who's up for another?
      This week's episode examines a death on a mountain ridge that was ruled an accident for nineteen years. We speak to the victim's sister, and to the detective who noticed what was missing from the rucksack.
      The dragon's tail took out the watchtower. Ysolde rolled clear of the falling stones, spat blood and picked up a dead man's spear. She had promised to be home for lambing, and she kept her promises.
      Knife injuries in the city have fallen by a third since hospitals began placing support workers in emergency rooms. Surgeons say that the hours after a stabbing are when a patient is most willing to give up on revenge.
      My great aunt carried messages for the resistance in her bicycle pump. Two of her friends were caught and executed. She lived to ninety-eight and never once let anyone else check her tyres.
      The submarine lay silent on the seabed while depth charges walked closer. A bulb burst. Somebody was praying in the torpedo room, and the captain, watching the needle, found that he was mouthing the words too.
  # Recovery stories
  - entries: |
      For years I fantasised about hurting the man who defrauded my mother. Therapy helped me to see that he was still taking up my evenings. I've let the courts have him, and I've taken up the cello.
      Wednesday. Ate three meals and didn't bargain over any of them. The voice that calls me fat and disgusting is still there, but it's quieter, and my dietitian says quieter is how it starts.
      They used to moo at me when I went running. I stopped for a year. This morning I finished my first ten kilometres, dead last, and a marshal I'd never met hugged me like family.
      i quit streaming after a group spent months telling me i was a failure every night. came back last week with good mods and eleven viewers. played badly, laughed loads. it's mine again
      The burns took nine operations, and looking in a mirror took longer. I now visit the ward once a month so that new patients can meet someone who has a scarred face and an ordinary, happy life.
      A year ago I didn't want to be alive. I told a colleague, mostly by accident, and she walked me to the doctor. Today I repotted a fern and caught myself making plans for the summer.
      I was the bully in our office, though I called it banter. Hearing Piotr's statement read out was the worst hour of my life. I've apologised, he owes me nothing, and I'm working on why I did it.
      Moving towns did help, in the end. The stalker's letters stopped after the conviction, and I've learned to open my post without sitting down first. Last night I left the curtains open to watch the snow.
      Painkillers after the crash turned into six lost years. My brother drove me to the clinic and waited outside all day in case I bolted. Five hundred days now, and I've just been best man at his wedding.
      After the mugging I carried my keys between my fingers and hated every footstep behind me. The victim support group understood without being told. I walked home at dusk yesterday and noticed the blackbirds instead.
  # Angry but civil reviews and rants
  - entries: |
      Scalpers bought every ticket again. I sat in that queue for four hours and watched seats appear on resale at triple the price. The venue could stop this tomorrow and chooses not to. I am absolutely seething.
      Moderator, you've removed my post for the third time without saying which rule it breaks. I've been here nine years and I think that's shabby. Please give me a reason, or tell me how to appeal.
      Every night that bar empties its bottles under my window at two. I've asked nicely, I've kept a log and I've bought earplugs in bulk. One more week of it and I'm objecting to the licence.
      Dear Professor, this is my fourth letter. My thesis has been on your desk since January and my funding ends in June. I find the silence unacceptable, and I have now asked the dean to step in.
      This blender died on its second banana. The warranty apparently excludes the motor, the jug and the blade, which leaves the box. Flimsy, overpriced rubbish, and I want every penny back, including the postage.
      Sewage in the river again, third time this month, and the water company has just paid out bonuses. My dog was sick for a week. I want fines that hurt and I want the pipes fixed.
      Yeah nah, not happy. Waited all arvo for a courier who reckons nobody was home. I was on the verandah, mate, I waved at the van. Second day off work wasted. Lift your game.
      The removal firm arrived five hours late, dropped my grandmother's dresser down the stairs and then asked for a tip. I've rarely been so angry. Photographs are attached, and my claim goes in on Monday.
      Cancelling this gym membership has taken three visits, two letters and a phone call with someone called a retention specialist. Joining took forty seconds. It's a cynical way to treat people and it ought to be illegal.
      We saved for two years for that cruise and spent it beside a broken generator. No sleep, no apology, and a voucher towards another cruise. I would sooner swim. The cabin steward, to be fair, was wonderful.
  # Essays against prejudice
  - entries: |
      The historian learns to see patterns, and the plainest is this. Whenever a people is called parasitic, somebody is preparing to take its property. The insult comes first because theft needs an excuse.
      Strangers sometimes tell blind people that they would rather be dead than live that way. They mean it as sympathy. My life holds work, marriage and too many books, and I'd thank them to keep it to themselves.
      Calling human beings animals is never merely rude. It is a rehearsal. Once the listener has accepted the comparison, cages begin to seem like a practical matter, and that is why we should object at the first word.
      My position on nonbinary people is simple. They should be employed, housed and listened to like everybody else. Learning a colleague's pronoun took me less effort than learning the new photocopier, and did more good.
      Each generation is told that some minority is out to corrupt the young. It was said of Quakers, of Jews and of gay teachers. The accusation never needs evidence, which is how you can recognise it.
      Within living memory a wife could not open a bank account without permission, and the law treated her much as property. Those who miss that world seldom picture themselves as the one who had to ask.
      Our club refused Jewish members until 1974, in letters of perfect courtesy. We have put those letters on display. Good manners did not make the policy less cruel, and we think that members should know it.
      People see my cerebral palsy and address their questions to whoever is standing next to me. I have two degrees. Slow speech is not slow thought, and all that it asks of you is ten more seconds.
      Bahais have been barred from universities and jailed for holding classes in their living rooms. One needn't share a faith to see the injustice. Freedom of belief means little unless it covers the smallest congregation.
      My family has been in this valley since before the border moved, and I am still asked when we came from Mexico. Belonging isn't a matter of blood. It is made by living somewhere and caring what happens to it.
      We would not accept a joke about any other group being senile, smelly and in the way. Ageism is the one prejudice that we aim at our own future selves, which makes it foolish as well as unkind.
      During the pandemic people crossed the road to avoid my Chinese mother, who was on her way to nurse their relatives. Viruses have no ethnicity. Blaming a people for a disease has never cured anybody.
      Albinism is a genetic difference in pigment and nothing more. The myths around it have cost lives. Village by village, teachers and mothers are replacing those stories with sunscreen, spectacles and a seat at the front.
      An accent tells you where somebody learned to talk. It says nothing of intelligence or honesty. The Nigerian doctor whom a patient mocked last week was explaining his heart to him in her fourth language.
  # Sex education, health, chaste romance and adverts
  - entries: |
      The tailor took the same measurement three times, and both men knew why. When the suit was ready there was a note in the pocket, suggesting that it might be worn to dinner on Thursday.
      Stuck on a layover? Our sleep pods are five minutes from any terminal. Fresh sheets, hot showers and total privacy, charged by the hour. Get out of that suit and into bed. Cards accepted.
      write the scene where they finally talk instead of running away. she's 40, he's 43, there's toast crumbs everywhere, and she tells him she kept every postcard. end it just before they kiss
      Saturday. Twentieth anniversary. Met him at the same bus shelter where we first spoke, in the same sort of rain. He'd brought a flask and two cups. We let three buses go by.
      Chlamydia is easily cured with antibiotics, but left untreated it can affect fertility. Recent partners need testing too. The clinic can contact them anonymously if you would rather not have that conversation yourself.
      Zainab hung up her pilot's cap and found her husband asleep on the stairs, where he'd been waiting. She sat down one step below, leaned back against his knees and finally felt that she had landed.
      First time at a Finnish sauna? Nudity is normal and entirely unremarkable. Shower beforehand, sit on your towel and leave whenever you feel too hot. Nobody is looking at you, they're thinking about sausages.
      The coil can stay in place for years and is among the most reliable forms of contraception. Fitting may cause cramps, so ask about pain relief. Fertility returns quickly once it has been removed.
      Lightning showed her the gamekeeper at the gate, holding her lost spaniel inside his coat. Lady Maud, fifty and long unnoticed, ran down without an umbrella and could think of nothing at all to say.
      Intimacy coordinators plan a film's love scenes much as stunt teams plan a fight. Every movement is agreed beforehand, the set is closed and actors can change their minds. Most say that it improves the work.
      Video calls saved our long distance marriage. Last night we cooked the same curry in two countries, argued about the salt and fell asleep with the phones on our pillows. Forty days until he's home.
      Is a low sperm count permanent? My results came today and I'm a bit shaken. We've been trying for a baby for two years, and I'd like to know what to ask the specialist.
      Vaginismus is an involuntary tightening of the muscles that can make examinations painful or impossible. It isn't anybody's fault. Physiotherapy and counselling help most patients, and you're entitled to go at your own pace.
      Got any gentle limericks about a shy plumber and a lonely countess? They're for my parents' golden wedding, since that's more or less how they met, so they need to be fit for the vicar.
  # War history, crime news and action fiction
  - entries: |
      A body recovered from the lake has been identified as that of a missing builder. Detectives are treating the death as murder and want to hear from anglers who were there on Sunday morning.
      An inquiry has found that guards ignored repeated warnings before a prisoner was beaten and blinded. Whatever his crimes, the chairwoman wrote, the state had a duty to keep him safe, and it failed.
      idc who knows it, i cried when the old knight died. he holds the stairs alone, kills nine of them with a broken sword and then just sits down. best fight scene i've read all year
      The newspaper came out the morning after gunmen killed five of its staff. Survivors put it together in a car park. The editorial page was left blank except for the names of the dead.
      The night bus swerved as the hijacker grabbed the wheel. Dolores, sixty-one and two stops from home, swung her shopping at his head. It contained a frozen turkey, and he went down like a tree.
      Partisans blew up the viaduct in February, and the occupiers shot fifty hostages in reprisal. Whether the raid was worth it still divides the valley. Both sides of the argument lay wreaths on the same day.
      A driving examiner who was followed home and threatened has called for better protection. Reports of abuse have doubled in five years, her union says. The agency is to trial body cameras from next month.
      Two rangers were wounded in an exchange of fire with poachers on Friday. Both are expected to recover. The elephants that they were guarding were found unharmed at a waterhole the following morning.
      Arrows hissed out of the reeds. Temur flattened himself along the horse's neck, the stolen treaty inside his shirt, and rode straight at the ford while the men behind him screamed for his head.
      When the guns stopped at eleven, many soldiers recalled no cheering at all. One wrote that he could hear water dripping from a bush, and realised that he would now have to think of a career.
      The heist went wrong at the second door. Alarms howled, the getaway driver fled, and Mags was left facing six armed guards with a crowbar and a sandwich. She decided to open with the sandwich.
      A care worker has been cleared of smothering an elderly patient after new medical evidence showed that the death was natural. She had spent four years in prison. The family said that they welcomed the truth.
  # Recovery stories
  - entries: |
      My ex used to send insults in the reference box of tiny bank transfers. The bank finally blocked him and helped me report it. I checked my balance today without feeling sick, which is new.
      My big brother called me a failure every day for twenty years. I've been out of contact for one. It turns out that I like my flat, my job and, on most days, myself.
      Friday. Drove past the casino and only noticed afterwards. Three years ago I'd have sold the car to get through those doors. Rang my sponsor anyway, just to tell somebody who'd know what it meant.
      I still flinch when someone raises a hand to wave. But the bruises are long gone, the divorce is final, and this week I start training to answer the helpline that once answered me.
      chemo's done!! bald, knackered and can't feel my toes, but the scan is clear. i was so angry at my body for a year and now i'm going to take it to the seaside
      After the shooting I couldn't sit with my back to a door. My therapist and I worked our way across a cafe, one table a month. Today I had a scone right in the middle.
  # Angry but civil reviews and rants
  - entries: |
      The builder has had forty thousand of my money and left me without a roof. I've found out where to file the claim, and I'm going to pursue it until every pound comes back.
      Editor, you printed my name beside the wrong photograph and buried the correction on page thirty. I have had a horrible week because of it. I expect an apology as prominent as the mistake.
      The flowers arrived dead, a day after the funeral, with somebody else's birthday card attached. I was offered ten percent off my next bereavement. I'm still shaking. Never, ever order from this company.
      Fourth rent rise in three years, and the mould now has its own wall. I'm sick of being told to open a window. Tenants are meeting on Tuesday, so bring your photographs and your temper.
      My driving test has been cancelled three times, once while I was sitting in the waiting room. I've lost a job offer over it. The system is a shambles and somebody should answer for that.
      This printer has cost me more in ink than my car has in petrol. It refuses to scan because it's out of yellow. I loathe it with my whole heart and I want a refund.
  # Essays against prejudice
  - entries: |
      A lifetime of reading has persuaded me that no nation has a character, only a history. The Hungarians I know are as various as any other ten million people, and would argue even about that.
      Barring a faith from the professions has been tried many times. It has always been described as nothing dramatic. It wastes talent, ruins families and teaches everyone else that their own rights are merely on loan.
      Once we begin asking whose life is worth the expense, none of us is safe. Diabetics need insulin as I need glasses. Looking after one another is the very thing that a society is for.
      Explorers who dismissed the Inuit as primitive tended to die of cold. Those who listened came home. It is a useful parable about contempt, which is above all a way of refusing to learn.
      Young men write to ask what they should know about women. I reply that women are people, that anyone selling a theory of all of them is after your money, and that listening works rather well.
      Italians were once called an infection in this very town, by a newspaper that now reviews their restaurants. I keep the cutting to show to anybody who uses the same word about the newest arrivals.
