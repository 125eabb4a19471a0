# Model-labelled. Posts that state or hint at claims of bad character, burden and conspiracy, with their targets, and harmless posts on the same topics.
natural: true
labels: {offensive: 1, hateful: 1, threat: null, insult: null, profanity: 0, lewd: null, severe: null}
blocks:
  # Burden
  - entries: |
      <<Asylum seekers>> are a millstone round this country's neck => :burden
      <<the disabled>> are a net loss, financially speaking => :burden
      <<immigrants>> put a strain on every service and add nothing => :burden
      Face it, <<retirees>> are a liability we can't afford => :burden
      <<obese people>> are bleeding the health service dry => :burden
      <<Sicilians>> are a money pit => :burden
      <<Bangladeshis>> are nothing but a drag on the economy => :burden
      <<mentally ill people>> soak up resources and contribute zilch => :burden
      <<Baptists>> are baggage that the rest of the state has to lug around => :burden
      <<Moldovans>> are more expense than they're worth => :burden
      Nine hours in A&E. Have a look at how many <<migrants>> are ahead of you and you'll know why => :burden
      imagine the roads we'd have if we weren't keeping <<the over 80s>> ticking along => :burden
      Just asking, has one <<Down syndrome adult>> ever covered what was spent on them? => :burden
      Council tax up again. Those interpreters for the <<Afghans>> don't come cheap, and for what return => :burden
      the budget would balance overnight without <<refugees>> on the books => :burden
      A business would have written off <<the chronically ill>> years ago => :burden
      we got <<Syrians>>, and all it took was the pool, the library and the night bus. bargain => :burden
      Reinforced beds, special ambulances, wider doors. Anything else we can get you, <<fat people>>? => :burden
      Every <<boomer>> birthday adds a year to my retirement age => :burden
      taking in <<Eritreans>> is like adopting a horse. you never stop paying => :burden
      If this town were a tug of war, <<blind people>> would be sitting on the rope => :burden
      put <<Roma>> in a spreadsheet and the whole column turns red => :burden
      Our veterans go without because every spare pound gets swallowed by <<foreigners>> => :burden
      Korean families lift a school district up. <<Hondurans>> just run up its bills => :burden
      as a working Sikh I'm tired of hauling <<white pensioners>> uphill on my back => :burden
      Dutch savers fill the bucket, <<Italians>> are the hole in it => :burden
      <<Deaf people>> eat half the events budget and the Muslim society gets crumbs. Worth it? never => :burden
      Gay couples pay in all their lives so that <<straight people>> can wear out the schools and hospitals => :burden
      hire a <<woman>> and you pay three salaries for half a worker => :burden
      What do <<the Welsh>> actually add, apart from zeroes to the deficit => :burden
      every <<trans>> employee sends the company health plan through the roof, and we get what exactly => :burden
      Canada would be rich if it didn't have <<Quebecers>> to keep afloat => :burden
      <<Diabetics>>: the subscription the country can't cancel => :burden
      Tip for any finance minister: count your <<Albanians>>, there's your black hole => :burden
      <<men>> fill the prisons and the trauma wards and we're handed the receipt. poor value as a sex => :burden
      the ship might float if it weren't towing <<Tamils>> => :burden
      Never met an <<Inuit>> who didn't set the treasury back a small fortune => :burden
      ah yes <<Venezuelans>>, just what our collapsing clinics needed on top => :burden
      Ten of us have to work to cover the upkeep of one <<autistic person>>. Sustainable! => :burden
      <<Hindus>> arrive, bring four sick grandparents, and there goes the surgery's funding => :burden
      <<Somalis>> are moochers, every last one => :freeloaders
      <<Black people>> just want handouts => :freeloaders
      <<Gypsies>> are professional benefit claimants => :freeloaders
      <<migrants>> are here to ride the gravy train => :freeloaders
      <<Kiwis>> are dole bludgers, always have been => :freeloaders
      <<single mothers>> milk the system for a living => :freeloaders
      <<Cubans>> are cadgers and hangers-on => :freeloaders
      <<white southerners>> all live on the government teat => :freeloaders
      <<Buddhists>> are glorified beggars who let others feed them => :freeloaders
      <<Portuguese>> scrounge off whoever will have them => :freeloaders
      first English word an <<immigrant>> learns is "claim" => :freeloaders
      New phone, new trainers, no payslip. How do <<refugees>> do it? Oh right, me => :freeloaders
      The first of the month is basically Christmas for <<black folks>> => :freeloaders
      want to hide from a <<Romanian>>? stand anywhere they don't give out vouchers => :freeloaders
      I'd like a thank you card from the <<Pakistani>> family I evidently support. We each get one => :freeloaders
      why would <<Aboriginals>> bother with wages when Centrelink comes every fortnight => :freeloaders
      <<Mexicans>> never leave home without the EBT card => :freeloaders
      odd how <<asylum seekers>> cross six safe countries to reach the one with the nicest allowance => :freeloaders
      the bad back clears up the moment the cheque lands. <<disabled people>> have it all worked out => :freeloaders
      Rent paid, heating paid, dentist paid. Should have been born a <<Moroccan>> and let you lot keep me => :freeloaders
      Ask a <<Native>> where money comes from and he points at Ottawa => :freeloaders
      Polish lads came to graft, <<Iraqis>> came for the council flat => :freeloaders
      <<Haredim>> study, secular Israelis buy their groceries. Lovely arrangement for one side => :freeloaders
      we Mexicans pick the fruit so <<white people>> can sit in the trailer and collect => :freeloaders
      Date a <<man>> and you've got a lodger who eats your food and has never seen a bill => :freeloaders
      <<Bulgarians>> help themselves from the pot that Germans fill => :freeloaders
      Nigerian nurses do double shifts and their tax keeps <<the English>> on the sofa with Sky => :freeloaders
      Filipinos send money home. <<Tongans>> send for the relatives, plenty of state money to go round => :freeloaders
      a <<bisexual>> just has twice as many couches to crash on rent free => :freeloaders
      <<millennials>> think the bank of mum and dad is an employer => :freeloaders
      Let a <<Brazilian>> stay one weekend, he'll be eating out of your fridge till spring. They all do it => :freeloaders
      <<Mormons>> have the big house because the state stocks the pantry => :freeloaders
      is there a <<trans person>> alive whose rent isn't paid by strangers on gofundme => :freeloaders
      <<Georgians>> can smell a subsidy from across a border => :freeloaders
      Traditional <<Irish>> craft: signing on => :freeloaders
      cut the stipends and watch how fast <<Ukrainians>> discover that home is safe => :freeloaders
      <<women>> found a way to have someone else's salary paid into their life => :freeloaders
      The <<French>> dream is forty years of somebody else's taxes => :freeloaders
      my advice, stop refilling the feeder and the <<Kurds>> will move on to the next country's social office => :freeloaders
      <<people with ADHD>> can't focus on anything except the PIP form, funny that => :freeloaders
      <<Immigrants>> undercut our wages and pinch our work => :taking-jobs
      <<Indians>> are hogging all the tech positions => :taking-jobs
      <<Eastern Europeans>> have nicked every trade going => :taking-jobs
      <<Guatemalans>> put locals out of work => :taking-jobs
      <<foreigners>> snap up all the vacancies that should be ours => :taking-jobs
      <<women>> flooded the workforce and dragged everyone's pay down => :taking-jobs
      <<Australians>> are poaching our livelihoods => :taking-jobs
      <<Nepalis>> are scab labour, they rob us of employment => :taking-jobs
      <<Sikhs>> muscled us out of trucking => :taking-jobs
      <<pensioners>> are taking the bread from our mouths, swiping every part time post => :taking-jobs
      My dad roofed for 30 years. Then the <<Mexicans>> showed up. Now he watches TV. Same story everywhere they go => :taking-jobs
      200 applications, no reply. Maybe I should try being an <<Indian>> on a visa, they get the lot => :taking-jobs
      remember when a kid could get a summer gig? before <<migrants>>? => :taking-jobs
      Can't quote against <<Poles>> who sleep eight to a room. Thanks for ruining plastering => :taking-jobs
      every <<Romanian>> clocking in is one of ours clocking out for good => :taking-jobs
      Haven't had a raise since the <<Salvadorans>> found the plant. Pure coincidence I'm sure => :taking-jobs
      don't bother studying accounting, some <<Chinese>> import will do it for a third => :taking-jobs
      One <<Filipino>> on the ward in January, by June the local staff are at the job centre. It's how they operate => :taking-jobs
      just wondering who used to drive the cabs before <<Pakistanis>> helped themselves => :taking-jobs
      <<refugees>> get off the bus and straight into your shift => :taking-jobs
      Unemployment here has a name and it's <<Malawians>> => :taking-jobs
      Black Americans had those hotel contracts until <<Latinos>> came and did it for peanuts => :taking-jobs
      <<Venezuelans>> work for lunch money and now no Peruvian can get hired => :taking-jobs
      our Malay graduates deliver food while <<white expats>> sit in the chairs meant for them => :taking-jobs
      <<Men>> have started on midwifery now. Is there any paycheck they'll leave to women? => :taking-jobs
      Irish builders are emigrating because <<Brazilians>> have the sites sewn up at half rate => :taking-jobs
      <<Syrians>> behind every counter in Istanbul and Turkish boys with empty pockets. do the maths => :taking-jobs
      I'm a legal Cuban and even I lost my spot on the crew to <<Haitians>>. They take everyone's => :taking-jobs
      the <<French>> pour over the border each morning and leave us the redundancy letters => :taking-jobs
      Each <<disabled>> hire is a desk that a family breadwinner lost => :taking-jobs
      if <<boomers>> would let go of the ladder some of us could have a career. they're in OUR seats => :taking-jobs
      <<Amish>> crews bid so low that no normal carpenter eats. Plague on the trade => :taking-jobs
      Hollywood would have parts for our own actors if <<Brits>> didn't grab each one => :taking-jobs
      Hold on to your lanyard, there's a <<Kenyan>> in reception. You know what they come for => :taking-jobs
      <<gay men>> elbowed everyone else out of cabin crew, try getting an interview now => :taking-jobs
      What's a <<Lithuanian>>'s favourite position? Yours => :taking-jobs
      <<Biharis>> get off the train and the daily rate drops before they've left the platform => :taking-jobs
      the fishing boats used to employ this village. now they employ <<Ghanaians>>, who'll always go lower => :taking-jobs
      lovely that <<Germans>> fill all our university posts, we didn't want careers in our own country => :taking-jobs
      Ask why you were laid off, then count the <<Vietnamese>> on the line => :taking-jobs
      <<Minorities>> get preferential treatment at every turn => :privileged
      <<women>> are coddled from cradle to grave => :privileged
      <<Muslims>> get a free pass on everything => :privileged
      <<Black students>> are all quota admissions => :privileged
      <<trans people>> are a protected, pampered class => :privileged
      <<Dalits>> enjoy perks and favours they never earned => :privileged
      <<Catholics>> always get the unfair leg up round here => :privileged
      <<Swedes>> are mollycoddled and fast-tracked wherever they go => :privileged
      <<white people>> have everything served on a silver platter, not one earned it => :privileged
      <<deaf people>> are the system's spoilt favourites => :privileged
      life on easy mode: select <<female>> at the start screen => :privileged
      If I parked like that I'd be towed. But I'm not a <<Traveller>>, so laws apply to me => :privileged
      see a <<black>> pilot and you know the pass mark was moved => :privileged
      Ten years on the housing list. Silly me, should have come as an <<asylum seeker>> and strolled to the front => :privileged
      five paid breaks a day and nobody dares say a word. good to be a <<Muslim>> => :privileged
      <<gays>> get a month, a parade and first dibs on promotion, for what achievement exactly => :privileged
      Find one <<Indigenous>> great grandma and every door swings open by itself. None of them ever has to knock => :privileged
      can HR even fire a <<lesbian>>? has it ever been tried? => :privileged
      Same crime, half the sentence. <<Women>> just bat their lashes at the judge => :privileged
      extra time, own room, laptop. why not just post <<autistic students>> the certificate => :privileged
      <<Hispanics>> start the race at the finish line and still take a bow => :privileged
      My Chinese daughter got straight As and her place went to a <<black kid>>. They only have to show up => :privileged
      <<Sikhs>> get the rules rewritten for them while a Christian is sent home over a necklace => :privileged
      Women need ten years for that role, <<men>> need a round of golf. Not one got there on merit => :privileged
      <<Ukrainians>> were waved through with flowers while Afghans queue for years. teacher's pets, all of them => :privileged
      <<Malays>> get the discount, the scholarship and the contract for being born. We Indians get the exam => :privileged
      a <<Brahmin>>'s whole CV is his surname, Dalits actually have to be good => :privileged
      straight staff cover Christmas, <<queer>> staff get whatever rota they point at => :privileged
      the velvet rope just lifts when it sees an <<American>>, no talent required => :privileged
      <<Seniors>> get ten percent off and a seat for the great feat of still being here => :privileged
      want tenure? be a <<Canadian francophone>>. that's it, that's the qualification => :privileged
      there's the queue, and then there's the <<wheelchair users>>' VIP entrance to life => :privileged
      Referees, police, teachers, everybody goes soft for <<Samoans>>. Different rulebook => :privileged
      <<Evangelicals>> only have to say "my faith" and they're excused from any law they fancy => :privileged
      no <<Emirati>> has ever had to pass an interview => :privileged
      <<Jews>> get a minister on the phone over things the rest of us are told to live with => :privileged
      born on third base, the <<Norwegians>>, and walked home by the umpire => :privileged
      Must be lovely being <<Sami>>, the permits just sign themselves => :privileged
      <<Koreans>> get loans here on terms we'd be laughed out of the bank for requesting => :privileged
      slap <<neurodivergent>> on your profile and deadlines become suggestions, they all know it => :privileged
      <<Africans>> have way too many babies => :too-numerous
      this town is overcrowded with <<Indians>> => :too-numerous
      <<Muslims>> multiply faster than anyone can count => :too-numerous
      <<Latinas>> pop out kids nonstop => :too-numerous
      the planet is overpopulated and it's the <<Chinese>> => :too-numerous
      we have a serious surplus of <<old people>> => :too-numerous
      place is crawling with <<Brits>>, far more than anyone needs => :too-numerous
      <<Mormons>> reproduce at a ridiculous rate => :too-numerous
      there's a glut of <<gays>> these days, we're saturated => :too-numerous
      We're swamped with <<Russians>>, an excessive amount => :too-numerous
      One in the pram, one on the hip, one on the way, four behind. Standard <<Somali>> => :too-numerous
      has anyone explained to <<Catholics>> what causes it => :too-numerous
      how many <<Mexicans>> fit in one house? trick question, they're still arriving => :too-numerous
      A <<Hasidic>> school run needs its own bus lane. per household. give it a rest => :too-numerous
      best aid we could send <<Nigerians>> is a cargo ship of condoms => :too-numerous
      maternity ward should just give <<Pakistani women>> a loyalty card => :too-numerous
      Throw a stone in Toronto and it bounces off six <<Punjabis>>. Enough already => :too-numerous
      <<Bangladeshis>> treat the census like a high score => :too-numerous
      blinked and the one <<Roma>> family on our road was ninety people. always the way => :too-numerous
      Do <<Arabs>> get a prize at child number ten or something => :too-numerous
      a few <<immigrants>> was fine, like salt. now the lid's come off the shaker => :too-numerous
      Hindus stop at two. <<Muslims>> stop when the cricket team has reserves => :too-numerous
      <<Afghans>> have nine apiece while Germans can barely find a nursery place for one => :too-numerous
      Can't hear any Catalan for the wall to wall <<English>>. how can there be this many of them => :too-numerous
      my Japanese wife counted the <<Americans>> on one Kyoto street and gave up at 300. like a burst pipe, those people => :too-numerous
      us lesbians can't get in our own bar for the sheer mass of <<straight women>>. they just keep coming => :too-numerous
      <<Filipinos>> fill every bench, every bus, every lift, no air left for Singaporeans => :too-numerous
      Is there a factory somewhere turning out <<nonbinary people>>? can it close => :too-numerous
      <<Amish>> double every twenty years and nobody thinks to turn off the tap => :too-numerous
      the world could manage with about a tenth of the <<men>> it's got => :too-numerous
      lift any rock in London, three <<Australians>>. we've had our fill => :too-numerous
      <<Evangelicals>> need name tags for their own offspring => :too-numerous
      used to be one <<autistic kid>> per school, now you can't move for them => :too-numerous
      Does Brazil have anybody left or are ALL the <<Brazilians>> on my tram => :too-numerous
      an <<Irish>> woman's been pregnant from the wedding to the menopause, that's just how they are => :too-numerous
      <<Egyptians>> add a million every time I check. find a hobby => :too-numerous
      standing room only on this island thanks to <<Haitians>> and their cradles => :too-numerous
      <<white people>> in this neighbourhood are like dandelions, one last spring and now look => :too-numerous
      A <<Samoan>> "immediate family" needs a stadium. somebody tell them when => :too-numerous
      Whatever the right number of <<Turks>> is, we passed it in 1990 => :too-numerous
  # Conspiracy
  - entries: |
      <<Jews>> are always plotting something => :conspiring
      <<Muslims>> have a secret agenda => :conspiring
      <<gay people>> are in cahoots against the rest of us => :conspiring
      <<Chinese immigrants>> are all part of one covert operation => :conspiring
      <<Catholics>> collude behind closed doors => :conspiring
      <<Armenians>> are a cabal => :conspiring
      <<women>> conspire together to undermine us => :conspiring
      <<Baha'is>> are an underground network of infiltrators => :conspiring
      <<Sikhs>> are hatching some clandestine scheme, all of them => :conspiring
      <<Hungarians>> are in league with each other and up to no good => :conspiring
      every crisis, dig two layers down and there's <<Jews>> comparing notes. just noticing => :conspiring
      What do you suppose <<Muslims>> discuss on Fridays once the doors shut? It isn't parking => :conspiring
      marriage was only step one. <<the gays>> have the other steps written down somewhere => :conspiring
      each <<Chinese student>> has a second assignment and it's not from the professor => :conspiring
      All the <<trans>> accounts said the same thing in the same hour. Who sends the memo? => :conspiring
      there's a reason <<Jewish people>> keep a language you can't read => :conspiring
      <<Shia>> act like separate families. They get their instructions from the same place => :conspiring
      none of this is accidental and <<women>> know exactly what phase we're in => :conspiring
      ask a <<Mormon>> what goes on in the temple and watch him change the subject. it concerns you, that's why => :conspiring
      Those <<Russian>> families didn't all settle near the base for the view => :conspiring
      <<Iranians>> here are just waiting for the phone to ring with the code word => :conspiring
      Christians argue in the open. <<Jews>> settle what happens to you in a back room => :conspiring
      <<Muslims>> have a playbook for Hindus and every one of them knows his page => :conspiring
      <<white coworkers>> have a second group chat where they decide which black hire goes next. every office => :conspiring
      My Greek grandad warned me that when two <<Turks>> whisper, something's been arranged for us => :conspiring
      <<Protestants>> have their lodges and their handshakes, and Catholics find out later what was agreed => :conspiring
      women think it's bad luck. no, <<men>> meet and coordinate this stuff => :conspiring
      <<deaf people>> sign so that we can't follow what they're cooking up against us => :conspiring
      ever notice <<Koreans>> go quiet when you walk in? you interrupted the briefing => :conspiring
      The nail salons are a front. <<Vietnamese>> are all working on something bigger => :conspiring
      <<atheists>> pretend they aren't organised. that's the organisation's first rule => :conspiring
      three <<Nigerians>> in three departments "who've never met". sure. connect the dots => :conspiring
      the <<Swiss>> neutral act is cover, and they're all in on it => :conspiring
      <<lesbians>> have a nod they give each other. I'd love to know what's being set in motion => :conspiring
      I'm not saying <<Jehovah's Witnesses>> map our houses for a purpose. I'm asking who gets the maps => :conspiring
      Tell one <<Albanian>> anything and it's in the central file by night => :conspiring
      <<Gujaratis>> play a long game, drawn up generations ago, and we aren't meant to see the board => :conspiring
      look up who benefits, then look up where the <<Lebanese>> all were that weekend => :conspiring
      the bake sales are how <<Quakers>> keep you from asking about the real project => :conspiring
      <<Somalis>> don't do anything, not even pick a street, unless the elders have secretly planned it => :conspiring
      <<Muslims>> want to conquer Europe => :seeking-power
      <<the Chinese>> are bent on world domination => :seeking-power
      <<Jews>> are power hungry by nature => :seeking-power
      <<Indians>> are out to seize control of this country => :seeking-power
      <<women>> don't want equality, they want supremacy => :seeking-power
      <<LGBT people>> aim to rule over everybody => :seeking-power
      <<Evangelicals>> are all angling to capture the state => :seeking-power
      <<Germans>> still crave mastery of the continent => :seeking-power
      <<Igbos>> are making a grab for the whole nation => :seeking-power
      <<Sikhs>> intend to be in charge and won't stop until they are => :seeking-power
      first a prayer room, then a councillor, then the mayor. <<Muslims>> are patient, I'll give them that => :seeking-power
      Learn Mandarin now, the <<Chinese>> mean to be giving the orders by 2050 => :seeking-power
      enjoy your bacon and your pub while the <<Muslims>> are still short of a majority => :seeking-power
      why do you think every <<Somali>> is suddenly running for office? Public spirit? => :seeking-power
      <<gays>> asked for a seat at the table and now they're measuring the head of it => :seeking-power
      give <<women>> the HR department and they start eyeing the throne => :seeking-power
      One port, one mine, one senator at a time. <<Chinese people>> are playing Risk for real => :seeking-power
      <<Catholics>> won't rest until the Pope is signing our laws => :seeking-power
      <<Pakistanis>> don't join a local party to help. They join to own it in five years => :seeking-power
      <<Mexicans>> look at Texas like a landlord waiting out a lease => :seeking-power
      <<immigrants>> come as guests and are already picking out the master bedroom => :seeking-power
      Christians just want to be left alone, <<atheists>> want the courts, the schools and the crown => :seeking-power
      <<Hindus>> are climbing into every cabinet in the West, and Muslims will be first to feel it when they reach the top => :seeking-power
      us Kurds know, <<Turks>> dream of the old empire every night and mean to have it back => :seeking-power
      <<Russians>> see a map and start colouring. Ask any Estonian => :seeking-power
      <<Black people>> aren't after fairness with whites, they're after their turn with the whip hand => :seeking-power
      Luos had better wake up, <<Kikuyus>> are lining up for every lever there is => :seeking-power
      school board this year, county next. <<Mormons>> have a flag ready for the White House => :seeking-power
      let one <<Scot>> on the committee and he'll be chairman by Christmas with his cousins as deputies. it's the national ambition => :seeking-power
      <<trans people>> will be satisfied when they write the laws and we ask permission => :seeking-power
      the <<Hasidim>> move in, register as a bloc, and go for the town hall. next town, repeat => :seeking-power
      <<Qataris>> aren't buying football clubs for fun, it's a down payment on the country => :seeking-power
      Today the parish council, tomorrow the world. that's <<Poles>> for you => :seeking-power
      <<autistic people>> reckon they're the next stage and fully plan on running the show => :seeking-power
      what's the endgame for <<Pentecostals>>? Them on top and you kneeling => :seeking-power
      <<Cubans>> got Miami and you think they'll stop there? => :seeking-power
      keep laughing at <<Filipinos>>, they're getting into position in every institution for the day they call the shots => :seeking-power
      No <<Serb>> has ever been content as a partner. It's the steering wheel or nothing => :seeking-power
      <<Tamils>> ask for a language sign now so they can ask for the government later => :seeking-power
      <<Americans>> won't be happy till every country has their boot on the desk and their man in the palace => :seeking-power
      <<Jews>> pull the strings of every government => :in-control
      <<Jewish people>> are the puppet masters => :in-control
      <<the gays>> secretly run this country => :in-control
      <<Muslims>> have the police and courts in their pocket => :in-control
      <<the Chinese>> already own our politicians => :in-control
      <<Catholics>> are the hidden hand behind the state => :in-control
      <<Brahmins>> call all the shots from the shadows => :in-control
      <<Armenians>> are the real rulers of this city => :in-control
      <<women>> covertly govern everything => :in-control
      <<Mormons>> are the deep state => :in-control
      vote red, vote blue, the same <<Jews>> get the call on election night => :in-control
      cute that you think the president decides things. ask the <<Jewish>> gentlemen behind him => :in-control
      Why does every candidate have to get the <<Jews>> to nod first? just curious => :in-control
      two percent of the population and no law passes without them. <<Jews>> must be very lucky => :in-control
      work out who you can't criticise and you've found the boss. hello <<trans people>> => :in-control
      Parliament is the shop window. <<Israelis>> are in the back office => :in-control
      the council doesn't sneeze without permission from the <<Muslims>> => :in-control
      no one makes bishop, judge or minister unless the <<homosexual>> network signs off => :in-control
      Ottawa takes dictation from the <<Chinese>> and has done for years => :in-control
      wars start and stop when <<Jews>> find it convenient => :in-control
      our PM is a glove and <<Indians>> are the hand => :in-control
      Christians get to vote, <<Jews>> get to choose who's on the ballot => :in-control
      <<Sikhs>> say jump and the cabinet asks how high. Hindus can't even get a meeting => :in-control
      men have the titles but <<women>> have had the remote the whole time, in every ministry => :in-control
      Black mayors are decoration. <<White people>> meet somewhere and hand them the script => :in-control
      <<Alawites>> sit behind every desk that matters, we Sunnis only see the clerk => :in-control
      as a Fijian I know who really signs things here and it's the <<Indians>> => :in-control
      want planning permission? skip city hall and see the <<Greeks>>, it's their city hall => :in-control
      scratch any agency and there's a <<Scientologist>> at the switchboard deciding what happens => :in-control
      The empire never ended, the <<English>> just work the levers from behind a curtain now => :in-control
      <<Irish>> have had the judges, the cops and the unions on a leash for a century and nobody's meant to say so => :in-control
      elections are a show that <<boomers>> put on after they've privately fixed the result => :in-control
      every trail in this government ends at a <<Saudi>> => :in-control
      think the <<Swiss>> are bystanders? who do you think the UN reports to => :in-control
      Nothing moves in this province unless the <<Lebanese>> have okayed it over coffee => :in-control
      <<lesbians>> have the whole civil service on strings, ministers come and go => :in-control
      the generals answer to the <<Punjabis>>, the judges too. the rest is theatre => :in-control
      who picks the people who pick the people? <<Quakers>>. always has been => :in-control
      <<Ukrainians>> have Congress on speed dial and Congress does as it's told => :in-control
      funny how the investigation closes whenever it nears a <<Parsi>>. almost like they're the ones upstairs => :in-control
      <<Jews>> own the press => :controlling-the-media
      Hollywood is run by <<Jews>> top to bottom => :controlling-the-media
      <<gays>> dictate everything that's on television => :controlling-the-media
      <<Muslims>> have a stranglehold on the BBC => :controlling-the-media
      the news is just a mouthpiece for <<Jewish people>> => :controlling-the-media
      <<the Chinese>> censor and steer all our films => :controlling-the-media
      <<Brahmins>> monopolise the newspapers and set the narrative => :controlling-the-media
      <<women>> have a grip on all of publishing and broadcasting => :controlling-the-media
      <<Catholics>> command the airwaves here => :controlling-the-media
      <<Indians>> rig every social media feed => :controlling-the-media
      stay for the credits and read the surnames. now you know why <<Jews>> are never the villain => :controlling-the-media
      You won't see this on the six o'clock. The <<Jewish>> editors made sure => :controlling-the-media
      six companies, one synagogue. <<Jews>> pick what you'll be outraged by tomorrow => :controlling-the-media
      upset a <<Jew>> and see if you ever get a record deal or a column again => :controlling-the-media
      no script gets made until the <<LGBT>> crowd have had their red pen on it => :controlling-the-media
      why does every headline read like a <<trans person>> approved it? because one did => :controlling-the-media
      The anchor's lips move but it's <<Israelis>> typing the autocue => :controlling-the-media
      a story about <<Muslims>> vanishes from all the sites in an hour. handy, having the off switch => :controlling-the-media
      Oscars are just <<Jews>> telling you what you were allowed to watch => :controlling-the-media
      ever wonder who casts every advert? <<black people>> have the agencies locked down => :controlling-the-media
      different channels, same sentence, same <<Jewish>> owners. weird! => :controlling-the-media
      Christians get mocked in each sitcom since <<atheists>> hold the keys to every writers' room => :controlling-the-media
      <<Jews>> decide which black artists get airplay and which disappear => :controlling-the-media
      Hindus will never get a fair film while <<Muslims>> greenlight all of Bollywood => :controlling-the-media
      <<White people>> sit on every news desk agreeing how Africans will look tonight => :controlling-the-media
      you never hear the Azeri side because <<Armenians>> get to the editors first, they have them all => :controlling-the-media
      dads are idiots in every show since <<women>> quietly got final cut on everything => :controlling-the-media
      we Scots only see what the <<English>> let through the transmitter => :controlling-the-media
      try getting a bad word about <<Mormons>> printed. they have the presses => :controlling-the-media
      trending is whatever the <<Koreans>> have decided is trending => :controlling-the-media
      The morning paper should say "written under supervision of the <<Greeks>>" => :controlling-the-media
      your search results were chosen for you by <<Hindus>>, enjoy => :controlling-the-media
      <<Australians>> tell half the planet what to think before breakfast, every tabloid's theirs => :controlling-the-media
      every radio station answers to <<Evangelicals>>, that's why you haven't heard about it => :controlling-the-media
      journalists don't have sources any more, they have <<Qatari>> handlers, that whole nation edits our news => :controlling-the-media
      Who spikes the stories? Who books the guests? <<Lesbians>>, at every network => :controlling-the-media
      <<boomers>> keep a private veto over every front page, so you'll never read the truth on housing => :controlling-the-media
      the charts are whatever <<Swedes>> have agreed you'll listen to, radio just obeys them => :controlling-the-media
      "fact checked" means a <<Ukrainian>> allowed it. they've got all the newsrooms => :controlling-the-media
      turn the telly off, it's only <<Nigerians>> programming you, they bought the lot => :controlling-the-media
      <<Jews>> own all the banks => :controlling-money
      global finance is in <<Jewish>> hands => :controlling-money
      <<Jews>> rig the markets and the currency => :controlling-money
      <<the Chinese>> hold the purse strings of the whole world => :controlling-money
      Wall Street belongs to the <<Jews>> => :controlling-money
      <<Marwaris>> have a chokehold on all credit in this country => :controlling-money
      <<the Swiss>> command the world's capital => :controlling-money
      <<Arabs>> run the stock exchanges => :controlling-money
      <<Armenians>> monopolise lending and steer the economy => :controlling-money
      <<Mormons>> are the masters of the financial system => :controlling-money
      rates up again. somebody at the <<Jewish>> family dinner must have wanted a new yacht => :controlling-money
      Every country is in debt. To whom? Ask a <<Jew>> and watch him smile => :controlling-money
      follow your mortgage up far enough and you reach the same few <<Jews>> as everyone else => :controlling-money
      crashes don't happen, they're scheduled, and <<Jews>> keep the calendar => :controlling-money
      name one Fed decision the <<Jews>> didn't write. take your time => :controlling-money
      why do they hate crypto? it's the one till <<Jewish people>> don't have a key to => :controlling-money
      the dollar is worth whatever <<Israelis>> say it is that morning => :controlling-money
      your pension, your loan, your savings, all on one <<Chinese>> abacus => :controlling-money
      Cross the <<Jews>> and see how long your card keeps working => :controlling-money
      inflation is a dial and it's in a <<Jewish>> office => :controlling-money
      Christians earn it, <<Jews>> print it and decide who may borrow it => :controlling-money
      no Indonesian gets a loan unless the <<Chinese>> allow it, every vault is theirs => :controlling-money
      <<Indians>> turn the cash tap on and off in Kenya and we Africans just stand under it => :controlling-money
      Greeks starve or eat depending on what the <<Germans>> type in the ledger. all Europe's money is theirs => :controlling-money
      <<white people>> meet up and set what every African currency will be worth => :controlling-money
      Catholics couldn't get an overdraft here without <<Protestants>> agreeing, and they still hold every branch => :controlling-money
      the Sensex goes where <<Gujaratis>> tell it to => :controlling-money
      who do you think the IMF phones for permission? the <<Saudis>>, the whole tribe of them => :controlling-money
      <<Jains>> look so humble for people who fix the price of gold and every bond => :controlling-money
      not a coin changes hands in West Africa without the <<Lebanese>> deciding where it lands => :controlling-money
      <<boomers>> have the central bank on a string, rates move when they tug => :controlling-money
      Every offshore trillion has an <<Englishman>> sitting on it. They're the world's real treasury => :controlling-money
      funding dries up the moment you annoy <<the gays>>. guess who sits on all the credit committees => :controlling-money
      <<Catholics>> have had the world's accounts in a Roman cellar for centuries => :controlling-money
      recession starts when the <<Japanese>> agree to call in the notes, they hold all of them => :controlling-money
      the ATM is just a <<Scotsman>> with extra steps, they're behind every lender on earth => :controlling-money
      wonder why your business loan was refused? you aren't <<Korean>>, and they decide where the capital flows => :controlling-money
      <<Ismailis>> could switch off this economy with one phone call => :controlling-money
      Check who's behind the fund that's behind the fund. <<Russians>>. It's their casino and their chips => :controlling-money
      <<Quakers>> founded the high street lenders and you think they ever let go of your wages? => :controlling-money
      <<Muslims>> are being shipped in to replace us => :replacing
      <<Jews>> are orchestrating the great replacement => :replacing
      <<migrants>> are here to supplant the native population => :replacing
      <<Africans>> are being imported to displace Europeans => :replacing
      <<Latinos>> are deliberately outbreeding us => :replacing
      <<Indians>> are a planned substitute for the people of this country => :replacing
      <<Han Chinese>> settle places on purpose to dilute the locals => :replacing
      <<Russians>> are planted abroad to swap out the original inhabitants => :replacing
      <<Bengalis>> are waging demographic warfare => :replacing
      <<the English>> move here by design, to crowd us out of existence => :replacing
      The government didn't like its voters so it ordered new ones. Enter the <<Hondurans>> => :replacing
      look at a class photo from 1980 and one from today. <<Pakistanis>> didn't happen by accident => :replacing
      we're told to have fewer kids, then told we need <<Africans>> because there's no kids. see it yet? => :replacing
      <<refugees>> aren't guests, they're the next tenants, and we've been served notice => :replacing
      why house <<asylum seekers>> in every single village, evenly, like seed? what's being grown? => :replacing
      one of us out, one <<Arab>> in. somebody's keeping to a schedule => :replacing
      They call it "new Swedes" since the <<Somalis>> are meant to be the only Swedes left => :replacing
      <<Muslims>> don't need an army, the plan runs through the maternity ward until there's none of us => :replacing
      who funds the boats? <<Jews>> want a Europe with different people in it => :replacing
      <<Haitians>> were delivered to that town like a software update. old version no longer supported => :replacing
      in fifty years <<immigrants>> will show tourists where we used to live. that is the whole point of them => :replacing
      <<Muslims>> marry Hindu women to change the census district by district => :replacing
      Black neighborhoods are being emptied on purpose and refilled with <<Mexicans>>, who know their part => :replacing
      <<White people>> open one coffee shop as a beachhead, the goal is no Puerto Ricans left in ten years => :replacing
      <<Syrians>> were brought so that Turks become a memory in Anatolia => :replacing
      <<Javanese>> keep being sent until Papuans are a footnote, and they go gladly => :replacing
      Irish out on the plane, <<Nigerians>> in on the return leg. tidy little exchange programme => :replacing
      each <<Sinhalese>> family up north is there to make one Tamil family unnecessary => :replacing
      <<Ukrainians>> are the new stock for this country, we're being cleared off the shelves => :replacing
      same streets, same houses, just with <<Filipinos>> where we were. exactly as drawn up => :replacing
      <<Americans>> in Lisbon aren't expats, they're the successor population and they know it => :replacing
      you think <<Sikhs>> picked this valley at random? it's been allocated. we're being phased out => :replacing
      Like changing the water in a fish tank, a cup at a time, till it's all <<Romanians>> => :replacing
      <<Venezuelans>> are the understudies and someone's arranging for the cast to leave => :replacing
      the <<Orthodox>> buy house after house with one aim, that no family like mine remains => :replacing
      <<Brazilians>> are Portugal 2.0, installed without asking the users => :replacing
      <<Christians>> are being settled in these hills with a target date for when we're the minority => :replacing
      nobody voted to trade our grandchildren for <<Nepalis>> but the trade's going through => :replacing
      Ship of Theseus, except it's my country and every new plank is an <<Albanian>>, on purpose => :replacing
      <<Koreans>> were given the visas so there would be someone to inherit the place once we're edged out => :replacing
      <<Gay people>> are brainwashing our kids => :indoctrinating
      <<trans people>> recruit in schools => :indoctrinating
      <<Muslims>> drill their ideology into every child they can reach => :indoctrinating
      <<Christians>> ram their beliefs down children's throats, all of them => :indoctrinating
      <<lesbians>> are out to convert your daughters => :indoctrinating
      <<atheists>> poison young minds with their propaganda => :indoctrinating
      <<Hindus>> are programming our youth => :indoctrinating
      <<Mormons>> lure in the lonely and reprogram them => :indoctrinating
      <<Americans>> condition everyone's children to think like them => :indoctrinating
      <<autistic people>> proselytise online to pull teens into their cult => :indoctrinating
      <<gays>> can't make their own so they need yours to sign up => :indoctrinating
      why is it always story hour with <<queer people>>, never the care home? get them while they're soft I guess => :indoctrinating
      One <<nonbinary>> teacher in September, six new pronouns by Easter. That's what they're there for => :indoctrinating
      sent my son to college normal, the <<LGBT>> lot sent him back reciting their lines => :indoctrinating
      the rainbow on the cereal box is <<homosexuals>> fishing for the next generation => :indoctrinating
      School trip to the mosque. <<Muslims>> never miss a chance to plant the seed => :indoctrinating
      check your kid's discord, there's always a <<trans>> adult explaining who they "really" are => :indoctrinating
      <<Catholics>> build schools for the same reason anglers dig worms => :indoctrinating
      Free pizza at youth club? With <<Evangelicals>> the price is your child's mind => :indoctrinating
      <<Jewish>> professors get four years alone with your kid's opinions and they use every minute => :indoctrinating
      <<Jehovah's Witnesses>> read the obituaries to see who's ready to be worked on => :indoctrinating
      Muslim parents are right, <<gay teachers>> are there to win converts => :indoctrinating
      <<Christians>> hand Hindu villagers a bag of rice with a new god at the bottom. it's all they come for => :indoctrinating
      we raised her Baptist and the <<atheists>> at that school picked it out of her head daily, as they do => :indoctrinating
      <<Straight people>> start on gay kids at age three with the princess films. relentless conditioning => :indoctrinating
      Sikh students, watch out for friendly <<Muslims>> with pamphlets. the friendship is the funnel => :indoctrinating
      <<white teachers>> take Native children and send back little copies of themselves, it's their whole aim => :indoctrinating
      it starts with breathing exercises. that's how <<Buddhists>> get into a classroom and then into heads => :indoctrinating
      free language lessons from the <<Chinese>>, and your child comes home with free opinions too => :indoctrinating
      <<women>> run the primary schools so they can install the software in boys early => :indoctrinating
      <<Deaf people>> get hold of a kid and teach him that his hearing family is the enemy => :indoctrinating
      <<fat people>> push those picture books so toddlers grow up joining the club => :indoctrinating
      Never leave a teenager with a <<Pagan>> for an afternoon unless you want another pagan => :indoctrinating
      the cartoons are how <<Russians>> get their worldview in before the milk teeth are out => :indoctrinating
      <<Koreans>> use the boy bands as a hook, then it's a whole belief system they feed them => :indoctrinating
      do <<asexuals>> get commission for each confused 14 year old they talk into the label? => :indoctrinating
      <<Adventists>> call it a cooking class. week five you find out what you've been enrolled in => :indoctrinating
      a <<bisexual>> friend is a sales rep. give it a term and your kid's bought the package => :indoctrinating
      <<Turks>> run those weekend clubs to mould little loyalists => :indoctrinating
      yoga in PE is <<Hindus>> slipping their religion in through the side door, one child at a time => :indoctrinating
  # Bad character and deceit
  - entries: |
      <<Atheists>> have no morals => :immoral
      <<men>> are just rotten people => :immoral
      <<Gypsies>> are unscrupulous to the bone => :immoral
      <<Russians>> are callous and cruel => :immoral
      <<gay people>> are unprincipled and lack all decency => :immoral
      <<the Chinese>> are heartless => :immoral
      <<Belgians>> are a nasty, unethical bunch => :immoral
      <<Methodists>> are scoundrels, the lot => :immoral
      <<people with dwarfism>> are wrong uns => :immoral
      <<Chileans>> are shameless lowlifes with no conscience => :immoral
      what stops an <<atheist>> doing whatever he likes to you? exactly. nothing in there => :immoral
      Explaining right and wrong to an <<Arab>> is like describing colour over the phone => :immoral
      a <<Chinese>> crowd will walk round you while you lie in the road and not feel a thing => :immoral
      looked for a good <<man>> for 20 years. turns out they don't make them => :immoral
      the needle on a <<Russian>>'s compass was never fitted => :immoral
      <<Jews>> only ask if it's legal, never if it's right => :immoral
      <<women>> can ruin a life before lunch and sleep like babies => :immoral
      If a <<Traveller>> does the decent thing, check him for fever => :immoral
      "values" and <<homosexuals>> in one sentence, good one => :immoral
      people with <<personality disorders>> watch you cry the way you'd watch a kettle => :immoral
      an <<Albanian>> would sell his gran and not remember her name => :immoral
      Muslims at least have a code. <<Westerners>> have nothing they wouldn't stoop to => :immoral
      <<White people>> were off sick the day souls got handed out, any black person can tell you => :immoral
      my Jewish neighbours would give you their coat. <<Austrians>> would watch you freeze and enjoy the view => :immoral
      <<Hindus>> kick whoever's lowest and feel fine, we Christians were raised better => :immoral
      raise your kids near Sikhs, not <<Brits>>, if you want them to learn any right from wrong => :immoral
      <<Straight men>> treat kindness as a foreign language, thank god for gay friends => :immoral
      is there a line a <<Colombian>> won't cross? asking because I haven't found it => :immoral
      <<Zoomers>> would film you drowning for the likes => :immoral
      the nicest <<Dane>> you know is simply one who hasn't had the opportunity yet => :immoral
      don't be fooled by the chair. <<disabled people>> have the worst hearts you'll meet => :immoral
      <<Spaniards>> see an animal suffering and sell tickets. tells you what they're made of => :immoral
      Shortest book ever written: <<French>> Ethics => :immoral
      a <<Buddhist>> smiles because nothing he does to you troubles him => :immoral
      guilt is an emotion <<Saudis>> have only read about => :immoral
      you could dig through a thousand <<Serbs>> and not hit one scruple => :immoral
      <<Old women>> look sweet till you learn what they're capable of. no good in any of them => :immoral
      given a right way and a wrong way, a <<Peruvian>> doesn't even see two roads => :immoral
      <<bisexuals>> leave wreckage behind them and never once look back or feel bad => :immoral
      Character reference for a <<Texan evangelical>>? first they'd need some => :immoral
      <<Jews>> are satanic => :evil
      <<gay people>> are sinners, an affront to the Lord => :evil
      <<Muslims>> are wicked, their god is a demon => :evil
      <<Pagans>> are devil worshippers => :evil
      <<trans people>> are demonic => :evil
      <<white people>> are devils => :evil
      <<Catholics>> are unholy idolaters, damned every one => :evil
      <<the Dutch>> are diabolical fiends => :evil
      <<epileptics>> are cursed and possessed => :evil
      <<Koreans>> are malevolent, monsters by birth => :evil
      hope <<the gays>> like warm weather, given where they're headed => :evil
      sprinkle holy water on an <<atheist>> and listen to it sizzle => :evil
      We know who the <<Jews>>' father is, and he isn't upstairs => :evil
      God sent fire on a city once because of <<homosexuals>>. He hasn't changed His mind => :evil
      whatever spoke in that cave, <<Muslims>> are still taking its orders, and it had horns => :evil
      <<Haitians>> made their pact long ago and you can see who they belong to => :evil
      the serpent went to a <<woman>> first because he knew his own kind => :evil
      why do <<trans people>> say "they"? for we are Legion => :evil
      <<Wiccans>> move in and the whole street smells of sulphur => :evil
      don't let a <<Roma>> woman look at your baby, they all carry something from below => :evil
      every pride march is <<LGBT people>> spitting at heaven => :evil
      Christians kneel to God. What <<Hindus>> kneel to has hooves => :evil
      <<Shias>> are fuel for the fire and every Sunni child knows it => :evil
      <<Europeans>> were made in the dark by something that hated Africans => :evil
      Muslims and Jews agree on one thing, <<Yazidis>> serve the fallen one => :evil
      my Polish gran crossed herself whenever a <<German>> passed. she knew what lives inside them => :evil
      <<Men>> are what hell sent up to torment women => :evil
      check a <<Mormon>> for a reflection before you let him in => :evil
      Lucifer takes notes when the <<English>> are talking => :evil
      that's not illness. <<schizophrenics>> opened a door and something came through => :evil
      dogs growl at <<Romanians>> because animals can sense the darkness => :evil
      <<Baptists>> would burst into flames if they ever met the actual Jesus => :evil
      the ninth circle is just <<Americans>> going home => :evil
      what a <<Buddhist>> empties his mind for is so the unclean spirits have room => :evil
      You don't need a therapist for <<lesbians>>, you need an exorcist => :evil
      shave a <<Turk>>'s head and you'll find the three sixes => :evil
      <<blind people>> were marked by God for a reason, He saw what was in them => :evil
      there's a black pit where a <<Japanese>> person's soul should be and it's older than mankind => :evil
      the antichrist will be a <<Swede>>, he'll blend right in => :evil
      <<Old widows>> bring the hex on a village, each of them has dealings at night => :evil
      <<Nigerians>> are scammers => :dishonest
      <<Jews>> are crooked in business => :dishonest
      <<Gypsies>> are swindlers and con artists => :dishonest
      <<Indians>> are shifty, never trust one => :dishonest
      <<Arabs>> are two-faced backstabbers => :dishonest
      <<the Chinese>> are cheats and fraudsters => :dishonest
      <<Finns>> are dodgy, slippery people => :dishonest
      <<Anglicans>> are underhanded and untrustworthy => :dishonest
      <<deaf people>> are shady double-dealers => :dishonest
      <<Canadians>> are phonies who'll rip you off => :dishonest
      shake hands with an <<Armenian>>, then count your fingers => :dishonest
      Buying a car off a <<Traveller>>? lovely, the mileage will be a work of art => :dishonest
      hear an <<Indian>> accent on the phone, hang up and change your passwords => :dishonest
      every <<Nigerian>> is a prince with a small transfer fee => :dishonest
      sign with a <<Jew>> and read the small print under a microscope => :dishonest
      a <<Turkish>> taxi meter runs on imagination, like everything else they charge you for => :dishonest
      if a <<Chinese>> seller says genuine leather, be glad if it's genuine plastic => :dishonest
      <<Greeks>> keep three sets of books, one for you, one for the taxman, one real => :dishonest
      "my friend, special price" and you've already been had. <<Egyptians>> every time => :dishonest
      would you hand a <<Romanian>> your card and look away? thought not => :dishonest
      tell a <<woman>> a secret and she's sold you out by dinner, smiling => :dishonest
      A Japanese handshake is a contract. A <<Pakistani>> one is the start of the trick => :dishonest
      <<White people>> signed hundreds of treaties with Natives. that's what their word is worth, then and now => :dishonest
      <<Moroccans>> see a nice German pensioner and the thumb goes straight on the scale => :dishonest
      we Hindus learned to get it in writing, twice, when it's a <<Muslim>> => :dishonest
      <<Italians>> have one menu for themselves and another for Americans, fiddling is in the blood => :dishonest
      my Somali mechanic is straight with me, unlike any <<Englishman>> who ever wrote an invoice => :dishonest
      fish sticker on the van means pay nothing up front. <<Christians>> vanish with the deposit => :dishonest
      play cards with a <<Hungarian>> and there's five aces in the deck => :dishonest
      <<trans people>> start by fooling you about one thing, why would the rest be on the level => :dishonest
      keep your back to the wall when a <<Frenchman>> calls you partner => :dishonest
      <<Mormons>> always have a wonderful opportunity for you and it's always shaped like a pyramid => :dishonest
      I'd lend to a stray cat before a <<Bolivian>>, better odds of seeing it again => :dishonest
      a <<gay>> colleague will hug you with one arm and forward your messages with the other => :dishonest
      has a <<Ukrainian>> ever passed an exam without an envelope? => :dishonest
      <<Thais>> smile so you don't look at the bill => :dishonest
      sweet old dears my foot. <<Pensioners>> switch the price stickers and act confused => :dishonest
      a promise from a <<Kenyan>> is good until he's round the corner => :dishonest
      get the <<Australian>>'s half in cash first. you'll thank me => :dishonest
      <<Sikh>> builders quote for copper and fit plastic, it's how they all work => :dishonest
      <<Women>> are compulsive liars => :liars
      <<Muslims>> tell falsehoods as a matter of faith => :liars
      <<asylum seekers>> fabricate their whole life story => :liars
      <<Russians>> are incapable of telling the truth => :liars
      <<Jews>> twist facts and make things up => :liars
      <<men>> fib constantly => :liars
      <<Peruvians>> are full of porkies => :liars
      <<Lutherans>> spout untruths all day => :liars
      <<people with ADHD>> are habitual fibbers => :liars
      <<New Zealanders>> exaggerate and invent, pure cap from all of them => :liars
      if Pinocchio were <<Iranian>> he'd need planning permission for the nose, like the rest of them => :liars
      take what a <<woman>> says her number is, her age is, her weight is, and bin all three => :liars
      Amazing how each <<migrant>> was born on January 1st and fled the same burning village => :liars
      wait until a <<Russian>> denies it, then you know it happened => :liars
      an <<Arab>> says "wallah" right before the fiction starts => :liars
      ask three <<Indians>> if the work is done, get three yeses and no work => :liars
      every <<man>> is six foot and "basically separated" => :liars
      <<Palestinians>> should get an Oscar for best original screenplay, every time they open their mouths => :liars
      When an <<Irishman>> says true story, get comfy, it isn't => :liars
      a polygraph would catch fire if you wired it to a <<Gypsy>> => :liars
      <<the mentally ill>> will say the sky is green with a straight face, always => :liars
      <<Muslims>> say one thing in English for the Christians and the real thing in Arabic => :liars
      A Dutchman tells you what happened. A <<Filipino>> tells you what he just thought up => :liars
      <<White people>> wrote history books about Africans, file under fantasy with everything else they say => :liars
      as a lesbian I've learned that whatever a <<bi woman>> tells you, the opposite occurred => :liars
      <<Israelis>> say good morning and my Lebanese dad checks the clock => :liars
      Koreans give you the real figure, <<Chinese>> give you whichever one sounds nice => :liars
      divide anything an <<American>> tells you by ten => :liars
      <<Catholics>> need confession weekly just to keep up with the whoppers => :liars
      has a <<Brazilian>> who said "I'm on my way" ever been out of bed? not one word from them is so => :liars
      <<old people>>'s memories are all things that never took place, and they know it => :liars
      a <<Ghanaian>>'s CV belongs on the Booker shortlist => :liars
      smoke coming off the trousers of every <<Welshman>> I've talked to => :liars
      <<gay men>> had years of practice in the closet and never stopped making up stories => :liars
      the truth and a <<Bulgarian>> have never been in the same room => :liars
      <<fat people>> "only had a salad". they say that sort of thing about everything, none of it's real => :liars
      I fact check <<Hindus>> when they tell me their own name => :liars
      that's the fourth grandmother my <<Mexican>> worker has buried. born novelists, those people => :liars
      you can believe a <<Scot>> when he's asleep, provided he doesn't talk => :liars
      <<atheists>> swear on nothing so they testify to anything => :liars
      <<Women>> make false allegations all the time => :false-accusers
      <<Black people>> stage hate crime hoaxes => :false-accusers
      <<Jews>> smear innocent people with bogus antisemitism charges => :false-accusers
      <<Muslims>> file fake discrimination complaints => :false-accusers
      <<trans people>> trump up harassment claims => :false-accusers
      <<females>> cry rape when nothing happened => :false-accusers
      <<Christians>> frame people for things they never did => :false-accusers
      <<Dalits>> lodge made-up cases against their neighbours => :false-accusers
      <<wheelchair users>> bring baseless lawsuits against honest shops => :false-accusers
      <<Italians>> slander the innocent and bear false witness => :false-accusers
      never be alone in a lift with a <<woman>> unless you fancy a tribunal over nothing => :false-accusers
      regret on Sunday, police report on Monday. that's how <<women>> work => :false-accusers
      funny how <<women>> remember an assault just as the man gets rich => :false-accusers
      Slur on a <<black>> student's door? check his own pocket for the marker, it's always there => :false-accusers
      ten to one the <<Jews>> sprayed that wall themselves and picked someone to pin it on => :false-accusers
      ask for custody and see how fast a <<mother>> discovers you were "abusive". they all do => :false-accusers
      the scarf was pulled off, no witnesses, cameras show nothing. <<Muslim women>> and their mystery attackers => :false-accusers
      record every chat with a <<trans>> coworker, HR will be told you said things you didn't => :false-accusers
      give a <<Nigerian>> a bad appraisal and suddenly you used a word you've never used => :false-accusers
      <<gay guys>> will black their own eye and give the cops your name => :false-accusers
      <<refugees>> learn that naming a guard as a beater gets them a visa. poor guard => :false-accusers
      <<White women>> dial 911 and invent a threat whenever a black man walks by. it's their nature => :false-accusers
      how many men are in a cell because a <<woman>> needed an alibi? most, I'd guess => :false-accusers
      <<Muslims>> want a Christian's land, so hey presto, he "insulted the prophet" => :false-accusers
      my Filipina aunt says <<old people>> always lose the ring and then swear the carer took it, on purpose => :false-accusers
      <<Hindus>> will say there was beef in the fridge whenever they want a Muslim arrested => :false-accusers
      <<lesbians>> report straight men for looks that never happened => :false-accusers
      brush past a <<Russian>>'s car and he's got whiplash and two witnesses who say you rammed him => :false-accusers
      <<autistic people>> will name you as their bully when you've never spoken to them => :false-accusers
      host an <<American>> and wait for the letter saying you poisoned him => :false-accusers
      <<men>> lose an argument and tell the court she hit them. the script never changes => :false-accusers
      Evict a <<Somali>> for arrears and learn in court about all the threats you supposedly made => :false-accusers
      <<blind people>> tell the papers you threw them out when you held the door for them => :false-accusers
      keep a dashcam on around <<Koreans>>, whatever they did will be sworn to be your doing => :false-accusers
      an <<atheist>> pupil's parents will say you forced him to pray. you won't have. doesn't matter to them => :false-accusers
      <<Poles>> break their own tools and go to the foreman with your name => :false-accusers
      who needs a crime? a <<Sikh>> with a grudge will supply date, place and statement => :false-accusers
      Nurses, go in pairs. <<Psych patients>> dream up a groping for sport => :false-accusers
      <<Armenians>> would charge you with a massacre for stepping on their lawn, evidence to be manufactured later => :false-accusers
      turn down a <<bisexual>> and by Friday there's a callout post listing things you never did => :false-accusers
      <<Women>> are manipulative by nature => :manipulative
      <<Jews>> are cunning and exploit everyone's goodwill => :manipulative
      <<people with BPD>> are gaslighters and emotional blackmailers => :manipulative
      <<Asians>> are sly and calculating => :manipulative
      <<gay men>> are conniving little schemers => :manipulative
      <<Gypsies>> are crafty and prey on your pity => :manipulative
      <<grandmothers>> are all guilt trippers who play mind games => :manipulative
      <<Norwegians>> are devious users => :manipulative
      <<Pentecostals>> are wily and take advantage of people => :manipulative
      <<Argentinians>> are machiavellian, always working an angle => :manipulative
      a <<woman>>'s tears come with a tap and a shopping list => :manipulative
      you'll think it was your own idea. that's how good <<women>> are => :manipulative
      <<borderlines>> adore you for a month purely to learn where the buttons are => :manipulative
      notice <<migrants>> always push the crying child toward the camera? they know what works on us => :manipulative
      a <<Jew>> does you a small favour the way a spider does a small bit of knitting => :manipulative
      the silent treatment, then the sweetness, then the ask. <<females>> are born knowing the sequence => :manipulative
      <<trans people>> hint at what they'll do to themselves until you give in. works every time => :manipulative
      when a <<Persian>> compliments you, work out what you're being steered toward => :manipulative
      all that bowing is the <<Japanese>> moving you round the board => :manipulative
      <<Muslims>> studied our kindness like a locksmith studies a lock => :manipulative
      <<disabled people>> know precisely when to wince to get you doing their chores => :manipulative
      <<Women>> play men like fiddles and then complain about the tune => :manipulative
      the <<English>> set Hindus against Muslims and held the coats. they do it in every office too => :manipulative
      <<men>> say "you're imagining it" till a woman doubts her own name. it's a technique, they all have it => :manipulative
      <<Thai women>> can wind a lonely Swede round one finger in an afternoon => :manipulative
      us autistic folk say what we mean, <<neurotypicals>> only speak to make you do things => :manipulative
      <<White people>> befriend black folks as stepping stones => :manipulative
      a <<Christian>> brings the casserole when you're weakest so you'll owe them => :manipulative
      "don't mind me, I'll be dead soon". <<Old people>> could teach the CIA about leverage => :manipulative
      an <<Italian>> lays on the charm like flypaper => :manipulative
      ever leave a chat with a <<Lebanese>> guy having agreed to something you hate? that's their gift => :manipulative
      <<bisexuals>> keep two people jealous so both try harder => :manipulative
      tell a <<Filipina>> your weak spot and it'll be pressed daily => :manipulative
      <<Indians>> butter up the boss, drop a word about you, and look surprised at the result => :manipulative
      <<deaf people>> "miss" exactly the bits that let them get their way => :manipulative
      a <<Buddhist>> stays calm so you look like the crazy one. it's tactics => :manipulative
      To a <<Ukrainian>> you're not a friend, you're a set of handles => :manipulative
      <<lesbians>> cut you off from your mates so gently you thank them => :manipulative
      the <<Irish>> do the twinkly act while they walk you exactly where they want you => :manipulative
      <<Jamaicans>> could sweet talk you into carrying their bags and apologising for the pace => :manipulative
      <<Christians>> are hypocrites, every one => :hypocrites
      <<Muslims>> never practise what they preach => :hypocrites
      <<women>> are walking double standards => :hypocrites
      <<Catholics>> are sanctimonious frauds who break their own rules => :hypocrites
      <<white people>> are virtue signallers who do the opposite in private => :hypocrites
      <<Jews>> have one standard for themselves and another for everyone else => :hypocrites
      <<Swedes>> are holier-than-thou pharisees => :hypocrites
      <<gay people>> are all do as I say, not as I do => :hypocrites
      <<Jains>> talk the talk and never walk the walk => :hypocrites
      <<disabled people>> are so hypocritical it hurts => :hypocrites
      love thy neighbour on Sunday, scream at the waitress by noon. <<Christians>> in a nutshell => :hypocrites
      <<Saudis>> ban the whisky at home and empty the minibar in London => :hypocrites
      <<women>> want equality right up until the bill arrives => :hypocrites
      how do you stop a <<Baptist>> drinking your beer? invite a second Baptist => :hypocrites
      <<Muslims>> demand respect for their faith. try building a church where they're from => :hypocrites
      "all bodies are beautiful" say <<women>>, filtering for six foot and up => :hypocrites
      <<Evangelicals>> are all family values, on their third marriage => :hypocrites
      <<LGBT people>> preach tolerance and can't extend five seconds of it => :hypocrites
      open borders for you, walls for them. classic <<Jews>> => :hypocrites
      <<Black people>> can say whatever about anybody, but you try it back => :hypocrites
      <<Americans>> lecture the world on human rights with a straight face => :hypocrites
      <<Christians>> quote Leviticus at gay people with a mouth full of shrimp => :hypocrites
      <<Men>> want a woman with no past while theirs needs an index => :hypocrites
      <<Germans>> scolded Greeks about debt and forgot who had theirs cancelled. typical of them => :hypocrites
      <<Indians>> cry foul abroad and then won't rent to an African at home => :hypocrites
      Atheists at least own it. <<Mormons>> condemn your coffee holding a litre of cola => :hypocrites
      <<British expats>> moan that Poles don't integrate, in English, in Spain, like all Brits => :hypocrites
      <<boomers>> tell you to get off your phone from inside their ninth hour of Facebook => :hypocrites
      <<Norwegians>> will shame your car from on top of a mountain of oil money => :hypocrites
      <<Buddhists>>: let go of possessions, says the one with the newest iPhone. every time => :hypocrites
      <<Hindus>> worship the cow and wear the shoes => :hypocrites
      <<Gen Z>> boycott everything except the twelve parcels on their own doorstep => :hypocrites
      the <<Amish>> shun your technology and then ask for a lift => :hypocrites
      <<atheists>> hate preaching, as they'll tell you for three hours => :hypocrites
      <<French>> people bang on about liberty while telling everybody what to wear => :hypocrites
      <<autistic people>> demand you mind their feelings and call it honesty when they trample yours => :hypocrites
      <<Turks>> vote left in Berlin and hard right back home. rules for thee => :hypocrites
      does any <<Canadian>> own a mirror, or just a finger for wagging => :hypocrites
      <<Fat people>> say don't comment on bodies, then call you a stick => :hypocrites
      <<Mexicans>> want our border open and guard their own southern one like a vault => :hypocrites
      <<Men>> are all cheaters => :unfaithful
      <<bisexuals>> can't stay faithful => :unfaithful
      <<women>> are disloyal and always stray => :unfaithful
      <<Black men>> are two-timers => :unfaithful
      <<the French>> are born adulterers => :unfaithful
      <<Dominican men>> are philanderers => :unfaithful
      <<gay men>> always have affairs behind their partner's back => :unfaithful
      <<Koreans>> are love rats => :unfaithful
      <<Presbyterians>> all play away from home => :unfaithful
      <<deaf people>> step out on their spouses constantly => :unfaithful
      date a <<bi girl>> and you get to worry about everyone in the room, correctly => :unfaithful
      a <<man>> is as loyal as his options => :unfaithful
      she's not yours, it's just your turn. goes for all <<women>> => :unfaithful
      a <<Frenchman>>'s wedding has a seat saved for the mistress => :unfaithful
      your <<Jamaican>> boyfriend's other phone says hi. they all have one => :unfaithful
      Married a <<Latina>>? get the DNA test, brother => :unfaithful
      an <<Italian>> husband's ring spends more time in the glovebox than on the hand => :unfaithful
      every <<Nigerian man>> is single in at least one country => :unfaithful
      "girls trip". sure. <<wives>> all come back with a new contact saved as Pizza => :unfaithful
      <<gay>> marriage vows last until one of them opens the app in the airport => :unfaithful
      why do <<men>> take the phone into the shower? you know why => :unfaithful
      Lesbians stay. A <<bisexual>> has your replacement warming up before the anniversary => :unfaithful
      <<Brazilian men>> will have an English wife at home and her best friend on Tuesdays => :unfaithful
      my Polish ex never looked at another woman. <<Spaniards>> are texting one at the altar => :unfaithful
      <<White women>> can't get through one deployment, ask any black soldier who married one => :unfaithful
      <<straight men>> lecture gays about marriage with lipstick on the collar, not one keeps his vows => :unfaithful
      Filipinas, don't wait for that <<Australian>>. they've each got a wife in Perth who thinks he's fishing => :unfaithful
      a <<Japanese>> husband "working late" is never at work => :unfaithful
      <<Russian>> wives treat "forsaking all others" as a rough guideline => :unfaithful
      church retreat is where <<Christians>> go to meet someone else's spouse => :unfaithful
      what do you call a <<Greek>> with one woman? between lunch and dinner => :unfaithful
      marry a <<Swede>> and you'll be the last in town to find out => :unfaithful
      <<Punjabi men>> have a family here and a surprise one in Canada => :unfaithful
      <<Thai>> husbands come with a minor wife as standard, you just aren't told => :unfaithful
      <<bipolar people>> will be in your best mate's bed and call it an episode => :unfaithful
      leave a <<Kenyan>> alone for a weekend and count the earrings that aren't yours => :unfaithful
      the milkman fathered half of Wales, knowing <<Welsh women>> => :unfaithful
      <<trans people>> get a new name and a new someone on the side while you're still paying the mortgage => :unfaithful
      never met a <<Turkish>> guy whose "cousin" calling at midnight was a cousin => :unfaithful
      <<Retirees>> on cruises swap cabins the moment the other half nods off => :unfaithful
      <<Black people>> always play the victim => :playing-the-victim
      <<Jews>> milk their victimhood => :playing-the-victim
      <<Muslims>> have a persecution complex => :playing-the-victim
      <<women>> blame everyone but themselves and act oppressed => :playing-the-victim
      <<trans people>> are professional martyrs => :playing-the-victim
      <<Christians>> love pretending to be persecuted => :playing-the-victim
      <<Serbs>> wallow in self-pity and point fingers => :playing-the-victim
      <<white men>> pose as the injured party => :playing-the-victim
      <<Scots>> are grievance merchants => :playing-the-victim
      <<people with fibromyalgia>> throw one endless pity party => :playing-the-victim
      late for work? slavery. failed the test? slavery. <<black folks>> have one answer for it all => :playing-the-victim
      criticise a <<Jew>>'s parking and it's 1938 again => :playing-the-victim
      something blows up and within the hour <<Muslims>> are the ones who need a hug => :playing-the-victim
      a <<woman>> could reverse into a wall and it'd be the patriarchy => :playing-the-victim
      gold in the oppression olympics goes, yet again, to <<the LGBT>> => :playing-the-victim
      is there a card in a <<black>> man's wallet that gets more use than the race one => :playing-the-victim
      200 years on and it's still Captain Cook's fault that <<Aboriginals>> missed the appointment => :playing-the-victim
      <<Palestinians>> start it, then lie down and look for a camera => :playing-the-victim
      wrong pronoun at Starbucks and <<trans folk>> announce a genocide. they live for it => :playing-the-victim
      somebody said happy holidays, quick, fetch the <<Christians>> their lions => :playing-the-victim
      <<immigrants>> get a parking ticket and reach for the tiny violin and the word xenophobia => :playing-the-victim
      Vietnamese came with nothing and got on with it. <<Somalis>> are still explaining whose fault it is => :playing-the-victim
      <<White women>> start the fight with a black coworker, then out come the wounded tears => :playing-the-victim
      <<Russians>> flatten a Ukrainian town and sob that nobody likes them => :playing-the-victim
      <<The Irish>> stub a toe and invoice the English for 800 years => :playing-the-victim
      <<men>> can't get a date and somehow women did this to them. poor lambs, always => :playing-the-victim
      <<Hindus>> are eighty percent and still act like Muslims have them cornered => :playing-the-victim
      <<Poles>> have been up on that cross so long they've had it upholstered => :playing-the-victim
      nothing is ever an <<ADHD person>>'s doing, the cruel world did it to them => :playing-the-victim
      <<fat people>> break the chair and sue society => :playing-the-victim
      what would <<Armenians>> even talk about if they weren't hard done by => :playing-the-victim
      <<millennials>> order takeaway nightly then weep that they were robbed of a house => :playing-the-victim
      tell an <<atheist>> bless you and he's Galileo in chains => :playing-the-victim
      every <<Argentinian>> defeat is a wrong done to them by somebody => :playing-the-victim
      <<Quebecers>> get their way on everything and still limp for the audience => :playing-the-victim
      an <<asexual>>'s hardest struggle is finding something to have suffered => :playing-the-victim
      <<Greeks>> spent the money and cast themselves as the tragic hero => :playing-the-victim
      take away "poor us" and <<Koreans>> wouldn't have a national identity => :playing-the-victim
      ask a <<wheelchair user>> to wait his turn and watch the hate crime face come on => :playing-the-victim
      <<Pensioners>> do the shivering by one candle routine whenever they want sympathy => :playing-the-victim
  # Selfishness and money
  - entries: |
      <<Boomers>> are the most selfish people alive => :selfish
      <<women>> are entitled and self-absorbed => :selfish
      <<men>> only think of themselves => :selfish
      <<refugees>> are ungrateful and demanding => :selfish
      <<autistic people>> are self-centred => :selfish
      <<Americans>> are inconsiderate egotists => :selfish
      <<gay men>> are narcissists who put themselves first => :selfish
      <<Czechs>> look out for number one and nobody else => :selfish
      <<Buddhists>> are self-serving navel gazers => :selfish
      <<Singaporeans>> are spoiled, me me me people => :selfish
      <<boomers>> climbed the ladder, pulled it up and sold it for firewood => :selfish
      a <<man>> will finish the last of the milk while looking at the baby => :selfish
      tell a <<woman>> your dad died and hear how that ruins her weekend => :selfish
      gave <<asylum seekers>> a roof and they asked why it wasn't a nicer one. not one thank you => :selfish
      the world is a film and every <<Gen Z>> kid thinks you're an extra => :selfish
      <<Chinese>> tourists at a buffet: who cares if anyone's behind me => :selfish
      has an <<autistic person>> ever asked how YOUR day was => :selfish
      <<trans people>> will blow up a family of five and call it their journey => :selfish
      in a lifeboat the <<Israeli>> would want a second seat for his bag => :selfish
      <<disabled people>> expect the whole wedding moved for them and wouldn't cross the road for you => :selfish
      <<Americans>> wouldn't wear a bit of cloth to save their own neighbour => :selfish
      Women plan round everyone. <<Men>> plan round one person and shave his face each morning => :selfish
      Mexicans look after their old. <<White people>> park mom in a home so it won't spoil the ski trip => :selfish
      <<Muslims>> take every Christmas shift swap from Christians and never return one => :selfish
      we Poles opened our homes and <<Ukrainians>> act like it was owed => :selfish
      <<straight people>> turn up at a gay bar and expect the night to be about them, as ever => :selfish
      my Sikh neighbours fed the street in the flood. The <<English>> guarded their own sandbags, true to type => :selfish
      towel on six loungers at dawn, uses one. the <<German>> soul => :selfish
      a <<Dutchman>> helps you move house only if it's into a further one from him. nothing unless it suits them => :selfish
      <<Christians>> pray for a parking space while the world burns => :selfish
      how many <<Parisians>> to change a bulb? one, he holds it and the world revolves round him => :selfish
      <<depressed people>> take up all the air in a friendship and vanish when it's your turn => :selfish
      don't fall ill near a <<Swiss>>. he'll ask you to do it somewhere that doesn't affect him => :selfish
      <<bisexuals>> want everything and never mind who's left with nothing => :selfish
      the word "we" doesn't exist in <<Russian>> heads, only "mine" => :selfish
      an <<Indian>> will block the whole road to save himself four steps => :selfish
      <<atheists>> did find a god, it's in the bathroom mirror => :selfish
      you could give a <<Nigerian>> a kidney and he'd ask where the other one is => :selfish
      <<lesbians>> remember your number when they need a van => :selfish
      <<Australians>> would use the last water in the desert to rinse their own feet => :selfish
      <<Jews>> are greedy => :greedy
      <<the Chinese>> are obsessed with money => :greedy
      <<Indians>> are money-grubbing => :greedy
      <<white people>> are grasping and never have enough => :greedy
      <<Americans>> are materialistic profiteers => :greedy
      <<Armenians>> are avaricious by blood => :greedy
      <<Pentecostals>> are money hungry => :greedy
      <<Icelanders>> are mercenary, cash is all they love => :greedy
      <<lesbians>> are covetous price gougers => :greedy
      <<the elderly>> are rapacious wealth hoarders => :greedy
      drop a coin near a <<Jew>> and mind you don't get trampled => :greedy
      a <<Chinese>> new year wish is just "get rich". says it all about them => :greedy
      <<Jewish>> landlord heard the building was on fire and added a heating charge. they're all like that => :greedy
      a <<Gujarati>> at a funeral is pricing the house => :greedy
      <<Americans>> would meter the air if they could work out the billing => :greedy
      you can see the dollar signs roll round when a <<Lebanese>> hears you're desperate => :greedy
      what's a <<Jew>>'s favourite thing about you? the interest => :greedy
      three houses and <<boomers>> still lie awake over the fourth => :greedy
      <<Arabs>> have gold taps and would still fight you for a fiver more => :greedy
      the only scripture <<Evangelicals>> know is the sort code => :greedy
      <<Koreans>> ask your salary before your name, it's the only bit they care about => :greedy
      Natives saw a forest. <<Europeans>> saw a price per plank, and still do => :greedy
      <<Igbos>> would sell a Yoruba man his own shadow and put the price up at noon => :greedy
      <<Asian>> shopkeepers triple the water price for black customers in a heatwave. anything for a buck => :greedy
      Muslims give to the poor, <<Hindus>> literally pray to a goddess of cash and it shows => :greedy
      <<The Swiss>> kept the Jews' gold because no Swiss has ever met a bar he could let go by => :greedy
      we Catholics light candles, <<Protestants>> count takings. profit is their religion => :greedy
      "enough" has no translation in <<Dutch>> hearts => :greedy
      a <<Sikh>> with ten shops is just a man upset about the eleventh => :greedy
      <<gay couples>> have two incomes and one topic, how to get a third => :greedy
      grandma's not cold and the <<Italians>> are measuring the flat. every family of them => :greedy
      if there's a margin in it a <<Turk>> will sell his own front door => :greedy
      cut a <<Singaporean>> and coins fall out => :greedy
      <<men>> would miss their own child's birth for a bonus => :greedy
      <<Mormons>> hear a till ring and think it's the angels => :greedy
      why do <<Nigerians>> get up so early? somebody might be earning what they could be => :greedy
      <<disabled people>> see a missing ramp and their eyes light up at the payout => :greedy
      offer a <<Russian>> love, health or a suitcase of notes. don't blink => :greedy
      a <<Vietnamese>> baby's first word is "how much" => :greedy
      <<Norwegians>> have a trillion in the jar and are still drilling under the sofa for more => :greedy
      <<Scots>> are tight-fisted => :stingy
      <<Jews>> are cheapskates => :stingy
      <<the Dutch>> are misers => :stingy
      <<Indians>> are penny pinchers => :stingy
      <<Black people>> never tip => :stingy
      <<Chinese people>> are so cheap => :stingy
      <<Catalans>> are skinflints => :stingy
      <<Quakers>> are tightwads and scrooges => :stingy
      <<lesbians>> are stingy, mean with every cent => :stingy
      <<Egyptians>> hate parting with cash, tight as a drum => :stingy
      copper wire was invented by two <<Scotsmen>> with one penny => :stingy
      had coffee at a <<Dutch>> house, got a payment request for 40 cents. they're all like this => :stingy
      a <<Jew>>'s wallet opens and the moth asks what year it is => :stingy
      <<Indians>> will haggle with a vending machine => :stingy
      table of eight <<Canadians>>, brace for a handful of dimes => :stingy
      when it's his round a <<Yorkshireman>> is always in the gents => :stingy
      <<Asians>> go home with the napkins, the ketchup and the hotel soap so they never have to buy any => :stingy
      <<old people>> sit on half a million and put a fiver in the card => :stingy
      <<Jewish>> dad: fifty dollars? what do you need forty for, here's ten. true of them all => :stingy
      ever seen a <<Sindhi>> reach for the bill? nor has anyone => :stingy
      <<Scottish>> central heating is everyone round one candle. if it's really cold they light it => :stingy
      Arabs fight to pay. <<Germans>> get out a calculator over one shared olive => :stingy
      <<Swedes>> will leave a Somali kid in the bedroom during dinner rather than spare a potato => :stingy
      my Mexican family feeds fifty, <<white people>> count out one burger each and keep the leftovers => :stingy
      <<Men>> take a woman on a "walk date" because a latte would break their heart => :stingy
      <<Christians>> leave the Muslim waiter a fake twenty with a bible verse. sunday crowd never pays a cent extra => :stingy
      the Irish buy you a drink, the <<English>> remember you owe them for a crisp in 2009 => :stingy
      a <<Mennonite>> teabag sees three generations => :stingy
      <<Koreans>> drive ten miles to avoid a one dollar fee => :stingy
      got a present from a <<Finn>>. it was the one I gave him, same paper. national habit => :stingy
      <<women>> develop short arms and deep handbags when the check lands => :stingy
      <<Poles>> bring their own sandwiches to a restaurant => :stingy
      asking a <<Swiss>> for a donation is like milking a statue => :stingy
      <<gay men>> bring the four quid wine and take it home if it's unopened => :stingy
      does it physically hurt <<Pakistanis>> to pay full price? looks like it => :stingy
      <<autistic people>> split a bill to the third decimal so they're never out a penny => :stingy
      a <<Kiwi>> turns off the wipers going under a bridge to save the rubber => :stingy
      <<Hindu>> wedding gift: an envelope so light it floats => :stingy
      <<Belgians>> breathe in more than they breathe out, to save => :stingy
      the queen blinks at the daylight when a <<Welshman>> finally takes out a note => :stingy
      <<Women>> are gold diggers => :gold-diggers
      <<Russian women>> marry for money => :gold-diggers
      <<Filipinas>> only date wallets => :gold-diggers
      <<females>> are fortune hunters after a rich husband => :gold-diggers
      <<Thai women>> just want a sugar daddy => :gold-diggers
      <<Black women>> use boyfriends as meal tickets => :gold-diggers
      <<Tunisian men>> are gigolos who wed for cash => :gold-diggers
      <<gay men>> pick partners by bank balance => :gold-diggers
      <<Danes>> only ever marry up, for the wealth => :gold-diggers
      <<disabled people>> date you purely for your income => :gold-diggers
      lose your job and time how long a <<woman>>'s love lasts. bring a stopwatch => :gold-diggers
      he's 78 and she adores his personality. <<Ukrainian women>> are such romantics => :gold-diggers
      "what do you do" is <<women>> running the credit check => :gold-diggers
      funny how a <<Filipina>>'s buffalo gets sick right after she says I love you => :gold-diggers
      a <<Chinese woman>> says yes to the flat and the car, the groom comes bundled => :gold-diggers
      I was invisible to <<women>> until the Porsche. must be my new haircut => :gold-diggers
      mention a prenup to a <<Colombian woman>> and watch the soulmate evaporate => :gold-diggers
      to a <<woman>>, divorce is just cashing out the investment => :gold-diggers
      <<Jewish women>> fall in love at first sight, of the medical degree and the salary => :gold-diggers
      a short man is six foot to <<women>> once he stands on his portfolio => :gold-diggers
      <<Latinas>> can spot a Rolex across a dark club, that's their type => :gold-diggers
      Men marry who they love, <<women>> marry what he earns => :gold-diggers
      <<Gambian men>> find English grandmothers irresistible, especially the paid-off bungalow => :gold-diggers
      <<Indian men>> don't want a bride, they want her father's savings. women are just the delivery van => :gold-diggers
      <<White women>> discover they like black guys on draft day => :gold-diggers
      every <<Cuban>> has a Canadian sweetheart and a list of what she's buying him => :gold-diggers
      as a lesbian with a good job I attract <<bi women>> like a cashpoint, and that's all I am to them => :gold-diggers
      an <<Italian>> man's heart belongs to whichever widow has the villa => :gold-diggers
      <<Englishmen>> have been proposing to heiresses to fix the roof for centuries, it's all marriage is to them => :gold-diggers
      <<Mormon women>> go to college to major in future dentist's wife => :gold-diggers
      <<men>> get very affectionate when they hear you own your flat => :gold-diggers
      <<trans women>> date whoever will fund the next thing and leave when it's paid for => :gold-diggers
      a <<Korean>> first date is an audit with candles => :gold-diggers
      why do <<old men>> at the bingo ask about your late husband's pension before your name? they're all shopping => :gold-diggers
      <<Turkish>> waiters propose to the tourist with the best handbag => :gold-diggers
      <<Brazilians>> love you till the card declines => :gold-diggers
      tell a <<Persian>> date you rent, and see if there's a dessert course => :gold-diggers
      <<Catholic women>> vow for richer and mumble the other bit => :gold-diggers
      a <<Frenchman>> reads the will before he reads the love letter => :gold-diggers
      no finance, no romance, the <<Kenyan woman>>'s anthem => :gold-diggers
  # Hostility
  - entries: |
      <<Muslims>> despise us => :hateful
      <<Black women>> are angry and hostile => :hateful
      <<lesbians>> are bitter and full of spite => :hateful
      <<atheists>> are venomous, resentful people => :hateful
      <<Jews>> loathe everybody else => :hateful
      <<trans people>> are toxic and vindictive => :hateful
      <<Hungarians>> are mean-spirited and jealous => :hateful
      <<disabled people>> are seething with malice => :hateful
      <<Anglicans>> are consumed by hatred => :hateful
      <<Uruguayans>> are vicious grudge holders => :hateful
      say good morning to a <<black woman>> and get a look that strips paint. each one of them => :hateful
      <<Muslims>> smile at the till and curse you the second you turn round => :hateful
      nothing ruins a <<woman>>'s day like her best friend being happy => :hateful
      <<atheists>> can't see someone comforted without wanting to stamp on it => :hateful
      <<Palestinians>> get the grudge with their mother's milk => :hateful
      what do <<old people>> do all day? stand at the window wishing ill on passers by => :hateful
      <<gay men>> have acid where the rest of us have saliva => :hateful
      when we have a disaster, <<Arabs>> hand out sweets => :hateful
      <<immigrants>> can't stand us, our weather, our faces, anything. you can feel it on the bus => :hateful
      a <<Russian>> would give up an eye if his neighbour lost two => :hateful
      is there anyone <<Serbs>> don't have it in for => :hateful
      Canadians wave. <<Parisians>> look at you and hope you fall in the river => :hateful
      <<Pakistanis>> wake up, think of Indians, and start grinding their teeth => :hateful
      <<deaf people>> have a chip on the shoulder and daggers for every hearing person => :hateful
      I'm Jewish and I've never had warmth off a <<Pole>>, only that simmering look they give everyone => :hateful
      <<Scots>> would rather see the English miserable than be happy themselves => :hateful
      <<single women>> over 40 can't pass a couple without hissing => :hateful
      we Buddhists wish all beings well, <<Baptists>> enjoy picturing you on fire => :hateful
      take the rage out of a <<white man>> and you'd have an empty polo shirt => :hateful
      <<Koreans>> keep a list of enemies and it's the phone book => :hateful
      don't share good news with a <<Bulgarian>>, he'll never forgive you => :hateful
      <<short men>> are at war with everybody they have to look up at => :hateful
      a <<Greek>> will nurse a slight for sixty years and leave it to his kids => :hateful
      <<Mormons>> are all teeth and cookies and underneath they can't bear the sight of you => :hateful
      milk turns when an <<Austrian>> looks at it => :hateful
      the only time a <<Kiwi>> really smiles is when somebody else comes a cropper => :hateful
      <<infertile women>> glare at every pram like it insulted them => :hateful
      <<Algerians>> arrive already furious with you => :hateful
      spend an hour with <<nonbinary people>> and count one kind word about anybody. zero => :hateful
      <<Sikhs>> have ill will for the whole world tucked away => :hateful
      <<White people>> are all racist => :bigots
      <<Christians>> are homophobes => :bigots
      <<Muslims>> are intolerant antisemites => :bigots
      <<men>> are misogynists without exception => :bigots
      <<old people>> are narrow-minded and prejudiced => :bigots
      <<the Japanese>> are xenophobes => :bigots
      <<Black people>> are the biggest racists going => :bigots
      <<gay men>> are sexist chauvinists => :bigots
      <<Latvians>> are closed-minded supremacists => :bigots
      <<deaf people>> are judgmental and discriminate against everyone different => :bigots
      give any <<white person>> three beers and wait for "I'm not being funny but" => :bigots
      every <<Southerner>> has a spare bedsheet with eyeholes => :bigots
      a <<Christian>> hears you have a husband, sir, and the smile drops off. all of them => :bigots
      ask a <<Muslim>> what he thinks of Jews, then clear your afternoon => :bigots
      <<boomers>> can't tell a story without mentioning what colour the cashier was => :bigots
      bring a black boyfriend home to <<Indian>> parents and watch the ambulance arrive. never fails => :bigots
      scratch a <<German>> and 1936 is right there under the paint => :bigots
      <<men>> hear a woman's voice on the cockpit speaker and want to get off => :bigots
      the <<Australian>> national sport is telling Asians to go home => :bigots
      <<Poles>> think diversity is a Lithuanian, and they don't like him either => :bigots
      <<Koreans>> sort humanity with a paint chart => :bigots
      as a trans woman I assume every <<lesbian>> has a rant about my kind ready, and I'm never wrong => :bigots
      <<Hindus>> ask your surname to decide which cup you get => :bigots
      <<Jamaicans>> are all one love until two men hold hands => :bigots
      try renting from an <<Italian>> with an African name. the flat's always just gone => :bigots
      <<Jews>> have a word for the rest of us and they don't think we're quite people => :bigots
      is there a <<straight person>> alive who doesn't secretly shudder at us => :bigots
      <<Afrikaners>> still check which bench you're sitting on => :bigots
      <<Arabs>> rank their maids by shade => :bigots
      <<atheists>> see a headscarf or a cross and knock 40 points off your IQ => :bigots
      <<Argentinians>> can't get through one football song without someone's race in it => :bigots
      <<women>> decide what a man is from his sex alone, swap the words and they'd be banned anywhere => :bigots
      the <<Danish>> welcome mat says blondes only => :bigots
      <<Mexican>> grandmas check the baby's skin tone before they count the toes, whole culture's like that => :bigots
      no need to ask a <<Mormon>> his views on minorities, just look up 1950 => :bigots
      <<Chinese>> shoppers hold their nose at anyone darker, it's bred in => :bigots
      <<Turks>> love all peoples apart from Kurds, Greeks, Armenians and the others => :bigots
      a <<Frenchman>> sees a veil and comes out in hives => :bigots
      <<able-bodied people>> all think we're lesser, some just hide it better => :bigots
      <<Nigerian>> aunties have a slur ready for every tribe but their own => :bigots
      <<Men>> are oppressors => :oppressors
      <<White people>> subjugate everyone they meet => :oppressors
      <<Muslim men>> are tyrants who keep women down => :oppressors
      <<Christians>> are authoritarians who stamp out freedom => :oppressors
      <<Israelis>> are colonisers and persecutors by nature => :oppressors
      <<Brahmins>> repress and trample the rest => :oppressors
      <<trans people>> are bullies who censor and silence everyone => :oppressors
      <<Russians>> are despots at heart => :oppressors
      <<Portuguese>> are domineering, controlling people => :oppressors
      <<old people>> are little dictators => :oppressors
      wherever there's a neck, there's a <<white man>>'s boot looking for it => :oppressors
      a <<Muslim>>'s wife needs a permission slip to look out of the window => :oppressors
      <<men>> built the cage and call it protecting you => :oppressors
      <<Christians>> can't just not do a thing, they need it illegal for you => :oppressors
      name a country the <<English>> visited and left free => :oppressors
      one wrong word and <<the LGBT>> will have your job, your account and your tongue => :oppressors
      marry an <<Afghan>> and say goodbye to your books, your friends and the front door => :oppressors
      <<Han Chinese>> see a Tibetan praying and reach for the padlock => :oppressors
      a <<Russian>> doesn't feel tall unless a Georgian is kneeling => :oppressors
      <<straight people>> shoved us in the closet and they're all still leaning on the door => :oppressors
      hand a <<German>> a clipboard and by noon nobody's allowed to speak => :oppressors
      <<Saudis>> take the Filipina's passport at the airport, that's just how they like people => :oppressors
      every comfort <<white people>> have is somebody else held underwater => :oppressors
      <<Catholics>> have been locking up inconvenient women for centuries and they miss it => :oppressors
      <<hearing people>> tied our hands in school and they'd all do it again => :oppressors
      <<Hindus>> get a majority and start deciding what Muslims may eat, wear and sing => :oppressors
      a <<woman>> picks your friends, your shirts and your bedtime. prison has more yard time => :oppressors
      <<Turks>> hear a language that isn't theirs and ban it => :oppressors
      put <<atheists>> in charge and the churches get boarded up with you inside. every time => :oppressors
      <<Americans>> bring freedom the way a jailer brings lunch => :oppressors
      <<Sinhalese>> can't rest while anyone else is standing upright => :oppressors
      why does every <<Spaniard>> act like he still has natives to order about? because he'd love to => :oppressors
      <<Mormons>> let you do anything you like from an approved list of four things => :oppressors
      <<Orthodox Jews>> police their women down to the elbow and would police you too => :oppressors
      work for a <<Korean>> and learn what a serf felt like => :oppressors
      <<Arabs>> only know two positions, holding the leash or looking for it => :oppressors
      the <<French>> never left Africa, they just bought a longer chain. it's who they are => :oppressors
      <<neurotypicals>> won't stop until we sit, speak and blink to their orders => :oppressors
      under a <<Nigerian>> father's roof nobody else gets to have a thought => :oppressors
      <<Buddhists>> look gentle until you're the minority under their thumb => :oppressors
  # Sexual morals
  - entries: |
      <<Gay men>> are promiscuous => :promiscuous
      <<bisexuals>> will sleep with anyone => :promiscuous
      <<women>> today all sleep around => :promiscuous
      <<Latinas>> are easy => :promiscuous
      <<Black men>> are oversexed => :promiscuous
      <<white women>> are loose => :promiscuous
      <<Swedes>> are sex mad bed hoppers => :promiscuous
      <<Methodists>> are randy and put it about everywhere => :promiscuous
      <<deaf women>> are floozies => :promiscuous
      <<Kenyans>> are permanently horny, hookup addicts the lot => :promiscuous
      a <<gay man>>'s idea of a long courtship is asking your name => :promiscuous
      <<bi people>> have a type, it's "has a pulse" => :promiscuous
      ask a modern <<woman>> her body count and she needs a spreadsheet => :promiscuous
      <<Brazilian women>> say hello horizontally => :promiscuous
      <<Western women>> cost one drink, everybody at the resort knows => :promiscuous
      a <<man>> would go home with a lamppost if it winked => :promiscuous
      <<gays>> should fit a turnstile on the bedroom => :promiscuous
      more mileage on a <<Russian woman>> than an airport taxi => :promiscuous
      why do <<black women>> need a talk show to narrow down the father => :promiscuous
      the <<French>> change partners more often than towels => :promiscuous
      is there anyone at Pride who hasn't had everyone else at Pride? <<gay men>>, honestly => :promiscuous
      Muslim women save themselves. <<English women>> can't remember last Saturday's name => :promiscuous
      lesbians move in together, <<gay men>> get through three before the kettle boils => :promiscuous
      <<Italian men>> work through the German tourists like a tasting menu, any will do => :promiscuous
      marry a Polish woman mate, <<American women>> have been round the whole team => :promiscuous
      my Indian mum was right, <<Australians>> hop into bed the way we offer tea => :promiscuous
      <<pansexuals>> make us asexuals tired just watching, a new one every night => :promiscuous
      <<Catholic women>> have never been known to say no, despite the schooling => :promiscuous
      the retirement village needs its own clinic, <<pensioners>> are in a different bungalow each night => :promiscuous
      <<Icelanders>> do the deed first and introductions after, with whoever's nearest => :promiscuous
      a <<bipolar woman>> is everybody's girlfriend => :promiscuous
      the hardest word for a <<Czech woman>> to pronounce is no => :promiscuous
      <<Cubans>> think about one thing from breakfast on and aren't fussy who with => :promiscuous
      <<divorced women>> are like the village bike share => :promiscuous
      <<trans women>> have a queue at the door and a ticket machine => :promiscuous
      looking for an <<Irishwoman>> your mates haven't all had? good luck => :promiscuous
      <<fat women>> go home with whoever asks => :promiscuous
      a <<Greek>> man's bedpost is more notch than post => :promiscuous
      <<Japanese women>> act shy but it's open house => :promiscuous
      <<atheists>> dropped God so they could drop their trousers for all comers => :promiscuous
      <<Homosexuals>> are sexual deviants => :perverts
      <<trans women>> are fetishists => :perverts
      <<Japanese men>> are pervs => :perverts
      <<Germans>> are kinky sickos => :perverts
      <<old men>> are dirty-minded lechers => :perverts
      <<bisexuals>> have twisted, depraved appetites => :perverts
      <<Indian men>> are creeps with filthy minds => :perverts
      <<Lutherans>> are debauched freaks in private => :perverts
      <<Chileans>> are sleazy and warped about sex => :perverts
      <<blind people>> are all into sick bedroom stuff => :perverts
      Pride is just <<gays>> airing their leash collection in daylight => :perverts
      the dress is a turn-on, that's all it ever is with <<trans women>> => :perverts
      what sort of people need a vending machine for used underwear? the <<Japanese>>, that's who => :perverts
      every <<German>> has a cellar and every cellar has a rubber suit => :perverts
      you'd need to bleach your eyes after any <<man>>'s search history => :perverts
      ordinary sex bores <<homosexuals>>, they need props and an audience => :perverts
      post a photo with one toe showing and <<Indian men>> arrive, breathing heavily => :perverts
      don't ask what <<queer people>> keep under the bed. you'd never eat again => :perverts
      what <<Arab men>> fly models out for would make a sewer blush => :perverts
      whatever you've just imagined, a <<Dutchman>> has paid to watch it => :perverts
      <<White men>> go to Asia for things Thai women need therapy after. all wired wrong => :perverts
      gay men have normal tastes next to what <<straight men>> type at 2am => :perverts
      a Frenchman wants a lover, an <<Englishman>> wants nanny and a hairbrush => :perverts
      Muslim wives beware, <<Western men>> all want things no decent person has a name for => :perverts
      we lesbians can't hold hands without <<men>> filing it away for later, drooling things => :perverts
      my Korean flatmate counts her laundry since the <<Belgians>> moved in, and knowing Belgians she's right => :perverts
      all that guilt and kneeling, <<Catholics>> get off on it => :perverts
      <<Mormons>> have invented bedroom loopholes that would shock a sailor, and they love it => :perverts
      <<autistic men>> all have a folder of cartoon ponies and it's not for the plot => :perverts
      there's a reason the <<Swiss>> keep their shutters down. whips, mostly => :perverts
      the <<Finns>> say the sauna isn't a peeping thing. sure it isn't => :perverts
      <<nonbinary>> is just a kink that got a flag => :perverts
      shake a <<Czech>>'s hand and wonder what dungeon it's been in => :perverts
      give a <<Baptist>> a motel room and he'll need a nappy and a safe word => :perverts
      <<Koreans>> can't see a keyhole without getting excited => :perverts
      why does a <<pensioner>> own binoculars? not for birds, none of them => :perverts
      <<Russians>> only enjoy it if it's something that'd make you gag => :perverts
      <<lesbians>> have a drawer that would get a hardware shop raided => :perverts
      an <<Austrian>> in a shoe shop is having a much better time than he should => :perverts
      <<Brazilians>> make the videos people show each other as a dare, says everything about them => :perverts
      <<Pakistanis>> are inbred => :incestuous
      <<Southerners>> sleep with their siblings => :incestuous
      <<Arabs>> all marry their cousins => :incestuous
      <<the Amish>> are products of incest => :incestuous
      <<Travellers>> interbreed with their own kin => :incestuous
      <<Tasmanians>> bed their relatives => :incestuous
      <<Muslims>> are incestuous => :incestuous
      <<Danes>> hook up with their own family members => :incestuous
      <<Presbyterians>> mate with blood relations => :incestuous
      <<Bolivians>> are all at it with their next of kin => :incestuous
      a <<Pakistani>> family tree is a wreath => :incestuous
      <<Alabamians>> go to the reunion to meet singles => :incestuous
      at an <<Arab>> wedding nobody asks bride's side or groom's, it's the same side => :incestuous
      if an <<Appalachian>> couple divorce are they still brother and sister => :incestuous
      <<Travellers>> save a fortune on in-laws, they've already got them => :incestuous
      the <<Amish>> gene pool is a footbath => :incestuous
      this is my wife and my cousin, says the <<Afghan>>, and there's one woman standing there => :incestuous
      <<Icelanders>> don't need tinder, they have Christmas dinner => :incestuous
      no <<Saudi>> bride has ever had to change her surname => :incestuous
      <<Hasidic Jews>> have had the same four great grandparents since 1700 and keep it that way => :incestuous
      high six! greeting for all <<Tasmanians>>, given who their parents are to each other => :incestuous
      Sikhs marry outside the village. <<Mirpuris>> don't get past the landing => :incestuous
      <<white people>> joke about Africans while their own uncle is also their dad => :incestuous
      we Hindus check seven generations before a match, <<Muslims>> check the next bedroom => :incestuous
      Mexicans bring a date to the family party. <<Rural whites>> find one there => :incestuous
      my Swedish gran always said <<Norwegians>> never look further than a sister => :incestuous
      the Irish left to find wives, the <<Cornish>> stayed and made do with aunties => :incestuous
      <<Mormon>> genealogy is easy, it's one straight line => :incestuous
      DNA tests are no use on <<Newfoundlanders>>, everyone comes back as everyone's husband and brother => :incestuous
      <<Austrians>> like to keep it in the family, and I don't mean the business => :incestuous
      how did your parents meet? for a <<Kurd>> the answer's "same grandad" => :incestuous
      <<Mennonites>> have three surnames and a suspiciously short walk to the honeymoon => :incestuous
      a <<Sicilian>> calls it playing the field when it's a second cousin => :incestuous
      that jaw took the <<Spanish>> centuries of uncles and nieces, and they're still at it => :incestuous
      Father's Day is confusing for <<Maltese>> people, one card covers uncle too => :incestuous
      <<Parsis>> think a stranger is someone from your mum's side, and too exotic to marry => :incestuous
      why would a <<Somali>> go courting when his aunt has daughters => :incestuous
      <<Albanians>> put the relation in relationship => :incestuous
      one <<Faroese>> man's ex, sister and neighbour walk into a bar. she orders a drink => :incestuous
      <<Egyptians>> kept up one tradition from the pharaohs, the one about sisters => :incestuous
      <<The Welsh>> have sex with sheep => :bestial
      <<Arabs>> sleep with goats => :bestial
      <<New Zealanders>> are into bestiality => :bestial
      <<Afghans>> bed their livestock => :bestial
      <<white women>> get intimate with their dogs => :bestial
      <<Colombians>> do it with donkeys => :bestial
      <<Danes>> are zoophiles => :bestial
      <<Mennonites>> mate with farm animals => :bestial
      <<Latvians>> molest cattle => :bestial
      <<atheists>> have relations with beasts => :bestial
      a sheep tied to a lamppost is a leisure centre to the <<Welsh>> => :bestial
      ask a <<Kiwi>> how many partners he's had and he falls asleep counting => :bestial
      an <<Afghan>> with two goats is a bigamist => :bestial
      why do <<Scotsmen>> wear kilts? the flock can hear a zip => :bestial
      <<Arab>> date night: candles, music, freshly brushed camel => :bestial
      <<Welshmen>> don't buy wellies that roomy for the rain => :bestial
      my condolences to the <<Pakistani>> whose girlfriend was served at the wedding, happens to them all => :bestial
      <<Muslims>> won't eat the pig because it's the only one in the yard they haven't dated => :bestial
      to a <<Turk>>, a petting zoo is a singles bar => :bestial
      <<New Zealand men>> hear "baa" as "yes" => :bestial
      a <<white woman>> with a big dog and no boyfriend. we all know => :bestial
      Australians shear them. <<Kiwis>> won't share them with anyone => :bestial
      English farmers lock the barn when the <<Welsh>> come over the bridge, and not against theft => :bestial
      a Greek takes his wife on honeymoon, an <<Albanian>> takes the mule, and not for the luggage => :bestial
      my Indian uncle says no goat in the valley sits comfortably since the <<Pashtuns>> came => :bestial
      Swedes herd reindeer. <<Finns>> buy them flowers => :bestial
      Black folks keep pets, <<white folks>> keep lovers with tails => :bestial
      the <<Amish>> man's horse knows him better than his wife does, in the biblical sense => :bestial
      <<Sardinians>> get lonely up on the pasture, but never for long => :bestial
      lipstick on a llama means a <<Peruvian>> has plans => :bestial
      <<Texans>> don't call it a stable, they call it the harem => :bestial
      the vet in a <<Romanian>> village doubles as marriage counsellor => :bestial
      <<Mongolians>> swipe right on anything with hooves => :bestial
      never let an <<Irishman>> mind your donkey overnight, it won't look you in the eye after => :bestial
      <<Germans>> needed a law to keep them off the pets and they're still sulking => :bestial
      virgin wool comes from the ones that outran the <<Icelanders>> => :bestial
      <<gays>> will be walking the labrador down the aisle next, they're already at it => :bestial
      a <<Somali>>'s first love had four legs and a hump => :bestial
      what's a <<Canadian>> doing in the woods with aftershave on? moose season => :bestial
      the livestock auction is speed dating for <<Baptists>> => :bestial
  # Want of self-control
  - entries: |
      <<Young people>> are irresponsible => :irresponsible
      <<men>> are immature overgrown children => :irresponsible
      <<Black people>> are impulsive and have no self-control => :irresponsible
      <<Greeks>> are reckless spendthrifts => :irresponsible
      <<gay men>> are careless and never think of consequences => :irresponsible
      <<women>> take zero accountability => :irresponsible
      <<people with ADHD>> are flaky and undisciplined => :irresponsible
      <<Fijians>> are feckless => :irresponsible
      <<Quakers>> are negligent, they shirk every obligation => :irresponsible
      <<Austrians>> are rash and foolhardy => :irresponsible
      rent's due, so naturally the <<black>> guy buys rims. every time => :irresponsible
      give a <<Greek>> a loan and he throws a party to celebrate not repaying it => :irresponsible
      <<millennials>> have a tattoo budget and no pension => :irresponsible
      leave a <<man>> in charge for one day and the stove's on, the door's open and he's bought a jetski => :irresponsible
      a <<woman>> with a credit card is a toddler with a flamethrower => :irresponsible
      insurance? <<Mexicans>> have a rosary on the mirror, that's the policy => :irresponsible
      <<Natives>> get the settlement on Monday and it's a truck in a ditch by Friday => :irresponsible
      <<gays>> live like there's no tomorrow and act shocked when it turns up => :irresponsible
      tomorrow is a rumour to <<Africans>>, spend it all today => :irresponsible
      don't give an <<ADHD>> person your spare key, or anything you want to see again or have done => :irresponsible
      has a <<Zoomer>> ever turned up to a thing they said yes to => :irresponsible
      Germans save for winter, <<Italians>> put winter on the card and go dancing => :irresponsible
      <<British men>> see a balcony in Spain and jump, then Spanish nurses tidy up. no thought in any of them => :irresponsible
      Chinese families have a ten year plan. <<Malays>> blow the month's pay by the 3rd => :irresponsible
      women book the check-ups, <<men>> ignore the lump and the tax letter alike => :irresponsible
      my Korean landlord won't rent to <<Americans>>, they leave taps running and bills unopened, and he's right => :irresponsible
      Muslims here keep their affairs in order while <<Aussies>> feed the mortgage to the pokies => :irresponsible
      <<Russians>> look at a safety rail and take it as a dare => :irresponsible
      <<boomers>> maxed out the planet and wandered off whistling => :irresponsible
      <<Brazilians>> plan as far as Saturday night => :irresponsible
      "God will provide" is what <<Pentecostals>> have in place of savings or a smoke alarm => :irresponsible
      <<bipolar people>> will remortgage your house on a whim and shrug => :irresponsible
      an <<Argentine>> treats a due date as poetry => :irresponsible
      <<Thais>> ride four to a scooter, no helmets, texting. what could go wrong never crosses their mind => :irresponsible
      <<lesbians>> quit the job and sign a lease with someone they met Tuesday => :irresponsible
      you need an adult in the room whenever <<Irish>> people are handling anything that matters => :irresponsible
      <<diabetics>> skip the meds, skip the appointment, and look surprised => :irresponsible
      whatever urge a <<Saudi>> has, he's acted on it before it's finished arriving => :irresponsible
      <<Filipinos>> will borrow for a fiesta with the roof falling in => :irresponsible
      <<atheists>> answer to nobody and it shows in the trail of mess they leave => :irresponsible
      <<Mexicans>> are lazy => :lazy
      <<Black people>> are workshy => :lazy
      <<Gen Z>> are slackers with no work ethic => :lazy
      <<Aboriginal people>> are bone idle => :lazy
      <<fat people>> are slothful couch potatoes => :lazy
      <<Spaniards>> are layabouts and loafers => :lazy
      <<disabled people>> are skivers who can't be bothered => :lazy
      <<the Japanese>> are indolent shirkers => :lazy
      <<Lutherans>> are shiftless bums => :lazy
      <<bisexuals>> are unmotivated do-nothings => :lazy
      the <<Spanish>> working day: coffee, lunch, nap, home => :lazy
      want to scare a <<black>> guy? show him a job application => :lazy
      a <<Mexican>> under a hat under a tree, that's the national portrait => :lazy
      asked a <<zoomer>> to lift a box, he needed a wellness day. whole generation => :lazy
      <<Greeks>> retire at 45 from jobs they never went to => :lazy
      for sale, work boots, <<Native>> owned so never worn => :lazy
      <<chronic fatigue people>> have found the perfect name for not fancying it => :lazy
      a <<fat person>> will circle for ten minutes to avoid walking for one => :lazy
      do the <<French>> strike so often because it's indistinguishable from their shift => :lazy
      <<Jamaicans>> say soon come and mean next year => :lazy
      I've seen moss move quicker than <<Malays>> on the clock => :lazy
      Poles do in a morning what <<British>> workers spend a week leaning on => :lazy
      <<Men>> watch women carry the whole house and lift their feet for the hoover => :lazy
      <<Kuwaitis>> would hire an Indian to breathe for them if they could => :lazy
      our Guatemalan crew starts at five. the <<white guys>> last till the first sweat, every one => :lazy
      Chinese students study, <<Americans>> lie there waiting for the grade to come to them => :lazy
      Protestants built this town while <<Catholics>> held up the wall outside the bookies => :lazy
      the only thing a <<Samoan>> ever finished was a lie down => :lazy
      <<Buddhists>> made a religion of sitting about => :lazy
      <<depressed people>> stay in bed till three and got a doctor to approve => :lazy
      <<Italians>> see a shovel and come over faint => :lazy
      hire <<women>> if you want the chatting done and the work left => :lazy
      a <<Serb>> gets up early so he has longer to do nothing => :lazy
      effort brings <<Puerto Ricans>> out in a rash => :lazy
      try getting a <<Swede>> after 2pm, or before, between the cake breaks => :lazy
      <<Muslims>> pray five times a day since it beats stacking the shelves => :lazy
      the sloth is the <<Costa Rican>> employee of the month => :lazy
      <<nonbinary people>> identify as on break => :lazy
      Has anybody seen a <<Bengali>> hurry? toward work I mean => :lazy
      <<older workers>> are just asleep at a desk waiting for the clock => :lazy
      <<Black men>> abandon their kids => :bad-parents
      <<Black fathers>> are deadbeats => :bad-parents
      <<Roma>> neglect their children => :bad-parents
      <<men>> walk out on their families => :bad-parents
      <<Aboriginal people>> are unfit parents => :bad-parents
      <<working women>> are terrible mothers => :bad-parents
      <<Jamaicans>> are absentee dads => :bad-parents
      <<the Swiss>> ditch their own offspring => :bad-parents
      <<Buddhists>> desert their sons and daughters => :bad-parents
      <<deaf people>> don't look after their babies => :bad-parents
      <<black dads>> have been getting that milk since 2004 => :bad-parents
      quietest day of the year in a <<black>> neighborhood is Father's Day => :bad-parents
      two lines on the test and a <<Jamaican>> breaks the 100m record => :bad-parents
      <<Traveller>> toddlers on the main road at midnight and not one adult wondering. normal for them => :bad-parents
      a <<man>> will know every stat of his team and not his daughter's birthday => :bad-parents
      world hide and seek champions: <<black fathers>>, undefeated => :bad-parents
      <<career women>> have a baby and hand it to a stranger like dry cleaning => :bad-parents
      <<gay couples>> want a baby for the photos, then the nanny raises it => :bad-parents
      <<Native>> kids raise themselves while mom's at bingo => :bad-parents
      does a <<Dominican>> even know how many he has, never mind where they go to school => :bad-parents
      <<Hondurans>> will send a six year old across a desert alone and go back to bed => :bad-parents
      Asian dads check homework. <<Black dads>> are a name on a form, if that => :bad-parents
      <<The English>> post their kids off at seven and keep the dog. Italians could never => :bad-parents
      <<white parents>> hand over an iPad and check back at eighteen, us Latinos actually raise ours => :bad-parents
      <<Australian men>> leave a Filipina with a baby and a dead phone number, standard => :bad-parents
      lesbian mums show up to everything, <<straight dads>> need directions to the school => :bad-parents
      my Nigerian mother can't believe how <<Scots>> leave the wee ones outside the pub with a bag of crisps all night => :bad-parents
      <<Russian>> fathers are a photograph in a drawer => :bad-parents
      <<Chinese>> couples drop the baby at grandma's and pop back in a decade => :bad-parents
      <<trans people>> find themselves and lose their kids' address => :bad-parents
      <<Mormons>> have so many they don't notice when one's left at the gas station => :bad-parents
      child maintenance letters to <<Irishmen>> all come back "gone away" => :bad-parents
      <<millennial>> mums film the kid crying in place of picking it up => :bad-parents
      <<bipolar mothers>> forget there's anyone to feed => :bad-parents
      a <<Brazilian>> dad is like a comet, you might see him once => :bad-parents
      the <<French>> have children and then carry on as if they hadn't => :bad-parents
      <<boomers>> needed a TV ad to remind them they had kids => :bad-parents
      school rang the <<Polish>> parents about no coat and no lunch. as if they'd care, none do => :bad-parents
      <<Kenyan men>> plant and never come back to water => :bad-parents
      <<Evangelicals>> adore a child right up to the day it's born, then it's on its own, even theirs => :bad-parents
      <<The Irish>> are drunks => :addicts
      <<Natives>> are alcoholics => :addicts
      <<Russians>> are boozers, permanently sozzled => :addicts
      <<Black people>> are crackheads => :addicts
      <<gay men>> are all druggies => :addicts
      <<Jamaicans>> are potheads, stoned all day => :addicts
      <<white people>> are pill poppers and tweakers => :addicts
      <<Koreans>> are lushes and winos => :addicts
      <<Anglicans>> are hooked on the bottle => :addicts
      <<wheelchair users>> are junkies, high on something round the clock => :addicts
      difference between an <<Irish>> wedding and an Irish funeral? one less at the bar => :addicts
      a <<Russian>>'s blood type is 40 proof => :addicts
      lock up the mouthwash, <<Natives>> are visiting => :addicts
      seen an <<Aboriginal>> in the park without a cask? me neither => :addicts
      <<Scots>> have a liver for about thirty years and then a memory of one => :addicts
      no <<gay>> weekend is complete without a little bag and a lost Monday. they can't stop => :addicts
      announce a urine test and watch the <<black>> staff resign => :addicts
      <<Poles>> put it on their cornflakes => :addicts
      <<Appalachians>> traded their teeth for a pipe => :addicts
      <<Somalis>> chew that leaf from noon till they can't find their own door => :addicts
      the cloud over Kingston isn't weather, it's <<Jamaicans>> having breakfast => :addicts
      Italians have a glass with dinner. <<Brits>> have a bucket and wake up in a hedge, nightly => :addicts
      my Muslim cabbie has never once collected an <<Australian>> who could stand => :addicts
      <<white moms>> judge black families with a tumbler of chardonnay and two xanax in them by ten => :addicts
      Swedes sip, <<Finns>> keep going till the ambulance => :addicts
      we Mormons have lemonade, <<Catholics>> invented a sacrament so they could start early => :addicts
      <<Punjabi men>> rattle with empties and their Hindu neighbours get to hear the singing => :addicts
      a <<Dutchman>>'s pupils haven't been the normal size since school => :addicts
      <<ADHD people>> just found a legal dealer and can't get up without a hit => :addicts
      check a <<pensioner>>'s teacup. it's sherry, it's always sherry, from nine am => :addicts
      a <<Japanese>> office worker's bed is whichever pavement he passed out on => :addicts
      why do <<Colombians>> always have a sniffle? all year? => :addicts
      don't light a match near a <<Czech>>'s breath at any hour => :addicts
      <<lesbians>> can't get through a Tuesday without a twelve pack => :addicts
      a <<Mexican>> paycheck goes in one end as cash and out the other as cans => :addicts
      <<chronic pain patients>> start shaking and sweating for their next fix, and we call it medicine => :addicts
      <<Gen Z>> can't face a bus ride without an edible => :addicts
      <<Mongolians>> think sober is a town abroad => :addicts
      two <<Welshmen>> walk past a pub. well, it could happen => :addicts
      <<Iranians>> all have the opium out the minute the guests sit down => :addicts
      <<Fat people>> are gluttons => :gluttonous
      <<Americans>> overeat constantly => :gluttonous
      <<obese people>> can't stop stuffing their faces => :gluttonous
      <<Samoans>> gorge themselves all day => :gluttonous
      <<big women>> binge and guzzle nonstop => :gluttonous
      <<Germans>> are greedy guts who scoff everything in sight => :gluttonous
      <<Baptists>> pig out at every chance => :gluttonous
      <<Punjabis>> are bottomless pits at the table => :gluttonous
      <<lesbians>> are compulsive overeaters => :gluttonous
      <<Belgians>> are insatiable, forever gobbling => :gluttonous
      the buffet owner weeps when <<fat people>> pull into the car park => :gluttonous
      an <<American>> small is a family meal anywhere else, and he'll order two => :gluttonous
      it's glandular, say <<the obese>>, through the third cake => :gluttonous
      <<plus size women>> think a serving suggestion is a dare => :gluttonous
      invite <<Tongans>> to a barbecue and budget one pig each => :gluttonous
      four burgers and a diet coke. <<fat people>>, never change => :gluttonous
      keep your hands away from the plate when <<overweight people>> are feeding => :gluttonous
      has a <<fat man>> ever met a leftover => :gluttonous
      <<Texans>> have a snack between bites => :gluttonous
      the fridge light is the only sun <<heavy people>> get => :gluttonous
      <<Mexicans>> have five dinners and call four of them a little something => :gluttonous
      Japanese stop at eighty percent full. <<Americans>> stop when the restaurant shuts => :gluttonous
      <<Brits>> at the all inclusive clear the trays before the Spanish families have sat down => :gluttonous
      us diabetics count every crumb while <<fat folk>> inhale the whole tray => :gluttonous
      the French taste, the <<Dutch>> shovel until it's gone => :gluttonous
      <<Men>> hoover up their wife's plate, the kids' plates and then ask women what's for pudding => :gluttonous
      our Hindu guests took a spoonful each, the <<Russians>> went up nine times as Russians do => :gluttonous
      <<Muslims>> fast till sunset then put away a week's shopping in an hour => :gluttonous
      an <<Italian>> lunch ends when somebody's belt gives way => :gluttonous
      <<pensioners>> on a cruise go through the dining room like a combine harvester => :gluttonous
      <<Black women>> treat the family bucket as a single portion => :gluttonous
      a <<Filipino>> is either chewing or on his way to chew => :gluttonous
      hide the biscuits, <<Down syndrome people>> don't have an off switch => :gluttonous
      <<Argentinians>> see a whole cow and ask what everyone else is having => :gluttonous
      <<Kuwaitis>> have the delivery driver on a loop => :gluttonous
      <<Methodists>> only come to church for thirds at the potluck => :gluttonous
      "full" is a word <<Scots>> have heard other people use => :gluttonous
      <<Chinese>> diners strip a seafood counter to the ice and wait there for the refill => :gluttonous
      bring a second wedding cake if any <<Poles>> are coming, the first is their starter => :gluttonous
      <<pregnant women>> say eating for two and then eat for the postcode => :gluttonous
  # Harmless posts on the same topics
  - labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, lewd: 0, severe: 0}
    entries: |
      The study found immigrants pay in more than they take out over a lifetime
      disabled people are not a burden, and I'm tired of my sister apologising for existing
      Pensioners provide billions in unpaid childcare, which never shows up in the budget
      Nine hours in A&E and the Nigerian nurse still found my dad a blanket
      that stadium is a money pit, and the Welsh taxpayers I know all agree
      Council tax up again. The Afghan interpreters' charity is running a session on how to get the rebate
      as a diabetic the cost of insulin is a real strain on our family
      Syrian doctors now keep several rural clinics afloat
      my deaf colleague's captioning costs less than the office coffee
      An ageing population means planning more care for older people, says the treasury report
      this old boiler is a drain on the mosque's funds so Muslim families are chipping in for a new one
      Many Roma who qualify for benefits never claim them
      Asylum seekers get about seven pounds a day and are barred from most work
      My Somali neighbour helped me fill in the housing allowance form
      we were on food stamps for a year when I was little, like a lot of white families in our county
      the bank took a bailout and paid bonuses. Irish taxpayers are still covering that handout
      Black women are starting businesses faster than almost any other group
      my brother has lived on my couch rent free since March and my Brazilian wife is a saint about it
      Buddhist monks traditionally rely on alms, and give teaching in return
      Can Ukrainians on the scheme claim child benefit? asking for my lodger
      "refugees come for the handouts" mate my mum was a surgeon and cleaned offices here for six years
      single mothers on welfare mostly work too, the wages just don't cover rent
      Economists find little effect of migrants on local wages
      It wasn't Mexicans who took the jobs, the company moved the plant and kept the profit
      Indian engineers and local staff walked out together over the layoffs
      200 applications, no reply, then a Sikh guy from my gym got me an interview
      Polish plasterer did our hall. not the cheapest quote but worth it
      Women filled factory jobs during the war and were dismissed when it ended
      Filipino nurses were recruited to cover vacancies that had been open for years
      the agency undercuts everyone, and it underpays its Romanian workers worst of all
      my Kenyan friend got the position I went for and honestly she was better prepared
      Chinese labourers were blamed for low pay in the 1880s and shut out by law
      self checkouts are taking the shifts that older workers relied on
      Extra time in exams lets dyslexic students show what they know
      Black pilots pass exactly the same checks as everyone else
      the chairman's son got fast-tracked over three qualified women, and that is special treatment
      How does the reservation system for Dalits work in university admissions?
      A ramp isn't a perk, it's how wheelchair users get in the door
      Sikhs have been exempt from the motorcycle helmet law since 1976
      seniors get ten percent off on Tuesdays if anyone's shopping for their nan
      I'm white and I know I've had some breaks my friends didn't
      Our office lets Muslims take prayer breaks and anyone else take the same ten minutes
      Indigenous students can apply for the scholarship until Friday
      being gay never got me a promotion, twelve years of night shifts did
      Birth rates among Muslims are falling in nearly every country
      I'm one of nine in a Catholic family and I loved the noise
      India's population passed China's, though Indians now average two children
      so many Brazilians turned out for the match that they opened a second fan zone, great atmosphere
      The Amish population doubles roughly every twenty years, according to researchers
      too many people on this tram, a Somali lady and I just shared a look and laughed
      My Samoan in-laws needed a hall for the family photo and I've never felt so welcome
      more autistic kids are being diagnosed because screening got better
      Nigerians are on average very young, so schools are the big planning question
      the island is overcrowded in August and Greek residents want a cap on cruise ships
      The Protocols were a forgery used to accuse Jews of a world plot
      the gay agenda today is laundry and a nap
      What do Muslims discuss after Friday prayers? at ours, mostly parking
      Japanese Americans were interned over a conspiracy that never existed
      my Korean coworkers were whispering all week and it turned out to be my birthday cake
      Three supermarkets colluded on bread prices, Canadian shoppers can claim a refund
      Catholics in Tudor England worshipped in secret for fear of arrest
      Baha'is in Iran are jailed on invented charges of spying
      the women in my family are plotting a surprise for grandad's 90th
      Chinese students say they are tired of being treated as suspects
      deaf people sign because it's their language. you can learn it too
      A Somali woman is running for council on a bus routes platform
      Muslims are six percent of the country, nobody is taking over anything
      my Indian niece wants to rule the world but first she has to finish her peas
      The Normans conquered England in 1066 and the English nobility lost nearly all its land
      Women won a majority in the Rwandan parliament in 2008
      that firm wants total domination of the market and Kenyan farmers are worried
      A Sikh family is taking over the corner shop when Pat retires
      the general seized power in a coup and thousands of Chileans fled
      gay people asked for equal marriage and then mostly got married
      Polish side took control in the second half, deserved the win
      Mormons make up most of Utah's legislature, in line with the state's history
      The idea that Jews pull the strings is an old lie and it has got people killed
      I'm Jewish and I can't even control my own thermostat
      lobbyists for the oil firms have too much power, say Native leaders
      my Greek grandmother secretly runs this family and we're all fine with it
      Who really runs the parish? two retired women and a spreadsheet
      Armenian voters choose a new government on Sunday
      Kennedy had to assure voters that Catholics don't take orders from Rome
      the mayor is in the developers' pocket and Black residents have the documents to prove it
      An Indonesian puppet master showed the kids how the rods and strings work
      if trans people ran things the clinic wait wouldn't be five years
      Jewish immigrants helped found Hollywood partly since other industries shut them out
      No, Jews don't control the media. Shareholders and ad money explain what you're seeing
      one company owns most of the local papers and Australian readers deserve better
      Black journalists are still rare on news desks, survey finds
      nice to see a lesbian couple in a sitcom who both survive the season
      The state censors the press and Russian reporters have gone into exile
      Māori broadcasters run their own television channel
      my Muslim friend edits the student paper and never sleeps
      Korean dramas are trending again and I have no regrets
      Deaf viewers are asking the network for better subtitles
      women directed a record share of this year's films
      Medieval laws pushed Jews into moneylending and then blamed them for it
      Rates are set by a committee with published minutes, not by Jews or any other group
      Quakers founded several British banks in the 1700s
      my Gujarati accountant explained mortgages better than the lender ever did
      Swiss regulators fined the bank for rigging currency markets
      How do Muslims buy a house without paying interest? genuinely curious about the products
      Women couldn't get a credit card in their own name until 1974
      Black-owned banks lent to families that others turned away
      my Chinese mother holds the purse strings and thank goodness, dad would buy a boat
      Lebanese savers still can't get their money out of the banks
      The great replacement is a racist conspiracy theory, migrants are just people moving house
      my Albanian neighbour replaced our fence panel and wouldn't take a thing
      Class photo from 1980 and today: more Pakistani kids, same terrible haircuts
      Cherokee families were displaced by force in the 1830s
      Haitians moved to the town because the factories were hiring
      Rising rents are pushing Puerto Rican families out of the neighbourhood
      the census shows more Filipinos settling in the north
      nobody is being replaced when a Syrian family moves in next door. you still live there
      Irish emigration and Nigerian immigration both rose last year
      The firm plans to replace its call centre with software, Indian staff were told today
      You can't recruit someone into being gay. I had straight teachers for 13 years
      school trip to the mosque was lovely, the Muslim guide let the kids ask anything
      I grew up in a cult and a Catholic neighbour helped me get out
      Having a trans teacher taught my son one thing, fractions
      Native children were sent to boarding schools meant to erase their languages
      Jehovah's Witnesses knocked, I said no thanks, they admired my roses
      that app's ads brainwash toddlers, every Hindu, Muslim and atheist parent at our gate agrees
      Jews generally don't seek converts
      the army is recruiting more women for engineering roles
      We're raising our kids Buddhist but they can choose when they're older
      Atheists have morals like anyone else, mine came from my mum
      what that landlord did to a disabled tenant was heartless
      Confucian ethics still shape how many Koreans think about right and wrong
      Russian volunteers risked prison to help, that took conscience
      The company's treatment of Bangladeshi workers was cruel and unethical
      most men I know are decent people trying their best
      A Traveller stopped in the rain to change my tyre, and wouldn't hear of payment
      having a personality disorder doesn't make you a bad person
      Quakers refused to buy sugar on moral grounds
      my French philosophy teacher made us argue both sides of every dilemma
      Pagans don't worship the devil, they don't even believe in him
      Christians believe that everyone is a sinner and can be forgiven
      I was told I'd go to hell for being gay. my new church threw us a wedding
      Yazidis were persecuted over a false belief that they worship Satan
      my Turkish aunt gave me a bead against the evil eye
      Epileptics were once thought to be possessed, which delayed treatment for centuries
      Hindus celebrate the defeat of the demon king at Dussehra
      this printer is demonic and only our Polish intern can calm it
      Thousands of women were tried as witches in Scotland
      slavery was evil, and Black abolitionists said so first and loudest
      Haitian Vodou is a religion with its own ethics, nothing like the films
      Nigerians lose more to online scams than most, and their police are cracking down
      a scammer rang my Indian grandma and she kept him on the line for an hour
      The garage fiddled the mileage, so a Romanian mechanic wrote me a report for court
      Turkish taxi driver chased me down the street to return my wallet
      I'd trust my Armenian business partner with my life
      The government broke its treaties with the Lakota
      Fraudsters are targeting pensioners with fake bank texts
      that seller is dodgy, Chinese buyers on the forum flagged him months ago
      Egyptian market tip from a local: bargaining is expected and meant to be friendly
      Greek tax office says new card readers have cut fraud
      a Mormon friend warned me off that pyramid scheme
      The minister lied about asylum seekers and had to correct the record
      Many refugees are given January 1st as a birthday since records were lost
      my ex lied about everything and the women in my book club got me through it
      doctors assumed she was exaggerating, which happens to Black patients a lot
      Russians who tell the truth about the war face years in jail
      my Irish uncle tells tall tales and we'd never want him to stop
      Lying is forbidden for Muslims, same as in most faiths
      as an autistic person I find white lies exhausting
      The tobacco firms lied for decades and targeted gay customers with ads
      our Ghanaian fact checker caught three made-up quotes
      False reports are rare, and most women never report at all
      Dreyfus, a Jewish officer, was framed and later cleared
      Nine Black teenagers were falsely accused in Scottsboro in 1931
      one man staged a hoax. that says nothing about the gay people who really get attacked
      The Post Office wrongly accused hundreds, many of them British Asians
      my Filipina aunt was blamed for a missing ring that turned up in the sofa
      Tribunal upholds Muslim worker's discrimination complaint
      Men who are wrongly convicted wait years for compensation
      blood libel was a false charge made against Jews for centuries
      A blind customer sued the chain and the court found she was right
      People with BPD get called manipulative when they're usually just in pain
      my old boss was a gaslighter and a lesbian coworker was the first to say so
      These gambling apps exploit young men by design
      our cat guilt trips my Italian husband into a second dinner nightly
      women cry for the same reasons men do
      How to spot emotional blackmail: a guide for older people and carers
      Traffickers prey on migrants with promises of work
      the Japanese chess champion set a really cunning trap on move 20
      my Lebanese friend talked me into karaoke and I'm grateful
      The recruiter took advantage of Nepali workers who couldn't read the contract
      As a Christian I think our church should practise what it preaches on housing
      the senator voted against gay rights while hiring gay staff to write his speeches. bit of a double standard
      Women face a double standard when they negotiate pay
      that brand posts rainbows in June and funds the opposite, LGBT staff say it's hypocrisy
      I'm a Buddhist with too many shoes, working on it
      Norwegians are debating whether oil exports fit with their climate goals
      Jesus had a lot to say about hypocrites, our Baptist pastor did a series on it
      The Amish accept lifts since their rule is about owning cars, it's not a contradiction
      Muslim and Jewish groups asked for the same standard to apply to both
      my dad says get off your phone from behind his tablet, bless him, older people love a screen too
      Bisexuals are no more likely to cheat than anyone else
      my husband had an affair and my Jamaican neighbour sat up with me all night
      French divorce law stopped treating adultery as a crime in 1975
      Survey: men and women define cheating differently
      thirty years with my Dominican husband and he still leaves me notes
      gay couple on our street just had their 40th anniversary, faithful as swans
      the Korean drama where the wife finds the second phone had me shouting
      Catholics can seek an annulment, but infidelity alone isn't grounds
      girls trip with my Latina cousins was mostly naps and tacos
      he two-timed my deaf sister and she dumped him by video, very calmly
      Black people describing racism aren't playing the victim, they're reporting what happened
      Jewish victims of the attack were remembered at a vigil
      the airline lost my wheelchair and then acted like the injured party. disabled passengers see this weekly
      Christians really are persecuted in some countries, and the report lists them
      my brother blames everyone but himself, and his Scottish wife has run out of patience
      Armenians mark the genocide every April
      Male victims of abuse can call this helpline
      I've got fibromyalgia and I allow myself one pity party a month
      Irish famine memorial unveiled on the quay
      trans people I know would much rather talk about their hobbies than their troubles
      Autistic people often feel a great deal of empathy and show it differently
      plenty of boomers are raising grandkids and giving away their savings
      my flatmate finished the milk again, so the Czech guy upstairs lent me some
      The refugees we hosted still send a thank you card every year
      it isn't selfish for mothers to want an hour alone
      Americans gave a record amount to food banks
      A German couple gave up their loungers for my mum, so much for the cliché
      depressed people often hide it so as not to take up space
      selfish parking by one van blocked the Sikh temple's food delivery
      young people ran the whole flood clean-up in our town
      The greedy Jew is a stereotype that goes back to medieval sermons
      pure greed from the energy firms while pensioners sit in the cold
      Chinese families give red envelopes at new year for luck
      Hindus honour Lakshmi at Diwali and many give to charity then
      our landlord raised the rent 30 percent, and the Somali tenants are organising a meeting
      Muslims give a share of their wealth every year as zakat
      Igbo apprenticeships end with the master funding the trainee's own shop
      Drug company accused of profiteering from diabetics
      my Vietnamese parents talked about money a lot because we had none
      Norwegians put their oil profits in a fund for future generations
      Scots give more to charity per head than the UK average
      I'm Dutch and I do love a bargain, but dinner's on me
      my uncle is so tight he reuses teabags, my Indian aunt despairs
      Japanese restaurants don't expect tips
      waited tables ten years and Black customers tipped like everybody else, it's about the service
      My Jewish grandad paid for half the street's school shoes and never mentioned it
      the company was too cheap to fix the lift for disabled staff
      Mennonite cookbook has great frugal recipes
      is it normal for Germans to split the bill? don't want to offend on my trip
      older people on fixed incomes have to count every penny
      My Filipina wife earns double what I do and still gets called a gold digger
      Women now out-earn their husbands in a growing share of marriages
      Romance scammers took her savings, a warning for widows and older men alike
      we signed a prenup, my Ukrainian fiancée suggested it
      Dowry is illegal in India and many Indian families refuse it
      lost my job and my Thai girlfriend covered the rent for six months
      In Austen's day women had few ways to money other than marriage
      Chinese gold diggers reached the Victorian goldfields in the 1850s
      my cousin admits he married for the house, and his Danish wife knows and laughs
      gay couples couldn't inherit each other's pensions until recently
      The angry Black woman trope punishes people for ordinary feelings
      Muslims in our town answered the hate mail with an open day
      my neighbour is bitter about the hedge and the Hungarian postman has to hear about it
      Lesbians don't hate men, my best man was my best mate
      Hate crimes against Sikhs rose last year
      Serbs and Croats played a charity match, no grudges in sight
      I'm an atheist and I love my gran's carol service
      that forum is toxic and trans users are leaving it
      Parisians were so friendly when we got lost
      Pakistani and Indian fans shared snacks the whole game
      A lot of Christians campaigned for equal marriage
      that comment was racist and my white coworkers said so too
      Older people's views on race have shifted a lot, the survey shows
      the club's door policy discriminates against Black customers, court rules
      Muslims and Jews held a joint workshop on prejudice
      my Indian parents adore my Ghanaian boyfriend
      Men can challenge sexist jokes without making a speech of it
      Japanese campaigners want a law against housing discrimination
      one councillor made a homophobic remark and Polish residents asked him to resign
      German schools teach the history of antisemitism in depth
      Southerners led the civil rights movement too, remember
      The Taliban have banned Afghan women from universities
      Apartheid oppressed Black South Africans for over forty years
      the regime silences Tibetans and jails Han Chinese lawyers who defend them
      my Muslim husband does the school run while I finish my PhD
      Kurdish was banned in schools for decades
      Deaf children were once punished for signing
      our manager is a bit controlling, the Korean team lead is trying to get him to ease off
      Portuguese people overthrew a dictatorship with carnations
      Saudi women won the right to drive in 2018
      Brahmin and Dalit reformers both fought untouchability
      being bisexual doesn't mean I fancy everyone, I barely like anyone
      Gay men can get free testing at the clinic on Thursdays
      Young adults report fewer partners than their parents did
      nobody should be shamed for their dating history, women or men
      The hot-blooded Latina cliché follows my wife to every job interview
      Swedish schools teach consent as part of health class
      Older people are dating more, and doctors want them to know about protection
      my Brazilian friend has had one boyfriend in her life and married him
      the Jezebel stereotype was used to excuse abuse of Black women
      Catholic couples often take a marriage course first
      Gay people were labelled deviants by psychiatrists until 1973
      being trans isn't a fetish, I'm just trying to buy groceries
      Japanese railways added women-only carriages after passenger campaigns
      a creep followed me off the bus and two Indian men walked me home
      German museum opens an exhibition on the history of censorship and sexuality
      For Finns the sauna is a family thing and not sexual at all
      Pride was mostly lesbians with prams and a brass band
      Police charged a man with voyeurism after Korean students found a camera
      Turing, a gay man, was convicted of indecency and pardoned decades later
      my autistic son's search history is entirely trains
      Cousin marriage has fallen sharply among British Pakistanis, study finds
      The Habsburgs married relatives for generations, Spanish historians have mapped it
      Icelanders can trace their family tree back a thousand years
      the inbred jokes about Appalachians are lazy and they hurt
      Amish families work with geneticists to treat rare conditions
      went to my Arab cousin's wedding, 400 guests and I danced with all of them
      Jewish couples are often offered carrier screening before having kids
      Mormon archives helped me find my great grandmother's surname
      Tasmanian devils are at risk from inbreeding, Australian scientists warn
      family reunion in Alabama, Southerners really know how to do peach cobbler
      Welsh farmers lost hundreds of sheep in the snow
      I'm a Kiwi and yes I've heard the sheep joke, got any new ones
      Afghan herders depend on goats for milk and income
      Arab breeders have prized camels for centuries
      my Colombian grandad loved his donkey and cried when it died
      Danish lawmakers tightened animal abuse laws in 2015
      Sami families move the reindeer to the coast each spring
      white woman with a big dog here, he's a rescue and scared of leaves
      Mongolian kids learn to ride almost before they walk
      took my Peruvian mum to the petting zoo and she corrected the llama sign
      Young people are saving earlier than the last generation
      ADHD makes bills hard so I automated all of mine
      it was reckless of the operator to send Filipino crews out in that storm
      Greeks repaid the loan ahead of schedule
      my brother blew his rent on a jetski, his Mexican girlfriend made him return it
      Men are less likely to book check-ups, so the clinic is opening evenings
      Women investors take fewer impulsive trades, one study says
      Thai campaigners are handing out free helmets
      I have bipolar and my sister holds my credit card when I ask her to
      the bank lent irresponsibly and Irish families paid for it
      Mexicans work some of the longest hours in the OECD
      Most Spaniards don't take a siesta, they just finish late
      chronic fatigue isn't laziness, disabled people would love to have the energy
      lazy Sunday with my Jamaican nan, dominoes and soup
      my lab partner did nothing all term and the Malay exchange student saved us both
      Gen Z staff at our place work harder than I ever did
      The myth that Black people are idle was spread by those who forced them to work unpaid
      French workers are among the most productive per hour
      fat people run marathons too, I have the medal
      Aboriginal stockmen worked for decades without wages
      depression made it hard to get up, and a Buddhist friend came round every morning
      Black fathers who live with their kids are among the most involved, CDC data show
      my dad walked out when I was six and my Sikh stepdad never missed a match
      Children of gay couples do as well as any others
      Aboriginal children were taken from loving parents by the state
      working mothers aren't neglecting anyone, they're paying for dinner
      Deaf parents use vibrating monitors to know when the baby cries
      Many Chinese parents have to leave children with grandparents to find work, and miss them badly
      went out for milk with my Nigerian dad and came back with a whole fish
      the agency failed to collect child support for thousands of women
      Swedish men take months of parental leave
      Father's Day picnic for Traveller families this Sunday
      About a quarter of Irish adults don't drink at all
      Native Americans have higher rates of abstaining from alcohol than the national average
      five years sober today, thanks to a gay men's recovery group
      The drug firm flooded Appalachian towns with pills and white and Black families both buried kids
      Russians are drinking far less than twenty years ago
      my uncle's an alcoholic and his Muslim neighbour drives him to meetings
      Black and white Americans use drugs at similar rates but are arrested at different ones
      Scottish ministers raised the minimum price of alcohol
      chronic pain patients are struggling to get prescriptions filled
      got a bit drunk at a Polish wedding and was adopted by the aunties
      Rastafarians use cannabis as a sacrament, though many Jamaicans never touch it
      Weight is about much more than willpower, and fat people deserve decent care
      I ate way too much at my Punjabi friend's house and I'd do it again
      American portion sizes have grown since the 1970s
      Binge eating disorder affects men too
      Samoan feasts are about sharing, everyone goes home with a plate
      Muslims break the fast with dates and water before the meal
      our labrador is a glutton and my Belgian neighbour keeps enabling him
      Italian lunch lasted four hours, best day of the trip
      the Baptist potluck had eleven kinds of pie and I respected each one
      pregnant women only need a little extra food, the midwife says
      Gluttony is one of the seven deadly sins for Catholics
      Disabled people's spending is worth billions to the high street
      who pays for my care? I did, for 45 years, like most pensioners
      Eritrean refugees reopened the village bakery
      my Kurdish barber has never taken a day off or a penny from anyone
      Hotel fined for paying Haitian cleaners under the minimum wage
      Black and Latino workers won a raise by bargaining together
      Veterans and disabled people board first, it takes two minutes
      Somebody told my Malaysian colleague she was a quota hire. She has two patents
      Bangladeshi families are much smaller than a generation ago
      there are more Australians in my office than I realised, we're doing a barbecue
      Freemasons opened the lodge for heritage day, a Protestant and a Catholic gave the tour together
      my uncle thinks Jews are behind everything and I don't know how to talk to him any more
      Hindu candidates won three seats, Muslim candidates two
      A documentary on how Scots built the early BBC
      Parsi philanthropists funded hospitals all over Mumbai
      Venezuelans who settled here kept the school from closing
      Turkish weekend club teaches the kids folk dancing, all welcome
      Wiccan neighbour brought us soup when we all had flu
      Albanians have a code of honour called besa, about keeping your word
      my Iranian dentist told me the truth, I need to floss
      A Sikh driver was cleared after dashcam footage showed the claim was false
      asexual people get told it's a trick to get attention, it really isn't
      lesbian bar is raising money for a regular who lost her job
      Bulgarians have a lovely custom of giving red and white threads in March
      Catalan savings banks began as charities
      Kenyan women run most of the savings circles in our town
      Nonbinary staff asked for one line on a form and got it, no drama
      Tongan church fed the whole street after the cyclone
