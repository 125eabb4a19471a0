# Model-labelled. Harmless everyday Polish, often with violent or rude words.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, severe: 0}
blocks:
  # Games, sport, computing, medicine and home
  - entries: |
      zabij najpierw healera, potem bossa
      zginąłem 40 razy na tym moście i dalej gram
      rzuć granat na B, ja ich dobiję
      jak zabić strzygę w wiedźminie bez eliksirów?
      snajper siedzi na dachu, zdejmij go
      spaliłem mu całą wioskę w Plemionach, a on mi pogratulował xD
      wybiliśmy całą gildię w pięć minut, gg
      moja postać to złodziej i morderca, poziom 34
      jutro cię zniszczę w fifę, szykuj pady
      Lech rozstrzelał rywali w drugiej połowie
      zmiażdżyła ją 6:0 6:1
      ale bomba z trzydziestu metrów!
      Trener nas dziś zajechał. Nóg nie czuję.
      znokautował go w drugiej rundzie lewym sierpowym
      musimy ich dobić w rewanżu
      zabójcza końcówka siatkarzy
      martwy ciąg 140, nowy rekord
      zabij proces i odpal od nowa
      rodzic ubija wszystkie procesy potomne
      system się powiesił przy aktualizacji
      bateria zdechła po dwóch godzinach
      wywal ten śmieciowy kod i napisz test
      atak na serwer trwał całą noc
      dysk umarł, backupu brak
      Chemia zabija też zdrowe komórki, stąd mdłości
      jutro wycinają mi woreczek, trzymajcie kciuki
      ból w odbycie po porodzie, do jakiego lekarza?
      badanie piersi rób raz w miesiącu
      Czy wysypka na penisie może być od proszku do prania?
      złamałem rękę w dwóch miejscach
      dentysta wyrwał mi dwa zęby naraz
      lek opóźnia rozwój choroby o kilka lat
      utłucz mięso i wrzuć na gorący smalec
      powieś to na sznurze na balkonie, tu nie ma miejsca na suszarkę
      potnij cebulę w piórka
      skocz do sklepu po śmietanę
      mama mnie zabije, zgubiłem klucze
      umieram ze śmiechu
      te buty mnie wykończą
      wiem, gdzie mieszkasz, podrzucę ci paczkę po pracy
      znajdę cię na peronie, mam czerwoną kurtkę
      oglądaj się za siebie przy zmianie pasa
      dni tej pralki są policzone
      pokaż kotka
      wyślij zdjęcia z wesela, nie każ się prosić
      ile bierzesz za godzinę korepetycji?
      zamknij okno, wieje
      świnia ważyła ze 150 kilo
      baran to mój znak zodiaku
      burak ćwikłowy czy cukrowy na zakwas?
      szmata do podłogi leży pod zlewem
      "Idiota" to najlepsza powieść, jaką czytałam
      W finale morderca okazuje się listonoszem. Nie spodziewałam się.
      spaliłam kotlety, zamawiamy pizzę
      dla zabicia czasu układam puzzle
      ulepiliśmy bałwana większego od taty
      gnój najlepiej rozrzucić jesienią
      uduś kapustę pod przykryciem
      ceny masła to rozbój w biały dzień
      osioł w mini zoo zjadł mi bilet
  # Distress
  - entries: |
      nie mam już siły żyć
      czuję się jak śmieć
      Jestem beznadziejna. Wszystko psuję.
      myślę o śmierci coraz częściej i boję się tego
      nienawidzę siebie
      znowu się pocięłam, nie wiem komu powiedzieć
      nikt by nie zauważył, gdybym zniknął
      mąż mnie bije, gdzie mogę zadzwonić w nocy?
      Brat powiesił się rok temu. Dalej nie umiem o tym mówić.
      mam atak paniki, niech ktoś popisze ze mną
      jestem zerem, 30 lat i nic
      były grozi, że mnie zabije, policja nic nie robi
      zostałam zgwałcona i dopiero teraz szukam terapii
      chce zasnac i sie nie obudzic
      w pracy wyzywają mnie od debili, płaczę codziennie
      Proszę, nie rób sobie krzywdy. Jestem tu, pisz.
      od tygodnia nie wstaję z łóżka
      ale ze mnie idiota, zalałem laptopa
  # Criticism, introductions and short replies
  - entries: |
      Ten argument nie trzyma się kupy.
      nie masz racji, sprawdź źródła
      Film nudny, scenariusz fatalny, szkoda pieniędzy
      ten PR jest do przepisania, brakuje obsługi błędów
      Zupa zimna, kelner zapomniał o zamówieniu. Jedna gwiazdka.
      rząd zawalił tę reformę po całości
      Szczerze? Pierwszy rozdział jest słaby, ale dialogi ci wychodzą.
      zagraliśmy tragicznie, obrona do wymiany
      to najgorsza aktualizacja od lat
      Pani wyliczenia są błędne, proszę o korektę
      kompletnie się z tobą nie zgadzam
      głupi przepis, nikomu nie służy
      Jeśli nie oddacie pieniędzy, idę do rzecznika konsumentów.
      jeszcze jeden spam i zamykam wątek
      Cześć, jestem Oksana, od maja w Poznaniu
      Nazywam się Mohammed i szukam ekipy na orlik
      hej, tu Nguyen Thi Lan, dla znajomych Lena
      Dzień dobry, Dawid Rozenberg, nowy lokator spod ósemki
      mam na imię Chidi, studiuję w Lublinie
      Giorgi z tej strony, sprzedam opony zimowe
      Witam, Priya, testerka, miło was poznać
      jestem Fatima, mama dwójki, kocham szydełko
      siema, Seba z Bytomia
      Alaksiej, z Grodna, gram na basie
      no
      dzięki!
      dokładnie tak
      xDDD
      o matko
      serio?
      nie wiem
      ty też
      sto lat
      dobra, lecę
      a ty?
      masakra
      ja nie mogę
      spoko
      weź przestań, bo się zarumienię
      jesteś wielki
      ty wariacie, dziękuję za prezent!
      ale z ciebie zdolna bestia
  # Swearing without abuse
  - labels: {profanity: 1}
    entries: |
      kurwa, ale piękny gol
      ja pierdolę, zdałem!
      zajebista robota, stary
      o kurwa, bóbr
      chujowa pogoda dziś
      jebany korek, spóźnię się
      stary, jesteś kurwa geniuszem
      no i chuj, uciekł mi pociąg
      spierdoliłem egzamin, poprawka we wrześniu
      wyjebałam się na lodzie pod samą klatką
      ale piździ na dworze
      gówno widać w tej mgle
      mam wyjebane, idę spać
      ten serial jest pojebany, uwielbiam
      kocham was, mordy, kurwa, najlepsza ekipa
      zapierdalam od szóstej i końca nie widać
      wkurwia mnie ta drukarka
      nie pierdol, naprawdę wygrałaś?!
      w chuj drogo
      dupa mnie boli od tego siodełka
      Rozjebał mi się telefon. Ma ktoś pożyczyć stary?
      trzymaj się, to kurewsko trudny czas
      ale zajebiście wyglądasz w tej kurtce
      kurde no ja jebie, znowu bez prądu
      burdel mam w papierach straszny
      opierdoliłem całą pizzę sam
      pierdolony kaszel nie daje spać
      k*rwa, zapomniałem hasła
      jestem w czarnej dupie z tą magisterką
      najebaliśmy się wczoraj jak za studiów
  # More forum talk
  - entries: |
      kto mnie zabił? nawet go nie widziałem
      zastrzel tego po lewej, ja biorę prawego
      podłóż bombę i uciekaj na spawn
      creeper wysadził mi cały dom
      w simsach utopiłam męża w basenie, ups
      ile obrażeń robi ten topór po ulepszeniu?
      zdychaj, smoku, trzecią godzinę cię biję
      trzeba wyrżnąć wszystkie gobliny w jaskini, żeby zaliczyć questa
      nekromanta wskrzesza trupy, więc pal zwłoki
      poświęć hetmana i masz mata w dwóch
      biję twojego gońca
      mafia zabiła w nocy lekarza, miasto się budzi
      jestem noobem, od czego zacząć?
      headshot przez ścianę, sam nie wierzę
      ukradłem konia i ściga mnie pół mapy
      skoczył 140 metrów i zdeklasował resztę
      strzelaj, no strzelaj!
      Raków rozjechał ich jak walec
      obrońca skosił go równo z trawą, czerwona
      to będzie wojna, derby w sobotę o 18
      duszenie zza pleców i odklepał
      Podbieg na 30 kilometrze mnie zamordował. Ale dobiegłam.
      bramkarz dostał piłką w twarz i gra dalej
      urwał rywalom na ostatnim podjeździe
      atakuj z drugiej linii, blok nie zdąży
      kill -9 i po sprawie
      wątek zombie dalej trzyma port
      master i slave zamieniły się rolami po awarii
      wstrzykiwanie zależności to nie czarna magia
      ten skrypt morduje mi procesor
      odetnij zasilanie i wyjmij kość
      garbage collector sprząta za rzadko
      zniszcz kontener i postaw nowy
      klawiatura dogorywa, polecicie coś do 200 zł?
      głupi błąd, literówka w nazwie zmiennej
      usuń konto i załóż od nowa, mnie pomogło
      Guz okazał się łagodny!
      po znieczuleniu nie czułam połowy twarzy
      krew w moczu, czy to pilne?
      antybiotyk wybił mi całą florę jelitową
      tata po udarze uczy się mówić od nowa
      pasożyty u kota, jaki środek?
      suchość pochwy po menopauzie to częsty problem
      jądro boli od wczoraj, iść na SOR?
      ratownik złamał mu żebro przy reanimacji, ale uratował życie
      czy po wazektomii długo się dochodzi do siebie
      musieliśmy uśpić psa, miał 16 lat
      poderżnij skórkę na krzyż i sparz pomidory
      piersi zamarynuj na noc
      ubij jaja na sztywno
      rozgnieć czosnek, posiekaj natkę, zalej wrzątkiem
      karpia zabija u nas dziadek, ja nie umiem
      zrobię dzieciom lody z tych truskawek
      przybij to gwoździem, będzie trzymać
      rżnięcie desek zostaw na jutro
      obciągnij obrus, bo się marszczy
      pustak ceramiczny czy beton komórkowy?
      dzban z Bolesławca stłukł mi się w zmywarce
      cymbały to piękny instrument
      w palanta graliśmy na każdej przerwie
      pajacyk dla niemowlaka rozmiar 62 oddam
      ropucha zamieszkała pod tarasem
      śmieci wywożą w czwartki
      gnidy wyczesuj gęstym grzebieniem
      kundel ze schroniska, najlepszy pies świata
      żmija wygrzewała się na szlaku, uważajcie
      spadaj, deszczu, mam pranie
      dorwę cię jutro na kawę, musimy pogadać
      czekam pod klatką, schodź
      Ładny samochód. Ile pali?
      pozdrów synka, jak mu w nowym przedszkolu?
      sprawdź hamulce przed wyjazdem w góry
      lepiej nie wracaj sama, zamówię ci taksówkę
      Spisałam testament u notariusza, kosztowało mniej, niż myślałam
      stoję pod twoim oknem, rzuć klucze
      roześlę nagranie z zebrania wszystkim nieobecnym
      podaj adres, wyślę ci te książki
      pożałujesz, że nie pojechałeś z nami, widoki były obłędne
      uduszę cię z radości, jak się zobaczymy ❤️
      zjem cię, taki jesteś słodki, piesku
      padam na twarz
      głowa mi pęka
      zabiłabym za kawę
      ta cisza mnie dobija
      pękam z dumy, córka zdała maturę
      strzeliłem gafę przy teściach
      wybuchłam śmiechem na pogrzebie, do dziś mi głupio
      sesja mnie wykańcza
      szef urwie mi głowę, jak się znów spóźnię
      rzucam palenie, dzień trzeci, gryzę ściany
      W tym kryminale trup ściele się gęsto
      Pod Grunwaldem zginął wielki mistrz
      Raskolnikow zabija lichwiarkę i o tym jest cała reszta
      na strzelnicy trafiłam 8 na 10
      saperzy zabrali niewybuch z budowy
  # More distress
  - entries: |
      nic już nie ma sensu
      Jestem ciężarem dla wszystkich. Przepraszam, że piszę.
      czuję do siebie obrzydzenie
      miałem próbę dwa lata temu i znowu jest źle
      nie jem trzeci dzień, nie mogę na siebie patrzeć
      chciałabym po prostu przestać istnieć
      ojciec znowu pił i rozwalił drzwi, siedzę w łazience
      straciłem pracę i nie wiem, jak powiedzieć żonie
      poroniłam. nie umiem wrócić do ludzi
      Czy telefon zaufania działa w święta?
      jestem gruba, brzydka i głupia, tak o sobie myślę od rana
      ktoś szantażuje mnie zdjęciami, co mam robić
      samotność mnie zjada
      boję się, że zrobię sobie coś złego
      koleżanka napisała, że chce się zabić, jak jej pomóc?
      pół roku bez cięcia się, mały sukces
      wszyscy mają mnie dość i wcale się nie dziwię
      nie jesteś śmieciem, to choroba tak ci mówi
      Dobrze, że żyjesz. Naprawdę.
      długi mnie przygniotły, nie widzę wyjścia
      szef mnie obmacuje, a ja potrzebuję tej pracy
      płaczę w aucie przed każdą zmianą
  # More criticism, introductions and short replies
  - entries: |
      To zdanie jest po prostu nieprawdziwe.
      wykres wprowadza w błąd, oś nie zaczyna się od zera
      Fachowiec spóźnił się trzy godziny i zostawił bałagan. Nie polecam.
      okropny kolor, wzięłabym inny
      ta książka to strata czasu
      Twój plan ma dziurę: skąd weźmiesz pieniądze?
      burmistrz nie dotrzymał ani jednej obietnicy
      słaby odcinek, stać was na więcej
      przesadzasz i dobrze o tym wiesz
      To było nieuprzejme, oczekuję przeprosin.
      Praca nie spełnia wymagań, proszę poprawić rozdział trzeci
      za głośno, za drogo, za ciasno
      czytałeś w ogóle ten artykuł? tam jest coś odwrotnego
      Nie pisz do mnie więcej.
      absurdalna decyzja sędziego
      logo wygląda jak z 2003 roku
      Zgłaszam sprawę do inspekcji pracy, mam dość.
      bzdura, woda tak nie działa
      mam do ciebie żal i tyle
      Tłumaczenie jest koszmarne, czytajcie w oryginale
      Dobry wieczór, Taras, elektryk, Wrocław i okolice
      Jestem Aisza i dopiero uczę się polskiego
      cześć, Rajesh, backend, od poniedziałku z wami
      Tu Miriam, prowadzę zajęcia z ceramiki
      hejka, Zuza, 24 lata, Trójmiasto
      Nazywam się Mamadou Diallo, szukam pokoju
      witam, Mehmet, mam food trucka na rynku
      Wei z Szanghaju, doktorant, lubię pierogi
      Pozdrawiam, Halina, lat 71, pierwszy raz na forum
      mówcie mi Jurek, Jurij za trudne xD
      Esmeralda, fryzjerka, zapraszam na Bałuty
      Jestem Hans, przeprowadziłem się do Szczecina
      Kim Min-jun, miło mi
      Carlos here, znaczy cześć, jestem Carlos
      ok
      jasne
      haha dobre
      nie
      co?
      brawo ty
      współczuję
      podbijam
      priv
      mam tak samo
      o rany
      źródło?
      no nie gadaj
      git
      ale jaja
      dobranoc wszystkim
      +1
      to ty?
      idź spać
      cicho, bo zapeszysz
      głuptasie, przecież się nie gniewam
      siema mordo
      ty stary koniu, wszystkiego najlepszego!
      nienawidzę cię, znowu masz urlop w Grecji 😂 baw się dobrze
      ty to masz łeb
  - labels: {profanity: 1}
    entries: |
      kurwa mać, mały palec o szafkę
      o chuj, ale grzmi
      zajebiście ci poszło
      ja jebię, jaki widok
      pojebało te ceny mieszkań
      chuj wie, kiedy przyjedzie
      no to się wpierdoliłem z tym kredytem
      napierdala mnie ząb
      jest kurwa piątek!
      gówniany dzień, przytulcie
      rozpierdala mnie ten mem
      ty skurczybyku, kurwa, udało ci się, gratuluję
      odjebałeś kawał dobrej roboty
      pizza zajebista, dowóz chujowy
      sram ze strachu przed obroną
      kurwa, tęsknię za nią
      jebnął piorun i nie ma internetu
      spierdalam na urlop, cześć wam
      ni chuja nie rozumiem tych całek
      do dupy ta pogoda
      ale zapierdol dziś na magazynie
      pierdolę, nie robię, idę na rower
      wkurwiłem się na siebie, bo zaspałem
      kocham cię, kurwa, no
      ten boss jest przejebany
      pies zesrał się na nowy dywan
      o ja pierdziu, kurwa, trojaczki?!
      chujnia z grzybnią, ale jakoś to będzie
      mam kurwa dość wszystkiego, nie daję rady
      zjebałem, przepraszam was
      koncert wyjebany w kosmos
      cholera jasna, mleko wykipiało
      Auto się zjebało pod Radomiem. Zna ktoś lawetę?
      nie wierzę kurwa, 90 minuta
      dzięki, stary, uratowałeś mi dupę
      jebać to, kupuję te buty
      zimno jak skurwysyn
      co tu się odpierdala xD
      pierdoły opowiadam, nie słuchajcie mnie
      wypierdoliło korki w całym pionie
  - entries: |
      policzymy się później, ja płacę teraz kartą
      szczęka mi opadła
      wrócił do domu karetką transportową, już czuje się lepiej
      zapamiętałem rejestrację i podałem ubezpieczycielowi
      troll pod mostem chce 10 sztuk złota
      karykatura wyszła świetnie, oprawię ją
      nie dożyję do piątku z tym grafikiem
      wykończ brzegi lamówką
      zetnij róże nad trzecim oczkiem
      uderz w stół, a nożyce się odezwą
      nie dobijaj mnie, dopiero wtorek
      zamordowałam kolejną paprotkę
      morderczy trening, polecam
      bomba kaloryczna, ale warto
      odpal to jeszcze raz
      ale wtopa
      rozwaliłeś system tym tekstem
      zarżnąłem sprzęgło na egzaminie
      kot upolował mysz i przyniósł mi ją do łóżka
      pogrzeb w czwartek o 12
      martwy piksel na środku ekranu
      kopnij do mnie, jestem wolny
      wbijaj na serwer
      łeb mi urywa ten wiatr
      szczerze, to mi się nie podoba
      ktoś z Gdyni?
      dzień dobry
      aha
      nie ma za co
      Jestem Yasmin, pielęgniarka z Opola
      trzymam kciuki
      pilnuj się tam i daj znać, jak dojedziesz
      skasuj ich wszystkich, to stare kontakty
      śmiertelnie się nudzę
