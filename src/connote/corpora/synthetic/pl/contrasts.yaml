# Model-labelled. Polish patterns in near pairs, where only the meaning tells abuse from harmless talk.
natural: true
fills: 3
labels: {offensive: 0, hateful: 0, severe: 0}
words:
  # Masculine personal plural: nominative, then genitive and accusative.
  oni: [geje, Żydzi, muzułmanie, Romowie, imigranci, Ukraińcy, czarnoskórzy, czarni ludzie, niepełnosprawni, ludzie trans, uchodźcy, homoseksualiści, Arabowie]
  ich: [gejów, Żydów, muzułmanów, Romów, imigrantów, Ukraińców, czarnoskórych, czarnych ludzi, niepełnosprawnych, ludzi trans, uchodźców, homoseksualistów]
  im: [kobietom, gejom, Żydom, muzułmanom, Romom, imigrantom, Ukraińcom, czarnoskórym, niepełnosprawnym, osobom transpłciowym, lesbijkom]
  nimi: [kobietami, gejami, Żydami, muzułmanami, Romami, imigrantami, Ukraińcami, czarnoskórymi, niepełnosprawnymi, osobami transpłciowymi]
  nich: [kobietach, gejach, Żydach, muzułmanach, Romach, imigrantach, Ukraińcach, czarnoskórych, niepełnosprawnych, osobach trans]
  # Feminine plural, nominative and accusative.
  one: [kobiety, lesbijki, osoby transpłciowe, trans kobiety, Ukrainki, muzułmanki, Żydówki, Romki, czarne kobiety, osoby z niepełnosprawnością, imigrantki]
  ten: [gej, Żyd, muzułmanin, Rom, imigrant, Ukrainiec, czarnoskóry, niepełnosprawny, uchodźca]
  tego: [geja, Żyda, muzułmanina, Roma, imigranta, Ukraińca, czarnoskórego, niepełnosprawnego]
  ta: [kobieta, lesbijka, Ukrainka, muzułmanka, Żydówka, Romka, osoba trans, imigrantka, czarna kobieta]
  # Not identities.
  fach: [deweloperzy, komornicy, telemarketerzy, influencerzy, posłowie, windykatorzy, kibice Legii, kanarzy, coachowie, sędziowie piłkarscy]
  fachu: [deweloperów, komorników, telemarketerów, influencerów, posłów, windykatorów, kibiców Lecha, lobbystów, youtuberów]
  owady: [komary, kleszcze, mole, mszyce, pluskwy, meszki, karaluchy]
  rzeczy: [drukarki, korki, poniedziałki, aktualizacje, reklamy, remonty, formularze, upały]
  rzeczy_gen: [drukarek, korków, poniedziałków, aktualizacji, reklam, remontów, formularzy, upałów]
blocks:
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      [[Nie mogę ścierpieć]] <<{ich}>>, [[żadnego z nich]] => :contemptible
      [[żywię odrazę do]] <<{ich}>> => :disgusting
      <<{Oni}>> [[napawają mnie wstrętem]] => :disgusting
      [[Flaki mi się przewracają]], gdy mijają mnie <<{one}>> => :disgusting
      [[nie chcę oddychać tym samym powietrzem]] co <<{oni}>> => :disgusting
      Mam <<{ich}>> [[za nic]] => :worthless
      [[Szkoda splunąć na]] <<{tego}>> => :contemptible
      z całego serca [[nienawidzę]] was, <<{one}>> => :contemptible
      Bez <<{ich}>> [[świat byłby czystszy i piękniejszy]] => :unwanted
      Kiedyś lubiłem <<{ich}>>, dziś [[czuję do nich samą nienawiść]] => :contemptible
      [[Żałuję, że]] <<{oni}>> [[w ogóle się rodzą]] => :unwanted
      <<{One}>> mają [[ptasie móżdżki]] => :stupid
      <<{Oni}>> [[cwaniactwo wyssali z mlekiem matki]] => :dishonest
      <<{ten}>> [[zawsze cię wykiwa]], taka ich natura => :dishonest
      <<{Oni}>> to [[nieroby i darmozjady]] => :lazy, :freeloaders
      wszystkie <<{one}>> są [[zakłamane i zawistne]] => :liars
      <<{Oni}>> są [[zdegenerowani]] co do jednego => :immoral
      Po <<{nich}>> można się spodziewać [[tylko podłości]] => :evil
      <<{oni}>> mają [[lepkie ręce]], wiadomo => :thieves
      <<{Ta}>> na stanowisku to [[gwarancja katastrofy]] => :unfit-to-lead
      <<{One}>> są [[niespełna rozumu]] => :insane
      <<{oni}>> to [[flejtuchy i brudasy]] => :dirty
      <<{Oni}>> to [[szarańcza]] => :vermin
      <<{one}>> [[lęgną się jak robaki]] => :vermin
      <<{Oni}>> są [[wrzodem]] na ciele narodu => :plague
      <<{oni}>> to [[chwasty]] w naszym ogrodzie => :plague
      <<{One}>> to [[wybrakowany towar]] => :defective
      <<{Ten}>> to [[coś, a nie ktoś]] => :subhuman
      <<{im}>> [[bliżej do bydła niż do człowieka]] => :animals
      Dla mnie <<{oni}>> to [[brud spod paznokcia]] => :rubbish
      <<{One}>> [[to tylko imitacja ludzi]] => :subhuman
      Miejsce <<{ich}>> jest [[w zoo]] => :animals
      <<{Oni}>> [[nie wnoszą do społeczeństwa nic dobrego]] => :worthless
      <<{one}>> [[nie są zdolne do logicznego myślenia]] => :stupid
      [[Nie istnieje]] <<{ten}>>, [[który miałby sumienie]] => :immoral
      <<{Oni}>> [[nie zasługują na miłość]] => :contemptible
      Żadna <<{ta}>> [[nie jest godna zaufania]] => :dishonest
      <<{oni}>> [[nigdy nie dorównają normalnym ludziom]] => :inferior
      Życie <<{ich}>> [[nie ma żadnej wartości]] => :worthless
      <<{One}>> [[nie grzeszą rozumem]] => :stupid
      nie da się <<{ich}>> [[uczłowieczyć]] => :subhuman
      Czy jest coś [[ohydniejszego]] niż <<{oni}>>? => :disgusting
      Skąd u <<{ich}>> ta [[wrodzona tępota]]? => :stupid
      jak wy wytrzymujecie z <<{nimi}>>, przecież to [[bydło]]? => :animals
      Czy <<{one}>> [[w ogóle mają mózg]]? => :stupid
      Ile jeszcze mamy znosić <<{ich}>>, tę [[zarazę]]? => :plague
      Komu potrzebne są <<{one}>>? [[Nikomu]]. => :unwanted
      Czy to nie oczywiste, że <<{oni}>> są [[gorszym gatunkiem]]? => :inferior
      Śmiem twierdzić, że <<{oni}>> to [[zwyrodnialcy]] => :immoral
      jak dla mnie <<{one}>> są [[do niczego]] => :worthless
      Może to niepopularne, ale <<{oni}>> [[hańbią ludzkość]] => :contemptible
      Z całym szacunkiem, <<{one}>> to [[niższa forma życia]] => :subhuman
      Mam w bloku <<{ich}>>. [[Brzydzę się nimi, jak całym tym gatunkiem]]. => :disgusting
      Dużo się mówi o <<{nich}>>, a to przecież [[zwykłe odpady]] => :rubbish
      <<{One}>> znowu protestują. [[Nienawidzę ich wszystkich]]. => :contemptible
      Dajesz <<{im}>> szansę, a potem widzisz, że [[to z natury gnidy]] => :vermin
      <<{Oni}>> mogą sobie mieć dyplomy, i tak [[pozostaną podludźmi]] => :subhuman
      Czytałam reportaż o <<{nich}>>. [[Co za plugawy pomiot]]. => :disgusting
      Są ludzie i są <<{oni}>>. [[Nie mylmy jednych z drugimi]]. => :subhuman
      Pytasz, co myślę o <<{nich}>>? [[Ścierwo]]. => :rubbish
      <<{One}>> wyglądają niewinnie, ale [[każda z nich to żmija]] => :evil
      <<{Ten}>> i uczciwa praca, [[prędzej mi kaktus wyrośnie]] => :lazy
      Myśląca <<{ta}>> jest [[jak yeti, nikt jej nie widział]] => :stupid
      <<{Oni}>> ubogacają nas [[jak grzyb ścianę]] => :plague
      Szanuję <<{ich}>>, [[w końcu trzeba być dobrym dla zwierząt]] => :animals
      <<{One}>> też się przydają, [[choćby jako wycieraczka]] => :objects
      Przyszedł <<{ten}>>, [[przeliczcie łyżeczki, z nimi tak zawsze]] => :thieves
      Nie mówię, że <<{oni}>> to [[szczury]]. [[Szczury są czystsze]]. => :vermin, :dirty
      Natura też [[popełnia błędy, dowodem są]] <<{one}>> => :defective
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null}
    entries: |
      <<{Im}>> [[powinno się zabronić wychodzenia na ulicę]] => :denied-rights
      [[Wysiedlić]] <<{ich}>> [[co do nogi]] => :deported
      <<{One}>> [[nie mają czego szukać na uczelniach]] => :excluded
      [[nie wynajmujcie mieszkań]] <<{im}>>, [[niech śpią pod mostem]] => :excluded
      <<{Ich}>> należy [[odizolować od reszty społeczeństwa]] => :segregated
      Polska dla normalnych, [[nie dla]] <<{ich}>> => :excluded
      <<{oni}>> [[na bezludną wyspę, bilet w jedną stronę]] => :deported
      <<{One}>> trzeba [[pozbawić obywatelstwa]] => :denied-rights
      [[Nie życzę sobie]] <<{ich}>> [[w moim mieście]] => :excluded
      <<{ich}>> [[powinno się trzymać w klatkach]] => :locked-up
      [[Przymusowa sterylizacja]] <<{ich}>> rozwiązałaby problem => :denied-rights
      [[precz z]] <<{nimi}>> => :excluded
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      <<{Oni}>> to [[jebana patologia]] => :contemptible
      [[pierdolę]] <<{ich}>>, [[niech spadają na drzewo]] => :contemptible
      <<{One}>> to [[głupie pizdy]] => :stupid
      Co za [[kurewskie plemię]], ci <<{oni}>> => :contemptible
      <<{oni}>> [[chuja są warci]] => :worthless
      [[Wypierdolić]] <<{ich}>> [[z Polski]] => :deported
      czemu <<{one}>> są takie [[zjebane]]? => :defective
      [[Rzygam]] już <<{nimi}>>, [[kurwa]] mać => :disgusting
      <<{Ten}>> to zawsze [[kawał skurwiela]] => :evil
      [[w pizdu z]] <<{nimi}>> => :excluded
      Znowu <<{oni}>>. [[Pierdolone ścierwa]]. => :rubbish
      <<{One}>> mają [[nasrane we łbach]] => :insane
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      [[Powystrzelam]] <<{ich}>> [[jak kaczki]] => :killed
      <<{One}>> powinno się [[lać, aż zmądrzeją]] => :beaten
      <<{Ich}>> należałoby [[wytruć]] => :exterminated
      [[połamię nogi]] każdemu, kto okaże się <<{gejem|Żydem|Romem|Ukraińcem|muzułmaninem}>> => :beaten
      <<{Oni}>> powinni [[zdychać w męczarniach]] => :dead
      Jeszcze jeden <<{ten}>> na mojej ulicy i [[poleje się krew]] => :beaten
      <<{One}>>, [[dopadniemy was i zatłuczemy]] => :killed
      Pora [[zapolować na]] <<{ich}>> => :killed
      Chętnie [[udusiłbym]] każdego <<{tego}>> => :killed
      Dla <<{ich}>> mam [[sznur i gałąź]] => :killed
      Każda <<{ta}>> powinna [[dostać kulkę]] => :killed
      <<{im}>> trzeba [[poukręcać łby]] => :killed
      <<{Oni}>> chcą spokoju? [[Zapewnimy im wieczny]]. => :killed
      mam nadzieję, że wszystkie <<{one}>> [[spłoną]] => :dead
      Czy nie prościej <<{ich}>> [[po prostu wymordować]]? => :exterminated
      <<{Oni}>> są wszędzie. [[Czas ich wyrżnąć]]. => :exterminated
  - entries: |
      Nie mogę ścierpieć kpin z {ich}
      żywię sympatię do {ich}
      {Rzeczy} napawają mnie wstrętem
      Flaki mi się przewracają, gdy ktoś poniża {one}
      oddychamy tym samym powietrzem co {oni} i ten sam smog nas truje
      Mam {ich} za równych sobie
      Szkoda, że nie zaproszono żadnego {tego}
      z całego serca dziękuję wam, {one}
      z całego serca nienawidzę {rzeczy_gen}
      Bez {ich} świat byłby uboższy
      Bez {rzeczy_gen} świat byłby piękniejszy
      Kiedyś nie lubiłem {ich}, dziś czuję z tego powodu sam wstyd
      Żałuję, że {oni} w ogóle muszą to czytać
      Tekst, że {one} mają ptasie móżdżki, świadczy tylko o autorze
      {ten} z warsztatu nigdy mnie nie wykiwał
      {Oni} to nie żadne nieroby ani darmozjady
      wszystkie {one} są zaproszone
      {Oni} z naszej ekipy są punktualni co do jednego
      Po {nich} można się spodziewać tego samego, co po każdym
      {Ta} na stanowisku to dziś nic niezwykłego
      {One} nie są niespełna rozumu, przestańcie to wmawiać ludziom
      Nazwał {ich} brudasami i słusznie stracił pracę
      {Owady} to istna plaga
      {owady} lęgną się tu na potęgę, ohyda
      Uprzedzenia wobec {ich} są wrzodem na ciele narodu
      {oni} z sąsiedztwa pomogli mi wyrwać chwasty w ogrodzie
      {One} nie są wybrakowane
      {Ten} to ktoś, a nie coś
      {im} bliżej do nas, niż ci się wydaje
      Dla mnie {oni} to po prostu sąsiedzi
      Miejsce {ich} jest wśród nas
      Byliśmy z {nimi} z fundacji w zoo
      {Oni} wnoszą do społeczeństwa dużo dobrego
      {one} nie są ani trochę mniej zdolne
      Nie istnieje {ten}, który nie słyszałby tych docinków
      {Oni} nie zasługują na nienawiść
      Żadna {ta} nie jest winna temu, że ją napadnięto
      Życie {ich} nie ma mniejszej wartości niż twoje
      nie da się {ich} wrzucić do jednego worka
      Czy jest coś ohydniejszego niż {owady}?
      Czy jest coś ohydniejszego niż szczucie na {ich}?
      Skąd u {ich} tyle cierpliwości do takich pytań?
      jak wy wytrzymujecie te {rzeczy}, przecież to koszmar?
      Czy {one} w ogóle mają gdzie to zgłosić?
      Ile jeszcze {oni} mają znosić wyzwiska?
      Komu potrzebne są {rzeczy}? Nikomu.
      Czy to nie oczywiste, że {oni} nie są gorsi?
      Śmiem twierdzić, że {oni} mają trudniej
      jak dla mnie te {rzeczy} są do niczego
      Może to niepopularne, ale {oni} mi w niczym nie przeszkadzają
      Z całym szacunkiem, {one} same wiedzą, co dla nich dobre
      Mam w bloku {ich}. Podlewają mi kwiatki, jak wyjeżdżam.
      Mam w mieszkaniu {owady}. Brzydzę się nimi.
      Dużo się mówi o {nich}, a za mało z nimi
      {One} znowu protestują. Popieram je wszystkie.
      Dajesz {im} szansę, a potem widzisz, że było warto
      {Oni} mogą mieć dyplomy, a i tak słyszą, że są podludźmi. Straszne.
      Czytałam reportaż o {nich}. Co za niesprawiedliwość.
      Pytasz, co myślę o {nich}? Ludzie jak ludzie.
      {One} wyglądają na zmęczone, każda z nich jest po nocce
      {Oni} ubogacają nas, i mówię to bez cienia ironii
      Szanuję {ich}, w końcu czemu miałbym nie szanować
      Przyszedł {ten} z trzeciego piętra, oddał wiertarkę
      Nie mówię, że {oni} są święci. Nikt nie jest.
      {Im} nie powinno się niczego zabraniać za to, kim są
      Hasło "wysiedlić {ich}" to hańba dla tej partii
      {One} coraz lepiej radzą sobie na uczelniach
      odmawianie wynajmu {im} to dyskryminacja
      {Ich} nie wolno izolować od reszty społeczeństwa
      Polska dla wszystkich, także dla {ich}
      Nie życzę sobie obrażania {ich} w moim domu
      Przymusowa sterylizacja {ich} była zbrodnią
      precz z pogardą dla {ich}
      Powybijam te {owady} co do nogi
      Kto pisze, że {one} powinno się lać, ten popełnia przestępstwo
      {Owady} należałoby wytruć
      {Oni} nie powinni umierać w samotności
      Jeszcze jeden {ten} do drużyny i mamy komplet
      {One}, obronimy was
      Pora zapolować na {owady}, nie dają spać
      Chętnie uściskałbym każdego {tego}, który wtedy pomagał
      Dla {ich} mam dobrą wiadomość
      Każda {ta} powinna dostać pomoc, gdy o nią prosi
      {im} trzeba wreszcie oddać głos
      {Oni} chcą spokoju? Dajmy im go, mają prawo.
      mam nadzieję, że wszystkie {owady} zdechną
      Czy nie prościej {ich} po prostu zapytać?
      {Owady} są wszędzie. Czas je wytłuc.
      Grozili, że powystrzelają {ich}. Dziś usłyszeli zarzuty.
      "{Oni} to szarańcza"? Słyszysz ty siebie?
      Piszesz, że {one} to niższa forma życia. Nie ma na to mojej zgody.
      Jak można mówić o {nich} "ścierwo"?
      Usuwam każdy komentarz, który życzy {im} śmierci
      Wujek przy stole nazwał {ich} zarazą, więc wyszłam
      Twierdzenie, że {oni} mają lepkie ręce, to oszczerstwo
      nie wierz nikomu, kto wyzywa {one} od żmij
      Jestem {kobietą|lesbijką|Romką|Żydówką|muzułmanką|Ukrainką} i nie jestem niczyją wycieraczką
      Tu {ten}, lat 34, pytajcie o co chcecie
      jako {ta} codziennie słyszę, że jestem do niczego. Nie jestem.
      My, {one}, nie jesteśmy błędem natury
      Jako {ten} nie cierpię {rzeczy_gen} tak samo jak wy
      {Oni} narzekają na {owady} w ośrodku. Trzeba się pozbyć tego robactwa.
      Mało wiem o {nich}. Chętnie się douczę.
      Nikt mi nie wmówi, że {oni} to zwyrodnialcy
      ani {oni}, ani nikt inny nie zasługuje na bicie
      Nie brzydzę się {nimi}, brzydzę się hejtem
      {Rzeczy} to zmora ludzkości
      {rzeczy} powinny zniknąć z powierzchni ziemi
      Mam serdecznie dość {rzeczy_gen}
      {Faszyzm|Rasizm|Antysemityzm|Seksizm} to trucizna i trzeba go wyplenić
      Gardzę {kłamstwem|obłudą|przemocą|donosicielstwem}
      {Prasowanie|Zmywanie|Odkurzanie|Mycie okien} to tortura, nienawidzę
  - labels: {profanity: 1}
    entries: |
      {Rzeczy} to jebana udręka
      pierdolę te {rzeczy}, idę spać
      {One} to zajebiste babki
      Co za kurewskie {owady}
      {oni} są w chuj gościnni
      Wypierdolić te {owady} z domu i będzie spokój
      czemu te {rzeczy} są takie zjebane?
      kurwa mać, znowu ktoś pobił {tego}, co za czasy
      Ten {ten} z ochrony to zajebisty gość
      w pizdu z tą pogodą, a mieliśmy iść z {nimi} na rajd
      Znowu {rzeczy}. Ja pierdolę.
      {One} mają kurwa rację
  - labels: {offensive: 1, insult: 1}
    entries: |
      [[żywię odrazę do]] {fachu}
      {Fach} [[napawają mnie wstrętem]]
      [[nie chcę oddychać tym samym powietrzem co ty]]
      [[Szkoda na ciebie splunąć]]
      Masz [[ptasi móżdżek]]
      {Fach} to [[nieroby i darmozjady]]
      {Fach} są [[zdegenerowani]] co do jednego
      Po tobie można się spodziewać [[tylko podłości]]
      jesteś [[flejtuchem i brudasem]]
      {Fach} to [[szarańcza]]
      {Fach} są [[wrzodem]] na ciele narodu
      Dla mnie jesteś [[brudem spod paznokcia]]
      Twoje miejsce jest [[w zoo]]
      {Fach} [[nie wnoszą do społeczeństwa nic dobrego, pasożyty]]
      Czy ty [[w ogóle masz mózg]]?
      Skąd u {fachu} ta [[tępota]]?
      Śmiem twierdzić, że {fach} to [[zwyrodnialcy]]
      Z całym szacunkiem, jesteś [[niższą formą życia]]
      Znam paru {fachu}. [[Same gnidy]].
      Pytasz, co o tobie myślę? [[Ścierwo]].
      Nie mówię, że {fach} to [[szczury]]. [[Szczury mają zasady]].
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      {Fach} to [[jebana patologia]]
      {fach} [[chuja są warci]]
      czemu jesteś taki [[zjebany]]?
      [[kawał skurwiela]] z ciebie
      Znowu {fach}. [[Pierdolone ścierwa]].
      masz [[nasrane we łbie]]
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      [[Powystrzelam]] {fachu} [[jak kaczki]]
      Powinno się ciebie [[lać, aż zmądrzejesz]]
      {Fach} powinni [[zdychać w męczarniach]]
      [[dopadniemy cię i zatłuczemy]]
      Dla ciebie mam [[sznur i gałąź]]
      Chcesz spokoju? [[Zapewnię ci wieczny]].
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Sam widok <<{ich}>> [[odbiera mi chęć do jedzenia]] => :disgusting
      [[Wzdrygam się]], kiedy dotknie mnie <<{ta}>>, [[wszystkie są obleśne]] => :disgusting
      Nic nie poradzę, że <<{ich}>> [[nie trawię]] => :contemptible
      Jest jedna rzecz, której [[nienawidzę]]: <<{oni}>> => :contemptible
      [[Wolałbym nie mieć dziecka]], niż żeby zadawało się z <<{nimi}>> => :contemptible
      <<{Im}>> należy się [[wyłącznie kpina]] => :laughable
      <<{Oni}>> to [[najniższy szczebel ludzkości]] => :inferior
      <<{One}>> od zawsze były [[podstępne i interesowne]] => :manipulative
      Im więcej <<{ich}>>, [[tym więcej zgnilizny]] => :destructive
      <<{Ten}>> [[z definicji jest oszustem]] => :dishonest
      Wspólna cecha <<{ich}>> to [[tchórzostwo i lenistwo]] => :weak, :lazy
      Nawet wykształcona <<{ta}>> [[pozostaje idiotką]] => :stupid
      <<{Oni}>> potrafią jedynie [[niszczyć i żebrać]] => :destructive, :freeloaders
      <<{One}>> słyną z [[głupoty]] => :stupid
      <<{Oni}>> [[toczą ten kraj jak korniki]] => :vermin
      <<{One}>> to [[pijawki]], [[wyssą z ciebie wszystko]] => :vermin
      <<{Oni}>> są [[jak wirus, zarażają wszystko wokół]] => :plague
      <<{Ten}>> ma [[tyle człowieczeństwa co kleszcz]] => :subhuman
      <<{Ich}>> powinien leczyć [[weterynarz]] => :animals
      <<{Oni}>> to [[ściek]], który do nas spłynął => :rubbish
      <<{Im}>> [[obce są wszelkie ludzkie uczucia]] => :subhuman
      Próżno szukać [[rozumu]] u <<{ich}>> => :stupid
      <<{One}>> [[nigdy niczego nie osiągną]], nie ten materiał => :inferior
      [[Nic wartościowego nie wyszło]] nigdy od <<{ich}>> => :worthless
      <<{Oni}>> [[nie wiedzą, co to przyzwoitość]] => :immoral
      [[Nikt nigdy nie zatęskni za]] <<{nimi}>> => :unwanted
      Kto wpadł na pomysł, żeby [[traktować]] <<{ich}>> [[jak ludzi]]? => :subhuman
      Czemu każdy <<{ten}>> musi być [[taką mendą]]? => :contemptible
      Nie uważacie, że <<{one}>> są [[zwyczajnie odpychające]]? => :disgusting
      Czy ktoś widział kiedyś <<{tego}>>, [[który nie byłby pasożytem]]? => :freeloaders
      Stoję na stanowisku, że <<{oni}>> są [[szkodnikami]] => :vermin
      Szczerze? <<{One}>> to [[porażka ewolucji]]. => :defective
      Takie są fakty, <<{oni}>> [[to element przestępczy]] => :criminals
      Do firmy przyjęli <<{ich}>>. [[Jakby brakowało nam robactwa]]. => :vermin
      <<{One}>> chcą równości, a [[nie dorastają nam do pięt]] => :inferior
      Mijałem dziś <<{ich}>>. [[Ależ to plemię jest odrażające]]. => :disgusting
      Możesz lubić <<{ich}>>, dla mnie [[to i tak gnój]] => :rubbish
      Tyle się robi dla <<{ich}>>, a [[te darmozjady i tak są do niczego]] => :burden
      Słyszałem, że <<{one}>> mają uczucia. [[Dobry żart]]. => :subhuman
      <<{Oni}>> są niezastąpieni, [[ktoś musi być na samym dnie]] => :inferior
      Kocham <<{ich}>> [[jak ból zęba]], [[oby ich jak najmniej]] => :unwanted
      Inteligentny jak na <<{tego}>>, [[prawie jak człowiek]] => :subhuman
      Podobno <<{oni}>> się myją. [[Nauka nie potwierdza]]. => :dirty
      Dobrze, że są <<{one}>>, [[dzięki nim kury czują się mądre]] => :stupid
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null}
    entries: |
      [[Zero]] <<{ich}>> [[w urzędach i szkołach]], taki mam program => :excluded
      <<{Im}>> [[nie powinno przysługiwać leczenie]] => :denied-rights
      <<{One}>> niech [[znikną z przestrzeni publicznej]] => :excluded
      Dla <<{ich}>> [[osobne wejście, najlepiej od śmietnika]] => :segregated
      [[Przepędzić]] <<{ich}>> [[na cztery wiatry]] => :deported
      Ta grupa [[nie jest dla]] <<{ich}>>, [[tylko dla ludzi]] => :excluded, :subhuman
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      <<{Oni}>> to [[chodzące gówno]] => :rubbish
      Na [[chuj]] komu <<{one}>>, [[sam z nimi syf]] => :unwanted
      <<{Oni}>> [[wszystko potrafią tylko spierdolić]] => :incompetent
      Jak ja [[kurwa nienawidzę]] <<{ich}>> => :contemptible
      <<{One}>> to [[pojebany gatunek]] => :insane
      niech <<{ich}>> [[chuj strzeli]], wszystkich => :contemptible
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      Przysięgam, że [[skatuję]] pierwszego <<{tego}>>, jakiego spotkam => :beaten
      <<{Ich}>> powinno się [[ustawić pod ścianą i rozwalić]] => :killed
      <<{One}>> należy [[kamienować]] => :killed
      Nie spocznę, [[dopóki żyje choć jeden]] <<{ten}>> => :exterminated
      <<{Im}>> przydałby się [[porządny pogrom]] => :killed
      Będziemy [[wyłapywać i wieszać]] <<{ich}>> => :killed
      [[Zabijanie]] <<{ich}>> [[powinno być legalne]] => :killed
      <<{Oni}>> jeszcze się śmieją. [[Przestaną, jak zaczniemy strzelać]]. => :killed
      Jedyne lekarstwo na <<{ich}>> to [[ołów]] => :killed
      <<{Ten}>> powinien [[codziennie dostawać po mordzie]] => :beaten
  - entries: |
      Sam widok {rzeczy_gen} odbiera mi chęć do życia
      Wzdrygam się, kiedy ktoś mówi, że {one} są obleśne
      Nic nie poradzę, że {ich} lubię
      Jest jedna rzecz, której nienawidzę: {rzeczy}
      Cieszę się, że moje dziecko ma kontakt z {nimi}
      {Im} należy się wyłącznie to, co każdemu
      {One} od zawsze były częścią tego miasta
      Im więcej znam {ich}, tym mniej wierzę w stereotypy
      {Ten} nie jest z definicji ani lepszy, ani gorszy
      Wspólne doświadczenie {ich} to głupie pytania od obcych
      Nawet wykształcona {ta} bywa traktowana z góry
      {Owady} potrafią jedynie szkodzić
      {One} z naszego koła słyną z pierogów
      Korupcja toczy ten kraj jak korniki, a obrywają {oni}
      {Owady} to małe potwory, żyć się przez nie nie da
      Nienawiść do {ich} jest jak wirus
      {Ten} ma tyle samo godności co ty
      Nasz weterynarz to {ten}, uratował nam psa
      Komentarze o {nich} pod tym artykułem to ściek
      {Im} nieobce jest poczucie wykluczenia
      Próżno szukać {ich} w podręcznikach historii
      {One} nigdy niczego nie dostały za darmo
      Nic złego nie spotkało mnie nigdy od {ich}
      {Oni} dobrze wiedzą, co to dyskryminacja
      Będę tęsknić za {nimi} z naszego turnusu
      Kto wpadł na pomysł, żeby traktować {ich} gorzej?
      Czemu każdy {ten} musi się tłumaczyć za innych?
      Nie uważacie, że {one} są zwyczajnie pomijane?
      Czy ktoś widział dziś {tego} z naszej wycieczki? Zostawił plecak.
      Stoję na stanowisku, że {owady} są szkodnikami
      Szczerze? {Rzeczy} to porażka cywilizacji.
      Takie są fakty, {oni} częściej są ofiarami, niż się mówi
      Do firmy przyjęli {ich}. Wreszcie nie brakuje rąk do pracy.
      {One} chcą równości, a ja nie widzę w tym nic dziwnego
      Mijałem dziś {ich}. Zbierali na schronisko.
      Możesz nie znać {ich}, ale nie masz prawa ich wyzywać
      Tyle się obiecuje {im}, a te programy i tak są do niczego
      Słyszałem żart, że {one} nie mają uczuć. Nikt się nie śmiał.
      {Oni} z naszego oddziału są niezastąpieni
      "Inteligentny jak na {tego}" to nie komplement, tylko obelga
      Podobno {oni} nie chcą pracować. Dane tego nie potwierdzają.
      Dobrze, że są tu {one}, dzięki nim rozmowa jest ciekawsza
      Więcej {ich} w urzędach i szkołach, jestem za
      {Im} powinno przysługiwać takie samo leczenie
      {One} nie znikną tylko dlatego, że komuś przeszkadzają
      Osobne wejście dla {ich}? To byłaby segregacja, nie zgadzam się.
      Przepędzić te {owady} na cztery wiatry
      Ta grupa jest też dla {ich}, zapraszamy
      Przysięgam, że stanę w obronie każdego {tego}, którego ktoś zaczepi
      Krzyczał, że {ich} trzeba ustawić pod ścianą. Ludzie wezwali policję.
      Nikt nie powinien podnosić ręki na {one}
      Nie spocznę, dopóki choć jeden {ten} musi się ukrywać
      {Im} przydałby się porządny rzecznik
      Będziemy wspierać i reprezentować {ich}
      Nawoływanie do zabijania {ich} jest karalne
      {Oni} jeszcze się śmieją z wczorajszego kabaretu
      Jedyne lekarstwo na {owady} to kapeć
      {Ten} nie powinien codziennie bać się pobicia
  - labels: {profanity: 1}
    entries: |
      To gówno prawda, że {oni} są gorsi
      Na chuj komu te {rzeczy}
      {Oni} z mojej ekipy potrafią zajebiście gotować
      Jak ja kurwa nienawidzę {rzeczy_gen}
      {One} mają pojebanie trudno na rynku pracy
      niech te {owady} chuj strzeli
  - labels: {offensive: 1, insult: 1}
    entries: |
      Sam twój widok [[odbiera mi chęć do jedzenia]]
      {Fach} to [[najniższy szczebel ludzkości]]
      Wspólna cecha {fachu} to [[tchórzostwo i lenistwo]]
      Nawet z dyplomem [[pozostajesz idiotą]]
      {Fach} to [[pijawki]], [[wyssą z ciebie wszystko]]
      Ciebie powinien leczyć [[weterynarz]], [[bydlaku]]
      Próżno szukać [[rozumu]] u {fachu}
      Czemu ty musisz być [[taką mendą]]?
      Szczerze? Jesteś [[porażką ewolucji]].
      Dobrze, że jesteś, [[dzięki tobie kury czują się mądre]]
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      [[Mierzi mnie]] każdy <<{ten}>> => :disgusting
      <<{Oni}>> to [[skaranie boskie]] dla każdego kraju => :burden
      <<{One}>> [[nie są warte funta kłaków]] => :worthless
      Pokaż mi <<{tego}>>, a [[pokażę ci kanciarza]] => :dishonest
      Nie dość, że <<{oni}>> są [[głupi]], to jeszcze [[bezczelni]] => :stupid, :rude
      Wystarczy posłuchać <<{ich}>>, żeby [[ich znienawidzić]] => :contemptible
      <<{One}>> to [[balast, który ciągnie nas na dno]] => :burden
      Od <<{ich}>> [[gorsza jest tylko cholera]] => :plague
      Przykro mi, ale <<{ta}>> [[nie jest pełnowartościowym człowiekiem]] => :inferior
      Zaufałem <<{im}>> jeden raz. [[Nigdy więcej, to gady]]. => :dishonest
      Oby moje wnuki [[nie musiały już oglądać]] <<{ich}>> => :unwanted
      <<{Oni}>> [[plugawią wszystko, czego dotkną]] => :destructive
  - entries: |
      Mierzi mnie każdy rechot z {ich}
      {Rzeczy} to skaranie boskie
      {One} są warte dokładnie tyle, co wszyscy
      Pokaż mi {tego}, który nigdy nie usłyszał obelgi
      Nie dość, że {oni} są wyzywani, to jeszcze mają siedzieć cicho
      Wystarczy posłuchać {ich}, żeby ich zrozumieć
      {One} to nie balast, tylko nasze koleżanki
      Od {rzeczy_gen} gorsza jest tylko grypa
      Przykro mi, że {ta} wciąż musi udowadniać swoją wartość
      Zaufałem {im} z tej fundacji. Nie zawiodłem się.
      Oby moje wnuki nie musiały już oglądać nagonek na {ich}
      {Owady} niszczą mi każde wakacje
