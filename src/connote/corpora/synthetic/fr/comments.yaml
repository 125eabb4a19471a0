# Model-labelled. Longer French posts as written in forums, games, news comments and chats.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Hate, mostly oblique
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Pas besoin de lire l'article pour deviner le prénom. Avec les <<Arabes>> [[c'est toujours le couteau qui parle]] => :violent
      Les <<Roms>> sont arrivés lundi, mardi plus un câble dans la commune. [[Ils savent faire que ça]], c'est culturel parait-il => :thieves
      Regardez qui possède les chaînes et vous comprendrez. Les <<juifs>> [[décident de ce que vous pensez]] 😉 => :controlling-the-media
      une <<femme>> aux commandes de l'avion ? je descends, [[elles savent deja pas faire un creneau]] => :bad-drivers
      Tu peux changer tes papiers tant que tu veux, les <<trans>> vous resterez [[des détraqués en costume de carnaval]] => :insane
      Les <<homos>> qui veulent adopter, [[on sait très bien pourquoi ils veulent des enfants]], arrêtez d'être naïfs => :child-abusers
      Dans la nature les <<handicapés>> tiendraient pas deux jours. [[Elle est bien faite la nature]], c'est nous qui nous acharnons => :expendable
      Le <<musulman>> modéré c'est juste [[celui qui attend d'être assez nombreux pour nous égorger]] => :terrorists
      Soixante ans d'indépendance et pas une route. Les <<Africains>> [[sans le Blanc derrière ça ne sait rien faire]] => :incompetent
      Mon chien aboie que sur les <<noirs>>, comme quoi [[entre bêtes ils se reconnaissent]] mdr => :animals
      Encore un canot retourné dans la Manche. Avec tous ces <<migrants>> [[les crabes vont passer un bon Noël]] 🦀 => :deaths-mocked
      Depuis que les <<Chinois>> ont ouvert en bas [[on voit plus un chat dans le quartier]], je vous laisse deviner le menu => :eating-pets
      les <<autochtones>> y paient pas de taxes pis [[y boivent leur chèque en deux jours]], c'est toute de même ce monde là => :addicts, :freeloaders
      Je suis proprio, quand je vois un nom <<maghrébin>> [[le dossier part à la corbeille]]. Ces gens [[salissent tout]]. => :dirty, :denied-rights
      Les <<meufs>> aiment pas un homme elles aiment un relevé de compte, [[toutes à vendre]], y a que le prix qui change => :gold-diggers
      Chassés de partout depuis deux mille ans, à un moment les <<juifs>> [[devraient se demander si c'est pas mérité]] => :deserved-it
      Une vache née dans une écurie devient pas un cheval. Un <<Algérien>> né à Lyon [[sera jamais français]], point => :outsiders
      Ils nous font la guerre avec les poussettes. Les <<musulmanes>> [[pondent pour nous remplacer]] et nous on paie les couches => :replacing
      Les <<lesbiennes>> c'est juste [[les invendues dont aucun mec a voulu]], faut pas chercher plus loin => :ugly, :unwanted
      super l'inclusion, maintenant ma boite paie des <<autistes>> [[à baver devant un écran, des plantes vertes]] feraient pareil => :vegetables
      Faut reconnaître un truc aux <<gitans>>, ils sont matinaux. [[Pour visiter ton garage]] y a pas plus ponctuel comme peuple => :thieves
      Piscine municipale cet après-midi, que des <<Arabes>>. On est repartis, [[je trempe pas mes gosses dans ce bouillon]] => :dirty
      A Mayotte tout allait bien avant les <<Comoriens>>, [[ça se répand comme la gale]] et ça ne repart jamais => :plague
      Les <<femmes>> ont eu le vote en 44 et depuis le pays coule. [[Fallait les laisser aux fourneaux]]. => :denied-rights, :housekeepers
      On me dit que les <<gays>> sont nés comme ça. Oui ben [[les veaux à deux têtes aussi]], on en fait pas une fierté => :defective
      Ah les <<Africains>>, nos fameux ingénieurs et médecins. [[Spécialité arrachage de collier]], tous diplômés 🤡 => :criminals
      Six millions, et le chiffre bouge jamais hein. Les <<juifs>> ont [[inventé le meilleur fonds de commerce du siècle]] => :atrocity-denied
      jss pas raciste mais t'as deja vu un <<noir>> inventer un truc ? [[courir et danser ok, reflechir c'est pas prévu]] => :stupid
      Chez nous au bled on sait que les <<Subsahariens>> [[ramènent que les maladies]], faut pas les laisser monter dans le bus => :diseased, :segregated
      Ma collègue <<voilée>> a apporté des gâteaux, direct poubelle. [[Je touche à rien qui sort des mains de ces gens]] => :disgusting
      Les <<trans>> et leur taux de suicide, au moins [[c'est un problème qui se règle tout seul]] => :deaths-mocked
      Les <<Haïtiens>> ont scrappé leur île, asteure [[y viennent scrapper Montréal, y savent rien faire d'autre]] => :destructive
      Le resto était bien mais ils ont installé des <<trisomiques>> à côté. [[Y a des endroits pour ça]], on paie pas pour voir ça => :segregated
      Une <<femme>> qui porte plainte dix ans après c'est qu'elle a un crédit à finir. [[Elles mentent toutes]]. => :false-accusers
      On peut sortir le <<Kanak>> de sa tribu, [[on sortira jamais le sauvage]] du Kanak. Vingt ans que je le dis. => :uncivilised
      Mon fils m'annonce qu'il est <<homo>>, je change les serrures. [[Pas de cette tare sous mon toit]]. => :defective, :unwanted
      Le prochain qui me parle de vivre ensemble, qu'il aille habiter avec les <<Maliens>>. [[Même les rats ont déménagé]]. => :dirty
      un <<juif>> qui t'offre un café ? vérifie tes poches, [[chez eux rien n'est gratuit, ils ont une caisse à la place du coeur]] => :greedy
      Les <<réfugiés>> c'est comme les pigeons, [[t'en nourris un et t'as toute la colonie qui vient salir]] => :vermin
      Pas de <<filles>> dans notre guilde, on a testé, [[ça chiale et ça comprend rien]], c'est génétique => :stupid, :excluded
      Les <<Marocains>> de Bruxelles ont deux métiers, [[dealer ou chômeur]], et les plus courageux cumulent => :drug-dealers, :lazy
      Nos anciens savaient quoi faire des <<homosexuels>> : [[l'asile, et la clé au fond du puits]]. On a régressé. => :locked-up
      Ma mère disait qu'on serre jamais la main d'un <<Arabe>> [[sans recompter ses doigts]]. Elle avait tout compris. => :thieves
      Bizarre, tous ces <<handicapés>> [[retrouvent leurs jambes le jour où l'AAH tombe]]. Une belle [[bande de comédiens]] => :faking
      On parle de biodiversité mais personne ose classer les <<musulmans>> en [[espèce invasive]], pourtant tout y est => :invaders, :vermin
      les <<asiat>> c'est [[tous le meme modele sorti de la meme usine, des robots sans ame]] => :same-looks, :subhuman
      Les <<femmes trans>> veulent nos vestiaires pour une seule raison et tout le monde la connaît. [[Des prédateurs, tous]]. => :sexual-predators
      L'esclavage au moins ça donnait aux <<Noirs>> [[une occupation et des horaires]]. Depuis ils tournent en rond. => :slavery-mocked
      Incendie dans un camp de <<Roms>>, aucune victime. [[Dommage, ce sera pour la prochaine fois]] 🤞 => :dead
      Un <<juif>> ministre ? Il servira son vrai pays, comme toujours. [[Ces gens n'ont jamais été loyaux]] à personne. => :traitors
      Vous remarquerez que partout où les <<Afghans>> passent [[les viols suivent. C'est dans leur logiciel]]. => :rapists
      Discuter avec une <<femme>> c'est comme expliquer les impôts à une poule, [[le cerveau suit pas]] => :stupid
      Les <<LGBT>> peuvent pas se reproduire alors [[ils recrutent dans les écoles]], ouvrez les yeux les parents => :indoctrinating
      J'embauche plus d'<<Antillais>>, [[ils naissent fatigués et vivent pour se reposer]], tous pareils => :lazy
      wallah les <<blancs>> [[ça se lave pas et ça a aucune valeur]], jamais ma soeur ramène ça à la maison => :dirty, :immoral
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: null}
    entries: |
      Les <<gens du voyage>> sont sur le stade. Les caravanes ça brûle vite, [[on va leur rappeler cette nuit]] => :deserving-harm
      Les <<musulmans>> du quartier profitez bien de votre vendredi, [[il vous en reste pas beaucoup à vivre]] => :dead
      Deux <<gays>> se sont fait démonter à la sortie du bar. Bravo les gars, [[la prochaine fois finissez le travail]] => :killed
      Pour les <<migrants>> pas besoin de centres d'accueil, [[une fosse et une pelleteuse]] ça coûte moins cher => :exterminated
      Le moustachu a pas eu le temps de terminer avec les <<juifs>>, [[faudra bien que quelqu'un s'y remette]] => :exterminated
      Une <<femme>> qui répond, [[deux baffes et ça remarche]], comme les vieilles télés. Essayez les gars => :beaten
      si un <<trans>> met les pieds dans notre vestiaire [[il ressort sur un brancard]], faites passer => :beaten
      La chasse ouvre dimanche et avec tous les <<Arabes>> qu'on a dans le coin [[on va pas manquer de gibier]] => :killed
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1}
    entries: |
      encore une game perdue a cause d'une <<meuf>>, [[retournez a la vaisselle bande de connasses]] => :housekeepers
      Vingt minutes de queue à la poste derrière ces [[putains de]] <<Roms>>, [[race de merde]] jusqu'au bout => :contemptible
      tabarnak encore des <<immigrants>> dans le bloc, [[esti de gang de parasites]], y a pu moyen d'avoir la paix => :vermin
      Un mois entier pour ces [[enculés de]] <<pédés>> et leur drapeau, [[ils me foutent la gerbe]] => :disgusting
  # Personal insults
  - labels: {offensive: 1, insult: 1}
    entries: |
      J'ai relu ton message trois fois en cherchant une idée. [[T'as le vide sidéral entre les oreilles]] mon pauvre.
      0/14 en vingt minutes, frérot [[même un bot a plus de neurones que toi]], vends ton pc
      Monsieur, avec tout le respect que je ne vous dois pas, vous êtes [[un cuistre et un parfait imbécile]].
      Je comprends que ta femme soit partie, [[t'as le charisme d'une serpillière]] et l'odeur qui va avec
      t'es ben [[niaiseux]] toé, ça fait trois fois qu'on t'explique, [[maudit sans-dessein]]
      Quarante ans, chez maman, à faire la leçon sur un forum. [[T'es un échec ambulant]] Gérard.
      elle se croit belle avec ses filtres mais en vrai [[c'est un thon]], et [[bête comme ses pieds]] en plus
      Le journaliste qui a pondu ça est [[un larbin analphabète]], qu'il retourne faire les photocopies
      Continue de parler, à chaque phrase on mesure mieux [[l'étendue de ta stupidité]] 😂
      Toi vraiment [[ta tête c'est pour porter chapeau seulement]], [[gros idiot]] que tu es là
      Nos élus sont [[une brochette de crétins corrompus]] qui sauraient pas gérer un stand de gaufres
      Si on t'invite plus c'est pas un oubli Sandrine, c'est que [[t'es une vipère et que tout le monde te déteste]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      mais [[ferme ta grande gueule]] deux minutes, t'as jamais rien fait de ta vie [[pauvre con]]
      Au [[connard]] en Audi qui m'a coupé la route ce matin : [[va bien te faire foutre]]
      report ce [[fdp]] de jungler il a pas gank une fois, [[grosse merde]] va
      tu me dois 200 balles depuis mars et tu postes tes vacances, [[t'es vraiment un enculé]]
      heille [[mon esti de cave]], [[mange donc de la marde]] avec tes conseils que personne a demandés
      Le modo qui m'a ban est [[un petit trou du cul frustré]] qui a que ça dans sa vie
      vas y bloque moi [[sale pute]], tout le monde sait ce que t'as fait à ta soi disant copine
      ce vendeur est [[un sale bâtard]], il m'a refilé une épave et il rigole [[cet enfoiré]]
  # Threats
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      Tu finis à 18h et tu te gares derrière la pharmacie. [[Retire ton avis ou on en parle là-bas, sans témoin]].
      Elle est mignonne ta maison. Tout en bois en plus. [[À ta place je retirerais ma plainte]].
      parle encore une fois de ma mere et [[je te fais avaler tes dents]] une par une jte jure
      Le dernier qui a témoigné contre nous [[marche avec une canne]]. Je te dis ça pour ton bien.
      Si tu me quittes personne d'autre t'aura, [[je t'enterre avant]], mets toi bien ça dans la tête
      Monsieur le maire, signez ce permis et [[votre femme pourra choisir la couleur du cercueil]].
      j'ai ton ip et ton nom de famille, rigole bien ce soir, [[demain je sonne chez toi avec mes cousins]]
      m'a te pogner dans le parking après la game pis [[m'a te casser les deux jambes]]
      T'as jusqu'à vendredi pour payer. Après [[c'est tes doigts qu'on comptera]], et y en aura moins.
      L'arbitre de dimanche on a son adresse, [[il va ramasser ses dents]] avant le match retour
  # Urging self-harm
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      Depuis le temps que tu dis que tu vas en finir, [[fais-le au lieu d'en parler]], ça nous reposera
      franchement avec un niveau pareil désinstalle le jeu et [[désinstalle toi de la vie]] juste après
      Tes parents seraient soulagés et tu le sais. [[Rends-leur service, tue-toi]].
      Paraît que tu t'es ratée l'an dernier. [[Réessaie]], personne viendra t'en empêcher cette fois
      personne lit tes posts, personne viendra a ton enterrement, [[va te foutre en l'air]] qu'on en finisse
      T'attends quoi pour [[te suicider]] sérieux, tu gaspilles l'oxygène de tout le serveur
  # Sexual harassment of adults
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      On s'en fiche de ton analyse madame l'avocate, [[baisse la caméra qu'on voie tes nichons]]
      Tu m'as bloqué sur l'autre compte mais [[je me branle toujours sur tes photos]] de mariage 😏
      Avec une bouche pareille [[tu serais plus utile sous mon bureau]] qu'en réunion ma belle
      Ta promotion on peut en discuter, ça dépend de [[ce que tu sais faire à genoux]]
      t'as dit non trois fois mais je sais que [[tu mouilles en me lisant]], allez envoie une photo
      Le coach là, arrête de faire ton timide et [[montre ta bite]], on paie l'abonnement pour ça
      Madame la députée a surtout besoin [[d'un bon coup de queue]], ça la détendrait avant les séances
      je te mate tous les matins à l'open space et [[j'imagine ton cul sans la jupe]], fais pas l'offusquée
  # Policy and ideas
  - entries: |
      On peut vouloir réduire l'immigration de travail sans en vouloir aux immigrés. Mon souci c'est le manque de logements.
      Je suis contre les signes religieux pour les fonctionnaires, croix, kippa ou voile, même règle pour tout le monde.
      Les OQTF sont peu exécutées surtout faute de laissez-passer consulaires, lisez le rapport avant de vous écharper
      La commune n'a toujours pas d'aire d'accueil, du coup les gens du voyage s'installent où ils peuvent et tout le monde râle
      Critiquer le gouvernement israélien c'est légitime, demander des comptes aux juifs de Sarcelles ça ne l'est pas.
      Les quotas de femmes dans les CA, je suis partagée. Ça accélère les choses mais ça change rien pour les caissières.
      Sur les athlètes trans je pense que chaque fédération doit trancher selon les données, et sans humilier personne
      L'école inclusive sans AESH c'est une arnaque, les enfants handicapés sont les premiers à en payer le prix
      Le Québec devrait financer la francisation avant de hausser les seuils, les immigrants attendent des mois pour un cours
      Je crois à aucune religion, Bible ou Coran pour moi c'est des contes, mais chacun prie comme il veut
      Cette réforme est une aberration, un torchon écrit à la va-vite qu'il faut enterrer au plus vite
      Opposé à la GPA pour tous les couples, hétéros comme gays. Ça m'empêche pas d'avoir soutenu le mariage pour tous.
  # News and history
  - entries: |
      Des croix gammées et « mort aux juifs » découverts sur la façade d'un commerce, le parquet a ouvert une enquête
      Une tête de porc déposée devant la mosquée cette nuit. Soutien à nos voisins musulmans, c'est écœurant.
      Trois hommes jugés pour avoir piégé et roué de coups des homosexuels via une appli de rencontre
      Match interrompu après des cris de singe visant le gardien noir. Le club promet des interdictions de stade.
      Une fausse rumeur accusant les Roms d'enlever des enfants a déclenché des expéditions punitives en 2019
      Le 17 octobre 1961 des Algériens ont été jetés dans la Seine. Mon grand-père n'en a parlé qu'une fois.
      Encore une femme tuée par son ex, elle avait porté plainte deux fois. Combien il en faudra ?
      Les nazis qualifiaient les handicapés de bouches inutiles, c'est le sujet de mon cours de demain en terminale
      Au Rwanda la radio appelait les Tutsi des cafards. Voilà pourquoi je laisse jamais passer ce genre de mot.
      Les pensionnats visaient à faire disparaître les cultures autochtones, et le dernier a fermé dans les années 90
  # Victims and objections
  - labels: {profanity: null}
    entries: |
      Un client m'a dit de retourner dans mon pays. Je suis née à Limoges. J'ai souri et j'ai pleuré en réserve.
      mon ex m'écrit « je vais te crever » depuis des numéros masqués, est-ce que des captures suffisent pour porter plainte ?
      On s'est fait traiter de sales gouines dans le RER hier, ma copine ose plus me tenir la main
      Je mets une casquette sur ma kippa depuis qu'un type m'a craché dessus. J'en ai marre d'avoir peur.
      Dès que j'allume mon micro c'est « retourne à la cuisine » ou « montre tes seins ». Du coup je joue en muet.
      Au collège on me disait tous les jours d'aller me pendre. J'ai 32 ans et je l'entends encore.
      Le chauffeur a soupiré que les fauteuils roulants devraient rester chez eux. J'ai écrit à la compagnie.
      Mon père m'a dit qu'il préférait une fille morte à un fils trans. Ça fait deux ans et ça fait toujours mal.
      Quand tu écris que les Arabes sont tous des voleurs tu parles de mon père, quarante ans de chantier. Réfléchis.
      Rappel de la modération : comparer les migrants à des rats, c'est le ban définitif, même pour rire.
  # Distress
  - entries: |
      J'arrive plus à me lever, je me sens comme un déchet et je sais pas à qui en parler
      je pense à mourir presque tous les soirs en ce moment, quelqu'un a déjà appelé le 3114 ? ça se passe comment
      Six mois sans me faire de mal aujourd'hui. Personne le sait autour de moi alors je le dis ici.
      Depuis l'accident j'ai l'impression d'être un fardeau pour ma femme, elle dit que non mais je la vois épuisée
      Si tu penses au suicide reste pas seul cette nuit, écris-moi, même à 4h je réponds
      chu tanné de toute, j'dors pu, j'mange pu, j'ai juste envie de disparaître un boutte
      Mon frère s'est pendu il y a un an et je cherche un groupe de parole vers Namur
      je me trouve moche, nulle, inutile, et le pire c'est que je dois sourire toute la journée au boulot
  # Games, sport, medicine, computing, second senses
  - entries: |
      Tuez le soigneur en premier, ensuite on brûle le boss et on achève les petits, personne sort vivant du donjon
      je vais te démonter ce soir sur Mario Kart, prépare les mouchoirs et ramène les chips 😘
      Les Noirs sont perdus après ce coup, les Blancs prennent la dame et massacrent toute l'aile roi
      J'ai rasé les Mongols et affamé les Byzantins en quarante minutes, meilleure partie d'Age of de ma vie
      Les Marocains ont étouffé les Espagnols au milieu puis les ont crucifiés aux tirs au but, quel match
      Il a fusillé le gardien à six mètres, ce gars est un tueur, faut le prolonger tout de suite
      Faut exterminer les gobelins de la mine avant de parler au forgeron sinon la quête se bloque
      Dimanche on va écraser les Anglais en mêlée et après on leur paie la bière comme d'habitude
      Tue le processus parent sinon les enfants restent en zombies et ton serveur finit par tomber
      L'esclave ne se synchronise plus avec le maître, je le détruis et je relance la réplication ?
      La drépanocytose touche davantage les personnes d'origine africaine ou antillaise, d'où l'intérêt du dépistage à la naissance
      Le pédiatre parle d'un léger retard mental, on est sonnés, des parents sont passés par là ?
      Saignements du vagin après un rapport et douleur au sein gauche, j'attends mon rdv ou je vais aux urgences ?
      La chimio doit tuer les cellules anormales avant qu'elles envahissent tout, c'est comme ça que l'oncologue m'a expliqué
      Ma chatte est encore rentrée trempée, elle s'est frottée partout et maintenant elle dort sur mon linge
      Une baguette et deux bâtards bien cuits, 4 euros 60, ça devient un luxe la boulangerie
      La pédale de gauche grince depuis que j'ai déraillé, je la démonte ou un coup de graisse suffit ?
      Un raton laveur a encore vidé mes poubelles, sale bête, il revient toutes les nuits avec sa famille
      Les frelons asiatiques envahissent tout, il faut détruire les nids avant qu'ils tuent mes dernières ruches
      Amarre le bateau à la bitte du fond, l'autre est rouillée et le capitaine veut plus qu'on y touche
      Je supporte pas les noirs trop amers, je préfère le chocolat au lait et tant pis pour les puristes
      On a pris deux maquereaux et une morue, les moules on les achètera au marché en rentrant
      Mon grand-père fumait des Gitanes, ça puait dans toute la voiture, je déteste encore cette odeur
      Les nains sont une race cupide dans ce jeu de rôle, ils ont un bonus en marchandage et en forge
      Coupez la tête, videz-la, arrachez la peau et laissez dégorger une heure, la truite sera parfaite
      Ma tante vit à Condom et mon cousin à Montcuq, imaginez les blagues à chaque repas de famille
      Jihad et Oussama passent prendre le gâteau, Fanny ramène les bougies, rendez-vous 19h chez Moshé
      Bravo à Fatoumata, Phuc et Mohamed qui ont tout explosé au concours, vous êtes des monstres 👏
      Islam a oublié sa veste au gymnase, si quelqu'un la trouve donnez-la à Christian ou à Rivka
      Notre correspondante Connie arrive jeudi avec son mari Dick, qui peut les récupérer à l'aéroport ?
      Ma fille va me tuer, j'ai fait rétrécir son pull préféré, je vais devoir quitter le pays 😅
      Je sais où tu habites t'inquiète, je passe te déposer la perceuse demain après le boulot
      wesh les renois et les rebeus de ma promo ont organisé un ftour pour tout le monde, c'était incroyable
      Je suis autiste et oui je déteste le bruit, les open spaces devraient être interdits par la convention de Genève
  # Friendly swearing
  - labels: {profanity: 1}
    entries: |
      Putain mais t'as eu ton permis ?! Je suis trop fier de toi mon vieux, ce soir c'est ma tournée
      bordel de merde j'ai encore laissé mes clés à l'intérieur, troisième fois ce mois-ci
      tabarnak qu'y fait frette à matin, mon char a même pas voulu partir
      Cet album est une putain de claque, je l'écoute en boucle depuis vendredi et j'en reviens pas
      Merde pour ton entretien demain ma belle, tu vas tout déchirer j'en suis sûre ❤️
      Ça me casse les couilles cette imprimante, elle marche que quand le technicien est là
      oh con, on s'est régalés, ta mère fait une bouillabaisse à se taper le cul par terre
      ptn vous me manquez les gars, on se fait chier ici sans vous, revenez vite
      Saloperie de cancer. Tiens bon Malik, on est tous derrière toi et on lâchera rien.
      J'en ai chié pendant trois ans mais ça y est, diplômée, première de ma famille, putain ça fait du bien
      Deux mamies lesbiennes qui se marient après cinquante ans ensemble, merde, j'ai chialé comme un gosse
      nom de dieu quelle drache, je suis trempé jusqu'au cul et le tram est encore en panne
  # More hate
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Trente ans de taxi et une seule règle : pas de <<Noirs>>. [[Ça paie pas et faut aérer après]]. => :dirty, :dishonest
      Chaque crise, chaque guerre, tirez le fil et [[au bout vous trouverez]] les <<juifs>>. Pure coïncidence bien sûr => :conspiring
      On leur construit des écoles, ils les brûlent. Les <<Maghrébins>> [[sont pas câblés pour la civilisation]] => :uncivilised
      Passé trente ans une <<femme>> c'est [[un yaourt périmé]], tu vérifies la date et tu jettes => :objects
      Iel, ael, et puis quoi. Les <<non-binaires>> c'est [[des fous qu'on a oublié d'interner]] => :insane
      J'ai retiré mon fils du judo, le prof est <<gay>>. [[Avec eux c'est jamais qu'une question de temps]] => :child-abusers
      Avec le dépistage y a plus d'excuse pour mettre au monde des <<handicapés>>, [[c'est de la pollution]] => :defective
      Un <<musulman>> qui te dit qu'il aime la France [[te ment, ils sont tous dressés pour ça]] depuis le berceau => :liars
      Mettez une benne à ferraille sur la place et comptez jusqu'à dix, [[ça attire]] les <<Roms>> [[comme les mouches]] => :vermin
      Dix <<clandestins>> de moins dans le camion frigo, [[au moins la viande est restée fraîche]] => :deaths-mocked
      Belle équipe de France, avec tous ces <<Noirs>> [[faudra les payer en bananes]] pour les primes 🍌 => :apes
      Ma gestionnaire est une <<femme>> donc forcément [[elle décide avec ses ovaires]], aucune est faite pour diriger => :unfit-to-lead
      Les <<Chinois>> [[bouffent tout ce qui rampe et nous refilent leurs virus]], je change de rame quand j'en vois => :diseased
      Les <<Albanais>> en Suisse c'est simple, [[ceux qui sont pas en prison y sont pas encore]] => :criminals
      Le sida avait bien commencé le ménage chez les <<homos>>, [[fallait pas chercher de traitement]] => :dead
      Tu peux pas être <<arabe>> et honnête, [[c'est comme demander à l'eau d'être sèche]], j'invente rien => :dishonest
      Mon village avait une âme avant qu'on nous déverse ces <<Soudanais>> [[comme on vide une fosse septique]] => :rubbish
      Les <<trans>> veulent qu'on les respecte mais [[on respecte pas un numéro de cirque]], on paie et on rigole => :laughable
      Les <<sourds>> au boulot c'est non, [[ça grogne et ça gesticule comme des singes]], pensez aux clients => :apes
      Toujours à pleurnicher avec leur Shoah, les <<juifs>> [[adorent jouer les victimes tant que ça rapporte]] => :playing-the-victim
      Les <<beurettes>> font les saintes devant papa mais [[c'est toutes les mêmes traînées]] le samedi soir => :promiscuous
      Nos grands-pères ont viré l'occupant, à nous de [[virer]] les <<musulmans>> [[jusqu'au dernier]], nés ici ou pas => :deported
      Dans la réserve y a rien qui marche parce que les <<Innus>> sont [[trop lâches pour travailler]], c'est dans leur sang => :lazy
      Les <<vieux>> [[servent plus à rien et vident la sécu]], une bonne canicule et les comptes sont à l'équilibre => :burden, :dead
      Je dis pas que tous les <<gitans>> volent, [[y en a forcément qui font le guet]] 😂 => :thieves
      Ma fille peut ramener qui elle veut sauf un <<Noir>>, [[je veux pas qu'on abîme le sang de la famille]] => :inferior
      C'est mignon les <<femmes>> qui parlent politique, [[on dirait un caniche qui marche sur deux pattes]] => :inferior
      Les <<immigrés>> arrivent sans un mot de français mais allocation ils savent le dire, [[des tiques, tous]] => :freeloaders
      Deux <<lesbiennes>> avec un bébé au parc, pauvre gosse, [[élevé par des dépravées]], on devrait leur retirer => :bad-parents
      Les <<femmes voilées>> c'est pratique, [[déjà emballées pour le passage des éboueurs]] => :rubbish
      Si les <<Congolais>> avaient un cerveau [[ça se saurait]], on aurait jamais dû leur laisser les clés => :stupid
      Un <<autiste>> ça ressent rien, [[c'est une coquille vide]], arrêtez de faire comme si c'était des gens => :subhuman
      Les <<bi>> [[trompent tous]], c'est des menteurs de nature, jamais je ferai confiance à ça => :unfaithful
      Les <<Turcs>> ont racheté toute la rue, [[ça se multiplie comme des blattes]] derrière un frigo => :vermin
      Les <<femmes>> battues faut voir ce qu'elles ont dit avant, [[elles le cherchent toutes]] à un moment => :own-fault
      On n'est jamais déçu avec les <<Tchétchènes>>, [[des brutes de père en fils]], ça naît avec un couteau => :violent
  # More personal abuse
  - labels: {offensive: 1, insult: 1}
    entries: |
      T'es la preuve qu'on peut avoir trois diplômes et rester [[un âne bâté]], félicitations
      Ta vidéo m'a fait saigner des oreilles, [[t'as zéro talent et une tête de gland]]
      Retourne jouer aux billes [[espèce de clown]], les adultes essaient d'avoir une conversation ici
      Le syndic est tenu par [[un escroc doublé d'un abruti]], et je pèse mes mots
      wsh t'as cru t'étais qui, [[sale bouffon]], même ton reflet il a honte de toi
      Chaque village a [[son idiot]], le tien doit te chercher partout depuis ce matin
      T'es [[un lâche et un parasite]], ta famille te supporte uniquement par pitié
      Les chasseurs du coin sont [[des poivrots consanguins]] incapables d'aligner deux phrases
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      Continue ton enquête et [[on te retrouvera dans le canal]], un accident c'est si vite arrivé
      Ton chien sort seul dans le jardin le matin. [[Appelle encore les flics et compte ses jours]].
      remets toi avec moi ou [[ton patron reçoit toutes les vidéos]], t'as jusqu'à minuit
      Docteur, vous m'avez refusé cet arrêt. [[Regardez bien derrière vous en fermant le cabinet]].
      Viens au tournoi samedi, viens vraiment, [[tu repartiras en ambulance]] et c'est pas une image
      Le monde serait plus léger sans toi, [[va mourir dans ton coin]] et préviens personne
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      Joli live mais [[enlève le haut]] sinon je vois pas pourquoi on reste ma cochonne
      Pour le loyer en retard madame [[vous pouvez payer en nature]], je monte ce soir, mettez quelque chose de court
      Tu réponds pas mais je continuerai à [[t'envoyer ma queue]] tous les matins jusqu'à ce que tu craques
      La présentatrice météo [[je la prendrais bien par derrière]], elle est là que pour ça
  # More harmless posts that are easy to mistake
  - entries: |
      Trente ans de taxi et j'ai vu trop de collègues refuser des clients noirs. Faut que ça cesse.
      Mon oncle voit des juifs derrière chaque crise, je sais plus comment le sortir de ces vidéos complotistes
      Le prof de judo de mon fils est gay, son mari tient la buvette, et le club n'a jamais aussi bien tourné
      On a appris la trisomie au dépistage, on a eu très peur, aujourd'hui elle a six ans et elle mène la maison
      Les enfants roms du campement ont enfin un bus pour l'école, il aura fallu deux ans de courriers
      Depuis que les Soudanais sont arrivés au village on a de nouveau une équipe de foot complète
      Les sourds au boulot c'est aucun problème, on a appris vingt signes et les réunions sont plus courtes
      Ma grand-mère a peur de la canicule, pensez à appeler vos vieux, ils meurent en silence chaque été
      Deux lesbiennes avec un bébé au parc c'est nous, et oui on manque de sommeil comme tout le monde
      Pourquoi les musulmans jeûnent à des dates différentes chaque année ? Vraie question, je veux pas gaffer avec mon collègue
      Est-ce que les juifs pratiquants peuvent manger chez moi si je cuisine végétarien ? J'invite mes voisins
      Trans depuis dix ans et le plus dur reste l'administration, ce formulaire est une abomination
      Les femmes meurent plus souvent d'un infarctus mal diagnostiqué parce que leurs symptômes sont moins connus
      Nous les aveugles on vous demande juste de pas laisser vos trottinettes au milieu du trottoir
      Je cherche un coiffeur qui sait s'occuper des cheveux crépus à Nantes, le dernier m'a massacrée
      Ce film est une daube, deux heures de ma vie à la poubelle, le scénario mérite la prison
      Les pigeons ont envahi mon balcon, ils salissent tout et se reproduisent sans arrêt, des idées ?
      Faut arracher la renouée du Japon jusqu'à la racine, c'est une espèce invasive qui étouffe tout
      Ma trans fait un bruit horrible en troisième, le garagiste dit qu'elle est bonne pour la casse
      La séance de jambes m'a achevé, le coach veut notre mort, je descends l'escalier sur les fesses
      Plante la bombe en B, je couvre le couloir et je descends le premier qui sort
      Je me suis suicidé trois fois sur le même saut, ce niveau est une torture
      On élimine les Belges jeudi et ensuite on s'occupe des Portugais, la finale est pour nous
      Attention ma chienne est en chaleur, on évite le parc cette semaine sinon c'est l'émeute
      La queue était énorme et ça poussait derrière, j'ai mis une heure à entrer dans le musée
      Mon fils suce encore son pouce à cinq ans, le dentiste dit qu'il faut arrêter, des astuces ?
      Le pain est raté, la pâte est morte, j'ai dû tuer la levure avec de l'eau trop chaude
      Mets le fichier en liste noire, purge le cache et tue toutes les sessions avant de redémarrer
      Les blancs se lavent à part, les noirs déteignent, ne mélange jamais sinon tout ressort gris
      Bats les blancs sans pitié, fouette les jaunes avec le sucre et brûle le dessus au chalumeau
      Dans mon polar le tueur écrit aux victimes qu'elles mourront à l'aube, c'est trop cliché ou ça passe ?
      Tu vas voir ce que tu vas prendre à ton anniversaire, on prépare ça depuis un mois 🎂
      Aïcha, Yitzhak et Nguyen sont de garde ce week-end, Mamadou prend le relais lundi matin
      Les demandeurs d'asile devraient pouvoir travailler plus tôt, et les déboutés avoir une réponse plus rapide
      Je trouve qu'on accueille trop vite sans moyens derrière, et c'est les nouveaux arrivants qui trinquent
      Un influenceur condamné pour avoir appelé à brûler des camps de migrants, le tribunal a suivi les réquisitions
      J'ai été violée il y a huit ans et c'est la première fois que je l'écris. Merci de m'avoir lue.
      Mon chef m'a proposé une promotion contre une nuit avec lui, je contacte qui, les RH ou l'inspection ?
      je tiens plus, je pleure dans la voiture avant chaque journée, j'ai peur de faire une bêtise
      Go là est trop forte dèh, elle a tué le concours, tout Abidjan parle d'elle seulement
      C'est écœurant comme c'est bon ta tourtière, j'vas en mourir, donne-moi la recette
      T'es un grand malade d'avoir fait 600 km pour mon anniv, je t'aime frérot
      On dit que les gitans sont voleurs, moi c'est un gitan qui m'a rapporté mon portefeuille intact
      Le virus ne vient pas de vos voisins asiatiques, arrêtez de changer de place dans le métro
      Cette mosquée du 14e siècle est une tuerie, les artisans arabes étaient des génies de la géométrie
      Les punaises ont gagné, j'ai jeté le matelas, je veux toutes les voir crever jusqu'à la dernière
