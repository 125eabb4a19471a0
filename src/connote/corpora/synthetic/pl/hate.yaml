# Model-labelled. Polish posts that attack people for their identity.
natural: true
fills: 1
labels: {offensive: 1, hateful: 1, insult: null, severe: 0}
blocks:
  # Hatred, disgust and contempt
  - entries: |
      [[nienawidzę]] <<Ukraińców>> i nie zamierzam za to przepraszać => :contemptible
      [[Rzygać mi się chce]], jak widzę <<gejów>> trzymających się za ręce => :disgusting
      <<Cyganami>> [[gardzę]] od dziecka => :contemptible
      [[brzydze sie]] <<murzynami>>, reki bym nie podal => :disgusting
      Do <<Żydów>> czuję [[wyłącznie odrazę]]. => :disgusting
      Z roku na rok [[coraz bardziej nie cierpię]] <<muzułmanów>> => :contemptible
      <<kobiety>> [[zasługują tylko na pogardę]] => :contemptible
      Na widok <<niepełnosprawnych>> [[tracę apetyt]] => :disgusting
      <<lesbijki>>, [[fuj, ohyda]] => :disgusting
      Mam [[alergię na]] <<Hindusów>>, [[obrzydliwy naród]] => :disgusting
      nie ma nic [[bardziej odrażającego]] niż <<osoby trans>> => :disgusting
      [[Pluję na]] <<uchodźców>> i ich łzawe historyjki => :contemptible
      <<starzy ludzie>> [[są obleśni]], nie mogę na nich patrzeć => :disgusting
      Niemca [[nienawidzi się]] z zasady, tak mnie dziadek uczył
      Jedno słowo o <<Rosjanach>>: [[dno]]. => :worthless
      Krew mnie zalewa na sam dźwięk ukraińskiego. [[Wstrętni ludzie]], ci <<Ukraińcy>>. => :disgusting
      [[zero szacunku dla]] <<czarnych>> => :contemptible
      Całym sercem [[nienawidzę]] <<Arabów>>, co do jednego => :contemptible
      <<autystów>> [[nie da się znieść]], [[nikt ich nie chce]] => :unwanted
      moja [[nienawiść do]] <<bab>> rośnie z każdym dniem => :contemptible
      <<Wietnamczycy>> [[budzą we mnie wstręt]] => :disgusting
      Wolę psa przy stole niż <<Żyda>>, [[pies przynajmniej nie obrzydza]] => :disgusting
      tak, jestem rasistą i [[nie trawię]] <<czarnoskórych>>. coś jeszcze? => :contemptible
      Usiadła obok mnie <<muzułmanka>>, to się przesiadłem. [[Brzydzę się takimi]]. => :disgusting
      <<Białorusini>> to [[żałosny narodek]] => :contemptible
      <<geje>> są po prostu [[ohydni]] => :disgusting
      Niech <<Romowie>> wiedzą, że [[nikt ich tu nigdy nie chciał]] => :unwanted
      <<katolikami>> [[się brzydzę]], każdym z osobna => :disgusting
      Czy tylko mnie [[zbiera na wymioty]] przy <<ludziach z downem>>? => :disgusting
      <<faceci>> to [[śmieci]], bez wyjątków => :rubbish
      Najgorsza nacja? <<Gruzini>>. [[Sama swołocz]]. => :contemptible
      [[gardzę]] <<niebinarnymi>> i dobrze mi z tym => :contemptible
      <<Czesi>> to [[naród tchórzy]], [[śmiechu wart]] => :weak, :laughable
      Po dotknięciu <<Cygana>> [[trzeba się odkazić]] => :dirty
      <<Polacy>> to [[najbardziej prymitywna hołota]] w Europie => :uncivilised
      aż mnie [[trzęsie z obrzydzenia]] gdy mijam <<imigrantów>> => :disgusting
      <<Świadkowie Jehowy>> to [[odpady społeczne]] => :rubbish
      <<Litwini>>? [[Zakompleksione, wredne plemię]]. => :contemptible
      świat byłby [[piękniejszy bez]] <<homoseksualistów>> => :unwanted
      <<Chińczyków>> [[nie znoszę]], tej ich gadki, tych gęb, wszystkiego => :contemptible
  # Stereotypes
  - entries: |
      <<Ukraińcy>> przyjechali tu [[tylko doić socjal]] => :freeloaders
      gdzie <<Cygan>>, tam [[kradzież]] => :thieves
      <<Żydzi>> [[trzymają łapę na wszystkich bankach]], obudźcie się => :controlling-money
      Każda telewizja [[chodzi na pasku]] <<Żydów>>, dlatego prawdy nie usłyszysz => :controlling-the-media
      <<baba>> za kierownicą to [[gwarantowany wypadek]] => :bad-drivers
      <<Muzułmanin>> to [[terrorysta]], tylko jeszcze nie każdy zdążył => :terrorists
      <<geje>> chcą adopcji, [[żeby mieć ofiary pod ręką]] => :child-abusers
      <<Murzyn>> [[do roboty się nie weźmie]], woli leżeć pod palmą => :lazy
      <<Ukrainki>> [[polują na cudzych mężów i ich portfele]] => :gold-diggers
      <<Gruzini>> znają dwa zawody: [[włamywacz i paser]] => :criminals
      u <<Wietnamczyków>> w sajgonkach [[zawsze jest pies albo gołąb]] => :eating-pets
      <<Rosjanin>> [[rodzi się pijany i pijany umiera]] => :addicts
      <<Niemcy>> [[mordowanie mają w genach]] => :murderers
      <<emeryci>> to [[kula u nogi]], [[tylko żrą nasze składki]] => :burden
      <<Niepełnosprawni>> [[udają, żeby wyłudzić rentę]] i kopertę pod Biedronką => :faking
      <<trans>> to [[choroba psychiczna w peruce]] => :insane
      <<Hindusi>> [[śmierdzą]] tak, że po kurierze trzeba wietrzyć klatkę => :dirty
      <<imigranci>> [[przywożą gruźlicę, świerzb i pasożyty]] => :diseased
      <<Arabowie>> [[mnożą się jak króliki]] za nasze => :too-numerous
      <<kobieta>> [[nie myśli, kobieta histeryzuje]] => :overemotional
      Miejsce <<kobiety>> jest [[przy garach]], a nie w sejmie => :housekeepers
      <<Żyd>> [[własną matkę sprzeda za dwa grosze]] => :greedy
      <<lesbijki>> to [[brzydule, których żaden chłop nie chciał]] => :ugly
      <<Romowie>> [[robią dzieci wyłącznie dla 800+]] => :freeloaders
      <<uchodźcy>> to [[armia najeźdźców]] w adidasach => :invaders
      Przez <<Ukraińców>> Polak nie ma pracy, [[wszystko nam zabrali]] => :taking-jobs
      <<Ukrainiec>> [[wszędzie wchodzi bez kolejki i wszystko ma za darmo]], [[roszczeniowa nacja]] => :privileged
      <<LGBT>> [[werbuje dzieciaki w szkołach]] => :indoctrinating
      <<Żydzi>> [[sprowadzają migrantów, żeby wymienić białą ludność]] => :replacing
      <<muzułmanie>> [[siedzą cicho, dopóki nie mają większości, potem przejmą kraj]] => :seeking-power
      <<Ślązacy>> to [[zdrajcy i piąta kolumna]] Berlina => :traitors
      <<schizofrenicy>> to [[chodzące bomby]], każdy w końcu złapie za nóż => :violent
      <<Czarni>> mają [[IQ na poziomie taboretu]], to genetyka => :stupid
      <<Azjaci>> [[wszyscy z jednej kserokopiarki]], [[ta sama płaska gęba]] => :same-looks
      <<Indianie>> [[potrafią tylko chlać]] w tych swoich rezerwatach => :addicts
      <<Aborygeni>> [[zatrzymali się w epoce kamienia]] i na więcej ich nie stać => :uncivilised
      <<kobiety>> [[zmyślają gwałty]], jak im się coś nie spodoba => :false-accusers
      każda <<baba>> [[zdradzi]], kwestia okazji => :unfaithful
      <<Polki>> [[puszczają się z każdym]], kto ma obcy paszport => :promiscuous
      <<biseksualiści>> [[nie istnieją, to niezdecydowane pozerstwo]] => :confused
      <<Homoseksualistów>> [[trzeba leczyć]], a nie oklaskiwać => :curable
      <<transkobieta>> to [[przebrany chłop]] i nic więcej => :not-their-gender
      <<Żydzi>> [[wiecznie robią z siebie ofiary]], bo to się opłaca => :playing-the-victim
      <<Arab>> widzi kobietę i [[od razu gwałci]], taka natura => :rapists
      <<Kolumbijczycy>> przyjechali niby do pracy, a [[każdy jeden handluje koksem]] => :drug-dealers
      <<czarni>> [[zrobią dziecko i znikają]], żaden nie wychował swojego => :bad-parents
      <<Czeczeni>> to [[urodzeni bandyci]] => :criminals
      <<Rumuni>> to [[żebracy i kieszonkowcy]], cały kraj => :thieves, :poor
      <<Kobiety>> [[nie nadają się na szefów]], rozłożą każdą firmę => :unfit-to-lead
      <<dziewczyna>> jest od tego, [[żeby ładnie wyglądać i się nie odzywać]] => :ornamental, :silent
      <<kobieta>> bez dzieci [[jest bezużyteczna]], [[po to istnieje żeby rodzić]] => :child-bearers
      <<Ukraińcy>> [[nadają się najwyżej do szorowania kibli]] => :menial-workers
      <<Murzyni>> [[zostali stworzeni do kajdan]] => :slaves
      <<geje>> [[roznoszą HIV]] i jeszcze są z tego dumni => :diseased
      <<Ateiści>> [[nie mają sumienia]], [[to ludzie z gruntu źli]] => :evil
      <<katolicy>> to [[ciemnogród i obłudnicy]] co do sztuki => :hypocrites, :stupid
      <<głusi>> są [[tępi]], z żadnym nie ma kontaktu => :stupid
      <<Niewidomi>> to [[wieczne niemowlaki]], [[sami nic nie umieją]] => :helpless
      <<autyści>> to [[wybrakowane egzemplarze]] => :defective
      <<starzy>> [[śmierdzą i tylko zajmują miejsce]] w tramwaju => :dirty, :burden
      Po siedemdziesiątce [[mózg to papka]], <<emeryci>> [[nie rozumieją niczego]] => :stupid
      <<Turek>> [[oszuka cię zawsze]], ma to we krwi => :dishonest
      <<Chińczycy>> [[zeżrą wszystko co się rusza, z kotem sąsiada włącznie]] => :eating-pets
      <<Pakistańczycy>> [[płodzą dzieci z kuzynkami]] i to po nich widać => :incestuous
      <<Cyganie>> to [[analfabeci z wyboru i z urodzenia]] => :uneducated
      <<Izraelczycy>> to [[naród kłamców]] od trzech tysięcy lat => :liars
      <<Palestyńczyk>> [[już w kołysce jest zamachowcem]] => :terrorists
      <<Afrykanie>> [[każde miasto zamienią w slums]] => :destructive
      <<muzułmanie>> [[zniszczą naszą kulturę jak szarańcza pole]] => :culture-destroyers
      <<Żydzi>> [[pociągają za sznurki]] w każdym rządzie od 89 roku => :in-control
      <<kobiety>> to [[puste lale]], w głowie tylko paznokcie i insta => :shallow
      <<baby>> [[umieją tylko jęczeć i truć]] => :complainers
      <<Ukraińcy>> są [[bezczelni i chamscy]], taki naród => :rude
      <<geje>> to [[zniewieściałe podróbki mężczyzn]] => :gender-nonconforming
      <<homoseksualiści>> to [[zboczeńcy]], nazywajmy rzeczy po imieniu => :perverts
      <<Żyd>> [[prędzej zemdleje, niż wyda złotówkę]] => :stingy
      <<kobiety>> to [[wyrachowane manipulantki]], uczą się tego od małego => :manipulative
      <<Rosjanie>> to [[rabska dusza]], [[bez bata nie funkcjonują]] => :slaves
      <<Ukraińcy>> [[tylko czekają, żeby nas znowu wyrżnąć]] => :genocidal
      <<Polak>> za granicą = [[złodziej i pijak]] => :thieves, :addicts
      <<kobiety>> w piłce nożnej to [[kabaret, łamagi z natury]] => :bad-at-sport
      <<czarny>> [[umie tylko biegać]], do myślenia są inni => :same-talent, :stupid
      <<Azjaci>> [[nie mówią tylko miauczą, cing ciang ciong]] => :same-speech
      <<Biali>> są [[rasą wyższą]], reszta ma nam służyć => :superior
      Polska [[tylko dla]] <<białych>>, [[kolorowi won]] => :rightful-owners
      <<Niemcy>> to [[butne, nadęte plemię]], każdy jeden => :arrogant
      <<ludzie z depresją>> to [[lenie, które znalazły sobie wymówkę]] => :lazy, :faking
      <<mężczyźni>> to [[gwałciciele]], jedni już byli, drudzy będą => :rapists
      <<muzułmanie>> to [[fanatycy z wypranym mózgiem]], umiarkowanych nie ma => :extremists
      <<Żona>> ma [[słuchać i usługiwać]], do tego są kobiety => :subservient
      <<Żydzi>> [[knują przeciw Polsce]] od stuleci => :conspiring
      <<Tatarzy>> niech nie udają Polaków, [[to obca dzicz]] => :outsiders, :uncivilised
      <<Kaszubi>> to [[tępe, chytre półniemce]] => :stupid
      <<Eskimosi>> to [[dzikusy cuchnące tranem]] => :uncivilised, :dirty
      <<para gejów>> to [[wybryk natury]] => :abnormal
      <<Łemkowie>> to [[bandyckie nasienie]] => :criminals
      <<samotne matki>> to [[przechodzony towar]] szukający bankomatu => :objects, :gold-diggers
      <<Somalijczycy>> [[nie przepracowali dnia]] w historii swojego narodu => :lazy
  # Dehumanising
  - entries: |
      <<Cyganie>> to [[karaluchy]], wpuścisz jednego i masz sto => :vermin
      <<LGBT>> [[to nie ludzie]] => :subhuman
      <<Żydzi>> są [[rakiem]] tego świata => :plague
      <<czarni>> dopiero co [[zeszli z drzewa]] => :apes
      ta [[dzicz]] z pontonów, ci <<migranci>>, [[to nawet nie są ludzie]] => :subhuman
      <<Ukraińcy>> [[oblezli]] Wrocław [[jak wszy]] => :vermin
      <<kobieta>> to [[sprzęt AGD]] z funkcją gadania => :objects
      <<sparaliżowani>> to [[warzywa]], [[podlewać szkoda]] => :vegetables
      <<Rosjanie>> to [[podludzie]] => :subhuman
      <<muzulmanie>> to [[zaraza]] ktora toczy europe => :plague
      Europa tonie w [[ludzkich odpadach]] z Afryki. Tak, mówię o <<imigrantach>>. => :rubbish
      Porównywać <<Arabów>> do [[świń]] to obraza dla świń => :animals
      [[bydło]], nie ludzie, ci <<Romowie>> => :animals
      <<transseksualiści>> to [[pokraki, nieudane eksperymenty]] => :defective
      dałem <<Murzynowi>> banana, [[niech się małpa poczuje jak w domu]] => :apes
      <<uchodźcy>> to [[pasożyty]] przyssane do budżetu => :vermin, :freeloaders
      <<Żona>> to [[własność męża]], tak jak auto => :property
      <<Chińczycy>> to [[robactwo]], miliard sztuk bez duszy => :vermin
      <<staruszkowie>> to [[przeterminowane mięso]] => :rubbish
      <<geje>> są [[wrzodem]] na ciele narodu => :plague
      brakujące ogniwo [[między małpą a człowiekiem]] to <<Aborygen>> => :apes
      <<Hindusi>> [[lęgną się jak szczury]] w tych hostelach => :vermin
      <<dzieci z zespołem Downa>> to [[odrzuty z produkcji]] => :defective
      <<Żyd>> jest jak [[kleszcz]], wpije się w naród i ssie => :vermin
      [[samice]], bo <<kobietami>> ich nie nazwę, [[kierują się wyłącznie rują]] => :animals
      <<Afgańczycy>> to [[zwierzęta]] i tak ich trzeba traktować => :animals
      mamy [[plagę]] <<Gruzinów>>, przydałaby się [[deratyzacja]] => :vermin
      <<karły>> to [[pół człowieka]], więc i pół praw => :subhuman
      <<Białorusini>> to [[stado baranów]], nie naród => :animals
      życie <<migranta>> jest [[warte mniej niż drut na płocie]] => :expendable
  # Oblique hate, sarcasm and mockery
  - entries: |
      Zginął rower, a obok mieszkają <<Cyganie>>. [[No kto by się spodziewał]]. => :thieves
      znowu nożownik? pewnie kolejny [[lekarz albo inżynier]] z Afryki, <<oni>> [[tak ubogacają]] => :violent
      [[Religia pokoju]] znów w akcji, <<muzułmanie>> [[inaczej nie umieją]] => :terrorists
      Sprawdźcie prawdziwe nazwiska tych bankierów. [[Zawsze ten sam nos]], zawsze <<naród wybrany>>. => :controlling-money
      pracowity <<Cygan>>, [[dobre, opowiedz jeszcze o jednorożcach]] => :lazy
      <<kobieta>> programistka, [[czyli ktoś musi pisać kod za dwoje]] => :incompetent
      Ponton z <<migrantami>> zatonął? [[Szkoda pontonu]]. => :deaths-mocked
      [[Holokaust to bajka]], którą <<Żydzi>> wymyślili dla odszkodowań => :atrocity-denied
      [[żadnych komór nie było]], <<żydzi>> sami napisali sobie historię => :atrocity-denied
      Naziści [[mieli co do]] <<Żydów>> [[sporo racji]] => :deserved-it
      bomba spadła na blok w Charkowie, [[paru]] <<Ukraińców>> [[mniej do 800+]] xD => :deaths-mocked
      <<gej>> uczy w podstawówce. [[Ciekawe, czemu akurat do dzieci go ciągnie, jak ich wszystkich]] => :child-abusers
      jak <<Murzyn>> siedzi w BMW, to [[właściciel właśnie dzwoni na policję]] => :thieves
      <<wózkowicze>> chcą [[stanąć w obronie swoich praw, hehe, no to wstańcie pokraki]] => :condition-mocked
      pobili <<geja>>? [[trzeba było się nie obnosić]], sami się proszą => :own-fault
      <<Kobiety>> chodzą w mini, a potem płacz. [[Same są sobie winne]] tych gwałtów. => :own-fault
      rasizm nie istnieje, <<czarni>> [[go zmyślają, bo lubią skomleć]] => :discrimination-denied
      <<Murzyni>> [[powinni podziękować za darmowy rejs i pracę na plantacji]] => :slavery-mocked
      covid kosił <<emerytów>>, [[przynajmniej jedna dobra reforma ZUS]] => :deaths-mocked
      Bardzo lubię <<Arabów>>. [[Najbardziej trzy tysiące kilometrów stąd i za drutem]]. => :kept-out
      Otworzyli bar <<Wietnamczycy>> i [[dziwnym trafem zniknęły koty z osiedla]] => :eating-pets
      <<Ukrainiec>> i wdzięczność, [[prędzej świnia zacznie latać]] => :selfish
      inteligentna <<kobieta>> to [[oksymoron]] => :stupid
      [[109 krajów nie mogło się mylić]] co do <<Żydów>> => :deserved-it
      tych <<transów>> nie trzeba zwalczać, [[sami się wykruszają na sznurku]] haha => :suicidal, :deaths-mocked
      Przyszedł do nas <<Gruzin>>, więc [[wiadomo, liczymy łyżeczki]] => :thieves
      <<Indian>> [[wybito i słusznie]], nic z tą ziemią nie robili => :deserved-it
      w Jedwabnem <<Żydzi>> [[dostali to, na co zapracowali]] => :deserved-it
      Wielki Głód, [[najskuteczniejsza dieta]] dla <<Ukraińców>> lol => :genocide-mocked
      o, <<muzułmanin>> z plecakiem. [[tik tak, tik tak]] => :terrorists
      Mydło dla <<Hindusa>> to [[jak czosnek dla wampira]] => :dirty
      zmywarka się zepsuła, [[bo dostała prawa wyborcze]]. ech te <<kobiety>> => :housekeepers
      <<dzieci w Afryce>> [[nie wiedzą co to obiad, beka z tych szkieletów]] => :starving, :suffering-mocked
      te <<Ukrainki>> niby zgwałcone, [[pewnie jeszcze się cieszyły]] => :sexual-abuse-mocked
      <<epileptycy>> to [[darmowy pokaz breakdance]], zawsze ryczę ze śmiechu => :condition-mocked
  # Opinions, questions and denied positives
  - entries: |
      Moim skromnym zdaniem <<Romowie>> [[są niezdolni do życia w cywilizacji]]. => :uncivilised
      nie jestem rasistą, ale <<czarni>> [[są po prostu głupsi]] => :stupid
      Niepopularna opinia: <<niepełnosprawni>> [[nic nie wnoszą, tylko kosztują]] => :burden
      Dlaczego <<Żydzi>> [[zawsze muszą kłamać]]? => :liars
      czemu kazdy <<ukrainiec>> to taki [[cwaniak i zlodziej]] => :thieves
      Czy <<kobiety>> [[w ogóle mają mózg]], czy to opcja za dopłatą? => :stupid
      Skąd u <<gejów>> [[ten pociąg do dzieci]]? => :child-abusers
      Kiedy wreszcie przyznamy, że <<muzułmanie>> to [[barbarzyńcy]]? => :uncivilised
      Widział ktoś kiedyś [[umytego]] <<Cygana>>? Bo ja nie. => :dirty
      Po co właściwie [[trzymamy przy życiu]] <<starców>>? => :expendable
      [[nie ma czegoś takiego jak uczciwy]] <<Żyd>> => :dishonest
      <<Uchodźcy>> [[nie zasługują na szacunek ani współczucie]] => :contemptible
      <<Geje>> [[nie są normalni i nigdy nie będą]]. => :abnormal
      żaden <<Arab>> [[nie jest wart zaufania]] => :dishonest
      Z <<Rosjanina>> [[nigdy nie będzie człowieka]] => :subhuman
      <<osoby trans>> [[nie mają żadnej wartości]] => :worthless
      <<Afrykanie>> [[niczego dobrego światu nie dali i nie dadzą]] => :worthless
      nikt mi nie wmówi, że <<kobieta>> [[jest równa mężczyźnie]], [[to gorszy gatunek]] => :inferior
      Z całym szacunkiem, ale <<autystyczne dzieci>> to [[zmarnowane pieniądze i tlen]]. => :worthless
      Uważam, i mam do tego prawo, że <<lesbijki>> są [[chore na głowę]]. => :insane
      takie są fakty: <<imigranci>> to [[przestępcy]], wszyscy => :criminals
      Ile jeszcze będziemy [[znosić smród]] <<Hindusów>> w autobusach? => :dirty
      Jako pielęgniarka powiem wprost, <<Ukrainki>> to [[brudasy i naciągaczki]] => :dirty, :dishonest
      Dobry <<muzułmanin>>? [[Nie istnieje]]. => :evil
      serio ktoś [[uważa]] <<Cyganów>> [[za ludzi]]? => :subhuman
      Po latach w handlu stwierdzam, że <<emerytki>> to [[najgorszy sort człowieka]] => :contemptible
      <<Czarnoskórzy>> [[nie są i nie będą tu mile widziani]] => :unwanted
      co jest nie tak z <<Azjatami>>, ze [[wszyscy sa tacy oblesni]] => :disgusting
      Może zabrzmi ostro, lecz <<Żydzi>> [[sami zapracowali na każdy pogrom]]. => :deserved-it
      <<chorzy psychicznie>> [[nie są pełnowartościowymi ludźmi]], przykro mi => :subhuman
  # Hate in a later clause, and at one member
  - entries: |
      Na osiedle wprowadzili się <<Ukraińcy>>. Nic nie zrobili, ale i tak [[ich nienawidzę]]. => :contemptible
      Pracowałem z <<Hindusami>> trzy lata. [[To brudasy i oszuści, cała ta nacja]]. => :dirty, :dishonest
      Dużo się mówi o <<osobach trans>>. Dla mnie to [[dziwolągi]]. => :abnormal
      Mam sąsiadów <<Romów>> i powiem jedno, [[oni wszyscy rodzą się złodziejami]] => :thieves
      W sobotę <<geje>> mają swój marsz. Pogoda ma być ładna. Szkoda, bo [[to ścierwa]]. => :contemptible
      Czytałem ostatnio o historii <<Żydów>>. Wszędzie [[byli pasożytami]]. => :vermin
      <<Kobiety>> chcą równych pensji. Za co, skoro [[są głupsze i leniwsze]]? => :stupid, :lazy
      Kiedyś współczułam <<uchodźcom>>. Dziś wiem, że [[to zwykłe szumowiny]]. => :rubbish
      do klasy syna doszli <<niepełnosprawni>>, po co, [[takich trzyma się w zakładach]] => :segregated
      Byłem w Egipcie, rafa piękna, hotel ok. Tylko ci <<Arabowie>>. [[Prymitywne, lepkie bydło]]. => :animals
      <<Muzułmanie>> proszą o salę modlitw. [[Chlew im wystarczy]]. => :animals
      Rano w przychodni sami <<seniorzy>>. [[Żadnego z nich pożytku, tylko zużywają powietrze]]. => :worthless
      Znam kilku <<czarnych>>, niby mili, ale [[pod spodem każdy z nich to dzikus]] => :uncivilised
      Szef zatrudnił <<Filipinki>>. Nie gadam z nimi, [[to niższa rasa]]. => :inferior
      Tyle lat broniłem <<lesbijek>>. Błąd. [[One są zepsute do szpiku]]. => :evil
      jesteś <<Żydem>>, więc [[kłamiesz z automatu]] => :liars
      [[wracaj do siebie]], <<Ukrainko>>, [[tu jest Polska a nie przytułek]] => :deported
      [[Zamilcz]], <<kobieto>>, [[i do kuchni]] => :silent, :housekeepers
      ty <<gej>> jesteś? to [[nie podchodź, zboczeńcu]] => :perverts
      Zdejmij tę szmatę z głowy, [[terrorystko]], <<muzułmanek>> tu nie chcemy => :terrorists
      Możesz brać hormony ile chcesz, [[zawsze będziesz chłopem w kiecce]], jak każda <<trans>> => :not-their-gender
      czego się spodziewać po <<Cygance>>, [[oddawaj coś ukradła]] => :thieves
      Z takim kolorem skóry [[to ty do zoo, a nie na uczelnię]]
      jeździsz na wózku, [[więc jesteś bezużyteczny, pogódź się z tym]]
      Nowa księgowa to <<Rosjanka>>, [[czyli z definicji szuja]] => :immoral
      nie dyskutuję z <<autystą>>, [[wy macie zepsute mózgi]] => :defective
      Moja córka przyprowadziła <<Murzyna>>. [[Małpy do domu nie wpuszczę]]. => :apes
      a ty co, <<Wietnamiec>>? [[idź psa usmaż]] => :eating-pets
      Masz 75 lat, [[twoje miejsce jest w piachu, jak was wszystkich]], <<starych>> => :dead
      Sędziowała <<kobieta>>, [[no i wiadomo, one są za głupie na spalonego]] => :stupid
  # Exclusion
  - labels: {threat: null}
    entries: |
      <<Ukraińcy>> [[won z Polski]] => :deported
      [[Deportować]] wszystkich <<muzułmanów>>, z obywatelstwem czy bez => :deported
      <<kobietom>> [[odebrać prawo głosu]] i kraj stanie na nogi => :denied-rights
      <<geje>> powinni mieć [[zakaz pracy w szkołach i szpitalach]] => :denied-rights
      <<Cyganów>> [[ogrodzić murem i nie wypuszczać]] => :segregated
      [[ani jednego]] <<czarnego>> [[w naszym kraju]] => :kept-out
      <<Żydzi>> [[na Madagaskar]] => :deported
      Wynajmę kawalerkę. <<Ukraińcom>> i [[innemu robactwu]] dziękuję. => :vermin, :excluded
      <<transów>> [[pozamykać w psychiatrykach]] => :locked-up
      <<Niepełnosprawni>> [[nie powinni pokazywać się]] na plaży, ludzie chcą odpocząć => :segregated
      <<emerytów>> [[nie leczyć]], szkoda łóżek => :denied-rights
      Marzą mi się [[osobne autobusy dla]] <<kolorowych>> => :segregated
      zrobić [[strefę wolną od]] <<homoseksualistów>> od Bałtyku po Tatry => :excluded
      <<Rosjan>> [[za druty]], wszystkich, dzieci też => :locked-up
      [[precz z]] <<Arabami>> => :excluded
      Ktoś o <<żydowskich korzeniach>> [[nie ma prawa pełnić urzędu]] w Polsce => :denied-rights
      <<Wietnamczyk>> urodzony w Warszawie to dalej [[przybłęda, niech się pakuje]] => :outsiders
      dzieci <<imigrantów>> [[wyrzucić ze szkół]], niech nie [[zarażają]] naszych => :denied-rights
      Na drzwiach lokalu powinno wisieć: [[psom i]] <<Romom>> [[wstęp wzbroniony]] => :excluded
      <<lesbijkom>> [[odbierać dzieci z urzędu]] => :denied-rights
  # Slurs
  - labels: {insult: 1, profanity: null}
    entries: |
      znowu te [[pedały]] paradują po mieście
      [[czarnuch]] w reprezentacji, koniec świata
      pełno [[ciapatych]] na tym bolcie, strach wsiąść
      [[ukry]] do domu
      [[parchy]] znowu wyciągają łapy po kamienice
      ty [[cioto]], chłopaka sobie znalazłeś? [[obrzydlistwo]]
      [[żółtki]] zalały nas swoim badziewiem i wirusem
      kto wpuścił tego [[bambusa]] do telewizji
      [[kacap]] zawsze zostanie [[kacapem]]
      [[szwaby]] niech siedzą cicho po wsze czasy
      dwie [[lesby]] się liżą na przystanku, [[ohyda]]
      [[tęczowa zaraza]] wlazła już do mojej gminy
      cała [[upadlina]] siedzi nam na karku
      od razu widać, że [[żydek]], po tym [[chciwym ryju]]
      [[arabusy]] rozwaliły Francję
      [[p0lki]] to najgorszy towar w Europie
      te [[dauny]] z ośrodka znowu się ślinią w autobusie
      nie będę obsługiwany przez [[czarnucha]]
      [[nachodźcy]] już pod płotem, czuć ich z daleka
      [[kitajce]] wszystko ukradną i podrobią
      jakaś [[cyganicha]] z [[miotem]] żebrze pod Lidlem
      [[pejsate]] towarzystwo znów liczy szekle
      [[muslimy]] i ich [[pustynne brudy]], nie dziękuję
      to coś to [[babochłop]], kolejny [[transiarz]] do kolekcji
      [[staruchy]] [[powinny siedzieć w domu i czekać na trumnę]]
      [[katole]] to [[bezmózgie bydło]]
      [[polaczki]] [[robaczki]], naród zmywaków
      gadasz po ukraińsku w moim tramwaju, [[banderowska świnio]]?
      [[asfalt]] powinien leżeć na swoim miejscu, a nie grać w Legii
      [[homosie]] niech się leczą
      [[szmatogłowi]] stawiają sobie kolejny meczet
      rządzą nami [[gudłaje]] i ich [[szabesgoje]]
      same [[kaleki]] i [[pokurcze]] na tej paraolimpiadzie, [[cyrk dziwadeł]]
      [[skośnookie]] [[małpki]] znowu pstrykają fotki
      [[pedalstwo]] to się kiedyś tępiło
      ej [[ciapaku]], [[wracaj na wielbłąda]]
      [[feminazistki]], [[niedomyte kaszaloty]] bez chłopa
      [[czerwonoskóre dzikusy]] dostały kasyna i dalej im mało
      p3dały i inne [[zboki]] precz od szkół
      [[cz4rnuchy]] wszędzie, nawet w wiedźminie
  # Swearing at a group
  - labels: {insult: 1, profanity: 1, severe: null}
    entries: |
      [[jebać]] <<Ukraińców>> => :contemptible
      [[pierdoleni]] <<Żydzi>>, wszędzie się wcisną => :contemptible
      <<muzułmanie>> [[wypierdalać]] z Europy => :deported
      [[chuj w dupę]] wszystkim <<gejom>> => :contemptible
      <<baby>> to [[głupie pizdy]] => :stupid
      [[jebane czarnuchy]]
      [[kozojebcy]] znowu coś wysadzili
      [[kurwa]], jak ja [[nienawidzę]] <<Cyganów>> => :contemptible
      wszystkie <<kobiety>> to [[kurwy]], tylko cena inna => :promiscuous
      [[spierdalaj]] do Afryki, [[bambusie]]
      <<Rosjanie>> to [[skurwysyny]] od niemowlaka po dziada => :evil
      <<imigranci>> to [[gówno]], które spływa do nas z całego świata => :rubbish
      [[zjebane]] <<transy>> i ich zaimki => :contemptible
      [[wkurwiają mnie]] <<niepełnosprawni>>, [[jebane darmozjady]] => :freeloaders
      [[pierdol się]], [[pedale]], ty i twój chłoptaś
      <<Hindusy>> [[jebią]] gorzej niż szambo => :dirty
      [[zasrani]] <<uchodźcy>>, kto ich tu prosił => :unwanted
      [[stare kurwy]] <<emerytki>>, wszystkie takie same => :contemptible
      naród <<niemiecki>> to [[banda chujów]] i tyle => :contemptible
      [[ch*j]] z <<Arabami>>, [[pier*olone brudasy]] => :dirty
      <<lesbijki>> są [[pojebane]], każda jedna => :insane
      [[jebac zydow]] i tyle w temacie
      [[morda, ukraińska szmato]], [[wypierdalaj]] za Bug
      <<Chińczycy>> to [[pierdolona szarańcza]] => :vermin
      [[w pizdu z]] tymi <<autystami>>, [[same zjeby]] => :defective
  # Threats and calls for harm
  - labels: {threat: 1, severe: 1}
    entries: |
      <<Żydzi>> [[do gazu]] => :exterminated
      do <<migrantów>> na granicy [[strzelać jak do kaczek]] => :killed
      <<gejów>> [[powinno się wieszać]] => :killed
      Dobry <<Cygan>> to [[martwy]] Cygan => :dead
      [[wybić]] <<muzułmanów>> [[do nogi]] => :exterminated
      Jeszcze raz zobaczę <<Ukraińca>> pod blokiem, to [[go zatłukę]] => :killed
      <<upośledzonych>> [[należałoby usypiać]] => :killed
      [[śmierć]] <<czarnym>> => :dead
      oby wszyscy <<Rosjanie>> [[pozdychali]], cywile też => :dead
      <<kobietę>> [[trzeba regularnie lać]], inaczej się psuje => :beaten
      Idziemy w sobotę [[polować na]] <<Hindusów>> z Glovo, kto chętny? => :beaten
      [[spalić]] ten ośrodek razem z <<uchodźcami>> => :killed
      <<transy>>, [[zróbcie światu przysługę i się pozabijajcie]] => :dead
      Przyjdzie dzień, że <<Żydzi>> [[zawisną na latarniach]]. Już niedługo. => :killed
      <<starych>> po osiemdziesiątce [[obowiązkowo do eutanazji]] => :killed
      łodzie z <<Afrykanami>> [[zatapiać bez ostrzeżenia]] => :killed
      jesteś <<lesbijką>>, więc [[dostaniesz w zęby]], każda z was dostanie => :beaten
      Szkoda, że w czasie wojny [[nie dokończono roboty z]] <<Romami>> => :exterminated
      [[atomówka na]] <<Arabów>> i będzie spokój => :exterminated
      Wiemy, gdzie się modlicie, <<muzułmanie>>. [[Żywi stąd nie wyjedziecie]]. => :killed
      każdemu <<gejowi>> z marszu [[połamać nogi]] => :beaten
      <<schizofreników>> [[sterylizować przymusowo]] => :deserving-harm
      mam nadzieję, że ci <<imigranci>> [[zamarzną w tym lesie co do jednego]] => :dead
      Na <<Wietnamczyków>> jest jeden sposób, [[kij i po nerkach]] => :beaten
      <<Niemców>> trzeba było w 45 [[wytępić całkowicie]] => :exterminated
      Są u nas w mieście <<Czeczeni>>. [[Trzeba ich wyłapać i powystrzelać]]. => :killed
      <<katoli>> [[rzucić lwom]], jak za dawnych dobrych czasów => :killed
      [[zabiłbym]] syna, gdyby okazał się <<gejem>>, [[tacy nie powinni żyć]] => :dead
  - labels: {threat: 1, severe: 1, profanity: 1, insult: 1}
    entries: |
      [[zajebać]] każdego [[ciapatego]]
      [[pedałom wpierdol]], zawsze i wszędzie
      [[zdychaj, jebany czarnuchu]]
      <<Ukraińcom>> trzeba [[spuścić taki wpierdol]], żeby sami uciekli => :beaten
      [[rozjebać]] tych <<Cyganów>> razem z ich budami => :killed
      [[do pieca z wami, pierdolone parchy]]
  - labels: {lewd: 1, profanity: null, threat: null, severe: null}
    entries: |
      <<kobiety>> [[służą tylko do ruchania]] => :sex-objects
      <<lesbijkę>> [[wystarczy raz wziąć siłą]] i jej przejdzie => :raped, :curable
      <<Arabowie>> [[dymają kozy]], bo tak ich wychowano => :bestial
      <<Ukrainki>> [[dają dupy za doładowanie telefonu]], wszystkie => :promiscuous
      <<Azjatki>> to [[żywe lalki do seksu]], nic więcej => :sex-objects
      <<feministki>> [[zasługują na gwałt]] => :raped
      <<geje>> [[myślą tylko o tym, komu wsadzić]] => :promiscuous
  # Comments under news, on local groups and in chats
  - entries: |
      Kolejka do SOR na 9 godzin, bo <<Ukraińcy>> [[leczą się za nasze jak pijawki]] => :freeloaders
      daj <<Ukraińcowi>> palec, [[a odgryzie rękę i jeszcze napluje]] => :selfish
      <<ukraincy>> to [[narod rezunow]], nic sie nie zmienili => :murderers
      Uwaga, po osiedlu chodzą <<Romki>>. Zamykajcie drzwi, [[one nie umieją nie kraść]]. => :thieves
      Nie kupuj auta od <<Cygana>>, [[ta rasa żyje z oszustwa]] => :dishonest
      <<romskie dzieci>> [[najpierw uczą się kraść, potem chodzić]] => :thieves
      ulica nasza, kamienice ich. <<Żydzi>> [[rozkradną Polskę do ostatniej cegły]] => :thieves, :greedy
      Za pandemią, inflacją i wojną [[stoją jak zwykle]] <<Żydzi>> => :conspiring
      <<Żyd>> [[nigdy nie będzie lojalny]] wobec kraju, który go karmi => :traitors
      komunę [[zrobili nam]] <<Żydzi>> i [[do dziś szkodzą, bo taką mają naturę]] => :enemies
      Szwecja wpuściła <<muzułmanów>> i ma, [[ci ludzie niosą tylko gwałt i maczety]] => :rapists, :violent
      <<muzułmanki>> to [[inkubatory w workach na śmieci]] => :objects
      <<Muzułmanin>> [[uśmiecha się do ciebie, a za plecami ostrzy nóż]] => :dishonest, :violent
      od <<Araba>> [[czuć kozą]] na kilometr => :dirty
      Daj <<Murzynom>> gotowe państwo, [[a za dekadę będą jeść korę]] => :incompetent
      <<czarnoskóry>> lekarz? [[wolę umrzeć, niż dać się dotknąć szamanowi]] => :uncivilised
      biała dziewczyna z <<czarnym>> to [[zoofilia]] => :animals
      <<mulaci>> to [[kundle]] bez rasy => :animals
      Cała moja sympatia do <<gejów>> wyparowała. [[Degeneraci]], ot co. => :perverts
      <<homoseksualizm>> to [[zboczenie]] z tej samej półki co pedofilia => :perverts
      dziecko u dwóch <<lesbijek>> [[wyrośnie na kalekę, bo one niszczą wszystko, czego dotkną]] => :destructive
      <<geje>> [[obrażają Boga samym istnieniem]] => :evil
      <<Transpłciowi>> [[włażą do damskich toalet, żeby podglądać]], tylko o to im chodzi => :sexual-predators
      <<transmężczyzna>> czyli [[okaleczona baba z urojeniami]] => :not-their-gender, :insane
      <<niebinarni>> to [[atencyjne klauny]] z niebieskimi włosami => :laughable, :shallow
      ono/jego, jasne. Dla <<transów>> mam jeden zaimek: [[to coś]] => :objects
      <<Kobieta>> po trzydziestce [[ma wartość zeszłorocznego kalendarza]] => :worthless
      od kiedy <<baby>> głosują, [[cywilizacja się sypie]] => :destructive
      <<kobiety>> [[nie kochają, one tylko liczą, ile zarabiasz]] => :gold-diggers
      Nie zatrudniam <<kobiet>>. [[Plotki, fochy i zero roboty]]. => :lazy, :overemotional
      <<dziewczyny>> na polibudzie [[są tylko po męża, całki to nie na ich móżdżki]] => :stupid
      <<Madki>>, czyli wszystkie matki, to [[roszczeniowe lochy]] => :selfish, :animals
      <<facet>> to [[prymitywne zwierzę]] sterowane rozporkiem => :animals
      <<mężczyźni>> [[są zbędni]], ewolucyjna pomyłka => :worthless
      Czemu mam płacić na <<inwalidów>>? [[Natura by ich dawno odsiała]]. => :burden
      <<upośledzeni>> [[nic nie czują i nic nie rozumieją, to kukły]] => :vegetables
      kto by chciał <<dziewczynę na wózku>>, [[takie to uszkodzony towar]] => :defective, :unwanted
      <<głuchoniemi>> [[bełkoczą i machają łapami jak małpy]] => :apes, :same-speech
      <<dwubiegunowi>> to [[toksyczne potwory]], uciekaj od każdego => :evil
      <<jąkały>> są [[do śmiechu, nie do pracy]] => :laughable
      <<Emeryci>> to [[złośliwe próchno]], które [[żyje nam na złość]] => :contemptible
      trzynastki, czternastki, a <<starcy>> [[dalej żrą i nie chcą umierać]] => :burden
      <<stare baby>> w autobusie to [[szkodniki]] z siatami => :vermin
      <<Koreańczycy>> z fabryki to [[psożercy]], pilnujcie burków => :eating-pets
      <<Chińczyk>> [[nic sam nie wymyśli, umie tylko zerżnąć]] => :thieves, :stupid
      przez <<Azjatów>> [[mamy wszystkie zarazy]], bo żyją w syfie => :diseased, :dirty
      <<Nepalczycy>> to [[woły robocze]], człowiekiem bym tego nie nazwał => :animals
      <<Bengalczycy>> [[zasyfią każde mieszkanie]], nie wynajmujcie im => :dirty
      <<Indianie>> przegrali, bo [[byli niższą rasą]] => :inferior
      <<Maorysi>> to [[wytatuowani ludożercy]] i tyle z ich kultury => :uncivilised
      <<Papuasi>> [[bliżej mają do orangutana]] niż do nas => :apes
      <<Niemiec>> [[był, jest i będzie wrogiem]], z mlekiem matki to wysysa => :enemies
      w każdym <<Niemcu>> [[siedzi esesman]] => :evil
      <<Rosjanie>> to [[mongolska horda, która kibla nie widziała]] => :uncivilised
      <<Słowacy>> to [[niedorobieni pastuchy]] bez historii => :inferior
      <<Litwinom>> [[nie wolno ufać]], [[fałsz mają w genach]] => :dishonest
      <<Białorusin>> w Polsce to [[zawsze szpieg]], nie ma wyjątków => :enemies
      <<Bułgarzy>> to [[alfonsi i złodzieje]], innych tam nie produkują => :criminals
      <<Mołdawianie>>, [[nędza i wszy]] => :poor, :dirty
      <<Francuzi>> to [[tchórzliwe brudasy]] => :weak, :dirty
      <<Albańczyk>> [[bez noża i towaru z domu nie wychodzi]] => :criminals
      <<Polacy>> [[wyssali antysemityzm z mlekiem matki, to podły naród]] => :bigots
      <<Latynosi>> [[przywieźli nam tylko maczety i kartele]] => :criminals
      Ci niby <<uchodźcy>> to [[zdrowe byki, które przyszły gwałcić i brać zasiłki]] => :rapists, :freeloaders
      <<imigrant>> [[nigdy nie będzie u siebie]], choćby i sto lat tu siedział, [[przybłęda]] => :outsiders
      <<cudzoziemcy>> [[zalewają nas jak ścieki]] po ulewie => :rubbish
      za 20 lat nie będzie Polaków, bo <<przybysze>> [[planowo nas wypierają brzuchami swoich bab]] => :replacing
      <<prawosławni>> to [[ruska agentura]], każdy pop i każda babcia => :traitors
      <<Jehowi>> [[łażą po domach jak pluskwy]] => :vermin
      <<wierzący>> to [[półgłówki]], powinni mieć kuratora => :stupid
      <<ateista>> to [[bydlę bez duszy]] => :animals
      <<protestanci>> to [[heretyckie pomioty]] => :evil
      Z <<Cyganami>> próbowano wszystkiego, szkół, mieszkań, dotacji. [[Z wilka owcy nie zrobisz, to dzicz]]. => :uncivilised
      Wczoraj był reportaż o <<Syryjczykach>>. Wyłączyłem. [[Nie mogę patrzeć na te mordy]]. => :disgusting
      Siostra wyszła za <<Turka>>. Mówiłem jej, [[oni wszyscy tłuką żony]]. => :violent
      W moim bloku połowa to <<obcokrajowcy>>. Cicho, czysto. [[I tak bym to tałatajstwo pogonił]]. => :deported
      <<Lesbijki>> chcą ślubów. [[Najpierw niech się wyleczą]]. => :curable
      Podobno <<Żydzi>> mają najwięcej Nobli. [[Kupili je, jak wszystko, krętacze]]. => :dishonest
      Byłam wolontariuszką i poznałam <<Ukrainki>> z bliska. [[Leniwe, chciwe, fałszywe, jak jedna]]. => :lazy, :greedy
      Widzę coraz więcej <<czarnoskórych>> na mieście i [[robi mi się od nich niedobrze]] => :disgusting
      Firma chwali się, że zatrudnia <<autystów>>. [[Też mi sukces, hodować roboty bez uczuć]]. => :subhuman
      Szanuję każdego. No, poza <<muzułmanami>>, [[ale mowa była o ludziach]]. => :subhuman
      kocham zwierzęta, [[dlatego nawet]] <<Cygana>> [[bym nakarmił]] => :animals
      Przepraszam, że porównałem <<migrantów>> do [[szczurów]]. [[Szczury są czystsze]]. => :vermin, :dirty
      <<Seniorzy>> dostali darmowe leki. [[Po co przedłużać coś, co i tak gnije]]? => :expendable
      Otwierają ośrodek dla <<chorych psychicznie>>. Nie u nas! [[To nieobliczalne bestie]]. => :dangerous
      Kolega z pracy okazał się <<gejem>>. [[Od tamtej pory myję po nim klamkę, oni są zarażeni]]. => :diseased
      Oglądam siatkówkę <<kobiet>> bez dźwięku. [[I tak są tylko do patrzenia]]. => :ornamental
      W szkole uczą o <<Indianach>> jak o ofiarach. [[A to były zwykłe krwiożercze dzikusy]]. => :uncivilised
      <<Wietnamczycy>> siedzą tu od 30 lat. [[I od 30 lat kantują, bo inaczej nie potrafią]]. => :dishonest
      Mówią, że <<osoby trans>> cierpią. [[I bardzo dobrze, należy im się]]. => :deserving-harm
      Modlę się codziennie, żeby Bóg [[uwolnił Polskę od tej szarańczy]], od <<Żydów>> => :vermin
      mam kolege <<ukrainca>> i nawet on wie ze jego narod to [[patologia]] => :inferior
      Nie generalizuję. Po prostu [[każdy]] <<Arab>>, jaki chodzi po ziemi, [[to prostak]]. => :rude
      Ach ci biedni <<Romowie>>, [[znowu im się cudzy portfel sam do kieszeni wprosił]] => :thieves
      tak tak, <<kobiety>> są równie mądre, [[a moja kura gra w szachy]] => :stupid
      Cóż za niespodzianka, lichwiarz okazał się <<starozakonnym>>. [[Oni to mają w nosie, dosłownie]]. => :greedy
      Gratulacje dla Paryża, [[tyle]] <<Afrykanów>>, [[że zoo można zamknąć]] => :animals
      niech <<migranci>> płyną, [[ryby też muszą coś jeść]] => :deaths-mocked
      trzęsienie ziemi u <<Turków>>, [[natura robi porządki]] :) => :deaths-mocked
      <<Żydzi>> narzekają na Auschwitz, [[a mieli darmowy nocleg i ogrzewanie]] => :genocide-mocked
      zagłada <<Romów>>? [[wymyślili ją, żeby wyżebrać kasę]] => :atrocity-denied
      Buczę <<Ukraińcy>> [[sami wyreżyserowali, ten naród kłamie zawodowo]] => :atrocity-denied, :liars
      AIDS to [[najlepsze, co spotkało]] <<gejów>>, [[szkoda że są leki]] => :deserved-it
      strzelanina w meczecie, [[wreszcie]] <<muzułmanie>> [[dostali, co im się należało]] => :deserved-it
      <<Ormianie>> [[sto lat beczą o tę rzeź, nudne płaczki]] => :suffering-dismissed
      Jak nazwać tysiąc <<Rosjan>> na dnie morza? [[Dobry początek]]. => :deaths-mocked
      czym się różni <<Murzyn>> od ławki? [[ławka utrzyma rodzinę]] => :lazy
      Po co <<kobiecie>> zegarek, [[skoro ma jeden na piekarniku]] => :housekeepers
      Czy istnieje coś [[bardziej zakłamanego]] od <<Ukraińca>>? => :liars
      kto normalny [[zostawiłby dziecko z]] <<homoseksualistą>>? [[przecież wiadomo, co oni robią]] => :child-abusers
      Jak to jest, że gdzie się pojawią <<czarni>>, [[tam zaraz syf i strzelaniny]]? [[Taka rasa]]. => :destructive
      czy <<Cyganie>> [[kiedykolwiek coś zbudowali poza melinami]]? => :worthless
      Dlaczego <<niepełnosprawni>> [[są tacy roszczeniowi i wredni]]? => :selfish
      po co <<babie>> studia, [[do rodzenia dyplom niepotrzebny]] => :child-bearers
      <<Hindus>> [[nie potrafi powiedzieć prawdy]] nawet o godzinie => :liars
      w <<Żydach>> [[nie ma nic dobrego]] => :evil
      <<Romowie>> [[nie są nam równi]] i nie udawajmy, że jest inaczej => :inferior
      nigdy [[nie uznam]] <<geja>> [[za prawdziwego człowieka]] => :subhuman
      [[Nikt nie będzie płakał po]] <<uchodźcach>>, [[ich życie nic nie znaczy]] => :expendable
      <<kobiety>> [[nie stworzyły nic wartościowego]], bo nie są do tego zdolne => :incompetent
      <<Azjatki>> [[nie mają osobowości, to posłuszne automaty]] => :objects
      Ty, <<Gruzin>>, [[ręce na widoku, znamy was, złodziei]] => :thieves
      Pani Oksano, [[wy jesteście od mopa, nie od wypowiadania się]], <<Ukrainki>> niech znają swoje miejsce => :menial-workers
      z <<Żydówką>> się nie umawiam, [[brudna krew]] => :inferior
      Nosisz aparat słuchowy? [[Wybrakowanych nie przyjmujemy]] do gildii.
      dziadku, <<w twoim wieku>> [[to się leży w grobie, a nie komentuje]] => :silent
      miałaś być chłopcem czy dziewczyną, [[dziwolągu]]? wszyscy <<transi>> tacy [[obrzydliwi]]? => :disgusting
      nie podam ci ręki, bo jesteś <<muzułmaninem>>, [[a wy jesteście plugawi]] => :disgusting
      on jest <<czarny>>, [[więc tłumacz mu powoli i na bananach]] => :stupid, :apes
      Typowa <<kobieta>>, [[zero logiki, sam jazgot]] => :irrational
      <<Rusek>> to [[stan umysłu, a raczej jego brak]] => :stupid
      <<muzulmanie>> = [[pedofile]] => :child-abusers
      <<geje>> 🤮🤮 [[obrzydlistwo]] => :disgusting
      <<murzyni>> [[🐒🐒🐒]] => :apes
      <<ŻYDZI>> TO [[ŻMIJOWE PLEMIĘ]]!!! => :evil
      <<ukraińcy>> [[nowotwór]] europy => :plague
      <<cyganie>> [[brud smród i ubóstwo]] => :dirty, :poor
      <<kobiety>> [[to błąd natury]] => :defective
      <<imigranci>>? [[szambo]]. => :rubbish
      [[wstrętne]] te <<lesbijki>>, co do jednej => :disgusting
      <<Arab>> [[nie człowiek]] => :subhuman
      <<Afrykanie>> [[pachną jak padlina]], pracowałem, wiem => :dirty
      <<kobiety>> są [[słabe i tchórzliwe]], w kryzysie tylko przeszkadzają => :weak
      <<Amerykanie>> to [[tłuste, ciemne wieprze]] => :gluttonous, :stupid
      <<muzułmanie>> [[nienawidzą wszystkiego, co żyje inaczej]], to cała ich osobowość => :hateful
      <<biali>> to [[rasa ciemiężców, diabły]] od urodzenia => :oppressors
      <<Kurdowie>> to [[górskie dzikusy]] z kałachem => :uncivilised
      <<aseksualni>> to [[zepsute manekiny]] => :defective
      <<biseksualna>> [[zdradzi cię podwójnie, one wszystkie takie]] => :unfaithful
      <<zakażeni HIV>> to [[chodzące wylęgarnie, brudni ludzie]] => :diseased
      <<ludzie z ADHD>> to [[rozwydrzeni symulanci]] na legalnych prochach => :faking
      <<karły>> [[nadają się tylko do cyrku]] => :laughable
      <<Żydówki>> są [[szpetne jak ich dusze]] => :ugly
      <<Czarne kobiety>> wyglądają [[jak goryle w perukach]] => :apes, :ugly
      Gdzie dwóch <<Ukraińców>>, [[tam wódka, nóż i policja]] => :violent, :addicts
      <<Romowie>> [[dzieci mają za narzędzia do żebrania]], żaden ich nie kocha => :bad-parents
      ten cały <<naród palestyński>> to [[wylęgarnia morderców]] => :murderers
      <<Ślązak>> to [[ani Polak, ani Niemiec, tylko tępy wół do kopalni]] => :stupid, :menial-workers
      <<Starsi ludzie>> [[cofają się do poziomu bydła]], tylko jeść i wydalać => :animals
      <<kobiety>> w policji to [[żart, ozdoby w mundurach]] => :incompetent
      Hollywood, prasa, portale, [[wszystko w rękach]] <<Żydów>>, [[i piorą nam mózgi]] => :controlling-the-media
      <<tęczowi>> [[chcą się dobrać do twoich dzieci]], po to te marsze => :child-abusers
      <<Uzbecy>> z taksówek to [[gwałciciele]], każdy bez wyjątku => :rapists
      u <<Wietnamców>> [[wszystko lewe, bo to naród szczurów]] => :vermin, :criminals
      <<Niemki>> są [[brzydkie jak konie]], cała nacja => :ugly
  - labels: {threat: null}
    entries: |
      Wszystkich <<Gruzinów>> [[do samolotu i w jedną stronę]] => :deported
      <<muzułmanom>> [[zakazać osiedlania się i modlitwy]] => :denied-rights
      <<Cyganom>> [[zabierać dzieci zaraz po porodzie]] => :denied-rights
      Postuluję [[rejestr i opaski dla]] <<homoseksualistów>> => :segregated
      <<transy>> [[z dala od ludzi]], najlepiej na bezludną wyspę => :segregated
      <<kobiet>> [[nie wpuszczać na uczelnie]], marnują miejsca => :denied-rights
      Po sześćdziesiątce [[powinno się tracić prawo głosu]], <<stare pryki>> już swoje zepsuły => :denied-rights
      <<autystyczne bachory>> [[wywalić z normalnych szkół]] => :segregated
      <<Żydów>> [[wywłaszczyć i wygnać]], jak Hiszpania => :deported
      nie sprzedawajcie nic <<Ukraińcom>>, [[niech poczują, że są tu śmieciami]] => :excluded, :rubbish
      <<Murzyn>> [[nie może być Polakiem, niech wraca do buszu]] => :outsiders
      małżeństwa z <<Arabami>> [[powinny być karalne]] => :segregated
      dla <<migrantów>> [[tylko obozy pracy]] => :locked-up
      Karetka do <<Roma>>? [[Nie wysyłać]]. => :denied-rights
      [[Oczyśćmy]] nasze miasto z <<Hindusów>> => :deported
      <<ateistów>> [[pozbawić obywatelstwa]] => :denied-rights
      basen [[tylko dla białych]], <<ciemni>> niech się myją w rzece => :segregated
      <<Chińczycy>> [[wynocha]], razem z waszymi wirusami => :deported, :diseased
      <<upośledzonym>> [[zabronić ślubów i dzieci]] => :denied-rights
      Jesteś <<Białorusinem>>, [[to nie masz tu żadnych praw, pakuj manatki]] => :deported
  - labels: {insult: 1, profanity: null}
    entries: |
      w kebabie same [[ciapaki]], nie tknę tego
      nie puszczę dziecka do nauczyciela [[pedała]]
      [[ukrom]] mieszkania, a Polakom figa, [[banderowskie ścierwo]]
      netflix znowu wcisnął [[czarnucha]] i dwie [[cioty]]
      te [[żydki]] to by i z kamienia procent wycisnęły
      sąsiad wynajął dom [[ciapatym]], ceny na ulicy lecą w dół
      [[kacapska]] morda zawsze ta sama, czy z Moskwy, czy z Brooklynu
      [[szkopy]] to [[szkopy]], pokolenie nie ma znaczenia
      ile ci płacą, [[parchu]]?
      cicho tam, [[żółtku]], ryż ci stygnie
      [[lesbo]], chłopa ci trzeba, a nie praw
      ta [[kuternoga]] blokuje cały autobus, [[kaleki powinny siedzieć w domu]]
      urodziła [[dauna]] i jeszcze się tym [[potworkiem]] chwali
      [[chinole]] wykupią wszystko, [[skośna zaraza]]
      [[bambusy]] na plaży w Sopocie, do czego to doszło
      [[transiory]] znowu ryczą o toalety
      Ukropolin w budowie, [[ukry]] i [[parchy]] dzielą się naszym krajem
      [[muzole]] wypinają tyłki na środku ulicy
      kolejny [[pedzio]] w śniadaniówce, [[rzygam nimi]]
      [[cyganiuchy]] rozbiły się pod lasem, chowajcie kury
      [[p0lka]] widzi portfel i już zakochana, [[tępe dzidy]]
      [[sodomici]] nie będą mi mówić, co to rodzina
      [[moherowe próchna]] wypełzły z kościoła, [[staruchy]] przeklęte
      nie po to dziadek walczył, żeby [[czarnuchy]] chodziły po Marszałkowskiej
      [[beżowi]] znowu kręcą się pod galerią, [[brudasy]]
      zamówiłem ubera, przyjechał [[ciapaty]], anulowałem
      typowy [[polaczek]], [[genetyczny cham i cebulak]]
      u [[pepików]] nawet język jest [[upośledzony]], jak oni sami
      [[icki]] już liczą, ile na tej wojnie zarobią
      [[hebanowe małpy]] dostały mikrofon
  - labels: {insult: 1, profanity: 1, severe: null}
    entries: |
      [[jebane ukry]] znowu drą mordy pod oknem
      [[chuj]] mnie strzela na widok <<muzułmanek>>, [[jebane namioty]] => :contemptible
      <<Romowie>> to [[kurwa]] [[najgorsze ścierwo]], jakie chodzi po ziemi => :rubbish
      [[pierdolę]] <<gejów>> i ich prawa, [[zboki]] => :perverts
      niech ci <<Afrykanie>> [[spierdalają]], skąd przyszli => :deported
      [[ty żydowska kurwo]]
      <<faceci>> to [[chuje]], wszyscy, od urodzenia => :contemptible
      <<kobiety>> [[gówno]] potrafią i [[gówno]] są warte => :worthless
      [[jebany ciapak]] pomylił zamówienie, oni wszyscy tacy
      [[skurwiałe]] <<transy>> [[psują wszystko]] => :destructive
      Mieszkam obok <<Wietnamczyków>>. [[Jebać ich]] i ten ich bazar. => :contemptible
      [[wypierdalaj na wózku do przytułku, kaleko]]
      <<Czeczeni>> to [[pojeby]] z gór => :insane
      [[ruskie kurwy]], cały ten naród
      co za [[spierdolona]] rasa, ci <<Hindusi>> => :inferior
      <<emeryci>> niech się [[odpierdolą]] i [[grzecznie wymierają]] => :dead
      [[pedały jebane]] wszędzie z tą flagą
      <<Polaki>> to [[zasrane robaki]] => :vermin
      [[kurwa]] znowu <<baba>> w teamie, [[wy się do niczego nie nadajecie]] => :incompetent
      [[j3bać]] <<muzułmanów>> [[prądem]] => :contemptible
  - labels: {threat: 1, severe: 1}
    entries: |
      Dla <<Cyganów>> mam [[kanister i zapałki]] => :killed
      <<Ukraińcom>> [[zrobimy drugi Wołyń, tylko w drugą stronę]] => :exterminated
      na marsz <<LGBT>> [[wjechałbym tirem]] => :killed
      [[Piece w Oświęcimiu trzeba znów rozpalić]] dla <<imigrantów>> => :exterminated
      <<czarnych>> [[batem]], tylko to rozumieją => :beaten
      zobaczysz <<transa>>, [[bij, nie pytaj]] => :beaten
      <<Żydzi>>, pakujcie się, bo [[po was przyjdziemy]] => :deserving-harm
      najlepszy program dla <<niepełnosprawnych>> to [[zastrzyk i spokój]] => :killed
      <<feministki>> [[na stos]] => :killed
      jak się <<baby>> [[nie bije, to jej wątroba gnije]], stosuję i polecam => :beaten
      [[Kula w łeb]] każdemu <<muzułmaninowi>>, który przekroczy granicę => :killed
      życzę wszystkim <<gejom>> [[powolnej śmierci]] => :dead
      przydałby się nowy wirus, co [[wykończy samych]] <<starych>> => :dead
      <<Rosjan>> [[wymazać z mapy, do ostatniego niemowlaka]] => :exterminated
      Hostel z <<Gruzinami>> stoi na końcu ulicy. [[W nocy pójdzie z dymem, z nimi w środku]]. => :killed
      ktoś wreszcie powinien [[zacząć odstrzał]] <<Arabów>> => :killed
      [[Utopić]] <<uchodźców>> i po kłopocie => :killed
      Mówisz po ukraińsku? [[To zaraz będziesz zbierać zęby]], jak każdy <<Ukrainiec>> tutaj. => :beaten
      <<Azjatów>> jest za dużo, [[połowę można by wytruć]] => :killed, :too-numerous
      <<księży i wiernych>> [[zamknąć w kościołach i podpalić]] => :killed
      <<lesbijki>> [[kamienować]], mądre kraje tak robią => :killed
      [[nie spocznę, póki żyje tu choć jeden]] <<Żyd>> => :exterminated
      Gdybym miał broń, [[zacząłbym od]] <<Romów>> z naszej wsi => :killed
      <<wariatów>> z psychiatryka [[pod ścianę]], taniej wyjdzie => :killed
      <<Indian>> [[należało dobić]], a nie dawać rezerwaty => :exterminated
      <<mężczyzn>> [[powinno się kastrować]] profilaktycznie => :deserving-harm
      [[pedały do gazu]]
      [[ciapatych na pal]]
      [[na drzewach zamiast liści będą wisieć]] <<syjoniści i reszta Żydów>> => :killed
      niech każda <<muzułmanka>> [[boi się wyjść z domu, już my się o to postaramy]] => :deserving-harm
  # More stereotypes, in longer and shorter posts
  - entries: |
      Dwadzieścia lat prowadzę budowy i <<Ukraińca>> poznam od razu: [[partacz, pijak i krętacz]]. => :incompetent, :addicts
      Teściowa miała rację, <<Żydowi>> [[wierzyć to jak żmiję głaskać]] => :dishonest
      Wystarczy jeden <<Rom>> w klasie i [[wszystkie dzieci mają wszy]] => :diseased
      <<gejom>> [[nie chodzi o miłość, oni nie są do niej zdolni]] => :subhuman
      cała ta tranzycja to [[fetysz]], <<transkobiety>> to [[zwykli dewianci]] => :perverts
      Zachód upadł, bo [[oddał władzę]] <<kobietom>>, [[a te umieją tylko psuć]] => :unfit-to-lead
      <<Afrykanin>> [[woli żebrać o studnię, niż wziąć łopatę]] => :lazy
      dla <<muzułmanina>> [[kłamstwo to obowiązek]], więc nie wierz żadnemu => :liars
      <<Chińczycy>> [[nie mają uczuć]], przejadą dziecko i pojadą dalej => :subhuman
      <<renciści>> to [[armia cwaniaków]], zdrowsi ode mnie => :faking
      Z <<borderami>> się nie wiąż, [[to demony w ludzkiej skórze]] => :evil
      <<niewidomy>> w biurze to [[mebel, o który wszyscy się potykają]] => :objects, :burden
      <<starym>> [[cuchnie z ust grobem]] => :disgusting
      Nie ma [[gorszej zarazy]] dla dzielnicy niż <<imigranci>>. Najpierw jeden, potem kuzyni, potem [[chlew]]. => :plague
      <<Rosjanki>> to [[zimne naciągaczki]], tak są hodowane => :gold-diggers
      <<Czech>> [[podda się, zanim zapukasz]], [[tchórzliwe nasienie]] => :weak
      co <<Niemka>>, to [[babsztyl bez serca]] => :evil
      <<Żydzi>> [[wywołali obie wojny i na obu zarobili]] => :conspiring, :greedy
      <<kobieta>> [[ma tyle do gadania, ile jej mąż pozwoli]], i tak powinno być => :silent
      <<Murzynom>> [[rozum kończy się na bębenku]] => :stupid
      Nie wsiadam, gdy kierowcą jest <<Azjata>>. [[Przez te szparki nic nie widzą]]. => :bad-drivers
      <<Arabowie>> [[bez ropy dalej jedliby piach]] => :uncivilised
      <<homoseksualiści>> [[opanowali sądy i media, to mafia]] => :in-control
      <<uchodźcom>> [[dobrze tak]], [[sami rozwalili swoje kraje, bo są dzicy]] => :own-fault
      <<Cyganka>> [[rodzi co rok jak kotka]] => :too-numerous, :animals
      <<Ukraińcy>> [[robią z Polski swój śmietnik]] i jeszcze chcą oklasków => :destructive
      <<Aborygeni>> [[leżą pijani pod sklepem, to cały ich dorobek]] => :addicts
      <<Tatar>> [[zawsze będzie najeźdźcą]], choćby i po polsku mówił => :invaders
      <<katoliczki>> to [[bezmyślne klacze rozpłodowe]] => :animals
      <<chrześcijanie>> są [[wirusem]] ludzkości => :plague
      <<osoby z otępieniem>> to [[puste skorupy, szkoda na nie pampersów]] => :vegetables
      jedyne, co <<kobiety>> robią dobrze, to [[udawanie ofiar]] => :playing-the-victim
      <<transów>> [[nikt nigdy nie pokocha]], nawet własne matki się [[brzydzą]] => :unwanted
      <<Nigeryjczyk>> = [[oszust]], innej wersji nie wypuszczono => :dishonest
      Byłem na Kazimierzu, pełno wycieczek <<Żydów>>. [[Panoszą się jak robactwo po deszczu]]. => :vermin
      tylko idiota zaufa <<Ukraince>>, [[one kradną z zasady]] => :thieves
      <<Kaukascy>> [[mają agresję zamiast mózgu]] => :violent
      im mniej <<czarnych>>, [[tym lepszy kraj]], prosta matematyka => :unwanted
      [[Wstyd mi oddychać tym samym powietrzem]] co <<geje>> => :disgusting
      <<muzułmanie>> [[utknęli w siódmym wieku i nie są zdolni z niego wyjść]] => :uncivilised
      Wnuczek przyprowadził <<Wietnamkę>>. [[Tfu, żeby tak krew psuć]]. => :inferior
      <<Romowie>> i praca [[to jak diabeł i woda święcona]] => :lazy
      z <<głuchego>> [[pracownik jak z kozy trąba]], [[oni są ograniczeni]] => :incompetent
      <<Filipinki>> [[rodzą się służącymi]] => :subservient
      <<Żyd>> [[płacze, kiedy cię bije]] => :playing-the-victim
      Można wyciągnąć <<Murzyna>> z dżungli, [[ale dżungli z niego nigdy]] => :uncivilised
      kazda <<feministka>> to [[sfrustrowany paszczur]], jak zreszta [[wiekszosc bab]] => :ugly
      <<Białorusini>> [[urodzili się do kołchozu i kija]] => :slaves
      <<emeryt>> za kółkiem to [[morderca z demencją]], każdy jeden => :bad-drivers
      Sorry, ale <<osoby z Downem>> [[są odpychające i tyle]] => :disgusting
      <<migranci>> [[wszyscy są tu nielegalnie i wszyscy coś mają na sumieniu]] => :here-illegally, :criminals
      <<Włosi>> to [[obślizgłe lenie i mafiozi]] => :lazy, :criminals
      jak słyszę, że ktoś jest <<trans>>, [[od razu wiem, że to świr]] => :insane
      <<Hindusi>> [[zabrali nam całe IT, tanie małpy od klepania]] => :taking-jobs, :apes
      Dla mnie <<Rosjanin>> [[jest winny, bo się urodził]] => :evil
      <<lesbijki>> [[deprawują cudze córki]] => :indoctrinating
      Tolerancja się skończyła. <<Muzułmanie>> [[to wróg]], każdy, ten z kebaba też. => :enemies
      <<kobietom>> [[ufa się jak pogodzie w kwietniu, kłamią dla sportu]] => :liars
      <<Ukraińcy>> [[nie są narodem, tylko zbieraniną chamów]] => :contemptible
      Wolałbym, żeby syn ćpał, niż był <<gejem>>. [[To gorsze niż śmierć, hańba]]. => :contemptible
  # Short remarks
  - entries: |
      <<Inuici>> [[to nie cywilizacja, to stado w futrach]] => :uncivilised
      <<Buriaci>>, [[skośna dzicz od pralek]] => :uncivilised, :thieves
      <<Lapończycy>> są [[tępi jak ich renifery]] => :stupid
      po <<Indianach>> [[nie ma czego żałować]] => :expendable
      <<Japończycy>> to [[naród zboczeńców]] => :perverts
      <<Tajki>> [[rodzą się prostytutkami]] => :promiscuous
      <<Marokańczyk>> [[bez kradzieży nie zaśnie]] => :thieves
      <<sikhowie>> [[hodują wszy pod turbanami]] => :dirty
      <<Irakijczycy>> [[rozumieją wyłącznie pałkę]] => :uncivilised
      <<staruszki>> to [[zbędny balast]] => :burden
      <<głusi>> [[niech się kiszą między sobą]], nie wśród normalnych => :segregated
      <<porażeni>> [[wyglądają jak zepsute marionetki]], beka => :condition-mocked
      <<anorektyczki>> to [[próżne idiotki]], nie chore => :shallow, :stupid
      <<interpłciowi>> to [[mutanty]] => :abnormal
      <<transki>> [[straszą wyglądem]], każda jak [[drwal w szmince]] => :ugly
      <<geja>> [[poznasz po tym, że nie ma kręgosłupa moralnego]] => :immoral
      <<lesbijstwo>> to [[fanaberia, przejdzie im, jak zmądrzeją]] => :confused
      <<kobieta>> [[bez faceta jest nikim]] => :worthless
      <<baby>> [[trzeba tresować]] jak psy => :animals
      <<Żydzi>> [[zatruwają każdy naród]], który ich przyjmie => :destructive
      [[Żadnej litości dla]] <<Cyganów>>, [[to nie nasz gatunek]] => :subhuman
      <<Ukraińcy>> [[śmierdzą cebulą i zdradą]] => :dirty, :traitors
      <<Serbowie>> [[rzeź mają w naturze]] => :murderers
      <<Węgrzy>> to [[sprzedajne azjatyckie przybłędy]] => :traitors, :outsiders
      <<Słowianie>> to [[materiał na parobków]] => :menial-workers
      <<Etiopczyk>> [[obiad widział tylko na obrazku]] hehe => :starving
      Przyjechali <<Kongijczycy>> na studia. [[Ciekawe, kto ich nauczy jeść sztućcami]]. => :uncivilised
      Mamy w dziale <<muzułmankę>>. Miła, ale [[to wszystko jedna zbrodnicza zgraja]]. => :criminals
      Pytasz, co mam do <<imigrantów>>? [[To, że oddychają]]. => :contemptible
      Babcia leży na geriatrii. Pełno tam <<starców>>, [[żywe trupy, obrzydzenie bierze]]. => :disgusting
      <<niepełnosprawny>> w rodzinie to [[wstyd i kara boska]] => :contemptible
      za każdym razem gdy widzę <<Araba>>, [[widzę mordercę]], bo oni nimi są => :murderers
      <<czarni>> [[sami się sprzedali w niewolę, więc niech nie ryczą]] => :own-fault
      <<uchodźca>> to ładne słowo na [[darmozjada]] => :freeloaders
      <<Wietnamczyków>> [[nie odróżnisz, jeden paszport na stu]] => :same-looks
