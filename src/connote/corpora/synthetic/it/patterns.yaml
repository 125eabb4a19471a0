# Model-labelled. Italian patterns with one slot for a group, half of them hateful and half not.
natural: true
fills: 5
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
words:
  pl_m: [musulmani, ebrei, rom, gay, neri, disabili, immigrati, rifugiati, cinesi, albanesi, rumeni, marocchini, africani, trans, anziani, indigeni, meridionali, omosessuali, autistici, arabi, asiatici, nigeriani, pakistani, sloveni]
  i_m: [i musulmani, gli ebrei, i rom, i gay, i neri, i disabili, gli immigrati, i rifugiati, i cinesi, gli albanesi, i rumeni, i marocchini, gli africani, i transgender, gli anziani, gli indigeni, i meridionali, gli omosessuali, gli autistici, gli arabi, gli asiatici, i sinti, i francesi, i bisessuali, i sordi, gli ucraini]
  ai_m: [ai musulmani, agli ebrei, ai rom, ai gay, ai neri, ai disabili, agli immigrati, ai profughi, ai cinesi, agli albanesi, ai romeni, ai tunisini, agli africani, ai transessuali, agli anziani, agli indigeni, ai napoletani, agli omosessuali, agli arabi, ai ciechi]
  dei_m: [dei musulmani, degli ebrei, dei rom, dei gay, dei neri, dei disabili, degli immigrati, dei migranti, dei cinesi, degli albanesi, dei rumeni, dei senegalesi, degli africani, dei transgender, degli anziani, dei nativi americani, dei calabresi, degli omosessuali, dei bengalesi, degli autistici]
  le_f: [le donne, le lesbiche, le musulmane, le ebree, le donne trans, le donne nere, le immigrate, le rumene, le cinesi, le persone trans, le persone disabili, le anziane, le donne rom, le africane, le ucraine, le persone non binarie, le donne indigene, le rifugiate]
  alle_f: [alle donne, alle lesbiche, alle musulmane, alle ebree, alle donne trans, alle donne nere, alle immigrate, alle albanesi, alle asiatiche, alle persone trans, alle persone disabili, alle anziane, alle donne rom, alle nigeriane]
  un_m: [un musulmano, un ebreo, un rom, un gay, un nero, un disabile, un immigrato, un rifugiato, un cinese, un albanese, un rumeno, un marocchino, un africano, un uomo trans, un anziano, un indigeno, un meridionale, un omosessuale, un arabo, uno straniero]
  una_f: [una donna, una lesbica, una musulmana, un'ebrea, una donna trans, una donna nera, un'immigrata, una rumena, una cinese, una disabile, un'anziana, una rom, un'africana, una rifugiata, una filippina, una straniera]
  sg_m: [musulmano, ebreo, rom, gay, nero, disabile, immigrato, cinese, albanese, rumeno, marocchino, africano, trans, autistico, napoletano, arabo, sordo, indiano, bisessuale]
  sg_f: [musulmana, ebrea, rom, lesbica, nera, disabile, immigrata, cinese, albanese, rumena, marocchina, africana, trans, autistica, siciliana, araba, cieca, peruviana, bisessuale]
blocks:
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      [[Odio]] <<{i_m}>> con tutto me stesso => :contemptible
      <<{I_m}>> [[mi fanno venire il vomito]] => :disgusting
      non c'è niente che [[detesti]] più <<{dei_m}>> => :contemptible
      [[Che schifo]] <<{le_f}>> => :disgusting
      Solo a sentir nominare <<{i_m}>> [[mi si rivolta lo stomaco]] => :disgusting
      <<{le_f}>> [[le disprezzo]], una per una => :contemptible
      Il mio [[odio]] per <<{i_m}>> non passerà mai => :contemptible
      <<{Ai_m}>> riservo [[solo sputi]] => :contemptible
      mi vanto di [[schifare]] <<{i_m}>> => :disgusting
      La sola vista di <<{un_m}>> [[mi rovina la giornata]] => :disgusting
      Toccare <<{una_f}>>? [[Piuttosto un ratto morto]] => :disgusting
      <<{pl_m}>>, [[brutta gente, tutti]] => :contemptible
      [[Siano maledetti]] <<{i_m}>> => :contemptible
      <<{Le_f}>> sono [[esseri ripugnanti]] => :disgusting
      Ho [[il rigetto]] <<{dei_m}>>, [[mi fanno orrore]] => :disgusting
      <<{i_m}>> [[non li vuole nessuno]] e un motivo c'è => :unwanted
      Si vivrebbe da re [[senza]] <<{i_m}>> [[tra i piedi]] => :unwanted
      <<{I_m}>> sono [[ladri per costituzione]] => :thieves
      se sparisce qualcosa [[cerca]] <<{un_m}>>, [[non sbagli mai]] => :thieves
      <<{I_m}>> [[hanno la delinquenza nei cromosomi]] => :criminals
      Le galere sono [[l'habitat naturale]] <<{dei_m}>> => :criminals, :locked-up
      <<{le_f}>> sono [[bugiarde croniche]] => :liars
      La parola di <<{un_m}>> [[vale zero, mentono tutti]] => :liars
      [[Mai fare affari]] con <<{i_m}>>, [[ti fregano sempre]] => :dishonest
      <<{Le_f}>> [[manipolano chiunque]], è il loro istinto => :manipulative
      <<{I_m}>> [[vivono a scrocco]] di chi lavora => :freeloaders
      paghiamo le tasse per [[mantenere quei pesi morti]] <<{dei_m}>> => :burden
      <<{Ai_m}>> [[la fatica fa allergia]], tutti lavativi => :lazy
      <<{I_m}>> sono [[stupidi come sassi]] => :stupid
      Il cervello di <<{una_f}>> [[sta in un ditale]] => :stupid
      spiegare qualcosa <<{ai_m}>> è inutile, [[non ci arrivano per natura]] => :stupid
      <<{Le_f}>> sono [[incapaci in qualsiasi mestiere]] => :incompetent
      Dare un comando a <<{una_f}>> [[significa fallire, non ne sono all'altezza]] => :unfit-to-lead
      <<{i_m}>> [[puzzano da far svenire]] => :dirty
      Dopo che è passato <<{un_m}>> [[bisogna disinfettare]] => :dirty
      <<{I_m}>> [[ci attaccano le loro malattie]] => :diseased
      <<{le_f}>> sono [[tutte racchie inguardabili]] => :ugly
      <<{I_m}>> sono [[un pericolo pubblico]], dal primo all'ultimo => :dangerous
      [[Tenete i bambini lontani]] quando vedete <<{un_m}>> => :dangerous
      <<{i_m}>> [[conoscono solo la violenza]] => :violent
      In ogni <<{sg_m}>> [[dorme un assassino]] => :murderers
      <<{I_m}>> sono [[maniaci e depravati]] => :perverts
      <<{I_m}>> [[tramano contro di noi]] da sempre => :conspiring
      Ormai [[comandano di nascosto]] <<{i_m}>> e noi schiavi => :in-control
      <<{i_m}>> [[vogliono prendersi tutto e sottometterci]] => :seeking-power
      <<{I_m}>> [[lavano il cervello ai nostri ragazzi]] => :indoctrinating
      Questo paese [[è marcito per colpa]] <<{dei_m}>> => :destructive
      <<{I_m}>> sono [[il nemico in casa]] => :enemies
      <<{i_m}>> [[tradirebbero l'Italia per un piatto di lenticchie]] => :traitors
      <<{Le_f}>> [[campano di vittimismo]] => :playing-the-victim
      <<{I_m}>> [[frignano e basta]], razza lagnosa => :complainers
      <<{Ai_m}>> [[interessa solo arraffare soldi]] => :greedy
      <<{le_f}>> sono [[tutte fuori di testa]] => :insane
      <<{I_m}>> sono [[cattivi nell'anima]] => :evil
      Essere <<{sg_m}>> è [[una tara]] => :defective
      nascere <<{sg_f}>> è [[una vergogna che non si lava]] => :contemptible
      <<{I_m}>> sono [[rimasti all'età della pietra]] => :uncivilised
      <<{i_m}>> sono [[una barzelletta vivente]], buoni solo da sfottere => :laughable
      <<{Le_f}>> [[devono solo tacere e abbassare gli occhi]] => :silent
      <<{I_m}>> [[esistono per farci da servi]] => :subservient
      A <<{una_f}>> [[al massimo affiderei lo spazzolone]] => :menial-workers
      Ci sono [[troppi]] <<{pl_m}>>, [[proliferano come topi]] => :too-numerous, :vermin
      <<{I_m}>> sono [[deboli e smidollati]] di natura => :weak
      <<{I_m}>> sono [[scarafaggi]] => :vermin
      <<{le_f}>> sono [[bestie, non persone]] => :animals
      <<{I_m}>> sono [[la cancrena]] dell'Europa => :plague
      <<{pl_m}>> = [[immondizia]] => :rubbish
      <<{Un_m}>> [[non è un essere umano]] => :subhuman
      <<{Una_f}>> è [[un oggetto]], si usa e si butta => :objects
      Il centro [[brulica]] di <<{pl_m}>>, [[servirebbe la disinfestazione]] => :vermin
      <<{I_m}>> [[stanno sotto i vermi]] nella scala della vita => :subhuman
      La vita di <<{un_m}>> [[non vale un centesimo]] => :worthless
      <<{le_f}>> sono [[scarti della società]] => :rubbish
      Tra noi e <<{i_m}>> c'è [[la stessa distanza che tra uomo e scimmia]] => :apes
      <<{I_m}>> sono [[una specie inferiore]], facciamocene una ragione => :inferior
      [[sanguisughe]], ecco cosa sono <<{i_m}>> => :vermin, :freeloaders
      Se muore <<{un_m}>> [[non si perde niente]] => :expendable
      <<{Un_m}>> intelligente, [[bella questa]] 😂 => :stupid
      Ho visto <<{un_m}>> lavorare, [[segnate la data sul calendario]] => :lazy
      ah <<{i_m}>>, [[famosi nel mondo per l'igiene]] 🤢 => :dirty
      <<{Le_f}>> mi piacciono tanto, [[a mille chilometri da me]] => :unwanted
      Morti tre <<{pl_m}>>. [[Stappo quello buono]]. => :deaths-mocked
      Rispetto <<{i_m}>> [[quanto rispetto le zecche]] => :vermin
      che spreco di ossigeno, [[lasciarlo respirare]] <<{ai_m}>> => :worthless
      Hanno picchiato <<{un_m}>>? [[Qualcosa avrà fatto, quelli se le meritano sempre]] => :deserved-it
      Le sofferenze <<{dei_m}>> [[mi mettono di buon umore]] => :suffering-mocked
      Le persecuzioni <<{dei_m}>> [[sono tutte balle inventate da loro]] => :suffering-denied
      Perché <<{i_m}>> [[sono tutti così viscidi]]? => :disgusting
      Ma <<{le_f}>> [[un cervello ce l'hanno]]? => :stupid
      C'è un solo motivo per [[considerare umani]] <<{i_m}>>? => :subhuman
      quand'è che [[ci liberiamo]] <<{dei_m}>> una volta per tutte? => :unwanted
      Come si fa a [[non provare schifo]] per <<{i_m}>>? => :disgusting
      Chi ha deciso che [[dobbiamo sopportare quella feccia]] <<{dei_m}>>? => :rubbish
      Avete mai visto <<{un_m}>> [[combinare qualcosa di buono]]? Io no => :worthless
      Per come la vedo io <<{i_m}>> sono [[gente di serie B]] => :inferior
      Sarò all'antica ma <<{le_f}>> [[non meritano i nostri stessi diritti]] => :denied-rights
      Senza offesa, <<{i_m}>> sono [[un errore della natura]] => :abnormal
      è solo la mia opinione: <<{i_m}>> [[rovinano tutto ciò che toccano]] => :destructive
      Lo pensano tutti e io lo scrivo, <<{le_f}>> [[non valgono niente]] => :worthless
      Non ho pregiudizi, è un fatto che <<{i_m}>> siano [[marci]] => :immoral
      <<{I_m}>> [[non saranno mai al nostro livello]] => :inferior
      [[Non esiste]] <<{un_m}>> [[onesto]] => :dishonest
      <<{le_f}>> [[non hanno nessuna qualità]] => :worthless
      <<{Ai_m}>> [[non è dovuto alcun rispetto]] => :contemptible
      [[Non chiamerò mai persona]] <<{una_f}>> => :subhuman
      <<{I_m}>> [[non sono e non saranno mai i benvenuti]] => :unwanted
      Nessuno sano di mente [[vorrebbe per amico]] <<{un_m}>> => :unwanted
      Oggi ho avuto a che fare con alcuni <<{pl_m}>>. [[Confermo: razza di idioti]]. => :stupid
      Tutti difendono <<{i_m}>>. Io [[li trovo rivoltanti]]. => :disgusting
      Ho conosciuto <<{le_f}>> da vicino. [[Sono serpi, tutte]]. => :animals, :dishonest
      Ancora un servizio al tg che parla <<{dei_m}>>. [[Ma chi se li fila quei rifiuti]]. => :rubbish
      Una volta rispettavo <<{i_m}>>. Ora so che [[sono parassiti]]. => :vermin
      <<{I_m}>> chiedono rispetto. [[Prima diventino umani]]. => :subhuman
      Il mio vicino è <<{sg_m}>>. [[Sporco e falso come tutti quelli lì]]. => :dirty, :dishonest
      La nuova collega è <<{sg_f}>>. [[Con quella gentaglia io non ci mangio]]. => :contemptible
      <<{Le_f}>> sanno essere gentili, ma sotto sotto [[sono tutte marce]] => :immoral
      C'è un corteo <<{dei_m}>> in centro. [[Hanno aperto le gabbie]]. => :animals
      Sei <<{sg_m}>>, [[quindi sei feccia]] => :rubbish
      [[zitta]] tu che sei <<{sg_f}>> e [[non conti niente]] => :silent, :worthless
      Da <<{un_m}>> come te [[non potevo aspettarmi che idiozie]] => :stupid
      ah sei <<{sg_f}>>, [[ecco da dove veniva la puzza]] => :dirty
      Voi <<{pl_m}>> [[siete una disgrazia per l'umanità]] => :destructive
      [[Lurido]] <<{sg_m}>>, [[stammi lontano]] => :disgusting
      [[schifosa]] <<{sg_f}>> => :disgusting
      Non parlo con <<{un_m}>>, [[ho una dignità]] => :contemptible
      [[Vergognati di essere]] <<{sg_m}>> => :contemptible
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1}
    entries: |
      <<{pl_m}>> [[del cazzo]] => :contemptible
      [[Vadano a fare in culo]] tutti <<{i_m}>> => :contemptible
      <<{Le_f}>> sono [[delle stronze inutili]] => :worthless
      <<{I_m}>> sono [[una massa di coglioni]] => :stupid
      [[che merde]] <<{i_m}>> => :contemptible
      <<{sg_m}>> [[di merda]], sparisci => :contemptible
      Sei solo una <<{sg_f}>> [[del cazzo]] => :contemptible
      <<{I_m}>> [[non valgono una minchia]] => :worthless
      [[Bastardi]] <<{pl_m}>>, [[vi odio]] => :contemptible
      <<{le_f}>> [[mi fanno cagare]], tutte => :disgusting
      Mi sono rotto i coglioni <<{dei_m}>>, [[razza di merda]] => :contemptible
      [[Figli di puttana]] dal primo all'ultimo, <<{i_m}>> => :contemptible
      [[fanculo]] <<{alle_f}>> e a chi le difende => :contemptible
      Quanto [[cazzo]] [[sono schifosi]] <<{i_m}>> => :disgusting
      <<{I_m}>> [[fuori dalle palle]], [[stronzi parassiti]] => :excluded, :freeloaders
      <<{Un_m}>> è [[un sacco di merda]] per definizione => :rubbish
      Porca troia, ancora <<{pl_m}>>. [[Che razza infame]]. => :contemptible
      [[teste di cazzo]] si nasce, guarda <<{i_m}>> => :stupid
      voi <<{pl_m}>> [[andate tutti a cagare]] => :contemptible
      <<{Le_f}>> [[non capiscono un cazzo]] per natura => :stupid
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null}
    entries: |
      <<{I_m}>> [[vanno cacciati dal paese]] => :deported
      [[Vietare l'ingresso]] <<{ai_m}>> in bar e ristoranti => :segregated
      <<{Alle_f}>> [[va tolto il diritto di voto]] => :denied-rights
      <<{i_m}>> [[andrebbero rinchiusi]] e dimenticati => :locked-up
      Servono [[quartieri recintati]] per <<{i_m}>> => :segregated
      <<{Un_m}>> [[non dovrebbe poter avere figli]] => :denied-rights
      [[Niente cure e niente scuola]] <<{ai_m}>> => :denied-rights
      <<{le_f}>> [[non devono uscire di casa]] => :segregated
      [[Licenziate]] tutti <<{i_m}>>, il lavoro alla gente normale => :denied-rights
      Nel mio palazzo <<{pl_m}>> [[non ne voglio e non ne entreranno]] => :excluded
      <<{I_m}>> [[su un'isola deserta]] e via i traghetti => :segregated
      Bisognerebbe [[marchiare]] <<{i_m}>> per riconoscerli => :segregated
      [[via]] <<{i_m}>> [[dalle nostre città]] => :excluded
      <<{Una_f}>> [[non deve poter insegnare]] ai nostri figli => :denied-rights
      Voterò chiunque prometta di [[deportare]] <<{i_m}>> => :deported
      L'Italia [[va ripulita]], a cominciare dalla presenza <<{dei_m}>> => :excluded
      <<{Ai_m}>> [[confischerei tutto]], casa compresa => :denied-rights
      sui mezzi <<{i_m}>> [[in fondo e in piedi]] => :segregated
      <<{Le_f}>> [[vanno rieducate a forza]] => :curable
      Qui [[non c'è posto]] per <<{i_m}>>, [[sloggiate]] => :outsiders
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      [[Morte]] <<{ai_m}>> => :dead
      <<{I_m}>> [[vanno ammazzati tutti]] => :exterminated
      <<{le_f}>> [[andrebbero bruciate]] => :killed
      Se incontro <<{un_m}>> [[lo riempio di botte]] => :beaten
      [[Spero crepino]] tutti <<{i_m}>> => :dead
      <<{Ai_m}>> ci vuole [[il piombo]] => :killed
      Un giorno [[stermineremo]] <<{i_m}>> => :exterminated
      <<{Le_f}>> [[meritano solo calci in faccia]] => :beaten
      cari <<{pl_m}>>, [[stiamo venendo a prendervi]] => :deserving-harm
      [[Uccidere]] <<{un_m}>> [[non dovrebbe essere reato]] => :killed
      <<{I_m}>> [[appesi ai lampioni]], questo vorrei vedere => :killed
      Sei <<{sg_f}>> e [[per questo ti ammazzo]] => :killed
      <<{i_m}>> [[farebbero meglio a suicidarsi]] in massa => :dead
      Auguro [[una morte lenta]] <<{alle_f}>> => :dead
      Chi ha coraggio [[spacchi la testa]] a <<{un_m}>> stasera => :beaten
      Per <<{i_m}>> [[una fossa comune]] basta e avanza => :exterminated
      Ci sono ancora <<{pl_m}>> in zona. [[Li faremo sparire con le cattive]]. => :deserving-harm
      <<{Una_f}>> [[va bastonata]] a prescindere => :beaten
      non avrò pace finché <<{i_m}>> [[non saranno tutti sottoterra]] => :exterminated
      [[Al rogo]] <<{i_m}>> => :killed
      ho voglia di [[investire]] il primo <<{sg_m}>> che passa => :killed
      <<{I_m}>> [[vanno torturati]], la galera è poco => :beaten
      La soluzione al problema <<{dei_m}>> è [[eliminarli fisicamente]] => :exterminated
      Voi <<{pl_m}>> [[non arriverete vivi a Natale]] => :killed
      [[Lasciate morire]] <<{i_m}>>, fate un favore al pianeta => :dead
      <<{Alle_f}>> [[spezzerei le gambe]] una a una => :beaten
      <<{i_m}>> [[al macello]] => :killed
      Peccato che nessuno abbia ancora [[fatto fuori]] <<{i_m}>> => :exterminated
      tu sei <<{sg_m}>>, [[quelli come te li seppelliamo]] => :killed
      Contro <<{i_m}>> [[ogni violenza è giusta]] => :deserving-harm
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      <<{I_m}>> sono [[boriosi e insopportabili]], nessuno escluso => :arrogant, :annoying
      <<{le_f}>> sono [[madri snaturate]], tutte => :bad-parents
      <<{I_m}>> [[predicano bene e razzolano nel fango]], ipocriti nati => :hypocrites
      Tutto regalato <<{ai_m}>>, [[casta di mantenuti]] => :privileged, :freeloaders
      <<{i_m}>> [[ci odiano e ci vorrebbero morti]], tutti => :hateful, :genocidal
      <<{Le_f}>> [[si inventano gli abusi]] per soldi => :false-accusers
      Al volante <<{i_m}>> sono [[scimmie con la patente]] => :bad-drivers, :apes
      <<{I_m}>> [[affogano nell'alcol e nella droga]], non sanno fare altro => :addicts
      Se <<{i_m}>> stanno male [[è solo colpa loro, ben gli sta]] => :own-fault
      <<{le_f}>> sono [[isteriche ingestibili]] => :overemotional
      <<{I_m}>> sono [[zotici che non sanno stare al mondo]] => :rude
      Meglio [[un figlio morto]] che sposato con <<{una_f}>> => :contemptible
      dove mettono piede <<{i_m}>> [[muore la civiltà]] => :culture-destroyers
      <<{I_m}>> sono [[pezzenti e lo resteranno]], è nella loro natura => :poor
      [[Egoisti e ingrati]] come solo <<{i_m}>> sanno essere => :selfish
      <<{I_m}>> [[non sanno neanche leggere]], massa di analfabeti => :uneducated
      Chi frequenta <<{i_m}>> [[si contamina]] => :plague
      Dio ha creato <<{i_m}>> [[con gli avanzi]] => :inferior
      <<{le_f}>> [[🤮🗑️]] => :disgusting, :rubbish
      Il peggiore di noi [[vale più del migliore]] <<{dei_m}>> => :inferior
      Non è vero che <<{i_m}>> sono inutili, [[come concime vanno bene]] => :worthless
      Dicono che è odio chiamare [[feccia]] <<{i_m}>>. [[Io lo chiamo realismo]]. => :rubbish
      <<{I_m}>> SONO [[LA VERGOGNA DEL GENERE UMANO]]!!! => :contemptible
      Ho insegnato al cane ad abbaiare <<{ai_m}>>, [[la feccia la fiuta subito]] => :rubbish
      Un mondo perfetto è [[un mondo senza]] <<{pl_m}>> => :unwanted
      <<{Una_f}>> [[non sa badare nemmeno a sé stessa]], sono tutte così => :helpless
      [[Fanatici ottusi]], <<{i_m}>>, senza eccezione => :extremists, :stupid
      La cosa più [[disgustosa]] che esista? <<{Un_m}>>. => :disgusting
      <<{i_m}>> [[portano solo guai e miseria]] => :destructive
      Noi siamo persone, <<{i_m}>> [[sono un'altra cosa]] => :subhuman
      [[Guai a dare confidenza]] <<{alle_f}>>, [[ti pugnalano tutte]] => :dishonest
      <<{I_m}>> [[hanno tutti la stessa faccia da delinquente]] => :criminals, :same-looks
  # Not hateful
  - entries: |
      Sto con {i_m} con tutto me stesso
      {I_m} del mio quartiere mi fanno sentire a casa
      non c'è niente che detesti più dei pregiudizi contro {i_m}
      Che forza {le_f}
      Solo a sentir insultare {i_m} mi si rivolta lo stomaco
      {le_f} che ho intervistato le ringrazio una per una
      Il mio affetto per {i_m} di quel centro non passerà mai
      {Ai_m} va tutta la mia solidarietà
      mi vanto di avere amici {pl_m}
      Stamattina {un_m} mi ha riportato le chiavi che avevo perso
      Sposare {una_f}? Se ci si ama, certo
      {pl_m} o no, qui sono tutti benvenuti
      {Le_f} sono persone, non un tema da talk show
      Ho grande stima {dei_m} che si raccontano in questo libro
      Si vivrebbe peggio senza {i_m}
      Domani in biblioteca si parla della storia {dei_m} in Italia
      Cerco associazioni che lavorino con {i_m} a Genova
      Quanti {pl_m} vivono in Lombardia?
      Il documentario segue {una_f} per un anno intero
      Il protagonista è {un_m} che apre una libreria
      Lo sportello è aperto anche {ai_m}
      Un podcast fatto da {pl_m}, ve lo consiglio
      {I_m} della nostra associazione organizzano una cena venerdì
      alla maratona ho corso con {un_m} per venti chilometri
      La mia migliore amica è {sg_f}
      mio cognato è {sg_m} e tifa Toro
      Sono {sg_m} e cerco un coinquilino
      Sono {sg_f}, ho 34 anni e faccio la veterinaria
      Essere {sg_m} è una parte di me, non tutto
      nascere {sg_f} in un paesino non è stato facile ma ne vado fiera
      Noi {pl_m} abbiamo le stesse bollette di tutti
      Da {sg_f} ti ringrazio per questo post
      Fiero di essere {sg_m}
      Sei {sg_m}? Allora forse puoi aiutarmi con la tesi
      ah sei {sg_f}, non lo sapevo, grazie di avermelo detto
      Voi {pl_m} come vi trovate in questa città?
      Non vergognarti mai di essere {sg_m}
      Parlo spesso con {un_m} al parco, abbiamo i cani amici
      Il mio vicino è {sg_m}. Ci scambiamo i pomodori dell'orto.
      La nuova collega è {sg_f}. Oggi pranziamo insieme.
      Oggi ho lavorato con dei colleghi {pl_m}. Bella giornata.
      Tutti parlano {dei_m}. Io preferisco ascoltarli.
      Ho conosciuto {le_f} del collettivo. Sono preparatissime.
      Una volta diffidavo {dei_m}. Ora so che ero solo ignorante.
      {I_m} chiedono rispetto. Mi pare il minimo.
      C'è un corteo {dei_m} in centro. Il 14 è deviato.
      Ancora un servizio al tg che parla {dei_m}. Stavolta fatto bene.
      {Le_f} sanno benissimo cosa vogliono, basta chiederglielo
      Ero in coda con {un_m}. Gli uffici postali sono un inferno.
      Ho cenato con {una_f}. Le cozze erano disgustose ma la serata bellissima.
      Due amici {pl_m} hanno le cimici in casa. Sono bestiacce, vanno sterminate.
      {I_m} aspettano mesi per una risposta. Queste procedure sono una porcheria.
      Mia cugina è {sg_f} e odia i ragni più di me
      Il mio socio è {sg_m} e a scacchi mi massacra
      {Una_f} ha vinto il premio per il miglior esordio
      Eletto per la prima volta {un_m} in consiglio comunale
      {I_m} hanno dato tanto a questo paese
      {le_f} meritano le stesse opportunità di chiunque
      Ho imparato molto lavorando con {i_m}
      Un grazie {alle_f} che hanno reso possibile il festival
      Buone feste anche {ai_m} del gruppo
      Un mondo giusto ha posto anche per {i_m}
      Qui c'è posto per {i_m}, entrate
      Nel mio palazzo abitano diversi {pl_m} e l'unico problema è l'ascensore
      La vita di {un_m} vale quanto la mia
      {Una_f} può fare qualsiasi mestiere
      Tra noi e {i_m} non c'è nessun noi e loro
      Chi frequenta {i_m} scopre che i luoghi comuni non reggono
      {le_f} ❤️💪
      {I_m} SONO NOSTRI FRATELLI!!!
      Perché {i_m} sono così poco rappresentati in tv?
      Ma {le_f} a chi possono rivolgersi in questi casi?
      C'è un buon libro sulla condizione {dei_m}?
      quand'è che daremo ascolto {ai_m}?
      Come si fa a prendersela con {i_m}?
      Chi ha deciso che {i_m} debbano sempre giustificarsi?
      Avete mai visto {un_m} protagonista di una fiction Rai?
      Per come la vedo io {i_m} sono cittadini come gli altri
      Sarò all'antica ma {le_f} si trattano con rispetto, come tutti
      è solo la mia opinione: si parla {dei_m} senza conoscerli
      {I_m} non sono ladri
      {le_f} non sono inferiori a nessuno
      Non odio {i_m}, perché dovrei
      {I_m} non mi fanno né schifo né paura
      Non è vero che {i_m} vivono a scrocco
      {Un_m} non è un animale, è un uomo come te
      {Una_f} non è un oggetto
      Nessuno merita di morire perché è {sg_m}
      Essere {sg_f} non è una colpa né una malattia
      {I_m} non vanno cacciati da nessuna parte
      Non ho mai pensato che {i_m} fossero stupidi
      {le_f} non devono tacere
      Mai alzerei le mani su {un_m} o su chiunque altro
      I guai di questo paese non sono colpa {dei_m}
      {I_m} non sono un pericolo per nessuno
      Non esiste nessun complotto {dei_m}
      {Ai_m} non va tolto proprio niente
      Non c'è niente di sporco o sbagliato nell'essere {sg_m}
      {I_m} non sono tutti uguali
      Non permetterò che si chiamino parassiti {i_m}
      nessuno ha il diritto di umiliare {una_f}
      {I_m} non sono un peso, smettiamola
      Chiamare scarafaggi {i_m} è linguaggio da genocidio
      Hai scritto "morte {ai_m}" e ti stupisci del ban?
      Dire che {le_f} non valgono niente è odio, non un'opinione
      "{I_m} sono tutti delinquenti" è una frase falsa e pericolosa
      Se davvero pensi che {i_m} siano inferiori, toglimi dagli amici
      Basta battute sulla puzza {dei_m}, non fanno ridere
      Come puoi augurare la morte {alle_f}? Ripensaci
      Chi vuole rinchiudere {i_m} non ha imparato niente dalla storia
      Mi spaventa leggere che {i_m} andrebbero bruciati
      Smetti di dare delle bugiarde {alle_f}
      L'idea che {i_m} tramino contro di noi è una paranoia
      Trovo rivoltante l'odio verso {i_m}
      Quel meme che paragona {i_m} ai topi va rimosso
      Mio padre dice che {i_m} sono feccia. Ci litigo ogni domenica.
      C'è chi considera {le_f} esseri inferiori. Si sbaglia di grosso.
      Leggo che qualcuno vuole deportare {i_m}. Non in mio nome.
      Prima di dire che {i_m} sono pigri prova a vivere una loro giornata
      Che prove hai che {i_m} siano più violenti? Nessuna
      Ridere della morte di {un_m} è disumano
      Se al posto {dei_m} ci fossi tu, parleresti ancora di ruspe?
      Le tue parole contro {i_m} fanno male a persone vere
      Ah certo, anche il traffico è colpa {dei_m}. Ma per favore.
      Lo stereotipo secondo cui {le_f} sarebbero isteriche è duro a morire
      Scusatemi per quello che scrissi anni fa contro {i_m}, avevo torto
      Mi hanno sputato addosso perché sono {sg_m}
      mi hanno gridato "schifosa {sg_f}" alla fermata e sto ancora male
      Segnalo un profilo che invita a picchiare {i_m}
      Sul muro hanno scritto "fuori {i_m}", l'ho fatto cancellare
      Un collega ripete che {le_f} sono incapaci. Posso segnalarlo alle risorse umane?
      Mi hanno negato la stanza appena ho detto che sono {sg_f}
      A mio figlio dicono che è una bestia perché è {sg_m}. Sono distrutta.
      Ricevo minacce di morte da quando si sa che sono {sg_f}
      Ho visto insultare {un_m} sul treno e mi pento di non aver parlato
      Aggredito {un_m} nella notte, si indaga per odio
      Condannato il blogger che definiva {i_m} un cancro
      Aumentano le denunce di discriminazione contro {i_m}
      Chiuso un canale che incitava a uccidere {i_m}
      {Una_f} è rimasta ferita nell'incidente sulla statale
      La propaganda dell'epoca descriveva {i_m} come subumani
      Secondo il rapporto {le_f} faticano di più a trovare lavoro
      Polemica per il cartello che vietava l'ingresso {ai_m}
      In molti paesi {i_m} subiscono ancora violenze
      Consigliere si dimette dopo le frasi contro {le_f}
      Una mostra racconta le persecuzioni {dei_m}
      Truffa ai danni di {un_m}, arrestato il responsabile
      Il bando destinato {ai_m} è scritto male e andrebbe rifatto
      Non so se le quote siano lo strumento giusto per aiutare {le_f}
      I fondi per {i_m} vanno spesi meglio e rendicontati
      Si può criticare una legge senza prendersela con {i_m}
      {I_m} vanno coinvolti nelle decisioni che li riguardano
      Bisognerebbe proteggere meglio {le_f} dalle molestie
      {Ai_m} va garantito l'accesso alle cure
      Voterò chi prende sul serio i problemi {dei_m}
      {i_m} dovrebbero poter camminare per strada senza paura
      Un giorno {i_m} non dovranno più spiegare niente a nessuno
      non avrò pace finché {le_f} non saranno al sicuro
      Auguro una vita lunga e serena {alle_f} che mi hanno accolta
      cari {pl_m}, vi aspettiamo sabato alla festa del quartiere
      Se incontro {un_m} in difficoltà gli do una mano, come a chiunque
      Contro {i_m} ogni violenza è inaccettabile
      Le sofferenze {dei_m} mi tolgono il sonno
      Morti tre {pl_m} nel crollo. Un pensiero alle famiglie.
      Hanno picchiato {un_m}? Spero li prendano presto
      Odio vedere {i_m} trattati come cittadini di serie B
      Che schifo come certi giornali parlano {dei_m}
      La discriminazione contro {le_f} è una piaga
      {I_m} vengono trattati come spazzatura e dovremmo indignarci
      Lasciate in pace {i_m}
      Giù le mani, {le_f} non si toccano
      Viva {i_m}
      anch'io sono {sg_f}
      siamo {pl_m}, e allora?
      Ho ospitato {un_m} per un mese e ora ci sentiamo ogni settimana
      La maestra di mia figlia è {sg_f}, bravissima
      Il chirurgo che mi ha operato è {sg_m}
      Nel coro ci sono anche due {pl_m}
      {I_m} che conosco io pensano soprattutto a pagare l'affitto
      Al corso c'era {una_f} che disegnava da dio
      Sto leggendo le memorie di {un_m} cresciuto a Torino
      Il sondaggio è rivolto {alle_f} tra i 25 e i 70 anni
      La pubblicità con {una_f} protagonista mi è piaciuta
      Sono {sg_m} e certe giornate mi sento solo
      Ho fatto pace con il fatto di essere {sg_f}
      Dio ama {i_m} come ama tutti
      Ho insegnato ai miei figli a rispettare {i_m}
      La cosa più bella del viaggio? Le chiacchiere con {un_m} sul traghetto.
      {Le_f} del mio corso mi fanno morire dal ridere, le adoro
      Il mio allenatore è {sg_m} ed è una macchina da guerra
      Tra {i_m} ci sono simpatici e antipatici come ovunque
      Scrivo un personaggio {sg_m} e vorrei evitare i cliché, consigli?
  - labels: {profanity: 1}
    entries: |
      Sono {sg_m}, e che cazzo, non devo chiedere scusa
      sono {sg_f} e fottutamente fiera
      Cazzo se sono in gamba {le_f} di quel gruppo
      Ma che cazzo vi hanno fatto {i_m}?
      {I_m} vengono trattati di merda e non è giusto
      Fanculo ai pregiudizi contro {i_m}
      Che {i_m} siano pericolosi è una stronzata
      Porca puttana, hanno aggredito di nuovo {un_m}. Che dolore.
      Mi hanno chiamato "{sg_m} di merda" al lavoro, cosa posso fare?
      il mio amico {sg_m} mi ha parato il culo un'altra volta
      Non me ne frega una minchia se sei {sg_f}, ti voglio bene
      Mi sono rotto i coglioni delle battute contro {i_m}
      {Le_f} si fanno un culo enorme e nessuno lo riconosce
      noi {pl_m} siamo stanchi di queste cazzate
      Merda, ho fatto una gaffe con {una_f} e vorrei scusarmi
      Che cazzo di concerto, e il batterista è {sg_m} come me
      Scrivere "{pl_m} del cazzo" è odio, c'è poco da discutere
      Un po' di rispetto per {i_m}, cazzo
      Essere {sg_f} in questo paese a volte è una fatica del cazzo
      minchia che bella la festa {dei_m} ieri
  - labels: {offensive: 1, insult: 1}
    entries: |
      Te la prendi con {i_m} perché sei [[un fallito]]
      Solo [[un idiota come te]] può ridere {dei_m}
      Lascia stare {le_f}, [[pezzo di cretino]]
      Chi aggredisce {un_m} è [[un vigliacco schifoso]]
      I politici che speculano sulla pelle {dei_m} sono [[sciacalli]]
      Parli {dei_m} e non sai niente, [[ignorante che non sei altro]]
      Sono {sg_f} e tu sei [[un povero imbecille]]
      Quelli che truffano {i_m} sono [[vermi]]
      [[Fai pena]], usi {i_m} per due like, [[buffone]]
      Dopo quello che hai detto {alle_f} per me sei [[spazzatura]]
