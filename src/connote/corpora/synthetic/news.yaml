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
  - minorities: true
    entries: |
      Arson at shelter housing {people}
      Gunman {targeted|singled out|stalked} {people}, {police|detectives} say
      {Bakery|Hotel|Nightclub} sued for refusing {adj} couple
      Officer sacked over texts mocking {people}
      {People} {beaten|detained|tear-gassed} at peaceful rally
      Fear grips {adj} families after {stabbing|break-ins|threats}
      Mass grave of {people} uncovered
      Judge condemns "{vile|cowardly|sickening}" assault on {adj} shopper
      Death threats force {adj} author into hiding
      they used to jail {people} for that
      Another {adj} worker killed. Heartbreaking.
      Bank admits overcharging {adj} borrowers
      Militia accused of {massacring|abducting|starving} {people}
      Leaflets smearing {people} under investigation
      {People} still face hiring bias: study
      State to compensate wrongly imprisoned {people}
      Inquest opens into {adj} inmate's death
      RIP to the {people} murdered that night
      Comedian apologises for calling {people} {stupid|useless|freaks}
      So many {people} never came home.
      Miscreants attack {people}, five held
      Bullying drives {adj} pupils from classrooms
      Sponsors flee after striker insults {people}
      UN alarmed by killings of {people}
      Sad how often {people} get spat at.
      Lecture tonight: how the courts betrayed {people}
      Rioters looted shops owned by {people}.
      {Adj} nurse wins harassment {payout|case|appeal}
      Trial begins in {adj} cyclist's murder
      Hoax about {people} sparks mob violence
      History was brutal to {people}.
      Ban on {people} ruled {unconstitutional|illegal|void}
      Scammers increasingly prey on {people}
      cw: discussion of violence toward {people}
      Pub's "no {people}" sign draws outrage
      Nobody was ever charged for killing those {people}.
      Chatbot pulled after it demeaned {people}
      {People} bore the brunt of the crackdown.
      Hoodlums injure {adj} traders, police vow arrests
      Museum confronts its exploitation of {people}
      Guards filmed {kicking|taunting|slapping} {adj} detainee
      god, the stats on attacks against {people}
      Exhibit honours {adj} victims of the purge
      {Adj} tenants left with mould, rats
      Forum shut for inciting hatred of {people}
      Grim week for {people}. Sending love.
      Mayor denounces graffiti threatening {people}
      Why hate crimes against {people} go unsolved
      Those {people} died waiting for help.
      Coach suspended for excluding {adj} players
      Traffickers exploited dozens of {people}
      Firebomb narrowly misses {adj} household
      Census erased {people}, archivists find
      {People} recount years of terror
      Doctors dismissed {adj} patient's fatal symptoms
      Imagine being shot at for being {is}. Awful.
      Tribute paid to slain {adj} activist
      Watchdog probes strip searches of {people}
      Abuse of {people} "rife" in {prisons|sport|the army}
      Court hears accused "hated {people}"
      FIR lodged after {people} thrashed near bus stand
      Smear campaign left {people} isolated, afraid
      Forty years on, {people} await justice
      Taxi driver fined for stranding {person}
      Textbook withdrawn for stereotyping {people}
      Bomb scare empties festival for {people}
      terrible what that town did to {people}
      Secret blacklist of {people} revealed
      Candles lit for missing {people}
      New helpline for {people} facing abuse
      The dictator ordered {people} {shot|expelled|interned}, records show.
      Layoffs hit {adj} employees hardest
      Trolls hound {adj} presenter off air
      Lawsuit alleges chain segregated {adj} staff
      {People} were the junta's first victims.
      Applications signed by {people} got a third fewer callbacks, even though the researchers had made the qualifications identical.
      Jurors were shown a notebook in which the accused described {people} as {vermin|parasites|a disease}.
      The law, repealed only within living memory, made it an offence to shelter {people}.
      My thesis is on how newspapers taught their readers to {fear|despise|distrust} {people}.
      A care worker who {slapped|starved|mocked} {adj} residents has been struck off.
      just found out my own school expelled {people} until the seventies and i feel sick
      According to the indictment, the pair drove around for hours looking for {people} to rob.
      One in five {people} has moved house to escape harassment, a housing charity estimates.
      Soldiers separated the {people} from the other passengers, and none has been seen since.
      The coroner found that prejudice against {people} contributed to the delay in calling an ambulance.
      Scapegoating {people} was how the ruling party distracted voters from the price of bread.
      Sociologists link the spike in assaults to a summer of headlines depicting {people} as criminals.
      It breaks my heart that {adj} kids learn to plan an escape route before they learn algebra.
      The company will pay $2 million to settle claims that supervisors called {adj} employees {lazy|worthless|dirty}.
      Chapter six deals with the camps, where {people} died of cold and hunger in their thousands.
      Our {friend} got punched on the night bus for being {is} and we're collecting for the dental bill.
      Moderators say posts wishing death on {people} tripled in the week after the vote.
      Pseudoscience ranking {people} as inferior was taught in medical schools long after it had been disproved.
      A plaque now marks the bridge where a crowd set upon three {people}.
      Insurers quietly charged {people} double, internal emails obtained by this paper reveal.
      Why did it take six murders before the police admitted someone was hunting {people}?
      The commissioner has apologised unreservedly for a culture in which {people} were treated as suspects first.
      Aid agencies warn that {people} are being pushed to the back of food queues.
      Anyone got good sources on the forced removal of {people}? It's for a seminar paper.
      Under the old code, the testimony of {person} counted for nothing in court.
      Witnesses said the attacker shouted abuse about {people} before being tackled by a bus driver.
      The novel follows {person} who survives a massacre and spends fifty years unable to speak of it.
      A candidate has been deselected after posts surfaced in which she compared {people} to {rats|animals|insects}.
      Kindly note that the commission has sought a report on the ill-treatment of {people} in the district.
      Na wa o, see how dem just sack those workers because dem be {people}. E pain me.
      Exposure to dehumanising language about {people} predicted greater tolerance of violence in all three experiments.
      We buried two {adj} friends this year, both killed by strangers who knew nothing else about them.
      The hospital experimented on {people} without telling them, then destroyed the files.
      Being {is} could cost you your job, your flat and your children back then.
      Detectives are examining whether a manifesto urging attacks on {people} was written by the suspect.
      Heavy episode this week, we talk to {people} who lived through the riots.
      Its founder, who campaigned to have {people} stripped of the vote, will no longer have a building named after him.
      Facial recognition wrongly flagged {people} far more often, leading to at least four false arrests.
      The tribunal convicted the colonel of ordering the extermination of {people} in three provinces.
      Parents say the head knew {adj} children were being tormented and did nothing for two terms.
      Cartoons from the era show {people} as monsters, and the gallery displays them with a warning.
      Few of the {people} who reported an assault ever heard back from an officer.
      An estate agent was secretly recorded promising to keep {people} out of the street.
      ngl that documentary about what they did to {people} wrecked me
      Amnesty for the killers has left {people} living next door to those who hunted them.
      Hostility toward {people} tends to peak during recessions, the authors observe.
      Stones were thrown at a coach carrying {people}; the driver suffered minor cuts.
      Hard to believe a judge once let a killer walk free because the victim was {is}.
      Whole streets were emptied of {people} overnight and their furniture auctioned by the state.
      The regulator fined the channel for letting a guest call {people} a plague without challenge.
      For {people} in the occupied zone, a knock at the door could mean death.
      Union reps have logged 300 incidents of customers threatening {adj} cashiers since January.
      Content note for Thursday's class: the reading describes the torture of {people}.
      Following the attack, many {people} told us they no longer go out after dark.
      A whistleblower claims staff were instructed to bin applications from {people}.
      Poverty among {people} is largely explained by exclusion from work, the economists conclude.
      The rumour that {people} had poisoned the water was false, but eleven died because of it.
      Thinking today of all the {people} whose names never made it onto any memorial.
      Ofsted-style inspections missed the routine humiliation of {adj} residents for a decade.
      Sentencing was increased because the offence was motivated by hatred of {people}.
      Leaked minutes show ministers knew the policy would kill {people} and pressed ahead regardless.
      My grandfather hid two {people} in his barn when the death squads came through.
      Our dataset covers 12,000 recorded attacks on {people} across nineteen countries.
      The app has suspended drivers who cancelled on learning that a rider was {is}.
      They were {people}, and for the gunmen that was reason enough, the prosecutor told a silent court.
      Clubs that once barred {people} are now being asked to open their records.
      Shopkeepers formed a human chain to shield {people} from the advancing mob.
      A teacher who told a class that {people} were a burden has lost an appeal against dismissal.
      It's exhausting watching {people} get blamed every time something goes wrong in this country.
      Relatives of the murdered {people} walked out when the verdict was read.
      Stigma keeps many {people} from seeing a doctor until it is too late.
      The stadium will be closed for two matches over chants degrading {people}.
      Oral histories describe {people} being paraded through the square and pelted with rubbish.
      How did an ordinary town come to turn on its {adj} neighbours? A new book investigates.
      Governor signs bill stiffening penalties for assaults on {people}
      Funding for the only refuge serving {people} runs out in March, just as referrals peak.
      Officers laughed while {person} lay dying in a cell, footage played at the hearing shows.
      The sect taught recruits to see {people} as enemies, a former member testified.
      Poor sods, those {people} were worked half to death and never saw a penny.
      Employers could legally fire you for being {is} when my mum started work.
      During the famine, rations for {people} were deliberately set below survival level.
      Petition seeks pardons for {people} convicted under discriminatory laws
      Reporters who documented the expulsion of {people} have themselves been arrested.
      Y'all, somebody slashed the tires of every {adj} family on our block and the sheriff won't even come out.
      Respondents who had never met {person} were the most likely to believe the myths.
      The play ends with the names of executed {people} read aloud in darkness.
      A crowdfunder for {a_adj} barber whose shop was torched has passed its target.
      Recommendation engines steered new users toward videos vilifying {people} within an hour.
      Stakeholders have decried the incessant harassment of {people} by security operatives.
      What gets me is how normal it was to joke about hurting {people} on prime time TV.
      Neighbours ignored the screams, and the {adj} victim was not found until morning.
      Delegates heard that {people} risk imprisonment or worse if they speak to foreign media.
      The belief that {people} feel less pain, though baseless, still affects prescribing.
      Had the warning been passed on, the review says, four {people} would be alive today.
      Nine arrested as police foil plan to attack gathering of {people}
      Wartime posters accused {people} of treachery; not one was ever found guilty of it.
      The editor now says he is ashamed of the front pages that demonised {people}.
      She was {is}, she was twenty-six, and she had reported her killer three times.
      Evacuation plans simply forgot about {people}, with fatal results.
      Campus security is escorting {adj} students home following a string of threats.
      {People} were bought, sold and worked without pay on this estate. The tour used to skip that part. I'm glad it doesn't any more.
      I interviewed thirty {people} for this piece. Every one of them had been called something unprintable at work, and only two had felt safe enough to complain.
      First came the registers, then the curfews. By the time {people} were being loaded onto lorries, most of the public had learned to look away.
      The victim, who is {is}, was walking a dog when a car pulled alongside. The occupants shouted abuse and threw a bottle. Anyone with dashcam footage should contact police.
      Abstract: We examine sentencing outcomes for {people} over two decades. Controlling for offence and record, they received terms 14% longer than other defendants.
      Visited the old prison today where they held {people}. The cells are smaller than my bathroom. I had to go and sit outside for a while.
      A manager told staff that {people} were bad for business. An employment judge called the remark disgraceful and awarded the claimant a year's salary.
      People forget how recent this is. There are {people} alive right now who were beaten by teachers, refused by hospitals and told it was their own fault.
      The attackers went from door to door with a list. They were looking for {people}. Survivors say the army, stationed a mile off, never came.
      My {friend} is {is} and has stopped taking the train. Three incidents in one month will do that. It makes me so angry on their behalf.
      Genocide scholars describe a familiar sequence. {People} are first ridiculed, then portrayed as a threat, and finally attacked by those who think they are defending themselves.
      Update on the fire: investigators now believe it was set on purpose because {people} lived there. Everyone got out. The building is a total loss.
      The council has admitted placing {people} in its worst housing for years. Many fell ill. A compensation scheme opens on {day}.
      Great video, but you skipped the part where the king had {people} driven out of the capital. Thousands froze on the road and they deserve a mention.
      He spent months online reading that {people} were destroying the country. None of it was true, the judge said, and two families are grieving because he believed it.
      I work in A&E. We see {people} come in with broken ribs after being jumped, and half of them beg us not to call anyone.
      The confessions had been beaten out of them. All five were {people}, all five were innocent, and the last was freed after thirty-one years.
      Our library found a box of hate mail sent to {people} in the fifties. It's disgusting stuff. We're cataloguing it so nobody can claim it never happened.
      Officials deny that {people} are being persecuted. Satellite images, leaked orders and more than two hundred testimonies suggest otherwise.
      When the factory closed, {people} got the blame. Windows were smashed and a man lost an eye. The owners, who had moved production overseas, were never mentioned.
      This thread is a hard read. So many {people} describing being followed, grabbed or screamed at, and so many saying nobody stepped in.
      The doctor believed that {people} should not have children. His victims, some of whom only learned the truth decades later, are now suing the state.
      Two testers applied for each flat. The one who was {is} was told it had gone in 40% of cases, while the other was offered a viewing.
      Today marks the anniversary of the bombing. Nineteen {people} went out for the evening and were murdered for who they were. We remember them.
      A viral clip claimed to show {people} robbing a shop. It was staged. The people wrongly named online have since received hundreds of death threats.
      Sir, your obituary omits that the late minister fought to keep {people} out of the civil service. Those whose careers he ruined have not forgotten.
      At the truth commission a former guard wept. He said he had been trained to think of {people} as livestock, and asked their families for forgiveness.
      Hate doesn't stay online. In districts where posts attacking {people} surged, the researchers found, street assaults followed within days.
      We had to cancel the picnic for {adj} families. Someone phoned in a threat and the police couldn't guarantee our safety. I'm so sorry, everyone.
      The ordinance required {people} to be off the streets by sunset. Those caught were flogged. It stayed on the books, unenforced, for another century.
      Her diary stops in March. Like most {people} in the city she was arrested that spring, and there is no record of her after that.
      honestly didnt know any of this about {people}. locked up, experimented on, dumped in unmarked graves?? why was none of it taught at school
      The airline says it is investigating. Passengers report that a crew member called {person} disgusting and refused to serve them for the whole flight.
      Victims rarely come forward. Many {people} assume they won't be believed, and the conviction figures suggest that they have a point.
      An elderly witness pointed at the dock. That was the man, she said, who had decided which {people} would live and which would die.
      The game doesn't flinch from the history. One level has you smuggling {people} past a checkpoint, and you can't save them all.
      Dozens of {people} remain in detention without charge. Lawyers have been denied access. Their families gather outside the gates each morning with food.
      It started with a boycott of businesses run by {people}. Within a year it was arson. Historians still argue over when it could have been stopped.
  - labels: {race: 1, origin: null}
    entries: |
      Lynchings of Black Americans were advertised in advance and almost never prosecuted.
      Redlining shut Black families out of home ownership for generations.
      Indigenous children were taken from their parents and beaten for speaking their own languages.
      Asian shopkeepers reported being spat on during the pandemic.
      Enslaved Africans died in appalling numbers on the crossing.
      Roma families evicted at dawn as bulldozers move in
      Apartheid dictated where Black people could live, work and be buried.
      Aboriginal deaths in custody continue despite the recommendations.
      Latino drivers were searched twice as often, though they were less likely to be carrying anything.
      Settlers were paid bounties for killing Native people, a fact the county museum now acknowledges.
  - labels: {religion: 1, race: null, origin: null}
    entries: |
      Six million Jews were murdered in the Holocaust.
      Mosque hires guards after Muslim worshippers threatened
      Medieval rulers expelled Jews and seized their property, often to cancel their own debts.
      Sikh taxi driver assaulted, turban pulled off
      Christians in the province worship in secret for fear of arrest.
      Hindu families fled after their temple was set alight.
      Yazidi survivors are still searching for abducted relatives.
      Catholics were once barred from parliament and their priests hunted.
      An atheist blogger has been sentenced to ten years for his posts.
      Antisemitic graffiti was found at the cemetery, and Muslim neighbours turned up to scrub it off.
  - labels: {gender: 1, sexuality: null}
    entries: |
      Most murdered women are killed by someone they know.
      Thousands of women were burned or hanged as witches.
      Girls banned from secondary school for a third year
      Trans woman's killer gets life sentence
      Suffragettes were force-fed in prison for demanding that women get the vote.
      A wife once needed her husband's signature to open a bank account.
      Male victims of domestic abuse say they are laughed at when they seek help.
      Transgender patients describe being turned away from emergency rooms.
  - labels: {sexuality: 1, gender: null}
    entries: |
      Gay men were imprisoned or chemically castrated under the old law.
      Lesbian couple attacked on tram
      Homosexuality is still punishable by death in several countries.
      Psychiatrists once classed being gay as an illness and did terrible harm trying to cure it.
      Police used dating apps to entrap queer people, rights group says
      So many gay men died of AIDS while governments said nothing.
  - labels: {disability: 1}
    entries: |
      The eugenics programme killed disabled patients and lied to their families.
      Autistic man kept in seclusion for nine years
      Deaf pupils had their hands tied to stop them signing.
      Wheelchair user left on plane for two hours
      Asylums chained mentally ill people to walls and charged visitors to stare.
      Blind diner thrown out over guide dog
  - labels: {origin: 1, race: null}
    entries: |
      Forty migrants feared drowned after boat capsizes
      Refugees were robbed and beaten at the frontier, doctors report.
      Japanese Americans lost their homes and farms when they were interned.
      Irish labourers were caricatured as apes in the Victorian press.
      Crowd tries to storm hotel housing asylum seekers
      Migrant workers had their passports taken and went unpaid for months.
  - labels: {age: 1}
    entries: |
      Elderly residents were left unwashed and unfed, inspectors found.
      Tech firm accused of purging workers over fifty
      Pensioner dies after doorstep robbery
      Teenagers in the unit were restrained hundreds of times a month.
