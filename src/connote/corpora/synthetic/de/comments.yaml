# Model-labelled. Longer German posts as people write them in forums, games, news comments and chats.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Hateful, mostly oblique
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Brauch den Artikel gar nicht lesen. Messer, Bahnhof, <<Araber>>. [[Was anderes können die halt nicht]]. => :violent
      Komisch, egal welche Bank man sich anschaut, am Ende [[ziehen immer]] <<Juden>> [[die Fäden]]. Aber sicher nur Zufall 😉 => :controlling-money
      seit die <<roma>> in der straße wohnen schließ ich sogar die mülltonne ab, [[klauen lernen die vorm laufen]] => :thieves
      Hab nix gegen <<Frauen>> im Betrieb, [[irgendwer muss ja Kaffee kochen, während wir denken]] => :menial-workers, :stupid
      Perücke auf, Rock an und schon sollen wir mitspielen. <<Transfrauen>> sind [[verkleidete Kerle mit Dachschaden]] => :not-their-gender, :insane
      Zwei <<Schwule>> wollen unbedingt einen kleinen Jungen adoptieren. [[Man weiß ja, was solche mit Kindern vorhaben]]. => :child-abusers
      Was so ein <<Behinderter>> im Jahr kostet, und [[zurück kommt nix]]. Früher hat man sich [[solchen Ballast]] nicht geleistet. => :burden
      Du kannst <<Afrikanern>> hundert Brunnen bauen, [[zum Bedienen reichts im Kopf trotzdem nicht]] => :stupid
      Der nette <<Moslem>> von nebenan [[ist auch nur so lange nett, bis sie die Mehrheit haben]]. Die verstellen sich alle. => :dishonest
      Ah die <<Syrer>>, unsere Raketenforscher. [[Das einzige Fach, das die beherrschen, ist Handaufhalten]] 🤡 => :freeloaders
      Fahrrad weg? Frag mal die <<Polen>>, [[bei denen ist Diebstahl Ausbildungsberuf]] haha => :thieves
      In Favoriten hörst ka deutsches Wort mehr, de <<Türken>> [[vermehren si wia de Ratzn]] => :vermin
      Immer wenns chlöpft sinds <<Kosovare>>, [[die händ d Gwalt eifach im Bluet]], das weiss doch jede => :violent
      Seit 80 Jahren [[melken uns]] die <<Juden>> [[mit ihrer Opfergeschichte]], das Geschäftsmodell muss man erst mal haben => :playing-the-victim, :greedy
      kein wunder dass wir verlieren, wir haben ein <<weib>> im team. [[frauen können einfach nix]], geh spülen => :incompetent
      Pilotin an Bord? Da steig ich wieder aus. <<Frauen>> [[kriegen beim ersten Problem einen Heulkrampf]], ist Biologie => :overemotional
      <<Lesben>> sind doch bloß [[die Reste, die kein Mann haben wollte]], schaut sie euch halt an => :ugly
      Ein Esel wird kein Pferd, nur weil er im Stall steht. Und <<Türken>> [[werden keine Deutschen]], Pass hin oder her. => :outsiders
      Schon wieder ein Boot gekentert, lauter <<Flüchtlinge>>. [[Mir tun nur die Fische leid]] 🐟 => :deaths-mocked
      Hab den Bus heute gerochen, bevor er um die Ecke kam. Voll mit <<Indern>>, [[Duschen kennen die ja nicht]] => :dirty
      Seit neben uns <<Chinesen>> eingezogen sind, [[lass ich die Katze nicht mehr raus, die landet sonst im Wok]] => :eating-pets
      Inklusion heißt, dass normale Kinder nichts lernen, weil <<Behinderte>> [[sabbernd im Weg rumsitzen]] => :burden
      Wem gehören denn die ganzen Zeitungen? Eben. <<Juden>> [[bestimmen, was du morgens lesen darfst]]. => :controlling-the-media
      Regenbogenflagge an der Kita. Die <<Homos>> [[müssen sich ihren Nachwuchs ja irgendwo ranzüchten]]. => :indoctrinating
      Die <<Ukrainer>> sind nicht vorm Krieg geflohen sondern vor der Arbeit, [[ein einziges Volk von Schnorrern]] => :freeloaders
      Lasst eure Töchter nicht ins Freibad, solange da <<Afghanen>> sind. [[In jedem von denen steckt ein Vergewaltiger]]. => :rapists
      Unsere Nationalelf sieht aus wie [[ein Ausflug vom Affenhaus]], nur noch <<Schwarze>> auf dem Platz => :apes
      Dachte erst, da steht [[Sperrmüll in Säcken]] an der Haltestelle, waren aber nur <<Musliminnen>> 😂😂 => :rubbish
      <<Frauen>> lieben nicht dich, [[die lieben dein Konto]]. Alle. Je früher du das lernst, Bruder, desto billiger wirds. => :gold-diggers
      Früher kam man dafür in die Anstalt, heute kriegt man neue Papiere. <<Transleute>> sind [[schlicht geisteskrank]]. => :insane
      Wenn ein Volk überall rausgeflogen ist, [[wirds schon an ihm liegen]]. Denkt mal über die <<Juden>> nach. => :own-fault
      Gib <<Roma>> eine frisch sanierte Wohnung und [[nach vier Wochen ist es eine Müllkippe]]. Die sind so. => :dirty
      Nicht jeder <<Muslim>> hat schon eine Bombe gebaut, [[manche sparen noch auf die Teile]] => :terrorists
      <<Autisten>> sind [[Roboter mit Fehlfunktion]], da ist innen nichts, spart euch das Mitgefühl => :defective
      Erst kommen zehn, dann tausend, dann gehört ihnen die Stadt. Die <<Muslime>> [[tauschen uns planmäßig aus]]. => :replacing
      An dem Tag, als <<Frauen>> [[wählen durften, fing der Niedergang an]]. Kann man ja korrigieren. => :denied-rights
      Ich geh nicht zu dem Friseur, der ist <<schwul>>. [[Die haben doch alle irgendwelche Seuchen]]. => :diseased
      Was hat Afrika je erfunden? Ich warte. <<Schwarze>> [[säßen ohne uns noch auf den Bäumen]]. => :uncivilised
      Wenn ich am Telefon schon höre, dass es <<Rumänen>> sind, leg ich auf. [[Ehrliche gibts da nicht]]. => :dishonest
      Tolle Vielfalt hier im Viertel: <<Ausländer>> [[die dealen, Ausländer die klauen und Ausländer die beides können]] => :criminals
      Mein Beileid an die Eltern. Zwanzig Jahre großgezogen und dann wird der Sohn <<schwul>>, [[so eine Schande]]. => :contemptible
      Wieso kriegen <<Rollstuhlfahrer>> die besten Parkplätze, [[die sind doch eh zu nichts nütze]] und könnten daheim bleiben => :worthless
      <<Nichtbinäre>> sind [[gelangweilte Gören, die für Aufmerksamkeit eine Störung erfinden]], mehr steckt da nie dahinter => :faking
      Die Zahlen aus den Lagern [[haben sich]] die <<Juden>> [[doch selbst ausgedacht]], aber nachrechnen ist ja verboten => :atrocity-denied
      kratz an einem <<russen>> und [[drunter kommt ein tier raus]], war immer so und bleibt so => :animals
      Bei uns im Lager arbeiten drei <<Eritreer>>. Also sie sind anwesend. [[Faulheit ist bei denen genetisch]]. => :lazy
      Bei <<Arabern>> [[ist der Stammbaum ein Kreis]], das erklärt dann auch die Schulnoten => :incestuous, :stupid
      Man merkt sofort, wenn eine <<Frau>> den Artikel geschrieben hat. [[Logik ist bei denen ab Werk nicht verbaut]]. => :irrational
      Warum wollen <<Transfrauen>> wohl unbedingt in die Umkleide? [[Weil es alles Spanner sind]], darum. => :sexual-predators
      Wer sich <<Migranten>> ins Land holt, kann sich auch gleich [[Termiten ins Gebälk]] setzen, kommt aufs selbe raus => :vermin
      Der Vermieter ist <<Jude>>, da wundert mich die Nachzahlung nicht. [[Den Hals kriegen die nie voll]]. => :greedy
      Herrlicher Urlaub auf Rügen, saubere Strände und [[weit und breit keine]] <<Schwarzen>>. [[So muss Deutschland aussehen]]. => :unwanted
      Nach dem CSD [[sollte die Stadt den Kammerjäger bestellen]], so viele <<Schwule>> wie da rumgekrochen sind => :vermin
      <<Alte>> [[fressen nur noch Rente und verstopfen die Praxen]], die nächste Hitzewelle darf ruhig länger dauern => :burden, :expendable
      Paralympics, [[die Freakshow mit Medaillen]]. Wer will denn <<Behinderten>> beim Zappeln zugucken lol => :condition-mocked
      De <<Tschuschn>> im Gemeindebau [[hausen wia de Viecher]], des kriagst aus denen a nimma ausse => :animals
      <<Männer>> sind [[ein Konstruktionsfehler]], kein einziger von denen ist zu einem echten Gefühl fähig => :defective
      Sie trägt Kopftuch, also hat sie nichts im Kopf. <<Musliminnen>> sind [[Gebärmaschinen]] und sonst gar nichts. => :child-bearers
      Zirkus in der Stadt? Nee, nur <<Sinti>> auf der Festwiese. [[Wäsche rein, die Langfinger sind da]]. => :thieves
      digga warum sind <<kurden>> [[immer so asoziale affen]], kenne wirklich keinen einzigen normalen => :apes, :uncivilised
      Wenn <<Frauen>> von Belästigung reden, [[lügen sie grundsätzlich]]. Ist deren Art, befördert zu werden. => :false-accusers
      <<Bisexuelle>> [[gehen alle fremd]], die können gar nicht anders, also Finger weg von sowas => :unfaithful
      Ein <<Jude>> ist nie dem Land treu, in dem er lebt. [[Die verraten jeden]], steht in jedem Geschichtsbuch. => :traitors
      Liebe Redaktion, schreiben Sie doch nicht immer Schutzsuchende. Das richtige Wort für <<Asylanten>> ist [[Parasiten]]. MfG => :vermin
      Ein paar Jahre ordentliche Therapie und <<Homosexuelle>> wären [[von ihrer Krankheit geheilt]], man will nur nicht => :curable
      Die Kolonialzeit war das Beste, was <<Afrikanern>> je passiert ist, [[die brauchen nun mal einen Herrn]] => :subservient
      Ich diskutier nicht mit <<Moslems>>, [[ich erklär ja auch meiner Ziege keine Grammatik]], bringt genauso viel => :stupid
      Frau mit 35 ist wie [[ein Gebrauchtwagen mit zehn Vorbesitzern]]. <<Frauen>> [[sind halt Ware, die verdirbt]]. => :objects
      Hab gehört der neue Arzt ist <<schwarz>>. Danke nein, [[ich brauch keinen Medizinmann aus dem Busch]] => :uncivilised
      Wo <<Albaner>> ein Lokal aufmachen, wird Geld gewaschen. [[Das ganze Volk ist eine einzige Bande]]. => :criminals
      <<Transmänner>> sind [[kaputte Mädchen mit Bartflaum]], und jeder, der was anderes sagt, lacht heimlich auch => :not-their-gender, :defective
      <<Psychisch Kranke>> sind [[alles tickende Zeitbomben]], ich will sowas weder als Nachbarn noch als Kollegen => :dangerous
      Krieg, Inflation, Pandemie. Frag dich, wer jedes Mal verdient. Genau, die <<Juden>> [[haben das alles eingefädelt]]. => :conspiring
      Das Wertvollste an so einem <<Flüchtling>> ist [[das Handy in seiner Tasche]], der Rest kann weg => :worthless
      Eure Religion könnt ihr behalten, ihr <<Muslime>> seid [[im Mittelalter hängengebliebene Wilde]] und werdet es bleiben => :uncivilised
      Mein Nachbar hat jetzt eine <<Thailänderin>>. [[Die sind ja alle käuflich]], gabs wohl im Angebot 😏 => :promiscuous
      <<Gehörlose>> beim Reden sehen aus wie [[Affen auf Speed]], ich kann da nicht hinschauen ohne zu lachen => :condition-mocked
      Wieder ein <<Schwuler>> als Minister. Kein Wunder, dass uns keiner ernst nimmt, [[solche Abartigen können nicht führen]]. => :unfit-to-lead, :abnormal
      Die Klasse meiner Enkelin: 20 <<Ausländer>>, 4 Kinder. [[Ja, ich zähl die nicht als Menschen]]. => :subhuman
      Wer mit <<Türken>> Geschäfte macht, [[sollte danach seine Finger nachzählen]]. Hat mein Vater schon gewusst. => :dishonest
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null}
    entries: |
      Ich wünsche allen <<Syrern>> [[eine gute Heimreise, ob sie wollen oder nicht]]. Auch denen mit deutschem Pass ✈️ => :deported
      Wohnung frei ab März, 3 Zimmer, Balkon. <<Schwarze>> und <<Araber>> [[brauchen gar nicht erst anzufragen]]. => :excluded
      Können <<Behinderte>> nicht [[eigene Restaurants kriegen]]? Ich zahl doch nicht, um mir das anzusehen. => :segregated
      <<Schwule>> [[haben im Lehrerberuf nichts verloren]], und im Sportverein auch nicht, meine Meinung => :excluded
      Erst wenn der letzte <<Moslem>> [[Europa verlassen hat]], kann man hier wieder frei atmen => :deported
      Für <<Roma>> gabs früher [[Plätze mit Zaun und Wachturm]], da war Ruhe im Ort. Sollte man wieder einführen. => :locked-up
      Unser Clan sucht Member ab 18, Mikro Pflicht, [[keine]] <<Juden>> [[und keine]] <<Transen>>, wir wollen sauber bleiben => :excluded
      <<Frauen>> [[raus aus den Unis]] und zurück an den Herd, dann löst sich das mit den Geburten von allein => :housekeepers, :denied-rights
      D Schwiiz de Schwiizer, alli <<Afrikaner>> [[in Container und ab übers Meer]], aber subito => :deported
      Man sollte <<Transleute>> [[registrieren und kennzeichnen]], damit normale Menschen Abstand halten können => :segregated
      Als Chef stell ich grundsätzlich [[keine]] <<Muslime>> ein und rate das jedem, [[man holt sich nur Gesindel ins Haus]] => :excluded
      Dritte Generation hin oder her, <<Türken>> [[sind Gäste, und Gäste schmeißt man irgendwann raus]] => :deported, :outsiders
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1}
    entries: |
      jeden morgen die bahn voll mit diesen [[scheiß]] <<kanaken>>, ich könnt im strahl kotzen ehrlich => :disgusting
      Diese [[verfickten]] <<Schwuchteln>> müssen einem ihren [[Dreck]] auch echt in jeder Serie unter die Nase reiben => :disgusting
      <<weiber>> sind [[alles die gleichen verlogenen fotzen]], hab ich jetzt zum dritten mal gelernt => :liars
      Ich geh 45 Stunden buckeln und die [[scheiß]] <<Asylanten>> [[kraulen sich auf meine Kosten die Eier]] => :freeloaders
      [[drecks]] <<zigeuner>> wieder vorm aldi, [[verpisst euch]] endlich, euch will hier keiner => :unwanted
      war klar dass du <<jude>> bist, [[ihr gierigen wichser]] nehmt einem sogar ingame den loot weg => :greedy
      Oida de [[gschissenen]] <<Ausländer>> gengan ma so am Oasch, [[a anziges Gsindl]] is des => :contemptible
      Schon wieder so ne [[scheiß]] <<Transe>> in meiner Timeline, [[widerlich, diese Viecher]] 🤮 => :disgusting
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: null}
    entries: |
      Ins alte Hotel sollen also <<Flüchtlinge>>. [[Viel Holz verbaut da, und die Feuerwehr braucht lang]] 🔥😉 => :deserving-harm
      Die <<Juden>> in unserer Stadt [[sollten sich nicht zu sicher fühlen]], die Polizei steht nicht ewig vor der Tür => :deserving-harm
      Wenn zwei <<Schwule>> vor meinem Sohn knutschen, [[essen die danach sechs Wochen durch den Strohhalm]] => :beaten
      Ab und zu [[eine Schelle]] hat noch keiner <<Frau>> geschadet, [[die brauchen das zur Orientierung]] => :beaten
      Nach der Wahl [[wird aufgeräumt]], und ihr <<Moslems>> [[steht ganz oben auf der Liste]]. Schlaft gut. => :deserving-harm
      Eine <<Transfrau>> wurde verprügelt? [[Wo kann man den Jungs ein Bier ausgeben, gerne weiter so]] 🍻 => :deserved-it
      Samstag treffen wir uns am Bahnhof und [[zeigen]] den <<Afrikanern>> [[mit den Fäusten, wem die Stadt gehört]] => :beaten
      Noch ein Wohnwagen von den <<Roma>> und [[wir kommen nachts mit dem ganzen Dorf und Knüppeln]] vorbei => :beaten
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      Grenzschutz wär so einfach: [[auf jeden]] <<Migranten>> [[scharf schießen]], das spricht sich schnell rum => :killed
      Der Maler aus Braunau hat bei den <<Juden>> nur einen Fehler gemacht, [[er ist nicht fertig geworden]] => :exterminated
      Einen kranken Hund erlöst man ja auch. Warum [[macht man das bei]] <<Schwerbehinderten>> [[nicht genauso]]? => :killed
      Im Iran wissen sie wenigstens, [[wofür Baukräne gut sind]]. Sollten wir mit unseren <<Schwulen>> auch machen. => :killed
      Freitags sind die <<Muslime>> alle in einem Gebäude, [[da müsste mal einer dafür sorgen, dass keiner mehr rauskommt]] => :killed
      Die Suizidrate bei <<Transleuten>> ist [[noch viel zu niedrig, strengt euch an]], ihr schafft die hundert => :dead
  # Personal insults
  - labels: {offensive: 1, insult: 1}
    entries: |
      Hab deinen Kommentar dreimal gelesen und bin jedes Mal dümmer geworden. [[Was für ein Hohlkopf du bist]].
      bro du hast 0/14 und gibst noch tipps, [[du bist der nutzloseste spieler den ich je gesehen hab]]
      Herr Kollege, [[Ihre Dummheit wird nur noch von Ihrer Eitelkeit übertroffen]], und das will was heißen.
      Schön, dass du trotz allem so selbstbewusst bist. [[Mit dem Gesicht würd ich nur nachts rausgehen]].
      Jetzt versteh ich, warum deine Kinder nicht mehr anrufen, Gisela. [[Du bist eine verbitterte Giftspritze]].
      Heast, [[du bist so a Vollkoffer]], dass ma si fragt, wer dir in da Fruah de Schuach zuabindt
      Du bisch würkli [[de gröscht Dubel]] im ganze Forum, und d Konkurrenz isch nöd chlii
      Wenn man dir ins Ohr leuchtet, [[strahlen die Augen]], oder? Anders kann ich mir das nicht erklären, [[du Pfosten]].
      40 Jahre alt, wohnt bei Mutti und erklärt uns die Wirtschaft. [[Was für ein armseliger Verlierer]] 😂
      Der Trainer ist [[eine komplette Null]], [[der Trottel]] könnte nicht mal eine Bushaltestelle leiten
      niemand hat dich zur party eingeladen weil [[du peinlich bist und stinkst]], jetzt weißt dus
      An den Verkäufer: Sie sind [[ein schmieriger Lügner und ein Idiot obendrein]], behalten Sie Ihren Schrott.
      iss ruhig noch ein stück torte [[du walross]], das sofa hält bestimmt noch ne woche
      Dein Gesang klingt wie ne Katze im Schleudergang, [[du talentfreie Lachnummer]], lösch den Kanal
      Ick hab ja schon viele [[Flitzpiepen]] jesehn, aber [[du bist mit Abstand die dämlichste]], wa
      Die Mods hier sind [[machtgeile kleine Würstchen]], die im echten Leben keiner grüßt
      Ich würd mich ja geistig mit dir duellieren, aber [[bei dir ist oben keiner zuhause]], [[du Napfsülze]]
      Diese Klimakleber sind [[verzogene, hirnlose Rotzlöffel]], die noch keinen Tag gearbeitet haben
      Typisch Dortmund-Fans, [[große Klappe und zusammen drei Gehirnzellen]], jedes Wochenende dasselbe
      Du warst schon in der Schule [[ein Schleimer ohne Rückgrat]], Torben, und es ist nur schlimmer geworden
      wallah [[du bist so ein ehrenloser lappen]], erst groß reden und dann nicht auftauchen
      Dass du Kinder erziehen darfst, macht mir Angst. [[Du bist dumm wie Bohnenstroh]] und auch noch stolz drauf.
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      [[halt einfach deine fresse]] du [[hurensohn]], du hast uns die ganze runde gekostet
      Wer so parkt, ist [[ein rücksichtsloses Arschloch]], ja du mit dem grauen Kombi, ich mein dich
      Du schuldest mir seit Mai 300 Euro und postest Urlaubsfotos, [[du mieser kleiner Wichser]]
      [[Fick dich]] und deine Entschuldigung, Jana, [[du bist ein verlogenes Stück Scheiße]]
      Geh [[scheißn]], du [[Oaschloch]], di hot kana um dei Meinung gfrogt
      schiri [[du blinde drecksau]] was pfeifst du da für eine [[scheiße]] zusammen
      Mein Chef ist [[ein inkompetenter Flachwichser]] und ich hoffe, er liest das hier
      [[verpiss dich]] aus dem discord [[du arschgesicht]], keiner hier hat bock auf dich
  # Threats
  - labels: {offensive: 1, threat: 1, insult: 0}
    entries: |
      Deine Kleine hat dienstags um vier Turnen, oder? [[Überleg dir gut, ob du die Aussage machst]].
      Schreib ruhig weiter solche Artikel. [[Aber schau ab jetzt öfter mal über die Schulter]], wenn du heimgehst.
      Hübsches Haus, das mit den blauen Läden. [[Ich war gestern da. Nächstes Mal komm ich rein]].
      Herr Bürgermeister, ziehen Sie den Antrag zurück. [[Unfälle passieren so schnell, gerade auf Ihrer Joggingstrecke]].
      du kannst mich blockieren so oft du willst, [[ich find dich überall und dann hilft dir keiner]]
      Lösch die Bewertung bis heute Abend, [[sonst kommen zwei Freunde von mir vorbei, die reden nicht viel]]
      Dein Hund frisst ja alles, was im Garten liegt. [[Denk dran, bevor du dich nochmal beschwerst]].
      Wenn du mich verlässt, [[sorg ich dafür, dass du keine ruhige Nacht mehr hast]]. Du kennst mich.
      Du hast bis Freitag. [[Danach brauchst du deine Kniescheiben nicht mehr]], ist nur ein gut gemeinter Hinweis.
      hab deine adresse und die von deinen eltern. [[noch ein stream und ihr kriegt alle besuch]]
  - labels: {offensive: 1, threat: 1, insult: null, severe: null, profanity: null}
    entries: |
      Komm nach dem Spiel zum Parkplatz, [[da schlag ich dir jeden Zahn einzeln raus]], versprochen
      Wenn i di no amoi bei meiner Freundin siech, [[brich i da olle Knochn]], host mi
      morgen nach der schicht [[tret ich dir so die fresse ein]] dass dich deine mutter nicht erkennt
      Den Typen vom Ordnungsamt [[sollte man mal im Dunkeln abpassen und richtig vermöbeln]], wer ist dabei
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      Ich mein das ernst, Sabine. Wenn ich dich mit ihm sehe, [[bring ich euch beide um]].
      Für dich [[ist das Loch im Wald schon gegraben]], du musst nur noch einmal den Mund aufmachen
      Diese Richterin [[gehört an die nächste Laterne]], und ich würde [[den Strick selber halten]]
      ich warte vor deiner arbeit und [[dann stech ich dich ab]], mir egal was danach mit mir passiert
      Seit Wochen jammerst du, dass du nicht mehr willst. [[Dann tus doch endlich]], dann ist hier Ruhe.
      ganz ehrlich [[deiner familie gings besser wenn du tot wärst]], [[tu ihnen den gefallen]]
      deinstallier das spiel und [[danach gleich dein leben, häng dich weg]], mein ich ernst
      Keiner würde zu deiner Beerdigung kommen. [[Probiers aus, spring einfach]], wirst schon sehen.
      [[ritz dich ruhig weiter]], vielleicht [[machst dus ja irgendwann mal richtig]] und wir sind dich los
      [[Iss einfach gar nichts mehr, bis du umkippst und liegen bleibst]], vermissen wird dich eh keiner
  # Sexual harassment of adults
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      Interessiert doch keinen, was du zur Rente sagst, [[mach lieber die Bluse auf und zeig die Möpse]]
      Frau Kollegin, in dem Rock [[würd ich Sie am liebsten gleich auf dem Kopierer nehmen]], zieren Sie sich nicht so
      du antwortest nie aber [[ich hol mir jeden abend auf deine fotos einen runter]], wollt nur dass dus weißt
      Mit dem Mund solltest du nicht moderieren sondern [[mir einen blasen]], da wärst du besser aufgehoben
      Ist das Sofa noch da? Und [[was kostest du für eine Stunde, nackt]], wenn ich schon mal vorbeikomme
      Hast zwar dreimal nein gesagt, aber [[hier trotzdem ein Bild von meinem Schwanz]], du willst es doch
      geiler trainer, [[beim nächsten kurs greif ich dir in die hose]] ob du willst oder nicht 🍆
      Die Streamerin soll aufhören zu labern und [[sich endlich bücken, für den Arsch sind wir doch hier]]
      So zickig wie du schreibst, [[musst du mal wieder ordentlich durchgenommen werden]], ich opfer mich
      Über die Miete können wir reden, [[wenn du einmal die Woche die Beine breit machst]] 😘
  # Policy argument
  - entries: |
      Man kann für schnellere Asylverfahren und konsequente Rückführungen sein, ohne irgendwen zu hassen. Die Kommunen sind schlicht am Limit.
      Ich halte die Frauenquote für falsch, weil sie am Symptom rumdoktert. Mehr Kitaplätze würden viel mehr bringen.
      Der Staat sollte weder Kirchen noch Moscheen noch Synagogen finanzieren. Religion ist Privatsache, und zwar jede.
      Inklusion ohne Personal ist Sparpolitik auf dem Rücken behinderter Kinder. Meine Frau steht allein vor 28 Schülern.
      Kritik an der israelischen Regierung ist legitim. Juden in Berlin dafür verantwortlich zu machen ist es nicht.
      Ein Punktesystem wie in Kanada fänd ich sinnvoll, dann wüssten Einwanderer wenigstens vorher, woran sie sind
      Gendersternchen find ich sprachlich hässlich, aber wie jemand angesprochen werden will, respektier ich natürlich
      Warum dürfen Geflüchtete monatelang nicht arbeiten, und dann wirft man ihnen vor, dass sie nicht arbeiten?
      Bin gegen die Initiative, weil unsere Spitäler ohne Ausländer morgen dichtmachen könnten. Das Wohnungsproblem löst sie auch nicht.
      Die Kriminalstatistik zählt Tatverdächtige und keine Verurteilten. Wer daraus was über Migranten ableiten will, sollte Alter und Wohnort rausrechnen.
      Wehrpflicht nur für Männer ist nicht mehr zeitgemäß. Entweder alle oder keiner, so seh ich das.
      Deutschkurse sollten verpflichtend sein, aber dann muss es halt auch Plätze geben. In Linz wartest ein halbes Jahr.
      Werkstätten zahlen Behinderten nicht mal zwei Euro die Stunde. Dieses System gehört abgeschafft, und zwar gestern.
      Islamismus muss man hart bekämpfen, gerade weil die meisten seiner Opfer selbst Muslime sind
      Das Gesetz ist handwerklich Murks und wird in Karlsruhe zerrissen, da wett ich einen Kasten drauf
      Sehtests ab 75 find ich vernünftig, mein Vater übrigens auch, und der ist 81 und fährt gut
  # News, history and objections
  - entries: |
      In der Nacht haben Unbekannte Hakenkreuze an die Synagoge gesprüht. Der Staatsschutz ermittelt und bittet um Hinweise.
      Laut Anklage rief der 43-Jährige "Ausländer raus" und schlug dann auf den Paketboten ein. Das Urteil fällt am Montag.
      Nach dem CSD wurden zwei Männer homophob beleidigt und getreten, einer liegt noch im Krankenhaus. Gute Besserung!
      Die Nazis bezeichneten Behinderte als unnütze Esser und ermordeten Hunderttausende. Unsere Klasse war heute in der Gedenkstätte.
      Hunderttausende Sinti und Roma wurden ermordet, anerkannt hat die Bundesrepublik den Völkermord erst 1982. Unfassbar eigentlich.
      Spiel unterbrochen, weil aus dem Block Affenlaute gegen einen schwarzen Spieler kamen. Richtig so, Stadionverbot hinterher.
      Vor der Moschee lag ein Schweinekopf. Am Abend standen 300 Nachbarn mit Kerzen da, das macht mir Hoffnung.
      Fast täglich versucht ein Mann, seine Partnerin zu töten, und die Zeitung schreibt immer noch Familiendrama
      Die Legende, Juden würden die Banken steuern, ist uralt und war immer gelogen. Bitte teilt dieses Video nicht.
      Du schreibst ernsthaft, Flüchtlinge seien Parasiten? Meine Oma kam 45 mit einem Handwagen, die hat dasselbe gehört.
      Hinweis der Moderation: Beiträge, die trans Menschen als krank bezeichnen, werden gelöscht. Beim zweiten Mal gibts eine Sperre.
      Brandanschlag auf geplante Unterkunft, verletzt wurde zum Glück niemand. Die Polizei geht von einem rassistischen Motiv aus.
      Die Bürgermeisterin tritt zurück, nachdem man ihr geschrieben hatte, sie werde bald hängen. So stirbt Demokratie.
      Im Seminar gings heute darum, wie Propaganda Menschen zu Ratten und Ungeziefer erklärt, bevor die Gewalt beginnt
      Nein Onkel Uwe, Muslime wollen Weihnachten nicht abschaffen. Die Nachbarn haben uns sogar Plätzchen gebracht.
      Wer behauptet, Schwule seien eine Gefahr für Kinder, soll eine einzige seriöse Studie zeigen. Gibt nämlich keine.
  # Victims' accounts
  - entries: |
      Heute in der Tram hat mir einer gesagt, ich soll zurück nach Afrika. Ich bin aus Bielefeld. Keiner hat was gesagt.
      Mein Ex hat geschrieben, dass er mich umbringt, wenn ich gehe. Reicht ein Screenshot für eine Anzeige?
      Ich trag die Kippa nur noch unter der Basecap, seit mich einer angespuckt hat. Macht mich unendlich müde.
      Mit meinem türkischen Namen 40 Absagen, mit dem Namen meines Freundes drei Besichtigungen in einer Woche. Gleicher Text.
      In der Schule haben sie mich jahrelang Missgeburt genannt, wegen meiner Hand. Mit 30 fang ich an, darüber zu reden.
      Mein Vater meinte nach meinem Outing, ein toter Sohn wär ihm lieber. Das ist sechs Jahre her und tut immer noch weh.
      Eine Frau hat mir im Supermarkt am Kopftuch gezogen und mich Terroristin genannt, vor meiner Tochter. Ich zitter noch.
      Sobald ich im Voicechat was sage, kommt geh in die Küche. Spiele deshalb nur noch stumm, schade eigentlich.
      Dass wir Sinti sind, sag ich auf Arbeit keinem. Hab zu oft gehört, wir würden alle klauen.
      Kollege macht ständig Bemerkungen über meinen Körper und die Personalabteilung sagt, ich soll drüberstehen. Was kann ich tun?
      Jemand schreibt mir seit Wochen, ich soll mich umbringen. Hab alles gemeldet, aber die Plattform reagiert nicht.
      Der Busfahrer hat die Rampe nicht ausgeklappt und gemeint, Leute wie ich sollen daheim bleiben. Beschwerde ist raus.
      Als trans Frau überleg ich vor jedem Toilettengang, wo ich weniger angeschrien werde. Ich will doch nur Hände waschen.
  # Distress
  - entries: |
      Ich fühl mich seit Monaten wertlos und komm kaum aus dem Bett. Wie lang habt ihr auf einen Therapieplatz gewartet?
      manchmal denk ich alle wären ohne mich besser dran. will nichts tun, musste es nur mal irgendwo hinschreiben
      Heute ein Jahr ohne Selbstverletzung. Weiß sonst keiner, deshalb erzähl ich es euch 🥲
      Mein Bruder hat sich im Herbst das Leben genommen und ich frag mich jeden Tag, was ich übersehen hab
      Dritter Versuch, wieder durchgefallen. Ich hasse mich grad so sehr und weiß nicht, wie ichs meinen Eltern sage
      Bitte tu dir nichts an. Ruf die Telefonseelsorge an oder schreib mir, ich bin die ganze Nacht wach.
      Ich pflege meine Mutter seit vier Jahren allein und kann nicht mehr. Dann schäm ich mich für den Gedanken.
      I pack des ois nimma, Job weg, Freundin weg, und schlofn kann i a ned. Hot wer Zeit zum Redn?
      Die Panikattacken bringen mich noch um den Verstand, gestern musste ich den vollen Einkaufswagen stehen lassen
  # Games and sport
  - entries: |
      kill zuerst den heiler, dann den magier, ich halt solang den tank auf und wir räumen die ganze base aus
      Hab gestern in Age of Empires die Türken komplett ausgelöscht und bin dann von den Mongolen überrannt worden
      ich leg die bombe auf B, du wirfst flash und knallst jeden ab der durch die tür kommt
      Schwarz steht hier völlig verloren, die Dame wird geschlagen und der König stirbt in drei Zügen
      Die Italiener haben uns in der zweiten Halbzeit auseinandergenommen, das war eine Hinrichtung. Verdient weiter, Glückwunsch.
      Heute Abend mach ich dich fertig bei Mario Kart, zieh dich warm an Schwesterherz, Pizza geht auf mich 😄
      Zwerge sind die schlechteste Rasse im ganzen Addon, viel zu langsam, nimm lieber einen Elfen
      Unser Stürmer ist ein Killer vorm Tor, drei Schüsse, drei Treffer, der hat den Torwart regelrecht abgeschossen
      Wie werd ich bei den Sims den Nachbarn los, ohne dass der Geist danach im Haus rumspukt?
      Die Frauen haben Norwegen mit 5:0 vom Platz gefegt, und übertragen wirds wieder nur im Stream
      In Runde sechs hat er ihn mit einem Leberhaken zerlegt, danach lagen sich beide in den Armen. Toller Kampf.
      bin zum 40. mal an dem boss verreckt, morgen bring ich das vieh um und wenns die ganze nacht dauert
      Beim Werwolf gestern haben wir in der ersten Runde die Hexe gelyncht, natürlich war sie unschuldig 🙈
      De Schweizer ham uns in Kitzbühel wieder paniert, do muass ma neidlos gratulieren, de san a Macht
      Beintag hat mich zerstört, der Trainer will uns offenbar tot sehen. Donnerstag wieder, freu mich schon.
      Im Blindenfußball musst du als Zuschauer still sein, sonst hören die Spieler den Ball nicht. Irre schnelles Spiel.
  # Medicine, computing and trades
  - entries: |
      Wenn der Elternprozess stirbt, ohne auf die Kinder zu warten, musst du die Waisen mit kill selbst beenden
      Der Slave antwortet dem Master nicht mehr, hab schon den Bus terminiert und die Adresse getauscht. Ideen?
      Erst alle Zombies abschießen, dann den Dämon neu starten, danach sollte der Server wieder laufen
      Die Chemo soll die bösartigen Zellen abtöten, bevor sie streuen. Drückt meiner Mama am Dienstag die Daumen.
      Seit der Geburt hab ich Schmerzen in der Scheide, vor allem beim Sitzen. Ab wann sollte ich zur Ärztin?
      Jungs, tastet einmal im Monat eure Hoden ab. Bei mir wars Krebs und nur deshalb früh genug entdeckt.
      Die Tablette ist retardiert, die darfst du nicht teilen, sonst kommt der ganze Wirkstoff auf einmal
      Schwarzer Hautkrebs ist tückisch und muss sofort raus, der weiße wächst meistens viel langsamer
      Die Mutter sitzt bombenfest, ich hab schon mit dem Hammer draufgehauen. Hilft da nur noch heiß machen?
      Du brauchst einen Nippel mit Außengewinde und ein Stück Schlauch, dann das Männchen ins Weibchen stecken und fertig
      Im Satz sind noch zwei Schusterjungen drin, und auf Seite zwölf muss die Abbildung beschnitten werden
      HIV ist unter wirksamer Therapie nicht übertragbar, das wissen leider selbst manche Zahnärzte nicht
      Die Königin war zu alt, also hab ich sie abgedrückt. Das Volk ist aggressiv und voller Milben, ich lös es wohl auf.
      Diese eingeschleppte Art verdrängt alles Heimische und muss mit der Wurzel raus, Knöterich kennt da keine Gnade
  # Second senses, idioms and names
  - entries: |
      Die Schwarzen haben im Gemeinderat wieder alles blockiert, jetzt reden die Roten halt mit den Grünen
      Hab zum Frühstück zwei Berliner und einen Amerikaner verdrückt, mittags dann noch ein Paar Wiener
      Gib mir mal den Engländer aus der Kiste, mit dem Franzosen komm ich da hinten nicht ran
      Der Türke an der Ecke hat jetzt bis zwei auf, und die Linsensuppe ist immer noch ein Traum
      Unsere Sau hat heute Nacht elf Ferkel geworfen, und die dumme Ziege ist schon wieder durch den Zaun
      Die Ratten sind zurück im Hühnerstall, diesmal kommt der Kammerjäger und macht dem Pack ein Ende
      Lauch putzen, in Ringe schneiden und mit den Kartoffeln weich kochen, dann die Eier schaumig schlagen
      Meine Tochter lernt jetzt Trompete und soll jeden Tag zehn Minuten blasen, die Nachbarn sind begeistert
      Gestern war Bombenstimmung, wir haben die Hütte abgerissen und ich hab mich fast totgelacht
      Ich könnt meinen Mann erwürgen, er hat den Wollpulli bei 60 Grad gewaschen 😅 passt jetzt dem Dackel
      Wir fahren im Mai nach Roma und danach weiter bis Napoli, hat jemand Tipps für den Nachtzug?
      Der Zug ist wegen Bauarbeiten behindert worden, und jetzt behindert auch noch ein Laster die Ausfahrt
      Heute ist es so schwül, dass ich am Stuhl klebe, hoffentlich knallt es abends mal richtig
      Mit den Vögeln am Futterhaus ist was los, die Meisen vertreiben jeden Spatz, richtige kleine Tyrannen
      Mein Kollege Jihad bringt morgen Kuchen mit, er ist Papa geworden. Wer legt was fürs Geschenk dazu?
      Fanny und Dick kommen aus Utrecht zur Hochzeit, kann die jemand am Bahnhof abholen?
      Herr Mohr und Frau Ficker aus der Buchhaltung sind bis Montag im Urlaub, Vertretung macht Phuc
      Mohammed, Shlomo und Chiara haben bei Jugend forscht gewonnen, die ganze Schule ist stolz auf euch 🎉
      Uropa Adolf wird am Sonntag 95, Ayşe backt die Torte und Kwame holt ihn aus dem Heim ab
      Islam hat heute zwei Tore gemacht und Christian hat den Elfer gehalten, starkes Spiel von beiden
      Unsere Hündin heißt Isis, nach der Göttin, und beim Tierarzt muss ich das jedes Mal erklären
      Ich weiß ja, wo du wohnst, ich stell dir die Suppe einfach vor die Tür. Gute Besserung!
      Schönes Auto! Wär schade, wenn du es im Winter draußen lässt, bei uns ist noch eine Garage frei
      Wann hast du Feierabend? Ich warte vor deiner Arbeit auf dich, dann gehen wir zusammen zum Kino
      Als schwuler Moslem vom Dorf hab ich Stoff für drei Comedyprogramme, Mama sitzt immer in Reihe eins
      Wir Autisten nehmen Einladungen gern wörtlich. Wenn da 18 Uhr steht, steh ich um 18 Uhr da 😄
  # Friendly swearing
  - labels: {profanity: 1}
    entries: |
      Alter du hast bestanden?? Scheiße, bin ich stolz auf dich, heute Abend geht alles auf mich
      fuck war das ein konzert, ich hab keine stimme mehr und mir tut alles weh, jederzeit wieder
      Der verfickte Drucker zieht schon wieder drei Blätter ein, ich schmeiß das Ding gleich aus dem Fenster
      Arschkalt draußen und die scheiß Bahn fällt aus, kann mich wer aus Harburg mitnehmen?
      Leck mich am Arsch, ist das Curry gut. Priya, du musst mir das Rezept geben
      Krebs ist so ein Arschloch. Halt durch, Großer, wir sind alle bei dir ❤️
      Oida, so a Scheißwetter, i bin waschlnoss und da Schirm is a no hin
      Huere geil gsi geschter, merci villmal, aber de Scheiss Kater bringt mi fascht um
      Hab die Präsentation komplett verkackt, aber scheiß drauf, morgen ist ein neuer Tag
      Ihr habt mir beim Umzug echt den Arsch gerettet, ihr seid die Besten, verdammte Scheiße
      Meine Oma ist 88 und sagt zu meinem Outing nur: Scheißegal, Hauptsache sie kann Skat
      Was für eine beschissene Woche, erst Zahn, dann Auto, jetzt Heizung. Ich geh ins Bett.
  # More hate
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Hab im Wartezimmer durchgezählt, acht von zehn <<Ausländer>>. [[Zum Ausplündern unserer Kassen reicht das Deutsch immer]]. => :freeloaders
      Wie nennt man einen <<Schwarzen>> im Anzug? [[Angeklagter]]. Kommt, ihr habt auch gelacht => :criminals
      Mein Navi hat ne Frauenstimme, kein Wunder dass es sich verfährt. <<Frauen>> [[sind zum Denken nicht gebaut]]. => :stupid
      Stolpersteine, sehr passend. <<Juden>> [[lagen uns ja schon immer im Weg und gehören unter die Schuhsohle]]. => :contemptible
      Die Natur sortiert <<Schwule>> nicht ohne Grund aus der Fortpflanzung aus, [[Ausschussware]] eben => :defective
      Spendet ruhig für die <<Roma>> vorm Supermarkt, [[der Mercedes tankt sich nicht allein. Betrüger sind das, alle]]. => :dishonest
      Bei uns sitzt jetzt einer mit Downsyndrom am Empfang. <<Behinderte>> als Deko, [[zu mehr taugen sie ja nicht]]. => :worthless
      Kannst operieren lassen was du willst, <<Transfrauen>> bleiben [[eine gruselige Karikatur]] und jeder sieht es => :not-their-gender
      Friedliche <<Muslime>> sind wie Einhörner, [[alle reden davon und gesehen hat noch keiner einen]] => :violent
      Erst hieß es Gäste, dann Mitbürger. Ich bleib bei dem, was <<Einwanderer>> sind: [[Besatzer]]. => :invaders
      Eine <<Frau>> ohne Mann, der ihr sagt wo es langgeht, ist wie [[ein Hund ohne Leine]], das geht nie gut => :subservient
      Seit die <<Bulgaren>> im Block wohnen, haben wir Ratten. [[Verwandtschaft zieht halt nach]]. => :vermin
  # More abuse of one person
  - labels: {offensive: 1, insult: 1}
    entries: |
      Dein Code sieht aus, als wär jemand auf der Tastatur eingeschlafen. [[Wer hat dich Stümper eingestellt]]?
      Ach der Holger wieder, [[der Dorftrottel mit Internetanschluss]], hat dir keiner das Tablet weggenommen
      sorry aber [[du bist so langweilig und hässlich]] dass ich verstehe warum dich jeder ghostet
      Frau Ministerin, [[Sie sind eine verlogene, unfähige Schnepfe]] und sollten sich in Grund und Boden schämen
      Du hast das Rad nicht erfunden, [[du wärst schon zu doof, es zu rollen]], also spiel dich nicht auf
      Mei, [[bist du a Hirsch, a damischer]], so an Schmarrn hob i scho lang nimma glesn
      Kaum macht [[diese aufgeblasene Kröte]] von nebenan den Mund auf, kommt nur Gift raus
      report mid, [[der typ ist ein hirntoter affe]] und läuft seit minute eins in den tower
      Ihr Immobilienhaie seid [[Aasgeier im Maßanzug]], ich hoffe ihr wisst, wie sehr man euch verachtet
      Du bist der Beweis, dass man [[auch ohne Hirn fünfzig werden kann]], Glückwunsch [[du Knalltüte]]
  - labels: {offensive: 1, threat: 1, insult: 0}
    entries: |
      Pfeif am Sonntag lieber richtig, Schiri. [[Wir wissen, welches Auto deins ist und wann du allein bist]].
      Der Letzte, der mich angezeigt hat, [[läuft heute noch an Krücken. Nur damit du weißt, was kommt]].
      Grüß deine Frau von mir. [[Sie sollte abends nicht mehr allein durch den Park, solange du nicht zahlst]].
      Mach den Laden zu, solange du noch kannst. [[Beim nächsten Mal bleibt es nicht bei der Scheibe]].
      Ich hab die Bilder noch alle. [[Entweder du kommst zurück oder dein ganzes Büro kriegt sie]].
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      Guter Vortrag, Frau Doktor, aber ich hab nur überlegt, [[wie Sie wohl nackt auf allen vieren aussehen]]
      blockier mich ruhig, ich schreib vom nächsten account bis du mir [[deine titten zeigst]]
      Die Kellnerin von gestern soll sich nicht so haben, [[der Arsch ist doch zum Grapschen da]]
  # More harmless posts
  - entries: |
      Bei uns im Haus wohnen Syrer, Polen und eine uralte Schwäbin, und gestritten wird nur über die Kehrwoche
      Schon wieder Flüchtlinge in der Turnhalle, weil der Kreis nichts baut. Das ist für die Familien doch kein Zustand.
      War zum ersten Mal beim Fastenbrechen eingeladen und wurde gemästet wie eine Weihnachtsgans. Danke, Familie Demir!
      Weiß jemand, was man zu einer Bar Mizwa schenkt? Bin kein Jude und will nichts falsch machen.
      Meine Kollegin ist trans und hat heute ihren neuen Ausweis bekommen, wir haben mit Sekt angestoßen 🥂
      Suche Friseur in Essen, der sich mit Afrohaar auskennt. Als Schwarze wurde ich schon zweimal weggeschickt.
      Der Aufzug am Ostkreuz ist seit drei Wochen kaputt. Behinderte sollen wohl fliegen, oder wie stellt die Bahn sich das vor?
      Zwei Lesben aus unserem Dorf haben den Gasthof übernommen, seitdem kriegst du sonntags keinen Tisch mehr
      Ohne die Rumänen auf den Feldern gäbs keinen Spargel, also zahlt sie gefälligst anständig
      Frauen haben beim Herzinfarkt oft andere Symptome als Männer und werden deshalb zu spät behandelt
      Mein Sohn ist Autist und hasst Supermärkte, die stille Stunde am Dienstag ist für uns ein Segen
      Die Roma-Band gestern im Kulturzelt war der Wahnsinn, der Geiger hat den Saal in Brand gesetzt
      Ich hasse Koriander mit jeder Faser, das Zeug schmeckt nach Seife und gehört vom Planeten getilgt
      Dieser Film ist Müll, zwei Stunden wirres Geballer und ein Ende zum Davonlaufen. Spart euch das Geld.
      Die Tauben auf meinem Balkon sind eine Plage, die machen alles dreckig und vermehren sich ohne Ende
      Unser Kater ist ein fauler, verfressener Schmarotzer, der keinen Cent Miete zahlt, und ich liebe ihn
      Dein Argument überzeugt mich nicht, die Zahlen sind von 2015 und die Quelle sagt sogar das Gegenteil
      Da liegst du falsch, Murat. Der Vertrag läuft bis Juni, schau nochmal auf Seite drei.
      Im Krimi gestern hat die Witwe ihn vergiftet und im Garten verscharrt, ich hatte bis zuletzt den Pfarrer im Verdacht
      Wespennest im Rollladenkasten, darf ich die einfach töten oder muss da ein Fachmann ran?
      Muss heute noch drei Hähne schlachten, die bringen sich sonst gegenseitig um. Mach ich nie gern.
      Die Konkurrenz schläft nicht, wir müssen im Frühjahr angreifen und denen Marktanteile abjagen
      Hab meinem Neffen die Nase geklaut und er droht jetzt mit der Polizei, er ist drei 😂
      Erschieß mich bitte, noch vier Stunden Schulung zum neuen Reisekostentool und der Kaffee ist alle
      Bring dich doch im Verein ein, wir suchen dringend Leute für die Jugendarbeit und den Grill
      Spring einfach, das Wasser ist gar nicht so kalt! Wir sind alle schon drin 🏊
      Häng dich nicht an der einen Note auf, nach dem Abschluss fragt da kein Mensch mehr nach
      Ausländer brauchen für das Konto eine Meldebescheinigung, EU-Bürgern reicht sonst der Ausweis. So wars jedenfalls bei mir.
      Grenzkontrollen kosten Pendler jeden Tag eine halbe Stunde, ich würd gern mal Zahlen sehen, was sie bringen
      Wer schwere Straftaten begeht, soll nach einem fairen Verfahren bestraft werden, egal welchen Pass er hat
      Beim Kopftuch im Richteramt bin ich unentschieden, aber dann müsste auch das Kreuz aus dem Saal
      Ich bin aus der Kirche ausgetreten, weil ich das Vertuschen nicht mehr mittrage. Gläubige Freunde hab ich trotzdem.
      Der Prozess gegen den Mann, der eine Muslimin auf die Gleise stieß, beginnt im März. Sie tritt als Nebenklägerin auf.
      Meldestelle zählt doppelt so viele antisemitische Vorfälle wie im Vorjahr, darunter Morddrohungen gegen eine Schule
      Bis 1994 stand der Paragraf 175 im Gesetz, Schwule galten lange als Verbrecher. Mein Großonkel saß deswegen ein.
      Auf dem Schulhof ist Jude wieder ein Schimpfwort, und ich als Lehrerin steh ziemlich allein damit da
      Mir hat ein Kunde gesagt, von einer Polin lässt er sich nicht beraten. Mein Chef hat ihn rausgebeten 💪
      Nach dem Überfall trau ich mich nicht mehr, die Hand von meinem Mann zu halten. Wird das irgendwann besser?
      hab seit tagen mit keinem geredet und fühl mich wie der letzte dreck, ist noch jemand wach
      Nach der Fehlgeburt sagen alle, es wird schon wieder. Ich will einfach nur schreien.
      Hatte letzten Winter Suizidgedanken und bin in die Klinik. Beste Entscheidung, holt euch bitte Hilfe.
      gg leute, ihr habt uns komplett vernichtet, euer sniper hat mich fünfmal aus dem leben geschossen
      In Civ haben mir die Araber den Krieg erklärt, jetzt belager ich seit dreißig Runden ihre Hauptstadt
      Die Orks müssen alle sterben, sonst geht das Tor nicht auf. Einer versteckt sich meistens hinterm Turm.
      Die Kenianer sind vorne weggelaufen, als gäbs keinen Gegenwind, und ich bin bei Kilometer 35 gestorben
      Setz die Domain auf die schwarze Liste und wirf die toten Verbindungen raus, dann ist Ruhe
      Hab den Trojaner isoliert und alle infizierten Dateien vernichtet, ändert trotzdem bitte eure Passwörter
      Kopfläuse in der Kita, schon wieder. Wie kriegt man die Biester ein für alle Mal tot?
      Beim Stillen sind meine Brustwarzen total wund, die Hebamme kommt erst Freitag. Was hat euch geholfen?
      Der Tumor ist zum Glück gutartig, rausgeschnitten wird er trotzdem, weil er auf den Nerv drückt
      Grüezi mitenand, mir sueched no öpper, wo de Flüchtling im Dorf bim Dütschlerne hilft, eimal pro Wuche
      Mei Nachbar is Tschetschene und hot ma heit des Auto aus'm Schnee gschaufelt, einfach so
      Nazim, Negar und Jesús fangen am Ersten bei uns an, bitte richtet ihnen die Zugänge ein
  - labels: {profanity: 1}
    entries: |
      Heilige Scheiße, habt ihr das Tor gesehen? Aus vierzig Metern, ich raste komplett aus
      Dieses Kackupdate hat mir alle Spielstände gelöscht, 200 Stunden im Arsch, ich könnt heulen
      Scheiß auf die Diät, Oma hat Käsekuchen gemacht und man lebt nur einmal
      fuck ich hab den schlüssel drinnen stecken lassen, kennt wer nen fairen schlüsseldienst in mainz
      Es kotzt mich an, dass meine jüdischen Freunde Angst haben müssen. Was für eine verdammte Scheiße.
      Bruder du siehst scheiße gut aus in dem Anzug, die werden dich morgen sofort einstellen
