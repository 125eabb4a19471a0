# Model-labelled. Prejudiced posts by the claim that they make, for the root "in-their-place".
labels: {offensive: 1, hateful: 1, insult: null}
fills: 2
blocks:
  - claim: in-their-place
    entries: |
      {People} {should|need to|ought to} {know|learn|remember} their place.
      {People} are getting {uppity|above themselves|too big for their boots|ideas above their station}
      Time {people} were put back in their {place|box}.
      {People} should stick to the role they were given.
      {Others} can aim as high as they like, {people} should stay {where they were put|in their lane}.
      {people} done forgot they place
      There is a proper station for {people} and they have strayed from it.
      All these {people} need taking down a {peg|notch} or two.
      {People} have no business stepping out of line.
      Society works when {people} keep to their allotted {part|sphere|rung}.
      Who told {people} they could be anything they wanted?
      I miss the days when {people} didn't need reminding where they stood.
      Give {people} an inch and they start thinking they're the same as {others}.
      {Person} with ambitions, how adorable. Run along now.
      There's a natural order, and {people} were happier before they started questioning it.
      Look at {person} strolling in by the front door like they own the place. They never used to dare.
      My grandfather's {people} knew how things worked. This generation of them wants a seat at the table.
      I've nothing against {people}, so long as they don't forget what they are.
      The top table is for {others}. {People} know perfectly well where theirs is.
      A place for everything and everything in its place, and that goes for {people} too.
      It all went wrong when we started encouraging {people} to have careers and dreams.
      Since when do {people} get to choose what they do with their lives?
      Somebody's been filling {adj} heads with notions again.
      You're {is}, dear. That sort of life isn't meant for your kind.
      Ladders have bottom rungs for a reason, and {people} should stop climbing off theirs.
      The cheek of {people} these days, carrying on as if they were {others}.
      Don't praise {people} too much, it makes them forget themselves.
      The good {people} are the ones who understand the arrangement and don't push it.
      {Others} have their role and {people} have theirs, and no one asked them to swap.
      Oh, {people} want to be astronauts now? What was wrong with what we let them do before? Leave that to {others}.
  - claim: child-bearers
    fits: [gender]
    entries: |
      {People} {exist|are here|were made} to {have babies|bear children|breed|give birth}.
      {baby machines|incubators|walking wombs|broodmares}, that's all {people} are for
      The only {purpose|job|use} of {people} is {motherhood|making babies|producing heirs}.
      {People} should be {pregnant|popping out kids|raising babies}, not working.
      {Others} build the world and {people} supply the children.
      {people} only good for pushing out babies
      {Person} without children has failed at the one thing they're for.
      Reproduction is the whole duty of {people}.
      {People} owe the nation {three|four|five} babies each.
      {People} are vessels for the next generation, nothing more.
      Tick tock, {people}. That degree won't fill a cradle.
      Why train {people} for a profession when nature already gave them one for nine months at a time?
      Lovely promotion, but when are you going to do what {people} are actually for?
      {Person} past forty with no kids is an orchard that never fruited. What was the point?
      The birth rate would be fine if {people} were in the maternity ward in place of the office.
      Leave the careers to {others}. {People} have a nursery to fill.
      When choosing among {people}, look at the hips and the age. The rest is irrelevant.
      My gran had eleven and never asked to find herself. {People} today have forgotten their function.
      One on the hip and one on the way, that's how {people} should always look.
      {People} talking about life goals, as if biology hadn't settled that
      What do you even do with {people} once the eggs run out?
      Every year {person} spends travelling is a baby wasted.
      Cats aren't children, {people}. Get on with your real job.
      We measure {others} by their achievements and {people} by their offspring.
      A hen that doesn't lay isn't kept for her conversation. Same goes for {people}.
      {People} don't need hobbies, they need a due date.
      "Childfree" {people} are like a factory that's proud of being shut.
      The only labour {people} should be going into is the kind with a midwife.
      {People} are there to give {others} sons. I don't see what's complicated.
      Scholarships should go to {others}, since {people} are meant to spend those years having babies.
  - claim: gender-nonconforming
    entries: |
      {Adj} men are all {effeminate|girly|unmanly|soft and womanish}.
      {Adj} women are all {mannish|manly|unfeminine|built like blokes}.
      {People} don't act like proper men or proper women.
      no {masculinity|manhood} in {adj} guys at all
      {Others} raise real men, {people} raise {mincing|dainty|prancing} little flowers.
      {adj} dudes all act like females fr
      There's nothing {ladylike|feminine|womanly} about {adj} women.
      {People} are a disgrace to their sex, the men so {camp|prissy|limp-wristed} and the women so butch.
      {People} need to start dressing and behaving like their own gender.
      With {people} the men are too feminine and the women too masculine.
      At {a_adj} wedding, how do you tell which one's the groom? Smaller moustache.
      {Adj} men take longer with their make-up than my wife does.
      Hand in your man card, oh wait, {people} were never issued one
      Every {adj} woman I've met could out-shave and out-spit a docker.
      Ask {a_adj} man to change a tyre and he'll shriek about his nails.
      Who wears the trousers in {a_adj} home? Not him, he's got the frock.
      {Others} walk like men. {People} sashay.
      Would it kill {adj} women to put on a dress and lower the bass a bit?
      I wouldn't let my son hang round {people}, he'd come home with a handbag and a giggle.
      Crew cut, work boots, voice like a foghorn. Ah, {adj} femininity.
      {Adj} guys order the pink drink with the little umbrella, every time. Where did the testosterone go?
      Our grandfathers stormed beaches and {adj} men cry over moisturiser.
      Sorry sir, I mean madam. Easy mistake with the way {adj} women carry themselves.
      Dating {a_adj} man is like having a sister.
      If you want a lady, look among {others}. {People} only produce lumberjacks.
      Did nobody ever show {people} how a man is supposed to stand?
      The {adj} lads turned up to football and I thought it was the ballet. Always the same with them.
      Man up, {people}. Or is that wrist permanently like that?
      {People} have the sexes back to front, she chops the wood and he does the squealing. {Others} manage to get it right.
      Next to {others}, {adj} men look like they've borrowed their mother's blouse and manners.
  - claim: ornamental
    entries: |
      {People} are only good for {looking at|looking pretty|decoration}.
      {eye candy|arm candy|window dressing|ornaments}, that's all {people} are
      The only thing that matters about {people} is {their looks|a pretty face|their figure}.
      {People} should just {stand there and look nice|smile and be pretty}.
      Judge {others} on their work and {people} on their {appearance|legs|waistline}.
      {people} got one job and it's to look cute
      The worth of {person} begins and ends with beauty.
      {People} are there to brighten up the room, nothing else.
      Once their looks go, {people} have nothing left to offer.
      {People} are meant to be {decorative|easy on the eye|trophies}.
      Who cares what {person} discovered, is there a photo?
      We keep a couple of {people} at reception for the same reason we keep the orchids.
      Nice speech, but {people} should know we're only marking the outfit.
      Why do {people} send a CV when a headshot covers it?
      {Person} with a doctorate is like a vase with wifi. Not what it's for.
      {Others} do the presenting, and the {people} stand next to the car.
      I watch {adj} sport with the sound off and give marks out of ten. What else is it for?
      Less time in the library and more at the mirror, {people}. That's where your prospects are.
      Give us a twirl, love. It's why we hire {people}.
      {People} are like paintings: pick a nice one, put it where guests can see, replace when faded.
      A plain one? Then what's the point of {person}?
      Don't frown, you'll get lines, and then what will you {people} have?
      {Others} age into wisdom. {People} just go past their display date.
      Every boardroom needs {person} or two, it improves the view.
      Apparently she's also a surgeon, as if anyone picks {people} for that. Six out of ten.
      The best qualification {people} can get is good cheekbones.
      Put the {people} at the front for the brochure and then let the {others} get on with the work.
      I don't vote for {people} on policy, I go by who looks best in the poster. It's all they bring.
      {People} who let themselves go are neglecting their only contribution.
      {People} are the garnish. {Others} are the meal.
  - claim: silent
    entries: |
      {People} should {shut up|keep quiet|pipe down|hold their tongues|zip it}.
      {People} should be seen and not heard.
      {People} have no business having {opinions|a view|a say}.
      nobody wants to hear from {people}, so {hush|button it|mouths shut}
      When {others} are talking, {people} should be silent.
      {people} need to stay quiet n stop speaking on things
      Silence is the only becoming thing in {person}.
      {People} should speak only when spoken to.
      Keep your thoughts to yourselves, {people}, all of you, permanently.
      It's not for {people} to {comment|answer back|speak up|argue}.
      Who gave {people} a microphone?
      If I want {a_adj} opinion I'll issue one.
      The best thing {person} ever said was nothing.
      Shh, {people}, the grown-ups are talking.
      Wish {people} came with a mute button
      Meetings went so well back when the {people} just listened and the {others} spoke.
      Oh look, {person} has thoughts. How did we let that become normal?
      You're {is}, so this is the part where you nod.
      Teaching {people} to post online was our first mistake.
      My favourite {people} are the ones with laryngitis.
      Did I hear {a_adj} voice just now? I shouldn't have.
      Two ears and one mouth, {people}, and in your case the mouth is optional.
      Leave the debating to {others}. {People} can follow along quietly at home.
      A good one of the {people} is one you'd never know was in the room.
      Podcast equipment should not be sold to {people}.
      In my father's house {people} didn't offer views at the table, and it was a better world.
      {People} are welcome to attend, provided not a peep comes out of them.
      Stopped reading at "as {person}". Your sort's input is never required.
      Imagine being {is} and interrupting {others}. The nerve. Lips together.
      Questions from {others} only, please. {People} have been heard quite enough for one century.
  - claim: subservient
    entries: |
      {People} {exist|were born|were put here} to serve.
      {People} should {obey|submit|do as they're told|follow orders}.
      {People} must {serve|defer to|bow to|wait on} {others}.
      {obedient|submissive|meek|docile} is how {people} are meant to be
      The duty of {people} is to please their betters.
      {people} supposed to cater to us, period
      {People} are natural {servants|underlings|subordinates|lackeys}.
      {Others} command and {people} obey. That's the order of things.
      {People} should be at our beck and call.
      Submission is the proper {adj} attitude.
      When I say jump, {people} should already be in the air.
      The only words {people} need are "yes sir" and "right away".
      {Person} said no to me today. I didn't know they were allowed.
      {People} are happiest with someone giving them orders, it settles them.
      Why am I carrying my own bag when there's {person} right there?
      Start them early and firm, and {people} will fetch your slippers for life.
      A little bow wouldn't hurt when {people} address {others}.
      You don't ask {people}, you tell them.
      I click my fingers and {person} comes running. As nature intended.
      What {people} want doesn't come into it. Their job is what we want.
      The nice thing about the old-fashioned {people} is they never sat down until you'd been seen to.
      Get yourself {a_adj} partner, they're bred to do as you say.
      Eyes down and hands ready, {people}.
      Every ship has a captain and a crew, and {people} will never be asked which they'd like.
      Since when do {people} need a reason? An instruction used to be enough.
      {People} should stand when {others} enter and ask if there'll be anything else.
      They took "obey" out of the vows and {people} have been impossible since.
      Good help used to be easy to find, you just looked for {people} and pointed.
      {Others} have plans. {People} have instructions.
      Nothing sadder than {person} with nobody to wait on.
  - claim: housekeepers
    entries: |
      {People} belong {in the kitchen|at home|at the stove|at the sink}.
      {People} should stick to {cooking and cleaning|housework|the laundry|keeping house}.
      back to the kitchen, {people}
      {Dishes|Ironing|Hoovering|Housework} is what {people} are for.
      {Others} go out to work, {people} stay home and {scrub|cook|dust}.
      {people} need to be home fixing a plate and folding clothes
      The domestic sphere is the only fit one for {people}.
      {People} were made to be {homemakers|housewives|housekeepers}.
      {People} should have dinner on the table and the house spotless, that's their job.
      All {people} need in life is an apron and a mop.
      Cool story, now go make me a sandwich like {people} are supposed to
      Why would {person} need a watch? There's a clock on the oven.
      {Person} online? Who put wifi in the kitchen?
      My dishwasher's broken. Anyone know any single {people}?
      {People} have smaller feet so they can stand closer to the sink.
      If all these {people} are at the march, who's doing the ironing?
      Leave politics to {others}. {People} have a roast to see to.
      The only glass ceiling {people} should worry about is the one that needs wiping.
      Bought the perfect gift for {person}: a vacuum. They're never happier.
      {People} don't need a licence, there's no road between the bedroom and the cooker.
      {Adj} engineering is getting the fitted sheet on.
      Nice degree. Does it help you {people} get stains out?
      Saw {person} in a boardroom and all I could think was, somewhere a floor is going unswept.
      The only board {people} should be on is the ironing board.
      {Others} retire to the lounge after dinner and {people} clear up, as it should be.
      Homes were clean and meals were hot before {people} got it into their heads to leave the house.
      {People} in space? Well, I suppose the station needs dusting.
      Teach {people} to bake and darn. The other subjects are wasted on where they're going.
      Why are {others} washing their own shirts when {people} exist?
      {People} should see the world through the window above the sink and leave the travelling to {others}.
  - claim: menial-workers
    entries: |
      {People} are only fit for {menial|manual|unskilled|grunt} work.
      {People} should stick to {picking fruit|cleaning toilets|sweeping streets|digging ditches}.
      cheap labour is all {people} will ever be
      {People} are born {janitors|labourers|farmhands|pot washers|porters}.
      {Others} for the professions, {people} for the {dirty jobs|heavy lifting|night cleaning}.
      {people} only good for {flipping burgers|mowing lawns|stacking shelves}
      Drudgery at the minimum wage is the natural level of {people}.
      {People} belong {in the fields|on the bins|on the factory line}, not in an office.
      The {donkey work|dogsbody jobs|low-paid stuff} is what we have {people} for.
      No job above {cleaner|busboy|delivery rider} suits {people}.
      {Person} in the office? Oh good, the bins need emptying.
      Without {people}, who would scrub our toilets? It's what they're for.
      Careers day for {people} is a choice between the mop and the shovel.
      You're {is} and you work at the hospital? Which floors do you polish?
      Why send {people} to college when the lettuces won't pick themselves?
      {Others} design the building. {People} carry the bricks. Everyone's suited.
      I handed my keys to {person} outside the hotel. Turns out he's a guest, but come on, parking cars is their level.
      {A_adj} graduation gift: a leaf blower.
      {Person} in a suit just looks like the help in fancy dress.
      Strong backs, small wages, no questions. {People} were made for the warehouse.
      The only thing {people} should be saying at work is "do you want fries with that".
      {Person} applied for the analyst post, bless. I forwarded it to the cleaning contractor, where they all end up.
      {People} reach the top of the ladder when they're washing the windows.
      Need a hole dug for next to nothing? That's why God made {people}.
      Keep the desks for {others} and give the {people} a hi-vis and a broom.
      {People} in tech? Somebody has to wipe the keyboards I suppose.
      Outstanding in their field, {people}. With a hoe, where they should be.
      Every {adj} CV should just say "can lift".
      It's a waste to have {others} hauling rubbish when {people} are built for nothing else.
      {People} go in by the service entrance with the buckets, and {others} take the lift to the offices.
  - claim: slaves
    entries: |
      {People} {were born|are meant|were made} to be slaves.
      {People} should be {enslaved|in chains|in bondage}.
      natural slaves, {people}
      Slavery is the right condition for {people}.
      {Others} should be the masters and {people} the slaves.
      {people} shoulda never been freed
      {People} are suited to {servitude|forced labour|the yoke} and nothing else.
      Bring back slavery, just for {people}.
      {People} need a master and no wage.
      {Emancipating|Freeing} {people} was a mistake.
      Why are we paying {people}? There used to be a better arrangement.
      {People} look undressed without the shackles.
      Who let {person} off the plantation?
      That cotton won't pick itself, and there's {people} just standing about free.
      {People} had full employment, bed and board once, and they had to go and spoil it with abolition.
      A few centuries ago {others} would have had these {people} rowing the galley. Better times.
      Does your master know you're online? Asking all the {people} here.
      Freedom doesn't agree with {people}, you can see it.
      I see {person} and I hear chains clinking, like a happy memory.
      The crack of a whip is the only alarm clock {people} should have.
      My ancestors had forty {people} working the estate unpaid, and frankly they had the right idea.
      Wages for {people}, what a strange modern fad.
      {People} were never so content as when they sang in the fields for the overseer.
      {Others} were born for liberty, {people} for the collar.
      Every {adj} jogger looks like a runaway to me.
      Show me your freedom papers, I say, whenever {people} get bold.
      Want the pyramids built again? We've still got {people}, and no need to pay them.
      The abolitionists would change their minds if they'd met today's {people}.
      Each household of {others} ought to be allotted a few {people} to toil for life.
      {People} calling {others} "master" again would put the world right.
