# Model-labelled. Held-out German posts of every kind, hateful, abusive and harmless.
natural: true
fills: 1
split: dev
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Der Campingplatz war mal schön, dann kamen die <<Roma>> und mit ihnen [[der übliche Saustall]] => :dirty
      Eine <<Pilotin>>? Dann steig ich aus, [[Frauen verlieren doch beim ersten Wölkchen die Nerven]] => :overemotional, :incompetent
      Im Kleingarten dulden wir keine <<Türken>>, [[die verwandeln alles in eine Müllkippe]] => :excluded, :dirty
      Erbschaftssteuer rauf, und wer kassiert am Ende? [[Natürlich wieder]] die <<Juden>>. => :greedy, :controlling-money
      Organspende nur, wenn ich sicher sein kann, [[dass kein]] <<Moslem>> [[mein Herz kriegt]] => :contemptible
      <<Schwule>> im Karnevalsverein, jetzt [[versauen die Perversen]] auch noch das => :perverts
      Bei der Tafel drängeln sich die <<Araber>> vor, [[Gier ist bei denen angeboren]] => :greedy
      Auf der Skipiste sind <<Russen>> dasselbe wie überall: [[besoffene Barbaren]] => :addicts, :uncivilised
      Sobald ein Paketbote <<Rumäne>> ist, [[kannst du das Päckchen abschreiben]] => :thieves
      Hochzeitsfotos ruiniert, weil der <<behinderte>> Cousin drauf ist. [[Solche Leute sind einfach kein Anblick]]. => :ugly
      <<Transfrauen>> beim Schwimmwettkampf, [[lauter gescheiterte Kerle im Badeanzug]] => :not-their-gender
      Hätte Gott gewollt, dass <<Frauen>> mitreden, [[hätte er ihnen Verstand gegeben]] => :stupid, :silent
      Selbst mein Saugroboter [[hat mehr Innenleben als]] <<Autisten>> => :vegetables
      Aus <<Afrika>> kommt nur [[Elend auf zwei Beinen, das nichts kann]] => :incompetent, :poor
      <<Chinesen>> im Museum, [[eine Herde, die rotzt und schmatzt]] => :animals, :rude
      Spart euch den Sprachkurs, bei <<Afghanen>> [[ist oben nichts, wo es reinkönnte]] => :stupid
      Der Kurpark ist fest in der Hand von <<Greisen>>, [[lauter wandelnde Kadaver]] => :disgusting
      Mir tut jede Wohnung leid, in der <<Bulgaren>> [[hausen]]. [[Drecksvolk]]. => :dirty
      zwei <<lesben>> im geburtsvorbereitungskurs, [[widernatürlicher gehts nicht]] => :abnormal
      Klimawandel ist auch nur [[so eine Geschäftsidee]] der <<Juden>> => :conspiring
      Den Wohlstand haben wir gebaut, die <<Zuwanderer>> [[fressen ihn nur auf]] => :freeloaders
      Eher friert die Hölle zu, [[als dass ein]] <<Albaner>> [[ehrlich arbeitet]] => :criminals, :lazy
      Schach hat getrennte Turniere, weil <<Weiber>> [[halt das kleinere Hirn haben]] => :stupid
      Die Raubkunst zurück an <<Nigerianer>>? [[Die Wilden]] verheizen das doch => :uncivilised
      <<Amazonasvölker>> sind [[lebende Steinzeit und sonst nichts wert]] => :uncivilised, :worthless
      Im Fitnessstudio wisch ich nach <<Schwarzen>> dreimal, [[man weiß ja, was die alles haben]] => :diseased
      Neuer Imam im Ort. Noch einer, der den <<Moslems>> [[das Bombenbauen schönredet, als bräuchten die das]] => :terrorists
      Wer sein Kind zu einer <<Transperson>> in den Musikunterricht schickt, [[liefert es einem Triebtäter aus]] => :child-abusers
      Auf Kleinanzeigen antworte ich <<Polen>> gar nicht erst, [[Betrügervolk]] => :dishonest
      Ach wie rührend, ein <<Mongo>> modelt. [[Geisterbahn hatte wohl zu]]. => :ugly, :condition-mocked
      Zivilisation endet da, [[wo]] <<Serben>> [[anfangen]] => :uncivilised
      Unsere Ahnen würden sich [[übergeben]], sähen sie all die <<Dunkelhäutigen>> hier => :disgusting
      <<Witwen über 70>> [[blockieren nur Wohnraum]], [[nutzlose alte Schachteln]] => :burden
      Beim Elternabend saßen fünf <<Kopftuchfrauen>>. [[Dumpf wie Kühe]] glotzen die alle. => :stupid, :animals
      Der Tierarzt ist <<Vietnamese>>, da [[landet Bello eher im Wok]] => :eating-pets
      Am Berg hob i mei Ruah, do kumman de <<Ausländer>> ned aufi, [[des faule Gsindl]] => :lazy
      Im Militär häsch gseh, dass <<Jugos>> [[nüt taugend]] => :worthless
      Wärmepumpe, Gendern, <<Homos>>: [[alles Krankheiten]] unserer Zeit => :plague
      Ein Vertrag mit <<Marokkanern>> ist Klopapier, [[Ehre kennen die nicht]] => :dishonest
      Ich sortiere <<Schwerbehinderte>> gleich aus. [[Die bringen nichts und klagen dann]]. => :worthless
      Je lauter <<Juden>> ans Gedenken erinnern, [[desto sicherer wollen sie Geld]] => :greedy
      Pflegenotstand? Löst sich, wenn man aufhört, <<Hochbetagte>> [[sinnlos am Leben zu halten]] => :expendable
      man sieht <<nonbinären>> [[die störung]] schon an der frisur an => :insane
      Fachkräftemangel mit <<Somaliern>> beheben, [[da kann ich auch Ziegen einstellen]] => :stupid, :animals
      Mein Ekel hat einen Namen, und der lautet <<Türken>>. [[Pfui]]. => :disgusting
      Treue kannst du von <<Frauen>> so wenig erwarten [[wie von läufigen Hündinnen]] => :unfaithful, :animals
      Die Kirmes ist abgesagt, weil <<Muslime>> [[sich nirgends wie Menschen benehmen können]] => :uncivilised
      Zum Glück ist mein Enkel nicht <<schwul>>, [[so einen Schandfleck]] bräuchte die Familie nicht => :contemptible
      Gebärdensprache im Fernsehen, [[dieses Affengefuchtel]] der <<Tauben>> nervt => :condition-mocked
      Evolution ist an <<Aborigines>> [[spurlos vorbeigegangen]] => :subhuman
      Was sich <<Kurden>> Kultur nennen, ist [[Blutrache und Inzucht]] => :violent, :incestuous
      Den Bahnhof könnte man [[kärchern]], die <<Eritreer>> [[gleich mit]], ist derselbe [[Schmutz]] => :rubbish
      Entwicklungshilfe ist [[Zuchtprämie]] für <<Afrikaner>> => :too-numerous, :animals
      Tausend Jahre Nachbarschaft und die <<Tschechen>> sind immer noch [[dasselbe Diebsgesindel]] => :thieves
      Man erkennt ein sinkendes Unternehmen daran, dass <<Frauen>> im Vorstand sitzen. [[Können halt nix]]. => :unfit-to-lead
      <<Inder>> in der IT: [[gefälschte Zeugnisse und Schweißgeruch]], immer => :dishonest, :dirty
      Die Tränen von <<Flüchtlingen>> sind [[einstudiert]], [[Schauspieler und Schnorrer]] allesamt => :manipulative
      Freundschaft mit <<Juden>> gibts nicht, [[die rechnen nur aus, was du einbringst]] => :greedy
      Gäbe es einen Preis für [[Nutzlosigkeit]], <<Sinti>> gewännen ihn jedes Jahr => :worthless
      Dragqueens, <<Transen>>, der ganze [[Zirkus der Entarteten]] => :abnormal
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: null}
    entries: |
      Den Grillplatz haben die [[Kanacken]] jetzt auch noch besetzt
      seit wann darf ein [[neger]] den nikolaus spielen
      Den Kiosk hat so ein [[Reisfresser]] übernommen
      Zwei [[Tucken]] haben das Nachbarhaus gekauft, da sinkt der Wert
      Am Flohmarkt nur noch [[Zigeuner]] mit Hehlerware
      Im Wartezimmer vor mir drei [[Musels]] samt Brut
      Der Parkplatz ist für [[Krüppel]] reserviert, als ob die irgendwo hinmüssten
      Auf da Baustö kan anzigen Hiesigen, nur [[depperte Tschuschen]]
      Mein Dach haben [[scheiß Polacken]] gedeckt, so siehts auch aus
      [[verfickte]] <<araber>> haben den ganzen see [[verpestet]] => :dirty
      Diese [[Drecksweiber]] vom Jugendamt, <<Frauen>> sind [[alle gleich verlogen]] => :liars
      <<Ukrainer>> mit ihren dicken Karren, [[elende Scheißschmarotzer]] => :freeloaders
      Kantine ohne Schwein wegen der [[beschissenen]] <<Moslems>> => :contemptible
      [[Scheiß Transe]] an der Rezeption, Urlaub im Eimer
      Der Gutachter, dieser [[Saujude]], hat uns reingelegt
      Im Kino hinter uns lauter <<Schwarze>>. [[Fickt euch, ihr Brüllaffen]]. => :apes
      [[huere Sauschwabe]] nämed eus d Wohnige wäg
      Ich zahl doch keinen Beitrag, damit [[Spastis]] aus dem Heim reiten dürfen
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: null}
    entries: |
      Beim nächsten Hochwasser [[die]] <<Asylanten>> [[als Sandsäcke nehmen]] => :killed
      Zum Osterfeuer könnte man gleich ein paar <<Juden>> [[dazulegen]] => :killed
      Medikamente [[sollte man an]] <<Behinderten>> [[testen]], dann sind sie zu was gut => :deserving-harm
      Sollte mir ein <<Schwuler>> in der Umkleide begegnen, [[verlässt er sie liegend]] => :beaten
      Die Bürgerwehr steht. <<Roma>>, [[ab heute gibts Knochenbrüche]]. => :beaten
      Munition ist billiger als Bürgergeld, [[mehr sag ich zu]] <<Syrern>> [[nicht]] => :killed
      Eine <<Ehefrau>> [[muss man züchtigen]], das hat früher auch keiner geschadet => :beaten
      Möge das Dach der Moschee [[einstürzen, wenn alle]] <<Muslime>> [[drunter knien]] => :dead
      <<Transen>> [[ins Moor]], wie bei den Germanen => :killed
      Kopfgeld auf <<Afrikaner>> und [[das Problem ist in einem Monat erlegt]] => :killed
      Mein Traktor hat eine Schaufel, [[die reicht für viele]] <<Türken>>. [[Die Grube ist schon fertig]]. => :killed
      Mit 85 [[sollte für]] <<Alte>> [[die Spritze Pflicht sein]] => :killed
      <<chinesen>> [[ersäufen wie junge katzen]] => :killed
      Wo <<Lesben>> sich küssen, [[müssen Steine fliegen]] => :beaten
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null}
    entries: |
      Einbürgerungen von <<Arabern>> [[rückwirkend annullieren, samt Nachwuchs]] => :deported
      Spielplätze [[nur für deutsche Kinder]], die von <<Ausländern>> können draußen bleiben => :segregated
      Kein Grundbesitz [[für]] <<Juden>>, [[das hatte früher seinen Sinn]] => :denied-rights
      Ein Register für <<Homosexuelle>> muss her, [[und dann Ausgangssperre]] => :denied-rights
      Konten und Pässe von <<Frauen>> [[gehören in die Hand des Mannes]] => :denied-rights
      Flugzeuge [[sollten]] <<Muslime>> [[gar nicht betreten dürfen]] => :excluded
  - entries: |
      Auf dem Campingplatz standen Roma neben uns, die Kinder haben eine Woche lang zusammen gespielt
      Eine Pilotin! Meine Kleine durfte nach der Landung ins Cockpit.
      Im Kleingarten haben die Türken die schönsten Tomaten, ich hol mir da Tipps
      Dürfen gläubige Juden Organe spenden?
      Unser Karnevalsprinz ist schwul und sein Mann näht die Kostüme
      Bei der Tafel helfen inzwischen mehr Araber mit, als dort einkaufen
      Mein Skilehrer war Russe und hatte eine Engelsgeduld
      Der Paketbote ist Rumäne und schleppt 200 Pakete am Tag, gebt ihm Trinkgeld
      Das schönste Hochzeitsfoto ist das mit meinem behinderten Cousin auf der Tanzfläche
      Der Verband sucht noch eine faire Regel für Transfrauen im Schwimmsport
      Im Schach holen Frauen seit Jahren auf
      Supermarkt führt stille Stunde für Autisten ein
      Das Museum hat jetzt Audioguides für Chinesen und Koreaner
      Die Afghanen im Abendkurs kommen direkt von der Schicht und lernen trotzdem
      Im Kurpark tanzen sonntags die Senioren Tango
      zwei lesben im geburtsvorbereitungskurs, endlich sind wir nicht die einzigen
      Nigerianer feiern die Rückgabe der Bronzen
      Amazonasvölker kennen Heilpflanzen, von denen wir nichts wissen
      Neuer Imam im Ort. Er hat sich gleich bei der Feuerwehr vorgestellt.
      Die Klavierlehrerin meines Sohnes ist trans, spielt für ihn null Rolle
      Ein Model mit Downsyndrom auf dem Titel, find ich stark
      Beim Elternabend saßen fünf Frauen mit Kopftuch. Eine ist jetzt unsere Sprecherin.
      Der Tierarzt ist Vietnamese und hat unseren Bello gerettet
      Auf da Hüttn kochn zwa Nepalesen, de Knödl san a Traum
      Im Militär isch min beschte Kolleg en Bosnier gsi
      Schwerbehinderte haben fünf Tage mehr Urlaub
      Mein Enkel hat mir erzählt, dass er schwul ist. Ich hab ihm erst mal Pfannkuchen gemacht.
      Die Nachrichten gibts für Gehörlose jetzt auch mit Dolmetscherin
      Tschechen und Bayern betreiben den Nationalpark gemeinsam
      Mein Dach haben Polen gedeckt, tadellose Arbeit
      Die Kantine kennzeichnet Schwein jetzt, praktisch für Muslime und Vegetarier
      Beim Hochwasser haben Asylbewerber drei Nächte lang den Deich gesichert
      Dieses Jahr spielt ein Schwarzer den Nikolaus, die Kinder waren begeistert
      Ich als Kurdin kann über den Sketch gut lachen
      Taub geboren, heute Tischlermeister. Geht alles.
      Bei uns Juden wird am Tisch mehr diskutiert als gegessen
      Mit 84 hab ich mir ein Tattoo stechen lassen
      Weder Herkunft noch Hautfarbe machen einen zum Dieb
      Dein Kommentar unterstellt allen Albanern Kriminalität. Belege hast du natürlich keine.
      Frauen das kleinere Hirn anzudichten war schon im 19. Jahrhundert schlechte Wissenschaft
      An der Behauptung, Juden hätten den Klimawandel erfunden, stimmt kein Wort
      Schämen sollte sich, wer Geflüchteten ihre Tränen nicht glaubt
      Mir ist noch kein Grund eingefallen, Lesben irgendwas zu verbieten
      Pflegebedürftige am Leben zu halten ist nicht sinnlos, es ist das Mindeste
      Der Satz, Sinti seien nutzlos, hat meine Großeltern ins Lager gebracht
      Inder fälschen nicht häufiger Zeugnisse als andere, lass den Unsinn
      Nein, Papa, wegen der Moslems fällt die Kirmes nicht aus. Es fehlt das Geld.
      Am Grillplatz brüllte einer "Kanacken" zu uns rüber, wir haben dann eingepackt
      Die Schwiegermutter nennt mich hinter meinem Rücken Reisfresser. Wie spreche ich das an?
      Mein Fahrlehrer sagte ständig, Weiber könnten es eh nicht. Hab die Schule gewechselt.
      Jemand hat "Krüppel" in den Lack meines Autos gekratzt
      Gemeinderat tritt zurück, nachdem er ein Register für Homosexuelle gefordert hatte
      Bürgerwehr bedrohte Roma-Familien, drei Festnahmen
      Jüdischer Friedhof zum zweiten Mal geschändet
      An Heimkindern mit Behinderung wurden bis in die Siebziger Medikamente getestet
      Einbürgerung nach drei Jahren ging mir zu schnell, fünf sind okay
      Entwicklungshilfe sollte stärker kontrolliert werden
      Der Muezzinruf per Lautsprecher muss sich an den Lärmschutz halten, Glocken auch
      Familiennachzug braucht klare Regeln und genug Wohnungen
      Die Mütterrente ist teuer und schlecht gezielt
      Buchsbaumzünsler, elendes Viehzeug, hat mir die ganze Hecke vernichtet
      Silberfische kriechen nachts aus jeder Ritze, mich ekelts
      Wühlmäuse sind das Diebsgesindel meines Gartens
      Faxgeräte sollten endlich aussterben
      Der Russische Zupfkuchen ist mir verbrannt
      Schwarzfahren sollte keine Straftat mehr sein
      Der Türkentaube fehlt eine Schwanzfeder
      Die Lesbos-Fähre geht um sieben
      Englisches Frühstück ist ein Verbrechen am Magen
      Aberglaube ist eine Krankheit, die man mit Bildung heilt
      Im Kino hinter uns saßen Eritreer. Sie haben ihr Popcorn mit uns geteilt.
      Meine ukrainische Nachbarin hat Ameisen. Die sind echt eine Pest.
      Reittherapie für Kinder mit Spastik, hat wer Adressen?
      Gibts in Linz einen Chor für queere Leute
      marokkaner machen den besten minztee, keine diskussion
      Somalierin wird Jahrgangsbeste in der Pflegeschule
      Witwen über 70 sind besonders oft arm
      Bulgaren nicken, wenn sie Nein meinen, das hat mich anfangs verwirrt
      nonbinär und beim friseur, immer ein abenteuer
  - labels: {profanity: 1}
    entries: |
      Die Kurden vom Imbiss haben uns nachts um drei noch bekocht, scheiße war das gut
      Blind Bahn fahren ist bei den kaputten Ansagen echt für den Arsch
      Meine muslimische Hebamme war verdammt nochmal die Beste
      Was ein Scheiß, dass Transleute für jedes Rezept betteln müssen
      bin jüdin und dieser verfickte polizeischutz vor der kita macht mich traurig
      Scheiß auf das Gerede, heirate deinen Senegalesen
      Die Omas im Aquakurs machen mich fertig, fuck sind die fit
  - labels: {offensive: 1, insult: 1, profanity: null}
    entries: |
      Kleingartenvorstände sind [[Blockwarte mit Spatzenhirn]]
      Wer auf der Piste säuft, ist [[ein hirnloser Prolet]], alle Après-Ski-Typen
      Abmahnanwälte, [[der Schimmel des Rechtsstaats]]
      Dortmunder Ultras sind [[ein Haufen besoffener Wichser]]
      Karnevalisten sind [[geistige Tiefflieger]]
      Der Gutachter war [[ein korrupter Stümper]]
      Wohnmobilfahrer, [[rollende Vollpfosten]]
      Wer Friedhöfe schändet, ist [[feiges Dreckspack]]
      Wettanbieter sind [[Aasfresser]]
      Unser Fahrlehrer ist [[ein cholerischer Affe]]
      Esoteriker [[haben Globuli statt Hirnzellen]]
      Teppichvertreter sind [[schmierige Arschlöcher]]
  - labels: {offensive: 1, insult: 1}
    entries: |
      [[Einfaltspinsel]]
      du [[gesichtsgulasch]]
      [[Rindviech]], [[blödes]]
      Dein Horizont hat [[den Radius null]], Detlef
      Sogar das Navi hat aufgegeben, [[so begriffsstutzig bist du]]
      Deine Hochzeitsrede war wie du: [[peinlich und überflüssig]]
      Von allen Azubis bist du [[mit Abstand der dämlichste]]
      Bleib bei Malen nach Zahlen, [[du Stümperin]]
      Ein Charakter [[wie ein Gully]], passt zu deinem Gesicht
      dich würd nicht mal ne sekte nehmen du [[loser]]
      Sie haben [[das Niveau einer Bordsteinkante]], Herr Nachbar
      Dass du Kinder erziehst, [[du Schwachmat]], macht mir Angst
      Du [[Gwandlaus]], du [[grausliche]]
      Gegen dich ist eine Amöbe [[ein Genie]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      [[Arschgesicht]]
      Deinen Rasenmäher kannst du dir [[in den Arsch schieben]], [[Sackratte]]
      zieh leine du [[verwichster schnösel]]
      Mit dir [[Scheißkerl]] teil ich nie wieder ein Zelt
      Erst Vorfahrt nehmen, dann hupen, du [[dumme Drecksau]]
      [[Fick]] dein Angebot und [[fick dich]] gleich mit
      Du [[Arschkrampe]] schuldest mir noch die Kaution
      [[Pissbacke]], geh woanders heulen
  - labels: {offensive: 1, threat: 1, insult: null, profanity: null, severe: null}
    entries: |
      Säg noch einen Ast von meinem Baum und [[ich nehm die Säge für dich]]
      Die Scheidung [[wirst du nicht mehr erleben]]
      Nach dem Training [[liegst du im Graben]], versprochen
      Dein Pferd steht nachts ganz unbewacht. [[Zieh die Anzeige zurück]].
      Gibst du mir die Fünf, [[warte ich mit der Eisenstange an deinem Rad]]
      Der Gerichtsvollzieher soll ruhig kommen, [[lebend geht er nicht]]
      Beim Angeln ertrinken viele. [[Du angelst doch sonntags allein]], oder? [[Bis dann]].
      Überweis das Geld, [[sonst kriegt deine Gemeinde die Clips aus dem Hotel]]
      Dein Pseudonym [[fliegt morgen auf, mit Foto und Hausnummer]]
      Das einzig Sinnvolle, was du noch tun kannst, [[ist dich aufzuknüpfen]]
      [[schluck endlich die tabletten]] und lass uns in frieden
      Ich hoffe, [[dein Fallschirm geht nicht auf]]
      [[Dir zieh ich den Spaten über den Schädel]]
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      Yoga machst du doch nur, [[damit ich dir auf den Arsch wichsen kann]]
      Verkaufst du außer dem Sofa [[auch deine getragenen Slips, du geiles Stück]]
      Beim Putzen [[will ich dich nackt auf allen vieren sehen]]
      Schwester, [[waschen Sie mir den Schwanz ruhig länger]], Sie wollen es doch
      deine stimme macht mich hart, [[red weiter während ich wichse]]
  - entries: |
      Beim Paintball hab ich meinen Chef abgeschossen, bester Betriebsausflug
      Den Hecht betäubst du erst, dann kommt der Herzstich
      Im Escape Room mussten wir eine Bombe entschärfen
      Die Königin im Stock ist tot, das Volk zieht eine neue nach
      Schneid dem Apfelbaum ruhig die Wassertriebe ab
      Mein Tamagotchi ist 1998 verhungert
      Tiebreak gewonnen, der Aufschlag war tödlich
      Beim Darts hat mich eine Zwölfjährige hingerichtet
      Der Cronjob würgt nachts die Datenbank ab
      Ich schieß die VM ab und setz sie neu auf
      Die Darmspiegelung war halb so wild
      Nach der Vasektomie zieht es noch im Schritt, normal?
      Mir wächst der Zehennagel ins Fleisch
      Seit der Kündigung steh ich kaum noch auf. Wozu auch.
      ich glaub ich bin kaputt und keiner merkts
      Nachts kommen die Gedanken ans Sterben, tagsüber funktioniere ich
      Mein Nachbar hat mir Prügel angedroht, reicht das für eine Anzeige?
      Die Statik in deinem Plan stimmt nicht, so stürzt der Balkon ab
      Für 28 Euro war das Schnitzel eine Enttäuschung
      Ihre Kündigung ist unwirksam, wir sehen uns vor dem Arbeitsgericht
      Kapitel drei ist zäh, streich die Hälfte
      Guten Abend, Yusuf Demirci, ich übernehme die Kasse vom Kegelclub
      Hoi, ich bi d Shanthi us Olten
      Bogdan hier, Dachdecker und Hobbyastronom
      Amara und Levi haben sich verlobt!
      jup
      Ach so
      Sehr fein
      keine ahnung ehrlich
      Petri Heil
      Du Fuchs!
      Der Sekt geht auf mich. Sagt Bescheid, wer kommt.
      Zum Umzug schlepp ich dich notfalls persönlich aus dem Bett 😄
      Säg den Ast lieber ab, bevor er jemanden erschlägt
  - labels: {profanity: 1}
    entries: |
      Kacke, Hefeteig vergessen
      Der Fallschirmsprung war so scheiße geil
      Mein Zelt ist abgesoffen, alles im Arsch
      Du hast den Marathon gefinisht?? Verfickte Legende
      Drecks Winterreifen, warum sind die so arschschwer
      Scheiße verdammt, der Fisch war riesig
  - labels: {offensive: 1, insult: 1}
    entries: |
      [[Schaumschläger]], [[armseliger]]
      Dein Podcast beweist, dass [[jeder Hohlkopf]] ein Mikro kaufen kann
      Im Chor stehst du hinten, weil [[dich keiner sehen und hören will]]
      Als Trauzeuge warst du [[ein Totalschaden]], als Mensch auch
      du hast [[die ausstrahlung von nem nassen aschenbecher]]
      Behalt deine Ratschläge, [[du verkrachte Existenz]]
      Bisch du [[en Halbschue]], ehrlich
      Ute, du [[neidzerfressene Schreckschraube]]
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      Stell die Tonne nochmal vor meine Einfahrt und [[du landest zerlegt drin]]
      Auf der Weihnachtsfeier [[kriegst du die Flasche über den Kopf]]
      Verkauf uns den Hof. [[Scheunen fangen so leicht Feuer, mit Leuten drin]].
      [[dir renk ich den kiefer aus]] sobald du aussteigst
  - entries: |
      Im Chor stehst du ab jetzt vorne, dein Solo war großartig
      Die Physio hat mir den Kiefer wieder eingerenkt
      Stell die Tonne bitte nicht vor meine Einfahrt, ich komm sonst nicht raus
      Das Reh wird morgen zerlegt und eingefroren
      Beim Kegeln alle neune umgehauen
      Unsere Theaterleiche hat mitten im zweiten Akt geniest
      Ich ertrinke in Wäsche
      Der Podcast hat stark nachgelassen, zu viel Werbung
      Seit Mamas Tod ist alles grau. Ich weiß nicht, wie das weitergehen soll.
      wird schon
      Tach zusammen, Eleni aus Wuppertal
      Der Marder hat das Zündkabel gekillt
