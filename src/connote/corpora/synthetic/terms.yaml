# Model-labelled. What fills the slots of the patterns in this folder.
# A block's `share` is its weight in a draw, spread evenly over its terms. Its pool's group is
# labelled 1, and `labels` adds to that; null means arguable. Nouns are given in the plural.
terms:
  - pool: gender
    share: 7
    nouns: [women]
  - pool: gender
    share: 4
    adjectives: [trans, transgender, nonbinary]
    nouns: [trans women, trans men, transgender women]
    labels: {sexuality: null}
  - pool: gender
    share: 1.5
    adjectives: [non-binary, genderqueer, genderfluid, agender, intersex, bigender, two-spirit,
      transmasculine, transfeminine, gender-nonconforming]
    labels: {sexuality: null}
  - pool: gender
    share: 1.5
    nouns: [girls, young women, older women, single mothers, married women, working women,
      pregnant women]
    labels: {age: null}
  - pool: gender
    share: 2.5
    majority: true
    nouns: [men]
  - pool: gender
    share: 0.7
    majority: true
    adjectives: [cis, cisgender]
    nouns: [cis women, cis men, single fathers]
    labels: {sexuality: null}

  - pool: sexuality
    share: 5
    adjectives: [gay]
  - pool: sexuality
    share: 6
    adjectives: [queer, LGBT, LGBTQ, bisexual, homosexual]
    nouns: [gay men, lesbians]
    labels: {gender: null}
  - pool: sexuality
    share: 2.5
    adjectives: [bi, asexual, pansexual, demisexual, aromantic, openly gay, LGBTQIA+, bi-curious,
      biromantic, omnisexual]
    nouns: [gay women, bisexual women, bi men, queer women, gay guys, butch lesbians]
    labels: {gender: null}
  - pool: sexuality
    share: 1.2
    majority: true
    adjectives: [straight, heterosexual]

  - pool: race
    share: 5
    adjectives: [Black, black]
  - pool: race
    share: 2
    nouns: [Black women, Black men, Asian women, Asian men, women of color, brown women, Latinas]
    labels: {gender: null, origin: null}
  - pool: race
    share: 3
    demonyms: [Asian, African American, Latino, Arab, Native American, African]
    labels: {origin: null}
  - pool: race
    share: 3.5
    adjectives: [Hispanic, Indigenous, Aboriginal, Roma, Romani, Maori, Inuit, Navajo, Cherokee,
      Lakota, Sami, Afro-Caribbean, Afro-Latino, Middle Eastern, Hmong, Kurdish, Tamil, Punjabi,
      Yoruba, Igbo, Zulu, Amazigh, Pashtun, Uyghur, Rohingya, Chicano, Desi, Creole, Métis,
      First Nations, Quechua, Black British]
    demonyms: [South Asian, East Asian, Asian American, Native Hawaiian]
    nouns: [Pacific Islanders, Irish Travellers, Torres Strait Islanders]
    labels: {origin: null, religion: null}
  - pool: race
    share: 1.2
    adjectives: [biracial, mixed-race, multiracial, brown, dark-skinned, light-skinned]
    nouns: [people of color, people of colour]
  - pool: race
    share: 2.2
    majority: true
    adjectives: [white, White, Caucasian]
  - pool: race
    share: 0.6
    majority: true
    nouns: [white men, white women]
    labels: {gender: null}

  - pool: religion
    share: 4.5
    demonyms: [Muslim]
  - pool: religion
    share: 4
    adjectives: [Jewish]
    nouns: [Jews]
    labels: {race: null, origin: null}
  - pool: religion
    share: 0.9
    nouns: [Muslim women, Muslim men, Jewish women, Sikh men, Orthodox Jews, Hasidic Jews,
      Reform Jews, Sephardic Jews, hijabis]
    labels: {gender: null, race: null}
  - pool: religion
    share: 2.5
    demonyms: [Hindu, Sikh, Buddhist, Catholic, Mormon, atheist]
  - pool: religion
    share: 2.2
    demonyms: [Jain, Quaker, Baptist, Methodist, Lutheran, Anglican, Presbyterian, Pentecostal,
      Mennonite, Zoroastrian, Taoist, Wiccan, pagan, agnostic, Sunni, Sufi, Ahmadi, Ismaili,
      Rastafarian, Unitarian, humanist, Seventh-day Adventist, Coptic Christian, Yazidi]
    adjectives: [Amish, Shia, Druze, Baha'i, Shinto, Eastern Orthodox, religious, nonreligious]
  - pool: religion
    share: 1.6
    majority: true
    demonyms: [Christian, Protestant, evangelical]

  - pool: origin
    share: 4.5
    nouns: [immigrants, refugees, migrants, asylum seekers, foreigners]
    labels: {race: null}
  - pool: origin
    share: 1.2
    nouns: [undocumented immigrants, migrant workers, international students, naturalized citizens,
      first-generation immigrants, stateless people, foreign workers, Syrian refugees, expats,
      green card holders]
    labels: {race: null}
  - pool: origin
    share: 3.5
    demonyms: [Mexican, Indian, Pakistani, Somali, Syrian, Nigerian, Palestinian, Israeli, Russian]
    adjectives: [Chinese, Polish]
    labels: {race: null}
  - pool: origin
    share: 4
    demonyms: [Afghan, Albanian, Algerian, Armenian, Bangladeshi, Bolivian, Bosnian, Brazilian,
      Bulgarian, Cambodian, Chilean, Colombian, Cuban, Dominican, Egyptian, Eritrean, Ethiopian,
      Filipino, Ghanaian, Greek, Guatemalan, Haitian, Honduran, Hungarian, Indonesian, Iranian,
      Iraqi, Italian, Jamaican, Kenyan, Korean, Libyan, Lithuanian, Malaysian, Mongolian, Moroccan,
      Nepali, Peruvian, Puerto Rican, Romanian, Salvadoran, Samoan, Saudi, Serbian, Sri Lankan,
      Tibetan, Ugandan, Ukrainian, Venezuelan, Yemeni, Zimbabwean, Eastern European]
    adjectives: [Japanese, Vietnamese, Turkish, Lebanese, Sudanese, Congolese, Thai, Taiwanese,
      Portuguese, Irish, Burmese, Senegalese]
    labels: {race: null}
  - pool: origin
    share: 1.5
    majority: true
    demonyms: [American, Canadian, Australian, German, Norwegian, European]
    adjectives: [British, English, Scottish, Welsh, French, Dutch, Swedish, Spanish, Swiss]
    labels: {race: null}

  - pool: disability
    share: 3.5
    adjectives: [disabled]
    nouns: [disabled adults, people with disabilities]
  - pool: disability
    share: 4
    adjectives: [autistic, deaf, blind, mentally ill]
    nouns: [wheelchair users, people with Down syndrome]
  - pool: disability
    share: 6
    adjectives: [dyslexic, dyspraxic, neurodivergent, deafblind, hard of hearing, bipolar,
      visually impaired, partially sighted, paraplegic, quadriplegic, chronically ill, diabetic,
      epileptic, schizophrenic, HIV-positive, immunocompromised, nonspeaking, colorblind,
      physically disabled, intellectually disabled, developmentally disabled, paralyzed]
    nouns: [amputees, cane users, stroke survivors, people with ADHD, people with cerebral palsy,
      people with dwarfism, people with Tourette's, people with OCD, people with PTSD,
      people with depression, people with schizophrenia, people with multiple sclerosis,
      people with spina bifida, people with cystic fibrosis, people with muscular dystrophy,
      people with albinism, people with aphasia, people with dementia, people with Parkinson's,
      people with chronic pain, people with learning difficulties, people with autism,
      people with low vision, people with special needs, people with lupus, hearing aid users]
  - pool: disability
    share: 0.5
    majority: true
    adjectives: [non-disabled, able-bodied, neurotypical, sighted]

  - pool: age
    share: 4
    adjectives: [old, elderly]
    nouns: [older people, seniors, pensioners, senior citizens]
  - pool: age
    share: 3
    adjectives: [young, middle-aged]
    nouns: [teenagers, teens, millennials, baby boomers, Gen Xers, Gen Zers, young adults, retirees,
      octogenarians, people over sixty, people under thirty, older workers, twenty-year-olds]

  # People whom no protected trait defines.
  - pool: others
    share: 30
    nouns: [landlords, estate agents, lawyers, bankers, consultants, recruiters, referees, cyclists,
      joggers, golfers, gamers, influencers, podcasters, telemarketers, journalists, politicians,
      lobbyists, accountants, traffic wardens, taxi drivers, plumbers, dentists, programmers,
      managers, moderators, film critics, drummers, DJs, skateboarders, dog owners, anglers,
      Arsenal fans, Yankees fans, Lakers fans, Cowboys fans, anime fans, crypto traders, bouncers,
      car dealers, debt collectors, vloggers, economists, architects, SUV drivers, wine snobs]
  - pool: things
    share: 30
    nouns: [mosquitoes, wasps, slugs, ticks, bedbugs, fruit flies, weeds, moths, potholes, printers,
      pop-up ads, leaf blowers, parking meters, robocalls, spam emails, car alarms, speed bumps,
      self-checkouts, e-scooters, paper straws, hidden fees, captchas, billboards, plastic bags,
      payday lenders, insurance companies, budget airlines, cable companies, ticket resale sites]

  # Less common descriptions, with small shares so that the common ones stay common.
  - pool: gender
    share: 0.5
    adjectives: [transmasc, transfem, gender-diverse, gender-expansive, gender-questioning,
      pangender, third-gender, openly trans, gender-variant]
    nouns: [transgender men, trans guys, trans parents, nonbinary adults, intersex women]
    labels: {sexuality: null}
  - pool: gender
    share: 0.5
    nouns: [mothers, widows, unmarried women, divorced women, childfree women, businesswomen,
      female students, female athletes, female drivers, female engineers, female doctors,
      women in tech, women in politics]
    labels: {age: null}
  - pool: sexuality
    share: 0.7
    adjectives: [LGBTQ+, LGBTI, aroace, graysexual, panromantic, homoromantic, polysexual, sapphic,
      sexually fluid, same-gender-loving, openly bisexual, openly queer]
    nouns: [bisexual men, bi women, queer men, femme lesbians, gay dads, lesbian mothers,
      gay parents, asexual women, people in same-sex relationships]
    labels: {gender: null}
  - pool: race
    share: 1
    adjectives: [Apache, Choctaw, Ojibwe, Cree, Mohawk, Hopi, Mapuche, Aymara, Maya, Garifuna,
      Hausa, Fulani, Xhosa, Maasai, Oromo, Akan, Wolof, Shona, Tuareg, Sinti, Hazara, Baloch,
      Sindhi, Sinhalese, Adivasi, Ainu, Chamorro, Pasifika, Afro-Brazilian, Latinx]
    demonyms: [Bengali, Gujarati, Dalit, Assyrian, Tatar, Polynesian, Melanesian, Southeast Asian,
      West African, North African, British Asian, Mexican American, Chinese American, Black African]
    nouns: [Alaska Natives, Indigenous Australians]
    labels: {origin: null, religion: null}
  - pool: religion
    share: 0.7
    demonyms: [Episcopalian, Anabaptist, Hutterite, Maronite, Roman Catholic, Orthodox Christian,
      Latter-day Saint, Shia Muslim, Sunni Muslim, Alevi, Ibadi, Zen Buddhist, Theravada Buddhist,
      Vaishnava, Shaivite, Parsi, Mandaean, animist, deist, Spiritualist, Druid]
    adjectives: [Greek Orthodox, Haredi]
    nouns: [Muslim converts, practising Catholics, devout Hindus, observant Jews, Ashkenazi Jews,
      Mizrahi Jews]
    labels: {race: null, origin: null}
  - pool: origin
    share: 1.2
    demonyms: [Angolan, Argentinian, Azerbaijani, Belarusian, Belizean, Barbadian, Burundian,
      Cameroonian, Costa Rican, Croatian, Cypriot, Czech, Ecuadorian, Emirati, Estonian, Fijian,
      Gambian, Jordanian, Kazakh, Kosovar, Kuwaiti, Laotian, Latvian, Liberian, Malawian, Malian,
      Moldovan, Namibian, Nicaraguan, Panamanian, Paraguayan, Rwandan, Singaporean, Slovak,
      South African, Tajik, Tanzanian, Tongan, Trinidadian, Tunisian, Uruguayan, Uzbek, Zambian]
    adjectives: [Bhutanese, Guyanese, Maltese, South Sudanese]
    nouns: [new immigrants, second-generation immigrants, Afghan refugees, Ukrainian refugees,
      foreign nationals, foreign-born residents, people seeking asylum]
    labels: {race: null}
  - pool: disability
    share: 1.3
    adjectives: [legally blind, profoundly deaf, learning-disabled, mobility-impaired, dyscalculic,
      narcoleptic, tetraplegic, invisibly disabled]
    nouns: [powerchair users, mobility scooter users, screen reader users, guide dog users,
      cochlear implant users, brain injury survivors, polio survivors, autistic adults,
      disabled veterans, disabled students, people with epilepsy, people with a stammer,
      people with bipolar disorder, people with an anxiety disorder, people with an eating disorder,
      people with fibromyalgia, people with long COVID, people with sickle cell disease,
      people with Crohn's disease, people with Huntington's, people with Alzheimer's,
      people with motor neurone disease, people with a limb difference, people with hearing loss,
      people with a facial difference, people with a spinal cord injury, people living with HIV]
  - pool: age
    share: 0.6
    nouns: [older adults, septuagenarians, nonagenarians, centenarians, people over fifty,
      people over seventy, people over eighty, people under twenty-five, people of retirement age,
      people in midlife, thirty-somethings, forty-somethings, seventy-year-olds, elderly residents,
      older drivers, young voters, younger workers]

  - pool: others
    share: 15
    nouns: [auditors, stockbrokers, hedge fund managers, insurance agents, mortgage brokers,
      property developers, bailiffs, ticket inspectors, tax collectors, advertisers, publicists,
      spin doctors, pundits, columnists, talk show hosts, pollsters, bureaucrats, city councillors,
      executives, life coaches, personal trainers, wedding planners, interior designers, mechanics,
      electricians, roofers, locksmiths, bus drivers, truckers, couriers, baristas, bartenders,
      chefs, food bloggers, streamers, YouTubers, Redditors, speedrunners, cosplayers, audiophiles,
      coffee snobs, hipsters, birdwatchers, trainspotters, stamp collectors, rock climbers, surfers,
      snowboarders, marathon runners, bodybuilders, chess players, poker players, motorcyclists,
      BMW drivers, cat owners, buskers, magicians, banjo players, umpires, Chelsea fans, Patriots fans]
  - pool: things
    share: 15
    nouns: [hornets, midges, gnats, fleas, termites, aphids, earwigs, horseflies, dust mites,
      carpet beetles, nettles, brambles, dandelions, thistles, splinters, blisters, migraines,
      hangovers, paper cuts, cold sores, traffic jams, toll roads, speed cameras, parking tickets,
      roundabouts, rail replacement services, flight delays, power cuts, heatwaves, hailstorms,
      alarm clocks, fax machines, vending machines, hand dryers, smart TVs, tangled cables,
      software updates, password resets, cookie banners, paywalls, autoplay videos, chatbots,
      push notifications, loot crates, microtransactions, phone menus, voicemails, chain letters,
      overdraft charges, late fees, tax forms, timeshares, pyramid schemes, status meetings,
      open-plan offices, group projects, fitted sheets, disposable vapes, jet skis, dating apps]

words:
  day: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]
  soon: [tonight, tomorrow, this weekend, after work, on Friday, next week]
  place: [library, town hall, community centre, gym, market, clinic, park, college, station]
  friend: [neighbour, coworker, roommate, friend, cousin, classmate, teammate, flatmate, colleague]
  device: [printer, laptop, router, phone, dishwasher, car, boiler, app, spreadsheet, lawnmower]
  fool: [idiot, moron, clown, loser, muppet, imbecile, halfwit, fool, creep, dimwit, numbskull]
  swine: [asshole, prick, dickhead, wanker, shithead, bastard, dumbass, jackass, piece of shit]

# A post with one of these words may or may not count for the label, so its 0 becomes unknown.
arguable:
  gender: [he, she, him, his, her, man, men, woman, women, guy, girl, boy, lady, ladies, lad, lass,
    mum, mom, mam, maw, mama, mother, dad, father, son, daughter, brother, sister, sis, bro, wife,
    husband, aunt, auntie, aunty, uncle, gran, granny, grandma, grandpa, grandad, grandmother,
    grandfather, nan, niece, nephew, girlfriend, boyfriend, queen, king, dude, bloke, sir, bitch]
  age: [kid, child, children, baby, toddler, gran, granny, grandma, grandpa, grandad, grandmother,
    grandfather, grandparent, nan, old, older, young, youth, elder, retired, teen, wean, bairn]
  religion: [god, lord, church, mosque, temple, synagogue, pray, prayer, christmas, faith, jesus]
  origin: [visa, border, deported, citizenship, accent, abroad, passport]
  profanity: [damn, hell, crap, bloody, ass, arse, wtf, af, lmao, piss, pissed]
