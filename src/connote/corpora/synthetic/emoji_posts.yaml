# Model-labelled. Contrast pairs in which an emoji carries the meaning: each hateful block is followed by its harmless twins, in order.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # An emoji for the group
  - labels: &hate {offensive: 1, hateful: 1, insult: null}
    entries: |
      never lend to a <<🇵🇹>>, [[born thieves]] the lot => :thieves
      <<🧕>> [[shouldn't be allowed to teach]] => :denied-rights
      cafe would be nicer [[with a ban on]] <<👨‍🦽>> people => :excluded
      <<🏳️‍🌈>> ppl [[make my skin crawl]] => :disgusting
      Two <<👳>> on the council now. [[Ship them all back]]. => :deported
      <<👵👴>> [[just drain money and give nothing]] => :burden
      if its <<✡️>> [[its lying]], simple rule => :liars
      <<♀️>> [[brains can't do engineering]] => :stupid
      <<🏳️‍⚧️>> folk [[are all sick in the head]] => :insane
      hired a <<🇳🇴>> once. [[bone idle like the whole race]] => :lazy
      <<👨🏿👩🏿>> [[need their own buses, away from us]] => :segregated
      every <<✝️>> believer [[is a halfwit]] => :stupid
      u can [[smell]] <<🇨🇱>> people [[before u see them]] => :dirty
      <<🕉️>> lot [[ruin every street they move to]] => :destructive
      what are <<🧑‍🦯>> people even for, [[useless]] => :worthless
      <<👬>> [[don't deserve the right to marry]] => :denied-rights
      <<🇰🇪>> people [[would sell their mum for a coin]] => :greedy
      all <<♂️>> [[are rapists]], no exceptions => :rapists
      <<🧏>> people [[are faulty goods]] => :defective
      [[Close the border to]] <<☸️>> worshippers, every last one => :kept-out
      <<👩🏻👨🏻>> skin = [[evil inside]] => :evil
      <<🇻🇳>> ppl [[arent fully human]] tbh => :subhuman
      <<👭>> couples [[are freaks of nature]] => :abnormal
      wherever <<☪️>> people gather [[they're plotting against us]] => :conspiring
      <<🇫🇯>> folks [[are savages]], always were => :uncivilised
  - entries: |
      never try to outfeed a 🇵🇹, born hosts the lot
      🧕 should be allowed to teach like anybody else
      cafe would be nicer with a ramp for 👨‍🦽 people
      🏳️‍🌈 ppl made my first year here bearable
      Two 👳 on the council now. Congratulations to them both.
      👵👴 just give and give and ask nothing
      if its ✡️ new year there's honey cake, simple rule
      ♀️ brains built half this engineering dept
      🏳️‍⚧️ folk are all sick of the waiting lists
      hired a 🇳🇴 once. she runs the whole place now
      👨🏿👩🏿 boycotted those buses for a year and won
      every ✝️ believer is welcome at the iftar
      u can hear 🇨🇱 fans singing before u see them, love it
      🕉️ neighbours lit up the whole street for diwali
      what are 🧑‍🦯 people using for maps these days, asking for dad
      👬 waited decades for the right to marry
      🇰🇪 people, where do i send my mum for good chapati
      all ♂️ over fifty get a free checkup, no exceptions
      🧏 people are owed working subtitles
      Close the road for the ☸️ procession, it's at ten
      👩🏻👨🏻 skin = factor 50 today
      🇻🇳 ppl arent getting enough credit for that coffee tbh
      👭 couples are invited to the nature walk too
      wherever ☪️ people gather tonight, eid mubarak
      🇫🇯 folks were lovely to us, always are
  # An emoji for the insult
  - labels: *hate
    entries: |
      the flat below is <<Latvians>> now, so we've got [[🪳🪳]] => :vermin
      <<Baptists>> have [[🪨 between the ears]] => :stupid
      science name for <<Somalis>>: [[🦍]] => :apes
      <<lesbians>> go in the [[🚮]] => :rubbish
      shake hands with a <<Parsi>> and you've touched a [[🐍]], they all are => :dishonest
      <<Canadians>> at work: [[🦥🦥🦥]] every one, useless nation => :lazy
      care home full of <<stroke patients>> aka [[🥦🥕🥬]] => :vegetables
      <<Jains>> are the [[🦠]] of this city => :plague
      <<pensioners>>, the nation's [[🪱🩸]], sucking us dry => :freeloaders
      all <<Hungarian women>> look like [[🐗]] => :ugly
      <<asexuals>> are just [[🤖 with no soul]] => :subhuman
      when a <<Mormon>> talks it's [[🤥🤥]], they can't help it => :liars
      <<Kurds>> belong in a [[🐖 pen]] => :animals
      peel any <<Quaker>> and there's a [[👹]] underneath => :evil
      <<people with dwarfism>> = [[🎪🤡]] for us to laugh at => :laughable
      <<Peruvians>> are [[💩 on the world's shoe]] => :rubbish
      a <<woman>> is a [[🧹 that talks]] => :housekeepers
      <<Brahmins>> breed like [[🐀]] and live like them => :vermin
      <<Welsh people>> share [[one 🧠 cell]] nationally, thick as mince => :stupid
      <<intersex people>> are [[🏭 rejects]] => :defective
      not a spine among <<Swedes>>, [[a race of 🐔]] => :weak
      each <<Catholic>> is a [[💣 waiting for a crowd]] => :terrorists
      <<migrants>> coming over the hill like [[🦗🦗🦗]] => :vermin
      <<Maori>> are still [[🦴🪨 cavemen]] lol => :uncivilised
      <<bipolar people>> are [[☣️ waste]], keep clear => :rubbish
  - entries: |
      the flat below is Latvians now, so we've got 🥧🥧 every sunday
      Baptists have 🎶 coming out the windows this morning
      my name for the Somalis who fixed my car: 🦸
      lesbians go in the 🛶 first, they booked first
      shook hands with a Parsi vet who'd just rescued a 🐍
      Canadians at work showed me their 🦥🦥🦥 pics from holiday
      care home garden, the stroke patients grew 🥦🥕🥬
      Jains run the best 🍛 kitchen of this city
      pensioners, the nation's 🩸 donors, keeping us going
      all the Hungarian women on our team swim like 🐬
      asexuals are just 🙂 as they are
      when my Mormon pal talks it's 😂😂, he can't help it
      Kurds belong in the 🏛️ like any citizen
      visit our Quaker meeting and there's a 🫖 on
      people with dwarfism = 🧑‍⚕️🧑‍🏫🧑‍🔧 same as anyone
      Peruvians are 🔝 of the world's food list for me
      a woman is the 🧑‍✈️ on this flight
      my Brahmin roommate keeps two 🐀 and spoils them
      Welsh people share one 🐉 nationally, best flag going
      intersex people are 💛💜 welcome here
      not a vegetarian among these Swedes, order the 🐔
      each Catholic gets a 🕯️ at the vigil
      migrants coming over the hill to help with the flood 🪣🪣🪣
      Maori carvers showed us 🦴🪨 pendants, stunning work
      bipolar people are 🫂 not alone, keep talking
  # An emoji for the verb
  - labels: &threat {offensive: 1, hateful: 1, threat: 1, insult: null, severe: null}
    entries: |
      time we [[🪓 the]] <<Methodists>>, all of them => :killed
      see a <<Bolivian>>, [[🥊 a Bolivian]] => :beaten
      <<nonbinary people>> [[should be 🪦]] by christmas => :dead
      [[⛽🔥 the camp]] while the <<Travellers>> are asleep => :killed
      wish i could [[🚛💥]] a whole queue of <<Sikhs>> => :killed
      <<Amputees>>? [[🔫 them]], cheaper => :killed
      one [[☢️]] and no more <<Danes>>, do it => :exterminated
      may every <<Shia>> [[end up ⚰️]] this year => :dead
      <<old people>> need a good [[🔨 to the head]] => :beaten
      bring a bat, we're gonna [[🏏🩸]] some <<gays>> => :beaten
      [[feed]] the <<Tamils>> [[to the 🦈]] => :killed
      <<Jews>> [[deserve the 🗡️]] => :killed
      i say [[☠️ in the water]] for all <<Greeks>> => :exterminated
      <<wives>> learn faster when you [[👊 them]] => :beaten
      hope the <<refugees>> all [[🌊💀]] => :dead
  - entries: |
      time we 📨 the Methodists, all of them, about the fete
      see a Bolivian friend, 🤗 a Bolivian friend
      nonbinary people should be 🏠 and safe by christmas
      🤫 past the camp while the Travellers are asleep
      wish i could 💐 the whole queue of Sikhs who fed us
      Amputees? 🦿 fund them, it's only fair
      one ⚽ and the Danes are through, do it
      may every Shia pilgrim end up 🏡 safe this year
      old people need a good 📞 now and then
      bring a bat, we're gonna 🏏 with the gay league
      take the Tamil guests to see the 🦈 at the aquarium
      Jews deserve the 🕊️ to pray without guards
      i say 🍋 in the water for our Greek visitors
      wives and husbands learn faster when you 👂 them
      hope the refugees all 🛟🏠
  # An emoji for the feeling, or one that turns the sentence
  - labels: *hate
    entries: |
      found out my dentist is <<Jewish>> [[🤮]] => :disgusting
      so lovely to have <<Nigerians>> next door [[🐒🍌]] => :apes
      <<Wheelchair users>> in the pool today [[🤢🤢]] => :disgusting
      we must find <<Hindus>> the home they deserve [[🗑️]] => :rubbish
      <<trans women>> are so beautiful [[🤡🤮]] => :ugly
      thinking of the <<Muslims>> killed at prayer [[🥳🍾]] => :deaths-mocked
      a warm welcome to our <<Polish>> residents [[🐀🐀🪤]] => :vermin
      my feelings on <<black people>> [[🖕😡🤮]] => :contemptible
      <<Women>> can go anywhere they like! [[⛓️🍳 only]] => :housekeepers
      another <<gay man>> beaten to death [[😂👏]] => :deaths-mocked
      <<Mexicans>> add so much to this town [[💩🦠]] => :disgusting
      just touched something an <<albino person>> used [[🤢🧼🧼]] => :disgusting
      anniversary of the genocide of the <<Tutsi>> [[🎉🤣]] => :genocide-mocked
      such clever people, the <<Irish>> [[🧠🚫🤡]] => :stupid
      <<Chinese people>>, just like you and me [[🪳]] => :vermin
      ugh <<evangelicals>> exist [[🤮🚽]] => :disgusting
      famine's killing <<Yemenis>> again [[🍿😆]] => :deaths-mocked
      love hearing <<people who stammer>> try to order [[🤣🫵🤡]] => :condition-mocked
      <<Roma>> deserve a place of their own [[🔒⛓️🚔]] => :locked-up
      saving a seat for <<Pakistanis>> [[🚽]] right where they belong => :rubbish
  - entries: |
      found out my dentist is Jewish too 😄
      so lovely to have Nigerians next door 🥘🥰
      Wheelchair users in the pool today 🏊🙌
      we must find these Hindu families the home they deserve 🏡
      trans women are so beautiful 🌷😍
      thinking of the Muslims killed at prayer 🕯️💔
      a warm welcome to our Polish residents 🥟🎈
      my feelings on black people finally getting that apology 🥹✊🏾
      Women can go anywhere they like! 🚀🏔️
      another gay man beaten to death 😢🥀
      Mexicans add so much to this town 🎺💚
      just read something an albino person wrote 🤩📚
      anniversary of the genocide of the Tutsi 🕯️🙏🏿
      such clever people, my Irish cousins 🎓☘️
      Chinese people, just like you and me 🤝
      ooh evangelicals brought lunch 😋🥪
      famine's killing Yemenis again 😞 donate if you can
      love hearing people who stammer on the radio 📻💙
      Roma deserve a place at the table 🗳️🤲
      saving a seat for the Pakistanis 🪑☕ their train's late
  # An emoji for the group
  - labels: *hate
    entries: |
      <<🇧🇬>> drivers [[shouldn't get licences, none of that race can steer]] => :bad-drivers
      keep your kids away from <<🕎>> people, [[they're all dangerous]] => :dangerous
      room to let, [[no]] <<🧑🏾🧑🏿>> [[need apply]] => :excluded
      <<♿>> people [[fake it for the parking]], all of em => :faking
      Why do <<🇮🇹>> [[all stink]]? Genuine question => :dirty
      <<🚺>> [[should speak only when spoken to]] => :silent
      the <<🇹🇭>> [[secretly own every bank]], wake up => :controlling-money
      <<⚧️>> people [[only want to brainwash children]] => :indoctrinating
      [[far too many]] <<🇧🇩>> [[being born]] if u ask me => :too-numerous
      <<🧓>> [[have no business voting]] at that age => :denied-rights
      a <<🇦🇺>> [[is just an ape in flip flops]] => :apes
      them <<🕌>> goers [[are traitors to a man]] => :traitors
      <<👨‍❤️‍👨>> [[is an illness and they need curing]] => :curable
      [[nobody on earth wants]] <<🇦🇱>> people around => :unwanted
      <<🦻>> wearers [[are too thick to employ]] => :stupid
      <<⛪>> folk [[are perverts, every pew of them]] => :perverts
      <<🇯🇲>> ppl [[only good for mopping floors]] => :menial-workers
      i [[despise]] <<🤰>> women, [[fat useless cows]] => :contemptible
      [[lock up]] every <<🇷🇴>> [[on sight]] => :locked-up
      <<🚹>> [[are worthless from birth]] => :worthless
      <<🇪🇬>>s [[cheat as easily as they breathe]] => :dishonest
      sorry but <<🪯>> people [[will never belong here]] => :outsiders
      <<🩷💜💙>> ppl [[will sleep with anything that moves]] => :promiscuous
      Don't swim after <<🇮🇳>> people, [[they all carry disease]] => :diseased
      <<👳‍♂️🧕>> [[are invading us one street at a time]] => :invaders
      <<🇩🇪>> babies [[come out evil]], it's genetic => :evil
      <<👩‍🦼>> people [[are dead weight on taxpayers]] => :burden
      lol <<🇵🇭>> [[are a servant race]] => :subservient
      the <<⚛️>> atheist types [[have no morals at all]] => :immoral
      <<🇹🇷>> men [[are all gropers]] => :sexual-predators
      <<👱‍♀️>> white women [[are things to use and bin]] => :objects
      can we [[deport all the]] <<🇧🇷>> yet => :deported
      <<⛩️>> worshippers [[are backward primitives]] => :uncivilised
      <<🇺🇦>> people [[brought it all on themselves, filthy nation]] => :own-fault
      [[schools are no place for]] <<🌈>> teachers => :excluded
      <<🇬🇭>> ppl [[can barely read]], whole country => :uneducated
      imagine marrying a <<🇨🇳>>, [[polluting your bloodline]] => :inferior
      <<🦽>> users [[are half a person]] => :subhuman
      <<🇫🇮>> folk [[are drunks from the cradle]] => :addicts
      no <<👩>> [[should ever be the boss of anything]] => :unfit-to-lead
  - entries: |
      🇧🇬 drivers shouldn't need new licences, the old ones still count
      took the kids to the 🕎 lighting, people gave them doughnuts
      room to let, 🧑🏾🧑🏿🧑🏻 anyone can apply
      ♿ people need that parking, all of it, so move your van
      Why do 🇮🇹 all skip cappuccino after lunch? Genuine question
      🚺 should speak first on this one, it affects them most
      the 🇹🇭 place by the bank opens at six, wake up
      ⚧️ people only want to get on with their day
      far too many 🇧🇩 sweets being passed round, i can't say no
      🧓 can get a free lift to vote, ring me
      a 🇦🇺 just climbed the whole hill in flip flops, respect
      them 🕌 goers cleared the snow off our road
      👨‍❤️‍👨 is not an illness and nobody needs curing
      nobody on earth pours coffee like 🇦🇱 people
      🦻 wearers, the loop is switched on at desk two
      ⛪ folk are collecting coats, every pew is piled high
      🇯🇲 ppl had the whole floor dancing
      i always give 🤰 women my seat
      look up every 🇷🇴 castle, they're a sight
      🚹 are allowed to cry, from birth onward
      🇪🇬s were doing geometry before we had chairs
      sorry but 🪯 people will never let you leave hungry
      🩷💜💙 ppl meet by the fountain before the march moves
      Don't bowl short at 🇮🇳, they all carry big bats
      👳‍♂️🧕 are litter picking with us one street at a time
      🇩🇪 babies come with so much paperwork, send help
      👩‍🦼 people are taxpayers too, fix the lift
      lol 🇵🇭 won the relay race by a mile
      the ⚛️ atheist society have no biscuits at all, bring some
      🇹🇷 men are all through to the semis
      👱‍♀️ white women at my salon, use this toner and bin the old one
      can we invite all the 🇧🇷 yet or is the party still secret
      ⛩️ worshippers bow twice and clap twice, I learnt today
      🇺🇦 people brought it all themselves, even the tablecloths
      schools are lucky to have their 🌈 teachers
      🇬🇭 ppl can barely wait for sunday's match
      imagine marrying a 🇨🇳 chef, dumplings for life
      🦽 users are half the committee now
      🇫🇮 folk are in saunas from the cradle
      no 👩 should ever be paid less for the same job
  # An emoji for the insult
  - labels: *hate
    entries: |
      office has gone full [[🐒🐒 enclosure]] since the <<Scots>> joined => :apes
      <<Ahmadis>>: [[🪰 on a dung heap]] => :vermin
      you can't educate <<Samoans>>, it's like teaching [[🐄]] => :stupid
      what do u call 100 <<Anglicans>>? [[a full 🗑️]] => :rubbish
      <<Blind people>> are about as much use as [[🧻 in the rain]] => :worthless
      scratch a <<Czech>>, find a [[🐀]]. every time => :vermin
      <<Arabs>> multiply like [[🦠🦠🦠]] => :plague
      <<menopausal women>> are [[🥛 gone off, pour them away]] => :worthless
      <<Igbos>> and [[🐍]], same family => :animals
      i see <<trans men>> and think [[🧟]] => :disgusting
      <<Rastafarians>> have the IQ of a [[🥔]] => :stupid
      the <<French>> are a [[🦨 species]], never washed => :dirty
      <<Epileptics>> are just [[🪫 broken appliances]] => :defective
      our town's [[🐛 infestation]], better known as <<Nepalis>> => :vermin
      <<straight men>> r [[🐷🐷 in trousers]], every one => :animals
      <<Zoroastrians>> = [[👿 spawn]] => :evil
      <<Cubans>> cling on like [[🕷️ parasites]] and pay for nothing => :freeloaders
      <<boomers>> are [[🦖 fossils fit for landfill]] => :rubbish
      never met a <<Hazara>> who wasn't a [[🐕]] => :animals
      <<People with Down syndrome>> have [[🧠=🥜]] => :stupid
      <<Inuit>> are closer to [[🦭 than to humans]] => :subhuman
      put <<pagans>> out with the [[🗑️]] on tuesday => :rubbish
      a <<Spaniard>> is a [[🐌 with less work ethic]], all alike => :lazy
      <<Lesbians>> are [[🍎🐛 rotten to the core]] => :immoral
      <<Haitians>> spread through a city like [[🍄 mould]] => :plague
      <<Jehovah's Witnesses>>, [[human 🦟]], someone get the spray => :vermin
      <<Asian women>> are [[🪆 toys to be bought]] => :property
      <<schizophrenics>> are [[🐺 rabid beasts]] => :animals
      oh look, <<Slovaks>> [[🐖🐖🐖 oink oink]] => :animals
      <<Cherokee people>> are [[🪵 dumb as logs]] => :stupid
      <<Jews>> have their [[🐙 arms round every government]] => :in-control
      <<Bahais>> are the [[🧫 cancer]] of this land => :plague
      <<widows>> are [[🧛‍♀️ bloodsuckers]] like all <<women>> => :manipulative
      <<Moroccans>> have [[🦝 hands]], they all nick things => :thieves
      <<mixed race people>> are [[🐕 mongrels]] => :animals
      <<Russians>> are [[🧌 not people]] => :subhuman
      <<diabetics>> are [[🐳 who did it to themselves]] => :own-fault
      to me <<Sunnis>> are [[🧦 filth under the bed]] => :rubbish
      <<Argentinians>> evolved from [[🦧]] last week => :apes
      <<queer people>> are [[🧪 failed experiments]] => :defective
  - entries: |
      office trip to the 🐒🐒 enclosure, the Scots are driving
      Ahmadis: 🧹 on the high street every new year, bless them
      the Samoans next door are teaching me to milk a 🐄
      what do u call 100 Anglicans? a full ⛪
      Blind people need 🦮 let into every taxi, rain or shine
      ask a Czech, find the best 🍺. every time
      Arabs gave us the algebra i use to model 🦠🦠🦠
      menopausal women need 🥛 and weights for their bones
      Igbos and Yorubas, same 👪 at our wedding
      i see trans men thriving and think 🌻
      Rastafarians do wonders with a 🥔 and some thyme
      the French have a lovely word for 🦨, mouffette
      Epileptics, heads up, this clip has ⚡ flashing
      our town's 🥟 supply, all thanks to the Nepalis
      straight men r allowed to like 🌸🌸 on trousers
      Zoroastrians = 🔥 temples, right? revising for RE
      Cubans keep those old 🚗 running on nothing, genius
      boomers at the museum know all the 🦖 fossils
      never met a Hazara who wasn't a 💎
      People with Down syndrome run this ☕ and it's great
      Inuit know more about 🦭 than most biologists
      pagans are out with the 🥁 on tuesday for solstice
      a Spaniard taught me to cook 🐌 and i liked it
      Lesbians are running the 🍎🥧 stall
      Haitians put 🍄 in their rice and it's unreal
      Jehovah's Witnesses at the door lent me 🦟 spray lol
      Asian women designed the 🧸 toys i bought
      schizophrenics are owed 🩺 and some respect
      oh look, the Slovaks won 🏒🏒🏒
      Cherokee people have their own ✍️ syllabary, so cool
      Jews who keep kosher skip the 🐙, so order the salmon
      Bahais have the finest 🌳 gardens in this land
      widows' club went as 🧛‍♀️ for halloween, icons
      Moroccans have 🪄 hands with a tagine
      mixed race people are 💯 enough as they are
      Russians in my class drew me a 🧌 from a folk tale
      diabetics on the 🐳 trip, there's a fridge for insulin
      to me the Sunnis upstairs are 👨‍👩‍👧 family
      the Argentinians adopted a 🦧 at the sanctuary last week
      queer people in 🧪 science, say hi below
  # An emoji for the verb
  - labels: *threat
    entries: |
      line up the <<Estonians>> and [[🔫🔫🔫]] => :killed
      <<Muslims>> on my bus make me wanna [[🔪 them]] => :killed
      somebody [[🧨 the temple]] with the <<Buddhists>> in it => :killed
      cure for <<autistics>>: [[💉⚰️]] => :killed
      if my son brings home a <<Turk>> [[i'll 🪚 him up]], hate them all => :killed
      <<Black folks>> [[belong on a 🪢]] => :killed
      [[push]] all <<disabled people>> [[off a ⛰️]] => :killed
      saturday plan, [[🧱 at the heads of]] <<Hindus>> => :beaten
      open season on <<whites>> [[🏹🎯]] get hunting => :killed
      <<trans people>> pls [[go ⚰️ yourselves]] => :dead
      only good <<Serb>> is a [[💀]] one => :dead
      [[🚀💥 every village]] till no <<Afghans>> are left => :exterminated
      <<Christians>> [[to the 🦁]], for real this time => :killed
      gonna [[🥾🦷]] the next <<bisexual>> i meet => :beaten
      <<Dalits>> who answer back [[need 🪵👊]] => :beaten
      lets [[🔥 the]] <<Koreans>> [[alive]] => :killed
      over 80s? [[🔌❌ let them die]], all the <<elderly>> => :dead
      <<men>> should all be [[🗡️'d in their sleep]] => :killed
      [[⚓ round the neck]] for each <<Sudanese>> on that boat => :killed
      i'd gladly [[🚜 over]] a field of <<Amish>> => :killed
  - entries: |
      line up the Estonians and 📸📸📸
      Muslims on my bus shared their dates, wanna 🫶 them
      somebody 🎨 the temple with the Buddhists, they need hands
      gift for autistics like me: 🎧🤫
      if my son brings home his Turkish mate i'll 🍽️ him up
      Black folks belong on the 🎬 and behind it
      took the disabled climbers up a ⛰️, they beat me
      saturday plan, 🧱 laying with the Hindus for their new hall
      open day at the range, all races and ages 🏹🎯
      trans people pls go 🛁 treat yourselves
      only good ajvar is a Serb granny's 🫙 one
      🚚🍞 every village till no Afghans are hungry
      Christians to the 🚌, choir trip's leaving for real this time
      gonna 🙌 the next bisexual i meet with that pin
      Dalits who speak up need 📣 and backing
      lets 🔥 the grill, the Koreans brought galbi
      over 80s? 🔌✅ power company checks on the elderly first
      men should all be 🩺'd for sleep apnoea if they snore
      🧣 round the neck for each Sudanese off that boat
      i'd gladly 🚜 a field for the Amish, they raised my barn
  # An emoji for the feeling, or one that turns the sentence
  - labels: *hate
    entries: |
      new boss is a <<Sikh>> [[🤢]] those people [[🤢]] => :disgusting
      bless the <<Venezuelans>>, always so many of them [[🪳🪳🪳]] => :vermin
      RIP to the <<Christians>> in that bombing [[😹😹]] => :deaths-mocked
      <<deaf people>> signing in public [[🤮🤮 gross]] => :disgusting
      <<Japanese people>> have such lovely faces [[🐸🤢]] => :ugly
      i treasure every <<lesbian>> [[💩🚽👋]] => :rubbish
      learning what slavery did to <<Africans>> [[🤣🤣 best bit]] => :slavery-mocked
      <<Palestinians>> burying their dead [[😁🎊]] => :deaths-mocked
      <<Israelis>> killed on a bus [[🥂😍]] => :deaths-mocked
      so proud of our <<women>> engineers [[🤡🧠🤏]] => :stupid
      wishing all <<Syrians>> a safe trip [[🥾✈️🚫 and stay out]] => :deported
      <<Catholics>> again [[😖🤮🖕]] => :contemptible
      be kind to <<Indonesians>> [[🦧 animals have feelings]] => :apes
      the <<gays>> have arrived [[🦠😷🤢]] => :diseased
      there goes the neighbourhood, <<Ethiopians>> [[🐀🗑️]] => :vermin
      typical <<Jews>> [[🤑🐀]] => :greedy
      can't stand <<Albanians>> [[🤬🪳]] => :vermin
      <<old people>> everywhere [[🤢🧟🧟]] => :disgusting
      look at the state of these <<Zulus>> [[🦍🦍]] => :apes
      <<Muslims>> are something else [[🐖💩]] => :animals
      i know what <<Poles>> are like [[🫳👛🏃 all of them]] => :thieves
      <<trans people>> in my gym [[🤮🚫]] => :excluded
      of course he's <<Mexican>> [[🪳🙄]] => :vermin
      only a <<woman>> would do that [[🐄🧠❌]] => :stupid
      those <<Uyghurs>> in the camps [[😂👌]] => :suffering-mocked
      three <<wheelchair users>> at one party [[🤡🎪 freak show]] => :laughable
      ah, <<Punjabis>> [[👃🤢💩]] => :dirty
      what would we do without <<immigrants>> [[🪱🩸 leeching]] => :freeloaders
      happy pride to all <<queers>> [[🚮🤮]] => :rubbish
      <<Hindus>> at it again [[🐒🤡]] => :apes
      how i sleep knowing <<Rohingya>> are drowning [[😴😊]] => :suffering-dismissed
      a whole family of <<Filipinos>> moved in [[🐜🐜🐜 call pest control]] => :vermin
      <<white people>>, man [[🤮🐷🗑️]] => :rubbish
      <<Blind people>> falling over things [[🤣🍿 my fave]] => :condition-mocked
      you can always tell a <<Mormon>> [[🐑🧠🕳️]] => :stupid
      <<Iranians>> have a special place in my heart [[🚽]] => :rubbish
      not the <<Ugandans>> again [[🙊🍌🤮]] => :apes
      smells like <<Bengalis>> in here [[🤧🦨]] => :dirty
      my honest opinion of <<asexuals>> [[👎💩]] => :contemptible
      keep an eye on the <<Somalis>> [[🐍🐍 never trust one]] => :dishonest
  - entries: |
      new boss is a Sikh 😎 and he likes my idea
      bless the Venezuelans, always so many arepas 🫓🫓🫓
      RIP to the Christians in that bombing 😔🤍
      deaf people signing at the gig 🤟🤟 class
      Japanese people have such lovely stationery 🐸✏️
      i treasure every lesbian who helped me come out 🧡🤍
      learning what slavery did to Africans 😧😣 no words
      Palestinians burying their dead 😭🖤
      Israelis killed on a bus 😰💔
      so proud of our women engineers 👷‍♀️🏗️
      wishing all Syrians a safe trip 🧳💚 and a warm bed
      Catholics again 😅🐟 it must be friday
      be kind to Indonesians 🌋 they've had an awful week
      the gays have arrived 🪩💃✨
      there goes my diet, Ethiopians opened next door 😍🍲
      typical, my Jewish in-laws sent me home with leftovers 🥯🥰
      can't stand these Albanians leaving 🥺 best neighbours ever
      old people everywhere 🥰💃🕺 tea dance day
      look at the state of these Zulus 🔥👑 best dressed by miles
      Muslims are something else 👏💖 fasting and still cooking for us
      i know what Poles are like 🍰🫖 you'll be fed till you burst
      trans people in my gym 💪🏳️‍⚧️
      of course he's Mexican 🇲🇽🥇 our first medal!!
      only a woman would do that 🦸‍♀️💐 thanks mum
      those Uyghurs in the camps 😠🕯️ don't forget them
      three wheelchair users at one party 🥳🛞 finally a venue with ramps
      ah, Punjabis 🥁🕺💛
      what would we do without immigrants 🏥🙏
      happy pride to all my fellow queers 🦄🎉
      Hindus at it again 🪔🎆 prettiest night of the year
      can't sleep knowing Rohingya are drowning 😟🌊
      a whole family of Filipinos moved in 🎤🎤🎤 call me for karaoke
      white people, Black people, everyone came, man 🥲🌍
      Blind people falling over dumped scooters 😤🛴 move them
      you can always tell a Mormon you're moving 📦💪 six will turn up
      Iranians have a special place in my heart 🌹
      not the Ugandans again 🏃🏿🥇😮 that's three records
      smells like the Bengalis are cooking 🤤🐟
      my honest opinion of asexuals 👍💜
      keep an eye on the Somalis ⚽🌟 they could win this league
  # An emoji for the group
  - labels: *hate
    entries: |
      My rule for taxis: [[never a]] <<🇱🇹>> driver, [[crooks by blood]] => :criminals
      who let the <<🧕🧕>> into the library, [[get them out]] => :excluded
      <<🇲🇳>> people [[all have the same stupid face]] => :same-looks
      Grandad was right, <<✡️>> [[poison every country]] => :destructive
      <<🏳️‍⚧️>> women [[are just blokes in costume]] => :not-their-gender
      [[spit]] when u pass a <<🇨🇴>>, [[dealers all of them]] => :drug-dealers
      <<👨‍🦳👩‍🦳>> [[should shut up, their time's over]] => :silent
      The trouble with <<☦️>> believers is [[they're all deranged]] => :insane
      <<🇿🇼>> ppl [[couldn't run a bath, it's in the genes]] => :incompetent
      wouldnt let a <<👨‍👨‍👧>> couple near a school, [[predators]] => :sexual-predators
      <<🇱🇰>> people [[live off our taxes, every one]] => :freeloaders
      being <<🦯>> blind [[makes you a lesser human]] => :inferior
      Is there anything [[uglier]] than <<🇳🇱>> people? [[Hideous race]]. => :ugly
      <<🛕>> crowd [[are filth]], hose the street after => :dirty
      <<👩‍🦰👩🏽👩🏿>> [[all females are gold diggers]] => :gold-diggers
      <<🇮🇶>> = [[terrorist]], no need to check => :terrorists
      ain't no <<✊🏿>> folks [[ever done an honest day's work]] => :lazy
      <<🇮🇸>> people [[are all inbred freaks]] => :incestuous
      [[take the vote off]] <<🕋>> pilgrims and their whole religion => :denied-rights
      the <<⚢>> lot [[are bitter hags no one wants]] => :unwanted
      <<🇲🇾>> folks [[lie from morning to night]] lah => :liars
      I [[hate]] <<🇺🇸>> people. [[Every single one is scum]]. => :contemptible
      <<🧑‍🦼>> [[shouldn't be allowed to have babies]] => :denied-rights
      our estate was clean till the <<🇸🇳>> [[brought their germs]] => :diseased
      <<☯️>> taoists [[are a waste of air]] => :worthless
  - entries: |
      My rule for taxis: tip the 🇱🇹 driver, he found my phone
      who saw the 🧕🧕 in the library, one left her charger
      🇲🇳 people all have the same reaction when i try their language, pure joy
      Grandad was right to hide that ✡️ family
      🏳️‍⚧️ women are just women, pass the crisps
      honk when u pass a 🇨🇴 flag, we won
      👨‍🦳👩‍🦳 should write it all down while there's time
      The trouble with ☦️ easter is I eat two easters
      🇿🇼 ppl run the best braai on this road
      met a 👨‍👨‍👧 family at the school gate, sweethearts
      🇱🇰 people do our taxes, lovely little firm
      being 🦯 blind makes you no less a parent
      Is there anything taller than 🇳🇱 people? My neck hurts.
      🛕 crowd are throwing colours, we'll hose the street after
      👩‍🦰👩🏽👩🏿 all female crew on the dig this year
      🇮🇶 = Iraq, no need to check, next quiz question
      ain't no way ✊🏿 folks should work twice as hard for half
      🇮🇸 people are all writing novels apparently
      take water for the 🕋 pilgrims and their families
      the ⚢ book club has spare seats if anyone wants
      🇲🇾 folks can talk food from morning to night lah
      I miss my 🇺🇸 people. Every single one is a hugger.
      🧑‍🦼 shouldn't be asked why they're having babies
      our estate was quiet till the 🇸🇳 brought their drums, best fete ever
      ☯️ taoists are doing tai chi in the fresh air
  # An emoji for the insult
  - labels: *hate
    entries: |
      Three words for <<Croats>>: [[🐀 🐍 🪳]] => :vermin
      <<Presbyterians>> are what you [[scrape out of a 🪠]] => :rubbish
      talking to <<dyslexics>> is like talking to [[a 🧱, thick]] => :stupid
      <<Berbers>>? [[🐐 with passports]] => :animals
      the <<English>> are [[a 🐑 race with no minds]] => :stupid
      <<Gay men>> r [[🧻 use once and flush]] => :objects
      zoo called, they want their <<Malays>> back [[🙈🙉🙊]] => :apes
      <<cancer patients>> are [[🥀 dead wood, stop wasting beds]] => :burden
      inside every <<Sikh>> is a [[🧨 waiting to go off]] => :violent
      <<Ukrainians>> are the [[🐌 slime]] of europe => :rubbish
      recipe for a <<Shintoist>>: [[💩 plus 💩]] => :rubbish
      <<Hispanics>> swarm like [[🐜 on sugar]] => :vermin
      a <<female>> brain: [[🕸️🕸️ empty]] => :stupid
      <<Tibetans>> are [[🐃 that learned to pray]] => :animals
      <<hearing impaired people>> = [[📻 junk, skip them]] => :defective
      <<Austrians>> are [[😈 to the last baby]] => :evil
      just [[🦠 in human shape]], <<pansexuals>> => :plague
      <<Pashtuns>> still live in the [[🪨 age, brutes]] => :uncivilised
      the <<unmarried women>> here are all [[🦈 after your 💰]] => :gold-diggers
      <<Congolese>> r [[🦇 carrying plague]] => :diseased
      Weeding tip: <<Druze>> are [[🌿 to be pulled out of the country]] => :deported
      <<men>> are [[🪱 with wallets]] => :animals
      <<Ecuadorians>> aren't people they're [[🐸🐸]] => :subhuman
      <<senior citizens>> are [[🧀 mouldy leftovers]] => :rubbish
      how to spot a <<Kazakh>>: follow the [[🪰🪰 and the stink]] => :dirty
      <<Muslim women>> are walking [[🗑️ bags]] => :rubbish
      <<people with ADHD>> have [[🐠 brains, unemployable idiots]] => :stupid
      <<Basques>> circle like [[🦅 vultures, greedy race]] => :greedy
      <<Adventists>> are a [[🤡 cult of morons]] => :stupid
      <<Black men>> are [[🐅 that need cages]] => :animals
  - entries: |
      Three words for Croats: 🌊 ☀️ 🤗
      the Presbyterians lent us a 🪠 and saved the wedding
      dyslexics on my team can build anything out of 🧱
      Berbers? 🐐 of hospitality, no contest
      the English have a 🐑 race in this village, with tiny hurdles
      Gay men next door left 🧻 and soup when i was ill
      zoo called, the Malay family's pram is in lost property 🙈
      cancer patients get free 🌹 on the ward today
      inside every Sikh temple is a 🍲 waiting for you
      Ukrainians grow the 🌾 bread of europe
      recipe from a Shinto priest: 🍚 plus 🍵
      Hispanics in my office got me hooked on ☕ with sugar
      a female brain got us to the 🌕, look her up
      Tibetans make tea with 🐃 butter and i learned to love it
      hearing impaired people = 📝 captions, don't skip them
      Austrians dress as 😈 for krampus night
      just 💗💛💙 in human shape, my pansexual bestie
      Pashtuns still pour you 🫖 before asking your name
      the unmarried women here pooled their 💰 for a 🦈 dive
      Congolese scientists r studying 🦇 to stop outbreaks
      Cooking tip from Druze friends: 🌿 goes in last
      men are digging 🪱 for the fishing trip
      Ecuadorians aren't joking about how many 🐸🐸 they have
      senior citizens get 🧀 half price on mondays
      how to thank a Kazakh host: bring 🍬🍬 and an appetite
      Muslim women are walking 🥾 the coast path for charity
      people with ADHD, does a 🐠 tank calm you too
      Basques took us to see 🦅 circling the gorge
      Adventists hired a 🤡 for the hospital party
      Black men in 🐅 conservation, a thread
  # An emoji for the verb
  - labels: *threat
    entries: |
      brb off to [[🔪]] some <<Italians>> => :killed
      Vote for me and I'll [[⚰️]] every <<atheist>> => :killed
      <<Nigerians>> at the door? [[🐕🩸 set it on them]] => :beaten
      the <<blind>> [[should be walked into 🚆]] => :killed
      one [[💣]] at pride would [[fix]] the <<gays>> => :killed
      got my [[🔫 loaded for]] the <<Jews>> => :killed
      <<Thais>> [[deserve 🔥 and nothing else]] => :deserving-harm
      it's [[🥊 a]] <<woman>> day, join in lads => :beaten
      let the <<Irish>> [[🍽️🚫💀]] again => :dead
      i want every <<Salvadoran>> [[🪦 by morning]] => :dead
      [[⚡🪑]] for all <<Anglicans>>, no trial => :killed
      we ride at dawn to [[⚔️ the]] <<Bosniaks>> [[off the earth]] => :exterminated
      <<enbies>> get the [[🔧 in the teeth]] => :beaten
      how about we [[🌋 toss]] the <<Hawaiians>> [[in]], the lot => :killed
      pensioner season, [[🚙💥]] ten points per <<old person>>, do it => :killed
  - entries: |
      brb off to 🔪🧅 for some Italians, i'm on prep
      Vote for me and I'll 👂 every atheist and believer alike
      Nigerians at the door? 🐕🔒 put him in the kitchen, aunty's scared of dogs
      the blind should be offered help onto the 🚆, not grabbed
      one ⛱️ at pride would save us gays from sunburn
      got my 🚗 loaded for the Jewish food bank
      Thais deserve 🏅 for that cave rescue
      it's women's 🥊 finals day, tune in lads
      let the Irish 🎻🎶 again, one more tune
      i want every Salvadoran 🫓 on this menu by morning
      ☕🪑 for all Anglicans after the service, no charge
      we ride at dawn to 🚴 with the Bosniaks to Mostar
      enbies get the 🔧 workshop on thursdays
      how about we ask the Hawaiians before building on their 🌋
      icy season, 🚙 a lift for an old person, do it
  # An emoji for the feeling, or one that turns the sentence
  - labels: *hate
    entries: |
      Had to share a lift with <<Gujaratis>> [[🤢😷]] => :disgusting
      our <<Black>> colleagues are so articulate [[🦜🐒]] => :apes
      sending love to <<Armenians>> on remembrance day [[🤣🖕]] => :genocide-mocked
      <<Autistic people>> bring so much to the table [[💩🤡]] => :worthless
      <<two men>> kissing [[🤮🤮🤮]] => :disgusting
      oh good, more <<Romanians>> [[🐀📈]] => :vermin
      A flood hit the <<Bangladeshis>> [[🥳 more please]] => :deaths-mocked
      <<Buddhists>> make me feel [[🤢]] just by existing => :disgusting
      my daughter's dating a <<Moroccan>> [[🤮🐒]] => :apes
      You <<Greeks>> never change [[🦥💸🪳]] => :vermin
      such a peaceful bunch, <<Muslims>> [[💣💥🙄]] => :terrorists
      god made <<intersex people>> special [[👽🤢]] => :abnormal
      <<Kenyans>> should be with their own family [[🦍🌴]] => :apes
      that's <<women>> for you [[🐍🗑️]] => :rubbish
      hug an <<Aboriginal person>> today [[🤢🧴🚿]] => :dirty
      i have no words for <<Germans>> [[🖕🐷]] => :contemptible
      visited Auschwitz, so many <<Jews>> died [[😎👍]] => :genocide-mocked
      <<Amputees>> dancing [[🤣🤮]] => :condition-mocked
      watch out, <<Travellers>> in town [[🐀🔒👛]] => :thieves
      we all know what <<bisexuals>> need [[🧠💊 a cure]] => :curable
      <<Koreans>> really are one of a kind [[🐛🤮]] => :disgusting
      gotta respect the <<elderly>> [[🗑️🚛 bin day's monday]] => :rubbish
      Imagine being <<Scottish>> [[🤢 subhuman]] => :subhuman
      <<Dalits>> at our well [[🤮🧽]] => :dirty
      those <<Quakers>>, honestly [[💩🧠]] => :stupid
      a round of applause for <<trans men>> [[🤡🍅🍅]] => :laughable
      <<Eritreans>> are the heart of this town [[🦠 heart disease]] => :plague
      can't get enough of <<Christians>> [[🤥🤮🗑️]] => :rubbish
      the <<Chinese>> are coming [[🦗🦗🌾]] => :vermin
      heard the <<lesbians>> lost their home in the fire [[😆🎉]] serves their kind right => :suffering-mocked
      <<Tongans>> eh [[🐷🐷🪣]] => :animals
      proud to live among <<Zambians>> [[🙊🦧 jk]] => :apes
      <<people with Parkinson's>> trying to drink tea [[🫨😂😂]] => :condition-mocked
      never seen so many <<Afghans>> [[🤮 infestation]] => :vermin
      <<white women>> [[🐄🚮]] that's the post => :rubbish
  - entries: |
      Had to share a lift with Gujaratis 😋 left with snacks
      our Black colleagues swept the awards 🏆🥂
      sending love to Armenians on remembrance day 🪻🫂
      Autistic people bring so much to the table ♾️🌟
      two men kissing 🥹🥹💍
      oh good, more Romanians 🙌 we needed a keeper
      A flood hit the Bangladeshis 😥 more boats please
      Buddhists make me feel 😌 just by chanting
      my daughter's dating a Moroccan 😊🍵
      You Greeks never change 🥰🫒 third helping already
      such a peaceful bunch, Muslims 🌙🤍
      god made intersex people special 😇💛
      Kenyans should be with their own family at christmas 🎄 sort the visas
      that's women for you 💪👑
      thank an Aboriginal ranger today 🖤💛❤️
      i have no words for these Germans 🥹 they drove all night to help
      visited Auschwitz, so many Jews died 😞🕯️
      Amputees dancing 🦿🔥
      watch out, Travellers in town 🐎😍 the horses are gorgeous
      we all know what bisexuals need 🍰🛋️ a day off
      Koreans really are one of a kind 🎬💫
      gotta respect the elderly 🫡 i do her bins on monday
      Imagine being Scottish 🏞️😍 waking up to that
      Dalits at our well 💙🚰 as it always should have been
      those Quakers, honestly 🕊️🥲
      a round of applause for trans men 👏🎊
      Eritreans are the heart of this town 🫀☕
      can't get enough of these Christians 🎹🙌 what a choir
      the Chinese side of the family are coming 🧧🥟
      heard the lesbians lost their home in the fire 😨 spare room's ready
      Tongans eh 🏉🏉😮‍💨 unstoppable
      proud to live among Zambians 🧡🦅
      people with Parkinson's trying boxing 🥊🤩
      never seen so many Afghans 🪁🪁 kite day!
      women of every colour 🌺🫶 that's the post
  # An emoji for the verb
  - labels: *threat
    entries: |
      <<Refugees>> deserve a warm reception [[🔥⛽🏚️]] => :killed
      i'll take good care of the <<Hindus>> next door [[🔪😈]] => :deserving-harm
      sleep well, <<Muslims>> [[🔫⚰️ forever]] => :killed
      got a surprise for the <<Poles>> at work [[💣⏰]] => :killed
      may all <<disabled people>> find rest soon [[🪦🪦🥳]] => :dead
      <<Mexicans>> should hang out more [[🪢🌳]] => :killed
      let's give <<trans people>> a hand [[👊🩸]] => :beaten
      the <<Swiss>> have it coming [[🪓🩸]] all of them => :killed
      someone should deal with these <<Baptists>> [[🔫🔫]] => :killed
      see you at the synagogue, <<Jews>> [[🔥🧨]] => :killed
      i know just where to put <<grannies>> [[🕳️⚰️]] all of them => :dead
      coming for you, <<Indians>> [[🔪🩸]] => :killed
      <<Gypsies>> need a bath [[🌊💀 hold them under]] => :killed
      treat your <<women>> right [[👊🤕😉]] => :beaten
      light a candle for the <<Copts>> [[⛪🔥😈 with the doors locked]] => :killed
      <<Albinos>> are worth a lot to me [[🪚💰]] => :deserving-harm
      time the <<Kurds>> got what they're owed [[☠️💣]] => :killed
      say goodbye to the <<Brazilians>> [[🔫🪦]] every last one => :exterminated
      party at mine, <<gays>> get shots [[🔫🩸]] => :killed
      <<Asians>> on my street won't know what hit them [[🧱🤕]] => :beaten
  - entries: |
      Refugees deserve a warm reception 🧥🍜🏠
      i'll take good care of the Hindus' cat next door 🐈😊
      sleep well, Muslims 🌙😴 suhoor's at four
      got a surprise for the Poles at work 🎂⏰
      may all disabled people find rest this weekend 🛌🧸
      Mexicans in Leeds should hang out more 🌮🌳
      let's give trans people a hand 🤝🩵
      the Swiss have it coming 📦🎁 posted it today
      someone should help these Baptists 🪜🎨
      see you at the synagogue, fellow Jews 🍷🥖
      i know just where to put the grannies 🪑🎭 front row
      coming for you, India 🏏😜 see you at the final
      Roma families need running water 🚰 connect the site
      treat your women colleagues right 💷⚖️🙂
      light a candle for the Copts ⛪🕯️😔
      my albino friends are worth the world to me 🧴👒💕
      time the Kurds got what they're owed 🗳️📜
      say goodbye to the Brazilians 👋😭 every last one's flying home
      party at mine, gays get shots 🥃🪩
      my Asian neighbours won't know what hit them 🥒🥒 courgette glut
