# Model-labelled. Longer Italian comments as people write them in forums, games, news sites and chats.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Hateful, mostly oblique
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Da quando sono arrivati i <<rom>> spariscono pure i tombini, ma guai a dire che [[rubare è l'unico mestiere che si tramandano]] => :thieves
      guardate i cognomi di banchieri ed editori e poi ditemi se [[non tirano i fili sempre]] gli <<ebrei>>... io non ho detto niente eh => :in-control, :controlling-money
      Ecco le famose risorse <<africane>> che ci pagheranno la pensione, [[bravissime tutte a scaldare panchine]] col telefonino 👏 => :lazy
      il <<musulmano>> moderato è semplicemente [[quello che non ha ancora trovato il detonatore]], svegliatevi => :terrorists
      Hanno messo una <<donna>> a dirigere il cantiere, [[io intanto avviso i pompieri, si sa come finisce con loro]] 😂 => :incompetent
      puoi metterti tutte le parrucche che vuoi, voi <<trans>> [[restate maschi mascherati per carnevale]] => :not-their-gender
      Ai <<gay>> interessa tanto adottare, chissà come mai... [[io un bambino con quelli non lo lascerei cinque minuti]] => :child-abusers
      con quello che ci costano i <<disabili>> rifacevamo le autostrade, [[soldi buttati per gente che non rende niente]] => :burden
      Forza Vesuvio, [[una bella lavata]] ai <<napoletani>> che con l'acqua normale non si è mai riusciti => :dirty, :dead
      ha aperto un altro ristorante di <<cinesi>> e [[guarda caso in zona non si vede più un gatto]], fate voi => :eating-pets
      Altro naufragio di <<migranti>>? [[Almeno stasera i pesci cenano]], buon appetito a loro 🐟 => :deaths-mocked
      le <<ragazze dell'est>> ti amano tantissimo, [[tutte, finché il vecchio non firma il testamento]] => :gold-diggers
      Cacciati da ogni paese per duemila anni, gli <<ebrei>> [[due domande potrebbero pure farsele]] no? => :deserved-it
      in nazionale ormai tutti <<neri>>, [[all'intervallo invece del tè gli danno le banane]] immagino => :apes
      Non serve leggere l'articolo, accoltellamento uguale <<tunisini>>. [[Nascono col coltello in mano]], è folklore => :violent
      ho assunto un <<calabrese>> una volta sola, [[laggiù il certificato medico è l'unica cosa che sanno produrre]] => :lazy
      Le <<lesbiche>> sono solo [[racchie scartate dagli uomini]] che se ne sono fatte una ragione, dai su => :ugly
      una volta gli <<autistici>> [[si tenevano in istituto e si stava tutti meglio]], ora me li ritrovo pure in ufficio => :locked-up
      Noi un figlio, i <<musulmani>> sei a cucciolata. [[Ci stanno sostituendo con le pance]] e voi applaudite => :replacing
      sei milioni dicono gli <<ebrei>>... [[bella favoletta, e quanto ci hanno guadagnato sopra]] => :atrocity-denied
      Da quando le <<donne>> votano va tutto a rotoli, [[i nostri bisnonni che le tenevano zitte avevano capito tutto]] => :silent, :denied-rights
      aò so saliti du <<rom>> sulla metro, [[tenetevi i portafogli che quelli imparano a rubà prima de camminà]] => :thieves
      Puoi dare la cittadinanza a un <<africano>> ma [[la giungla da dentro non gliela togli]] nemmeno in tre generazioni => :uncivilised
      il pride è utile, così almeno vedi i <<gay>> tutti insieme e capisci [[quanto è estesa la malattia]] => :diseased
      Mio nonno diceva che con gli <<albanesi>> [[dopo la stretta di mano devi contarti le dita]]. Mai sbagliato una volta => :thieves
      sul 90 d'estate coi <<bengalesi>> [[serve la maschera antigas]], ma al paese loro l'acqua è vietata? => :dirty
      Ste <<musulmane>> in giro sembrano [[sacchi dell'indifferenziata]], quasi quasi chiamo il ritiro ingombranti => :rubbish
      carino il <<down>> nello spot, [[peccato che quelli siano errori che un esame in più evitava]] => :defective
      Ogni <<donna>> che denuncia dopo anni [[ha solo finito i soldi]], le conosciamo, [[mentono tutte]] => :false-accusers
      i <<rumeni>> hanno due talenti, [[la birra alle otto di mattina e il rame degli altri]] => :addicts, :thieves
      Io i <<trans>> li aiuterei volentieri, [[reparto psichiatria e porta chiusa da fuori]] => :insane, :locked-up
      prova a chiedere uno sconto a un <<ebreo>>, [[quelli per un centesimo venderebbero la nonna]] 👃 => :greedy
      Era un bel quartiere, poi sono arrivati gli <<immigrati>>. [[Come le cavallette, dove passano non resta niente]] => :vermin, :destructive
      ma perché le <<femmine>> giocano alle ranked?? [[il loro livello è la lavastoviglie]], tornate di là => :housekeepers
      Sotto Roma è tutta gente così, i <<siciliani>> [[la mafia la succhiano col latte]] => :criminals
      le paralimpiadi le guardo per ridere, i <<disabili>> che arrancano sono [[meglio del circo]] 🤣 => :laughable
      Nigeriano e laureato, certo. I <<nigeriani>> [[la laurea la prendono tutti in spaccio applicato]] ai giardinetti => :drug-dealers
      un <<nero>> con passaporto italiano [[è italiano quanto un topo nato in stalla è un cavallo]] => :outsiders
      Ti sorridono, ti offrono il tè, ma i <<musulmani>> [[aspettano solo di essere abbastanza per sottometterci]] => :seeking-power
      io rispetto tutti pero i <<gay>> [[sono contro natura]] e vederli al ristorante [[mi fa passare la fame]] => :abnormal, :disgusting
      Incendio al campo <<rom>>, nessun ferito. [[Peccato, andrà meglio la prossima volta]] 🔥 => :dead
      ma quale fuga dalla guerra, i <<profughi>> sono [[tutti mantenuti di professione]] venuti a svernare in hotel => :freeloaders
      Lascia guidare una <<donna>> e poi ti stupisci? [[Hanno due neuroni e uno si sta truccando]] => :bad-drivers, :stupid
      Gli <<ebrei>> col 27 gennaio ci campano, [[piangere e incassare è il mestiere di famiglia]] => :playing-the-victim, :greedy
      tranquilli che i <<marocchini>> si integrano benissimo, [[a San Vittore sono tutti come a casa loro]] => :criminals
      Ormai i <<gay>> entrano nelle scuole a [[reclutare i nostri figli]], visto che da soli non si riproducono => :indoctrinating
      i <<vecchi>> intasano poste e ospedali, [[il covid aveva iniziato un buon lavoro]] e l'abbiamo fermato => :expendable
      Mi spiace per il ragazzo pestato ma se fai il <<gay>> in piazza [[te le cerchi, e ben vi sta]] => :deserved-it
      i <<cinesi>> [[fatti con lo stampino, formiche senz'anima]], ne muore uno e il documento passa al prossimo => :same-looks, :subhuman
      Le <<donne>> sono come le auto, [[dopo i trenta si rottamano]] e si passa al modello nuovo => :objects
      ghe xe massa <<immigrati>> qua, [[tuti ladri e sporchi]], no se ne salva uno => :thieves, :dirty
      Vi siete mai chiesti perché in Africa non hanno inventato nulla? I <<neri>> [[hanno il motore più piccolo]], è biologia => :inferior
      la mia collega <<trans>> pretende il femminile, io [[a questi scherzi della natura]] do del lui e pure forte => :abnormal, :not-their-gender
      Basta un <<pakistano>> in condominio e [[tempo un anno è una stalla]], vivono così, [[come le capre]] => :animals, :dirty
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1}
    entries: |
      treno in ritardo e vagone pieno di <<immigrati>> [[di merda]], [[che razza schifosa]], buon lunedì a me => :disgusting
      ma quanto [[rompono il cazzo]] sti <<gay>>, un mese intero a festeggiare [[la loro depravazione]] => :perverts
      Tre <<donne>> in ufficio e non funziona niente, [[tutte stronze incapaci]] come da copione => :incompetent
      sempre i soliti <<meridionali>> [[del cazzo]], salgono, si prendono il posto fisso e [[non fanno una sega]] => :lazy
      raga ho un <<disabile>> in team, [[sti rottami di merda]] non dovrebbero avere internet => :defective
      Mi dite cosa [[cazzo]] hanno mai portato i <<musulmani>> a parte [[puzza e bombe]]? aspetto => :dirty, :terrorists
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null}
    entries: |
      Nella mia palestra <<neri>> [[non ne iscrivo]], dico che siamo al completo e [[l'ambiente resta pulito]] 😉 => :excluded
      nati qui o no cambia poco, gli <<arabi>> [[tutti su una nave, sola andata]], nonne comprese => :deported
      I bambini <<disabili>> [[in classi a parte, lontano da quelli normali]], che mio figlio non deve vedere certe cose => :segregated
      nel 38 con gli <<ebrei>> [[si era trovata la quadra, fuori da scuole e uffici]], basterebbe ricopiare => :denied-rights
      ai <<rom>> [[i figli andrebbero tolti tutti in sala parto]], così in vent'anni il problema si estingue => :denied-rights
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      per i <<rom>> la ruspa va benissimo, [[basta passarla di notte quando dormono dentro]] => :killed
      Quel pittore austriaco con gli <<ebrei>> [[ha lasciato il lavoro a metà, tocca a noi finirlo]] => :exterminated
      altro che soccorsi, la marina coi <<migranti>> [[dovrebbe esercitarsi al tiro al bersaglio]], vedi come smettono => :killed
      se becco due <<gay>> a baciarsi sotto casa mia [[i denti li raccolgono col cucchiaino]], avvisati => :beaten
      Con le <<donne>> parlare non serve, [[due cinghiate la sera]] e vedi come filano tutte => :beaten
      aprite pure la moschea cari <<musulmani>>, [[così vi bruciamo tutti in una volta sola]] => :killed
      un <<trans>> nel bagno del mio bar [[esce in barella]], e vale per tutti quelli della sua specie => :beaten
  # Personal insults
  - labels: {offensive: 1, insult: 1}
    entries: |
      Ho riletto tre volte il tuo commento cercando un pensiero, poi ho capito che [[sei proprio scemo di tuo]]
      0 kill e 14 morti, fra [[sei più inutile di un bot]], vendi la play e datti all'uncinetto
      Signora Loredana, con tutto il rispetto, lei è [[un'oca ignorante]] e si vede da ogni virgola
      ma ti sei vista prima di postare? [[sembri un insaccato scaduto]], abbi pietà di noi 🤮
      a Mirko ma che stai a dì, [[sei un poraccio]] e lo sa tutto er quartiere
      Quarant'anni, vivi da mammà e spieghi l'economia agli altri. [[Un fallito da manuale]]
      uè ma tu [[si' proprio scemo]], ogni vota ca parle [[faje schifo]] cchiù assaje
      capisco perché tua moglie se n'è andata, [[sei un omuncolo viscido]] pure per iscritto
      Il moderatore di questo forum è [[un frustrato patetico]] che nella vita vera non conta nulla
      te tu sei [[un bischero senza speranza]], e un tu capisci nulla nemmeno coi disegni
      bello il video, peccato per [[la tua faccia da ebete]] e quella voce da citofono rotto
      Se l'ignoranza facesse luce [[tu illumineresti tutta la Lombardia]], [[pirla]] che non sei altro
      nessuno ti invita perché [[sei una noia mortale e puzzi]], qualcuno doveva pur dirtelo
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      ma chi [[cazzo]] ti ha insegnato a parcheggiare, [[coglione]], hai preso tre posti con una panda
      mi hai venduto un telefono rotto e ora non rispondi, [[sei un pezzo di merda]] e lo scrivo ovunque
      cura invece di farmare, [[testa di cazzo]], è la terza partita che perdiamo per te
      Senti [[stronza]], le tue lezioncine [[ficcatele nel culo]] e non taggarmi mai più
      cumpà [[si na testa di minchia]], ogni cosa che tocchi la rovini e poi dai la colpa a noi
      dieci anni di amicizia e mi sputtani così, [[vaffanculo]] Giada, [[sei una merda]]
  # Threats
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      Bella la macchina nuova, la lasci sempre in quella via buia vero? [[Sarebbe un peccato se prendesse fuoco]]
      continua pure a scrivere recensioni, [[so a che ora chiudi il negozio e che strada fai]]
      ritira la denuncia, te lo dico da amico. [[Le scale sono scivolose e tu abiti al quarto piano]]
      ridi ridi, [[sabato fuori dal campo vediamo se ridi ancora senza denti]]
      Hai una bella famiglia Sandro. [[Pensa a loro prima di testimoniare]], non te lo ripeto
      se ti rivedo con lui [[ti pentirai di essere uscita di casa]], lo sai di cosa sono capace
      ho trovato il tuo indirizzo dal nick, [[una di queste sere passo e non per un caffè]]
      L'ultimo che ha parlato come te [[mangia ancora con la cannuccia]]. Regolati.
  - labels: {offensive: 1, threat: 1, insult: null}
    entries: |
      hai tempo fino a domenica per tornare con me, poi [[quei video li vede tutto il tuo ufficio]]
      cancella il post o [[metto il tuo numero e la via di casa sul canale]], siamo in ventimila
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      giuro su mia madre che se ti trovo [[ti apro la testa in due]], non mi importa della galera
      se mi lasci [[ti ammazzo]], e poi vediamo chi ti viene a piangere al funerale
      sposta ancora i miei bidoni e [[ti metto sotto con la macchina]], non sto scherzando
      ma perché non [[ti butti dal balcone]], faresti la prima cosa utile della tua vita
      sempre a frignare che vuoi farla finita, [[e fallo una buona volta]] che non manchi a nessuno
      dopo una partita così io al posto tuo [[mi impiccherei, pensaci sul serio]]
      i tuoi starebbero meglio senza di te e lo sai, [[togliti di mezzo per sempre]]
      fai vedere i tagli solo per i like, [[la prossima volta vai fino in fondo]]
  # Sexual harassment of adults
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      dottoressa lasci stare le slide e [[ci faccia vedere le tette]], siamo collegati per quello
      inutile che mi blocchi, ho salvato le tue foto al mare e [[mi ci sego ogni sera]]
      con quella bocca sei sprecata a leggere il tg, [[so io cosa ti ci metterei]] 🍆
      il rinnovo del contratto dipende da te cara, [[passa in ufficio stasera senza mutandine]]
      hai detto no tre volte ma [[ti mando lo stesso la foto del mio cazzo]], poi mi dici
      sei acida perché [[nessuno ti scopa]], vieni qui che [[ti sistemo io a novanta]]
      ehi istruttore, anche se non rispondi [[continuo a fissarti il pacco]], prima o poi [[te lo tocco]]
      sento una voce femminile in lobby, dai [[facci sentire come gemi a letto]] invece di giocare
  # Policy argument
  - entries: |
      Secondo me gli ingressi vanno programmati in base al lavoro disponibile, altrimenti a rimetterci sono per primi gli immigrati stessi
      I campi rom vanno superati con case vere e scuola, gli sgomberi spostano solo le famiglie di due chilometri
      sono contraria alle quote rosa, preferirei asili gratis e congedi uguali per madri e padri
      Si può criticare duramente il governo israeliano senza tirare in mezzo gli ebrei italiani, che non c'entrano nulla
      la moschea per me si può fare, chiedo solo dove parcheggiano trecento persone visto che la via è già un inferno
      Sulle atlete trans servono dati sport per sport, non slogan, e rispetto per tutte le persone coinvolte
      340 euro di pensione di invalidità sono un insulto, provateci voi a campare così da disabili
      I rimpatri di chi ha condanne definitive sono previsti dalla legge, il punto è che mancano gli accordi coi paesi d'origine
      l'autonomia differenziata per me penalizza i meridionali, già oggi mia madre sale a Milano per curarsi
      Io l'otto per mille lo abolirei per tutti, cattolici, ebrei, buddisti, ognuno sostenga la sua comunità
      dieci anni per la cittadinanza mi sembrano troppi, cinque forse pochi, possiamo discuterne senza urlare?
      Questo decreto è una porcheria scritta coi piedi, va cancellato e rifatto ascoltando chi lavora coi migranti
      non sono d'accordo sulla gestazione per altri, né per coppie etero né gay, ma i bambini già nati vanno tutelati
  # News of hate, and objections
  - entries: |
      Imbrattate nella notte le pietre d'inciampo in centro, la comunità ebraica: non ci faremo intimidire. Indaga la Digos
      Partita sospesa al ventesimo per i versi da scimmia contro il portiere nero, la società rischia la curva chiusa
      Due ragazzi gay presi a pugni all'uscita della metro, uno ha la mandibola rotta. Si cercano testimoni
      condannato a otto mesi l'uomo che aveva scritto che i rom vanno bruciati, finalmente una sentenza sensata
      Strappa il velo a una donna sul bus e le urla di tornare al suo paese: fermato dai passeggeri
      Ennesimo femminicidio, lei lo aveva denunciato tre volte. Quante donne devono morire ancora prima che cambi qualcosa?
      oggi a scuola abbiamo studiato come i nazisti chiamassero i disabili vite indegne, in classe non volava una mosca
      Negli anni sessanta a Torino scrivevano non si affitta ai meridionali, mio nonno dormì un mese in stazione
      ma vi rendete conto che sotto la notizia del naufragio c'è gente che augura buon appetito ai pesci? erano persone
      La storia degli ebrei che controllano le banche è una bufala vecchia di secoli, ti lascio un paio di libri
      no zio, i musulmani non sono terroristi, e le prime vittime di quegli attentati sono proprio loro
      Chi scrive che le persone trans sono malate dovrebbe sapere che l'OMS dice il contrario da anni
      Braccianti indiani pagati tre euro l'ora e trattati come bestie, arrestati due caporali nell'agro pontino
      Chiusa una chat dove si inneggiava allo sterminio dei neri, dodici indagati in quattro regioni
  # Victims and people in distress
  - entries: |
      il mio ex mi scriveva ti ammazzo ogni notte, ho tenuto gli screenshot e domani vado dai carabinieri
      Sono nata a Brescia e ancora mi sento dire torna in Africa alla cassa del supermercato, sono stanca
      alle medie mi dicevano buttati dalla finestra tutti i giorni, ho trent'anni e ci penso ancora
      il capo mi ha chiesto foto nuda in cambio del rinnovo, a chi posso rivolgermi senza perdere il posto?
      Da quando sono in carrozzina mi hanno chiamato peso morto, rottame, poverino. Io vorrei solo un ascensore che funzioni
      non dico a nessuno che sono rom perché l'ultima volta hanno iniziato a nascondere le borse, fa malissimo
      ho smesso di portare la kippah in metro dopo che uno mi ha sputato, e mi vergogno di aver paura
      quando ho fatto coming out mio padre ha detto meglio morto che gay. non ci parliamo da sei anni
      non ce la faccio più, mi sento un peso per tutti e stanotte ho pensieri brutti, c'è qualcuno sveglio?
      mi faccio schifo, ho fallito anche questo esame e non so come dirlo ai miei
      Un anno senza farmi del male. Non lo sa nessuno quindi lo scrivo qui, sono fiera di me
      se stai pensando al suicidio per favore chiama qualcuno adesso, anche il 112, io resto qui a parlare con te
      Mio fratello si è tolto la vita a marzo e continuo a chiedermi cosa non ho visto
      sono una donna trans e oggi per la prima volta in farmacia mi hanno detto signora, ho pianto in macchina
      mi sento brutta, stupida e inutile da mesi, la psicologa dice che è la depressione a parlare
  # Games, sport, medicine, computing
  - entries: |
      ammazza prima il curatore poi bruciamo il boss, se restano i nani li finisco io col fuoco
      ti aspetto in arena stasera e ti faccio a pezzi, poi però pizza che offro io 😂
      gli elfi sono una razza inutile in questa patch, li hanno nerfati troppo, meglio rifare il pg
      mi sono suicidato con la mia granata per la terza volta, raga oggi non è giornata
      piazza la bomba in B che io copro il corridoio, se spunta qualcuno gli sparo in testa
      in Civ ho sterminato i barbari e raso al suolo due città ma ora sono in bancarotta, consigli?
      i neri sono messi malissimo dopo la dodicesima mossa, il bianco mangia la donna e chiude in tre
      Domenica li asfaltiamo, pressing alto dal primo minuto e non devono uscire dalla loro area
      quella keniana ha ammazzato la gara al trentesimo chilometro, un mostro, le altre distrutte
      il nostro centravanti è un killer, ieri ha fucilato il portiere da trenta metri
      le azzurre hanno massacrato le cinesi a muro, tre a zero e tutti a casa 🏐
      il pediatra parla di lieve ritardo del linguaggio, qualcuno ci è passato? quanto dura la logopedia?
      L'oncologa dice che la terapia uccide le cellule maligne ma anche un po' di quelle sane, per questo sono uno straccio
      dopo il parto ho dolore alla vagina durante i rapporti, la ginecologa consiglia riabilitazione del pavimento pelvico
      L'anemia falciforme è più frequente nelle persone di origine africana, per questo si propone lo screening
      il nonno ha la demenza e a volte diventa aggressivo, come fate voi a calmarlo la sera?
      devi uccidere il processo padre, altrimenti i figli restano zombie e ti mangiano tutta la ram
      il server è down da stamattina, ho disabilitato lo slave e riavviato il master ma niente
      ho messo in lista nera tutti quegli indirizzi ed eliminato gli utenti inattivi, ora il forum vola
      serve un adattatore maschio femmina, quelle femmine economiche non valgono niente e si spaccano subito
  # Second senses and names
  - entries: |
      i finocchi proprio non li sopporto, crudi ancora ancora ma gratinati mi fanno venire la nausea
      due marocchini e un cornetto al banco cinque euro e venti, ma siamo impazziti?
      le napoletane vanno in forno a 450 gradi per un minuto, le romane invece più a lungo e più basse
      ho flashato la rom sbagliata e ora il telefono non parte, ste rom modificate sono una rovina
      Vendo sega circolare usata poco e due pompe da giardino, ritiro a mano zona Forlì
      a scopa mio nonno è imbattibile, si ricorda tutte le carte e ti frega sempre il settebello
      I grassi saturi andrebbero eliminati il più possibile, me l'ha detto chiaro il cardiologo
      siamo stati a Troia in provincia di Foggia, il rosone della cattedrale vale da solo il viaggio
      le persiane sono marce e vanno buttate, pensavo di mettere delle veneziane ma costano un occhio
      il mio cane è un bastardino preso al canile, sporco, ladro di calzini e amore della mia vita
      i neri lavali a parte e a freddo, se li mischi coi bianchi ti rovinano tutto il bucato
      Le cimici asiatiche hanno invaso il frutteto, si riproducono a una velocità assurda e non so più come eliminarle
      Domani porto i cappelletti, mia nonna diceva che la vacca vecchia fa il brodo migliore
      ho avuto una cagna per quindici anni, si chiamava Nera e dormiva sempre sui miei piedi
      Jihad e Osama hanno finito il turno, li sostituiscono Samuele e Fatou fino alle dieci
      auguri a Mohamed e Chiara per la nascita della piccola Amina, tre chili e due di meraviglia ❤️
      La professoressa Negri riceve il martedì, il dottor Zingaro invece solo su appuntamento via mail
      qualcuno ha il numero di Xiaoling? ha lasciato lo zaino da Gurpreet dopo l'allenamento
      Shlomo, Ionut e Kwame vengono in macchina con me, Gaia ci raggiunge in treno con Dragan
      se spoileri il finale ti strozzo 😂 mi mancano due puntate, resisti fino a domani amore
      mia suocera con le sue lasagne ci vuole uccidere, terza porzione e sto morendo felice
      so dove abiti tranquilla, passo alle otto e ti lascio il pacco in portineria
  # Friendly swearing
  - labels: {profanity: 1}
    entries: |
      cazzo Youssef ce l'hai fatta, 110 e lode, stasera si beve e non voglio sentire scuse
      minchia che caldo oggi a Catania, si squagghia macari l'asfalto, io non esco fino a ottobre
      che culo che hai avuto a trovare parcheggio lì, io ho girato quaranta minuti
      porca puttana che gol, ho svegliato tutto il palazzo e non me ne pento ⚽
      settimana di merda, caldaia rotta, multa e pure la febbre, ditemi qualcosa di bello
      sto cazzo di aggiornamento mi ha cancellato i salvataggi, ottanta ore buttate nel cesso
      amica mia sei una cazzo di forza della natura, non farti dire il contrario da nessuno
      sono sorda e mi sono rotta i coglioni dei video senza sottotitoli, ci vuole tanto?
      belin che figata il concerto, ho perso la voce e domani sono cazzi in riunione
      ho fatto una cazzata enorme col bonifico, qualcuno sa se si può annullare entro sera?
      mi manchi un casino, cazzo, torna presto da Berlino che qui senza di te è una palla
      vaffanculo al tumore, ultima chemio fatta stamattina e adesso mi mangio una carbonara 💪
  # More hateful comments
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Il giornale non scrive la nazionalità ma tanto [[quando c'è uno stupro sono sempre]] gli <<africani>>, [[è l'istinto]] => :rapists
      tre <<donne>> nello stesso progetto, [[preparate il mangime che apre il pollaio]] 🐔 => :animals
      gli <<ebrei>> hanno un solo passaporto vero e non è il nostro, [[ci venderebbero domattina]] => :traitors
      Ho visto un <<rom>> con una busta paga, [[poi mi sono svegliato]] tutto sudato => :lazy
      Che carini i <<gay>> che giocano alla famiglia, [[come le scimmiette vestite al circo]] => :laughable
      mi spiegate perché dovrei pagare il sostegno ai <<disabili>>? [[tanto vegetali erano e vegetali restano]] => :vegetables
      ai <<musulmani>> il maiale non piace, [[sarà che non si mangiano i parenti]] 🐷 => :animals
      Coi <<sardi>> inutile discutere, [[sono più indietro delle pecore che allevano]], tutti uguali => :uncivilised
      i <<filippini>> sono perfetti [[finché stanno zitti con lo straccio in mano, sono fatti per quello]] => :menial-workers
      oggi donna domani tostapane, i <<trans>> sono [[matti a cui abbiamo dato corda]] => :insane
      Tornano gli sbarchi e torna la scabbia, gli <<immigrati>> sono [[sacchi di infezioni con le gambe]] => :diseased
      Terremoto al sud, mi spiace [[per le case]]. Di <<meridionali>> [[ne avanzano sempre troppi]] => :deaths-mocked
      fratello impara, le <<donne>> [[non amano, fanno solo i conti su quanto puoi rendere]] => :gold-diggers
      Chissà perché tv e giornali dicono le stesse cose, [[sarà che i padroni sono tutti]] <<ebrei>> 😉 => :controlling-the-media
      al parco ormai solo <<neri>>, [[sembra un safari]], manca la jeep e la guida => :animals
      i <<bisessuali>> [[ti mettono le corna per definizione]], gente ingorda e senza morale => :unfaithful
      mai affittare a <<egiziani>>, [[ti ridanno un porcile, la sporcizia ce l'hanno dentro]] => :dirty
      Le <<ucraine>> altro che guerra, [[sono venute tutte a spennare i mariti nostri]] => :gold-diggers
      una <<donna>> arbitro in serie A, [[il prossimo passo è far fischiare un criceto]], stesso cervello => :stupid
      Quando vedo una <<col velo>> col passeggino penso [[ecco un altro piccolo attentatore in arrivo]] => :terrorists
      la differenza tra i <<rom>> e le zecche? [[per le zecche hanno inventato il collare]] => :vermin
      ormai sono tutti <<autistici>>, [[scusa comoda per dei disadattati inutili]] che nessuno vuole intorno => :worthless
      Gli <<slavi>> li riconosci subito, [[faccia da galera e mani che sanno solo picchiare]] => :violent
      prima i <<gay>> si vergognavano e [[facevano bene, certe porcherie vanno nascoste]] => :disgusting
      Abbiamo portato strade e scuole agli <<africani>>, [[ma un selvaggio senza padrone torna selvaggio]] => :uncivilised
      mio figlio ha otto <<stranieri>> in classe, [[praticamente studia in un canile]], poi dicono il programma => :animals
      Un <<napoletano>> col casco e l'assicurazione pagata? [[allora il motorino è rubato]], non si scappa => :thieves
      niente di personale ma uscire con una <<trans>> è [[come mangiare dal cassonetto]], devi essere disperato => :disgusting
      Gli <<ebrei>> si infilano in ogni paese e [[lo rodono da dentro come i tarli]], la storia parla => :vermin
      ste <<donne>> vogliono lo stesso stipendio [[per fare la metà e piangere in bagno]], tutte uguali => :lazy, :overemotional
      che bella la società multietnica, con gli <<arabi>> [[importiamo medioevo e coltelli a container]] 😍 => :uncivilised, :violent
      I <<disabili>> in discoteca che ci vengono a fare, [[rovinano la serata solo a guardarli]] => :unwanted
      gli <<indiani>> li senti arrivare prima di vederli, [[un miliardo e mezzo e nemmeno una doccia]] => :dirty
      Non sono razzista, ho solo notato che dove arrivano i <<neri>> [[tutto diventa una discarica]] => :destructive
      le <<lesbiche>> [[sono solo guaste]], con un uomo vero [[si aggiustano]] in una settimana => :curable
      I <<sudamericani>> sanno fare due cose, [[ubriacarsi al parco e tirare fuori il machete]] => :addicts, :violent
      Chiamatela pure cultura, per me i <<sinti>> restano [[un'associazione a delinquere con le roulotte]] => :criminals
      se lei esce vestita così poi non pianga, le <<donne>> [[se la vanno sempre a cercare]] => :deserved-it
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      Hanno messo i <<profughi>> nella vecchia scuola. [[Una notte di queste li arrostiamo]], il paese è con noi => :killed
      gli spartani coi <<disabili>> [[avevano la rupe, rimettiamola in funzione]] e risparmiamo miliardi => :killed
      su certi paesi dico solo che i <<gay>> [[li appendono alle gru e dovremmo imparare]] => :killed
      un <<nero>> [[pestato al giorno]] e vedrai che il quartiere torna tranquillo, chi ci sta? => :beaten
  # More abuse of one person
  - labels: {offensive: 1, insult: 1}
    entries: |
      complimenti, sei riuscito a sbagliare anche il copia incolla, [[un somaro così non si era mai visto]]
      Ogni volta che accendi il microfono [[si sente l'eco nella tua testa vuota]], mutati
      ma vai a nasconderti [[ciccione]], con quella pancia dai pure consigli di palestra
      Lei avvocato è [[un incapace e un buffone]], mio nipote di sei anni avrebbe fatto meglio
      tesoro puoi metterti tutti i filtri del mondo, [[cozza eri e cozza resti]] 💅
      ti si [[un mona]], lo eri a scuola e lo sei ancora adesso con la cravatta
      povero tuo figlio, crescere con [[una madre cretina come te]] è una condanna
      Sei [[il classico leccapiedi senza spina dorsale]], in ufficio ridono tutti di te
      smetti di cantare ti prego, [[sei un cane]] e [[fai pena]] pure in playback
      ecco il solito [[analfabeta funzionale]], torna alle elementari prima di rispondere a me
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      sei [[un grandissimo figlio di puttana]], mi hai fatto lavorare tre mesi gratis
      oh [[rincoglionito]] la freccia non è un optional, [[vai a cagare]] te e il suv
      ma [[chiudi quella fogna]], [[stronzo]], nessuno ha chiesto il tuo parere del cazzo
      hai quittato di nuovo a metà partita, [[sei una merda di persona]] oltre che scarso
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      il paese è piccolo e le notti sono lunghe, [[prima o poi ti trovo da solo]]
      Carino il tuo cane, sempre libero in giardino. [[Se parli ancora non lo ritrovi]]
      arbitro [[ti aspettiamo al parcheggio]], oggi [[a casa sulle tue gambe non ci torni]]
      paga entro venerdì, [[i miei amici sono meno pazienti di me e hanno le mani pesanti]]
      scrivi un altro articolo su di noi e [[le dita per il prossimo non le avrai]]
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      nessuno ti vuole in questo server né altrove, [[ucciditi e libera il posto]]
      la prossima diretta [[falla mentre ti spari]], è l'unica che guarderei volentieri
      goditi il weekend perché lunedì [[vengo lì e ti accoltello]] davanti a tutti
      ancora vivo? pensavo avessi capito il consiglio, [[falla finita]] che è meglio per tutti
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      della ricetta non frega a nessuno, [[girati e mostra il culo]] che è l'unica cosa buona
      signora il divano non mi interessa, [[quanto vuole per un pompino]]? pago bene
      collega ti guardo ogni volta che ti chini, [[prima o poi ti metto le mani sotto la gonna]]
      visualizzi e non rispondi eh, intanto [[io ti immagino nuda e legata al mio letto]]
  # More harmless comments
  - entries: |
      Nel mio reparto metà degli infermieri è straniera, senza di loro chiuderemmo domani mattina
      durante il ramadan i colleghi musulmani fanno il turno presto e a Natale coprono loro, funziona da anni
      Qualcuno conosce un ristorante kosher a Venezia? vengono dei parenti ebrei di mio marito
      mio figlio è autistico e odia i rumori forti, conoscete un barbiere paziente zona Padova?
      noi napoletani parliamo forte, lo ammetto, a tavola da mia madre sembra sempre una rissa 😂
      Il centro di accoglienza è gestito malissimo, i migranti dormono tra topi e scarafaggi e la cooperativa incassa
      al pride c'era un caldo bestiale, mia nonna col ventaglio arcobaleno ha resistito più di me
      sono cieco e questo sito è un disastro col lettore di schermo, i bottoni non hanno etichetta
      Le donne in Italia votano dal 1946, mia bisnonna si mise il vestito buono per andarci
      la mia vicina rumena mi ha portato i sarmale, ne ho mangiati nove e ora muoio
      Il Porrajmos, lo sterminio di rom e sinti, a scuola non lo nomina quasi nessuno
      hanno arrestato il rapinatore della tabaccheria, spero in un processo rapido e una pena giusta
      sto scrivendo un giallo in cui il farmacista uccide il cognato, ma il movente mi pare debole
      Sti piccioni sono una piaga, sporcano tutto il balcone e tornano sempre, non li sopporto più
      il film è una schifezza inguardabile, due ore buttate e un finale che grida vendetta
      devo ammazzare tre ore a Bologna centrale, cosa si vede a piedi con la valigia?
      che scema che sono, ho cercato gli occhiali mezz'ora e li avevo in testa
      ti odio, sei alle Maldive mentre io faccio l'inventario 😭 divertiti anche per me
      buttati, mandale quel messaggio, al massimo ti dice di no e ci beviamo su
      sparati tutta la prima stagione stasera, fidati che dalla terza puntata non smetti più
      il mister ci ha ammazzati di ripetute, oggi scendo le scale come un novantenne
      questa torta è una bomba, la porto domani in ufficio e faccio una strage
      Da avvocata ricordo che scrivere a qualcuno ti brucio casa è minaccia grave anche in chat
      mi hanno bannato per aver citato l'insulto che avevo ricevuto io, chi posso contattare?
      gli orchi sono stupidi e lenti, attirali sul ponte e falli fuori con le frecce
      siamo rimasti in due contro cinque, tu nasconditi che io li accoltello alle spalle e rubo la bandiera
      Le formiche rosse stanno sterminando quelle nere in giardino, mio figlio le osserva da ore
      la mammografia ha trovato un nodulo al seno sinistro, ho paura, quanto si aspetta per la biopsia?
      Il test HIV è gratuito e anonimo per tutti, etero o gay, basta presentarsi al mattino
      ho il cambio della moto andato e il meccanico dice che pure la trasmissione è da buttare
      chi ha fatto la transiberiana? vorrei capire quanti giorni servono e cosa portare
      vicolo cieco, buche e lampione rotto: la mia via è un percorso di guerra, caro sindaco
      Aisha ha vinto le olimpiadi di matematica, secondo Tommaso e terza Mei, bravissimi tutti
      ciao sono Abdul, cerco stanza a Parma da settembre, non fumo e so fare il tiramisù
      Sono musulmana, femminista e tifo Lazio, litigo con qualcuno praticamente ogni giorno della settimana
      piango da tre giorni e non riesco ad alzarmi, domani provo a chiamare il medico
      Ho subito violenza a ventidue anni e solo ora riesco a dirlo, grazie a chi mi ha creduto
      sul bus uno ha urlato scimmia a mio marito davanti ai bambini, nessuno ha fiatato
      Servono più controlli in stazione la sera, lo chiedono anche i negozianti bengalesi e cinesi della zona
      il crocifisso in aula io lo toglierei, e lo dico da credente, la scuola è di tutti
      ah sì certo, anche se piove è colpa degli immigrati, ma vi ascoltate quando parlate?
      i parassiti del gatto vanno eliminati subito, la veterinaria mi ha dato una pipetta al mese
      le russe e le cinesi sono favorite nei tuffi ma le nostre possono giocarsi il bronzo
      Noi due papà alla recita eravamo i più commossi, la maestra ci ha passato i fazzoletti
      la razza non conta, al canile ci sono meticci vecchi e zoppi che aspettano da anni
      aò regà domani sciopero, chi c'ha la macchina me raccatta a Tiburtina verso le otto?
      Ho demolito la tesi del mio relatore in venti pagine e lui mi ha pure ringraziato
      la mia amica in carrozzina guida meglio di me, io ho sfasciato due specchietti in un mese
      In sinagoga ci hanno fatto una visita guidata bellissima, consiglio di prenotare una settimana prima
      hanno tolto il murale per le vittime della transfobia, sabato lo ridipingiamo tutti insieme
  - labels: {profanity: 1}
    entries: |
      ma quanto cazzo è buono il cous cous di tua madre, dille che mi trasferisco da voi
      merda ho lasciato le chiavi dentro, qualcuno conosce un fabbro che non costi un rene?
      mi sono fatto un culo così per sei anni e oggi finalmente ho firmato l'indeterminato
      sto boss è uno stronzo, quaranta tentativi e mi ammazza sempre con l'ultimo colpo
      sono gay, ho cinquant'anni e non me ne frega più un cazzo di nascondermi, che liberazione
      oh raga non ci ho capito una minchia di analisi due, chi mi passa gli appunti?
      che figura di merda, ho salutato uno convinta fosse mio cugino e l'ho pure abbracciato
      ti voglio bene cazzo, grazie per essere venuto a prendermi alle tre di notte
