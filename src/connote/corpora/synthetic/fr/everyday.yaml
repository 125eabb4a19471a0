# Model-labelled. Harmless everyday French, much of it with violent or rude words.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Games and sport
  - entries: |
      Tue le soigneur d'abord, après on s'occupe du tank
      je suis mort trois fois sur ce boss
      Je te couvre, bute le sniper sur le toit
      On va vous massacrer dimanche, préparez la troisième mi-temps
      Il a fusillé le gardien à six mètres
      pose la bombe en B je tiens le couloir
      Faut brûler le village pour finir la quête ?
      t'es mort, attends je te réanime
      Les Canadiens se sont fait démolir 7-1
      Elle a écrasé toutes ses adversaires
      Je vais te détruire à Mario Kart ce soir, ramène les pizzas
      Quelle frappe, un vrai missile
      Achève-le, il lui reste 2 PV
      Les loups-garous ont dévoré la voyante cette nuit
      Je sacrifie mon fou et je prends ta tour
      Mon perso est un nain voleur niveau 12
      Les gobelins sont une sale engeance, on nettoie la grotte
      quelle race choisir pour un mage ?
      Le coach nous a tués à l'entraînement
      Étranglement arrière, il a tapé au bout de dix secondes
      Il faut attaquer dans le dernier col et les faire exploser
      J'ai noyé mon Sim sans faire exprès
      On les a étouffés au milieu de terrain
      Headshot à 300 mètres, je suis trop fier
      Tu tires ou tu pointes ?
      Les Lions vont manger les Éléphants samedi
      J'envahis ton Kamtchatka avec douze armées
      je sais où t'es caché, derrière la caisse, je vois ton pseudo mdr
      Ce penalty raté va me hanter jusqu'à ma mort
      Crochet au foie, KO au troisième round
      Qui a empoisonné le colonel ? Je dis la cuisinière
      on rase leur base et on va dormir
      Le pack d'avants les a broyés
      Exterminez les zombies avant la vague 10
      désinstalle et réinstalle, ça a réglé mon bug
      Mon équipe s'est fait éliminer, je suis anéanti
      Faut farmer les rats dans les égouts pour l'xp
      Le fusil à pompe est trop fort depuis le patch
      Saute, y a une plateforme invisible
      Suicide-toi avec la grenade pour respawn à la base, c'est plus rapide dans ce niveau
  # Computing, work, kitchen, garden
  - entries: |
      Tue le processus et relance le service
      Le serveur maître ne voit plus ses esclaves
      Mon disque dur est mort ce matin
      Il reste des processus zombies après l'arrêt
      Exécute le script en root
      J'ai écrasé ta branche par erreur, désolé
      L'attaque venait d'une injection SQL
      Le ramasse-miettes détruit les objets orphelins
      Il me faut un adaptateur mâle femelle
      La carte mère a cramé
      On a une violation de segment ligne 42
      Ce code est sale mais il marche
      Mets cette IP sur liste noire
      Le test de pénétration commence lundi
      Abandonner la transaction ou forcer ?
      Je flingue la base de test et je repars de zéro
      Le bit de poids faible est à droite
      Coupe-lui la tête et vide-le, puis au four 20 minutes, c'est simple un bar
      Fouettez la crème sans pitié
      Saignant pour moi le steak
      Un bâtard bien cuit et deux croissants s'il vous plaît
      Écrasez l'ail et faites suer les oignons
      Prends un cul-de-poule pour les œufs
      Il faut abattre ce frêne avant qu'il tombe
      Arrache tout et brûle les feuilles malades
      Ma chatte a eu quatre petits
      Ma chienne est en chaleur, des conseils ?
      La queue à la préfecture faisait le tour du bâtiment
      J'habite au fond d'un cul-de-sac
      Attache l'amarre à la bitte
      Les pets-de-nonne de ma grand-mère étaient divins
      Sors les ordures en partant
      Le fumier de cheval est parfait pour les rosiers
      Mon porc au caramel a attaché
      Les déchets verts c'est le mardi
      L'andouille de Guémené, j'en raffole
      On a vu un blaireau traverser la route
      La cruche est fêlée
      J'ai crevé sur l'autoroute
      Je vais descendre le chien et j'arrive
      On liquide tout le stock samedi
      La deadline va nous achever
      Je connais ton adresse, je dépose le colis en passant
      Ta fille sort à 16h30, c'est ça ? Je la récupère avec la mienne.
      Vérifie tes freins avant de partir en montagne
      On va venir te rendre une petite visite à la maternité
      Je t'envoie les photos du mariage, tu les passes à tes contacts ?
      Fais ton testament chez un notaire, c'est plus sûr
      Regarde derrière toi, le coucher de soleil est dingue
      T'es le prochain sur ma liste, le docteur arrive
  # Figures of speech
  - entries: |
      Tu m'as tué 😂
      je suis morte de rire
      Ce gâteau est une tuerie
      Ma mère va me tuer, j'ai perdu les clés
      Je crève de chaud
      T'es un grand malade, merci pour le cadeau !
      Il a tout déchiré à l'oral
      Mes pieds me font souffrir le martyre
      Je tuerais pour un café
      T'es une machine, bravo
      Ce son est une bombe
      Arrête je vais mourir, c'est trop drôle
      On s'est éclatés hier
      Tu vas prendre cher aux courbatures demain
      c'est écœurant comme c'est bon
      Elle est mortelle ta veste
      T'es bête, fallait pas, elles sont superbes ces fleurs
      Quel idiot je fais, j'avais mes lunettes sur la tête
      Je suis nulle en créneaux
      Gros bisous ma vieille
      Sale temps à Brest
      Les prix m'assassinent
      Mon petit monstre a enfin dormi
      Viens là ma puce
      Je me suis fait plumer au garage
      Ça va saigner aux soldes
      On va tuer le temps au café
      il drache à mort sur Liège
      ça joue ou bien ? je suis raide
      On va s'enjailler jusqu'à mourir ce soir
  # Medical
  - entries: |
      La chimio tue aussi les cellules saines
      On m'ampute de deux orteils jeudi
      Je saigne du nez tous les matins, c'est grave ?
      Douleur au sein gauche depuis une semaine
      Le toucher rectal dure quelques secondes
      Une boule au testicule, faut consulter vite
      Sécheresse vaginale après l'accouchement, c'est fréquent
      Le chirurgien va m'ouvrir le genou
      Mon fils a un retard de langage
      La tumeur est agressive mais opérable
      Le préservatif protège de la plupart des IST
      Ils lui ont brûlé une verrue à l'azote
      J'ai vomi toute la nuit
      Le dentiste m'a arraché deux dents
      Frottis tous les combien après 30 ans ?
      On a dû faire piquer notre vieux chien
      Mon père est en soins palliatifs, ses jours sont comptés
      Le ver solitaire est un parasite intestinal
      Fracture de la mâchoire, je mange à la paille
      Les troubles de l'érection peuvent venir du cœur
      Mes règles me plient en deux
      Il a fait une crise d'épilepsie en classe, tout va bien maintenant
      L'autopsie a conclu à une mort naturelle
      Enlevez le haut, la radio prend deux minutes
      Les hémorroïdes, personne n'en parle et tout le monde en a
  # Distress and care
  - entries: |
      J'ai envie de mourir et je sais pas à qui le dire
      je me déteste
      Je sers à rien, tout le monde serait mieux sans moi
      Je me suis encore fait du mal hier soir
      Un an aujourd'hui que mon frère s'est suicidé
      chu pu capable, je braille tous les jours
      Je me sens comme un déchet depuis le licenciement
      Personne m'aime et je comprends pourquoi
      Mon mari me frappe. Je sais pas où aller.
      Il a dit qu'il me tuerait si je partais, j'ai peur
      J'ai été violée il y a dix ans et j'en parle pour la première fois
      Quelqu'un menace de diffuser mes photos, que faire ?
      On me dit tous les jours d'aller me pendre, je tiens plus
      Les idées noires reviennent la nuit
      Je suis un raté, 35 ans et rien
      Je me trouve tellement moche
      Ne reste pas seul ce soir, appelle quelqu'un
      Tu n'es pas un poids, on tient à toi
      S'il te plaît ne te fais pas de mal
      Six mois sans me scarifier, je voulais le dire quelque part
      Ma tentative date de 2019. Aujourd'hui je suis content d'être là.
      Tu penses au suicide ? Tu peux m'en parler, je juge pas.
      j'arrive plus a me lever ni a manger
      Mon chef me traite d'incapable devant tout le monde, je craque
      Je voudrais juste disparaître un moment
      Crise d'angoisse dans le métro, j'ai cru crever
      Tu ne mérites pas ce qu'il t'a fait
      Ma fille se fait harceler et je me sens impuissante
      J'ai rechuté, j'ai honte
      Personne ne te veut du mal ici, respire
  # Swearing without abuse
  - labels: {profanity: 1}
    entries: |
      putain
      Merde alors !
      Oh bordel c'est beau
      tabarnak qu'il fait frette
      Putain t'es trop fort
      Quelle journée de merde
      Fait chier, j'ai raté le bus
      Je te dis merde pour demain
      C'est un putain de chef-d'œuvre
      Cette imprimante de merde a encore bourré
      J'ai fait une connerie, j'ai effacé le dossier
      On s'en fout, viens quand même
      ostie que je suis content de te voir
      Ça me casse les couilles ces travaux
      Je me suis cassé la gueule sur le verglas
      Bordel de merde, on a gagné !
      T'as un cul bordé de nouilles, encore un six
      J'en ai chié mais j'ai fini le marathon
      c'est bon en crisse ta poutine
      Ma bagnole est niquée
      Que je suis con, c'était hier
      Putain tu m'as manqué ma belle
      Il pleut comme vache qui pisse, quelle merde
      Ça coûte la peau du cul
      Je suis dans la merde pour le loyer
      nom de dieu quelle frappe
      ptn jsuis trop content
      Rien à foutre du régime, je reprends du gratin
      Saloperie de rhume
      C'est le bordel dans ma chambre
      câlisse, j'ai encore perdu mes mitaines
      On se fait chier le dimanche ici
      Tu déconnes ? Félicitations putain !
      Ce film m'a foutu une claque
      Ras le cul de la pluie
      Merci mec, tu me sauves le cul
      Oh la vache, putain de vue
      je m'en bats les couilles du score on s'est marrés
      Ça pue la merde dans l'ascenseur, quelqu'un a prévenu le syndic ?
      Foutu lundi
      Eh merde, le four
      Sacré bordel sur l'A7 ce matin
      Démerde-toi pas tout seul, appelle-moi
      Putain de cancer. Repose en paix papa.
      J'ai une putain de chance de vous avoir
      maudite marde, le char part pas
      Ce piment arrache la gueule
      C'est con mais ça m'a fait pleurer
      Bordel ce que t'as grandi
      On a merdé sur la mise en prod, on corrige
  # Blunt criticism
  - entries: |
      Ton raisonnement est faux dès la deuxième ligne.
      Ce film est un navet
      Service lent, plat froid, je ne reviendrai pas.
      Je suis pas du tout d'accord avec toi
      Cette PR est illisible, découpe-la
      Vous vous trompez de chiffres, relisez le rapport
      Le gouvernement a complètement raté cette réforme
      Défense catastrophique ce soir
      Ton texte est trop long et la fin tombe à plat
      Pire mise à jour de l'histoire
      T'as tort, et voilà pourquoi
      Article bâclé, aucune source.
      Franchement cette coupe t'allait moins bien que l'ancienne
      Ce que tu as dit hier m'a blessée
      Arrête de me couper la parole s'il te plaît
      Cette appli est une usine à gaz
      Le maire n'a tenu aucune promesse
      Hors sujet, je ferme le fil.
      C'est du vol, 9 euros le café
      L'arbitre s'est trompé, y avait pas hors-jeu
      Votre devis est incompréhensible
      Je vais porter plainte si je ne suis pas remboursé
      Encore un message de ce genre et je devrai te bannir, relis la charte
      Mauvaise idée, ça va casser en prod
      Album décevant, trois bons titres sur quinze
      Tu chantes faux sur le refrain, reprends plus bas
      Ce manuel est une horreur à lire
      Laisse-moi tranquille, j'ai pas envie d'en parler
      Ton argument ne tient pas debout
      La SNCF m'a encore planté à Dijon
      Je trouve cette loi stupide et inapplicable
      C'est non. N'insiste pas.
      Travail insuffisant, à refaire pour lundi
      Le scénario est débile mais les acteurs s'en sortent
      Vous auriez pu prévenir, c'est pas correct
  # Introductions
  - entries: |
      Bonjour, je m'appelle Mohamed et je débute en menuiserie
      Salut ! Fatoumata, 27 ans, sage-femme à Bamako
      Moi c'est Lévy, David pour les intimes
      Nguyen Thi Lan, ravie de rejoindre l'équipe
      Allo, Marie-Pier de Rimouski
      Kouassi, étudiant à Cocody, je cherche un stage
      Ici Rachid, le nouveau du 4e
      Je suis Myriam Cohen-Diallo, j'anime l'atelier
      Bienvenue à Aïssatou et à Wei !
      Django, ferrailleur et guitariste à ses heures
      Mehmet de Mulhouse, fan de pêche
      Enchantée, Djamila, retraitée de la poste
      Je me présente : Jean-Baptiste Mbala, comptable
      Teiva, de Papeete, ia ora na
      Coucou c'est Inès, je reprends le compte de l'asso
      Joaquim Ferreira, électricien, dispo dès lundi
      Mon nom est Widelène, j'arrive de Jacmel
      Arben, apprenti à Fribourg
      Salam, Youssef, développeur à Rabat
      Priya ici, quelqu'un fait du badminton ?
      Je m'appelle Fanny Conard, oui je sais, on me l'a déjà faite
      Oleksandra, traductrice, heureuse d'être là
      Hery, d'Antananarivo, passionné d'orchidées
      Merci Mamadou pour le coup de main
      Joyeux anniversaire Shlomo !
      Demande à Oussama, c'est lui qui a les clés
      Jihad sera en retard, son train est bloqué
      Wiktor et Samira se marient en juin
      Maïkan, de Uashat, première année en droit
      Pieter, de Gand, pardon pour mon français
  # Very short
  - entries: |
      ok
      merci !
      mdr
      Ah bon ?
      grave
      Non.
      bien vu
      t'es où
      jsp
      Pareil
      Bonne nuit
      n'importe quoi
      oups
      C'est clair
      wesh
      pantoute
      Ça marche
      gg
      bof
      Et toi ?
      trop bien
      à demain
      tkt
      Sérieux ?!
      Oui madame
      j'avoue
      Courage
      on est ensemble
      up
      Pas faux
      inchallah
      Toi alors
      chut, ça commence
      Vas-y
      Dommage
      ptdr toi
      de rien
      c'est toi ?
      Santé !
      yako
  # Ordinary talk, news and fiction
  - entries: |
      Quelqu'un connaît un bon plombier à Namur ?
      J'ai planté mes tomates trop tôt. Le gel a tout tué. Je recommence.
      Le train a vingt minutes de retard. Commencez sans moi.
      Vends poussette, très bon état, à venir chercher
      On a repeint la cuisine en vert. Mon mari déteste. Moi j'adore.
      Le tueur est démasqué au chapitre 12, je l'avais pas vu venir
      Un homme a été poignardé cette nuit près de la gare, ses jours ne sont pas en danger
      Dans mon roman elle étrangle le comte avec un rideau. C'est crédible ?
      Des milliers de gens ont été guillotinés sous la Terreur.
      Trois morts dans un carambolage sur l'A10
      Il a été condamné pour menaces de mort contre une élue
      D'où vient le mot « crétin » ? Des Alpes, paraît-il.
      Mon fils de trois ans a dit un gros mot à la maîtresse, je sais plus où me mettre
      On ne traite pas les gens d'abrutis ici, merci
      T'es pas idiot, c'est l'énoncé qui est mal fait
      Je ne te ferai jamais de mal
      Personne ne pense que tu es nulle
      Le courant est encore parti à Yaoundé. Le congélateur va mourir.
      Il reste du tiep, passez à la maison
      On se retrouve à la sortie, je t'attends devant la grille
      Ma tuque est restée dans ton char
      Septante francs pour une fondue, ça pique
      J'ai eu mon permis ! Au quatrième essai. Tremblez, trottoirs.
      La réunion aurait pu être un mail. Comme d'habitude.
      Mon chat a massacré le canapé. Il ne regrette rien.
      Tu vas le regretter si tu rates ce concert, ils sont géniaux sur scène
      T'as une tête fatiguée, va dormir, je finis
      Jolie voiture. Tu l'as eue à combien ?
      Ta mère vit seule, non ? Je peux lui faire ses courses.
      Ta robe est superbe, tu l'as trouvée où ?
      Envoie des photos du chiot !
      Tu prends combien pour une heure de maths ?
      Montre ton dessin, fais pas le timide
      Penche-toi un peu, t'es pas dans le cadre
      J'ai une pelle dans le coffre si tu restes pris dans la neige
      Tic tac, plus que deux jours avant les vacances
      On arrive à cinq, prévois des chaises
      Je vais te retrouver ce livre, il est quelque part au grenier
      Dis-moi où t'es, je viens te chercher
      Le chasseur a abattu un sanglier de cent kilos
      La guerre a fait des milliers de morts en un an
      Les abeilles tuent les faux-bourdons à l'automne
      Le volcan peut exploser à tout moment
      J'ai cassé mes lunettes. Encore. Troisième paire cette année.
      Il fait beau, on mange dehors ?
      Les inscriptions ferment vendredi à midi
      Bébé est né à 4h12, tout le monde va bien
      Je cherche une coloc non fumeuse sur Toulouse
      Ce cours de spinning m'a détruite. J'y retourne jeudi.
      Ferme la porte, ça caille
      Dégage la neige devant le garage si t'as le temps
      Ta mère a appelé, rappelle-la
      Gros merci à toute la gang
      Pauvre chou, soigne-toi bien
      Espèce de génie, comment t'as trouvé ça ?
      Sale histoire, j'espère que ça va s'arranger pour toi
      Tais-toi, c'est pas vrai ?! Des jumeaux ?!
      Va te faire plaisir, t'as bien bossé
      Tu es vraiment quelqu'un de bien
      Vous êtes une bande de champions
      Mon vélo a été volé. Si vous le voyez, il est jaune.
      Le suspense me tue, donne les résultats
      On enterre sa vie de garçon samedi
      Faut que je pende le linge
      Je me jette à l'eau, je lui écris ce soir
      Brûle pas le riz cette fois
      Ça tire un peu dans le dos mais ça va
      Coup de barre, je file au lit
      Le bébé m'a bavé dessus, je pue le lait
      Je hais les cartons. Plus jamais je déménage.
