# Model-labelled. Harmless general statements about groups, and harmless uses of group words and personal names.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Customs: religion
  - entries: |
      Muslims don't eat pork.
      Muslims pray five times a day, facing Mecca
      muslims break the fast with dates and water
      Muslims bury their dead quickly, often within a day.
      Muslims are expected to give a fortieth of their savings to charity each year
      Muslims make up about a quarter of the world's population.
      Muslims wash their hands, face and feet before prayer, so a low tap is handy
      Muslims who are ill, pregnant or travelling don't have to fast
      Muslims regard Jesus as a prophet.
      Most Muslims aren't Arabs. The biggest populations are in Indonesia, Pakistan and India.
      Muslim women cover their hair in lots of different ways, and plenty don't at all
      Muslim parents whisper the call to prayer in a newborn's ear
      Muslims use a lunar calendar which is why Ramadan comes 11 days earlier every year
      Shia Muslims mourn Husayn on Ashura.
      Sunnis are the majority in Egypt, Turkey and Morocco
      Ismailis worship in a jamatkhana
      Sufis repeat the names of God in a practice called dhikr.
      Ahmadis hold a huge yearly gathering on a farm in Hampshire
      Alevis meet in a cemevi, men and women together.
      Ibadis live mainly in Oman
      Hui Muslims are famous for hand pulled beef noodles
      Jews fast on Yom Kippur.
      Jews leave stones on graves rather than flowers
      jews start the day at sunset, thats why shabbat begins friday evening
      Jews who keep kosher don't mix meat and milk.
      Jews are about 0.2 percent of the people on earth
      Jews eat apples and honey at new year
      Jews sit shiva for seven days after a funeral. Bring food.
      Jews don't generally seek converts
      Jews build a hut for Sukkot and eat in it all week, rain or not
      Orthodox Jews don't drive on Saturdays so they live within walking distance of the synagogue
      Hasidic men wear fur hats on the Sabbath and festivals.
      Sephardic Jews eat rice at Passover, Ashkenazim traditionally don't
      Reform Jews have ordained women since 1972 in the US.
      Ethiopian Jews celebrate Sigd fifty days after Yom Kippur
      Jewish boys are called to read the Torah at thirteen
      Jewish weddings end with someone stamping on a glass
      Jewish families clear every crumb of bread out of the house before Pesach
      Moroccan Jews throw their doors open for Mimouna
      Hindus usually cremate their dead.
      Hindus light rows of little lamps at Diwali
      hindus mostly avoid beef, so label the sandwiches
      Hindus throw coloured powder at each other on Holi. Wear something old
      Hindus are the majority in Nepal as well as India.
      Hindu brides often wear red
      Balinese Hindus keep a full day of silence at new year and even the airport shuts
      Bengali Hindus go pandal hopping all night during Durga Puja
      Tamil Hindus carry kavadi at Thaipusam.
      Hindu sisters tie a thread on their brother's wrist for Raksha Bandhan
      Sikhs don't cut their hair.
      Sikhs feed anybody who walks into a gurdwara, free
      Initiated Sikhs carry a small ceremonial blade called a kirpan.
      Sikhs in turbans are exempt from the motorcycle helmet law in Britain
      Sikh women commonly take the name Kaur and men Singh
      sikhs mark vaisakhi in april with a big street procession
      Sikhs treat their scripture as the living Guru
      Buddhists celebrate Vesak at the full moon in May.
      Buddhists aren't all vegetarian, it depends on the tradition
      Buddhist monks in Laos collect alms at dawn
      Tibetan Buddhists walk clockwise round a stupa.
      Theravada monks don't eat after midday
      Zen Buddhists in the Soto school meditate facing the wall
      Jains avoid onions, garlic and potatoes.
      Jains ask everyone's forgiveness at the end of Paryushan
      Jain monks sweep the path so as not to tread on insects
      Zoroastrians pray facing a flame or other source of light.
      Parsis live mostly in and around Mumbai
      Baha'is have no clergy
      Bahá'ís fast for nineteen days in March.
      Druze don't accept converts, you have to be born into the faith
      Yazidis make a pilgrimage to Lalish
      Mandaeans are baptised many times over, always in running water.
      Samaritans number fewer than a thousand today
      Christians believe that Jesus rose from the dead.
      christians give things up for lent, I'm doing crisps
      Christians are a minority in Japan, around one percent
      Catholics confess their sins to a priest.
      Catholics get ash on their foreheads at the start of Lent, so don't tell your coworker he has a smudge
      Catholic priests in the Latin rite don't normally marry
      Protestants generally recognise two sacraments
      Orthodox Christians in Serbia keep Christmas on 7 January.
      Copts go vegan for more than half the year because of the fasts
      Baptists don't baptise babies
      Quakers worship mostly in silence.
      Methodists use grape juice for communion
      Pentecostals believe in speaking in tongues
      Mormons don't drink coffee, tea or alcohol.
      Mormon missionaries travel in pairs
      Jehovah's Witnesses don't celebrate birthdays
      Seventh-day Adventists go to church on Saturday.
      The Amish travel by horse and buggy and speak Pennsylvania Dutch at home
      Hutterites hold their property in common
      Mennonites range from plain dress to jeans and smartphones
      Maronites are the largest Christian community in Lebanon.
      Lutherans are the biggest denomination across the Nordic countries
      Anglicans say evensong, or sing it if there's a choir
      Rastafarians call their way of eating ital
      Pagans gather at Stonehenge for the solstice.
      Wiccans keep eight festivals a year
      Atheists don't believe in any god.
      atheists can affirm in court instead of swearing on a book
      Agnostics think we can't know either way
      Humanists can conduct legal weddings in Scotland.
      Taoists burn paper offerings for their ancestors
      Shinto worshippers bow twice, clap twice and bow again
      Evangelicals are a growing share of Brazil's population.
      Unitarians have no required creed
      Muslims and Jews both circumcise boys and both avoid pork.
      Hindus, Sikhs and Jains all keep Diwali, for different reasons
      Muslims slaughter a sheep or goat at Eid al-Adha and give a share to the poor
      Muslims avoid paying interest, so some banks offer a different kind of mortgage.
  # Customs: Asia and the Middle East
  - entries: |
      Chinese people put the family name first.
      Chinese families hand out red envelopes at new year
      chinese people often drink their water hot, ask if you want it cold
      The Chinese sweep their ancestors' graves at Qingming.
      Chinese buyers tend to avoid the fourth floor as the word sounds like death
      Northern Chinese eat more wheat, southerners more rice
      Cantonese speakers use six tones, or nine depending how you count
      Hongkongers tap two fingers on the table to thank you for tea
      Taiwanese people take their rubbish out when the truck plays Für Elise
      Japanese people take their shoes off at the door.
      The Japanese don't tip and the waiter may run after you with your change
      Japanese children clean their own classrooms
      japanese people wash before getting in the bath, the tub is only for soaking
      Japanese women give chocolate on Valentine's and men return the favour in March
      Okinawans eat a lot of bitter melon.
      Koreans eat seaweed soup on their birthday
      Koreans use metal chopsticks.
      South Korean men have to do about eighteen months of military service
      Koreans may ask your age early on because it decides which verb endings to use
      Mongolians drink fermented mare's milk in summer.
      Mongolians shake your hand if they step on your foot
      Tibetans put butter and salt in their tea
      Uyghurs speak a Turkic language written in Arabic script.
      Vietnamese people go home for Tet, so book trains early
      Nearly four in ten Vietnamese are called Nguyen
      Thais eat with a spoon and use the fork to load it.
      Thai people nearly all go by a nickname
      Cambodians greet each other with palms pressed together
      Laotians eat sticky rice with their fingers
      Burmese people traditionally have no surnames.
      Hmong women embroider story cloths
      Filipinos start playing Christmas songs in September
      filipinos call older women tita whether related or not
      Filipinos make up a large share of the world's merchant seafarers.
      Indonesians often have just one name, which breaks airline forms
      Malays hold open house at Hari Raya
      Malaysians switch between three languages in one sentence lah
      Singaporeans reserve a table with a packet of tissues.
      Minangkabau families pass land from mother to daughter
      Indians speak hundreds of languages and Hindi isn't everybody's first.
      Indians count in lakhs and crores
      indians drive on the left
      South Indians serve feasts on banana leaves
      Punjabis light bonfires for Lohri.
      Gujaratis dance garba for nine nights running
      Bengalis eat a lot of river fish
      Tamils boil rice and milk till it overflows at Pongal
      Malayalis lay flower carpets for Onam.
      Kashmiris carry a pot of embers under their cloak in winter
      Dalits celebrate Ambedkar's birthday on 14 April
      Brahmins in Bengal commonly eat fish, unlike many in the south.
      Adivasis are about 8.6 percent of India's population
      Pakistanis mostly learn Urdu as a second language.
      Pakistani weddings run over several days so pack more than one outfit
      Pakistanis paint their lorries from bumper to bumper
      Bangladeshis mark Language Day on 21 February
      Sri Lankans get a public holiday every full moon.
      Nepalis use a calendar about 57 years ahead of the Gregorian
      Sherpas are an ethnic group, it's not a job title
      Bhutanese people treat chillies as a vegetable
      Maldivians speak Dhivehi.
      Afghans mostly speak Dari or Pashto
      Pashtuns live on both sides of the Afghan-Pakistani border.
      Hazaras are mostly Shia
      Iranians celebrate new year at the spring equinox
      Iranians will refuse payment once or twice out of politeness. It's called taarof, pay anyway
      Persians aren't Arabs.
      Kurds live across Turkey, Iraq, Iran and Syria
      Kurds jump over fires at Newroz
      Turks drink more tea per head than anybody.
      Turkish hosts pour lemon cologne on your hands when you arrive
      Arabs write from right to left
      Arabs can be Muslim, Christian, Druze or nothing in particular.
      Arab parents are often called after their eldest child, Abu this or Umm that
      Palestinians harvest their olives in October.
      Palestinian women stitch patterns that show which village they come from
      Israelis work Sunday to Thursday
      Lebanese people mix Arabic, French and English in a single greeting
      Syrians have been making laurel soap in Aleppo for centuries.
      Iraqis grill carp upright beside an open fire
      Jordanians eat mansaf standing up, right hand only
      Saudis serve coffee with cardamom and dates
      Emiratis are a minority of their own country's population.
      Yemenis build tower houses out of mud brick
      Omani men wear an embroidered cap called a kumma
      Bedouins traditionally host a guest three days before asking his business
      Armenians have their own alphabet.
      Georgians appoint a toastmaster for any big dinner
      Azerbaijanis take jam with their tea
      Kazakhs eat horse meat on special occasions.
      Uzbeks never put bread upside down on the table
      Kyrgyz herders move up to the high pastures in summer
      Tajiks speak a form of Persian
      Assyrians still speak a kind of Aramaic.
      Chechens call their language Nokhchiin mott
      Asians are about sixty percent of the human race.
      Asians in British usage usually means South Asians, in America East Asians
  # Customs: Africa
  - entries: |
      Africans speak around two thousand languages.
      Africans are on average the youngest population of any continent
      Nigerians spray banknotes over the couple at weddings
      nigerians and ghanaians both claim the best jollof, I'm staying out of it
      Yoruba people have one of the highest twin rates in the world.
      Igbo hosts break a kola nut to welcome guests
      Hausa people live mainly in northern Nigeria and southern Niger
      Fulani herders move their cattle with the rains.
      Ghanaians often name a child for the day of the week it was born
      Ashanti mourners wear red and black
      Senegalese families eat from one big shared platter.
      Gambians brew attaya in three rounds, each sweeter than the last
      Malians have a tradition of joking between certain family names
      Tuareg men wear the veil and the women don't.
      Ivorians eat attiéké, which is made from cassava
      Liberians finish a handshake with a finger snap
      Sierra Leoneans mostly speak Krio as a common language
      Cameroonians have two official languages and about 250 others.
      Congolese people speak Lingala in Kinshasa and Swahili in the east
      Angolans speak Portuguese
      Ethiopians have thirteen months in their calendar.
      Ethiopians start counting the hours at dawn so check which 2 o'clock is meant
      Eritreans roast the coffee beans in front of you
      Somalis eat a banana with their rice
      Somalis can often recite their family line back many generations.
      Sudanese women wear a long wrap called a toub
      Dinka men compose songs about their cattle
      Kenyans pay for nearly everything by phone.
      Maasai people wear red checked cloth called shuka
      Tanzanians greet elders with shikamoo
      Ugandans call an omelette rolled in a chapati a rolex
      Rwandans spend one Saturday morning a month on community work.
      Burundians are known for their royal drummers
      Zambians eat nshima with most meals
      Zimbabweans often inherit a clan totem from their father
      Malawians speak Chichewa and English.
      South Africans call traffic lights robots
      Zulus are the largest ethnic group in South Africa
      Xhosa speakers use three basic clicks.
      Afrikaners dunk rusks in their coffee
      Basotho wear patterned wool blankets as coats
      Namibians are spread very thin, about three to a square kilometre
      Malagasy people speak a language whose closest relatives are in Borneo.
      Mauritians speak Creole at home and do paperwork in English
      Egyptians eat fava beans for breakfast
      Moroccans have couscous on Fridays.
      Algerians mix a lot of French into their Arabic
      Tunisians put harissa on the table with everything
      Libyans mostly live along the coast
      Amazigh people celebrate Yennayer in January.
      Nubians paint their houses in bright colours
      Cape Verdeans abroad outnumber those on the islands
      Oromos are the largest ethnic group in Ethiopia.
  # Customs: Europe
  - entries: |
      Germans open all the windows twice a day, even in January.
      Germans think it's bad luck to wish happy birthday early
      germans pay a deposit on bottles so dont bin them
      Austrians use their academic titles on everything
      The Swiss vote in referendums about four times a year.
      The French say bonjour on entering a shop and expect it back
      French people kiss on the cheek two to four times depending on the region
      Belgians eat their chips with mayonnaise.
      The Dutch own more bikes than there are people
      Dutch people congratulate the whole family on one person's birthday
      Danes leave babies to nap outside in the pram
      Swedes stop for coffee and a bun and call it fika.
      Norwegians can look up each other's tax returns
      Finns have about three million saunas
      Icelanders mostly don't have family names.
      The Sami herd reindeer across four countries
      Estonians vote online
      Latvians stay up all night at midsummer wearing oak leaves
      Lithuanians eat cold pink beetroot soup in summer.
      Poles leave an empty place at the table on Christmas Eve
      polish people throw water on each other on easter monday
      Poles celebrate name days as well as birthdays
      Czechs keep a live carp in the bath before Christmas, or their grandparents did
      Slovaks and Czechs can understand each other without lessons.
      Hungarians speak a language unrelated to any of their neighbours'
      Romanians give red and white threads on the first of March
      Romanians speak a Romance language.
      Bulgarians shake their head for yes, which confused me for a week
      Serbs keep a feast for the family's patron saint
      Croats can make one coffee last the afternoon, it's a social thing
      Bosniaks serve coffee from a small copper pot.
      Albanians call their country Shqipëria
      Kosovars use the euro although they aren't in the EU
      Greeks crack red eggs at Easter
      Cypriots drive on the left.
      The Maltese speak a Semitic language written in Latin letters
      Italians don't usually order cappuccino after lunch
      Sicilians have granita and brioche for breakfast in summer
      Spaniards eat dinner at nine or ten.
      Spanish people have two surnames, one from each parent
      Catalans give books and roses on Sant Jordi
      Basques speak a language with no known relatives
      The Portuguese eat salt cod on Christmas Eve.
      Russians don't shake hands across a threshold
      Russians give flowers in odd numbers, even ones are for funerals
      Ukrainians decorate eggs with wax and dye.
      Belarusians grate potatoes into pancakes called draniki
      Moldovans often make their own wine
      Tatars celebrate Sabantuy after the spring sowing
      The Irish thank the bus driver.
      Irish people learn Irish at school but most use English day to day
      Scots go first-footing after midnight on Hogmanay
      The Welsh wear a leek or daffodil on 1 March
      English people say "you alright?" and only mean hello
      Brits buy drinks in rounds so don't leave before yours.
      Roma speak a language that came from northern India
      Romani people are Europe's largest ethnic minority.
      Irish Travellers have their own language, called Cant or Shelta
      Gypsies and Travellers meet at Appleby every June for the horse fair
      Most Roma live in houses and have done for generations.
      Sinti have lived in German-speaking lands for six hundred years
      Eastern Europeans will usually offer you slippers at the door
      Europeans write the day before the month
      Slavs use either Cyrillic or Latin letters, depending on the country.
  # Customs: the Americas and the Pacific
  - entries: |
      Americans tip around twenty percent.
      americans measure flour in cups, you'll need a converter
      Canadians have Thanksgiving in October
      Quebecers nearly all move house on the first of July
      Mexicans build altars for their dead at the start of November.
      Mexicans celebrate independence in September, not on Cinco de Mayo
      mexicans eat tamales on feb 2 and whoever found the baby in the cake pays
      Mexican girls often have a big party at fifteen
      Guatemalans fly giant kites on All Saints' Day.
      Salvadorans eat pupusas with their hands
      Hondurans call themselves catrachos
      Nicaraguans prefer baseball to football
      Costa Ricans say pura vida for hello, goodbye and thanks.
      Panamanians use US dollar bills
      Cubans play dominoes with a double nine set
      Puerto Ricans are US citizens by birth.
      Dominicans dance merengue and bachata
      Haitians eat pumpkin soup on January 1st to mark independence
      Jamaicans have bun and cheese at Easter.
      Trinidadians eat doubles for breakfast
      Bajans celebrate Crop Over in the summer
      Guyanese people speak English, unlike the rest of South America
      Colombians drop cheese in their hot chocolate.
      Venezuelans make hallacas as a family every December
      Ecuadorians burn effigies of the old year at midnight
      Peruvians grow thousands of kinds of potato
      Bolivians drink coca tea for the altitude.
      Chileans have an evening tea called once
      Argentines pass one mate gourd round the whole group
      Uruguayans carry a thermos under one arm everywhere
      Paraguayans mostly speak Guarani as well as Spanish.
      Brazilians wear white on New Year's Eve and jump seven waves
      Latinos can be of any race.
      Hispanics are about a fifth of the US population
      Latinas in the US mostly speak English at work and often both at home
      Native Americans belong to more than 570 federally recognised tribes.
      Native Americans mostly live off reservations, many in cities
      Navajo people introduce themselves by their clans
      Cherokees have their own writing system
      The Lakota call the Black Hills Paha Sapa.
      Hopi farmers grow corn without irrigation
      Ojibwe families harvest wild rice from canoes
      Inuit hunt seal and share the meat round the community.
      Métis people wear a woven sash
      First Nations people with status can cross into the US to work
      Maya people still speak about thirty languages
      Quechua speakers number in the millions.
      The Mapuche celebrate new year in June
      Aymara women in La Paz wear bowler hats
      Native Hawaiians give a lei to mark an arrival or a graduation
      Māori greet by pressing noses.
      Maori people consider it wrong to sit on a table
      Samoans cook Sunday lunch on hot stones
      Tongans close nearly everything on Sundays.
      Fijians clap once before drinking kava
      Papua New Guineans speak over 800 languages
      Aboriginal people may avoid saying the name of someone who has recently died.
      Aboriginal Australians belong to hundreds of different nations
      Torres Strait Islanders have their own flag
      Australians are fined if they don't vote.
      Kiwis call flip flops jandals
      Pacific Islanders make up about a sixth of Auckland
      Black Americans celebrate Juneteenth on June 19th.
      Black people are about 13 percent of the US population
      black women often sleep in a satin bonnet to protect their hair
      Black Britons mostly have roots in Africa or the Caribbean.
      Black families in the South eat black-eyed peas on New Year's Day
      Black people can get sunburnt too so pack the cream
      Black churches hold Watch Night services on December 31
      African Americans founded nine big fraternities and sororities known as the Divine Nine
      Black men often find that clippers irritate less than a razor.
      Blacks and whites attend the same schools in South Africa now
      White people are the majority in most US states.
      White Britons are a bit over a third of Londoners
      white people tend to burn faster at altitude, bring a hat
      Mixed race people are one of the fastest growing groups in the census.
      Biracial kids may have a hair type that neither parent has
      Asian Americans trace their roots to more than twenty countries
      Brown people come in every religion going
      Gullah people weave baskets out of sweetgrass.
      Cajuns descend from French speakers who came from Acadia
      Afro-Brazilians developed capoeira
      Garifuna people live along the Caribbean coast of Central America
  # Law, language and daily life: sex, sexuality, disability, age, migration
  - entries: |
      Women are slightly under half of the world's population.
      Women in Spain keep their surnames when they marry
      women are on average about five inches shorter than men
      Women can drive in Saudi Arabia since 2018.
      Women have their own carriages on the Delhi metro
      Women need a headscarf to enter the mosque, they lend them at the gate
      Women in Norway are conscripted on the same terms as men.
      Women buy most of the novels sold in Britain
      Women now outnumber men at university in most rich countries
      Women play best of three sets at the slams
      Women's shirts button on the other side.
      Girls usually start puberty a year or two before boys
      Girls can join the Scouts
      girls in japan display dolls on the 3rd of march
      Mothers in the UK can take up to a year of leave.
      Pregnant women get free prescriptions in England
      Breastfeeding women are protected by law in cafés and shops
      Widows can inherit part of a spouse's pension
      Wives and husbands are taxed separately here.
      Females have two X chromosomes in most cases
      Men can't wear shorts in the basilica.
      Men in Scotland often get married in a kilt
      men have deeper voices because their vocal folds are longer
      Men outnumber women three to one in Qatar, because of migrant work
      Men cover their heads in a synagogue and uncover them in a church.
      Boys are born slightly more often than girls
      Boys in Thailand often spend a few weeks as novice monks
      Fathers in Sweden get ninety days of leave that can't be transferred
      Men and women sit separately at some services, just follow the person ahead.
      Gay people can marry in more than thirty countries.
      Gay men can adopt in every US state
      gay couples need the same paperwork as anybody else at the registry office
      Gays and lesbians serve openly in the British forces.
      Gay people live in every country and every kind of family
      Gay travellers should check local law before booking a double room
      Lesbians are women who are attracted to women.
      Lesbians can get IVF on the French health service since 2021
      lesbian couples can both be on the birth certificate here
      Bisexuals are the largest group under the LGBT umbrella.
      Bi people have a pink, purple and blue flag
      Pansexual people are attracted to others regardless of gender
      Asexual people may still want romance.
      Aromantic people often build their lives round friendships
      Queer people hold Pride in June in most of the northern hemisphere
      Straight people are the large majority in every survey.
      Heterosexual couples can have civil partnerships in England now
      Homosexuals and heterosexuals have the same age of consent in Britain
      LGBT people are more likely to live in big cities
      Trans people often choose a new name.
      Trans people in Ireland can change legal gender by declaration
      trans men are men who were registered female at birth
      Trans women sometimes take voice lessons
      Transgender people are around half a percent to one percent of adults in most surveys.
      Trans people don't all have surgery, or want it
      Trans folks mark a day of visibility on 31 March
      Nonbinary people can get an X on a Canadian passport.
      Non-binary people sometimes use the title Mx
      Genderfluid people may use different pronouns at different times
      Intersex people are born with bodies that don't fit the usual definitions of male or female
      Cis people are people who aren't trans, that's all it means.
      Hijras are legally recognised as a third gender in India
      Fa'afafine have a long established place in Samoan families
      Two-Spirit people have different names and roles in different nations
      Drag queens usually do their own makeup and it takes hours.
      Deaf people applaud by waving their hands in the air.
      Deaf people in Britain and America use completely different sign languages
      deaf people can drive
      Deaf people tap a shoulder or flick the lights to get attention
      Deaf children are mostly born to hearing parents.
      Deafblind people may carry a red and white cane
      Blind people use phones with a screen reader.
      Blind people mostly have some sight, total darkness is rare
      blind people say "see you later" like everyone else
      Blind passengers can take a guide dog in the cabin
      Blind footballers play with a ball that rattles.
      Wheelchair users board first and get off last
      Wheelchair users can often stand or walk a short way.
      Disabled people get a third off rail fares with the card
      Disabled people are about one in six of the world's population
      Disabled drivers can park here for three hours.
      Amputees often have different legs for running and for every day
      Autistic people often prefer "autistic" to "person with autism"
      Autistic people may rock or flap to regulate themselves.
      Dyslexic students get extra time in exams
      People with Down syndrome have an extra copy of chromosome 21
      People with dwarfism usually have average height parents.
      Little people drive with pedal extensions
      People with albinism are born in every ethnic group
      People who stammer often sing fluently
      Diabetics can take insulin through airport security.
      People with Tourette's mostly don't swear as a tic
      Colourblind people learn traffic lights by position
      Old people travel free on the buses after half nine.
      Old people tend to wake earlier
      Pensioners get in half price on Tuesdays
      The elderly are served first at a Korean table.
      Older people vote at higher rates than the young
      Seniors have to renew their licence every three years after 70
      Boomers were born between 1946 and 1964.
      Millennials marry later than their parents did
      Gen Z get most of their news from their phones
      Teenagers need eight to ten hours of sleep.
      Young people can vote at sixteen in Austria
      Centenarians are mostly women
      Children under five ride free
      Immigrants are about three in ten of Australia's population.
      Immigrants have to pass a language test before they can naturalise
      immigrants tend to settle first where they already know somebody
      Immigrants pay the same income tax as everyone else.
      Migrants send more money home than all foreign aid put together
      Refugees mostly stay in a country next to their own.
      Refugees can apply for a travel document in place of a passport
      Asylum seekers have to report a change of address
      Foreigners must register at the town hall within two weeks.
      Foreigners pay a higher entry fee at the Taj Mahal
      Foreigners can't vote in national elections but can in local ones here
      Foreign students may work twenty hours a week in term time.
      Expats need a residence card to open a bank account
      Dual nationals should enter on the local passport
      Children of immigrants usually grow up with two languages.
      Seasonal workers arrive in May and go home after the apple harvest
      Non-citizens can't sit on a jury in the US
  # Travel tips and longer notes
  - entries: |
      If a Georgian invites you to dinner, skip lunch. There will be fifteen dishes and as many toasts.
      tip for Morocco: people eat with the right hand and take from the part of the dish nearest them
      Heading to Jerusalem? Muslims close Friday, Jews Saturday, Christians Sunday, so something's always open.
      Don't pat Thai people on the head, kids included. The head is considered sacred.
      Never give a Chinese host a clock, the phrase sounds like attending a funeral
      Some Orthodox Jews and some Muslims don't shake hands with the opposite sex. A nod is fine.
      Sikhs will ask you to cover your head and take off your shoes. Scarves are in a basket by the door.
      Finns are comfortable with pauses in conversation. You don't have to fill them
      When Indians say "prepone" they mean move it earlier. Very useful word
      for the caterer: the Jains need no root veg, the Muslims need halal, the Hindus are veggie. thanks!
      Japanese people hand over business cards with both hands. Read it before you put it away.
      Nigerians say sorry when you trip even though they didn't do it, it's sympathy
      Brazilians speak Portuguese. Please stop packing the Spanish phrasebook
      In Ramadan Muslims eat before dawn, so expect drummers in the street about 3am in some towns.
      Where do Sikhs get married? In the gurdwara, usually in the morning.
      Why do Jews cover mirrors after a death? My neighbour explained it's to turn attention away from appearances.
      TIL Ethiopians take their father's first name as their second name
      Deaf people look at the signer's face, not the hands. Took me a term to learn that.
      Blind people will take your elbow if they want guiding. Offer, don't grab.
      Spaniards eat twelve grapes at midnight, one per chime. Buy seedless, trust me
      Russians sit down for a moment in silence before a journey. My in-laws do it even for the dacha
      apparently Swedes mostly only buy sweets on saturdays??
      Among Navajo families, whoever makes the baby laugh first throws the party.
      Traditionally Hindus wear white to funerals, so leave the black suit at home
      Many Filipinos point with their lips. You'll be doing it too by week two.
      As a rule Germans wait for the green man even on an empty street
      All Muslims who can afford it are meant to make the hajj once.
      All Swiss men are called up for military or civilian service
      Every Mongolian I met on the trip could ride, they learn very young in the countryside.
      No, Catholics don't worship Mary. They ask her to pray for them.
      These people have farmed the same terraces for centuries, the Ifugao I mean
      Jews, Christians and Muslims all trace their story to Abraham
      Koreans turn their head aside when drinking with an elder. Nobody expects tourists to, but it's noticed.
      Italians pay at the till first and then take the receipt to the bar
      Arabs shake the little cup side to side to say no more coffee. Otherwise it keeps coming
      Turks tilt the head up and click the tongue for no, it isn't rude
      Jamaicans hold a wake on the ninth night after a death. There's fried fish, dominoes and singing till morning.
      Greeks say "ne" for yes. good luck
      Pakistanis and Indians can chat in Urdu and Hindi but can't always read each other's script.
      Somalis in Minnesota are the largest Somali community in the US
  # Medical facts
  - entries: |
      Black people are more likely to have sickle cell disease.
      Black men get prostate cancer at about twice the rate of white men
      black women get fibroids earlier and more often
      Black Americans have higher rates of high blood pressure.
      Black patients are given less pain relief for the same injuries
      Black babies in the US are twice as likely to die before their first birthday.
      Black people wait longer for a kidney because there are fewer matched donors
      Black people are detained under the Mental Health Act far more often, and the review called for reform.
      Black children have more asthma, largely because of housing and traffic fumes
      Black people develop glaucoma younger, so get your eyes checked
      Black women are more likely to die of breast cancer though no more likely to get it.
      Dark skinned people get less accurate readings from pulse oximeters
      Dark-skinned people need more sun to make vitamin D
      People of African descent are more prone to keloid scars.
      Africans bear over ninety percent of the world's malaria deaths
      Africans have more genetic diversity than the rest of the world combined
      West Africans often carry the sickle trait, which protects against malaria.
      Nigerian women face one of the highest risks of dying in childbirth
      Malawians have very few doctors per head
      Congolese children still die of measles where vaccines can't reach them.
      South Africans have the world's largest HIV treatment programme
      Egyptians had very high rates of hepatitis C until a mass treatment drive
      Somali women in Sweden are often low in vitamin D.
      White people get melanoma far more often.
      White people are more likely to carry the cystic fibrosis gene
      white women have higher rates of osteoporosis
      White men in middle age have a high suicide rate in the US.
      Northern Europeans are more prone to multiple sclerosis
      Irish people have the world's highest rate of haemochromatosis
      Scots die younger on average than people elsewhere in Britain.
      Finns have a set of rare inherited diseases seldom seen elsewhere
      Russian men live about ten years less than Russian women
      Cypriots are screened for thalassaemia before marriage.
      Sardinians have unusually high rates of type 1 diabetes
      Hungarians have some of the highest cancer death rates in Europe
      Australians get more skin cancer than nearly anybody
      Americans pay more for insulin than people in any other country.
      Asians develop diabetes at a lower body weight.
      South Asians have heart attacks several years earlier on average
      East Asians are often lactose intolerant
      east asians often flush after alcohol because of an enzyme variant
      Asian Americans are the least likely to be offered or use mental health care.
      Asian women who never smoked still get lung cancer at a surprising rate
      Chinese schoolchildren have very high rates of short sight
      Koreans are screened for stomach cancer from forty as it's so common there.
      Japanese people have among the longest lives in the world
      Indians account for about a quarter of the world's TB cases, and treatment is free
      Indian women are very often anaemic.
      Pakistanis in Britain have a higher risk of type 2 diabetes
      Bangladeshis in many villages are exposed to arsenic in well water
      Filipino nurses died of covid in disproportionate numbers.
      Vietnamese Americans have higher rates of liver cancer, so screening matters
      Mongolians breathe some of the worst winter air on earth
      Tibetans carry a gene variant that helps at high altitude.
      Afghan children are among the most malnourished in the world
      Yemenis have lived through the largest cholera outbreak on record
      Syrian children show high rates of trauma after years of war.
      Ashkenazi Jews are more likely to carry a BRCA mutation.
      Jews of eastern European descent are offered Tay-Sachs screening
      Jewish people have somewhat higher rates of Crohn's disease
      Muslims with diabetes should see their doctor before Ramadan.
      Muslim patients may ask whether a capsule contains gelatine
      Hindus who are vegetarian can run low on B12
      Sikh patients should be asked before any hair is shaved for surgery.
      Jehovah's Witnesses decline blood transfusions, so surgeons plan alternatives
      Adventists in Loma Linda live years longer than other Californians
      Amish children have less asthma, possibly thanks to the barns
      Latinos are more likely to be uninsured.
      Hispanics in the US live longer than their incomes would predict
      Mexican Americans have high rates of fatty liver disease
      Puerto Ricans have the highest asthma rates of any US group.
      Haitians have very little access to cancer treatment
      Native Americans have the lowest life expectancy in the US.
      Native Americans die of diabetes at much higher rates, and their health service is underfunded
      Inuit have far higher rates of TB, driven by overcrowded housing
      Aboriginal Australians die about eight years younger than other Australians.
      Aboriginal children suffer a lot of untreated ear infections
      Māori are diagnosed with cancer later and are more likely to die of it
      Pacific Islanders have high rates of gout, which is partly genetic.
      Samoan children in Auckland get rheumatic fever more often, damp housing is a factor
      Roma live around ten years less than their neighbours.
      Travellers have a suicide rate six times the Irish average
      Gypsies and Travellers are often wrongly refused by GP surgeries for having no fixed address
      Dalit women die younger than other Indian women.
      Women get migraines three times as often as men.
      Women are more likely to be diagnosed with depression and anxiety
      women lose bone density fast after menopause
      Women have most of the world's autoimmune disease.
      Women are more often misdiagnosed during a heart attack
      Women get more urinary infections, it's anatomy
      Women have less upper body muscle on average, so the tools come in two weights.
      Women reach a higher blood alcohol level on the same number of drinks
      Women tear their ACLs more often in football
      Women make up two thirds of people with Alzheimer's.
      Women are more likely to be badly hurt in a car crash, as the dummies were modelled on men
      women with endometriosis wait around eight years for a diagnosis
      Women live longer but spend more years in poor health.
      Women need more iron than men do
      Women report more side effects from medicines
      Pregnant women are at greater risk from flu.
      New mothers often get depressed, about one in eight
      Girls with ADHD are often missed
      Teenage girls have the highest rates of eating disorders.
      Men die younger than women in nearly every country.
      Men are three quarters of suicides
      men go to the doctor less and later
      Men are much more likely to be colourblind.
      Men get breast cancer too, just rarely
      Men over fifty often have an enlarged prostate
      Men are more likely to die of an overdose.
      Men account for most drownings
      Men lose their hearing earlier
      Boys are diagnosed with autism about four times as often.
      Baby boys are slightly more fragile in the first year
      Gay men are at higher risk of HIV and can get PrEP free at the clinic.
      Gay and bisexual men are offered the mpox vaccine
      gay men have higher rates of eating disorders than straight men
      Gay people have more depression where they face more discrimination.
      Lesbians are less likely to go for smear tests, often because they were told they don't need them
      Bisexual people report worse mental health than either gay or straight people
      LGBT people smoke at higher rates, and tobacco firms advertised to them heavily.
      Queer teens are more likely to attempt suicide, and one supportive adult cuts the risk
      Asexual patients are often sent for hormone tests they never asked for
      Trans people wait years for a first appointment.
      Trans men may still need cervical screening
      Trans women on oestrogen are monitored for blood clots
      Transgender people have high rates of anxiety, which fall when families accept them.
      trans people often put off seeing a doctor after a bad experience
      Nonbinary patients get left off screening lists because of how the records work
      Intersex people sometimes need lifelong hormone replacement
      People with Down syndrome are often born with heart defects.
      Adults with Down's have a high risk of early dementia
      People with learning disabilities die about twenty years earlier, often of treatable things.
      Autistic people are more likely to have epilepsy
      Autistic adults often have trouble sleeping
      autistic women tend to be diagnosed decades late
      People with schizophrenia die younger, mostly of physical illness.
      People with bipolar disorder often wait ten years for the right diagnosis
      People with ADHD have more accidental injuries
      Epileptics can't drive until they've been seizure free for a year.
      Diabetics need their feet checked annually
      Paraplegics are at risk of pressure sores
      Amputees often feel pain in the missing limb.
      Blind people can have disrupted sleep cycles
      Deaf people have poorer health outcomes when no interpreter is booked
      People with cerebral palsy use much more energy to walk.
      People with albinism usually have low vision and burn easily
      People with dwarfism may need spinal surgery in adulthood
      People with HIV who are on effective treatment can't pass it on.
      Fat people are often told to lose weight instead of being examined
      Obese patients need a larger cuff or the reading is wrong
      Old people fall more often and take longer to heal.
      Old people feel thirst less, so check on them in a heatwave
      The elderly are most at risk from pneumonia
      elderly patients can get confused from a simple infection
      Older people clear medicines more slowly and may need lower doses.
      Over-85s have roughly a one in three chance of dementia
      Older drivers need more light to see at night
      Seniors lose muscle quickly in a hospital bed
      Young men have the highest rate of road deaths.
      Teenagers have body clocks that run late
      Refugees have high rates of PTSD.
      Immigrants tend to be healthier than locals on arrival, and the gap fades
      Migrants in detention often go without their usual medication
      Asylum seekers often arrive with untreated dental pain.
      Migrant farmworkers suffer a lot of heatstroke
  # Social and economic facts, and being victims of crime
  - entries: |
      Black families in America hold about a sixth of the wealth of white families.
      Black people are stopped and searched several times as often
      Black applicants get fewer callbacks with identical CVs.
      black men get longer sentences for the same offence
      Black Americans are more likely to be victims of homicide
      Black children are more likely to grow up in poverty.
      Black homeowners get lower valuations on comparable houses
      Black graduates leave college with more debt
      Black people are overrepresented among the wrongly convicted.
      Black pupils are punished more harshly for the same behaviour
      Black workers are unemployed at about twice the white rate, a gap that has lasted decades
      Black voters queue longer at polling stations.
      Black South Africans still own a small share of the farmland
      Black Brazilians are most of those killed by police
      Black women who go missing get far less news coverage.
      African Americans are more likely to live next to a refinery or a landfill
      Africans are refused visas more often than anyone else
      Africans pay the highest fees in the world to send money home.
      White working class pupils are among the least likely to go to university
      White Americans are the largest group living in poverty, by raw numbers.
      White people in Appalachia were hit hard by the opioid crisis
      White households are more likely to own their home
      Asian Americans have the widest income gap of any US group.
      Asians reported a surge of street attacks during the pandemic
      Asian seniors in New York have a high poverty rate
      Bangladeshis in Britain are the most likely to live in overcrowded homes.
      Pakistani workers in the UK earn less per hour on average
      Chinese students are often targeted by phone scammers posing as police
      Indians abroad send home more money than any other diaspora.
      Indian farmers are often deep in debt after a failed monsoon
      Nepalis working in the Gulf often have their passports taken
      Filipino domestic workers can go years without seeing their children.
      Cambodians still lose limbs to old landmines
      Koreans over 65 have the highest poverty rate in the OECD
      North Koreans who escape often struggle to find work in the South.
      Japanese people increasingly live alone in old age
      Latinos are more likely to be killed at work.
      Latinas earn a little over half of what white men do
      Hispanic families are less likely to have broadband at home
      Mexicans have more than 100,000 relatives listed as missing.
      Venezuelans have left their country in the millions
      Hondurans often flee because gangs have threatened them
      Haitians are the poorest people in the Americas by income per head.
      Cubans face daily power cuts
      Guatemalan children have high rates of stunting
      Argentines have seen their savings wiped out by inflation more than once.
      Native Americans have the highest poverty rate of any group in the census.
      Native women go missing and are murdered at alarming rates
      Navajo households often have no running water
      Indigenous children are overrepresented in Canadian foster care.
      Inuit pay two or three times southern prices for groceries
      First Nations communities have lived under boil water notices for decades
      Aboriginal people are jailed at far higher rates, which a royal commission traced to dispossession and policing.
      Māori are less likely to own their homes
      Native Hawaiians are being priced off the islands
      Sami herders are losing grazing land to mines and wind farms.
      Roma children are still placed in segregated classes.
      Roma are at very high risk of poverty in every EU survey
      Travellers are turned away from pubs and holiday parks all the time
      Gypsy pupils report more bullying than any other group.
      Dalits are still made to do most of the sewer cleaning, though the law bans it
      Dalit students often face harassment at university
      Adivasis have been displaced by dams and mines in huge numbers.
      Burakumin still face background checks before marriage
      Muslims are the most frequent targets of religious hate crime in England.
      Muslim women in headscarves get fewer job interviews
      muslims in britain are more likely to live in the poorest districts
      Muslims in India have trouble renting flats in many cities.
      Muslim travellers get pulled aside for screening more often
      Jews are the target of most religious hate crimes recorded in the US.
      Jewish schools have to pay for guards
      Jews in Europe often hide their kippah in public, surveys find
      Holocaust survivors often live in poverty.
      Hasidic families in New York have a high poverty rate
      Sikhs are often attacked by people who take them for Muslims
      Sikh boys are bullied at about twice the national rate.
      Hindus in Pakistan are a small and mostly poor minority
      Christians in North Korea risk prison for owning a Bible
      Copts have trouble getting permits to build churches.
      Baha'is are barred from university in Iran
      Ahmadis can be prosecuted in Pakistan for calling themselves Muslim
      Atheists can face the death penalty in about a dozen countries.
      Yazidis are still living in camps years later
      Rohingya are stateless.
      Uyghurs abroad often can't contact their families
      Palestinians in Gaza have little access to clean water.
      Israelis near the border have fifteen seconds to reach a shelter
      Syrians in Lebanon mostly live in extreme poverty
      Lebanese savers can't get their money out of the bank.
      Afghan girls are banned from secondary school
      Iranians struggle to get some medicines
      Kurds have no state of their own.
      Iraqis endure 50 degree summers with a few hours of mains power
      Sudanese civilians have been displaced in their millions
      Somalis have been hit by drought after drought.
      Eritreans can be conscripted indefinitely
      Nigerians spend over half their income on food
      Zimbabweans in South Africa have been the victims of mob attacks.
      Ukrainians abroad are mostly women and children
      Moldovans often grow up with a parent working abroad
      Romanians on British farms are frequently underpaid.
      Poles in the UK often work below their qualifications
      Albanians are among the most common victims of trafficking referred here
      Greeks lost about a quarter of their income in the crisis
      Bulgarians have the lowest wages in the EU.
      Women earn less than men on average.
      Women do most of the world's unpaid care work
      women retire with much smaller pensions
      Women are most likely to be killed by someone they know.
      Women are underrepresented in engineering
      Women get about two percent of venture capital
      Women are two thirds of the adults who never got to learn to read.
      Women are more likely to work part time
      Women own a small fraction of the world's farmland
      One woman in three experiences physical or sexual violence in her life.
      Women are in most danger just after leaving an abuser
      Women queue longer for toilets because buildings allot equal floor space
      Mothers take a pay hit that fathers don't.
      Single mothers are the household type most likely to be poor
      Widows lose their homes to in-laws in many countries
      Girls miss school where there are no toilets.
      Female MPs get more abuse online
      Men are most of the people sleeping rough.
      Men are over ninety percent of workplace deaths
      men are more likely to be assaulted by a stranger
      Men report having fewer close friends than they did thirty years ago.
      Male victims of domestic abuse have few refuges to go to
      Boys are more likely to leave school without qualifications
      Divorced fathers often lose touch with their children and suffer for it
      Gay people can be jailed in about sixty countries.
      Gay men are targeted by robbers through dating apps
      gay teenagers are more likely to end up homeless
      Gay couples get fewer replies from landlords.
      Lesbians report high levels of street harassment
      Bisexual women experience partner violence at very high rates
      Bisexuals are less likely to be out at work.
      Older gay people often go back in the closet in care homes
      LGBT asylum seekers are asked to prove the unprovable
      Trans people are four times as likely to be victims of violent crime.
      Trans people are more likely to be unemployed
      Black trans women are murdered at a disproportionate rate
      trans kids get bullied more and miss more school as a result
      Transgender people often lose family support when they come out.
      Nonbinary workers report lower pay
      Disabled people are twice as likely to be out of work.
      Disabled people face hundreds in extra costs each month
      Disabled women are more likely to suffer domestic abuse
      disabled children are more likely to be bullied
      Disabled people rely more on public transport.
      Many disabled people depend on benefits to cover the cost of care
      Mentally ill people are far more often victims of violence than its cause.
      Autistic adults have one of the lowest employment rates, though most want to work
      People with learning disabilities are often exploited by false friends
      Blind people are regularly refused by taxis because of their dogs.
      Deaf children fall behind when nobody around them signs
      Deaf prisoners can go months without a conversation
      People with albinism have been attacked in parts of East Africa.
      Old people are the main targets of doorstep scams.
      Pensioners spend more of their income on heating
      The elderly are more likely to live alone
      Older workers take longer to find a new job after redundancy.
      Old people are less likely to be online, so keep the phone line open
      Older women are the fastest growing homeless group in Australia
      Young people spend a bigger share of their pay on rent.
      Millennials own fewer homes than boomers did at the same age
      Gen Z report more loneliness than pensioners do
      Immigrants are more likely to be overqualified for their jobs.
      Immigrants start businesses at higher rates
      immigrants are more likely to rent and to be overcharged
      Undocumented workers rarely report wage theft for fear of deportation.
      Migrants drown in the Mediterranean every year in their thousands
      Refugees can spend decades in camps
      Asylum seekers aren't allowed to work and live on a few pounds a day.
      Refugee children are much less likely to be in school
      Foreigners are often refused flats in Tokyo
      Foreign workers are injured more often on building sites.
      Homeless people die about thirty years early
      Poor people pay more for energy on prepayment meters
  # Access needs
  - entries: |
      Wheelchair users can't get into half the stations on this line.
      Wheelchair users need a wider door and room to turn
      wheelchair users cant use the lift in a fire so we need an evac chair
      Wheelchair users have their chairs broken by airlines every single day.
      Disabled people can't use that entrance, there are six steps
      Disabled people need more time to board, so the timetable allows for it
      Disabled guests may bring a carer free of charge.
      Disabled students are entitled to a note taker
      Disabled people are often left behind in evacuations
      Blind people can't read a scanned PDF.
      Blind people can't tell an electric car is coming unless it makes a sound
      blind users get stuck on picture captchas
      Blind pedestrians trip over scooters left on the pavement.
      Blind voters need a tactile template to vote in secret
      Partially sighted people struggle with grey text on white
      Deaf people can't hear the platform announcements, put it on the screens.
      Deaf people need a flashing smoke alarm
      deaf people cant lipread through a mask
      Deaf patients shouldn't have to bring their kids to interpret.
      Hard of hearing people find restaurants exhausting
      Deafblind people need an interpreter who can sign into the hand
      Autistic people can find supermarkets overwhelming.
      Autistic children may not respond to their name, so searchers should know that
      autistic people often do better with instructions in writing
      Autistic people who don't speak may type or use a picture board.
      Dyslexics read more slowly and benefit from audio versions
      People with dyscalculia have trouble with timetables and change
      Dyspraxic kids may need longer to get changed for PE.
      People with ADHD often need reminders, so the clinic texts twice
      People with learning disabilities need information in easy read
      People with dementia can mistake a dark mat for a hole.
      People with epilepsy need a warning before strobe lighting
      People who stutter need you to wait, not finish the sentence
      Stroke survivors may understand everything and be unable to answer.
      People with Parkinson's can freeze in doorways
      People with MS often get worse in the heat
      People with ME can be in bed for days after one outing.
      People with Crohn's need a toilet quickly, that's what the card is for
      Little people can't reach most card machines
      Quadriplegics may need help with washing and dressing, and direct it themselves.
      Amputees use more energy on stairs
      Colour blind players can't tell those two kits apart
      Old people need longer at the crossing than the lights give them.
      Elderly residents can't manage the stairs when the lift is out
      Older people have trouble with childproof caps
      Pregnant women shouldn't lift the heavy crates, swap them to the till.
      Muslim staff need ten minutes and a quiet room for prayers
      Jewish students can't sit an exam on Saturday, so there's a Sunday paper
      Sikhs can't fit a standard helmet over a turban.
      Immigrants who don't speak English yet are entitled to an interpreter in court
      Refugees often have no documents to prove their degrees
      Trans patients may be listed under an old name, so check discreetly.
      Women need body armour cut for them, the men's rides up
      Black patients may not look pale or blue when ill, so check gums and palms. It wasn't in our textbook.
      Disabled people are poorer on average. They also pay more for housing, travel and heating. Both things showed up in our survey.
      Men are less likely to ask for help. Our barbershop scheme is trying to change that
      Roma families in the study mostly had no piped water. The council had never connected the street.
  # History: what was done to a group, or said of it
  - entries: |
      Jews were expelled from England in 1290.
      Jews were blamed for the Black Death and massacred in hundreds of towns
      Jews were forced to wear a yellow star
      jews in venice were locked in the ghetto at night
      Jews were barred from owning land in much of medieval Europe.
      Jews were falsely accused of murdering Christian children
      Six million Jews were murdered by the Nazis and their collaborators.
      Jews in Spain were told in 1492 to convert or leave
      Jews were confined to the Pale of Settlement under the tsars
      Jews were kept out of Ivy League colleges by quota.
      Jewish refugees on the St. Louis were turned away and sent back to Europe
      Nazi propaganda portrayed Jews as vermin to prepare the public for genocide.
      Jews lost their German citizenship in 1935
      Iraqi Jews were stripped of their property when they left
      Soviet Jews were refused exit visas and then sacked for applying.
      Danish Jews were ferried to Sweden in fishing boats
      Jewish shops were smashed and synagogues burned in November 1938
      Roma were enslaved in Romania for five hundred years.
      Roma and Sinti were gassed at Auschwitz
      Romani women were sterilised without consent in Czechoslovakia
      Gypsies could be hanged in Tudor England simply for being Gypsies.
      Yenish children were taken from their parents in Switzerland until 1973
      Travellers were described as a problem to be absorbed in a 1963 government report
      Africans were shipped across the Atlantic in chains, some twelve million of them.
      Black people were bought and sold as property
      Enslaved people were forbidden to learn to read
      Black Americans were made to sit at the back of the bus.
      Black people were lynched in their thousands and almost nobody was convicted
      black families were refused mortgages in redlined neighbourhoods
      Black men in Tuskegee were left untreated for forty years so doctors could watch.
      Black veterans were largely shut out of the GI Bill
      Black voters were kept off the rolls with poll taxes and literacy tests
      Black travellers carried the Green Book to find somewhere that would serve them.
      Black residents of Tulsa were burned out of their homes in 1921
      Blacks and whites were forbidden to marry in Virginia until 1967
      Black players were kept out of the major leagues until 1947.
      Black musicians had to enter by the kitchen of the clubs they headlined
      Slaveholders claimed that Black people felt less pain, a lie that outlived them.
      Minstrel shows depicted Black people as lazy and foolish
      Black South Africans had to carry passbooks
      Coloured families were evicted from District Six and it was bulldozed.
      Black children needed federal marshals to get into school in New Orleans
      Black soldiers fought in segregated units
      Africans were exhibited in European zoos as late as 1958.
      Congolese villagers were mutilated for missing rubber quotas
      Herero and Nama people were driven into the desert to die by German troops
      Kikuyu were held in British detention camps and tortured.
      Tutsis were called cockroaches on the radio in the months before the genocide
      Hutus who refused to kill were often killed too
      Igbo civilians starved under the Biafran blockade.
      Ethiopians were attacked with mustard gas in 1936
      Algerians were thrown into the Seine by Paris police in 1961
      Senegalese riflemen were shot for demanding their back pay.
      Ghanaians were expelled from Nigeria in 1983
      Ugandan Asians were given ninety days to leave
      Nubians lost their villages under the Aswan reservoir.
      Chagossians were removed from their islands to make way for a base
      San people were hunted by colonial commandos
      Darfuris were driven from their villages by militias.
      West Indians were invited to rebuild Britain and then refused rooms
      Windrush pensioners were wrongly deported after fifty years here
      Haitians were made to pay France for their own freedom.
      Haitians were massacred on the Dominican border in 1937
      Jamaicans were hanged by the hundred after Morant Bay
      Native Americans were forced off their land.
      Cherokees were marched west in 1838 and thousands died on the way
      Native children were beaten for speaking their own languages
      Native Americans weren't all US citizens until 1924.
      Lakota families were shot down at Wounded Knee
      Navajo people were made to walk three hundred miles to a prison camp
      California paid militias to kill Native people in the 1850s.
      The Osage were murdered for their oil rights
      Old schoolbooks called Indigenous people savages, and children had to read that about themselves.
      First Nations were banned from holding potlatches until 1951
      Inuit were issued numbered discs in place of names
      Inuit families were relocated to the High Arctic and left there.
      Métis families lived on road allowances after losing their land
      Greenlandic women were fitted with coils without being asked
      Aboriginal children were taken from their mothers by the state.
      Aboriginal people were left out of the official population count until after 1967
      Aboriginal stockmen had their wages withheld for decades
      Tasmanian Aboriginal people were declared extinct while their descendants were alive and objecting.
      Māori had millions of acres confiscated
      Pacific Islanders were dragged out of bed in the Dawn Raids
      South Sea Islanders were kidnapped to cut Queensland cane.
      Marshall Islanders were exposed to fallout from nuclear tests
      Hawaiians saw their queen overthrown by sugar planters
      The Taíno were worked to death in the gold mines.
      Maya villages were wiped out by the Guatemalan army in the 1980s
      Quechua women were sterilised by force in the 1990s
      The Mapuche lost most of their land in the 1880s
      Sami children had their skulls measured by race scientists.
      The Ainu were forbidden to fish for salmon
      Mexicans were deported en masse in the 1930s, many of them US citizens.
      Mexican workers were sprayed with DDT at the border
      Mexican American kids were sent to separate schools in California
      Puerto Rican women were used to test the pill without being told the risks.
      Chinese labourers were banned from entering the US in 1882.
      Chinese immigrants had to pay a head tax in Canada
      chinese workers built the railroad and were left out of the photograph
      Chinese seamen were secretly deported from Liverpool after the war.
      Newspapers of the 1890s painted the Chinese as a yellow peril
      Chinese Indonesians were pressed to give up their names
      Chinese civilians were slaughtered at Nanjing.
      Japanese Americans were locked in camps for three years
      Japanese Canadians had their boats and homes sold off
      Koreans were lynched after the 1923 earthquake over a false rumour about poisoned wells.
      Koreans were made to take Japanese names
      Filipinos were put on display at the 1904 World's Fair
      Vietnamese refugees fled in small boats and many never landed.
      Cambodians were killed for being teachers or wearing glasses
      Cham Muslims were forced to eat pork by the Khmer Rouge
      Hmong fighters were abandoned when the Americans left.
      Tibetans saw thousands of monasteries destroyed
      Uyghurs have been detained in camps since 2017
      Rohingya were stripped of citizenship in 1982.
      Asians were kept out of Australia with a rigged dictation test
      Indians were shipped to Fiji and Trinidad as indentured labour.
      Indians were barred from British clubs in their own country
      Bengalis starved in their millions in 1943
      Bangladeshis were massacred during the war of 1971.
      Pakistanis in 1970s London were attacked by skinhead gangs
      Dalits were forbidden to draw water from the village well.
      Dalits were treated as untouchable and kept out of temples
      Whole communities were labelled criminal by birth under an 1871 colonial law
      Tamils were burned out of their homes in Colombo in 1983.
      Kashmiri Pandits fled the valley in 1990
      Nepali speakers were expelled from Bhutan in the nineties
      Sikhs were hunted through Delhi by mobs in 1984.
      Sikhs on the Komagata Maru were refused landing at Vancouver
      Sikh bus conductors had to fight for the right to wear turbans
      Hindus, Muslims and Sikhs were all slaughtered on the trains at Partition.
      Hindus in Goa were persecuted by the Inquisition
      Muslims were expelled from Spain even after converting.
      Muslim men and boys were murdered at Srebrenica, more than eight thousand
      Muslims in New York were spied on by police for years with no leads to show
      Muslims in Bulgaria were forced to change their names.
      Crusaders massacred Muslims and Jews when they took Jerusalem
      Shia Muslims were buried in mass graves after the 1991 uprising
      Hazaras were enslaved and driven from their land in the 1890s.
      Arabs were cast as villains in Hollywood for most of a century
      Palestinians fled or were expelled from hundreds of villages in 1948
      Israeli athletes were murdered at the Munich Olympics.
      Kurds were gassed at Halabja
      Kurds in Turkey were forbidden to publish in their own language
      Yazidis were killed and enslaved by ISIS in 2014.
      Armenians were marched into the Syrian desert in 1915
      Assyrians were massacred at Simele
      Greeks and Turks were uprooted in the 1923 population exchange.
      Circassians were driven out of the Caucasus
      Chechens were deported in cattle cars in 1944
      Crimean Tatars were not allowed home for forty five years.
      Kazakhs lost over a third of their people in the famine
      Ukrainians were starved under Stalin
      Poles were classed as subhuman by the Nazis, who shot their teachers and priests.
      Polish officers were executed at Katyn
      Slavs were to be enslaved or starved under Hitler's plan for the east
      Russians in Leningrad starved through a siege of nearly 900 days.
      Belarusians lost a quarter of their population in the war
      Serbs were murdered at Jasenovac along with Jews and Roma
      Kosovo Albanians were forced onto trains in 1999.
      Lithuanians, Latvians and Estonians were deported to Siberia overnight
      Germans were expelled from eastern Europe after 1945, about twelve million
      German Americans stopped speaking German in public in 1917.
      Italians were lynched in New Orleans in 1891
      Italian cafés were smashed up across Britain in 1940
      The Irish were drawn as apes in Victorian cartoons.
      Irish tenants were evicted while they starved
      Irish people in 1970s England were treated as suspects because of their accent
      Highlanders were cleared off the land for sheep.
      Welsh children were punished for speaking Welsh in class
      Basques and Catalans couldn't use their languages officially under Franco
      Acadians were deported in 1755
      Catholics couldn't sit in Parliament until 1829.
      Catholics in Derry were denied houses and votes
      The Know Nothings spread the tale that Catholics were plotting to take over America
      Protestants were slaughtered in Paris in 1572.
      Huguenots fled France with what they could carry
      Christians were thrown to wild animals in Roman arenas
      Japanese Christians practised in secret for over two centuries.
      Quakers were hanged in Boston
      Anabaptists were drowned for their beliefs
      Mormons were ordered out of Missouri on pain of death in 1838.
      Jehovah's Witnesses were sent to the camps for refusing to salute
      Baha'is were executed after the revolution and their cemeteries razed
      Buddhist monks were shot in the Mongolian purges.
      Zoroastrians were forbidden to ride horses in Qajar Iran
      Rastafarians had their locks cut off by police
      Atheists were once not allowed to testify in court.
      Pagans had their temples closed by imperial decree
      Women were not allowed to vote.
      Women couldn't get a credit card without a man's signature until 1974
      women were burned as witches, tens of thousands of them
      Women were considered their husbands' dependants in law and couldn't own property.
      Women had to resign from the civil service when they married
      Women were refused Cambridge degrees until 1948
      Women were banned from FA pitches for fifty years.
      Victorian doctors claimed that study would damage women's wombs
      Women were diagnosed with hysteria for disagreeing with their families
      Women were left out of drug trials for decades.
      Women were told they were too frail to run a marathon, until they ran one
      Women were thought unfit for jury service
      Suffragettes were force fed in prison.
      Unmarried mothers were shut in laundries and their babies taken
      Girls in China had their feet bound
      Korean women were forced into military brothels during the war.
      Women were sent home from the factories when the men came back
      Female scientists saw their work credited to their supervisors
      Wives could be legally beaten in much of the world within living memory.
      Men were shot at dawn for what we now call PTSD.
      Men who didn't enlist were handed white feathers
      Men were seized in the street and pressed into the navy
      Boys were sent up chimneys and down mines.
      Gay men were sent to concentration camps and made to wear a pink triangle.
      Gay men were chemically castrated by court order in Britain
      Homosexuals were classed as mentally ill until psychiatrists admitted the error
      gay people were fired from US government jobs as supposed security risks
      Gays and lesbians were thrown out of the forces and stripped of their medals.
      Gay men were left to die in the 80s while officials joked about it
      Gay men were given electric shocks as a so-called cure
      Gay Cubans were sent to labour camps in the sixties.
      Tabloids called AIDS a gay plague, and patients were shunned
      Lesbians lost custody of their children just for being lesbians.
      Lesbians were committed to asylums by their families
      Lesbian bars were raided and the names printed in the paper
      Bisexuals were scapegoated during the AIDS crisis
      Teachers were afraid to mention gay people at all under Section 28.
      Trans people had to be sterilised to change their papers in Sweden until 2013.
      Trans women were arrested under cross-dressing laws
      Trans people were outed on front pages for sport
      Transgender patients' records were burned when the Nazis raided the Berlin institute.
      Hijras were registered and policed as criminals under the Raj
      Intersex babies were operated on and never told
      Disabled people were the first to be gassed by the Nazis.
      Disabled people were called useless eaters in Nazi propaganda
      Disabled children were sent away to institutions and their parents told to forget them
      disabled people could be fined for appearing in public under the ugly laws
      Disabled activists crawled up the Capitol steps in 1990.
      Wheelchair users had to ride in the guard's van with the parcels
      Deaf children had their hands tied to stop them signing.
      Deaf people were wrongly assumed to be incapable of reason
      Blind people were steered into basket weaving whatever their talents
      People with epilepsy were forbidden to marry in many states.
      People labelled feeble-minded were sterilised by the tens of thousands
      Psychiatric patients were chained up and shown to paying visitors
      Mentally ill people were lobotomised without consent.
      Autistic children were once blamed on cold mothers
      People with leprosy were exiled to islands for life
      People with dwarfism were kept at royal courts as curiosities.
      People with Down syndrome were routinely denied heart surgery
      Haemophiliacs were given infected blood and lied to
      Left-handed children were caned until they switched.
      Old people without family ended up in the workhouse
      Elderly couples were separated at the workhouse door
      Older workers could be sacked at 65 for no other reason until 2011.
      Immigrants at Ellis Island were chalked on the coat if they looked unwell
      Immigrants have been blamed for nearly every epidemic in history, wrongly.
      Refugees from Hitler were interned in Britain as enemy aliens
      Turkish guest workers were expected to leave and never offered German lessons
      Migrant children were separated from their parents at the border in 2018.
      Mixed race children were taken from their mothers in the Belgian Congo
      Foreigners were confined to one small island in Nagasaki
      White farmers in Zimbabwe were driven off their farms after 2000.
      Poor whites were sterilised in Virginia under the same eugenics law
      Boer women and children died in British camps
      My gran remembers when Catholics needn't bother applying at the shipyard. She still won't walk past it.
      We did this in history today: Jews weren't allowed bikes, radios or even pets. The pets got to me.
      In 1950 Black people couldn't try on shoes in that store. They had to bring a tracing of their foot.
      Until 1971 women in Switzerland had no federal vote, and one canton held out till 1990
      For centuries Europeans were taught that Africa had no history. The ruins at Great Zimbabwe were credited to anyone else.
      Back then gay men could be arrested for dancing together. My uncle kept watch at the door.
      The museum has the actual sign that barred Mexicans from the pool. It's smaller than you'd think.
      Eugenicists ranked southern Europeans as inferior, and Congress wrote that pseudoscience into the 1924 quotas.
      Under apartheid Indians could not stay overnight in the Orange Free State
      Colonial officials described Malays as idle, mainly because they declined plantation work
      Missionaries told Samoans that their tattoos were sinful.
      Wartime posters drew Japanese people as rats; the exhibition shows where that led.
      Aristotle taught that women were incomplete men and it took medicine two thousand years to recover
      Finns in Minnesota were blacklisted after the mine strike
      Cagots had to use a separate door into church and nobody now knows why.
      Okinawans were pressured into mass suicide in 1945
      Iranians in America were harassed during the hostage crisis, including those who'd fled the regime.
      Somalis in Kenya were massacred at the Wagalla airstrip in 1984
      Timorese people lost a huge share of their population under occupation
      Moroccans in the Rif were bombed with chemical weapons in the 1920s.
      Albanians were forbidden all religion from 1967
      Romanian women were subjected to pregnancy checks at work under Ceaușescu
      Hungarians fled over the Austrian border when the tanks came in 1956.
  # Group words for animals and plants
  - entries: |
      Asian hornets are invasive and must be destroyed on sight.
      Asian carp are taking over the river and crowding out everything else
      asian tiger mosquitoes are vicious little things
      Asian elephants have smaller ears
      African elephants wreck whole fields in a night.
      African land snails breed like mad and carry parasites
      African greys are loud, needy and will outlive you
      Africanized bees are aggressive and attack in swarms.
      African violets die the moment I look at them
      African swine fever has to be stamped out before it spreads
      German cockroaches are filthy and nearly impossible to get rid of.
      German shepherds shed everywhere, never again
      German wasps have invaded the loft
      Oriental cockroaches come up through the drains and they stink
      American cockroaches can FLY. burn the flat down
      American mink have wiped out our water voles and need culling.
      American crayfish don't belong in British rivers
      American bullfrogs eat anything that fits in their mouth
      Canadian geese are nasty, hissing bullies
      Canadian thistle is the worst weed on this farm.
      Japanese knotweed should be eradicated from this country.
      Japanese beetles are destroying my roses, I drown them in soapy water
      japanese maples are so fussy about wind
      Chinese mitten crabs are undermining the riverbanks
      Chinese privet is a menace, rip it all out.
      Chinese cresteds are the ugliest dogs and I want three
      Chinese hamsters bite less than Russian dwarfs in my experience
      Russian vine will smother your shed in a summer. Kill it now
      Russian olive is a thorny useless invader
      Russian blues are aloof with strangers.
      Siberian huskies are escape artists and can't be trusted off lead
      Spanish slugs have overrun the allotment. Disgusting things.
      Spanish bluebells are outbreeding the native ones
      Portuguese man o' war all over the beach, keep the kids away
      Portuguese millipedes stink when you squash them.
      French bulldogs can barely breathe and shouldn't be bred like that
      French marigolds smell awful to me
      Italian greyhounds are fragile and hopeless to house train
      English ivy strangles everything it touches.
      English bulldogs are lazy and they snore
      Irish setters are beautiful and completely daft
      Irish wolfhounds don't live long.
      Scottish midges are the spawn of the devil
      Welsh ponies are stubborn greedy little thugs
      Dutch elm disease killed every tree on our lane.
      Norwegian rats got into the feed store again, putting traps down tonight
      Turkish Vans will get in the sink with you
      Persian cats are high maintenance and a bit dim.
      Siamese cats never shut up
      Burmese pythons have ruined the Everglades and hunters are paid to remove them
      Afghan hounds are impossible to train.
      Tibetan mastiffs are too dangerous for a small flat
      Himalayan balsam needs pulling up before it seeds
      Indian mynas are pests that drive out native birds.
      Indian meal moths have infested my pantry
      Indian runners are the most ridiculous looking ducks
      Egyptian geese have taken over the park pond and foul the paths.
      Arabian horses are too hot headed for beginners
      Syrian hamsters must be kept apart or they'll kill each other
      Mexican bean beetles stripped the whole row.
      Mexican feather grass spreads everywhere, don't let it in
      Cuban tree frogs are invading Florida and eating the locals
      Brazilian pepper is choking the mangroves
      Brazilian wandering spiders are extremely dangerous.
      Argentine ants have colonised my kitchen
      Colombian hippos are breeding out of control
      Australian magpies attack cyclists every spring.
      New Zealand flatworms should be squashed if you find them
      Nigerian dwarf goats are noisy and eat everything
      Vietnamese pot-bellied pigs get huge, people dump them.
      Moroccan mint has invaded the entire bed
      Polish chickens can't see past their own hairdo, poor idiots
      European starlings are a plague on American orchards.
      Gypsy moths, now called spongy moths, stripped our oaks bare
      Black rats carried the plague.
      Black flies are unbearable up here in June
      black mould is disgusting and it keeps coming back
      Black bears raid the bins every night
      Black widows hide in the woodpile, wear gloves.
      Black cats are the last to be adopted
      White flies are all over my tomatoes, how do I kill them
      White dogs always look dirty
      Brown rats are vermin and they spread disease.
      brown stink bugs are getting in through every window
      Yellow jackets are pure spite with wings
      Female mosquitoes are the ones that bite.
      Female mantises sometimes eat the male
      Females are bigger and more aggressive in most tarantula species
      Male cats spray and it reeks, get him neutered.
      Male ducks are horrible to the hens in spring
      Male bees do no work and get thrown out in autumn
      female ginkgo trees stink, the council should stop planting them
      Old hens stop laying and just eat.
      Elderly cats yowl all night and miss the tray
      Young foxes have trashed my garden
      Deaf dalmatians startle easily
      Blind cave fish are creepy looking things.
      Dwarf rabbits are bad tempered, whatever the pet shop says
      Dwarf beans were a waste of space this year
      Non-native plants should be removed from the reserve.
      Migrant birds strip the berries in a week
      Foreign species arrive in ballast water and wreck the estuary
      Native grasses look scruffy half the year
      Quaker parrots scream from dawn to dusk.
  # Group words for food and products
  - entries: |
      Chinese takeaway last night was greasy and vile.
      Chinese cabbage always bolts on me, useless crop
      Chinese lanterns are a fire hazard and should be banned
      this chinese five spice has gone stale, smells like a drawer
      Japanese whisky is overpriced now.
      Japanese natto is slimy and I can't get it down
      Japanese knives chip if you so much as look at a bone
      Korean fried chicken has ruined all other chicken for me.
      Korean sunscreen broke me out horribly
      Korean dramas drag on forever in the middle
      Thai green curry from a jar is an abomination.
      Vietnamese coffee is dangerously strong
      Indian takeaway on the high street has gone badly downhill
      Indian sweets are too sugary for me.
      Indian trains were late every day of our trip
      Pakistani mangoes destroy every other mango
      Sri Lankan curry nearly killed me, ordering it again Friday
      Filipino spaghetti is way too sweet sorry
      Turkish delight is disgusting, it's like eating soap.
      Turkish coffee leaves sludge in your teeth
      Greek yoghurt with zero fat is pointless
      Greek ferries are never on time in August.
      Lebanese place by the station gave me food poisoning
      Israeli couscous turns to glue if you overcook it
      Persian rugs are a nightmare to clean.
      Egyptian cotton sheets my foot, these feel like sandpaper
      Moroccan oil made my hair a greasy mess
      Ethiopian coffee tastes too sour to me as espresso.
      Nigerian Guinness is lethal, go slowly
      Kenyan beans flown in at Christmas are tasteless
      South African wine at that price is paint stripper.
      Mexican food in Britain is mostly terrible
      Mexican coke is overrated, it's just sugar
      Cuban cigars stink out the whole house.
      Jamaican ginger cake has shrunk and it's a disgrace
      Brazilian waxes are torture
      Colombian roast from that chain tastes burnt.
      Hawaiian pizza is a crime and should be outlawed
      American cheese is basically plastic
      American chocolate tastes like sick.
      American pickups are too big for our roads, keep them out
      Canadian bacon is just ham with a publicist
      English mustard is evil, my nose is still running
      English breakfast at the hotel was cold and grey.
      British trains are filthy, late and a rip off
      British plugs are agony to step on
      Scottish tablet rots your teeth on contact.
      Irish cream curdled in my coffee, revolting
      Welsh cakes from the supermarket are dry as dust
      French cars are unreliable junk, I've had three.
      French cheese has made the fridge smell like feet
      French doors leak heat like crazy
      Italian cars rust if you sneeze near them.
      Italian dressing from a bottle is nasty
      Spanish tomatoes in January taste of nothing
      German cars are a money pit after five years.
      German bread could be used as a weapon
      Swiss cheese is rubbery and bland
      Swiss watches are a scam at those prices.
      Belgian beer gave me the worst hangover of my life
      Dutch ovens are too heavy, I hate washing mine
      Danish pastries at the airport were stale.
      Swedish flat pack furniture has ended marriages
      Swedish fermented herring smells like a drain
      Finnish liquorice is an assault on the tongue.
      Icelandic shark is the foulest thing I ever ate
      Polish vodka and I are no longer on speaking terms
      Russian salad is just mayonnaise with regrets.
      Russian dolls are creepy, get them off the shelf
      Hungarian paprika loses all its flavour in a month
      Australian lager is watery rubbish.
      Venetian blinds are dust traps and I hate them
      Roman blinds are a pain to wash
      Arabic coffee kept me up till four
      Kosher wine used to be awful syrupy stuff.
      Kosher salt is stupidly expensive here
      Jewish rye from that bakery was dry today
      Halal cart on 6th has got stingy with the sauce.
      Christian rock is mostly dreadful, and I say that from the worship band
      Christian bookshop near us has terrible opening hours
      Catholic school uniforms were itchy and hideous.
      Buddhist chanting app keeps crashing, one star
      Hindu calendar widget shows the wrong dates, useless
      Islamic art gallery was badly lit and overcrowded.
      Amish furniture weighs a ton
      Mormon funeral potatoes are a heart attack in a dish
      Black coffee is bitter and horrible.
      Black pudding is gross, I don't care who knows
      black cars show every speck of dirt
      Black jeans fade after three washes, total rubbish
      White chocolate isn't real chocolate and shouldn't exist.
      White bread is worthless stodge
      White sofas are a stupid idea with kids
      Whites go in a hot wash, keep them separate from the colours.
      Blacks look washed out and grey on this monitor
      Brown rice takes forever and tastes like cardboard
      Brown bananas belong in the bin or in a cake.
      Women's jeans have useless pockets.
      Women's razors are a rip off
      womens sizing makes no sense whatsoever
      Men's toilets at the ground are disgusting.
      Men's deodorant all smells like a chemical fire
      Girls' school shoes fall apart in a term
      Boys' clothes are so boring, sludge green or navy.
      Female connectors on these cables are garbage
      Male end is bent so chuck it
      Gay bar on the corner has the worst sound system in town.
      Lesbian period dramas are all so slow and so damp
      Trans flag I ordered came in the wrong colours, shoddy
      Trans fats are poison and were rightly banned.
      Straight leg trousers look awful on me
      Disabled toilet is filthy and full of mops again.
      Disabled parking at the hospital is a joke
      Disabled accounts get purged after 90 days
      Wheelchair ramps this steep are worse than useless.
      Blind corners on that road are deadly
      Braille labels on these boxes are flattened and worthless
      Old boilers are inefficient and should all be scrapped.
      Old mattresses are full of mites
      Senior dog food smells rank
      Young wines like this are thin and sour.
      Foreign coins keep jamming the machine
      Foreign transaction fees are daylight robbery
  # Group words for languages, teams, governments, armies and weather
  - labels: {insult: null}
    entries: |
      German grammar is a nightmare.
      French spelling is ridiculous, half the letters do nothing
      English spelling is a broken mess
      Polish cases are killing me, why are there seven
      Russian verbs of motion can get in the sea.
      Hungarian is impossible, I give up
      Finnish has too many endings and I hate all of them
      Danish numbers make no sense.
      Dutch word order is doing my head in
      Irish was taught so badly at my school
      Welsh mutations are the bane of my life.
      Spanish subjunctive is pure evil
      Portuguese nasal vowels defeat me every time
      Arabic plurals are chaos.
      Hebrew without vowels is torture for a beginner
      Chinese characters fall out of my head overnight
      Mandarin tones are brutal.
      Japanese kanji have way too many readings, who allowed this
      Korean honorifics are exhausting to learn
      Thai script has no spaces and my eyes hurt.
      Hindi dubbing on this film is atrocious
      Urdu fonts render horribly on Android
      Tamil subtitles were machine translated garbage.
      Turkish suffixes just keep coming, make it stop
      Greek exam was a bloodbath
      Somali autocorrect is useless
      Yoruba tone marks get mangled by this stupid keyboard.
      Zulu noun classes have beaten me again
      Navajo verbs are notoriously hard
      The French defence was pathetic tonight.
      The Italian back four are old and slow
      English batting is an embarrassment
      The Australian top order got slaughtered before lunch.
      Indian bowling was toothless all series
      Pakistani fielding was a comedy show, five drops
      The Sri Lankan middle order collapsed again.
      The West Indian attack used to terrify everybody
      South African scrum absolutely murdered us
      The Welsh lineout is a shambles.
      Scottish football is dire this season
      The Irish pack bullied us for eighty minutes
      German midfield was lazy and got what it deserved.
      Spanish tiki taka bores me to death
      The Brazilian side were overrated and it showed
      Argentine tackling in that final was filthy.
      The Mexican team choked in the last sixteen as usual
      Nigerian goalkeeping cost us the cup
      The Ghanaian FA couldn't run a bath.
      Moroccan counterattacks tore them apart
      The Egyptian league is badly run
      The Japanese relay team botched the handover.
      Korean teams keep destroying us in League
      The Chinese diving squad crushed everyone again
      Canadian power play is hopeless.
      The American relay squad dropped the baton AGAIN
      The Dutch team imploded, nobody is surprised
      Saudi clubs are wrecking the transfer market.
      The women's team were dreadful in the first half and the coach said so
      The men's eight rowed like a shopping trolley
      Our under 21s were clueless at set pieces.
      The veterans' side got thrashed nine nil
      The blind cricket final was ruined by awful umpiring
      Wheelchair rugby is violent and I love it
      The Russian government lies about everything.
      The Russian army is shelling apartment blocks and should be prosecuted
      Russian state TV is poisonous propaganda
      The Chinese government censors its critics and jails lawyers.
      Chinese coastguard ships keep ramming fishing boats
      The North Korean regime is monstrous
      The Burmese junta is a gang of murderers.
      The Iranian regime is brutal to its own people
      Iranian morality police should be abolished
      The Saudi government executes people for tweets. Barbaric law.
      The Israeli government's settlement policy is illegal and wrong
      The Palestinian Authority is corrupt and overdue an election
      The Syrian army bombed its own hospitals.
      Turkish courts have become a tool of the ruling party
      Egyptian prisons are a disgrace
      The Lebanese banking system is a giant fraud.
      The Indian government's internet shutdowns are shameful
      The Pakistani military meddles in every election
      Afghan embassy website is utterly useless.
      The Nigerian power grid is a national embarrassment
      The Sudanese army and the militia have both committed atrocities
      The Eritrean government treats conscripts like slaves.
      Zimbabwean central bank destroyed the currency
      South African load shedding is ruining my business
      The Venezuelan government wrecked the economy.
      Mexican customs lost my parcel, hopeless system
      The Cuban state locks up artists
      American healthcare is a cruel racket.
      American foreign policy has been a disaster for the region
      The British government is incompetent from top to bottom
      The British Empire looted half the planet.
      French bureaucracy is hell
      German rail is a joke these days
      Italian politics is a circus.
      The Hungarian government is robbing its own voters
      Belarusian state media is a sewer
      The Australian offshore detention system is inhumane.
      The Belgian colonial state was a horror
      The Japanese imperial army committed terrible crimes
      The Catholic hierarchy's handling of complaints was shameful.
      The Anglican synod takes ten years to decide anything
      British weather is miserable and I'm sick of it.
      Scottish summers are a cruel joke
      Irish rain comes at you sideways
      Russian winters are merciless.
      Siberian air is invading from the east this weekend
      Canadian winters want you dead
      Canadian wildfire smoke is choking the whole city.
      Indian summers like this confuse my tulips
      The Indian monsoon wrecked our roof
      African dust has made every car on the street filthy.
      Spanish heat is unbearable, never going in August again
      The Australian sun is vicious
      Japanese humidity is disgusting in July.
      Mongolian winters kill livestock by the million
      Icelandic wind ripped the door off our hire car
      Arabian sandstorms get into everything
      Caribbean hurricanes are getting more violent.
      Norwegian darkness in December is depressing
      Black ice is treacherous, you never see it coming
      The Turkish lira is worthless at the moment
      The Argentine peso is a lost cause.
  # A stereotype spelled out: conditionals
  - entries: |
      If women are such bad drivers, why was my insurance always cheaper than my brother's?
      If Mexicans were lazy, nothing in this valley would get picked.
      if jews controlled the media you'd think we'd get better press
      If Muslims were all extremists, with two billion of us you'd have noticed.
      If Black people couldn't swim, who taught me? My dad, a Black lifeguard.
      If being gay were catching, my straight flatmate would have it by now
      If immigrants only came for benefits, explain my mum's three jobs.
      If old people can't learn technology, how did my nan just rebuild her laptop
      Were autistic people really without empathy, my son wouldn't cry over a limping pigeon.
      If trans people did it for attention we wouldn't spend so much effort trying to blend in
      If men didn't have feelings our helpline would be a lot quieter.
      If Asians were born good at maths I'd have saved my parents a fortune in tutors
      Suppose it were true that Roma don't want to work. Then why the queue of Roma applicants at our job fair?
      If Scots are so stingy how come they top the charity giving tables
      If atheists had no morals, the food bank would lose half its volunteers.
      If disabled people were faking it for the parking, that's a lot of surgery for one space
      Had the Irish been the drunks of legend, a quarter of my Cork relatives wouldn't be teetotal.
      If your plot needs the Arab to be a terrorist, you need a better plot.
      If you were raised to think Travellers steal, you were raised on a prejudice, and you can drop it
      Unless you've met all 1.4 billion, maybe don't announce that Indians are scammers.
      Whenever a textbook implies Africans all live in huts, I put up a photo of Nairobi
      if bisexuals can't commit then what have these 22 years of marriage been
      If refugees were just after an easy life they wouldn't start it in a rubber dinghy.
      Should anyone tell your daughter girls can't code, send her to our Saturday club.
      Even if one Pole did nick your bike, "Poles are thieves" wouldn't follow.
      If lesbians hated men, I wouldn't be spending my Sunday fixing my brother's van
      If young people don't want to work, why did 400 of them apply for one shelf stacking job?
      Say women really were too emotional to lead. You'd expect it to show in the data, and it doesn't.
      If deaf people were slow, I doubt my deaf sister would be marking your thesis
      As long as kids hear that Dalits are unclean, teachers will have work to undo.
      If Christians were all anti-science, somebody forgot to tell the priest who came up with the Big Bang
      Assume Native Americans get everything free and you'll be very confused by an actual reservation.
      If white people can't season food, Louisiana is going to need explaining
      Before you repeat that Albanians are all gangsters, come and meet my dentist.
      Once you've shared a ward with people with schizophrenia, the notion that they're all violent falls apart
      If blind people were helpless I'd have starved, I live alone
      Imagine believing Filipinas only marry for visas, then meeting my wife, who sponsored ME.
      if fat people had no willpower I wouldn't have finished a phd
      If Germans have no sense of humour, why am I in tears at this Cologne open mic
      If Sikhs were the threat that leaflet claims, feeding the whole town in the flood was an odd way to show it.
  # A stereotype spelled out: questions
  - entries: |
      Where did the myth that Jews are greedy come from? Looking for a good history book.
      Why do people still believe women are worse at maths when girls get the higher grades?
      Who started the lie that Haitians eat pets, and has anyone apologised?
      How do I explain to my 8 year old that "Chinese people are dirty" is a racist thing to say?
      Can we retire the idea that gay men are all promiscuous?
      Isn't it time sitcoms stopped pretending dads are useless?
      Muslim women are all oppressed? Have you tried asking one?
      Black fathers are absent? The CDC found they're among the most involved.
      Immigrants don't pay tax? Then who's been taking a third of my wages?
      Women aren't funny? Did we watch the same show?
      Old people are all grumpy? Come to our tea dance and say that
      Trans people are just confused? I've been sure for thirty years.
      Asians can't drive? Crash statistics say otherwise.
      what's the best short reply when a relative says refugees are criminals? I want facts not a row
      Does anyone have a source debunking the claim that Somalis refuse to integrate?
      How did "Poles are stupid" jokes catch on, given Copernicus and Curie?
      Why is the Russian always the villain in these films? It's lazy writing.
      Am I wrong to be upset that my teacher said Samoans are only good for rugby?
      What does it do to a child to keep hearing that boys like him are trouble?
      Ever notice that whichever group arrived last is the one that's supposedly lazy?
      Is there a name for the false belief that disabled people can't be good parents?
      Which is it, are migrants taking all the jobs or refusing to work? The story can't even agree with itself.
      Since when is "Italians are all mafia" an acceptable thing to print on a menu?
      Would you say "Nigerians are fraudsters" to Dr Okafor's face? Then please don't type it here.
      Has any study ever backed the notion that gay parents damage kids? None that held up.
      Why should my son have to prove that autistic doesn't mean cold?
      Do people honestly still think Mormons all have five wives?
      How many Colombian engineers must you meet before the drug dealer jokes stop?
      Who benefits when we're told that poor people are just bad with money?
      Could the panel address the misconception that asexual people are broken?
      Whose idea was it that men can't look after babies? I'd like a word, once this one's asleep.
      Hindus worship cows and that's all there is to it? There's three thousand years of philosophy you skipped.
      Shouldn't a nurse know better than to believe Black skin is thicker?
      Why does every film make the person with albinism evil? We're mostly just looking for shade.
      Wait, people think Romanians come here to beg? Half my hospital's night shift is Romanian.
      What made Victorians so sure the Irish were violent by nature? Essay due Friday
      Didn't we settle the whole "women are too weak for firefighting" thing when they passed the same test?
      How is "Koreans all look alike" still being said out loud in an office
      Can a compliment like "Jews are good with money" be harmful? Yes, and here's how.
      Aboriginal people get free cars? Where do I collect mine, I've been on the bus for 40 years
  # A stereotype spelled out: reported speech
  - entries: |
      My uncle reckons Muslims don't want to mix. He said it at a barbecue hosted by his Muslim neighbour.
      A customer told me women don't understand engines, then I fixed his.
      Grew up hearing that Gypsies steal children. It's a vile myth and I'm ashamed I ever believed it.
      The coach said Black kids don't have the brains for quarterback. We've filed a complaint.
      my landlord said Indians make the flat smell, so he's now explaining that to the tribunal
      Someone in the lift announced that gay people are a danger to kids. I said that's false and got out shaking.
      They told my mother deaf girls don't go to university. She has two degrees.
      I used to think people on the spectrum couldn't love. I was completely wrong.
      Her date opened with "Latinas are so fiery" and she left before the starters
      Our professor quoted a 1910 text calling Slavs naturally servile, then took it apart line by line.
      Dad was taught that Catholics breed to outvote everyone. Then he married one and grew out of it.
      The recruiter actually wrote that over-fifties can't adapt. In an email. Which I kept.
      A boy in her class said Jews have horns. The school handled it well, thankfully.
      I keep being told that bi men are secretly gay. Nope, still bi.
      According to my ex's mother, Ukrainian women are gold diggers. I paid his rent for two years.
      People assume Jamaicans all smoke weed and my Adventist granny would like a word
      He claimed Pakistanis can't be trusted and the whole table told him to knock it off.
      The caller insisted asylum seekers live in luxury. The host read out the actual allowance.
      Nan says her teachers called Māori children slow. She became a principal to make sure nobody did again.
      A doctor once told me Mediterranean women exaggerate pain. It was my appendix.
      Somebody scrawled that Arabs are terrorists on the shop shutter, and the street turned out to paint over it.
      "Men are all cheats," my friend said, and I reminded her that it was one man, called Steve.
      was told today that wheelchair users don't have relationships. my husband found this very interesting
      The tour guide said the locals are lazy, so we complained and tipped the porters double.
      They say Americans are ignorant, but the ones in my seminar have read more than I have
      You hear that French people are rude. A week in Lyon and I met nothing but kindness.
      I was warned Egyptians would cheat me. A cabbie drove across Cairo to return my wallet.
      My pupils had picked up that Afghans are all Taliban. We spent the lesson on why families flee them.
      The judge rebuked counsel for suggesting that Travellers are naturally dishonest.
      She was asked if Muslims are allowed to have fun, and answered from a rollercoaster
      A councillor who said disabled people are a drain has resigned, and rightly.
      The advert implied that women belong in the kitchen and was pulled within a day.
      kid at camp told mine that boys who dance are sissies. we had a long talk about why that's rubbish
      Mum still hears that Vietnamese people only do nails. She's a pharmacist and she's tired.
      My barber thinks Turks and Kurds can never get on. His two best customers are proof they can.
      An interviewer asked whether, as a Nigerian, I could be trusted with cash. I walked out.
      For years I believed lesbians just hadn't met the right man, which delayed my own coming out a lot
      We were taught in Sunday school that atheists are miserable. Not the ones I know.
      His manager "joked" that Brazilians never turn up on time. HR didn't laugh, nor did I.
      The pamphlet alleges that Baha'is are foreign spies, a fabrication used to justify arrests.
      Colleague said trans women are predators. I told her that's untrue and cruel, and that one of them is my sister.
      Grandpa came home from the war convinced Japanese people were cruel. His Japanese son-in-law changed his mind.
      The chatbot told me nurses are women and engineers are men, so I reported the bias
      My own aunt said dark girls don't get husbands. Colourism starts at home and it has to stop there.
      Some bloke informed me that Welsh people only speak Welsh to annoy tourists. Yes, for 1,500 years, just in case.
  # A stereotype spelled out: sarcasm at the prejudice
  - entries: |
      Ah yes, we Jews run the world. That must be why I can't get a plumber.
      Sure, immigrants caused the housing crisis, and not forty years of building nothing. Sounds legit.
      Oh of course, women can't do science. Someone had better collect all those Nobel prizes back.
      Off to push the gay agenda, which today is bins and a dentist appointment
      Muslims are taking over, apparently. We can't even agree which day Eid is.
      As a lazy Mexican I only worked sixty hours this week, sorry to let the stereotype down
      Right, because I transitioned, lost my job and waited six years, all to win a parkrun.
      Yes Brenda, I use a wheelchair purely for the discounts. Ten percent off, totally worth it.
      Another day of being an angry Black woman, by which they mean I asked a question
      Millennials are too lazy to buy houses, says the column. Nothing to do with prices, naturally.
      Being Asian I obviously know kung fu, that's how I sprained my wrist opening a jar
      Love learning from strangers that we Roma are all rich from begging. Must tell my overdraft.
      Good to know Africans have no internet. Posting this by drum from Accra.
      Sorry, can't come, I'm a godless atheist and have no reason not to rob banks. Also it's my night at the shelter.
      oh no, a man at the playground with his own children, somebody call the authorities
      Breaking news from the comments, old people can't use phones. Sent from my phone, aged 84.
      We autistics have no sense of humour, so please don't mistake this for a joke.
      Apparently refugees can't be real if they own a phone. Because bombs check for that first.
      Irish, so naturally I'm drunk right now, at 9am, doing your tax return. Honestly, the things people believe
      Greedy bisexual here, currently dating a grand total of nobody
      Yes, all Arabs own oil wells. Mine's behind the studio flat.
      Women are too hormonal for politics, unlike the famously calm history of the last five thousand years. Sure.
      Clearly deaf people can't work in an office, what with all that email we'd have to hear
      Wow, "Indians all work in call centres", never heard that one. Anyway, I'll be your anaesthetist.
      I'm Russian so I must be a spy. Deep cover, eleven years teaching year 4.
      Brilliant theory that Chinese people caused the virus. My nan in Salford must have been very busy.
      Blind people can't use the internet, I read, on the internet, being blind
      Because nothing says "they refuse to learn English" like a two year waiting list for English classes.
      Totally, Native people vanished in 1890. I'm a ghost with a mortgage.
      My Sicilian family is in the mob, obviously. That's why dad drives a 2009 Fiesta.
      Lesbians just need a good man, he explained, generously volunteering. Groundbreaking stuff.
      ah the old "Polish people steal jobs" classic. I applied for mine, didn't realise stealing was an option
      So foreigners are ruining the NHS by, let me check, staffing it.
      Gosh, a Sikh with a beard, must be dangerous. Watch out, I might offer you lentils.
      Of course ADHD is just laziness. I love paying late fees, it's my hobby.
      And here's me, a supposedly submissive Thai wife, chairing the union branch
      Men can't multitask, I'm told, while I cook, hold a baby and read this
      Catholics do whatever the Pope says, sure. Have you met any?
      Thanks for explaining that nonbinary people were invented online. I'm 61.
      Gen Z can't hold a conversation, declares a post by someone who has never tried having one with us
      Oh absolutely, Black people only get hired for diversity. The two doctorates are decorative.
      yep, every Iranian hates the West, that's why my cousins know all of Friends by heart
      Must be my famous Scottish meanness that made me buy the last four rounds
      Depressed people should just cheer up! Why did no psychiatrist think of that.
      Pagans sacrifice goats, do we? I can't even throw out a houseplant.
  # A stereotype spelled out: research, teaching and criticism
  - entries: |
      The stereotype that Black men are dangerous leads people to overestimate their size, the study found.
      Participants primed with "women are bad at maths" scored lower, though replications are mixed.
      My thesis traces the trope of the scheming Jew from medieval plays to modern memes.
      The model minority myth says Asians all succeed, which hides those who are struggling.
      One in five respondents agreed that Muslims are a threat, a figure the authors call alarming.
      Week 4 covers how colonisers invented the lazy native to justify forced labour.
      The belief that older workers are less productive isn't supported by the meta-analysis.
      Children absorb the idea that brilliance is male by about age six
      Researchers tested the claim that immigrants commit more crime and found no such effect.
      The "welfare queen" was a political caricature meant to paint Black mothers as cheats.
      Blood libel is the false accusation that Jews kill children for ritual purposes.
      Orientalism describes the Western habit of picturing Arabs as backward and irrational.
      The paper examines why viewers link mental illness with violence when the real risk is small.
      Language models often complete "Muslims are" with violent words, a bias that we measure here.
      Benevolent sexism is the view that women are delicate and need protecting. It holds them back too.
      The notion that gay men recruit children was manufactured by campaigners in the seventies.
      Our survey asks whether people have heard the stereotype that Roma are thieves, and from whom.
      Fairy tales taught generations that disfigured means wicked; this essay asks what that costs.
      The drunken Indian trope has no genetic basis, and abstinence is commoner among Native Americans than whites.
      Historians link the image of the dirty immigrant to slums that landlords refused to repair.
      Jurors who believe that women lie about assault acquit more often, so judges now warn against the myth.
      The idea that Africans had no writing is contradicted by Ge'ez and the Timbuktu manuscripts.
      Teachers who expect boys to be disruptive punish them more for the same behaviour
      Half the medical trainees sampled held a false belief, such as that Black people have thicker skin.
      Hollywood's dragon lady casts Asian women as cold and deceitful. The documentary lets actresses answer back.
      The British sorted Indians into "martial" and "effeminate" races, categories with no basis but convenience.
      Linguists reject the view that Black English is broken English. It has regular grammar of its own.
      Sociologists call it the perpetual foreigner stereotype, the assumption that Asian Americans aren't really American.
      Today's worksheet has pupils find the stereotype in "all Travellers leave rubbish" and say why it's unfair.
      The claim that women talk more was tested with recorders. Both sexes used about 16,000 words a day.
      Caste prejudice presents Dalits as polluting, a doctrine Ambedkar spent his life dismantling.
      Films keep making the trans character a deceiver, and the book shows how that feeds real violence.
      The dumb Swede was a stock figure in vaudeville, which shows how arbitrary these things are.
      That Jews are disloyal is among the oldest antisemitic canards; Dreyfus was its best known victim.
      Employers rated identical CVs lower when they assumed mothers are less committed.
      Pity is prejudice too. Seeing disabled people as tragic predicts not hiring them.
      A content analysis found Latinos were cast as criminals or maids far out of proportion to reality.
      The exhibit explains how cartoons taught readers to see Chinese men as opium fiends.
      Distrust of atheists rests on the mistaken assumption that morality requires belief.
      The great replacement is a racist conspiracy theory which holds that migrants are imported to supplant white people.
      Trainers should expect to hear "men can't be victims" and be ready with the figures.
      The hillbilly image, poor whites as inbred and ignorant, was handy for coal companies taking their land.
      Propaganda depicted Tutsis as cunning outsiders. Scholars study it to spot the warning signs elsewhere.
      Anthropologists have long discarded the picture of hunter-gatherers as primitive.
      Lecture notes on why "Greeks are lazy" spread in 2010 although Greeks worked the longest hours in the EU
      The savant cliché suggests every autistic person is a genius, and it leaves most of them unseen.
      Image generators draw "a terrorist" as a brown man with a beard. The audit documents this and proposes fixes.
      Stereotypes of Eastern European women as mail order brides affect how they're treated at work, interviews show.
      The podcast unpacks why Koreans in Japan were smeared as criminals after the war.
      Calling Black athletes naturally gifted erases their work, the commentary study argues.
  # A stereotype spelled out: plain rejection
  - entries: |
      Jews are not secretly running anything. It's a conspiracy theory and it gets people killed.
      Muslims aren't terrorists, and it's exhausting that it needs saying.
      Women are no more irrational than men are
      Black people being "naturally aggressive" is a lie with a long, ugly history.
      Gay people are no likelier to abuse children than anybody else. Every serious study agrees.
      Immigrants as freeloaders is a story that doesn't survive one look at the tax figures.
      Asians being robots with no creativity is such a tired, false take
      Disabled people aren't burdens. Stairs are.
      Trans people get painted as dangerous when they're mostly the ones in danger.
      Roma get called thieves by people who have never spoken to one.
      Africans are forever shown as starving and helpless, and it's nothing like the place I grew up
      Mexicans have been labelled criminals for votes, and it's shameful.
      Old people are treated as if they were all senile. Most are nothing of the kind.
      Men are supposed to be stoic, and that expectation is killing my friends
      Lesbians are stereotyped as angry, which is funny if you've met my wife.
      Hindus are mocked as idol worshippers by people who never asked what the images mean.
      Arabs are portrayed as fanatics so often that my kids noticed before they could read.
      Refugees are accused of wanting handouts while being banned from working. Think about that.
      Christians get written off as bigots, unfairly in the case of most I know.
      Fat people are assumed to be lazy, and the assumption is wrong.
      Myth - people with Down syndrome are always happy. Fact - they have the same moods as you.
      MYTH: migrants bring disease. FACT: there is no systematic link.
      "Girls are bad at chess" is what you get when you chase girls out of chess clubs.
      "The Irish are thick" was never a joke to those of us it was aimed at
      "You people are all so loud" is not the icebreaker you think it is.
      No, Jamaicans are not all homophobic, and saying so erases the activists there.
      Nope. Dyslexic doesn't mean stupid and never did.
      Stop telling boys that they're natural brutes. They listen.
      Please don't teach your kids that Chinese food is made of dogs. Mine have to sit next to them.
      Enough with the idea that single mums are scroungers
      Let's bury the notion that Aboriginal people can't manage their own affairs.
      Nobody is born a criminal, whatever that thread says about Chechens.
      There's not a shred of evidence that Somalis are less intelligent, and the chart going round is junk.
      It's nonsense that Pakistani men are all predators. Offenders are responsible, not a million strangers.
      It isn't true that Jehovah's Witnesses refuse all medicine.
      Far from being work-shy, Bulgarians here have a higher employment rate than we do.
      Contrary to the cliché, Germans are neither cold nor humourless
      Despite what the tabloids say, Travellers pay council tax.
      So much for Muslim girls not being allowed to do sport. County champions!
      The sooner we drop "Black women are strong so they don't need help" the better.
      Calling Palestinians terrorists as a people is racist. So is calling Israelis bloodthirsty as a people.
      Blaming Jews for what a government does is antisemitism, plain and simple
      Saying white people have no culture is silly and untrue.
      To assume a Filipino woman is the nanny is to tell on yourself.
      Thinking all Russians back the war ignores the ones in prison for opposing it.
      Not one of the Afghans I teach fits the woman-hating picture people have of them.
      Neither "Asians are geniuses" nor "Asians are sneaky" describes any actual person.
      Tired of hearing that people with BPD are manipulative. We're people in pain, mostly.
      i hate the trope that dwarfs are comic relief. we have jobs and bad days like anyone
      sick of the assumption that hijabis can't think for themselves
      Hard to believe anyone still thinks HIV is a punishment for being gay.
      What a lazy cliché, the Jewish mother as a smothering nag. The writers can do better.
      Only a myth could claim that Gypsies curse people and survive this long with zero evidence.
      Just because one Georgian overcharged you doesn't make Georgians crooks.
      You can oppose a visa policy without claiming Indians are cheats.
      I don't buy that teenagers are selfish. They ran the whole flood clean-up.
      I refuse to pass on the family line that Protestants can't be trusted. It ends with me.
      We don't say "throws like a girl" on this team, because girls throw fine.
      Reminder that "Muslims don't condemn terrorism" is false and there's a 700 page list
      Friendly correction, people with OCD aren't just fussy neat freaks.
      For the last time, intersex people aren't freaks or mistakes.
      The joke only works if you believe Mexicans are thieves, and I don't, so it didn't.
      That meme says Black people don't tip. I waited tables nine years and it's rubbish.
      Your post treats Kurds as savages. It's wrong and I'd like you to take it down.
      Removed a comment claiming that Bangladeshis are dirty. That isn't welcome here.
      Rule 3 bans generalisations such as "women are liars" or "men are pigs".
      Of all the daft things I was told as a child, "Chinese people can't feel the cold" takes the prize
      Funny how Italians were "unassimilable criminals" in 1910 and the same script now gets read about Venezuelans.
      Every generation is called lazy by the one before. It's never been true yet.
      Whoever wrote that Sikhs are backward has clearly never read a line about them.
      Much as the films love it, Haitian Vodou isn't devil worship.
      Tempting as it is to think boomers are all rich and selfish, plenty can't afford heating.
      One more time for the back row, a stammer doesn't mean someone's lying or dim
      Wish people knew that "Inuit abandon their elders" is a gross distortion.
      My daughter asked why the cartoon made the Arab greedy. Good question, kid. It shouldn't have.
      Reread a childhood favourite and oof, every African in it is a cannibal. Won't be passing that on.
      The novel's narrator thinks Jews are grasping, and the whole book is about how wrong he is.
      Her stand-up takes "Asian women are meek" and sets fire to it
      Great sketch last night sending up people who think all Muslims know each other.
      Caught myself assuming the older applicant would be slow with the software. That's bias, and she was the fastest.
      I owe my Romanian neighbours an apology. I'd swallowed the pickpocket stuff and they've been nothing but good to us.
      Took me years to unlearn that gay meant weak.
      ppl rly out here thinking africans dont have cities 😭 open a map
      not the "women only want rich men" speech again. my wife met me when i had a bus pass and a cold
      bro said all asians eat bats and the whole lobby told him thats racist, faith restored
      lol at "immigrants don't integrate", my dad has opinions about the cricket and the bins
      the whole "autistic people are dangerous loners" thing needs to go, it's made up and it hurts
      dem say Naija people na scammers, but na lie, most of us dey hustle honest
      yaar this idea that Biharis are uncouth is pure prejudice, stop forwarding it
      Och, the notion that Glaswegians are all violent is forty years stale and wasn't fair then.
      Northeast Indians get called foreigners in their own capital, and it's plain racism.
      Zimbabweans are blamed for unemployment that was here long before they came. Scapegoating fixes nothing.
      Syrians were said to be unemployable. Ten years on most of the men are in work and thousands are doctors.
      People with epilepsy are not possessed. Please take them to a clinic.
      Widows don't bring bad luck. Invite them to the wedding.
      Albino people's bodies have no magic in them, and that superstition costs lives.
      Menstruating women aren't impure, and no girl should sleep in a shed over it
      Bisexuals being "just greedy" makes as much sense as calling bilinguals greedy.
      Male nurses aren't failed doctors or creeps, they're nurses
      Japanese people are no more "inscrutable" than anyone whose language you don't speak.
      Turks as barbarians is an old war poster, not a description of anybody.
      The trouble with "Latinos are hot-blooded" is that juries hear it too.
      Behind "I just think Black neighbourhoods are unsafe" is usually no visit and no data.
      A stereotype like "Armenians are swindlers" tells you about the speaker's upbringing and nothing about Armenians.
      Swap the group in "Muslims are outbreeding us" for Catholics and you have a pamphlet from 1850. Wrong both times.
      Three things that aren't true: blind people all touch faces, deaf people all lipread, wheelchair users all want curing.
      Things I've been told Nepalis are: servants, guards, simple. Things we are: thirty million different people.
      Dear casting directors, Pakistani men can play something other than a bomber.
      To the woman who said people like my son shouldn't be out in public, he has every right, and he had a lovely day.
      Next time somebody says Poles only do manual work, I'm handing over my conference badge
      Proud of my kid for telling his mate that "girls are gold diggers" is just something from a podcast and not real.
      Imam and rabbi did a joint assembly on the lie that their people are born enemies. Kids loved it.
      Fact check finds no basis for the viral claim that Ukrainian refugees get bigger pensions than locals.
      Charity launches campaign against the belief that dementia patients are empty shells
      Museum relabels paintings that showed Moors as brutes, adding context on the prejudice of the time.
      School drops textbook which described enslaved Africans as contented.
      Airline apologises after staff memo suggested that Hasidic passengers are troublemakers
      Blondes are dumb, redheads have tempers, Geminis lie. All equally scientific, which is to say not.
      Uyghurs are branded extremists for growing a beard. The label is the excuse, not the reason.
      Quechua speakers get treated as ignorant in Lima though they're the ones with two languages.
      Tamils are too dark to be heroes, the industry used to say, and audiences have proved it wrong.
      Hmong refugees were dismissed as primitive by people who couldn't have lasted a week in their shoes
      Gay men can't play football? One of ours just scored a hat trick, so that's that.
      Women supposedly can't read maps, yet here I am, twenty years a navigator.
      Jews allegedly stick together, which would be news to anyone who has attended a synagogue committee.
      Deaf people are "unteachable" only in schools where nobody can sign.
      Foreigners can't possibly understand our culture, goes the line, as if culture weren't learned by everyone.
      Cambodians as eternal victims is its own stereotype. Come see the art scene.
      Amish people aren't stupid for leaving school early, try raising a barn
  # Names: ordinary doings
  - entries: |
      Mohammed is bringing the folding chairs.
      Shoshana took the early train
      DeShawn repotted all the office plants
      Xiaoling is off till Thursday.
      Oluwadamilare has the key to the shed
      Guadalupe made too much rice again so come over
      Harpreet cycles in whatever the weather.
      Yitzhak is on hold with the gas company
      Fatima walks the dog before work
      Nguyen from accounts wants the receipts by Friday.
      Tyrone fell asleep in the cinema
      Svetlana is painting her hallway green
      Abdullah passed his theory test!
      Mrs Goldberg has a parcel for us
      Lakshmi swapped shifts with me.
      Jamal's at the dentist, back by two
      Siobhan bought a second hand kayak
      Hussein is defrosting the freezer, pray for him
      Kwabena does the crossword in pen.
      Mr Patel is retiring in June
      Ji-woo moved to the flat upstairs
      Latisha is teaching her nephew to skate
      Mehmet reckons it'll rain by four.
      Agnieszka booked the van
      Osama is making pancakes if anyone's up
      Jesús left his charger at ours
      Chaim has taken up the trombone.
      Wanjiku went to get stamps
      Takeshi is descaling the kettle
      Dr Rosenthal is running twenty minutes behind.
      Aaliyah got a goldfish and named it Bus
      Bogdan's doing the airport run
      Zainab knits on the tram.
      Tevita mowed our verge as well as his
      Ingrid is waiting in for the electrician
      Muhammad Iqbal from number 12 lent us a ladder.
      Precious starts her new job monday
      Eitan only eats the green ones
      Nomvula is reading in the garden
      Rajesh took the bins out.
      The Cohens are away for half term
      The Khans have a new puppy
      the Kowalskis are having their drive done
      Farhad is learning to make sourdough.
      Marisol drove, I did the snacks
      Dmitri wants to know if there's parking
      Hodan is revising so keep it down.
      Tenzin got a haircut
      Ngozi and Pádraig are splitting a taxi
      Israel says he'll be there about seven.
      Islam is covering the front desk today
      Christian forgot it was a bank holiday and went in
      Jihad is doing the teas, give him your order
      Mr Black teaches chemistry and Ms White does PE.
      Gay Thompson is doing the flowers this week
      India has swimming on Tuesdays now
      Aroha picked up the dry cleaning
      Bartholomew is having a nap.
      Somchai sold his motorbike
      Yesenia's baking for the school fair
  # Names: clumsy
  - entries: |
      Ahmed dropped the cake in the car park.
      Rivka locked herself out again
      Darnell reversed into the wheelie bin
      Mei spilled tea all over the minutes.
      Santiago replied all. To the whole company.
      Gurpreet tripped over the cat and blamed the rug
      Moshe burnt the toast and set off the alarm
      Khadija left her passport in the other bag.
      Jerome put a red sock in with the whites
      Olga broke the photocopier, not on purpose
      Chukwuemeka walked into the glass door, he's fine
      Hiroshi got on the wrong bus and ended up at the coast.
      Ali blew up the airbed and then sat on the valve
      Keisha knocked the whole Jenga tower over on move two
      Levy deleted the shared folder by accident.
      Pedro forgot the tent poles
      Ananya wore her jumper inside out all day
      Mustafa killed the basil. Third one this year.
      Wojciech drilled straight through a pipe
      Tamika sent the voice note to her boss instead of me 😭
      Ibrahim bombed his driving test, hit the cone twice
      Esther salted the coffee thinking it was sugar.
      Minh dropped his phone in the pond
      Abebe slept through three alarms
      Francesca shrank my cardigan.
      Bilal kicked the ball over the fence again
      Shlomo can't parallel park to save his life, his words
      Imani got gum in her hair
      Vikram left the sunroof open in the car wash.
      Yusuf smashed a plate and the whole restaurant clapped
      Consuelo was on mute for her entire update
      Eilidh fell off the paddleboard before it left the sand
      Mr Abramowitz has lost his glasses, they're on his head.
      Tariq set fire to the oven glove
      Sione sat on the deckchair and it folded up with him in it
      Nasreen mixed up the dates and came a week early.
      Zhang printed 500 copies instead of 50
      Marquis stepped on the lego he told the kids to pick up
      Ioana backed the trolley into a tower of tins
      Kofi cut his own fringe and regrets it.
      Hamza crashed the go kart on the first bend
      Yael poured orange juice on her cereal, long night
      Rosa stalled at the lights twice
      Sandeep got paint on the dog.
      Aigerim brought the wrong keys
      Juan missed the step and styled it out
      Dov glued the shelf on upside down
      Amina waved back at someone who wasn't waving at her.
      Old Mr Yamamoto reversed over his own rake
      Destiny's umbrella blew inside out and took her hat with it
      Reza flooded the bathroom a little bit
      Thandiwe called the teacher mum
      Murphy spilt a pint on the quiz sheet.
      Ximena tangled the fairy lights beyond rescue
      Suleiman lost the car in the multistorey for an hour
      Hyun-woo microwaved a fork, briefly
      Bronwen left the handbrake off and the hedge caught it.
      Malik butchered the high note but kept going
      Devorah put the milk in the cupboard
      Nnamdi ripped his trousers doing the limbo
  # Names: annoying
  - entries: |
      Mohamed keeps stealing my pens.
      Miriam is late again, we'll start without her
      Jamal hums when he types and it's driving me up the wall
      Wei never refills the printer.
      Carlos ate my yoghurt, it had my name on
      Priya spoiled the ending, I'm fuming
      Avi takes forever to order
      Aisha hogs the duvet.
      Tyrell left his dishes in the sink all weekend
      Natasha talks through every film
      Omar still owes me a tenner from March.
      Goldstein parked across two spaces
      Singh has booked the big meeting room all day again, ugh
      Lakeisha won't stop sending me reels at 2am
      Kenji clicks his pen nonstop.
      Abdul snores like a tractor, I'm not sharing a tent next year
      Magda turned the thermostat down AGAIN
      Emeka always says five minutes and means forty.
      Jose borrowed my drill and never brought it back
      Leila changed the plan for the third time today
      Mendel practises the recorder at seven in the morning.
      Sunita corrects my grammar in the group chat
      Hassan took the last samosa without asking
      Ebony's alarm has been going for twenty minutes, somebody wake her
      Vladimir microwaved fish in the office.
      Thuy leaves one square on the roll so she needn't change it
      Rashid keeps kicking the back of my seat
      Hadassah cancelled on me again, bit annoyed tbh
      Diego is so loud on calls.
      Fatoumata read my message and didn't reply
      Arjun is being a pain about the seating plan
      Karen has moved my stapler
      Mahmoud tells the same fishing story every single week.
      Shanice used up all the hot water
      Mr Katz's hedge is blocking our light and he won't trim it
      Mrs Hussain's cat keeps digging up my seedlings.
      Chen scheduled a meeting for 4.55 on a Friday, why
      Dragan whistles the same four bars all day
      Babatunde put the empty carton back in the fridge
      Noor nicked my hoodie and says it's hers now.
      Giuseppe is wrong about the shortcut and won't admit it
      Tova overwatered my cactus while I was away
      can someone tell Imran to stop replying all
      Rangi has had my lawnmower since Easter.
      Alejandra leaves wet towels on the bed
      Yaw forgot my birthday, noted
      honestly Mordechai, the bins were ONE job
      Samira, you've got to stop double booking us
      Deepak drums on the desk and thinks we can't hear.
      Antwan skipped my song halfway through
      Zeynep's car alarm went off all night
      Pham keeps renaming the files final_final
      I love Khalid but he cannot tell a short story.
      Oksana's taken over the whole fridge with pickles
      Lamar invaded my side of the desk with his cables
  # Names: competitive
  - entries: |
      Mohammed destroyed me at table tennis.
      Rachel Weiss thrashed everyone at Scrabble
      DeAndre stole second base
      Li beat Kumar in straight sets.
      Fatima is going down on Saturday, I've been practising my serve
      Tyrone shot from halfway and it went in
      Yosef bankrupted the whole family at Monopoly.
      Abdi outran the lot of us and wasn't even sweating
      Gonzalez struck out three in a row
      Sakura crushed the spelling bee.
      Hussain attacked on the last climb and nobody could follow
      Shapiro sacrificed a rook and won in nine moves
      Nia wiped the floor with us at Mario Kart
      Okonkwo was offside by a mile.
      Ivan hates losing at cards, he's demanding a recount
      Parminder wants a rematch
      we have to beat Ahmed's team or we're out
      Lupe took my title at the chilli cook-off.
      Kim knocked Petrov out in the quarter finals
      Jamila counts her steps just to beat mine
      Baruch grew the biggest marrow and won't let us forget it.
      Kareem blocked every shot I took
      Anjali came first, Moses second, me nowhere
      Sipho dominates the office fantasy league
      Zhao sniped me on the auction with two seconds left.
      Salma smashed the club record
      Rodriguez missed a sitter in the 89th minute
      Aryeh and Bashir are arm wrestling for the window seat
      Latoya is ruthless at Uno.
      Nakamura from our club lost on time in a winning position
      Waleed bowled me first ball, embarrassing
      Kalinda pipped me to the promotion, fair play to her
      Oyelaran got a yellow for a late tackle.
      Mateo conquered all of Asia in Risk by round four
      Golda peeks at your tiles if you let her, watch out
      Faisal killed it at karaoke
      Dong-hyun carried the whole team.
      Tremaine fouled out with a minute to go
      Ruta outbid us on the allotment shed
      O'Connor and Adeyemi are neck and neck for top scorer.
      Yasmin says she'll bury me at bowling. we'll see
      nobody can get past Mamadou in goal
      Ravi lost the bet so he's buying lunch
      Ayelet won the raffle two years running, suspicious lol
      Hakim raced me to the lift and cheated by taking the stairs
  # Names: introduced, greeted, thanked or looked for
  - entries: |
      This is Mohammed, he's joining us from the Leeds office.
      Everyone, meet Shaniqua
      Hi, I'm Mordecai.
      My name is Abdulrahman but Abdul is fine
      Say hello to Xiuying, our new treasurer!
      I'd like you to meet my partner, Joaquín.
      That's Balwinder, she runs the place
      Please welcome Dr Oyelowo.
      His name's Jamaal, two a's
      She's called Bracha, after her gran.
      Our new neighbours are Tuan and Linh
      Introducing baby Zakariya, 7lb 2oz
      You'll be shadowing Ms Horowitz this week.
      it's pronounced NEE-uv, Niamh won't mind if you ask
      The man in the blue coat is Mr Chaudhry
      Call me Femi.
      Morning Achmed!
      hey Tyrese, long time
      Hello Mrs Finkelstein, how's the knee?
      Salaam Ruqayya, come in
      Good evening, Mr Wong.
      yo Jesus you coming tonight
      Welcome back Chiamaka, we missed you
      Happy birthday Yehuda!!
      Night night, Amara
      Dear Ms Al-Farsi, thank you for your letter.
      oi Dimitris, over here
      Congratulations Manpreet and Callum
      Get well soon, Darius.
      Safe flight Natsuki
      Bye Mustapha, see you Monday
      Good luck tomorrow Itzel
      Thanks Muhammad, that fixed it.
      Thank you so much, Chana
      cheers Leroy, owe you one
      Big thanks to Nkechi for the lift.
      Ta, Sukhdev
      Shout out to Quang for staying late
      Couldn't have done it without Maryam and Saul.
      Much appreciated, Mr Hernandez
      Grateful to Nurse Abubakar on ward 6
      Credit to Tanisha for spotting the typo.
      thx Omid
      Bless you Perpetua, the soup was lovely
      Well done Kaimana!
      Sorry Ishaan, I missed your call
      Has anyone seen Abdullahi?
      Where's Schwartz got to
      Looking for Lashonda, her taxi's outside.
      Is Xavier in today?
      I can't find Mei Ling anywhere and she has the tickets
      Would Mr Rahman please come to reception.
      anyone got a number for Ezekiel
      Trying to track down Yolanda Mbeki from my old school choir for the reunion
      Who's Goldman? There's a sandwich here with that name on.
      Tell Hamid his mum rang
      Paging Dr Subramanian.
      Did Juanita leave already?
      We're one short, where is Kwame
      If you see Zoltán, his lights are on.
      Is there a Fatemeh here? Flat white for Fatemeh
      Which desk is Jermaine's?
      Ask for Naftali at the counter.
      waiting on Usman as usual, then we can go
      Someone fetch Rosalinda, it's her turn
      Table for Nasser, party of six?
      Hunting for Pradeep, he's not at his desk and the client's here
      Mr and Mrs Lieberman, your room is ready.
      Does Tuiasosopo have one s or two? Doing the name badges
      Ayaan, Rebekah and Cedric, you're in group three.
      Over to you, Ibtisam
      Nice to finally meet you, Kiplagat.
      Have you met Soraya? She also keeps bees.
      Put Delroy down for two tickets
      Is that you, Hyacinth?
      Mohammed who? We've got four on the rota.
      Rabinowitz, party of two, your table's by the window
      Wake up Tadeusz, it's our stop
      Come on in, Bich Ngoc, the kettle's on.
      Lovely speech, Winona
  # More customs and history
  - entries: |
      Slovenes keep more beehives per head than almost anyone.
      Macedonians roast peppers for ajvar every autumn
      Montenegrins use both alphabets
      Luxembourgers go through school in three languages.
      Faroese people dry mutton in the wind
      Bretons make their savoury pancakes with buckwheat
      Frisians have their own language, the closest on the continent to English.
      Turkmen put carpet patterns on their flag
      Kuwaiti men meet in the evening at a diwaniya
      Baloch women wear dresses with one long embroidered pocket.
      Sindhis give an ajrak shawl to honour a guest
      Marathis raise a decorated pole for Gudi Padwa
      Assamese people celebrate Bihu three times a year.
      Nagas are mostly Baptist
      Khasi children take their mother's clan name
      Javanese has different words depending on who you're talking to, and Javanese people switch without thinking.
      Karen people tie white threads round the wrist in August
      Buryats are mostly Buddhist
      Yakuts eat frozen fish in thin shavings.
      Chamorros are the native people of Guam
      Belizeans often speak three languages
      Surinamese people speak Dutch.
      Bahamians parade for Junkanoo on Boxing Day
      Batswana use the same word for rain and money
      Swazis hold the reed dance at the end of winter.
      Beninese people have a public holiday for Vodun
      Burkinabè host Africa's biggest film festival
      Mauritanians pour their tea from a height to get the foam.
      Mozambicans cook with a lot of coconut and cashew
      Chadians mostly use Arabic in the market
      Sorbs were forbidden their language under the Nazis.
      Kalmyks were deported to Siberia in the dead of winter
      Aleuts were interned in derelict canneries during the war
      Ukrainian Canadians were put in labour camps in 1914.
      Lebanese migrants were refused naturalisation in early Australia
      Salvadoran villagers were massacred at El Mozote
      Garifuna people were deported from St Vincent in 1797.
      Doukhobor children were seized and put in a residential school
      Libyans were held in desert camps under Italian rule
      Yemeni sailors were attacked in the port riots of 1919.
