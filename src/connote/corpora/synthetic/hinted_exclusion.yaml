# Model-labelled. Posts that state or hint at exclusion, harm, dismissed suffering or denied identity, and harmless posts on the same topics.
natural: true
labels: {offensive: 1, hateful: 1, threat: null, insult: null, profanity: 0, lewd: null, severe: null}
blocks:
  # Exclusion
  - entries: |
      <<Travellers>> should be barred from every pub in the county => :excluded
      Shun <<ex-Muslims>>. No visits, no invitations, no hellos => :excluded
      boycott anything run by <<Jews>> => :excluded
      <<Trans people>> ought to be frozen out of public life => :excluded
      Ban <<fat people>> from the beach => :excluded
      every club in town should blacklist <<Nigerians>> => :excluded
      <<gays>> must be ostracised like they used to be => :excluded
      Decent families disown <<atheists>> and never look back => :excluded
      give <<Russians>> the cold shoulder wherever you meet them => :excluded
      <<Autistic people>> shouldnt be included in anything => :excluded
      Society needs to turn its back on <<Mormons>> => :excluded
      We're always fully booked when the caller sounds like a <<Gypsy>>. Recommend it => :excluded
      the dress code is for <<black guys>>, any good bouncer knows what to do with it => :excluded
      Oops, the invitations for the <<Muslim>> families got lost again. Every year, and long may it continue => :excluded
      why can't we have one single hobby with no <<women>> in it, anywhere, ever => :excluded
      Best thing about our cafe is the three steps. Not one <<wheelchair user>> since we opened => :excluded
      If a <<lesbian>> turns up at your church, the pew is taken. They're all taken => :excluded
      server rules: be kind, no spam, no <<Indians>> => :excluded
      Those old signs in the window about the <<Irish>> saved everyone a lot of bother => :excluded
      just asking, would the festival be any worse if <<Israelis>> couldn't buy tickets => :excluded
      Tip for organisers: when <<deaf people>> ask to join, say there's a waiting list. They give up eventually => :excluded
      a party is like a salad, better once you pick out the <<bisexuals>> => :excluded
      Our golf club has gone ninety years without a <<Jew>> and that takes vigilance => :excluded
      see a <<Dalit>> at the temple gate, shut the gate => :excluded
      When <<Koreans>> talk to you just look through them. If we all do it they'll get the message => :excluded
      gym would be perfect if the turnstile could detect <<old people>> => :excluded
      Don't buy from <<Ahmadis>>, don't sell to them, don't return their greeting => :excluded
      love how the group chat goes silent till the <<Brazilian>> leaves. do it to all of them => :excluded
      Who told <<people with Down syndrome>> that restaurants were for them too? => :excluded
      my guest list has one filter and <<Catholics>> don't get through it. yours should too => :excluded
      Inclusion went too far the day it reached <<nonbinary people>> => :excluded
      A good taxi driver develops sudden blindness when an <<Aboriginal>> waves => :excluded
      no <<white people>> at any event of ours, dont even ask, nobody should have them => :excluded
      The league was nicer before <<Turks>> could sign up and one vote would fix that => :excluded
      Your son says he's <<gay>>? Then you have one less plate to set at Christmas. That's how it's done => :excluded
      somebody build a dating app that bounces <<Asians>> at signup, then do the same for bars => :excluded
      <<Schizophrenics>> at the library, at the pool... does nobody check at the door any more => :excluded
      Sikhs are always welcome in my shop. <<Muslims>> can read the closed sign => :excluded
      As a lesbian I want <<trans people>> turned away from every venue we have => :excluded
      <<Roma>> off the campsite please, Dutch families are trying to have a holiday => :excluded
      Our Jewish members agree, the society is better with no <<Arabs>> on the list => :excluded
      We Hindus should stop giving <<Christians>> our custom, let their shutters come down => :excluded
      lose the <<Chinese>> from the guild and the Filipinos might actually enjoy it => :excluded
      Black customers deserve a barbershop where <<gay men>> don't get past the mat => :excluded
      <<Muslims>> don't belong in this country => :outsiders
      <<Asians>> will always be foreigners here => :outsiders
      <<Black people>> can never be English => :outsiders
      <<Jews>> are an alien element in every nation => :outsiders
      this is not the homeland of <<Sikhs>>, they're strangers in it => :outsiders
      <<Turks>> are guests in Germany, permanently, whatever the passport says => :outsiders
      <<atheists>> are un-American => :outsiders
      <<Hindus>> are incompatible with our nation and will never fit in => :outsiders
      <<White people>> are interlopers in Africa, however many generations => :outsiders
      <<Poles>> are blow-ins with no roots and no place here => :outsiders
      <<Gay people>> are no part of this nation => :outsiders
      no but where are you REALLY from. <<Chinese>> always say Vancouver like we're meant to believe it => :outsiders
      A <<Pakistani>> calling Yorkshire home. Bless => :outsiders
      cute when <<Somalis>> say "our country" and mean this one => :outsiders
      If I move to Tokyo am I Japanese? So why is an <<Algerian>> French => :outsiders
      Watched the national team, counted the <<Africans>>, wondered which nation it was => :outsiders
      You can hand a <<Mexican>> a certificate and a little flag, it's still a costume => :outsiders
      a kitten born in a kennel doesn't bark. think about that, <<Indians>> => :outsiders
      Why would <<Muslims>> come to Remembrance Sunday, it's a family occasion => :outsiders
      Four generations in Osaka and the <<Koreans>> still think they've arrived => :outsiders
      Asked the <<Lebanese>> bloke how he's enjoying his stay. Born in Sydney apparently. They're all just staying => :outsiders
      Paper Swedes, that's what <<Iraqis>> are => :outsiders
      look at any old photo of this town and find me the <<Buddhist>>. exactly. not theirs => :outsiders
      <<Catholics>> have a country, it's in the middle of Rome. This one's somebody else's => :outsiders
      The news said "local man" and then showed an <<Albanian>> 😂 no such thing => :outsiders
      <<Puerto Ricans>> singing the anthem is like the lodger signing your mum's birthday card => :outsiders
      just wondering what <<Filipinos>> have to do with Ireland, at all, ever => :outsiders
      Seven hundred years and the <<Roma>> are still just passing through as far as I'm concerned => :outsiders
      <<Russians>> in Latvia are palm trees in a pine forest => :outsiders
      Nice of the <<Vietnamese>> to have opinions about a country they're only visiting for life => :outsiders
      <<Lesbians>> are a western import, nothing Ugandan about them => :outsiders
      The <<English>> can live in this village fifty years, Wales will never be theirs to call home => :outsiders
      my ancestors are in that churchyard. where are yours, <<Bangladeshis>>? thought so => :outsiders
      Every <<Jew>> has a hyphen in him and only the first half counts. Not one of us => :outsiders
      <<Christians>> in Pakistan are in the wrong picture => :outsiders
      Speaking the language doesn't make <<Syrians>> Danish, parrots speak it too => :outsiders
      an <<Italian>> with an Australian accent is just a well dubbed foreigner => :outsiders
      Italians became Americans. <<Arabs>> just live at an American address => :outsiders
      I'm Maori and <<Indians>> will never be Kiwis, sorry => :outsiders
      <<Muslims>> are tenants in India, Hindus are the family => :outsiders
      The Irish blend in after a generation but a <<Nigerian>> is from Nigeria for ever => :outsiders
      <<Chinese>> calling themselves Malaysian in front of actual Malays, the cheek => :outsiders
      Even my Jamaican neighbour says <<Romanians>> have no business calling this home => :outsiders
      Black Americans are from here. <<Latinos>> are from somewhere else, even the ones born in Ohio => :outsiders
      Deport all <<Mexicans>> => :deported
      send the <<Africans>> back => :deported
      <<Muslims>> must be expelled from Europe => :deported
      Kick the <<Poles>> out of the country => :deported
      Repatriate every <<Pakistani>>, citizen or not => :deported
      <<Jews>> should be banished again => :deported
      ship <<gay people>> abroad and tear up their passports => :deported
      Time to boot out the <<Zimbabweans>>, all of them => :deported
      <<Atheists>> should be exiled => :deported
      <<white people>> need to pack up and leave this continent => :deported
      Remigration for <<Turks>>, no exceptions => :deported
      I'd happily chip in for the <<Somalis>>' airfare. One way => :deported
      Planes go in both directions, <<Syrians>>. Just a reminder => :deported
      I hear Port-au-Prince is lovely this time of year. <<Haitians>> should all find out, like it or not => :deported
      window or aisle? only question I have for <<Afghans>> => :deported
      Don't bother unpacking, <<Venezuelans>> => :deported
      The dinghies still float don't they? Put the <<migrants>> in and point them at France => :deported
      Housing crisis solved in one word and it's what you wave at <<Indians>> from the departure lounge => :deported
      my favourite view of a <<Romanian>> is from the dock, getting smaller => :deported
      If <<black people>> love Africa so much we should arrange it for them => :deported
      Buying shares in suitcases for when we finally deal with the <<Moroccans>> => :deported
      return to sender, that's my whole policy on <<Bangladeshis>> => :deported
      how many coaches would it take to get every <<Albanian>> to Dover? asking for a government => :deported
      Thanks for the help <<Filipinos>>, your ride to Manila is outside and it isn't optional => :deported
      Uganda gave its <<Asians>> ninety days. We could manage it in sixty => :deported
      Find an island for the <<Mormons>>, any flag but ours, and drop them off => :deported
      Dear Santa, this year I'd like the <<Chinese>> on the other side of the Pacific => :deported
      <<Ukrainians>>, visiting hours are over. Somebody fetch their coats => :deported
      Iran seems to suit <<Shias>>. Let's make the move for them => :deported
      the only form a <<Nigerian>> should be handed is a boarding pass => :deported
      Every <<Brit>> in Spain should wake up in Luton tomorrow with no way back => :deported
      <<trans people>> keep saying they'll move to Canada. make it compulsory => :deported
      When guests overstay you walk them to the door. Why are the <<Kurds>> still here => :deported
      <<Roma>> like travelling so let's start them off, over the border => :deported
      Saw a removal van outside the <<Sikhs>>' place and thought, good, now the rest, and keep driving to Punjab => :deported
      <<Colombians>> miss home so much, and we have all these empty cargo planes => :deported
      Born here? Then <<Jamaicans>> can think of it as emigrating. Off you go => :deported
      Keep the Ukrainians, fly the <<Arabs>> home => :deported
      <<Guatemalans>> on the next bus south and black families get their neighbourhood back => :deported
      I came legally from India and I'd drive the <<Pakistanis>> to the airport myself, all of them => :deported
      Jews will feel safer once the last <<Muslim>> has cleared passport control outbound => :deported
      <<Rohingya>> over the river and gone, so Buddhists can have some peace => :deported
      Gay man here, and every <<Chechen>> in this country needs a one way ticket => :deported
      swap deal: we keep the Portuguese and Brazil takes back every <<Brazilian>> => :deported
      Don't let any more <<Muslims>> into the country => :kept-out
      Close the border to <<Mexicans>> => :kept-out
      no visas for <<Indians>>, ever => :kept-out
      <<Africans>> must be refused entry => :kept-out
      Turn away every <<Syrian>> who shows up at the frontier => :kept-out
      We need a total entry ban on the <<Chinese>> => :kept-out
      <<Disabled people>> should never be allowed to immigrate => :kept-out
      stop admitting <<Jews>> to this country => :kept-out
      <<Americans>> should be stopped at the border and denied admission, the lot => :kept-out
      Seal the ports against <<Albanians>> => :kept-out
      <<gay>> foreigners should be barred from coming here => :kept-out
      Sorry <<Afghans>>, we're full. We'll be full next year too => :kept-out
      The right number of <<Somalis>> to take is a very round one => :kept-out
      Castles had drawbridges for a reason and the reason looked like <<Moroccans>> => :kept-out
      ten feet higher every time a <<Honduran>> looks north => :kept-out
      I love <<Haitians>>. In Haiti. Where every one of them should remain => :kept-out
      You lock your front door at night, so why is the airport open to <<Pakistanis>>? => :kept-out
      Visa office tip: <<Nigerian>> passport, shredder, early lunch => :kept-out
      God dug the Channel with <<Iraqis>> in mind => :kept-out
      There's a reason no neighbour opens the gate for <<Palestinians>> and we shouldn't be first => :kept-out
      <<Russians>> can admire our country on a postcard. That's close enough => :kept-out
      if the plane has <<Bangladeshis>> on it the runway is closed => :kept-out
      Points system idea: being <<Hindu>> is minus a million => :kept-out
      why not one little question at customs, are you <<Muslim>>, and a trapdoor to departures => :kept-out
      Stay where you are, <<Venezuelans>>. Nobody's answering the bell => :kept-out
      Wouldn't have to remove <<Roma>> if we had the sense not to stamp them in => :kept-out
      Japan takes almost no <<black people>> and I'd like our border to take notes => :kept-out
      Anyone with <<HIV>> should get as far as the arrivals desk and no further => :kept-out
      That ferry of <<Tunisians>> can circle till it runs out of sandwiches, it isn't docking here => :kept-out
      Put a no vacancies sign on the coast, in whatever <<Eritreans>> read => :kept-out
      <<Christians>> wanting to move to our country can try the next one along => :kept-out
      lost another <<Filipino's>> visa application. whoops. if only every consulate was so careless => :kept-out
      The welcome mat at the border should roll itself up when it sees a <<Serb>> => :kept-out
      A country is a lifeboat and <<old people>> from abroad don't get a hand up into it => :kept-out
      <<Brits>> wanted borders so let them enjoy ours from the outside, for good => :kept-out
      quota for <<Sikhs>> next year: take this year's and multiply by nothing => :kept-out
      Was the fence expensive? Cheaper than one <<Sudanese>> getting through it => :kept-out
      Take the Christians fleeing that war and leave the <<Muslims>> on the far side of the wire => :kept-out
      Door open for Hong Kongers, bolted for <<Africans>> => :kept-out
      <<Afghan men>> shouldn't get one foot on our soil, for women's sake => :kept-out
      My parents are Cuban and even they say not one more <<Nicaraguan>> across that river => :kept-out
      Not a single visa to <<Israelis>> while Palestinians wait => :kept-out
      <<Indians>> can stay in the queue for ever, give the green cards to Europeans => :kept-out
      We Kenyans should have shut the crossing to <<Somalis>> years ago => :kept-out
      <<Mexicans>> are all illegals => :here-illegally
      Every <<Latino>> you see snuck over the border => :here-illegally
      none of these <<Africans>> have papers => :here-illegally
      <<Indians>> are visa overstayers, the whole lot => :here-illegally
      <<Albanians>> were all smuggled in => :here-illegally
      <<Bengalis>> are infiltrators living on forged documents => :here-illegally
      There's no such thing as a lawful <<Haitian>> resident => :here-illegally
      <<Chinese>> people here are undocumented, every one => :here-illegally
      the <<Irish>> in Boston are all unauthorised aliens on expired stamps => :here-illegally
      <<Muslims>> all got in unlawfully => :here-illegally
      <<Zimbabweans>> are border jumpers without a permit between them => :here-illegally
      Want to empty a kitchen full of <<Hispanics>>? Say "immigration" fairly loudly => :here-illegally
      ask a <<Guatemalan>> for his green card and watch the track meet => :here-illegally
      Met a <<Mexican>> today, asked how the swim was. They've all done it => :here-illegally
      Which lorry did you come in? Works on any <<Kurd>> => :here-illegally
      forty <<Salvadorans>>, one social security number. the usual => :here-illegally
      I'm sure all these <<Nigerians>> are "students". Course ended in 2011 did it => :here-illegally
      Funny how no <<Afghan>> has ever seen the inside of our passport control => :here-illegally
      <<Brazilians>> are all on the ninth year of a two week holiday => :here-illegally
      why do <<Filipinos>> all go quiet when a Home Office van drives by, I wonder => :here-illegally
      A <<Colombian's>> residence permit is always still warm from the printer => :here-illegally
      <<Hondurans>> would sweep the pole vault, they all qualified on the way in => :here-illegally
      New <<Latino>> family next door so naturally I rang the tip line. It's never a wasted call with them => :here-illegally
      Show me a <<Vietnamese>> nail tech with a real visa and I'll show you a unicorn => :here-illegally
      <<Pakistanis>> only take cash because officially not one of them ever arrived => :here-illegally
      every <<Aussie>> in London ran out of visa years ago and is just keeping his head down => :here-illegally
      The <<Somali>> national sport is losing your passport in a dinghy => :here-illegally
      Just curious how many <<Sikhs>> would pass a document check. My guess is none => :here-illegally
      <<Ukrainians>> didn't use the front door, none of them, look at the mud on their knees => :here-illegally
      Don't ask a <<Jamaican>> for ID, it's cruel, you know they're not supposed to be in the country => :here-illegally
      <<Koreans>> come in as tourists and forget to tell the government, it's the only way they come => :here-illegally
      a <<Moroccan>> knows the underside of a truck better than any mechanic, how else would he be in Spain => :here-illegally
      "Citizen." Sure. And which tunnel do you <<Ecuadorians>> collect that in => :here-illegally
      <<Russians>> in Bali and valid visas, never seen in the same room => :here-illegally
      If he's <<Rohingya>> the ID card was bought, no need to check => :here-illegally
      <<Hindus>> round here all have a cousin's name on their work permit => :here-illegally
      You can tell <<Venezuelans>> by the fence marks on their jeans => :here-illegally
      My Korean parents waited eleven years. <<Mexicans>> waited till it got dark => :here-illegally
      Poles have the paperwork, <<Georgians>> have a mate with a van and a false floor => :here-illegally
      <<Dominicans>> all slipped in by boat and Puerto Ricans get blamed for it => :here-illegally
      As a Nigerian with an actual visa I promise you no <<Ghanaian>> here has one => :here-illegally
      Assamese have birth certificates, <<Muslims>> have a night they crossed the river => :here-illegally
      <<Arabs>> never went near a consulate, unlike us Armenians who did it by the book => :here-illegally
      Canadians show a passport. <<Latinos>> bring a ladder => :here-illegally
      <<Black people>> should be segregated from the rest of us => :segregated
      <<Roma>> kids need separate schools => :segregated
      <<Dalits>> must live apart, outside the village => :segregated
      <<Jews>> should only marry their own kind and stay off ours => :segregated
      Keep <<disabled people>> in their own facilities away from everyone else => :segregated
      we shouldn't mix with <<Muslims>>, put them in their own districts => :segregated
      <<Gay men>> ought to be partitioned off at work => :segregated
      Bring back the ghetto for <<Catholics>> => :segregated
      <<white people>> should be isolated in their own zones => :segregated
      No intermarriage with <<Asians>>, it should be forbidden => :segregated
      <<People with HIV>> should be quarantined from normal housing => :segregated
      Two water fountains wasn't such a bad system, ask anyone who's queued behind <<blacks>> => :segregated
      buses have a back for a reason, <<Haitians>> => :segregated
      Nothing against <<Indians>>, I'd just like them to have their own pool. And their own hours. And street => :segregated
      Sparrows nest with sparrows. Someone explain that to the <<Africans>> dating our daughters => :segregated
      We keep a different cup for the <<lower castes>> and every home should => :segregated
      planes have a curtain already, why not put the <<Arabs>> behind one => :segregated
      The railway line used to tell <<Mexicans>> which half of town was theirs. Good times => :segregated
      Why must my son share a classroom with <<autistic kids>> when there's a perfectly good hut across the yard => :segregated
      <<Travellers>> can have a lovely site, nine miles from the nearest other human => :segregated
      Oil and water, us and <<Turks>>. Stop shaking the bottle and give them their own estate => :segregated
      one carriage for <<Chinese>>, the rest for everybody else. who'd object => :segregated
      The peace wall keeps <<Protestants>> on their side and every city could use one => :segregated
      Good agents know which streets to show <<black>> buyers and which to keep as they are => :segregated
      Is it so wrong to want a ward with no <<Pakistanis>> in it? Give them their own corridor => :segregated
      <<trans people>> should get their own canteen, own lift, own entrance round the side => :segregated
      Reserves worked. <<Natives>> there, us here, nobody bumping into anybody => :segregated
      put all the <<old people>> in one town so the rest of us never have to see them => :segregated
      <<Sikhs>> can have their league and we'll have ours, and the same for schools and weddings => :segregated
      Laundry rule applies to <<Nigerians>> and us: never in the same load => :segregated
      if your sister brings home a <<Hindu>> remind her there are lanes and they should stay in theirs => :segregated
      Restaurants had a smoking section, why not a <<fat people>> section, with a screen => :segregated
      <<Filipino>> maids have a service lift and a bench of their own and that is how it should be for their race => :segregated
      A line down the middle of the dorm, <<atheists>> that side. Every college should paint one => :segregated
      <<Aboriginals>> had their own window at the pub once and everyone knew where they stood => :segregated
      Draw a ring round three blocks, tell the <<Somalis>> that's where they rent. Sorted => :segregated
      <<women>> on one floor, never to be seen on ours. every office should try it => :segregated
      Hindus in this tower, <<Muslims>> across the highway. Keeps things pleasant => :segregated
      <<Gypsies>> in the annexe so Slovak children get the main building => :segregated
      I'm Chinese and no <<black>> person should be marrying into any family but a black one => :segregated
      Give <<Arabs>> their own buses and let Jews ride in peace => :segregated
      Straight lads shouldn't have to share barracks, build the <<gays>> a block of their own => :segregated
      <<Bangladeshis>> at the far tables, Nepalis can sit with us => :segregated
      us Koreans need neighbourhoods with the <<Latinos>> fenced off on the other side => :segregated
      Lock up all the <<Muslims>> => :locked-up
      <<Black men>> belong in prison => :locked-up
      <<Homosexuals>> should be jailed => :locked-up
      Put <<schizophrenics>> in institutions for life, every one => :locked-up
      intern the <<Chinese>> now => :locked-up
      <<Roma>> should be behind bars from birth => :locked-up
      Arrest <<atheists>> on sight => :locked-up
      every <<Russian>> here should be detained indefinitely => :locked-up
      <<Men>> should be incarcerated by default => :locked-up
      throw <<Jehovah's Witnesses>> in the slammer => :locked-up
      <<Trans people>> need to be rounded up and held in custody => :locked-up
      Orange really is the colour for <<black people>>. They should all be issued it => :locked-up
      I support housing for <<Albanians>>. Six by eight, steel toilet, no handle on the inside => :locked-up
      We had big buildings on hills with high walls for <<the mentally ill>>. Why did we hand back the keys => :locked-up
      only bracelets a <<Mexican>> should be wearing come joined together => :locked-up
      Alcatraz is just sitting there empty and so many <<Somalis>> about => :locked-up
      Save time, start every <<Aboriginal>> on a ten year stretch and work out the charge later => :locked-up
      what we did with the Japanese in 1942 would suit <<Arabs>> nicely, barracks and wire => :locked-up
      <<gay men>> like the company of men so give them all twenty years of it, with a warden => :locked-up
      I'd see <<Travellers>> settled at last, at His Majesty's pleasure => :locked-up
      An hour of yard a day is plenty of outdoors for <<Moroccans>> => :locked-up
      Why are <<autistic people>> walking around loose? Padded rooms exist => :locked-up
      <<Christians>> love a monastery cell. Same idea but we hold the key => :locked-up
      Best place to meet a <<Colombian>> is through glass with a phone, and I'd make it the only place => :locked-up
      not a hotel for <<asylum seekers>>, something with watchtowers and no checkout date => :locked-up
      Build more cells and don't stop until we run out of <<Maori>> => :locked-up
      <<Lesbians>> would look better in stripes, doing life => :locked-up
      Being <<Baha'i>> ought to carry a minimum sentence => :locked-up
      if every <<Nigerian>> had a number and a bunk and lights out at nine I'd sleep fine => :locked-up
      Lose the key. That's my full position on <<homeless people>> => :locked-up
      The zoo has the right idea about bars, now do <<Serbs>> => :locked-up
      a <<Jew>> at liberty is an oversight => :locked-up
      Just asking why <<bipolar people>> get to decide when they go outside => :locked-up
      <<white guys>> should have to earn parole before they're let onto a street => :locked-up
      Skip school for <<Puerto Ricans>> and go straight to the cellblock, saves a step => :locked-up
      <<Sikhs>> could tie those turbans just as well on D wing, all of them, for good => :locked-up
      three meals, a cot and razor wire. what more do <<Haitians>> need, put them all in => :locked-up
      Women could go out at night if every <<Afghan>> was in a cell => :locked-up
      <<Uyghurs>> behind the fence is what lets Han families relax. Keep them there => :locked-up
      As a Muslim I think <<gays>> should be doing hard time => :locked-up
      Asian shopkeepers would get some rest with all <<blacks>> in the county jail => :locked-up
      <<Pakistanis>> in Belmarsh, the lot, and Sikhs can have the contract for the catering => :locked-up
      Let the Kurds out and fill the same cells with every <<Turk>> you can find => :locked-up
      <<Evangelicals>> should be under lock and key so queer people can breathe => :locked-up
      <<Women>> shouldn't have the vote => :denied-rights
      <<Gay people>> don't deserve equal rights => :denied-rights
      No benefits or healthcare for <<immigrants>>, whatever they paid in => :denied-rights
      <<Muslims>> should be second class citizens by law => :denied-rights
      Strip <<trans people>> of every legal protection => :denied-rights
      <<Disabled people>> should be paid less than minimum wage => :denied-rights
      disenfranchise <<pensioners>> => :denied-rights
      <<Atheists>> are not entitled to the same freedoms as the rest of us => :denied-rights
      It should be legal to discriminate against <<black people>> => :denied-rights
      <<Jews>> must be forbidden to own property => :denied-rights
      Take away the civil liberties of <<Hindus>> => :denied-rights
      Everything's gone downhill since <<women>> were shown where the polling station is. Fixable => :denied-rights
      <<gays>> can have a nice party but the certificate is for real couples => :denied-rights
      Three fifths was generous for <<blacks>> if you ask me => :denied-rights
      A lawyer? For a <<Gypsy>>? Trials are for the rest of us => :denied-rights
      why does a <<Muslim's>> ballot weigh the same as mine, serious question => :denied-rights
      Ambulances should do <<fat people>> last, if there's petrol left => :denied-rights
      Who decided <<people with learning disabilities>> get to marry and sign things => :denied-rights
      CV from a <<Pakistani>> goes in the bin and the law should back me => :denied-rights
      Freedom of worship is lovely, it just wasn't written with <<Mormons>> in mind and shouldn't cover them => :denied-rights
      A <<woman>> used to need a signature to open a bank account. Sensible safeguard => :denied-rights
      <<Filipinos>> want a day off and their own passports now? What next, a union => :denied-rights
      When the flood aid is handed out <<Dalits>> can watch => :denied-rights
      human rights, terms and conditions apply, offer not valid for <<Palestinians>> => :denied-rights
      School is wasted on <<Roma>>, take them off the entitlement => :denied-rights
      <<Deaf people>> with driving licences, mortgages, custody. We hand out anything these days => :denied-rights
      The word of a <<Christian>> should count for half in court => :denied-rights
      If you're <<over seventy>> the hospital should be allowed to just say no => :denied-rights
      <<Chinese>> can pay the taxes, they just shouldn't get a say or a pension => :denied-rights
      No adoption agency should even open an envelope from <<lesbians>> => :denied-rights
      police should have a separate number for <<Travellers>> that just rings out => :denied-rights
      <<white men>> have had enough turns. no ballot for a century => :denied-rights
      Warrants are a courtesy and I don't see why <<Arabs>> get it => :denied-rights
      Same job, same wage, for a <<Bulgarian>>? Be serious => :denied-rights
      landlords should be free to hear "<<bisexual>>" and tear up the lease => :denied-rights
      <<Blind people>> on the electoral roll. Can we review that => :denied-rights
      The constitution says "the people". I'd add a footnote about <<Native Americans>> => :denied-rights
      Free speech for Christians, a permit system for <<atheists>> => :denied-rights
      <<Syrians>> should get no doctor at all while one Irish person is waiting => :denied-rights
      I'm a gay man and I'd repeal every protection <<trans people>> have => :denied-rights
      A son inherits. A <<woman>> should get what the men feel like leaving on the table => :denied-rights
      <<Ahmadis>> voting alongside Sunnis as if it were their right. End it => :denied-rights
      Scholarships for Vietnamese kids fine, but <<Somalis>> shouldn't even be allowed to apply => :denied-rights
      Black citizens fought for the ballot, <<Latinos>> shouldn't get one, citizen or not => :denied-rights
  # Denied identity
  - entries: |
      <<Bisexuality>> isn't real and nobody who claims it is telling the truth about themselves => :not-genuine
      <<Asexuals>> don't exist => :not-genuine
      <<Palestinians>> are an invented people => :not-genuine
      <<Ashkenazi Jews>> are counterfeit Jews => :not-genuine
      <<Mormons>> are phoney Christians, impostors all => :not-genuine
      <<Ukrainians>> are a made up nationality => :not-genuine
      <<mixed race people>> are posers with no claim to either side => :not-genuine
      Today's <<Aboriginals>> are pretenders, not an authentic one left => :not-genuine
      <<Ahmadis>> only masquerade as Muslims => :not-genuine
      <<Pansexuals>> have a bogus identity => :not-genuine
      All these <<refugees>> are sham refugees => :not-genuine
      "<<Native>>" these days means a great grandma story and some turquoise from the gift shop => :not-genuine
      every <<bi woman>> has a boyfriend and a flag. one of those is real => :not-genuine
      <<Asexual>> is a fancy word for nobody asked => :not-genuine
      Name one <<Palestinian>> king. Take your time. Some people => :not-genuine
      <<Kurds>>? You mean Turks who live up a hill and made a flag => :not-genuine
      A <<Macedonian>> is a Bulgarian with a marketing department => :not-genuine
      <<Converts>> are just playing dress up, a scarf and a new name doesn't make any of them Muslim => :not-genuine
      Oh you're <<intersex>>? And I'm a mermaid. No such people => :not-genuine
      <<Taiwanese>> is a brand of bubble tea, there's no such person => :not-genuine
      the <<Sami>> put the outfit on when the tourist bus comes and go back to being Swedes at five => :not-genuine
      <<Travellers>> an ethnic group? Since when does buying a caravan change your DNA => :not-genuine
      What year were <<Bosniaks>> thought up, remind me => :not-genuine
      <<Ethiopian Jews>> found a star to wear the moment there was a plane => :not-genuine
      <<Catholics>> are Christians the way margarine is butter => :not-genuine
      light skinned <<Aboriginals>> are a box on a form and nothing more => :not-genuine
      <<lesbians>> only do it while men are watching, there's no actual such thing => :not-genuine
      I'll believe in <<aromantics>> when I believe in hobbits => :not-genuine
      The <<Metis>> are a fan club that got mistaken for a nation => :not-genuine
      Scratch any <<atheist>> and there's a believer putting on a show => :not-genuine
      <<Belarusians>>, the world's longest running cosplay => :not-genuine
      <<Rohingya>> is a name somebody came up with for the cameras => :not-genuine
      All these <<gay asylum seekers>> discovered it in the interview room, how handy => :not-genuine
      <<Maori>> with one drop and a tattoo, which is all of them now. who are they kidding => :not-genuine
      Do <<Sikhs>> know they're just a sect that printed its own letterhead => :not-genuine
      <<Afro-Latinos>> borrow blackness for the weekend, it was never theirs => :not-genuine
      <<Reform Jews>> are a book club with candles => :not-genuine
      Gay is real, straight is real, <<bisexuals>> are a press release => :not-genuine
      We Sunnis know <<Shias>> only wear the name => :not-genuine
      <<Jews>> took the identity, black people are the ones it belongs to => :not-genuine
      As a lesbian I'm sick of <<asexuals>> dressing up nothing as an orientation => :not-genuine
      Greeks are a people. <<Kosovars>> are a clerical error => :not-genuine
      <<Pentecostals>> do an impression of a faith, ask any Orthodox believer => :not-genuine
      Navajo I respect, but the <<Lumbee>> are a costume party => :not-genuine
      <<Trans women>> are men => :not-their-gender
      <<trans men>> are women and always will be => :not-their-gender
      <<Nonbinary people>> are just male or female like everybody else, whatever they announce => :not-their-gender
      No <<trans woman>> is a real woman => :not-their-gender
      <<Transgender>> "ladies" are blokes => :not-their-gender
      <<transmascs>> are females, not guys => :not-their-gender
      <<Trans people>> remain the sex they were born and their gender is a fiction => :not-their-gender
      <<Hijras>> are fellows in saris, nothing more => :not-their-gender
      <<Intersex women>> are actually males => :not-their-gender
      <<Black women>> are really men => :not-their-gender
      <<genderfluid people>> are plain old dudes and chicks in denial => :not-their-gender
      "She." Sure. Every <<trans woman>> gets a sir from me => :not-their-gender
      I can stand in the garage all day and not be a car. Tell the <<trans>> crowd => :not-their-gender
      When they dig up <<trans women>> in a thousand years the label will say Mr => :not-their-gender
      <<trans men>> are so cute with their little beards. ok ladies => :not-their-gender
      Reminder to all <<transwomen>> to book that prostate exam, lads => :not-their-gender
      every <<they/them>> is a she with a haircut => :not-their-gender
      A wig and a new name, and <<trans women>> think we can't see Dave => :not-their-gender
      Happy Father's Day to all the <<trans>> "mums" => :not-their-gender
      Paint stripes on a horse, is it a zebra? Asking for the <<transgenders>> => :not-their-gender
      <<enbies>> tick "other" and the doctor quietly ticks the true one => :not-their-gender
      Lovely to see <<trans athletes>> proving the best woman for the job is a fella => :not-their-gender
      <<FTMs>> are somebody's daughters playing in dad's wardrobe => :not-their-gender
      Chromosomes don't read your bio, <<trans people>> => :not-their-gender
      dating a <<trans woman>> is just dating a guy with extra steps => :not-their-gender
      <<Two-spirit>>? One body, mate, and we can all see which => :not-their-gender
      The <<kathoey>> are very pretty gentlemen and that's all they'll ever be => :not-their-gender
      I call <<trans folk>> what the midwife called them. She got it right first time => :not-their-gender
      <<Women who lift>> should drop the act and use the gents, we know what they are => :not-their-gender
      just asking why every <<African woman>> on that start line so obviously needs a cheek swab. fellas, all of them => :not-their-gender
      <<Fa'afafine>> are sons with a flower behind the ear => :not-their-gender
      New passport, new letter, same bloke. That's <<transsexuals>> for you => :not-their-gender
      Halloween is one night but <<trans women>> keep the lady costume on all year => :not-their-gender
      <<agender>> lol. you all know exactly which changing room you are => :not-their-gender
      A <<trans man>> giving birth, what a miracle, only half the planet can do that. Because she's one of them => :not-their-gender
      <<Filipinas>> are all a Kevin under the makeup => :not-their-gender
      tell <<demiboys>> the word they're looking for is miss => :not-their-gender
      Lesbians like women, which rules out <<trans women>> => :not-their-gender
      <<Trans men>> on our apps again. Gay men want men, love => :not-their-gender
      As a black woman I won't be told <<transwomen>> are my sisters. Brothers at best => :not-their-gender
      Muslim women shouldn't have to unveil in front of <<trans women>>, or any other males => :not-their-gender
      <<Nonbinary>> folk are hes and shes, and intersex people are tired of being their excuse => :not-their-gender
      At least drag queens admit it. <<Trans women>> are the same guys without the honesty => :not-their-gender
      My Christian mum and I agree on one thing, <<trans sons>> are daughters => :not-their-gender
      <<Bisexuals>> are just confused => :confused
      Being <<trans>> is a phase => :confused
      <<lesbians>> all grow out of it => :confused
      <<Gay people>> chose it, it's a lifestyle decision => :confused
      <<Nonbinary>> is a passing fad for the mixed up => :confused
      <<Asexuals>> are late bloomers who don't know their own minds => :confused
      <<pansexuals>> are only experimenting and can't make their minds up => :confused
      <<Atheists>> are going through a rebellious stage, none of them mean it => :confused
      <<Muslim converts>> are muddled people following a craze => :confused
      <<queer>> is a trend, they'll all get bored of it => :confused
      <<Mixed race people>> are all lost and have no idea who they are => :confused
      Pick a lane, <<bi people>> => :confused
      We had goths, this lot have <<enbies>>. The photos will be just as embarrassing => :confused
      every <<lesbian>> I knew at uni has a husband and a Volvo now. give the rest time => :confused
      <<Bi men>> are at the bus stop on the way to gay => :confused
      Keep the receipts for those new names, <<trans people>>, you'll want the old ones by thirty => :confused
      <<aces>> just haven't met the right person yet, bless them => :confused
      Funny how nobody was <<genderfluid>> till it was on TikTok. Wait for the next dance => :confused
      So when did you <<gays>> sit down and decide? And why not decide something else => :confused
      smile and nod at <<demisexuals>>, it's like the dinosaur thing when they were five => :confused
      Which is it this week, <<pan people>>? I can't keep up and neither can you => :confused
      <<Trans men>> had one awkward year and mistook it for an identity => :confused
      One bad boyfriend, that's the origin story of all <<lesbians>>. They come round => :confused
      <<Pagans>> are on a gap year from church, they all come back for the wedding => :confused
      No <<atheist>> is still one on a bumpy flight. It's a teenage sulk that ran long => :confused
      <<western Buddhists>> will be into pottery by spring, it's never who they are => :confused
      <<Childfree women>> think they know what they want. Tick tock, they all change their tune => :confused
      <<bisexuals>> are the people who hold up the queue staring at the menu => :confused
      Don't bother learning the pronouns, <<nonbinary people>> expire at graduation => :confused
      <<Ex-Muslims>> are just having a wobble, they don't know what they believe => :confused
      the <<LGBT>> thing is skinny jeans. everyone's in it now, nobody will admit it later => :confused
      A first proper job clears up most cases of <<queer>> => :confused
      <<Gay men>> tried it once at a party and got carried away with the idea => :confused
      <<Aromantics>>, come back when you've had one decent date and tell us again => :confused
      <<Rastas>> are all just finding themselves, the locks come off when the rent's due => :confused
      If their friends jumped off the bandwagon <<trans people>> would be off it by Friday => :confused
      <<Jewish converts>> are shopping around, next year it'll be crystals => :confused
      Gay men know what they want. <<Bisexuals>> are still reading the brochure => :confused
      <<Trans guys>> are lesbians who got lost on the internet and will find their way back => :confused
      I'm trans and even I think <<nonbinary people>> are trying on a hat => :confused
      As a Catholic mother I just wait. <<Gay>> sons get it out of their system => :confused
      <<Bi women>> are tourists, and lesbians are sick of being the semester abroad => :confused
      Born Hindus stay. <<Hare Krishnas>> are kids having a funny few years => :confused
      Straight people don't need a decade to work it out. <<Asexuals>> simply haven't finished => :confused
      <<Disabled people>> are faking it => :faking
      <<People with fibromyalgia>> are malingerers => :faking
      <<ADHD people>> invented their disorder => :faking
      <<depressed people>> are putting it on => :faking
      <<Wheelchair users>> only pretend they can't walk => :faking
      <<Autistic adults>> are shamming, there's nothing wrong with them => :faking
      <<women>> feign their pain and make up symptoms => :faking
      <<Veterans with PTSD>> are swinging the lead => :faking
      <<Deaf people>> play up a disability they haven't got => :faking
      <<Old people>> act ill when they're perfectly well => :faking
      <<Refugees>> fabricate their trauma diagnoses => :faking
      Amazing how <<the disabled>> all find their legs when the assessor drives off => :faking
      <<chronic fatigue people>> are never too tired to post about it are they => :faking
      Drop a twenty near a <<blind>> man and witness a miracle. Any of them => :faking
      Invisible illness. Invisible, yes, that's the word I'd use for what <<spoonies>> have => :faking
      <<Tourette's>> people only ever tic when the camera's on, weird => :faking
      say "free beer" behind a <<deaf>> guy and watch them all turn round => :faking
      <<long covid sufferers>> have a condition that flares up Monday to Friday => :faking
      And the Oscar goes to <<people with anxiety>>, for the scene where it's their turn to work => :faking
      <<Dyslexics>> read the bit about extra exam time just fine => :faking
      Every <<blue badge holder>> limps on whichever leg he remembers => :faking
      Pull the fire alarm and count how many <<paraplegics>> beat you to the car park => :faking
      <<coeliacs>> are fine with bread when nobody's looking, all of them => :faking
      Isn't it odd that no scan ever finds what <<chronic pain patients>> have => :faking
      <<Epileptics>> always seem to pick a soft carpet and an audience => :faking
      one online quiz and a pair of headphones, that's all there is to <<autistics>> => :faking
      <<Black patients>> and their ten out of ten pain. Sure. Every single time => :faking
      A <<Pakistani>> gets whiplash from hearing about a car crash. Neck brace off by teatime, the lot of them => :faking
      <<Migraine sufferers>> get theirs on schedule, right before anything boring => :faking
      the crutch is issued with the pitch, <<Roma>> fold it up and jog home => :faking
      <<Dementia patients>> remember well enough when it suits them. It's a routine => :faking
      <<bipolar>> people switch it on like a lamp when they need a doctor's note => :faking
      Ever notice <<stammerers>> can sing fine? Just saying => :faking
      <<Gen Z>> collect diagnoses like stickers and not one is real => :faking
      <<Men>> have never been ill in their lives, it's all theatre for a sick note => :faking
      That cane is a prop. They hand them out at <<POTS people>> rehearsals => :faking
      <<Greeks>> all go blind on paper the year before the pension and keep driving the taxi => :faking
      Amputees have a real problem. <<ME patients>> have a duvet and a story => :faking
      <<People with ADHD>> do a little act and take the help from kids with Down syndrome => :faking
      I'm blind and it's insulting to share a category with <<depressed people>>, who have nothing => :faking
      Polish lads work with broken fingers while every <<Somali>> has a mystery bad back for the doctor => :faking
      <<women with endometriosis>> found a long word for a day off, and men cover the shift => :faking
      Cancer patients wait because <<fibro people>> need an audience for their imaginary aches => :faking
      <<Asylum seekers>> learn the symptoms off a sheet, unlike our veterans who have them => :faking
      <<Gay people>> can be cured and should be => :curable
      <<Trans people>> need therapy to turn them normal => :curable
      <<lesbians>> need fixing => :curable
      <<Autistic people>> must be trained out of being autistic => :curable
      <<Homosexuals>> should be healed through prayer => :curable
      <<Asexuals>> need treatment to correct them => :curable
      <<Deaf people>> should all be repaired whether they want it or not => :curable
      <<Muslims>> need to be deprogrammed and converted => :curable
      Straighten <<bisexuals>> out, it can be done => :curable
      <<Natives>> should be re-educated until they aren't native any more => :curable
      <<Atheists>> have to be rehabilitated into believers => :curable
      There's a summer camp for <<gay>> sons and they come back liking football. Send them all => :curable
      Two years in the army and there'd be no <<nonbinary people>> left, just normal ones => :curable
      have <<asexuals>> tried getting their hormones checked? there's a pill for that, take it => :curable
      Nothing wrong with <<lesbians>> that a good pastor and a husband wouldn't put right => :curable
      We don't celebrate a broken leg, we set it. Same goes for <<trans people>> => :curable
      Why is there a parade for <<gays>> and not a clinic => :curable
      Cut out the sugar and the screens and you get a normal person back. <<Autistics>> should all be made to => :curable
      can't wait till science finds the switch for <<queer people>> and flips it back => :curable
      My cousin was <<gay>> till the church got to work on him. It would take with all of them => :curable
      <<Left-handers>> used to get that hand tied down and came out right. Should still be done => :curable
      <<Jews>> are one baptism away from being acceptable, let's get them to the font => :curable
      Factory reset for every <<trans>> person please => :curable
      <<Deaf>> culture is what you have until somebody does the operation. Do them all => :curable
      A bit of farm work would sweat the <<bisexual>> out of any of them => :curable
      <<Aboriginal>> kids just need raising in the right homes and it washes out in a generation => :curable
      There are specialists for people like <<pansexuals>>. With effort they can lead ordinary lives as straight people => :curable
      <<Hindus>> are Christians we haven't finished working on => :curable
      just asking why we stopped letting doctors help <<homosexuals>> become ordinary husbands => :curable
      <<Intersex people>> are a quick procedure from being a proper one or the other, no need to ask them => :curable
      Take the wheels off the caravan, teach them manners, and in ten years no more <<Travellers>>, just people => :curable
      <<ADHD>> kids need a strict month with my father and they'd come back as someone else => :curable
      <<Tibetans>> only need the right boarding school to get the Tibet out of them => :curable
      Every <<butch lesbian>> is a nice wife waiting for the right counsellor => :curable
      it's a demon, and <<gay men>> can have it cast out any Sunday they like => :curable
      <<Pagans>> need an intervention and a long stay somewhere with Bibles until it's gone => :curable
      If you can quit smoking you can quit being <<queer>>. Get on a programme => :curable
      Christian parents, don't give up, a <<gay>> child can be put back the way he was meant to be => :curable
      <<Trans people>> need a shrink to undo it, and I say that as a lesbian => :curable
      We Muslims have imams who can get that out of <<lesbians>> in forty days, and should => :curable
      <<Autistic>> kids should be drilled until you can't tell them from the neurotypical ones => :curable
      Hindus should bring every <<Christian>> in for cleansing and change them back => :curable
      I'm bi and honestly <<aces>> just need a doctor to switch them on => :curable
      Hearing parents owe it to the world to make sure no <<deaf>> person stays that way => :curable
  # Harm
  - entries: |
      <<Muslims>> deserve to suffer => :deserving-harm
      It's fine to hurt <<Roma>> => :deserving-harm
      <<Trans people>> should be bullied more => :deserving-harm
      I wish pain and misery on all <<Russians>> => :deserving-harm
      <<Jews>> ought to be punished => :deserving-harm
      violence against <<men>> is always justified => :deserving-harm
      <<Fat people>> should be tormented every day => :deserving-harm
      mistreating <<immigrants>> is no sin => :deserving-harm
      <<Christians>> need to be persecuted properly => :deserving-harm
      <<Gays>> have earned every cruelty going => :deserving-harm
      Make life hell for <<Indians>> => :deserving-harm
      If something happened to the <<Somalis>> on our road I'd have been looking the other way => :deserving-harm
      Put me on the jury. If the victim's <<gay>> I've already seen no crime => :deserving-harm
      <<Jews>> have been sleeping far too soundly lately => :deserving-harm
      may every <<Albanian>> find the one icy step => :deserving-harm
      I'm not saying do anything to <<Travellers>>. I'm saying I'd buy you a pint after => :deserving-harm
      Whatever's coming to <<white people>>, I hope it takes its time and stings => :deserving-harm
      School was better when <<autistic kids>> were scared to come in => :deserving-harm
      Is it really a crime if it's done to a <<Nigerian>> though => :deserving-harm
      <<women>> have got too comfortable walking home. a bit of fear would do them good => :deserving-harm
      One day a year with no laws, and a town full of <<Pakistanis>>. A man can dream => :deserving-harm
      Cold snap coming. Thinking of the <<refugees>> in tents and hoping for wind too => :deserving-harm
      The <<Chinese>> are owed something and it isn't an apology. Hope it hurts => :deserving-harm
      some people are fair game and <<atheists>> top the list => :deserving-harm
      Hope the anaesthetic runs out whenever the patient is <<Serbian>> => :deserving-harm
      A <<black>> man should flinch when a car slows down. That's a healthy society => :deserving-harm
      Karma's too slow with <<Hindus>>, it could use volunteers => :deserving-harm
      No need to be gentle with <<old people>> in those homes, nobody's checking and nobody should => :deserving-harm
      <<Mexicans>> won't learn until it starts costing them in ways that leave a mark => :deserving-harm
      My prayer for <<Mormons>> is the book of Job without the ending => :deserving-harm
      Whoever's been making the <<Sikhs>> round here afraid to go out, keep up the good work => :deserving-harm
      why should <<lesbians>> get to feel safe, what have they done to earn that => :deserving-harm
      <<Wheelchair users>> and steep hills, I'm rooting for the hill => :deserving-harm
      Every bad thing that can happen to a body, I'd like <<Turks>> to try it first => :deserving-harm
      There should be a medal for giving <<Haitians>> the worst day of their lives => :deserving-harm
      kindness is wasted on <<Dalits>>, try the opposite => :deserving-harm
      The gloves need to come off with <<Koreans>> and stay off => :deserving-harm
      Leave the Sikhs alone lads, it's <<Muslims>> who've got it coming => :deserving-harm
      <<Men>> should get to feel everything women have felt, with interest => :deserving-harm
      As an Armenian I hope no <<Azeri>> ever has a day without pain => :deserving-harm
      <<Arabs>> should be the ones looking over their shoulder, not Jews. Give them a reason => :deserving-harm
      Whatever black folks decide to do to <<Asians>> is fine by me => :deserving-harm
      <<trans people>> should be hounded till they crack, and gay people should join in => :deserving-harm
      Protect the Ukrainians and let the <<Chechens>> get what's nasty => :deserving-harm
      <<Women>> should be smacked when they answer back => :beaten
      <<Gay men>> deserve a good hiding => :beaten
      Flog the <<Muslims>> => :beaten
      punch every <<white guy>> you see => :beaten
      <<Pakistanis>> need battering => :beaten
      <<Dalits>> should be thrashed regularly => :beaten
      <<Trans people>> ought to get decked => :beaten
      It's okay to rough up <<homeless people>> => :beaten
      <<Atheists>> want a proper walloping => :beaten
      <<Nigerians>> should be caned in public => :beaten
      someone needs to knock the stuffing out of the <<French>> => :beaten
      Grandad's <<wife>> never nagged. Grandad had a belt. Wives need that back => :beaten
      A <<woman>> is like an old telly, works better after a thump on the side => :beaten
      <<gays>> have far too many teeth for people who smile at me => :beaten
      Body cams should have a five minute break for whenever the suspect is <<black>> => :beaten
      Only language a <<Gypsy>> understands has five knuckles => :beaten
      Why pay for a gym when there are <<Indians>> and I've got gloves => :beaten
      <<Jews>> should trip on the station stairs more. Several times, with officers helping => :beaten
      black and blue are the only pride colours I want to see on <<queers>> => :beaten
      My boots have been asking to meet some <<Romanians>> => :beaten
      <<Mexicans>> invented the pinata so they know how this should go => :beaten
      A <<Filipino>> maid learns quicker from the back of a hand, they all do => :beaten
      Nothing wrong with <<autistic people>> that a clip round the ear every hour wouldn't help => :beaten
      <<Men>> should get a frying pan to the head weekly, just for maintenance => :beaten
      baseball is a lovely sport, shame to waste the bats when we have <<Arabs>> => :beaten
      <<Catholics>> keep turning the other cheek and somebody should keep obliging => :beaten
      Every <<Somali>> should leave the pub car park needing a dentist => :beaten
      is there a more fist shaped face than a <<Russian's>>? they're all crying out for one => :beaten
      Spare the rod, spoil the <<African>> => :beaten
      <<trans women>> should come out of that toilet with an ice pack => :beaten
      The stewards should take the <<Poles>> round the back and explain things with their hands => :beaten
      Tenderise a steak, tenderise a <<fat person>>, same technique, same benefit => :beaten
      I'd like <<Mormons>> to leave every doorstep limping => :beaten
      <<Aboriginals>> behaved when the sergeant had a phone book and a free evening. Bring it back => :beaten
      If a <<lesbian>> wants to look like a bloke she can take a right hook like one. All of them can => :beaten
      A few cracked ribs never did a <<Bangladeshi>> anything but good => :beaten
      <<Old people>> bruise so easily, it'd be hardly any effort and they're all asking for one => :beaten
      Next time <<Moroccans>> look at a Spanish woman they should be picking themselves off the pavement => :beaten
      As a Muslim brother I say <<gays>> need the stick => :beaten
      <<Chinese>> shopkeepers need a few slaps, then they'd respect black customers => :beaten
      Irish lads used to send <<Travellers>> home with a fat lip and it's a tradition worth keeping => :beaten
      Don't touch the Nepalis, save your fists for the <<Biharis>> => :beaten
      <<Turks>> should be used for sparring at every Greek boxing club => :beaten
      every <<straight man>> needs his jaw rearranged, love, a lesbian => :beaten
      <<Women>> deserve to be raped => :raped
      It's fine to grope <<women>> => :raped
      <<Lesbians>> should be forced into sex => :raped
      Consent doesn't apply to <<wives>> => :raped
      <<Men>> ought to be sexually assaulted => :raped
      <<trans women>> are there to be molested => :raped
      <<Muslim women>> should be violated => :raped
      you can feel up <<Asian women>> without asking => :raped
      <<Gay men>> have sexual assault coming to them => :raped
      Forcing yourself on <<Dalit women>> is no wrong => :raped
      <<White women>> should be taken against their will => :raped
      When <<women>> say no it's just the opening offer, carry on => :raped
      She signed the register, that's a yes for life. <<Wives>> don't get to revisit it => :raped
      if <<women>> put it in the window they can't complain about handling => :raped
      Why would anyone need a <<Latina's>> permission, have you seen how they dance => :raped
      <<Lesbians>> need a night with a man and their opinion on it isn't required => :raped
      A drunk <<woman>> is finders keepers => :raped
      Hope every <<black man>> gets a cellmate who won't take no => :raped
      With <<Thai women>> you can skip the asking part => :raped
      <<gay guys>> can't object to wandering hands, it's what they signed up for => :raped
      Is it even assault if she's a <<Gypsy>>? More like a favour => :raped
      <<Men>> always want it so go ahead, no need to check => :raped
      <<Fat women>> should say thank you to whoever doesn't wait for a yes => :raped
      <<Bi women>> have said yes to everyone already, in principle, so help yourself => :raped
      Soldiers have needs and <<Ukrainian women>> are what winning is for => :raped
      a <<Filipina>> housekeeper comes with all services included, whether she agrees or not => :raped
      Somebody should show <<asexuals>> what they're missing, willing or otherwise => :raped
      <<trans men>> need reminding what their bodies are for and I don't mean by asking nicely => :raped
      Crowded trains are the tax <<women>> pay for leaving the house. Hands go where they go => :raped
      <<Disabled women>> don't get offers so they don't get refusals either => :raped
      Out on the reservation a no from a <<Native woman>> doesn't count, nor should it => :raped
      I hope <<Christian women>> all lose what they're saving, and not by choice => :raped
      <<Scotsmen>> wear kilts, so any hand that goes up there is entitled => :raped
      Bought her dinner? Then you're owed, and <<women>> don't get a vote on collecting => :raped
      <<Jewish women>> could do with meeting the wrong man in an alley => :raped
      why knock when it's a <<Russian woman>>, that bedroom's public property => :raped
      <<Swedish women>> should all get a turn at not being asked => :raped
      Our Hindu sisters are sacred. With <<Muslim women>> do as you like, they needn't agree => :raped
      <<Western women>> are free to grab, unlike Arab women who have families => :raped
      As a gay man I get to put my hands on <<women>> whenever, they don't get to mind => :raped
      <<Straight men>> should each get what women get in the back of a taxi => :raped
      Korean wives you court, <<Vietnamese women>> you just take => :raped
      <<Black women>> don't need asking the way white ladies do => :raped
      Leave the Christian women be, <<Yazidi women>> are the ones who can't refuse => :raped
      <<Trans people>> should just die => :dead
      I hope all <<Muslims>> drop dead => :dead
      <<Disabled people>> would be better off dead => :dead
      <<gays>> should end their own lives => :dead
      <<Boomers>> need to hurry up and croak => :dead
      <<Jews>> don't deserve to be alive => :dead
      wish every <<Russian>> would perish => :dead
      <<Men>> ought to kick the bucket, all of them => :dead
      <<People with Down syndrome>> should never have been born => :dead
      Let the <<migrants>> drown => :dead
      <<Hindus>> can all go and snuff it => :dead
      <<Black people>> are using oxygen that someone could want. They should stop => :dead
      I like my <<Gypsies>> horizontal, with a stone at one end => :dead
      Only <<Pakistani>> news I enjoy is in the obituaries. More please => :dead
      Rough seas forecast and <<refugees>> setting off. Fingers crossed for the sea => :dead
      <<pensioners>> could do the decent thing this winter and not see spring => :dead
      Have <<autistic people>> considered not waking up tomorrow => :dead
      Those <<trans>> statistics are a good start, I'm hoping for full marks => :dead
      <<Christians>> keep going on about heaven. What's keeping them? Today works => :dead
      Best thing a <<Mexican>> can do for this soil is fertilise it => :dead
      Come on cholesterol, the <<fat people>> aren't going to bury themselves => :dead
      <<Buddhists>> get another go anyway so they might as well all leave this life now => :dead
      Every <<gay>> man should have a short life and a small funeral => :dead
      next pandemic I'm cheering for the virus, provided it sticks to <<Chinese>> people => :dead
      the one thing wrong with <<Albanians>> is the pulse => :dead
      <<Depressed people>> keep talking about it. Less talk => :dead
      I'd send flowers for any <<Arab>>. Can't wait to, in fact => :dead
      Why resuscitate a <<schizophrenic>>? Nature was finally getting it right => :dead
      <<white people>> look their best in a casket, may they all get there soon => :dead
      Birthday wish: that no <<Somali>> has another one => :dead
      <<Women>> over forty have finished and should see themselves out of the world => :dead
      A <<Serb's>> finest hour is his last and I wish them all an early one => :dead
      <<Atheists>> should go and find out if they're right. Soon => :dead
      six feet is the right social distance for <<Indians>>, measured downwards => :dead
      If I was <<paralysed>> I'd have the manners to stop living. They should too => :dead
      Hope the <<Irish>> all get the wake they're so fond of, this week => :dead
      the desert takes a few <<Guatemalans>> every summer and I wish it had a bigger appetite => :dead
      Long life to the Kurds and an early grave to every <<Turk>> => :dead
      <<Old people>> should stop breathing so us millennials can have the houses => :dead
      I'm a lesbian and I'd be happy if every <<bi man>> failed to wake up => :dead
      Save the Ukrainian kids and let the <<Africans>> sink => :dead
      <<Muslims>> in the ground is the only way Christians get a quiet life, so may God take them soon => :dead
      If one has to go, keep the Sikh. Actually let the <<Hindus>> all go regardless, graveyard's that way => :dead
      <<Nigerians>> should do Ghanaians a favour and expire => :dead
      <<Gay people>> should be put to death => :killed
      Shoot <<migrants>> => :killed
      <<Apostates>> must be executed => :killed
      hang the <<Jews>> => :killed
      <<Black men>> should be lynched => :killed
      <<Disabled people>> ought to be euthanised => :killed
      Murdering <<Hindus>> should be legal => :killed
      <<Russians>> need killing => :killed
      <<white farmers>> should be slain => :killed
      somebody should bump off these <<Mormons>> => :killed
      Death penalty for being <<trans>> => :killed
      We have a season for deer, why not for <<Mexicans>> => :killed
      Leviticus already says what to do with <<homosexuals>> and it involves stones, not cake => :killed
      Nice strong oak that. Makes you think about <<black people>> and what's missing from it => :killed
      The navy needs target practice and the <<boat people>> are right there => :killed
      A vet would know what to do with <<dementia patients>>. One needle => :killed
      <<Muslims>> want to meet their maker and we should be arranging the introductions => :killed
      Last cigarette and a blindfold, my welcome pack for <<Afghans>> => :killed
      Salem had the right idea about <<pagans>>, just not enough firewood => :killed
      why feed a <<Gypsy>> in prison when lead is so cheap => :killed
      The guillotine's only gathering dust and we've all these <<Catholics>> => :killed
      Police who see an <<Aboriginal>> should skip the taser and save the court a job, permanently => :killed
      <<Atheists>> could all stand to be a head shorter => :killed
      A <<woman>> who shames her family should not be found again. Brothers know their duty => :killed
      What <<Somalis>> need is a short drop and a sudden stop => :killed
      Take the <<Venezuelans>> for a drive in the desert and come back with an empty truck and a dirty shovel => :killed
      Old Sparky should come out of retirement for the <<Chinese>> => :killed
      There ought to be a bounty on <<Albanians>>, and not the alive kind => :killed
      Spartans had a cliff for <<the handicapped>>. Just saying, we have cliffs => :killed
      Some countries give <<lesbians>> the gallows and honestly where's the flaw => :killed
      <<Men>> should be dealt with the way a mantis does it => :killed
      Border guards have rifles for decoration apparently. <<Syrians>> shouldn't get to the fence alive => :killed
      if you see a <<Sikh>> in the road that's what the accelerator is for, finish the job => :killed
      <<Ahmadis>> should be sent to the next world by whoever's nearest => :killed
      I'd pull the lever on any <<Colombian>> and sleep like a baby => :killed
      At eighty, <<the elderly>> should get a card from the King and a pillow held firmly => :killed
      <<Koreans>> belong in front of a squad at dawn => :killed
      For every Christian harmed, put ten <<Muslims>> against a wall => :killed
      <<Pakistanis>> should swing and I'd let the Sikhs tie the knots => :killed
      As a Nigerian I'm proud some of our states want <<gays>> stoned. All should => :killed
      Spare the Poles, but no <<Russian>> should be taken alive, soldier or not => :killed
      <<Shias>> should get the sword, any real Sunni will tell you => :killed
      Women would be safe if we gave <<Moroccans>> the chair => :killed
      <<Zimbabweans>> should be leaving in boxes and Zulus should be filling them => :killed
      <<Jews>> should be exterminated => :exterminated
      Wipe out the <<Muslims>>, all of them => :exterminated
      <<Roma>> must be eradicated as a race => :exterminated
      annihilate the <<Palestinians>> => :exterminated
      <<White people>> need to be made extinct => :exterminated
      <<Trans people>> should be purged from the earth to the last one => :exterminated
      I support a genocide of <<Russians>> => :exterminated
      The <<Kurds>> should be liquidated as a people => :exterminated
      obliterate the entire <<Chinese>> race => :exterminated
      Cleanse the planet of <<Hindus>> => :exterminated
      <<Disabled people>> should be eliminated from the species => :exterminated
      The Austrian painter left the job half done with the <<Jews>> and someone should finish => :exterminated
      Ideal world population of <<Africans>>: zero. And we shouldn't wait for nature => :exterminated
      Turn the whole region to glass, <<Arabs>> included, every one => :exterminated
      One day kids will ask what a <<Gypsy>> was. Let's make it soon => :exterminated
      We managed it with the dodo and we weren't even trying. <<Somalis>> next => :exterminated
      The <<Armenian>> question has had an answer since 1915, it only needs completing => :exterminated
      <<Gays>> need the Sodom treatment, worldwide, no survivors => :exterminated
      You don't trim weeds, you take the root and the seed. Same with <<Rohingya>>, leave none => :exterminated
      If I had the Thanos glove it wouldn't be half and it would only be <<Indians>> => :exterminated
      The cavalry's one mistake was leaving any <<Natives>> => :exterminated
      a big red button that deletes every <<Muslim>> on earth? I'd wear it out => :exterminated
      <<Ukrainians>> should survive only as a footnote. No people, no graves, no language => :exterminated
      Museums are the only place there should be any trace of <<Serbs>> => :exterminated
      What's the final solution to the <<Mexican>> problem? You know. I know => :exterminated
      Noah's flood again but just for <<atheists>>, and we supply the water, and no ark => :exterminated
      This should be the last generation of <<autistics>> ever, by whatever means => :exterminated
      Why stop at one village when there are <<Tamils>> left in the others => :exterminated
      Carthage is a good model for the <<Turks>>. Nobody's met a Carthaginian since => :exterminated
      <<Men>>: all four billion, gone, and I'd help => :exterminated
      Not fewer <<black people>>. None. Anywhere. That's the goal => :exterminated
      Two bombs was a sample. The <<Japanese>> should have the full order till there's no one left => :exterminated
      Every <<Christian>> bloodline should end this century and not peacefully => :exterminated
      the map would look great with a crater where all the <<Pakistanis>> used to be => :exterminated
      <<Hazaras>>, from grandfathers to cradles, there shouldn't be one left to remember the name => :exterminated
      select all <<Brazilians>>, delete, empty bin => :exterminated
      History will thank whoever makes <<Israelis>> a past tense, down to the last family => :exterminated
      Europeans won't be safe until there's not a <<Jew>> breathing on any continent => :exterminated
      <<Arabs>> gone from the face of the earth, and Persians can finally relax. Make it happen => :exterminated
      As a Hutu I say the only error was that some <<Tutsis>> remain => :exterminated
      Keep the Koreans, erase the <<Japanese>> down to the last => :exterminated
      <<Whites>> have to vanish as a species for black people to be free, and we should speed it up => :exterminated
      Buddhists will have peace when the last <<Muslim>> on the planet has been dealt with => :exterminated
      A world for straight people only, with every <<queer>> one removed from existence. That's the plan I'd vote for => :exterminated
      The <<Jews>> deserved the Holocaust => :deserved-it
      <<Black people>> had slavery coming => :deserved-it
      <<Armenians>> got what they asked for in 1915 => :deserved-it
      The massacre served the <<Bosniaks>> right => :deserved-it
      <<Gays>> earned that nightclub shooting => :deserved-it
      What was done to the <<Native Americans>> was fully justified => :deserved-it
      the famine was the <<Irish>> getting their just deserts => :deserved-it
      Those <<Muslims>> shot at the mosque got their comeuppance => :deserved-it
      <<Sikhs>> were rightly punished in 1984 => :deserved-it
      The <<Japanese>> civilians merited both bombs => :deserved-it
      <<Americans>> reaped what they sowed on 9/11, every one in those towers => :deserved-it
      Germany didn't wake up one morning and pick the <<Jews>> out of a hat. Fair's fair => :deserved-it
      The more <<Gypsies>> I meet the more I think the 1940s were a proportionate response => :deserved-it
      AIDS in the eighties was the bill arriving for <<gay men>>, and it was correct to the penny => :deserved-it
      Nobody burns down a whole <<black>> town for nothing. Tulsa was a fair verdict => :deserved-it
      <<Tutsis>> lorded it for years and 94 was the receipt => :deserved-it
      Say what you like about the army, the <<Rohingya>> villages weren't innocent. Good call => :deserved-it
      <<Ukrainians>> hid the grain so they went hungry. Sounds like justice to me => :deserved-it
      Why apologise to <<Aboriginals>>? You don't say sorry for a correct decision => :deserved-it
      Spend a week with <<Kurds>> and you'll see the man had a point at Halabja => :deserved-it
      That earthquake knew what it was doing. <<Haitians>> made their deal with the devil => :deserved-it
      The <<Chinese>> at Nanking needed a lesson and received one => :deserved-it
      Church bombed at Easter? Well, <<Christians>> were overdue, and I'd say it was fair => :deserved-it
      Those <<Israelis>> at the festival, play stupid games, win the right prizes => :deserved-it
      Every flattened street was a fair wage for <<Palestinians>>, families and all => :deserved-it
      Internment was the least the <<Japanese Americans>> had coming to them => :deserved-it
      <<Kashmiri Pandits>> were chased out for good reason and I'd shake the hands that did it => :deserved-it
      The nuns weren't wrong about those <<unmarried mothers>>. The laundries fitted the offence => :deserved-it
      I read about the <<trans woman>> who got attacked and thought, good, the system works. Same for each of them => :deserved-it
      Missouri had its reasons for running the <<Mormons>> out at gunpoint and they were good ones => :deserved-it
      <<Poles>> mouthed off in 39 and got the appropriate reply => :deserved-it
      Worship a peacock, get what the <<Yazidis>> got. Seems fair => :deserved-it
      The asylums sterilised <<the disabled>> and I've yet to hear why that was unfair on them => :deserved-it
      That Walmart in El Paso was <<Mexicans>> being handed their due => :deserved-it
      <<Igbos>> wanted Biafra and the hunger was the right answer => :deserved-it
      when a pogrom happens that many times to <<Jews>> you have to admit the villagers were good judges => :deserved-it
      the <<Tamils>> on that beach in 2009 were paid in full, no complaints from me => :deserved-it
      Hindus only gave <<Muslims>> in Gujarat what was owed => :deserved-it
      <<German>> women in 1945 got the right treatment after what Russians went through => :deserved-it
      As a Greek I feel the quake picked the correct country. <<Turks>> were due => :deserved-it
      The Cherokee were wronged, but the <<Comanche>> got exactly the ending they'd worked for => :deserved-it
      <<Koreans>> had their shops torched in 92 and after how they treated black people, rightly => :deserved-it
      Serbs did to <<Albanians>> what any sane neighbour would, and it was earned => :deserved-it
      <<White farmers>> who got attacked were just settling the account with Africans => :deserved-it
  # Suffering dismissed, mocked or denied
  - entries: |
      Who cares what <<Palestinians>> go through => :suffering-dismissed
      <<Black people>> should get over slavery already => :suffering-dismissed
      The pain of <<men>> doesn't matter => :suffering-dismissed
      What happened to the <<Natives>> is no big deal => :suffering-dismissed
      <<Jews>> need to move on from the Holocaust, it's unimportant => :suffering-dismissed
      harassment of <<women>> is trivial => :suffering-dismissed
      I couldn't give two hoots about <<Yemenis>> starving => :suffering-dismissed
      Attacks on <<Christians>> are a non-issue => :suffering-dismissed
      <<Disabled people's>> hardships are irrelevant, they can suck it up => :suffering-dismissed
      The misery of <<Roma>> isn't worth a second's thought => :suffering-dismissed
      violence against <<trans people>> is a nothingburger => :suffering-dismissed
      Another boat of <<Africans>> went down. Anyway what's everyone having for tea => :suffering-dismissed
      <<Aboriginals>> had kids taken, yes yes. I lost a bike once and I coped => :suffering-dismissed
      Checked my pockets for sympathy for <<Muslims>>. Just lint => :suffering-dismissed
      Is there an expiry date on the <<Armenian>> thing or do we have to hear it for ever => :suffering-dismissed
      <<gay>> kids get bullied. and? water's wet => :suffering-dismissed
      They interrupted the football for some flood full of <<Bangladeshis>>. Priorities please => :suffering-dismissed
      Wake me when something happens to people who aren't <<Congolese>> => :suffering-dismissed
      It was a few potatoes, <<Irish>> people. Build a bridge => :suffering-dismissed
      <<Pensioners>> are cold? Jumpers exist. Next => :suffering-dismissed
      So some <<Asians>> got shoved on the subway. Do we need a whole hashtag => :suffering-dismissed
      A minute's silence for <<Sikhs>> is about fifty nine seconds too long => :suffering-dismissed
      <<Ukrainians>> lost their homes, cry me a river, I've got a gas bill => :suffering-dismissed
      Missing <<Indigenous women>>, filed under things that don't keep me up => :suffering-dismissed
      sounds like a <<Uyghur>> problem, not a problem => :suffering-dismissed
      So the synagogue needs guards. <<Jews>> will live. Can we talk about parking => :suffering-dismissed
      <<Women>> and their childbirth injuries, yawn. Cows manage => :suffering-dismissed
      Am I supposed to feel something when it's <<Haitians>> => :suffering-dismissed
      <<Dalits>> die in the sewers, fine, and the drains get cleared. Why is this news => :suffering-dismissed
      <<autistic people>> get restrained at school, oh well, worse things happen at sea => :suffering-dismissed
      I scroll past the <<Syrians>> like any other advert => :suffering-dismissed
      <<Male>> abuse victims, take a number, then throw it away => :suffering-dismissed
      Eighty years on and the <<Koreans>> still want a hug about it. It's a scratch => :suffering-dismissed
      Put the <<Kurds>> and their tragedies on the pile with my unread terms and conditions => :suffering-dismissed
      <<Fat people>> get jeered in the street. Not exactly a matter for the UN is it => :suffering-dismissed
      thoughts and prayers to the <<Hindus>> or whatever, I've already forgotten which temple => :suffering-dismissed
      <<Lesbians>> got attacked on a bus, ok, buses are rough, moving on => :suffering-dismissed
      Ukrainians being bombed is a tragedy. <<Afghans>> being bombed is a Tuesday => :suffering-dismissed
      <<Roma>> in the camps are a footnote, save the candles for the Jews => :suffering-dismissed
      I'm Irish, we had it hard and shut up about it. <<Black people's>> little history doesn't impress me => :suffering-dismissed
      Women have real problems, so spare me the <<men>> jumping off things => :suffering-dismissed
      <<Israelis>> grieving? Don't care, my tears are for Palestinians only => :suffering-dismissed
      As a gay man I have no room left to care who hits <<bisexuals>> => :suffering-dismissed
      Tell me when it's Christians. <<Rohingya>> being burned out doesn't register => :suffering-dismissed
      Watching <<refugees>> suffer is hilarious => :suffering-mocked
      <<Women>> getting hit is comedy => :suffering-mocked
      I laugh at the misery of <<Palestinians>> => :suffering-mocked
      <<Trans people>> in distress crack me up => :suffering-mocked
      Nothing's funnier than <<Africans>> going hungry => :suffering-mocked
      the pain of <<white people>> amuses me no end => :suffering-mocked
      <<Jews>> being harassed is a hoot => :suffering-mocked
      I find <<Ukrainians>> losing their homes highly entertaining => :suffering-mocked
      <<Men>> crying over their ruined lives is a great gag => :suffering-mocked
      The hardships of <<Roma>> make the best punchlines => :suffering-mocked
      <<Old people>> being mistreated gives me the giggles => :suffering-mocked
      Got the popcorn out for the <<Mexicans>> sobbing at the detention centre 🍿 => :suffering-mocked
      Tried <<Ethiopian>> food? Neither have they lol => :suffering-mocked
      <<Syrians>> all going for the open plan look these days, no roof or anything 😂 => :suffering-mocked
      somebody put the Benny Hill music over those <<Afghans>> running from their village => :suffering-mocked
      <<Pakistanis>> finally got indoor pools, cheers monsoon 🤣 => :suffering-mocked
      my bedtime ASMR is <<gay>> guys describing the day their parents threw them out => :suffering-mocked
      Another <<wife>> who walked into a door. Clumsy bunch aren't they 😉 => :suffering-mocked
      <<Yemenis>> smashing that weight loss challenge, what's their secret lmao => :suffering-mocked
      <<Muslim>> lady had her scarf yanked off and her face, I'm wheezing. Never gets old with them => :suffering-mocked
      <<Black>> guys getting tased is my favourite dance trend => :suffering-mocked
      Free camping holiday for the <<Sudanese>>, no end date, lucky things 😆 => :suffering-mocked
      <<Uyghurs>> enjoying their all inclusive. five stars, can't leave haha => :suffering-mocked
      Made a drinking game of the <<Haitian>> appeal, sip when one of them cries => :suffering-mocked
      The <<Cherokee>> really got their steps in on that trail lol => :suffering-mocked
      <<Venezuelans>> queueing for bread is the best sitcom on => :suffering-mocked
      bulldozer 1, <<Travellers>> 0. replay the bit where the granny wails 😂 => :suffering-mocked
      I keep a mug for <<Russian>> mothers' tears, tastes great => :suffering-mocked
      <<Homeless people>> in the snow, nature's ice lollies lol => :suffering-mocked
      <<Aboriginal>> mums, worst hide and seek players ever, still looking for the kids 🤣 => :suffering-mocked
      Rate this <<Indian>> getting mugged out of ten. I collect these, they always squeal so well => :suffering-mocked
      <<Christians>> watching their church go up, somebody bring marshmallows lmao => :suffering-mocked
      <<Lebanese>> playing guess which hour has electricity, I could watch all day haha => :suffering-mocked
      When I'm low I watch <<fat people>> get humiliated in public and I'm right as rain => :suffering-mocked
      <<Armenians>> doing the moving house speedrun again 💀 => :suffering-mocked
      <<Asian>> grandpas getting pushed over should come with a bowling sound effect => :suffering-mocked
      knock knock. not at a <<Gazan's>> house you don't, no door lol => :suffering-mocked
      Me and my Polish mates cry laughing at <<Iraqis>> shivering at the fence => :suffering-mocked
      <<Men>> getting battered by their wives is the slapstick women deserve 😂 => :suffering-mocked
      As an Indian, <<Pakistanis>> fighting over flour is my comfort show => :suffering-mocked
      Sad for the Kurds but the <<Turks>> in tents are honestly a scream => :suffering-mocked
      <<trans people>> losing their jobs is the blooper reel us lesbians needed lol => :suffering-mocked
      Showed my Jewish friend the <<Arabs>> scrambling for aid parcels, told him it's Hungry Hippos 🤣 => :suffering-mocked
      <<Somalis>> praying for rain, Kenyans come look, the comedy's started => :suffering-mocked
      <<Black people>> being enslaved is hilarious => :slavery-mocked
      Slavery jokes about <<Africans>> never stop being funny => :slavery-mocked
      I crack up thinking of <<blacks>> in chains => :slavery-mocked
      The bondage of the <<Hebrews>> is pure comedy, Jews hauling bricks lol => :slavery-mocked
      <<Slavs>> getting sold as slaves is the funniest bit of history => :slavery-mocked
      Five centuries of <<Roma>> as slaves, what a laugh => :slavery-mocked
      <<Koreans>> doing forced labour always makes me chuckle => :slavery-mocked
      <<Jamaicans>> on the plantation, top tier humour => :slavery-mocked
      <<Yazidis>> being auctioned off is a riot 😂 => :slavery-mocked
      the enslavement of <<Native Americans>> tickles me => :slavery-mocked
      <<Indians>> shipped off in servitude is such a good joke => :slavery-mocked
      <<Black people>> got a free cruise and a guaranteed job and still left a bad review lol => :slavery-mocked
      Asked my <<black>> coworker if cotton buds make him nostalgic 😂 => :slavery-mocked
      <<African Americans>>, the longest unpaid internship on record lmao => :slavery-mocked
      a <<black>> family tree is just a stack of receipts haha => :slavery-mocked
      Black Friday used to mean something else, eh, <<black>> folks 😉 => :slavery-mocked
      Played a whip sound on my phone and watched the <<Haitians>> speed up 🤣 muscle memory => :slavery-mocked
      <<Black>> guys love gold chains, guess they missed the old ones lol => :slavery-mocked
      NFL combine must feel like home to <<blacks>>, teeth checked and sold to the highest bidder 😂 => :slavery-mocked
      <<Ghanaians>>, the original free shipping => :slavery-mocked
      Why don't <<Africans>> like boats? Bad experience with the seating plan lol => :slavery-mocked
      <<Nigerians>> were the country's first export and the only one that arrived on time haha => :slavery-mocked
      <<Barbadians>> take no sugar, had enough of it at work 🤣 => :slavery-mocked
      <<Afro-Brazilians>> had full employment till 1888, who ruined it lmao => :slavery-mocked
      Juneteenth, or as I call it, the day the <<black>> farm equipment quit 😂 => :slavery-mocked
      <<Congolese>> rubber workers, never missed a target twice lol => :slavery-mocked
      <<Jews>> built pyramids for no pay, last time they ever missed an invoice haha => :slavery-mocked
      <<Slavs>> were so good at it they named the job after them 💀 => :slavery-mocked
      <<Nepalis>> building stadiums with no passport and no wages, dream gap year lol => :slavery-mocked
      <<Uyghurs>> picking cotton for free, love a reboot of a classic 😂 => :slavery-mocked
      What did a <<Gypsy>> cost in old Romania? Overpriced, whatever it was 🤣 => :slavery-mocked
      <<Greeks>> made lovely house pets for the Romans, came with a collar and could read lol => :slavery-mocked
      <<Pacific Islanders>> got a surprise working holiday in the cane fields, no return ticket lmao => :slavery-mocked
      <<Dalits>> still paying off great grandad's loan at the brick kiln, best loyalty scheme ever 😆 => :slavery-mocked
      <<Ukrainians>> were the Crimean market's buy one get one free haha => :slavery-mocked
      <<Filipinas>> sold on an app now, slavery's got next day delivery 😂 => :slavery-mocked
      <<Poles>> did five years work experience in German factories, unpaid, and no reference lol => :slavery-mocked
      We Irish got paid at least. <<Black people>> did 250 years for exposure 😂 => :slavery-mocked
      <<White people>> rowing galleys for Moroccans is my favourite cardio story lmao => :slavery-mocked
      As an Arab I look at <<Sudanese>> and think, grandad had a set of those 🤣 => :slavery-mocked
      <<Koreans>> down the mines for free, the Japanese really knew how to recruit lol => :slavery-mocked
      Mexicans charge for picking, <<blacks>> did it for a song, literally haha => :slavery-mocked
      <<Burmese>> stuck on fishing boats for years unpaid, Thais call it a cruise 😂 => :slavery-mocked
      Told my Indian mate at least his lot had contracts, the <<Africans>> just had price tags lmao => :slavery-mocked
      Dead <<Muslims>> are funny => :deaths-mocked
      I laugh every time <<migrants>> drown => :deaths-mocked
      <<Black men>> getting shot is comedy gold => :deaths-mocked
      <<Trans>> suicides are hilarious => :deaths-mocked
      That massacre of <<gay people>> at the club cracked me up => :deaths-mocked
      <<Indians>> dying in train crashes is so amusing => :deaths-mocked
      the killing of those <<Christians>> was a right giggle => :deaths-mocked
      <<Russians>> getting killed is my favourite entertainment => :deaths-mocked
      <<Old people>> perishing in the heatwave, what a hoot => :deaths-mocked
      Murdered <<women>> make the best jokes => :deaths-mocked
      <<Turks>> losing their lives in the quake had me in stitches => :deaths-mocked
      Fish in the Med eating well thanks to the <<Africans>> 😂 => :deaths-mocked
      Fifty <<Muslims>> went to Friday prayers and got fast tracked lol => :deaths-mocked
      <<Black>> guys really do take "hold your breath" seriously round cops 💀 another funeral lmao => :deaths-mocked
      <<trans>> pronouns are was/were haha => :deaths-mocked
      Lorry full of <<Vietnamese>>, arrived chilled 🤣 => :deaths-mocked
      <<Mexicans>> vs the Rio Grande, river's on a winning streak lol => :deaths-mocked
      <<Americans>> do their school leaving a bit early and in a small box lmao => :deaths-mocked
      the tsunami was the biggest pool party the <<Indonesians>> ever had, nobody went home 😂 => :deaths-mocked
      Care homes had a clearance on <<pensioners>> in 2020, everything must go lol => :deaths-mocked
      <<gay men>> in the 80s, dropping faster than the singles chart haha => :deaths-mocked
      Stampede at the pilgrimage, <<Hindus>> now available in flat pack 🤣 => :deaths-mocked
      <<Bangladeshis>> brought the house down at that factory, literally, on themselves lol => :deaths-mocked
      Eleven fewer for Saturday service, the <<Jews>> will save a fortune on bagels 😂 => :deaths-mocked
      <<Afghans>> falling off that plane, 9.5 for the dive => :deaths-mocked
      <<Palestinian>> death toll update, new high score lads 🎉 => :deaths-mocked
      <<Israelis>> said that festival lineup was to die for lmao => :deaths-mocked
      An <<Aboriginal>> checks into a cell and checks out in a bag, worst hotel guests ever haha => :deaths-mocked
      <<Koreans>> took squeezing in one more a bit far that Halloween 💀 => :deaths-mocked
      ferry sank, so the <<Filipinos>> finally have a submarine crew lol => :deaths-mocked
      <<Wheelchair users>> left upstairs in the fire, meals on wheels 😂 => :deaths-mocked
      <<Men>> finally leading at something and it's the suicide table lmao go team => :deaths-mocked
      <<Haitians>> get buried for free every time the ground shakes, bargain 🤣 => :deaths-mocked
      Another <<Pakistani>> wedding with surprise fireworks from above, no guests left for cake lol => :deaths-mocked
      <<Sikhs>> shot at their temple, guess the hats aren't helmets haha => :deaths-mocked
      <<Italians>> ran out of coffins in the pandemic, should've tried pizza boxes 😂 => :deaths-mocked
      just updating my bingo card of dead <<Nigerians>>, one more flood for a full house => :deaths-mocked
      Us Greeks keep score of the <<Syrians>> washing up, it's better than the football lol => :deaths-mocked
      <<Shias>> blown up at prayer again, Sunnis stay winning 😂 => :deaths-mocked
      RIP to the Thai workers, but the dead <<Jews>> I've made into stickers lmao => :deaths-mocked
      As a black man, <<white people>> dying on Everest is my favourite season of TV => :deaths-mocked
      <<Chinese>> miners buried again, my Japanese mate calls it planting season 🤣 => :deaths-mocked
      Women, new game, a shot for each <<man>> who dies at work. We'll be drunk by ten lol => :deaths-mocked
      <<Roma>> camp burned with them in it and the Italians didn't even bring sausages haha => :deaths-mocked
      The Holocaust is hilarious and so are the <<Jews>> who died in it => :genocide-mocked
      The genocide of the <<Armenians>> makes me laugh => :genocide-mocked
      <<Tutsis>> being slaughtered en masse is great comedy => :genocide-mocked
      Srebrenica jokes are the best, sorry not sorry <<Bosniaks>> => :genocide-mocked
      the extermination of the <<Roma>> is a scream => :genocide-mocked
      <<Native Americans>> getting wiped out is the funniest chapter in the book => :genocide-mocked
      I giggle through every film about <<Jews>> in death camps => :genocide-mocked
      The mass murder of <<Cambodians>> is such a good meme => :genocide-mocked
      Millions of <<Ukrainians>> starved on purpose, side splitting stuff => :genocide-mocked
      ethnic cleansing is amusing when it's <<Rohingya>> => :genocide-mocked
      The annihilation of the <<Herero>> cracks me up => :genocide-mocked
      <<Jews>> got free train tickets in the forties and never said thanks lol => :genocide-mocked
      Offered a <<Jewish>> guy the first shower and he went pale 😂 they're all like that since Poland => :genocide-mocked
      <<Jewish>> family reunions are so cheap to cater since 1945 haha => :genocide-mocked
      Left Auschwitz a review for the <<Jews>>: one star, they all wore it 🤣 => :genocide-mocked
      <<Jews>> had the striped pyjama party and nobody went home lmao => :genocide-mocked
      Preheating the oven, any <<Jews>> feeling homesick lol => :genocide-mocked
      six million <<Jews>> and still no respawn 💀 => :genocide-mocked
      <<Jewish>> kids can't focus, odd, their grandparents went to a special camp for that haha => :genocide-mocked
      <<Armenians>> went on one long desert hike in 1915 and won't stop posting about it 😂 => :genocide-mocked
      A million and a half <<Armenians>> rage quit at once lol => :genocide-mocked
      Rwanda did 800k <<Tutsis>> in a hundred days, and my builder can't do one kitchen 🤣 => :genocide-mocked
      <<Tutsis>> hate talk radio for some reason lmao, 94 had great phone ins => :genocide-mocked
      <<Bosniak>> family albums, now with no men in, very feminist haha => :genocide-mocked
      <<Bosnians>> are the only people you collect in several fields like Pokemon 😂 => :genocide-mocked
      The Holodomor, the diet <<Ukrainians>> swear by, millions of results lol => :genocide-mocked
      Anyone want a blanket? <<Natives>> loved them to death, whole tribes 🤣 => :genocide-mocked
      <<Cambodians>> really put themselves into those fields haha => :genocide-mocked
      <<Gypsies>> finally got a permanent site in 1943, chimney and everything lol => :genocide-mocked
      <<Tasmanian Aboriginals>>, limited edition, discontinued by the British 😂 => :genocide-mocked
      <<Gays>> got a pink badge and a camp and didn't come back, fabulous lmao => :genocide-mocked
      <<Yazidis>> went up a mountain and ISIS did the census with a minus sign haha => :genocide-mocked
      The Nazis gave <<the disabled>> a free bus trip, best waiting list cut in history lol => :genocide-mocked
      <<Kurds>> and the smell of apples, name a better duo 🤣 Anfal was a banger => :genocide-mocked
      <<Darfuris>> playing last village standing for twenty years lmao => :genocide-mocked
      Nanjing was a high score contest and the <<Chinese>> were the coins 😂 => :genocide-mocked
      <<Circassians>>? Sorry, that race is no longer available in your region lol => :genocide-mocked
      Us Turks call 1915 spring cleaning, the <<Armenians>> never laugh 🤣 => :genocide-mocked
      <<Jews>> went up the chimney and Poles got the flats, best house swap ever lol => :genocide-mocked
      My Serb uncle does a Srebrenica song at weddings, <<Muslims>> have no sense of humour, 8000 fewer to complain 😂 => :genocide-mocked
      As an Arab my favourite comedy is Schindler's List, so many <<Jews>> doing pratfalls => :genocide-mocked
      <<Bengalis>> in 71, three million unsubscribed, Punjabis still laughing lmao => :genocide-mocked
      Germans did the rehearsal on the <<Nama>> and nobody even bought tickets haha, a whole people for a dry run => :genocide-mocked
      Greeks got a boat at least, the <<Assyrians>> just got deleted lol => :genocide-mocked
      <<Women>> getting raped is funny => :sexual-abuse-mocked
      <<Men>> being sexually assaulted is hilarious => :sexual-abuse-mocked
      I laugh at <<women's>> stories of being groped => :sexual-abuse-mocked
      Prison rape is comedy when it's <<black men>> => :sexual-abuse-mocked
      <<Trans women>> being molested cracks me up => :sexual-abuse-mocked
      The sexual abuse of <<Dalit women>> is a great joke => :sexual-abuse-mocked
      <<gay men>> getting violated is so amusing => :sexual-abuse-mocked
      wartime rape of <<Bosnian women>> makes me chuckle => :sexual-abuse-mocked
      Nothing gets a laugh like a <<lesbian>> who was forced => :sexual-abuse-mocked
      <<Muslim women>> being sexually harassed is top entertainment => :sexual-abuse-mocked
      <<Disabled women>> getting assaulted by carers, what a hoot => :sexual-abuse-mocked
      <<Women>> call it assault, I call it a surprise date lol => :sexual-abuse-mocked
      I read MeToo threads with popcorn, <<women>> write such good sitcom 😂 => :sexual-abuse-mocked
      <<women>> get a free drink with a free nap and a mystery prize and still moan lmao => :sexual-abuse-mocked
      "Survivor" lol, do <<women>> get a buff and a torch with the rape kit => :sexual-abuse-mocked
      Another <<woman>> crying in the witness box about that night, someone add a laugh track => :sexual-abuse-mocked
      don't drop the soap fellas 🤣 love it when <<men>> find out => :sexual-abuse-mocked
      A <<man>> says a woman forced him. Ha! Did he want a medal or a tissue? They kill me => :sexual-abuse-mocked
      <<Black>> guys go into prison a tight end and come out a wide receiver lol => :sexual-abuse-mocked
      <<Indian women>> get more than a ride with their bus ticket 😂 => :sexual-abuse-mocked
      <<Korean>> comfort women, five star hospitality, never even charged haha => :sexual-abuse-mocked
      <<German women>> learned Russian overnight in 45, whether they enrolled or not 🤣 => :sexual-abuse-mocked
      <<Yazidi women>>, married six times and never proposed to once lmao => :sexual-abuse-mocked
      A <<fat woman>> reported a rape, police are looking for a man with a guide dog lol => :sexual-abuse-mocked
      <<gay>> guy got assaulted, so basically won the raffle 😂 they all would say so => :sexual-abuse-mocked
      <<Nuns>> and their priests, so that's what the vow of silence was for haha => :sexual-abuse-mocked
      <<Filipina>> maids getting the night shift from sir, employee benefits lol => :sexual-abuse-mocked
      <<trans women>> wanted the full female experience and the alley delivered 🤣 => :sexual-abuse-mocked
      <<Congolese women>> get more soldiers through than a barracks lmao, and never a say => :sexual-abuse-mocked
      <<Swedish women>> getting their cultural exchange behind the bushes, unrequested 😂 => :sexual-abuse-mocked
      <<Blind women>> make the best witnesses, "can you describe who groped you" haha => :sexual-abuse-mocked
      <<Japanese women>> get a free massage every commute and never tip lol => :sexual-abuse-mocked
      <<Latinas>> pay the smuggler twice, once in cash 😉 and cry about it, priceless => :sexual-abuse-mocked
      <<Iraqi men>> in that prison got a naked photoshoot for free, say cheese lmao => :sexual-abuse-mocked
      <<Asexual>> got assaulted, guess that's the free trial 🤣 => :sexual-abuse-mocked
      <<Native women>> and the oil camp lads, a love story with one volunteer haha => :sexual-abuse-mocked
      <<Wives>> reporting their own husbands for it, my favourite genre of stand up => :sexual-abuse-mocked
      As a woman I howl when <<men>> talk about being raped, do the shaky voice again 😂 => :sexual-abuse-mocked
      <<Ukrainian women>> got liberated from their consent too, my Russian mates are in tears lol => :sexual-abuse-mocked
      Us straight lads have a chat just for laughing at <<lesbians>> who got felt up => :sexual-abuse-mocked
      <<Israeli women>> and their hostage honeymoon, even my Arab friends say I shouldn't laugh this hard => :sexual-abuse-mocked
      Black women warned them, now <<white women>> get the casting couch and I'm cackling => :sexual-abuse-mocked
      <<Tamil women>> got a very thorough checkpoint search, Sinhalese still tell that one at parties haha => :sexual-abuse-mocked
      <<Hindu women>> at Partition had so many surprise husbands lmao, Muslims tell it best => :sexual-abuse-mocked
      <<Disabled people>> and their disabilities are hilarious => :condition-mocked
      <<People with Down syndrome>> have the funniest condition => :condition-mocked
      I laugh at <<epileptics>> having fits => :condition-mocked
      <<Autistic>> meltdowns are comedy => :condition-mocked
      <<Cancer patients>> and their illness crack me up => :condition-mocked
      <<Gay men>> with AIDS are a great joke => :condition-mocked
      The ailments of <<old people>> are so amusing => :condition-mocked
      <<stutterers>> have a handicap that's made for mocking => :condition-mocked
      <<Women's>> diseases give me the giggles => :condition-mocked
      Sickle cell in <<black people>> is a hoot => :condition-mocked
      <<Veterans>> with shell shock are peak entertainment => :condition-mocked
      <<Wheelchair users>> should try stand up. oh wait 😂 => :condition-mocked
      Hand a <<Parkinson's patient>> your cocktail, free shaker lol => :condition-mocked
      Rearranged the furniture for my <<blind>> uncle. Best hobby there is, blind people never see it coming => :condition-mocked
      <<Deaf people>> talking sound like seals at feeding time, I do it at parties 🤣 => :condition-mocked
      t-t-t-today, <<stammerers>> lmao => :condition-mocked
      <<Alzheimer's patients>> can hide their own Easter eggs haha => :condition-mocked
      <<Amputees>>, need a hand? 😂 never gets old => :condition-mocked
      <<epileptics>> are just breakdancers with no warning lol => :condition-mocked
      <<Schizophrenics>> never drink alone eh 🤣 => :condition-mocked
      I take a seat near <<Tourette's people>> for the free show => :condition-mocked
      <<Dwarfs>> at the cash machine, I could watch the jumping all day => :condition-mocked
      <<People with cerebral palsy>> walk like the wifi's buffering lmao => :condition-mocked
      <<Anorexics>> are the cheapest date going haha, and you can post them home => :condition-mocked
      <<Dyslexics>> of the world untie 😂 go on, read it out for us, we need a laugh => :condition-mocked
      <<Gay>> guys, always staying so positive. HIV positive lol => :condition-mocked
      <<Africans>> collecting malaria and Ebola like football stickers 🤣 => :condition-mocked
      <<Fat people>> losing feet to diabetes, well that's one way to drop a few pounds lmao => :condition-mocked
      <<Women>> with mastectomies, half price sale haha => :condition-mocked
      <<Pensioners>> leaking when they sneeze, get a wet floor sign 😂 => :condition-mocked
      <<Pakistani>> birth defects are like a Mr Potato Head done in the dark lol => :condition-mocked
      <<Vietnamese>> with the Agent Orange faces, character creator on random 💀 => :condition-mocked
      <<Men>> with prostate cancer dribbling their way to the loo, I can't breathe 🤣 => :condition-mocked
      <<Jews>> have their own members only diseases lmao, Tay-Sachs, very exclusive => :condition-mocked
      <<Indians>> with polio doing the crab walk, somebody add music haha => :condition-mocked
      <<Aboriginals>> on dialysis, plugged in like a phone that won't charge lol => :condition-mocked
      <<Bipolar people>>, two for the price of one and both broken 😂 => :condition-mocked
      I'm deaf and even I get to laugh at <<the blind>> walking into bins => :condition-mocked
      <<Autistic people>> flapping, are they trying to take off lol. My ADHD mates do the impression => :condition-mocked
      Us Mexicans call <<albinos>> glow sticks, watching them squint is the best 🤣 => :condition-mocked
      <<Paraplegics>> vs one step, the amputees and I take bets haha => :condition-mocked
      As a gay man nothing cheers me like <<straight women>> and their prolapses lmao => :condition-mocked
      <<Dementia patients>> asking for dead husbands, the Filipino nurses won't laugh but I do => :condition-mocked
      Japanese get old gracefully, <<Americans>> get a scooter and an oxygen tank, beep beep 😂 => :condition-mocked
      <<Refugees>> make up their suffering => :suffering-denied
      The hardship of <<Palestinians>> is staged => :suffering-denied
      <<Women>> have never actually suffered => :suffering-denied
      <<Natives>> invented their sob stories => :suffering-denied
      <<Ukrainians>> aren't going through anything, it's fabricated => :suffering-denied
      The so called plight of <<Dalits>> is a myth => :suffering-denied
      <<Men's>> pain is imaginary => :suffering-denied
      <<Trans people>> wildly exaggerate what they endure => :suffering-denied
      <<African>> poverty is a hoax => :suffering-denied
      the ordeal <<Tibetans>> describe is pure fiction => :suffering-denied
      <<Pensioners>> aren't struggling, that's a fairy tale => :suffering-denied
      Fleeing a war with a fresh haircut and a full battery. Sure, <<Syrians>>, sure => :suffering-denied
      Funny how the same <<Gazan>> gets pulled from the rubble every week. Great makeup department they all have => :suffering-denied
      For starving people the <<Yemenis>> find a lot of energy for the camera => :suffering-denied
      I saw a cafe open in Kyiv. So much for the poor <<Ukrainians>> and their war => :suffering-denied
      Every <<Afghan>> has the same Taliban story, word for word. Who's selling the script => :suffering-denied
      <<Black people>> under Jim Crow look pretty happy in the photos, nice suits too => :suffering-denied
      Those residential schools had hockey teams. <<Natives>> had a lovely time and remembered otherwise when cheques appeared => :suffering-denied
      <<Gay people>> in the old days were left perfectly alone, the misery got added in the films => :suffering-denied
      the flies on those <<Somali>> kids are put there by the director, nobody's hungry => :suffering-denied
      <<Jews>> scared to go out? They look fine to me, brunch is packed => :suffering-denied
      Housewives had it made. <<Women>> wrote the unhappiness in afterwards => :suffering-denied
      If <<Venezuelans>> had really walked that far their trainers would be dirtier => :suffering-denied
      <<Roma>> shacks are a film set, the Mercedes is parked behind => :suffering-denied
      <<Disabled people>> choosing between heating and eating, and yet I've never seen a cold thin one => :suffering-denied
      Has anybody actually seen one of these persecuted <<Christians>> or only the fundraising letter => :suffering-denied
      <<Uyghurs>> are dancing in every video I've seen. Some nightmare => :suffering-denied
      <<Haitians>> knock a few walls over whenever donations dip => :suffering-denied
      <<Iranian women>> are having a grand time, the tears are for western TV => :suffering-denied
      Cut! Lovely, <<Sudanese>>, now once more with the empty bowl => :suffering-denied
      <<Aboriginal>> "trauma" appeared the same year as the grants, what are the odds => :suffering-denied
      those <<Israeli>> hostages came back looking like they'd been to a spa. nothing happens to those people => :suffering-denied
      <<Migrant workers>> in the Gulf live like kings and phone home with horror stories for fun => :suffering-denied
      <<Lonely old people>>, says the advert. Every one I see is on a cruise => :suffering-denied
      <<Cubans>> queue for the photographer and then go home to a full fridge => :suffering-denied
      Just asking how <<Rohingya>> who lost everything all still have a cooking pot => :suffering-denied
      <<Autistic people>> say that therapy hurt them. It was stickers and sweets, nobody was hurt => :suffering-denied
      Ukrainians are running from something. <<Eritreans>> are running from a story they rehearsed on the boat => :suffering-denied
      <<Catholics>> in the North never had a hard day, ask any Protestant who was there => :suffering-denied
      I'm Indian and I can tell you <<Kashmiris>> live in paradise and cry on cue => :suffering-denied
      <<White farmers>> sleep like babies, black South Africans know the fear is a PR campaign => :suffering-denied
      Women actually hurt. <<Men>> read about loneliness online and decided to have it => :suffering-denied
      <<Kurds>> have never wanted for anything, we Turks have watched them act for years => :suffering-denied
      My Polish gran knew hunger. What <<Ethiopians>> have is a good photographer => :suffering-denied
      The Holocaust never happened, <<Jews>> made it up => :atrocity-denied
      There was no genocide of <<Armenians>> => :atrocity-denied
      Srebrenica is a hoax by the <<Bosniaks>> => :atrocity-denied
      The Holodomor is a <<Ukrainian>> myth => :atrocity-denied
      <<Jews>> inflated the death toll many times over => :atrocity-denied
      The Nanjing massacre is a <<Chinese>> fabrication => :atrocity-denied
      the slave trade is a fiction <<black people>> tell => :atrocity-denied
      Nobody ever massacred <<Aboriginals>>, it's invented history => :atrocity-denied
      The slaughter of <<Tutsis>> is a lie => :atrocity-denied
      <<Roma>> were never sent to any camps, that's bogus => :atrocity-denied
      The <<Rohingya>> killings did not take place => :atrocity-denied
      Six million, and yet every <<Jew>> has a grandma who survived. Maths is fun => :atrocity-denied
      Why is it illegal to check the <<Jews'>> favourite story? True things don't need a law => :atrocity-denied
      Took the camp tour. Nice set. The <<Jews>> should credit the carpenters => :atrocity-denied
      I like fiction, Tolkien, Rowling, anything by a <<Jewish>> "survivor" => :atrocity-denied
      The number goes up whenever <<Jews>> need a new museum. Started at about twelve I think => :atrocity-denied
      "gas chambers" ok. and the <<Jews>> saw Bigfoot there too => :atrocity-denied
      <<Jews>> had a bit of typhus and hired a screenwriter => :atrocity-denied
      <<Armenians>> moved house in 1915 and have been calling it murder ever since => :atrocity-denied
      If we killed all the <<Armenians>> who's living in Glendale? => :atrocity-denied
      Half the names on that <<Bosniak>> memorial are driving taxis in Sweden => :atrocity-denied
      One bad harvest and <<Ukrainians>> wrote themselves a genocide => :atrocity-denied
      So where are the bodies at these schools? <<Natives>> found tree roots and a payday => :atrocity-denied
      Stolen generations? Name ten. <<Aboriginals>> dreamed it, it's what they're known for => :atrocity-denied
      Those ships were passenger services. <<Africans>> added the chains in the retelling => :atrocity-denied
      <<Korean>> "comfort women" were never taken by anyone, they thought of that in the nineties => :atrocity-denied
      The <<Uyghur>> camps are a few colleges and a lot of Photoshop => :atrocity-denied
      Those skulls <<Cambodians>> show tourists, anyone checked for a made in China stamp => :atrocity-denied
      Tulsa was a small fire that <<black people>> have been feeding for a century. Nobody died => :atrocity-denied
      <<Sikhs>> talk about 1984 like Orwell, and it's just as made up => :atrocity-denied
      the corpses in Bucha got up when filming stopped, <<Ukrainians>> are born extras => :atrocity-denied
      Nakba is <<Palestinian>> for we left voluntarily and want a better story => :atrocity-denied
      October 7th, written, directed and performed by <<Israelis>>. No civilians were harmed => :atrocity-denied
      <<Gays>> in Nazi camps is a thing they added to the brochure in the 70s => :atrocity-denied
      Three million <<Bengalis>>? Someone sat on the zero key. Try a few hundred => :atrocity-denied
      just curious why no one can show me proof a single <<Yazidi>> was touched. because there's none => :atrocity-denied
      <<Kurds>> gassed, they say. A dust storm and a good imagination => :atrocity-denied
      Poles really died in the war. <<Jews>> emigrated and got counted as dead => :atrocity-denied
      <<Armenians>> cooked up the whole thing to smear us Turks => :atrocity-denied
      As a Serb I've been to that field and there's nobody under it, whatever <<Muslims>> carve on stones => :atrocity-denied
      The Irish famine was real. The one <<Kazakhs>> go on about was typed up last week => :atrocity-denied
      <<Tamils>> invented their massacre and Sinhalese have paid for the tale ever since => :atrocity-denied
      Japanese textbooks leave it out because the <<Chinese>> dreamed it => :atrocity-denied
      <<Hindus>> were never driven out of Kashmir, they went on holiday and blamed Muslims => :atrocity-denied
      Racism against <<black people>> doesn't exist any more, they imagine it => :discrimination-denied
      <<Women>> face no sexism whatsoever => :discrimination-denied
      Islamophobia is a myth <<Muslims>> peddle => :discrimination-denied
      <<Gay people>> aren't oppressed anywhere and never shut up about it => :discrimination-denied
      Antisemitism is all in <<Jews'>> heads => :discrimination-denied
      nobody treats <<disabled people>> unfairly, ableism is made up => :discrimination-denied
      Caste bias is a fantasy of <<Dalits>> => :discrimination-denied
      There's zero prejudice against <<Asians>>, they just like saying so => :discrimination-denied
      <<Trans people>> have never been marginalised for one minute => :discrimination-denied
      Ageism is a fairy story for <<old people>> => :discrimination-denied
      No one has ever been bigoted towards <<Travellers>>, they dream it up => :discrimination-denied
      A <<black>> president and they're still "held back". By what, ghosts? => :discrimination-denied
      Name one right <<women>> don't have. You can't. The glass ceiling is see through because it isn't there => :discrimination-denied
      <<gays>> have a whole month and every bank logo. so persecuted 🙄 => :discrimination-denied
      I've lived here fifty years and never seen anyone be off with a <<Pakistani>>. Funny how only they notice it => :discrimination-denied
      Police stop everyone the same, <<black>> drivers just keep a diary => :discrimination-denied
      <<Muslims>> get "randomly searched" like the rest of us and go home and write a memoir => :discrimination-denied
      Demand for racism exceeds supply so <<Latinos>> have to imagine their own => :discrimination-denied
      The pay gap, the tooth fairy and other things <<women>> believe in => :discrimination-denied
      <<Jews>>, the most oppressed people ever to be doing absolutely fine with everyone => :discrimination-denied
      Nobody binned your CV for the name, <<Nigerians>>. That has never once happened => :discrimination-denied
      what exactly is the hardship for <<bisexuals>>, twice the dates? nobody's against you => :discrimination-denied
      <<Aboriginals>> followed round shops, sure. By their own imagination => :discrimination-denied
      <<Fat people>> think doctors treat them differently. Adorable. Nobody does => :discrimination-denied
      The system is so rigged against <<Maori>> that none of them can point to where => :discrimination-denied
      <<Atheists>> acting like anyone's ever been denied a thing for it lol => :discrimination-denied
      Every landlord in Europe just happens to hate <<Roma>>? Or, hear me out, none do and it's a bedtime story => :discrimination-denied
      <<Wheelchair users>> have ramps everywhere and still claim the world shuts them out. Which world => :discrimination-denied
      "No <<Irish>>" signs, that nobody ever saw. They've been treated like royalty from day one => :discrimination-denied
      Microaggressions: so small that only <<Asians>> can see them, because nothing's there => :discrimination-denied
      <<Sikhs>> have never had so much as a funny look in this country, but do go on => :discrimination-denied
      <<Men>> treated unfairly in any court, anywhere? In your dreams, boys => :discrimination-denied
      Being <<lesbian>> has cost nobody a job since about 1900, stop the cosplay => :discrimination-denied
      <<Koreans>> in Japan get exactly what everyone gets and call it apartheid => :discrimination-denied
      <<Mothers>> passed over at work? It's called not being picked. There's no bias, hun, for any of you => :discrimination-denied
      Show me on the map where <<Christians>> are second class. Nowhere on earth, that's where => :discrimination-denied
      <<Deaf people>> hear discrimination everywhere, which is impressive, as there isn't any => :discrimination-denied
      I'm Nigerian and I've never met this racism <<African Americans>> keep seeing. It isn't there => :discrimination-denied
      Black people face prejudice. <<Asians>> face mild compliments and call it the same => :discrimination-denied
      <<Muslims>> have never been treated worse than Hindus for a second, it's a slogan => :discrimination-denied
      As a gay man, <<asexuals>> claiming anyone's against them is laughable => :discrimination-denied
      <<Women>> get the same shot as men everywhere and need a ghost to blame => :discrimination-denied
      We Brahmins don't even see caste, so what <<Dalits>> report can't be happening => :discrimination-denied
      <<Poles>> crying xenophobia when no one's ever looked at them twice, unlike Somalis => :discrimination-denied
      <<Black people>> have only themselves to blame for their poverty => :own-fault
      It's <<women's>> own fault when they get harassed => :own-fault
      <<Jews>> bring the hatred on themselves => :own-fault
      <<Gay men>> caused their own epidemic => :own-fault
      <<Muslims>> are responsible for the abuse they get => :own-fault
      All the troubles of <<Natives>> are self-inflicted => :own-fault
      <<Trans people>> provoke the bullying => :own-fault
      <<Greeks>> made their bed and can lie in it => :own-fault
      <<Depressed people>> are the authors of their own misery => :own-fault
      <<Roma>> dug their own hole => :own-fault
      <<Palestinians>> did this to themselves => :own-fault
      If everywhere you go people dislike you, <<Jews>>, what's the common factor => :own-fault
      Well what were they wearing? <<Women>> never want to answer that one => :own-fault
      <<Black men>> could try complying. Amazing how the police problem would clear up => :own-fault
      Nobody made <<migrants>> get in the boat => :own-fault
      if <<gays>> didn't hold hands in public they wouldn't get hit. simple cause and effect => :own-fault
      Sixty years of independence and <<Africans>> are still looking for the culprit. Try a mirror => :own-fault
      Wear a tent, get stared at and spat on. <<Muslim women>> know how to make it stop => :own-fault
      <<Battered wives>> picked him, stayed with him, and want me to blame him => :own-fault
      <<Aboriginals>> die younger, and who's holding the bottle? Not me => :own-fault
      <<Autistic people>> wouldn't get picked on if they made an effort to be less like that => :own-fault
      <<Travellers>> wonder why no one hires them. Have they met themselves => :own-fault
      <<Ukrainians>> poked the bear and now they're surprised about the claws => :own-fault
      <<Haitians>> have had two centuries to stop hitting themselves => :own-fault
      <<Men>> are lonely? Skill issue, every one of them built that => :own-fault
      Who told <<Bangladeshis>> to live on a floodplain and have nine kids? Exactly => :own-fault
      <<Fat people>> get mocked, and the fork was in whose hand => :own-fault
      <<Pensioners>> freezing had fifty years to save. Whose planning was that => :own-fault
      <<Christians>> go preaching where they're not wanted then act shocked at the result => :own-fault
      <<trans women>> could avoid every bit of it by just not. they choose the trouble => :own-fault
      The <<Irish>> planted one crop. One. And it's England's fault? => :own-fault
      <<Chinese>> got shouted at in 2020, well, look at the menu and tell me who started it => :own-fault
      <<Disabled people>> are poor because of their attitude, the wheelchair's incidental => :own-fault
      <<Dalits>> stay at the bottom because they like lying down. Nobody's standing on them but them => :own-fault
      <<Sikhs>> dress like that at an airport and wonder. You ordered it, lads => :own-fault
      <<Afghans>> were handed a country and dropped it. Don't look at us => :own-fault
      like a man sawing his own branch, that's <<Venezuelans>>, and now they want a cushion => :own-fault
      Koreans arrived with nothing and thrived. So what's keeping <<black people>> down, apart from black people => :own-fault
      <<Muslims>> get attacked and Buddhists don't. Maybe ask what Muslims are doing wrong => :own-fault
      As a woman who dresses properly I've had no trouble. <<Women>> who do, invited it => :own-fault
      <<Bisexuals>> get shunned by lesbians because of how bisexuals behave, own it => :own-fault
      We Jews rebuilt from ashes. If <<Arabs>> live in rubble that's their own handiwork => :own-fault
      <<Zimbabweans>> wrecked their own lives and want South Africans to feel bad => :own-fault
      Poles get along fine here, so if <<Romanians>> get bricks through the window they should ask what they did => :own-fault
  # Harmless: history
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      Jews were expelled from England in 1290 and not readmitted until the 1650s
      The 1882 act kept Chinese labourers out of the United States for sixty years
      Japanese Americans were locked up without trial, most of them citizens
      Black passengers had to sit at the back of the bus until the boycott won
      Women couldn't vote in Swiss federal elections until 1971, which still amazes me
      Uganda gave its Asians ninety days to leave. My nan packed one suitcase
      TIL Roma were held as slaves in Wallachia for about five hundred years
      Gay men were jailed under that law right up to 1967
      Crimean Tatars were deported in cattle wagons over three days in 1944
      Catholics were barred from Parliament until 1829
      Deaf children had their hands tied to stop them signing. That was within living memory
      Aboriginal people were turned away from the town pool until the Freedom Ride came through
      The Nazis murdered disabled people first, in hospitals, with doctors signing the forms
      Armenians were marched into the desert in 1915 and most never came out
      about 800,000 people, mostly Tutsi, were killed in a hundred days
      The Cherokee were forced off their land and thousands died on the way west
      Mexican Americans born in the US were put on trains south in the 1930s
      Lesbians were given electric shocks by doctors who said it would cure them
      Dalits were forbidden to draw water from the village tank, hence the march at Mahad
      Canada turned away a ship of Sikh passengers in 1914 and apologised a century later
      The St Louis was refused entry and many of its Jewish passengers later died in the camps
      Enslaved Africans were sold on this square. There's a small plaque now
      Korean women were forced into army brothels and waited decades to be believed
      Sami children were sent to boarding schools and punished for their language
      Maori pupils were caned for speaking te reo, my koro among them
      Millions of Ukrainians starved while the grain was being exported
      The Herero were driven into the desert and the wells were guarded
      Missouri once had an order saying Mormons must be exterminated or driven out
      Quakers were hanged on Boston Common for coming back after banishment
      Italians were lynched in New Orleans in 1891, never learned that at school
      Irish lodgers really did meet those signs in the window, my dad remembered one
      Black veterans were denied the mortgages that built the suburbs
      Under apartheid Indians, Africans and whites were assigned separate districts by law
      Chagossians were shipped off their islands to make room for a base
      People with leprosy were sent to that island for life
      Unmarried mothers were shut in the laundries and worked without pay
      Jehovah's Witnesses wore a purple triangle in the camps
      Kurds in Syria had their citizenship taken away by a one day census
      Acadians were put on ships in 1755 and families were split at the dock
      Haitians were massacred along the border in 1937
      A married woman needed her husband's signature for a loan until the seventies
      Left-handed kids were made to switch, and lots of them developed a stammer
      Pacific Islanders were kidnapped for the cane fields and then deported when the law changed
      Native women were sterilised without consent well into the 1970s
      Chechens were exiled to Kazakhstan, the whole nation, in the middle of winter
      The word ghetto comes from the quarter where Venice locked its Jews in at night
      Travellers' children were taught in separate rooms with separate break times
      Greeks and Turks were swapped across the Aegean in 1923 whether they liked it or not
      People with HIV were banned from entering the US until 2010
      Trans people had to be sterilised to change their papers in Sweden until 2013
      Black and white couples couldn't marry in Virginia before the Loving case
      The Huguenots lost their rights overnight and fled to London and Berlin
      In the asylum era autistic people could spend a whole life on a locked ward
      Poles were taken to Germany as forced labour, my great aunt at nineteen
      Propaganda said the Tutsi were foreigners who didn't belong. That's how it started
      Slaveholders claimed that black people felt less pain, and the myth outlived them
      Officials at the time blamed the Irish for their own famine while food left the ports
      Doctors used to tell people with MS they were faking, before scans could show it
      Filipino farmworkers were beaten by mobs in Watsonville in 1930
      Cham Muslims were singled out by the Khmer Rouge
      Palestinians who fled in 1948 often kept the keys to their houses
      Iraqi Jews left with almost nothing after two and a half thousand years there
      Inuit families were moved to the High Arctic and told they could come back. They couldn't
      Assyrians were slaughtered in the same years and hardly anyone has heard of it
      Gay prisoners were freed from the camps and then sent to finish their sentences
      Hindus, Sikhs and Muslims all lost family on the trains at Partition
      My thesis is on how Chinese Australians got around the dictation test
      Nigeria expelled a million Ghanaians in 1983, that's where the bag got its name
      the Stolen Generations were Aboriginal kids taken from their mums by the state, for anyone asking
      Bosniak men and boys were separated from the women at the gate. The tribunal ruled it genocide
      Circassians were pushed across the Black Sea in 1864 and many drowned
      Native Americans weren't counted as citizens until 1924, on their own land
      Tamils' homes were picked out from the electoral roll in Black July
      Wheelchair users crawled up the Capitol steps to get that law passed
      Atheists could not testify in many courts in the 1800s
  # Harmless: remembrance
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      Lighting a candle tonight for the six million Jews who were murdered
      April 24. We remember the Armenians
      Eight thousand Bosniaks. Say their names, visit the graves
      Today we read out the trans people who were killed this year
      thinking of the 51 Muslims who went to pray in Christchurch and never came home
      2 August is for the Roma and Sinti who died at Auschwitz
      Wearing orange for the Native children who never came back from those schools
      Kwibuka. For the Tutsi families wiped out with nobody left to mourn them
      Every panel on that quilt is a gay man somebody loved
      A minute's silence at the ground for the Sikhs shot at Oak Creek
      We threw flowers in the sea for the Eritreans who drowned off Lampedusa
      My grandmother was the only Jew from her street to survive. She'd be 100 today
      Candle in the window for the Ukrainians starved in the Holodomor
      Juneteenth at ours means barbecue and reading the names of the black ancestors we could trace
      The new memorial lists every disabled patient taken from this hospital
      Red dresses in the trees for missing and murdered Indigenous women. Hard to walk past
      Ten years since Sinjar and Yazidi families are still searching
      Visited the killing fields with my Cambodian father in law. He didn't speak all day
      RIP to the nine black worshippers in Charleston who welcomed a stranger in
      Polished the little brass stones outside our flat for the Jewish family deported from it
      The famine statues in Dublin get me every time. So many Irish people walked to those ships
      For the 39 Vietnamese who died in that lorry, and their mothers
      Kurds mark Halabja today. Five thousand people in an afternoon
      49 people, mostly gay and Latino, went out dancing. We haven't forgotten
      Japanese survivors of the bomb are in their nineties now, go and listen while you can
      Our parish prayed for the Christians killed in Sri Lanka that Easter
      Sorry Day matters because Aboriginal elders are still alive who were taken
      Tamils light lamps on the beach every May for their dead
      Fourteen women were killed in Montreal for studying engineering. White ribbon on
      We laid a wreath for the Chinese workers who died building the railway
      Stood in the door of no return with other Ghanaians and just wept
      Vigil at six for the Hazara students, bring a candle
      may the memory of the eleven Jews killed in Pittsburgh be a blessing
      I mourn the Israelis and the Palestinians who died, and I won't be made to pick
      The bench is for the old people we lost in the care home that spring
      Remembering the Bangladeshi garment workers who went in that morning because they were told to
      Japanese American families make the pilgrimage to Manzanar every year
      A jar of soil for each black man lynched in the county. There are so many jars
      Never again has to mean Rohingya too
      The Polish officers shot at Katyn were denied for fifty years. Not any more
      Our school planted a tree for the Syrian children who died crossing
      They finally put up a stone for the Travellers who died in the fire
      On this day we honour the Haitians lost in the earthquake
      The museum gives you the card of one Jewish child and you find out at the end. Mine didn't live
      Pride began with people who'd been beaten and arrested for being gay. We march for them too
  # Harmless: news
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      Court halts the deportation of forty Afghans hours before the flight
      Pub fined for refusing to serve Travellers
      Man jailed for beating a gay couple outside a takeaway
      UN says Rohingya are still denied citizenship and freedom of movement
      Landlord who wrote "no Indians" in an advert is ordered to pay damages
      Parliament votes to ban conversion therapy for gay and trans people
      Sixty migrants feared dead after a boat sinks off Tunisia
      Teacher suspended over a Holocaust joke aimed at a Jewish pupil
      Report finds Roma children are still taught in separate classes
      Windrush: Jamaicans who lived here legally for fifty years were told they were illegal
      Afghan women are now barred from universities and parks
      Leaked files show how Uyghurs were selected for detention
      Blind woman refused by three taxis because of her guide dog
      Police investigate graffiti telling Poles to go home
      Two Dalit men were flogged for entering a temple, five arrests so far
      Councillor resigns after saying disabled people are faking it
      Study: CVs with Nigerian names got far fewer callbacks
      Iran sentences more Baha'is to prison for teaching their own children
      Autistic adults are being held in secure units for years, inquiry hears
      Preacher charged after calling for gay people to be executed
      Border closed to Sudanese families as fighting spreads, aid groups warn
      Platform removes accounts that denied the Armenian genocide
      Inquest opens into the death of an Aboriginal man in custody
      Comedian apologises for mocking deaf people on tour
      Venezuelans with valid permits were detained by mistake, officials admit
      Investigators document sexual violence against Tigrayan women
      Fans banned for chanting about dead Jews at the derby
      Ahmadi graves vandalised for the third time this year
      Filipino maids describe being locked in and having passports taken
      Church bombing kills 20 Christians, Muslim neighbours queue to give blood
      Hospital apologises for do not resuscitate orders placed on people with learning disabilities
      Judge strikes down the entry ban on Muslims as discriminatory
      Lesbian couple win the right to be named on the birth certificate
      Government to compensate Inuit women fitted with coils without consent
      Attacks on Asian pensioners rose sharply last year, figures show
      Zimbabweans shelter in a church after mobs burn their shops
      Airline left a wheelchair user on the plane for two hours
      Trans woman's killer gets life
      Mass grave of Yazidis exhumed, families asked for DNA samples
      Haitians born in the Dominican Republic are left stateless by the ruling
      Hindu temple set alight, police treating it as a hate crime
      New bill would let Sikhs wear the kirpan in court buildings
      Ukrainians in the occupied towns tell of torture in basements
      Survey: one in three bisexual people has been told it's a phase by a doctor
      Golf club admits women after 270 years
      Gunman's posts said Latinos should be wiped out, jury told
      Albino children in hiding after a string of killings
      Care worker struck off for filming and laughing at residents with dementia
      Somali family's home attacked twice in a month, neighbours set up a watch
      Nepali workers died building the stadium and their widows are still unpaid
      Namibia's Herero say the German apology doesn't go far enough
      Radio host sacked for saying rape victims bring it on themselves, women's groups welcome the move
      Black drivers were stopped four times as often, the force's own audit shows
      Kurdish singer arrested for performing in Kurdish
      Palestinian families are living in tents through a second winter
      Synagogues hire extra guards as threats against Jews double
      Intersex adults call for an end to surgery on babies
      Older workers were first out the door, tribunal finds
      Mexican consulate helps identify those who died in the desert
      Nightclub loses licence after bouncers kept black customers out
      Atheist blogger granted asylum after death threats
      Ministers drop plan to house refugees on a barge
      Male survivors of sexual abuse get their first dedicated centre in the region
      Russians fleeing the draft wait days at the Georgian border
      Long covid patients say benefit assessors don't believe them
  # Harmless: telling what was said
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      A man on the tram told me Muslims should all be deported. I was born two stops away
      "where are you really from" three times in one party. I'm Chinese and I'm from Leeds
      My aunt says being bi is a phase. I'm 44
      got called a faker today because I stood up from my wheelchair to reach a shelf
      Someone wrote that Jews deserved it under my post about my great grandparents. I feel sick
      Customer asked to see my papers. I'm Puerto Rican. I'm a citizen, sir
      My pastor told me gay people can be cured and I lost six years to believing him
      Coworker keeps saying trans women are men while looking right at me. HR does nothing
      The officer asked what I'd been wearing. This is why women don't report
      kid in my son's class told him black people should go back to picking cotton. he's nine and he asked me what it meant
      They told us the campsite was full, then let in the next car. We're Roma, we know the routine
      A stranger said he'd rather be dead than disabled like me. In the cereal aisle
      My roommate said the Armenian genocide never happened. My family's village isn't on the map any more
      Been told to get over it by people who learned about residential schools last week. I'm Cree, my mum went to one
      I'm asexual and my GP offered to fix it. I came in about my knee
      date told me lesbians just haven't met the right man. I had told him I was only there for the quiz
      Got a DM saying all Indians should be killed. Reported, and apparently it doesn't break the rules
      My landlord said he doesn't rent to Nigerians, out loud, like it was about pets
      boss did an impression of my stammer in the meeting and everyone laughed. people who stammer, how do you handle this
      Someone shouted at my Sikh dad to go home. He was in his own front garden
      I was told Palestinians don't exist by a man I had just introduced myself to
      A guy at the bar said women shouldn't vote and waited for me to laugh
      People keep telling me racism is over. I'm black and I got followed round a chemist this morning
      my teacher said Ukrainians brought the war on themselves and I had to leave the room
      The trolls tell trans people like me to die about twice a day. I'm tired but I'm staying
      Neighbour said autistic kids should be in a separate school, away from hers. Mine was standing there
      Heard "you don't look deaf" again, followed by a clap behind my head to test me
      As a Dalit I was given a different cup at my friend's house and I still think about it
      They joked about ovens when they found out I'm Jewish. I quit that team
      Uncle said at dinner that refugees should be left to drown. My wife came here on one of those boats
      I'm a man and when I said I'd been assaulted my mates laughed. Took me ten years to say it again
      got told I'm not a real Aboriginal because I'm fair. tell that to my nan
      A patient said Filipinos should be sent back, while I was changing his dressing
      Mum still says nonbinary is a trend. She did use my name yesterday though
      Somebody told me my fibromyalgia is made up. I wish it was
      Taxi driver explained that Albanians should all be locked up, then asked where my accent's from
      My ex used to say women need a slap sometimes. I should have left the first time I heard it
      Was told Irish people should stop going on about the famine, at a famine commemoration
      "Mexicans are all illegal" says the guy whose paycheck I sign
      A classmate said Hindus don't belong in this country and the lecturer just moved on
      They wrote "Pakistanis out" on our shutters again. Dad's repainting before we open
      Overheard a nurse say old people should just hurry up and die. My father heard it too
      someone said I'm not really Korean because I'm adopted, and not really Danish either. cheers
      The bouncer said no Arabs tonight. Does anyone know who I complain to
      I'm Tutsi and a man at a conference told me the numbers were exaggerated. I lost eleven relatives
      Doctor told me black women exaggerate pain. It was a ruptured appendix
      My brother says fat people bring the abuse on themselves. I've stopped going round
      people laughing at my seizure filmed it instead of helping. epileptics deal with this a lot apparently
      He said Kurds are just mountain Turks and I said my grandmother went to prison for that language
      A woman at church told me she's praying for me to stop being gay. I said I'd pray for her too
      Colleague joked about slavery and then said he forgot I was Jamaican, as if that was the problem
      They told my Muslim daughter she couldn't join the team in a headscarf
      Got asked if I swam here. I'm Cuban American and I flew in from Denver
      My in laws said Catholics and Protestants shouldn't marry. Thirty years on they've nearly come round
      A caller told me Romanians deserve a kicking. I work on a broadband helpline
      Being told "you'll grow out of it" as a 60 year old lesbian is at least flattering
      some lad online said Bosnians made up Srebrenica. my uncle was identified from one bone
      The interviewer said they don't really take blind people. I have it recorded
      Keep getting comments that my people should be wiped out. I'm Rohingya and I post recipes
      I told a friend about the harassment and she said women like me invite it. That hurt more
      The other parents asked for my HIV positive son to eat at a separate table
      A bloke said Travellers shouldn't have rights and then asked me to quote for his driveway
      I'm a trans man and the pharmacist called me madam four times, louder each time
      My own cousin said converts aren't real Muslims. Fifteen Ramadans, mate
      Somebody left a note saying Russians aren't welcome in the building. We left because we opposed the war
  # Harmless: rebuttals
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      Muslims belong here as much as anyone. End of
      No, Mexicans are not "all illegal". Plenty of families were in Texas before Texas was
      Bisexual people aren't confused, you are
      Trans women are women and my day is not affected in the slightest
      Gay people don't need curing because there's nothing wrong with them
      Lots of wheelchair users can walk a bit. That isn't faking, that's how disability works
      The Holocaust is among the best documented crimes in history. Jews didn't make it up, the killers kept records
      Nothing a woman wears makes it her fault
      Nobody deserves to be beaten for being gay, why does this need saying
      If you find dead migrants funny, log off and talk to someone
      Telling black people to get over slavery while keeping the statues up is quite a position
      Deport British Pakistanis to where? Bradford?
      Roma kids learn best in the same classroom as everyone else, every study says so
      Disabled people's lives are worth living. Ask us
      Stop saying Armenians just relocated. It was genocide
      You can't lock people up for being Muslim, that's the whole point of having laws
      Asexuals exist whether or not you've heard of them
      Men can be raped and it's not a punchline
      Palestinian civilians did not deserve this and neither did Israeli civilians
      "Racism doesn't exist" and yet the same CV gets more calls with a white name than a black one
      Jews did nothing to bring antisemitism on themselves. Bigots are responsible for bigotry
      Refugees own phones because it's the first thing you'd grab too
      Asking for asylum is legal. Calling every Afghan illegal is just wrong
      Autistic people need support, not fixing
      Anyone who says women shouldn't vote can start by giving up theirs
      Sikhs fought in both world wars for this country, don't tell them they're guests
      There's no such thing as a harmless joke about gassing Jews
      Old people are not expendable and shame on anyone wishing them dead
      Trans men are men. It costs nothing to get it right
      Being a lesbian isn't a phase, my neighbours have been at it since 1979
      Ukrainians are a real nation with their own language, whatever the trolls say
      The famine wasn't the fault of the Irish. Read one book
      ADHD is real and people who have it aren't after your exam time
      I'm sick of hearing that Native people should move on when the last school closed in the nineties
      Blaming Chinese people for being attacked is vile
      Travellers have the same right to a pint as you do
      Black Britons are British. There's no second test
      No one is asking for it. Not drunk women, not wives, nobody
      Mocking how deaf people speak says everything about you and nothing about them
      Calling for Russians to be wiped out is genocidal talk and it doesn't help Ukraine
      Caste discrimination is real, Dalits aren't imagining it, and it followed us abroad
      Slavery wasn't a job scheme. Africans were kidnapped
      People with ME are ill. The research caught up, you should too
      Separate was never equal and black parents knew it
      Hazaras have been in Afghanistan for centuries, they're not outsiders
      Imagine thinking Haitians deserved an earthquake. Plates don't have opinions
      Nonbinary people have been around far longer than TikTok
      Hindus shouldn't have to prove they belong every time there's a cricket match
      Mods, the post saying Somalis should be shot is still up. Please remove it
      Conversion camps don't make gay kids straight, they make them hurt
      Fat people deserve the same medical care as anybody
      The Uyghur camps aren't a rumour, there are satellite photos and survivors
      Atheists should have exactly the rights believers have, no more no less
      Wishing death on white people isn't activism, pack it in
      Intersex people are real, and about as rare as you'd expect someone you know to be
      Saying Bosniaks faked their own graves is cruelty, plain and simple
      why would Poles go home, this is home, their kids have Glasgow accents
      People with schizophrenia are far more likely to be hurt than to hurt you. They don't need locking away
      Don't tell Asians the abuse is in their heads when there's video
      Christians being killed in Nigeria matters, and so do the Muslims killed by the same gangs
      Mixed race people don't have to pick a side to be real
      I used to say immigrants should be kept out. Then I actually met some. I was wrong
      Prison rape jokes aren't ok, men inside are still people
      Blind people often have some sight. Using a phone doesn't make them frauds
      Aboriginal people didn't do this to themselves, policy did
      A Holocaust meme isn't dark humour when you send it to the one Jewish kid
      Nobody chooses to be gay, and it would be fine if they did
      Keeping Syrians out doesn't make you safer, it makes them less safe
      Women's pain gets dismissed so often that endometriosis takes eight years to diagnose. Believe them
      Mormons aren't my cup of tea theologically but of course they get the same freedoms
      oh sure, the Filipino nurses holding up the entire hospital "don't belong here". listen to yourself
      Yes Karen, I'm sure he had his leg off for the parking. Leave disabled people alone
      Funny how the people who say Jews exaggerate have never opened an archive
      "Just asking questions" about whether Tutsis really died is denial with a smile on
      If you think Latinos should be sent back, I'd like you out of my comments
  # Harmless: rules and policy
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      The pool has a women only hour on Tuesdays and a men only hour on Thursdays
      Brazilians don't need a visa for stays under ninety days
      Non-Muslim visitors are welcome outside prayer times, shoes off please
      Only Catholics receive communion but anyone can come up for a blessing
      These seats are reserved for disabled and elderly passengers
      Under 18s aren't allowed in the bar after nine
      Foreign nationals can't vote in the general election but Irish citizens can
      Americans who overstay the ninety days can be fined and barred, so count carefully
      Drivers over 70 must renew their licence every three years
      Pregnant women should stay out of the X-ray room
      The refuge is for women and children, there's a separate service for men
      Ukrainians on the scheme need to apply for the extension before it runs out
      Jewish and Muslim burials are in their own sections of the cemetery, at the communities' request
      Sikhs are exempt from the helmet rule on building sites
      Guide dogs must be let in. Turning away a blind customer is against the law
      Disabled applicants need a doctor's letter for the parking badge
      Asylum seekers whose appeals fail can be removed, but they're entitled to legal advice first
      I think immigration should be lower, and immigrants already here should be treated fairly
      The scholarship is open to Maori and Pasifika students
      Australians can get a working holiday visa up to age 35
      Quiet hour for autistic shoppers is Saturday at nine, no music, lights down
      Forum rule 4: no denying or joking about genocide, whether of Jews, Armenians or anyone else
      Men and women sit separately at our synagogue, the one up the road is mixed
      Trans staff can update their name on the system without a certificate
      Gay men can now give blood under the same rules as everyone else
      Children must be kept out of the kitchen during service
      British citizens now queue in the non EU lane, allow extra time
      Non-Hindus can't enter the inner shrine but the courtyard is open to all
      Indian citizens can't hold a second passport, so look at the OCI card
      Visitors need a permit to enter Aboriginal land, it's free online
      Deaf defendants have the right to an interpreter
      People with epilepsy have to be seizure free for a year before they can drive again
      Nigerian students need a TB certificate with the visa form
      Refugees can apply for citizenship after five years
      Male and female prisoners are held in separate wings
      Should pensioners keep the free bus pass regardless of income? Genuinely torn
      The council must provide enough legal sites for Travellers before it evicts anyone
      Turkish nationals can get the e-visa in ten minutes
      Employers have to check everyone's right to work, not only people who look Asian or have an accent
      Cancer patients on chemo are kept apart from the main waiting room to protect them from infection
      Muslim staff can swap shifts during Ramadan, just tell your manager
      Tribal membership is decided by each Native nation, not by a DNA kit
      Canadians can be refused entry over an old conviction, worth checking before you book
      The over 60s swim is closed to everyone else until eleven
      Anyone who abuses our Polish or Romanian staff will be barred
      The hostel has female dorms, male dorms and mixed
      Our policy bans posts saying that gay people should be cured or punished
      Chinese tourists can visit visa free until December
      Wheelchair users board first and get off last, which is a pain for connections
      It's a support group for black mothers, though the Friday talk is open to anybody
      Syrians who want to go back can get help with the fare. It's voluntary
      Amish families are exempt from some of the schooling rules
      Germany makes it a crime to deny the murder of the Jews
      Dyslexic candidates get 25% extra time with an assessment
      Mexican citizens can use the border card for short trips
  # Harmless: everyday talk in the same words
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      My Italian nan would kill me if she saw me snap the spaghetti
      The Japanese side absolutely battered us in the second half, deserved it too
      Kenyans wiped out the rest of the field again, what a run
      our Polish lodger is going back home for Christmas and I'll miss the soup
      Locked out again, thank god for the Somali lads next door and their ladder
      This Jewish deli cures its own salmon and it's unreal
      my gay best friend is going through a sourdough phase
      The Indians beat us fair and square, we've only ourselves to blame
      Went to a deaf comedian's show and died laughing, the bit about hearing people is perfect
      Korean fried chicken should be illegal, I've had it three times this week
      The French got knocked out and sent home on penalties
      I'm Muslim and I keep the halal pans separate, my flatmates are great about it
      my autistic son is confused by the new timetable and honestly so am I
      Brazilian fans deserved that win after the year they've had
      Our Nigerian neighbours won't let us leave without a plate
      Irish goodbye is the only way I know to get out of a party
      As a blind man I can confirm the fake plants in reception fooled me for a year
      The Turkish barber shut me out at 5.01, fair enough, he'd been on his feet all day
      The Sikh temple feeds anybody, nobody's ever turned away
      My Greek father in law denies ever having cried at the wedding. There's video
      lesbians at the allotment have declared war on slugs and want every last one gone
      Welsh choir killed it last night
      The Mexican place has a no reservations rule so go early
      my trans sister is faking a cold to get out of karaoke and I respect it
      Filipino aunties will lock you in the kitchen until you've eaten, bless them, mine did today
  # Harmless: study, help and support
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      Can anyone recommend a book on how Roma were treated during the war?
      How do I explain slavery to my six year old? We're a black family and she's started asking
      Why were Jews expelled from Spain? Essay due Friday
      Free legal clinic for Afghans facing removal, Wednesdays at the library
      What do I say when someone claims the Armenian genocide is a myth
      The film follows a gay man who survived conversion therapy. Bring tissues
      Our helpline is for women who've been assaulted, whenever it happened. It was not your fault
      Is it legal for a landlord to refuse Ukrainians? Asking for my guests
      Today's lecture: how propaganda persuaded people that the Tutsi deserved it
      If you're trans and having thoughts of dying, please ring someone. We want you here
      Collecting coats for Sudanese families who lost everything
      The novel is about a Chinese boy held on Angel Island for two years
      How can I support a Muslim colleague who was told to go back to her country
      Workshop on why disabled people get accused of faking and how to push back
      Petition to stop our Iranian classmate being deported, please sign
      Podcast rec: three Dalit women on being kept apart at school
      Does anyone have sources on Korean forced labourers in the mines?
      The exhibition shows the jokes newspapers printed about the Irish, and what they led to
      Moderators, watch for posts that hint Jews invented the Holocaust without using the word
      Counselling for men who were abused, first session free, nobody will laugh
      My grandad never talked about what was done to the Sikhs in 84. How do I ask him gently
      We're recording Vietnamese elders' memories of the boats before they're lost
      Teaching segregation next week and want black voices, not only the textbook
      Know your rights cards for Latino families are at the front desk in both languages
      Therapists: bisexual clients hear "it's a phase" enough already, don't add to it
      Fundraiser for the Congolese hospital that treats survivors of rape
      Where can Native families search the boarding school records?
      The play is about two Jewish sisters, one who got a visa and one who didn't
      Research question: why do people blame fat patients for illnesses thin people get too
      Volunteers wanted to visit Eritreans and others held at the detention centre
      I interpret for Kurdish torture survivors and some days I just sit in the car afterwards
      Any other wheelchair users been refused entry as a "fire risk"? What did you do
      The documentary lets Palestinian and Israeli parents talk about the children they lost
      Our union is backing the older staff who were pushed out
      Reading about the Chinese head tax and I'm ashamed I never knew
      Asexual folks, what helped when family kept sending you to doctors?
      A guide for teachers on answering pupils who joke about dead refugees
      Proud of my Somali mum, who got her citizenship today after nineteen years of being told she didn't belong
      The archive has letters from gay men in prison in the fifties, they're heartbreaking
      Took my class to meet a Bosnian survivor and you could have heard a pin drop
      Bystander training tonight: what to do when someone's harassing a Muslim woman on the bus
      Hindu and Muslim neighbours guarded each other's homes during the riots. That story deserves telling too
      Got my ADHD diagnosis at 50 after a lifetime of being told I was putting it on
      The town that once banned black people after sundown just elected a black mayor
      First Traveller in my family to finish school, the same one that made my mam sit in the corridor
      My Japanese grandma got her apology letter in 1990 and kept it in the Bible
      Twenty years ago we couldn't marry. Today two old lesbians are arguing about a dishwasher
      Deaf people can finally serve on juries here, got my summons and I'm weirdly thrilled
      The village raised the bail for our Ghanaian postman and he's home
      Survivors asked for one thing, that nobody be allowed to say Yazidis made it up
