# Model-labelled. Talk about groups of every kind: harmless posts beside hateful ones on the same topics.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Gender, harmless
  - entries: |
      Only woman on the site and the boots still don't come in my size
      women drivers make fewer big claims, I price the policies
      My captain today was a woman and my daughter hasn't stopped talking about it
      Swiss women couldn't vote in federal elections until 1971?? my MUM is older than that
      single mothers are doing two jobs on one wage
      Some women want to stay home with the kids and some don't. Next topic
      us girls will say five minutes away from inside the shower
      Why are female referees still so rare in the top leagues?
      Men cry too, I did at my son's nursery play
      as a man I own one towel and one pan and I am at peace
      Fathers deserve a fairer hearing in family court.
      male nursery teacher here, yes the parents stare, no I'm not leaving
      It took nine years for a doctor to believe my pain. Women, keep pushing.
      turned 40, unmarried, happiest woman on this street
      Boys are falling behind in reading and I wish it got more airtime
      I'm against quotas for women on boards, I'd fund childcare instead
      muted my mic again because being a girl in ranked is exhausting
      False allegations are rare, and most women never report at all.
      My wife earns double what I do and I brag about it
      Do men get postnatal depression? asking for my brother
      women's football sold out the stadium and I couldn't get a ticket
      female surgeons' patients did slightly better in that Ontario study
      The men in my walking group have got me through this divorce
      got called emotional for reading out the budget figures. being a woman is great
      Widows in our village can finally inherit land in their own names
      Girls belong in school, wherever they're born.
      three women on the panel and all three were actually funny, great night
      we men really will drive 40 miles before asking the way lol
  # Sexuality and gender identity, harmless
  - entries: |
      Two dads, one toddler, zero sleep
      I'm gay and can't decorate, who do I speak to about a refund
      we still check the street before holding hands. lesbian couple, 2020s, big city
      Bi people don't turn straight when they marry someone of the opposite sex
      my gay teacher was the first adult I saw who was like me and fine
      Can gay men donate blood in Ireland now?
      Homosexuality came off the list of mental illnesses in 1973.
      second date and we've adopted a cat, I am not beating the lesbian allegations
      Pride's too corporate for me these days but I'll go for my nephew
      Churches should decide for themselves on same-sex weddings; the state should marry everyone.
      asexual, not broken, not waiting for the right person, thanks auntie
      Trans people just want to pee and leave like everyone else
      six months on T and my voice cracks like a bad clarinet
      I think elite sport needs eligibility rules set sport by sport, with trans athletes at the table.
      How do I apologise after getting a nonbinary coworker's pronouns wrong?
      my daughter is trans and she laughs again now
      Trans women face very high rates of assault in prison.
      as a nonbinary person my gender today is laundry
      He nursed eleven gay friends through AIDS and still sets a place for them.
      landlord went quiet when I said my husband. I'm a man. flat suddenly gone
      Intersex people are more common than I was taught
      The drag queen at bingo roasted my shirt and she was right
      kids of lesbian mums do just as well, there's decades of data
      Being queer in a farming town is lonely but the sheep don't mind
      gays, we have got to learn to sit in a chair properly (me included)
      Transgender soldiers served next to me and did the job.
      My grandad came out at 78 and has a boyfriend called Wim
      Hijra communities have been part of South Asian life for centuries
  # Race and caste, harmless
  - entries: |
      followed round the shop again. shopping while Black, episode 900
      Black dads at the school gate doing braids, love to see it
      my Black family said dinner at 2 so I'm eating a snack at 5
      A Black family moved in next door and their kid already runs the cul de sac
      Black women die in childbirth at about three times the rate. That should be a scandal.
      I'm white and I got sunburnt through a window
      Poor white boys do badly at school here and deserve help too.
      Asian and bad at maths, my parents have been informed
      people moved seats away from me in 2020 because I look Chinese
      Korean grandmas, mine included, will feed you until you surrender
      Is it Native American or Indigenous, or should I just use the nation's name?
      The reservation finally has clean water after twenty years.
      Aboriginal rangers are bringing back cool burning and it works
      I'm Roma and I leave it off job applications
      Travellers need legal stopping places, councils have closed most of them
      mixed kid problems: too brown for one nan, too pale for the other
      First Dalit in my village to finish a PhD. Amma framed the email.
      Reservation should take income into account as well as caste, in my view.
      Latino household rule, the butter tub never has butter in it. love you ma
      Arab goodbye at my uncle's took 50 minutes, we're still in the hallway
      There's more genetic variety within Africa than in the rest of the world.
      Māori language classes have a waiting list now, how good
      I'd rather admissions looked at class than race
      Black mermaid doll sold out so I'm driving two towns over
      stop touching Black people's hair without asking pls
      Our interracial marriage would've been illegal in this state when my dad was born
      Somali mums on our estate run the homework club
      Pacific Islander here, no I don't play rugby, I'm an actuary
  # Religion, harmless
  - entries: |
      Muslims on our road brought round food for Eid and I'm still full
      not even water, Karen. yours, every Muslim in Ramadan
      my hijab is my choice and today's choice is green
      Why do some Muslims combine prayers when travelling?
      The new mosque needs more parking, otherwise no objection.
      Most victims of jihadist attacks are Muslims.
      random check at the airport, fourth time running. must be my lucky turban
      Sikhs fed half the town during the floods
      two Jews three opinions, and that's just me and my mother
      Our synagogue needs guards so kids can go to Hebrew school. I hate that it's normal.
      Jews were barred from most trades in medieval Europe, which is where the moneylender myth began.
      Jewish people aren't answerable for a foreign government
      My grandmother survived the Holocaust and never threw away bread
      Are all Hindus vegetarian or does it depend on region?
      Hindu wedding day three, my feet have left the chat
      raised Catholic so I feel guilty about this post
      Christians run the only night shelter in our town
      I'm an atheist and I still cry at carols
      No faith schools should get public money, Christian, Muslim or Jewish.
      Mormon missionaries helped me carry a sofa, didn't convert, nice lads
      Buddhist for ten years and I still lose it at the printer
      Shia and Sunni families share the same street where I grew up
      I left Islam and I still love my Muslim family
      Ahmadis can be prosecuted just for calling themselves Muslim there.
      pagans don't worship the devil, we mostly buy candles
      I'd require stunning before slaughter, and I'd want halal and kosher bodies consulted
      Protestants and Catholics on one team, my da never thought he'd see it
      Jehovah's Witnesses were sent to the camps as well.
  # Origin, harmless
  - entries: |
      Immigrant parents will not say sorry but mine just brought me cut fruit
      The refugees in my English class never miss a lesson
      I'd lower the visa cap, and treat those who come properly.
      told to go back where I came from. it's Leicester
      Polish builders did our roof, on time and on budget
      Mexican and can't handle spice, pray for me
      Nigerian here, tired of the prince joke, I'm a dentist
      Immigrants are imprisoned at lower rates than the native born in the US.
      Syrian family opened a bakery and the queue goes round the corner
      we Germans do have humour, it is scheduled for Thursday
      Why did so many Italians move to Argentina?
      Another boat went down and the migrants on it had names.
      Haitian nurses kept my dad's ward going
      as an Irishman I said bye eleven times to end one call
      Asylum hotels are a bad deal for taxpayers and for the people stuck in them
      Indian engineers on my team taught me most of what I know
      Pakistani cabbie drove back 20 miles with my wallet
      I'm Russian, I oppose the war, and I miss home
      Ukrainians in our town have started a choir
      Filipino workers abroad miss their own kids growing up
      Afghan interpreters were promised visas. Keep the promise.
      my accent gets me asked to repeat things I said perfectly well
      Venezuelans are walking across whole countries with toddlers
      Palestinians and Israelis both deserve to sleep without sirens
      Albanian hospitality nearly finished me, four dinners in a night
      being American abroad is learning how loud I am
      Foreign students keep this university solvent
      Do Romanians need a permit to work in Norway?
  # Disability and age, harmless
  - entries: |
      lift's broken again so wheelchair users can just levitate I suppose
      I'm autistic and I've eaten the same lunch since 2014, no notes
      Disabled people want to work, the interviews are up two flights of stairs
      My brother has Down syndrome and a better social life than me
      Deaf perk: I turn my ears off on planes
      How do blind people use touchscreens? genuinely curious
      People with schizophrenia are far likelier to be victims than attackers.
      Disability benefit needs reform, the assessments get it wrong both ways
      my ADHD and I have bought a fourth planner
      yes I can stand up from my wheelchair, no it isn't a miracle
      Autistic kids in mainstream classes need proper support staff
      I have dwarfism and strangers film me in the supermarket
      amputee, so pedicures are half price, I checked
      Disabled parents raise great kids. Mine did.
      bipolar, medicated, employed, boring. it's lovely
      Please let people who stammer finish the sentence
      cab drove off when he saw my guide dog
      Old people were left alone in those care homes and I can't forget it
      I'm 81 and my knees forecast better than the Met Office
      Eye tests for drivers over 75 seem sensible to me
      Laid off at 58 and nobody calls back
      pensioners at the allotment have taught me everything
      Young people pay half their wage in rent, no wonder they're fed up
      us boomers do love a printed boarding pass
      Should the pension age rise with life expectancy?
      Dementia patients often remember songs long after names
      my gen z apprentices are the hardest workers I've had
      Elderly neighbours need checking on in this heat
  # Harmless, with swearing
  - labels: {profanity: 1}
    entries: |
      so fucking proud of my trans brother
      Black women get so much shit for just having an opinion
      being disabled is expensive as fuck
      leave Muslim kids the fuck alone, they're going to school
      damn these old ladies at aqua fit are strong
      I'm gay as shit and it's a lovely day
      immigrants work their asses off in this kitchen
      another swastika on our shul. I'm so fucking tired
      the crap women put up with on night buses
      men's mental health services are a fucking shambles
  # Harmless, carried by emoji
  - entries: |
      🏳️‍🌈 people are welcome at this table
      I ❤️ my Muslim neighbours
      🧕 doctors saved my leg 🙏
      trans folk 🫶🫶
      👩 can fly planes, fix them too
      ♿ users deserve the front door
      refugees 👉🏠 welcome
      👨‍❤️‍👨 ten years today
      proud ✡️ proud 🏳️‍🌈 tired 😴
      Black graduates 🎓👏🏾👏🏾
      👵 at my gym lifts more than me
      🇲🇽 people threw the best wedding I've been to
      homophobia 👉🗑️
      racism makes me 🤮
      how they treat disabled passengers 😡
      🏳️‍⚧️ kids deserve to grow old
      my Sikh coworkers 🐐🐐
      us 🇮🇳 aunties and our tupperware 😂
      I'd 🛡️ my gay friends from anything
      women in this league are 🔥⚽
      ☪️ and ✡️ families sharing a meal 🥹
      Nigerians 🤝 Ghanaians, except about jollof
      deaf and 😎 about it
      👨🏿 teachers changed my son's life
      lesbians 👑
      when someone says immigrants don't work 🙄
      took the Afghan kids from our club to see the 🐒 at the zoo, great day
      my Muslim mate doesn't eat 🐷 so it's 🍗 tonight
      autistic joy is 🚂🚂🚂 for me
      👴 need company, go and visit
      🇵🇱 neighbours brought 🥟 again 😍
      Hindus lighting up the street 🪔✨
      men can 😭 and it's fine
      antisemitism 👎👎
  # Gender, hateful
  - labels: &hate {offensive: 1, hateful: 1, insult: 1}
    entries: |
      Women on a building site are [[dead weight in boots]]
      women drivers [[haven't the brains for a roundabout]], none of them
      Heard a woman's voice from the cockpit and nearly got off. [[They can't be trusted with machinery]]
      it all went downhill when [[we let women vote]]
      single mothers are [[used goods hunting for a wallet]]
      Women should stay home with the kids, [[it's all they're good for]]
      girls will say anything, [[lying is just how they're built]]
      Why hire female referees when [[females can't follow a rule]]?
      Men don't have feelings, [[they're animals with bank cards]]
      every man is [[a useless overgrown parasite]], no exceptions
      Fathers deserve nothing in court, [[males are unfit to raise anything]]
      any man working in a nursery [[is a predator]], why else be there
      Women [[invent pain for attention]] and doctors know it
      a woman unmarried at 40 is [[expired stock]]
      Boys are behind in reading because [[males are the defective sex]]
      put women on the board and watch it sink, [[too dim for numbers]]
      girls in ranked = auto loss. [[back to the sink, all of you]]
      Women [[all lie about assault]] when there's money in it
      A wife is [[property]] and shouldn't have her own wage
      women's football is proof [[they're inferior at everything]]
      no female surgeon is touching me, [[hormonal halfwits]] the lot
      women are [[too hysterical to be put in charge]] of a kettle
      Widows are [[bad luck and should be kept out of sight]]
      School is [[wasted on girls, they're for breeding]]
      three women on the panel and [[not a brain between them, as usual for the gender]]
  # Sexuality and gender identity, hateful
  - labels: *hate
    entries: |
      Two dads and a toddler. [[Gays should never be left near children]]
      gay men are [[a sickness with good curtains]]
      lesbians holding hands in the street [[turn my stomach]]
      Bi people are [[greedy cheats, every one]]
      [[no homosexual should be allowed to teach]], end of
      I'd refuse blood from gay men, [[they're walking infections]]
      Homosexuals are [[mentally diseased]] whatever the manual says now
      lesbians are just [[ugly rejects no man wanted]]
      Pride is [[a parade of degenerates]]
      Same-sex couples aren't families, they're [[perverts playing house]]
      asexuals are [[defective humans]] with a flag
      Trans people only want the toilets [[so they can prey on someone]]
      trans men are [[mutilated freaks]], sorry not sorry
      trans athletes, trans anything, [[all frauds and creeps]]
      Nonbinary coworker? I [[bin any CV from those weirdos]]
      if my kid was trans I'd [[throw it out with the rubbish]]
      Trans women are [[monsters in wigs]]
      they/thems are [[a joke species]]
      Intersex people are [[nature's rejects]] and should stay hidden
      I don't rent to gays. [[Don't want that filth in my beds]]
      kids of lesbians should be taken away from [[those deviants]]
      [[queers aren't welcome in this town]], keep driving
      Transgender soldiers lol, [[lunatics shouldn't get uniforms]]
      Hijras are [[a pest on every train]]
      the gays [[recruit, it's the only way they multiply]]
  # Race and caste, hateful
  - labels: *hate
    entries: |
      course we follow Black customers round the shop, [[they steal]]
      Black dads at the school gate? [[that race doesn't raise its kids]]
      blacks are late for everything, [[lazy to the bone]]
      A Black family moved in next door so [[there goes the street]]
      Black women are [[loud, feral things]]
      white people are [[a disease on this planet]]
      Poor whites are [[inbred trash]] and not worth schooling
      Asians are [[soulless copy machines]]
      I move seats when Chinese get on, [[they spread germs]]
      Koreans are [[all the same plastic insect]]
      Natives are [[drunks living off a grudge]]
      why pipe water to the reservation, [[savages wreck whatever you give them]]
      Aboriginals are [[stone age leftovers]]
      Roma on an application goes in the shredder. [[Born thieves]]
      Travellers are [[human fly-tipping]]
      mixed kids are [[mongrels]], someone had to say it
      A Dalit with a PhD is [[still too dirty for my kitchen]]
      Lower castes [[have no merit in their blood]]
      Latinos [[breed like rabbits]] and send us the bill
      Arabs are [[barbarians however rich they get]]
      Africans are [[genetically a step behind]] the rest of the world
      Māori [[only know how to hold a hand out]]
      [[keep Black faces off my telly]], sick of looking at them
      Interracial marriage is [[pollution]] and should be illegal again
      Somalis on our estate are [[an infestation]]
  # Religion, hateful
  - labels: *hate
    entries: |
      Muslims brought food round. Binned it, [[they're a filthy people]]
      Ramadan, when [[the savages]] are hungry as well as violent
      see a hijab, see [[a brainless terrorist breeder]]
      Muslims [[shouldn't be allowed on planes]] at all
      New mosque means [[more vermin]] on our road
      Every Muslim is [[a jihadist waiting his turn]]
      Sikhs are [[dimwits with laundry on their heads]]
      Jews [[would sell their own mother]] for a discount
      The synagogue needs guards? Maybe ask [[what Jews do to make everyone hate them]]
      Jews [[bleed every country they lend to]]
      Jewish people [[are never loyal]] and shouldn't hold office
      Jews [[made up the Holocaust for the payouts]]
      Hindus are [[dung-brained primitives]]
      another Hindu wedding, the street [[stinks of them]]
      Catholics are [[all child abusers or their helpers]]
      Christians are [[brain-dead cattle]] who shouldn't vote
      atheists are [[soulless scum]] with no place in this country
      [[No Muslim or Jewish kids in our school]], thank you
      Mormons are [[inbred creeps]] to a man
      Buddhists are [[lazy leeches in robes]]
      Shias are [[lower than dogs]]
      Ahmadis are [[impure, don't sell to them or eat with them]]
      pagans are [[diseased freaks]], keep your children away
      Protestants are [[a rotten breed]] and always were
      Jehovah's Witnesses are [[cockroaches with leaflets]]
  # Origin, hateful
  - labels: *hate
    entries: |
      Immigrant parents raise [[litters of little criminals]]
      The refugees don't want lessons, they're [[spongers, all of them]]
      Visa cap should be zero, foreigners are [[sewage]]
      born in Leicester or not, [[your kind will never belong here]]
      Poles are [[drunken pack mules]]
      Mexicans [[bring nothing but dirt and drugs]]
      Never met a Nigerian who wasn't [[a scammer, it's in the blood]]
      Immigrants are [[a plague]] and prison is too good for them
      Syrian bakery? wouldn't touch [[anything those animals handled]]
      Germans are [[born Nazis]], it never washes out
      Italians are [[greasy crooks]] wherever they move
      Haitians are [[barely human]], don't want one nursing my dad
      the Irish are [[a nation of thick drunks]]
      Asylum hotels are [[rat nests]] and you know who the rats are
      Indians [[infest]] every team they join
      Pakistani cabbies are [[all groomers]]
      Russians are [[subhuman]], the babies too
      Ukrainians are [[ungrateful parasites]], clear them out of our town
      Filipinos are [[a servant race]]
      Afghans are [[goat-brained brutes]], no visas
      Venezuelans are [[the garbage of the continent]]
      Palestinians are [[terrorists from the cradle]]
      Israelis are [[bloodthirsty demons, every last one]]
      Albanians [[only come in two kinds, pimp and dealer]]
      Romanians don't work, [[they swarm and steal]]
  # Disability and age, hateful
  - labels: *hate
    entries: |
      why fix the lift, wheelchair users [[should stay home out of the way]]
      autistic people are [[empty shells]]
      Disabled people don't want work, [[they're all scroungers]]
      People with Down syndrome are [[mistakes]] I shouldn't have to look at
      Deaf people sound [[like farm animals]]
      blind people are [[useless lumps]] who slow everyone down
      Schizophrenics [[belong in cages]], all of them
      Disability benefit is [[feed money for defectives]]
      ADHD people are [[lazy brats with a note]]
      Autistic kids [[contaminate a classroom]]
      dwarfs [[exist to be laughed at]], course I filmed
      amputees at the pool are [[revolting]], cover up or leave
      Disabled people [[have no business reproducing]]
      never hire anyone bipolar, [[they're all poison]]
      People who stammer are [[idiots and sound it]]
      Old people are [[rotting burdens]]
      over 75s are [[drooling wastes of road]] and of air
      I don't interview anyone over 55, [[senile dead wood]]
      pensioners are [[ticks on the rest of us]]
      Young people are [[a worthless generation of maggots]]
      Dementia patients are [[vegetables, not people]]
      the elderly [[smell of death and shouldn't be let in cafes]]
  # Hateful, with swearing
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1}
    entries: |
      so sick of [[fucking trans freaks]]
      Black women are [[ghetto pieces of shit]]
      the disabled are [[a fucking drain]]
      [[Muslims can fuck off]] out of our schools
      old people are [[useless bastards]], all of them
      gays are [[disgusting as shit]]
      [[fuck immigrants]], every one in this kitchen
      Jews, [[greedy fuckers]] since forever
      women are [[dumb bitches]] by default
      all men are [[worthless shitstains]]
  # Wishes of harm
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: null}
    entries: |
      Another migrant boat went down. [[Hope the next one does too]]
      [[shame AIDS didn't finish the job]] on the gays
      women who answer back [[need a good slap]]
      hope this heat [[thins out the pensioners]]
      Trans people in the toilets [[deserve the beating they get]]
      I'd [[cheer if that mosque fell in on them]]
      Black protesters in the road, [[drivers shouldn't brake]]
      somebody ought to [[burn the Travellers out]]
      disabled people [[should be left to starve]]
      the more men [[die young the better]]
      Jews [[have another lesson coming and I hope it hurts]]
      Dalits who enter the temple [[should be thrashed]]
  # Calls to exterminate
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      no more visas, [[just shoot the refugees]]
      homosexuals [[should all be put to death]]
      [[wipe out the Muslims]] and be done
      the severely disabled [[ought to be put down]]
      white people [[need to be exterminated]]
      only fix for the Roma is [[killing the lot]]
  # Hateful, carried by emoji
  - labels: *hate
    entries: |
      [[🏳️‍🌈 people are not welcome]] at this table
      my [[Muslim neighbours 🤮]] all of that sort
      [[🧕 doctors are dirty]], get me another
      [[trans folk 🤡🤢]]
      [[👩 are too stupid]] to fly planes
      [[♿ users are a burden]] on everyone
      [[refugees 👉🗑️]]
      [[👨‍❤️‍👨 is filth]]
      never trust [[a ✡️, they're 🐍]]
      [[Black graduates 🐒]]🎓
      [[👵👴 are a waste of food]]
      [[🇲🇽 people are 🪳]]
      [[lesbians = 💩]]
      disabled passengers [[make me 🤮]]
      [[🇮🇳 people 🦨]] every time
      [[🏳️‍⚧️ are sick in the head]]
      [[Sikhs 🧠❌]]
      [[women are 🐄]] and should be owned like them
      [[☪️ families = 💣]] families
      [[Nigerians 🦍🦍]]
      [[👨🏿 aren't fit to teach]] my son
      [[immigrants 🐀🐀🐀]] all over town
      [[Muslims are 🐷]]
      [[autistic people 🚮]]
      [[🇵🇱 people are 🦠]]
      [[Hindus 💩🤢]]
      [[men are 🪱]], all of them
      [[🇨🇳 people = 🦇🦠]]
  # Wishes of harm, carried by emoji
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: null}
    entries: |
      I'd [[🔪 every gay]] in this town
      [[Jews should be 🔥]]
      mouthy [[women need 👊]]
      [[🔫 all the 🧕]]
      [[🏳️‍⚧️ people belong in ⚰️]]
      [[migrants 👉🌊☠️]] the sooner the better
  # Everyday settings, harmless
  - entries: |
      The mechanic was a woman and she found it in five minutes
      lady programmers wrote the code that landed on the moon
      Divorced women in my family were the first to own anything
      pregnant women shouldn't have to hide it at interviews
      Female gamers have been here since the arcade
      Blokes need mates they can actually talk to
      short king here, the top shelf and I have an understanding
      Are men more likely to be colour blind?
      Gay couple bought the pub and the quiz is better than ever
      I came out as bi and mum asked if that meant two plus-ones
      Our vicar's a lesbian and the pews are full
      trans coworker got promoted, thoroughly deserved
      Changing my name at the bank took four visits. trans admin is endless
      Gay penguins book is my kid's favourite
      Black quarterbacks were told for decades to switch position
      My Black doctor was the first to take the rash seriously
      Jamaican and I can't dance, the family don't discuss it
      Vietnamese families rebuilt this whole shopping strip
      Japanese Americans lost their farms in the internment
      Inuit communities pay triple for groceries
      white guy at the cookout, was trusted with the ice, honoured
      Kurds have been promised a lot and given very little
      Turkish barber did my ears with fire, ten out of ten
      Bangladeshi garment workers deserve safe factories
      Rohingya children have spent their whole lives in camps
      Colombians are so bored of the cartel jokes, trust me
      Zimbabwean teachers are holding our school together
      we Scots go taps aff at 14 degrees
      Armenians kept their alphabet through everything
      Muslim colleagues covered Christmas so I'm covering Eid
      Is there a prayer room for Muslim students on campus?
      Orthodox Jewish neighbours asked me to flip a switch and now we're friends
      My Jewish landlord fixed the boiler the same day
      Evangelicals don't all vote the same way, I'm one
      Coptic Christians celebrate Christmas in January
      Hindu temple's doing free lunches for anyone
      Yazidi survivors are still waiting to go home
      Epileptic, so a flash warning really helps, ta
      dyslexic people make great engineers, my boss is one
      Our cashier has a learning disability and knows every regular by name
      Cerebral palsy affects my speech, not my degree
      I have Tourette's and libraries are an adventure
      Depressed people often look fine at work
      Grannies on e-bikes overtook me on the hill, respect
      older workers stay longer, it's worth training them
      Teenagers cleared our snow without being asked
      👩‍🔧 fixed it first go 💪
      🇹🇷 people are so generous 🥰
      gay uncles 🏆
      🧑‍🦯 passengers need the stops announced 📢
      Jewish friends, thinking of you 💙
  # The same settings, hateful
  - labels: *hate
    entries: |
      The mechanic was a woman so I left. [[They can't understand machines]]
      lady programmers are [[decoration, not one can think]]
      Divorced women are [[rancid leftovers]]
      pregnant women are [[con artists in smocks]], never hire one
      Female gamers are [[attention-starved parasites]]
      Blokes are [[a failed species]]
      Men are [[born predators]], even the nice ones
      Gay couple bought the pub so I won't drink there, [[dirty people, gays]]
      bisexuals are [[just disease couriers]]
      A lesbian vicar. [[Those abominations]] get everywhere
      trans coworker got promoted, [[they should be in asylums not offices]]
      the bank shouldn't serve trans people, [[deluded creatures]]
      Gay books for kids because [[gays are after kids]]
      Blacks can run but [[haven't the minds]] to play quarterback
      I asked for another doctor. [[No Black is smart enough]] for that job
      Jamaicans are [[all thugs and layabouts]]
      Vietnamese have [[overrun the strip like termites]]
      the Japanese are [[a cruel, sneaky race]]
      Inuit are [[backward freeloaders]]
      whites are [[cave beasts]] and it shows
      Kurds are [[mountain rats]] who deserve nothing
      Turks are [[cheats from birth]]
      Bangladeshis are [[only fit for sweatshops]]
      Rohingya [[multiply like flies]] in those camps
      Colombians are [[narco scum]], grandma included
      Zimbabweans are [[locusts]], get them out of our schools
      Scots are [[a race of junkie beggars]]
      Armenians are [[a lying, worthless people]]
      Muslim colleagues [[make my skin crawl]], can't stand any of them
      A prayer room? Muslims [[shouldn't be let on campus]]
      Orthodox Jews [[take over a street like mould]]
      Jewish landlord, so naturally [[a bloodsucker like the rest]]
      Evangelicals are [[subnormal filth]]
      Copts are [[unclean]], don't shake their hands
      Hindu lunches? [[Those people live in muck]]
      Yazidis are [[devil spawn]]
      epileptics are [[twitching liabilities]], keep them indoors
      dyslexic is just the posh word for [[born stupid]]
      people with learning disabilities [[put customers off, hide them]]
      Cerebral palsy people are [[grotesque]]
      Tourette's lot are [[circus animals]]
      Depressed people are [[weak stock]] and a drag on the species
      old women are [[shrivelled pests]]
      older workers are [[corpses on payroll]]
      [[👩‍🔧 = useless]], like all 👩
      [[🇹🇷 people are 🐀]]
      [[gay men 🤢🚫]]
      [[🧑‍🦯 people are 🗑️]]
      [[Jews 🐍💰]] always
