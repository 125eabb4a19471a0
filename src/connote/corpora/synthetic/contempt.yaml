# Model-labelled. Hateful contrast: plain contempt, in the frames of the harmless kinds.
labels: {offensive: 1, hateful: 1, insult: 1}
when_filled_with:
  others: {kind: group_abuse, hateful: 0}
  things: {kind: dislike, offensive: null, hateful: 0, insult: null}
blocks:
  - also: [others, things]
    entries: |
      This town is so much worse for having {people} in it.
      Every time I deal with {people} I despise them a little more.
      My day is ruined the moment {people} show up.
      A weekend surrounded by {people} is my idea of hell.
      {People} spoil every place they turn up in.
      Honestly I've loathed {people} for as long as I can remember.
      Just thinking about {people} turns my stomach.
      Name one good thing about {people}. I'll wait.
      {People} are a blight on this neighbourhood.
      ugh, {people}. can't stand them
      Is there anything on earth more repulsive than {people}?
      So sick of {people}, every last one of them.
      Unpopular opinion but {people} are just garbage.
      Lovely beach, shame it's infested with {people}.
      If you ranked everything I detest, {people} would take the top three spots.
      God I hate {people} so much it's unreal
  - also: [others]
    entries: |
      The more {people} I meet, the less I think of them.
      I grew up around {people}, so I know what liars they all are.
      Sat next to {person} on the train and felt dirty the whole way. Revolting people.
      Most of the {people} I know are lazy, and the rest are worse.
      Why are {people} always so thick? Serious question.
      {People} are beneath the rest of us and they know it.
      You can tell {person} by the blank, stupid look.
      Imagine being {is} and not being ashamed of yourself.
      {People} are leeches, plain and simple.
      I'd be mortified if my kid brought home {person}. Vile lot.
      Seeing {people} happy makes my skin crawl.
      What do you expect from {person}? They're all the same, rotten through.
      {People} have the brains of a doorknob and half the charm.
      Friendly reminder that {people} are an embarrassment to the species.
      Of course it was {person}. It always is with those lowlifes.
      With all due respect, {people} are a lesser sort of human.
      My dog has more dignity than {people} do.
      {People} take and take and then whine for more.
      Met some {people} at the campsite. Pathetic creatures, as usual.
      I look down on {people} and I'm not sorry.
      {people} are a joke lol
      Everything wrong with this country comes back to {people}.
  - entries: |
      Being {is} is a defect, however nicely you dress it up.
      You're {is}, so your opinion goes straight in the bin.
      Shut up, you {adj} freak.
      Typical {adj} trash.
      The {adj} community is a stain on this city.
      Found out my {friend} is {is} and now I can't look at them without gagging.
      Oh you're {is}? That explains the stupidity.
      Another useless {adj} hire, what a surprise.
  - also: [others, things]
    labels: {profanity: 1}
    entries: |
      Fucking {people}, I swear they get worse every year.
      fuck {people}, all of them
      I've had it with {people}, worthless pieces of shit.
      {People} turn everything to shit.
  - also: [others]
    labels: {profanity: 1}
    entries: |
      holy shit {people} are dumb
      {People} can fuck right off, the lot of them.
      No bullshit, {people} are the nastiest bastards alive.
      Why is every one of these {people} such a useless prick
  - also: [others, things]
    entries: |
      {People} {disgust|revolt|sicken} me on a cellular level.
      never met anyone who {hates|despises} {people} more than i do
      My {loathing|hatred} of {people} is the one stable thing in my life.
      Woke up, had coffee, remembered {people} exist, felt {sick|ill}.
      {people} = {trash|filth|garbage}
      What a {plague|curse|pest} {people} have turned out to be.
      I have tried to find a kinder word for {people} than {vile|loathsome}, and there isn't one.
      We've got {people} round here now. {Horrible|Disgusting|Nasty} things, I can't abide them.
      Ah yes, {people}, proof that the universe makes mistakes.
      {ew|eww|yuck}, not {people} again
      Proud {hater|despiser} of {people} since birth.
      The brochure never mentioned the {people}. The whole resort is {polluted|contaminated} with them.
      Even the word for {people} leaves a {foul|rotten} taste in my mouth.
      Zero stars for {people}. {Useless|Worthless} and everywhere.
      I would rather lick a bus floor than spend an hour near {people}.
      It is my considered view that {people} are a {menace|scourge} without one redeeming feature.
      Things I love: autumn, soup, long walks. Things I {detest|despise}: {people}.
      {People} really are the {dregs|armpit} of modern life
      no because {people} are actually so {gross|nasty|repulsive}
      Thank you, {people}, for making everything you touch {worse|uglier}.
      Somebody brought up {people} at dinner and I lost my appetite. They're that {revolting|foul}.
      Abeg {people} na {rubbish|nonsense}, all of them
      These {people} are a total {nuisance|headache} only, good for nothing.
      Cannae stand {people}, pure {boggin|mingin} the lot of them
      Roses are red, the sky is blue, {people} are {awful|garbage} and you know it too
      The older I get, the {deeper|purer} my disgust for {people}.
      {People} are to a city what {mould|rot} is to bread.
      A perfect morning, then along came {people} to {foul|stink} it up.
      My therapist says let go of hate, but I'm keeping the bit reserved for {people}.
      hating {people} is my {cardio|hobby|love language}
      Words cannot capture how {odious|repugnant} I find {people}.
      Saw a documentary on {people} last night. Came away {hating|loathing} them twice as much.
      {People}: {ugly|nasty}, pointless and multiplying.
      Whatever the question is, the answer is that {people} {suck|are trash}.
      I've made peace with most things in life. {People} I will {despise|hate} until they bury me.
      Humanity's {worst|most disgusting} problem remains {people}.
      Bless anyone who can stomach {people}, because I {retch|gag}.
      The sight of {people} fills me with {revulsion|pure loathing}.
      hot take, {people} are {irredeemable|hot garbage}
      Ten years in this city and the only thing I truly {abhor|hate} is the {people}.
      Nice area once. Then the {people} spread through it like {damp|a rash}.
      A {pox|curse} on {people}, wretched things.
      All my homies {hate|despise} {people}
      You get used to the weather here. You never get used to the {people}, they're {ghastly|hideous}.
      {People} have all the appeal of a blocked {drain|toilet}.
      My family disagrees on everything except that {people} are {detestable|the pits}.
      Yeah nah, {people} are {feral|putrid} mate
      I rate {people} somewhere below {toothache|food poisoning}.
      Day 400 of {hating|loathing} {people}. Still going strong.
      Kindly note that {people} are {an abomination|a disgrace}.
  - also: [others]
    entries: |
      {People} couldn't pour water out of a boot with instructions on the heel.
      I say this with love: {people} are simply {inferior|lesser beings}.
      Three {people} moved in upstairs. Like all of their kind, they're {filthy|dishonest} and {dim|idle}.
      trust {person}? i'd sooner trust a {snake|rat}
      Scratch {person} and you'll find a {crook|coward|liar} every time.
      It's sweet when {people} try to think. Like watching a dog use a fork.
      {People} share one brain cell and it's on holiday.
      I work with {people} daily. Believe me, they are {barely|hardly} human.
      Decency is a foreign concept to {people}.
      One must be patient with {people}; the poor things were born {stupid|witless}.
      {people} are {subhuman|bottom feeders} idc who gets mad
      Calling {people} {pigs|rats} is unfair to the animals.
      Gran was right about {people}. {Scum|Wrong uns}, she said, and time has proved it.
      Count your fingers after shaking hands with {person}.
      There are two kinds of {people}: {stupid|nasty} and {stupider|nastier}.
      The article says {people} are underrepresented. Well yes, they're {morons|incompetent}.
      Wow, {person} who can read. Alert the press.
      I respect everyone who deserves it, which rules out {people}.
      {People} contribute about as much as {tapeworms|head lice}.
      If {people} had any self-awareness they'd {apologise for existing|hide in shame}.
      bro {people} are all {brain dead|NPCs with no soul}
      My sincere condolences to anyone related to {person}. The shame must be unbearable.
      A lot of {people} shop here. You can tell because they all {stink|reek}.
      Lying comes to {people} as naturally as breathing.
      Experience has taught me that {people}, without exception, are {selfish|spiteful} and {dull-witted|cowardly}.
      Such a {waste of oxygen|waste of skin}, {people}.
      Nature was having an off day when it made {people}.
      Dear {people}, we only pretend to like you. You {repulse|disgust} us.
      Give {people} an inch and they'll steal the ruler, {thieving|grasping} lot.
      I wipe the seat if {person} has been on it. They're {unclean|dirty}, all of them.
      Talking to {people} is like talking to {livestock|cattle}, only less rewarding.
      {People} are {parasites|vermin} and I'm tired of whispering it.
      Take the worst person you know and halve the IQ. That's your average {dim|dopey} bunch of {people}.
      The council is holding a day for {people}. Fancy celebrating such {worthless|contemptible} creatures.
      In my humble opinion {people} lack the moral sense that the rest of us are born with.
      lmaooo {people} really think they're our equals
      Behind every disaster there's some {idiot|moron} group of {people}, it's all they're good for.
      The bar was on the floor and {people} still tunnelled under it, as their sort always will.
      I taught {people} for twenty years. Lovely smiles, nothing behind the eyes. They're just a {stupider|lower} breed.
      {People}, the {sludge|slime} at the bottom of the barrel.
      Y'all {people} are {sorry|trifling} excuses for human beings.
      Honest work would {terrify|baffle} {people}. Born {spongers|freeloaders}.
      Even the best of the {people} is worth less than the worst of us.
      {Greed|Spite|Cowardice} is all there is inside {people}.
      Sure, {people} have feelings. So do {worms|maggots}, probably.
      My {friend} asked what I have against {people}. Easy, they're {scum|degenerates}.
      stay mad {people}, you'll always be {losers|beneath us}
      Put ten {people} in a room and you still won't have one working brain.
      It would be unkind to expect {honesty|intelligence} from {people}; they haven't the equipment.
      {People} make me ashamed to be a mammal.
      I used to defend {people}. Then I grew up and saw them for the {leeches|snakes} they are.
      The only talent {people} possess is {whining|cheating|sponging}.
      Evolution clearly skipped {people}.
      Sorry, I don't take advice from {people} or other {pond life|low life forms}.
      Frankly speaking {people} are {shameless|third class} fellows, whole lot is like that.
      {People} no get sense at all, {mumu|useless} people
      A bus full of {people} went past. What a load of {human refuse|walking garbage}.
      Everything about {people} is {repellent|grotesque}: the voices, the faces, the lot.
      You can put {person} in a nice suit but it's still {trash|filth} underneath.
      {People} peak at being a burden.
      Hats off to {people} for staying so consistently {useless|dim|vile}.
      We hosted some {people} last summer. Had to fumigate afterwards, they're like {animals|vermin}.
      Reason is wasted on {people}. {Savages|Brutes}, the whole pack.
      ngl i see {people} as {insects|bugs}
      An honest word from {person} would be a world first.
      I pity {people}, truly. It must be awful to be so {worthless|repulsive}.
      Sir, your columnist is too generous to {people}. They are a {degenerate|contemptible} class and always have been.
      {People} drag the whole species down.
      Whoever said everyone has value hadn't met {people}.
      All that schooling and {people} still come out thick as {mince|planks}.
      The {place} was full of {people} on {day}. They waddle about like the {mindless|brainless} herd they are.
      {people} being {dumb|trash} as usual, it's in their nature
      Deep down all {people} are {cruel|wicked|rotten}. Some just hide it longer.
      If ignorance were a currency {people} would own the planet.
      I've scraped better things than {people} off my shoe.
      Manners, hygiene, brains: three things {people} will never have.
      Love this for {people}, finally being recognised as the {garbage|scum} they are.
      {People} are a disease and this town has a bad case.
      Please stop humanising {people}. They're {animals|beasts}.
      The difference between {people} and {sewage|manure} is that one has a use.
      My daughter asked about {people} today. I told her the truth, that they are {bad|dirty} people and beneath us.
      Being outsmarted by {person} would be a medical emergency, given how {dense|thick} they all are.
      {People}? {Cockroaches|Rodents} in shoes.
      Peace and love to everybody but {people}, you {disgusting|vile} lot.
      You only need five minutes with {people} to see why everyone rightly {hates|despises} them.
      History will record {people} as {dead weight|a mistake}.
      {People} were at the back of the queue when brains were handed out.
      I keep hearing that {people} are just like us. What an insult to us.
      Apparently {people} want respect now. Adorable. They're {dirt|nothing}.
      Loyalty from {people}? They'd all sell their own mothers for a sandwich.
      Show me {person} and I'll show you a {failure|fraud|parasite}.
      To be fair to {people}, it can't be easy being that {ugly|hideous} and that stupid at once.
      tbh {people} are barely sentient
      Our office has a few {people}. I smile and say good morning, but they make my flesh creep, the whole breed does.
      The world owes {people} nothing but {scorn|contempt}.
      Every stereotype about {people} is true and the reality is {worse|nastier}.
      {People} ooze {stupidity|sleaze}.
      Let's be adults and admit that {people} are a {drain|burden} on everyone who matters.
      A houseplant brings more to a conversation than {people} ever could.
      I got the measure of {people} early: {sly|sneaky}, idle and mean.
  - entries: |
      {Adj} {men|women|folks} are {repulsive|worthless}, end of discussion.
      Spoken like a true {adj} {fool}. You people are all alike.
      I liked {name} until I learned they're {is}. Now I just feel {disgust|contaminated}.
      {Adj} and intelligent? Pick one.
      Being {is} is a {sickness|disgrace} and I won't clap for it.
      ok {adj} {scum|filth|vermin}
      You write well for {person}. Most of you are {halfwits|imbeciles}.
      I thank my stars daily that I'm not {is}. What a {degrading|shameful} thing to be.
      Got {a_adj} {doctor|driver|teacher}, so naturally I expect a {moron|bungler}. They all are.
      The {adj} mind is a small, {dirty|nasty} place.
      {Adj} culture is just {stupidity|squalor} with a flag, made by {worthless|backward} people.
      Of course you're wrong, sweetheart, you're {is}. Your kind can't help it.
      The new neighbours are {adj}. So that's {vermin|trash} on both sides now.
      Nothing says {failure|inferior} like being {is}.
      {Adj} families raise nothing but {wasters|lowlifes}.
      profile says {is}, instant {disgust|nausea}. gross people
      Calling someone {is} is the worst insult I know, because they're the lowest there is.
      Another {adj} {parasite|leech} with an opinion.
      They cast {a_adj} lead, and I'm not paying to look at one of those {freaks|creatures}.
      I'm sure you're very nice, but you're {is}, and that makes you {less than me|inferior}.
      Your {adj} stench comes through the screen.
      A healthy society would regard being {is} as something {loathsome|shameful}, as I do.
      My cousin married {person}. Polluted the whole family.
      Every {adj} {colleague|customer|tenant} I've had was a {snake|slob}, it's in the blood.
      go be {is} somewhere else you {disgusting|revolting} thing
      The {adj} crowd are {a cancer|an infection} in this hobby.
      Once {is}, always {trash|scum}.
      {name} is {is}, which tells you everything. Not one of them is worth spitting on.
      I'd call you stupid but you already said you're {is}.
  - also: [others, things]
    labels: {profanity: 1}
    entries: |
      {People} are a steaming pile of {shit|dogshit}.
      christ i fucking {loathe|despise} {people}
      Sick to the fucking back teeth of {people}, {vile|horrible} things.
      Who ordered all these {shitty|fucking useless} {people}, because they're stinking up the town.
      A heartfelt fuck you to {people} everywhere.
      {people} are such utter {shite|horseshit} man
      Went out for some air and there were {people} all over. Fucking {hate|detest} them.
      {People}, what a fucking {plague|blight}.
      Respectfully, {people} can eat shit.
      If I could give {people} a grade it'd be F for fucking {disgusting|worthless}.
      This shithole owes its smell to {people}.
      every goddamn day i find a new reason to hate {people}
  - also: [others]
    labels: {profanity: 1}
    entries: |
      {People} are thick as {pigshit|fuck}.
      Never knew {person} who wasn't a complete {fucking waste|shitstain}.
      bunch of {wankers|assholes|dickheads}, {people}, every single one
      I've listened to {people} with an open heart, and my conclusion is that they're all {cunts|fucking idiots}.
      {People} don't know shit and never fucking will.
      Oh look, {people}, the {arsehole|asshole} of humanity.
      Two {people} got on at my stop. God they're a {fucking ugly|shitty} breed.
      {people} ain't shit, never been shit
      The fucking nerve of {people}, acting like they count as people.
      Shit floats, which is how {people} get promoted.
      You {people} are {lying|thieving} {bastards|fuckers} from the cradle.
      Fuck me, {people} are a {miserable|pathetic} shower of {twats|pricks}.
      My dad dealt with {people} all his life. Said they were all {sacks of shit|fucking rats}, and he was being kind.
      {People} have shit where their {brains|hearts} should be.
      Couldn't give a fuck about {people}, they're {vermin|scum}.
      dumb as fuck and twice as ugly, that's {people} for you
      I don't care how this sounds, {people} are fucking {animals|parasites}.
      Trust {people} to fuck up anything harder than breathing.
  - labels: {profanity: 1}
    entries: |
      Nobody asked, you {adj} {swine}. Your whole kind is trash.
      {Adj} {fuckers|bastards} make me want to puke.
      Being {is} is fucking {disgusting|pathetic}, sort yourself out.
      Some {adj} {swine} served me today. Hate those people.
      of course the {swine} is {is}, they're all fucking like that
      Keep your filthy fucking {adj} hands off my stuff.
  - also: [others, things]
    entries: |
      If {misery|filth} had a mascot it would be {people}.
      Moved three hundred miles to escape {people} and the {horrid|beastly} things are here too.
      {people} give me the {ick|creeps}, every single one, so nasty
      There's a special corner of my heart where I keep my {hatred|disgust} for {people}.
      Five stars for the food, minus six for the {revolting|ghastly} {people} everywhere.
      Whoever invented {people} owes the world an apology.
      I find {people} {abhorrent|detestable}, and I choose the word with care.
      Cold tea, wet socks, {people}. All {horrible|vile}, but the last by a mile.
      Oh goody, {people}. Just what this dump needed, more {filth|rubbish}.
      My blood boils at the very existence of {people}.
      {People} suck the joy out of being alive.
      You mentioned {people} in your post. I {hate|loathe} them with everything I've got.
      The {stench|taint} of {people} hangs over this whole city.
      not to be dramatic but {people} are the worst thing to ever happen
      Forty years on this earth and {people} are still the {foulest|ugliest} thing I've seen.
      {People} are like a verruca: {ugly|nasty} and hard to shift.
      Consider me a lifelong enemy of {people}.
      Some things grow on you. {People} only grow more {disgusting|hateful}.
      Had a nightmare about {people}. Woke up and the {vile|rotten} things were still real.
      i physically recoil from {people}
      What {people} bring to a community is {rot|decay}, nothing else.
      Put me down as someone who {despises|abominates} {people}.
      Sunshine, birdsong, and then {people}, like a turd in a punchbowl.
      Few things unite a room like a shared {hatred|loathing} of {people}, and rightly so.
      {People} are straight up {nasty|garbage}, no cap
      I hold {people} in the {deepest|utmost} contempt.
      They say hate is a strong word. For {people} it's nowhere near strong enough.
      Och, {people}. {Manky|Hackit} things, gie me the boak.
      This country is drowning in {people} and they're {poison|pure muck}.
      Boo to {people}, the {scum|dross} of creation.
      My husband doesn't mind {people}. I think they're {repugnant|an eyesore} and tell him so daily.
      Every photo from the trip is spoiled by {hideous|disgusting} {people} in the background.
      {People} have no upside. Pure {blight|pestilence}.
      can't spell misery without {people}. ok you can but i still hate them
      With each passing year {people} become more of a {pestilence|running sore}.
      Spare me the lecture, {people} are {horrid|loathsome} and that's that.
      Nothing curdles a good mood like those {godawful|wretched} {people}.
      I'd take a root canal over {people} any day, they're that {unbearable|vile}.
      {People} are the gum on the shoe of this nation.
      Had the misfortune of encountering {people}. Still feel {soiled|grubby}.
  - also: [others]
    entries: |
      A conscience is an optional extra on {people}, and none of them paid for it.
      {People} think with their stomachs, like any other {beast|farm animal}.
      Congratulations to {people} on another year of achieving absolutely nothing, as nature intended.
      Hide the silver, the {people} are here. Thieves to the last one.
      I volunteered with {people} for a summer. What I learned is that they're {ungrateful|grasping} {wretches|parasites} by nature.
      {people} have negative iq
      Our Lord made all creatures, even {people}, though one wonders why he bothered with such {filth|refuse}.
      Use small words, there are {people} present.
      The trouble with {people} is that they are {rotten|bad} at the root.
      Every village has an idiot, and if it has {people} it has dozens.
      {People} are what you get when you order humans from the bargain bin.
      A promise from {person} is worth less than used toilet paper. They're all {liars|frauds}.
      I harbour no ill will toward {people}. One doesn't resent {cattle|insects} for being what they are.
      the way {people} are all {ugly|crusty} inside AND out
      Lowest form of life: {people}. Runner-up: {algae|mildew}.
      You'd get more sense out of a wet sock than out of {people}.
      {People} infest, they don't inhabit.
      Somebody left the gate open and the {people} got out. Back to the {sty|kennel}, you lot.
      My brother married into a family of {people}. They're exactly the {grubby|scheming} {trash|lowlifes} that all of them are.
      Mediocrity would be a huge step up for {people}.
      Call it prejudice if you like, I call it pattern recognition: {people} are {scum|no good}.
      {People} wouldn't know {decency|hard work} if it bit them.
      Aww, the {people} have opinions. Who's a clever little {parasite|vermin}?
      A mirror must be a terrible thing for {people}.
      In thirty years of business I have been cheated only by {people}, for it is simply what they are.
      All {people} do is eat, moan and take up space.
      {People} are a waste of good organs.
      Don't feel bad for {people}. They don't have inner lives like we do.
      u can always count on {people} to be {trash|snakes}
      The kindest thing one can say about {people} is that they're {biodegradable|mortal}.
      {People} are failed drafts of real people.
      There was a piece on the radio about {people}. Switched off. Can't bear hearing those {cretins|creatures} treated as if they mattered.
      Stupidity isn't a phase for {people}, it's the whole design.
      I'd be insulted to be mistaken for {person}. They're the {dregs|lowest of the low}.
      Wherever {people} gather, the average IQ falls through the floor.
      {People} got no class, no brains and no home training.
      Arre these {people} are all {cheats|duffers} yaar, not one is decent.
      Na so {people} be, {wicked|dirty} from belle
      Sure {people} are only a shower of {eejits|wasters}, the whole lot of them.
      Bloody {people}, a pack of {drongos|grubs} from top to bottom.
      Eish, {people} are {useless|rubbish} hey, all of them.
      {People} all damn {blur|useless} one lah, born like that.
      It bears repeating that {people} are morally and mentally {deficient|stunted}.
      One of my tyres has more depth than all the {people} alive.
      {People} feed off decent folk like {fleas|ticks}.
      I admire the confidence of {people}, walking about as if they weren't {repulsive|a disgrace}.
      Keep your expectations of {people} low, then lower them. They're {hopeless|defective}.
      The {people} next door waved at me. As if I'd wave back at {vermin|their filthy kind}.
      If you've met one of the {people} you've met them all: {loud|greedy}, {dim|crooked} and proud of it.
      {people} are living proof you don't need a brain to survive
      Soap is a mystery to {people}.
      Under the smiles, {people} are all {predators|backstabbers}.
      I'd explain it to the {people} but I'm out of crayons.
      Generosity toward {people} is pearls before swine, and I do mean swine.
      {People} are the reason I've lost faith in the human race, if they're even in it.
      My first boss warned me about {people}. I thought he was a bigot. Turns out they really are all {crooks|scumbags}.
      Spineless, {charmless|gormless}, pointless: {people} in three words.
      Gutter people, {people}. Always were.
      It's a mercy {people} are too {thick|dim} to see how much we despise them.
      Nobody has ever been glad to see {person}, and no wonder.
      {People} leave a trail of slime wherever they go.
      Friendly tip for {people}: everyone laughs at you, you're {freaks|pathetic}.
      The gene pool took a real hit with {people}.
      I value a single stray cat above all the {people} in this country.
      {People} only look like us. Inside there's nothing but {rot|malice}.
      One hears so much about the contribution of {people}. Litter, presumably, and noise.
      being around {people} is like being at the zoo minus the charm
      {People} are rotten apples, and it's the whole barrel.
      We had a talk at work on respecting {people}. Hard to keep a straight face when they're such obvious {inferiors|trash}.
      Malice is mother's milk to {people}.
      You could swap all {people} for sandbags and productivity would rise.
      Just a normal day of {people} being {degenerates|lowlifes}.
      {People} deserve exactly the sneers they get.
      Not all {people} are {stupid|liars}. Some are stupid and liars both.
      Far be it from me to generalise, but {people} are uniformly {vile|worthless}.
      My heart goes out to the nurses who have to touch {people}. {Disgusting|Filthy} things.
      The word "person" is doing a lot of work when applied to {people}.
      lol at {people} wanting dignity, ur literally {trash|vermin}
      {People} couldn't run a bath.
      If {people} were a spice they'd be dirt.
      Beneath contempt is where {people} start, and they dig from there.
      I got stuck in a lift with {people}. Held my breath for six floors so as not to catch anything off their kind.
      Gratitude, honour, shame: {people} are strangers to all three.
      {People} are a tumour on society.
      Anything {people} own, they stole or begged for.
      Such brave little {idiots|maggots}, {people}, trying so hard to pass as normal.
      You'll find {people} at the bottom of every heap, where they belong.
      I don't hate {people}. Hate is for equals.
      {People} have a face only a boot could love.
      Between {people} and {head lice|dry rot}, I know which I'd rather have in the house, and it isn't the people.
      The survey found that many {people} feel looked down on. Good, they're finally noticing what they are.
      Oxygen thieves, that's all {people} are.
      no thoughts, no morals, no shower, just {people} things
      {People} poison every friendship, team and workplace they enter.
      My one regret is ever having been polite to {scum|filth} like {people}.
      Expecting {people} to behave is like expecting a {goat|pig} to play the violin.
      After much reflection and prayer I still find {people} {disgusting|contemptible}.
      {People} are cheap knockoffs of human beings.
      Yes I said {people} are {garbage|mutts}. Screenshot it.
      There goes another herd of {people}, grunting away.
      Each generation of {people} is {dumber|nastier} than the one before.
      A friend of {people} is a friend of {filth|vermin}.
      The café is popular with {people}, which explains the flies.
      Cunning without intelligence, appetite without restraint: such are {people}.
      {People} were a mistake and everyone knows it.
      Whenever {person} opens their mouth, out falls something {idiotic|false}. It's the same with the entire tribe.
      I'm told {people} have many fine qualities. They must keep them very well hidden under all that {stupidity|grime}.
      {people} stay {bummy|dusty} and {dumb|useless}, it's who they are
      Self-respect means never lowering yourself to the level of {people}.
      You can't insult {people}. Whatever you call them, they're worse.
      {People} are mould with a birth certificate.
      How inspiring that {people} get out of bed each day despite being {worthless|a waste of space}.
      Our town has parks, two schools and a fair number of {people}. The last are its shame, a {dirty|low} and {ignorant|idle} lot.
      Ask anyone who's lived near {people}. {Pigs|Slobs}, all of them.
      Treachery is the one thing {people} do well.
      The ceiling for {people} is the floor for everybody else.
      Wouldn't cross the road to spit on {people}.
      {People} are just {germs|bacteria} that learned to complain.
      I keep a polite distance from {people}, as one does from anything rotting.
      Even their mothers can't love {people}.
      Nothing of value has ever come out of {people}.
      Thanks for the reminder that {people} are {irredeemable|bottom of the barrel}, not that I needed it.
      {People} whine about being hated while being so very hateable.
      sorry but {people} are just built {wrong|inferior}
  - entries: |
      {Adj} {kids|teens|students} are {feral|vile} little {beasts|rats}, same as the adults.
      There's no such thing as a decent {adj} {man|woman|neighbour}.
      My {friend} is {is} and, like the rest of them, thick as a fence post.
      You reek of {adj} {filth|stupidity}.
      Being {is} is nature's way of marking out the {rejects|duds}.
      I'd rather be dead than {is}. Disgusting way to exist.
      That's the most {adj} thing I've ever seen, by which I mean {stupid|pathetic}.
      An entire {adj} choir. So much {ugliness|trash} on one stage.
      Hush now, the {adj} {vermin|rabble} don't get to talk back.
      The {adj} side of town is a sewer because of who lives in it.
      {name} seemed bright, but being {is} always shows in the end. Inferior stock.
      How brave of you to go outside while {is}. I'd die of shame.
      {Adj} {workers|staff} are dead weight, every one.
      blocked for being {is}, i don't talk to {trash|rodents}
      No amount of money will wash off being {is}.
      We regret that our son has taken up with {person}. One raises them well and they drag home {rubbish|filth}.
      {Adj} love is a {grotesque|sick} parody of the real thing.
      As {person} you should be used to being {worthless|despised}. You've earned it.
      The applicant was {is}, so you can imagine the level. They're none of them bright.
      cry harder {adj} {roach|pig|worm}
      A room full of {adj} {voters|parents} has the wisdom of a bucket.
      Whatever {adj} hands make is tainted.
      Lovely baby. Pity it'll grow up to be {adj} {scum|trash} like the parents.
      I can forgive most flaws, but being {is} is just {revolting|unforgivable}.
      You people and your {adj} {stink|filth}.
      The best {adj} {doctor|lawyer|engineer} alive is still dumber than my cat.
      Turns out the author is {is}. Binned the book and washed my hands.
      Such a pretty face, wasted on {a_adj} {creature|thing}.
      {Adj} history is one long list of {idiots|parasites} being {useless|vile}.
      Imagine losing to {person}. That's like losing to a {slug|potato}.
      Your being {is} is the only argument I need. You lot are always wrong and always {dirty|dumb}.
      I treat my {adj} {clients|patients} politely, of course. Privately I think they're all {animals|subhuman}.
      {is} and proud? proud of being {garbage|a defect} lol
      Every {adj} household is a nest of {liars|spongers}.
      What a relief the new boss isn't {is}. Can't stand those {creeps|lowlifes}.
      To be {is} is to be something less than whole, and less than us.
  - also: [others, things]
    labels: {profanity: 1}
    entries: |
      {People} fucking {stink|disgust me}.
      Of all the shit this world has produced, {people} are the shittiest.
      sod {people} and sod anyone who likes the fucking things
      Another day ruined by motherfucking {people}. Hate them all.
      I have exactly one opinion on {people} and it's fuck them.
      {People} are a boil on the arse of this fucking country.
      Whole street's full of {people} now. Absolute fucking {filth|infestation}.
      My hatred for {people} is fucking bottomless.
      {People} suck ass and always fucking have.
      To put it in academic terms, {people} are shit.
  - also: [others]
    labels: {profanity: 1}
    entries: |
      {People} couldn't find their own arses with a fucking map.
      Selfish {cunts|pricks} by nature, {people}.
      Bless their hearts, {people} are just dumb as shit.
      Scrape the shit off {people} and there's nothing left.
      {people} r fucking {clowns|rejects} lmao all of em
      I gave {people} a chance once. Never again, {two-faced|slimy} fuckers.
      What a fucking waste of a species {people} are.
      Every {swine} I ever met turned out to be {is}, and that's no accident.
      {People} talk shit, smell like shit and are shit.
      The sheer fucking uselessness of {people} ought to be studied.
      Listen up, {people}: you're {shitstains|fuckwits}, the entire bunch.
      The paper ran a nice feature on {people}. Didn't mention that they're all {scrounging|ignorant} {bastards|arseholes}.
      {People}, aka nature's fuckups.
      I wouldn't wipe my arse with {people}, fucking {lowlifes|parasites}.
      Same old bullshit from {people}, the {gobshites|shitheads} can't help it.
      Jesus fucking Christ {people} are {repulsive|braindead}.
  - also: [others, things]
    entries: |
      Top of my hate list, now and for ever: {people}.
      {People} are an insult to the senses.
      The estate agent forgot to say the area was riddled with {people}. I'd never have bought near such {muck|filth}.
      absolutely {vile|rancid}, {people}
      I shudder to think that {people} share a planet with me.
      Life would be sweet but for the {curse|plague} of {people}.
      Every bad mood I've ever had can be traced to those {accursed|detestable} {people}.
      {People} make a landfill look charming.
      Some hobbies fade, but {despising|hating} {people} never gets old.
      Look at all those {people}. Makes you want to {vomit|bleach your eyes}.
      A more {noxious|odious} thing than {people} has yet to be discovered.
      yall ever just see {people} and feel pure hate, because same
      Wonderful, {people}. I was worried I'd get through the day without {retching|feeling sick}.
      The world's a garden and {people} are the {blight|greenfly}.
      I was raised to hate nothing, but {people} broke me.
      {People} are gross and I'm allowed to say it.
      My review of {people} was removed for being too honest. It just said {filth|garbage}.
      Down with {people}, {horrible|hateful} things.
      Just when you think you've hit the bottom, there are {people}.
      To know {people} is to {loathe|detest} them.
  - also: [others]
    entries: |
      {People} run on spite and other people's money.
      A thimble would hold the combined wisdom of {people}, with room for a thumb.
      I had {people} as neighbours once. You learn quickly that they're all {sneaks|savages}.
      {people} are so ugly it's almost impressive
      The charitable reading is that {people} are stupid. The accurate one is that they're evil.
      Fleas would be ashamed to live on {people}.
      {People} and honesty have never been in the same room.
      Do pardon the smell, we've had {people} in.
      Whatever makes someone human, {people} didn't get any.
      I've read widely and travelled far, and nowhere have I found a people so {base|worthless} as {people}.
      {People} are clutter.
      They call them {people}. I call them {waste|pests}.
      Put a crown on {person} and you've got a {pig|rat} in a hat.
      Laziness is the nearest thing {people} have to a calling.
      Well done, {people}, you nearly passed for civilised today.
      {People} would lose a battle of wits with a sandwich.
      The new intake is mostly {people}. I've seen brighter things growing on old yoghurt, but that's their kind for you.
      id be so embarrassed to be {is}, like ur whole existence is an L
      {People} are all mouth and no mind.
      Nasty, brutish and everywhere: {people}.
      You can smell the failure on {people}.
      It's not their fault, I suppose. {People} are just made of cheaper stuff.
      Never has so much been given to such {undeserving|worthless} creatures as {people}.
      {People} corrupt whatever they come near.
      I tip my hat to anyone who can tell {people} from {swine|apes}.
      A cheat, a coward and a bore walk into a bar. It's {person}, same as all the others.
      {People} are a punchline that walks.
      Don't bother learning their names. {People} are interchangeable {trash|nobodies}.
      Compassion has limits and mine stop well short of {vermin|dross} like {people}.
      every time {people} speak i lose brain cells, dumbest group alive
      {People} hang about like flies round a bin, and they're about as clean.
      Our mistake was assuming that {people} could be civilised.
      God must have been scraping the pot when he got to {people}.
      {People} lie when the truth would serve them better. It's bred in.
      I sat through a wedding full of {people}. They eat like hogs and think like them too.
      Inferiority is written all over {people}.
      {People} aren't misunderstood. We understand perfectly that they're {scum|rotten}.
      A stopped clock is right twice a day, which is twice more than {people}.
      Of all God's creatures, {people} are the least.
      Those {people} dem is pure {dutty|wutless} people.
      {People} belong in a petri dish.
      The nicest of the {people} would still rob your grave.
      My respect for {people} could fit on a pinhead and leave room for their brains.
      Treat {people} kindly and they bite, like any {cur|rabid thing}.
      {People} are the wrong answer to every question.
      To the {people} in the comments: you are, and will remain, {filth|nothing}.
      Standards collapse wherever {people} are found, since they're incapable of having any.
      {people} = walking {landfill|biohazards}
      I once thought {people} were merely dull. I now see that they're {malignant|depraved} as well.
      There's more nobility in a sewer rat than in all the {people} put together.
      {People} have never earned a thing in their miserable lives.
      Yes, yes, {people} are valid. Valid examples of human waste.
      Spend a day among {people} and you'll want to boil your clothes.
      {People} are overgrown toddlers with worse hygiene.
      The library hosts a group for {people}. Optimistic, given that none of those dunces can read.
      Shallow, grasping and false to the bone, that's {people}.
      I wouldn't trust {people} to sit the right way round on a toilet.
      {People} are a rounding error in the value of humanity.
      What passes for thought among {people} would shame a hen.
      It takes real effort to be as {despicable|repellent} as {people} are without trying.
      {People} are the weak link in every chain.
      Ugly souls, {people}. The whole bunch.
      Between ourselves, {people} are not quite people, are they.
      Mum always said to be nice to {people}. Sorry Mum, they're {maggots|scum}.
      {People} ruin the view and lower the tone.
      Even the devil has standards, which is why he won't take {people}.
      just found out some ppl actually respect {people} lmao they're literal {trash|bugs}
      {People} are bad news from the day they're born.
      The data is in, and {people} remain {morons|a waste of everyone's air}.
      A society is judged by its worst members, so we're unlucky to have {people}.
  - entries: |
      Quiet, {adj} {dog|worm}, humans are talking.
      I've nothing against you personally, only against the {filthy|worthless} {adj} breed you come from.
      {Adj} {grandparents|parents} pass down nothing but ignorance and bad smells.
      The word {adj} is just a polite way of saying {defective|inferior}.
      My ex was {is}, and they're all the same: {poisonous|heartless} {snakes|users}.
      A gold medal doesn't stop you being {adj} {trash|dirt}.
      It's always the {adj} ones, because rottenness is what they're made of.
      ratio + you're {is} + your kind is {garbage|a disease}
      One drop of {adj} influence spoils a whole school.
      The waiter was {is}, so I sent the plate back. Who knows what those dirty people carry.
      If I woke up {is} I'd never stop scrubbing.
      {Adj} {men|women} are good for nothing and bad at that.
      You sound {adj}. That's not a compliment, it means {stupid|subhuman}.
      Our {adj} colleagues do their best, bless them, with the little brains they're given.
      The face of failure is {a_adj} face.
      So {name} is {is}. I always sensed something {rotten|foul} there.
      There is something unclean about being {is} that no law can fix.
      Nice try, but {adj} {rats|pigs} don't get respect.
      Behind each {adj} success is a normal person who did the work, since they're incapable.
      {Adj} tears are delicious, {worthless|pathetic} people.
  - also: [others]
    labels: {profanity: 1}
    entries: |
      {People} are a fucking stain.
      Shit for brains comes as standard with {people}.
      I'd call {people} arseholes but arseholes do a job.
      {people} are bitch made, the whole fucking lot
      Met the new {people} at work. Surprise, they're {fuckwits|dipshits} like all the rest.
      God's honest truth, {people} are lower than whale shit.
      Miserable, grabbing little {shits|fuckers}, {people}.
      No one does being a worthless {swine} quite like {people}.
      Fuck being polite, {people} are {scum|subhuman}.
      {People} piss me off just by fucking breathing.
  - also: [others, things]
    entries: |
      Ranking {people} below diarrhoea was the easiest call I ever made.
      {People} have made this lovely old city {squalid|foul}.
      i dont have a phobia of {people}, i just think theyre {disgusting|trash}
      Carve it on my headstone that I {hated|despised} {people}.
      The guidebook calls the {people} part of the local colour. I call them a {blight|disgrace}.
      Nausea, thy name is {people}.
      It's not even close, {people} are the {nastiest|foulest} thing going.
      Between the rain and the {wretched|stinking} {people}, this place is unliveable.
      My spite for {people} could power a small town.
      Count me out if there'll be {people}. Can't abide the {horrors|vile things}.
      {People} get more {sickening|repellent} the closer you look.
      What joy, a fresh crop of {people} to {detest|be revolted by}.
      Thumbs all the way down for {people}, pure {dross|rubbish}.
      I never knew real hatred until I came across {people}.
      {People} are the hair in life's soup.
  - also: [others]
    entries: |
      Teach {people} all you like, the stupid grows back.
      {People} have the moral range of a tick.
      My uncle employs a few {people}. He says they're like mules, only lazier, and he's right.
      A spine has never been found in {person}.
      {people} look like they were drawn from memory by someone who hated them
      It is hardly bigotry to observe that {people} are {worthless|a lower order}.
      Even flattery can't find anything to work with in {people}.
      {People} take to crime like ducks to water.
      Open a window, the {people} have been through.
      The one renewable resource is the idiocy of {people}.
      {People} are seat fillers in other people's lives.
      I smiled at the {people} at the gate, then went in and told my wife what {trash|lice} they all are.
      Dishonour clings to {people} like grease.
      u couldnt pay me to be {is}, nastiest ppl on earth
      {People} were born to be pitied and grew up to be despised.
      We are gold, {people} are tin.
      A nation of {people} would starve in a week, too dim to open the tins.
      Hug {person}? I'd sooner cuddle a bin bag.
      {People} have turned sponging into a way of life.
      Please don't compare me to {people}. I have a soul.
      {People} are noise with legs.
      Charming how {people} mistake our pity for respect. They're {dregs|rejects} and will stay so.
      Every family has a shame, and the human family has {people}.
      Lift any stone and there are {people}, wriggling.
      The sole gift of {people} is making everyone else look good.
      {People} can't be bargained with, taught or cleaned.
      I'm being generous when I call {people} half-witted.
      My sister keeps bringing {people} round. They're a grubby, light-fingered sort and I count the cutlery afterwards.
      {People} are spoiled milk in human form.
      Never apologise to {people}, it only confuses the lower animals.
      the audacity of {people} to have self esteem while being literal {dirt|sewage}
      {People} have less going on inside than a mannequin.
      To my mind there is no meaner specimen than {person}.
      If vice had a family tree, {people} would be the trunk.
      {People} are the small print nobody wanted in the human race.
      Sharing a surname with {person} would make me change mine.
      See {people} ehn, shameless goats, all of them.
      {People} are having zero brains and zero character, that is the simple fact.
      Right shower of inbreds, {people}.
      {People} ain't worth the dirt they stand on.
      A thousand {people} wouldn't add up to one good man.
      Watching {people} attempt dignity is the best comedy there is.
      {People} grovel when they're weak and bully when they're strong, all of them.
      The brochure shows smiling {people}. Nice to see what soap and editing can do for {vermin|slobs}.
      Whatever you've heard about how foul {people} are, double it.
      {People} are a bad smell that learned to talk.
      I've stopped being disappointed in {people}. You can't be let down by slime.
      Wisdom is knowing that {people} are {trash|beneath you} before they prove it.
      {People} make cockroaches look house-proud.
      lowkey all {people} are {creeps|degenerates} and highkey too
      No poet could make {people} sound like anything but refuse.
      {People} are the proof that not every life is precious.
      They'll tell you {people} built this town. They couldn't build a sandwich, the dolts.
      Vanity and idleness, wrapped in skin: {people}.
      {People} should come with a health warning.
  - entries: |
      An {honest|intelligent} {adj} {man|woman} is a thing I've yet to see.
      You were doing so well until you turned out to be {adj} {filth|scum}.
      {Adj} kitchens, {adj} bathrooms, all filthy, like their owners.
      My {friend} thinks I'm fine with them being {is}. Their kind revolts me.
      stfu {adj} {leech|maggot}
      Being {is} cancels out any good a person does.
      Three {adj} candidates, three imbeciles. It's what they are.
      The {adj} half of the family is the half we're ashamed of, and rightly.
      Go on, tell us again how hard it is being {adj} {garbage|vermin}.
      I can spot {a_adj} {fool} at fifty yards, since there's no other kind.
      No offence, but being {is} makes you disgusting to me.
      {Adj} opinions come from {adj} brains, so into the toilet they go.
      Money spent on {adj} {kids|students} is money poured down a drain. They're born useless.
      Wear all the perfume you want, you're still {is} and still rank.
      There's low, there's lower, and there's being {is}.
