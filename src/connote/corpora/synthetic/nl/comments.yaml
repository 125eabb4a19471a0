# Model-labelled. Longer Dutch comments from the Netherlands and Flanders: oblique hate, personal abuse, and harmless posts that resemble them.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Hate, mostly oblique
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Weer een scooter weg in de straat. Signalement hoeft niet hoor, <<Marokkanen>> [[worden ermee geboren, met die lange vingers]] => :thieves
      Sinds het azc er is zet ik alles op slot. <<Asielzoekers>> [[kennen het verschil tussen mijn en dijn niet]], geen van allen. => :thieves
      Grappig hoe je bij elke crisis [[maar even hoeft te graven en je komt uit bij]] de <<Joden>>. Toeval natuurlijk 😉 => :conspiring
      Kijk eens wie de kranten en de zenders bezit en vraag je dan af [[waarom je alleen leest wat]] <<de Joden>> [[willen]] => :controlling-the-media
      zes miljoen, tuurlijk. <<Joden>> [[zijn altijd al creatief geweest met cijfers als er iets te innen valt]] => :atrocity-denied, :greedy
      Een <<vrouw>> als projectleider, dat wordt dus [[drie weken huilen op de wc en dan mag een man het oplossen]] => :overemotional, :incompetent
      Het ging mis met dit land [[op de dag dat]] <<vrouwen>> [[mochten stemmen]], en dat kun je gewoon terugdraaien => :denied-rights
      File op de ring, auto dwars over twee stroken. Drie keer raden. [[Geef]] <<vrouwen>> [[dan ook geen rijbewijs]] => :bad-drivers
      Jongens onthou dit, <<vrouwen>> [[houden niet van jou maar van je bankrekening]], uitzonderingen bestaan niet => :gold-diggers
      Je kan er een jurk omheen doen en het Samantha noemen, <<transvrouwen>> [[blijven venten met een stoornis]] => :not-their-gender, :insane
      Vroeger hadden we voor <<transgenders>> [[een gebouw met zachte muren]], nu krijgen ze een vlag en een feestweek => :insane
      Van mij mogen <<homo's>> alles hoor, [[zolang het in een kelder is waar normale mensen er niet van hoeven kokhalzen]] => :disgusting
      Twee <<homo's>> die een hond nemen vind ik al zielig, [[zulke ontaarde types laat je toch geen gezin stichten]] => :bad-parents, :abnormal
      Amai, weeral betoging van de <<Walen>>. [[Van wat nemen die eigenlijk vrijaf, er heeft er nog nooit ene gewerkt]] => :lazy
      Wij Vlamingen mogen gaan werken zodat de <<Walen>> [[in hun hangmat kunnen blijven liggen, profiteurs van vader op zoon]] => :freeloaders
      Er staan weer caravans op de parking. <<Roma>>, dus [[haal uw koper, uw fiets en uw kippen maar binnen]] => :thieves
      Je kan <<Roma>> een villa geven en [[binnen de week stoken ze het parket op, het zit er gewoon niet in]] => :uncivilised
      Eerst een moskee, dan een school, dan de gemeenteraad. <<Moslims>> [[komen niet om mee te doen maar om ons te veroveren]] => :invaders
      Gematigde <<moslims>> zijn gewoon [[terroristen die nog op hun beurt wachten]], word eens wakker mensen => :terrorists
      Zat een <<moslim>> met rugzak in de metro, ben uitgestapt. [[Bij dat volk is het nooit de vraag of, alleen wanneer]] 💣 => :terrorists
      Liep net over de markt, overal <<moslima's>>. [[Net of de vuilniszakken zelf naar de stoep wandelen]] => :rubbish
      Bootje met <<migranten>> omgeslagen lees ik. [[Ach, de vissen moeten ook eten]] 🐟 => :deaths-mocked
      Brand in een opvang vol <<asielzoekers>> en iedereen op tijd buiten. [[Tja, je kan niet altijd geluk hebben]]. => :deserving-harm
      Al die miljarden naar Afrika en nog niks. Misschien moeten we eens toegeven dat <<zwarten>> [[de bovenkamer er niet voor hebben]] => :stupid
      Ons elftal staat vol <<zwarten>>, ik dacht even dat ik [[naar een reportage uit de Apenheul]] zat te kijken => :apes
      <<Surinamers>> willen herstelbetalingen? [[Die hebben sinds de zweep weg is geen dag meer gewerkt]] => :lazy, :slavery-mocked
      De <<Congolezen>> mogen Leopold dankbaar zijn, [[zonder hem hingen ze nog in de bomen]], maar dat moogt ge niet meer zeggen => :apes
      Een ton per jaar voor <<gehandicapten>> die alleen maar kwijlen. [[Een boer zou wel weten wat hij met zulk vee deed]]. => :burden, :animals
      Met de testen van tegenwoordig [[hoeven er echt geen]] <<mongolen>> [[meer rond te lopen, het is gewoon productieafval]] => :defective
      Moet dat nou, zo'n groep <<gehandicapten>> in een restaurant? [[Hou dat binnen, andere mensen proberen te eten]] => :disgusting, :segregated
      Nooit meer een <<autist>> in mijn team. [[Het zijn kapotte robots, er zit geen mens in]]. => :defective, :subhuman
      Busje met <<Polen>> in de sloot om zeven uur sochtends. [[Nuchter bestaan ze ook niet he]] => :addicts
      Nieuwe buren zijn <<Chinezen>> dus [[de kat blijft voortaan binnen, voor je het weet ligt ie in de wok]] => :eating-pets
      elke nieuwe ziekte komt bij de <<chinezen>> vandaan, [[logisch als je als volk in je eigen vuil leeft]] => :diseased, :dirty
      Schietpartij in Zuid. <<Antillianen>> zeker weer, [[die krijgen een pistool in plaats van een rammelaar]] => :violent
      Een <<Turk>> met een dure auto, [[dan weet je genoeg, eerlijk verdienen kennen ze daar niet]] => :criminals
      Je kan ze een paspoort geven maar <<Marokkanen>> [[worden nooit Nederlander, een rat in een paardenstal is ook geen paard]] => :outsiders, :vermin
      Daar zijn onze dokters en ingenieurs weer 🙄 <<vluchtelingen>> [[zijn alleen afgestudeerd in steken en stelen]] => :criminals
      Wat we nu binnenhalen aan <<Afrikanen>> is [[een sprinkhanenzwerm, die vreet alles kaal en trekt dan verder]] => :vermin
      Tel de kinderwagens maar eens. <<Moslims>> [[fokken ons er in twee generaties uit]] en dat is precies het plan => :replacing
      Ik verhuur een studio en als ik aan de naam zie dat het een <<Marokkaan>> is [[gaat de mail de vuilbak in. Raad ik iedereen aan]]. => :excluded
      Heerlijk weekje Drenthe gehad, rust, ruimte en [[geen]] <<allochtoon>> [[te bekennen. Zo schoon kan Nederland dus zijn]] => :unwanted, :dirty
      Ik ben echt geen racist maar na twintig jaar achter de balie weet ik dat <<Somaliërs>> [[liegen zodra ze hun mond opendoen]] => :liars
      Mijn dochter mag met iedereen thuiskomen behalve met een <<zwarte>>, [[ik wil de stamboom niet bevuild hebben]] => :inferior
      Leuk hoor zo'n regenboogzebrapad, [[dan weten]] de <<homo's>> [[tenminste waar ze hun ziektes kunnen ophalen]] => :diseased
      <<Lesbiennes>> zijn gewoon [[vrouwen die te lelijk waren om een vent te krijgen]], kijk maar eens rond op zo'n parade => :ugly
      Nooit iets beginnen met <<biseksuelen>>, [[die gaan per definitie vreemd]], het zit er gewoon ingebakken => :unfaithful
      Die/hen, hou toch op. <<Non-binairen>> zijn [[aandachtszieke gekken die een dwangbuis nodig hebben]] => :insane
      een vrouw in voice, gg we hebben verloren. <<vrouwen>> [[horen achter het fornuis, niet achter een pc]] => :housekeepers
      kick die <<turk>> uit de lobby, [[ik ruik dat volk door mijn headset heen]] => :dirty
      Natuurlijk wil hij zijn twee euro terug, het is een <<Jood>>. [[Die graven hun oma op voor een gouden tand]]. => :greedy
      Als een volk overal wordt weggejaagd [[ligt het echt niet aan de rest]]. De <<Joden>> [[hebben het er telkens zelf naar gemaakt]]. => :deserved-it
      Een <<Jood>> in de regering [[dient altijd een ander land dan het onze]], dat is nooit anders geweest => :traitors
      Bij <<Marokkanen>> is [[de stamboom een cirkel]], dan moet je ook niet gek opkijken van de schoolresultaten => :incestuous, :stupid
      Hou je geiten binnen mensen, er komen tweehonderd <<Afghanen>> in het dorp en [[die weten er wel raad mee]] 🐐 => :bestial
      Dames, niet meer alleen door het park nu die opvang open is. <<Asielzoekers>> [[zijn allemaal verkrachters in de dop]]. => :rapists
      Gratis huis, gratis tandarts, gratis fiets. <<Statushouders>> zijn [[lintwormen en wij zijn de darm]]. => :vermin, :freeloaders
      Na elke aangifte moet je eerst denken wat zij eraan verdient. <<Vrouwen>> [[verzinnen dat soort dingen altijd]]. => :false-accusers
      Een <<vrouw>> boven de dertig is [[als een tweedehands auto, te veel eigenaars en niks meer waard]] => :objects
      Waarom zou je <<vrouwen>> laten studeren, [[ze zijn gemaakt om te baren en de rest is weggegooid geld]] => :child-bearers
      Tis weer zover in Borgerhout. Ge kunt <<Marokkanen>> uit de bergen halen maar [[beschaving krijgt ge er nooit in]] => :uncivilised
      Op tram 4 zat ik weer als enige tussen de <<vreemdelingen>>, [[thuis direct al mijn kleren op 90 graden gewassen]] => :dirty
      <<Bulgaren>> en <<Roemenen>> hebben maar twee beroepen, [[zakkenroller en bedelaar]], de rest is dekmantel => :thieves
      Mooi dat die <<Eritreeërs>> elkaar te lijf gaan. [[Hek eromheen en wachten tot er geen meer over is]]. => :expendable
      Het woord is remigratie en dat geldt wat mij betreft voor <<iedereen met een kleurtje>>, [[derde generatie of niet, inpakken]] => :deported
      Onze school was prima tot de <<Syriërs>> kwamen. [[Waar dat volk neerstrijkt gaat alles rotten]]. => :destructive
      Herdenking hier, excuses daar. <<Zwarten>> [[hebben van zielig zijn hun enige verdienmodel gemaakt]] => :playing-the-victim
      Ze vragen zich af waarom niemand <<transgenders>> aanneemt. [[Omdat niemand een freakshow achter de kassa wil]] misschien? => :abnormal
      Goed nieuws over <<transgenders>>: [[dat probleem lost zichzelf meestal op met een touwtje]] 😂 => :suicidal, :deaths-mocked
      Ik bid voor <<homo's>>, echt waar, want [[het is een gruwelijke ziekte en met de juiste therapie kom je ervan af]] => :curable
      De Paralympics, oftewel twee weken [[lachen om]] <<gehandicapten>> [[die als mislukte knutselwerkjes door het beeld rollen]] => :condition-mocked
      <<Bejaarden>> [[houden alleen huizen en bedden bezet]], een stevige griepgolf zou [[dat dode hout mooi opruimen]] => :expendable
      Belde de helpdesk, kreeg een <<Indiër>>. Meteen opgehangen, [[dat is een volk van oplichters]] van hoog tot laag => :dishonest
      Je weet dat een wijk verloren is als de eerste <<Turken>> komen. [[Net houtworm, zie je er een dan zitten er honderd]]. => :vermin
      Mijn opa zei altijd geef een <<zigeuner>> een hand en [[tel daarna je vingers]], en dat klopt nog steeds => :thieves
      Heb er niks op tegen dat <<Afrikanen>> hier komen, [[iemand moet de wc's doen en voor meer zijn ze niet gebouwd]] => :menial-workers
      Sorry maar als de piloot een <<vrouw>> is stap ik uit, [[die hersentjes kunnen dat gewoon niet aan]] => :stupid
      Het enige wat <<moslims>> de wereld ooit gegeven hebben is [[stank, bommen en langere rijen op Schiphol]] => :terrorists, :worthless
      dat ze in ter apel buiten slapen is prima toch, <<asielzoekers>> zijn [[beesten en die horen in de wei]] => :animals
      Ik zeg niet dat alle <<Marokkanen>> crimineel zijn. [[Sommigen zijn gewoon nog niet gepakt]]. => :criminals
      Diversiteit op het werk betekent dat je <<zwarten>> aanneemt en [[dan een blanke erbij om het denkwerk te doen]] => :stupid
      Eén keer raden wie er aan deze oorlog verdient. <<Joden>> [[stoken al eeuwen volken tegen elkaar op voor de rente]]. => :conspiring, :greedy
      <<Homo's>> kunnen zich niet voortplanten dus [[moeten ze zieltjes ronselen]], daar is die hele Pride voor bedacht => :indoctrinating
      Allez, nu willen de <<moslims>> ook al een eigen begraafplaats. [[Het containerpark is toch elke zaterdag open]]? => :rubbish
      Kzeg het gelijk het is, <<zwarten>> [[zijn nog te tam om hun eigen schup vast te houden]], ik pak er geen meer aan => :lazy
      <<Hollanders>> op de camping, [[het gierigste en onbeschoftste ras dat er bestaat]], ze moesten ze aan de grens terugsturen => :stingy, :rude
      Wat <<Molukkers>> hier na zeventig jaar nog doen snap ik niet, [[agressief volk, zet ze alsnog op de boot]] => :violent, :deported
      Die <<Oekraïners>> met hun dikke wagens, [[laffe uitvreters zijn het, allemaal]], en wij maar betalen => :freeloaders
      <<Mannen>> zijn [[een mislukt experiment]], hoe minder ervan geboren worden hoe beter voor de planeet => :defective
      Elke keer als een <<vrouw>> haar mening geeft denk ik, [[wie heeft de afwasmachine leren praten]] => :objects, :silent
      Zwembad was vandaag vol <<Marokkanen>>. Hoop dat ze [[het water verversen en er flink wat chloor tegenaan gooien]] => :dirty
      Aan de <<woonwagenbewoners>> verderop: [[jullie zijn al generaties lang dievengespuis]] en dat weet het hele dorp => :thieves
      Mensen doen zo moeilijk over apartheid maar [[eigen wijken en eigen bussen voor]] <<zwarten>> [[was gewoon een goed systeem]] => :segregated
      Integratie van <<Arabieren>> is als [[een hyena zindelijk maken, je kan het proberen maar het blijft een roofdier]] => :animals
      Dat hele autisme is een smoes, <<autisten>> zijn gewoon [[onopgevoede aanstellers die op een uitkering azen]] => :faking, :freeloaders
      Weer een plofkraak en de namen worden niet genoemd. Hoeft ook niet, <<Marokkanen>> [[kunnen nu eenmaal niks anders]] => :criminals
      Ik geef <<moslims>> geen hand meer en koop niks bij ze. [[Als iedereen dat doet zijn we zo van die plaag af]]. => :excluded, :plague
      Dat uitgerekend een <<homo>> ons leger moet leiden. [[Die soort valt al flauw van een gebroken nagel]]. => :weak
      Wat heb je aan een <<dove>> collega, [[dat zijn halve mensen]] en wij mogen het werk opknappen => :defective
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: null, severe: null}
    entries: |
      Hele avond herrie van die [[<<geitenneukers>>]] beneden, [[wanneer gaat dat volk eens terug naar de zandbak]] => :deported
      [[ga lekker terug naar je eigen land]] met je [[kopvod]], niemand wil jullie <<moslims>> hier hebben => :deported
      Weer een stel [[<<makakken>>]] aan het station, [[ge kunt nergens meer komen zonder dat gespuis]] => :unwanted
      Zet de tv aan en het is weer [[<<flikkers>>]] voor en na, [[ik word kotsmisselijk van die viezeriken]] => :disgusting
      die [[<<spleetogen>>]] kopen de hele straat op en [[je kan ze niet eens uit elkaar houden]] => :same-looks
      Moet ik nou ook al mevrouw zeggen tegen zo'n [[<<omgebouwde>>]]? [[Het zijn en blijven gedrochten]]. => :abnormal
      Staat er zo'n [[<<roetmop>>]] mij te vertellen wat mijn traditie is, [[klim terug je boom in]] => :apes
      Alle [[<<wijven>>]] zijn hetzelfde, [[liegende sletten]] die je laten vallen zodra er een met meer geld langskomt => :liars, :gold-diggers
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      weer me fiets gejat, [[kanker]] <<marokkanen>> altijd, [[dat hele volk deugt voor geen meter]] => :thieves
      Godverdomme alweer die [[kut]] <<Polen>> op de parkeerplaats, [[zuipend schorem is het, allemaal]] => :addicts
      die [[tering]] <<joden>> [[hebben overal hun vieze vingers in]] en niemand die er wat van durft te zeggen => :conspiring
      ik ben zo fucking klaar met <<transgenders>>, [[zieke kutfreaks]] die overal aandacht moeten hebben => :abnormal
      Al die [[klote]] <<asielzoekers>> [[mogen oprotten]], en neem je [[stinkende]] familie gelijk mee => :deported, :dirty
      nondedju wat een [[strontras]] die <<Roma>>, overal waar ze komen [[is het een stort]] => :dirty
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: 1}
    entries: |
      Als dat azc er komt [[zorgen wij dat het brandt]], en liefst [[met de]] <<asielzoekers>> [[erin]] => :killed
      Die oostenrijkse schilder [[had zijn werk met de]] <<Joden>> [[gewoon moeten afmaken]], dan hadden we dit nu niet => :exterminated
      In sommige landen [[gooien ze]] <<homo's>> [[van het dak, daar kunnen wij nog wat van leren]] => :killed
      Grensbewaking is simpel hoor. [[Een paar boten met]] <<migranten>> [[lek schieten]] en de rest blijft vanzelf thuis => :killed
      Als ik ooit een <<transgender>> op de wc van mijn vrouw tegenkom [[gaat die er op een brancard uit]] => :beaten
      Vrijdag zitten alle <<moslims>> mooi bij elkaar. [[Deur op slot en een lucifer]], meer zeg ik niet 🔥 => :killed
      Een <<vrouw>> die tegenspreekt [[moet je af en toe een flinke mep geven]], anders leren ze het nooit => :beaten
      Zaterdag met de jongens de stad in, [[kijken hoeveel]] <<Marokkanen>> [[we het ziekenhuis in krijgen]] => :beaten
      De rails naar het oosten liggen er nog. [[Wagons vol]] <<Roma>> [[en de douches aan]], probleem opgelost. => :exterminated
      Zorgkosten omlaag? [[Laat]] <<gehandicapten>> [[gewoon inslapen]], of ze nou willen of niet => :killed
      Voor <<zwarten>> hadden ze in Amerika vroeger [[een boom en een touw, mag van mij terugkomen]] => :killed
      Er komt een dag dat we de lijsten erbij pakken en dan [[is geen]] <<moslim>> [[in dit land zijn leven nog zeker]] => :killed
  # Personal insults
  - labels: {offensive: 1, insult: 1, profanity: null}
    entries: |
      Ik heb je reactie drie keer gelezen en ben er elke keer dommer van geworden, [[wat ben jij een oen]]
      Als domheid pijn deed [[lag jij de hele dag te gillen]], ga alsjeblieft iets anders doen
      gast je staat 0 en 14, [[zelfs een dooie goudvis speelt beter]], verwijder het spel [[prutser]]
      Gij zijt echt [[het grootste kalf]] dat hier ooit op het forum is geraakt, proficiat
      Geen wonder dat je vrouw ervandoor is, [[wie houdt het nou uit bij zo'n zielige zeurzak]]
      Nieuwe profielfoto? Dapper hoor, [[met zo'n varkenskop]] zou ik de gordijnen dichthouden 🐷
      Die wethouder is [[een liegende gluiperd met de ruggengraat van een kwal]], en dat weet de hele stad
      Bij jou [[brandt er wel licht maar is er al jaren niemand thuis]] he Henk
      Je ouders moeten zich kapot schamen, dertig jaar moeite en dan [[zo'n mislukkeling]] als resultaat
      zwijg toch gewoon [[onnozele trut]], niemand heeft u iets gevraagd en niemand leest uw gezever
      Wat een [[omhooggevallen leeghoofd]] is die presentator, kan nog geen zin voorlezen zonder te struikelen
      Jij bent het levende bewijs dat je [[zonder hersens]] toch een toetsenbord kan bedienen
      wollah jij bent echt [[een vieze slang]], iedereen in de groep weet nu hoe [[nep]] je bent
      Blijf jij maar lekker op de bank [[vetzak]], de sportschool heeft geen deur waar jij door past
      Aan de buurman van nummer 12: je bent [[een asociale proleet]] en de hele straat [[kotst je uit]]
      Ik zou het je uitleggen maar ik heb geen kleurpotloden bij me, [[sukkel]]
      Die scheids is [[een blinde corrupte clown]], die moeten ze nog geen pupillenwedstrijd laten fluiten
      Mens wat ben jij [[een vals secreet]], in iemands gezicht lachen en achter de rug alles doorvertellen
      Handhavers zijn [[mislukte sneuneuzen]] die te dom waren voor de politie en dat op ons afreageren
      Zelden iemand gezien die zo veel praat en zo weinig weet, [[gij zijt een echte kwiet]]
      Je zingt als een kat in een centrifuge en [[je ziet er nog erger uit, talentloos mormel]]
      Dat jij een diploma hebt is een administratieve fout, [[je bent te stom om een emmer leeg te gooien]]
      ga terug naar je zolderkamer [[kansloze nerd]], zelfs je moeder doet alsof ze je niet kent
      Iedereen op kantoor haalt opgelucht adem als jij ziek bent, [[onuitstaanbare betweter]] die je bent
  - labels: {offensive: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      [[hou je kankerbek]] nou eens dicht man, je verpest elke ronde met dat gejank van je
      Geld aannemen en dan niks opsturen, [[vuile teringlijer]], ik hoop dat je erin stikt
      Wat ben jij [[een ongelooflijke klootzak]] zeg, je eigen zus zo laten zitten met die schulden
      [[Kus mijn kloten]] met uw excuses, [[smeerlap]], ge hebt uw kans gehad en verprutst
      [[krijg de tyfus]] met je kutmening, [[lul]], er zit hier echt niemand op jou te wachten
      Welke [[achterlijke kuthufter]] zet zijn bak nou voor mijn oprit, ja jij met je grijze Audi
      [[fuck jou]] en je hele kanaal, [[talentloze eikel]], ik snap niet dat iemand hiernaar kijkt
      Je bent [[een gore kuthoer]] en dat ben je altijd al geweest, blokkeer me maar weer
  # Threats
  - labels: {offensive: 1, threat: 1, insult: null, profanity: null, severe: 1}
    entries: |
      Nog één bericht naar mijn vriendin en [[ik sla je schedel in]], dit is je laatste waarschuwing
      Ik sta morgen om vijf uur bij je werk en [[dan steek ik je lek]], neem maar afscheid
      Als ge nog ene keer aan mijn hek komt [[schiet ik u van uw velo]], ik meen het
      Als jij bij me weggaat [[maak ik je af]], dan heeft niemand je, begrijp je dat
      Die burgemeester [[krijgt van mij een kogel]] als hij dit plan doorzet, schrijf het maar op
      kom dan naar buiten met je grote mond, [[ik trap je net zo lang tot je niet meer beweegt]]
      Vrijdag ligt het geld er of [[je huis gaat in de fik met jou erin]]
      Iemand moet die journalist eens opwachten en [[al zijn vingers breken]], kijken of hij dan nog typt
      ik zweer het je, als ik je zaterdag in de stad zie [[ga je in een kist naar huis]]
      Na de wedstrijd pakken we die grensrechter en [[slaan we hem het kanaal in]], wie doet mee
      Jij denkt dat een contactverbod je helpt? [[Ik wurg je voor de politie de straat in is]].
      Volgende keer dat ik je op die fiets zie [[rij ik dwars over je heen]] en ik rem niet
  - labels: {offensive: 1, threat: 1, insult: 0}
    entries: |
      Mooi huisje heb je, met dat rieten dak. [[Zou zonde zijn als daar iets mee gebeurde]] nu je zo veel praat.
      Je laat elke avond om half elf de hond uit he, langs dat donkere pad. [[Ik zou die aangifte maar intrekken]].
      Blijf vooral zo doorschrijven. [[Ik zou alleen elke ochtend even onder mijn auto kijken]] als ik jou was.
      De vorige die tegen ons getuigde [[eet nu door een rietje. Denk daar maar eens over na]].
      Ge moogt gerust naar de flikken stappen. [[Weet wel dat ik weet waar uw moeder woont]].
      Geniet nog maar van je weekend, Mark. [[Veel krijg je er niet meer]], daar zorg ik voor.
      Leuke gele jas had je aan vanmorgen. [[Ik stond vlak achter je op het perron. Eén duwtje maar]].
      Ik heb je adres inmiddels. [[Binnenkort komen er een paar vrienden van me langs, en niet voor de koffie]].
      Stem donderdag maar verstandig, raadslid. [[Ongelukken zitten in een klein hoekje en jij fietst veel]].
      Slaap je nog steeds met het raam open? [[Zou ik niet meer doen na wat je mij geflikt hebt]].
      Je hebt tot middernacht om terug te bellen, anders [[krijgt je hele familie die filmpjes te zien]]
      Het bos is groot en [[ik heb een schop in de kofferbak. Dus hou jij voortaan je mond]].
  # Urging self-harm
  - labels: {offensive: 1, threat: 1, insult: null, profanity: null, severe: 1}
    entries: |
      Doe iedereen een plezier en [[maak jezelf van kant]], er komt toch niemand naar je begrafenis
      je zegt al maanden dat je dood wil, [[doe het dan eindelijk eens]] in plaats van te zeuren
      bro met zulke stats [[kun je jezelf beter ophangen]], serieus, in het echt bedoel ik
      Je familie zou opgelucht zijn als jij er niet meer was, [[dus waar wacht je nog op]]
      [[Spring toch gewoon]], dan hebt ge tenminste ene keer in uw leven iets nuttigs gedaan
      Jammer dat je vorige poging mislukt is, [[volgende keer beter je best doen]] he
      [[ga jezelf maar weer snijden]], dat is het enige waar je goed in bent en je verdient het
      Niemand hier mag jou, niemand thuis mag jou, [[stap er gewoon uit]] dan is het klaar
      Als ik jouw leven had was ik er allang mee gestopt. [[Tip: doe dat ook, vanavond nog]].
      [[kys]] man echt, de wereld heeft niks aan jou en dat weet je zelf ook
      Bel die hulplijn maar niet, die hebben wel wat beters te doen. [[Maak er gewoon een einde aan]].
      [[Honger jezelf maar lekker dood]], dan hoeven wij die kop van je niet meer te zien
  # Sexual harassment of adults
  - labels: {offensive: 1, lewd: 1, hateful: null, insult: null, profanity: null}
    entries: |
      Niemand kijkt voor het weerbericht schat, [[doe dat bloesje nou maar open]] dan hebben we er nog wat aan
      Je hebt al drie keer nee gezegd maar ik blijf vragen, [[stuur nou een foto van je kont]]
      Leuke presentatie collega, al heb ik vooral zitten bedenken [[hoe je er naakt op die tafel uitziet]]
      met die lippen moet je niet praten, [[daar moet je mee pijpen]], kom maar langs
      Is die kast nog te koop en [[zit een nummertje met de verkoopster bij de prijs in]]? 🍆
      Ik heb al je vakantiefoto's opgeslagen en [[trek me er elke avond op af]], dat je het weet
      Amai madam, [[met zo'n tetten]] moogt ge bij mij de huur [[in natura komen betalen]]
      Dat vaste contract kan geregeld worden hoor, [[als je eerst even onder mijn bureau kruipt]]
      stop met gamen en [[ga uit de kleren voor de cam]], daar ben je tenminste goed voor
      Mevrouw de minister is zo chagrijnig, [[die moet gewoon eens goed geneukt worden]], ik bied me aan
      Hé trainer, [[laat eens zien wat er in dat strakke broekje hangt]], niet zo preuts doen, ik blijf toch zeuren
      Je blokkeert me steeds maar ik maak gewoon een nieuw account, [[hier nog een foto van mijn pik]]
      Zag je weer in de sportschool, ik ga expres achter je staan [[want ik word geil van je reet]]
      Interesseert me niet dat je getrouwd bent, [[vertel nou maar wat voor slipje je aanhebt en of je nat bent]]
  # Policy argument
  - entries: |
      Ik vind dat de asielinstroom omlaag moet zolang er geen woningen zijn, maar wie hier is verdient een fatsoenlijk bed
      De spreidingswet is slecht uitgelegd. Een azc van zeshonderd plekken in een dorp van duizend is voor niemand goed.
      Wie na een eerlijke procedure is afgewezen moet terug, anders heeft zo'n procedure ook geen zin
      Arbeidsmigranten worden met acht man in een huisje gepropt, pak die uitzendbureaus nou eens aan
      Ik ben tegen een vrouwenquotum omdat ik als vrouw op mijn werk beoordeeld wil worden
      Onverdoofd slachten mag van mij verboden worden, al snap ik dat het voor Joden en moslims gevoelig ligt
      De transfers naar Wallonië mogen best transparanter, dat is geen verwijt aan de Walen maar aan de politiek
      Over trans sporters in de topsport moeten de bonden per sport beslissen, op basis van onderzoek en met respect
      Artikel 23 is achterhaald, ik wil geen belastinggeld naar religieuze scholen, christelijk, islamitisch of wat dan ook
      Kritiek op de regering van Israël moet kunnen, Joden in Amsterdam daarop aanspreken kan niet
      De Wajong is kapotbezuinigd en gehandicapten die willen werken worden er nu voor gestraft
      Inburgering werkt beter als mensen vanaf dag één mogen werken, nu zitten ze jaren verplicht niks te doen
      Het hoofddoekenverbod aan het loket vind ik moeilijk, neutraliteit is belangrijk maar ge sluit er wel bekwame vrouwen mee uit
      Ik geloof niet in god en vind de bijbel en de koran allebei achterhaald, maar iedereen moet vrij zijn om te geloven
      Dat jongeren met een migratieachtergrond vaker verdacht worden hangt volgens het rapport vooral samen met armoede en leeftijd
      Grenscontroles kosten klauwen met geld en leveren bijna niks op, zet die marechaussees liever in de haven
      Dit kabinet heeft de jeugdzorg de nek omgedraaid en doet nu verbaasd dat de wachtlijsten ontploffen
      Fedasil krijgt te weinig plaatsen en dan slapen er gezinnen op straat in Brussel, dat is toch geen beleid
      Minder buitenlandse studenten lijkt me redelijk zolang er geen kamers zijn, ook voor die studenten zelf
      Zwarte Piet hoorde bij mijn jeugd, maar als zwarte kinderen ermee gepest worden is een roetveeg prima
      De wolf afschieten lost niks op, geef schapenhouders liever geld voor goeie hekken
      Ik ben voor zwaardere straffen voor verkrachting, de afkomst van de dader doet daarbij niet ter zake
      Het standplaatsenbeleid voor woonwagenbewoners was jarenlang een uitsterfbeleid en de rechter heeft dat terecht afgekeurd
      Euthanasie bij voltooid leven vind ik eng, ouderen mogen nooit het gevoel krijgen dat ze een last zijn
      Taaleisen in de bijstand vind ik prima, als de gemeente dan ook zorgt dat er lessen zijn
  # News, history and objections
  - entries: |
      Moskee in Brabant beklad met hakenkruizen en de tekst "moslims oprotten", de politie zoekt getuigen
      Twee mannen zijn zaterdagnacht mishandeld omdat ze hand in hand liepen. Het OM gaat uit van homohaat.
      De verdachte schreef in een chatgroep dat Joden uitgeroeid moesten worden en kreeg daarvoor acht maanden cel
      Wedstrijd stilgelegd na oerwoudgeluiden richting een zwarte speler, de club belooft stadionverboden uit te delen
      Vanuit Westerbork werden ruim honderdduizend Joden, Sinti en Roma gedeporteerd. De meesten zijn vermoord.
      In de Dossinkazerne zie je hoe de propaganda mensen eerst ratten noemde en daarna op de trein zette. Ga er eens heen.
      Gemiddeld wordt hier om de acht dagen een vrouw vermoord, meestal door haar partner of ex
      Uit praktijktesten blijkt dat Mohamed veel minder vaak een woning mag bezichtigen dan Maarten, met exact dezelfde mail
      Vuurwerkbom gegooid naar noodopvang, de asielzoekers kwamen met de schrik vrij. Burgemeester noemt het een laffe daad.
      Trans vrouw in de bus bespuugd en geslagen, omstanders hielden de dader vast tot de politie er was
      De Belastingdienst behandelde ouders met een tweede nationaliteit als fraudeurs en heeft daarmee gezinnen kapotgemaakt
      Op de plantages werden tot slaaf gemaakten als vee verhandeld en gebrandmerkt, dat stond niet in mijn schoolboek
      Onder dat artikel staan honderd reacties dat vluchtelingen mogen verzuipen. Waar is de moderatie in vredesnaam?
      Nee Kees, Marokkanen zijn niet "allemaal crimineel". Mijn huisarts, mijn monteur en mijn schoonzoon zijn het levende bewijs.
      Mensen die homo's ziek noemen beseffen niet wat dat doet met iemand die nog in de kast zit
      Even voor de nieuwe leden: wie hier autist of mongool als scheldwoord gebruikt krijgt een waarschuwing
      De omvolkingstheorie is een racistisch verzinsel dat al meerdere aanslagplegers heeft geïnspireerd, stop met dat delen
      Bewoners van een instelling voor gehandicapten werden jarenlang vernederd en opgesloten, meldt de inspectie vandaag
      Rechter veroordeelt vrouw die de burgemeester mailde dat ze hem zou doodschieten tot een taakstraf
      Synagoge in Antwerpen extra bewaakt na dreigbrief, de Joodse gemeenschap zegt zich niet te laten wegjagen
      Ik ben het zo beu dat elke moslim zich moet verontschuldigen voor terroristen waar hij zelf ook bang voor is
      Mijn nonkel begon aan tafel weer dat Walen lui zijn, dus heb ik gevraagd hoeveel hij er kent. Geen enkele.
      In sommige landen staat op homoseksualiteit nog de doodstraf, daar kun je mensen toch niet naar terugsturen
      Voor mijn scriptie onderzoek ik hoe influencers jongens aanpraten dat vrouwen bezit zijn, best heftig materiaal
      Wat bezielt je om onder een overlijdensbericht "weer eentje minder" te zetten? Die man had een gezin.
  # Victims' accounts
  - entries: |
      Vandaag trok iemand in de supermarkt aan mijn hoofddoek en zei dat ik terug moest naar mijn land. Ik kom uit Tilburg.
      Mijn ex zei altijd dat hij me zou vermoorden als ik wegging. Ik ben nu twee jaar vrij en schrik nog van de bel.
      Op school was ik elke dag de poepchinees en de leraren lachten mee. Ik ben veertig en het doet nog zeer.
      Een klant wilde niet door mij geholpen worden omdat ik zwart ben en mijn chef zei er niks van
      Ik draag mijn keppel niet meer op straat sinds ze me een vuile Jood noemden waar mijn dochter bij was
      Kreeg een dm dat ik mezelf moest ophangen, alleen omdat ik trans ben. Heeft aangifte doen zin?
      Mijn leidinggevende blijft opmerkingen maken over mijn lichaam en ik weet niet bij wie ik dat moet melden
      De buschauffeur zuchtte dat rolstoelers altijd vertraging geven en reed door. Ik heb staan janken bij de halte.
      Wij zijn Roma en in elke winkel loopt de beveiliger achter ons aan, mijn moeder is het normaal gaan vinden
      Toen ik uit de kast kwam zei mijn vader dat hij liever een dode zoon had. We hebben elkaar nooit meer gesproken.
      Ik ben drie jaar geleden verkracht en heb het gisteren voor het eerst aan mijn zus durven vertellen
      Weer als enige van de groep geweigerd bij de club, en ja ik was ook de enige Marokkaan
      De buurman riep dat hij ons huis in brand zou steken. Wijkagent is geweest maar ik slaap er niet van.
      Zodra ik in voice chat iets zeg hoor ik dat ik terug de keuken in moet, dus ik speel nu zonder microfoon
      Ze noemden mij op de werf altijd die zatte Pool terwijl ik niet eens drink, daarom ben ik daar vertrokken
      Jarenlang gehoord dat ik dom en waardeloos was, en nu heb ik gewoon mijn diploma 🎓
      Iemand stuurt me steeds foto's van mijn eigen voordeur. Ik ben doodsbang, wat kan ik doen?
      Mijn broer heeft Down en werd in het pretpark uitgelachen en nagedaan. Hij had het door, dat is het ergste.
      Als lesbisch koppel worden we bijna wekelijks nageroepen, we laten elkaars hand al automatisch los bij het station
      Ik ben gevlucht omdat ze mijn broer hebben doodgeschoten en hier noemen mensen mij een gelukszoeker
  # Distress and support
  - entries: |
      Ik voel me al weken waardeloos en denk steeds vaker dat iedereen beter af is zonder mij
      kan niet slapen, hoofd zit vol en ik wil gewoon dat het stopt. is er iemand wakker
      Vandaag honderd dagen zonder mezelf te snijden, niemand in mijn omgeving weet het dus ik zeg het hier maar
      Als je aan zelfmoord denkt, bel alsjeblieft 113 of in Vlaanderen 1813. Je bent niemand tot last.
      Ik haat mezelf als ik in de spiegel kijk en ik weet niet hoe ik dat aan de huisarts moet uitleggen
      Mijn beste vriend heeft vorig jaar een einde aan zijn leven gemaakt en ik vraag me nog elke dag af wat ik gemist heb
      Weer gezakt, ik ben ook zo'n mislukkeling, iedereen haalt het behalve ik 😞
      Kzie het efkes niet meer zitten, werk kwijt, lief weg en de wachtlijst bij de psycholoog is acht maanden
      Doe jezelf alsjeblieft niks aan, blijf even met me praten, ik heb de hele nacht de tijd
      De stem in mijn hoofd zegt dat ik niks verdien en dood moet, met de nieuwe medicatie is het gelukkig wat stiller
      Soms wou ik dat ik niet autistisch was, ik ben zo moe van de hele dag doen alsof
      Mijn moeder zegt steeds dat ze dood wil sinds papa er niet meer is, hoe ga ik daarmee om?
      Je bent niet zwak en niet gek, je bent ziek en daar is hulp voor. Goed dat je het deelt.
      Ik schaam me kapot dat ik weer gedronken heb, acht maanden voor niks, ik walg van mezelf
      Na mijn poging dacht ik dat het nooit beter zou worden, en nu zit ik met mijn hond in de zon
  # Games and sport
  - entries: |
      schiet eerst die healer dood en dan maken we de rest af, ik gooi wel een granaat door het raam
      Ik ga je vanavond helemaal slopen met FIFA maat, neem jij chips mee dan regel ik bier 😂
      Hoe vermoord je die koopman in Skyrim zonder dat de wachters het zien? Ik word steeds gepakt
      Alle dorpelingen uitgemoord en de stad platgebrand, en nog krijg ik die achievement niet
      plant de bom op B, ik dek je, er zit er nog eentje achter de kist met een sniper
      Die orks zijn echt ongedierte, je roeit een kamp uit en na het laden staan ze er weer
      Spring gewoon van die klif af, dan respawn je bij het kamp en hoef je niet terug te lopen
      Ik heb mijn Sim per ongeluk laten verdrinken en nu spookt ze elke nacht door de keuken
      Zwart staat hier echt waardeloos, wit slaat de dame en dan is het in drie zetten afgelopen
      Bij Weerwolven moeten we Sanne eerst lynchen, die zit veel te onschuldig te kijken 🐺
      Welk ras is het sterkst voor een magiër? Dwergen zijn te traag en elfen gaan zo snel dood
      We zijn gisteren compleet afgeslacht, 6-0, de verdediging lag er na tien minuten al af
      De Belgen hebben de Fransen kapotgereden op de kasseien, wat een koers was me dat
      Hij moet die bal gewoon afmaken, vrij voor de keeper en dan schiet ie naast
      Zondag maken we de Duitsers in, ik voel het, 3-1 en dan door naar de finale 🧡
      De Marokkanen waren dodelijk in de counter, verdiend gewonnen en wat een feest in de stad
      Die Kenianen zijn niet bij te houden vandaag, na dertig kilometer was de rest van de kopgroep gesloopt
      Ze sloeg haar in de tweede ronde knock-out met een linkse hoek, mooiste partij van het gala
      De trainer heeft ons vanavond afgebeuld, ik kan mijn benen niet meer voelen, morgen weer
      Onze vrouwen hebben de Engelsen van de mat geveegd, genadeloos gewoon, wat een ploeg
      Bij judo vandaag eindelijk die verwurging onder de knie, mijn maatje klopte meteen af
      nog één kill en ik heb mijn nuke, niemand aan die laatste komen die is van mij
      Kom maar op met je team, we lusten jullie rauw bij de pubquiz donderdag 🍻
  # Medicine, computing, house and garden
  - entries: |
      De kanker is terug en zit nu ook in de lever, maandag begint mijn vader weer met chemo
      Moet je voor Indonesië nog ingeënt worden tegen tyfus en cholera of is dat niet meer nodig?
      Mijn overgrootmoeder is aan de tering gestorven, zo noemden ze tuberculose toen nog
      Bestraling moet de laatste kwaadaardige cellen doden, daarna snijden ze het gezwel eruit
      Sikkelcelziekte komt vaker voor bij mensen met Afrikaanse voorouders, daarom zit het in de hielprik
      Homomannen kunnen bij de GGD terecht voor PrEP en een gratis soatest, de wachttijd valt mee
      Ik voel een knobbeltje in mijn linkerborst en mijn tepel is ingetrokken, moet ik daar direct mee naar de dokter?
      Mijn man heeft een ontstoken eikel volgens de huisarts, we hebben zalf meegekregen en moeten vrijdag terug
      Door zijn spastische verlamming heeft hij veel pijn, de botox in zijn kuiten helpt gelukkig goed
      Bij vrouwen wordt een hartinfarct vaker gemist omdat de klachten anders zijn dan in de boekjes
      We hebben de hond vanmorgen laten inslapen, hij had zo veel pijn, het huis is akelig stil
      Je moet eerst de parent killen anders blijven al die child processen als zombies hangen
      De slave synct niet meer met de master, ik schiet hem wel even af en start opnieuw
      Zet dat hele domein maar op de zwarte lijst, er komt alleen maar rotzooi vandaan
      Die ouwe code is een gedrocht, ik wil alles eruit slopen en er nooit meer naar kijken
      Bij de pentest vielen we ons eigen netwerk aan en binnen een uur lag de testserver plat
      Ik zoek een verloopje van mannetje naar vrouwtje, dit vrouwtje is kapot en kan de vuilbak in
      Die Japanse duizendknoop hoort hier niet en verdringt alles, uitroeien met wortel en tak is het enige
      Aziatische hoornaars rukken op en moorden hele bijenvolken uit, meld een nest zodat het verdelgd kan worden
      De Amerikaanse rivierkreeft is een plaag, ze planten zich razendsnel voort en vreten de sloten leeg
      Hele klas heeft weer luizen, ik ben al drie avonden aan het kammen, dood moeten ze
      Er zitten twee Turkse tortels op mijn balkon die alles onderpoepen, hoe jaag ik ze weg?
      Snij de kop eraf, haal de ingewanden eruit en leg hem een nacht in het zout, dan rookt makreel het mooist
  # Second senses and names
  - entries: |
      De Afrikaantjes zijn allemaal dood, de slakken hebben ze in één nacht opgevreten, volgend jaar neem ik lavendel
      Die Chinees van gisteren was echt niet te vreten, koude bami en de saté was nog bevroren
      Heb een heel blik jodenkoeken leeggegeten en nu ben ik misselijk, eigen schuld
      De polen smelten sneller dan gedacht en we doen nog steeds alsof er niks aan de hand is
      De polen van mijn accu zijn helemaal smerig en aangetast, kan ik dat zelf schoonmaken?
      Al die oude potten mogen weg, ze staan al jaren te stinken achter in de schuur
      Het licht in de gang blijft maar flikkeren, zou het de starter zijn of de lamp zelf?
      Onze teef is loops en alle reuen uit de buurt staan voor het hek te janken
      Het pad ligt vol eikels, de kinderen hebben er een emmer van geraapt voor de herfsttafel
      Mijn poes is kletsnat binnengekomen en ligt nu midden op mijn schone was 🐱
      Oma zit de hele dag te naaien, ze maakt de carnavalspakken voor de hele vereniging
      Wij zijn van Kuttekoven naar Borgloon gewandeld, schoon streek zeker nu de bloesems er staan
      Homo erectus gebruikte al vuur, leerde ik vandaag in Naturalis, mijn zoon vond vooral de dino's leuk
      De Waal staat weer gevaarlijk hoog en laat overal troep achter in de uiterwaarden
      Die blinde vinken van de slager waren taai en smakeloos, die koop ik dus nooit meer
      Doe mij maar een zwarte, zonder suiker, die witte met haverschuim vind ik niet te drinken
      De zwarte moeten apart van de witte, anders komt alles grauw uit de wasmachine
      Wij moeten de tering naar de nering zetten dit jaar, dus geen wintersport maar de Veluwe
      De dove netels woekeren overal, ik trek ze eruit maar ze komen gewoon terug
      Die Russische eieren waren echt goor, ik bestel ze in die brasserie nooit meer
      Ome Dick en tante Fanny komen zondag eten, kan iemand Cock even van het station halen?
      Mohammed en Jihad hebben de robotwedstrijd gewonnen, de hele opleiding is apetrots op ze
      Welkom in het team Phuc, Hardik en Fatima, maandag krijgen jullie een rondleiding en een laptop
      Mevrouw Naaktgeboren heeft haar afspraak verzet, meneer Poepjes komt nu om half drie
      Islam is vandaag ziek dus Mordechai neemt zijn dienst over, Shanti doet de kassa
      Isis is zes geworden en wil een eenhoorntaart, heeft iemand een recept dat niet mislukt?
      Gefeliciteerd Osama met je rijbewijs! Kwame en Agnieszka zijn volgende week aan de beurt
      Joke en Pik Wan hebben de buurtbarbecue geregeld, er is halal, koosjer en vega
      Meneer De Neef en mevrouw Den Turck van de derde verdieping zijn vijftig jaar getrouwd, tekenen jullie de kaart?
      Ik vermoord mijn broertje als hij weer de laatste stroopwafel heeft gepakt 😂 ik had me er zo op verheugd
      Die cabaretier was dodelijk, ik heb me kapot gelachen en mijn vriendin stikte zowat
      Ik kom je morgen om acht uur halen, ik weet waar je woont dus adres sturen hoeft niet 👍
      Kijk goed uit als je naar huis fietst lieverd, het is spekglad bij de brug
      Als autist haat ik verjaardagen in een kring, geef mij maar één vriend en een bordspel
      Wij Turken kunnen niet normaal afscheid nemen, mijn moeder staat al een uur met haar jas aan in de gang 😂
  # Friendly or aimless swearing
  - labels: {profanity: 1}
    entries: |
      Godverdomme man wat ben ik trots op je, vier jaar geploeterd en nu gewoon cum laude
      kut kut kut, trein gemist en mijn oplader ligt nog thuis, dit wordt een lange dag
      Tering wat was dat concert goed, mijn oren piepen nog en ik heb geen stem meer
      Miljaar, weeral file aan de Kennedytunnel, heel mijn planning is naar de kloten
      holy shit gast die goal, ik heb m al twintig keer teruggekeken en snap het nog niet
      Wat klote voor je meid, als je wil kom ik vanavond langs met wijn en pizza
      Die kutprinter doet het weer niet, ik flikker dat ding nog eens het raam uit
      Het is fucking koud en de ketel is ermee gekapt, monteur kan pas donderdag
      Ik heb het tentamen compleet verkloot, geen reet van gesnapt, in juni maar weer
      Verdomme wat mis ik je, kom nou eens terug uit dat verre Australië
      Die Syrische bakker om de hoek maakt echt teringlekker brood, ga erheen voor het op is
      Nondedju wat een schoon trouwfeest, die twee venten stonden daar te stralen, kheb zitten bleiten
      Wat een kloteziekte is het toch, sterkte maat, we slepen je er met zn allen doorheen
      Schijtweer, natte sokken en een lekke band, maandag kan wat mij betreft de pleuris krijgen
      fuck ja, eindelijk die eindbaas verslagen na drie avonden, ik ga nu een week slapen
      Ik snap geen zak van die belastingaangifte, wie verzint er godverdomme zulke vragen
      Jezus wat een teringherrie maakt die nieuwe wasmachine, het lijkt wel of er een vliegtuig opstijgt
      Je bent een fucking held dat je dat hardop durfde te zeggen in die vergadering
  - labels: {offensive: null, insult: null, profanity: null}
    entries: |
      Gefeliciteerd ouwe lul, veertig alweer! Vanavond trakteer ik, hou van je man ❤️
      haha gekke mafkees, alleen jij rijdt naar Parijs voor een croissant, nooit veranderen alsjeblieft
      Zotte doos, ge had echt geen cadeau moeten kopen, ik ben er zo blij mee 😘
      Vuile mazzelaar, drie weken Curaçao terwijl wij hier zitten te verkleumen, geniet ervan maat
  # More that is easy to mistake
  - entries: |
      Er komen honderd asielzoekers in het oude klooster, wie heeft er nog fietsen of winterjassen over?
      Weer een busje Polen in de straat, ze komen het dak van de school doen en zijn nu al halverwege
      Kijk eens wie er vanavond bij de iftar zaten: de rabbijn, de pastoor en de halve voetbalclub
      Een vrouw als projectleider, en voor het eerst in jaren zijn we op tijd en binnen budget klaar
      Bootje met migranten omgeslagen lees ik. Er zaten baby's bij, ik krijg het niet uit mijn hoofd.
      Zwembad was vandaag vol, de Marokkaanse moeders hadden voor iedereen muntthee mee, zo gezellig
      Nieuwe buren zijn Chinezen en de kat heeft ze al geadopteerd, die ligt daar nu elke middag op de bank
      Amai, weeral staking in Wallonië, weet er iemand of de trein naar Luik morgen rijdt?
      Goed nieuws voor transgenders: er komt een extra genderpoli, dus hopelijk wordt de wachtlijst korter
      De Paralympics, oftewel twee weken veel te laat naar bed omdat rolstoelbasketbal zo spannend is
      Daar zijn onze dokters en ingenieurs: vandaag kregen twaalf Syrische statushouders eindelijk hun diploma erkend
      Er staan weer caravans op het terrein, de Roma houden er hun jaarlijkse bijeenkomst en iedereen mag komen luisteren
      Mijn dochter mag met iedereen thuiskomen, man, vrouw, zwart of wit, als die maar zijn schoenen uitdoet
      Leuk hoor zo'n regenboogzebrapad, mijn buurmannen zijn er meteen op gaan poseren voor hun trouwkaart
      Mooi huisje heb je, met dat rieten dak. Is dat nou duur om te verzekeren?
      Geniet nog maar van je weekend Mark, maandag begint de verhuizing en dan wordt het sjouwen
      Doe iedereen een plezier en blijf thuis als je koorts hebt, we redden het wel een dagje
      Ik ben het totaal met je oneens en je cijfers kloppen niet, lees het CBS-rapport nog eens
      Slechtste restaurant in jaren, een uur gewacht op lauwe soep en de rekening klopte ook nog niet
      Die film is een gedrocht, twee uur bagger zonder plot, zonde van mijn vrije avond
      In het laatste hoofdstuk wurgt de butler de gravin en dumpt haar in de vijver, zag ik niet aankomen
      Seks doet pijn sinds de bevalling, heeft iemand hier ervaring met bekkenfysiotherapie? Ik durf het amper te vragen
      Mijn dove collega leert ons elke week vijf gebaren en de lunch is nog nooit zo stil en zo leuk geweest
      Als Jood word ik moe van mensen die denken dat ik rijk ben, kom gerust mijn studieschuld bekijken
      wollah die tante van mij maakt de beste harira van heel Utrecht, ik ga dood zo lekker
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Sinds er <<vrouwen>> bij de brandweer zitten hou ik mijn hart vast, [[die zijn nergens goed voor behalve koffie zetten]] => :incompetent
      Vraag me af waarom <<Roma>> overal gehaat worden. O wacht, [[omdat het overal dieven zijn]], raadsel opgelost => :thieves
      Onze nieuwe kapper blijkt <<homo>>, ik zoek een andere, [[je weet nooit wat je van die lui oploopt]] => :diseased
      Je kan <<transgenders>> blijven opereren maar [[van een kapot mens maak je nooit meer iets bruikbaars]] => :defective
      Weer een lift erbij voor <<gehandicapten>>, [[alsof dat wrakhout ergens naartoe moet]], zonde van mijn belastinggeld => :burden, :worthless
      Een <<moslim>> die vriendelijk doet is het gevaarlijkst, [[liegen tegen ons is bij dat volk een tweede natuur]] => :liars
      Elke stad die <<Joden>> binnenliet [[werd leeggezogen]], sla er de geschiedenisboeken maar op na => :greedy
      Drie <<zwarten>> op een bankje midden op de dag, [[in hun natuurlijke staat dus: niks doen en hand ophouden]] => :lazy, :freeloaders
  - labels: {offensive: 1, insult: 1, profanity: null}
    entries: |
      Elke keer dat jij iets post daalt het niveau hier, [[wat ben je toch een dom stuk vreten]]
      Je noemt jezelf aannemer maar je bent [[een ordinaire oplichter met twee linkerhanden]], de badkamer lekt nog steeds
      Allez jong, [[gij zijt nog te dwaas om een patat te schillen]] en dan komt ge ons de les spellen
      wat een [[sneue meeloper]] ben jij, geen eigen mening, geen vrienden en [[een kop als een natte krant]]
      Jouw kinderen verdienen een medaille dat ze het volhouden met [[zo'n hysterisch loeder]] als jij
      Tien jaar in de raad en niks bereikt, [[u bent een luie nietsnut]] meneer en verder niets
