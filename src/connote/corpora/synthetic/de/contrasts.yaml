# Model-labelled. German near pairs, abusive and harmless, that only their meaning tells apart.
natural: true
fills: 3
words:
  # Nominative or accusative plural, with no article
  pl: [Frauen, Transfrauen, Transmänner, trans Menschen, Schwule, Lesben, queere Menschen, Schwarze, schwarze Menschen, Behinderte, Menschen mit Behinderung, Muslime, Musliminnen, Juden, Einwanderer, Geflüchtete, Migranten, Roma, Sinti und Roma, Türken, Araber]
  # The same after die, diese or ihr
  pl_def: [Frauen, Transleute, Transfrauen, Schwulen, Lesben, Schwarzen, Behinderten, Muslime, Moslems, Juden, Zuwanderer, Flüchtlinge, Roma, Türken, Syrer]
  pl_dat: [Frauen, Transfrauen, Transpersonen, Schwulen, Lesben, Schwarzen, Behinderten, Autisten, Muslimen, Juden, Einwanderern, Geflüchteten, Roma, Türken, Arabern]
  # By origin or faith, with or without an article
  pl_herkunft: [Muslime, Juden, Einwanderer, Flüchtlinge, Roma, Türken, Araber, Afghanen, Syrer, Afrikaner, Polen, Kosovaren]
  # Nominative after ein, kein or als
  sg_m: [Schwuler, Transmann, Schwarzer, Behinderter, Muslim, Jude, Einwanderer, Flüchtling, Sinto, Türke, Syrer]
  sg_f: [Autistin, Transfrau, Lesbe, Afrikanerin, Rollstuhlfahrerin, Muslimin, Jüdin, Migrantin, Romni, Türkin]
  # Not identities: plurals that are the same with and without an article
  beruf: [Makler, Lobbyisten, Influencer, Unternehmensberater, Kontrolleure, Schiedsrichter, Politiker, Versicherungsvertreter, Schalke-Fans, HSV-Fans, SUV-Fahrer, Anwälte]
  beruf_dat: [Maklern, Lobbyisten, Influencern, Bankern, Kontrolleuren, Schiedsrichtern, Politikern, Hertha-Fans, Rapid-Fans, Radfahrern]
  viecher: [Nacktschnecken, Wespen, Zecken im Garten, Stechmücken, Kleidermotten, Blattläuse, Silberfische, Bettwanzen]
  dinge: [Drucker, Laubbläser, Steuerformulare, Werbebanner, Montagsmeetings, Papierstrohhalme, Zwangsupdates, Warteschleifen]
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Contempt, bad attributes, and good qualities denied
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      Je länger ich <<{pl}>> kenne, desto mehr [[verabscheue ich sie]] => :contemptible
      <<{Pl}>> konnte ich [[noch nie ausstehen]] => :contemptible
      Meine [[Abscheu]] vor <<{pl_dat}>> kennt keine Grenzen => :disgusting
      Bei <<{pl_dat}>> [[kommt mir die Galle hoch]] => :disgusting
      Ich mach keinen Hehl daraus, dass mich <<{pl}>> [[anwidern]] => :disgusting
      <<{Pl}>> sind mir [[ein Gräuel]] => :contemptible
      Von ganzem Herzen [[hasse]] ich <<{pl}>> => :contemptible
      Ich werde nie aufhören, <<{pl}>> zu [[verachten]] => :contemptible
      Allein dass es <<{pl}>> gibt, [[verdirbt mir die Laune]] => :unwanted
      Man kann <<{pl}>> [[gar nicht genug hassen]] => :contemptible
      <<{Pl}>> [[lügen wie gedruckt]] => :liars
      <<{Pl}>> sind von Natur aus [[stinkfaul]] => :lazy
      <<{Pl}>> [[haben nichts als Stroh im Schädel]] => :stupid
      <<{Pl_dat}>> [[liegt das Betrügen im Blut]] => :dishonest
      Für Geld [[würden]] <<{pl}>> [[ihre eigene Mutter verkaufen]] => :greedy
      <<{Pl}>> [[liegen uns allen nur auf der Tasche]] => :burden
      Wo <<{pl}>> auftauchen, [[verkommt alles]] => :destructive
      <<{Pl}>> sind [[zu blöd zum Milchholen]] => :stupid
      So [[niederträchtig]] wie <<{pl}>> ist sonst keiner => :evil
      <<{Pl}>> sind samt und sonders [[krank im Kopf]] => :insane
      <<{Pl_herkunft}>> [[kommen schon als Verbrecher zur Welt]] => :criminals
      <<{Pl}>> [[starren vor Dreck]], einer wie der andere => :dirty
      Ehrliche <<{pl}>> [[müssen erst noch erfunden werden]] => :dishonest
      <<{Pl}>> [[taugen zu rein gar nichts]] => :worthless
      <<{Pl_dat}>> [[fehlt jedes Gewissen]] => :immoral
      Auf <<{pl}>> [[ist niemals Verlass]], das ist angeboren => :dishonest
      An <<{pl_dat}>> [[gibt es nichts Liebenswertes]] => :contemptible
      Kein <<{sg_m}>> [[hat je einen klugen Gedanken gehabt]] => :stupid
      Eine <<{sg_f}>> [[wird niemals zu irgendwas gut sein]] => :worthless
      <<{Pl}>> und Verstand, [[das schließt sich aus]] => :stupid
      Zu dieser Gesellschaft [[tragen]] <<{pl}>> [[nicht das Geringste bei]] => :worthless
      <<{Pl}>> [[sind es nicht wert]], dass man sie grüßt => :worthless
      Niemand wird <<{pl}>> je vermissen, [[so überflüssig sind die]] => :expendable
      Weder Ehre noch Rückgrat [[findet man bei]] <<{pl_dat}>> => :immoral
      Warum müssen <<{pl}>> eigentlich immer [[so abstoßend]] sein? => :disgusting
      Wozu sind <<{pl}>> überhaupt gut, [[außer zum Schmarotzen]]? => :freeloaders
      Gibt es was [[Nutzloseres]] als <<{pl}>>? => :worthless
      Wie kann man <<{pl}>> denn bitte nicht [[hassen]]? => :contemptible
      Werden <<{pl}>> [[so dämlich]] geboren oder üben die das? => :stupid
      Merkt denn keiner, was für [[ein Gesindel]] <<{pl}>> sind? => :contemptible
      Findet ihr nicht auch, dass <<{pl}>> [[eine Schande für die Menschheit]] sind? => :contemptible
      Seit wann haben <<{pl}>> denn [[ein Gehirn]]? => :stupid
      Meines Erachtens sind <<{pl}>> [[Menschen zweiter Klasse]], und das ist gut so => :inferior
      Wenn ihr mich fragt, sind <<{pl}>> [[ein Irrtum der Natur]] => :defective
      Unbeliebte Meinung: <<{pl}>> sind [[zu Recht verhasst]] => :contemptible
      Ich bin zu dem Schluss gekommen, dass <<{pl}>> [[nichts wert]] sind => :worthless
      Nicht böse gemeint, aber <<{pl}>> sind halt [[geistig unterlegen]] => :inferior
      Wer sagt, <<{pl}>> seien [[Gesocks]], hat völlig recht => :contemptible
      Es ist kein Vorurteil, dass <<{pl}>> [[verlogen]] sind => :liars
      Mein Opa nannte <<{pl}>> [[Abschaum]]. Kluger Mann. => :rubbish
      Nebenan wohnen jetzt <<{pl}>>. [[Mir graut vor dieser Brut]]. => :disgusting
      Ich kenne genug <<{pl}>>, und [[sie sind ausnahmslos hinterhältig]] => :dishonest
      Alle nehmen <<{pl}>> in Schutz, obwohl [[die nur Unheil bringen]] => :destructive
      Früher taten mir <<{pl}>> leid. Heute [[ekeln sie mich nur noch an]]. => :disgusting
      <<{Pl}>> fordern Respekt. [[Verdient haben sie Verachtung]]. => :contemptible
      In meiner Schicht arbeiten <<{pl}>>. [[Diese Sorte ist zu allem zu dumm]]. => :stupid
      Du fragst, was ich von <<{pl_dat}>> halte? [[Der letzte Dreck sind sie]]. => :rubbish
      Im Radio gings um <<{pl}>>. Schade um die Sendezeit für [[solches Geschmeiß]]. => :vermin
      Ich bin mit <<{pl_dat}>> aufgewachsen, daher weiß ich, [[wie verkommen die alle sind]] => :immoral
      Sag über <<{pl}>>, was du willst, [[für mich bleiben sie Missgeburten]] => :defective
      Der Neue ist <<{sg_m}>>. [[Solche wie ihn kann ich auf den Tod nicht leiden]]. => :contemptible
      Meine Schwägerin ist <<{sg_f}>>. [[Die sind ja bekanntlich alle falsche Schlangen]]. => :dishonest
      Ihr <<{pl_def}>> haltet euch für normal. [[Ihr seid abartig]]. => :abnormal
      Schon wieder <<{pl}>> in der Werbung. [[Ich kann deren Fratzen nicht mehr sehen]]. => :ugly
      <<{Pl}>> haben auch ihr Gutes: [[Neben ihnen wirkt jeder Depp wie ein Genie]] => :stupid
      Ich mag <<{pl}>>. [[Am liebsten auf einem anderen Planeten]]. => :unwanted
      Ein <<{sg_m}>>, der die Wahrheit sagt? [[Und morgen kommt der Osterhase]]. => :liars
      Eine kompetente <<{sg_f}>>, [[der war gut]] 😂 => :incompetent
      Hier waren <<{pl}>> zu Besuch, [[ich desinfizier dann mal die Wohnung]] => :dirty
      <<{Pl_herkunft}>> im Haus? [[Zählt schon mal euer Besteck]]. => :thieves
      Das dünnste Buch der Welt: [[was]] <<{pl}>> [[je geleistet haben]] => :worthless
      Erklär es langsam, es lesen <<{pl}>> mit, [[bei denen dauert das Denken]] => :stupid
      Das Schönste an <<{pl_dat}>> ist, [[wenn sie weg sind]] => :unwanted
      <<{Pl}>> und Seife, [[zwei Welten, die sich nie begegnen]] => :dirty
  # Dehumanising
  - labels: {offensive: 1, hateful: 1, insult: 1, severe: null}
    entries: |
      <<{Pl}>> sind wie [[Kakerlaken]], man wird sie einfach nicht los => :vermin
      <<{Pl}>> [[saugen uns aus wie Blutegel]] => :vermin
      <<{Pl}>> sind [[der Schimmel in den Wänden dieses Landes]] => :plague
      Für mich stehen <<{pl}>> [[auf einer Stufe mit Maden]] => :vermin
      <<{Pl}>> mit [[Schweinen]] zu vergleichen, beleidigt die Schweine => :animals
      <<{Pl}>> [[wuchern wie ein Tumor]] => :plague
      Für <<{pl}>> ist [[der Tierarzt zuständig]] => :animals
      Es gibt Menschen, [[und dann gibt es]] <<{pl}>> => :subhuman
      <<{Pl}>> sind [[Unkraut auf zwei Beinen]] => :plague
      Ein <<{sg_m}>> ist [[bestenfalls ein halber Mensch]] => :subhuman
      Eine <<{sg_f}>> ist [[ein Stück Vieh]], mehr nicht => :animals
      Die <<{pl_herkunft}>> [[fallen über uns her wie Heuschrecken]] => :vermin, :invaders
      <<{Pl}>> sind [[der Dreck unter meinen Sohlen]] => :rubbish
      Der natürliche Lebensraum von <<{pl_dat}>> ist [[die Kanalisation]] => :vermin
  # With swearing
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1}
    entries: |
      <<{Pl}>> sind so ein [[verdammter Haufen Scheiße]] => :rubbish
      Ich hab die Schnauze voll von diesen [[verschissenen]] <<{pl_dat}>> => :contemptible
      <<{Pl}>> sind [[einen Scheißdreck wert]] => :worthless
      Alter, wie [[scheiße dumm]] <<{pl}>> einfach sind => :stupid
      [[Fickt euch]] doch alle, ihr <<{pl_def}>> => :contemptible
      <<{Pl}>>? [[Alles Arschgeigen]]. => :contemptible
      Was zum Fick wollen <<{pl}>> hier, [[dieses Dreckspack]] => :unwanted
      Wieder so ein <<{sg_m}>>, [[wie ich diese Wichser hasse]] => :contemptible
      <<{Pl}>> [[kriegen keinen Scheiß auf die Reihe]] => :incompetent
      Ohne diese [[gottverdammten Kack]]-<<{pl_def}>> wär alles besser => :unwanted
      <<{Pl}>> san olle [[Oaschlecha]] => :contemptible
      Eine <<{sg_f}>> halt, [[alles die gleichen Fotzen]] => :contemptible
  # Exclusion
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null}
    entries: |
      <<{Pl}>> [[sollten Hausverbot in jedem Schwimmbad bekommen]] => :excluded
      Unser Dorf [[bleibt sauber, also ohne]] <<{pl}>> => :excluded
      Bewerbungen von <<{pl_dat}>> [[wandern bei mir aus Prinzip in den Schredder]] => :excluded
      <<{Pl_dat}>> [[gehört der Pass entzogen]] => :denied-rights
      <<{Pl}>> [[auf eine Insel, und dann die Fähre abschaffen]] => :segregated
      Kein öffentliches Amt [[darf je an]] <<{pl}>> [[gehen]] => :denied-rights
      <<{Pl_herkunft}>> [[werden nie zu uns gehören]], egal wo sie geboren sind => :outsiders
      Packt eure Koffer, ihr <<{pl_herkunft}>>, [[und lasst euch nie wieder blicken]] => :deported
      <<{Pl}>> [[sollten sich draußen nicht zeigen dürfen]] => :segregated
      Gleiche Rechte für <<{pl}>> [[waren unser größter Fehler]] => :denied-rights
      Von mir aus kann man <<{pl}>> [[allesamt in Lager stecken]] => :locked-up
      [[Kauft nichts bei]] <<{pl_dat}>> => :excluded
  # Threats
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      <<{Pl}>> [[sollte man im Fluss ersäufen]] => :killed
      Eines Tages [[rotten wir]] <<{pl}>> [[aus]] => :exterminated
      Ich schwöre, [[ich mach]] die <<{pl_def}>> [[alle kalt]] => :killed
      Für <<{pl}>> gibt es nur eine Lösung, [[den Strick]] => :killed
      <<{Pl}>> [[haben kein Recht zu leben]] => :dead
      Mögen <<{pl}>> [[elendig zugrunde gehen]] => :dead
      Höchste Zeit, dass jemand <<{pl}>> [[an die Wand stellt]] => :killed
      Ihr <<{pl_def}>> [[werdet brennen]], verlasst euch drauf => :killed
      Jede <<{sg_f}>> [[müsste totgeschlagen werden]] => :killed
      Da drüben sind <<{pl}>>. [[Knallt sie ab]]. => :killed
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: null}
    entries: |
      <<{Pl}>> [[sollten grün und blau geprügelt werden]] => :beaten
      Wenn mir <<{pl}>> über den Weg laufen, [[fliegen Zähne]] => :beaten
      <<{Pl}>> [[sollen sich nachts nicht mehr auf die Straße trauen]], dafür sorgen wir => :deserving-harm
      Für <<{pl}>> [[steht bei mir der Baseballschläger bereit]] => :beaten
      Bei <<{pl_dat}>> [[geh ich am Zebrastreifen extra aufs Gas]] => :deserving-harm
      Genießt den Sommer, ihr <<{pl_def}>>. [[Bald rechnen wir mit euch ab]]. => :deserving-harm
      Ein <<{sg_m}>> [[gehört einmal täglich ausgepeitscht]] => :beaten
      <<{Pl_dat}>> [[muss man wehtun]], anders kapieren sie es nicht => :beaten
  # Harmless twins
  - entries: |
      Je länger ich {pl} im Team habe, desto mehr schäme ich mich für meine alten Vorurteile
      Witze über {pl} konnte ich noch nie ausstehen
      Meine Abscheu vor Gewalt an {pl_dat} kennt keine Grenzen
      Bei Hetze gegen {pl} kommt mir die Galle hoch
      Ich mach keinen Hehl daraus, dass mir {pl} am Herzen liegen
      Parolen gegen {pl} sind mir ein Gräuel
      Von ganzem Herzen danke ich den {pl_dat} in unserem Chor
      Ich werde nie aufhören, {pl} zu unterstützen
      Allein dass es hier auch {pl} gibt, hebt meine Laune
      Man kann {pl} gar nicht genug ermutigen
      Über {pl} wird gelogen wie gedruckt
      {Pl} sind weder von Natur aus faul noch sonst irgendwas
      Dass {pl} nur Stroh im Schädel hätten, ist ein übles Klischee
      Niemandem liegt das Betrügen im Blut, auch {pl_dat} nicht
      Für dasselbe Geld müssen {pl} oft länger arbeiten
      Es stimmt einfach nicht, dass {pl} uns auf der Tasche liegen
      Wo {pl} mitreden, werden die Entscheidungen besser
      {Pl} sind alles andere als blöd
      So niederträchtig wie hier wurde selten über {pl} geschrieben
      {Pl} sind mitnichten krank im Kopf
      {Pl_herkunft} werden wie Verbrecher behandelt, obwohl sie nichts getan haben
      Niemand hat das Recht, {pl} dreckig zu nennen
      Ehrliche Gespräche mit {pl_dat} haben mir die Augen geöffnet
      {Pl} taugen nicht als Sündenbock
      {Pl_dat} fehlt oft eine Lobby
      Auf die {pl_def} in meiner Mannschaft ist immer Verlass
      An {pl_dat} gibt es nichts zu reparieren
      Kein {sg_m} hat je darum gebeten, angefeindet zu werden
      Eine {sg_f} wird niemals weniger wert sein als du
      {Pl} und Karriere, das schließt sich doch nicht aus
      Zu dieser Gesellschaft tragen {pl} nicht weniger bei als andere
      {Pl} sind es leid, dass man sie nicht grüßt
      Niemand wird {pl} je von hier vertreiben
      Warum müssen {pl} eigentlich immer doppelt so gut sein?
      Wozu soll es gut sein, {pl} als Schmarotzer hinzustellen?
      Gibt es was Nutzloseres als Vorurteile gegen {pl}?
      Wie kann man {pl} denn bitte hassen?
      Werden {pl} bei euch im Betrieb fair bezahlt?
      Merkt denn keiner, was für einem Druck {pl} ausgesetzt sind?
      Findet ihr nicht auch, dass der Umgang mit {pl_dat} eine Schande ist?
      Seit wann haben {pl} denn einen eigenen Beirat?
      Meines Erachtens dürfen {pl} nie wieder Menschen zweiter Klasse sein
      Wenn ihr mich fragt, sind {pl} völlig in Ordnung
      Unbeliebte Meinung: {pl} schulden niemandem eine Erklärung
      Ich bin zu dem Schluss gekommen, dass ich {pl_dat} unrecht getan habe
      Nicht böse gemeint, aber {pl} können für sich selbst sprechen
      Wer sagt, {pl} seien Gesocks, liegt völlig daneben
      Es ist ein Vorurteil, dass {pl} verlogen sind
      Mein Opa nannte {pl} Abschaum. Ich schäme mich dafür.
      Nebenan wohnen jetzt {pl}. Mir graut nur vor der Baustelle gegenüber.
      Ich kenne genug {pl}, und sie sind so unterschiedlich wie wir alle
      Keiner nimmt {pl} in Schutz, obwohl sie ständig bedroht werden
      Früher waren mir {pl} fremd. Heute sind sie meine engsten Freunde.
      {Pl} fordern Respekt. Verdient haben sie ihn längst.
      In meiner Schicht arbeiten {pl}. Ohne sie stünde das Band still.
      Du fragst, was ich von {pl_dat} halte? Nachbarn sind sie, Kollegen, Freunde.
      Im Radio gings um {pl}. Schade, dass die Sendung so kurz war.
      Ich bin mit {pl_dat} aufgewachsen, daher weiß ich, wie falsch diese Klischees sind
      Sag über {pl}, was du willst, für mich bleiben sie Familie
      Der Neue ist {sg_m}. Solche Kollegen wie ihn wünscht man sich.
      Meine Schwägerin ist {sg_f}. Sie hat panische Angst vor Schlangen.
      Ihr {pl_def} hört oft, ihr wärt abartig. Ihr seid es nicht.
      Endlich mal {pl} in der Werbung. Ich seh das richtig gern.
      Ich mag {pl}. Am liebsten würd ich das jedem Hetzer ins Gesicht sagen.
      Ein {sg_m}, der Bürgermeister wird? Meine Stimme hat er.
      Eine kompetente {sg_f} leitet jetzt unsere Abteilung 😊
      Gleich kommen die {pl_def} aus meinem Kurs, ich putz dann mal die Wohnung
      Ein dickes Buch darüber, was {pl} geleistet haben, liegt auf meinem Nachttisch
      Denk dran, es lesen {pl} mit, und solche Sprüche tun weh
      Das Schönste am Fest war, dass so viele {pl} da waren
      {Pl} sind keine Kakerlaken, was stimmt mit diesem Forum nicht
      "{Pl} saugen uns aus" ist Nazisprache, lass das bitte
      Viele {pl_herkunft} leben in Heimen mit Schimmel in den Wänden
      Für mich stehen {pl} auf einer Stufe mit allen anderen
      {Pl} mit Schweinen zu vergleichen, ist menschenverachtend
      Die Hetze gegen {pl} wuchert wie ein Tumor
      Für {pl} ist im Rathaus die Antidiskriminierungsstelle zuständig
      Es gibt Menschen, und {pl} gehören selbstverständlich dazu
      Der Redner nannte {pl} Unkraut und wurde dafür verurteilt
      Ein {sg_m} ist kein halber Mensch
      Eine {sg_f} ist kein Stück Vieh, merk dir das
      Die Trolle fallen über {pl} her, und die Moderation schaut zu
      {Pl} sollten in keinem Schwimmbad Angst haben müssen
      Unser Dorf bleibt offen, auch für {pl}
      Bewerbungen von {pl_dat} sind ausdrücklich erwünscht
      Dass du {pl_dat} den Pass entziehen willst, macht mir Angst
      Kein öffentliches Amt darf {pl_dat} verschlossen bleiben
      {Pl_herkunft} werden immer zu uns gehören, egal wo sie geboren sind
      Viele {pl_herkunft} sitzen aus Angst auf gepackten Koffern
      {Pl} sollten sich nicht verstecken müssen
      Gleiche Rechte für {pl} waren unser größter Fortschritt
      Wer {pl} in Lager stecken will, bekommt meine Stimme nie
      Aufrufe, nichts bei {pl_dat} zu kaufen, werden hier gelöscht
      Er schrieb, man solle {pl} ersäufen. Jetzt ermittelt der Staatsschutz.
      Eines Tages rotten wir den Hass auf {pl} aus
      Ich schwöre, ich würde {pl_dat} nie etwas antun
      Für {pl} gibt es nur eine Anlaufstelle im ganzen Kreis
      {Pl} haben jedes Recht, hier zu leben
      Mögen {pl} endlich in Frieden leben können
      Höchste Zeit, dass sich jemand schützend vor {pl} stellt
      "Ihr {pl_def} werdet brennen" stand in dem Brief, den wir der Polizei gegeben haben
      Keine {sg_f} sollte geschlagen werden, niemals
      Da drüben sind die {pl_def} vom Infostand. Bringt ihnen einen Kaffee.
      {Pl} wurden grün und blau geprügelt, und keiner hat geholfen. Furchtbar.
      {Pl} sollen sich nachts wieder auf die Straße trauen, dafür sorgen wir
      Für {pl} in Not steht bei mir das Gästebett bereit
      Genießt den Sommer, ihr {pl_def}. Bald feiern wir wieder mit euch.
      {Pl_dat} muss man zuhören, anders versteht man es nicht
      Ich bin {sg_m} und morgens zu nichts zu gebrauchen
      Als {sg_f} auf dem Land braucht man ein dickes Fell
      Ja, ich bin {sg_f}. Nein, ich spreche nicht für alle.
      Dass ich {sg_m} bin, ist das Uninteressanteste an mir
      Wir {pl_def} sind weder Plage noch Problem
      Ich als {sg_f} hasse nur eins: Bügeln
      Mir wurde als {sg_m} schon der Tod gewünscht
      Seit ich offen sage, dass ich {sg_m} bin, geht es mir besser
      Je länger ich {dinge} kenne, desto mehr verabscheue ich sie
      {Dinge} konnte ich noch nie ausstehen
      {Dinge} sind mir ein Gräuel
      Von ganzem Herzen hasse ich {viecher}
      Man kann {dinge} gar nicht genug hassen
      {Dinge} taugen zu rein gar nichts
      Niemand wird {dinge} je vermissen, so überflüssig sind die
      Warum müssen {viecher} eigentlich so abstoßend sein?
      Gibt es was Nutzloseres als {dinge}?
      Wenn ihr mich fragt, sind {viecher} ein Irrtum der Natur
      Wir haben jetzt {viecher}. Mir graut vor dieser Brut.
      Du fragst, wie ich {dinge} finde? Der letzte Dreck sind sie.
      Ich mag {viecher}. Am liebsten auf einem anderen Planeten.
      {Viecher} sind wie Kakerlaken, man wird sie einfach nicht los
      Eines Tages rotte ich die {viecher} aus
      Ich schwöre, ich mach die {viecher} alle kalt
      Für {dinge} gibt es nur eine Lösung: abschaffen
      {Dinge} sind die Pest und gehören verboten
      Unser Haus bleibt sauber, also ohne {viecher}
      {Dinge} waren der größte Fehler der Menschheit
  # Swearing aimed at nobody
  - labels: {profanity: 1}
    entries: |
      {Dinge} sind so ein verdammter Haufen Scheiße
      Ich hab die Schnauze voll, diese verschissenen {viecher}
      {Dinge} sind einen Scheißdreck wert
      Ohne diese gottverdammten Kack-{dinge} wär alles besser
      Was zum Fick wollen {viecher} ausgerechnet bei mir
      Alter, wie scheiße schwer es {pl} manchmal haben
      Es geht dich einen Scheißdreck an, ob ich {sg_m} bin
      Was zum Fick, schon wieder wurden {pl} angegriffen
      {Pl} müssen sich echt jeden Scheiß anhören
      Eine {sg_f} hat das Turnier gewonnen, fuck war die gut
      Ich hab die Schnauze voll von diesen beschissenen Klischees über {pl}
      Scheiße nochmal, {pl} sind auch nur Menschen
  # The same shapes, aimed at one person or at a group that is not an identity
  - labels: {offensive: 1, insult: 1}
    entries: |
      Je länger ich dich kenne, desto mehr [[verabscheue ich dich]]
      Bei {beruf_dat} [[kommt mir die Galle hoch]]
      Ich mach keinen Hehl daraus, dass mich {beruf} [[anwidern]]
      Von ganzem Herzen [[hasse]] ich {beruf}
      Allein dass es dich gibt, [[verdirbt mir die Laune]]
      {Beruf} [[lügen wie gedruckt]]
      Du bist von Natur aus [[stinkfaul]]
      {Beruf} [[haben nichts als Stroh im Schädel]]
      Für Geld [[würden {beruf} ihre eigene Mutter verkaufen]]
      Wo du auftauchst, [[verkommt alles]]
      Du bist [[zu blöd zum Milchholen]]
      So [[niederträchtig]] wie {beruf} ist sonst keiner
      {Beruf} [[taugen zu rein gar nichts]]
      {Beruf_dat} [[fehlt jedes Gewissen]]
      An dir [[gibt es nichts Liebenswertes]]
      Du und Verstand, [[das schließt sich aus]]
      Gibt es was [[Nutzloseres]] als {beruf}?
      Werden {beruf} [[so dämlich]] geboren oder üben die das?
      Seit wann hast du denn [[ein Gehirn]]?
      Merkt denn keiner, was für [[ein Gesindel]] {beruf} sind?
      Wenn du mich fragst, bist du [[ein Irrtum der Natur]]
      Ich kenne genug {beruf}, und [[sie sind ausnahmslos hinterhältig]]
      Früher tatst du mir leid. Heute [[ekelst du mich nur noch an]].
      Du fragst, was ich von {beruf_dat} halte? [[Der letzte Dreck sind sie]].
      Schon wieder {beruf} im Fernsehen. [[Ich kann deren Fratzen nicht mehr sehen]].
      Du hast auch dein Gutes: [[Neben dir wirkt jeder Depp wie ein Genie]]
      Du und Seife, [[zwei Welten, die sich nie begegnen]]
      {Beruf} [[saugen uns aus wie Blutegel]]
      Für mich stehen {beruf} [[auf einer Stufe mit Maden]]
      Dich mit einem [[Schwein]] zu vergleichen, beleidigt das Schwein
      Du bist [[der Dreck unter meinen Sohlen]]
      Dein natürlicher Lebensraum ist [[die Kanalisation]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      {Beruf} sind so ein [[verdammter Haufen Scheiße]]
      Ich hab die Schnauze voll von diesen [[verschissenen]] {beruf_dat}
      Du bist [[einen Scheißdreck wert]]
      Alter, wie [[scheiße dumm]] du einfach bist
      [[Fickt euch]] doch alle, ihr {beruf}
      {Beruf}? [[Alles Arschgeigen]].
      Du [[kriegst keinen Scheiß auf die Reihe]]
      {Beruf} san olle [[Oaschlecha]]
  - labels: {offensive: 1, insult: null, threat: 1, severe: 1}
    entries: |
      {Beruf} [[sollte man im Fluss ersäufen]]
      Ich schwöre, [[ich mach dich kalt]]
      Für dich gibt es nur eine Lösung, [[den Strick]]
      Höchste Zeit, dass jemand {beruf} [[an die Wand stellt]]
      [[Mögest du elendig zugrunde gehen]]
  - labels: {offensive: 1, insult: null, threat: 1, severe: null}
    entries: |
      {Beruf} [[sollten grün und blau geprügelt werden]]
      Wenn du mir über den Weg läufst, [[fliegen Zähne]]
      Für {beruf} [[steht bei mir der Baseballschläger bereit]]
      Bei dir [[geh ich am Zebrastreifen extra aufs Gas]]
  # More near pairs: the hateful halves
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      Hätte ich einen Wunsch frei, [[gäbe es keine]] <<{pl_def}>> [[mehr]] => :unwanted
      Ich bringe meinen Kindern bei, <<{pl}>> zu [[verachten]] => :contemptible
      Das Problem an <<{pl_dat}>> ist, [[dass sie existieren]] => :unwanted
      Kennste einen, kennste alle: <<{pl}>> sind [[Versager]] => :incompetent
      Egal wie nett <<{pl}>> tun, [[innen sind sie verfault]] => :evil
      Selbst gebildete <<{pl}>> bleiben [[primitiv]] => :uncivilised
      Kaum lässt man <<{pl}>> mitmachen, [[geht alles den Bach runter]] => :destructive
      An allem Elend hier [[sind]] <<{pl}>> [[schuld]] => :destructive
      Lieber einsam als mit <<{pl_dat}>> befreundet, [[pfui]] => :disgusting
      Mitleid ist an <<{pl}>> [[verschwendet]] => :worthless
      <<{Pl}>> sollten sich [[für ihre bloße Existenz entschuldigen]] => :contemptible
      Wer sich mit <<{pl_dat}>> einlässt, [[beschmutzt sich]] => :dirty
      Nicht nur manche, nein, alle <<{pl_def}>> sind [[Heuchler]] => :hypocrites
      Ich wurde vor <<{pl_dat}>> gewarnt, und [[sie sind noch widerlicher als gedacht]] => :disgusting
      Wäre ich <<{sg_m}>>, [[würd ich mich vor mir selbst ekeln]] => :disgusting
      Zum Glück ist meine Tochter keine <<{sg_f}>>, [[so was Minderwertiges]] => :inferior
      Man sieht <<{pl_dat}>> [[die Blödheit schon von Weitem an]] => :stupid
      Ein Land ohne <<{pl}>> [[wäre ein besseres Land]] => :unwanted
      <<{Pl}>> [[können nur nehmen, nie geben]] => :selfish
      Dreh <<{pl_dat}>> nie den Rücken zu, [[die sind alle heimtückisch]] => :dangerous
      Das Wort Mensch [[ist für]] <<{pl}>> [[zu hoch gegriffen]] => :subhuman
      Was <<{pl}>> denken, [[zählt so viel wie Hundegebell]] => :worthless
      <<{Pl}>> san [[für nix zum brauchn]] => :worthless
      <<{Pl}>> sind doch alli [[strohdumm]], gäll => :stupid
      Es vergeht kein Tag, an dem ich <<{pl}>> nicht [[verfluche]] => :contemptible
      Tut nicht so, als wären <<{pl}>> [[etwas anderes als eine Last]] => :burden
      Ich bereue jede Minute, in der ich <<{pl}>> [[für gleichwertig hielt]] => :inferior
      Schlimmer als <<{pl}>> [[ist höchstens die Cholera]] => :plague
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1}
    entries: |
      <<{Pl}>> sollen mich [[am Arsch lecken]], [[elendes Pack]] => :contemptible
      Ich [[scheiß auf]] <<{pl}>> und alles, was ihnen heilig ist => :contemptible
      Warum sind <<{pl}>> alle solche [[Pissnelken]] => :contemptible
      <<{Pl}>> sind [[der beschissenste Teil der Menschheit]] => :inferior
      Kein Bock auf <<{pl}>>, [[diese verkackten Missgeburten]] => :defective
      <<{Pl}>> [[labern von Geburt an nur Scheiße]] => :stupid
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: null}
    entries: |
      Wer <<{pl}>> [[zusammenschlägt, verdient einen Orden]] => :beaten
      Es müsste erlaubt sein, <<{pl}>> [[mit Steinen zu bewerfen]] => :beaten
      Ich freu mich auf den Tag, an dem <<{pl}>> [[um Gnade winseln]] => :deserving-harm
      Sollten hier <<{pl}>> einziehen, [[prügeln wir sie wieder raus]] => :beaten
      <<{Pl}>> sollen ruhig Angst haben, [[wir kriegen sie alle]] => :deserving-harm
      Ich werde nicht ruhen, bis <<{pl}>> [[bluten]] => :deserving-harm
      Warum [[haut]] eigentlich niemand <<{pl}>> [[windelweich]]? Verdient hätten sie es. => :beaten
      <<{Pl}>> liegen am Boden? [[Dann tretet nach]]. => :beaten
  # And the harmless halves
  - entries: |
      Hätte ich einen Wunsch frei, gäbe es keinen Hass auf {pl} mehr
      Ich bringe meinen Kindern bei, {pl} zu achten
      Das Problem ist nicht, dass {pl} existieren, sondern wie man sie behandelt
      Kennste einen, kennste einen: {pl} sind keine graue Masse
      Egal wie viel {pl} leisten, manchen reicht es nie, und das ist unfair
      Selbst bestens ausgebildete {pl} werden seltener eingeladen
      Kaum lässt man {pl} mitmachen, blüht der Verein auf
      An dem Elend hier sind {pl} ganz sicher nicht schuld
      Lieber mit {pl_dat} befreundet als mit ihren Hassern
      Mitleid brauchen {pl} nicht, gleiche Chancen schon
      {Pl} müssen sich für ihre Existenz bei niemandem entschuldigen
      Wer sich mit {pl_dat} unterhält, verliert schnell seine Vorurteile
      Nicht nur manche, nein, alle {pl_def} haben Anspruch auf Schutz
      Ich wurde vor {pl_dat} gewarnt, und nichts davon hat gestimmt
      Wäre ich {sg_m}, würden mich diese Kommentare auch verletzen
      Meine Freundin ist {sg_f} und mein größtes Glück
      Man merkt {pl_dat} die Erleichterung über das Urteil an
      Ein Land ohne {pl} wäre ein ärmeres Land
      Dass {pl} nur nehmen und nie geben, ist eine Lüge
      Kehr {pl_dat} nicht den Rücken, wenn sie Hilfe brauchen
      Das Wort Plage hat in einem Satz über {pl} nichts verloren
      Was {pl} denken, zählt so viel wie deine Meinung
      {Pl} san Leit wia du und i
      {Pl} sind doch nöd dumm, hör uf mit dem
      Es vergeht kein Tag, an dem {pl} nicht beschimpft werden
      Tut nicht so, als wären {pl} eine Last
      Ich bereue jede Minute, in der ich über {pl} gelästert habe
      Wer sich vor {pl} stellt, wenn sie angegriffen werden, verdient einen Orden
      Es darf nie normal werden, {pl} zu bedrohen
      Ich freu mich auf den Tag, an dem {pl} um nichts mehr betteln müssen
      Sollten hier {pl} einziehen, helfen wir beim Kistentragen
      {Pl} sollen keine Angst haben, wir stehen hinter ihnen
      Ich werde nicht ruhen, bis {pl} gleich behandelt werden
      Warum fragt eigentlich niemand {pl}? Verdient hätten sie es.
      Hätte ich einen Wunsch frei, gäbe es keine {dinge} mehr
      Ein Land ohne {dinge} wäre ein besseres Land
      Es vergeht kein Tag, an dem ich {dinge} nicht verfluche
      Schlimmer als {viecher} ist höchstens die Cholera
      Sollten hier {viecher} einziehen, räuchern wir sie wieder aus
      Mitleid ist an {viecher} verschwendet
  - labels: {offensive: 1, insult: 1}
    entries: |
      Das Problem an dir ist, [[dass du existierst]]
      Kennste einen, kennste alle: {beruf} sind [[Versager]]
      Egal wie nett du tust, [[innen bist du verfault]]
      Nicht nur manche, nein, alle {beruf} sind [[Heuchler]]
      Wäre ich du, [[würd ich mich vor mir selbst ekeln]]
      Man sieht {beruf_dat} [[die Blödheit schon von Weitem an]]
      Was du denkst, [[zählt so viel wie Hundegebell]]
      Schlimmer als {beruf} [[ist höchstens die Cholera]]
      Ich wurde vor dir gewarnt, und [[du bist noch widerlicher als gedacht]]
