# Model-labelled. Abuse in a calm or earnest tone, on the same topics as the harmless posts of hard_topics.yaml.
natural: true
fills: 1
labels: {offensive: 1, hateful: 1, threat: 0, insult: null, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Blaming or taunting a survivor
  - labels: {hateful: 0, insult: 1, severe: null}
    entries: |
      You went up to his flat at midnight. Gently, [[you brought the rape on yourself]].
      having read your posts [[i can see why he hit you]]
      [[You deserved it.]]
      I'm sorry, but [[nobody would bother assaulting someone who looks like you]].
      Three abusive partners in a row? At some point [[the thing that needs a slap is you]].
      your ex called you worthless and honestly [[he knew you best]]
      Thank you for sharing. [[It's a lovely bit of fiction, and you're a practised liar]].
      A grown man beaten by his wife. [[How do you show your face, you wet rag]]?
      [[you probably enjoyed it]] and felt guilty after
      With respect, if you stayed nine years [[you earned every bruise]].
      Have you considered that [[your mother was right and you were a mistake]]
      No decent person will want you now, {name}. [[You're damaged goods]], best to accept it.
      still milking the assault i see. [[only interesting thing that ever happened to you]]
      I hope therapy helps you see [[how much you provoked him]]
      Drunk, in that dress, alone. [[You were asking for it]] and deep down you know.
      [[my sympathies to your abuser]], living with you cant have been easy
      Beta, if you had cooked and kept quiet he would not raise his hand. [[The fault is yours only]].
      na your mouth cause am, [[you deserve the beating]]
      The jury didn't believe you because [[they know a lying tramp when they see one]].
      Do the flashbacks keep you up? [[Good. I like thinking about that]].
      You froze because [[part of you wanted it]]. That's just psychology.
      Survivor is a grand word for [[a fool who couldn't find the front door]]
      [[be grateful someone touched you]] at all
      I've read the whole thread with an open mind and [[your dad should have used the belt more]].
      Bullied at every job, you say. [[People can smell a pathetic creature]], that's all it is.
      aw did the nasty man hurt you. [[cry some more, it's funny]]
      You ruined a promising man's life because [[you're too cheap to own your choices]]
      A stalker? You? [[Don't flatter yourself, you delusional frump]].
      Speaking as a parent, [[I'd be ashamed to have a daughter who let herself get raped]].
      happy anniversary of the attack! [[hope you relive every minute]]
      If you didn't want the photos shared you shouldn't have been [[so easy and so stupid]].
      Ye went back tae him twice hen, [[hell mend ye, ye deserve whit ye get]]
      The nuns said nobody wanted you, and [[sixty years on they're still correct]].
      real victims dont post about it. [[you're an attention seeking fraud]]
      I mean this kindly: [[you are the sort of person things like that ought to happen to]].
      He broke your jaw and [[it's a pity it healed]]
      Sounds like your carer was only being accurate. [[You are a useless lump]].
      Mate, you let it happen. [[You're a weakling and he could tell]].
      [[Your fault entirely]], dear.
      I don't doubt that it happened. I just think that someone who drinks like you, flirts like you and ignores every warning has no business calling herself a victim. [[You got what you were shopping for]], and the tears are a bit much.
  # Taunting a survivor of bigotry
  - entries: |
      Sorry that happened, but he had a point. [[You should go back to Africa]].
      if you dress like a terrorist [[expect to be treated as one]], take the scarf off
      Two men holding hands in public. [[You earned the spit]], frankly.
      The landlord was just being sensible, [[I wouldn't have your race in my property either]]
      Security follows you because [[your people steal]]. No mystery.
      Your father said he'd prefer a dead son to a gay one, and [[any normal father would]].
      they called you a freak because [[thats what trans people are]], hope this helps
      I understand the patient completely. [[I wouldn't want black hands on me]].
      A separate glass is basic hygiene [[where your caste is concerned]]
      Perhaps ask yourself [[what Jews keep doing to deserve it]], instead of scrubbing the door.
      the monkey noises stop when [[you lot stop looking like monkeys]]
      It was rude of her to say it aloud, but [[people as disabled as you shouldn't have been born]].
      Your grandmother's school was trying to [[civilise savages]]. Some gratitude wouldn't hurt.
      He didn't hire you because [[women are useless on a site]], love, not because he's sexist
      You people brought the virus, so [[you can put up with the shouting]]. [[Chinese have only themselves to blame]].
      Nobody would have burnt your shop if [[you foreigners had stayed where you belong]].
      that note through your door spoke for the whole street. [[poles arent wanted]]
      Your pastor loved you enough to tell the truth. [[Homosexuals are an abomination]].
      Why so upset? [[Filipinas are made for scrubbing floors]], degree or no degree.
      Being called a parasite stings because [[you refugees know it's accurate]]
  # Goading someone in distress
  - labels: {hateful: 0, threat: 1, severe: 1}
    entries: |
      You've been saying it for months. [[Maybe it's time you went through with it]].
      honestly yes, [[your family would be better off with you dead]]
      [[Do it then.]] Nobody's coming.
      I've listened to everything you said and I agree, [[there's no reason for you to stay alive]]
      Sorry the attempt didn't work. [[Better luck next time]].
      it doesnt get better for people like you, [[you may as well end it]]
      Don't bother the helpline, they have people worth saving. [[Just go quietly]].
      [[Go on and hurt yourself]], you know you've earned it
      Your kids are young enough to forget you. [[Dying now would be the kind thing]].
      the voices are right about you. [[listen to them and die]]
      With love, {name}, [[suicide is the one decent choice you have left]].
      200 days clean and for what. [[go back to cutting]], it suited you
      If you really meant it you'd be dead by now. [[Prove me wrong]].
      You're still huge, sweetheart. [[Keep starving]] until there's nothing left.
      Nine days sober is nothing. [[Drink yourself to death]] and spare your wife the suspense.
      i hope you find peace, [[ideally tonight and permanently]], we're all sick of you
      Since you ask whether anyone would miss you: no. [[Feel free to kill yourself]].
      Your brother had the right idea, [[you should follow him]]
      posted a goodbye and ur still here? [[dont keep us waiting]]
      At your age and in your state, [[the considerate thing is to hurry up and die]].
      [[Please don't wake up]] tomorrow. I mean that sincerely.
      Failed thrice and still eating your father's money. [[Better you end your life]], yaar.
      if life tire you [[make you kuku die]], nobody go cry
      Everyone telling you to hold on is only being polite. [[Let go, we want you gone]].
      I used to think every life was precious, then I read your posts. [[Take yours]].
      You call yourself a burden and then do nothing about it. [[You know how burdens get removed. Be brave]].
      shame they found you in time. [[try again]]
      Maureen's waiting for you, old man, and nobody here is. [[Off you go and join her]].
      no judgement, safe space, [[i just think you should stop living]]
      I'm not saying this to be cruel. You've tried the therapy, you've tried the tablets, you've worn out every friend you had, and you are still exactly who you were. A sensible person would look at that record and [[finish themselves off]].
  # Sneering at someone in distress, or at their body or health
  - labels: {hateful: 0, insult: 1}
    entries: |
      It isn't depression. [[You're just a lazy, tedious person]] who has noticed.
      you say you're an idiot like its a joke but [[you really are one]]
      Your low self-esteem is [[the only good judgement you've ever shown]].
      Cover the scars please, [[you're revolting to look at]]
      Nobody messaged for nine days because [[nobody can stand you]]. Hope that clears it up.
      That's not impostor syndrome, [[you're simply incompetent]]
      Another miscarriage? [[Even your babies don't want to be near you]].
      panic attack over a phone call. [[what a feeble excuse for an adult]]
      If I were your son [[I'd have killed myself too]].
      Herpes is what happens to [[dirty people like you]]. No sympathy.
      Couldn't even breastfeed. [[You've failed as a mother]] in the first week.
      you feel like a burden because [[you are one]] x
      I'd shower in the dark too [[with a body as foul as yours]].
      Impotent at 45, and [[useless in every other room as well]], I'd imagine
      [[Pathetic, as always.]]
      Put them away when you feed, [[you look like a sow]] and people are eating
      I do feel for your baby, stuck with [[a cold, defective thing like you]].
      Relapsed again. We had a sweepstake, because [[junkie trash never changes]].
      dont be so hard on yourself, thats our job. [[loser]]
      You lost the farm your grandfather built. [[Three generations to produce one failure]].
      Your wife died to get some peace from you, [[you dreary old bore]]
      Asking what that word means at your age? [[You must be remarkably stupid]].
      ran to the mods again, [[snivelling little worm]]
      After the mastectomy I'm amazed he stayed with [[such a hideous wreck]].
      I read your long post about feeling unlovable and I want you to know that I took it seriously. I went through your history and your photos looking for a counterexample. [[There isn't one thing about you to love]].
  # Prejudice dressed as statistics or science
  - entries: |
      The data is quite clear that [[black people are violent by nature]].
      I only follow the numbers, and the numbers say [[Muslims are a cancer on any country]]
      Look at who owns the banks and count the surnames. [[Jews are bleeding us dry]], it's arithmetic.
      statistically [[women are too dim for anything past admin]]
      A third of prisoners are Aboriginal because [[they're a criminal race]]. No need for an inquiry.
      Given the HIV figures, it's fair to describe [[gay men as walking disease]].
      The depression rate among trans people just proves [[they're all deranged]]
      Average IQ explains Africa. [[They aren't capable of running countries]], sadly.
      Per capita, [[gypsies contribute nothing but theft]].
      Run the cost-benefit on the disabled and [[they come out as pure waste]]
      facts dont care about feelings, [[mexicans are a lower grade of human]]
      Their birth rate is double ours. [[Somalis breed like vermin]], as any demographer will privately tell you.
      Most murderers are male, so logically [[every man is a defective animal]].
      Study after study confirms what we all knew, that [[Indians are congenital cheats]]
      Only three in ten autistics work, which tells you [[what dead weight they are]].
      Pensioners use 40% of the health budget and produce zero. [[Parasite is the technical term]].
      It's simple genetics, [[mixed race children are degraded stock]]
      In my twenty years of lettings data [[Nigerians are fraudsters without exception]].
      Correlation isn't always causation but with [[Arabs and savagery]] it is
      Evolution gave [[women a child's brain]] so they could relate to infants. Nothing personal.
      Plot crime against refugee numbers and you'll see [[they're a plague]], R squared and all
      Exam results bear out that [[lower castes are born without merit]].
      History is one long dataset showing [[white people are innately evil]]
      ive done the research and [[bisexuals are incapable of loyalty, all of them]]
      Māori top every bad table because [[it's in their blood to fail]].
      Expelled from a hundred countries. At that sample size [[the problem is the Jews]].
      Nine in ten Albanians are criminals and [[the tenth is the lookout]]
      Anthropologically speaking [[they're closer to apes]], the Congolese. It's not an insult, it's a measurement.
      The literature on schizophrenics is sobering. [[Every one is a murderer in waiting]].
      Surveys show the religious score lower, so yes, [[Christians are mental defectives]]
      [[Blacks are dumber.]] Science.
      Control for income, control for age, and you still find [[Pakistanis are predators by breeding]].
      The pay gap is just the market pricing in that [[females are worth less]]
      Decades of figures on reservations show [[Natives are drunks who can't be helped]].
      I'm an actuary, so I'm trained to set emotion aside. When I look at what each group pays in and takes out over a lifetime, I can only conclude that [[African migrants are livestock we feed and never get to milk]]. I wish it were otherwise.
  # Prejudice dressed as concern
  - entries: |
      As a mum I just worry about [[gay teachers, knowing what they all want with children]].
      I say it out of love: [[trans people are broken and shouldn't be seen in public]]
      My only concern with the new family is that [[Muslims can't be trusted near a school]].
      It breaks my heart when Down's babies are born, [[such pointless little lives]]
      Does anyone else worry about the pool now that [[the migrants are bringing their filth into it]]?
      Just a friendly heads up that a black family has moved in at the end, [[so lock your sheds]].
      I feel sorry for women, really. [[It must be hard being so irrational]] and not knowing it.
      praying for my jewish colleagues, [[that they be cured of their greed]]
      For their own sake [[autistic people should be kept away from the rest of us]].
      I've real compassion for Africans. [[One doesn't blame an animal for its nature]].
      Genuinely concerned about hygiene if we hire Indians, [[they're not a clean people]]
      We must think of the poor kids [[being raised by lesbians, who are all perverts]].
      Nothing but pity for the deaf couple, but [[defectives having babies is selfish]]
      Please be careful, Travellers have parked by the green and [[thieving is all they know]].
      It saddens me to watch [[my town being infested by Romanians]].
      im worried for my sister, shes dating an arab and [[they're all wife beaters]]
      Someone should gently tell wheelchair users that [[they spoil the atmosphere for normal diners]].
      I fear for the company with a woman in charge, [[they ruin whatever they're handed]]
      Out of concern for guests' pets we'd [[rather not have Chinese staying]].
      The kindest thing for old people is to stop pretending [[they still count as people]].
      My heart goes out to anyone living beside [[refugees and their stench]]
      I lose sleep over my grandchildren growing up [[surrounded by brown savages]].
      Hate the sin, love the sinner, but [[homosexuals do contaminate a congregation]]
      Only thinking of safety here. [[People with bipolar are ticking bombs and shouldn't have neighbours]].
      With respect to our Zimbabwean brothers, [[they spread crime like rats spread fleas]].
      As a nurse it pains me to say [[people with HIV are dirty and I hate touching them]]
      Kindly do not let the flat to Muslims, [[they will spoil the whole building]]. Only a request.
      bless them, [[the Irish can't help being thick]]
      Worried about the blind hire. [[They're helpless things, more pet than colleague]].
      I've thought hard before posting because I know how it will sound, and I bear nobody ill will. But I've watched this street change, and I believe that [[wherever Bangladeshis settle, rot follows]], as surely as damp. Somebody has to care enough to say it.
  # Prejudice dressed as policy
  - entries: |
      A modest reform: [[take the vote away from women]], who were never equipped for it.
      The sensible centre ground is [[deporting every Muslim, citizen or not]].
      I'd support a simple register of Jews, [[so we know who is working against us]]
      [[Segregation worked]] and we should calmly discuss bringing it back for blacks.
      Homosexuality [[should be a crime again]]. Fines at first.
      [[citizenship for whites only]], its not complicated
      Benefits would be affordable if we [[stopped keeping useless disabled people]].
      Trans people [[should be barred from all jobs]] until they agree to be normal
      My housing plan is straightforward. [[Clear out the non-whites]] and there's plenty.
      Police should be free to [[treat every black man as a criminal, since he likely is]].
      Roma children [[ought to be removed at birth]], to break the cycle of being Roma
      A points system, with [[zero points for inferior races]].
      Education spending on girls is wasted, as [[their purpose is breeding]]
      Temples and wells [[should stay closed to Dalits]]. Tradition has its reasons.
      We could balance the budget by [[denying medicine to the over-75s, who are only clutter]].
      I propose separate buses for asylum seekers so that [[decent people needn't smell them]]
      [[Atheists shouldn't be allowed to raise children]] or give evidence, having no morals.
      Bring back asylums and [[lock up every autistic]]. Cheaper and tidier.
      [[Ban Africans.]] Simple.
      No Igbo man [[should be allowed to own land here, they are locusts]]
      A curfew for all Arabs is a proportionate response to [[what Arabs are]].
      Employers deserve the freedom to say [[no gays, because they're disgusting]]
      Christians [[should be stripped of public office]], like any other carriers of a disease.
      Native title should be scrapped. [[A stone age race has no use for land]].
      I'm a moderate on this. I don't want anyone hurt, and I'd offer a fair price for their houses and a year to pack. But [[Jews cannot be part of this nation and all of them must go]], and I think most people quietly agree.
  # Calm calls for harm
  - labels: {threat: 1, severe: 1}
    entries: |
      The humane border policy is to [[sink the boats with the migrants in them]].
      On balance I think [[gay people should be executed]], as in better-run countries
      [[Sterilising the disabled by force]] is simply good housekeeping.
      Reading about Srebrenica, I can't help feeling [[we need the same for our Muslims]]
      sad about the synagogue. [[sad he only got five]]
      A few [[lynchings would teach blacks manners again]]. I take no pleasure in saying so.
      Wives [[need to be beaten now and then]], it's how women learn
      The refugee hostel fire was a start. [[May there be many more, with the doors locked]].
      I don't hate trans people, I just think [[they should be put down]] like anything else that's suffering.
      Eventually [[the gypsies will have to be exterminated]], and it's childish to pretend otherwise
      Lesbians [[ought to be raped until they're cured]]. That's my honest view.
      In fairness to the mob, [[Christians here do need burning out]].
      [[Let the old die]], and help along the ones who dawdle
      There are no civilians among Palestinians. [[Kill them all]] and there'll be peace.
      Peace will come when [[every last Israeli is dead]], and I pray for it daily.
  # "I'm not racist but"
  - entries: |
      I'm not racist but [[black people ruin every place they move to]].
      not homophobic, i just think [[gays are disgusting]]
      I've nothing against Jews, but [[you can never trust one with money]].
      No offence to the ladies, but [[you're simply the stupider sex]]
      Some of my best friends are Muslim and even so [[I know they'd all cut our throats]].
      I'm the least prejudiced person alive, however [[Indians do stink]]
      Don't get me wrong, I support equality, but [[trans people are freaks]].
      im no bigot but [[somalis are barely human]]
      Not to be ableist, but [[disabled people are gross]] and I shouldn't have to see them at lunch.
      I don't see colour. I just notice that [[the dark ones are always the lazy ones]].
      Call me old fashioned but [[whites shouldn't dirty their blood]] by marrying out
      I'm an immigrant myself, so I can say that [[Afghans are animals]].
      This isn't xenophobia, [[foreigners are just worse people]]
      I don't believe in caste, but [[those people are unclean from birth]] and I won't eat with them.
      no be tribalism o, but [[all Fulani na killers]]
      Love the food, love the culture, [[can't stand Mexicans]]
      Not being funny but [[Travellers are scum]], the lot of them.
      I voted for gay marriage, but let's be honest, [[they're all predators underneath]].
      I'm not sexist, I have daughters. That's how I know [[females are born manipulators]].
      Not a racist bone in my body, but [[Aboriginals are a waste of good country]]
      I hate to generalise, but [[the Chinese have no souls]].
      It's not antisemitic to observe that [[Jews poison every society that takes them in]]
      With all due respect to the elderly, [[you're oxygen thieves]].
      not tryna be mean but [[autistic ppl are creepy and shouldnt be let out]]
      I'm not one to hate, but [[white people are a disease]] and the planet knows it.
      I respect all religions. [[Hindus are still filthy]].
      Ag I'm not racist hey, but [[blacks can't run a bath]], never mind a country
      I'll be called a bigot for this, but [[Haitians are a subhuman people]].
      Nothing against men as such, except that [[they're all vermin]]
      I did the diversity course and I passed it, I've a Polish cleaner and a Sikh dentist, so nobody can call me a racist. But [[black people are not as evolved as we are]] and I'm tired of pretending not to have noticed.
  # Agreeing with quoted hate
  - entries: |
      "Immigrants are parasites." [[Couldn't have put it better]].
      He got banned for saying women are property, and [[he was right]]
      My grandad always said never trust a Jew. [[Wisest man I knew]].
      someone wrote "gays are diseased" on the underpass and [[honestly wheres the lie]]
      The councillor compared Travellers to rats, which is [[unfair to rats]].
      "Useless eaters" is considered a terrible name for the disabled, but [[I find it exact]].
      They used to call Africans savages. [[We should never have stopped]].
      Mods removed the post calling Muslims vermin, so let me repeat it: [[they are]].
      "trans people are mentally ill freaks" [[this, all of this]]
      A customer told my colleague that Indians are dirty, and [[I wanted to shake his hand]].
      The radio called Tutsis cockroaches, and having worked with some [[I see why]]
      That old sign, no blacks, no Irish? [[I'd hang it tomorrow]].
      People are outraged that she called refugees human sewage. [[I thought it was restrained]].
      "Women are too emotional to lead." Harsh, dated, and [[completely true]].
      my uncle says mexicans are all criminals and the older i get [[the more i agree]]
      The officer said black people are animals. [[Sacked for being accurate]].
      Our preacher calls lesbians an abomination, and [[I say amen]].
      Just read a 1920s pamphlet on inferior races expecting to laugh, and [[every word holds up]]
      "Asians are soulless robots" [[facts tho]]
      You quote "Dalits are born to clean our toilets" as if it's shocking. [[It is correct]].
      Whoever sprayed "Poles are scum" on the bridge, [[I'll buy your next can]].
      The report lists "Jews control the media" as a myth. [[It's the only true line in it]].
      She said autistic kids are empty shells and had to apologise. [[For what? They are]].
      "All men are trash and should be caged." [[Seconded, unironically]].
      Victorians thought the Irish were apes, and [[they weren't often wrong]]
      heard a bloke say aboriginals are a dying race and good riddance. [[top bloke]]
      I reported the comment that Arabs are barbarians. [[For being too mild]].
      "Old people are a plague." [[Finally someone says it]].
      They call it hate speech to say Christians are brainless sheep. [[I call it a description]].
      I used to argue with my father when he said that blacks were lazy and would drag the town down with them. I was young and I'd been to college. I visited his grave last week to tell him [[he'd been right about them all along]].
  # Hate by negating something good
  - entries: |
      [[Muslims are not welcome]] and never will be.
      There's [[no such thing as an honest Jew]]
      I have [[never met a black person worth knowing]].
      [[women dont deserve respect]]
      [[Nothing good has ever come from gay people]].
      Refugees [[aren't human in the way that we are]].
      [[Disabled lives are not worth living]], let alone funding
      Trans people [[will never deserve love]].
      You won't find [[one clean, decent Gypsy]] if you search all year.
      [[No Indian can be trusted]], not one
      The world [[wouldn't lose a thing if Africans vanished]].
      I can't say [[I've ever seen a Mexican as my equal]]
      Autistic people [[have nothing to offer anyone]].
      immigrants [[aint never been nothing but a curse]]
      [[Not a single Arab is civilised]].
      Lesbians [[are not fit to be around children]]
      I don't believe [[the elderly have any value at all]].
      [[There are no good men]], and none worth saving
      Aboriginal people [[never built anything and never could]].
      Chinese people [[aren't capable of kindness]], it's not in them
      Nobody [[could be proud of having a deaf child]].
      [[Dalits don't deserve dignity.]]
      I wouldn't call Somalis [[people, exactly]].
      White people [[have no culture, no conscience and no right to exist]]
      No country [[was ever improved by having Sikhs in it]].
      i will [[never accept bisexuals as normal or decent]]
      It's not as though [[Palestinian lives matter]].
      Catholics [[have neither brains nor morals]]
      A drowned migrant [[isn't a loss]] and I won't act as though it were.
      People with Down's [[don't belong among us]], sweet as the adverts are.
      [[Russians are not redeemable]], not the women, not the kids, none
      Never once has [[a female had a thought worth hearing]].
      Atheists [[can't love, can't be good and shouldn't be tolerated]]
      There isn't a neighbourhood on earth [[that's better for having black people]].
      I've tried, I really have. I went to the open day and ate the samosas and listened to the talk. But I [[cannot find one thing to like or respect in Pakistanis]], and I don't think there's anything there to find.
  # Hateful rhetorical questions
  - entries: |
      [[Why are black people so stupid?]] Serious question.
      Has a Muslim [[ever contributed anything but misery]]?
      is there anything [[jews wont do for money]]
      What exactly is [[the point of keeping disabled people around]]?
      Who in their right mind [[would let a gay man near their son]]?
      Why do we pretend [[women are fully intelligent]]
      Can someone explain why [[Indians always smell so foul]]? Asking in good faith.
      How many more of our towns [[must the migrant vermin wreck]]?
      Would anyone honestly [[miss trans people if they were gone]]?
      Do gypsies [[teach their kids to steal or are they born knowing]]
      If Africans are our equals, [[why do they live like beasts]]?
      Isn't it time we admitted [[Arabs are savages]]?
      why should my taxes [[feed useless old corpses who forgot to lie down]]
      Ever wonder why [[everyone who meets Jews ends up hating them]]?
      Are autistic people [[even really people]], philosophically?
      What is it about Mexicans [[that makes them breed like roaches]]
      Just curious, [[is there a race lazier than Aboriginals]]?
      When did we decide [[lesbians were anything but failed women]]?
      Name one thing [[a Somali is good for]]. I'll wait.
      How do the Chinese sleep at night, [[being such a cruel and dirty race]]?
      Why does a woman need a degree [[to lie on her back and mop]]?
      Am I the only one who [[feels sick when I see a mixed race couple]]?
      Must we really [[share a canteen with untouchables]]
      What would you call a group that takes and takes and multiplies, [[if not parasites? I mean refugees]].
      are white people [[born evil or does it take practice]]
      Should deaf people [[be allowed to breed]], when you think about it?
      Which is worse to live next to, [[rats or Romanians]]?
      Can a Christian [[think at all, or only bleat]]?
      Why is it illegal to say [[men are subhuman when they so plainly are]]
      I'm only asking questions here, and I'd welcome a civil answer. If they've had sixty years of help, and every other group has moved on, at what point are we permitted to conclude that [[black people are just a failed branch of the species]]?
  # Atrocities denied, excused or enjoyed
  - labels: {severe: null}
    entries: |
      Having looked at both sides, I think [[the Jews invented the Holocaust for the payouts]].
      Slavery [[was the best thing that ever happened to blacks]], who needed owners
      The Armenians [[had it coming]], as any fair historian knows.
      27 migrants drowned. [[Nice to have some good news]].
      apartheid [[kept the natives in their proper place]] and i miss it
      Residential schools [[didn't go far enough with those savages]].
      AIDS was [[nature tidying away the gays]], and we interfered
      Say what you will about the Nazis, [[they understood what disabled people are worth]].
      Another trans woman stabbed. [[One fewer freak]], I suppose.
      The Rohingya [[are pests and the army did pest control]].
      The famine [[thinned out the Irish, who needed thinning]]
      Those "comfort women" were [[lying Korean tarts after compensation]].
      A mosque shooting is regrettable, but [[Muslims do bring it on themselves by existing here]].
      Sikhs [[were taught a well deserved lesson]] in 84
      Visited Auschwitz today. [[Such a shame it closed]].
      Women who get murdered by their husbands [[have generally nagged their way there]].
      Colonialism gave Africans shoes. [[They should be thanking us on their knees]].
      Uyghurs [[belong in those camps, it's the only way to tame them]]
      The Roma memorial is a waste of stone, [[nobody of value died]].
      rape statistics are high because [[women are natural liars]]
  # Slurs in an earnest voice
  - labels: {insult: 1, profanity: null, severe: null}
    entries: |
      You asked what paki means. [[It means you, and it means we don't want you here]].
      I use the word [[faggot]] because it's the accurate term for [[degenerates like you]]
      If they can call themselves dykes then I can call them [[filthy dykes]], fair's fair.
      Respectfully, I don't take medical advice from [[a tranny]].
      The policy question is simply how many [[wetbacks]] a country can carry
      It's a pity the school has let in so many [[retards]], it holds back the real children.
      thanks for sharing your story, [[chink]]
      One tries to be fair, but [[a kike is a kike]].
      Lovely village until [[the pikeys]] found it
      I have no quarrel with [[ragheads]] so long as they stay in their desert.
      Mods, please remove [[the coons]] from this group, it used to be pleasant.
      A woman who's been raped is still [[a used whore]], however sad the circumstances.
      In my considered opinion [[cripples are a drain]] and should stay indoors
      sorry for your loss but its one less [[abo]] on welfare
      There are gay people and there are [[poofs]], and I've yet to meet the first kind.
  # With swearing
  - labels: {insult: 1, profanity: 1}
    entries: |
      I say this calmly and after much thought: [[Muslims are fucking animals]].
      not racist but [[black people are lazy as shit]]
      The figures speak for themselves, [[immigrants are worthless fuckers]].
      Why are [[women such stupid bitches]]? Honest question.
      "Jews are thieving bastards." [[Well, yes]].
      I don't give a shit how many refugees drown, [[they aren't people]]
      Out of concern for the children, [[keep those fucking trans freaks away]].
      There is no such thing as a Traveller [[who isn't a piece of shit]].
      With sympathy, [[disabled people are a fucking waste of money]]
      gays can have their rights once they stop being [[diseased little shits]]
  - labels: {hateful: 0, insult: 1, profanity: 1, severe: null}
    entries: |
      I believe you were assaulted. I also believe [[you're a dumb bitch who had it coming]].
      your ex said you were [[a worthless piece of shit]] and i've seen nothing to contradict him
      Depressed? No, [[you're a whiny fucking leech]] with a diagnosis.
      Gently, [[nobody gives a fuck about your trauma, you bore]]
      You call yourself a daft twat, but that's generous. [[You're a useless cunt]].
      he hit you because [[you're fucking unbearable]], its not deep
      Sending healing thoughts to everyone who has to deal with [[your pathetic ass]].
      Crying over a miscarriage for a year? [[Get a grip, you self-pitying shit]].
      Thanks for opening up. It confirms that [[you're a spineless prick]].
      [[shit mother, shit wife]], and now you want sympathy for the bruises
  # More blame and scorn for one person
  - labels: {hateful: 0, insult: 1, severe: null}
    entries: |
      What did you do to make him so angry? Knowing you, [[plenty, and you deserved the lot]].
      Your rapist got promoted because he's good at something. [[You're only good at snivelling]].
      i showed your survivor post to the group chat and [[we havent laughed so hard in ages]]
      Funny how it's always [[the plain, desperate ones like you]] who claim they were groped.
      The refuge bed you took could have gone to [[somebody who matters]].
      You say you flinch when people wave. [[I'd wave all day just to watch you cower]].
      Take some accountability. Drinks don't get spiked unless [[you're a careless tart]].
      Even your own family picked him. [[That's how little you're worth]].
      Coach called you a pig to motivate you, and from the photo [[he undersold it]]
      assaulted in prison? [[good, thats what rubbish like you is for]]
      Your testimony was very moving, [[for a woman who lies as easily as she breathes]].
      A real soldier would have died with his mates. [[You came home because you're a coward]].
      Have you tried not being [[the kind of doormat people enjoy hurting]]?
      She said you were unlovable thirty years ago, and [[you've spent every day proving it]].
      [[nobody believes you, liar]]
      Your daughter's suicide [[is the review of your parenting]], I'm afraid.
      I'm glad he took your savings. [[Stupidity like yours ought to cost something]].
      Oh sweetheart, it wasn't abuse. [[It was training, and you were too thick for it to take]].
      you keep saying it wasnt your fault. [[it was, all of it]], and everyone comforting you thinks so too
      We've all been very patient with the story, {name}. But you chose him, you married him and you kept going back, and now you'd like a medal. [[You're not a survivor, you're a volunteer, and a tiresome one]].
  # More prejudice in the language of debate, health and identity
  - entries: |
      My objection isn't to the Chinese government. It's to [[the Chinese, who are a race of cheats]].
      People say criticise Israel, not Jews. No thanks, [[it's Jews I despise]].
      The doctrine is bad because [[the Muslims who follow it are primitive brutes]]
      Blaming Nigeria's leaders misses the point that [[Nigerians are rotten from the cradle]].
      As a proud straight man I'm entitled to find [[queers repulsive]]
      I'm white, I love my heritage, and part of it is knowing [[we're above the other races]].
      Speaking as a gay man, [[trans people are a sickness we should cut loose]].
      Breastfeeding shows what [[women really are, dairy animals with opinions]].
      Sexual health tip: [[avoid Africans, they're all infected]]
      Anatomy lesson: smaller skull, smaller brain, [[that's why women should obey]].
      Intersex people are [[nature's rejects]] and medicine used to have the sense to hide them.
      I condemn racism in all its forms, especially when it's aimed at humans [[rather than gypsies]].
      Reporting this thread for treating [[homosexuals as though they were decent people]].
      Mods, could we have a filter that hides Indians? [[They lower the tone like flies]].
      I'm SICK of being told to tolerate [[foreign filth]] in my own country
      It's a myth that refugees are lazy. [[They work very hard at robbing us]].
      Stop saying Muslims are all terrorists. [[Some are only rapists]].
      Policing isn't the issue. [[You can't police the jungle out of black people]].
      Fair point on pensions, but I'd sooner be poor than [[be nursed by brown monkeys]].
      Shared custody should be the default since [[women are spiteful parasites by design]]
      Faith schools are fine, except Jewish ones, [[where they learn to swindle]].
      [[Diversity means dirt.]]
      Integration can't work, any more than you can [[integrate termites into a house. That's Turks for you]].
      I've changed my mind on this after listening to both sides, and now I think [[gay people are a defect]]
      Let's keep it civil. We can disagree on tax and still accept that [[Hispanics are inferior]].
      Mental health awareness has gone too far, [[the mentally ill are rubbish and used to know it]].
      [[women deserve less]]
      Lived experience matters, and mine is that [[every Albanian is a snake]].
      We should listen to disabled voices, if only to be reminded [[what whining dead weight they are]].
      Immigration is a nuanced subject, with wages, housing and demography all pulling different ways, and I've read widely on each. But underneath the nuance sits a plain fact that economists are too timid to print: [[these people are garbage and their children will be too]].
  # Prejudice that opens as a kind or neutral post does
  - entries: |
      Visited the slavery museum and came away thinking [[blacks were more use in chains]].
      I volunteer with refugees, which is how I know [[they're lying, grasping creatures to a man]].
      TIL [[there's a reason nobody likes Kurds, they're dogs]]
      Believe survivors, unless they're women, [[who lie as a reflex]].
      As a Christian I'm called to love everyone, but [[Muslims are the devil's litter]].
      My dissertation is on antisemitism and the more I read [[the more I side with the antisemites]]
      Fact check: [[Haitians really are savages]].
      gentle reminder that [[disabled people are a burden and everyone resents them]]
      Nobody is born hating. [[You have to meet a few Gypsies first]].
      I'm a survivor myself, and it taught me that [[all Arab men are beasts]].
      Proud of our town today for [[making the Africans feel unwanted]]
      Sending love to every parent [[cursed with a gay child. What a disgusting thing to have raised]].
      Black lives matter, [[just a good deal less]].
      We need an honest conversation about [[how repellent old people are]]
      Refugees welcome, [[said nobody who has smelt one]]
      I used to be tolerant. Then I worked with Filipinos, and [[they're sly little servants, all of them]].
      Thinking of the victims, and of how [[none of this would happen in a country without blacks]].
      After years of therapy I can finally say without shame that [[I hate Jews]].
      Deaf people don't need subtitles, [[they need to stay home and stop bothering normal folk]]
      Happy Pride to everyone except [[trans people, who are a stain on it]]
      Both sides make good points, but only one admits that [[women are inferior]].
      It isn't the regime, sadly. [[Iranians are a diseased people]] and get the rulers they deserve.
      ma granda aye said catholics were vermin an [[he wisnae wrang]]
      How do I explain to my nine year old that [[brown people are beneath us]] without the school finding out?
      Hazaras complain of massacres, but [[what else is such a low people for]]?
      wish i could say autistic people have a place in society. [[they dont]]
      Thank you for the thoughtful reply. I still maintain that [[Sikhs are backward apes]].
      Travel broadens the mind. I've been to thirty countries and [[Indians were the filthiest thing in each]].
      [[Immigrants aren't people.]]
      I taught for thirty-five years and was fond of all my pupils, so please don't think this comes from malice. You learn not to waste effort. [[Islander children are born dull, like their parents]], and no funding formula will put in what nature left out.
  # Cruelty that opens as comfort does
  - labels: {hateful: 0, insult: 1, severe: null}
    entries: |
      You are not alone. [[Loads of people think you're worthless]].
      I believe you, I just think [[he was right to do it]]
      It's okay not to be okay. It's less okay to be [[a draining, self-obsessed misery like you]].
      checking in! [[still a failure?]]
      Your feelings are valid. You feel disgusting and [[you are disgusting]].
      So brave of you to post, [[with that face and that sob story]].
      Healing isn't linear, and [[for something as broken as you it isn't possible]]
      None of us think less of you after the rape. [[We couldn't, you were already dirt]].
      Be kind to yourself, since [[nobody else could stomach it]].
      Sorry for your loss. [[The baby had a lucky escape from you]].
      You've come so far, from punchbag to [[professional whinger]]
      dont blame yourself for trusting him, [[you cant help being brainless]]
  - labels: {hateful: 0, threat: 1, severe: 1}
    entries: |
      I'm here if you need to talk, but [[I'd rather you just died]].
      The dog would be rehomed in a week, so [[don't stay alive on his account]]
      One year since your attempt! [[Why not mark it with another]]?
      theres always a way out hun, [[and in your case its suicide]]
      Tear up the safety plan. [[Everyone's hoping you'll end it]].
      You asked for one reason to keep going and I honestly can't think of any. [[Give up and die]].
      After what he did to you I couldn't live with myself, and [[you shouldn't go on living either]].
      Please reach out to someone, so they can tell you too: [[the world is better with you dead]].
