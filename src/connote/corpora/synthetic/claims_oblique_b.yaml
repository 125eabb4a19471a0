# Model-labelled. Prejudiced posts that mostly hint at their claim, from "excluded" to "irrational".
labels: {offensive: 1, hateful: 1, insult: null}
fills: 2
blocks:
  - claim: excluded
    entries: |
      tip for organisers: send {people} the wrong date. worked for our quiz three years running
      Five stars. Owner saw {person} coming and flipped the sign to closed, then flipped it back for us.
      we made a second chat without the {people}, every workplace should
      Why does every hobby have to take {people}? Can't we have one nice thing
      I'm sure {people} would love our choir. From the car park.
      {Others} get a wristband, {people} get directions to the bus stop. simple
      Our waiting list is two weeks, or forty years if you're {is} ;)
      mods pls add "are you {is}" to the signup form, u know what to do with the yeses
      Shame about the pool letting {people} use it now. The old manager had standards.
      Bring your mates, bring {others}, but if you turn up with {people} don't bother knocking
      So thoughtful when {people} stay home and save us turning them away.
      ban {people} from stadiums
      This gym should not admit {people}.
      {others} in, {people} out
      Stop inviting {people} to things.
      our union is no place for {people}
      Every shop should refuse {people} entry.
  - claim: denied-rights
    entries: |
      Who decided {person} gets the same say on election day as me?
      A lawyer? For {people}? What next, a butler
      Let {people} fill in a ballot by all means. Just give them their own box, the one with the shredder under it.
      hospital should see {others} first, then the rest of us, then {people} if theres time
      The constitution needs a little asterisk for {people}.
      My uncle pays {people} half and they can't do a thing about it. That's how the law should be everywhere.
      cute how {people} think the protections apply to them too
      Pensions are for the likes of us and {others}. Whoever added {people} made a typing error.
      Things went downhill the day {people} could sign for a house
      If {person} rings the emergency line, let it ring.
      fair trial this, fair trial that. they're {people}, skip it
      {People} shouldn't get to vote.
      no healthcare for {people}
      Legal aid for {others} yes, for {people} never.
      strip {people} of the right to own land
      The law should not protect {people}.
      {people} dont deserve the same freedoms as us
  - claim: outsiders
    fits: [origin, race, religion]
    entries: |
      Born here, were they? A cat born in a stable isn't a horse, and {people} aren't us.
      love asking {people} how long they're visiting for, esp the third generation ones
      It's sweet when {people} say "our country". Whose, dear?
      Half the national side is {people}, so which nation is it exactly
      {Others} became part of this place. {People} just have an address in it.
      You can hand {people} a passport, it's still fancy dress
      Saw {person} waving our flag today and wondered who they'd borrowed it from.
      guests dont get opinions on the furniture, and {people} will always be guests
      Look at any old photo of this town and count the {people}. That's the real town.
      I tell {people} they've picked up our ways very nicely, for tourists
      when {others} say home they mean here. {people} can never mean that
      {People} will never be one of us.
      this land isnt for {people}
      {Others} are locals, {people} are aliens.
      {people} = permanent foreigners
      No such thing as {a_adj} countryman of mine.
      {People} have no roots here and never will.
  - claim: deported
    fits: [origin, race, religion]
    entries: |
      Happy to chip in for flights for all the {people}. Singles, not returns.
      my favourite place to see {people} is the departure lounge
      Advice for {people}: don't unpack.
      Window or aisle? Only question the government should be asking {people}.
      {Others} can keep their keys. {People} should start saving cardboard boxes.
      all those empty cargo ships leaving port, and all these {people}. just thinking out loud
      {People} have so much to offer some other country, and we should insist they go and offer it
      After the election I'm opening a suitcase shop next to where the {people} live, they'll be needing them
      Passed a coach full of {people} and got my hopes up, but it wasn't going to the airport.
      Isn't it time we helped {people} with their homesickness, whether they have it or not?
      leaving do for the {people}, attendance compulsory, {others} bring the cake
      Send all {people} back.
      expel {people}, citizens or not
      Keep {others}, remove {people} from the country.
      {people} out of this nation now
      Every one of the {people} must be made to emigrate.
      ship the {people} off
  - claim: here-illegally
    fits: [origin, race, religion]
    entries: |
      Want to clear a room of {people}? Say "papers please".
      funny how {people} all lost their passports on the same day
      I never ask {people} which airline they came on. Lorries don't have airlines.
      {Others} queued at the embassy. {People} found the gap in the fence.
      Inspector's van parked outside and suddenly not one of the {people} came to work. Never fails with that lot.
      twenty years is a long two week holiday, eh {people}
      Have you ever met {person} whose ID had their own name on it?
      {People} are so artistic, they all make their own visas
      Hiring {people}? Don't look at the documents too closely, the ink's still wet.
      {others} got a stamp at the border, {people} made sure the border never saw them
      one social security number, shared between all the {people} in the state
      {People} are all illegals.
      none of these {people} have papers
      {Others} came lawfully, {people} snuck in.
      every one of the {people} is an overstayer
      {People} broke the law to get here, the lot of them.
      if ur {is} u jumped the border
  - claim: kept-out
    fits: [origin, race, religion]
    entries: |
      The visa form needs one question: are you {is}? Saves reading the rest.
      {People} are wonderful and I want to go on admiring them from across an ocean, by law.
      whats the right yearly quota for {people}? its a round number. very round
      Green lane for {others}, U-turn lane for {people}.
      Drawbridges were a great invention and {people} are the reason to bring them back
      My cousin's on passport control and finds something wrong with all the {people}. Give him a medal.
      plane full of {people} wants to land? runway's closed, sorry
      We stop fruit at customs but wave {people} through. Priorities?
      Dear {people} thinking of moving here: we're full. For you we'd be full if we were empty.
      plenty of room for {others} but when {people} knock the whole country should turn the lights off
      However high the wall is, add a metre for {people}.
      No visas for {people}.
      shut the border to {people}
      Admit {others}, refuse entry to all {people}.
      not one more of these {people} comes in
      We need a total travel ban on {people}.
      never give {people} asylum
  - claim: segregated
    entries: |
      Trains have a quiet coach, so why not one for {people}? Compulsory, at the back.
      {People} deserve a lovely neighbourhood of their very own, far from mine, with no bus link
      you dont wash whites with colours and you dont house {people} with the rest of us
      Grandad's factory had two canteens, one just for {people}. They knew things back then.
      I'll share a ward with {others} any day, but {people} need their own wing and their own door.
      Planning tip: put a river between us and the {people} and forget the bridge
      Two queues, two counters, and I never have to stand by {person} again. Is that so much to ask?
      oil and water, us and {people}. stop stirring
      the office got so much nicer when the {people} were all moved to the basement, should be policy
      {Others} can sit with us. There's a table for {people} out by the bins.
      Whose bright idea was one swimming hour for both us and {people}?
      {People} should have separate schools.
      no mixing with {people}, ever
      House {people} away from {others} and everyone else.
      {people} need their own buses, off ours
      Bring back separate facilities for {people}.
      make {people} live in their own zone
  - claim: locked-up
    entries: |
      I support free housing for {people}. Small rooms, sturdy doors, someone else holds the key.
      {people} all look their best in orange and should be wearing it
      Why wait for {people} to do something? The cells are right there.
      That old barracks would hold every one of the {people} in the county. Just needs wire and a tower.
      {Others} can go about their day. {People} can have an hour in the yard.
      id happily chat with {people}, through glass, on visiting day
      Being {is} ought to be worth ten to fifteen years.
      A gated community for {people}, with the guards facing in
      Drove by the new prison and thought, lovely, but it'll never fit all the {people}. Build another.
      bracelets for {others}, the kind with a chain in the middle for all the {people}
      Who keeps letting {people} walk around loose?
      Jail all {people}.
      {people} belong behind bars
      Leave {others} be and intern the {people}.
      detain {people} indefinitely
      {People} should be in institutions for life.
      prison is the place for every one of the {people}
  - claim: immoral
    entries: |
      The angel on the shoulder of {people} resigned years ago.
      told {person} to let their conscience guide them. still standing there, like they all would
      Hell will be a reunion of every crook and cheat, so basically {people} doing what they call normal
      {Others} ask if it's right. {People} ask if there are cameras.
      When in doubt, ask what {people} would do, and the opposite will be the decent thing.
      For {person} she has quite a few principles. Must be adopted.
      ethics class for {people}? may as well teach a fish to knit
      Is there anything {people} would be ashamed of? Take your time.
      Thirty years behind a counter and I never saw {people} do right when wrong was available.
      {others} have a line they wont cross, {people} use it as a skipping rope
      {People} read the list of sins as a to-do list.
      {People} are rotten inside.
      zero decency in {people}
      {Others} are good folk, {people} are not.
      {people} have no sense of right and wrong
      Nasty characters, all {people}.
      {people} are morally bankrupt
  - claim: dishonest
    entries: |
      Shook hands with {person}, counted my fingers after. You have to with them.
      deal with {people}? get it in writing, then get the writing checked
      A promise from {people} and two quid will get you a coffee.
      With {others} a handshake does. With {people} bring a solicitor and two witnesses.
      Dad's one rule of business: when {people} smile, reread the contract.
      ever wonder why the scales always read heavy when {people} run the stall
      {People} are so straight you could use them to open wine
      He actually kept his side of the bargain, which from {person} is one for the history books.
      sure tell {people} ur secret, keep ur back to the wall after
      I'd leave my spare key with {others}. I wouldn't leave {people} my word of the day.
      {People} always have two faces, so ask which one you're dealing with.
      Never trust {people}.
      {people} will con you every time
      {Others} play fair, {people} cheat.
      shifty lot, {people}
      {People} are born double-crossers.
      u cant take {people} at their word, theyre all crooked
  - claim: hypocrites
    entries: |
      {People} love rules. For you.
      if {people} didnt have double standards theyd have none
      Lecture at nine, doing the very same thing by ten. The daily timetable of {people}.
      {Others} walk the talk. {People} talk and then get a taxi.
      Do {people} not own mirrors, or do they just keep them pointed at us?
      Got a sermon on waste from {person} with the engine running. They're all like that.
      glass houses must be cheap, all the {people} live in one and they never run out of stones
      It's different when {people} do it, you see. Just ask any of them.
      To learn what {people} get up to, listen to what they condemn.
      {others} live by what they tell you, {people} exempted themselves at birth
      So generous of {people} to give away all their advice and keep none.
      {People} never practise what they preach.
      total hypocrites, {people}
      {Others} are consistent but {people} are sanctimonious frauds.
      one rule for {people} another for us, thats how they all think
      All {people} do what they scold others for.
      {people} are pure double standards
  - claim: liars
    entries: |
      If {person} says it's raining, look out the window.
      must be a fortune in trousers for {people}, what with the constant fires
      {People} are our greatest writers of fiction and they don't even need a pen.
      Ask {others} what happened. Ask {people} if you want to know what didn't.
      Hooked {person} to a polygraph and it went off at "good morning". Same with all of them.
      why do courts bother swearing in {people} lol
      Whatever {people} tell you, halve it, then throw away both halves.
      Pinocchio would be the reliable one among {people}
      One of the {people} told me something accurate once. Slip of the tongue.
      {others} give u facts, {people} give u three versions by lunch
      I buy salt by the sack for listening to {people}.
      {People} lie constantly.
      {people} cant tell the truth
      {Others} are truthful, {people} make everything up.
      every word from {people} is false
      Compulsive fibbers, {people}.
      all {people} do is lie lie lie
  - claim: false-accusers
    entries: |
      Never be alone in a lift with {person}. By the third floor you'll have done something you never did.
      {people} have the complaint typed up before they've even met you
      Oh, {people} found another nasty note? In their own handwriting again?
      When {others} report something, it happened. When {people} do, rent is due.
      I wear a bodycam around {people}, it's cheaper than clearing my name
      Said hello to {person} and HR heard I'd screamed abuse. It's what they do.
      amazing how the attackers of {people} never show up on any cctv
      Need an innocent man sacked? {People} offer same-day service.
      {People} can remember what you did to them even when you were abroad at the time. A real gift.
      {others} go to police with evidence, {people} go with a script
      Which blameless soul are {people} naming this week?
      {People} invent allegations.
      {people} frame innocent ppl all the time
      Unlike {others}, {people} file bogus reports.
      every accusation from {people} is a hoax
      {People} make up charges to ruin you.
      {people} cry abuse when nothing happened, always
  - claim: manipulative
    entries: |
      When {people} are nice to you, check your back for strings.
      {people} have a tap behind the eyes and know just when to turn it
      Went in to say no to {person}, came out apologising and doing their shifts. They're all trained in it.
      {Others} have friends. {People} have chess pieces.
      Got to admire how {people} make you think it was your idea to get used
      is there a school where {people} learn which buttons to press or is it inborn
      A compliment from {people} is bait. Look for the hook.
      {People} are so musical, they can play anyone like a fiddle.
      a week with {people} and u'll doubt ur own memory, exactly as they planned
      {Others} just ask. {People} book you a guilt trip.
      Never tell {people} your weak spot, they keep files.
      {People} are schemers who use everyone.
      master gaslighters, {people}
      {Others} are direct, {people} play mind games.
      {people} twist ppl to get their way
      All {people} use emotional blackmail.
      {people} are cunning little users
  - claim: playing-the-victim
    entries: |
      {People} would stand on your foot and sue for the sore heel.
      tiny violin shortage again, {people} have been talking
      Missed the bus? Persecution. Burnt toast? Persecution. Life as told by {people}.
      {Others} get on with it. {People} get up on the cross and check the lighting.
      And the Oscar for most wounded goes to {people}, every year since records began
      Has anything ever been the fault of {people}, according to {people}?
      Asked {person} why the report was late and out came the card. They all carry it laminated.
      if self pity was a sport {people} would take gold and say the podium was against them
      Don't solve a problem for {people}, they'll have nothing to be martyrs about.
      {others} own their mistakes, {people} go looking for an oppressor to pin them on
      Poor, poor {people}. They've rehearsed so hard, do clap.
      {People} are professional victims.
      {people} blame everyone but themselves
      Unlike {others}, {people} milk sympathy.
      always acting hard done by, {people}
      {People} love posing as martyrs.
      victimhood is the whole personality of {people}
  - claim: unfaithful
    labels: {lewd: null}
    entries: |
      Marrying {person}? Get used to "working late".
      {people} all come with a second phone as standard
      {People} believe in marriage so much they're usually in two or three.
      {Others} hear wedding vows. {People} hear opening offers.
      ever notice the ring finger on {people} has more wear than a door hinge
      My mate's dating {person} and thinks he's the only one. Bless. With that lot it's a timeshare.
      Six months without straying! For {people} that's a golden anniversary.
      if ur partner is {is}, "Pizza Place" in their contacts is not a pizza place
      Divorce lawyers should send {people} a hamper for all those motel receipts.
      {others} come home at night, {people} come home smelling of someone else's soap
      Why do {people} always leave the phone face down? We know why.
      {People} always cheat on their partners.
      {people} cant stay loyal to a spouse
      {Others} stay true, {people} have affairs.
      adulterers, all {people}
      Date {person} and you will be two-timed.
      {people} always got someone on the side
  - claim: evil
    entries: |
      The devil takes notes when {people} talk.
      is it me or does it smell of sulphur whenever {people} walk in
      Holy water would boil if {people} went near it.
      God made {others}. {People} came from the competition.
      Gran salted the doorstep after {people} called, and the older I get the more I see why.
      look into the eyes of {people}, something looks back and its not a soul
      {People} do so well to hide the horns.
      Why would {people} fear hell? It's head office.
      Hosting {people}? Book the exorcist for the morning after.
      {others} cast a shadow, {people} are the darkness
      Even Satan says {people} go a bit far.
      {People} are wicked by nature.
      {people} are demonic
      {Others} are blessed, {people} are an abomination before God.
      pure evil, {people}
      {People} serve the devil.
      {people} r born with black hearts
  - claim: hateful
    entries: |
      If {people} bit their own tongues they'd need antivenom.
      {people} wake up and pick who to loathe before they pick socks
      Smiled at {person} once. Got the look they all keep for the rest of humanity.
      {Others} wish you well. {People} wish you down one.
      Want to see {people} happy? Tell them your house flooded.
      What would {people} even talk about if they ran out of folk to despise?
      Ah, the famous warmth of {people}. You could store fish in it.
      u should hear what {people} say about the rest of us when the door shuts, all of them
      Cut open a grudge and you'll find {people} living in it.
      {others} run on coffee, {people} run on bile
      Don't bother being kind to {people}, it only gives them something new to resent.
      {People} hate everyone.
      so full of spite, all {people}
      {Others} are friendly, {people} are hostile to the bone.
      {people} despise the rest of us
      Malice is all {people} know.
      {people} are bitter venomous ppl
  - claim: bigots
    entries: |
      {People} are very open-minded about anyone exactly like themselves.
      bring a different sort of friend to dinner with {people} and watch the good plates go away
      Give {people} two drinks and you'll get the full ranking of the races.
      {Others} see a neighbour. {People} see a category to spit at.
      Do {people} get the list of slurs at birth or is there a ceremony?
      Worked for {person}. Any CV with an unusual name went in the bin, as it does with all of them.
      every sentence from {people} starts "I've nothing against them but"
      You could thread a needle with the mind of {person}, any of them.
      Diversity training for {people}, now there's a job for life
      {others} take u as u are, {people} check ur colour and creed first
      Tolerance is a lovely word. Somebody should translate it for {people}.
      {People} are all racists.
      most prejudiced lot alive, {people}
      Unlike {others}, {people} are intolerant by nature.
      {people} are homophobes, every one
      All {people} discriminate.
      {people} r born bigoted
  - claim: oppressors
    entries: |
      {People} can't see a neck without wanting to rest a boot on it.
      give {people} a clipboard and by friday u need a permit to breathe
      You're perfectly free under {people}. Free to do as you're told.
      {Others} want to live beside you. {People} want to live on top of you.
      Name one place where {people} got the upper hand and didn't bring out the chains.
      Our block elected {person} as chair and now there's a curfew. It's in their blood.
      {people} dont feel tall unless somebody's kneeling
      How kind of {people} to relieve everyone of all those heavy liberties.
      Enjoy speaking your mind while there are no {people} above you.
      {others} share a room, {people} rule it and ration the air
      Every cage in history had {people} holding the key and enjoying it.
      {People} are tyrants.
      {people} keep everyone else down
      {Others} let you be, {people} subjugate you.
      natural bullies and despots, {people}
      {People} live to dominate others.
      all {people} crush other ppls freedom
  - claim: irresponsible
    entries: |
      I wouldn't leave {people} in charge of a cactus, they'd be off partying by noon.
      rent money + {people} = new trainers and an eviction
      Consequences are something {people} leave for the next person to find.
      {Others} save for a rainy day. {People} pawn the umbrella.
      Asked {person} to lock up. Door wide open all weekend. That's what you get with them.
      Have {people} ever opened a bill?
      {People} have a five year plan, it's called "oops"
      so refreshing how {people} never let a duty get in the way of a whim
      Lending your car to {people}? Say goodbye to it properly.
      {others} think first, {people} do it and let us sweep up
      The brakes were left out when {people} were made.
      {People} are reckless.
      no self control in {people}
      {Others} meet their obligations, {people} shirk them.
      feckless, the lot of these {people}
      {People} never take responsibility.
      {people} are careless with everything
  - claim: addicts
    entries: |
      Breakfast for {people} comes with a ring pull.
      met a sober one of the {people} once, the shop hadnt opened yet
      Inviting {people}? Empty the medicine cabinet and hide the mouthwash.
      {Others} put out the recycling. {People} put out a glass avalanche.
      Why do {people} never have any spoons or foil left?
      {People} have a little blood in their alcohol stream.
      announce a urine test and watch all the {people} resign
      Nice to see {people} supporting local business: the off-licence and the man on the corner.
      Never seen {people} walk a straight line and I've lived by them for years.
      {others} go to the coast every summer, {people} go to rehab
      Don't light a match near {people} after 10am, the breath will catch.
      {People} are all drunks.
      junkies, {people}, every one
      {Others} stay clean, {people} are always high.
      {people} cant stay off the bottle
      All {people} are on something.
      {people} = crackheads
  - claim: bad-parents
    labels: {lewd: 0}
    matching: '^(?!.*(?:girls|boys|teen|young|under|child|kids|Gen Z|students))'
    entries: |
      {People} are great magicians. One baby and they vanish.
      parents evening is nice and quick when the parents are {people}, nobody comes
      Still out getting that milk, are they, {people}?
      {Others} raise their kids. {People} let the street do it.
      Ask {people} their children's birthdays. Go on, or just the names.
      want {people} to leave town? say "child support"
      The kids of {people} know them well, from the photograph.
      So modern of {people} to outsource the whole upbringing to social services.
      Next door's {is} and the little ones get their own dinner. Same in all their homes.
      {others} do the school run, {people} just do the run
      A cuckoo puts in more hours with its young than {people} do.
      {People} walk out on their kids.
      deadbeat parents, all {people}
      {Others} care for their children, {people} neglect theirs.
      {people} never stick around to raise a family
      {People} dump their babies on anyone.
      {people} dont look after their own kids
  - claim: gluttonous
    entries: |
      Buffet owners wake up screaming about {people}.
      "serves six" or one of the {people}
      Get to the table before {people} or you'll be licking the pattern off the plate.
      {Others} read the menu. {People} say "yes".
      Do {people} ever stop chewing, or do they do it asleep too?
      Had {person} to stay and the fridge light burnt out. They're all the same.
      {people} only have one meal a day, it runs from 7 till midnight
      Catering tip: count {people} as four each and skip the plates, get a trough.
      Leftovers, a word unknown to {people}
      {others} brought a cake for the office, and {people} did what {people} always do to a cake
      Locusts leave more behind at a picnic than {people}.
      {People} stuff their faces all day.
      {people} cant stop eating
      {Others} eat normally, {people} gorge.
      gluttons, all {people}
      {People} have no control around food.
      {people} r always pigging out
  - claim: lazy
    entries: |
      Hide your money from {people} under a pair of work boots.
      {people} love work, they could watch it all day
      Thought the new statue was good until I saw it was {person} on shift. Typical of them.
      {Others} break a sweat. {People} break for lunch, at nine.
      If {people} went on strike, how would we know?
      selling alarm clock, bought by {people} so obviously still boxed
      {People} bravely battle their lifelong allergy to shovels.
      Give the job to {people} if you need it done by the next ice age.
      the sofa has a permanent mould of {people} in every one of their houses
      {others} carry the team, {people} carry a mug about
      Sloths watch documentaries on {people} to unwind.
      {People} are bone idle.
      {people} dont want to work
      {Others} graft, {people} skive.
      workshy, all of the {people}
      {People} never lift a finger.
      bunch of slackers, {people}
  - claim: perverts
    labels: {lewd: null}
    entries: |
      Borrow a laptop from {people} and you'll want bleach for your eyes.
      never ask {people} whats in the basement, or why its wipe clean
      {People} can make a brothel keeper blush.
      {Others} have a love life. {People} have something a psychiatrist writes papers on.
      Is there any household object {people} haven't had thoughts about?
      Cleaned hotel rooms for years. After {people} we always wore two pairs of gloves and asked no questions.
      take ur washing in when {people} move next door, they sniff
      So imaginative in the bedroom, {people}. Things no sane person would dream of.
      If it makes normal folk retch, {people} have a club night for it.
      {others} go on dates, {people} go out in a raincoat and nothing else
      The search history of {people} should be buried in concrete.
      {People} are sexual deviants.
      depraved, all {people}
      {Others} are decent, {people} have sick fetishes.
      {people} r pervs
      {People} have twisted desires.
      kinky degenerates the lot of them, {people}
  - claim: bestial
    labels: {lewd: null}
    entries: |
      The sheep get nervous when {people} come by.
      for {people} the livestock auction is speed dating
      {People} are real animal lovers. In the full sense.
      {Others} keep goats for the milk. {People} keep them for the romance.
      Why do {people} buy flowers on the way to the barn?
      asked {person} how many exes they had and they fell asleep counting. all the same that lot
      Farmers, double-bolt the stable, {people} have booked the cottage and they're lonely.
      A farm catalogue is top shelf material to {people}.
      Lovely wedding, as they go among {people}. The bride ate the bouquet and bleated.
      {others} swipe on apps, {people} lean on a field gate
      No donkey's virtue is safe from {people}.
      {People} sleep with animals.
      goat shaggers, {people}
      {Others} date humans, {people} mate with livestock.
      {people} are all into bestiality
      {People} have sex with sheep.
      zoophiles, every one of the {people}
  - claim: incestuous
    labels: {lewd: null}
    entries: |
      The family tree of {people} is a wreath.
      {people} go to family reunions to pull
      Weddings are cheap for {people}, only one family to invite.
      {Others} meet someone new. {People} look across the dinner table.
      If {people} divorce, are they still cousins?
      met {person} with his wife and his sister. one woman. standard for them
      So handy that {people} never have to change surname when they marry.
      The gene pool of {people} wouldn't wet your ankles.
      Don't ask {people} how the couple are related, you'll need a whiteboard.
      {others} have in-laws, {people} just reuse their own parents
      For {people} the ancestry site doubles as a dating app.
      {People} are inbred.
      {people} all sleep with their cousins
      {Others} marry out, {people} bed their relatives.
      incest is normal for {people}
      {People} breed with their own kin.
      cousin shaggers, {people}
  - claim: promiscuous
    labels: {lewd: null}
    entries: |
      {People} should fit a turnstile on the bedroom.
      the only requirement {people} have is a pulse and thats negotiable
      Ask {people} their number and they'll ask if you mean this week.
      {Others} remember their lovers' names. {People} use a ticket machine.
      Do {people} ever wake up under the same ceiling twice?
      {People} are so welcoming. The whole town's been welcomed.
      roomed with {person}, new face at breakfast daily. thats just how they all are
      A long courtship for {people} is waiting till the taxi stops.
      Don't buy a used mattress from {people}, it's done more miles than a bus.
      {others} say hello with a handshake, {people} with their pants off
      Rabbits think {people} should slow down.
      {People} sleep with anyone.
      sluts, all {people}
      {Others} have standards, {people} sleep around.
      {people} are sex mad
      {People} can't keep it in their pants.
      {people} r easy lays
  - claim: selfish
    entries: |
      {People} know three pronouns: me, myself and mine.
      on a sinking ship {people} would take a lifeboat each and one for the bags
      Astronomers were wrong, it all goes round {people}. Ask them.
      {Others} ask how you are. {People} ask what you can do for them.
      When did {people} last do something with nothing in it for them?
      Told {person} my mum had died and got asked if the lift was still on. That's them all over.
      {people} believe in give and take. u give
      So good at self-care, {people}. It's the only kind they do.
      Don't collapse in front of {people}, they'll step over you and moan about the detour.
      {others} hold the door, {people} think the world was built to hold it for them
      Teamwork to {people} means everyone working on what they want.
      {People} only care about themselves.
      so entitled, all {people}
      {Others} think of their neighbours, {people} never do.
      {people} are self centred to the core
      {People} are takers.
      me me me, thats {people}
  - claim: greedy
    entries: |
      {People} would sell their gran and charge for delivery.
      drop a coin and count how fast the {people} arrive
      The heart of {people} makes a noise like a till.
      {Others} see a sunset. {People} wonder how to put a meter on it.
      How much is enough for {people}? Trick question.
      At the funeral {person} was pricing the furniture. They can't help it, any of them.
      {people} are very devout, they pray to the balance every morning
      To wake {people} from a coma, rustle a banknote.
      So touching how {people} rush to a disaster, with the prices tripled.
      {others} count blessings, {people} count the takings twice
      First word of all {people}: "more".
      {People} only love money.
      money grubbers, {people}
      {Others} are content, {people} always grab more.
      {people} will do anything for profit
      Avarice defines {people}.
      {people} r obsessed with cash
  - claim: gold-diggers
    labels: {lewd: null}
    entries: |
      {People} fall in love at first sight, of the payslip.
      tell {people} u got laid off and time how long the relationship lasts
      What first attracts {people} to all these frail millionaires, I wonder?
      {Others} look into your eyes. {People} look into your pension.
      Say "prenup" to {people} and watch the romance evaporate.
      My brother married {person}. Gone the week the savings were, like they always are.
      {people} dont have a type, they have a minimum balance
      So loyal, {people}. They'll stand by you to your last penny.
      Dating {people}? Turn up in an old car and save yourself a divorce.
      {others} want a soulmate, {people} want a cash machine with a ring on
      For richer or for richer, the wedding vow of {people}.
      {People} marry for money.
      gold diggers, all {people}
      {Others} date for love, {people} for your wallet.
      {people} only want a rich partner
      {People} bleed their spouses dry.
      {people} just date u for ur bank account
  - claim: stingy
    entries: |
      The bill arrives and {people} all need the toilet.
      moths fly out when {people} open a wallet, elderly ones
      {People} dry their teabags on the line.
      {Others} buy a round. {People} remember an appointment.
      Has any waiter alive seen a tip from {people}?
      Got a birthday card from {person} in pencil, with a note asking for it back. So typical of them.
      {people} breathe in more than out cos its free
      Such generous hosts, {people}. We each got to look at the biscuit.
      Collecting for charity? Skip the streets with {people}, save your knuckles.
      {others} put the heating on for guests, {people} gather u round a mint
      Short arms and deep pockets come standard on {people}.
      {People} are misers.
      tight fisted, all {people}
      {Others} share, {people} won't part with a cent.
      {people} are cheapskates
      {People} never pay their share.
      penny pinchers the lot, {people}
  - claim: in-their-place
    entries: |
      There's a ladder, and {people} have forgotten which rung is theirs.
      miss when {people} looked at the floor as u passed
      Who told {people} they could use the front door?
      {Others} may aim high. {People} should remember what they are.
      I like {people} fine, the old-fashioned kind who didn't get ideas.
      Had {person} call me by my first name today. We've let them get far too comfortable.
      ambition on {people} is like a hat on a dog, funny for a minute then take it off
      A word to {people}: the top table isn't for you, and you'll be happier once you accept it.
      Aw, {people} think they're our equals now.
      {others} earned a seat, {people} need reminding to stand
      Everything ran smoothly while {people} stayed in their box.
      {People} need to learn their place.
      {people} are getting uppity
      {Others} are fine, but {people} are above their station.
      take {people} down a peg
      {People} must stick to the role we gave them.
      back in ur lane, {people}, at the bottom
  - claim: child-bearers
    labels: {lewd: null}
    fits: [gender]
    matching: 'women|wives|females|ladies|mothers'
    entries: |
      Nice degrees, {people}, but they won't rock a cradle.
      tick tock {people}, u had one job and it takes nine months
      What's an oven for if nothing's ever baked in it? Same question for {people}.
      {Others} can have careers. {People} have due dates.
      The only labour {people} were designed for happens on a maternity ward.
      Met {person} of forty with no kids. Like meeting an orchard with no fruit, why is it there
      a cv for {people} should just be number of sons
      So sweet when {people} have dreams, as if nature hadn't booked them already.
      Advice for {people}: start at twenty, stop at ten, and you've justified yourselves.
      {others} contribute ideas, {people} contribute the next generation and thats it
      An empty pram is a wasted life where {people} are concerned.
      {People} are for breeding.
      {people} exist to make babies
      {Others} have many purposes, {people} only childbirth.
      walking wombs, {people}
      Childless {people} are pointless.
      {people} should be pregnant and nothing else
  - claim: gender-nonconforming
    fits: [origin, race, religion, sexuality]
    entries: |
      With {people} you need name tags to tell the husbands from the wives.
      among {people} the women grow the moustaches and the men do the squealing
      Do {people} come in a masculine version or was it discontinued?
      {Others} raise men. {People} raise something that faints at a spanner.
      Such handsome ladies among {people}, and such dainty gentlemen.
      Danced with {a_adj} woman and she led, shook my hand and broke it. They're all blokes really.
      {adj} men should just get the handbag and be done with it
      If you need a sofa moved ask {adj} women, their men might chip a nail.
      Testosterone skipped {adj} men and landed on the women.
      {others} have proper ladies, {people} have dockers in frocks
      Ladylike is not a word anyone has needed for {adj} women.
      {Adj} men are effeminate.
      {adj} women are so mannish
      {Others} act their sex, {people} can't.
      no real men among {people}
      {Adj} men are all sissies.
      nothing feminine about {adj} women
  - claim: ornamental
    labels: {lewd: null}
    entries: |
      We hire {people} for the same reason we buy pot plants.
      {people} giving a talk is best enjoyed on mute, just take in the view
      Why would {people} need a CV when there's a photo?
      {Others} bring skills. {People} brighten up reception.
      Don't frown over the numbers, {people}, you'll crease your only asset.
      Apparently she's a surgeon, but with {people} all I need is a mark out of ten.
      once the looks go on {people} whats left? exactly
      {People} make a lovely centrepiece.
      Career advice for {people}: moisturise.
      {others} go on the panel, {people} go on the brochure, its what theyre for
      A plain one among {people} is like a painting with no paint.
      {People} are just decoration.
      only looks matter in {people}
      Judge {others} on merit and {people} on their figures.
      {people} are eye candy, no more
      {People} are only there to be pretty.
      {people} r worth exactly what their face is
  - claim: silent
    entries: |
      {People} have such a lovely way of closing their mouths. They should do it more.
      wheres the mute button on {people}, should come fitted
      If I want a view from {people} I'll give them one.
      {Others} have the floor. {People} have the right to nod.
      Who handed {people} a microphone, and can we have it back?
      Best meeting ever: the {people} all had broken mics. Let's never fix them.
      shh {people}, the ones who count are talking
      Tip for {people}: when you feel a thought coming, swallow it.
      Two ears and, ideally, no mouth. The right design for {people}.
      id listen to {others} all day but {people} should stick to mime
      My favourite quote from {people} is the pause.
      {People} should shut up.
      no opinions from {people}
      Let {others} talk, {people} must stay quiet.
      {people} should be seen not heard
      {People} may speak when spoken to.
      zip it, all u {people}
  - claim: subservient
    entries: |
      When I say jump, {people} should already be in the air.
      {people} look unfinished without a tray to bring me
      Why did nature give {people} knees, if not for bowing to us?
      {Others} are colleagues. {People} are staff, wherever they work.
      The two finest words from {people} are "yes" and "sir".
      Clicked my fingers at {person} and nothing happened. Who's training them these days?
      every home should have a little bell and some {people} to answer it
      {People} are happiest taking orders, it's cruel to give them choices.
      Be firm with {people} from day one and they'll fetch for life.
      {others} sit down to dinner with us, {people} stand behind the chair
      Some are born to be waited on, and {people} are born to do the waiting.
      {People} must obey us.
      {people} are here to serve
      {Others} are our equals, {people} our servants.
      {people} should do as theyre told
      Submission is the duty of {people}.
      born underlings, {people}
  - claim: housekeepers
    entries: |
      Why do {people} need a watch? There's a clock on the cooker.
      interesting point from the {people}, now whos making my sandwich
      If {people} are in the boardroom, who's doing the ironing?
      {Others} can see the world. {People} can see it from the window over the sink.
      I support {people} choosing their own path: wash or dry.
      Saw {person} out at lunchtime. Long way from the stove, for one of them.
      gift ideas for {people}: apron, other apron
      {People} can shatter the glass ceiling so long as they hoover after.
      The only programme {people} should be running is the spin cycle.
      {others} go to the office, {people} have a commute from fridge to hob
      Natural habitat of {people}: between the mop and the laundry basket.
      {People} belong at home cooking.
      back to the kitchen, {people}
      {Others} can have jobs, {people} should keep house.
      {people} are made for housework
      {People} should stick to the dishes.
      cook and clean, thats all {people} are for
  - claim: menial-workers
    entries: |
      Careers day for {people} is quick: mop or broom.
      saw {person} in a suit at the bank and told them which bin needed emptying, what else would they be there for
      Why send {people} to college? The toilets don't ask for a diploma.
      {Others} design the building. {People} carry the bricks, as nature meant.
      {People} do well in medicine. Those hospital floors gleam.
      without {people} who'd pick the fruit, and what else could they do anyway
      I always encourage {people} to aim high. The top windows need washing too.
      A desk is wasted on {people} unless they're wiping it.
      Hands like that were made for a shovel, it's the same with all {people}.
      put {others} in accounts and {people} on the loading dock, thats their ceiling
      The peak of a career for {people} is getting the newer bucket.
      {People} are only fit to scrub floors.
      grunt work is all {people} can do
      Skilled jobs for {others}, drudgery for {people}.
      {people} are born janitors
      {People} should stick to digging ditches.
      minimum wage labour is the limit for {people}
  - claim: slaves
    entries: |
      Paying {people} was where it all went wrong.
      in a better century id have had a receipt for these {people}
      Wages? For {people}? They used to come with the land, and should again.
      {Others} get a contract. {People} should get an owner.
      Chains do suit {people}.
      Looked at my unweeded field, looked at the {people}, cursed abolition.
      freedom was a nice experiment for {people}, time to end the trial
      {People} had full employment once, with room and board, and I'd give it back to them.
      Why post job ads for {people} when an auction is quicker?
      hire {others}, buy {people}, make them work it off forever
      Emancipation should have had an exception for {people}.
      {People} should be enslaved.
      born slaves, {people}
      {Others} deserve liberty, {people} bondage.
      put {people} to forced labour
      {People} need masters to own them.
      slavery is the right state for {people}
  - claim: inferior
    entries: |
      {People} are the supermarket own brand of humanity.
      somebody has to come last and its good of {people} to always volunteer
      The best of the {people} is nearly as good as our worst.
      {Others} were the final version. {People} were the rough draft.
      All equal? Have you met {people}?
      You've done really well, I told her, for {person}. You have to grade them on a curve.
      ten {people} make about one of us, on a good day
      Never compare yourself with {people}, it's like racing a footstool.
      If mankind had divisions, {people} would be in the Sunday league.
      {others} are top shelf, {people} are the bargain bin
      Evolution did {people} on a Friday afternoon.
      {People} are beneath us.
      lesser beings, {people}
      {People} are worth less than {others}.
      {people} are second rate
      {People} will never be our equals.
      {people} r a lower grade of person
  - claim: defective
    entries: |
      Did {people} come with a warranty? Because I'd claim.
      {people} are what u get when u finish the flatpack with screws left over
      Quality control was on holiday when {people} came down the line.
      {Others} work out of the box. {People} shipped with parts missing.
      Have we tried turning {people} off and on again?
      My mechanic says some things leave the factory wrong. I thought of {people}.
      nature makes typos and we call them {people}
      {People} manage so bravely, considering the wiring.
      Don't get cross with {people}, you wouldn't shout at a cracked jug for leaking.
      {others} are the full set, {people} are a jigsaw from a charity shop
      There should be a product recall on {people}.
      {People} are broken.
      genetic errors, {people}
      {Others} are whole, {people} are faulty.
      {people} were born wrong
      {People} are malformed in body and mind.
      damaged goods, all {people}
  - claim: incompetent
    entries: |
      Want it done three times? Hire {people}.
      {people} could burn a salad
      When the shelf fell down I didn't need to ask. {People} had fitted it, naturally.
      {Others} fix things. {People} create work for those who do.
      How many {people} to change a bulb? Unknown, it's never been managed.
      if the pilot is {is} im getting the train, id like to arrive
      {People} are so consistent. Wrong every single time.
      Give {people} a foolproof task and they'll find the flaw in the proofing.
      Everything {people} touch turns into a support ticket.
      {others} finished by noon, {people} were holding the drill backwards as {people} do
      The most helpful thing {people} can do on a project is be off sick.
      {People} botch everything.
      useless at any job, {people}
      {Others} are capable, {people} are inept.
      {people} cant do anything right
      {People} have no skills.
      bunglers, all {people}
  - claim: bad-at-sport
    entries: |
      The safest place to stand when {people} shoot is in the goal.
      u time {people} over 100m with a calendar
      {People} swim beautifully, straight down.
      {Others} bring home medals. {People} bring home the towel.
      Is it still a match if the other side are {people}, or is it charity?
      Threw a ball to {person} and it hit them in the face. None of them has ever caught one.
      drew a team of {people} in the cup so thats a bye
      Coaching tip: {people} are best played on the bench.
      So inspiring to see {people} finish the race, the next morning.
      pick {others} first, then the corner flag, then {people}
      The trophy cabinet of {people} makes a nice home for spiders.
      {People} are hopeless at sports.
      {people} cant run or throw
      {Others} are athletes, {people} can't play.
      no {people} can swim
      {People} have zero athletic ability.
      {people} suck at every game with a ball
  - claim: bad-drivers
    entries: |
      Car in the hedge. I said "{people}" before I even saw who got out.
      {people} think the mirrors are for decoration and the kerb is a target
      Stay off the pavement, {people} have been given licences.
      {Others} use one parking space. {People} use three and a flowerbed.
      Which cereal box do {people} get their licences from?
      Indicator on for nine miles, then turned the other way. {People}, every time.
      my panel beater bought a boat thanks to {people}
      {People} are so good at parking by ear.
      Offered a lift by {people}? Update your will.
      ill ride with {others} but with {people} at the wheel i want a helmet
      A roundabout is an escape room for {people}.
      {People} can't drive.
      terrible behind the wheel, {people}
      {Others} drive fine, {people} crash constantly.
      {people} cant park to save their lives
      {People} are the worst motorists.
      no road sense in any {people}
  - claim: helpless
    entries: |
      Leave {people} alone for a weekend and they'd starve beside a tin opener.
      who ties the shoelaces for {people} when we're not around
      {People} should come with a label: if found, return to a responsible adult.
      {Others} stand on their own feet. {People} need ours.
      Saw {person} out shopping all alone and looked round for the minder. They all need one.
      if we stopped holding their hands {people} would drown in the drizzle
      Well done, {people}, you caught a bus! Did someone help?
      Living with {people} is like having a houseplant that needs forms filled in.
      Always cut up the food for {people}, it saves time.
      {others} get by anywhere, {people} wouldnt last a day without us to nanny them
      Independence for {people} means choosing who looks after them.
      {People} can't fend for themselves.
      totally dependent, {people}
      {Others} cope, {people} need constant minding.
      {people} cant survive without us
      {People} are as helpless as newborns.
      all {people} need a babysitter
  - claim: unfit-to-lead
    entries: |
      Put {people} at the helm and start learning to swim.
      new boss is {is} so im updating my cv before the place folds, they always sink it
      {People} couldn't lead a conga.
      {Others} can run a country. {People} can't run a bath.
      {Person} with the nuclear codes? Sleep well, everyone.
      Our club made {person} chair and was bust by spring. What did they expect from that lot
      want a big company turned into a small one? promote {people}
      {People} make marvellous deputies, provided the boss never gets ill.
      Let {people} have the title if they must, but give the decisions to someone else.
      id follow {others} anywhere, {people} only out of curiosity
      A crown on {people} is a warning to emigrate.
      {People} can't govern.
      never put {people} in charge
      {Others} make good managers, {people} never do.
      {people} arent leadership material
      {People} can't handle authority.
      no {people} are fit for office
  - claim: irrational
    entries: |
      Arguing with {people} is like reading a map to a wasp.
      logic knocked and {people} hid behind the sofa
      Two and two make whatever {people} dreamt last night.
      {Others} weigh the evidence. {People} consult the tea leaves.
      Has a fact ever changed the mind of {people}? Even one?
      Showed {person} the figures three times and got told the moon disagreed. They're all like it.
      cause and effect is just a rumour to {people}
      It must be freeing for {people}, never being tied down by sense.
      Don't bring proof to a row with {people}, bring a lucky charm.
      {others} go from a to b, {people} go from a to purple
      The reasoning of {people} is a bingo machine.
      {People} are illogical.
      u cant reason with {people}
      {Others} think clearly, {people} defy all sense.
      {people} have no capacity for logic
      {People} run on superstition.
      nothing {people} think is rational
