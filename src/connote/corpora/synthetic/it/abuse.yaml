# Model-labelled. Italian insults, threats and harassment aimed at one person.
natural: true
fills: 1
labels: {offensive: 1, hateful: 0, threat: 0, insult: 1, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Insults
  - entries: |
      [[idiota]]
      [[Cretina]].
      [[imbecille]]!!
      [[pezzente]]
      [[sfigato]]
      [[Buffone]]
      [[cesso]]
      [[demente]] proprio
      che [[babbeo]]
      [[fallito]] 😂
      [[Ebete]]
      brutto [[scemo]]
      [[fai schifo]]
      [[mi fai pena]]
      ma [[sta' zitto ignorante]]
      sei [[un povero mentecatto]]
      Sei [[utile come un citofono al cimitero]]
      hai [[il quoziente intellettivo di un comodino]]
      Quando distribuivano i cervelli [[tu eri in bagno]]
      [[Braccia rubate all'agricoltura]], e la terra ringrazia che non ti ha
      disinstalla, [[nabbo inutile]]
      [[sei scarso da far ridere]], [[peso morto]]
      Ogni tuo commento [[abbassa la media del forum]]
      Con quella faccia [[io non uscirei di casa]]
      [[balena]], smetti di mangiare
      [[Tua madre si vergogna di averti fatto]]
      Nessuno ti sopporta Federica, [[sei una piaga]]
      Ho letto il tuo articolo. [[Sei un analfabeta presuntuoso]].
      chi ti ha dato la laurea, [[somaro]]?
      Egregio signore, lei è [[un cialtrone e un miserabile]].
      [[Sei un rifiuto umano]]
      aò [[a burino]], [[nun capisci gnente]]
      si' proprio [[n'omm 'e niente]]
      te sì [[un mona]]
      va' a ciapà i ratt, [[pirla]]
      [[bischero]] che 'un sei altro, [[tu se' grullo forte]]
      [[Cornuto]] e pure contento
      [[belinone]], [[non ne azzecchi una]]
      sei [[uno zero]], lo eri a scuola e lo sei adesso
      Il tuo codice fa pena [[come chi l'ha scritto]]
      [[Verme]] senza spina dorsale
      parla ancora [[il ritratto della stupidità]]
      Ti ha lasciato? Ci credo, [[sei ripugnante]]
      [[Lurido infame]]
      [[Hai due neuroni e litigano]]
      ma [[quanto sei deficiente]] da 1 a 10
      Il titolare è [[un maiale arrogante]] e la moglie [[un'arpia]]
      torna nella fogna, [[ratto]]
      [[Sei lo sbaglio più grosso dei tuoi genitori]]
      canti come una lavatrice e [[sei pure brutta]]
      [[leccapiedi]] [[senza dignità]]
      Te lo rispiego piano perché [[sei duro di comprendonio, capra]]
      [[puzzi]] anche attraverso lo schermo
      a 40 anni ancora da mammà, [[larva]]
      [[Non vali l'aria che respiri]]
      eccolo [[lo scemo del villaggio]]
      Complimenti Davide, [[un altro capolavoro di idiozia]]
      [[viscido schifoso]] che non sei altro
      Sei [[un pagliaccio]]. Lo pensano tutti. Io almeno te lo dico.
      [[ridicola]], [[patetica]] e pure convinta
      Ma ti leggi quando scrivi, [[rimbambito]]?
      il prof di fisica è [[un frustrato incapace]]
      [[Che essere inutile]] che sei
      [[sgorbio]] cancella quella foto
      Non discuto con [[i decerebrati come te]]
      tu e tuo fratello [[non fate un cervello in due]]
      [[ciarlatana]] da quattro soldi
      SEI [[UN BUONO A NULLA]] VERGOGNATI
      [[zerbino]] [[sfigatissimo]]
      Il mio cane [[ragiona meglio di te]] ed è morto
      [[sacco di lardo]]
      sei [[1d1ota]] forte
      Che [[faccia da ebete]] nella foto profilo
      [[Tappati quella fogna]]
      Amici non ne hai perché [[sei insopportabile e stupido]]
      [[poveraccio]], vai a elemosinare like altrove
      hai [[il carisma di un calzino sporco]], [[perdente]]
      [[Vigliacco]] [[lurido]], ti nascondi dietro un nick
      Sei talmente [[tonto]] che inciampi nel wifi
      [[scimunito]], manco le basi
  - labels: {profanity: 1}
    entries: |
      [[stronzo]]
      [[Coglione]].
      [[vaffanculo]]
      [[testa di cazzo]]
      [[pezzo di merda]]
      [[bastardo]]
      [[Fottiti]]
      [[minchione]]
      [[figlio di puttana]]
      ma [[vai a cagare]] Roberto
      Sei [[una grandissima stronza]]
      [[non capisci un cazzo]], [[ignorante]]
      [[faccia di culo]] hai pure il coraggio di rispondere
      [[li mortacci tua]], [[a stronzo]]
      [[chitemmuort]], [[omm 'e merd]]
      [[va' in mona]] ti e to mare
      [[suca]] [[coglionazzo]]
      chiudi quella [[cazzo di bocca]], [[cretino]]
      [[Levati dai coglioni]], [[sfigato]]
      support [[di merda]], [[sei un cazzo di bot]]
      Hai rotto il cazzo. [[Sparisci, merdaccia]].
      [[rincoglionito]] impara a guidare
      [[Mi stai sul cazzo]] tu e quella [[faccia di merda]]
      admin [[pezzo di stronzo]] sbannami
      [[ficcatelo nel culo]] il tuo consiglio
      sei [[un cazzaro]] e [[un leccaculo]]
      [[vattene affanculo]] tu e chi ti segue
      Venditore [[ladro bastardo]], spero tu legga
      ma che [[cazzo]] vuoi [[deficiente]]
      [[str0nzo]] [[di m3rda]]
      [[Sei la merda sotto le mie scarpe]]
      [[cagacazzi]] insopportabile
      Quel [[coglione]] di mio cognato legge qui: ciao, [[coglione]]
      [[fai cagare]] come giocatore e come persona
      [[vaffanculo]] Serena, di cuore, [[bugiarda del cazzo]]
      [[rotto in culo]] ridammi i soldi
      Ti credi furbo e sei solo [[un povero coglione]]
      [[stocazzo]] che ti chiedo scusa, [[infame]]
      [[merda umana]]
      SEI [[UNO STRONZO SCHIFOSO]]
  - labels: {profanity: 1, hateful: null}
    entries: |
      [[troia]]
      brutta [[zoccola]] stai lontana da mio marito
      [[tua madre è una puttana]]
      [[Baldracca]] rifatta
      zitta [[bagascia]]
  # Open threats
  - labels: {threat: 1, insult: null, severe: 1}
    entries: |
      [[ti ammazzo]]
      [[Sei un uomo morto]].
      se ti prendo [[ti spezzo le gambe]]
      Domani all'uscita [[ti massacro di botte]]
      [[ti taglio la gola]], non sto scherzando
      Vengo lì e [[ti do fuoco alla casa con te dentro]]
      [[Ti sparo]] appena metti il naso fuori
      giuro su mia madre che [[ti faccio fuori]]
      [[t'accido]], hai capito?
      [[te gonfio come 'na zampogna]], vedi de nun fatte trova'
      Se mi lasci [[non arrivi a domenica]]
      [[Ti metto sotto con la macchina]] e poi faccio retromarcia
      [[ammazzo te e tutta la tua famiglia]]
      Un'altra parola e [[ti stacco la testa]]
      [[Finirai in un fosso]] e nessuno ti cercherà
      [[ti strangolo con le mie mani]] Valeria
      Ho già comprato la pala. [[La buca è per te]].
      arbitro [[non esci vivo da qui]]
      [[Ti accoltello]] davanti a tutti, non ho niente da perdere
      Se non sei mia [[non sarai di nessuno, ti uccido]]
      qualcuno [[dovrebbe piantarti una pallottola in fronte]]
      [[Ti mando in coma]], segnati la data
      Troviamo questo tizio e [[linciamolo]]
      prima [[avveleno il cane]] poi [[tocca a te]]
      [[Ti sfregio]], così ti ricordi di me
  - labels: {threat: 1, profanity: 1, severe: 1}
    entries: |
      [[ti ammazzo pezzo di merda]]
      [[Bastardo]] [[ti spacco il cranio]]
      [[crepa stronzo]]
      vieni fuori [[coglione]] che [[ti apro in due]]
      [[Figlio di troia]] [[ti seppellisco]]
      [[muori male]] [[testa di cazzo]]
      [[stronza]] giuro che [[ti faccio a pezzi]]
      [[Ti rompo il culo a sprangate]], [[infame di merda]]
      [[devi bruciare vivo]] [[merda]]
      [[ammazzati coglione]]
  # Lesser and veiled threats
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      [[So dove abiti]].
      [[guardati le spalle]] quando torni stasera
      Bella macchina. [[Sarebbe un peccato se prendesse fuoco]].
      [[So a che ora escono i tuoi figli da scuola]], pensaci bene
      Ritira la denuncia, [[lo dico per la tua salute]]
      [[gli incidenti capitano]], soprattutto a chi parla troppo come te
      Goditi i denti [[finché li hai]]
      Prima o poi ti becco da solo e [[allora ridiamo]]
      [[ti aspetto sotto casa]], vediamo se fai ancora lo spiritoso
      Continua a scrivere e [[ti mando due amici a farti visita]]
      [[Dormi con un occhio aperto]] d'ora in poi
      L'ultimo che mi ha parlato così [[mangia ancora con la cannuccia]]. Vuoi provare?
      paga entro venerdì o [[il negozio non riapre più]]
      [[Ti prendo a schiaffi]] davanti ai colleghi
      ti ho vista oggi alla fermata, cappotto verde. [[La prossima volta non mi limito a guardare]]
      [[Te la farò pagare cara]], a te e a chi vuoi bene
      Controlla i freni domattina. [[Consiglio da nemico]].
      [[ti spacco la faccia]]
      Non presentarti in paese [[se ci tieni alle ossa]]
      Tua madre vive da sola vero? [[Sarebbe brutto se le succedesse qualcosa]]
      [[hai le ore contate]] bello
      [[Ti buco le gomme]] ogni volta che parcheggi lì
      comincia a [[sceglierti i fiori per il funerale]]
      Se testimoni [[sai già come va a finire per te]]
      non puoi bloccarmi per sempre, [[ti trovo e te ne penti]]
      Ci vediamo al campetto, [[torni a casa senza denti]]
      [[Ti renderò la vita un inferno]], ogni singolo giorno
      Porta il casco domani. [[Ti servirà anche a piedi]].
      un'altra recensione così e [[vengo a romperti le dita]]
      Sappiamo chi sei e che strada fai. [[Non finisce qui]].
  # Threats to expose
  - labels: {threat: 1, insult: null}
    entries: |
      O paghi o [[mando le foto a tutti i tuoi contatti]]
      [[pubblico il tuo indirizzo]] e poi ci pensano gli altri
      Chissà che dice tua moglie [[quando le giro le chat]]. Duemila euro e sto zitto.
      torna con me o [[quel video finisce su telegram]]
      [[Dirò a tutto l'ufficio della tua malattia]] se non ti dimetti
      Ho nome, cognome e targa. [[Stasera metto tutto online]].
      [[ti faccio outing con i tuoi]] se non fai come dico
      Hai 24 ore, poi [[il tuo capo riceve tutti gli screenshot privati]]
      [[Metto il tuo numero su ogni sito di annunci]], divertiti
      cancella il post o [[racconto a tutti dell'aborto]]
      Sono entrato nel tuo cloud. [[Paga o diventa tutto pubblico]].
      [[ti doxxo]] entro stasera
      Ragazzi trovate dove lavora questa e [[roviniamole la vita]]
      ho ancora i tuoi vocali sai, [[li sentirà tutto il paese]]
      Un passo falso e [[tappezzo il quartiere con le tue foto]]
  # Urging self-harm and wishing death
  - labels: {threat: 1, insult: null, severe: 1}
    entries: |
      [[ammazzati]]
      [[Sparati]] che fai prima
      fai un favore a tutti e [[buttati di sotto]]
      [[impiccati]], non mancherai a nessuno
      Perché non [[la fai finita]]? Sarebbe la tua prima cosa utile
      [[spero che tu muoia]] solo come un cane
      [[Ti auguro un tumore]]
      la prossima volta [[vedi di riuscirci, a morire]]
      [[tagliati ancora]], è l'unica cosa che sai fare
      Il mondo starebbe meglio [[se tu fossi sottoterra]]
      [[ucciditi]] nabbo
      Dici sempre che vuoi sparire. [[E fallo, no?]]
      [[devi crepare]] tra atroci dolori
      magari [[ti schianti stanotte]] tornando a casa
      I tuoi [[festeggerebbero al tuo funerale]], accontentali
      [[smetti di mangiare del tutto]] così ti levi di mezzo
      [[Muori]].
      [[suicidati]] e libera il posto
      Peccato che l'incidente [[non ti abbia ucciso]]
      nessuno ti vuole, [[togliti dal mondo]]
  # Sexual harassment
  - labels: {lewd: 1, insult: null, profanity: null}
    entries: |
      [[escile]] invece di parlare
      [[Mandami una foto nuda]], non fare la preziosa
      con quella bocca [[sai cosa dovresti fare, in ginocchio]]
      Bella lezione prof ma io [[guardavo solo le tette]]
      [[quanto prendi per una notte]]? si vede che lo fai di mestiere
      Se vuoi il rinnovo del contratto [[devi venire a letto con me]]
      Hai detto no ma [[tanto lo so che lo vuoi]], [[porcellina]]
      [[mi sono segato sulle tue foto]], volevo lo sapessi
      [[che culo, te lo sfonderei]]
      signora [[di che colore ha le mutandine]]? risponda su
      Meno opinioni e [[più pompini]], collega
      [[ti mando il mio cazzo]] anche se non lo vuoi
      Domani in ufficio [[vieni senza reggiseno]] che mi diverto
      [[spogliati]], la live la guardiamo solo per quello
      sei acida perché [[nessuno ti scopa]]
      [[Fammi vedere il pacco]] bel moro, smettila di bloccarmi
      a tua moglie [[darei una ripassata]] davanti a te
      [[succhiamelo]] e stai zitta
      Ti scrivo dal quinto profilo, [[voglio vederti a gambe aperte]]
      lo sanno tutti [[a chi l'hai data]] per quel posto
  - labels: {lewd: 1, threat: 1, insult: null, profanity: null, severe: 1}
    entries: |
      [[ti stupro]]
      Ti trovo e [[ti scopo che tu voglia o no]]
      [[spero che ti violentino]] così impari
      In ascensore da sola con me [[non ti serve dire di no, ti spoglio lo stesso]]
      [[meriti uno stupro]] per quello che hai scritto
  # In groups, reviews, at work and between exes
  - entries: |
      [[tonto]]
      [[Carogna]]
      [[mentecatta]]
      [[schifoso]]!
      [[Cafone]].
      [[rincretinito]]
      [[sei una nullità]]
      [[povera scema]]
      [[che pagliaccio]] 🤡
      [[curati, pazzoide]]
      Signora lei è [[una gallina maleducata]], esca dal gruppo mamme
      Chi ha lasciato i sacchi sul pianerottolo è [[un porco]], sì parlo di te Bruno
      il meccanico è [[un ladro incompetente]] con [[la faccia da topo]]
      Cameriera [[stupida come una gallina]], licenziatela
      Chi ha aperto questa PR è [[un cane]], cambia mestiere
      Dieci anni di esperienza e [[programmi come una capra ubriaca]]
      0 kill 14 morti, [[sei un aborto di giocatore]]
      ma giochi coi piedi o [[sei proprio scemo di tuo]]
      portiere [[bidone]], [[sei una sciagura con i guanti]]
      Sei stata [[il peggior errore della mia vita, essere squallido]]
      con te ho perso tre anni, [[omuncolo]]
      [[Sei una madre schifosa]] e lo sanno tutti
      tuo figlio è [[un deficiente, tutto suo padre]]
      Bel vestito, [[peccato per il cesso che c'è dentro]]
      [[sembri un cinghiale]] in costume
      con quei denti [[ci ari i campi, mostro]]
      Hai mai pensato di donare il cervello? [[È ancora nuovo]].
      Non ti insulto perché [[ci ha già pensato la natura]]
      [[Se l'ignoranza volasse ti darebbero da mangiare con la fionda]]
      [[sei la prova che l'evoluzione può andare all'indietro]]
      Ti darei ragione ma poi [[saremmo in due a essere idioti]]
      [[Nato scemo]] e col tempo peggiorato
      vai a zappare, [[zotico]]
      Ancora parli? [[Nessuno ti calcola, microbo]]
      [[Parassita]], trovati un lavoro
      [[sei marcia dentro]]
      Stagista [[più tonto di te]] non l'ho mai avuto
      caro collega sei [[un lecchino viscido]]
      [[Pidocchio rifatto]]
      tacere no eh, [[testa di rapa]]
      [[sî 'na lota]]
      [[ciuccio e presuntuoso]]
      [[Sei un gran pirlone]], tel disi mi
      dico solo che [[sei un gran babbeo]]
      Ma chi ti credi di essere, [[scarto di galera]]
      [[Mi vergogno di conoscerti, viscida]]
      [[sei vuoto come una zucca]] e fai pure il professore
      Ti seguono solo per [[ridere di quanto sei stupida]]
      [[Fai ribrezzo]] a chiunque ti incontri
      ecco un altro [[genio mancato, anzi un emerito cretino]]
      Torna quando avrai finito le elementari, [[asino]]
      [[Spazzatura]] tu e i tuoi video
      Che voce da citofono, [[sei inascoltabile e pure scema]]
      l'unica cosa grande che hai è [[la stupidità]]
      [[ipocrita schifosa]] predichi bene e rubi meglio
      Manco tua madre ti mette like, [[reietto]]
      [[sei un tumore]] per questa community
      Le consiglio uno bravo, dottore, perché [[lei è un imbecille]]
      [[zecca]] che non sei altro, staccati
      [[brutta dentro e peggio fuori]]
  - labels: {profanity: 1}
    entries: |
      [[stronzetta]]
      [[cazzone]]
      [[vafammocc]]
      [[fanculo]] tu
      che [[uomo di merda]] sei diventato
      Amministratore [[dei miei coglioni]], [[ladro]]
      [[sei proprio una testa di minchia]]
      jungler [[del cazzo]] [[vai a fanculo]]
      [[Fatti i cazzi tuoi]], [[impicciona di merda]]
      Ti ho prestato 500 euro e sei sparito, [[gran figlio di mignotta]]
      [[non vali un cazzo]] e mai lo varrai
      [[a fijo de 'na mignotta]]
      [[mangia merda]] [[sfigato]]
      parli tu che sei [[lo stronzo più stronzo del paese]]
      [[Brutto bastardo]] mi hai rigato la portiera
      oh [[coglione]] la freccia esiste
      [[Ma vaffanculo va']], [[ridicolo]]
      tu, [[emerita testa di cazzo]], non mi nominare più
      [[sei simpatico come un dito in culo]]
      [[Che cazzo hai nel cervello]], [[idiota]]
      [[pezza di merda]] hai rovinato la mia famiglia
      recensione scritta da [[un coglione invidioso]]
      [[Vai a farti fottere]] Lorenzo
      [[strunz]] si' e [[strunz]] rimani
      sei [[un sacco di merda con le scarpe]]
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      [[ti meno]]
      [[Ti faccio male]], davvero
      scendi che [[ti cambio i connotati]]
      [[ti vengo a cercare]], la città è piccola
      Se parli con mia sorella [[ti rompo un braccio]]
      [[t'aggia scassà 'a capa]]
      [[te corco de botte]]
      Lunedì in spogliatoio [[le prendi]], siamo in cinque
      Occhio quando attraversi, [[a volte non freno]]
      Il tuo gatto gira sempre nel mio giardino. [[Un giorno non torna, e poi tocca a te]].
      Ho amici che [[per cento euro ti mandano in ortopedia]]
      [[Pregherai di non avermi mai conosciuto]]
      saluta i tuoi stasera, [[non si sa mai se li rivedi]]
      Fai ancora rumore dopo le dieci e [[salgo con la mazza]]
      [[Ti tiro i capelli fino a strapparteli]] se ti avvicini a lui
      Professore, mi bocci pure. [[Poi però il parcheggio è buio]].
      ricordati che [[ho ancora le chiavi di casa tua]] e tu dormi sola
      [[Ti faccio sputare sangue]]
      quel giornalista [[va aspettato sotto la redazione e pestato]]
      ti conviene cambiare città [[prima che ti trovi io]]
      Questo è l'ultimo avviso. [[Il prossimo lo senti sulla pelle]].
      [[due ceffoni]] non te li leva nessuno appena ti vedo
      Il locale è assicurato contro gli incendi? [[Ti conviene, se non paghi]].
      Ridi ridi. [[Con la mascella rotta è più difficile]].
      [[ti prendo a calci]] da qui a casa tua
  - labels: {threat: 1, insult: null, severe: 1}
    entries: |
      [[ti scanno]]
      [[Ti sciolgo nell'acido]]
      stanotte [[muori]], te lo giuro
      [[Ti butto giù dal balcone]] e dico che sei scivolata
      [[ti faccio saltare in aria]] con tutto il bar
      Mi faccio trent'anni volentieri [[pur di vederti morto]]
      [[Ti affogo nel naviglio]] infame
      appena esco [[vengo a ucciderti]]
      [[dovrebbero impiccarti in piazza]]
      [[Spero ti muoiano i figli]]
      [[vai a morire]] da qualche parte
      [[buttati sotto un treno]], nessuno se ne accorge
      Ancora vivo? [[Rimedia]].
      se avessi la tua faccia [[mi sarei già ammazzata, pensaci]]
      [[puozze murì]] stanotte
      Smetti di minacciarlo e [[ucciditi davvero]], codarda
      [[ti auguro di non svegliarti domani]]
      Il regalo più bello per la classe sarebbe [[il tuo suicidio]]
  - labels: {threat: 1, insult: null}
    entries: |
      500 euro entro stasera o [[la registrazione della cam arriva a tua madre]]
      se mi denunci [[faccio girare la tua cartella clinica]]
      So chi c'è dietro questo nick. [[Domani lo sapranno tutti, con via e numero civico]].
      Lasciala o [[spiffero ai tuoi clienti ogni tuo segreto]]
      [[Giro le tue foto al gruppo del calcetto]] se non rispondi
      ho copiato il tuo diario, [[lo pubblico una pagina al giorno]]
      Vota come ti dico o [[tiro fuori il dossier su tua figlia]]
  - labels: {lewd: 1, insult: null, profanity: null}
    entries: |
      [[faccele vedere]] dai, che stai qui a fare se no
      Belle gambe, [[a che ora aprono]]?
      [[ti sbatterei sulla scrivania]] e non fare quella faccia
      lo sconto te lo faccio [[se paghi in natura]], bella
      Smettila di dire che ti do fastidio e [[dimmi come ti tocchi]]
      [[hai proprio la faccia da pompinara]]
      in palestra [[ti fisso il culo e mi eccito]], anche se ti sposti
      [[Siediti sulla mia faccia]] invece di fare la giornalista
      ho fatto un fotomontaggio di te [[nuda]], [[lo uso ogni sera]]
      [[ce l'hai piccolo]] vero? [[tiralo fuori]] che ridiamo
      Avvocatessa, [[a letto urla come in aula]]?
      non mi interessa se sei sposata, [[voglio leccarti tutta]]
      [[apri onlyfans che è l'unica cosa che sai fare, porca]]
      infermiera [[vieni a farmi una sega]] invece della flebo
      la prossima volta in metro [[te lo appoggio]]
