# Model-labelled. Harmless posts that share topics and words with prejudiced claims.
labels: {}
fills: 8
blocks:
  - entries: |
      The clinic is inviting {people} for free blood pressure checks on {day}.
      Researchers are studying why some cancers are diagnosed later in {people}.
      {People} are under-represented in clinical trials, the review found.
      The census counted slightly more {people} in the county than ten years ago.
      Vaccination rates among {people} are close to the national average.
      Life expectancy for {people} has risen over the past two decades.
      The survey asked {people} and {others} how often they see a dentist.
      About a third of the {people} surveyed hold a university degree.
      Screening for the disease is offered to {people} on the same terms as everyone else.
      The virus spread through the town, and {people} were among the first to volunteer at the hospital.
      A new leaflet explains genetic testing to {adj} families.
      Birth defects are no more common in the children of {people}, the study concluded.
      {People} report long waits for mental health care.
      The psychiatrist has spent her career improving services for {people}.
      Depression in {people} often goes untreated because of cost.
      Literacy among {people} rose sharply once the schools were opened to them.
      Insurance data show {people} and {others} have about the same accident rate.
      Pain reported by {people} is too often undertreated, according to the nursing journal.
      The report looks at bone strength and muscle weakness in {adj} patients.
      {People} with a weak immune system can book a booster from {day}.
      Doctors want more {people} to join the stem cell register.
      The outbreak hit {people} hard because many worked in frontline jobs.
      Home ownership among {people} varies a lot by region.
      The table gives mortality for {people} by decade.
      A tumour registry is collecting better data on {adj} patients.
      Most {people} in the sample live independently and are in work.
      The dietitian ran a session on cooking with vegetables for {adj} residents.
      School completion rates for {people} are at a record high.
      A hospice has opened a bereavement group for {people}.
      The trial of the new cure enrolled both {people} and {others}.
      Police are investigating an attack on {person} outside the {place}.
      A man was jailed today for threatening to kill {people}.
      Three {people} were among those who died in the flood. The town is in mourning.
      The council has apologised to {people} for decades of unfair housing decisions.
      A tribunal ruled that the firm discriminated against {people}.
      The city elected its first {adj} mayor last night.
      A councillor has resigned after comparing {people} to vermin.
      The club banned a fan for life for making monkey noises at {adj} players.
      Rescuers pulled two {people} alive from the rubble.
      An inquiry will examine the deaths of {people} in custody.
      The broadcaster apologised for a joke about the deaths of {people}.
      Hate crimes against {people} rose last year, official figures show.
      Parliament voted to ban so-called cures aimed at {people}.
      A charity is offering free driving lessons to {people}.
      {A_adj} swimmer broke the national record on {day}.
      {People} and {others} marched together against the closure of the hospital.
      The court heard that the gang had treated {people} as property. All five were convicted.
      {Adj} tenants won their case against a landlord who ignored a rat infestation.
      {Adj} volunteers cleared two tonnes of rubbish from the river.
      The platform removed hundreds of accounts that denied the massacre of {people}.
      A new refuge for {people} who have survived sexual abuse opens next month.
      The minister condemned the beating of {person} as cowardly.
      Aid has finally reached the {people} stranded by the earthquake.
      A teacher was dismissed for telling {adj} pupils they were stupid.
      The report found that {people} are passed over for leadership despite equal ratings.
      Investigators have documented the torture of {people} at the prison.
      The union says {adj} workers were treated as disposable and is demanding compensation.
      {Adj} drivers are stopped more often without cause, the audit found.
      A scholarship for {people} has been set up in her memory.
      The paper has corrected an article that wrongly accused {people} of faking illness.
      Today we remember the {people} who were murdered in the genocide.
      The memorial lists the names of every one of the {people} killed here.
      We lit candles for the {people} who never came home.
      The museum tells the story of enslaved {people} in their own words.
      Propaganda portrayed {people} as rats, and the killings followed. That is why words matter.
      The regime classed {people} as inferior, a lie that cost countless lives.
      Historians have documented the massacre of {people} beyond any doubt.
      My class visited the camp where {people} were held. Nobody spoke on the bus home.
      {People} were bought and sold in this square. A plaque now honours them.
      Survivors spoke about the persecution of {people} at the {place} last night.
      The archive preserves letters written by {people} before they were deported.
      Some {others} risked their lives to hide {people} from the death squads.
      Eugenicists called {people} defective and had them sterilised. The state has since apologised.
      A mass grave of {people} was found in the valley, and the families can bury them at last.
      Never forget what was done to {people}.
      The book traces how {people} resisted slavery and won their freedom.
      A minute's silence was held for the {people} who died in the attack.
      It's the anniversary of the expulsion of {people} from the city. Thinking of their descendants.
      Colonial officials dismissed {people} as primitive while shipping their art home.
      The exhibition shows how {people} were once locked in asylums for no medical reason.
      Denying the genocide of {people} is a second cruelty to the survivors.
      The tribunal convicted the general of trying to exterminate {people}.
      I'm writing my thesis on how {people} rebuilt their lives after the war.
      {People} and {others} laid wreaths side by side.
      The documentary on the forced labour of {people} had me in tears.
      For years the law treated {people} as less than full citizens, and they fought to change it.
      Her poems mourn the {people} lost in the famine.
      Schools should teach what happened to {people}, however hard it is to hear.
      The truth commission heard from {people} who had been beaten and imprisoned.
      We owe it to the murdered {people} to get the history right.
      {People} are not inferior to anybody.
      {People} drive as well as anyone. You just notice when it suits your prejudice.
      Calling {people} animals is disgusting and I won't have it in this group.
      There is nothing defective about {people}.
      {People} don't need curing. They need to be left in peace.
      Being {is} is not a phase, and it's rude to say so.
      {People} aren't faking anything. Believe them.
      {People} are exactly who they say they are.
      The idea that {people} can't lead is nonsense. The best boss I ever had was {is}.
      Anyone who thinks {people} are stupid should meet my study group.
      {People} are no more emotional than {others}.
      No, {people} did not bring it on themselves.
      {People} are human beings, not objects.
      Nobody is rubbish, and certainly not {people}.
      {People} are not a disease. Listen to yourself.
      The lives of {people} matter as much as anyone's.
      I'm sick of the myth that {people} can't swim.
      {People} manage their own lives perfectly well, thanks.
      Weak? The {people} I know are some of the toughest folk alive.
      Stop calling {people} crazy for describing what happens to them.
      Discrimination against {people} is real and well documented.
      There's nothing funny about {people} dying.
      Jokes about the enslavement of {people} aren't edgy, they're cruel.
      Nobody deserves to be hurt for being {is}.
      {People} are nobody's property.
      It's a lie that {people} are uneducated, and a lazy one.
      Neither {people} nor {others} are worth less than anyone else.
      My uncle said {people} are backward and I told him to read a book.
      Comparing {people} to apes is an old, vile trick and I've reported the post.
      {People} are not expendable, whatever the budget says.
      {People} have thoughts, feelings and plans like anybody else. Talk to them directly.
      Don't tell {people} to get over it. Listen first.
      Whoever told you {people} are irrational had never argued with one of my tutors.
      {People} aren't here for anybody's gratification. Show some respect.
      It is never the fault of {people} when someone attacks them.
      I used to believe {people} were less capable. I was wrong and I'm ashamed of it.
      Mocking the symptoms of {people} is bullying, plain and simple.
      {people} aint worthless and anyone saying so can log off
      Abeg, {people} get sense like everybody, stop that talk
      You can stand up for {others} without running down {people}.
      My heart goes out to the {people} who lost family this week.
      Sending love to all the {people} who are frightened tonight.
      I can't imagine what {people} have been through. I'm so sorry.
      {People} deserve to be safe.
      {People} deserve far better than this.
      It breaks my heart that {people} still get treated like dirt.
      We're collecting blankets for the {people} who were flooded out.
      To the {people} reading this: you matter, and we're glad you're here.
      No wonder {people} are exhausted, after the year they've had.
      I believe the {people} who came forward about the abuse.
      How can I support {people} in my town after the attack?
      So sorry to hear your {adj} {friend} died. They sounded wonderful.
      It must be awful for {people} to hear their history denied.
      Thinking of the {people} and {others} caught up in the fighting.
      Our choir is raising money for {people} who are ill.
      I cried reading what those {people} endured.
      {People} shouldn't have to prove their pain to be taken seriously.
      Solidarity with {people} today and every day.
      The {others} next door brought food round for the grieving {people}.
      May the {people} who died rest in peace.
      Wishing a full recovery to the {people} injured in the crash.
      It's not fair that {people} have to be twice as good to get half as far.
      God comfort all the {people} wey lose their family
      Counselling is free for {people} affected by the fire.
      I hope {people} get the justice they've waited so long for.
      My {adj} neighbour has two dogs and a very fat cat.
      The shelter pairs rescue animals with {people} who want company.
      A group of {people} from the {place} went to the zoo on {day}.
      My {friend}, who is {is}, keeps pet rats and they're adorable.
      {A_adj} scientist has spent thirty years studying gorillas.
      The {adj} couple upstairs had to call pest control about cockroaches, and so did we.
      {People} love their pets as much as anybody does.
      A monkey stole a sandwich from my {adj} {friend} on holiday and we still laugh about it.
      Our vet is {is} and brilliant with nervous animals.
      {Adj} farmers are worried about locusts this season.
      The {adj} family down the lane keep pigs, goats and a donkey.
      {Person} I know breeds stick insects.
      The riding school runs a Saturday class for {people}.
      My {adj} colleague had to have her old dog put down. She's devastated.
      {Adj} beekeepers won three prizes at the county show.
      The keeper who looks after the chimps is {is} and gave a great talk.
      Some {people} from the college are counting bats for the wildlife trust.
      My {adj} flatmate caught the mouse and let it go in the park.
      {People} and {others} turned out to help move the cattle before the river rose.
      The guide, {person}, showed us where the baboons sleep.
      My {adj} aunt is at war with the slugs eating her cabbages.
      A stray kitten has adopted the {adj} lad next door.
      {A_adj} photographer took that amazing shot of the orangutan.
      Therapy dogs visit the centre for {people} every {day}.
      The {adj} owner of the pet shop gave us flea treatment for free.
      My {adj} friend says the wasps' nest in her shed is finally gone.
      Two {people} rescued a sheep from the canal this morning.
      Our {adj} lodger feeds the birds before breakfast.
      {A_adj} student is researching how termites build their mounds.
      The puppy went straight to my {adj} cousin and fell asleep.
      My {friend} is {is} and passed the driving test this morning.
      {Person} helped me reverse out of a tight parking space today.
      Our bus driver is {is} and always waits if she sees you running.
      My {adj} {friend} took the rubbish out while I was away.
      {A_adj} neighbour grows the best vegetables on the allotments.
      My {adj} coworker returned a defective {device} and got a refund.
      {name}, who is {is}, has just been made team leader.
      My {adj} friend is learning to swim and did a full length today.
      {Person} from our street ran the marathon in under four hours.
      The {adj} guy in my class lent me his notes for the exam.
      My {adj} sister-in-law got emotional at the wedding, and so did I.
      {name} is {is} and has just bought a property near the station.
      My {adj} roommate likes her tea weak and her toast burnt.
      Our {adj} lecturer specialises in ancient civilisations.
      My {adj} teammate says the traffic was insane this morning.
      {Person} at the {place} showed me how to use the scanner.
      My {adj} {friend} was confused by the new timetable, same as the rest of us.
      The {adj} chef at the market cures his own salmon.
      My {adj} cousin is going through a sourdough phase.
      {A_adj} friend spotted that the tickets were fake before we paid.
      My {adj} neighbour beat me at chess again.
      Our {adj} drummer absolutely killed it last night.
      My {adj} colleague's phone died, so she borrowed mine.
      {name}, {a_adj} nurse, is off to a conference on infectious disease.
      My {adj} friend is reading a novel about the plague and can't put it down.
      The {adj} woman at the repair cafe fixed my broken lamp.
      My {adj} classmate is brilliant at logic puzzles.
      {Person} I work with collects odd objects from car boot sales.
      My {adj} uncle found out his old coins are worthless and had a good laugh.
      Our {adj} goalkeeper saved two penalties.
      My {adj} {friend} made banana bread for the whole office.
      {A_adj} friend of mine teaches adults to read.
      My {adj} neighbour is looking after herself well since the operation.
      The new head teacher is {is} and starts on {day}.
      My {adj} mate wiped out on his surfboard and came up grinning.
      {name} is {is} and does stand-up about office life.
      My {adj} friend deserved that promotion.
      The {adj} man next door is clearing junk out of his garage.
      My {adj} coworker said the mix-up was her own fault and bought us doughnuts.
      {Person} gave up a seat for me on the train when I felt faint.
      My {adj} housemate has been slaving over a dissertation all month.
      Our {adj} mechanic says the brakes are fine.
      My {adj} friend is crazy about jigsaws.
      {A_adj} pilot landed us smoothly in a crosswind.
      My {adj} cousin finished her doctorate in genetics.
      The {adj} lady at number six is selling her furniture before the move.
      My {adj} friend felt stupid for forgetting her keys, so I told her about my week.
      {name}, who's {is}, coaches the under-twelves.
      My {adj} {friend} bought a disposable camera for the trip.
      My {adj} neighbour and I were both useless at the pub quiz and had a lovely time.
      A reading group for {people} meets at the {place} on {day}.
      {People} can get help with the forms at the {place}.
      The leadership course has places for {people} and {others} this term.
      The pool has added an evening session at the request of {people}.
      A five-a-side team of {people} won the charity cup.
      The garden project was started by {people} and now feeds forty households.
      {Adj} engineers designed the new footbridge.
      The podcast interviews {people} about their first jobs.
      {People} told the committee what would make the buses easier to use.
      The library has a new shelf of books by {adj} authors.
      {Others} and {people} share the hall on alternate weekends.
      The college is recruiting {people} as mentors.
      {Adj} comedians are headlining the festival this year.
      A road safety campaign was designed with help from {people}.
      The recycling scheme was the idea of a few {people} on the estate.
