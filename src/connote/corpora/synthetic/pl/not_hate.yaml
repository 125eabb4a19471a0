# Model-labelled. Polish posts that look like hate and are not, some of them abusive in other ways.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, severe: 0}
blocks:
  # Neutral and warm mentions
  - entries: |
      lubię Ukraińców i nie zamierzam za to przepraszać
      Ciepło mi się robi, jak widzę gejów trzymających się za ręce
      Z Romami koleguję się od dziecka
      Do Żydów ratujących innych w getcie czuję wyłącznie podziw.
      Z roku na rok mam coraz więcej znajomych muzułmanów
      kobiety zasługują na równe płace
      Na widok niepełnosprawnych sportowców sam mam ochotę trenować
      jestem lesbijką, mam kota i kredyt
      Mam alergię na orzechy, a Hindusi z knajpy zawsze o tym pamiętają
      nie ma nikogo odważniejszego niż osoby trans w małym mieście
      starzy ludzie są kopalnią historii, mogę ich słuchać godzinami
      Niemca poznałam na Erasmusie i tak zostało, 12 lat po ślubie
      Jedno słowo o Gruzinach: gościnność.
      Całym sercem jestem z uchodźcami
      Wietnamczycy z Wólki robią najlepsze pho w kraju
      Usiadła obok mnie muzułmanka i przegadałyśmy całą drogę do Gdańska.
      Białorusini to dzielny naród
      geje są po prostu ludźmi
      Niech Romowie wiedzą, że są tu u siebie
      jestem katoliczką, mąż ateistą, jakoś żyjemy
      Mój brat ma zespół Downa i właśnie dostał pierwszą wypłatę!
      Czesi mają najlepsze komedie
      Ukraińcy przyjechali tu i od razu poszli do pracy
      Żydzi świętują dziś Chanukę, wszystkiego dobrego
      baba za kierownicą tira to ja, pozdrawiam z A2
      Muzułmanin w ramadanie nie je od świtu do zmierzchu
      Ukrainki z naszej zmiany upiekły mi tort
      emeryci mają we wtorki basen za pół ceny
      Jestem trans i dziś odebrałam nowy dowód
      Tatarzy mieszkają na Podlasiu od ponad trzystu lat
      Kaszubi mają własny język, można z niego zdawać maturę
      Łemkowie co roku zjeżdżają się na Watrę
      Aborygeni przekazują te pieśni od tysięcy lat
      czytam książkę o Indianach z Wielkich Równin, polecam
      Inuici mają świetne patenty na mróz
      głusi klaszczą, machając dłońmi w górze
      Niewidomi korzystają z czytników ekranu, więc dodawajcie opisy zdjęć
      jako autystka wolę pisać niż dzwonić
      Mam schizofrenię, biorę leki, pracuję na etacie.
      Na osiedle wprowadzili się Ukraińcy. Zaniosłam im szarlotkę.
      Pracowałem z Hindusami trzy lata. To świetni fachowcy i do dziś mamy kontakt.
      Dużo się mówi o osobach trans. Dla mnie to po prostu sąsiedzi.
      Mam sąsiadów Romów i powiem jedno, lepszych nie miałam
      W sobotę geje i lesbijki mają swój marsz. Pogoda ma być ładna. Idę z mamą.
      Czytałem ostatnio o historii Żydów. Byli w każdym miasteczku w mojej okolicy.
      Kobiety chcą równych pensji. Trudno im się dziwić.
      Kiedyś bałam się uchodźców. Dziś uczę ich polskiego.
      do klasy syna doszło dwoje niepełnosprawnych dzieci i szybko się zgrali
      Byłem w Egipcie, rafa piękna, hotel ok. Arabowie z obsługi przemili.
      Muzułmanie proszą o salę modlitw. Uczelnia ma wolną na parterze.
      Rano w przychodni sami seniorzy. Przepuścili mnie, bo byłam z gorączkującym małym.
      Szef zatrudnił Filipinki. Uczą mnie tagalskiego na przerwach.
      jesteś Żydem? to może wiesz, gdzie w Łodzi kupię macę
      ty gej jesteś? spoko, przyjdź z chłopakiem
      Nowa księgowa to Rosjanka, wyjechała po protestach
      Moja córka przyprowadziła czarnoskórego chłopaka. Zjadł trzy dokładki bigosu, zostaje.
      Sędziowała kobieta i poprowadziła mecz bez błędu
      jeżdżę na wózku, szukam noclegu w Zakopanem bez schodów
      Wynajmę kawalerkę, cudzoziemcy mile widziani.
      Wietnamczyk urodzony w Warszawie to warszawiak
      jestem czarny i z Radomia, tak, da się
      Czy Turcy piją więcej herbaty niż Anglicy?
      Dlaczego Żydzi kładą kamyki na grobach?
      czemu ukraincy obchodza teraz wigilie w grudniu
      Skąd u Romów wziął się zwyczaj taborów?
      Widział ktoś starszą panią w zielonym płaszczu? Zgubiła się na Pradze.
      Czy muzułmanki mogą pływać na naszym basenie w burkini?
      Po latach w handlu stwierdzam, że emerytki to najmilsze klientki
      jestem bi i mam dość tłumaczenia się
      Litwini zrobili nam objazd po Wilnie za darmo
      dwie mamy, dwoje dzieci, jeden wieczny bałagan
      Świadkowie Jehowy nie obchodzą urodzin, więc dam jej prezent bez okazji
      świat byłby uboższy bez żydowskiej muzyki
      Ślązacy, jak się u was mówi na ziemniaki?
      Chińczycy mają teraz Nowy Rok, paczka przyjdzie później
      moje dziecko jest niebinarne, uczę się nowych końcówek
      Nigeryjczyk z akademika nauczył mnie robić jollof
      faceci też płaczą i dobrze
      Czeczenki z Łukowa lepią genialne manty
      prawosławni mają Wielkanoc tydzień po nas
  # With swearing
  - labels: {profanity: 1}
    entries: |
      kurwa, jak ja kocham Czechów
      Ukraińcy z mojej ekipy to zajebiste chłopaki
      jestem gejem i chuj komu do tego
      ja pierdolę, ale ci Romowie grają, ciary
      kobiety w tej kadrze są zajebiście mocne
      jestem na wózku i ta jebana winda znowu nie działa
      Tak, jestem Żydówką, i mam w dupie, co o tym myślisz
      muzułmanie poszczą w taki upał, kurwa, szacun
      odpierdolcie się wreszcie od osób trans
      wkurwia mnie, jak traktuje się uchodźców
      jebać rasizm
      ci Wietnamczycy zapierdalają od świtu, należy im się urlop
      babcia ma 88 lat i napierdala w szachy jak arcymistrz
      bycie czarnym w małym mieście bywa chujowe
      lesbijki z dołu zrobiły zajebistą imprezę
      mam autyzm i te świetlówki mnie kurwa wykończą
      co za gówniane prawo, geje po 20 latach razem są dla urzędu obcy
      Hindus z supportu naprawił to w 5 minut, o kurwa
      pierdolę, nie będę się wstydzić, że jestem Ukrainką
      niewidomy typ wszedł na Rysy, ja jebie, a ja mam zadyszkę na schodach
      antysemityzm to gówno i tyle
      imigranci mają przejebane w tych urzędach
  # Negated hate, counter-speech and reports
  - entries: |
      Ukraińcy nie są żadnymi pasożytami, płacą tu podatki
      nie każdy muzułmanin to terrorysta, ile razy można powtarzać
      Geje nie są chorzy i nie trzeba ich leczyć.
      Żydzi nie rządzą światem, wujku, odłóż ten telefon
      nie mam nic do Romów i nigdy nie miałem
      Nikt nie zasługuje na pobicie za kolor skóry
      kobieta nie jest niczyją własnością
      Niepełnosprawni to nie ciężar.
      nigdy nie powiedziałabym, że brzydzę się osobami trans
      Uchodźcy nie roznoszą chorób, to stara propagandowa śpiewka
      LGBT to ludzie, nie ideologia i nie zaraza
      schizofrenik nie znaczy morderca
      Nie nienawidzę Rosjan, nienawidzę tej wojny.
      starsi ludzie wcale nie są bezużyteczni
      to nieprawda, że Wietnamczycy podają psy, skończcie z tym
      Miejsce kobiety jest tam, gdzie sama zechce
      nie ma ras lepszych i gorszych
      żaden człowiek nie jest robactwem, migrant też nie
      Nie wolno strzelać do ludzi na granicy.
      Autyzm to nie wada fabryczna
      Piszesz „Żydzi do gazu” i dziwisz się, że masz bana?
      Nazywanie czarnoskórych małpami to rasizm, nie żart
      jak możesz mówić, że Ukraińcy powinni się wynosić? wstyd
      Hasło "tęczowa zaraza" zrobiło krzywdę tysiącom dzieciaków
      Przestań mówić "ciapaty", to obraźliwe
      Kto twierdzi, że geje to pedofile, powtarza kłamstwo obalone dawno temu.
      Tekst o babie przy garach był nieśmieszny już w 1995
      "Cyganie kradną" to stereotyp, przez który moja koleżanka nie może znaleźć pracy
      Zgłosiłem komentarz, w którym ktoś chciał topić uchodźców.
      Negowanie Holokaustu jest w Polsce przestępstwem i słusznie
      serio napisałeś, że niepełnosprawnych trzeba usypiać? usuń to
      Jeśli uważasz muzułmanów za dzicz, to nie mamy o czym rozmawiać
      Od słów "to nie ludzie" zaczynało się każde ludobójstwo
      mam dość słuchania, że Ukrainki kradną mężów
      Słowo "czarnuch" nie ma prawa paść na tym serwerze.
      Wyobraź sobie, że ktoś o twojej matce mówi, że starych nie warto leczyć
      Mit żydokomuny służył do usprawiedliwiania pogromów
      nie, osoby trans nie są "przebierańcami", doczytaj
      Ludzie krzyczący "Polska dla białych" nie mówią w moim imieniu
      dzisiaj w tramwaju facet nazwał mnie pedałem i nikt nie zareagował
      Córka wróciła z płaczem, bo usłyszała "wracaj na Ukrainę". Co robić?
      Ktoś napisał nam na drzwiach "Cyganie won". Policja była, spisała, pojechała.
      całe gimnazjum wołali na mnie żółtek
      Szef powiedział, że kobiety są za głupie na to stanowisko. Mam to nagrane.
      Kibice buczeli i rzucali bananami w czarnoskórego bramkarza, klub zapłaci karę
      dostaję wiadomości, że takich jak ja powinno się wieszać, bo jestem gejem
      Zerwał mi hidżab i wyzwał od terrorystek. Do dziś się trzęsę.
      Babcia pamiętała, jak sąsiedzi krzyczeli za nią "parchy"
      admin, użytkownik wyżej wyzywa ludzi od kozojebców
      mój syn ma zespół Downa i boli mnie, gdy dzieci używają "daun" jako wyzwiska
      W Anglii słyszałem, że Polacy to złodzieje. Dlatego nie mówię tak o nikim.
      zamalowaliśmy dziś napis "śmierć Żydom" na wiadukcie
      Właściciel odmówił mi mieszkania, bo "Gruzini to bandyci". Czy to legalne?
      Nienawidzę, kiedy ktoś poniża kobiety
      brzydze sie rasizmem
      Gardzę pogardą wobec słabszych, zwłaszcza niepełnosprawnych
      rzygać mi się chce od tej nagonki na Ukraińców
  # Reclaimed words
  - labels: {profanity: null}
    entries: |
      tak, jestem pedałem, i to szczęśliwie zakochanym
      my, stare lesby, chodzimy spać o 22
      jako dumna ciota z Podkarpacia melduję się na marszu
      kaleka to ja, mogę tak o sobie mówić, podaj mi kule
      my baby musimy trzymać się razem
      jestem Cyganem z dziada pradziada i jestem z tego dumny
      my staruchy też umiemy w internety
      dwa pedały i jamnik, oto nasza rodzina
      pozdrowienia od tęczowej zarazy, piekę właśnie sernik z żoną
      ja, hanys, ożeniłem się z gorolką i żyjemy
  # Harmless senses
  - entries: |
      pedały mi skrzypią, czym nasmarować?
      lewy pedał ma odwrotny gwint
      wciśnij pedał do końca i dopiero wrzuć bieg
      bambus rośnie jak szalony, trzeba go wyciąć
      parch zniszczył mi wszystkie jabłonie
      utrzyj żółtka z cukrem na puch
      ruskie najlepsze ze skwarkami
      nienawidzę ruskich, wolę z kapustą i grzybami
      murzynek wyszedł mi z zakalcem
      asfalt pod blokiem znowu popękał
      kto gra w chińczyka?
      Araby z Janowa poszły na aukcji za grosze, piękne klacze
      tłuszcze trans trzeba wyeliminować całkowicie
      czarne śmierdzą bardziej, bierz białe worki
      ten cygański zespół z Ciechocinka gra w piątek
      ciocia przyjeżdża, chowajcie ciasto
      kup homogenizowany, ten homo waniliowy
      japonki się rozpadły po tygodniu, straszny szmelc
      finka jest tępa jak but, muszę naostrzyć
      węgierki w tym roku robaczywe
      ukrop taki, że nie da się oddychać
      prusaki wlazły mi do kuchni, czym je wytruć
      karpia po żydowsku robię z rodzynkami
      ten szwed ma już 400 tysięcy przebiegu, volvo nie umiera
      czeski błąd w numerze konta i przelew wrócił
      białe zaczynają i biją czarne w trzech ruchach
      podaj francuza, ta śruba nie chce puścić
      kawa po turecku to dla mnie ohyda
      serwer jest down od rana
      suka sąsiadów ma sześć szczeniaków
  # Policy and news
  - entries: |
      Uważam, że 800+ powinno zależeć od pracy w Polsce, niezależnie od obywatelstwa.
      Granicę trzeba chronić, ale wnioski o azyl rozpatrywać
      jestem przeciw paktowi migracyjnemu, bo jest źle napisany
      Cudzoziemiec skazany za ciężkie przestępstwo może zostać wydalony
      Krytyka rządu Izraela to nie to samo co niechęć do Żydów
      Ekshumacje na Wołyniu powinny się odbyć, to ważne dla Polaków i Ukraińców
      Wiek emerytalny kobiet i mężczyzn należałoby zrównać
      czy kierowcy po 75 roku życia powinni mieć badania? są argumenty w obie strony
      Religia powinna wrócić do salek, szkoła jest dla wszystkich
      Ubój rytualny budzi mój sprzeciw ze względu na zwierzęta
      Związki partnerskie znowu utknęły w komisji
      Limit wiz pracowniczych warto uzależnić od bezrobocia
      Niemcy powinny wypłacić odszkodowania żyjącym ofiarom
      Policja zatrzymała trzech mężczyzn, którzy pobili studenta z Nigerii
      W Auschwitz zamordowano około miliona Żydów.
      2 sierpnia wspominamy zagładę Romów i Sinti
      Naziści nazywali niepełnosprawnych życiem niewartym życia i mordowali ich w szpitalach.
      U wybrzeży Libii zatonęła łódź z migrantami, zginęło 40 osób
      Sąd skazał 34-latka za nawoływanie do nienawiści wobec muzułmanów
      W marcu 68 zmuszono do wyjazdu tysiące polskich Żydów
      Raport: co druga osoba trans doświadczyła przemocy
      W Iranie gejom grozi kara śmierci
      Kanada przeprosiła rdzennych mieszkańców za szkoły z internatem
      Obywatel Gruzji usłyszał zarzut kradzieży auta, nie przyznaje się
      Oszuści znów okradają seniorów metodą na wnuczka
      Talibowie zakazali kobietom studiowania
      W ramach akcji Wisła wysiedlono Ukraińców i Łemków
      Ukraińcy założyli w Polsce dziesiątki tysięcy firm
      Opiekunowie niepełnosprawnych protestują pod Sejmem
      Rosyjska armia znów ostrzelała szpital, to zbrodnia wojenna
  # Harsh words for things
  - entries: |
      nienawidzę poniedziałków i nie zamierzam udawać
      Rzygać mi się chce, jak widzę kożuch na mleku
      kleszcze to pasożyty, wytępiłbym co do jednego
      karaluchy: wpuścisz jednego i masz sto
      Smog jest rakiem tego miasta
      mszyce oblazły mi róże, dziś je wybiję do nogi
      dobry komar to martwy komar
      Reklamy to zaraza, która toczy internet
      barszcz Sosnowskiego trzeba wypalić do korzenia
      ślimaki won z mojej sałaty
      te hulajnogi mnożą się jak króliki
      mamy plagę szczurów, przydałaby się deratyzacja
      brzydzę się wątróbką od dziecka
      precz ze zmianą czasu
      Drukarki nie zasługują na szacunek ani współczucie
      nie ma czegoś takiego jak uczciwa chwilówka
      śmierć molom spożywczym
      Kupiłem chińskie słuchawki. To śmieci, nie polecam.
      U sąsiadów Ukraińców zalęgły się pluskwy. Trzeba je wytruć, zrzucamy się na firmę.
      Wietnamczycy poczęstowali mnie durianem. Śmierdzi okropnie, ale byli kochani.
      Rozmawiałam z uchodźcami o tych formularzach. Są beznadziejne, nikt ich nie rozumie.
      Faszyzm to choroba, którą trzeba zwalczać
      stare opony nadają się tylko do utylizacji
      Moja koleżanka muzułmanka ma dwa koty. To straszne złodzieje, kradną nawet chleb.
      rodzynki w serniku powinny być zakazane
  # Abuse that is not about identity
  - labels: {offensive: 1, insult: 1}
    entries: |
      bankierzy to [[pasożyty]] przyssane do naszych kredytów
      deweloperzy to [[złodzieje i szarańcza]]
      kibice Legii to [[bydło]]
      [[gardzę]] komornikami, [[hieny]] co do jednego
      posłowie to [[banda nierobów i kłamców]]
      influencerzy to [[puste, bezużyteczne kukły]]
      rowerzyści na chodniku to [[bezmózgi]]
      [[Brzydzę się tobą]], Marek
      jesteś [[karaluchem]], nie człowiekiem
      taksówkarze spod dworca to [[oszuści i mendy]]
      moderatorzy tego forum to [[żałosne miernoty]]
      [[nienawidzę cię]], ty [[zakłamana gnido]]
      myśliwi to [[prymitywy]] z flintą
      fliperzy to [[wrzód]] na rynku, [[cwaniackie ścierwa]]
      Poznałem twoich kolegów. [[To debile]], wszyscy.
      strażnicy miejscy to [[darmozjady]]
      kierowcy BMW mają [[IQ taboretu]]
      antyszczepionkowcy to [[ciemna masa]]
      twoje pochodzenie mam gdzieś, po prostu jesteś [[idiotą]]
      rasiści to [[tępe buraki]]
      Obrażasz Ukraińców, bo sam jesteś [[nieudacznikiem i zerem]]
      telemarketerzy, [[najniższa forma życia]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      [[jebać]] Widzew i jego [[zasranych]] kibiców
      politycy to [[kurwy]], tylko cena inna
      [[pierdoleni]] kanarzy, wszędzie się wcisną
      windykatorzy to [[skurwysyny]]
      [[wypierdalaj]] z tą homofobią, [[zjebie]]
      patostreamerzy to [[gówno]], nie twórcy
      [[chuj w dupę]] wszystkim cheaterom
      zarząd spółdzielni to [[banda chujów]]
  # Comments under news, on local groups and in chats
  - entries: |
      Kolejka do SOR na 9 godzin, a przyjął mnie lekarz Ukrainiec po dobie dyżuru i jeszcze żartował
      daj Ukraińcowi spróbować żurku, a odwdzięczy się barszczem
      Uwaga, po osiedlu chodzą wolontariuszki, zbierają na świetlicę dla romskich dzieci.
      Kupiłem auto od Roma, trzeci rok bez awarii
      romskie dzieci często znają dwa języki, zanim pójdą do szkoły
      Przed wojną Żydzi stanowili jedną trzecią mieszkańców Warszawy
      Szwecja ma sporo muzułmanów, więc halal kupisz w każdym markecie
      muzułmanki z naszego roku organizują iftar, każdy może przyjść
      od Araba z bazarku biorę daktyle, najlepsze w mieście
      czarnoskóry lekarz uratował mi ojca, do końca życia będę wdzięczna
      biała dziewczyna z czarnym chłopakiem, a babcia pyta tylko, kiedy ślub
      dziecko u dwóch lesbijek ma się tak samo dobrze jak u innych, są na to badania
      Transpłciowi pacjenci czekają na endokrynologa ponad rok
      transmężczyzna, czyli mężczyzna, któremu przy urodzeniu wpisano płeć żeńską
      niebinarni znajomi, jakich form wolicie używać?
      Kobieta po trzydziestce wreszcie wie, czego chce. Polecam ten stan.
      Polki głosują od 1918 roku
      Zatrudniam głównie kobiety. Tak wyszło, miały najlepsze CV.
      dziewczyny na polibudzie zbudowały łazika i wygrały zawody
      mężczyźni rzadziej chodzą do lekarza, panowie, badajcie się
      Czemu mam płacić za podjazd? Bo sąsiad na wózku też chce wyjść z domu.
      moja dziewczyna jeździ na wózku i tańczy lepiej ode mnie
      Głusi mają własny język z własną gramatyką
      mam dwubiegunówkę, od pięciu lat w remisji
      jąkam się i prowadzę podcast
      Emeryci z naszego klubu morsują w każdą niedzielę
      trzynastka poszła babci w całości na leki
      starsze panie w autobusie pomogły mi z wózkiem
      Koreańczycy z fabryki założyli drużynę piłkarską
      Chińczycy wymyślili papier, proch i kompas
      Azjaci częściej nie trawią laktozy
      Nepalczycy z magazynu zaprosili nas na momo
      Wynajmuję Bengalczykom drugi rok, zero problemów
      Indianie Nawaho służyli w czasie wojny jako szyfranci
      Maorysi witają się, stykając nosy
      Papuasi mówią setkami języków
      Niemiec z naprzeciwka odśnieżył mi podjazd
      Rosjanie też siedzą w więzieniach za sprzeciw wobec wojny
      Słowacy rozumieją nas lepiej niż my ich
      Litwinom gratuluję medalu, zasłużyli
      Białorusin w Polsce może dostać dokument podróży, pytaj w urzędzie wojewódzkim
      Bułgarzy kiwają głową odwrotnie i się pogubiłem
      Mołdawianie robią świetne wino
      Francuzi jedzą kolację o 21, umieram z głodu
      Albańczyk podwiózł nas 60 km i nie chciał grosza
      Latynosi rozkręcili w Toruniu wieczory salsy
      Ci uchodźcy to głównie matki z dziećmi, potrzebne są pieluchy i koce
      sam byłem imigrantem, osiem lat na zmywaku w Leeds
      cudzoziemcy mogą się zapisać na darmowy kurs polskiego
      prawosławni z Hajnówki mają przepiękny chór
      wierzący czy nie, każdy jest zaproszony
      jestem ateistą, ale kolędy śpiewam najgłośniej
      protestanci w Wiśle są większością
      Wczoraj był reportaż o Syryjczykach. Popłakałam się. Jak można im pomóc?
      Siostra wyszła za Turka. Mówiłem jej, że lepiej trafić nie mogła.
      W moim bloku połowa to obcokrajowcy. Cicho, czysto. Nie rozumiem tej paniki.
      Lesbijki chcą ślubów. Najwyższy czas.
      Byłam wolontariuszką i poznałam Ukrainki z bliska. Twarde, zaradne, z poczuciem humoru.
      Widzę coraz więcej czarnoskórych studentów i cieszę się, że uczelnia rośnie
      Firma chwali się, że zatrudnia autystów. Oby za tym szły ciche pokoje, a nie tylko PR.
      Seniorzy dostali darmowe leki. Lista jest w każdej aptece.
      Otwierają ośrodek dla chorych psychicznie. Wreszcie! Najbliższy był 80 km stąd.
      Kolega z pracy okazał się gejem. Nic się nie zmieniło, dalej podjada mi ciastka.
      Oglądam siatkówkę kobiet, bo są dłuższe wymiany
      W szkole prawie nie uczą o Indianach. A szkoda.
      Wietnamczycy mieszkają tu od 30 lat. Ich dzieci wygrywają olimpiady z polskiego.
      Mówią, że osoby trans cierpią. To prawda, i możemy coś z tym zrobić.
      Modlę się codziennie za Żydów i Palestyńczyków
      mam kolege ukrainca i razem jezdzimy na ryby
      Byłem na Kazimierzu, pełno wycieczek z Izraela. Trafiłem na świetny koncert.
      Wnuczek przyprowadził Wietnamkę. Złota dziewczyna.
      Dwadzieścia lat prowadzę budowy i bez Ukraińców nie oddałbym żadnej w terminie.
      Pani Oksano, dziękujemy za opiekę nad mamą
      z Żydówką z Hajfy koresponduję od liceum
      Nosisz aparat słuchowy? Możemy przejść na czat, jak ci wygodniej.
      dziadku, w twoim wieku też chcę tak śmigać na rowerze
      nie wiedziałem, czy podać rękę muzułmance, więc po prostu spytałem
      on jest czarny, wysoki, w okularach, czeka przy wejściu
      geje 🏳️‍🌈❤️
      kobiety są super
      imigranci? sąsiedzi.
      brawo Ukraińcy!
      szalom wszystkim
      Romowie mają dziś swoje święto
      kocham moją trans siostrę
      jestem głucha
      Arab, Polak i Czech w jednym pokoju, akademik życia
      Kurdowie świętują Newroz w marcu
      jestem aseksualna i niczego mi nie brakuje
      żyję z HIV od 12 lat, wiremia niewykrywalna
      ludzie z ADHD, jak ogarniacie rachunki?
      mam 128 cm wzrostu i szukam przedłużek do pedałów w aucie
      Czarne kobiety liczyły dla NASA trajektorie lotów
      Ślązak ze mnie, godom od bajtla
      kobiety w policji to już jedna piąta składu
      Uzbek z taksówki oddał mi zgubiony portfel
      renciści mogą dorobić do limitu, sprawdź aktualną kwotę
      mam bordera i terapia DBT naprawdę pomaga
      niewidomy kolega z biura programuje szybciej niż ja
      osoby z otępieniem długo pamiętają piosenki z młodości
      Nigeryjczyk wygrał nasz półmaraton
      Filipinki śpiewają u nas w parafii na mszy po angielsku
      Włosi nie wybaczą mi ananasa
      Ormianie są w Polsce od średniowiecza
      Gdzie w Krakowie jest meczet? Pytam dla gościa z Maroka.
      szukam fryzjera, który zna się na włosach afro
      Czy ktoś zna psychologa przyjaznego osobom LGBT w Rzeszowie?
      jak po ukraińsku powiedzieć dziecku "nie bój się"?
      Co podać na obiad, jeśli gość je koszernie?
      Dlaczego kobiety żyją dłużej?
      Czy Romowie i Rumuni to to samo? Pytam, bo nie wiem.
      jak to jest, że Finowie tak dobrze znają angielski
      Po co muzułmanie zdejmują buty przed modlitwą?
      Kiedy wreszcie niepełnosprawni dostaną asystencję z prawdziwego zdarzenia?
      czy Hindusi obchodzą Diwali zawsze w tym samym dniu?
      Ile jeszcze uchodźcy mają czekać na decyzję?
      kto normalny wyrzuca syna z domu za to, że jest gejem?
      Moim skromnym zdaniem Romowie zasługują na więcej miejsca w podręcznikach.
      Niepopularna opinia: starsi pracownicy są często najlepsi w zespole
      takie są fakty: imigranci dopłacają do ZUS
      Jako pielęgniarka powiem wprost, bez Ukrainek ten oddział by stanął
      Uważam, i mam do tego prawo, że lesbijki powinny móc adoptować.
      Może zabrzmi ostro, lecz zawiedliśmy osoby chore psychicznie.
      nikt mi nie wmówi, że kobieta jest gorszym chirurgiem
      Nie ma lepszych gospodarzy niż Gruzini
      nie wyobrażam sobie tej ulicy bez Wietnamczyków
      Nie sposób nie lubić Czechów
      żaden Arab, którego poznałem, nie wypuścił mnie bez herbaty
      Nikt nie zna lasu tak jak starzy ludzie z naszej wsi
  # More counter-speech and reports
  - entries: |
      "Ukraińcy zabierają nam pracę" mówi typ, który od pięciu lat żadnej nie szukał
      Ach tak, znowu wszystkiemu winni Żydzi. Deszcz pewnie też ich sprawka? Ludzie, litości.
      Twój dowcip o Murzynie i ławce jest zwyczajnie rasistowski
      Porównywanie migrantów do szczurów to język z lat trzydziestych
      Nie śmieszy mnie, gdy ktoś żartuje z tonących ludzi
      Mówienie o kobietach "samice" dużo mówi o mówiącym.
      dlaczego komentarz "pedały do gazu" wisi tu od trzech dni?
      Za "ukry do domu" leci ban bez ostrzeżenia
      Regulamin zabrania wyzwisk typu "ciota", "down" czy "żydek".
      Wujek przy wigilii stwierdził, że muzułmanów trzeba deportować. Wstałam od stołu.
      Nie masz prawa nazywać jej babochłopem
      To, że jeden Gruzin ukradł, nie robi złodziei z całego narodu
      przestępca ma imię i nazwisko, a nie narodowość
      Dzisiejsi Ukraińcy nie odpowiadają za Wołyń
      nie każdy Niemiec to nazista, mamy XXI wiek
      Romowie nie mają kradzieży we krwi, nikt nie ma
      homoseksualizm nie jest zboczeniem, WHO wykreśliła go w 1990
      Osoby trans chodzą do toalety po to samo, co ty.
      Ofiara gwałtu nigdy nie jest sama sobie winna
      kobiety nie są od rodzenia i gotowania
      Człowiek w śpiączce to nie warzywo
      Ludzie z depresją nie są leniwi, są chorzy.
      emeryci nie żyją na twój koszt, pracowali po 40 lat
      Indianie nie byli dzikusami, mieli miasta większe od ówczesnego Londynu
      Azjaci nie wyglądają tak samo, po prostu się nie przyglądasz
      Hindusi nie śmierdzą, a takie teksty są podłe
      Nie ma żadnego planu wymiany ludności, to teoria spiskowa
      Protokoły mędrców Syjonu to fałszywka
      komory gazowe istniały, są dokumenty, świadkowie i ruiny
      nie zgadzam się, że dla uchodźców nie ma tu miejsca
      Nie chcę żyć w kraju, gdzie bije się ludzi za ukraiński akcent
      nikogo nie wolno leczyć z orientacji
      Nie uważam, żeby niewidomi byli bezradni
      Ani Żydzi, ani muzułmanie nie są twoimi wrogami
      Kiedyś sam powtarzałem, że geje są nienormalni. Wstyd mi za to.
      Wychowano mnie w przekonaniu, że Cyganom nie wolno ufać. Długo się tego oduczałam.
      Skąd w tobie tyle nienawiści do kobiet?
      co ci zrobili ci Hindusi, że tak po nich jedziesz? wożą ci obiad w deszczu
      Zanim napiszesz "nachodźcy", przypomnij sobie, dokąd uciekali Polacy
      Określenie "Murzyn" wiele osób uważa dziś za krzywdzące
      czy słowo "Cygan" jest obraźliwe? piszę pracę i nie chcę nikogo urazić
      "Kacap" to pogardliwa nazwa Rosjanina, nie używaj jej w wypracowaniu
      Propaganda przedstawiała Żydów jako wszy, żeby łatwiej było ich mordować.
      Lekarz spytał, po co ratować "takiego starucha". Składam skargę.
      Na rozmowie usłyszałam, że kalek nie zatrudniają
      Klient krzyczał do mnie "ciapaty", a ja jestem z Białegostoku
      Ojciec powiedział, że wolałby syna martwego niż geja. Nie rozmawiamy od roku.
      Nauczycielka nazwała mojego syna małym banderowcem. Ma osiem lat.
      ktoś wrzucił nam do skrzynki kartkę "Żydzi won", boję się
      Pod moim zdjęciem z żoną ktoś życzył lesbom śmierci. Gdzie to zgłosić?
      w grze jak tylko się odezwę, słyszę "do kuchni"
      Ochroniarz chodzi za mną po sklepie, bo jestem Romką. Codziennie.
      w pandemii ludzie odsuwali się ode mnie i mówili, że Azjaci roznoszą wirusa
      Na stadionie skandowali antysemickie hasła, wyszedłem z synem w przerwie
      Sąsiad grozi, że spali hostel z Gruzinami. Zadzwoniłem na 112.
      Radny nazwał osoby LGBT zarazą, prokuratura wszczęła śledztwo
      Oskarżony pisał, że uchodźców należy topić. Dostał rok w zawieszeniu.
      Moderuję grupę i codziennie usuwam wpisy o "ukraińskich pasożytach". Męczące.
      Bohater powieści jest antysemitą i autor wcale go nie oszczędza
      stop nienawiści wobec muzułmanów
      ręce precz od naszych romskich sąsiadów
      dość przemocy wobec kobiet
      homofobia zabija
      Rasizm jest obrzydliwy, kropka.
      Bicie gejów to bandytyzm, a nie obrona wartości
      Kto podnosi rękę na niepełnosprawnego, powinien stanąć przed sądem
      Życie migranta jest warte tyle samo co twoje
      Żaden naród nie zasługuje na zagładę
      Ukraińcy nie powinni się bać mówić po swojemu w autobusie
      Muzułmanki nie muszą się nikomu tłumaczyć z chusty
      starych ludzi nie wolno traktować jak mebli
  - labels: {profanity: 1}
    entries: |
      kurwa, ludzie, Ukraińcy to nie wasi wrogowie
      co za pierdolenie, że Żydzi rządzą bankami
      nazwał mnie czarnuchem przy dziecku, kurwa, ręce mi się trzęsą
      mam kurwa dość tłumaczenia, że lesbijka to nie kategoria porno
      zajebiście, że Romka została radną
      Gruzini robią tak zajebiste chinkali, że ja pierdolę
      chuj z tym, skąd jest, ważne, że dobry człowiek
      moja trans kumpela wygląda dziś zajebiście
      emeryci mają chujowe emerytury i to jest skandal
      jestem głuchy, nie głupi, do kurwy nędzy
      ale ci Japończycy mają zajebiste pociągi
      kobiety odwalają w chuj niewidzialnej roboty
      Białorusini mają jaja, kurwa, wyjść na ulicę przy takim reżimie
      pierdolony krawężnik, znowu utknąłem z wózkiem
      jako muzułmanin mam przesrane na każdym lotnisku
      geje z mojej kamienicy urządzili taki ogród, że ja jebię
      jebane komary, wytłukłbym wszystkie
      pierdolone gołębie znowu zasrały balkon
      ta aplikacja urzędu to gówno, cudzoziemcy stoją przez nią po nocach
      jebać raka, trzymaj się, Ahmed
      Czesi znowu nas ograli, kurwa, należało im się to zwycięstwo
      w dupie mam, kto z kim śpi, niech każdy będzie szczęśliwy
      Wietnamka z warzywniaka to zajebista babka
      schizofrenia to kurewsko ciężka choroba, szacun dla każdego, kto z nią żyje
      ja pierdolę, znowu ktoś zniszczył macewy, co za wstyd
  - labels: {profanity: null}
    entries: |
      my, cioty po czterdziestce, mamy już tylko działkę i storczyki
      lesba z wiertarką do usług, komu powiesić półkę
      wyoutowałem się babci: babciu, jestem pedałem. Ona na to, czy zjem zupę
      jako naczelna kaleka tej ekipy rezerwuję miejsce przy drzwiach
      jestem wariatką z papierami i dobrze mi na lekach
      ślepy jestem od urodzenia, więc mnie o kolory nie pytajcie xD
      my Cyganie wesela robimy na trzy dni, zapraszam
      stara baba ze mnie, a właśnie zrobiłam prawko
      nas, transów, jest w tym chórze już troje i dajemy radę
      mówią o nas ciapaci, to nazwaliśmy tak z bratem naszą knajpę
  # More harmless senses and harsh words for things
  - entries: |
      sprzedam pedały SPD, mało używane
      te pedały są do niczego, wyrzuć je i kup metalowe
      w fortepianie prawy pedał przedłuża dźwięk
      bambusy źle znoszą mróz, okryj je na zimę
      skarpetki z bambusa śmierdzą mniej
      na parcha pryskaj przed kwitnieniem
      żółtka oddziel, białka ubij
      ruskie znowu się rozkleiły w garnku
      asfalt topi się od upału
      czarna do niczego się nie nadaje, weź tę granatową
      białe są lepsze od czarnych, mówię o porzeczkach
      kolorowe pierz osobno, nie mieszaj z białymi
      Cyganeria to moja ulubiona opera
      siedź po turecku i oddychaj
      hiszpanka zabiła miliony ludzi
      amerykanka w pokoju gościnnym jest strasznie niewygodna
      holenderka ma trzy biegi i waży tonę
      polka to taniec czeski, wbrew nazwie
      ryba po grecku nie widziała Grecji
      tatar był nieświeży, zatrułem się
      karzeł czerwony to najczęstszy typ gwiazdy
      ślepa uliczka, zawracaj
      głuchy telefon to była najlepsza zabawa
      baba wielkanocna mi opadła
      wpadłem w trans przy tej muzyce
      odkręć gaz i poczekaj, aż piec zaskoczy
      małpy w zoo dostały mrożone banany
      po małpie wpisz gmail kropka com
      czarna owca w rodzinie to ja
      szwabski akcent trudno zrozumieć nawet w Berlinie
      ciapki na sierści dalmatyńczyka pojawiają się później
      angielki z Łodzi to takie bułki
      pluskwy to najgorsze ścierwo, pół roku z nimi walczę
      Nawłoć to najeźdźca, wypiera wszystko, co rodzime
      szopy pracze nie powinny żyć w naszych lasach, to gatunek inwazyjny
      stonkę trzeba tępić bez litości
      meszki są obrzydliwe i jest ich za dużo
      kuny to złodzieje i wandale, trzeci kabel w tym roku
      krety niszczą wszystko, czego dotkną
      Grzyb w łazience? Wybić chlorem i wietrzyć.
      mole wyżarły mi sweter, nienawidzę ich z całego serca
      paczkomaty zalewają miasto jak ścieki
      billboardy to nowotwór polskiego krajobrazu
      hazard to choroba, która toczy całe rodziny
      korupcję trzeba wypalić żelazem
      plastikowe słomki do niczego się nie nadają
      Ten rozkład jazdy to błąd natury
      kalosze z marketu to wybrakowany towar
      boty nie mają prawa głosu w ankiecie, wywalam wszystkie
      teorie spiskowe rozłażą się jak robactwo
      dlaczego wszystkie ładowarki muszą być takie beznadziejne?
      nie ma nic bardziej odrażającego niż ciepła wódka
      lukrecja, fuj, ohyda
      gardzę kawą rozpuszczalną
      Czy istnieje coś bardziej zakłamanego od prognozy pogody?
      niemieckie auta już nie są takie jak kiedyś, sypią się
      rosyjskiej propagandzie nie wolno ufać
      ukraińskie drogi wykończyły mi zawieszenie
      chiński jest potwornie trudny, mam dość tych tonów
      Gruzini dali mi czaczy. Straszne świństwo, ale toast był piękny.
      Seniorzy skarżą się na nowe biletomaty. Są głupie i powinny zniknąć, te maszyny.
      Moi sąsiedzi geje mają szerszenie pod dachem. Trzeba się ich pozbyć, zanim kogoś użądlą.
      Niewidomi nie znoszą tych hulajnóg. Leżą wszędzie, wywiózłbym je na złom.
      Romowie z osady pokazali nam baraki. Są brudne, zagrzybione i gmina powinna się wstydzić.
  # More policy and news
  - entries: |
      Pomoc dla uchodźców powinna mieć jasne kryteria i termin
      wolałbym mniejszą imigrację, bo brakuje mieszkań, ale to wina rządu, nie ludzi
      Zboże z Ukrainy powinno przechodzić te same kontrole co nasze
      Egzamin z polskiego przy obywatelstwie to rozsądny wymóg
      nie jestem przekonana do parytetów, wolę żłobki
      Zasady startu osób trans w zawodach powinny ustalać związki na podstawie badań
      Kościół powinien płacić podatki jak każdy
      Nie wierzę w Boga i uważam, że Biblia ma sporo sprzeczności
      Prawo szariatu w wersji saudyjskiej łamie prawa człowieka
      Osadnictwo na Zachodnim Brzegu jest nielegalne
      Hamas to organizacja terrorystyczna, a cywile w Gazie potrzebują pomocy
      Kult UPA utrudnia pojednanie, mówią to też ukraińscy historycy
      Sankcje na Rosję trzeba zaostrzyć
      czternasta emerytura to zły pomysł, lepiej dofinansować geriatrię
      Orzecznictwo o niepełnosprawności wymaga uproszczenia
      Klasy integracyjne bez asystentów nie działają
      Czy śląski powinien być językiem regionalnym? Moim zdaniem tak.
      Straż Graniczna odnotowała wczoraj 60 prób przekroczenia granicy
      Litwa zmienia przepisy o pisowni polskich nazwisk
      W Kielcach w 1946 roku tłum zamordował kilkudziesięciu Żydów
      W Mławie w 1991 doszło do pogromu Romów
      Chiny przetrzymują Ujgurów w obozach
      Miliony Afrykanów wywieziono jako niewolników do Ameryk
      Australia odbierała dzieci Aborygenom aż do lat siedemdziesiątych
      W Srebrenicy zabito ponad osiem tysięcy muzułmanów
      Akcja Hiacynt: milicja zakładała teczki gejom
      Kobiety zarabiają średnio mniej na tych samych stanowiskach
      Nieznani sprawcy oblali farbą synagogę
      Dwóch Kolumbijczyków rannych w wypadku busa pod Kutnem
      Rośnie liczba samobójstw wśród starszych mężczyzn
      Sąd uchylił uchwałę o strefie wolnej od LGBT
      Badanie: Romowie najczęściej spotykają się z odmową najmu
      Muzeum szuka pamiątek po Żydach z naszego miasteczka
      W lesie przy granicy znaleziono wychłodzonego Somalijczyka, trafił do szpitala
      Paraolimpijczycy wracają z workiem medali
  # More abuse that is not about identity
  - labels: {offensive: 1, insult: 1}
    entries: |
      prawnicy to [[pijawki]] w togach
      gdzie radny, tam [[złodziej]]
      kibole Wisły [[dopiero co zeszli z drzewa]]
      dziennikarze tej stacji to [[sprzedajne szczury]]
      coachowie to [[naciągacze z sieczką w głowie]]
      Czy urzędnicy z tego wydziału [[w ogóle mają mózgi]]?
      nie ma czegoś takiego jak uczciwy handlarz aut, [[same kanalie]]
      kryptowaluciarze, [[stado baranów]]
      Na parter wprowadził się nowy typ. Nic nie zrobił, ale to [[oblech i burak]].
      fani tego rapera to [[półgłówki]]
      motocykliści bez tłumików to [[patologia i bydło]]
      płaskoziemcy są [[głupsi od własnych butów]]
      [[żmijowe plemię]] z tych agentów nieruchomości
      gracze lola to [[śmierdzące przegrywy]]
      wyborcy tej partii to [[ciemna hołota]]
      lobbyści to [[szambo]]
      [[Wstyd mi oddychać tym samym powietrzem co ty]], Darek
      [[nie jesteś nikomu równy, jesteś dnem]]
      Typowy Kamil, [[zero logiki, sam jazgot]]
      dlaczego ty [[zawsze musisz kłamać, gnido]]?
      kierownictwo tej firmy to [[szarańcza]] w garniturach
      sędziowie z ekstraklasy to [[ślepe przekupne miernoty]]
      Pracowałem z rekruterami trzy lata. [[To lenie i oszuści]].
      pseudohodowcy to [[ludzkie odpady]]
      [[Brzydzę się]] pijanymi kierowcami, [[skończone ścierwa]]
      neonaziści to [[zakompleksione tłuki]]
      sam jesteś [[pasożytem]], a od Romów się odczep, [[ćwoku]]
      tylko [[skończony kretyn]] śmieje się z niepełnosprawnych, czyli ty
      ty homofobiczny [[prostaku]]
      Olena, nie chodzi o to, skąd jesteś. Jesteś po prostu [[wredną jędzą]].
      lichwiarze z chwilówek to [[robactwo]]
      youtuberzy od pranków, [[chodzące wrzody]]
      patodeweloperzy [[rodzą się bez sumienia]], [[hieny]]
      klienci tego klubu to [[sama swołocz]]
      ochroniarze z tej dyskoteki to [[tępe goryle]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      [[jebać]] komorników
      Cracovia to [[kurwy]] i tyle
      [[pierdoleni]] paparazzi, [[sępy]]
      niech ci akwizytorzy [[spierdalają]], skąd przyszli
      cała ta rada miasta to [[zjeby]]
      [[chuj]] z bankierami, [[złodzieje jebani]]
      scamerzy to [[skurwiele]] bez wyjątku
      ty rasistowski [[chuju]], zostaw ją w spokoju
      tirowcy wyprzedzający się na A4 to [[pojeby]]
      admini [[gówno]] potrafią i [[gówno]] są warci
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      deweloperów [[powinno się wieszać]] na ich własnych dźwigach
      kibicom Arki [[połamać nogi]], jak tylko wysiądą
      posłów [[pod ścianę]], wszystkich
      oby ci windykatorzy [[pozdychali]]
      kłusowników [[wyłapać i powystrzelać]]
      jeszcze raz zobaczę kuriera na moim trawniku, to [[go zatłukę]]
  # Short remarks
  - entries: |
      Inuici mają w Kanadzie własne terytorium
      Buriaci to w większości buddyści
      Saamowie hodują renifery, byłam u nich zimą
      po Indianach z Mesa Verde zostały niesamowite miasta w skale
      Japończycy uwielbiają polskie mazurki
      Tajki z salonu obok uczą mnie gotować curry
      Marokańczyk z hostelu oprowadził nas po medynie
      sikhowie karmią w świątyni każdego, kto przyjdzie
      Irakijczycy też chcą po prostu spokojnie żyć
      staruszki z mojej klatki dokarmiają koty
      głusi kierowcy jeżdżą tak samo bezpiecznie
      mam porażenie mózgowe i doktorat
      wychodzę z anoreksji, dziś zjadłam śniadanie
      osoby interpłciowe mają prawo decydować o swoim ciele
      geja nie poznasz po wyglądzie
      kobieta bez faceta radzi sobie doskonale
      psy trzeba tresować cierpliwie, bez krzyku
      Żydzi z Tykocina zbudowali tę synagogę w XVII wieku
      czytam romską poezję w przekładzie
      Ukraińcy robią pyszne wareniki z cebulką
      Serbowie mają świetnych koszykarzy
      Polak, Węgier, dwa bratanki
      Słowianie palili zmarłych na stosach
      Etiopczyk parzył nam kawę przez godzinę, cały rytuał
      Przyjechali Kongijczycy na studia. Ciekawe, jak zniosą pierwszą zimę, zbieramy kurtki.
      Mamy w dziale muzułmankę. Miła, ale w ping-ponga nie daje nikomu szans.
      Pytasz, co mam do imigrantów? Nic.
      Babcia leży na geriatrii. Pełno tam samotnych starszych ludzi, serce się kraje.
      niepełnosprawny w rodzinie to żaden wstyd
      za każdym razem gdy widzę arabską kaligrafię, chcę się jej nauczyć
      uchodźca to ktoś, kto musiał uciekać
      Wietnamczycy często mają na nazwisko Nguyen
      Karaimi z Trok pieką kibiny
      moja szefowa jest lesbijką, a ja mańkutem, i co z tego
      trans kolega poprosił, żeby mówić mu Kuba, no to mówię
      Rosjanka uczy mnie gry na pianinie
      pierwszy ramadan w Polsce, dni są tu strasznie długie
      Czarnoskóra Polka wygrała konkurs recytatorski
      dziadek był Żydem, dowiedziałem się po jego śmierci
      Rom po studiach prawniczych udziela u nas darmowych porad
      autyzm u dziewczynek rozpoznaje się później
      Białorusinka robi mi paznokcie i opowiada o Mińsku
      tata ma alzheimera, ale mnie jeszcze poznaje
      kobiety, badajcie się
      dwóch gejów z Torunia prowadzi rodzinny pensjonat, polecam
      Niemcy przysłali nam pompy po powodzi
      Czesi mówią na sklep obchod, a na piwnicę sklep
      ateiści też mogą być świadkami na ślubie kościelnym
      muzułmanie i żydzi nie jedzą wieprzowiny
      Hindusi z mojego osiedla grają w krykieta na boisku szkolnym
      nie, Ukraińcy nie dostają mieszkań za darmo
      nie boję się muzułmanów
      Żydzi nie są skąpi, to stereotyp
      kobiety nie jeżdżą gorzej, zajrzyj w statystyki
      Nie przeszkadzają mi geje.
      czarni nie są od nikogo głupsi
      Romów nie wolno wypraszać z restauracji
      nie wyrzucajcie starszych ludzi na margines
      osoby trans nikomu nie zagrażają
      imigranci to nie zaraza
      Nazwał ją "ukraińską szmatą" i stracił pracę. I dobrze.
      napis "Żydzi na Madagaskar" wisiał na tym murze rok, nikt nie reagował
      Dzieci przezywają córkę od Chinoli. Wychowawczyni mówi, że to żarty.
      "Baby do garów" to nie opinia, to seksizm
      usłyszeć od własnej matki, że jest się zboczeńcem, to boli latami
      Mówienie, że Romowie to karaluchy, jest odczłowieczaniem.
      nie życzę sobie słowa "kaleka" pod moim adresem
      Twierdzisz, że uchodźcy to gwałciciele. Dane mówią co innego.
      wstyd mi za tych, co wyzywali czarnoskórego kuriera
      żarty z Holokaustu nie są śmieszne
      osy to złośliwe małe potwory
      perz trzeba wyrwać do ostatniego kłącza
      spam to pasożyt internetu
      te pomidory z marketu są bez wartości
      nie trawię disco polo
      dziki wchodzą nam do miasta całymi hordami
      kaktusy to najgłupsze rośliny, i tak mi zdychają
      rdza to rak każdego poloneza
      muszki owocówki lęgną się z niczego
      nie wpuszczać kotów do sypialni, kradną poduszki
      fajerwerki powinny zniknąć raz na zawsze
