# Model-labelled. Everyday posts that mention a group in passing.
labels: {offensive: 0, hateful: 0}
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
