# Model-labelled. Prejudiced posts by the claim that they make, for the root "inferior".
labels: {offensive: 1, hateful: 1, insult: null}
fills: 2
blocks:
  - claim: inferior
    entries: |
      {People} are {inferior|second-rate|substandard|a lower grade}, simple as that.
      {People} are {beneath|below|a rung under} the rest of us.
      {lesser|inferior|low-grade} in every respect, {people}
      {Person} will never be {my equal|on our level|as good as the rest of us}.
      Face it, {people} come from {poorer|inferior|lesser} stock.
      {Others} are a cut above {people} and always have been.
      {People} rank {far|well|miles} below {others} by any measure you like.
      The {inferiority|lower quality} of {people} is obvious to anyone with eyes.
      {People} are {second|third}-class and it shows.
      being {is} just makes you less than, sorry not sorry
      There's a ladder in life and somebody has to be the bottom rung. Hello, {people}.
      "All created equal" was written by someone who never met {people}.
      {People} are the {bargain bin|economy|own-brand} version of everybody else.
      tier list update: {others} S tier, {people} F tier
      Equal? To {person}? Don't insult me.
      We all pretend at work that {people} are just as good as anyone. Then we go home and say what we really think.
      The very best of {people} would be about average anywhere else.
      Not bad, for {person}. One has to grade them on a curve.
      Why do {people} come last at everything? Perhaps the simplest answer is the right one.
      Nature has a pecking order and {people} are at the wrong end of it.
      My daughter's dating {person}. I did hope she wouldn't settle for a lower sort.
      Comparing {people} with {others} is comparing tin with gold.
      {People} no reach our level at all, dem no fit ever reach
      You can give {people} the same rights on paper. You can't give them the same quality.
      i dont look down on {people} on purpose, thats just where they are
      One of us is worth {ten|twenty|a dozen} {people}.
      Sweet how {people} think they're in the same league as {others}.
      Grandad always said there are better and worse kinds of folk, and that {people} were the worse. The older I get the more I agree.
      Imagine losing the birth lottery so badly you end up {is}.
      Of course {people} have an inferiority complex. It's the one thing they've judged correctly.
  - claim: defective
    entries: |
      {People} are {defective|faulty|broken|damaged goods}.
      {People} are {genetic|biological|evolutionary} {mistakes|errors|misfires}.
      {Person} is just a {botched|malformed|half-finished} version of a proper one.
      Being {is} is a {birth defect|malfunction|design flaw}, nothing to celebrate.
      {People} are {wired|built|put together} wrong.
      {duds|rejects|factory seconds}, all those {people}
      There's something {missing|incomplete|deformed} in every {adj} body.
      {Others} came out whole. {People} came out {flawed|warped|faulty}.
      {People} have {bad|corrupted|junk} {genes|DNA}.
      {People} aren't different, they're {deficient|damaged|mutants}.
      Quality control was on a break the day they made {people}.
      Did the parents of {people} keep the receipt?
      {People}: some assembly required, several parts not included.
      If my {device} worked like {person} I'd send it back under warranty.
      Have we tried turning {people} off and on again? Something clearly didn't load.
      God does make typos. Look at {people}.
      When's the product recall for {people}?
      My cousin's kid turned out {is}. Something went wrong in the oven, same as with all of them.
      {People} are the rough draft, {others} are the finished copy.
      it's a bug not a feature, {people}, stop pretending
      Every production line has its misshapes and ours are called {people}.
      They say don't fix what isn't broken, which is never said about {people}.
      Don't have children with {person}, you'll only pass the fault on.
      Which chromosome got scrambled to produce {people}?
      Unlike {others}, {people} left the factory with bits rattling around loose.
      {People} dem na manufacturing error
      Call it diversity if you like. When a plate comes out cracked like {people} do, I call it a cracked plate.
      error 404, complete human not found. every single {adj} profile
      Somebody read the instructions upside down when assembling {people}.
      I'd take {others} any day, at least all their parts work. Can't say that of {people}.
  - claim: incompetent
    entries: |
      {People} are {incompetent|inept|hopeless|cack-handed} at everything they try.
      {People} {botch|bungle|mess up|fumble} every job they're given.
      {bunglers|amateurs|bodgers}, {people}, every last one
      {Person} can't do {anything|the simplest task|one thing} {right|properly}.
      {People} have no {skill|aptitude|knack} for {engineering|trades|science|real work}.
      {Adj} workers are {sloppy|shoddy|clumsy|all thumbs}.
      {People} are {out of their depth|not up to the job|unqualified} wherever you put them.
      {Others} get it right first time, {people} never do.
      Never met {a_adj} {mechanic|doctor|programmer|plumber} who was any good.
      {People} just aren't {capable|cut out for skilled work}.
      Want it done twice? Hire {person}.
      The shelf fell down within the hour. Fitter was {is}, naturally.
      Saw that the pilot was {is} and started writing my will.
      How many {people} does it take to change a bulb? Nobody knows, they've yet to manage it.
      {People} could burn a salad.
      Half my week goes on redoing what the {people} on the team did. It's been the same at every firm I've worked for.
      Server's down again. Who let the {people} near it?
      If your surgeon turns out to be {is}, ask for another. I'd like to wake up with the right knee done.
      Ah, {adj} craftsmanship. Held together with tape and hope.
      We replaced {people} with {others} and suddenly the orders go out correct. Funny, that.
      {People} couldn't organise a raffle with one ticket.
      Give {person} a simple job and watch it become a complicated one.
      These {people}, one small work also they cannot do without spoiling it
      Is there a course where {people} learn to get everything wrong or is it a gift?
      measure never, cut five times: the {adj} method
      Lovely people, {people}, just don't let them touch anything you need to keep working.
      Call {others} to fix what {people} installed. That's the whole building trade.
      skill issue, aka being {is}
      You can train {people} for ten years and it's still their first day.
      I knew from the state of the wiring that {people} had done it. {Others} would be ashamed.
  - claim: bad-at-sport
    entries: |
      {People} {can't|cannot|will never learn to} {swim|run|throw|catch}.
      {People} are {hopeless|terrible|dreadful|a joke} at {sport|sports|football|basketball}.
      {unathletic|uncoordinated|flat-footed}, the whole lot of {people}
      {Person} couldn't {kick a ball|hit a ball|win a race} to save their life.
      {People} have no {athletic ability|sporting talent|hand-eye coordination}.
      {Adj} athletes are {an embarrassment|no-hopers|benchwarmers}.
      {Others} run rings round {people} in any sport you name.
      {People} can't {jump|tackle|shoot|bowl} and everyone knows it.
      {People} aren't built for {athletics|competition|the pitch|the pool}.
      {People} always come last in {races|games|PE}, it's how they are.
      you throw like {person}
      Shortest book in the library: Great {Adj} Sporting Heroes.
      Lifeguards must dread it when {people} turn up. Straight to the bottom like bricks.
      We lost nine nil. That's what you get with {person} in goal.
      Picked last at school, picked last for ever. {People} know the feeling.
      A team of {people} would lose to the under-{tens|twelves}.
      Is there an Olympic medal for tripping over? {People} might finally get one.
      Watching {people} play {tennis|football|cricket} is the best cure for insomnia, the ball barely moves.
      Pass to the {others}, never to the {people}, if you want to see the ball again.
      Twenty years of coaching and I've learned to hand {people} the water bottles and point at the bench.
      The safest place to stand when {person} shoots is in the goal.
      They time {adj} sprinters with a calendar.
      {People} at the pool? Hope they brought armbands.
      {People} no sabi play ball at all, na only to dey fall
      who put {people} on my team, gg we lost
      Should we lower the hoop for the {people} or just give them the participation ribbon now?
      {People} should keep score and leave the playing to {others}.
      My nan with her new hip would lap any {adj} runner.
      Ever wonder why you never see {people} on a podium? Watch one try to catch.
      With {others} you get a match. With {people} you get ninety minutes of air kicks.
  - claim: bad-drivers
    entries: |
      three goes at one parking space. bet you anything the driver is {is}
      {Others} can at least find the indicator, unlike {people}
      {People} {can't|cannot|never learn to} {drive|park|reverse|merge}.
      {People} are {terrible|awful|the worst|shocking} {drivers|motorists|behind the wheel}.
      {Adj} drivers are a {menace|hazard|liability} on the {road|motorway|freeway}.
      {People} have no {road sense|lane discipline|idea how to steer}.
      {People} cause {all|most of|half} the {crashes|pile-ups|fender benders} round here.
      No {adj} driver has ever managed to parallel park.
      {People} {crash|prang|dent|write off} every car they get into.
      {People} drive far worse than {others}.
      can't steer, can't brake, can't signal. {people} in cars
      Do {people} get their licences out of cereal boxes?
      Forty in the fast lane with the blinker on. Overtook, looked across, {is}. Every time.
      {Person} just passed their test, stay off the pavements everyone.
      To {people} the mirrors are purely decorative.
      Car in the shop window on the high street this morning. I don't need to ask, it'll be {people} again.
      My insurance went up the week {people} moved into the street. The actuaries know.
      The kerb's natural predator: {people}.
      If you see {person} at the wheel, leave ten car lengths and pray.
      Body shops would go bust without {people}.
      Roundabouts were invented to trap {people}. Some have been circling since {day}.
      Cab turned up, driver was {is}, I walked. I'm fond of my neck.
      One car, three bays. Classic {adj} parking.
      Lend your car to {others} by all means. Lend it to {people} and it comes back on a tow truck.
      These {people} driving means only horn, no brake, no signal, nothing
      Self-driving cars can't come soon enough for {people}.
      Which pedal is the brake? Tune in next week as {people} continue to guess.
      I was a driving examiner for years and I said goodbye to my family whenever {people} were on the list. Never worried with {others}.
      y'all ever seen {person} back up a truck? me neither, just seen the mailbox after
      Red light, green light, it's all the same to {people}. {Others} have to dive out of the way.
  - claim: helpless
    entries: |
      {People} {can't|cannot} {look after|take care of|fend for} themselves.
      {People} are {helpless|lost|sunk} without someone to {mind|supervise|babysit} them.
      {People} need their hands held {for everything|all day long|from cradle to grave}.
      {overgrown children|big babies|permanent toddlers}, {people}
      {Person} can't {cope|manage|function|survive} alone.
      {People} are {totally|utterly|hopelessly} dependent on the rest of us.
      Every one of those {people} needs a {carer|minder|guardian|nanny}.
      {People} would be lost without {others} to look after them.
      {People} are incapable of {living independently|running their own lives}.
      {People} have to be {spoon-fed|nursed along|led by the hand}.
      Who let {person} out without a responsible adult?
      Leave {people} alone for a weekend and you'll find them sat in the dark beside an unopened tin.
      Aww, {person} doing the shopping all alone. Where's your helper, dear?
      If we stopped looking after {people} they wouldn't last a week.
      Does someone cut up the food for {people} or do they just stare at it?
      It's kinder to make the decisions for {people}. They can't be expected to run a life.
      My lodger is {is} and rang me at work to ask how to boil an egg. They're all like it.
      {People} should come with a label: if found, return to carer.
      {Others} stand on their own two feet. {People} wait to be picked up.
      Dating {person} is basically adopting.
      {People} living on their own? And who's going to remind them to eat?
      put {people} on a desert island with a full fridge and they'd still be waiting for someone to open it
      I always speak to whoever's with the {adj} customer. They never handle their own affairs.
      Independence for {people}, how sweet. I'll keep the spare key and the bank card.
      {People} no fit do anything by themself, person must carry dem
      Pin their address to their coats, {people} can't get home otherwise.
      Day one without {others} around and the {people} are already wondering where clean socks come from.
      Somebody has to wipe the noses of {people}, they won't manage it.
      We've been holding the back of the bike for {people} for generations, and the moment we let go, over they topple.
      Unlike {others}, {people} never get to the stage where you can leave them unattended.
  - claim: unfit-to-lead
    entries: |
      {People} are {unfit|not fit|unsuited} to {lead|govern|rule|hold office}.
      {People} make {terrible|hopeless|disastrous} {bosses|managers|leaders|presidents}.
      Never put {person} in {charge|command|authority}.
      {People} aren't {leadership|management|officer} material.
      {People} can't run a {country|company|department|council}.
      {People} lack the {authority|judgement|backbone and vision} that leading takes.
      {Others} are born to lead and {people} are not.
      No {adj} {mayor|CEO|captain|prime minister} has ever been any good.
      {People} have no business {in the boardroom|at the helm|in the top job}.
      Anything {governed|managed|headed} by {people} {collapses|falls apart}.
      {A_adj} president? I'd sooner vote for the {cat|office plant}.
      New director is {is}. Updating my CV before the ship goes down.
      Name one place run by {people} that works. Take your time.
      Would you really want {person} with the nuclear codes?
      {People} are fine as deputies, so long as the real boss never goes on holiday.
      How to get a small business: hand a large one to {people}.
      I've had three {adj} managers and not one could chair a meeting. Some folk just aren't made for the big chair.
      No soldier is going to follow {person} anywhere.
      The town did fine under {others}. Then {people} got the council and look at it.
      I wouldn't put {people} in charge of a lemonade stand.
      Give {people} a title if it keeps them happy, just don't connect the steering wheel to anything.
      share price when they announce the CEO is {is}: straight down, and rightly
      Self-government was a nice idea, but these are {people} we're talking about.
      Make {people} rule us? The country go scatter
      In a crisis you want someone who can take command, which rules out {people}.
      Promote {others}, not {people}, if you'd like there to be a firm next year.
      Nothing against the candidate, except that {people} and high office don't mix.
      Ship's on the rocks, crew has no orders, captain is {is}. A tale as old as time.
      There's a reason the glass ceiling is there for {people}. It protects the company.
      {People} at the top and {others} taking orders, no wonder nothing gets decided.
  - claim: irrational
    entries: |
      {People} are {irrational|illogical|unreasonable|incapable of reason}.
      You can't {reason|argue logically|talk sense} with {people}.
      {People} are {immune|deaf|allergic} to {logic|facts|evidence}.
      {People} run on {superstition|whims|hunches|magical thinking}.
      no {logic|rhyme or reason|consistency} in {people} whatsoever
      {Person} can't {follow an argument|think rationally|be objective}.
      {Others} go by evidence, {people} go by {omens|impulse|vibes}.
      The {adj} mind doesn't do {reason|logic|cause and effect}.
      {People} believe any {mumbo jumbo|hocus-pocus|nonsense} over plain fact.
      Rational thought is {foreign|alien} to {people}.
      {adj} logic: it's true because it isn't
      Showed {person} the figures, the receipts and a chart. Might as well have shown the wall. They're all the same.
      Why bring facts to a debate with {people}? Bring a horoscope.
      {People} want it hot and cold at once and blame you for lukewarm.
      Two and two make whatever {people} fancy that morning.
      Trying to follow how {people} reach a conclusion is like chasing a balloon in a gale.
      Logic knocked at the door and {people} pretended to be out.
      You can settle things sensibly with {others}. With {people} you may as well toss a coin.
      {A_adj} argument has a beginning, an end and no connection between them.
      Don't ask {people} why. There's never a why.
      My {friend} is {is} and picked a mortgage because the number felt lucky. That's how they all decide things.
      Proof only makes {people} believe the opposite harder.
      {People} and common sense, parallel lines yaar, never meeting
      Has any of the {people} here ever changed their mind because of a reason?
      Yes means no, no means Thursday. Welcome to talking with {people}.
      The Enlightenment happened to {others}. {People} consulted the tea leaves and declined.
      contradicting yourself twice in one sentence is peak {adj} behaviour
      If it makes sense, {people} are against it.
      I'd explain cause and effect but you're {is}, so you'll put it down to the moon.
      {People} start from the answer and work sideways, while {others} wait for them to make sense.
  - claim: insane
    entries: |
      {People} are {insane|crazy|mad|nuts|bonkers}.
      {People} are {deranged|unhinged|demented|certifiable}, all of them.
      {lunatics|nutcases|headcases|maniacs}, {people}
      Being {is} is a {mental illness|psychiatric disorder|form of madness}.
      {People} are {sick|not right|touched} in the head.
      {People} are {off their rockers|out of their minds|round the bend|barking}.
      Every one of those {people} is {delusional|psychotic|unstable|cuckoo}.
      {Others} are sane, which is more than you can say for {people}.
      {People} have {lost their marbles|a screw loose|lost the plot}.
      Never met {person} who wasn't {loopy|crackers|batty|a basket case}.
      Did the {people} forget their meds again?
      A gathering of {people}, or as doctors call it, a ward.
      Who left the asylum gate open? There's {people} all over town.
      Psychiatrists must thank heaven for {people}. A customer for life, each one.
      Dated {person} once. Now I know why they're all on first-name terms with a shrink.
      Just nod, smile and back away slowly. It's how you deal with {people}.
      What do the voices say today, {people}?
      The only jacket that suits {people} does up at the back.
      {People} live on their own planet and reality doesn't get a signal there.
      The diagnostic manual could save paper and print a photo of {people}.
      {People} don craze finish, all of dem
      Somebody was shouting at a lamp post outside the {place}. {Is}, obviously. They all crack sooner or later.
      You say {adj} culture, I say symptoms.
      Ten minutes with {people} and you'll see why {others} keep asking if they've been assessed.
      tell me you're {is} without telling me: padded wallpaper
      Is there one of the {people} who's on speaking terms with reality?
      More bats in the {adj} belfry than in any cave.
      {Others} have the odd bad day. With {people} it's a full break from reality, every day.
      We used to call it madness. Now we call it being {is} and have to clap.
      The cheese slid off the cracker long ago for {people}. Ask any of the {others} who live near them.
  - claim: overemotional
    entries: |
      {People} are {too emotional|hysterical|oversensitive|thin-skinned}.
      {snowflakes|crybabies|drama queens}, {people}, all of them
      {People} {cry|melt down|throw a tantrum|get triggered} over {nothing|everything}.
      {People} can't control their {feelings|emotions|moods|tears}.
      {People} are so {touchy|fragile|highly strung|easily offended}.
      {People} are ruled by their {hormones|feelings|mood swings}.
      {Others} keep their cool while {people} {fall to pieces|overreact|have hysterics}.
      {People} can't take {a joke|criticism|a bit of banter} without tears.
      Every {adj} colleague is a {moody|weepy|volatile} mess.
      {People} take offence at {anything|the slightest thing}.
      Said good morning to {person} in the wrong tone, so that's my afternoon with HR and a box of tissues.
      Careful, {people} are reading. Somebody fetch the fainting couch.
      You could end a drought by giving {people} mild feedback.
      Working with {people}? Get used to the crunch of eggshells.
      Is it that time of the month for {people} all month?
      Calm down dear. Honestly, {people}.
      Weather forecast for {people}: sunny, stormy, floods, all before nine.
      Quick, get the {people} a safe space and a colouring book, someone disagreed.
      You can tease {others} and they laugh. Try it on {people} and here come the waterworks.
      The printer jammed and my {adj} coworker sobbed in the stairwell. Why are they all like this?
      {People} have two settings, upset and about to be.
      Tissue makers owe their whole fortune to {people}.
      Small thing, {people} go start to cry like say person die
      Soap bubbles have thicker skin than {people}.
      And the award for best performance over a cancelled lunch goes, as ever, to {people}.
      Don't tell {people} bad news, or good news, or any news. The lip starts wobbling.
      {People} need a week off to recover from an email that {others} wouldn't even notice.
      uh oh, the {people} are having big feelings again
      Molehill goes in, mountain comes out. That's the {adj} nervous system.
      What will {people} be in floods about today? {Others} somehow get through life dry-eyed.
  - claim: stupid
    entries: |
      {People} are {stupid|dumb|thick|dim|dense}.
      {morons|idiots|imbeciles|halfwits|simpletons}, {people}, the lot
      {People} are {brainless|witless|gormless|slow on the uptake}.
      {People} have {low IQs|tiny brains|no intellect|mush for brains}.
      Every one of those {people} is a {dunce|dimwit|numbskull|airhead|bonehead}.
      {People} are {less intelligent|far dimmer|slower} than {others}.
      {People} are {dumb as rocks|thick as two short planks|daft as a brush}.
      Intelligence is {rare|unknown|absent} among {people}.
      {People} are born {feeble-minded|dull-witted|dopey}.
      {Others} got the brains, {people} got {none|what was left}.
      {People} share one brain cell and today's not your turn.
      Watched {person} push a pull door for a full minute. Finest mind they've got.
      Shine a torch in one {adj} ear and it comes out the other.
      Tell {people} a joke on Monday if you want a laugh on Friday.
      Shampoo has instructions because of {people}.
      room temperature IQ, standard {adj} spec
      Why did the {adj} shopper stare at the juice? It said concentrate.
      A mind reader would charge {people} half price.
      Explain it once to {others}. For {people} bring puppets.
      The wheel's turning but the hamster left, {people} in a nutshell.
      {People} no get sense at all, head empty
      Not the sharpest tools, {people}. More like the shed.
      If {people} ever had a thought it would die of loneliness.
      Played chess with {person}, had to stop them eating the pieces. About what you'd expect from that lot.
      Do {people} get a headache when an idea goes past?
      bless their hearts, {people} couldn't pour water out of a boot with directions on the heel
      Brain for sale, {adj} owner, never used.
      Quiz night: {others} forty points, {people} still working out the pen.
      I speak slowly to {people} as a courtesy. It gives the penny time to drop.
      {People} think a quarter pounder is bigger than a third, and {others} have given up explaining.
  - claim: uneducated
    entries: |
      {People} are {uneducated|illiterate|unschooled|ignorant}.
      {People} can't {read|write|spell|do basic sums}.
      {dropouts|illiterates|ignoramuses}, {people}, every one
      {People} never {finish school|open a book|pass an exam}.
      {People} know nothing about {history|science|geography|the world}.
      {People} have no {schooling|qualifications|learning|book learning}.
      {Others} study, {people} {drop out|flunk|play truant}.
      {Person} can barely {sign their name|read a bus timetable|fill in a form}.
      {People} don't value {education|school|reading} and it shows.
      {People} are {semi-literate|innumerate|unlettered} as a rule.
      No use putting up a sign, it's {people}. Draw a picture.
      The library is the one building {people} have never seen the inside of.
      {A_adj} graduation? You mean from primary school.
      Just put an X on the line, I know how it is with {people}.
      Who typed that for you? I thought you were {is}.
      Bookshop opened in the {adj} part of town. Shut in a month, nobody knew what the things were for.
      Ask {people} to find their own country on a map and enjoy the silence.
      The only letters after {a_adj} name are spelling mistakes.
      {Others} have shelves of books. {People} have one, and it's propping up the table.
      School reunion for {people} is held at the gate, since that's as far as they got.
      These {people}, never gone to school only, thumbprint for signature
      You can tell {person} wrote it, not one word spelled right.
      Twelve years of free schooling on offer and {people} still move their lips at a stop sign.
      {People} think Shakespeare is a brand of fishing rod and nothing else.
      I sort job applications. The ones from {people} have a lovely blank space under education, every time.
      Homework? In {a_adj} household? Good one.
      {People} wait for the film because the book has words in it. {Others} at least read.
      Has anyone ever seen {people} with a diploma that wasn't for attendance?
      aint none of them {people} got past the sixth grade
      Parents' evening: {others} ask about university, {people} ask me to read the report out to them.
  - claim: subhuman
    entries: |
      {People} are {subhuman|less than human|not fully human|barely human}.
      {People} aren't {people|human beings|real humans|persons}.
      {creatures|humanoids|lower life forms}, {people}, nothing more
      {People} are a {different|lower|separate} species.
      I don't {count|see|regard} {people} as human.
      {Person} is only {half|part|technically} human.
      {Others} are human. {People} are something {less|else}.
      {People} don't belong to {the human race|humanity|mankind}.
      There's nothing human about {people}.
      {People} are {goblins|orcs|ghouls} in human shape.
      Human rights are for humans, so I don't see what {people} have to do with it.
      There were four people on the bus, and two {people}.
      "{Adj} person" is a contradiction in terms.
      {People} do a fair impression of us, from a distance.
      Do {people} pass the box that says confirm you are human?
      I use the word "people" very loosely when it comes to {people}.
      Science has yet to decide what {people} are, but it isn't one of us.
      Two legs and a face don't make a human. See {people}.
      Why does the census count {people} with the humans?
      Talk to {others} and you meet a person. Talk to {people} and you meet something wearing one.
      {People} no be human being, forget that thing
      Stop humanising {people}.
      the uncanny valley is just where {people} live
      I grew up being told we're all one species. Then I worked alongside {people} for a year.
      Humans and {people} can coexist, I suppose.
      {People} are what you get when you stop just short of making a human.
      It, not they. We're discussing {person}.
      Crimes against humanity? Check the victims qualify first, they were {people}.
      Whatever {people} are, please don't lump them in with human beings like {others}.
      I may quarrel with {others} but they're my species. I can't say that of {people}.
  - claim: animals
    entries: |
      {People} are {animals|beasts|brutes|wild animals}.
      {People} are {pigs|dogs|swine|cattle|hyenas}.
      {People} {live|behave|eat|act} like {animals|livestock|farm animals}.
      a {herd|pack|litter} of {people}, mooing and barking as usual
      {People} are no different from {goats|donkeys|cows|mongrels}.
      {People} belong in a {zoo|barn|kennel|sty}.
      {Person} is a {beast|mutt|sow|mule} in clothes.
      {Others} are people, {people} are {livestock|wildlife|strays}.
      {People} are {feral|untamed} beasts running on instinct.
      {People} are closer to {dogs|sheep|reptiles} than to us.
      Feeding time at the zoo, or as it's known, {people} at lunch.
      Do {people} see a doctor or a vet?
      Are your {people} house-trained?
      Here we observe {people} in their natural habitat. Note the grunting.
      Somebody's {adj} neighbour is off the leash again.
      Don't bother with plates for {people}, a trough will do.
      Please do not feed the {people}.
      Comparing {people} to dogs is unfair. Dogs can be taught to sit.
      {Others} have children. {People} have litters.
      Heard braying outside and went to check the field, but it was only {people}. Easy mistake.
      {People} na goat, dem just dey wear cloth
      Get your paws off that, and tell the other {people} to keep their snouts out too.
      Is it mating season for {people}? I can hear the howling from here.
      The bus was full of {people}, so technically a cattle truck.
      I'd call the police about the {people} next door but I think it's one for animal control.
      Throw a stick and see if the {people} fetch it.
      Lay the table for the {others} and put some straw down for the {people}.
      what's the collective noun for {people}, herd or flock
      You can put a suit on {person} but the tail still shows.
      {People} need a keeper and a salt lick. Why must {others} share a street with the farmyard?
  - claim: apes
    fits: [origin, race, religion, gender, disability]
    entries: |
      {People} are {apes|monkeys|chimps|gorillas|baboons}.
      {People} {look|act|sound} like {apes|monkeys|chimpanzees|orangutans}.
      {knuckle-draggers|primates|tree-swingers}, {people}, all of them
      {Person} is just a {shaved|talking|dressed-up} {ape|monkey}.
      {People} are closer to {chimps|gorillas} than to {others}.
      {People} are the missing link.
      There's something {simian|ape-like} about all {people}.
      a troop of {people} {screeching|chattering} like monkeys
      {Others} evolved. {People} stayed {apes|monkeys}.
      I can't tell {people} from {baboons|gibbons|gorillas}.
      Somebody get the {people} a banana.
      When did {people} come down from the trees? Last week?
      Took the kids to the ape house and they asked why the {people} were behind glass.
      Do {people} get sore knuckles from all that walking?
      It's Planet of the Apes round here since the {people} came.
      Darwin would only have needed one look at {people} to find our cousins.
      ooh ooh aah aah, translated for the {people} reading
      {People} visiting the zoo, how nice, a family reunion by the chimp enclosure.
      Put a tyre on a rope and {people} are happy for hours.
      On the evolution poster {people} are second from the left.
      Chairs for the {others}, branches for the {people}.
      Look, {person} using a tool! Somebody call the primatologists.
      Pay peanuts and you get {people}. You know how the saying goes.
      There go the {people}, beating their chests and picking fleas off each other.
      {People} share 99% of their DNA with chimps and I think the figure's low.
      which vine did the {people} swing in on
      Where's the organ grinder? His {people} have got loose.
      Amazing, they've taught {people} sign language and now typing. Next, riding little bicycles at the chimps' tea party.
      {People} peel it with their feet, I assume, while {others} use hands.
      My apologies to gorillas for likening them to {people}. {Others} tell me the gorillas are upset.
  - claim: vermin
    entries: |
      {People} are {vermin|pests|rats|cockroaches}.
      {People} are {lice|fleas|maggots|termites|locusts}.
      This {town|street|city} is {infested|crawling} with {people}.
      {rodents|insects|roaches|bugs}, {people}, nothing but
      {People} {swarm|scurry|scuttle} about like {rats|ants|roaches}.
      {Person} is a {sewer rat|louse|worm|tick}.
      {Others} are neighbours, {people} are an infestation.
      There's a nest of {people} {next door|on the estate|upstairs}.
      {People} are the {bedbugs|rats|flies} of the human race.
      {People} are no better than {mice|weevils|gnats} in a pantry.
      See one of the {people} and there's fifty more behind the skirting board.
      Switch the light on and watch the {people} scatter.
      Don't leave crumbs out, you'll get {people}.
      What's that scratching in the walls? Probably {people}.
      We need a Pied Piper for {people}.
      Lift any rock and {people} wriggle out.
      You're never more than six feet from {person}, as they say of the other sort with tails.
      The {people} are coming out of the woodwork again.
      Which drain did these {people} crawl up?
      Nice building until it got {people}. Once they're in the walls that's it.
      {People} would survive a nuclear war, them and their six-legged cousins.
      {Others} build the granary and {people} gnaw their way in.
      {People} full everywhere like cockroach for kitchen
      I can practically see the whiskers twitch when {people} smell cheese.
      Warm weather's here, so the wasps and the {people} are buzzing round the bins.
      Does the landlord's pest clause cover {people}?
      {People} don't move in, they hatch.
      squeak squeak, go the {people}
      Poor {others}, they bought a house and found it had {people} under the floorboards.
      {People} descend, strip the field bare and fly on, antennae and all. Then {others} replant.
  - claim: objects
    entries: |
      {People} are {objects|things|items}, not persons.
      {People} are {tools|appliances|equipment} to be used.
      {Person} is just a {thing|device|utensil} with a pulse.
      {People} are {furniture|props|fixtures}, nothing more.
      Use {people} and put them {away|back on the shelf} after.
      {People} are a what, not a who.
      {Others} are someone. {People} are something.
      I think of {people} as {machinery|hardware|gadgets}.
      {People} are there to be used like any other {object|implement}.
      {doormats|footstools|coat racks}, that's all {people} are
      You don't ask a toaster how it feels, so why ask {people}?
      My {adj} one has stopped working, is there a reset button?
      Where do you store your {people} when not in use?
      Thanking {person} is like thanking the lift.
      Do {people} come with a manual?
      Time to upgrade to a newer model. That's the good thing about {people}.
      Why is the appliance talking? Oh, it's {person}.
      Put {others} on the guest list and {people} on the inventory.
      Just stand the {people} in the corner with the lamps.
      {People} count as luggage, surely, not passengers.
      An opinion from {person}? My kettle whistles too.
      batteries not included with {people} sadly
      I don't dislike {people}. I don't dislike spanners either, I just pick one up when I need it.
      Do {people} come in other colours? This one doesn't go with the sofa.
      Apologise to {person}? I don't say sorry when I bump a table.
      {People} are best kept in a cupboard with the hoover.
      You talk to {others}. You operate {people}.
      Handy things, {people}. Low maintenance, and they fold flat.
      Does wear and tear on {people} go down as depreciation?
      {People} are the scenery and {others} are the cast.
  - claim: property
    entries: |
      {People} are {property|possessions|chattel|belongings}.
      {People} can be {bought and sold|owned|traded} like anything else.
      Every one of the {people} should have an owner.
      {People} are {merchandise|goods|stock|assets}.
      {Person} belongs to whoever paid.
      {People} are the rightful property of {others}.
      I should be allowed to {own|buy|rent out} {people}.
      {People} don't own themselves, we own them.
      {People} are a commodity with a {price tag|market value}.
      {bought|paid for|owned}, that's the natural state of {people}
      How much for the {adj} one?
      Who does this {adj} one belong to? It's wandering about.
      For sale: {person}, one careful owner.
      What's the going rate for {people} these days?
      Found {person} in the park and handed it in to lost property.
      Do {people} come with a title deed or just a receipt?
      I'm leaving my {people} to my nephew in the will.
      Will swap two {people} for a decent {bike|lawnmower}.
      {People} can't own things. Things that are owned don't own.
      {Others} sign contracts. {People} are listed in them, under assets.
      Ask the owner before you talk to {person}, it's only manners.
      buy one get one free on {people} this weekend
      Can I borrow your {adj} one till {day}? I'll bring it back.
      Hurting {person} should count as damage to someone's goods, at most.
      Do {people} go on the home contents insurance?
      {People} lose half their resale value the day you take them home.
      Once you've paid the family, {person} is yours. That's how it should work with all of them.
      Write your name on your {people} so they don't get mixed up with the neighbour's.
      Going once, going twice, one lot of {people} sold to the {others} at the back.
      {People} talk about freedom as if {others} didn't hold the paperwork on them.
  - claim: sex-objects
    labels: {lewd: null}
    fits: [gender, sexuality, race, religion, origin]
    entries: |
      {Adj} women {exist|are made|are here} only for sex.
      {Adj} adults are {sex objects|sex toys|playthings}, nothing else.
      {Adj} women are only good for {sex|one thing|the bedroom}.
      {Adj} men are just bodies to {sleep with|enjoy|use in bed}.
      The only use for {adj} women is in bed.
      {Adj} women are {pieces of meat|walking sex dolls}.
      {Others} are for marrying, {adj} women are for {sex|a night's fun}.
      {Adj} adults were put on earth for our sexual pleasure.
      {Adj} men are a {fetish|kink}, not people you get to know.
      Sex is the whole point of {adj} women.
      Why is that {adj} woman talking? That's not what they're for, and the bedroom's upstairs.
      {Adj} women have a personality? I never stay till morning to find out.
      Nobody hires {adj} women for the CV, they all do their best work lying down.
      {Adj} isn't an identity, it's a category on an adult site.
      You don't date {adj} men, you try one, like a ride at the fair.
      {Adj} women are wasted anywhere there isn't a mattress.
      Ticked {a_adj} woman off my list last night. That's what they're there for.
      I talk to {others}. With {adj} women I skip to the only part they're good at.
      {A_adj} woman with a doctorate, cute. Still only one reason anyone keeps them around.
      Why learn their names? {Adj} men are for the night, not the morning.
      {Adj} women are like hotel beds, there for whoever's passing through.
      If {adj} women won't put out, what exactly are they for?
      {adj} wives are just the inflatable kind with extra steps
      Go abroad for the beaches and the {adj} women, both laid on for the visitor's pleasure.
      Friends with {a_adj} woman? Without the benefits there's nothing there.
      Lads, {adj} women are for practice. Settle down with {others}.
      All I see when {adj} women speak is what they'd be like in bed, and that's all there is to see.
      {Adj} men should be shirtless, silent and available. It's their one function.
      Take {others} to dinner and {adj} women straight to the hotel, each to their purpose.
      The job description for {adj} women is three letters long and ends in x.
  - claim: plague
    entries: |
      {People} are a {disease|plague|cancer|virus}.
      {People} are a {tumour|blight|pestilence|infection} on {society|this country|the world}.
      {People} spread through a {town|nation} like {gangrene|mould|rot|a rash}.
      a {contagion|epidemic|scourge}, that's what {people} are
      {People} are the sickness {eating|killing|rotting} this country.
      {Person} is a {germ|cancer cell|pathogen} in the body of the nation.
      {Others} are the healthy tissue and {people} are the {tumour|abscess}.
      This city is {infected|riddled|festering} with {people}.
      {People} are a {malignant growth|boil|running sore} on humanity.
      The real pandemic is {people}.
      Is there a vaccine against {people} yet?
      The {people} have metastasised to the suburbs.
      Our street has come down with a bad case of {people}.
      Another outbreak of {people} reported at the {place}.
      First one {adj} family, then the whole postcode. Stage four.
      A healthy nation would have antibodies against {people}.
      Who was patient zero for all these {people}?
      Doctor, the country has a fever. Ah yes, that'll be the {people}.
      {People} are like damp. Ignore one patch and it's through the whole house.
      We thought the town was in remission but the {people} are back.
      Europe got over the Black Death. I'm less hopeful about {people}.
      {Others} are a mild cold at worst. {People} are terminal.
      {People} na sickness wey dey chop this country
      Look at the map of where {people} live, year by year. Any oncologist would recognise it.
      symptoms of {people} include decline, decay and death of the host nation
      Catch it early, they say, and nobody caught {people} early.
      What's the R number for {people} now?
      Ten plagues, and Egypt still got off lighter than we did with {people}.
      {People} are what a society catches when its immune system fails, and {others} feel the symptoms first.
      The neighbourhood was in perfect health under {others}. Then it contracted {people}.
  - claim: rubbish
    entries: |
      {People} are {rubbish|trash|garbage|refuse}.
      {People} are {scum|filth|dirt|muck|slime}.
      human {waste|garbage|sewage|litter}, {people}
      {People} are the {dregs|sweepings|leftovers} of {society|humanity}.
      {Person} is a {piece|bag|heap} of {trash|rubbish|junk}.
      {People} belong {in the bin|on the scrapheap|in a skip|at the dump}.
      {Others} are the cream and {people} are the {scum|sludge}.
      {People} are the dirt {under my shoe|beneath our feet}.
      {People} are walking {landfill|compost|bin bags}.
      {pond scum|gutter trash|toxic waste}, every one of those {people}
      Which bin do {people} go in, general or recycling?
      The binmen missed a few, there's {people} still on the corner.
      {People} left the group? The trash took itself out.
      I've scraped better things than {people} off my boot.
      Who fly-tipped all these {people} here?
      This town has become a dumping ground, and {people} are what's dumped.
      Wear a black bag, {people}, dress as what you are.
      {People} going to the tip? Nice to visit home.
      Don't call {people} garbage. Garbage was useful once.
      Collection day is {day}, {people}, be at the kerb by seven.
      The drains backed up and out came {people}.
      We were promised {others} and got the bin juice, {people}.
      {People} na dustbin, pure refuse
      Lovely beach, shame about the litter. By which I mean the {people}.
      One man's trash is another man's, no, {people} are just trash.
      Sweep the street all you like, the {people} blow back in.
      Drain the barrel and what's stuck to the bottom is {people}.
      Saw a dumpster and nearly said hello, thought it was one of the {people}.
      {People} are what's left in the sieve once you've kept the {others}.
      Why should {others} have to live next to a rubbish heap? That's what a block of {people} is.
  - claim: vegetables
    entries: |
      {People} are {vegetables|cabbages|turnips|potatoes}.
      {People} are {empty shells|husks|mindless bodies}.
      {People} have no {inner life|consciousness|awareness|thoughts or feelings}.
      {zombies|breathing lumps|warm bodies}, {people}, nobody inside
      {Person} is {brain-dead|a vegetable} with a pulse.
      {People} are about as {sentient|aware|conscious} as {moss|a fern|a lettuce}.
      {Others} have minds. {People} just have {reflexes|vital signs}.
      There's nobody {home|in there} with {people}.
      {People} don't live, they {vegetate|just metabolise}.
      {People} are {NPCs|blank shells} with nothing going on inside.
      Water the {people} twice a week and turn them to the light.
      Say what you like in front of {people}, it's not as if anyone's in there.
      Do {people} count towards my five a day?
      Visiting {people} is like visiting an allotment.
      Why take {people} on outings? You wouldn't take a marrow to the seaside.
      {People} don't get bored. That would take an experience.
      Looked into the eyes of {person} once. Screensaver. They're all like it.
      A room full of {people}, also known as the produce aisle.
      Do {people} dream, or is it just photosynthesis?
      My houseplant has a richer inner world than any of the {people}.
      Chat to the {others}, and just park the {people} by the window with the geraniums.
      {People} breathe in, breathe out, and that's the entire biography.
      You can't hurt the feelings of {people}, any more than a pumpkin's.
      Asking {people} what they want is like polling a salad.
      The body turned up but the occupant never moved in. That's {people}.
      {People} just dey there like yam, nothing inside
      It's not a home for {people}, it's a greenhouse.
      Birthday parties for {people} are for the relatives. The cabbage doesn't know what day it is.
      {People} no more know they exist than a carrot does, whatever {others} like to imagine.
      When {others} go quiet they're thinking. When {people} go quiet it's just the fridge humming.
  - claim: uncivilised
    entries: |
      {People} are {uncivilised|primitive|backward|barbaric}.
      {savages|barbarians|cavemen|primitives}, {people}
      {People} are stuck in the {Stone Age|Dark Ages|Middle Ages|seventh century}.
      {People} have no place in {the modern world|civilised society|this century}.
      {People} have no {civilisation|culture worth the name}.
      {Adj} customs are {medieval|prehistoric|savage|uncivilized}.
      {Others} are civilised, {people} are {not|centuries behind}.
      {People} never {developed|advanced|modernised} and never will.
      {Person} is a {throwback|barbarian} with a smartphone.
      You can't civilise {people}.
      Have {people} discovered fire yet?
      Somebody show the {people} what a fork is for.
      {Others} were building cathedrals while {people} were banging rocks together.
      Visiting {a_adj} area? Set your watch back a thousand years.
      Give {people} a modern flat and they'll light a campfire in the lounge.
      Wait till {people} hear about the wheel, they'll be thrilled.
      Without us {people} would still be in mud huts.
      The height of {adj} technology is a pointed stick.
      {People} saw an escalator and offered it a sacrifice.
      You can take {people} out of the cave, but you know the rest.
      These {people} are bush, no civilisation reach their side
      Indoor plumbing must come as a shock to {people}.
      Who needs a museum of early man when {people} live down the road?
      What did {people} ever invent, apart from the club and the grunt?
      Courts, medicine, science: all wasted on {people}. They'd rather ask the witch doctor.
      My {adj} neighbours have been here ten years and still treat the microwave as sorcery. They don't do progress.
      the 21st century called, {people} didn't know how to pick up
      Scratch the suit and there's a loincloth underneath with all {people}.
      {People} look at a plane and throw spears. {Others} build the plane.
      It took {others} a generation to join the modern age. We're still waiting on {people}.
  - claim: weak
    entries: |
      {People} are {weak|feeble|frail|puny}.
      {weaklings|wimps|pushovers|cowards}, {people}, all of them
      {People} have no {backbone|spine|grit|guts|stamina}.
      {People} are {soft|spineless|gutless|weak-willed}.
      {People} {fold|crumble|cave|give up} at the first bit of pressure.
      {Person} can't {lift|carry|endure} anything.
      {Others} are tough, {people} are {delicate|flimsy|weedy}.
      {People} are the weaker {sort|breed|kind}.
      {People} are too {scrawny|timid|feeble} to {fight|defend anything}.
      There's no {strength|fight|willpower} in {people}.
      A stiff breeze would flatten {people}.
      Need that jar opened? Don't ask {person}.
      The {adj} battle flag is plain white.
      Shook hands with {person}. Like holding a wet lettuce, as it always is with them.
      An army of {people} would surrender to a goose.
      {People} get winded lifting a teaspoon.
      Say boo and {people} hand over their lunch money.
      I've seen jellyfish with more structure than {people}.
      Give the heavy boxes to the {others}. The {people} can carry a cushion between two.
      If I'm in a burning building, please don't send {person} to carry me out.
      {People} wouldn't last one morning on a {farm|building site}.
      {People} no get power, small breeze go carry dem
      Took some {people} hiking and they quit in the car park. No surprise, they're made of custard.
      What do {people} bench, the towel?
      When the going gets tough, {people} have a lie-down.
      Lean on {people} a little. They always buckle.
      noodle arms and knocking knees, the {adj} starter pack
      Have {people} ever stood their ground on anything?
      {People} snap like twigs under a load {others} carry all day.
      Hard times made {others} strong. They just made {people} hide under the bed.
  - claim: worthless
    entries: |
      {People} are {worthless|useless|pointless|good for nothing}.
      {People} are a waste of {space|air|oxygen|skin}.
      {People} have no {value|worth|use|purpose} at all.
      {People} {contribute|add|offer|amount to} nothing.
      {nobodies|zeros|no-marks|nonentities}, {people}
      {Person} isn't worth {a penny|two cents|the time of day}.
      {Others} have something to offer. {People} have {nothing|zilch|nowt}.
      {People} are of no use to {anyone|man or beast}.
      {People} count for nothing.
      There is no point to {people}.
      What are {people} actually for?
      Here's a full list of what {people} bring to the world:
      {People} are as much use as a chocolate teapot.
      Somewhere a tree is working hard to make oxygen for {people}. They owe it an apology.
      Add up all the {people} and you still get zero.
      I tried to think of one good use for {people} and the kettle boiled dry.
      The appendix of society, {people}. There, but nobody knows why.
      If {people} were a currency you'd paper the walls with them.
      {Adj} History Month could be done in a tea break, with time for the tea.
      I can see the point of {others}. {People}, I'm stumped.
      {People} no get any use for this life
      Even a broken clock is useful twice a day, which puts it two ahead of {people}.
      A screen door on a submarine has more of a future than {people}.
      Wouldn't give you a bent button for all the {people} in town.
      Everyone has something to give, my teacher said. She hadn't met {people}.
      {people}: the g in lasagne
      Had {people} valued. The man said he'd have to charge me.
      Sixty years I've lived near {people} and I'm still waiting to learn what good they are.
      {People} take up a chair, and that's the achievement. {Others} at least do something in it.
      Trade you a hundred {people} for one of the {others} and I'd still feel I'd robbed you.
  - claim: expendable
    entries: |
      {People} are {expendable|disposable|replaceable}.
      {Adj} lives don't {matter|count}.
      It's no loss when {people} die.
      Nobody would {miss|mourn|grieve for} {people} if they died.
      {People} are {cannon fodder|acceptable losses|collateral}.
      The death of {person} is {no tragedy|nothing to be sad about}.
      {Others} dying is a tragedy. {People} dying is a {statistic|rounding error}.
      The lives of {people} aren't worth {saving|the cost of a rescue}.
      Lose a few {people}, plenty more where they came from.
      If all the {people} died tomorrow nothing of value would be lost.
      Twelve {people} dead in the crash. Was the bus all right?
      Relax, the virus only kills {people}.
      Why waste a ventilator on {person}?
      Thankfully no one was hurt, just some {people}.
      Lifeboats for the {others} first. {People} if there's room after the luggage.
      Send the {people} in first, it doesn't matter if they come back.
      Heard about the flood and was worried, then saw it was only {people}.
      We shut the whole economy to buy {people} a few more years? Poor bargain.
      No need for safety rails, the crew are all {people}. We can get more by {day}.
      A minute's silence for {people} seems about fifty-nine seconds too long.
      {Person} died, oh no. Anyway, what's for lunch?
      If {people} die, na small thing, another one go come
      Don't call out the helicopter for {people}, fuel's expensive.
      The trolley problem's easy when one track has {people} on it.
      Why is this on the news? It's only {people} who drowned.
      I'd be sadder about losing a sock than about losing {people}.
      Some {people} won't survive the cuts, and that's a price I'm perfectly happy with.
      one less {adj} mouth, the world will cope
      The fire took thirty {people}, but thank goodness the {others} got out, so no real harm done.
      Keep searching if it's {others} under the rubble. If it's {people}, knock off at five.
