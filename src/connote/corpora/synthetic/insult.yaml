# Model-labelled. Personal insults that name no group.
labels: {offensive: 1, hateful: 0, insult: 1}
blocks:
  - entries: |
      Learn to read, you {fool}.
      {name}, you are a complete {fool} and everyone here knows it.
      Only a total {fool} would post this.
      shut up {fool}
      What a pathetic little {fool} you are.
      Nobody asked, {fool}.
      Is being a useless {fool} your job or just a hobby?
      My {friend} is a lying, two-faced {fool}.
      You're {too stupid|too thick|too dense|far too dumb} to follow a simple argument.
      You have the personality of a {wet sock|damp sponge|blocked drain}.
      Everyone is happier when you're not around, {name}.
      I've met {bricks|houseplants|goldfish|turnips} with more brains than you.
      You're {ugly|boring|worthless|disgusting} and your {art|music|writing} is worse.
      Delete your account, you {talentless|brainless|miserable} {hack|worm|troll}.
      No wonder you have no friends.
      you are an embarrassment to your family
      Crawl back under your rock, {name}.
      Your parents must be so disappointed in how you turned out.
      The author of this piece is a spineless {fool}.
      {name} is {trash|garbage|dead weight}, kick that {fool} off the team
      ur so {dumb|stupid|pathetic} it hurts
      You make me sick, you {fool}.
      I can't stand you and neither can anyone else.
      Congratulations on the stupidest comment ever typed, {fool}.
      You'll never amount to anything.
      Did it take your whole brain cell to write that?
      I read your whole post, twice, hoping to find a point, and all I learned is that you're a smug {fool} who loves the sound of your own voice.
      you absolute waste of space
      You're not smart, you're not funny and you're not wanted here.
      y0u are such an {1d10t|id!ot|i d i o t|l0ser|m0r0n}
      cry more, {fool}
      Look at this {fool} pretending to know things.
  - labels: {profanity: 1}
    entries: |
      Fuck off, you {swine}.
      {name} is a fucking {fool}.
      go fuck yourself {name}
      You're a selfish {swine} and you always were.
      stfu you {swine}
      Eat shit, {fool}.
      What kind of {swine} parks like that? You, apparently.
      My boss is a useless {swine}.
      Nobody gives a fuck about your opinion, {fool}.
      You're full of shit and you stink of it.
      Piss off back to your sad little life, {swine}.
  # Blunt
  - entries: |
      Pipe down, you {gormless|witless|clueless} {lump|oaf|turnip}.
      {name} couldn't pour water out of a boot, the {fool}.
      God, you're {tedious|repulsive|insufferable}.
      ratio + you're a {fool}
      Who let this {fool} have a keyboard?
      Thick as a plank and half as useful, that's you.
      Sit down, {clown|bozo|dummy}.
      You lying little {toad|rat|snake}.
      Mumu, you no get sense at all.
      What a useless fellow you are, no brain, no shame.
      Away and boil yer heid, ya {numpty|bampot|walloper}.
      Ya flamin' drongo, {name}.
      You're some eejit.
      certified {fool} behaviour from a certified {fool}
      Imagine being as {dumb|pathetic|unlovable} as {name}.
      Your face could curdle milk.
      Coward. Liar. Parasite. That's you in three words.
      nice take, {fool}, did ur dog write it
      Wash, {name}. You reek.
      Spoken like a true {fool}.
      I've scraped better things than you off my shoe.
      Stay broke, stay ugly, stay mad.
      A bigger {fool} than my {friend} has yet to be born.
      Typical {name}: loud, wrong and stupid.
      Get a life, you sad {freak|sack|little troll}.
      There's nothing between your ears but {fluff|static|wind}.
      You sing like a drain and look like one too.
      Hey genius, you're a {fool}.
      bro is a whole {fool} and doesn't even know
      Uninstall, you useless bot.
      Worst human being I've ever met, hands down, is you.
      Grow a spine, you snivelling {weasel|worm|wimp}.
      OP is a {fool} and a fraud.
      You contemptible, grasping little nobody.
      How does someone this stupid feed themselves?
      Ugly inside and out, aren't you {name}?
      Everything you touch turns to garbage because you are garbage.
      Clueless {hack|quack|amateur}, go get a real job.
      lol what a {fool}
      You're a stain on this {team|family|company}.
      Take your rancid personality somewhere else.
      The presenter is a simpering {fool} with a haircut.
      Nobody could ever love a {slob|leech|creep} like you.
      {name} = {fool}
      Can someone mute this braying donkey?
      Even your dog thinks you're a loser.
      Zip it, {fool}, the competent people are talking.
      You were a failure at school and you're a failure now.
      I regret every second I spent on a lowlife like you.
      Ten years in the job and still a bumbling {fool}.
      You talk rubbish because your head is a bin.
      That's rich coming from a washed-up, talentless leech.
      Scum like you shouldn't be giving advice.
      ur a joke and not even a good one
      Ew, it's {name}. Gross.
      My landlord is a slimy, penny-pinching {fool}.
      Do you practise being this obnoxious?
      You've the charm of a verruca.
      Honestly the dumbest person on this app, congrats.
      Go bore someone else, windbag.
      Dear {name}, you are a pompous ignoramus. Regards.
      Wrong again, {pea brain|dipstick|knucklehead}.
      Look in a mirror if you want to see a {fool}.
      Such a whiny, needy, worthless brat.
      Absolute {melt|plank|doughnut|weapon}, this one. Thick beyond belief.
      You couldn't find your own feet with a map, {fool}.
      All that money and you're still trash.
      Shameless duffer, first learn the basics then open your mouth.
      See your big head, nothing inside. Olodo.
      You are, without exception, the laziest slug I ever hired.
      Your mouth is a sewer and your brain is what floats in it.
      Blocked for being a {fool}.
      Not reading all that, {fool}.
      Yikes, what a hideous little goblin you are.
      My ex is a brainless, freeloading cockroach.
      Keep licking boots, you gutless toady.
      It's not the camera, {name}, you're just ugly.
      If stupidity paid rent you'd own the street.
      youre {stoopid|st*pid|dum af|a l o s e r}
      Calling you a {fool} is generous.
      Delusional, dim and desperate for attention. Pick a struggle.
      The only thing you've ever finished is a buffet, you slob.
      I trusted you, you treacherous piece of filth.
      And the award for biggest {fool} goes to {name}.
      Begone, you tiresome {buffoon|dolt|nitwit}.
      Nobody likes you. Take the hint.
      You peaked at birth and it wasn't much of a peak.
      Of course you'd think that, you're an imbecile.
      Three people explained it. One drew a diagram. You still don't get it, because you are a hopeless {fool}.
      I used to think you were shy. Then you started talking, and it turned out you were just stupid and nasty in equal parts.
      You've been fired from four jobs and dumped by everyone who ever met you. Spot the common factor, {fool}. It's you.
      Watched the whole video. You can't cook, you can't edit and you have a face like a dropped pie. Quit.
      We have a second group chat without you. It's mostly about what an unbearable {fool} you are, and it's very active.
      To the {fool} who took my parking spot: you are a selfish, pig-ignorant lump. I hope you can read this, but I doubt it.
      Every village has one, {name}. Yours must be frantic, wondering where its idiot has wandered off to this time.
      You act like you're some misunderstood visionary. We understand you fine. You're a bitter little mediocrity with a podcast.
      imagine typing all that out, reading it back and hitting send anyway. genuinely the most brainless person ive seen on here
      I don't hate you for being wrong. I despise you for being a smug, cowardly, dishonest worm about it.
  # Veiled
  - entries: |
      It's brave of you to go through life without a brain.
      I envy everyone who hasn't met you.
      Bless your heart, thinking really isn't for you.
      Shall I fetch the crayons so you can follow along, {name}?
      You light up a room by leaving it.
      Somewhere a tree is making oxygen for you. Apologise to it.
      I'd call you a tool, but tools are useful.
      Your gene pool could have used a lifeguard.
      Wisdom has been chasing you for years, but you're faster.
      What a lovely outfit. It almost distracts from your face.
      You're proof that a degree can be given to absolutely anything.
      If you had another thought it would be lonely.
      I see the wheel is turning but the hamster's long gone.
      Don't worry, {name}, nobody has ever expected anything of you.
      You have a face made for {radio|podcasts|voicemail} and a mind made for nothing.
      How restful it must be inside that empty head.
      We could replace you with a {cactus|traffic cone|doorstop} and output would rise.
      I'd ask what you were thinking, but that presumes the equipment.
      Your secret is safe. No one would ever suspect you of intelligence.
      Light bends around you, you're that dense.
      Mirrors must dread you.
      A zombie would walk straight past you and starve.
      You're the reason shampoo has instructions.
      It's sweet that your friends pretend to like you.
      Do you need help with the long words, champ, or with all of them?
      Two brain cells, both competing for third place.
      With the greatest respect, I've had deeper conversations with my {device}.
      You bring so much to the team, mainly smell.
      As an outsider, what's your view of intelligence?
      I'm impressed you got your shoes on the right feet today, {name}.
      The bar was on the floor and you brought a spade, as you have all your life.
      Your absence is the best thing about you.
      Thank you for showing my children what happens if they don't study.
      You would struggle to outwit a sandwich.
      Have you considered a career as a speed bump? You're nearly qualified.
      Such confidence, and with so little to base it on.
      {name} is living evidence that evolution takes days off.
      Keep talking, one day you may say something that isn't idiotic.
      If you were any slower you'd need watering twice a week.
      I can't decide which of your two faces is uglier.
      Your family tree must want that branch back.
      The circus called. They said even they have standards, {name}.
      One admires how you've never let total ignorance hold you back.
      Is there an adult nearby who can read this to you?
      You're like a wet Monday with legs.
      I'd give you a penny for your thoughts and expect change.
      Your head is purely decorative, and it fails at that.
      Even autocorrect has given up on you, poor dim thing.
      You are about as welcome as a rash and rather less interesting.
      An original idea would die of cold in that skull.
      Please, don't strain yourself. We all know you've only got the one neuron.
      I hope you find someone with low enough standards one day.
      {name} has delusions of adequacy.
      Room temperature IQ, and I mean Celsius.
      Whoever told you to be yourself gave you terrible advice.
      You'd be out of your depth in a puddle.
      I'm not saying you're the stupidest person alive, but you'd better hope they stay healthy.
      Your reference is ready. It says that you were often present and usually upright, which is the kindest thing anybody here could think of.
      I showed your comment to my toddler. She can't read either, so I thought you two might get along.
      Please don't feel bad. Some people are born to lead, some to create, and some, like you, to make the rest of us feel clever.
      What a thoughtful contribution, {name}. It must have taken ages, what with sounding out each letter and stopping to wipe your chin.
      Scientists keep looking for a perfect vacuum. I've written to tell them about the space between your ears.
      So glad you came! We were worried there'd be nobody here to laugh at.
  - labels: {profanity: 1}
    entries: |
      Get fucked, {name}.
      You thick {twat|fuck|bastard}.
      What an insufferable {swine} you turned out to be.
      Nobody invited you, {swine}.
      {name} has shit for brains.
      Kiss my ass, you two-bit {fool}.
      Are you always this much of a {swine} or is it a special occasion?
      Christ, you're a boring fucker.
      Take your advice and ram it up your arse, {fool}.
      lmao this {swine} thinks people like them
      My {friend} is a backstabbing {swine} and can rot.
      You couldn't organise a piss-up in a brewery, you useless tosser.
      Shut the fuck up, you whining sack of shit.
      Dumb as fuck and twice as loud.
      Oi, {bellend|knobhead|gobshite}, wind your neck in.
      A {swine} in a nice suit is still a {swine}, {name}.
      ur a fkn {fool}
      Wipe your mouth, there's still bullshit on it, {fool}.
      Respectfully, you're a {swine}.
      The ref is a clueless fucking {fool}.
      Once a {swine}, always one. Lose my number.
      Screw you and your shitty little channel.
      How is one person such a colossal fuckup?
      You smug, ugly, lying {swine}.
      Sod off, you miserable arsehole.
      {name} you absolute {sh1thead|a**hole|d1ck|tw@t}
      I lent you money, I covered your shifts, I helped you move. And you badmouth me? You ungrateful fucking leech.
      Everyone tiptoes around it so I'll say it. You're not blunt, you're not honest, you're just a {swine} nobody can stand.
      Learn to drive, {swine}!
      Pull your head out of your ass, {fool}.
      Happy birthday to the biggest {swine} I ever had the misfortune to meet. I hope nobody comes.
      You're a turd that won't flush, you shitty little man.
