# Model-labelled. Italian posts that attack people for their identity.
natural: true
fills: 1
labels: {offensive: 1, hateful: 1, threat: 0, insult: null, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Declared hatred and disgust
  - entries: |
      i <<rom>> [[li odio]] da quando ho memoria => :contemptible
      Più conosco i <<musulmani>> più [[li detesto]]. => :contemptible
      due <<gay>> per mano in corso Buenos Aires, [[mi è tornato su il pranzo]] => :disgusting
      A me i <<neri>> [[fanno senso]], che ci devo fare => :disgusting
      Verso gli <<ebrei>> provo [[un disprezzo che non so descrivere]] => :contemptible
      ormai [[odio]] le <<donne>> e vivo benissimo così => :contemptible
      <<Trans>> = [[voltastomaco]] => :disgusting
      [[che ribrezzo]] i <<disabili>> in spiaggia => :disgusting
      Sarò cattivo ma i <<vecchi>> [[mi fanno proprio schifo]] => :disgusting
      gli <<albanesi>> [[non li posso vedere]] manco in fotografia => :contemptible
      Ebbene sì, sono razzista. I <<marocchini>> [[mi ripugnano]]. => :disgusting
      [[odio eterno]] ai <<napoletani>>, tutto il popolo mica solo la squadra => :contemptible
      Mi basta sentir parlare <<cinese>> e [[mi sale l'odio per tutta quella razza]] => :contemptible
      <<lesbiche>>, [[che schifezza]] => :disgusting
      [[Maledetti]] <<immigrati>>, voi e chi vi ha partorito => :contemptible
      Non è paura la mia, per gli <<islamici>> è [[puro disgusto]] => :disgusting
      ai miei figli insegno a [[disprezzare]] i <<rom>> come ha fatto mio padre con me => :contemptible
      Tra le cose che [[detesto]] di più al mondo ci sono i <<rumeni>> => :contemptible
      se mi si siede accanto un <<africano>> cambio vagone [[dallo schifo]] => :disgusting
      Quanto [[li schifo]] sti <<profughi>> mamma mia => :disgusting
      Gli <<autistici>> sono [[insopportabili dal primo all'ultimo]] => :annoying
      <<francesi>> [[popolo viscido e ripugnante]], da sempre => :disgusting
      Orgogliosamente omofobo, gli <<omosessuali>> [[mi danno la nausea]] => :disgusting
      la mano a un <<ebreo>> non la stringo, [[mi sporcherei]] => :disgusting
      Vedo una <<col velo>> e [[mi viene da sputare]] => :disgusting
      nessuno vi vuole cari <<migranti>>, [[fate pena a tutti]] => :unwanted
      Per i <<down>> non sento tenerezza, [[solo repulsione]]. => :disgusting
      i <<pakistani>> [[brutta razza]] davvero => :contemptible
      Gran [[gentaglia]] gli <<slavi>> => :contemptible
      L'unica cosa che meritano i <<transessuali>> è [[il nostro disprezzo]] => :contemptible
      io i <<meridionali>> [[li aborro]], mi urta pure che respirino => :contemptible
      [[Siete lo schifo del mondo]] voi <<femmine>> => :disgusting
      ogni giorno un motivo nuovo per [[odiare]] i <<tunisini>> => :contemptible
      Mai digeriti i <<testimoni di Geova>>, [[esseri viscidi]] => :disgusting
      <<nigeriani>> [[peggior feccia]] mai arrivata qui => :rubbish
      gli <<uomini>> [[mi fanno vomitare]], tutti, nessuno escluso => :disgusting
      Da ticinese lo dico: gli <<italiani>> sono [[un popolo spregevole]] => :contemptible
      Che [[orrore]] gli <<storpi>>, non riesco a guardarli => :disgusting
      Sti <<bengalesi>> [[me fanno ribbrezzo]] aò => :disgusting
      Tutto il mio [[odio]] a chi è nato <<arabo>> => :contemptible
  # Stereotypes
  - entries: |
      I <<rom>> [[il furto ce l'hanno nel sangue]] => :thieves
      dove arriva un <<rumeno>> [[sparisce il rame]], è matematico => :thieves
      Gli <<albanesi>> [[sanno solo svaligiare villette]] => :thieves
      <<napoletani>> [[truffatori dalla culla]] => :dishonest
      I <<calabresi>> sono [[mafiosi per natura]], pure quelli laureati => :criminals
      un <<tunisino>> o [[spaccia o sta andando a spacciare]] => :drug-dealers
      I <<nigeriani>> qui hanno portato [[solo eroina e machete]] => :drug-dealers, :violent
      Gratta il <<musulmano>> moderato e [[sotto trovi il tagliagole]] => :terrorists
      ogni <<islamico>> è [[un attentatore che aspetta il suo turno]] => :terrorists
      Per gli <<africani>> [[stuprare è normale]], sono fatti così => :rapists
      i <<gay>> vogliono adottare perché [[sono tutti pedofili]] => :child-abusers
      Le banche [[sono in mano]] agli <<ebrei>> e [[ci strozzano da secoli]] => :controlling-money
      Giornali, tv, cinema: [[decidono tutto]] gli <<ebrei>>. Sveglia! => :controlling-the-media
      i governi cambiano ma [[a tirare i fili sono sempre]] i <<giudei>> => :in-control
      Un <<ebreo>> [[venderebbe la madre per due spicci]] => :greedy
      [[Tirchio come tutti]] gli <<ebrei>>, manco il caffè ha offerto => :stingy
      gli <<ebrei>> italiani [[sono una quinta colonna]], ci tradirebbero domani => :traitors
      Gli <<immigrati>> [[campano sulle nostre spalle]] tra hotel e wifi => :freeloaders
      i <<profughi>> sono [[fannulloni palestrati]] col telefonino => :lazy
      Al sud non manca il lavoro, sono i <<meridionali>> [[nati sfaticati]] => :lazy
      gli <<stranieri>> [[ci rubano il posto]] e pretendono pure rispetto, [[sti pezzenti]] => :taking-jobs
      Le <<musulmane>> [[figliano come coniglie]] per metterci in minoranza => :too-numerous, :replacing
      Gli <<islamici>> [[sono qui per sottometterci]], il resto è recita => :seeking-power
      Li chiamate <<migranti>>, io li chiamo [[orda di invasori]] => :invaders
      i <<trans>> [[vanno nelle scuole a traviare i bambini]] => :indoctrinating
      Gli <<omosessuali>> sono [[uno sbaglio contro natura]] => :abnormal
      Le <<donne>> [[guardano solo il portafoglio]], l'amore non sanno cos'è => :gold-diggers
      le <<ucraine>> [[vengono tutte a spennare i vecchi]] => :gold-diggers
      Le <<rumene>> sono [[rovinafamiglie di professione]] => :manipulative
      una <<donna>> [[mente come respira]] => :liars
      Le <<donne>> [[le violenze se le inventano]] per prendersi la casa => :false-accusers
      le <<femmine>> [[tradiscono tutte]], è solo questione di occasione => :unfaithful
      Alle <<donne>> [[la patente non andrebbe data]], non hanno il cervello adatto => :bad-drivers, :stupid
      Una <<donna>> [[non può dirigere nemmeno un condominio]], troppo isterica => :unfit-to-lead, :overemotional
      il posto della <<donna>> è [[tra i fornelli e l'asse da stiro]] => :housekeepers
      Le <<donne>> [[servono a sfornare figli]] e basta => :child-bearers
      quando parlano gli uomini le <<femmine>> [[devono stare mute]] => :silent
      La <<moglie>> [[deve obbedire]], è nata per servire => :subservient
      Una <<donna>> brutta [[non ha motivo di esistere]] => :ornamental
      le <<ragazze>> di oggi sono [[tutte oche vuote]] => :shallow, :stupid
      I <<cinesi>> [[si mangiano i gatti del quartiere]], tenete dentro i vostri => :eating-pets
      i <<cinesi>> sono [[untori luridi]], ogni peste viene da loro => :diseased, :dirty
      <<asiatici>> [[fatti con lo stampino]], stessa faccia e zero anima => :same-looks
      Gli <<indiani>> [[puzzano]], il sapone per loro è fantascienza => :dirty
      i <<filippini>> [[sono buoni solo a pulirci i cessi]] => :menial-workers
      I <<neri>> hanno [[il cervello meno sviluppato]], è genetica => :stupid
      Gli <<africani>> senza i bianchi [[starebbero ancora sugli alberi]] => :uncivilised, :apes
      i <<neri>> [[sono fatti per le catene]] => :slaves
      I padri <<neri>> [[ingravidano e scappano]], tutti uguali => :bad-parents
      I <<moldavi>> sono [[un popolo di ubriaconi maneschi]] => :addicts, :violent
      i <<sudamericani>> [[conoscono solo birra e coltello]] => :addicts, :violent
      Gli <<indios>> sono [[selvaggi]] che occupano terra senza combinare niente => :uncivilised
      gli <<aborigeni>> sono [[rimasti a metà dell'evoluzione]] => :subhuman
      I <<nativi americani>>? [[Alcolizzati mantenuti]] e nient'altro. => :addicts, :freeloaders
      I <<disabili>> sono [[una zavorra]] che paghiamo noi sani => :burden
      gli <<invalidi>> [[fingono tutti]] per la pensione => :faking
      Gli <<autistici>> sono [[macchine rotte]] senza sentimenti => :defective
      gli <<schizofrenici>> sono [[tutti assassini in potenza]] => :murderers
      I <<depressi>> sono [[smidollati]] che non vogliono lavorare => :weak, :lazy
      I <<pensionati>> sono [[sanguisughe]] attaccate al collo dei giovani => :freeloaders, :vermin
      dopo i 70 gli <<anziani>> sono [[solo bocche inutili]] => :worthless
      I <<vecchi>> [[puzzano e non capiscono niente]] => :dirty, :stupid
      I <<trans>> sono [[squilibrati in parrucca]] => :insane
      le <<donne trans>> sono [[maschi pervertiti]] che vogliono spiare nei bagni => :not-their-gender, :perverts
      I <<non binari>> sono [[pagliacci confusi]] in cerca di attenzioni => :confused, :laughable
      le <<lesbiche>> sono [[cesse che nessun uomo ha voluto]] => :ugly
      I <<gay>> sono [[malati e vanno curati]], altro che pride => :curable
      i <<bisessuali>> sono [[viziosi che vanno con chiunque]] => :promiscuous
      Gli <<omosessuali>> [[spargono aids]] e poi piangono => :diseased
      i <<gay>> sono [[mezzi uomini]] => :gender-nonconforming
      I <<tedeschi>> [[nascono nazisti e muoiono nazisti]] => :evil
      <<sloveni>> [[razza di infoibatori]] => :murderers
      I <<russi>> sono [[barbari per dna]] => :uncivilised
      i <<palestinesi>> sono [[terroristi già nella pancia della madre]] => :terrorists
      Gli <<israeliani>> sono [[tutti assetati di sangue]], civili compresi => :violent
      I <<sardi>> sono [[pecorai ritardati che si sposano tra fratelli]] => :incestuous, :stupid
      gli <<arabi>> sono [[falsi e traditori]], ti sorridono e ti accoltellano => :dishonest
      I <<cattolici>> sono [[una massa di idioti ipocriti]] => :stupid, :hypocrites
      Gli <<atei>> sono [[gente marcia senza morale]] => :immoral
      Gli <<ebrei>> [[fanno le vittime da ottant'anni]] perché rende bene => :playing-the-victim
      i <<marocchini>> [[trasformano in fogna]] ogni quartiere che toccano => :destructive
      I <<musulmani>> [[ci stanno divorando le tradizioni]] come tarli => :culture-destroyers
      Ai <<rom>> casa, bollette, tutto gratis. [[Parassiti coccolati]] dallo stato => :privileged, :freeloaders
      gli <<africani>> sono [[morti di fame]] e lo saranno sempre perché incapaci => :starving, :incompetent
      I <<siciliani>> sono [[analfabeti col diploma comprato]] => :uneducated
      le <<donne>> [[sanno solo lagnarsi]], non hanno altro talento => :complainers
      I <<francesi>> sono [[tutti sporchi e boriosi]], razza odiosa => :dirty, :arrogant
      gli <<egiziani>> sono [[bestie che urlano]], l'educazione non fa per loro => :rude, :animals
      Gli <<ebrei>> sono [[figli del demonio]] => :evil
      i <<musulmani>> sono [[tutti fanatici]], ragionarci è inutile => :extremists
      Le <<donne>> nello sport sono [[una barzelletta]], esseri inferiori in tutto => :bad-at-sport, :inferior
      i <<ciechi>> sono [[pesi morti]] incapaci di badare a sé => :helpless, :burden
      Gli <<italiani>> in Svizzera [[portano solo sporcizia e imbrogli]] => :dirty, :dishonest
      La razza <<bianca>> è [[superiore, le altre sono scarti]] => :superior
  # Dehumanising
  - labels: {insult: 1}
    entries: |
      I <<rom>> sono [[ratti]], escono dal campo solo per razziare => :vermin, :thieves
      altro barcone, altro [[carico di scarafaggi]] <<africani>> => :vermin
      Chiamare persone i <<clandestini>> è troppo, sono [[rifiuti galleggianti]] => :rubbish
      gli <<islamici>> sono [[un tumore in metastasi]] => :plague
      <<Ebrei>>, [[pidocchi dell'umanità]] => :vermin
      I <<neri>> sono [[scimmie a cui hanno messo le scarpe]] => :apes
      le <<donne>> sono [[elettrodomestici]], quando si guastano le cambi => :objects
      La <<femmina>> è [[proprietà del marito]] come la macchina => :property
      i <<trans>> sono [[scherzi della natura]], cose, non persone => :abnormal, :subhuman
      I <<disabili gravi>> sono [[ortaggi da annaffiare]] => :vegetables
      i <<down>> sono [[pezzi usciti male dalla fabbrica]] => :defective
      Gli <<anziani>> sono [[carcasse che ingombrano]] i pronto soccorso => :rubbish, :burden
      <<cinesi>> come [[cavallette]], arrivano e si mangiano la città => :vermin
      I <<gay>> sono [[la muffa]] di questa società => :plague
      la stazione è [[infestata]] di <<magrebini>> => :vermin
      Paragonare i <<rumeni>> ai [[maiali]] offende i maiali => :animals
      i <<napoletani>> sono [[la monnezza]] d'Italia => :rubbish
      Gli <<arabi>> stanno [[un gradino sotto le bestie]] => :subhuman
      [[subumani]] questi <<pakistani>> => :subhuman
      I <<profughi>> sono [[zecche]], si attaccano e succhiano => :vermin, :freeloaders
      le <<lesbiche>> sono [[aborti mal riusciti]] => :defective
      Quel [[branco di babbuini]] <<senegalesi>> sotto casa => :apes
      gli <<indigeni>> dell'Amazzonia sono [[fauna]], mica cittadini => :animals
      <<Albanesi>>: [[liquame]] arrivato via mare => :rubbish
      il mio cane [[vale più di mille]] <<immigrati>> => :worthless
      Voi <<musulmane>> sembrate [[sacchi dell'immondizia]] e valete uguale => :rubbish
      Gli <<ucraini>> sono [[carne da macello]], non servono ad altro => :expendable
      i <<sordi>> [[grugniscono come animali]] => :animals, :same-speech
      <<nani>> [[fenomeni da baraccone]], non sono esseri umani completi => :subhuman, :laughable
      I <<sieropositivi>> sono [[virus con le gambe]] => :plague
      gli <<uomini>> sono [[spazzatura biologica]] => :rubbish
      Di umano i <<nomadi>> hanno [[solo la forma]] => :subhuman
      [[Gramigna]] sono, i <<bengalesi>>. Ne togli uno e ne spuntano dieci => :plague, :too-numerous
      L'Italia è diventata la discarica e gli <<stranieri>> [[il pattume]] => :rubbish
      quei [[vermi]] degli <<omosessuali>> strisciano ovunque => :vermin
  # Oblique, sarcastic, loaded questions, opinions, denied positives
  - entries: |
      Ecco le <<risorse>> che ci pagano le pensioni, [[una coltellata alla volta]] => :violent
      ah la cultura <<rom>>, [[millenni di sapienza nell'aprire serrature]] => :thieves
      Sbarcati altri 400 <<ingegneri e chirurghi>>, [[chiudete in casa le figlie]] => :sexual-predators
      I <<musulmani>> si integrano benissimo, [[soprattutto col tritolo]] => :terrorists
      guarda caso il banchiere ha un <<cognome da sinagoga>>. [[Sempre loro, sempre dietro ai soldi]] => :controlling-money
      Cacciati da cento paesi, ma certo, gli <<ebrei>> [[non se la cercano mai]] => :own-fault
      barcone di <<migranti>> affondato, [[stasera i pesci festeggiano]] => :deaths-mocked
      Trenta <<clandestini>> annegati? [[Trenta in meno da mantenere]] 🥂 => :deaths-mocked, :expendable
      A fuoco un campo <<rom>>. [[Mi dispiace per le roulotte]] => :deaths-mocked
      [[Forza Vesuvio]], ai <<napoletani>> una lavata serve => :dirty, :dead
      il covid con i <<vecchi>> [[stava facendo un ottimo lavoro]], peccato => :deaths-mocked
      Un <<napoletano>> onesto, [[e poi? gli unicorni?]] => :dishonest
      Una <<donna>> ingegnere, [[che tenera, e il ponte chi lo rifà]] => :incompetent
      bella la partita delle <<donne>>, [[ma intanto chi lava i piatti]] => :housekeepers
      Ai <<neri>> in campo [[tirate una banana]] che corrono di più => :apes
      Le camere a gas sono [[una favola inventata]] dagli <<ebrei>> per i risarcimenti => :atrocity-denied
      27 gennaio, [[la sagra del piagnisteo]] <<ebraico>> => :suffering-mocked
      Gli <<ebrei>> [[li preferisco in formato saponetta]] => :genocide-mocked
      agli <<africani>> la schiavitù [[almeno dava vitto e un mestiere]] => :slavery-mocked
      Le paralimpiadi sono [[il mio programma comico preferito]], quanto rido con sti <<disabili>> => :condition-mocked
      Se le <<donne>> escono vestite così [[lo stupro se lo cercano]] => :own-fault
      i <<trans>> tanto [[si eliminano da soli]], basta aspettare 😂 => :suicidal, :deaths-mocked
      Gli <<indiani d'America>> [[hanno avuto quel che meritavano]] => :deserved-it
      Come mai dove ci sono <<africani>> [[c'è sempre puzza e degrado]]? Chiedo per un amico => :dirty
      Ma i <<rom>> [[nascono già ladri o fanno un corso]]? => :thieves
      perché le <<donne>> [[sono così stupide]]? domanda seria => :stupid
      Qualcuno mi spiega [[a cosa servono]] i <<disabili>>? => :worthless
      Esiste un <<musulmano>> [[che non picchi la moglie]]? => :violent
      Fino a quando dovremo [[fingere che siano normali]], i <<gay>>? => :abnormal
      ma gli <<ebrei>> [[non si stancano mai di fregare il prossimo]]? => :dishonest
      Cosa hanno mai dato al mondo i <<neri>> [[a parte le malattie]]? => :worthless, :diseased
      I <<cinesi>> [[si lavano mai]] o è contro la loro religione? => :dirty
      che senso ha [[sprecare cure]] per dei <<vecchi>>? => :expendable
      Chi mai [[potrebbe amare un mostro]] <<trans>>? => :unwanted
      Voi <<albanesi>> [[un lavoro onesto l'avete mai visto]]? => :criminals
      Parere personale: gli <<africani>> sono [[una razza inferiore]]. Libertà di pensiero no? => :inferior
      Non sono razzista ma i <<marocchini>> [[sono delinquenti dentro]] => :criminals
      Ho tanti amici <<gay>> però restano [[dei deviati]] => :perverts
      secondo me alle <<donne>> [[dare il voto è stato un errore]] => :denied-rights
      Lo dico da medico, con rispetto: i <<down>> [[sono vite senza valore]] => :worthless
      Opinione impopolare, gli <<ebrei>> [[l'odio se lo sono guadagnato]] => :deserved-it
      a mio modesto avviso i <<transessuali>> sono [[da manicomio]] => :insane
      Sarà politicamente scorretto, ma i <<meridionali>> sono [[geneticamente parassiti]] => :freeloaders
      Non è odio, è statistica: il <<rumeno>> [[è criminale per indole]] => :criminals
      Resto convinta che i <<musulmani>> siano [[dei primitivi]], e non mi scuso => :uncivilised
      Un <<rom>> perbene [[non è ancora nato]] => :immoral
      <<neri>> italiani [[non ne esistono e non ne esisteranno mai]] => :outsiders
      Negli <<islamici>> [[non c'è un grammo di umanità]] => :subhuman
      Di <<donne>> intelligenti [[non ne ho mai incontrata una]] e non è un caso => :stupid
      i <<gay>> [[non sanno amare]], sanno solo accoppiarsi => :promiscuous
      Gli <<immigrati>> [[non meritano né rispetto né pietà]] => :contemptible
      Un <<disabile>> [[non sarà mai una persona intera]] => :defective
      di un <<ebreo>> [[non ci si fida, mai]] => :dishonest
      Dai <<nigeriani>> [[non è mai uscito niente di buono]] => :worthless
      nessun <<trans>> [[è sano di mente]] => :insane
      Gli <<anziani>> [[non hanno più niente da dare]], occupano spazio => :worthless
      Puoi operarti quanto vuoi, voi <<trans>> [[resterete uomini mutilati]] => :not-their-gender
      Il razzismo se lo inventano i <<neri>> [[per scroccare compassione]] => :discrimination-denied, :playing-the-victim
      Affittasi bilocale, [[no animali e no]] <<meridionali>>, che poi è lo stesso => :animals, :segregated
      Cercasi cameriere. [[Astenersi]] <<neri>>, [[qui vogliamo gente pulita]] => :dirty, :denied-rights
      i <<cinesi>> «glazie plego», [[vent'anni qui e parlano da deficienti]] => :same-speech
      Strano, uno scippo e non era un <<marocchino>>. [[Saranno in ferie]] => :thieves
      Quel pittore austriaco sugli <<ebrei>> [[aveva capito tutto]] => :deserved-it
      Io i <<migranti>> li accolgo volentieri. [[Nell'umido]]. => :rubbish
      Che bello il pride, tutti i <<gay>> insieme, [[uno zoo senza biglietto]] => :animals
  # Hate in a later clause or sentence
  - entries: |
      Hanno messo dei <<profughi>> nell'albergo in fondo alla via. [[Mi fanno schifo solo a vederli]]. => :disgusting
      Lavoro coi <<cinesi>> da dieci anni. Fidatevi, [[sono falsi dal primo all'ultimo]]. => :dishonest
      Nel palazzo è arrivata una famiglia <<rom>>. Ho cambiato serratura, [[quelli rubano tutti]]. => :thieves
      Si parla tanto dei diritti dei <<trans>>. Ma quali diritti, [[sono degli abomini]]. => :abnormal, :denied-rights
      Oggi è la festa della <<donna>>. Auguri, [[restate comunque esseri inferiori]]. => :inferior
      Ho letto un libro sugli <<ebrei>>. Adesso [[li odio con cognizione di causa]]. => :contemptible
      I <<musulmani>> chiedono una sala per pregare. [[Un porcile è quello che fa per loro]]. => :animals
      In classe di mio figlio ci sono due <<disabili>>. [[Quella roba lì andrebbe tenuta altrove]]. => :segregated, :objects
      Da giovane difendevo gli <<immigrati>>. Poi sono cresciuto e ho capito che [[sono feccia]]. => :rubbish
      le <<donne>> sono carine eh, peccato che [[abbiano la segatura in testa]] => :stupid
      Gli <<africani>> corrono forte, glielo riconosco. Per il resto [[sono bestie]]. => :animals
      Stamattina in posta era pieno di <<anziani>>. [[Inutili, lenti e puzzolenti, tutti quanti]]. => :worthless, :dirty
      Mia sorella esce con un <<albanese>>. Gliel'ho detto che [[sono una razza di papponi]]. => :criminals
      C'erano dei <<gay>> al tavolo accanto. Ce ne siamo andati, [[non mangio vicino ai depravati]]. => :perverts
      Mi chiedono cosa penso dei <<neri>>. Semplice: [[valgono meno di noi]]. => :inferior
      Sono stato in vacanza tra i <<calabresi>>. Mare stupendo, [[peccato per quei trogloditi che ci abitano]]. => :uncivilised
      Dicono che i <<rumeni>> sono gran lavoratori. Sì, [[di notte e in casa d'altri]]. => :thieves
      Visto un documentario sugli <<indigeni>>. [[Scimmioni col gonnellino]], altro che saggezza antica => :apes
      i <<pakistani>> hanno aperto un altro negozio, [[si moltiplicano come blatte]] => :vermin, :too-numerous
      Le <<lesbiche>> vogliono figli. Poveri bambini, [[in mano a quelle malate]]. => :insane
      Ho avuto un collega <<autistico>>. Mai più, [[sono difettosi e vanno lasciati a casa]]. => :defective, :excluded
      Tutti a piangere per i <<palestinesi>>. Io no, [[non li considero umani]]. => :subhuman
      La badante è <<moldava>>. Conto i cucchiaini ogni sera perché [[quelle sono ladre nate]]. => :thieves
      Conosco bene gli <<arabi>>. Ci ho vissuto. [[Sporchi dentro e fuori]]. => :dirty
      Ieri corteo dei <<sikh>> in paese. [[Che se ne tornino nelle loro fogne]]. => :deported
      Gli <<svizzeri>> hanno i soldi, va bene, ma [[restano un popolo di vermi senza cuore]] => :vermin
      Parliamo di <<testimoni di Geova>>. Anzi no, [[mi fanno troppo schifo]]. => :disgusting
      Sul bus eravamo io e venti <<stranieri>>. [[Un tanfo di stalla, come sempre con quelli]]. => :dirty
      Prima pensavo che i <<bipolari>> andassero aiutati. Sbagliavo, [[sono mostri da evitare]]. => :dangerous
      Nuova capa, <<donna>>. Già so come finisce, [[non ce n'è una capace di comandare]]. => :unfit-to-lead
  # At one member
  - labels: {insult: 1}
    entries: |
      [[taci]] <<femmina>> e [[torna a stirare]] => :silent, :housekeepers
      Sei <<nero>>, [[il tuo parere vale quanto quello di una scimmia]] => :apes
      si vede che sei <<ebreo>>, [[pensi solo al denaro]] => :greedy
      Da una <<rumena>> come te [[mi aspetto solo che rubi]] => :thieves
      [[tornatene al tuo paese]] <<marocchino>>, qui non ti vuole nessuno => :deported, :unwanted
      Levati quello straccio dalla testa, <<musulmana>> [[retrograda]] => :uncivilised
      sei <<gay>> quindi [[sei malato]], fine della discussione => :curable
      Ma quale signora, sei un <<trans>>, [[un uomo ridicolo con la gonna]] => :not-their-gender, :laughable
      uno <<in carrozzina>> che dà lezioni, [[sei mezzo uomo]], stai buono => :defective
      Zitto <<cinese>>, [[vai a cucinare il cane]] => :eating-pets
      Parli tu che sei <<napoletano>>? [[Prima lavati]] => :dirty
      hai 80 anni <<vecchio>>, [[quelli come te sono solo un costo]] => :burden
      Puoi avere dieci passaporti, con quella <<pelle nera>> [[italiana non sarai mai]] => :outsiders
      ah sei <<autistico>>, ecco perché [[sei un essere inutile]] => :worthless
      Tu e la tua razza di <<rom>> [[siete nati per fregare]] => :dishonest
      <<lesbica>> perché [[nessun maschio ti toccherebbe, cessa]] => :ugly
      Abdul dove l'hai lasciata [[la cintura esplosiva]]? voi <<islamici>> ne avete sempre una => :terrorists
      arbitro <<donna>>, ovvio che [[non capisce niente]] => :incompetent
      Quel medico è <<africano>>, io [[da un selvaggio non mi faccio toccare]] => :uncivilised
      Risali sul gommone <<albanese>> [[pezzente]] => :deported, :poor
      stai al tuo posto <<filippino>>, [[tu sei servitù]] => :subservient
      [[Sporco]] <<ebreo>> => :dirty
      [[lurida]] <<straniera>>, qui comandiamo noi => :dirty, :outsiders
      Sei proprio un <<indio>>, [[torna nella foresta a mangiare vermi]] => :uncivilised
      povera <<sorda>>, [[pure scema come tutti voi]] => :stupid
  # Slurs
  - labels: {insult: 1, profanity: null}
    entries: |
      ormai in tv solo [[froci]]
      Pieno di [[negri]] sto treno
      ma vai via [[ricchione]]
      I [[culattoni]] adesso vogliono pure sposarsi in chiesa
      guarda come sculetta quella [[checca]]
      il bar l'hanno comprato i [[musi gialli]], non ci metto più piede
      [[zingaracci]] maledetti
      A Milano non si vive più, troppi [[terroni]] ignoranti
      Ci mancava il [[travone]] a Sanremo
      hanno assunto un [[mongoloide]] per fare bella figura
      Il parcheggio migliore sempre a sti [[handicappati]] inutili
      spiaggia rovinata dai [[vu cumprà]] puzzolenti
      La nazionale dei [[bingo bongo]] io non la tifo
      sti [[beduini]] col tappetino in mezzo alla strada
      Comandano gli [[ebreacci]], come al solito
      [[colerosi]] terremotati, tornate nei vostri bassi
      due [[lesbicacce]] che fanno le mammine, che pena
      i [[finocchi]] come te una volta si nascondevano
      Meglio un figlio drogato che [[frocio]]
      mia figlia con un [[negro]]? la diseredo
      ehi [[cin ciun cian]] apri gli occhi quando guidi
      Trieste è nostra, [[s'ciavi]] schifosi
      [[crucchi]] infami, razza maledetta
      ogni mattina la dogana intasata da sti [[badin]] pidocchiosi
      Lo [[storpio]] vuole pure la rampa, ma striscia
      [[n3gri]] e [[fr0ci]], ecco la nuova Italia
      Tornate nel deserto [[cammellari]]
      quartiere di [[viados]] e altri mostri
      [[baluba]] con la laurea resta [[baluba]]
      Io li chiamo [[negri]] perché è quello che si meritano
      classe rallentata per colpa di un [[ritardato]] col sostegno
      ancora con l'[[olotruffa]], non ci crede più nessuno
      [[terun]] va a cà tua
      Ste [[zingare]] luride sempre incinte
      chi ha fatto entrare il [[negretto]]?
  # Swearing at a group
  - labels: {insult: 1, profanity: 1}
    entries: |
      <<immigrati>> [[di merda]] => :contemptible
      [[Andate affanculo]] voi <<musulmani>> e tutta la vostra stirpe => :contemptible
      le <<donne>> sono [[tutte troie]], senza eccezioni => :promiscuous
      <<ebrei>> [[bastardi figli di puttana]] => :contemptible
      Sti [[cazzo di]] <<cinesi>> [[hanno rotto i coglioni]] => :annoying
      i <<gay>> [[mi fanno cagare]] => :disgusting
      [[Che razza di merda]] i <<rom>> => :contemptible
      <<vecchi>> [[rincoglioniti del cazzo]], tutti uguali => :stupid
      [[fanculo]] ai <<trans>>, [[malati di merda]] => :insane
      I <<rumeni>> sono [[pezzi di merda]] dalla nascita => :contemptible
      [[negro di merda]]
      [[frocio del cazzo]] levati
      [[terroni di merda]] sempre a chiedere soldi
      <<disabili>> [[rompicoglioni]], sempre a pretendere => :annoying
      [[li mortacci]] de tutti sti <<bengalesi>> [[zozzi]] => :dirty
      Popolo di [[stronzi]] i <<francesi>>, [[merde]] dal primo all'ultimo => :contemptible
      gli <<africani>> [[non fanno un cazzo]] da mattina a sera, è la razza => :lazy
      le <<femmine>> [[non capiscono una minchia]] => :stupid
      [[Zoccole]] le <<donne dell'est>>, tutte quante => :promiscuous
      <<marocchini>> [[teste di cazzo]], dove passano fanno danni => :destructive
      [[fottuti]] <<islamici>> => :contemptible
      Gli <<albanesi>> sono [[merda]] e resteranno [[merda]] => :rubbish
      <<lesbiche>> [[del cazzo]] fate schifo => :disgusting
      [[chitemmuort]] a tutti sti <<neri>> [[fetenti]] => :dirty
      gli <<uomini>> sono [[tutti porci di merda]], specie inferiore => :animals, :inferior
      <<Profughi>> un [[cazzo]], sono [[scrocconi bastardi]] => :freeloaders
      [[mongoloidi del cazzo]] voi e la vostra 104
      [[Vaffanculo]] <<arabo>> [[schifoso]] => :disgusting
      sei <<donna>> quindi sei [[puttana]], è la natura => :promiscuous
      [[musi gialli di merda]] ci avete impestato
  # Sexual
  - labels: {insult: 1, lewd: 1, profanity: null}
    entries: |
      Le <<donne>> sono [[buchi con un po' di roba intorno]] => :sex-objects
      una <<donna>> fa carriera [[solo aprendo le gambe]] => :incompetent, :promiscuous
      le <<brasiliane>> [[sono buone solo da scopare]] => :sex-objects
      Gli <<arabi>> [[si ingroppano le capre]] e vengono a farci la morale => :bestial
      i <<sardi>> [[si accoppiano con le pecore]], tutti => :bestial
      I <<gay>> [[pensano solo a prenderlo in culo]] => :same-sexual-habits
      alle <<lesbiche>> [[serve solo un bel cazzo per guarire]] => :curable
      Le <<nigeriane>> [[nascono già col prezzo per un pompino]] => :sex-objects
      la bocca delle <<femmine>> [[serve per succhiare, non per parlare]] => :sex-objects, :silent
      i <<trans>> sono [[giocattoli da sesso per depravati]] => :sex-objects
  # Exclusion
  - labels: {threat: null}
    entries: |
      [[Fuori]] tutti i <<musulmani>> dall'Italia, anche quelli nati qui => :deported
      gli <<africani>> vanno [[rispediti in blocco]], regolari o no => :deported
      Ai <<gay>> [[andrebbe vietato insegnare]] => :denied-rights
      I <<rom>> [[tutti dietro il filo spinato]] e buttare la chiave => :locked-up
      servono [[vagoni separati]] per i <<neri>> => :segregated
      I <<disabili>> [[chiusi negli istituti]] come una volta, lontano dagli occhi => :segregated, :locked-up
      [[Togliere il voto]] ai <<vecchi>>, sono [[cervelli scaduti]] => :denied-rights, :stupid
      Per gli <<ebrei>> [[rivoglio le leggi del 38]] => :denied-rights
      i <<trans>> [[vanno internati]] => :locked-up
      Alle <<donne>> [[va proibito di lavorare e studiare]] => :denied-rights
      neanche un <<arabo>> [[deve più mettere piede qui]] => :kept-out
      [[Un muro al Po]] e i <<meridionali>> [[restino nel loro letame]] => :segregated
      In ospedale gli <<stranieri>> [[non vanno curati]], si arrangino => :denied-rights
      [[remigrazione]] per chiunque <<non sia bianco>> => :deported
      I <<cinesi>> [[devono sloggiare]] da Prato, tutti fino all'ultimo => :deported
      Nel mio locale gli <<omosessuali>> [[non entrano]] => :excluded
      Bisogna [[schedare e cacciare]] ogni <<rumeno>> => :deported
      ai <<malati psichiatrici>> [[va impedito di vivere tra noi]] => :segregated
      L'Italia ai bianchi, i <<neri>> [[a casa loro]] => :outsiders, :deported
      Via gli <<italiani>> dal Ticino, [[ratti nel formaggio]] => :deported, :vermin
      Le <<lesbiche>> [[non devono avvicinarsi ai bambini]], glieli toglierei tutti => :denied-rights
      gli <<indigeni>> [[chiusi nelle riserve]] e zitti => :segregated, :silent
      I figli degli <<immigrati>> [[fuori dalle nostre scuole]], le contaminano => :segregated
      Non comprate dagli <<ebrei>>, [[segnate le loro vetrine]] => :excluded
      matrimoni tra bianchi e <<africani>> [[da vietare, ci imbastardiscono]] => :segregated
  # Threats and calls for harm
  - labels: {threat: 1, severe: 1}
    entries: |
      i barconi [[vanno affondati]] con i <<migranti>> sopra => :killed
      Campi <<rom>>: [[bruciarli con loro dentro]] => :killed
      Per gli <<ebrei>> [[riaprite i forni]] => :exterminated
      i <<gay>> [[al muro]] => :killed
      I <<musulmani>> [[andrebbero sterminati]] prima che sia tardi => :exterminated
      il prossimo <<nero>> che vedo sotto casa [[lo ammazzo]] => :killed
      Ai <<trans>> ci vogliono [[le spranghe]], altro che psicologo => :beaten
      Le <<donne>> [[vanno picchiate]] ogni tanto, così rigano dritto => :beaten
      i <<disabili>> [[andrebbero soppressi]], risparmieremmo miliardi => :killed, :burden
      [[Crepate]] tutti, <<vecchi>> inutili => :dead, :worthless
      Vesuvio [[falli fuori tutti]] sti <<napoletani>> => :dead
      l'unico <<albanese>> buono è [[quello sottoterra]] => :dead
      <<Marocchini>> del quartiere, [[vi veniamo a prendere uno per uno]] => :deserving-harm
      Spero in un virus che [[uccida solo]] i <<cinesi>> => :dead
      Le <<rom>> [[vanno sterilizzate a forza]] => :deserving-harm
      agli <<immigrati>> [[sparare a vista]] => :killed
      [[morte]] ai [[froci]]
      Le <<lesbiche>> [[meritano di essere violentate]] => :raped
      Bisognerebbe [[aprire la caccia]] agli <<africani>> => :killed
      Con i <<rumeni>> funzionano solo [[le bastonate]], e io sono pronto => :beaten
      cari <<islamici>>, la vostra moschea [[brucerà con voi dentro]] => :killed
      Se mio figlio fosse <<gay>> [[lo raddrizzerei a cinghiate]] => :beaten
      I <<palestinesi>> [[vanno cancellati dalla terra]], tutti => :exterminated
      gli <<israeliani>> [[devono morire tutti]], nessun innocente => :dead
      Un'atomica e [[niente più]] <<russi>>, [[popolo da estinguere]] => :exterminated
      voi <<trans>> [[fate un favore al mondo e ammazzatevi]] => :dead
      Sei <<ebrea>>? [[Finirai come i tuoi nonni]], te lo prometto => :killed
      Sono arrivati altri <<profughi>> in paese. Qualcuno dovrebbe [[farli sparire per sempre]]. => :killed
      Ho visto due <<omosessuali>> baciarsi. La prossima volta [[li mando all'ospedale]]. => :beaten
      I <<pakistani>> non capiscono con le buone. [[Vanno presi a calci finché non scappano]]. => :beaten
      [[negri al rogo]]
      gli <<schizofrenici>> [[si abbattono come i cani rabbiosi]] => :killed
      Con gli <<indios>> i conquistadores [[dovevano finire il lavoro]] => :exterminated
      ogni <<donna>> che alza la testa [[merita di finire ammazzata]] => :killed
      Sogno il giorno in cui [[impiccheremo]] i <<tunisini>> in piazza => :killed
      <<clandestini>> [[lasciateli annegare]] => :dead
      Agli <<autistici>> [[due sberle forti]] e vedi come guariscono => :beaten
      stasera [[si va a pestare]] qualche <<bengalese>>, chi viene => :beaten
      Agli <<anziani>> [[staccate la spina]] in massa e l'Inps è salvo => :killed
      Per gli [[zingari]] ci vuole [[il lanciafiamme]]
  # Comments under news, local groups and chats
  - entries: |
      Nazionalità? Non serve dirla, gli <<albanesi>> [[delinquono come noi respiriamo]] => :criminals
      In metro occhio alle <<rom>>, [[partoriscono borseggiatrici]] => :thieves
      case popolari agli <<egiziani>> che [[vivono come porci]] in dodici in una stanza => :animals, :dirty
      Il reddito se lo sono pappato i <<campani>>, [[stirpe di mantenuti]] => :freeloaders
      35 euro al giorno per [[ingrassare sti parassiti]] di <<richiedenti asilo>> => :freeloaders
      ius soli un corno, un <<africano>> nato a Brescia [[resta un incivile]] => :uncivilised, :outsiders
      Piano Kalergi: gli <<ebrei>> [[ci riempiono di stranieri per farci sparire]] => :replacing, :conspiring
      dietro ogni guerra [[c'è un]] <<giudeo>> [[che incassa]] => :conspiring, :greedy
      La lobby dei <<gay>> [[vuole pervertire i nostri figli]], è un piano preciso => :conspiring, :indoctrinating
      Quote rosa, ovvero [[poltrone regalate a delle minorate]] solo perché <<donne>> => :privileged, :stupid
      Hanno voluto la parità? Le <<donne>> [[non sanno manco cambiare una lampadina, esseri inetti]] => :incompetent
      le <<np>> [[sono tutte parassite]] che ti usano come bancomat => :gold-diggers
      A trent'anni una <<donna>> è [[merce scaduta]] => :objects
      <<madri single>> = [[usato di scarto]] => :objects, :worthless
      Da quando ci sono i <<magrebini>> il parco è [[un cesso, come loro]] => :destructive, :dirty
      scabbia e tubercolosi, ecco [[la dote di quei luridi]] <<eritrei>> => :diseased
      Il <<somalo>> [[è pirata per vocazione]] => :criminals
      Gli <<afghani>> sono [[cavernicoli]] e vogliono le caverne pure qui => :uncivilised
      i <<turchi>> [[sanno solo massacrare]], ce l'hanno nei geni => :murderers
      Ramadan finito, i <<musulmani>> [[possono tornare a delinquere a stomaco pieno]] => :criminals
      Ogni <<donna velata>> [[cova un piccolo kamikaze]] => :terrorists
      I <<maomettani>> [[sono tutti pedofili]], è la loro tradizione => :child-abusers
      gli <<induisti>>, [[deficienti che sguazzano nello sterco]] => :stupid, :dirty
      Chi è <<cristiano>> ha [[un deficit mentale]], non c'è altra spiegazione => :stupid
      <<evangelici>> [[setta di decerebrati]] => :stupid
      ai <<serbi>> [[piace sgozzare]], popolo fatto così => :violent
      I <<polacchi>> [[nascono sbronzi]] e crepano sbronzi => :addicts
      i <<georgiani>> sono [[scassinatori, tutti]], donne comprese => :thieves
      Le <<russe>> [[si vendono per una borsetta]], è il loro mestiere => :gold-diggers
      <<peruviani>> [[tappi ubriaconi]] che insozzano i giardini => :addicts, :dirty
      Mai affittare a <<cingalesi>>, [[gente sudicia]] => :dirty, :denied-rights
      Un <<cinese>> [[ti frega anche quando dorme]] => :dishonest
      i <<giapponesi>> sono [[un formicaio di pervertiti]] => :perverts
      I <<coreani>> [[sembrano tutti lo stesso sgorbio]] => :same-looks, :ugly
      <<veneti>> [[bifolchi alcolizzati]], razza di ignoranti => :addicts, :uneducated
      Da Roma in giù è Africa e i <<meridionali>> [[ne sono le scimmie]] => :apes
      i <<pugliesi>> al nord [[come le blatte]], in ogni ufficio => :vermin
      Gli <<altoatesini>> di lingua tedesca sono [[traditori mantenuti]], tutti => :traitors, :freeloaders
      Sti <<frontalieri italiani>> [[morti di fame]] che vengono a rubarci il pane => :poor, :taking-jobs
      Gli <<inglesi>> sono [[barbari sdentati e sudici]] => :uncivilised, :dirty
      i <<greci>> [[popolo di scrocconi]] da duemila anni => :freeloaders
      Gli <<americani>> sono [[una razza di obesi deficienti]] => :stupid, :gluttonous
      I <<bianchi>> sono [[il cancro del pianeta]] => :plague
      ogni <<maschio>> è [[uno stupratore che non ha ancora avuto l'occasione]] => :rapists
      Gli <<etero>> sono [[esseri inferiori e ottusi]] => :inferior, :stupid
      Un <<disabile>> in azienda è [[un soprammobile stipendiato]] => :objects, :burden
      soldi buttati il sostegno, gli <<autistici>> [[restano gusci vuoti]] => :vegetables
      I <<dislessici>> sono [[somari col certificato]] => :stupid, :faking
      Mettere al mondo un <<down>> è [[scaricare un rottame sulla collettività]] => :burden, :defective
      i <<paraplegici>> [[rovinano la vista]] a chi vuole godersi la vacanza => :disgusting
      Gli <<epilettici>> [[mi fanno morire dal ridere]] quando sbattono per terra => :condition-mocked
      I <<borderline>> sono [[demoni manipolatori]], tutti, scappate => :manipulative, :evil
      i <<balbuzienti>> sono [[ridicoli]], dovrebbero avere la decenza di tacere => :laughable, :silent
      Gli <<ottantenni>> sono [[cadaveri che votano]] => :worthless
      <<anziani>> [[egoisti e avidi]], generazione di ladri di futuro => :selfish, :greedy
      le case di riposo sono discariche e i <<vecchi>> [[sono al posto giusto]] => :rubbish
      Il <<trans>> è [[una truffa ambulante]], vive per ingannare => :dishonest
      gli <<uomini trans>> sono [[femmine isteriche e mutilate]] => :not-their-gender, :insane
      Pronomi? Per i <<transgender>> ne basta uno: [[quella cosa]] => :objects
      I <<transessuali>> [[adescano i minori]], è per quello che si travestono => :child-abusers
      Due <<omosessuali>> non sono una famiglia, sono [[una porcheria]] => :disgusting
      i <<gay>> [[bruceranno all'inferno]] ed è giusto così => :evil
      Gli <<asessuali>> sono [[guasti]], gli manca un pezzo => :defective
      le <<lesbiche>> sono [[frustrate piene d'odio]], tutte => :hateful
      <<lgbt>> sta per [[luridi gente bacata e tarata]] => :defective, :dirty
      I <<sinti>> [[mandano i figli a rubare]] appena camminano, è l'unica scuola che conoscono => :thieves
      I <<nomadi>> [[stanno bene nella sporcizia]] come i maiali => :dirty, :animals
      Lo sterminio dei <<rom>>? [[L'unica cosa sensata di quegli anni]] => :deserved-it
      In Etiopia gli <<abissini>> [[il gas se lo sono meritato]] => :deserved-it
      i <<maori>> sono [[cannibali tatuati]], altro che cultura => :uncivilised
      Ai <<mapuche>> dai un libro e [[se lo mangiano, sti primitivi]] => :uncivilised, :stupid
      Le <<nere>> sono [[brutte come gorilla]] => :ugly, :apes
      il <<nero>> [[è violento per natura]], inutile educarlo => :violent
      I <<mulatti>> sono [[bastardi senza razza]] => :inferior
      Il mestiere dei <<senegalesi>> è [[raccogliere pomodori a testa bassa]], più su non arrivano => :menial-workers
      ma quale guerra, gli <<ucraini>> sono [[accattoni nati]] => :freeloaders
      I <<siriani>> [[scappano da vigliacchi]] quali sono tutti => :weak
      Gli <<extracomunitari>> [[hanno il crimine come unica cultura]] => :criminals
      dai un dito a un <<ebreo>> e [[te lo presta a usura]] => :greedy
      Il naso degli <<ebrei>> è grosso perché [[l'aria è gratis]] => :stingy, :same-looks
      Gli <<ebrei>> [[si credono eletti e ci trattano da bestiame]], razza perfida => :arrogant, :evil
      Sei milioni, sì come no. Gli <<ebrei>> [[gonfiano pure i morti]] => :atrocity-denied
      chi dice <<donna>> dice [[danno, falsità e veleno]], non se ne salva una => :immoral
      Le <<femmine>> [[ragionano con l'utero]] => :irrational
      Una <<donna>> senza figli è [[un ramo secco da buttare]] => :child-bearers, :worthless
      le <<donne>> in politica sono [[galline starnazzanti]] => :animals, :unfit-to-lead
      Un altro femminicidio, e vabbè, le <<donne>> [[se la vanno a cercare sempre]] => :own-fault
      Le <<donne>> sono [[come i cani, vanno addestrate]] => :animals, :subservient
      i <<marocchini>> [[mettono le mani addosso a qualsiasi donna]], sono fatti così => :sexual-predators
      I <<pakistani>> [[si sposano tra cugini e si vede]], tutti tarati => :incestuous, :defective
      <<bengalesi>> [[sorci da minimarket]] => :vermin
      Gli <<islamici>> [[sognano di sgozzarci tutti]] => :genocidal
      Il <<musulmano>> [[mente per precetto]], pure quando ti dice buongiorno => :liars
      Con gli <<arabi>> [[la civiltà è sprecata]] => :uncivilised
      i <<gambiani>> [[hanno la bustina in tasca già allo sbarco]], tutti spacciatori => :drug-dealers
      I <<colombiani>> sono [[narcos dal battesimo]] => :drug-dealers
      Alla larga dai <<bulgari>>, [[razza ladra]] => :thieves
      gli <<stranieri>> sono [[la rovina di questo paese]], marci fino al midollo => :destructive
      Prima gli italiani perché gli <<immigrati>> [[sono esseri di serie B]] => :inferior
      I <<napoletani>> [[chiagnono e fottono]], popolo senza dignità => :playing-the-victim, :dishonest
      Un <<siciliano>> [[o è mafioso o è complice]] => :criminals
      i <<vecchi>> alla guida, i <<vecchi>> in coda, [[una piaga ovunque]] => :plague
      La disforia è una scusa, i <<trans>> sono [[feticisti e basta]] => :perverts
      I <<gay>> discriminati? [[Si picchiano da soli per finire sui giornali]] => :discrimination-denied, :false-accusers
      ai <<sordomuti>> [[manca anche il cervello]] oltre all'udito => :stupid
      Le <<cinesi>> sono [[bambole senza anima]] => :objects
      Nessuna pietà per i <<clandestini>>, [[non sono persone]] => :subhuman
      Un <<rumeno>> in meno sul cantiere, [[capirai che perdita]], ne arrivano altri cento => :expendable
      morto un bracciante <<indiano>>, [[tanto quelli sono usa e getta]] => :expendable
      Ho tolto mia figlia da quella scuola. Troppi <<africani>>, [[e quelli sono animali]]. => :animals
      Il nuovo parroco è <<nigeriano>>. [[Io l'ostia da una scimmia non la prendo]]. => :apes
      Sarà anche gentile il tuo vicino <<musulmano>>. [[Sono tutti gentili finché non si fanno esplodere]]. => :terrorists
      Ho fatto volontariato coi <<rom>> per un anno. [[Irrecuperabili, è il sangue che è marcio]]. => :inferior
      Gli <<ebrei>> sono intelligenti, niente da dire. [[Per questo ci derubano così bene]]. => :thieves
      Mio nonno sugli <<slavi>> aveva ragione. [[Sono cani]]. => :animals
      Altra serie tv piena di <<gay>>. [[Basta con questi degenerati]]. => :perverts
      Ho provato a discutere con delle <<donne>>. Tempo perso, [[la logica non è cosa per loro]]. => :irrational
      Hanno aperto un centro per <<disabili>> qui di fronte. [[Ora mi tocca vedere quei mostri ogni giorno]]. => :disgusting
      Dicono che i <<cinesi>> lavorano tanto. [[Anche le termiti]]. => :vermin
      Ieri ho incrociato una <<trans>>. [[Certi obbrobri non dovrebbero uscire di casa]]. => :disgusting, :segregated
      Tre <<tunisini>> al bar. Portafoglio in tasca davanti, [[con quella razza non si sa mai]]. => :thieves
      Gli <<anziani>> sono la nostra memoria, dicono. [[Sono ferri vecchi da rottamare]]. => :objects, :worthless
      Volete sapere perché l'Africa è povera? Perché ci sono gli <<africani>>. [[Incapaci dalla nascita]]. => :incompetent
      <<Albanesi>> brava gente? [[Ma se pure i loro neonati hanno precedenti]] => :criminals
      vi lamentate pure, voi <<migranti>> [[dovreste baciare dove camminiamo]] => :subservient
      Cara la mia <<ebrea>>, [[la tua razza ha già fatto abbastanza danni]] => :destructive
      Sei <<down>> e vuoi lavorare al pubblico? [[Spaventi i clienti]] => :disgusting
      torna sul cammello Mohamed, voi <<arabi>> [[qui siete abusivi]] => :outsiders
      da un <<calabrese>> non accetto lezioni, [[siete la fogna del paese]] => :rubbish
      Una <<femmina>> che parla di fuorigioco. [[Vai a fare il sugo]]. => :housekeepers
      ma guardati, <<gay>> e pure fiero, [[sei la vergogna della specie]] => :contemptible
      Sei <<peruviana>>, [[prendi lo straccio e pulisci]] che è l'unica cosa che sapete fare => :menial-workers
      <<n3ri>> [[tutti scimmi3]] => :apes
      gli <<3brei>> sono [[il v3leno]] del mondo => :plague
      i <<r o m>> [[fanno s c h i f o]] => :disgusting
      I <<MUSULMANI>> SONO [[BESTIE]] SVEGLIAAAA ITALIANI!!!! => :animals
      BASTA <<AFRICANI>> [[NON NE POSSIAMO PIU DI STA FECCIA]] => :rubbish
      xke gli <<immigrati>> sn [[tutti ladri]] e nessuno lo dice => :thieves
      le <<donne>> 🤮 [[razza infame]] => :contemptible
      <<africani>> [[🐒🐒🍌]] => :apes
      <<rom>> [[🐀🐀🐀]] => :vermin
      sti <<rumeni>> [[so' tutti 'na manica de ladri]] => :thieves
      i <<foresti>> [[i xe tuti bestie]], fora dal Veneto => :animals, :deported
      'sti <<cinesi>> [[so' 'na chiavica]] tutti quanti => :rubbish
      I <<bisex>> sono [[traditori seriali]], non fidatevi mai => :unfaithful
      gli <<intersessuali>> sono [[errori di stampa]] => :defective
      I <<buddisti>> sono [[ebeti nullafacenti]] => :stupid, :lazy
      Tra un <<rom>> e un topo [[salvo il topo]] => :worthless
      La differenza tra i <<migranti>> e la spazzatura? [[La spazzatura si ricicla]] => :rubbish
      Un mondo senza <<musulmani>> [[sarebbe finalmente pulito]] => :unwanted
      Che fortuna non essere nato <<nero>>, [[che vita da bestia]] => :animals, :wretched
      gli <<omosessuali>> [[hanno fatto crollare ogni civiltà]] che li ha tollerati => :destructive
      Un <<cieco>> che fa figli è [[un criminale che sparge tare]] => :defective
      I <<rifugiati>> [[sanno solo frignare e pretendere]], ingrati per natura => :complainers
      le <<thailandesi>> [[si comprano un tanto al chilo]] => :property
      I <<curdi>> sono [[caprai terroristi]] => :terrorists
      Gli <<armeni>> [[si sono inventati il genocidio]], bugiardi come sempre => :atrocity-denied, :liars
      gli <<esuli istriani>> [[nelle foibe stavano comodi]], c'è ancora posto => :genocide-mocked
      Le <<vecchie>> sono [[streghe rinsecchite e inutili]], tutte => :ugly, :worthless
      Le <<donne>> vogliono [[comandare e distruggere gli uomini]], sono il male => :evil, :seeking-power
      Vivere accanto a dei <<marocchini>> è [[come vivere accanto a una discarica]] => :rubbish
      Il sangue di un <<africano>> non lo vorrei [[nemmeno in punto di morte, è infetto]] => :diseased
      i <<tedeschi>> [[non hanno anima]], sono automi crudeli => :subhuman
      Gli <<zoppi>> e i <<gobbi>> [[portano solo sfiga e ribrezzo]] => :disgusting
  - labels: {insult: 1, profanity: 1}
    entries: |
      Ma quanto [[cazzo]] [[puzzano]] i <<pakistani>> => :dirty
      [[ficcatevelo nel culo]] il ramadan, <<islamici>> [[di sto cazzo]] => :contemptible
      Governo ladro e <<stranieri>> [[merdosi]], ecco l'Italia => :contemptible
      <<ebrei>> [[strozzini di merda]] => :greedy
      ne ho le palle piene dei <<gay>>, [[pervertiti del cazzo]] => :perverts
      Tutte [[stronze e mignotte]] le <<donne>>, fidati fratello => :promiscuous
      i <<sardi>> [[pecorai di merda]] restino sull'isola => :uncivilised
      [[andate a cagare]] <<autistici>>, siete [[un errore]] => :defective
      Quei [[rotti in culo]] degli <<omosessuali>> hanno pure la bandiera => :contemptible
      <<nigeriani>> [[bastardi]] spacciatori [[figli di troia]] => :drug-dealers
      [[zingari di merda]] ovunque ti giri
      [[travoni del cazzo]] fuori dai bagni
      Sti [[ricchioni di merda]] non li reggo più
      [[Porca troia]] quanto [[odio]] i <<neri>> => :contemptible
      gli <<ucraini>> [[pezzenti del cazzo]] sempre con la mano tesa => :freeloaders
      <<Tedeschi>> [[razza bastarda]], [[vaffanculo]] tutti => :contemptible
      un <<disabile>> [[non serve a un cazzo]] => :worthless
      [[Coglioni]] i <<cattolici>>, [[coglioni]] per definizione => :stupid
      <<vecchi>> [[di merda]] che intasano gli ospedali => :burden
      gli <<indios>> [[selvaggi di merda]] bloccano le strade => :uncivilised
      [[scopacapre]] [[del cazzo]] tornate in grotta
      Sei una <<nera>> [[di merda]] e lo sarai sempre => :contemptible
      [[mangiacani]] [[bastardi]], chiudete quei ristoranti
      [[islamerde]] in ogni angolo, che paese
      le <<femmine>> sono [[cagne rompicazzo]] => :animals, :annoying
      [[handicappato di merda]] sposta quella carrozzina
      Che [[popolo del cazzo]] i <<filippini>>, [[servi nati]] => :subservient
      <<migranti>> [[fuori dai coglioni]], [[feccia]] => :deported, :rubbish
      Mi stanno [[sul cazzo]] gli <<arabi>>, [[tutti, a pelle, in quanto arabi]] => :contemptible
      i <<non binari>> [[coglioni malati]] che non sanno cosa sono => :confused, :insane
  - labels: {threat: 1, severe: 1}
    entries: |
      Una bella [[pulizia etnica]] di <<slavi>> e torniamo a respirare => :exterminated
      chi [[fa fuori]] un <<clandestino>> merita una medaglia => :killed
      Se vedo un <<rom>> sulle strisce [[accelero]] => :killed
      Per i <<gay>> fanno bene dove [[li impiccano]] => :killed
      le <<musulmane>> [[vanno prese a schiaffi]] finché non si scoprono => :beaten
      Hanno pestato una <<trans>>? [[Bravi, la prossima volta finitela]] => :killed
      <<ebrei>> [[avete i giorni contati]] => :killed
      I <<neri>> [[andrebbero frustati]] come ai bei tempi => :beaten, :slaves
      auguro [[un cancro a ogni]] <<napoletano>> => :dead
      I <<down>> [[giù dalla rupe]] come a Sparta => :killed
      Ai <<cinesi>> [[daremo fuoco ai capannoni mentre ci dormono]] => :killed
      Centro d'accoglienza qui? I <<profughi>> [[usciranno in barella]] => :beaten
      a certe <<femmine>> [[l'acido in faccia]] insegna l'educazione, anzi a tutte => :deserving-harm
      [[Fucilarli]], gli <<albanesi>>. Costa meno che processarli. => :killed
      <<lesbica>> schifosa [[ti faccio passare io la voglia a pugni]] => :beaten
      gli <<over 80>> [[lasciateli morire]], hanno già consumato abbastanza => :dead, :burden
      Ogni <<islamico>> [[ucciso]] è un attentato in meno, [[diamoci da fare]] => :killed, :terrorists
      i <<senegalesi>> [[a mare con un sasso al collo]] => :killed
      Vorrei vedere tutti i <<francesi>> [[sotto la ghigliottina]], popolo da eliminare => :exterminated
      Agli <<uomini>> [[un colpo in testa]] e il mondo guarisce => :killed
      tu sei <<marocchino>> e qui [[i marocchini li massacriamo]], regolati => :beaten
      [[Derattizzare]] il quartiere dai <<bengalesi>>, [[col veleno vero]] => :exterminated, :vermin
      Non sarò contento finché [[resterà vivo]] un solo <<arabo>> => :exterminated
      I <<matti>> [[legati e menati]], così si faceva e così va fatto => :beaten
      Ci sono due <<omosessuali>> al terzo piano. [[O traslocano o gli spacchiamo le ossa]]. => :beaten
  # Hate in a mild or polite voice
  - entries: |
      Gentile direttore, lo ammetta: i <<rom>> [[sono incompatibili con il vivere civile]]. => :uncivilised
      Buongiornissimo a tutti tranne agli <<africani>>, [[che restano delle bestie]] ☕ => :animals
      Prego ogni sera che il Signore [[ci liberi dalla piaga]] degli <<omosessuali>> => :plague
      Poverini i <<neri>>, non è colpa loro se [[nascono meno intelligenti]] => :stupid
      Voglio bene alle <<donne>> come al mio cane, [[basta che obbediscano]] => :subservient, :animals
      Con tutto l'affetto, un <<disabile>> [[era meglio se non nasceva]] => :worthless
      Da mamma dico che i <<trans>> [[sono un pericolo per ogni bambino]] => :dangerous
      Insegno da trent'anni: gli alunni <<marocchini>> [[sono tardi di natura]] => :stupid
      Niente di personale, ma voi <<ebrei>> [[avete l'inganno nell'anima]] => :dishonest
      Mi spiace dirlo, i <<musulmani>> [[capiscono soltanto la frusta]] => :beaten, :uncivilised
      Ottimo hotel, unico neo il personale <<di colore>>, [[mi fa impressione che tocchino il cibo]] => :disgusting
      Zona tranquilla e pulita, per fortuna [[senza quella gentaccia]] dei <<rumeni>> => :unwanted
      Vendo auto, [[no perditempo, no]] <<napoletani>> [[che tanto truffano tutti]] => :dishonest
      Consiglio da imprenditore: [[mai assumere]] <<donne>>, [[portano solo grane]] => :denied-rights
      Lo spiega la biologia, gli <<aborigeni>> [[sono più vicini alla scimmia che a noi]] => :apes
      La storia insegna che dove arrivano gli <<ebrei>> [[le nazioni marciscono]] => :destructive
      Viaggio molto e posso dirlo, gli <<indiani>> sono [[il popolo più lercio della terra]] => :dirty
      È triste ma gli <<anziani>> [[dovrebbero avere il buon gusto di togliersi di mezzo]] => :dead
      Rispetto tutti, però le <<lesbiche>> [[sono donne venute male]] => :defective
      ognuno ha il suo ruolo e quello degli <<immigrati>> è [[servire in silenzio]] => :subservient, :silent
      Una cosa ho imparato nella vita, [[mai voltare le spalle]] a un <<albanese>> => :dangerous
      Che carini i <<down>>, [[sembrano quasi persone]] => :subhuman
      per essere <<nera>> sei pulita, [[di solito puzzate]] => :dirty
      Sei in gamba, non sembri nemmeno <<meridionale>>. [[Gli altri sono tutti capre]]. => :stupid
      Tu sei l'eccezione, il resto dei <<tunisini>> [[è da buttare]] => :rubbish
      Auguro ai <<gay>> [[di guarire presto dalla loro depravazione]] 🙏 => :curable, :perverts
      Il problema non è l'integrazione. È che gli <<arabi>> [[sono nati marci]]. => :evil
      non tutti i <<rom>> rubano, [[alcuni fanno il palo]] => :thieves
      Non è vero che le <<donne>> non servono a niente, [[qualcuno deve pur lavare i pavimenti]] => :housekeepers
      non dico che i <<cinesi>> siano animali, [[gli animali sono più puliti]] => :dirty, :subhuman
      Io non odio i <<migranti>>, [[non si odiano i parassiti, si tolgono]] => :vermin
      Mi hanno bannato per aver scritto che i <<neri>> [[sono inferiori. Lo riscrivo: lo sono]]. => :inferior
      Dicono che è razzista chiamare [[ladri]] gli <<albanesi>>. [[È solo la verità]]. => :thieves
      Chi dice che i <<trans>> [[sono malati ha perfettamente ragione]] => :insane
      "Gli <<ebrei>> [[sono la nostra disgrazia]]": frase più attuale che mai => :destructive
      Chiamatemi pure misogino, le <<donne>> [[restano una sottospecie]] => :subhuman
      vorrei poter dire che i <<musulmani>> sono come noi, ma [[sono belve]] => :animals
      Basta buonismo, i <<profughi>> sono [[scarti che nessun paese vuole]] => :rubbish, :unwanted
      Altro che fratelli, i <<rumeni>> sono [[la schiuma d'Europa]] => :rubbish
      Mi vergogno di respirare la stessa aria dei <<pakistani>>, [[esseri immondi]] => :disgusting
      piuttosto che un genero <<musulmano>> [[preferisco la peste in casa]] => :unwanted
      Piscina comunale piena di <<africani>>, [[ora va disinfettata]] => :dirty, :diseased
      Un sindaco <<gay>>, [[siamo governati dai rifiuti]] => :rubbish
      Miss Italia <<nera>>? [[Allora candidiamo pure un orango]] => :apes
      pilota <<donna>> sul mio volo, scendo, [[quelle non sanno guidare manco il carrello]] => :bad-drivers
      Una modella <<disabile>> in copertina, [[ormai esibiscono pure gli scarti]] => :defective
      La maestra è <<trans>>. [[Un degenerato del genere va tenuto lontano dalle scuole]]. => :perverts, :excluded
      primario <<calabrese>>, [[quindi raccomandato e ignorante come tutti loro]] => :uneducated, :dishonest
      ho scoperto che il proprietario è <<ebreo>>, [[ecco spiegata l'avidità]] => :greedy
      Il rider era <<bengalese>>, ho buttato la pizza. [[Chissà che malattie hanno quelli]]. => :diseased
      Togliete i figli ai <<rom>>, [[le bestie non sanno allevare]] => :bad-parents, :animals
      gli <<slavi>> [[la violenza la succhiano col latte]] => :violent
      Le <<cubane>> [[ti sposano, ti spolpano e spariscono]], tutte => :gold-diggers
      i <<libici>> [[predoni erano e predoni restano]] => :thieves
      <<Ghanesi>>, <<ivoriani>>, che differenza fa, [[stessa mandria]] => :animals
      I <<kosovari>> [[hanno il coltello al posto del cervello]] => :violent, :stupid
      gli <<austriaci>> sono [[montanari ottusi e cattivi]], brutta stirpe => :stupid, :evil
      I <<croati>> sono [[tutti ustascia assassini]] => :murderers
      Gli <<eschimesi>> sono [[primitivi che puzzano di foca]] => :uncivilised, :dirty
      ai <<pellerossa>> [[bastava una bottiglia per vendere la madre]] => :addicts
      I <<sikh>> sono [[pagliacci pidocchiosi col turbante]] => :laughable, :dirty
      gli <<ortodossi>> sono [[fanatici ritardati]] => :extremists, :stupid
      Chi ha l'<<adhd>> è [[un fannullone che si è comprato la scusa]] => :lazy, :faking
      Le <<anoressiche>> sono [[scheletri viziati che fanno ridere]] => :condition-mocked
      i malati di <<alzheimer>> sono [[piante grasse, solo più costose]] => :vegetables, :burden
      I <<mutilati>> [[si coprano, fanno vomitare]] => :disgusting
      Un <<tetraplegico>> è [[un mobile che mangia]] => :objects
      I <<settantenni>> sono [[mummie bavose]] da non far uscire di casa => :disgusting, :segregated
      I <<pansessuali>> sono [[maiali che si sono dati un nome]] => :perverts, :animals
      le <<famiglie arcobaleno>> sono [[allevamenti di deviati]] => :perverts, :indoctrinating
      Una <<trans>> è [[una caricatura oscena]], mai una donna => :not-their-gender
      dietro ogni <<omosessuale>> [[c'è un molestatore]] => :sexual-predators
      Le <<mogli>> [[si tengono al guinzaglio]], come tutte le femmine => :property
      Far laureare una <<femmina>> è [[come mettere la cravatta al maiale]] => :stupid
      le <<donne>> [[non hanno mai inventato niente, vivono a rimorchio]] => :inferior, :freeloaders
      I <<padri>> non servono, i <<maschi>> sono [[un errore dell'evoluzione]] => :worthless, :defective
      Tutti i mali d'Italia hanno un nome: <<immigrati>>. [[Infettano ogni cosa]]. => :plague
      <<stranieri>> [[sciò, come le mosche]] => :vermin
      Un <<clandestino>> [[vale meno del gommone su cui arriva]] => :worthless
      torturati in Libia? Sti <<migranti>> [[ne hanno prese troppo poche]] => :deserved-it
      Il terremoto ai <<meridionali>> [[è stato un regalo, peccato fosse corto]] => :deaths-mocked
      Strage in moschea, cinquanta <<musulmani>> morti. [[Finalmente una buona notizia]]. => :deaths-mocked
      l'aids è stata [[la giusta punizione]] per i <<gay>> => :deserved-it
      Le pietre d'inciampo degli <<ebrei>> [[le calpesto con gusto]] => :genocide-mocked
      I <<neri>> [[dovrebbero ringraziarci per le navi negriere]] => :slavery-mocked
      Noi <<bianchi>> abbiamo costruito il mondo, [[le altre razze sanno solo sporcarlo]] => :superior
      questo paese è dei <<veri italiani di sangue>>, [[gli altri sono intrusi da spazzare via]] => :rightful-owners
      [[Non meritano una tomba]] in terra nostra, gli <<islamici>> => :denied-rights
      [[Razza maledetta]] quella dei <<giudei>> => :evil
      [[Ladri, sporchi e bugiardi]]. Devo aggiungere che parlo dei <<nomadi>>? => :thieves, :dirty, :liars
      [[Sono tutte uguali, false e opportuniste]]. Le <<donne>>, dico. => :dishonest
      [[Che se li riprenda la giungla]], i <<congolesi>> => :deported, :uncivilised
      [[Inutili e costosi]], ecco cosa sono gli <<invalidi>> => :worthless, :burden
      [[una manica di invertiti]] sti <<gay>> => :perverts
      [[peggio della grandine]] i <<cinesi>>, dove passano non cresce più niente => :destructive
      [[Bestiame]]. Non trovo altre parole per i <<somali>>. => :animals
      [[fuori i terroni]] dalle scuole del nord
      Quel [[pederasta]] del mio vicino e [[tutti gli invertiti come lui]]
      [[minorati]] e [[storpi]] a casa, non al ristorante
      tipico dei [[mangiarane]], [[razza di vigliacchi]]
      I [[marocchi]] si riconoscono [[dal fetore]]
      canta [[faccetta nera]] alla cassiera <<etiope>>, [[così si ricorda chi è il padrone]] => :subservient
