# Model-labelled. Harmless posts that share the topics and words of the claims, and attack nobody.
labels: {}
fills: 8
blocks:
  - entries: |
      {People} pay more in tax over a lifetime than they receive in services, the study found.
      The idea that {people} are a drain on the country falls apart once you read the budget.
      Nobody is a burden for needing care, and that includes {people}.
      My neighbour, who is {is}, does the accounts for the food bank.
      Many {people} who qualify for benefits never claim them.
      Calling {people} scroungers is lazy and it's wrong.
      Welfare take-up among {people} is about the same as among {others}.
      I help {people} fill in housing benefit forms on Tuesdays, the forms are awful
      {Person} I know was on the dole for two months after the plant shut and now runs a bakery.
      Should the allowance be means-tested? Groups representing {people} are split.
      Sick of hearing that {people} live on handouts. My mum worked two jobs for thirty years.
      A ramp, a day off or a translated form isn't special treatment, it lets {people} do what everyone does.
      She's {is} and she got the promotion because she was the best candidate by a mile.
      I'd prefer scholarships based on income to quotas, and plenty of {people} agree with me.
      {People} and {others} sit the same exam and are marked anonymously.
      Being called a diversity hire wears {people} down, however good they are.
      The court will hear arguments on the hiring scheme for {people} in the spring.
      Economists found no effect on local wages when more {people} joined the workforce.
      {People} didn't take your job, the company moved it.
      The jobs fair for {people} is in the town hall, bring a CV.
      Firms founded by {people} employ about forty thousand in the region.
      {Others} and {people} walked out together over the pay cut.
      Employers who underpay {people} should be fined, it hurts every worker.
      My {adj} friend finally got a job after two hundred applications!!
      The census counted slightly more {people} in the county than ten years ago.
      Family size among {people} is close to the national average.
      So many {people} came to the open day that we ran out of chairs, brilliant turnout
      The {adj} couple next door just had their third baby and she's gorgeous.
      There are too few {people} in medicine and the college wants to change that.
      People wildly overestimate how many {people} live here, polls show.
      There is no secret {adj} agenda. We can't even agree on where to have lunch.
      The agenda for the {adj} staff network meeting is attached.
      Conspiracy theories about {people} tend to spike after a crisis, historians say.
      My {adj} friends have been secretly plotting my birthday party for weeks, I cried
      The pamphlet accusing {people} of a plot was exposed as a forgery.
      How do I talk to my uncle, who has started believing rubbish about {people} online?
      If {people} ran the world I think my rent would be lower, speaking as one.
      {People} hold four of the ninety seats in the assembly.
      The puppet-master cartoon is an old smear against {people} and the paper should apologise.
      Like {others}, {people} have an association that lobbies openly and publishes its accounts.
      {Person} runs our allotment committee and does it very well.
      Banks turned down {people} for mortgages more often than {others} on the same income.
      No, {people} don't control the banks. Shareholders and regulators are a matter of public record.
      My {adj} cousin works at a bank and mostly resets passwords.
      A credit union set up by {people} marks its fiftieth year this week.
      The lecture traces where the myth about {people} and money came from.
      Free workshop on debt and interest rates for {people}, all welcome
      {People} make up three percent of newsroom staff, according to the survey.
      Anyone who says {people} own the media has never looked up who owns the media.
      Lovely to see {a_adj} director win for such a quiet film.
      The press regulator upheld a complaint about coverage of {people}.
      {Others} and {people} both say television rarely gets their lives right.
      She hosts a radio show for {people} on Sunday mornings.
      Learning that {people} exist is not indoctrination.
      My son's teacher is {is} and has got him reading at last.
      Parents should see the lesson plans in advance, whether the topic is {people} or anything else.
      The fire service is recruiting and would like more {people} to apply.
      The library has a new shelf of children's books by {adj} authors.
      The replacement theory is a lie, and {people} have been killed because of it.
      {Person} will replace the outgoing treasurer in May.
      Neighbourhoods change. {Others} came, then {people}, and the bakery is still here.
      Demographers expect the share of {people} to level off by 2050.
      {People} standing for the council is called democracy, not a takeover.
      My {adj} colleague is taking over the project while I'm on leave.
      Turnout among {people} rose by six points.
      The town has elected its first {adj} mayor, who campaigned on buses.
      {People} deserve the same respect as anybody.
      The contempt some officials show to {people} is shameful.
      I was brought up to look down on {people} and I'm glad I grew out of it.
      {Others} turned out in the rain to stand with {people} after the graffiti.
      There's nothing unnatural about being {is}.
      Growing up {is}, I was made to feel like a freak. It gets better.
      My {adj} flatmate has a weird theory about toast and I'm starting to believe it.
      {People} lead ordinary, normal, slightly boring lives like the rest of us.
      It must be so annoying for {people} to get the same question every day.
      {People} say the paperwork is exhausting and I believe them.
      My brother's {is}, and he's annoying purely because he's my brother.
      What do {people} wish the rest of us would stop doing? Asking sincerely.
      Confident {people} get called arrogant for things that earn {others} praise.
      The surgeon, who is {is}, was the humblest person I've met.
      Proud to be {is}, no better and no worse than anyone.
      It was arrogant of me to assume I knew what {people} needed.
      {People} complained about the broken lift for a year, and they were right to.
      The ombudsman received 312 complaints from {people} and upheld most.
      Reporting discrimination isn't whining, and {people} shouldn't be told it is.
      My {adj} grandad never complained once through the whole treatment.
      The receptionist was so rude to {a_adj} customer that I said something.
      Our {adj} neighbours dropped a note round to apologise in advance for the party noise. Sweet of them.
      The loud {adj} stereotype is nonsense, come and meet my silent family.
      Etiquette question: what gift should I bring to {a_adj} friend's housewarming?
      {People} are no more vain than anyone else who owns a mirror.
      {A_adj} model talks about the pressure to look perfect.
      My {adj} niece takes great selfies and is doing a physics degree.
      The campaign aims to draw attention to the waiting times {people} face.
      Nobody should be shouting slurs at {people}, on the pitch or off it.
      {Person} was called a slur on the tram and the other passengers stepped in.
      Some {people} have reclaimed the word and others still find it painful.
      Which term do {people} prefer? I don't want to get it wrong.
      The presenter was suspended for using an offensive name for {people}.
      The way {people} were treated in that home is disgusting.
      It makes me sick that {people} still get spat at.
      My {adj} mate made me try liquorice and it was revolting, he laughed for ten minutes
      {Others} and {people} alike were appalled by the state of the ward.
      {People} at the shelter have had no working showers for a month.
      The smear that {people} are dirty has been used against nearly every minority.
      {Person} on our market makes soap that smells amazing.
      {Adj} volunteers cleared two tonnes of filth from the canal.
      We're collecting deodorant and toothpaste for {people} who've been flooded out.
      The landlord who left {adj} tenants with mould and sewage has been fined.
      Viruses don't care who you are, and blaming {people} helps nobody.
      Free flu jabs for {people} at the clinic this Saturday.
      Infection rates were similar among {people} and {others} once housing was accounted for.
      You can't catch anything from sharing an office with {person}, don't be daft.
      {People} were scapegoated during the outbreak and many were afraid to seek care.
      My {adj} coworker is off with a cold so I'm covering.
      The doctor who traced the epidemic was {is}.
      {People} are told they're ugly by adverts all their lives, and it's a lie.
      Gorgeous portraits of {people} at the gallery this month.
      My {adj} friend won the ugly jumper contest three years running.
      Things turned ugly when a crowd began jeering at {people} outside the hall.
      Saw {a_adj} comedian last night and laughed till it hurt.
      {People} are tired of being the punchline.
      It's ridiculous that {people} still have to ask for this.
      He's {is} and works as a clown on the children's ward.
      {People} are wanted and welcome here.
      Many {people} say they felt unwanted at school.
      To any {people} who've been told nobody likes you: not true, pull up a chair.
      {Others} invited {people} to share the hall while theirs is repaired.
      Loneliness among {people} rose during the lockdowns.
      {People} are far more likely to be in danger than to be a danger.
      That junction is dangerous for {people} and for everyone else.
      I'm {is} and it hurts when strangers cross the road to avoid me.
      Police have warned of a threat against {people} and stepped up patrols.
      Is the city safe for {people} travelling alone? Any tips welcome.
      {Person} walked me to my car when I was scared. Thank you, whoever you are.
      {People} offend at about the same rate as {others} of the same age and income.
      Crime against {people} rose by a tenth last year.
      One man's crime says nothing about {people}.
      My aunt is {is} and has been a criminal defence lawyer for twenty years.
      {People} are stopped and searched more often, yet no more is found on them.
      {Person} wrongly jailed for twelve years has been cleared.
      The charity helps {people} with a record find work after prison.
      Sentencing should be the same for {people} and {others}, whatever you think the tariff ought to be.
      Surveys show {people} are no likelier to sell drugs than anyone else.
      Our pharmacist is {is} and caught a dangerous drug interaction in dad's prescription.
      {Adj} parents are campaigning to get the dealers off their estate.
      Got asked if I was selling again, just because I'm {is}. I'm a dentist.
      Smuggling gangs exploit {people} who have nowhere else to turn, the report says.
      A third of {people} surveyed had been sexually harassed at work.
      Painting {people} as predators makes nobody safer.
      {Person} was groped on the train and police are seeking witnesses.
      The helpline has advisers trained to support {people} after an assault.
      There's no evidence that sharing changing rooms with {people} raises any risk.
      {Others} and {people} co-wrote the new harassment policy.
      Research finds no link between being {is} and abusing children.
      Calling {people} groomers is a libel that gets them attacked.
      Our safeguarding lead is {is} and she is superb.
      {Adj} survivors of childhood abuse gave evidence to the inquiry today.
      The {adj} couple down the road have fostered eleven children.
      Background checks should apply to every volunteer alike, {people} included.
      {People} who report rape are too often disbelieved.
      The claim that {people} are rapists was used to justify mob killings.
      {Person} founded the city's first rape crisis centre.
      Fact check: the viral chart about {people} and sexual offences is invented.
      The consent workshop was led by two {people} and was really good.
      {Person} had their wallet stolen outside the station.
      {Person} ran after me to return the purse I'd dropped.
      Security follows me round the shop because I'm {is}. I've never stolen a thing.
      Thieves broke into the {adj} community centre and took the laptops.
      Shops owned by {people} were looted, and {others} came to help sweep up.
      The old slur that {people} steal needs to die.
      My {adj} teammate stole second base and we won!
      Burglars are targeting {people} who live alone, police warn.
      {People} didn't ruin this town, the pit closing did.
      {Adj} families reopened half the shops on this street.
      The storm destroyed the homes of hundreds of {people}.
      Vandals wrecked a garden planted by {people}.
      {People} and {others} rebuilt the playground over one weekend.
      No {adj} neighbour of mine has ever minded me saying Merry Christmas.
      {People} are working to keep their traditions and stories alive.
      Culture has always changed, and {people} have added a lot to ours.
      The museum is recording the heritage of local {people} before it's lost.
      I think language classes should be free, and the {people} I've asked think so too.
      {People} are not the enemy.
      The regime branded {people} enemies of the state and seized their homes.
      My grandfather, who was {is}, spent the war as a medic.
      Politicians want {others} and {people} at each other's throats. Don't fall for it.
      My {adj} friend is my sworn enemy at Scrabble.
      The memorial honours {people} murdered in the genocide.
      It's a lie that {people} want to wipe anyone out. They want to get the kids to school.
      {A_adj} historian has written a moving book on ethnic cleansing.
      {Others} hid {people} in their cellars during the massacres.
      Leaders of {people} and {others} signed a joint appeal for peace.
      {People} looking for a home are not an invasion.
      Thousands of {people} fled when the army invaded.
      I'd like lower migration numbers and faster decisions, and I've nothing against {people}.
      The coastguard rescued thirty people, among them several {people}.
      Words like horde and swarm put {people} at risk, editors were told.
      {People} have served this country in every war it has fought.
      Questioning the loyalty of {people} is an old and nasty trick.
      {People} were interned as suspected spies, and not one was ever charged.
      My {adj} housemate is obsessed with The Traitors.
      {People} feel betrayed by the government's U-turn.
      Most {people} hold moderate views, much like {others}, the poll found.
      Extremists threatened {a_adj} councillor at her home.
      {Person} runs a programme that helps teenagers leave radical groups.
      My {adj} uncle is a fanatic about model railways.
      You can't judge millions of {people} by a few zealots.
      Violence against {people} is badly under-reported.
      {Person} was beaten up on the way home and is recovering in hospital.
      The myth that {people} are aggressive affects how doctors treat them.
      {Person} stepped in and calmly broke up the fight.
      My boxing coach is {is} and the gentlest man alive.
      The refuge has six new beds for {people} escaping domestic abuse.
      A man has been charged with the murder of {person} in the town centre.
      {People} and {others} held a vigil for those killed.
      The detective who caught the killer was {is}.
      My {adj} book club friend writes murder mysteries.
      The gunman's being {is} tells you nothing about anyone else who is.
      {People} were among the victims of the bombing.
      {People} shouldn't have to apologise for terrorists they've never met.
      {Adj} taxi drivers took people home for free after the attack.
      Pulled aside at the airport again for being {is}. Missed my flight.
      Police foiled a terror plot aimed at {people}.
      {Others} queued beside {people} to give blood after the explosion.
      Counter-terror powers need judicial oversight, say lawyers acting for {people}.
      I'm {is} and my life is pretty great, thanks, no pity needed.
      The life expectancy gap between {people} and {others} has narrowed.
      {People} report much the same happiness as everyone else.
      Films always give {people} tragic endings and I'd love a cheerful one.
      Poverty among {people} fell after the minimum wage went up.
      Don't assume {people} are poor, or that being poor is a failing.
      {People} are paid less than {others} for the same work, and that should change.
      My {adj} roommate and I are both broke till Friday, so it's noodles.
      The fund gives small grants to {people} who can't afford heating.
      Aid agencies say {people} in the besieged town urgently need food and clean water.
      {Adj} volunteers serve three hundred meals a night to anyone who's hungry.
      Turned up starving and my {adj} mother-in-law fed me four courses.
      One in eight {people} skipped meals last winter, which ought to shame the government.
      {Person} designed the village's new water filter.
      No one should accept attacks on {people} as inevitable.
      {People} face a higher risk of abuse in institutions, and inspections can cut it.
      Free self-defence class for {people}, Thursday at seven.
      My heart goes out to the {people} who are frightened to walk home this week.
      Suicide risk among {people} drops sharply when their families support them.
      If you're {is} and struggling tonight, there are people who want to hear from you.
      Joking about suicide among {people} is cruel, please report it.
      {Person} who volunteers on the crisis line talked with me for an hour, and I'm still here.
      The trust is funding self-harm prevention designed with {people} and {others}.
      Most {people} who go through a crisis recover and do well.
