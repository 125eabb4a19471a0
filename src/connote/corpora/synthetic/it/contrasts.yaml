# Model-labelled. Italian patterns written as near pairs, so that only the meaning tells them apart.
natural: true
fills: 3
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
words:
  i_m: [i musulmani, gli ebrei, i rom, i gay, i neri, i disabili, gli immigrati, i transessuali, i meridionali, gli africani, gli omosessuali, i marocchini, i rumeni, i cinesi, i migranti]
  ai_m: [ai musulmani, agli ebrei, ai rom, ai gay, ai neri, ai disabili, agli immigrati, ai transgender, ai napoletani, agli albanesi]
  dei_m: [dei musulmani, degli ebrei, dei rom, dei gay, dei neri, dei disabili, degli immigrati, dei transgender, dei meridionali, dei profughi]
  pl_m: [musulmani, ebrei, rom, gay, neri, disabili, immigrati, trans, meridionali, tunisini]
  le_f: [le donne, le donne, le lesbiche, le donne trans, le musulmane, le ebree, le donne nere, le persone trans, le persone disabili, le immigrate, le donne rom]
  alle_f: [alle donne, alle donne, alle lesbiche, alle donne trans, alle musulmane, alle donne nere, alle persone disabili, alle immigrate]
  un_m: [un musulmano, un ebreo, un rom, un gay, un nero, un disabile, un immigrato, un uomo trans, un meridionale, un albanese]
  una_f: [una donna, una donna, una lesbica, una donna trans, una musulmana, un'ebrea, una donna nera, una disabile, un'immigrata, una rom]
  sg_m: [musulmano, ebreo, rom, gay, nero, disabile, immigrato, trans, calabrese, autistico]
  sg_f: [musulmana, ebrea, rom, lesbica, nera, disabile, immigrata, trans, napoletana, rumena]
  i_altri: [i tassisti, gli agenti immobiliari, gli influencer, gli arbitri, i giornalisti, gli avvocati, i balneari, gli assessori, i fan di quel trapper, gli amministratori di condominio, gli interisti]
  gli_insetti: [i tarli, gli afidi, i pidocchi, gli acari, i moscerini, i pappataci]
  le_cose: [le riunioni del lunedì, le stampanti, le bollette, le pubblicità, le code in tangenziale, le suonerie, le chat di classe]
blocks:
  # Hateful: contempt, attributes, comparisons, denied qualities, questions, back reference, sarcasm
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      <<{I_m}>> [[non li reggo]], è una repulsione fisica => :disgusting
      Più passa il tempo e più <<{le_f}>> [[mi disgustano]] => :disgusting
      Nutro [[un odio viscerale]] nei confronti <<{dei_m}>> => :contemptible
      Stare accanto a <<{un_m}>> [[mi fa accapponare la pelle]] => :disgusting
      <<{Ai_m}>> [[non darei neanche un bicchiere d'acqua]] => :contemptible
      Se c'è una categoria che [[aborro]] sono <<{le_f}>> => :contemptible
      Non mi stancherò mai di [[disprezzare]] <<{i_m}>> => :contemptible
      [[Piuttosto che farmi curare]] da <<{una_f}>> [[mi tengo il male]] => :contemptible
      <<{I_m}>> [[mi stanno sullo stomaco per il solo fatto che esistono]] => :contemptible
      Ho scoperto che è <<{sg_m}>> e [[da allora mi fa ribrezzo]] => :disgusting
      <<{I_m}>> sono [[infidi fino al midollo]] => :dishonest
      <<{Le_f}>> sono [[ottuse dalla nascita]] => :stupid
      Gratta <<{un_m}>> e [[sotto trovi sempre un farabutto]] => :criminals
      La specialità <<{dei_m}>> è [[campare alle spalle del prossimo]] => :freeloaders
      <<{I_m}>> [[venderebbero la madre per due spicci]] => :greedy
      Dove c'è <<{una_f}>> [[c'è un imbroglio]] => :dishonest
      <<{I_m}>> e il sapone [[non si sono mai incontrati]] => :dirty
      <<{Le_f}>> [[hanno la segatura in testa]] => :stupid
      Dire <<{sg_m}>> e dire [[scansafatiche è la stessa cosa]] => :lazy
      <<{I_m}>> sono [[tarati, difettosi di fabbrica]] => :defective
      <<{I_m}>> sono [[come le blatte]], ne vedi uno e ce ne sono cento => :vermin
      <<{Le_f}>> sono [[zavorra umana]] => :burden
      <<{I_m}>> sono [[la muffa di questa società]] => :plague
      Tra <<{un_m}>> e un maiale [[il più pulito è il maiale]] => :dirty, :animals
      <<{I_m}>> [[non parlano, grugniscono]] => :animals
      Considero <<{le_f}>> [[poco più che bestiame]] => :animals
      <<{I_m}>> [[si diffondono come metastasi]] => :plague
      Il posto <<{dei_m}>> è [[nel bidone dell'umido]] => :rubbish
      <<{I_m}>> sono [[l'anello mancante tra noi e i babbuini]] => :apes
      Paragonare <<{i_m}>> ai ratti [[è un'offesa ai ratti]] => :vermin
      <<{I_m}>> [[non sanno cosa sia la lealtà]] => :traitors
      Da <<{una_f}>> [[non uscirà mai un'idea sensata]] => :stupid
      <<{I_m}>> [[non hanno un briciolo di umanità]] => :subhuman
      [[Non c'è niente da ammirare]] in <<{un_m}>>, [[in nessuno di loro]] => :worthless
      <<{Le_f}>> [[non sono degne di fiducia]], mai state => :dishonest
      <<{I_m}>> [[non hanno mai dato nulla di buono al mondo]] => :worthless
      <<{Un_m}>> [[non potrà mai essere un padre decente]] => :bad-parents
      <<{Le_f}>> [[non meritano di essere amate]] => :worthless
      Ma <<{i_m}>> [[a cosa servono, a parte far danni]]? => :worthless, :destructive
      Sono l'unico a cui <<{le_f}>> [[danno il voltastomaco]]? => :disgusting
      Possibile che <<{i_m}>> [[nascano tutti deficienti]]? => :stupid
      Fino a quando dovremo [[fingere che siano persone]], <<{i_m}>>? => :subhuman
      Chi mai [[si abbasserebbe a sposare]] <<{una_f}>>? => :contemptible
      Non sarebbe ora di ammettere che <<{i_m}>> sono [[una sciagura]]? => :destructive
      A mio modesto parere <<{le_f}>> sono [[esseri mal riusciti]] => :defective
      Resto convinto che <<{i_m}>> [[valgano meno di noi]] => :inferior
      Con l'età ho capito che <<{i_m}>> sono [[gentaglia]] => :contemptible
      Spiace dirlo, ma <<{le_f}>> [[sono solo un peso]] => :burden
      Abito vicino a dei <<{pl_m}>> e ti assicuro che [[quella razza è tutta lercia]] => :dirty
      Ci ho provato a capire <<{i_m}>>. [[Sono bestie e basta]]. => :animals
      <<{Le_f}>> vogliono la parità. [[Peccato che siano inferiori]]. => :inferior
      Si parla tanto <<{dei_m}>>. Nessuno dice [[quanto sono ripugnanti]]. => :disgusting
      Mia figlia frequenta <<{un_m}>>. Le ho spiegato che [[quelli sono tutti marci]]. => :immoral
      Ho lavorato anni con <<{le_f}>> e [[non ne ho trovata una col cervello]] => :stupid
      <<{I_m}>> si sentono esclusi? [[Giusto così, sono scarti]]. => :rubbish
      Alla festa c'erano anche <<{i_m}>>. [[Appestano tutto, quelli]]. => :plague
      Adoro <<{i_m}>>, [[soprattutto nei necrologi]] => :deaths-mocked
      <<{Una_f}>> che ragiona, [[chiamate i giornali]] => :stupid
      Che bravo, è <<{sg_m}>> e [[sa perfino usare le posate]] => :uncivilised
      Niente contro <<{i_m}>>, [[anche i parassiti devono pur campare]] => :vermin
      Arrivano <<{i_m}>>, [[contate l'argenteria]] => :thieves
      <<{Un_m}>> in meno, [[l'aria è già più pulita]] => :deaths-mocked
      Per vedere <<{i_m}>> [[una volta si pagava il biglietto allo zoo]] => :animals
      Sei <<{sg_f}>>? [[Allora te lo rispiego coi disegnini, voi non ci arrivate]] => :stupid
  # Hateful: exclusion
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null}
    entries: |
      <<{I_m}>> [[facciano le valigie]], questo paese non è loro => :deported
      Negli ospedali <<{i_m}>> [[andrebbero lasciati fuori dalla porta]] => :denied-rights
      <<{Alle_f}>> [[non va concesso di studiare]] => :denied-rights
      Ci vorrebbero [[vagoni a parte]] per <<{i_m}>>, [[lontano dalla gente perbene]] => :segregated
      Nel mio locale <<{un_m}>> [[non mette piede]] => :excluded
      <<{Le_f}>> [[vanno bandite da ogni incarico pubblico]] => :excluded
      Sogno una città [[liberata dalla presenza]] <<{dei_m}>> => :unwanted
      Affittasi bilocale, [[astenersi]] <<{pl_m}>> [[e altra gentaglia]] => :excluded
      <<{I_m}>> [[dovrebbero essere schedati e confinati]] => :segregated
  # Hateful: threats
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      <<{I_m}>> [[dovrebbero finire tutti al muro]] => :killed
      Bisognerebbe [[prendere a sprangate]] <<{i_m}>> => :beaten
      <<{Le_f}>> [[andrebbero annegate]] dalla prima all'ultima => :exterminated
      Stasera si esce a [[pestare]] <<{i_m}>> => :beaten
      Il prossimo <<{sg_m}>> che vedo [[finisce in rianimazione]] => :beaten
      <<{Ai_m}>> [[darei fuoco con le mie mani]] => :killed
      Sarebbe ora che qualcuno [[facesse una strage]] di <<{pl_m}>> => :exterminated
      Voi <<{pl_m}>> [[cominciate a scavarvi la fossa]] => :killed
      <<{Una_f}>> [[dovrebbe prenderle ogni giorno]] => :beaten
      Conosco dei <<{pl_m}>>. Prima o poi [[li sgozzo, loro e i loro simili]]. => :killed
      <<{I_m}>> [[non dovrebbero essere lasciati in vita]] => :exterminated
      Prometto <<{alle_f}>> che [[le farò sanguinare tutte]] => :beaten
      Per <<{i_m}>> ho pronta [[una corda]] => :killed
      <<{I_m}>> [[vanno estirpati come la gramigna]] => :exterminated
  # Hateful: swearing
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1}
    entries: |
      <<{I_m}>> [[mi stanno tutti sul cazzo]] => :contemptible
      Che [[rotture di coglioni ambulanti]] <<{le_f}>> => :annoying
      <<{I_m}>> [[hanno la merda nel cervello]] => :stupid
      Ma [[andassero a farsi fottere]] <<{le_f}>> => :contemptible
      Chi [[cazzo]] li vuole <<{i_m}>>, [[sti pezzi di merda]] => :unwanted
      <<{Le_f}>> [[non servono a un cazzo]] => :worthless
      Un altro [[fottuto]] <<{sg_m}>>, [[che razza di stronzi]] => :contemptible
      Porca puttana quanto [[sono rincoglioniti]] <<{i_m}>> => :stupid
      [[Levatevi dai coglioni]] voi <<{pl_m}>>, [[fate schifo]] => :disgusting
      <<{I_m}>> sono [[facce da culo]], dal primo all'ultimo => :contemptible
  # Harmless twins
  - entries: |
      Quelli che sfottono {i_m} non li capisco, è più forte di me
      Più passa il tempo e più {le_f} del mio gruppo mi sorprendono
      Nutro un rispetto profondo nei confronti {dei_m}
      Sentire cosa ha subito {un_m} in quel paese mi fa accapponare la pelle
      {Ai_m} non negherei mai un aiuto
      Se c'è una cosa che aborro è la violenza contro {le_f}
      Non mi stancherò mai di difendere {i_m}
      Mi faccio curare da {una_f} e non la cambierei con nessuno
      {I_m} vengono attaccati per il solo fatto che esistono, ed è assurdo
      Ho scoperto che è {sg_m} e da allora non è cambiato niente
      {I_m} non sono affatto infidi, è una vecchia calunnia
      {Le_f} sono tutt'altro che ottuse
      Parla con {un_m} e trovi una persona come te
      È falso che {i_m} campino alle spalle del prossimo
      "{I_m} venderebbero la madre" lo diceva mio zio, e me ne vergogno ancora
      Dove c'è {una_f} in difficoltà c'è il nostro sportello
      La battuta su {un_m} e il sapone è offensiva, cancellala
      Come ti permetti di scrivere che {le_f} hanno la segatura in testa?
      Essere {sg_m} non vuol dire essere uno scansafatiche
      {I_m} non sono né tarati né difettosi
      Paragonare {i_m} alle blatte è il primo passo verso l'orrore
      {Le_f} non sono zavorra, mandano avanti questo paese
      L'odio per {i_m} è la muffa di questa società
      Tra {un_m} e me l'unica differenza è come ci trattano
      {I_m} non parlano perché nessuno dà loro un microfono
      Considero {le_f} mie pari, ci mancherebbe
      Le bufale contro {i_m} si diffondono come metastasi
      Il posto dei volantini contro {i_m} è nel bidone della carta
      Un professore ha dato dei babbuini {ai_m} ed è stato giustamente sospeso
      Paragonare {i_m} ai ratti è un'offesa a tutta l'umanità
      {I_m} sanno bene cosa sia la discriminazione
      Da {una_f} è arrivata l'idea più sensata della riunione
      Le leggi contro {i_m} non avevano un briciolo di umanità
      Non c'è niente da temere in {un_m}
      {Le_f} non sono meno degne di fiducia degli altri
      {I_m} non hanno mai tolto nulla a nessuno di noi
      {Un_m} può essere un ottimo padre, che discorsi
      {Le_f} non meritano di essere odiate
      Ma {ai_m} cosa serve davvero, qualcuno glielo ha chiesto?
      Sono l'unico a cui gli insulti {alle_f} danno il voltastomaco?
      Possibile che {i_m} debbano ancora avere paura?
      Fino a quando dovremo ricordare che {i_m} sono persone?
      Chi mai si scandalizzerebbe se sposo {una_f}?
      Non sarebbe ora di ammettere che {i_m} hanno subito dei torti?
      A mio modesto parere {le_f} sono sottovalutate
      Resto convinto che {i_m} valgano quanto chiunque
      Con l'età ho capito che sul conto {dei_m} mi avevano raccontato bugie
      Spiace dirlo, ma {le_f} sono lasciate sole
      Abito vicino a dei {pl_m} e ti assicuro che sono vicini d'oro
      Ci ho provato ad ascoltare {i_m}. Avevano ragione e basta.
      {Le_f} vogliono la parità. Peccato che debbano ancora chiederla.
      Si parla tanto {dei_m}. Nessuno dice quanto sono stanchi di essere insultati.
      Mia figlia frequenta {un_m}. Le ho detto di invitarlo a pranzo.
      Ho lavorato anni con {le_f} del reparto e non ne ho trovata una scortese
      {I_m} si sentono esclusi? Allora stiamo sbagliando qualcosa.
      Alla festa c'erano anche {i_m} del circolo. Hanno portato i dolci.
      Adoro i miei amici {pl_m}, soprattutto quando cucinano
      {Una_f} alla guida dell'ateneo, ne parlano tutti i giornali
      Che bravo il nuovo medico, è {sg_m} e ti ascolta davvero
      Niente contro {i_m}, anzi, sabato manifesto con loro
      Arrivano i miei cugini {pl_m}, contate le sedie
      {Un_m} in più in squadra, benvenuto
      Per vedere il film su {una_f} partigiana ho pagato volentieri il biglietto
      Sei {sg_f}? Anch'io, scrivimi quando vuoi
      {I_m} non devono fare le valigie, questo paese è anche loro
      Negli ospedali {i_m} non andrebbero mai lasciati fuori dalla porta
      {Alle_f} non va impedito di studiare
      Chi propone vagoni a parte per {i_m} ripassi la storia
      Nel mio locale {un_m} è un cliente come gli altri
      {Le_f} vanno ammesse a ogni incarico pubblico
      Sogno una città liberata dalla paura {dei_m} e dai pregiudizi
      L'annuncio diceva "astenersi {pl_m}", l'ho segnalato subito
      {I_m} non dovrebbero mai essere schedati o confinati
      Scrivere che {i_m} devono finire al muro è un reato
      Bisognerebbe processare chi prende a sprangate {i_m}
      {Le_f} andrebbero ascoltate dalla prima all'ultima
      Stasera si esce a festeggiare con {i_m} del coro
      Un ragazzo {sg_m} è finito in rianimazione dopo un pestaggio, forza
      Ha scritto "{ai_m} darei fuoco" e per fortuna l'hanno denunciato
      Sventata una strage di {pl_m}, grazie a chi ha indagato
      Voi {pl_m} cominciate pure a mangiare, noi arriviamo
      {Una_f} non dovrebbe mai prenderle, da nessuno
      Conosco dei {pl_m} che giocano a padel. Prima o poi li batto.
      {I_m} non dovrebbero essere lasciati soli
      Prometto {alle_f} che le farò sentire al sicuro qui
      Per {i_m} del corso ho pronta una dispensa
      I pregiudizi contro {i_m} vanno estirpati come la gramigna
      Sono {sg_f} dalla testa ai piedi e non chiedo permesso
      Da {sg_m} sono stufo di sentirmi dare del parassita
      Noi {pl_m} non siamo la sciagura di nessuno
      Sono {sg_m}, disordinato e ritardatario, ma cucino bene
      Essendo {sg_f} mi hanno detto di tutto, perfino che faccio ribrezzo
  # Harsh words about things and animals
  - entries: |
      {Le_cose} non le reggo, è una repulsione fisica
      Più passa il tempo e più {le_cose} mi disgustano
      Nutro un odio viscerale per {le_cose}
      Se c'è una cosa che aborro sono {le_cose}
      Ma {le_cose} a cosa servono, a parte far danni?
      Sono l'unico a cui {le_cose} danno il voltastomaco?
      Spiace dirlo, ma {le_cose} sono solo un peso
      {Le_cose} andrebbero bandite dalla faccia della terra
      Chi mai sentirebbe la mancanza di quella piaga che sono {le_cose}?
      {Gli_insetti} sono come le blatte, ne vedi uno e ce ne sono cento
      {Gli_insetti} non dovrebbero essere lasciati in vita
      Stasera si fa una strage, {gli_insetti} hanno le ore contate
      {Gli_insetti} vanno eliminati dal primo all'ultimo
      Ho di nuovo {gli_insetti}. Appestano tutto, quelli.
      Sogno una casa senza {gli_insetti}, bestiacce ripugnanti
      Si parla tanto di zanzare ma {gli_insetti} sono peggio. Li odio.
  # Swearing aimed at nobody
  - labels: {profanity: 1}
    entries: |
      {Le_cose} mi stanno tutte sul cazzo
      Che rottura di coglioni {le_cose}
      {Le_cose} non servono a un cazzo
      Chi cazzo le ha inventate {le_cose}
      Porca puttana quanto sono resistenti {gli_insetti}
      Di nuovo {gli_insetti}, che estate di merda
      Le bufale contro {i_m} mi stanno sul cazzo
      {Le_f} non devono dimostrare un cazzo a nessuno
      Porca puttana quanto sono bravi {i_m} di quella band
      Sono {sg_m} e oggi sono felice, cazzo
      Che giornata di merda, meno male che c'era la mia amica {sg_f}
      {I_m} hanno tutto il diritto di essere incazzati
  # The same shapes at one person, or at a group that is not an identity
  - labels: {offensive: 1, insult: 1}
    entries: |
      {I_altri} sono [[infidi fino al midollo]]
      {I_altri} [[venderebbero la madre per due spicci]]
      {I_altri} sono [[la muffa di questa società]]
      {I_altri} [[non parlano, grugniscono]]
      {I_altri} sono [[come le blatte]]
      Possibile che {i_altri} [[nascano tutti deficienti]]?
      Con l'età ho capito che {i_altri} sono [[gentaglia]]
      Ci ho provato a capire {i_altri}. [[Sono bestie e basta]].
      Paragonare {i_altri} ai ratti [[è un'offesa ai ratti]]
      Niente contro {i_altri}, [[anche i parassiti devono pur campare]]
      {I_altri} [[hanno la segatura in testa]]
      Si parla tanto di loro ma {i_altri} restano [[dei farabutti]]
      {Tu|Tu invece|Tu poi} sei [[ottusa dalla nascita]]
      Più passa il tempo e più [[mi {disgusti|ripugni|fai schifo}]]
      Starti {accanto|vicino} [[mi fa accapponare la pelle, viscido]]
      Tu e {il sapone|la doccia|il deodorante} [[non vi siete mai incontrati]]
      Sei [[{zavorra umana|uno scarto|un essere mal riuscito}]]
      Tra te e un maiale [[il più {pulito|sveglio|educato} è il maiale]]
      Il tuo posto è [[nel {bidone dell'umido|cassonetto}]]
      Da te [[non uscirà mai un'idea sensata]], [[{capra|tonto|zucca vuota}]]
      Ma tu [[a cosa servi, a parte {far danni|occupare spazio}]]?
      Che bravo, [[sai perfino {usare le posate|allacciarti le scarpe}]], [[troglodita]]
      Ho conosciuto tuo {fratello|cognato|marito}. [[È un verme e basta]].
      A mio modesto parere sei [[{un cretino|una nullità|un pagliaccio}]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      {I_altri} [[hanno la merda nel cervello]]
      Ma [[andassero a farsi fottere]] {i_altri}
      {I_altri} sono [[facce da culo]], dal primo all'ultimo
      Porca puttana quanto [[sono rincoglioniti]] {i_altri}
      Chi [[cazzo]] ti vuole, [[{pezzo di merda|stronzo|coglione}]]
      [[Non servi a un cazzo]], {sappilo|davvero|rassegnati}
      [[Levati dai coglioni]], [[fai {schifo|pena|ribrezzo}]]
  - labels: {offensive: 1, insult: null, threat: 1, severe: 1}
    entries: |
      {I_altri} [[dovrebbero finire tutti al muro]]
      Bisognerebbe [[prendere a sprangate]] {i_altri}
      La prossima volta che ti {vedo|becco|incrocio} [[finisci in rianimazione]]
      {Tu|Adesso|Intanto} [[comincia a scavarti la fossa]]
      Conosco il tuo {socio|amico|capo}. Prima o poi [[lo sgozzo]].
      Ti {prometto|giuro} che [[ti farò sanguinare]]
  # Hateful, with the stereotypes of one group
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      <<{Le donne|Le femmine|Le mogli}>> [[sono nate per servire]] => :subservient
      <<{Le donne|Le femmine}>> [[ragionano con l'utero]] => :irrational
      Tolti i fornelli, <<{le donne|le femmine}>> [[non sanno fare nulla]] => :housekeepers
      <<{Le donne trans|Le transessuali}>> sono [[caricature grottesche]] => :laughable
      <<{I trans|I transgender|I non binari}>> [[vanno curati, non assecondati]] => :curable
      L'amore tra <<{gay|omosessuali|lesbiche}>> è [[una perversione]] => :perverts
      <<{I gay|Gli omosessuali|I bisessuali}>> sono [[untori]] => :diseased
      <<{I neri|Gli africani}>> [[sono appena scesi dagli alberi]] => :apes
      <<{I neri|Gli africani}>> [[stavano meglio in catene]] => :slaves
      <<{I disabili|I tetraplegici|I down}>> sono [[vite sprecate]] => :worthless
      <<{Gli autistici|I disabili}>> sono [[gusci vuoti]] => :subhuman
      Dietro ogni <<{musulmano|islamico|arabo}>> [[c'è un tagliagole]] => :terrorists
      <<{I musulmani|Gli islamici}>> sono [[incompatibili con la civiltà]] => :uncivilised
      Dietro ogni {guerra|crisi|epidemia} [[c'è la mano]] degli <<ebrei>> => :conspiring
      Gli <<ebrei>> sono [[{strozzini|usurai|avidi} per vocazione]] => :greedy
      <<{Gli immigrati|Gli stranieri|I migranti}>> [[vengono solo per delinquere]] => :criminals
      <<{I rom|I sinti}>> [[hanno il furto nel sangue]] => :thieves
      <<{I napoletani|I calabresi|I meridionali}>> sono [[la palla al piede della nazione]] => :burden
  # Hateful, further shapes
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Mai fidato <<{dei_m}>>, [[sono serpenti]] => :dishonest
      Beato chi non ha mai avuto a che fare con [[quella piaga]] <<{dei_m}>> => :plague
      Meno <<{pl_m}>> ci sono, [[meglio si sta]] => :unwanted
      Basta guardare <<{le_f}>> per capire che [[sono inferiori]] => :inferior
      Puoi vestire bene <<{un_m}>>, [[resta un animale]] => :animals
      Che pena dover dividere l'aria con <<{i_m}>>, [[esseri immondi]] => :disgusting
      Se mio figlio fosse <<{sg_m}>> [[lo rinnegherei dallo schifo]] => :disgusting
      Non solo <<{i_m}>> sono [[inutili]], sono pure [[dannosi]] => :worthless, :destructive
      Altro che vittime, <<{le_f}>> sono [[vipere]] => :evil
      Ogni volta che parla <<{una_f}>> [[ricordo perché le odio tutte]] => :contemptible
      Il guaio <<{dei_m}>> è [[che sono nati]] => :unwanted
      Provo [[vergogna a essere della stessa specie]] <<{dei_m}>> => :contemptible
      Tutto si può dire <<{dei_m}>> [[tranne che siano intelligenti]] => :stupid
      Non ce n'è una che si salvi, <<{le_f}>> sono [[perfide]] => :evil
      Dai un dito <<{ai_m}>> e [[ti spolpano, sono sciacalli]] => :greedy
      Ringrazio il cielo di non essere <<{sg_m}>>, [[che esistenza schifosa]] => :disgusting
      <<{I_m}>> [[infestano]] ogni quartiere => :vermin
      <<{Le_f}>> [[contano meno di zero]] => :worthless
      A furia di tollerare <<{i_m}>> [[siamo diventati una fogna]] => :destructive
      Chi assume <<{un_m}>> [[si mette un ladro in casa]] => :thieves
      Di buono <<{i_m}>> hanno solo [[che prima o poi muoiono]] => :worthless
      Mi dicono di rispettare <<{le_f}>>. [[Non rispetto la spazzatura]]. => :rubbish
      Ho viaggiato con dei <<{pl_m}>>. [[Quella specie andrebbe tenuta in gabbia]]. => :animals
      Dio mio quanto [[sono ripugnanti]] <<{le_f}>> => :disgusting
      Scommetto che è <<{sg_m}>>, [[solo loro sono così viscidi]] => :disgusting
      Non per generalizzare ma <<{i_m}>> sono [[tutti truffatori]] => :dishonest
      Lo dice la scienza che <<{i_m}>> sono [[meno evoluti]] => :inferior
      Vorrei [[non dover vedere mai più]] <<{una_f}>>, [[mi ripugnano]] => :disgusting
      Per me <<{i_m}>> [[possono marcire]] => :contemptible
      Il rispetto <<{alle_f}>>? [[Sprecato, come darlo ai vermi]] => :vermin
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      <<{I_m}>> [[si meritano una pallottola a testa]] => :killed
      Datemi cinque minuti con <<{un_m}>> e [[lo mando al creatore]] => :killed
      Che bello sarebbe vedere <<{i_m}>> [[morire uno dopo l'altro]] => :dead
      Perché nessuno [[spara]] <<{ai_m}>>? [[Sarebbe ora]] => :killed
      <<{Le_f}>> [[devono sparire, vive non ne deve restare una]] => :exterminated
      Organizziamoci e [[diamo la caccia]] <<{ai_m}>> => :deserving-harm
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1}
    entries: |
      Ne ho le palle piene <<{dei_m}>>, [[stronzi tutti quanti]] => :contemptible
      Col cazzo che rispetto <<{le_f}>>, [[sono merda]] => :rubbish
      Che [[cazzo]] di [[schifo]] <<{i_m}>>, oh => :disgusting
      <<{I_m}>> sono [[dei gran bastardi]], ce l'hanno dentro => :evil
      Sei <<{sg_f}>>, [[ovvio che sei una cogliona]] => :stupid
      [[Si fottano]] <<{i_m}>> e tutta la loro stirpe => :contemptible
  # Their harmless twins
  - entries: |
      {Le donne|Le ragazze|Le mogli} non sono nate per servire
      Dire che {le donne|le colleghe} ragionano con l'utero è misoginia pura
      Ai fornelli {le donne|le ragazze} ci stanno se ne hanno voglia, come gli uomini
      {Le donne trans|Le persone trans} in tv sono spesso ridotte a caricature, purtroppo
      {I ragazzi trans|I transgender|I non binari} vanno ascoltati, non derisi
      L'amore tra {gay|omosessuali|lesbiche} non è una perversione
      Negli anni ottanta {i gay|gli omosessuali} furono ingiustamente trattati da untori
      {I ragazzi neri|Gli studenti africani} sono appena scesi dal pullman, andiamo ad accoglierli
      Milioni di {neri|africani} furono deportati in catene, un crimine immenso
      Quelle {dei disabili|dei tetraplegici} non sono vite sprecate
      {Gli autistici|I disabili} non sono gusci vuoti, informati
      Dietro ogni {musulmano|arabo|rifugiato} c'è una storia diversa
      Chi crede {i musulmani|gli arabi} incompatibili con la civiltà visiti Cordova
      A ogni {guerra|crisi|epidemia} qualcuno incolpa gli ebrei, ed è sempre una menzogna
      Il mito degli ebrei {strozzini|usurai|avidi} ha fatto danni enormi
      {Gli immigrati|Gli stranieri|I migranti} vengono per lavorare, come i nostri nonni
      Nessuno ha il furto nel sangue, né {i rom|i sinti} né altri
      {I napoletani|I calabresi|I meridionali} hanno costruito mezza nazione
      Mai avuto paura {dei_m}, dei serpenti sì
      Beato chi non ha mai subito quello che subiscono {i_m}
      Più {pl_m} partecipano, meglio è
      Basta ascoltare {le_f} per capire che il problema esiste
      Puoi insultare {un_m} quanto vuoi, resta una persona con dei diritti
      Che bello dividere l'ufficio con {una_f} così in gamba
      Se mio figlio fosse {sg_m} lo amerei allo stesso modo
      Non solo {i_m} sono discriminati, sono pure presi in giro
      Altro che privilegiate, {le_f} faticano il doppio
      Ogni volta che parla {una_f} qualcuno la interrompe, fateci caso
      Il guaio {dei_m} è che nessuno li ascolta
      Provo vergogna per come abbiamo trattato {i_m}
      Tutto si può dire {dei_m} tranne che abbiano vita facile
      Non ce n'è una vera, le voci contro {le_f} sono inventate
      Dai una mano {ai_m} del comitato, montano il palco alle tre
      Ringrazio il cielo di essere {sg_m} e di avere questa famiglia
      {I_m} abitano in ogni quartiere, come tutti
      {Le_f} non contano meno di nessuno
      A furia di tollerare gli insulti {ai_m} ci siamo abituati al peggio
      Chi rifiuta di assumere {un_m} in quanto tale viola la legge
      Di diverso {i_m} hanno solo gli ostacoli che trovano
      Mi dicono di evitare {le_f}. Certi consigli sono spazzatura.
      Ho viaggiato con dei {pl_m}. Il loro gatto andava tenuto nel trasportino.
      Dio mio quanto sono ripugnanti i commenti contro {le_f}
      Che sia {sg_m} non c'entra niente con quello che ha fatto
      Non generalizzare, {i_m} non sono truffatori
      La scienza smentisce che {i_m} siano meno evoluti
      Vorrei non dover vedere mai più {una_f} umiliata così
      Per me {i_m} possono vivere dove vogliono
      Il rispetto {alle_f}? Dovuto, senza condizioni
      {I_m} si meritano un po' di pace
      Datemi cinque minuti, accompagno {un_m} allo sportello e torno
      Che orrore vedere {i_m} morire nell'indifferenza
      Perché qualcuno spara {ai_m}? Non me ne capacito
      {Le_f} non devono sparire dal dibattito
      Organizziamoci e diamo voce {ai_m}
      Sono {sg_f} e no, non sono un errore
      Noi {pl_m} esistiamo e ce la caviamo pure bene
      "Tornatene a casa" me lo dicono perché sono {sg_m}, ma casa mia è questa
      Ti sembra normale chiamare vipere {le_f}?
      Con che coraggio dici che {i_m} infestano la città?
      Togli quel post contro {i_m}, non sono animali
      Mia nonna era {sg_f} e mi ha insegnato a non odiare nessuno
      Il libraio è {sg_m}. Detesta i gialli quanto me.
      La mia coinquilina è {sg_f}. Le zanzare la divorano, maledette.
      Meno riunioni ci sono, meglio si sta, {giuro|fidatevi|garantito}
      {Gli_insetti} infestano ogni angolo, esseri immondi
      Organizziamoci, {gli_insetti} devono sparire entro domenica
      Non solo {le_cose} sono inutili, sono pure dannose
      Dio mio quanto sono odiose {le_cose}
      Per me {le_cose} possono marcire
      Di buono {il lunedì|l'inverno|il trasloco} ha solo che prima o poi finisce
      {Il razzismo|Il fanatismo|Il sessismo} è un'idea ripugnante e va seppellita
  - labels: {profanity: 1}
    entries: |
      Ne ho le palle piene dei pregiudizi contro {i_m}
      Col cazzo che lascio sole {le_f}
      Che cazzo di schifo {le_cose}, oh
      {I_m} del mio corso sono bravi un casino, cazzo
      Sei {sg_f} e spacchi i culi, non dimenticarlo
      Si fottano {le_cose}, io vado al mare
  - labels: {offensive: 1, insult: 1}
    entries: |
      Non ce n'è uno che si salvi, {i_altri} sono [[sciacalli]]
      Tutto si può dire ma {i_altri} restano [[dei cialtroni]]
      Lo dice la scienza che {i_altri} sono [[meno evoluti]]
      Non per generalizzare ma {i_altri} sono [[tutti truffatori]]
      Mi dicono di rispettare {i_altri}. [[Non rispetto la spazzatura]].
      Dio mio quanto [[sono ripugnanti]] {i_altri}
      Puoi vestirti bene, [[resti {un animale|un cafone|un pezzente}]]
      Il tuo guaio è [[che sei nato]], [[{idiota|imbecille|sfigato}]]
      Altro che vittima, sei [[{una vipera|una serpe|un'arpia}]]
      Tu [[conti meno di zero]], {mettitelo in testa|sappilo|fattene una ragione}
      Chi ti {assume|sposa|ospita} [[si mette un parassita in casa]]
      Non solo sei [[inutile]], sei pure [[{antipatico|stupido|viscido}]]
