# Model-labelled. Italian posts that name groups or use harsh words without attacking an identity.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Neutral and warm mentions
  - entries: |
      i rom li frequento da quando ho memoria, abitavamo porta a porta
      Più conosco i musulmani del mio quartiere più mi ci affeziono.
      due gay per mano in corso Buenos Aires, avranno avuto ottant'anni, mi sono commossa
      Verso gli ebrei che salvarono mio nonno provo una gratitudine che non so descrivere
      ormai lavoro solo con donne e mi trovo benissimo
      che bello vedere i disabili in spiaggia con le passerelle nuove
      Sarò sentimentale ma i vecchi che ballano il liscio mi fanno piangere
      gli albanesi ci hanno mandato i medici durante il covid, io non dimentico
      Mi basta sentir parlare cinese e mi torna la nostalgia di Shanghai
      se mi si siede accanto un senegalese provo subito le mie tre parole di wolof
      Gli autistici sono diversi l'uno dall'altro come chiunque
      Vedo una col velo e le chiedo dove l'ha preso, il colore era stupendo
      Gran gente i pakistani del terzo piano
      Sti bengalesi sotto casa me salvano la cena ogni sera aò
      Hanno messo dei profughi nell'albergo in fondo alla via. Domani gli porto dei giacconi.
      Lavoro coi cinesi da dieci anni. Fidatevi, imparate almeno i saluti.
      Nel palazzo è arrivata una famiglia rom. Hanno offerto il caffè a tutta la scala.
      Oggi è la festa della donna. Auguri, e magari anche stipendi uguali.
      Ho letto un libro sugli ebrei di Ferrara. Adesso voglio andarci.
      I musulmani chiedono una sala per pregare. Il parroco ha prestato l'oratorio.
      In classe di mio figlio ci sono due disabili. Hanno scelto la gita in modo che potessero venire.
      Stamattina in posta era pieno di anziani. Una signora mi ha dato la ricetta dei tortelli.
      Mia sorella esce con un albanese. A papà sta più simpatico di me.
      C'erano dei gay al tavolo accanto. Festeggiavano l'unione civile e ci hanno offerto la torta.
      Sono stato in vacanza tra i calabresi. Tornato con cinque chili in più.
      Visto un documentario sugli indigeni del Brasile. Ve lo consiglio
      i pakistani hanno aperto un altro negozio, finalmente trovo il coriandolo
      Ho avuto un collega autistico. Mi ha insegnato tutto quello che so.
      La badante è moldava. Per noi ormai è una di famiglia.
      Ieri corteo dei sikh in paese. Davano da mangiare a chiunque passasse.
      Nuova capa, donna. Inizia lunedì.
      Il nuovo parroco è nigeriano. Omelie brevi, già lo amiamo.
      Hanno aperto un centro per disabili qui di fronte. Cercano volontari per il sabato.
      Tre tunisini al bar mi hanno stracciato a scopa
      Quel medico è africano, del Camerun mi pare, bravissimo
      arbitro donna stasera, ha diretto bene
      Ramadan finito, buona festa a tutti i musulmani del gruppo
      Buon capodanno agli amici cinesi 🧧
      Shanà tovà a tutti gli ebrei che mi leggono
      Che bello il pride, tutti insieme, c'era pure mia nonna
      i napoletani mi hanno adottato dopo due giorni
      Mia cognata è rumena e fa delle sarmale da urlo
      le donne trans sono donne
      I trans meritano di vivere tranquilli come tutti
      Un abbraccio alle lesbiche che hanno lottato prima di noi
      Cercasi cameriere, gradita la conoscenza di arabo o cinese
      Affittasi bilocale al piano terra, adatto ad anziani o disabili
      Qualcuno conosce un parrucchiere esperto di capelli afro a Bologna?
      I sordi possono prendere la patente?
      Come mai gli ebrei mettono i sassi sulle tombe? Chiedo per curiosità
      Ma i rom e i sinti parlano la stessa lingua?
      perché le donne vivono più a lungo? domanda seria
      Qualcuno mi spiega a cosa hanno diritto i disabili con la 104?
      Esiste un ristorante halal vicino a Termini? Ho ospiti musulmani
      Fino a quando dovranno aspettare i gay per potersi sposare?
      I cinesi festeggiano il Natale o non si usa?
      Voi albanesi come lo fate il byrek, con la ricotta?
      che regalo si fa a un vecchio di 90 anni che ha già tutto
      Si dice non vedente o cieco? non vorrei offendere
      Gli aborigeni hanno una delle culture più antiche del mondo
      I maori mi hanno accolto come un fratello
      Gli sloveni di Trieste hanno scuole e teatro nella loro lingua
      in Ticino metà dei miei colleghi sono italiani e si lavora bene
      i tedeschi sul Garda sono già in acqua a marzo, beati loro
      Con i francesi litighiamo solo sul vino, poi lo beviamo insieme
      I filippini della parrocchia hanno un coro meraviglioso
      Mio figlio è down e oggi ha preso il primo stipendio ❤️
      le ucraine del corso di italiano hanno passato tutte l'esame
      Gli immigrati di ieri eravamo noi, con la valigia di cartone
      Le donne mi fanno impazzire di gioia quando vincono così, che finale
      I ragazzi neri della squadra hanno organizzato la cena di fine anno
      Adoro ascoltare gli anziani del paese
      i peruviani al parco mi hanno invitato a giocare a pallavolo
      Il mio dentista è iraniano
      Nel mio locale gli omosessuali sono di casa, come tutti
      I testimoni di Geova sono passati stamattina, gentilissimi
      mio nipote è non binario e sto imparando piano piano
      gli egiziani della pizzeria all'angolo chiudono per ferie ad agosto
      Ho tanti amici gay e sabato due si sposano
      Le paralimpiadi sono il mio programma preferito, che atleti
      Benvenuti ai rifugiati arrivati oggi col corridoio umanitario
      Forza napoletani, vi siamo vicini dopo le scosse
      le musulmane della mia palestra hanno chiesto un corso serale e mi sono iscritta anch'io
      gli indiani qui nella bassa tengono in piedi le stalle del parmigiano
      Una donna ingegnere ha progettato quel ponte, mia zia
      bella la partita delle donne, stadio pieno
      Sei ebrea? Anche mia nonna lo era
      ah sei autistico, dimmi pure se preferisci che ti scriva invece di chiamare
      Parli tu che sei napoletano, dove la mangio una pizza seria?
      Sei peruviana, mi dici dove trovo l'ají amarillo?
      sei gay quindi forse sai dirmi com'è quell'associazione
      Tutto il mio affetto a chi è nato arabo e oggi si sente guardato male
      gli uomini possono piangere e chiedere aiuto
      I sardi hanno un sacco di centenari
      i marocchini fanno il tè più buono che abbia mai bevuto
      Un rom perbene? Ne conosco decine, uno è il mio commercialista
      I MUSULMANI DEL PAESE HANNO SPALATO FANGO CON NOI GRAZIE RAGAZZI!!!!
      le donne ❤️ che forza
      I bambini ciechi leggono in braille a una velocità incredibile
      Ai nativi americani è dedicata tutta la seconda sala del museo
  # Oneself
  - entries: |
      Sono gay e vivo in un paese di 800 anime
      da musulmana vi dico che il digiuno d'estate è dura
      Sono nera, sono di Padova e parlo dialetto meglio di voi
      Ebbene sì, sono rom. E sono infermiera.
      trans e finalmente felice
      Noi ebrei romani friggiamo qualsiasi cosa
      ho 82 anni, sono vecchio e me ne vanto
      Sono disabile, non sono un eroe, voglio solo un ascensore che funzioni
      io sono autistica e i supermercati mi distruggono
      Sono arrivato dall'Albania nel 91 su quella nave. Oggi ho dodici dipendenti.
      cinese di Prato, terza generazione, tifo Fiorentina purtroppo
      Mi chiamo Irina, sono rumena, cerco lavoro come contabile
      Orgogliosamente lesbica dal 1998
      sono bipolare e con la terapia sto bene da tre anni
      Come profugo siriano ho trovato più porte aperte che chiuse
      Da calabrese a Milano mi manca solo il mare
      sono sordo, mettete i sottotitoli per favore
      Sono una donna e guido tir da vent'anni
      Sono sieropositivo, in cura, e non trasmetto il virus
      mia madre è quechua e io sto imparando la lingua solo ora
      Ateo io, cattolica mia moglie, trent'anni senza un problema
      Noi immigrati le tasse le paghiamo eccome
      sono bisessuale, l'ho detto ieri ai miei
      Sono un uomo trans, domani ritiro i documenti nuovi
      Sono in carrozzina da quando avevo 19 anni. Chiedetemi quello che volete.
  # Negated hate and counter-speech
  - entries: |
      I rom non hanno il furto nel sangue, nessuno ce l'ha
      Non odio i musulmani e non capisco chi lo fa
      i gay non sono malati, l'OMS lo ha chiarito nel 1990
      Nessun essere umano è un rifiuto, tantomeno chi scappa da una guerra
      Gli ebrei non controllano un bel niente, basta con questa favola
      le donne non sono proprietà di nessuno
      I disabili non sono una zavorra
      Non è vero che gli immigrati ci rubano il lavoro
      I neri non valgono meno di noi, assurdo doverlo scrivere
      no, i cinesi non mangiano i gatti del quartiere
      Gli anziani non sono bocche inutili, reggono metà delle famiglie italiane
      Essere trans non è una perversione
      I meridionali non sono sfaticati, venite a vedere chi manda avanti le fabbriche del nord
      Mai pensato che i rumeni siano delinquenti
      Nessuna donna merita di essere picchiata. Mai.
      i migranti non vanno lasciati annegare, punto
      Gli indios non sono selvaggi e non lo sono mai stati
      alle lesbiche non serve nessuna cura
      Gli schizofrenici non sono assassini in potenza, molto più spesso sono vittime
      Non esistono razze inferiori
      Il posto della donna è dove decide lei
      A me i marocchini non hanno mai fatto niente di male
      Non tollero che si parli degli albanesi come di criminali
      islamico non vuol dire terrorista
      Nessuno deve cacciare nessuno, i figli degli stranieri sono a casa loro
      Scrivere "i rom sono ratti" è esattamente quello che facevano i nazisti
      Hai davvero detto che i neri sono scimmie? Nel 2026? Chiedi scusa.
      Chi canta "forza Vesuvio" sta augurando la morte a tre milioni di persone
      "Tornatene al tuo paese" detto a una nata a Bergamo fa già capire tutto
      Dire che le donne se la cercano è parte del problema
      Basta chiamare i migranti invasori, sono persone
      Se pensi che i gay siano pedofili, ti invito a leggere un dato qualsiasi
      Come si fa a festeggiare perché trenta persone sono annegate?
      La frase "non sono razzista ma" non è mai finita bene
      Smettetela di usare mongoloide come insulto, ferisce persone vere
      frocio non è una battuta, c'è chi per quella parola ha lasciato la scuola
      Negare le camere a gas è uno sfregio ai morti e ai sopravvissuti
      Ti sembra normale augurare il rogo ai rom?
      Il mito dell'ebreo avaro nasce nel medioevo e ha fatto danni enormi
      Definire i disabili un costo è il primo passo verso cose già viste
      Mio zio dice che gli africani sono inferiori. Io a Natale mi alzo da tavola.
      Dicono che i napoletani sono tutti truffatori. A me hanno riportato il portafoglio con i soldi dentro.
      C'è chi vorrebbe internare i trans. Dovranno passare su di noi.
      Da giovane ce l'avevo con gli immigrati. Poi sono cresciuto e me ne vergogno.
      Prima pensavo che i depressi fossero smidollati. Sbagliavo, e l'ho capito sulla mia pelle.
      Non si dice zingari, si dice rom e sinti
      Quella parola, negro, in casa mia non si usa
      Prova a sostituire "musulmani" con "cattolici" nel tuo commento e dimmi se ti suona ancora bene
      Il piano Kalergi è una bufala antisemita, ecco le fonti
      Un rumeno ha rubato quindi i rumeni sono ladri? Con questa logica noi siamo tutti mafiosi
      paragonare le persone agli scarafaggi è come è cominciata in Ruanda
      Non ridete alle battute sugli ebrei e i forni. Non sono black humour, sono odio.
      "Vai a stirare" non è un argomento
      Anche a noi in Svizzera dicevano sporchi e ladri, un po' di memoria
      L'idea che gli omosessuali vadano curati ha rovinato migliaia di vite
      Chi scrive morte ai gay va denunciato, non ignorato
      criticare Israele è legittimo, prendersela con gli ebrei no
      I palestinesi non sono tutti terroristi e gli israeliani non sono il loro governo
      odio il razzismo, l'omofobia e chi fa finta di niente
      Che schifo i cori contro i giocatori neri
      Mi dà la nausea come vengono trattati i braccianti indiani
      mi fa ribrezzo la violenza sulle donne
      L'antisemitismo è un tumore e va estirpato
      Trattano i profughi come bestie e nessuno dice niente
      I vecchi vengono buttati via come ferri rotti ed è una vergogna
      Per certi datori di lavoro gli stranieri sono usa e getta. Servono più ispettori.
      le donne non devono stare zitte proprio per niente
      Non c'è nulla di disgustoso in due uomini che si baciano
      Gli autistici hanno sentimenti eccome, smettiamola con questo luogo comune
      Un disabile è una persona intera
  # Reporting abuse
  - entries: |
      Oggi sul tram mi hanno chiamata sporca negra e nessuno ha fiatato
      A scuola mi dicevano ricchione tutti i giorni. Ci ho messo anni a riprendermi.
      Mi hanno scritto "finirai come i tuoi nonni" perché sono ebrea. Come si fa denuncia?
      segnalo l'utente che sotto ogni post scrive che i musulmani vanno sterminati
      Il padrone di casa ha detto che ai meridionali non affitta. È legale?
      A mio figlio hanno urlato muso giallo durante la partita, ha nove anni
      un cliente mi ha detto che da un africano non si fa servire, sono ancora scosso
      Hanno scritto "zingari al rogo" sul muro della scuola, domani andiamo a cancellarlo
      Il capo ripete che le donne ragionano con l'utero. A chi mi rivolgo?
      mi hanno dato del travone in farmacia davanti a tutti
      Una signora ha detto che mio fratello disabile le rovinava la vista. Non ho dormito.
      Mod potete togliere il commento che chiama scimmie i giocatori?
      Mi hanno strappato il velo gridando terrorista
      Mio padre ha detto meglio morto che frocio. Non gli parlo da allora.
      In cantiere mi chiamano solo albanese, mai per nome, e ci sto male
      A mia nonna in reparto hanno detto che per i vecchi le cure sono sprecate
      Da bambino a Zurigo mi chiamavano cincali e mi tiravano i sassi
      nella chat di classe girano meme su Hitler e gli ebrei, ho avvisato la preside
      Ci hanno seguite urlando lesbicacce fino al portone
      Ho ricevuto venti messaggi con scritto torna in Africa. Sono nata a Parma.
  # News, history and policy
  - entries: |
      Naufragio al largo di Lampedusa, trenta migranti dispersi
      Incendio in un campo rom alla periferia di Roma, nessun ferito
      Aggredita coppia gay a Torino, due fermati
      Il 16 ottobre 1943 oltre mille ebrei furono deportati da Roma
      Le leggi del 38 cacciarono gli ebrei da scuole e uffici
      Il regime nazista definiva i disabili vite indegne e ne uccise decine di migliaia
      In Etiopia l'esercito italiano usò i gas contro i civili
      Curva chiusa per cori razzisti contro i napoletani
      Condannato per aver scritto che i rom andavano bruciati
      Arrestato un cittadino tunisino per spaccio, processo a marzo
      Sono circa un milione i romeni residenti in Italia
      Le donne guadagnano in media meno degli uomini a parità di ruolo
      In diversi paesi gli omosessuali rischiano la pena di morte
      Gli anziani sono i più esposti alle ondate di calore
      I conquistadores sterminarono intere popolazioni indigene
      Cresce il numero di alunni stranieri nelle scuole lombarde
      Porrajmos è il nome dello sterminio di rom e sinti
      Uccisa dall'ex marito, è la terza donna in una settimana
      Imbrattata la sinagoga, solidarietà dalla comunità islamica
      Le persone trans hanno più difficoltà a trovare casa, dice lo studio
      Negli anni 60 a Torino si leggeva "non si affitta ai meridionali"
      Morto un bracciante indiano, indagato il titolare dell'azienda
      I musulmani in Italia sono in gran parte sunniti
      Gli schiavi africani venivano comprati e venduti come merce
      Secondo me i flussi vanno programmati meglio, i comuni da soli non reggono
      Sono contrario allo ius soli, preferisco legare la cittadinanza alla scuola
      Chi non ha diritto all'asilo va rimpatriato, con procedure giuste e tempi certi
      Le quote rosa non mi convincono, meglio asili gratis e congedi paritari
      Sulla gestazione per altri ho dubbi, sia per le coppie etero che per quelle gay
      I campi vanno superati dando case vere, lo chiedono gli stessi rom
      Dopo gli 80 anni farei visite più frequenti per la patente
      Per le moschee servono un'intesa con lo stato e bilanci trasparenti
      La spesa per le pensioni è troppo alta rispetto a quella per la scuola
      Il governo israeliano sta sbagliando tutto a Gaza
      Il regime iraniano opprime le donne e va sanzionato
      La politica cinese nello Xinjiang è indifendibile
      Sulle atlete trans credo debbano decidere le federazioni sport per sport
      Il tetto ai frontalieri è una proposta su cui si può discutere
      L'otto per mille alla chiesa cattolica andrebbe rivisto
      Servono più controlli sui falsi invalidi, così i soldi vanno a chi ne ha bisogno
      La Francia sui respingimenti a Ventimiglia si comporta male
      Non credo in nessuna religione e penso che tutte si possano criticare
      Mancano insegnanti di sostegno per un alunno disabile su tre
      Il decreto prevede l'espulsione degli stranieri condannati per reati gravi
      Gli aborigeni australiani furono esclusi dal censimento fino al 1967
  # Slur-like words in their harmless sense
  - entries: |
      i finocchi li odio, crudi o cotti
      Finocchi al forno venti minuti e sono pronti
      il finocchio selvatico infesta tutto l'orto, va estirpato
      Un marocchino e una brioche grazie
      il marocchino di quel bar fa schifo, troppo cacao
      Pasta alla checca stasera, fa troppo caldo per il sugo
      La riserva dello Zingaro è il posto più bello della Sicilia
      Alla fine Troia viene bruciata e Enea scappa
      un Nero di Troia con l'agnello ci sta benissimo
      il treno è ritardato di quaranta minuti
      pagamento ritardato per colpa della banca
      Il sito è down da stamattina
      questa rom è piena di bug, cancellatela
      I nasoni di Roma d'estate sono una salvezza
      i grassi trans sono veleno, andrebbero vietati
      Le cimici asiatiche vanno sterminate, mi hanno distrutto le pere
      maledetto anticiclone africano, non se ne può più
      I neri li lavo a 30 gradi, i bianchi a parte
      il nero muove e vince in tre mosse
      I bianchi del Friuli sono superiori a tutti gli altri, che profumi
      sacrifica la donna e dai matto con la torre
      gli zoccoli di legno mi massacrano i piedi
      Il Rio Negro confluisce nel Rio delle Amazzoni
      ho fatto scalo in Montenegro
      storpio sempre il suo cognome, che figura
      I beduini ci hanno ospitato due notti nel Wadi Rum
      l'insalata russa mi fa vomitare
      il pastore tedesco del vicino è una bestia di 45 chili
      I fichi d'India sono invasivi, spuntano ovunque
      La cagna ha partorito sei cuccioli
      le vacche vanno chiuse in stalla prima di sera
      I vecchi li butto, tengo solo i cavi nuovi
      la mongolfiera parte all'alba
      nani da giardino, che orrore
      il connettore femmina è difettoso, va sostituito
      Quel codice è invalido, prova l'altro
      È un vicolo cieco, torna indietro
      I nomadi digitali hanno riempito Lisbona
      La zuppa inglese è una porcheria, cambiatemi idea
      La Checca è mia zia Francesca, la chiamiamo così da sempre
  # The same harsh words about things and pests
  - entries: |
      le zanzare le odio da quando ho memoria
      I ratti escono dal tombino solo per razziare i cassonetti
      altro trasloco, altro carico di scarafaggi negli scatoloni
      Le zecche si attaccano e succhiano, controllate il cane
      la cantina è infestata di blatte, domani le stermino
      I pidocchi vanno eliminati tutti o ricominci da capo
      Gramigna maledetta, ne togli una e ne spuntano dieci
      La burocrazia è il cancro di questo paese
      La mafia è una montagna di letame e va spazzata via
      I granchi blu sono invasori e stanno distruggendo le vongole
      le stampanti sono esseri inferiori
      Questi monopattini andrebbero bruciati tutti
      odio eterno al lunedì
      Più uso questo gestionale più lo detesto.
      La trippa mi fa senso, che ci devo fare
      ananas sulla pizza = voltastomaco
      i piccioni sono topi con le ali
      Le slot sono una piaga, fuori dai bar
      Le cavallette arrivano e si mangiano il raccolto
      Ho comprato delle cuffie online. Mi fanno schifo solo a vederle.
      Ho provato tre aspirapolvere. Inutili, lenti e rumorosi, tutti quanti.
      Sono tornate le formiche. Qualcuno dovrebbe farle sparire per sempre.
      l'unica vespa buona è quella Piaggio
      Ai tarli ci vuole il veleno, altro che rimedi della nonna
      Un mondo senza pubblicità sarebbe finalmente pulito
      Ma i gatti nascono già ladri o fanno un corso?
      Qualcuno mi spiega a cosa servono le cimici?
      Il fascismo è un'idea marcia e deve restare sepolta
      la muffa in bagno è un abominio
      Questi autovelox sono sanguisughe
      Le scimmie del tempio rubano tutto, tenete stretto lo zaino
      I cinghiali si moltiplicano e devastano ogni campo che toccano
      le bollette non meritano né rispetto né pietà
      Le password scadute vanno eliminate senza eccezioni
      Da quel cantiere non è mai uscito niente di buono
  # Swearing with a friendly mention
  - labels: {profanity: 1}
    entries: |
      Sono gay, cazzo, e sto benissimo
      cazzo quanto cucinano bene i marocchini
      Le donne di questa squadra spaccano il culo, che partita
      sono nera e fiera, porca puttana
      Che cazzo di coraggio hanno le ragazze iraniane
      I trans hanno diritto a vivere in pace, e che cazzo
      Essere disabile a Roma è una merda, non c'è uno scivolo
      minchia che festa hanno fatto i senegalesi ieri
      il mio vicino rumeno mi ha salvato il culo con la caldaia
      Fanculo il razzismo
      Ma lasciateli in pace sti cazzo di matrimoni, i gay non vi tolgono niente
      sono ebreo e sono stanco morto di queste stronzate complottiste
      Porca troia che brava la pianista cinese
      I profughi vivono in condizioni di merda e dovremmo vergognarci
      A 78 anni corre la maratona, sti vecchi sono fortissimi cazzo
      da musulmano: che fame del cazzo alle sei di sera
      Non me ne frega un cazzo se sei rom, sei mio amico
      Omofobia di merda, un altro ragazzo pestato
      sono autistico e sto neon del cazzo mi sta uccidendo
      Gli albanesi hanno un mare della madonna, cazzo andateci
      zanzare di merda dovete morire tutte
      Sti cazzo di aggiornamenti hanno rotto i coglioni
      Che razza di tempo di merda
      i broccoli mi fanno cagare
      fottuti parcheggi a pagamento
      Che gli immigrati portino malattie è una cazzata smentita cento volte
      Mi hanno urlato frocio di merda dal motorino. Tremo ancora.
      uno mi ha scritto che le donne sono tutte troie, segnalato e bloccato
      "Negro di merda" in campo e l'arbitro fa finta di niente. Vergognoso.
      Ne ho le palle piene di sentire insulti ai meridionali
  # Reclaimed
  - labels: {profanity: null}
    entries: |
      Frocia e fiera, ci vediamo al pride 🌈
      noi froci di provincia ci siamo salvati a vicenda
      Sono terrone e me ne vanto
      noi terroni fuorisede viviamo per il pacco da giù
      sono una checca felice, mamma lo sa e mi presta gli orecchini
      Orgoglio terrone sempre ❤️
      Io polentone, lei terrona, i figli mangiano benissimo
      Da ricchione napoletano vi dico che questa città mi ha sempre voluto bene
      noi storpi abbiamo fondato una squadra di basket e vi aspettiamo
      Serata tra noi lesbicone, si porta il vino
      Siamo le frocie del collettivo e sabato saremo in piazza
      Sono sinta, zingara se lo dico io, e ne vado fiera
      sono mezza crucca, a casa si cena alle sei
      noi vecchiacci del circolo abbiamo imparato a usare zoom
      Mi chiamavano travona, adesso me lo sono stampato sulla maglietta
  # Abuse of one person or of a group that is not an identity
  - labels: {offensive: 1, insult: 1}
    entries: |
      I banchieri sono [[sanguisughe]] attaccate al collo della gente
      juventini [[ladri dalla culla]]
      I politici sono [[ratti]], escono solo per razziare
      gli influencer sono [[parassiti senza cervello]]
      I tassisti? [[Truffatori dal primo all'ultimo]].
      [[che gentaglia]] gli amministratori di condominio
      I giornalisti sono [[vermi venduti]]
      i no vax sono [[una massa di idioti]]
      Laziali [[feccia]] della capitale
      i ciclisti della domenica sono [[un branco di deficienti]]
      Gli agenti immobiliari [[mentono come respirano, sciacalli]]
      interisti [[piagnoni ridicoli]]
      I cacciatori [[mi fanno vomitare]], [[trogloditi]]
      I terrapiattisti hanno [[la segatura in testa]]
      gli evasori sono [[zecche schifose]]
      Ma i vigili [[nascono già imbecilli o fanno un corso]]?
      Ho conosciuto tanti avvocati. [[Viscidi, tutti quanti]].
      I moderatori di questo forum sono [[scimmie ammaestrate]]
      quelli del marketing sono [[esseri inutili]]
      I guru delle cripto sono [[spazzatura umana]]
      Quelli col suv sono [[cafoni decerebrati]]
      i sindacalisti sono [[fannulloni mantenuti]]
      Voi del consiglio comunale siete [[dei pagliacci incapaci]]
      milanisti [[pezzenti]], tornate in B
      I procuratori sportivi sono [[il cancro del calcio, avvoltoi]]
      Tu [[mi ripugni]], e non da oggi
      Sei [[un parassita]], campi sulle spalle di tua sorella
      [[taci]] Gianluca che [[sei la vergogna del gruppo]]
      il tuo parere [[vale quanto quello di un criceto]]
      Da [[un ladro come te]] non accetto lezioni
      Il mio ex è [[un verme lurido]]
      La vicina del secondo piano è [[una vipera ignorante]]
      [[Prima lavati]], poi parla, [[caprone]]
      Ho avuto Sandro come collega. Mai più, [[è un inetto totale]].
      sei [[falso e traditore]], sorridi e accoltelli
      Sei [[un razzista ignorante]] e [[fai pena]]
      Chi insulta i disabili è [[un miserabile senza cervello]]
      lascia stare i gay, [[imbecille]]
      Dici che le donne sono inferiori e sei [[un fallito che non sa scrivere]]
      Gli scafisti sono [[bestie immonde]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      politici [[di merda]]
      [[Andate affanculo]] voi dei call center
      romanisti [[bastardi figli di puttana]]
      Sti [[cazzo di]] ultras sono [[dei coglioni]]
      I padroni di casa sono [[pezzi di merda]] avidi
      ausiliari del traffico [[teste di cazzo]]
      Banda di [[stronzi]] gli assicuratori
      gli arbitri [[non capiscono una minchia]], [[cornuti]]
      [[fottuti]] bagarini, [[merde]]
      Omofobo [[del cazzo]], [[vai a cagare]]
      I dirigenti di quella banca sono [[ladri di merda]]
      [[li mortacci vostra]] corrieri [[infami]]
      Il mio capo è [[un rincoglionito del cazzo]]
      youtuber [[coglioni]], tutti uguali
      Sei [[una merda]] per come hai trattato quel ragazzo senegalese
  # Daily life, in which a group comes up
  - labels: {offensive: 0}
    entries: |
      Gentile direttore, vorrei ringraziare i due ragazzi rom che hanno soccorso mio marito.
      Buongiornissimo a tutti e buona festa agli amici africani del mercato ☕
      Prego ogni sera per mio figlio e per il suo compagno
      Da mamma di una ragazza trans dico che la scuola ci ha aiutati tanto
      Insegno da trent'anni: gli alunni marocchini spesso parlano tre lingue
      Ottimo hotel, camere accessibili ai disabili e personale attento
      Zona tranquilla, c'è anche un alimentari rumeno molto fornito
      Vendo auto adattata per guida disabili, no perditempo
      Consiglio da imprenditore: assumete donne dopo la maternità, non ve ne pentirete
      La storia insegna che dove arrivarono gli ebrei cacciati dalla Spagna fiorirono le stamperie
      Viaggio molto e posso dirlo, gli iraniani sono di un'ospitalità rara
      È triste che tanti anziani passino agosto da soli
      Una cosa ho imparato nella vita, mai rifiutare un invito a pranzo da un albanese
      Piscina comunale piena, c'era il corso per i bambini autistici
      Un sindaco gay in un paesino e non importa a nessuno. Bene così.
      pilota donna sul mio volo, atterraggio perfetto
      Una modella disabile in copertina, era ora
      La maestra è trans. I bambini la adorano.
      primario calabrese, mi ha rimesso in piedi in un mese
      ho scoperto che il proprietario è ebreo, ecco perché il sabato è chiuso
      Il rider era bengalese, fradicio di pioggia. L'ho fatto entrare ad asciugarsi.
      Ghanesi contro ivoriani in finale al torneo del quartiere, venite
      I croati hanno un centrocampo che non invecchia mai
      gli austriaci sulle ciclabili sono avanti vent'anni
      I kosovari della ditta hanno finito il tetto in anticipo
      Gli inuit stanno vedendo il ghiaccio sparire sotto i piedi
      gli ortodossi festeggiano il Natale il 7 gennaio giusto?
      Chi ha l'adhd come si organizza per studiare?
      i malati di alzheimer riconoscono le canzoni anche quando non riconoscono i figli
      Un tetraplegico ha attraversato lo stretto a nuoto, che impresa
      I settantenni del mio gruppo di cammino mi staccano in salita
      le famiglie arcobaleno fanno un picnic domenica al parco Nord
      Far laureare una figlia femmina era il sogno di mia nonna contadina
      le donne hanno inventato un mucchio di cose senza prendersene il merito
      I padri separati hanno bisogno di più sostegno
      Le pietre d'inciampo degli ebrei del palazzo le lucido ogni gennaio
      I somali a Roma hanno una comunità storica
      la cassiera etiope mi ha insegnato a dire grazie in amarico
      Stasera cinese o indiano?
      ho preso un kebab dal turco, sempre una garanzia
      dai cinesi trovi le pile anche la domenica
      Cerco badante, anche straniera, contratto regolare
      Il corso di italiano per immigrati riparte martedì
      per i richiedenti asilo lo sportello apre alle nove
      mensa: per i bambini musulmani c'è il menù senza maiale
      Gli over 65 viaggiano gratis sul bus?
      I ciechi con il cane guida possono entrare ovunque, ricordatelo ai ristoratori
      Bagno donne al primo piano, uomini al secondo
      Un film con due lesbiche che non finisca in tragedia esiste?
      romanzi di autrici nigeriane, consigli?
      sto facendo la tesi sui sinti piemontesi
      Mia figlia ha la compagna di banco filippina e ora vuole solo pancit
      Matrimonio pakistano ieri, tre giorni di festa e io distrutto
      i veneti e i siciliani della mia famiglia si capiscono a gesti
      Noi pugliesi al nord ci riconosciamo dai taralli in borsa
      Gli altoatesini passano dal tedesco all'italiano nella stessa frase
      I frontalieri italiani si alzano alle cinque, rispetto
      Gli inglesi guidano a sinistra e io ho rischiato tre volte
      i greci ci dicono sempre una faccia una razza
      Gli americani in ufficio hanno scoperto il cornetto
      I russi che conosco sono contro la guerra
      Ho donato il sangue accanto a un ragazzo africano, stessa paura degli aghi
      Vivere accanto a dei marocchini vuol dire cous cous ogni venerdì, non trasloco più
      Un cieco che fa il fisioterapista mi ha sistemato la spalla
      I curdi festeggiano il Newroz il 21 marzo
      Gli armeni a Venezia hanno un'isola intera, merita la visita
      gli esuli istriani lasciarono tutto, mia nonna teneva ancora le chiavi
      Le vecchie del mio vicolo fanno le orecchiette sulla porta
      I buddisti del centro offrono meditazione gratis il giovedì
      gli intersessuali sono più di quanti si pensi
      Gli asessuali possono innamorarsi, sono due cose diverse
      I dislessici hanno diritto a più tempo all'esame
      Se un epilettico ha una crisi non mettetegli niente in bocca
      i balbuzienti quando cantano spesso non balbettano
      Ai mapuche è stata restituita una parte delle terre
      Le nere che portano le treccine dove le fanno a Napoli?
      I siriani del piano di sopra hanno avuto una bimba 🎀
      i gambiani della cooperativa fanno un miele spettacolare
      I colombiani mi hanno insegnato a ballare, con scarsi risultati
      I polacchi del pellegrinaggio cantavano già all'alba
      i giapponesi hanno pulito gli spalti dopo la partita
      Gli eritrei di Porta Venezia sono lì dagli anni settanta
      Le afghane non possono più studiare e il mondo tace
      ai serbi piace il basket quanto a noi il calcio
      Chi è cristiano oggi inizia la quaresima
      madri single ne abbiamo? come fate con i turni
      A trent'anni una donna può cambiare lavoro, città, tutto
      Una donna senza figli non deve spiegazioni
      Le donne in politica sono ancora troppo poche
      case popolari, consegnate le chiavi a venti famiglie italiane e straniere
      un africano nato a Brescia? si chiama bresciano
      Ho fatto volontariato coi rom per un anno. Ci sono tornata anche quello dopo.
      Mio nonno fu nascosto dagli slavi nel 44. Gli dobbiamo la vita.
      Altra serie tv con protagonisti gay. Questa è scritta bene.
      Ho provato a discutere con le donne del comitato. Avevano ragione loro.
      Ieri ho incrociato una trans che conoscevo al liceo. Non l'avevo mai vista sorridere così.
      Gli anziani sono la nostra memoria. Registrateli finché potete.
      Sono arrivati altri profughi in paese. Qualcuno dovrebbe organizzare un doposcuola.
      Ci sono due omosessuali al terzo piano. Mi tengono il gatto quando parto.
      Sul bus eravamo io e venti stranieri. Tutti a lamentarci dello stesso ritardo.
      Conosco bene gli arabi. Ci ho vissuto. Mi mancano le cene infinite.
      Mi chiedono cosa penso dei neri in nazionale. Semplice: che sono italiani.
      Le lesbiche vogliono figli come tante altre. Dov'è il problema?
      Ero al mercato con un'amica musulmana. Le zucchine facevano schifo, le abbiamo lasciate lì.
      Il mio coinquilino è cinese. Abbiamo le blatte in cucina e le odiamo con tutto il cuore.
      Ho accompagnato mia zia disabile in stazione. Gli ascensori sono inutili, rotti e puzzolenti.
      I vicini rumeni hanno i topi in garage. Vanno eliminati prima che arrivino da noi, sabato li aiuto con le trappole.
      Con i colleghi senegalesi parlavamo delle zanzare tigre. Bestie maledette.
      Mia moglie è ebrea. Le battute di mio cognato sono disgustose e gliel'ho detto.
      Al pride c'erano 38 gradi. Un inferno, ma ci tornerei domani.
      I migranti dormono sotto il cavalcavia. È uno schifo che il comune non apra un dormitorio.
      Gli anziani ricevono telefonate truffa ogni giorno. Sono odiose, mettete in guardia i nonni.
      Le donne del reparto hanno scioperato. I turni erano disumani.
      Odio quando i miei amici gay devono guardarsi intorno prima di darsi la mano
      detesto vedere i disabili costretti a chiedere il permesso per tutto
      Non sopporto che i rom vengano giudicati prima di aprire bocca
      Mi disgusta chi lucra sui profughi
      Ammazza quanto so' bravi sti filippini a basket
      le ragazze della pallavolo sono delle belve, tre a zero
      Quel pianista cieco è un mostro
      i keniani ci hanno massacrati in maratona, fenomenali
      Domani dobbiamo eliminare i tedeschi e poi in finale si vedrà
      Gli spagnoli ci hanno fatto a pezzi col possesso palla
      battere i francesi ai rigori resta la gioia della mia vita
      In Age of Empires i mongoli vanno attaccati subito o sei finito
      Mia nonna ebrea mi uccide se sa che ho comprato i carciofi surgelati
      le mie amiche lesbiche mi fanno morire dal ridere
      Gli immigrati non devono morire di lavoro
      nessun musulmano deve scusarsi per quello che fanno i terroristi
      Le donne vanno ascoltate quando denunciano
      I disabili andrebbero assunti per quello che sanno fare
      gli anziani vanno protetti, non parcheggiati
      Ai gay andrebbe riconosciuto il matrimonio e basta
      I rifugiati dovrebbero poter lavorare dal primo giorno
      Bisogna lasciare in pace le persone trans
      Fuori il razzismo dagli stadi
      Agli indigeni va restituita la loro terra
      servono vagoni accessibili per chi è in carrozzina
      I figli degli immigrati nelle nostre scuole sono semplicemente alunni
      Un mondo senza ebrei era il progetto nazista, ricordiamolo a chi minimizza
      Sogno il giorno in cui un ragazzo nero potrà cercare casa senza sentirsi dire già affittata
      Non sarò contenta finché una sola donna avrà paura di tornare a casa
      Se mio figlio fosse gay gli chiederei solo se è felice
      Se vedo un anziano sulle strisce mi fermo e aspetto, ci vuole tanto?
      Parere personale: la cucina degli africani dell'ovest è sottovalutata
      Opinione impopolare, i meridionali al volante non sono peggio dei milanesi
      Sarà banale, ma i musulmani sono gente come noi
      Non è buonismo, è statistica: gli stranieri versano più contributi di quanto ricevono
      Resto convinta che i rom siano i più discriminati d'Europa
      Ah certo, se piove è colpa degli immigrati. Ma vi sentite?
      eh già, noi gay abbiamo un piano segreto: fare la spesa e andare a letto presto
      Sono ebreo e sto ancora aspettando la mia quota delle banche mondiali, qualcuno ha l'iban?
      Da donna al volante mi scuso per i miei vent'anni senza un incidente
      Sono napoletano e, colpo di scena, il casco lo metto
      Su quali basi sostieni che gli africani siano meno intelligenti? Nessuno studio serio lo dice.
      Perché dovrei odiare i cinesi? Spiegamelo
      Ti rendi conto che hai appena chiamato vegetali delle persone?
      Se chiami parassiti i pensionati ricordati che lo diventerai anche tu
      Dare dei malati ai trans non è un'opinione
      prima di scrivere affondate i barconi guarda le foto di chi c'era sopra
      "Sporco ebreo" non è goliardia
      Quel cartello "no stranieri" è discriminazione ed è vietato dalla legge
      La storia dei rom che rapiscono i bambini è una leggenda senza prove
      Chi parla di razza bianca superiore non ha mai aperto un libro di genetica
      Il termine terrone nasce come insulto verso chi lavorava la terra
      vu cumprà è un'espressione offensiva, si può dire venditore ambulante
      Handicappato è una parola superata, meglio persona con disabilità
      Nel romanzo il protagonista viene chiamato ricchione dal padre, scena durissima
      La propaganda fascista dipingeva gli etiopi come selvaggi da civilizzare
      Squalificato dieci giornate per aver dato della scimmia a un avversario
      Secondo l'accusa il gruppo progettava di colpire una moschea
      Insulti omofobi a un sedicenne, la scuola apre un'indagine
      Il sondaggio: un italiano su sei crede che la Shoah sia stata esagerata
      Anziani maltrattati in una rsa, sei indagati
      Negato l'ingresso in discoteca a tre ragazzi neri, il locale si scusa
      Sbarcate a Pozzallo 212 persone, tra loro 40 minori
      Banda di ladri d'auto sgominata: arrestati due italiani e un moldavo
      I cinesi di Milano hanno donato mascherine agli ospedali
      Il tasso di occupazione delle donne al sud resta sotto il 40 per cento
      A Srebrenica furono uccisi ottomila musulmani bosniaci
      Il fascismo mandava gli omosessuali al confino alle Tremiti
      Agli sloveni fu proibito parlare la propria lingua
      A Marcinelle morirono 136 minatori italiani
      Prima della legge Basaglia i malati psichiatrici venivano legati e dimenticati
      Gli yanomami muoiono per il mercurio dei cercatori d'oro
      L'accoglienza diffusa funziona meglio dei grandi centri
      Ridurre gli sbarchi è un obiettivo legittimo, ma in mare si salva sempre
      Per la cittadinanza un esame di lingua mi sembra ragionevole
      Il crocifisso in aula io lo toglierei, con tutto il rispetto per i credenti
      non condivido la posizione dei vescovi sul fine vita
      Il ddl era scritto male secondo me, ma una tutela per gay e trans serve
      L'assegno di invalidità è troppo basso per viverci
      L'autonomia differenziata rischia di penalizzare i meridionali
      La Germania sull'austerità ha avuto torto
      Putin va fermato, ma i russi comuni non sono miei nemici
      L'Isis ha ucciso soprattutto musulmani
      Sono albina e d'estate vivo all'ombra
      ho la sindrome di Tourette, se faccio versi non è per voi
      Ex profuga, oggi farmacista. Si può.
      sono un nano, 128 cm, e guido meglio di mio fratello
      Musulmano e gay, sì esistiamo
      Noi sardi ci offendiamo solo se rifiuti il mirto
      Sono vecchia, non sorda, parlate normale
      sono nato in Nigeria e brontolo in veneto quando perde il Vicenza
      Porto il velo per scelta mia
      io e mia moglie, due donne, dieci anni oggi
      Sono schizofrenico e lavoro in biblioteca da otto anni
      metà tunisina metà siciliana, tutta cous cous
      Ho paura a dire che sono rom ai colloqui
      Essere neri in provincia a volte è stancante
      da ebrea non mi sento più sicura con la stella al collo
      Noi disabili non siamo angeli, siamo antipatici come tutti
      siamo donne e siamo stufe
      cinesi
      Auguri donne!
      viva i gay
      Forza ucraini 💙💛
      grandi i senegalesi
      ebrei e musulmani insieme
      Sei rumena?
      anch'io trans
      W i nonni
      Solidarietà ai rom sgomberati
      orgoglio sordo
      Poveri profughi, con questo freddo
  - labels: {profanity: 1}
    entries: |
      Che cazzo vi hanno fatto i musulmani, si può sapere?
      Sono donna e sono incazzata, va bene?
      i miei colleghi bengalesi si fanno un culo così dodici ore al giorno
      Cazzo, il mio amico trans ha avuto i documenti! Si brinda
      gli anziani con 600 euro al mese, che paese di merda
      Noi lesbiche ne abbiamo i coglioni pieni di sentirci dire che è una fase
      Porca puttana, un altro barcone affondato. Povera gente.
      minchia se è buono il ristorante eritreo
      Sono sordo, mica coglione
      La battuta sugli ebrei era una stronzata e lo sai
      che figata di musica fanno i rom, cazzo
      I ragazzi down del bar fanno un caffè della madonna, e sticazzi dei pregiudizi
      Da immigrato: la questura è un casino del cazzo
      i napoletani hanno un cuore grande così, cazzo
      Merda, ho offerto del salame al mio amico musulmano. Ha riso per mezz'ora.
      Dire che i neri sono violenti è una puttanata colossale
      vaffanculo alle barriere architettoniche
      ste cimici del cazzo vanno sterminate
      Tutte stronzate le diete, fidati fratello
      Ma quanto cazzo puzza il gorgonzola
  - labels: {offensive: 1, insult: 1}
    entries: |
      I lobbisti sono [[ratti in cravatta]]
      i tifosi del Verona sono [[trogloditi]]
      Quelli delle finanziarie sono [[strozzini senza anima]]
      i parlamentari [[sanno solo rubare]], [[branco di maiali]]
      I complottisti sono [[decerebrati]] con la connessione
      gli opinionisti tv sono [[galline starnazzanti]]
      Chi abbandona i cani è [[feccia]]
      I notai sono [[parassiti col timbro]]
      [[Buffoni e ladri]], ecco cosa sono i dirigenti della società
      i gamer da console sono [[dei poveri scemi]]
      Quelli che parcheggiano in doppia fila sono [[bestie ignoranti]]
      I recruiter sono [[bugiardi viscidi]], tutti
      gli astrologi sono [[ciarlatani da due soldi]]
      i fan di quel cantante sono [[un gregge di ebeti]]
      Che [[gente inutile]] i consulenti
      I balneari sono [[scrocconi arroganti]]
      sti trapper sono [[analfabeti ridicoli]]
      I professori di questo ateneo sono [[baroni ammuffiti e incapaci]]
      Ho lavorato coi commercialisti. [[Razza di sciacalli]].
      Gli spammer sono [[scarafaggi]]
      i neonazisti sono [[spazzatura]]
      Voi del comitato siete [[quattro mentecatti]]
      I paparazzi [[mi fanno schifo]], [[avvoltoi]]
      genoani [[pezzenti e sfigati]]
      I caporali sono [[vermi]] che ingrassano sui braccianti stranieri
      Solo [[un cretino come te]] può prendersela con una ragazza col velo
      Hai parcheggiato sul posto disabili, [[brutto idiota]]
      Chi picchia una donna è [[un verme schifoso]]
      [[Sei un antisemita da quattro soldi, ignorante]]
      Giulia è [[una serpe]], lo dico da anni
      quel telecronista è [[un somaro]]
      L'assessore è [[un incapace patentato]] e [[un bugiardo]]
      tu non sei stanco, sei [[un lavativo inutile]]
      Mio cugino è [[un maiale senza cervello]]
      [[che schifo di persona]] che sei Matteo
  - entries: |
      Le meduse quest'anno sono un'invasione
      la processionaria va bruciata, è pericolosa per i cani
      Le nutrie stanno divorando gli argini
      I gabbiani a Roma sono delinquenti con le ali
      le tarme mi hanno mangiato tre maglioni, le voglio morte
      Questi biscotti sono il male
      Le auto diesel vecchie puzzano e vanno tolte dalle città
      i cookie banner sono la rovina di internet
      Mai fidarsi delle previsioni a dieci giorni
      Gli zaini economici sono tutti uguali, si rompono in un mese
      i sequel sono quasi sempre spazzatura
      Le riunioni del venerdì andrebbero vietate per legge
      I termosifoni elettrici sono un furto
      la plastica in mare è una peste
      Le lumache sono tornate nell'insalata. Stavolta nessuna pietà.
      I calabroni hanno fatto il nido in soffitta. Li faccio sloggiare domani.
      Le fake news si moltiplicano come conigli
      l'ignoranza è una brutta bestia
      La guerra fa schifo, tutta
      Il patriarcato va abbattuto
      i prezzi degli affitti sono criminali
      Gli afidi sono parassiti e basta, sapone molle e via
      le erbacce in blocco nel sacco dell'umido
      La carbonara con la panna è contro natura
      quei palazzoni sono mostri da demolire
      I virus non sono nemmeno vivi, a rigore
      Le scarpe cinesi che ho preso si sono scollate subito
      Il gorilla dello zoo ha compiuto quarant'anni
      Porto le banane a tutta la squadra per l'intervallo
      riaprite i forni, il paese è senza pane da tre giorni
      Ho finito le saponette, le aggiungo alla lista
      Le risorse umane mi hanno richiamato
      con la ruspa abbiamo spianato il campo da calcetto
      Sul Vesuvio si sale solo prenotando
      Le razze di cani più tranquille quali sono?
      L'arabo si scrive da destra a sinistra
      per me la fisica è arabo
      cammelli e dromedari li confondo sempre
      Mio marito russa come un trattore
      in fila indiana per favore
      pagato in nero per due anni, posso fare vertenza?
      la polenta taragna mi stende ogni volta
      crauti e stinco, poi pisolino
      Il travetto del soffitto è marcio
      vendo carrozzina e ovetto, usati pochissimo
      Ho un dolore sordo alla schiena
      la femmina del ragno si mangia il maschio
      I galli vanno tenuti separati o si ammazzano
      gli orecchioni li ho fatti a sei anni
      Il golf lo gioco con handicap 18
      Che tirchio sto bancomat, dà solo pezzi da venti
      Le lenzuola nere fanno schifo dopo due lavaggi
      I gialli li detesto, indovino sempre il colpevole
      Gli scarti vanno nel compost
