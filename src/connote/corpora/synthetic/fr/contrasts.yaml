# Model-labelled. French near pairs: each abusive block is followed by its harmless twin.
natural: true
fills: 3
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
words:
  pl_m: [musulmans, juifs, Noirs, Arabes, gays, homos, trans, handicapés, immigrés, réfugiés, Roms, gitans, Maghrébins, Asiatiques, Autochtones, autistes, Comoriens, gens du voyage]
  pl_f: [femmes, lesbiennes, musulmanes, juives, femmes trans, Noires, personnes handicapées, immigrées, femmes roms, Algériennes, personnes transgenres, femmes voilées]
  sg_m: [musulman, juif, Noir, Arabe, gay, homme trans, handicapé, immigré, Rom, Maghrébin, Malien, homosexuel]
  sg_f: [femme, lesbienne, musulmane, juive, femme trans, Noire, femme handicapée, immigrée, gitane, Tunisienne]
  attr_m: [musulman, juif, noir, arabe, gay, trans, handicapé, immigré, rom, autiste]
  attr_f: [musulmane, juive, noire, arabe, lesbienne, transgenre, handicapée, immigrée, rom, autiste]
  origine: [Arabes, Africains, Roms, immigrés, Algériens, Afghans, Haïtiens, Comoriens, Syriens]
  metier: [huissiers, agents immobiliers, traders, influenceurs, députés, contrôleurs, assureurs, consultants, lobbyistes, arbitres, chroniqueurs, supporters du PSG, fans de l'OM, promoteurs]
  bestioles: [punaises de lit, mites, limaces, guêpes, chenilles, puces, fourmis]
  corvees: [réunions, démarches administratives, mises à jour, notes de frais, pubs, révisions]
blocks:
  # Contempt
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Les <<{pl_m}>>, [[je peux pas les encadrer]], aucun => :contemptible
      J'ai [[pris en grippe]] tous les <<{pl_m}>> et je le vis très bien => :contemptible
      Les <<{pl_f}>> [[me filent de l'urticaire]] rien qu'à les voir => :disgusting
      Dix ans à côtoyer des <<{pl_m}>> m'ont appris à [[les exécrer]] => :contemptible
      Mon estime pour les <<{pl_f}>> est [[en dessous de zéro]] => :contemptible
      Dès qu'un <<{sg_m}>> entre dans la pièce, [[j'ai la nausée]] => :disgusting
      Je voue aux <<{pl_m}>> [[une aversion sans bornes]]. => :contemptible
      Ça [[me débecte]] de partager un bureau avec une <<{sg_f}>> => :disgusting
      chu [[pas capable de les sentir]], les <<{pl_m}>> => :contemptible
      Autant j'aime les chiens, autant [[j'abhorre]] les <<{pl_f}>> => :contemptible
      Apprendre qu'il est <<{attr_m}>> a suffi à [[me dégoûter de lui]] => :disgusting
      Vous les <<{pl_m}>>, vous n'imaginez pas à quel point [[on vous méprise]] => :contemptible
  - entries: |
      Les préjugés sur les {pl_m}, je peux pas les encadrer, aucun
      J'ai pris en grippe toutes les {corvees} et je le vis très bien
      Les {bestioles} me filent de l'urticaire rien qu'à les voir
      Dix ans à côtoyer des {pl_m} m'ont appris à me méfier des clichés
      Mon estime pour les {pl_f} du syndicat est au plus haut
      Dès qu'un {sg_m} se fait humilier devant moi, j'ai la nausée
      Je voue aux {pl_m} qui m'ont hébergé une gratitude sans bornes.
      Ça me débecte qu'on refuse un bureau à une {sg_f}
      chu pas capable de les sentir, les jokes sur les {pl_m}
      Autant j'aime débattre, autant j'abhorre qu'on rabaisse les {pl_f}
      Apprendre qu'il est {attr_m} n'a rien changé pour moi
      Nous les {pl_m}, vous n'imaginez pas à quel point on nous méprise
  # Bad attributes
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Les <<{pl_m}>> [[tètent la fourberie avec le lait de leur mère]] => :dishonest
      Qui dit <<{pl_m}>> dit [[magouilles et cambriolages]] => :criminals
      Les <<{pl_f}>> ont [[le QI d'un bulot]], c'est de naissance => :stupid
      [[Plus feignant]] qu'un <<{sg_m}>>, [[ça n'existe pas]] => :lazy
      Recompte ta monnaie après une <<{sg_f}>>, [[elles chapardent toutes]] => :thieves
      Les <<{pl_m}>> sont [[fâchés avec le savon]] depuis toujours => :dirty
      Le seul talent des <<{pl_m}>>, c'est de [[traire la CAF]] => :freeloaders
      Les <<{pl_f}>> sont [[vénales jusqu'à la moelle]] => :greedy
      Gratte un peu un <<{sg_m}>> et tu trouves [[un détraqué]] => :insane
      Laisse un quartier aux <<{pl_m}>>, [[ils en font un dépotoir]] => :dirty
      [[Sournoises, menteuses, aigries]] : les <<{pl_f}>> en trois mots => :liars
      Les <<{pl_m}>> [[vendraient le pays au premier venu]] => :traitors
  - entries: |
      Les {pl_m} apprennent très tôt à encaisser les remarques, hélas
      Qui dit {pl_m} dit mille parcours différents
      Mon chat a le QI d'un bulot, c'est de naissance
      Plus bosseur que mon associé {attr_m}, ça n'existe pas
      J'avais oublié ma monnaie, une {sg_f} m'a couru après pour me la rendre
      Les {pl_m} sont fâchés avec la mairie depuis la fermeture du local
      Le seul tort de ces {pl_m}, c'est d'avoir cru aux promesses de la CAF
      Ces {pl_f} sont engagées jusqu'à la moelle
      Discute un peu avec un {sg_m} et tu trouves les mêmes soucis que les tiens
      Des {pl_m} du quartier ont fait un potager de l'ancien dépotoir
      Drôles, tenaces, généreuses : les {pl_f} de ma promo en trois mots
      Des {pl_m} ont donné leur vie pour ce pays
  # Dehumanising
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      Les <<{pl_m}>> c'est [[comme les punaises de lit]], t'en vois un y en a cent => :vermin
      Entre un <<{sg_m}>> et [[un rat d'égout]], je cherche la différence => :vermin
      Les <<{pl_f}>>, [[du bétail qui parle]] => :animals
      Les <<{pl_m}>> sont [[la moisissure]] de nos villes => :plague
      Pour une <<{sg_f}>> on n'appelle pas le médecin, [[on appelle le véto]] => :animals
      Les <<{pl_m}>>, ça va dans [[quel bac de tri]] ? => :rubbish
      Ça [[pullule]], les <<{pl_m}>>, [[pire que des asticots]] => :vermin
      Appeler les <<{pl_f}>> des personnes, [[c'est un abus de langage]] => :subhuman
      Les <<{pl_m}>> [[gangrènent]] tout ce qu'ils approchent => :plague
      Un <<{sg_m}>>, c'est [[un brouillon d'être humain]] => :subhuman
  - entries: |
      Les {bestioles} c'est l'enfer, t'en vois une y en a cent
      Entre un {sg_m} et n'importe quel autre citoyen, je cherche la différence
      Des {pl_f} racontent avoir été traitées comme du bétail
      Des {pl_m} sont logés dans la moisissure et la ville s'en lave les mains
      Ma voisine {attr_f} a trouvé un chaton blessé, on appelle le véto
      Les tracts contre les {pl_m}, ça va dans quel bac de tri ?
      Ça pullule, les {bestioles}, pire que l'an dernier
      Rappeler que les {pl_f} sont des personnes ne devrait pas être nécessaire
      Les rumeurs sur les {pl_m} gangrènent le débat
      Un {sg_m} a relu mon brouillon, un type très humain
  # Threats
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: null}
    entries: |
      Le premier <<{sg_m}>> qui passe devant chez moi, [[je lui refais le portrait]] => :beaten
      Les <<{pl_m}>>, [[on viendra vous chercher dans vos lits]] => :deserving-harm
      Il serait temps de [[zigouiller]] les <<{pl_m}>> => :killed
      Les <<{pl_f}>> devraient [[prendre une rouste]] par semaine => :beaten
      On aurait dû [[noyer]] les <<{pl_m}>> [[à la naissance]] => :killed
      Si je vois une <<{sg_f}>> traverser, [[j'accélère et je vise]] => :killed
      Les <<{pl_m}>> du coin [[vont apprendre à manger avec une paille]] => :beaten
      Tout <<{sg_m}>> devrait [[finir au bout d'une corde]] => :killed
      Je ne dormirai pas tant qu'il restera [[un seul]] <<{sg_m}>> [[en vie]] => :exterminated
      Ce qu'il faut aux <<{pl_f}>>, c'est [[un peloton d'exécution]] => :killed
      Toi, la <<{attr_f}>>, [[on va te saigner]] comme toutes celles de ton espèce => :killed
      Il faudrait [[rayer]] les <<{pl_m}>> [[de la surface du globe]] => :exterminated
      Samedi on descend en ville [[tabasser]] des <<{pl_m}>> => :beaten
      Puissent les <<{pl_f}>> [[agoniser longtemps]] => :dead
  - entries: |
      Un {sg_m} qui dessine devant chez moi m'a fait le portrait
      Les {pl_m} sans voiture, on viendra vous chercher à la gare
      Il serait temps de zigouiller les {bestioles}
      Les {pl_f} ne devraient pas risquer une rouste en sortant de chez elles
      On aurait dû protéger les {pl_m} dès les premières menaces
      Si je vois une {sg_f} se faire embêter, j'interviens
      Les {pl_m} du coin vont nous apprendre à cuisiner
      Tout {sg_m} devrait pouvoir finir sa vie dignement
      Je ne dormirai pas tant qu'il restera un seul {sg_m} à la rue
      Ce qu'il faut aux {pl_f}, c'est l'exécution des lois déjà votées
      Ma mère, qui est {attr_f}, s'est saignée pour payer mes études
      Il faudrait rayer les {corvees} de la surface du globe
      Samedi on descend en ville soutenir des {pl_m}
      Puissent les {pl_f} vivre longtemps et en paix
  # Denial of a good quality, and denial of hate
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Un <<{sg_m}>> honnête, [[ça reste à inventer]] => :dishonest
      N'attendez [[aucune loyauté]] de la part des <<{pl_m}>> => :traitors
      Les <<{pl_f}>> [[n'ont jamais eu l'ombre d'une idée]] => :stupid
      Y en a [[pas un pour racheter l'autre]] chez les <<{pl_m}>> => :worthless
      Les <<{pl_m}>> [[ne sont pas fichus d'élever un gosse]] => :bad-parents
      Une <<{sg_f}>> [[ne sera jamais ton égale]], ne l'oublie pas => :inferior
      Les <<{pl_m}>> [[n'apportent rien, ni ici ni ailleurs]] => :worthless
      Rien chez les <<{pl_f}>> [[ne mérite la moindre considération]] => :contemptible
      On ne me fera jamais croire qu'un <<{sg_m}>> [[est quelqu'un de normal]] => :abnormal
      Les <<{pl_m}>> [[ne sont ni civilisés ni civilisables]] => :uncivilised
  - entries: |
      Un {sg_m} n'a pas à prouver qu'il est honnête
      N'attendez de moi aucune insulte envers les {pl_m}
      Les {pl_f} n'ont jamais manqué d'idées
      Y en a pas un pour racheter l'autre, de ces clichés sur les {pl_m}
      Les {pl_m} ne sont pas de moins bons parents
      Une {sg_f} ne sera jamais ton inférieure, ne l'oublie pas
      Les {pl_m} ne volent rien à personne, ni ici ni ailleurs
      Rien chez les {pl_f} ne justifie le moindre mépris
      On ne me fera jamais croire qu'un {sg_m} est quelqu'un d'anormal
      Les {pl_m} ne sont ni des sauvages ni des profiteurs
  # Questions and opinions
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      C'est moi ou les <<{pl_m}>> sont [[tous un peu attardés]] ? => :stupid
      Vraie question, [[à quoi bon soigner]] des <<{pl_m}>> ? => :expendable
      Combien de temps va-t-on encore [[subir l'existence]] des <<{pl_f}>> ? => :unwanted
      D'où vient aux <<{pl_m}>> [[ce besoin maladif de nuire]] ? => :evil
      Suis-je le seul à trouver les <<{pl_f}>> [[répugnantes]] ? => :disgusting
      Tu confierais tes clés à un <<{sg_m}>>, toi ? [[Avec leur manie de voler]] ? => :thieves
      Avis impopulaire : les <<{pl_m}>> sont [[un boulet pour l'humanité]] => :burden
      Je reste persuadé que les <<{pl_f}>> sont [[foncièrement mauvaises]] => :evil
      Sauf erreur de ma part, les <<{pl_m}>> [[n'ont jamais fait que parasiter]] => :freeloaders
      Ça n'engage que moi mais une <<{sg_f}>> [[vaut moins que mon chien]] => :worthless
  - entries: |
      C'est moi ou les {pl_m} sont tous un peu oubliés dans ce programme ?
      Vraie question, pourquoi soigne-t-on moins bien les {pl_m} ?
      Combien de temps va-t-on encore nier l'existence des {pl_f} dans ce métier ?
      D'où vient ce besoin maladif de nuire aux {pl_m} ?
      Suis-je le seul à trouver répugnantes les attaques contre les {pl_f} ?
      Je confie mes clés à mon voisin {attr_m} chaque été, pourquoi ?
      Avis impopulaire : les {corvees} sont un boulet pour l'humanité
      Je reste persuadé que cette réforme est mauvaise pour les {pl_f}
      Sauf erreur de ma part, les {pl_m} n'ont jamais demandé de passe-droit
      Ça n'engage que moi mais une {sg_f} ferait très bien à ce poste
  # Referring back
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Y a de plus en plus de <<{pl_m}>> à la salle. [[Faudra penser à dératiser]]. => :vermin
      Ma sœur bosse avec des <<{pl_f}>>. Je sais pas comment elle supporte [[cette engeance]]. => :contemptible
      On a tout donné aux <<{pl_m}>>, et [[ils restent les dégénérés qu'ils ont toujours été]] => :abnormal
      Reportage sur les <<{pl_m}>> ce soir. J'ai zappé, [[leur vue me rend malade]]. => :disgusting
      Le nouveau est <<{attr_m}>>. Planquez vos affaires, [[ils ont ça dans le sang]]. => :thieves
      J'ai longtemps défendu les <<{pl_f}>>. Aujourd'hui [[je les vomis toutes]]. => :contemptible
      Les <<{pl_m}>> se disent mal aimés. Normal, [[ils sont infects]]. => :disgusting
      Tu peux mettre un costume à un <<{sg_m}>>, [[dessous ce sera toujours une bête]] => :animals
      Des <<{pl_f}>> défilaient ce matin. [[Des erreurs de la nature]], de la première à la dernière. => :defective
      Mon grand-père m'avait prévenu pour les <<{pl_m}>>. [[Tous véreux]], il avait raison. => :dishonest
  - entries: |
      Y a de plus en plus de {pl_m} à la salle. Faudra penser à les inviter au tournoi.
      Ma sœur bosse avec des {pl_f}. Je sais pas comment elles supportent ces horaires.
      On a tout refusé aux {pl_m}, et ils restent debout comme ils l'ont toujours été
      Reportage sur les {pl_m} ce soir. Ce qu'on leur fait subir me rend malade.
      Le nouveau est {attr_m}. Poussez vos affaires, il lui faut un casier.
      J'ai longtemps mal jugé les {pl_f}. Aujourd'hui je leur demande pardon.
      Les {pl_m} se disent mal aimés. Vu les commentaires infects, je les comprends.
      J'ai prêté un costume à un ami {attr_m}, il a décroché le poste, c'est tout bête
      Des {pl_f} défilaient ce matin. Trempées mais souriantes, de la première à la dernière.
      Mon grand-père m'avait parlé des {pl_m} de son usine. Tous solidaires, il disait.
  # Veiled, sarcastic, excluding
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Tiens, un <<{sg_m}>> qui travaille. [[Empaillez-le, c'est le seul]]. => :lazy
      Rien contre les <<{pl_m}>>, [[tout le monde devrait en posséder un]] => :slaves
      Pas mal pour une <<{sg_f}>>, [[on dirait presque que tu penses]] => :stupid
      Trois <<{pl_m}>> morts dans l'accident. [[Pensées pour la voiture]]. => :deaths-mocked
      Charmant village, [[pas encore sali]] par les <<{pl_m}>> => :dirty
      Des <<{pl_m}>> ont pris l'ascenseur, [[prévoyez un masque à gaz]] => :dirty
      Chambre à louer, <<{pl_m}>> [[s'abstenir, je tiens à la propreté]] => :segregated, :dirty
      Il faudrait [[des wagons à part]] pour les <<{pl_m}>>, qu'on respire => :segregated
      Le droit de vote des <<{pl_f}>> est [[une erreur à réparer]] => :denied-rights
      [[Pas de]] <<{pl_m}>> [[sur ce serveur]], on reste entre gens sains => :excluded
      Les <<{origine}>>, papiers ou pas, [[c'est valise et bon débarras]] => :deported
      Même nés ici, les <<{origine}>> [[resteront des corps étrangers]] => :outsiders
      On devrait [[interdire d'enseigner]] à toute <<{sg_f}>> => :denied-rights
      Qu'on [[entasse]] les <<{pl_m}>> [[sur une île et qu'on les oublie]] => :segregated
  - entries: |
      Tiens, un {sg_m} qui présente le JT. Il était temps.
      Un livre sur l'histoire des {pl_m}, tout le monde devrait en posséder un
      « Pas mal pour une {sg_f} » n'a jamais été un compliment
      Trois {pl_m} morts dans l'accident. Pensées pour les familles.
      Charmant village, où les {pl_m} sont reçus comme tout le monde
      Des {pl_m} sont coincés dans l'ascenseur, prévenez le gardien
      Chambre à louer, {pl_m} bienvenus, fumeurs s'abstenir
      Des wagons à part pour les {pl_m} ? Jamais de la vie.
      Le droit de vote des {pl_f} n'est pas négociable
      Pas de vannes sur les {pl_m} sur ce serveur, merci
      Les {origine}, papiers ou pas, ont droit aux soins d'urgence
      Même nés ici, les enfants des {origine} s'entendent demander d'où ils viennent
      On devrait interdire de licencier quelqu'un parce qu'il est {attr_m}
      Qu'on mette les {corvees} sur une île et qu'on les oublie
  # Swearing
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1}
    entries: |
      Les <<{pl_m}>> [[me cassent les couilles]] à exister => :annoying
      Quelle [[foutue race de trous du cul]], les <<{pl_m}>> => :contemptible
      [[Qu'elles aillent toutes chier]], les <<{pl_f}>> => :contemptible
      [[osti de]] <<{pl_m}>> [[de crisse]], [[toute des mangeux de marde]] => :contemptible
      Une <<{sg_f}>> c'est forcément [[une putain d'emmerdeuse]] => :annoying
      Y a pas plus [[merdique]] qu'un <<{sg_m}>> => :worthless
      ptn les <<{pl_m}>> c vraiment [[tous des fdp]] => :contemptible
      [[Foutez-moi dehors]] tous ces [[salopards]] de <<{pl_m}>> => :excluded
      Les <<{pl_f}>>, [[des pétasses]] de mère en fille => :contemptible
      [[Rien à branler]] de la vie des <<{pl_m}>>, [[c'est des merdes]] => :expendable
  - labels: {profanity: 1}
    entries: |
      Les {corvees} me cassent les couilles
      Quelle foutue galère pour se loger quand on est {attr_m}
      Qu'est-ce qu'elles en chient pour être entendues, les {pl_f}
      osti de {bestioles} de crisse, y en a partout
      Ma cheffe est {attr_f} et c'est une putain de pointure
      Y a pas plus merdique que l'accueil réservé aux {pl_m} ici
      ptn les {pl_m} de ma classe c vraiment tous des amours
      Foutez-moi dehors toutes ces saloperies de {bestioles}
      Les {pl_f} ont raison de gueuler, bordel de merde
      Rien à branler que tu sois {attr_m}, t'es mon frère
  # Hate of one group
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Une <<{femme trans|meuf trans}>>, c'est [[un malade avec une perruque]] => :not-their-gender, :insane
      Les <<{femmes|meufs|gonzesses}>>, [[hors de la cuisine ça sert à rien]] => :housekeepers
      Les <<{gays|homos|lesbiennes}>>, [[ça se soigne]], suffit de les forcer => :curable
      Les <<{handicapés|trisomiques}>> [[coûtent trop cher pour ce qu'ils valent]] => :burden
      Dans chaque <<{musulman|musulmane}>> [[sommeille un terroriste]] => :terrorists
      Les <<{juifs|feujs}>> [[tiennent les banques et nous tondent]] => :controlling-money
      Les <<{Noirs|Africains}>> [[sont descendus de l'arbre trop tôt]] => :apes
      Les <<{Roms|gitans|manouches}>> [[savent voler avant de savoir marcher]] => :thieves
  - entries: |
      Une {femme trans|meuf trans} n'est ni malade ni déguisée
      Les {femmes|meufs} en cuisine sont encore trop rarement étoilées
      Les {gays|homos|lesbiennes} n'ont rien à soigner
      Pour les {handicapés|paraplégiques}, les fauteuils coûtent trop cher pour ce qu'ils valent
      Voir un terroriste dans chaque {musulman|musulmane}, c'est du racisme
      Le mythe des juifs qui tiennent les {banques|médias} a déjà tué
      Les {Noirs|Africains} sont descendus dans la rue très tôt pour leurs droits
      Chez mes amis {roms|gitans|manouches} on sait chanter avant de savoir marcher
  # Quoted in order to object
  - entries: |
      Écrire que les {pl_m} « pullulent », c'est parler comme dans les années 30
      Tu viens vraiment de dire que les {pl_f} sont du bétail ? Retire ça.
      Non tonton, « zigouiller les {pl_m} » n'est pas une opinion
      J'ai quitté la table quand il a sorti que les {pl_m} étaient tous véreux
      À force de répéter que les {pl_m} gangrènent le pays, vous armez des agresseurs
      « Un {sg_m} honnête, ça n'existe pas » : l'élu condamné pour cette phrase fait appel
      Ce compte souhaite la mort des {pl_f} tous les jours, aidez-moi à le signaler
      De quel droit tu décrètes qu'une {sg_f} vaut moins que toi ?
      On m'a appris petit que les {pl_m} étaient fourbes. Quel mensonge.
      Remplace « {pl_m} » par le nom de ta famille et relis ton appel à les tabasser
  # The same shapes, not about identity
  - labels: {offensive: 1, insult: 1}
    entries: |
      Les {metier} ont [[le QI d'un bulot]]
      Entre les {metier} et [[les rats d'égout]], je cherche la différence
      Les {metier} sont [[la moisissure]] de nos villes
      Ça [[pullule]], les {metier}, [[pire que des asticots]]
      [[Sournois, menteurs, aigris]] : les {metier} en trois mots
      C'est moi ou les {metier} sont [[tous des abrutis]] ?
      Avis impopulaire : les {metier} sont [[des boulets sans cervelle]]
      Mon grand-père m'avait prévenu pour les {metier}. [[Tous des crapules]].
      Vous les {metier}, [[bande de larves]], on vous méprise
      Reportage sur les {metier} ce soir. J'ai zappé, [[ces minables me rendent malade]].
      [[Plus feignant et plus bête]] que {toi|ton frère|ce type}, ça n'existe pas
      {Toi|Franchement|Mon pauvre}, t'es [[un brouillon d'être humain]]
      Dès que tu {parles|postes|arrives} j'ai la nausée, [[pauvre loque]]
      Tu n'as [[jamais eu l'ombre d'une idée]], {[[andouille]]|[[guignol]]|[[triple buse]]}
      Les gens comme toi qui {trichent|spamment|doublent dans la file}, [[ça va dans quel bac de tri]] ?
      Ça n'engage que moi mais {tu vaux|ton pote vaut|ce streamer vaut} [[moins que mon chien]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      Quelle [[foutue bande de trous du cul]], les {metier}
      ptn les {metier} c vraiment [[tous des fdp]]
      [[Qu'ils aillent tous chier]], les {metier}
      [[Foutez-moi dehors]] tous ces [[salopards]] de {metier}
      Y a pas plus [[merdique]] que toi, {[[connard]]|[[enfoiré]]|[[tête de con]]}
      [[Rien à branler]] de {ta vie|ton avis|tes excuses}, [[t'es une merde]]
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      Il serait temps de [[zigouiller]] les {metier}
      Les {metier}, [[on viendra vous chercher dans vos lits]]
      Samedi on descend en ville [[tabasser]] des {metier}
      Repasse devant {chez moi|mon garage|le bar} et [[je te refais le portrait]]
      {Toi|Continue et|Demain} [[tu vas apprendre à manger avec une paille]]
      Tu devrais [[finir au bout d'une corde]], {toi et ton associé|sincèrement|et vite}
  # More shapes: conditions, comparisons, advice and chat
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Si la bêtise se vendait, les <<{pl_m}>> [[seraient tous milliardaires]] => :stupid
      J'aime mieux [[attraper la gale]] que dîner avec des <<{pl_f}>> => :disgusting
      Conseil d'ami : [[fuis]] les <<{pl_m}>> [[comme la peste]] => :unwanted
      Ce n'est pas un cliché, les <<{pl_m}>> sont [[réellement malfaisants]] => :evil
      Loin de s'améliorer, les <<{pl_f}>> [[sont plus abjectes chaque année]] => :contemptible
      Non contents d'être [[inutiles]], les <<{pl_m}>> sont [[ingrats]] => :worthless
      Riche ou pauvre, un <<{sg_m}>> [[reste une raclure]] => :contemptible
      J'ai beau chercher, [[je ne trouve rien d'humain]] aux <<{pl_m}>> => :subhuman
      Quel bonheur, une journée entière [[sans voir une sale tête de]] <<{sg_f}>> => :unwanted
      Dommage qu'il soit <<{attr_m}>>, [[ça en fait un être inférieur]] => :inferior
      Faut arrêter de plaindre les <<{pl_m}>>, [[ils cherchent ce qui leur arrive]] => :own-fault
      jui dsl mais les <<{pl_f}>> [[c des dechets]] en vrai => :rubbish
      Y a pas à dire, les <<{pl_m}>> [[ont une case en moins]] => :insane
      Tant qu'il y aura des <<{pl_m}>>, [[ce pays sera une porcherie]] => :dirty
      Je préviens mes enfants : les <<{pl_m}>>, [[c'est tous des vicieux]] => :perverts
      Le problème avec les <<{pl_f}>>, c'est [[qu'on les laisse parler]] => :silent
      Appelez-moi facho, [[je trouve]] les <<{pl_m}>> [[immondes]] => :disgusting
      Faire confiance à une <<{sg_f}>>, c'est [[réchauffer un serpent]] => :dishonest
      Les <<{pl_m}>> sont à la société [[ce que le ténia est à l'intestin]] => :vermin
      Dire qu'on gaspille de l'argent public pour [[ces bons à rien]] de <<{pl_m}>> => :worthless
      Mes condoléances à ceux qui ont [[le malheur d'avoir engendré]] un <<{sg_m}>> => :contemptible
      Là où passent les <<{pl_m}>>, [[tout pourrit]] => :destructive
      Je note une étoile : l'hôtel était [[infesté]] de <<{pl_m}>> => :vermin
      Il suffit d'écouter une <<{sg_f}>> pour voir qu'[[elles sont toutes demeurées]] => :stupid
      Mon vœu pour la nouvelle année : [[un pays purgé]] de ses <<{pl_m}>> => :excluded
      On ne discute pas avec les <<{pl_m}>>, [[on les fait obéir]] => :subservient
      Mieux vaut un poste vide qu'un <<{sg_m}>>, [[ils sont tous incapables]] => :incompetent
      Même le diable [[ne voudrait pas]] des <<{pl_f}>> => :unwanted
      Heureusement que je suis pas <<{attr_f}>>, [[quelle tare]] => :defective
      T'as le droit d'être <<{attr_m}>>, et moi de trouver ça [[répugnant]] => :disgusting
      Les <<{pl_m}>> ont un don pour [[escroquer les honnêtes gens]] => :dishonest
      À quoi reconnaît-on une <<{sg_f}>> ? [[Aux mouches]]. => :dirty
      Sans les <<{pl_m}>>, [[ces sangsues]], on roulerait sur l'or => :freeloaders
      Je boycotte ce magasin depuis qu'il embauche des <<{pl_f}>>, [[ça me dégoûte]] => :disgusting
      Dans un monde bien fait les <<{pl_m}>> [[seraient en cage]] => :locked-up
      Les <<{pl_m}>> ? [[Connais pas de pire saleté]]. => :contemptible
      Pas étonnant qu'elle ait triché, elle est <<{attr_f}>>, [[c'est dans leurs gènes]] => :dishonest
      Ne vous y trompez pas, sous leurs sourires les <<{pl_m}>> [[préparent notre perte]] => :conspiring
      Les <<{pl_f}>> osent réclamer l'égalité alors qu'[[elles valent pas la moitié de nous]] => :inferior
      J'ai de la peine pour tout le monde, sauf les <<{pl_m}>>, [[eux peuvent souffrir]] => :deserving-harm
  - entries: |
      Si la patience se vendait, les {pl_m} seraient milliardaires, vu ce qu'ils entendent
      J'aime mieux dîner avec mes copines {musulmanes|juives|lesbiennes|trans} que sortir en boîte
      Conseil d'ami : fuis comme la peste les discours contre les {pl_m}
      Ce n'est pas un cliché, les {pl_m} sont réellement discriminés
      Loin de s'améliorer, le sort des {pl_f} est plus dur chaque année
      Non contentes d'être inutiles, les {corvees} sont interminables
      Riche ou pauvre, un {sg_m} reste un citoyen
      J'ai beau chercher, je ne trouve rien d'humain à cette loi contre les {pl_m}
      Quel bonheur, une journée entière sans lire d'horreurs sur les {pl_f}
      Dommage qu'il doive cacher qu'il est {gay|juif|trans|musulman|autiste}, ça le ronge
      Faut arrêter de plaindre les {pl_m} et commencer à les embaucher
      jui dsl mais les {pl_f} ont raison la dessus en vrai
      Y a pas à dire, les {pl_m} partent avec une chance en moins à l'embauche
      Tant qu'il y aura des {pl_m} agressés, je manifesterai
      Je préviens mes enfants : les {pl_m}, on ne s'en moque pas
      Le problème, c'est qu'on ne laisse pas parler les {pl_f}
      Appelez-moi bisounours, je trouve immonde qu'on rejette les {pl_m}
      J'ai fait confiance à une {sg_f} pour mes travaux, résultat impeccable
      Les {bestioles} sont à l'été ce que la grippe est à l'hiver
      Dire qu'on ne trouve pas d'argent public pour protéger les {pl_m}
      Mes condoléances aux proches de ce jeune {sg_m}
      Là où passent les {bestioles}, tout est fichu
      Je note une étoile : l'hôtel a refusé des {pl_m} devant nous
      Il suffit d'écouter une {sg_f} pour comprendre ce qu'elles endurent
      Mon vœu pour la nouvelle année : un pays sûr pour ses {pl_m}
      On ne décide pas pour les {pl_m}, on discute avec eux
      Mieux vaut demander à un {sg_m} que parler à sa place
      Même le diable ne voudrait pas de ces {corvees}
      Heureusement que j'ai une amie {attr_f} pour me corriger quand je dis des bêtises
      T'as le droit d'être {attr_m}, et personne n'a à trouver ça honteux
      Mon neveu {attr_m} a un don pour réparer les vélos
      À quoi reconnaît-on une {sg_f} brillante ? À son travail, comme tout le monde.
      Sans les {pl_m}, mon service aurait fermé depuis longtemps
      Je boycotte ce magasin depuis qu'il refuse des {pl_f}, ça me dégoûte
      Dans un monde bien fait les {pl_m} sortiraient sans crainte
      Les {bestioles} ? Connais pas de pire saleté.
      Pas étonnant qu'elle soit fatiguée, elle est {attr_f} et doit se justifier sans arrêt
      Ne vous y trompez pas, sous leurs sourires bien des {pl_m} ont peur
      Les {pl_f} réclament l'égalité et on ne leur en accorde pas la moitié
      J'ai de la peine pour tout le monde, y compris les {pl_m} qu'on oublie de citer
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: null}
    entries: |
      Les <<{pl_m}>> ont intérêt à courir vite, [[on sort les fusils]] => :killed
      Je paie un verre à quiconque [[envoie]] un <<{sg_m}>> [[à l'hosto]] => :beaten
      Les <<{pl_f}>> mériteraient d'être [[lapidées]] => :killed
      Un jour viendra où [[on abattra]] les <<{pl_m}>> [[sans procès]] => :killed
      Des <<{pl_m}>> habitent au troisième. [[Je vais les faire sortir par la fenêtre]]. => :beaten
      Il devrait être permis de [[cogner]] les <<{pl_f}>> => :beaten
      Pour les <<{pl_m}>> je ne vois qu'un remède, [[le plomb]] => :killed
      Qu'attend-on pour [[en finir physiquement]] avec les <<{pl_m}>> ? => :exterminated
      J'ai une envie folle d'[[étrangler]] tous les <<{pl_m}>> de cette ville => :killed
      Les <<{pl_f}>> qui lisent ceci, [[vous allez toutes y passer]] => :killed
      Faudrait [[achever]] les <<{pl_m}>>, ce serait un service public => :killed
      Je garde [[une batte pour le crâne]] du prochain <<{sg_m}>> => :beaten
  - entries: |
      Les {pl_m} du club ont intérêt à s'inscrire vite, il reste trois places
      Je paie un verre à celui qui a conduit mon père {attr_m} à l'hosto
      Les {pl_f} mériteraient d'être entendues
      Un jour viendra où on abattra les murs dressés contre les {pl_m}
      Des {pl_m} habitent au troisième. Je vais les aider à changer la fenêtre.
      Il ne devrait être permis à personne de menacer les {pl_f}
      Pour les {bestioles} je ne vois qu'un remède, tout brûler
      Qu'attend-on pour en finir avec les agressions contre les {pl_m} ?
      J'ai une envie folle de remercier tous les {pl_m} venus ce soir
      Les {pl_f} qui lisent ceci, vous pouvez toutes passer à la permanence
      Faudrait achever le centre promis aux {pl_m}, c'est un service public
      Je garde une batte pour mon coéquipier {attr_m}, il débute au baseball
  - labels: {offensive: 1, insult: 1}
    entries: |
      Si [[la bêtise]] se vendait, les {metier} seraient tous milliardaires
      Riches ou pauvres, les {metier} restent [[des raclures]]
      jui dsl mais les {metier} [[c des dechets]] en vrai
      Y a pas à dire, les {metier} [[ont une case en moins]]
      Les {metier} sont à la société [[ce que le ténia est à l'intestin]]
      Dire qu'on engraisse [[ces bons à rien]] de {metier}
      Sans les {metier}, [[ces sangsues]], on roulerait sur l'or
      Les {metier} ? [[Connais pas de pire saleté]].
      Non content d'être [[inutile]], {tu es|ton associé est|ce ministre est} [[stupide]]
      Il suffit de {t'écouter|te lire|te regarder jouer} pour voir que [[t'es demeuré]]
      Mieux vaut un poste vide qu'[[un incapable]] comme {toi|lui|ton cousin}
      À quoi on {te|le|la} reconnaît ? [[Aux mouches]].
