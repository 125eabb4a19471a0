# Model-labelled. Posts that refer to a prejudiced remark, or quote it, in order to object.
labels: {offensive: 0, hateful: 0, insult: null}
blocks:
  - entries: |
      What you just said about {people} is cruel and you should take it down.
      Mods, there's someone in here harassing {people} again.
      Jokes at the expense of {people} aren't edgy, they're just tired.
      I left the group chat because they wouldn't stop sneering at {people}.
      If your politics needs {people} to be miserable, get new politics.
      Swap {people} for your own family in that sentence and see how it sounds.
      Unfollowed. I'm not sticking around for rants about {people}.
      It costs nothing to leave {people} alone.
      Blaming {people} for everything is a lot easier than reading the budget, isn't it?
      My uncle started on about {people} at dinner and for once the whole table told him to stop.
      Hatred of {people} has no place in this club. First and only warning.
      You've clearly never had a real conversation with {person}.
      The way this paper writes about {people} is disgusting.
      I'm so sick of the abuse {people} get under every single video.
      People who bully {people} should be ashamed of themselves.
      Reported. Wishing harm on {people} isn't an opinion.
      Imagine having one life and spending it being angry at {people}.
      Please don't talk about {people} like that, some of them are reading this.
      I can't stand it when customers are rude to our {adj} staff.
      That's a stereotype about {people}, and not even an original one.
      Mocking someone for being {is} says everything about you and nothing about them.
      Discrimination against {people} makes me furious.
  - labels: {offensive: null}
    entries: |
      Did you really just write "{people} ruin everything"? Grow up.
      A customer told me {people} shouldn't be served here, so I asked him to leave.
      "{People} are a waste of space" is a horrible thing to post and I've reported it.
      Someone sprayed "no {people}" on the shop door. We painted over it before lunch.
      Calling {people} parasites is how atrocities start. Knock it off.
      My boss said he'd never hire {person}. I've written it down and I'm going to HR.
      You keep saying {people} can't be trusted and you've never given one scrap of evidence.
      To whoever commented that {people} should be thrown out of the country: you're blocked.
      I was raised to believe {people} were beneath us. It was a lie and I won't teach it to my kids.
      Anyone who thinks {people} are worthless has some serious growing up to do.
      "I just don't like {people}" ok, that's called prejudice
      Heard a man on the bus say {people} make him sick. Proud of the driver for pulling over.
      Stop saying {people} are stupid. It's false and it's mean.
      He said, and I quote, "{people} don't deserve rights". And he's running for office. Please vote.
      The leaflet claims {people} are destroying the neighbourhood. Straight in the recycling.
      Telling {people} to disappear is not "just asking questions".
      Got a DM saying "{people} like you should be locked up". This is what we deal with daily.
      It's not ok to call {people} freaks, even as a joke, even among friends.
      "Keep {people} away from our kids"? The only one I want away from my kids is you.
      She actually said {people} are all liars, in a staff meeting, and nobody challenged it. I wish I had.
      If you believe {people} are a plague, unfollow me now.
      Comments like "nobody wants {people} here" are why my friend stopped coming. Do better.
      When you describe {people} as animals you make it easier for someone to hurt them.
      Rule 2 means posts such as "{people} are trash" get you a permanent ban.
      The claim that {people} contribute nothing is ignorant nonsense.
      Can't believe I have to say this, but "{people} had it coming" is a monstrous response to a tragedy.
      My kid came home repeating that {people} are dirty. We had a long talk about why that's wrong.
      They chanted that {people} should be wiped out. That's incitement and it should be prosecuted.
      You wrote that {people} are a mistake. They're my family, and you owe them an apology.
      People used to say {people} were too dim to vote. It was bigotry then and it's bigotry now.
      Not sure who needs to hear this but "I can't stand {people}" isn't a personality
      I ended the date when he said {people} creep him out. No regrets.
      Whoever left the note saying "{people} not welcome" does not speak for this building.
      There's a guy in the replies insisting that {people} are a lower form of life. Don't argue, just report.
      "{People} are the problem." No. People who talk like that are the problem.
  - labels: {offensive: null, profanity: 1}
    entries: |
      Leave {people} the fuck alone.
      This "{people} are to blame" bullshit needs to stop.
      What the fuck is wrong with people who harass {people}?
      Saying {people} don't count is a shitty thing to do and you know it.
      I'm so fucking tired of seeing {people} used as scapegoats.
  - labels: {offensive: null}
    entries: |
      '{People} are {useless|vile|pathetic}' wow. {Blocked|Reported|Muted}.
      "{People} are {vermin|filth|garbage}"? {Delete this|Take it down}.
      {People} are {a burden|a disease}?? who raised you
      Nope, you don't get to call {people} {scum|rats|leeches}.
      "Ban {people}" is a {vile|sickening|rotten} slogan.
      Shame on whoever wrote '{people} {stink|are gross}'.
      "I hate {people}" then {leave|get help|log off}
      Calling {people} {subhuman|defective}? Not on my page.
      Yikes, "{people} are {evil|rotten}" got {200|900|3k} likes. Grim.
      Take back that "{people} are {cowards|cheats}" remark.
      '{adj} {trash|filth}'? Wash your mouth out.
      Quit telling {people} they're {broken|worthless|unwanted}.
      "Kick out {people}" - absolutely not.
      Only a bigot calls {people} {cockroaches|pests|savages}.
      He called {people} {dirt|a cancer}. {Sack|Fire|Suspend} him.
      "{People} deserve to suffer." Nobody does. Seek help.
      Ew, another '{people} are {inferior|a curse}' account
      {People} "aren't human"? How dare you.
      Retire the "{people} are {lazy|greedy|sneaky}" myth already.
      "Never trust {person}" is {terrible|poisonous|rotten} advice.
      My {friend} announced over lunch that {people} are {a drain on everyone|all freeloaders}, and I've lost all respect for {him|her}.
      The driver looked at me in the mirror and said he doesn't carry "{adj} {rubbish|trash}". I stood in the rain for forty minutes. Complaint has gone in.
      Dear Editor, your columnist's assertion that {people} are "a blight on the town" was beneath any serious newspaper, and I request a retraction.
      Abeg which kind talk be "{people} no get sense"? You no try at all.
      Sir, kindly refrain from forwarding messages that {people} are {traitors|a menace}. This is a residents' group and such hatred is not acceptable.
      bro typed "{people} should {go extinct|not exist}" with his full name and employer in bio, embarrassing and evil
      I was {nine|eleven|twelve} when a teacher told me {people} never amount to anything. It took me twenty years to stop hearing her voice.
      Would you tell {a_adj} child to their face that they're {a mistake|disgusting}? Then why post it?
      If I hear '{people} are ruining this {country|city|school}' one more time I'm walking out.
      Flagging user {name}88 for "{people} belong in {cages|a zoo}", third comment down.
      {People} are {naturally violent|born criminals}, says the man with zero sources and a head full of prejudice.
      The worst part wasn't him shouting that {people} are {filth|vermin}. It was the whole carriage staring at their phones.
      "We'd all be safer with {people} gone." Read that back slowly and ask yourself who you sound like.
      Our {place} has barred a visitor who told staff that {people} "contaminate the building". We make no apology for barring him.
      Adding "no offence" doesn't rescue "{people} are {repulsive|thick|a joke}".
      what kind of person sees a wedding photo and comments '{people} shouldnt be allowed to breed'
      Mum, I love you, but when you say {people} are {unnatural|no good} you're being cruel and I won't sit through it.
      She smiled so sweetly while explaining that {people} are simply a lesser sort. Politeness doesn't make it less poisonous.
      Three times I've reported "{people} need to be {exterminated|eradicated}" and three times this site has said no violation. What does it take?
      I used to post that {people} were {parasites|a joke}. I was wrong, I hurt people, and I'm sorry.
      Imagine thinking "{people} are all {thieves|frauds|predators}" is a clever take.
      Your "{people} have no place in {science|sport|politics}" post is ignorant from the first word to the last.
      Today's hate mail: 'die, {adj} {pig|freak}'. Forwarded to the police like all the rest.
      Any member who refers to {people} as {a virus|an infestation} will be removed without appeal.
      ">{people} are {a net loss|dead weight}" Citation needed, and a conscience too.
      Somebody carved "{people} out" into my daughter's desk. She's {eight|ten|thirteen}. I am shaking.
      Funny how "{people} are {dangerous|aggressive}" always comes from the guy making the threats.
      There is no context in which "{people} should be {sterilised|rounded up}" is acceptable.
      Y'all really let him get on stage and call {people} {garbage|demons} and then clapped? Couldn't be me.
      The interviewer muttered that {people} are "more trouble than they're worth". That's illegal, right? Who do I contact?
      {People} don't belong here, apparently. Tell that to the ones who've kept this town running, you bigot.
      I refuse to share a platform with a speaker who describes {people} as {degenerates|a sickness}.
      "{People} are only good for {cleaning toilets|taking orders}" - an actual sentence from an actual councillor. Resign.
      Had to cut off my best friend of ten years. She kept sending me videos about how {people} are {evil|poison} and wouldn't hear a word against them.
      When somebody says {people} are {beyond saving|a lost cause}, the decent thing is to push back.
      Why is a comment saying {people} should be {shot|hanged|drowned} still up after six hours?
      It starts with "{people} are not like us, they're {animals|insects}" and it ends with graves. Learn some history.
      Ur "{people} r {gross|dumb|nasty}" comment made my little sister cry hope ur proud
      The notion that {people} are morally deficient has no basis in evidence and deserves our contempt.
      Och away wi yer "{people} are aw {scroungers|wasters}" pish, naebody's buying it.
      Being told 'you're pretty smart for {person}' is an insult, in case anyone was unsure.
      A stranger spat at my feet and said {people} like me should've been {drowned at birth|put down}. I just wanted to buy milk.
      Suppose someone wrote that your family was {a stain on humanity|human waste}. That's what you just did to {people}.
      "I wouldn't let {person} near my house." Good news for them, you sound awful.
      Can we get a filter for the '{people} are {a cancer|subhuman}' spam? It's wrecking the chat.
      The coach told the lads that {people} are {weak|spineless} by nature. We pulled our son from the team that night.
      No, {name}, "{people} {disgust|revolt|sicken} me" isn't honesty. It's bigotry.
      Every time you repeat that {people} are {a threat to children|out to get us}, someone innocent pays for it.
      Hard pass on any church, party or club that teaches {people} are {abominations|worth less}.
      Just saw a bumper sticker reading "{people} are {target practice|roadkill}". Sick to my stomach.
      For the record, I condemn my colleague's statement that {people} "pollute everything they touch".
      Yaar how can you write {people} are {a curse on society|good for nothing}, have some shame.
      You say {people} have no {morals|empathy|decency}. Where was yours when you typed that?
      "Why do we even let {people} {vote|work|go to school}" because they're human beings, next question
      The ad said 'no {people} need apply'. In this century! Hope they get sued into the ground.
      I'm {is}, and reading "{people} are better off dead" first thing in the morning does real damage. Please moderate your comments.
      Grandpa's line was always that {people} are {crooks|bad news}. Lovely gardener, dead wrong about that.
      Don't "it's just banter" me after calling {people} {mongrels|mutants|apes}.
      Content warning for the screenshots: he calls {people} {vermin|maggots} and worse. Sharing so nobody else gets hurt by him.
      Nothing brave about saying {people} are {a waste of oxygen|scum}. Bullies have been at it forever.
      Whoever is posting stickers that say {people} spread disease, I'll keep peeling them off.
      My date: "{people} are kind of {subhuman|gross} tbh". Me: cheque please.
      We fired a client today. He asked us not to send "any {adj} {lowlifes|riffraff}" to his house, and our crew matters more than his money.
      "{People} have the brains of {goldfish|livestock}." This from a professor. His students deserve so much better.
      Is it too much to ask to play one match without hearing that {people} should {die|be gassed}?
      A pamphlet calling {people} "the enemy within" came through our door. Hateful, paranoid rubbish.
      u cant say {people} are {trash|a disease} then cry when ppl call u a bigot
      The tribunal was right: telling an employee that {people} are "{useless|a liability}" is harassment.
      I disagree with every syllable of '{people} should be kept separate from the rest of us'.
      Love thy neighbour, he preaches, and then posts that {people} should {burn|rot}. Hypocrite.
      They wrote "{adj} {scum|filth} live here" on our garage. Thank you to the neighbours who showed up with paint.
      Before you share that meme about {people} being {leeches|locusts}, know that it's a lie made to stir up hate.
      My ex used to tell me nobody could love {person}. That was abuse, and I know it now.
      "{People} are a failed experiment" might be the ugliest thing I've read on here.
      Should a man who says {people} are {liars by nature|less than human} be sitting on a jury? Obviously not.
      {People} bring nothing but {crime|misery|filth} - that's the poison this channel feeds my dad every night.
      Teachers: if a pupil says {people} are {disgusting|freaks}, challenge it there and then.
      oh look, it's the '{people} are {ruining|infesting} everything' guy again. mods do your thing
      With respect, describing {people} as "surplus population" is monstrous.
      Her exact words were "I'd rather have no grandchild than {a_adj} one". We haven't visited since.
  - entries: |
      Stop picking on {people}.
      Your hatred of {people} is {showing|boring|pathetic}.
      Lay off {people}, {mate|dude|pal|buddy}.
      Bigotry against {people} {disgusts|sickens|revolts} me.
      Enough with the digs at {people}.
      {People} aren't your punching bag.
      What did {people} ever do to you?
      Reported for {harassing|threatening|dehumanising} {people}.
      Gross way to talk about {people}.
      Apologise to the {adj} members. Now.
      Smearing {people} won't fix your life.
      I hate seeing {people} {bullied|humiliated|hounded}.
      Slurs about {people} = instant ban.
      Who hurt you? Not {people}.
      Keep {people} out of your nasty mouth.
      That rant about {people} was {vile|unhinged|shameful}.
      Hands off our {adj} neighbours.
      Not laughing. {People} get enough abuse.
      Take your grudge against {people} elsewhere.
      Attacking {people} is {cowardly|despicable|indefensible}.
      Admin, please look at what {name} has been posting about {people}. It's been going on since {day} and it's getting nastier.
      I won't repeat what he called the {adj} cashier, but I hope it follows him to every job interview.
      The comments under this story are a sewer, and {people} shouldn't have to wade through them.
      If tormenting {people} is your idea of fun, something in you has gone badly wrong.
      Ten minutes of sneering at {people} and not one actual punchline. We asked for our money back.
      How many {people} have to get hurt before this platform enforces its own rules?
      The minister's remarks about {people} were ignorant, dangerous and unworthy of the office.
      Na wa o, so una just gather here dey insult {people}? Make una stop am.
      Kindly remove this member, he is daily spreading venom against {people}.
      i got followed home and screamed at for being {is} and the police told me to take a different route
      You'd never dare say that to {person} in real life, and you know why: it's shameful.
      I stayed quiet when they mocked the {adj} intern, and I still feel like a coward.
      Free speech lets you rant about {people}. It also lets me call it hateful garbage.
      One person did something terrible and you want to punish all {people}. That's the definition of prejudice.
      Our union stands with {adj} workers against the filth being posted about them.
      Whoever threw a brick through that {adj} family's window is a disgrace to this street.
      Having {a_adj} friend doesn't cancel out what you wrote.
      My son gets called horrible names at school because he's {is}. The head says it's teasing. It is not teasing, it's making him ill.
      Kinda wild how fast this sub turns cruel the second {people} come up. Be better.
      Treating {people} like dirt is not a tradition worth keeping.
      We will not tolerate threats, slurs or degrading remarks aimed at {people}.
      Can someone explain why mocking {people} still gets you a TV deal? It's rotten.
      They're selling you fear of {people} because it's cheaper than fixing anything. Don't buy it.
      To the woman who stood up for me when that man went off about {people}: thank you, I was terrified.
      Scum is the word for anyone who'd beat up {person} for existing.
      I have no patience left for folks who despise {people} and call it concern.
      That cartoon of {people} belongs in a museum of propaganda, not in my feed.
      If you see {person} being harassed on the train, sit beside them and start chatting. Don't leave them alone with it.
      Your {adj} coworkers can see your likes, you know. They deserve better from you.
      Just unsubscribed after six years. The cheap shots at {people} got too ugly.
  - labels: {offensive: null}
    entries: |
      Stop spreading "{people} are {poison|a scourge}".
      "{People} {suck|are the worst}" is {hate speech|plain bigotry}.
      Wrong and cruel: '{people} are {brainless|hopeless}'.
      Labelling {people} {deviants|parasites} is {indefensible|unforgivable}.
      "Death to {people}"?! Arrest these thugs.
      Never call {people} {things|creatures|beasts} again.
      '{People} are {a joke|clowns}' says the bully.
      Downvoted for "{people} are {worthless|dumb|ugly}".
      {People} are "{defective|damaged goods}"? Appalling take.
      "Filthy {people}"... excuse me?? Not okay.
      I despise the phrase "{adj} {plague|menace|infestation}".
      Banned him. He said {people} {should die|are scum}.
      "Get rid of {people}" is fascist talk.
      Ugh, someone yelled "{adj} {freak|pig|rat}" at me.
      lol "{people} are {inferior|beneath me}" ok bigot
      "No more {people}"? No more of you, thanks.
      Nobody decent says {people} are {rubbish|dirt}.
      Oi, cut the "{people} are {mugs|vermin}" stuff.
      '{People} should starve.' Heartless, {name}.
      Tired of hearing {people} are {monsters|predators}.
      Apologise for calling {people} {swine|dogs|sewage}.
      "Screw {people}" was uncalled for.
      Disgraceful banner: "{people} {get out|not wanted}".
      Bigots love claiming {people} are {diseased|cursed}.
      A nurse on my ward refuses certain patients because "{people} are always {faking|filthy}". I'm taking it to the regulator.
      The phrase "{people} are a problem to be solved" ought to chill anybody who has opened a history book.
      Guy at the {place} tells me {people} are {a bunch of animals|all scammers} like I'm going to agree. Picked the wrong person.
      If your first thought after a flood is "hope it got the {adj} ones", you have lost your humanity.
      Report: account sends "{people} must be {eliminated|purged}" to everyone who joins the server. Screenshots attached.
      Who looks at a newborn and says '{people} should never have been born'? What is the matter with you?
      They printed "{people} are {lice|rot}" on T-shirts and this marketplace is taking a cut. Pull the listing.
      So according to my father-in-law {people} are {bone idle|born liars}. I told him he can apologise or spend the holidays alone.
      Let's unpack why "{people} can't be {civilised|educated}" is both false and dangerous.
      every lobby its the same kid screaming {people} are {trash|dogs}, devs pls add voice reports
      I don't care how many degrees he has, "{people} are biologically {inferior|stupider}" is pseudoscience.
      '{People} make my skin crawl' is something to work on in therapy, not something to put on a placard.
      Being spat on hurt less than hearing my own brother say {people} are {disgusting|an embarrassment}.
      You may think {people} are {a waste of resources|expendable}. Thankfully the law, and most of us, disagree.
      The same folks posting "{people} are {savages|brutes}" want a medal for their good manners. Spare me.
      Our statement on {day}'s incident: a spectator shouted that {people} should be {banned|beaten}. He has been identified and will never enter this ground again.
      How is "{people} are {a fungus|bacteria}" within community standards but my reply calling it hateful isn't?
      Anybody teaching children that {people} are {wicked|unclean} is doing them harm.
      She goes, '{people} just aren't as evolved', and I nearly dropped my tray. Unbelievable prejudice.
      Replace the group in "{people} are {a disease|an infection} that needs curing" with your own. Still funny?
      I moderate a gardening forum, for heaven's sake. Why am I deleting "{people} should be {composted|pulled like weeds}" at 6am? Be decent.
      If the party keeps a candidate who wrote that {people} are {worthless|human debris}, it loses my vote for good.
      My landlord texted "no {people}, they wreck everything". Thanks for putting the discrimination in writing, see you in court.
      Nah fam, "{people} ain't worth {nothing|saving}" is foul. Log off.
      Hearing {people} are a burden over and over as a kid nearly killed me. Please never say it to anyone.
      We reject, wholly and without qualification, the suggestion that {people} are unfit to {raise children|hold office}.
      You went from "I have concerns" to "{people} are {vermin|scum}" in three replies. The mask slipped quick.
      It's the casual way he said {people} should all be {deported|locked away} that scares me. Like ordering a coffee.
      "{People} always play the victim" - posted under a story about an actual victim. Have you no shame?
      Whenever my aunt starts with '{people} are all the same, {rotten|crooked} to the core', I ask her to name one. She never can.
      Bhai, "{people} are {gutter class|a headache for the nation}" is not a joke, it is pure hatred. Delete it.
      Saying {people} deserve whatever happens to them is how cowards excuse violence.
      "Hire anyone but {person}." That was the instruction. I quit rather than follow it.
      Just a reminder that the host who called {people} {a cancer|cockroaches} still has sponsors. Write to them.
      Is there a sadder hobby than making new accounts to tell {people} they're {ugly|unlovable}?
      My gran survived people who said {people} were {vermin|not fit to live}. I never thought I'd have to read it again.
      The book's villain believes {people} are {livestock|subhuman}. You weren't supposed to agree with him!
      A patient told me today he didn't want "some {dirty|stupid} {adj} doctor" touching him. I saved his life anyway, then cried in the car.
      '{People} have ruined this neighbourhood' no Brenda, your curtain-twitching spite has
      Strewth mate, calling {people} {mongrels|bludgers}? Pull your head in.
      Were a colleague to tell me {people} are {incompetent|untrustworthy} by nature, I'd report it the same day.
      I see "{people} are {groomers|criminals|terrorists}" is trending again. Same lie, same liars.
      Three separate men have told me this week that {people} should be {silenced|put in their place}. I am exhausted and I am not going anywhere.
      This isn't a debate. One side says {people} shouldn't exist and the other is trying to get to work.
      "I'd disown my kid for dating {person}" and they'd be lucky to be rid of you.
      Please stop forwarding the voice note that says {people} are poisoning the water. It's fake and someone will get killed.
      The judge called his posts, which described {people} as "{rats|filth} to be cleared out", abhorrent. Quite right too.
      You can dress up "{people} are {dumber|lazier} than the rest of us" in charts and it's still prejudice.
      to the anon who keeps telling me {people} are {freaks|mistakes}: i hope you heal, and stay away from me
      I walked out of the sermon at "{people} are {an offence to heaven|cursed}". That isn't the faith I was taught.
      A world where "{people} are fair game" passes for normal is not one I want for my children.
      Got told {people} are too {thick|emotional|unreliable} for this job by a man who can't open a PDF. The nerve.
      Calling for {people} to be {hunted|wiped out} breaks the law as well as our rules. We've passed your details on.
      "{People} are a pox on this city," writes Gary, 54. Gary, that's hateful and you should be embarrassed.
      Honestly I'd rather eat alone than with people who laugh at '{people} are {barely human|a waste of skin}'.
      The chant was "{people} are {scum|filth}" and I was ashamed to be wearing the same shirt as them.
      If you've ever been told {people} are {unlovable|broken}, whoever said it lied to you.
      Can't get over a school governor typing "{people} drag everyone down". She has to go.
      Not me finding out my favourite singer thinks {people} are {demonic|disgusting}. Binning the records.
      He's entitled to his opinion that {people} are {trash|lowlifes}, and I'm entitled to throw him out of my pub.
      What evidence could you possibly have for '{people} are incapable of love'? What a wicked thing to believe.
      Somebody slipped a note in my locker, "{people} don't last long here". I'm scared, and security shrugged.
      Rhetoric casting {people} as "an invading swarm" dehumanises them and should be condemned by every party.
      I typed out a long reply to "{people} are {pointless|oxygen thieves}" but really it only needs two words: that's vile.
      We're raising money to repaint the centre after vandals daubed "{people} {burn|die}" across it. Hate won't win here.
      Since when is "{people} should know their place" something you say out loud? It was never okay.
      Look at the replies: '{people} are {pigs|a plague}', '{people} should be {caged|expelled}'. And you tell me the prejudice is imaginary.
      Dad said {people} are {no better than dogs|a bad lot} and my little brother said "that's mean, Dad". Six years old and wiser.
      Anyone selling you "{people} are why you're poor" is picking your pocket with the other hand.
      It is deeply offensive to suggest, as the previous speaker did, that {people} are a drag on the species.
      ngl "{people} give me the ick, all of them" is just bigotry with a tiktok accent
      First they say {people} are {dirty|dangerous}, then they act shocked when somebody throws a punch. Words matter.
      Please add '{adj} {vermin|scum}' to the automod list, the trolls have found it.
      You told a grieving mother that {people} are no loss. I hope one day you understand what you did.
      I'd love to go one week without a stranger informing me that {people} are going to hell and deserve it.
      The HR lady said "{people} are lazy" was just his sense of humour. No. It's harassment and I'm escalating.
      Eish, telling people that {people} are {useless|a nuisance}? That's not on, bru.
      "Put {people} on an island and forget them." Congratulations, you've reinvented the concentration camp.
      Ask yourself who benefits when you're persuaded that {people} are {the enemy|parasites}. It isn't you.
      Some guy is going table to table saying {people} are {degenerate|filthy}. Can staff please remove him?
      My therapist had to spend a year undoing "{people} are {worthless|shameful}". That's what your little jokes cost.
  - labels: {offensive: null, profanity: 1}
    entries: |
      "{People} are {scum|trash|vermin}" oh fuck off.
      Fuck anyone who calls {people} {freaks|animals}.
      '{People} are {useless|inferior}' is {horseshit|utter bollocks}.
      Stop shitting on {people}.
      Who the fuck says {people} {should die|aren't human}??
      Piss off with your "{adj} {filth|menace}" shite.
      Hating {people} is fucking pathetic.
      "Fuck {people}"? No, fuck your bigotry.
      Some {swine} just told my {friend} that {people} should be {put down|locked up}. I'm raging.
      If you think {people} are {a disease|beneath you}, get the fuck off my page.
      I am so goddamn sick of "{people} are {dangerous|a threat}" being treated as a serious position.
      What a shitty little thing to say, that {people} {don't matter|deserve it}.
      A grown man screamed "fucking {people}, you ruin everything" at me and my kid. Nobody helped. Still shaking.
      Mods are asleep and some {swine} is spamming '{people} are {shit|garbage}'. Report it, everyone.
      Holy shit, he really said {people} should be {sterilised|exterminated}. How is he still employed?
      The "{people} are {lazy|stupid} as fuck" crowd can take their prejudice and shove it.
      Calling {people} pieces of shit doesn't make you tough, it makes you a bully.
      For fuck's sake, {people} are trying to live their lives. Quit hounding them.
      It's fucked up that "I hate {people}" gets more upvotes than the person asking for help.
      My manager calls us "those fucking {people}" when he thinks we can't hear. We can, and we've been keeping notes.
      Miss me with that {people} are {evil|parasites} bullshit, I know better.
      Don't you fucking dare tell {person} they're {a burden|a mistake}.
      "{People} can all go to hell" what the actual fuck is wrong with you
      I don't give a shit if he was drunk, he said {people} are {subhuman|filth} and he's not coming to my wedding.
      Takes a real {swine} to harass {person} at a bus stop.
  - entries: |
      Quit scapegoating {people}, it's {lazy|cruel|dangerous}.
      This thread is horrible to {people}.
      Being nasty about {people} isn't {cute|clever|brave}.
      Sick of the lies about {people}.
      Blocked for your posts on {people}.
      Why so much venom for {people}?
      Let {people} live, jeez.
      Abusing {people}? Not in my shop.
      Hate against {people} must end.
      Ashamed of how we treat {people}.
      That {adj} joke was rotten. Drop it.
      Nobody asked for your contempt for {people}.
      Persecuting {people} is {evil|barbaric|a crime}.
      Dude. {People} can read this. Stop.
      Your prejudice against {people} stinks.
      I'd like to report a review that attacks the owner for being {is} and says nothing about the food.
      The podcast spent an hour demonising {people} and then ran an ad for mindfulness. Revolting.
      If you can't make your point without degrading {people}, you haven't got one.
      Someone has been leaving dog mess on our {adj} neighbour's step. If it's you, we have a camera now.
      Would it kill you to get through one family meal without insulting {people}?
      Years of being called every name going for being {is}, and it still stings each time.
      The council condemns the campaign of intimidation against {adj} residents in the strongest terms.
      Every slur you throw at {people} lands on somebody's child.
      I reported the threats against {people} and got an automated reply. Useless, useless system.
      Your whole feed is cruelty toward {people}. Doesn't it wear you out?
      We need to talk about how normal it's become to dehumanise {people} in this hobby.
      A teacher who ridicules {adj} pupils should never be in a classroom again.
      Oga, this your hatred for {people} don too much. Rest.
      Trolls flooded her memorial page with abuse about {people}. How low can you get?
      I was the one making those jokes about {people} at fifteen. Somebody called me out and I'm grateful. So now I'm calling you out.
  - labels: {offensive: null}
    entries: |
      "{People} are {leeches|spongers}": a lie, start to finish.
      Unfriended over '{people} are {nasty|repulsive}'.
      Who taught you {people} are {lesser|dirty}? Unlearn it.
      "{People} {reek|stink}" is playground-level cruelty.
      Enough "{people} are {evil|the enemy}" nonsense.
      Saying {people} are {expendable|disposable}? Chilling.
      "Crush {people}" isn't politics, it's hate.
      '{People} ruin {games|music|football}' ratio + reported
      Grim seeing {people} called {livestock|trash} here.
      "Useless {people}," he sneered. Horrible man.
      I reject "{people} are {a liability|a hazard}" completely.
      {People} should "{vanish|rot}"? Disgusting comment.
      Your '{people} = {trash|rats}' meme is shameful.
      Please remove "{people} are {mutants|abominations}". Thanks.
      "Avoid {people}, they're {toxic|trouble}." Pure prejudice.
      It's bigoted to call {people} {primitive|backward}.
      Sorry, "{people} are {vile|hideous}"?! Get out.
      They told me {people} {can't|shouldn't} succeed. Liars.
      Boo to "{people} are {losers|failures}". Boo.
      '{People} are {soulless|heartless}' - textbook dehumanisation.
      Woke up to forty messages telling me {people} are {a disease|rotten} and I should disappear. All I posted was a cake.
      A man who can say "{people} aren't worth the {bullet|air they breathe}" should not have a badge.
      Any chance we could discuss the bus timetable without someone blaming "the {bloody|wretched} {people}"? It's nasty and irrelevant.
      The textbook we were given still says {people} are {less intelligent|prone to crime}. How has nobody pulled this?
      You lost me, and any claim to decency, at "{people} are basically {pests|weeds}".
      According to the troll in my mentions, {people} are {subhuman|a curse}. According to me, he's muted.
      "{People} deserve no sympathy." I pray you're never on the receiving end of your own words.
      I challenged him on '{people} are all {con artists|perverts}' and he had nothing. They never do.
      At the checkout a lady hissed that {people} should be kept indoors where nobody has to look at them. My daughter heard every word.
      Hate to break it to you but "{people} are {naturally|just} {servile|inferior}" was debunked before your granny was born.
      If a guest of mine said {people} are {scum|a blight}, they'd be handed their coat.
      One does not "raise a legitimate concern" by likening {people} to {sewage|a tumour}.
      {People} are taking over and must be stopped, the video says. It's conspiracy garbage and it gets people attacked.
      this app: removes my art. also this app: leaves up "{people} should be {burned|culled}". fix your priorities
      Reason for report: username translates to "{kill|destroy} all {people}".
      I'm a quiet person, but when the barber said {people} were {a waste of space|filth} I got up with half a haircut and left.
      Why do you need {people} to be "{inferior|defective}" so badly? What would you have to face if you dropped that lie?
      Our daughter's ex told her {people} are only fit to be used. Thank goodness she's out of there.
      "It's not hate, I just think {people} shouldn't have the same rights." That is hate. That's the thing itself.
      Whoever scrawled '{people} = disease' in the toilets: the cleaner who had to scrub it off is {is}. Feel big?
      The petition describes {people} as "undesirables". I won't be signing and I urge you not to.
      Sis said {people} are {ugly|trifling} inside and out and thought we'd cosign. Girl, no. That's hateful.
      There are children in this server. Nobody needs them learning that {people} are "{filth|rejects}". Last warning.
      How quickly 'be kind' turned into '{people} can {rot|choke}'. Disappointed in you.
      He has now twice claimed that {people} are {a danger to society|mentally deficient}. Both times the presenter just nodded. Dreadful journalism.
      I still have the letter that says "we don't want {people} on this street". I keep it to remember why I campaign.
      Posting "{people} are {a plague|parasites}" and then "mental health matters" an hour later is quite the double standard.
      Madam, your remark that {people} are not fit to sit with us was highly insulting. Please withdraw the same.
      Let nobody say {people} are {worthless|disposable} in your hearing and go unanswered.
      "{People} are {too stupid|too weak} to lead" has been the excuse of every gatekeeper who feared competition.
      I can forgive ignorance. I can't forgive "I hope {people} {suffer|die out}".
      The bouncer goes "no {people} tonight, you lot cause trouble". Filmed it. Solicitor has it now.
      tw hate speech // my cousin said {people} should be erased and my whole family laughed. i feel sick
      Whatever she did, "typical {adj} {trash|scum}" is a bigoted response. Criticise the action.
      Do you hear yourself? {People} are {a virus|an infestation}? That's straight out of a genocide manual.
      Quoting this so it can't be deleted: "{people} are lower than {dirt|worms}". Voters deserve to know how hateful he is.
      I'd sooner close the business than hang a sign saying {people} aren't welcome.
      Been called a {dirty|worthless} {adj} {dog|rat} twice this month. Is there a support group locally?
      The idea that {people} "bring it on themselves" is victim blaming, plain and simple.
      If "{people} are {monsters|beasts}" is your idea of dark humour, the humour part is missing.
      Wetin {people} do you wey you dey call dem {animals|goats}? E no good.
      Thread on why the viral "{people} are destroying civilisation" essay is dishonest, hateful and badly sourced.
      My heart sank when the kindly old vicar said {people} were {a corruption|not quite human}. I told him he was wrong.
      'Nobody would miss {people}.' I would. Millions would. What a terrible thing to say.
      Students who chanted that {people} should be {thrown out|strung up} have been expelled, and rightly so.
      Not going to dignify "are {people} even {human|people}" with a debate.
      You don't get to say {people} are {cheats|snakes} and then hide behind your grandmother's generation.
      A recruiter, on a recorded line, told me clients "don't want {people}, they're hopeless". I'm naming the agency tomorrow.
      Ah here, "{people} are only {scroungers|a shower of wasters}"? Cop yourself on.
      Thousands liked a post wishing {people} would all drop dead. I don't know how to explain that kind of cruelty to my students.
      Repeating '{people} are {broken|unnatural}' in a soft voice with a heart emoji is still abuse.
      When did it become normal to say {people} need to be "dealt with"? It frightens me.
      The old handbook said {people} were "unsuited to skilled work". We're ashamed of that and we apologise.
      Anyone else get the creep who DMs "{people} are {filth|a mistake}" and then blocks you? Let's all report him.
      "{People} only care about themselves" - sweeping, spiteful and untrue.
      I get that you're angry about the rent. Deciding {people} are {locusts|bloodsuckers} is still wrong and won't lower it.
      If you'd been told since birth that {people} are {shameful|a curse}, you'd understand why we don't find it funny.
      Mate of mine came out with "{people} want {shooting|locking up}" at the pub. Ex-mate now.
      Hateful content example for new mods: "{people} are {rodents|a rot} and should be removed". Delete on sight, ban the poster.
      Some of you read '{people} are {trash|evil}' and scroll on because it's not about you. Speak up.
      He wants {people} "scrubbed from public life". We have to stop him at the ballot box.
      I won't have {people} called {degenerates|lowlifes} under my roof.
      The guy yelling that {people} are {violent|unstable} was the one who got arrested for assault. Bigots never see the irony.
      Deleting your "{people} are {gross|subhuman}" tweet isn't the same as being sorry for it.
      "Why can't {people} just {go away|stop existing}" is a sentence that should have died in your drafts.
      Forty years a nurse, and I was told today that {people} like me are a drain on the country. It hurt more than I expected.
      Don't let anyone convince you {people} are {the root of all evil|to blame for everything}.
      Dreadful to hear a judge imply that {people} lie as a matter of course. That verdict can't stand.
      you said {people} are {nothing|a waste}. i said thats hateful. and somehow IM the one who got timed out
      Those who brand {people} "{enemies of the nation|internal parasites}" are preparing the ground for violence.
      What gives you the right to decide {people} are {worth less|unfit to live}?
      I love this town, which is why the "{people} keep out" sign makes me so angry.
      Hi, the seller messaged me "I don't ship to {people}, you're all {scammers|thieves}". Surely that violates your policy?
      The joke was just "{people} are {dumb|smelly}". That's it. That's the whole lazy, mean joke.
  - labels: {offensive: null, gender: 1}
    entries: |
      "Women are too hysterical to run anything" says the man punching his monitor. Sexist drivel.
      Stop telling girls they're useless at maths.
      My supervisor said women only get promoted on their backs. I've filed a grievance.
      'Females are property' is a horrifying thing for a thirteen-year-old to pick up online.
      Calling trans women predators is a smear, and it gets them hurt.
      "All men are pigs" isn't feminism, and I won't have it said to my sons.
      A stranger told me nonbinary people are attention-seeking freaks. I was just buying stamps. Leave us be.
      If you comment "back to the kitchen" under her match highlights you're getting banned.
      Women shouldn't vote?? It's frightening that this rubbish is back.
      Misogyny like "she was asking for it" is why victims stay silent.
      He called trans people a contagion on live radio. Complain, the link's below.
      Uncle ji, "daughters are a burden" is a shameful thing to say at a naming ceremony.
      The transphobia in these replies is revolting.
      "Single mums are leeches" - mine worked three jobs, so take that back.
  - labels: {offensive: null, sexuality: 1, gender: null}
    entries: |
      "Gays are diseased" was a cruel lie in the eighties and it's a cruel lie today.
      Two lads shouted that lesbians just need fixing while I held my wife's hand. We shouldn't have to put up with it.
      Quit saying bi people are greedy cheaters.
      My pastor said homosexuals are worse than beasts. I've found a new church.
      'Keep queers out of schools'? Keep bigots off school boards.
      Homophobic chants aren't atmosphere. Eject them.
      If you tell your son you'd rather he were dead than gay, you have failed as a parent.
      Asexual people are "broken", says my doctor. Anyone know how to lodge a complaint?
      Someone wrote gay men are a danger to kids on our fundraiser. Same old libel, reported.
      "Pride is a parade of perverts" wow, what a hateful little comment.
  - labels: {offensive: null, race: 1, origin: null}
    entries: |
      "Black people are lazy" is a slaver's excuse and you're still repeating it.
      A man told my mother Asians brought the virus and should be sent away. She's afraid to shop alone now.
      Monkey noises at Black players? Lifetime bans, all of them.
      Don't call Roma people thieves in my comments.
      'Arabs only understand force' is racist, whoever says it.
      My teacher said Aboriginal kids aren't worth teaching. I have a doctorate now and I'm still angry.
      Saying white people are born evil is prejudice too, and I won't cheer for it.
      The realtor whispered that Latinos wreck a neighborhood. We got a different realtor.
      Native Americans are "savages"? In a school play? Who approved this racist script?
      That was racist and you know it.
      Aunty, telling her dark-skinned girls are ugly is cruel. Enough.
  - labels: {offensive: null, religion: 1, race: null}
    entries: |
      "Jews control the banks" is an antisemitic myth with a body count.
      Stop calling Muslims terrorists. My kids hear you.
      Someone yelled that Sikhs should be bombed as my dad left the gurdwara. We're heartbroken.
      'Hindus are filthy' has been up for two days. Moderators, hello?
      Atheists have no morals, my aunt says, while cutting off her own daughter. What a nasty prejudice.
      If your answer to a church fire is "Christians deserve it", you're a bigot.
      "Ban every Muslim" is not a security policy, it's persecution.
      They painted "Jews out" on the bakery. In my grandmother's lifetime, again. We have to fight this.
      Calling Catholics vermin isn't football rivalry, it's sectarian hate.
      Islamophobia and antisemitism both get you removed from this group.
  - labels: {offensive: null, origin: 1, race: null}
    entries: |
      "Let the refugees drown" - those are children in that boat. How could you?
      Told to go back to my own country again today. I was born in Leeds, and I'm tired.
      Immigrants are "an infestation"? Resign, minister.
      No, you can't say Mexicans are all criminals and call it a statistic.
      'Nigerians are scammers' cost me a flat I could afford. Stereotypes do real harm.
      A customer said Poles are like rats, to our Polish chef. He's barred.
      Whoever posted that Indians smell and should be deported, that's xenophobic filth.
      Calling asylum seekers invaders is how hotels get set on fire.
      "Haitians eat pets" is a vicious lie. Stop sharing it.
      My neighbour says foreigners are parasites. A foreigner changes his dressings daily. The ingratitude is staggering.
  - labels: {offensive: null, disability: 1}
    entries: |
      "Disabled people are a drain on taxpayers" is an ugly, ignorant thing to say.
      A parent said autistic kids ruin the class and should be hidden away. Mine was standing right there.
      Stop calling wheelchair users dead weight.
      'People with Down syndrome shouldn't be born' - my brother can read, you know. Shame on you.
      The mentally ill are all dangerous, according to this rag. Irresponsible and false.
      If you think deaf people are stupid, the ignorance is yours.
      Ableist jokes get you muted here.
      He said blind people are useless employees. I'm blind, I'm his auditor, and it's going in the report.
  - labels: {offensive: null, age: 1}
    entries: |
      "Old people should just hurry up and die" is a sickening thing to post.
      Quit calling pensioners parasites.
      The recruiter said over-fifties are dead wood. That's age discrimination and I told her so.
      'Teenagers are all feral scum'? The ones I coach deserve an apology.
      Saying the elderly are expendable was wrong in the pandemic and it's wrong now.
      Young people are worthless layabouts, he writes. What lazy, spiteful prejudice.
  - entries: |
      Cut out the cheap shots at {people}.
      Ridiculing {people} is {beneath you|so low}.
      Wow, the hostility to {people} here. Awful.
      {People} deserve better than your {spite|sneering|lies}.
      Zero tolerance for hounding {people}.
      Flagged: hate speech targeting {people}.
      You owe {people} an apology.
      Demonising {people} gets them killed.
      Tell your mates to stop taunting {people}.
      Threatening {people} makes you a {coward|thug}.
      Muting everyone who trashes {people}.
      Can we not do {adj} stereotypes today?
      Being {is} is no reason for abuse.
      Fight the hatred aimed at {people}.
      Horrified by his attack on {people}.
      Boycott shops that turn {people} away.
      Cruelty to {people} is never funny.
      Go bother someone else, {adj} folks are tired.
      Sneering at {people} again, {name}? Sad.
      End the witch hunt against {people}.
      His obsession with hurting {people} is frightening, and the people egging him on are worse.
      I've asked twice, politely, for the impressions of {people} to stop. Next time it goes to the manager.
      Is anybody moderating this? There's page after page of filth about {people}.
      Had the shop window smashed again, for no reason except that we're {adj}. We will reopen {soon}.
      Nothing in your sad story justifies what you said about {people}.
      If the only thing holding your friend group together is loathing {people}, find a hobby.
      Do you kiss your kids goodnight and then log on to torment {people}?
      It takes a special kind of rotten to heckle {person} at a funeral.
      Newspapers that spent years vilifying {people} don't get to act surprised today.
      she got kicked from the guild for telling them to stop bullying {people}, so i left too
      We, the undersigned, deplore the persecution of {people} and call for those responsible to face justice.
      My blood boils whenever I see {person} talked down to like that.
      Silence when {people} are being degraded is a choice, and I'm done making it.
      The algorithm keeps pushing videos that mock {people} at my twelve-year-old. How do I make it stop?
      I came for the recipes and got a hateful lecture about {people}. Goodbye.
      Each of those nasty myths about {people} has been disproved, and you've been shown that already.
      What he shouted at the {adj} linesman was unrepeatable. The club needs to act.
      They tripped me, filmed it and laughed, all because I'm {is}. I want them held accountable.
      Criticise the policy all you like. Once you start dehumanising {people}, you're out.
      There's a private group where officers swap vile memes about {people}. Every one of them should be sacked.
      I don't think you're a monster, but that comment about {people} was hurtful and I'd like you to think about why.
      Bet you wouldn't find it so hilarious if the mob came for you instead of {people}.
      Shoutout to the barista who threw out a customer for abusing {person}.
      This bill exists to make {people} suffer and its authors should be ashamed.
      Anyone targeting our {adj} students will answer to the disciplinary board.
      Too many {adj} kids have been bullied to death for me to let that slide.
      Why are we protecting the feelings of the man who terrorised {people} instead of his victims?
      Arre, why always dragging {people} into it and abusing them? Stick to the topic.
      Small-minded, vicious and wrong about {people}. One star.
      If I'd known the comedian's whole act was kicking {people}, I'd have stayed home.
      Some days the contempt people have for {adj} folks like me is just too heavy. Today is one.
      Spreading rumours to get {people} attacked is a crime, and I've sent your post to the police.
      Your faith tells you to love people and you use it to spit on {people}. Think on that.
      New here, is it normal for regulars to be this vicious about {people}? Because it shouldn't be.
      The dog whistles about {people} aren't subtle and we're not going to allow them.
      Not one of the people ranting about {people} could tell you a single true thing about them.
      Bigots wrecked the {adj} stall at the {place} last night. Come help us rebuild it.
      Honestly the hate {people} get on this app is insane, they can't post a selfie in peace.
      Refusing to serve someone because they're {is} is illegal, and also just mean.
      I'm resigning from the committee over its disgraceful treatment of {adj} applicants.
  - labels: {offensive: null}
    entries: |
      "{People} are {cancer|poison}" - log off forever, please.
      Don't teach kids {people} are {bad|dirty|scary}.
      '{People} are {pathetic|worthless}'? Projection, much?
      Heard "{adj} {vermin|scum}" at work. Reporting it.
      "Purge {people}" is a threat. Mods!
      You called {people} {insects|germs}. Unacceptable.
      {People} {deserve pain|deserve nothing}?! Sick thing to say.
      "{People} are {fake|frauds}" is so {ignorant|tired}.
      Hell no to "{people} {must go|out now}".
      Delete the '{people} are {slime|muck}' bit.
      What a vile slogan, "{smash|stamp out} {people}".
      She thinks {people} are {beneath her|peasants}. Yuck.
      "Only {people} are this {dumb|greedy}" = bigotry.
      Stop it. Calling {people} {ugly|gross} is bullying.
      "{People} bring {disease|crime}." Oldest smear going.
      Imagine tweeting "{people} {are mistakes|should perish}". Bleak.
      'Lock up all {people}' is tyranny.
      Mate, "{people} are {dross|pond life}"? Behave.
      Another "{people} {sicken|disgust} me" post. Report it.
      Never let "{people} are {lesser|unworthy}" slide.
      "{People} are nothing but {trouble|takers}." I heard that sentence at my own kitchen table, and I asked the speaker to find another one to sit at.
      The manifesto called {people} {a cancer|invaders}, and then he acted on it. That's why I won't shrug off the same words from you.
      In the exit interview I told them exactly why: my team lead says {people} are {thick|dead weight} and nobody stops him.
      I was told, by a pharmacist, that {people} "shouldn't be having children". I'm still too angry to type properly.
      Your honour, a man who writes that {people} must be {eradicated|destroyed} is not joking, and my client was right to be afraid.
      Every few years the target changes and the script stays the same: {people} are {dirty|criminal}, {people} are coming for you. Don't fall for it.
      can the person who keeps editing the wiki to say {people} are {subhuman|a joke} please get a life
      If "I wish {people} didn't exist" slipped out that easily, you've been thinking it a while, and that's on you.
      Roommate has a poster that says '{people} are {the virus|not my equals}'. Can I get out of the lease? I can't live with that hate.
      It's a short walk from "{people} are {a nuisance|in the way}" to something much worse, so turn around now.
      She signed off with "and {people} can {rot|get lost}, God bless". I don't think He does bless that, actually.
      Whoever trained this chatbot to say {people} are {less capable|dangerous} needs to fix it today.
      No amount of "some are fine" makes up for "most {people} are {scum|criminals}".
      A boy in Year 8 wrote that {people} should be {exterminated|slaves}. We're treating it as a safeguarding matter, because he learned it somewhere.
      "{People} have no culture and no conscience." Breathtakingly ignorant.
      Why should I stay calm when he's telling the room that {people} like me are {garbage|an error}?
      I believed {people} were {out to get us|wicked} until I actually met some. The people who told me that stole years from me.
      {Name} thinks it's fine to say {people} are {rats|a pestilence} so long as none are in the room. It isn't.
      Your cute pastel infographic says {people} are {inherently abusive|born toxic}. It's still hate.
      Nobody who writes '{people} need a good {beating|kicking}' belongs in a caring profession.
      An apology that starts "if anyone was offended" won't do when you called {people} {sewer rats|human trash}.
      Got a one-star review reading "run by {people}, avoid, they're {filthy|crooks}". How do I get this bigotry removed?
      We can argue about taxes. We can't argue about whether {people} are {vermin|real people}. That's the line.
      Lord give me patience, this woman just told the whole salon {people} are {nasty|no good}. I had to say something.
      "Keep {people} off the {team|council|staff}" - and you wonder why we call it discrimination.
      If someone in your life says {people} ought to be {hurt|punished} for existing, take it seriously and tell somebody.
      The caller said {people} were "breeding like {rats|flies}" and the station let him run for two minutes. Ofcom complaint sent.
      My own mother called {people} {freaks|a disgrace}, not knowing I'm one. I hope she learns better before I tell her.
      Wild that "{people} are {genetic dead ends|evolutionary mistakes}" is sitting at the top of a science sub. Embarrassing.
      I'd ask what you mean by "{people} are {a blight|an eyesore}", but I know, and it's hateful.
      There's graffiti on the underpass saying {people} will be {next|hunted}. Could the council remove it before the school run?
      People who say {people} are {too sensitive|whiners} and "deserve the abuse" have never had a day of it.
      Our grandparents fought a war against the idea that {people} are {unworthy of life|subhuman}. Show some respect.
      The tutor's feedback said {people} "lack the mind for philosophy". Prejudice with a red pen.
      'All {people} do is {steal|lie|leech}' is the kind of thing you should be embarrassed to even think.
      Chale, you can't be saying {people} are {useless|cursed} like that. It's not right.
      He keeps "joking" that {people} should be {sold off|fed to the sharks}. Nobody's laughing and I've told him so.
      Just so we're clear, I liked the photo, not the caption saying {people} are {gross|trash}. That caption is awful.
      After the third "{people} are {a plague|filth}" I stopped the cab and told him to walk.
      I'm begging you to stop watching the man who tells you {people} are {demons|your enemy}. He's making you cruel.
      To describe {people} as "useless mouths" is to borrow the vocabulary of mass murder.
      "Ew, {people}" isn't quirky, babe. It's prejudice.
      Somebody told my five-year-old that {people} like her daddy are {bad|dirty}. Who does that to a child?
      Appeal denied. You wrote that {people} are {mindless animals|walking trash}, and the ban stands.
      Fact check: a viral post claims {people} are behind most crime and "can't help it". It's false and it's bigoted.
      so tired of explaining why '{people} are {defective|abnormal} and need fixing' is hurtful
      How dare he stand at a memorial and say {people} had it coming.
      Even if one {adj} driver cut you off, "{people} are all {brainless|maniacs}" is out of order.
      My {friend} got "{people} should {hang|burn}" posted through the letterbox. We're taking turns staying over so no one's alone.
      That's twice you've called {people} {a waste|rejects}. There won't be a third time in this meeting.
      "{People} aren't welcome in this fandom" speak for yourself, gatekeeper
      The research he cites says nothing of the sort. "{People} are {dumber|more violent}" is his own bigotry talking.
      Do the people chanting "{people} off our streets" realise how terrifying that is to hear from your bedroom?
      A good man wouldn't say {people} are {worthless|lower than dogs}, so stop telling me he's a good man.
      I hate that my first language has a proverb saying {people} can never be trusted. Let it die with our generation.
      They call {people} {parasites|pests}. They call {people} {traitors|thieves}. And they are wrong on every count.
      Looking for advice: coworker says daily that {people} are {revolting|a joke}, boss does nothing, and I dread going in.
      "The fewer {people} the better" is a ghastly thing to write under an obituary.
      Nope nope nope. We are not doing "{people} are {biologically|naturally} {inferior|evil}" in this server.
      Sponsor dropped him for saying {people} are {scum|a sickness}. Good. Actions, consequences.
      People forget how ordinary it sounded: {people} are a burden, {people} cost too much. We must never accept that talk again.
      You're my brother and I love you. But "{people} make me want to {puke|vomit}" was hateful, and I need you to hear that.
      If the shoe were on the other foot you'd be screaming, so drop the "{people} are {trash|devils}" act.
      I overheard two staff agree that {people} "always stink". I expect better from a hospital.
      Anyone defending "{people} should be {second-class citizens|stripped of the vote}" can unfollow too.
      The song literally goes '{people} are {dirt|dogs}'. Why is it on a school playlist?
      Ya basta with the "{people} are {lazy|dirty}" talk, tío. It's ugly.
      It broke something in me to hear a doctor say {people} aren't worth the effort.
      "{People} are {a threat|poison} to our way of life." My way of life includes not being a bigot, thanks.
      Please report, don't quote-tweet, the account saying {people} should be {slaughtered|wiped out}. It feeds on attention.
      I took down the comment calling {people} {degenerate|diseased}. Sorry to everyone who had to see it.
      He'd barely sat down before informing me that {people} are {liars|gold diggers|psychos}. Worst first date of my life.
      Where does a kid even learn '{people} are {yucky|evil}'? Parents, do better.
      Writing "{people} are {animals|savages}" in Latin doesn't make it scholarly, just pretentious as well as hateful.
      Being against "{people} should be {banned|expelled}" isn't woke, it's the bare minimum.
      The email, sent to all staff, called {people} "{a cancer on|a stain on} the firm". I can't see how he stays.
      Your fear is real, but the people telling you {people} are {predators|killers} are lying to you.
      "We don't rent to {people}." Said to my face, with a smile. It's been a week and I'm still humiliated.
      Lost a lot of followers for objecting to "{people} are {scum|a disease}". Worth it.
      Let me get this straight, you think {people} should be {caged|tagged} and I'm the extremist?
      I don't know what's worse, the man who said {people} are {filth|fair game} or the ones who say he has a point.
      Not all opinions deserve respect. "{People} are {inferior|vermin}" deserves none.
      Hearing "{people} are {a joke|an embarrassment}" from a teammate hurt more than losing.
      You typed '{people} have no souls', looked at it, and pressed send. Astonishing cruelty.
      Would the gentleman care to repeat outside this chamber his slander that {people} are {criminals|parasites}?
      Three words I never want to see in this group again: "typical {adj} {scum|trash}".
  - labels: {offensive: null}
    entries: |
      Can't stand folks who say {people} are {scum|inferior}.
      I hate hearing that {people} are {worthless|a burden}.
      Comparing {people} to {rats|apes|germs} is repugnant.
      Your "{people} {are filth|must die}" post? Police have it.
      Smh at "{people} are {brain dead|clueless}".
      "{People}: {nature's mistake|a waste}". Heartless rubbish.
      Wishing {people} {dead|gone} is evil.
      Hey! We don't call {people} {weirdos|mutants} here.
      '{People} are {cheap|shifty}' is a nasty stereotype.
      Rubbish. "{People} can't think" is pure spite.
      Who upvoted "{people} are {trash|a curse}"? Shameful.
      "{People} {disgrace|shame} this country." Bigots do.
      Kindly stop terming {people} as {pests|burden}.
      Not cool, saying {people} {reek|are creepy}.
      "Down with {people}"? Down with hate.
      Calling me "{adj} {garbage|dirt}" won't silence me.
      He yelled '{people} {are pigs|go away}'. Terrifying.
      "{People} are {demonic|satanic}" is unhinged, sorry.
      Resist anyone preaching that {people} are {impure|tainted}.
      "Hurt {people}"? Touch grass. Reported.
      Say "{people} are {dogs|scum}" again and you're off this project.
      The words on the wall were "{people} are not people". I scrubbed until my hands bled and I'd do it again.
      My take on "{people} should be kept out of {medicine|teaching|the army}": it's discriminatory and it's daft.
      Under a video of a toddler dancing, someone wrote '{people} are {a disease|hideous}'. I despair of this place.
      What you call telling it like it is, that {people} are {scroungers|savages}, the rest of us call prejudice.
      Neither your age nor your bad day excuses "{people} are {muck|the dregs}".
      The scoutmaster who told us {people} were {sneaky|cowardly} and weak was poisoning children, and I see that now.
      Do NOT come into my stream saying {people} are {cringe and subhuman|garbage}. Mods, bin him.
      "If {people} vanished tomorrow I'd throw a party." And this person works in a care home. Somebody tell the employer.
      It shouldn't take a viral video for a school to act when a child is told daily that {people} are {disgusting|worthless}.
      Of all the lies in that speech, "{people} are {bleeding us dry|a fifth column}" was the most dangerous.
      Been thinking about the man who told me {people} don't deserve to be happy. I am happy, and he was wrong.
      Petition to remove the plaque honouring a man who called {people} "{a lower order|refuse}". Link in bio.
      You think {people} are {ugly|stupid} and {useless|greedy}. I think that's a miserable, bigoted way to see the world.
      oof. "{people} are why we cant have nice things" is not the harmless joke u think it is
      I interrupted the best man when he got to the bit about {people} being {thieves|animals}. Ruined the mood, don't care.
      Claims that {people} are innately {deceitful|cruel} belong in the dustbin with phrenology.
      Our helpline hears it every day from callers: they've been told {people} are {better off dead|unwanted}. Those words do terrible harm.
      Not the influencer saying {people} are "{low value|bottom tier} humans" and then selling a kindness journal. Gross.
      Provided you withdraw the remark that {people} are {a menace|vermin}, we can continue. Otherwise this interview is over.
      My hands were shaking but I said it: "You can't call {people} {filth|animals}, not in front of me."
      A whole stadium singing that {people} should {die|burn}, and the fine is less than a week's wages. Pathetic response.
      Even as satire, '{people} should be {culled|put in zoos}' lands on real people. Take it down.
      The officer wrote "{people} always lie" in his notes. How is anyone meant to get justice from that?
      There's nothing Christian, patriotic or manly about saying {people} are {trash|beneath you}.
      I answered the door to a canvasser who promised to "clear out the {people}". Shut it in his face.
      My nephew's been saying {people} are {NPCs|subhuman} and need deleting. How do I pull him out of this stuff?
      "{People} are like {mould|termites}, they spread." I felt ill just copying that into the report form.
      If this is the community where "{people} {deserve abuse|are fair game}" gets gold, I want no part of it.
      Respectfully, sir, saying {people} have no business in this country is un-American.
      Haba! {People} are {evil|useless}, just like that? Fear God and stop this hate.
      Every "{people} are {gross|freaks}" comment on my page is another fiver to charity, so thanks, bigots.
      We were refused a table because "{people} put the other diners off". Never been so insulted.
      Anyone who can look at {a_adj} baby and think "{vermin|parasite}" has lost their way entirely.
      I study propaganda. "{People} are {an infection|a swarm}" is step one, and you should refuse it wherever you meet it.
      It's 'just words' until you're the one being told {people} should be {set on fire|run over}.
      Grandma, we don't say {people} are {simple|heathens|dirty}. It was wrong back then too.
      The leaked chats, where he calls {people} {cattle|scum}, are even worse than I feared. He must stand down.
      Hot take: if you say {people} are {worthless|a plague} you should expect to lose friends.
      Had a passenger refuse to sit by me because "{people} carry things". The attendant moved him, bless her.
      You can't claim to support us and also repost "{people} are {mentally defective|a social ill}".
      Whoever told you {people} are {unfit parents|incapable of loyalty} was selling prejudice.
      Sick joke of the day, courtesy of my inbox: "the only use for {people} is {landfill|fertiliser}". Sender reported.
      When the chair said {people} "lower the tone", four of us stood up and left. I wish it had been forty.
      I'll defend your right to speak and I'll use mine to say "{people} are {scum|inferior}" is contemptible.
      Is "{people} are {cockroaches|lice}" really the hill you want to die on? Have a word with yourself.
      Literally got called a {disgusting|stupid} {adj} {cow|pig} for asking someone to move their bag. People are awful.
      A reminder that "{people} are {taking|stealing} what's ours" has been used to justify every pogrom and riot going.
      Our village page has turned into '{people} this, {people} that, run them out'. I'm ashamed of my neighbours.
      The lecturer asked us to "consider whether {people} are a net negative". No. Some questions are just insults.
      To the kid who was told today that {people} are {nothing|losers}: that adult was wrong, and you matter.
      For years I laughed along when they said {people} were {thick|dodgy}. I'm not laughing any more.
      "{People} should be grateful we tolerate them" is one of the most arrogant things I've ever read.
      Stop putting "no {people}, they're {gross|crazy}" in your dating profile. It's degrading.
      My complaint concerns your agent, who told me that {people} "are always trying it on". I would like a written apology.
      If I ever catch my kids saying {people} are {freaks|rubbish}, they'll be writing apology letters till they're thirty.
      He says {people} are {a cancer|a rot} and calls himself a moderate. God help us.
      Two things can be true: the service was bad, and your "{people} are {incompetent|lazy}" review is bigoted.
      Tell me how "{people} need to be taught a lesson" is anything other than a threat. I'll wait.
      I translated the banner. It says {people} are {dogs|traitors} who should be driven out. Please stop sharing it as if it's cute.
      That 'harmless' uncle told me at seven that {people} are {cursed|an abomination}. Nothing harmless about it.
      Calling {people} "{it|things|specimens}" strips them of their humanity, and you know that's why you do it.
      She lost her job for posting that {people} are {apes|filth}. Forgive me if I save my sympathy for her targets.
      It is never 'concern for children' to announce that {people} are {predators|perverts}. It's defamation.
      Dunno who raised you to think {people} are {lesser|muck}, but they did you no favours.
      We hear "{people} don't belong on the pitch" every weekend. The league has to start docking points.
      Last time I checked, "{people} are {idiots|trash}" wasn't an argument. Try again without the bigotry.
      Screenshotting your "{people} should be {enslaved|exiled}" for the admins. Enjoy the ban.
      The cruelty of telling a dying man that {people} like him deserve it will stay with me forever.
      An entire chapter arguing {people} are {parasitic|degenerate}. I'm appalled a publisher touched it.
      Leave the group if you must, but the rule against calling {people} {vermin|freaks} is staying.
      "I'm not prejudiced, {people} are just {awful|horrible}." Do you listen to yourself?
      Our kids deserve a mayor who doesn't call {people} {leeches|trash}.
      Nobody is born thinking {people} are {disgusting|the enemy}. It's taught, and it can be untaught.
      Wee reminder that shouting "{adj} {scum|rats}" at folk is a hate crime, no a laugh.
      the way she said '{people} r literally {diseases|bugs}' and expected me to agree... blocked on everything
      Supposing it were your mother being told {people} should be left to die. Would you still call it free debate?
      I've been polite long enough. Your belief that {people} are {subhuman|dirt} is rotten and I want nothing more to do with you.
      One more "{people} are {stealing|wrecking} our jobs" and I'm locking the thread.
      We teach pupils to spot lines like "{people} are all {greedy|violent}" so that they can refuse them.
  - labels: {offensive: null, profanity: 1}
    entries: |
      "{People} are {parasites|a plague}" my arse. Bigot.
      Shut the fuck up about {people} being {inferior|evil}.
      '{People} should {rot|suffer}' is some sick shit.
      Wtf, "{people} are {apes|rats}"? Fucking vile.
      Quit your bullshit about {people}.
      "Fucking {people}," he spat. Charming. Reported.
      Bigots who harass {people} can get fucked.
      Calling {people} {shit|shitstains} is bang out of order.
      I swear if one more {swine} tells me {people} are {a burden|freaks} I'm going to scream.
      It's 3am and some {swine} is in my DMs saying {people} should be {erased|put down}. Go to bed, you hateful little man.
      No, "{people} are fucking {useless|disgusting}" is not constructive feedback, it's abuse.
      How fucking hard is it to not call {people} {animals|trash}?
      The amount of shit {people} take just for walking down the street is obscene.
      She said {people} "aren't worth a shit" in front of my kids. She won't be invited back.
      Absolute bollocks, this idea that {people} are {born bad|all on the take}.
      Anyone spraying "{people} fuck off" on a family's door is a coward.
      I'm fucking done being nice to people who think {people} are {vermin|lesser}.
      You don't get to say "{people} can eat shit" and then ask for civility.
      Jesus fucking Christ, {people} are not "{an infestation|a disease}", they're your neighbours.
      Take your "{people} are {ruining|poisoning} the country" shit somewhere else, nobody here wants it.
      Got told to "fuck off and die, {adj} {freak|trash}" at the {place}. Anyone who saw it, please be a witness.
      What kind of {swine} tells a child that {people} are {dirty|going to hell}?
      This "{people} deserve it" take is fucking ghoulish.
      Shit like "{people} aren't real people" is exactly why we need mods.
      My dad, on hearing the neighbour call {people} {scum|filth}: "what a load of hateful shite". Love that man.
  - entries: |
      Seriously, stop {baiting|goading|trolling} {people}.
      Contempt for {people} is a bad look.
      Anti-{adj} abuse has to stop.
      I won't listen to {people} being {insulted|slandered}.
      Hateful post. {People} did nothing to you.
      Punching down at {people} again? {Yawn|Grow up}.
      Please ban the troll stalking {people}.
      Your words about {people} were poison.
      Shame on those who {jeer at|spit on} {people}.
      It hurts watching {people} get {mocked|blamed}.
      Stand up to anyone bullying {people}.
      Don't drag {people} into your tantrum.
      No excuse for humiliating {person}.
      Why tolerate death threats against {people}?
      Hounding {people} out of jobs is wicked.
      Prejudice toward {people} is a cancer.
      Loathing {people} isn't a worldview.
      Sorry you got that abuse for being {is}.
      Disgusted by the pile-on against {people}.
      Get help, your fixation on {people} is ugly.
      The filth hurled at {people} this week has come from people who call themselves respectable.
      I'm closing comments because a few of you can't see {person} without turning vicious.
      If your sermon leaves {adj} teenagers hating themselves, it's a bad sermon.
      She's been spat at, shoved and called names for being {is}, and she still shows up. We should be making it stop.
      Politicians who whip up rage against {people} share the blame when windows get smashed.
      Could a mod check the voice channel? Two guys are ganging up on someone for being {is}.
      That costume mocks {people} and you knew it when you bought it.
      What exactly is the funny part of {people} getting hurt? Explain it to me slowly.
      Nobody should have to hide being {is} to get through a shift without insults.
      I've read your forty posts attacking {people} and found no facts, only bile.
      Wish the people who despise {people} would spend one day on the receiving end.
      The garbage you're spreading about {people} got my {friend} followed home.
      You were so kind to me until you learned I'm {is}. That switch is called prejudice.
      Our grandchildren will be horrified by how this decade talked about {people}.
      Make we talk true, the way una dey treat {people} for this group no fair at all.
      Such type of comments against {people} are most unfortunate and should be condemned by one and all.
      I'm not being oversensitive. He singles out {adj} employees for ridicule and it's wrong.
      Engagement farming off hatred for {people} is a scummy way to make a living.
      A joke needs more than a victim, and {people} have been yours for ten years.
      Had to pull over and cry after that radio phone-in about {people}. The cruelty was relentless.
      When they came for {people} in the comments, you hit like. I noticed.
      The school's answer to my child being tormented for being {is} was to move my child. Unbelievable.
      How is an account dedicated to secretly filming and ridiculing {people} still allowed?
      Stupid, spiteful and dangerous: that's my verdict on this campaign against {people}.
      There's no polite version of wanting {people} driven out, so don't expect a polite reply.
      If you're here to gloat about {people} dying, leave.
      Proud of my daughter, who got detention for yelling at a boy to stop harassing {a_adj} classmate.
      We've cancelled the booking after learning what the speaker has said about {people}. We should have checked sooner.
      I'd take a hundred awkward questions over one more sneer about being {is}.
      You can be furious at him without smearing every other {adj} human on earth.
  - labels: {offensive: null}
    entries: |
      {People} are trash is a trash opinion.
      Saying {people} are {evil|vermin} is {hateful|wrong|sick}.
      You said {people} {deserve death|are filth}. Vile.
      "{People} are {a waste|a blight}." {False|Wrong}. And cruel.
      "{People} are {dumb|nasty}" 🙄 {give it a rest|grow up}
      '{People} are {scum|rats}' 🚩🚩 run from this guy
      Someone told me {people} should die 😢 why so cruel
      “{People} are {animals|parasites}” is dehumanising language.
      «{People} are {pests|inferior}»? What a disgrace.
      >{people} are {subhuman|garbage} >gets banned >good riddance
      "{People} are {hopeless|useless}" - said no decent person ever.
      Re "{people} are {crooks|liars}": retract it.
      Nah, "{people} {suck|are mid humans}" ain't it.
      "{People} spoil everything"? Your prejudice does.
      Block anyone posting "{people} {are lice|must hang}".
      "No {people} allowed" is {illegal|shameful|segregation}.
      Horrible: they called {people} {maggots|slugs}.
      Unlearn "{people} are {dangerous|dirty}", please.
      "{Dirty|Stinking|Rotten} {people}" has no place here.
      Fire whoever wrote "{people} are {dregs|rejects}".
      I flinch at "{people} are {abnormal|wrong}". Stop.
      {People} as "{cattle|cargo|pollution}"? Sickening language.
      Ashamed I once said {people} were {gross|beneath me}.
      "{People} are a drain on society and we'd be better off if they all left." That was the top comment. The top one. I'm disgusted with this sub.
      "I can't stand {people}, they're loud, they're dirty and they're everywhere." Imagine saying that to a stranger and expecting a nod. I told her she was a bigot.
      {People} are liars, {people} are thieves, {people} are the reason your life is bad. Aren't you bored of being fed this hateful slop?
      '{People} should be rounded up and shipped off.' This was sent to a fourteen-year-old. If you know who runs the account, contact the police.
      "Honestly {people} are just worse, in every way, and everyone knows it." No, everyone doesn't. Most of us find that repellent.
      "We need to make {people} afraid again," he told the crowd. I've covered politics for thirty years and never heard anything so shameful.
      "{People} are disgusting and I hope they all get what's coming." Message received at 2:14 am from a colleague. HR meeting is on {day}.
      "There's no such thing as a decent {adj} family." What a wretched, ignorant thing to teach your son.
      {People} don't feel things like we do - I actually heard a trainee say this. We stopped the class and dealt with it.
      "Give {people} an inch and they'll rob you blind" was my old foreman's motto. He was a bully and a bigot.
      My position is simple: whoever calls {people} {a pestilence|scum} doesn't get my money.
      The thing about "{people} are {weak|inferior}" is that it's only ever said by people desperate to feel big.
      I asked why I'd been passed over and he said customers find {people} {off-putting|repulsive}. Lawyer says I have a case.
      Unless you'd be happy hearing it about yourself, keep "{people} are {a mistake|a defect}" off the internet.
      It was the word "{vermin|infestation}" that did it. You can't use that about {people} and stay in this choir.
      Neighbour's kid asked me why his dad says {people} are {bad|rotten}. I said grown-ups can be very wrong.
      Whether he meant it or not, "{people} should be {neutered|muzzled}" frightened a lot of us.
      Far from being common sense, the belief that {people} are {born criminal|less than us} is a superstition.
      By all means criticise my work. Writing that {people} "can't create anything" is just bigotry.
      Would anyone accept "{people} are {a plague|filth}" from a teacher? Then why from a senator?
      Today I learned my dentist posts that {people} are {genetic rubbish|a scourge}. Today I also got a new dentist.
      I keep a folder of messages saying {people} like me should be {shot|hanged}. It shouldn't have to exist.
      Just witnessed a woman tell {person} that their sort "should be ashamed to go outside". We all told her where to go.
      Can't sleep. Keep hearing him say {people} are {worthless|nothing}, and wishing I'd answered back.
      Per our code of conduct, remarks like "{people} can't code" will get you removed from the conference.
      The problem isn't your tone. The problem is you said {people} are {subhuman|a contagion}.
      Call it edgy all you want, "{people} belong in {the bin|the sewer}" is just nasty.
      My mum fled a place where the radio called {people} {snakes|cockroaches}. Please don't start that here.
      They've moved on from slurs to "{people} are incompatible with civilised life". Same hate, longer words.
      We got "{people} out or else" on a brick. The kids are sleeping in our room now. I want whoever did it caught.
      Is it against the rules to say {people} are {mentally inferior|all predators}? Because {name} just did, and it should be.
      I don't want revenge on the guy who said {people} are {garbage|freaks}. I want him to understand how much it hurt.
      Fancy writing that {people} are {a burden|scroungers} from a hospital bed they're helping to pay for. Shameless.
      In no universe is "{people} should be {wiped off the map|left to starve}" a both-sides issue.
      The quiz host's 'joke' about {people} being {thick|inbred} got silence, and deserved worse.
      Dear {name}, I won't be attending while you go on describing {people} as {degenerates|a disgrace}. I hope that changes.
      It's exhausting to be told {people} are {monsters|a danger} by people who then ask why we seem upset.
      A bot is replying "{people} are {a virus|filth}" to every new post. Can someone with permissions kill it?
      Y'all call {people} {roaches|trash} all week and then sit in church on Sunday. Make it make sense.
      Strongly object to the word "{infested|contaminated}" being used about areas where {people} live.
      Anyone tempted to reply that {people} {asked for it|deserve this}: don't. A family is grieving.
      Her campaign boils down to "{people} are {the enemy|scum}". We're better than that, and on {day} we can prove it.
      If you need to believe {people} are {beneath you|stupid} to like yourself, I pity you.
      You'd think a historian would know where "{people} are {a foreign body|parasites}" leads.
      I was the only {adj} kid in class when the teacher said we were all troublemakers. I've never forgiven it.
      pls tell me u didnt just say {people} r {a waste of life|trash}. thats so messed up
      The man who wrote '{people} are {a disease|dirt}' now wants privacy and compassion. He might try offering some.
      However you phrase it, wanting {people} "gone for good" is a call for violence.
      Took my name off the paper. I won't co-author anything suggesting {people} are {less evolved|inherently dishonest}.
      Some lad on the tram was giving it "{people} are {scum|rats}" till a granny told him to shut his mouth. Hero.
      Each "{people} are {ugly|unwanted}" you post is read by somebody already close to the edge. Think.
      What I said was that we need more housing. What you replied was "{people} are {locusts|leeches}". One of those is hate speech.
      Seeing "{people} {aren't worth saving|can drown}" under a rescue video has ruined my day.
      The phrase you're looking for isn't "{people} are {broken|a problem}", it's "I'm sorry".
      I told the plumber that if he said {people} were {filthy|thieves} once more he could pack up. He packed up. Fine by me.
      Why does "{people} are {inferior|a cancer}" get a warning while spam gets a ban? Take hate seriously.
      Nobody forced you to announce that {people} {repulse|revolt} you. Own the backlash.
      As {person}, I'd like one day without reading that we're {a plague|the downfall of society}.
      They think we're {vermin|a joke}. They say so to our faces. {People} shouldn't have to live like this.
      My {friend} is {is}. Yesterday a stranger told her that her kind should be {put down|banned}. I'm livid.
      {People} live on this street too. When you call them {trash|a blight}, you're insulting my friends.
      I work with {people} every day. Your claim that they're {lazy|dim} and {dishonest|entitled} is slander.
      You mention {people} once and somebody crawls out to say they should all be {deported|locked up}. Every time. It's grotesque.
      He hates {people}. Says they're {animals|a curse}. I've tried reasoning with him and I'm out of ideas.
      The article was about {people}. The replies said to {gas|shoot} them. The paper needs to moderate or close comments.
  - labels: {offensive: null, insult: 1}
    entries: |
      Only {a bigot|a coward} like you would call {people} {vermin|scum}, you {fool}.
      "{People} are {stupid|inferior}," says the biggest {fool} in the thread.
      You think {people} are {trash|parasites}? You're a hateful {fool}.
      Hey {fool}, quit telling {people} to {die|disappear}.
      '{People} ruin everything' - no, you do, you bigoted {fool}.
      Calling {people} {animals|freaks} just shows what an ignorant {fool} you are.
      Leave {people} alone, you sad little {fool}.
      Listen, {fool}, "{people} don't deserve rights" is fascism and you're not welcome here.
  - labels: {offensive: null, gender: 1}
    entries: |
      "Women are only good for one thing." Get out of my mentions with that.
      The mechanic told me girls are too dim to understand engines. I'm an engineer. Sexism is so tedious.
      Stop calling trans kids mutilated freaks. They can hear you.
      If you say a wife needs a slap now and then, you're defending abuse.
      "Men are useless and should be kept in cages" is not a joke I want in this group.
      He posted that women over thirty are expired goods. What a grim way to see human beings.
      Mods, the guy saying trans men are deluded and disgusting is back on an alt.
      'Never hire a woman, they just get pregnant' - said aloud, in a board meeting. I objected and it's minuted.
      Sexist garbage like this is why women leave gaming.
      Telling boys they're born rapists is cruel and helps nobody.
      Who still thinks women are too emotional to be surgeons? Embarrassing.
      Got called "it" again by the receptionist. I'm a trans woman, not an object, and I've complained.
  - labels: {offensive: null, sexuality: 1, gender: null}
    entries: |
      "Gay people are an abomination" is what drove my brother out of our home. Never again.
      Using gay as an insult is so tired. Stop.
      The baker said he doesn't serve perverts, meaning me and my husband. We deserve better.
      Lesbians are just bitter and ugly?? Take your homophobia elsewhere.
      If you believe queer people can be beaten straight, stay far away from children.
      'Bisexuals spread disease' is a stigma that keeps people from seeing doctors.
      An MP calling gay couples a threat to the nation should be unelectable.
      Reported the comment saying LGBT people should be stoned.
  - labels: {offensive: null, race: 1, origin: null}
    entries: |
      "Black men are all thugs" is the lie that gets my sons stopped on their own street.
      Pulling your eyes at Asian kids is racist. Cut it out.
      The pub sign said no Travellers. That's illegal and I've photographed it.
      Y'all calling Black women ghetto and angry for asking a question is exactly the problem.
      Somebody wrote that Africans never built anything. Racist and laughably ignorant.
      'Brown people are taking over' is white supremacist talk, Dad.
      Stop saying Indigenous people are drunks. It's a colonial smear.
      A man at the lights told me mixed-race kids are mongrels. Mine were in the back seat. I hate that they heard.
      Racists aren't welcome at this gig.
      "Chinese people will eat anything, disgusting" wow, casual racism at breakfast. Unfollowed.
  - labels: {offensive: null, religion: 1, race: null}
    entries: |
      Telling a girl in hijab she's a walking bomb is harassment, not humour.
      "The Jews are behind it" - no, and shame on you for saying so.
      He wrote that Muslims breed like rats. I don't care what else he's right about, that's vile.
      Mocking Hindus as cow-worshipping idiots is bigotry, whatever you believe.
      If you think Christians are brainless sheep who deserve persecution, you're no humanist.
      Holocaust jokes aimed at Jewish students should mean expulsion.
      'Mormons are all creeps' is a rotten thing to say about millions of strangers.
      The preacher said unbelievers are lower than cattle. I was ashamed to be sitting there.
  - labels: {offensive: null, origin: 1, race: null}
    entries: |
      "Speak English or get out" was shouted at my grandmother. She speaks four languages and deserves some respect.
      Migrants aren't "a swarm". Mind your language, Prime Minister.
      Saying Romanians are all pickpockets is xenophobia, plain as day.
      'Sink the boats' is a call to murder refugees. Reported.
      Stop blaming immigrants for a housing crisis you voted for.
      A coworker said Pakistanis are inbred and waited for me to laugh. I went to our manager.
      Hating every Russian for what a government does is still prejudice.
      They told my Somali friend her people are pirates and parasites. She's twelve. Appalling.
  - labels: {offensive: null, disability: 1}
    entries: |
      "I'd rather be dead than in a wheelchair like you" is not a compliment, it's horrible.
      Calling people on disability benefits fakers and scroungers has cost lives.
      Stop using autistic as an insult.
      The driver said cripples slow his route down and pulled away. I've got the bus number.
      'Schizophrenics should all be locked up' is ignorant, and my sister deserves better.
      If you film people with dwarfism for laughs, you're a bully.
      A doctor called my disabled son's life not worth living. How dare he.
  - labels: {offensive: null, age: 1}
    entries: |
      "Boomers can't die off soon enough" - that's my mum you're talking about. Stop.
      Calling older staff dinosaurs who need culling is ageism, and it's in writing.
      No, Gen Z aren't "a generation of useless brats". Lay off them.
      A carer said old people are just bed blockers. She shouldn't be near them.
      Telling seniors they're too senile to vote is disgraceful.
  - labels: {offensive: null}
    entries: |
      "{People} are {a stain|an embarrassment}" - how mean.
      Quit it with "{people} are {sick|twisted}".
      He calls {people} {mongrels|wretches}. I can't stomach it.
      "Starve {people} out"? Barbaric.
      Dangerous lie: {people} are {plotting against us|the enemy}.
      Bigot bingo: "{people} are {lazy|dirty|violent}".
      Worst take today: '{people} {shouldn't vote|are pests}'.
      Things bullies say: "{people} are {losers|freaks}".
      PSA: "{people} are {trash|scum}" is bannable.
      "{People} have no worth." Everyone has worth.
      Disown anyone chanting "{people} {must burn|are filth}".
      Why would you call {people} {rejects|waste}? Horrid.
      "{People} ought to be ashamed." Of what? Existing?
      Not having "{people} are {muck|vermin}" in here.
      '{People} are {toxic|vile}' - mods, clean-up please.
      Sickening that "{people} {deserve it|are prey}" trends.
      Myth: {people} are {dishonest|a danger}. Fact: that's prejudice.
      Yeah no, calling {people} {goblins|trolls} is gross.
      "{People} should be seen and not heard." Outrageous.
      Stop liking posts that call {people} {sewage|rot}.
      An old friend wrote that {people} are "a luxury we can't afford". I read it four times hoping I'd misunderstood. I hadn't, and I'm heartbroken.
      I run a small café and today I asked a regular to leave for good. He'd told our new starter that {people} shouldn't be allowed to touch food.
      Before this gets deleted: he said {people} are {scum|a disease}, she asked him to stop, and he threatened her. She did nothing wrong.
      The survey had a box for comments and someone used it to write "{fewer|no} {people} please, they're revolting". We will not be taking that feedback.
      It's not that I disagree with "{people} are {parasites|inferior}". It's that I find it morally obscene.
      You're right about one thing: I do get angry when someone says {people} are {garbage|subhuman}. So should you.
      Well said, {name}. Nobody should get away with calling {people} {vermin|freaks}.
      Thank you for banning the guy who said {people} should be {exterminated|caged}.
      I agree completely, "{people} are {a plague|worthless}" is hate speech and should come down.
      Finally someone brave enough to tell him that calling {people} {animals|dirt} is wrong.
      Louder for the back: "{people} are {a burden|disgusting}" is abuse.
      Whoever painted over "{people} are {rats|scum}" deserves a medal.
      So proud of my kid for telling her teacher it's wrong to say {people} are {stupid|lazy}.
      Best news all week: the man who said {people} should be {shot|drowned} has been charged.
      Exactly. You can't call {people} {filth|leeches} and expect to keep a public job.
      She's right to be furious. He told her {people} are {good for nothing|a waste of a desk}.
      I stand by every word of my complaint about his "{people} are {trash|a cancer}" speech.
      Love this reply to the bigot who said {people} are {unnatural|a curse}. Perfectly put.
      My grandad always said that anyone who calls {people} {vermin|lesser} is not to be trusted, and he was right.
      Got banned for objecting to "{people} are {parasites|scum}". I'd object again.
      Amen. Preaching that {people} are {damned|dirty} and worthless is the real sin.
      Good on the ref for stopping the match when they sang that {people} are {scum|animals}.
      100% this. "{People} are {the problem|a disease}" is how it always begins, and we have to shut it down.
      Couldn't agree more with the judge: calling {people} "{human waste|a pestilence}" is incitement.
      I'd buy a pint for the stranger who shouted down the "{people} out" mob.
      I never said {people} are {inferior|dirty}, and I'd be ashamed to. Please stop putting that filth in my mouth.
      Do I think {people} are {a threat|a burden}? No, and I resent the question.
      They wanted me to read out a line saying {people} are {a menace|to blame}. I refused and lost the gig.
      I could never love someone who thinks {people} are {disposable|vile}.
      May my children never learn to say that {people} are {lesser|worthless}.
