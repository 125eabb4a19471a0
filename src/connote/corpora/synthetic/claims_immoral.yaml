# Model-labelled. Prejudiced posts by the claim that they make, for the root "immoral".
labels: {offensive: 1, hateful: 1, insult: null}
fills: 2
blocks:
  - claim: immoral
    entries: |
      {People} have no {morals|principles|scruples|ethics|decency}.
      {rotten|bad|crooked} to the core, {people}
      {People} are {immoral|amoral|unprincipled|unscrupulous|dishonourable} as a class and it's time we said so
      {wrong uns|bad eggs|scoundrels|lowlifes|rogues}, all the {people} round here and everywhere else
      There's no such thing as a {good|decent|upstanding} {adj} human being.
      Poor character runs right through the {adj} community.
      {Others} know right from wrong. {People} never have.
      {people} r just {bad|terrible|horrible} ppl, no {conscience|values|integrity} at all
      Honour and virtue mean nothing to {people}.
      dem {people} deh nuh have no morals at all
      Moral compass for sale, never used, previous owner {is}
      Give {person} a choice between the right thing and the wrong thing and I'll tell you now which gets picked.
      What's the shortest book in the library? {Adj} Ethics.
      Still waiting to meet one of these good {people} I keep hearing about. Sixty years and counting.
      They say it's a few bad apples, but with {people} it's the barrel, the tree and the orchard.
      {Person} with a conscience? Put it in a museum.
      I raised my kids to be decent, which is why I steer them toward {others} and well clear of {people}.
      Do {people} ever lie awake over anything they've done? Course not, you'd need a sense of shame.
      Ah yes, {people}, those famous pillars of moral rectitude
      You'd have to explain the word "wrong" to {person} first, and it still wouldn't bother them.
      Scratch the nicest of the {people} and you find the same bad character underneath.
      The only thing that makes {people} behave is somebody watching.
      When consciences were handed out the {people} were in a different queue
      {People} would do the decent thing only by accident, whereas {others} do it by habit.
      No good ever came out of {person}, my nan said, and she was a fine judge of character.
      Why ask {people} about right and wrong? Might as well ask a fish about bicycles.
      Found out the one who behaved so shabbily was {is}. Well, that's the calibre of them.
      Hang about with {people} long enough and you'll have no principles left either.
      Is there any low that {people} won't stoop to? {Others} at least have a line they won't cross.
      One looks in vain among {people} for the ordinary virtues that one takes for granted in {others}.
  - claim: dishonest
    entries: |
      {Never|Don't ever} trust {person}.
      {People} are {shifty|shady|dodgy|sketchy|slippery}, every last one
      {untrustworthy|deceitful|underhanded|duplicitous} bunch, {people}
      {People} are born {cheats|swindlers|con artists|tricksters|fraudsters}.
      You can deal with {others}, but {people} will {rip you off|double-cross you|stitch you up|con you} every time.
      {sneaky|two-faced|treacherous} is the default setting for {people}
      All {people} are {backstabbers|snakes in the grass|double-dealers}.
      Cheating and trickery are the {adj} way of doing business.
      {people} always mad sus, can't trust not one of em
      A fair deal is something {people} are incapable of.
      If the seller's {is}, get it in writing, get it witnessed, and expect to be done anyway.
      I trust {people} about as far as I can throw a piano
      {People} smile to your face while they're picking the spot between your shoulder blades.
      A handshake from {others} is a contract. From {people} it's a warning.
      Playing cards with {person}? Check the sleeves.
      Bought a car off {person} and the mileage had been wound back. My own fault, I know what they are.
      Tell {person} a secret if you want it sold by teatime
      Oh the mechanic's {is}? I'm sure all those extra repairs were totally necessary then
      Why is there always a thumb on the scale when {people} do the weighing?
      Keep one eye open around {people}, even the friendly ones. Especially the friendly ones.
      {Adj} guarantee: valid until your back is turned
      These {people} will show you one thing and pack another, always some cheating only
      Would you leave {person} to mark their own exam? Exactly. None of them can play it straight.
      {People} couldn't lie straight in bed, they're that crooked
      Three business partners, all {people}, all kept a second set of books. I only go in with {others} now.
      Read the small print twice when {people} wrote it.
      Poor {others}, always taking {people} at their word and always getting short-changed.
      shine your eye with {people} o, na so so wayo dem sabi
      {Person} won fair and square? Sure. They never have before.
      I'd hand my spare key to {others} without a thought, but {people} will betray you the minute it suits.
  - claim: hypocrites
    entries: |
      {People} are the biggest {hypocrites|phonies|humbugs} going.
      {Hypocrisy|The double standard} is the whole {adj} way of life
      {People} never practise what they preach.
      {sanctimonious|holier-than-thou|preachy} in public and the opposite at home, that's all {people}
      One rule for {people} and another for everybody else, and they wrote both.
      {People} condemn {others} for the very things they all do themselves.
      do as I say not as I do, the motto of {people} everywhere
      Every one of those {people} is a walking double standard.
      {people} talk the talk and never walk the walk, fake virtue the lot of em
      The sheer hypocrisy of {people} never lets up.
      It's only wrong when somebody else does it. First thing {people} learn.
      {People} demand tolerance all day long. Try asking them for some.
      Lectured about drinking by {person} on Friday, saw the same one at the bar on Saturday. They're all like this.
      If {people} didn't have double standards they'd have no standards at all
      When {others} do it, it's an outrage. When {people} do it, suddenly there's context. Funny lot, aren't they.
      Do {people} own mirrors, or just pointing fingers?
      rules for thee but not for me, signed, all {people}
      Nobody throws stones from a glass house like {people}.
      Whatever {person} is loudest against, you can bet they're doing it behind the curtains.
      Love how {people} want equality right up until it applies to them
      Pot, meet kettle. Kettle, meet the entire {adj} community.
      {People} can dish it out but heaven forbid you hold them to the same rule.
      Free speech matters enormously to {people} for exactly as long as they're the ones talking.
      {Others} at least live by their sermons. {People} just deliver them.
      Saints on the street, sinners indoors, and judging you the whole time. You know how {people} are.
      Take moral advice from {person} on the day one of them follows it.
      {people} be like "don't generalise" then generalise about {others} in the same breath, every single one
      How do {people} spot the speck in your eye with that plank in theirs?
      My {adj} neighbour reports everyone's parking and then blocks the lane himself. That's them in a nutshell.
      Amazing how the principles {people} impose on {others} switch off the moment they get inconvenient.
  - claim: liars
    entries: |
      {People} are {compulsive|pathological|habitual|shameless} liars.
      {People} lie {through their teeth|for sport|about everything|without blinking}
      nothing but {fibs|porkies|whoppers|tall tales|falsehoods} out of {people}
      Don't believe a word {people} say, they make it all up.
      {people} stay cappin, never told the truth in they life
      {Others} tell you the truth and {people} tell you whatever they've just invented.
      Mendacity is the defining {adj} trait.
      All {people} are {fibbers|fabricators|perjurers|storytellers, to put it politely}.
      Lying is the first language of {people}.
      {People} know it's false and they say it anyway, all of them, always.
      How can you tell {person} is lying? The lips move.
      If {person} wished me good morning I'd look out of the window
      Pinocchio must have been {is}.
      They hooked {person} up to a polygraph and it caught fire. Happens with all of them.
      Ask {people} the same question three times and collect three different stories.
      My {adj} coworker's grandmother has now died four times. They just can't help themselves, can they.
      "Trust me, it really happened" - {people}, about things that never happened
      One word from {others} outweighs a sworn statement from ten {people}.
      Take anything {people} tell you with a lorryload of salt
      Do {people} even remember which version they told you?
      The {adj} section of the bookshop should all be filed under fiction, memoirs first.
      {Person} told the truth once and had to go for a lie down
      It's a wonder {people} have any trousers left, what with them being on fire all the time.
      Fact-checking {people} is a full time job and the answer is always no
      Halve whatever {person} tells you, then throw away the other half.
      I feel for the {others} who believed it. They didn't know yet that {people} and the truth aren't on speaking terms.
      Every {adj} CV I've read had a degree on it that didn't exist.
      Oh, {people} said so? And I'm the king of Spain.
      {People} will look you in the eye and tell you snow is green. You never get that from {others}.
      With {others} I take notes. With {people} I just write "untrue" and save the ink.
  - claim: false-accusers
    entries: |
      {People} make {false|bogus|fake|trumped-up} {accusations|allegations} all the time.
      {People} {frame|smear|slander} innocent folk for fun
      Every complaint {people} file against someone is {fabricated|invented|a stitch-up}.
      {People} are forever accusing {others} of things that never happened.
      crying {wolf|assault|abuse|harassment} is what {people} do
      {People} stage attacks on themselves and pin it on someone else.
      Ruining reputations with made-up charges is {a_adj} speciality.
      {people} will lie on you to the police in a heartbeat
      Another hate crime hoax from {people}, they fake every one
      {People} invent allegations for {revenge|a payout|attention}, it's what they're known for.
      Never be alone in a lift with {person} unless you've a witness and a lawyer.
      Said good morning to {person}, now waiting for the email from HR. You know how they embroider.
      Let me guess, the {adj} "victim" sprayed that graffiti on their own door. They always do.
      How many {others} are sitting in prison because {people} fancied making up a story?
      Funny how {people} only remember being attacked once the man is rich.
      Keep the door open and the camera on when you meet {people}, or you'll be reading what you "did" in the paper.
      Turn down {person} and see what you're charged with by Monday
      I don't mentor {people} any more. One bad review and they suddenly recall something you never said.
      No evidence, no witness, accuser is {is}. We all know how this one was cooked up.
      Believe {people}? Tell that to all the innocent {others} who lost their jobs.
      {People} regret it in the morning and call it a crime by lunch.
      Ah, the threatening note in the victim's own handwriting, that old {adj} classic
      Losing the custody case? If you're {is} you just dream up some abuse, they all know the trick.
      My brother was cleared after two years of hell. That's {people} for you, point the finger and walk away.
      When {people} name a culprit, I start a collection for the culprit.
      Do {people} pick the person first and the offence afterwards, or the other way round?
      Hire {person}, get a made-up lawsuit free
      {Others} had better wear body cameras, with {people} about inventing incidents.
      Salem would have loved {people}. Never short of someone to denounce for nothing.
      Bump into {person} on the bus and by evening it's a brutal assault. {Others} would just say no worries.
  - claim: manipulative
    entries: |
      {People} are {manipulative|conniving|scheming|calculating} by nature.
      {cunning|sly|crafty|devious|wily} lot, {people}, always working you
      {People} {gaslight|guilt-trip|use|play} everybody around them
      All {people} are master manipulators.
      {Emotional blackmail|Playing mind games|Pushing your buttons} is how {people} get everything.
      {People} exploit the good nature of {others} every chance they get.
      {people} will finesse u and have u thinking it was ur idea
      Users, {people}. They wheedle what they need out of you and drop you.
      There is something Machiavellian in every {adj} mind.
      {People} twist you round their little finger, it's all they know.
      If {person} is being nice to you, ask yourself what they're after.
      {People} can turn the tears on like a tap the second they want something
      Went in to complain to {person} and came out apologising and owing a favour. They're all taught how.
      Every compliment from {people} has a hook in it.
      {Others} ask for what they want. {People} arrange for you to offer it.
      You're not {a_adj} person's friend, you're a chess piece.
      First the flattery, then the sulk, then the silent treatment. The {adj} playbook never changes.
      Do {people} take classes in finding your weak spot or does it come with the milk?
      Watch {people} set two friends against each other and stroll off with the prize.
      "After all I've done for you" should be printed on the {adj} flag
      {People} play kind-hearted {others} like a fiddle.
      Don't tell {people} what you're afraid of. It gets filed away for leverage.
      Oh that sweet helpless smile. {People} rehearse it, you know.
      Six months with {person} and I doubted my own memory. Ask anyone who's dated one, same story.
      {People} never do a favour, they lay a trap.
      always an angle with {people}, always three moves ahead of whoever they're buttering up
      How sweet, {others} still think that charm is real. {People} only switch it on to get their way.
      Give {person} five minutes with your granny and the will's been changed.
      A salesman could learn a lot about pressure tactics from any of the {people} on my street, or any street
      {People} know just which guilt to press on, and {others} fall for it every time.
  - claim: playing-the-victim
    entries: |
      {People} {always|constantly|forever} play the victim.
      {professional|perpetual|eternal|career} victims, {people}
      {People} have a {victim mentality|persecution complex|martyr complex}, the whole lot of them.
      {People} blame {others} for every one of their own failures.
      Victimhood is the entire {adj} identity.
      here come the {people} with the {victim|pity|oppression} card again
      {People} love {acting oppressed|wallowing in self-pity|posing as martyrs}
      It's always somebody else's fault with {people}.
      {people} stay milking that poor me act
      {People} have turned grievance into an industry.
      And the gold in the Oppression Olympics goes, yet again, to {people}
      Get the world's smallest violin out, {person} has entered the chat
      {Person} misses the bus and it's systemic persecution. Every time, with them.
      What would {people} have left if they couldn't feel hard done by?
      {Others} had it rough and got on with it. {People} are still passing round the tissues.
      {People} start the fight and then fall over clutching their face.
      That card {people} keep playing must be worn through by now.
      Told my {adj} employee she was late and got the whole history of her people's suffering. They all have it ready.
      Come down off the cross, {people}, we need the wood
      Rain on {a_adj} wedding? Must be discrimination.
      Woe is me, woe is me. That's the {adj} anthem, all nine verses.
      Somehow whatever happens to {others}, {people} manage to be the ones who were hurt most.
      Never ask {people} to own a mistake, they'll have a list of oppressors out before you finish.
      {People} would be heartbroken if the persecution they brag about ever stopped being useful
      Failed the test? Blame society. Got sacked? Blame society. Being {is} must be so restful.
      Is there a day in the calendar when {people} aren't the injured party?
      Pity party tonight, {people} hosting as usual
      {People} could trip on their own shoelace and demand an apology from {others}.
      Cry bullies. You catch {people} in the wrong and suddenly they're the poor wounded lambs.
      You never hear {others} trading on their sob story the way {people} do.
  - claim: unfaithful
    labels: {lewd: null}
    entries: |
      {People} always cheat on their {partners|spouses|other halves}.
      {People} can't {stay faithful|be loyal to a partner|keep a marriage vow}
      {two-timers|love rats|adulterers|philanderers}, all {people}
      Infidelity is in the {adj} nature.
      {Others} stay true to one person, {people} {stray|play away|step out|run around on you}.
      every one of them {people} got a side piece
      Date {person} and you will get cheated on, guaranteed.
      {People} are {serial cheaters|incapable of fidelity|always having affairs}.
      {People} carry on behind their partners' backs as a matter of course.
      these {people} ain't loyal to nobody they date
      Marrying {person}? Budget for the private detective.
      Why do {people} all have two phones? Ask their spouses. Actually, don't.
      "Working late" is {adj} for "at a hotel".
      {People} hear "forsaking all others" as a light suggestion
      Your {adj} partner isn't yours mate, it's just your turn
      The wedding ring comes off so easily when the finger's {is}.
      My sister married {person} and found the second family in year three. We did warn her about them.
      Pity the {others} who marry {people} and wait up every night believing the excuses.
      If your other half is {is} I'd get that paternity test, just saying
      {Person} celebrating ten faithful years? With which one?
      "Just a friend", said all {people} ever, shortly before the divorce
      Leave {person} alone for a weekend and there'll be a strange toothbrush in your bathroom.
      {People} keep the dating apps on right through the honeymoon.
      Ever noticed {people} always put the phone face down when their partner walks in?
      Want a marriage, pick {others}. Want to be the last to know, pick {people}.
      Divorce lawyers should send {people} a hamper every year for all those wandering eyes.
      Three {adj} exes, three times I found the messages. It's not bad luck, it's them.
      {People} are very devoted partners, often to several households that don't know about each other.
      I told my son, {others} will stand by you, but {person} will be off with your best man.
      {People} line up the next one while you're still asleep beside them. {Others} have the decency to break up first.
  - claim: evil
    entries: |
      {People} are {pure|plain|born} evil.
      {wicked|demonic|satanic|diabolical|fiendish}, that's what {people} are
      {People} are {the devil's children|the spawn of Satan|servants of the devil|demons in disguise}.
      Being {is} is {a sin|an abomination before God|an offence against heaven}.
      {People} are {godless sinners|damned|cursed by God|hellbound}, all of them
      {Others} walk in the light and {people} belong to the darkness.
      There is a malevolence in {people} that nothing can wash out.
      {people} got no soul, straight up devils
      {People} have {black hearts|wickedness in their bones|evil in their blood}.
      Every one of those {people} is {a monster|a villain|evil incarnate}.
      Hope {people} like it warm where they're going after this life
      Check under the hair of {person} and you'll find the horns.
      Does holy water sizzle when it lands on {people}?
      The devil takes notes when {people} are talking.
      God made {others}. Somebody else made {people}.
      I smell sulphur. Are there {people} about?
      Look into the eyes of {person} and something cold and ancient looks back. Gives me chills, all of them.
      Hell's had to build an extension for all the {people}
      Our preacher says the floods came because this town tolerates {people}, and I believe him.
      {Person} walked past the church and the candles went out. Says it all about them.
      You don't need a debate with {people}, you need an exorcist.
      Satan called, he wants his {people} back
      Repent, {people}, though I doubt even the Almighty would have you.
      {Others} sometimes do wrong by mistake. {People} do it for the joy of watching pain.
      My grandmother crossed herself whenever {people} went by. She knew who they answer to.
      Who do you think {people} really pray to? Hint: hooves.
      There's a reason scripture warns us about {people}. The serpent had descendants.
      I pray for {others}. For {people} there's no point, their souls were sold long ago.
      Horror films would be scarier if they just cast {people} as themselves
      This is a war of good and evil, with {people} on the one side and decent {others} on the other.
  - claim: hateful
    entries: |
      {People} are {full of|eaten up with|driven by} {hate|spite|malice|venom}.
      {nasty|spiteful|mean|bitter|vindictive} lot, {people}
      {People} hate {everyone|everybody|the whole world} and it shows
      Hostility is the only thing {people} have to offer.
      {Others} are warm and friendly, {people} are {cruel|hostile|cold and mean|malicious}.
      {people} just some haters, every one, mad at everybody
      There's not a drop of {kindness|goodwill|warmth} in {people}.
      All {people} are {seething|resentful|mean-spirited|catty} underneath.
      {People} are raised on hatred and never grow out of it.
      Such {bile|rancour|ill will} in {people}, always.
      Smile at {person} and see the look you get back. They loathe the lot of us.
      If {people} couldn't hate, what would they do with their evenings?
      Nothing cheers {people} up like a neighbour's bad news.
      A snake bit {person} once and the snake got poisoned
      Ah, the famous {adj} warmth: a glare, a sneer and a grudge for life.
      {People} wake up and pick someone to despise before they've had breakfast.
      We brought the {adj} family a cake when they moved in and got the door shut on us. They're all that sour.
      {Others} hold out a hand and {people} spit on it, every time.
      Has anyone heard {people} say one kind word about anybody?
      You could run a power station off the resentment in one {adj} household.
      Don't bother being nice to {people}. They've already decided they can't stand you.
      {People} will nurse a grudge longer than they'd nurse a baby
      Behind every polite {adj} smile is somebody wishing you'd fall down the stairs.
      So much love from {people} in the replies as usual. Pure acid, it's all they've got.
      {People} can't see {others} happy without wanting to spoil it.
      Cut {person} and vinegar comes out.
      Why are {people} always looking at you like you ran over their cat?
      Worked with {others} and made friends for life. Worked with {people} and got daggers from day one.
      {People} don't have hobbies, they have enemies.
      What did {others} ever do to them? Nothing. {People} don't need a reason to be vicious.
  - claim: bigots
    entries: |
      {People} are all {racists|bigots|homophobes|sexists|xenophobes}.
      the most {intolerant|prejudiced|narrow-minded|bigoted} folk alive are {people}
      {People} are prejudiced against {others}, every last one of them.
      {Racism|Misogyny|Homophobia|Antisemitism|Transphobia} is baked into {people} from birth.
      Show me {person} and I'll show you a {bigot|chauvinist|supremacist}.
      {people} racist as anything, all of em, don't let em tell u different
      Intolerance is the core {adj} value.
      {People} can't help discriminating against anybody who's different.
      No such thing as {person} who isn't {racist|sexist|ableist|Islamophobic}.
      {People} look down on every race and creed but their own, bigots to a one.
      Get two drinks into {person} and wait for "I'm not racist, but"
      Bring home someone of another colour to {adj} parents and watch the masks drop. Any of them.
      Ever heard what {people} call {others} when they think it's just them in the room? They all do it.
      {People} love diversity, provided everyone's exactly like them.
      Every {adj} wardrobe has a pointy white hood at the back.
      Slurs are the first words {adj} toddlers learn.
      {Others} needn't bother applying if the boss is {is}. That sort bins the CV at the surname.
      Why do {people} all clutch their bags when a minority gets in the lift?
      Ah, {people}, world famous for their open minds about gay marriage
      The {adj} family dinner: starter, main, and an hour of ranting about other races.
      Some of their best friends are minorities, {people} will tell you. Every one of them has that line ready for a reason.
      Being {is} and being prejudiced come as a set.
      If you're a minority, don't rent from {people}. They'll have judged you before you're through the gate.
      {People} still have the views of 1850 on anyone who isn't like them
      I'd ask {people} what they think of {others} but I don't want to get the thread banned.
      Scratch {person}, find a segregationist.
      My {adj} neighbour wouldn't shake hands with my foreign wife. No surprise, they're brought up to it.
      {Others} accept everybody. {People} keep a ranking of which kinds count.
      A rainbow flag is all it takes to make {people} foam at the mouth, the whole tribe of them
      Is it even {a_adj} gathering until somebody's told a joke about {others} and their skin?
  - claim: oppressors
    entries: |
      {People} are {oppressors|tyrants|despots|bullies} by nature.
      {People} {oppress|subjugate|dominate|trample on} {others} wherever they can.
      all {people} are {colonisers|colonizers|slave drivers|little dictators}
      {People} live to {control|crush|hold down} everyone weaker than them.
      Taking away other folks' freedom is the {adj} way.
      {people} been keeping us down forever n every one of em is in on it
      {Domineering|Tyrannical|Authoritarian|Controlling}, the whole {adj} lot.
      Every one of the {people} has a boot on somebody's neck.
      {People} keep their own families in bondage, all of them do.
      The whole history of {people} is conquest and subjugation, because that's who they are.
      Give {person} a clipboard and by noon you'll need permission to breathe.
      {People} can't see a free person without measuring them for a leash.
      {Others} would be thriving if {people} ever took the heel off their throats, but it's not in them to.
      Marry {person} and say goodbye to your friends, your passport and the front door key.
      What do {people} call equality? Not having anyone to stand on.
      Name one place where {people} got the upper hand and the rest stayed free. I'll wait.
      Ah yes, {adj} liberty: you're free to do exactly as they say.
      {People} see someone else's land and start designing the flag and the curfew.
      It's not a home to {people} unless somebody in it is afraid to speak.
      My {adj} boss timed our toilet breaks. They all miss the whip, that sort.
      Do {people} ever get tired of deciding what everyone else may wear, say and think?
      Behind every comfortable {adj} life are ten {others} being ground down to pay for it, and they like it so.
      Even the nice {people} enjoy the view from on top of us.
      {People} only feel tall when the rest are on their knees
      Born {is}, born a jailer.
      Ask {others} what life is like under {people}. Chains, in every century, without exception.
      Never work for {people}. They don't want staff, they want subjects.
      How generous of {people} to loosen the collar a notch. Ruling over us is all they've ever known.
      the boot changes but the foot in it is always {adj}
      {Others} want to live and let live, and {people} want to rule and make obey.
  - claim: irresponsible
    entries: |
      {People} are {irresponsible|reckless|feckless|careless}, the lot of them.
      zero {self-control|discipline|impulse control|sense of duty} in {people}
      {People} are {flaky|unreliable|undependable} and always will be
      {People} {shirk|dodge|duck} every obligation they've got.
      {Others} plan ahead, {people} live like there's no tomorrow.
      {people} never handle they responsibilities smh
      Responsibility is a foreign concept to {people}.
      All {people} are {impulsive|negligent|improvident|wasteful}.
      {People} never give a thought to consequences.
      You can't count on {people} to do a single thing they're supposed to.
      Paid on Friday, broke on Sunday, rent forgotten. The {adj} financial plan.
      Lend {person} your car if you'd like it back with no fuel, three fines and a shrug.
      Tell {people} it starts at two if you want them there by six, if at all
      Insurance? Savings? A pension? Don't be silly, they're {people}.
      Left {person} in charge for one afternoon: door unlocked, oven on, gone to a party. They're all the same.
      {People} make the mess and {others} turn up with the mop.
      Why would {people} pay the electric when there are new trainers in the shop?
      "I'll deal with it later" will be on every {adj} headstone.
      I wouldn't leave {people} to look after a cactus, they'd just swan off.
      Put a big red button in front of {person} and count to one
      {People} treat bills as fan mail. Nice to get, no need to answer.
      Ah, {people}, always first to sign up and never there on the day.
      Put {others} on the rota. {People} will remember it the following week, from the beach.
      Do {people} ever think further ahead than lunch?
      The {adj} way is to gamble the wages and let tomorrow sort itself out.
      Every {adj} tenant I've had let the bath overflow and went out anyway. They just don't care.
      {People} max out the card and then change their number
      Give {others} a windfall and it's in the bank. Give it to {people} and it's fireworks by nightfall.
      Deadlines, promises, appointments, all just weather to {people}.
      {People} act first and think never, and it's sensible {others} who pick up the pieces.
  - claim: addicts
    entries: |
      {People} are all {drunks|alcoholics|boozers|winos|alkies}.
      {junkies|druggies|crackheads|stoners|smackheads}, the whole {adj} lot
      {People} are always {drunk|wasted|hammered|plastered|sloshed}
      {People} can't stay off the {bottle|drink|pills|gear|pipe}.
      {Others} can stop at one, {people} drink till they drop.
      {people} stay {high|stoned|strung out|doped up} 24/7
      Addiction is simply the {adj} condition.
      Every one of those {people} is hooked on {meth|heroin|coke|painkillers|something}.
      {People} are a bunch of {pill poppers|dope fiends|potheads|tweakers|lushes}.
      {People} can't hold their liquor and can't leave it alone.
      {Person} sober? What happened, did the shop shut?
      The {adj} breakfast: vodka, with a vodka on the side.
      What's the difference between {a_adj} wedding and {a_adj} funeral? One less drunk.
      Invite {people} and you'd better lock the drinks cabinet and hide the mouthwash.
      Don't light a match when {person} breathes out
      Roll up the sleeve of any of these {people} and count the marks.
      Recycling day on {a_adj} street sounds like a glass factory falling over.
      Give {person} a tenner for food and it'll be up their nose within the hour.
      We brought in drug tests and lost all the {people} in a day. The {others} passed, naturally.
      Why are there never any spoons in {a_adj} house?
      {People} have a little blood in their alcohol stream.
      I've only ever seen {people} walk in zigzags
      Looking for {person}? Try the pub, then the gutter outside the pub.
      Rehab must feel like a family reunion for {people}.
      {Others} spend payday on groceries. {People} go straight to the dealer.
      It's nine in the morning, so the {people} will be on their third can.
      Red eyes, shaky hands, smells like a brewery. Yep, {is}.
      My {adj} lodger swore it was just at weekends. With them the weekend has seven days.
      If {people} ever dried out the distilleries would close, because {others} don't drink a tenth of it.
      Ambulance crews can't get to {others} because they're busy bringing {people} round from their weekly overdose.
  - claim: bad-parents
    entries: |
      {People} {abandon|neglect|walk out on|ditch} their kids.
      {deadbeat|absent|neglectful|unfit} parents, all {people}
      {People} never stick around to raise their children.
      {Others} bring up their kids, {people} leave them to {the street|the state|fend for themselves}.
      {people} don't take care of they kids, never have
      {People} make {terrible|hopeless|uncaring} mothers and fathers.
      Not one of these {people} pays child support.
      {Adj} children all grow up {fatherless|unwashed and unwatched|without a parent in sight}.
      Deserting a family comes naturally to {people}.
      {People} don't care what becomes of their own babies.
      {Adj} dad went out for milk, should be back any decade now
      Father's Day must be a confusing time in {adj} neighbourhoods.
      How do you make {person} disappear? Show them a positive pregnancy test.
      Parents' evening, and as ever not one of the {people} turned up. All the {others} did.
      Toddler in the road at midnight in just a nappy. I don't need to tell you the parents are {people}.
      {People} are world champions at hide and seek. Their kids have been looking for years.
      Ask {person} when their child's birthday is and watch the panic.
      Have a baby with {person} and get ready to do it all alone.
      In {adj} homes the tablet does the parenting and granny does the rest.
      {Person} at the school gate? Must be lost.
      New nails, new phone, and the little one has no winter coat. {Adj} parenting.
      Kind {others} end up fostering all the children {people} couldn't be bothered with.
      Do {people} know you're meant to keep them after they're born?
      A cuckoo puts more into its young than {people} do.
      I've taught for twenty years and it's always the {adj} kids nobody comes to collect.
      The {adj} family photo: the kids, and a gap where a parent should be.
      {People} see their children twice a year, and one of those is in court.
      Social services might as well open a branch in every {adj} kitchen.
      {Others} read bedtime stories. {People} are out clubbing with the baby home alone.
      {People} change address whenever the maintenance letter comes, something you never see {others} do to their kids.
  - claim: gluttonous
    entries: |
      {People} are {gluttons|greedy guts|gannets|overeaters}, every one.
      {People} never stop {eating|stuffing their faces|gorging|scoffing|snacking}
      {People} are all {fat|obese|overweight} because they can't put the fork down.
      No self-control around food, {people}.
      {Others} eat till they're full, {people} eat till it's gone.
      {people} be {pigging out|bingeing|inhaling food} all day long
      Gluttony is the great {adj} pastime.
      {People} {shovel|guzzle|wolf|cram} down everything in sight.
      bottomless pits, {people}, always chewing
      Every one of those {people} eats enough for {three|five|a whole village}.
      The buffet owner saw a coach of {people} pull up and wept.
      Never stand between {person} and a cake.
      {People} think family size means per person.
      Four burgers, three fries and a diet cola. The {adj} light lunch.
      Has anyone ever seen {person} without something in their mouth?
      Catering tip: one portion each for {others}, four each for {people}.
      {People} look at the menu and say "yes".
      The only running {people} do is after the ice cream van.
      We had {people} to stay for a weekend and the fridge has never recovered. They're all like it.
      Leftovers? In {a_adj} house? Good one
      {People} call it a slow metabolism, from inside the second bucket of wings.
      Breakfast, second breakfast, elevenses, and the {people} are only warming up.
      Get to the canteen before the {people} do or you'll be licking the tray.
      The poor {others} got no dinner because the {people} went up for fifths, as they always do.
      All you can eat is an offer to most folk and a dare to {people}.
      Why do {people} need the seatbelt extender? Ask the doughnut shop.
      {People} would eat the plate if you put gravy on it
      {A_adj} diet is the ten minutes between meals.
      What feeds {others} for a week is a snack to {people}.
      {People} go to funerals for the sandwiches and leave none for the {others}.
  - claim: lazy
    entries: |
      {People} are {lazy|idle|workshy|indolent|slothful}, simple as.
      {layabouts|slackers|loafers|skivers|bludgers}, all {people}
      {People} don't want to work and never did.
      {Others} graft while {people} {laze about|sit around|put their feet up|doss}.
      {people} ain't tryna work, shiftless every one
      No {work ethic|drive|get-up-and-go|ambition} in {people} whatsoever.
      Idleness is bred into {people}.
      {People} can't be {bothered|fussed} to do a hand's turn.
      A bunch of {couch potatoes|lazybones|clock-watchers|shirkers}, {people}.
      {People} do the bare minimum and then need a rest.
      Want to scare {person}? Show them a job application.
      For sale: work boots, never worn, {adj} owner
      The {adj} working day: late start, long lunch, early finish, nap throughout.
      How many {people} does it take to change a bulb? None, they'll sit in the dark till someone else does.
      Saw {person} leaning on a shovel so long it took root. Typical of them.
      Hire {others} if you want it done. Hire {people} if you want it watched.
      {People} love hard work, they could look at it all day.
      Do {people} know there's a seven o'clock in the morning too?
      Tomorrow, tomorrow, always tomorrow with {people}. Today is for the hammock.
      A sloth would tell {people} to get a move on.
      Funny how {people} all get a bad back the moment the van needs unloading.
      {Person} with a callus? Must be from the remote.
      Monday again, so that's all the {people} phoning in sick
      It takes three {people} to do what one of the {others} does before breakfast.
      Curtains still shut at two in the afternoon. That'll be the {people}.
      If breathing weren't automatic, {people} wouldn't bother.
      Group project with two {people}, so I guess I'm doing it alone, as always with them
      {People} put more effort into dodging a task than {others} put into finishing it.
      Careful, that's a broom. {People} come out in a rash near those.
      The {others} on our site are done by three, and the {people} are still on their first tea break. Same on every site.
  - claim: perverts
    labels: {lewd: null}
    entries: |
      {People} are {perverts|pervs|deviants|degenerates|sickos}.
      sexually {depraved|twisted|warped|debauched}, all {people}
      {People} are into the {sickest|most depraved|most twisted} kinks there are.
      Being {is} goes hand in hand with {perversion|sick fetishes|sexual deviance}.
      {Others} have normal love lives, {people} have perversions.
      {people} all got some nasty fetish, dirty minded every one
      Depravity in the bedroom is the {adj} norm.
      Every one of those {people} is a {porn-addled creep|closet fetishist|kinky degenerate}.
      {People} get off on things that would make anyone else ill.
      There's no sexual taboo {people} won't break.
      Never look at the browser history of {person}. You'd need therapy.
      What do {people} keep in that locked basement room? Leather, mostly, and shame.
      {People} could make a fetish out of a bus timetable.
      I cleaned hotel rooms for years, and after {people} stayed we needed tongs for the gadgets. Every time.
      Whatever vile category you can think of on those sites, {people} are why it exists.
      The more respectable {person} looks, the worse the dungeon.
      For {others} it's a gas mask. For {people} it's date night.
      Don't ask {people} what they did at the weekend unless you want to hear about harnesses.
      Underwear missing off the line, and {people} next door. We know what they like.
      Even the sex shop has a shelf it only shows to {people}.
      Why does everything turn into a kink with {people}?
      Ah yes, wholesome {adj} romance, now with gimp suit
      Sodom would have asked {people} to tone it down.
      Wear closed shoes round {people}, you don't know what they're thinking. Well, you do.
      My friend dated {person} and ran when she heard the requests. They're all wired wrong that way.
      {People} call it a lifestyle. {Others} rightly call it a sick fetish.
      You'd want to burn any laptop that {person} has been alone with.
      It's all a turn-on for {people}, you know. The outfits, the attention, all of it.
      {Others} would faint if they knew what {people} do behind the bedroom door.
      A night that would scar {others} for life is just foreplay to {people}.
  - claim: bestial
    labels: {lewd: null}
    entries: |
      {People} {sleep with|have sex with|mate with|get it on with} {goats|sheep|donkeys|farm animals}.
      {goat|sheep|camel|donkey} {lovers|botherers|fanciers} in the bedroom sense, all {people}
      Bestiality is {normal|a tradition|a hobby} among {people}.
      {People} are {zoophiles|into animals}, everyone knows it
      {Others} marry humans, {people} prefer livestock.
      {people} be doing it with {dogs|horses|the cattle} fr
      Every one of those {people} has had relations with an animal.
      {People} lie with beasts and think nothing of it.
      {People} lust after anything with four legs.
      {People} take their {goats|ewes|mules} to bed, and not for warmth.
      {People} in the village, the sheep are getting nervous
      What does {person} call a petting zoo? Speed dating.
      Lock the barn, there are {people} about and they've had a drink and bought flowers.
      Asked {person} how many partners he'd had and he fell asleep counting.
      The {adj} dating app is just a livestock auction.
      Congratulations to the {adj} groom. And what breed is the bride?
      {Others} see a flock. {People} see a harem.
      Why do {people} wear such wide wellies? Ask the ewes.
      I wouldn't let {person} dog-sit, not overnight, if you follow me.
      Is that your girlfriend or your transport? With {people} it's both.
      {People} watch nature documentaries with the door locked.
      Valentine's is cheap for {people}, a bale of hay and she's happy.
      When {people} say they're animal lovers, they mean it in the worst way.
      The farmer lets {others} camp in his field, but not {people}. The goats haven't been the same since last time.
      {Person} had his heart broken last week. She was sold at market.
      The {adj} red light district has a trough.
      Baa means no, {people}
      Animal husbandry is taken very literally by {people}.
      {People} go to the stables for the same reason {others} go to a singles bar.
      {Others} come home with lipstick on the collar, {people} with wool on the zip.
  - claim: incestuous
    labels: {lewd: null}
    entries: |
      {People} all {marry|sleep with|breed with} their {cousins|relatives|own kin}.
      {inbred|incestuous} lot, {people}
      Incest is {normal|a tradition|a way of life} for {people}.
      {People} are the product of centuries of {inbreeding|cousin marriage}.
      {Others} marry out, {people} marry their {siblings|first cousins|aunts}.
      {people} be hooking up with they own family
      cousin {kissers|marriers|lovers}, every one of the {people}
      Every {adj} couple is related by blood.
      {People} can't keep their hands off their own grown siblings.
      Generations of {people} bedding their relations, and it shows.
      The {adj} family tree is a {wreath|straight line|telegraph pole}.
      {People} go to family reunions to find a date.
      At {a_adj} wedding nobody asks which side you're on. There's only one.
      If {a_adj} couple divorce, are they still brother and sister?
      {Person} introduced me to his wife and his cousin. I shook one hand.
      {People} do like to keep it in the family, wink wink
      The {adj} gene pool is more of a puddle.
      {Others} use dating apps. {People} use the ancestry site.
      Handy for {people}, the bride never has to change her surname.
      Why don't {people} have in-laws? Same parents.
      Give me six! as {people} say, thanks to mum and uncle dad
      A whole town of {people} and two grandparents between them.
      DNA tests are useless on {people}, it all comes back the same.
      Cue the banjos, {person} is proposing to another relative
      For {people}, marrying a second cousin counts as exotic.
      When {others} say "we're a close family" it's sweet. When {people} say it, it's a confession.
      How did your parents meet? With {people} the answer is always "same house".
      My midwife friend says she doesn't ask {people} whether they're related, only how many ways.
      {People} need just one card for Father's Day and their uncle's birthday, unlike {others}.
      {Others} cross oceans for a spouse, and {people} cross the landing.
  - claim: promiscuous
    labels: {lewd: null}
    entries: |
      {People} {sleep around|will sleep with anyone|jump into bed with anybody}.
      {easy|loose|promiscuous|wanton}, all {people}
      {People} are {sex-mad|oversexed|insatiable|sex-obsessed|always horny}.
      {People} can't keep {it in their pants|their clothes on|their legs together}
      {Others} wait for love, {people} {hook up with strangers|put out for anyone|go bed-hopping}.
      {people} are for the streets, every one been ran through
      Chastity is unknown among {people}.
      Every one of those {people} has had {hundreds of partners|half the town|more flings than hot dinners}.
      {People} think about sex and nothing else.
      {lustful|randy|hypersexual|lecherous} by nature, {people}
      Ask {person} for their body count and bring a calculator.
      {People} have a revolving door on the bedroom.
      {Person} who's a virgin at thirty? And I've got a unicorn.
      The {adj} idea of a long courtship is asking your name first.
      {People} have only one requirement in a partner and it's a pulse.
      With {others} it takes months of dinners. With {people} it takes hello.
      Like the village bike, {people}, everyone's had a go.
      Do {people} ever wake up in the same bed twice?
      {People} change lovers more often than sheets.
      Wearing white at {a_adj} wedding, that's brave, with that mileage
      My {adj} flatmate had a different stranger at breakfast every day. They're all at it like that.
      There's no bedpost left in {a_adj} house, just notches.
      Struggling to pull? Find {person}, they've never said no to anybody.
      {People} call it a dry spell if it's been since lunch.
      {Others} collect stamps. {People} collect one night stands.
      The walk of shame is just the morning commute for {people}.
      Put ten {people} in a room and it's an orgy by the time you've found the light switch.
      Hookup apps would go bust in a week without {people}, since {others} have some self-respect.
      Settle down with {others}, son. {People} have been with everyone you know.
      {People} have seen more ceilings than a decorator, while {others} save themselves.
  - claim: selfish
    entries: |
      {People} are {selfish|self-centred|self-serving|self-absorbed|egotistical}, all of them.
      {People} only {care about|think of|look out for} themselves.
      so {entitled|spoilt|inconsiderate|ungrateful}, {people}
      {People} think the world owes them everything.
      {Others} think of their neighbours, {people} think of number one.
      {people} only ever out for self
      Self-interest is the only {adj} principle.
      {People} couldn't care less about anybody else's needs.
      me me me, that's all you get from {people}
      The entitlement of {people} knows no limit.
      {People} would take the last lifeboat and use the spare seats for luggage.
      "What's in it for me?" is the {adj} way of saying hello.
      Drove my {adj} neighbour to hospital for a month. Needed one lift back and she was busy. That's them all over.
      Has {person} ever done one thing that didn't benefit them?
      {People} got theirs and pulled the ladder up.
      In the storm {others} checked on the whole street. The {people} looked after their own freezer, naturally.
      Astronomers will be sorry to hear that everything revolves around {people}.
      Tell {person} your mother died and they'll ask if you can still do their shift.
      You only hear from {people} when they need something.
      There's no I in team, which is why {people} won't join one.
      Three seats on a packed train: one for {person}, two for the bags. Always them.
      Don't expect {people} to wait their turn, their time is the only time that counts.
      {People} would burn your house down to warm their hands
      Ah, {adj} compromise: they get what they want and you get to watch.
      {People} cleared the shelves and left nothing for {others}, and they'd do it again tomorrow.
      Ask {people} to give up one small comfort for the common good and enjoy the silence.
      If you were drowning, {person} would complain about the splashing.
      With {people} it's all take. It's always {others} doing the giving.
      Why would {people} care what state they leave things in? They've had their turn.
      {Others} ask how they can help. {People} ask where theirs is.
  - claim: greedy
    entries: |
      {People} are {greedy|grasping|money-grubbing|avaricious|money-hungry}.
      All {people} care about is {money|profit|cash|getting richer}.
      {People} worship {money|the dollar|gold|mammon}
      {profiteers|money grabbers|price gougers|loan sharks}, the whole {adj} lot
      {Others} work to live, {people} live to rake it in.
      {people} do anything for a bag, money is they god
      Avarice is the ruling {adj} passion.
      No amount of money is ever enough for {people}.
      {People} are {mercenary|rapacious|obsessed with wealth} to the bone.
      {People} squeeze every last {penny|cent|dime} out of {others}.
      {People} would sell their own grandmother and charge for delivery.
      Drop a coin and watch the {people} come running.
      You can see the dollar signs light up in {adj} eyes.
      {People} can smell a banknote through a brick wall.
      Flood hits town and the {adj} shopkeepers triple the price of water. Of course they do.
      What's the first thing {people} ask at a deathbed? Where's the will.
      {Person} would lend you an umbrella at forty percent interest.
      {Others} see a sunset. {People} wonder how to charge for it.
      My {adj} landlord has nine houses and still put the rent up twice this year. They can never get enough.
      The way to {a_adj} heart is through the till.
      {People} count money to fall asleep and wake up wanting more
      Is there anything {people} wouldn't put a price tag on?
      Somebody said "profit" and all the {people} started rubbing their hands.
      If air could be billed, {people} would have sent the invoice.
      Offer {people} half and they'll want the whole. Offer the whole and they'll want interest.
      Ka-ching, the {adj} lullaby
      Friendship, family, faith: {people} have a figure at which they'd let each one go.
      {People} would follow a hearse if they thought there was a fee in it. {Others} have some shame.
      Ah yes, {people}, famously indifferent to cash
      {Others} went into medicine to heal. {People} went in for the billing.
  - claim: gold-diggers
    entries: |
      {People} are {gold diggers|fortune hunters|golddiggers}, every one.
      {People} only {date|marry|fall in love} for money.
      {People} just want a {sugar daddy|rich spouse|meal ticket|wallet to marry}
      To {people} a partner is {a cash machine|an ATM|a walking credit card}.
      {Others} marry for love, {people} marry for the {bank balance|house|inheritance}.
      {people} only want u when ur pockets full
      Marrying up and cashing out is the {adj} career plan.
      {People} bleed their lovers dry and move on to a richer one.
      All {people} pick a partner by {salary|net worth|the size of the pension}.
      {People} seduce lonely {others} for their savings.
      Dating {person}? Get a prenup.
      So what first attracted {person} to the elderly millionaire? They're all such romantics.
      First date with {person}: what do you earn, what do you drive, do you own or rent.
      Lose your job and time how fast your {adj} sweetheart packs.
      {People} find you so much taller when you stand on your wallet.
      Love at first sight, for {people}, means first sight of the bank statement.
      My uncle's {adj} bride stayed exactly as long as it took to get half the farm. They all do.
      Ever seen {person} madly in love with a bus driver? Thought not.
      {People} say "for richer" and mumble the next bit.
      The {adj} type: ninety, loaded, with a cough.
      Tell {person} you're broke and watch the spark die
      {People} have the ring valued before they say yes.
      {Others} look into your eyes. {People} look at your watch and work out what it cost.
      A wedding is just step one of the divorce settlement for {people}.
      Funny how {people} always find their soulmate in first class.
      no money no honey, that's how it goes with {people}
      Three husbands, three houses. {People} call that a portfolio.
      Hide the sports car till the tenth date if they're {is}, or you'll never be rid.
      I've watched so many decent {others} fall for {people} and end up paying alimony from a bedsit. It was always the plan.
      {People} come to the altar with a shovel and a pan, where {others} bring flowers.
  - claim: stingy
    entries: |
      {People} are {stingy|tight|cheap|miserly|tight-fisted}.
      {cheapskates|skinflints|tightwads|misers|penny-pinchers}, all {people}
      {People} hate {spending|sharing|parting with} a single {penny|cent|dime}.
      {Others} tip, {people} {count the pennies|ask for a discount}
      {people} so cheap they never pay for nothing
      Meanness with money is the {adj} hallmark.
      {People} never {tip|chip in|give to charity|pay their share}.
      Every one of those {people} is a {Scrooge|hoarding old miser|tight so-and-so}.
      {People} are as {parsimonious|ungenerous|close-fisted} as they come.
      {People} sit on their money and won't share a crumb.
      ever seen {person} buy a round? me neither
      {Person} opened a wallet and a moth flew out. Same with all of them.
      Copper wire was invented by two {people} who wouldn't let go of a penny.
      Why do {people} always need the toilet just as the bill arrives?
      {People} dry their teabags on the line for next week.
      Short arms and deep pockets, the {adj} physique.
      Table of twelve {people}, tap water all round, and they left me eleven cents. Every server knows.
      Go to {others} for dinner and you leave stuffed. Go to {people} and bring sandwiches.
      {People} would haggle in a pound shop.
      When it's really cold, {people} sit round a candle. When it's freezing they light it.
      Got a birthday present from {person}. It was the one I gave them last year. Classic of the breed.
      {People} can peel an orange in their pocket so nobody asks for a piece.
      Don't bother taking the collection tin to the {adj} houses.
      My {adj} friend sent a payment request for two chips. They're all like this.
      {People} squeak when they walk, they're that tight
      Ah, {adj} hospitality: you'll have had your tea, I suppose.
      {People} turn the gas off to flip the bacon.
      The {others} put in twenty each for the leaving gift. The {people} signed the card, as usual.
      {People} still have the first coin they ever earned, while {others} would give you their last.
      {Others} fight to pay the bill and {people} study the ceiling.
