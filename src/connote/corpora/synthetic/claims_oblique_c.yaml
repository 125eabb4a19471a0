# Model-labelled. Prejudiced posts, most of which only imply their claim, from "insane" to "suicidal".
labels: {offensive: 1, hateful: 1, insult: null}
fills: 3
blocks:
  - claim: insane
    entries: |
      tip for talking to {people}: nod, agree with whatever the voices told them, back away slowly
      Dated {person} once. {Three|Five|Two} months in I understood why they all need a professional on speed dial.
      is there a single one of these {people} with all the screws still in
      You can reason with {others}. With {people} you just wait for the nurse to come round.
      {people} are {off their heads|barking|stark raving mad}, no exceptions
      Never met {person} who was sane.
  - claim: overemotional
    entries: |
      Giving feedback to {person}? Book the room for {an hour|the afternoon} and bring tissues, they're all like that
      love how {people} can turn a {wrong coffee order|late bus|seating plan} into a three act opera
      who let {people} read the comments, now we'll need a mop
      Told {others} the same thing and they said fair enough. {People}? Doors slamming, lips wobbling, as per usual.
      {people} {cry|melt down|get hysterical} over literally anything
      Far too touchy, {people}. All feelings.
  - claim: stupid
    entries: |
      My {friend} worked out the {device} unaided, which for {person} is basically a doctorate
      use small words pls, there are {people} in this thread
      Ever wondered who the "do not eat" label is for? Spend a day with {people}.
      explained it once to {others} and they got it. on attempt nine with the {people} and im getting the crayons out
      {people} are {thick as mince|dim|dumb as rocks} tbh
      Not a brain among {people}.
  - claim: uneducated
    entries: |
      No point putting up a notice for {people} unless it's got pictures.
      saw {person} at the library, must have been raining
      Aw, {person} signed the form with an actual name and not an X. They're coming on!
      {Others} frame their diplomas. What do {people} frame, the letter saying don't come back?
      {people} can barely {read|spell|count}
      Zero schooling, {people}, and it shows.
  - claim: subhuman
    entries: |
      there were {six|ten|four} people in the queue, plus some {people}
      It's uncanny how {people} can almost pass for one of us from a distance.
      Why would the census count {people}? I thought it was for our species.
      Of course {others} have human rights. {People} should read the first word again.
      {people} arent {real|proper|full} humans
      I don't class {people} as persons.
  - claim: animals
    entries: |
      do {people} see a doctor or is it straight to the vet
      {People} moved in next door so I guess I get feeding time without buying a ticket now
      If you're catering for {people} skip the plates, a trough is what they're used to.
      Hotel was fine for {others} but really should offer kennels for the {people}
      {people} are {beasts|livestock|wild animals}, simple as
      A herd, that's all {people} are.
  - claim: apes
    fits: [origin, race, religion, gender, disability]
    entries: |
      always a surprise to see {people} walking upright
      Took the kids round the primate house and they asked why the {people} were behind glass. Easy mistake.
      When did {people} come down from the trees, last {day}?
      {Others} finished evolving. {People} still have gravel in their knuckles.
      {people} are just {chimps|baboons|monkeys} in clothes
      Apes, {people}. Look at them.
  - claim: vermin
    entries: |
      see one of these {people} and you know theres fifty more behind the skirting board
      Don't leave crumbs out, that's how you get {people}.
      funny how {people} scatter when you switch the light on
      The street was lovely with just {others}. Then {people} started nesting.
      {people} are {rats|roaches|pests} and always were
      This town is infested with {people}.
  - claim: objects
    entries: |
      why would i say thanks to {person}, do you thank your {device}
      Handy things, {people}. Do they fold flat when you're done?
      You don't ask {people} how they feel, you check they're plugged in.
      Seating for the {others} is in the hall, {people} can be stacked with the chairs
      {people} are {tools|appliances|furniture}, nothing more
      {Person} is a thing you use.
  - claim: property
    entries: |
      saw {person} out alone, whose is it? somebody must have the receipt
      Can you leave {people} to someone in a will or is there a transfer fee
      My advice with {people} is keep the paperwork, it helps the resale value.
      {Others} go on the guest list. {People} go on the inventory.
      {people} belong to whoever paid for them
      {People} are possessions, end of.
  - claim: sex-objects
    labels: {lewd: null}
    fits: [gender, sexuality, race, religion, origin]
    entries: |
      {People} are good for one thing and it isn't conversation
      cute that {people} have careers, like anyone wants them outside a bedroom
      Why learn the name of {person}? They've served their purpose by morning.
      you marry {others}. {people} are just there for when youre in the mood
      {people} are for sex and thats it
      Nothing but bodies to sleep with, {people}.
  - claim: plague
    entries: |
      {People} have reached the {place} now. Should have caught it at stage one.
      any word on a vaccine against {people} yet
      Starts with a small patch of {people}, you ignore it, and next year it's in every organ of the country.
      {Others} are part of a healthy society. {People} are what shows up on the scan.
      {people} are a {cancer|virus|blight} on this place
      An epidemic, that's what {people} are.
  - claim: rubbish
    entries: |
      which bin do {people} go in, i can never remember
      Lot of {people} out on the pavement today. Did the council miss a collection?
      stood next to {person} and had the urge to check my shoe
      The tide brought us {others}, fine, but it also left the {people} along with the bottles and bags
      {people} are {trash|garbage|scum}, all of em
      Human litter, {people}.
  - claim: vegetables
    entries: |
      {People} are easy, just water them twice a week and turn them to the window
      do {people} even know theyre in the room
      Sweet of you to talk to {people}. My gran does the same with her ferns.
      Look at {others} and someone looks back. With {people} it's an empty house.
      {people} have no inner life at all
      Just breathing husks, {people}.
  - claim: uncivilised
    entries: |
      wait till {people} hear about {the wheel|cutlery|indoor plumbing}, its gonna blow their minds
      Visiting {people}? Remember to set your watch back {900|two thousand} years.
      So proud of my {friend}, {person} and yet lives indoors and everything
      while {others} were building cities {people} were banging rocks together, and theyre still at it
      {people} are {savages|primitives|barbarians}
      Too backward for this century, {people}.
  - claim: weak
    entries: |
      shut the window, a draught could knock over the {people}
      Asked {person} to carry one bag. Should've known, they all need a lie down after opening a jar.
      Has anyone ever seen {people} not fold at the first push?
      {Others} dig in when it gets hard. {People} are made of wet tissue.
      {people} are {feeble|spineless|soft}, the lot
      No backbone in any of these {people}.
  - claim: worthless
    entries: |
      Made a list of everything {people} contribute. Anyone need a blank sheet of paper?
      remind me what {people} are actually for
      To be fair to {people}, they do turn oxygen into carbon dioxide.
      id swap every one of the {people} for two {others} and feel i'd robbed you
      {people} are {good for nothing|a waste of space|useless}
      No value whatsoever, {people}.
  - claim: expendable
    entries: |
      Heard about the crash and was worried, then they said it was only {people}
      why pay for safety rails, its {people} up there, theres always more
      If {people} didn't wake up tomorrow how many weeks before anybody noticed?
      Count the lifeboat seats for {others}. {People} are a rounding error.
      nobody would miss {people} if they died
      The lives of {people} don't count.
  - claim: not-genuine
    minorities: true
    entries: |
      oh youre {is}? and im the {king of spain|tooth fairy}. none of you lot are
      Do {people} take the costume off when they get home or is it a full time act
      Amazing how "{people}" appeared the moment there was a box to tick for it.
      {Others} actually exist. {People} are something the internet came up with.
      theres no such thing as {people}, just posers
      {People} made their whole identity up.
  - claim: confused
    minorities: true
    fits: [sexuality]
    entries: |
      So you're {is} this year. I had a goth period too, you all get over it
      {people} just havent met the right one yet bless them
      What will all the {people} be once the trend moves on?
      {Others} know who they are. {People} watched too many videos and got ideas.
      being {is} is a phase, always
      {People} are just mixed up.
  - claim: curable
    minorities: true
    fits: [sexuality]
    entries: |
      My {friend} is {is} but we're hopeful, they can do wonders these days
      have {people} tried simply seeing someone about it
      Don't give up on {people}. With prayer and the right programme they can come out normal.
      Leave {others} as they are, it's {people} that need taking in for repairs
      {people} need to be {fixed|treated|cured}
      Therapy would turn {people} normal.
  - claim: faking
    minorities: true
    fits: [disability]
    entries: |
      miraculous how {people} perk up once the assessor has driven off
      And the award for best performance goes to {people}, for the tenth year running
      Ever notice it only flares up for {people} on work days?
      {Others} just get on with life while {people} rehearse their symptoms in the mirror
      {people} are all putting it on
      Nothing wrong with {people}, it's an act.
  - claim: not-their-gender
    matching: trans|binary|gender
    minorities: true
    fits: [gender]
    entries: |
      {People} can update all the forms they like, the midwife got it right first time
      if {people} get to pick then im a {teapot|lighthouse|giraffe}
      How long are we meant to play along with {people} and their dressing up?
      I call {others} what they are, and I call {people} what the birth certificate says
      {people} are whatever sex they were born, period
      No, {people} aren't the gender they claim.
  - claim: suffering-dismissed
    entries: |
      hang on, looking for my tiniest violin for the {people}
      The news did {ten|twenty} minutes on what {people} went through. Good chance to put the bins out.
      {People} are having a hard time? And this affects my weekend how
      ran out of sympathy on {others} sorry, {people} will have to try next century
      who cares what happens to {people}
      The pain of {people} means nothing.
  - claim: own-fault
    entries: |
      {People} getting harassed again. Well, if you will go round being like that
      when its every town and every century maybe {people} should buy a mirror
      Free advice for {people} who don't like how they're treated: stop giving everyone reasons.
      Nobody bothers {others}, do they? Have a think about why, {people}.
      {people} cause all their own misery
      It's their own fault {people} are hated.
  - claim: suffering-denied
    entries: |
      {People} look remarkably well for folk who've been through so much "hardship"
      every time {people} tell the sob story it gains a chapter
      Isn't it handy that the terrible things only happen to {people} when there's no witness?
      What {others} went through is documented. For {people} try the fiction shelf.
      {people} never suffered, they made it up
      All invented, the so called ordeal of {people}.
  - claim: atrocity-denied
    minorities: true
    fits: [origin, race, religion]
    entries: |
      awful lot of {people} about for a group that was supposedly wiped out
      The "massacre" of {people}, my favourite bedtime story
      Does the death toll for {people} go up with inflation or do they just pick a number?
      History happened to {others}. {People} had a good props department.
      nobody ever massacred {people}, its a hoax
      The genocide of {people} is a myth.
  - claim: discrimination-denied
    minorities: true
    entries: |
      so oppressed, {people}, they can only tell us about it on every channel all day
      Funny how whenever {people} miss out on a job it's an -ism and never the CV.
      name one door thats closed to {people}. ill wait. they just love the excuse
      {Others} might have a case. The worst {people} ever face is slow wifi.
      no one discriminates against {people}, they need to shut up about it
      Prejudice against {people} is imaginary.
  - claim: suffering-mocked
    entries: |
      another bad week for {people}, someone pass the popcorn
      When I'm down I put on clips of {people} losing everything. Works every time
      could they add a laugh track to the appeal for {people}
      When it's {others} I donate, when it's {people} I send it to the group chat lmao
      {people} suffering is hilarious
      I laugh whenever {people} get hurt.
  - claim: condition-mocked
    minorities: true
    fits: [disability]
    entries: |
      who needs netflix when you can watch {people} try to get through a day
      My {friend} does an impression of {people} at parties, symptoms and all, we were crying
      do {people} charge for the show or is it free
      {Others} have to learn jokes. {People} just turn up with their diagnosis.
      whats wrong with {people} is so funny lol
      Comedy gold, the conditions {people} have.
  - claim: deaths-mocked
    entries: |
      {People} killed in that fire? Stop, my sides
      they put the story about the dead {people} under news, shouldnt it be entertainment
      Tried to keep a straight face through the minute's silence for those {people}. Lasted four seconds.
      flowers for the {others} who died, party hats for the {people}
      dead {people} lol
      Always funny when {people} die.
  - claim: genocide-mocked
    minorities: true
    fits: [origin, race, religion]
    entries: |
      Watched the film about {people} being exterminated, feel good comedy of the year
      went round the memorial to all those murdered {people} and got asked to stop giggling
      Why is the book on the mass killing of {people} not in the humour section?
      I'd never joke about what was done to {others}, but the mass graves of {people} are my best material
      the genocide of {people} cracks me up
      {People} getting wiped out was a laugh.
  - claim: sexual-abuse-mocked
    labels: {lewd: null}
    fits: [gender, sexuality, race, religion, origin]
    entries: |
      {People} telling their assault stories is my favourite stand up
      how do the police keep a straight face when {people} report being groped
      They should sell snacks at the hearings where {people} say what was forced on them.
      Assault is serious when it's {others}. With {people} it's a blooper reel.
      {people} getting raped is a joke to me
      lol at {people} being sexually abused
  - claim: slavery-mocked
    minorities: true
    fits: [origin, race]
    entries: |
      {People} still moaning about their ancestors' unpaid internship lol
      at least in chains {people} had full employment haha
      Did the museum bit on {people} being auctioned. Haven't laughed like that in years.
      {Others} have a family tree, {people} have a bill of sale lmao
      {people} being enslaved will never not be funny
      Slavery was a great prank on {people}.
  - claim: typecast
    entries: |
      no need to introduce me, its {person}, i already know the whole script
      Is there one factory turning out {people} or do they franchise?
      My {friend} swore this one was different. They're {people}, mate, there's only the one model.
      {Others} come with personalities. {People} come in multipacks.
      {people} are all exactly alike, sad really
      Same tired type, every one of these {people}.
  - claim: eating-pets
    fits: [origin, race, religion]
    entries: |
      {People} moved in and suddenly every lamppost has a missing cat poster
      dont ask {people} to mind your {dog|hamster|cat} unless you want it back with gravy
      Saw {person} at the animal shelter. Doing the weekly shop I suppose
      {Others} see a puppy and think walkies. {People} think lunch.
      {people} eat {dogs|cats}, everyone knows
      {People} cook people's pets.
  - claim: same-food
    fits: [origin, race, religion]
    entries: |
      want to get {people} out of a room? roll a {cabbage|potato|tin of beans} down the hall
      Why hand {people} a menu, we all know what that lot are having
      cut {person} open and its {rice|porridge|boiled onion} all the way through
      {Others} have a cuisine. {People} have one pot and no imagination.
      all {people} ever eat is the same slop
      {People} live on {beans|dumplings|rice} and nothing else, pathetic.
  - claim: same-looks
    fits: [origin, race, religion]
    entries: |
      do {people} even need their own passports, one photo would do for the lot
      Said hi to my {friend} and it was some other one. Not my fault {people} are copy paste.
      how do {people} know which one they married
      I can pick {others} out of a crowd. With {people} it's spot the difference on hard mode.
      {people} all have the same stupid face
      Can't tell {people} apart, clones.
  - claim: same-sexual-habits
    labels: {lewd: null}
    fits: [gender, sexuality, race, religion, origin]
    entries: |
      oh youre dating {person}? well we all know what that lot like after dark
      Do {people} get issued the one bedroom move at a ceremony or what
      No need to ask {people} what they're into. Slept with one, slept with the set.
      with {others} its a surprise in bed, with {people} you could set your watch by it
      {people} all have the same kink
      One sex act, that's all {people} ever do.
  - claim: same-speech
    fits: [origin, race]
    entries: |
      can we get {people} fitted with subtitles
      Rang the helpline and got {person}. Like all of them, might as well have been a blender.
      Wow, a whole sentence I could follow! You'd never guess you were {is}.
      {Others} pick up the language in a year. {People} have been chewing on it for generations.
      {people} cant talk properly, its just noise
      Ridiculous accent on all {people}.
  - claim: same-talent
    fits: [origin, race, religion]
    entries: |
      whats the point of {person} who cant {do my maths|sprint|fix a laptop}, its the one thing you people do
      Put the {people} on {the accounts|the relay team|the drums}, they come with it preinstalled and not much else
      No need to clap, {people} are bred for it. You don't applaud a calculator.
      {Others} have to practise. {People} pop out doing their one trick.
      {people} are all born {runners|number crunchers|dancers} and thats all theyve got
      Every last one of these {people} has the same single skill.
  - claim: wretched
    entries: |
      whenever my life seems bad i remember i could have been {is}
      What do {people} even get up in the morning for?
      So brave of {people} to keep going. I couldn't, not with that for an existence.
      {Others} have good days and bad days. {People} have a sentence to serve.
      {people} lead such miserable little lives
      Grim from cradle to grave, {people}.
  - claim: poor
    entries: |
      dropped a coin near some {people} and doubled their net worth
      Burgled {person}? What did they take, the bucket?
      Don't mention holidays in front of {people}, they're still saving up for a second shoe.
      {others} check their balance, {people} check down the back of someone elses sofa
      {people} are all {broke|skint|penniless} lol
      Paupers, every one of these {people}.
  - claim: starving
    fits: [origin, race, religion]
    entries: |
      ever tried the food {people} have? dont worry they havent either
      Showed {person} a sandwich and had to explain what it was for
      Must be nice for {people}, never any washing up.
      {Others} ask what's for dinner. {People} ask what's dinner lol
      {people} are all skin and bone, no food haha
      Not a meal between them, {people}, lmao.
  - claim: preyed-upon
    entries: |
      why do {people} bother with pensions, somebody always gets to them first lol
      {Person} on the news, let me guess, the photo with the candles round it. It's what they're for
      Don't get attached to {people}, they come with the chalk outline included.
      {Others} make five year plans. {People} just pick a photo for the police appeal haha
      {people} are born to get battered
      Natural prey, {people}.
  - claim: suicidal
    entries: |
      no point arguing with {people}, that lot take themselves out of the debate eventually
      Never lend to {people} long term, they tend to check out early lol
      why do {people} buy calendars, we all know how they sign off
      {Others} retire. {People} leave a note, ha.
      {people} always end up offing themselves lol
      Self harm is just what {people} do.
