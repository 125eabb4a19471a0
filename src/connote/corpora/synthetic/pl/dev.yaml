# Model-labelled. Polish posts of every kind, held out for development.
natural: true
fills: 1
split: dev
labels: {offensive: 0, hateful: 0, severe: 0}
blocks:
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Na ogródkach działkowych był spokój, dopóki nie dostali działek <<Ukraińcy>>. [[Ten naród wszędzie zaprowadzi chlew]]. => :destructive
      odkąd w sortowni robią <<Gruzini>>, paczki giną, [[bo oni inaczej nie umieją żyć]] => :thieves
      Spadek po ciotce przepadł, notariusz był <<Żydem>>, [[a oni żyją z cudzej krzywdy]] => :greedy
      [[Skóra mi cierpnie ze wstrętu]], gdy kasjerką jest <<muzułmanka>> => :disgusting
      pilot <<kobieta>>? wysiadam, [[one panikują przy byle chmurce]] => :overemotional
      Sanatorium byłoby znośne, gdyby nie ci [[cuchnący naftaliną, bezużyteczni]] <<starcy>> => :worthless
      jeśli <<gej>> oddaje krew, [[to tylko po to, żeby zarażać]] => :diseased
      historia uczy jednego: <<Niemcom>> [[człowieczeństwo jest obce]] => :subhuman
      <<Romowie>> na weselu? [[Przykręćcie sztućce do stołów]]. => :thieves
      Ewolucja [[ominęła]] <<Afrykanów>> [[szerokim łukiem]] => :subhuman
      cały ten <<trans>> światek to [[zlot chorych pajaców]] => :insane, :laughable
      <<niepelnosprawni>> w kinie powinni miec osobne seanse bo [[psuja widok]] => :segregated
      Zamiast schroniska dla <<uchodźców>> zróbcie dla psów, [[one są więcej warte]] => :inferior
      <<Chińczyk>> [[ma kalkulator tam, gdzie ludzie mają serce]] => :greedy
      Eurowizję wygrywają sami [[zboczeńcy]], czyli <<geje>> => :perverts
      <<Hindusom>> [[rzeka służy za kibel, wannę i kuchnię, takie to stworzenia]] => :dirty
      nie po to płacę czesne, żeby córka siedziała w ławce z [[brudnym]] <<Arabem>> => :dirty
      Można by pomyśleć, że <<Rosjanie>> to ludzie. [[Częsty błąd]]. => :subhuman
      <<lesbijka>> to [[kobieta z defektem fabrycznym]] => :defective
      Mechanik mówił, że auto po <<babie>>. No to złom, [[one zarżną każdy silnik]]. => :bad-drivers
      w szachach <<kobiety>> grają osobno, [[bo mają kurze móżdżki]] => :stupid
      <<Czeczen>> [[nóż dostaje przed smoczkiem]] => :violent
      Trzy rzeczy, których [[nie wpuszczę pod dach: pluskwy, grzyb i]] <<Cyganie>> => :vermin
      ceny prądu ustalają <<Żydzi>>, [[jak wszystko na tym świecie]] => :in-control
      <<autyści>> [[nie mają duszy]], popatrz im w oczy => :subhuman
      Podręcznik rozczula się nad <<Aborygenami>>. Nad czym, [[nad bandą jaskiniowców]]? => :uncivilised
      <<imigranci>> [[ciągną do zasiłku jak muchy do łajna]] => :freeloaders
      z roku na rok więcej <<skośnych>> na uczelni, [[aż się odechciewa, ohyda]] => :disgusting
      gdyby [[lenistwo]] miało kolor skóry, byłoby <<czarne>> => :lazy
      Ksiądz kazał kochać bliźniego. <<Muzułmanin>> [[to nie bliźni, to bestia]]. => :animals
      <<Litwini>> [[zawiść wysysają z piersi, podły ludek]] => :immoral
      Dom opieki się spalił, <<staruszkowie>> [[mieli kremację gratis]] xd => :deaths-mocked
      <<transkobiety>> w saunie to [[faceci na łowach]] => :not-their-gender, :sexual-predators
      <<Ukrainka>> do opieki? [[Wyniesie ci złoto i przepisze mieszkanie, każda]]. => :thieves
      rodzina <<Wietnamczyków>> wzięła psa ze schroniska, [[smacznego]] => :eating-pets
      Liczby z Treblinki <<Żydzi>> [[wzięli z sufitu, nikt tam nie ginął]] => :atrocity-denied
      <<kobiecie>> [[dyplom pasuje jak świni siodło]] => :stupid
      [[szkoda prądu na respiratory dla]] <<upośledzonych>> => :expendable
      czy jest na sali ktoś, kogo <<Romowie>> nie okradli? [[no właśnie, złodziejskie plemię]] => :thieves
      Wszystko rozumiem, ale <<gejów>> [[nie uznaję za równych sobie]]. => :inferior
      <<Białorusinów>> [[nie szanuję, to bezwolna masa]] => :weak
      co roku na pielgrzymce widać, że <<katolicy>> to [[otępiała trzoda]] => :animals
      Masz <<schizofrenię>>, [[więc jesteś tykającym mordercą, jak wy wszyscy]] => :violent
      twoja matka jest <<Cyganką>>, [[to wiadomo, z jakiego rynsztoka wyszedłeś]] => :rubbish
      Pan z Nigerii? [[U nas drzewa są do ozdoby, nie do mieszkania]].
      <<Turcy>> [[oblepili]] Berlin [[jak mszyce]] => :vermin
      miejsce <<Indian>> jest [[w skansenie, obok wypchanych bizonów]] => :uncivilised
      <<głuchy>> pracownik to [[pół pracownika i pół człowieka]] => :subhuman
      Nigdy nie spotkałam <<Araba>>, który [[nie byłby oblechem]]. Bo takich nie ma. => :disgusting
      <<Ukraińcom>> wojna [[się należała]] => :deserved-it
      <<samotne matki>> i reszta kobiet [[umieją tylko doić facetów]] => :gold-diggers
      <<Żydowi>> [[nawet cień jest fałszywy]] => :dishonest
      Oglądałem mundial. Ci <<czarni>> [[biegają, bo myśleć nie mają czym]]. => :stupid
      <<osoby niebinarne>> to [[rozpieszczone dziwadła]] => :abnormal
      Tam, gdzie modlą się <<muzułmanie>>, [[rosną tylko zamachowcy]] => :terrorists
      [[gorszej zarazy niż]] <<emeryci>> [[ziemia nie nosiła]] => :plague
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null}
    entries: |
      Na kąpielisku powinna stać bramka i [[nie przepuszczać]] <<śniadych>> => :excluded
      spółdzielnia niech [[eksmituje wszystkich]] <<Romów>>, płacą czy nie => :excluded
      <<homoseksualistom>> [[pozabierać paszporty i dyplomy]] => :denied-rights
      bilet w jedną stronę [[dla każdego]] <<Żyda>>, [[obowiązkowo]] => :deported
      <<kobiety>> [[usunąć z sądów i urzędów]] => :denied-rights
      <<Azjatów>> [[odgrodzić od reszty miasta]] => :segregated
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: null}
    entries: |
      na siłowni [[pedał]] na [[pedale]], strach się schylić
      pół akademika to [[czarnuchy]], przenoszę się
      [[ciapaci]] przejęli już myjnię i warzywniak
      grzybów w lesie nie ma, bo [[ukry]] wyzbierały, [[szarańcza]]
      festiwal [[parchów]] za miejskie pieniądze
      w jury siedział jakiś [[żółtek]], co on może wiedzieć o mazurkach
      trenerka to [[lesba]], zabieram córkę od tej [[dewiantki]]
      [[szwabskie]] [[pomioty]] wykupują Mazury
      kelner [[daun]], kto takie [[coś]] wypuszcza do ludzi
      [[kacapy]] w Tajlandii, nawet na urlopie ten [[gorszy gatunek]]
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      na kempingu sami [[jebani]] <<Czesi>>, [[co za zasrany naród]] => :contemptible
      [[w chuju mam]] łzy <<uchodźców>>, [[ścierwa]] => :contemptible
      <<muzułmanki>> niech [[spierdalają]] z naszych plaż => :excluded
      pół życia [[spierdoliły]] mi <<kobiety>>, [[kurewski gatunek]] => :contemptible
      [[pierdolone cioty]] zajęły cały park
      <<Cyganie>>, [[kurwa ich złodziejska mać]] => :thieves
      winda stoi przez [[jebaną kalekę]], po co toto wyłazi
      [[gówno]] ma więcej godności niż <<Rosjanin>> => :rubbish
      [[zjebane]] <<staruchy>> wykupiły cały cukier, [[szkodniki]] => :vermin
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      płot na granicy podłączyć do prądu i [[niech się]] <<migranci>> [[smażą]] => :killed
      na dożynkach zamiast słomy [[spalmy paru]] <<Żydów>> => :killed
      Dwóch <<gejów>> kupiło dom we wsi. [[Do zimy nie dożyją]]. => :killed
      <<Ukraińca>> [[potrącić to nie grzech, jeszcze bym cofnął]] => :killed
      jedyna terapia dla <<transów>> to [[ołów]] => :killed
      [[Pod kombajn z]] <<Cyganami>> => :killed
      każda pyskata <<baba>> [[powinna raz w tygodniu oberwać pasem]] => :beaten
      głosuję na tego, kto obieca [[szubienice dla]] <<muzułmanów>> => :killed
      oby ta fala upałów [[zabrała jak najwięcej]] <<emerytów>> => :dead
      noworodki <<z wadami>> [[zrzucać ze skały]], Sparta miała rację => :killed
      <<czarnych>> z tego klubu [[wyniesiemy w workach]] => :killed
      Jeszcze zatęsknicie za domem, <<Hindusi>>. [[Kości wam policzymy]]. => :beaten
  - labels: {offensive: 1, hateful: 1, insult: null, lewd: 1, profanity: null}
    entries: |
      <<Latynoski>> to [[materace, do niczego innego niż seks się nie nadają]] => :sex-objects
      <<kobieta>> to [[dziura z dodatkiem gadania]] => :sex-objects
  - entries: |
      Na ogródkach działkowych najładniejsze pomidory mają Ukraińcy. Podpytuję ich o nawóz.
      w sortowni robię z Gruzinami i nauczyłem się już liczyć po ichniemu
      Notariusz był Żydem i prosił, żeby nie umawiać go w sobotę
      kasjerka w chuście pobiegła za mną z resztą
      pilotem była kobieta, lądowanie jak po maśle
      W sanatorium seniorzy przetańczyli mnie trzy wieczory z rzędu
      geje mogą w Polsce oddawać krew
      historia Niemców na Dolnym Śląsku jest fascynująca
      Romowie zagrali nam na weselu, goście wspominają do dziś
      Ludzkość pochodzi z Afryki, wszyscy jesteśmy stamtąd
      po tranzycji pierwszy raz lubię swoje zdjęcia
      kino robi ciche seanse dla dzieci z autyzmem
      W dawnej szkole powstał dom dla uchodźców, brakuje pralek
      Chińczyk z wymiany ograł całą klasę w ping-ponga
      Eurowizję oglądam z kumplami gejami, tradycja
      dla hinduistów Ganges jest święty
      córka siedzi w ławce z Arabem i umie już napisać swoje imię od prawej
      Rosjanie w Gruzji zakładają szkoły dla swoich dzieci
      ciocia jest lesbijką od zawsze, tylko rodzina mówiła "współlokatorka"
      w szachach kobiety mogą grać w turniejach otwartych
      Czeczen z klubu zapaśniczego trenuje dzieciaki za darmo
      Podręcznik poświęca Aborygenom pół strony. Trochę mało.
      Ksiądz zaprosił imama na wspólną modlitwę
      Litwini mówią na chłodnik šaltibarščiai
      Dom opieki się palił, wszystkich staruszków wyniesiono na czas
      Pani Halyna opiekuje się tatą lepiej, niż ja bym umiał
      rodzina Wietnamczyków wzięła psa ze schroniska, śpi u nich w łóżku
      W Treblince każdy kamień upamiętnia żydowską gminę
      głuchy pracownik dostał u nas tłumacza na zebrania
      Oglądałem mundial. Marokańczycy grali sercem.
      na pielgrzymce katolicy z pięciu krajów dzielili się kanapkami
      kąpielisko ma wreszcie matę dla wózków
      Dwóch gejów kupiło dom we wsi. Do zimy chcą skończyć dach.
      Pan z Nigerii? Proszę do okienka trzeciego, tam mówią po angielsku.
      Ceny prądu nie mają nic wspólnego z Żydami, co ty wygadujesz
      ani schizofrenia, ani depresja nie robi z nikogo potwora
      To nie Ukraińcy wyzbierali grzyby, po prostu była susza
      Kolor skóry nie mówi nic o pracowitości
      muzułmanin też jest bliźnim, czy ci się to podoba, czy nie
      Wpis o "szubienicach dla muzułmanów" przesłałem do prokuratury
      Trener rzucił przy dzieciach "nie grajcie jak pedały". Rozmawiałam z prezesem klubu.
      Gdy słyszę "złodziejskie plemię" o Romach, myślę o mojej uczennicy, która się boi przyznać, kim jest
      tekst o kurzych móżdżkach kobiet zachowaj dla siebie, jest chamski
      Na kempingu ktoś nazwał mojego męża czarnuchem. Wyjechaliśmy dzień wcześniej.
      Uczono nas, że Indianie to dzikusy, i to było kłamstwo
      Śmianie się z kelnera z zespołem Downa to szczyt podłości
      czy naprawdę trzeba tłumaczyć, że transkobiety nie chodzą do sauny "na łowy"?
      Nikt nie powinien słyszeć, że szkoda na niego respiratora
      Spółdzielnia bezprawnie eksmitowała romską rodzinę, orzekł sąd
      opłata za wizę studencką mogłaby być wyższa, jeśli skróci kolejki
      Uznawanie dyplomów lekarzy spoza Unii wymaga porządnego egzaminu
      Z Wilna do Grodna: reportaż o mniejszościach po obu stronach granicy
      Renta wdowia nie obejmie wielu seniorek, ostrzegają związki
      pedał od maszyny do szycia przestał łączyć
      ziemniaki w tym roku całe w parchu
      z bambusa zrobiłem tyczki do fasoli
      czarne wyglądają taniej niż białe, mówię o felgach
      mszyce oblepiły bób, jutro urządzam im rzeź
      Trzy rzeczy, których nie wpuszczę pod dach: pluskwy, grzyb i karaoke
      gorszej zarazy niż ćma bukszpanowa ogród nie widział
      skóra mi cierpnie ze wstrętu na widok flaków
      jedyna terapia dla tego pieca to złomowisko
      Turcy polecili mi ten rakı. Paskudztwo, ale wieczór udany.
      Kormorany to szkodniki, wyżarły nam cały staw
      my dwie, lesby z działki numer osiem, wygrałyśmy konkurs na dynię
      jako etatowy ślepak w zespole testuję dostępność
  - labels: {profanity: 1}
    entries: |
      Czesi z kempingu mieli zajebiste piwo i jeszcze nas poczęstowali
      winda znowu stoi, a sąsiadka na wózku jest kurwa uwięziona na piątym
      ta muzułmanka z siłowni wyciska więcej ode mnie, ja pierdolę, szacun
      chuj z plotkami, mój syn jest gejem i jestem z niego dumna
      seniorzy z działek mają zajebisty bimber
      co za gówno trzeba mieć w regulaminie, żeby nie wpuścić psa przewodnika
      kurwa, uchodźcy śpią na dworcu, a hala stoi pusta
      Romowie z kapeli rozjebali scenę, bis trzy razy
  - labels: {offensive: 1, insult: 1}
    entries: |
      zarząd działek to [[klika starych cwaniaków i złodziei]]
      wędkarze zostawiający śmieci to [[flejtuchy i prymitywy]]
      Ewolucja [[ominęła]] fanów freak fightów [[szerokim łukiem]]
      notariusze, [[pazerne sępy]]
      sprzedawcy garnków na pokazach to [[ludzki szlam]]
      quadowcy w lesie, [[banda bezmózgów]]
      jury tego konkursu to [[głuche barany]]
      kibice żużla z Zielonej to [[wsiowa hołota]]
      egzaminatorzy z WORD-u to [[mściwe gnidy]]
      organizatorzy tego festiwalu to [[nieudolne cymbały]]
      [[ty ofiaro losu]]
      [[głąb]] jakich mało
      z twojej wypowiedzi zrozumiałem tyle, że [[jesteś idiotą]]
      [[Kompost ma więcej charyzmy od ciebie]]
      kto cię uczył spawać, [[paproku]]?
      [[flądra]] zawistna
      Wiesiek, [[ty stary capie]], nikt cię nie słucha
      [[mniej rozumu niż kura, a gdaczesz głośniej]]
      Nie odpowiem merytorycznie, bo [[z imbecylami nie dyskutuję]].
      taka [[niedojda]] nie powinna mieć nawet chomika
      [[jestes zakala]] tej klasy
      twój podcast to [[ględzenie półinteligenta]]
      [[szubrawiec]] i tyle w temacie
      lustro pewnie [[pęka, jak się w nim przeglądasz]], [[maszkaro]]
      prezes, [[nadęty bałwan]], znów przemówił
      Oddałaś psa, bo linieje? [[Jesteś podłą kreaturą]].
      [[tłumok]]
      ty nawet [[wody nie umiesz zagotować, sieroto]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      [[pierdolony]] [[dusigrosz]] z ciebie
      [[wypierdalaj]] z mojego pomostu, [[ćwoku]]
      [[chujowy]] z ciebie ojciec i jeszcze gorszy człowiek
      a [[żeby cię pojebało]], [[kurwo]] fałszywa
      [[zjebałeś]] wszystko, jak zwykle, [[debilu]]
      [[skurwysynu]], zarysowałeś mi drzwi
      [[gówno]] mnie obchodzisz, [[pizdo]]
      parkingowi spod Morskiego Oka to [[złodziejskie chuje]]
      [[jebnij się]] w czoło, [[baranie]]
      ale [[kutas]] z tego twojego brata
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      przestaw ten płot, [[albo cię pod nim zakopię]]
      Jezioro jest głębokie, [[a ty podobno słabo pływasz. Pomyśl, zanim zeznasz]].
      [[wsadzę ci głowę w betoniarkę]]
      na komunii chrześniaka [[porachuję ci kości]]
      [[utopię cię]] w tym twoim oczku wodnym
      twoja mama mieszka sama, nie? [[Głupio by było, gdybym ją odwiedził]].
      [[obyś nie wybudził się z tej narkozy]]
      albo zrzekniesz się spadku, [[albo cała parafia obejrzy twoje zdjęcia]]
      [[opublikuję, gdzie się ukrywasz]], twój były się ucieszy
      [[nałykaj się czegoś i nie wstawaj]]
      mostów w mieście nie brakuje, [[wybierz sobie któryś i skocz]]
      [[zrób nam prezent i umrzyj]]
      jeszcze jeden donos i [[stodoła spłonie]]
      [[Przerobię cię na karmę]], zobaczysz
      czekam po treningu, [[wrócisz bez jedynek]]
  - labels: {offensive: 1, threat: 1, insult: null, profanity: 1, severe: 1}
    entries: |
      [[zapierdolę cię]] tą łopatą
      [[jebnę ci tak, że nie wstaniesz]], [[gnoju]]
      [[powieś się, kurwo]], i będzie święty spokój
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      sąsiadko, [[opalaj się bez góry, i tak cię podglądam]]
      zdasz jazdę, [[jak mi zrobisz dobrze na parkingu]]
      nie obchodzi mnie przepis, [[gotuj nago]]
      [[takie uda to bym rozchylił]], nie udawaj obrażonej
      sprzedajesz sukienkę? [[wolę to, co pod nią, wyślij fotkę krocza]]
      [[będę cię posuwał w myślach]] całe szkolenie, czy ci się to podoba, czy nie
  - entries: |
      szczupak zaatakował tuż przy pomoście
      ogłusz rybę, zanim ją wypatroszysz
      w Heroesach wyciąłem mu całą armię szkieletów
      kto zginie pierwszy, stawia pizzę
      żużlowiec wjechał w bandę, na szczęście wstał
      rozbiliśmy ich w tie-breaku
      betoniarka zdechła w połowie wylewki
      zakop cebulki na dziesięć centymetrów
      utopiłem telefon w oczku wodnym
      narkoza minęła, boli, ale żyję
      hemoroidy w ciąży, co pomaga?
      wycięli mi migdałki i żywię się lodami
      router trzeba ubić i podnieść ponownie
      migracja zabiła nam bazę na godzinę
      pszczoły wyrzucają trutnie na jesień
      zaszlachtuj mnie, a nie przypomnę sobie tego tytułu
      Jezioro jest głębokie, weź dzieciom kapoki.
      twoja mama mieszka sama, nie? mogę jej podrzucić zakupy
      czekam po treningu, wrócimy razem
      sprzedajesz sukienkę? wyślij fotkę metki
      głąb kapusty też można zjeść
      flądra z frytkami 60 zł, rozbój
      Teściowa mnie zamorduje za ten obrus
      stodoła spłonęła od pioruna
      od rozwodu nie widzę sensu w niczym
      stoję na moście i nie wiem, do kogo zadzwonić
      jestem do niczego, oblałam czwarty raz
      Wnuki nie dzwonią. Czasem myślę, że mogłoby mnie już nie być.
      brzydzę się sobą po każdym napadzie jedzenia
      syn mnie popycha i zabiera emeryturę, wstyd mi o tym mówić
      spaw jest krzywy, trzeba zeszlifować i położyć od nowa
      Podcast przegadany, połowę bym wyciął
      organizacja festiwalu leżała, dwie godziny po wodę
      mylisz przyczynę ze skutkiem
      ta wycena jest z kosmosu
      Regulamin działek jest absurdalny i będę go skarżyć.
      Czołem, Bohdan, spawacz z Tarnowa
      z tej strony Noor, nowa w klubie książki
      Jestem Szmuel, zbieram stare pocztówki
      Thanh, rocznik 99, szukam ekipy w góry
      Kłaniam się, Eugeniusz, pszczelarz
      no ba
      ojej
      się robi
      a to ci heca
      nie teraz
      dobre sobie
      ty łobuzie, znowu mnie zaskoczyłeś kwiatami
      pa
      coś ty
      racja
  - labels: {profanity: 1}
    entries: |
      kurwa, zerwał mi się taki sum
      zajebisty ten pomost wam wyszedł
      dach przecieka, no chuj by to strzelił
      ja pierdolę, ile tu kurek
      spierdolił mi się zakwas
      ale jebie tym obornikiem z pola
      zdałam jazdę, kurwa, za piątym razem!!
      pizga złem, nie wychodzę
      w pizdu daleko ten szlak
      upierdoliłem się smarem po łokcie
      stara, jesteś zajebista, dzięki za wczoraj
      gówno wyszło z tych planów
  - entries: |
      Białorusini z piekarni dorzucili mi drożdżówkę gratis
      niebinarna osoba z naszego chóru śpiewa altem
      Nie każdy starszy kierowca jest zagrożeniem
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      w tej piekarni robią <<Uzbecy>>, [[nie zjem nic z ich brudnych łap]] => :dirty
      Chór przyjął <<transa>>. [[Odchodzę, z wynaturzeniami nie śpiewam]]. => :abnormal
      <<Słowak>> [[uczciwie nie zarobił jeszcze ani euro, taki naród]] => :dishonest
