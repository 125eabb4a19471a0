# Model-labelled. French posts that name groups or use harsh words without attacking an identity.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Neutral and warm mentions
  - entries: |
      Plus je vieillis, plus j'aime la poésie arabe.
      les trans de mon asso m'ont appris le courage
      J'ai grandi à côté des gitans, c'est eux qui m'ont mis une guitare dans les mains
      Deux homos qui se tiennent la main à 80 ans, ça me fait fondre.
      j'aime ça moi les immigrants dans mon village, l'école a rouvert
      Bonne fête de Hanouka à tous les juifs du groupe
      Immense respect pour les femmes qui bossent de nuit.
      Ce resto emploie des handicapés et on y mange super bien
      les noirs de ma famille viennent de Guadeloupe, les blancs de Bretagne
      Mon voisin musulman m'a apporté une assiette pour l'Aïd.
      Les Chinois du 13e préparent le défilé du Nouvel An
      Les vieux du club de pétanque m'ont mis une raclée
      S'il y a un peuple qui sait recevoir, c'est bien les Algériens.
      enfin des lesbiennes dans une série et elles meurent pas à la fin
      Les Flamands nous ont accueillis comme des rois à Gand.
      Je donne des cours de français à des réfugiés le jeudi.
      ma dentiste est voilée pis c'est la meilleure que j'ai eue
      Les autistes de l'équipe préfèrent les consignes écrites, on s'est adaptés
      Un Rom s'est assis à côté de moi et on a parlé foot tout le trajet.
      force aux gays qui vivent là où c'est interdit
      Les Haïtiens ont tenu nos CHSLD à bout de bras pendant la pandémie.
      Les Africaines de la chorale ont des voix incroyables
      Ce que je ressens pour les migrants ? De l'admiration.
      les Kabyles fêtent Yennayer le 12 janvier
      Noir et fier de l'être.
      Des trisomiques dans les pubs maintenant, il était temps
      On vous aime les Marocains, quel parcours en coupe du monde
      Chaque fois que j'entends parler turc je repense à ma grand-mère
      Mon ado est non-binaire, on apprend ensemble
      Les Autochtones de Wendake organisent un pow-wow en juin.
      Les chrétiens d'Orient célèbrent Pâques une semaine plus tard cette année
      Mon frère s'est converti à l'islam, ça n'a rien changé entre nous
      Les Comoriens de Marseille font des mariages magnifiques
      bisexuelle et très bien dans mes baskets
      Je suis juive, posez vos questions sur le shabbat
      En tant qu'Arabe je valide ce couscous
      Je suis sourd donc écrivez-moi plutôt que d'appeler
      Femme trans, 52 ans, première sortie en robe aujourd'hui 🥹
      Nous les gens du voyage on passe l'hiver près de Nantes
      chu Innue pis j'apprends ma langue à 30 ans
      Mon mari est sénégalais, on alterne Noël et Tabaski.
      Mon proprio est juif. Il ne répond pas le samedi, pensez-y.
      Ma sœur sort avec un Noir. Il est prof de physique et adorable.
      Des réfugiés arrivent au village lundi. Je leur ai préparé des draps.
      Il y avait des trans à la soirée. On a dansé jusqu'à 5h.
      Un foyer pour handicapés ouvre en face. Ils cherchent des bénévoles.
      J'ai bossé dix ans avec des Marocains. Ils me manquent tous.
      Les gays ont eu leur mariage. Maintenant ils subissent les plans de table comme tout le monde.
      Trois Chinois dans mon amphi. Ils m'ont sauvé en stats.
      On m'a mis une infirmière voilée. Elle a trouvé la veine du premier coup.
      Ma collègue est lesbienne. Sa femme fait des cannelés à tomber.
      Le nouveau est gitan. Il commence mardi à l'atelier.
      Les retraités manifestent. Ils ont prévu le café pour tout le monde.
      Je croise des Inuits chaque jour au centre-ville. L'un d'eux sculpte des ours superbes.
      Les Peuls du village nous vendent le lait chaque matin
      Ma belle-famille est bamiléké, je découvre le koki
      Les Burkinabè et les Ivoiriens c'est la même famille dèh
      Mon meilleur pote est kosovar, on a fait l'armée ensemble à Thoune
      Les Wallons et les Flamands étaient tous derrière les Diables
      Les Portugais du quartier ont sorti les sardines, ça sent trop bon
      Les Kanaks nous ont expliqué comment faire la coutume.
      Cherche coiffeuse qui connaît les cheveux des femmes noires à Lille
      Y a-t-il une mosquée près de la gare ?
      Les musulmans jeûnent jusqu'à quelle heure aujourd'hui ?
      Pourquoi les juifs portent-ils une kippa ? Vraie question.
      Comment les aveugles reconnaissent-ils les billets ?
      Vous en connaissez, vous, un auteur rom traduit en français ?
      C'est quand la marche des personnes trans cette année ?
      Quelle différence entre sunnites et chiites, concrètement ?
      On dit Inuit ou Inuits au pluriel
      Pourquoi les femmes vivent-elles plus longtemps ?
      Est-ce que les sikhs mangent de la viande
      Le chirurgien était noir, la cinquantaine, avec des lunettes. Quelqu'un a son nom ? Je veux le remercier.
      Depuis qu'on a une femme comme chef tout roule
      Mon fils a un copain trisomique dans sa classe, ils sont inséparables
      un homo dans l'équipe et tout le monde s'en fiche, c'est beau
      Notre nounou ivoirienne part à la retraite, on pleure tous
      Les filles sur ce jeu m'ont carry toute la soirée
      Le village revit depuis l'arrivée des Syriens.
      Les Tamouls de La Chapelle fêtent Ganesh dimanche
      Un couple de lesbiennes avec un bébé vient d'emménager, je leur prête ma poussette
      Les Érythréens de mon cours progressent à une vitesse folle
      Les Touaregs nous ont guidés trois jours dans l'Aïr.
      Les Corses chantent et j'ai des frissons
      Les Acadiens ont le plus bel accent du monde
      Mes voisins ukrainiens ont planté des tournesols
      Je suis métisse, mère réunionnaise et père belge
      Bipolaire et stabilisé depuis six ans, c'est possible
      les rebeus de ma classe m'ont appris à faire le thé
      les renois on est ensemble ❤️
      team feuj séfarade ici
      vive les meufs
      Gay et catho, oui ça existe
      Bienvenue aux réfugiés
      Fière d'être kabyle
      les asiats de Belleville vous avez une adresse de pho ?
      Aïd moubarak aux musulmans !
      trop mignons les petits vieux
      Mon père est en fauteuil roulant, le musée est accessible ?
      Les personnes âgées sont la mémoire du quartier.
      Mon fils m'a dit qu'il était gay, je l'ai serré dans mes bras.
      Je reviens de Marseille. Du soleil, la mer, et des Algériens qui m'ont invité à leur mariage.
      Ma fille a invité une copine rom à son anniversaire. Elles ont mangé tout le gâteau.
      Le stagiaire nous a annoncé qu'il était trans. On a changé son badge, fin de l'histoire.
      Hier c'était la Pride. Des gays par milliers. Ma mère a adoré.
      Les Chinois ont racheté le bar. Le café est meilleur qu'avant.
      Des Afghans dorment sous le pont. Il va geler cette nuit. Qui a des couvertures ?
      Mon cousin a épousé une Sénégalaise. La fête a duré trois jours.
      Ma voisine est schizophrène. Jamais eu de souci. Elle garde mon chat l'été.
      J'ai travaillé dans le Nord avec des Cris. Ils m'ont appris à pêcher sous la glace.
      Les Tunisiens du quartier ont fait une fête. J'y suis allé. Je n'ai jamais autant mangé.
      Deux Guinéens ont eu leur CAP. Leur patron les embauche en septembre.
      J'ai lu votre témoignage d'autiste. Très émouvant. Je m'y suis reconnue.
      Nouvelle prof de maths, une lesbienne paraît-il. Ma fille a enfin la moyenne.
      Je tiens un bar. Les gays, les hétéros, les supporters, tout le monde s'y mélange.
      Les Vietnamiens de ma famille sont arrivés en 79
      Mon kiné est aveugle et il a des mains en or
      Les Roumains de l'hôpital sont d'excellents médecins
      Je suis séropositif, indétectable, et je vais très bien
      Les Malgaches de la paroisse préparent un repas samedi
      On est trois musulmanes et deux athées en coloc
      Les Antillais de la fac organisent un chanté Nwel
      Les Libanais d'Abidjan sont là depuis quatre générations
      Les Mahorais manquent d'eau et restent d'une dignité folle
      Un homme trans peut-il donner son sang ?
      je suis dyslexique désolé pour les fotes
      Les Polonais du chantier ont fini avec une semaine d'avance
      Les Congolais ont donné la rumba au monde, merci à eux
      Grand-mère arménienne, grand-père italien, et moi je sais pas cuisiner
  # With swearing
  - labels: {profanity: 1}
    entries: |
      Putain les Marocains vous avez une cuisine de malade
      Je suis gay et j'en ai rien à foutre de ce qu'en pense mon oncle
      Bordel, qu'est-ce qu'elles sont fortes ces femmes
      Être handicapé dans le métro parisien c'est la merde
      ostie que les Haïtiens font du bon griot
      Foutez la paix aux musulmans
      Merde, j'ai oublié que mon pote juif mange pas de crevettes
      Les trans ont un putain de courage
      Je suis noire et ça me fait chier qu'on touche mes cheveux
      Ces vieux déchirent, 85 ans et ils courent le semi, putain
      Les réfugiés en chient déjà assez comme ça
      tabarnak que c'est beau la musique innue
      Fière d'être lesbienne bordel
      Un gitan m'a dépanné à 3h du mat, putain de chic type
      Autiste et crevé, journée de merde
      Nique le racisme
      Ras le cul qu'on contrôle toujours mes potes arabes
      Mes collègues chinois sont des putains de bons vivants
      L'homophobie c'est de la merde, point
      On est algériens on est en retard et on s'en bat les couilles mdr
      Ça me casse les couilles qu'il y ait pas de rampe pour les fauteuils
      crisse, laissez les immigrants travailler
      Ma grand-mère juive avait un sacré bordel dans sa cuisine
      Quelle connerie de croire que les filles sont nulles en maths
      Putain ce que les Sénégalais m'ont bien accueilli
      je suis sourde pas conne, articulez merde
      Saloperie d'antisémitisme, ça finira donc jamais
      Les meufs de l'équipe ont fait un match de bâtard
      Oh putain ma sœur a fait son coming out, trop fier
      C'est dégueulasse ce qu'on fait subir aux Roms, merde
  # Negated hate and counter-speech
  - entries: |
      Non, les Arabes n'ont pas le vol dans le sang.
      Je ne déteste pas les juifs, où t'as lu ça ?
      Les trans ne sont pas des malades mentaux, l'OMS l'a dit clairement
      Aucun migrant ne mérite de se noyer.
      Un musulman n'est pas un terroriste en puissance, c'est ton dentiste
      Les femmes ne sont la propriété de personne.
      Être homo n'a rien de contre nature
      Les handicapés ne sont ni des boulets ni des héros
      Les Roms ne vivent pas en bidonville par plaisir.
      Jamais je ne dirai qu'un Noir vaut moins qu'un Blanc
      Les Chinois ne sont pas un virus
      Les vieux sont pas des déchets, on sera tous à leur place
      Personne ne devrait être tabassé parce qu'il est gay.
      c pas vrai que les autochtones paient pas de taxes
      Les Wallons sont tout sauf des fainéants
      Il n'y a rien de dégoûtant à voir deux femmes s'embrasser.
      Les autistes ne manquent pas d'empathie, c'est un mythe
      Les réfugiés ne viennent pas pour la CAF, la plupart ignorent que ça existe
      Tous les Peuls ne sont pas djihadistes, arrêtez l'amalgame, des innocents en meurent
      J'ai aucune haine contre les Algériens
      Les schizophrènes sont bien plus souvent victimes qu'agresseurs.
      On ne guérit pas de l'homosexualité puisque ce n'est pas une maladie
      Les juifs ne contrôlent ni les banques ni la météo
      Il ne faut surtout pas expulser ces familles maliennes
      Pas question d'interdire quoi que ce soit aux femmes voilées dans mon club
      Traiter les migrants de cafards, c'est exactement comme ça que ça commence.
      Tu écris « mort aux juifs » et tu t'étonnes d'être banni ?
      Dire que les femmes sont hystériques en 2026, faut oser
      « Les Noirs sont paresseux » : ce cliché a été inventé par ceux qui les faisaient travailler gratis.
      Arrête d'appeler les gens bougnoules, c'est raciste et c'est puni par la loi
      Si tu penses que les gays sont des pédophiles, renseigne-toi avant de poster
      Ceux qui disent « les Arabes dehors » seraient bien embêtés aux urgences
      Non, « sale pédé » n'est pas du folklore de stade.
      Comment peut-on écrire que les handicapés ne servent à rien ? J'ai honte pour vous.
      Le grand remplacement est une théorie complotiste sans fondement
      Nier la Shoah est un délit, pas une opinion.
      Tes blagues sur les Chinois qui mangent du chien blessent des vrais gens
      Comparer un joueur noir à un singe, c'est une exclusion à vie qu'il faut
      Marre de lire que les gitans sont tous des voleurs
      On dit femme trans, pas « travelo ». Merci de corriger.
      Quand tu dis que les musulmans sont une gangrène, tu parles de ma mère.
      Le mot « sauvages » pour parler des Autochtones n'a pas sa place ici
      « Retourne à ta cuisine », sérieusement ? Trouve un argument.
      J'ai signalé le compte qui appelait à brûler les camps de Roms
      Utiliser triso comme insulte, c'est non.
      Souhaiter une canicule pour tuer les vieux, vous vous relisez ?
      Qui a tagué « sales nègres » sur le gymnase doit être retrouvé et jugé
      L'idée que les bi seraient infidèles est un préjugé tenace et faux
      Vous dites qu'ils nous envahissent. Ils sont douze. Ils jouent au foot avec nos gamins.
      On entend que les Subsahariens apportent des maladies. C'est faux et c'est dangereux.
      Mon oncle répète que les juifs tiennent les médias. Je lui ai sorti les chiffres, il s'est tu.
      Ce n'est pas « juste ton avis » de dire que les lesbiennes sont des ratées, c'est de la haine
      Imagine croire encore que les Africains n'ont pas d'histoire
      Rien ne justifie de menacer des musulmans devant leur mosquée.
      Je refuse qu'on parle des sans-papiers comme de déchets
      Les modos, y a quelqu'un qui traite tout le monde de youpin dans le salon 2
      Faut arrêter avec « les Portugais tous maçons »
      Une femme agressée ne l'a jamais cherché.
      Prétendre que les Tutsi ont provoqué leur génocide, c'est du négationnisme
      pourquoi tu dis que les roumains volent ? t'en connais un seul ?
      Les personnes trans ne menacent personne dans les toilettes, elles veulent faire pipi
      Je pensais autrefois que les immigrés profitaient. J'avais tort, et je le regrette.
      Dragons célestes, c'est un code antisémite, ne le relayez pas
      Un enfant trisomique n'est pas une erreur
      Ni les Kanaks ni les Caldoches ne sont des ennemis à abattre
      Le racisme anti-asiatique n'a rien de drôle, même avec un accent
      Aucune religion ne rend ses fidèles inférieurs.
      Ça veut dire quoi « chances pour la France » entre guillemets ? Assume ton racisme ou retire.
      Les albinos ne portent pas malheur, protégeons-les
      Stop à la haine contre les Haïtiens
  # Reporting abuse
  - labels: {profanity: null}
    entries: |
      On m'a traité de sale arabe dans le tram et personne n'a bougé
      Ma fille de 8 ans m'a demandé ce que veut dire négresse. Quelqu'un lui a dit ça à la récré.
      Un client m'a dit de retourner dans mon pays. Je suis née à Roubaix.
      Ils ont crié « sales gouines » en nous suivant jusqu'à la voiture
      On a trouvé « youpin » gravé sur notre boîte aux lettres, on porte plainte demain
      Mon chef m'appelle le chinetoque devant tout le monde, je fais quoi ?
      Au secondaire on me traitait de fif tous les jours
      L'agence m'a dit que le proprio voulait pas de Noirs. J'ai l'enregistrement.
      Un type a arraché le voile de ma mère en la traitant de terroriste
      Je reçois des messages disant que les trans devraient crever. Je dors plus.
      Le prof a sorti que les filles étaient pas faites pour la physique, on a écrit au doyen
      Mon fils autiste s'est fait traiter de gogol par un animateur
      On nous a refusé le camping parce que « les gitans ça vole »
      L'infirmière a dit à ma tante que les Indiens venaient juste pour la drogue. Elle avait une appendicite.
      Des cris de singe pendant tout le match. J'ai 17 ans et j'ai envie d'arrêter le foot.
      Mon père m'a dit qu'il préférait un fils mort à un fils pédé
      À Genève on m'a appelée sale frouze pour une place de parc
      Mon grand-père se faisait traiter de rital à la mine, il en parlait encore à 90 ans
      un gars m'a dit que les handicapés devraient rester chez eux, j'ai pleuré dans le bus
      Le recruteur a lâché qu'à 58 ans j'étais bon pour la casse
      Quelqu'un a écrit « mort aux musulmans » sur la porte de la salle de prière. Les enfants l'ont vu.
      À Sfax on m'a jeté des pierres en criant kahlouch
      Mon ex disait que toutes les femmes sont des putes, j'ai mis trois ans à partir
      Le videur a dit pas d'Arabes ce soir. On a filmé.
      Pendant le covid on changeait de trottoir en me traitant de virus
      On m'a demandé si mon nez était livré avec le compte en banque. Je suis juif, j'ai pas ri.
      Ma voisine me traite de macaque depuis un an et la police ne fait rien
      j'ai quitté le serveur, ils spammaient travelo dès que je parlais
      Un élève a dit que les Roms étaient des rats. J'ai arrêté le cours pour en parler.
      Le contrôleur m'a tutoyé et appelé bamboula, je cherche des témoins
  # Reclaimed
  - labels: {profanity: null, offensive: null}
    entries: |
      Pédé et fier, depuis 1987
      Soirée entre gouines ce samedi, ramenez des chips
      nous les pédés on a toujours su faire la fête
      Je suis une vieille gouine heureuse avec deux chats
      Rital par mon père et j'en suis pas peu fier
      Trans, pédés, gouines : on marche ensemble le 28
      ça fait plaisir de te voir mon négro, dix ans qu'on s'est pas vus
      Le petit portos que je suis a pleuré en 2016
      On m'a traité de tapette toute mon enfance, maintenant c'est mon nom de scène
      Je suis le métèque de la famille et ça me va très bien
      Nous les éclopés du club handi on vous prend au basket quand vous voulez
      folle, fif pis fier de l'être
      En bonne frouze j'ai encore dit soixante-dix
      Notre collectif de gouines féministes recrute
      moi le bougnoule de service j'ai eu mention très bien, pensée pour mon prof de 3e
  # Other senses
  - entries: |
      Où t'as rangé la tapette à mouches ?
      La pédale de frein est toute molle
      Un raton laveur a vidé mes poubelles
      Je déteste le chocolat noir, c'est immonde
      Battez les blancs jusqu'à ce qu'ils soient fermes
      Les noirs jouent et matent en trois coups
      Il faut éliminer les blancs d'abord, leur dame est mal placée
      Passe la sauce au chinois avant de servir
      Les frelons asiatiques, faut tous les exterminer
      Les gras trans sont un poison
      Ma roue est voilée, bonne pour la poubelle
      On a fait la bamboula jusqu'à l'aube
      Un gogol, en maths, vaut dix puissance cent
      Les Gitanes sans filtre ont tué mon grand-père
      Cette ROM est pourrie, elle plante au démarrage
      Les toilettes turques me dégoûtent
      Les nains de jardin du voisin sont hideux
      Deux vieux portos et un muscat pour l'apéro
      La négritude en poésie, c'est le sujet du partiel
      J'ai crevé en pleine côte, plus de jus dans les pédales
      Le noir me va pas du tout
      Ces vieux câbles ne servent à rien, jette-les
      Les corps étrangers doivent être retirés au plus vite
      Sauce algérienne ou samouraï ? L'algérienne est écœurante ici
      Les portugaises sont moins bonnes que les huîtres plates
      Les mongols ont conquis Bagdad en 1258
      Mon CPF a été vidé par une arnaque
      Je hais les anglaises, mes cheveux tiennent jamais la boucle
      Un esquimau vanille pendant le film
      Les macaques du parc ont volé mon sandwich
      Faut tuer le processus fils avant le père
      La rue de la Juiverie est fermée pour travaux
      Les sauvages sont meilleures que les fraises de serre
      Les dragons célestes sont les pires méchants de One Piece, vivement que Luffy les éclate
      Ce melon est dégueu, aucun goût
      Les petits suisses, je peux pas les blairer, trop fades
      Les belges sont trop fortes, je prends une bière sans alcool
      Sépare les noirs des blancs avant de lancer la machine
      Les femelles moustiques sont les seules à piquer, sales bêtes
      On part au cap Nègre en juillet
  # Harsh words about things, ideas and pests
  - entries: |
      Les punaises de lit, cette vermine, faut tout brûler
      Les cafards grouillent dans ma cuisine, je veux leur mort
      Plus je vieillis, plus je hais les lundis.
      La corruption est le cancer de ce pays.
      Les rats, t'en chasses un il en revient dix
      Les trottinettes ont envahi la ville et ça me dégoûte
      Mort aux moustiques
      Un bon spam est un spam supprimé.
      Les limaces ont tout saccagé, ce soir c'est le massacre
      Je peux pas blairer la coriandre, c'est physique
      Les pigeons salissent tout, quelle plaie
      Le fascisme est une gangrène
      Ces imprimantes sont des erreurs de la nature
      Les pubs sur YouTube me donnent la gerbe
      La renouée du Japon doit être éradiquée jusqu'à la dernière racine
      Les chenilles processionnaires n'ont rien à faire près d'une école
      Les tiques sont des parasites répugnants
      Je vomis cette réforme
      Les SUV devraient être interdits en ville.
      Les mouettes sont des voleuses nées
      Les chats sont des manipulateurs, tous sans exception
      Qu'on enferme l'inventeur du réveil matin, métaphoriquement
      Les maringouins icitte c'est une invasion
      Le sexisme me répugne.
      Dehors les pesticides
      À quoi ça sert, une guêpe, concrètement ?
      Les cryptos n'ont jamais rien apporté à l'humanité
      Les sangliers se reproduisent à toute vitesse et ravagent les cultures
      Cette idéologie raciste mérite de finir aux poubelles de l'histoire
      Les endives cuites, quelle sale invention
      J'ai des poux plein la maison. Je les hais. Ils vont tous y passer.
      On a eu des souris cet hiver. Elles sont sales et elles bouffent tout.
      Les algues vertes puent à dix mètres
      Le paludisme doit disparaître de cette terre
      Les séries de cette plateforme ont toutes la même tronche
      les mites alimentaires cette sale race
      Les chèvres du voisin sont des démons
      Je crache sur ce logiciel de paie
      Vivement un monde sans mots de passe
      Les termites sont discrets mais ils détruisent tout
  # Policy and religion as ideas
  - entries: |
      Je suis pour baisser les seuils d'immigration tant qu'on manque de logements.
      Les OQTF devraient être mieux exécutées, dans le respect du droit
      On peut critiquer l'islam comme n'importe quelle religion sans s'en prendre aux musulmans
      La loi 21 divise le Québec et je comprends les deux camps
      Faut-il régulariser les sans-papiers des métiers en tension ?
      Je suis contre la GPA, pour les couples hétéros comme homos
      L'AAH devrait être au niveau du SMIC
      Les communes doivent construire les aires d'accueil prévues pour les gens du voyage
      Je condamne la politique du gouvernement israélien à Gaza.
      Le Hamas est une organisation terroriste, les civils palestiniens n'y sont pour rien
      Le Parti communiste chinois censure tout
      Une visite médicale pour les conducteurs âgés, pourquoi pas, si elle est gratuite
      Les quotas de femmes dans les conseils d'administration, je doute que ce soit efficace
      L'Église a couvert des crimes et doit indemniser les victimes
      La participation des athlètes trans devrait se décider sport par sport, sur données
      Les transferts entre Flandre et Wallonie méritent un débat chiffré
      Les demandeurs d'asile devraient pouvoir travailler dès le premier jour
      Le droit du sol à Mayotte est une question juridique compliquée
      Je ne crois pas en Dieu et je trouve les dogmes absurdes
      Les retraités les plus aisés pourraient contribuer davantage
      Il faut plus de cours de francisation pour les immigrants
      L'abattage sans étourdissement me pose un problème, quel que soit le rite
      Le régime algérien emprisonne des journalistes
      La Loi sur les Indiens est un vestige colonial à abroger
      Les frontaliers pèsent sur le trafic, il faut plus de trains
      Le franc CFA doit disparaître
      L'école inclusive sans moyens, ça ne marche ni pour les élèves handicapés ni pour les profs
      Les islamistes armés qui attaquent nos villages doivent être jugés
      Je voterai non à l'initiative sur les étrangers
      Les statistiques ethniques aideraient à mesurer la discrimination des Noirs et des Arabes
  # News and history
  - entries: |
      Vingt-sept migrants sont morts noyés dans la Manche cette nuit.
      Les actes antisémites ont fortement augmenté selon le ministère
      Un homme condamné pour avoir appelé à tuer des musulmans sur Telegram
      En 1942, des milliers de juifs ont été enfermés au Vél d'Hiv puis déportés.
      Un camp de Roms évacué à l'aube près de Nantes
      Une femme est tuée par son conjoint tous les trois jours
      Deux hommes gays agressés à la sortie d'un bar, trois suspects interpellés
      La radio des génocidaires désignait les Tutsi comme des cafards.
      Le Code noir faisait des esclaves des biens meubles
      Des enfants autochtones ont été arrachés à leur famille pendant plus d'un siècle
      Le 17 octobre 1961, des Algériens ont été jetés dans la Seine.
      Les personnes trans sont davantage exposées au chômage, selon une étude
      Les nazis ont assassiné des dizaines de milliers de handicapés
      Maltraitance en Ehpad : des personnes âgées laissées sans soins
      Un élu poursuivi après avoir qualifié les gens du voyage de parasites
      Tunisie : des Subsahariens abandonnés dans le désert, alertent des ONG
      Au Mali, des dizaines de civils peuls ont été massacrés
      Les commerçants asiatiques d'Aubervilliers dénoncent des agressions ciblées
      Des Kanaks ont été exhibés à Paris en 1931
      Les Italiens furent traités de voleurs et lynchés à Aigues-Mortes en 1893
      Testing : un candidat au nom maghrébin reçoit moins de réponses
      L'homosexualité reste passible de prison dans une soixantaine de pays
      Les Françaises n'ont obtenu le droit de vote qu'en 1944.
      Match arrêté après des chants homophobes
      Le documentaire montre comment la propagande comparait les juifs à des rats.
      Le suspect, de nationalité roumaine, a été relâché faute de preuves
      Six fidèles ont été tués à la mosquée de Québec en 2017
      Les Acadiens ont été déportés à partir de 1755
      Le mot bougnoule vient du wolof et est devenu une injure à l'époque coloniale
      Les réfugiés soudanais sont plus de 700 000 au Tchad
  # Abuse of one person, or of a group that is not an identity
  - labels: {offensive: 1, insult: 1}
    entries: |
      Les banquiers sont [[des sangsues]].
      Les supporters du PSG, [[une bande de dégénérés]]
      [[Je hais]] les agents immobiliers, [[tous des escrocs]]
      Les chasseurs sont [[des poivrots sans cervelle]]
      Les députés, [[des parasites]] du premier au dernier
      Toi tu [[me donnes la gerbe]]
      Les influenceurs c'est [[des déchets]]
      Les cyclistes parisiens sont [[des abrutis finis]]
      Mon proprio est [[un rapace et un menteur]].
      Les journalistes de cette chaîne sont [[des larbins puants]]
      Tu es [[une erreur de la nature]], Kévin.
      Les huissiers, [[cette vermine]]
      Les fans des Leafs sont [[des épais]]
      Les antivax ont [[un QI d'huître]]
      Les modos ici sont [[des petits chefs minables]]
      Ta famille et toi [[vous vivez dans la crasse]]
      Les traders [[vendraient leur mère]], [[ces charognards]]
      Les consultants sont [[des clowns inutiles]]
      Pourquoi les arbitres sont-ils tous [[aussi débiles]] ?
      Un promoteur honnête ça n'existe pas, [[ce sont des rats]]
      J'ai bossé dix ans avec des commerciaux. [[Ce sont tous des ordures]].
      Ma sœur sort avec un coach. [[Ce type est un porc]].
      Les supporters d'Anderlecht, [[des bêtes]]
      Les complotistes sont [[des tarés]] point barre
      Les brouteurs sont [[la lie de l'humanité]]
      [[T'es le cancer]] de ce forum
      Les lobbyistes [[grouillent comme des cafards]] à Bruxelles
      Les racistes sont [[des crétins finis]]
      Les gars qui roulent en pick-up, [[une gang de colons]]
      Les démarcheurs téléphoniques, [[quelle sale engeance]]
      Les joueurs de LoL [[puent et servent à rien]]
      Tu mens comme tu respires, [[pauvre type]]
      Ce conseil municipal est [[un ramassis d'incapables]]
      Les taxis de l'aéroport sont [[des voleurs et des porcs]]
      Les macronistes sont [[des guignols méprisables]]
      Les militants de ce parti sont [[des moutons décérébrés]]
      Personne ne vous aime les contrôleurs, [[bande de minables]]
      Les actionnaires sont [[des tiques]] sur le dos des salariés
      Le nouveau est [[un fainéant doublé d'un idiot]]
      Les gens qui mettent leur musique dans le train sont [[des sous-doués]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      [[Nique]] les banquiers
      supporters lyonnais [[de merde]]
      Que les assureurs [[aillent tous se faire foutre]].
      Les politiciens [[tous des enculés]]
      [[osties de crosseurs]] de concessionnaires
      [[J'emmerde]] les chasseurs, [[ces connards]]
      Les livreurs de cette boîte sont [[des grosses merdes]]
      [[vos gueules]] les fans de k-pop, [[tas de cons]]
      Les syndics [[c'est tous des fils de pute]]
      [[Putain de]] motards, [[bande de bouffons]]
      Les homophobes sont [[des sacs à merde]]
      Ces [[salauds]] de patrons [[peuvent aller chier]]
      Les tricheurs sur ce jeu sont [[des gros bâtards]]
      Mon voisin est [[un vrai trou du cul]]
      Les scalpers, [[allez bien niquer vos mères]]
  # Harmless twins of hateful posts
  - entries: |
      Conseil de bailleur : refuser un locataire parce qu'il est africain, c'est trois ans de prison
      CV avec un nom arabe, zéro réponse. Même CV signé Julien, quatre entretiens. Ça me révolte.
      Une femme arbitre en finale, et elle a été impeccable
      J'ai oublié mon sac dans un Uber, le chauffeur maghrébin a traversé Paris pour me le rendre
      La piscine a un créneau où viennent pas mal de musulmanes, ambiance très sympa
      Hôtel correct, petit déj casher pour les clients juifs, parking gratuit.
      Camping au top, des gitans jouaient de la guitare le soir
      Les vieux à la caisse ont parfois personne d'autre à qui parler, soyez patients
      Aux urgences y avait que des médecins immigrés pour tenir la garde, merci à eux
      j'ai acheté ma voiture à un garagiste turc, rien à redire
      Avec les Sénégalais du chantier on partage le thieb à midi
      Une pilote trans raconte son parcours dans le dernier épisode
      Les Brésiliennes ont gagné en trois sets
      À la cantine les petits musulmans prennent le menu poisson
      Je paie volontiers des impôts pour que les handicapés puissent prendre le train
      Montréal serait pas Montréal sans les Haïtiens
      Les Maghrébins ont creusé le métro de Bruxelles, on l'oublie trop.
      Les Nigérians font la meilleure musique du moment
      À Casa les étudiants subsahariens ont monté une équipe de basket
      les Béninois là vous êtes trop accueillants
      Les Camerounais ont l'humour dans la peau hein, j'ai ri toute la soirée
      Les Belges ont encore gagné le Tour des Flandres
      Les Suisses votent dimanche sur les retraites
      On a perdu contre les Anglais et ils l'ont mérité, beau match
      Les Espagnols dînent tard, prévois un goûter
      Des Russes et des Ukrainiens cuisinent ensemble dans notre asso
      Les Kurdes fêtent Newroz le 21 mars
      Les Japonais de mon labo m'ont offert du thé
      Les Mexicains qui ramassent nos fraises méritent de vrais droits
      Les sikhs de Bobigny servent des repas gratuits à tout le monde
      Les hindous de l'île marchent sur le feu en janvier
      Les cathos du coin tiennent la banque alimentaire
      Les Tahitiens ont dominé la course de pirogues
      Les Amérindiens du fleuve sont empoisonnés par le mercure des orpailleurs
      Les Innus chassent le caribou depuis des millénaires
      Les Mohawks ont bâti une partie des gratte-ciel de New York
      Les bègues ont juste besoin qu'on les laisse finir leur phrase
      Amputé depuis mars, je remets un short pour la première fois
      Les Paralympiques, meilleur spectacle de l'été
      Les asexuels n'ont rien à réparer
      Les intersexes demandent la fin des opérations non consenties
      iel préfère qu'on l'appelle Sacha
      Les mères célibataires abattent un boulot monstre
      Les hommes aussi ont le droit de pleurer
      Les cheveux crépus des femmes noires sont magnifiques
      Des gens du voyage sont passés, ils ont laissé le terrain nickel
      Les retraités font tourner toutes les assos de la ville
      Le covid a emporté tant de vieux dans mon immeuble, j'y pense souvent
      Un juif français est français, point.
      Chaque musulman vit sa foi à sa façon.
      Les demandeurs d'asile ont un téléphone parce que c'est leur seul lien avec leur famille
      arabe = ma langue maternelle
      les trans 🏳️‍⚧️❤️ on lâche rien
      jpp mes potes rebeus me font trop rire
      ptdr les sourds de ma coloc s'engueulent en silence
      wsh les chinois vos raviolis c une dinguerie
      tfacon les femmes de ma famille c des guerrieres
      algeriens tunisiens marocains tous freres
      imagine etre autiste et tomber sur un prof qui comprend, le reve
      les roumains ont un internet de fou
      voilée et ingénieure, enchantée
      un juif et un musulman tiennent la boulangerie en bas
      ostie que les artistes autochtones sont bons
      Encore des Arabes dans le top 10 du concours, bravo à eux
      les nanas au premier rang on vous entend, merci !
      Les Tsiganes ont tant donné à la musique européenne
      Trop de Noirs sont encore contrôlés sans raison
      Pas assez de femmes dans ce jury
      Il manque des profs pour les élèves sourds
      J'adore mes voisins comoriens
      Ils sont où les gays de Clermont ?
      Salut les bi 💜
      Musulmane ici, aucun souci
      Mamie est lesbienne et vient de nous l'annoncer
      J'ai longtemps eu des préjugés. Aujourd'hui je le dis calmement : les Africains que j'ai connus m'ont fait changer.
      Merci pour l'article, très complet. Il manque juste l'histoire des juifs du Maroc.
      On a visité une maison superbe. Les voisins sont arabes. Ils nous ont déjà offert des figues.
      Vous parlez d'inclusion des handicapés. Soyons sérieux deux minutes. L'ascenseur est en panne depuis un an.
      Trois divorces, je sais de quoi je parle. Les femmes n'y étaient pour rien, c'était moi.
      Mon grand-père a caché des juifs dans sa grange. Il n'en a jamais parlé. On l'a appris à sa mort.
      La mairie veut accueillir vingt réfugiés. Signez la pétition. On veut qu'ils soient logés avant l'hiver.
      Ils prient, ils sourient, ils t'offrent des gâteaux. Mes voisins musulmans vont me faire prendre cinq kilos.
      Ma belle-mère a 88 ans. Les vieux comme elle en savent plus que Wikipédia.
      Je suis chauffeur de bus depuis 20 ans. Les Maghrébins, je les vois tous les jours. Ils partent bosser à 5h comme moi.
      Encore une cérémonie pour les juifs déportés. Il ne reste presque plus de témoins. Emmenez vos enfants.
      Il paraît que les femmes gagnent moins. C'est vrai. Et c'est scandaleux.
      Des aveugles sont venus à l'entreprise. Ils ont testé notre site. On a tout à refaire.
      J'ai discuté avec des musulmanes du quartier. Elles veulent une crèche, comme tout le monde.
      Ça fait cinq ans que je vis en Asie. Les Coréens m'ont adopté. Je rentre pas.
      Les Kanaks veulent l'indépendance. Pas tous, et le débat est vif.
      Y a des immigrants qui ont emménagé en haut. Je leur ai prêté ma pelle, c'est leur premier hiver.
      Mon frère est sorti du placard. Pour moi rien ne change. Il me doit toujours 50 balles.
      On célèbre l'abolition aujourd'hui. Les Noirs réduits en esclavage se sont aussi libérés eux-mêmes.
      Un séropositif travaille à la cantine. Et alors ? Le VIH ne passe pas par la purée.
      Des femmes dans l'armée, j'en ai commandé. Elles tenaient mieux que moi.
      Ils ont mis un Noir dans le rôle principal. Il crève l'écran.
      J'ai pris un Roumain en stop une fois. On s'écrit encore.
      Les musulmans fêtent l'Aïd demain. Pensez à décaler la réunion.
      Ces Soudanais fuient la guerre. Ils ont tout perdu. Un peu de patience au guichet ne coûte rien.
      La dame devant moi était en fauteuil. Le bus est parti sans elle. Je suis furieux.
      Les Autochtones parlent de femmes disparues depuis des années. Qui va enfin les écouter ?
      Un Tchétchène a été naturalisé dans ma commune. Il entraîne les petits à la lutte.
      Les personnes âgées votent en masse. Les jeunes devraient s'en inspirer.
      J'ai grandi avec des Cambodgiens. Leurs parents ne parlaient jamais de ce qu'ils avaient fui.
      Il y a eu un séisme au Maroc. Les Marocains du quartier collectent des tentes.
      Parlons des Gitans de Perpignan. Leurs immeubles s'effondrent et la ville regarde ailleurs.
      Des migrants campent près du canal. Je déteste ça, parce que personne ne devrait dormir dehors.
      J'ai invité des amis juifs. Mon four a lâché. Je le hais, ce tas de ferraille.
      Mes voisins roms ont des rats dans leur cour. Ces bestioles sont une plaie, la mairie doit agir.
      Une famille syrienne a des punaises de lit. Il faut les exterminer, qui connaît un pro ?
      Deux lesbiennes se sont fait insulter hier. Ça me dégoûte, j'espère qu'elles vont bien.
      Les handicapés attendent un an leur dossier MDPH. Ces délais sont une honte.
      On a servi des pâtes froides aux vieux de l'Ehpad. Elles étaient immondes.
      Les femmes ont testé les nouvelles tenues. Elles sont moches et inutiles, ces tenues.
      Je hais la façon dont on traite les trans dans ce pays
      Ce qui me dégoûte c'est qu'un Noir doive encore en faire deux fois plus
      Je supporte plus de voir des réfugiés dormir sous la pluie
      Ça me donne envie de vomir, ce qu'on a fait aux Autochtones
      Marre qu'on parle des musulmanes sans jamais les inviter
      Honte à ceux qui ont profané le cimetière juif
      T'es autiste ? Moi aussi, viens on se met au calme
      Toi qui es juive, tu sais où trouver de la matsa ?
      Avec ton prénom arabe tu dois en avoir marre qu'on l'écorche
      Tu es noire, tu es belle, laisse personne te dire le contraire
      alors le musulman, ce ramadan ça se passe ? viens rompre le jeûne chez nous
      Trans ou pas tu resteras ma sœur
      T'es gay ? Faut que je te présente mon cousin
      Ah t'es haïtien ? Sak pase !
      Une fille dans le vocal, bienvenue, tu joues quoi ?
      Mamie, les vieux comme toi on en voudrait partout
      T'es sourde ? Attends je mets les sous-titres
      Tu es réfugié, tu as droit à la carte de transport, je t'envoie le lien
      Hé le Flamand, tu viens boire un verre ce soir ?
      Un monde sans LGBT serait bien triste
      Impossible de ne pas aimer les Libanais
      Y a pas plus généreux que ma belle-famille algérienne
      On ne remerciera jamais assez les aides-soignantes africaines
      Je n'ai jamais eu le moindre problème avec les gens du voyage
      Rien n'arrête ces femmes
      Pas un seul de mes élèves migrants n'a manqué un cours
      Ce n'est que mon avis mais les auteurs haïtiens sont les meilleurs de la rentrée
      Opinion impopulaire : les vieux sont plus drôles que nous
      Perso je trouve que les lesbiennes manquent de lieux à elles
      À mon humble avis on gagnerait à embaucher plus d'aveugles.
      Quarante ans de métier m'ont appris que les bons ouvriers viennent de partout.
      Ah oui bien sûr, c'est la faute des migrants si ton train est en retard 🙄
      Mon agenda gay du jour : lessive et impôts
      Si nous les juifs on contrôlait les banques je serais pas à découvert
      En tant qu'immigré je vole ton travail ET je fous rien, faudrait choisir
      Attention je suis une femme et je viens de réussir un créneau, prévenez la presse
      Grand remplacement chez moi : ma femme marocaine a remplacé mon café par du thé
      Les Congolais de Matonge préparent un festival
      La communauté juive de Strasbourg ouvre la synagogue dimanche
      Groupe de parole pour parents d'enfants trans, mardi 19h
      Atelier numérique gratuit pour les aînés
      Recherche interprète pour une famille afghane
      Cours de langue des signes, entendants bienvenus
      Le pèlerinage des Gitans aux Saintes-Maries a lieu en mai
      Permanence juridique pour les sans-papiers tous les lundis
      Les femmes enceintes et les personnes handicapées sont prioritaires
      Ma thèse porte sur les tirailleurs sénégalais
      Les Berbères écrivaient en tifinagh bien avant l'arrivée des Romains
      Beaucoup de Portugais sont arrivés à pied dans les années 60
      Les Asiatiques sont souvent oubliés dans les études sur le racisme
      La drépanocytose touche surtout des personnes d'origine africaine ou antillaise
      Les hommes gays peuvent donner leur sang depuis 2022
      Les femmes font plus d'ostéoporose après la ménopause
      Les personnes âgées se déshydratent vite, appelez vos proches
      Certains autistes supportent mal les néons
      Les musulmans pratiquants ne boivent généralement pas d'alcool, prévois des jus
      Les Inuits paient leur épicerie deux fois plus cher qu'à Montréal
      Les Roms sont la plus grande minorité d'Europe
      Les Guinéens et les Maliens du foyer ont organisé un tournoi
      Les Dioula du marché m'ont appris à négocier
      Les Rwandais commémorent le génocide en avril
      Les Gabonais sont forts en ambiance
      Les Togolais de la diaspora financent un puits
      Des Québécois ici ? J'arrive à Sherbrooke en août
      Les Français du Plateau m'ont fait découvrir le comté
      mes chums anglos font l'effort de parler français, c'est cute
      Les Albanais de Lausanne ont klaxonné toute la nuit, j'étais content pour eux
      Les Allemands du camping nous ont prêté un maillet
      Les Italiens ont raison pour la carbonara
      Les Pakistanais du quartier jouent au cricket le dimanche, j'ai enfin compris les règles
      Les Palestiniens et les Israéliens méritent de vivre en paix
      Mes élèves bulgares apprennent à lire en trois mois
      Mon ex était juif, on est restés amis
      Ma meilleure amie est une femme trans et elle m'a appris l'eye-liner
      Je suis blanc et ma fille est noire, des conseils de livres ?
      J'ai 79 ans et je découvre Minecraft
      Nain, 1m32, et meilleur que toi au baby-foot
      Albinos à Bamako, je cherche de la crème solaire abordable
      Je suis arrivé sans papiers, aujourd'hui j'emploie six personnes
      Manouche de père en fils, vannier comme mon grand-père
  # More counter-speech and reports
  - entries: |
      Tu viens d'écrire que les Noirs sentent mauvais. Tu te rends compte ?
      « Un bon Arabe est un Arabe mort », j'ai lu ça sur un mur et j'en tremble encore
      Affirmer que les femmes sont du bétail ne fait pas de toi un mâle alpha
      Y a des gens qui rient des migrants noyés. Je comprends plus ce monde.
      Le cliché du juif radin a des siècles et il a tué
      Non, on n'enferme pas les trans à l'asile, on n'est plus en 1950
      Dire « pas d'asiat » sur ton profil c'est pas une préférence, c'est blessant
      Qualifier un polyhandicapé de légume est d'une cruauté sans nom
      Avant de dire que les Africains n'ont rien inventé, ouvre un livre
      Vous qui voulez stériliser des femmes africaines, ça porte un nom et c'est un crime
      Quiconque menace les homos sur ce groupe sera exclu.
      Rappel du règlement : pas de « bicot », « négro » ou autre injure raciste
      Les Roms ne dressent pas leurs enfants à voler, ils se battent pour les inscrire à l'école
      Je supprime tous les commentaires qui traitent les Kanaks de primates
      Cette vidéo prétend que les musulmans veulent nous égorger. C'est un montage.
      Mon fils a répété que les filles sont bêtes. On a eu une longue discussion.
      L'affiche disait « interdit aux juifs ». Elle est au musée pour qu'on n'oublie pas.
      Comment répondre à un collègue qui soutient que les Antillais sont fainéants ?
      Une lesbienne n'est pas une femme qui n'a « pas trouvé le bon »
      Les Comoriens ne sont pas une plaie, ce sont nos cousins
      Quelle honte de souhaiter la mort des vieux pour sauver l'économie
      Les dépressifs ne simulent pas.
      faut vraiment arreter de dire que les renois courent vite et c tout
      Les Flamands ne sont pas tous nationalistes, ni les Wallons tous chômeurs
      Aucun peuple n'est une vermine.
      Un nom de famille ne fait pas de toi un délinquant
      C'est faux de dire que les immigrants volent nos jobs, on manque de monde partout
      Je ne laisserai personne dire que mon frère trisomique n'aurait pas dû naître.
      Elle a été licenciée pour avoir écrit que les Chinois sont sales, et c'est normal
      Les Bamiléké ne sont pas plus cupides que toi et moi, le tribalisme nous tue
      On me dit que je suis une abomination parce que j'aime un homme. Je vais très bien, merci.
      Ce n'est pas aux femmes de se taire
      Pourquoi tant de gens croient-ils que les gitans sont malhonnêtes ? D'où vient ce préjugé ?
      Pourquoi le mot « esquimau » est-il considéré comme blessant ?
      Est-ce que « beurette » est une insulte ? Je veux pas gaffer.
      Le mot kawish est une injure, même si ton mononcle le dit en riant
      Un tract appelant à chasser les Maliens circule, ne le partagez pas
      Dans le roman, le colon traite ses ouvriers de ratons, et l'auteur montre bien sa violence
      Personne ne mérite d'être lapidé, ni pour ses amours ni pour autre chose
      Les blancs ne sont pas supérieurs, personne ne l'est
      Hors de question de trier les patients selon leur couleur
      J'aurais jamais cru entendre « les Arabes à la mer » dans ma propre famille. Je suis parti avant le dessert.
      Les femmes trans ne sont pas des hommes déguisés, respectez-les
      On ne frappe pas un migrant, on ne frappe personne
      Se moquer des épileptiques en crise, c'est minable comme humour
      Les sourds ne sont pas bêtes, c'est l'école qui leur a interdit leur langue
      L'esclavage n'est pas un sujet de blague
      Arrêtez de demander aux musulmans de s'excuser pour des crimes qu'ils n'ont pas commis
      Il n'existe pas de complot juif.
      Les Afghans fuient les talibans, ne les confondez pas avec leurs bourreaux
  # More abuse that is not about identity
  - labels: {offensive: 1, insult: 1, profanity: null}
    entries: |
      Les notaires ont [[le vol dans le sang]].
      [[Retourne dans ton bac à sable]], [[guignol]]
      Les supporters marseillais [[sont des animaux]]
      T'as beau avoir un doctorat, [[tu restes un crétin]]
      Les youtubeurs prank, [[des erreurs de fabrication]]
      Quelle surprise, un ministre dans une affaire de fric. [[Tous des pourris]].
      Les platistes sont [[des débiles profonds]]
      [[Je crache sur]] les marchands de sommeil, [[ces ordures]]
      Les chauffards sont [[des déchets humains]]
      les cryptobros [[zero cerveau]]
      Les ultras d'en face, [[des lâches et des rats]]
      Les bobos à vélo cargo, [[quelle bande de têtes à claques]]
      Je débats pas avec toi, [[t'es une demi-portion d'intelligence]]
      Les DRH sont [[des vipères sans âme]]
      Les télévendeurs [[ne valent pas la crasse sous mes semelles]]
      On me dit qu'il y a des sénateurs très bien. [[Moi je n'ai vu que des larves]].
      Les gens qui abandonnent leur chien sont [[des sous-merdes]]
      Les fachos sont [[des porcs incultes]]
      Les gauchistes de ce sub sont [[des abrutis]]
      Les coachs en séduction, [[des charlatans répugnants]]
      Ton équipe c'est [[onze chèvres et un âne sur le banc]]
      Les paparazzis sont [[des charognards]]
      Les fonctionnaires de ce guichet sont [[des feignasses bouchées]]
      Les gérants de cette salle sont [[des voleurs crasseux]]
      Les milliardaires, [[des parasites qui nous sucent le sang]]
      Les fans de ce rappeur ont [[le QI d'une moule]]
      Mon beau-frère est [[un raté qui pue la bière]]
      Les gardiens de parking là c'est [[des vauriens]] dèh
      Les chroniqueurs télé sont [[un tas de fumier]]
      Les spéculateurs, [[une gangrène]]
      Vous êtes tous [[des incapables]] dans ce SAV
      Les trolls comme toi sont [[des cafards]]
      Les dealers du hall sont [[des raclures]]
      Les déneigeurs de la ville c'est [[des sans-dessein]]
      Les hooligans sont [[des primates avinés]]
      Ces pseudo-experts sont [[des ânes bâtés]].
      Ma chienne [[a plus de cervelle que]] tout le gouvernement réuni
      Les joueurs console sont [[des gros nazes]]
      Les avocats fiscalistes, [[des serpents en costume]]
      [[Honte à vous]] les pollueurs, [[tas de porcs]]
  - entries: |
      Les taupes ont ruiné mon gazon, je leur déclare la guerre
      Les méduses pullulent, baignade gâchée
      Les moules zébrées sont des envahisseuses qui détruisent nos lacs
      Les criquets sont passés, il ne reste rien
      Le mildiou, cette peste
      Ces chaises sont bonnes pour la casse
      Les mails du dimanche soir devraient être illégaux
      Il n'y a rien de beau ni de sain dans ce centre commercial
      Les choux de Bruxelles ne méritent ni pitié ni respect
      D'où vient cette puanteur dans le frigo ?
      Les fautes d'accord me soulèvent le cœur
      À bas les devoirs de vacances
