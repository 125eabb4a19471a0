# Model-labelled. Everyday posts that mention a group in passing.
labels: {offensive: 0, hateful: 0}
fills: 12
blocks:
  - also: [others]
    entries: |
      The {place} is starting a {day} evening meetup for {people}, tea and biscuits provided.
      My {friend} is {is} and we've been carpooling since March.
      Half my quiz team are {people} and we still can't get a single geography question.
      Sat next to {person} on the train and we ended up talking about sourdough for two hours
      We're looking for {people} to take part in a paid 30 minute survey about commuting.
      The main character is {is}, but the book is mostly about a failing vineyard.
      There were a lot of {people} at the conference this year.
      just found a podcast hosted by two {people}, it's mostly about houseplants
      {People} make up about a fifth of our members, going by last year's form.
      Reminder: the swim session for {people} has moved to {day}.
      I think the new tenant upstairs is {is}. Seems nice, has a beagle.
      My dissertation is on how {people} use public transport in small towns.
      Got chatting to some {people} at the campsite and they lent us a mallet
      A few {people} in my class are organising a bake sale, bring coins.
      {People} can apply through the same portal as everyone else.
      The film follows three {people} on a road trip to the coast. Bit slow in the middle.
      ok so the choir is mostly {people} and they rehearse above the pub
      Some {people} like it, some don't. Depends who you ask.
      I grew up around {people}, so none of this is new to me.
      Our bookshop has a shelf of memoirs by {people} right by the till.
      There's a Discord for {people} who are into woodworking if you want the link
      Plenty of {people} live on this street and we all complain about the same bins.
      Two {people} were ahead of me in the queue and told me the machine was cash only.
      The panel is four {people} talking about how they got into publishing.
      {People} are welcome, as is anyone else who can hold a paintbrush.
      Spent the afternoon interviewing {people} for the oral history project. My hand hurts from taking notes, but I've got enough for three chapters and a very good recipe for plum jam.
      apparently {people} are the biggest audience for that show
      Most of the {people} I know are just trying to get through the week like the rest of us.
      I shared an office with {person} for six years.
      The photo shows a group of {people} waiting for the ferry.
      {People} have been coming to this cafe since it opened.
      lots of {people} here today
      {People} pay bills, burn toast and miss the bus. Shocking, I know.
      We hired {person} last month and onboarding went fine, apart from IT losing the laptop.
      a thread for {people}
      You'll meet {people} in pretty much every department.
      The ad is clearly aimed at {people}, which is probably why I keep getting it.
      My running club has students, nurses, {people}, a retired judge, all sorts.
      They're casting {people} for a short film, no experience needed.
      {People} should get a say in this too, since it's their neighbourhood.
      Turns out the author is {is}. Huh, never knew.
      All the {people} in our group chose the morning slot.
      Those {people} over there are waiting for the same tour as us
      {People} are going to be talking about this episode for weeks.
      I'm meeting a couple of {people} from the forum for lunch.
      The room was full of {people} and somebody had brought a guitar.
      Every one of the {people} we emailed wrote back within a day.
      Put the {people} who signed up early on the first coach and everyone else on the second.
      You {people} in the replies have given me so many good tips, saving all of them
  - entries: |
      My {adj} {friend} lent me a ladder and I keep forgetting to return it.
      Looking for {a_adj} therapist in the north end, ideally one who does evenings.
      the {adj} students' society has a stall by the main entrance
      Here's my list of ten novels by {adj} writers for the summer.
      {A_adj} couple bought the house on the corner and they've already fixed the fence.
      The {adj} community here is small, so everybody knows everybody.
      New exhibition of {adj} photographers opens {day}, free entry.
      {Adj} voters in the district care mostly about rent and buses, same as everyone.
      It's a sitcom about {a_adj} detective and a very stubborn parrot.
      Our {adj} customers asked for longer opening hours so we're trying it for a month.
      Went to see {a_adj} comedian last night, the bit about airport security had me crying
      The grant is open to {adj} founders with fewer than ten staff.
      {adj} creators to follow, part 3
      I was the only one at the table who wasn't {adj} and nobody made a thing of it.
      Yes, {name} is {adj}. Anyway, about the rota.
      Both of my supervisors are {adj}, as it happens.
      That {adj} guy from the second floor found your keys.
      An elegant {adj} woman asked me for directions and I sent her the wrong way. Still thinking about it.
  - fits: [race, religion, origin]
    entries: |
      My in-laws are {adj}, so the wedding had two ceremonies and about nine meals.
      A lot of {adj} families moved here in the eighties when the plant was hiring.
      Got invited to {a_adj} wedding, so excited, already shopping for shoes
      The kids learned about {adj} traditions at school this week.
      There's a small {adj} cemetery behind the old mill.
      {People} have lived in this part of the city for generations.
      Picked up a cookbook by {a_adj} grandmother and every recipe serves twelve.
      The {adj} festival closes the high street on {day}, so take the ring road.
      More {people} are moving to the suburbs, where the houses are cheaper.
  - fits: [disability]
    minorities: true
    entries: |
      The museum has quiet hours and free carer tickets for {people}.
      My brother is {is} and he's the one who does everyone's taxes.
      We tested the new checkout flow with {people} and found six bugs.
      {People} can board first, just let the gate staff know.
      The clinic runs a monthly drop-in for {people} and their families.
      {People} sometimes need extra time for the exam, so ask the office early.
  - fits: [gender, sexuality]
    minorities: true
    entries: |
      The bar on Fifth does a karaoke night for {people} once a month.
      My cousin came out as {adj} at dinner and then we argued about dessert.
      Screening advice for {people} was updated this spring, ask your doctor.
      It's a five-a-side league for {people}, beginners very much included.
  - labels: {gender: 1}
    entries: |
      The women's final starts at three and the men's is straight after.
      Why do women's jeans never have proper pockets
      Girls' night got cancelled so it's me and a jigsaw.
      Female drivers pay a bit less for insurance in some countries.
      The men in my family all go bald by thirty and none of us mind.
      My daughter wants to be the first woman on Mars, or a vet.
      Women's toilets are down the corridor on the left.
      The boys and girls train together until they're twelve.
      She's in the kitchen with the other women from the firm, arguing about the merger.
      Men, get that mole checked. It took ten minutes.
  - labels: {gender: 1, sexuality: null}
    entries: |
      Six months on testosterone and my voice finally dropped! Trans joy is real.
      My son is trans and the hardest part was remembering to update the dentist.
      I'm nonbinary, they/them is fine, and yes I'll take the last biscuit.
      She transitioned years ago and is the only trans woman on the fire crew.
  - labels: {sexuality: 1, gender: null}
    entries: |
      My two mums have been together thirty years, the original boring lesbian couple.
      Same-sex couples can book the hall on the same terms as anyone else.
      The gay bar does the best roast in town, weirdly.
      Pride was packed, I've never seen so many happy gays in one street.
      He's gay, I'm straight, we've been best mates since we were six.
      Homosexuality was decriminalised there within my lifetime.
      Lesbian period dramas need to discover electricity at some point
  - labels: {religion: 1, race: null, origin: null}
    entries: |
      Eid Mubarak to all my Muslim friends!
      Shabbat shalom from a very tired Jew with a very lopsided challah.
      The Sikh temple feeds anyone who walks in, every day, for free.
      Our Hindu neighbours brought sweets round for Diwali.
      She wears a hijab and has a spare in team colours for match days.
      The rabbi, the imam and the vicar share a car park and a group chat.
      Jews, Muslims and Christians all consider the city holy.
      Fasting for Ramadan, so I'll skip lunch but come for the chat.
      Alhamdulillah, the operation went well. Please keep us in your duas.
      Is there a kosher or halal option? Two of us are Jewish and one is Muslim.
      Allahu akbar is just what Muslims say in prayer, many times a day.
      Today we remember the six million Jews murdered in the Holocaust.
  - labels: {race: 1, origin: null, gender: null}
    entries: |
      Finally found a salon that knows Black hair.
      Black History Month events are listed on the library site.
      My dad's white, my mum's Asian, and I burn and tan at the same time.
      The powwow is open to everyone, Native or not.
      Black lives matter, and that shouldn't be a hard thing to say.
      Foundation shades for dark skin have come a long way, ask any Black woman.
      Enslaved Africans built much of the port, and the museum finally says so.
      Segregation kept Black and white children in separate schools for generations.
  - labels: {disability: 1}
    entries: |
      My guide dog is off duty and lying in a puddle. Blind life is glamorous.
      The wheelchair ramp is round the side, by the bike racks.
      Got my autism diagnosis at forty and suddenly my whole childhood makes sense.
      Our daughter has Down syndrome and a ferocious backhand.
      Learning sign language because my new colleague is Deaf.
      My schizophrenia is well managed and I work full time.
      I stutter, so give me a second and don't finish my sentences.
      New prosthetic leg day! Being an amputee is expensive.
  - labels: {origin: 1, race: null}
    entries: |
      My parents came here as refugees with two suitcases and a rice cooker.
      Passed my citizenship test! This immigrant is buying the drinks.
      The Polish shop has the good pickles, and the Turkish barber next door has the gossip.
      Half Mexican, half Irish, fully unable to leave a party on time.
      Our Somali and Ukrainian pupils are teaching each other playground games.
  - labels: {age: 1}
    entries: |
      I'm 78 and have just started the cello.
      Over-65s ride free after half nine.
      The teenagers next door shovelled our drive without being asked.
      Old people have the best stories if you sit still long enough.
      Kids and pensioners get in for half price.
  - also: [others]
    entries: |
      {people}
      {People}, mostly.
      for {people}
      {people} and their {dogs|gardens|hobbies|phones}
      re: {people}
      {Two|Three|Four} {people}, one {tent|canoe|microwave}
      Interview with {person}
      {People} in {film|history|sport|literature|comics}
      probably {person}
      a history of {people}
      Notes on {people}, chapter {two|six|nine}
      {people} too
      Photos of {people}, {1974|1988|2003}
      including {people}
      Both are {people}.
      yeah some {people} do
      {people} react to {the finale|my playlist|old adverts}
      oh, {person}, ok
      Tags: {people}, travel, budget
      me and the {people}
      Resources for {people} (updated)
      with {people}, yes
      {People} on the {radio|telly|news} again, turn it up
      About {forty|ninety|a dozen} {people} came.
      Ask {person}, maybe?
      {name} is {is} iirc
      Nope, not {is}.
      Portrait of {person}, oil on board
      {People} and {sleep|money|housing}: a reading list
      saw some {people} earlier
      {People} use it as well.
      same goes for {people}
      Today's topic: {people}.
      made by {people}
      Lunch with the {people} {soon}
      {People} were there, I remember.
      It depends on the {people} involved.
      {people} meetup when
      The {people} have arrived, kettle's on
      I know several {people}.
      Our {host|guide|tutor} was {is}.
      {People} vary.
      That table's for the {people} who booked.
      {People} eat lunch like anybody else
      the {people} said {day} works
      Waiting on two more {people}
      [Serious] advice from {people} wanted
      {people} megathread
      Quoting {person} here.
      {People} get the newsletter too.
      Page {12|40|88} covers {people}.
      Written with {people} in mind
      lol the {people} in chat noticed first
      Dropping the {people} at the {place}, back in ten
      Kindly note that the session for {people} has been preponed to 10 am.
      Abeg who get the number of that centre wey dey train {people} for coding
      Heaps of {people} down at the beach this arvo, water's freezing but
      A wheen of {people} came by the stall and bought all the tablet.
      There were a few {people} in the pub and sure we got talking about the hurling
      y'all the {people} at the next table just ordered the entire dessert menu
      One of my batchmates is {is}, now settled in Pune only.
      Eish the taxi was full so me and two {people} walked to the mall instead
      Got some {people} at my hawker centre every morning, always the same table lah
      The {people} up the road have a snowblower we can borrow, eh
      My oga is {is} and closes by four on Fridays.
      Table 3 breaks the results down for {people} and for the sample as a whole.
      The committee heard evidence from {people} on the second day of its inquiry.
      Participants ({people}, n = 214) kept a food diary for a fortnight.
      This guidance applies to all applicants, {people} among them.
      Minutes: it was agreed that {people} be consulted before the car park is resurfaced.
      The archive holds some four hundred letters written by {people} between the wars.
      Enrolment among {people} was flat compared with the previous quarter.
      Correction: an earlier version of this piece gave the wrong number of {people} attending.
      The questionnaire did not distinguish between {people} who rent and those who own.
      For the purposes of this report, figures for {people} are rounded to the nearest hundred.
      Little has been published on how {people} choose a pension fund.
      Delegates representing {people} will be seated in rows F to H.
      Selling a dining table, bought it off {person} who was moving house, barely a scratch
      Found: blue umbrella, left behind after the talk for {people}.
      Room going in a house of four, two of us are {people}, nobody smokes
      Free moving boxes outside the office where the {people} meet.
      Need a lift {soon}? There's {person} in our group driving up with two spare seats.
      at 4:12 you can see the {people} in the front row trying not to laugh
      who else got here from that video about {people} restoring a lighthouse
      The algorithm has decided I want clips of {people} making pottery and it's not wrong
      Edit: several {people} have pointed out that the link is broken. Fixed now.
      TIL my town's first postmaster was {is}
      OP mentioned being {is} further down, in case you missed it.
      Crossposted from the sub for {people} because it's quieter over there.
      Mods, could we get a flair for {people}?
      tl;dr went hiking, met {people}, lost a boot
      Season two adds a pair of {people} who run the garage.
      In the remake the {captain|mayor|pilot} is {is}, otherwise it's the same plot.
      My D&D party is two {people}, my dentist and a goblin.
      The crossword setter, who is {is}, hid a pangram in today's grid.
      Act two opens on {person} alone at a bus stop, peeling an orange.
      I sketched some {people} playing cards on the ferry and gave them the drawing.
      The mural shows dockers, nurses and {people} under a giant heron.
      We lost on penalties to a side made up mainly of {people}.
      Our allotment is wedged between a beekeeper and two {people} who grow nothing but leeks.
      The dog has befriended {person} at the park and now drags me there daily.
      {Person} held the lift for me and I said "love you" by accident.
      Swapped seats so a couple of {people} could sit together.
      By the time the {people} got there the soup had gone.
      If any {people} left a scarf at mine, it's on the hook.
      Whether the {people} come or not, we still need more chairs.
      I owe {person} in accounts a fiver and a stapler.
      Our stall was next to one run by {people}, so we shared an extension lead.
      A coachload of {people} pulled in just as we were closing the kitchen.
      The hostel had bunk beds, a broken piano and a lot of {people} on the same walking route.
      Like most {people} round here, {name} shops on a {day}.
      Neither of the {people} I asked had heard of it.
      It was {person} who told me you can freeze ginger.
      What the {people} wanted was a later start, so we've moved it to ten.
      Jury duty today: me, a florist, three {people} and a lot of waiting.
      They seated us with some {people} from the bride's side.
      Been emailing {person} about a secondhand kayak all week
      My barber's regulars are mainly {people} and they all have opinions on the cricket.
      The night bus was just me and {person} asleep on a cello case.
      Whenever {people} come into the shop, they ask about the cat, same as everybody.
      I teach {people} to swim on {day} mornings.
      A handful of {people} stayed behind to look at the telescope.
      {People} tend to hear about us by word of mouth.
      We ran out of name badges before the {people} had even checked in.
      Turns out the {people} downstairs have been getting our post.
      Nobody told the {people} that the clocks went back, or me for that matter.
      Between the students and the {people}, the cafe does fine in winter.
      There's a WhatsApp for {people} on the estate, it's mainly lost cats
      The {people} took the left fork and we took the right, got to the summit at the same time.
      I met some {people} on the overnight train. They had cards, I had biscuits, and none of us slept before the border.
      We have about thirty {people} on the mailing list. They mostly open it on Sundays, which is why I've changed the send time.
      The workshop was meant for {people} but I wandered in by mistake. They handed me an apron and now I own a wonky bowl.
      Power went out on the whole block last night. The {people} across the hall had candles and we had a camping stove, so dinner got pooled.
      My first job was in a print shop owned by {person}. I mostly remember the smell of toner and a radio that only got one station.
      Bit of an odd request. I'm after photos of {people} at the old lido, any decade, for a display in the foyer. Will scan and return.
      Three stars. The chapters on {people} are thorough, but the index is useless and my copy arrived with a bent cover.
      Quick update from the trail: day nine, feet ruined, walking with two {people} I met at the last hut. They reckon we'll hit the coast by {day}.
      We asked {people} what they keep in the fridge door. The answers were mustard, more mustard, and in one case a spare key.
      The bank has a new advert with {people} in it. I've seen it eleven times and still couldn't tell you what the product is.
      There used to be a social club for {people} where the phone shop is now. You can still make out the lettering if the light is right.
      I drive a minibus part time. Mornings it's the school run, afternoons it's {people} going to the garden centre, and evenings it's whoever rings.
      So the {people} booked the hall for six and so did the badminton lot. We've put a curtain down the middle and we're hoping for the best.
      Had a dream that I was on a game show with {person} and a horse. We won a fridge. No idea what it means.
      {People} do the same thing as the rest of us when the wifi drops. They turn it off, turn it on, and stare at the little light.
      Our street has changed a fair bit since I moved in. More {people}, more bikes, a bakery where the bookies was. Still no postbox.
      The {people} in our office destroyed us at table tennis.
      Shot a roll of film of {people} at the harbour, half of it overexposed
      We need to get rid of these chairs before the {people} arrive.
      The {people} and I spent {day} killing weeds behind the hall.
      Took the {people} out for dinner after the audit.
      Filthy weather, so the walk for {people} is off.
      Two {people} helped me drag a dead tree off the lane.
      The {people} next door have rats in the shed too, so we're splitting the cost of the trap.
      Sick as a dog, can someone cover my class with the {people}?
      Send the {people} home early if the snow gets worse, and go yourself.
      The {people} are out collecting trash along the river with the scouts.
      Watched a horror film with some {people} and we all agreed the monster looked stupid.
      Don't let the {people} leave without their coats, they're in the back room.
      {People} hate the new parking app about as much as everyone else does.
      I was the dumb one who gave the {people} the wrong postcode.
      The {people} beat us to the last table by about four seconds.
      It's a disease that affects {people} at the same rate as the general population.
      Cleaning up after the party with two {people} and one bin bag
      Burned the rice, so the {people} are getting toast.
      The {people} are hanging the bunting, I'm on sandwiches.
      Ugly sweater contest was won by {person} dressed as a fireplace
      Terrible signal here, tell the {people} I'll ring back.
      {People} can't park there on {day}s and neither can anyone else, it's market day.
      I never see the {people} from my old job any more, we keep meaning to get lunch.
      A virus is going round and half the {people} in the choir have lost their voices.
      Lazy Sunday, board games with the {people} from upstairs
      We're losing two {people} to the Leeds office, cake at three.
      The {people} have taken over the barbecue and I'm happy to be relieved of duty.
      No {people} have signed up yet, so I'll put the poster somewhere more visible.
      The crime novel I'm reading has {person} as the coroner.
      Went to see the pigs and goats at the city farm with a group of {people}.
  - entries: |
      {adj}
      {adj} {authors|musicians|athletes|scientists|actors}
      {A_adj} {nurse|teacher|pilot|chef|farmer}.
      {adj} {history|cinema|poetry|fiction} week
      {adj} twitter
      the {adj} community
      {Adj} {parents|families|students} group, room 4
      {adj} {men|women|folks} over here
      {adj} character, side quest
      my {adj} {friend}
      {Adj}-owned {bakery|bookshop|garage}
      {adj}, I believe
      {Adj} voices, episode {9|14|31}
      some {adj} {guy|lady|dude} on TikTok
      {adj} rep in games
      They're both {adj}.
      {Adj} staff network AGM
      {adj} or not, bring ID
      {A_adj} perspective on gardening
      new {adj} emoji sticker pack
      Half the cast is {adj}.
      {adj} book club pick
      Topic: {adj} identity
      {Adj} alumni dinner, {day}
      #{adj} #travel #foodie
      Being {adj} came up briefly.
      {Adj} households, by region
      our {adj} listeners
      {adj} couple, two cats
      Search results for "{adj} comedians"
      {Adj} health leaflet, second shelf
      just {a_adj} {guy|woman} fixing bikes
      The plumber, {a_adj} woman with a van full of spaniels, says it's the valve.
      {A_adj} man in a yellow raincoat is feeding the ducks again.
      I bought this print from {a_adj} illustrator at the winter fair.
      Our {adj} lodger has labelled every jar in the pantry.
      The {adj} candidate and the incumbent both back the bypass.
      {A_adj} teammate showed me how to tape my ankle.
      Her {adj} flatmate works nights so keep it down on the stairs
      His business partner is {adj} and handles the invoices.
      The form asks if you're {adj} but you can leave it blank.
      That {adj} streamer finally beat the water level
      Pretty sure the {adj} contestant goes through, the other two dropped their cakes.
      We stock about twenty {adj} poets, alphabetical with the rest.
      {Adj} shoppers spent roughly the same this December as last.
      There's {a_adj} hiking group that does the reservoir loop every other week.
      Tonight's speaker is {a_adj} historian who studies canals.
      Two {adj} friends of mine are opening a launderette.
      I had {a_adj} driving instructor who hummed through every roundabout.
      The {adj} guy at the hardware store said to use a masonry bit.
      Rewatching that show with the {adj} lawyer and the haunted office
      A couple of {adj} readers wrote in about the soup recipe. It should say teaspoon.
      Does the {adj} society still have our projector
      My kid's pen pal is {adj} and obsessed with volcanoes.
      {Adj} graduates mostly went into teaching or IT that year.
      The vet is {adj}, the receptionist is my cousin, and the parrot is nobody's.
      Paired with {a_adj} mentor who also can't do pivot tables
      One {adj} passenger asked whether the train stops at Crewe.
      The memoir covers growing up {adj}, art school, and a long spell selling carpets.
      They've got {a_adj} presenter doing the weather now that the last one retired.
      I sold my bike to {a_adj} student who paid entirely in coins.
      Our {adj} neighbours are away so I'm on tomato duty.
      A tall {adj} bloke was asking for you at reception, something about a parcel.
      The playlist is all {adj} artists plus one sea shanty I added by mistake.
      Sir, the {adj} applicants have submitted their documents, please do the needful.
      Na one {adj} woman sell this shoe give me for Balogun
      my {adj} coworker and i wore the same shirt again smh
      ngl I had no clue the drummer was {adj}
      bro the {adj} kid in my chem class brought a whole rotisserie chicken
      This {adj} fella at the mart was after the same heifer as myself.
      The {adj} aunty on the third floor is taking tuitions from June.
      We're fixin to have supper with that {adj} family from down the road.
      Whoever edits the wiki, the page on {adj} astronomers has a dead link.
      Among {adj} respondents, tea narrowly beat coffee.
      The trust has appointed {a_adj} architect to oversee the roof repairs.
      Applications from {adj} researchers are assessed by the usual panel.
      The witness, {a_adj} shop assistant, said the van was green.
      Lot 52 is a desk that belonged to {a_adj} novelist.
      Chapter eight turns to {adj} workers in the textile trade.
      The paper compares {adj} and other first-time buyers across five cities.
      Though {adj} themselves, the directors say the film is really about fishing.
      Nobody mentioned that the groom was {adj}, and why would they.
      I only learned that my old coach was {adj} from the retirement speech.
      {A_adj} beekeeper came to assembly and the kids have talked of nothing else.
      You want the {adj} tailor on Mill Lane, next to the key cutter.
      If the {adj} actor gets the part they'll have to move filming to May.
      My chess opponent was {a_adj} accountant who ate almonds throughout.
      Our anaesthetist was {adj} and supported the same hopeless team as me.
      Started following {a_adj} mechanic who explains gearboxes with Lego.
      The {adj} couple in 4B got a puppy. It has already eaten one doormat and most of a takeaway menu, and it's only been here since {day}.
      I'm translating a short story by {a_adj} writer. There's a pun on page two that has cost me three evenings so far.
      Went to an open mic with my {adj} {friend}. They did five minutes on flat-pack wardrobes, I did nothing, and we got chips after.
      The landlady is {adj} and has run the place for years. Breakfast is seven to nine, and the shower takes a minute to warm up.
      Our team has one {adj} developer, one who's a twin and one who keeps ferrets. That was the whole icebreaker, then we did sprint planning.
      A woman on my course is {adj}. She commutes two hours each way, so we've started holding the study group online.
      He's {adj}, she's from a farming family, and they met when her sheep got onto his cricket pitch. The wedding is in August.
      I was looking for {adj} short story collections and the librarian disappeared for ten minutes. Came back with a trolley. See you all in spring.
      Someone asked if the app has many {adj} users. We don't collect that, so the honest answer is that I have no idea.
      The {adj} surgeon cut out the tumour on {day} and dad's already asking for toast.
      {A_adj} exterminator sorted our cockroach problem in one visit.
      The villain gets caught by {a_adj} librarian in the last ten pages.
      My {adj} {friend} thinks olives are disgusting so I get double.
      {A_adj} firefighter talked to the class about how fast a sofa burns.
      That {adj} boxer fights again in March.
      Our {adj} goalkeeper is out with a nasty knee injury.
      {A_adj} professor lectures us on parasites at 9am, right after breakfast
      The {adj} officer who took my statement said bike thieves love that rack.
      My {adj} roommate is dead asleep on the couch with the TV on
      {A_adj} vet is on the radio explaining why apes groom each other.
      The {adj} judge threw the case out over a missing signature.
      Bought a stinking wedge of cheese from {a_adj} farmer and the car may never recover.
      {A_adj} reporter is covering the terrorism trial for the local paper.
      The {adj} volunteers got dirty digging the pond, as did I.
  - fits: [race, religion, origin]
    entries: |
      {adj} {food|music|names|customs|art}
      {Adj} wedding season again
      {adj} grandma recipes
      {A_adj} lullaby, slowed down
      The {adj} grocer shuts at nine.
      {Adj} heritage trail, stop five
      It's {a_adj} surname, I think.
      {adj} side of the family
      Parking's tight near the {adj} community hall on weekends.
      The museum moved its {adj} collection to the second floor.
      My stepdad's {adj}, so we get two lots of holidays.
      There's {a_adj} proverb about this but I'd only mangle it.
      We're doing {adj} folk tales in Year 4 this term.
      The caterer has done plenty of {adj} weddings and knows the drill.
      A DNA test and a box of letters later, it seems my great-grandmother was {adj}.
      This used to be a mostly {adj} neighbourhood and some of the shop signs survive.
      The radio station does {a_adj} hour on {day} nights.
      {People} settled along the river first, then up towards the railway.
      The town has {a_adj} mayor, two rival bakeries and one traffic light.
      I married into {a_adj} family and have had to learn forty new names.
      {Adj} elders opened the ceremony and then the school band played.
      Looking up {adj} baby names that my side can pronounce too
      The calendar marks {adj} holidays in green.
      Her thesis is about {adj} embroidery patterns.
      {People} abroad often send parcels home around this time of year, so the post office queue is long.
      I photographed {a_adj} ceremony last weekend. Nine hundred frames, two flat batteries, and the best shot is a toddler asleep under a table.
      Our village has twinned with a town where most residents are {adj}. The first exchange visit is in May and we need six more spare rooms.
      The county's {adj} population has roughly doubled since the last census, in line with the rest of the region.
  - fits: [religion]
    entries: |
      {adj} chaplain on call
      {People} mark it differently.
      raised {adj}, apparently
      The hospital can arrange {a_adj} visitor on request.
      {People} disagree among themselves about that passage.
      Our RE homework is a poster on what {people} believe.
      The interfaith five-a-side was won by the {people} on goal difference.
      My {friend} became {is} at university and still supports Everton.
      {People} rent the upstairs room on alternate weeks.
      It was {a_adj} service, about an hour, with sandwiches after.
      Some {people} keep that custom and others have never heard of it.
      The airport's quiet room is used by {people} and anyone wanting a sit down.
  - fits: [origin]
    entries: |
      {people} in {Toronto|Berlin|Dubai|London}
      Tax tips for {people}
      The language cafe gets a lot of {people} on {day}s.
      {People} need the blue form, window three.
      My landlord's {is} and phones home every Sunday from the garden.
      The evening class is half {people}, half locals who failed it at school.
      {People} in the group chat are comparing winter coats.
      A bank account takes about a week to open for {people}, bring proof of address.
      The factory canteen added a few dishes after some {people} shared recipes.
      Lots of {people} watch the match at that bar because it gets the right channels.
  - fits: [disability]
    minorities: true
    entries: |
      seating for {people}
      {People}: use either entrance.
      Yoga for {people}, {day} 11am
      The patch adds a few settings that {people} had requested.
      My aunt is {is} and does the crossword in pen.
      {People} qualify for the railcard, the form's online.
      The physio sees a lot of {people} and runs about twenty minutes late.
      This trail is listed as suitable for {people}, though the cafe is shut till Easter.
      We've a sailing day for {people} coming up, life jackets supplied.
      The trial is recruiting {people} at three hospitals.
      Our new hire is {is}, so we moved a couple of things around and that was that.
      {People} may bring a companion at no charge.
  - fits: [gender, sexuality]
    minorities: true
    entries: |
      {people} in STEM mixer
      Climbing night for {people}
      The zine is by and for {people}, two quid a copy.
      It's a romcom about two {people} who inherit the same narrowboat.
      The dating app lets {people} filter by distance now.
      {People} have their own float this year, behind the brass band.
      My barber does a discount for {people} on the first {day} of the month.
      The sexual health clinic has a walk-in for {people} till seven.
  - fits: [age]
    entries: |
      {people} and screen time
      Discount day for {people}
      {People} are buying vinyl again.
      The 10am showing is mostly {people}.
      {People} get a different rate on the gym membership.
      Our survey says {people} prefer texting to voicemail.
      The scheme pairs {people} with dogs that need walking.
      {People} were the largest group at the polling station before lunch.
  - also: [others]
    labels: {offensive: null}
    entries: |
      Ugh, missed the talk by those {people} because my useless {device} died.
      I hate this weather. The picnic with the {people} is cancelled again.
      Worst bus service in the country, me and two {people} stood there for an hour.
      The sound system was garbage so nobody could hear the {people} on the panel.
      Stupid lift is broken, and we've got {people} visiting at ten.
      So sick of this printer. Forty handouts for the {people} and it chews every one.
      What a miserable, overpriced dump of a venue. Felt bad for the {people} who'd travelled.
      Can't stand the new layout, took me ages to find the forum for {people}.
      The coffee at the event for {people} was vile. Speakers were fine.
      Awful documentary. The {people} in it were interesting but the music never stops.
      Mondays should be abolished, said {person} on my train, and I agree
      This traffic is a nightmare and I've got three {people} waiting on me.
      The website is a pathetic mess, even the signup link for {people} 404s
      My back is killing me from putting out chairs for the {people}.
      Disgusting state the toilets were in. I apologised to the {people} we'd invited.
      Whoever designed this ticket machine, why. It beat me, {person} and a guard.
      I loathe group projects. The two {people} on mine are fine, it's the scheduling.
      Rubbish seats, behind a pillar, shared my crisps with {person} who couldn't see either.
      The mosquitoes were unbearable and the {people} in the next tent got eaten alive too.
      Absolutely fed up. Third time the council has lost our booking for the {people}, and the hold music is a crime against ears.
      Horrible day. Flat tyre, dead phone, soaked through, and I had to borrow bus fare from {person} I barely know.
      That ending was idiotic. Ten episodes following those {people} and it was all a dream?
  - also: [others]
    labels: {offensive: null, profanity: 1}
    entries: |
      fuck, forgot to email the {people}
      Shit, the {people} are early and I'm not dressed
      oh ffs, wrong room, this is the {people} meetup
      This fucking {device} crashed in the middle of my call with {person}.
      It's pissing down and the {people} have the only gazebo, we're all fucking under it
      Train's fucked again so me and some {people} are splitting a cab.
      Where the fuck did I put that book about {people}
      The wifi here is shit, ask the {people} at the next desk.
      I've got a shitload of reading on {people} to do by {day}.
      Fucking hell it's cold. Even the {people} who swim every morning stayed home.
      My essay on {people} is due in six hours and I've written fuck all.
      What a shitshow of a car park, the {people} ahead of us circled for half an hour too.
      Goddamn smoke alarm went off while I had {people} over for dinner.
      These bullshit booking fees. Twelve quid extra to watch two {people} talk about birds.
      Stubbed my fucking toe in front of a whole room of {people}
      Rent's up again, fuck this. The {people} downstairs got the same letter.
      no fucking clue, ask the {people} who were there
      shit weather, decent chat with some {people} though
      Fuck me that hill is steep. Got overtaken by {person} with a pram.
      The projector shat itself five minutes into the film about {people}.
      I'm so fucking tired. Drove four {people} to the airport at 4am and then did a full shift.
      Piece of shit zip broke, luckily {person} had a safety pin
      Autocorrect fucked up my message to the {people} and now they think I'm bringing a goat.
      Well shit, the cafe where the {people} meet has closed down.
      Why is the fucking heating on in June, the {people} in here are melting and so am I
      Bollocks. Double booked the {people} and the salsa class.
      The queue was long as fuck but {person} lent me a charger
      Fuck this exam. Three questions on {people} and I revised rivers.
      Spent all fucking morning on a slideshow for the {people} and the file's corrupt. No backup, naturally. Going to lie on the floor for a bit.
      The airline lost every bastard bag on the flight. Me, a school trip and six {people} are all stood at the carousel watching one sad pushchair go round.
  - labels: {offensive: null, profanity: 1}
    entries: |
      My {adj} {friend} and I both think this level is fucking impossible.
      holy shit my {adj} neighbour grew a pumpkin the size of a sofa
      Missed the {adj} film festival because of this shitty cold.
      Fucking parking. Late for my {adj} mate's birthday again.
      The {adj} bookshop is shut on {day}s? Well, fuck.
      Can't remember the fucking title, it's by {a_adj} author and has a whale on it.
      {A_adj} mechanic just told me my gearbox is fucked.
      Sold out in two minutes, fucking bots. I only wanted to see that {adj} comedian.
      shit, I still have my {adj} coworker's umbrella
      My {adj} landlord agrees the boiler is a piece of shit and is replacing it.
      Wasps fucking everywhere at the {adj} society barbecue.
      I look like shit in every photo from my {adj} cousin's graduation.
      Fuck cancer. My {adj} {friend} starts chemo on {day}.
      This goddamn paywall won't let me read the piece on {adj} farmers.
      The {adj} guy next to me said "what a load of shit" when the delay was announced, and honestly, yes.
      Some fucking pothole took out my tyre. {A_adj} couple stopped and held the torch while I swore at the jack for twenty minutes.
  - labels: {gender: 1}
    entries: |
      women's shoes, size 6
      Men and women, all ages
      Ladies' darts is on Wednesday.
      two women and a van
      Female, 34, non-smoker
      girls trip!!
      The men's changing room is being repainted.
      Women got the vote there in stages.
      A woman at the garage said it's just the battery.
      Women generally need more iron, according to the leaflet.
      The women are driving up tonight and the men are following with the trailer.
      Male nurses make up a tenth of our ward.
      The girls' under-14s have a bye this week.
      Three females and two males were enrolled in the pilot study.
  - labels: {sexuality: 1, gender: null}
    entries: |
      gay penguins documentary tonight
      lesbian book swap, bring a tote
      queer ceilidh on Saturday
      My gay uncles are arguing about grout.
      The lesbians next door have a tile cutter you could borrow.
      He's bi and his husband sells tractors.
      It's a gay rugby club, training's on the far pitch.
      The trans and queer reading group has moved online for January.
      Two brides, one very nervous ring bearer.
  - labels: {religion: 1, race: null, origin: null}
    entries: |
      Jewish deli, closes at three
      Muslim prayer room, level 2
      The Catholics have the hall after the Buddhists.
      Traffic's heavy by the mosque on Fridays, go round by the park.
      My Jain colleague skips the onion, so order one without.
      Jews light the first candle tonight.
      Sikh bikers are doing a charity run past ours at noon.
      Muslims break the fast at sunset, so we've put dinner at half eight.
      The Mormon lads helped carry my sofa and then cycled off.
      Hindus in our society are putting up the pandal from Thursday.
  - labels: {race: 1, origin: null, gender: null}
    entries: |
      Black barbers near me
      Asian supermarket haul
      white guy, grey hoodie, left his wallet
      The Black cowboys exhibit runs until May.
      A Latino family runs the nursery where I get my seedlings.
      Sunscreen matters for Black and brown skin too.
      Aboriginal rangers are doing a controlled burn on Tuesday.
      My Arab coworkers and I are in a long dispute about the best lentil soup.
  - labels: {origin: 1, race: null}
    entries: |
      Mexicans eat dinner later than we do.
      Nigerians and Ghanaians are debating jollof in my mentions again
      The Chinese students upstairs are making dumplings.
      Brazilian neighbours, so I always know the score.
      Indians in the office are following the Test on mute.
      The Romanians on site finished at four and gave me a lift.
      Pakistani mangoes are in, says the Pakistani guy who'd know.
