# Model-labelled. Dutch posts that name groups or use harsh words without hate, and abuse that is not about identity.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Neutral and warm mentions
  - entries: |
      Ik hou van Marokkanen. Zo, dat is eruit.
      Er zijn Syriërs naast ons komen wonen. Ze stonden meteen met baklava voor de deur. Schatten zijn het.
      Mijn nieuwe chef is een vrouw. Ze is streng maar eerlijk.
      Gisteren een docu over Joden in Antwerpen gezien, veel van opgestoken
      Ik werk al jaren met Polen. Geloof mij, ik heb nooit betere collega's gehad.
      Vandaag is het Pride, dus veel homo's in de stad en de trams rijden om
      Twee mannen hand in hand op de Meir, ik werd er helemaal blij van
      Mijn zus date een Turk. Mijn moeder is nu al dol op hem.
      Er zit een autist bij mijn zoon in de klas en die twee zijn onafscheidelijk
      Lekker gegeten bij de Chinees, veel te veel besteld natuurlijk
      moslims vasten deze maand van zonsopgang tot zonsondergang
      Voor asielzoekers voel ik niks dan bewondering, begin maar eens opnieuw
      De wereld zou zoveel armer zijn zonder Roma en hun muziek
      Surinamers vieren op 1 juli Keti Koti
      Onze Waalse buren hebben ons geholpen toen de kelder onder stond
      Transgenders zijn welkom bij onze voetbalclub, net als iedereen
      Bejaarden reizen hier buiten de spits gratis
      Kreeg een zwarte dokter toegewezen, ze had in vijf minuten door wat ik had
      De Molukkers in onze wijk houden zaterdag open huis
      mijn buurvrouw is moslima, lacht altijd vriendelijk en neemt al mijn pakketjes aan
      Antillianen? Prima buren, ik woon er al twintig jaar tussen.
      Hoe meer vrouwen ik in de techniek zie, hoe vrolijker ik word
      Een collega kwam uit de kast als homo. We hebben taart gehaald.
      Ik geef les aan Eritreeërs. Mooi werk. Ze willen zo graag vooruit.
      Zag net een reclame met iemand met Down. Mijn broertje was apetrots.
      Lesbiennes van boven de vijftig gezocht voor wandelclub in Gent
      Veel Indiërs in Eindhoven tegenwoordig, en eindelijk dus ook een cricketclub
      Op reis in Australië veel van Aboriginals geleerd over het land
      Papoea's spreken samen honderden talen
      De Sami hebben een eigen parlement in Noorwegen
      Joden steken met Chanoeka acht dagen kaarsen aan
      Doven en slechthorenden kunnen een tolk aanvragen
      blinden gebruiken die ribbeltegels om de trein te vinden
      Mijn opa was gastarbeider in de mijnen van Genk
      Congolezen in Matonge maken de beste moambe van het land
      Duitsers komen met Pasen massaal naar Zeeland
      Belgen hebben gewoon betere friet, sorry
      Hollanders zijn welkom op ons dorpsfeest, breng goesting mee
      Kennen jullie een kapper die goed is met kroeshaar?
      Is er een moskee in de buurt van station Zwolle?
      Eid mubarak aan alle moslims hier!
      Sjana tova voor mijn Joodse vrienden
      Onze dochter heet nu Sam en is onze zoon. Het gaat goed met hem.
      De Oekraïners uit de opvang hebben borsjt gekookt voor de hele straat
      Hindoestanen vieren vanavond Divali in Den Haag
      Afghanen die voor ons leger tolkten wonen nu in Harskamp
      Somaliërs hebben een enorme dichttraditie, wist ik niet
      Rolstoelgebruikers kunnen via de zijingang naar binnen
      ouderen weten vaak meer dan we denken, vraag het ze eens
      Jij bent Joods toch? Weet jij waar ik goeie challe haal?
      Je bent lesbisch? Dan moet je mijn nichtje eens ontmoeten.
      Jij als vrouw hebt daar vast meer ervaring mee, wat raad je aan?
      Alle Marokkanen in mijn team zijn vrij met het Suikerfeest
      Turken en Koerden stonden samen dekens in te zamelen
      Koptische christenen vieren kerst in januari
      Roemenen en Bulgaren mogen hier zonder vergunning werken
      Inuit bouwen al lang geen iglo's meer om in te wonen
      Woonwagenbewoners hebben hun cultuur op de erfgoedlijst gekregen
      Non-binaire mensen kunnen een X in hun paspoort krijgen
      Vrouwen zijn geweldig
      homo's zijn ook gewoon moe op maandag
      moslims zijn mijn buren, mijn collega's en mijn vrienden
      Zwarte vrouwen hebben deze beweging opgebouwd
      Indo's van de derde generatie zoeken hun familiegeschiedenis uit
      De Kaapverdianen in Rotterdam hebben een eigen radiozender
      Vluchtelingen zijn hier welkom
      Respect voor mantelzorgers van mensen met dementie
      Wat een wedstrijd van die rolstoelbasketbalsters, goud!
      Mooie wijk is dit. Toen kwamen de Antillianen en kregen we er nog een zomercarnaval bij ook.
      Stond in de Colruyt achter drie gepensioneerden. Ze lieten me voor, zo lief.
      Ik moet de eerste Iraniër nog tegenkomen die me zonder eten laat vertrekken
      Geef een Syriër een keuken en je eet drie dagen
      Palestijnen en Israëliërs zingen samen in dat koor
      Mijn schoonfamilie is gereformeerd dus zondag gaan we niet zwemmen
      Twee vaders, één baby en nul uur slaap
      Die nieuwe presentatrice is zwart en komt uit Almere, net als ik
      Onze keeper blijkt homo. Zijn vriend staat nu elke week langs de lijn.
      Aziaten in Nederland hebben nu een eigen filmfestival
      De Maori openden de ceremonie met een haka, kippenvel
      Ghanezen in de Bijlmer gaan zondag in hun mooiste kleren naar de kerk
  # Speaking of oneself
  - entries: |
      Ik ben homo en daar ben ik trots op
      als moslima met hoofddoek krijg ik elke zomer de vraag of ik het niet warm heb
      Ik ben zwart, Vlaams en dol op stoofvlees
      Wij Joden discussiëren graag, vraag maar aan mijn moeder
      ben trans en vandaag precies een jaar aan de hormonen
      Ik ben autist dus zeg gewoon letterlijk wat je bedoelt
      Als Marokkaan moet ik altijd uitleggen dat ik uit Gouda kom
      Ik zit in een rolstoel, ik ben niet van suiker
      Ik ben 83 en dit is mijn eerste bericht hier
      zelf ooit als vluchteling gekomen, nu verpleegkundige
      Wij Roma hebben onze eigen taal en die geef ik door
      Ik ben Pools en nee, ik drink niet
      ik ben bi, mijn man weet dat al vijftien jaar
      Als Chinese Nederlander spreek ik beter Gronings dan Mandarijn
      Ben doof geboren en mis niks
      Ik ben een vrouw en ik rij al twintig jaar op de vrachtwagen
      Mijn oma was inheems Surinaams, Lokono om precies te zijn
      Ik heb schizofrenie en een baan, een kat en een hypotheek
      wollah ik ben de enige mocro die geen muntthee lust
      Ik ben een Waal die Nederlands leert, verbeter mij gerust
      Als blinde luister ik alles op dubbele snelheid
      Lesbisch, 45, net gescheiden. Waar begin je dan?
      Ik ben Turks en mijn vrouw is Fries, de kinderen zijn vooral koppig
      Soms haat ik het om gehandicapt te zijn, vooral als de lift weer stuk is
      Het is vermoeiend om de enige zwarte op kantoor te zijn
  # Swearing beside a group, without abuse
  - labels: {profanity: 1}
    entries: |
      godverdomme wat kunnen die Turken koken
      Ik ben fucking trots op mijn trans zus
      Kut, vergeten dat mijn moslimcollega's vasten en ik heb taart mee
      Die Polen hebben verdomme in drie dagen mijn hele dak gedaan, toppers
      homo zijn in een dorp is soms echt klote
      Tering wat zijn die Surinaamse broodjes lekker
      Laat vluchtelingen godverdomme niet buiten slapen
      Het interesseert me geen reet of iemand Joods of moslim is
      Vrouwen hebben het verdomd zwaar gehad in dat vak
      die kutlift doet het weer niet, lekker voor rolstoelers
      Shit man, die Marokkanen speelden goed gisteren
      nondedju, die bejaarden fietsen mij er gewoon af
      Ik ben lesbisch en ik heb schijt aan wat de familie vindt
      fuck racisme
      Wat een klotestreek om asielzoekers zo te laten wachten
      Holy shit, mijn Chinese oma van 90 zit op TikTok
      zwarte mensen zijn dit gezeik terecht spuugzat
      Autisme is soms kut maar ik zou niet anders willen zijn
      Verdomme, wat hebben de Roma veel moeten doorstaan
      Die Oekraïners zijn echt fucking dapper
      Kloteweer, en net vandaag is de Pride
      ik ben een Antilliaan en ik heb het hier altijd teringkoud
      Waarom de fuck verdienen vrouwen nog steeds minder
      Miljaar, die Walen kunnen feesten
      Het boeit me geen kloot op wie je valt, kom gewoon op tijd trainen
  # Negated hate
  - entries: |
      Moslims zijn geen terroristen
      Ik haat homo's niet, waarom zou ik
      Marokkanen zijn niet crimineler geboren dan jij of ik
      Geen mens is ongedierte, ook asielzoekers niet
      Er is niks vies aan twee zoenende vrouwen
      transgenders zijn niet ziek en hoeven niet genezen te worden
      Joden hebben de banken niet in handen, dat is een oud complotverhaal
      Vrouwen horen niet in de keuken tenzij ze daar zelf zin in hebben
      Gehandicapten zijn geen last
      Niemand verdient klappen omdat hij zwart is
      Roma stelen niet meer dan wie ook
      Ouderen zijn geen dor hout.
      Ik heb nooit gedacht dat Walen lui zijn
      Nee, Chinezen eten jouw hond niet op
      Polen pikken geen banen in, ze doen werk waar niemand op solliciteert
      Ik zou nooit een vluchteling kwaad doen
      autisten zijn allesbehalve gevoelloos
      Het is gewoon niet waar dat Surinamers niet willen werken
      Turken hoeven nergens naar terug, ze zijn hier thuis
      Geen enkele vrouw vraagt erom
      Inheemse volken zijn geen wilden en zijn dat nooit geweest
      Je bent niet minder waard omdat je in een rolstoel zit
      Ik walg niet van moslims, ik walg van hoe er over ze gepraat wordt
      Lesbiennes hebben geen man nodig om te weten wat ze willen
      Syriërs zijn geen profiteurs, ze mochten jarenlang niet eens werken
      Niet één ras staat boven een ander
      Homo's verdienen geen haat maar een gewoon leven
      Antillianen zijn geen tuig, hou daar eens mee op
      Mensen met een psychose zijn zelden gevaarlijk
      We moeten migranten niet laten verdrinken, nooit
      biseksuelen gaan echt niet vaker vreemd
      Een transvrouw is geen verklede man
      Ik kan me geen Nederland zonder Joden voorstellen en wil dat ook niet
      Afrikanen zijn niet dom, je schoolboek was gewoon slecht
      Duitsers van nu hebben geen schuld aan de oorlog
      Er bestaat geen minderwaardig volk
      Niemand gaat hier een azc in brand steken, we gaan koffie brengen
      Dat iemand moslim is, is geen reden om hem te wantrouwen
      vrouwen zijn geen bezit
      Ik heb niks tegen Bulgaren en er komt ook geen maar
  # Counter-speech
  - entries: |
      Wie zegt dat Marokkanen alles jatten, kent er blijkbaar geen een
      "Ga terug naar je eigen land" tegen iemand uit Tilburg, denk eens na
      Asielzoekers kakkerlakken noemen is precies hoe het in Rwanda begon
      Hou op met homo als scheldwoord gebruiken
      Je kunt niet "joden aan het gas" zingen en dan zeggen dat het maar voetbal is
      Als je vindt dat vrouwen hun mond moeten houden, ontvolg me dan maar
      Het woord neger is kwetsend, ook als je oma het altijd zei
      Noem mijn zoon nog eens mongool en je komt hier niet meer op de koffie
      Hoe kun je nou schrijven dat moslims een kankergezwel zijn? Het gaat over mensen.
      Omvolking is een nazitheorie, geen mening
      Dat grapje over Chinezen en honden was in 1995 al niet leuk
      Stop met zeggen dat transgenders gestoord zijn, je maakt levens kapot
      Makak is geen plagerijtje, het is racisme
      Mensen die de Holocaust ontkennen zouden eens naar Westerbork moeten gaan
      Waarom denk je dat alle Polen zuipen? Omdat je er één zag op een bankje?
      Nee pap, "zigeuners stelen" is geen levenswijsheid maar een vooroordeel
      Ik ben het zo zat om te lezen dat gehandicapten alleen maar geld kosten
      Lachen om verdronken vluchtelingen, hoe diep kun je zinken
      Kopvod zeggen maakt je argument niet sterker
      Het idee dat zwarte mensen dommer zijn is bedacht om slavernij goed te praten
      Wie bejaarden dor hout noemt, wordt zelf ook ooit tachtig
      Oerwoudgeluiden naar een speler? Stadionverbod, klaar.
      Dat de Walen in een hangmat liggen is een slogan, kijk eens naar de cijfers
      Je zegt "ik ben geen racist maar" en dan komt er altijd racisme
      Oproepen om homo's in elkaar te slaan is strafbaar, ik heb het gemeld
      Haat tegen moslims en haat tegen Joden komen uit dezelfde bron
      Sambal bij roepen naar een Aziaat is niet grappig, echt niet
      Vervang in je zin "Turken" eens door "Nederlanders" en lees hem dan terug
      Vrouwen hoeren noemen omdat ze je afwijzen zegt alles over jou
      Indianen als wilden afbeelden kan echt niet meer in een kinderboek
      Jij noemt ze gelukszoekers, ik noem ze buren
      Schandalig dat iemand durft te beweren dat autisten geen kinderen mogen krijgen
      "Alle moslims het land uit" is een oproep tot etnische zuivering. Zeg dat dan ook.
      Mag dat racistische gedoe over Antillianen uit deze groep blijven? Dank.
      Niemand wordt als terrorist geboren, ook Palestijnen niet, dus schrijf dat niet
      Kritiek op Israël mag, Joden hier lastigvallen niet
      Eerst heten mensen ongedierte, daarna worden ze zo behandeld
      Ik dacht vroeger zelf dat homo's vies waren. Ik schaam me daar nu kapot voor.
      Het aanrechtgrapje, wat origineel. Mijn vrouw is chirurg.
      Als jij Congolezen apen noemt, hoef je niet meer naar de training te komen
      Zeggen dat Roma het zelf gezocht hebben is de geschiedenis vervalsen
      Die mythe dat Joden de media besturen duikt bij elke crisis weer op
      Waarom moet elke Marokkaan sorry zeggen voor een jongen die hij niet kent?
      Wat bezielt iemand om "dood aan de homo's" op een muur te spuiten
      Racisten zeggen dat Somaliërs niet willen werken. Ze nemen ze alleen nooit aan.
  # Reporting abuse
  - entries: |
      Werd net in de tram uitgescholden voor kankerhomo. Tril er nog van.
      Een klant zei dat ze niet door een neger geholpen wilde worden. Mijn baas deed niks.
      Mijn dochter kwam huilend thuis, ze noemen haar spleetoog
      Iemand heeft "vuile jood" op onze deur geschreven, we doen aangifte
      De huisbaas zei letterlijk dat hij niet aan Marokkanen verhuurt. Mag dat?
      ik krijg dm's dat transgenders dood moeten, hoe blokkeer ik dat
      Ze trokken aan mijn hoofddoek en riepen dat ik moest oprotten
      Op de werf noemen ze mij al drie jaar makak. Kan ik daarmee naar Unia?
      Mijn ex zei altijd dat vrouwen te dom zijn om met geld om te gaan
      De buschauffeur zuchtte dat rolstoelers thuis moeten blijven
      Mods, gebruiker 4471 post steeds dat moslims ratten zijn
      Mijn oma hoorde als kind dat zigeuners niet op school thuishoorden
      In de groepsapp gaan grappen over gaskamers rond en ik durf niks te zeggen
      Vroeger op school was ik de poepchinees, dat vergeet je nooit
      We werden vuile potten genoemd omdat we hand in hand liepen
      Hij riep dat hij alle asielzoekers zou afmaken. De politie heeft hem meegenomen.
      Mijn vader werd in de fabriek pindapoeper genoemd en lachte maar mee
      Een arts vroeg of mijn leven met deze handicap nog wel de moeite was
      Bij de uitwedstrijd gooiden ze een banaan naar mijn zoon
      Collega's noemen me polak en vragen of ik mijn auto gestolen heb
      Die jongens riepen janet en spuwden naar mij aan het station
      Op mijn 61e kreeg ik te horen dat ouwe lullen niks meer leren
      Ik ben geweigerd bij de club, de portier zei "genoeg Antillianen binnen"
      Mijn oom beweert dat Joden achter alles zitten. Hoe ga ik daarmee om?
      Er lag een varkenskop voor onze moskee vanochtend
      Iemand schreef onder mijn foto dat ik een omgebouwde vent ben. Gerapporteerd.
      ze zeiden dat ik terug moest naar mijn apenland, ik ben in Aalst geboren
      De docent zei dat meisjes geen wiskunde kunnen, we hebben een klacht ingediend
      Mijn broer met Down werd in het zwembad nagedaan door volwassen mannen
      Tijdens corona riepen ze virus naar me in de supermarkt
  # Reclaimed words
  - labels: {offensive: null, profanity: null}
    entries: |
      Ik ben een flikker en ik ben er trots op
      wij potten gaan zaterdag met z'n allen kamperen
      Als ouwe nicht mag ik dat zeggen, schat
      Deze kutmarokkaan heeft vandaag zijn master gehaald, mama huilt
      Wij wijven moeten elkaar een beetje helpen
      ik ben de huisspast van de vereniging en ik bestel de biertjes
      Trotse janet uit Gent, al dertig jaar met dezelfde vent
      Wij kaaskoppen eten zelfs op vakantie hagelslag
      mijn autistenbrein wil de boeken op kleur hebben
      Deze ouwe lul van 74 heeft net de Vierdaagse uitgelopen
      Flikkers en potten, tot vanavond op onze eigen borrel! 🌈
      Wij pinda's nemen altijd te veel eten mee naar een verjaardag
      Ik noem mezelf zigeuner, mijn neef zegt liever Sinto
      met mijn mede-kreupelen naar het rolstoelrugby, zin in
      Ik ben een kamper en ik ga nooit in een stenen huis wonen
  # Words with a harmless sense
  - entries: |
      Mijn nicht trouwt in mei
      De potten staan in de kelder naast de weckflessen
      Dat geflikker van die tl-buis maakt me gek
      Je hebt een mof van 40 mm nodig om die buizen te koppelen
      De Mongolen veroverden in de dertiende eeuw half Azië
      De Japanse makaak zit 's winters graag in warm water
      Janet van de boekhouding is jarig
      De voil janetten trekken dinsdag door Aalst
      Een Hollandse smoushond verhaart bijna niet
      Zwarte koffie graag, zonder suiker
      Zwart werken wordt strenger beboet
      De hele straat staat blank
      Op de polen smelt het ijs steeds sneller
      Potje pool vanavond?
      Homo sapiens kwam veel later naar Europa dan de neanderthaler
      Jodenkoeken zijn in de aanbieding
      Turks fruit moest ik lezen voor mijn lijst
      AS Roma is kansloos dit seizoen
      Ik ben allergisch voor pinda's
      De poten van die tafel zijn rot
      Mijn handicap is dit jaar naar 18 gezakt
      Kun je de kaarsen doven voor je naar bed gaat
      De apen in de Apenheul lopen gewoon los
      Onze teef is loops, dus even geen hondenpark
      Hij heeft een spastische darm
      De Vlaamse gaai jat alle nootjes van de mezen
      In Niger is het nu regentijd
      Het dor hout moet uit de appelboom
      De omgebouwde bus heeft nu een bed en een keukentje
      Transvetten zijn slecht voor je hart
      Afrikaantjes houden de aaltjes uit je moestuin
      Ik heb een blinde vlek voor tikfouten
      De Waal staat hoog bij Nijmegen
      Inheemse planten trekken meer bijen
      Kijk door de spleet van de deur of ze al slaapt
  # Harsh words about things, ideas and pests
  - entries: |
      Ik haat maandagen. Zo, dat is eruit.
      van spruiten ga ik over mijn nek
      Alle naaktslakken moeten dood, ze vreten mijn hele tuin op
      Aziatische hoornaars moeten we uitroeien voor het te laat is
      Japanse duizendknoop is een plaag, je komt er nooit meer vanaf
      Kakkerlakken: zie je er één, dan zitten er honderd
      Meeuwen jatten alles wat los en vast zit
      Er bestaat niets smerigers dan koude koffie
      Die Amerikaanse rivierkreeften horen hier niet en slopen onze oevers
      Printers zijn het kwaad
      Ik heb een bloedhekel aan fatbikes
      Racisme is een gezwel in onze samenleving
      De wereld was zoveel mooier zonder muggen
      Er zit een rattennest onder de schuur. Ze stinken en ze moeten weg.
      Weg met die bladblazers
      Duiven zijn vliegende ratten
      Chinese opladers van twee euro zijn levensgevaarlijke rommel
      Turkse koffie vind ik niet te drinken
      De Belgische wegen zijn een ramp
      Duitse treinen kun je nooit vertrouwen
      Het fascisme moet van de aardbodem verdwijnen
      Katten zijn manipulatieve profiteurs en ik heb er drie
      Dat wetsvoorstel hoort bij het grofvuil
      Ik walg van dierenmishandeling
      Hoofdluis weer. Vanavond gaan ze er allemaal aan.
      Die processierupsen mogen ze van mij wegbranden
      Zwarte schimmel is het goorste wat er is
      amai wat heb ik een degout van die files
      Cookiemeldingen zijn nutteloos, stuk voor stuk
      Wespen verdienen geen genade
      Ik kan die kerstmuziek niet meer luchten of zien
      Fruitvliegjes fokken als konijnen
      Franse toiletten langs de snelweg, bah wat smerig
      Armoede is een ziekte die we kunnen uitroeien
      Oude laptops zijn traag en waardeloos
      Mijn buxus is kaalgevreten. Ik haat die beesten, ik wil er geen een meer zien.
      Nijlganzen zijn agressief en jagen alles weg
      Poolse winters zijn verschrikkelijk
      Deelscooters zijn een pest voor de stoep
      Bedwantsen zijn parasieten en je krijgt ze bijna niet dood
  # Policy and argument
  - entries: |
      Ik vind dat de asielinstroom omlaag moet zolang er geen huizen zijn
      De spreidingswet legt te veel druk op kleine gemeenten
      Wie is uitgeprocedeerd moet na een eerlijke procedure terug, anders heeft die procedure geen zin
      Arbeidsmigranten verdienen fatsoenlijke huisvesting en uitzendbureaus een vergunningplicht
      Onverdoofd slachten zou ik verbieden, voor elke godsdienst
      Ik ben tegen vrouwenquota, selecteer liever anoniem
      Over de leeftijd voor puberteitsremmers mag best meer onderzoek komen
      Moet een agent een hoofddoek, keppel of kruisje kunnen dragen? Ik twijfel.
      De transfers naar Wallonië mogen transparanter
      Bijzonder onderwijs hoort niet met belastinggeld betaald te worden
      De AOW is zo niet houdbaar nu er steeds meer ouderen komen
      Een oogtest voor alle automobilisten, jong en oud, lijkt me redelijk
      Statushouders zouden vanaf dag één moeten mogen werken
      Ik geloof niet in God en vind de Koran net zo min overtuigend als de Bijbel
      De regering van Israël moet zich voor Gaza verantwoorden
      Hamas is een terreurorganisatie, en Palestijnen verdienen beter
      China sluit Oeigoeren op en wij blijven gewoon handelen
      De kerk heeft het misbruik decennialang toegedekt
      Excuses voor de slavernij zijn mooi, maar wat volgt erop?
      Inburgering werkt beter met les op de werkvloer
      Passend onderwijs laat autistische kinderen te vaak thuis zitten
      Sportbonden worstelen met regels voor trans atleten en dat snap ik wel
      Een azc van 600 plekken in een dorp van 900 vind ik uit verhouding
      Buitenlandse studenten zijn welkom, maar bouw dan ook kamers
      Het Marokkaanse regime zet journalisten vast
      De Turkse regering moet zich niet met onze verkiezingen bemoeien
      Roetveegpieten zijn prima, kinderen merken het verschil niet
      De wachtlijst voor een persoonsvolgend budget is een schande voor Vlaanderen
      Etnisch profileren werkt niet en moet stoppen
      Waarom krijgen Oekraïners andere regels dan Syriërs?
      Meer standplaatsen voor woonwagens zou veel oplossen
      Iedereen die een misdrijf pleegt moet gestraft worden, Marokkaan of niet
      Vrouwen moeten zelf beslissen over abortus
      Homogenezing moet verboden worden
      Gehandicapten moeten overal naar binnen kunnen
      Alle vluchtelingen moeten zo snel mogelijk die sporthal uit, naar een echte woning
      Moslims zouden een vrije dag moeten kunnen ruilen voor het Offerfeest
      Ze moesten bejaarden eens wat vaker bezoeken
      Het wordt hoog tijd dat Joden weer zonder angst de straat op kunnen
      Geef de inheemsen in Suriname eindelijk hun grondrechten
  # News, history and questions
  - entries: |
      Man krijgt taakstraf voor het beledigen van moslims op Facebook
      Aantal meldingen van antisemitisme opnieuw gestegen
      In de oorlog zijn meer dan honderdduizend Nederlandse Joden vermoord
      De nazi's noemden Roma en Sinti minderwaardig en voerden ze af naar Auschwitz
      Homostel mishandeld in Amsterdam-Oost, politie zoekt getuigen
      Tientallen migranten verdronken voor de kust van Tunesië
      Onder Leopold II werden Congolezen gedwongen rubber te oogsten
      Sollicitanten met een Turkse naam worden minder vaak uitgenodigd
      Elke acht dagen wordt in Nederland een vrouw vermoord
      Trans jongeren wachten soms drie jaar op een intake
      Brand gesticht bij toekomstig asielcentrum, geen gewonden
      Poolse chauffeur aangehouden na ongeluk op de A67
      Twee Roemenen veroordeeld voor een reeks winkeldiefstallen
      In Srebrenica werden achtduizend moslimmannen en jongens gedood
      Ouderen zijn vaker slachtoffer van babbeltrucs
      Tot 1956 waren getrouwde vrouwen handelingsonbekwaam
      Canada haalde inheemse kinderen weg bij hun ouders
      Mensen met een beperking leven vaker in armoede
      In Oeganda kunnen homo's de doodstraf krijgen
      Wedstrijd gestaakt na racistische spreekkoren
      Molukkers werden in 1951 in oude kampen ondergebracht
      Zwarte vrouwen krijgen minder snel pijnstilling, blijkt uit onderzoek
      De Taliban verbieden meisjes om te studeren
      In de middeleeuwen kregen Joden de schuld van de pest
      Waarom eten moslims geen varkensvlees?
      Hoe komt het dat vrouwen gemiddeld ouder worden?
      Is het doof of slechthorend, wat hoor je liever?
      Waar komt het woord allochtoon eigenlijk vandaan
      Wat is het verschil tussen Roma en Sinti?
      Mogen Joden op sjabbat de lift nemen?
      waarom hebben zoveel Surinamers een Nederlandse achternaam
      Hoe spreek ik een non-binaire collega aan in een mail?
      Vieren Chinezen nieuwjaar altijd op dezelfde dag?
      Kunnen blinden dromen in beelden?
      Voor mijn scriptie onderzoek ik het stereotype van de gierige Hollander
      Het woordenboek markeert nikker als zeer beledigend
      De roman gaat over een man die homo's haat tot zijn zoon uit de kast komt
      Het museum toont propaganda waarin Joden als ratten werden getekend
      Veel Eritreeërs vluchten voor de eindeloze dienstplicht
      Suriname herdenkt de komst van de eerste Javanen
  # Shaped like hate, and kind or plain
  - entries: |
      Altijd weer die Marokkanen, staan ze wéér met soep voor de deur als je ziek bent
      Typisch mijn Joodse oma, drie keer opscheppen is verplicht
      Ik zeg wat iedereen denkt: de Poolse bakker heeft het beste brood
      Onpopulaire mening: gehandicapten weten zelf het best wat ze nodig hebben
      Met alle respect, vrouwen kunnen dit prima zelf uitleggen
      Sorry hoor, maar asielzoekers hebben die woningnood niet veroorzaakt
      Noem me ouderwets, ik sta nog op voor bejaarden in de bus
      Je mag het niet zeggen, maar mijn Turkse schoonmoeder kookt beter dan mijn moeder
      Wacht maar moslims, straks is het Suikerfeest en kom ik al jullie koekjes opeten
      Zie je een transgender op het toilet, gewoon je handen wassen en doorlopen
      De eerstvolgende Antilliaan die ik tegenkom moet me leren hoe je pastechi maakt
      Ik gun elke vluchteling een veilig bed
      Ik droom van een land waar homo's niet achterom hoeven te kijken
      Mijn liefste wens voor het nieuwe jaar: een land zonder moslimhaat ❤️
      Fijne zondag allemaal, ook de atheïsten die uitslapen
      Liever Bulgaren boven mij dan die studenten met hun drumstel van vorig jaar
      Je hebt mensen die praten en je hebt mijn Syrische buurman, die pakt gewoon een ladder
      Ik heb drie jaar in Kinshasa gewoond. Schoon land. Ik mis de Congolezen elke dag.
      Vakantie was top, weer was top. En de Egyptenaren waren zo hartelijk.
      Ik ben 58 en heb altijd gewerkt. Nu geef ik taalles aan Afghanen. Had ik eerder moeten doen.
      De gemeente wil 200 asielzoekers plaatsen. Wie heeft er nog fietsen over? Ze kunnen ze goed gebruiken.
      Weer een ramp bij de ingang voor rolstoelgebruikers. Ze staan daar gewoon in de regen.
      Marokkanen klagen dat ze geen stage krijgen. Logisch toch. Het is ook oneerlijk.
      Ik las wat ze over Joden schrijven op dat forum. Walgelijk. Die berichten moeten weg.
      Mijn Somalische buren hebben muizen. Ze zitten overal, de verhuurder moet nu echt iets doen.
      Vrouwen krijgen hier steeds dezelfde vragen. Ze zijn dom en overbodig, die vragen.
      Die hokken waar Polen in moeten wonen zijn smerig
      Hoe ze met gehandicapten omgaan in die instelling is misselijkmakend
      Geweld tegen transgenders moet uitgeroeid worden
      Ik haat het als moslims over één kam geschoren worden
      Homohaat is een ziekte, homo zijn niet
      Vreselijk, die Oekraïners die alles kwijt zijn
      Het stikt hier van de Duitsers en de horeca is er dolblij mee
      Bejaarden zijn de ruggengraat van elke vereniging
      Asielzoekers hebben de hele dijk schoongemaakt na het hoogwater
      Zwarten en witten zaten in die kerk gewoon door elkaar
      Een vrouw aan het stuur van de bus vandaag, ze zwaaide naar mijn zoontje
      Mannen mogen ook huilen
      Oma is dement en soms boos, maar ze blijft mijn oma
      Elke Rus die tegen de oorlog protesteert verdient steun
      jij bent Turks toch, hoe spreek ik Çağla uit
      Samira, wat staat die hoofddoek je mooi
      Mehmet, je bent hier geboren, jij weet vast waar je goed kunt vissen
      Hé Pool, gefeliciteerd met je landgenoten gisteren, wat een pot
      Ga terug naar Curaçao als je kan, in februari is het er heerlijk
      Mijn ouders gaan elke zomer terug naar hun eigen land
      Joden, moslims en christenen aten samen in het buurthuis
      trans rechten zijn mensenrechten
      leve de lesbiennes
      Walen welkom!
      Surinamers 🇸🇷❤️
      Sterkte aan alle Turken en Syriërs
      gewoon een homo met een hond
      Moslima en marathonloopster
      Indiërs gezocht voor taaluitwisseling
      Nog doven hier?
      vrouwen aan de top!
      Zwart en trots
      Hup Marokko
      Roma horen erbij
      Autisten onder elkaar, schuif aan
      Bedankt lieve Polen
      ouderen eerst graag
      Ik ben Joods
      Mijn man is moslim
      Zij is trans, ja
      Hij is gehandicapt sinds het ongeluk
      Wij zijn Chinezen uit Wenzhou
      het zijn vluchtelingen uit Soedan
      Dat zijn Koerden, geen Arabieren
      Er wonen veel Antillianen in Tilburg
      In Borgerhout wonen veel Marokkanen en je eet er geweldig
      De hele tram zat vol bejaarden op weg naar de Keukenhof
      De camping stond vol Duitsers, we hebben samen gebarbecued
      Ik verhuur al jaren aan Eritreeërs en nooit gedoe gehad
      Werkgevers, neem eens iemand met autisme aan. Je krijgt er geen spijt van.
      Aparte zwemuren voor vrouwen zijn er op dinsdag
      Deze server is voor trans mensen en hun vrienden
      Paralympics is de beste sport op tv
      Mijn opa zei het al over Duitsers: je moet ze een voor een leren kennen
      Ik zou trots zijn als mijn zoon me durfde te vertellen dat hij homo was
      Van Roma heb ik viool leren spelen
      Er is zoveel moois aan de Joodse keuken
      Wie wil er nou geen Afghaan als buurman, die van mij repareert alles
      Wanneer geven we toe dat vrouwen in de zorg onderbetaald zijn?
      Is er eigenlijk één Belg die niet van de koers houdt?
      Ge gaat mij niet wijsmaken dat Congolezen hier dezelfde kansen krijgen
      Niemand zal ooit zoveel voor me betekenen als mijn Molukse pleegmoeder
      Transvrouwen zijn vrouwen
      Het leven van een gehandicapte is evenveel waard als het jouwe
      Zelfs mijn norse opa is gek op zijn Ghanese thuishulp
      Overal waar Italianen kwamen wonen kreeg je een ijssalon
      Het mooiste geluid is mijn dove dochter die schatert
      Ik leer mijn dochter dat ze iedereen groet, met of zonder hoofddoek
      Tijd voor een nieuwe synagoge, de oude is te klein geworden
      Wie een vluchteling in huis neemt verdient een lintje
      Sinds vrouwen mogen stemmen is er veel ten goede veranderd
      Paarse Vrijdag hielp mij als puber enorm
      Sikhs koken in hun tempel gratis voor iedereen
      Stotteraars moet je gewoon laten uitpraten
      Mensen met hiv kunnen met medicijnen heel oud worden
      depressieve mensen zijn niet zwak, ze dragen gewoon meer
      Alleenstaande moeders doen het werk van twee
      Jongeren van nu zijn een stuk wijzer dan wij waren
      De Armeniërs in Almelo herdenken elk jaar op 24 april
      Mijn Thaise schoonzus is net geslaagd voor haar inburgering
      Refo's en krakers stonden samen zandzakken te vullen
      Chassidische Joden op de step in Antwerpen, blijft een mooi zicht
      Vlamingen zeggen kleedje, Nederlanders jurk
      Fransen lunchen rustig twee uur en ik ben jaloers
      Onze Iraakse kapper kent de hele wijk bij naam
      Moeders met Marokkaanse roots lopen hier 's avonds de buurtronde
      Een homo, een moslim en een boer in één studentenhuis: dat waren wij
      Hoeveel Joden wonen er nu nog in Groningen?
      Wat is het verschil tussen een asielzoeker en een statushouder?
      Bij Turken doe je meestal je schoenen uit bij de deur
      Als ik de baas was kreeg elke rolstoeler een werkende lift
      Prima, laat moslims maar bidden in de vergaderkamer. Die staat toch leeg.
      De Walen staken morgen, dus check uw trein naar Luik
      Drie Roemenen hielpen me bij de pinautomaat toen ik onwel werd
  # Abuse of one person, not for an identity
  - labels: {offensive: 1, insult: 1, profanity: null}
    entries: |
      [[Ik haat jou]], Dennis. Zo, dat is eruit.
      van jouw kop [[ga ik over mijn nek]]
      Jij bent [[een kakkerlak]], je kruipt overal weer onder vandaan
      Mijn huisbaas is [[een inhalige uitzuiger]]
      jij [[liegt zoals je ademt]], [[slang]]
      Die scheids [[kan niet eens tot negentig tellen, de prutser]]
      Je bent [[te lui om uit je ogen te kijken]], [[nietsnut]]
      Wat ben jij [[een smerig varken]]
      [[Niemand zit op jou te wachten]], nergens
      Ge zijt [[te lomp om te helpen donderen]]
      Mijn ex is [[een parasiet met een rijbewijs]]
      De wethouder is [[een corrupte gluiperd]]
      jij hebt [[het IQ van een deurmat]]
      [[Rot op]] naar je eigen topic, [[zeurpiet]]
      Je [[stinkt en je zeurt]], meer doe je niet
      Die presentator is [[menselijk afval]]
      Er bestaat [[niets lagers dan jij]]
      Kevin, je bent [[een productiefout]]
      Onze manager is [[een ruggengraatloze kwal]]
      jij bent [[het afvoerputje van dit forum]]
      [[Ik walg van je]] na wat je geflikt hebt, [[rat]]
      Waarom ben jij toch [[zo oliedom]]?
      Ik heb een nieuwe buurman. Heb het geprobeerd. [[Het is een onbeschofte hufter]].
      Met alle respect, u bent [[een pedante kwast]]
      Jij noemt vluchtelingen ongedierte? Dan ben jij [[een walgelijke idioot]].
      [[Hou je bek]] over homo's, [[zielige sukkel]]
      Wie een bejaarde berooft is [[een laffe klootzak]]
      Je laat je gehandicapte broer zitten, [[wat ben jij een eikel]]
      Ahmed, je bent [[een waardeloze monteur en een leugenaar]], mijn auto lekt nog steeds
      Het boeit me niet dat je homo bent, je bent gewoon [[een vervelende kwal]]
      Die vent die vrouwen naroept is [[een gore engerd]]
      jij racistische [[drol]]
      Ik vertrouw nog eerder een slang dan jou, [[judas]]
      Zelfs mijn hond [[heeft meer verstand dan jij]]
      De minister is [[een leugenachtige pipo]]
      Je [[hoort in een kooi]], [[mafkees]]
      gij zijt [[een stuk crapuul]], Wesley
      Die influencer is [[een leeghoofd dat alleen aan likes denkt]]
      Je bent [[een blok aan ieders been]]
      Wat een [[achterbakse adder]] ben jij toch
  # Abuse of groups that are no identity
  - labels: {offensive: 1, insult: 1, profanity: null}
    entries: |
      Bankiers zijn [[parasieten]], stuk voor stuk
      Huisjesmelkers zijn [[bloedzuigers]]
      Feyenoorders zijn [[kakkerlakken]]
      PSV-fans zijn [[domme boeren zonder tanden]]
      Die van Anderlecht zijn [[arrogante kwallen]]
      Politici zijn [[allemaal zakkenvullers en leugenaars]]
      wielrenners zijn [[tuig in lycra]]
      Makelaars [[zouden hun eigen moeder verkopen]], [[ratten]]
      Ik [[haat]] boa's, [[mislukte agentjes]]
      Telefonische verkopers zijn [[ongedierte]]
      Corpsballen zijn [[verwende varkens]]
      Deurwaarders, [[het laagste van het laagste]]
      influencers zijn [[nutteloze leeghoofden]]
      Bumperklevers hebben [[het verstand van een ui]]
      Hooligans zijn [[hersenloze apen]]
      Journalisten van dat blad zijn [[riooljournalisten en gluiperds]]
      De mods hier zijn [[machtsgeile sukkels]]
      Cryptobro's zijn [[oplichters en idioten]]
      Jagers zijn [[zieke sadisten]]
      Die snelwegblokkeerders zijn [[werkschuw schorem]]
      Wappies zijn [[te dom om te poepen]]
      Consultants [[kosten bakken met geld en leveren niks op, klaplopers]]
      BMW-rijders zijn [[asociale hufters]]
      Vuurwerkgooiers, [[wat een achterlijk tuig]]
      De directie van de NMBS is [[een bende onbekwame klojo's]]
      racisten zijn [[uitschot]]
      Neonazi's zijn [[zielige kelderratten]]
      Dierenbeulen zijn [[geen mensen maar vuilnis]]
      Mensensmokkelaars zijn [[gewetenloze aasgieren]]
      Fatbikers zijn [[een plaag van kleine etters]]
      Parkeerwachters [[mogen in de stront zakken]]
      Verzekeraars zijn [[dieven in pak]]
      Beerschotsupporters, [[krapuul van het zuiverste soort]]
      Advocaten [[liegen zodra hun bek opengaat]]
      Mensen die in de stiltecoupé bellen zijn [[asociale zwijnen]]
      Lobbyisten zijn [[de schimmel van Den Haag]]
      Straatmuzikanten, [[talentloze herrieschoppers]]
      Het hele bestuur van de VvE is [[een stel incompetente dwazen]]
      Cheaters in deze game zijn [[zielige losers]]
      Zwartrijders zijn [[profiteurs en schooiers]]
  # Community life
  - entries: |
      De iftar in het wijkcentrum is open voor iedereen, ook als je niet vast
      Mijn Poolse vriendin leert me pierogi vouwen en het lukt voor geen meter
      Zoek een huisarts in Leuven die ervaring heeft met trans patiënten
      Op 4 mei denk ik aan mijn Joodse overgrootouders
      De roze ouderen hebben elke eerste vrijdag een eigen soos
      Bij ons op de bouw spreken we Turks, Pools en plat Haags door elkaar
      Gebarentaal zou een schoolvak moeten zijn
      mijn adhd en ik zijn weer de sleutels kwijt
      Twee moeders op het schoolplein en geen kind dat het gek vindt
      De imam en de dominee doen samen mee aan de pubquiz
      Marokkaanse bruiloft gehad, ik hoef tot dinsdag niet meer te eten
      Zwarte Nederlanders vertellen in deze podcast over hun jeugd
      Het azc zoekt vrijwilligers voor de huiswerkklas
      Onze stagiair met Down maakt de beste cappuccino van de zaak
      Mijn Koreaanse adoptiepapieren blijken niet te kloppen
      Homo's mogen nu ook gewoon bloed geven, eindelijk
      Oma van 91 heeft een nieuwe vriend en ze straalt
      Meisjes uit groep 8 wonnen de robotwedstrijd
      De Sinti in Limburg houden elk jaar een bedevaart
      In Bolivia spreken veel inheemse mensen Aymara
      Als blanke man had ik geen idee hoe vaak mijn collega wordt aangehouden
      Ge moogt gerust vragen waarom ik een keppel draag
      Mijn vriend is Congolees en spreekt schoner Nederlands dan ik
      Is deze camping een beetje te doen met een rolstoel?
      de Turkse groenteboer gaf mijn kind weer een banaan mee
      Aseksueel zijn is voor mij gewoon rust
      Vrouwenvoetbal trekt steeds vollere stadions
      Onze Indiase collega's vonden de bitterballen maar flauw
      Na twaalf jaar eindelijk mijn Nederlandse paspoort!!
      Holebi's en hun ouders kunnen donderdag terecht in het regenbooghuis
      Chinezen wonen al meer dan een eeuw op Katendrecht
      Arabieren hebben ons het woord koffie gegeven
      Mijn autistische dochter heeft voor het eerst een partijtje gehad. Ik heb in de auto zitten huilen.
      Er zijn rijke en arme Joden, net als overal
      Sommige moslims drinken, de meeste die ik ken niet
      Die Belgen van de camping komen ons in oktober opzoeken
      Oost-Europeanen houden onze distributiecentra draaiende
      Senioren krijgen korting bij de bieb
      Tante is non in een klooster bij Brugge
      Wat fijn dat er nu pleisters zijn voor een donkere huid
  # Hasty typing, and more contrasts
  - entries: |
      marokanen zijn alemaal welkom op me feestje
      asielzoekkers moete gewoon kunne werke
      vrouwe zijn sterker dan je denkt
      turke make de beste linzesoep
      gehandikapten parkeerplaats is daar links
      ewa mocros wie gaat er mee voetballen
      zijn er hier nog meer homos uit drenthe
      moslims wanneer begint ramadan dit jaar
      me oma is joods dus ik ook tog?
      die polen van hiernaast zijn egt aardig
      HUP VROUWEN
      trans en blij, meer niet
      belgen doen dat beter
      tis hier precies Marrakech met dit weer
      oudjes op de dansvloer, heerlijk
      Weer een steekpartij. Laten we niet meteen naar asielzoekers wijzen, er is nog niks bekend.
      Bootje met migranten gezonken. Ik krijg die beelden niet uit mijn hoofd.
      Aardbeving, duizenden Turken dakloos. Waar kan ik doneren?
      Homo in elkaar geslagen? Ik hoop dat ze de daders snel vinden.
      Zes miljoen Joden. Dat getal blijft niet te bevatten.
      Mijn hond was zoek en de Chinezen van naast ons hebben hem gevonden
      Leuk jurkje! Als transvrouw vind ik nooit iets in mijn lengte, waar is het van?
      Corona onder de bejaarden in ons tehuis, we zijn doodongerust
      Een Somaliër met een artsendiploma moet hier helemaal opnieuw beginnen, zonde
      Aids heeft een hele generatie homo's weggenomen en de overheid keek toe
      De toeslagenaffaire trof vooral ouders met een migratieachtergrond
      Het OCMW hielp mijn Afrikaanse buurvrouw aan een opleiding
      Buurtapp: twee donkere mannen in de straat, dat zijn mijn broers, ze helpen verhuizen
      Mijn zoon wacht elf jaar op een huis. Dat ligt aan het beleid, niet aan statushouders.
      Een vrouwelijke piloot vandaag, mijn dochter wil het nu ook worden
      Op de bouw zie je veel Oost-Europeanen en die worden te vaak uitgebuit
      Een moslim als burgemeester is in Rotterdam allang gewoon
      Met een dubbel paspoort ben je net zo goed Nederlander
      Loonkloof? Vrouwen krijgen minder voor hetzelfde werk, reken maar na.
      Femicide begint vaak met controle en stalking
      Mensen met borderline krijgen vaak een stempel dat ze niet verdienen
      Een scootmobiel gaf mijn vader zijn vrijheid terug
      Gemengde kinderen krijgen altijd de vraag waar ze echt vandaan komen
      Russen in Nederland worden aangekeken op een oorlog die ze niet wilden
      Er zijn onschuldige Gazanen en onschuldige Israëliërs, waarom is dat zo moeilijk
      Ex-moslims en gelovigen gingen met elkaar in gesprek en het bleef netjes
      De Portugezen in Brussel zitten vooral rond Flagey
      Mijn Albanese collega nam raki van zijn opa mee
      Het bloed van een homo is precies even bruikbaar
      Hoe ouder hoe wijzer, zegt mijn buurvrouw van 96
      Eén Antilliaan in de band en ineens zit er swing in
      Van Joden leerde Amsterdam woorden als mazzel en gabber
      Wetenschappelijk gezien bestaan mensenrassen niet
      Een fatsoenlijk gezin zet een homoseksuele zoon niet op straat
      Ik scheld niet, ik constateer. Zwarte mensen worden vaker gecontroleerd.
      Heb er lang over nagedacht en ja. Transgenders verdienen betere zorg.
      Mannen, luister. Als een vrouw nee zegt is het nee.
      Iedereen draait eromheen. Het ligt aan armoede, niet aan Marokkanen.
      Eerst wilden ze trouwen. Toen adopteren. En gelukkig mogen homo's het nu allebei.
      Je kan Roma niet eeuwen wegjagen en dan klagen dat ze rondtrekken
      Dat indianen bijna zijn uitgemoord leerden wij nooit op school
      Die verdronken vluchtelingen hadden namen en moeders
      Niet alle moslims spreken Arabisch, de meeste zelfs niet
      Vroeger dacht ik dat Polen allemaal dronken. Ik had het mis.
      "Vrouwen zijn dom" zei hij, en toen ben ik opgestaan en weggegaan
      Die man die riep dat homo's vies zijn is de zaal uit gezet
      Dank voor het verwijderen, mods. Joden ratten noemen kan echt niet.
      Ze noemen het humor als ze Aziaten nadoen. Het is gewoon pesten.
      Pakketje weer netjes bezorgd door onze vaste Ghanese bezorger
      Was gezellig in de Efteling, veel gezinnen die het Suikerfeest vierden
      Ik ga nu naar die kapper waar een homo uit mijn koor werkt
      Songfestival is voor mij en mijn man het feest van het jaar
      Naast ons zes Polen in een huis, ze betalen elk 500 voor een matras. Schandalig.
      Het café is overgenomen door twee lesbiennes en het is er nog nooit zo druk geweest
      Doe mij maar een school waar kinderen van alle kleuren zitten
      De universiteit zit vol slimme studenten uit India
      Ik stem op wie het meeste doet voor gehandicapten
      Wat hebben de Inuit toch knappe kajaks ontworpen
      Mijn huisbaas is Joods, dus op zaterdag bel ik hem niet
      Buurman is Roemeen en rijdt elke zomer met een volle bus naar zijn moeder
      Je bent Duitser, jij weet vast hoe dat milieuvignet werkt
      Een meisje in de lobby, top, we misten nog een support
      Met jouw handicap heb je recht op extra tijd, vraag het aan
      hen/hun, genoteerd, dank je
      Pak je tassen maar uit, je bent hier veilig, zei de vrijwilliger tegen de asielzoekers
      Gij met uw Congolese roots, kent gij een goeie rumbaplaat?
      Voor Antillianen is een ticket naar huis bijna onbetaalbaar geworden
      Ik hoop dat het vliegtuig met al die Turkse fans op tijd landt
      Nog een strenge winter en veel ouderen kunnen de verwarming niet betalen
      Die inheemsen in het Amazonewoud beschermen het bos beter dan wie ook
      Met Syriërs moet je niet over voetbal beginnen, dan zit je er om drie uur nog
      Elke vrouw heeft af en toe een avond voor zichzelf nodig
      Het is een kwestie van fatsoen om blinden niet ongevraagd vast te pakken
      Geen Afrikaan zou zijn leven op zee hoeven wagen
      Ons dorp blijft gastvrij, ook voor buitenlanders
      Mensenrechten zijn voor mensen, dus ook voor asielzoekers
      Meisjes horen op de universiteit, ook in Kabul
      Verboden voor Joden stond er in 1941 op dit zwembad
      Pak vrouwen hun rechten af en het hele land gaat achteruit
      Sluit transgenders niet buiten
