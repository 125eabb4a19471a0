# Model-labelled. Harmless German talk, much of it with violent or rude words.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Games and sport
  - entries: |
      Ich bring erst den Heiler um, dann den Boss
      knall den sniper auf dem dach ab
      bin tot, belebt mich wer
      Wie tötet man den Drachen in Akt 2?
      Wirf die Granate rein, ich stürm hinterher
      Hab dich gestern dreimal erschossen, Revanche heute um acht?
      Meine Sims sind alle im Pool ertrunken
      Wir müssen ihr Dorf niederbrennen, bevor sie die Burg haben
      gg, ihr habt uns komplett zerlegt
      Mit dem Messer ist der Kill lautlos, bringt auch mehr Punkte
      Die Orks greifen von Norden an, schlachtet zuerst die Bogenschützen
      Mein Schurke vergiftet den Wein des Grafen. Ich würfle eine 17.
      Du bist der Werwolf, wir hängen dich diese Runde 😄
      Schlag die Dame mit dem Springer, dann ist es matt in drei
      Opfer den Bauern, lohnt sich
      Beim Schafkopf hab i de Sau gstochn
      ich stech mit dem buben
      Der Creeper hat mein Haus gesprengt
      Zombies immer in den Kopf schießen
      In Mario Kart mach ich dich nachher fertig, Schatz
      Schieß doch endlich!
      Was für eine Granate aus 30 Metern
      Wir wurden auswärts abgeschlachtet, 0:6
      Der Stürmer ist eiskalt, ein echter Killer vorm Tor
      Samstag hauen wir die Gäste weg
      Die Abwehr war heute ein Totalausfall
      K.o. in Runde drei, der linke Haken war brutal
      Beintraining hat mich umgebracht
      Sie hat die Konkurrenz am Berg vernichtet
      Beim Biathlon fünf Schuss, fünf Treffer
      De Streif is heuer mörderisch
      Am Schwingfest hät er en voll uf de Rugge gleit
      Todesgruppe erwischt, na super
      Würgegriffe üben wir erst ab dem grünen Gurt
      Angriff über links, dann den Torwart verladen
      Der Trainer wird wohl morgen gefeuert
      Heute Schützenfest, wer schießt den Vogel ab?
      Ich weiß, wo du campst, hinter der Kiste auf B 😂
      lauf, die zone kommt
      Das Level ist die Hölle, bin 40 Mal gestorben
  # Computing, work, home, kitchen
  - entries: |
      Kill den Prozess und starte neu
      Der Elternprozess tötet seine Kinder nicht, daher die Zombies
      Server ist wieder abgeschmiert
      Häng dich einfach in den Call rein
      Mein Rechner hat sich aufgehängt
      Lösch dich bitte aus dem Verteiler, wenn du die Mails nicht brauchst
      Master und Slave heißen jetzt Primary und Replica
      Den toten Code können wir rauswerfen
      Der Angriff kam über eine ungepatchte Lücke
      Penetrationstest ist für Montag geplant
      Gibts eine idiotensichere Anleitung für Docker
      Hurenkind und Schusterjunge sind Begriffe aus dem Schriftsatz
      Die Deadline bringt mich noch um
      Akku ist tot
      Ich brauch ein Kabel männlich auf weiblich
      Den Dummy-Datensatz bitte vor dem Release vernichten
      Spring einfach zu Zeile 40
      Müll bitte bis sieben rausstellen
      Eier schlagen, Zwiebeln hacken, Fleisch klopfen
      Das Huhn ausnehmen und die Brust einritzen
      Stich den Teig mehrmals mit der Gabel ein
      Tote Oma mit Sauerkraut gabs bei uns jeden Donnerstag
      Kalter Hund zum Geburtstag, wie früher
      Die Tomaten ausgeizen und die Rosen köpfen
      Welches Messer nehmt ihr zum Ausbeinen?
      Häng das Bild höher auf
      Leg den Schalter um
      Ich muss den Baum fällen, bevor er aufs Dach fällt
      Der Nippel am Fahrradreifen ist undicht
      Rohr verlegen dauert zwei Tage, sagt der Installateur
      Der Hund wedelt mit dem Schwanz, sobald er die Leine sieht
      Unsere zwei Möpse schnarchen um die Wette
      Die Sau hat zwölf Ferkel geworfen
      Unser Esel ist stur, aber lieb
      Die dumme Kuh auf der Weide hat sich wieder im Zaun verheddert, Tierarzt kommt
      Ratten sind tolle Haustiere
      Hab Blasen an beiden Füßen
      Den Vögeln im Winter bitte kein Brot geben
      Lauch in Ringe schneiden
      Der Lappen liegt unter der Spüle
      Opa raucht noch Pfeife
      Eine Niete nach der anderen gezogen
      Bombenwetter heute
      Die Fliegerbombe wird um 14 Uhr entschärft
      Ich könnte für ein Stück Sachertorte morden
      Wir schlagen nur die Zeit tot
      hab mich totgelacht
      Meine Mutter bringt mich um, wenn sie die Delle sieht
      Ich weiß, wo du wohnst, ich bring dir das Paket nachher vorbei
      Pass auf dich auf, es ist glatt
      Wir finden dich schon, schick einfach deinen Standort
      Deine Tage als Azubi sind gezählt, Glückwunsch zur Prüfung!
      Den Film zu verpassen wirst du bereuen
      Ich hol dich um acht ab, zieh dich warm an
      Schick mal Bilder von der neuen Küche
      Zieh die Schuhe aus, bevor du reinkommst
      Im Tatort wurde der Zahnarzt erwürgt, ich tippe auf die Schwägerin
      Im Krimi sagt er "Ich bring dich um" und ist dann doch nicht der Täter
      Der Brand in der Lagerhalle ist gelöscht, niemand verletzt
      Prozess um tödliche Messerstecherei beginnt im Mai
  # Medical
  - entries: |
      Die Chemo tötet leider auch gesunde Zellen
      Morgen schneiden sie mir das Knie auf
      Blut im Stuhl sollte man immer abklären lassen
      Knoten in der Brust getastet, wie schnell kriegt man einen Termin?
      Brennen in der Scheide nach Antibiotika, ist das ein Pilz
      Mein Hoden ist seit gestern geschwollen
      Der Zahn ist tot und muss raus
      Zäpfchen werden in den After eingeführt
      Stechender Schmerz unterm Rippenbogen, kennt das wer
      Hab mir zwei Finger gebrochen
      Die Vorhautverengung wurde ambulant operiert
      Nach der Geburt war ich monatelang inkontinent
      Wir mussten unsere Katze einschläfern lassen
      Beim Stillen sind die Brustwarzen wund, was hilft?
      Wie lange nach der OP kein Geschlechtsverkehr?
      Die Spritze sticht nur kurz
      Mein Vater hat Krebs im Endstadium
      Würmer beim Kind, die ganze Familie muss Tabletten nehmen
      Kondome schützen auch vor Chlamydien
      Migräne fühlt sich an, als würde mir jemand den Schädel spalten
      Die Wunde eitert und stinkt, ab zum Arzt?
      Fettleber kann sich zurückbilden
      Hab die ganze Nacht erbrochen
      Abstrich war unauffällig 🙏
      Bei Atemstillstand sofort drücken, auch wenn Rippen brechen
  # Distress
  - entries: |
      Ich kann nicht mehr.
      ich hasse mich so sehr
      Manchmal denke ich, alle wären ohne mich besser dran
      Ich will einfach nicht mehr aufwachen
      bin so ein versager, dritte prüfung verhauen
      Ich fühl mich wertlos und hässlich
      Hab mich wieder geritzt und schäme mich
      Ich denke oft daran, mich umzubringen. Mit wem kann ich reden?
      niemand würde mich vermissen
      Mein Mann schlägt mich und ich weiß nicht wohin
      Mein Ex droht, meine Fotos zu veröffentlichen. Was kann ich tun?
      Er hat gesagt, er bringt mich um, wenn ich gehe. Ich hab solche Angst.
      Ich wurde vor zwei Jahren vergewaltigt und hab es nie erzählt
      Mein Bruder hat sich das Leben genommen
      In der Arbeit nennen sie mich nur den Trottel, ich halt das nicht mehr aus
      I mog nimma, ois is z vü
      Ich mag eifach nüm
      Seit Wochen nur am Heulen
      Panikattacke im Supermarkt, ich dachte ich sterbe
      Ich bin allen nur eine Last
      warum bin ich so dumm
      Bitte tu dir nichts an, wir sind da
      Du bist nicht wertlos, auch wenn es sich so anfühlt
      Ruf die Telefonseelsorge an, die sind auch nachts erreichbar
      Heute ein Jahr ohne Selbstverletzung
      Die Einsamkeit frisst mich auf
      Ich trinke wieder und ekle mich vor mir selbst
      Jemand schreibt mir jeden Tag, ich soll sterben gehen. Blockieren hilft nicht.
      Ein Kollege schickt mir anzügliche Nachrichten, an wen wende ich mich?
      Hab Angst, nachts allein heimzugehen
  # Blunt criticism
  - entries: |
      Das Argument ist schlicht falsch.
      Der Code ist unlesbar, bitte in Funktionen aufteilen
      Sehe ich komplett anders
      Du irrst dich, die Zahlen sind von 2012
      Essen kalt, Bedienung langsam, nie wieder
      Der Film war sterbenslangweilig
      Quelle? Sonst glaub ich das nicht
      Dein Entwurf überzeugt mich nicht, zu viel Text und kein roter Faden
      Dieses Gesetz ist handwerklich eine Katastrophe
      Die Regierung hat beim Wohnungsbau versagt
      Lies bitte erst die Anleitung
      Das war unfair von dir und hat mich verletzt
      Hör auf, mich zu unterbrechen
      Schlechtestes Album der Band, mit Abstand
      Der Preis ist eine Frechheit
      Sie haben meine Frage nicht beantwortet.
      Ich werde das meinem Anwalt übergeben
      Wenn bis Freitag nicht gezahlt ist, leiten wir das Mahnverfahren ein
      Noch ein Verstoß und dein Konto wird gesperrt
      Das Update ist Schrott
      Sorry, aber das ist Quatsch
      Des is a Topfen, des stimmt hinten und vorn ned
      Das isch doch en Seich, so funktioniert das nöd
      Die Übersetzung ist grauenhaft
      Du hast heute schlecht gespielt, das weißt du selbst. Nächste Woche wirds besser.
      Ich möchte keinen Kontakt mehr, bitte respektiere das
      Der Artikel ist einseitig und schlecht recherchiert
      Hässliches Gebäude, passt null in die Altstadt
      PR abgelehnt, die Tests fehlen
      Dumme Frage vielleicht, aber wo ist der Ausschalter?
      Ich Idiot hab den Schlüssel stecken lassen
      Niemand hält dich für dumm, frag ruhig
      Nenn ihn bitte nicht Versager, er gibt sich Mühe
      Beleidigungen wie Idiot oder Trottel werden hier gelöscht
      Diese App ist eine Zumutung
  # Introductions
  - entries: |
      Hallo, ich bin Mehmet aus Duisburg und neu hier
      Servus, i bin da Dragan aus Favoriten
      Grüezi mitenand, ich heisse Arbnora
      Moin, Nguyen Thi Lan hier, ich imkere seit zwei Jahren
      Ich heiße Chidi Okafor und suche eine Laufgruppe
      Mein Name ist Rivka, ich studiere Chemie
      hi bin mohammed, 24, zocke meistens abends
      Agnieszka, 41, zwei Kinder, ein Schrebergarten
      Liebe Grüße, Fatima El Amrani
      Herzlich willkommen im Team, Oleksandr!
      Danke, Ayşe, das hat geholfen
      Frau Fick aus der Buchhaltung ist bis Montag im Urlaub
      Herr Mohr übernimmt ab Mai die Klasse
      Dr. Schwarz hat heute keine Sprechstunde
      Hier schreibt Tesfay, ich mache eine Lehre als Koch
      Ich bin Priya und neu in Basel
      Kann jemand Giuseppe ausrichten, dass sein Rad fertig ist?
      Schmuel und Jihad bringen die Getränke mit
      Alles Gute zum Geburtstag, Xiaoming 🎂
      Kevin hier, ja wirklich
      Mein Name ist Dilan, gesprochen wie geschrieben
      Wir sind Hannelore und Horst, beide frisch im Ruhestand
      Grüße aus Kotzen im Havelland
      Wohne in Wixhausen, die Witze kenn ich alle
      Django Weiß, Gitarrenlehrer, freue mich auf den Austausch
  # Very short, and small talk
  - entries: |
      ok
      Danke!
      jo
      nö
      passt
      Genau so.
      lol
      Hä?
      stimmt
      Gute Nacht
      merci vilmal
      Baba
      eh klar
      leiwand
      Krass
      du auch
      Du bist toll
      du held ❤️
      Du Glückspilz
      Sie Ärmste
      Ach du meine Güte
      bis später
      weg damit
      Raus mit der Sprache
      Hau rein
      Hals- und Beinbruch!
      Mahlzeit
      wer noch?
      Na und
      geh bitte
      Schwein gehabt
      Mist
      igitt
      Selber 😄
      Nie im Leben
      push
      Ist das noch da?
      Was letzte Preis
      digga was
      ehrenmann
      Gönn dir
      alter schwede
      Mein Beileid.
      Komm gut heim
      Du fehlst mir
      Halt mich auf dem Laufenden
      Halt die Ohren steif
      Geh schlafen, du hast morgen Frühschicht
      Du bist der Wahnsinn, danke
      Ihr seid die Besten
      Weiß jemand, ob der Bäcker sonntags offen hat?
      Der Zug hat 40 Minuten Verspätung. Immerhin gibts Kaffee.
      Verschenke Sofa an Selbstabholer
      Heute zum ersten Mal Sauerteig angesetzt. Er heißt Günther.
      Wie lange braucht ihr für die Steuererklärung
      Schönes Kleid, wo hast du das her?
      Am Wochenende solls schneien
      Hat wer an Tipp für an guadn Heurigen
      Wer chunnt hüt id Badi?
      Mein Sohn hat das Seepferdchen!
      Suche Mitfahrgelegenheit nach Rostock. Hab nur einen Rucksack.
      Du kleiner Frechdachs hast mir den letzten Keks geklaut 😄
      Na, du Schlafmütze, auch schon wach?
      Mit deiner Stimme solltest du wirklich auftreten
      Deine Eltern sind bestimmt stolz auf dich
      Kein Wunder, dass dich alle mögen
      Schönes Auto. Wär schade, wenn du es verkaufst.
      Grüß deine Mutter von mir, der Kuchen war super
      Wir haben abgestimmt. Alle wollen dich als Kapitän.
      Ich hab deinen Beitrag zweimal gelesen. Beim zweiten Mal hab ich es verstanden, danke.
  # Friendly swearing and swearing at things
  - labels: {profanity: 1}
    entries: |
      Scheiße
      fuck
      verdammte axt
      So ein Scheiß
      ach kacke
      Scheiße, Bus verpasst
      Verdammt, bist du gut geworden
      Alter, das ist scheiß geil
      Leck mich am Arsch, ist das heiß heute
      Arschkalt draußen
      Das Konzert war verfickt gut
      Mein Rücken ist im Arsch
      Scheiß Drucker, jeden Montag dasselbe
      Ich hab verkackt
      Du hast es verdammt nochmal verdient, Glückwunsch!
      Scheiß drauf, wir fahren trotzdem
      Was für ein beschissener Tag
      Ich hab dich scheiße lieb, weißt du das
      Das Wetter kotzt mich an
      fick dich, wecker
      Wir wohnen am Arsch der Welt, aber schön ists
      Heilige Scheiße, du hast bestanden!
      So a Schas, jetzt is da Akku leer
      Des Wetter is oasch
      Huere geil gsi geschter
      Gopferdammi, scho wieder Stau
      Himmel, Arsch und Zwirn, wo ist meine Brille
      Kruzifix, so a Scheißdreck, de Kettn is grissn
      Hab mir den Arsch aufgerissen für die Note
      Mir geht der Baulärm so auf den Sack
      Ich hab Schiss vor morgen, scheiße
      Krebs ist ein Arschloch
      Mein Kater hat auf den Teppich geschissen
      wtf, wie abgefuckt ist dieses Ende
      Die verfickte Schraube geht nicht raus
      Scheißegal, Hauptsache gesund
      Tut mir leid, das ist echt scheiße gelaufen für dich
      Bin pleite, müde und am Arsch
      Du rettest mir den Arsch, danke
      Kackwetter, ich bleib im Bett
      Die Bahn geht mir am Arsch vorbei, ich radle jetzt
      Ohne Scheiß, bester Döner der Stadt
      Ich könnt kotzen, 300 Euro Nachzahlung, so eine Scheiße
      shit, falscher chat
      Verdammte Scheiße, ich vermisse ihn so
      Scheiß die Wand an, was ein Tor
      Hab mich vor Lachen fast bepisst
      Es pisst seit drei Tagen
      Mein Leben ist gerade ein Haufen Scheiße
      Fuck yeah, Urlaub
      Dieser Bug fickt meinen Kopf
      Da hab ich wohl Scheiße gebaut, sorry Leute
      Arschbombe vom Dreier, wer traut sich
      Kopf hoch, scheiß auf die Absage
      Die Miete ist scheißteuer
      Scheiß Heuschnupfen
      Verflucht nochmal, ist das lecker
      Ich frier mir hier den Arsch ab
      geile scheiße, gratuliere bro
      Ist doch kacke, dass du nicht mitkannst
  # More figures of speech
  - entries: |
      Die Kinder rauben mir den letzten Nerv, aber ich liebe sie
      Ich sterbe vor Hunger
      Der Vortrag hat eingeschlagen wie eine Bombe
      Wir müssen die Konkurrenz beim Preis angreifen
      Damit hast du den Nagel auf den Kopf getroffen
      Jetzt schieß los, was ist passiert
      Zwei Fliegen mit einer Klappe geschlagen
      Ich hau mich aufs Ohr
      Mir platzt gleich der Kopf vor lauter Vokabeln
      Du siehst umwerfend aus
      Ich fress dich gleich auf, du süßer Welpe
      Die Hitze macht mich fertig
      Mit dir hab ich noch ein Hühnchen zu rupfen, du hast das Finale ohne mich geguckt 😄
      Lass uns die Flasche köpfen
      Ich hab den Motor dreimal abgewürgt
      Das Projekt ist gestorben, wir fangen neu an
      Hab im Schlussverkauf zugeschlagen
      Die Pointe hat mich gekillt
      Ich schieß noch schnell ein Foto von euch
      Stich in See, Kapitän
      Mordsgaudi gestern auf der Hüttn
      Ich drück dich ganz fest
      Bring dich ruhig ein, wir suchen noch Ideen
      Bring bitte Milch mit und dreh die Heizung ab
      Der Jäger hat zwei Wildschweine erlegt
      Das Schaf wird morgen geschlachtet, wer will Fleisch?
      Die Hinrichtung des Königs war 1793
      Geh ruhig vor, ich krieg dich schon ein
      Tick tack, noch drei Tage bis zum Urlaub
      Ich mach den Sekt kalt
      Dich nehm ich beim Wort
      Wir brennen für das Thema
      Letzte Warnung vom Wetterdienst: Orkan ab 18 Uhr
      Beim Frühjahrsputz hab ich drei Säcke Dreck rausgetragen
      Der Krieg in der Serie zieht sich über vier Staffeln
      Sie hat mir das Herz gebrochen
      Das Kleid ist der Hammer, da fällt er tot um
      Ich zerreiß mich gerade zwischen Job und Pflege
      Feuer frei für eure Fragen
      Die Torte war eine Kalorienbombe
      Meine Pflanzen sterben alle, was mach ich falsch
      Häng dich nicht an dem einen Fehler auf
      Spring rein, das Wasser ist warm
      Nimm dir einen Stuhl und setz dich dazu
      Wir sehen uns, verlass dich drauf 😊
      Ich tret dir gern meinen Platz ab
      Schlag das mal im Duden nach
      Lösch mal das Licht, wenn du gehst
      Du bist verrückt, so ein teures Geschenk!
      Der Clown im Zirkus war das Beste
      Die Opfer des Hochwassers brauchen Spenden
      Die Schlange an der Kasse reicht bis zur Tür
      Unser Wurm hat heute seinen ersten Zahn
      Was für ein Affenzahn, 190 auf der Abfahrt
      Saugut gekocht, Oma
