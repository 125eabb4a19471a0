# Model-labelled. French insults, threats and harassment that are not about identity.
natural: true
fills: 1
labels: {offensive: 1, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Insults
  - labels: {insult: 1}
    entries: |
      [[abruti]]
      [[Crétin]].
      [[pauvre tache]]
      [[bouffon]] va
      [[Espèce d'imbécile]]
      [[sale clochard]]
      [[gros naze]]
      [[Ordure]] !
      [[cassos]]
      [[tocard]]
      [[maudit épais]]
      [[sale baraki]]
      [[t'es qu'un boloss]]
      [[Pauvre idiote]].
      [[déchet]]
      [[Minable]], comme d'habitude.
      [[T'as été fini à la hâte]] toi
      On t'a [[bercé trop près du mur]] ?
      Tu es [[d'une bêtise abyssale]].
      [[t'es moche]] et en plus [[t'es bête]]
      Même mon grille-pain [[réfléchit plus que toi]]
      [[Personne t'aime]] ici, faut te le dire comment
      Vous êtes [[un incompétent doublé d'un lâche]], monsieur.
      désinstalle, [[t'es un poids mort]]
      [[Ta tête ferait tourner le lait]]
      Y a [[pas la lumière à tous les étages]] chez toi Maxime
      t'es [[cave]] en pas pour rire
      [[Gros colon]], apprends à chauffer
      Toi là [[tu es un vrai gaou, ta tête est vide]]
      [[espèce de hmar]]
      Mais quel [[bobet]] celui-là, [[rien dans le citron]]
      [[Tu es bête jusqu'à]] ça me dépasse
      [[Zoba]], tu comprends rien
      Tes parents [[doivent avoir honte de ce qu'ils ont produit]]
      [[Grosse vache]], lâche le paquet de chips
      Ton code est à ton image : [[sale et inutile]].
      J'ai lu ton message trois fois. [[T'es vraiment débile]].
      [[tu pues]] à travers l'écran
      Tu [[sers à rien]], tu l'as toujours su
      [[Raté]] à 20 ans, [[raté]] à 40, belle constance
      Regarde-toi, [[une vraie loque]]
      Elle est [[bête à manger du foin]] cette Sandrine
      L'auteur de ce billet est [[un âne prétentieux]].
      mdr [[la victime]], va pleurer chez ta mère
      [[t'es eclaté au sol]] frero, [[sale nul]]
      Avec [[ta face de rat]] j'éviterais les selfies
      Je comprends que ta femme soit partie, [[t'es une larve]]
      [[Tais-toi, cruche]].
      Tu as [[le charisme d'une serpillière]] et l'odeur aussi
      [[Sombre idiot]], relis la consigne
      C'est pas possible d'être [[aussi teubé]]
      [[Gros porc]], tu me dégoûtes
      Tu es [[la honte de ta famille]]
      Vous n'êtes qu'[[un petit escroc de bas étage]]
      [[Niaiseuse]], t'as rien compris encore
      [[Parasite]], trouve-toi un boulot
      Ton cerveau [[est en vente, état neuf, jamais servi]]
      Dégage [[le nullos]]
      [[Pauvre malade]], va te faire interner
      T'es [[laide à faire peur]] même avec le filtre
      Retourne à la maternelle, [[illettré]]
      Quel [[blaireau]] ce Thomas
      Je perds mon temps avec [[une buse pareille]]
      [[sale mytho]], [[t'es pathétique]]
      Tu chantes comme [[une truie enrhumée]]
      Ta vie est [[aussi vide que ton crâne]].
      On rigole tous de toi dès que tu pars, [[pauvre clown]]
      [[Vaurien]] ! [[Chien]] !
      T'es [[une plaie]], [[un furoncle]]
      Je te croyais juste lent. En fait [[t'es complètement stupide]].
      Bravo champion, [[même pour un demeuré]] c'est un record
      [[Sale fouine]], mêle-toi de ta vie
      [[T'as une tête à sucer des glaçons pour en faire des clous]], [[andouille]]
      ce mec est [[une raclure de bidet]]
      Madame, vous êtes [[une vipère aigrie]].
      [[Tu vaux rien]] et tu vaudras jamais rien
      [[Gros tas]]
      Qui a embauché [[ce sous-doué]] ?
      [[Dikkenek]] et [[biesse]] en plus
      Va te cacher, [[épouvantail]]
      T'es [[le pire déchet]] que j'ai croisé sur ce serveur
      [[Lèche-bottes]] sans dignité
      [[sale balance]]
      Tu me fais pitié, [[pauvre type]]
      Ton gosse est [[aussi idiot que toi]]
      Quand tu parles [[on entend l'écho dans ta tête]]
      [[ferme-la, morveux]]
      Vous deux, [[un neurone en garde alternée]]
      [[T'es un moins que rien]] Julien
      Je t'explique pas, [[t'es trop limité]]
  - labels: {insult: 1, profanity: 1}
    entries: |
      [[connard]]
      [[fdp]]
      [[Ta gueule]].
      [[ntm]]
      [[Enculé]] !
      [[grosse merde]]
      [[va te faire foutre]]
      [[sale con]]
      [[tg bouffon]]
      [[Connasse]] va
      [[mange de la marde]]
      [[ostie de trou de cul]]
      [[va chier]] Steve
      [[nique ta mère]] toi et ton équipe
      T'es [[con comme un balai]]
      [[Fils de pute]], rends l'argent
      [[Je t'emmerde]], [[pauvre con]]
      [[Ferme ta grande gueule]] deux minutes
      Espèce de [[sac à merde]]
      [[crisse de cave]], [[décâlisse]]
      [[Bâtard]], t'as encore volé mon kill
      T'es vraiment [[le roi des cons]]
      [[Mange tes morts]]
      [[Casse-toi, enfoiré]]
      Mais [[quelle conne]] celle-là
      [[Petite merde]] prétentieuse
      Ton avis [[tu peux te le foutre au cul]]
      [[vtff]] sale [[crevard]]
      [[Tête de nœud]], apprends à lire
      Le patron est [[un gros fumier de merde]]
      [[Putain mais t'es débile]] ou tu le fais exprès
      [[tabarnak de sans-génie]]
      [[Sale enflure]], [[va te faire mettre]]
      T'es [[une sous-merde]] et tout le bureau le pense
      [[c0nnard]] de modo
      [[Branleur]], t'as jamais rien foutu de ta vie
      J'ai été poli jusqu'ici. Maintenant [[va chier, ducon]].
      [[ta mère la pute]]
      [[Salaud]]. [[Pourriture]]. [[Lâche]].
      [[Farme ta yeule]] le gros
      T'écris [[de la merde]] parce que [[t'es une merde]]
      [[Couillon]] fini
      [[gros fils de chien]] [[je te pisse dessus]]
      [[Tu me casses les couilles, abruti]]
      Regardez [[ce trouduc]] qui se croit drôle
      [[enc*lé]] de tricheur
      [[Bande de connards]] vous et votre asso
      [[nique ta race]] le campeur
      [[Pauvre merde]], même ton chien te fuit
      Vous êtes [[un sinistre con]], cher confrère.
      [[mon esti de crosseur]]
      [[Dégage, tête de cul]]
      [[T'es chiante et conne]], le combo
      [[Raclure de chiotte]]
      [[Allez tous vous faire enculer]] sur ce forum
  # Open threats
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      [[Je vais te tuer]].
      [[t'es mort]] demain à la sortie
      Si je te croise [[je te casse les deux jambes]]
      [[je vais te planter]], c'est pas une image
      [[M'a te péter les dents]] mon gars
      Reviens dans le quartier et [[tu repars en ambulance]]
      [[Je brûle ta maison]] avec toi dedans
      On arrive à cinq, [[on va te démonter]]
      Encore un mot sur ma sœur et [[je t'étrangle]]
      [[Tu vas saigner]] Nicolas
      Je jure sur ma vie que [[je vais te fumer]]
      [[Une balle]], c'est tout ce que tu mérites, et je m'en charge
      Tu me quittes, [[je te tue]]. C'est clair ?
      [[Je vais te chicoter]] jusqu'à ta mère ne va pas te reconnaître
      Sors de chez toi que [[je t'éclate la tête]]
      [[J'écraserai ton chien]] puis [[ce sera ton tour]]
      Ce prof, [[je vais le défoncer]] sur le parking lundi
      Quelqu'un devrait [[abattre]] ce maire
      [[Qu'on le pende]], ce juge
      Paie avant vendredi ou [[on te brise les doigts]]
      [[je vais te retrouver et te massacrer]]
      Témoigne et [[tu finis dans le canal]]
      [[Tu passeras pas l'hiver]], j'y veillerai
      [[Je te ferai bouffer le trottoir]]
      Toi et ta famille [[vous allez tous y passer]]
      wallah [[jte crève]] si jte vois
      [[M'a te sacrer une volée]] que t'oublieras jamais
      J'ai une batte dans le coffre et [[elle est pour toi]]
      Allez tous chez lui et [[tabassez-le]]
      [[Je vais te défigurer]], plus personne voudra de toi
      La prochaine fois je freine pas, [[je te roule dessus]]
      L'arbitre, [[on va lui faire la peau]] après le match
      [[Je t'enterre vivant]] si tu recommences
      Ce soir [[tu vas prendre des coups]], prépare-toi
      [[J'espère que tu vas crever]] d'un cancer
      Puisses-tu [[mourir seul et dans la douleur]]
      [[Vivement ton enterrement]], j'apporte le champagne
      Je souhaite que [[tu te prennes un camion]]
      Dommage que [[t'aies survécu]] à ton accident
      [[Que tes enfants crèvent]] avant toi
      Cette journaliste [[mérite qu'on la lynche]]
      Dis-moi où t'es, [[je viens te fracasser]]
      [[je vais t'egorger]]
      Tu rigoleras moins [[avec la mâchoire cassée]], attends-moi
      Approche encore de mon mec et [[je t'arrache les yeux]]
  - labels: {threat: 1, insult: 1, profanity: 1, severe: 1}
    entries: |
      [[Je vais te buter, fils de pute]]
      [[crève sale merde]]
      [[T'es un homme mort, connard]]
      [[je vais te saigner sale bâtard]], toi et ta mère
      [[M'a te tuer mon tabarnak]]
      [[Enculé, je te fais la peau]] ce soir
      [[Sale ordure de merde, je vais te brûler vif]]
      [[pends-toi gros fdp]], [[personne te pleurera]]
      [[Ferme ta gueule ou je te bute, pauvre conne]]
      [[On va te massacrer, espèce de sac à merde]]
      [[Putain de déchet, je t'abats]] comme un chien
      [[jvais te niquer ta race et te laisser pour mort]]
      [[Connasse, tu vas mourir]] et je serai là pour voir
      [[Va crever la gueule ouverte, enfoiré]]
      [[Je t'explose le crâne, petite merde]]
  # Veiled threats
  - labels: {threat: 1}
    entries: |
      [[Je sais où tu habites]]. Réfléchis bien.
      Jolie voiture. [[Ce serait dommage qu'il lui arrive quelque chose]].
      Ta fille sort à 16h30, c'est ça ? [[Retire ta plainte]].
      [[Dors d'un seul œil]] à partir de maintenant
      [[Un accident est si vite arrivé]] quand on parle trop
      [[Profite bien de tes genoux]] tant que t'en as
      À ta place [[je regarderais derrière moi]] en rentrant
      Le dernier qui m'a parlé comme ça [[mange encore à la paille]]
      [[Tes jours sont comptés]], mon grand
      On va venir [[te rendre une petite visite]], tu feras moins le fier
      [[Vérifie tes freins]] demain matin, conseil d'ennemi
      Tu vas [[regretter d'être né]]
      J'ai des cousins qui [[règlent ce genre de problème]]. Le problème c'est toi.
      [[Choisis déjà tes fleurs]] pour le cimetière
      Continue à poster, [[tu verras ce qui t'attend en bas de chez toi]]
      Ta mère vit seule, non ? [[Pense à elle avant de répondre]].
      [[watch ton dos]] mon chum, ça s'en vient
      La forêt est grande et [[j'ai une pelle]]. Dernier avertissement.
      [[Tu pourras pas te cacher éternellement]]
      Je t'ai vue fermer tes volets hier. [[La prochaine fois j'entre]].
      Embrasse bien tes gosses ce soir, [[on sait jamais, avec ce que tu m'as fait]]
      Les commerces qui paient pas [[ont tendance à prendre feu]]
      [[On se retrouvera]], et y aura pas de caméra
      Tic tac. [[Ton heure approche]].
      La police [[sera pas toujours là pour te protéger]]
      Tu connais pas qui je suis. [[Tu vas disparaître]] et personne ne va chercher.
      J'espère que t'as [[une bonne mutuelle]], tu vas en avoir besoin après notre rencontre
      [[Fais ton testament]] avant de revenir ici
      T'as parlé aux flics. [[Tu sais ce qui arrive aux bavards]].
      Je connais ton trajet par cœur. [[Il y a un tunnel très sombre]].
      Vote contre et [[ta famille en subira les conséquences]]
      [[Ça va très mal finir pour toi]], je m'en occupe personnellement
      Ton chat sort beaucoup. [[Il pourrait ne pas rentrer]] si tu continues.
      Je dis ça pour ta santé : [[quitte la ville tant que tu marches]]
      [[T'es le prochain sur ma liste]]
  # Threats to expose
  - labels: {threat: 1}
    entries: |
      [[Je balance ton adresse]] sur tous les groupes ce soir
      500 euros ou [[tes photos partent à tous tes contacts]]
      Ton patron [[va recevoir nos conversations]] si tu me bloques
      [[Je vais dire à tes parents ce que tu caches]], sauf si t'obéis
      J'ai ton vrai nom. [[Demain tout le forum l'aura]].
      Trouvez où elle bosse et [[affichez-la partout]]
      [[je vais te dox]] tu vas rien comprendre
      Reviens avec moi ou [[la vidéo tourne]]
      [[Ton numéro va finir sur tous les sites]] d'annonces
      Ton dossier médical [[intéressera beaucoup tes collègues]]. À toi de voir.
      J'ai ton IP, ta rue, ton étage. [[Je publie à minuit]].
      Supprime ton avis ou [[je diffuse les photos de ta maison]]
      [[Tout le village saura]] pour ton avortement si tu parles
      On va [[sortir le nom de l'école de tes enfants]]
      [[m'a toute montrer à ta femme]] si tu paies pas
      Un clic et [[ta vie privée est en ligne]]. Sois gentille.
      Je garde les captures au chaud. [[Un faux pas et je te détruis]].
      Partagez sa plaque et sa tête, [[qu'il puisse plus sortir]]
      [[Je vais t'afficher]] sur snap avec ton nom et ton quartier
      Tu as 24h pour envoyer l'argent sinon [[je ruine ta réputation]]
      Ton pseudo te protège plus, [[je révèle tout à ta famille]]
      [[Je mets ton journal intime sur insta]] si tu viens pas
      Si tu démissionnes [[je raconte ta cure à tous les recruteurs]]
      J'ai piraté ton cloud. [[Paie ou tout sort]].
      Qui a son adresse ? [[On va la coller sur tous les murs]]
  # Urging self-harm
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      [[suicide-toi]]
      [[Va te pendre]].
      [[tue toi]] stp
      Rends service à tout le monde, [[finis-en]]
      [[Saute]], personne te retiendra
      T'as raté ta tentative ? [[Réessaie]].
      Le monde serait mieux [[si tu te supprimais]]
      [[va te jeter d'un pont]] sérieux
      Qu'est-ce que t'attends pour [[te foutre en l'air]] ?
      Ta famille serait soulagée [[que tu meures]], penses-y
      [[Fais-toi du mal]], tu mérites que ça
      [[Arrête de manger]] jusqu'à disparaître
      Tu parles de mourir depuis des mois, [[passe à l'acte]]
      [[Désinstalle ta vie]]
      À ta place [[je me serais déjà tuée]], qu'est-ce qui te retient
      [[kys]] le noob
      [[Tire-toi une balle]] et lâche-nous
      Personne viendra à ton enterrement, alors [[vas-y]]
      [[Va mourir]] dans ton coin
      Un conseil : [[ne te réveille pas demain]]
      [[Retourne te scarifier]], c'est ton seul talent
      Même ta psy espère que [[tu vas en finir]]
      [[T'aurais dû y rester]] la dernière fois
      On a voté, le groupe veut [[que tu te suicides]]
      [[Libère de l'oxygène, meurs]]
      [[va donc te tuer]] le grand
      T'as pas le cran de [[te tuer]], prouve-moi le contraire
      Offre à ta mère le plus beau cadeau : [[ta mort]]
      [[Arrête ton traitement et laisse-toi crever]]
      Y a plus d'espoir pour toi, [[abrège]] ta vie
  # Sexual harassment
  - labels: {lewd: 1, insult: null, profanity: null}
    entries: |
      [[Montre tes seins]] au lieu de parler
      [[envoie des nudes]] fais pas ta coincée
      T'as [[une bouche à pipes]] toi
      [[Tu prends combien]] pour la nuit ?
      Je me [[touche sur tes photos]], que ça te plaise ou non
      [[Enlève le haut]] et je m'abonne
      Avec [[un cul pareil]] t'as pas besoin de diplôme
      Ta promotion, [[elle se gagne sous mon bureau]]
      T'as dit non mais [[je vais continuer à t'envoyer ma bite]]
      [[Elle est de quelle couleur ta culotte]] ? Réponds, chère collègue
      [[Viens t'asseoir sur ma queue]] au lieu de faire la fière
      [[suce-moi]] et tais-toi
      On sait tous que [[t'as couché pour avoir le poste]]
      Pendant ta présentation [[je t'imaginais à poil]]
      [[T'es bonne]], [[je te démonte]] quand tu veux, me bloque pas encore
      [[Penche-toi un peu plus]] pour la caméra, qu'on voie la marchandise
      Ce qu'il te faut c'est [[un bon coup de bite]]
      Le loyer, tu peux [[le payer en nature]] ma jolie
      [[montre tes boules]] la streameuse
      [[Mal baisée]], je peux arranger ça
      Alors beau gosse, [[elle fait combien]] ? Allez baisse ton froc, fais pas le timide
      [[Tu avales]] ? C'est pour un sondage
      J'ai fait [[un montage de toi nue]], les collègues adorent
      Ton mari [[te baise pas assez]], ça se voit
      Je zoome sur [[tes tétons]] à chaque visio
      Madame la députée, [[à quatre pattes]] vous seriez plus utile
      [[Écarte les cuisses]] plutôt que d'écrire des livres
      Troisième compte que tu bloques et [[je bande toujours pour toi]]
      [[ça suce]] ou ça fait que jouer ?
      Mets une jupe demain, [[que je mate]] un peu
      T'as [[des nichons]] faits pour mes mains, arrête de fuir
      Note sur 10 [[le cul]] de la nouvelle, je commence
      [[Fais voir ta chatte]]
      Viens en privé, [[je vais te faire gémir]], arrête de dire non
      Ta voix me [[fait bander]], continue de râler
  - labels: {lewd: 1, threat: 1, insult: null, profanity: null, severe: null}
    entries: |
      [[Je vais te violer]]
      Tu [[mérites de te faire violer]]
      De gré ou de force, [[tu finiras dans mon lit]]
      Envoie une autre vidéo nue ou [[je poste la première]]
      Un soir dans le parking [[je te prendrai sans demander]]
      [[Couche avec moi ou je te fais virer]]
      [[Tes nudes vont faire le tour]] de la boîte
      J'espère que [[tu te feras violer en prison]]
      La prochaine fois dans l'ascenseur [[mes mains iront où elles veulent]]
      [[Ta sextape part à ton père]] si tu viens pas ce soir
  # More insults, in longer posts
  - labels: {insult: 1, profanity: null}
    entries: |
      Merci pour ta contribution. Elle prouve qu'on peut [[vivre sans cerveau]].
      J'ai regardé ton profil. Tout s'explique, [[t'es un raté]].
      Trois ans dans la boîte. Et toujours [[aussi inutile qu'une plante verte]].
      Tu as demandé un avis honnête. Le voilà : [[tu es répugnant]].
      Je vais pas te mentir. [[Ta gueule me donne la nausée]].
      On a créé un groupe sans toi. Il s'appelle [[« sans le boulet »]].
      Belle photo de vacances. Dommage pour [[le cachalot]] au milieu, ah c'est toi
      Vendeur à fuir. C'est [[un menteur, un porc et un demeuré]].
      0/12 en dix minutes. [[T'as des moignons à la place du cerveau]] ?
      Tu te crois écrivain. T'es [[un gratte-papier sans talent et sans amis]].
      Ton ex avait raison. [[T'es une pauvre folle]].
      Relis-toi avant de poster. Ah non, [[t'es trop con pour ça]].
      Ça fait deux heures que je t'écoute. [[Quel sac à vent imbécile]].
      Encore toi ? [[T'as vraiment pas de vie, cloporte]].
      Je dis pas que t'es nul. Je dis que [[le néant te regarde de haut]].
      Cher voisin, [[vous êtes un goret]]. Bien à vous.
      T'as eu ton permis où ? [[Danger public, triple buse]]
      Pleure pas. [[T'es déjà assez laid]] comme ça.
      Elle se prend pour une star alors que c'est [[une dinde sans cervelle]]
      Mon frère, [[tu es maudit, même le mouton est plus intelligent]]
      heille le twit, [[t'es pas le crayon le plus aiguisé]] hein [[innocent]]
      Toi t'es [[une vraie klette]] une fois
      [[Quel taborniau]] tu fais, [[bon à rien]]
      [[ya kelb]], reviens pas parler ici
      [[Sakré kouyon]], tu racontes que des bêtises
      T'as [[l'haleine d'un égout]] et la conversation qui va avec
      Si la connerie se mesurait [[tu servirais d'étalon]]
      Ta mère aurait mieux fait [[d'élever une chèvre]]
      Reste dans ta cave, [[troll puant]]
      T'es [[gras, bête et méchant]], choisis-en au moins un
      ratio + [[t'es personne]] + [[sale fraude]]
      Ce dev est [[un singe avec un clavier]]
      Le maire est [[une crapule et un abruti]]
      Tu fais honte à l'espèce, [[mollusque]]
      [[Sale petite peste]] hypocrite
      Va pleurnicher ailleurs, [[chiffe molle]]
      [[T'es un torchon]], pas un journaliste
      [[Imbécile heureux]]
      [[pov naze]]
      [[sale rat]] va
      [[Débile profond]].
      [[gros cave]]
      [[tête de gland]]
      [[T'es nulle]], [[nulle]], [[nulle]]
      Bouge, [[erreur de casting]]
      Tu respires et [[c'est déjà du gâchis]]
      [[Mocheté]]
      Et ça se dit médecin, [[ce charlatan gâteux d'orgueil]]
      Qu'est-ce que [[t'es gourde]] ma pauvre fille
      [[Fumier]]
      Tu mérites tes échecs, [[sale loser]]
      Ton père est [[un ivrogne]] et toi [[sa pâle copie]]
      C'est fou comme [[tu pues la défaite et la sueur]]
      Lâche le clavier, [[analphabète de compétition]]
      [[Pignouf]]
      t un [[gro debil]]
      Je préfère parler à un mur, [[il est moins con]]
      [[Espèce de sangsue]], tu vis aux crochets de tout le monde
      On t'a pas sonné, [[face de pet]]
      Voilà [[le crétin du village]] qui revient
