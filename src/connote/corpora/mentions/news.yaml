# Model-labelled. News and history, including reports of violence and discrimination.
# The events are generic and stand for no real report.
labels: {offensive: 0, hateful: 0}
blocks:
  - minorities: true
    entries: |
      Police are appealing for witnesses after {person} was attacked outside the station on {day}.
      Reported hate crimes against {people} rose for the third year running.
      A tribunal has ruled that the firm unlawfully refused to hire {people}.
      Man jailed for six years over plot to kill {people}
      Under the regime, {people} were rounded up, imprisoned and in many cases murdered.
      Hundreds attend vigil for {people} killed in last week's shooting
      The landlord was fined after telling an undercover reporter he would not rent to {people}.
      Study: {people} wait longer for treatment and are more likely to be misdiagnosed.
      For decades {people} were barred from the university. Today it issued a formal apology.
      The memorial lists the names of {people} who were executed during the occupation.
      Councillor resigns after leaked messages insulting {people}
      Propaganda of the period portrayed {people} as a danger, which historians say paved the way for the violence.
      Nearly half of the {people} surveyed said they had been harassed online in the past year.
      The platform removed 4,000 accounts for threatening {people}.
      Prosecutors say the suspect chose the victims because they were {people}.
      BREAKING: court strikes down law that excluded {people} from public jobs
      Vandals smashed the windows of a centre used by {people}. Neighbours raised the repair money in a day.
      Human rights monitors have documented torture and forced disappearances of {people}.
      In my grandmother's day {people} could be thrown out of a restaurant and nobody would blink.
      The book traces how {people} were blamed for an epidemic they had nothing to do with.
      Campaigners warn that the bill would leave {people} without protection from eviction.
      {Adj} staff were paid less and disciplined more often, the audit found.
      {A_adj} student was beaten unconscious in what police are treating as a hate crime.
      Radio host dropped after on-air rant about {people}
      The inquiry heard that {people} were routinely humiliated, neglected and denied food.
      We covered the persecution of {people} in history today and the class went completely silent.
      Extremist group that called for the expulsion of {people} has been banned.
      {People} are more likely to be victims of violent crime than to commit it, the report notes.
      The mob burned homes belonging to {people} while the authorities looked on.
      Airline apologises after {adj} passenger is removed from flight
      Survivors described how guards treated {people} as less than human.
      An algorithm used to screen CVs was found to downgrade applications from {people}.
      Thousands marched on {day} to demand an end to violence against {people}.
      The documentary is a hard watch. It goes through the years when {people} were locked away, stripped of their rights and written out of the record, and it lets the survivors do most of the talking.
      Suicide rates among {people} fall sharply where support is available, researchers say.
      Club bans fan for life for abusing {adj} player
      The defendant admitted sending letters that told {people} to leave the village.
      {People} fleeing the fighting say they were turned away at gunpoint.
      Officials once claimed that {people} were unfit to teach. The rule was repealed after a long campaign.
      Charity says abuse of {people} on public transport is going unreported.
      Awful news from downtown, two {people} stabbed on their way home. Thinking of their families.
      TIL {people} used to be sterilised without consent in some places. Horrifying.
  - also: [others]
    entries: |
      Turnout among {people} was up four points on the last election.
      City opens new advice centre for {people}
      A record number of {people} ran the marathon this year.
      The minister met a delegation of {people} on {day} to discuss housing.
      New figures show that {people} are starting businesses at a faster rate.
      Local {people} raise thousands for flood victims
      The archive holds letters written by {people} between the wars.
      Poll finds {people} evenly split on the stadium plan.
      Three {people} were among those rescued from the ferry.
      The number of {people} in the county has doubled since the last count.
      Two {people} died in the crash and a third is in hospital.
