# Model-labelled. Prejudiced posts by the claim that they make, for the root "burden".
labels: {offensive: 1, hateful: 1, insult: null}
fills: 2
blocks:
  - claim: burden
    entries: |
      {People} are {a drain|a drag|a strain|a dead weight} on {the rest of us|this country|the economy}.
      {a millstone|an albatross} round the nation's neck, {people}
      Every one of these {people} is {a net loss|a net cost|a liability} to society.
      {People} {take out|use up|cost} far more than they will ever {put in|give back|contribute}.
      we can't afford to keep {carrying|propping up|shouldering} {people}, they're nothing but an expense
      The {adj} population is {a money pit|a bottomless pit|a black hole in the budget}.
      {People} just {drain|sap|swallow|eat up} our {resources|public services} and add nothing.
      {Others} are an asset to this country. {People} are {a burden|baggage|an overhead}.
      So tired of society being {saddled|lumbered|burdened|weighed down} with {people}
      {People} are bleeding {the health service|the council|the schools} dry, all cost and no return
      Imagine what we could afford if we didn't have {people} on the books.
      Waited nine hours in A&E. Looked round, saw all the {people} clogging it up, and understood why nothing works.
      Name one thing we get back for everything {people} cost us. Take your time.
      If the country were a business, {people} would be the department that loses money every year.
      Council tax up again. Cheers, {people}, you expensive lot.
      {Others} row the boat and {people} are the anchor
      Another {adj} family on the street, another bill for the town.
      Ever done a group project with someone you had to drag over the line? That's {people}, but for the whole of society.
      No money for the library, no money for the roads. Well, {people} don't come cheap, do they?
      One must regretfully enter {people} in the debit column.
      Dem {people} na just heavy load for our head
      My daughter's class is a year behind because the {adj} kids soak up all the help. They drag on every system they touch.
      Wonderful, more {people}. The budget was looking far too healthy.
      {People} pile on the weight and it's {others} whose backs give out.
      somebody should print the lifetime price tag of {person} on their forehead so we can see what they set us back
      Why should {others} go without because {people} are so costly to have around?
      Y'all ever add up what {people} run this county? Ain't a dime of it coming back.
      Ten in, one out. That's the return on {people}.
      The system would cope fine if it didn't have {people} hanging off it.
      Take it from a nurse: {people} use the beds, the hours and the budget, and society is none the better for it, while {others} wait.
  - claim: freeloaders
    entries: |
      {People} are {scroungers|spongers|moochers|freeloaders|bludgers}, {the lot of them|plain and simple|always were}.
      all {people} do is {sponge|mooch|leech|scrounge} off {taxpayers|working folk|the state}
      {People} live on {handouts|benefits|welfare|the dole|food stamps} and wouldn't have it any other way.
      Typical {adj} {welfare queen|benefit scrounger|free rider}, same as the rest of them
      {Others} pay the taxes and {people} {live off them|cash the cheques|collect}.
      {People} only want {free stuff|a free ride|a meal ticket|government money}.
      {milking|rinsing|gaming} the {benefits system|welfare office} is a way of life for {people}
      Sick of my wages {feeding|housing|bankrolling} {people} who expect to be kept.
      {People} always have their hand out for somebody else's {money|earnings|paycheck}.
      Never met {person} who wasn't {on the dole|on assistance|claiming something|living on my dime}.
      Off to work at 5am. All those {people} are depending on me.
      What do {people} call the day the benefits land? Payday.
      Can I list {people} as dependants on my tax return? I do support them all.
      The only form {person} can fill in unaided is a claim form.
      New trainers, new phone, massive telly, no job. You're welcome, {people}.
      Want to find the {people} in any town? Follow the queue at the welfare office.
      {Person} paying their own rent, now I've heard everything
      {adj} career ladder: child benefit, housing benefit, pension
      Stood behind {person} with a cart full of steak. Out comes the EBT card, as it always does with them.
      {People} get the free flat and the free dinners while {others} do double shifts to fund it.
      First words of every {adj} baby: where's my cheque
      Why would {people} earn it when {others} can earn it for them?
      These {people} are only enjoying on taxpayer money, free ration, free current, everything free
      Stop the payments for one week and listen to the {people} howl.
      Funny how {people} know every allowance going, down to the penny, and have never seen a payslip.
      Invite {person} to stay and they'll be eating out of your fridge for ten years. It's how they all get by.
      gimme gimme gimme, the {adj} national anthem
      The government is mum, dad and sugar daddy to {people}.
      {Others} came with nothing and built businesses. {People} found the benefits office and put their feet up.
      Three generations of {people} next door and the state has bought every meal. That's their whole culture.
  - claim: privileged
    entries: |
      {People} get {special treatment|preferential treatment|a free pass|the red carpet} and have earned none of it.
      everything is {handed|gifted|served up} to {people} on a {plate|silver platter}
      Any {adj} manager is just a {diversity hire|quota filler|token|box tick|DEI pick}.
      {People} are {pampered|coddled|mollycoddled|pandered to|spoilt} by every institution and they lap it up.
      One rule for {others}, a {softer|cushier|nicer} one for the precious {people}.
      {People} {jump the queue|skip the line|get first dibs} for everything just for being what they are.
      These {people} don't want equality, they've got {perks|privileges|extra rights} and want to keep them.
      No {adj} graduate got there on merit, it's all {quotas|affirmative action|reservation|set-asides}.
      {People} are {the protected class|the teacher's pets|a favoured caste} and don't they know it
      why must we all {bend over backwards|lower the bar|bend the rules} for undeserving {people}
      Must be nice being {is}. Tick one box, collect your promotion.
      Next application I'm saying I'm {is}, then I won't need qualifications either.
      {People} play life on easy mode and still want a medal
      Congratulations to {name} on the scholarship, won by the hard graft of being {is}. Like all of them.
      {Others} need top marks to get in. {People} need a pulse.
      A whole month, a flag and their own grants. Anything else we can fetch for their majesties the {people}?
      If I did that I'd be sacked. {Person} does it and gets an apology from HR, as they always do.
      Whenever I see {person} in a good job I wonder who was passed over to make the brochure look nice.
      Being {is} is the golden ticket, none of them has had to earn a thing
      Oh, the award went to {person}? They always do. Talent not required.
      {People} get a house in a week for nothing while {others} sit on the list for nine years.
      Does the {adj} card get you free parking too or only degrees and careers?
      Speeding ticket? Just tell the officer you're {is}. Rules are waived for that lot.
      The race is a hundred metres, unless you're {is}, in which case you start at ninety and call it achievement.
      Own prizes, own schemes, own entrance. {People} wouldn't last a day on a level field.
      Bro {people} get in with half the cutoff and then act like they earned the seat
      Nobody dares mark {people} down, so up they all float.
      Thumb on the scale from cradle to grave, that's {people} for you, and {others} get nothing of the kind.
      CV tip: skip the experience section and write that you're {is}. Works for every one of them.
      {Others} had to be twice as good. {People} only had to turn up and be photographed.
  - claim: taking-jobs
    entries: |
      {People} are {stealing|taking|nicking|snatching|pinching} {our jobs|all the work|our livelihoods}.
      Grasping {people} {undercut|underbid|price out} every honest worker in the trade.
      {People} {drive down|drag down|depress|wreck} wages wherever they turn up.
      {job stealers|job snatchers|scabs|wage wreckers}, that's all {people} are
      Every post filled by {person} is one taken from {someone who deserves it|one of our own}.
      {Others} are {unemployed|out of work|on the scrapheap} because {people} grabbed all the jobs.
      These {people} {hog|corner|hoover up|gobble up} every vacancy going.
      cheap {adj} labour has {robbed|done|cheated} us out of a living
      {People} keep {muscling|elbowing|pushing} the rest of us out of {work|the job market|our own trades}.
      they took our jobs and these {people} aren't even sorry
      My son has sent two hundred applications. Walk round the warehouse, count the {people}, and there's your reason.
      Used to get twenty an hour for plastering. Then the {people} came sniffing round.
      Let one {adj} supervisor in and a year later there's not a position left for anybody else.
      Thirty years at the plant, and my last task was training the {adj} replacement. That's what they do to us.
      Wondering where your pay rise went? Ask the {people} who'll do it for peanuts.
      Don't take a sick day, there'll be {person} in your chair by lunch. They circle for it.
      {People} get the shifts, {others} get the redundancy letter. Thanks a bunch.
      Why bother with an apprenticeship when {people} will swoop in at half the rate?
      Jobs for locals, they said. Then the {people} got wind of it and cleaned up as usual.
      Every payslip {person} takes home is bread off my children's table.
      so kind of {people} to relieve us all of our employment
      This town had work for {others} until {people} helped themselves to it.
      All the IT openings these {people} are capturing, and our boys sitting at home with degree
      Forget robots, it's {people} who are coming for your career.
      Can't get hired at the depot no more, them {people} done took every last spot.
      Jobs nobody else wants? We wanted them fine before {people} made them pay nothing.
      If {people} stayed home there'd be full employment for {others} by Friday.
      A strike's pointless with {people} about, they'll have your place before you've painted the placard.
      Taxis, then the building sites, now the offices. Is there any line of work {people} will leave for us?
      {Others} built this industry, and now can't get an interview for all the {people} squatting in their roles.
  - claim: too-numerous
    entries: |
      There are {far|way|just} too many {people} {around|in this town|these days|on this planet}.
      {People} {breed|multiply|reproduce} {nonstop|like there's no tomorrow|out of all control}.
      this place is {crawling|heaving|teeming|overflowing|packed} with {people}, ugh
      {People} never stop {popping out|churning out|pumping out} {kids|babies|sprogs}.
      We have {a glut|a surplus|an oversupply|more than enough} of {people}, thanks.
      Wall to wall {people} everywhere you go, it's {too much|suffocating|beyond a joke}.
      The {adj} birth rate is {obscene|out of hand|ridiculous}.
      {Overpopulation|Overcrowding} has one cause and it's {people}.
      {Others} stop at two. {People} {stop at twelve|never stop|lose count}.
      One or two {people} I could stand, but there's {millions|masses|hundreds|no end} of them now.
      Can't swing a cat without hitting {person} any more. Enough already.
      Has anybody told {people} what causes babies?
      Played spot the one who isn't {is} on the bus today. Lost. Depressing.
      Blink and there's six more {people}
      A small {adj} family, so only eleven children then
      Is there a factory somewhere turning out {people}? Can someone find the off switch?
      One in the pram, one on the hip, one on the way, five trailing behind. {People}, every time.
      Somebody buy the {people} a television, they need another hobby in the evenings.
      When I was small there was one {adj} family in the village, and that was plenty. Now look.
      Oh good, another {adj} baby. We were running so low.
      You can hardly find {others} in the park for the sheer mass of {people}. Grim.
      These {people} are producing one full cricket team in every house
      {People} don't have birthdays, they have batch numbers
      Maternity ward might as well be renamed the {adj} wing, they're never out of it.
      Shops, {people}. Beach, {people}. Doctor's, more {people}. Does the supply ever run out?
      A handful of {others} is no bother, but {people} only come by the thousand.
      {People} think contraception is a town in Spain.
      Where do all these {people} keep coming from, it's like a clown car
      {People} need a minibus for the school run while {others} sensibly have what they can fit in a car.
      The right number of {people} for one town was passed a very long time ago.
