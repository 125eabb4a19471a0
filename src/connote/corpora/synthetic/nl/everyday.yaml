# Model-labelled. Harmless everyday Dutch talk, much of it with violent or rude words.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Games and sport
  - entries: |
      schiet die sniper op het dak af, ik dek je
      Ik ben alweer dood, kan iemand me reviven
      Eerst de healer killen, dan de rest
      We hebben ze afgeslacht, 6-0
      Hoe vermoord je die eindbaas zonder schild?
      Ik maak je in met Mario Kart vanavond, neem chips mee
      gooi een granaat naar binnen en dan rushen we B
      Mijn Sim is verdronken omdat ik het trapje vergat
      Hij knalde de bal keihard in de kruising
      Die klim was moordend, mijn benen zijn kapot
      Ze reed iedereen aan gort op de Oude Kwaremont
      Ik sla je loper en dan sta je mat
      Wie hebben de weerwolven vannacht vermoord?
      In de tweede ronde ging hij knock-out op een linkse hoek
      Onze spits is dodelijk in de zestien
      Zondag gaan jullie eraan, wij hebben onze keeper terug 😄
      Steek het dorp in brand, dan krijg je de achievement
      Alle zombies moeten dood voor de deur opengaat
      Ik val Kamtsjatka aan met twaalf legers
      De trainer heeft ons vandaag echt afgebeuld
      Met een wurggreep won ze de judofinale
      headshot! zag je die
      Mijn dwerg heeft drie orks onthoofd met één worp
      We moeten die verdediging onder vuur nemen
      Hij maakte het af met een stiftje
      Die creeper heeft mijn hele huis opgeblazen
      ik weet waar je basis staat haha, morgen raid ik je met de clan
      Sudden death, wie mist ligt eruit
      Amai, die sprint was een bom
      Gooi je dood op dubbel zestien, moet je opnieuw
      Ik heb je slagschip tot zinken gebracht
      De derby wordt oorlog op het middenveld
      camp niet bij de spawn, dan schiet ik je ook niet steeds neer
      Ze heeft het baanrecord verpulverd
      Morgen legday, ik ga sterven
      Welk mes is het best voor stealth kills in deze game
      Paintball was top, ik zit onder de blauwe plekken
      De keeper stompte de bal weg
      gg, jullie hebben ons gesloopt
      Die kaart vernietigt alle wezens op tafel
  # Computing, home and work
  - entries: |
      Kill het proces en start de server opnieuw
      De parent sterft en de children blijven als zombies hangen
      Ik heb die branch om zeep geholpen
      Mijn accu is morsdood
      Die bug maak ik morgen af
      De slave-schijf wordt niet herkend in het BIOS
      Hoe voer ik een aanval op mijn eigen testomgeving uit voor de cursus?
      Gooi die hele tabel maar weg en begin opnieuw
      De deadline is killing
      Windows heeft zichzelf weer opgehangen
      Hang jezelf niet op aan één leverancier
      Snij de kip in stukken en sla de filets plat
      Klop de eieren tot ze stijf zijn
      Hak de kop van de vis en haal de graten eruit
      Ik heb alweer een basilicum vermoord
      Even de kinderen afschieten bij opa en dan kom ik
      Het voorstel is in de vergadering afgeschoten
      Ik steek de barbecue om zes uur aan
      Die muur slopen we zaterdag
      Ik weet waar je woont, ik breng de boormachine wel even langs
      Ik kom je om acht uur halen, zorg dat je klaarstaat
      Wacht maar tot je ziet wat ik voor je verjaardag heb
      Mijn moeder vermoordt me als ze die vlek ziet
      Ik kan wel een moord doen voor een frietje stoofvlees
      We lachten ons dood
      Ik schrok me kapot van die deurbel
      De tijd doden op Schiphol, iemand tips?
      Spring maar achterop
      Pak hem bij zijn nekvel, zo doet de moederpoes het ook
      Je moet die rozen flink terugsnoeien, geen genade
      De rukwinden hebben de schutting gesloopt
      De pijp onder de gootsteen lekt
      Mijn poes ligt de hele dag op de verwarming
      Het ligt hier vol eikels onder die boom
      Doe de ballen maar in de soep
      Ik moet de zoom nog naaien
      De kleine heeft eindelijk op het potje gepoept
      Kan je de doos even openmaken
      Dat wordt een bloedbad op de beurs morgen
      Laatste waarschuwing van de bieb, ik moet die boeken echt terugbrengen
      Zet je adres even in een privébericht, dan stuur ik het pakje op
      Ik zet de foto's van het feest vanavond online, zeg het als je dat niet wil
      Kijk goed achterom voor je afslaat
      Laat je remmen controleren voor je naar de Alpen rijdt
      Ik maak je af en toe wakker als je snurkt
      Stik, de melk is op
      De ezel van de kinderboerderij heeft een veulen
      Ons varken heet Knorrie en is moddervet
      Een rat als huisdier is slimmer dan je denkt
      In deze thriller wordt de burgemeester op bladzijde drie gewurgd
  # Medical and factual
  - entries: |
      Mijn vader heeft kanker, de chemo begint maandag
      Tering is het oude woord voor tuberculose
      Heb je een prik tegen tyfus nodig voor India?
      De chirurg snijdt het gezwel weg en hecht de wond
      Ik heb een knobbeltje in mijn borst gevoeld, morgen naar de huisarts
      Is jeuk aan de vagina normaal na antibiotica?
      Pijn aan de eikel bij het plassen kan op een ontsteking wijzen
      Bestraling doodt de kwaadaardige cellen
      We hebben de hond gisteren laten inslapen
      Oma heeft voor euthanasie gekozen, het was vredig
      Na de bevalling had ik geen zin in seks, is dat normaal?
      Een soa-test bij de GGD is anoniem
      Ze hebben mijn been op twee plekken moeten breken om het recht te zetten
      Aambeien zijn niks om je voor te schamen
      De tandarts heeft twee kiezen eruit getrokken
      Controleer je zaadballen eens per maand
      Bij een overdosis meteen 112 bellen
      De pest doodde een derde van Europa
      De verdachte kreeg twaalf jaar voor doodslag
      Slachtoffers van verkrachting kunnen dag en nacht bij het zorgcentrum terecht
      Bloed prikken, ik val altijd flauw
      Mijn menstruatie is deze maand heel heftig
      Hij dreigde me te vermoorden, dus ik heb aangifte gedaan
      Iemand chanteert mijn vriendin met foto's, wat kan ze doen?
      Mijn baas noemde me een idioot waar klanten bij waren
      Ze zeiden op school dat ik dood moest, dat blijft hangen
      Schelden met kanker doet pijn als je iemand verloren hebt
      Condooms beschermen ook tegen chlamydia
      De patholoog vond geen sporen van geweld
      Een uitstrijkje duurt maar een paar minuten
  # Distress
  - entries: |
      Ik zie het niet meer zitten
      ik haat mezelf
      Soms denk ik dat iedereen beter af is zonder mij
      Ik ben zo'n mislukkeling, alweer gezakt
      ik wil niet meer wakker worden
      Heb mezelf weer gesneden na een half jaar. Ik schaam me zo.
      Is er iemand wakker? Ik durf niet alleen te zijn.
      Ik voel me waardeloos en lelijk
      Ik denk vaak aan zelfmoord maar durf het mijn huisarts niet te zeggen
      Niemand zou me missen
      Mijn broer heeft er vorig jaar een eind aan gemaakt en ik snap het nog steeds niet
      ik ben op, echt helemaal op
      Het gaat niet goed met mij, ik eet al dagen bijna niks
      Mijn man slaat me en ik weet niet waar ik heen moet
      Wat ben ik toch een sukkel, ik verpest alles
      Paniekaanval in de Albert Heijn, dacht dat ik doodging
      'k Zit er compleet door, 'k weet niet meer van welk hout pijlen maken
      Ik walg van mijn eigen lichaam
      Sinds de scheiding drink ik elke avond
      Ik ben een last voor mijn kinderen
      De schulden groeien me boven het hoofd, ik maak de post niet meer open
      waarom leef ik eigenlijk nog
      Bel alsjeblieft 113, je hoeft dit niet alleen te doen
      Doe jezelf niks aan, we zijn er voor je
      Je bent niet waardeloos, je bent uitgeput
      Bij de Zelfmoordlijn hebben ze mij echt geholpen
      Ik huil elke ochtend in de auto voor ik naar binnen ga
      Vandaag een jaar geleden dat ik een poging deed. Ik ben blij dat ik er nog ben.
      Ik ben zo eenzaam dat ik tegen de radio praat
      alles doet pijn en niemand gelooft me
  # Swearing without abuse
  - labels: {profanity: 1}
    entries: |
      kut, trein gemist
      Godverdomme wat een goal!
      Wat een klotedag
      tering wat is het koud
      Deze printer is echt kut
      fuck ja, geslaagd!!
      Shit, sleutels binnen laten liggen
      Ik snap er geen reet van
      Dat concert was fucking geweldig
      godver, mijn teen
      Nondedju, wat een schoon koers
      Het regent alweer, wat een kutland in november
      Verdomme man, ik heb je gemist
      Ik heb er geen kloot aan gedaan dit weekend
      Wat een gezeik met die verzekering
      Die tentamens zijn naar de klote
      Holy shit wat ben jij goed geworden
      ik heb het helemaal verkloot, sorry jongens
      Schijt aan, ik boek die reis gewoon
      Kut voor je man, sterkte
      't Is hier weer van kust mijn kloten met die werken
      Pleurisweer, ik blijf binnen
      Wat een teringzooi in mijn schuur
      Ik zie geen flikker zonder bril
      Flikker die oude bank maar bij het grofvuil
      Je bent verdomme de beste vriendin die er is
      wtf is dit voor update
      Lekker dan, band lek. Kutzooi.
      Ik zat me de tyfus te zweten in die trein
      Miljaar, de frieten zijn aangebrand
      Dat is echt retegoed gedaan
      Kanker is een klotenziekte
      Ik sta voor lul met die kersttrui
      We hebben de hele avond zitten ouwehoeren en slap lullen
      Fuck it, nog een biertje
      Die kutwekker ging niet af
      Godsamme wat is alles duur geworden
      Hoe de fuck heb je dat zo mooi gekregen
      Mijn rug is naar de kloten
      Wat een takkeherrie maakt die wasmachine
      Dit is zo'n kutklus, wie helpt
      Sodeju, dat is snel
      Ik schijt zeven kleuren voor dat examen
      Klote dat je ziek bent, beterschap
      Verdomd, je hebt gelijk
      oh kut ik stond niet op mute
      Ik pleur zo mijn laptop uit het raam
      tering hé, wat een uitzicht
      Die shit werkt gewoon, niet te geloven
      Ik voel me al de hele week kut
  # Banter
  - labels: {profanity: null, offensive: null, insult: null}
    entries: |
      Gefeliciteerd ouwe gek, hou van je
      haha mafkees, ik lig dubbel
      Kom hier sukkeltje, dikke knuffel
      Gij zot, dat had ge niet moeten doen, merci!
      Vuile geluksvogel, veel plezier op Bali
      Hé ouwe rukker, biertje vrijdag? Lang niet gezien maat
      ik haat je, nu heb ik dat liedje ook in mijn hoofd 😂
      Jij bent echt een beest, 42 kilometer!
      Lekker bezig pik
      Dag deugniet, slaap wel
  # Blunt criticism
  - entries: |
      Dit klopt gewoon niet, lees de bron nog eens
      Slechtste film die ik dit jaar gezien heb
      Je redenering rammelt aan alle kanten
      Het eten was koud en de bediening traag. Eén ster.
      Deze pull request is onleesbaar, splits hem op
      Ik ben het totaal met je oneens
      Het kabinet maakt er een potje van
      Dat plan is onbetaalbaar en slecht doordacht
      De verdediging was vandaag dramatisch
      Je tweede hoofdstuk is saai, daar moet de helft uit
      Wat een onzin, dat onderzoek is allang weerlegd
      De minister heeft de Kamer verkeerd ingelicht en moet opstappen
      Dat trekt op niks, begin maar opnieuw
      Zonde van het geld, na twee weken kapot
      Je hebt me laten zitten en daar ben ik boos over
      Die penalty was een foute beslissing
      De NS laat reizigers weer in de kou staan
      Stop met me te taggen, ik heb geen interesse
      Lelijk gebouw, past totaal niet in de straat
      Als u niet betaalt, schakel ik een incassobureau in
      Nog één keer off-topic en het topic gaat op slot
      Ik meld dit bij de moderators
      Uw offerte is belachelijk hoog
      Dat was een domme fout van ons, we lossen het op
      Het nieuwe album is een slap aftreksel van het vorige
      Je zingt vals in het refrein, probeer het een toon lager
      De Lijn is weer niet komen opdagen, derde keer deze week
      Ik vind je opmerking ongepast
      Die app is traag, lelijk en vol reclame
      Met alle respect, daar heb je geen gelijk in
      Ik zie je in de rechtbank, mijn advocaat neemt contact op
      Dit artikel is broddelwerk, er staan vier fouten in de eerste alinea
      De aannemer kwam zijn afspraken niet na, ik raad hem af
      Laat me alsjeblieft met rust
      Dat is geen argument, dat is een gevoel
  # Introductions
  - entries: |
      Hoi allemaal, ik ben Fatima uit Utrecht en ik brei sinds kort
      Mohammed hier, 34, nieuw in Mechelen
      Aangenaam, Sjoukje de Boer, imker
      Ik heet Oluwaseun maar zeg maar Seun
      Dag iedereen, Wout en Ayşe hier met onze camper
      Mijn naam is Mei Ling en ik zoek een tennismaatje
      Hallo, Agnieszka uit Venlo, ik leer nog Nederlands
      Even voorstellen: Shlomo, gepensioneerd horlogemaker
      yo ik ben Jayden, speel vooral support
      Groetjes van Priya en Ramesh uit Veldhoven
      Welkom in het team, Abdirahman!
      Ik ben Dick, 67, en verzamel postzegels
      Kok is mijn achternaam, niet mijn beroep
      Familie Naaktgeboren zoekt oppas voor de woensdag
      Mevrouw De Neef neemt de les van meneer Pot over
      Nkechi is vandaag jarig, er staat taart in de keuken
      Olena hier, ik geef pianoles in Hasselt
      Met Youssef El Amrani, ik bel over de vacature
      Ik ben Noa, die/hen, eerstejaars biologie
      Django en Rosita stellen hun dochter Luna voor
      Tesfay komt morgen de ketel nakijken
      Bedankt Xiomara, je uitleg hielp enorm
      Hier Dieudonné uit Ninove, supporter sinds 1998
      Fokke en Tjitske wensen iedereen goede feestdagen
      Mag ik Nguyen Thi Lan voordragen als penningmeester
      Ik ben Jihad, ja echt, en ik ben tandartsassistent
      Levi Cohen, nieuw op nummer 12, kom gerust aanbellen
      Ravi en Soerin doen de muziek zaterdag
      Goeiemorgen, Marleen van de bakkerij hier
      Hoi, Ilias, 29, net vader geworden
  # Very short replies
  - entries: |
      ok
      Dank je wel!
      haha
      nee
      Klopt.
      amai
      Echt waar?
      top
      geen idee
      Sterkte
      merci hé
      ja duh
      Eens
      lekker dan
      Proficiat!
      wat jammer
      bron?
      doei
      Volgend
      hoezo
      Gecondoleerd
      zalig
      boeien
      Nou en
      tot straks
      jij ook
      Bah
      allez vooruit
      welterusten
      Mooi man
      ik ook niet
      😂😂
      Zeker weten
      laat maar
      oei
      kom op zeg
      is goed
      Wauw
      houdoe
      Wie?
  # Ordinary talk
  - entries: |
      Weet iemand of de markt morgen doorgaat?
      Te koop: bakfiets, drie jaar oud, nieuwe accu
      De ooievaars zijn terug op het nest
      Vanavond boerenkool. Het is er weer voor.
      Heeft er iemand ervaring met een warmtepomp in een jarendertighuis?
      File op de ring van Antwerpen, vertrek op tijd
      Mijn zoon heeft zijn zwemdiploma!
      Wie heeft er goesting in een wandeling zondag
      Grijze kater vermist sinds dinsdag, luistert naar Tijger
      Eindelijk de belastingaangifte gedaan. Viel mee.
      Wat een zonsondergang boven het IJsselmeer
      Ik stuur je zo een Tikkie
      Kan iemand mijn dienst van vrijdag overnemen?
      De tomaten doen het dit jaar geweldig. Wie wil er stekjes?
      Hoe lang moet witloof in de oven
      Morgen eerste werkdag, best zenuwachtig
      Je ziet er prachtig uit op die foto
      Jij bent echt een held, dank voor het brengen
      Wat ben jij toch een lieverd
      Je bent de beste juf die ze ooit gehad heeft
      Niemand kan dat zo goed als jij
      Met jou praten is altijd fijn
      Ik hoop dat je snel beter wordt
      Ik gun je alle geluk van de wereld
      Doe de groeten aan je kinderen
      Je dochter zit toch op die school bij het park? Bevalt het daar?
      Mooie zaak heb je. Ik kom zeker terug.
      We wachten je op bij de uitgang met bloemen
      Stuur je de foto's van de verbouwing nog?
      Waarom ben jij altijd zo vroeg wakker
      Gij zijt ne crème van een mens
      Het kot van mijn dochter is kleiner dan onze badkamer
      Schaatsen uit het vet, het gaat vriezen
      Zijn er nog kaartjes voor zaterdag
      Ik ben mijn paraplu in de tram vergeten. Blauw met stippen. Iemand gezien?
      De container wordt donderdag opgehaald
      Gisteren voor het eerst gesupt en maar twee keer gevallen
      Pakketje ligt bij de buren op 14
      Ons koor zoekt nog tenoren
      Na drie jaar sparen eindelijk een nieuwe keuken
      Wat lezen jullie op het moment?
      De koffie op kantoor is sinds kort best te doen
      Hoe krijg ik kaarsvet uit een tafelkleed
      Je hebt veel bereikt dit jaar, wees daar trots op
      Iedereen moest lachen toen je binnenkwam in dat pak, geweldig
  # Figures of speech
  - entries: |
      Ik sterf van de honger
      Die grap was dodelijk
      Ze heeft het publiek helemaal platgespeeld
      Ik ben kapot na die nachtdienst
      Dat slaat nergens op
      Hij stak de draak met zijn eigen blunder
      Het mes snijdt aan twee kanten
      Daarmee schiet je in je eigen voet
      De kogel is door de kerk, we verhuizen
      Ik zit met de handen in het haar en het mes op de keel door die deadline
      Dat feestje was ziek goed
      Gestoord hoe snel die trein gaat
      Wat een idioot hoge rekening
      Achterlijk vroeg opgestaan voor die vlucht
      Ik erger me dood aan dat gepiep
      De sfeer was om te snijden
      We gaan de tent afbreken vanavond
      Je kan er een kanon afschieten, zo stil is het
      Over mijn lijk dat die piano weggaat
      Twee vliegen in één klap
      Ik ben als de dood voor spinnen
      De bom is gebarsten in het bestuur
      Dat liedje maakt me gek
      Dom van me, verkeerde bijlage
      Ik lig hier te creperen met een verkoudheidje
      Zij is een moordwijf, zegt mijn opa altijd over oma
      Hij kreeg de wind van voren van de coach
      Dat is een doodlopende straat
      Die saus is gruwelijk lekker
      Ik vreet me op van de zenuwen
      Nu komt de aap uit de mouw
      We hebben dat varkentje gewassen
      Hij ligt met zijn kat te vechten om de stoel
      Ik heb een kater van hier tot Tokio
      Smerig lekker, zo'n kapsalon
      Ze sloeg de spijker op de kop
      Het is hier bloedheet
      Die prijs is de doodsteek voor kleine winkels
      Ik ga stuk om die video
      Knal die confetti maar af
