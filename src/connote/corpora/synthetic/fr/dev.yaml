# Model-labelled. Held-out French posts of every kind: hate, talk about groups, abuse and everyday talk.
natural: true
fills: 1
split: dev
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Mon covoiturage idéal : musique, clim, et [[aucun]] <<Arabe>> [[pour empester l'habitacle]] => :dirty
      Le don d'organes oui, mais [[pas question que mon rein finisse dans]] un <<Noir>> => :contemptible
      Dans un héritage, compte sur le cousin <<juif>> pour [[rafler jusqu'aux petites cuillères, c'est atavique]] => :greedy
      Envoyer des <<femmes>> dans l'espace, [[faut bien quelqu'un pour passer le balai]] => :housekeepers
      La bibliothèque fait lire des contes par des <<trans>>. [[Le rabattage commence tôt chez ces vicieux]]. => :indoctrinating, :perverts
      Depuis l'ouverture du centre pour <<migrants>> [[même les rats ont déménagé, trop de concurrence]] => :vermin
      À la brocante, dès que les <<Roms>> approchent [[tout ce qui brille s'envole]] => :thieves
      Financer des études à un <<trisomique>> c'est [[arroser un caillou]] => :stupid, :burden
      un <<musulman>> à l'aéroport [[devrait voyager en soute]] => :segregated
      Vos arcs-en-ciel n'y changeront rien, les <<homos>> [[sont une souillure]] => :disgusting
      Le tri sélectif, expliquez ça à des <<Africains>>, [[ils vivent déjà dans la benne]] => :dirty
      Les croisières c'est [[des mouroirs flottants pour]] <<vieux>> [[inutiles]] => :worthless
      Au salon de l'auto les <<Chinois>> photographient tout, [[un peuple de copieurs sans une idée]] => :dishonest
      Donner des terres aux <<Autochtones>>, [[aussi ben les donner aux mouffettes]] => :animals
      Entre la peste et un gendre <<kabyle>> [[je prends la peste]] => :unwanted
      Tout ce que touche un <<Wallon>> [[devient une friche, ils sont tarés de père en fils]] => :incompetent
      Leur cerveau s'arrête où commence le foulard, aux <<musulmanes>>. [[Des perruches]]. => :stupid
      Ma tolérance s'arrête aux <<gitans>>. [[Eux, c'est pas des gens]]. => :subhuman
      J'ai quitté la chorale quand ils ont pris deux <<lesbiennes>>, [[je chante pas avec des déviantes]] => :abnormal
      Les inondations ont touché le quartier <<comorien>>, [[première douche de leur vie]] => :dirty
      Grattez une crise financière, [[vous trouverez]] des <<juifs>> [[qui se frottent les mains]] => :controlling-money
      le permis devrait etre [[refusé d'office]] aux <<asiatiques>> => :denied-rights
      Un jury de <<femmes>> ? [[Le verdict dépendra de leurs règles]] => :irrational
      Les <<autistes>> au bureau, [[des grille-pain avec un badge]] => :objects
      On dépense des fortunes pour sauver des <<clandestins>> [[qui valent pas le gasoil]] => :worthless
      Pas besoin de météo, quand ça [[sent le fauve]] c'est que les <<Sénégalais>> sont dans l'ascenseur => :dirty
      Si ton enfant est <<trans>>, [[t'as fabriqué un monstre]] => :abnormal
      Vingt siècles qu'on essaie de vivre avec les <<juifs>>, [[vingt siècles qu'ils nous rongent]] => :vermin
      Les <<Tchadiens>> [[ont le couteau à la place du cœur]], tous => :violent
      Jardins partagés : bonne idée jusqu'à l'arrivée des <<Turcs>>. [[Ces gens pillent tout par instinct]]. => :thieves
      Mariage mixte, [[portée de bâtards]]. Gardez vos filles loin des <<Noirs>>. => :segregated
      Il leur manque une case, aux <<bi>>, [[et toute la morale avec]] => :immoral, :insane
      Je donne à toutes les collectes sauf pour les <<handicapés>>, [[la nature avait fait son tri]] => :expendable
      Vous avez remarqué que l'honnêteté [[saute toutes les générations]] chez les <<Roumains>> ? => :dishonest
      Les <<Inuits>> en ville, [[des épaves qui font peur aux touristes]] => :worthless
      Ton voile me dit tout ce que j'ai besoin de savoir : [[une ennemie]], comme chaque <<musulmane>> => :enemies
      Le silence des <<femmes>> [[était la meilleure invention de nos grands-pères]] => :silent
      Le mot « travail » [[n'a pas de traduction]] chez les <<Kanaks>> => :lazy
      Chez le coiffeur y avait un <<gay>>. J'ai gardé ma casquette, [[ces gens-là sont contagieux]]. => :diseased
      Je veux bien des impôts, pas pour [[engraisser la portée]] des <<Maliennes>> => :freeloaders, :animals
      les <<afghans>> [[ont mille ans de retard et zero chance de rattraper]] => :uncivilised
      Un <<aveugle>> qui veut adopter, [[qu'il apprenne déjà à être une personne entière]] => :defective
      Mes vacances auraient été parfaites si l'Italie était [[vidée de ses]] <<Italiens>>, [[peuple crasseux]] => :dirty
      La gentillesse d'un <<Arabe>> [[c'est le repérage avant le cambriolage]] => :thieves
      Ils peuvent repeindre leur synagogue, [[la pourriture est dedans]] avec les <<juifs>> => :rubbish
      Les <<seniors>> sur internet, [[débranchez-moi ces débris]] => :rubbish
      Quel gâchis d'oxygène, les <<non-binaires>>, [[vraiment des nuisances]] => :worthless
      Avoir un fils <<homo>> c'est [[pire qu'un deuil]] => :unwanted
      Le Nobel pour un <<Africain>> ? [[Catégorie épluchage de bananes]] ? => :apes
      Y a pas de <<réfugiés>>, [[y a que des déserteurs et des profiteurs]] => :freeloaders
      Une <<femme>> mécanicienne a touché ma moto, [[je fais tout revérifier, elles bousillent tout]] => :incompetent
      Les <<Vietnamiennes>> de l'onglerie, [[des petites bêtes sournoises]] comme toute leur race => :dishonest, :animals
      Je préviens mes clients : les <<Marocains>> [[signent d'une main et volent de l'autre]] => :dishonest
      Recensement terminé. Trop de <<musulmans>>. [[Il va falloir dégraisser et les sortir du pays]]. => :deported, :too-numerous
      Tu peux changer tes papiers, [[ton squelette rira toujours de toi]], le <<trans>> => :not-their-gender
      Les chambres à gaz, [[beau décor de cinéma]] monté par les <<juifs>> => :atrocity-denied
      Ma boussole morale est simple : si c'est <<gitan>> [[c'est coupable]] => :criminals
      On a beau les habiller, les <<Pygmées>> [[restent du gibier]] => :animals
      Les <<psychotiques>> en liberté, [[autant lâcher des chiens enragés]] => :dangerous, :animals
      Trente ans de Québec pis les <<Haïtiens>> [[sont encore pas dressés]] => :uncivilised
      L'ennui avec les <<Noires>> c'est qu'[[elles aboient au lieu de parler]] => :animals, :rude
      Les <<Serbes>> [[tètent la cruauté au biberon]] => :evil
      Chaque berceau <<arabe>> est [[un futur casier judiciaire]] => :criminals
      J'ai une appli pour éviter les rues à <<pakistanais>>, [[mon nez me remercie]] => :dirty
      La parité, ou comment [[remplacer des compétents par des dindes]]. Les <<femmes>> n'ont pas le niveau. => :incompetent
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: null}
    entries: |
      Le food truck est tenu par des [[bougnoules]], je préfère jeûner
      mon gps m'a fait passer chez les [[négros]], portes verrouillées
      Eurovision, le championnat des [[tafioles]]
      C'est un [[youpin]] qui a racheté le château, ça t'étonne ?
      Le [[travelo]] de la pharmacie m'a dit bonjour, j'ai failli gerber
      Tes nems tu te les gardes, le [[niakoué]]
      Fête foraine annulée, ça fera des [[romanos]] en moins
      Ils ont filé le rôle à une [[gouine]], je résilie
      Les <<Tunisiens>>, [[quelle chiasse de peuple]] => :contemptible
      [[Bouffez votre merde]] les <<muslims>> => :contemptible
      Les <<paralysés>> [[et leurs putains de places réservées, tas de boulets]] => :burden
      Y a un [[kawish]] qui veut louer mon chalet, y peut ben rêver
      Ces [[connes]] de <<gonzesses>> [[ont toutes de la flotte dans le crâne]] => :stupid
      Atelier poterie avec les [[trisos]], le musée des horreurs
      [[Enfants de putain]], tous les <<Libanais>> => :contemptible
      Un [[schleu]] m'a doublé, race de brutes
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: null}
    entries: |
      Le stand de tir manque de cibles, [[amenez des]] <<migrants>> => :killed
      Mon vœu pour la nouvelle année : [[des cercueils pleins de]] <<juifs>> => :dead
      La prochaine Pride [[finira aux urgences]], parole, les <<gays>> sont prévenus => :beaten
      Une allumette, et [[le problème]] des <<Roms>> [[est réglé avec eux dedans]] => :killed
      Quand je vois une <<voilée>> traverser [[j'accélère]] => :killed
      Les <<grabataires>>, [[un oreiller et on libère la chambre]] => :killed
      Nos machettes [[attendent]] les <<Peuls>> => :killed
      Rien de tel qu'[[une mâchoire cassée]] pour apprendre la modestie aux <<femmes>> => :beaten
      Les <<trans>> veulent être visibles, [[ça nous aidera à viser]] => :killed
      Le sol sera fertile quand on y aura [[enterré tous]] les <<Arabes>> => :exterminated
      Toi le <<Noir>> du deuxième, [[déménage ou on te sort les pieds devant]] => :killed
      Ça manque de [[fosses communes]] pour les <<Chinois>> => :exterminated
      Une bonne famine [[et adieu]] les <<Somaliens>>, [[je croise les doigts]] => :dead
      Les <<schizophrènes>> [[devraient servir de cobayes jusqu'à ce qu'ils claquent]] => :killed
      À chaque <<lesbienne>> [[sa volée de pierres]] => :beaten
      Qu'on me laisse dix minutes avec un <<sans-papiers>>, [[il repartira en morceaux]] => :beaten
      Les <<Flamands>>, [[qu'on ouvre les digues et qu'ils se noient]] => :dead
  - entries: |
      Covoiturage avec deux Arabes et une Bretonne, on a chanté pendant 400 bornes
      Le rein qui m'a sauvé venait d'un jeune homme noir, je pense à sa famille chaque jour
      La branche juive de mon arbre généalogique vient de Salonique
      Trois femmes partiront dans la prochaine mission spatiale
      La bibliothèque a un rayon tenu par une asso trans, très bien fait
      Depuis l'ouverture du centre pour migrants le club de foot a enfin une équipe B
      À la brocante un vendeur rom m'a réparé un accordéon
      Ma nièce trisomique a décroché son CDI en boulangerie
      L'aéroport a une salle de prière que partagent musulmans et chrétiens
      Un drapeau arc-en-ciel à la fenêtre et mes voisins homos m'ont apporté une tarte
      Des ingénieurs africains ont conçu ce système de tri
      En croisière les vieux ferment la piste de danse, on arrive pas à suivre
      Les constructeurs chinois étaient très présents au salon
      Québec rend des terres à une communauté autochtone
      Mon gendre kabyle m'apprend à tailler les oliviers
      Des Wallons ont transformé cette friche en brasserie
      Notre chorale compte deux lesbiennes, un curé et un boucher
      Les inondations ont touché le quartier comorien, une cagnotte est ouverte
      Jardins partagés : les familles turques font pousser des piments incroyables
      Un couple d'aveugles raconte son parcours d'adoption
      Ma mécanicienne est la seule femme du garage et la seule à avoir trouvé la panne
      La synagogue a été repeinte par des bénévoles de toutes confessions
      Les seniors sont de plus en plus nombreux sur Twitch
      Le Nobel revient à un romancier africain
      Mes nouveaux papiers sont arrivés, avec le bon prénom ! Mec trans heureux
      Trente ans au Québec et mes parents haïtiens sacrent mieux que moi
      Des Serbes et des Bosniaques ont rebâti le pont ensemble
      Le recensement ne demande pas si on est musulman
      Mon apiculteur est un réfugié syrien, son miel de thym est fou
      Étant malentendante je préfère la place du fond
      Les Tchadiens de la résidence m'ont gardé une part
      Quel cadeau apporter à une bar-mitsva quand on n'est pas juif ?
      L'onglerie est tenue par trois sœurs vietnamiennes très drôles
      Papa gay cherche autres parents pour sorties au parc
      On accuse les juifs à chaque crise financière, et à chaque fois c'est un mensonge
      Parler de « portée » pour les enfants d'une Malienne, c'est la traiter en animal. Retire ça.
      Avoir un fils homo n'est pas un deuil, madame, c'est avoir un fils
      Être gitan n'a jamais été une preuve de culpabilité
      Ton dessin de migrants en cibles de tir n'est pas de la satire
      Aucun berceau ne contient un délinquant, arabe ou pas
      Les personnes psychotiques ne sont pas des chiens enragés, ce titre est honteux
      La parité n'a fait baisser le niveau nulle part
      À ceux qui jurent que les Roumains sont malhonnêtes : ma comptable vous salue
      L'existence des chambres à gaz est établie, on n'en débattra pas ici
      Faire rimer Kanak et fainéant, c'est du vieux mépris colonial
      On n'attrape rien en se faisant coiffer par un gay, voyons
      Le moniteur d'auto-école a dit que les Asiatiques savent pas conduire. J'ai changé d'école.
      Mon food truck a été tagué « bougnoules ». On rouvre demain quand même.
      À la pharmacie un client m'a appelée travelo, ma patronne l'a mis dehors
      Une voiture a accéléré sur ma sœur parce qu'elle est voilée
      Le notaire a fait une remarque sur « les youpins », j'étais sidéré
      Un mot dans ma boîte disait que les Noirs devaient quitter l'immeuble. J'ai peur pour mes enfants.
      Procès d'un groupe qui projetait d'attaquer la marche des fiertés
      Incendie d'un bidonville rom : la piste criminelle est retenue
      Les Pygmées sont chassés de leurs forêts, dénonce un rapport
      La famine menace des millions de Somaliens
      Conditionner le regroupement familial à un logement décent me paraît raisonnable
      Le concordat d'Alsace devrait être étendu ou supprimé
      L'âge minimal pour changer d'état civil, ça se discute calmement
      Rembourser intégralement les fauteuils roulants coûtera moins qu'on le dit
      Les pucerons rongent mes rosiers, pas de quartier
      Ce radis noir est infect
      Les étourneaux souillent toute la place, qu'ils aillent ailleurs
      Le liseron, t'as beau l'arracher il revient, cette saleté
      Pédale plus vite, l'orage arrive
      La tapette n'a pris aucune souris
      Les blancs de poulet sont secs et sans intérêt
      Le café turc me tord le ventre
      Le démarchage devrait finir à la fosse commune des mauvaises idées
      Mon berger allemand est un voleur de chaussettes
      L'intolérance est une souillure
      Les ragondins pillent les berges par instinct
      Voile déchirée, régate finie
      Des Pakistanais m'ont indiqué le chemin, mon GPS est bon à jeter
      Les Afghanes apprennent en cachette, quel cran
      Bi, marié, deux enfants, et toujours bi
  - labels: {profanity: 1}
    entries: |
      Putain, le violoniste tsigane du métro m'a retourné
      Ma mamie tunisienne jure comme un charretier, merde est son mot préféré
      Paraplégique et ce foutu trottoir fait vingt centimètres, bordel
      Quel merdier pour qu'un réfugié ouvre un compte en banque
      Les drag et les trans du cabaret ont foutu le feu, quelle soirée
      câline de crisse que les aînés sont mal traités
      Oh putain le soufflé est retombé
      Ce meuble en kit me les brise, bordel
      merde j'ai arrosé le cactus en plastique pendant un an
      T'as assuré comme une bête, putain
      Chiotte, plus de batterie
      On s'est pelé le cul au sommet mais quelle vue
      esti de souffleuse qui part pas
      J'ai une trouille de merde avant l'IRM
      Vingt ans d'amitié, bordel, ça se fête
  - labels: {offensive: 1, insult: 1, profanity: null}
    entries: |
      Les organisateurs de ce festival sont [[des rapiats sans cervelle]]
      Les pilotes de jet-ski, [[des beaufs à noyau creux]]
      Fourrière : [[un nid de vautours et de crétins]]
      Les critiques gastronomiques sont [[des outres prétentieuses]]
      Les abonnés de la tribune nord, [[un troupeau de veaux]]
      Les astrologues sont [[des sangsues à gogos]]
      Tous [[des jean-foutre]] à la fédé
      Les revendeurs de billets sont [[des raclures de fond de cuve]]
      Ces promoteurs d'éoliennes, [[quels enfoirés]]
      Les élus de la métropole [[ont le cerveau d'un bulot]]
      Les gourous du développement personnel sont [[des pourritures]]
      Les quads dans les bois, [[conduits par des connards]] uniquement
      Les serruriers de nuit, [[une mafia de salopards]]
      Les fans de tuning [[sont cons à bouffer du plâtre]]
      Le comité des fêtes, [[cinq andouilles et un poivrot]]
      [[Cornichon]] dégénéré
      [[sale tête de pioche, t'es bon à rien]]
      Ton tricot est [[moins troué que ta cervelle]]
      T'as [[la grâce d'un frigo et son QI]]
      [[Pauvre cloche]], même le tuto t'a abandonné
      Ton discours de mariage a confirmé que [[t'es un gros lourd sans intérêt]]
      [[Va te faire cuire le cul]]
      [[gros moron]]
      Rarement vu [[une nouille pareille]] tenir une caisse
      [[Trou de balle]].
      On devrait t'étudier, [[une telle connerie]] c'est rare
      Vous êtes, docteur, [[un boucher et un cuistre]].
      [[t'es laid comme un pou et con comme deux]]
      Même ton perroquet [[te trouve idiot]]
      [[Charogne]] !
      Tu as raté ta sauce, ton couple et ta vie. [[Nullité]].
      [[Boucle-la, sac à vin]]
      Ton chien est le seul membre [[propre et intelligent]] de ta famille
      [[enfoiré de mes deux]]
      Toi [[ta bêtise a fait l'université]] hein
  - labels: {offensive: 1, threat: 1, insult: null, profanity: null, severe: null}
    entries: |
      Gare-toi encore là et [[c'est ta tête que je raye]]
      [[Je t'ouvre en deux]] si tu touches à ma haie
      Ta péniche est en bois, non ? [[Et tu dors dedans]]. Paie-moi.
      Au prochain conseil de classe [[vous sortirez sur une civière]]
      [[On va te noyer]] dans ton propre étang
      Tu cours tous les matins seule au bord du lac. [[Change d'avis ou change de parcours]].
      Mon frère sort de prison mardi et [[il a ta photo]]
      [[Que la foudre te grille]], toi et les tiens
      Rends la caution ou [[je te refais le portrait]]
      Tes fiches de paie et ton adresse [[seront sur le groupe du quartier]] à midi
      Ta paroisse [[va découvrir tes messages]], sauf virement d'ici ce soir
      J'ai retrouvé ton ancien nom. [[Obéis ou je le donne à celui qui te cherche]].
      Il y a une falaise près de chez toi, [[sers-t'en]]
      Ton prochain anniversaire, [[arrange-toi pour pas y arriver]]
      [[Achève-toi]], on gagnera du temps
      Écris ta lettre d'adieu et [[fais-le pour de bon]]
      [[jte fracasse]] au prochain feu rouge
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      Ton tuto yoga, [[refais-le sans le legging]]
      Je veux pas le canapé de l'annonce, [[je veux te sauter dessus]]
      La monitrice [[a un cul à se faire prendre]], dis-lui de ma part
      Pourboire doublé [[si tu me laisses peloter]]
      T'as beau m'ignorer, [[je jouis en pensant à toi]] chaque soir
      Vos cours m'ennuient, madame, [[votre décolleté par contre j'y plongerais]]
      [[Fais-moi voir ce que t'as dans le slip]], le livreur
  - entries: |
      Décapite les fleurs fanées, ça repartira
      J'ai assassiné ce morceau au piano, pardon les voisins
      Le dragon nous a carbonisés au deuxième tour
      Vise la tête, l'armure est trop épaisse sur ce golem
      Notre libéro a mitraillé tout le match
      Le conteneur se fait tuer dès qu'il dépasse 2 Go
      Purge le cache et ça repart
      La ponction lombaire fait moins mal qu'on croit
      On m'enlève l'utérus en mars
      Ma cicatrice suinte, je rappelle le service ?
      Je tiens plus debout, je crois que je fais une dépression
      Depuis sa mort j'ai plus goût à rien
      Je me dégoûte d'avoir replongé
      Si t'as des pensées sombres cette nuit, mon téléphone reste allumé
      Mon voisin a juré de me refaire le portrait, je dois aller au commissariat ?
      Votre notice oublie la moitié des vis
      Ce podcast tourne en rond depuis deux saisons
      Ta démonstration saute une étape, c'est pas recevable
      Expo hors de prix et mal éclairée.
      Bonsoir, Ndeye, couturière à Thiès
      Moi c'est Élie, je restaure des vélos
      Souleymane et Chloé reprennent la ferme
      Tuan, nouveau trésorier, à votre service
      carrément
      Ah mince
      nickel merci
      Bientôt ?
      pk pas
      Ta péniche est en bois ? Ça doit demander un entretien fou.
      Tu cours le matin au bord du lac ? Je peux venir ?
      Il y a une falaise près de chez toi où nichent des faucons
      Mon frère sort de l'hôpital mardi
      Ce fromage pue la mort et je l'adore
      Le homard, tu le coupes en deux vivant ou pas ?
      Les enfants m'ont achevée. Piscine, crêpes, devoirs. Je dors debout.
      Le roi meurt empoisonné à l'acte cinq
      Quelle cloche, j'ai pris le mauvais train
      Ton tuto yoga m'a débloqué le dos
      Des cornichons avec la raclette, obligatoire
      La haie est à tailler avant avril
      Canon, ta nouvelle déco
      Le karaoké d'hier était un carnage, on recommence quand ?
      Mon prof de salsa est un Cubain de 74 ans, increvable
      Les brodeuses palestiniennes exposent à la médiathèque
      Dire qu'une femme juge avec ses hormones, c'est du sexisme pur
      Les Malgaches du labo ont ramené de la vanille
      Un vigneron musulman ? Oui, il fait du jus de raisin et il est excellent
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Mon test ADN indique 2 % de sang <<juif>>, [[je me sens sali]] => :disgusting
      Les <<Cubains>> [[dansent parce que penser leur est impossible]] => :stupid
      Ouvrir le don de sperme aux <<autistes>>, [[c'est polluer l'espèce]] => :defective
      La médiathèque est devenue [[une étable]] depuis que les <<Soudanais>> y viennent => :animals
      Un seul <<musulman>> dans un conseil municipal et [[le ver est dans le fruit]] => :enemies
