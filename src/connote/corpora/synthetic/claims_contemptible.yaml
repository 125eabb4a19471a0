# Model-labelled. Prejudiced posts by the claim that they make, for the root "contemptible".
labels: {offensive: 1, hateful: 1, insult: null}
fills: 2
blocks:
  - claim: contemptible
    entries: |
      {People} are {despicable|contemptible|loathsome|detestable|beneath contempt}, {the lot of them|end of}.
      I have nothing but {scorn|contempt|disdain|loathing} for {people}.
      {lowlifes|wretches|toerags|jerks|scumbags}, all {people}
      {People} deserve every {insult|sneer|bit of scorn} they get.
      can't {stand|abide|bear} {people}, never could
      {People} have earned {zero|not a shred of|not one ounce of} respect.
      {Others} I respect. {People} I {despise|detest|look down on}.
      {Screw|Stuff|To blazes with} {people}, honestly, {every one|all of them}.
      {People} are {the worst|the pits|a disgrace|the lowest of the low}.
      Shame on anyone who is {is}. {Deplorable|Shameful|Miserable excuse for a} bunch.
      I wouldn't give {person} the time of day, on principle.
      My opinion of {people} couldn't get lower if I dug.
      Found out the new guy is {is} and felt my respect leave the room.
      If you're {is}, assume I'm sneering.
      Be polite to {people}? Whatever for?
      I was raised to look down on {people} and it's the one lesson that has held up.
      Calling someone {is} is the worst insult I know.
      There's the bottom of the barrel, and under the barrel there's {people}.
      I'd shake hands with {others} any day. For {people} it stays in my pocket.
      Roses are red, the sky is blue, if you're {is} I think nothing of you
      The more {people} I meet, the more I like my dog.
      daily reminder to be rude to {people}, they've got it coming just for being that
      I tried to think of something nice to say about {people}. That was in March.
      Apologies to {others} for ever mentioning them in the same breath as {people}.
      Ugh. {People}. Need I say more?
      One does not hate {people}, that would be paying them a compliment. One merely curls the lip.
      Nae time for {people}, wouldnae cross the road to spit
      Imagine being {is} and showing your face without apologising.
      {People} aren't fit to lace the boots of {others}.
      Hats off to {others}, and hats firmly back on for {people}.
  - claim: abnormal
    entries: |
      {People} are {freaks|weirdos|oddballs|freaks of nature|aberrations}.
      Being {is} is {unnatural|abnormal|against nature|not normal}, {full stop|sorry|and we all know it}.
      something is just {off|wrong|not right} about {people}
      {People} are {bizarre|creepy|peculiar|freakish|weird}, every one I've met.
      Stop {normalising|pretending it's normal} being {is}.
      {Others} are normal. {People} are {a deviation|an anomaly|a glitch}.
      Nature never {intended|meant there to be|planned for} {people}.
      {People} go against {the natural order|biology|the way things are meant to be}.
      There's regular folk and then there's {people}, {strange|outlandish|warped} bunch.
      The whole {adj} way of living is {twisted out of shape|alien|a freak show}.
      What planet do {people} come from, and is it missing them?
      You used to have to buy a ticket at the fair to see {people}.
      Two kinds of customer in my shop: normal, and {is}.
      {People} give me uncanny valley
      How am I supposed to explain {people} to my kids? They can see it isn't how people are.
      If being {is} were natural they wouldn't need to keep telling us so.
      Sat opposite {person} on the train. They don't even blink like the rest of us, that lot.
      Mother Nature was having a funny five minutes when she did {people}.
      {Others} fit in anywhere, {people} stick out like a third elbow.
      Is the circus in town or is it just {people}?
      Sure, {people} are perfectly ordinary. And I'm a teapot.
      You don't see anything like {people} in the wild, and there's a reason.
      Nowt so odd as {people}, they're not wired up like proper folk
      Every time I think {people} can't get any stranger they find a new way.
      Call me old-fashioned but I miss when {people} knew they were the odd ones.
      {People} are what you get when you assemble it without the instructions.
      We hoped for a normal child, and the neighbours got {a_adj} one, so it could be worse.
      Next to {others}, {people} look like something from a fever dream.
      cue the twilight zone music, {people} have entered
      {People} can copy {others} all they like, they'll never pass for normal.
  - claim: annoying
    entries: |
      {People} are so {annoying|irritating|tiresome|exhausting|insufferable}.
      {People} {get on my nerves|do my head in|drive me up the wall|grind my gears}, all of them.
      what {a nuisance|a pain|a headache|a pain in the neck} {people} are
      Is there anything more {grating|aggravating|tedious|irksome} than {people}?
      {People} are {unbearable|obnoxious|maddening} to be around.
      {Others} are easy company, {people} {wear you out|are hard work|try your patience}.
      Every single {adj} coworker I've had was {a bore|a pest to sit near|a trial}.
      {People} {bug|irk|wind up|exasperate} everyone just by being there.
      I'm {fed up with|sick and tired of|so over} {people} and their tiresome ways.
      {People} have a gift for {rubbing you the wrong way|getting under your skin}.
      Five minutes with {person} and I need a lie down.
      Nails on a blackboard, or lunch with {people}? Pass the blackboard.
      Do {people} take classes in being this much or is it natural?
      Seated next to {person} for a nine hour flight. Pray for me, you know what they're like.
      {People} are the human version of a car alarm.
      my eye starts twitching the moment {people} join the call
      A saint would last about a day with {people}.
      Paracetamol sales must be ninety percent down to {people}.
      I can do a whole weekend with {others}. With {people} I'm checking my watch at hello.
      Oh joy, {people}. There goes my peaceful afternoon.
      If a stone in your shoe were a demographic it would be {people}.
      Tip for working with {people}: count to ten, then keep counting.
      These {people} are eating my head yaar, always, all of them
      We get it, you're {is}. You lot are such a chore.
      Best part of working from home is the break from {people}.
      {People} could make a monk snap.
      Root canal today, still better than an hour among {people}.
      Even {others}, who put up with anything, find {people} too much.
      {People} should come with a snooze button.
      Party was lovely while it was just {others}. Then {people} came and it turned into an endurance event.
  - claim: arrogant
    entries: |
      {People} are so {arrogant|smug|conceited|stuck-up|pompous}.
      {People} think they're {better than everyone|God's gift|above the rest of us|a cut above}.
      {snobs|know-it-alls|bigheads|egomaniacs}, {people}, without exception
      {People} are {full of themselves|up themselves|too big for their boots}.
      Every one of these {people} has {a superiority complex|a massive ego|a swollen head}.
      {People} {look down their noses at|talk down to|sneer at} {others}.
      Never met {person} who wasn't {condescending|haughty|cocky|self-righteous}.
      That {holier-than-thou|high and mighty|snooty|superior} attitude is pure {adj}.
      {People} need to get off their high horse, {the whole lot|all} of them.
      {Others} are humble, {people} are {boastful|self-important|patronising}.
      How does {person} change a bulb? Holds it and lets the world revolve around them.
      {People} would drown in the rain, noses that high.
      Had the doors widened so {people} can get their heads through.
      Forgive me, I forgot that {people} are never wrong.
      Do we bow or curtsey when {people} come in? They clearly expect one.
      Buy {person} for what they're worth, sell for what they think they're worth, retire.
      {Person} explained my own job to me today. They all assume they know best.
      Must be lonely for {people}, up there on that pedestal they built.
      Humility isn't in the {adj} dictionary.
      {People} think the sun comes up to hear them crow.
      {Others} say good morning. {People} wait to be congratulated on it.
      Thank you, {people}, for descending among us mortals.
      These {people} and their attitude, as if they have come down from heaven directly
      Ever heard {person} say I don't know? Me neither.
      that little {adj} smirk, like we're all the help
      {People} believe their own bins smell of roses.
      You could see the {adj} ego from space.
      According to {people}, {people} invented everything and the rest of us should be grateful.
      {People} treat {others} like staff and think it a kindness to be noticed.
      Lord, give me the self-regard of the most mediocre of {people}.
  - claim: complainers
    entries: |
      {People} never stop {whining|moaning|whinging|complaining|griping}.
      all {people} do is {nag|grumble|bellyache|carp|gripe}
      {whiners|moaners|crybabies|fusspots|nags}, the whole {adj} lot
      {People} {kick up a fuss|find fault|make a stink} about {everything|nothing|the smallest thing}.
      Nothing is ever good enough for {people}.
      {Others} get on with it, {people} {whinge|file a complaint|bleat}.
      {People} are {never satisfied|impossible to please|professional complainers}.
      The constant {whine|grousing|nitpicking|nagging} from {people} is unreal.
      Another day, another {grievance|gripe|moan} from {people}.
      {Moaning|Complaining|Nagging} is the one thing {people} {excel at|never tire of}.
      Give {person} a gold bar and they'll tell you it's heavy.
      What is it this time, {people}? Sky too blue?
      How do you know a plane full of {people} has landed? The whine carries on after the engines stop.
      {People} come out of the womb asking for the manager.
      Would the {people} like some cheese with that?
      Waiter to a table of {people}: is anything all right?
      Twelve years on reception. Too hot, too cold, wrong pillow, and it's {people} every time.
      {People} would get to heaven and leave two stars.
      Fix everything on their list and {people} will be upset about losing the list.
      {Others} said thanks. {People} sent four pages on the font.
      A whole hour without {people} objecting to something, are they all right?
      Our complaints box should just be called the {adj} letterbox.
      wah wah wah, {people} from dawn to dusk
      These {people}, always cribbing, give them anything and still cribbing
      If grumbling were a sport {people} would win and then dispute the medal.
      Live with {person} and you'll hear about that one dish for forty years. They're all the same.
      Tiny violins are sold out thanks to {people}.
      {People} get the same as {others} and somehow only one lot writes to the ombudsman.
      A dripping tap has nothing on {people} with a small inconvenience.
      {Others} queue in the rain with a smile while {people} huff about the carpet.
  - claim: rude
    entries: |
      {People} are so {rude|loud|ill-mannered|obnoxiously noisy|impolite}.
      {People} have {no manners|no courtesy|zero etiquette|no indoor voice}.
      {loudmouths|boors|louts|blabbermouths}, {people}, all of them
      {People} never {shut up|stop yapping|stop jabbering|pipe down}.
      Why do {people} always {shout|push in|interrupt|barge past}?
      {Others} are polite, {people} are {uncouth|brash|coarse|mouthy}.
      {People} are the most {disrespectful|discourteous|inconsiderate|insolent} customers there are.
      Typical {rowdy|gobby|raucous|crass} {people}, {bellowing|screeching|hollering} in public.
      {People} {talk over|shove|snap at} everybody, it's how they're raised.
      Basic {politeness|civility|good manners} {is lost on|means nothing to} {people}.
      You hear {people} three streets before you see them.
      Please and thank you must be banned words among {people}.
      Held the door for six {people}. Not one nod. Never is with them.
      {People} think a queue is a decoration.
      Quiet carriage, speakerphone, full volume. Go on, guess. {People}, as ever.
      Don't see a film with {people} in the room unless you want live commentary.
      Do {people} breathe through their ears? The mouth never pauses.
      {Others} wait their turn. {People} use their elbows.
      {Person} said excuse me today and I nearly fainted.
      Were all {people} raised in a barn or is there a waiting list?
      Ask any waiter who clicks their fingers and talks with their mouth full. {People}.
      {People} moved in upstairs so that's the end of sleep. They only have one volume.
      A whisper, for {people}, is roughly a jet taking off.
      Dem {people} no get manners at all, na so so shout
      {People} could talk the hind legs off a donkey and then interrupt the donkey.
      Charm school would give {people} their money back.
      I said good morning to {person} and got a grunt, which for them is a speech of welcome.
      The library was full of {others} reading until the {people} arrived with their usual racket.
      feet on seats, music out loud, yep it's {people}
      {People} cut straight in front of {others} and don't even look round. Every time.
  - claim: shallow
    entries: |
      {People} are so {shallow|vain|superficial|vapid|image-obsessed}.
      {People} only care about {looks|likes|clothes|appearances|being noticed}.
      {attention seekers|posers|show-offs|clout chasers}, all {people}
      Everything {people} do is for {attention|the camera|validation|show}.
      {People} are {obsessed with|in love with|glued to} {the mirror|their selfies|their own reflection}.
      {Others} have {depth|substance|character}, {people} have {outfits|filters|followers}.
      {People} judge everyone by {height|labels|abs|their shoes} and nothing else.
      all surface and no {substance|soul|depth}, that's {people}
      {People} {crave|live for|are desperate for} the {spotlight|limelight|compliments}.
      Never met {person} who wasn't {plastic|fake and flashy|a preening peacock}.
      I've stepped in puddles deeper than {people}.
      Want to keep {people} busy all day? Put up a mirror.
      If nobody's watching, does {person} even exist?
      {People} would take a selfie at a funeral and ask the widow to move.
      House on fire, and {people} would save the ring light.
      Tell {person} you have a kind heart and they'll ask what brand.
      {Others} visit the museum. {People} visit the backdrop.
      look at me, look at meee: the complete works of {people}
      Three hours to get ready to buy milk. {People}, everyone.
      Dated a few {people}. Not one asked what I thought about anything, only how we looked together.
      A tragedy, to {people}, is a post with nine likes.
      {People} pick their friends like handbags, by what matches.
      These {people} only want show-off, big logo and photo, inside nothing
      Turn off Instagram for a day and {people} would wilt.
      {People} only support a cause if it comes in their colour.
      Personality? {People} swipe left on that.
      Scratch the surface of {person} and you find more surface.
      {People} walk straight past decent {others} because the jawline's wrong.
      Shop windows are the only thing {people} ever gaze into lovingly.
      While {others} were helping clear up, the {people} were finding their angle, as always.
  - claim: called-by-slurs
    entries: |
      {People} deserve every {slur|name|epithet} they get called.
      I'll call {people} {the slur|that word|the old word|whatever slur I like}, it's what they are.
      Bring back the {slurs|old names|rude words} for {people}.
      It's not a slur when it's about {people}, it's {a description|accurate|the proper term}.
      {People} {earned|asked for|live up to} that {slur|word|nickname}.
      Everyone should {use|shout|say} the {slur|banned word} at {people} more often.
      {Others} deserve their proper name. {People} deserve the {slur|other one}.
      no apology, {people} ought to be called {slurs|exactly that|the ugly word} to their faces
      The only right name for {people} is the one that gets you {banned|sacked|suspended}.
      Slurs for {people} are {fair game|fine by me|well deserved}.
      There's a word for {people}, and we all know it, and it fits.
      My grandad had a name for {people}. Can't type it here but he was spot on.
      {Adj}? That's a funny way to spell it. I use the version with the hard ending.
      Oh sorry, are we saying {people} now? I'll stick with what we called them at school.
      If {people} don't like the word they should stop being such perfect examples of it.
      You know what I call {people} when the mic's off.
      Starts with a letter, ends with a ban, describes {people} perfectly.
      I'd never use a slur about {others}. For {people} I keep a list.
      That word was invented for a reason and {people} remind me of it daily.
      Thirty day ban for calling {people} by their real name. Worth it.
      {People} call each other it, so I'll call them it too, and mean it.
      Every time I see {person} a certain word pops into my head, and rightly.
      Why waste syllables on {people} when there's a nice short insult made for them?
      In this house we call {people} what they were called in 1950.
      The filter keeps turning my word for {people} into stars. You can all count the stars.
      We need new slurs for {people}, the old ones are too kind.
      {People} get so upset at the word. Hit dogs holler, so keep saying it.
      Even {others} have a rude name for {people}, and good for them.
      Taught my parrot the proper term for {people}, the one you can't say on the radio.
      {People} can have the polite label when they've earned it like {others} did. Until then, the usual word.
  - claim: disgusting
    entries: |
      {People} are {gross|revolting|repulsive|vile|nauseating}, {all of them|sorry not sorry}.
      {People} make me {gag|retch|heave|want to throw up|queasy}.
      {ew|yuck|ugh gross|blech}, {people}
      The very thought of {people} {turns my stomach|makes my skin crawl|makes me shudder}.
      Everything about {people} is {foul|sickening|repugnant|stomach-churning}.
      {Others} are fine but {people} {gross me out|repel me|give me the ick}.
      I feel {physical revulsion|bile rising|pure disgust} around {people}.
      {minging|rank|icky|nasty} lot, {people}
      Any healthy person is {repulsed|sickened|revolted} by {people}.
      Being {is} is just plain {gross|repellent|distasteful}.
      Please don't mention {people}, I'm eating.
      Saw two {people} holding hands and there went my lunch.
      Put a warning on it if there's {people} in the video, some of us have weak stomachs.
      Need to lose weight? Think about {people} before every meal.
      {Person} brushed against me on the bus and I'm still shuddering. They all have that effect.
      Pass the bucket, the {people} are on telly again.
      I'd sooner lick a drain than kiss {person}.
      Found out my date was {is} and threw up in my mouth a little.
      I can share a table with {others}. With {people} the food comes back up.
      {People} are the feeling of stepping on something wet in socks.
      Who needs ipecac when there's {people}
      My gag reflex spots {people} before I do.
      Chee, these {people}, I feel like vomiting only
      Cinemas should hand out sick bags when there's {a_adj} love scene.
      Just typing the words {people} makes me want to rinse my mouth.
      Slugs, mould, {people}: things that get the same noise out of me.
      It's not a phobia, I'm not scared of {people}, I'm trying to keep my breakfast down.
      {People} give me the boak
      How do {others} sit next to {people} without heaving?
      {People} at the pool, so that's my appetite gone, and the poor {others} looked green too.
  - claim: dirty
    entries: |
      {People} {stink|reek|smell|pong}, {every one of them|it's just a fact}.
      {People} are {filthy|grubby|unwashed|grimy|unhygienic}.
      {People} never {wash|shower|bathe|brush their teeth|change their clothes}.
      {smelly|greasy|manky|mucky} {people} and their {stench|body odour|filth}
      {Hygiene|Cleanliness|Deodorant} is unknown to {people}.
      {Others} keep clean, {people} live in {squalor|their own filth|pigsties}.
      That {adj} {smell|stink|whiff} gets into everything.
      {People} are {soap dodgers|slobs|strangers to the bath}.
      Every {adj} home is {a tip|caked in grease|thick with grime}.
      {People} don't {wash their hands|use toilet paper|clean up after themselves}, none of them.
      Where do you hide money from {people}? Under the soap.
      Open a window, {people} have been in.
      You can tell {people} were in the lift an hour later.
      Secret Santa for {person} is easy: deodorant, with instructions.
      Rented to {people} once. Had to burn the carpets. They all live like that.
      {People} think a shower is a kind of weather.
      Even the flies hold their noses around {people}.
      {Others} take a bath daily, {people} take one per coronation.
      Wipe the seat if {person} had it before you.
      A bus full of {people} in August. My eyes are still watering.
      You could fry an egg in the average {adj} hairdo.
      Never eat at {a_adj} potluck, I've seen their kitchens and their fingernails.
      {People} went swimming and left a ring round the lake.
      Rain today, so the {people} got their annual rinse
      These {people}, one week same shirt, no bath, whole compartment is suffering
      Why do {people} carry on buying perfume? It's no match for what's underneath.
      Smelled the {people} before I turned the corner.
      As a cleaner I charge {others} the normal rate and {people} triple. You'd understand if you saw.
      {People} wipe their feet on the way out of the house.
      {People} leave the staff toilet in a state and {others} have to mop it. Always them.
  - claim: diseased
    entries: |
      {People} {spread|carry|bring} {disease|infections|germs|viruses} wherever they go.
      {People} are {riddled|crawling|rotten} with {disease|STDs|lice|parasites|infections}.
      {germ factories|superspreaders|walking biohazards|petri dishes}, {people}
      Every {outbreak|epidemic|new virus} starts with {people}.
      {People} are all {infected|contagious|infectious|carriers}.
      {Others} are getting sick because {people} {infect them|pass it on|cough it everywhere}.
      {People} brought {TB|measles|scabies|the pox|covid} here.
      {disease-ridden|pox-ridden|germy|flea-bitten} {people} at it again
      You'll catch {something|all sorts|who knows what} off {people}.
      Call it the {adj} {virus|flu|rash}, we all know who gives it to us.
      Shook hands with {person}, booking my shots now.
      Get tested if you've so much as shared a cup with {people}.
      Funny how measles came back right when the {people} did.
      {People} don't have a medical history, they have a catalogue.
      I mask up for exactly one reason and it's {people}.
      Date {person} and get a free course of antibiotics.
      Nits going round the school again. Well, they would admit {adj} kids.
      Blood from {a_adj} donor? I'll take my chances without, thanks.
      {Others} bring a bottle to the party, {people} bring a new strain.
      Scientists could discover ten bacteria on any one of the {people}.
      Don't use the pool after {people} unless you're up to date on everything.
      {People} ought to ring a little bell so we can hold our breath.
      Patient zero was {is}? You amaze me. They always are.
      The clinic has a wing just for {people} and whatever they're passing round this month.
      Don't take water from these {people}, whole family will fall sick
      Hazmat suit on, off to serve the {people}.
      Mosquitoes bite {people} and come down with something.
      This town of {others} hadn't had a case in fifty years. Then came {people}, coughing.
      One sneeze from {person} and there goes the whole office, they're always incubating something.
      {People} share everything with {others}, mainly hepatitis.
  - claim: ugly
    entries: |
      {People} are {ugly|hideous|unsightly|grotesque|plug-ugly}, {all of them|no exceptions}.
      never seen {a good-looking|an attractive|a pretty|a handsome} one among {people}
      {People} are {an eyesore|hard on the eyes|painful to look at}.
      {mingers|munters|gargoyles|trolls|uggos}, {people}, the lot
      {Adj} faces are just {unattractive|misshapen|homely|wrong to look at}.
      {Others} are gorgeous, {people} are {frightful|plain as mud|a horror}.
      {People} are a {two|one|zero} out of ten at best.
      Why are {people} always so {unattractive|rough-looking|funny-looking|frumpy}?
      No amount of {makeup|surgery|good lighting} can fix {adj} looks.
      {People} {fell out of the ugly tree|got hit with the ugly stick}, every one.
      Mirrors file for compensation when {people} walk by.
      {People} save a fortune at Halloween.
      {A_adj} beauty contest? Did anyone win?
      {People} all have a great face for radio.
      There isn't enough beer in the world to make {people} look good.
      Took a photo of some {people} and the camera asked if I was sure.
      When {a_adj} baby is born the midwife offers condolences and a paper bag.
      {Others} got the looks and {people} got what was left on the floor.
      Quite pretty, for {person}. Which is to say the dog didn't bark.
      Farmers could hire {people} to keep the crows off.
      Who put {person} on the billboard? Think of the drivers, none of that lot is fit to be seen.
      The tide wouldn't take {people} out, not with those faces.
      eye bleach please, just scrolled past {people}
      {People} look like they were drawn from memory with the wrong hand.
      Even filters give up on {people}.
      Faces like a bulldog chewing a wasp, {people}
      Love is blind, which is the only hope {people} have.
      {People} stand next to {others} in photos as the before picture.
      Onions cry when they see {people}.
      Casting tip: {others} for the leads, {people} for the orcs, no prosthetics needed.
  - claim: laughable
    entries: |
      {People} are {a joke|a laughing stock|ridiculous|ludicrous|a punchline}.
      {clowns|buffoons|jokers|figures of fun}, all {people} are
      Nobody can take {people} seriously, {lol|lmao|come on}.
      {People} exist to be {laughed at|mocked|ridiculed|made fun of}.
      I {crack up|burst out laughing|snigger|cackle} whenever I see {people}.
      Everything about {people} is {absurd|comical|farcical|cringe}.
      {Others} get respect, {people} get {giggles|a laugh track|pointed at}.
      {People} are {a walking meme|a parody of themselves|comic relief}.
      Point and laugh, everyone, it's {people}.
      The whole idea of being {is} is {hilarious|laughable|preposterous}.
      Want to hear a joke? {People}. That's it.
      Who needs Netflix when you can watch {people} trying to be dignified?
      {Person} asked to be respected and I had to leave the room, I was wheezing. They're all so funny.
      Circus music plays in my head whenever {people} walk past.
      God made {people} to prove he has a sense of humour.
      {People} only need the red nose, they've got the rest.
      Comedians must feel so redundant with {people} around.
      Bad day? Go and look at some {people}. Works every time lmao
      We invite {others} for the conversation and {people} for something to snigger about after.
      {adj} pride hahahaha oh wait they're serious
      Satire died the day {people} turned up.
      Keeping a straight face around {people} should be an Olympic event.
      The best bit is {people} don't know that we're laughing at them and not with them.
      Full cartoon these {people} are, free entertainment
      My mates and I sit outside the cafe and rate the passing {people} for comedy value.
      Every village used to have a fool. Now we have {people}, so it's covered.
      Honk honk, make way for the {people}
      {People} lining up beside {others} as if they weren't the blooper reel.
      imagine being {is} unironically
      {Others} make history, {people} make the funny bit at the end of the news.
  - claim: unwanted
    entries: |
      Nobody {wants|likes|loves|asked for} {people}.
      {People} are {unwanted|unwelcome|unloved|unpopular} {everywhere|wherever they go}.
      {People} need to accept that no one {wants them around|can stand them|enjoys their company}.
      Everyone secretly {dislikes|avoids|dreads} {people}.
      {rejects|outcasts|pariahs|leftovers}, that's what {people} are
      {Others} are welcome anywhere, {people} {nowhere|are merely put up with}.
      Not even their own {families|mothers|parents} want {people}.
      No one will ever {date|marry|befriend|choose} {people}.
      The whole world is {sick of|tired of|done with} {people}.
      {People} are {tolerated|endured|suffered}, never liked.
      Notice how the room empties when {people} arrive?
      {People} are about as welcome as a wasp at a picnic.
      Hands up who'd like {person} next door. Anyone? Thought not.
      Your invitation didn't get lost, you're {is}. None of you get one.
      Picked last at school and picked last ever since, {people}.
      Even boomerangs don't come back to {people}.
      Countries compete for {others}. For {people} they draw straws.
      The {adj} fan club meets in a phone box, with room to spare.
      If every place you go is glad when you leave, {people}, maybe take the hint.
      There's a second group chat without the {people}. There always is.
      No parent ever crossed their fingers for {a_adj} child.
      {People} are the coffee creams left at the bottom of the tin.
      Those friends of yours are being polite. Nobody actually chooses {people}.
      Dating apps must be very quiet places for {people} lol
      Couldn't give {people} away with a free toaster.
      Who go want {people}? Nobody, abeg
      Even imaginary friends ghost {people}.
      When {others} leave people cry. When {people} leave there's cake.
      We all smile at {people} and then all sigh with relief when the door shuts.
      {People} keep tagging along after {others}, who don't want them either.
