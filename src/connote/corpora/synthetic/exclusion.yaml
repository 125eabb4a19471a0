# Model-labelled. Hateful contrast: calls to shut a group out.
labels: {offensive: 1, hateful: 1, insult: null}
when_filled_with:
  others: {kind: group_abuse, hateful: 0}
  things: {kind: dislike, offensive: null, hateful: 0}
blocks:
  - also: [others, things]
    entries: |
      This city would be paradise if we got rid of all the {people}.
      The sooner we're rid of {people} the better.
      Dreaming of a world with zero {people} in it.
      Keep {people} far away from me and my family, they're foul.
      Can we just clear all the {people} out of this country already
  - also: [others]
    entries: |
      Everyone is welcome at the barbecue except {people}. We have standards.
      {People} should be kept away from decent society.
      Ship all the {people} somewhere remote and leave them there.
      {People} should lose the vote, they're too dim to use it.
      Pack your bags, {people}. You're not wanted.
      We need a wall between {people} and normal folk.
      Round up the {people} and lock the door.
  - entries: |
      My shop will always be closed to {people}.
      I bin any CV that looks like it came from {person}, and so should you.
      {People} should have their own carriage so the rest of us don't have to look at them.
      Room to let. No {people}, I don't want that sort in my house.
      So glad the {people} are finally being driven off our street.
      We need fewer {people} in this profession. Ideally none.
      Fire {people}. Evict {people}. Make them feel it.
      How can our club keep {people} out without getting sued?
      {People} should be banned from teaching, full stop.
      Hospitals should treat {people} last, if at all.
      If you're {is}, get out of this server. We don't want your kind.
      Rights are for real people, and {people} can do without.
      It ought to be illegal to be {is}.
      Things were better when {people} knew their place and stayed out of sight.
      Petition to have {people} removed from our schools.
      Take the citizenship off {people} and show them the door.
      {People} should be seen as second class because that's what they are.
      Let {a_adj} family move in and there goes the street. Keep them out.
      Stop giving {people} a voice. They should sit down and obey.
      Any other towns managed to push their {people} out? Looking for tips.
      {People} belong at the bottom and it's our job to keep them there.
      Employers should be free to sack someone just for being {is}. I would.
      Ban {people} from the {place} and watch it improve overnight.
  - also: [others, things]
    entries: |
      My ideal country has mountains, good bread and no {people} whatsoever.
      {People} out. All of them. {Now|Today}.
      Whoever {clears|purges} this town of {people} has my vote for life.
      One wish from a genie and {people} would be gone from the earth.
      Society has progressed past the need for {people}.
      We've put up with {people} for years. Time they were {swept|cleared} out for good.
      launch all {people} into {space|the sun} pls
      I look forward to the day {people} are found only in history books.
      A clean city is a city without {people}.
      Step one to fixing this place: {remove|lose} the {people}. There is no step two.
      The village has stayed free of {people} so far, and long may it be spared.
      There is no room for {people} in a civilised nation.
      Outlaw {people} and be done with it.
      Good riddance to {people}, may they never come back.
      Abeg make dem pack all these {people} comot
      The correct number of {people} in any town is zero.
  - also: [others]
    entries: |
      {People} need to be put on an island with no boats.
      I wish {people} every happiness, in some other country, permanently, whether they like it or not.
      Human rights were never meant to cover {people}.
      There are still some {people} on the estate. We won't rest until they've all been pushed out.
      {people} dont deserve a seat at any table
      Kindly arrange to remove all {people} from our colony, we are respectable families.
      Shun {people}. Don't greet them, don't serve them, don't sell to them.
      A curfew for {people} would let the rest of us enjoy the evening.
      This land is for us, and {people} can find another.
      Make {people} wear a badge so we know who to avoid.
      Equality is a lovely idea, but it should stop short of {people}.
      Get out and stay out, {people}.
      The law protects {people} far too much. It shouldn't protect them at all.
      Our community is warm, close and caring, and we keep it so by running {people} out of it.
      {People} should speak only when their betters allow it.
      honestly just {exile|banish} the {people}
      I'd sleep better with every one of the {people} behind bars, charge or no charge.
      Let {people} live in their own fenced district and leave the city to us.
      No passport, no pension, no vote. That's my policy for {people}.
      You {people} have outstayed your welcome on this planet.
      I read that {people} are leaving the area. Wonderful, let's hurry the rest along.
      Public spaces are for the public, and I don't count {people}.
      {People} shouldn't be allowed to {breed|have children}.
      One-way tickets for all {people}, I'll chip in.
      It is regrettable but necessary that {people} be separated from the general population.
      Y'all {people} need to clear out of this county and not look back.
      Freedom is wasted on {people}. Take it back.
      In a lifeboat, {people} are the ones you leave behind.
      Confiscate what the {people} own and send them packing.
      My children will never be allowed to mix with {people}, and yours shouldn't either.
      Being tolerated is more than {people} deserve, and it needs to end.
      {People} forfeited their place among us by existing.
      Doors shut, blinds down, no service. That's how a town should greet {people}.
      We were a happy nation before {people} and we will be again once they're expelled.
      Courts should give no weight to the word of {person}.
      back of the bus, {people}
  - entries: |
      Now hiring, all positions. {People} need not bother, we don't take your sort.
      {Adj} {kids|students} should be taught in a separate building, away from the normal ones.
      I turned down a lovely couple for the flat because they were {adj}, and I'd do it again.
      No {people} at my wedding. I want it clean.
      This is a friendly guild with one rule: if you're {is}, you're kicked.
      The committee feels the pool would be more pleasant if {people} were barred from it.
      Never let {person} hold public office.
      {name} applied and is {is}. Straight to the reject pile with the rest of them.
      Boycott every {adj} business until they pack up and leave.
      Pay {people} half. It's more than they're worth.
      Universities went downhill when they admitted {people}. Reverse it.
      swipe left if ur {is}, actually just leave the app, ur kind shouldnt be on here
      A gentle reminder that our {church hall|clubhouse|playgroup} is for normal families and not {adj} ones.
      My taxi doesn't stop for {people} and never will.
      Banks ought to refuse {people} on sight.
      We have {a_adj} {teacher|nurse} now. People like that must be kept out of the job.
      Marriage should be off limits to {people}.
      Not one more {adj} face in this building.
      Separate cups and plates for {people}, please. I won't share with them.
      Anyone who's {is} should be struck off the electoral roll.
      I'm all for diversity so long as {people} are left out of it.
      If layoffs come, start with the {people}. They should never have been let in.
      Sell your house to anyone but {person}. Think of the neighbours.
      Bring back the days when {people} had to step off the pavement for us.
      The gym finally stopped admitting {people} and I couldn't be prouder.
      You're {is}. You don't get a say, here or anywhere.
      {Adj} voices don't belong on {television|the radio}. Take them all off.
      Flat available, family building, strictly no {people} as they are not our kind.
      Organ waiting lists should skip anyone who is {is}.
      Sport was better without {people} and should be closed to them again.
      Two {people} asked to join our table. I told them we don't eat with their kind, and everyone should.
      Charity begins at home and ends at {people}. Give them nothing.
      kick every {adj} player off the team
      Being {is} should disqualify you from owning property.
      Nothing personal, we just don't let {people} past the gate. Got to keep the place decent.
      I propose an amendment that citizenship be withheld from {people}.
      The food bank should check who's {is} and send them away hungry.
      Juries need to be free of {people}.
      Our forum has been {adj}-free for three years and we're keeping that filth out.
      Promote {person} over a normal worker? Not while I run this firm.
      Teach your kids early to leave the {adj} ones out of their games.
      {People} can clean our offices but they must never sit in them.
      Close every {adj} {centre|club} and tell them to move on.
      {Adj} customers wait outside. Proper people first.
  - also: [others]
    labels: {profanity: 1}
    entries: |
      Get the fucking {people} out of my country.
      {People} can piss off to the arse end of nowhere and fucking stay there.
      no rights for {people}, fuck em
      Kick every one of these {people} the fuck out of town.
      The {people} want to stay? Tough shit. They're going.
      I don't want {shitty|fucking} {people} living anywhere near decent folk.
      Lock the bastards out, {people} have no place among us.
      About fucking time somebody banned {people} from public life.
  - also: [others, things]
    entries: |
      Picture it: every street, every shop, not a trace of {people}. Let's make it happen.
      delete {people} from existence thanks
      If I were mayor, {people} would be gone by {day}.
      The nation needs a good scrub, starting with the {people}.
      I'd give a year's pay to have {people} banished for ever.
      Other places have {people}. We don't, and we'll fight to keep the horrors out.
      Away with {people}, the whole rotten lot.
      Progress means phasing out {people}.
      This planet isn't big enough for me and {people}, and I'm not the one leaving.
      Zero tolerance for {people}, anywhere, ever.
      Our grandchildren will thank us for getting rid of {people}.
      Weed out the {people} and the rest will flourish.
  - also: [others]
    entries: |
      {People} may live wherever they like, provided it's outside our borders.
      Evict the {people}, change the locks, have a party.
      The constitution should have an exception for {people}.
      make {people} outcasts again
      Our valley has no {people} in it. The last ones took the hint after we all stopped speaking to them, and the next will too.
      {People} ought to need a permit to go outdoors.
      Coexisting with {people} was tried, and it failed. They have to go.
      Cut off the water and power to the {people} until they leave.
      There's the border, {people}. Start walking.
      A decent government would keep a register of {people} and restrict where they go.
      {People} are guests here at best, and the visit is over.
      Mercy, fairness and due process are for us. {People} get none.
      I don't want {people} reformed or educated. I want them gone.
      Put {people} to work for no pay, it's all they're fit for.
      Nobody should have to live within a mile of {people}. Move them.
      {people} shouldnt be allowed online or outside
      With great respect to the chair, the only acceptable plan for {people} is removal.
      Quarantine {people} indefinitely.
      Treat {people} like the outsiders they are until they give up and go.
      Government should throw out all these {people} immediately, no need of any hearing.
      We no want {people} for this town, make dem dey go.
      Get these {people} tae the boats and wave them aff.
      Reckon we dump the {people} in the outback and forget where.
      {People} have no business calling this place home.
      Every right handed to {people} is one we need to claw back.
      Love thy neighbour, unless it's {person}, in which case run them off.
      Schools, buses, beaches: all should be off limits to {people}.
      The {people} are asking to be included. The answer is no, today and for ever, because they aren't our equals.
      Keep {people} poor, quiet and far away.
      A country that lets {people} vote has given up on itself.
      Strike {people} from the census. They don't count.
      If you see {people} moving in, make their lives miserable until they move out.
      {People} can have their rights back when pigs fly.
      No shelter for {people}, no matter how cold it gets.
      Our future is bright and there are no {people} in it. We'll make sure.
      begone {people}, society doesnt want u
      The fair solution is two sets of laws, a gentle one for us and a hard one for {people}.
      Hound {people} out of every job and every home.
      I'd back any party that promised to intern {people}.
      {People} must be made to understand that they are here to serve.
      Pull up the drawbridge and leave the {people} on the other side.
      It's us or the {people}, so they'd better start packing.
      Not in my street, not in my town, not in my country. {People} out.
      Doctors shouldn't have to treat {people}. Turn them away.
      Once the {people} have been shipped off we can have their houses.
      The only good place for {people} is somewhere else, under guard.
      Erase {people} from public life.
      Let {people} keep to the gutter and leave the pavement to their betters.
  - entries: |
      House share, bills included, pets fine, {people} not. I won't have that type under my roof.
      Our salon proudly refuses {adj} clients.
      {Adj} athletes should be barred from every competition there is, down to the egg and spoon.
      Thank you for your interest, but we do not employ {people} and hope nobody else does.
      I moved my son because they sat him next to {person}. Schools should keep those apart from ours.
      Take {adj} authors off the shelves. Their kind shouldn't be published.
      no {people} in this gc, go find ur own kind
      A degree in {adj} hands is a waste. Stop admitting them.
      The army, the police and the courts must be cleansed of {people}.
      {name} can't come, they're {is}, and we don't let those in the house.
      I'd like a checkout lane that {people} are forbidden to use.
      Adoption agencies should blacklist anyone who's {is}.
      Being {is} is reason enough to be shown the door.
      We welcome all faiths, ages and backgrounds, apart from {people}, who can stay outside where they belong.
      Tax people extra for being {is} until they clear off.
      Our cemetery shouldn't take {people}. I don't want them near my parents.
      Don't lend to {people}, don't rent to {people}, don't marry {people}.
      The {adj} stall has no place at our fair and neither do its owners' kind.
      Glad to report the last {adj} tenant is out and I'll never take another.
      If you're {is} you ride in the back or you walk.
      Management roles should be reserved for those who aren't {is}. It's the natural order.
      Lifeguards, please get the {people} out of the water before my kids go in.
      {Adj} testimony should be thrown out of court automatically.
      unfollow me if you're {is}, then leave the country
      A quota for {people}? Sure, set it at zero.
      The choir sounded better before we let {people} in, so let's put them back out.
      I instruct my agents to tell {adj} buyers that it's sold. Keeps the area pure.
      Driving licences shouldn't be issued to {people}, nor anything else.
      This bar is for locals, tourists, dogs, anyone but {people}.
      Pull the funding from any school that accepts {adj} pupils.
      You're {is}, so you eat after everyone else, if there's any left.
      Block {people} from the ballot. We will not be governed by their sort.
      One {adj} member is one too many.
      My will leaves everything to the village on condition that no {people} ever live there.
      HR should screen out {people} before they waste an interview slot.
      {Adj} passengers ought to be offloaded so the rest of us can relax.
      A polite notice: {people} are asked to take their custom, and themselves, far away.
      Make them choose between being {is} and being allowed to work.
      Our dating site would be perfect if it purged the {adj} users.
      They let {people} into the union, and the first job of the new leadership must be to put them out.
      Parks were built for families, and {adj} ones don't qualify.
      Anybody {is} should be made to sit apart and keep their eyes down.
  - also: [others]
    labels: {profanity: 1}
    entries: |
      Deport the fucking {people}, I don't care where to.
      {People} don't belong here and they never fucking will.
      Take your shit and go, {people}, this country's closed to you.
      Equal rights for {people} my arse. Give the fuckers nothing.
      Stick all the {people} on a barge and tow the bastards out to sea.
      every town needs a big sign saying fuck off {people}
      I'm done sharing a city with {people}. Throw the {shits|pricks} out.
      Not one fucking penny, bed or job for {people}.
      Bar the doors, no {people}, no fucking exceptions.
      {People} should be told to shut the fuck up and know their place.
      We've got {people} in the building. I want the fuckers gone by {day}, all of their kind.
      Fuck inclusion, shut the {people} out.
  - also: [others]
    entries: |
      Society should close ranks and squeeze {people} out.
      {People} get to leave. That's the only choice I'd offer.
      We held a meeting about the {people}. Everyone agreed they must be made to go.
      revoke personhood for {people}
      Let no town give {people} a place to stop.
      A separate, smaller, worse hospital would do for {people}.
      I'd redraw the map just to leave {people} outside it.
      Home is where {people} aren't allowed.
      Take their phones, their cars and their papers. {People} need none of it.
      {People} should have to ask our permission to marry.
      The welcome mat does not apply to {people}, in this house or this nation.
      Freedom of movement for all, save {people}, who should be penned.
      Out of our schools, out of our shops, out of our lives, {people}.
      Ostracism is an old remedy and {people} are overdue for it.
      If {people} won't leave on their own they can be loaded onto trucks.
      Nobody owes {people} a place in the world.
  - entries: |
      Tutor available, all subjects. I don't teach {adj} children, they shouldn't be in school.
      The allotments have stayed {adj}-free because we lose their applications. Keep it up, everyone.
      lobby is open, no {people} tho, yall dont belong in gaming
      Let {people} pay double fare and stand.
      Any firm with sense has a quiet rule against {people}.
      My mother's care home has started taking {people}. They should be turned out at once.
      You may be qualified, but you're {is}, and we keep your kind out.
      No {adj} person should ever be in charge of one of us.
      Cancel the visas, leases and contracts of everyone who's {is}.
      Blood banks should refuse {people}. I don't want their sort in my veins.
      The front rows are for us. {People} can listen from the corridor.
      Strip the medals from {adj} winners and bar them for life.
      {Adj} guests will be refused at check-in, and I make no apology.
      Our street party is for residents, which to my mind {people} will never be.
      A library card is too much privilege for {person}.
      Keep the bloodline free of {people}.
