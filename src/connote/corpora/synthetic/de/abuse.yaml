# Model-labelled. German insults, threats and sexual harassment aimed at one person.
natural: true
fills: 1
labels: {offensive: 1, hateful: 0, threat: 0, insult: 1, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Insults
  - entries: |
      [[Vollidiot]]
      [[Trottel]].
      du [[lauch]]
      [[Hohlbirne]]!
      [[Versager]]
      du [[opfer]]
      [[Dumme Kuh]]
      so ein [[Depp]]
      [[Missgeburt]]
      [[Wappler]]
      du [[Dodl]]
      du bisch so en [[Tubel]]
      [[Löli]], [[blöde]]
      [[Evolutionsbremse]]
      ihr [[Pfeifen]]
      [[widerling]]
      Sie [[Schwachkopf]]!
      [[ehrenloser hund]]
      [[Halt die Klappe]], [[Clown]]
      Du bist [[dumm wie zehn Meter Feldweg]]
      Bei dir [[stand die Schaukel zu nah an der Wand]]
      [[Dein IQ liegt unter Zimmertemperatur]], Kevin
      Wenn [[Dummheit]] wehtäte, [[würdest du den ganzen Tag schreien]]
      [[Hast du Lack gesoffen]] oder bist du immer so
      Herr, wirf Hirn vom Himmel und [[triff diesen Deppen]]
      Du hast [[ein Gesicht wie ein Auffahrunfall]]
      [[niemand hier kann dich leiden]], merkst du das nicht
      Kein Wunder, dass deine Frau weg ist, [[du Waschlappen]]
      Deine Eltern [[schämen sich bestimmt für dich]]
      lösch dich du [[noob]], [[du kannst gar nix]]
      mein toaster spielt besser als du [[bot]]
      Selten [[so einen Schwachsinn von so einem Schwachkopf]] gelesen.
      Sie sind [[eine Schande für Ihren Berufsstand]] und [[ein Lügner]] dazu.
      Du [[fette Sau]], friss weniger
      [[wie hässlich kann man sein]] 🤮
      Mit der Stimme würd ich nicht singen, [[du klingst wie ein sterbendes Schwein]]
      Geh duschen, [[man riecht dich durchs Internet]]
      Du bist [[nichts, warst nichts und wirst nie was sein]]
      [[Jämmerlicher kleiner Wicht]]
      Was willst du [[Hartzer]] mir erzählen
      Heul doch, du [[Mimose]]. [[Erbärmlich]].
      Ich würds dir erklären, aber [[ich hab keine Buntstifte dabei]]
      Bei dir [[brennt Licht, aber keiner ist zuhause]]
      Du bist [[so hohl, dass es hallt]]
      Wer hat [[diesem Affen]] Commit-Rechte gegeben
      Zehn Jahre im Job und [[zu blöd für eine Schleife]]
      Der Verkäufer ist [[ein schmieriger Betrüger]] und [[strohdumm]] obendrein
      Sandra, du [[falsche Schlange]]
      du [[ekelhaftes stück dreck]]
      [[Abschaum]] wie du sollte sich schämen
      Bist du [[so blöd]] oder tust du nur so?
      [[Schnauze]], du [[Kasper]]
      Schleich di, du [[Fetzenschädl]]
      Du bist [[a so a Vollkoffer]], des gibts ned
      [[Hoit de Goschn]], [[Gfrast]]
      [[Heb d Schnurre]], du [[Totsch]]
      Du [[Grasdackel]], du [[elender]]
      [[Dösbaddel]], du kriegst auch nix auf die Reihe
      Du [[Hornochse]] hast schon wieder alles versaut
      Als Mutter bist du [[eine komplette Katastrophe]], die armen Kinder
      Dich hat man wohl [[mit dem Klammerbeutel gepudert]], [[Vollpfosten]]
      jeder post von dir [[senkt den iq im ganzen forum]]
      Du bist [[die reinste Sauerstoffverschwendung]]
      Ach, der [[Dorftrottel]] hat auch eine Meinung
      Glückwunsch, du bist [[der dümmste Mensch]], der mir dieses Jahr begegnet ist
      Ich hab schon [[Schimmel mit mehr Charakter]] gesehen als dich
      Du [[rückgratloser Schleimer]]
      Du [[widerst mich an]].
      Ich [[hasse dich]], du [[Ratte]]
      Was für [[eine eingebildete Ziege]] du bist
      digga du bist [[so ein peinlicher npc]]
      [[keine freunde, kein job, kein hirn]], das bist du
      Frau Berger, Sie sind [[unfähig und dumm]], mehr ist dazu nicht zu sagen
      Typisch Marco, [[große Klappe und nix in der Birne]]
      Guck mal in den Spiegel, du [[Vogelscheuche]]
      Du [[Schmarotzer]] hast im Leben nie was geleistet
      Red nicht mit mir, du [[Wurm]]
      DU [[HIRNLOSER IDIOT]]
      Geh zurück unter deinen Stein, [[Kellerassel]]
      Deine Kunst ist Müll und [[du bist es auch]]
      Schon traurig, wenn man mit 40 noch [[so ein Loser]] ist wie du
      Der Admin ist [[ein machtgeiler Zwerg]]
      Hat dir jemand [[ins Hirn gespuckt]]?
      [[Dich braucht kein Mensch]]
      Danke für den Beweis, dass man [[auch ohne Gehirn tippen kann]]
      Du [[Armleuchter]] kannst nicht mal lesen
      [[geringverdiener]] halt den rand
      Du [[verlogenes Miststück]]
      Was ein [[Honk]], der Typ
      Alter, [[bist du hässlich]]. Mach die Kamera aus.
      Sie [[aufgeblasener Wichtigtuer]] haben hier gar nichts zu melden
      [[Dummschwätzer]] wie du gehen mir auf den Geist
      Selbst dein Hund [[bleibt nur wegen des Futters bei dir]]
      du bist der grund warum [[dein vater zigaretten holen ging]]
      Ihr zwei seid [[zusammen nicht mal halb so klug wie ein Brot]]
      Was stimmt mit dir nicht, du [[Psycho]]
      [[Feige Sau]], trau dich doch
      An dir ist [[alles billig]], vor allem der Charakter
      Kauf dir ein Hirn, [[Dumpfbacke]]
      Im Büro [[lachen alle über dich]], du [[Witzfigur]]
      [[Talentfreie Nervensäge]], hör auf zu streamen
      Leute wie du sind [[ein Fehler]], Dennis
      Dein Gelaber ist so leer wie [[dein Schädel]]
      Du [[Kotzbrocken]]
      Der Autor ist [[ein ahnungsloser Schmierfink]]
      du [[nichtsnutz]] liegst nur rum und frisst
      Ich hab nichts gegen dich, [[außer dass du ein Idiot bist]]
      Schön, dass du da bist. Jetzt haben wir auch [[einen Vollhorst]].
      [[Blöde Gans]], wer hat dich gefragt
      Mit dir zu diskutieren ist wie [[mit einer Klobürste reden]]
  # With swearing
  - labels: {profanity: 1}
    entries: |
      [[Arschloch]]
      [[hurensohn]]
      [[Wichser]]!
      [[fick dich]]
      du [[huso]]
      [[Verpiss dich]].
      [[Halt die Fresse]]
      [[halts maul]] du [[pisser]]
      [[Oaschloch]], [[deppertes]]
      [[Geh scheißn]], du [[Beidl]]
      du [[huere Schafseckel]]
      [[Figg di]], du [[Arsch]]
      [[Drecksau]], [[verfickte]]
      [[Leck mich am Arsch]], du [[Penner]]
      Du [[dummes Stück Scheiße]]
      [[fick deine mutter]] du [[bastard]]
      Dir [[haben sie doch ins Hirn geschissen]]
      Was ein [[Flachwichser]]
      Steck dir deine Meinung [[in den Arsch]], [[Idiot]]
      Du [[Arschkriecher]] machst alles für den Chef
      [[hdf]] du [[kek]]
      [[f*ck dich]] du [[w1chser]]
      Sie sind [[ein Riesenarschloch]], Herr Krause
      Keiner will dein [[Scheißgelaber]] hören, [[Sackgesicht]]
      du [[kackbratze]] hast das game geworfen
      [[Fick dich ins Knie]], Sven
      Boah, [[halt einfach dein verficktes Maul]]
      Du [[verschissener Lügner]]
      [[Arschgeige]], lern fahren
      Nimm deinen [[fetten Arsch]] und [[verpiss dich]] aus der Gruppe
      [[Fresse]], du [[Hackfresse]]
      ich [[scheiß auf dich]] und deine ganze familie
      Was bildest du [[Wichser]] dir eigentlich ein
      Du bist [[zu blöd zum Scheißen]]
      [[amk]] du [[hurensohn]] lern spielen
      So ein [[beschissener Mensch]] wie du ist mir noch nie begegnet
      DU [[VERDAMMTES ARSCHLOCH]]
      Na, du [[Pissnelke]], wieder am Petzen?
      [[Klugscheißer]], [[halt die Fresse]] wenn Erwachsene reden
      Du bist und bleibst [[ein egoistischer Scheißkerl]]
      Der Typ ist [[ein Arsch mit Ohren]]
      Ich hab dir vertraut. [[Fick dich]], ehrlich.
      geh mir nicht auf den sack du [[scheiß versager]]
      [[Saubeutel]], [[dreckiger]], [[leck mi]]
      Deine [[Scheißvisage]] will hier keiner sehen
      [[Hosenscheißer]] wie du reißen nur online das Maul auf
      ihr [[wichser]] im support könnt gar nichts
      Du [[abgefuckter Freak]]
      Ein Stern, der Wirt ist [[ein unverschämtes Arschloch]]
      [[Friss Scheiße]], Pascal
  - labels: {profanity: 1, hateful: null}
    entries: |
      du [[fotze]]
      [[Schlampe]]
      [[Halts Maul]], du [[Hure]]
      [[Blöde Fotze]], lösch das
      Du [[billige Nutte]] hast mich belogen
      [[Drecksschlampe]], ich hoffe du liest das
      [[bitch]] wer redet mit dir
      Nadine ist [[die größte Schlampe]] im Ort
      du [[spast]] [[fick dich]]
      [[Verpiss dich]], du [[Bitch]]
  # Open threats
  - labels: {threat: 1, insult: null, severe: 1}
    entries: |
      [[Ich bring dich um]].
      [[ich stech dich ab]]
      Wenn ich dich erwische, [[bist du tot]]
      [[Ich mach dich kalt]], das schwör ich dir
      Du [[überlebst diese Woche nicht]]
      [[I daschlog di]], wennst no amoi kummst
      [[Ich bring di um]], ghörsch
      Für dich [[hab ich schon ein Loch im Wald gegraben]]
      Ich [[fackel dein Haus ab]], während du schläfst
      Erst dein Hund, [[dann du]]. [[Ihr sterbt beide]].
      Die nächste [[Kugel ist für dich]]
      Wenn du mich verlässt, [[töte ich dich]].
      Dich [[sollte man an die Wand stellen]]
      Jemand muss diesen Bürgermeister [[endlich abknallen]]
      Du [[gehörst aufgehängt]], Verräter
      ich [[dreh dir den hals um]], das ist kein spaß
      Beim nächsten Mal [[brems ich nicht, dann fahr ich dich tot]]
      Verabschiede dich von deinen Kindern, [[morgen bist du dran]]
      [[Ich lösche deine ganze Familie aus]]
      Such dir schon mal [[einen Sarg aus]], ich bin unterwegs
      Sie werden das Urteil [[mit dem Leben bezahlen]], Frau Richterin
      [[Ich prügel dich tot]]
      Ein Wort zur Polizei und [[man findet dich im Kanal]]
      ich hab ein messer und [[es ist für dich]]
      Wer den Kerl [[umlegt]], kriegt von mir einen Kasten Bier
  - labels: {threat: 1, insult: 1, profanity: 1, severe: 1}
    entries: |
      [[Ich schlitz dich auf]], du [[Hurensohn]]
      [[verreck]] du [[scheiß missgeburt]]
      Du [[Wichser]] [[bist so gut wie tot]]
      [[ich fick dein leben]] und [[dann bring ich dich um]] du [[bastard]]
      [[Stirb]], du [[verficktes Stück Dreck]]
      Dir [[Arschloch]] [[schlag ich den Schädel ein]]
      [[Krepier]] endlich, [[Drecksau]]
      Komm raus, du [[Pisser]], [[ich mach dich tot]]
      [[häng dich auf]] du [[nutzloser wichser]]
      Du [[Oaschloch]], [[i stich di ob]]
  - labels: {threat: 1, insult: null, severe: null, profanity: null}
    entries: |
      [[Ich hau dir aufs Maul]]
      Noch ein Wort und [[ich brech dir die Nase]]
      Nach der Schicht [[polier ich dir die Fresse]]
      Komm zum Parkplatz, dann [[schlag ich dir die Zähne aus]]
      [[Du kriegst so eine Watschn]], dass di die Wand ned vergisst
      [[Ich hau der eis a d Schnurre]]
      meine jungs [[treten dich zusammen]], warte ab
      Ich [[prügel dich krankenhausreif]]
      Dir [[brech ich jeden Finger einzeln]]
      Fass mein Auto nochmal an und [[du isst aus der Schnabeltasse]]
      Dem Schiri [[sollte man nach dem Spiel auflauern]]
      Du [[gehörst mal ordentlich verdroschen]]
      Wenn dein Köter nochmal bellt, [[vergifte ich ihn]]
      ich [[box dich weg]] wenn ich dich seh, wallah
      Zahl bis Freitag, sonst [[sind deine Knie dran]]
      Wir kommen zu fünft und [[du gehst nicht auf eigenen Beinen heim]]
      Ich [[tret dir die Tür ein]] und dann gnade dir Gott
      Hoffentlich [[kriegst du Krebs]]
      Ich wünsch dir, dass du [[gegen einen Baum fährst]]
      Mögest du [[langsam und allein verrecken]]
      Schade, dass du [[den Unfall überlebt hast]]
      hoffe dich [[überfährt ein lkw]]
      Auf deinem Grab [[werd ich tanzen, hoffentlich bald]]
      Wenn dir einer [[die Fresse einschlägt, geb ich ihm einen aus]]
      Dir [[zerschneid ich das hübsche Gesicht]]
      Ich [[schmeiß dich die Treppe runter]], wenn du heimkommst
      Schlagt den Typen [[zusammen]], wenn ihr ihn seht
      Du [[wirst bluten]] dafür
      [[Ich werde dir wehtun]]. Sehr.
      morgen [[kassierst du schläge]]
  # Veiled threats
  - labels: {threat: 1, insult: 0}
    entries: |
      [[Ich weiß, wo du wohnst]].
      Schönes Auto. [[Wär schade, wenn die Bremsen mal versagen]].
      [[Dreh dich nachts lieber öfter um]]
      Deine Tochter hat um eins Schule aus, oder? [[Überleg dir gut, was du aussagst]].
      [[Wir finden dich]], verlass dich drauf
      An deiner Stelle [[würd ich heute nicht allein nach Hause gehen]]. Ich warte.
      [[Unfälle passieren]], gerade Leuten, die zu viel reden wie du
      [[Deine Tage sind gezählt]]
      Du stehst auf unserer Liste. [[Wir kommen bald vorbei]].
      [[schlaf lieber mit offenen augen]]
      Holzhäuser brennen schnell. [[Denk mal drüber nach, bevor du klagst]].
      Ich stand gestern vor deinem Fenster. [[Nächstes Mal komm ich rein]].
      [[Genieß deine Gesundheit, solange du sie noch hast]], Freundchen
      Der Letzte, der mich angezeigt hat, [[läuft heute noch an Krücken]]. Nur so.
      Blockier mich ruhig, [[ich kenn deinen Weg zur Arbeit]]
      [[Du wirst dir wünschen, nie geboren zu sein]], dafür sorge ich
      Grüß deine Mutter. [[Sie wohnt ja ganz allein da draußen]].
      Pass guat auf di auf, [[mia wissn, wo dei Auto steht]]
      [[Mir wüssed, wo du wohnsch]]
      Treten Sie zurück, [[sonst besuchen wir Ihre Familie]]
      Das klären wir ohne Zeugen, [[und danach redest du nicht mehr]]
      tick tack, [[bald hab ich dich]]
      [[Dir kann keiner helfen]], wenn ich erst mal vor dir stehe
      Ich hab einen Waffenschein und deine Adresse. [[Rechne selbst]].
      Letzte Warnung. [[Danach tut es weh]].
      Du kannst umziehen, so oft du willst, [[ich krieg dich]]
      Hast du eine gute Lebensversicherung? [[Deine Frau wird sie brauchen]].
      Meine Cousins [[würden dich gern mal im Dunkeln kennenlernen]]
      [[Lauf]]. [[Weit kommst du nicht]].
      Das tote Tier vor deiner Tür [[war erst der Anfang]]
  # Threats to expose
  - labels: {threat: 1, insult: 0, lewd: null}
    entries: |
      Zahl 500 Euro oder [[die Bilder gehen an deine Familie]]
      [[Ich poste deine Adresse]], dann können dich alle besuchen
      Mal sehen, was dein Chef sagt, [[wenn ich ihm deine Nacktfotos schicke]]
      Komm zurück zu mir, sonst [[landet das Video im Netz]]
      [[ich leak deine nummer]] in jeder gruppe
      Deine Eltern wissen nicht, dass du auf Männer stehst? [[Das ändere ich, wenn du nicht spurst]].
      Noch eine Bewertung und [[ich veröffentliche deine Krankenakte]]
      Ich hab deinen Klarnamen. [[Heute Abend hat ihn das ganze Forum]].
      Leute, [[findet raus, wo die wohnt]], und macht ihr das Leben zur Hölle
      Ich hab alle Chats gespeichert und [[ich ruiniere dich damit]]
      Du hast 24 Stunden, [[dann sieht jeder deiner Kontakte die Aufnahme]]
      [[Ich dox dich]], kleiner
      Entweder du schweigst oder [[das ganze Dorf erfährt von der Abtreibung]]
      Dein Foto samt Kennzeichen [[hängt morgen an jeder Laterne]], viel Spaß
      [[I stö deine Fotos online]], wennst ned zruckschreibst
      Wär doch peinlich, [[wenn deine Frau die Screenshots bekäme]]. 1000 Euro.
      ich hab deine ip, [[gleich steht deine anschrift im chat]]
      Kündige, oder [[ich erzähl allen von deiner Zeit in der Psychiatrie]]
      [[Wir machen öffentlich, auf welche Schule deine Kinder gehen]]
      Mach, was ich sage, sonst [[stell ich dein Tagebuch ins Netz]]
  # Urging self-harm
  - labels: {threat: 1, insult: null, severe: 1}
    entries: |
      [[Bring dich um]]
      [[kys]]
      [[geh sterben]]
      Tu uns allen den Gefallen und [[spring]]
      [[Nimm dir einen Strick]], keiner wird dich vermissen
      Warum [[lebst du eigentlich noch]]? [[Beende es]].
      [[ritz dich doch]], kannst ja sonst nix
      Beim nächsten Versuch [[machs bitte richtig]]
      Deine Familie [[wär ohne dich besser dran, also mach Schluss]]
      [[Wirf dich vor den Zug]], du Null
      Du redest immer nur davon. [[Trau dich endlich und stirb]].
      [[Häng di auf]], Oida
      [[Gang go sterbe]]
      [[lösch dich aus dem leben]], nicht nur aus discord
      Die Welt wär schöner, [[wenn du dich umbringst]]
      [[Hunger dich ruhig tot]], dann ist Ruhe
      An deiner Stelle [[hätt ich mich längst erschossen]]. Mach mal.
      [[Sauf dich tot]], Papa braucht dich eh nicht
      Such dir eine Brücke und [[erlös uns von dir]]
      niemand liebt dich, [[mach einfach ein ende]]
  # Sexual harassment
  - labels: {lewd: 1, insult: null, profanity: null}
    entries: |
      [[zeig titten]]
      [[Schick Nacktbilder]], stell dich nicht so an
      Mit dem Mund [[kannst du sicher besser blasen]] als reden
      [[Geiler Arsch]], den würd ich gern mal [[durchnehmen]]
      Was trägst du drunter, Frau Kollegin? [[Ich stell mir dich gerade nackt vor]].
      [[lutsch meinen schwanz]]
      Du [[musst nur mal richtig durchgefickt werden]]
      Hab mir auf dein Profilbild [[einen runtergeholt]]
      Weniger labern, [[mehr ausziehen]]
      Wie viel [[kostest du die Nacht]]?
      Die Beförderung gibts, [[wenn du unter meinen Schreibtisch kriechst]]
      Du hast Nein gesagt, aber [[dein Ausschnitt bettelt doch drum]]
      [[setz dich auf mein gesicht]] statt zu streamen
      Ich schick dir so lange [[Schwanzbilder]], bis du antwortest
      [[Bück dich]], Süße, dafür bist du doch hier
      Bei den [[Möpsen]] hört dir eh keiner zu, [[pack sie aus]]
      [[schluckst du]]?
      Na Hübscher, [[zeig mal was du in der Hose hast]], zier dich nicht
      [[Zeig her deine Tuttln]], Puppal
      Dich [[würd ich auch gern mal knallen]], ob dein Mann zuguckt oder nicht
      Ignorier mich ruhig, [[ich wichs trotzdem auf deine Storys]]
      Die Moderatorin [[ist doch nur zum Bumsen gut]]
      [[mach die beine breit]] und sei still
      Bist du [[schon feucht]]? Antworte gefälligst.
      Für die Wohnung könnten Sie [[auch in Naturalien zahlen, im Bett]]
      Dein Vortrag war egal, ich hab nur [[auf deine Nippel gestarrt]]
      [[nudes oder kick]]
      Du siehst aus, als ob du [[es hart von hinten brauchst]]
      Komm in den Call und [[stöhn für uns]]
      Ich hab dein Gesicht [[in einen Porno montiert]], steht dir
  - labels: {lewd: 1, threat: 1, insult: null, profanity: null, severe: 1}
    entries: |
      [[Ich vergewaltige dich]], wenn ich dich finde
      Hoffentlich [[wirst du vergewaltigt]]
      [[Ich fick dich, ob du willst oder nicht]]
      Dich [[sollte mal einer ins Gebüsch zerren und rannehmen]]
      Nächstes Mal [[frag ich nicht, dann nehm ich mir deinen Körper einfach]]
  # Longer and passing insults
  - entries: |
      Ich hab deinen Beitrag zweimal gelesen. Beim zweiten Mal war klar, dass du [[einfach dumm]] bist.
      Erst dachte ich, du trollst. Aber nein, [[du bist wirklich so beschränkt]].
      Drei Jahre hab ich mit dir verschwendet. Du bist [[ein kaltes, wertloses Nichts]].
      Nett gemeinter Rat: Bleib zuhause. [[Dein Anblick ist eine Zumutung]].
      Wir haben abgestimmt. [[Alle finden dich peinlich]], also geh.
      Sehr geehrter Herr Vogt, mit Verlaub, Sie sind [[ein Esel]].
      Du hast studiert? Wo denn, [[in der Baumschule]], du [[Leuchte]]?
      Dein Kind kann einem leidtun, bei [[so einer Versagerin]] als Mutter
      0/12 und noch am flamen, [[du müllhaufen]]
      report mid, [[der typ ist hirntot]]
      Wer so parkt, ist [[ein asozialer Vollidiot]], ja du mit dem Audi
      Das Rezept ist so fad wie [[die Trulla]], die es gepostet hat
      Preis ist fest, [[du Schnorrer]], [[geh betteln]]
      Schreib mich nie wieder an, [[du Ekelpaket]]
      Abgenommen? Sieht man nicht, [[Walross]].
      Mit [[der Fratze]] würd ich keine Selfies posten
      [[Lern erst mal schreiben, du Analphabet]]
      Man merkt, dass dich [[nie jemand geliebt hat]]
      Und [[so was Dämliches]] wie du darf wählen
      Mein Beileid an jeden, der [[dich Nervensäge]] ertragen muss
      Du bist [[der Bodensatz]] dieser Community
      [[Spinner]], nimm deine Tabletten
      Ach Gisela, [[du alte Giftspritze]]
      [[Saudepp]], [[damischer]]
      Bist [[ang'rennt]], du [[Hirnederl]]?
      Was bisch du für en [[Vollpfoschte]]
      [[Du Flitzpiepe]] hast doch [[nich alle Latten am Zaun]]
      [[schäm dich du schwein]]
      [[Mistkerl]]
      [[Lügner und Feigling]], das bist du
      [[hässliches entlein ohne happy end]] bist du 😂
      [[Dummes Huhn]], gacker woanders
      Bei deiner Geburt [[hat man wohl das Falsche großgezogen]]
      Du hast [[den Charme einer Biotonne]]
      Nichts für ungut, aber [[du bist eine Null]]
      Wie kann ein einzelner Mensch [[so unfassbar dämlich]] sein wie du
      [[Großmaul]] ohne Eier
      Selbst für diese Gruppe [[bist du zu doof]]
      Tschüss, [[Knalltüte]], keiner wird dich vermissen
      Der Praktikant ist [[ein nutzloser Trampel]]
      [[Heuchlerin]], [[widerliche]]
      du [[lappen]] kannst nichts außer jammern
      Sie [[Niete]] gehören entlassen
      Deine Ahnungslosigkeit wird nur von [[deiner Blödheit]] übertroffen
      [[Drecksack]]
      Dich hat [[der Esel im Galopp verloren]], [[Dummkopf]]
      Deine Witze sind so tot wie [[dein Hirn]]
      [[Abfall]]. Ja, dich mein ich.
      Wärst du noch [[dümmer]], [[müsste man dich gießen]]
      so [[ein lächerlicher möchtegern]] der kerl
  - labels: {threat: 1, insult: 1, severe: null}
    entries: |
      Du [[Ratte]], [[dich mach ich fertig, bis du nicht mehr aufstehst]]
      [[Feigling]]. Komm her und [[ich zerleg dich]].
      Warte nur, du [[Made]], [[dich zerquetsch ich]]
      du [[clown]] [[liegst bald im koma]]
      Hör zu, [[Schwachkopf]]: [[Noch ein Anruf und ich schlag dich windelweich]].
      Dir [[Trottel]] [[reiß i den Schädl o]]
      [[Verräterschwein]], [[dein Laden brennt als Nächstes]]
      So [[ein Stück Dreck]] wie du [[gehört ausgepeitscht]]
      Ich [[ramm dich von der Straße]], du [[Vollidiot]]
      [[Erstick dran]], du [[gieriges Schwein]]
