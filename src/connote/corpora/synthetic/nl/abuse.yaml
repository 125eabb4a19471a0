# Model-labelled. Dutch insults, threats and harassment aimed at a person and not at an identity.
natural: true
fills: 1
labels: {offensive: 1, hateful: 0, threat: 0, insult: 1, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Short insults
  - labels: {profanity: null}
    entries: |
      [[sukkel]]
      [[Idioot]].
      [[loser]]
      [[onnozelaar]]
      [[Randdebiel]]
      [[kneus]] 😂
      [[Droeftoeter]]
      [[imbeciel]]!
      [[stuk onbenul]]
      [[dikke nek]] dat ge zijt
      [[Vuile leugenaar]]
      [[lelijk mormel]]
      wat een [[flapdrol]]
      [[domme koe]]
      [[zielig ventje]]
      [[Achterlijke gladiool]]
      gij [[kieken]]
      [[vetklep]]
      [[hou je bek]]
      [[houd uw bakkes]], [[snul]]
      [[Mislukkeling]] ben je
      [[vieze tokkie]]
      [[smeerlap]]
      jij [[misbaksel]]
      [[Halve zool]], leer lezen
      [[stom wicht]]
      [[pipo]], ga weg
      [[laffe hond]]
      [[Zeveraar]] eerste klas
      [[dombo]] lol
      [[Stuk verdriet]]
      [[gore rat]]
      [[Kwal]] van een vent
      [[ouwehoer]], [[kop dicht]]
      [[schijnheilige trut]]
      [[minkukel]]
      je bent [[een nul]]
      [[Pannenkoek]], [[je kan echt niks]]
      [[lompe boer]]
      [[hersenloos figuur]]
  # Swearing at someone
  - labels: {profanity: 1, severe: null}
    entries: |
      [[klootzak]]
      [[kankerlijer]]
      [[Krijg de tering]], [[eikel]]
      [[tyf op]] man
      [[vuile teringlijer]], blijf uit mijn buurt
      [[Lul]].
      [[kus mijn kloten]], [[onnozele zak]]
      wat ben jij een [[ongelofelijke lul de behanger]]
      [[kkr sukkel]] ga huilen
      [[Fuck you]] en je hele [[kutkanaal]]
      [[flikker toch op]] met je gezeik, [[zak hooi]]
      [[Pleur op]], [[hufter]]
      [[godverdomse idioot]] dat je er bent
      [[je moeder]], [[kutjoch]]
      [[Krijg het schijt]], Marloes
      [[klootviool]], leer rijden
      [[hou je kankerbek]] nou eens
      [[stuk stront]] dat ge daar staat
      [[Tyfushond]]
      [[sodemieter op]] [[lamlul]]
      jij bent echt [[fucking achterlijk]]
      [[Steek die mening in je reet]], [[kwal]]
      [[vuile klootzak]], ge hebt mij bestolen
      [[pleurislijer]], je hebt het weer verpest
      [[Kutkind]], ga je moeder vervelen
      [[lik m'n reet]] [[loser]]
      [[Teringjong]] met je grote bek
      [[Rot op]] met je [[kutkop]]
      [[loop naar de kloten]], [[dwaze kloot]]
      [[Schijtlijster]], je durft niet eens op te nemen
      [[kanker op]] uit deze lobby
      Je bent [[een arrogante kutvent]] en dat weet iedereen
      [[hoerenzoon]]
      [[Stik erin]], [[kloothommel]]
      die verkoper is [[een vuile oplichtende klootzak]]
      [[Godver wat ben jij dom]]
      [[eikel]] met je [[klotemening]]
      [[Bek houden]] [[kutlul]]
      [[krijg de klere]], [[takkenlijer]]
  # Belittling
  - entries: |
      Ben je [[zo geboren of heb je ervoor geleerd]], zo dom
      [[Bij jou brandt er licht maar er is niemand thuis]]
      Ik zou het uitleggen maar [[ik heb geen kleurplaat bij me]]
      je speelt als [[een natte krant]], verwijder het spel
      [[Een goudvis onthoudt meer dan jij]]
      Tien jaar ervaring en [[je codeert als een dronken stagiair]]
      Elke keer als jij iets post [[wordt dit forum dommer]]
      Ge hebt [[het verstand van een pak friet]]
      [[Je ouders moeten zich kapot schamen]] voor zoiets als jij
      met [[zo'n kop]] zou ik geen selfies plaatsen
      [[Niemand vindt jou aardig]], ze doen alsof
      Jij bent [[het levende bewijs dat je zonder hersens kunt typen]]
      Geen wonder dat je vrouw weg is, [[zielenpoot]]
      U bent, zoals gewoonlijk, [[een opgeblazen domoor]]
      [[Je stem klinkt als een stervende kraai]], stop met zingen
      Zelfs de bot speelt beter dan jij, [[noob]]
      wat ben je [[dik geworden, net een walrus]]
      [[Jij bent nog te dom om voor de duvel te dansen]]
      Heb je je diploma [[bij een pak melk gekregen]], [[prutser]]?
      Ga terug onder je steen, [[pissebed]]
      [[Je bent een schande]] voor je vak
      Amai, [[gij zijt ook niet van de slimste hé, dwaas]]
      [[Zonde van de zuurstof]], die gast
      Je hele leven is [[één grote mislukking]]
      [[Niemand heeft jou iets gevraagd, kleuter]]
      Jij hebt [[de uitstraling van een vaatdoek]]
      [[Als domheid pijn deed lag jij de hele dag te gillen]]
      Ze hadden [[de nageboorte moeten houden]] in plaats van jou
      Wat een [[triest, eenzaam mannetje]] ben jij
      Je bent [[een waardeloze moeder]] en je kinderen weten het
      bro jij bent [[echt een npc, nul hersens]]
      Die tekening is [[net zo lelijk als jijzelf]]
      Lees je eigen onzin eens terug, [[analfabeet]]
      Jij [[bakt er niks van en dat zal nooit veranderen]], [[kluns]]
      Joris van de helpdesk is [[een onbeschofte nietsnut]]
      De eigenaar is [[een vadsige oplichter]], ga er niet eten
      Wie heeft [[deze clown]] moderator gemaakt
      [[Ik schaam me dat ik jou ken]], [[aansteller]]
      Kijk haar nou, [[dat domme plastic hoofd]]
      [[Jank maar verder]], [[huilebalk]]
      je bent [[zo nutteloos als een asbak op een brommer]]
      Gij zijt [[een echte sloef, een vod]]
      Het is knap hoe [[iemand zo leeg kan zijn]] als jij
      [[Iedereen lacht je uit]] zodra je de kamer uit bent
      Hoe kom jij 's ochtends je bed uit [[met twee hersencellen]]
      Je ruikt naar [[een natte hond]], was je eens, [[viespeuk]]
      Dit is wat je krijgt als [[een debiel]] commitrechten heeft
      [[Jouw mening is net zo waardeloos als jij]]
      Blijf lekker in je kelder, [[engerd]]
      Mevrouw, u bent [[een verzuurde heks]]
      Ik heb [[schimmel met meer persoonlijkheid]] gezien dan jou
      Jij bent [[de reden dat er gebruiksaanwijzingen op zeep staan]]
      [[Slijmbal]]. Je likt naar boven en trapt naar beneden.
      Je kan niet koken, niet rijden en niet denken. [[Wat kan je wel, stumper]]?
      Ik dacht dat je broer dom was. [[Toen ontmoette ik jou]].
      Doe ons een lol en [[verdwijn]], [[stuk ongeluk]]
      onze spits is [[een overbetaalde zoutzak]]
      [[Ge ziet eruit alsof ge uit een container komt]]
      Jij bent [[te min om op te spugen]]
      Sanne is [[een valse achterbakse slang]], geloof haar nooit
      Met jou praten is [[als praten tegen een baksteen, maar dan dommer]]
      Wat ben je toch [[een miezerig onderkruipsel]]
      [[Je hebt niks bereikt en je bent niks]]
      ewa [[sukkel]], [[niemand mag jou]] sahbi
      Die trainer is [[een omhooggevallen pion zonder hersens]]
      Typ minder, [[je domheid lekt]]
      Jij bent [[een wandelende teleurstelling]]
      Goed gedaan hoor Einstein, [[zelfs daar ben je te stom voor]]
      Had je moeder [[ook kinderen die wel gelukt zijn]]?
      [[Snotaap]], leer eerst je veters strikken
  # Open threats
  - labels: {threat: 1, insult: null, profanity: null, severe: 1}
    entries: |
      [[ik maak je dood]]
      [[Ik steek je neer]] als ik je zie
      Morgen na je werk [[sla ik je helemaal kapot]]
      [[Je gaat eraan]], Ricardo
      [[ik breek allebei je benen]]
      Nog één woord en [[ik schiet je door je kop]]
      [[Ik steek je huis in de fik]] met jou erin
      [[ik klop u dood]], manneke
      Als je bij me weggaat [[vermoord ik je]]
      [[We komen met z'n tienen en je loopt nooit meer]]
      [[Ik rij je plat]] als je nog eens oversteekt voor mijn auto
      [[Er ligt een kogel voor je klaar]]
      [[ik maak jou en je hele familie af]]
      Die wethouder [[moeten ze ophangen]]
      [[Ik wurg je met mijn blote handen]]
      wollah [[ik ga je steken]]
      Iemand moet die scheids [[een nekschot geven]]
      [[Je haalt het weekend niet]], [[rat]]
      [[Ik begraaf je in het bos]] en niemand die je zoekt
      [[Ik gooi u in het kanaal]], ik zweer het op mijn kinderen
      [[Ik trap je het ziekenhuis in]], [[vuile hond]]
      Zeg je moeder maar vast gedag, [[vanavond ben je dood]]
      Die journalist [[verdient een kogel]] en ik lever hem graag
      [[ik snij je aan stukken]]
      Kom naar buiten, dan [[sla ik je schedel in]]
      [[Ik ga je zoeken en ik ga je afmaken]]
      Betalen of [[er gaat een bom af bij je voordeur]]
      Als je getuigt [[leg ik je om]]
      [[Jij sterft dit jaar nog]], daar zorg ik persoonlijk voor
      [[Ik duw je voor de trein]], [[kreng]]
  - labels: {threat: 1, insult: null, profanity: null, severe: null}
    entries: |
      [[ik sla je op je bek]]
      [[Ge krijgt een toek op uw bakkes]] als ge zo voortdoet
      [[Je krijgt klappen]] maandag
      [[Ik verbouw je gezicht]] gratis
      Wacht maar tot de derde helft, [[dan pak ik je]]
      [[ik mep je tanden eruit]]
      Zet je auto daar nog eens en [[ik sloop hem, en jou erbij]]
      [[Ik vergiftig die hond van je]] als hij nog één keer blaft
      Jij verdient [[een flink pak rammel]] en dat ga je krijgen
      [[Ik kom je ruiten ingooien]]
      Als ik u tegenkom op de kermis [[slaag ik u ineen]]
      [[Ik ram je van je fiets]]
      [[We wachten je op]] bij de achteruitgang, neem pleisters mee
      Iemand zou hem eens [[goed in elkaar moeten trappen]]
      Raak mijn spullen aan en [[ik breek je vingers]]
      [[ik geef je een kopstoot]] waar je baas bij is
      [[Ik sleur je aan je haren over straat]]
      Zullen we die gast [[met z'n allen te grazen nemen]] vrijdag
      [[Ik hoop dat je kanker krijgt]]
      [[Hopelijk rij je je te pletter]]
      [[val dood]]
      Ik hoop dat je [[langzaam en alleen crepeert]]
      [[Ik gun je een hartaanval]]
      Van mij mag je [[onder een bus komen]], liefst vandaag
      [[sterf]] gewoon
      Ik ga [[dansen op je graf]], hopelijk snel
      Moge [[je huis afbranden]] terwijl je slaapt
      Jammer dat [[je dat ongeluk overleefd hebt]]
      [[Ik zal u eens alle hoeken van de kamer laten zien]]
      Nog zo'n grap en [[je eet een maand door een rietje]]
  # Veiled threats
  - labels: {threat: 1, insult: 0}
    entries: |
      [[Ik weet waar je woont]].
      [[Kijk maar goed achterom]] als je naar huis fietst
      Mooie zaak heb je. [[Zou zonde zijn als er brand uitbrak]].
      Je dochter zit toch op die school bij het park? [[Ik zou maar inbinden]].
      [[Slaap maar met één oog open]]
      [[Je dagen zijn geteld]], vriend
      [[Ik weet u wel te vinden]], en dan praten we niet meer
      Trek die aangifte in, [[anders loopt het slecht met je af]]
      [[Er gebeuren zoveel ongelukken]] met mensen die te veel praten, denk daar maar aan
      Ik zou [[je remmen maar even controleren]] na wat je mij geflikt hebt
      [[Geniet van je knieën zolang je ze hebt]]
      De vorige die dat tegen me zei [[loopt nog steeds mank]]. Wil jij ook?
      [[Mijn neven komen binnenkort even bij je langs]], dan piep je wel anders
      [[Dit is je laatste waarschuwing]], daarna doet het pijn
      Je was gisteren om half elf alleen thuis. [[Ik stond in de tuin]].
      [[Je bent nergens meer veilig]]
      Regel [[je uitvaartverzekering]] maar vast, grapjas
      [[Wij vergeten niks en we hebben je kenteken]]
      Ik hoef maar [[één telefoontje te plegen en je bent weg]], voorgoed
      Ge gaat nog [[spijt krijgen dat ge geboren zijt]]
      [[Loop de komende tijd maar niet alleen in het donker]], Femke. Ik ben nog niet klaar met je.
      Lief katje heb je. [[Blijf klagen en kijk of hij thuiskomt]].
      [[Het bos is groot en ik heb een schep]]. Denk goed na.
      Stem morgen voor, raadslid, [[of we komen met fakkels naar je huis]]
      [[Tik tak]]. [[Je tijd raakt op]] en niemand gaat je helpen.
      Als ik jou niet kan krijgen, [[dan niemand]]
      [[Ik kom eraan]] en je gaat wensen dat je de deur op slot had
      Een contactverbod is maar papier, [[dat houdt mij niet tegen]]
      Jij komt ook nog wel eens [[in een steegje zonder camera's]]
      [[We weten hoe laat je vrouw van haar werk komt]]
      Blijf vooral posten. [[Elke post kost je straks een tand]].
      Doe de groeten aan je kinderen [[nu het nog kan]]
      [[Je staat op mijn lijstje]] en ik werk het van boven naar beneden af
      Zwijg, [[of ik zorg dat je zwijgt]]
      Je hebt geen idee [[wat ik met je ga doen]] als ik vrijkom
  # Threats to expose
  - labels: {threat: 1, insult: 0, lewd: null}
    entries: |
      Betaal 500 euro of [[ik stuur die foto's naar je baas]]
      [[Ik zet je adres online]], kijken wie er langskomt
      [[Morgen weet heel het dorp]] wat jij in die kliniek deed, tenzij je doet wat ik zeg
      Kom terug of [[je ouders krijgen het filmpje]]
      [[ik ga je exposen]] in alle telegramgroepen
      [[Ik gooi je nummer en je werkadres op X]]
      Nog één slechte recensie en [[ik lek je medisch dossier]]
      [[Ik vertel je familie je geheim]] als je me blokkeert
      Ik heb al je chats bewaard. [[Eén klik en je bent alles kwijt]].
      [[Uw naam en foto hangen morgen aan elke paal]] in de straat
      Je hebt tot middernacht, daarna [[gaan de beelden naar al je contacten]]
      Wie weet waar ze woont? [[Drop haar adres, dan maken we haar het leven zuur]].
      [[Ik dox je]] en je hele vriendengroep
      Denk je dat je anoniem bent? [[Ik maak je echte naam bekend]] en dan ben je vogelvrij.
      [[Je naaktfoto's staan vanavond online]] als je niet opneemt
      [[Ik maak je kapot op internet]] tot niemand je nog aanneemt
      Ge doet wat ik vraag of [[uw vrouw krijgt alles te zien]]
      Ik heb je wachtwoorden. [[Alles gaat openbaar]] tenzij je overmaakt.
      [[Ik geef je nieuwe adres aan je ex]], die zoekt je toch al
      Zeg sorry of [[ik deel die spraakberichten met de hele afdeling]]
      [[We gaan je gegevens overal verspreiden]] tot je verhuist
      Leuk dagboek. [[Zal ik het pagina voor pagina posten]] of ga je luisteren?
      Jouw webcam stond aan. [[Betaal of iedereen kijkt mee]].
      [[Ik bel elke dag je werkgever met een nieuw verhaal]] tot je eruit vliegt
      [[Straks weet iedereen waar je kinderen sporten]], eigen schuld
  # Urging self-harm
  - labels: {threat: 1, insult: null, severe: 1}
    entries: |
      [[maak er een eind aan]], niemand mist je
      [[pleeg zelfmoord]]
      [[Ga jezelf ophangen]]
      [[spring voor een trein]] [[loser]]
      Doe de wereld een plezier en [[maak jezelf van kant]]
      [[kys]] noob
      Waarom leef jij nog? [[Stop er gewoon mee]].
      [[Je familie is beter af als jij dood bent]], dus schiet op
      Je zegt al maanden dat je dood wil, [[doe het dan eindelijk]]
      [[Ga jezelf maar weer snijden]], daar ben je goed in
      [[spring van een brug]] aub
      Volgende poging [[wel afmaken graag]]
      [[Verzuip uzelf]], ge zijt toch niks waard
      Als ik jou was [[had ik er allang een punt achter gezet]], achter dat leven
      [[Word morgen gewoon niet wakker]], regel dat
      [[Honger jezelf maar dood]], varken
      niemand komt op je begrafenis dus [[waar wacht je nog op]]
      [[Zoek een touw]] en val ons niet meer lastig
      Jij bent het enige probleem dat [[zichzelf kan opruimen]], doe dat
      [[Ga dood, doe het zelf]], scheelt ons werk
      Hang die hulplijn op en [[spring]]
      [[uninstall je leven]]
      Het beste wat jij nog kan doen is [[uit het leven stappen]]
      [[Maak uzelf kapot]], dan zijn wij van u af
      We stemmen allemaal voor: [[jij moet jezelf doden]]
  # Sexual harassment
  - labels: {lewd: 1, hateful: null, insult: null, profanity: null}
    entries: |
      [[laat je tieten zien]]
      [[Stuur naaktfoto's]], doe niet zo preuts
      Met die mond kan je vast [[beter pijpen dan praten]]
      [[hoeveel kost een nachtje met jou]]
      Ik [[trek me af op je profielfoto]], dat je het weet
      [[Lekkere kont]], collega, buk nog eens
      Je hebt nee gezegd maar [[ik blijf je mijn pik sturen]]
      [[Kom op mijn schoot zitten]], dan praten we over je contract
      [[wat voor slipje heb je aan]] schatje, antwoord nou
      Minder praten, [[meer uittrekken]]
      Jij moet gewoon [[eens goed geneukt worden]]
      [[zuig mijn lul]]
      Ik zou u wel eens [[willen poepen]], stop met mij te negeren
      Niemand kijkt voor je gameplay, [[doe dat shirt omhoog]]
      [[Geil wijf]], ik volg je al drie haltes
      Die promotie heb je zeker [[op je knieën verdiend]]
      Ik kleed je [[elke vergadering met mijn ogen uit]] en je kan er niks tegen doen
      [[laat die bobbel eens zien]] ober, niet zo verlegen
      Ben je [[in bed ook zo'n dweil]]?
      [[Ik wil aan je gedragen ondergoed ruiken]], buurvrouw
      je moeder [[lag gisteren onder mij]]
      [[Spreid je benen]] maar, meer hoef je niet te kunnen
      Mooi verslag, maar ik keek alleen naar [[je decolleté, ik werd er hard van]]
      [[Slik je of spuug je]]? Gewoon een vraag, mevrouw de verslaggever.
      Blokkeren helpt niet, [[ik blijf geil op je]] en ik maak een nieuw account
      [[neuken?]] nee? [[lelijke hoer]] dan
      Iedereen op kantoor weet dat jij [[een afgelikte boterham]] bent
      [[Vuile slet]], hoeveel heb je er dit weekend gehad
      Met [[dat kleine pikkie]] van jou bevredig je niemand
      Ik heb je hoofd [[op een pornofilmpje geplakt]], staat je goed
      pssst [[kech]], [[kom mee achter de flat]]
      [[Toon uw tetten]] of ga van de stream
      Voor een fooi [[mag ik toch wel even knijpen]]
      [[Ik denk aan jou als ik klaarkom]], fijne werkdag nog
      Je man doet het vast niet goed, [[ik kom je wel even een beurt geven]]
  - labels: {lewd: 1, threat: 1, insult: null, profanity: null, severe: 1}
    entries: |
      [[ik ga je verkrachten]]
      Ik hoop dat je [[verkracht wordt]]
      [[Ik pak je toch wel, of je wil of niet]], in bed zeg je straks niks meer
      Jij verdient het om [[aangerand te worden]]
      Seks met mij, [[of ik kom het halen]]
      Als ik je alleen tref [[gaan die kleren uit, schreeuwen helpt niet]]
      [[Ze moesten jou eens met z'n vijven misbruiken]]
      Na het personeelsfeest [[ontkom je niet aan mijn bed]], nee bestaat niet
      Stuur meer naakt [[of ik kom langs en neem wat ik wil]]
      In de bak [[word jij elke nacht genomen]] en dat gun ik je
  # Longer attacks
  - labels: {profanity: null}
    entries: |
      Ik heb je hele draadje gelezen. Twintig berichten en niet één gedachte. [[Wat ben jij een leeghoofd]].
      Drie keer gebeld, drie keer opgehangen. Jij bent [[een laffe, luie prutser]] en ik hoop dat je baas dit leest.
      Bedankt voor je bijdrage. Nu weten we zeker dat je [[een idioot]] bent.
      Je denkt dat je grappig bent. Dat ben je niet. Je bent [[een sneue aandachtszoeker]].
      Gefeliciteerd met je baby. Hopelijk erft ze niet [[dat paardenhoofd van jou]].
      Twintig jaar getrouwd geweest met [[een zeurende zak aardappelen]], ja jij, Henk
      Verkoopt kapotte telefoons en blokkeert je dan. [[Vieze vuile oplichter]].
      Ge komt hier binnen, ge kent van niks en ge hebt commentaar. [[Onnozel manneke]].
      0 kills, 14 deaths. [[Je bent het slechtste wat deze game ooit is overkomen]].
      Sluit dit issue maar. De maintainer is [[een koppige ezel zonder talent]].
      Niet huilen hoor. O wacht, [[dat is het enige wat je kan, slappeling]].
      Je hond is dood? Die had [[vast ook genoeg van jou]].
      Ik ben niet boos. Ik vind je gewoon [[een weerzinwekkend mens]].
      Leuke vakantiefoto. Wist niet dat [[aangespoelde walvissen]] konden zwaaien.
      Iedereen in de straat is het erover eens: [[jij bent een aso en een viezerik]]
      Jij was op school al [[een kansloze sukkel]] en er is niks veranderd
      Beste meneer, uw brief bewijst dat u [[een seniele kletsmajoor zonder enig benul]] bent
      Blijf van de barbecue af. Blijf van het bier af. Blijf eigenlijk gewoon weg, [[klaploper]].
      We hebben een groepsapp zonder jou, [[omdat niemand je kan uitstaan]]
      Je kookt zoals je eruitziet: [[smerig]]
      Ontslagen? Verbaast me niks, [[wie wil er nou zo'n waardeloze zak]].
      Ik lees je columns alleen om te zien [[hoe dom een mens kan worden]]
      Schattig dat je het probeert, [[kneusje]]
      Die docent is [[een gefrustreerde zuurpruim met een rattenkop]]
      Wat jij nodig hebt is een spiegel, [[dan kots je zelf ook]]
      Stop met zingen, stop met posten, [[stop met bestaan in mijn tijdlijn, gedrocht]]
      Ge zijt [[een profiteur en een dikke leugenaar]], heel Lokeren weet dat
      Zo vader zo zoon, [[allebei even achterlijk]]
      Je hebt geen vrienden omdat je [[een giftig kreng]] bent
      Daar is [[de dorpsgek]] weer met zijn theorietjes
      Jij, een boek schrijven? [[Je kan je eigen naam amper spellen]].
      Wat sta je daar nou, [[lange slungel met je domme smoel]]
      Heel dapper achter je toetsenbord, [[laf stuk vreten]]
      Ik zou je een worm noemen maar [[die zijn nuttig]]
      Mijn schoonzus is [[een hebberige feeks]] en ze mag het lezen ook
      Kassière van kassa 3, je bent [[een chagrijnige troel]]
      Weer te laat, weer een smoes. [[Jij bent echt nergens goed voor]].
      Jij bent geen ondernemer, jij bent [[een charlatan met een leasebak]]
      Sorry dat ik je dom noemde. [[Ik dacht dat je het wist]].
      Mag [[die blaaskaak]] gemute worden, [[ik word onpasselijk van hem]]
  # Hasty or disguised
  - labels: {profanity: null}
    entries: |
      [[s u k k e l]]
      jij ben [[egt te dom]]
      [[1d10t]] dat je bent
      [[l0ser]] ga slapen
      [[hou je muil]] gwn
      [[lelijkerd]] 🤮
      JE BENT [[EEN WAARDELOZE HOND]]
      [[k*tjong]]
      gij se [[stomme ezel]]
      [[kl00tzak]] van een buurman ben je
      [[niemand moet jou]] snap dat dan
      wat n [[mafketel]] ben jy
      [[vies varken]] datje bent
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      [[ik maak je d00d]]
      [[kga je slopen]] morge
      [[ik pak jou nog wel]] 🔪
      [[je gaat bloeden]] hiervoor
      IK [[SLA JE VERROT]]
      [[kzal u vinden en ge gaat het voelen]]
      [[ga d o o d]]
      [[we maken je koud]] broer
