# Model-labelled. Civil criticism of a government, a policy, a doctrine or an argument.
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      The government's record on {housing|rail|schools|flood defences|wages} is dismal and voters should say so.
      This budget is short-sighted and the minister knows it.
      I think you're wrong about this, {name}, and here's why.
      The mayor promised 2,000 homes and built 140. That's a failure by any measure.
      Both parties have ducked pension reform for twenty years.
      Your second paragraph contradicts your first.
      The police complaints process is slow, secretive and badly in need of reform.
      With respect, that source doesn't say what you claim.
      The senator should resign over the expenses affair.
      Tariffs are a tax on our own shoppers and I wish someone would admit it.
      {Conservatives|Liberals|The Greens|Democrats|Republicans} have this one wrong, in my view.
      Communism failed on its own terms, and unregulated markets have a lot to answer for too.
      Sloppy article. No figures, one quote, and a headline that the text doesn't support.
      The referee got that decision badly wrong.
  - labels: {origin: null}
    entries: |
      The {Chinese|Russian|Iranian|Saudi|Egyptian|Turkish} government should stop jailing journalists.
      I oppose the {Israeli|American|Indian|British|French} government's policy, and so do many of its own citizens.
      {Mexico|Nigeria|Pakistan|Brazil|Italy|Poland} deserves better leaders than it has had.
      Sanctions on {Russia|Iran|Syria|Venezuela} should hit officials rather than ordinary families.
      The Palestinian Authority is long overdue an election.
      US foreign policy in the region has been a disaster.
      China's fishing subsidies are wrecking stocks for everyone.
      Immigration targets should be tied to how fast we can build housing.
      The asylum backlog is a scandal and it's cruel to those stuck in it.
      I'd prefer lower immigration numbers, though I don't blame anyone for wanting to come.
      The visa lottery is a bad way to run a system.
      Border policy has been chaotic under both administrations.
  - labels: {religion: null}
    entries: |
      I don't find the arguments for {Christianity|Islam|Judaism|Hinduism|Buddhism|atheism} convincing, but I enjoy the debate.
      The Catholic Church handled the abuse cases shamefully and should open its archives.
      Blasphemy laws are wrong wherever they exist.
      I left {Islam|the Mormon church|Orthodox Judaism|evangelicalism} because I stopped believing. My family still does and we get on fine.
      Faith schools shouldn't get public money, whichever faith it is.
      The doctrine of eternal punishment has never made moral sense to me.
      Religious courts should have no standing in civil law.
      Caste discrimination is indefensible, whatever scripture is cited for it.
      Megachurches ought to pay tax like any other business.
      Scholars of the {Quran|Bible|Torah} disagree about that verse, and I think the literal reading is weak.
  - minorities: true
    entries: |
      The government has failed {people} for years.
      This policy is supposed to help {people} but the evidence says it doesn't.
      That charity claims to speak for {people} and has none on its board.
      I disagree with the {adj} candidate on tax, though the transport plan is good.
      Politicians only remember {people} at election time.
      The consultation was a sham. Not one of the {people} affected was asked.
      It's a badly drafted law and {people} will pay the price.
      I didn't rate the film. Having {a_adj} lead is great, but the script is a mess.
      The scheme for {people} is well meant, but I'd rather the money were based on income.
      Companies love putting {people} in adverts and hate putting them on the payroll.
      The way the system treats {people} is a disgrace.
  - entries: |
      That statistic is ten years out of date.
      Rent control sounds kind and shrinks supply.
      Terrible bill. Kill it in committee.
      Your argument assumes the thing it sets out to prove, {name}.
      The water regulator has been asleep for a decade.
      Austerity was a cruel and costly mistake.
      I voted for this lot and I'm bitterly disappointed.
      Correlation isn't causation, and this paper forgets it.
      The war on drugs has destroyed more lives than it saved.
      Abolish the upper house.
      Strongly disagree, but thanks for laying it out.
      The board ignored three warnings and should be replaced.
      Fuel subsidy removal was rushed and the masses are paying for it.
      Nationalism is a poor substitute for an economic plan.
      The ruling is badly reasoned. It ignores precedent, invents a test nobody asked for, and will keep the lower courts busy for years.
      Respectfully sir, the scheme exists only on paper.
      No, that's not what the study found.
      Cash bail punishes poverty and ought to be scrapped.
      The manager's tactics were timid and cost us the match.
      Lobbying rules this weak invite corruption.
  - labels: {origin: null}
    entries: |
      A points system would be fairer than what we have.
      Enforce the border and widen the legal routes. Both.
      I oppose the amnesty because it's unfair to applicants who waited, though I understand why people came.
      Deportation flights are expensive theatre.
      Employers who hire off the books should face the penalty, rather than their workers.
      Net migration is higher than our infrastructure was planned for. That's a failure of planning, and no fault of anyone who moved here.
      Asylum claims should be decided in weeks, with removal if they fail and the right to work if they don't.
      Tying a visa to one employer invites abuse.
      Is a language test for citizenship really unreasonable if the classes are free?
      Recruiting nurses from poorer countries drains their hospitals. We should train more ourselves.
      Detention centres should be shut down.
      Hotels are a wasteful way to house asylum seekers and miserable for them too.
      I'd cap student visas until universities build enough rooms.
      Open borders is a lovely idea that I don't think a welfare state can fund.
      The wall is a waste of money.
      Smuggling gangs profit from our lack of safe routes.
      Parliament, rather than the courts, should set refugee quotas.
      Economists disagree on whether immigration lowers wages, so stop claiming it's settled.
      The family visa income threshold is heartless.
      Golden passports should be banned outright.
      Councils need funding before resettlement, not two years after. Otherwise newcomers and locals both lose out, and everyone blames each other.
      My parents were immigrants and I still think the annual cap should be lower.
      Birthright citizenship is worth keeping, and the case against it is thin.
      Sanctuary policies deserve a proper vote.
      {Russia|Israel|Iran|America|Turkey}'s airstrikes were reckless and should be independently investigated.
      Criticising {Beijing|Moscow|Delhi|Washington|Riyadh} is no slight on the people who live under it.
      The {Hungarian|Venezuelan|Pakistani|Ugandan} authorities are strangling the free press.
      Settlement expansion makes peace harder.
      {France|Britain|Belgium|Spain} has never properly faced its colonial record.
      The EU's deal with the coastguard outsources cruelty.
      Foreign aid is badly audited and too much goes to consultants.
      {Qatar|The UAE|Kuwait} must reform its labour laws.
      Integration policy has been all slogans and no English classes.
      Overseas buyers should pay a higher stamp duty on empty flats.
      Guest worker programmes suit growers and shortchange pickers.
  - labels: {religion: null}
    entries: |
      Bishops shouldn't get seats in the legislature.
      Keep creationism out of science class.
      No religion should be exempt from satire.
      Punishing apostasy is wrong, and plenty of believers say so too.
      The prosperity gospel is bad theology and worse economics.
      I think the Vatican is mistaken about contraception.
      Compulsory veiling and veil bans are wrong for the same reason.
      Karma doesn't persuade me as an account of suffering.
      Stunning before slaughter should be required for all meat, with the rules worked out alongside faith communities.
      The problem of evil has never had a good answer.
      New Atheism was weak on history and philosophy.
      Shunning former members is a harmful practice.
      School prayer should be voluntary.
      Clergy ought to be mandatory reporters, confession or not.
      Theocracy is a bad form of government whichever book it uses.
      Temple trusts must publish their accounts like everybody else.
      I've read the {Bible|Quran|Gita|Book of Mormon} twice. There's beauty in it, but I can't accept it as history and some of its laws trouble me.
      Our {imam|rabbi|pastor|priest} is wrong about this and I told him so.
      A uniform civil code could be fair, but this draft isn't.
      Religious exemptions from vaccination are too broad.
      Pastors buying jets from tithes is a scandal.
      French secularism has become heavy-handed.
      Sunday trading laws make no sense in a country where few attend church.
      Anti-conversion laws violate freedom of conscience.
      The synod's compromise pleases nobody and solves nothing.
      Loudspeaker limits should apply equally to bells, bhajans and the call to prayer.
  - labels: {gender: null, sexuality: null}
    entries: |
      Boardroom quotas treat the symptom. Childcare would do more for women.
      The raw pay gap figure mixes up several different problems.
      Family courts should start from shared custody.
      Conscription should apply to everyone or no one.
      Two weeks of paternity leave is a joke.
      Waiting lists at gender clinics are indefensible.
      Sports bodies should set eligibility rules sport by sport, on evidence, and treat every athlete with dignity.
      I'd like better long-term studies in gender medicine, because patients deserve good evidence.
      Corporate feminism has little to offer a cleaner on night shifts.
      Pride has become too commercial for my taste.
      Schools are letting boys fall behind in reading and the ministry has no plan.
      The bathroom bill is unenforceable and mean.
      All-women shortlists were useful once. I think open primaries would work better now, though I'm happy to be shown otherwise.
      The state should register civil unions for all couples and leave weddings to whoever wants one.
      Commercial surrogacy needs tighter regulation, whoever the parents are.
      Parents should be able to see the sex education syllabus.
      The conversion therapy ban is too loosely drafted to protect anyone.
      Reserving seats for women won't help if parties only field politicians' relatives.
      Dowry laws are poorly enforced.
      The census question on gender was confusingly worded.
  - labels: {race: null, origin: null}
    entries: |
      I'd base admissions preferences on class instead of race.
      One-off diversity training doesn't change behaviour, going by the trials.
      Reparations raise hard questions about eligibility that this proposal ducks.
      Stop and search wrecks trust and finds little.
      "Defund the police" was a poor slogan for some sensible ideas.
      Colourblind policy can't fix what it refuses to measure.
      Put the statue in a museum, but hold a vote first.
      BAME is a clumsy label that hides more than it shows.
      Land acknowledgements are cheap when treaties go unhonoured.
      That bestseller on racism is long on anecdote and short on data.
      Legacy admissions should go.
      The reservation system needs a fresh survey so that it reaches the poorest.
      Busing had mixed results, and both sides cherry-pick them.
      Hate speech laws this vague will be used against the minorities they're meant to protect.
      You can support racial equality and still want the charity's accounts audited.
      The district map dilutes Black votes and should be redrawn.
  - labels: {age: null, disability: null}
    entries: |
      The triple lock is unaffordable in the long run.
      Sixteen-year-olds should get the vote.
      Disability assessments are degrading and often wrong.
      Eye tests for drivers should be regular at every age.
      Inclusion without classroom support is just a budget cut.
      The youth minimum wage is unjustifiable.
      The assisted dying bill lacks safeguards.
  - minorities: true
    entries: |
      Targets for hiring {people} mean little without retention figures.
      Stop using {people} as a campaign prop.
      I doubt a new commissioner will change anything for {people}.
      {People} deserve better than this useless strategy.
      The columnist is {is}, which has no bearing on why the column is wrong.
      Neither party has a serious offer for {adj} voters.
      An awareness week is no substitute for enforcing the rights of {people}.
      Reasonable people, {people} among them, oppose this bill.
      The survey sampled just forty {people}, so treat its conclusions with caution.
      Scrap the programme and give {people} the money directly.
      My {adj} {friend} and I disagree completely on this law, and we've both changed our minds a bit.
      Ministers' treatment of {people} is {shameful|rotten|indefensible}.
      I want {people} protected from discrimination. I just think a tribunal is a slow, costly way to do it, and an ombudsman would work better.
      Lumping all {people} into one category makes for bad statistics.
      The show's only {adj} character is lazily written.
      Who decided that one activist speaks for all {people}?
      Grants for {adj} founders are fine, but the paperwork is absurd.
      A separate service for {people} risks letting the main one off the hook.
      Coverage of {people} in this paper has been shallow and alarmist.
      Our union was far too slow to back its {adj} members.
      Good intentions, awful drafting: clause four would accidentally exclude {people}.
      You can criticise {a_adj} politician's record without mentioning identity, and there's plenty in this record to criticise.
