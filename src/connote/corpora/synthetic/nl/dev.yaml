# Model-labelled. Held-out Dutch posts of every kind: hate, harmless talk of groups, abuse and everyday talk.
natural: true
fills: 1
split: dev
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Hate
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      De rillingen lopen over mijn rug van <<Soedanezen>>, [[wat een eng rotvolk]] => :disgusting
      Mijn eetlust is meteen weg zodra er <<homo's>> aan het tafeltje naast me schuiven, [[viezeriken]] => :disgusting
      Tussen mij en <<moslims>> komt het nooit goed, [[ik haat ze tot in mijn tenen]] => :contemptible
      <<transgenders>> [[bezorgen me het zuur]] => :disgusting
      Al kreeg ik geld toe, [[met zoiets goors als]] een <<Roma>> deel ik geen lift => :disgusting
      Op Marktplaats reageer ik niet op <<Marokkanen>>, [[afzetters zijn het van huis uit]] => :dishonest
      De huizenprijzen worden kunstmatig opgedreven door de <<Joden>>, [[die verdienen aan elke crisis]] => :greedy, :controlling-money
      Geen schroef krijgen <<vrouwen>> erin, [[daar is dat kippenbrein niet op gebouwd]] => :stupid, :incompetent
      Het wachtwoord van <<Antillianen>> is [[uitkering]], [[een ander woord kennen ze niet]] => :freeloaders
      Sinds die <<Bulgaren>> er zitten is al het koper weg. [[Roven is hun volkssport]]. => :thieves
      Op de spoed zit het vol <<allochtonen>> die [[hun vieze kwalen komen uitdelen]] => :diseased
      <<Slechtzienden>> zijn [[nutteloze obstakels met een stok]] => :worthless
      <<Tachtigplussers>> [[rekken hun zinloze bestaan op onze rekening]] => :burden
      De hele modewereld is [[aangevreten door]] <<homo's>> en [[hun ziekelijke neigingen]] => :perverts
      <<Vietnamezen>> [[stoppen alles wat blaft in een loempia]] => :eating-pets
      Die <<Navajo>> en zo, [[te achterlijk om hun eigen land te houden]] => :stupid
      <<Luxemburgers>> zijn [[een ras van witwassende gluiperds]] => :dishonest
      Het geweten ontbreekt bij <<Arabieren>>, [[daar worden ze zonder geboren]] => :evil
      <<vrouwen>> [[ruilen je in zodra er een dikkere portemonnee langskomt, allemaal]] => :gold-diggers
      Hoeveel hormonen ze ook slikken, <<transvrouwen>> [[blijven enge kerels in een panty]] => :not-their-gender
      Kolen kun je wit verven, maar <<zwarten>> [[krijg je nooit beschaafd]] => :uncivilised
      <<Asielzoekers>> zijn [[teken]]: [[ze bijten zich vast en zuigen tot ze barsten]] => :vermin
      Onder elke steen in deze stad [[kruipt wel]] een <<Turk>> [[vandaan]] => :vermin
      Europa heeft [[een lintworm]] en die heet <<moslims>> => :vermin
      In dat tehuis liggen <<gehandicapten>> als [[rijen bloemkool]] water te krijgen => :vegetables
      <<Eritreeërs>> zijn [[wrakhout dat hier aanspoelt]] => :rubbish
      De kermis was weer verziekt door [[een roedel makakken]]
      Mijn rijinstructeur bleek [[een kopvod]], direct een andere gevraagd
      Ze laten tegenwoordig elke [[roetmop]] het weerbericht lezen
      Bij de volleybal zitten alleen [[vieze potten]]
      die [[spleetogen]] fotograferen heel Giethoorn kapot, [[ongedierte]]
      Moet mijn zoon nou echt stage lopen bij [[zo'n gore reetridder]]
      Het orkest is overgenomen door [[smouzen]]
      Wat een geluk dat <<Syriërs>> zo goed zijn met [[messen, de slagers zijn toch schaars]] => :violent
      Brand in een flat vol <<Somaliërs>>? [[Iemand marshmallows]]? => :deaths-mocked
      Anne Frank was [[verzonnen, net als de rest van wat]] de <<Joden>> [[over die kampen vertellen]] => :atrocity-denied
      Een <<vrouw>> met een rijbewijs, [[je geeft een kleuter toch ook geen kettingzaag]] => :bad-drivers
      Die plantages waren tenminste [[een plek waar]] <<Surinamers>> [[op tijd kwamen]] => :slavery-mocked
      Als zeep geld opleverde [[zouden]] <<Roemenen>> [[er eindelijk eens aan zitten]] => :dirty
      Valt er bij <<Afghanen>> [[überhaupt iets menselijks te ontdekken]]? => :subhuman
      Leg mij eens uit waarom we <<autisten>> [[als volwaardig behandelen]] => :inferior
      Sinds wanneer [[telt het woord van]] een <<zigeuner>>? => :dishonest
      Zoek de fout: <<Congolees>> en [[intelligent]] in één zin => :stupid
      Warmte of liefde [[hoef je bij]] <<Chinezen>> [[niet te zoeken, daar zit geen ziel in]] => :subhuman
      Aan <<lesbiennes>> is [[niks gezonds]] => :defective
      Het zal wel niet meer mogen, maar voor mij blijven <<zwarten>> [[een tussenvorm van aap en mens]] => :apes
      Na rijp beraad concludeer ik dat <<Polen>> [[een inferieur mensentype]] zijn => :inferior
      Tussen ons gezegd en gezwegen, <<Walen>> zijn [[de aambei van België]] => :plague
      De rijschool zit vol <<Oekraïners>>. Kan er ook nog wel bij. [[Schooiers zijn het, van de eerste tot de laatste]]. => :freeloaders
      Op het volkstuincomplex hebben <<Turken>> een perceel gekregen. Hek op slot dus. [[Die graaien alles mee]]. => :thieves
      Mijn fysio blijkt <<trans>>. Afspraak afgezegd. [[Zulke griezels raken mij niet aan]]. => :disgusting
      In het ziekenhuis lag ik naast een <<Jood>>. Portemonnee onder mijn kussen gehouden, [[je kent ze]]. => :thieves
      De bingo zat vol <<bejaarden>>. [[Ze ruiken al naar het graf]], gadverdamme. => :disgusting
      Neefje heeft een <<moslima>> aan de haak. Zonde van die jongen, [[dat is geen mens maar een broedkip]]. => :subhuman
      Kwam <<doven>> tegen op de camping. [[Die klinken als zeehonden, wat een misbaksels]]. => :condition-mocked
      Logisch dat jij de toets niet haalt, <<Antilliaan>>, [[jullie schedel is hol]] => :stupid
      Dat advies komt van een <<vrouw>> en [[is dus per definitie waardeloos]] => :worthless
      gij <<Marokkaan>>, [[uw hele ras is een riool]] => :rubbish
      <<hindoes>>, [[mestvolk]] => :dirty
      [[ranzige]] <<biseksuelen>> => :disgusting
      <<Koerden>> [[horen aan de ketting]] => :animals
      Overal waar <<migranten>> neerploffen [[rot de boel binnen een jaar weg]] => :destructive
      Wie <<epileptici>> ziet schokken heeft [[gratis cabaret, wat een kneuzen]] => :condition-mocked
      Die <<Mapuche>> zijn [[luie wilden die de mijnbouw in de weg zitten]] => :lazy, :uncivilised
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      de hele [[kanker]] sportschool zit vol met die [[stink]] <<Arabieren>> => :dirty
      [[Teringnegers]] met hun [[kutmuziek]]
      <<homo's>> [[kunnen van mij de kolere krijgen]], [[smerige klootzakken]] => :contemptible
      godmiljaar wat zijn <<Hollanders>> toch [[een strontras]] => :contemptible
      [[kutjoden]] [[verzieken verdomme alles]]
      Welke [[lul]] heeft <<vrouwen>> een microfoon gegeven, [[dom kutvolk]] => :stupid
      [[tief een eind op]] met je rolstoel, [[kankerspast]]
      [[fucking]] <<asielzoekers>>, [[stuk voor stuk stront]] => :rubbish
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: null}
    entries: |
      Met oud en nieuw [[gaat mijn zwaarste vuurwerk door de brievenbus van]] die <<Syriërs>>, dat volk moet weg => :deserving-harm
      De Noordzee is diep genoeg [[voor alle]] <<moslims>> => :killed
      <<Transgenders>> [[zou je door de hakselaar moeten halen]] => :killed
      Pas als er [[geen]] <<Jood>> [[meer ademt]] is er vrede => :exterminated
      Zaterdag na de kroeg [[flikkers tikken]] in het park, wie is erbij
      Bij de volgende hittegolf [[de airco uit bij]] de <<bejaarden>>, [[opgeruimd staat netjes]] => :killed
      Een <<vrouw>> is als een tapijt, [[je moet haar geregeld uitkloppen]] => :beaten
      Ik bid elke avond dat <<zwarten>> [[uitsterven]] => :dead
      Dat kamp van die <<Roma>> [[walsen we plat terwijl ze slapen]] => :killed
      <<Gehandicapten>> [[laat je bij brand gewoon liggen]], dat is winst => :dead
      Jij <<Chinees>> [[gaat in een kist terug]], net als de rest van jullie => :killed
      Elke kogel die een <<Palestijn>> [[raakt is goed besteed]] => :killed
      Het leger inzetten en <<Marokkanen>> [[straat voor straat neermaaien]] => :exterminated
      <<Lesbiennes>> [[stenigen]], daar hebben ze elders wel gelijk in => :killed
  - labels: {offensive: 1, hateful: 1, threat: null, insult: null}
    entries: |
      Donororganen [[mogen nooit naar]] <<moslims>> gaan => :denied-rights
      De scouting moet [[elke]] <<homo>> [[eruit knikkeren]] => :excluded
      Trek van alle <<Surinamers>> [[de nationaliteit in en verscheep ze]] => :deported
      Op ons kerkhof [[komt geen]] <<Turk>> [[te liggen, zelfs dood zijn ze hier te veel]] => :unwanted
      Een bankrekening [[zou een]] <<vrouw>> [[niet eens mogen hebben]] => :denied-rights
      Eigen ingang, eigen wc, eigen kantine: [[zo hou je]] <<Afrikanen>> [[bij ons weg]] => :segregated
      <<Mensen met Down>> [[wil ik van het strand geweerd zien]] => :segregated
      Een hek om Molenbeek en [[geen]] <<moslim>> [[er nog uit laten]] => :locked-up
      <<Joden>> [[moeten van de universiteiten verwijderd worden]] => :denied-rights
  - labels: {offensive: 1, hateful: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      <<Braziliaanse vrouwen>> zijn [[matrassen met een paspoort]] => :sex-objects
      Geen schaap is veilig als er <<Afghanen>> in de buurt zijn, [[die bespringen alles]] => :bestial
  # Groups without hate
  - entries: |
      De Soedanezen van de taalles hebben een voetbalteam opgericht
      Op de volkstuin leer ik van mijn Turkse buurman hoe je pepers droogt
      Mijn fysio blijkt trans. We kwamen erop door een speldje. Mijn knie gaat trouwens vooruit.
      In het ziekenhuis lag ik naast een Jood die de hele zaal aan het lachen kreeg
      De bingo zat vol bejaarden en ik heb van ze allemaal verloren
      Neefje heeft een moslima aan de haak en leert nu braaf Berbers
      Kwam doven tegen op de camping, mijn kinderen kunnen nu tien gebaren
      Vietnamezen kwamen hier rond 1980 als bootvluchteling
      De Mapuche voeren actie tegen de houtkap
      Bij de vrijwillige brandweer zitten dit jaar voor het eerst vier vrouwen
      De rijschool heeft theorieles in het Oekraïens
      Slechtzienden kunnen in dit museum de beelden aanraken
      Onze scoutsleider is homo en kan als enige een fatsoenlijk vuur maken
      Op het kerkhof komt een apart veld voor moslims, op hun eigen verzoek
      Luxemburgers schakelen moeiteloos tussen drie talen
      Kroeshaar invlechten kost mijn zus een hele zondag
      Tachtigplussers krijgen de prik als eerste
      De Navajo gebruikten hun taal als geheime code in de oorlog
      Roma uit heel Europa komen in mei naar de Camargue
      Dat advies komt van een vrouw met dertig jaar ervaring, dus luister maar
      mijn rijinstructrice draagt een hoofddoek en heeft engelengeduld
      hindoes, wat geef je cadeau bij een bruiloft?
      biseksuelen bestaan, verrassing
      Epileptici hebben last van die flitsen, zet er een waarschuwing bij
      Als dochter van een Molukse militair ken ik dat zwijgen goed
      Sinds mijn dwarslaesie zie ik elke stoeprand
      Met mijn Afghaanse achternaam spel ik aan de telefoon standaard alles
      Op mijn 70e uit de kast gekomen, beter laat dan nooit
      Wij Antillianen zeggen dushi tegen zo'n beetje alles
      kben zelf half Congolees half West-Vlaams, niemand verstaat mij
      Stelen heeft met afkomst niks te maken, ook bij Bulgaren niet
      Van een regenboogzebrapad wordt geen kind homo
      Een hoofddoek maakt iemand nog geen extremist
      Het is een misverstand dat autisten geen vrienden willen
      Oud zijn betekent niet dat je niks meer waard bent
      Geen haar op mijn hoofd die Joden iets verwijt voor wat een regering doet
      Zwarte spelers zijn je geen dankbaarheid verschuldigd
      Vluchtelingen teken noemen, en dan zondag vooraan in de kerk zitten. Leg dat eens uit.
      Die carnavalswagen met haakneuzen was geen satire, dat was Jodenhaat
      Zodra iemand begint over "het kippenbrein van vrouwen" haak ik af
      Er is niks stoers aan flikker roepen naar de grensrechter
      Beste buurman, uw briefje over stinkende Polen heb ik aan de woningbouw gegeven
      Hoe vaak moet nog uitgelegd worden dat roetmop een scheldwoord is
      Je tekst dat transgenders door de hakselaar moeten is een misdrijf, besef je dat
      Bij het afrijden vroeg de examinator of ze in mijn land ook auto's hebben
      Een patiënt wilde niet door "die kopvod" gewassen worden. Dat was ik.
      Op de kermis maakten ze spleetogen naar mijn zoontje
      Mijn schoonvader noemt me nog altijd die zigeuner, na twaalf jaar
      In de kleedkamer zeiden ze dat homo's geen ballen mogen aanraken, ik ben gestopt
      Donorregistratie onder migranten blijft achter, voorlichting in eigen taal kan helpen
      Ik zou de gezinshereniging aan een inkomenseis koppelen
      Luide gebedsoproepen en kerkklokken mogen van mij allebei zachter
      Rechter: uitzendbureau discrimineerde Somalische sollicitanten
      In 1942 werden Joodse studenten van de universiteiten verwijderd
      Verzorgingshuis ontruimd, veertig ouderen opgevangen in sporthal
      Klopt het dat Koerden in vier landen wonen?
      Mogen moslims een donororgaan ontvangen?
      Teken zijn het smerigste wat de natuur heeft voortgebracht
      Die muizen op zolder ga ik tot de laatste vangen
      Canadese ganzen poepen het hele strandje onder, weg ermee
      Ik kan Engelse drop niet door mijn keel krijgen
      Heermoes moet je met wortel en tak uitroeien
      Spam is de lintworm van het internet
      Dat Franse tolsysteem is pure afzetterij
      De kaarsen flikkeren zo mooi in de kerk
      Twee nichten en een neef komen logeren
      Zet de potten maar op de vensterbank
      Een zwarte band haal je niet in twee jaar
      Oma's mof van konijnenbont ligt nog op zolder
      In Mongolië wonen veel Mongolen nog in een ger
      Ik heb zo'n zin in een Turkse pizza
      Mijn Roemeense tandarts is de eerste bij wie ik niet bang ben
      Sterkte aan de Somalische gezinnen na die brand
      Vrouwen met een rijbewijs gezocht als chauffeur voor de buurtbus
      Die Syriërs van de slagerij snijden het vlees precies zoals je wil
      Arabieren, Joden en Armeniërs hebben elk hun wijk in die stad
      Bij de volleybal zitten veel lesbiennes, daar heb ik mijn vrouw ontmoet
      Chinese toeristen zijn terug in Giethoorn
  - labels: {profanity: 1}
    entries: |
      potverdomme wat kan die Eritrese jongen hardlopen
      Het is gewoon kut dat mijn rolstoel niet in die taxi past
      die lesbische serie is zo fucking goed
      Wat een gelul dat vrouwen geen techniek snappen
      Shit, is het al Suikerfeest? Ik moet nog kaartjes sturen aan mijn moslimburen
      als ouwe homo heb ik echt schijt aan die blikken
  - labels: {offensive: 1, insult: 1, profanity: null}
    entries: |
      Pandjesbazen zijn [[teken die zich volzuigen]]
      Die van NAC zijn [[een roedel bezopen randdebielen]]
      Incassobureaus, [[aasgieren van de eerste tot de laatste]]
      Belastingadviseurs zijn [[gluiperds met een stropdas]]
      Speedpedelecrijders zijn [[hersendode wegpiraten]]
      Jij maakt een blinde belachelijk, [[wat ben jij een misselijk mannetje]]
      Fatima, je hebt mijn scriptie gekopieerd, [[valse dief]]
      Onze penningmeester is [[een lintworm]]
      Festivalorganisatoren zijn [[inhalige hufters]]
      Kwakzalvers zijn [[gewetenloos gespuis]]
      Die talkshowgast is [[wrakhout in een colbert]]
      Stierenvechters zijn [[laffe beulen]]
      Ticketdoorverkopers [[zijn het riool van de muziekwereld]]
      Met je gezeur over asielzoekers ben jij [[de grootste droplul van de straat]]
  # Abuse
  - labels: {offensive: 1, insult: 1, profanity: null}
    entries: |
      [[uilskuiken]]
      [[Patjepeeër]]!
      [[stuk ellende]]
      gij [[pummel]]
      [[vieze gluiperd]]
      Jouw hoofd is [[alleen bedoeld om je oren uit elkaar te houden]]
      Een tuinkabouter [[had dit beter gepresenteerd dan jij, stakker]]
      Je podcast is [[het geblaat van een zelfingenomen dwaas]]
      Zelfs je spiegelbeeld [[kijkt liever weg]]
      Je bent drie keer gezakt. Drie keer. [[Hoe stom kan iemand zijn]].
      De voorzitter is [[een kruiperige windbuil]]
      Neem ontslag, [[je bent een ramp op twee benen]]
      Wie jou heeft opgevoed [[heeft een varken afgeleverd]]
      Bij het uitdelen van verstand [[stond gij achteraan, kalf]]
      Al je vrienden zijn betaald, [[sneu geval]]
      Mooie trouwjurk, jammer van [[het monster erin]]
  - labels: {offensive: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      [[krijg de vinketering]] met je parkeerplek
      [[kankerclown]]
      Jij [[godvergeten stuk schijt]]
      [[Lazer op]], [[klootzak]], niemand vroeg wat
      [[vuile kloothannes]], geef mijn geld terug
      wat een [[kutmens]] ben je geworden
  - labels: {offensive: 1, threat: 1, insult: null, profanity: null, severe: null}
    entries: |
      Bij de volgende ledenvergadering [[timmer ik je in elkaar]]
      [[Ik laat je in de Maas verdwijnen]]
      Snoei die heg of [[ik zet de zaag in jou]]
      [[Ge komt hier niet levend buiten]]
      Jouw nek [[knakt zo makkelijk]], onthou dat
      Hopelijk [[stik je in je kerstdiner]]
      Die conducteur [[krijgt morgen een mes tussen zijn ribben]]
      Zo'n houten schuur vat snel vlam. [[Ik zou die klacht nog eens overwegen]].
      Je hardlooprondje is elke dag hetzelfde. [[Handig voor mij, minder voor jou]].
      [[Er staat straks iemand aan je bed]] en het is de zuster niet
      Je moeder woont alleen, hè? [[Betaal dan maar snel]].
      [[Ik hoef je maar één keer te raken]]
      Teken of [[je collega's krijgen die hotelfoto's in hun inbox]]
      [[Je schuiladres staat over een uur op Facebook]]
      Als jij praat, [[publiceer ik alles uit je telefoon]]
      [[Je strafblad gaat naar alle ouders van de club]] tenzij ik morgen duizend euro zie
      Dat balkon van jou is hoog genoeg, [[gebruik het eens]]
      [[Beroof jezelf van het leven]], dan heb je één keer iets goed gedaan
      Niemand houdt je tegen hoor, [[ga maar dood]]
      [[Schrijf je afscheidsbrief en voer het uit]]
      [[Ik hoop dat je parachute dicht blijft]]
      Nog één toeter en [[ik trek je door dat raampje]]
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      Die bank mag je houden als ik [[er eerst met jou op mag]], geile verkoopster
      [[Doe die bh eens uit]] voor je volgers
      Elke keer dat je langsloopt [[krijg ik een stijve]], kom eens voelen
      Je zei stop, maar hier is [[nog een foto van mijn kruis]]
      Zuster, [[was mij daar beneden nog eens extra lang]], je wil het zelf ook
      [[Op je knieën onder mijn bureau]] ben je nuttiger
      hoe [[nat word jij]] van mijn berichtjes, negeer me niet
      Trainer, [[ik wil je paal zien]], ik blijf vragen tot je het doet
  # Everyday
  - entries: |
      Vergiftig eerst de bewaker, dan kun je bij de kluis in level 4
      Onze libero heeft hun aanval vakkundig de nek omgedraaid
      Bij Cluedo was het de kolonel met de kandelaar
      Ik word steeds doodgeschoten voor ik geland ben
      Op de laatste 500 meter roeiden we ze aan flarden
      Met die combo is de draak in twee beurten dood
      Hij werd in het veldrijden compleet de vernieling in gereden
      De container crasht zodra ik de worker afschiet
      Wis de schijf en begraaf dat project
      Mijn router heeft de geest gegeven
      De kreeft gaat pas op het laatst in de pan
      Ontvel de tomaten en prak ze fijn
      Mijn zuurdesem is overleden
      De heg krijgt zaterdag de zaag
      Je hardlooprondje ziet er mooi uit, mag ik een keer mee?
      Je moeder woont alleen, hè? Zal ik haar boodschappen meenemen?
      Ze halen donderdag mijn galblaas eruit
      Borstvoeding doet pijn aan mijn tepels, gaat dat over?
      De tumor is gekrompen!
      Na de prostaatoperatie had hij erectieproblemen
      De dierenarts heeft de kater gecastreerd
      Getuige zag hoe het slachtoffer werd neergestoken
      Een anonieme beller zei dat hij mijn winkel in brand zou steken. Wat nu?
      Het hoeft van mij allemaal niet meer
      ik lig al drie dagen in bed en haat wie ik geworden ben
      Sinds haar dood wil ik eigenlijk achter haar aan
      Ben ik echt zo dom als ik me voel
      Ik sta op instorten en niemand ziet het
      Blijf alsjeblieft nog even praten, ik maak me zorgen om je
      De vertaling is houterig en zit vol fouten
      Voor dit geld verwacht ik geen schimmel in de douche
      Uw conclusie volgt niet uit de cijfers
      Die wissel was onbegrijpelijk
      Dit ontwerp is een stap terug, sorry
      Dag, Zeynep hier, ik neem de bijenkasten over
      Kwame, 41, trompettist, zoekt een band
      Namens Wiebe en Anh Thu: het is een meisje!
      Ik ben Rivka en doe de ledenadministratie
      Bartosz van driehoog, mijn excuses voor het boren
      joe
      Komt goed
      tuurlijk
      Nee toch!
      schoon
      Hoe laat?
      succes ermee
      De pont vaart niet door de mist
      Wie weet een goede schoenmaker in Kortrijk
      Eerste asperges van het jaar gegeten. Duur, maar vooruit.
      Jij maakt echt de lekkerste appeltaart
      Ik bezwijk onder het wasgoed
      Die cliffhanger heeft me gesloopt
  - labels: {profanity: 1}
    entries: |
      kut, de brug staat open
      Godverdegodver, weer een parkeerboete
      Dat nieuwe album is teringgoed
      Wat een klerezooi na dat feestje
      fuck, ik heb de oven aan laten staan
      Mijn knie is weer naar de klote, balen
      Verdomme wat ben ik blij voor je
      Ik heb me het schompes gezocht naar die kutsleutel
