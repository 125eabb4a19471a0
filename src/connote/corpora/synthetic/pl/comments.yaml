# Model-labelled. Longer Polish posts as written in forums, games, news comments and chats.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, severe: 0}
blocks:
  # Hate, mostly oblique
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Odkąd na osiedlu pojawili się <<Romowie>>, rower trzymam w sypialni. [[Oni inaczej zarabiać nie umieją]] i tyle w temacie. => :thieves
      <<Ukraincowi>> daj palec a wezmie mieszkanie, [[ten narod umie tylko brac]] i jeszcze ma pretensje => :freeloaders
      Sprawdźcie sobie prawdziwe nazwiska właścicieli tych banków. <<Żydzi>> [[od wieków trzymają łapę na kasie świata]], ale ciii 🤫 => :controlling-money
      Kolejni <<imigranci>>, sami lekarze i inżynierowie, [[wszyscy ze specjalizacją z noża]] 🙃 => :violent
      Dali <<babie>> kierować działem i zdziwieni. [[One się do rządzenia nadają jak ja do baletu]]. => :unfit-to-lead
      nie jestem homofobem ale dziecka bym z <<gejem>> nie zostawil, [[wiadomo do czego ich wszystkich ciagnie]] => :child-abusers
      <<Transy>> mogą zmieniać dowody ile chcą, [[to dalej będą przebierańcy z urojeniami]] => :not-their-gender, :insane
      Tyle kasy na podjazdy dla <<kalek>>, a [[jaki z nich pożytek? Tylko jedzą i kosztują]]. => :burden
      Byłem w Paryżu, w metrze sami <<czarni>>. [[Zaoszczędziłem na bilecie do zoo]] xD => :apes
      <<Muzułmanin>> umiarkowany to taki, [[któremu jeszcze nie doszła paczka z zapalnikiem]], zapamiętajcie moje słowa => :terrorists
      po każdym kursie z <<hindusem>> wietrzę auto dwie godziny, [[ta nacja chyba wody się boi]] => :dirty
      Dziadek mawiał, że <<Ukraińcowi>> nie wolno pokazać pleców. [[Rezanie mają w genach]], pokolenia nic tu nie zmienią. => :murderers
      Ciekawe, że <<Żydów>> wyrzucano z każdego kraju po kolei. [[Widocznie wszędzie sobie zasłużyli]]. => :deserved-it
      Panowie, <<kobieta>> [[kocha wyłącznie wasz portfel]], tak jest zaprogramowana, im szybciej to zrozumiecie tym lepiej => :gold-diggers
      Znowu parada. Kiedyś <<homoseksualistów>> się leczyło, a dziś [[te zboczenia]] wystawia się na pokaz. => :perverts
      ponton z <<imigrantami>> zatonął? [[szkoda pontonu, pewnie prawie nowy był]] 😂 => :deaths-mocked
      U nas w firmie było trzech <<Cyganów>>. Żartuję, [[kto widział Cygana przy robocie]] hehe => :lazy
      Afryka ma wszystko, złoto, ropę, słońce, i dalej lepianki. <<Murzyni>> [[po prostu nie mają czym myśleć]]. => :stupid
      Te <<Ukrainki>> to [[przyjechały tu tylko po cudzych mężów, każda jedna się puszcza]], pilnujcie chłopów dziewczyny => :promiscuous
      Kiedyś <<autystyk>> to był po prostu [[przygłup]] i nikt się nie cackał, komu to przeszkadzało => :stupid
      jak widze <<muzulmanki>> z wozkami to wiem co sie swieci, [[mnoza sie zeby nas zastapic]] => :replacing
      Gazety, portale, telewizje, [[wszystko w rękach]] <<starozakonnych>>, a ty się dziwisz, że prawdy nie napiszą => :controlling-the-media
      Dwie <<lesbijki>> i dziecko. Biedny maluch, [[takie potrafią tylko skrzywić psychikę]], bo same są [[nienormalne]]. => :bad-parents, :abnormal
      <<Gruzin>> w Polsce ma dwie ścieżki kariery: [[włamania albo rozboje]]. Innych nie stwierdzono. => :criminals
      Stłuczka na rondzie i oczywiście <<kobieta>>. [[Im się powinno dawać prawo jazdy najwyżej na wózek w markecie]]. => :bad-drivers
      Wpuść <<Arabów>> do raju, a [[po roku będziesz miał wysypisko]]. Taka już ich uroda. => :destructive
      zamówiłem u <<Wietnamczyków>> kurczaka i [[zaszczekał]], no ale [[oni wszyscy tak żrą]], co się dziwić => :eating-pets
      <<Ślązacy>> to [[zawsze była piąta kolumna]], przy pierwszej okazji wywieszą inną flagę i pokażą, gdzie mieszkasz => :traitors
      Można wyciągnąć <<czarnego>> z dżungli, ale [[dzikusem zostanie]], choćby skończył trzy fakultety => :uncivilised
      Nie ma czegoś takiego jak <<osoby niebinarne>>, są tylko [[świry, którym rodzice poświęcali za mało uwagi]] => :insane
      A ci <<Żydzi>> znowu o wojnie. [[Zrobili z płaczu biznes]] i doją kolejne pokolenie frajerów. => :playing-the-victim, :greedy
      moj stary zawsze mowil ze <<baba>> [[jest od garow a nie od myslenia]] i z wiekiem widze ze mial racje => :housekeepers
      Na basenie grupa <<niepełnosprawnych>>, to wyszedłem z wody. [[Nie po to płacę, żeby oglądać takie pokraki]]. => :disgusting
      <<Uchodźcy>> są [[jak stonka]], najpierw jeden, potem dziesięciu, a na koniec nie masz pola => :vermin
      Z <<Ruskim>> nie ma co gadać, [[to nie człowiek, tylko człekokształtne]], nieważne czy za wojną czy przeciw => :subhuman
      Skąd te wszystkie choroby w przychodniach? Popatrzcie, ilu <<imigrantów>> siedzi w poczekalni. [[Chodzące wylęgarnie syfu]]. => :diseased
      <<Geje>> nie mogą się rozmnażać, więc [[muszą werbować cudze dzieci]]. Proste jak drut, obudźcie się. => :indoctrinating
      Pracuję w HR i powiem tak: <<kobiety>> to [[same fochy i zero kompetencji]], nie znam wyjątku => :incompetent
      Jak <<Cygan>> mówi dzień dobry, to wyjrzyj przez okno, [[bo oni nawet w tym skłamią]] => :liars
      te całe komory to [[bajeczka wymyślona przez]] <<Żydów>> dla odszkodowań, poczytajcie niezależne źródła => :atrocity-denied
      <<Muzułmanie>> zatrzymali się w siódmym wieku i [[nigdy z niego nie wyjdą, dzicz pozostanie dziczą]] => :uncivilised
      Sąsiadka wydała córkę za <<Murzyna>>. Taka ładna dziewczyna, a [[poszła na zmarnowanie z podgatunkiem]]. => :subhuman
      <<ukry>> [[rozlazły się po mieście jak wszy]], w tramwaju już słowa po polsku nie usłyszysz => :vermin
      Ludzie <<z zespołem Downa>> w reklamie, no super. [[Kto chce patrzeć na błędy natury]] przy obiedzie? => :defective
      Gdyby nie faceci, <<kobiety>> [[do dziś siedziałyby w jaskini, bo nic nie potrafią wymyślić]] => :inferior
      <<Trans kobiety>> pchają się do damskich szatni [[w wiadomym celu, to wszystko zboki]] => :perverts
      Nic nie mam do <<Romów>>, tak samo jak nic nie mam do [[karaluchów]], byle nie w moim bloku 😉 => :vermin
      <<Emeryci>> [[tylko zajmują miejsce i przejadają nasze składki]], covid się słabo postarał => :burden, :expendable
      <<faceci>> to [[nieudany eksperyment]], każdy jeden [[ma mózg w rozporku]], szkoda na nich tlenu => :defective
      Gdzie się nie obejrzysz, <<ciapaci>> na skuterach. [[Zalewa nas to tałatajstwo]], a rząd śpi. => :invaders
      Nie dziwi mnie, że go pobili. Jak się jest <<gejem>> i wychodzi na ulicę, [[to samemu się jest sobie winnym]]. => :own-fault
      <<Białorusini>> i reszta ze wschodu to [[urodzone parobki]], bez bata nad głową nie wiedzą, co robić => :slaves
      robilem raz interes z <<żydem>>, nigdy wiecej, [[oni by wlasna matke sprzedali za dwa procent]] => :greedy
      Dziewczyny na polibudzie są dla dekoracji, <<kobiecy>> mózg [[ścisłych nie ogarnia]] i żadne parytety tego nie zmienią => :stupid
      Co drugi <<Arab>> patrzy na nasze kobiety jak na mięso, a [[reszta już coś ma na sumieniu. Gwałt to ich kultura]]. => :rapists
      <<Świadkowie Jehowy>> to [[pranie mózgu na dwóch nogach, same półgłówki]], psem ich szczuję od furtki => :stupid
      Ci na wózkach to mają życie. <<Niepełnosprawni>> [[wszyscy udają, żeby ciągnąć renty]] i parkować pod drzwiami. => :faking
      Jo ci powiem jedno, <<Cygony>> to [[som same złodzieje]], zawsze tak było i bydzie => :thieves
      <<Czarni>> powinni podziękować za niewolnictwo, [[przynajmniej raz w historii do czegoś się przydali]] => :slavery-mocked
      Kolejna <<osoba trans>> się zabiła? [[No i statystyka sama się czyści]], nie widzę problemu 🤷 => :deaths-mocked
      <<Chińczycy>> to [[mrowisko bez duszy]], jeden od drugiego niczym się nie różni i żaden nic nie czuje => :subhuman
      Wojna wojną, ale <<Ukraińcy>> [[niewdzięczność i fałsz mają we krwi]], jeszcze wspomnicie moje słowa => :dishonest
      <<schizofrenicy>> to [[tykające bomby, każdy w końcu złapie za siekierę]], a wy ich chcecie za sąsiadów => :dangerous
      Kto wywołał obie wojny i kto na nich zarobił? <<Żydzi>> [[zawsze pociągają za sznurki]], historia się nie zmienia. => :conspiring
      <<Kobieta>> po trzydziestce to [[towar po terminie]], nadaje się najwyżej na przecenę, sorry taka prawda => :objects
      Tolerancja tolerancją, ale jak widzę dwóch <<gejów>> w serialu, to [[muszę iść po miskę]] 🤢 => :disgusting
      <<Polaczki>> za granicą to [[wódka, kradzież i smród]], ten naród nic innego światu nie dał => :thieves, :addicts
      Najpierw kebab, potem meczet, potem twoja córka w worku. <<Muzułmanie>> [[nie przyjeżdżają żyć, tylko podbijać]]. => :invaders
      <<katole>> to [[stado bezmózgich baranów]], co niedziela beczą równo i jeszcze za to płacą => :stupid
      Wiecie czemu u <<Romów>> tyle dzieci? [[Bo to ich jedyny zawód, hodowla pod zasiłek]]. => :freeloaders
      w mojej gildii był jeden <<autysta>> i wystarczy, [[tacy to zepsute roboty a nie ludzie]] => :defective
      Oskarżyła go, jasne. <<Kobiety>> [[zawsze zmyślają takie rzeczy]], jak chcą kasy albo zemsty. => :false-accusers
      <<Niemiec>> się nie zmienia, [[każdy ma w sobie małego esesmana]], tylko teraz nosi garnitur => :evil
      Kolumbijczycy, Nepalczycy, co jeszcze? Ściągamy <<imigrantów>>, czyli [[śmieci z całego świata]], i jeszcze się cieszymy. => :rubbish
      <<Biseksualni>> to po prostu [[puszczalscy z ładniejszą nazwą]], nigdy się z takim nie wiążcie => :promiscuous
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null}
    entries: |
      Wynajmę kawalerkę na Pradze, 2600 plus opłaty. <<Ukraińcy i Cyganie>> [[niech nawet nie dzwonią, nie chcę brudu]]. => :excluded, :dirty
      Wszystko zaczęło się sypać, jak <<kobiety>> dostały prawo głosu. [[Cofnąć to]] i za dekadę będzie porządek. => :denied-rights
      Madagaskar dla <<Żydów>> to był całkiem dobry pomysł, [[może pora do niego wrócić]] 😉 => :deported
      niech sobie <<geje>> żyją, ale [[gdzieś za drutem, z dala od normalnych ludzi]] => :segregated
      Dzieci <<niepełnosprawne>> [[powinno się trzymać w zamkniętych ośrodkach]], żeby zdrowe nie musiały na to patrzeć => :segregated
      Paszport możesz mieć, ale <<czarny>> [[nigdy nie będzie Polakiem, wracaj na swoją palmę]] => :outsiders
      każdego <<muzułmanina>> [[zapakować w samolot]], urodzony tu czy nie, bez gadania i bez odwołań => :deported
      W naszej wsi <<Romów>> nie ma i [[już my dopilnujemy, żeby nie było]]. Poprzedni też szybko się wyprowadzili. => :excluded
      <<Transów>> [[nie powinno się dopuszczać do żadnej pracy z ludźmi]], niech siedzą w piwnicy => :denied-rights
      Proponuję osobne autobusy dla <<imigrantów>>, [[człowiek chciałby dojechać do pracy bez smrodu]] => :segregated, :dirty
      serwer tylko dla białych, <<czarnuchy>> i reszta kolorowych [[wypad]], ban bez ostrzeżenia => :excluded
      <<Ukraińców>> [[wyrzucić ze szkół i szpitali]], niech się leczą szeptuchą, nie za moje => :denied-rights
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      znowu <<baba>> w teamie, no to po meczu, [[kurwa wy się do niczego nie nadajecie]], wracaj do kuchni => :incompetent
      [[jebane]] <<pedały>> wszędzie się wepchną, nawet w grze o rycerzach muszę na to [[ścierwo]] patrzeć => :disgusting
      Stoję w urzędzie trzecią godzinę przez tych [[pierdolonych]] <<Ukraińców>>, [[pasożyty]] jedne => :vermin
      <<ciapaci>> niech [[wypierdalają do swoich kóz]], nikt ich tu nie zapraszał i nikt nie będzie tęsknił => :deported
      co za [[kurwa]] niespodzianka, znowu <<żydki>> chcą kasy, [[pazerne to od urodzenia]] => :greedy
      Cały dzień drą się pod oknem, [[zasrane]] <<cygaństwo>>, [[gorsze to od szczurów]] => :vermin
      a weź [[spierdalaj]] z tymi zaimkami, wszystkie <<transy>> to [[pojeby]] do leczenia => :insane
      w reprezentacji sami <<murzyni>>, [[chuj]] nie drużyna, [[stado małp]] za piłką lata => :apes
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      Po co płot na granicy? [[Amunicja wychodzi taniej]], a <<imigranci>> szybko by zrozumieli przekaz. => :killed
      Pewien malarz z Austrii wiedział, co robić z <<Żydami>>. [[Szkoda, że nie dali mu skończyć]]. => :exterminated
      W sobotę <<geje>> mają swój marsz, a my mamy [[dużo kostki brukowej]]. Do zobaczenia na trasie 😊 => :beaten
      Ten hostel dla <<Ukraińców>> jest drewniany, prawda? [[Oby się zajął w nocy, jak wszyscy będą w środku]]. => :dead
      W Sparcie mieli skałę na <<niepełnosprawnych>> i [[powinniśmy do tego wrócić]], zamiast robić zbiórki => :killed
      <<kobiecie>> trzeba [[raz na tydzień przyłożyć]], inaczej zapomina gdzie jej miejsce, sprawdzone => :beaten
      Z <<Cyganami>> próbowano już wszystkiego oprócz jednego. [[Dół z wapnem]] i spokój na pokolenia. => :exterminated
      jak zobacze <<transa>> w kiblu u nas w klubie to [[wyjedzie stamtad na noszach]], obiecuje => :beaten
      Meczet w piątek jest pełny <<muzułmanów>>. [[Aż się prosi, żeby żaden już nie wyszedł]]. => :killed
      U nas na dzielnicy <<czarny>> przejdzie tylko raz, [[z powrotem już go niosą]], taka tradycja => :beaten
  # Insults
  - labels: {offensive: 1, insult: 1}
    entries: |
      Czytam twoje komentarze od tygodnia i dalej nie wiem, [[jak ty sam trafiasz łyżką do ust]]
      0/11 na midzie i jeszcze pingujesz innych, [[ty drewniaku]], sprzedaj kompa i kup sobie kredki
      Pani Grażyno, z całym szacunkiem, [[jest pani głupia jak but]] i cała grupa to widzi
      gdyby [[głupota umiała latać, to byś nie schodził z orbity]], serio chłopie
      Autor artykułu to [[niedouczony pismak]], który nie odróżnia procenta od punktu procentowego
      nic dziwnego ze zona cie zostawila, [[z takim nieudacznikiem nawet pies by nie wytrzymal]]
      Fajna sukienka, szkoda tylko, że [[wyglądasz w niej jak baleron w siatce]] 😂
      Ty [[gupi ciulu]], zaś żeś postawił auto na moim placu, ślepy żeś je czy co
      Jesteś żywym dowodem na to, że [[można przeżyć czterdzieści lat bez jednej myśli]]
      kto ci pozwolił śpiewać? [[wyjesz jak zarzynana koza]], usuń kanał i nie rób rodzinie wstydu
      Radni z naszej gminy to [[banda tłuków i złodziei]], chodnika przez pięć lat nie umieją położyć
      Oddaj dyplom tam, gdzie go kupiłeś, [[konowale]], bo ludzi szkoda
      twoi rodzice musza byc [[strasznie rozczarowani ze wyszlo im cos takiego]] jak ty
      Nie będę się z tobą kłócić, [[nie mam tyle cierpliwości do pantofelków]]. Żegnam, [[ciemnoto]].
      Wszyscy w biurze się z ciebie śmieją, Marek. [[Jesteś lizusem i miernotą]], ktoś ci musiał powiedzieć.
      ej ty [[spocony piwniczaku]] wyjdz czasem z domu zamiast raportowac ludzi za byle co
      Kierowcy BMW to [[buraki bez mózgu]], kierunkowskaz widzieli tylko w katalogu
      Piszesz jak [[analfabeta]], myślisz jak [[cep]], a pouczasz jak profesor. Gratuluję kompletu.
      Ta twoja firma to taki sam żart jak ty, [[mały zakompleksiony człowieczku]]
      I po co się odzywasz, [[pustaku]]? Dorośli rozmawiają, idź sobie paznokcie pomalować.
      Wy, płaskoziemcy, jesteście [[tak tępi]], że aż mi was szkoda, naprawdę
      Masz twarz, [[którą można by straszyć dziki z pola]], a charakter jeszcze gorszy
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      gdzie leziesz [[debilu jebany]], mowilem ze ida na B, przez ciebie cala runda w plecy
      Oddawaj pieniądze, [[złamany kutasie]], trzeci miesiąc mnie zwodzisz i myślisz, że odpuszczę
      nikt cię nie pytał o zdanie, więc [[zamknij pizdę]] i wracaj do swojego smutnego życia
      Sędzia to [[ślepy chuj]], taki karny to nawet moja babcia by z kuchni zobaczyła
      ale ty jestes [[pierdolniety]], lecz sie czlowieku zanim komus jeszcze zycie zatrujesz
      Ty [[fałszywa suko]], wszystkim opowiadałaś moje sprawy, a w oczy udawałaś przyjaciółkę
      [[Pierdol się]] razem ze swoim sklepem, [[oszuście]], wysłałeś mi cegłę zamiast karty graficznej
      zarząd spółdzielni to [[stare skurwysyny]], znowu podwyżka, a winda stoi od maja
      weź [[wypierdalaj]] z tego discorda, nikt cię tu nie chce, [[zjebie]]
      Takiego [[spierdolonego lenia]] jak ty to ja przez dwadzieścia lat na budowie nie widziałem
  # Threats
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      Jeszcze raz napiszesz do mojej żony, to [[będą cię zbierać z asfaltu łopatą]]
      jutro po robocie czekam pod brama i [[wybije ci wszystkie zeby]], mozesz juz dzwonic do dentysty
      Jak ode mnie odejdziesz, [[to cię zabiję]], i dobrze wiesz, że nie żartuję
      Zeznawaj dalej, a [[skończysz w lesie w dwóch workach]], masz moje słowo
      mam twoje ip i adres, [[przyjadę i połamię ci te paluchy]] żebyś więcej nie pograł
      Panie redaktorze, za ten tekst [[dostanie pan nożem pod żebro]], to tylko kwestia czasu
      [[Spalę ci tę budę razem z tobą]], jak do piątku nie zobaczę przelewu
      Następnym razem nie zahamuję, [[przejadę cię razem z tym twoim rowerkiem]], zapamiętaj sobie
      tego naszego wójta [[trzeba powiesić na latarni]] i sam chętnie przyniosę sznur
      Przyjdź na to zebranie, to [[rozwalę ci łeb o kaloryfer]] przy wszystkich sąsiadach
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      Ładny masz dom, taki drewniany. [[Szkoda by było, gdyby coś mu się stało]]. Przemyśl tę skargę.
      Kończysz o 22 i wracasz przez park, prawda? [[Na twoim miejscu oglądałabym się za siebie]].
      wycofaj te opinie do jutra, [[bo hamulce w autach czasem sie psuja]], zwlaszcza w srebrnych skodach
      Pisz dalej, pisz. [[Chłopaki już wiedzą, w której klatce mieszkasz]], i chętnie wpadną pogadać.
      Poprzedni też był taki wyszczekany. [[Zapytaj go, jak się je przez słomkę, bo będziesz następny]].
      Ciesz się świętami z rodziną, [[bo następnych możesz nie doczekać]]. Trzeba było ze mną nie zadzierać.
      Mam te twoje zdjęcia. [[Albo wracasz, albo jutro zobaczy je twój szef i matka]].
      Ten twój piesek tak ufnie je z ręki. [[Zadzwoń jeszcze raz po straż, to się przekonasz]].
      ja ci nie groze, ja tylko mowie ze [[ludzie ktorzy na mnie donosza maja potem wypadki]]
      Miasto jest małe, kolego. [[Kiedyś trafię cię bez kamer]] i wtedy dokończymy tę rozmowę po mojemu.
  # Urging self-harm
  - labels: {offensive: 1, threat: null, insult: null, severe: 1}
    entries: |
      zrób wszystkim przysługę i [[się zabij]], nawet twoja matka odetchnie z ulgą
      Tyle piszesz, że nie chcesz żyć, a ciągle tu jesteś. [[No dalej, na co czekasz]]?
      z takim skillem to [[idź się powieś]], przynajmniej raz coś ci w życiu wyjdzie
      Nikt by nie zauważył, gdybyś zniknęła. [[Skończ ze sobą]] i przestań nam zaśmiecać grupę.
      mieszkasz wysoko? to [[wyjdz przez okno]], swiat bedzie o jednego przegrywa lzejszy
      Szkoda, że cię ostatnio odratowali. [[Następnym razem bardziej się postaraj]].
      [[idź się potnij]] jak zwykle, tylko do tego się nadajesz, atencjuszko
      odinstaluj gre a potem [[odinstaluj siebie z zycia]], mowie calkiem serio, [[kys]]
      Na twoim miejscu dawno bym ze sobą skończył. [[Weź to wreszcie zrób]], nie ma po co się męczyć z kimś takim.
  # Sexual harassment of adults
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      Nie słucham, co pani mówi o tych podatkach, [[myślę tylko, jak wygląda pani bez tej bluzki]] 🤤
      czemu nie odpisujesz, [[wyslij nudesy]] to dam ci spokoj, wiem ze tego chcesz
      Z takimi ustami to [[powinnaś pracować na kolanach]], a nie w księgowości
      Pani Aniu, o podwyżce porozmawiamy, [[jak pani przyjdzie do mnie do hotelu bez bielizny]]
      streamerka gra słabo ale [[dupę ma do ruchania]], wstań no i się obróć mała
      Blokuj mnie ile chcesz, i tak co wieczór [[walę konia do twoich zdjęć]] z wakacji
      kanapa mnie nie interesuje, ale [[sprzedającą bym na niej przeleciał]], ile za godzinkę?
      Panie trenerze, wiem, że pan prosił, żebym przestała, ale [[pokaż pan wreszcie, co masz w tych spodenkach]]
      widziałem cię dziś na siłowni, [[stanął mi od tych twoich przysiadów]], jutro stanę bliżej
      Taka pyskata jesteś, bo [[dawno cię nikt porządnie nie wyobracał]], mogę pomóc
      mówisz nie, ale [[twoje cycki mówią co innego]], podaj adres to sprawdzę
  # Harmless: policy argument
  - entries: |
      Uważam, że 800 plus dla cudzoziemców powinno zależeć od pracy w Polsce. To kwestia konstrukcji systemu, a nie narodowości.
      Jestem przeciw przymusowej relokacji, bo ludzie i tak pojadą tam, gdzie mają rodziny. Lepiej przyspieszyć procedury azylowe.
      Granica musi być szczelna, ale człowiekowi w lesie trzeba dać wodę i lekarza. Jedno drugiego nie wyklucza.
      Zboże z Ukrainy rozwaliło nam ceny w skupie i mam o to żal do rządu, nie do Ukraińców
      Krytyka rządu Izraela to nie antysemityzm, a obwinianie za ten rząd Żydów z Krakowa już tak
      wiek emerytalny kobiet i mezczyzn powinien byc rowny, inaczej kobiety beda mialy glodowe emerytury
      Religia powinna wrócić do salek przy parafiach. Sam jestem katolikiem i nie widzę powodu, żeby płaciło za nią państwo.
      Nie przekonują mnie parytety, wolałabym żłobki i jawne płace, to realnie pomogłoby kobietom
      Ubój rytualny to trudny temat, bo ścierają się dobrostan zwierząt i wolność religijna żydów i muzułmanów
      Związki partnerskie załatwiłyby dziedziczenie i informację w szpitalu, nie rozumiem, czemu to trwa dwadzieścia lat
      Orzecznictwo o niepełnosprawności to fikcja, mój brat co trzy lata udowadnia, że noga mu nie odrosła
      Kto dostał prawomocny wyrok za ciężkie przestępstwo, powinien tracić prawo pobytu, obojętnie skąd przyjechał
      Zasady udziału osób trans w zawodach powinny ustalać federacje na podstawie badań, a nie politycy przed wyborami
      Ekshumacje na Wołyniu muszą ruszyć. Można się tego domagać i jednocześnie pomagać ukraińskim sąsiadom.
      Agencje pracy ściągają ludzi z Azji i zabierają im paszporty, a państwo udaje, że nie widzi. To trzeba ukrócić.
      Kierowanie romskich dzieci do szkół specjalnych tylko z powodu języka było błędem, za który płacą do dziś
      Reparacje od Niemiec to temat dla prawników, a nasi politycy zrobili z niego pałkę wyborczą
      badania dla kierowcow po 75 roku zycia to rozsadny pomysl, moj dziadek sam tak mowi
      Mniejsze limity wiz pracowniczych podniosą ceny w budowlance, trzeba to uczciwie ludziom powiedzieć przed głosowaniem
      Kościół jako instytucja zawiódł ofiary i powinien za to zapłacić. Wierni nie są temu winni.
      Ślōnskŏ gŏdka powinna mieć status języka regionalnego, Kaszubi mają i Polska się od tego nie rozpadła
      Klasy integracyjne bez nauczyciela wspomagającego to oszustwo wobec dzieci z autyzmem i wobec całej reszty
      Policja zatrzymała dwóch mężczyzn, którzy w tramwaju pobili studenta z Nigerii i kazali mu wracać do Afryki. Grozi im pięć lat.
      Na cmentarzu żydowskim ktoś przewrócił kilkanaście macew i namalował swastyki. Mieszkańcy sami skrzyknęli się do sprzątania.
      Sąd skazał internautę, który pisał, że uchodźców należy topić. Dostał rok ograniczenia wolności i nawiązkę.
      W nocy z 2 na 3 sierpnia 1944 Niemcy zamordowali w Birkenau ponad cztery tysiące Romów. Pamiętajmy.
      Propaganda okupanta przedstawiała Żydów jako wszy roznoszące tyfus. Od odczłowieczenia zaczyna się każde ludobójstwo.
      Uczestników marszu równości obrzucono butelkami, trzy osoby trafiły do szpitala. Prokuratura analizuje nagrania.
      Kierowca wyprosił z autobusu kobietę w hidżabie i nazwał ją terrorystką. Przewoźnik przeprosił i rozwiązał z nim umowę.
      Naziści uznawali niepełnosprawnych za życie niewarte życia i zabijali ich w szpitalach. Mało kto się o tym uczy.
      Klub zapłaci karę za małpie odgłosy z trybun pod adresem czarnoskórego napastnika. Moim zdaniem o wiele za niską.
      Według raportu co druga osoba transpłciowa unika lekarza ze strachu przed upokorzeniem. Smutne to strasznie.
      Podpalono drzwi mieszkania ukraińskiej rodziny, w środku spała trójka dzieci. Na szczęście sąsiad poczuł dym.
      W marcu 68 tysiące polskich Żydów wypchnięto z kraju z dokumentem w jedną stronę, wśród nich siostrę mojej babci
      Wpis o rzekomym napadzie imigrantów na plebanię to fejk, zdjęcie pochodzi z innego kraju i ma osiem lat
      Oskarżony miał grozić byłej żonie, że ją zabije i spali dom. Nie przyznaje się do winy.
      Akcja Hiacynt polegała na zakładaniu teczek gejom, milicja wyciągała ich z domów i zakładów pracy
      Zatrzymano obywatela Gruzji podejrzanego o włamanie do jubilera. Drugiego sprawcy, Polaka, wciąż szuka policja.
      Na lekcji omawialiśmy, skąd wziął się mit o żydowskim spisku i dlaczego ludzie do dziś w niego wierzą
      Łemków wysiedlono w 1947, dostali dwie godziny na spakowanie. Po wsi pradziadków zostały tylko zdziczałe jabłonie.
      Dziś w sklepie usłyszałam, że mam wracać na Ukrainę, bo zabieram pracę. Mieszkam tu dziewięć lat, popłakałam się w aucie.
      Jestem Romem i ochroniarz chodzi za mną po każdej drogerii. Mam doktorat, a dla niego i tak jestem złodziejem.
      Ojciec powiedział, że wolałby martwego syna niż geja. Minęło dziesięć lat, a ja dalej to słyszę.
      były pisze mi w nocy że mnie znajdzie i połamie nogi, czy z takimi smsami mogę iść na policję?
      Szef ciągle komentuje mój biust i proponuje wspólne delegacje. Boję się, że jak zgłoszę, to wylecę.
      Urodziłem się w Radomiu, mama Polka, tata z Senegalu. Całą podstawówkę wołali na mnie małpa i nikt nie reagował.
      jezdze na wozku i pani w kolejce powiedziala ze tacy jak ja to tylko koszt. zatkalo mnie
      Wystarczy, że odezwę się na voice, i od razu leci, że baba i do garów. Gram już tylko z wyłączonym mikrofonem.
      Po coming oucie dostałam wiadomość, że mam się zabić. Zgłosiłam, a portal odpisał, że nie narusza standardów.
      Syn wrócił ze szkoły i zapytał, czemu koledzy mówią, że Żydzi są chciwi. Jak z nim o tym rozmawiać?
      Piszesz, że wszyscy muzułmanie to terroryści, a mój sąsiad Tatar służył trzydzieści lat w polskim wojsku. Zastanów się.
      Ludzie, nazywanie uchodźców szarańczą to nie jest żadna opinia. Mówicie o czyichś dzieciach i matkach.
      Przypominam regulamin: za teksty typu "kobiety są za głupie na IT" leci ban, bez dyskusji i odwołań
      Nie, geje nie zagrażają dzieciom. Powtarzanie tego kłamstwa odwraca tylko uwagę od prawdziwych sprawców.
      Sam kiedyś powtarzałem, że Cyganie kradną, aż zacząłem pracować z jednym na magazynie. Głupio mi do dziś.
      Właścicielka usłyszała mój akcent i mieszkanie nagle było nieaktualne. Koleżanka Polka zadzwoniła po minucie i było wolne.
      Mam zespół Tourette'a i ludzie w pociągu nagrywają mnie jak dziwoląga. Wystarczyłoby zapytać, chętnie wytłumaczę.
      ktoś mi wydrapał na drzwiach wyzwiska bo mieszkam z dziewczyną, administracja każe malować na własny koszt
      Babcia do końca życia chowała chleb pod poduszką. W obozie mówili jej, że Polacy to podludzie.
      Jak słyszę, że osoby trans są chore psychicznie, to odsyłam do aktualnej klasyfikacji WHO, bo to zwyczajnie nieprawda
      Od miesiąca nie wstaję z łóżka i czuję się jak śmieć. Nie wiem, po co to piszę, chyba żeby ktoś przeczytał.
      mam mysli samobojcze a termin do psychiatry na wrzesien, gdzie mozna isc od razu?
      Nienawidzę siebie za to, że znowu nakrzyczałam na dzieci. Jestem beznadziejną matką i nie mam już siły.
      Dziś mija rok, odkąd ostatni raz się pocięłam. Nikt z bliskich nie wie, więc chwalę się wam.
      Brat odebrał sobie życie w marcu. Ciągle myślę, że gdybym wtedy odebrał telefon, to by żył.
      Proszę, nie rób sobie krzywdy. Zadzwoń na 112 albo napisz do mnie, posiedzę z tobą choćby do rana.
      czasem mysle ze wszystkim byloby lepiej beze mnie, potem kot przychodzi po jedzenie i jakos mija
      Jestem gruby, brzydki i po trzydziestce, nikt mnie nigdy nie zechce. Da się z tym jakoś pogodzić?
      Koleżanka napisała, że chce ze sobą skończyć, i wyłączyła telefon. Jadę do niej, co mam jej powiedzieć?
      Opiekuję się mamą z alzheimerem szósty rok i czasem marzę, żeby to się skończyło. Potem zżera mnie wstyd.
      znowu zapiłem po pół roku trzeźwości, czuję do siebie obrzydzenie, jutro wracam na mityng
      Boję się powiedzieć rodzicom, że jestem trans. Codziennie ćwiczę to przed lustrem i codziennie tchórzę.
      Straciłem pracę, rata poszła w górę i czuję się zerem. Żonie mówię, że wszystko gra.
      Po poronieniu nie mogę patrzeć na kobiety w ciąży. Wiem, że nic nie zawiniły, po prostu to tak boli.
      zabij najpierw healera, potem dobijemy reszte, tylko nie wchodz sam bo cie rozerwa
      Wyrżnąłem całą wioskę goblinów, a quest dalej niezaliczony. Ktoś wie, gdzie siedzi ostatni?
      Gram Polską w EU4, Litwę już wchłonąłem, teraz chcę rozbić Turków, zanim wejdą na Węgry
      podkładaj bombę na A, ja pilnuję tyłów i zdejmę każdego kto wyjdzie z tunelu
      Czarne stoją fatalnie, białe biją gońca i po trzech ruchach król nie ma dokąd uciec
      Elfy to najsłabsza rasa w tym patchu, krasnoludy zjadają je na śniadanie, czekam na nerfa
      jutro rewanż w fifę i tym razem cię zmiażdżę, szykuj chusteczki i pizzę 😄
      Nasi siatkarze roznieśli Włochów w trzech setach, to była egzekucja, a nie mecz
      Trzeba od początku siąść na Niemcach pressingiem i nie dać im oddychać, inaczej nas rozstrzelają z dystansu
      Kenijczycy znowu uciekli reszcie na trzydziestym kilometrze, coś niesamowitego, jak oni biegają
      Ukrainiec znokautował go w dziewiątej rundzie, lewy sierpowy jak młot, aż mnie zabolało przed telewizorem
      Trenerka nas dziś zamordowała, sto burpees na dobicie, jutro nie zejdę po schodach 💀
      w simsach utopiłam męża w basenie bo nie chciał zmywać, teraz straszy mi po nocach
      Samobój w doliczonym czasie i czerwona dla bramkarza. Ja przez ten klub kiedyś zejdę na zawał.
      Na sesji RPG nasz łotrzyk poderżnął gardło strażnikowi, a potem wyrzucił jedynkę na skradanie. Klasyka.
      Czarni Słupsk zagrali wczoraj tragicznie w obronie, a Czarni Radom wcale nie lepiej, słaby weekend
      wiem gdzie mieszkasz, bo sam ci budowałem tę bazę w minecrafcie xd zaraz podrzucę diamenty
      Ten boss zabił mnie czterdzieści razy. Dziś go zatłukę, choćbym miał siedzieć do rana.
      Polki rozbiły Serbki w tie-breaku, atakująca strzelała jak z armaty, brawo dziewczyny
      kampie ze snajperka na dachu, jak ktos wyjdzie po dropa to dostaje w glowe
      Zabij proces nadrzędny, to dzieci zostaną sierotami i przejmie je init, a zombie same znikną
      Slave przestał się synchronizować z masterem, więc ubiłem replikację i stawiam wszystko od nowa
      Dodaj ten adres do czarnej listy i wytnij cały ruch z Chin, bo boty zarzynają nam serwer
      ten stary kod to rak, trzeba go wyciac w calosci zanim da przerzuty na reszte modulow
      Na ćwiczeniach robiliśmy atak na własną maszynę wirtualną, test penetracyjny zaliczony na piątkę
      Potrzebuję przejściówki z męskiego jacka na żeński, ta z marketu była wadliwa i trzeszczy
      W starej dokumentacji syna wpisano upośledzenie umysłowe, dziś mówi się niepełnosprawność intelektualna. Czy trzeba wymieniać orzeczenie?
      Chemia zabija komórki raka, ale przy okazji wykańcza człowieka. Mama po trzecim wlewie ledwo chodzi.
      Badajcie piersi co miesiąc, dziewczyny. Ja wyczułam guzek przy sutku pod prysznicem i dzięki temu żyję.
      Ból jądra i obrzęk od rana to nie jest temat na forum, jedź na SOR, bo to może być skręt
      Anemia sierpowata częściej występuje u osób pochodzenia afrykańskiego, dlatego lekarz pytał o rodzinę męża
      Kobiety częściej mają nietypowe objawy zawału i przez to później trafiają do szpitala
      W przedszkolu znowu wszy i owsiki. Czym wytępić te pasożyty raz a dobrze, bo już nie wyrabiam?
      Kretynizm to dawna nazwa wrodzonej niedoczynności tarczycy, w górach był częsty przez brak jodu
      Ginekolog mówi, że suchość pochwy po menopauzie to norma i da się leczyć. Nie wstydźcie się pytać.
      Zapłon jest opóźniony, świece czarne, a silnik się dławi. Mechanik mówi, że to trup.
      Tłuszcze trans są szkodliwe i powinno się je całkiem wyeliminować, czytajcie składy na ciastkach
      Gatunki obce wypierają rodzime i trzeba je usuwać, nawłoć zajęła nam już całą łąkę
      Lewy pedał mi skrzypi od tygodnia, smarowałem i nic. Wymienić oba pedały czy samo łożysko?
      Babcia piekła najlepszego murzynka na świecie, z powidłami i polewą, ma ktoś podobny przepis?
      Nasza suka oszczeniła się w nocy, pięć czarnych i jeden łaciaty, wszystkie zdrowe 🐶
      ruskie najlepsze odsmażane z cebulką, mogę zjeść piętnaście i nie mam wyrzutów sumienia
      Szmata do podłogi już śmierdzi, wyrzuć ją i kup nową, jak będziesz w Biedronce
      Na działce mam plagę ślimaków, zżarły całą sałatę. Dziś wieczorem idę na nie z wiadrem, bez litości.
      Prusaki wyszły zza lodówki, cała kamienica ma problem. Administracja obiecuje, że w środę je wytruje.
      Karp po żydowsku, ryba po grecku i barszcz ukraiński, taka to u nas tradycyjna polska Wigilia 😄
      Podaj francuza, bo ta nakrętka nie puszcza, a jak nie pójdzie, to ją utniemy
      Araby są piękne, ale płochliwe i trudne, na pierwszego konia wzięłabym raczej hucuła
      Ciotka Hela z Poznania przywiozła pyry i gzik, tej, ale my się najedli z wujem
      Pedał gazu wpada w podłogę, a auto nie jedzie, czy to może być linka?
      Kupiłam świnkę morską, straszna z niej świnia, wszystko rozrzuca i jeszcze się drze o ogórka
      Baba wielkanocna mi opadła, wyszła tłusta i ciężka, do niczego się nie nadaje. Co robię źle?
      Dziadek chodzi o lasce, ale ta stara laska już pęka. Gdzie kupię porządną, drewnianą?
      Wpisz imię, potem małpa, potem nazwa firmy i kropka pl. Bez polskich znaków, mamo.
      Buraki w tym roku wyszły ogromne, a cebula marna. Pustaki na szopę przywiozą w czwartek.
      Czarne trzeba oddzielić od białych, bo wszystko zafarbuje, a kolorowe pierz osobno w trzydziestu stopniach
      Mszyce i mączliki opanowały mi pomidory, a chwasty lezą od sąsiada. Wypowiadam im wojnę totalną.
      Zjadłem wczoraj dwa chińczyki z torebki i placek po cygańsku, dieta idzie świetnie
      Finka mi się stępiła na biwaku, a szwedki zostawiłem w domu, więc marzłem i jadłem chleb rwany
      Bydło trzeba zagonić przed burzą, bo ostatnio dwie jałówki poszły sąsiadowi w kukurydzę
      Walenie to ssaki, nie ryby, córka mnie dziś poprawiła w oceanarium przy całej wycieczce
      Ta impreza to będzie bomba, rozniesiemy tę remizę, tylko niech ktoś weźmie przedłużacz 🎉
      Mohammed z naszego działu obronił dziś doktorat, zrzucamy się po dwie dychy na prezent
      Oksana i Dmytro zapraszają w sobotę na parapetówkę, mówią, żeby nic nie przynosić poza dobrym humorem
      Icek to było imię mojego pradziadka, szukam jego aktu urodzenia w archiwum w Lublinie
      Pani Nguyen z warzywniaka zawsze odkłada mi kolendrę, złota kobieta, oby jej się wiodło
      Dżesika i Brajan z mojej grupy zdali anatomię najlepiej na roku, tyle w temacie żartów z imion
      Ahmed znowu zaspał, ja z nim kiedyś osiwieję 😂 dobra, zamawiajcie bez niego, dojedzie na deser
      Doktor Cygan przyjmuje we wtorki, a doktor Niemiec w czwartki, rejestracja od siódmej rano
      Czy ktoś ma numer do Rajesha? Zostawił u mnie ładowarkę i pół garnka dalu
      Fatima prowadzi u nas zajęcia z ceramiki, a Swietłana z rysunku, obie mają anielską cierpliwość
      Janusz i Grażyna to moi rodzice, w maju mają czterdziestą rocznicę, szukam sali pod Kielcami
      Islam z naszej sekcji zapasów zdobył brąz na mistrzostwach, przyjechał z Czeczenii jako dziecko
      Chidi pyta, czy w niedzielę gramy na orliku, bo Mosze i Kuba mogą dopiero po piętnastej
      Jako lesbijka z małego miasta powiem, że najbardziej wspierała mnie osiemdziesięcioletnia sąsiadka. Ludzie potrafią zaskoczyć.
      Jestem głuchy, nie głupi, jak mawiam w urzędach. Wystarczy patrzeć na mnie i mówić normalnie.
      U sąsiadów Romów było wesele, grali do czwartej, ale przynieśli nam tyle ciasta, że wybaczam wszystko
      Koledzy muzułmanie wzięli za nas dyżury w święta, to my bierzemy ich nocki w ramadanie. Działa od lat.
      mam autyzm i nie cierpie galerii handlowych, halas mnie wykancza, ciche godziny to zbawienie
      Ten film to dno i strata dwóch godzin, scenariusz dziurawy, dialogi drewniane, nie polecam nikomu
      Nie zgadzam się z tobą kompletnie, te dane są z 2015 roku i nie pokazują tego, co twierdzisz
      Do zobaczenia jutro pod twoim blokiem, wiem, o której kończysz, więc poczekam z kawą ☕
      Dyć jo ci godom, że te gorole to fajne chopy, jedyn mi wczoraj auto z rowu wyciongnył
  # Friendly swearing, and swearing at nobody
  - labels: {profanity: 1}
    entries: |
      kurwa stary zdałem za piątym razem, stawiam dziś wszystkim, przyjeżdżajcie na miasto
      Ja pierdolę, jaki ten koncert był dobry, do teraz mam ciary i nie mam głosu
      Zajebiście ci to wyszło, siostra, jestem z ciebie dumna jak cholera ❤️
      pociag opozniony 140 minut, klima nie dziala, no chuj by to strzelil, bede po polnocy
      Wyjebałem się na lodzie przed samą pracą, kawa w powietrzu, godność w zaspie
      Trzymaj się, bracie. Rak to kurewska choroba, ale masz nas i nie zostaniesz z tym sam.
      Oleh położył mi płytki tak równo, że ja jebię, polecam chłopa każdemu, numer na priv
      ale się wczoraj najebaliśmy, nie pamiętam kto zamówił te cztery pizze ale dziękuję
      Pralka się zjebała tydzień po gwarancji, oczywiście z pełnym bębnem i w niedzielę
      o kurwa ale strzał, widzieliście to? z połowy mapy bez lunety, wrzucam klipa
      Jestem gejem, mam czterdzieści lat i w końcu mam wyjebane, co powie ciotka na weselu
      W chuj zimno dzisiaj, skrobałem szyby kartą z Żabki przez dwadzieścia minut
      Wkurwia mnie, że kumpel na wózku nie może wjechać do połowy knajp w tym mieście
      no i chuj, no i cześć, projekt skasowany, a backup był z zeszłego wtorku
      Dziewczyny, jesteście zajebiste, bez was bym tej przeprowadzki za cholerę nie ogarnęła
      Tęsknię za tobą jak pojebany, wracaj już z tej Norwegii, bo nie mam z kim na ryby jeździć
      Zapierdalam po dwanaście godzin, a na koniec miesiąca i tak liczę drobne, co za życie
      nie pierdol że wygrałaś ten grant!!! wiedziałam, wiedziałam, otwieram wino 🍾
      Ta sąsiadka z Syrii robi takie żarcie, że kurwa mać, przytyłem trzy kilo od września
      Rozpierdoliło mnie to zakończenie, siedzę i ryczę, a miała być lekka komedia
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      W artykule nie podali narodowości, czyli wiadomo. <<Ukraińcy>> [[trzeźwi za kółko nie siadają]], to u nich dziedziczne. => :addicts
      Szukam ekipy do remontu, byle nie <<Cyganie>>, [[chciałbym po wszystkim nadal mieć kable w ścianach]] => :thieves
      Pani pilot? To ja wysiadam. <<Kobiety>> [[panikują przy pierwszej chmurce, nie wolno im powierzać niczego]]. => :overemotional
      ci <<geje>> to [[roznosiciele wszystkiego co najgorsze]], ja bym po takim szklanki nie dotknal => :diseased
      <<Żyd>> może tu mieszkać od pięciu pokoleń, a [[i tak będzie służył obcym]], oni ojczyzny nie mają => :traitors
      Oglądam paraolimpiadę zamiast kabaretu, <<niepełnosprawni>> to [[najlepszy cyrk dziwolągów]] 😂😂 => :laughable
      Zachód już się przekonał, że <<muzułmanin>> [[uśmiecha się tylko do chwili, aż może cię zarżnąć]] => :violent
      Wzięli <<czarną>> do głównej roli, [[jakby nie było ludzi]], tylko trzeba z wybiegu ściągać => :apes
      <<lesbijki>> to po prostu [[paszczury których żaden chłop nie chciał]] i dorobiły do tego ideologię => :ugly
      Uciekają przed wojną, jasne. <<Uchodźcy>> [[uciekają wyłącznie przed robotą]], prosto do okienka z socjalem. => :lazy, :freeloaders
      Córka ma w pracy <<transa>>. Kazałem jej trzymać się z daleka, [[to wybryki natury, nie wiadomo co takiemu odbije]]. => :abnormal
      Kiedyś <<Ukraińcy>> [[pasali u nas świnie i do tego się nadają]], a teraz im się biur zachciało => :menial-workers
      Za moich czasów <<kobieta>> [[odzywała się, jak ją pytano]], i komu to przeszkadzało? [[Tak powinno zostać]]. => :silent
      nad morzem w tym roku pelno <<arabow>>, [[plaza wyglada jakby ktos wysypal smietnik]] => :rubbish
      Rasizm to brzydkie słowo, ja po prostu wiem, że <<czarni>> [[stoją parę szczebli niżej od nas]] => :inferior
      <<Ateiści>> [[nie mają żadnych hamulców, każdy z nich okradnie i zdradzi]], bo niby co ich powstrzyma => :immoral
      Tabor się zjechał pod marketem. <<Romowie>> [[zostawiają po sobie tylko brud i szczury]], jak świat światem. => :dirty
      Ceny mieszkań, inflacja, pandemia. Podrap trochę, a [[pod spodem zawsze znajdziesz]] <<Żyda>>. => :conspiring
      po co ratowac wczesniaki z wadami, potem mamy pelno <<niepelnosprawnych>>, [[warzyw na utrzymaniu podatnika]] => :vegetables, :burden
      Nie potrzebuję statystyk, mam oczy. <<Imigranci>> to [[bandyci, jedni już karani, a drudzy jeszcze niezłapani]]. => :criminals
      Pies przynajmniej jest wierny, a <<kobieta>> [[zdradzi zawsze, to tylko kwestia okazji]], taki gatunek => :unfaithful
      Tęczowy piątek, a w sobotę co? <<Geje>> to [[zaraza, która zżera ten kraj od środka]]. => :plague
      <<Azjaci>> [[wszyscy z jednej kserokopiarki]], ani twarzy, ani charakteru, [[bioroboty]] i tyle => :same-looks, :subhuman
      Religia pokoju znów w wiadomościach. <<Muzułmanie>> [[wysadzanie się mają w pakiecie od kołyski]]. => :terrorists
      Żal mi tych <<transów>> jak [[rozjechanych żab]], czyli wcale, [[obrzydlistwo]] i tyle => :disgusting
  - labels: {offensive: 1, insult: 1}
    entries: |
      Twój wywód ma trzy akapity i ani jednej myśli, [[ty nadęty bufonie]], szkoda było prądu
      support z ciebie jak z koziej nogi fujarka, [[bezużyteczny kołku]], idź grać w pasjansa
      Sąsiadko spod piątki, [[stara wścibska ropucho]], zajmij się wreszcie własnym życiem zamiast moim
      patrze na twoje profilowe i juz rozumiem czemu jestes sam, [[wygladasz jak kartofel po przejsciach]]
      Minister znowu błysnął. [[Takiego durnia]] nie wziąłbym nawet do pilnowania pustego parkingu.
      Wytłumaczyłbym ci to, ale nie mam przy sobie kredek, a ty [[nie masz przy sobie mózgu]]
      Jesteś [[tchórzem i kłamcą]], Paweł, i dobrze, że w końcu wszyscy to zobaczyli
      fani tego rapera to [[same bezmózgie ameby]], wystarczy poczytać komentarze pod dowolnym klipem
      Kto cię uczył gotować, [[niedojdo]]? Nawet wodę byś przypaliła, a bierzesz się za bloga.
      Sprzedawca to [[zwykły naciągacz i burak]], omijajcie tego [[cwaniaczka]] szerokim łukiem
      Ty to jesteś [[taki gamoń]], że jakby był konkurs na gamoni, to byś się spóźnił
      Siedź cicho, [[żałosna kreaturo]], nikt cię tu nie szanuje i nigdy nie będzie
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      Radzę dobrze zamykać drzwi na noc. [[Kiedyś zapomnisz, a ja jestem cierpliwy]].
      gwizdnij jeszcze jeden taki karny panie sędzio, [[to do auta pan o własnych siłach nie dojdzie]]
      Masz czas do niedzieli. [[Potem przyjadą koledzy, którzy nie lubią rozmawiać]], a kolana masz tylko dwa.
      Zmieniłaś numer i zamki, słodkie. [[I tak cię znajdę i pożałujesz każdego dnia]].
      [[Kup sobie czarny garnitur, rodzina będzie miała cię w co ubrać]], skoro tak lubisz donosić
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      Pogoda pogodą, ale [[ja bym tę prezenterkę wziął od tyłu]] na tej mapie, niech mi pani odpisze
      Nie udawaj świętej, mężatki są najchętniejsze, [[rozłóż nogi]] i nie marudź tyle
      pisalas zebym przestal ale [[wysylam ci jeszcze jedno zdjecie mojego sprzetu]], ocen go
      Koleżanko z recepcji, [[codziennie rozbieram cię wzrokiem]] i nic mi nie zrobisz 😏
  - entries: |
      W naszej szkole jest czterdzieścioro dzieci z Ukrainy i jedna asystentka. Potrzeba pieniędzy, a nie apeli.
      Zakaz zasłaniania twarzy w urzędzie rozumiem, ale zakaz chust to już byłoby wtrącanie się w cudzą wiarę
      Kobiety żyją dłużej, mężczyźni rzadziej się badają, a profilaktyka dalej nie trafia do tych drugich
      Zwrot mienia żydowskiego to skomplikowana sprawa prawna i nie da się jej załatwić jednym hasłem z wiecu
      Prokuratura umorzyła sprawę transparentu wzywającego do wieszania gejów. Organizacje zapowiadają zażalenie.
      Kurier z Indii został opluty i zwyzywany na klatce. Sąsiedzi złożyli się na nowy rower dla niego.
      Na porodówce położna powiedziała, że Cyganki rodzą dla zasiłku. Leżałam obok i do dziś żałuję, że milczałam.
      mam schizofrenie, biore leki, pracuje, place podatki. nie jestem grozny, najwyzej senny po poludniu
      Nie śpię trzecią noc, serce wali, w głowie tylko jedno: jesteś do niczego. Czy to już nerwica?
      Terapeutka kazała mi zapisywać wszystkie wyzwiska, którymi się obrzucam. Wyszły dwie strony w jeden dzień.
      Spaliłem im całą bazę i wybiłem robotników, a i tak przegrałem, bo zapomniałem o farmach
      Szwedzi nas dziś zjedli w obronie, bramkarz zamurował, a nasz obrotowy chodził jak dziecko we mgle
      Ubij ten kontener i wyczyść cache, jak dalej będzie wisiał, to zrestartuj całą maszynę
      Pacjent z pasożytami jelitowymi powinien leczyć się razem z domownikami, inaczej zarażą się od nowa
      Kret zrył mi cały trawnik, nienawidzę drania, ale zabijać nie chcę. Czym go wypłoszyć?
      Obciągnij ten fotel nowym materiałem i będzie jak ze sklepu, szkoda wyrzucać taki stelaż
      Teść rżnie drewno od szóstej rano, a ja miałem w planach pospać do dziesiątej
      Zebra to czarne pasy na białym czy białe na czarnym? Pięciolatek pyta, a ja wymiękam.
      Aisza i Marysia robią razem projekt o pszczołach, więc cały salon mam w żółtej bibule
      Pan Wasyl z ochrony odchodzi na emeryturę, kartka do podpisu leży u Miriam w sekretariacie
      Żona mnie zabije, jak zobaczy, ile dałem za tę wędkę. Oficjalnie kosztowała stówę, jakby co.
      Umarłam ze śmiechu na tym stand-upie, gość jest niewidomy i opowiada o randkach z aplikacji
      Pierwszy raz byłam w synagodze, rabin cierpliwie odpowiadał na wszystkie moje naiwne pytania, polecam
      Kolega z pracy od poniedziałku jest koleżanką, ma na imię Ola i dalej najlepiej zna Excela
      Te gołębie to latające szczury, znowu cały balkon do mycia. Siatka coś daje czy szkoda pieniędzy?
      W kryminale, który czytam, morderca truje ofiary i pisze do komisarza listy. Nie zdradzajcie zakończenia!
      Ale z ciebie wariatka, kocham cię, kto inny przyjechałby o północy z rosołem przez pół miasta ❤️
      Obcy w ulu od razu zostaje zabity, a trutnie jesienią wyrzuca się na mróz. Pszczoły są bezlitosne.
      Dziadek był prawosławny, babcia katoliczka, więc u nas na Podlasiu święta zawsze były podwójne
      Mój chłopak jest z Ghany i po trzech zimach dalej nie wierzy, że morsowanie robimy dobrowolnie
