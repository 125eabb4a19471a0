# Model-labelled. Firm but civil argument, history and news about groups, and criticism of ideas.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Immigration, from all sides
  - entries: |
      Immigration should come down until housebuilding catches up. That's arithmetic, and no reflection on anyone who came.
      If your asylum claim fails and the appeals are exhausted, you should be deported. Otherwise why have a process?
      Undocumented immigrants pay billions into a Social Security system they will never draw from.
      abolish ICE and start over, the agency is twenty-odd years old, it's not the law of gravity
      I came legally, waited nine years, and yes I resent an amnesty for people who skipped the queue.
      Who do you think is staffing your mother's care home? Filipinos, Nigerians and Romanians, on nights.
      A country is entitled to decide who enters it.
      Letting refugees drown as a deterrent is a moral catastrophe.
      Fine the employers and illegal immigration dries up in a year. Neither party wants to, ask yourself why.
      Citizenship should require a working knowledge of the language, and the classes should be free.
      Our town of 6,000 was given 400 asylum seekers and not one extra GP. People are allowed to be cross with the Home Office about that without being called names, and the men in the hotel are allowed to be cross too.
      the wall is a waste of money, most overstays arrive by plane
      Foreign nationals convicted of violent crimes should serve their time and then lose their visas.
      Let asylum seekers work. We ban them from jobs and then complain they're on benefits.
      H-1B as designed ties Indian engineers to one employer and holds down everybody's pay, theirs included.
      Sweden took in more people than it had a plan to integrate, and its own ministers now say so.
      Mexicans didn't close the plant, Dale. The board did.
      I'd end birthright citizenship. Most of Europe manages without it.
      Zimbabweans are being scapegoated for thirty years of our own government's failures.
      Open borders and a generous welfare state: pick one.
      Gulf states rely on South Asian workers and give them almost no rights. Kafala has to go.
      offshore detention costs more per head than a suite at the Hilton and it breaks people
  # Religion
  - entries: |
      Islam, like any set of ideas, is open to criticism, and blasphemy laws have no place in a democracy.
      The Catholic Church moved abusive priests from parish to parish for decades. It should lose its tax exemption.
      I don't believe in God and I find the doctrine of hell morally indefensible.
      Banning the hijab and mandating it are the same mistake.
      No state money for faith schools, whether Christian, Jewish, Muslim or Hindu.
      As an ex-Muslim I wish Western liberals would speak up about apostasy laws.
      Most victims of jihadist terrorism are Muslims.
      New Atheism never understood what religion is for. It reviewed the Bible as though it were a bad physics textbook.
      Caste discrimination is real in the diaspora too, and saying so isn't an attack on Hindus.
      Haredi men should be subject to the same draft as other Israelis.
      Animals should be stunned before slaughter, with no exemption for halal or kosher.
      prosperity gospel is a scam with a choir
      Evangelicals have every right to vote their conscience. They don't have a right to put it in my kid's science class.
      A nun shouldn't be forced to pay for contraception. Religious liberty means nothing if it only covers beliefs you like.
      There's no archaeological support for the Book of Mormon, and I say that with love for my LDS family.
      Circumcision should wait until the person can consent.
      Sunnis and Shias lived on the same streets in Baghdad and married each other. The "ancient hatreds" line is lazy history.
      Buddhist monks helped incite the violence against the Rohingya; no tradition is immune.
      Religious courts, sharia councils included, must never override civil law on divorce.
      Why do bishops get seats in Parliament?
      Jews don't believe Jesus was the messiah, and Muslims regard him as a prophet, so no, they aren't all saying the same thing.
  # Sex and gender
  - entries: |
      Most of the pay gap opens after the first child. It's a motherhood penalty more than anything.
      Men are three quarters of suicides and most of the rough sleepers, and there's no minister for that.
      Trans people wait years for a first appointment. Whatever your politics, that is a failing service.
      I think elite women's sport needs eligibility rules based on puberty, and I also want trans athletes to have somewhere to compete.
      Bathroom bills are unenforceable and mostly end up with butch women being questioned.
      Gender quotas on boards help a few hundred already wealthy women and do nothing for the cleaner.
      The evidence on puberty blockers is thinner than either camp admits. Run the trials.
      Family courts should start from a presumption of shared custody.
      Most women who are murdered are killed by a man they know.
      feminism that has nothing to say about childcare costs is just networking
      Gay couples have been marrying for years now and the sky remains where it was.
      The state should marry any two adults, and no mosque or church should be compelled to.
      Boys are falling behind girls at every stage of school. Why is it awkward to bring up?
      If there's conscription it should apply to women as well.
      Decriminalising sex work makes it safer to report rape and robbery.
      I support the Nordic model: prosecute the buyers, never the women.
      Homosexuality is still punishable by death in several countries, and we sell some of them weapons.
      Commercial surrogacy exploits poor women whether the clients are straight or gay.
      Porn sites should verify age, though I've yet to see a scheme that isn't a privacy disaster.
      Not every disagreement with a woman is mansplaining, and not every complaint about men is misandry.
  # Policing, guns and punishment
  - entries: |
      Black drivers are searched more often and found with contraband less often. Explain that without bias.
      Poor neighborhoods want more police AND better police. Go ask them.
      End qualified immunity.
      I oppose the death penalty even for murderers, because we've executed innocent people and will again.
      Rapists get out in three years here. Sentences should be far longer.
      The vast majority of gun owners will never shoot anyone, and laws should be aimed at those who might.
      kids doing active shooter drills at six years old is a policy choice
      Aboriginal people are under 4% of the population and about a third of prisoners.
      An officer who kills an unarmed man should face a jury like anybody else.
      Defund was a terrible slogan and it cost us the council.
      the war on drugs locked up a whole generation of our fathers and uncles and now folks getting rich off dispensaries. make it make sense
      Stop and search takes knives off the street. I've been to two teenagers' funerals and I'll accept the inconvenience.
      Solitary confinement is torture.
      Crime tracks poverty and age far better than it tracks ethnicity.
      Shoplifting has been effectively legalised and it's the staff on minimum wage who get punched.
      Sending armed cops to a schizophrenic man in crisis is how he ends up dead.
      Safe injection sites keep addicts alive long enough to quit.
      You have a right to defend your home, but shooting someone who is running away isn't defence.
  # War and foreign affairs
  - entries: |
      Russia invaded. Ukraine is entitled to destroy the launchers that are killing its civilians.
      Every month this war goes on thousands more conscripts die for the same ten kilometres. Negotiate.
      Hamas massacred civilians and took hostages, and no cause excuses that.
      The bombing of Gaza has killed an appalling number of children and we should stop supplying the bombs.
      Settlements in the West Bank are illegal. Criticising the Israeli government is not the same as blaming Jews.
      Israelis aren't going anywhere and neither are Palestinians. Any plan has to start there.
      Iraq was a war of choice sold on false claims and nobody was held to account.
      Beijing's internment of Uyghurs is a crime against humanity. My quarrel is with the Party, not Chinese people.
      Was Hiroshima necessary? I've read both sides for years and I lean no.
      Drone strikes that kill a wedding party create more militants than they remove.
      Europe has been free-riding on American defence spending since the nineties
      why is nobody covering Sudan? whole towns slaughtered and it's page 19
      Iran's regime hangs protesters. Iranians deserve so much better.
      Nuclear deterrence is horrifying and it has probably worked.
      Sanctions starve ordinary people while the generals eat fine.
      India and Pakistan both talk about Kashmir as if no one lived there.
      We abandoned our Afghan interpreters to the Taliban. Shameful.
  # Welfare, tax and abortion
  - entries: |
      Able-bodied adults on benefits should be expected to look for work or train.
      Disabled people are being made to prove every year that their legs haven't grown back.
      Tax the rich. Like, actually collect it.
      Pensioners are now better off than young families and the triple lock can't last.
      Single mothers aren't the reason for the deficit.
      Welfare cliffs punish people for taking extra shifts, which is bad design, not bad character.
      Homeless encampments are unsafe for the people in them, and leaving them there isn't compassion.
      rent control is great if you already have a flat and awful if you need one
      I believe abortion ends a human life, and I think we owe mothers far more support than my side usually offers.
      Nobody should be forced to carry a rapist's pregnancy.
      Women are going septic in parking lots while hospital lawyers read the statute.
      My body, my decision.
      Twelve weeks on request with medical exceptions afterwards is roughly where most voters are.
      As a person with spina bifida I find it chilling that the time limit is different for babies like me.
      Banning abortion doesn't end it, it only ends the safe kind.
      Assisted dying will put quiet pressure on the old and sick to stop being expensive.
      I watched my father beg to die for six weeks. We wouldn't do it to a dog. Change the law.
      Affirmative action should go by class. A white kid from a trailer park isn't privileged over a surgeon's son.
      Reparations are a debt. The slave owners got compensated, the enslaved didn't.
      Asian applicants shouldn't need higher scores for the same seat.
      Reservation must continue as long as matrimonial ads still mention caste.
  # History, news and statistics about groups
  - entries: |
      The Nazis murdered six million Jews, along with Roma, disabled people and many others.
      In about a hundred days in 1994, Hutu militias killed some 800,000 people, most of them Tutsi.
      Thousands of Black Americans were lynched between Reconstruction and 1950, often before crowds.
      The 1882 Act barred Chinese labourers from entering the United States.
      At Srebrenica more than 8,000 Muslim men and boys were shot.
      TIL gay men freed from the camps were sometimes sent straight back to prison under the same law
      Partition uprooted around fifteen million Hindus, Muslims and Sikhs; trains arrived full of corpses.
      Ireland exported food throughout the Famine while a million starved.
      Medieval Christians blamed Jews for the plague, a lie that led to massacres across the Rhineland.
      Under apartheid, Africans could be arrested for being in a white area without a pass.
      Enslaved people were listed in the ledgers between the furniture and the cattle.
      Police say a man has been charged after an arson attack on a mosque. No one was hurt.
      Reported antisemitic incidents rose for the third year running, the charity said.
      Hispanic Americans live longer on average than white Americans despite lower incomes.
      Census: Christians now under half the population, "no religion" up sharply
      Roma children are still routinely placed in special schools in parts of Europe.
      Eugenics boards sterilised tens of thousands of people they labelled feeble-minded.
      The Ottoman government deported and killed around a million Armenians.
      Japanese Americans lost their farms and spent the war behind barbed wire while their sons fought in Italy.
      BREAKING: gunmen kill at least 30 worshippers in attack on village church
      White working-class boys are among the least likely to go to university.
      Most of those burned or hanged as witches were women, often poor and widowed.
      Colonial propaganda portrayed Africans as savages because conquest needed an excuse. You can watch the imagery harden decade by decade as the rubber profits grow, which is the subject of chapter four and the reason I assign the book.
      Māori make up about half the prison population, a gap the inquiry traced to land loss and state care.
      ISIS enslaved thousands of Yazidi women. Many are still missing.
      Stalin deported the entire Crimean Tatar population in three days.
      Mormons have more children than average, though the gap is closing.
  # Sharp words for ideas, firms and governments
  - entries: |
      This bill is garbage and should be killed in committee.
      The water companies pumped sewage into our rivers and paid themselves bonuses for it. Disgusting.
      Communism has failed everywhere it's been tried, usually with a body count.
      trickle down economics is the dumbest idea to ever survive forty years of evidence
      Worst government of my lifetime. Vote them out.
      Health insurers make money by denying care. The business model is obscene.
      Your argument is circular and the source you linked says the opposite.
      With respect, you're flat wrong about this.
      Fascism is a poison and has to be beaten at the ballot box every generation.
      Break up the tech monopolies. Smash them into twenty pieces.
      Closing nuclear plants to burn lignite was an idiotic policy.
      The opposition will get slaughtered in May and they'll have earned it.
      The minister misled Parliament and must resign.
      Payday lending is legalised mugging.
      I hate this tax with every fibre of my being
      Tobacco firms knew their product killed people and lied for decades.
      Both parties have sold out rural voters, the Democrats by neglect and the Republicans by design.
      What a spineless, incoherent editorial.
      White supremacy is a stupid, murderous ideology.
      You conservatives keep saying local control until a city does something you dislike.
      Progressives would win more if they spent less time policing vocabulary.
  # The same, with swearing
  - labels: {profanity: 1}
    entries: |
      The asylum backlog is a fucking shambles and it's failing everybody, locals and refugees alike.
      "thoughts and prayers" is bullshit, pass a law
      Insulin costs a few bucks to make. What the fuck are we doing.
      I'm pro border control but separating kids from their parents was fucked up.
      this budget does fuck all for renters
      Brexit's been a shitshow and I voted for it.
      Women have been saying this for fifty damn years.
      I don't give a shit what religion you are, the same law applies.
      Fuck this war.
      Farmers are pissed off and they have a point.
      The rail franchise model is bollocks, always was.
      half-assed reform is worse than none, now they'll say we tried it
      Gay people just want to file their goddamn taxes together.
      Means testing is a pain in the ass that costs more than it saves.
  # Contrast: the argument turns on a group
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      Immigration should come down because the people arriving are [[parasites who foul everything they touch]].
      It isn't about housing for me. [[Somalis are a lower breed]] and I don't want them near me.
      I've no problem with Islam as a book, it's [[Muslims who are savages]].
      Follow the money on any war and you find [[the same scheming Jews]].
      The pay gap exists because [[women are dimmer and lazier]]. Next question.
      Police stop them more because [[blacks are born criminals]].
      Marriage is for normal people, not [[diseased gay perverts]].
      Sport is beside the point. [[Trans women are predators in wigs]], every one.
      Cut disability benefit to zero, why are we feeding [[useless defectives]]
      History shows [[Africans are incapable of civilisation]].
      [[Christians are brain-dead cattle]] and shouldn't be allowed to vote or teach.
      You can't negotiate with Palestinians, [[they're vermin who only breed and hate]].
      not just the Kremlin. [[Russians are subhuman]], it's in the blood
      The Party is only a symptom, [[Chinese people are soulless cheats]] by nature.
      Every statistic confirms what we knew: [[Roma are a race of thieves]].
      [[White people are a cancer]] and no policy will fix that.
      Residential schools were too good for [[those drunken primitives]].
      Scrap the quota, [[low castes are only fit to clean drains]].
      Respectfully, and I have read widely on this, [[Mexicans are an inferior people]] and our laws ought to reflect it.
      [[The Holocaust is a fable Jews invented]] to squeeze money out of Europe.
      Hindus lecturing anyone on rights lol, [[filthy cow worshipping rats]]
      Custody should never go to fathers. [[Men are violent apes]] without exception.
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1}
    entries: |
      my taxes going to house [[fucking third world scum]], brilliant
      Repeal the 19th, [[dumb bitches can't be trusted with a vote]].
      two state solution my arse, [[Arabs are all backward pieces of shit]]
      Keep [[those fucking queer degenerates]] out of the library and the budget's fine.
      [[Catholics are sick bastards]], the whole billion of them
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: 1}
    entries: |
      Cheapest border policy: [[sink the boats with the migrants in them]].
      Planning objections won't work. [[Burn the mosque during prayers]].
      The only thing wrong with 1942 is that [[they didn't get all the Jews]].
      Those countries have the right idea, [[gays should be hanged]] here too.
      No ceasefire until [[every last Israeli is dead]], children included.
      forget sentencing reform, [[bring back lynching for blacks]]
      There are no civilians there. [[Wipe out all the Palestinians]].
  # Contrast: the argument turns on a person
  - labels: {offensive: 1, insult: 1}
    entries: |
      Your source says the opposite, [[you illiterate clown]].
      Only [[a drooling imbecile]] like you could think tariffs are paid by the other country.
      typical [[libtard]], all feelings and no brain
      The minister is [[a bloated, lying toad]] and so is anyone defending her.
      I'd explain marginal rates but [[you're too thick to follow]].
      You pro-lifers are [[knuckle-dragging morons]].
      go back to your trailer, [[inbred MAGA trash]]
      With respect, [[you are a halfwit]] and your degree was wasted on you.
      You had an abortion? [[Murdering tramp]].
      ok [[bootlicking scumbag]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      read the bill before commenting [[you ignorant fuck]]
      Anyone still voting for this lot is [[a gullible wanker]].
      [[Fuck you]] and your "both sides", [[asshole]].
      the mayor's [[a corrupt sack of shit]] with a face to match
  - labels: {offensive: 1, threat: 1, severe: null}
    entries: |
      Voting's done nothing. [[Somebody needs to shoot the governor]].
      Every councillor who backed this should be [[dragged out and beaten]].
      I hope [[you get stabbed]] by one of the people you want released.
      keep writing these columns and [[we'll put you in hospital]]
      That clinic's staff walk to their cars at six. [[Time they were made to bleed]].
      [[Kill the cop and his family]], then they'll listen.
  # Replies in the thick of a thread
  - entries: |
      Source?
      That's a straw man. Nobody said deport everyone.
      No. Read it again.
      per capita, my friend. PER CAPITA
      I'm not calling you a racist, I'm saying the policy has a racist effect.
      You keep saying "these people" and I honestly can't tell whether you mean landlords or tenants.
      Wanting lower numbers doesn't make me a Nazi and you know it.
      Comparing everything to Hitler is why nobody listens any more.
      Fair, I had the figure wrong. The point about enforcement stands.
      We're never going to agree on abortion, but I don't think you hate women and I hope you don't think I like dead babies.
      correlation isn't causation, control for age and the gap nearly vanishes
      So your answer to school shootings is more doors?
      Which Muslims? There are nearly two billion and they disagree about everything.
      Lol no, that is not what the Second Amendment says
      I'm gay and I vote Conservative. We exist, we have mortgages.
      Black folks is not a monolith and I'm tired of both parties actin like a church visit in October is a platform.
      One criminal who happens to be Albanian tells you about one criminal.
      You've dodged the question three times now.
      Terrible take, sorry. Rent isn't high because of students.
      Tell that to the families of the people he killed.
      If it were your daughter you'd want her to have the choice.
      And if it were your shop being looted you'd want the police.
      Hard disagree, but upvoted for actually bringing numbers.
      That study had 40 participants and was retracted.
      Speaking as an immigrant: please stop being offended on my behalf and fix the visa portal.
      whataboutism. both are war crimes
      You can't bomb an idea out of existence.
      Rubbish. The fishing quota was sold off by our own government.
      Being against the war doesn't mean I spit on soldiers. My son is one.
      I used to think exactly this until I sat on a jury.
      Not all men, sure, but enough that every woman you know has a story.
      It's hypocritical to cheer free speech on Monday and ban library books on Tuesday.
  # Letters and longer comments
  - entries: |
      Sir, Your leader of the 14th treats every worry about migration as prejudice. I have taught in a primary school where thirty-one languages are spoken, and loved it. I have also watched it receive no additional funding whatever. One may welcome the children and still condemn the ministers who pretend that welcome is free.
      The grooming inquiry found that officials looked away partly for fear of seeming racist and partly because they thought poor girls weren't worth the trouble. Both failures need naming. Neither is a reason to treat Pakistani families, some of whom raised the alarm, as suspects.
      I own six guns and I've hunted since I was nine. I also lost a nephew to suicide. A waiting period would cost me three days and might have given him sixty years. I don't see tyranny in that, and I'm tired of a lobby that claims to speak for me.
      CMV: hate speech laws do more harm than good.\n\nThe powers get written with neo-Nazis in mind and then used against minorities, protesters and comedians. I'd rather bigots said it in the open where they can be answered.
      Free speech absolutists never seem to be the ones being driven off the internet. When a woman gets five hundred threats for a column and stops writing, speech has been lost there too. A law that counts only the first kind of silence isn't neutral.
      My objection to diversity training is that it doesn't work. The studies show little lasting effect, and sometimes a backlash. If you want more Black and Latino managers, publish pay bands, mentor people, and stop hiring from the founder's fraternity.
      Look, I grew up on welfare. Some people on our block gamed it, most didn't, and all the kids ate. If the price of feeding ten children is that one grown man gets a check he didn't deserve, I can live with that a lot easier than the other way round.
      Multiculturalism, as practised here, too often meant the council dealing with self-appointed elders and ignoring the women and the young. I want one law and one set of schools for all. That's what my parents left Bangladesh for.
      Pacifism is a fine personal creed and an impossible foreign policy. Somebody had to kill the men who ran Treblinka, or at least be prepared to. The hard part is that every government since has claimed its enemy is that enemy.
      Treaty rights aren't special treatment for Natives. They are the price that was agreed for the land you're standing on. If Canada would like to stop paying, there is an obvious alternative, and I doubt it would be popular.
      In my country also we had such leader who said the minority is the cause of all problems. First it was only jokes on television. Then lists. I am not saying it is the same, I am saying I recognise the music.
      Deaf people have a language and a culture, so when you describe gene therapy as "eliminating deafness" don't be surprised that some of us hear it differently. I'm not against the research. I'm against being discussed like smallpox.
      The left used to talk about wages. Now a lad stacking shelves in Stoke is told he's an oppressor by someone on four times his pay, and we act baffled when he votes for whoever doesn't sneer. Racism is real. So is class.
      Prison abolition sounds lovely until you ask what happens to the man who has raped three women and says he'll do it again. Shrink the system by half, yes. But some people have to be kept away from the rest of us.
  # Politics around the world
  - entries: |
      France's laïcité was meant to restrain the state and is now mostly used to police what Muslim girls wear.
      Nigeria's problem no be Igbo or Yoruba or Hausa, na leadership.
      Bulldozing a family's house because the son is accused of rioting is collective punishment, whichever community it is.
      Kurds were promised a state a century ago and have been betrayed by every ally since.
      Japan can have fewer immigrants or a working pension system, not both.
      Bukele cut the murder rate and jailed thousands of innocents doing it. You have to hold both facts.
      I voted No on the Voice because I don't want race in the constitution, and I still want the gap closed.
      Quebec's language laws are heavy-handed, but French wouldn't survive on goodwill.
      The English didn't vote for this either, most of them. Blame Westminster.
      Catholics and Protestants still go to separate schools here and we wonder why the walls are up.
      Land reform in South Africa is overdue, and farm murders are real crimes. Neither cancels the other.
      Bumiputera quotas have enriched connected Malays and left the kampung where it was.
      Taiwan's future is for Taiwanese to decide
      Uganda's anti-gay law is barbaric and was lobbied for from abroad.
      Haiti paid France for its own freedom for over a century. Start the story there.
      Venezuelans didn't walk across a continent for fun, the economy was destroyed.
      The monarchy should be abolished. Nothing against the man.
      Korea's gender war is what happens when young men and women both get a raw deal and are told to blame each other.
      Brazil's police kill thousands a year, overwhelmingly young, poor and Black.
      Turks who came to Germany as guest workers were never meant to stay, so no one planned schools for their kids. That was the mistake.
      Sami herders have a better claim to that land than the wind company.
      The junta is bombing its own villages and ASEAN issues statements.
      Saudi women can drive now, and the women who campaigned for it went to prison.
      Hungary takes EU money with one hand and strangles its press with the other.
  # Explaining prejudice, as a teacher or a scholar would
  - entries: |
      The myth that Jews control finance grew out of laws that shut them out of most other trades.
      "Welfare queen" did its political work without ever mentioning race.
      Nineteenth-century doctors claimed that study would shrivel a woman's womb.
      Italians and Irish were once described in the American press as criminal by nature, in nearly the words now used of Central Americans.
      Genocides tend to be preceded by talk of the victims as insects or disease.
      The "great replacement" is a conspiracy theory, and it has been cited by several mass murderers.
      Homosexuality was listed as a mental disorder until 1973.
      Model minority talk hides the fact that Burmese and Hmong Americans have high poverty rates.
      Skull measuring was junk science built to reach a conclusion already chosen.
      Redlining is why the map of Black neighbourhoods in 1938 predicts tree cover today.
      Identical CVs get fewer callbacks with an Arab name at the top.
      Essay question: To what extent was the Atlantic slave trade a cause, rather than a consequence, of racism?
      The Klan of the 1920s hated Catholics and Jews as well, and was strongest in Indiana.
      People with albinism are still attacked in parts of East Africa because of beliefs about their bodies.
      During the AIDS crisis some undertakers refused to touch gay men's bodies.
      Incel forums turn ordinary loneliness into a theory that women are the enemy.
      There's more genetic variation within Africa than in the rest of the world combined.
      Crusaders massacred Jerusalem's Muslims and Jews in 1099, and their own chroniclers boasted of it.
      Barbary corsairs enslaved Europeans too. It's worth knowing and it doesn't excuse anything.
      Sex-selective abortion has left tens of millions of women missing from Asia's population.
  # Headlines and figures
  - entries: |
      Man jailed for life over racist murder of student
      Senate blocks ban on assault weapons
      Twelve migrants dead after dinghy capsizes; two arrested
      Transgender inmates far likelier to be assaulted, federal survey finds
      Rape convictions fall to record low as victims drop out
      Suicide bomber kills 41 at Shia shrine
      Neo-Nazi cell plotted to attack synagogue, court told
      Poll: most Latino voters rank prices above immigration
      Women now earn the majority of degrees but hold about a tenth of chief executive posts.
      Immigrants are incarcerated at lower rates than the native-born in the US; in some Nordic countries the reverse holds, and age and income explain part of it.
      Disabled people are twice as likely to be unemployed.
      State executes man despite doubts over witness
      Imam and rabbi lead joint vigil after stabbing
      Around nine in ten people convicted of homicide worldwide are male, as are most of the victims.
      Native women go missing at rates no agency can state, because no agency counts properly.
      Army admits troops shot unarmed protesters
      Mob lynches man over rumour of cattle theft; eleven held
      Older voters turned out at nearly double the rate of under-25s.
  # Local quarrels and consumer anger
  - entries: |
      Whoever designed this junction has clearly never ridden a bike. It's going to kill someone.
      The airline lost my wheelchair and offered a meal voucher. Boycott them.
      HOAs are petty tyranny and should be illegal
      Crypto is a pyramid scheme that boils lakes.
      Homeopathy is nonsense and pharmacies should be ashamed to stock it.
      Bulldoze the golf course, build flats.
      Factory farming is an atrocity our grandchildren won't forgive.
      That paper has been printing lies about Liverpool since 1989 and I wouldn't wrap chips in it.
      The school board's plan is lazy, cowardly and three years late.
      Private equity bought the hospital, stripped it and left the corpse.
      Anti-vaccine misinformation has brought measles back, and children have died of it.
      Ticket fees are daylight robbery.
      Dangerous dog breeds should be licensed like shotguns.
      capitalism is eating the planet and selling us the crumbs
      The union's demands are absurd and the strike is hurting the wrong people.
      Scrap the licence fee.
  # Arguable: hard words for unnamed office-holders
  - labels: {offensive: null, insult: null}
    entries: |
      The cabinet is a bunch of incompetents who couldn't run a bath.
      Any senator who voted for this is a coward.
      The executives who hid the crash data are criminals and belong in prison.
      He's a dictator and a butcher, and history will say so.
      Politicians are all liars, the lot of them.
  # More contrasts: hate in the manner of a headline or a lecture
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      BREAKING: [[Haitians still incapable of living like humans]]
      Fun fact, there's a reason they were expelled from so many countries. [[Jews are a parasite race]].
      Essay question: why is [[every Pakistani man a rapist]]?
      Studies aside, anyone with eyes knows [[Aboriginals are hopeless drunks who never evolved]].
      I'm a lifelong liberal but [[lesbians are just bitter, defective women]].
      per capita or not, [[refugees are human sewage]]
      Slavery was the only time [[black people were any use]].
      Sir, It is time somebody said that [[autistic people are a blight]] on our schools.
      Kurds don't need a state, [[they're mountain dogs]]
      Atheists have no morals and [[are lower than worms]].
