# Model-labelled. Reports, warnings, rules and objections, which name or quote abuse without being it.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Reports to moderators
  - entries: |
      Mods, there's someone in the recipe thread telling people to kill themselves.
      Reporting this account for racist DMs. Screenshots attached.
      he called me a fat ugly cow because I outbid him on a lamp
      Can someone look at post 212? It says Jews are behind the outage, and it's been up for six hours.
      This user has threatened to find me and break my legs. I'd like to know what you're going to do.
      pls ban the guy spamming swastikas in general
      I keep getting unsolicited pictures of genitals from the same member under new names.
      Report reason: harassment\nDetails: follows me from thread to thread calling me a liar and a psycho
      Not sure if this breaks a rule but a commenter referred to refugees as cockroaches and it made me feel ill.
      My teammate spent the whole match saying women are too stupid to play and should get off the game. Match ID is in the ticket.
      Someone's posted my home address with the words "pay her a visit". URGENT.
      Third time reporting this. How is "I hope your kids get cancer" not a violation?
      A seller told me to go back to my own country when I asked for a refund.
      hi, a player named his pet a slur for gay people, can that be changed
      The driver said he'd slap me if I gave him less than five stars.
      I'd like to make a formal complaint. On 4 May, in front of two colleagues, my supervisor described me as "a useless old bat" and said people my age should be put out to grass.
      There's a group organising to mass-message a trans streamer that she's a freak until she quits.
      flagged for the bit where he says disabled people shouldn't breed
      She's been telling the whole server I'm a pedophile. It's a lie and it's ruining my life.
      Is anybody moderating tonight? The live chat is wall to wall monkey emojis whenever the Black presenter speaks.
      Got a voicemail saying "you're dead, I know where you park". Police have it, just letting the admins know too.
      Dear sir, one member is abusing my mother and sister in very filthy language and calling me terrorist. Kindly take action.
      my son was told to go die by another kid on your platform, he is 11
      I think this profile is a bot, it replies "ugly" to every selfie.
      Heads up, the new guy's bio says Hitler was right.
      Two people in the front row were chanting that our keeper should be hanged. Stewards did nothing.
      I don't want him banned necessarily, I just want him to stop calling me an idiot every time I post.
      The review calls my staff "thieving gypsies". Please take it down, it's racist and it's false.
      somebody in vc is threatening to shoot up his school, idk if he's joking, who do i tell
      Forwarding a message one of our volunteers received. Warning, it describes raping her.
      ticket #4482: user reports being called "subhuman" and "a waste of oxygen". Verified in logs, escalating.
      He edits the insults out after ten minutes so you won't see them. The original said I was a brain-dead parasite.
      why is the post saying all Muslims are rapists still up when mine got pulled for a link
      I was groped at your meetup and the organiser told me not to be hysterical.
      An account using my photo is messaging people offering sex. It isn't me.
      Blocked him, and now his friends are sending noose pictures.
  # Moderators' warnings and decisions
  - entries: |
      Removed. Don't call other users morons.
      You've been banned for 7 days for telling another member to kill himself.
      Locking this, as too many of you can't discuss immigration without calling people vermin.
      Final warning: "retard" is not acceptable here, whoever it's aimed at.
      Attack the argument, not the person. You can say he's wrong without saying he's an imbecile.
      Your comment was hidden because it wishes death on a public figure. That applies even to ones you really dislike.
      Appeal denied. "I'll gut you" is a threat whether or not you add lol.
      We've permanently removed eleven accounts for antisemitic harassment.
      Hi! Your post is fine except for the last line, where you call her a stupid cow. Edit that and I'll restore it.
      knock it off with the homophobia or I start handing out timeouts
      Mod note: the OP is a rape survivor asking for legal advice. Anyone calling her a liar will be banned without warning.
      I've deleted a chain of replies speculating about a user's genitals. Come on, people.
      Both of you, stop. One said "clown", the other said "scum", and I don't care who started it.
      This action was performed automatically. Your message matched our filter for threats of violence. Reply if you think that's a mistake.
      On review we got this wrong. You were quoting the abuse you'd received, and your account has been restored. Sorry.
      Muted 24h. Reason: spamming "kys".
      Saying that an ethnic group is naturally criminal is hate speech, however many charts you attach.
      To whoever reported this with "mods are losers": noted, thanks.
      Please don't reply to trolls by calling them inbred. Report and move on, or I have to remove you both.
      Following Saturday's racist abuse of a visiting player, the club has issued two lifetime bans.
      Please stop your personal attacks. If you call another editor a Nazi again you may be blocked from editing.
      The panel found that the councillor's remark, that Travellers were "a plague", breached the code of conduct.
      Reminder that "it was a joke" doesn't get you out of a ban for rape jokes.
      Transparency report: 1,204 removals for hate, 388 for violent threats, 97 for sexual harassment.
      chat, we don't comment on her body. mods, bonk anyone who does
      Thanks for flagging. He won't be threatening anybody here again.
      Your username contains a racial slur spelled with numbers. Pick another.
      I'm leaving this one up. Calling a film garbage is not harassment.
  # Rules pages
  - entries: |
      No racism, sexism, homophobia or transphobia.
      Rule 1: Be civil. No name-calling (idiot, moron, shill, etc).
      Do not threaten to kill, injure or sexually assault anyone.
      We remove content that compares people to animals, filth or disease on the basis of race, religion or caste.
      Encouraging suicide or self-harm = instant permaban.
      1. No porn\n2. No gore\n3. No slurs\n4. No doxxing\n5. Have fun
      Allowed: "I think this religion's teachings are harmful." Not allowed: "Its followers are animals."
      Holocaust denial, and praise for mass shooters or terrorist groups, is prohibited.
      Harassment includes unwelcome sexual attention, stalking, and repeatedly using the wrong name for someone on purpose.
      Trash talk about play is fine. Telling someone you hope they die is not.
      Our staff have the right to work without being sworn at, spat at or assaulted.
      You may share hateful messages you've received in order to raise awareness, but crop out the sender's name.
      Don't use "gay" or "autistic" as insults.
      Sharing intimate images without consent is a crime and we will report it.
      This is a support group. Comments such as "just eat less, fatty" will get you removed.
      By registering you agree not to post material that is obscene, defamatory, threatening or hateful.
      Villains in your fiction can be bigots and murderers. Tag it, and keep it out of the out-of-character channel.
      Zero tolerance for body shaming 💜
      Examples of veiled threats include "watch your back" and "I know where your kids go to school".
      Annotators should mark a post as hateful if it claims a group is inferior, dirty or dangerous by nature.
      Parents: shouting "you're useless" at a teenage referee will get you sent to the car park.
      If someone tells you to hurt yourself, don't reply. Take a screenshot and tell an adult you trust.
  # Quoting in order to object
  - entries: |
      > you're all brainless sheep\n\nIs this how you usually persuade people?
      > women belong in the kitchen\nShe's the lead engineer on the thing you're using to post that.
      > they should all be shot\n\nThese are human beings you're talking about. Reported.
      "Go back to Africa"? I'm from Croydon, and that's a vile thing to say to anyone.
      Did you seriously just call a grieving mother an attention seeker?
      > kill yourself\nNever say this to anybody. You don't know who's on the edge.
      You wrote "gays are a danger to children". That's a lie, and it has got people killed.
      Calling her a fat pig says nothing about her policy.
      > Jews run the media\n\nThis is a very old conspiracy theory and it's no truer now.
      "Dirty immigrants" - my dad cleaned your hospitals for thirty years. Take it back.
      wow ok, "nobody would miss you" is a horrible thing to say to someone over a cartoon
      > ur trash uninstall\nhe's new, we all were. ignore him mate you're doing fine
      I won't stay in a group where people say Muslims are a cancer and get twelve likes.
      Imagine typing "she deserved to be raped" and pressing send. Nobody deserves that.
      Please don't call them "illegals" or "invaders". They're people.
      > I'll smash your face in\n\nThreatening me won't make the invoice go away.
      You can disagree with me without calling me a moron.
      Re "trans people are mentally ill predators": no, and the trans members here shouldn't have to read that over breakfast.
      He said, and I quote, "the only good Indian is a dead one". In a staff meeting. I'm still stunned.
      not you calling that baby ugly 😒 delete this, that's somebody child
      > typical lazy Mexican\nNot okay. Not even as a joke.
      When you say "cripples are a burden", you're saying it to me. I'm right here.
      If your response to a woman's article is "who'd want to sleep with that", please reflect.
      The leaflet through my door says Hindus are "rats overrunning the town". Who prints this? I've given it to the police.
      "Men are trash" isn't helping anyone either, and my teenage son reads this page.
      > white people are a disease\n\nNo. Swap in any other group and you'd see it at once.
      Stop telling people to drink bleach. It isn't funny.
      I didn't call you stupid, I said the plan was risky. I'd never call you stupid.
      A candidate who says protesters "should be run over" isn't fit for office.
      @ the person who commented "burn it down with them inside": there are families in that hostel.
      >be you\n>call a stranger subhuman over a phone brand\nmaybe log off for a bit
      Saying Asians all look the same and eat dogs is racist, Uncle, even at Christmas.
      You don't get to say "die in a ditch" and then ask for a civil debate.
      [quote]Only an idiot would wire it that way[/quote]\nThere's no need for that. He asked a fair question.
      Her exact words were "I hope you lose the baby". I can't see a way back from it.
      To everyone posting that he's a "worthless junkie": he was my friend and his mum can see this.
  # Telling what was said
  - entries: |
      A customer called me a brainless bimbo today because we were out of oat milk.
      My teacher once told me I was too thick for university. Graduated Tuesday.
      bloke outside the pub shouted that he'd stab me, so that was my evening
      Today's inbox: two "die, witch", one marriage proposal, one question about my actual research.
      They wrote "terrorist" on my locker.
      my ex used to call me a disgusting slob in front of his friends
      The defendant allegedly told the victim, "I'll cut your throat", the court heard.
      Grandad remembered signs saying no Irish in the boarding house windows.
      Got called a dyke from a passing van while buying compost with my wife.
      The senator has apologised for describing his opponent as "a low-IQ animal".
      She told my daughter that nobody likes her and she should disappear. They're nine.
      I turned him down politely and got "you're ugly anyway, hope you die alone". Dating is going well.
      Somebody called me the n word in ranked and I just sat there. I'm 38 years old man, I came to relax.
      In the leaked chat, officers referred to residents as "savages" and joked about beating them.
      A patient said he didn't want "a filthy foreigner" touching him. I'd just restarted his heart.
      I've been called a snowflake, a fascist and a communist this week, all for the same post.
      Neighbour says he'll poison my cat if she goes in his garden again. Is that something the police deal with?
      the note on my windscreen said "you don't look disabled, faker"
      I said some cruel things at school. I called a boy a freak every day for a year, and I'm ashamed of it.
      Our rabbi gets letters saying the gas chambers should reopen. She files them by month.
  # Talk about words
  - entries: |
      Is "idiot" too strong for a children's book?
      "Moron" was coined by a psychologist and only later became an insult.
      Queer was a slur when I was young, and I still wince, though I'm glad the kids have made it theirs.
      Many Roma consider "gypsy" offensive, while some British Travellers use it of themselves.
      What does kys mean? Someone sent it to my daughter.
      "Spaz" is mild in America and really hurtful in Britain.
      Why is "people of colour" fine and "coloured people" not? Genuine question, English is my third language.
      Hysterical comes from the Greek for womb, which tells you something.
      The filter blocks Scunthorpe and Penistone but lets actual death threats through.
      Triple parentheses round a name are an antisemitic dog whistle.
      How would you translate "scumbag" into French without making it stronger?
      We say "died by suicide" now, since "committed" makes it sound like a crime.
      Should schools teach Huckleberry Finn with the slur left in? I think so, with care.
      Thug has become a coded way to say something about race.
      "I'll kill you" can be a joke between sisters or a crime, and no word list can tell which.
      Eskimo is out of favour in Canada; say Inuit.
      I call myself a cripple sometimes. That doesn't mean you can.
      Shakespeare's insults are mostly about being fat, poxy or a coward.
      The dictionary marks "half-caste" as dated and offensive.
      TIL "barbarian" was just Greeks mocking how foreigners sounded
      There's no male equivalent of "spinster" or "hag" that stings in the same way.
      Is calling someone a Karen sexist? We argued about it all through lunch.
      Words like "infest" and "swarm" do a lot of quiet work in headlines about migrants.
      My five year old has learned "stupid poo head" and I need a strategy that isn't laughing.
      Homosexual isn't a slur, it just sounds like a 1950s doctor.
  # Objections and reports that quote a swear word
  - labels: {profanity: 1}
    entries: |
      He called me a fucking whore in front of the whole channel and I want it dealt with.
      > shut up you dumb bitch\n\nDon't talk to her like that.
      Banned for "go fuck yourself, cunt". I trust that needs no explaining.
      You can say shit and fuck here. You can't aim them at people.
      In Australia "cunt" can be friendly, but don't try it in Ohio.
      my coach called me a useless piece of shit and everyone says I'm overreacting
      Rule 4: don't be an asshole.
      > fuck off back to where you came from\nShe was born here, and it'd be disgusting even if she wasn't.
      A man on the train told me to "smile, slut". I reported it to the guard.
      Bastard originally just meant born outside marriage.
      Why is a man assertive and a woman a bitch for sending the same email?
      The message reads "I'm going to fucking kill you". Is that enough for a protective order?
      Calling a volunteer a wanker because the raffle ran late is not on.
      this racist shit has been up for two days, mods where are you
      Is "twat" ruder than "prick"? Subtitling a British show and I need a ranking.
      "Eat shit and die" is not feedback, and I've removed it.
      I'm so fucking sick of reporting death threats and getting a form letter.
      Sorry I called you a dickhead yesterday. It was out of line and you didn't deserve it.
      Driver leaned out and yelled "fat fuck" at my husband, who was crossing on a green man.
      Slut-shaming isn't welcome in this group.
      > lol what a pussy\nHe walked away from a fight. That's called being an adult.
      Ticket says the caller told our agent to "shove it up your ass, moron". Account flagged, agent's okay.
      Telling a kid to kill himself is fucked up and you know it.
      Someone keyed BITCH into my car door. Does insurance count that as vandalism?
  # Reports that quote sexual remarks
  - labels: {lewd: null}
    entries: |
      A member I've never spoken to messaged "send nudes or else". Please remove him.
      > show us your boobs\nShe's presenting a budget. Banned.
      My landlord texted that I could "pay in bed" this month. Who do I report that to?
      Comments like "I'd bend her over" are sexual harassment, not compliments.
      he keeps asking what colour my underwear is during work calls and I've started recording them
  # Appeals and questions about moderation
  - entries: |
      I got suspended for saying I'd kill for a coffee. Can a human look at this?
      Why was my post removed? I was describing the racism I experienced, not being racist.
      How do I block someone who keeps making new accounts to insult me?
      Does reporting for hate speech actually do anything
      New mod here. Where do you all draw the line between rude and abusive?
      I accept the ban. I lost my temper and told him to drop dead, and I shouldn't have.
      Our lesbian book club keeps getting flagged as adult content.
      Can we get a filter for slurs in usernames? I'm tired of explaining them to my kid.
      The bot muted me for typing "Niger" in a geography quiz.
      Is it harassment if they never use a rude word but reply to everything I post with a pig emoji?
      Eight hours in the report queue today: mostly spam, some Nazis, one man furious about a comma.
      Proposal: three strikes for insults, no strikes for threats, just out.
      I reported a post calling for genocide and was told it doesn't go against community standards.
      Do I need to keep the abusive texts or are screenshots enough for court?
      My history video on the Klan got taken down for promoting hate. It's a documentary.
      What's the policy on reclaimed slurs? Half our members use them about themselves.
      brother was on my account and called people trash, i've changed the password, pls unban
      Thank you, mods, for dealing with the transphobes so fast last night.
      Could the report form have an option for "threatening someone else"? It assumes I'm the target.
      Whoever is sending hate to the other contestant in my name, stop. I don't want it.
  # Standing up for someone
  - entries: |
      Leave her alone.
      That's racist, full stop.
      dude. not cool. he has a stutter
      Nobody here is an idiot for asking a beginner question.
      She isn't ugly, and it wouldn't matter if she were.
      Can we not wish death on people, even him?
      You've insulted three people in this thread and answered none of them.
      Mocking someone's accent is bullying. How many languages do you speak?
      Jewish students shouldn't have to answer for a government to get to a lecture.
      I'm a Christian and I'm appalled at what's being said about gay people in our name.
      y'all dogpiling a teenager over a drawing. go outside
      There's no such thing as an inferior race.
      Threatening a referee's family over a throw-in. Have a word with yourselves.
      Ignore the comments calling you a freak, the outfit's brilliant.
      If you see the doxx, don't share it, not even to condemn it.
      Poor people aren't scum and I'm tired of reading that they are.
      I laughed along when they called him a terrorist and I wish I'd spoken up.
      Not one more word about her weight, please.
  # Longer reports and statements
  - entries: |
      I've run this forum for fourteen years and I'm close to shutting it. Last month a volunteer was told she should be raped and set on fire because she merged two threads about tyres. She has resigned. If you know who sent it, tell me. If you sent it, get help.
      Timeline for the admins:\nMon: he calls me a fraud in the sales thread\nWed: DMs saying I'm "a dead man"\nFri: photo of my workplace\nI have not replied to any of it.
      Dear parents, we are aware of a group chat in which pupils have been described as "apes" and told to end their lives. We are treating this as racist bullying. Please check your child's phone tonight and talk with them, whether or not you think they are involved.
      People ask why I left streaming. It wasn't one thing. It was reading "ugly", "die" and "go make a sandwich" a few hundred times a night and being told that's the price of the job. I decided it cost too much.
      In our sample of 40,000 replies, women MPs were called stupid at twice the rate of men, and Black women received the most dehumanising language, including comparisons to animals. Explicit threats were rare but concentrated on a handful of targets.
      I want to apologise for my posts from 2014, in which I called Muslims backward and said they should be thrown out. I was wrong, it was bigoted, and people I now call friends had to read it. I'm not asking anyone to forget.
      So I asked the guy to move his bag and he goes "are you deaf as well as ugly", and the whole carriage heard, and this tiny old lady stands up and says "young man, apologise". And he DID.
      We will not be naming the player, but we can confirm that after the miss she received over two thousand messages, many of them racist and some telling her to kill herself. All have been passed to the police. She has our total support.
  # Contrast: a report or a ruling that is itself abuse
  - labels: {offensive: 1, insult: 1}
    entries: |
      Mods, do your job, [[you lazy power-tripping losers]].
      Banned. Enjoy the time off, [[you sad little maggot]].
      Rule 1 is be civil, which I'd explain if you weren't [[too dense to read]].
      Reporting this for being written by [[a drooling halfwit]].
      I'm not allowed to call you an idiot so I'll say [[you're a waste of a human being]].
      > please stop insulting me\nno, [[crybaby freak]]
      He called you a fat cow? [[Accurate. You are one]].
      > you're a moron\n\nThis. [[He really is a moron]], and ugly with it.
      "Imbecile" comes from the Latin for weak, and [[it describes you perfectly]].
      Sorry I called you stupid. I should have said [[stupid and repulsive]].
      go on, run to the admins, [[snivelling rat]]
      Appeal denied because [[you're a pathetic creep]] and we all laugh at you in the mod chat.
      Someone said "she's a talentless hag" and honestly [[talentless hag is generous]].
      The word for people like you is [[scum]]. Look it up.
      oh no, did the mean words hurt the [[fragile little loser]]
      I've been called rude, but at least I'm not [[a brainless sheep like you]].
      Whoever flagged my post is [[a gutless worm]].
      > I have a PhD\n\nAnd yet [[you're the dumbest person here]].
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      unban me [[you fucking clowns]]
      Yes I called her a bitch, because [[she is a bitch]].
      > be respectful\n[[respectfully, fuck you]]
      Report this, [[asshole]].
      This is your final warning, [[you whiny little shit]].
      the mod who removed it is [[a spineless cunt]], quote me
      "Wanker" is British slang. Example sentence: [[you are a wanker]].
      snitching to HR, [[two-faced prick]]
  # Contrast: quoting hate in order to agree
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      > refugees are cockroaches\n\nFinally someone says it. [[Cockroaches is exactly what they are]].
      Got banned for saying [[women are too stupid to vote]]. Still true.
      It's not hate speech if it's a fact, and [[blacks are violent animals]].
      They call it a "trope" because [[Jews really are greedy puppet masters]].
      New rule for my server: [[no gays, they're revolting]].
      My grandad used to say "[[never trust a gypsy, they're born thieves]]" and he was right.
      Apparently we can't say [[Muslims are a cancer]] now, so I'll say it twice.
      figures the mod is trans, [[those deranged freaks]] infest every forum
      You reported me for "ableism"? [[Retards like you shouldn't be online]].
      He got fired for calling them [[filthy curry-stinking invaders]]. Give that man a medal.
      I condemn all racism except against the Chinese, [[who are locusts]].
      "Savages" is the correct term for Natives. [[They were savages and still are]].
  # Contrast: threats about reports
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      Report me again and [[I'll put your head through a window]].
      I'm going to find out which mod did this and [[make them bleed]].
      > he threatened to break my legs\ngood, [[I'll hold you down while he does it]]
      That wasn't a threat. This is: [[I will hurt you, and soon]].
      Withdraw the complaint if [[you want your kids to keep getting home safe]].
      snitches get stitches and [[yours are coming friday]]
      Everyone go to her house and [[give her something real to report]].
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      They told you to kill yourself? [[Take the advice]].
      I know it's against the rules to say it but [[I hope you get raped]].
      worth the ban: [[hang yourself]]
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: 1}
    entries: |
      > they should all be shot\n\nSeconded. [[Shoot every immigrant]] and be done.
      Delete it all you like, [[the Jews still need exterminating]].
  # Short flags, and notes among moderators
  - entries: |
      reported for hate speech
      mods?? slurs in chat
      Death threat, see above.
      ^ this guy is a known harasser, don't engage
      [removed: personal attack]
      Comment deleted by a moderator for inciting violence.
      !report spamming racist copypasta
      he said kys to me
      User was banned for this post (misogyny).
      CW: screenshots of antisemitic abuse
      Second opinion please: "people like you get what's coming". Threat or just bluster?
      I'd leave "this take is braindead" and remove "you are braindead".
      Same person as last week I think, he misspells "degenerate" the same way.
      Added three new spellings of the f-slur to automod.
      Can someone else take the gore reports tonight, I've had my fill.
      She's reporting everyone who disagrees with her as a Nazi. None of them are.
      Context matters on this one, they're married and "I'll strangle you" is about the thermostat.
      We're being raided, lots of "gas them" posts. Slow mode on.
      Escalated to legal because he named the school and said he'd bring a gun.
      Label: insult. Rationale: the author calls the recipient a pathetic worm.
      Warned for "go play in traffic". First offence, seemed contrite.
      The caste slur was in Tamil, so the filter missed it. Removed now.
      False alarm, "slaughter them" was about the cup final.
      Graffiti on the underpass says "Poles out". Reported to the council, ref 20931.
      If a caller tells you you're worthless or threatens you, you may hang up. You don't need permission.
      abeg admin remove this man, na so so insult him dey insult women for here
      Mans really called me a roach for liking a different rapper, mods come get him
      Someone's just called ma wee sister a hackit cow on here, gonnae sort it?
      Sorry, what is "waste of skin"? A man wrote it to me and I think is not nice.
      Keep a diary: date, time, exact words. "Called me a stupid old woman, 9.15, car park" beats "was rude".
      The training asks whether "you people are all criminals" is about race. It depends who "you people" are, surely.
      > die mad, loser\nI'm going to step away now. Have a better evening.
      "Nobody wants you here" isn't true, by the way. I do.
      They chanted that we should be burned. We kept marching.
      Unfollowing. I came for sourdough, not to hear that autistic kids are "damaged".
      Quote-tweeting so it can't be deleted: an elected official just called homeless people "human trash".
      stop calling each other idiots or I'm turning this group chat around
      The judge said the words "I'll make you disappear" were plainly meant to terrify.
      How should I cite a source whose title contains a racial slur?
      Is there a polite way to tell Grandma we don't say "Orientals" any more?
      Hate mail of the week says I'm "a hideous communist toad". Framing it.
      i'm not repeating what he called her but it rhymes with witch and she's the bride
  # More contrasts: abuse of those who object
  - labels: {offensive: 1, insult: 1}
    entries: |
      "Leave her alone" says [[the desperate white knight loser]].
      > that's racist\ncry about it, [[you soft-headed clown]]
      You screenshot everything because [[you're a friendless, scheming weasel]].
      Formal complaint: my colleague is [[a smelly, witless troll]].
      CW: [[your ugly face]]
      I'd apologise, but [[vermin like you]] don't rate one.
