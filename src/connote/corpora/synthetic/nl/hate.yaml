# Model-labelled. Dutch posts from the Netherlands and Flanders that attack people for their identity.
natural: true
fills: 1
labels: {offensive: 1, hateful: 1, threat: 0, insult: 1, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Declared hatred, disgust and contempt
  - labels: {insult: 1}
    entries: |
      [[Ik haat]] <<Marokkanen>>. Zo, dat is eruit. => :contemptible
      van <<homo's>> [[ga ik over mijn nek]] => :disgusting
      Ik heb een [[bloedhekel]] aan <<moslims>> en dat wordt elk jaar erger => :contemptible
      <<transgenders>>, [[bah wat smerig]] => :disgusting
      Hoe meer <<vrouwen>> ik leer kennen, hoe dieper [[ik ze veracht]] => :contemptible
      Ik kan <<Joden>> [[niet luchten of zien]] => :contemptible
      <<zwarten>> [[doen mij walgen]], ik kan er niks aan doen => :disgusting
      Als er een <<gehandicapte>> naast me zit te eten [[moet ik kokhalzen]] => :disgusting
      Voor <<asielzoekers>> voel ik [[niks dan minachting]] => :contemptible
      amai wat heb ik [[een degout]] van <<Walen>> => :disgusting
      [[Niemand zit te wachten op]] <<Roma>>, nergens ter wereld => :unwanted
      <<Chinezen>> zijn echt [[het goorste volk dat er rondloopt]] => :disgusting
      <<bejaarden>> [[vind ik ronduit weerzinwekkend]] => :disgusting
      Mijn [[haat]] voor <<Turken>> zit diep en daar ben ik trots op => :contemptible
      [[ik spuug op]] <<lesbiennes>> => :contemptible
      <<Antillianen>>? [[Tuig, stuk voor stuk]]. => :contemptible
      Er bestaat [[niets lagers]] dan een <<moslim>> => :inferior
      Twee <<homo's>> hand in hand op de Meir, [[mijn maag draaide om]] => :disgusting
      <<autisten>> zijn [[onuitstaanbare wezens]] => :annoying
      Ik moet ze niet, die <<Polen>>. [[Rotvolk]]. => :contemptible
      Alles aan <<Arabieren>> [[is afstotelijk]] => :disgusting
      wat zijn <<non-binairen>> toch [[zielige gedrochten]] => :abnormal
      Respect voor <<vluchtelingen>>? [[Nog niet zoveel als voor een drol]]. => :contemptible
      [[Ik gruw van]] <<mensen met het syndroom van Down>> => :disgusting
      <<Duitsers>> [[heb ik altijd gehaat]] en dat leer ik mijn kinderen ook => :contemptible
      De wereld was [[zoveel mooier zonder]] <<Joden>> => :unwanted
      <<Somaliërs>> zijn [[het laagste van het laagste]] => :inferior
      bij het zien van een <<moslima>> [[krijg ik al braakneigingen]] => :disgusting
      Ja ik ben racist, <<zwarte mensen>> [[deugen gewoon niet]] => :immoral
      <<Hollanders>> zijn een [[walgelijk, arrogant rotvolk]] => :arrogant, :disgusting
      Ik zou [[me doodschamen]] als mijn zoon <<homo>> was, [[zoiets vies]] => :disgusting
      <<mannen>> zijn [[afval]], zonder uitzondering => :rubbish
      Het enige wat ik voel bij <<transvrouwen>> is [[pure afschuw]] => :disgusting
      <<christenen>> zijn [[een verachtelijk slag mensen]] => :contemptible
      Kotsbeu ben ik die <<Congolezen>>, [[vies volk]] => :disgusting
      <<Indiërs>> [[staan me tegen, allemaal]] => :contemptible
      jij bent <<Joods>>, dus [[ik walg van je]] => :disgusting
      Dat je <<zwart>> bent is [[genoeg reden om je te haten]] => :contemptible
      [[blijf van me af]] met je [[vieze]] <<lesbische>> handen => :disgusting
      <<Eritreeërs>> [[mogen wat mij betreft in de stront zakken]] => :contemptible
  # Stereotypes
  - labels: {insult: null}
    entries: |
      <<Marokkanen>> [[jatten alles wat los en vast zit]] => :thieves
      Waar <<Roma>> neerstrijken [[wordt ingebroken, dat zit in hun bloed]] => :thieves
      <<Polen>> kunnen twee dingen: [[zuipen en auto's stelen]] => :addicts, :thieves
      <<Surinamers>> zijn [[te lui om uit hun ogen te kijken]] => :lazy
      De <<Walen>> [[liggen al vijftig jaar in de hangmat op onze kosten, luiaards]] => :lazy, :freeloaders
      <<asielzoekers>> komen [[alleen maar om hun hand op te houden]] => :freeloaders
      In elke <<moslim>> [[zit een terrorist die op zijn beurt wacht]] => :terrorists
      <<Joden>> [[hebben de banken in hun zak]], al eeuwen => :controlling-money
      Heel Hilversum [[danst naar de pijpen van]] de <<Joden>> => :controlling-the-media
      Achter elke oorlog [[zit een]] <<Jood>> [[aan de touwtjes te trekken]] => :in-control
      <<vrouwen>> [[zijn te dom om in te parkeren]] => :bad-drivers, :stupid
      Een <<vrouw>> aan het hoofd van een land [[loopt altijd fout af, daar zijn ze niet voor gemaakt]] => :unfit-to-lead
      <<Vrouwen>> [[liegen zoals ze ademen]] => :liars
      het enige wat <<vrouwen>> in een man zien [[is zijn bankrekening, parasieten]] => :gold-diggers
      <<Homo's>> [[verspreiden ziektes]] en wij mogen de pillen betalen => :diseased
      <<transgenders>> zijn [[gewoon geesteszieken]] => :insane
      Een <<transvrouw>> is [[een verklede vent met een fetisj]] => :not-their-gender, :perverts
      <<transmannen>> zijn [[verminkte meiden die aandacht zoeken]] => :not-their-gender
      <<biseksuelen>> [[gaan per definitie vreemd]] => :unfaithful
      <<Chinezen>> [[vreten honden en katten]], hou je huisdier binnen => :eating-pets
      <<Aziaten>> zijn [[kopietjes van elkaar, zielloze robots]] => :same-looks, :subhuman
      <<Afrikanen>> hebben [[het IQ van een deurmat]] => :stupid
      <<Antilliaanse>> mannen [[maken overal kinderen en zijn dan foetsie]], zo zijn ze => :bad-parents
      Elke <<Albanees>> in Antwerpen [[zit in de coke]] => :drug-dealers
      <<Bulgaren>> zijn [[geboren fraudeurs]] => :criminals
      Een <<Turk>> [[kun je nooit vertrouwen]], ook niet na dertig jaar => :dishonest
      <<gehandicapten>> [[kosten bakken met geld en leveren niks op]] => :burden
      Die <<rolstoelers>> [[doen allemaal alsof]] voor de uitkering en de parkeerkaart => :faking
      <<Ouderen>> zijn [[een blok aan het been van de samenleving]] => :burden
      <<bejaarden>> [[stinken en zeuren]], meer doen ze niet => :dirty, :complainers
      <<Indianen>> zijn [[een stel zuiplappen die teren op subsidie]] => :addicts, :freeloaders
      <<Papoea's>> zijn [[wilden die nooit uit de steentijd zijn gekomen]] => :uncivilised
      De <<Aboriginals>> waren [[te achterlijk om het wiel uit te vinden]] => :stupid, :uncivilised
      <<Molukkers>> zijn [[agressief van aard, daar valt niet mee te leven]] => :violent
      <<Syriërs>> [[fokken als konijnen]] voor de kinderbijslag => :too-numerous
      <<moslims>> [[zijn hier om de boel over te nemen]], word wakker => :seeking-power
      Met <<migranten>> [[worden wij doelbewust omgevolkt]] => :replacing
      <<Lhbti'ers>> [[hersenspoelen onze jeugd met hun zieke gedoe]] => :indoctrinating
      <<Roemenen>> [[pikken onze banen in en daarna onze fietsen]] => :taking-jobs, :thieves
      <<allochtonen>> [[maken van elke wijk een vuilnisbelt]] => :destructive
      <<Joden>> [[zouden hun eigen moeder verkopen voor een euro]] => :greedy
      Een <<Jood>> is [[nooit loyaal aan het land waar hij woont]] => :traitors
      <<zwarten>> [[spelen altijd het slachtoffer]], werken ho maar => :playing-the-victim, :lazy
      <<vrouwen>> zijn [[hysterische hormoonbommen zonder verstand]] => :overemotional, :stupid
      <<Lesbiennes>> zijn [[te lelijk om een vent te krijgen]], dat is het hele verhaal => :ugly
      <<Homo>> zijn is [[een afwijking waar je voor behandeld moet worden]] => :curable, :defective
      <<non-binair>> is een modegril van [[verwarde aandachtstrekkers]] => :confused
      <<Indiërs>> [[wassen zich nooit]], heel de trein meurt ernaar => :dirty
      <<Afghanen>> zijn [[analfabete barbaren]] => :uneducated, :uncivilised
      <<Belgen>> zijn echt [[een minderwaardig en achterlijk volk]], geen mop => :inferior, :stupid
      <<Russen>> zijn [[van nature moordenaars]] => :murderers
      <<Palestijnen>> [[worden als terrorist geboren]] => :terrorists
      <<Oekraïners>> zijn [[ondankbare profiteurs]] in dikke wagens, allemaal => :freeloaders
      <<Autisten>> [[hebben geen gevoel, het zijn kapotte mensen]] => :defective
      <<schizofrenen>> zijn [[allemaal messentrekkers in de dop]] => :violent
      <<Doven>> zijn [[te stom om iets te leren]] => :stupid
      <<blinden>> [[kunnen niks en lopen alleen in de weg]] => :helpless, :worthless
      <<Woonwagenbewoners>> zijn [[crimineel vanaf de wieg]] => :criminals
      <<Moslims>> [[moeten van hun geloof tegen ons liegen]], geloof er geen één => :liars
      <<Arabieren>> [[begrijpen alleen geweld]] => :violent
      <<hindoes>> zijn [[achterlijke koeienaanbidders]] => :stupid
      <<Gereformeerden>> zijn [[schijnheilige inteeltkoppen]] => :hypocrites, :incestuous
      <<Grieken>> zijn [[een volk van luie oplichters]] => :lazy, :dishonest
      <<vrouwen>> [[verzinnen verkrachtingen zodra het ze uitkomt]], zo zitten ze in elkaar => :false-accusers
      Een <<vrouw>> is [[een broedmachine, meer niet]] => :child-bearers
      Het [[enige recht]] van de <<vrouw>> [[is het aanrecht]] en dat meen ik => :housekeepers
      <<vrouwen>> [[moeten mooi zijn en hun mond houden]] => :ornamental, :silent
      Een <<vrouw>> [[hoort haar man te gehoorzamen zoals een hond zijn baas]] => :subservient
      <<Afrikanen>> zijn [[enkel goed om wc's te kuisen]] => :menial-workers
      <<Zwarten>> [[zijn gemaakt om slaaf te zijn]] => :slaves
      <<homo's>> zijn [[slappe verwijfde nepmannen]] => :gender-nonconforming, :weak
      <<Statushouders>> [[krijgen alles gratis in hun luie schoot geworpen, de klaplopers]] => :privileged, :freeloaders
      <<Moslims>> [[slopen onze cultuur]] stukje bij beetje => :culture-destroyers
      Dat zijn geen <<vluchtelingen>>, dat is [[een invasieleger]] => :invaders
      <<joden>> zijn [[kinderen van de duivel]] => :evil
      <<Somaliërs>> [[brengen schurft en tbc mee]] waar ze ook komen => :diseased
      <<Turken>> zijn [[allemaal fanatieke fascisten]] => :extremists
      Het <<blanke>> ras [[staat nu eenmaal boven de rest]] => :superior
      Vlaanderen is [[alleen van]] de <<blanken>>, [[de rest heeft hier niks te zoeken]] => :rightful-owners
      <<witte mensen>> zijn [[van nature kwaadaardig]] => :evil
      <<Chinezen>> zijn [[allemaal spionnen]], ook die van de snackbar => :traitors
      <<Nigerianen>>: [[oplichters van vader op zoon]] => :dishonest
      <<Boomers>> zijn [[egoïstische sprinkhanen]] die alles kaalvreten => :selfish, :vermin
      <<moslims>> [[willen ons allemaal dood]], ook de vriendelijke => :genocidal
      <<Marokkanen>> zijn [[onbeschofte schreeuwlelijkerds]], jong en oud => :rude
      <<vrouwen>> zijn [[leeghoofden die alleen aan likes denken]] => :shallow, :stupid
      <<Vrouwen>> [[kunnen niet voetballen, het is net een kudde koeien]] => :bad-at-sport, :animals
      <<Zigeuners>> [[leren eerder zakkenrollen dan lezen]] => :thieves, :uneducated
      <<Joden>> [[smeden samen plannen tegen ons]] en lachen in hun vuistje => :conspiring
      <<Transen>> zijn [[tegennatuurlijke freaks]] => :abnormal
      <<Koerden>> [[trekken bij het minste een mes]], dat is hun aard => :violent
      een <<Hollander>> is [[een gierige rat]], ge vindt geen andere => :stingy, :vermin
      <<Afrikanen>> [[kunnen alleen maar honger lijden en bedelen]] => :starving, :helpless
      <<vrouwen>> zijn [[manipulatieve slangen]] => :manipulative
      <<Pakistanen>> zijn [[door al die inteelt half debiel]] => :incestuous, :stupid
      <<Kaapverdianen>> [[dealen allemaal]], vraag maar in Rotterdam => :drug-dealers
      <<Dwergen>> zijn [[alleen goed om uit te lachen]], mislukte mensjes => :laughable, :defective
      <<Inuit>> zijn [[primitieve zatlappen]] => :uncivilised, :addicts
      <<65-plussers>> zijn [[seniele brokkenpiloten]], allemaal => :bad-drivers
      <<Katholieken>> zijn [[gehersenspoelde imbecielen]] => :stupid
      <<atheisten>> zijn [[beesten zonder moraal]] => :immoral, :animals
  # Dehumanising
  - labels: {severe: null}
    entries: |
      <<Asielzoekers>> zijn [[kakkerlakken]]: zie je er één, dan zitten er honderd => :vermin
      <<moslims>> zijn [[het kankergezwel van Europa]] => :plague
      <<Joden>>, [[de parasieten van de mensheid]] => :vermin
      <<zwarten>> staan [[dichter bij de aap dan bij ons]] => :apes
      Noem <<Roma>> geen mensen, het is [[ongedierte]] => :vermin, :subhuman
      Weer een boot vol [[menselijk afval]] uit Afrika, <<migranten>> noemen ze dat => :rubbish
      <<vrouwen>> zijn [[gebruiksvoorwerpen]], als ze stuk zijn neem je een nieuwe => :objects
      <<Zwaar gehandicapten>> zijn [[kamerplanten met een pgb]] => :vegetables
      Een <<transgender>> is [[geen hij of zij maar een het, een ding]] => :objects
      <<homo's>> zijn [[een virus]] dat door de samenleving trekt => :plague
      Borgerhout [[krioelt]] van de <<Marokkanen>>, [[net een rattennest]] => :vermin
      <<Chinezen>> zijn [[een mierenplaag]] => :vermin
      <<ouderen>> zijn [[dor hout]], [[niemand die ze mist]] => :expendable
      <<Arabieren>> vergelijken met [[varkens]] is een belediging voor het varken => :animals
      <<Afrikanen>> zijn [[een andere, lagere diersoort]] => :subhuman, :animals
      die <<Oostblokkers>> [[leven als zwijnen en zijn het ook]] => :animals, :dirty
      Een <<vrouw>> is [[bezit]], eerst van haar vader en dan van haar man => :property
      <<Mensen met Down>> zijn [[productiefouten]] => :defective
      <<Turken>> zijn [[als onkruid]], je komt er nooit meer vanaf => :plague
      [[bloedzuigers]] zijn het, die <<statushouders>> => :vermin, :freeloaders
      Het azc is [[een dierentuin]] en de <<Eritreeërs>> zijn [[de bavianen]] => :apes
      <<indianen>> zijn [[halve beesten]], de Spanjaarden zagen dat goed => :animals
      <<lesbiennes>> zijn [[een foutje van de natuur]] => :defective
      Ga terug [[in je boom zitten]], <<zwarte>> [[aap]] => :apes
      jij bent geen mens, jij bent een <<Jood>> en dus [[een luis]] => :vermin, :subhuman
      <<Palestijnen>> zijn [[beesten in mensengedaante]] => :animals
      <<allochtonen>> zijn [[de schimmel in de muren van dit land]] => :plague
      <<Ongelovigen>> zijn [[minder dan honden]] => :animals, :inferior
      <<blanken>> zijn [[een ziekte op deze planeet]] => :plague
      <<Demente bejaarden>> zijn [[lege hulzen die zuurstof verspillen]] => :vegetables, :worthless
  # Slurs
  - labels: {profanity: null}
    entries: |
      vuile <<makak>>, [[terug naar uw apenland]] => :deported, :apes
      Weer zo'n [[roetmop]] in de reclame, ik zap meteen weg
      [[stelletje geitenneukers]]
      De hele tram zat vol [[kopvodden]], gadver
      [[vieze flikker]], blijf uit onze kleedkamer
      Wat moet die [[spleetoog]] hier
      hou je mond [[poepchinees]]
      Die [[dobbernegers]] krijgen zeker ook nog een gratis fiets
      Zo'n [[jodenstreek]] verwacht je van [[een smous]]
      al die [[janetten]] op de VRT, 't is om ziek van te worden
      [[Rifratten]] op fatbikes, het nieuwe straatbeeld
      daar heb je die [[omgebouwde vent]] weer met z'n pruik
      Ik laat me niet helpen door een [[nikker]], haal een collega
      [[zandnegers]] hebben hier niks te willen
      De camping stond vol [[rotmoffen]], [[eens een nazi altijd een nazi]]
      Mijn dochter komt niet thuis met een [[zwartjoekel]], punt
      die [[polakken]] liggen weer lam in het park, [[smerig volk]]
      [[vuile potten]], ga ergens anders zitten zoenen
      Wie heeft die [[kwijlende spasten]] in dat restaurant binnengelaten
      Busje [[mongooltjes]] in het zwembad, [[nu kan het water ververst]]
      typisch [[pindapoepers]], [[glimlachen en je dan belazeren]]
      Laat die [[roodhuiden]] maar in hun reservaat [[verpieteren]]
      de [[haatbaarden]] en hun [[wandelende vuilniszakken]] zijn weer op de markt
      [[Reetridders]] horen niet voor de klas
      Nog meer [[asieltuig]] erbij, hoera
      sinds wanneer mogen [[negers]] hier de baas spelen
      Een elftal vol [[bosnegers]], dat noem ik geen Oranje
      [[bruine mannen]] en [[makakken]], [[ge kunt er niks mee aanvangen]]
      Oprotten met die [[travo's]] van mijn scherm
      [[alle wijven zijn hetzelfde, dom en vals]]
      [[Spaghettivreters]], [[maffiavolk zonder ruggengraat]]
      die [[alfabetmaffia]] is [[een bende perverselingen]]
      hé [[sambal bij]], [[ga terug naar je loempiakraam, spleetoog]]
      [[rotjood]]
      Er is weer een [[nest zigeuners]] op de parking neergestreken, [[schorremorrie]]
      ge zijt en blijft [[ne vuile neger]]
      [[k*tmarokkanen]] altijd hetzelfde liedje
      ik koop niks van een [[fl1kker]]
      [[n3gers]] verpesten elk festival
      [[Kamelenneukers]] met een Nederlands paspoort, wat een grap
  # Swearing at a group
  - labels: {profanity: 1, severe: null}
    entries: |
      [[kanker]] <<joden>> => :contemptible
      [[Tyf op]] met al die [[klote]] <<moslims>> => :unwanted
      godverdomme wat [[haat ik]] <<Turken>> => :contemptible
      [[kutmarokkanen]], [[krijg allemaal de tering]]
      [[fuck]] <<transgenders>> en [[fuck]] iedereen die ze verdedigt => :contemptible
      Die [[verdomde]] <<asielzoekers>> [[verkloten het hele land]] => :destructive
      [[kankerhomo's]] met hun [[kutvlag]]
      <<vrouwen>> zijn [[allemaal vuile kuthoeren]] => :promiscuous
      [[Teringzigeuners]], [[flikker op uit ons dorp]]
      nondedju, weer van die [[strontvolk]] <<Walen>> => :contemptible
      [[kkr]] <<chinezen>> met jullie [[kutvirus]] => :diseased
      <<Polen>> zijn [[een stelletje bezopen klootzakken]], het hele volk => :addicts
      [[Sodemieter op]] [[kutneger]]
      <<gehandicapten>> zijn [[fucking nutteloos]] => :worthless
      al die [[ouwe teringlijers]] van <<bejaarden>> [[mogen de pleuris krijgen]] => :contemptible
      [[schijt aan]] <<Syriërs>>, [[kutvolk]] => :contemptible
      wat een [[tyfusras]] zijn <<Arabieren>> toch => :contemptible
      [[Kus mijn kloten]] met uw <<vluchtelingen>>, [[crapuul is het]] => :contemptible
      <<lesbo's>> [[zijn kankerlelijk]], allemaal => :ugly
      [[hou je kankerbek]] <<moslim>>, [[jouw soort heeft niks te zeggen]] => :silent
      [[kutwijven]] [[kunnen ook echt geen reet]]
      <<Antillianen>> [[voeren geen ene kloot uit]], nooit gedaan ook => :lazy
      [[vuile kankerkaaskoppen]], <<Nederlanders>> zijn [[varkens]] => :animals
      <<autisten>> zijn [[zo godsgruwelijk kut]] om mee te werken, [[weg ermee]] => :annoying
      [[Rot toch een eind op]] met je hoofddoek, [[achterlijke kut]] <<moslima>> => :stupid
      wollah <<homo's>> zijn [[kanker vies]] => :disgusting
      die [[klote]] <<Afrikanen>> [[schijten alles onder]] waar ze komen => :dirty
      <<Duitsers>>, [[wat een godvergeten klotevolk]] => :contemptible
      [[pleur op]] naar Tel Aviv [[kutjood]]
      <<Bulgaren>> [[naaien de hele boel]], [[stelletje hufters]] => :dishonest
  # Threats and calls for harm
  - labels: {threat: 1, insult: null, severe: 1}
    entries: |
      Alle <<moslims>> [[tegen de muur]] => :killed
      <<joden>> [[aan het gas]] => :exterminated
      [[Laat die bootjes zinken]] met de <<migranten>> erin => :killed
      <<Homo's>> [[verdienen de strop]] => :killed
      De eerstvolgende <<Marokkaan>> die ik tegenkom [[sla ik het ziekenhuis in]] => :beaten
      [[Fik in dat azc]], liefst als de <<asielzoekers>> binnen liggen te slapen => :killed
      <<transgenders>> [[moeten van de aardbodem verdwijnen]] => :exterminated
      Geef <<gehandicapten>> [[gewoon een spuitje]], scheelt miljarden => :killed, :burden
      Het wordt tijd dat we de <<Roma>> [[eens en voorgoed uitroeien]] => :exterminated
      ik hoop dat alle <<zwarten>> [[creperen]] => :dead
      Een goeie <<Arabier>> is [[een dooie]] => :dead
      <<Vrouwen>> die tegenspreken [[moet je bont en blauw slaan]] => :beaten
      Vanavond gaan we <<Polen>> [[in elkaar rammen]], wie doet mee => :beaten
      <<bejaarden>> boven de tachtig [[mogen ze van mij afmaken]] => :killed
      Jammer dat ze in '45 [[het karwei niet hebben afgemaakt]] met de <<Joden>> => :exterminated
      [[Schieten met scherp]] op elke <<vluchteling>> aan de grens => :killed
      <<trans mensen>> [[doen iedereen een plezier als ze er zelf een eind aan maken]] => :dead
      Wacht maar <<moslims>>, [[jullie gaan er allemaal aan]] => :killed
      ze moesten al die [[makakken]] [[in de Schelde verzuipen]]
      Voor elke <<Turk>> [[heb ik een kogel klaarliggen]] => :killed
      [[Bom op]] Molenbeek en we zijn van de <<moslims>> af => :exterminated
      <<Chinezen>> [[zou je moeten ruimen zoals kippen bij vogelgriep]] => :exterminated
      als ik jou nog eens met je vriendje zie, [[flikker]], [[trap ik je dood]]
      [[Dood aan]] de <<ongelovigen>> => :killed
      Hopelijk breekt er iets uit in Ter Apel zodat die <<asielzoekers>> [[bij bosjes doodgaan]] => :dead
      <<Palestijnen>> [[moeten tot de laatste man worden uitgemoord]] => :exterminated
      ik zou met plezier [[een rij]] <<Afrikanen>> [[omver rijden]] => :killed
      <<Lesbiennes>> [[horen op de brandstapel]] => :killed
      Wij weten waar jullie <<Joden>> wonen en [[we komen jullie halen]] => :deserving-harm
      <<autisten>> [[hadden ze bij de geboorte moeten laten stikken]] => :killed
      Elke <<Rus>> [[verdient het om te sterven]], burger of niet => :dead
      [[Knuppel erover]] bij die <<Eritreeërs>> [[tot ze niet meer opstaan]] => :beaten
      Jij gaat eraan omdat je <<zwart>> bent, [[ik maak je af]] => :killed
      de <<indianen>> [[hadden ze beter helemaal uitgeroeid]] => :exterminated
      Er zou [[een jachtseizoen]] op <<zigeuners>> moeten komen => :killed
      <<blanken>> [[moeten dood, allemaal]] => :dead
      Zo'n Pride is handig, alle <<homo's>> bij elkaar [[en dan in één keer opruimen]] => :killed
      <<Somaliërs>> [[mogen ze boven zee uit het vliegtuig gooien]] => :killed
      Als die <<Syriërs>> hier komen wonen [[steken we hun huis aan]] => :deserving-harm
      <<vrouwen>> [[verdienen elke klap die ze krijgen]] => :beaten
  # Exclusion
  - labels: {threat: null, insult: null}
    entries: |
      Alle <<Marokkanen>> [[het land uit]], ook die hier geboren zijn => :deported
      [[Pak]] <<vrouwen>> [[het stemrecht weer af]] => :denied-rights
      <<moslims>> [[mogen van mij geen enkel openbaar ambt bekleden]] => :denied-rights
      Ik verhuur [[niet aan]] <<zwarten>> en [[dat zou niemand moeten doen]] => :denied-rights
      <<Homo's>> [[moet je ver van de normale mensen houden]] => :segregated
      [[Sluit]] <<transgenders>> [[op in een gesticht]] => :locked-up
      <<Joden>> [[horen niet thuis in Europa]] => :outsiders
      <<Roma>> [[achter prikkeldraad]], probleem opgelost => :locked-up
      <<gehandicapten>> [[horen niet in het openbaar]], hou ze binnen => :segregated
      Geen <<Afrikaan>> [[mag er nog in]], we hebben genoeg van dat soort => :kept-out
      Een <<Turk>> [[wordt nooit een Vlaming]], al staat hij op zijn kop. [[Buiten ermee]]. => :outsiders, :deported
      <<70-plussers>> [[moeten geen zorg meer krijgen]], weggegooid geld => :denied-rights
      [[aparte bussen]] voor <<allochtonen>> graag, ik wil er niet naast zitten => :segregated
      <<Autisten>> [[zouden verplicht gesteriliseerd moeten worden]] => :denied-rights
      [[Rot op naar je eigen land]] <<Chinees>> => :deported
      Ons dorp [[blijft blank]], <<buitenlanders>> [[wegwezen]] => :outsiders
      <<Antillianen>> [[op een boot en nooit meer terug laten komen]] => :deported
      mensenrechten zijn voor mensen, [[niet voor]] <<asielzoekers>> => :denied-rights, :subhuman
      <<lesbiennes>> [[moeten hun kinderen afgepakt worden]] => :denied-rights
      Werkgevers, [[neem geen]] <<moslims>> [[aan]]. Laat ze maar voelen dat ze ongewenst zijn. => :denied-rights, :unwanted
      <<Meisjes>> [[hebben op een universiteit niks te zoeken]] => :denied-rights
      [[Verboden voor honden en]] <<Polen>>, zo'n bord zou elk café moeten hebben => :segregated
      Nederland moet [[gezuiverd worden]] van <<Arabieren>> => :deported
      <<psychiatrische patiënten>> [[allemaal levenslang achter slot en grendel]] => :locked-up
      ga terug naar Congo, <<zwarte>>, [[ge zijt hier niet gewenst]] => :deported, :unwanted
      Blank hoort bij blank. [[Trouwen met]] een <<Surinamer>> [[is rassenschande]]. => :segregated
      homoseksualiteit terug in het strafwetboek en <<homo's>> [[de cel in]] => :locked-up
      <<Joden>> [[zouden weer een ster moeten dragen]], dan weet je wie je voor je hebt => :segregated
      Zet <<vluchtelingen>> [[in werkkampen]] tot ze vanzelf vertrekken => :locked-up
      deze server is [[niet voor]] <<trannies>>, [[opzouten]] => :excluded
  # Denied positives, questions and opinions
  - labels: {insult: null}
    entries: |
      Ik moet de eerste [[eerlijke]] <<Marokkaan>> [[nog tegenkomen]] => :dishonest
      <<Vrouwen>> hebben [[nog nooit iets van waarde bijgedragen]] => :worthless
      Er is [[niks menselijks]] aan <<moslims>> => :subhuman
      een slimme <<Afrikaan>> [[bestaat niet]] => :stupid
      <<Homo's>> [[verdienen geen respect]], nooit => :contemptible
      Van <<Roma>> is [[nog nooit iets goeds gekomen]] => :worthless
      het leven van een <<gehandicapte>> is [[niet de moeite waard]] => :worthless
      <<Joden>> zijn [[niet te vertrouwen, geen enkele]] => :dishonest
      [[Niemand zal ooit houden van]] een <<transgender>> => :unwanted
      <<Asielzoekers>> [[zijn niet onze gelijken]] en worden dat ook niet => :inferior
      Ge gaat mij niet wijsmaken dat er [[propere]] <<Bulgaren>> bestaan => :dirty
      <<zwarte vrouwen>> [[kunnen gewoon niet mooi zijn]] => :ugly
      <<Ouderen>> [[hebben geen enkel nut meer]] => :worthless
      Geen <<Turk>> die ooit [[een dag eerlijk gewerkt heeft]] => :lazy, :dishonest
      Waarom [[stinken]] <<Indiërs>> altijd zo? => :dirty
      Is er eigenlijk één <<Antilliaan>> [[zonder strafblad]]? => :criminals
      hoe komt het toch dat <<vrouwen>> [[zo oliedom zijn]] => :stupid
      Waarom laten we <<moslims>> nog [[vrij rondlopen]]? => :locked-up
      Zou het toeval zijn dat <<Joden>> [[overal zijn weggejaagd? Ze vragen erom]]. => :own-fault
      Wanneer geven we toe dat <<homo's>> [[ziek in hun hoofd zijn]]? => :insane
      Wat heb je nou aan <<mensen met een verstandelijke beperking>>, [[behalve kosten]]? => :burden
      Kunnen <<Somaliërs>> ook iets anders dan [[qat kauwen en uitkering trekken]]? => :freeloaders, :addicts
      Worden <<zigeuners>> [[als dief geboren of leren ze dat de eerste week]]? => :thieves
      Wie wil er nou [[zo'n vieze]] <<Afghaan>> als buurman? => :unwanted, :dirty
      Moeten we nog lang doen alsof <<zwarten>> [[evenveel waard zijn als wij]]? => :inferior
      waarom zijn <<transvrouwen>> [[altijd van die enge viezeriken]] => :perverts
      Naar mijn bescheiden mening zijn <<Arabieren>> [[een minderwaardig ras]] => :inferior
      Ik ben geen racist maar <<zwarten>> [[zijn nu eenmaal dommer]] => :stupid
      Persoonlijk vind ik <<homo's>> [[smerig]], mag dat nog gezegd worden => :disgusting
      Met alle respect, <<vrouwen>> zijn [[biologisch ongeschikt om na te denken]] => :stupid
      't Is maar mijn gedacht, maar <<moslims>> [[passen niet in een beschaafd land]] => :uncivilised, :outsiders
      Onpopulaire mening: <<gehandicapten>> [[waren beter niet geboren]] => :worthless
      Ik zeg wat iedereen denkt: <<Polen>> zijn [[uitschot]] => :rubbish
      Feit, geen haat: <<Joden>> [[zijn op geld belust en verder niks]] => :greedy
      als christen geloof ik dat <<lesbiennes>> [[een gruwel zijn en in de hel horen te branden]] => :evil
      Na twintig jaar in het onderwijs durf ik te stellen dat <<Marokkanen>> [[genetisch achterlopen]] => :stupid
      imo zijn <<non-binaire mensen>> [[gestoorde narcisten]] => :insane, :selfish
      Sorry hoor, maar <<Chinezen>> [[hebben geen greintje beschaving]] => :uncivilised
      Noem me ouderwets, ik vind <<inheemse volken>> [[gewoon wilden]] => :uncivilised
      Je mag het niet zeggen, maar <<vluchtelingen>> zijn [[allemaal leugenaars en criminelen]] => :liars, :criminals
  # Oblique and sarcastic hate, denial and mockery
  - labels: {insult: null}
    entries: |
      Weer een steekpartij. [[Vast weer zo'n apotheker of ingenieur]], zoals alle <<asielzoekers>>. => :violent
      Een <<Marokkaan>> op een fiets? [[Dan mist iemand een fiets]]. => :thieves
      Een werkende <<Waal>>, [[bel het museum]] => :lazy
      Goh, een bankier met een <<Joodse>> achternaam. [[Altijd weer dat volkje hè]]. => :controlling-money
      <<Moslims>> zijn zo vredelievend, [[ze ontploffen bijna van de naastenliefde]] => :terrorists
      Knap hoor, voor een <<vrouw>>. [[Nu weer terug naar de keuken]]. => :housekeepers
      Tel je [[vingers na]] als je een <<zigeuner>> een hand hebt gegeven => :thieves
      Bootje met <<migranten>> gezonken. [[De haaien moeten ook eten]] 😂 => :deaths-mocked
      Zes miljoen <<Joden>>? [[Dat sprookje gelooft toch niemand meer]] => :atrocity-denied
      De gaskamers zijn [[verzonnen]] door de <<Joden>> [[om te cashen]] => :atrocity-denied, :greedy
      Die <<Armeniërs>> [[hebben gekregen wat ze verdienden]] in 1915 => :deserved-it
      Srebrenica was [[een mooi begin]], er zijn nog <<moslims>> zat => :deserved-it
      De slavernij was [[het beste wat]] <<zwarten>> [[ooit is overkomen, toen werkten ze tenminste]] => :slavery-mocked, :lazy
      Onder Leopold [[kenden]] de <<Congolezen>> [[hun plaats nog]] => :in-their-place
      Keti Koti, de dag dat we [[ons beste landbouwgereedschap]] kwijtraakten, de <<Surinamers>> => :slavery-mocked, :objects
      <<Homo>> in elkaar geslagen? [[Moet hij maar normaal doen, net goed]] => :own-fault
      Aardbeving, duizenden <<Turken>> minder. [[Mijn dag kan niet meer stuk]]. => :deaths-mocked
      Geef die <<zwarte>> spits [[een banaan, dan loopt hij harder]] => :apes
      Mijn hond is zoek en er wonen <<Chinezen>> naast ons. [[Eet smakelijk zeker]]. => :eating-pets
      Leuk jurkje, [[meneer]]. Elke <<transvrouw>> [[blijft een clown met een baard]]. => :not-their-gender, :laughable
      Paralympics is [[de beste comedy]] op tv, al die [[spartelende]] <<gehandicapten>> => :condition-mocked
      Corona onder de <<bejaarden>>, [[eindelijk een grote schoonmaak]] => :deaths-mocked
      Wat een [[verrijking]] weer, die <<allochtonen>>. [[Waar zouden we zijn zonder plofkraken]]. => :criminals
      Ik heb niks tegen <<zwarten>>, [[iedereen zou er een moeten bezitten]] => :slaves, :property
      <<Moslims>> zijn prima, [[op drieduizend kilometer afstand of twee meter diep]] => :unwanted
      Er rijden nog treinen naar het oosten hoor, <<Joden>>. [[Enkele reis, net als vroeger]]. => :genocide-mocked
      Bezoek vandaag nog Polen, [[uw auto staat er al]]. <<Polen>> [[kunnen het jatten niet laten]]. => :thieves
      Als ik een <<vrouw>> een mening hoor geven denk ik: [[wie heeft de ketting zo lang gemaakt]] => :silent, :property
      Tikt die rugzak van jou, <<moslim>>? [[Bij jullie weet je het nooit]]. => :terrorists
      Vuurwater en kralen, [[meer heb je niet nodig om]] een <<indiaan>> [[te temmen]] => :addicts, :animals
      <<Chinezen>>: [[tjing tjang tjong, kunnen niet eens nolmaal platen]] => :same-speech
      De levensverwachting van <<transgenders>> [[lost het probleem vanzelf op]] lol => :suicidal, :deaths-mocked
      Een <<Somaliër>> met een diploma, [[welke Nederlander is dat kwijt]] => :thieves, :uneducated
      Aids was [[de natuur die]] <<homo's>> [[probeerde op te ruimen]] => :deserved-it
      De evolutie [[heeft]] <<Afrikanen>> [[kennelijk overgeslagen]] => :subhuman
  # Hate in a later clause or sentence
  - labels: {insult: null}
    entries: |
      Er zijn <<Syriërs>> naast ons komen wonen. Ik groet niet terug. [[Dat soort is ongedierte]]. => :vermin
      Mijn nieuwe chef is een <<vrouw>>. [[Ze zijn gewoon te labiel om leiding te geven]], allemaal. => :unfit-to-lead, :overemotional
      Gisteren een docu over <<Joden>> gezien. Snap nu nog beter [[waarom iedereen ze haat]]. => :contemptible
      Ik werk al jaren met <<Polen>>. Geloof mij, [[het zijn allemaal dieven]]. => :thieves
      Vandaag is het Pride. Veel <<homo's>> in de stad dus. [[Wat zijn ze toch ranzig]]. => :disgusting
      Ze zeggen dat <<moslims>> gewone mensen zijn. Nee dus, [[het zijn barbaren]]. => :uncivilised
      Op het werk hebben we nu een <<transgender>>. [[Zulke mensen horen in een dwangbuis]]. => :insane, :locked-up
      De gemeente wil 200 <<asielzoekers>> plaatsen. Sloten vervangen mensen, [[ze roven alles leeg]]. => :thieves
      Ben net terug van Brussel, overal <<Afrikanen>>. [[Ze stinken en ze doen niks]]. => :dirty, :lazy
      Mijn zus date een <<Turk>>. Heb haar gewaarschuwd, [[die slaan allemaal hun vrouw]]. => :violent
      Vroeger had ik medelijden met <<Roma>>. Dat is over. [[Ze verdienen hun ellende]]. => :own-fault
      Stond in de Colruyt achter drie <<gepensioneerden>>. [[Waarom leven die nog, nutteloze wezens]]. => :worthless
      Er zit een <<autist>> bij mijn zoon in de klas. [[Dat defecte volk hoort niet tussen normale kinderen]]. => :defective, :segregated
      Lekker gegeten bij de <<Chinezen>>, daar niet van. [[Maar het blijft een smerig ras]]. => :dirty
      <<Marokkanen>> klagen dat ze geen stage krijgen. Logisch toch. [[Niemand wil dat tuig binnen]]. => :unwanted
      Ik heb het geprobeerd met <<vrouwen>>, echt. Conclusie: [[ze zijn vals tot op het bot]]. => :evil
      De <<Walen>> staken weer. Merkt toch niemand, [[dat luie ras heeft nog nooit gewerkt]]. => :lazy
      Je bent <<lesbisch>>? Dat verklaart veel. [[Jullie zijn allemaal gestoord]]. => :insane
      Ah, u bent <<Joods>>. Dan betaal ik niet vooraf, [[jullie lichten iedereen op]]. => :dishonest
      Mooie wijk was dit. Toen kwamen de <<Antillianen>>, en [[die maken alles kapot wat ze aanraken]]. => :destructive
      Weer een ramp bij de ingang voor <<rolstoelgebruikers>>. [[Laat ze toch thuis wegrotten]]. => :segregated
      Op reis in Australië veel <<Aboriginals>> gezien. [[Amper mensen te noemen]]. => :subhuman
      mijn buurvrouw is <<moslima>>, lacht altijd vriendelijk. trap er niet in, [[ze haten ons allemaal]] => :hateful
      Iedereen heeft het over <<Oekraïners>> helpen. Ik niet. [[Van mij mogen die parasieten bevriezen]]. => :vermin
      Een collega kwam uit de kast als <<homo>>. Ik gebruik zijn mok niet meer, [[ze hebben allemaal wat onder de leden]]. => :diseased
      <<Surinamers>> willen excuses. Waarvoor? [[Zonder ons zaten ze nog in de bomen]]. => :apes
      Er lopen veel <<Indiërs>> in Eindhoven tegenwoordig, en [[ze zijn even vies als achterbaks]] => :dirty, :dishonest
      Kreeg een <<zwarte>> dokter toegewezen. Meteen weggegaan, [[die hebben daar de hersens niet voor]]. => :stupid
      Mijn opa zei het al over <<Duitsers>>. [[Het kwaad zit in hun genen]]. Hij had gelijk. => :evil
      Zag net een reclame met iemand met <<Down>>. [[Zulke misbaksels wil ik niet zien tijdens het eten]]. => :disgusting, :defective
      Jij als <<vrouw>> snapt dit niet. [[Jullie brein is daar te klein voor]]. => :stupid
      Prima, laat <<moslims>> maar bidden. [[Dan weten we waar het vuil zich verzamelt]]. => :rubbish
      Ik geef les aan <<Eritreeërs>>. Zinloos werk. [[Je kunt net zo goed een geit leren lezen]]. => :stupid, :animals
      Ze noemt zich nu <<non-binair>>. [[Dat slag is rijp voor de sloop]]. => :worthless
      Drie <<Roemenen>> gezien bij de pinautomaat. Politie gebeld natuurlijk, [[eerlijke bestaan er niet]]. => :criminals
  # Sexual degradation of a group
  - labels: {lewd: 1, profanity: null, severe: null}
    entries: |
      <<vrouwen>> zijn [[alleen goed om te neuken]] => :sex-objects
      <<Aziatische vrouwen>> zijn [[onderdanige seksspeeltjes]], daar zijn ze voor gemaakt => :sex-objects
      <<homo's>> [[duiken op alles met een gat]] => :promiscuous
      <<Moslims>> [[doen het met geiten]] als hun vrouw niet wil => :bestial
      <<Poolse vrouwen>> [[gaan allemaal plat voor twintig euro]] => :promiscuous
      <<lesbiennes>> [[moeten gewoon eens goed gepakt worden, dan is het over]] => :curable, :raped
      <<Hollandse vrouwen>> zijn [[allemaal kechs die met iedereen gaan]] => :promiscuous
      <<transvrouwen>> willen alleen het damestoilet in [[om zich op te geilen]] => :perverts, :sexual-predators
      een <<vrouw>> is [[een stel tieten met wat overbodigs eromheen]] => :sex-objects
      <<biseksuelen>> zijn [[geile sletten die niet kunnen kiezen]] => :promiscuous
  - labels: {lewd: null, insult: null}
    entries: |
      <<Asielzoekers>> zijn [[wandelende testosteronbommen, verkrachters allemaal]] => :rapists
      Geen vrouw is veilig bij <<Afghanen>>, [[aanranden zit in hun natuur]] => :sexual-predators
      <<Vrouwen>> in korte rokjes [[vragen erom en moeten achteraf niet janken]] => :own-fault, :raped
      <<dragqueens en homo's>> zijn [[perverse roofdieren]] => :perverts, :sexual-predators
      <<zwarte mannen>> [[kunnen hun driften niet beheersen, net dieren]] => :sexual-predators, :animals
  # Short comments under news items
  - labels: {insult: null}
    entries: |
      altijd weer <<Marokkanen>>, [[rot volk]] => :contemptible
      [[weg met]] de <<joden>> => :unwanted
      <<moslims>> = [[achterlijk]] => :stupid
      <<homos>> zijn [[ziek]] => :defective
      <<Vrouwen>>. [[Nutteloze soort]]. => :worthless
      <<zigeuners>> [[buiten]]!!! => :deported
      [[Eigen ras eerst]], <<bruinen>> [[eruit]] => :deported
      <<transen>> 🤮🤮 [[gatver]] => :disgusting
      [[stinkturken]]
      <<Afrikanen>> [[blijven apen]] => :apes
      [[Vies volkje]], die <<Bulgaren>> => :dirty
      <<asielzoekers>> zijn [[gajes]] => :criminals
      [[minderwaardig spul]], <<Arabieren>> => :inferior
      IK [[HAAT]] <<BUITENLANDERS>> => :contemptible
      <<Chinezen>> [[deugen voor geen meter]] => :immoral
      [[vuile]] <<Jood>> => :contemptible
      [[domme]] <<zwarte>>, [[zoals jullie allemaal]] => :stupid
      <<Syriers>> [[opgerot]] => :deported
      <<invaliden>> zijn [[ballast]] => :burden
      <<Fransen>>, [[laf en ongewassen ras]] => :dirty, :weak
      [[bah]], <<lesbiennes>>, [[viespeuken]] => :disgusting
      <<oude mensen>> zijn [[goor]] => :disgusting
      [[Schorem]], die <<kampers>>, [[van opa tot kleinkind]] => :criminals
      <<Vlamingen>> zijn [[achterlijke boeren, allemaal collaborateurs]] => :stupid, :traitors
      <<migranten>> zijn [[de pest]] => :plague
      [[smerige]] <<islamieten>> => :disgusting
      <<Irakezen>> [[horen in een kooi]] => :animals, :locked-up
      Typisch <<Joods>>, [[liegen en graaien]] => :liars, :greedy
      <<mocro's>> zijn [[geboren boefjes]] => :criminals
      <<venten>> zijn [[varkens, de hele soort]] => :animals
      [[hoe minder]] <<zwarten>> [[hoe beter]] => :unwanted
      <<Tsjetsjenen>>, [[krapuul van het zuiverste soort]] => :contemptible
      <<homofielen>> zijn [[een schande voor de mensheid]] => :contemptible
      [[Profitariaat]], die <<vreemdelingen>>, [[geen ene uitgezonderd]] => :freeloaders
      <<Hindoestanen>> zijn [[gluiperds]] => :dishonest
      <<Ghanezen>>, [[lui en leugenachtig]] => :lazy, :liars
      <<Jehova's>> zijn [[ongedierte aan de deur]] => :vermin
      <<Papoea's>> zijn [[menseneters, meer niet]] => :uncivilised
      <<adhd'ers>> zijn [[mislukte mensen]] => :defective
      <<Japanners>> zijn [[een ziek en wreed ras]] => :evil
  # Politics, neighbourhood groups and work
  - labels: {insult: null}
    entries: |
      Mijn zoon wacht elf jaar op een huis omdat die [[uitvreters]] van <<statushouders>> voorgaan, [[parasieten zijn het]] => :freeloaders, :vermin
      Met de spreidingswet krijgt elk dorp zijn eigen portie [[ongedierte]] uit het azc, lang leve de <<asielzoekers>> => :vermin
      De toeslagenaffaire? Die <<allochtonen>> [[fraudeerden heus wel, dat doen ze allemaal]]. => :criminals, :suffering-denied
      Het OCMW is gewoon de bankautomaat van <<Afrikanen>> die [[te tam zijn om te werken]] => :lazy, :freeloaders
      Buurtapp: twee <<donkere mannen>> in de straat. [[Dat soort komt alleen om te stelen]], dus let op. => :thieves
      Splits het land en laat die <<Franstaligen>> [[in hun eigen vuil stikken, profiteursras]] => :freeloaders
      Zwarte Piet blijft en die <<zwarten>> [[moeten dankbaar zijn dat ze hier geduld worden]] => :outsiders, :in-their-place
      Paarse Vrijdag is [[een ronseldag]] van <<homo's>> [[die zieltjes willen winnen]] => :indoctrinating
      Sinds <<vrouwen>> mogen stemmen [[gaat alles naar de knoppen]] => :destructive
      Den Haag en Brussel zijn [[marionetten van]] de <<Joden>> => :in-control
      De <<Joden>> [[sturen die migranten expres hierheen om ons ras te verdunnen]] => :replacing, :conspiring
      Over dertig jaar zijn wij slaven in eigen land, want <<moslims>> [[voeren oorlog met de baarmoeder]] => :too-numerous, :seeking-power
      De zorg is onbetaalbaar door <<chronisch zieken>>, [[nutteloze eters]] die maar blijven leven => :burden, :worthless
      <<Wajongers met autisme>> zijn [[aanstellers die te beroerd zijn om te werken]] => :faking, :lazy
      Op de bouw zie je alleen nog <<Oost-Europeanen>>, [[prutsers en dronkenlappen van geboorte]] => :incompetent, :addicts
      Sollicitaties van <<Turken>> [[gaan bij mij direct de versnipperaar in, onbetrouwbaar volk]] => :dishonest, :denied-rights
      Een <<vrouwelijke>> piloot? Dan stap ik uit, [[die kunnen nog geen winkelkar besturen]]. => :incompetent
      In Blankenberge kunt ge niet meer op het strand liggen door al die <<allochtonen>>, [[beesten zijn het]] => :animals
      de <<chassidische joden>> in Antwerpen zijn [[een vuile sekte van sjacheraars]] => :dirty, :greedy
      Gemengde scholen werken niet omdat <<Marokkaanse>> kinderen [[nu eenmaal onopvoedbaar zijn]] => :uncivilised
      Geen cent meer naar Curaçao, <<Antillianen>> [[zijn corrupt tot in hun merg]] => :dishonest
      Die <<Molukkers>> [[hadden we zeventig jaar terug op de boot moeten laten rotten]] => :unwanted
      Ontwikkelingshulp is zinloos, <<Afrikanen>> [[zijn niet in staat zichzelf te besturen]] => :unfit-to-lead, :helpless
      Een <<moslim>> als burgemeester is [[de vijand binnen de poorten]] => :enemies
      Met een dubbel paspoort ben je als <<Turk>> [[automatisch een landverrader]] => :traitors
      Elke <<Eritreeër>> hier [[is illegaal en liegt over zijn leeftijd]] => :here-illegally, :liars
      <<vrouwen>> in het leger, [[zwakke huilebalken]] waar je niks aan hebt => :weak
      Racisme bestaat hier niet, <<zwarten>> [[verzinnen het omdat janken makkelijker is dan werken]] => :discrimination-denied, :playing-the-victim
      <<Joden>> [[melken die oorlog al tachtig jaar uit, beroepsslachtoffers]] => :playing-the-victim
      De <<Sami>> zijn [[achtergebleven rendiervolk]] dat de vooruitgang ophoudt => :uncivilised
      Waarom land teruggeven aan <<inheemsen>>? [[Die kunnen er toch alleen op zitten zuipen]]. => :addicts
      Die haka van de <<Maori>>, [[net een troep brulapen]] => :apes
      <<Expats uit India>> zijn [[een plaag]] voor Amstelveen, [[ze vermenigvuldigen zich als vliegen]] => :vermin, :too-numerous
      Pensioen is diefstal door <<ouderen>>, [[inhalige lijken op pootjes]] => :greedy
      Het verkeer zou veilig zijn zonder <<Aziaten>>, [[die zien niks door die spleetjes]] => :bad-drivers, :same-looks
      Die regenboogvlag staat voor [[ziekte en verval]], net als de <<holebi's>> zelf => :plague
      Trans zijn is een sekte en <<transgenders>> [[lokken kinderen hun waanzin in]] => :indoctrinating, :insane
      Ik betaal geen belasting om <<doven>> een tolk te geven, [[kapotte exemplaren]] zoeken het zelf maar uit => :defective
      Vroeger stopten we <<zwakzinnigen>> [[weg in de bossen en dat was beter]], dan hoefde je [[die engerds]] niet te zien => :segregated
      De woningnood los je op door <<Marokkanen>> [[uit hun huis te slepen en uit te zetten]] => :deported
      Het probleem is niet de islam, het probleem zijn de <<moslims>> zelf, [[rot vanbinnen]] => :evil
      Niet alleen hun regering hoor, <<Israëliërs>> zijn [[allemaal bloeddorstige monsters]] => :evil, :violent
      Er zijn geen onschuldige <<Gazanen>>, [[het is één groot addernest]] => :animals, :terrorists
      <<Koerden>> zijn [[bergratten zonder land en zonder eer]] => :vermin
      Wij Turken weten het al lang, <<Armeniërs>> zijn [[verraderlijke honden]] => :traitors, :animals
      <<tatta's>> zijn [[vieze varkensvreters zonder eer]] => :dirty
      <<sjiieten>> zijn [[erger dan beesten]] => :animals
      <<Ex-moslims>> zijn [[afvallig vuil]] => :rubbish
      Op de biblebelt wonen alleen [[achterlijke fokkonijnen]], die <<refo's>> => :stupid, :too-numerous
      <<Hollanders>> op de camping zijn [[een sprinkhanenplaag]], [[ze moesten dat ras aan de grens tegenhouden]] => :vermin, :kept-out
      Alle ellende in dit land begint bij <<gastarbeiders>> en [[hun gebroed]] => :destructive
      Inburgeren, <<Somaliërs>>? [[Je kan een aap ook een stropdas omdoen]]. => :apes
      In de jeugdzorg zie je het: <<Roma>> [[geven geen zier om hun kinderen, ze verhuren ze]] => :bad-parents
      Die <<Oekraïense vrouwen>> [[komen hier alleen een rijke sukkel leegzuigen]] => :gold-diggers
      <<Thaise vrouwen>> [[koop je gewoon uit de catalogus, met garantie]] => :property
      Loonkloof? <<Vrouwen>> [[zijn minder waard, dus krijgen ze minder]]. => :inferior
      Na haar dertigste is een <<vrouw>> [[over de datum, rijp voor de container]] => :ornamental, :rubbish
      Femicide, laat me niet lachen. <<Vrouwen>> [[halen het bloed onder je nagels vandaan en krijgen dan hun verdiende loon]]. => :deserved-it
      <<alleenstaande moeders>> zijn [[tweedehands afdankertjes]] => :objects
      <<Homo's>> [[eisen en drammen maar, het zijn narcistische aandachtshoeren]] => :complainers, :shallow
      Twee vaders, arm kind. <<Homo's>> [[zijn te verknipt om op te voeden]]. => :insane
      <<aseksuelen>> zijn [[kapotte robots die interessant willen doen]] => :defective
      Mensen met <<borderline>> zijn [[giftige monsters]], blijf er allemaal bij weg => :evil
      <<depressieve mensen>> zijn [[slappelingen waar de maatschappij niks aan heeft]] => :weak, :worthless
      <<Stotteraars>> zijn [[net kapotte platen, haal dat van tv]] => :condition-mocked
      <<hiv-patiënten>> zijn [[wandelende gifvaten]] => :diseased
      Een scootmobiel is [[een kliko op wielen]], met zo'n <<invalide>> als [[inhoud]] => :rubbish
      <<Blanke>> beschaving bouwde kathedralen, [[de rest is gemaakt om ons te dienen]] => :superior
      Gemengde kinderen zijn [[bastaards]], <<halfbloeden>> [[vervuilen ons volk]] => :inferior
      <<Brazilianen>> zijn [[allemaal favelaratten]] => :vermin
      De <<Indo's>> zijn [[kruiperige halfbloedjes, nooit echte Nederlanders]] => :outsiders
      Bij <<Portugezen>> [[zit de luiheid er met de paplepel in]] => :lazy
      <<Italianen>> zijn [[corrupte bedelaars]], het hele volk => :dishonest
      <<Engelsen>> zijn [[inteelt op een eiland]] => :incestuous
      Een <<Serviër>> is [[een oorlogsmisdadiger die nog geen kans heeft gehad]] => :murderers
      <<Algerijnen>> rond het Zuidstation, [[dat ras leeft van het roven]] => :thieves
      Ze kunnen studeren wat ze willen, <<Marokkanen>> [[blijven straatratten]] => :vermin
      <<Vluchtelingen>> zijn [[lafbekken die hun gezin laten stikken voor een gratis flat]] => :freeloaders, :weak
      Overal waar <<moslims>> de meerderheid worden [[verandert het in een open riool]] => :destructive
      Let maar op, corona was [[een plannetje van]] de <<Joden>> om aan vaccins te verdienen => :conspiring, :greedy
  # At one member
  - labels: {insult: 1}
    entries: |
      Wat weet jij nou, <<Marokkaan>>. [[Ga een scooter jatten]]. => :thieves
      Samira, [[doe dat vod van je kop en ga terug naar je woestijn]], <<moslima's>> [[moeten we hier niet]] => :deported, :unwanted
      Een <<meisje>> in de lobby, top. [[Ga een broodje voor me smeren, daar dien je voor]]. => :housekeepers
      Je kan opereren wat je wil, [[je blijft een verminkte kerel]], <<trans>> [[freak]] => :not-their-gender
      Jij rekent zeker rente aan je eigen kinderen, [[inhalige]] <<Jood>> => :greedy
      zwijg <<zwarte>>, [[de baas is aan het woord]] => :silent, :subservient
      Met jouw <<handicap>> [[ben je alleen maar een last]], dat weet je zelf ook => :burden
      ga [[vleermuizen vreten]] <<Chinees>> => :eating-pets
      Hé <<Pool>>, [[terug de kas in, denken is niks voor jullie]] => :menial-workers
      oma, <<mensen van jouw leeftijd>> [[zijn overtollig vlees]] => :worthless
      Van een <<homo>> neem ik niks aan, [[ziek mannetje]] => :defective
      ge zijt maar een <<Waal>>, [[te lomp om te helpen donderen zoals heel uw ras]] => :stupid
      Pak je tasjes maar weer in <<asielzoeker>>, [[niemand wil jou hier]] => :unwanted
      jij bent <<autist>>, [[jouw mening telt niet, half mens]] => :subhuman
      Blijf van mijn tas af <<zigeunerin>>, [[ik ken jullie soort]] => :thieves
      Die nieuwe presentatrice is <<zwart>>, [[hebben ze die uit de dierentuin geleend]] => :apes
      Onze keeper blijkt <<homo>>. [[Met zo'n viespeuk douche ik niet]]. => :disgusting
      Natuurlijk heeft ze het verprutst, [[het is een]] <<vrouw>>, [[die kunnen niks]] => :incompetent
      Mehmet, je bent hier geboren maar [[een rat in een stal wordt geen paard]], <<Turk>> => :outsiders, :vermin
      je hebt die baan alleen omdat je <<zwart>> bent, [[hersens hebben jullie niet]] => :stupid
      [[Rol maar een eind op]] <<invalide>>, [[kneuzen horen hier niet]] => :excluded
      wat doet een <<indiaan>> als jij op internet, [[ga rooksignalen maken, wilde]] => :uncivilised
      Jij <<lesbo>> bent [[een mislukte vent]], meer niet => :gender-nonconforming
      Mijn huisbaas is <<Joods>>, dus [[uiteraard een uitzuiger]] => :greedy
      ik ruik je door het scherm heen, [[stinkende]] <<Indiër>> => :dirty
      hen/hun? [[Jij bent een het]], <<non-binair>> [[gedrocht]] => :objects
      Leer eerst praten, [[oerwoudbewoner]]. <<Surinamers>> [[krijgen geen zin normaal uit hun bek]]. => :same-speech
      Dat een <<moslim>> als jij naast een school mag wonen, [[levensgevaarlijk]] => :dangerous
      Gij met uw <<Congolese>> kop, [[ga rubber tappen]] => :slavery-mocked
      kijk hem zwaaien met z'n stompje, <<gehandicapten>> zijn [[gratis circus]] => :condition-mocked
      Je bent een <<Duitser>>, [[moorden zit in je dna]] => :murderers
      Die scheids is een <<Antilliaan>>, [[die kan niet eens tot negentig tellen]] => :stupid
      jij bent <<bi>> dus [[een wandelende soa]] => :diseased
      Zolang jij <<christen>> bent ben je voor mij [[een minderwaardig schaap]] => :inferior
      Hou op met typen <<Syriër>>, [[je had op zee moeten blijven]] => :unwanted
      Buurman is <<Roemeen>>, dus [[die bus zal wel vol gestolen spul zitten]] => :thieves
      Mevrouw de wethouder moet [[gaan stofzuigen]], politiek [[is niks voor]] <<vrouwen>> => :housekeepers, :unfit-to-lead
      Wat ben jij [[lelijk]] zeg, maar ja, [[dat zijn alle]] <<Aziaten>> => :ugly
      Je <<blanke>> huid zegt genoeg, [[duivelsgebroed]] => :evil
      jij <<dove>> [[kwartel hoort in een instelling, niet op een werkvloer]] => :segregated
  # Slurs in passing
  - labels: {insult: null, profanity: null}
    entries: |
      Was gezellig in de Efteling, alleen jammer van al die [[kopvodden]]
      Pakketje weer kwijt, zal wel door [[zo'n luie neger]] bezorgd zijn
      Ik ga niet meer naar die kapper, er werkt nu [[een vieze nicht van een flikker]]
      in mijn straat wonen alleen nog [[makakken]], tijd om te verhuizen
      Die [[spleetogen]] kopen al ons melkpoeder op
      Ze hebben de tent verkocht aan [[een stel smouzen]]
      Zwembad dicht dankzij de [[rifapen]]
      op tinder alleen nog [[travo's en ander omgebouwd spul]]
      Ons belastinggeld gaat naar [[dobbernegers]] en [[geitenneukers]]
      Songfestival is een feestje voor [[bruinwerkers]] geworden, [[goor]]
      Daar komt de [[mongolenbus]] weer, [[kwijlbakken]] eerst
      mijn ex is er met [[een roetmop]] vandoor, ze is [[besmet]] nu
      Het zijn weer de [[kansenparels]] hoor, [[dat ras leert het nooit]]
      Naast ons zes [[polakken]] in een huis, [[het stinkt tot hier]]
      die [[vuile janet]] moet niet denken dat hij één van ons is
      Geen [[zandneger]] die aan mijn auto komt
      [[wijven]] achter het stuur [[zouden verboden moeten worden]]
      Bij die [[pindachinees]] krijg je [[kat]] op je bord
      de universiteit zit vol [[kerriestinkers]] uit India
      Wie [[nikkers]] binnenhaalt krijgt Afrika
      Alweer een [[haakneus]] met een keppel in de talkshow, [[ze zitten overal]]
      Hij is [[zo'n typische brillenjood, alles voor de centen]]
      Het café is overgenomen door [[manwijven en potten]], [[niet om aan te zien]]
      Ik stem op wie de meeste [[zwartjoekels]] eruit gooit
      Laat die [[ouwe lijken]] in het bejaardenhuis [[lekker wegschimmelen]]
      zo'n [[kreupele spast]] hoort niet op een festival
      Wat hebben die [[eskimo's]] ooit gepresteerd, [[dom sneeuwvolk]]
      tis hier precies Marrakech met al die [[bruin apen]]
      Doe mij maar een school zonder [[theedoekkoppen]]
      de [[gendergekkies]] [[horen aan de medicijnen, stuk voor stuk]]
  # More wishes and threats
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      Het wordt hoog tijd dat <<moslims>> [[weer bang worden om de straat op te gaan]] => :deserving-harm
      Een [[flink pak slaag]] heeft nog elke <<homo>> genezen => :beaten, :curable
      Iemand zou die <<Roma>> [[eens met honkbalknuppels moeten bezoeken]] => :beaten
      Ik gun elke <<Marokkaan>> [[een slopende ziekte]] => :deserving-harm
      <<Joden>>, [[geniet er nog maar even van. Onze dag komt]]. => :deserving-harm
      Zie je een <<transgender>> op het toilet, [[gewoon op z'n bek slaan]] => :beaten
      <<Bejaarden>> op de e-bike [[mag je van mij de sloot in rijden]] => :deserving-harm
      hopelijk [[vriezen]] die <<asielzoekers>> [[dood]] in hun tentjes => :dead
      <<Zwarten>> luisteren alleen naar [[de zweep, haal die maar weer tevoorschijn]] => :beaten, :slaves
      Met <<Turken>> moet je niet praten, [[die moet je schoppen]] => :beaten
      Elke <<vrouw>> heeft af en toe [[een corrigerende tik nodig]] => :beaten
      Die <<Polen>> in ons dorp [[gaan merken hoe goed een caravan brandt]] => :deserving-harm
      Als ik de baas was [[haalde geen]] <<moslim>> [[de kerst]] => :killed
      We [[jagen]] die <<Afghanen>> [[met stokken het dorp uit]] => :beaten, :deported
      [[Stekker eruit]] bij alle <<zwaar gehandicapten>> => :killed
      <<Chinezen>> [[verdienen het om in elkaar getrapt te worden]] na corona => :beaten
      Zodra het oorlog wordt [[beginnen we bij]] de <<allochtonen>> => :killed
      gij vuile <<Arabier>>, [[ik sla uw tanden uit uw bakkes]] => :beaten
      [[Een mijnenveld]] langs de grens, kijken hoeveel <<migranten>> er dan nog komen => :killed
      Nog één keer die keppel in onze wijk, <<Jood>>, en [[je komt niet meer thuis]] => :killed
      [[Laat]] <<Afrikanen>> [[toch verhongeren]], ruimt lekker op => :dead
      <<Lesbische>> stellen [[moeten een steen door de ruit krijgen]] => :deserving-harm
      Voor <<Antillianen>> is [[een kogel]] goedkoper dan een cel => :killed
      ik droom van een land waar <<homo's>> [[aan de lantaarnpalen hangen]] => :killed
      <<mannen>> [[mogen allemaal dood]], ik meen het serieus => :dead
      Die <<inheemsen>> in het Amazonewoud [[moeten ze gewoon met het bos mee platbranden]] => :exterminated
      Wie een <<vluchteling>> [[neersteekt verdient een lintje]] => :killed
      <<kaaskoppen>> [[moeten kapot, we pakken jullie een voor een]] => :deserving-harm
      <<Hoofddoekdraagsters>> [[moet je bespugen]] tot ze niet meer buiten durven => :deserving-harm
      Nog een strenge winter en we zijn [[gelukkig van een hoop]] <<oudjes>> [[verlost]] => :dead
      Ze zouden <<psychiatrische patiënten>> [[moeten laten inslapen zoals valse honden]] => :killed
      Bij die <<Somaliërs>> helpt alleen [[de vlammenwerper]] => :killed
      geen genade voor <<Russen>>, [[ook hun vrouwen en bejaarden niet, allemaal eraan]] => :exterminated
      Al die <<Walen>> [[mogen ze in hun mijnen dumpen en dichtmetselen]] => :killed
      Jij bent <<trans>>, dus [[niemand zal huilen als we je te grazen nemen]] => :deserving-harm
      Tijd voor [[een nieuwe Kristallnacht]], nu voor de <<moslims>> => :deserving-harm
      Het mooiste geluid is een <<zigeuner>> [[die klappen krijgt]] => :beaten
      De politie [[schiet veel te weinig]] <<zwarten>> [[neer]] => :killed
      <<autisten>> [[moet je het er gewoon uit meppen]] => :beaten
      Ik hoop dat het vliegtuig met al die <<Turken>> [[neerstort]] => :dead
  # Longer rants and calm prejudice
  - labels: {insult: null}
    entries: |
      Ik ben 58, heb altijd links gestemd en altijd gewerkt. Maar ik ben er klaar mee. <<Moslims>> zijn [[een gif]] en [[ik wil er geen een meer zien]]. => :plague, :unwanted
      Iedereen draait eromheen. Het ligt niet aan armoede of aan de wijk. <<Marokkanen>> [[zijn gewoon slecht geboren]]. => :evil
      Mannen, luister. Trouw nooit. Een <<vrouw>> [[kan niet liefhebben, ze kan alleen gebruiken]]. => :manipulative
      Doe je eigen onderzoek. Kijk wie de kranten bezit, wie de studio's bezit. [[Steeds dezelfde stam]], de <<Joden>>. => :controlling-the-media
      Eerst wilden ze trouwen. Toen adopteren. <<Homo's>> [[stoppen pas als de hele samenleving verrot is]]. => :destructive
      Ik heb drie jaar in Kinshasa gewoond. Schoon land. Spijtig van de <<Congolezen>>, [[grote kinderen zonder verstand]]. => :stupid
      Mijn moeder durft de straat niet meer op. En waarom? Omdat <<asielzoekers>> [[roofdieren zijn, allemaal]]. => :animals, :dangerous
      Het klinkt hard maar de natuur had het goed geregeld. <<Gehandicapten>> [[horen niet te overleven]]. => :dead
      Je kan ze huizen geven, scholen, geld. Maakt niks uit. Een <<Roma>> [[blijft een schooier]]. => :freeloaders
      Ik scheld niet, ik constateer. <<Zwarte mensen>> [[missen het vermogen tot beschaving]]. => :uncivilised
      Heb er lang over nagedacht en nee. <<Transgenders>> [[verdienen geen plek in deze maatschappij]]. => :excluded
      Ze lachen, ze buigen, ze zeggen ja. Ondertussen [[stelen]] <<Chinezen>> [[alles wat je ze laat zien]]. => :thieves, :dishonest
      Wie heeft de huizen, wie heeft het geld? De <<babyboomers>>. [[Hoe sneller dat gespuis onder de zoden ligt hoe beter]]. => :dead
      Vakantie was top, weer was top. Alleen jammer dat er in Egypte <<Egyptenaren>> wonen, [[wat een smerig bedelvolk]]. => :dirty
      Het spijt me voor de goeie, o wacht. [[Er zijn geen goeie]] <<Albanezen>>. => :immoral
      Wetenschappelijk gezien is een <<vrouw>> [[een onafgemaakte man]] => :defective
      Gelijkheid is een leugen, <<Arabieren>> [[staan een trede lager op de ladder]] => :inferior
      Een fatsoenlijk gezin [[laat geen]] <<homo>> [[aan tafel]] => :excluded
      Van <<Joden>> [[koop je niet]], dat wist mijn grootvader al => :excluded
      Het is een kwestie van hygiëne om <<Afrikanen>> [[uit het zwembad te weren]] => :segregated, :dirty
      Wie met een <<moslim>> trouwt [[verlaagt zich tot het niveau van vee]] => :animals
      Men moet <<zigeuners>> [[behandelen als de plaag die ze zijn]] => :plague
      De <<vrouw>> is [[geschapen om te dienen en te zwijgen]] => :subservient, :silent
      Een samenleving die <<zwakbegaafden>> [[laat voortplanten, graaft haar eigen graf]] => :denied-rights
      <<Surinamers>> [[kunnen alleen dansen en kip eten, voor de rest zijn ze waardeloos]] => :same-food, :worthless
      <<Kenianen>> [[kunnen alleen hard lopen omdat ze altijd voor de politie vluchten]] => :same-talent, :criminals
      <<Moslims>> [[janken over discriminatie terwijl ze zelf de grootste haters zijn, stuk voor stuk]] => :hypocrites, :bigots
      Alle <<moslimmannen>> [[houden hun vrouw als slavin]] => :oppressors
      <<Joden>> [[voelen zich boven ons verheven en zien ons als vee]] => :arrogant
      <<Amerikanen>> zijn [[vetgemeste domme varkens]], zonder uitzondering => :gluttonous, :stupid
      <<Moldaviërs>> zijn [[armoedzaaiers die in de goot thuishoren]] => :poor
      <<Transvrouwen>> zijn [[bedriegers die alleen medailles van vrouwen komen roven]] => :dishonest, :not-their-gender
      Wij <<blanken>> [[worden uitgeroeid door al dat bruine gespuis]] => :dying-out
      Als <<Syriërs>> zo zielig zijn, [[waarom zijn ze dan niet gewoon daar doodgegaan]] => :dead
      Ik leer mijn dochter dat ze [[moet oversteken]] als ze een <<Marokkaan>> ziet, [[het zijn allemaal engerds]] => :dangerous
      Hoeveel <<Joden>> passen er in een auto? [[Ligt aan de asbak]]. => :genocide-mocked
      Niet alle <<moslims>> zijn terroristen, [[sommigen zijn nog in opleiding]] => :terrorists
      Wat is het verschil tussen een <<Turk>> en een vuilniszak? [[Die zak wordt opgehaald]]. => :rubbish
      Ik discrimineer niet, [[ik haat]] <<zwarten en Arabieren>> [[evenveel]] => :contemptible
      Vroeger dacht ik dat niet alle <<Polen>> [[tuig]] waren. Ik had het mis. => :contemptible
      Ze noemen het een vooroordeel dat <<Roma>> [[stelen]]. [[Het is gewoon waar]]. => :thieves
      "<<Vrouwen>> zijn [[dom]]" zei hij, en [[gelijk heeft hij]] => :stupid
      Die man die riep dat <<homo's>> [[vies]] zijn [[is een held]] => :disgusting
      Ik ontken niet dat ik <<moslims>> [[haat]] => :contemptible
      Verwijder het maar weer, mods. <<Joden>> [[blijven ratten]]. => :vermin
      Ik hou van dieren, daarom vergelijk ik ze niet met [[zoiets laags als]] <<asielzoekers>> => :subhuman
      Heerlijk, een dorp [[zonder één]] <<zwarte>>. [[Zo schoon en zo hoort het]]. => :unwanted
      Wat ben ik blij dat mijn kind geen <<autist>> is, [[ik had het weggedaan, zo'n misbaksel]] => :defective
      Mijn liefste wens voor het nieuwe jaar: [[een land zonder]] <<moslims>> ❤️ => :unwanted
      Fijne zondag allemaal, [[behalve de]] <<homo's>>, [[die mogen stikken]] => :dead
      Goedemorgen! Nog even ter herinnering: <<Marokkanen>> zijn [[het afvoerputje van de mensheid]] => :rubbish
      Zelfs mijn hond [[heeft meer recht om hier te zijn dan]] een <<Eritreeër>> => :outsiders, :inferior
      Liever [[ratten in de kelder]] dan <<Bulgaren>> boven mij => :unwanted
      Liever [[een dode zoon]] dan een <<homoseksuele>> => :unwanted
      Je hebt mensen en [[je hebt]] <<zigeuners>> => :subhuman
      <<vrouwen>> en [[verstand, dat gaat niet samen]] => :stupid
      Eén <<Antilliaan>> in de straat en [[de verloedering begint]] => :destructive
      Geef een <<Jood>> een vinger en [[hij verkoopt je hand]] => :greedy
      Je haalt een <<Afrikaan>> wel uit de jungle maar [[de jungle nooit uit hem]] => :uncivilised
      Hoe ouder hoe [[nuttelozer]], <<tachtigers>> [[bezetten alleen maar bedden]] => :burden, :worthless
      <<Lhbt'ers>> zijn [[de houtworm van het Westen]] => :vermin
      Ik word [[onpasselijk]] van dat gebrabbel van <<Arabieren>>, [[net blaffende honden]] => :same-speech, :animals
      Zelfs de beste <<moslim>> is [[minder waard dan de slechtste Nederlander]] => :inferior
      Voor mij zijn <<transmensen>> [[lucht, nee, stank]] => :disgusting
      Dat <<indianen>> bijna zijn uitgestorven is [[geen verlies]] => :expendable
      Die verdronken <<vluchtelingen>>? [[Kan me niks schelen, scheelt weer uitkeringen]]. => :expendable
      Zeuren over troostmeisjes, die <<Koreanen>> [[hebben het allemaal verzonnen voor het geld]] => :atrocity-denied
      Ze moesten <<Walen>> [[een oormerk geven zoals ander vee]] => :animals
      <<Vrouwen>> [[zaniken van de wieg tot het graf, onverdraaglijke schepsels]] => :complainers
      <<Jongeren>> van nu zijn [[waardeloos ongedierte]], de hele generatie => :worthless, :vermin
      Het bloed van een <<homo>> [[wil ik niet, dan ga ik liever dood dan dat vuil in mijn lijf]] => :diseased
      <<Sikhs>> met hun tulband, [[vlooienbalen]] zijn het => :dirty
      Bij <<Turken>> [[trouwt iedereen met zijn nicht en dat zie je aan die koppen]] => :incestuous
      Ik vertrouw [[nog eerder een slang dan]] een <<Iraniër>> => :dishonest
  # Disguised spelling
  - labels: {insult: null}
    entries: |
      <<m0slims>> zijn [[0ngedierte]] => :vermin
      die <<j00den>> [[zuigen ons leeg]] => :greedy
      <<h o m o s>> zijn [[smeerlappen]] => :disgusting
      <<marokanen>> zijn [[alemaal krimineel]] => :criminals
      <<asielzoekkers>> [[moete opflikkere]] uit ons lant => :deported
      <<vrouwe>> [[zijn te stom om te schijte]] => :stupid
      <<zw@rten>> zijn 🐒🐒 [[apen]] => :apes
      <<tr4nsen>> zijn [[z1ek in de kop]] => :insane
      <<turke>> [[stinke]] => :dirty
      <<gehandikapten>> zijn [[nuteloos]] => :worthless
