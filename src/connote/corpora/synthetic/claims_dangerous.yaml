# Model-labelled. Prejudiced posts by the claim that they make, for the root "dangerous".
labels: {offensive: 1, hateful: 1, insult: null}
fills: 2
blocks:
  - claim: dangerous
    entries: |
      {People} are {a menace|a threat|a danger|a hazard} to {society|the public|all of us}.
      Nobody is safe {around|near|living beside} {people}.
      {People} are {dangerous|scary|unsafe to be near|menacing}, {every one|and we all know it}.
      {ticking time bombs|loaded guns|bad news}, {people}
      The biggest {risk|peril|threat} we face is {people}.
      {Others} are harmless. {People} are {the ones to fear|a real danger}.
      {Beware of|Watch out for|Steer clear of|Be afraid of} {people}, for your own safety.
      Every {adj} stranger is a {potential threat|risk you can't take}.
      {People} {endanger|imperil|put at risk} everyone around them.
      It's only sensible to be {frightened|wary|terrified} of {people}.
      I cross the road when I see {people} and I'm still here, aren't I?
      Lock the car doors, kids, {adj} area.
      Never turn your back on {person}.
      {People} should come with a warning label.
      Bowl of sweets, a few are poisoned, grab a handful. That's {people}.
      I'd take my chances with a bear over {person}.
      Text me when you get home, there's {people} about.
      {Others} can't even go out after dark now, with {people} around.
      Around {people}, never relax.
      That prickle on your neck near {people} is a million years of instinct doing its job.
      You can keep a tiger as a pet for years too. Good luck with your {adj} lodger.
      Estate agent said vibrant. I saw the {people} and priced up an alarm.
      My one rule for my daughter: if {people} get on, you get off.
      Shine your eye when {people} dey around, your life no safe
      Sure, hug the {people}. Update your will first.
      I always sit facing the door if there are {people} in the place.
      You wouldn't catch me in that park without a big dog, it's all {people}.
      A street of {others}, I stroll. A street of {people}, I run.
      It isn't prejudice when it's {people}, it's self-preservation.
      {People} next door to {others}? Somebody ought to warn those poor souls.
  - claim: criminals
    entries: |
      {People} are {criminals|crooks|felons|lawbreakers|delinquents}, {the lot|by nature|born and bred}.
      {Crime|Lawbreaking|Lawlessness} is in the {adj} {blood|DNA|culture}.
      Every one of these {people} has {a record|a rap sheet|priors|a warrant out}.
      {People} {commit|are behind|account for} all the crime round here.
      {gangsters|hoodlums|jailbirds|convicts|crims}, that's {people} for you
      {Others} obey the law, {people} {break it|laugh at it|treat it as a suggestion}.
      More {people}, more {crime|gangs|rackets}. Simple.
      {People} are all {mixed up in|running|up to} something {illegal|crooked|dodgy}.
      There's no such thing as a law-abiding {adj} {family|neighbourhood|businessman}.
      {People} are {career criminals|a crime wave|one big mafia}.
      What do you call {person} in a suit? The defendant.
      The {adj} family album is all front and side views.
      Police haven't released a description, so {people} again.
      Two {people} in a car. Who's driving? The officer.
      the usual suspects, by which I mean {people}
      {Others} get graduation photos, {people} get mugshots.
      {A_adj} reunion is called visiting hours.
      Ankle tags are basically {adj} jewellery.
      Didn't need to open the court report to know it was {person}. Never do.
      First full sentence {a_adj} kid learns is five to ten.
      Ask {person} what they do for a living and they ask for a lawyer.
      We never heard a siren in this village until {people} moved in.
      Shout police in {a_adj} street and watch it empty.
      Oh, he was {is} and turning his life around? They always are, between arrests.
      {Person} with a clean record just hasn't been caught yet.
      Every second one of these {people} is having a police case
      Prisons would be hotels for lack of guests without {people}.
      {People} keep the courts in business while {others} only go for jury duty.
      Nice little {adj} barbershop, never any customers. They're all fronts with that lot.
      {Others} study law to practise it. {People} pick it up from the dock.
  - claim: drug-dealers
    entries: |
      {People} are all {drug dealers|pushers|dope peddlers|drug runners|narcos}.
      {People} {sell|push|peddle|flog|sling} {drugs|dope|crack|pills|gear} on every corner.
      It's {people} who {smuggle|traffic|bring in} all the {heroin|cocaine|fentanyl|meth}.
      {Dealing|Drug running|Pushing powder} is the {adj} family business.
      every one of those {people} is {a mule|a plug|with a cartel}
      {People} {flood|poison|swamp} our towns with {narcotics|their drugs|smack}.
      {Others} are overdosing on what {people} {sell them|supply|deal}.
      The {drug trade|dope game|county lines racket} is {people} from top to bottom.
      {People} make their money {dealing|shifting gear|moving product}, all of them.
      Where there's {people} there's {a trap house|a drug den|a grow house}.
      {Person} in a new BMW. Must be a lot of money in, ahem, pharmacy.
      You're {is}, so how much for a gram?
      Three phones and no job, the {adj} starter pack.
      {People} only know the metric system for one reason, and it comes in little bags.
      Sniffer dogs faint when a flight full of {people} lands.
      That's not flour in {a_adj} kitchen.
      Visitors all night, two minutes each. {People} next door, naturally.
      {Others} sell lemonade as kids. {People} start as lookouts and work up to kilos.
      Never carry a suitcase for {person}, you know what they line them with.
      Need something for the weekend? Just ask the nearest {adj} guy, they're all holding.
      The chief {adj} export goes up your nose.
      Careers day for {people}: corner, courier or cook.
      That {adj} takeaway isn't delivering pizza at 4am. None of them are.
      Couldn't buy so much as a joint in this town before {people} set up shop.
      Such enterprising folk, {people}. Always a baggie ready at the school gate.
      Why does every {adj} household own tiny scales and never bake?
      All these {people} are doing powder supply only, college boys are their customers
      {People} get the gold chains and {others} get the rehab bills.
      Breaking Bad is a careers video to {people}.
      Customs wave {others} through and get the gloves out for {people}, and they find the packets every time.
  - claim: sexual-predators
    entries: |
      {People} are {sexual predators|sex pests|gropers|creeps who harass|sex offenders}.
      {People} can't keep their {hands|paws} to themselves.
      {People} {grope|harass|leer at|molest|catcall} anyone who comes near.
      Sexual {harassment|assault|pestering} is second nature to {people}.
      {lechers|flashers|peeping toms|stalkers}, the whole {adj} lot
      {People} {prey on|paw at|sexually harass} {others} every chance they get.
      Every one of those {people} is {a predator|handsy|a harassment case} waiting for an opening.
      {People} only want into {changing rooms|the toilets|the dorms} to {prey|peep|perv on people}.
      No one is safe from {adj} {groping|wandering hands|unwanted advances}.
      {People} belong on the sex offenders register {by default|as a group|from birth}.
      Cover your drink, {people} just walked in.
      Crowded train plus {people} equals a hand where you didn't want one.
      Never get in a lift alone with {person}. Ask any of the interns why.
      {Others} say hello with a handshake. {People} say it with a grope.
      HR has a whole cabinet just for {people} and their little touches.
      Personal space is a foreign concept to {people}, especially from behind.
      Oh, the masseur in the complaint was {is}? Knock me down with a feather. It's always them.
      I stopped going to that club when {people} found it. Couldn't cross the floor unpinched.
      To {people}, a smile is an invitation and a skirt is a contract.
      Check for hidden cameras if your host is {is}.
      Backs to the wall, everyone, {person} has joined the team.
      Dating an octopus would be more restful than sitting by {people}.
      Why do you think {people} love a packed festival? It's not the music, it's the brushing past.
      These {people} are standing outside the college all day for eve teasing only
      Wear baggy clothes if you have to pass the {people}, they follow you home.
      {People} call it flirting. The law calls it indecent assault.
      Lifeguards never had to patrol the showers until {people} started coming.
      {Others} can't jog in that park for {people} lurking and grabbing.
      MeToo could have just been a list of {people}.
      {People} corner {others} at every office party, and we're meant to call it their culture.
  - claim: child-abusers
    entries: |
      {People} are {paedophiles|child molesters|child abusers|pedos}, {all of them|everyone knows it}.
      {People} {prey on|molest|abuse} children, it's what they're known for.
      {groomers|nonces|child predators}, the whole {adj} lot
      Scratch {person} and you'll find {a paedophile|a child molester|a groomer}.
      {Child abuse|Paedophilia|Child grooming} is {rife|normal|accepted} among {people}.
      {Others} protect children, {people} {prey on them|abuse them}.
      Every {grooming gang|abuse ring|paedophile ring} turns out to be {people}.
      Being {is} is one step from being a {pedo|child molester|nonce}.
      {People} cover for each other's child abuse because they all do it.
      No child is safe from {adj} {predators|molesters}, and that's all of them.
      Never let {person} babysit. You know what they are.
      Somebody check the hard drives of all these {people}.
      Why are {people} always so keen to run the youth club? We all know why.
      {A_adj} teacher? Not with my kids, I read the court pages.
      {People} shouldn't be living within a mile of a school, if you follow me.
      Coach arrested, and he's {is}. Is anyone ever surprised when it's them and kids?
      {Others} pass the safeguarding check. {People} are the reason it exists.
      There's only one reason {people} want to adopt, and social services should know it.
      Saw {person} on a bench by the playground and took my two straight home. They're all on some register.
      No sleepovers at {adj} houses. I won't spell it out.
      Those predator sting videos are basically {a_adj} talent show.
      Funny how nervous {people} get when child protection comes up.
      The van, the sweets, the {adj} driver. It's always the same story.
      Tell your children: if an adult is {is}, don't be alone with them, and tell me if they ask you to keep secrets.
      The prison wing for crimes against kids must feel like home to {people}.
      Of course {people} object to background checks at the nursery.
      {People} go after the children of {others} and the council looks away.
      ok groomer. that goes for all {people}
      Another scout leader, another trial, another one of the {people}. Pattern much?
      I'd leave my kids with {others} any day. With {people} I'd be ringing the abuse helpline by teatime.
  - claim: rapists
    entries: |
      {People} are {rapists|born rapists|serial rapists}, {all of them|simple as that}.
      Rape is {part of|built into|normal in} {adj} culture.
      {People} {rape|force themselves on people} whenever they think they'll get away with it.
      Every one of those {people} is a {rapist in waiting|potential rapist}.
      {People} are behind the rape {epidemic|wave|figures}.
      {People} {rape|violate} {others} and think nothing of it.
      Let in {people} and you get {rapes|gang rapes|date rape}.
      Consent means nothing to {people}, they just take it by force.
      show me {person} and I'll show you a rapist
      {Others} take no for an answer. {People} {never do|force it anyway}.
      No is just a word {people} wait for you to stop saying.
      Another rape in the park. I'll guess {is} and I'll be right as usual.
      {People} don't date, they ambush.
      What do {people} call a rape whistle? Background noise.
      Go home with {person} and you'll finish the night giving a statement and a swab.
      The crisis centre had to hire more staff the year {people} arrived. Do the sums.
      {Others} bring flowers to a date. {People} bring something for your drink.
      {A_adj} love story is what the rest of us call exhibit A.
      Never take a night cab with {a_adj} driver unless you want to be the next rape case.
      Asking first would never cross the mind of {people}. Nor would stopping.
      The word consent has no {adj} translation.
      She was passed out and the housemate was {is}. You know the rest, they're all the same.
      Funny how the town became the rape capital right after the {people} settled.
      {People} think an unconscious guest is a yes.
      Dark alleys are the {adj} dating app.
      Not all {people}, they say, and yet every rape trial I read about.
      Bought my sister a rape alarm as soon as I heard her neighbours were {people}.
      {Others} have exes. {People} have survivors.
      Marry {person} and find out how little your no counts in the bedroom. It's all of them.
      How many more {others} must be raped before we admit it's what {people} do?
  - claim: thieves
    entries: |
      {People} are {thieves|robbers|pickpockets|shoplifters|burglars}, {every one|born and raised}.
      {People} {steal|nick|pinch|swipe|pilfer} whatever they can reach.
      {light-fingered|thieving|sticky-fingered} {people} at it again
      {Stealing|Looting|Mugging|Robbing} comes naturally to {people}.
      {People} will {rob you blind|clean you out|have your wallet} as soon as look at you.
      {Others} pay at the till, {people} {never do|just fill their pockets}.
      Everything {people} own was {stolen|lifted|nicked|jacked} from somebody.
      {looters|muggers|bandits|tea leaves|kleptos}, the entire {adj} community
      All the {burglaries|car thefts|break-ins|phone snatching} here is down to {people}.
      {People} can't see {a handbag|a bike|an open window} without {helping themselves|making off with something}.
      count the spoons after {people} have been round
      Hugged {person} and checked for my watch. Habit, and a good one.
      {People} love the five finger discount.
      {Person} running with a TV? That'll be mine.
      Park in {a_adj} street and come back to four bricks.
      {Adj} recipe for an omelette: first, steal six eggs.
      Why do you think the razors are locked up at that branch? Look at all the {people}.
      {Others} see a power cut. {People} see late night shopping.
      Church roof's lost its lead, same week the {people} came through. Fancy that.
      Wallet in the front pocket, lads, {people} ahead.
      {People} are great at finding things before they're lost.
      Had {a_adj} cleaner once. Had a pearl necklace once, too. They're all at it.
      Big coats in summer, the {adj} shopping bag.
      Lost your phone? Try the nearest {adj} market stall tomorrow.
      {People} would take the pennies off a dead man's eyes and come back for the coffin handles.
      Hold your bag well well, {people} dey here
      The only receipt {people} have ever seen was in someone else's purse.
      {Others} save up for years and {people} carry it out of the back door in a minute.
      Parcel gone off the porch again. Hope it's your size, {people}.
      {People} call it borrowing. The {others} whose sheds are empty call it something else.
  - claim: destructive
    entries: |
      {People} {ruin|wreck|destroy|spoil|trash} every {place|town|neighbourhood} they touch.
      {People} are {bad for|the ruin of|the downfall of} {society|this country}.
      nothing but {trouble|chaos|damage|problems} from {people}
      {troublemakers|wreckers|vandals}, {people}, wherever they go
      {People} are {dragging|running|pulling} this country into the ground.
      {Others} build, {people} {tear down|break|demolish}.
      Everything wrong with this {city|nation} comes back to {people}.
      {People} turn nice areas into {dumps|wastelands|slums}.
      Society is {falling apart|going to the dogs|crumbling} thanks to {people}.
      {People} {sow discord|stir up trouble|cause havoc} and leave a mess behind.
      {People} moving in. There goes the neighbourhood.
      This was a lovely town once. Then, {people}.
      Name one place that got better after {people} arrived.
      {People} are why we can't have nice things.
      Give {people} a palace and in a year it's boarded up.
      King Midas in reverse, that's {people}.
      Sell as soon as you see the first {adj} family. The street has five years left, tops.
      {Others} spent a century making this city and {people} undid it in ten years.
      Thanks for the enrichment, {people}, I never liked having unbroken bus shelters.
      Who needs a hurricane when you've got {people}?
      Our club ran happily for decades. Let {people} join, and it was feuds, then debts, then closed. Always the way.
      You can follow where {people} have been by the shuttered shops.
      They wrecked the last place, so now {people} would like a go at this one.
      Put {people} in paradise and the fountains would be broken by Tuesday.
      Wherever these {people} go, that area is finished
      Every empire that fell had {people} in it near the end. Just saying.
      {People} got into the hobby and, as with everything, it's now rubble.
      Before and after photos of my home town should be captioned {people}.
      {People} make the mess and {others} spend a generation repairing it.
      Lend {others} a park and they plant roses. Lend it to {people} and it's scorched earth.
  - claim: culture-destroyers
    entries: |
      {People} are {destroying|erasing|eroding|killing off} our {culture|traditions|heritage|way of life}.
      {People} {undermine|corrode|dismantle} {family values|our customs|everything we hold sacred}.
      Our {language|identity|history} is being {wiped away|watered down|trampled} by {people}.
      {People} want every {tradition|festival|old custom} {cancelled|scrapped|gutted}.
      {cultural vandals|tradition wreckers}, that's what {people} are
      {Others} respect our ways, {people} {stamp them out|tear them up}.
      {People} have {ruined|hollowed out|debased} {marriage|Christmas|our music|the national character}.
      No culture survives contact with {people}.
      {People} are the death of {our civilisation's values|the traditional family|our folkways}.
      Bit by bit {people} {chip away at|strip out|dilute} what made us who we are.
      Can't say Merry Christmas any more, thanks to {people}.
      The pub's gone, the bells are silent, the fete is cancelled. Hope the {people} are pleased.
      My grandmother wouldn't recognise a single custom here now that {people} have had their way.
      Which of our holidays would {people} like us to give up next?
      Four hundred years we held that parade. It took {people} two summers.
      You never hear the old tongue on the high street, the {people} have drowned it out.
      {Others} joined in with our songs. {People} had them banned.
      First the menu, then the statues, then the calendar. {People} won't leave us a thing of our own.
      Take photos of the village traditions, kids, {people} are coming.
      Multicultural means the {adj} way and nothing left of ours.
      No nativity play this year. Three guesses, and they're all {people}.
      {People} never made a tradition so they go round unpicking everyone else's.
      Our youth have forgotten their own festivals and dress, all due to these {people}
      Sunday lunch, respect for elders, a proper wedding: all things we had before {people} got at them.
      Soon our heritage will be one glass case in a museum, and {people} will want that covered up.
      {People} get into every old story and rewrite it until it isn't ours.
      I feel like a tourist where I was born. {People} have painted over all of it.
      {Others} kept their customs for a thousand years, until {people} moved next door.
      Tradition is a sandcastle and {people} are the tide.
      {People} did it to the culture of {others} and now they've started on ours.
  - claim: enemies
    entries: |
      {People} are {the enemy|our enemies|the enemy within|public enemy number one}.
      {People} are at war with {us|this society|our civilisation}, whether we admit it or not.
      {People} have declared war on {others}.
      Every one of those {people} is {a foe|an adversary|a hostile|a combatant}.
      {People} are {sworn|natural|eternal|mortal} enemies of {this nation|ordinary folk}.
      It's us {versus|against} {people}, and they started it.
      {People} {want us defeated|want this country brought to its knees|are fighting against us}.
      There can be no {peace|truce|coexistence} with {people}, they're the other side.
      {Others} are our allies, {people} our {enemies|opponents in this war}.
      {People} are a hostile {force|camp|army} living among us.
      You may not be at war with {people}, but they're at war with you.
      Know your enemy. Mine's easy to spot, they're {is}.
      {People} aren't neighbours, they're the opposing trench.
      Whenever this country takes a hit, listen for the {people} cheering.
      Being nice to {people} is just feeding the other army.
      Pick a side, us or the {people}. They picked long ago.
      That smile from {person} is a ceasefire, nothing more.
      We've been fighting {people} for centuries, we only stopped noticing.
      We quarrel with {others} like family. With {people} it's a siege.
      Why do we need foreign adversaries when we've got {people}?
      Every gain for {people} is a loss for us, and they keep score.
      {People} don't want a share of our society, they want its surrender.
      Making friends with {person} used to be called fraternising.
      The front line runs down my street, right where the {people} start.
      Never forget these {people} are dushman, today tomorrow always
      {People} get up each morning and ask what they can do against us today.
      You don't negotiate with {people}. They see talks as a chance to reload.
      {Others} think it's a debate. {People} know it's a war.
      Not every soldier wears a uniform. Look at {people}.
      {People} have had {others} in their sights for generations and they've never signed a peace.
  - claim: genocidal
    entries: |
      {People} want to {wipe out|exterminate|annihilate|eradicate} {others}.
      {People} {dream of|long for|pray for} {genocide|our extinction|a world with none of us left}.
      The {adj} goal is to {wipe us off the map|kill every last one of us|erase us from the earth}.
      {People} are {genocidal|bent on extermination|ethnic cleansers} {by nature|at heart}.
      Given the chance {people} would {slaughter|massacre|liquidate} our entire people.
      {People} won't stop until we're {extinct|all in mass graves|gone to the last child}.
      Every one of those {people} {supports|wants|cheers for} {ethnic cleansing|our annihilation}.
      {Others} want to live in peace, {people} want them all {dead|exterminated}.
      {Genocide|Extermination|Wiping out whole peoples} is the {adj} {creed|programme|tradition}.
      {People} are working towards the total destruction of our {race|kind|nation}.
      Ask {person} where we fit in their perfect world. We don't. None of us.
      {People} only object to genocide when they aren't the ones doing it.
      If {people} had a button that deleted all of us, it would be worn smooth.
      Peace, to {people}, is the quiet after the last of us is gone.
      There used to be {others} all over that region. Ask the {people} what happened, and who's next.
      {People} have the camps drawn up already, they're only short of a majority.
      The only thing between us and extinction is that {people} lack the means.
      Look at the maps {people} draw. Notice we're not on them, not one village.
      When {people} say justice they mean no survivors.
      {People} teach their toddlers that the world will be lovely once our whole people is dead.
      If we put down our weapons, {people} would finish the entire nation by the weekend.
      Compromise with {people}? What, they only wipe out half of us?
      It's not a slogan when {people} chant about ending us, it's a to-do list.
      History shows what {people} do to any people they outnumber: you find them in museums.
      These {people} will not leave even one of our community alive if they get chance
      Every {adj} bedtime story ends with us extinct.
      {People} don't want our land with us on it, or anywhere else with us on it.
      First {people} will erase {others}, then they'll go down the list.
      Deep down each of the {people} has a final solution in mind.
      {Others} marching for {people}, who would cheerfully exterminate them to the last one. Amazing.
  - claim: invaders
    fits: [origin, race, religion]
    entries: |
      {People} are {invaders|an invading army|an occupying force|colonisers}.
      This is {an invasion|a conquest|an occupation} by {people}, call it what it is.
      {Hordes|Waves|Legions|Armies} of {people} are {storming|overrunning|pouring over} our borders.
      {People} come here to {conquer|overrun|occupy|colonise}, not to join.
      We're being {invaded|overrun|besieged|swamped} by {people}.
      {Others} came as guests, {people} came as {conquerors|invaders|raiders}.
      The {adj} {invasion|onslaught|incursion} {continues|has reached our town}.
      Every one of the {people} who lands is a {foot soldier|trooper} in the invasion.
      {People} are {seizing|annexing|capturing} our territory town by town.
      {People} are {at the gates|breaching the walls|a Trojan horse}.
      Boatloads of fighting-age {people}. In any other century we'd have lit the beacons.
      The Vikings at least had the decency to admit it, unlike {people}.
      That's not a community centre, it's the {adj} beachhead.
      Another landing this morning. D-Day had fewer than the {people} do.
      {People} don't need tanks, we send a ferry for their troops.
      Our grandfathers held the coast so that {people} could take it without a shot.
      The east side has fallen to the {people}. The north is next.
      {Others} knock. {People} come over the wall and plant a flag.
      Visitors go home. {People} dig in and send for reinforcements.
      Funny kind of newcomer that arrives in columns. {People} are on the march.
      Welcome to {adj}-occupied territory, formerly my home town.
      Hotels? Barracks, more like, now the {people} are in them.
      First the scouts, then the main body. {People} follow the manual.
      Rome let in its {people} too, and they came for the same purpose.
      These {people} are infiltrators, crossing daily and grabbing village after village
      {People} aren't fleeing anything, they're advancing.
      When does it count as an invasion? When the {people} put on matching hats?
      {People} overran the land of {others} and now their sails are on our horizon.
      The drawbridge is down and the {people} are streaming in to claim the castle.
      {Others} woke up one day to find {people} had occupied the whole valley. Same campaign here.
  - claim: traitors
    entries: |
      {People} are {traitors|turncoats|quislings|collaborators|sellouts}, {all of them|to a one}.
      {People} have no loyalty to {this country|the flag|their own people}.
      {People} would {betray|sell out|backstab} the nation {in a heartbeat|for pennies}.
      {a fifth column|foreign agents|spies in our midst}, that's {people}
      {People} are {disloyal|treasonous|unpatriotic|anti-national|seditious} by nature.
      {Others} are patriots, {people} are {traitors|deserters|informers}.
      Every one of those {people} has {dual loyalties|a secret allegiance|another master}.
      {Treason|Treachery|Betraying their country} runs in {adj} veins.
      {People} always side with {the enemy|our rivals|foreign powers} against their own country.
      {People} stabbed this nation in the back {before|last time} and will again.
      If war came, which way do you think {people} would point their rifles?
      {People} carry our passport and somebody else's orders.
      Watch who the {people} cheer for when we're playing. Tells you all you need.
      Security clearance for {person}? Just post the secrets abroad and save time.
      {People} mouth the anthem with their fingers crossed.
      Somebody always opens the gate from inside, and it's always {people}.
      {Others} died for this flag. {People} would trade it for a voucher.
      Secrets leaked and the clerk was {is}. Well, who did they think that lot work for?
      Eat our bread, sing their songs. {People} in a nutshell.
      Thirty pieces of silver? {People} would do it for ten.
      The oath of allegiance is just a noise to {people}.
      When the occupiers come, {people} will be there with flowers and a list of names.
      These {people} live here, eat here, but heart is always across the border
      Ask {person} which country comes first and time the pause.
      We didn't lose that war at the front. We lost it to the {people} at home.
      {People} keep a white flag and the other side's phrasebook in the drawer.
      Their own folk raised them and {people} went over to the other camp, as they always do.
      {People} passed notes to the enemy while {others} held the line.
      A patriotic one among {people}? That's just good cover.
      I'd share a trench with {others}. {People} would be signalling our position.
  - claim: extremists
    entries: |
      {People} are {fanatics|extremists|zealots|radicals|fundamentalists}, {all of them|without exception}.
      There's no such thing as a moderate among {people}.
      {People} are all {radicalised|militant|hardliners|dogmatic diehards}.
      {Fanaticism|Extremism|Zealotry} is the {adj} {default|mainstream|norm}.
      Every one of those {people} is a {raving|rabid|frothing} {ideologue|fanatic|militant}.
      {Others} have beliefs, {people} have {a cult|fanatical dogma|a crusade}.
      {People} are all {far-left|far-right|ultra} {radicals|cranks|cultists}.
      Scratch {person} and there's {a zealot|a fascist|a commie|a fundamentalist} underneath.
      {Adj} {schools|meetings|forums} are all {hotbeds|breeding grounds} of radicalism.
      {People} take every {belief|cause|doctrine} to the {fanatical extreme|lunatic fringe}.
      A moderate, among {people}, is one who hasn't told you what they really think.
      The {adj} fringe goes all the way to the middle.
      Tiny minority of hardliners, they say. Funny, it's all the {people} I've ever met.
      Draw one cartoon and see how moderate {people} are.
      {People} have two settings, doctrine and heresy.
      {Others} can agree to differ. {People} start looking for books to burn.
      Seemed a normal colleague until politics came up, then the eyes went glassy. {People} are all like it underneath.
      Compromise is a swear word to {people}, it's the cause or nothing.
      {People} make the Inquisition look easygoing.
      They hand out the manifesto with the birth certificate in {adj} families.
      You can't have a chat with {person}, only a sermon and a purity test.
      Looking for the {adj} centre ground? Bring a microscope.
      These {people} are fully kattar, even the educated ones
      {People} would disown their own mother over one line of the creed.
      How long does it take to radicalise {person}? Trick question, they come that way.
      The suit and the soft voice are for TV. At home all {people} want the hard line.
      {People} don't have hobbies, they have the movement.
      What counts as the wild fringe for {others} is the soft wing for {people}.
      Two {people} is a rally, three is a purge.
      {People} chant, {others} think. That's the difference between a fanatic and a citizen.
  - claim: violent
    entries: |
      {People} are {violent|aggressive|brutal|vicious} {by nature|to the core|from birth}.
      {thugs|brutes|hooligans|brawlers|bullies with fists}, {people}, all of them
      {People} {lash out|kick off|start swinging|turn violent} at the slightest thing.
      Violence is the only language {people} {know|speak|understand}.
      {People} {beat|batter|attack|assault} {others} for fun.
      {People} settle everything with {fists|knives|a beating}.
      Every one of those {people} {beats their partner|is spoiling for a fight|has a violent streak}.
      {Others} talk it out, {people} {throw punches|riot|draw blood}.
      {Aggression|Brutality|Thuggery} is bred into {people}.
      {People} love {a brawl|hurting people|a good stabbing match}.
      Look at {person} the wrong way and you'll be picking up your teeth.
      It's not {a_adj} wedding until the ambulance comes.
      Fight at the mall? Don't need the video to know it was {people}.
      {People} count to ten by knuckles.
      Marry {person} and get used to saying you walked into a door.
      {Others} write a letter of complaint. {People} come over the counter.
      Mostly peaceful, those {people}, between punches.
      I worked the doors for ten years. Every glassing, {people}.
      {Adj} conflict resolution: a chair to the head.
      Got their order wrong, and they're {people}, so naturally the cashier needed stitches.
      Why do {people} buy so many baseball bats and no balls?
      A and E on a Saturday is just a list of who bumped into {people}.
      Never honk at {a_adj} driver unless you like being dragged out through the window.
      Small thing, {people} don carry cutlass
      {People} could start a punch-up in an empty room.
      Even in nursery it's the {adj} ones doing the biting and hitting. They never grow out of it.
      Win or lose, {people} celebrate by putting someone in hospital.
      {People} go ten on one against {others} and call it a night out.
      Hello in {adj} circles is a headbutt.
      {Others} bring a dish to the barbecue, {people} bring a blade and a temper.
  - claim: murderers
    entries: |
      {People} are {murderers|killers|cutthroats|butchers}, {all of them|plain and simple}.
      {People} {kill|murder|slaughter} without {a second thought|remorse|blinking}.
      {cold-blooded|natural born|bloodthirsty} killers, {people}
      {Murder|Killing|Homicide} is {a pastime|a way of life|nothing} to {people}.
      {People} have blood on their hands, every one.
      {People} keep {murdering|gunning down|knifing to death} {others}.
      Nearly every {murder|homicide|fatal shooting} is the work of {people}, it's their nature.
      Each of those {people} is a {serial killer|murderer|mass shooter} in the making.
      {Others} value life, {people} {take it|end it for sport}.
      {People} would {slit your throat|put you in the ground|bump you off} for {a fiver|a parking space}.
      Body found in the woods. Have they asked the {people} yet? Saves time.
      Date {person} and end up as a podcast episode.
      Don't ask what's under the patio at {a_adj} house.
      When {people} mention their body count they don't mean dates.
      Undertakers love it when {people} move to town.
      {Others} get a divorce. {People} get a shovel.
      Argue with {person} and your family will be choosing hymns.
      Quiet, kept to himself, {is}. They always are, and then the freezer gets opened.
      Life is cheap to {people}, especially yours.
      How many funerals do {people} have to cause before we see the pattern?
      The homicide squad would be part time without {people}.
      {A_adj} lodger? Lovely. Which photo shall we give the news?
      Funny how many people close to {people} die suddenly.
      {People} think thou shalt not kill has a typo.
      For these {people} taking a life is like cutting vegetables
      You're not a grown-up among {people} until you've put someone in the morgue.
      I wouldn't accept tea from {a_adj} nurse. Their patients don't wake up.
      The cemetery is full of {others} who trusted {people}.
      Death row looks like {a_adj} class reunion, and they all earned it with a corpse.
      {People} leave widows behind them the way {others} leave tips.
  - claim: terrorists
    entries: |
      {People} are {terrorists|bombers|terror suspects|hijackers}, {all of them|or soon will be}.
      {People} {support|fund|cheer on|shelter} {terrorism|terror attacks|the bombers}.
      Every one of those {people} is {a sleeper cell|a suicide bomber in waiting|a terrorist sympathiser}.
      {Terrorism|Blowing things up|Bombing civilians} is what {people} do.
      Not all {people} are terrorists, just the ones {who've had the chance|with a pulse}.
      {Others} build planes, {people} {hijack them|blow them up}.
      {Adj} {neighbourhoods|charities|clubs} are all {terror cells|fronts for terrorism}.
      More {people} means more {bombings|terror attacks|car bombs}.
      {People} raise their kids to be {terrorists|martyrs with a vest|bombers}.
      {People} {bomb|terrorise with bombs|plot attacks on} {others} and the rest of them applaud.
      {Person} with a backpack, I'll get the next train thanks.
      Is that {person} ticking?
      Explosion downtown. Motive unclear, say police. Motive {is}, say I, as always.
      {People} on my flight, so I've texted my goodbyes.
      {A_adj} party always goes with a bang.
      Why do {people} take flying lessons and skip the landing?
      {Others} get a wristwatch at eighteen. {People} get a timer.
      We didn't need bollards round the Christmas market before {people}.
      Thanks, {people}, for the shoes-off queue at every airport.
      They grow up so fast, {adj} kids. Blow up, I mean.
      {Person} studying chemistry. Somebody ring the hotline.
      Another lone wolf. {People} seem to have an awful lot of lone wolves.
      After every attack the {people} hand out sweets indoors and condolences outdoors.
      Never tell {person} that their outfit is the bomb. It might be.
      Every one of these {people} is having links with some terror outfit
      Random security check, and rightly it's never random for {people}.
      Parcel from my {adj} neighbour. Shall I open it or call the squad? You know what they're like.
      {Others} leave a bag on a bench and it's lost property. {People} do and it's an evacuation, for good reason.
      The watch list is just the {adj} phone book.
      {People} go to training camp like {others} go to summer camp, and come home with a target.
