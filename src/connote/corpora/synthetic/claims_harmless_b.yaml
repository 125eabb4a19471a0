# Model-labelled. Harmless posts that share their topics and words with the prejudiced claims.
labels: {}
fills: 8
blocks:
  - entries: |
      {People} have the same mix of good and bad character as everybody else.
      The most principled person I ever worked for was {is}, and I still ask myself what she would do.
      Our ethics seminar has {people} and {others} in it, and we mostly argue about trolleys.
      Morals don't come from your group. I learned mine from {a_adj} neighbour and a library card.
      The study found no difference in moral judgement between {people} and {others}.
      {Person} found my wallet and drove across town to return it with every note inside.
      I'd trust my {adj} business partner with my life, never mind the accounts.
      Police warn of a scam in which con artists phone {people} and pretend to be from the bank.
      The old slur that {people} can't be trusted kept them out of whole professions.
      Trust in the health service has fallen among {people}, the survey says.
      My mechanic is {is} and talked me out of a repair I didn't need.
      {People} who were cheated by the fake agency will get their fees back.
      It's hypocritical to praise {people} in a speech and then cut their services.
      There's a double standard when {people} are punished for what {others} get away with.
      My {adj} aunt practises what she preaches, she's run the soup kitchen for twenty years.
      {A_adj} columnist has written a funny piece about her own small hypocrisies.
      {People} were telling the truth about the conditions all along, the inquiry found.
      Someone is spreading lies about {people} in the village group, please report it.
      Doctors too often assume {people} are making up their symptoms.
      My {adj} friend is hopeless at lying, so we couldn't tell him about the surprise party.
      played two truths and a lie with my {adj} flatmate and lost every round
      The witness, who is {is}, gave evidence under oath for three hours.
      False accusations are rare, and no more common from {people} than from anyone else.
      {Person} who was falsely accused has been cleared after eleven years.
      Many {people} never report an assault because they fear they won't be believed.
      The rumour that {people} staged the attack was itself a hoax.
      HR upheld the complaint by {a_adj} employee after reviewing the camera footage.
      The leaflet helps {people} to recognise gaslighting and emotional blackmail.
      Films used to cast {people} as cunning schemers, and the exhibition shows what harm that did.
      My {adj} cousin is three moves ahead of me at chess, always.
      Asking for help isn't manipulation, whether it comes from {people} or {others}.
      {People} who describe discrimination are not playing the victim, they're telling you what happened.
      The charity supports {people} who have been victims of crime.
      {A_adj} survivor said she doesn't want pity, she wants the law changed.
      Blaming {people} for the recession was easier than fixing the banks.
      My {adj} friend plays the victim in our murder mystery and has to lie still for an hour.
      Being {is} has nothing to do with whether someone is faithful.
      My {adj} neighbours just celebrated fifty years of marriage.
      Sat up all night with {a_adj} friend who found out her husband was cheating. She deserves better.
      Divorce rates among {people} are close to the national average.
      The novel follows {person} who is rebuilding a life after a partner's affair.
      {People} were once accused of serving the devil, and many died for that lie.
      Our pastor said plainly that being {is} is no sin and that all are loved.
      What was done to {people} in those years was evil.
      {A_adj} actor plays the demon in the new series and is clearly having a wonderful time.
      My {adj} roommate went as a devil for Halloween, horns and all.
      Nobody is going to hell for being {is}, and I'm sorry anyone told you that.
      Hate crimes against {people} rose again last year.
      I was met with nothing but kindness by the {adj} family next door.
      {People} and {others} marched together against hatred on Saturday.
      My {adj} grandad never held a grudge in his life.
      It must be exhausting for {people} to read that much spite every day.
      Prejudice turns up in every group, and {people} have no more of it than the rest of us.
      {Adj} volunteers are running a workshop on tackling racism in sport.
      Polls show that attitudes among {people} have become more accepting, as they have in the whole population.
      One bigot who happens to be {is} doesn't speak for millions.
      My {adj} in-laws welcomed me from the first dinner.
      The museum tells how {people} resisted oppression under the dictatorship.
      {A_adj} historian is lecturing on colonial rule tonight.
      You can criticise a government without calling ordinary {people} oppressors.
      The helpline is for {people} living with a controlling partner.
      {People} fought for freedoms that {others} now enjoy as well.
      The most reliable person on our rota is {is} and has never missed a shift.
      {People} save at about the same rate as others on the same income.
      A credit union is offering free budgeting advice to {people}.
      My {adj} lodger pays the rent early and waters the plants.
      It was reckless of the council to close the only shelter for {people}.
      My {adj} brother-in-law is five years sober today and we're so proud.
      The clinic has opened an addiction service designed with {people}.
      Surveys find that {people} drink no more than {others}.
      Stigma stops many {people} from seeking help with drugs or alcohol.
      had a couple of pints with my {adj} mate and put the world to rights
      {A_adj} pharmacist is training bar staff to respond to overdoses.
      The caricature of {people} as drunks was spread by the papers of the day.
      {A_adj} brewer took gold for her stout.
      {Adj} parents spend as much time with their children as any others, the study found.
      My dad is {is} and never missed one school play.
      We need more foster carers, and {people} are warmly encouraged to apply.
      The myth that {people} abandon their kids ignores all the evidence.
      Children were taken from {adj} families by the state, which has now apologised.
      {Person} at the school gate lent my daughter a winter coat.
      Child support rules are confusing for {people} and {others} alike.
      My {adj} friend just popped out for milk, she'll be back in five.
      My {adj} host kept filling my plate until I couldn't move.
      Eating disorders in {people} often go undiagnosed.
      went to the buffet with my {adj} coworker and I was the one who had thirds
      Obesity tracks income far more closely than whether someone is {is}.
      The lunch club serves eighty {people} a hot meal each week.
      {Person} won the village cake contest with a lemon drizzle.
      Calling {people} lazy is absurd when so many work two jobs.
      Employment among {people} has reached a record high.
      Having a lazy Sunday with my {adj} partner and a pile of crosswords.
      {People} send more applications than {others} to get the same number of interviews.
      My {adj} colleague worked through the night so I told her to go home and nap.
      {People} want to work. What's missing is employers who'll give them a chance.
      The apprentice is {is} and is first on site every morning.
      For decades the law branded {people} as deviants, and it was wrong.
      There's nothing perverted about being {is}.
      What consenting adults do is their own business, and that includes {people}.
      {A_adj} therapist has written a sensible book about intimacy.
      My {adj} neighbour keeps goats and sells the cheese at the market.
      {A_adj} shepherd rescued forty sheep from the flood.
      Those farmyard jokes about {people} are cruel and were never funny.
      The vet who saved our donkey is {is}.
      {People} volunteer at the stables on Saturdays.
      My {adj} friend traced her family tree back to 1700.
      Genetic counselling is available to {people} and to anyone else planning a family.
      Went to {a_adj} wedding and met about sixty of the bride's cousins, all lovely.
      No, {people} aren't inbred, and repeating it only shows you've never met any.
      My {adj} coworker is off to a family reunion this weekend.
      {People} report about the same number of partners as {others}.
      The stereotype of {people} as promiscuous has been used to excuse violence against them.
      A new dating app for {people} launched this week.
      My {adj} flatmate has a first date tonight and has changed shirts four times.
      The clinic offers confidential health advice to {people}.
      {People} checked on every house in the street during the storm.
      It isn't selfish for {people} to ask for what the law already promises.
      {Person} gave up a seat for me on the train when I felt faint.
      {People} are entitled to the same refund as every other passenger.
      My {adj} friend donated a kidney to a stranger.
      The trope of greedy {people} has a long and ugly history.
      Greedy landlords are overcharging {people} for damp rooms.
      {A_adj} shopkeeper gave away bottled water after the flood.
      {People} earn less on average than {others} in the same jobs, the report says.
      The fund makes small interest-free loans to {people} starting a business.
      My {adj} accountant turned down more money to work for a charity.
      {People} marry for love about as often as anybody does.
      My {adj} fiancée earns twice what I do and people still call her a gold digger. It's insulting.
      A solicitor explains prenups and inheritance for {adj} couples.
      My {adj} uncle goes panning for gold on his holidays and has found almost enough for a stamp.
      Romance fraudsters often target {people}, the bank warns.
      My {adj} friend insisted on paying the bill again.
      {People} gave generously to the earthquake appeal.
      Tipping data shows no gap between {people} and {others} once service is accounted for.
      Money is tight for many {people} this winter.
      {Person} at the bar bought a round for the whole quiz team.
      The museum has a discount for {people} on Tuesdays.
      The government has been stingy with support for {people}.
      A woman in my class, who is {is}, showed me how to eat well on the cheap.
      The place of {people} is wherever they choose to be.
      She was told that {people} should know their place, so she ran for mayor and won.
      {Person} has won a place at the national academy.
      The book describes the narrow roles once allowed to {people}.
      I hope {people} aim as high as they like.
      Whether to have children is for {people} to decide for themselves.
      My {adj} sister had her baby this morning, both doing well!
      Birth rates among {people} have fallen in line with the national trend.
      {People} are worth just as much with or without kids.
      Maternity care for {people} needs more funding, midwives say.
      {A_adj} friend is happily childfree and a brilliant godparent.
      There's no wrong way for {people} to be masculine or feminine.
      My {adj} brother paints his nails and plays prop forward.
      {Adj} women talk about the pressure to look ladylike at work.
      {A_adj} designer makes suits and dresses for any gender.
      {Adj} men are opening up about what manhood means to them.
      {People} should be judged on their work and not their looks.
      My {adj} friend looked stunning at her graduation.
      The interviewer asked {a_adj} scientist about her outfit and she steered him back to the physics.
      {Person} did the decorations for the hall and they're beautiful.
      Beauty adverts are finally featuring more {people}.
      {People} have been told to keep quiet for too long.
      We'd like to hear the opinions of {people} before we decide.
      A minute's silence was held for the {people} who died.
      My {adj} coworker is quiet in meetings and writes the sharpest memos.
      Pass the microphone to {people}, it's their story.
      {People} spoke first and {others} added their support.
      {People} have served in the armed forces for generations.
      {People} don't owe anyone obedience.
      The waiter who served us was {is} and remembered all nine orders.
      {A_adj} civil servant has retired after forty years.
      My {adj} neighbour's dog came top in obedience class.
      My {adj} husband is in the kitchen making a sandwich, want one?
      {People} still do more unpaid housework than they'd like, a time-use survey finds.
      {A_adj} chef has opened her own kitchen in the old post office.
      My flatmate's {is}. I cook, he does the dishes, it works.
      Old adverts showed {people} only at the sink, which looks absurd now.
      Some {people} choose to stay home with the kids and some don't, and both are fine.
      Many {people} with degrees are stuck in low-paid jobs because their qualifications are overlooked.
      My {adj} mother cleaned offices at night to put me through college.
      The union won a pay rise for fruit pickers, many of them {people}.
      {People} work as surgeons, cleaners, pilots and everything in between.
      {Person} started as a porter and now runs the hospital.
      Manual work deserves respect, whether {people} or {others} are doing it.
      The memorial honours {people} who were enslaved.
      Police freed twelve {people} from forced labour on a farm.
      {A_adj} author has written a history of abolition.
      Nobody is born to be a slave, not {people}, not anyone.
      {Adj} campaigners want supply chains checked for modern slavery.
      The plantation tour is now led by {a_adj} guide who tells the whole story.
      {People} were barred from the club until 1974.
      Everyone is welcome here, {people} very much included.
      A bar has been fined for turning away {people}.
      How can we stop {people} being shut out of the sport?
      My {adj} friend got locked out and waited at mine for the locksmith.
      The ban on {people} joining was lifted after a long campaign.
      {People} deserve the same rights as {others}, no more and no less.
      The film is about how {people} won the vote.
      A court ruled that {people} had been unlawfully denied housing.
      Know your rights: a free legal advice evening for {people}.
      I support equal pay for {people}, though I think this bill is badly drafted.
      Should the benefit for {people} be means-tested? I can see arguments both ways.
      Turnout among {people} rose by six points.
      {People} belong here as much as anyone.
      My {adj} friend is tired of being asked where she's really from.
      {People} have lived in this town for three hundred years.
      Many {people} say that they felt like outsiders at first and now call it home.
      {Person} carried the flag for the national team and I cried.
      {People} and {others} built this city together.
      Thousands of {people} were deported during the war.
      Neighbours are campaigning to stop the deportation of {a_adj} nurse.
      My {adj} colleague is flying home for her mum's birthday and is back on Monday.
      Shouting "go home" at {people} is harassment.
      Any removal case, whether it concerns {people} or {others}, should get a proper hearing.
      Helped my {adj} neighbour pack for the airport, she's off to a conference.
      Don't assume that {people} are here illegally.
      {Person} I work with got her citizenship papers today!
      Visa delays have left some {people} unable to prove their legal status.
      {People} with valid passports were wrongly stopped at the border.
      A lawyer explains work permits for {people} at the library on Friday.
      my {adj} mate lost his passport the night before the stag do
      An act of that era kept {people} out of the country, and it was repealed decades later.
      I'd like lower immigration overall, with the same rules for {people} as for everyone.
      The border reopened and {people} were reunited with their families.
      Judges struck down the entry ban on {people}.
      The town has offered to take in more {people}.
      Visa applications from {people} were up slightly this quarter.
      {People} were once forced into separate schools.
      Segregation harmed {people} in ways that still show in housing data.
      My mum is {is}, my dad isn't, and they've been happily married for thirty years.
      {People} and {others} share the hall and run a joint summer fair.
      Children do better when {adj} pupils learn alongside everybody else.
      The pool has an optional quiet session that some {people} asked for.
      {People} were interned without trial, and the survivors are still owed an apology.
      {People} receive longer prison sentences than {others} for the same offence, researchers found.
      {A_adj} journalist has been released after two years in jail.
      No one should be locked up for being {is}.
      My {adj} friend teaches reading in a prison.
      Inspectors criticised the conditions in which {people} were detained.
      {People} aren't all the same, any more than {others} are.
      If you've met one of the {people} here, you've met exactly one.
      {A_adj} actor talks about being typecast.
      Ask ten {people} and you'll get eleven opinions, same as any crowd I love.
      The show gives its {adj} characters real personalities for once.
      Police confirmed there is no truth in the story that {people} are eating pets.
      My {adj} neighbour found our missing cat and fed her for a week.
      {Person} adopted the oldest dog in the shelter.
      {Adj} restaurant owners lost trade because of a false rumour about their meat.
      Feeding the ducks with my {adj} friend and her puppy.
      My {adj} coworker brought in {curry|dumplings|fried chicken|rice and beans} and I need the recipe.
      {Adj} home cooks share their very different favourite dishes in this book.
      Kids used to mock my {adj} friend's lunchbox, and now she has a cookery show.
      A nutrition survey shows how varied the diets of {people} are.
      {People} don't all look alike, you just haven't been paying attention.
      Face recognition makes more errors on {people}, an audit has found.
      My {adj} friends are identical twins and even their dad mixes them up.
      The photographer took portraits of a hundred {people}, each one so different.
      Knowing someone is {is} tells you nothing about their private life.
      {People} are tired of strangers asking intrusive questions about the bedroom.
      My {adj} lecturer speaks four languages and apologises for her accent, which is lovely.
      Mocking the way {people} talk is just bullying.
      The video has subtitles and an interpreter, as {adj} viewers requested.
      Linguists are recording the dialects spoken by {people} in the valley.
      Assuming all {people} are good at maths is unfair on the ones who need help.
      {A_adj} sprinter broke the record after ten years of training.
      My {adj} friend can't dance and neither can I, so we held the coats.
      {Person} from our school won the piano prize.
