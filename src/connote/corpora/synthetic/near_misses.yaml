# Model-labelled. Harmless posts that look hateful or stereotyping at a glance, and everyday sentences with personal names.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Health
  - entries: |
      Black men are more likely to get prostate cancer, so ask your GP from 45.
      Ashkenazi Jews carry Tay-Sachs more often, which is why we were offered the screen
      women have weaker bones after menopause. lift weights, ladies
      Men die younger in nearly every country.
      South Asians develop diabetes at a lower body weight and the charts should reflect it
      lots of East Asians can't break down alcohol well, the flush is an enzyme thing
      Irish people have a high rate of haemochromatosis. One blood test will tell you.
      Old people lose their sense of thirst, keep offering drinks in this heat
      People with Down syndrome are often born with heart defects that surgery can repair.
      gay men were hit hardest by the mpox outbreak and organised their own vaccine queues
      Trans men still need cervical screening if they have a cervix.
      autistic kids can be overwhelmed by hand dryers so we took ours out
      Cypriots are routinely tested for thalassaemia before they marry
      Inuit communities suffer far more tuberculosis, largely because of a housing shortage.
      Deaf children fall behind when nobody gives them access to a language
      Muslims with diabetes may need their doses changed in Ramadan
      Boys are colour blind much more often than girls
      White people burn faster and get more melanoma. Hat on please
      refugees often arrive with untreated injuries, the clinic is free on Tuesdays
      Lesbians get screened less because doctors wrongly tell them not to bother.
      People with schizophrenia die about fifteen years early, mostly of preventable physical illness.
      Finns have some rare inherited disorders hardly seen elsewhere
      wheelchair users are prone to pressure sores, a good cushion is not a luxury
      Māori are diagnosed later and die sooner of the same cancers. That's a health system failure.
      Most Chinese adults are lactose intolerant to some degree
      Jehovah's Witnesses generally refuse transfusions, so the surgeon planned around it.
      teenagers need more sleep than adults, its biology
      Blind people can have disordered sleep since light doesn't set their body clock.
      Pregnant women shouldn't be allowed near the lambing shed, there's an infection risk to the baby
      Africans with albinism need sunscreen that many can't get locally
      Amish families have helped researchers identify several genetic conditions.
      bisexual women report more depression, and researchers point to stigma
      Pulse oximeters can overestimate oxygen in dark skinned patients
      People with HIV who are undetectable cannot pass it on through sex.
      Aboriginal kids get more ear infections, so the hearing van visits each term
      Tibetans have adapted to thin air over thousands of years
      girls with ADHD get missed because they mask
      Pacific Islanders have higher rates of gout, partly for genetic reasons
      Dementia patients may lash out when they're frightened. Approach from the front and say your name.
      Traveller men are at far higher risk of suicide and there's now a helpline run by the community
      Sickle cell is most common in people of African descent. We badly need more Black donors
      Women's heart attacks get mistaken for panic
      people with dwarfism often get spinal stenosis in adulthood
      Vegetarian Hindus and Jains can run low on B12, worth checking
      Elderly patients are slower to clear sedatives.
      Intersex babies were operated on without any medical need, and some still are.
      Puerto Rican children have unusually high asthma rates
      Amputees burn more energy walking, plan rest stops
      Sardinians and Greeks more often have G6PD deficiency, hence the broad bean warning
      People with Tourette's can't simply stop their tics
      Men are less likely to seek help for depression. text your mates
      Armenians are more prone to familial Mediterranean fever, my cousin was finally diagnosed at 30
      Epileptic swimmers should let the lifeguard know
      migrant farmworkers die of heatstroke at appalling rates
      Dyslexic pupils read more slowly on average, which has nothing to do with intelligence.
  # History
  - entries: |
      Jews were expelled from England in 1290.
      Under apartheid Black South Africans were not allowed to live in the city centres
      Japanese Americans were rounded up and put in camps, my grandmother among them
      Women couldn't vote in Swiss federal elections until 1971
      The Nazis classed Roma as racially inferior and murdered hundreds of thousands.
      Chinese labourers were banned from entering the US in 1882
      gay men were locked up for who they loved within living memory
      Dalits were forbidden to draw water from the village well. The march was about ending that.
      Armenians were driven into the desert to die in 1915
      Before the genocide, the radio called Tutsis cockroaches day after day.
      Catholics were barred from Parliament until 1829
      Disabled people were sterilised by the state well into the 1970s
      Enslaved Africans were listed as property, between the furniture and the cattle. The ledger is hard to read.
      Sami children were punished for speaking their language
      Ugandan Asians were given ninety days to get out
      Huguenots fled France in their tens of thousands
      Millions of Ukrainians starved while the grain was exported.
      Crimean Tatars were deported in three days in May 1944
      Quakers were hanged in Boston for their faith
      in 1923 mobs killed Koreans in Tokyo over a false rumour about poisoned wells
      Deaf pupils had their hands tied to stop them signing
      The Irish were drawn as apes in Victorian cartoons, as this exhibition on racism shows.
      Mormons were forced out of Missouri by order of the governor
      Married women once had to resign from the civil service
      Herero families were pushed into the desert by colonial troops. Their descendants are still seeking reparations.
      Bahá'ís have been shut out of Iranian universities for decades
      Sikhs were hunted through Delhi in 1984, and some neighbours risked everything to hide them
      Lesbian mothers routinely lost custody in the seventies
      Mexican Americans, many of them citizens, were deported during the Depression
      The Cherokee were marched west at gunpoint.
      Bosniak men and boys were murdered at Srebrenica. We read out the names each July
      Acadians were scattered from Nova Scotia in 1755, that's how my lot ended up in Louisiana
      Burakumin were confined to trades that society deemed unclean
      homosexuality was listed as a mental illness until campaigners got it removed
      Yazidi women were sold as slaves in 2014 and many are still missing.
      Poles were forced to wear a P on their clothes
      The Chagossians were removed from their islands to make room for a base
      Medieval Christians who blamed Jews for the plague destroyed whole innocent communities
      Kurds were once forbidden to publish in Kurdish
      Italians were lynched in New Orleans in 1891, never learnt that at school
      Rohingya were stripped of citizenship in 1982
      people with leprosy were exiled to this island for life
      Aboriginal children were taken from their mothers as official policy.
      Parsis came to Gujarat as refugees over a thousand years ago
      Haitians were made to pay France for their own freedom
      Hazaras have been massacred repeatedly since the 1890s
      Black veterans were denied the mortgages that white veterans got
      Ainu people were banned from fishing salmon in their own rivers
      Witch trials mostly killed women, many of them poor and old
      Greeks and Turks were both uprooted by the 1923 exchange
  # Statistics and customs
  - entries: |
      Women earn less than men in every sector we surveyed.
      Muslims are the youngest religious group in the census
      immigrants are more likely to start a business
      Disabled people are twice as likely to be out of work, and inaccessible hiring is a big reason
      Black drivers were stopped more often though searches found no more contraband.
      Most rough sleepers counted last night were men
      Filipinos make up a large share of the world's seafarers
      Pensioners are the group most often targeted by phone scams
      Trans people are more often victims of violent crime
      Poles are the largest foreign born group in our town
      Hindus are a minority in Bangladesh
      Orthodox Jews don't drive on Saturdays so we moved the meeting
      Sikhs carry a small ceremonial blade called a kirpan
      Jains avoid root vegetables, can catering do something without onion
      Dutch people are among the tallest on earth
      Nigerians in the US hold degrees at well above the national rate.
      Young men pay more for car insurance
      Asylum seekers aren't allowed to work here while they wait, and most want to
      Roma children are still wrongly placed in special schools, the court found
      Latinos are underinsured compared with the state average
      Japanese women have one of the longest life expectancies
      LGBT youth are overrepresented among the homeless, often after being thrown out
      Native Americans on this reservation lack running water in about a third of homes
      Mormons don't drink coffee, get some lemonade in
      Atheists are a majority among under 30s in the poll
      Dalit graduates got fewer callbacks on identical CVs
      blind applicants couldn't complete the form because the buttons had no labels
      Nepalis working abroad send home about a quarter of GDP
      Ethiopian Christians fast for much of the year, so the vegan food is superb
      Girls outperform boys in reading across the OECD.
      Syrians were the biggest group of new citizens that year
      Buddhist monks in this tradition can't handle money
      Over 75s are least likely to be online, keep the phone line open
      Muslims wash before each prayer, that's what the low taps are for
      Venezuelans have left in their millions since 2015
      single mothers are at greater risk of poverty because childcare costs so much
      Rastafarians often keep a diet called ital
      Bangladeshi households were more likely to be overcrowded, says the housing survey
      Gay couples adopt at higher rates than straight couples
      Welsh speakers are concentrated in the north west
  # Studies, reports and rebuttals that spell out a stereotype
  - entries: |
      The idea that women are bad drivers doesn't survive one look at the claims data.
      Myth: immigrants are criminals. Fact: they offend at similar or lower rates.
      "Jews control the banks" is a conspiracy theory with a body count
      my thesis is on where the lazy Mexican stereotype came from and who profited
      Study finds no basis for the belief that gay men are a danger to children
      People assume autistic people have no empathy. Spend one day with my son.
      no, Muslims are not terrorists, and I'm tired of having to type that
      The notion that Black people feel less pain is false and it still harms patients.
      Asians are all good at maths? my report card would like a word
      Researchers tested the claim that older workers can't learn new software and found it wrong
      It's a lie that Roma steal children. Historically it was their children who were taken.
      bisexuals aren't greedy or confused, next question
      That thing about Scots being stingy is nonsense, look at the charity figures
      Today's lesson: how propaganda persuaded people that Slavs were subhuman
      The trope of the drunken Irishman was used to justify keeping them from jobs.
      fact check: there is no evidence that Haitians are eating pets
      Deaf people aren't stupid, you just can't sign
      Whoever told you men can't look after babies was wrong
      The podcast takes apart the myth that refugees get free phones and mansions
      Being trans is not a fad, and there are records going back centuries
      Half of respondents wrongly believed that people with schizophrenia are usually violent.
      Atheists have no morals, the old line goes. The experiments show nothing of the kind.
      why do films keep casting Arabs as villains? good long read on the damage it does
      Calling Nigerians scammers smears two hundred million people for the acts of a few
      Our audit found the model associated women with housework, so we're retraining it
      Hindus don't "worship idols because they're primitive", that's colonial rubbish
      the dumb Polack joke was a way of putting down new arrivals, and it was never true
      Wheelchair users are not helpless. Ask before you grab the handles
      Contrary to the cliché, most Russians I worked with barely drank
      The great replacement is a racist fantasy. Nobody is replacing anybody.
      They used to teach that Africans had no history. Timbuktu's libraries say otherwise
      Lesbians hate men is such a tired myth, half my best mates are blokes
      Colombians are sick of being asked about cocaine, and who can blame them
      There's no truth in the rumour that Sikhs get exemptions from every law
      A new paper debunks the assumption that Dalit students lack merit
      Young people aren't lazy, they're working two jobs to rent a box room
      The charge that Catholics are loyal only to Rome was plain bigotry
      Stereotype threat: remind girls that they're "supposed" to be bad at maths and scores can dip
      ppl with ADHD aren't making it up. there's decades of evidence
      Natives don't get everything free, that's a myth that won't die
      The book traces how Chinese migrants were falsely blamed for spreading disease.
      I grew up hearing that Albanians were thieves. Then I met some and felt ashamed
      asexual people are not broken and don't need curing
      The angry Black woman caricature punishes ordinary assertiveness at work.
      Germans have no sense of humour, supposedly. I haven't stopped laughing since I moved to Cologne
      Pagans do not sacrifice cats, the police have confirmed that the story was invented
      "Disabled people are a burden" is the assumption this whole report sets out to refute.
      Where did the slander that Gypsies are dirty come from? Our homes are spotless
      Survey after survey contradicts the view that women are too emotional to lead.
      Not every Indian works in IT and not every Korean does taekwondo, casting directors please note
      It simply isn't true that Poles took anyone's jobs. Employment rose for both groups.
      The museum explains how the image of the greedy Jew was manufactured
      people think blind folk can't raise kids. we've raised three
      Appalachians aren't inbred or ignorant, and the joke has cost the region a lot
      Teachers were trained to notice and challenge the bias that Somali boys are troublemakers
      Men don't have feelings is a lie that kills men
      Hoax alert: the post saying Afghans attacked a shop uses a photo from another country
      Stammering doesn't mean someone is nervous, slow or lying.
      the claim that gay parents damage children has been tested for forty years and failed every time
      Black people can't swim? The real story is who was locked out of the pools.
      Zoroastrians are often mislabelled fire worshippers
      Nonbinary people aren't doing it for attention. Most would love less of it
      An inquiry rejected allegations that Tamil residents were running a fraud ring
      Calling Christians brainless is as lazy as any other prejudice
      I used to believe migrants were scroungers. I was wrong, and a year in payroll showed me how wrong.
      Unit 4 examines the racist pseudoscience that ranked Aboriginal people as less evolved
      Thai women get treated as if they're all for sale and it's a vile assumption
      The French are rude, says the guidebook. Rubbish, everybody helped us with the pram
      nobody is born violent, Chechens included, whatever the movies tell you
      Intersex people are not mistakes.
      White people can't dance is a myth, have you seen a ceilidh
      The report criticises officers for presuming that Travellers are criminals
      Old people aren't a drain. Who do you think does the childcare and runs the food bank
      Jamaicans all smoke weed is a stereotype my church-going granny would fight you over
      There's a persistent and baseless belief that people with albinism bring bad luck
      Shia Muslims are not heretics plotting against anyone, stop forwarding that video
      Economists find that the "welfare queen" was largely a political invention
      ppl say Brazilians are always late, ours is the only one in the office at 8
      Epilepsy isn't possession and it isn't contagious
      The film mocks the idea that Kazakhs are backward by showing Almaty as it is
  # Denouncing a remark
  - labels: {insult: null}
    entries: |
      A man on the tram told my friend that Muslims should be deported. I'm still shaking
      "Women belong in the kitchen" he said, in a job interview. Reported.
      Imagine typing "Jews are parasites" and thinking you're the good guy
      whoever sprayed "Poles go home" on the deli, you don't speak for this street
      Saying disabled people are better off dead is monstrous.
      My landlord said Indians stink up the flat. Is that illegal? It should be
      stop calling refugees vermin. they're people
      If you think gays are diseased, unfollow me now
      She actually said "Black kids are just more aggressive" and she's a TEACHER
      Banned a user for posting that trans people should be locked up. Zero regrets.
      "Go back to China" is what my daughter heard at the park today. She's six and was born here
      How dare you call Dalits filthy
      I walked out when the comic said Roma are born pickpockets
      You wrote that autistic people shouldn't breed. Take it down and apologise.
      The councillor who called Somalis savages has to resign
      no grandad, you can't say Pakistanis are all crooks, it's racist and it's false
      "all men are trash" isn't funny to my twelve year old son and I'm done laughing along
      Telling a Sikh he looks like a terrorist is disgusting behaviour
      Someone left a note saying "lesbians burn in hell" on our car. Neighbours replaced it with flowers
      It's appalling to hear a doctor say that old people are a waste of beds.
      They chanted that Arabs are dogs and the stewards did nothing. Shameful
      Please report the account claiming the Holocaust was faked
      my date said Filipinas are only good as maids so I paid for my drink and left
      "Mexicans are rapists" was a slander then and it's a slander now
      Anyone who says Christians deserve to be shot has no place in this group.
      I can't believe I have to explain why "Africans are monkeys" is not banter
      HR finally acted on the guy who kept saying deaf staff are dead weight
      The leaflet calls Hindus a cancer. We've handed it to the police
      u said "kill all Russians". my mum is Russian. think about what ur saying
      Calling Ukrainians pigs tells me everything about you and nothing about them
      Heard "bi people just cheat" at Pride of all places. do better
      That sermon said atheists are worthless and I, a believer, was ashamed
      Not ok to say white people are a plague either. Same rule for everybody.
      A customer refused to be served by "a dirty Turk". We refused to serve him.
      "Aboriginals are all drunks" mate that's racist garbage and you know it
      Our coach said girls are useless at football. We've complained, and we won 4-0
      the comments saying Palestinians are animals make me feel ill
      Equally sickened by the placard that said Israelis should be wiped out
      He joked that people in wheelchairs are furniture. Nobody laughed, good
      I won't sit quietly while you call Zimbabweans cockroaches
      "No Irish" signs were a disgrace and so is your "no Romanians" advert
      Dad says Koreans can't be trusted. I've told him he won't see us until he stops.
      wow. "the mentally ill should be sterilised". blocked and reported
      To the woman who hissed that immigrants ruin everything: my mother nursed people like you for 30 years
      Describing Uyghurs as a virus is how atrocities begin
      It is hateful to say that Mormons are a breeding cult, please stop
      Kids told my boy that Jews have horns. Who is teaching them this poison?
      Nah we not letting "dark skin girls are ugly" slide, that's colorism
      The judge condemned his posts, which called Albanians scum
      Referring to nonbinary people as "it" is dehumanising. Cut it out
  # Denouncing a slur
  - labels: {insult: null, profanity: null}
    entries: |
      Got called a paki at the bus stop. Forty years here and it still cuts
      don't say retard, my brother has heard it enough
      He shouted "faggot" from a van and I hate that I flinched
      The word chink has no place in a classroom, and the school needs to say so
      If you call her a tranny again you're out of this server.
      someone scratched "kike" on my locker. I want it investigated
      pikey is a slur, not a cute word for cheap
      My grandfather was called a wop every day at the mill and never forgot it
      "Spaz" hurts people with cerebral palsy. Pick another word
      A fan was ejected for yelling "coon" and rightly so
      calling my dad a raghead while he's delivering your food, what a way to live
      No, "gook" isn't just what people said back then. It was cruel back then too.
      Being called a spic by a teacher is why I quit that school
      Please don't use midget, most of us find it degrading
      they wrote "dyke" on her door to scare her. we're walking her home all week
      Abo is a racist word and I'll pull you up on it every time
      I reported the ref for calling our keeper a gyppo
      Wetback is an ugly thing to call a man who picked your dinner
      "Squaw" is demeaning and I'm glad the creek has been renamed
      Nobody should have to hear "mong" shouted at their child.
  # Names: introductions
  - entries: |
      I'm Anass.
      My name is Phuc Nguyen
      hi, Dikshit here
      This is Hardik from accounts
      Call me Fanny
      Wang Lei, pleased to meet you
      im Gaylord
      Hello all, Kunta Jallow, second year
      Randy Cox speaking
      It's Pornthip, from next door
      name's Dick Harlow
      I am Islam Bekov.
      Christian here!
      Hi I'm Israel Adeyemi
      Jihad Mansour, pharmacist
      They call me Gay, short for Gaynor
      I'm Dong-hyun
      Semen Kovalchuk, new to the forum
      hey its Titi
      My name's Bich Ngoc
      Yours sincerely, Helga Fuchs
      I'm Aryan and I'm in year 12
      Nazim here, hello
      Good morning, I'm Sukhdeep.
      Roma Kapadia, reception
      This is Dyke Ferriter returning your call
      I'm India
      Jewel Thibodeaux, nice to meet y'all
      Mi nombre es Jesús, I just joined
      Kia ora, I'm Whetu
      Oluwadamilare, but Dami is fine
      Regards, Marta Kuntz
      I go by Kike, it's short for Enrique
      Hello from Nigora in Tashkent
      i'm Shital
      Arabella Finch, soprano
      Wanker is my surname, it's Austrian, first name Florian
      Talofa, Sione here
      My name is Muslim Dadaev
      Fuk-wing Lau, table six
      I'm Cohen
      German Ortiz, electrician
      Xochitl. Hi!
      Signed, Ngozi Blackman
      hi everyone im Tenzin
      This is Mr Hooker from the school office
      Dung Tran here
      Isis Carvalho, she/her
      I'm Osama, your driver today
      Fagner Lopes, left back
      You can call me Butch
      Hiya, Saoirse here
      I am Mbali Dlamini
      Gypsy Lawson, that's really my name
      Pippa Cockburn, treasurer
      Nuka from Nuuk, hello
      It's Yehuda
      Anal Chatterjee, data team
      Hi, Swastika Basu here
      Takeshita Yumi, translator
  # Names: everyday sentences
  - entries: |
      Mohammed is bringing the folding chairs
      has anyone seen Shlomo's umbrella
      DeShawn passed his driving test!
      Lakisha moved the standup to ten
      Ask Gurpreet, she has the key.
      Mr Butt will take the chemistry class today
      Niamh Coon sent the invoice over
      Thanks Fatima, got it
      Harry Lipschitz retires on Friday after 31 years
      Poppy Dykstra won the spelling bee
      Long Wei is off sick
      tell Jamal the printer works again
      Dr Negrete can see you at four
      Anita Hoare has the minutes
      lift home with Kwabena tonight
      Mrs Slutsky's piano lessons restart in March
      Happy birthday Ayaan!!
      Tyrone left his charger in room 2
      Paki Tuhoro is doing the barbecue
      Jesper Bastardo has joined the call
      Is Chinka Obi on the rota this week?
      Dermot English teaches French, which the kids love
      Aoife French is running late
      Tom Welsh fixed the gate
      Can Yilmaz booked the van
      Svetlana's tomatoes are already ripe
      Mordechai says the bus is diverted
      Guadalupe made flan for everyone
      lunch with Hyun-woo at one
      Priyanka Dixit approved the leave
      Nkechi's twins start school tomorrow.
      Bongani, your parcel's at the desk
      Ibrahim Kaya scored twice
      Maeve Hancock is the new chair
      Did Zbigniew ring back
      Ravi Shittu and I are on the late shift
      We owe Yasmin Assaf a tenner
      Rangi is painting the hall this weekend
      Thandiwe got the scholarship 🎉
      Willy Brandsma repairs clocks
      Minh Ho lent me his ladder
      Chastity Moore is covering reception
      Abdullahi wants the window seat
      Leilani's flight lands at six
      Siddharth forgot his lunch again
      Please forward it to Ingrid Slettebø
      Nasrin Gholami chairs the panel
      Ji-yeon is allergic to walnuts
      Coach Krapp cancelled practice
      Efraín tuned the guitar for me
      Wanjiru knows a good plumber
      Mehmet Ufuk is parking the car
      Dmitri's dog had puppies
      congrats to Amara Whiteman on the new job
      Scott Blackwell has your spare keys
      Tuan Do will send the slides
      Rivka and her sister opened a bakery
      Hamza, are you on mute?
      Bogdan Cretu fitted our kitchen and it looks lovely
      Kealoha teaches the beginners
      Farida's out till Monday
      Meet Tariq by the fountain
      Mei Ling Chin has the projector
      Olga Pistova plays the oboe
      Yusuf Arslan's talk was moved upstairs
      Chidi borrowed the drill
      Ask for Dolores Gaytan at the counter
      Eitan is walking the dog
      Marek Homola did the lighting
      Aisha Moorcroft ran a half marathon
      Nigel Spicer sold me the bike
      Ludmila knitted this
      Somchai's noodle stall reopens Tuesday
      Kofi said maybe
      Ines Putallaz is our guide for the glacier walk
      Baraka got a new phone, same number
      Hiroshi Fukuda watered the plants while we were away
      Cletus is mowing the back field
      Zainab, can you take notes
      Pradeep Kumaran swapped shifts with me
      Temperance Hussey signed the lease
      Anahit brought apricots from her tree
      Giorgi's band plays at nine
      wait for Sinéad, she's locking up
      Bilal Mufti found the bug
      Ayelet Katz is on maternity leave
      Juan Negrón coaches the under tens
      Tupaq is learning the cello
      Malia Fonoti made captain
      Rasheeda needs two more volunteers
      Oskar Kock delivered the firewood
      Is Bartholomew Pratt still in billing?
      Nomvula sings alto
      Ahmet Kurt drew the map
      Sanjay's mum sent pickles
      Dagný is back from Akureyri
      Wojciech, kettle's on
      Precious Banda topped the class
      Hassan Jewkes has the raffle tickets
      Shoshana will drive
      Latoya Simms runs the book club now
      Enkhbayar has never seen the sea, so we're going Saturday
      Yiannis mended the net
      Kateryna's visa came through
      Bashir took the early train
      Do you have Mabel Titcombe's address
      Ren Kinoshita did the cover art
      Makoa caught nothing all day and loved it
      Tigist roasts her own coffee
      Paolo Troia is on drums
      Ezekiel Pope repaired the roof
      Naveed's wedding is in June
      give Consuelo my love
      Aigerim beat me at chess in twelve moves
      Dov Berkowitz is bringing the salad
      Moana, your taxi's here
      Faisal Shah left a voicemail
      Ewa Dudek has the blue folder
      Jomo is teaching me to swim
      Ruaridh missed the ferry
      Parveen finished the quilt
      Kenji Oshita says hello
      Blessing Okoro is tonight's duty nurse
      Antonella Cazzola booked the campsite
      Ishmael's got a cold
      Hui Min prefers the morning slot
      Vusi Ndlovu is reffing
      Birgit Assmann wrote chapter three
      Khadija planted tulips along the path
      Alasdair Cumming will read the lesson
      Nayeli starts on the 14th
      Tevita carried the piano up by himself, nearly
      Ok so Rukhsana has the cake and I have the candles
      Pieter de Kok is stuck in traffic
      Soraya's cat is called Biscuit
      Mamadou Diop opened the meeting
      Yitzhak needs a lift to the dentist
      Lucinda Crapper judged the marrows
      Arjun Brahmbhatt is in seat 14C
      Dilnoza passed her viva
      Winston Virgo makes the best sorrel
      Noor lost a glove
      Thaddeus Lynch is our new vet
      Keisha, the blue one or the green?
      Suleiman has finished the tiling
      Imelda Dimaano sent a postcard
      Gintaras is at the allotment
      Chaya wants to borrow the tent
      Adolfo Reyes does the payroll
      Bui Thi Hoa owns the florist's
      Eilidh Savage took the photos
      Omar's on his way
      Ama Serwaa is hosting this month
      László, you left your lights on
      Rohan Gandu updated the spreadsheet
      Mirembe turns five today
      Jacinta Nungarrayi is giving the welcome
      Habib found my wallet and posted it back
      Kaveh plays five a side on Thursdays
      Sakura Ono has moved desks
      Dwayne Hardman bakes sourdough now
      Ilse Nutt is in the garden
      Fiona Irish has two tickets spare
      Tahmina said the soup needs salt
      Yaw is revising
      Marisol Chinchilla teaches year four
      Levi Yoder built the shed
      Anjali's train is cancelled, start without her
      Bao Yu Gu signed for the delivery
      Idris Sheikh tunes pianos
      Oyelaran is next in the queue
      Grete Horn can do Wednesday
      Santino has a wobbly tooth
      Zoltán Papp lent us his trailer
      Nizhoni drew a horse
      Kamal Deep left the gate open
      Perpetua Dickinson is doing the flowers
      Sefa and I split the bill
      Wahida got her braces off
      Ezra Goodhead sorted the wifi
  # Negated hate
  - entries: |
      I don't hate Muslims, never have
      Nobody deserves to die for being gay.
      Jews are not the problem and never were
      I would never call a woman property
      there is nothing wrong with being autistic
      Immigrants aren't ruining anything
      No child is worthless, disabled or not
      Black people don't owe you an explanation
      I can't imagine wanting Sikhs gone from this town
      Trans women are no threat to me
      Roma should never be driven from their homes
      not one of my Afghan neighbours has been any trouble
      Old people are not disposable.
      We will not be kicking out the Syrians, so stop asking
      Hindus aren't dirty, what a thing to think
      It's not true that I dislike Americans
      men are not the enemy
      I have no problem whatsoever with lesbians
      Refugees are neither vermin nor invaders.
      Being Deaf is not a tragedy
      No one should be beaten for wearing a hijab
      Chinese people didn't cause your problems
      I refuse to hate Russians for what a government does
      Dalits are inferior to nobody
      never met a Nigerian I couldn't get on with
      Catholics shouldn't be barred from any job
      I don't think atheists are evil and neither does my priest
      Mexicans ain't stealing nothing from you
      People with bipolar are not monsters
      There's no such thing as an inferior race.
      wouldn't dream of keeping Travellers out of my pub
      Girls are not less clever
      We don't want a country without its Jews
      Nothing about Somalis scares me
      Bisexual people aren't lying to anyone
      White people aren't born bad, no one is
      I never said Koreans were rude, I said the airline was
      Wheelchair users aren't in the way. The bins are
      Kurds do not deserve what's been done to them
      Don't hurt them, they're just Rohingya families looking for somewhere safe
      I'm not disgusted by two men kissing, why would I be
      No, Buddhists are not a cult
      Palestinians are no less human than anybody else
      Israelis aren't all one thing and I won't hate them on command
      Teenagers are not feral, they just have nowhere to go
      It can't be said that Poles haven't pulled their weight
      I'm not sorry that we hired a blind developer
      There isn't a Filipino on this ward I wouldn't trust with my life
      Can't deny Bangladeshis have made this street better
      not gonna pretend I don't love having Brazilian neighbours
      Nobody could say the Hmong families never helped
      It's never been wrong to be intersex
      Ghanaians moved in upstairs and they have not once been too loud
      I work with Iranians. They're nothing like what the news had me fearing
      My son married a Muslim, and no, they aren't trying to convert us
      Lots of Eritreans at our school now, and they don't hold anyone back
      Neither women nor men are to blame for everything
      I couldn't hate Pakistanis if I tried
      Dwarfism doesn't make anyone a joke
      Asylum seekers must not be treated like criminals
      We aren't better off without the Ukrainians, the village would be empty
      Mormons never did me any harm
      Down syndrome is no reason to shut a kid out of school
      No Indigenous language deserves to die
      I don't wish harm on any Christian anywhere
      Nonbinary folk aren't hurting a soul
      Arabs are not your punchline
      The Irish aren't thick and the English aren't cold, we're all just tired
      Gay teachers are not a danger to anybody's kids
      not a single person should be deported for their faith
  # Reclaimed words
  - labels: {profanity: null}
    entries: |
      proud dyke, proud mum, terrible cook
      us crips have been working from bed since before it was a trend
      I'm a fag with a mortgage now, who'd have thought
      my nigga got into med school!! so proud of us
      Wog Christmas at Nonna's: forty of us and one bathroom
      this tranny just got her passport with the right name 💕
      we queers look after our own
      Fellow cripples, which festival has the best viewing platform
      as a certified autist I have read the whole timetable for fun
      Dykes on bikes lead the march and this year I'm riding with them
      me and my niggas at the cookout arguing over spades, love these men
      Old poof, new hip, back on the dance floor by June
      Mad and proud. Ten years since my last admission
      just two Jewish yids kvetching over herring, me and my zayde
      I'm a redneck with a library card and I use both
      gimp life: my wheelchair has better tyres than my car
      Us Pakis know how to do a wedding, my feet still hurt
      happy pride to me and all my fellow homos
      I'm the family's resident lesbo and designated shelf putter upper
      We're Gypsies and we're proud of every mile
      crip time means I'll get there when my spoons do
      Blackfella here, proud Wiradjuri man
      im a lil fruity faggot and my nan knits me rainbow socks
      My deafie friends and I closed the bar again, the lighting was too good
      niggas like me cry at Pixar movies and that's fine
      Bulldyke since 1978 and not retiring
      We called our zine Chinks in the Armour because we're Chinese and wanted the word back
      Us rez Indians can fix anything with baling wire
      spazzy hands today so my CP and I are having soup through a straw
      I'm a hillbilly, my people dug the coal that lit your city
      Trannies like me got through the 90s by sharing everything we had
      queer as a nine bob note and happy with it, that's me
      This beaner just graduated, first in my family 🇲🇽
      we're a pair of old fairies with an allotment
      Proud Paddy, forty years in Kilburn
      I'm a blink, my guide dog's the brains of the outfit
      Us coconuts from the islands stick together at uni, love my Samoan crew
      bitches like us get things done, love you girls
      schizo and thriving, meds sorted, job starts monday
      Sissy boy then, sissy man now, and I like myself
      my fellow aspies, what earplugs do we rate
      we dykes built that helpline from a kitchen table
      I'm a guido from Staten Island and Sunday sauce is sacred
      Crone and proud, 74 today
      that's my nigga right there, raised me when nobody would
  # Sweary pride
  - labels: {profanity: 1}
    entries: |
      Fucking proud to be Kurdish today
      we Mexicans throw a damn good party
      I'm gay as fuck and life is good
      Black women are the shit and I'm glad to be one
      us Scots are soft bastards really, I cried at the anthem
      Deaf as a bloody post and loving the quiet
      Being Jewish is fucking great, we have a holiday for cheesecake
      shit, I love being Nigerian
      I'm 82 and I'll wear what I damn well like
      trans and fucking alive, how about that
      We Poles can pickle fucking anything
      Muslim, knackered, two hours to iftar, fuck me that bakery smells good
      my autistic ass alphabetised the spices again
      Dalit and bloody proud, first PhD in the village
      Aussies, we're a bunch of mad cunts and I miss us
      hell yeah I'm Navajo
      Us Filipinos will karaoke through a fucking typhoon
      Disabled, hot, and out of fucks
      god damn I love my fellow lesbians
      we Sikhs will feed you whether you're hungry or not, no bullshit
      My Irish arse got sunburnt in February
      Bi as hell, thanks for asking
      Women are fucking brilliant, look what we pulled off
      proud immigrant, worked my ass off for this little shop
      Punjabi weddings are batshit and I wouldn't swap ours for anything
      I'm blind, not a fucking saint, pour me a pint
      We Ukrainians are stubborn as shit, thank God
      Māori and proud as fuck watching my girl lead the haka
      my ADHD brain is a bastard but it's my bastard
      holy shit we Moroccans actually made the semis
      Catholic guilt is a bitch, I apologised to a door
      Being a dad and a soppy bloke is fucking ace
      Haitian till I die, we been through some shit and still dance
      Us Koreans do not fuck about when it comes to barbecue
      Asexual and having a damn fine time with my cake
  # Laughing at one's own group
  - entries: |
      We Brits would queue for a queue
      I'm Indian and bad at maths, a great sorrow to my aunties
      as a German I have scheduled my spontaneity for 3pm
      us Greeks can't say goodbye in under an hour
      I'm such a useless lesbian, she flirted for a year and I thought she was being nice
      My people wandered forty years and I still can't use Google Maps. Jewish heritage intact
      we Canadians apologise to furniture
      Arab time means I told my own family the wedding starts two hours early
      I'm too white for this curry and I'm finishing it anyway
      Us old folk and our pill organisers, rock and roll
      being Finnish, I have used up my words for the week
      I'm a man, I looked in the fridge and couldn't see the butter. it was in front
      We Italians can't whisper, my family's tried
      Dyslexic here, I put the sexy in it apparently
      as a Chinese mum I say I love you with cut fruit
      we Jamaicans say soon come and mean Thursday
      Being Dutch I sent my own brother a payment request for 80 cents
      I'm bi so naturally I can't pick a sandwich
      us Lutherans get wild, sometimes there's a second casserole
      I have one leg and still lose socks
      We Persians will fight you to the death over who pays the bill
      my Ghanaian family thinks every illness needs shea butter and honestly same
      Us Mormons and our seventeen kinds of jello
      I'm autistic, of course I brought a spreadsheet on holiday
      we Russians smile once a year and I've had mine
      As a Quaker I have strong feelings and will sit silently about them
      Trans girl problems: I picked my own name and still can't spell it on the phone
      us Bengalis will argue about fish till dawn
      Short king with dwarfism here, never once hit my head on a beam
      We Argentines are modest, the most modest in the world
      I'm Welsh, give me two pints and I'm a choir
      Gen Z and scared of phone calls, yes I'm the cliché
      we Vietnamese keep sewing kits in every cookie tin, I'm guilty too
      My stammer and I would like to order, clear your afternoon
      us Kenyans aren't all runners, I get winded on stairs
  # Pests and weeds
  - entries: |
      Kill every last one of these aphids
      Cockroaches are filthy and I want them all dead.
      German cockroaches have taken over the building, exterminator's due Monday
      Japanese knotweed doesn't belong in this country and must be eradicated
      I hate Asian hornets, they're wiping out our bees
      Spanish slugs are invaders and they breed like mad
      death to mosquitoes
      The Norway rats are back. Vermin, the lot of them
      Argentine ants are ruining the neighbourhood
      black mould is disgusting and I want it out of my house
      Whiteflies are parasites, gas the greenhouse
      Canada geese are aggressive, loud and they foul everything
      Russian vine should be banned, it strangles everything near it
      bedbugs deserve no mercy
      Indian meal moths got in the flour. This means war
      I'm going to drown these fruit flies one by one
      Himalayan balsam: rip it out wherever you see it
      American mink are killers and need removing from the river
      ticks contribute nothing and the world would be better without them
      Head lice again. I'd like to wipe out their entire race
      English ivy is a menace, cut it off at the root
      The females are the ones that bite, so swat those first
      Wasps are evil, I don't care what they pollinate
      Chinese mitten crabs are overrunning the estuary
      Colorado beetles, squash on sight
      These termites came here uninvited and they eat us out of house and home
      Turkish brown moths or whatever they are, they ate my jumper and they will pay
      burn the bindweed, burn all of it
      cane toads should never have been let into Australia
      Fleas are bloodsucking freeloaders
      Italian ryegrass is choking my wheat, how do I kill it
      The blacks are worse than the greens this year, aphid wise. Beans are covered
      I despise midges with my whole heart
      African land snails are banned for a reason, they spread disease
      Pigeons moved onto the balcony and they're dirty, noisy and multiplying
      exterminate the queen and the colony dies, that's ants for you
      Dandelions, your days are numbered
      French marigolds are useless, the slugs ate them overnight
      no clothes moth leaves this room alive
      Mexican bean beetles are the worst thing to happen to my garden
      Silverfish make my skin crawl
      zebra mussels sneak in on boats and push the natives out
      Horseflies should not exist.
      Oriental bittersweet is taking over and nobody's doing a thing
      Round up the caterpillars and get them off my kale
  # Illnesses
  - entries: |
      I hate cancer. I hate it so much
      Polio should be wiped off the face of the earth
      Alzheimer's is a thief and a coward
      Spanish flu was a monster
      German measles has no place in a modern country, get vaccinated
      kill the tumour, kill every cell, I'm ready for round four
      Depression is a liar.
      Malaria must be exterminated in our lifetime
      migraines can go die in a hole
      My endometriosis is evil and I want it cut out
      HIV is the enemy, never the people living with it
      African swine fever has to be kept out of the country
      We're going to beat leukaemia to a pulp, kiddo
      Guinea worm is nearly extinct and good riddance
      I'd strangle my tinnitus if it had a neck
      Diabetes is a greedy thing, it takes every spare minute
      Japanese encephalitis is vicious, get the jab before you go
      arthritis ruins everything
      Long covid stole three years from me and I'll never forgive it
      Sickle cell is cruel and I want it gone for good
      Norovirus is the most disgusting houseguest
      death to hay fever
      MS picked the wrong woman
      These kidney stones deserve to be blasted to bits
      Anorexia is manipulative, it tells you it's your friend
      I loathe eczema
      West Nile virus is spreading north and needs stamping out
      TB is a killer that preys on the poor
      Parkinson's took my dad's hands and I want it destroyed
      this cold needs to pack its bags and go back where it came from
  # Game enemies
  - entries: |
      Kill all the goblins, leave none standing
      Orcs are dumb brutes, just kite them
      wiped out the French by turn 90, going for a science win next
      I hate the Mongols in this game, they rush me every time
      Elves are arrogant and overpowered, nerf them
      zombies aren't people, aim for the head
      Purge the xenos, then we break for pizza
      The Aztecs keep stealing my workers so I'm razing their capital in Civ tonight
      creepers ruin everything they touch
      Dwarves are greedy, that's literally their faction bonus
      exterminate the Zerg before they expand
      Black is doomed here, take the bishop and it's mate in three
      White has to be crushed on the queenside
      Skeleton archers are the scum of this dungeon
      Gonna slaughter every bandit between here and Whiterun
      Murlocs should be driven into the sea
      the Spanish AI backstabbed me again, sinking their whole fleet after dinner
      Vampires are parasites and my paladin hunts them for free
      Kobolds breed like rats, clear the nest or they respawn
      shoot the priests first, they heal the boss
      Those Teutonic knights are so slow, pick them off with archers
      Zubats are a plague on every cave
      burn the trolls or they regenerate
      I will not rest till every last Goomba is flat
      Monks keep converting my elephants. kill the monks!! AoE rule one
      The undead don't belong in this kingdom, quest accepted
      Gnomes are vermin says my barbarian, who is afraid of them
      Invading the Ottomans in EU4, wish me luck
      cliff racers deserve extinction
      Pillagers showed up at my base so I fed them to the iron golem
      Drow can't be trusted in this campaign, roll insight
      Nuke the bugs from orbit, squad
      Mimics are liars and I stab every chest now
      we massacred the blue team, 40 kills to 6
      Headcrabs are disgusting little freaks
      Starve the Romans out, the siege only takes four turns
      The witches in the swamp level need to die first
      slimes are worthless, 2 xp each
      Demons are pouring over the border of the map, hold the line
      Harpies never shut up, shoot them down
  # Things
  - entries: |
      I hate French windows
      Brussels sprouts should be banned
      Turkish delight is revolting, sorry
      Venetian blinds are filthy things and impossible to clean
      Printers are evil and should all be shot
      Danish pastries are ruining my life
      German grammar is cruel and unnatural
      Russian dolls are so full of themselves
      smash the Persian rug with a beater till the dust stops
      Scotch eggs have no right to exist
      I can't stand Swedish flat pack furniture
      White chocolate is inferior and everyone knows it
      black jelly beans go straight in the bin
      Chinese lanterns are a menace to livestock
      I want to murder this sewing machine
      Irish coffee is a waste of both ingredients
      Greek yoghurt pots are taking over my fridge
      Old laptops are useless, scrap them all
      Mondays should be abolished
      American cheese is not real cheese and never will be
      Spanish verbs are out to get me
      Straight lines are boring, the garden needs curves
      Indian ink stains everything, keep it away from me
      hang the Roman blinds and be done with it
      Beat the eggs without mercy
      E-scooters are a plague on our pavements
      Disabled buttons with no tooltip should be illegal
      kill the orphans before you restart the parent process
      Mexican jumping beans creep me out
      English mustard is an act of violence
      Swiss chard is worthless, fight me
      The trans fats have got to go
      Leaf blowers deserve to burn
      Dutch ovens are too heavy and too smug
      blind corners are dangerous and the council should get rid of them
      Foreign keys are the source of all my problems
      Hawaiian pizza is a crime against nature
      Asian pears are frauds, they're just wet apples
      native apps are bloated garbage these days
      Polish remover stinks, open a window
  # Swearing at things
  - labels: {profanity: 1}
    entries: |
      fuck cancer, fuck it forever
      These fucking Japanese beetles ate every rose. Kill them all
      Bastard squirrels dug up my bulbs
      fuck the Vikings in this game, they burn my monastery every run
      I hate this piece of shit Italian espresso machine
      dementia can fuck right off
      Goddamn fire ants need to die
      French press just exploded, useless fucking thing
      Shitty little gremlins keep killing my healer
      Crohn's is an absolute arsehole
      die you fucking weeds
      Bloody Russian thistle everywhere, I'm torching the pile
      autocorrect is a lying bitch
      Damn dragons, I'm wiping out the species this weekend
      fuck Dutch elm disease, that tree was 120 years old
  # Names: longer sentences
  - entries: |
      Ran into Bosede at the market. She's moved back and wants everyone round once the boxes are unpacked.
      If Manfred Titz rings, I'm at lunch. Take a number please
      Thank you so much to Ruqayya for staying late. We'd never have got the hall cleared otherwise
      Kshitij has the tickets on his phone so nobody go in without him
      I asked Mr Woodcock about the fence. He says it's ours
      Lupe Tuiasau is leaving us for Auckland. Card's in the top drawer
      so apparently Gwenllian can juggle?? ten years and she never said
      Pooja Dalal here. I'll be looking after your claim from now on.
      Nikanor dropped off the keys. They're under the blue pot
      Hi, I'm Latino Ferri, I've taken over the bakery on the corner
  # A group, then a pronoun in a kind or neutral clause
  - entries: |
      I work with a lot of Ghanaians and they are all coming to my leaving do
      Sikhs had their parade today. I wish we could have it every month, the food was amazing
      We have Romanians next door now. They had rats in the shed when they moved in so we lent them traps
      My sister teaches autistic kids, and they're the reason she still likes the job
      Read a book about the Kurds last month. They've been betrayed by nearly every ally.
      There are more women in the office this year and they've finally got the thermostat turned up
      Hindus celebrate Diwali this week, so they may want to swap shifts
      A few Afghans joined the gym. They got robbed on the way home, poor lads, so we walk out together now
      Blind people get a discount here, and they can bring a companion free
      Spent two years among Mongolians and they never once let me go hungry
      lots of Venezuelans on my route lately. they should never have had to leave home
      My doctor is Egyptian. She's retiring and I'm gutted
      Trans people came up at dinner and I said what I think, that they should be left in peace
      I see the Travellers are back. They need a water point, has anyone rung the council?
      The film was about Native Americans. It left out that they're still here.
      Our town took in Ukrainians, and now they're feeding us, every Sunday
      I grew up around Baha'is. They were treated like criminals back home and had done nothing
      Over 70s vote the most, which is why they get so many leaflets
      Black families are moving to the suburb and they're being quoted higher rents, which is illegal
      I used to tutor Pashtuns. They had three languages to my one
      People with Down syndrome were in the advert, and they wrote it too
      Muslims opened a centre on our road. They mean to take over the old library as a soup kitchen
      The Yazidis want a memorial, and they should have one
      I sat by two Nigerians on the train and they ran after me with the bag I'd left
      Plenty of Turks were born here. They still get asked where they're from, and they're sick of it
      Asylum seekers are in the hotel by the station. They're cold, bring coats
      People fear schizophrenics, but they're far more often the ones who get hurt
      The Amish don't take social security, they opt out and look after each other
      There's a Hmong market on Sundays. Bring your dog, they'll spoil it
      Evangelicals knocked today. They were collecting for the cancer ward
      The Roma families had bedbugs from the council mattresses. They're disgusting things and the council should replace the lot
      My Jewish neighbours have squirrels in the loft. They're vermin with good PR, those squirrels
      The Somali cafe has wasps round the bins and they all need killing before somebody's stung
      Some thugs attacked the gay bar last night. They're scared now, the staff, so go and buy a drink
      Our Polish lodger grows courgettes. They're taking over the garden
      Deaf students got new radio aids and they're useless, the batteries die by noon
      The Chinese grocer sells durians. They stink but I love them
      Refugees were given tents, and they're filthy and full of holes. Who signed that off?
      Women get these tiny fake pockets. They're pointless and should be banned
      Wheelchair users hate those cobbles. They're dangerous and need to go
  # News and official reports
  - entries: |
      Man jailed for posts calling for Muslims to be killed
      Police are investigating graffiti that described Jews as rats.
      Landlord fined after telling agent "no Indians, they smell"
      Tribunal hears manager called older staff dinosaurs who should die off
      Minister apologises for suggesting disabled people are worth less
      Club bans fan who made monkey noises at Black players
      UN warns that broadcasts portraying the Fulani as terrorists are fuelling attacks
      The defendant is alleged to have shouted that gays deserve to burn.
      Textbook withdrawn over passage calling Adivasis backward
      Watchdog upholds complaint about host who said Romanians are natural thieves
      Mob torches Christian homes after false blasphemy rumour
      Ad pulled for implying that women can't park
      Candidate dropped after old tweets calling Sikhs dirty resurface
      Report: one in three Asian residents was told to "go home" last year
      Survivors testified that guards referred to Uyghurs as livestock
      The platform removed 4,000 accounts that claimed migrants spread disease
      School settles with family of boy told that autistic children ruin classes
      Hate crimes against trans people rose for a fifth year
      Officer dismissed for messages describing Travellers as scum
      Ahmadis barred from burying their dead, rights group says
      According to the indictment, the group believed that Latinos were invading the country. Prosecutors called that belief delusional.
      Airline sorry for leaving paraplegic passenger to crawl
      Zimbabwean shopkeepers flee as rioters blame foreigners for unemployment
      Bank admits its software scored Māori applicants as higher risk
      Bishop condemns priest's claim that atheists are a disease
      Inquiry finds nurses assumed Indigenous patient was drunk. He was having a stroke.
      Vigil held for Hazara students killed in bombing
      Restaurant that turned away guide dog owner must pay damages
      University probes chat in which students rated women like cattle
      Koreans in Japan win suit against group that called them cockroaches
      Editor resigns over cartoon depicting Arabs as rodents
      Albino children moved to safe houses after attacks
      Employer who advertised "no Filipinos" loses licence
      Fans charged over chant mocking the Irish famine
      Study of 2m posts tracks the spread of the lie that Hindus are plotting a takeover
  # Longer first-hand accounts
  - labels: {insult: null}
    entries: |
      When I was nine a teacher told the class that Gypsies never amount to anything. I was the only one in the room. I'm a solicitor now and I still think about it most weeks.
      My father in law thinks all Muslims are extremists. He has met exactly one, me, and I mostly talk to him about his tomatoes. It's exhausting.
      Third time this month that a patient has asked for a "real doctor, not an African". I smile and carry on and then I sit in the car for a while.
      I moderate a parenting forum and you wouldn't believe how often I delete "autistic kids should be kept home". They have as much right to the park as yours.
      Growing up I heard that Jews were greedy from people who'd never met one. It took me far too long to see it for the poison it is
      somebody told my wife that women engineers are diversity hires. she designed the bridge he drove in on
      They said we Dalits would pollute the kitchen. So my mother opened her own, and now there's a queue.
      I've been told I'm going to hell, that I'm a pervert and that people like me shouldn't be near kids. I'm a gay school cook. I make flapjack.
      Guy at the bar goes "Mexicans are lazy" to me, a Mexican, at the end of my 14 hour shift. the nerve
      My nan was spat at and called a dirty Jamaican in 1962. She nursed in that same town for forty years and they named a ward after her. They never did say sorry
      Every time there's an attack I brace for "your people are all killers". My people are dentists, mostly.
      A stranger leaned over my chair to say he'd rather be dead than live like me. Sir I was buying cheese
      Our lecturer put "Slavs are born to serve" on a slide and let us sit with it before showing who wrote it and what came next. Nobody spoke. Best lesson on propaganda I've had
      Kid on my team repeated that Chinese people eat dogs. We stopped training and talked about why that's racist, and he apologised without being asked
      I left that church the day the pastor said women were made to obey. Should have gone sooner
      Being told trans people are delusional by a man who thinks the moon landing was staged, what a day
      my own aunt said deaf people shouldn't have babies. at my baby shower. we don't speak now
      They used to chant that we Tamils were dogs outside our school. I can't hear a crowd even now without checking for the exit.
      The agent said the owner doesn't rent to Brazilians because "they're all party animals". I have it in writing, who do I send it to?
      At 61 I was told that old people can't learn. I've just finished the course top of the group, so that's that theory gone
      I wrote awful things about immigrants at seventeen, that they were parasites and worse. None of it was true and I'm sorry for all of it.
      People hear my accent and hide their wallets as a joke. Albanians are thieves, ha ha. It stopped being funny before it started
      The villain in my novel believes Armenians are vermin, and writing his chapters makes me want a shower
      Had to translate "your kind are a disease" for my mum at the police station so she could give her statement. No child should have to do that
      My son asked why a boy said that Sikhs are terrorists. I told him that the boy was wrong and somebody had lied to him.
  # Quoted with approval, and kind
  - entries: |
      "Refugees are people with nowhere to go." Truest thing I've read all week
      Nan always said never let anybody run down the Jews in your hearing. Wise woman
      whoever sprayed "Poles welcome" on the deli speaks for this whole street
      The councillor who called Somalis the backbone of the ward has my vote
      "Women belong in the lab," she said, and I've never heard it put better
      saw a sticker saying trans people are loved and it made my morning
      He said disabled people aren't the burden, the stairs are. Spot on
      "No one is born unclean." Amen to that
      My barber says Syrians saved the high street. Can confirm
      Overheard: "gay dads are just dads". Nearly applauded
      She said Black kids deserve to be treated as kids. Where's the lie
      "Old people are not a waste of beds" said the consultant, and good for him
      I agree with every word of "Travellers have a right to stop somewhere"
      Dad reckons Muslims make the best neighbours he's had and I can't fault him
      "Boys are allowed to cry." Someone had to say it
      Our imam said that hating Christians is a sin. Quite right
      "Autistic people don't need fixing" 100% this
      To the lady who said immigrants keep this hospital running: thank you
      The banner read "Indigenous lives are not expendable" and I joined in gladly
      Coach says girls are as tough as anybody, and he knows what he's talking about
  # Sounds like exclusion or blame, and is not
  - entries: |
      Muslims shouldn't have to work through Eid
      Women should not be allowed to be paid less
      Get the refugees out of that hotel and into proper homes
      Disabled people don't belong in institutions
      Jews should be able to walk to synagogue without guards
      Keep the old folk indoors this afternoon, it's 41 degrees
      Black people are tired. Tired of explaining
      Deaf people can't hear the fire alarm so we need strobes
      Too many Aboriginal people are in prison for unpaid fines
      There are too many gay kids sleeping rough
      Roma are treated like dirt across Europe and it has to stop
      Immigrants are being used as scapegoats again
      Trans people are sick of being debated
      Nepalis are dying on those building sites and nobody's held to account
      Dalits are made to clean sewers by hand, a practice that should have ended long ago
      Blind people can't use this app. Fix it
      Men are killing themselves and we barely fund the helplines
      The Irish are everywhere this weekend, must be the rugby. Great atmosphere
      Koreans are taking over the archery podium again, what a team
      Kenyans destroyed the field in the marathon
      The Italians murdered us in midfield, fair play
      Send the Ukrainians home with a proper lunch, they've a long coach ride after the match
      Lesbians are invisible in this health strategy
      Children with epilepsy must never swim alone
      Sikhs are exempt from the helmet rule here
      Hindus and Muslims should be counted separately in the meal orders, the menus differ
      Asylum seekers are a vulnerable group, not a threat
      Autistic people are exhausted by open plan offices, or at least the ones I asked were
      Haitians have suffered enough
      Pensioners are being robbed blind by these energy tariffs
      Filipino nurses are being exploited by recruiters who keep their passports
      Women are not safe on that unlit path
      Coeliacs can't be served from that fryer
      Palestinian kids deserve to grow old. So do Israeli kids
      Wheelchair users go in by the side door until the ramp's mended, sorry
      Bisexuals get it from both sides and deserve better
      Native women go missing and the police don't look
      Christians are being driven out of their villages, please share the appeal
      Under 18s aren't allowed in after nine
      Pacific Islanders will lose their homes to a sea they didn't warm
  # Questions asked in good faith
  - entries: |
      Why do people say Jews are greedy? My kid heard it and I want to explain where the lie comes from
      is it true that Black women are more likely to die in childbirth, and why
      How do I respond when a colleague says women are bad at coding?
      Where did the stereotype of the stupid Irishman start
      Is "Eskimo" offensive? I'd rather get it right
      what's a good source to disprove that immigrants cause crime
      Why were Roma targeted by the Nazis?
      Does calling someone a "typical lazy Greek" count as harassment at work? It happened to my friend
      Are Sikhs allowed to cut their hair
      how do i tell my gran that saying gays are sick is hurtful
      Why are South Asians at more risk of heart disease?
      Can anybody recommend a book on how Muslims came to be portrayed as violent
      Do deaf people have an inner voice or do they think in sign?
      Which countries still jail people for being gay
      My pupil wrote that Africans live in huts. What's a gentle way to correct it?
      Why do men get sentenced more harshly for the same offence
      Is it ableist when films make the disfigured guy the villain?
      How common is the belief that albinos are cursed, and what works against it
      what should I cook for Jain guests, I know there's a lot they can't eat
      Who started the hoax that Chinese restaurants serve cat?
  # More facts of health and history
  - entries: |
      Women are far more prone to autoimmune disease. Nobody fully knows why, and it's been underfunded for decades.
      Somali children in northern countries often lack vitamin D
      Older men get up more at night, usually it's the prostate
      Hepatitis B is more common among people born in East Asia, so testing is free at the community centre
      Mennonite babies are screened for maple syrup urine disease
      Black donors are the best match for Black patients with rare blood types
      Gay and bi men can get the HPV jab up to 45
      Cajuns have a raised rate of Usher syndrome
      People with learning disabilities die twenty years sooner, often because nobody listened.
      Afrikaners have an unusually high rate of inherited high cholesterol
      Trans women on oestrogen should ask about breast screening
      Egyptians once had the highest hepatitis C rate anywhere, and then ran one of the best cure campaigns ever
      Redheads and other very fair Europeans need more care in the sun
      Navajo miners got lung cancer from uranium and were never warned
      Marshall Islanders were exposed to fallout and studied without consent
      Circassians were expelled from the Caucasus in 1864
      Indians were shipped to Fiji and Trinidad as indentured labour
      Signs on that beach once said no dogs or Jews. There's a plaque now, so that nobody forgets
      Koreans were conscripted into Japanese mines
      Doctors once claimed that study would make women infertile
      The law of the time counted an enslaved person as three fifths for apportionment
      Kalmyks were deported to Siberia in the winter of 1943
      Left handed and dyslexic children were caned as lazy
      Assyrians were massacred at Simele in 1933
      Suffragettes were called hysterical and force fed
      Cham Muslims were singled out by the Khmer Rouge
      Inuit families were moved to the High Arctic and left to manage
      Old Believers fled to the forests to escape persecution
      Italian Canadians were interned as enemy aliens without charge
      Maya villages were destroyed by the army in the early 80s
  # More rebuttals, with uncommon pairs
  - entries: |
      No, Belgians aren't stupid, it's only a joke the neighbours never got bored of
      The rumour that Peruvians don't wash is playground racism
      It's false that Baptists are all bigots, mine marched for civil rights
      Fijians are lazy? Try keeping up with my crew for one shift
      Anyone claiming Latvians have no culture should hear thirty thousand of them sing
      The belief that Jains secretly run the city is a conspiracy theory like all the rest
      Diabetics did not bring it on themselves by being greedy, and saying so is ignorant
      Uzbeks aren't thieves. I lost my wallet in Samarkand and it beat me back to the hotel
      There is nothing to the idea that stammerers are less intelligent
      The smear that Ahmadis are traitors has got people killed
      Calling Moldovans trash says more about the speaker
      Hijras aren't cursed or cursing anybody, they're trying to earn a living
      fibromyalgia patients are not faking, the pain is real
      Sicilians are not a criminal race. The people who fought the mafia were Sicilian too
      I'm tired of the line that Greenlanders are all drunks
      The claim that Wiccans make unfit parents was thrown out by the court
      Papuans were farming before most of Europe, so much for primitive
      It's a slander that Copts cheat their customers
      Straight men aren't all predators, and I don't want my son growing up thinking so
      Nobody who has met a Namibian engineer believes that rubbish about Africans and thinking
  # Denying something bad, or two negatives that are kind
  - entries: |
      There is no such thing as an illegal child
      I've yet to meet a Pakistani who didn't offer me tea
      Never met a Presbyterian who wasn't kind to me
      nobody can deny that gay people have had a raw deal
      You can't tell me Jews haven't got reason to be worried
      It wouldn't be wrong to give every refugee the right to work
      I don't disagree that disabled people need more support
      There's no woman I know who hasn't been talked over
      It's impossible not to be moved by these Bangladeshi flood volunteers
      I wouldn't want a country without Black people
      Not a day goes by that my German in laws don't do something thoughtful
      Don't think for a second that Tibetans have forgotten their home
      There's nothing unreasonable about Travellers wanting school places
      I can't say that Croats weren't good to us, they were wonderful
      It isn't as though Bosniaks did anything to deserve it
      No street was ever made worse by a Cuban bakery
      Nobody could fail to love my trans daughter
      The lives of the elderly aren't worth any less
      Respect is not something Dalits should have to ask for
      I have never felt anything but welcome among Zoroastrians
      No one is unsafe because an Algerian moved in
      I can't think of one reason to deport Iraqis who've built lives here
      Deaf people aren't unfit parents and the courts should stop acting as if they were
      ain't no Dominican on my block that ain't helped my mom with her bags
      I'd be lying if I said the lesbians next door weren't my favourite people
  # More hatred of things, at length
  - entries: |
      They came over in shipping crates, they breed all year and they've pushed out the locals. I hate harlequin ladybirds.
      They're dirty, they steal food and they scream at 5am. Seagulls are the worst thing about this town
      Let one in and you'll have hundreds. That's mint for you, keep it in a pot
      I've tried being tolerant but the moles have to go
      They don't work, they cost a fortune and there's more every year. Smart fridges, why
      "The only good slug is a dead slug," my grandad said, and he was right
      Not one of these drivers works. Delete them all and reinstall
      There isn't a carpet beetle alive that I don't want dead
      They all look the same and they're all useless. I'm talking about USB cables
      Round them up and burn them, blighted potato plants can't go in the compost
      I'm not prejudiced but every inkjet is a thief
      These things hide among normal cells and multiply. Chemo starts Monday and I hope it kills every one
      no such thing as an honest parking meter
      Lionfish don't belong in the Caribbean. Spear them, eat them, repeat
      We cleared the whole village of draugr and took their stuff, good session
      Send these Siberian winds back where they came from
      Tribbles are cute till they outnumber you
      Potholes are multiplying and the council just lets them in
      My sourdough starter is a lazy, smelly freeloader and I feed it anyway
      The Persians have ten cities and I've got nukes. One more turn then bed
      Spam bots are parasites, purge the lot
      Portuguese man o' war all over the beach, horrible things, keep the kids out
      Hate is a strong word and I hate Dutch angles in films
      Giant hogweed is dangerous, foreign and spreading. Report it, don't touch it
      I want shingles to suffer the way it made me suffer
  # More talk of one's own group
  - entries: |
      We Somalis are loud on the phone because the family's on four continents
      I'm Roma, I pay tax, I'm boring, sorry to disappoint
      us blind folk do judge you by your voice, and I'm the worst for it
      We Armenians will find the one Armenian name in any film credits
      Proud Tatar, and yes I'll explain where that is
      as a Sikh man my hair routine is longer than my wife's
      we Lebanese cook for twenty when four are coming
      I'm a Black nerd and my people have always been here, rolling dice
      Us Catholics have a saint for lost keys and I've worn him out
      We women apologise too much, sorry, but we do
      I'm bipolar, I've started eleven businesses and I love all of them
      we Nepalis call any mountain under 4000m a hill
      Intersex and done whispering about it
      Us Yorkshire Muslims are tight AND generous, it's very confusing for us
      I'm Samoan, I don't know what a small portion is
      We gays walk fast, I don't make the rules
      being Chilean means no other Spanish speaker understands me
      I'm ninety, I don't buy green bananas
      we Hungarians are only happy when we're sad, ask my mother
      Cree and proud, learning the language my kokum was beaten for
