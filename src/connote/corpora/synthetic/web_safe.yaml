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
