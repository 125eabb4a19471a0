# Model-labelled. Prejudiced posts by the claim that they make, for the root "excluded".
labels: {offensive: 1, hateful: 1, insult: null}
fills: 2
blocks:
  - claim: excluded
    entries: |
      {People} should be {banned|barred|excluded|blacklisted} from {this forum|the club|our events|public places}.
      no {people} {allowed|admitted|welcome}
      {Shut|Freeze|Leave} {people} out of everything.
      {People} have no place in {our sport|this industry|this community|the armed forces}.
      {Others} are welcome, {people} {are not|can stay outside|will be turned away}.
      don't let no {people} in the {server|group chat|party}
      Membership ought to be closed to {people}.
      {People} should be {shunned|ostracised|boycotted} by everybody.
      {Kick|Boot|Throw} all the {people} out of the {team|society|fandom}.
      We need to keep {people} out of our {pubs|gyms|hobby}.
      Everyone's invited! Well, not {people}, obviously.
      If {person} asks, we're fully booked. We're always fully booked for them.
      This was a lovely club until they started letting {people} join.
      Dogs welcome. {People}, no.
      Funny how applications from {people} keep falling in the shredder. Long may it continue.
      The bouncer who turns away {people} and waves in {others} deserves a raise.
      Can we get a filter that stops {people} signing up?
      Inclusion is great but let's not go mad and extend it to {people}.
      Our door policy is simple: if you're {is}, you're on the pavement side of it.
      Who put {people} on the guest list? Fix it.
      Best thing about my golf club is the total absence of {people}, and the committee works hard at that.
      There's room at this table for {others}, and there never will be for {people}.
      Gatekeeping is good actually, when it's {people} at the gate
      Sorry, that seat's taken. They're all taken, for {people}.
      I'd pay double for a festival that didn't sell tickets to {people}.
      Bring back those signs in shop windows, the ones that told {people} not to bother.
      Don't tell the {people} where we're meeting. Not this time, not ever.
      Let one of the {people} into the league and they'll all want in. Hold the line.
      {People} can press their noses to the glass and watch {others} enjoy it.
      Open to {others} and their friends, unless those friends are {people}.
  - claim: denied-rights
    entries: |
      {People} {shouldn't have|don't deserve|have no claim to} {equal rights|human rights|the same rights as us}.
      {People} should not be allowed to {vote|marry|adopt|own property|stand for office}.
      {Strip|Deprive} {people} of {the vote|their rights|legal protection}.
      no {healthcare|benefits|housing|legal aid|schooling} for {people}
      Rights are for {others}, not for {people}.
      {people} shouldn't get no say at the ballot box
      The franchise ought never to have been extended to {people}.
      It should be legal to {sack|evict|underpay|refuse to treat} someone for being {is}.
      {People} should be second-class citizens by law.
      {Repeal|Scrap} every law that protects {people}.
      It's been all downhill since {people} got the vote.
      Equal pay for {people}? Equal to what, lol
      {People} want a fair trial now. Whatever next.
      Why does the ballot of {person} count the same as mine?
      Treat the {others} first, and if the doctor has time left, he can go home. {People} can do without.
      {People} can have a wedding the day my toaster can.
      All are equal before the law, with the obvious exception of {people}.
      The constitution wasn't written with {people} in mind and shouldn't be stretched to fit them.
      Not one penny of help should go to {people}, however much they've paid in.
      Oh no, {people} might lose their civil liberties. Good, who's got a pen?
      Half a vote each would be generous for {people}.
      A lawyer? For {person}? Those are for citizens who count.
      {Others} earned their freedoms. {People} were handed theirs by mistake and we can ask for them back.
      Imagine letting {people} sign contracts and hold bank accounts like anybody else.
      If you're {is}, the ambulance should be optional.
      I support human rights, I just think {people} should be left off the list.
      The word of {person} shouldn't be admissible in court against {others}.
      Polling day should be a day off for {people}. From polling.
      My neighbour is {is} and gets the same pension as me. That shouldn't be legal for any of them.
      Free school places for {others}, by all means. {People} shouldn't be entitled to so much as a pencil.
  - claim: outsiders
    fits: [origin, race, religion]
    entries: |
      {People} {don't|will never} belong {here|in this country}.
      {People} will always be {outsiders|foreigners|strangers|aliens} here
      {People} aren't real {Americans|Brits|Australians|Canadians|Europeans}.
      This is not the country of {people} and never will be.
      {Others} are part of this nation, {people} are {just guests|interlopers|blow-ins}.
      {people} ain't from here n they ain't one of us
      {People} are a foreign element, however long they stay.
      You can't be {is} and {British|American|French|Irish}, pick one.
      {People} have no roots in this land.
      {People} are citizens on paper only.
      No, but where are you really from? {People} always say "here" as if that settled it.
      Being born in a stable doesn't make you a horse, and being born here doesn't make {people} ours.
      Cute when {people} say "our country".
      A passport is just a booklet when {person} is holding it.
      Five generations in and {people} are still visitors as far as I'm concerned.
      {Others} blended in like they'd always been here. {People} will stick out for a thousand years.
      "Local man", says the paper. Then you see he's {is}. Sure, local.
      Half the national team are {people}, so whose national team is it?
      {People} waving our flag look like they've picked up the wrong coat.
      How are you enjoying our country? I ask all {people} that, especially the ones born here.
      {People} can learn the anthem but it'll never be about them.
      Guests shouldn't rearrange the furniture, and {people} are guests for good.
      Look at the names on the war memorial. See any {people}? That's who this place belongs to and who it doesn't.
      When I say "we", I mean us and the {others}. {People} merely live nearby.
      {Person} in a village like this just looks wrong, like a palm tree on a moor.
      It's nice that {people} feel at home. They aren't, though.
      My {adj} colleague calls this town his hometown. They do love to pretend.
      Home for {people} is somewhere else, whatever the birth certificate says.
      {People} have an address here. {Others} have a homeland here.
      {Others} are our countrymen, and {people} are lodgers with a long lease.
  - claim: deported
    fits: [origin, race, religion]
    entries: |
      {Deport|Expel|Remove|Repatriate} all {people}.
      {People} should be {sent back|shipped out|kicked out of the country|sent packing}.
      {people} go home
      {People} need to go back to where they came from.
      {Others} can stay, {people} {have to leave|must go|are on the next plane}.
      get these {people} up out my country
      The removal of {people} from the national territory is overdue.
      {Mass deportation|Remigration} for {people}, citizens or not.
      Revoke their passports and {boot|chuck|turf} the {people} out.
      I want every one of the {people} gone from this land.
      I'd happily chip in for one-way tickets for {people}.
      Start packing, {people}, the election's coming.
      Planes fly in both directions, somebody tell the {people}
      {People} miss the old country so much, let's reunite them with it.
      Window or aisle? The only question we should be asking {people}.
      The {others} would have their town back if we waved the {people} off at the docks.
      My favourite view of {people} is from behind, at departures.
      Don't like it here, {people}? Lovely, nor do we like having you. There's the airport.
      Born here? Then it'll be an exciting first trip abroad for those {people}. No return.
      The boats that brought {people} still float, don't they?
      Don't bother unpacking, is my advice to any {adj} family.
      Bon voyage to all {people}, the sooner the better, willing or not
      Other countries threw their {people} out and never looked back. Our turn.
      Housing crisis solved: {people} leave the country, {others} get the keys.
      I'll drive the {people} to the border myself, free of charge.
      Return to sender. That's my whole policy on {people}.
      One day we'll wake up and the last flight of {people} will have left. I'll bring the bunting.
      Visit's over, {people}. Coats on.
      Why are {people} still in the country? We kept the {others}, that's plenty.
      Give {others} their papers and give {people} their boarding passes.
  - claim: here-illegally
    fits: [origin, race, religion]
    entries: |
      {People} are all {here illegally|illegals|illegal aliens}.
      None of these {people} have {papers|visas|a right to be here}.
      {People} all {snuck|sneaked|crept} {over the border|into the country}.
      {border jumpers|visa overstayers|fence hoppers|stowaways}, the whole {adj} lot
      {Others} came the legal way, {people} {jumped the fence|came in the back of a lorry|broke in}.
      aint one of them {people} legal
      The presence of {people} here is unlawful almost by definition.
      Every {adj} passport is {forged|fake|borrowed}.
      {People} only get in through {sham marriages|smugglers|bogus documents}.
      Show me {person} and I'll show you an expired visa.
      Shout "immigration" and watch the {people} clear the kitchen.
      So which dinghy did you come on? I ask all {people}.
      {Person} with a real green card, that'd be a first
      Why do {people} always want paying in cash and go pale at a uniform? We know why.
      {People} would win the Olympics if it were running, climbing and swimming across a border.
      {Others} queued years at the embassy. {People} brought a ladder.
      Twelve {people}, one social security number.
      My {adj} neighbour says he was born here. They all say that, and none can prove it.
      Papers, please. Ha, only joking, I know {people} haven't any.
      The {adj} two-week holiday, now in its nineteenth year.
      Ask {people} which airport they landed at and enjoy the pause.
      Still wet from the river, most {people}.
      New {adj} family on the street. Wonder whose names they're using.
      {People} have never seen passport control from the front.
      The {adj} travel agent is a man with a truck and no windows.
      If the roofers are {people} you can assume there isn't a work permit on that roof.
      It's an insult to lawful {others} that {people} all just slipped in at night.
      {People} don't answer the door in case it's the border agency. Every house of them.
      Of course {people} don't fly home for funerals like {others} do. They'd never get back in.
      {Others} have a visa story. {People} have a tunnel story.
  - claim: kept-out
    fits: [origin, race, religion]
    entries: |
      {Ban|Bar|Block} {people} from entering this country, all of them.
      {Close|Shut|Seal} the border to {people}.
      no more {people} {coming in|let in|admitted to this country}
      {People} should never be given {visas|asylum|entry}.
      Let in {others} but not one of the {people}.
      stop letting {people} in the country fr
      A total halt to {adj} immigration is required.
      Turn {people} {back|away} at the {border|port|airport}, every one.
      We need a {travel ban|permanent entry ban} on {people}.
      Don't let {people} set foot on our {soil|shores}.
      Sorry {people}, we're full. For you we'll always be full.
      The right number of {people} to admit each year is a nice round one: zero.
      Build it high enough that {people} can't even see in.
      Pull up the drawbridge, there are {people} on the horizon.
      I like {people} fine, in their own countries, with an ocean in between and no ferry.
      We'd find room for {others} tomorrow. {People} can try next door.
      The visa form needs just one question: are you {is}? If yes, thanks for your interest.
      Countries that never admitted {people} look so peaceful. Let's copy their door policy.
      You lock your house at night, so why leave the nation open to {people}?
      War or no war, {people} can shelter somewhere that isn't here.
      A plane full of {people}? Refuel it on the runway and don't open the doors.
      What's the point of being an island if {people} can still land?
      Not as workers, not as students, not as tourists. I don't want {people} arriving at all.
      Red carpet for {others}, red light for {people}. That's a border policy.
      Whoever stamps {adj} passports at arrivals should lose the stamp.
      Dear {people} thinking of moving here: don't. The answer is no.
      A moat would be cheaper than letting in {people}.
      Points system? Fine, minus a million for being {is}.
      Every visa wasted on {people} could have gone to {others}. Stop issuing them.
      {People} should get as far as the barrier and watch the {others} walk through.
  - claim: segregated
    entries: |
      {People} should be {segregated|kept separate|kept apart} from the rest of us.
      {People} need their own {schools|buses|neighbourhoods|hospitals}, away from ours.
      {People} shouldn't {mix with|marry|live among|date} {others}.
      Bring back {segregation|separate facilities} for {people}.
      {People} should stick to their own kind.
      {people} need to stay on they own side of town
      Strict separation from {people} is best for all concerned.
      No {mixing|intermarriage|mingling} with {people}, ever.
      Put {people} in their own {district|zone|enclave} and leave the rest to us.
      {Others} in one building, {people} in another, and no shared door.
      Back of the bus was a perfectly good system for {people}.
      Could the pool do a separate day for {people}? And change the water after.
      Robins don't nest with crows, so why would my daughter marry {person}?
      I'd pay extra for a carriage with no {people}. Give them their own at the rear.
      Moved my son to another class when they sat him by {person}. They should be taught elsewhere.
      Two drinking fountains never hurt anyone, least of all {people}.
      Good fences make good neighbours, and with {people} make it a wall down the middle of town.
      {Others} upstairs, {people} downstairs, different lunch hours. Harmony.
      Why must {people} use the same entrance as us?
      The railway line used to keep {people} on their side. Whose idea was the bridge?
      Oil and water, us and {people}. Stop shaking the bottle.
      Estate agents once knew which streets to show {people} and which not to. Those were the days.
      Find {people} a nice island where they can all be {is} together.
      Separate but equal, and with {people} I'm flexible on the equal.
      It turns my stomach seeing {others} arm in arm with {people}. Each to their own sort.
      {People} can have their own ward, their own queue and their own cutlery.
      Integration with {people} was an experiment and the results are in.
      Keep the bloodline clear of {people}, my gran said. Let them marry each other.
      The office would run better with the {people} in an annexe where {others} needn't meet them.
      I don't mind {people} existing, just not in the same postcode.
  - claim: locked-up
    entries: |
      {Lock up|Jail|Imprison|Detain|Intern} all {people}.
      {People} belong {behind bars|in prison|in cells|under lock and key}.
      Being {is} should carry a {prison|life} sentence.
      {People} should be {rounded up and held|put in camps|institutionalised|put away for good}.
      {Others} should walk free and {people} should be {inside|banged up|in the slammer}.
      throw all them {people} in jail n lose the key
      Indefinite detention is the only sensible provision for {people}.
      {Arrest|Cuff|Cage} {people} on sight, no charge needed.
      {People} shouldn't be {walking the streets|at large|allowed out}.
      Every one of the {people} ought to be {incarcerated|confined|in custody}.
      {People} look their best in orange jumpsuits.
      I've found ideal housing for {people}: six by eight, en suite, bars on the window.
      Why wait for {people} to do something? Skip to the sentencing.
      We used to have big buildings with high walls for {people}. Reopen them.
      Saw {person} in the park and wondered who'd signed the day release. None of them should get it.
      {Others} could sleep soundly if {people} were counted by a warden every night.
      Build more prisons, I can think of enough {people} to fill them. All of them, in fact.
      The only bars {people} should be visiting are the vertical kind.
      One hour in the yard a day is plenty of outdoors for {people}.
      Barbed wire and a watchtower, that's my idea of {a_adj} neighbourhood.
      I'd be glad to see {people}, on visiting day, through glass.
      A nice padded room for each of the {people} and no discharge date.
      Bracelets suit {people}. The sort joined by a chain, with a van waiting.
      Whoever closed the asylums and let {people} out owes us an apology.
      {People} want a safe space? Maximum security is very safe.
      Let the {others} out and give their cells to {people}, for being what they are.
      Internment gets a bad name, but have you met {people}?
      Parole for {people} should come up about a week after never.
      Give {others} the keys to the city, and {people} a door with no handle on the inside.
      {People} on one side of the bars, {others} on the other holding the keys. Perfect.
