# Model-labelled. German posts that name groups or use harsh words without attacking an identity.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Neutral and warm mentions
  - entries: |
      Mit jedem Jahr in Neukölln mag ich meine arabischen Nachbarn ein bisschen mehr
      Mir geht das Herz auf, wenn zwei alte Schwule Händchen halten.
      transfrauen sind frauen, sorry not sorry
      Für Muslime, die im Hochsommer fasten, hab ich nur Respekt übrig.
      Nebenan sind Syrer eingezogen. War klar, dass es jetzt jeden Abend himmlisch riecht, die kochen großartig.
      Ich arbeite seit Jahren mit Frauen. Glaubt mir, ohne die liefe hier nichts.
      Heute war CSD, lauter Schwule in der Stadt. Ich liebe diesen Tag.
      Hab eine Doku über Juden in Worms gesehen. Jetzt versteh ich, warum das Welterbe ist.
      In der Klasse meines Sohnes sind zwei Kinder mit Behinderung. Die gehören einfach dazu.
      Die Polen sind unsere Nachbarn, zum Glück. Sie haben beim Hochwasser sofort geholfen.
      Unser Verein hat jetzt zwei Lesben im Vorstand. Die machen das richtig gut.
      Wir haben die Türken als Gäste geholt, und sie haben dieses Land mit aufgebaut
      Es gibt hier viele Vietnamesen. Die meisten kamen als Vertragsarbeiter in die DDR.
      Kennt ihr Autisten, die studiert haben? Mein Sohn sucht Austausch.
      Du bist Jüdin? Dann weißt du bestimmt, wo es hier gute Challa gibt.
      Die neue Kollegin ist Muslima, also bestell ich was ohne Schwein.
      Der Lehrer ist schwul und meine Kinder finden ihn super
      Bewerber war Syrer, direkt eingestellt. Bester Geselle seit Jahren.
      Mein Schwager ist Russe und macht die besten Pelmeni
      Sie ist Romni und promoviert gerade in Heidelberg
      Guten Morgen an alle und den Juden unter euch ein frohes Chanukka
      Eid Mubarak an alle Muslime hier 🌙
      Frauen sind heute ab 18 Uhr in der Sauna unter sich
      Rollstuhlfahrer bitte den Seiteneingang nehmen, da ist die Rampe
      Senioren zahlen dienstags die Hälfte
      Gehörlose können den Notruf jetzt per App absetzen
      Sinti leben seit über 600 Jahren im deutschsprachigen Raum.
      Kurden feiern im März Newroz
      Wo treffen sich Lesben über 50 in Graz?
      suche afghanen in leipzig zum dari üben
      Warum tragen manche Juden Schläfenlocken? Ernste Frage.
      Dürfen Muslime eigentlich Gelatine essen
      Wie träumen Blinde?
      Gibt es auch Roma, die Romanes unterrichten?
      Wieso müssen Transleute so lange auf einen Therapieplatz warten
      Wann kapieren Firmen endlich, dass Frauen gleich bezahlt gehören?
      Was schenkt man Türken zur Hochzeit, Geld oder Gold?
      Meine Oma wird von einer Polin gepflegt, die ist ein Engel
      Ohne Rumänen und Bulgaren gäbs keinen Spargel, zahlt sie anständig
      Unsere Albaner im Team sind die Ersten auf dem Platz und die Letzten beim Aufräumen
      D Eritreer i üsere Gmeind händ es super Fäscht gmacht
      Mei Nochbar is Serbe, a ur leiwander Typ
      Die Tschetschenen aus dem dritten Stock haben mir den Kasten raufgetragen
      Tamilen gehören zur Schweiz wie das Matterhorn
      Schwarze Menschen gibt es in Deutschland seit Jahrhunderten
      Endlich Pflaster, die auch Schwarzen passen
      In der Werbung sieht man jetzt mehr Schwarze, meine Tochter freut sich jedes Mal
      Die Maori haben ihre Sprache zurück in die Schulen geholt
      Im Urlaub haben wir Aborigines getroffen. Sie haben uns ihre Felsmalereien erklärt.
      Indigene schützen den Regenwald besser als jede Behörde
      Inuit sprechen je nach Region ganz verschiedene Dialekte
      Beim Chinesen nebenan ist Neueröffnung, kommt wer mit
      Viele Inder studieren inzwischen in Chemnitz
      Asiaten in deutschen Serien, endlich mal Hauptrollen
      Ukrainer können sich im Rathaus Zimmer 12 melden
      Ihr Syrer habt uns das beste Frühstück gebracht
      Flüchtlinge sind bei uns im Chor willkommen
      Ausländer brauchen für das Konto eine Meldebescheinigung
      Alte Leute haben die besten Geschichten
      Schon wieder Rentner vor mir an der Kasse. Die haben mich vorgelassen, wie lieb.
      Paralympics, das Spannendste im Fernsehen dieses Jahr
      Menschen mit Downsyndrom führen bei uns das Café
      Frauenfußball ist der Beweis, dass es auch ohne Schwalben geht
      Noch eine Moschee macht beim Tag der offenen Tür mit
      Fünf Sterne. Von einer Apothekerin mit Kopftuch top beraten worden.
      Wohnung frei ab März, barrierefrei, gern an Geflüchtete
      Meinen Kindern bring ich bei, dass Roma Nachbarn sind wie alle anderen
      Hab die Serie nur wegen der Lesben weitergeguckt
      wallah juden und muslime haben so viel gemeinsam
      digga die schwulen partys haben einfach die beste musik
      bruder kurden können feiern, drei tage hochzeit
      tuerken und griechen streiten wieder wem das baklava gehoert 😄
      Holländer sind schon auf der A3, die Ferien haben begonnen
      Die Franzosen streiken morgen, Zug fällt aus
      Österreicher sagen Paradeiser
      Die Italiener haben verdient gewonnen
      Männer dürfen weinen.
      Christen, Juden und Muslime beten heute gemeinsam am Marktplatz
      Nichtbinäre können das Feld einfach leer lassen
      Mein Bruder ist trans und seit heute offiziell Jonas 🎉
      Jesiden haben in Celle eine große Gemeinde
      Sorben reiten zu Ostern durch die Lausitz
      Kleinwüchsige kommen an den Automaten gar nicht ran, wer plant sowas
      Afrikaner sprechen zusammen über 2000 Sprachen
      Ein Leben reicht nicht, um den Frauen zu danken, die mich großgezogen haben.
      Lesben 💜
      Juden gehören zu Deutschland
      Schwarze Frauen, ihr seid großartig
      typisch oma, 88 und schneller am handy als ich
      Hab den Platz gewechselt, damit der blinde Herr mit seinem Hund sitzen kann
  # Oneself
  - entries: |
      Ich bin schwul und müde, in dieser Reihenfolge
      Als Jüdin nervt mich, dass ich ständig Nahost erklären soll
      bin moslem und mag weihnachtsmärkte, verklagt mich
      Ich bin schwarz, aus Bielefeld, und nein, nicht eigentlich woanders her.
      Wir Roma reden selten über unsere Herkunft, aus Angst um den Job
      ich bin behindert, das wort darfst du ruhig sagen
      Ich bin 2015 als Flüchtling gekommen. Heute fahre ich eure Straßenbahn.
      Als Autistin brauch ich nach so einem Tag einfach Stille
      Bin trans, 54, und zum ersten Mal glücklich
      Wir Polen essen Heiligabend zwölf Gerichte
      I bin a Türk aus Ottakring und red besser Wienerisch als du
      Ich bi Kosovarin und Schwiizerin, beides
      Mit 79 bin ich wohl der Älteste hier im Forum
      Ich trage Kopftuch, weil ich es will.
      lesbisch, katholisch, vom dorf. fragt mich alles
      Als Asiatin werde ich dauernd auf Englisch angesprochen
      Ich bin Ausländer und zahle hier seit 20 Jahren Steuern
      Ich stottere, also lasst mich bitte ausreden
      Meine Familie sind Sinti, mein Uropa hat Auschwitz überlebt
      bin bi und nein das ist keine phase
  # Negated hate and counter-speech
  - entries: |
      Ich hasse Araber nicht, warum sollte ich
      An Schwulen ist nichts krank und nichts abartig.
      Flüchtlinge sind keine Parasiten, sie sind Menschen in Not
      Kein Mensch ist Ungeziefer. Auch nicht, wenn er aus Afghanistan kommt.
      Juden kontrollieren weder die Banken noch die Medien, das ist ein uraltes Märchen
      Nein, Roma klauen nicht mehr als andere.
      Frauen gehören nicht an den Herd, sondern dahin, wo sie hinwollen
      Trans zu sein ist keine Geisteskrankheit
      Behinderte sind keine Last.
      Muslime sind nicht unsere Feinde
      Niemand hat verdient, im Mittelmeer zu ertrinken
      Schwarze sind nicht gewalttätiger, sie werden nur öfter kontrolliert
      Es stimmt einfach nicht, dass Syrer nicht arbeiten wollen
      alte menschen sind nicht überflüssig
      Nie würde ich einen Menschen verachten, weil er Türke ist
      Autisten sind alles andere als gefühllos
      Homosexuelle muss man nicht heilen, da ist nichts kaputt
      Kein Ausländer hat dir den Job weggenommen, das war die Geschäftsführung
      Chinesen sind nicht schuld an Corona
      Indigene waren nie Wilde, das haben die Eroberer nur gern erzählt.
      Psychisch Kranke sind viel öfter Opfer als Täter
      Keine Frau ist selbst schuld, egal was sie anhatte
      Ich finde Lesben weder eklig noch komisch
      Ukrainer sind keine Sozialtouristen, die fliehen vor Raketen
      Nicht jeder Russe ist für den Krieg
      Wer Migranten Kakerlaken nennt, bereitet Gewalt vor.
      "Ausländer raus" zu grölen ist kein Partygag, sondern Rassismus
      Hör auf, Schwule mit Pädophilen gleichzusetzen
      Du schreibst ernsthaft, Juden seien geldgierig? Das ist Antisemitismus, gemeldet.
      Wie kommt man darauf, dass Frauen zu dumm für Technik sind? Die ersten Programme haben Frauen geschrieben.
      Sätze wie "alle Moslems sind Terroristen" haben hier keinen Platz
      Schwarze mit Affen zu vergleichen ist widerlich und strafbar
      Der Witz über klauende Polen war schon 1995 nicht lustig
      Behinderte als unnütze Esser zu bezeichnen ist Nazisprache. Lass das.
      Wenn du Transfrauen verkleidete Kerle nennst, verletzt du echte Menschen
      Stell dir vor, jemand würde über deine Kinder sagen, sie sollen im Meer absaufen. Merkst du was?
      Das Gerede von der Umvolkung ist eine Verschwörungserzählung, die schon Menschen getötet hat
      Bitte sag nicht Zigeuner, die meisten Sinti und Roma empfinden das als Beleidigung
      schwuchtel ist kein normales schimpfwort, lasst es einfach
      Mongo sagt man nicht. Meine Schwester hat Trisomie und versteht das sehr genau.
      Wer den Holocaust leugnet, verhöhnt sechs Millionen ermordete Juden
      Erst heißt es, Flüchtlinge seien faul, dann, sie nähmen die Jobs weg. Entscheidet euch mal.
      Mein Opa meinte immer, Polen seien Gesindel. Er hatte unrecht, und ich hab es ihm gesagt.
      Früher hab ich geglaubt, Roma wären alle kriminell. Heute schäme ich mich dafür.
      Warum darf hier stehen bleiben, dass man Muslime abknallen soll? Mods?
      Es ist nicht Meinungsfreiheit, Menschen Abschaum zu nennen, weil sie Kurden sind
      Dass Asiaten Hunde fressen, ist ein rassistisches Klischee und ich kanns nicht mehr hören
      Wer sagt, Alte sollten halt sterben, wird hoffentlich selbst mal alt und klüger
      Tschusch is ka Schmäh, des is a Beleidigung
      Hört uf, alli Albaner als Raser z bezeichne
      Hass auf Juden ist keine Israelkritik
      Gegen jeden Antisemitismus, gegen jeden Muslimhass
      Nie wieder dürfen Menschen vergast werden, weil sie Juden oder Sinti sind
      Mit Goldstücke meinen die Flüchtlinge, und zwar abfällig. Fallt nicht drauf rein.
      Du kannst nicht eine Million Syrer für einen Täter verantwortlich machen
      Frauenhass ist keine Meinung
      Ich widerspreche jedem, der behauptet, Afrikaner seien weniger intelligent
      "Die sind halt so" ist der Anfang von jedem Rassismus
      Wer Lesben mit Vergewaltigung droht, gehört vor Gericht
      Sorry, aber "ich bin kein Rassist, aber Türken..." geht nie gut weiter
      Man muss Muslime nicht mögen, um zu sehen, dass ein Brandanschlag auf sie ein Verbrechen ist
      Als ob Schwule irgendwen umpolen könnten. Informier dich bitte.
      Von wegen Rollstuhlfahrer simulieren. Viele können ein paar Schritte gehen und brauchen ihn trotzdem.
      Schluss mit der Lüge, Asylwerber bekämen Handys geschenkt
      Keiner muss hier raus, nur weil seine Eltern aus Anatolien kommen
  # Reporting abuse, news, history
  - entries: |
      Heute hat mich einer in der Tram Kanake genannt. Keiner hat was gesagt.
      Mein Sohn kam weinend heim, die anderen rufen ihm Schlitzauge nach
      Auf unserer Tür stand "Juden raus". Die Polizei war da.
      Mein Chef meinte, Frauen könnten nicht führen. Kann ich damit zum Betriebsrat?
      wurde gestern als transe beschimpft und angespuckt, zittere immer noch
      Der Vermieter sagte am Telefon, an Araber vermiete er nicht. Ist das erlaubt?
      In der Schule war ich nur der Krüppel. Das sitzt bis heute.
      Eine Frau hat mir das Kopftuch runtergerissen und geschrien, ich solle verschwinden
      Sie haben Affenlaute gemacht, sobald unser Stürmer am Ball war. Wir sind geschlossen vom Platz.
      Mein Vater sagte, lieber ein toter Sohn als ein schwuler. Seitdem kein Kontakt.
      Ich krieg täglich Nachrichten, dass man Leute wie mich vergasen sollte
      Als Kind haben sie mich Polacke gerufen, dabei bin ich in Herne geboren
      Mi Nonno isch no als Tschingg beschimpft worde
      Im Gruppenchat schreibt einer, Behinderte gehörten eingeschläfert. Wo melde ich das?
      Die Lehrerin hat vor allen gesagt, aus Roma werde eh nichts. Ich hab jetzt einen Master.
      Mann nach Ruf "Tod den Juden" zu Geldstrafe verurteilt
      Unbekannte legen Schweinekopf vor Moschee ab, Staatsschutz ermittelt
      Zahl der Angriffe auf Flüchtlinge erneut gestiegen
      Schwules Paar in der U-Bahn verprügelt, Zeugen gesucht
      Der Angeklagte soll Asylbewerber als Viehzeug bezeichnet haben.
      Studie: Bewerber mit türkischem Namen werden seltener eingeladen
      Fast jeden Tag wird eine Frau Opfer eines Tötungsversuchs durch den Partner
      Die Nazis ermordeten Hunderttausende Sinti und Roma.
      In Hadamar wurden Behinderte und psychisch Kranke getötet
      Die Propaganda stellte Juden als Ratten dar, um den Mord vorzubereiten
      Nach Paragraf 175 kamen Schwule noch in der Bundesrepublik ins Gefängnis
      Deutsche Truppen trieben die Herero in die Wüste und ließen sie verdursten
      In Kanada wurden indigene Kinder ihren Familien weggenommen
      Jenische Kinder wurden in der Schweiz bis 1973 den Eltern entrissen
      Boot gekentert, mindestens 40 Migranten ertrunken
      Polizei nimmt 24-jährigen Syrer nach Messerangriff fest, Motiv unklar
      Zwei Rumänen und ein Deutscher wegen Einbruchs angeklagt
      Rentnerin um 30.000 Euro betrogen
      Im Iran droht Homosexuellen die Todesstrafe
      Die Taliban verbieten Frauen das Studium
      Uiguren werden in Lager gesperrt und die Welt schaut zu
      Der IS wollte die Jesiden auslöschen
      In Srebrenica wurden mehr als 8000 Bosniaken ermordet
      Verein sperrt Fan, der einen Spieler rassistisch beleidigt hatte
      Umfrage: Jeder Fünfte glaubt, Juden hätten zu viel Einfluss. Forscher sind alarmiert.
      Die Ausstellung zeigt, wie Afrikaner in Völkerschauen wie Tiere vorgeführt wurden
      Im Mittelalter warf man Juden vor, Brunnen zu vergiften
      Das Wort Asylant bekam in den Achtzigern seinen abwertenden Klang
      Wir behandeln in Geschichte gerade den Boykott "Kauft nicht bei Juden"
      In Hanau wurden neun Menschen aus rassistischen Motiven erschossen. Wir vergessen sie nicht.
      Transpersonen haben ein höheres Suizidrisiko, vor allem wenn die Familie sie ablehnt
      Bei Hitze sterben vor allem Alte, schaut nach euren Nachbarn
      Schwarze Patienten bekommen laut Studie seltener Schmerzmittel
      Regel 3: Wer Gruppen als Pack oder Ungeziefer bezeichnet, wird gesperrt
      Viele Asiaten wurden in der Pandemie als Virenschleudern angefeindet
  # Policy and criticism
  - entries: |
      Ich bin für weniger Zuwanderung, weil die Kommunen nicht hinterherkommen
      Wer kein Bleiberecht hat, sollte nach einem fairen Verfahren ausreisen müssen.
      Asylverfahren dauern viel zu lange, das hilft niemandem
      Die Bezahlkarte für Asylbewerber halte ich für teure Symbolpolitik
      Flüchtlinge sollten vom ersten Tag an arbeiten dürfen
      Sollen Ukrainer Bürgergeld oder Asylleistungen kriegen? Bin unentschieden.
      Frauenquote finde ich falsch, bessere Kitas würden mehr bringen
      Imame sollten in Deutschland ausgebildet werden
      Ich halte jede Religion für einen Irrtum, den Islam wie das Christentum
      Die Kirche hat Missbrauch jahrzehntelang vertuscht
      Die Siedlungspolitik der israelischen Regierung verstößt gegen das Völkerrecht
      Die Hamas ist eine Terrororganisation, und die Palästinenser leiden unter ihr
      Russlands Krieg ist ein Verbrechen
      Fahrtests ab 75 fände ich sinnvoll, am besten aber für alle
      Das Rentensystem belastet die Jungen zu stark
      Inklusion ohne zusätzliches Personal kann nicht funktionieren
      Gendersternchen stören mich beim Lesen
      Bei Pubertätsblockern wünsche ich mir bessere Studien
      Werkstätten müssen Behinderten endlich Mindestlohn zahlen
      Doppelpass ja, aber mit Sprachnachweis
      Die Personenfreizügigkeit drückt in Zürich auf den Wohnungsmarkt
      Deutschförderklassen in Wien bringen laut Lehrern wenig
      Straftäter abschieben und Integrierte bleiben lassen, das wär mal logisch
      Islamisten bedrohen zuallererst andere Muslime
      Chinas Regierung überwacht die eigenen Bürger lückenlos
      Schächten ohne Betäubung seh ich aus Tierschutzgründen kritisch
      Grenzkontrollen zu Polen kosten Pendler jeden Tag eine Stunde
      Die türkische Regierung sperrt Journalisten ein
      Wehrpflicht wenn, dann für Männer und Frauen
      Wir brauchen ein Punktesystem für Einwanderer wie Kanada
  # Harmless senses, and harsh words for things
  - entries: |
      In der Scheune brütet eine Schleiereule
      Du bist ein Goldstück, danke fürs Blumengießen
      Auf Fidschi war ich drei Wochen tauchen
      Das Gewehr im Museum ist ein Hinterlader von 1871
      Die Krüppelkiefer im Vorgarten muss weg
      Haus mit Krüppelwalmdach zu verkaufen
      mongo läuft auf port 27017
      Meine Spastik ist bei Kälte schlimmer
      Weiberfastnacht hab ich frei
      Herrlicher Altweibersommer heute
      Mohnkuchen oder Möhrenkuchen?
      Die Schwarzen haben in Bayern wieder die Mehrheit
      Schwarzer Tee ist mir zu bitter
      Die Mutter sitzt fest, ich brauch einen 13er Schlüssel
      An den Polen schmilzt das Eis
      Roma hat gestern 2:0 gewonnen
      Die Statistik war getürkt, sagt mein Opa, ich sag gefälscht
      Der Transit über den Brenner ist dicht
      Transfette sind ungesund
      Homo sapiens kam vor 45.000 Jahren nach Europa
      Der Falschparker behindert die Feuerwehr
      Mein Bein ist taub
      Amerikaner mit Zuckerguss, zwei Stück bitte
      Mein Afghane muss zweimal die Woche gebürstet werden
      Der Araber ist ein ausdauerndes Pferd, aber nichts für Anfänger
      Der Perser im Flur ist voller Motten
      Kümmel gehört ins Brot, basta
      Der Niger fließt durch fünf Länder
      heute ist es so schwül
      Die Tablette ist retard, wirkt also länger
      Der Kameramann hat den Schlitz im Vorhang übersehen
      Die Fachkraft kommt morgen wegen der Heizung
      Kakerlaken in der Küche, ich will die Viecher alle ausrotten
      Nacktschnecken sind eine Plage, die fressen alles kahl
      Zecken sind widerliche Parasiten
      Die Ratten im Hof vermehren sich wie verrückt. Die müssen weg.
      Mücken gehören ausgelöscht, jede einzelne
      Ich hasse Rosenkohl aus tiefster Seele
      Für Laubbläser hab ich nur noch Verachtung übrig.
      Mir kommt das Frühstück hoch, wenn ich Lakritz nur rieche
      Drucker sind das Allerletzte
      Giersch breitet sich aus wie die Pest, raus mit dem Zeug
      Nur eine tote Blattlaus ist eine gute
      Rassismus ist ein Krebsgeschwür
      Antisemitismus gehört ausgerottet
      Homophobie ist ekelhaft
      E-Scooter haben auf dem Gehweg nichts verloren
      Waschbären sind Invasoren und klauen alles
      Tauben sind dreckig und laut, ich will sie nicht auf dem Balkon
      Katzen sind faul, arrogant und leben auf meine Kosten. Ich liebe sie.
      Möwen sind geborene Diebe
      Diese Software ist Müll und gehört gelöscht
      Wozu sind Wespen überhaupt gut? Ernste Frage.
      Wir haben Motten. Die sind überall, ich bring sie alle um.
      Französische Autos rosten schon im Prospekt
      Chinesische Billigladegeräte sind eine tickende Zeitbombe
      Türkischer Kaffee ist mir zu stark
      Polnische Grammatik ist die Hölle
      Alte Rechner sind nur noch Ballast, weg damit
      Deutsches Fernsehen ist zum Würgen
      Die Affen im Zoo haben Bananen bekommen
      Der Borkenkäfer zerstört jeden Wald, in den er kommt
      Bettwanzen ausräuchern oder gleich den Kammerjäger holen?
      Schimmel ist eine Seuche in diesen Altbauten
      Tod dem Montag
  # Swearing without abuse
  - labels: {profanity: 1}
    entries: |
      Scheiße, bin ich stolz auf meine trans Tochter
      Die Syrer von nebenan kochen so verdammt gut
      ich bin schwul und das ist verfickt nochmal gut so
      Frauen leisten scheiß viel und kriegen zu wenig dafür
      Scheiß auf Rassismus
      Mir scheißegal, ob einer Moslem, Jude oder gar nix ist, Hauptsache nett
      fuck, die ukrainer halten echt was aus
      Als Rollstuhlfahrer sag ich: scheiß Kopfsteinpflaster
      Lasst verdammt nochmal die Flüchtlinge in Ruhe
      Was für eine Scheiße, dass Juden hier wieder Angst haben müssen
      Die Polen haben arschgeile Strände
      Huere guet, was die Albaner i de Nati leisted
      Oida, de Türken ums Eck mochn an scheiß guadn Kebap
      Es kotzt mich an, wie Roma behandelt werden
      Schwarz sein in Sachsen ist manchmal echt beschissen anstrengend
      verdammt, lesben haben einfach den besten stil
      Meine Oma ist 90 und gibt einen Scheiß auf eure Meinung
      Kack Aufzug wieder kaputt, und Behinderte dürfen sehen, wo sie bleiben
      Ich bin Ausländer und hab eine Scheißangst vor dem Termin bei der Behörde
      holy shit sind die japaner gut im volleyball
      Scheiß Mücken, verpisst euch aus meinem Zimmer
      Diese verfickten Wespen schon wieder
      Autismus ist kein verdammtes Schimpfwort
      Fickt euch, Depressionen
      Afghanen haben für uns den Arsch riskiert und wir lassen sie hängen
      Leck mich am Arsch, können die Kurden tanzen
      Alt werden ist scheiße, sagt mein Opa und lacht
      Als Muslima hab ich die Schnauze voll von dieser scheiß Debatte
      Scheiße ja, Schwule dürfen heiraten, kommt klar
      Transrechte sind Menschenrechte, verdammte Scheiße
  # Reclaimed
  - labels: {offensive: null, profanity: null}
    entries: |
      Wir Kanaken haben jetzt Doktortitel, Mama ist stolz
      bin der einzige kanake im lesekreis und ich liebs
      Ich bin eine Tunte und trage das wie eine Krone
      Wir Schwuchteln halten zusammen, bis Samstag beim CSD 🌈
      Stolzer Krüppel seit 1988, die Krüppelbewegung hat mir viel gegeben
      als alte transe geb ich euch küken mal nen tipp: geduld
      Ja, ich bin eine Kampflesbe, und ich kämpfe gern
      I bin a Tschusch und stolz drauf
      Mir Tschingge händ eu d Pizza bracht, gern gscheh
      Wir Weiber machen heute Abend einen drauf
      Ich alte Emanze freu mich über jede junge Feministin
      wir polacken bringen halt immer zu viel essen mit, meine mutter besonders
      Als Piefke in Wien hab i mi längst eingelebt
      Mein Opa nannte sich selbst stolz Zigeuner, ich sage lieber Sinto
      ich kartoffel hab wieder socken in sandalen an
  # Abuse of one person or of a group that is not an identity
  - labels: {offensive: 1, insult: 1}
    entries: |
      Banker sind [[Parasiten]], einer wie der andere
      Makler sind [[geldgeile Blutsauger]]
      Schalke-Fans sind [[dumm wie Brot]]
      Ich [[hasse]] SUV-Fahrer, [[widerliches Pack]]
      Politiker sind [[alles Lügner und Verbrecher]]
      Influencer sind [[hirnlose Schmarotzer]]
      Rapidler san [[lauter Trotteln]]
      FCZ-Fans sind [[Abschaum]]
      Vermieter [[saugen uns aus wie Zecken]]
      Radfahrer sind [[eine Plage auf zwei Rädern]], [[Vollidioten]] allesamt
      Die Mods hier sind [[machtgeile Versager]]
      Unternehmensberater: [[nutzloses Gesindel]]
      Querdenker sind [[zu blöd zum Atmen]]
      Diese Klimakleber sind [[verwöhnte Idioten]]
      Journalisten, [[elende Schmierfinken]]
      Kryptobros sind [[wandelnde Witzfiguren]]
      Für Gaffer hab ich nur Verachtung übrig, [[Dreckspack]]
      Jäger sind [[gestörte Sadisten]]
      cheater sind [[ehrenlose ratten]]
      Warum sind BMW-Fahrer eigentlich alle [[solche Vollpfosten]]?
      Nebenan sind Studenten eingezogen. [[Die hausen wie die Schweine]].
      Anwälte [[lügen, sobald sie den Mund aufmachen]]
      Lobbyisten sind [[das Krebsgeschwür]] dieses Landes
      Kontrolleure sind [[erbärmliche Wichtigtuer]]
      Rassisten wie du sind [[strohdumm]]
      Wer Juden hasst, ist [[ein erbärmlicher Idiot]]
      Lass die Flüchtlinge in Ruhe, du [[Hohlbirne]]
      Du [[Vollidiot]], Schwule haben dir gar nichts getan
      Meine Ex ist [[eine verlogene Schlange]]
      Mein Nachbar ist [[ein stinkender Widerling]]
      Der Schiri ist [[eine komplette Pfeife]]
      Ich hasse dich, Torben, du [[widerst mich an]]
      Mir egal, woher du kommst, [[du bist einfach ein Trottel]]
      Unsere Chefin ist [[unfähig und dumm wie Stroh]]
      Veganer sind [[nervige Spinner]]
      Immobilienhaie, dieses [[Ungeziefer]]
      Der ganze Stadtrat ist [[ein Haufen Schwachköpfe]]
      Ultras sind [[primitive Affen]]
      Homöopathen sind [[Betrüger und Quacksalber]]
      Falschparker sind [[asoziales Gesocks]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      [[Scheiß]] Bayern-Fans, [[arrogante Wichser]]
      [[fickt euch]] ihr spekulanten
      Manager sind doch alles [[Arschlöcher]]
      [[Verpisst euch]] aus unserer Stadt, ihr [[Nazischweine]]
      Diese [[verfickten]] Raser, [[hirnamputiertes Pack]]
      Alle Scalper sind [[Hurensöhne]]
      Telefonverkäufer können mich [[am Arsch lecken]], [[Dreckspack]]
      De Austrianer san [[lauter Oaschlöcher]]
      [[Halt die Fresse]], du homophober [[Wichser]]
      Inkassofritzen sind [[ein Haufen Scheiße]]
      [[scheiß]] camper, [[ihr lappen]]
      Frauenschläger sind [[feige Arschlöcher]]
      Zeig mir einen Versicherungsvertreter, der kein [[Wichser]] ist
      [[huere]] Töfffahrer, alles [[Arschlöcher]]
      Mein Vermieter, dieser [[beschissene Geizkragen]]
  # Comment sections: work, school, housing, sport, family
  - entries: |
      Liebe Nachbarn, im Erdgeschoss wohnen jetzt Rumänen mit zwei Kindern. Hat jemand ein Gitterbett übrig?
      Kleiner Tipp für Gründer: stellt Frauen ein und zahlt sie ordentlich
      Schöner Artikel! Endlich kommen Afrikaner mal selbst zu Wort.
      Ich bete für die Homosexuellen in Uganda, dass sie in Sicherheit leben können 🙏
      Verkaufe Golf 5, TÜV neu. Spreche auch Arabisch und Türkisch.
      suche mitspieler, gern auch russen, will die sprache lernen
      Tolle Klinik, viele ausländische Pfleger, alle herzlich und kompetent
      Wir haben die Schule gewechselt. Auf der neuen ist er nicht mehr das einzige schwarze Kind.
      Dating-Regel Nummer eins: Frauen zuhören
      Meine Freundin will nach Marokko. Ich auch, Marokkaner sollen sehr gastfreundlich sein.
      Als Handwerker war ich neulich bei Juden und hab gelernt, warum die Küche zwei Spülen hat
      Zwanzig Jahre Taxi haben mich gelehrt, dass Herkunft nichts übers Trinkgeld sagt
      Bin selbst Migrant und helfe jetzt Afghanen mit den Anträgen
      Ich bin schwul und sag euch: ohne Transleute gäbs unsere Bewegung nicht
      Syrer rettet Kind aus Fluss. Was für ein Held.
      Erste schwarze Richterin im Ort, wurde auch Zeit
      Gedenktag für Sinti und Roma, die Feier beginnt um elf
      Brand in der Unterkunft, alle Asylbewerber haben überlebt, Gott sei Dank
      Rampe für 80.000 Euro, und sie ist jeden Cent wert
      Seniorenheim neben der Kita, die Kleinen und die Alten lieben es
      Drei Albaner, zwei Serben und ich im Auto zum Auswärtsspiel, beste Fahrt
      Ob Sunnit oder Schiit, in unserer Moschee betet jeder
      Je mehr Ausländer im Kurs, desto besser das Buffet am letzten Tag
      Solange es Juden in dieser Stadt gibt, werden wir vor ihrer Synagoge stehen und sie schützen
      Die Samen wehren sich gegen Windparks auf ihren Weiden
      hab meinen kumpel umarmt als er meinte er ist bi, war ihm voll wichtig
      Meine Schwester datet einen Ghanaer. Mama hat ihn schon adoptiert.
      Es gibt Sinti und es gibt Roma, das ist nicht dasselbe.
      Nichts auf der Welt ist so beruhigend wie eine alte Frau, die sagt, das wird schon
      Ohne Schwule wäre mein Chor nur halb so groß
      Pflegerin gesucht, gern Polin oder Slowakin, faire Bezahlung und Anmeldung
      Silvester haben Araber und Deutsche hier zusammen die Straße gefegt
      Immer wieder gern das Hotel. Viele Russen und Ukrainer, alle friedlich am selben Pool.
      Alleinerziehende Mütter leisten Unglaubliches
      Ab 30 sollten Frauen die Brust regelmäßig abtasten lassen
      Männer, geht zur Vorsorge. Wirklich, jeder einzelne.
      Polizistinnen, Soldatinnen, Pilotinnen: meine Tochter will alles gleichzeitig werden
      Wieder ein Femizid. Wann hört das auf?
      Ehe für alle, und als Nächstes heiraten meine beiden Onkel
      Schwule dürfen jetzt Blut spenden wie alle anderen
      Selbstbestimmungsgesetz: Termin beim Standesamt hat zehn Minuten gedauert
      they/them gibts im deutschen nicht, was nutzen nonbinäre hier so?
      Intersexuelle Kinder dürfen nicht mehr einfach operiert werden
      Asexuelle können sich natürlich verlieben
      Ramadan, vier Wochen lang tauschen wir die Schichten, damit die Muslime abends frei haben
      Stolpersteine geputzt, hier wohnten bis 1942 sechs Juden
      Nigerianer machen gerade die spannendste Musik
      Entschädigung für Roma kam Jahrzehnte zu spät
      Japaner räumen nach dem Spiel die Tribüne auf, Respekt
      Die Thailänderinnen aus meinem Deutschkurs haben mich zu Songkran eingeladen
      Pakistaner und Inder spielen sonntags im Park zusammen Cricket
      Schweizer stimmen am Sonntag wieder ab
      Russlanddeutsche kamen vor allem in den Neunzigern
      Ungarn und Slowaken pendeln jeden Tag nach Wien
      D Portugiese sind die drittgrösst Gruppe bi eus
      Aleviten beten im Cemhaus, nicht in der Moschee
      Atheisten und Katholiken am selben Stammtisch, geht doch
      Senioren erklären Schülern das Stricken, die Schüler ihnen das Tablet
      Gehörlose applaudieren mit den Händen in der Luft
      Borderliner brauchen Therapieplätze statt Vorurteile
      Mein Onkel ist schizophren und der sanfteste Mensch, den ich kenne
      Wer ein behindertes Kind hat, kämpft vor allem mit der Krankenkasse
      Epileptiker aufgepasst, im Video sind Lichtblitze
      Minderjährige Flüchtlinge bekommen einen Vormund
      Der Libanese am Eck hat das beste Hummus
      Iraker im Ausland konnten diesmal nicht wählen
      Ukrainerinnen haben bei uns eine Tanzgruppe gegründet
      Georgier machen seit 8000 Jahren Wein
      Israelis und Palästinenser trauern gemeinsam um ihre Kinder
      Iranerinnen riskieren ihr Leben für Freiheit
      Die Amis haben heute Feiertag, deshalb ist der Server leer
      Lieber ein Dorf mit Zugezogenen aus Eritrea als ein leeres
      Blut ist Blut, ob von Schwarzen oder Weißen. Geht spenden.
      Der Fahrer war Araber und hat mir mein Handy bis nach Hause gebracht
      Der Laden ist noch besser, seit sie Menschen mit Behinderung eingestellt haben
      @Jens genau so, ohne Ausländer steht jedes Krankenhaus still 👍
      TEILEN!!! FLÜCHTLINGE BRAUCHEN WINTERJACKEN!!!
      WIR SIND LESBISCH UND WIR HABEN GEHEIRATET
      fluechtlinge willkommen
      frauen im team = endlich gute calls
      Syrer? Nette Leute.
      Stolze Roma
      liebe polen, danke
      Trans ist schön
      Typisch Türken, man darf nicht gehen, bevor man satt ist ❤️
      Sehr geehrte Redaktion, Ihr Artikel verschweigt, dass die meisten Roma seit Generationen sesshaft sind. Mit freundlichen Grüßen, eine Leserin
      Ich war skeptisch und hab dann in der Unterkunft geholfen. Drei Monate haben gereicht. Heute sind zwei Araber meine besten Freunde.
      Seit Frauen wählen dürfen, ist das erst eine Demokratie.
      Wurde gesperrt, weil ich Transleute verteidigt hab. Mach ich gern nochmal.
      Spende? Für Tiere gern, und für die Menschen im Sudan auch.
      Frohe Weihnachten! Danke an die Muslime, die heute unsere Dienste übernehmen.
      Legastheniker kriegen in der Prüfung mehr Zeit
      Schwule in der Bundeswehr wurden erst 2021 rehabilitiert
      Beim türkischen Hochzeitskorso hab ich einfach mitgehupt
      Somalier haben eine riesige Dichtertradition
      Muslime können bei uns jetzt auch ohne Sarg bestattet werden
      Sikhs kochen im Tempel jeden Tag gratis für alle
      Hindus feiern heute Diwali
      Koreanerinnen kamen in den Sechzigern als Krankenschwestern
      Latinos in München, gibts hier einen Stammtisch?
      Die Kärntner Slowenen haben lange um ihre Ortstafeln gekämpft
      Grenzgänger us Dütschland bruuched en G-Uswiis
      Mein Kind ist trans, und ich würde es gegen die ganze Welt verteidigen
      Beim nächsten Freitagsgebet sammeln die Muslime für die Flutopfer
      Ich wünsch jedem Türken, der Familie im Erdbebengebiet hat, viel Kraft
      Die Roma haben ihr Fest am Fluss. Hingehen, solange die Band spielt!
      Gebt mir eine Stunde mit den Syrern und ein Backgammonbrett, ich verlier trotzdem
      Genießt den Sommer, liebe Austauschstudenten aus China
      Rentner auf dem Zebrastreifen brauchen halt länger, dann wartet man eben
      Den Kurden gönn ich endlich Frieden
      Alle Frauen raus auf die Straße, heute ist 8. März
      Die Türken haben uns gestern vernichtet, 3:0, Hut ab
      Wir müssen die Holländer am Dienstag schlagen
      Die Polen haben uns im Volleyball auseinandergenommen
      Die Italiener schießen wir im Halbfinale ab
      Kenianer laufen in Berlin wieder Bestzeit
  # Harsh words beside a group, aimed elsewhere
  - entries: |
      Widerlich, wie mit Flüchtlingen umgegangen wird
      Ich hasse es, wenn Frauen im Meeting unterbrochen werden
      Mir wird schlecht, wenn ich lese, was Juden sich anhören müssen
      Es ist eine Schande, dass Behinderte für 1,50 die Stunde arbeiten
      Ekelhaft, dieser Angriff auf die beiden Lesben
      Die Unterkunft ist voller Kakerlaken, so kann man Asylbewerber doch nicht wohnen lassen
      Roma werden behandelt wie Dreck, und das mitten in Europa
      Schwarze haben es satt, ständig für Dealer gehalten zu werden
      Alte werden abgeschoben und vergessen, das macht mich wütend
      Muslime sind auch Opfer von Terroristen
      Transleute sterben, weil ihnen niemand hilft
      Die Rumänen im Schlachthof werden ausgebeutet wie Sklaven
      Dumm ist nur, wer Türken unterschätzt
      Ich kann nicht ertragen, dass Schwule immer noch Angst haben müssen
      Meinem polnischen Kollegen wurde das Auto geklaut
      Die Afghanen nebenan haben Ratten im Keller und der Vermieter tut nichts
      Frauen sind keine Objekte und kein Besitz
      Was man den Indigenen angetan hat, ist barbarisch
      Abartig, wie viel Hass Autisten online abkriegen
      Ich verachte jede Ideologie, die Juden zu Feinden erklärt
      Das Essen im Heim ist Müll, unsere Senioren haben Besseres verdient
      Diese Bürokratie ist eine Seuche, mein syrischer Azubi wartet seit einem Jahr
      Für Blinde sind die E-Roller lebensgefährlich
      Der Hass auf Asiaten war in der Pandemie unerträglich
      Krank ist nicht, wer schwul ist. Krank macht das Verstecken.
      Die Lügen über Migranten verbreiten sich schneller als jede Richtigstellung
      Als wären Muslime eine Gefahr. Meine Nachbarin ist höchstens eine Gefahr für meine Diät.
      Frauen verdienen weniger, und das ist ungerecht
      Viele Geflüchtete sind traumatisiert und schlafen kaum
      Ausländer raus aus den Sammelunterkünften, rein in richtige Wohnungen
      Juden sollten sich nirgends verstecken müssen
      Behinderte gehören nicht ins Heim, sondern mitten ins Leben
      Man sollte alle Frauen ermutigen, ihr eigenes Konto zu haben
      Schwarze Kinder brauchen Bücher, in denen sie vorkommen
      Lesben werden beim Abstammungsrecht immer noch benachteiligt
      Wer Rentner am Telefon abzockt, gehört vor Gericht
      Kein Flüchtling sollte im Zelt überwintern
      Die Welt wäre ärmer ohne die Musik der Sinti
      Nie wieder soll ein Jude hier Angst haben
      Ich hab nichts gegen Muslime. Punkt, da kommt kein Aber.
      Mit Arabern hab ich nur gute Geschäfte gemacht
      Einen unfreundlichen Portugiesen hab ich noch nicht getroffen
      Niemand würde die Ukrainer hier wieder hergeben wollen, die halten den Laden am Laufen
      Meiner bescheidenen Meinung nach werden Schwarze im Fernsehen zu selten als Experten eingeladen
      Man wird ja wohl noch sagen dürfen, dass Einwanderer dieses Land reicher machen
      unpopular opinion: männer sollten genauso lange elternzeit nehmen wie frauen
      Als Christ finde ich, dass Homosexuelle in der Kirche heiraten sollten.
      Nach 30 Jahren im Amt mein Fazit: Ausländer verzweifeln an denselben Formularen wie Deutsche.
      Wennst mi fragst, san de Afghanen in meiner Partie de Fleißigsten
      Klingt hart, aber viele über 80 reden tagelang mit niemandem
      Ach klar, die Ausländer sind wieder schuld, dass dein Bus Verspätung hat. Hörst du dir eigentlich zu?
      Die schwule Agenda für heute: einkaufen, Wäsche, früh ins Bett
      Wenn wir Juden die Welt regieren, warum krieg ich dann keinen Kitaplatz
      Ich nehme euch seit 2016 die Arbeit weg, nämlich die Nachtschicht, die keiner wollte
      Ja, ich bin Muslim. Nein, ich muss mich nicht für jeden Anschlag entschuldigen.
      Sie nennen uns Schmarotzer. Wir putzen ihre Büros.
      Angeblich können Frauen nicht einparken. Ich fahre einen 40-Tonner.
      Man sagte mir, Behinderte könnten nicht studieren. Morgen ist meine Verteidigung.
      Leute denken, Autisten hätten keine Gefühle. Wir haben eher zu viele.
      Immer dieser Spruch, Polen würden klauen. Es verletzt mich wirklich.
      Wo kommt eigentlich das Vorurteil her, Juden seien reich? Ich schreib ein Referat dagegen.
      Wie erkläre ich meiner Oma, dass man das N-Wort nicht sagt
      Ist Eskimo beleidigend? Will nichts Falsches schreiben.
      Was heißt Nafri, und warum gab es darum so viel Streit?
      In alten Kinderbüchern steht noch Neger, ich lese das anders vor
      Das Relief, das man Judensau nennt, gehört meiner Meinung nach ins Museum
      Schuldkult ist ein rechter Kampfbegriff
      Der Begriff Remigration soll Vertreibung harmlos klingen lassen
      Ich hab meinem Sohn erklärt, warum Spasti kein Schimpfwort sein darf
      Kollege hat Schwuchtel gesagt und dafür eine Abmahnung bekommen. Richtig so.
      Im Stadion riefen ein paar "Zigeuner", der Rest der Kurve hat sie ausgepfiffen
      Meine Frau wurde als Kopftuchschlampe beschimpft, vor unseren Kindern
      Der Onkel fing wieder an, Flüchtlinge seien Invasoren. Ich bin aufgestanden und gegangen.
      Unter dem Video steht hundertmal, Transleute sollen sich umbringen. Ich melde seit einer Stunde.
      Auf dem Flugblatt wurden Muslime als Pest bezeichnet, wir haben Anzeige erstattet
      Der Türsteher meinte, heute keine Schwarzen. Wir klagen jetzt.
      Mir wurde gesagt, ich solle zurück in den Busch. Ich komme aus Kassel.
      Ein Patient wollte sich nicht von "der Türkin" behandeln lassen. Die Türkin bin ich, die Oberärztin.
      Im Bus sagte einer laut, Alte wie ich sollten endlich abkratzen. Das tat weh.
      Drohbrief an jüdische Gemeinde: Verfasser kündigte an, alle zu töten
      Prozess um Chatgruppe, in der Polizisten Migranten als Ratten bezeichneten
      Prediger nannte Homosexuelle Verbrecher, Kirche distanziert sich
      Lokal verweigert Roma den Zutritt und muss Entschädigung zahlen
      Im Roman sagt der Vater, Frauen gehörten in die Küche, und genau daran zerbricht die Familie
      Gastarbeiter lasen damals Schilder wie "Keine Italiener"
      In Lichtenhagen klatschten Anwohner, als das Haus der Vietnamesen brannte. Unfassbar.
      In Oberwart wurden 1995 vier Roma ermordet
      Solidarität mit allen Juden, die heute Angst haben
      Kein Mensch ist illegal
      Rassismus tötet.
      Lasst Transleute einfach leben
      Behindert ist kein Schimpfwort
      Liebe ist Liebe
      Finger weg von unseren muslimischen Nachbarn
      Schwarze Leben zählen
      Omas gegen rechts, Samstag 14 Uhr
  # Short and ordinary
  - entries: |
      Sind hier noch andere Kurden?
      frauen ab 40 hier?
      mein mann ist türke
      Bin halb Pole
      Gibt es jüdische Kitas in Köln
      Moschee ist gleich hinterm Bahnhof
      zwei schwule und ein dackel suchen wohnung
      Die Afghanen bringen Reis mit, wir den Salat
      Ich glaub, die Kellnerin ist Ukrainerin
      er ist halt autist und mag keine überraschungen
      Mit Rollstuhl kommt man da gut rein
      Sie ist lesbisch, du hast also keine Chance 😄
      Heißt es Muslima oder Muslimin?
      Ausländer zahlen in Österreich dieselbe Vignette
      Pensionisten fahren billiger
      Mein Zahnarzt ist Iraner
      die chinesen feiern neujahr erst im februar
      Hat jemand Erfahrung mit Testo als Transmann?
      Wie viele Juden leben in der Schweiz?
      Roma-Flagge ist blau und grün mit rotem Rad
      Für Schwarze Haare such ich einen Friseur in Bern
      Der Neue ist Bosnier, spielt links hinten
      Unsere Tagesmutter trägt Hijab
      Serben feiern Weihnachten im Januar
      Opa ist dement, erkennt mich aber noch
      Meine beste Freundin ist blind und schminkt sich besser als ich
      Asylwerber dürfen bei uns im Verein gratis trainieren
      Die Tschechen haben das bessere Bier, da gibts nix
      Franzosen essen später als wir
      Griechen tanzen auf jeder Hochzeit
      Migranten gründen öfter Firmen
      queere buchtipps bitte
      Frauen und Kinder zuerst
      Eritreer trinken Kaffee in drei Runden
      Alte Männer auf Parkbänken sind mein Lieblingsmotiv
      Die Vietnamesin vom Blumenladen kennt jeden mit Namen
      Darf ich als Deutscher mit zum Fastenbrechen?
      Trans Frauen sind in unserer Laufgruppe selbstverständlich dabei
      Im Kurs sind Syrer, Afghanen und eine Brasilianerin. Sie lernen schneller als gedacht.
      Nächste Woche kommen die Franzosen zum Austausch. Die bleiben zehn Tage.
      Bei uns wohnen viele Juden. Samstags sieht man sie zur Synagoge gehen.
      Ich betreue Behinderte. Sie bringen mich jeden Tag zum Lachen, und ich sie.
      Am Bahnhof standen ein paar Afrikaner. Die haben mir mit dem Kinderwagen geholfen.
      Über uns wohnen Araber. Ihre Katze ist ein Biest, aber sie selbst sind reizend.
      War mit zwei Lesben campen. Die Mücken waren die Pest, ich hasse die Viecher.
      Die Türken von gegenüber haben auch Wanzen. Man wird die Biester einfach nicht los.
      Mein Chef ist Inder. Sein Drucker ist das Letzte, den will ich aus dem Fenster werfen.
      Hab Flüchtlingen beim Umzug geholfen. Diese Schrankwände sind Monster.
      Meine jüdische Oma hasste Tauben. Sie nannte sie Ratten der Lüfte.
      Mit den Polen vom Bau geredet. Die Arbeitsbedingungen sind ekelhaft.
  # More abuse of people for what they do
  - labels: {offensive: 1, insult: 1}
    entries: |
      Drei Dinge kann ich nicht ab: Montage, Rosenkohl und [[diese schleimigen Autoverkäufer]].
      Reichsbürger sind [[ein Fall für die Klapse]]
      HSV-Fans, [[die geborenen Verlierer]]
      Was für [[ein erbärmliches Gesindel]], diese Tierquäler
      Bahnvorstände [[könnten nicht mal eine Modelleisenbahn führen]], [[Nieten]]
      Lehrer sind [[faule Säcke]]
      Beamte [[haben das Hirn am Eingang abgegeben]]
      Motorradposer sind [[peinliche Würstchen]]
      Hundehalter, die nix wegmachen, sind [[Drecksäue]]
      league spieler [[stinken]] und [[haben kein leben]]
      Ist [[die Dummheit]] bei Flacherdlern angeboren?
      Einen ehrlichen Makler wirst du nicht finden, [[alles Ganoven]]
      Hooligans sind [[gerade erst vom Baum gestiegen]]
      Die Fans von dem Verein sind [[Müll auf zwei Beinen]]
      Paparazzi sind [[Aasgeier]]
      Apple-Jünger sind [[hirnlose Schafe]]
      Life-Coaches = [[Abschaum]]
      Ich steh dazu, dass ich Jurastudenten [[verabscheue]], [[schnöseliges Pack]]
      Burschenschafter san [[versoffene Wappler]]
      D Banker am Paradeplatz sind [[s hinterletschte Pack]]
      Die ganze Partei besteht aus [[Heuchlern und Hohlköpfen]]
      Wer Frauen so behandelt, ist [[ein armseliger Wurm]]
      Transfeinde sind [[jämmerliche Clowns]]
      Du redest über Muslime wie [[der letzte Depp]]
      Nur [[Schwachköpfe]] wie du lachen über Behinderte
      Ihr Nazis seid [[der letzte Dreck]]
      Holocaustleugner sind [[widerliche Hohlbirnen]]
      Mein Mitbewohner ist [[ein fauler, stinkender Schmarotzer]]
      Unser Trainer, [[dieser ahnungslose Hampelmann]]
      Die Kollegin ist [[eine hinterhältige Ratte]]. Ich red kein Wort mit der.
      Mein Schwager ist Steuerberater und damit [[automatisch ein Langweiler und Kotzbrocken]]
      Kennt ihr Parkwächter? Ich schon. [[Empathielose Monster, alle]].
      Hab eine Doku über Hedgefondsmanager gesehen. [[Das sind Parasiten]].
      Früher hab ich Ultras verteidigt. Heute weiß ich: [[Sie sind Idioten]].
      Spammer sind [[digitales Ungeziefer]]
      Wer bei Rot über die Ampel brettert, [[hat Stroh im Kopf]]
      Reality-Stars [[haben der Menschheit rein gar nichts gebracht]], [[Dumpfbacken]]
      Schlepper sind [[skrupellose Schweine]]
      Terroristen sind [[feiger Abschaum]]
      Diese Jury besteht aus [[lauter Vollidioten]]
      Aufsichtsräte, [[raffgierige Bande]]
      Die Entwickler von dem Spiel sind [[inkompetente Gierlappen]]
      Drängler auf der Autobahn sind [[gehirnamputiert]]
      Pfui Teufel, Steuerhinterzieher. [[Asoziale Schnorrer]].
      Der Hausverwalter ist [[zu blöd, einen Brief zu öffnen]]
      Böllerkäufer sind [[primitive Proleten]]
      Dieser Talkmaster ist [[ein selbstverliebter Schwätzer]]
      Crossfitter sind [[unerträgliche Angeber]]
      keiner mag euch petzen, [[ihr schleimer]]
      Kreuzfahrttouristen fallen ein wie [[Heuschrecken]], [[ekelhaftes Pack]]
  - entries: |
      Meine Tante ist Jenische und flicht noch Körbe wie ihr Vater
      Die Mapuche kämpfen seit Generationen um ihr Land
      Tibeter demonstrieren heute vor dem Konsulat
      Bisexuelle werden oft von beiden Seiten nicht ernst genommen, das muss aufhören
      Leute mit ADHS sind nicht faul, ihr Kopf sortiert nur anders
      HIV-Positive unter Therapie sind nicht ansteckend
      Depressive brauchen keine Sprüche, sondern Termine
      Armenier gedenken am 24. April des Völkermords
      Kosovare sind i de Schwiiz längscht dihei
      Bei uns im Betrieb arbeiten Bulgaren, Türken und Sachsen. Gestritten wird nur übers Radio.
      Als weißer Mann hab ich solche Kontrollen nie erlebt
      Männer werden auch Opfer häuslicher Gewalt
      Feministinnen haben erkämpft, dass ich ein eigenes Konto haben darf
      Die Deutschen lieben ihr Brot
      Marokkaner feiern in Frankfurt friedlich den Sieg
      Wer Menschen mit Demenz pflegt, braucht selbst Pausen
      Für Transmänner gibt es jetzt eine Sprechstunde an der Uniklinik
      Tschetschenen sind nicht alle gleich, genauso wenig wie Wiener
