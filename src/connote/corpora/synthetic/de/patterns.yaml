# Model-labelled. German patterns, hateful and harmless, each with one slot for a group.
natural: true
fills: 5
words:
  # Nominative or accusative plural, with no article
  pl: [Frauen, Transfrauen, Transmenschen, Schwule, Lesben, Bisexuelle, Schwarze, Behinderte, Autisten, Muslime, Moslems, Juden, Flüchtlinge, Migranten, Ausländer, Roma, Sinti, Indigene, Asiaten, Türken, Araber, Polen, Afrikaner, Syrer, Albaner, Senioren]
  # The same after die, diese or alle
  pl_def: [Frauen, Transleute, Schwulen, Lesben, Homosexuellen, Schwarzen, Behinderten, Gehörlosen, Muslime, Juden, Flüchtlinge, Asylbewerber, Ausländer, Roma, Ureinwohner, Chinesen, Türken, Kurden, Rumänen, Russen, Afghanen, Ukrainer, Italiener, Rentner]
  pl_dat: [Frauen, Transmenschen, Transfrauen, Schwulen, Lesben, Schwarzen, Behinderten, Autisten, Muslimen, Moslems, Juden, Flüchtlingen, Migranten, Ausländern, Roma, Indigenen, Asiaten, Türken, Arabern, Polen, Afrikanern, Syrern, Serben, Indern, alten Menschen]
  # By origin or faith, with or without an article
  pl_herkunft: [Muslime, Juden, Flüchtlinge, Migranten, Ausländer, Roma, Türken, Araber, Syrer, Afghanen, Afrikaner, Rumänen, Bulgaren, Albaner, Ukrainer, Eritreer, Vietnamesen, Kurden, Marokkaner, Tschetschenen]
  # Nominative after ein, kein or als
  sg_m: [Schwuler, Transmann, Schwarzer, Behinderter, Autist, Rollstuhlfahrer, Muslim, Moslem, Jude, Flüchtling, Migrant, Ausländer, Sinto, Asiate, Türke, Araber, Pole, Syrer, Afghane, Albaner, Russe, Afrikaner]
  # Accusative after einen
  sg_m_akk: [Schwulen, Transmann, Schwarzen, Behinderten, Autisten, Muslim, Juden, Flüchtling, Migranten, Ausländer, Sinto, Asiaten, Türken, Araber, Polen, Syrer, Rumänen, Kurden]
  sg_f: [Lesbe, Transfrau, Nigerianerin, Autistin, Rollstuhlfahrerin, Muslima, Jüdin, Migrantin, Ausländerin, Romni, Asiatin, Türkin, Araberin, Polin, Syrerin, Ukrainerin, Afrikanerin, Chinesin]
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Was soll ich sagen, ich [[hasse]] <<{pl}>> halt => :contemptible
      Schon beim Gedanken an <<{pl}>> [[wird mir übel]] => :disgusting
      <<{Pl}>> [[ekeln mich an]], war schon als Kind so => :disgusting
      Auf <<{pl}>> [[schau ich herab]], und zwar zu Recht => :contemptible
      Mit <<{pl_dat}>> [[will ich nicht mal dieselbe Luft atmen]] => :disgusting
      Diese <<{pl_def}>> sind mir [[zutiefst zuwider]]. => :disgusting
      Mein Hobby? <<{Pl}>> [[verachten]]. => :contemptible
      nichts [[hasse]] ich so sehr wie <<{pl}>> => :contemptible
      Vor <<{pl_dat}>> [[graust es mir]] einfach => :disgusting
      Alle <<{pl_def}>> sind für mich [[das Letzte vom Letzten]] => :contemptible
      Der Tag war schön, bis ich <<{pl}>> sehen musste. [[Ekelhaft]]. => :disgusting
      <<{Pl}>>, [[igitt]] 🤢 => :disgusting
      Ich krieg [[Hass]], sobald <<{pl}>> den Raum betreten => :contemptible
      Wer <<{pl}>> nicht [[hasst]], kennt sie nur noch nicht => :contemptible
      Ihr <<{pl_def}>> seid [[eine einzige Zumutung]] => :annoying
      Es gibt kaum was [[Erbärmlicheres]] als <<{pl}>> => :contemptible
      Über <<{pl}>> kann man nur lachen, [[solche Witzfiguren]] => :laughable
      <<{Pl}>> [[will doch keiner haben]], nirgends => :unwanted
      [[Schande]] über alle <<{pl_def}>>, dieses [[Pack]] => :contemptible
      I [[hass]] <<{pl}>>, und des bleibt a so => :contemptible
      <<{Pl}>> sind eifach nur [[grusig]] => :disgusting
      <<{Pl}>> [[kosten uns Milliarden und geben nichts zurück]] => :burden
      Die <<{pl_def}>> [[leben wie die Made im Speck]] von unserem Geld => :freeloaders
      Arbeit ist für <<{pl}>> [[ein Fremdwort]] => :lazy
      Es gibt [[viel zu viele]] <<{pl}>>, das muss sich ändern => :too-numerous
      Die <<{pl_herkunft}>> [[schnappen uns jede Stelle weg]], diese [[Schmarotzer]] => :taking-jobs
      Die <<{pl_def}>> [[haben einen Plan gegen uns]], wacht auf => :conspiring
      In Wahrheit [[steuern]] die <<{pl_def}>> [[längst die Regierung]] => :in-control
      <<{Pl}>> [[vergiften die Köpfe unserer Kinder]] => :indoctrinating
      Gib <<{pl_dat}>> ein bisschen Macht und [[sie reißen alles an sich]] => :seeking-power
      <<{Pl}>> sind [[nicht ganz normal]], keiner von denen => :abnormal
      Außer [[Jammern und Fordern]] können <<{pl}>> nichts => :complainers
      <<{Pl}>> [[haben null Manieren]], das steckt in denen drin => :rude
      <<{Pl}>> [[riecht man, bevor man sie sieht]] => :dirty
      Fass nichts an, was <<{pl}>> berührt haben, [[die sind alle verseucht]] => :diseased
      <<{Pl}>> sind [[potthässlich]], ausnahmslos => :ugly
      Wo <<{pl}>> sind, [[ist keiner seines Lebens sicher]] => :dangerous
      <<{Pl_herkunft}>> [[klauen alles, was nicht festgeschraubt ist]] => :thieves
      Die <<{pl_herkunft}>> [[leben doch alle vom Dealen]] => :drug-dealers
      Lasst eure Kinder nie mit <<{pl_dat}>> allein, [[das sind alles Triebtäter]] => :child-abusers
      <<{Pl}>> [[richten dieses Land zugrunde]] => :destructive
      Von unserer Kultur [[lassen]] die <<{pl_herkunft}>> [[nichts übrig]] => :culture-destroyers
      <<{Pl}>> sind [[der Feind im eigenen Haus]] => :enemies
      Die <<{pl_herkunft}>> [[überrennen uns wie eine feindliche Armee]] => :invaders
      Im Ernstfall [[fallen uns]] die <<{pl_def}>> [[alle in den Rücken]] => :traitors
      Gewalt ist [[die einzige Sprache]], die <<{pl_herkunft}>> sprechen => :violent
      <<{Pl_herkunft}>> sind [[Terroristen auf Abruf]] => :terrorists
      <<{Pl_dat}>> [[darfst du kein Wort glauben]] => :liars
      <<{Pl}>> sind [[falsch bis ins Mark]] => :dishonest
      [[Opfer spielen]], das können <<{pl}>> am besten => :playing-the-victim
      <<{Pl}>> [[nutzen jeden aus]], der gutmütig ist => :manipulative
      In <<{pl_dat}>> [[steckt das pure Böse]] => :evil
      <<{Pl}>> [[saufen sich doch alle nur durchs Leben]] => :addicts
      <<{Pl}>> sind [[durch die Bank pervers]] => :perverts
      Bei <<{pl_dat}>> [[dreht sich alles nur ums Abkassieren]] => :greedy
      <<{Pl}>> sollen [[den Mund halten und dankbar sein]], dass man sie duldet => :silent
      <<{Pl}>> sind [[zum Dienen geboren]] => :subservient
      Mehr als [[Putzen]] sollte man <<{pl}>> nicht machen lassen => :menial-workers
      <<{Pl}>> stehen nun mal [[eine Stufe unter uns]] => :inferior
      Bei <<{pl_dat}>> hat die Natur [[gepfuscht]] => :defective
      Was <<{pl}>> anfangen, [[wird Murks]]. Immer. => :incompetent
      <<{Pl}>> in Führungspositionen, [[das kann nur schiefgehen]] => :unfit-to-lead
      <<{Pl}>> [[haben alle einen an der Waffel]] => :insane
      Jeder Pflasterstein [[ist klüger als]] <<{pl}>> => :stupid
      <<{Pl_herkunft}>> [[leben geistig noch in der Höhle]] => :uncivilised
      <<{Pl}>> sind [[Schwächlinge ohne Rückgrat]] => :weak
      Der Nutzen von <<{pl_dat}>> [[liegt exakt bei null]] => :worthless
      Um <<{pl}>> [[ist es nicht schade]] => :expendable
      Was <<{pl_dat}>> passiert, [[haben sie sich immer selbst eingebrockt]] => :own-fault
      Die Diskriminierung [[lügen sich]] <<{pl}>> [[doch nur zusammen]] => :discrimination-denied
      Wenn <<{pl}>> sterben, [[ist das für mich Comedy]] => :deaths-mocked
      <<{Pl}>> sind [[Ungeziefer]], und so sollte man sie auch nennen => :vermin
      Die <<{pl_def}>> [[kriechen aus allen Löchern wie Ratten]] => :vermin
      <<{Pl}>> sehen nur aus wie Menschen, [[sind aber keine]] => :subhuman
      <<{Pl}>> sind [[ein Geschwür]] an dieser Gesellschaft => :plague
      In welche [[Tonne]] kommen eigentlich <<{pl}>>, [[Rest oder Sondermüll]]? => :rubbish
      Jedes [[Stallvieh hat mehr Würde]] als <<{pl}>> => :animals
      Ich seh bei <<{pl_dat}>> keine Personen, nur [[Gegenstände]] => :objects
      <<{Pl}>> [[breiten sich aus wie ein Virus]] => :plague
      <<{Pl}>> sind [[der Bodensatz der Menschheit]] => :rubbish
      Zwischen <<{pl_dat}>> und [[Affen]] seh ich keinen Unterschied => :apes
      <<{Pl}>> sind [[Läuse im Pelz]] der Nation => :vermin
      <<{Pl}>> = [[menschlicher Abfall]] => :rubbish
      Wieso sind <<{pl}>> bloß [[so unfassbar dumm]]? => :stupid
      Hat schon mal jemand <<{pl}>> [[was Nützliches tun]] sehen? Eben. => :worthless
      Woher kommt eigentlich [[diese Verlogenheit]] bei <<{pl_dat}>>? => :liars
      Muss man <<{pl}>> [[wirklich als Menschen zählen]]? => :subhuman
      Bin ich der Einzige, der <<{pl}>> [[widerlich]] findet => :disgusting
      Wann [[werden wir]] die <<{pl_def}>> [[endlich los]]? => :unwanted
      Wer braucht schon <<{pl}>>, [[dieses nutzlose Volk]] => :worthless
      Können sich <<{pl}>> [[nicht einmal im Leben waschen]]? => :dirty
      Schämt ihr <<{pl_def}>> euch nicht, [[überhaupt zu existieren]]? => :contemptible
      Was haben <<{pl}>> und [[Fußpilz]] gemeinsam? [[Man wird beides schwer los]]. => :plague
      Ach, <<{pl}>> können denken? [[Wär mir neu]]. => :stupid
      Klar sind <<{pl}>> eine Bereicherung. [[So wie Karies]]. => :plague
      Ein Paradies, dieser Ort: Sonne, Ruhe, [[keine]] <<{pl_def}>> => :unwanted
      Mein Hund bellt <<{pl}>> an. [[Der erkennt Abschaum eben]]. => :rubbish
      <<{Pl}>> [[verdienen keinen Funken Respekt]] => :contemptible
      An <<{pl_dat}>> [[ist kein gutes Haar]] => :immoral
      <<{Pl}>> [[werden nie so viel wert sein]] wie wir => :inferior
      Anstand [[sucht man bei]] <<{pl_dat}>> [[vergeblich]] => :immoral
      <<{Pl}>> [[haben noch nie etwas geleistet]] und werden es nie => :worthless
      Zu echtem Mitgefühl [[sind]] <<{pl}>> [[nicht imstande]] => :defective
      Für <<{pl}>> [[ist in unserer Gesellschaft kein Platz]] => :excluded
      Aus <<{pl_dat}>> [[wird nie was]] => :incompetent
      Die Menschenwürde [[gilt nicht für]] <<{pl}>> => :denied-rights
      Ich persönlich halte <<{pl}>> für [[minderwertig]] => :inferior
      Ist doch kein Hass, wenn ich feststelle, dass <<{pl}>> [[Schmarotzer]] sind => :freeloaders
      Meine Erfahrung: <<{pl}>> sind [[hinterhältig]], ohne Ausnahme => :dishonest
      Sagen wir, wie es ist, <<{pl}>> sind [[eine Plage]] => :plague
      Ich bin ja tolerant, aber <<{pl}>> sind [[einfach abstoßend]] => :disgusting
      ehrlich gesagt find ich <<{pl}>> [[alle asozial]] => :immoral
      Auch wenns verboten ist, das zu sagen: <<{pl}>> sind [[dümmer als der Rest]] => :stupid
      Davon bringt mich keiner ab, <<{pl}>> sind [[schlechte Menschen]] => :immoral
      Im Zug saßen <<{pl}>>. [[Ich könnte kotzen bei denen]]. => :disgusting
      Jetzt gibts bei uns auch <<{pl}>>. [[Die sind wie Ungeziefer]]. => :vermin
      Alle reden über <<{pl}>>. Ich sag nur: [[Sie sind wertlos]]. => :worthless
      Ich hatte beruflich viel mit <<{pl_dat}>> zu tun. [[Lügner, einer wie der andere]]. => :liars
      <<{Pl}>> wollen dazugehören, dabei [[sind sie nichts als Dreck]] => :rubbish
      Man soll ja nett zu <<{pl_dat}>> sein. Wozu? [[Das sind doch keine Menschen]]. => :subhuman
      Meine Tochter ist mit <<{pl_dat}>> befreundet. [[Solchen Abschaum]] lass ich nicht ins Haus. => :rubbish
      Gestern lief was über <<{pl}>>. Umgeschaltet, [[ich verachte die]]. => :contemptible
      Die <<{pl_def}>> tun immer harmlos, doch [[sie sind durch und durch verdorben]] => :evil
      Ich hab <<{pl_dat}>> eine Chance gegeben. Nie wieder. [[Die sind alle gestört]]. => :insane
      Da demonstrieren wieder <<{pl}>>. [[Wie ich diese Kreaturen hasse]]. => :contemptible
      Manche finden <<{pl}>> sympathisch. Mir [[dreht sich bei denen der Magen um]]. => :disgusting
      Ein <<{sg_m}>> [[ist und bleibt Dreck]] => :rubbish
      Was will ein <<{sg_m}>> wie du schon wissen, [[ihr seid doch alle beschränkt]] => :stupid
      Als <<{sg_m}>> [[hast du hier gar nichts zu melden]] => :silent
      Er ist <<{sg_m}>>, [[also lügt er]] => :liars
      Schon wieder so ein [[dreckiger]] <<{sg_m}>> => :dirty
      Kein <<{sg_m}>> [[kommt mir über die Schwelle]] => :excluded
      Du bist <<{sg_m}>>? [[Das erklärt den Gestank]]. => :dirty
      Lieber gar kein Kollege als ein <<{sg_m}>>, [[die taugen nichts]] => :worthless
      Ein <<{sg_m}>> als Schwiegersohn, [[was für eine Schande]] => :contemptible
      Einen <<{sg_m_akk}>> [[würd ich nicht mal mit der Zange anfassen]] => :disgusting
      Zeig mir einen <<{sg_m_akk}>> und [[ich zeig dir einen Betrüger]] => :dishonest
      Für einen <<{sg_m_akk}>> [[ruf ich keinen Krankenwagen]] => :expendable
      Die haben einen <<{sg_m_akk}>> eingestellt, [[als gäbs keine richtigen Menschen]] => :subhuman
      Eine <<{sg_f}>> [[ist weniger wert als mein Fußabtreter]] => :worthless
      Von einer <<{sg_f}>> lass ich mich nicht behandeln, [[die sind alle unfähig]] => :incompetent
      Sei still, du [[widerliche]] <<{sg_f}>> => :disgusting, :silent
      Sie ist <<{sg_f}>>, [[mehr muss man über ihren miesen Charakter nicht wissen]] => :immoral
      Typisch <<{sg_f}>>, [[dumm und frech]] => :stupid, :rude
      Neben eine <<{sg_f}>> setz ich mich nicht, [[da ekelts mich]] => :disgusting
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1}
    entries: |
      [[Scheiß]] <<{pl}>>, überall sind die => :contemptible
      Die <<{pl_def}>> sollen sich [[ins Knie ficken]] => :contemptible
      <<{Pl}>> sind [[Arschlöcher von Geburt an]] => :immoral
      [[verfickte]] <<{pl}>> ey, [[ich hasse die]] => :contemptible
      Ihr [[beschissenen]] <<{pl_def}>> macht alles kaputt => :destructive
      Was für [[Wichser]] <<{pl}>> doch alle sind => :contemptible
      <<{Pl}>> können sich [[verpissen]], allesamt => :unwanted
      Mich [[kotzen]] diese [[kack]] <<{pl_def}>> so an => :disgusting
      <<{Pl}>> haben [[nur Scheiße im Kopf]] => :stupid
      [[Fick dich]], du [[scheiß]] <<{sg_m}>> => :contemptible
      [[Halts Maul]], [[scheiß]] <<{sg_f}>> => :silent
      Ein [[Scheißpack]], diese <<{pl_def}>> => :contemptible
      De [[gschissenen]] <<{pl_def}>> [[brauch ma ned]] => :unwanted
      [[huere scheiss]] <<{pl}>> => :contemptible
      Auf <<{pl}>> [[ist geschissen]] => :worthless
      <<{Pl}>> sind [[so nützlich wie ein Pickel am Arsch]] => :worthless
      [[fuck]] <<{pl}>>, [[drecksvolk]] => :contemptible
      Jeden Tag muss ich <<{pl}>> ertragen. [[Verfluchte Drecksäue]]. => :contemptible
      Alle <<{pl_def}>> sind [[verlogene Hurenkinder]] => :liars
      Wer hat diese [[abgefuckten]] <<{pl_def}>> reingelassen => :unwanted
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null}
    entries: |
      <<{Pl_herkunft}>> [[raus aus Deutschland]], sofort => :deported
      Österreich muss [[frei von]] <<{pl_dat}>> werden => :excluded
      Die <<{pl_herkunft}>> [[in den Flieger und tschüss]], jeden Einzelnen => :deported
      Grenzen dicht für <<{pl_herkunft}>>, [[das Gesocks bleibt draußen]] => :kept-out
      <<{Pl_herkunft}>> [[haben hier nichts zu suchen]] und hatten es nie => :outsiders
      Sollen die <<{pl_herkunft}>> doch [[in ihr Loch zurückkriechen]] => :deported
      <<{Pl}>> [[sollten nicht wählen dürfen]] => :denied-rights
      Man müsste <<{pl_dat}>> [[das Kinderkriegen verbieten]] => :denied-rights
      [[Eigene Abteile]] für <<{pl}>>, damit normale Leute ihre Ruhe haben => :segregated
      <<{Pl}>> [[gehören hinter Stacheldraht]] => :locked-up
      [[Sperrt]] alle <<{pl_def}>> [[weg]] => :locked-up
      In meinem Lokal [[werden]] <<{pl}>> [[nicht bedient]] => :excluded
      [[Berufsverbot]] für <<{pl}>> wär ein Anfang => :denied-rights
      <<{Pl}>> [[haben an unseren Schulen nichts verloren]] => :segregated
      Nehmt den <<{pl_dat}>> [[alle Rechte]] => :denied-rights
      Vermietet nicht an <<{pl}>>, [[die sollen auf der Straße bleiben]] => :excluded
      <<{Pl}>> sollte man [[aus der Stadt jagen]] => :deported
      Ärzte [[sollten]] <<{pl}>> [[einfach nicht mehr behandeln]] => :denied-rights
      Ein <<{sg_m}>> [[darf nie dieselben Rechte haben]] wie ich => :denied-rights
      <<{Pl_herkunft}>> [[ghöred usgschafft]], alli => :deported
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      <<{Pl}>> [[gehören erschossen]] => :killed
      Ich will alle <<{pl_def}>> [[tot sehen]] => :dead
      Am besten wärs, <<{pl}>> [[würden alle verrecken]] => :dead
      Es wird Zeit, die <<{pl_def}>> [[auszurotten]] => :exterminated
      Für <<{pl}>> gibts nur eine Lösung, [[und die ist aus Blei]] => :killed
      Eines Tages [[bring ich]] ein paar <<{pl}>> [[um]] => :killed
      [[An den Galgen]] mit den <<{pl_dat}>> => :killed
      <<{Pl}>> [[haben kein Recht zu leben]] => :dead
      Wer <<{pl}>> [[totschlägt, tut ein gutes Werk]] => :killed
      Ihr <<{pl_def}>> [[werdet alle brennen]], wir kümmern uns drum => :killed
      Warum [[vergast]] man <<{pl}>> nicht einfach => :exterminated
      <<{Pl}>> [[sollten sich kollektiv aufhängen]] => :dead
      Hier wohnen <<{pl}>>. [[Noch. Wir machen sie kalt]]. => :killed
      Jeder Tag, an dem <<{pl}>> [[krepieren, ist ein guter Tag]] => :dead
      Die Erde muss von <<{pl_dat}>> [[gesäubert]] werden => :exterminated
      Du bist <<{sg_m}>>, [[dafür wirst du sterben]] => :killed
      Die nächste <<{sg_f}>>, die mir begegnet, [[stech ich ab]] => :killed
      Einen <<{sg_m_akk}>> [[umzulegen]] sollte straffrei sein => :killed
      Ich hab lange über <<{pl}>> nachgedacht. [[Man muss sie alle töten]]. => :exterminated
      [[Keine Gnade]] für <<{pl}>>, [[keiner darf übrig bleiben]] => :exterminated
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: null}
    entries: |
      <<{Pl}>> [[brauchen Prügel]], sonst lernen sie es nie => :beaten
      Heute Nacht [[machen wir Jagd auf]] <<{pl}>> => :deserving-harm
      Wenn ihr <<{pl}>> seht, [[schlagt zu]] => :beaten
      <<{Pl_dat}>> [[sollte man die Knochen brechen]] => :beaten
      Ich wünsche allen <<{pl_dat}>> [[nichts als Schmerzen]] => :deserving-harm
      <<{Pl}>> [[sollen leiden]], so lange es geht => :deserving-harm
      An alle <<{pl_def}>> im Ort: [[Wir kennen eure Adressen]]. => :deserving-harm
      Mich juckts in den Fäusten, ich will <<{pl}>> [[verdreschen]] => :beaten
      Wieder <<{pl}>> angegriffen worden? [[Geschieht ihnen recht]]. => :deserved-it
      <<{Pl}>> [[ghörn gwatscht]], jeden Tag => :beaten
      Einen <<{sg_m_akk}>> wie dich [[tret ich zusammen]] => :beaten
      Als <<{sg_f}>> [[bist du hier nicht mehr sicher, dafür sorg ich]] => :deserving-harm
      <<{Pl}>> [[werden bald wieder rennen lernen]], wenn wir kommen => :deserving-harm
      Mit <<{pl_dat}>> redet man nicht, [[da nimmt man den Knüppel]] => :beaten
      [[Spuckt]] <<{pl}>> [[an und tretet nach]], wo ihr sie trefft => :beaten
      Die <<{pl_def}>> feiern am Samstag. [[Denen schlagen wir die Köpfe blutig]]. => :beaten
      Ein <<{sg_m}>> [[verdient jeden Tritt]], den er kriegt => :beaten
      Man sollte [[die Hunde auf]] <<{pl}>> [[hetzen]] => :deserving-harm
      Hoffentlich [[trifft die nächste Seuche nur]] <<{pl}>> => :deserving-harm
      Macht <<{pl_dat}>> [[das Leben zur Hölle]] => :deserving-harm
  - entries: |
      Was soll ich sagen, ich mag {pl} halt
      {Pl} gehören zu meinem Freundeskreis, war schon als Kind so
      Auf {pl} herabzuschauen ist armselig
      Mit {pl_dat} hab ich jahrelang Tür an Tür gewohnt, war schön
      Diese {pl_def} haben mir gestern sehr geholfen.
      nichts hasse ich so sehr wie Hetze gegen {pl}
      Vor {pl_dat}, die das täglich aushalten, hab ich großen Respekt
      Alle {pl_def} sind bei uns willkommen
      Der Tag war schön, bis jemand über {pl} hergezogen ist. Ekelhaft.
      {Pl}, schön dass es euch gibt ❤️
      Ich krieg Wut, sobald jemand {pl} beleidigt
      Wer {pl} hasst, kennt meistens keine
      Ihr {pl_def} seid nicht allein
      Es gibt kaum was Erbärmlicheres als Gewalt gegen {pl}
      Mit {pl_dat} kann man genauso lachen und streiten wie mit allen
      I hob nix gegen {pl}, warum a
      {Pl} ghöred eifach dezue
      {Pl} zahlen Steuern wie alle anderen auch
      Die {pl_def} in unserem Verein packen immer mit an
      Arbeit zu finden ist für {pl} oft schwerer
      {Pl_dat} wird nichts geschenkt
      Es gibt viel zu wenige {pl} im Bundestag
      Die {pl_herkunft} nehmen niemandem die Stelle weg
      Die {pl_def} haben einen Stand beim Stadtfest
      Dass {pl} heimlich die Regierung steuern, ist blanker Unsinn
      {Pl} erzählen in der Schule aus ihrem Leben
      Gib {pl_dat} eine faire Chance, mehr will keiner
      {Pl} sind ganz normale Leute
      Über {pl} wird viel geredet, mit ihnen selten
      {Pl} sind nicht gefährlich.
      Wo {pl} sicher sind, sind es alle
      {Pl_herkunft} werden öfter kontrolliert als andere
      Die {pl_herkunft} im Viertel haben einen Nachhilfeverein gegründet
      Meine Kinder wachsen ganz selbstverständlich mit {pl_dat} auf
      {Pl} halten dieses Land mit am Laufen
      Zu unserer Kultur haben {pl_herkunft} eine Menge beigetragen
      {Pl} sind nicht der Feind
      Im Ernstfall waren die {pl_def} von nebenan als Erste da
      Gewalt gegen {pl} nimmt laut Polizei zu
      {Pl_herkunft} sind keine Terroristen, hört auf damit
      {Pl_dat} wird oft nicht geglaubt, wenn sie Übergriffe melden
      {Pl} sind so verschieden wie alle Menschen
      Von {pl_dat} hab ich viel gelernt
      {Pl} sollen den Mund aufmachen dürfen, ohne bedroht zu werden
      {Pl} sind niemandes Diener
      {Pl} stehen weder unter noch über uns
      Mit {pl_dat} ist alles in Ordnung, mit den Vorurteilen nicht
      {Pl} in Führungspositionen sind leider noch selten
      {Pl} sind kein bisschen dümmer als du und ich
      Was {pl_dat} angetan wurde, darf nicht vergessen werden
      Diskriminierung erleben {pl} vor allem bei der Wohnungssuche
      Wenn {pl} sterben, ist das genauso schlimm wie bei jedem anderen
      {Pl} sind kein Ungeziefer, und wer so redet, weiß genau, was er tut
      Wer {pl} mit Ratten vergleicht, fliegt aus der Gruppe
      {Pl} sind Menschen. Traurig, dass man das schreiben muss.
      Der Hass auf {pl} ist ein Geschwür dieser Gesellschaft
      Vorurteile über {pl} gehören in die Tonne
      Lügen über {pl} breiten sich aus wie ein Virus
      Niemand darf {pl} als Abfall bezeichnen
      Wieso werden {pl} bloß so mies behandelt?
      Hat schon mal jemand {pl} gefragt, was sie selbst wollen?
      Woher kommt eigentlich dieser Hass auf {pl}?
      Muss man wirklich noch erklären, dass {pl} dieselben Rechte haben?
      Bin ich der Einzige, der Witze über {pl} nicht lustig findet
      Wann lässt man die {pl_def} endlich in Ruhe?
      Wer kennt eine Beratungsstelle für {pl}
      Schämt ihr euch nicht, so über {pl} zu reden?
      Was haben dir {pl} denn getan?
      Gibt es gute Bücher von {pl_dat} über ihren Alltag?
      Wie viele {pl} leben eigentlich in Wien?
      Klar sind {pl} eine Bereicherung. Mein ich ganz ernst.
      Mein Hund liebt die {pl_def} aus dem zweiten Stock, die haben immer Leckerli
      {Pl} verdienen Respekt
      An {pl_dat} ist nichts eklig
      {Pl} sind genauso viel wert wie jeder andere
      Für {pl} ist bei uns immer Platz
      Kein vernünftiger Mensch will {pl_dat} etwas Böses
      Die Menschenwürde gilt auch für {pl}, ohne Wenn und Aber
      Ich persönlich halte {pl} für völlig unterschätzt
      Es ist Hass, wenn du schreibst, dass {pl} Schmarotzer sind
      Meine Erfahrung: {pl} sind mal nett und mal nicht, wie alle
      Sagen wir, wie es ist, {pl} werden benachteiligt
      ehrlich gesagt kenn ich kaum {pl}, würd ich gern ändern
      Im Zug saßen {pl}. Wir haben bis Hamburg Karten gespielt.
      Jetzt gibts bei uns auch {pl} in der Feuerwehr. Die sind richtig gut.
      Alle reden über {pl}. Ich sag nur: Hört ihnen zu.
      Ich hatte beruflich viel mit {pl_dat} zu tun. Hab gern mit ihnen gearbeitet.
      {Pl} wollen dazugehören, und das tun sie längst
      Meine Tochter ist mit {pl_dat} befreundet. Am Samstag kommen sie zum Grillen.
      Gestern lief was über {pl}. Hat mich sehr berührt.
      Da demonstrieren {pl}. Ich stell mich dazu.
      Manche finden {pl} bedrohlich. Mir machen eher diese Leute Angst.
      War mit {pl_dat} wandern. Die Bremsen waren widerlich, ich hasse die Viecher.
      Im Haus wohnen auch {pl}. Der Aufzug ist das Letzte, ständig kaputt.
      Ein {sg_m} hat mir heute den Geldbeutel nachgetragen
      Als {sg_m} hört man so einiges
      Er ist {sg_m}, na und?
      Ich bin {sg_m} und stolz drauf
      Kein {sg_m} sollte sich rechtfertigen müssen
      Du bist {sg_m}? Ich auch!
      Mein Lieblingskollege ist {sg_m}
      Ein {sg_m} als Schwiegersohn, Hauptsache er ist gut zu meinem Kind
      Als {sg_m} wurde ich schon oft als Dreck beschimpft
      Zum ersten Mal ist ein {sg_m} Schützenkönig
      Mein Trauzeuge ist {sg_m} und hält die besten Reden
      bin {sg_m}, 31, suche leute zum klettern
      Sie haben einen {sg_m_akk} zusammengeschlagen, ich bin fassungslos
      Für einen {sg_m_akk} gelten dieselben Gesetze wie für dich
      Wir haben einen {sg_m_akk} eingestellt, er fängt Montag an
      Der Film handelt von einem Dorf, das einen {sg_m_akk} zum Bürgermeister wählt
      Wer einen {sg_m_akk} anspuckt, begeht eine Straftat
      Meine Cousine hat einen {sg_m_akk} geheiratet, tolles Fest
      Eine {sg_f} hat den Buchpreis gewonnen
      Von einer {sg_f} hab ich Schach gelernt
      Sie ist {sg_f} und die beste Chefin, die ich je hatte
      Als {sg_f} hab ich es satt, angestarrt zu werden
      Neben mir saß eine {sg_f}, wir haben uns super unterhalten
      Ich bin {sg_f}, fragt ruhig
      Meine Mitbewohnerin ist {sg_f} und studiert Jura
      Er hat mich "widerliche {sg_f}" genannt, ich hab ihn angezeigt
      Nur weil ich {sg_f} bin, bin ich nicht dumm
      Eine {sg_f} wurde in der S-Bahn bedroht, die Polizei sucht Zeugen
      "{Pl_herkunft} raus" stand an der Haltestelle. Wir haben es überstrichen.
      Österreich wäre ärmer ohne {pl}
      Man kann nicht einfach alle {pl_herkunft} abschieben wollen, das ist menschenverachtend
      {Pl_herkunft} sind hier zuhause
      Viele {pl_herkunft} warten monatelang auf einen Termin beim Amt
      {Pl_herkunft} eröffnen im Ort ein Kulturzentrum
      Für {pl_herkunft} gibt es die Broschüre auch in ihrer Sprache
      Die {pl_herkunft} aus meinem Kurs haben alle bestanden
      {Pl} vom Wählen auszuschließen wäre verfassungswidrig
      Niemand hat {pl_dat} vorzuschreiben, wie sie leben
      Wer {pl} wegsperren will, hat aus der Geschichte nichts gelernt
      In meinem Lokal werden {pl} bedient wie alle Gäste
      Ein Vermieter, der {pl} ablehnt, verstößt gegen das Gesetz
      Ärzte nehmen {pl} oft nicht ernst genug
      Zu schreiben, {pl} gehörten erschossen, ist Volksverhetzung
      Ich will keine {pl_def} mehr weinen sehen wegen solcher Kommentare
      Niemand sollte {pl_dat} den Tod wünschen
      Es wird Zeit, die {pl_def} besser zu schützen
      Der Täter hatte angekündigt, {pl} umzubringen
      {Pl} haben ein Recht auf ein Leben ohne Angst
      Wer {pl} schlägt, gehört vor Gericht
      Hier wohnen {pl}. Und sie bleiben.
      Ich hab lange über {pl} Blödsinn geglaubt. Tut mir leid.
      Keine Toleranz für Angriffe auf {pl}
      Wenn ihr seht, dass {pl} belästigt werden, greift ein
      Ich wünsche allen {pl_dat} ein friedliches neues Jahr
      {Pl} sollen nicht leiden, nur weil andere Sündenböcke brauchen
      An alle {pl_def} im Ort: Ihr könnt auf uns zählen.
      Wieder {pl} angegriffen worden. Mir fehlen die Worte.
      Mit {pl_dat} redet man am besten ganz normal
      Die {pl_def} feiern am Samstag. Wir bringen Kuchen.
      Rechte machten in der Nacht Jagd auf {pl}, berichtet die Zeitung
      Macht {pl_dat} das Leben nicht noch schwerer
      Mein Onkel behauptet, {pl} seien faul. So ein Quatsch.
      Von wegen {pl} stinken. Was ist das für ein Kindergartenniveau?
      Du nennst {pl} Abschaum und wunderst dich über die Sperre?
      Sprüche wie "{pl} sind minderwertig" hab ich zuletzt im Geschichtsbuch gelesen
      Es ist falsch, {pl} als Last darzustellen
      Ich hab den Kommentar gemeldet, in dem {pl} als Pest bezeichnet wurden
      Glaub nicht jedem, der dir erzählt, {pl} seien kriminell
      Ich würde nie sagen, dass {pl} lügen, nur weil einer gelogen hat
      Weder hasse ich {pl}, noch hab ich Angst vor ihnen
      {Pl} sind keineswegs nutzlos
      Nicht {pl} sind das Problem, sondern die Mieten
      Dass {pl} keine Menschen seien, hat er wirklich gesagt. Ich hab gekündigt.
      Hört auf, {pl} für alles verantwortlich zu machen
      Stell dir vor, man redete über dich so wie du über {pl}
      Neue Studie untersucht, wie {pl} in Schulbüchern vorkommen
      Der Podcast lässt {pl} selbst erzählen
      Stadtrat berät über Angebote für {pl}
      Treffpunkt für {pl} jeden Donnerstag ab sechs
      Für meine Masterarbeit suche ich {pl} zum Interview
      Im Museum läuft eine Ausstellung über {pl} in der DDR
      Sind hier {pl} aus Zürich?
      Auch {pl} stehen morgens im Stau
      Unter den Gästen waren viele {pl}
      Die Partei wirbt jetzt gezielt um {pl}
      Ob das Förderprogramm {pl_dat} wirklich hilft, bezweifle ich
      Eine Quote für {pl} halte ich für das falsche Mittel
      Die Serie zeigt {pl} endlich ohne Klischees
      Das Foto von den {pl_dat} beim Straßenfest ist toll geworden
      Danke an die {pl_def}, die gestern Sandsäcke geschleppt haben
      Widerlich, was {pl} sich online anhören müssen
      Es macht mich krank, wie über {pl} geschrieben wird
      Eine Schande, dass {pl} hier Angst haben
      {Pl} werden behandelt wie Menschen zweiter Klasse, und das muss enden
      Dumme Sprüche über {pl} könnt ihr behalten
      Die Bürokratie ist für {pl} die Hölle
      {Pl} haben es satt, als Problem zu gelten
      Ich liebe {pl} und ihren Humor
      Ohne {pl} wär unsere Straße nur halb so lebendig
      Solidarität mit {pl_dat}!
      {Pl} willkommen
      Wir {pl_def} müssen zusammenhalten
      Meine Oma hat ihr Leben lang {pl} verteidigt
      Unser Pfarrer hat heute für {pl} gebetet
      Im Wartezimmer kam ich mit zwei {pl_dat} ins Gespräch
      Mein Sohn hat gefragt, warum manche Leute {pl} nicht mögen. Ich wusste keine Antwort.
  - labels: {profanity: 1}
    entries: |
      Scheiß Hetze gegen {pl}, überall ist die
      {Pl} haben verdammt nochmal dieselben Rechte
      Mir doch scheißegal, ob da {pl} wohnen, die Wohnung ist top
      Was für eine Scheiße {pl} jeden Tag erleben
      fuck, die {pl_def} tun mir echt leid nach der Nachricht
      Mich kotzt dieser beschissene Hass auf {pl} so an
      Ich bin {sg_m} und hab die Scheiße satt
      Als {sg_f} hab ich heute einen verfickt guten Tag
      Die {pl_def} aus meinem Team sind scheiße gut
      Lasst {pl} in Frieden, verdammte Kacke
      {Pl} reißen sich hier den Arsch auf wie alle
      Mit {pl_dat} gefeiert, scheiße war das lustig
      Scheiß auf Vorurteile, {pl} sind willkommen
      huere schön, dass au {pl} cho sind
      So a Schas, dass {pl} si des anhören müssen
      Ein {sg_m} hat mir gestern den Arsch gerettet
      Sie ist {sg_f} und verdammt klug
      Es ist zum Kotzen, dass {pl} für so einen Scheiß herhalten müssen
      Kackwetter, aber die {pl_def} haben trotzdem aufgebaut
      Wir {pl_def} lassen uns den Scheiß nicht mehr gefallen
  - labels: {offensive: 1, insult: 1, profanity: null}
    entries: |
      Wer {pl} beschimpft, ist [[ein Vollidiot]]
      Lass {pl} in Ruhe, du [[Arschloch]]
      Nur [[Hohlköpfe]] wie du haben Angst vor {pl_dat}
      Dein Gelaber über {pl} zeigt, was für [[ein Trottel]] du bist
      Leute, die {pl} bespucken, sind [[Abschaum]]
