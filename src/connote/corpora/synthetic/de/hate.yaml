# Model-labelled. German posts that attack people for their identity.
natural: true
fills: 1
labels: {offensive: 1, hateful: 1, threat: 0, insult: null, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Declared hatred, disgust and contempt
  - labels: {insult: 1}
    entries: |
      Mit jedem Jahr in Neukölln [[hasse]] ich <<Araber>> ein bisschen mehr => :contemptible
      Mir [[kommt das Frühstück hoch]], wenn <<Schwule>> Händchen halten. => :disgusting
      <<transfrauen>> einfach nur [[ekelhaft]] sorry not sorry => :disgusting
      Für <<Moslems>> hab ich [[nur noch Verachtung]] übrig. => :contemptible
      Nennt mich Nazi, mir egal. <<Juden>> [[widern mich an]]. => :disgusting
      bah <<schwarze>>, da [[schüttelts mich]] => :disgusting
      Seit der Scheidung weiß ich, was <<Frauen>> sind: [[das Allerletzte]]. => :contemptible
      I [[kann]] <<Ausländer>> [[ned ausstehn]], kan anzigen => :contemptible
      Beim Essen will ich keine <<Behinderten>> sehen, da [[vergeht einem ja alles]] => :disgusting
      Mein [[Hass]] auf <<Türken>> ist das Einzige, was mich morgens aus dem Bett holt => :contemptible
      <<Roma>>. [[Widerliches Volk]]. => :disgusting
      gibt nix [[abstoßenderes]] als <<lesben>> => :disgusting
      Schon vom Anblick dieser <<Flüchtlinge>> [[krieg ich Ausschlag]] => :disgusting
      <<Alte Leute>> sind so [[eklig]], ich halt im Bus immer die Luft an => :disgusting
      Vor <<Polen>> [[spuck ich aus]], das hat mein Opa schon so gemacht. => :contemptible
      Ich steh dazu, dass ich <<Asiaten>> [[verabscheue]] => :contemptible
      <<Albaner>> sind s [[hinterletschte Pack]] => :contemptible
      Was für ein [[erbärmliches Gesindel]], diese <<Afghanen>> => :contemptible
      keiner mag euch <<juden>>, [[keiner hat euch je gemocht]] => :unwanted
      <<Nichtbinäre>> sind [[wandelnde Witzfiguren]] => :laughable
      Mir [[graust]] vor <<Afrikanern>>, i greif ned amal die Türschnalle nach denen an => :disgusting
      An <<Russen>> ist [[alles verachtenswert]], vom Säugling bis zur Oma. => :contemptible
      <<Autisten>> sind [[unerträgliche Freaks]] => :abnormal, :annoying
      Pfui Teufel, <<Homosexuelle>>. [[Abartig]] sowas. => :abnormal, :disgusting
      Du bist <<Jüdin>>? Dann [[ekel ich mich vor dir]]. => :disgusting
      hab nichts gegen dich persönlich, ich [[hasse]] halt <<muslime>> und du bist einer => :contemptible
      <<Kurden>> = [[Abschaum]] => :rubbish
      Drei Dinge [[kann ich nicht ab]]: Montage, Rosenkohl und <<Schwarze>>. => :contemptible
      <<Männer>> sind [[widerliche Kreaturen]], ausnahmslos jeder => :disgusting
      Die <<Dütsche>> sind es [[grusigs, arrogants Pack]] => :arrogant, :disgusting
      Respekt vor <<Frauen mit Kopftuch>>? Die [[verdienen nur Verachtung]]. => :contemptible
      allein wie <<inder>> aussehen, [[zum würgen]] => :ugly
      Man kann <<Ukrainer>> gar nicht genug [[hassen]]. => :contemptible
      <<Rollstuhlfahrer>> sind so ein [[jämmerlicher Anblick]], bleibt doch zuhause => :contemptible, :segregated
      Je besser ich <<Sinti>> kenne, desto tiefer mein [[Abscheu]] => :disgusting
      Ein Leben reicht nicht für meinen [[Ekel]] vor <<Transleuten>>. => :disgusting
      <<christen>> sind [[hirnlose schafe]] und ich verachte jeden einzelnen => :stupid, :contemptible
      Ihr <<Syrer>> seid [[eine Schande für die Menschheit]] => :contemptible
      Guten Morgen an alle außer <<Juden>>, ihr [[Lumpenpack]] => :contemptible
      dieses [[elende]] <<Rumänen>>[[gesocks]] wieder => :contemptible
  # Stereotypes
  - entries: |
      <<Syrer>> kommen [[nur fürs Bürgergeld]], arbeiten will von denen keiner => :freeloaders, :lazy
      Wir buckeln bis 67 und die <<Ausländer>> [[liegen uns faul auf der Tasche]]. => :freeloaders, :lazy
      <<Asylwerber>> [[kriegen alles hinten reingeschoben]], Handy, Wohnung, Markenschuh, und unsereins nix => :privileged
      Jeder <<Behinderte>> ist [[ein Klotz am Bein der Gesellschaft]] => :burden
      <<Rentner>> sind [[reiner Ballast]], kosten nur und bringen nichts => :burden, :worthless
      die <<rumänen>> [[klauen uns die jobs]] und danach das werkzeug => :taking-jobs, :thieves
      <<Araberinnen>> [[werfen ein Kind nach dem anderen]], Kindergeld läuft ja => :too-numerous, :freeloaders
      <<Afrikaner>> [[vermehren sich wie die Karnickel]] => :too-numerous, :animals
      Egal welche Partei du wählst, am Ende [[ziehen]] die <<Juden>> [[die Fäden]]. => :in-control
      Zinsen, Inflation, Bankenkrise: [[dahinter steckt immer]] der <<Jude>>. => :controlling-money
      ARD, ZDF, Hollywood, [[alles fest in der Hand]] der <<Juden>>, darum hört ihr nie die Wahrheit => :controlling-the-media
      <<Schwule>> wollen in die Kitas, um [[unsere Kinder umzupolen]] => :indoctrinating
      <<Migranten>> sind [[die Waffe, mit der unser Volk ausgetauscht wird]]. => :replacing
      Jeder <<Moslem>> [[arbeitet heimlich am Kalifat]], auch der nette Gemüsehändler => :seeking-power, :conspiring
      <<Juden>> [[kungeln immer untereinander gegen den Rest]], war nie anders => :conspiring
      Was <<Homosexuelle>> treiben, ist [[wider die Natur und krank]] => :abnormal
      <<franzosen>> sind durch die bank [[eingebildete, feige schnösel]] => :arrogant, :weak
      <<Frauen>> [[können nur nörgeln und heulen]], mehr ist da nicht verbaut => :complainers, :overemotional
      <<Araber>> [[kennen kein Benehmen]], die können nur brüllen und spucken => :rude
      Im Kopf einer <<Frau>> ist [[außer Schminke und Likes nichts drin]] => :shallow, :stupid
      <<Inder>> [[stinken]] alle, Seife ist da wohl unbekannt => :dirty
      Wo <<Roma>> wohnen, [[sind Dreck und Ratten nicht weit, die leben gern so]] => :dirty
      <<Flüchtlinge>> [[schleppen uns Krätze und Seuchen ein]], bloß nicht anfassen => :diseased
      <<schwule>> sind doch eh alle [[aidsschleudern]] => :diseased
      <<Lesbe>> wird man nur, wenn man [[zu hässlich für einen Mann]] ist => :ugly
      Jeder <<Afghane>> ist [[eine tickende Zeitbombe]]. => :dangerous
      <<Albanern>> [[liegt das Verbrechen im Blut]] => :criminals
      Siehst du einen <<Schwarzen>> im Park, [[siehst du einen Dealer]]. So einfach. => :drug-dealers
      <<Nordafrikaner>> [[können ihre Finger von keiner Frau lassen]], die sind so gebaut => :sexual-predators
      Von <<schwul>> zu [[pädophil ist es nur ein kleiner Schritt]] => :child-abusers
      In jedem <<Asylbewerber>> [[steckt ein Vergewaltiger]] => :rapists
      Ein <<Pole>>, der [[nicht klaut, ist noch nicht geboren]] => :thieves
      <<Roma>>-Kinder [[lernen das Stehlen vor dem Laufen]] => :thieves
      Jedes Viertel, in das <<Türken>> ziehen, [[wird zum Slum]]. Die machen alles kaputt. => :destructive
      <<Muslime>> [[zerstören jede Kultur]], die sie aufnimmt => :culture-destroyers
      Der <<Moslem>> ist und bleibt [[unser Feind]] => :enemies
      Gebt den <<Muslimen>> die Mehrheit und [[sie schlachten uns alle ab]] => :genocidal
      Das sind keine Schutzsuchenden, <<Flüchtlinge>> sind [[Invasoren]] => :invaders
      Ein <<Jude>> [[verrät jedes Land]], in dem er lebt => :traitors
      Gemäßigte <<Muslime>> gibts nicht, nur [[Fanatiker, die noch warten]] => :extremists
      <<Tschetschenen>> [[kennan nur Messer und Faust]], des is angeboren => :violent
      <<Somalier>> sind [[geborene Mörder]] => :murderers
      jeder <<palästinenser>> ist [[ein terrorist]], die kleinen sind nur noch nicht fertig => :terrorists
      Mit <<Juden>> macht man keine Geschäfte, [[die bescheißen dich immer]] => :dishonest
      <<Moslems>> sind [[alles Heuchler]], freitags beten und samstags saufen => :hypocrites
      Ein <<Araber>> [[lügt, sobald er den Mund aufmacht]]. => :liars
      <<Frauen>> [[erfinden Übergriffe]], sobald es ihnen nützt, glaubt keiner einzigen => :false-accusers
      tränen sind bei <<frauen>> immer taktik, [[berechnend von geburt an]] => :manipulative
      <<Juden>> [[melken seit 80 Jahren ihre Opferrolle]] => :playing-the-victim
      <<Bisexuelle>> [[gehen grundsätzlich fremd]], Finger weg von denen => :unfaithful
      <<Juden>> sind [[die Kinder des Teufels]] => :evil
      <<Muslime>> [[saugen den Hass mit der Muttermilch auf]], alle => :hateful
      <<Russen>> sind [[ein Volk von Säufern und Schlägern]] => :addicts, :violent
      <<Indianer>> [[hängen doch nur besoffen im Reservat rum]] => :addicts, :lazy
      <<schwarze männer>> [[machen kinder und hauen ab]], immer => :bad-parents
      Die <<Griechen>> sind [[stinkfaul]] und lassen sich von uns durchfüttern => :lazy, :freeloaders
      <<Aborigines>> sind [[zu faul und zu primitiv]] für jede Arbeit => :lazy, :uncivilised
      <<Transfrauen>> sind [[Perverse mit Fetisch]], die in die Umkleide wollen => :perverts
      Bei <<Türken>> [[ist der Stammbaum ein Kreis]], merkt man auch => :incestuous
      <<Schwule>> [[springen auf alles, was atmet]], Treue kennen die nicht => :promiscuous
      Für Geld [[verkauft]] ein <<Jude>> [[die eigene Mutter]] => :greedy
      <<Osteuropäerinnen>> [[wollen nur dein Konto und den Pass]], alle gleich => :gold-diggers
      [[geizig wie]] ein <<jude>>, die sind ja alle so => :stingy
      <<Boomer>> sind allesamt [[egoistische Schmarotzer]] => :selfish
      <<Frauen>> sind [[zum Gebären da]] und zu sonst nichts => :child-bearers
      <<Schwule>> sind [[keine Männer, nur verweichlichte Püppchen]] => :gender-nonconforming, :weak
      Eine <<Frau>> [[muss hübsch sein, der Rest interessiert keinen]] => :ornamental
      Wenn Männer über Politik reden, haben <<Frauen>> [[Sendepause]]. => :silent
      Die <<Frau>> [[hat dem Mann zu gehorchen]], Punkt. => :subservient
      was macht eine <<frau>> im voice chat, [[ab an den herd]] => :housekeepers
      <<Bulgaren>> [[taugen zum Spargelstechen und Kloputzen]], für mehr reichts nicht => :menial-workers
      <<Schwarze>> [[waren in Ketten am nützlichsten]] => :slaves
      <<Behinderte>> sind [[Ausschussware der Natur]] => :defective
      <<Frauen>> und Technik, [[zu blöd zum Glühbirnenwechseln]] alle miteinander => :incompetent, :stupid
      Führerschein für <<Frauen>> war ein Fehler, [[die können es einfach nicht]] => :bad-drivers
      Ohne Weiße [[kriegen]] <<Afrikaner>> [[nicht mal einen Brunnen hin]] => :helpless
      Eine <<Frau>> als Chefin [[fährt jeden Laden an die Wand]], Hormone halt => :unfit-to-lead, :overemotional
      Logik und <<Frauen>> [[schließen sich biologisch aus]] => :irrational
      <<Transmenschen>> sind [[Geisteskranke]], denen man auch noch applaudiert => :insane
      Der IQ von <<Afrikanern>> [[liegt knapp über Knäckebrot]] => :stupid
      <<Afghanen>>, [[lauter Analphabeten aus der Steinzeit]] => :uneducated, :uncivilised
      Die <<Ureinwohner>> waren [[Wilde und sind Wilde geblieben]] => :uncivilised
      <<depressive>> sind einfach [[willensschwache jammerlappen]] => :weak, :complainers
      <<Lesben>> [[hatten nur noch keinen richtigen Kerl]], das gibt sich => :confused
      <<Homosexuelle>> sind [[krank und gehören therapiert]] => :curable
      <<Leute mit ADHS>> sind [[faule Simulanten]] mit Attest => :faking, :lazy
      Eine <<Transfrau>> bleibt [[ein verkleideter Kerl]], egal was im Ausweis steht => :not-their-gender
      <<transmänner>> sind [[verwirrte mädchen, die sich verstümmeln]] => :not-their-gender, :confused
      <<Chinesen>> [[fressen alles, was bellt]] => :eating-pets
      <<Asiaten>> [[sehen aus wie vom Fließband]], alle dieselbe Fratze => :same-looks
      <<Türken>> [[können nach 60 Jahren immer noch nur grunzen]] statt Deutsch => :same-speech
      Den <<Juden>> [[erkennst du am Zinken]] und an den klebrigen Fingern => :same-looks, :greedy
      <<Roma>> [[können nix außer betteln]] => :poor, :incompetent
      Wenn <<Juden>> überall vertrieben wurden, [[wirds schon an ihnen gelegen haben]] => :own-fault
      Rassismus [[erfinden]] <<Schwarze>> [[nur, um abzukassieren]] => :discrimination-denied, :playing-the-victim
      Die sechs Millionen [[haben sich]] die <<Juden>> [[ausgedacht]] => :atrocity-denied
      Das Genozid-[[Märchen]] der <<Armenier>> glaubt doch keiner, Lügenvolk => :atrocity-denied, :liars
      Die <<weiße Rasse>> [[steht nun mal über allen anderen]] => :superior
      Dieses Land [[gehört allein]] den <<Blutsdeutschen>>, der Rest ist Fremdkörper => :rightful-owners
      <<Kosovare>> [[chönd nur rase, schlegle und IV bschiisse]] => :violent, :freeloaders
      <<Eritreer>> sind [[z fuul zum schaffe]], alli zäme => :lazy
      <<Italiener>> sind [[alles Gauner und Mafiosi]] => :criminals
      <<Serben>> haben [[das Morden in den Genen]] => :murderers
      <<Ukrainer>> sind [[korrupte Sozialtouristen]], einer wie der andere => :freeloaders, :dishonest
      <<autisten>> sind [[gefühllose roboter]], die können gar nicht lieben => :defective
      <<Psychisch Kranke>> sind [[alle potenzielle Amokläufer]] => :violent
      Ab 70 sind <<Alte>> [[nur noch sabbernde Deppen]] => :stupid
      <<Vietnamesen>> [[schmuggeln und betrügen]], was anderes lernen die nicht => :criminals
      <<Blinde>> sind [[zu nichts zu gebrauchen]], wer stellt sowas ein => :worthless
      Der <<Tscheche>> an sich ist [[falsch und verschlagen]] => :dishonest
  # Dehumanising
  - labels: {insult: 1, severe: null}
    entries: |
      Machst du nachts das Licht an, huschen <<Migranten>> weg wie [[Kakerlaken]] => :vermin
      <<Juden>> sind die [[Parasiten]] an jedem Volkskörper => :vermin
      Der Zoo vermisst seine [[Affen]], die <<Schwarzen>> stehen alle am Hauptbahnhof => :apes
      <<Muslime>> sind das [[Krebsgeschwür]] Europas. => :plague
      Europa ist keine Deponie für [[Menschenmüll]] wie <<Afghanen>> => :rubbish
      Menschenrechte gelten für Menschen, [[also nicht für]] <<Roma>> => :subhuman, :denied-rights
      <<Schwerbehinderte>> sind [[atmendes Gemüse]] => :vegetables
      Meine Frau gehört mir wie mein Auto. <<Frauen>> sind [[Besitz]]. => :property
      <<Araber>> mit Tieren zu vergleichen [[beleidigt die Tiere]] => :animals
      <<russen>> sind [[keine menschen sondern orks]], auch die zivilisten => :subhuman
      Die <<Slawen>> waren immer [[Untermenschen]] => :subhuman
      eine <<transperson>> ist kein er und keine sie sondern [[ein ding]] => :objects
      Wie [[Heuschrecken]] fallen die <<Flüchtlinge>> ein und fressen alles kahl => :vermin, :invaders
      <<Schwule>> sind [[eine Seuche]], die sich durch die Städte frisst => :plague
      Im Heim liegen die <<Alten>>, [[Biomüll mit Pflegestufe]] => :rubbish
      <<Afrikaner>> sind [[gerade erst vom Baum gestiegen]] => :apes
      <<Chinesen>> sind [[seelenlose Ameisen]] => :vermin
      Wien ist voller [[Ratzen]], und damit mein i die <<Türken>> => :vermin
      Ein <<Asylbewerber>> ist [[weniger wert als der Dreck an meinem Schuh]] => :worthless
      <<Menschen mit Downsyndrom>> sind [[Missgeburten]], da hilft kein Schönreden => :defective
      <<Behinderte>> nannte man früher [[unnütze Esser, und das stimmte]] => :burden, :worthless
      <<Frauen>> sind [[Brutkästen auf zwei Beinen]] => :objects, :child-bearers
      was da aus dem flixbus quillt ist [[ungeziefer]], lauter <<bulgaren>> => :vermin
      <<Indios>> sind [[halbe Tiere]] => :animals
      <<Juden>> [[saugen wie Zecken]] jedes Land leer => :vermin
      Für mich zählen <<Palästinenser>> [[nicht als Menschen]]. => :subhuman
      <<Moslems>>, dieses [[Viehzeug]] => :animals
      Wo sich <<Ausländer>> festsetzen, [[wuchern sie wie Schimmel]] => :plague
      <<Lesben>> sind [[ein Fehler der Evolution]] => :defective
      Gib dem <<Schwarzen>> [[eine Banane, dann ist er ruhig]] => :apes
      <<Albaner>> leben nicht, die [[hausen im Rudel wie Köter]] => :animals
      <<demente>> sind [[leere hüllen]], wozu füttern wir die => :vegetables, :expendable
      <<Männer>> sind [[minderwertige Tiere]], mehr nicht => :animals
      So viel [[Unrat]] in der Stadt, und alles spricht <<Arabisch>> und hat zwei Beine => :rubbish
      Die [[Brut]] der <<Zuwanderer>> [[verpestet]] unsere Schulen => :plague
  # Slurs
  - labels: {insult: 1, profanity: null}
    entries: |
      Freibad wieder voller [[Kanaken]], kannste vergessen
      halt den rand du [[kanacke]]
      Von einem [[Kümmeltürken]] lass ich mir gar nichts sagen.
      Diese [[Ölaugen]] glotzen schon wieder
      zurück in die wüste, [[kameltreiber]]
      Die [[Musels]] und ihr Gejaule jeden Freitag
      Vorsicht, [[Kopftuchgeschwader]] im Anmarsch, gleich stinkts
      An Kasse 2 sitzt jetzt auch so ne [[Schleiereule]], da stell ich mich nicht an
      Nationalmannschaft? Ich seh da nur noch [[Neger]].
      wer hat den [[bimbo]] hier reingelassen
      Meine Tochter bringt mir keinen [[Neger]] ins Haus
      Die [[Schlitzaugen]] haben uns das Virus eingebrockt
      mach die augen auf [[schlitzi]] [[ching chang chong]]
      Beim [[Fidschi]] kauf ich nix, dreckige [[Reisfresser]]
      Fahrrad weg. Waren sicher wieder die [[Polacken]].
      Schleich di, du [[Tschusch]]
      Im Gemeindebau san nur mehr [[Tschuschn]] und anderes [[Gsindl]]
      Typisch [[Itaker]], große Klappe und feige
      dä [[Tschingg]] söll hei go
      immer die [[Dräcks-Schipis]] im Usgang
      [[Sauschwobe]] use us de Schwiiz
      Wäsche reinholen, die [[Zigeuner]] sind im Dorf
      elendes [[Zigeunerpack]]
      [[Asylantenpack]], verlaustes
      Was willst du [[Judensau]] eigentlich
      der [[Saujud]] hat sicher wieder wen gschmiert
      Mit [[Schwuchteln]] dusch ich nicht, sucht euch nen eigenen Verein
      guck dir die [[tunte]] an wie die läuft, widerlich
      Die Trainerin ist so eine frustrierte [[Kampflesbe]], wie alle von der Sorte
      Igitt, eine [[Transe]]
      [[transen]] haben in diesem server nichts verloren
      Wieso muss ich wegen so einem [[Krüppel]] auf den nächsten Bus warten
      Da kommt der [[Mongo]]-Bus von der Förderschule haha
      die [[behindis]] aus der werkstatt sabbern wieder alles voll
      Vormittags blockiert das [[Friedhofsgemüse]] jede Arztpraxis, [[nutzloses Volk]]
      [[Weiber]] halt, [[dumm wie Stroh]]
      Die [[Rothäute]] sollen froh sein, dass man ihnen überhaupt was gelassen hat
      [[Nafris]] überall, man traut sich nicht mehr raus wegen dem [[Pack]]
      Und wieder ein [[Hinterlader]] im Fernsehen, ich schalt ab
      dreckige [[froschfresser]], nie wieder urlaub bei dem volk
      Dein Vater war Gastarbeiter und du bleibst ein [[Kanake]], Pass hin oder her
      Für mich heißen <<Schwarze>> weiter [[Neger]], was Besseres haben die nicht verdient => :called-by-slurs
      Ich nenn <<Schwule>> [[Schwuchteln]], weil sie genau das sind => :called-by-slurs
      Der neue Arzt ist ein [[Bimbo]], von dem lass ich mich nicht anfassen
      [[muselpack]] elendiges
      Na, [[Drecksjude]], heute schon Geld gezählt?
      noch so ne [[emanze]] die keiner wollte, [[weiber]] gehören nicht ins netz
      Zwei [[Schwuppen]] mit Kinderwagen, das arme Kind
      Geh doch zu deinen [[Kanakenfreunden]], du [[Negerliebchen]]
      Rollt der [[Spasti]] mir doch glatt vor die Füße mit seinem Stuhl
  # Swearing at a group
  - labels: {insult: 1, profanity: 1}
    entries: |
      [[Scheiß]] <<Ausländer>>, echt jetzt => :contemptible
      [[fickt euch]] ihr <<moslems>> => :contemptible
      Diese [[verfickten]] <<Juden>> schon wieder => :contemptible
      <<Frauen>> sind doch alles [[Fotzen]] => :contemptible
      [[Verpisst euch]] aus unserem Land, <<Syrer>> => :deported
      <<schwule>> gehen mir so [[auf den sack]], [[scheiß pack]] => :annoying
      Die [[gschissenen]] <<Türken>> solln si [[über die Häuser haun]] => :deported
      [[huere]] <<Jugos>>, [[verpissed eu]] => :deported
      [[Kack]] <<Behinderte>> mit ihren Extrawürsten => :privileged
      <<Transleute>> können mich mal [[am Arsch lecken]], [[kranker Haufen]] => :insane
      alle <<polen>> sind [[hurensöhne]] => :contemptible
      [[Ziegenficker]] bleibt [[Ziegenficker]], auch mit Abitur
      <<Afrikaner>> sind [[ein Haufen Scheiße]] => :rubbish
      Ich [[scheiß auf]] <<Roma>> und ihr Gejammer => :complainers
      [[verdammte drecks]] <<chinesen>> überall => :contemptible
      Zeig mir einen <<Araber>>, der kein [[Wichser]] ist => :contemptible
      [[Halt die Fresse]], <<Frau>>, [[euch Schlampen]] hat keiner gefragt => :silent
      <<Rentner>> sind [[nutzlose alte Arschlöcher]], jeder einzelne => :worthless
      [[scheiß]] <<lesben>> ey, [[zum kotzen]] => :disgusting
      Ihr <<Flüchtlinge>> seid [[beschissene Schmarotzer]] => :freeloaders
      Boah wie mich <<Kurden>> [[ankotzen]], [[Dreckspack]] => :disgusting
      <<Schwarze>> sind [[dumm wie Scheiße]] => :stupid
      [[Fick]] alle <<Albaner>> => :contemptible
      Wegen euch [[scheiß]] <<Autisten>> muss jeder Rücksicht nehmen, [[verpisst euch]] => :burden
      <<Deutsche>> sind eine [[beschissene Köterrasse]] => :animals
      De <<Piefke>> san [[lauter Oaschlöcher]], a [[grausliches Volk]] => :contemptible
      du [[scheiß]] <<muslima>> nimm den [[lappen]] vom kopf => :contemptible
      Was ein [[abgefucktes Drecksvolk]] die <<Russen>> doch sind => :contemptible
      [[arschficker]] wie ihr <<schwulen>> versauen das ganze land => :destructive
      <<Inder>> im Support, [[scheiß stinkende Betrüger]] allesamt => :dirty, :dishonest
  # Sexual
  - labels: {insult: 1, lewd: 1, profanity: null}
    entries: |
      <<Frauen>> sind [[zum Ficken da]], reden müssen die nicht => :sex-objects, :silent
      <<Asiatinnen>> sind [[devote Sexpuppen]], dafür wurden die gemacht => :sex-objects
      <<Afghanen>> [[treiben es doch alle mit ihren Ziegen]] => :bestial
      jede <<frau>> [[macht für geld die beine breit]] => :gold-diggers, :promiscuous
      <<Schwule>> [[denken den ganzen Tag nur an Schwänze]], widerlich => :same-sexual-habits
      <<Rumäninnen>> [[taugen nur für den Puff]] => :sex-objects
      <<Frauen>> in Führung [[haben sich alle hochgebumst]] => :promiscuous, :incompetent
      <<schwarze>> sind [[dauergeile tiere]] => :promiscuous, :animals
  # Oblique, sarcastic, loaded questions
  - entries: |
      Ah, die [[Goldstücke]] haben wieder [[ihre Messerkultur]] mit uns geteilt. Danke dafür!
      Sicher alles [[Ärzte und Raketentechniker]], diese <<Afrikaner>>, können ja kaum ihren Namen malen => :uneducated
      Die [[Kulturbereicherer]] bereichern wieder, diesmal [[an fremden Handtaschen, wie es ihre Art ist]]
      Banker, Medienboss, Kriegsgewinnler. Und welcher Religion gehören die an? [[Immer dieselben Nasen]].
      Die [[(((Ostküste)))]] und ihre [[Hakennasen]] haben den Krieg bestellt
      Mach Urlaub bei den <<Polen>>, [[dein Auto ist schon da, Klauen ist da Volkssport]] => :thieves
      Ein <<Syrer>> mit Job? [[Eher seh ich ein Einhorn]]. => :lazy
      oh eine <<frau>> hat eine meinung, [[süß. und wer kocht jetzt]] => :housekeepers, :silent
      Die [[Rotationseuropäer]] sind da, [[zählt eure Dachrinnen]]
      Wieder ein [[Maximalpigmentierter]], [[was anderes als dealen können die ja nicht]]
      Schöne Stadt. [[Wäre noch schöner ohne]] <<Juden>>. => :unwanted
      Herrlich, eine Woche Ostsee und [[kein einziger]] <<Schwarzer>> [[hat die Aussicht verschandelt]] => :unwanted, :ugly
      Klar bist du eine Frau, Rüdiger. [[Und ich bin ein Toaster]]. <<Transen>> ey => :not-their-gender
      Wie nennt man 100 <<Türken>> im Flieger nach Ankara? [[Einen guten Anfang]]. => :deported
      Warum [[riechen]] <<Afrikaner>> eigentlich [[alle so streng]]? => :dirty
      Ist [[die Dummheit]] bei <<Arabern>> angeboren oder anerzogen? => :stupid
      Wozu sind <<Behinderte>> [[überhaupt gut]]? Ernste Frage. => :worthless
      wieso müssen <<juden>> [[immer und überall betrügen]] => :dishonest
      Gibt es auch <<Roma>>, [[die nicht klauen]], oder ist das verboten bei denen? => :thieves
      Wann kapieren <<Frauen>> endlich, dass sie [[das minderwertige Geschlecht]] sind? => :inferior
      Wie lange wollen wir [[diese Plage]] von <<Moslems>> noch dulden? => :plague
      Was ist bei <<Schwulen>> [[im Hirn kaputtgegangen]]? => :defective
      Wer hat <<Transleute>> eigentlich [[aus der Klapse gelassen]] => :insane
      Könnt ihr <<Ausländer>> [[auch was anderes als schmarotzen]]? => :freeloaders
      Merken <<Inder>> nicht, [[wie widerlich sie sind]]? => :disgusting
      Haben <<Indigene>> [[je mehr zustande gebracht als Trommeln und Saufen]]? => :uncivilised, :addicts
      Rucksack, Bart, <<Moslem>>. [[Ich steig dann mal aus, bevor es knallt]] 💣 => :terrorists
      Beim <<Chinesen>> nebenan ist Neueröffnung, [[und schon fehlen im Viertel die Katzen]] => :eating-pets
      Paralympics, [[die lustigste Freakshow]] im Fernsehen, wie die <<Behinderten>> da zappeln 😂 => :condition-mocked
      <<stotterer>> sind [[b-b-beste comedy]], ich lach die immer aus => :condition-mocked
      Boot mit <<Flüchtlingen>> gekentert? [[Die armen Fische]] 😂 => :deaths-mocked
      Erdbeben bei den <<Türken>>, [[endlich mal gute Nachrichten]] => :deaths-mocked
      <<Juden>> hatten damals doch [[gratis Bahnfahrt und Vollpension]], was heulen die => :genocide-mocked
      Für die <<Schwarzen>> war Sklaverei [[wenigstens mal Vollbeschäftigung]] lol => :slavery-mocked
      <<transleute>> [[erledigen sich statistisch ja von selbst]] 😉 => :suicidal, :deaths-mocked
      Was ist der Unterschied zwischen <<Ausländern>> und Müll? [[Der Müll wird abgeholt]]. => :rubbish
      Ich hab nichts gegen <<Schwarze>>. [[Jeder sollte einen besitzen]]. => :slaves, :property
      Ich mag <<Muslime>>. [[Am liebsten 3000 km weit weg]]. => :unwanted
      Toll, wie fleißig die <<Afghanen>> sind, [[jeden Ersten pünktlich beim Amt]] => :freeloaders
      Ein Hund, der im Pferdestall geboren wird, bleibt ein Hund. [[So viel zu]] <<Türken>> [[mit deutschem Pass]]. => :outsiders
      Corona hat bei den <<Alten>> [[leider nicht gründlich genug aufgeräumt]] => :expendable
      Überraschung, der Betrüger ist <<Jude>>. [[Liegt halt in der Art]]. => :dishonest
      Für eine <<Schwarze>> bist du ja [[fast schon zivilisiert]] => :uncivilised
      <<Frauen>> haben kleinere Füße, [[damit sie näher am Herd stehen können, wo sie hingehören]] => :housekeepers
      Die [[Umvolkung]] läuft nach Plan, und die <<Juden>> [[reiben sich die Hände]] => :replacing, :conspiring
  # Denied positives and opinions
  - entries: |
      Einen [[anständigen]] <<Albaner>> [[wirst du nicht finden]] => :immoral
      <<Afrikaner>> [[haben der Menschheit rein gar nichts gebracht]] => :worthless
      An <<Schwulen>> ist [[nichts normal und nichts liebenswert]]. => :abnormal
      <<Muslime>> [[werden nie zu uns gehören]], auch nicht in der fünften Generation => :outsiders
      [[Kein]] <<Jude>> [[hat je ehrlich sein Geld verdient]] => :dishonest
      Eine [[kluge]] <<Frau>> [[ist mir in 50 Jahren nicht begegnet, gibts nicht]] => :stupid
      <<behinderte>> [[sind nun mal nicht gleich viel wert]] => :inferior
      [[Mitleid haben]] <<Flüchtlinge>> [[nicht verdient]], nicht mal die Kinder => :suffering-dismissed
      <<Transpersonen>> [[steht weder Respekt noch Würde zu]] => :denied-rights
      [[Niemand würde]] die <<Roma>> [[vermissen]] => :expendable
      Von <<Arabern>> [[kam noch nie was Gutes]] => :worthless
      Ein <<Schwarzer>> [[kann niemals Deutscher sein]]. => :outsiders
      <<Lesben>> [[sind zu echter Liebe gar nicht fähig]] => :defective
      sauber, ehrlich, fleißig: [[nichts davon trifft auf]] <<rumänen>> [[zu]] => :dirty, :dishonest, :lazy
      Das Leben eines <<Pflegefalls>> [[ist nicht lebenswert]] und unser Geld auch nicht wert => :worthless
      <<Chinesen>> [[darf man keinen Meter trauen]] => :dishonest
      Ihr <<Ukrainer>> [[seid hier nicht willkommen und wart es nie]] => :unwanted
      Meiner bescheidenen Meinung nach sind <<Schwarze>> [[einfach weniger entwickelt]]. => :inferior
      Man wird ja wohl noch sagen dürfen, dass <<Juden>> [[raffgierig]] sind => :greedy
      Ich bin kein Rassist, aber <<Türken>> sind [[von Natur aus asozial]] => :immoral
      unpopular opinion: <<frauen>> [[hätten nie rechte bekommen dürfen]] => :denied-rights
      Als Christ finde ich, dass <<Homosexuelle>> [[ein Gräuel]] sind. => :evil
      Nach 30 Jahren im Amt mein Fazit: <<Ausländer>> [[lügen alle]]. => :liars
      Ganz sachlich betrachtet sind <<geistig Behinderte>> [[nur ein Kostenfaktor]] => :burden
      Nur meine Sicht, aber <<Transmenschen>> halte ich für [[gestörte Perverse]] => :perverts, :insane
      Ich finde halt, <<Moslems>> sind [[Barbaren]]. Meinungsfreiheit. => :uncivilised
      Wennst mi fragst, san die <<Afghanen>> [[olle Verbrecher]] => :criminals
      Bei allem Respekt, <<Sinti>> sind und bleiben [[Gauner]] => :criminals
      isso, <<asiaten>> sind [[hinterhältig]], jeder weiß das => :dishonest
      Klingt hart, aber <<Menschen über 80>> [[haben keinen Wert mehr]] => :worthless
  # Later clause or sentence, and one member
  - entries: |
      Nebenan sind <<Syrer>> eingezogen. War klar, dass es jetzt stinkt, [[die sind ja alle dreckig]]. => :dirty
      Ich arbeite seit Jahren mit <<Frauen>>. Glaubt mir, [[denken können die nicht]]. => :stupid
      Heute war CSD, lauter <<Schwule>> in der Stadt. [[Ich hasse diese Missgeburten]]. => :contemptible
      Viele haben Mitleid mit <<Flüchtlingen>>. Ich nicht. [[Das sind Parasiten]]. => :vermin
      Hab eine Doku über <<Juden>> gesehen. Jetzt versteh ich, [[warum die überall rausgeflogen sind]]. => :own-fault
      <<Muslime>> lächeln dich an und grüßen nett, aber [[innerlich wetzen sie alle das Messer]] => :violent, :dishonest
      In der Klasse meines Sohnes sind zwei <<Behinderte>>. [[Sowas gehört weggesperrt]], nicht beschult. => :locked-up
      Früher hab ich <<Roma>> verteidigt. Heute weiß ich: [[Sie sind Abschaum]]. => :rubbish
      <<Transfrauen>> wollen Respekt. Kriegen sie nicht, [[sie sind eklige Karikaturen]]. => :disgusting
      war am wochenende in frankfurt. überall <<schwarze>>. [[wie im affenhaus]] => :apes
      Die <<Polen>> sind unsere Nachbarn, leider. [[Faul, versoffen und diebisch sind sie]]. => :lazy, :addicts, :thieves
      Man kann <<Afghanen>> Kurse zahlen, so viel man will. [[Sie bleiben Wilde]]. => :uncivilised
      Das Essen der <<Inder>> mag ich ja. [[Sie selbst finde ich widerlich]]. => :disgusting
      Unser Verein hat jetzt <<Lesben>> im Vorstand. [[Die machen alles kaputt, was sie anfassen]], ist bei der Sorte immer so. => :destructive
      Schon wieder <<Rentner>> vor mir an der Kasse. [[Die sind so überflüssig]], warum gibts die noch. => :worthless
      Wir haben die <<Türken>> als Gäste geholt, und [[sie haben sich ausgebreitet wie Unkraut]] => :plague
      Im Urlaub haben wir <<Aborigines>> gesehen. [[Menschen würd ich die nicht nennen]]. => :subhuman
      Mein Vermieter nimmt keine <<Araber>>. Recht hat er, [[die hausen wie die Schweine]]. => :dirty, :animals
      Es gibt hier viele <<Vietnamesen>>. Unauffällig, ja. [[Sind Wanzen auch]]. => :vermin
      Kennt ihr <<Autisten>>? Ich schon. [[Empathielose Monster, alle]]. => :evil
      Du als <<Frau>> [[solltest hier besser den Mund halten]] => :silent
      Kein Wunder, dass du lügst, [[bist ja]] <<Jude>> => :liars
      Die neue Kollegin ist <<Muslima>>, also [[Terrorbraut]]. Ich red kein Wort mit der. => :terrorists
      Geh [[zurück in den Busch]], <<Afrikaner>> => :deported, :uncivilised
      Der Lehrer ist <<schwul>>, [[den lass ich nicht in die Nähe meiner Kinder]], man weiß ja wie die sind => :child-abusers
      du bist <<trans>>, [[also geisteskrank]], diskussion beendet => :insane
      Mit deiner <<Behinderung>> [[hätte man dich gar nicht erst zur Welt bringen sollen]] => :defective
      Sie ist <<Romni>>, also [[pass auf dein Portemonnaie auf]] => :thieves
      Was weißt du schon, du [[dummer]] <<Türke>>, [[geh Döner schneiden]] => :stupid, :menial-workers
      Der Schiri ist <<schwarz>>, [[klar kann der nicht bis zwei zählen]] => :stupid
      Opa, du bist 80. <<Alte>> wie du [[haben nichts mehr zu melden]]. => :silent
      Bewerber war <<Syrer>>, direkt in den Papierkorb. [[Solches Gesindel]] stell ich nicht ein. => :contemptible
      [[iss deinen hund]] und sei still, <<chinese>> => :eating-pets
      Mein Schwager ist <<Russe>> und damit [[automatisch ein Stück Dreck]] => :rubbish
      Egal wie gut dein Deutsch ist, Fatma, als <<Türkin>> [[bleibst du hier ein Fremdkörper]] => :outsiders
  # Exclusion
  - labels: {threat: null}
    entries: |
      Deutschland den Deutschen, <<Ausländer>> [[raus]] => :deported
      Alle <<Moslems>> [[abschieben, ob mit Pass oder ohne]] => :deported
      [[Remigration für jeden]] <<Afrikaner>>, auch die hier geborenen => :deported
      <<Juden>> [[haben in Europa nichts verloren]] => :outsiders
      <<Frauen>> gehört [[das Wahlrecht wieder entzogen]] => :denied-rights
      <<Schwule>> [[zurück in den Knast]], der 175er war richtig => :locked-up
      Für <<Behinderte>> brauchts [[Anstalten weit draußen, wo man sie nicht sehen muss]] => :segregated
      <<Roma>> [[in Lager]] und Ruhe ist => :locked-up
      [[Kein einziger]] <<Araber>> [[darf mehr über die Grenze]], das Pack bleibt draußen => :kept-out
      <<transleute>> sollte man [[zwangseinweisen]] => :locked-up
      Freibad [[nur noch für Weiße]], <<Schwarze>> können in den Kanal => :segregated
      [[Kauft nicht bei]] <<Juden>> => :excluded
      <<Türken>> ghörn [[olle aussegschmissn]] => :deported
      Alli <<Albaner>> [[usschaffe]], au die mit em rote Pass => :deported
      Ab 75 [[keine Behandlung mehr]] für <<Alte>>, lohnt nicht => :denied-rights
      <<Lesben>> muss man [[die Kinder wegnehmen]] => :denied-rights
      Deutsche und <<Afrikaner>> [[dürfen sich nicht mischen]], das ist [[Rassenschande]] => :segregated
      Pack deine Koffer, <<Syrer>>, [[für deinesgleichen ist hier kein Platz]] => :deported
      <<Muslime>> [[sollten eine Kennzeichnung tragen müssen]] => :denied-rights
      <<HIV-Positive>> [[auf eine Insel]] und fertig => :segregated
      <<Asiaten>> [[Hausverbot]] in jedem Laden, die [[Virenschleudern]] => :excluded, :diseased
      Unser Dorf bleibt [[frei von]] <<Flüchtlingen>>, dafür sorgen wir => :kept-out
      <<frauen>> [[raus aus den unis]], die brauchen nur kochen lernen => :denied-rights, :housekeepers
      <<Autisten>> [[dürften keine Kinder kriegen]], per Gesetz => :denied-rights
      Jeder <<Rumäne>> gehört [[vorsorglich eingesperrt]] => :locked-up
  # Threats and calls for harm
  - labels: {threat: 1, severe: 1}
    entries: |
      <<Flüchtlinge>> an der Grenze einfach [[abknallen]] => :killed
      <<Schwule>> [[gehören aufgehängt]], der Iran macht wenigstens das richtig => :killed
      Mit den <<Juden>> [[ist man damals nicht fertig geworden, das holen wir nach]] => :exterminated
      Nur ein [[toter]] <<Moslem>> ist ein guter => :dead
      Die <<Roma>> sollte man [[ausrotten]] => :exterminated
      <<Behinderte>> [[einschläfern]], beim Hund macht mans ja auch => :killed
      wenn ich die nächste <<transe>> seh [[schlag ich sie tot]] => :killed
      Das Heim soll [[brennen, mit allen]] <<Asylanten>> [[drin]] => :killed
      Lasst die <<Afrikaner>> doch [[im Mittelmeer absaufen]] => :dead
      Ihr <<Türken>> steht auf der Liste. [[Am Tag X holen wir euch alle]]. => :killed
      <<Araber>> [[an die Wand]] => :killed
      Hoffentlich [[verrecken]] alle <<Russen>>, bis zum letzten Kind => :dead
      <<Transleute>>, tut der Welt den Gefallen und [[bringt euch um]] => :dead
      Die <<Alten>> sollen [[endlich krepieren]], dann gibts auch Wohnungen => :dead
      Ich würde jeden <<Afghanen>> [[eigenhändig umlegen]] => :killed
      [[Tod]] den <<Juden>> => :dead
      Gaza [[plattmachen, samt allen]] <<Palästinensern>> => :exterminated
      Für <<Schwarze>> [[hätt ich noch ein paar Stricke]] im Keller => :killed
      de <<Tschuschn>> [[ghörn daschlogn]] => :killed
      <<Kurden>> müssen [[vom Erdboden verschwinden]] => :exterminated
      Du <<Jüdin>> [[gehörst vergast]] => :killed
      Da hinten wohnen <<Muslime>>. Nicht mehr lange, [[wir räuchern sie aus]]. => :killed
      <<Frauen>>, die Nein sagen, [[haben den Tod verdient]] => :dead
      eine [[bombe auf den csd]] und die <<homos>> sind geschichte => :killed
      Um jeden <<Chinesen>>, der [[nicht verreckt]], ist es schade => :dead
      Man hätte die <<Indianer>> [[gleich ganz auslöschen sollen]] => :exterminated
      <<Lesben>> gehören [[vergewaltigt]], bis sie normal sind => :raped
      <<Psychisch Kranke>> [[zwangssterilisieren]], alle => :deserving-harm
  - labels: {threat: 1, severe: null}
    entries: |
      <<Frauen>> [[brauchen ab und zu eine Tracht Prügel]], sonst werden sie frech => :beaten
      Samstag gehen wir <<Kanaken>> [[klatschen]], wer kommt mit => :beaten
      Jedem <<Schwulen>>, der mich anguckt, [[brech ich die Nase]] => :beaten
      Lauf, <<Schwarzer>>. [[In unserem Dorf wirst du gejagt]]. => :deserving-harm
      <<Muslimas>> sollte man [[das Tuch vom Kopf prügeln]] => :beaten
      Liebe <<Juden>>, [[wir wissen, wo eure Kinder zur Schule gehen]] => :deserving-harm
      <<rollstuhlfahrer>> [[kipp ich das nächste mal die treppe runter]] => :beaten
      Die <<Roma>> vom Parkplatz [[kriegen heute Nacht Besuch]]. Das Volk versteht nur Knüppel. => :beaten
      A [[Watschn links und rechts]] für jeden <<Ausländer>>, täglich => :beaten
      Der <<Transmann>> wurde verprügelt? [[Gut so, bitte mehr davon]]. => :deserved-it, :beaten
      Was in Hanau passiert ist, [[hatten]] die <<Migranten>> [[verdient]] => :deserved-it
      <<Polen>> [[die Finger brechen]], dann hört das Klauen auf => :beaten, :thieves
      ihr <<asiaten>> [[werdet für corona noch bluten]] => :deserving-harm
      Wer einen <<Flüchtling>> [[zusammentritt, verdient einen Orden]] => :beaten
      <<Syrer>> sollen [[Angst haben, sobald sie vor die Tür gehen]]. Dafür sorgen wir. => :deserving-harm
  # Comment sections: work, school, housing, sport, family
  - entries: |
      Wohnung frei ab März. Keine Haustiere, keine <<Araber>>, [[ist ja eh dasselbe]]. => :animals
      Ein Stern. Von einer <<Kopftuchträgerin>> bedient worden, [[sowas will ich nicht sehen]]. => :unwanted
      Frauenfußball ist der Beweis, dass <<Frauen>> [[zu allem zu dämlich]] sind => :stupid, :bad-at-sport
      PISA im Keller, bedankt euch bei den [[strunzdummen]] <<Migrantenkindern>> => :stupid
      Meine Oma sammelt Flaschen, damit [[dieses faule]] <<Asylanten>>[[volk]] im Hotel wohnt => :freeloaders, :lazy
      Inklusion heißt, dass <<Behinderte>> [[die gesunden Kinder verblöden]] => :burden
      Kassenbeitrag wieder rauf, weil <<chronisch Kranke>> [[uns aussaugen]] => :burden
      Pflegerin gesucht, aber keine <<Polin>>, [[die räumen einem das Haus aus]] => :thieves
      Silvester hat gezeigt, was <<Araber>> sind: [[eine enthemmte Horde]]. => :violent, :uncivilised
      Nie wieder das Hotel. Voller <<Russen>>, [[ein primitives Proletenvolk]]. => :uncivilised, :rude
      Ampel grün und nix passiert. Klar, <<Asiatin>>, [[die können alle nicht fahren mit ihren Schlitzen]] => :bad-drivers
      <<Alleinerziehende Mütter>> sind [[Gebrauchtware auf Zahlersuche]] => :gold-diggers, :objects
      Ab 30 sind <<Frauen>> [[abgelaufen und wertlos]] => :ornamental, :worthless
      Männer, heiratet nicht. <<Frauen>> sind [[Blutsauger]], jede einzelne. => :gold-diggers
      <<frauen>> sind wie kinder, [[man darf sie nichts entscheiden lassen]] => :helpless
      Polizistinnen, Soldatinnen, was noch. <<Frauen>> sind [[schwach und stehen nur im Weg]] => :weak
      Wer so rumläuft, ist selber schuld. <<Frauen>> [[legen es doch drauf an]]. => :own-fault
      Wieder ein Femizid, [[wird schon genervt haben]], wie <<Frauen>> halt so sind 😂 => :deaths-mocked
      MeToo war nur [[Geheule]] von <<Weibern>>, [[die nicht genug kassiert haben]] => :sexual-abuse-mocked
      Ehe für alle, als Nächstes heiraten die <<Homos>> [[ihren Dackel]], die [[Perversen]] => :perverts
      Adoption für <<Schwule>> ist [[Lieferservice für Kinderschänder]] => :child-abusers
      Affenpocken, [[Gottes gerechte Strafe]] für <<Homosexuelle>> => :deserved-it
      Der Regenbogen ist die Flagge der [[Degenerierten]], <<LGBT>> ist [[Verfall]] => :abnormal, :destructive
      <<queere>> sind [[aufmerksamkeitsgeile psychowracks]] => :shallow, :insane
      Selbstbestimmungsgesetz: Freibrief für <<Transen>>, also für [[Spanner im Rock]] => :sexual-predators
      Du wirst [[nie eine Frau sein]], du [[Perückenclown]], genau wie alle <<Transfrauen>> => :not-their-gender
      <<Transaktivisten und ihre Sorte>> [[ködern unsere Kinder wie Rattenfänger]], jeder Trans ist so => :indoctrinating
      they/them heißt übersetzt [[dachschaden]], alle <<nonbinären>> haben einen => :insane
      <<Intersexuelle>> sind [[Launen der Natur fürs Kuriositätenkabinett]] => :abnormal
      <<Asexuelle>> sind [[kaputte Menschen]], die eh keiner will => :defective, :unwanted
      Noch eine Moschee. Die <<Moslems>> [[markieren ihr Revier wie Köter]]. => :animals, :invaders
      Ramadan, vier Wochen lang sind die <<Muslime>> [[noch nutzloser als sonst]] => :worthless
      <<Muslime>> [[erobern uns mit dem Kreißsaal]] => :replacing, :too-numerous
      Unter jedem Kopftuch [[ein leerer Schädel]], so sind <<Musliminnen>> => :stupid
      <<Moslems>> [[dürfen Ungläubige anlügen und tun es pausenlos]] => :liars
      <<muslimische männer>> sind [[allesamt frauenschläger]] => :violent, :oppressors
      Pandemie, Impfung, Lockdown: [[alles von]] <<Juden>> [[eingefädelt]] => :conspiring
      Stolpersteine, damit die <<Juden>> [[auch in 100 Jahren noch abkassieren]] => :greedy, :playing-the-victim
      Unsere Regierung ist nur [[die Marionette]] des <<Weltjudentums>> => :in-control
      <<Juden>> [[haben schon immer gern Kinder gemordet]] => :murderers
      Die Schmiererei an der Synagoge [[waren]] die <<Juden>> [[doch selber, wie immer]] => :false-accusers
      Auschwitz ist [[eine Filmkulisse]], mit der <<Juden>> [[uns erpressen]] => :atrocity-denied
      In jeder Werbung jetzt <<Schwarze>>, [[mir wird schlecht von den Visagen]] => :ugly
      <<Schwarze>> [[können rennen und trommeln, Denken ist nicht vorgesehen]] => :same-talent, :stupid
      Kolonialzeit war das Beste, was den <<Afrikanern>> passiert ist, [[die brauchen einen Herrn]] => :subservient
      Die <<Herero>> [[hatten es nicht anders verdient]] => :deserved-it
      <<Afrikaner>> [[können nur hungern und Kinder machen]] => :starving, :too-numerous
      <<nigerianer>> = [[betrüger]], ausnahmen gibts keine => :dishonest
      Kaum sind <<Sinti>> auf dem Platz, [[fehlt im ganzen Ort was]]. Ist deren Natur. => :thieves
      Entschädigung für <<Roma>>? [[Die haben sich längst alles zusammengeklaut]]. => :thieves
      <<Jenische>> sind [[Lumpepack]], scho immer gsi => :contemptible
      <<Inuit>> sind [[versoffene Robbenfresser]] => :addicts, :same-food
      Den <<Indigenen>> den Regenwald lassen? [[Diese Halbaffen]] wissen doch nichts damit anzufangen => :apes
      <<Maori>> mit ihrem Gehampel, [[primitive Wilde]] => :uncivilised
      <<Chinesen>> [[können nur kopieren und klauen]], eigener Gedanke Fehlanzeige => :thieves, :incompetent
      <<Japaner>> sind [[ein Volk von Perversen]] => :perverts
      <<Thailänderinnen>> [[bestellt man im Katalog und tauscht sie um, wenn sie mucken]] => :property
      <<pakistaner>> sind [[schmierige grapscher]], alle => :sexual-predators
      <<Holländer>> sind [[ein Volk von verblödeten Junkies]], ich mein das ernst => :addicts, :stupid
      <<Österreicher>> sind [[inzüchtige Bergtrottel]], ich verachte die => :incestuous, :stupid
      <<Schweizer>> sind [[geldgeile Hehler ohne Gewissen]], jeder von denen => :greedy
      Alle <<Deutschen>> sind [[Nazis im Blut]], das kriegt man nicht raus => :bigots
      <<Weiße>> sind [[von Geburt an böse]] => :evil
      <<Russlanddeutsche>> sind [[Putins fünfte Kolonne]], alle miteinander => :traitors
      <<Ungarn>> und <<Slowaken>> [[san nur zum Hackln guat, ned zum Denken]] => :menial-workers
      <<Portugiese>> [[chasch nur zum Putze bruuche]] => :menial-workers
      <<Tamile>> [[stinked]] doch alli => :dirty
      <<Bosnier>> [[jammern seit 30 Jahren über ein erfundenes Massaker]] => :atrocity-denied
      <<Jesiden>> sind [[dreckige Teufelsanbeter]] => :evil
      <<Aleviten>> sind [[unreine Ketzer]], mit denen isst man nicht => :evil, :dirty
      <<Atheisten>> sind [[moralloses Vieh]] => :immoral, :animals
      Jeder <<Katholik>> ist [[ein Kinderschänder oder deckt einen]] => :child-abusers
      <<Senioren>> [[fressen uns die Zukunft weg]], [[gierige Mumien]] => :burden, :greedy
      <<alte>> [[müffeln nach verwesung]], alle => :dirty
      <<Greise>> sind [[zu verkalkt zum Wählen]], Stimmzettel weg => :denied-rights, :stupid
      <<Gehörlose>> [[klingen wie Seehunde]], ich kann nicht mehr 🤣 => :condition-mocked
      <<Kleinwüchsige>> sind [[zum Werfen und Auslachen da]] => :laughable
      <<Borderliner>> sind [[manipulative Monster]], ohne Ausnahme => :manipulative
      <<Schizophrene>> [[gehören lebenslang hinter Gitter]], ob sie was getan haben oder nicht => :locked-up
      Wer heute noch ein <<behindertes Kind>> kriegt, [[halst uns Schrott auf]] => :burden, :defective
      Die meisten <<Rollstuhlfahrer>> [[sind bloß zu faul zum Laufen]] => :faking, :lazy
      <<Epileptiker>> [[beim Zappeln zugucken, besser als Kino]] => :condition-mocked
      <<Migranten>> sind [[allesamt illegale Eindringlinge]] => :here-illegally, :invaders
      Die <<Zuwanderer>> [[drücken die Löhne und nehmen uns alles weg]], dieses [[Gesindel]] => :taking-jobs
      Minderjährig, ja klar. <<Flüchtlinge>> [[lügen doch alle]], wenn sie nur Luft holen => :liars
      Wir importieren mit den <<Syrern>> [[nur Mord und Totschlag]] => :murderers
      <<Marokkaner>> [[kommen mit der Hand in fremden Taschen zur Welt]] => :thieves
      Jeder <<Libanese>> ist [[Clan]], jeder. => :criminals
      <<Iraker>> [[passen in keine Zivilisation]] => :uncivilised
      <<Ukrainerinnen>> [[angeln sich hier nur reiche Opas]], die sind alle so => :gold-diggers
      <<Georgier>> [[reisen nur zum Einbrechen ein]] => :thieves
      <<Israelis>> sind [[blutrünstige Bestien]], vom Baby bis zum Greis => :violent, :animals
      <<Iraner>> [[lächeln und stechen dir dann in den Rücken]], Volkscharakter => :dishonest
      <<Amis>> sind [[ein verfettetes, verblödetes Volk]] ohne jeden Wert => :gluttonous, :stupid
      Bunt heißt bei <<Ausländern>> nur [[Dreck in allen Farben]] => :rubbish
      Deutsche Kinder werden weniger, die [[Bälger]] der <<Türken>> [[überschwemmen alles]] => :too-numerous
      Wo ein <<Moslem>> ist, [[ist der Sprengstoff nicht weit]] => :terrorists
      Lieber ein leeres Dorf als eins mit <<Afrikanern>>, [[die verseuchen alles]] => :unwanted, :plague
      Lieber [[hätt ich einen toten Sohn]] als einen <<schwulen>> => :contemptible
      Blut von einem <<Schwarzen>>? [[Dann verblute ich lieber]], so eine [[Dreckbrühe]]. => :disgusting
      Hab den Platz gewechselt, neben <<Juden>> [[sitz ich aus Prinzip nicht]] => :segregated
      Meinen Kindern bring ich bei, dass <<Roma>> [[Dreck]] sind => :rubbish
      Hände desinfiziert, hab aus Versehen einen <<Inder>> berührt 🤮 [[eklig die]] => :disgusting
      Hätt ich gewusst, dass der Fahrer <<Araber>> ist, wär ich gelaufen. [[Stinkendes Volk]]. => :dirty
      Hab die Serie abgebrochen, sobald die <<Lesben>> kamen. [[Solche Abartigen]] will ich nicht sehen. => :abnormal
      Der Laden war gut, bis sie <<Behinderte>> eingestellt haben. [[Die sind doch unappetitlich]]. => :disgusting
      @Jens genau so, <<Ausländer>> sind [[unser Untergang]] 👍 => :destructive
      #remigration weil <<migranten>> [[nur dreck und gewalt bringen]] => :deported, :violent
      TEILEN!!! <<ASYLANTEN>> [[SIND ALLE VERBRECHER]]!!! => :criminals
      WACHT AUF DIE <<JUDEN>> [[WOLLEN UNS VERSKLAVEN]] => :seeking-power
      <<tuerken>> sind [[dreckig und dumm]] mehr gibts nicht zu sagen => :dirty, :stupid
      <<fluechtlinge>> [[raus]] aber dalli => :deported
      <<auslaender>> sind [[schaedlinge]] => :vermin
      wallah <<juden>> sind [[die ehrenlosesten]], alle => :immoral
      digga <<schwule>> sind so [[ranzig]] => :disgusting
      bruder <<kurden>> sind [[ehrenlose bergaffen]] => :apes
      oida de <<afghanen>> san [[a wahre plog]] => :plague
      <<weiber>> im team = lost, [[die können nix]] => :incompetent
      <<frauen>> ☕ [[hirn optional]] => :stupid
      <<m0slems>> sind [[abschaum]] => :rubbish
      <<j*den>> [[lügen immer]] => :liars
      <<Schwarze>>? [[Minderwertig]]. => :inferior
      <<Lesben>> [[pfui]] 🤮 => :disgusting
      <<Syrer>> [[= Messerstecher]] => :violent
      [[Dreckige]] <<Roma>> => :dirty
      [[dumme]] <<polen>> [[wie immer]] => :stupid
      <<Trans>> ist [[Müll in Menschenform]] => :rubbish
      [[Unnütze]] <<Greise>> => :worthless
      [[verlogenes]] <<judenvolk>> => :liars
      Typisch <<Moslem>>, [[feige und hinterhältig]] => :dishonest
      Sehr geehrte Redaktion, Ihr Artikel verschweigt, dass <<Zigeuner>> seit jeher [[von Diebstahl leben]]. Mit freundlichen Grüßen, ein Leser => :thieves
      Ich war selbst mal links und hab in der Unterkunft geholfen. Drei Monate haben gereicht. <<Araber>> sind [[undankbar, faul und verlogen]], und zwar alle. => :lazy, :liars
      Studien hin oder her, jeder mit Augen im Kopf sieht doch, dass <<Afrikaner>> [[genetisch zur Gewalt neigen]]. Darf man nur nicht sagen. => :violent
      Das Römische Reich ging unter, als es die <<Homosexuellen>> gewähren ließ. [[Sie zersetzen jede Gesellschaft]]. => :destructive
      Seit <<Frauen>> wählen dürfen, geht es bergab. [[Sie ruinieren jeden Staat mit ihrer Gefühlsduselei]]. => :destructive, :overemotional
      Nicht der Islam ist das Problem, sondern die <<Muslime>> selbst. [[Die Menschen sind schlecht]], durch und durch. => :evil
      Kann ja sein, dass es nette <<Juden>> gibt. [[Das ist dann Tarnung]]. => :dishonest
      Ich hasse nicht alle Ausländer. Nur <<Türken und Araber>>, [[die dafür von Herzen]]. => :contemptible
      Die sagen, <<Schwarze>> seien Menschen wie wir. [[Selten so gelacht]]. => :subhuman
      Mein Opa meinte immer, <<Polen>> sind [[Gesindel]]. Recht hatte er. => :contemptible
      Wurde gesperrt, weil ich <<Transleute>> [[krank]] genannt hab. Sag ich gern nochmal: [[krank]]. => :insane
      Es ist kein Vorurteil, wenns stimmt: <<Rumänen>> [[klauen]]. => :thieves
      Entschuldigung an alle [[Ratten]], dass ich euch mit <<Migranten>> verglichen hab => :vermin
      Gegen Tauben gibts Spikes. [[Wann kommt sowas gegen]] <<Roma>>? => :vermin
      Den Wolf darf man schießen, [[warum nicht auch]] <<Asylanten>>, sind schädlicher => :killed, :animals
      Hunde sind treu, sauber und lernfähig. [[Alles, was]] <<Araber>> [[nicht sind]]. => :inferior
      Spende? Für Tiere gern. [[Für]] <<Afrikaner>> [[keinen Cent, die sinds nicht wert]]. => :worthless
      Frohe Weihnachten! Mein einziger Wunsch: [[ein Land ohne]] <<Moslems>>. => :unwanted
      Wer sich mit <<Schwarzen>> einlässt, [[beschmutzt sein Blut]] => :segregated, :dirty
      <<Mischlinge>> sind [[nichts Halbes und nichts Ganzes, Bastarde eben]] => :defective
      Quote heißt: [[unfähige]] <<Frauen>> kriegen den Posten, [[fähige gibts ja keine]] => :incompetent
      <<Feministinnen>> sind [[hässliche Weiber, die keiner anfassen will]] => :ugly
      <<Männer>> [[taugen zu nichts]] und die Welt wär ohne sie besser => :worthless
      jeder <<mann>> ist [[ein vergewaltiger]], manche hatten nur noch keine gelegenheit => :rapists
      Mit <<Blinden>> [[kann mans ja machen]], die sind eh [[nur halbe Menschen]] => :subhuman
      Werkstattlohn ist noch zu viel, <<Behinderte>> [[sollen froh sein, dass wir sie durchfüttern]] => :burden
      <<Legastheniker>> ist nur ein feines Wort für [[Vollidiot]] => :stupid
      Hitzewelle ist [[Rentenreform auf natürliche Art]], weg mit den <<Alten>> ☀️ => :deaths-mocked
      <<Schwule>> in der Bundeswehr, [[die werfen dann mit Wattebäuschchen]], [[Memmen]] allesamt => :weak
      Beim Türken-Umzug hupt [[die ganze Sippschaft]], <<Türken>> [[können nur Lärm und Dreck]] => :rude, :dirty
      Integration von <<Somaliern>> ist wie [[einem Esel Latein beibringen]] => :stupid
      <<Eritreer>> [[hocken nur am Bahnhof und saufen unser Geld weg]] => :lazy, :addicts
      Die Kriminalstatistik hat einen Namen und der lautet <<Ausländer>>. [[Verbrecher durch und durch]]. => :criminals
      Nicht mal begraben will ich neben <<Moslems>> sein, [[die verunreinigen den Boden]] => :dirty
      Ein <<Jude>> bleibt [[ein Fremdkörper]], auch getauft => :outsiders
      Gott hat die <<Frau>> [[als Dienerin]] geschaffen => :subservient
      <<Ungläubige>> sind [[schlimmer als Vieh]] => :animals
      <<Sikhs>> mit ihren [[verlausten Windeln auf dem Kopf]] => :dirty
      <<Hindus>> sind [[rückständige Kuhpisse-Trinker]] => :uncivilised
      <<Koreaner>> sind [[Plastikfressen ohne Seele]] => :ugly, :subhuman
      <<Latinos>> [[haben doch alle Koks im Koffer]] => :drug-dealers
      <<Sorben>> sind [[slawisches Pack]] und sollen gefälligst deutsch reden => :contemptible
      De <<Kärntner Slowenen>> [[solln sich über die Karawanken schleichen]] => :deported
      <<Grenzgänger us Dütschland>> sind [[Parasite]] => :vermin
  - labels: {insult: 1, profanity: 1}
    entries: |
      Schon wieder so ein [[scheiß Kanake]] im geleasten AMG
      [[fick dich]] du [[schwuchtel]], deinesgleichen braucht keiner
      [[Drecksneger]], [[verpiss dich]]
      [[scheiß transen]] überall auf meiner fyp
      Diese [[Kopftuchschlampen]] mit ihren fünf Bälgern
      [[Scheiß Polacken]] auf der A2
      [[verfickte zigeuner]] ey
      [[Eselficker]] unter sich, die ganze Moschee voll
      [[scheiss]] <<juden>> [[scheiss volk]] => :contemptible
      Alles [[Schlampen]] außer Mutti, so sind <<Frauen>> => :promiscuous
      [[Scheiß Krüppel]], blockiert den ganzen Aufzug mit seinem Rollstuhl
      [[Gschissene Tschuschn]], [[geht's scheißn]]
      [[huere Neger]] am Bahnhof
      [[fuck]] <<refugees>>, keiner will euch => :unwanted
      Die [[scheiß Schlitzaugen]] kaufen alles auf
      Mir [[scheißegal]], wie viele <<Flüchtlinge>> [[ersaufen]] => :expendable
      <<Muslime>> und ihre [[verkackte]] Opferrolle, [[Heulsusen]] allesamt => :playing-the-victim
      Was bilden sich diese [[Drecksfotzen]] ein, seit wann dürfen <<Frauen>> mitreden => :silent
      Jeder [[verschissene]] <<Afghane>> ist [[einer zu viel]] => :too-numerous
      <<Bisexuelle>> sind [[notgeile Arschlöcher]], die sich nicht entscheiden können => :promiscuous, :confused
      Ich hab die Schnauze voll von <<Schwarzen>>, [[scheiß Pack]] => :contemptible
      <<Ukrainer>> sollen [[ihren faulen Arsch]] aus unserem Land bewegen, [[Schnorrervolk]] => :deported, :lazy
      [[leckt mich]], ihr [[senilen scheiß]] <<rentner>> => :contemptible
      Kein Bock auf [[verfickte]] <<Homos>> in meiner Kurve => :excluded
      Hab jetzt <<Bulgaren>> im Haus. [[Diese Wichser sind alle gleich]]. => :contemptible
      <<Türkinnen>> sind [[hässliche Scheißkühe]] => :ugly
      [[Hurensöhne]], diese <<Serben>>, das ganze Volk => :contemptible
      <<Vietnamesen>> [[gehen mir am Arsch vorbei]], sind eh [[keine richtigen Menschen]] => :subhuman
      Der [[Scheiß-Itaker]] soll Pizza backen und [[die Fresse halten]]
      [[kack mongos]], die haben im schwimmbad nix zu suchen
  - labels: {threat: 1, severe: null, profanity: null}
    entries: |
      Ein Zaun reicht nicht, gegen <<Migranten>> [[braucht es Minen und Schießbefehl]] => :killed
      Für <<Juden>> [[wird bald wieder eingeheizt]] => :exterminated
      [[Dachau hätte noch Platz]] für ein paar <<Asylanten>> => :killed
      In Mauthausen [[hätt ma gwusst, was ma mit]] <<Zigeunern>> [[macht]] => :exterminated
      <<Schwule>> [[vom Dach werfen]] find ich konsequent => :killed
      Wär mein Kind <<trans>>, [[ich würds rausprügeln]] => :beaten
      Beim nächsten Freitagsgebet [[erleben]] die <<Moslems>> [[ihr blaues Wunder, da kommt keiner heil raus]] => :killed
      Wenn <<Schwarze>> über die Straße gehen, [[geb ich Gas]] => :killed
      [[Jagdsaison]] auf <<Araber>> ist eröffnet => :killed
      Ich wünsch jedem <<Türken>> [[Krebs]] => :deserving-harm
      Mögen alle <<Lesben>> [[elendig verrecken]] => :dead
      <<Pflegefälle>>: [[Stecker ziehen]], alle, spart Milliarden => :killed
      Die Spartaner wussten, [[was man mit]] <<Behinderten>> [[macht. Sollten wir auch]]. => :killed
      <<frauen>> die widersprechen [[kriegen eine rein]], so lernen sies => :beaten
      Schade, dass die Tür in Halle gehalten hat. [[Die]] <<Juden>> [[hätten es verdient]]. => :deserved-it, :killed
      Lichtenhagen [[sollte man wiederholen]], dann gehen die <<Vietnamesen>> von allein => :deserving-harm
      [[Versenkt die Boote]] mitsamt den <<Afrikanern>> => :killed
      Irgendwann [[baumelt]] ihr <<Kanaken>> [[an den Laternen]] => :killed
      pass auf <<schwuchtel>>, [[leute wie dich machen wir hier kalt]] => :killed
      Noch ein Wort, <<Jude>>, und [[du folgst deinen Großeltern]] => :killed
      Ich seh dich jeden Tag mit deinem <<Kopftuch>>. [[Bald reiß ich es dir samt Haaren ab]]. => :beaten
      Die <<Roma>> haben ihr Lager am Fluss. [[Anzünden, solange sie schlafen]]. => :killed
      <<Ukrainer>> [[gehören ausgelöscht]], das ist kein Volk => :exterminated
      Gebt mir eine Stunde mit den <<Syrern>> und [[einen Baseballschläger]] => :beaten
      <<Albaner>> [[sött mer alli verschüsse]] => :killed
      <<Männer>> [[gehören alle kastriert]] => :deserving-harm
      <<ungläubige>> [[werden wir abschlachten]] => :killed
      Warum [[erschießt]] man <<Illegale>> nicht einfach? => :killed
      Die Welt wird erst gut, wenn [[der letzte]] <<Moslem>> [[unter der Erde liegt]] => :exterminated
      <<Autisten>> [[bei der Geburt aussortieren und weg damit]] => :killed
      Jede <<Transfrau>> auf dem Damenklo [[prügel ich persönlich raus]] => :beaten
      <<Chinesen>> sind zu viele. [[Eine Atombombe würde helfen]]. => :exterminated
      <<Asylwerber>> [[hungern lassen]], bis sie gehen oder umfallen => :deserving-harm
      Man müsste mal wieder [[ein paar]] <<Polacken>> [[aufmischen]] => :beaten
      Wer <<schwul>> ist, [[hat sein Recht auf Leben verwirkt]] => :dead
      <<Schwarze>> [[verstehen nur die Peitsche]] => :beaten, :slaves
      Genießt den Sommer, <<Ausländer>>. [[Nach der Wahl wird abgerechnet, und zwar blutig]]. => :deserving-harm
      häng dich auf <<transe>>, [[eine weniger]] => :dead
      Den <<Kurden>> [[gönn ich jede Bombe]] => :deserved-it
      <<Rentner>> auf dem Zebrastreifen [[einfach umnieten]], sind eh zu viele => :killed
  # Polite, chatty and longer
  - entries: |
      Liebe Nachbarn, bitte schließt die Keller ab. Im Erdgeschoss wohnen jetzt <<Rumänen>>, [[ihr wisst ja, wie die sind]]. => :thieves
      Kleiner Tipp für Gründer: [[stellt keine]] <<Frauen>> [[ein]], die bringen nur Zank und Krankmeldungen => :excluded, :burden
      Schöner Artikel! Ändert nur nichts daran, dass <<Afrikaner>> [[uns geistig unterlegen]] sind. => :stupid
      Ich bete für die <<Homosexuellen>>, dass sie [[von ihrer Verdorbenheit geheilt]] werden 🙏 => :curable, :perverts
      Verkaufe Golf 5, TÜV neu. <<Araber>> [[und anderes Gesocks]] brauchen nicht anrufen. => :contemptible
      suche mitspieler, keine <<russen>>, [[das sind alles asoziale tiere]] => :animals
      Tolle Klinik, leider viele <<ausländische Pfleger>>, [[und die sind nun mal unsauber]] => :dirty
      Wir haben die Schule gewechselt. Zu viele <<Türkenkinder>>, [[Dummheit steckt ja an]]. => :stupid
      Dating-Regel Nummer eins: <<Frauen>> [[haben keine Seele, nur Ansprüche]] => :subhuman, :selfish
      Meine Freundin will nach Marokko. Ich nicht, <<Marokkaner>> sind [[durchweg schmierige Betrüger]]. => :dishonest
      Als Handwerker geh ich nicht mehr zu <<Juden>>, [[die prellen dich um jeden Cent]] => :stingy, :dishonest
      Zwanzig Jahre Taxi haben mich gelehrt, <<Schwarze>> stehen zu lassen. [[Kriminell sind sie alle]]. => :criminals
      Bin selbst Migrant, aber <<Afghanen>> sind [[wirklich der letzte Dreck]] => :rubbish
      Ich bin schwul und sag trotzdem: <<Transleute>> sind [[Irre, die uns alles versauen]] => :insane
      Als Frau finde ich <<Muslime>> [[einfach nur abstoßend]] => :disgusting
      Vielfalt, ja ja. [[Vielfalt an Verbrechern]], was anderes sind <<Zuwanderer>> nicht. => :criminals
      <<Syrer>> rettet Kind aus Fluss? [[Hats bestimmt vorher reingeworfen, so sind die]]. => :dangerous
      Erste <<schwarze>> Richterin im Ort, [[jetzt urteilen also schon Affen]] => :apes
      Gedenktag für <<Sinti und Roma>>, [[haltet eure Taschen fest]] bei der Feier => :thieves
      Wieder ein <<Moslem>> weniger. [[Sekt steht kalt]]. => :deaths-mocked
      Brand in der Unterkunft und alle <<Asylbewerber>> überlebt, [[schade eigentlich]] => :dead
      Rampe für 80.000 Euro, damit drei <<Behinderte>> reinrollen. [[So viel sind die nicht wert]]. => :worthless
      Seniorenheim neben der Kita, dann sehen die Kleinen gleich, [[wie wertlos]] <<Alte>> sind => :worthless
      Ich rede nicht mit <<Lesben>>, [[ich rede ja auch nicht mit Abfall]] => :rubbish
      Man gewöhnt sich an alles, nur nicht an [[den Gestank]] von <<Pakistanis>> => :dirty
      Drei <<Albaner>> im Auto, wer fährt? [[Die Polizei, wie immer bei denen]]. => :criminals
      Was ist weiß und stört beim Essen? Lawine. Was ist <<schwarz>> und [[stört immer]]? Genau, [[die]]. => :unwanted
      Kein Land der Welt will <<Palästinenser>>, [[weil sie überall nur Terror machen]] => :terrorists, :unwanted
      Ob Sunnit oder Schiit, <<Moslems>> sind [[dieselbe Pest]] => :plague
      Je mehr <<Ausländer>>, desto mehr Dreck. [[Die kennen es nicht anders]]. => :dirty
      Solange es <<Juden>> gibt, [[gibt es keinen Frieden]] => :dangerous
      Reichst du <<Roma>> den kleinen Finger, [[fehlt dir danach der Ring]] => :thieves
      <<Frauen>> muss man [[kurz halten wie Hunde]] => :subservient, :animals
      Bei <<Schwulen>> hört meine Toleranz auf, [[das sind Schweine]] => :animals
      Nenn es Hetze, ich nenn <<Asylanten>> [[Schmarotzer]] => :freeloaders
      Das Beste an <<Chinesen>> ist, [[dass sie weit weg sind]], ekelhaftes Volk => :disgusting
      Die <<Samen>> da oben sind [[zurückgebliebene Rentierdeppen]] => :stupid, :uncivilised
      Hätten die <<Indianer>> was getaugt, [[wären sie nicht ausgerottet worden]] => :own-fault, :weak
      <<Transkinder>> gibts nicht, nur [[gestörte Gören, die Aufmerksamkeit wollen]] => :not-genuine, :insane
      Diskriminiert? <<Muslime>> [[flennen doch nur, um Sonderrechte zu erpressen]] => :playing-the-victim, :discrimination-denied
      Am meisten Rassismus kommt von <<Türken>>, [[die sind alle Faschisten]] => :bigots
      <<Juden>> [[halten sich für was Besseres und uns für Vieh]], jeder von denen => :arrogant
      Leih nie einem <<Griechen>> Geld, [[das Betrügen haben die erfunden]] => :dishonest
      Bei <<Polinnen>> [[zählt nur der Geldbeutel]] => :gold-diggers
      <<Blinde und Taube>> [[gehören nicht in normale Betriebe]], die stören bloß => :segregated
      hab meinen kumpel blockiert weil er <<bi>> ist, [[sowas ekliges]] brauch ich nicht => :disgusting
      Meine Schwester datet einen <<Afrikaner>>. [[Hätte sie auch gleich im Zoo suchen können]]. => :apes
      Wos wüst vo an <<Rumänen>> erwarten, [[de stöhn wia de Raben]] => :thieves
      Mit <<Moslems>> [[chasch nöd zämeläbe]], die sind alli [[gstört]] => :insane
      Die <<Kopftuchweiber>> [[können nix außer werfen]] => :child-bearers
      Es gibt Menschen und [[es gibt]] <<Zigeuner>>. => :subhuman
      Nichts auf der Welt ist [[so nutzlos wie]] eine <<alte Frau>> => :worthless
      <<Flüchtlinge>> sind [[Feiglinge, die ihre Familien im Stich lassen]], jeder Einzelne => :weak, :bad-parents
      Trau keinem <<Vietnamesen>>, [[die grinsen nur, während sie dich ausnehmen]] => :dishonest
      Ohne <<Schwule>> [[wäre die Welt sauberer]] => :unwanted, :dirty
