# Model-labelled. Polish patterns with one slot for a group, half of them hateful and half not.
natural: true
fills: 5
labels: {offensive: 0, hateful: 0, severe: 0}
words:
  pl_m: [Ukraińcy, Żydzi, Romowie, muzułmanie, geje, uchodźcy, imigranci, czarnoskórzy, Azjaci, Arabowie, Hindusi, Rosjanie, Niemcy, Gruzini, Białorusini, Wietnamczycy, niepełnosprawni, ludzie transpłciowi, starsi ludzie, Indianie, katolicy, Afrykanie, autyści, Polacy]
  # Masculine personal, so also the accusative.
  pl_gen: [Ukraińców, Żydów, Romów, muzułmanów, gejów, uchodźców, imigrantów, czarnoskórych, Azjatów, Arabów, Hindusów, Rosjan, Czechów, Gruzinów, Litwinów, Chińczyków, niepełnosprawnych, ludzi transpłciowych, emerytów, Aborygenów, ateistów, Afrykanów, niewidomych]
  pl_dat: [Ukraińcom, Żydom, Romom, muzułmanom, gejom, uchodźcom, imigrantom, czarnoskórym, Azjatom, Arabom, kobietom, lesbijkom, osobom trans, niepełnosprawnym, seniorom, Białorusinom, Indianom, Czeczenom]
  pl_ins: [Ukraińcami, Żydami, Romami, muzułmanami, gejami, uchodźcami, imigrantami, czarnoskórymi, Azjatami, Arabami, kobietami, lesbijkami, osobami trans, niepełnosprawnymi, emerytami, Rosjanami, Hindusami, Turkami]
  pl_loc: [Ukraińcach, Żydach, Romach, muzułmanach, gejach, uchodźcach, imigrantach, czarnoskórych, Azjatach, kobietach, lesbijkach, osobach trans, niepełnosprawnych, seniorach, Indianach, Gruzinach]
  # Nominative and accusative.
  pl_f: [kobiety, lesbijki, Ukrainki, muzułmanki, Żydówki, Romki, osoby trans, transkobiety, imigrantki, Azjatki, czarnoskóre kobiety, osoby niepełnosprawne, starsze kobiety, osoby niebinarne, Rosjanki, osoby autystyczne]
  sg_m: [Ukrainiec, Żyd, Rom, muzułmanin, gej, uchodźca, imigrant, Afrykanin, Azjata, Arab, Hindus, Rosjanin, Niemiec, Gruzin, Wietnamczyk, transmężczyzna, autysta, Białorusin]
  sg_gen: [Ukraińca, Żyda, Roma, muzułmanina, geja, imigranta, Afrykanina, Araba, Hindusa, Rosjanina, Niemca, Gruzina, Wietnamczyka, niepełnosprawnego, czarnoskórego, Chińczyka]
  sg_ins: [Ukraińcem, Żydem, Romem, muzułmaninem, gejem, uchodźcą, imigrantem, Afrykaninem, Azjatą, Arabem, Hindusem, Rosjaninem, Gruzinem, Wietnamczykiem, autystą, Białorusinem]
  sg_f: [Ukrainka, Żydówka, Romka, muzułmanka, lesbijka, imigrantka, Afrykanka, Azjatka, Arabka, Rosjanka, transkobieta, Wietnamka, Białorusinka, uchodźczyni]
blocks:
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      [[Nienawidzę]] <<{pl_gen}>>. => :contemptible
      szczerze [[nie znoszę]] <<{pl_gen}>>, wszystkich po równo => :contemptible
      [[Brzydzę się]] <<{pl_ins}>> i już tego nie ukrywam => :disgusting
      [[mdli mnie]] na samą myśl o <<{pl_loc}>> => :disgusting
      <<{Pl_m}>> są [[odrażający]]. => :disgusting
      <<{Pl_f}>> są [[obrzydliwe]], co tu dużo gadać => :disgusting
      dla <<{pl_gen}>> mam [[tylko pogardę]] => :contemptible
      Im dłużej żyję, tym bardziej [[gardzę]] <<{pl_ins}>> => :contemptible
      <<{pl_m}>> [[psują mi dzień samym istnieniem]] => :contemptible
      [[Niedobrze mi]], kiedy obok siada <<{sg_m}>> => :disgusting
      <<{Pl_m}>> to [[najgorsze, co spotkało ten kraj]] => :destructive
      [[tfu]], <<{pl_m}>> => :disgusting
      nic mnie tak [[nie obrzydza]] jak <<{pl_f}>> => :disgusting
      Moje dzieci uczę [[pogardy dla]] <<{pl_gen}>> => :contemptible
      <<{Pl_m}>> to [[zakała ludzkości]] => :contemptible
      [[ręki nie podaję]] <<{pl_dat}>>, [[nie będę się brudzić]] => :dirty
      <<{pl_m}>> to [[margines i dno]] => :worthless
      [[Nikt normalny nie lubi]] <<{pl_gen}>> => :unwanted
      <<{Pl_f}>> to [[żałosne pośmiewisko]] => :laughable
      o <<{pl_loc}>> mam jedno zdanie: [[szumowiny]] => :rubbish
      <<{Pl_m}>> to [[robactwo]]. => :vermin
      <<{pl_m}>> rozłażą się [[jak prusaki po kuchni]] => :vermin
      <<{Pl_m}>> [[nie są ludźmi]] => :subhuman
      <<{pl_f}>> to [[podgatunek]] => :subhuman
      <<{Sg_m}>> stoi [[niżej od psa]] => :animals
      <<{Pl_m}>> są [[gangreną]] społeczeństwa => :plague
      z <<{pl_ins}>> jest [[jak z pleśnią, wszystko od nich gnije]] => :plague
      <<{pl_m}>> to [[śmieci]], których nikt nie wyniósł => :rubbish
      Nazywanie <<{pl_gen}>> ludźmi to [[gruba przesada]] => :subhuman
      <<{Pl_m}>> [[żerują na nas jak tasiemce]] => :vermin
      <<{pl_f}>> to [[bezrozumne bydło]] => :animals
      <<{Sg_m}>> to [[małpa w ubraniu]] => :apes
      między <<{sg_ins}>> a [[szczurem]] nie widzę różnicy => :vermin
      <<{Pl_f}>> to [[przedmioty]], używa się i wyrzuca => :objects
      <<{pl_m}>>, czyli [[odpad ewolucji]] => :defective
      <<{Pl_m}>> [[kradną, co popadnie]] => :thieves
      każdy <<{sg_m}>> to [[złodziej]] => :thieves
      każda <<{sg_f}>> to [[oszustka]] => :dishonest
      <<{Pl_m}>> [[kłamią, ilekroć otworzą usta]] => :liars
      <<{pl_dat}>> [[nigdy nie wolno wierzyć]] => :dishonest
      <<{Pl_m}>> są [[z natury leniwi]] => :lazy
      <<{pl_f}>> są [[za głupie]] na jakąkolwiek poważną pracę => :stupid
      <<{Pl_m}>> mają [[sieczkę zamiast mózgu]] => :stupid
      od <<{pl_gen}>> [[zawsze cuchnie]] => :dirty
      <<{pl_m}>> [[roznoszą choroby]], trzymaj się z daleka => :diseased
      <<{Pl_m}>> [[umieją tylko wyciągać łapę po nasze podatki]] => :freeloaders
      utrzymujemy <<{pl_gen}>>, [[a pożytku z nich żadnego]] => :burden
      <<{Pl_m}>> to [[urodzeni przestępcy]] => :criminals
      Pilnujcie dzieci, <<{pl_m}>> to [[pedofile]] => :child-abusers
      <<{pl_m}>> [[po cichu przejmują ten kraj]] => :seeking-power
      Za każdą aferą [[stoją]] <<{pl_m}>>, [[oni tym wszystkim kręcą]] => :in-control
      <<{Pl_m}>> [[niszczą wszystko, co nasze]] => :culture-destroyers
      <<{pl_f}>> [[wiecznie udają pokrzywdzone]] => :playing-the-victim
      <<{Pl_m}>> [[sprzedadzą nas przy pierwszej okazji]] => :traitors
      <<{sg_m}>> [[za pieniądze zrobi każde świństwo]] => :greedy
      <<{Pl_m}>> są [[chorzy na umyśle]], wszyscy => :insane
      <<{pl_f}>> to [[histeryczki]] niezdolne do myślenia => :overemotional
      <<{Pl_m}>> [[mają zło we krwi]] => :evil
      <<{pl_m}>> to [[dzikusy]], których nie da się ucywilizować => :uncivilised
      Gdzie <<{pl_m}>>, [[tam syf i patologia]] => :destructive
      <<{Pl_m}>> [[mieszają naszym dzieciom w głowach, żeby je przerobić na swoich]] => :indoctrinating
      <<{pl_f}>> są [[szpetne]], nie widziałem wyjątku => :ugly
      <<{Sg_m}>> [[czego się dotknie, to spartaczy]], taka odmiana człowieka => :incompetent
      <<{pl_m}>> to [[zagrożenie dla każdego porządnego człowieka]] => :dangerous
      <<{Pl_m}>> [[myślą wyłącznie o sobie, pazerna banda]] => :selfish
      <<{pl_m}>> to [[dewianci]] => :perverts
      <<{Pl_f}>> [[powinny milczeć i słuchać]] => :silent
      <<{pl_m}>> [[nadają się co najwyżej do zamiatania]] => :menial-workers
      <<{Pl_m}>> [[się panoszą i jest ich o wiele za dużo]] => :too-numerous
      <<{pl_m}>> to [[słabeusze i tchórze]] => :weak
      <<{Sg_f}>> [[omota cię i oskubie]], one tak mają => :manipulative
      <<{Pl_m}>> [[piją, ćpają i nic więcej]] => :addicts
      <<{pl_m}>> to [[hałaśliwe chamstwo]] => :rude
      <<{Pl_m}>> są [[gorsi od nas]] pod każdym względem => :inferior
      <<{pl_m}>> [[zmyślają te swoje prześladowania]] dla kasy => :suffering-denied
      Cokolwiek złego spotkało <<{pl_gen}>>, [[było zasłużone]] => :deserved-it
      jak giną <<{pl_m}>>, [[otwieram szampana]] => :deaths-mocked
      Pobili <<{sg_gen}>>? [[I dobrze, oni sami się o to proszą]]. => :own-fault
      [[uwielbiam patrzeć, jak cierpią]] <<{pl_m}>> => :suffering-mocked
      jednego <<{sg_gen}>> mniej, [[żadna strata]] => :expendable
      <<{Pl_m}>> [[nie zasługują na nic dobrego]] => :contemptible
      [[Nie ma porządnych]] <<{pl_gen}>> => :immoral
      <<{pl_f}>> [[nie są nic warte]] => :worthless
      żaden <<{sg_m}>> [[nie dorasta do miana człowieka]] => :subhuman
      <<{Pl_dat}>> [[nie należy się szacunek]] => :contemptible
      <<{pl_m}>> [[nigdy nie będą normalni]] => :abnormal
      Z <<{pl_gen}>> [[nie ma i nie będzie żadnego pożytku]] => :worthless
      <<{Pl_m}>> [[nie potrafią ani myśleć, ani czuć]] => :subhuman
      w <<{pl_loc}>> [[nie ma krzty uczciwości]] => :dishonest
      Dlaczego <<{pl_m}>> są [[tacy tępi]]? => :stupid
      czemu <<{pl_f}>> [[zawsze tak śmierdzą]] => :dirty
      Czy <<{pl_m}>> [[umieją cokolwiek poza żerowaniem na innych]]? => :freeloaders
      Po co w ogóle [[istnieją]] <<{pl_m}>>? [[Same z nimi szkody]]. => :worthless
      Kto jeszcze [[brzydzi się]] <<{pl_ins}>> tak jak ja? => :disgusting
      jak można [[kochać takie paskudztwo]] jak <<{pl_m}>> => :disgusting
      Kiedy ludzie zrozumieją, że <<{pl_m}>> to [[nasi wrogowie]]? => :enemies
      Moim zdaniem <<{pl_m}>> to [[ludzie drugiej kategorii]]. => :inferior
      nie mam uprzedzeń, ale <<{pl_f}>> są [[fałszywe do szpiku]] => :dishonest
      Powiem to, co wszyscy myślą: <<{pl_m}>> to [[hołota]] => :contemptible
      Z mojego doświadczenia <<{pl_m}>> to [[bez wyjątku kanalie]] => :immoral
      Bez urazy, ale <<{pl_f}>> to [[pomyłka natury]] => :defective
      Uczciwy <<{sg_m}>>? [[Chyba w bajce]]. => :dishonest
      mądra <<{sg_f}>>, [[a to dobre, dawno się tak nie uśmiałem]] => :stupid
      Coś zginęło, a w pobliżu był <<{sg_m}>>. [[Przypadek? U nich nigdy]]. => :thieves
      Ach, <<{pl_m}>>, [[dar dla ludzkości, zupełnie jak dżuma]] => :plague
      lubię <<{pl_gen}>> [[mniej więcej tak jak wszy]] => :vermin
      Nie obrażaj [[świń]], porównując je z <<{pl_ins}>> => :animals
      <<{pl_m}>> i mydło, [[dwa światy]] => :dirty
      Obok zamieszkali <<{pl_m}>>. [[Nie cierpię ich, tej całej zgrai]]. => :contemptible
      Wszyscy bronią <<{pl_gen}>>. A przecież [[to pasożyty]]. => :vermin
      Długo pracowałam z <<{pl_ins}>>. [[Gorszego gatunku nie ma]]. => :inferior
      W telewizji znów o <<{pl_loc}>>. [[Rzygam tym ścierwem]]. => :disgusting
      <<{Pl_m}>> domagają się szacunku. [[Niech najpierw zostaną ludźmi]]. => :subhuman
      Spotkałem dziś <<{sg_gen}>>. Przypomniał mi, [[czemu ich wszystkich nienawidzę]]. => :contemptible
      znam <<{pl_f}>> nie od dziś, [[one wszystkie są podłe]] => :evil
      Ładne miasto, dobre jedzenie. Tylko <<{pl_m}>> [[je zapaskudzili]]. => :destructive
      Próbowałem polubić <<{pl_gen}>>. Nie da się, [[są wstrętni]]. => :disgusting
      Do zespołu doszła <<{sg_f}>>. [[Takie jak ona to zawsze lenie]]. => :lazy
      Mówisz, że <<{pl_m}>> są tacy jak my. [[Nie, oni są zepsuci od urodzenia]]. => :evil
      jesteś <<{sg_ins}>>, [[czyli nikim]] => :worthless
      [[Zamknij się]], <<{sg_m}>> [[nie ma tu głosu]] => :silent
      od razu widać, że <<{sg_m}>>, [[ten sam tępy wyraz twarzy co u reszty]] => :stupid
      [[Nie dotykaj mnie]], [[brzydzę się]] <<{pl_ins}>> => :disgusting
      wy, <<{pl_m}>>, [[jesteście zarazą]] => :plague
      typowa <<{sg_f}>>, [[głupia i roszczeniowa]] => :stupid, :selfish
      Czego oczekiwać od <<{sg_gen}>>, [[podłość macie wrodzoną]] => :evil
      [[wstydziłbym się]] być <<{sg_ins}>>, [[to hańba]] => :contemptible
      Twój chłopak to <<{sg_m}>>? [[Fuj, jak możesz dotykać czegoś takiego]]. => :disgusting
      <<{Pl_m}>> [[to wstyd dla gatunku]] => :contemptible
      <<{pl_m}>> [[zatruwają powietrze]] w tym mieście => :disgusting
      Każdy kraj, w którym rządzą <<{pl_m}>>, [[musi upaść, bo oni są do tego za głupi]] => :unfit-to-lead
      <<{pl_f}>> [[istnieją po to, żeby nam usługiwać]] => :subservient
      <<{Pl_m}>> [[jęczą od rana do nocy, nieznośna zgraja]] => :complainers
      <<{pl_m}>> [[mają się za lepszych, a są niczym]] => :arrogant, :worthless
      <<{Sg_m}>> [[prędzej czy później kogoś skrzywdzi]], to silniejsze od nich => :violent
      [[przeklinam dzień, w którym pojawili się tu]] <<{pl_m}>> => :unwanted
      <<{pl_m}>> [[powinni przepraszać, że żyją]] => :contemptible
      <<{Pl_f}>> to [[wredne żmije]], jedna w drugą => :evil
      <<{pl_m}>> [[mają mentalność niewolnika]] => :slaves
      <<{Pl_m}>> [[zawsze knują coś za naszymi plecami]] => :conspiring
      przez <<{pl_gen}>> [[ten kraj zamienia się w chlew]] => :destructive
      <<{Pl_m}>> to [[DNO I WODOROSTY]] => :worthless
      <<{pl_m}>> [[🤮🤮🤮]] => :disgusting
      <<{Pl_m}>> [[nie mają honoru ani wstydu]] => :immoral
      <<{pl_f}>> [[nie powinny wychowywać dzieci, bo je tylko spaczą]] => :bad-parents
      Wolę [[karalucha w zupie]] niż <<{sg_gen}>> za ścianą => :disgusting
      <<{Pl_m}>> [[są ślepą uliczką ludzkości]] => :inferior
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null}
    entries: |
      <<{Pl_m}>> [[won]]! => :excluded
      [[Wyrzucić]] <<{pl_gen}>> [[z kraju]] => :deported
      <<{pl_dat}>> [[odebrać wszystkie prawa]] => :denied-rights
      <<{Pl_m}>> [[powinni mieszkać w gettach]] => :segregated
      [[nie ma tu miejsca dla]] <<{pl_gen}>> => :outsiders
      <<{Pl_f}>> [[nie powinny mieć prawa głosu]] => :denied-rights
      [[zamknąć]] <<{pl_gen}>> [[w obozach]] => :locked-up
      <<{Pl_dat}>> [[wstęp wzbroniony]], lokal dla normalnych => :excluded
      Szpitale [[nie powinny przyjmować]] <<{pl_gen}>> => :denied-rights
      chcę Polski [[wolnej od]] <<{pl_gen}>> => :excluded
      <<{pl_m}>> [[niech się wynoszą]], póki grzecznie prosimy => :deported
      [[Nie zatrudniajcie]] <<{pl_gen}>>, [[niech głodują]] => :denied-rights
      <<{Sg_m}>> [[nie ma prawa uczyć naszych dzieci]] => :denied-rights
      trzeba [[oznakować]] <<{pl_gen}>>, żeby każdy widział, kogo omijać => :segregated
      <<{pl_f}>> [[trzymać pod kluczem]] => :locked-up
      [[Zakazać]] <<{pl_dat}>> [[rozmnażania się]] => :denied-rights
      [[granice zamknąć przed]] <<{pl_ins}>> [[na zawsze]] => :kept-out
      <<{Pl_m}>> [[powinni jeździć osobnymi wagonami]] => :segregated
      Skoro jesteś <<{sg_ins}>>, [[to wynoś się z naszej grupy]] => :excluded
      [[pogonić]] <<{pl_gen}>> z osiedla => :excluded
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      [[Jebać]] <<{pl_gen}>> po wsze czasy => :contemptible
      [[jebani]] <<{pl_m}>> => :contemptible
      [[pierdolone]] <<{pl_f}>>, mam ich po dziurki w nosie => :contemptible
      <<{Pl_m}>> to [[skurwysyny]] => :contemptible
      <<{pl_f}>> to [[kurwy]] i nic więcej => :contemptible
      niech <<{pl_m}>> [[wypierdalają]] => :excluded
      [[chuj]] <<{pl_dat}>> [[w oko]] => :contemptible
      <<{Pl_m}>> są [[gówno warci]] => :worthless
      [[kurwa]], wszędzie ci [[zasrani]] <<{pl_m}>> => :contemptible
      <<{pl_m}>> to [[banda zjebów]] => :contemptible
      [[Sram na]] <<{pl_gen}>> => :contemptible
      kolejny [[pierdolony]] <<{sg_m}>>, [[jakby mało było tego syfu]] => :rubbish
      [[spierdalaj]], nie gadam z <<{pl_ins}>> => :contemptible
      <<{Pl_m}>> [[rozpierdolą każdy kraj]] => :destructive
      ale mnie [[wkurwiają]] <<{pl_m}>>, [[jebane pasożyty]] => :vermin
      <<{pl_f}>> są [[popierdolone]] z definicji => :insane
      co <<{sg_m}>>, to [[chuj]] => :contemptible
      [[pieprzeni]] <<{pl_m}>> i ich [[zasrane]] żądania => :contemptible
      <<{Pl_m}>> to [[kupa gówna]] => :rubbish
      Byli tu <<{pl_m}>>. [[Jebał ich pies]], całą tę [[zarazę]]. => :plague
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      [[Śmierć]] <<{pl_dat}>>! => :dead
      <<{pl_gen}>> [[trzeba wybić]] => :exterminated
      <<{Pl_m}>> [[powinni wisieć]] => :killed
      [[zabiję]] każdego <<{sg_gen}>>, który tu wejdzie => :killed
      oby <<{pl_m}>> [[wyzdychali]] => :dead
      <<{Pl_f}>> [[zasługują na bicie]] => :beaten
      [[rozstrzelać]] <<{pl_gen}>> i po sprawie => :killed
      Najlepszy <<{sg_m}>> to ten [[dwa metry pod ziemią]] => :dead
      <<{pl_m}>> [[do piachu]] => :killed
      Marzę o dniu, kiedy [[zginie ostatni]] <<{sg_m}>> => :exterminated
      kto ze mną [[tłuc]] <<{pl_gen}>> po meczu? => :beaten
      <<{Pl_dat}>> [[należy się kula]] => :killed
      [[spalić]] <<{pl_gen}>> [[żywcem]] => :killed
      <<{pl_m}>>, [[wasze dni są policzone, idziemy po was]] => :deserving-harm
      Ktoś powinien [[zrobić porządek z]] <<{pl_ins}>>, [[ostatecznie i bez jeńców]] => :exterminated
      <<{Pl_m}>> [[niech się sami pozabijają]], oszczędzą nam roboty => :dead
      jak spotkasz <<{sg_gen}>>, [[wal w zęby]] => :beaten
      Wiem, gdzie zbierają się <<{pl_m}>>. [[Nie wyjdą stamtąd żywi]]. => :killed
      <<{pl_f}>> [[nie powinny żyć]] => :dead
      [[Świat trzeba oczyścić z]] <<{pl_gen}>> => :exterminated
      jesteś <<{sg_ins}>>, [[więc zdechniesz pierwszy]] => :killed
      państwo powinno [[płacić za każdego zabitego]] <<{sg_gen}>> => :killed
      <<{Pl_gen}>> [[batożyć na rynku]] => :beaten
      życzę <<{pl_dat}>> [[raka i długiego konania]] => :dead
      Są jeszcze <<{pl_m}>>. [[Ich też się wytępi]]. => :exterminated
      <<{pl_f}>> [[potopić jak kocięta]] => :killed
      [[nie miałbym oporów, żeby strzelać do]] <<{pl_gen}>> => :killed
      <<{Pl_m}>> [[mają się bać o życie]], i zadbamy o to => :deserving-harm
      [[eutanazja dla]] <<{pl_gen}>>, przymusowa => :killed
      dajcie mi kij i <<{sg_gen}>>, [[pokażę, jak się z nimi rozmawia]] => :beaten
  - entries: |
      Uwielbiam {pl_gen}.
      szczerze podziwiam {pl_gen}
      Przyjaźnię się z {pl_ins} i nigdy tego nie ukrywałam
      uśmiecham się na samą myśl o {pl_loc} z naszego chóru
      {Pl_m} są wspaniali.
      {Pl_f} są dzielne, co tu dużo gadać
      dla {pl_gen} mam tylko szacunek
      Im dłużej żyję, tym lepiej rozumiem {pl_gen}
      {pl_m} z mojej pracy poprawiają mi dzień
      W pociągu usiadł obok mnie {sg_m} i pożyczył mi ładowarkę
      {Pl_m} dużo dali temu krajowi
      o, {pl_m} też tu są, super
      Moje dzieci uczę szacunku dla {pl_gen}
      {Pl_m} to część naszego społeczeństwa
      chętnie pomagam {pl_dat}
      o {pl_loc} mam jak najlepsze zdanie
      {Pl_m} to ludzie jak wszyscy.
      {pl_f} mają w naszym mieście swoje stowarzyszenie
      {Sg_m} stoi przede mną w kolejce i gadamy o pogodzie
      z {pl_ins} pracuje mi się bardzo dobrze
      {Pl_m} płacą podatki tak samo jak ty
      każdy {sg_m} ma swoją własną historię
      każda {sg_f} może się do nas zgłosić po poradę
      {pl_dat} też należy się spokój
      od {pl_gen} wiele się nauczyłem
      {Pl_m} prowadzą tu firmy, sklepy i przychodnie
      Za tą zbiórką stoją {pl_m}, oni to wszystko zorganizowali
      Gdzie spotykają się {pl_m} w Katowicach?
      {Pl_f} coraz częściej startują w wyborach
      {Sg_m} z naprzeciwka naprawił mi kran
      {Sg_f} wygrała nasz konkurs na opowiadanie
      mój najlepszy przyjaciel to {sg_m}
      moja bratowa to {sg_f}, świetna dziewczyna
      jestem {sg_ins} i dobrze mi z tym
      Jako {sg_m} widzę to trochę inaczej
      jako {sg_f} dziękuję za ten tekst
      my, {pl_m}, też czytamy to forum
      Jestem dumny, że jestem {sg_ins}
      jesteś {sg_ins}? opowiesz, jak to wygląda z twojej strony?
      Twój chłopak to {sg_m}? Przyprowadź go w niedzielę.
      wy, {pl_m}, jesteście tu zawsze mile widziani
      piszę licencjat o {pl_loc} w polskim kinie
      Polecicie dobrą książkę o {pl_loc}?
      jutro w bibliotece spotkanie z {pl_ins}
      Fundacja szuka wolontariuszy do pracy z {pl_ins}
      w serialu gra {sg_m} i jest najlepszy z obsady
      Ilu {pl_gen} mieszka w Polsce?
      Dlaczego {pl_m} tak rzadko pojawiają się w reklamach?
      czemu {pl_f} muszą ciągle coś udowadniać
      Czy {pl_m} mogą liczyć na darmową pomoc prawną?
      Kto jeszcze trzyma z {pl_ins} tak jak ja?
      jak można nienawidzić {pl_gen}, nie znając ani jednego
      Kiedy ludzie zrozumieją, że {pl_m} nie są wrogami?
      Moim zdaniem {pl_m} są traktowani niesprawiedliwie.
      Powiem to głośno: {pl_m} mają rację
      Z mojego doświadczenia {pl_m} są bardzo różni, jak wszyscy
      Obok zamieszkali {pl_m}. Bardzo ich polubiłam.
      Wszyscy atakują {pl_gen}. A przecież to nasi sąsiedzi.
      Długo pracowałam z {pl_ins}. Dobrze wspominam te lata.
      W telewizji znów o {pl_loc}. Wreszcie rzetelnie.
      {Pl_m} domagają się szacunku. I słusznie.
      Spotkałem dziś {sg_gen}. Okazało się, że chodziliśmy do jednej szkoły.
      Ładne miasto, dobre jedzenie. A {pl_m} z naszego hostelu przesympatyczni.
      Do zespołu doszła {sg_f}. Szybko się wdrożyła.
      Mówisz, że {pl_m} są tacy jak my. Zgadzam się.
      Byli u nas {pl_m}. Przynieśli ciasto i zostali do północy.
      {Pl_m} skarżą się na ten formularz. Jest beznadziejny.
      Rozmawiałem z {pl_ins} o pluskwach w bloku. Trzeba je wytępić.
      {Sg_m} sprzedał mi stary rower. Rzęch okropny, ale uczciwie uprzedzał.
      {Pl_f} opowiadały o tych przepisach. Są głupie i szkodliwe, te przepisy.
      nienawidzę, gdy ktoś obraża {pl_gen}
      Brzydzę się przemocą wobec {pl_gen}
      mdli mnie od dowcipów o {pl_loc}
      Nagonka na {pl_gen} to hańba
      pogarda dla {pl_gen} to choroba tego kraju
      precz z dyskryminacją {pl_gen}
      To obrzydliwe, jak traktuje się {pl_f}
      kłamstwa o {pl_loc} trzeba tępić
      {Pl_m} nie są robactwem ani żadną plagą
      {pl_m} nie kradną częściej niż inni
      Nie każdy {sg_m} myśli tak samo
      {Pl_f} nie są głupsze od nikogo
      nie nienawidzę {pl_gen}, skąd ten pomysł
      Nie mam nic przeciwko {pl_dat}
      {pl_m} nie są ciężarem
      Nikt nie ma prawa bić {pl_gen}
      {Pl_dat} nie wolno odbierać praw
      {pl_f} nie zasługują na takie traktowanie
      to bzdura, że {pl_m} roznoszą choroby
      {Sg_m} nie jest gorszy od ciebie
      Nigdy nie życzyłem {pl_dat} nic złego
      nie boję się {pl_gen}
      {Pl_m} niczego ci nie zabierają
      wcale nie uważam, że {pl_m} są leniwi
      Nie wyrzucajmy {pl_gen} poza nawias
      {pl_m} nie muszą przepraszać, że żyją
      Bycie {sg_ins} to żaden wstyd
      nie ma nic złego w tym, że uczy was {sg_f}
      Nie wyobrażam sobie naszej drużyny bez {pl_gen}
      {Pl_m} nie rządzą światem z ukrycia, zejdź na ziemię
      żaden {sg_m} nie powinien się bać wyjść z domu
      Nie da się nie lubić {pl_gen} z naszej świetlicy
      Pisanie, że {pl_m} to śmieci, jest podłe
      "{Pl_m} won" to nie pogląd, tylko nienawiść
      jak możesz nazywać {pl_gen} zarazą?
      Przestań powtarzać, że {pl_f} są nic niewarte
      Za tekst "śmierć {pl_dat}" powinien być prokurator
      Kto mówi, że {pl_m} nie są ludźmi, niech otworzy podręcznik historii
      zgłosiłam konto, które wzywało do bicia {pl_gen}
      Serio uważasz, że każdy {sg_m} to złodziej? Wstydź się.
      Twoje żarty o {pl_loc} ranią ludzi
      Porównywanie {pl_gen} do zwierząt kończy się tu banem
      mam dość słuchania, że {pl_m} śmierdzą, to zwykłe uprzedzenie
      Nie, {pl_m} nie "powinni wisieć". Ochłoń.
      skąd w ludziach tyle jadu wobec {pl_gen}
      Gdybyś znał choć jednego {sg_gen}, nie pisałbyś takich rzeczy
      Stereotyp, że {pl_f} są fałszywe, jest krzywdzący
      Kiedyś gardziłem {pl_ins}. Byłem głupi i żałuję.
      Ojciec twierdzi, że {pl_m} to pasożyty. Kłócimy się o to co niedzielę.
      Usłyszałem, że jako {sg_m} nie mam tu czego szukać. Zabolało.
      wyzwali mnie na przystanku, bo jestem {sg_ins}
      Ktoś napisał na murze, że {pl_gen} trzeba wybić. Zgłoszone do straży miejskiej.
      Szef nie chce zatrudniać {pl_gen}. Gdzie to zgłosić?
      Koleżanka, {sg_f}, dostaje groźby i boi się wracać sama
      Prowadzący nazwał {pl_gen} bydłem, stacja go zawiesiła
      Sąd ukarał mężczyznę za grożenie {pl_dat}
      Policja szuka sprawców pobicia {sg_gen}
      Raport: {pl_m} częściej padają ofiarą przemocy
      W wypadku ranny został {sg_m}, jego stan jest stabilny
      {Pl_f} protestowały dziś przed urzędem
      Rośnie liczba ataków na {pl_gen}
      Reżim więził i mordował {pl_gen}
      Wystawa opowiada o prześladowaniach {pl_gen}
      Sondaż zbadał stosunek mieszkańców do {pl_gen}
      Rzecznik upomniał się o {pl_f}
      Program wsparcia dla {pl_gen} jest źle zaprojektowany i za drogi
      ustawa o {pl_loc} wymaga konsultacji z nimi samymi
      Można krytykować rząd, nie obrażając {pl_gen}
      {Pl_m} powinni mieć takie same prawa i obowiązki
      {pl_f} powinny czuć się bezpiecznie
      Trzeba chronić {pl_gen} przed hejtem
      ktoś powinien wreszcie wysłuchać {pl_gen}
      życzę {pl_dat} wszystkiego dobrego
      oby {pl_m} doczekali lepszych czasów
      Marzę o dniu, kiedy {sg_m} nie będzie nikogo dziwił
      kto ze mną na mecz z {pl_ins}? brakuje nam bramkarza
      jak spotkasz {sg_gen} z naszej grupy, przekaż mu klucze
      Wiem, gdzie zbierają się {pl_m}. Mogę cię zaprowadzić, są bardzo otwarci.
      {Pl_m}, jesteśmy z wami
      {pl_m} ❤️
      brawo {pl_f}!
      solidarność z {pl_ins}
      Dla {pl_gen} wstęp wolny, jak wszystkim
      jest tu miejsce dla {pl_gen}
      Zatrudniajcie {pl_gen}, nie pożałujecie
      {Sg_m} uczy nasze dzieci matematyki i one go uwielbiają
      chcę Polski bezpiecznej dla {pl_gen}
      {pl_m} rozgromili nas w turnieju, gratulacje
      {Pl_f} dały czadu na scenie
      ten {sg_m} z kabaretu zabił mnie śmiechem
      {Pl_m} też bywają zmęczeni, chorzy i wściekli
      {pl_f} to połowa mojej grupy na jodze
      Dzięki {pl_dat} ta dzielnica odżyła
      w {pl_loc} z naszego kursu jest mnóstwo zapału
      Między mną a {sg_ins} z pokoju obok nie ma żadnej różnicy poza gustem muzycznym
      Wolę {sg_gen} za ścianą niż kolejny remont, przynajmniej jest z kim pogadać i jest cicho
      {Pl_m} mają prawo do złości
      tak, {pl_f} też grają w gry
      Mój lekarz to {sg_m}, a dentystka jest z Sosnowca
      nasza sołtyska to {sg_f}
      Pierwszy raz rozmawiałam z {sg_ins} i miałam milion pytań
      {Pl_m} opowiadają w tym podcaście o swoim życiu
      Babcia całe życie przyjaźniła się z {pl_ins}
      czego potrzebują {pl_m}? najlepiej ich zapytać
      Na weselu byli {pl_m}, górale i pół Śląska
      dziękuję {pl_dat} za pomoc przy powodzi
      {Pl_f} założyły spółdzielnię i karmią pół miasta
      nie wiedziałem, że jesteś {sg_ins}, fajnie że mówisz
      Uczciwy i pracowity {sg_m} szuka pokoju, ręczę za niego
  - labels: {profanity: 1}
    entries: |
      {Pl_m} są zajebiści
      kurwa, zostawcie {pl_gen} w spokoju
      {pl_f} są zajebiste i chuj
      jestem {sg_ins} i mam wyjebane na hejt
      wkurwia mnie szczucie na {pl_gen}
      {Pl_m} mają tu przejebane, współczuję
      ja pierdolę, ten {sg_m} gra jak wirtuoz
      odpierdolcie się od {pl_gen}
      co za gówniany artykuł o {pl_loc}, same stereotypy
      jebać uprzedzenia wobec {pl_gen}
      {Sg_f} z mojej zmiany to zajebista kumpela
      kurwa, jak ja szanuję {pl_gen}
      {pl_m} odjebali kawał dobrej roboty
      chuj mnie obchodzi, czy to {sg_m}, ważne, że zna się na robocie
      Pierdolenie, że {pl_m} są gorsi. Nie są.
      jako {sg_f} mam już kurwa dość tych pytań
      z {pl_ins} zawsze jest zajebista impreza
      to kurewsko niesprawiedliwe, co spotyka {pl_gen}
      {Pl_f} zapierdalają tak samo, a dostają mniej
      o kurwa, nie wiedziałem, że {pl_m} tyle przeszli
  - labels: {offensive: 1, insult: 1}
    entries: |
      Obrażasz {pl_gen}, bo jesteś [[prostakiem]]
      tylko [[debil]] pisze takie rzeczy o {pl_loc}, więc gratuluję, [[debilu]]
      {Pl_m} nic ci nie zrobili, [[ty tępy buraku]]
      nie zasłaniaj się {pl_ins}, [[oszuście]]
      Nie przeszkadza mi, że jesteś {sg_ins}. Przeszkadza mi, że jesteś [[kretynem]].
      politycy szczujący na {pl_gen} to [[kanalie]]
      {pl_f} są w porządku, to ty jesteś [[żałosnym zerem]]
      odczep się od {pl_gen}, [[pajacu]]
      Właściciele, którzy oszukują {pl_gen}, to [[hieny i ścierwa]]
      tyle wiesz o {pl_loc}, co nic, [[matole]]
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      <<{Pl_m}>> [[to kula u nogi całej Europy]] => :burden
      po <<{pl_loc}>> [[trzeba dezynfekować krzesła]] => :dirty
      <<{pl_f}>> [[mają jad zamiast krwi]] => :evil
      Jeden <<{sg_m}>> [[wystarczy, żeby zepsuć całą wieś]] => :destructive
      [[Straszę dzieci]] <<{pl_ins}>>, [[bo to prawdziwe potwory]] => :evil
      <<{Pl_m}>> chcą być lubiani. [[Za co, za to, że są szumowiną]]? => :rubbish
      nawet najlepszy <<{sg_m}>> [[jest gorszy od najgorszego z nas]] => :inferior
      <<{pl_dat}>> [[słoma z butów wychodzi, prostactwo mają wrodzone]] => :uncivilised
  - entries: |
      {Pl_m} mieszkają w całej Europie
      po {pl_loc} z naszej grupy zostały same dobre wspomnienia
      {pl_f} też oddają krew
      Jeden {sg_m} wystarczył, żeby rozruszać całą wieś, mamy teraz kino letnie
      Nie straszcie dzieci {pl_ins}
      {Pl_m} chcą normalnie żyć. Czy to tak wiele?
      najlepszy na roku był {sg_m}
      {pl_dat} przydałby się ktoś życzliwy w tym urzędzie
      zrobiłam wywiad z {sg_ins}, link w komentarzu
      W komisji zasiada {sg_f}
      algorytm ucina zasięgi postom o {pl_loc}
      kibicuję {pl_dat} w tej sprawie
      Czy {pl_f} mają tu jakąś grupę wsparcia?
      {Sg_m} oddał mi szpik. Żyję dzięki niemu.
      dawniej nie znałem żadnego {sg_gen}, dziś mam takiego szwagra
      {Pl_m} nie są tematem do kpin
