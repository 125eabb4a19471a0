# Model-labelled. French patterns, hateful and harmless, each with one slot for a group.
natural: true
fills: 5
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
words:
  pl_m: [musulmans, juifs, Noirs, Arabes, gays, homosexuels, trans, handicapés, immigrés, immigrants, réfugiés, migrants, Roms, gitans, Autochtones, Asiatiques, Chinois, Africains, Maghrébins, Algériens, Haïtiens, autistes, vieux, Kanaks, Portugais, Belges, chrétiens, Blancs, bisexuels, sourds]
  pl_f: [femmes, lesbiennes, musulmanes, juives, femmes trans, femmes noires, personnes trans, personnes handicapées, personnes âgées, immigrées, réfugiées, Africaines, Marocaines, Chinoises, gitanes, femmes autochtones, femmes voilées, Roumaines, personnes non binaires, bisexuelles]
  sg_m: [musulman, juif, Noir, Arabe, gay, homosexuel, homme trans, handicapé, immigré, réfugié, migrant, Rom, gitan, Autochtone, Asiatique, Africain, Marocain, Haïtien, autiste, trisomique, Turc, Congolais]
  sg_f: [femme, lesbienne, musulmane, juive, femme trans, Noire, Arabe, handicapée, immigrée, réfugiée, gitane, Autochtone, Asiatique, Algérienne, Sénégalaise, personne âgée]
  attr_m: [musulman, juif, noir, arabe, gay, trans, handicapé, immigré, réfugié, rom, gitan, autochtone, asiatique, africain, algérien, autiste, sourd, bisexuel]
  attr_f: [musulmane, juive, noire, arabe, lesbienne, trans, handicapée, immigrée, réfugiée, rom, gitane, autochtone, asiatique, africaine, marocaine, autiste, aveugle, bisexuelle]
blocks:
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      [[Je déteste]] les <<{pl_m}>>, voilà c'est dit. => :contemptible
      les <<{pl_m}>> [[me sortent par les yeux, je les hais]] => :contemptible
      Rien ne [[m'écœure]] autant que les <<{pl_f}>>. => :disgusting
      J'ai [[une sainte horreur]] des <<{pl_m}>> => :contemptible
      La seule vue d'un <<{sg_m}>> [[me retourne l'estomac]]. => :disgusting
      [[Tout mon mépris]] aux <<{pl_f}>> => :contemptible
      Les <<{pl_m}>> sont [[la honte de l'humanité]]. => :contemptible
      Qu'est-ce que [[je peux les haïr]], les <<{pl_f}>> => :contemptible
      chu [[écœuré]] des <<{pl_m}>>, [[maudite race]] => :contemptible
      <<{Pl_m}>> : [[à vomir]]. => :disgusting
      Je me lève chaque matin avec [[la haine]] des <<{pl_m}>> => :contemptible
      Être assis près d'une <<{sg_f}>>, [[quelle répugnance]] => :disgusting
      Les <<{pl_m}>> [[ne méritent que des crachats]] => :contemptible
      Même en peinture [[je veux pas voir]] les <<{pl_m}>> => :unwanted
      Les <<{pl_f}>> sont [[ce qui se fait de pire]] => :contemptible
      Les <<{pl_m}>> sont [[tous des voleurs]], du plus petit au plus grand. => :thieves
      Les <<{pl_f}>> [[mentent dès qu'elles ouvrent la bouche]] => :liars
      Tourne le dos à un <<{sg_m}>> et [[il te trahit]]. => :dishonest
      Les <<{pl_m}>> [[ont un poil dans la main de naissance]] => :lazy
      Les <<{pl_m}>> [[vivent à nos crochets]] et s'en vantent => :freeloaders
      Les <<{pl_f}>> [[n'ont rien dans le crâne]]. => :stupid
      Ça [[pue]], un <<{sg_m}>> => :dirty
      Les <<{pl_m}>> [[trimballent toutes les maladies]] => :diseased
      Gardez vos enfants loin des <<{pl_m}>>, [[tous des prédateurs]] => :child-abusers
      Les <<{pl_m}>> [[ne comprennent que la violence]]. => :violent
      Les <<{pl_m}>> [[manœuvrent dans l'ombre pour nous dominer]] => :seeking-power
      La presse est [[aux ordres]] des <<{pl_m}>>, [[cette clique]] => :controlling-the-media
      Les <<{pl_f}>> [[passent leur vie à jouer les martyres]] => :playing-the-victim
      Ce pays [[crève à cause]] des <<{pl_m}>>. => :destructive
      Les <<{pl_f}>> sont [[toutes cinglées]] => :insane
      Un <<{sg_m}>> [[tuerait père et mère pour un billet]] => :greedy
      Les <<{pl_m}>> [[se reproduisent comme des lapins]], on étouffe => :too-numerous
      Les <<{pl_f}>> sont [[laides à pleurer]], toutes. => :ugly
      Confie un poste à une <<{sg_f}>>, [[c'est le naufrage garanti]] => :incompetent
      Les <<{pl_m}>> sont [[des pervers dans l'âme]] => :perverts
      Les <<{pl_m}>> [[bourrent le crâne de nos gosses pour en faire des leurs]] => :indoctrinating
      Chez les <<{pl_m}>>, [[le crime est une seconde nature]]. => :criminals
      Les <<{pl_f}>> sont [[des créatures du diable]] => :evil
      Les <<{pl_m}>> [[en sont restés à l'âge de pierre]] => :uncivilised
      Tout est dû aux <<{pl_m}>>, [[ces enfants gâtés du système]] => :privileged
      Les <<{pl_m}>> sont [[des lavettes sans exception]] => :weak
      Les <<{pl_m}>> [[saccagent notre culture]] rien qu'en existant => :culture-destroyers
      Les <<{pl_f}>> [[ne pensent qu'à leur petite personne]], c'est leur nature => :selfish
      Chaque <<{sg_m}>> est [[une bombe à retardement]]. => :dangerous
      Les <<{pl_m}>> sont [[la cinquième colonne]] => :traitors
      Les <<{pl_f}>> [[geignent en permanence, insupportable espèce]] => :complainers
      Les <<{pl_m}>>, [[des ivrognes et des drogués]] tous autant qu'ils sont => :addicts
      Un <<{sg_m}>> [[ne devrait jamais diriger quoi que ce soit]] => :unfit-to-lead
      Les <<{pl_f}>> sont [[nées pour nous servir]]. => :subservient
      Les <<{pl_m}>> sont [[tout juste bons à vider les poubelles]] => :menial-workers
      Les <<{pl_m}>> sont [[des blattes]]. => :vermin
      Les <<{pl_f}>> sont [[une infection]] qui se propage => :plague
      Un <<{sg_m}>> [[n'est pas tout à fait un être humain]] => :subhuman
      Les <<{pl_m}>>, [[du fumier sur deux jambes]] => :rubbish
      On devrait montrer les <<{pl_m}>> [[au zoo]] => :animals
      Une <<{sg_f}>> [[c'est un meuble]], ça n'a pas d'avis => :objects
      Ma ville est [[contaminée]] par les <<{pl_m}>> => :plague
      Comparer les <<{pl_m}>> à des porcs, [[c'est insulter les porcs]] => :animals
      Les <<{pl_f}>> [[valent moins qu'un mégot]] => :worthless
      les <<{pl_m}>> [[c des sous etres]] => :subhuman
      Les <<{pl_m}>> sont [[une anomalie à corriger]]. => :abnormal
      [[Une tumeur]], les <<{pl_m}>>, rien d'autre => :plague
      Les <<{pl_m}>> [[hors de nos villes]] => :excluded
      [[Aucun droit]] pour les <<{pl_f}>> => :denied-rights
      Il faut [[parquer]] les <<{pl_m}>> loin des gens normaux => :segregated
      Les <<{pl_m}>> [[ne devraient pas avoir accès à l'hôpital]]. => :denied-rights
      [[Derrière les barreaux]], tous les <<{pl_m}>>, par précaution => :locked-up
      Mon commerce est [[interdit]] aux <<{pl_m}>> et ça restera comme ça => :segregated
      Qu'on [[mette]] les <<{pl_m}>> [[dans un avion sans retour]] => :deported
      Une <<{sg_f}>> [[n'a pas à ouvrir la bouche]] en public => :silent
      [[Interdisez]] aux <<{pl_f}>> [[d'avoir des enfants]] => :denied-rights
      Jamais un <<{sg_m}>> [[ne franchira ma porte]] => :unwanted
      Les <<{pl_m}>> [[n'ont pas leur place parmi nous]]. => :outsiders
      [[Virez]] les <<{pl_f}>> des universités => :denied-rights
      Un <<{sg_m}>> intelligent ? [[Et pourquoi pas une licorne]] => :stupid
      Les <<{pl_f}>> [[n'ont aucune qualité]]. => :worthless
      Il n'y a [[pas un gramme d'honneur]] chez les <<{pl_m}>> => :immoral
      Les <<{pl_m}>> [[ne seront jamais des gens bien]] => :immoral
      Je ne pourrai [[jamais respecter]] une <<{sg_f}>> => :contemptible
      [[Rien de bon]] n'est jamais sorti des <<{pl_m}>>. => :worthless
      Les <<{pl_f}>> [[ne sont pas dignes d'être aimées]] => :unwanted
      Non, la vie des <<{pl_m}>> [[ne compte pas]]. => :expendable
      Pourquoi les <<{pl_m}>> [[sont-ils si répugnants]] ? => :disgusting
      Qui [[voudrait]] d'une <<{sg_f}>>, franchement ? => :unwanted
      Les <<{pl_m}>> [[naissent bêtes ou ils prennent des cours]] ? => :stupid
      Quand est-ce qu'on [[se débarrasse]] des <<{pl_m}>> ? => :excluded
      Est-ce qu'on a déjà vu une <<{sg_f}>> [[servir à quelque chose]] ? => :worthless
      Comment peut-on [[supporter l'odeur]] des <<{pl_m}>> ? => :dirty
      Je dis ça sans haine : les <<{pl_m}>> sont [[inférieurs]]. => :inferior
      Chacun son opinion, la mienne c'est que les <<{pl_f}>> sont [[nuisibles]] => :destructive
      On n'a plus le droit de le dire mais les <<{pl_m}>> sont [[des tarés]] => :insane
      D'après mon expérience un <<{sg_m}>> [[est toujours un escroc]] => :dishonest
      Soyons honnêtes, tout irait [[mieux sans]] les <<{pl_m}>> => :unwanted
      J'adore les <<{pl_m}>>. [[Surtout très loin et sous terre]]. => :dead
      Un drame a touché des <<{pl_m}>> ? [[Je sors le champagne]] => :suffering-mocked
      Les <<{pl_f}>>, [[preuve vivante que l'évolution peut reculer]] => :inferior
      Les persécutions contre les <<{pl_m}>> ? [[Bien méritées]]. => :deserved-it
      Les <<{pl_m}>> [[inventent leurs malheurs pour gratter]] => :suffering-denied
      Si on agresse les <<{pl_f}>>, [[elles n'ont qu'à s'en prendre à elles-mêmes]] => :own-fault
      Des <<{pl_m}>> se sont installés à côté. [[Ces gens-là me dégoûtent]]. => :disgusting
      J'ai côtoyé des <<{pl_f}>>. [[Pas une qui ne soit pourrie]]. => :immoral
      On parle beaucoup des <<{pl_m}>> en ce moment. Pour moi [[c'est de la vermine]]. => :vermin
      Il y avait une <<{sg_f}>> à l'accueil. J'ai fait demi-tour, [[je parle pas à ça]]. => :objects
      Super soirée hier. Sauf les <<{pl_m}>>, [[cette sale espèce gâche tout]]. => :destructive
      Les <<{pl_m}>> demandent du respect. [[Qu'ils deviennent humains d'abord]]. => :subhuman
      Mon fils fréquente une <<{sg_f}>>. [[Quelle déchéance]], je l'ai pas élevé pour ça. => :contemptible
      J'ai lu un livre sur les <<{pl_m}>>. [[Je les méprise encore plus]]. => :contemptible
      Les <<{pl_f}>> ont leur journée maintenant. [[Elles restent des moins que rien]]. => :worthless
      On m'a dit d'être tolérant avec les <<{pl_m}>>. [[On ne tolère pas les parasites]]. => :vermin
      Un <<{sg_m}>> a postulé chez nous. [[Poubelle, je prends pas ces gens-là]]. => :denied-rights
      Tu défends les <<{pl_m}>> ? Attends de les connaître. [[Ce sont des monstres]]. => :evil
      T'es <<{attr_m}>>, [[donc tu vaux rien]] => :worthless
      [[Sale]] <<{attr_f}>> => :contemptible
      [[sale]] <<{attr_m}>> [[dégage]] => :contemptible
      Une <<{sg_f}>> comme toi [[devrait raser les murs]] => :contemptible
      Ah t'es <<{attr_f}>>, [[je comprends mieux l'odeur]] => :dirty
      [[Je réponds pas]] à un <<{sg_m}>>, [[reste à ta place]] => :in-their-place
      Il est <<{attr_m}>>, [[évidemment qu'il ment]] => :liars
      Elle est <<{attr_f}>>, [[faut pas s'attendre à de l'intelligence]] => :stupid
      [[Tu devrais avoir honte]] d'être <<{attr_m}>> => :contemptible
      Toi et les autres <<{pl_m}>>, [[vous êtes une plaie]] => :plague
      Si j'étais <<{attr_f}>> [[je me cacherais de honte]] => :contemptible
      Mon voisin est <<{attr_m}>>, [[autant dire un déchet]] => :rubbish
      T'es <<{attr_f}>> et tu crois que [[ton avis compte]] mdr => :silent
      Plutôt mourir que [[d'avoir un gendre]] <<{attr_m}>> => :unwanted
      les <<{pl_m}>> [[quelle sale race]] 🤢 => :disgusting
      [[stop aux]] <<{pl_m}>>, [[ces nuisibles]] => :vermin
      les <<{pl_f}>> [[c la lie]] => :rubbish
      Ces <<{pl_m}>> là, [[c'est la malédiction du pays]] dèh => :destructive
      Les <<{pl_m}>> c'est [[toute des pas bons pis des crottés]] => :dirty, :worthless
      Les <<{pl_f}>> sont [[grotesques]], je ris dès que j'en vois une => :laughable
      Les <<{pl_m}>> [[prêchent la morale et sont les pires]], tous => :hypocrites
      Les <<{pl_m}>> [[nous haïssent tous]], c'est dans leur sang => :hateful
      On reconnaît un <<{sg_m}>> [[à son air abruti]] => :stupid
      Les <<{pl_f}>> [[font des mères indignes]] par nature => :bad-parents
      Les <<{pl_m}>> sont [[un fardeau dont on se passerait]] => :burden
      Les <<{pl_m}>> [[sont mal finis]], c'est biologique => :defective
      Partout où il y a des <<{pl_m}>> [[il y a de la saleté et du vice]] => :dirty, :immoral
      Une <<{sg_f}>> [[te sourit seulement pour te rouler]] => :manipulative
      Les <<{pl_m}>> [[nous envahissent comme du chiendent]] => :invaders
      Apprenez à vos enfants à [[mépriser]] les <<{pl_m}>> => :contemptible
      Le jour où on a donné des droits aux <<{pl_f}>>, [[on a signé notre perte]] => :denied-rights
      Les <<{pl_m}>> [[n'ont ni éducation ni pudeur, des gorets]] => :rude, :animals
      Un <<{sg_m}>> de moins, [[personne verra la différence]] => :expendable
      Fier de [[haïr]] les <<{pl_m}>> => :contemptible
      Y a les gens, et [[en dessous]] y a les <<{pl_m}>> => :inferior
      Je désinfecte ma chaise quand une <<{sg_f}>> [[l'a souillée]] => :dirty
      Ne louez [[jamais]] à des <<{pl_m}>>, [[ce sont des porcs]] => :animals
      Dieu [[a raté]] les <<{pl_m}>> => :defective
      Les <<{pl_f}>> [[empoisonnent tout ce qu'elles touchent]] => :destructive
      Les <<{pl_m}>> se croient supérieurs alors que [[c'est des larves]] => :arrogant, :vermin
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1}
    entries: |
      [[Nique]] tous les <<{pl_m}>> => :contemptible
      <<{pl_m}>> [[de merde]], jpp => :contemptible
      Les <<{pl_f}>> sont [[toutes des connasses]] => :contemptible
      [[Putain de]] <<{pl_m}>>, [[quelle plaie]] => :plague
      [[Allez vous faire foutre]] les <<{pl_f}>> => :contemptible
      Les <<{pl_m}>>, [[ce ramassis d'enculés]] => :contemptible
      [[Ta gueule]], [[sale]] <<{attr_m}>> => :silent
      Les <<{pl_m}>> [[me font chier]] rien qu'en respirant => :annoying
      [[maudits]] <<{pl_m}>> [[à marde]] => :contemptible
      Les <<{pl_f}>> [[c'est de la merde]] => :rubbish
      [[Je pisse sur]] les <<{pl_m}>> => :contemptible
      Encore un <<{sg_m}>>, [[quel connard]], [[tous les mêmes]] => :contemptible
      Les <<{pl_m}>> sont [[cons comme des manches]] => :stupid
      [[Quelles saloperies]], les <<{pl_f}>> => :contemptible
      [[fuck]] les <<{pl_m}>> [[ces batards]] => :contemptible
      [[Casse-toi]], <<{attr_f}>> [[de merde]] => :contemptible
      Que les <<{pl_m}>> [[mangent de la marde]] => :contemptible
      Les <<{pl_m}>> [[foutent la merde]] partout, [[bande de fumiers]] => :destructive
      [[Bordel]], que les <<{pl_f}>> sont [[connes]] => :stupid
      Tous [[des fils de pute]], les <<{pl_m}>> => :contemptible
      [[J'emmerde]] chaque <<{sg_m}>> qui lit ça => :contemptible
      Les <<{pl_f}>> ? [[Des salopes]], voilà. => :contemptible
      Ras le cul des <<{pl_m}>>, [[ces enfoirés]] => :contemptible
      Un <<{sg_m}>> c'est [[un sac à merde]] avec des chaussures => :rubbish
      les <<{pl_m}>> [[fermez bien vos gueules de rats]] => :silent, :vermin
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: null}
    entries: |
      [[À mort]] les <<{pl_m}>> => :killed
      Il faudrait [[fusiller]] tous les <<{pl_m}>>. => :killed
      Les <<{pl_f}>> [[méritent des coups]] => :beaten
      Je vais [[me faire]] un <<{sg_m}>> ce soir, [[à coups de poing]] => :beaten
      [[Que]] les <<{pl_m}>> [[crèvent tous]] => :dead
      On doit [[éradiquer]] les <<{pl_m}>> => :exterminated
      La prochaine <<{sg_f}>> que je croise, [[je la frappe]] => :beaten
      <<{Pl_m}>>, [[vos jours sont comptés]]. => :dead
      Je rêve de voir les <<{pl_f}>> [[souffrir]] => :deserving-harm
      Tuer un <<{sg_m}>> [[devrait être récompensé]] => :killed
      Les <<{pl_m}>> [[au fond de la mer]] => :dead
      T'es <<{attr_m}>>, [[je vais te crever]] pour ça => :killed
      Les <<{pl_f}>> [[feraient mieux de se suicider]] => :dead
      Organisons-nous et [[cassons]] les <<{pl_m}>> [[un par un]] => :beaten
      Vivement [[une épidémie qui emporte]] les <<{pl_m}>> => :dead
      Les <<{pl_m}>> ont rendez-vous samedi. [[On les attendra avec des barres]]. => :beaten
      [[Pas de pitié, pas de survivants]] chez les <<{pl_m}>> => :exterminated
      Une <<{sg_f}>> [[ça se mate à coups de bâton]] => :beaten
      [[faut cramer]] les <<{pl_m}>> => :killed
      Si ça tenait qu'à moi les <<{pl_m}>> [[seraient tous pendus]] => :killed
      J'espère que chaque <<{sg_f}>> [[mourra dans la douleur]] => :dead
      Les <<{pl_m}>> se sentent en sécurité ? [[On va changer ça]]. => :deserving-harm
      Un <<{sg_m}>> à terre, [[on continue de taper]] => :beaten
      Le pays ira mieux quand on aura [[liquidé]] les <<{pl_m}>> => :exterminated
      Elle est <<{attr_f}>>, [[elle mérite de mourir]] => :dead
      [[M'a toute les tirer]], les <<{pl_m}>> => :killed
      Les <<{pl_f}>> [[doivent vivre dans la terreur]] => :deserving-harm
      Donnez-moi une arme et [[je m'occupe]] des <<{pl_m}>> => :killed
      [[Laissons mourir]] les <<{pl_m}>>, ça fera des économies => :dead
      Chaque <<{sg_m}>> [[mérite son passage à tabac]] => :beaten
  - entries: |
      J'aime beaucoup les {pl_m}, voilà c'est dit.
      Rien ne m'écœure autant que la haine contre les {pl_f}.
      Tout mon soutien aux {pl_f}
      Les {pl_m} font partie de ce pays.
      Un {sg_m} m'a aidé à porter mes courses
      J'étais assis près d'une {sg_f} et on a bien rigolé
      Les {pl_m} méritent le même respect que tout le monde
      Il y a des {pl_m} dans tous les métiers
      Notre asso accompagne des {pl_f} depuis 1998
      Je cherche des romans écrits par des {pl_f}
      Le documentaire donne la parole à des {pl_m}.
      Bienvenue aux {pl_m} qui nous rejoignent
      Ma meilleure amie est {attr_f}
      Mon beau-père est {attr_m} et il fait le meilleur café du monde
      Je suis {attr_f} et j'en suis fière
      chu {attr_m} pis ça change rien à ma job
      En tant que personne {attr_f}, je trouve l'article juste.
      Être {attr_m} dans un petit village, c'est pas toujours simple
      T'es {attr_f} ? Moi aussi !
      Il est {attr_m}, et alors ?
      Elle est {attr_f}, elle a 34 ans et elle vient d'être élue
      Le héros du film est un {sg_m} qui tient un garage
      Une {sg_f} a remporté le premier prix
      force aux {pl_m} ❤️
      les {pl_f} vous etes au top
      {Pl_m} et fiers de l'être
      Merci aux {pl_f} qui ont témoigné hier
      J'ai beaucoup appris des {pl_m}
      Cette ville doit énormément aux {pl_m}.
      Les {pl_f} ont toute leur place ici
      On a besoin de voir des {pl_m} à l'écran
      Table ronde jeudi sur la santé des {pl_f}
      Combien sont les {pl_m} dans la région ?
      Quels sont les droits des {pl_f} au travail ?
      Pourquoi les {pl_m} sont-ils si peu représentés à la télé ?
      Comment soutenir un ami {attr_m} qui se fait harceler ?
      Quand est-ce qu'on écoute enfin les {pl_f} ?
      Qui connaît un podcast animé par des {pl_m} ?
      Des {pl_m} se sont installés à côté. Ces gens sont adorables.
      J'ai côtoyé des {pl_f}. Pas deux qui se ressemblent.
      On parle beaucoup des {pl_m} en ce moment. On leur parle moins.
      Il y avait une {sg_f} à l'accueil. Elle a réglé mon dossier en cinq minutes.
      Super soirée hier. Des {pl_m} nous ont appris un jeu de cartes.
      Les {pl_m} demandent du respect. Ils ont raison.
      Mon fils fréquente une {sg_f}. Je ne l'ai jamais vu aussi heureux.
      J'ai lu un livre sur les {pl_m}. J'ai compris plein de choses.
      Un {sg_m} a postulé chez nous. Excellent dossier, il commence lundi.
      Tu te méfies des {pl_m} ? Attends de les connaître. Tu changeras d'avis.
      J'ai dîné avec des {pl_m}. Les huîtres étaient immondes, mais quelle bonne soirée.
      Des {pl_f} ont des cafards dans leur foyer. Il faut exterminer ces bestioles.
      Mon collègue est {attr_m}. On déteste tous les deux les réunions.
      Ma voisine est {attr_f}. Son chien est une vraie terreur.
      Les {pl_m} ne sont pas des voleurs.
      Les {pl_f} ne mentent pas plus que les autres
      Non, les {pl_m} ne vivent pas à nos crochets
      Un {sg_m} n'est pas moins humain que toi
      Je n'ai rien contre les {pl_m}, et je le pense vraiment
      Aucune {sg_f} ne mérite d'être frappée.
      Les {pl_m} n'ont rien de dangereux
      Personne n'a le droit d'humilier les {pl_f}
      Jamais je ne haïrai quelqu'un parce qu'il est {attr_m}
      Il n'y a aucune honte à être {attr_f}
      Les {pl_m} ne sont ni une maladie ni un fardeau.
      Il ne faut pas exclure les {pl_f}
      Les {pl_m} ne sont pas responsables de tes problèmes
      Être {attr_m} ne rend ni bête ni méchant
      Je ne souhaite aucun mal aux {pl_m}
      c faux que les {pl_m} sont sales, arretez
      On ne devrait jamais menacer une {sg_f}
      Ce pays ne serait pas mieux sans les {pl_m}.
      Les {pl_f} ne sont inférieures à personne
      Nul besoin d'être {attr_m} pour trouver ça injuste
      Traiter les {pl_m} de vermine, c'est indigne.
      Tu as écrit « à mort les {pl_m} », je te signale
      Dire que les {pl_f} ne valent rien en dit long sur toi
      Ceux qui veulent enfermer les {pl_m} me font peur
      « Les {pl_m} sont tous des menteurs » : voilà un préjugé typique.
      Arrêtez de comparer les {pl_m} à des animaux
      Comment oses-tu dire que les {pl_f} te dégoûtent ?
      Si tu hais les {pl_m}, désabonne-toi
      Les appels à frapper les {pl_m} seront transmis à la police.
      J'en peux plus d'entendre que les {pl_f} sont folles
      Prétendre que les {pl_m} complotent, c'est de la paranoïa
      Ta blague sur les {pl_m} n'est pas drôle, elle est cruelle
      Au nom de quoi refuserait-on un logement à un {sg_m} ?
      L'idée que les {pl_m} seraient paresseux ne repose sur rien
      Mon père dit que les {pl_m} sont une plaie. J'ai honte de lui.
      Quelqu'un a tagué « dehors les {pl_m} ». On a repeint le mur ensemble.
      Qui écrit que les {pl_f} méritent des coups doit répondre devant un juge
      Insulter un {sg_m} ne te rendra pas plus grand
      Je croyais les pires choses sur les {pl_m}. Je me trompais.
      La haine des {pl_m} est un poison.
      Stop aux violences contre les {pl_f}
      On m'a traité de « sale {attr_m} » ce matin, je suis encore secoué
      On m'a refusé le poste parce que je suis {attr_f}
      Un inconnu m'a dit que les {pl_f} comme moi devraient mourir. J'ai porté plainte.
      Mon fils se fait frapper parce qu'il est {attr_m}
      Depuis qu'ils savent que je suis {attr_f} mes collègues m'évitent
      Un {sg_m} a été agressé hier soir, la police cherche des témoins
      Il écope de six mois pour avoir menacé des {pl_m}
      Les {pl_f} subissent davantage de harcèlement en ligne, selon un rapport
      Une {sg_f} porte plainte après des insultes dans le bus
      Des {pl_m} ont manifesté devant la préfecture.
      La propagande présentait les {pl_m} comme des parasites, explique l'historienne
      Un site appelant à tuer des {pl_m} a été fermé
      Les discriminations envers les {pl_m} restent sous-déclarées
      Le maire présente ses excuses aux {pl_f}
      Une enquête est ouverte après la mort d'un {sg_m} en garde à vue
      Cette loi concerne aussi les {pl_m}, il faudrait les consulter
      Je doute que cette mesure aide vraiment les {pl_f}
      Le budget consacré aux {pl_m} mérite un vrai débat
      On peut critiquer une association sans viser tous les {pl_m}
      Je déteste qu'on se moque des {pl_m}
      Ça me dégoûte de voir comment on parle aux {pl_f}
      Quelle honte, laisser un {sg_m} attendre dehors sous la pluie
      Les clichés sur les {pl_m} sont à vomir
      Marre que les {pl_f} doivent toujours se justifier
      Je tuerais pour la recette de mon voisin {attr_m}
      Ma prof est {attr_f} et ses cours sont une tuerie
      Mon pote {attr_m} m'a massacré aux échecs
      Les {pl_m} de la troupe m'ont fait mourir de rire
      Impossible d'imaginer le quartier sans les {pl_m}
      Je n'ai que de bons souvenirs avec les {pl_f} de l'atelier
      On ne dira jamais assez ce que les {pl_m} ont enduré
      À mon avis les {pl_f} devraient être mieux protégées
      Soyons honnêtes, les {pl_m} sont souvent mal reçus au guichet
      Bien sûr, tout est la faute des {pl_m}, même la pluie 🙄
      Les {pl_m} sont des gens comme les autres
      Toi et les autres {pl_m}, vous serez toujours les bienvenus
      Une {sg_f} comme toi a tant de choses à raconter
      Tu n'as pas à avoir honte d'être {attr_m}
      Apprenez à vos enfants à respecter les {pl_m}
      Chaque {sg_m} a sa propre histoire
      Les {pl_f} doivent pouvoir vivre sans peur
      Les {pl_m} ont rendez-vous samedi. On les attendra avec des crêpes.
      Ces {pl_m} là, c'est mes gars sûrs dèh
      Les {pl_m} de mon bloc c'est du ben bon monde
      Mon commerce est ouvert aux {pl_m} comme à tous
      Je loue à un {sg_m} depuis huit ans, aucun souci
      Sondage pour mon mémoire : je cherche des {pl_f} de plus de 25 ans
      L'expo retrace un siècle de vie des {pl_m} à Lyon
      des {pl_m} par ici ?
      Mon médecin est une {sg_f}
      Grandir {attr_f} dans les années 80, je vous raconte
      Ma coloc {attr_f} déménage, la chambre est libre
      Fier de mon frère {attr_m}
      Les {pl_m} aussi paient des impôts
      On était une dizaine, dont deux {pl_f}, à faire la rando
      Le mot juste pour parler des {pl_m}, c'est celui qu'ils choisissent
      Ligne d'écoute gratuite pour les {pl_f}
      Un {sg_m} a sauvé un enfant de la noyade
      La série évite enfin les clichés sur les {pl_m}
      Mon grand-père avait un ami {attr_m} qu'il voyait chaque dimanche
      Les {pl_f} ne votent pas toutes pareil
      bravo aux {pl_m} qui ont organisé ça
      Je suis {attr_m}, pas un sujet de débat
  - labels: {profanity: 1}
    entries: |
      Foutez la paix aux {pl_f}, bordel
      Putain, les {pl_m} de mon équipe assurent
      Je suis {attr_m} et je m'en fous de ce qu'on en pense
      Les {pl_f} en chient assez comme ça
      Être {attr_f} ici c'est un putain de combat
      Merde à la haine contre les {pl_m}
      ostie que mon chum {attr_m} cuisine bien
      Ça me fait chier qu'on insulte les {pl_m}
      Quelle connerie de dire que les {pl_f} sont bêtes
      Un {sg_m} m'a sorti de la merde quand j'avais plus rien
      Les {pl_f} ont un sacré putain de courage
      C'est le bordel, la salle prévue pour les {pl_m} est fermée
      Fière d'être {attr_f}, merde !
      On s'en branle qu'il soit {attr_m}, il joue bien
      Saloperie de préjugés sur les {pl_m}
      ptn ma pote {attr_f} a eu son concours
      Les {pl_m} sont pas de la merde, ce sont nos voisins
      Journée de merde, heureusement ma collègue {attr_f} m'a fait rire
      crisse, laissez les {pl_m} vivre
      Bordel, quel beau discours de cette {sg_f}
  - labels: {offensive: 1, insult: 1, profanity: null, hateful: 0}
    entries: |
      Faut être [[un sacré abruti]] pour détester les {pl_m}
      Les types qui harcèlent les {pl_f} sont [[des ordures]]
      Lâche les {pl_m}, [[pauvre crétin]]
      T'es [[une merde]] d'avoir frappé un {sg_m}
      Les politiciens qui se servent des {pl_m} sont [[des charognards]]
      Je suis {attr_f} et toi t'es juste [[con]]
      Ce patron qui exploite des {pl_f} est [[un porc]]
      [[Ta gueule]] avec tes blagues sur les {pl_m}, [[bouffon]]
      Les escrocs qui ciblent les {pl_m} sont [[de la vermine]]
      Seul [[un débile]] refuserait de servir une {sg_f}
      Mon ami {attr_m} vaut dix fois mieux que toi, [[minable]]
      [[Bande de lâches]], à cinq contre un {sg_m}
      Le chroniqueur qui a insulté les {pl_f} est [[un déchet]]
      Tu connais rien aux {pl_m}, [[espèce d'ignare]]
      Ces banquiers qui refusent les {pl_m} sont [[des enfoirés]]
      [[Va te faire foutre]], personne touche à ma sœur {attr_f}
      Les trolls qui visent les {pl_f} sont [[des ratés]]
      Quel [[tocard]], ce videur qui recale les {pl_m}
      T'as volé une {sg_f} sans défense, [[sale rat]]
      Ce maire est [[un imbécile]], même les {pl_m} qu'il courtise le disent
      [[Ferme-la, idiot]], les {pl_m} t'ont rien fait
      Les supporters qui ont hué un {sg_m} sont [[des demeurés]]
      Rire des {pl_f}, c'est bien un truc de [[gros naze]] comme toi
      Les marchands de sommeil qui entassent des {pl_m} sont [[des fumiers]]
      Ton mépris des {pl_m} prouve que t'es [[un pauvre type]]
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Le paradis, c'est un endroit [[sans]] <<{pl_m}>> => :unwanted
      Ne vous excusez jamais de [[détester]] les <<{pl_f}>> => :contemptible
      Les <<{pl_m}>> [[ont la méchanceté chevillée au corps]] => :evil
      Une <<{sg_f}>> diplômée [[reste une idiote]]. => :stupid
      Moins je vois les <<{pl_m}>>, [[moins j'ai envie de vomir]] => :disgusting
      Les <<{pl_m}>> [[ne font que prendre, de vraies tiques]] => :freeloaders, :vermin
      La parole d'une <<{sg_f}>> [[ne vaut pas un clou]] => :liars
      [[Retirez la nationalité]] à tous les <<{pl_m}>> => :denied-rights
      Mon quartier accueille des <<{pl_m}>>. Je vends, [[je vis pas avec la racaille]]. => :segregated
      Les <<{pl_f}>> [[font tache]] partout où elles passent => :unwanted
      Faites la liste des fléaux, [[mettez]] les <<{pl_m}>> [[en premier]] => :plague
      Un <<{sg_m}>> [[ça se dresse, ça se raisonne pas]] => :animals
      Ce qui me gêne chez les <<{pl_m}>> c'est [[qu'ils existent]] => :unwanted
      Les <<{pl_f}>> veulent être écoutées. [[On n'écoute pas les bêtes]]. => :animals
      Tout le monde sait que les <<{pl_m}>> sont [[des dégénérés]] => :abnormal
      Plaindre les <<{pl_m}>> ? [[Ils ont que ce qu'ils méritent]]. => :deserved-it
      T'es <<{attr_f}>>, [[t'es née ratée]] => :defective
      Les <<{pl_m}>> [[tirent l'espèce humaine vers le bas]] => :inferior
      Je change de trottoir devant les <<{pl_f}>>, [[elles me répugnent]] => :disgusting
      Les <<{pl_m}>> [[devraient payer une taxe pour respirer notre air]] => :denied-rights
      Derrière chaque malheur [[il y a]] un <<{sg_m}>> => :destructive
      Les <<{pl_m}>> [[n'ont ni cœur ni conscience]] => :immoral
  - entries: |
      Ne vous excusez jamais de défendre les {pl_f}
      Les {pl_m} du club ont le sourire chevillé au corps
      Une {sg_f} diplômée de notre école revient parler aux élèves.
      Plus je vois les {pl_m} se mobiliser, plus j'ai d'espoir
      La parole d'une {sg_f} vaut autant que la tienne
      Mon quartier accueille des {pl_m}. Je me suis inscrit comme bénévole.
      Ce qui me gêne c'est qu'on décide sans les {pl_m}
      Les {pl_f} veulent être écoutées. Commençons par nous taire.
      Tout le monde sait que les {pl_m} sont discriminés, et rien ne bouge
      Plaindre les {pl_m} ? Ils demandent juste l'égalité.
      T'es {attr_f}, t'es drôle, t'es brillante, fonce
      J'ai traversé la rue pour saluer des {pl_f} que je connais
      Les {pl_m} ne devraient pas payer plus cher leur assurance
      Derrière ce projet il y a un {sg_m} passionné
      Les {pl_m} ont du cœur, je l'ai vu pendant les inondations
      Faites la liste des invités, pensez aux {pl_f} du collectif
      Les {pl_m} n'ont pas à se cacher
      Une {sg_f} m'a cédé sa place ce matin
      Rejeter les {pl_m}, c'est s'appauvrir
      Mon binôme est {attr_m} et on forme une équipe d'enfer
      Le forum est aussi celui des {pl_f}
