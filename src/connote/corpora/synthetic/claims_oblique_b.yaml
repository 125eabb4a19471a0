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
