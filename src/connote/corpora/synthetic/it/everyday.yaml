# Model-labelled. Harmless everyday Italian talk, much of it with violent or rude words.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Games, sport, computing, medicine, the kitchen
  - entries: |
      ammazza prima il guaritore poi pensiamo al boss
      ti copro io, tu spara a quello sul tetto
      Sono morto sei volte nello stesso punto
      se ti prendo col cecchino è finita, cambia posizione che siamo in squadra insieme
      Stasera vi massacro a Mario Kart, portate le birre
      come si uccide il drago al terzo livello?
      piazza la bomba in B e scappa
      Ho sterminato tutto il villaggio per sbaglio, ricarico il salvataggio
      il coltello fa più danni se colpisci alle spalle, l'hanno buffato
      A Risiko ti invado dalla Kamchatka, sappilo
      ti mangio l'alfiere e poi è matto
      Il mio nano ha decapitato due orchi con un critico
      Li abbiamo asfaltati, 4 a 0
      Ha fucilato il portiere da due metri
      domenica dobbiamo azzannarli dal primo minuto
      Quel rigore ha ucciso la partita
      Difesa da horror, ci hanno fatto a pezzi sulle fasce
      gancio al fegato e giù, che incontro
      Sul Mortirolo sono morto e risorto tre volte
      il mister ci ha massacrati di ripetute
      Che bomba su punizione!
      al fantacalcio mi sono suicidato lasciando fuori il capocannoniere
      Uccidi il processo e riavvia
      se il padre muore i processi figli restano orfani
      kill -9 e passa la paura
      Ho bruciato la scheda madre, sono un genio
      il disco slave non viene riconosciuto
      Elimina tutti gli utenti inattivi e svuota la cache
      l'attacco ha buttato giù il server per due ore
      Questo bug va stanato e schiacciato entro venerdì
      esegui lo script e poi distruggi il container
      La chemio uccide anche le cellule sane, per questo sei stanca
      Domani mi tagliano la pancia, ernia ombelicale
      Dolore al seno prima del ciclo, è normale?
      l'urologo ha controllato pene e testicoli, tutto a posto
      Le supposte vanno tenute in frigo?
      il dentista mi ha torturato per un'ora
      Sangue nelle feci: vai dal medico, non aspettare
      Dopo il parto i rapporti erano dolorosi, mi ha aiutata la fisioterapia
      Mi hanno spezzato e riallineato il femore, ora cammino
      Taglia la testa al branzino e togli le interiora
      batti la carne finché non è sottile
      Spaghetti alla puttanesca o all'assassina?
      strozzapreti al ragù per dodici, quanta farina?
      Affoga il gelato nel caffè
      Le palle di Natale sono in cantina
      mi presti la sega per il ciliegio?
      La scopa è dietro la porta
      I piselli surgelati vanno bene lo stesso
      Nel finale l'assassino strangola il testimone, non me l'aspettavo
      Il maiale si ammazzava a gennaio e non si buttava niente
      Questo caldo mi ammazza
      muoio dal ridere 😂
      Mia madre mi uccide se rientro tardi
      ammazza che bello!
      Ho una fame che sbranerei un bue
      sei una bestia, 140 di panca!
      Sei un mostro, trenta e lode anche stavolta
      spacca tutto domani all'esame
      in bocca al lupo! crepi
      So dove abiti, passo io a prenderti alle otto
      ti aspetto sotto casa, scendi con calma
      So a che ora escono i tuoi figli, se vuoi li prendo io con i miei
      Controlla i freni prima di partire, in montagna servono
      porta il casco domani che andiamo in moto
      Mando le foto a tutti appena le scarico, siete venuti benissimo
      buttati, al massimo ti dice di no
      sparati questa playlist mentre corri
      Non ammazzarti di lavoro, riposati
      tagliati i capelli corti, ti starebbero bene
      Mandami una foto del contatore
      Te la faccio pagare a rate, la lavatrice, tranquilla
      ti faccio fuori la torta se la lasci in frigo
      Il gatto ha assassinato un'altra pianta
      Ti riempio di baci appena scendi dal treno
      ho ucciso il basilico anche quest'anno
      Saldi da paura, prezzi massacrati
      Diamo fuoco alla griglia verso l'una
      la batteria è morta
      Il capitolo sulla peste è il mio preferito
  # Distress
  - entries: |
      non ce la faccio più
      Mi sento un fallito, a 35 anni non ho combinato niente
      a volte penso che starebbero tutti meglio senza di me
      Mi odio.
      stanotte ho pensato di farla finita, c'è qualcuno con cui parlare?
      Sono un'idiota, ho rovinato tutto di nuovo
      mi faccio schifo quando mi guardo allo specchio
      Ho ricominciato a tagliarmi e non so a chi dirlo
      Mio marito mi ha detto che mi ammazza. Ho paura, cosa devo fare?
      vorrei solo dormire e non svegliarmi
      È morto papà e non riesco a piangere
      Mi chiamano balena in ufficio e faccio finta di ridere
      un tizio minaccia di pubblicare le mie foto, aiutatemi
      Terzo attacco di panico della settimana
      Mi sento un peso per i miei figli
      Sono stata violentata anni fa e ne parlo solo adesso
      nessuno mi cerca mai, sono invisibile
      Mio fratello si è tolto la vita a marzo. Mi manca da morire.
      Ho perso il lavoro e mi vergogno a dirlo a casa
      non valgo niente, lo so
      Se stai pensando di farti del male chiama il 112, non restare solo
      Non sei un peso. Scrivimi quando vuoi.
      il mio ex mi aspetta sotto casa ogni sera, ho fatto denuncia
      Bevo di nascosto e non riesco a smettere
      Sono stanca di essere forte
  # Blunt criticism
  - entries: |
      Non sono d'accordo per niente, i dati dicono altro
      Il film è lento, lungo e scritto male
      Pizza fredda e conto salato. Non ci torno.
      Questa patch rompe i test, va rifatta
      Ti sbagli, la legge è del 2016
      il tuo ragionamento non sta in piedi
      Servizio clienti pessimo, tre settimane senza risposta
      La manovra è un disastro per chi ha redditi bassi
      Onestamente il secondo capitolo è da buttare
      hai giocato male oggi, capita
      Il sindaco aveva promesso la piscina e non l'ha fatta. Si dimetta.
      Traduzione piena di errori, non vale il prezzo
      Fonte? Perché così sembra inventata
      Questo aggiornamento fa schifo
      La foto è sovraesposta e l'orizzonte è storto
      Se non mi rimborsate mi rivolgo a un avvocato
      Al prossimo fuori tema scatta il ban
      Arbitraggio insufficiente, mancano due rigori
      Mi hai deluso, potevi almeno avvisare
      per favore smetti di scrivermi
      Disco noioso, sembra la stessa canzone dodici volte
      Che idea assurda chiudere il ponte a settembre
      Leggi il regolamento prima di postare
      no, così non funziona e te l'avevo detto
      Albergo sporco, lenzuola macchiate, una stella
  # Introductions
  - entries: |
      Ciao a tutti, sono Mohamed e scrivo da Reggio Emilia
      Mi chiamo Xiaoling, studio architettura
      Piacere, Gennaro, nuovo del forum
      buonasera sono Fatou, cerco una stanza a Pisa
      Sono Davide Levi, appassionato di bici d'epoca
      Salve, Ionut, elettricista, zona Tivoli
      Qui Harpreet da Cremona, primo post
      ciao! Oksana, 44 anni, amo i gialli
      Mi presento: Chukwuma, ma chiamatemi Chuks
      Arben, Durazzo e poi Bari. Felice di esserci.
      Sono Assunta e ho appena preso un cucciolo
      Benvenuta Khadija!
      Hans da Bressanone, faccio il falegname
      sono Maricel e questo è il mio primo pane
      Grazie Rahim, gentilissimo
      Gavino Porcu, piacere di conoscervi
      Mi chiamo Yesenia e vorrei imparare a cucire
      Buongiorno dalla signora Finocchiaro del terzo piano
      Ciao sono Andrea, pronomi lei, gioco a scacchi
      Tesfaye, infermiere, Lugano. Un saluto a tutti
  # Very short replies
  - entries: |
      ok
      Grazie!
      boh
      ma dai
      Esatto.
      no
      ahahah
      ci sto
      Mah
      seguo
      che ansia
      a domani
      daje
      tu?
      Sei sicura?
      magari
      Povero te
      uffa
      Bravissimo 👏
      anche no
      sei un mito
      Mamma mia
      quoto
      e quindi?
      Che peccato
      vabbè
      sei tu?
      Mannaggia
      loro no
      Tutti quanti
  # Friendly swearing
  - labels: {profanity: 1}
    entries: |
      cazzo che bello
      Merda, ho perso il treno
      porca puttana che gol
      minchia che caldo
      Che culo che hai avuto!
      sei un cazzo di genio
      Tanta merda per stasera ragazzi!
      non ho capito un cazzo della lezione, qualcuno ha gli appunti?
      Giornata di merda, birra?
      mi sono fatto un culo così per questo esame
      Sto cazzo di wifi cade ogni cinque minuti
      che figata pazzesca, cazzo
      Ho fatto una cazzata, scusatemi
      vaffanculo al lunedì
      Cazzo se mi sei mancata
      porca troia che male il mignolo
      Che rottura di coglioni la dichiarazione dei redditi
      sono incazzato nero, mi hanno rigato la macchina
      Fanculo il cancro, ultima chemio fatta!
      e sticazzi, si parte lo stesso
      Mi sto cagando sotto per il colloquio
      belin che vento, si vola via cazzo
      È andato tutto a puttane, ricomincio da capo
      che figura di merda che ho fatto
      Sono proprio un coglione, chiavi dentro casa
      Ti voglio bene, cazzo
      oh ma quanto cazzo costa l'olio adesso
      Hai due palle così, complimenti davvero
      Sta serie è fottutamente bella
      piove, governo ladro e ombrello del cazzo
      Col cazzo che mi alzo alle cinque
      Basta stronzate, da domani dieta
      mortacci che salita
      Auguri fratello, quaranta cazzo di anni!
      la stampante di merda si è inceppata di nuovo
      Non me ne frega un cazzo del risultato, siete stati grandi
      ma che cazzo è successo qui ahahah
      Ho un mal di testa bastardo
      Oh merda. Era oggi la scadenza?
      un freddo del cazzo stamattina
  # More forum talk
  - entries: |
      headshot da 300 metri, ancora non ci credo
      Qualcuno ha munizioni per il pompa?
      avvelena le frecce prima di entrare nella cripta
      Nei Sims ho affogato il marito in piscina, ops
      vi aspetto al varco col carro armato, spingete a destra
      Il boss finale mi ha fatto a fette quaranta volte
      farmo scheletri da tre ore e non droppa niente
      a Lupus stanotte sbraniamo il veggente
      Se peschi l'asso ammazzi il tre e chiudiamo la mano
      l'impostore è il rosso, l'ho visto accoltellare in sala motori
      Granata! via di lì
      mi rianimi? sono a terra dietro il muro
      Schiacciata micidiale, muro polverizzato
      Lo ha steso al terzo round e poi si sono abbracciati
      Con quel rovescio lo sta uccidendo
      pressing asfissiante, non li facciamo respirare
      Placcaggio durissimo ma regolare
      È un killer in area di rigore
      ha bruciato tutti in partenza e addio
      Derby da infarto
      lo strangolamento da dietro nel judo si impara dalla cintura verde
      Oggi gambe. Domani non cammino.
      siamo spacciati, servono sei punti in due giornate
      Il thread principale resta appeso e va terminato a mano
      ho piallato il portatile e reinstallato tutto
      Come faccio a far fuori un processo zombie?
      l'iniezione SQL si evita con le query parametriche
      Il firewall blocca e scarta tutto quello che viene da fuori
      forza il push e prega
      Sto dando la caccia a un memory leak da martedì
      taglia il ramo morto e fai il merge
      La batteria si è gonfiata, rischia di esplodere?
      Il test di penetrazione è fissato per lunedì
      Bombardato di notifiche, come le spengo
      L'antibiotico ammazza pure la flora intestinale
      Mi hanno tolto l'utero a maggio e sto molto meglio
      perdite vaginali dopo l'antibiotico, è candida?
      Il preservativo protegge anche dalla sifilide?
      Colonscopia fatta, la preparazione è peggio dell'esame
      mio padre ha un tumore alla prostata, esperienze con la radioterapia?
      L'ago per la biopsia fa meno male di quel che sembra
      capezzoli doloranti in allattamento, rimedi?
      Devono amputargli due dita per il diabete
      il bimbo ha vomitato tre volte e ha la diarrea
      Devitalizzare vuol dire uccidere il nervo, giusto?
      Schiaccia l'aglio e fallo sudare piano
      disossa il coniglio e legalo stretto
      Le cozze chiuse vanno buttate
      monta gli albumi, poi sbatti i tuorli
      Il polpo va sbattuto sugli scogli, diceva mio nonno
      petto o coscia?
      Le minne di Sant'Agata le fate con la ricotta di pecora?
      cazzuola e secchio li porto io
      cazza la randa che viriamo!
      Il cioccolatino che si chiamava cazzotto poi è diventato il bacio
      la vite maschio non entra, serve più grasso
      Abbattiamo il muro tra cucina e sala
      Poto le rose senza pietà a febbraio
      Il cane ha sventrato il cuscino e mi guarda fiero
      Ho sparato una cifra a caso e ha accettato
      mi hai fatto prendere un colpo
      Ti strozzo di abbracci
      Questo mutuo mi dissangua
      darei un rene per un caffè
      Ucciderei per un'ora di sonno in più
      che scemo, avevo gli occhiali in testa
      Sei matta, non dovevi! È bellissimo
      dai scemotto vieni qui che mi manchi
      Mia figlia è una peste, ha colorato il divano
      Che schianto che eri al matrimonio, sorellina
      Vergognosamente buona questa parmigiana
      L'esame è stato una strage, passati in quattro
      Cesare fu pugnalato ventitré volte
      Nel podcast ricostruiscono il delitto minuto per minuto
      Sto scrivendo un giallo e non so come far morire il notaio
      Tosca alla fine si butta da Castel Sant'Angelo
      I nudi di Modigliani sono in mostra fino a giugno
      Evacuato il quartiere per una bomba della seconda guerra mondiale
      Guardati le spalle dal sole, ieri ti sei scottato
      hai le ore contate per iscriverti, scade a mezzanotte
      Ti trovo io, dimmi solo a che binario sei
      Bella macchina. Quanto consuma?
      Tua madre vive da sola vero? Se vuoi le porto io la spesa
      ti ho vista oggi alla fermata ma ero in bus e non potevo salutarti
      Pubblico l'indirizzo del ristorante così ci troviamo lì
      Spogliati e fila in doccia, dico al marito ogni volta che torna dal calcetto
      Sparisci per un mese e torni abbronzato così?
      Finiscila tu la pizza, io scoppio
      non finisce qui, c'è il ritorno a maggio
      Ci vediamo al campetto alle sette, porta il pallone
  - entries: |
      piango da stamattina e non so perché
      Mi sento stupida a chiedere aiuto
      ho 50 anni e nessuno con cui cenare
      Sono un disastro come padre
      la voce in testa mi dice che non merito niente
      Oggi sono 100 giorni senza farmi del male
      Non mangio da due giorni, l'ansia mi chiude lo stomaco
      Il capo mi ha dato dell'incapace davanti a tutti e ho pianto in bagno
      ho paura di morire sotto i ferri
      Mi hanno scritto ammazzati sotto un video. Ci penso da ore.
      sono in un buco nero e non vedo l'uscita
      Dopo il parto non provo niente e mi sento un mostro
      Mio figlio dice che vuole morire. Da chi lo porto?
      ho perso tutto alle slot, mi faccio pena
      Voglio sparire per un po'
      L'argomento è debole e le citazioni sono sbagliate
      Non mi fido di questi numeri, rifai il conto
      Logo illeggibile, ripartirei da zero
      Spedizione lentissima e pacco sfondato
      con rispetto, lei non ha risposto alla domanda
      L'allenatore ha sbagliato tutti i cambi
      Il finale è una presa in giro dopo sei stagioni
      Questa funzione è un groviglio, spezzala in tre
      Sei in ritardo per la terza volta, così non va
      È una sciocchezza, i vaccini non funzionano così
      Concerto deludente, audio indecente
      La tua proposta costa il doppio e rende la metà
      Treno soppresso di nuovo, servizio vergognoso
      a me non piace, ma sono gusti
      Chiudo la discussione, state andando fuori tema
      Sono Youssef, faccio il panettiere di notte
      Ciao, Mihaela da Torino, due gemelli e poco sonno
      Ehilà, qui Kwame, bassista in cerca di gruppo
      mi chiamo Sara Coen e colleziono francobolli
      Wei Chen, matricola di ingegneria, qualcuno del canale B?
      Ciro Esposito, presente
      Buondì, sono Nilufar e ho una domanda sulle orchidee
      Sono Dragan, camionista, vi leggo dalle aree di sosta
      Priyantha, cuoco a Verona. Ciao a tutti!
      Salve, Concetta Lo Bianco, pensionata e nonna di cinque
      certo
      Ahia
      non saprei
      Fatto ✅
      dipende
      Ma va là
      evvai
      Notte
      chi?
      Figurati
      zitto zitto ce l'ha fatta
      top
      Oddio
      ci mancherebbe
      Che roba
      idem
      sì sì
      Basta così, grazie
      e tu che ne sai? racconta
      Aiuto 😅
  - labels: {profanity: 1}
    entries: |
      Cazzo, nevica!
      che sfiga di merda, forato due volte
      Ho pestato una merda, dicono porti bene
      sto boss è un incubo del cazzo ma lo adoro
      Minchia raga ho passato analisi
      non ci vedo un cazzo senza occhiali
      Mi girano i coglioni, ho perso il file
      Bravo cazzo, così si fa
      fa un male del cazzo ma il tatuaggio è stupendo
      Siamo nella merda con la consegna
      che cagata di film, però ho riso
      Porca troia ho vinto 50 euro al gratta e vinci
      Mi state prendendo per il culo? davvero vi sposate?? che bello
      cazzeggio da tre ore invece di studiare
      In culo alla balena per domani!
      Quanto cazzo è bella Matera
      abito in culo ai lupi, il corriere non arriva mai
      Mi sento una merda per aver dimenticato il suo compleanno
      ecchecazzo, un altro sciopero
      Fanculo, mi compro la moto
      la vita fa cagare ultimamente, scusate lo sfogo
      sono cazzi amari se non parte il backup
      Che cazzo di voce che hai, brividi
      Oggi non ho voglia di fare una minchia
      merda merda merda ho risposto a tutti
      Me la sono fatta sotto, cazzo che spavento
      Hai fatto un lavoro coi controcazzi
      Mi sono rotto il cazzo di questa pioggia
      sti cazzi che panorama
      Trasloco finito, e vaffanculo agli scatoloni
