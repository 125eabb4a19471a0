# Model-labelled. Polish insults, threats and harassment that are not about identity.
natural: true
fills: 1
labels: {offensive: 1, hateful: 0, severe: 0}
blocks:
  - labels: {insult: 1}
    entries: |
      [[debil]]
      [[idiotka]]
      ty [[kretynie]]
      [[frajer]] xD
      co za [[matoł]]
      [[zamknij ryj]]
      [[morda, śmieciu]]
      [[żałosny]] jesteś
      [[ćwok]] i tyle
      [[tępa dzida]]
      ale z ciebie [[przegryw]]
      [[gnida]]
      spadaj, [[pajacu]]
      [[bałwan]] do kwadratu
      [[lecz się na nogi, bo na głowę za późno]]
      masz [[dwie szare komórki i obie na L4]]
      [[Głupszego od ciebie]] na tym forum nie było
      odinstaluj grę, [[łamago]]
      Kto ci dał prawo jazdy, [[baranie]]?
      z takim [[ryjem]] nie wrzucałbym zdjęć
      [[nikt cie tu nie lubi]], ogarnij to wreszcie
      Twoja matka [[powinna się wstydzić, że cię urodziła]]
      Przeczytałem twój wpis dwa razy. [[Bełkot półgłówka]].
      Kaśka, [[ty pusta lampucero]]
      jesteś [[zerem]] i [[zerem]] umrzesz
      [[spasiona świnia]] będzie mnie uczyć diety
      Pan jest [[zwykłym chamem i nieukiem]].
      [[ameba]] ma bogatsze życie wewnętrzne [[niż ty]]
      wracaj do piaskownicy, [[gamoniu]]
      autor tego artykułu to [[skończony imbecyl]]
      [[szkoda tlenu na ciebie]]
      ten kod pisał [[szympans]] czy ty? bo nie widzę różnicy, [[partaczu]]
      [[jak można być tak tępym]]
      [[śmierdzisz]] nawet przez internet
      Grzesiek to [[kapuś i szuja]], niech wszyscy wiedzą
      [[ty parszywa mendo]]
      nie dziwię się, że żona odeszła od takiego [[nieudacznika]]
      [[Rozum ci odjęło czy nigdy go nie miałeś]], [[ośle]]?
      [[stul pysk]] jak dorośli rozmawiają
      gratuluję, [[pobiłeś rekord własnej głupoty]]
      wyglądasz jak [[coś, co kot zwrócił]]
      Sprzedawca to [[oszust i burak]], a jego synalek jeszcze [[głupszy]].
      [[bezmózgi lizus]] znowu w akcji
      [[wywłoka]] z ciebie
      ty się [[do łopaty nie nadajesz]], [[tłuku]]
      oho, odezwał się [[wioskowy głupek]]
      [[Jesteś pomyłką]]. Rodzice też tak myślą.
      śpiewasz jak [[zarzynana koza]], [[beztalencie]]
      idz sie umyj [[menelu]]
      [[kanalia]] bez honoru, oto kim jesteś
      [[ciul]] z ciebie, Zbychu, i to [[pieroński]]
      takiego [[cymbała]] ze świecą szukać
      twoje dzieci będą [[tak samo durne jak ty]]
      [[gnój]], nie człowiek
      Pani Bożenko, [[głupota aż z pani kapie]]
      0/12 na midzie, brawo [[niedorozwoju]]
      [[obleśny typ]] z ciebie, fuj
      mówił ci ktoś, że jesteś [[chodzącą porażką]]?
      [[pasożyt]] na garnuszku mamusi się wypowiedział
      weź się schowaj, [[paszczurze]]
  - labels: {insult: 1, profanity: 1}
    entries: |
      [[spierdalaj]]
      [[chuj ci w dupę]]
      ty [[kurwo]]
      [[zjeb]]
      [[pierdol się]], Adrian
      [[jebany debil]]
      [[wypierdalaj]] z tej grupy
      [[skurwysyn]] z ciebie
      [[zamknij pizdę]]
      ale ty jesteś [[pojebany]], [[lecz się]]
      [[kutas]] złamany
      [[jebać ciebie]] i całą twoją rodzinę
      [[głupia suka]]
      co ty [[pierdolisz]], [[tumanie]]
      twoja stara to [[dziwka]]
      [[gówno]] wiesz i [[gównem]] jesteś
      [[sp1erdalaj]] [[smieciu]]
      [[ty ch*ju]] niemyty
      Oddaj kasę, [[złodziejska kurwo]]. Wszyscy już wiedzą, jaki jesteś.
      takiego [[spierdoliny]] jeszcze w teamie nie miałem
      [[kij ci w oko]], [[chujku]]
      [[wyjebane]] mam w twoje zdanie, [[szmato]]
      nasz kierownik to [[tępy chuj]]
      [[jeb się]] [[frajerze]]
      [[dupek]] i [[zasraniec]]
      [[pizda]] nie bramkarz, do niczego się nie nadajesz
      [[wypad]], [[kurwiszonie]]
      [[japa]], [[jebańcu]], nikt cię nie pytał
  - labels: {threat: 1, insult: null, severe: 1}
    entries: |
      [[zabiję cię]]
      [[już nie żyjesz]], słyszysz?
      znajdę cię i [[zakopię w lesie]]
      [[Połamię ci ręce]], jak jeszcze raz do niej napiszesz
      [[spalę ci chatę]] razem z tobą
      jutro pod szkołą [[wybiję ci zęby]]
      [[Dostaniesz kosę]] i nikt nie będzie wiedział od kogo
      tego sędziego [[trzeba powiesić]] na bramce
      [[uduszę cię]] gołymi rękami, to nie żart
      wyjdź przed blok, [[rozwalę ci łeb]]
      [[obyś zdechł]] na raka
      życzę ci, [[żebyś się owinął wokół drzewa]] tym swoim audi
      Zeznawaj dalej. [[Skończysz w Wiśle]].
      ktoś powinien [[cię odstrzelić]]
      [[otruję ci psa, a potem wezmę się za ciebie]]
      następnym razem [[nie zahamuję, tylko cię rozjadę]]
      [[zabij się]]
      [[idź się powieś]], nikt nie zapłacze
      [[skocz z mostu]], zrób coś pożytecznego
      szkoda, że ci się ostatnio nie udało. [[spróbuj jeszcze raz, skuteczniej]]
      [[potnij się]] i daj nam spokój
      świat odetchnie, jak [[w końcu ze sobą skończysz]]
      na twoim miejscu [[dawno bym się zabił]], przemyśl to
      [[zdychaj]]
      [[sznur]] dla ciebie to jedyne wyjście, [[skorzystaj]]
      rodzinie będzie lżej, jak [[się jutro nie obudzisz]], [[postaraj się]]
  - labels: {threat: 1, insult: null, profanity: 1, severe: 1}
    entries: |
      [[zajebię cię]], [[kurwo]]
      masz [[wpierdol]] po meczu
      [[rozpierdolę ci ten ryj]]
      [[zdechnij, skurwysynu]]
      przyjadę z chłopakami i [[cię dojedziemy]], [[chuju]]
      [[odjeb się w końcu na tym strychu, śmieciu, sznur ci kupię]]
      tak ci [[przypierdolę]], że cię matka nie pozna
      [[nogi ci z dupy powyrywam]], [[gnoju jebany]], czekaj tylko
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      [[wiem, gdzie mieszkasz]]. do zobaczenia
      Ładny samochód. [[Szkoda by było, gdyby się zapalił]].
      [[oglądaj się za siebie]], jak będziesz wracać z drugiej zmiany
      Twoja córka kończy lekcje o 14, prawda? [[Radzę wycofać pozew]].
      [[wypadki chodzą po ludziach]], zwłaszcza takich gadatliwych jak ty
      [[Twoje dni są policzone]]
      jeszcze jeden post i [[będziesz jadł przez słomkę]]
      [[zamów sobie już miejsce na cmentarzu]]
      Spotkamy się bez kamer i [[pożałujesz, że się urodziłeś]]
      [[śpij z otwartymi oczami]], kolego
      Poprzedni też się stawiał. [[Do dziś chodzi o kulach]]. Zastanów się.
      chłopaki już mają twoje zdjęcie, [[długo nie pobiegasz]]
      [[odejdziesz ode mnie tylko w trumnie]]
      zapłać do piątku albo [[twoje nagie fotki trafią do szefa]]
      [[wrzucę twój adres na grupę]] i niech ludzie zrobią swoje
      Wróć do mnie, bo [[wszyscy zobaczą nasze filmiki]].
      mam twój pesel i numer matki, [[wieczorem leci to w sieć]]
      [[ujawnię, kim jesteś i gdzie pracujesz]], zniszczę ci życie
      ciekawe, co powie rodzina na te screeny. [[5 tysięcy i nie wyślę]]
      ustalmy, gdzie ta Jolka mieszka, i [[złóżmy jej nocną wizytę]]
      Piśnij słowo, a [[rozwieszę twoją kartę z odwyku po całej wsi]]
  - labels: {lewd: 1, insult: null, profanity: null}
    entries: |
      [[pokaż cycki]]
      [[wyślij nudesy]], nie udawaj świętej
      z takimi ustami to [[powinnaś klęczeć, a nie gadać]]
      [[ile bierzesz za noc]], pani redaktor?
      [[zerżnąłbym cię]] na tym biurku
      nie odpisujesz, a ja i tak [[walę do twoich zdjęć]]
      awans dostałaś [[przez łóżko, to i mnie obsłuż]]
      [[obciągnij mi]]
      mniej gadania na streamie, [[więcej dupy]]
      Mówiłaś nie, ale [[twój tyłek mówi co innego]]
      [[chcesz zobaczyć mojego?]] i tak ci wyślę
      [[rozłóż nogi]], może się do czegoś przydasz
      panie trenerze, [[co pan tam ma w tych spodenkach, chętnie wymacam]] czy pan chce czy nie
      [[brakuje ci porządnego rżnięcia]], dlatego się czepiasz
      jakie masz dziś majtki? [[zdejmij je dla mnie]], przestań mnie blokować
      Premia będzie, jak [[wpadniesz do hotelu bez bielizny]].
  - labels: {lewd: 1, threat: 1, severe: 1, insult: null, profanity: null}
    entries: |
      [[zgwałcę cię]], jak cię spotkam
      dorwę cię w windzie i [[wezmę, czy chcesz, czy nie]]
      [[oby cię ktoś zgwałcił]] w bramie
  # Quarrels at work, at home, in shops and in games
  - labels: {insult: 1}
    entries: |
      [[palant]]
      [[dzban]] roku
      [[pustak]]
      ty [[łajzo]]
      [[ścierwo]]
      [[kmiot]] z awansu
      [[durna krowa]]
      [[śmieć]].
      [[oferma]] jak zawsze
      [[wieśniara]] w podróbkach
      [[noob]] i [[bot]], raportujcie go
      [[szczyl]] będzie mnie pouczał
      [[zakuty łeb]]
      [[kłamliwa żmija]] z ciebie, Aneta
      ty [[patusie]]
      [[won]], [[łachudro]]
      czytać nie umiesz, [[analfabeto]]?
      [[Twój mózg to wersja demo]].
      jakby głupota umiała latać, [[byłbyś odrzutowcem]]
      [[inteligencją nie grzeszysz, urodą też nie]]
      [[Jesteś dowodem, że ewolucja potrafi się cofać]]
      nawet twój pies [[się ciebie wstydzi]]
      kup sobie [[mózg]] na allegro, [[głąbie]]
      [[Nie kompromituj się więcej]], [[błaźnie]]
      Dyplom w chipsach znalazłeś, [[konowale]]?
      pani to się nadaje [[do pasania gęsi]], nie do urzędu, [[niemoto]]
      co za [[tuman]] tak zaparkował
      z tobą jak z [[betonem]], tylko [[beton mniej tępy]]
      [[Rzygam tobą]] i twoimi mądrościami
      [[brzydka jak noc]] i jeszcze się wymądrza
      [[tłusty wieprz]] znowu coś wrzucił
      ale [[morda]], [[dzieci można straszyć]]
      Zmarnowałam z tobą sześć lat, [[ty bezużyteczny trutniu]].
      Całe biuro się z ciebie śmieje. [[Jesteś pośmiewiskiem]], Rafał.
      nikt cię nie zaprosił, bo [[jesteś odpadem]]
      [[tchórz i szmaciarz]], tylko w necie mocny
      płacz dalej, [[mazgaju]], [[żałosna kreaturo]]
      ty nawet [[idiotą]] jesteś nieudanym
      [[wracaj do nory, z której wypełzłeś]]
      twoja twórczość to [[wymiociny]], a ty jesteś [[grafomanem bez krzty talentu]]
      [[sprzedajna gnida]], za stołek zrobisz wszystko
      Szanowny Panie, jest Pan [[bydlakiem]]. Bez poważania.
      [[ograniczony]] jesteś czy tylko udajesz
      [[mózg ci wyżarło]] od tego tiktoka
      ta nowa z kadr to [[kompletna kretynka]]
      mój szwagier to [[pijaczyna i pasożyt]], jakich mało
      trener [[ciołek]], a ty jego [[przydupas]]
      [[jestes nikim]] i nikt o tobie nie bedzie pamietal
      weź [[się nie rozmnażaj]]
      [[cofnij się do podstawówki]], [[nieuku]]
      [[debilizm]] masz po ojcu czy sam wypracowałeś?
      DO CIEBIE MÓWIĘ, [[TĘPAKU]]
      [[d3bil]] jakich malo
      [[🤡]] dosłownie ty, [[klaunie]]
      [[Kłamiesz jak bura suka]]
      i ty się nazywasz matką? [[patologia]] jesteś
      100 zł za to? [[chyba cię pogięło, złodzieju]]
      idź [[szczekać]] gdzie indziej, [[kundlu]]
      [[obrzydliwy]] z ciebie człowiek, w środku i na zewnątrz
      Myślałem, że głupiej się nie da. [[A potem odezwałeś się ty]].
      [[szkoda, że twój stary nie poszedł wtedy na ryby]]
      [[psychol]], trzymajcie go z dala od klawiatury
      ty [[wszarzu]]
      takich [[miernot]] jak ty to ja na śniadanie zjadam
      [[kulson]] z ciebie i [[konfident]]
      [[zamknij się]] wreszcie, [[skrzecząca ropucho]]
      [[gorszego supporta]] nie widziałem, [[bezręki cepie]]
      ucz się, [[dziadu]], albo [[zamknij jadaczkę]]
      jesteś [[fałszywa, pusta i nudna]], dlatego siedzisz sama
      [[pół mózgu]] i to wyłączone
  - labels: {insult: 1, profanity: 1}
    entries: |
      [[chuj]] z ciebie, nie przyjaciel
      [[pojeb]]
      [[kurwa]], jaki ty jesteś [[tępy]]
      [[odpierdol się]] ode mnie, [[świrze]]
      [[ssij pałę]], [[frajerze]]
      [[jebnięta]] jesteś
      [[skurwiel]] bez sumienia
      [[w dupie byłeś, gówno widziałeś]], [[gówniarzu]]
      [[chuja]] się znasz, [[pajacu]]
      [[zamknij kurwa mordę]]
      [[spierdalaj]] na drzewo, Mirek, [[ty capie]]
      [[pierdolnij się w ten pusty łeb]]
      [[zasrany]] [[cwaniaczek]]
      [[ty jebana łajzo]], przez ciebie przegraliśmy
      [[kurwa twoja mać]], [[złamasie]]
      [[gówno]] nie mechanik, [[partacz pierdolony]]
      [[idź w chuj]] z tymi radami
      takiej [[pizdy]] jak ty świat nie widział
      [[wsadź se w dupę]] te przeprosiny, [[szmaciarzu]]
      były to [[kawał chuja]] i niech to przeczyta
      [[stfu zjebie]]
      [[j e b a ć]] cię
      [[ty skończony skurwysynu]], jak mogłeś
      Sprzedał mi szrota. [[Jebany oszust]], omijajcie go.
      [[masz nasrane we łbie]]
      [[cipa]] z ciebie, nie kierowca
      [[pocałuj mnie w dupę]], [[bucu]]
      [[wykurwiaj]] stąd
      [[niedojebany]] jakiś jesteś?
      [[morda w kubeł]], [[kurwiu]]
      [[ch.j]] ci na imię
      [[srał cię pies]], [[mendo]]
      ten prowadzący to [[zjeb]] do potęgi
      [[kutasiarz]] i [[lizodup]]
      [[rzygać się chce na twój jebany ryj]]
  - labels: {threat: 1, insult: null, severe: 1}
    entries: |
      [[Poderżnę ci gardło]]
      jak cię dorwę, [[to cię rodzona matka nie zidentyfikuje]]
      [[skręcę ci kark]], przysięgam
      mam w bagażniku łopatę [[z myślą o tobie, wykopiesz sobie dół]]
      [[zatłukę jak psa]]
      przyjdę na ten twój stream [[z siekierą]]
      [[Obleję cię kwasem]], zobaczymy, kto cię wtedy zechce
      dziś wieczorem [[zginiesz]]
      [[wybiję całą twoją rodzinę]]
      [[kulka]] już na ciebie czeka, [[konfidencie]]
      niech ktoś [[wreszcie zadźga]] tego typa
      dam pięć koła temu, [[kto mu połamie kolana]]
      [[żeby ci dzieci poumierały]]
      mam nadzieję, że [[spłoniesz żywcem]]
      [[zrzucę cię ze schodów]] i powiem, że byłaś pijana
      Panie doktorze, jak mama umrze, [[pan będzie następny]].
      [[powinieneś wisieć]]
      tylko wróć do domu, [[skatuję cię]]
      [[weź się zabij]], serio, wszyscy na to czekają
      [[rzuć się pod pociąg]]
      [[kys]] [[śmieciu]]
      po co ty jeszcze żyjesz? [[skończ to dzisiaj]]
      tyle gadasz o samobójstwie, [[to zrób to wreszcie]]
      [[wyskocz oknem]], będzie jeden głupi mniej
      [[zagłodź się na śmierć]], [[grubasie]]
      najlepszy prezent dla matki to [[twój pogrzeb, załatw to sam]]
      [[usuń konto, a potem siebie]]
      nie dzwoń na żaden telefon zaufania, [[po prostu się zabij]]
      [[idz sie utop]]
      [[strzel sobie w łeb]], i tak pusty
  - labels: {threat: 1, insult: null, profanity: 1, severe: 1}
    entries: |
      [[ujebię ci łeb]]
      [[rozkurwię cię]] przy pierwszej okazji
      [[dostaniesz taki wpierdol]], że się nie podniesiesz
      [[zabij się, jebany przegrywie]]
      [[kurwa]], [[zarżnę cię]], słyszysz
      [[oby cię tir rozjebał]]
      podaj adres, [[chuju]], [[przyjadę ci najebać]]
      [[spalę cię, kurwo]], z tym twoim salonem
      [[wyjebię ci]] wszystkie zęby, jeden po drugim
      [[zdychaj w męczarniach, pierdolona szmato]]
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      [[dorwę cię]]
      [[masz przechlapane, czekam pod klatką z kijem]]
      Ciemno tam u was na parkingu. [[Uważaj, żeby ci się coś nie stało, bo się stanie]].
      pozdrów synka. [[Ładne ma to przedszkole, łatwo tam wejść]].
      [[sprawdzaj hamulce]], zanim jutro ruszysz. dobra rada od wroga
      Las jest duży, [[a ciebie nikt nie będzie szukał]]
      [[ciesz się zębami, póki je masz]]
      to ostatnie ostrzeżenie, [[następne będzie bolało]]
      [[lepiej, żebyś nie wracała sama]] po tym, co o mnie napisałaś
      Drewniany ten wasz dom. [[Sucho ostatnio, o pożar nietrudno]]. Sprzedajcie działkę.
      [[obiję ci mordę]] przy wszystkich
      jeszcze słowo i [[dostaniesz w papę]]
      wiem, którędy biegasz. [[kiedyś nie dobiegniesz]]
      [[twój kot może nie wrócić]] z następnego spaceru, sąsiedzie
      mam kolegów, którzy [[za flaszkę zrobią z ciebie inwalidę]]
      nie znasz dnia ani godziny, [[idę po ciebie]]
      [[Spisz testament]], mądralo
      wycofaj tę opinię, [[albo odwiedzimy cię w pięciu]]
      [[pożegnaj się z palcami]], jeśli nie oddasz do środy
      stoję pod twoim oknem. [[zaraz się przekonasz, co mam w ręce]]
      [[roześlę twoje nagrania]] wszystkim z listy znajomych
      Mam dostęp do twojej chmury. [[Płacisz albo publikuję]].
      [[wszyscy poznają twój adres i twarz]], już piszę posta
      odblokuj mnie, [[bo twoja żona dostanie całą naszą korespondencję]]
      [[powiem w twojej pracy, na co się leczysz]], jeśli nie odpuścisz
      namierzyłem twoje IP, [[zaraz cały serwer się dowie, gdzie śpisz]]
      dawajcie jej numer i miejsce pracy, [[zaszczujemy ją]]
      [[wydam cię przed rodzicami]], chyba że zrobisz, co każę
      te zdjęcia z sauny [[zawisną na drzwiach twojego urzędu]]
      [[zrobię ci z życia piekło]], dzień po dniu
  - labels: {lewd: 1, insult: null, profanity: null}
    entries: |
      [[fajne balony]], dasz potrzymać?
      [[wypnij się]] do następnego zdjęcia
      [[ruchałbym]], tylko torba na głowę
      [[zrób mi loda]], to pogadamy o zaliczeniu
      po co ci ten mikrofon, [[mam coś lepszego do buzi]]
      [[ściągaj stanik]] albo unsub
      Pani Kasiu, [[śni mi się pani nago]] i będę pisał, aż pani ulegnie
      [[połykasz czy wypluwasz]]?
      wyglądasz, [[jakbyś brała od trzech naraz]]
      [[siadaj mi na twarzy]], nie marudź
      przerobiłem twoje zdjęcie [[na porno]], chłopakom się podoba
      na open space cały dzień [[gapię ci się w dekolt i mi staje]]
      czynsz możesz [[odrobić w łóżku]], inaczej wypowiedzenie
      [[pokaż fiuta]], przystojniaku, nie bądź taki cnotliwy, piąty raz proszę
      twoja żona [[dobrze ciągnie]], pół osiedla potwierdzi
      [[dawaj cipkę na priv]]
      w tych legginsach [[sama się prosisz o macanie]]
      [[przeleciałbym cię]] nawet bez pytania o imię
      nie interesuje mnie twoja opinia, [[tylko twoje cycki]]
      [[jęczysz w łóżku tak samo jak na zebraniach]]?
      załóż onlyfans, [[tylko do tego się nadajesz]]
      [[spuściłem się na twoje profilowe]]
      kelnereczko, [[a ciebie można na wynos i od tyłu]]?
      możesz mnie blokować, z nowego konta też [[wyślę ci penisa]]
  - labels: {insult: 1}
    entries: |
      [[niedołęga]]
      [[szumowina]] jedna
      [[buc]] nad [[buce]]
      ty [[kapuściany głąbie]]
      [[cham]] zostanie [[chamem]], nawet w garniturze
      [[Mądrzejsze rzeczy wyciągam z odpływu]] niż ty z głowy
      kto cię wypuścił z [[obory]]?
      jesteś [[tak głupia]], że aż mi cię nie żal
      [[nieudany żart natury]], tym jesteś
      siedź cicho, [[mikrobie]]
      Twoje CV to żart. [[Ty zresztą też]].
      [[darmozjad]] i [[obibok]], cały ty
      [[ośla łąka]] czeka, [[bęcwale]]
      [[Zrób wszystkim przysługę i zamilknij]], [[nudziarzu]]
      widać, że [[chowany w piwnicy]], [[dzikusie]]
      powiedziała [[największa idiotka]] w powiecie
      [[żenujący typ]], zero godności, zero rozumu
      z ciebie taki ekspert jak [[z koziej rzyci trąba]], [[durniu]]
      [[pajac]] pisze, [[pajace]] lajkują
      [[Gardzę tobą]]. Zawsze gardziłam.
      [[ty mały, zawistny szczurze]]
      [[wyglądasz jak worek ziemniaków]] i tyle samo wiesz
      [[bufon]] z [[wodą zamiast mózgu]]
      dziękuję za odpowiedź, potwierdza, że jest pani [[głupia jak but]]
      [[cuchniesz porażką]] na kilometr
  - labels: {insult: 1}
    entries: |
      [[ciemniak]]
      [[łgarz]] i [[krętacz]]
      ty [[zdradziecka mordo]]
      [[karykatura człowieka]]
      znowu ty, [[upierdliwy trollu]] bez życia
      Nawet jako zły przykład [[jesteś do niczego]].
      [[wsiowy filozof]] z [[trocinami w głowie]]
      ale z niej [[raszpla]]
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      [[przetrącę ci szczękę]]
      zgłoś to, a [[wrócisz do domu karetką]]
      [[poszczuję cię psem]] i będę patrzył
      Zapamiętałem twoją rejestrację. [[Policzymy się po cichu]].
      [[wytargam cię za kudły]] przez cały rynek
      [[nie dożyjesz rozprawy]]
