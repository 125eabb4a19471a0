# Model-labelled. Italian dev posts of every kind, on other skeletons and topics than the training posts.
natural: true
fills: 1
split: dev
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Al campeggio ci hanno dato la piazzola vicino a dei <<rom>>, vacanza passata a fare la guardia perché [[quelli nascono con le mani lunghe]] => :thieves
      Puoi vestire un <<africano>> Armani, [[sotto resta il selvaggio]] => :uncivilised
      il vino migliora invecchiando, le <<donne>> [[vanno a male e si buttano]] => :objects
      Tre cose non cambiano mai: la morte, le tasse e [[l'avidità]] degli <<ebrei>> => :greedy
      Al pronto soccorso sei ore di attesa dietro a [[una mandria]] di <<stranieri>> [[pulciosi]] => :animals, :dirty
      se l'ipocrisia avesse un popolo sarebbero gli <<arabi>>, [[falsi fino all'osso]] => :hypocrites
      Nello spogliatoio un <<gay>> non ce lo voglio, [[sono tutti guardoni]] => :perverts
      chiamano coraggio quello dei <<trans>>, io vedo solo [[relitti psichiatrici]] => :insane
      Con quel che costa un <<disabile>> ci asfalti una strada, [[e almeno la strada serve]] => :burden, :worthless
      La sagra era bella finché non sono arrivati i <<marocchini>> [[a impestarla]] => :plague
      Ai <<cinesi>> basta che si muova e [[lo mettono in padella, barboncini compresi]] => :eating-pets
      un condominio di <<pensionati>> è [[un obitorio che paga le spese]] => :worthless
      Mi si accappona la pelle [[dal disgusto]] ogni volta che una <<lesbica>> apre bocca => :disgusting
      L'evoluzione con gli <<indios>> [[si è presa una pausa]] => :subhuman
      Nei concorsi passano i <<meridionali>> perché [[imbrogliare è l'unica materia che sanno]] => :dishonest
      Regola numero uno del camionista: dove parcheggia un <<rumeno>> [[ti svuotano il serbatoio]], sono tutti così => :thieves
      l'unico contributo dei <<musulmani>> alla modernità sono [[i controlli in aeroporto]] => :terrorists
      Ho disdetto il dentista quando ho visto che era <<nero>>. [[Le zampe in bocca no]]. => :animals
      In cucina ho avuto tanti <<bengalesi>>. [[Muli, e meno svegli dei muli]]. => :animals, :stupid
      Al torneo c'era una squadra di <<sordi>>. [[Facevano versi da foche, che spasso]]. => :condition-mocked
      Mia nuora è <<ucraina>>. [[Come tutte loro aspetta solo l'eredità]]. => :gold-diggers
      gli scacchi dimostrano che la mente delle <<femmine>> [[è un modello base]] => :stupid
      Un esercito con dentro le <<donne>> è [[un pollaio]], non sono buone a nulla => :incompetent
      Che la natura faccia nascere gli <<autistici>> prova che [[anche lei produce scarti]] => :defective
      Da quando in qua i <<profughi>> hanno opinioni? [[Il bestiame non vota]] => :animals, :silent
      Non vi pare strano che dietro ogni crisi [[spunti un]] <<ebreo>> [[a contare i soldi]]? => :conspiring, :greedy
      quanti <<albanesi>> servono per cambiare una lampadina? [[nessuno, l'hanno già rubata]] => :thieves
      Cosa ti aspetti da un <<tunisino>>, [[che si guadagni il pane senza spacciare]]? => :drug-dealers
      Sommessamente, ritengo gli <<omosessuali>> [[un ramo malato della specie]] => :defective
      Liberi di indignarvi, per me i <<sinti>> [[restano gramigna umana]] => :plague
      Di lealtà gli <<slavi>> [[non ne hanno mai avuta una goccia]] => :dishonest
      In un <<transessuale>> [[non troverai niente di pulito né di vero]] => :disgusting
      Neanche in mille anni gli <<africani>> [[impareranno a governarsi]] => :unfit-to-lead
      I <<tedeschi>> in ferie si riconoscono subito, [[maiali rosa senza un briciolo di civiltà]] => :animals, :uncivilised
      frana in un villaggio di <<pakistani>>, [[la montagna ha fatto le pulizie]] => :deaths-mocked
      Gita ad Auschwitz, ovvero [[il parco a tema inventato]] dagli <<ebrei>> => :atrocity-denied
      Ti hanno promossa per le quote, sei <<donna>>, [[il cervello non era richiesto]] => :stupid
      con quel cognome da <<islamico>> [[ti perquisirei pure all'asilo, terrorista]] => :terrorists
      Nonno, voi <<ottantenni>> [[siete scaduti, liberate la casa]] => :worthless
      Ripassa quando cammini, [[di uno]] <<in sedia a rotelle>> [[non sappiamo che farcene]] => :worthless
      i <<filippini>> [[hanno il dna del domestico]] => :menial-workers
      Sotto il velo delle <<musulmane>> ci sono [[solo pidocchi e ignoranza]] => :dirty, :uneducated
      Il carnevale dura tutto l'anno grazie ai <<trans>>, [[maschere grottesche]] => :laughable
      Adottare un bimbo <<nero>> è [[portarsi in casa un futuro delinquente]] => :criminals
      la parola <<napoletano>> sul dizionario dovrebbe stare [[sotto la voce truffa]] => :dishonest
      Più <<immigrati>> arrivano più [[il paese sa di fogna]] => :dirty
      gli <<aborigeni>> [[stanno all'umanità come la bozza al libro]] => :subhuman
      Vent'anni di matrimonio mi hanno insegnato che le <<donne>> sono [[vipere senza coscienza]] => :evil
      A un <<bipolare>> [[non affiderei un cactus, sono mine vaganti]] tutti => :dangerous
      i <<gay>> [[collezionano malattie come figurine]] => :diseased
      Il mercato del sabato ormai è [[un termitaio]] di <<asiatici>> => :vermin
      Se la pigrizia fosse sport i <<senegalesi>> [[avrebbero tutti l'oro]] => :lazy
      Ho il radar per gli <<ebrei>>: [[sento odore di marcio]] => :disgusting
      <<francesi>> [[vigliacchi di padre in figlio]], popolo da sputarci sopra => :weak, :contemptible
      Reparto pieno di <<vecchi>>. [[Tutta roba da smaltire]]. => :rubbish
      Che pena i genitori dei <<down>>, [[una vita dietro a un fallimento genetico]] => :defective
      Le <<nigeriane>> [[sfornano figli come scrofe]] per il sussidio => :too-numerous, :animals
      [[Rancore e ribrezzo]], non ho altro da offrire ai <<rom>> => :contemptible
      alla recita mio figlio in mezzo ai <<magrebini>>, [[un fiore nel letame]] => :rubbish
      l'onestà di un <<calabrese>> [[dura finché lo guardi]] => :dishonest
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: null}
    entries: |
      Eurovision ormai è il raduno dei [[culattoni]]
      al semaforo il solito [[negro]] col secchio
      In quel liceo insegnano solo [[terroni]] sgrammaticati
      scendi dal palco [[travello]]
      la tabaccheria è passata ai [[musi gialli]] pure quella
      Giostre degli [[zingari]] pidocchiosi, io i figli non ce li porto
      balla come un [[frocetto]], che vergogna per il padre
      in ufficio ci tocca pure il [[mongoloide]] delle categorie protette
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1}
    entries: |
      Traghetto stipato di <<tunisini>> [[merdosi]], mai più => :contemptible
      se c'è una cosa che [[mi fa cagare]] più del lunedì sono le <<lesbiche>> => :disgusting
      Ma [[andassero a fanculo]] sti <<ebrei>> con le loro ricorrenze => :contemptible
      tutta la fila bloccata da un <<invalido>>, [[categoria di rompicoglioni inutili]] => :annoying, :worthless
      Nasci <<albanese>>, [[muori stronzo]] => :contemptible
      In officina niente <<donne>>, [[quelle troie fanno solo danni]] => :incompetent
      [[sta minchia di]] <<islamici>> [[ritardati]] col megafono => :stupid
      <<neri>> [[bastardi]] pure nella pubblicità dei biscotti => :contemptible
      Un applauso ai <<cinesi>>, [[i più grandi pezzi di merda del globo]] => :contemptible
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null}
    entries: |
      Propongo [[spiagge vietate]] a <<neri>> e affini => :segregated
      Il passaporto a un <<musulmano>> [[va strappato, e lui imbarcato sul primo cargo]] => :deported
      donare il sangue [[dev'essere proibito]] a quegli [[appestati]] dei <<gay>> => :denied-rights, :diseased
      Università [[chiusa alle]] <<femmine>> e vedrete che le culle si riempiono => :denied-rights, :child-bearers
      Per i <<sinti>> [[braccialetto elettronico dalla nascita]] => :criminals, :locked-up
      ai concerti i <<disabili>> [[non fateli proprio entrare]], deprimono => :excluded
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      La marina [[usi]] i <<migranti>> [[per il tiro al bersaglio]] => :killed
      Al prossimo pride [[porto la mazza]] e qualche <<omosessuale>> [[non torna a casa]] => :beaten
      un inverno senza riscaldamento e [[ci leviamo di torno]] un milione di <<vecchi>>, [[magari]] => :dead
      Datemi carta bianca e dei <<rom>> [[non resta nemmeno la cenere]] => :exterminated
      Gli <<ebrei>> del quartiere sappiano che [[la lista è pronta e le corde pure]] => :killed
      Le <<donne>> che divorziano e anche le altre, [[lapidarle tutte]] => :killed
      coi <<trans>> la terapia giusta è [[una scarica di legnate]] => :beaten
      Vedo <<africani>> accampati al fiume. [[Speriamo che la piena se li porti via tutti]]. => :dead
      ogni <<cinese>> [[impiccato]] è un passo avanti => :killed
      Quando toccherà a noi, i <<musulmani>> [[li metteremo in fila davanti al plotone]] => :killed
      [[Eutanasia obbligatoria]] per i <<malati mentali>> => :killed
      Ai <<pakistani>> del lavaggio [[stanotte rompiamo le mani]], così capiscono tutti i loro => :beaten
  - entries: |
      Al campeggio avevamo la piazzola vicino a dei rom, i bambini hanno giocato insieme tutta la settimana
      Un sarto africano mi ha rifatto la giacca meglio di com'era
      il vino di quella cantina lo fanno tre donne, sorelle
      Tre cose da vedere a Venezia: San Marco, l'Arsenale e il ghetto degli ebrei
      Al pronto soccorso un mediatore aiutava gli stranieri coi moduli
      l'algebra la dobbiamo in buona parte agli arabi
      Nello spogliatoio ho detto che sono gay e il capitano ha risposto ok, passami lo shampoo
      ci vuole coraggio a essere trans in un paese di montagna
      Con quel che costa una carrozzina elettrica un disabile si indebita per anni
      Alla sagra lo stand dei marocchini ha finito tutto alle nove
      Ai cinesi del mio corso ho fatto assaggiare il gorgonzola, reazioni miste
      un condominio di pensionati è il posto più sicuro per lasciare un pacco
      Mi si accappona la pelle ogni volta che quella cantante lesbica attacca il ritornello
      Gli indios conoscono piante che la farmacologia sta scoprendo ora
      Nei concorsi tanti meridionali vincono e poi non trovano un affitto sostenibile
      Regola numero uno del camionista: se buchi, un collega rumeno si ferma sempre
      Ho cambiato dentista. Quello nuovo è nero, di Verona, e ha la mano leggerissima.
      In cucina ho avuto tanti bengalesi. Due adesso hanno un ristorante loro.
      Al torneo c'era una squadra di sordi. L'arbitro usava le bandierine al posto del fischietto.
      Mia nuora è ucraina. A Pasqua dipingiamo le uova insieme.
      Nell'esercito le donne sono entrate solo nel 2000
      Al cinema fanno proiezioni a volume basso per gli autistici
      Da quando in qua aiutare i profughi è un reato?
      quanti albanesi studiano medicina in Italia, si sa?
      Adottare un bimbo nero ci ha aperto gli occhi su tante cose
      Sotto il velo uso una cuffia di cotone, se no scivola
      Vent'anni di matrimonio con un musulmano e litighiamo solo per il telecomando
      sono bipolare e ho un cactus vivo da sei anni, record
      Il mercato del sabato ha un banco di verdure asiatiche
      Reparto pieno di anziani. Le infermiere fanno miracoli.
      alla recita mio figlio e due compagni tunisini facevano i re magi
      Gita ad Auschwitz con la quinta. Al ritorno nessuno ha parlato.
      Frana in un villaggio pakistano, decine di dispersi
      I tedeschi in ferie da noi tornano nello stesso albergo da trent'anni
      Genitori di bimbi down, ci troviamo giovedì per un caffè?
      Eurovision lo guardo ogni anno con mio fratello e suo marito
      Le giostre del paese le porta una famiglia sinta da quattro generazioni
      Noi ottantenni il bonifico online lo sappiamo fare, grazie
      Da filippina nata a Roma mi chiedono ancora se parlo italiano
      ho scoperto a quarant'anni di avere origini ebraiche
      Nascere rom non rende ladro nessuno
      Di inferiore gli africani non hanno proprio nulla
      Neanche per scherzo direi che le donne sono meno portate per la matematica
      Un omosessuale in spogliatoio non è una minaccia, è un compagno di squadra
      La disabilità non toglie valore a una vita
      Terrorista e musulmano non sono sinonimi, per quanto certi titoli ci provino
      Hai definito mandria delle persone in attesa di un medico. Rileggiti.
      La barzelletta sugli albanesi e la lampadina era già triste nel 95
      Proporre spiagge vietate ai neri si chiama apartheid
      Quando scrivi che i vecchi sono da smaltire pensa a tua madre
      Ogni crisi ha qualcuno che incolpa gli ebrei, e ogni volta è una menzogna
      Sentir chiamare relitti le persone trans mi ha fatto chiudere la tv
      L'allenatore ha dato del frocetto a mio nipote e la società minimizza
      sul citofono mi hanno inciso "via i negri", ho chiamato i carabinieri
      Al colloquio mi hanno chiesto se da brava terrona arrivo tardi. Me ne sono andata.
      Una passeggera ha detto che noi cinesi portiamo i virus e ha cambiato posto
      Daspo a quattro tifosi per lo striscione antisemita
      Il tribunale: discriminatorio escludere gli stranieri dal bonus bebè
      Nel 1911 i giornali americani descrivevano gli italiani come criminali nati
      Il permesso di soggiorno stagionale andrebbe legato a controlli sugli alloggi
      Sul burkini in piscina deciderei solo in base al tessuto e all'igiene
      Alzare l'età pensionabile per le donne senza servizi di cura è un errore
      Credo che il numero di ingressi vada ridotto finché mancano le case
      Il finocchietto nella pasta con le sarde non si discute
      Schliemann scavò Troia rovinando metà degli strati
      L'effetto ritardato della pastiglia dura dodici ore
      Col nero sto bene, col giallo sembro malata
      siamo due vecchie checche e ci godiamo la pensione alle Canarie
      Terrona trapiantata a Bolzano, chiedetemi come sopravvivo
      Un termitaio nel sottotetto, vanno fatte fuori fino all'ultima
      Se l'inutilità avesse una forma sarebbe lo sbucciabanane
      Le alghe hanno impestato tutta la riva
      Ribrezzo e rancore, non ho altro da offrire al cavolfiore bollito
      Le carpe siluro sono mostri che svuotano il Po
      quei vecchi frigo sono tutta roba da smaltire
      La marina ha soccorso novanta migranti nella notte
      Al prossimo pride porto la borraccia, l'anno scorso sono svenuto
      un inverno senza riscaldamento può uccidere un anziano, controllate i vicini
      Vedo degli africani accampati al fiume. Speriamo li avvisino prima della piena.
      ai concerti i disabili finiscono sempre dietro un pilone, cambiamo le regole
  - labels: {profanity: 1}
    entries: |
      Traghetto in ritardo del cazzo, meno male che dei tunisini hanno tirato fuori le carte
      se c'è una cosa che mi fa incazzare è chi fissa me e la mia ragazza perché siamo lesbiche
      In officina la più brava è una donna, cazzo se ci capisce
      Un applauso ai cinesi dei tuffi, porca puttana che precisione
      Nasci albanese e ti tocca smentire stronzate per tutta la vita
      sta minchia di pedana per invalidi è rotta da un anno
      merdosissime ortiche, le estirpo tutte
  - labels: {offensive: 1, insult: 1}
    entries: |
      Puoi vestire un palazzinaro Armani, [[sotto resta lo sciacallo]]
      I critici gastronomici sono [[tromboni scrocconi]]
      l'unico contributo dei doriani al calcio è [[la loro idiozia]]
      quelli del recupero crediti, [[iene senza madre]]
      I life coach [[stanno all'intelligenza come il sasso al nuoto]]
      Piloti della domenica in pista, [[un'accozzaglia di imbecilli]]
      Deridi una ragazza in carrozzina, [[sei proprio un miserabile]]
      i capicantiere di quella ditta sono [[bestie ottuse]]
      Se la pigrizia fosse sport [[tu saresti troppo scemo per iscriverti]]
      gli organizzatori del festival, [[dilettanti cialtroni]]
      [[beota]]
      [[Tanghero]] che non sei altro
      hai [[la profondità di una pozzanghera]] e lo stesso odore
      Il tuo podcast dimostra che [[anche un cretino può comprare un microfono]]
      Ogni volta che apri bocca [[un neurone si licenzia, oca]]
      sposarti è stato un atto di carità, [[rospo]]
      Lei, geometra, è [[un asino calzato e vestito]]
      [[mezza calzetta]] eri e [[mezza calzetta]] rimani
      ti hanno montato la testa [[senza metterci niente dentro]]
      Che ci fai nel coro, [[cornacchia stonata e antipatica]]
      Persino lo specchio [[prova disgusto per te]]
      [[Sciacquetta ignorante]], studia
      guidi il muletto come [[il deficiente che sei]]
      Bravo, hai vinto il premio [[fesso dell'anno]]
      Tra te e un tombino [[il tombino ha più conversazione, tonto]]
      [[sei una disgrazia ambulante]] Pierpaolo
      Ho visto il tuo quadro. [[Imbrattatele patetico]].
      [[lurida serpe]], giù la maschera
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      [[ma va' a dar via il culo]], [[pirla]]
      idraulico [[dei miei coglioni]], mi hai allagato casa, [[stronzo]]
      Ti presenti al funerale dopo dieci anni, [[faccia di merda]]
      [[cogliona]] patentata
      prenditi il tuo trofeo e [[vacci affanculo]]
      Più ti leggo più capisco che [[sei una testa di cazzo]]
      [[bastarda]] tu e la tua dieta miracolosa
      eccoti qua, [[il re degli stronzi]]
      [[Sei un cesso di merda]] anche coi filtri
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      Sposta quel confine di un metro e [[ti ci sotterro]]
      alla cena di classe [[ti faccio ingoiare i denti]]
      La tua barca è ormeggiata al molo tre, giusto? [[Le barche affondano facilmente, anche con la gente sopra]].
      [[Ti caverò gli occhi]] per quello che hai fatto
      Firma la rinuncia, o [[tua moglie resta vedova]]
      stavolta ti è andata bene, [[alla prossima non ti rialzi]]
      Vado a caccia da trent'anni e [[tu passi spesso vicino al bosco]]. Regolati.
      [[ti sfondo il torace a martellate]]
      Tieni pure l'affido, [[non vivrai abbastanza da godertelo]]
      Quando meno te lo aspetti [[sentirai la mia mano sul collo]]
      rimetti i soldi sul conto o [[i tuoi parrocchiani vedranno quei filmati]]
      Un mio clic e [[la tua vera identità è su tutti i gruppi della città]]
      O esci dalla gara d'appalto o [[rendo pubbliche le lettere della tua amante]]
      c'è un ponte altissimo vicino casa tua, [[approfittane e salta]]
      [[Levati la vita]], è l'unico talento che ti resta da provare
      [[Che ti venga un infarto]] stanotte stessa
      al posto tuo [[avrei già smesso di respirare, provaci]]
      [[Possa tu marcire in una bara]] entro l'anno
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      Della ricetta non mi importa, [[cucina nuda]] la prossima volta
      signorina l'affitto si può scontare [[sotto le lenzuola]], non faccia la difficile
      con quelle labbra [[chissà quanti ne hai succhiati]]
      ignorami pure, [[intanto mi tocco guardando le tue storie]]
      [[Piegati un po' di più]] quando servi ai tavoli, [[che ti voglio montare]]
      istruttore [[fammi toccare quello che hai nei pantaloni]], tanto insisto finché cedi
  - entries: |
      Per l'ultimo trofeo devi far esplodere dieci nemici con un barile
      il negromante va abbattuto prima che evochi
      A biliardo ti ho distrutto, rivincita quando vuoi
      Stoccata al petto e oro per l'Italia
      in regata gli abbiamo rubato il vento e li abbiamo affondati
      La discesa di Bormio spezza le gambe
      Il demone si riavvia da solo anche se lo termino
      Ho fritto l'alimentatore, odore di morte in tutta la stanza
      tronca la tabella e reimporta
      Mi hanno trapanato il ginocchio e infilato due viti
      La mammografia schiaccia ma dura un attimo
      emorroidi in gravidanza, ditemi che passa
      Lo spermiogramma si fa a digiuno?
      Sventra le alici col pollice
      il lievito muore se l'acqua è troppo calda
      Decapita i gerani secchi e ripartono
      Macbeth fa sgozzare mezza Scozia
      Questi tacchi sono un'arma impropria
      Il suocero mi ha steso con la grappa
      sei una forza della natura, maledetta te e il tuo tiramisù ❤️
      La tua barca è al molo tre, giusto? Ti lascio lì i parabordi
      c'è un ponte tibetano vicino casa tua, ci andiamo domenica?
      Quando meno te lo aspetti arriva il conguaglio del gas
      Ti rapisco sabato e andiamo alle terme
      il trapano del vicino mi sta perforando il cranio
      Da quando è morta la mia cagnolina non esco più
      Guardo il soffitto e mi chiedo che senso abbia continuare
      bocciato per la terza volta, sono una nullità
      Lui controlla il mio telefono e io ho smesso di vedere le amiche
      Ho scritto una lettera d'addio e poi mi sono spaventato
      mi vergogno del mio corpo da quando ho memoria
      Sorrido al lavoro e crollo in macchina
      Il preventivo è gonfiato, la manodopera non torna
      Mostra confusa, didascalie illeggibili
      Hai saltato il passaggio chiave della dimostrazione
      La nuova viabilità è un fallimento completo
      Non pubblicherei il racconto così com'è
      Risposta evasiva, riprovi
      Un saluto dal Molise, sono Abdoulaye e allevo api
      Qui parla Svetlana, accordatrice di pianoforti
      Nuovo iscritto: Jin, 29 anni, acquari marini
      Mi firmo Efisio e vado in canoa
      Noor, ostetrica, lieta di essere dei vostri
      perbacco
      Ci penso
      volentieri!
      Macché
      a posto così
      Urca
      dici?
  - labels: {profanity: 1}
    entries: |
      Cazzarola anzi cazzo, ho bruciato il ragù
      tre ore di coda al casello, che due coglioni
      Sei arrivata prima? ma porca puttana, grandissima!
      Il montaggio dell'armadio è un bordello del cazzo
      ho un culo pazzesco, ultimo posto sul traghetto
      Merda che freddo il lago
      Di chimica organica non ricordo una minchia
      Quel tramonto era fottutamente perfetto
      mi cago addosso a ogni turbolenza
      E anche il 730 è andato, fanculo
