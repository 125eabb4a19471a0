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
      {name} is dating {person} from work and they're coming to dinner on {day}.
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
