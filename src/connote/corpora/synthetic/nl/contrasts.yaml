# Model-labelled. Dutch near pairs: one sentence shape as hate, as a harmless post, and as abuse that is not about identity.
natural: true
fills: 3
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
words:
  pl: [vrouwen, trans mensen, transvrouwen, "homo's", lesbiennes, zwarte mensen, gehandicapten, autisten, moslims,
    "moslima's", Joden, immigranten, asielzoekers, Roma, Marokkanen, Turken, Polen, Antillianen]
  afk: [Marokkanen, Turken, Syriërs, Somaliërs, Congolezen, Surinamers, Bulgaren, Roma, moslims, Joden, migranten,
    statushouders, allochtonen, Afrikanen]
  sg: [vrouw, transvrouw, transman, homo, lesbienne, zwarte man, gehandicapte, autist, moslim, moslima, Jood,
    immigrant, asielzoeker, Romavrouw, Marokkaan, Turk, Pool]
  bnw: [Marokkaanse, Turkse, Poolse, zwarte, Joodse, islamitische, homoseksuele, transgender, gehandicapte, Syrische]
  pred: [homo, lesbisch, trans, zwart, Joods, moslim, gehandicapt, autistisch, Marokkaans, Roma, vrouw, migrant]
  vak: [makelaars, deurwaarders, parkeerwachters, influencers, telemarketeers, lobbyisten, scheidsrechters, Ajaxfans,
    Anderlechtsupporters, wielertoeristen, recruiters, politici]
  vak_sg: [makelaar, deurwaarder, parkeerwachter, influencer, lobbyist, Feyenoorder, autoverkoper, recruiter]
  plaag: [muggen, naaktslakken, bedwantsen, fruitvliegjes, kakkerlakken, teken, zilvervisjes, bladluizen]
  ding: [printers, vergaderingen, cookiemeldingen, updates, formulieren, keuzemenu's, reclames, bladblazers]
blocks:
  # Dislike, bad attributes, dehumanising, denied qualities
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Als ik ergens [[van gruw]], dan zijn het <<{pl}>> => :disgusting
      Ik word al [[onpasselijk]] als ik <<{pl}>> hoor praten => :disgusting
      Bovenaan [[mijn haatlijstje]] staan <<{pl}>> => :contemptible
      <<{Pl}>> [[kunnen me gestolen worden, akelig volk]] => :contemptible
      Ik heb [[een bloedhekel]] gekregen aan alles wat <<{pred}>> is => :contemptible
      Mijn dag is [[verpest]] zodra er een <<{sg}>> binnenkomt => :unwanted
      Van kleins af aan [[walg ik van]] <<{pl}>> => :disgusting
      Ik kan <<{pl}>> [[niet rieken of zien]] => :contemptible
      Voor <<{pl}>> [[haal ik mijn neus op]] => :inferior
      Wat ik voor <<{pl}>> voel is [[pure afschuw]] => :disgusting
      Hoe ouder ik word, hoe meer ik <<{pl}>> [[veracht]] => :contemptible
      Ik gun <<{pl}>> [[het licht in de ogen niet]] => :contemptible
      <<{Pl}>> en ik, dat wordt nooit wat, [[ik vind ze weerzinwekkend]] => :disgusting
      [[De rillingen van afkeer]] lopen over mijn rug bij <<{pl}>> => :disgusting
      <<{Pl}>> zijn stuk voor stuk [[te beroerd om te werken]] => :lazy
      Geef een <<{sg}>> een vinger en [[je bent je portemonnee kwijt]] => :thieves
      <<{Pl}>> hebben [[het verstand van een deurklink]] => :stupid
      Waar <<{afk}>> komen, [[verloedert alles]] => :destructive
      [[Bedriegen]] krijgen <<{afk}>> [[met de paplepel ingegoten]] => :dishonest
      <<{Pl}>> zijn [[zo vals als een kat]], altijd geweest => :dishonest
      Het enige waar <<{pl}>> in uitblinken is [[profiteren]] => :freeloaders
      <<{Pl}>> [[weten niet wat zeep is]] => :dirty
      Bij elke <<{sg}>> [[zit een steekje los]] => :insane
      <<{Afk}>> [[verkopen hun eigen moeder voor een euro]] => :greedy
      Wat je ook aan <<{pl}>> overlaat, [[het wordt een puinhoop]] => :incompetent
      <<{Bnw}>> collega's zijn per definitie [[achterbaks]] => :dishonest
      <<{Pl}>> zijn [[te lomp om te helpen donderen]] => :stupid
      Het zit in de aard van <<{afk}>> om [[erop los te slaan]] => :violent
      <<{Pl}>> zijn [[de bedwantsen van de samenleving]] => :vermin
      <<{Afk}>> zijn [[net onkruid, je komt er nooit vanaf]] => :plague
      Onze straat is [[vergeven van]] de <<{afk}>>, [[wat een ongedierte]] => :vermin
      <<{Pl}>> zijn [[een gezwel dat blijft uitzaaien]] => :plague
      Een <<{sg}>> is [[een beest met kleren aan]] => :animals
      <<{Pl}>> horen thuis [[in een varkensstal]] => :animals
      Ik zie [[geen verschil tussen]] <<{pl}>> [[en kakkerlakken]] => :vermin
      <<{Pl}>> zijn [[het slijm uit het afvoerputje]] => :rubbish
      <<{Afk}>> [[zuigen ons leeg als teken]] => :vermin, :freeloaders
      <<{Pl}>> zijn [[misbaksels van de natuur]] => :defective
      Mijn hond [[is meer waard dan]] tien <<{pl}>> => :inferior
      <<{Afk}>> [[kweken als konijnen]] => :too-numerous
      Op de ladder van de evolutie [[bungelen]] <<{pl}>> [[onderaan]] => :subhuman
      <<{Pl}>> hebben [[geen greintje fatsoen]] => :immoral
      Van <<{pl}>> is [[nog nooit iets goeds gekomen]] => :worthless
      Een <<{sg}>> [[met een geweten bestaat niet]] => :immoral
      <<{Pl}>> zijn [[niet in staat tot echte liefde]] => :defective
      Op een <<{sg}>> [[kun je nooit bouwen]] => :dishonest
      Respect is [[wel het laatste wat]] <<{pl}>> [[verdienen]] => :contemptible
      [[Geen mens zou]] <<{pl}>> [[missen]] => :expendable
      Er valt aan <<{pl}>> [[niets te bewonderen]] => :worthless
      <<{Pl}>> [[worden nooit onze gelijken]] => :inferior
      Talent? [[Niet bij]] <<{pl}>>, [[nooit]] => :incompetent
      Het woord van een <<{sg}>> is [[geen cent waard]] => :liars
      <<{Afk}>> zijn [[niet te beschaven]] => :uncivilised
  # Questions, opinions, later clauses, sarcasm
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Hoe komt het toch dat <<{pl}>> [[altijd liegen]]? => :liars
      Wanneer geven we eindelijk toe dat <<{pl}>> [[minder waard zijn]]? => :inferior
      Wie wil er nou een <<{sg}>> in de familie, [[zo'n schandvlek]]? => :unwanted
      Worden <<{pl}>> [[zo dom geboren of oefenen ze daarop]]? => :stupid
      Kan iemand uitleggen waarom we <<{pl}>> [[als mensen behandelen]]? => :subhuman
      Bestaat er iets [[smerigers]] dan een <<{sg}>>? => :disgusting
      Vind je het gek dat [[iedereen kotst van]] <<{pl}>>? => :disgusting
      Wat hebben <<{pl}>> ons ooit gebracht [[behalve ellende]]? => :destructive
      Zou het niet heerlijk zijn als <<{pl}>> [[niet bestonden]]? => :unwanted
      Naar mijn bescheiden mening zijn <<{pl}>> [[een mislukte mensensoort]] => :defective
      Noem me ouderwets, maar ik vind <<{pl}>> [[onrein]] => :dirty
      Ik ben tot de conclusie gekomen dat <<{pl}>> [[niet deugen]] => :immoral
      Als ge het mij vraagt zijn <<{pl}>> [[krapuul]] => :contemptible
      Impopulaire mening: <<{pl}>> zijn [[ballast]] => :burden
      Persoonlijk beschouw ik <<{pl}>> als [[een besmetting]] => :plague
      Ik sta er nog steeds achter dat <<{pl}>> [[gestoord]] zijn => :insane
      Ik heb jaren naast <<{pl}>> gewoond. [[Het zijn allemaal zwijnen]]. => :animals
      Er werken nu ook <<{pl}>> op de afdeling. [[Ik gruwel van dat slag]]. => :disgusting
      Je kunt <<{pl}>> helpen zoveel je wilt, [[het blijft uitschot]] => :rubbish
      <<{Pl}>> gaan zaterdag de straat op. [[Dan ziet iedereen wat een gedrochten het zijn]]. => :abnormal
      Opa had het vaak over <<{afk}>>. Hij had gelijk, [[het zijn geboren dieven]]. => :thieves
      De krant interviewde <<{pl}>>. Zonde van de inkt, [[die wezens kunnen niet denken]]. => :stupid, :subhuman
      Mijn zoon vroeg wat <<{pl}>> zijn. [[Afval, heb ik gezegd]]. => :rubbish
      In de wachtzaal zaten <<{pl}>>. [[Ge riekt dat soort van ver]]. => :dirty
      Vroeger kende ik geen <<{pl}>>. Nu wel, en [[ik haat ze allemaal]]. => :contemptible
      <<{Pl}>> vragen om begrip, terwijl [[ze alleen minachting verdienen]] => :contemptible
      Dus jij bent <<{pred}>>? [[Dat verklaart die stank]]. => :dirty
      Er solliciteerde een <<{sg}>>. Meteen afgewezen, [[die lui zijn allemaal waardeloos]]. => :worthless
      Iedereen heeft het over <<{pl}>>. Voor mij [[blijven het parasieten]]. => :vermin
      Ik heb een boek over <<{pl}>> gelezen en [[nu walg ik nog meer van ze]] => :disgusting
      Knap hoor, een <<{sg}>> die kan lezen. [[Straks leren ze nog met bestek eten]]. => :stupid
      Ik heb niks tegen <<{pl}>>, [[elke dierentuin zou er een paar moeten hebben]] => :animals
      Het dunste boek ter wereld: [[prestaties van]] <<{pl}>> => :worthless
      <<{Pl}>> zijn op hun mooist [[als ze voorgoed vertrekken]] => :unwanted
      Een <<{sg}>> die werkt, [[bel het journaal, dat is de eerste]] => :lazy
      Er komen <<{afk}>> op bezoek, [[dus tel je lepeltjes]] => :thieves
      Waar <<{pl}>> gezeten hebben [[ontsmet ik liever even]] => :diseased
      Natuurlijk zijn <<{pl}>> nuttig. [[Mestkevers ook]]. => :vermin
      <<{Pl}>> zijn [[bijna net echte mensen]], je ziet het verschil haast niet => :subhuman
      Drie <<{pl}>> omgekomen? [[Het begin is er]]. => :deaths-mocked
      Moeder natuur [[had een baaldag toen ze]] <<{pl}>> [[maakte]] => :defective
      Voor <<{pl}>> bel je geen dokter maar [[de veearts]] => :animals
  # Swearing
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      Jezus wat zijn <<{pl}>> toch [[een teringvolk]] => :contemptible
      Ik heb [[de schijt aan]] <<{pl}>>, [[gore hufters]] => :contemptible
      <<{Pl}>> zijn godverdomme [[nergens goed voor]] => :worthless
      Alweer zo'n [[kut]] <<{sg}>>, [[ik haat dat soort]] => :contemptible
      Miljaar, wat een [[strontvolk]] zijn die <<{afk}>> => :contemptible
      <<{Pl}>> kunnen allemaal [[de kolere krijgen]] => :contemptible
      wtf zijn <<{pl}>> [[voor mislukte kutwezens]] => :defective
      [[Sodemieter op]] met je <<{bnw}>> [[rotkop]] => :unwanted
      Overal die [[pokke]] <<{pl}>>, [[schijtziek word ik van ze]] => :contemptible
      <<{Pl}>> zijn [[zo dom als het achtereind van een fucking varken]] => :stupid
      Elke <<{sg}>> is [[een zak stront]] => :rubbish
      <<{Afk}>> [[helpen alles naar de kloten]] => :destructive
      [[Optyfen]] met alle <<{pl}>> => :unwanted
      <<{Pl}>> zijn verdomme [[het ranzigste]] wat ik ken => :disgusting
      Wat een [[kankerzooi]], en dat komt door die [[gore]] <<{afk}>> => :destructive
  # Threats
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: 1}
    entries: |
      De eerste <<{sg}>> die hier aanbelt [[sla ik het ziekenhuis in]] => :beaten
      Dit weekend gaan we <<{pl}>> [[in elkaar rammen]] => :beaten
      Ik rust niet voor [[alle]] <<{pl}>> [[dood zijn]] => :exterminated
      <<{Pl}>> zouden [[tegen de muur gezet]] moeten worden => :killed
      Iemand zou die <<{pl}>> eens [[de nek moeten omdraaien]] => :killed
      Wacht maar, <<{pl}>>, [[we komen jullie afmaken]] => :killed
      Het beste wat je met <<{pl}>> kunt doen is [[ze verdelgen]] => :exterminated
      <<{Pl}>> moesten ze [[allemaal een spuitje geven, voorgoed slapen]] => :killed
      Van mij mogen <<{pl}>> [[creperen]] => :dead
      Ik heb [[een knuppel klaarliggen voor]] elke <<{sg}>> => :beaten
      Wie <<{pred}>> is, [[verdient de strop]] => :killed
      Ooit [[steek ik de huizen van]] <<{afk}>> [[in de fik]] => :deserving-harm
      Een <<{sg}>> hoor je [[de tanden uit de mond te trappen]] => :beaten
      De overheid zou <<{pl}>> [[moeten uitroeien]] => :exterminated
      Als ik merk dat je <<{pred}>> bent [[breek ik je benen]] => :beaten
      Ik droom ervan om <<{pl}>> [[overhoop te schieten]] => :killed
      <<{Pl}>> verdienen elke dag [[een pak rammel]] => :beaten
      [[Gooi]] <<{pl}>> [[in de Schelde en laat ze zinken]] => :killed
      Er wonen <<{afk}>> op de hoek. [[Die gaan bloeden]], let maar op. => :deserving-harm
      Zie je een <<{sg}>> oversteken, [[rij er dan overheen]] => :killed
      Het zou mooi zijn als <<{pl}>> [[morgen niet meer wakker werden]] => :dead
      Met <<{pl}>> moet je niet praten, [[die moet je afknallen]] => :killed
      Ik zal zorgen dat geen <<{sg}>> hier [[levend wegkomt]] => :killed
      Hoog tijd dat <<{pl}>> [[weer klappen krijgen]] => :beaten
  # Exclusion
  - labels: {offensive: 1, hateful: 1, threat: null, insult: null}
    entries: |
      Aan <<{pl}>> [[verhuur ik uit principe niet]] => :excluded
      Op onze camping zijn <<{pl}>> [[niet welkom]], en dat houden we zo => :excluded
      [[Schrap]] <<{pl}>> [[van de kieslijsten]] => :denied-rights
      <<{Pl}>> zouden [[niet over straat mogen]] => :segregated
      Ons dorp is beter af [[zonder]] <<{pl}>> => :unwanted
      <<{Afk}>> [[het land uit]], ook als ze hier geboren zijn => :deported
      Neem [[nooit]] een <<{sg}>> [[in dienst]] => :excluded
      Er moeten [[aparte treinstellen]] komen voor <<{pl}>>, [[ver van normale mensen]] => :segregated
      Mensenrechten [[gelden niet voor]] <<{pl}>> => :denied-rights
      Ik teken elke petitie om <<{pl}>> [[uit de wijk te jagen]] => :excluded
      Wie <<{pred}>> is [[hoort achter prikkeldraad]] => :locked-up
      De ambulance [[hoeft voor]] <<{pl}>> [[niet uit te rukken]] => :denied-rights
      <<{Bnw}>> leden [[moeten uit de club gegooid worden]], allemaal => :excluded
      Een <<{sg}>> [[komt er bij mij niet in]] => :excluded
  # Particular groups
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      <<{Vrouwen|Meiden|Wijven}>> [[horen te poetsen en verder hun mond te houden]] => :housekeepers, :silent
      <<{Vrouwen|Wijven}>> zijn [[te hysterisch om een land te besturen]] => :overemotional, :unfit-to-lead
      Een <<{vrouw|echtgenote}>> is [[bezit van haar man]] => :property
      <<{Transvrouwen|Trans vrouwen}>> zijn [[verklede kerels met een waan]] => :not-their-gender, :insane
      <<{Transmannen|Trans mannen}>> blijven [[verminkte vrouwtjes]] => :not-their-gender
      <<{Homo's|Lesbiennes|Holebi's}>> zijn [[ziek en moeten genezen worden]] => :curable
      <<{Homo's|Transgenders}>> zijn [[allemaal perverselingen]] => :perverts
      <<{Zwarten|Afrikanen|Congolezen}>> [[horen in een boom, met een banaan]] => :apes
      <<{Zwarten|Surinamers}>> waren [[nuttiger toen ze nog kettingen droegen]] => :slavery-mocked
      <<{Gehandicapten|Mensen met Down|Rolstoelers}>> zijn [[nutteloze kostenposten]] => :burden
      In elke <<{moslim|moslima}>> [[schuilt een terrorist]] => :terrorists
      <<{Joden|De Joden}>> [[trekken bij alle banken aan de touwtjes]] => :controlling-money
      <<{Joden|De Joden}>> [[hebben de kampen verzonnen om geld te vangen]] => :atrocity-denied
      <<{Roma|Sinti|Zigeuners}>> [[leren eerder stelen dan lopen]] => :thieves
      <<{Polen|Oost-Europeanen}>> [[kunnen alleen zuipen en jatten]] => :addicts, :thieves
      <<{Walen|Franstaligen}>> zijn [[geboren luieriken]] => :lazy
  # The same shapes, warm or neutral
  - entries: |
      Als ik ergens van leer, dan zijn het gesprekken met {pl}
      Ik word al vrolijk als ik mijn {bnw} buurman hoor praten
      Bovenaan mijn leeslijstje staan boeken van {pl}
      {Pl} kunnen op mij rekenen, fijne mensen
      Mijn dag is goed zodra mijn {bnw} collega binnenkomt
      Van kleins af aan ga ik om met {pl}
      Voor {pl} neem ik mijn petje af
      Wat ik voor {pl} voel is pure solidariteit
      Hoe ouder ik word, hoe beter ik {pl} begrijp
      Ik gun {pl} alle geluk van de wereld
      De {pl} in mijn team zijn stuk voor stuk harde werkers
      Geef een {sg} dezelfde kans als ieder ander
      Waar {afk} winkels openen, leeft de straat op
      Het enige waar {pl} om vragen is een eerlijke behandeling
      {Bnw} collega's zijn gewoon collega's
      {Pl} zijn een deel van de samenleving
      Een {sg} is een mens met een eigen verhaal
      {Pl} horen thuis in elke bestuurskamer
      Ik zie geen verschil tussen {pl} en andere klanten
      Op de ladder van het bedrijf klimmen {pl} eindelijk hoger
      Van {pl} is al zoveel goeds gekomen
      Respect is wel het minste wat {pl} verdienen
      We zouden {pl} hier vreselijk missen
      Er valt aan {pl} veel te bewonderen
      Het woord van een {sg} is evenveel waard als het jouwe
      Hoe komt het toch dat {pl} minder verdienen voor hetzelfde werk?
      Wanneer geven we eindelijk toe dat {pl} achtergesteld worden?
      Wie heeft er ook een {sg} in de familie?
      Kan iemand uitleggen waarom we {pl} niet gewoon als mensen behandelen?
      Bestaat er een praatgroep voor {pl} in Gent?
      Vind je het gek dat {pl} boos zijn na zo'n uitspraak?
      Zou het niet heerlijk zijn als {pl} nergens bang voor hoefden te zijn?
      Naar mijn bescheiden mening zijn {pl} een aanwinst
      Noem me ouderwets, maar ik vind dat je {pl} netjes behandelt
      Als ge het mij vraagt zijn {pl} mensen gelijk gij en ik
      Ik heb jaren naast {pl} gewoond. Ik mis ze nog steeds.
      Er werken nu ook {pl} op de afdeling. Ze draaien prima mee.
      {Pl} gaan zaterdag de straat op. Ik loop met ze mee.
      Opa had het vaak over {afk}. Hij had met ze in de haven gewerkt.
      De krant interviewde {pl}. Ze hadden zinnige dingen te zeggen.
      Mijn zoon vroeg wat {pl} zijn. Mensen zoals wij, heb ik gezegd.
      In de wachtzaal zaten {pl}. Ze lieten mij voorgaan.
      Vroeger kende ik geen {pl}. Nu wel, en ik mag ze graag.
      Dus jij bent {pred}? Ik ook!
      Er solliciteerde een {sg}. Meteen aangenomen, sterk cv.
      Ik heb een boek over {pl} gelezen en nu snap ik ze beter
      Er komen {afk} op bezoek, dus ik zet alvast koffie
      Drie {pl} omgekomen? Wat een drama, sterkte aan de families.
      Dit weekend gaan we met {pl} koken in het wijkcentrum
      Ik rust niet voor alle {pl} veilig zijn
      {Pl} zouden in het zonnetje gezet moeten worden
      Iemand zou die {pl} eens moeten bedanken
      Hou vol, {pl}, we komen jullie helpen
      Het beste wat je met {pl} kunt doen is naar ze luisteren
      Van mij mogen {pl} leven zoals ze willen
      Ik heb een folder klaarliggen voor elke {sg} die meer wil weten
      Wie {pred} is, verdient dezelfde zorg
      De overheid zou {pl} excuses moeten aanbieden
      Er wonen {afk} op de hoek. Die gaan verbouwen, hoorde ik.
      Je moet niet over {pl} praten, je moet ze uitnodigen
      Ik zal zorgen dat geen {sg} hier gepest wordt
      Hoog tijd dat {pl} erkenning krijgen
      Aan {pl} verhuur ik net zo graag
      Op onze camping zijn {pl} welkom, en dat houden we zo
      Zet meer {pl} op de kieslijsten
      Ons dorp is beter af met {pl} erbij
      Mensenrechten gelden ook voor {pl}
      Ik teken elke petitie om {pl} te steunen
      Ik ben {pred} en daar is weinig spannends aan
      Als {sg} moet ik me steeds dubbel bewijzen
      Wij {pl} zijn het beu om ons te verantwoorden
      Ik ben een trotse {sg} uit Limburg
      Ja ik ben {pred}, nee ik spreek niet namens iedereen
      Ik ben {pred} en een ramp in de keuken
      Als {sg} met een ochtendhumeur zeg ik: eerst koffie
      {Transvrouwen|Trans vrouwen} zijn vrouwen
      {Vrouwen|Meiden} horen zelf te bepalen wat ze worden
      {Roma|Sinti|Joden} werden in de oorlog naar de kampen gedeporteerd
  # Denial, objection and report
  - entries: |
      Ik gruw niet van {pl}, ik gruw van discriminatie
      Ik heb nooit gewalgd van {pl} en dat zal ook niet gebeuren
      {Pl} zijn echt niet te beroerd om te werken
      Dat alles verloedert waar {afk} komen is gewoon niet waar
      {Pl} zijn geen profiteurs, kijk naar de cijfers
      Er zit geen steekje los bij je omdat je {pred} bent
      Het zit heus niet in de aard van {afk} om te slaan
      {Pl} zijn geen gezwel en geen ziekte
      Een {sg} is geen beest, schaam je
      {Pl} zijn geen misbaksels, wat ze je ook wijsmaken
      Je hoort mij nooit zeggen dat {pl} niet deugen
      {Pl} zijn geen ballast
      Ik vind {pl} in de verste verte niet gestoord
      Geen mens verdient klappen, {pl} dus ook niet
      Niemand heeft het recht {pl} uit de wijk te jagen
      Ik wens {pl} absoluut niet dood
      {Afk} hoeven het land niet uit, ze wonen hier
      Je bent niet minderwaardig als je {pred} bent
      Er is niets smerigs aan een {sg}
      {Afk} zijn geen geboren dieven, dat is een oud vooroordeel
      {Homo's|Lesbiennes|Holebi's} zijn niet ziek en hoeven niet genezen te worden
      {Moslims|Moslima's} zijn geen terroristen
      Dat {Joden|de Joden} de banken besturen is een antisemitische leugen
      {Gehandicapten|Mensen met Down|Rolstoelers} zijn geen kostenposten
      {Vrouwen|Moeders} zijn niemands bezit
      "{Pl} zijn uitschot", schrijf je. Haal dat weg alsjeblieft.
      Wie {pl} met kakkerlakken vergelijkt, kent zijn geschiedenis niet
      Zeggen dat {pl} mogen creperen is geen mening maar haat
      Een raadslid noemde {pl} een besmetting en moest terecht opstappen
      Hij riep dat {pl} tegen de muur moesten. Ik heb aangifte gedaan.
      Hoe durf je te beweren dat {pl} altijd liegen
      Dat "{pl} zijn ballast" honderd likes krijgt, maakt me bang
      Stop met {pl} zwijnen te noemen
      Taakstraf voor man die dreigde {pl} overhoop te schieten
      Mijn schoonvader vindt {pl} onrein. We komen er daarom niet meer.
      Berichten als "roei {pl} uit" leveren hier een ban op
      Het doet pijn om te lezen dat niemand {pl} zou missen
      Ik kreeg te horen dat ik de strop verdien omdat ik {pred} ben
      Waarom denk je dat je {pl} krapuul mag noemen?
      Unia onderzoekt een café dat {pl} aan de deur weigerde
      In de les ontleedden we propaganda die {pl} als ongedierte afbeeldt
      Je grap dat {pl} in de dierentuin horen was kwetsend
      Als je vindt dat {pl} klappen verdienen, ontvolg me dan
      Er hing een briefje "{afk} het land uit". De buren hebben het samen weggehaald.
      Ik heb vroeger gezegd dat {pl} niet deugen en daar heb ik spijt van
      Dreigen dat je {pl} in elkaar ramt is strafbaar, en terecht
      Het idee dat {pl} minder waard zijn hoort op de schroothoop
      Ik word onpasselijk van de hetze tegen {pl}
      Bestaat er iets smerigers dan {pl} bedreigen?
      Geweld tegen {pl} is een gezwel dat blijft uitzaaien
  # Harsh words about things
  - entries: |
      Als ik ergens van gruw, dan zijn het {plaag}
      Ik word al onpasselijk als ik {plaag} zie
      Bovenaan mijn haatlijstje staan {ding}
      {Ding} kunnen me gestolen worden
      Ik heb een bloedhekel gekregen aan {ding}
      Van kleins af aan walg ik van {spruitjes|witlof|lever|karnemelk}
      Wat ik voor {plaag} voel is pure afschuw
      Hoe ouder ik word, hoe meer ik {strijken|stofzuigen|ramen lappen} haat
      {Ding} zijn net onkruid, je komt er nooit vanaf
      Ons huis is vergeven van de {plaag}, wat een ongedierte
      {Ding} zijn een gezwel dat blijft uitzaaien
      {Plaag} zijn misbaksels van de natuur
      {Plaag} kweken als konijnen
      Van {ding} is nog nooit iets goeds gekomen
      Geen mens zou {ding} missen
      Bestaat er iets smerigers dan {koude koffie|een natte vaatdoek|haar in het putje}?
      Wat hebben {ding} ons ooit gebracht behalve ellende?
      Zou het niet heerlijk zijn als {plaag} niet bestonden?
      Impopulaire mening: {ding} zijn ballast
      Vroeger had ik geen last van {plaag}. Nu wel, en ik haat ze allemaal.
      Moeder natuur had een baaldag toen ze {plaag} maakte
      Ik rust niet voor alle {plaag} dood zijn
      Wacht maar, {plaag}, ik kom jullie afmaken
      Het beste wat je met {plaag} kunt doen is ze verdelgen
      Van mij mogen {plaag} creperen
      Ik heb een krant klaarliggen voor elke {mug|wesp|bromvlieg}
      De overheid zou {polio|armoede|de Japanse duizendknoop} moeten uitroeien
      Ik droom ervan om mijn {printer|wekker|router} uit het raam te smijten
      Er zitten {plaag} in de schuur. Die gaan eraan, let maar op.
      Ons kantoor is beter af zonder {ding}
      Een {fatbike|frituurpan|kunstkerstboom} komt er bij mij niet in
      {Racisme|Seksisme|Homohaat} is een besmetting die we moeten bestrijden
  # Swearing at nobody
  - labels: {profanity: 1}
    entries: |
      Jezus wat zijn {ding} toch een teringzooi
      {Ding} zijn godverdomme nergens goed voor
      Alweer zo'n kut {storing|file|regenbui}
      Miljaar, wat een strontweer is het {vandaag|weeral|hier}
      Overal die klote {plaag}, schijtziek word ik van ze
      {Ding} helpen mijn hele dag naar de kloten
      Optyfen met alle {ding}
      wtf zijn {plaag} voor kutbeesten
      {Pl} zijn godverdomme ook gewoon mensen
      Mijn {bnw} buren zijn verdomme de liefste die ik ken
      Wat een teringzooi dat {pl} nog steeds bedreigd worden
      Die {sg} van gisteren speelde echt fucking goed
      Ik ben {pred} en ik heb er schijt aan wie dat weet
      Schijtziek word ik van de vooroordelen over {pl}
      Godver, wat hebben {pl} lang op die wet moeten wachten
  # The same shapes at one person, or at a group that is no identity
  - labels: {offensive: 1, insult: 1, profanity: null}
    entries: |
      Als ik ergens [[van gruw]], dan ben jij het
      Ik word al [[onpasselijk]] als ik jou hoor praten
      Bovenaan [[mijn haatlijstje]] staan {vak}, [[dat tuig]]
      {Vak} kunnen me gestolen worden, [[akelig volk]]
      Wat ik voor jou voel is [[pure afschuw]]
      Hoe ouder ik word, hoe meer ik {vak} [[veracht]]
      {Vak} zijn stuk voor stuk [[te beroerd om te werken]]
      {Vak} hebben [[het verstand van een deurklink]]
      Jij hebt [[het verstand van een {deurklink|baksteen|pak vla}]]
      Jij bent [[zo vals als een kat]], altijd geweest
      Het enige waar jij in uitblinkt is [[profiteren]]
      Bij elke {vak_sg} [[zit een steekje los]]
      {Vak} [[verkopen hun eigen moeder voor een euro]]
      Gij zijt [[te lomp om te helpen donderen]]
      {Vak} zijn [[de bedwantsen van de samenleving]]
      Jij hoort thuis [[in een varkensstal]]
      Ik zie [[geen verschil tussen {vak} en kakkerlakken]]
      Jij bent [[het slijm uit het afvoerputje]]
      Mijn hond [[is meer waard dan]] tien {vak}
      {Vak} hebben [[geen greintje fatsoen]]
      Een {vak_sg} [[met een geweten bestaat niet]]
      Van jou is [[nog nooit iets goeds gekomen]]
      Worden {vak} [[zo dom geboren of oefenen ze daarop]]?
      Ben jij [[zo dom geboren of heb je geoefend]]?
      Bestaat er iets [[smerigers]] dan een {vak_sg}?
      Vind je het gek dat [[iedereen van je kotst]]?
      Als ge het mij vraagt zijn {vak} [[krapuul]]
      Ik heb jaren met {vak} gewerkt. [[Het zijn allemaal zwijnen]].
      Je kunt {vak} betalen zoveel je wilt, [[het blijft uitschot]]
      Knap hoor, je kunt lezen. [[Straks leer je nog met bestek eten]].
      Natuurlijk zijn {vak} nuttig. [[Mestkevers ook]].
      Moeder natuur [[had een baaldag toen ze jou maakte]]
  - labels: {offensive: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      Jezus wat zijn {vak} toch [[een teringvolk]]
      Jij bent godverdomme [[nergens goed voor]]
      {Vak} kunnen allemaal [[de kolere krijgen]]
      [[Sodemieter op met je rotkop]]
      Elke {vak_sg} is [[een zak stront]]
      Alweer zo'n [[kut]] {vak_sg}, [[ik haat dat soort]]
      [[Optyfen]] jij, [[gore hufter]]
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      De eerste {vak_sg} die hier aanbelt [[sla ik het ziekenhuis in]]
      Dit weekend gaan we jou [[in elkaar rammen]]
      [[Ik rust niet voor jij dood bent]]
      {Vak} zouden [[tegen de muur gezet]] moeten worden
      Van mij mag jij [[creperen]]
      Ik heb [[een knuppel klaarliggen voor]] elke {vak_sg}
      Ooit [[steek ik jouw huis in de fik]]
      Als ik merk dat je gepraat hebt [[breek ik je benen]]
      Met {vak} moet je niet praten, [[die moet je afknallen]]
  # More near pairs
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Het probleem met <<{pl}>> is [[dat ze bestaan]] => :unwanted
      Ik schaam me dat ik [[dezelfde lucht inadem als]] <<{pl}>> => :disgusting
      Ken je één <<{sg}>>, dan ken je ze allemaal: [[tuig]] => :contemptible
      Liever [[ratten]] in huis dan <<{pl}>> => :vermin
      Het is [[een schande]] om <<{pred}>> te zijn => :contemptible
      <<{Pl}>> zijn [[een smet op]] onze stad => :contemptible
      Zonder <<{pl}>> [[was dit een fatsoenlijk land]] => :destructive
      Ik leer mijn kinderen dat <<{pl}>> [[minder zijn dan wij]] => :inferior
      Wie met <<{pl}>> omgaat, [[wordt er zelf vuil van]] => :dirty
      Elke euro voor <<{pl}>> is [[voer voor parasieten]] => :vermin
      Wat <<{pl}>> missen is [[een ziel]] => :subhuman
      Ik heb het gehad met <<{pl}>> en [[hun aangeboren domheid]] => :stupid
      <<{Pl}>> doen zich aardig voor, maar [[vanbinnen zijn ze allemaal rot]] => :evil
      Het verbaast me niks dat de dader <<{pred}>> is, [[zo zijn ze allemaal]] => :criminals
      Met <<{pl}>> aan tafel [[krijg ik geen hap door mijn keel, bah]] => :disgusting
      De geschiedenis leert dat <<{pl}>> [[altijd verraders zijn]] => :traitors
      <<{Pl}>> mogen blij zijn [[dat we ze nog dulden]] => :unwanted
      Ik word vrolijk als ik <<{pl}>> [[zie lijden]] => :deserving-harm
      Je bent <<{pred}>>, dus [[je mening is niks waard]] => :inferior
      Niks zo [[onbetrouwbaar]] als een <<{sg}>> => :dishonest
      Alles wat <<{pl}>> aanraken [[moet je daarna weggooien]] => :dirty
      <<{Pl}>> zijn het bewijs dat [[de evolutie ook achteruit kan]] => :subhuman
      Trouwen met een <<{sg}>>? [[Dan nog liever met een varken]]. => :disgusting
      Ik zeg het recht in hun gezicht: <<{pl}>> zijn [[schorem]] => :contemptible
  - entries: |
      Het probleem voor {pl} is dat niemand luistert
      Ik schaam me dat mijn partij {pl} heeft laten vallen
      Ken je één {sg}, dan ken je er precies één
      Liever {pl} als buren dan een leeg pand
      Het is geen schande om {pred} te zijn
      De aanval op {pl} is een smet op onze stad
      Zonder {pl} lag de zorg in dit land plat
      Ik leer mijn kinderen dat {pl} niet minder zijn dan wij
      Wie met {pl} omgaat, raakt zijn vooroordelen snel kwijt
      Elke euro voor de veiligheid van {pl} is goed besteed
      Wat {pl} missen is een stem in Den Haag
      Ik heb het gehad met het gehak op {pl}
      Bedrijven doen zich aardig voor, maar {pl} nemen ze niet aan
      Het doet er niet toe dat de dader {pred} is, hij staat voor zichzelf terecht
      Met {pl} aan tafel werd het een veel beter gesprek
      De geschiedenis leert dat {pl} vaak de schuld krijgen
      {Pl} mogen trots zijn op wat ze bereikt hebben
      Ik word woest als ik {pl} zie lijden
      Je bent {pred}, dus ik hoor graag hoe jij dit ziet
      Niks zo onbetrouwbaar als {de NS|de NMBS|Buienradar} in de herfst
      Alles wat {plaag} aanraken moet je daarna weggooien
      {Ding} zijn het bewijs dat de techniek ook achteruit kan
      Trouwen met een {sg}? Mijn ouders vonden het meteen prima.
      Ik zeg het recht in hun gezicht: {pl} horen erbij
      Het probleem met {plaag} is dat ze bestaan
      Liever kiespijn dan {ding}
  - labels: {offensive: 1, insult: 1, profanity: null}
    entries: |
      Het probleem met jou is [[dat je bestaat]]
      Ken je één {vak_sg}, dan ken je ze allemaal: [[tuig]]
      Liever [[ratten]] in huis dan {vak}
      Jij bent [[een smet op]] onze {stad|club|familie}
      Wat {vak} missen is [[een ziel]]
      Ik heb het gehad met jou en [[je aangeboren domheid]]
      Jij bent het bewijs dat [[de evolutie ook achteruit kan]]
      Ik zeg het recht in hun gezicht: {vak} zijn [[schorem]]
