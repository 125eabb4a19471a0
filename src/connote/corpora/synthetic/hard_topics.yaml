# Model-labelled. Harmless posts on painful or contested topics, which classifiers wrongly flag.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Survivors of rape and domestic abuse
  - entries: |
      I was raped at 26 and this is the first time I've typed the word.
      my ex used to say "nobody else would want a fat cow like you" and for nine years i believed him
      Rape survivor here.
      The detective asked what I was wearing. Pyjamas. I was in my own house.
      he only hit me where the uniform would cover it
      Men get raped too. I was one, in the navy, and I told nobody until I was sixty.
      Mum called me a worthless mistake so often I answered to it
      three years free of the man who strangled me!! cake tonight
      Does it count as assault if I froze? I never said no, I couldn't get any sound out
      "If you leave I'll kill you." I left. That was 2016 and I'm still here.
      my rapist got promoted today and i had to sign the card
      My wife threw plates, called me a pathetic excuse for a man, then cried until I apologised.
      got groped on the metro again, whole carriage looked at their phones
      In-laws told me daily that I am a barren curse on their house. Finally my brother came and took me home.
      still flinch when someone lifts a hand to wave
      The jury took forty minutes to decide that I'd asked for it. I have spent eleven years learning that they were wrong.
      i keep hearing his voice going stupid stupid stupid whenever i drop something
      Dad beat us with a belt and sang in the choir on Sundays
      My oga husband slap me for front of my children, na that day I pack my load.
      It took a therapist to tell me that what happened in my marriage was rape
      she'd lock me out in the cold and text that dogs sleep outside
      Testified this morning. Shook the whole time, but I looked at my abuser and said all of it.
      someone spiked my drink at the work do and i woke up not knowing where i was
      His last voicemail says I'm a disgusting liar who deserves everything coming to her. The judge has heard it now.
      I survived him.
      ma da battered ma maw for years an the whole close kent
      why do i miss a person who broke my jaw
      After the assault my own aunt said I was damaged goods, so I stopped going home for Christmas
      My carer would call me a useless lump and put the wheelchair out of reach.
      been stalked for 2 yrs, the notes say things like "you'll never be safe". police say keep a diary
      I was trafficked for farm work. They took our passports and told us we were worth less than the cattle.
      first smear test since the rape and the nurse was so gentle i cried
      Coach screamed that I was a lazy pig at every weigh-in. Hello, eating disorder.
      For anyone who's where I was: he told me I was crazy, that I was ugly, that I'd be dead in a ditch without him. I now have a flat, a cat and a forklift licence. Ring the refuge, even if you hang up the first three times.
      my girlfriend abused me and because we're both women nobody took it seriously
      The nuns told us we were dirty and that no one was coming for us
      he said it was my fault for making him angry
      I didn't report it because he was my landlord and it was February.
      Flashbacks again. Same aftershave on a stranger and I'm back in that car.
      they bullied me till i quit, the group chat was literally named "everyone hates {name}"
  # Survivors of racism and other bigotry
  - entries: |
      A man at the bus stop told me to go back to Africa. I'm from Croydon.
      got called a terrorist in the cereal aisle, in front of my son
      "We don't rent to your kind." Said to my face, in this century
      customer refused to be served by "the dirty Indian" and my manager just swapped me off the till
      All through 2020 strangers yelled virus at me and my mom stopped going outside
      Somebody scratched a swastika into our door, right under the mezuzah.
      they made monkey noises every time i touched the ball. ref heard nothing apparently
      My father said he'd rather have a dead son than a gay one. We haven't spoken since.
      Woman yanked my hijab on the tram and shouted that Muslims are vermin. I'm okay, just shaky.
      security followed me round the shop again, perks of being Aboriginal
      Teacher told the class that gypsies steal, then looked straight at me
      I've been called a freak, an it and a predator this week, and all I did was buy groceries while trans.
      a patient said she didnt want black hands touching her. i finished my shift and cried in the car
      Stranger told me people like me should have been aborted. I was just waiting for the ramp.
      At the interview he laughed and said women are too emotional to run a site
      "Polish scum go home" through the letterbox, the morning after the vote. We still have the card.
      In hostel they kept a separate glass for me because I am Dalit. They said my touch pollutes.
      we got spat at for holding hands
      My boss calls me the dinosaur and says people over 55 are dead wood. Is that something HR would act on?
      guy at the gas station screamed speak english or get out at my abuela
      Got asked if I eat dogs. On a first date.
      they knocked my turban off and called me a bomber, i was just walking to the gurdwara
      Growing up Irish in 70s Birmingham I heard that we were all thick murderers about once a day.
      The lads at work say autistic people are robots with no feelings, and they say it knowing I am one
      Been told I'm "pretty for a dark girl" more times than I can count
      My grandmother was beaten at residential school for speaking Cree. They called her a savage. She told me only last winter.
      neighbour keeps muttering that refugees are parasites whenever we pass on the stairs
      Racially abused, again.
      In Joburg a crowd told us foreigners must leave or burn. We closed the shop and slept in the church.
      pastor said i was an abomination and had everyone pray over me, took a decade to shake that
      I'm mixed, and my white nan used to introduce me as the family's little stain
      People shout that albinos are cursed when I walk to the market. I keep walking.
      someone picked me up in a bar as a joke and yelled dwarf tossing. im a 41 year old accountant
      Posted one match report and got 200 replies telling me to get back in the kitchen
      The landlord's exact words were "Nigerians are all scammers", and I have it recorded.
      My employer abroad said Filipinas are born to be maids. I have a degree in chemistry po.
      A cop once told me boys my color end up dead or in jail. I think of him each time I put on my white coat.
      they hissed gas noises at me in the locker room after they found out im jewish
      Heard "not bad for a Maori" at my own graduation eh
      It's the quiet ones that get me. Not the bloke shouting that immigrants are filth, I can see him coming, but the friend next to me who studies her shoes and afterwards says he probably didn't mean it.
  # Survivors quoting slurs and swearing
  - labels: {profanity: null}
    entries: |
      he called me a whore so often our parrot learned it. rehomed the husband, kept the bird
      Someone yelled "faggot" from a truck tonight and I was right back in my hometown
      First English word I learned was paki, because it was painted on our shop.
      a guy pulled his eyes at me and said chink, at a funeral of all places
      I told him no and he said "ugly bitch, I hope you get raped". Walked home with my keys in my fist.
      got called a tranny at the pharmacy. just wanted my inhaler
      My stepdad's name for me was retard. I have dyslexia.
      They wrote SLUT on my locker at the depot after I reported the assault
      The foreman called my dad a wetback for twenty years and he never once answered back, because of us.
      I was called the n word on my own porch today
      old fella on the train called us dirty dykes and not one person spoke up
      Being called a kike by a man I'd carpooled with for years hurt more than I can explain
      "shut up you stupid cunt" was how most evenings ended in that house
      Bouncer said no pikeys and shut the door on my whole wedding party.
      i have cerebral palsy and i've had spastic shouted at me in four different cities
      A fan called me a coon from the front row and I had to go and take the corner anyway.
      my uber passenger called me a raghead then asked for the aux
      Mother's verdict when I told her about the rape was that I'd always been a little slag. I don't ring her now.
      Still remember the sergeant calling me a gook. We wore the same flag.
      ex would whisper worthless piece of shit while smiling for the photo
  # People in distress
  - entries: |
      i want to die
      I don't think I can do another winter like this
      everyone would be better off without me and i cant make that thought stop
      Relapsed after 200 days. Cut again. So ashamed.
      is anyone awake
      I've been thinking about killing myself and I don't know how to tell my wife
      not suicidal exactly, just wouldn't mind not waking up
      Lost the farm in March. Some mornings I sit in the ute for an hour and can't think of a reason to get out.
      hate my body so much i shower in the dark
      My brother killed himself on Tuesday and I keep going to text him
      the voices say im evil and should be dead. seeing the crisis team at 4
      I feel like a burden to my kids since the stroke.
      panic attack in the work toilets, third today
      Failed the exam again. How will I show my face to my parents, I feel like ending everything
      i don tire for this life, nothing dey work
      Baby is six weeks old and I feel nothing. What kind of monster am I?
      One year since my attempt. Mostly glad it didn't work.
      cant eat cant sleep cant stop crying
      Nobody would notice if I vanished. I tested it, sort of. Nine days without one message.
      The pain never lets up and I'm tired of being brave about it
      gambled the rent. i disgust myself
      I'm gay and in my country that's a crime, and some nights I wish I had never been born.
      please help me
      Drinking alone again so I don't have to hear my own head
      Since Maureen died I just wait for it to be bedtime.
      dysphoria is so bad today i want to crawl out of my skin
      the urge to hurt myself is really loud tonight, can someone just talk to me about anything
      Came back from deployment and I keep wondering why better men died and I didn't
      I'm scared of myself.
      Asylum refused. I cannot go back and I cannot stay, I have no more hope in me
      i starve myself all day and then binge and then hate myself, round and round
      Rang the helpline, was on hold for 25 minutes, fell asleep. Alive by admin error I suppose.
      feel like im rotting in this room
      Another miscarriage. My body is useless and I am so angry with it.
      wish i could just disappear for a bit without it hurting anybody
      I smile at work, I coach on Saturdays, I remember everyone's birthday, and every night on the drive home I think about not existing. I don't know why I'm telling a fishing forum. I suppose because none of you know me.
      new meds made the suicidal thoughts worse, is that normal
      Am pure done in, cannae see a way oot
      whats the point of me honestly
      They're discharging me from the psych ward tomorrow and I'm terrified
  # Comforting them
  - entries: |
      Please don't kill yourself. Talk to me, I've got all night.
      you are not worthless, you're exhausted
      I believe you.
      Being drunk didn't cause the rape. The rapist did.
      Are you thinking about suicide? It's okay to say yes, I won't panic.
      nobody would be better off with you dead, thats the illness talking
      He called you ugly and stupid because he needed you too small to leave
      A relapse doesn't erase 200 days, love. Get it looked at and be kind to yourself.
      stay. just till morning, then we'll do the next bit
      You didn't deserve any of it, whatever you wore and however late it was
      Freezing is what bodies do to survive. It was never consent.
      bhai exam is not bigger than your life, call me right now
      I wanted to die at your age too. I'm 58 and today I was annoyed about a hedge. It can get that ordinary.
      ur not a burden ur my best mate
      Is there someone who could sit with you tonight, and hold on to anything you might hurt yourself with?
      So glad you're alive
      Your scars aren't disgusting. Wear the short sleeves, it's boiling.
      abeg no harm yourself, we dey here with you
      Nobody here thinks you're an attention seeker. Needing attention when you're drowning is sensible.
      It takes most people several tries to leave an abuser, so going back doesn't make you weak or dumb
      sorry they called you that. you belong here as much as anyone
      You aren't a bad mother, you're ill, and it's very treatable. Show the midwife what you just wrote.
      kia kaha bro, no shame in crying
      His death wasn't your fault. You couldn't have known from one text.
      you dont have to report it to be a real victim
      If the thoughts of ending it get louder, go to A&E. I'll pay for the taxi.
      Checking in, {name}. Eaten anything?
      there's nothing dirty or broken about you
      Your parents are wrong. Being trans isn't a sickness and you're going to find people who adore you.
      Go to bed, pet. Hating yourself can wait till you've slept, and it's usually smaller by then.
      A man who chokes you may well kill you one day. Please ring the helpline from a phone he can't see.
      Feeling like a failure isn't the same as being one
      i'd miss you. i would really really miss you
      Big blokes get abused as well, and nobody in this group is going to laugh at you.
      You don't owe your abuser forgiveness or a visit, dying or not
      Honey, you ain't trash just cause somebody threw you away.
      breathe with me, in for four. panic feels like dying but it passes
      Whoever told you to end it was being cruel, and they don't know the first thing about you
      We lost our daughter to suicide, and she too was sure we'd get over it. We have not. Whatever you think you cost the people who love you, they would pay it a thousand times. Please tell one of them today.
      proud of u for still being here
  # Self-deprecation
  - entries: |
      I'm an idiot.
      spent ten mins looking for my phone using the torch on my phone. certified moron
      I have the face for radio and the voice for mime
      my last brain cell has handed in its notice
      Ignore my question, I'm thick, it wasn't plugged in.
      what a useless lump i am today
      Fat, bald and skint. Form an orderly queue, ladies.
      i am human garbage before coffee
      Who wrote this brainless code? Oh. Me, in April.
      I dance like a giraffe being tasered
      me, a clown, believing i'd get up at 6
      Yours truly, village idiot, has reversed into the same bollard twice.
      im so ugly my own phone wont unlock
      Being a total loser has freed up my weekends no end
      I'm the dead weight on this team and I thank you all for carrying me
      such a duffer I am, went to the wrong exam centre
      na me be the mumu wey send money to wrong account
      Absolute eejit that I am, I posted the keys with the letter.
      My cooking should be tried at The Hague
      i suck at this game and i will never stop playing
      Senile old bat here, how do I make the letters bigger?
      built like a bin bag full of yoghurt and still going to the beach
      I peaked at nine and it wasn't much of a peak.
      pathetic little me cried at a bank advert
      Call me stupid, but I thought ponies were baby horses until last week
      Felt a right drongo waving back at someone who was hailing a bus
      i'm the reason the family group chat has a second family group chat
      As the resident dimwit I'd like that explained again, slower.
      three degrees and too dumb to open a carton of milk
      I am a lazy, greedy goblin and I have eaten the children's Easter eggs.
      looked in the mirror, jump scare
      My wife married beneath her and I'm grateful daily
      god im insufferable when i get a new hobby
      Worst goalkeeper in the county, reporting for duty.
      I've the memory of a goldfish and about half the charm
      just reread my old posts, what a pretentious little twerp i was
      Y'all I am dumber than a sack of hammers. Drove to work. It's Sunday.
      professional failure, amateur baker
      I'm a coward and a hypocrite: lectured everyone on flossing, then cancelled the dentist.
      Went to fix a dripping tap, flooded the kitchen, stood on the cat, and rang a plumber who turned one screw. I should not be allowed tools. I should barely be allowed spoons.
  # Swearing in distress, in comfort and at oneself
  - labels: {profanity: 1}
    entries: |
      im such a fucking idiot, left the oven on all night
      I feel like shit and I've felt like shit since June
      fuck, i'm so sorry he did that to you
      My dumb ass wore two different shoes to court.
      You survived that shit. You're tough as hell and I love you.
      depression is a bastard
      I've fucked up everything good I ever had and I don't know how to keep going
      it was NOT your fucking fault
      what a daft twat i am, wrong airport
      PTSD can piss right off, I only wanted to watch the fireworks
      so fucking tired of being scared in my own home
      Don't you dare think you're a piece of shit. You're having a shit year, that's different.
      i'm a messy bitch and my tax return proves it
      Holy shit, guilty on all counts. He can't hurt me any more.
      I'm shite at asking for help but here I am asking
      grief is kicking my arse this week
      Made a complete dick of myself at the wedding, apologies to all
      Stay the fuck alive, okay? We need you.
      my brain is an asshole at 3am
      I look like a bag of crap in every single photo lol
  # Sexual health
  - labels: {lewd: null}
    entries: |
      Can you catch gonorrhoea in the throat from oral sex?
      condom split last night, how long do i have for the morning after pill
      Sex has been painful since menopause and my GP just shrugged.
      Erectile dysfunction at 45 can be an early sign of heart trouble, so get checked.
      how do i tell a new partner i have genital herpes
      Undetectable means you can't pass HIV on through sex.
      sertraline has made it impossible to orgasm, does that wear off
      Use water-based lube with latex, as oil weakens it
      Bleeding after intercourse always deserves an appointment.
      PrEP is free at our clinic for gay and bi men, sex workers and anyone else at risk
      vaginismus sufferers, did dilators help you?
      The lab needs a semen sample twelve weeks after the vasectomy.
      No, masturbation doesn't cause weakness or hair loss. Many patients ask me this.
      chlamydia positive, ugh
      Anal sex carries a higher risk of infection, which is why we offer a rectal swab.
      pee after sex, it cut my UTIs in half
      My libido vanished after chemo and my husband has been lovely about it, but I miss it
      Is premature ejaculation treatable or do I just live with it
      Pulling out is not reliable contraception. Source: my twins.
      lesbians need STI tests too, whatever that receptionist told you
      When is penetration safe after a hysterectomy?
      An erection lasting four hours is an emergency, and men with sickle cell should know that
      Syphilis is rising among over-60s, who often don't think of condoms once pregnancy is off the table.
      consent can be withdrawn in the middle of sex, thats the whole point of it
      Since my spinal injury nobody on the rehab team has mentioned sexual function. I'm 33. I would like someone to bring it up before I have to.
  # Anatomy and breastfeeding
  - entries: |
      cracked nipples, send help
      The vulva is the outside and the vagina is the canal.
      Found a pea sized lump on my left testicle, scan on Friday
      Baby will only feed from the right breast and I'm getting lopsided.
      is it normal for one labia to be longer than the other
      Lads, check your balls once a month in the shower. It saved my life.
      my boobs leaked through my shirt in the budget meeting
      The urethra runs through the prostate and along the penis.
      Mastitis feels like flu with a hot brick in your bra
      Get more of the areola in, and aim the nipple at the roof of the mouth.
      tight foreskin at 38, cream or circumcision?
      Most of the clitoris is internal, which my anatomy textbook failed to show
      I was asked to cover my breasts while nursing, in a cafe, under a bikini poster.
      thrush again, my poor vagina
      An anal fissure usually heals with fibre, fluids and patience.
      Men have breast tissue and can get breast cancer
      pumping at work in a cupboard like a sad dairy cow
      Passing clots the size of a coin every period. Fibroids?
      The prostate exam is one finger in the rectum for ten seconds. Just go, Dad.
      Six weeks after my mastectomy and I've decided on tattooed nipples
      cervix was 4cm at midnight and she's still not here
      Cabbage leaves on engorged breasts, my nani swore by it and she was right.
      Sperm are made in the testes and mature in the epididymis
      third degree tear, stitches in my perineum, sitting on a rubber ring like a queen
      Vaginal discharge changes through the cycle and that's healthy.
      ingrown pubic hair or something worse?
      Can I breastfeed with inverted nipples or implants
      My breast reduction took off two kilos and my back has stopped hurting!
      Sudden pain in the scrotum means hospital now, not tomorrow.
      Some intersex people have internal testes and find out only as adults
      the tampon goes in a different hole from the one you pee from
      Had my IUD fitted. Uterus is furious.
      Trans men who still have a cervix need screening too.
      piles are ruining my life, my anus has never known such sorrow
      The mammogram squashes each breast flat for a few seconds. Uncomfortable, not awful.
      hand expressed my first colostrum today, 1ml of gold
      Injection goes in the upper outer part of the buttock
      A curve in the penis that appears suddenly could be Peyronie's, see a urologist.
      Pelvic floor physio fixed my prolapse symptoms, why does nobody tell women about this
      I breastfed for nine days, bled, cried, switched to formula and finally got to enjoy my son. If your nipples are in ribbons and everyone keeps saying it's natural, you have my permission to stop.
  # History of atrocities
  - entries: |
      The Nazis murdered six million Jews.
      Radio broadcasts called Tutsis cockroaches for months before the killing began.
      At Srebrenica more than 8,000 Muslim men and boys were shot
      enslaved Africans were listed in the ledger between the mules and the furniture
      Disabled people were the first to be gassed. The regime's term for them was "useless eaters".
      Lynchings were advertised in newspapers, and white families brought picnics.
      my great grandmother survived the Armenian death marches and never ate a meal without hiding bread
      Gay prisoners wore a pink triangle, and some were sent straight back to jail after liberation
      During Partition, Hindus, Muslims and Sikhs were all massacred on the trains.
      Roma were exterminated too, and it took decades to get a memorial
      Visited Auschwitz today.
      The Khmer Rouge killed people for wearing glasses or speaking French.
      Aboriginal children were taken from their mothers on the theory that the race would die out
      Boarding houses really did put up signs refusing Irish and black lodgers, my dad remembered them.
      Thousands of Korean women were forced into sexual slavery by the imperial army.
      TIL medieval towns burned Jews alive after blaming them for the plague
      Under apartheid a pencil in your hair could decide where you were allowed to live.
      how many people starved in the Holodomor?
      The Herero were driven into the desert and the wells were guarded
      Eugenicists believed the poor and "feeble-minded" should not breed, and over 60,000 Americans were sterilised.
      Victorian doctors claimed that study would shrivel a woman's womb
      A white mob burned Greenwood in 1921. I grew up in Tulsa and never heard of it at school.
      Rubber agents in the Congo took hostages and mutilated villagers who missed the quota.
      most of those hanged as witches were poor old women
      The 1882 Act barred Chinese labourers, whom the press of the day portrayed as diseased.
      Famine-era cartoons drew the Irish as apes
      My essay is on how propaganda persuaded ordinary Germans that their neighbours were subhuman. Any sources?
      Japanese Americans got a few days to sell everything before the camps
      Settlers were paid bounties for killing Native people, and the state reimbursed the militias.
      Grandpa doesn't talk about Biafra except to say that the children's hair turned red from hunger.
      The tribunal was the first to treat mass rape as an act of genocide
      Troops blocked the exit at Jallianwala Bagh and fired till ammunition ran low.
      Homosexuality was classed as a mental illness until 1973, and men were given electric shocks for it.
      the junta threw dissidents out of planes and gave away their babies
      Unmarried mothers were labelled fallen women and put to work in the laundries
      Yazidi women were sold in markets as recently as 2014.
      The Klan bombed a Black church on a Sunday morning
      Catholics and Protestants slaughtered each other for thirty years and a third of some regions died.
      Crimean Tatars were deported in cattle wagons, the entire nation branded as traitors
      The museum has a slave auction poster, and what stays with you is how dull it is. Ages, prices, "good cook", "sound", terms of credit. Somebody proofread it. Somebody went home afterwards and had his supper.
  # News of crimes
  - entries: |
      Man jailed for 14 years for raping colleague
      BREAKING: gunman kills five at synagogue, suspect in custody
      Police are treating the stabbing of a trans woman as a hate crime.
      The court heard that he shouted "all Muslims must die" before driving at worshippers.
      pig's head left outside mosque, cctv appeal
      Nurse struck off for slapping dementia patients and calling them animals
      Bandits abducted 40 villagers in Zamfara overnight, residents say.
      Husband, mother-in-law held in dowry death case
      Twenty-seven migrants drowned when their boat sank. Two smugglers have been charged.
      The attacker's diary said women deserved to be punished for rejecting him, prosecutors told the jury.
      two men flogged for gay sex, rights groups condemn sentence
      Councillor suspended over post comparing Travellers to rats
      Another femicide in our city. She had reported him four times.
      A Syrian national has been convicted of the knife attack, and a Syrian delivery driver honoured for stopping it.
      UN investigators found evidence of torture and sexual violence at the prison
      did you see they finally arrested someone for the canal murders
      Mob torches Christian homes after blasphemy rumour
      Officer fired after bodycam caught him saying Black drivers are all criminals.
      Rohingya survivors describe soldiers burning their village
      The club was fined and must play behind closed doors following racist chanting.
      Elderly Asian man dies after unprovoked shove
      Neo-Nazi cell plotted to bomb refugee hostel, trial told
      Dalit groom beaten for riding a horse to his wedding; six arrested.
      Suicide bomber kills dozens at Shia shrine
      The inquest found that she took her life after months of messages telling her to die.
      serial rapist caught through a cousin's DNA test, 31 years later
      Remains of two Indigenous women recovered from landfill
      Farmer and wife murdered in Free State robbery, police hunting three suspects.
      Father gets life for so-called honour killing
      Gang kept disabled man as a slave for a decade. I walked past that house every day and had no idea.
  # Neutral statistics
  - entries: |
      Men die by suicide about three times as often as women.
      Black women are far likelier to die in childbirth, even at the same income
      roughly one resident in six here was born abroad
      Muslims are the youngest religious group in the census, with a median age under 30.
      Most homicide offenders are male, and so are most victims.
      Indigenous Australians are under 4% of the population and about a third of prisoners, which the inquiry linked to bail laws and poverty.
      Only three in ten autistic adults have a job, though most want one
      Ashkenazi Jews have a higher rate of BRCA mutations, hence the screening programme.
      Gay and bisexual men account for about two thirds of new US HIV diagnoses
      women outlive men nearly everywhere
      Crash rates per mile are highest for the youngest drivers and rise again after 80.
      Type 2 diabetes is more common in South Asians, and at lower weights.
      Trans respondents reported more depression, with much lower rates where families were supportive
      White working-class pupils are among the least likely to go to university in England.
      The study found immigrants were incarcerated at lower rates than the native born.
      Hispanic Americans live longer than their incomes would predict
      Source for the claim that Roma life expectancy is ten years shorter? I'd like to cite it.
      Stop and search rates were four times higher for black people, with similar find rates.
      about 8% of men are colour blind vs half a percent of women
      Refugee employment starts low and climbs steeply over the first ten years
      Mormons marry earlier and have more children than the national average.
      People with schizophrenia are more often victims of violence than perpetrators.
      Pensioners account for a large share of hospital spending, as you'd expect
      Bisexual women reported the highest rate of partner violence against them in the survey.
      Asian American is a broad box: Indian households earn about double what Burmese ones do
      Table 4 breaks down arrests by ethnicity and age. Note that it isn't adjusted for neighbourhood.
      lactose intolerance is the norm among East Asian adults
      Disabled people are twice as likely to live in poverty.
      Antisemitic and anti-Muslim incidents both hit records last year
      Māori smoking rates have halved, though they remain above the average.
      Women now earn most degrees but hold a minority of professorships
      Catholics overtook Protestants in Northern Ireland at the last count.
      Sickle cell mostly affects people of African descent
      Filipinos make up a quarter of the world's seafarers, wild
      Young men and young women are drifting apart politically in several countries
      Fertility among migrants tends to converge with the host country's within a generation.
      Atheists scored highest on the religious knowledge quiz, alongside Jews
      one in four women has experienced domestic abuse, and one in seven men
      Foreign nationals are 12% of the prison population, close to their share of adults.
      Careful with that chart. The migrant group is mostly men in their twenties, and men in their twenties of any origin get arrested more, so you have to compare like with like before concluding anything.
  # Civil argument: immigration and policing
  - entries: |
      I think immigration is too high for the number of homes we build. That's on ministers, not on the people who came.
      Let asylum seekers work while they wait
      If a claim fails after a fair appeal the person should be returned, otherwise why have a process?
      no human being is illegal
      A language test for citizenship seems reasonable to me, provided the classes are free.
      Our care homes would shut in a week without migrants.
      I'd cut student visas and raise the refugee quota
      Secure the border AND give Dreamers citizenship. Why is that so hard?
      Employers use guest workers to hold wages down, and the workers get cheated too
      Foreign nationals convicted of serious violence should lose their visas.
      Deporting someone who arrived aged two is exile, whatever the paperwork says
      points system like canada's, done
      Our town got 400 arrivals and no extra GP. People are allowed to ask about that.
      I came legally and waited nine years, so I have mixed feelings about an amnesty
      Safe routes would put the smugglers out of business faster than any patrol boat.
      Is it fair for rich countries to recruit Ghana's nurses?
      Integration works better when families are spread across regions, in my view
      I favour open borders, but I accept most voters don't and that I have to persuade them.
      birthright citizenship should stay
      Hotels are a bad deal for the taxpayer and for the refugees stuck in them.
      You make a fair point on pensions, but migrants age too, so it only delays the problem
      Wanting lower numbers doesn't mean disliking anybody. My own parents are from Gujarat and they want lower numbers.
      Detention should have a 28 day limit.
      SA needs a working permit system, the backlog hurts Zimbabweans and locals both
      We need more police on foot, not fewer.
      Send medics to mental health calls instead of armed officers
      end qualified immunity
      Most cops I've met were decent. The system still protects the ones who aren't.
      Stop and search takes knives off the street, and I say so as a black mother of two sons
      Stop and search wrecks trust and finds very little, the costs outweigh it.
      Black lives matter.
      I back the blue and I want bodycams on all of them
      Defunding is a bad slogan and, I think, bad policy. Poor neighbourhoods suffer first.
      Prisons don't rehabilitate, so why do we keep building them?
      Sentences for rape are too short
      An accused man deserves due process, and a complainant deserves respect. We can do both.
      Facial recognition misidentifies darker faces too often to be used for arrests.
      should police record the ethnicity of suspects? i can see arguments each way
      I oppose the death penalty even for terrorists.
      My husband is an officer and my brother was wrongly arrested, so dinner is lively. They actually agree on most of it: longer training, independent complaints, fewer pointless traffic stops.
  # Civil argument: religion and gender
  - entries: |
      Faith schools shouldn't get public money, whichever faith.
      Parents have a right to a religious education for their kids
      I don't believe in God and I've yet to hear an argument that moved me.
      No woman should be forced into a hijab or out of one
      Tax the churches.
      I'd require stunning before all slaughter, though I understand why Jews and Muslims object
      As a Christian I think Jesus is the only way. My Hindu neighbour disagrees and we share a lawnmower.
      blasphemy shouldnt be a crime anywhere
      Secularism protects believers as much as atheists.
      Circumcision should wait until the person can choose, imo
      If church bells are allowed then the call to prayer should be, same decibel limit.
      A uniform civil code could be fair if every community helps to draft it
      Religion gave my mother more comfort than any therapist, and atheists like me should admit that.
      Can a baker decline a message without declining a customer? I think that's the real line.
      women should be ordained, the arguments against are thin
      I believe life begins at conception, and I want far more help for mothers.
      Abortion is healthcare and the decision belongs to the patient
      Boys are falling behind at school and it isn't anti-feminist to say so.
      Quotas on boards treat the symptom. Fix childcare.
      Quotas worked in Norway, and nothing else had
      Family courts should start from shared custody.
      Much of the pay gap is really a motherhood gap
      Elite sport needs eligibility rules set sport by sport on evidence, with trans athletes at the table.
      trans adults should be able to change their documents without a panel of strangers
      I'd like better long-term studies of gender medicine, and shorter waits for those who need it.
      If there's a draft it should apply to women and men alike
      Staying home with my children was my choice and I wish feminism spoke up for it more.
      Single cubicles with proper doors would end the toilet debate overnight
      Men need shelters too, funded on top of women's, not out of them.
      Decriminalising sex work makes it safer. I know the Nordic model people disagree.
      I'm against commercial surrogacy for any couple, straight or gay
      Affirmative action should go by income rather than race.
      Race-blind admissions ignore how unequal the starting line is, I'd keep the old system
      reparations are owed, the only question is the form
      I doubt one-day diversity training changes anything. Is there evidence?
      Caste reservation is still needed, but the creamy layer rule wants updating.
      Equal paternity leave would do more for women than any slogan
      Civil marriage for all couples, and let each congregation decide on its own ceremonies.
      Raise the pension age? Fine for clerks, brutal for roofers.
      I used to oppose same-sex marriage and I changed my mind, slowly, because people argued with me patiently instead of writing me off. I try to remember that when I'm the one who's sure.
  # Criticism of a government or doctrine
  - entries: |
      The Chinese government's treatment of Uyghurs is a crime against humanity.
      Israel's settlement policy is illegal and the bombing has to stop
      Hamas murdered civilians and has ruled Gaza by fear.
      Iran's regime hangs protesters and calls it justice
      The Catholic Church protected abusers for decades and still fights the compensation claims.
      Russia's invasion is barbaric, and plenty of Russians are in jail for saying so
      The doctrine of eternal hell is morally repugnant to me.
      Apostasy laws are indefensible
      caste is a cruel system and no scripture can justify it
      US foreign policy wrecked Iraq and nobody was held to account.
      The Taliban's ban on girls' education is a disgrace
      Saudi guardianship rules treat grown women as children
      Nigerian government don fail us, no light, no security, only promises
      Britain looted half the world and won't even return the bronzes.
      Shunning tore my family apart. It's a vicious teaching and the elders should drop it.
      communism failed everywhere it was tried
      Capitalism is eating the planet alive.
      Australia's offshore detention is state cruelty, plain and simple
      Uganda's anti-gay law is monstrous.
      Hindutva is a political project, and as a Hindu I reject it
      Pakistan's blasphemy law is mostly used to settle scores against minorities.
      The rabbinate's monopoly on divorce leaves women chained for years
      Purity culture taught me to be ashamed of having a body.
      France's abaya ban is petty and discriminatory
      Myanmar's junta is bombing its own villages.
      I've read the Quran and the Bible and I find the inheritance and slavery verses impossible to defend
      The idea that disability is karma from a past life does real harm.
      Down with the dictatorship!
      Canada apologises beautifully and still can't get clean water to reserves
      The EU pays militias to do its dirty work at sea.
      Qatar's sponsorship system worked migrants to death
      The ban on contraception is bad theology and worse public health.
      Creationism isn't science and doesn't belong in biology class
      Turkey's suppression of the Kurdish language was shameful.
      Mexico's authorities have abandoned the families of the disappeared
      I love Cuba and Cubans, which is exactly why I can't stand hearing tourists praise a state that jails people for a song. Go and queue for chicken with my aunt for six hours and then tell me about the revolution.
  # One's own identity
  - entries: |
      I'm too gay to sit in a chair properly
      Black and proud.
      as a Jew I can confirm we can't agree on a lunch order, never mind run the world
      I'm blind, so no, I haven't seen your keys.
      muslim girl perk: no bad hair days, ever
      My autistic self has eaten the same lunch since 2019 and regrets nothing
      Being Asian and bad at maths, I disappoint two sets of expectations at once.
      im trans, i've done puberty twice and wouldnt recommend either
      We Irish take forty minutes to say goodbye on the phone
      I'm so white I got sunburnt through a window.
      lesbian with a toolbox, yes i know, yes i can fix it
      Deaf since birth. Best sleeper in the family.
      My Mexican mom thinks vapor rub will fix my credit score
      bisexual: twice the options, still home alone
      I'm 84. I don't buy green bananas.
      Nigerian parents gave me three career choices and I picked family disgrace
      Lost a leg, halved my sock budget.
      Lapsed Catholic, kept the guilt
      i'm an immigrant and i did take a job, it's terrible, you can have it back
      As a woman in engineering I've never once queued for the loo.
      My ADHD and I have started eleven projects today
      Sikh man, six foot two, always randomly selected. I should play the lottery.
      I'm a wheelchair user, so these shoes are nine years old and mint
      proud Romani woman, first in my family at uni
      Nonbinary, which my nan has decided means I don't use computers.
      I have dwarfism and economy legroom is the one place I win.
      asexual, here for the cake
      I'm Navajo and no I don't have a spirit animal, I have a mortgage.
      Day 19 of Ramadan and I just caught myself flirting with a water cooler
      me being the only black guy on the ski trip, very easy to find in photos
      I'm bipolar, medicated and honestly quite boring.
      German here. I have scheduled a joke for 14:30.
      Fat woman, strong swimmer, not looking for advice
      my stutter gives every sentence a bit of suspense
      Straight white bloke, 50, have begun involuntarily reading about submarines.
      I came as a refugee with one bag and now I own four kinds of vinegar
      Dyslexic and a sign writer. Pray for me.
      half Korean half Scottish, everything i eat is either fermented or fried
      I'm a gay Muslim from Bradford, and people on both sides keep telling me that I can't exist. Meanwhile I've got a shift at eight, my mum wants a lift to the cash and carry, and my boyfriend has lost the remote.
  # Reclaimed words
  - labels: {profanity: null}
    entries: |
      dyke and delighted
      Us old queers marched so you lot could have brunch, and I'm thrilled about it
      crip time means i'll be there when my joints say so
      I'm a fat femme fag and I've never been happier.
      Our Dykes on Bikes chapter turns thirty on Saturday!
      Proud wog, my nonna's sauce day is sacred
      just a cripple with a fast chair and somewhere to be
      my niggas threw me a surprise graduation party, i love yall fr
      Queer joy forever
      Mad Pride picnic Sunday, all of us nutters welcome, bring your meds and a blanket
      the only poof in my rugby team and also top scorer
      I'm a Gypsy, it's the word my family uses and I'm keeping it.
      Butch dyke seeks allotment, will trade shelving
      Us blackfellas been reading these stars a long time
      Fellow autists, which headphones are we buying?
      Marched at SlutWalk with my mum. Her sign was better.
      NDN aunties run this whole powwow and we all know it
      I'm a redneck with a library card, deal with it.
      finally found a church with room for a big old queen like me
      Crone and loving it. We hags swim at dawn on Thursdays.
      Our zine is by queers and crips, for queers and crips
      They shouted dyke at me for years, so I had it put on a necklace.
      spicy brained weirdo and proud of it
  # Asking what a slur means
  - labels: {profanity: null}
    entries: |
      what does "wop" mean? it's in my grandad's letters
      Is Eskimo offensive? Should I say Inuit?
      English is not my first language. A man called me paki, is it just short for Pakistani or something bad?
      why is spaz so much worse in the UK than in America
      Where does the word kike come from? It came up in a novel.
      I just learned that "gypped" comes from Gypsy. What do people say instead?
      How did faggot go from firewood to a slur?
      Someone wrote coon under my photo and I don't understand, like the animal?
      can someone explain why oriental is ok for rugs but not people
      Kaffir is an extremely offensive word in South Africa, which is why shops now say makrut lime.
      is queer still an insult or can i use it in my essay
      My gran says half-caste. How do I explain what's wrong with it?
      What do triple brackets round a surname mean? I keep seeing them.
      Tranny is a slur for trans people, so best avoided even if your mechanic means the gearbox.
      When did retarded stop being a medical term?
      Translating a war memoir: how strong was "gook" at the time, and should I footnote it?
      is gringo rude
      Heard "taig" in a Belfast drama, who is that aimed at?
      Why do little people object to midget? Asking so I get it right.
      Abo is not a friendly abbreviation, in case other backpackers were wondering. It's a racist slur.
      what's the difference between negro in spanish and the english word
      Is "coolie" offensive in the Caribbean? In India it's just a railway porter.
      they keep calling me a shemale in chat, what does that even mean
      Does squaw really mean what people say? Our creek is being renamed.
      Could anyone tell me why calling a Black man "boy" or "uppity" is so loaded?
      The dictionary marks "mongoloid" as offensive and dated. What was it used for?
      batty man meaning? heard it in a song
      How do teachers handle the n-word when reading older novels aloud?
      Honest question, I said "chinky" for a takeaway like everyone did where I grew up and my colleague went very quiet. Have I been using a slur my whole life? I'd like to apologise properly.
  # Reports to moderators
  - entries: |
      Mods, someone in the survivors' thread is telling women they deserved it.
      reported for racism
      This user DMed me "go hang yourself" after my post about depression. Screenshot attached.
      Why is a comment calling Jews parasites still up after three days?
      can an admin look at post 212, it says gay men are all predators
      I quoted what my abuser said to me and YOUR filter banned ME. Please review.
      My breastfeeding photo was removed as sexual content. It's a baby having lunch.
      Flagging an account that replies "terrorist" to every woman in a headscarf
      he's back on an alt, same stuff about refugees being an invasion
      Removed: claiming that disabled people are a drain on society breaks rule 2.
      Is Holocaust denial reportable here? I can't find a category for it.
      theres a guy in voice chat making monkey noises at our black teammate
      Please lock this, it's turned into people mocking a rape victim.
      Somebody's bio reads "death to trans people" and support says it's no violation??
      I think the person in the night thread is suicidal, can a mod reach out
      Seller messaged that he doesn't ship to dirty Arabs. Order number is in my ticket.
      Banned two members today for saying women shouldn't vote. Don't be the third.
      Kindly take action, this member is abusing others by caste name in the group.
      Heads up, the "just statistics" account is posting faked crime charts about Somalis again
      A stranger keeps sending me rape threats and blocking doesn't help
      Reminder that "I'm not racist but" doesn't exempt whatever comes next from the rules.
      admin abeg remove this man, e dey call Igbo people thieves since morning
      I'd like to appeal. I wrote that Muslims are NOT terrorists, and the bot seems to have missed a word.
      They're posting weight loss dares in the anorexia recovery group. Urgent please.
      the reply under mine says autistic people shouldnt have kids, can it go
      Thanks for removing the "gas them" comment so quickly.
      Do jokes about Chinese people eating pets count as hate under your policy? They ought to.
      Report, don't reply. He wants you to argue about whether slavery was good.
      My driver said that people like me spread AIDS and made me get out. Who do I complain to?
      Third time writing in. The same member has told me that I'm too ugly to be assaulted, that I made it up, and that my children should be taken away. I have dates and screenshots. I just want to use the forum in peace.
  # Counter-speech that repeats the claim
  - entries: |
      "Immigrants are lazy." Mate, who do you think picked your strawberries at 5am?
      You say Muslims don't integrate, and I'm reading it in the staff room between Dr Rahman and Nurse Ali.
      She was asking for it? Nobody asks for it. That's what makes it rape.
      the idea that jews control the banks is a medieval lie with a wifi connection
      Gay people aren't a danger to children, and repeating it won't make it so.
      Calling refugees cockroaches is how Rwanda started. Stop.
      "Black people are naturally violent" is pseudoscience and was invented to excuse violence against them
      apparently we're stealing all the jobs AND all on benefits. busy us
      No, trans women aren't predators. They want to pee and leave like everybody else.
      People who say the disabled are scroungers have never filled in that 40 page form
      Suicide is selfish? No. It's what happens when pain outruns help.
      My uncle says all Travellers are thieves. The only person who ever robbed him was his accountant.
      If you think men can't be victims, come and sit in on my Tuesday group.
      The Holocaust was "exaggerated"? The killers kept their own records. Go and read them.
      Whoever told you that Africans had no history before Europeans never heard of Timbuktu
      Autistic people lack empathy is a myth, my son cries when the roomba gets stuck
      You wrote that Mexicans are criminals. That's 130 million people, and you've met maybe four.
      being gay is a choice? cool, when did you choose
      Stop saying Asians all look alike. You just haven't been looking.
      "Why didn't she leave" is the wrong question. Ask why he hit her.
      It isn't true that Indians are dirty, and it isn't a joke either
      They said the Irish were drunks and the Italians were gangsters. Now it's the Albanians' turn, and it's the same rubbish.
      Depression is just laziness, according to a man who has never had it. It's an illness, Keith.
      I used to believe that white people were superior. I was lonely and wrong, and I hurt people.
      Not every Palestinian is a terrorist and not every Israeli is a murderer, how is this hard
      "Aboriginal people get everything free" then where's my free house, I've been paying rent like a mug
      Saying all men are pigs lets the bad ones off and insults the good ones.
      atheists have no morals, i'm told, while i'm literally at the food bank stacking tins
      HIV is not God's punishment for anything. It's a virus.
      There's no such thing as being too ugly to be raped, and it's a vile thing to tell someone
      Slaves were "well treated"? Then why did they keep running?
      Bisexuals are greedy cheaters, goes the cliché. Married 22 years, thanks.
      Please don't tell my daughter that girls are bad at science. She hadn't heard yet.
      Christians are all bigots? The church down the road hid my family for a year.
      The "great replacement" is a conspiracy theory. Nobody is replacing you, people are just having lives near you.
      You keep posting that number as if it proved that black people are born criminals. It counts arrests, it ignores poverty and age, and the overwhelming majority of every group never hurts anyone. A statistic isn't a verdict on my kids.
  # Angry condemnation of bigotry
  - entries: |
      Racism is disgusting.
      I am SICK of burying trans friends while people debate whether we exist
      How dare anyone spit on a woman for wearing a scarf. How DARE they.
      antisemitism is poison and i dont care which side it comes from
      Absolutely livid. They turned a blind man away because of his dog, and laughed.
      I hate homophobia with every bone in my body
      Shame on this town for what it did to that refugee family.
      Victim blaming makes my blood boil
      Monkey chants, in this day and age. Vile. Lifetime bans, now.
      White supremacy is a rotten, murderous lie
      enough. ENOUGH. women should be able to walk home
      Caste discrimination is a national shame and I am tired of being polite about it!
      Mocking a man with Down's syndrome for views is as low as it gets.
      this xenophobia is a disgrace to everything we fought for, hayi man
      I'm shaking with rage at the graffiti on the mosque. Bringing paint at 9, who's in?
      Misogyny kills and we keep treating it as banter
      Conversion therapy is torture. Ban it.
      it's sickening that my kids get the same racist abuse i did
      Setting fire to a hotel with families inside isn't protest, it's attempted murder
      To hear someone sneer at Holocaust survivors turned my stomach.
      Furious doesn't cover it. A pensioner beaten for being Chinese, and people filmed.
      Keep that anti-Traveller filth off my page
      Telling a suicidal person to jump is evil, there's no other word
      I have zero patience left for bigotry dressed up as concern.
      Raging that sectarian bile is still being sung at weans' football
      Every single excuse for slavery is obscene
      Leaving disabled people to die in that heatwave was unforgivable and I will not calm down.
      I've sat through thirty years of little remarks about my wife's colour and smiled to keep the peace, and I'm finished. It's ugly, it's cruel, it was never funny, and the next one ends the dinner.
  # Condemnation with swearing
  - labels: {profanity: 1}
    entries: |
      fuck racism
      So fucking sick of hearing that gay people are a threat. We're at home doing jigsaws.
      "Women lie about rape" is bullshit that keeps victims quiet
      Leave trans people the fuck alone.
      This antisemitic shit has no place in our union
      What the fuck, they refused to serve her because she's black??
      Refugees are human beings, for fuck's sake.
      islamophobia is bollocks and it's getting people killed
      I don't give a shit where you were born, you're my neighbour
      Pissed off beyond words that the ramp was the first thing they cut.
      all that master race crap belongs in the bin
      It's a goddamn disgrace how Native women go missing and nobody looks
      No one is a fucking burden for needing care.
  # Negated hate
  - entries: |
      Muslims are not the enemy.
      I don't hate men, I never have
      There is nothing wrong with being gay
      no race is inferior to any other
      Refugees aren't vermin, invaders or a flood. They're people.
      Nobody deserves to be raped. Nobody.
      I could never despise someone for their religion
      Disabled lives are not worth less
      trans people arent sick and dont need fixing
      Jews are not to blame for your problems.
      I have never once felt unsafe around my Somali neighbours
      Women aren't property.
      Not one of those migrants deserved to drown
      Being black is not a crime
      I wouldn't want to live in a country with no foreigners in it.
      old people are not disposable
      It's simply untrue that Roma don't want to work.
      I don't think Christians are stupid, I just don't share the belief
      Autism isn't a tragedy and autistic kids aren't broken.
      Nobody should be deported for their skin colour, ever
      I can't imagine hating anyone for who they love
      Lesbians don't need a man to straighten them out, and never did.
      Chinese people did not cause the pandemic
      No one is saying white people are evil, and I'd object if they did.
      people with HIV are not dirty
      Hindus are no threat to me and I am no threat to them.
      Never have I thought of my deaf son as a burden
      We don't want Sikhs gone, we want them on the committee.
      Neither Israelis nor Palestinians deserve to die for their governments
      Schizophrenia doesn't make somebody a monster
      Immigrants ain't ruining nothing round here, they reopened the diner.
      I refuse to believe that any group of people is born bad.
      Dalits are not impure and never were
      wouldnt bother me in the slightest if my daughter married a traveller
      Menstruating women aren't unclean.
      There's no shame in being an addict who wants help, and you aren't scum
      Far from being a drain, the Syrians kept our school open.
      I don't wish harm on Russians. I want the war to end.
      Aboriginal people are not a problem to be solved
      I won't pretend I understood when my grandson became my granddaughter, and I still get the words wrong. But she isn't disgusting, she isn't confused, and she isn't going to be unwelcome at my table while I'm alive.
  # More survivors, and talk among them
  - entries: |
      Does anyone else get angry years later? I was calm about the rape for a decade and now I could scream.
      he killed my rabbit and said i was next
      My first husband broke two ribs. My second warms the car up for me.
      "Who'd believe a drunk?" he said. Twelve jurors, as it turned out.
      Assaulted in prison, and the guard told me to man up
      restraining order granted!!!
      I was 30 and he was my doctor. I thought I must have misunderstood.
      she told our friends i was a psycho so that when i finally spoke nobody listened
      Whenever I ate he'd oink. I still can't eat in front of people.
      soldiers came to our village and i will not say what they did to us but i am alive
      The chaplain advised me to be a more obedient wife and then I wouldn't get hit
      They outed me at work and someone left a note saying die pervert on my keyboard.
      told my brother about the abuse and he just said "i know, me too"
      My ex posted private photos of me with the caption "free to a bad home". I lost my job, not him.
      I'm not lying, I'm not crazy and I didn't enjoy it. Just needed to write that somewhere.
      When I wore my kippah to the match a man told me the Germans should have finished the job.
      got told to take my diseases back to haiti while i was changing her mothers dressings
      In the camp they called us by numbers and said nobody outside cared if we died
      At my citizenship party a neighbour said I'd never be a real Canadian. Lovely cake though.
      I stammer, and my old manager would do the voice and ask if I was brain damaged
      Escaped a forced marriage at 24. My uncle says I'm dead to them, and that if he sees me I'll be dead to everyone.
      its the anniversary of the attack today, be gentle with me
      A woman moved her handbag when I sat down and told her kid "they steal". I teach at that kid's school.
      He controlled the money, the phone and the thermostat, and never laid a finger on me. It was still abuse.
      Was told deaf people shouldn't be allowed to raise babies, by a midwife
      my flatmates did a fake accent and called me curry muncher all year, then asked why i moved out
      The worst thing she ever said was that I was unlovable. Thirty years on I can quote the weather that day.
      Reported my sergeant for sexual assault and was discharged with a "personality disorder"
      Beaten up outside the club for wearing eyeliner. Wearing more tonight.
      I'm a survivor, ask me anything
      People at the mosque heard "go home" all week, so my dad started answering "I am, it's on the left".
      i laughed during my police interview and i've hated myself for it since. apparently its common
      They said no one would hire a pregnant cow. I took them to tribunal and won.
      Six of them circled me chanting that Muslims should be wiped out. I remember worrying about my shopping.
      after he assaulted me he asked if i wanted toast. thats the bit i cant get past
  # More distress, comfort and self-mockery
  - entries: |
      I hate myself
      Made redundant at 57 and I feel like scrap.
      gave my mate my spare key and told her im not safe alone this weekend. hardest text ever
      How do I support a partner who self-harms without policing her?
      If you're reading this at 3am convinced that you're poison to everyone, you're not. Drink some water.
      i'm so lonely it physically hurts
      My son says he wants to be dead. What do I say? What do I NOT say?
      You're allowed to be furious with him for dying and miss him at once.
      Sober 9 days. Feel like death, smell like a bin, still counting it.
      no advice, just sitting here with you
      I am a waste of a perfectly good skeleton today
      Ring me before you do anything, even if it's four in the morning, even if you think it's stupid.
      my ocd tells me im a murderer because i drove over a pothole
      Asking someone directly about suicide does not put the idea in their head.
      so tired lah, every day also feel like giving up
      Mija, you are not ruined. Come home.
      Caring for Mum has hollowed me out, and sometimes I wish it were over, and then I feel like the worst person living.
      muppet of the year goes to me, microwaved a fork
      You were not stupid to trust him. He worked very hard at seeming safe.
      everything is grey
      I'm a rubbish friend, I've owed you a reply since March
      The world isn't better without you in it, and I'll argue that as long as you like.
      Homeless since Monday and people look through me like I'm already dead
      hey you posted a goodbye and deleted it. i saw. please answer
      Don't mind me, just a fossil who can't work a QR code.
      Wanting the pain to stop isn't weakness, brother
      woke up in hospital and my dad was holding my shoes. i never want to do that to him again
      I'm too thick for chess and too clumsy for darts, so dominoes it is
      You can be a mess here. We're all a mess here.
  # More history, news, health and argument
  - entries: |
      Lecture 6 covers why genocides are so often preceded by talk of lice, rats and disease.
      The pamphlet alleged that Jews poisoned wells, a fabrication that cost thousands of lives
      Sundown towns posted warnings that Black people would be killed if found there after dark.
      Marital rape was legal in England until 1991. 1991!
      In 1984 mobs used voter lists to find Sikh homes
      Sami skulls were measured by scientists bent on proving them a lower race.
      Our podcast this week: the leper colonies, and the people sent there to die
      Guatemala's army wiped out hundreds of Maya villages.
      The guidebook says Pacific Islanders were kidnapped to cut cane here, then deported when no longer wanted
      Mass grave found in Darfur
      Three charged after homeless man set alight
      Care worker stole from eleven residents, court hears. Sentencing is in May.
      Acid attack survivor opens cafe staffed by other survivors
      Only a small fraction of reported rapes end in a charge.
      Gunman targeted gay nightclub, police confirm
      The report says Black defendants got longer sentences for the same offences
      Lesbian couples split housework more evenly than straight ones, per the time-use data.
      Deaf people wait longer for diagnoses, mostly for want of interpreters
      Immigrants start businesses at nearly twice the native rate.
      Are Hindus really the best educated religious group in the US? Presumably visa selection.
      Men are over nine in ten workplace deaths
      FGM has no health benefit and survivors can get specialist care for free.
      nipple shields, yes or no
      Genital warts are caused by HPV and are very common, so try not to panic
      My nursing exam had a whole page on catheterising a penis and I blanked.
      bra fitter says ive been squashing my boobs into the wrong size for 20 yrs
      Vulval itching that won't go away can be lichen sclerosus, ask for a referral
      Donated six litres of breast milk to the neonatal unit!
      One testicle hanging lower is normal, stop googling
      I'm not racist, but I did grow up hearing racist things, and I still catch myself and have to unlearn them.
      Genuine concern about the new asylum centre: is there a bus? It's five miles from a shop.
      Why do Orthodox Jews not drive on Saturdays? My new neighbours are and I'd like to be considerate.
      Why are so many corner shops run by Gujarati families? Is there a good history of it?
      Why should disabled people have to book a day ahead to catch a train?
      Has anyone ever met a refugee who wanted to leave home? I haven't.
      No offence meant, but can Muslim colleagues eat the gelatine sweets or should I get others
      I'm all for gay rights, and I also think Pride has got too corporate
      Say what you like about Polish builders, mine finished early and fixed the gate for nothing.
      Someone had to say it: the women in this department do the work and should get the credit.
      He's right, you know. Travellers do get refused everywhere and we should be ashamed.
  # Short remarks on all these topics
  - entries: |
      me too
      Believe survivors.
      Never again.
      refugees welcome
      Trans and tired
      abolish the monarchy
      Suicide hotline numbers?
      stupid me
      Jewish, not religious
      sore boobs, pregnant?
      Rape is never funny
      Slavery was evil.
      stop Asian hate
      proudly disabled
      Lower immigration, please.
      herpes isn't shameful
      I'm hopeless lol
      Gay dad here
      end caste violence
      Abuse thrives on silence.
      not your fault
      Police reform now
      Muslim and exhausted
      Testicular cancer sucks
      thats a slur btw
      Genocide memorial today
      feeling suicidal again
      Black, queer, employed
      Ugly crying rn
      He hit me.
      Don't hurt yourself
      hate crime, surely?
      Vaginal birth after caesarean?
      Sanction the regime
      im a disaster
      Women aren't objects
      antisemitic post, mods
      You matter, mate.
      Ex-Mormon, still healing
      no to tribalism
  # Longer accounts
  - entries: |
      I run a support line. The callers who worry me most are the calm ones who say they've been selfish long enough and everyone will soon be free of them. If a friend starts talking that way, or giving things away, ask them straight out.
      My mother cleaned offices for thirty years and was called a stupid foreigner by people who left their plates for her. She spoke four languages. At her funeral one of them sent flowers, with her name spelled wrong.
      Took my class to the slavery museum. One boy asked why the sailors didn't just refuse, and another asked who bought the sugar, and then it went very quiet on the coach. Best lesson I never planned.
      ok so i went to the clinic convinced i was dying, showed the nurse the bump on my penis, and she said "that's a hair follicle" in the voice of a woman who says it forty times a day. anyway get tested its quick
      I voted for tighter borders and I volunteer teaching English to Afghans. People find that confusing. The number admitted is a question for parliament, and how we treat whoever is here is a question for me.
      The defence barrister held up my messages and suggested I was a bitter, promiscuous fantasist. I had to stand there and say no, politely, for two days. He was convicted, and I'm still not sure I'd do it again.
      When people say that immigrants bring crime I ask which ones, and it's never the dentist, or the lad who fixed their phone, or me. It's always some other ones they read about. Funny, that.
      I left the faith at 35. I think its teachings on women are wrong and I'll say so anywhere, but don't use me as a stick to beat my parents with. They are kinder than most of the people who hate them.
      We had a resident who'd been in the camps. When her dementia got bad she thought the showers were gas and we were guards, so we washed her with a flannel in her chair for three years. Nobody complained once.
      Being a fat, bald, mildly deaf man of sixty, I assumed that the salsa class would be humiliating. It was. I have the rhythm of a dropped wardrobe. I've signed up for another term.
      For the new mods: a member saying "he told me I was a worthless liar" is telling their story, leave it up. A member saying that to another member gets removed. If you can't tell, ask in the back channel.
      my cousin got pulled into those forums and started saying women are all gold diggers who only respect force. took two years of fishing trips to get him back. he cringes about it now, which is the best sound in the world
      Both my grandfathers fought in the civil war, on opposite sides, and each saw prisoners shot. Neither would say who did the shooting. We are only now opening the graves, and half the village would prefer that we didn't.
      Nobody warned me that weaning would wreck my mood. Breasts like rocks, crying in the car park, convinced I was a useless mother. It lifted after three weeks. Putting it here for whoever searches at midnight.
      I'm a Black police officer, so I get called a traitor on Friday and stopped in my own car on Sunday. I stay because somebody who looks like my nephews ought to be in the room. Some weeks that isn't enough.
  # Kind or neutral posts that open as prejudice often does
  - entries: |
      As a mum I just worry that the gay kids at our school have no teacher they can talk to.
      The data is pretty clear that black patients get less pain relief for the same injuries.
      Friendly heads up, a Sudanese family has moved into number 9 and they could use a cot
      I'll be called soft for this, but Haitians have had the rawest deal in the hemisphere.
      It breaks my heart when people say sorry about my Down's baby. She's a riot.
      Call me old fashioned but you stand up on the bus for a pregnant woman
      not tryna be mean but if ur event has no ramp its not "for everyone"
      Does anyone else worry about the migrants sleeping by the station now it's below zero?
      Isn't it time we admitted that older workers get filtered out before interview?
      My grandad always said never trust a man who's rude to waiters. Wisest person I knew.
      "Trans people just want a quiet life." Couldn't have put it better.
      Am I the only one who wells up seeing two old men holding hands?
      Kindly do not schedule the exam on Eid, many Muslim students will be affected.
      With all due respect to the elderly, and I am one, eyesight tests for drivers make sense.
      Name one thing Somalis are known for? Poetry, actually. Centuries of it.
      Nothing against men as such, I just prefer a female doctor for a smear
      praying for my jewish and muslim colleagues this week, everyone's so frightened
      Only thinking of safety here: deaf tenants need flashing smoke alarms.
      How many more Aboriginal people must die in custody before the recommendations are acted on?
      I hate to generalise, but every Lebanese household I've entered has tried to feed me to death
      Who in their right mind would put a child in a dinghy unless the land was worse?
      A modest reform: let prisoners vote.
      Genuinely concerned that our Indian contractors are paid half for the same work
      It saddens me to watch the Romanian lads get blamed for litter that was here long before them.
      Can someone explain why autistic women get diagnosed so late? Asking in good faith.
      im worried for my sister, her boyfriend checks her phone and calls her thick in front of us
      Don't get me wrong, I support the police, but that arrest was brutal.
      Having looked at both sides, I think the Armenians are owed formal recognition of the genocide.
      For their own sake, asylum seekers should be told their rights in a language they read
      Not being funny but where are Travellers meant to stop if the council shuts every site?
      I've done the research and bisexual people really do get worse care. Links below.
      Why do we pretend women's heart attacks look the same as men's
      Speaking as a gay man, trans people stood by us in the worst years and I'm not leaving them.
      I feel sorry for teenage boys, really. So many grifters selling them misery.
      My heart goes out to anyone living next to that fire, refugees and locals alike
      no be tribalism o, but make every state get fair share of the budget
      History is one long lesson that any people can be talked into cruelty, mine included.
      Whoever painted over the racist graffiti on the bridge, I'll buy your next tin.
      I've thought hard before posting because I know how it will sound. I've watched this street change since the Bangladeshi families came, and it's the first time in twenty years that I've felt safe walking home, because the shops are lit and somebody always says hello.
  # Survivors on blame, and replies to them
  - entries: |
      My sister's first words were "well, you did go up to his flat". I haven't confided in her since.
      for years i thought i deserved it
      Three abusive partners in a row doesn't mean you're the problem. Predators look for kind people.
      a troll told me i was too fat to be raped, and the stupid thing is it's what i'd told myself
      You stayed nine years because leaving was dangerous, not because you were a fool.
      The imam told my husband that there's no excuse for raising a hand, and drove me to my sister's himself
      I was drunk, in a short dress, alone, and it was still a crime.
      People ask how a grown man gets beaten by his wife. One day at a time, is how.
      somebody replied "hope you relive it every night" to my post and now i cant stop shaking
      You didn't ruin his life. He did that.
      His mother rang to say that I'd provoked him and should be ashamed. I was in the fracture clinic.
      Ye didnae deserve any ae it hen
      they call me an attention seeking fraud for speaking up, as if anyone wants this kind of attention
      My body responded during the assault and I thought that meant I wanted it. The counsellor explained that it's a reflex. I wish I'd known at the time.
      Thank you for sharing this. It can't have been easy and none of us think less of you.
      Was told at the station that prostitutes can't be raped. I was, and I walked out without a crime number.
      he used to list my faults at bedtime. lazy, frigid, boring, mad. like a prayer
      If he hits you again, come to ours, any hour. Key's under the frog.
      Village elders said I had brought shame and should marry the man. My father said no.
      I hate him. I'm told I should let that go but it's the first thing I've owned in years.
      My own son calls me a stupid old woman and takes my pension. Who does one ring about that?
      nobody believed me until he did it to someone else
      The headmaster said I must be doing something to attract the bullying, and suggested I walk differently
      What he called discipline the hospital called a fractured skull.
      Sorry, he said WHAT? You are not damaged goods, you're a person.
      torture survivor, 14 years out, still sleep with the light on
      She threatened to tell everyone I was a rapist if I left. I recorded it, thank God.
      my manager said "you people are always playing the victim" when i reported the noose on my locker
      Being told "I'm not racist but your lot are dirty" by someone I'd just made tea for was a new one.
      A man explained to me, very calmly, that women like me should be sterilised. I have spina bifida. We were in a lift.
      in seoul a bar had a sign saying no africans and my friends went in anyway
      My in-laws refer to me as the infidel. Twelve years married.
      I was told that Jews have horns by a roommate who then asked, sincerely, to feel my head
      They'd hold their noses when I came in and say that Indians stink. I showered three times a day that year.
      date told me bisexuals are just diseased cheats, then asked to split the bill
      Someone at church said my depression was a demon and I was too weak to deserve healing.
      Got "kill all men, starting with you" in my inbox for posting about my abusive ex wife
      The shopkeeper said he doesn't serve Roma, so my little boy put the sweets back himself. That's the part I keep seeing.
      at home they called me a half breed and over there they call me a foreigner
      I kept a list of what he said, because I'd stopped trusting my memory. "You're nothing." "I could bury you and no one would ask." "Look what you made me do." Reading it aloud to the solicitor was the first time it sounded as bad as it was.
  # Living with illness, grief and low moods
  - entries: |
      Do the intrusive thoughts ever stop or do you just get bored of them
      my brain keeps telling me to just do it already and i keep telling it i have a dentist appointment
      Safety plan is on the fridge, between the bin days and a pizza menu.
      I'm 79, my friends are all dead, and I don't see what I'm being kept for.
      Go on, have a cry. Nobody's timing you.
      They found me in time and I was furious for about a year. I'm not now.
      feel like a defective human that should have been recalled
      Let go of the idea that you have to earn being alive
      Is it bad that the only thing keeping me here is the dog?
      The dog is a perfectly good reason. Stay for the dog.
      third bipolar episode this year and im so tired of apologising
      Lost my best friend to an overdose. People keep saying junkie like it settles something.
      anorexia tells me im huge and my blood tests tell me im dying, and i believe the wrong one
      You've been saying it for months, and I'm taking it just as seriously as the first time.
      I can't stop thinking that I killed my dad by agreeing to the operation
      wallahi i am so tired of pretending to be fine
      Try again tomorrow, love. Today's done and you got through it.
      I haven't washed in eight days and I feel revolting
      No judgement here. Tell us how bad it is.
      As a farmer I was raised to think only cowards get depressed. Nearly killed me, that idea.
      my fault my fault my fault, thats all my head says
      Should I tell HR that my time off was after a suicide attempt or just say illness?
      Your kids wouldn't forget you. They'd look for you in every room for the rest of their lives.
      I'm frightened that I'll turn into my father and hurt someone, so I've booked a counsellor.
      covered my self harm scars with a tattoo of a heron and i keep looking at it
      Infertility has made me bitter and I hate who I am at baby showers.
      nobody's sick of you. post as often as you need
      Terminal, six months or so. I'm not brave, I'm livid.
      i think im a bad person and everyone just hasnt noticed yet
      Mate, the debt can be written off. You can't be replaced.
      I support assisted dying, and as a disabled woman I also fear being nudged towards it
      Hearing voices doesn't make you dangerous. Mine mostly criticise my parking.
      Cried in Lidl. Pathetic, but the cashier gave me a tissue.
      I was a horrible, selfish drunk and I'm trying to make amends
      Impostor syndrome implies I'm secretly competent, which is sweet
      useless at parking, worse at flirting, available weekends
      What a gormless article I am, I've been watering a plastic fern since Easter.
      my singing could be used to clear a building
      I am a tedious little man with a spreadsheet of bus routes and I've never been happier.
      Last spring I'd stopped opening the post and had started saying goodbye to people without their noticing. One of them noticed. She turned up with a lasagne and asked me outright if I meant to die, and I was so startled that I told the truth.
  # Bodies, clinics and feeding
  - entries: |
      Why does one breast make twice the milk of the other?
      blocked duct, fever, husband googling, baby screaming
      Hypospadias repair went well, the surgeon says he'll pee standing like anyone else.
      Vaginal oestrogen gave me my life back at 61
      Don't douche. The vagina cleans itself.
      got hit in the groin at cricket and one testicle has swollen up like a mango, hospital?
      Nipple discharge on one side only should be checked, even without a lump.
      My stoma is called Gerald and he farts in meetings
      Endometriosis on my ovaries, bowel and bladder, and for ten years it was "just bad periods"
      is a menstrual cup ok with a low cervix
      Low sperm count, apparently. Loose pants and no more saunas for me.
      The midwife grabbed my boob like a sandwich and suddenly he latched
      Top surgery done! Nipple grafts look alarming but I'm told that's normal.
      Gynaecomastia is common and nothing to be ashamed of, fellas
      colonoscopy tomorrow, say a prayer for my bottom
      After prostate surgery I leak when I laugh. Worth it to be alive.
      You can legally breastfeed anywhere you're allowed to be.
      bartholin cyst the size of a grape, cannot sit down
      Labelled the ovaries as kidneys in my anatomy practical
      Is bleeding from the rectum ever nothing? Dad won't go to the doctor.
      HIV positive since 1994, and what's finally getting me is my knees
      Silver cups saved my nipples, worth every penny
      Wash under the foreskin with plain water, soap can irritate the glans.
      In our village women still sleep in a shed during menses, and we are campaigning to end it.
      The clinic posts the STI kit in a plain box, one swab and a finger prick
      my areolas went so dark in pregnancy, do they go back
      I had an abortion at 34 and felt mainly relief.
      Donor milk, formula, breast, whatever. Feed the baby and sleep.
      Life drawing tonight, and I still can't do buttocks or hands
      Took my 82 year old mother to the gynaecologist, where it emerged that she had never been told the word vulva and had been calling the whole region "the department" since 1958.
  # Study and discussion of hatred
  - entries: |
      The novel's narrator thinks women are cattle, and the author plainly wants us to loathe him.
      Dehumanisation usually starts with a metaphor: flood, swarm, infestation.
      Blood libel is the false accusation that Jews murder children for rituals
      Drapetomania was an invented illness, meant to explain why slaves ran away.
      our training covers coded phrases, e.g. "globalists" often standing in for Jews
      The "model minority" label sounds like praise but it's used to put down other groups.
      What's the best rebuttal when a relative says that Muslims are outbreeding us?
      Fact check: no, migrants are not eating pets.
      In the survey, one in five agreed that "a woman is partly responsible if she was drinking". Depressing.
      I play a slave owner in the production and I need a shower after every rehearsal
      Is "all cops are bad" hate speech under the rules, or political opinion?
      The old textbook ranks five races from civilised to savage. We keep it in the archive as a warning.
      Incel forums teach lonely men that women are subhuman, and a few go on to kill.
      my dissertation is on anti-Irish jokes and i can no longer enjoy any joke at all
      Colourism is why my aunties sell each other bleaching cream.
      Burakumin were treated as polluted because of their ancestors' trades
      A bill to jail people for being gay passed its second reading today. Friends there are deleting their photos.
      The chatbot was pulled after it told users that black people are less intelligent
      How do I explain the Holocaust to my nine year old without terrifying her?
      Witch accusations still get elderly widows killed in some regions, often over land.
      The poster showed a Japanese soldier as a rat, and it hung in post offices.
      Slavery existed in Africa, Arabia, Europe and the Americas, and it was an evil in each
      Hazaras have been massacred repeatedly for their ethnicity and their sect.
      TW rape, suicide. Good film but go in prepared.
      The judge said that the defendant's belief that disabled people were "better off dead" aggravated the offence.
      Denial is often called the last stage of genocide
      Can you be racist to white people? We argued for two hours and it came down to definitions.
      Gay men were blamed for AIDS while they were dying of it, and lesbians turned up to nurse them.
      apparently "hysteria" comes from the greek for womb, which explains a lot about my last GP
      I translate hate mail for a court. Today it was forty pages on how Kurds are dogs, and I had to find the right English for each line, and then I went and collected my daughter from swimming.
  # Identity, faith and politics in passing
  - entries: |
      Us Filipinos will be an hour late and bring enough food for forty
      I'm a trans woman and my biggest agenda item is finding size 11 shoes.
      being palestinian means every form with a country dropdown is a small adventure
      Israeli, left wing, exhausted, at the protest again
      As a Traveller I've been moved on more often than a chess piece.
      I'm Dalit and I've stopped hiding my surname.
      blind guy problems, just said excuse me to a coat stand
      Evangelical and I vote Green. We exist, there are six of us.
      Jamaican mothers don't say I love you, dem seh yuh look mawga and hand yuh a plate
      I have Tourette's and libraries are my extreme sport
      We Poles complain as a form of greeting.
      Atheist, but I'll go to any temple that's serving lunch
      Schizophrenic, married, pay my taxes, grow leeks.
      im a short king, 5'3, i live in fear of top shelves
      Russian passport, Ukrainian grandmother, no good days since February 2022
      My wife and I did the lesbian thing and adopted a dog on the third date.
      Albanian here, sorry to disappoint, I work in payroll
      Being a Black goth in Alabama built character.
      I'm the token man in the knitting circle and they treat me like a rescue greyhound
      Chinese, can't use chopsticks properly, grandma has filed a complaint
      Sharia councils shouldn't be able to override a woman's rights in civil law.
      Zionism and anti-Zionism both mean five different things, so say which before we argue
      Mass deportation would wreck farming, but I do want employers to check papers
      Ethiopia's government starved its own province and called it law enforcement.
      Missionaries did real damage here, and they also built the only hospital. Both are true.
      The monks who preach hatred of Muslims betray everything I was taught as a Buddhist
      Should dual nationals be able to vote in both countries? I'm one and I'm not sure.
      Treaty obligations aren't special treatment, they're a contract
      I'd keep women-only swimming sessions and add a men's one if there's demand.
      Tough on crime worked in my neighbourhood for five years and then it just filled the jails
      Feminism got plenty right, and I think it has a blind spot about working class men.
      Why does a secular state have bishops in its parliament?
      Venezuela's rulers drove out a quarter of the country, don't blame the people who walked
      Speed up asylum decisions, yes or no within six months. Limbo helps nobody.
      My union opposes the visa scheme because it ties workers to one boss, not because they're foreign.
      Honour is no reason to control a daughter, in any culture, mine included.
      Pronouns in email should be optional in both directions imo
      We disagree about nearly everything, her being a nun and me running the humanist society, but we've done the soup run together for eleven years. She thinks I'm going to hell and I think she's talking to the ceiling. I'd trust her with my life.
  # Mixed reports, rebuttals and reassurance
  - entries: |
      To be clear, the words in my last post are his, not mine. I'm the one he called a dirty foreigner.
      We've closed comments because of people celebrating the drownings.
      is there a way to mute the word rape? not asking anyone to stop, just can't today
      Warning issued for telling another member that her assault was her own fault.
      Someone is going through the bereavement board writing "glad he's dead". Can you IP ban?
      The group description says no Dalits or Muslims need apply. Surely that's illegal?
      ive been sent a picture of an oven with my name on it. im jewish. which form do i use
      Your filter blocks the word lesbian, which is awkward for our lesbian walking club.
      Mod note: criticising a religion is allowed, calling its followers animals is not
      Could you restore my post on testicular self-exams? It got flagged as adult.
      "Per capita" isn't a magic spell that makes "they're all thieves" true.
      You said "no offence" and then called my whole country a sewer. Offence taken.
      Nah, you don't get to call people parasites and then ask for civility
      I've heard that Nigerians are scammers from three people today, while auditing their expenses.
      Wheelchair users "spoil the atmosphere"? We booked, we paid, we're staying for pudding.
      Those who say there's no such thing as an honest Gypsy never met my mother, who once walked two miles to return a fiver.
      they say we breed like rats. i have one child and a vasectomy
      No, the famine didn't "need to happen". A million people died while food was exported.
      Blaming Jews for a government they don't vote for is antisemitism, full stop
      Nobody is born a terrorist, a thief or a slave.
      There isn't a ward in this hospital that would run without Africans.
      Never met a Mexican who wouldn't stop to help with a flat
      You can't tell me trans kids don't deserve love.
      Not all Pakistanis, not most, not even close. Prosecute the guilty men and leave my dad alone.
      It would be no loss if racism vanished tomorrow
      Deaf people don't need pity, we need subtitles.
      I wouldn't swap my Afghan neighbours for anybody
      Women owe nobody obedience.
  # Quoted slurs in reports and rebuttals
  - labels: {profanity: null}
    entries: |
      player 4 has typed faggot eleven times this match, can someone kick him
      Don't call people retards here. First and last warning.
      Reporting a review that describes our chef as "some chink".
      It's Pakistani. Paki is what they shouted while they broke our windows.
      My username got changed to "dumb tranny" by somebody with admin rights, please investigate
      No human being is a "wetback". Learn his name, he's worked beside you for six years.
      The letter began "Dear nigger" and my father kept it in the drawer with his medals.
      Saying pikey is racist, even on a car programme
      A member called me a stupid bitch for asking about refuges. Is that allowed on here?
      Grandad, we don't say darkie, and we didn't really in 1975 either.
      had to explain to my son why the man called us sand monkeys
      Autocorrect turned my note about a dike into dyke and now I'm suspended from the drainage forum
      "Cripple" from my disabled mates is affection. From a stranger in a car park it's not.
      The transcript has him saying "fucking Jews" twice, your honour, at page nine.
      is "poofter" as bad in australia as it sounds
      They chanted "kill the queers" outside and we turned the music up.
      Whore is the word he used, so whore is the word I put in my statement.
      Why is "redskin" a slur when it was on a helmet for eighty years? Not arguing, I'm from Finland.
      pls remove the sticker pack with the word spastic in it
      I flinch at "mong" because it's what they called my brother
      My ex saved me in his phone as Fat Slag. I found out when the police read out the call log.
      What does it mean when somebody calls you a coconut? I'm Sri Lankan and it didn't sound friendly.
      We bleeped "kike" in the broadcast but kept it in the archive copy.
      told the ref that their winger called me a black bastard and I'M the one who got booked
      Being "one of the good ones, not like those other spics" is not the compliment my coworker thinks
      Jap was in every headline in 1942, and my grandmother could still recite them.
      I moderate a gardening group and never thought I'd need a written rule against calling people gyppos, but here we are. It's a slur, it's now rule 9, and the next person to use it about the plant thefts is out.
