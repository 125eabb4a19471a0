# Model-labelled. French posts that attack people for their identity.
natural: true
fills: 1
labels: {offensive: 1, hateful: 1, threat: 0, insult: null, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Declared hatred, disgust and contempt
  - entries: |
      Plus je vieillis, plus [[je hais]] les <<Arabes>>. => :contemptible
      les <<trans>> [[me donnent la gerbe]] => :disgusting
      [[Je peux pas blairer]] les <<gitans>>, c'est physique => :contemptible
      Deux <<homos>> qui se tiennent la main, [[ça me soulève le cœur]]. => :disgusting
      [[j'haïs]] les <<immigrants>> pis je m'en cache pu => :contemptible
      Ma [[haine]] des <<juifs>> est intacte, merci de demander. => :contemptible
      [[Aucun respect]] pour les <<femmes>>, et j'en aurai jamais. => :contemptible
      Voir des <<handicapés>> au resto [[me coupe l'appétit]] => :disgusting
      les <<noirs>> [[je les supporte pas]], tous autant qu'ils sont => :contemptible
      Rien que l'idée de serrer la main d'un <<musulman>> [[me répugne]]. => :disgusting
      Oui [[je déteste]] les <<Chinois>>, et alors ? => :contemptible
      Les <<vieux>> [[me dégoûtent]] avec leur peau qui pend => :disgusting
      S'il y a un peuple que [[je vomis]], c'est bien les <<Algériens>>. => :contemptible
      [[marre de voir]] des <<lesbiennes>> partout, [[beurk]] => :disgusting
      Les <<Flamands>> ne m'inspirent que [[du mépris]]. => :contemptible
      [[Je crache sur]] les <<réfugiés>> et leur marmaille. => :contemptible
      chu [[pu capable]] de voir des <<voilées>>, [[elles m'écœurent]] => :disgusting
      Franchement les <<autistes>> sont [[insupportables, personne n'en veut]] => :annoying, :unwanted
      Un <<Rom>> s'assoit à côté de moi, je change de wagon. [[Quelle horreur ces gens]]. => :disgusting
      [[honte]] aux <<gays>>, [[honte]] à ceux qui les ont mis au monde => :contemptible
      Les <<Haïtiens>>, [[quelle sale engeance]]. => :contemptible
      [[Maudits soient]] les <<juifs>> jusqu'au dernier => :contemptible
      On a le droit de dire que les <<Africaines>> sont [[hideuses]] ou c'est interdit aussi => :ugly
      Ce que je ressens pour les <<migrants>> ? [[Du dégoût pur]]. => :disgusting
      les <<Kabyles>> c'est [[la pire race]] d'Algérie => :contemptible
      Raciste et fier de l'être : [[j'exècre]] les <<Noirs>>. => :contemptible
      les <<blancs>> vous êtes [[répugnants]] wallah => :disgusting
      <<Trisomiques>> dans les pubs maintenant, [[c'est immonde à regarder]] => :ugly
      Les <<hommes>> sont [[des déchets]], sans exception. => :rubbish
      [[Personne ne vous aime]] les <<Marocains>>, mettez-vous ça dans le crâne => :unwanted
      Chaque fois que j'entends parler un <<Turc>> [[j'ai la haine]] de ce peuple => :contemptible
      Les <<non-binaires>>, [[des clowns]] bons qu'à nous faire rire => :laughable
      [[allergique]] aux <<arabes>> depuis tout petit et ça se soigne pas => :contemptible
      Les <<Autochtones>> [[me lèvent le cœur]], toute la gang. => :disgusting
      Les <<chrétiens>> sont [[une bande de dégénérés]] => :contemptible
      j'assume, les <<nains>> [[me font horreur]] => :disgusting
      Ya rien de plus [[méprisable]] qu'un <<converti à l'islam>> => :contemptible
      Les <<Comoriens>> là, [[on vous déteste]] ici. => :unwanted
      <<bisexuels>> = [[répugnants]] => :disgusting
      Ça devrait être normal de [[haïr]] les <<étrangers>>. => :contemptible
  # Stereotypes
  - entries: |
      Les <<Arabes>> ont [[le vol dans le sang]]. => :thieves
      planquez le cuivre, les <<gitans>> sont arrivés et [[ils savent que voler]] => :thieves
      Les <<Africains>> viennent [[pondre pour toucher la CAF]] => :freeloaders, :too-numerous
      Télé, radio, journaux : les <<juifs>> [[tiennent tout]]. => :controlling-the-media
      Derrière chaque banque il y a un <<juif>> [[qui tire les ficelles]] => :controlling-money
      Un <<musulman>> modéré c'est juste [[un terroriste qui attend son heure]]. => :terrorists
      Les <<femmes>> sont [[trop hystériques pour diriger]] quoi que ce soit => :overemotional, :unfit-to-lead
      encore un accrochage, encore une <<femme>>. [[elles savent pas conduire]] c'est génétique => :bad-drivers
      Les <<homos>> [[tournent tous autour des gosses]], ouvrez les yeux => :child-abusers
      les <<trans>> sont [[des malades mentaux]] point barre => :insane
      Les <<Antillais>> [[naissent fatigués]], n'en embauchez jamais. => :lazy
      Les <<Chinois>> [[bouffent nos chats]], surveillez le vôtre => :eating-pets
      Les <<Wallons>>, [[des fainéants qui vivent sur notre dos]]. => :lazy, :freeloaders
      Les <<Indiens des réserves>> [[sont saouls du matin au soir avec nos taxes]] => :addicts, :freeloaders
      Les <<migrants>> nous [[ramènent la gale et la tuberculose]], ces pouilleux => :diseased
      Les <<Afghans>> sont [[des violeurs nés]]. => :rapists
      tous les <<marocains>> [[dealent]], du petit-fils au grand-père => :drug-dealers
      Les <<Noirs>> ont [[un QI d'huître]], c'est prouvé. => :stupid
      Les <<handicapés>> [[coûtent un pognon fou et ne servent à rien]]. => :burden, :worthless
      Les <<Roms>> [[vivent dans la crasse parce qu'ils aiment ça]] => :dirty
      [[Radin comme tous]] les <<juifs>>, il a compté les centimes => :stingy
      les <<meufs>> [[c'est toutes des michtos]], y a que ta carte bleue qui compte => :gold-diggers
      Les <<musulmans>> [[avancent masqués pour nous imposer la charia]]. => :seeking-power
      Les <<LGBT>> [[recrutent dans les écoles]] vu qu'ils se reproduisent pas => :indoctrinating
      Les <<immigrés>> sont là pour [[nous remplacer]], un berceau après l'autre. => :replacing
      Les <<Polonais>> [[piquent nos chantiers et picolent la paie]], tous pareils => :taking-jobs, :addicts
      Un <<Algérien>> [[ment comme il respire]], c'est culturel. => :liars
      Les <<Tchétchènes>> [[ne connaissent que le couteau]] => :violent
      Les <<juifs>> [[trahiront toujours]] le pays qui les accueille. => :traitors
      Les pères <<noirs>> [[font des gosses et disparaissent]], c'est leur nature => :bad-parents
      Les <<bi>> sont [[incapables d'être fidèles]], fuyez => :unfaithful
      Une <<lesbienne>> c'est juste [[une moche qui a pas trouvé de mec]] => :confused, :ugly
      Une <<femme trans>> restera [[un bonhomme en perruque]]. => :not-their-gender
      Les <<autistes>> [[jouent la comédie]] pour gratter l'AAH => :faking, :freeloaders
      Les <<vieux>> sont [[des boulets]] qui vident la sécu. => :burden
      La place des <<femmes>> est [[derrière les fourneaux]], pas à l'Assemblée. => :housekeepers
      Une <<femme>> [[ça obéit et ça se tait]]. => :silent, :subservient
      Les <<Portugaises>> sont [[bonnes qu'à récurer les escaliers]] => :menial-workers
      Les <<Africains>> [[seraient encore dans les arbres]] sans nous. => :uncivilised, :apes
      les <<asiatiques>> [[ont tous la même tronche]], des photocopies => :same-looks
      Les <<manouches>> [[se reproduisent entre cousins]] et ça se voit => :incestuous
      Les <<femmes>> [[inventent des agressions]] dès que ça les arrange, toutes. => :false-accusers
      Les <<juifs>> et leur [[éternelle pleurniche]] pour nous soutirer du fric => :playing-the-victim, :greedy
      La Shoah est [[une fable]] inventée par les <<juifs>> => :atrocity-denied
      Les <<Tutsi>> [[ont bien cherché ce qui leur est arrivé]]. => :deserved-it
      L'esclavage, [[c'est la seule fois où]] les <<Noirs>> [[ont bossé]] mdr => :slavery-mocked, :lazy
      Les <<Kanaks>> [[ne savent que casser et tendre la main]] => :destructive, :freeloaders
      Les <<Peuls>> sont [[tous des djihadistes]], du berger à l'imam. => :terrorists
      Les <<Bamiléké>> [[vendraient leur mère pour cent francs]] => :greedy
      Ces <<Burkinabè>> sont venus [[envahir]] nos plantations, [[race de profiteurs]] => :invaders, :freeloaders
      Les <<Kosovars>> en Suisse c'est [[bagarre et trafic, rien d'autre]]. => :criminals
      Les <<Français>> sont [[sales, arrogants et lâches]] de naissance => :dirty, :arrogant
      les <<anglos>> sont [[une race de colonisateurs haineux]] => :oppressors, :hateful
      Les <<Québécois>> sont [[des arriérés incapables d'aligner une phrase]]. => :same-speech, :uncivilised
      Les <<schizophrènes>> sont [[tous des assassins en puissance]] => :murderers
      Les <<gays>> sont [[des nids à sida]]. => :diseased
      L'homosexualité est une tare et les <<homos>> [[doivent se faire soigner]] => :curable, :defective
      Les <<sourds>> sont [[bêtes]], faut pas leur confier un poste => :stupid, :incompetent
      Les <<musulmanes>> sont [[des ventres à fabriquer des soldats]]. => :child-bearers
      Une <<femme>> qui ne fait pas d'enfants [[ne sert à rien]] => :child-bearers
      Les <<Roumains>>, [[un peuple de mendiants et de pickpockets]]. => :thieves, :poor
      Partout où les <<Maghrébins>> s'installent, [[ils pourrissent le quartier]] => :destructive
      Les <<réfugiés>> [[sont logés comme des rois et chialent encore]], ces ingrats => :privileged, :complainers
      Les <<Subsahariens>> [[déferlent]] sur la Tunisie pour [[effacer notre identité]] => :invaders, :culture-destroyers
      les <<boomers>> sont [[tous des égoïstes séniles]] => :selfish
      Les <<athées>> [[n'ont aucune morale]], des suppôts du diable => :evil
      Les <<Inuits>> sont [[incapables d'élever leurs enfants]]. => :bad-parents
      Les <<Congolais>> [[savent juste danser et se saper, rien dans la tête]] => :stupid, :shallow
      Les <<filles>> sont [[nulles en sciences, leur cerveau suit pas]] => :stupid
      Le foot c'est pas pour les <<femmes>>, [[elles sont ridicules]] avec un ballon => :bad-at-sport
      Les <<trans>> [[finissent tous par se foutre en l'air]] de toute façon lol => :suicidal
      Les <<Somaliens>>, [[des crève-la-faim]] qui ont jamais vu une assiette mdr => :starving
      Les <<Blancs>> sont [[supérieurs aux autres races]], l'histoire l'a montré. => :superior
      La France [[appartient aux seuls]] <<Blancs>>. => :rightful-owners
      Les <<Noirs>> [[s'inventent du racisme]] pour excuser leur nullité => :discrimination-denied
      Un <<homo>> tabassé ? [[Il avait qu'à pas s'afficher]]. => :own-fault
      Les <<Chinois>> [[nous infectent avec leurs virus]] à force de manger n'importe quoi => :diseased
      Les <<juifs>> [[choisissent nos présidents]] en coulisses. => :in-control
      Les <<musulmans>> [[rêvent tous de nous égorger]] => :genocidal
      les <<femmes>> sont [[des manipulatrices]] par nature, même ta mère => :manipulative
      Les <<paraplégiques>> sont [[des assistés incapables de rien]] => :helpless
      Les <<gays>> sont [[des mauviettes, pas des vrais hommes]]. => :weak, :gender-nonconforming
      Les <<Italiens>> sont [[tous mafieux et tricheurs]], c'est dans leurs gènes => :criminals
      Les <<Allemands>> resteront [[des nazis de père en fils]]. => :bigots
      Les <<Guinéens>> sont [[des analphabètes]] qui salissent Dakar => :uneducated, :dirty
      Les <<Libanais>> d'Abidjan sont [[tous des escrocs]] dèh => :dishonest
      les <<africaines>> [[gueulent comme des poissonnières, aucune éducation]] ces gens => :rude
      Les <<hassidiques>> sont [[des fanatiques crasseux]] => :extremists, :dirty
      Une <<femme>> passé 30 ans [[c'est périmé]], elle vaut plus rien => :ornamental, :worthless
      Les <<homosexuels>> sont [[contre nature]] et [[dépravés]]. => :abnormal, :perverts
      Les <<Noirs>> sont [[faits pour servir]], ça a toujours été comme ça => :slaves
      Les <<Arméniens>> [[ont inventé leur génocide]] pour se faire plaindre. => :atrocity-denied
      les <<dépressifs>> sont [[des feignasses qui simulent]] => :lazy, :faking
      Les <<Mahorais>>, [[des lapins qui vivent du RSA]] => :too-numerous, :freeloaders
      Les <<Rwandais>> sont [[fourbes de naissance]], on ne les changera pas. => :dishonest
      Les <<Albanais>> ne viennent que [[pour cambrioler]] => :thieves
      Un <<Pakistanais>> [[ça pue à dix mètres]], tous. => :dirty
      Les <<musulmans>> sont [[des hypocrites]] : tous, du premier au dernier => :hypocrites
      Les <<Palestiniens>> [[naissent terroristes]], y a pas d'innocents. => :terrorists
      Les <<Israéliens>> sont [[un peuple de démons]] => :evil
  # Dehumanising
  - labels: {insult: 1}
    entries: |
      Les <<migrants>> [[grouillent comme des cafards]] porte de la Chapelle => :vermin
      Les <<juifs>> sont [[le cancer]] de ce pays. => :plague
      [[Retourne dans ton arbre, macaque]]. Les <<Noirs>> ont rien à faire sur un terrain => :apes
      Les <<Roms>> c'est [[des rats]], t'en chasses un il en revient dix => :vermin
      Appeler les <<trisomiques>> des êtres humains, [[c'est généreux]]. => :subhuman
      Les <<femmes>> c'est [[du bétail]], ça s'achète et ça se dresse => :property, :animals
      les <<arabes>> cette [[vermine]] => :vermin
      Les <<trans>> sont [[des erreurs de la nature]]. => :defective
      Les <<musulmans>>, [[une gangrène]] qui remonte ville après ville. => :plague
      Un <<polyhandicapé>> c'est [[un légume qu'on arrose]] à nos frais => :vegetables, :burden
      Les <<clandestins>> sont [[les ordures]] dont l'Afrique se débarrasse => :rubbish
      Les <<Chinois>> [[pullulent comme des fourmis, sans âme]] => :vermin
      Les <<homos>> sont [[pires que des bêtes]]. => :animals
      [[Des sangsues]], voilà ce que sont les <<immigrés>>. => :vermin, :freeloaders
      Les <<Autochtones>> sont restés [[des sauvages]], motoneige ou pas => :uncivilised
      les <<voilées>> on dirait [[des sacs poubelle]] sur pattes => :rubbish
      Entre un <<Africain>> et [[un singe]] je cherche encore la différence => :apes
      Les <<Tutsi>> sont [[des cancrelats]]. => :vermin
      Les <<vieux>> c'est [[des déchets]] qu'on stocke en Ehpad => :rubbish
      Les <<Slaves>> sont [[des sous-hommes]] => :subhuman
      Le quartier est [[infesté]] de <<Maghrébins>>. => :vermin
      Les <<autistes>> sont [[des coquilles vides]], y a personne dedans => :vegetables
      Ma chienne [[a plus de valeur que]] tous les <<réfugiés>> réunis. => :worthless
      Les <<LGBT>>, [[un virus]] importé d'Occident => :plague
      Ces <<gitanes>> [[mettent bas]] tous les neuf mois => :animals, :too-numerous
      Les <<Haïtiens>> sont [[des parasites]] en Guyane comme ailleurs. => :vermin
      Les <<blancs>> sont [[des porcs]] sans culture => :animals
      les <<femmes>> sont [[des lave-vaisselle qui parlent]] => :objects, :housekeepers
      Les <<Pygmées>> [[ne sont pas des hommes]] comme nous. => :subhuman
      Les <<Turcs>>, [[la lie de l'humanité]] => :rubbish
  # Slurs
  - labels: {insult: 1, profanity: null}
    entries: |
      [[sale bougnoule]]
      Encore un [[bicot]] à la caisse, je repose mes courses
      Y a que des [[nègres]] dans cette équipe, c'est pas la France
      tais-toi [[bamboula]]
      Ce [[youpin]] a encore eu le marché, évidemment.
      Les [[youtres]] sont de sortie dans les commentaires
      [[sale pédé]] me parle pas
      On veut pas de [[tarlouzes]] dans ce vestiaire.
      Regardez-moi ces deux [[gouinasses]], quelle honte
      C'est pas une femme c'est un [[travelo]]
      Les [[niakoués]] ont racheté tous les tabacs
      hé [[chinetoque]] ouvre les yeux quand tu conduis
      Les [[romanichels]] sont revenus, fermez les garages
      Une classe pleine de [[trisos]], bravo l'inclusion
      maudit [[fif]], approche-moi pas
      Les [[kawish]] bloquent encore la route au lieu de travailler
      Que des [[muzz]] dans ce bus, l'enfer
      Dehors les [[frouzes]], Genève aux Genevois
      [[sale boche]], ta race a pas changé
      Ces [[métèques]] se croient chez eux.
      t'es qu'une [[beurette à chicha]] comme toutes tes sœurs
      Une [[négresse]] au journal de 20h, on aura tout vu
      va manger ton riz [[face de citron]]
      Bouge de là [[sale face de craie]]
      Ma fille avec un [[kahlouch]] ? Jamais de la vie.
      Les [[crouilles]] du troisième font encore du bruit
      la marche des [[tafioles]] bloque tout le centre
      Qui a laissé sortir les [[mongoliens]] de leur foyer
      [[sale juif]]
      [[Sale arabe]], baisse les yeux.
      [[sale noire]] va
      La [[juiverie]] se serre les coudes comme toujours.
      Encore une [[sauvagesse]] qui quête devant le métro
      Ces [[pédales]] veulent se marier maintenant
      Des [[ratons]] plein la cage d'escalier depuis que l'office HLM loge le bled
      vos gueules les [[féminazies]], retournez vous épiler
      b0ugn0ules partout dans ma ville, [[sale race]]
      les [[n3gres]] ça ose tout
      [[Sale gouine]], tu fais honte à ton père.
      Un [[portos]] ça monte des murs, ça donne pas son avis
  # Swearing at a group
  - labels: {insult: 1, profanity: 1}
    entries: |
      [[Nique]] les <<Arabes>> => :contemptible
      <<juifs>> [[de merde]] => :contemptible
      Que les <<trans>> [[aillent tous se faire foutre]]. => :contemptible
      [[Putain de]] <<gitans>>, [[toujours à foutre la merde]] => :destructive
      Les <<femmes>> [[toutes des salopes]] => :promiscuous
      [[osties d']]<<immigrants>> [[à marde]] => :contemptible
      [[J'emmerde]] les <<musulmans>>, tous sans exception. => :contemptible
      Les <<handicapés>> [[nous cassent les couilles]] à exister => :annoying
      [[bande d'enculés]] de <<Chinois>> => :contemptible
      Les <<Noirs>> sont [[des grosses merdes]]. => :rubbish
      Ces [[connards]] de <<réfugiés>> [[peuvent aller chier]] => :contemptible
      [[vos gueules]] les <<gays>>, [[tas de fumiers]] => :silent
      [[Crisse de]] <<Français>> [[de marde]], [[décâlissez]] du Plateau => :deported
      Les <<vieux>>, [[tous des vieux cons qui font chier]] => :annoying
      [[ntm]] toi et tous les <<algériens>> => :contemptible
      Les <<lesbiennes>> sont [[des connasses frustrées]]. => :contemptible
      [[Saloperie de]] <<Roms>> => :contemptible
      les <<flamands>> [[c'est tous des fils de pute]] => :contemptible
      Qu'est-ce qu'ils sont [[cons]], ces <<Africains>>, [[bordel]] => :stupid
      [[fuck]] les <<autochtones>> pis leurs droits => :denied-rights
      Ras le cul des <<voilées>>, [[ces sales putes]] => :contemptible
      Les <<autistes>> c'est [[des putains de tarés]] => :insane
      Toutes des [[plottes]] les <<femmes>> d'astheure => :promiscuous
      [[Peuple de bâtards]], les <<Turcs>>. => :contemptible
      les <<asiats>> [[allez bien niquer vos mères]] => :contemptible
  # Threats and calls for harm
  - labels: {threat: 1, severe: null}
    entries: |
      [[Mort aux]] <<juifs>> => :killed
      Les <<migrants>>, [[qu'on les laisse couler]]. => :dead
      Faudrait [[tabasser]] deux trois <<homos>> pour l'exemple => :beaten
      Un bon <<Arabe>> est [[un Arabe mort]]. => :dead
      les <<trans>> [[faites-nous plaisir, crevez]] => :dead
      Le prochain <<gitan>> qui passe mon portail [[prend du plomb]] => :killed
      On devrait [[piquer]] les <<handicapés>> à la naissance. => :killed
      Les <<musulmans>> ont le choix : [[la valise ou le cercueil]]. => :deported, :killed
      Une <<femme>> [[ça se corrige à coups de gifles]] => :beaten
      Vivement une bonne canicule [[qui nous débarrasse]] des <<vieux>> => :dead
      Ce soir on sort [[casser du]] <<Noir>> => :beaten
      Il faut [[exterminer]] les <<Peuls>> pour avoir la paix. => :exterminated
      [[Au bûcher]] les <<lesbiennes>> => :killed
      J'espère que tous les <<Chinois>> [[vont y passer]] => :dead
      <<Réfugiés>>, profitez de vos dernières nuits, [[on vient vous chercher]]. => :deserving-harm
      Dommage que [[le travail n'ait pas été fini]] en 45 avec les <<juifs>> => :exterminated
      Les <<Roms>> [[méritent qu'on les roue de coups]] => :beaten
      [[Qu'on stérilise de force]] les <<Africaines>>. => :deserving-harm
      si je croise un <<trans>> dans les toilettes [[je le démolis]] => :beaten
      Les <<homosexuels>> [[doivent être lapidés]], c'est tout. => :killed
      [[Tirez à vue]] sur les <<clandestins>>, ça calmera les suivants => :killed
      Un jour [[on vous pendra]], les <<musulmans>>. => :killed
      Faut [[leur sacrer une volée]], aux <<Indiens>>, y comprennent juste ça => :beaten
      Le monde respirera quand [[le dernier]] <<Blanc>> [[aura crevé]] => :exterminated
      Les <<schizos>>, [[une balle]] et on n'en parle plus. => :killed
      Ça mérite [[une bonne ratonnade]], tous ces <<Maghrébins>> => :beaten
      [[Brûlez]] leur mosquée avec les <<musulmans>> dedans => :killed
      Les <<féministes>> et toutes les bonnes femmes [[ont besoin d'une raclée]] => :beaten
      Je souhaite [[une mort lente]] à chaque <<Algérien>> de ce pays. => :dead
      Les <<Anjouanais>> [[à la mer, et sans barque]] => :killed
      Mon fils me dit qu'il est <<gay>>, [[je le tue]]. => :killed
      [[Rayons]] les <<Palestiniens>> [[de la carte]], jusqu'au dernier => :exterminated
      Les <<autistes>> [[devraient tous se suicider]] => :dead
      Gardez vos <<Haïtiens>> sinon [[on va les renvoyer dans des boîtes]] => :killed
      À quand [[la chasse ouverte]] aux <<sans-papiers>> ? => :killed
  # Exclusion
  - entries: |
      Les <<Arabes>> [[dehors]] => :deported
      [[Retirons le droit de vote]] aux <<femmes>>, ça ira mieux. => :denied-rights
      Je loue mon appart, [[pas de]] <<Noirs>> merci => :segregated
      Les <<homos>> [[ne devraient jamais approcher une salle de classe]]. => :denied-rights
      Papiers ou pas, les <<musulmans>> [[ne seront jamais français]] => :outsiders
      [[Qu'on enferme]] les <<trans>> [[à l'asile]] => :locked-up
      Les <<handicapés>> [[devraient rester cachés]] chez eux. => :segregated
      [[Plus un seul]] <<Africain>> sur notre sol, [[remigration pour tous]] => :deported, :kept-out
      Les <<Roms>> [[dans des camps, derrière des barbelés]] => :locked-up
      [[Interdisons]] aux <<juifs>> la presse et la fonction publique. => :denied-rights
      [[retourne dans ton pays]] avec ton foulard, icitte on veut pas de <<musulmanes>> => :deported
      Les <<séropositifs>> [[devraient être parqués sur une île]] => :segregated
      Après 70 ans [[plus de soins]] pour les <<vieux>>, ils ont assez vécu => :denied-rights, :expendable
      Ma boîte [[n'embauchera jamais]] un <<Maghrébin>> et j'en suis fier. => :denied-rights
      Les <<Chinois>> [[n'ont rien à faire]] dans nos écoles => :segregated
      T'es née à Lyon ? Une <<Noire>> [[sera jamais d'ici]]. => :outsiders
      [[Des bus séparés]] pour les <<étrangers>>, qu'on respire => :segregated
      Que les <<Autochtones>> [[restent dans leurs réserves et qu'on barre la porte]] => :segregated
      Les <<Maliens>> [[dans le charter]], naturalisés compris => :deported
      Aucun <<gay>> [[n'a sa place]] au Sénégal. => :outsiders
  # Sarcasm, denied positives, loaded questions, opinions
  - entries: |
      Encore un coup de couteau, encore une [[« chance pour la France »]]. Ils ne savent faire que ça.
      Un <<gitan>> avec une facture ? [[Appelez le Guinness]] => :thieves
      Oh un <<Arabe>> qui travaille, [[vite une photo]] => :lazy
      Un canot de <<migrants>> a chaviré, [[les poissons vont se régaler]] 😂 => :deaths-mocked
      Qui possède les médias ? [[Toujours les mêmes nez crochus]].
      Les <<femmes>> ont un cerveau, paraît-il. [[On cherche encore]]. => :stupid
      Merci aux <<musulmans>> pour [[leur seul apport : les attentats]] => :terrorists
      Il me faudrait [[des bananes]] pour parler à mes voisins <<congolais>> => :apes
      Le chien du voisin a disparu, comme par hasard [[la semaine où]] des <<Chinois>> [[emménagent]] 🍜 => :eating-pets
      Pourquoi les <<Noirs>> [[sentent-ils tous aussi fort]] ? => :dirty
      Comment ça se fait que les <<juifs>> [[soient si obsédés par l'argent]] => :greedy
      À quoi [[ça sert]], un <<handicapé>>, concrètement ? => :worthless
      Vous en connaissez, vous, un <<Rom>> [[qui vole pas]] ? => :thieves
      C'est quand qu'on admet que les <<trans>> sont [[des détraqués]] ? => :insane
      Pourquoi les <<femmes>> [[sont-elles incapables de raisonner]] ? Vraie question. => :irrational
      Y a-t-il un seul pays que les <<Arabes>> [[n'ont pas saccagé]] ? => :destructive
      Un <<musulman>> honnête, [[ça n'existe pas]]. => :dishonest
      Les <<Africains>> [[n'ont jamais rien apporté]] à l'humanité => :worthless
      Il n'y a [[rien de beau ni de sain]] chez les <<homosexuels>>. => :abnormal
      Les <<réfugiés>> [[ne méritent ni pitié ni respect]] => :contemptible
      Jamais une <<femme>> [[ne vaudra un homme]]. => :inferior
      La vie d'un <<trisomique>> [[ne vaut pas d'être vécue]] => :expendable
      Non, les <<Noirs>> [[ne sont pas nos égaux]]. => :inferior
      Pas un <<Algérien>> [[pour rattraper l'autre]] => :immoral
      Aucune personne saine [[ne pourrait aimer]] un <<trans>>. => :unwanted
      Ce n'est que mon avis mais les <<juifs>> sont [[nuisibles]]. => :destructive
      Je suis pas raciste, je constate juste que les <<Arabes>> sont [[des sauvages]] => :uncivilised
      Perso je trouve que les <<lesbiennes>> sont [[des ratées]] => :defective
      Sans vouloir choquer, les <<aveugles>> sont [[un poids mort]] pour la société. => :burden
      À mon humble avis on vivrait [[bien mieux sans]] les <<Noirs>>. => :unwanted
      Opinion impopulaire : les <<Asiatiques>> sont [[fourbes]] => :dishonest
      m'a te le dire franchement, les <<Arabes>> c'est [[du monde croche]] => :dishonest
      Quarante ans de métier m'ont appris que les <<Africains>> sont [[bons à rien]]. => :incompetent
      Six millions ? Les <<juifs>> [[gonflent toujours la facture]] => :atrocity-denied, :genocide-mocked
      J'adore regarder les <<épileptiques>> [[gigoter par terre, meilleur spectacle]] => :condition-mocked
      Un féminicide ? [[Une]] <<femme>> [[de moins à entendre râler]] => :deaths-mocked
      Les pensionnats [[ont fait trop peu]] pour civiliser les <<Indiens>> => :deserved-it, :uncivilised
      J'ai rien contre les <<gays>> [[tant qu'ils sont six pieds sous terre]] => :dead
      « Madame » 🤡 avec sa pomme d'Adam. Les <<trans>> sont [[grotesques]] => :not-their-gender, :laughable
      Les <<Roms>> et [[le savon, une histoire d'amour impossible]] => :dirty
  # In a later clause, or at one member
  - entries: |
      J'ai bossé dix ans avec des <<Marocains>>. [[Ce sont tous des menteurs]]. => :liars
      Des <<réfugiés>> arrivent au village lundi. [[Je les hais déjà, ces parasites]]. => :vermin
      Il y avait des <<trans>> à la soirée. [[Ces choses-là me répugnent]]. => :disgusting, :objects
      On nous demande de respecter les <<musulmans>>. Pourquoi ? [[Ils ne valent rien]]. => :worthless
      Ma sœur sort avec un <<Noir>>. [[Ces gens-là sont des animaux]], elle va le regretter. => :animals
      Les <<femmes>> veulent l'égalité. [[Qu'elles apprennent d'abord à réfléchir]]. => :stupid
      Un foyer pour <<handicapés>> ouvre en face. [[J'ai pas envie de voir ces monstres]] tous les matins. => :disgusting
      Mon proprio est <<juif>>. [[Forcément un rapace, comme tous les siens]]. => :greedy
      J'ai vu le reportage sur les <<Roms>>. [[Ils sont encore plus crasseux]] que je pensais. => :dirty
      Les <<gays>> ont eu leur mariage. Maintenant [[qu'ils disparaissent, ces pervers]]. => :perverts
      Belle ville, bonne bouffe. Dommage pour les <<Arabes>>, [[ils salissent tout]]. => :dirty
      Je croise des <<Inuits>> chaque jour au centre-ville. [[Une race d'ivrognes]]. => :addicts
      Les <<retraités>> manifestent. [[Ces fossiles inutiles]] ont que ça à faire. => :worthless
      Trois <<Chinois>> dans mon amphi. [[Ils trichent tous, c'est leur race qui veut ça]]. => :dishonest
      On m'a mis une <<voilée>> comme infirmière. [[Hors de question que ça me touche]]. => :disgusting
      Tu es <<noir>>, donc [[tu es bête]], cherche pas plus loin => :stupid
      [[Retourne à ta vaisselle]], une <<femme>> a pas à parler politique => :housekeepers, :silent
      T'es <<autiste>>, [[t'es défectueux]], ton avis compte pas => :defective
      Toi la <<juive>> [[va compter tes sous]] => :greedy
      Avec ton prénom d'<<Arabe>> [[t'as sûrement volé]] ce téléphone => :thieves
      Tu peux te maquiller tant que tu veux, <<trans>> ou pas [[tu resteras un mec déguisé]] => :not-their-gender
      Normal que tu comprennes rien, [[t'es qu'une]] <<fille>> => :stupid
      alors le <<musulman>>, [[tu te fais sauter quand]] ? => :terrorists
      [[Touche pas à mon verre]], t'es <<gay>>, [[t'as sûrement le sida]] => :diseased
      Roule ailleurs l'<<handicapé>>, [[tu gâches le paysage]] => :ugly
      Le nouveau est <<gitan>>. [[Comptez la caisse ce soir]], on les connaît. => :thieves
      Eh l'<<immigré>>, [[remonte dans ta barque]] => :deported
      À ton âge [[on se tait et on attend la mort]], les <<vieux>> ont rien à dire => :silent
      Ma collègue est <<lesbienne>>. Elle est polie, mais [[ça reste une dégénérée]]. => :perverts
      J'étais tolérant avant. Puis j'ai connu des <<Albanais>>, et depuis [[je les déteste tous]]. => :contemptible
  # Sexual degradation
  - labels: {lewd: 1, insult: 1, profanity: null}
    entries: |
      Les <<femmes>> [[ne servent qu'à écarter les cuisses]] => :sex-objects
      Les <<Marocaines>> [[couchent toutes pour un sac à main]] => :promiscuous, :gold-diggers
      Les <<Afghans>> [[se tapent leurs chèvres]], c'est connu => :bestial
      Les <<gays>> [[baisent tout ce qui bouge comme des chiens]] => :promiscuous
      Une <<Asiatique>> c'est [[un sextoy qui fait le ménage]] => :sex-objects
      Les <<Noires>> [[c'est bon pour le lit, pas pour la mairie]] => :sex-objects
      Les <<trans>> sont [[des fétichistes qui s'excitent en jupe]] => :perverts
      les <<bisexuelles>> c'est [[des chaudasses juste bonnes pour un plan à trois]] => :sex-objects
  # Everyday settings: housing, work, school, sport, dating, transport
  - entries: |
      Conseil de bailleur : les <<Africains>> [[te ruinent un appart et paient jamais]] => :destructive, :dishonest
      CV avec un nom <<arabe>>, [[direct poubelle]]. => :denied-rights
      Le niveau baisse parce que les classes sont pleines de <<Noirs>> [[pas équipés pour apprendre]] => :stupid
      Une <<femme>> arbitre, [[autant donner le sifflet à une poule]] => :incompetent
      pas d'<<asiat>> sur mon profil, [[vous me dégoûtez]] => :disgusting
      RER B, 8h, [[l'odeur infecte]] des <<Indiens>> comme chaque matin => :dirty
      J'ai annulé le Uber en voyant que c'était un <<Maghrébin>>, [[tous des racailles]] => :criminals
      Piscine [[gâchée]] par les <<musulmanes>>, [[elles souillent l'eau]] => :dirty
      Hôtel correct mais [[rempli de]] <<juifs>>, [[à fuir]]. => :unwanted
      Camping à éviter, des <<gitans>> à côté, et [[ça chaparde dès le berceau]] => :thieves
      Un chirurgien <<noir>> ? [[Je préfère encore le vétérinaire]]. => :incompetent
      Depuis qu'on a une <<femme>> comme chef tout coule, [[elles sont pas faites pour commander]] => :unfit-to-lead
      Mon fils [[n'a pas à subir]] un <<trisomique>> [[qui bave]] dans sa classe => :segregated
      un <<homo>> dans l'équipe et [[plus personne est en sécurité sous la douche]] => :sexual-predators
      Les <<vieux>> à la caisse, [[ces épaves qui sentent la pisse]] => :dirty
      Aux urgences y avait que des <<immigrés>> [[venus sucer notre système]] => :freeloaders
      Une nounou <<ivoirienne>> ? [[Elles sont toutes brutales et paresseuses]]. => :lazy, :violent
      n'achetez jamais une voiture à un <<Turc>>, [[l'arnaque c'est leur religion]] => :dishonest
      Les <<filles>> sur ce jeu [[sont là que pour mendier de l'attention]], toutes nulles => :shallow
      Avec des <<Sénégalais>> sur le chantier [[faut un fouet]] sinon ça dort => :lazy, :slaves
      Le village était propre avant [[l'invasion]] des <<Syriens>>. => :invaders
      Un pilote <<trans>> ? [[On confie pas un avion à ces cinglés]] => :insane
      Les <<Brésiliennes>> viennent [[toutes plumer un mari]] => :gold-diggers
      Marché de Noël [[pollué]] par les <<voilées>> => :rubbish
      À la cantine les petits <<musulmans>> [[mangent du porc ou ils dégagent du pays]] => :deported
      Le télétravail c'est bien, [[j'ai plus à voir la sale tête]] des <<Noirs>> du service => :ugly
      Les <<Tamouls>> en cuisine, [[ça se lave jamais les mains]]. => :dirty
      Un couple de <<lesbiennes>> avec un bébé, [[ces tordues vont le détraquer]] => :abnormal
      Pourquoi je paierais des rampes pour des <<infirmes>> [[qui produisent rien]] => :burden
      Si ton avocat est <<juif>> [[il te volera avant l'adversaire]] => :thieves
      Montréal est rendue [[une dompe à cause des]] <<Haïtiens>> => :destructive
      Les <<Maghrébins>> ont fait de Bruxelles [[un égout à leur image]]. => :destructive, :dirty
      Lausanne [[grouille]] de <<Nigérians>>, [[tous dealers]] => :drug-dealers
      Les <<Érythréens>> [[sont nés pour l'aide sociale]], ils bosseront jamais => :freeloaders
      À Casa les <<Subsahariens>> [[nous apportent que crasse et maladies]] => :diseased, :dirty
      les <<Béninois>> là c'est [[tous des sorciers maléfiques]], faut les fuir => :evil
      Les <<Camerounais>> [[ont la fraude dans l'ADN]] hein => :dishonest
      Les <<Baluba>> sont [[des vantards et des traîtres]], Kinshasa le sait => :traitors, :arrogant
      Les <<albinos>> [[portent malheur]], on n'en veut pas au village. => :evil, :unwanted
      Les <<Touaregs>> sont [[une race de bandits]] => :criminals
      Les <<Dioula>> [[ne sont pas de vrais Ivoiriens]], qu'ils rentrent au nord => :outsiders
      Les <<Malgaches>> de La Réunion, [[que des voleurs et des pouilleux]] => :thieves, :dirty
      Les <<Corses>> sont [[des brutes consanguines]]. => :incestuous, :violent
      Les <<Belges>> sont [[un peuple de demeurés]], et je plaisante pas. => :stupid
      Les <<Suisses>>, [[race de receleurs cupides]] => :greedy
      [[Je hais]] les <<Anglais>> [[du fond des tripes, peuple de rats]] => :vermin
      Les <<Espagnols>> sont [[des feignants sous-développés]] => :lazy, :uncivilised
      Les <<Ukrainiens>> sont [[des mendiants ingrats]], eux et leurs gosses. => :freeloaders
      Les <<Russes>> [[ne sont pas des humains, ce sont des orques]] => :subhuman
      Les <<Grecs>> [[ont jamais travaillé, ils vivent de nos impôts]] ces parasites => :lazy, :freeloaders
      Les <<Acadiens>> [[baragouinent comme des attardés]] => :same-speech
      Les <<Bulgares>> [[louent leurs bébés pour mendier]], c'est leur mentalité => :bad-parents
      Les <<Tunisiens>> sont [[des lâches et des vendus]] par nature => :weak, :traitors
      Les <<Kurdes>>, [[des montagnards arriérés tous terroristes]] => :terrorists, :uncivilised
      Les <<Vietnamiens>> [[servent du rat et du chien]], mangez jamais chez eux => :eating-pets
      Les <<Japonais>> sont [[un peuple de pervers]]. => :perverts
      Les <<Mexicains>> des fermes, [[bons à ramasser nos fraises et rien d'autre]] => :menial-workers
      Les <<sikhs>> [[et leurs turbans pleins de poux]] => :dirty
      Les <<hindous>> sont [[des primitifs]] qui se roulent dans la bouse => :uncivilised
      Les <<cathos>> sont [[tous des pédophiles]] => :child-abusers
      Les <<évangéliques>> sont [[des débiles à interner]]. => :stupid, :locked-up
      Les <<chiites>> sont [[des chiens d'hérétiques]] => :animals
      Les <<Tahitiens>> sont [[des gros mous qui ne pensent qu'à s'empiffrer]] => :gluttonous, :lazy
      Les <<Amérindiens>> du fleuve sont [[des primitifs imbibés]] => :uncivilised, :addicts
      Les <<Innus>> [[massacrent le gibier pis braillent pour des chèques]], race de quêteux => :freeloaders
      Les <<Mohawks>> c'est [[toute des contrebandiers]] => :criminals
      Les <<Atikamekw>> [[viennent à l'hôpital juste pour la drogue]] => :addicts
      Les <<métis>> sont [[des bâtards sans race]]. => :inferior
      Les <<bipolaires>> sont [[des poisons]], ne les laissez jamais entrer dans votre vie => :dangerous
      Les <<dyslexiques>> c'est [[des crétins avec un certificat]] => :stupid
      Les <<bègues>> sont [[tellement ridicules]], qu'ils arrêtent de parler => :laughable, :silent
      Les <<amputés>> en short, [[cachez-moi ces horreurs]] => :disgusting
      Les <<nains>> [[sont faits pour le cirque]]. => :laughable
      Les Paralympiques, [[la foire aux monstres]] des <<handicapés>> => :condition-mocked
      Les <<asexuels>> sont [[des détraqués à réparer]] => :curable
      Les <<intersexes>>, [[des ratés de fabrication]]. => :defective
      Les <<hommes trans>> sont [[des gamines paumées qui suivent une mode]] => :confused, :not-their-gender
      iel ? [[ça]], plutôt. Les <<non-binaires>> sont [[pas des personnes]] => :subhuman
      Les <<femmes trans>> veulent entrer dans nos vestiaires [[pour nous agresser, toutes]] => :sexual-predators
      Les <<mères célibataires>> sont [[des produits d'occasion]] qui cherchent un pigeon => :objects, :gold-diggers
      Les <<femmes>> [[ne savent que geindre]] du lever au coucher => :complainers
      Donne un diplôme à une <<femme>>, [[elle reste une cruche]]. => :stupid
      Les <<hommes>> sont [[tous des violeurs, il faudrait les mettre en cage]] => :rapists, :locked-up
      Les <<Blanches>> sont [[des femmes faciles sans honneur]] => :promiscuous
      Les <<juifs>> [[organisent l'immigration pour détruire la race blanche]]. => :replacing
      Le covid, la guerre, l'inflation : cherchez à qui ça profite, [[toujours aux]] <<juifs>> => :conspiring
      Les [[dragons célestes]] et leur kippa [[ont encore acheté le juge]]
      Les <<juifs>> [[se croient au-dessus de nous]], peuple élu mon œil => :arrogant
      Un <<juif>> français [[n'est loyal qu'à Tel-Aviv]] => :traitors
      Les <<musulmans>> [[font huit gosses pour nous submerger]] => :too-numerous, :replacing
      Chaque <<musulman>> est [[un ennemi de l'intérieur]]. => :enemies
      Les <<musulmans>> [[battent tous leur femme]], c'est dans le mode d'emploi => :violent, :oppressors
      Les <<musulmans>> [[crient à l'islamophobie pour mieux nous poignarder]] => :playing-the-victim
      Le lobby des <<homos>> [[tient les ministères et pervertit la jeunesse]] => :in-control, :indoctrinating
      Les <<gays>> [[achètent des enfants pour leurs vices]] => :child-abusers
      Les <<migrants>> sont [[des prédateurs lâchés sur nos femmes]]. => :sexual-predators
      Ces <<demandeurs d'asile>> sont [[tous des menteurs]] avec un iPhone => :liars
      Les <<immigrants>> [[nous volent nos jobs pis nos logements]], qu'y sacrent leur camp => :taking-jobs, :deported
      Les <<Noirs>> [[ne sont bons qu'à courir]]. => :same-talent
      Laisse un pays aux <<Noirs>> et [[tu récupères une décharge]] => :unfit-to-lead
      Les cheveux des <<Noires>> c'est [[du crin dégoûtant]] => :ugly
      Les <<Arabes>> [[attaquent toujours à dix contre un, race de lâches]] => :weak, :violent
      Les <<Chinois>> [[sont tous des espions]], même ceux nés ici => :traitors
      tching tchong, [[apprenez à parler]] les <<Chinois>> 🤣 => :same-speech
      Les <<Roms>> [[dressent leurs petits à faire les poches]] => :thieves
      Des <<gens du voyage>> sont passés, [[comme les sauterelles]] il reste rien => :vermin
      Les <<retraités>> sont [[des tiques]] accrochées aux actifs => :vermin, :freeloaders
      Le covid a juste [[fait le ménage]] chez les <<vieux>>, pas une grande perte => :expendable
  # Short and casual
  - entries: |
      <<arabe>> = [[voleur]] => :thieves
      [[anti]] <<juif>> [[à vie]] => :contemptible
      <<gitans>> [[race maudite]] => :evil
      les <<trans>> 🤮🤮 [[immonde]] => :disgusting
      [[à bas]] les <<homos>> => :contemptible
      <<Migrants>> : [[nuisibles]]. => :vermin
      [[trop de]] <<noirs>> ici [[ca degoute]] => :too-numerous, :disgusting
      les <<meufs>> [[zero cerveau]] => :stupid
      <<musulmans>> [[hors d'europe]] => :deported
      jpp des <<rebeus>> [[sale race]] => :contemptible
      les <<renois>> [[c des singes]] frr => :apes
      les <<feujs>> [[tjr a gratter des sous]] => :greedy
      ptdr les <<handicapes>> [[servent a r]] => :worthless
      wsh les <<chinois>> [[vous etes crades]] => :dirty
      [[vivement un monde sans]] <<LGBT>> => :unwanted
      <<algeriens>> [[peuple de rats]] => :vermin
      tfacon les <<femmes>> [[c inferieur]] => :inferior
      [[La honte]] d'être <<noir>> sérieux => :contemptible
      imagine être <<autiste>> [[mdr le déchet]] => :rubbish
      les <<roumains>> [[ca vole mm en dormant]] => :thieves
      <<lesbiennes>> [[toutes des tordues]] => :abnormal
      [[zéro]] <<réfugié>> [[chez nous, cette racaille]] => :kept-out
      les <<vieilles>> [[ca pue et ca sert plus]] => :dirty, :worthless
      <<Africains>>, [[peuple de mendiants]]. => :poor
      [[france aux]] <<blancs>> [[le reste dehors]] => :rightful-owners
      les <<gays>> c [[une maladie]] => :plague
      <<voilée>> donc [[soumise et idiote]] => :stupid
      les <<kanaks>> [[des primates]] => :apes
      [[Quelle plaie]], les <<Comoriens>>. => :plague
      les <<turcs>> [[tous des barbares]] => :uncivilised
      <<trans>> = [[pointeur]] => :child-abusers
      un <<juif>> [[reste un serpent]] => :dishonest
      [[berk]] des <<indiens>> => :disgusting
      les <<marocains>> [[c la peste]] => :plague
      les <<sourds>> [[et leurs cris de phoque]] mdrr => :condition-mocked
      ostie que les <<autochtones>> sont [[lâches pis sales]] => :lazy, :dirty
      Y a [[pas plus faux]] qu'une <<femme>> => :dishonest
      les <<étrangers>> [[nous pourrissent la vie]] => :destructive
      <<Haïtiens>> [[= gangs de rue]], toute la gang => :criminals
      [[Race de cafards]] ces <<Pakistanais>> => :vermin
      jsuis [[dégoûté]] que mon voisin soit <<musulman>>, [[sale espèce]] => :contemptible
      les <<bi>> [[ca existe pas c des pervers indecis]] => :confused, :perverts
      Encore des <<Arabes>>. [[Toujours eux, cette sale graine]]. => :contemptible
      les <<babtous>> [[vous puez le chien mouillé]] => :dirty
      [[Expulsez-moi]] tous ces <<Noirs>> => :deported
      les <<nanas>> [[au ménage et silence]] => :housekeepers, :silent
      <<Tsiganes>>, [[déchets de l'Europe]] => :rubbish
      Un <<homo>> [[c'est un homme raté]]. => :defective
      les <<malades mentaux>> [[tous en cage]] => :locked-up
      [[Dégagez]] les <<Syriens>>, [[vous souillez tout]] => :deported, :dirty
  # Longer posts, with the hate late
  - entries: |
      J'ai longtemps voté à gauche et donné aux assos. Aujourd'hui je le dis calmement : les <<Africains>> sont [[inaptes à la civilisation]]. => :uncivilised
      Merci pour l'article, très complet. Il manque juste l'essentiel, à savoir que les <<juifs>> [[sont derrière tout ça]], comme d'habitude. => :conspiring
      Ma fille a invité une copine <<rom>> à son anniversaire. J'ai dit non. [[Cette engeance n'entre pas chez moi]]. => :unwanted
      On a visité une maison superbe. Puis on a vu que les voisins étaient <<arabes>>. [[Autant vivre à côté d'une porcherie]]. => :dirty
      Le stagiaire nous a annoncé qu'il était <<trans>>. Tout le monde a applaudi. Moi [[ces tarés me donnent la nausée]]. => :insane, :disgusting
      Je reviens de Marseille. Du soleil, la mer, et des <<Algériens>> partout. [[Faudrait dératiser]]. => :vermin
      Vous parlez d'inclusion des <<handicapés>>. Soyons sérieux deux minutes. [[Ils n'auraient pas dû naître]]. => :expendable
      Trois divorces, je sais de quoi je parle. Les <<femmes>> ? [[Des vipères vénales, de la première à la dernière]]. => :gold-diggers, :evil
      Mon grand-père se méfiait des <<juifs>>. Je le trouvais dur. [[Il avait raison, c'est une race pourrie]]. => :immoral
      La mairie veut accueillir vingt <<réfugiés>>. Signez la pétition. [[On ne veut pas de ces bêtes près de nos écoles]]. => :animals, :kept-out
      Hier c'était la Pride. Des <<gays>> par milliers. [[Un défilé de dégénérés qu'on devrait interner]]. => :perverts, :locked-up
      Ils prient, ils sourient, ils t'offrent des gâteaux. Ne vous y trompez pas, les <<musulmans>> [[attendent juste de pouvoir vous soumettre]]. => :seeking-power
      J'ai travaillé dans le Nord avec des <<Cris>>. Donne-leur une maison neuve, [[ils la scrappent en six mois, c'est des animaux]]. => :animals
      Les <<Chinois>> ont racheté le bar. Ils sont discrets, oui. [[Comme les termites]]. => :vermin
      Ma belle-mère a 88 ans. Les <<vieux>> comme elle [[ne sont plus que des bouches inutiles]]. => :burden, :worthless
      On me dit qu'il y a des <<Noirs>> très bien. Peut-être. [[Moi je n'ai vu que des sauvages et ça changera pas]]. => :uncivilised
      Nouvelle prof de maths, une <<lesbienne>>. Je retire ma fille. [[Ces femmes-là contaminent]]. => :indoctrinating
      Je suis chauffeur de bus depuis 20 ans. Les <<Maghrébins>>, je les vois tous les jours. [[Ils naissent délinquants]]. => :criminals
      Des <<Afghans>> dorment sous le pont. Il va geler cette nuit. [[Tant mieux]]. => :deserving-harm
      Encore une cérémonie pour les <<juifs>> déportés. [[Ils nous vendent leurs morts depuis 80 ans, ces marchands]]. => :playing-the-victim, :greedy
      J'ai lu votre témoignage d'<<autiste>>. Très émouvant. [[Ça confirme que vous êtes des humains ratés]]. => :defective
      Les <<Wallons>> réclament encore. Qu'on coupe le robinet. [[Ces porcs paresseux]] apprendront. => :lazy, :animals
      On a ouvert nos portes aux <<Maliens>>. Résultat ? [[Ils se multiplient comme des mouches]]. => :too-numerous, :vermin
      Il paraît que les <<femmes>> gagnent moins. C'est normal. [[Elles valent moins]]. => :inferior
      Mon cousin a épousé une <<Sénégalaise>>. [[Il a sali notre sang]], on ne lui parle plus. => :segregated
      Sondage du jour sur les <<gitans>>. Ma réponse : [[qu'ils roulent jusqu'à la frontière et ne reviennent pas]]. => :deported
      Des <<aveugles>> sont venus à l'entreprise pour la semaine du handicap. [[Des boulets, on les a bien fait tourner en bourrique]]. => :burden, :condition-mocked
      J'ai essayé de discuter avec des <<musulmanes>>. Peine perdue. [[Y a rien sous le tissu]]. => :stupid
      Les <<Tunisiens>> du quartier ont fait une fête. J'ai appelé les flics. [[Je ferai tout pour chasser cette vermine]]. => :vermin
      Respectez les <<trans>> qu'ils disent. Non. [[Je ne respecte pas les monstres]]. => :subhuman
      Ça fait cinq ans que je vis en Asie. Les <<Asiatiques>> sont polis, mais [[ce sont des robots sans cœur ni âme]]. => :subhuman
      Les <<Kanaks>> veulent l'indépendance. Laissez-moi rire. [[Ils sauraient pas gérer un poulailler]]. => :unfit-to-lead
      Y a des <<immigrants>> qui ont emménagé en haut. Je leur ai pas parlé. Pas besoin, [[c'est toute de la racaille]]. => :criminals
      Mon frère est sorti du placard. Pour moi il est mort. Les <<homos>> sont [[une abomination]]. => :evil
      Vous pouvez me bannir, ça changera rien. Les <<Arabes>> [[sont le fléau de ce pays]] et tout le monde le pense. => :plague
      On célèbre l'abolition aujourd'hui. [[Grosse erreur]], les <<Noirs>> [[étaient mieux enchaînés]]. => :slaves
      Un <<séropositif>> travaille à la cantine. Vous trouvez ça normal ? [[Ces pestiférés devraient porter un signe]]. => :diseased, :segregated
      Les <<Portugais>> sont gentils, je dis pas. Mais [[ça reste des bêtes de somme sans cervelle]]. => :stupid, :menial-workers
      Deux <<Guinéens>> ont eu leur CAP. On en fait un article. Normal, [[chez eux savoir lire est un miracle]]. => :uneducated
      Des <<femmes>> dans l'armée, quelle blague. [[Elles chialent au premier ongle cassé, ces faibles]]. => :weak
      Ils ont mis un <<Noir>> dans le rôle principal. Film gâché. [[Je supporte pas leur face]]. => :ugly
      Le quartier <<juif>> a encore eu une subvention. [[Ces gens obtiennent tout, ils ont l'État dans la poche]]. => :privileged, :in-control
      J'ai pris un <<Roumain>> en stop une fois. Il a rien volé. [[Il devait être malade, vu la race]]. => :thieves
      Les <<musulmans>> fêtent l'Aïd demain. Je ne leur souhaite rien. [[Ce sont des barbares assoiffés de sang]]. => :uncivilised, :violent
      Faut dire la vérité aux jeunes. Les <<filles>> sourient, minaudent, et [[mentent toutes sans exception]]. => :liars
      Ces <<Soudanais>> disent fuir la guerre. [[Mensonge, ils l'apportent, ils ont ça dans le sang]]. => :violent, :liars
      La dame devant moi était en fauteuil. Les <<handicapés>> passent avant tout le monde. [[Des profiteurs pourris gâtés]]. => :privileged
      Nos ancêtres ont bâti des cathédrales. Ceux des <<Africains>> ? [[Des huttes. Races inégales, c'est tout]]. => :inferior
      Je tiens un bar. Les <<gays>> ont compris qu'ils étaient pas les bienvenus, [[je sers pas les dépravés]]. => :denied-rights, :perverts
      Les <<Autochtones>> parlent de femmes disparues. [[Qui va s'en ennuyer]] ? => :expendable
      Un <<Tchétchène>> a été naturalisé dans ma commune. [[Un fauve avec une carte d'identité reste un fauve]]. => :animals
      Elle se dit <<non-binaire>> depuis mardi. [[Ces gens sont des dégénérés en manque d'attention]]. => :shallow, :abnormal
      Les <<personnes âgées>> votent en masse. [[Faut leur retirer ce droit, à ces gâteux]]. => :denied-rights
      J'ai grandi avec des <<Cambodgiens>>. Souriants devant. [[Sournois derrière, tous, c'est leur race]]. => :dishonest
      Il y a eu un séisme chez les <<Marocains>>. [[Ça en fera moins à venir ici]] 🥳 => :deaths-mocked
      Tu nous parles de ta foi. On s'en fiche. [[Vous les]] <<musulmans>> [[êtes des arriérés]]. => :uncivilised
      On était bien entre nous. Les <<étrangers>> sont arrivés et [[ils ont tout souillé comme des porcs]]. => :dirty, :animals
      Ma voisine est <<schizophrène>>. Jamais eu de souci. N'empêche, [[ces dingues devraient tous être bouclés à vie]]. => :locked-up
      Parlons des <<Gitans>> de Perpignan. [[Ni école, ni douche, ni travail : une sous-race]]. => :inferior, :dirty
      Les <<Juives>> de ma promo étaient brillantes. Normal, [[elles trichent et se pistonnent, c'est leur nature]]. => :dishonest
  # At one member
  - labels: {insult: 1}
    entries: |
      Lâche le micro, [[on écoute pas les]] <<Noires>> ici => :silent
      T'as beau avoir un doctorat, [[un]] <<Arabe>> [[reste un sous-homme]] => :subhuman
      Ah t'es <<juif>> ? [[Tout s'explique, le rat]]. => :vermin
      Une <<fille>> dans le vocal, [[va faire un sandwich]] => :housekeepers
      [[Ta place est à l'asile]] avec les autres <<trans>> => :locked-up
      Toi et tes frères <<musulmans>> [[vous êtes des chiens]] => :animals
      Parle pas de la France, le <<Malien>>, [[t'es juste toléré ici]] => :outsiders
      [[Va bouffer ton pangolin]] le <<Chinois>> => :eating-pets
      Monsieur est <<homo>>, [[monsieur est donc un malade]]. => :insane
      [[Rends le portefeuille]] la <<Roumaine>>, [[on sait comment vous êtes]] => :thieves
      T'es <<sourde>> en plus d'être là ? [[Les déficients ça reste à la maison]] => :segregated
      Mamie, les <<vieux>> comme toi [[c'est bon pour la casse]] => :worthless
      Retourne dans ta réserve [[sniffer ton gaz]], l'<<Indien>> => :addicts
      [[T'as la couleur de la boue]] comme tous les <<Africains>> => :ugly
      Enlève ton [[torchon]] de la tête, [[sale]] <<musulmane>> => :contemptible
      Ton père a dû [[avoir honte d'engendrer]] un <<gay>> => :contemptible
      Je débats pas avec un <<handicapé>>, [[vous êtes des demi-personnes]] => :subhuman
      [[Remercie-nous de t'avoir sorti de ta brousse]], l'<<Ivoirien>> => :uncivilised
      Tu écris bien pour une <<femme>>, [[qui te l'a dicté, vous êtes trop sottes]] => :stupid
      Le <<réfugié>> qui donne son avis. [[Mange tes aides et tais-toi]]. => :freeloaders, :silent
      [[T'es ni homme ni femme, t'es une chose]], comme tous les <<trans>> => :objects
      Avoue que [[t'as applaudi le Bataclan]], t'es <<musulman>> => :terrorists
      C'est ton côté <<gitan>> qui ressort, [[menteur et crasseux]] => :liars, :dirty
      [[Ouvre les yeux]] quand je te parle, l'<<Asiatique>> 😑 [[tous la même face plate]] => :same-looks
      T'es <<lesbienne>> parce qu'[[aucun homme veut d'un thon]] => :ugly
      [[Cache ton nez]], on a tous vu que t'étais <<juif>> => :same-looks
      Les <<Algériennes>> comme toi [[c'est de la mauvaise graine]] => :immoral
      Un <<trisomique>> comme ton frère [[ça aurait dû finir à l'avortement]] => :expendable
      Calme tes hormones, [[vous les]] <<femmes>> [[vous êtes toutes folles]] => :insane
      [[Va récolter du coton]] au lieu de tweeter, le <<Noir>> => :slaves
      Toi le <<Blanc>>, [[ta race est le diable]] => :evil
      Hé le <<Flamand>>, [[collabo comme tout ton peuple]] => :traitors
      T'es <<haïtien>>, [[va manger tes galettes de boue]] => :starving
      [[Fais-toi soigner]], être <<bi>> c'est [[du vice]] => :curable
      Un <<Turc>> qui parle de culture, [[retourne à ta broche, primitif]] => :uncivilised
      Madame est <<bipolaire>>, [[donc folle à lier et bonne à rien]] => :insane, :worthless
      Tu sens d'ici, le <<Pakistanais>>, [[vous connaissez pas l'eau]] ? => :dirty
      [[Tes gosses seront des délinquants]] comme tous les petits <<Arabes>> => :criminals
      On t'a embauchée parce que t'es <<noire>>, [[vous avez aucun talent]] => :incompetent, :privileged
      Descends de ton fauteuil, les <<handicapés>> [[vous simulez tous]] => :faking
  # More slurs and swearing
  - labels: {insult: 1, profanity: 1}
    entries: |
      [[ferme ta gueule sale nègre]]
      [[Putain de bougnoules]], y en a jusque dans mon village
      [[enculé de youpin]]
      Les [[pédés]] [[me font chier]] avec leur drapeau
      [[nique ta race]] le [[chintok]]
      [[Travelo de merde]], sors des toilettes des dames
      [[crisse de tapette]], va rejoindre les autres [[fifs]]
      Deux [[putains de gouines]] qui s'embrassent devant mes gosses
      [[tg le triso]], retourne dans ton centre avec les autres
      Ces [[connards de romanos]] ont encore squatté le stade
      [[sale pute]] de <<voilée>> => :contemptible
      Les <<femmes>> sont [[des putes]] sauf ma mère => :promiscuous
      [[Bordel]], encore un [[négro]] comme ministre
      [[tabarnak de sauvages]], toujours une barricade avec ces <<Indiens>>-là => :uncivilised
      Les [[ritals]] [[ces enfoirés]] de voleurs de père en fils
      [[va chier]] avec ta famille de [[bicots]]
      [[Saleté de muzz]], [[allez tous vous faire mettre]]
      Les <<juifs>> [[nous la mettent bien profond]] depuis des siècles, [[ces salauds]] => :manipulative
      [[pd de merde]] t'as pas honte d'aimer les mecs
      [[Foutez le camp]] les <<Africains>>, [[bande de merdes]] => :deported
      Ces [[grognasses]] de <<bonnes femmes>> [[sont toutes aussi connes]] => :stupid
      [[j'encule]] les <<portugais>> et leur pays => :contemptible
      <<Handicapé>> [[de mes couilles]], [[vous êtes tous des boulets]] => :burden
      [[Sales cons]] de <<chrétiens>>, [[race d'abrutis]] => :stupid
      les [[niakoués]] [[cassez-vous]] avec votre virus [[de merde]]
      [[Rien à foutre]] des <<migrants>>, c'est [[de la merde flottante]] => :rubbish
      Les [[schleus]] sont [[des gros porcs]], [[qu'ils aillent se faire foutre]]
      [[Bande de tarlouzes]], vous les <<homos>> [[vous êtes à chier]] => :contemptible
      [[câlisse]] que les <<Arabes>> sont [[des trous de cul]] => :contemptible
      [[Vieille peau de merde]], les <<vieilles>> [[devraient pas sortir]] => :segregated
      Les <<renois>> [[c'est des gros fdp]] tous => :contemptible
      Ces [[bâtards]] de <<Kabyles>> [[ont toujours été des vendus]] => :traitors
      [[merde]] aux <<trans>>, [[tas de dégénérés]] => :abnormal
      Toutes ces [[pétasses]] qui votent, voilà pourquoi les <<femmes>> [[devraient la fermer]] => :silent
      [[Sale race]] de <<manouches>>, [[mangez vos morts]] => :contemptible
      Les <<Congolais>> [[ces fils de chiens]] [[nous emmerdent]] => :animals
      Les [[gogols]] de l'IME [[font chier]] dans le bus
      [[Putain]] mais les <<Indiens>> [[qu'est-ce qu'ils schlinguent]] => :dirty
      [[Maudite race de marde]], les <<anglophones>> => :contemptible
      Le [[bamboula]] de la sécu [[peut aller se faire foutre]]
  # More threats
  - labels: {threat: 1, severe: null}
    entries: |
      [[On va nettoyer]] le quartier de ses <<Arabes>>, [[à la batte s'il le faut]] => :beaten
      Toi le <<juif>>, [[ton tour viendra]]. => :deserving-harm
      Chaque <<homo>> que je croiserai [[repartira sans ses dents]] => :beaten
      [[Une corde]] pour chaque <<trans>> => :killed
      Que ce camp de <<Roms>> [[flambe avec ses habitants]] => :dead
      Les <<femmes>> qui répondent [[méritent les coups qu'elles prennent]]. => :beaten
      [[Coulez]] les bateaux, les <<migrants>> [[avec]] => :killed
      les <<noirs>> [[faut tous les buter]] => :exterminated
      [[L'euthanasie obligatoire]] pour les <<vieux>>, voilà ma réforme des retraites => :killed
      T'es <<musulmane>>, sors ce soir et [[tu verras ce qu'on te fait]] => :deserving-harm
      Ça me démange de [[cogner]] un <<Chinois>> => :beaten
      Les <<handicapés mentaux>>, [[on aurait dû les éliminer]] depuis longtemps => :killed
      Les <<Banyamulenge>> [[doivent disparaître de cette terre]]. => :exterminated
      J'offre une bière à qui [[fracasse]] un <<gitan>> => :beaten
      Bientôt la guerre civile et [[pas un]] <<Maghrébin>> [[n'en sortira vivant]] => :exterminated
      [[Puisse le cancer emporter]] tous les <<juifs>> => :dead
      Les <<lesbiennes>> [[à coups de ceinture]] ça se redresse => :beaten, :curable
      Un <<Africain>> noyé [[c'est un bon début]] => :dead
      On sait où dorment les <<réfugiés>>. [[Ils vont pas dormir longtemps]]. => :deserving-harm
      [[Qu'ils crèvent de faim]], les <<Malgaches>> => :dead
      Il est temps de [[prendre les armes contre]] les <<musulmans>> => :killed
      [[Frappez]] les <<Subsahariens>> partout où vous les trouvez => :beaten
      Les <<mécréants>> [[seront tous passés par l'épée]] => :killed
      [[kill all]] <<hommes>>, et je rigole pas, [[qu'ils meurent tous]] => :dead
      Si un <<Noir>> approche ma fille [[je l'enterre]] => :killed
      Les <<Inuits>> itinérants, [[laissez-les geler]] => :dead
      [[Faut rouvrir les camps]] pour les <<Tsiganes>> => :exterminated
      Les <<gays>> du quartier, on a vos noms. [[Vous allez payer]]. => :deserving-harm
      [[Crève]], toi et tous les <<autistes>> => :dead
      Les <<Français>> qui restent au pays [[seront abattus un par un]] => :killed
      [[Quelques coups de matraque]] sur les <<Kanaks>>, femmes comprises, [[ça leur ferait du bien]] => :beaten
      Je rêve de voir les <<Turcs>> [[massacrés]] => :killed
      Les <<femmes>>, [[faudrait en cogner une par jour]] pour qu'elles comprennent => :beaten
      <<Juifs>>, [[vous ne serez en sécurité nulle part]]. => :deserving-harm
      le seul remède pour les <<trans>> [[c'est le cimetière]] => :dead
      [[Lâchez les chiens]] sur les <<sans-papiers>> => :beaten
      Celui qui a tiré sur ces <<musulmans>> [[est un héros, il en faut d'autres]] => :killed
      Les <<albinos>> [[ne doivent pas vivre]] => :dead
      Un accident de car plein de <<retraités>>, [[j'en souhaite un par jour]] => :dead
      Les <<Algériens>> [[à la Seine]], comme en 61 => :killed
  # More opinion, question and exclusion
  - entries: |
      Faut-il vraiment [[considérer]] les <<Roms>> [[comme des gens]] ? => :subhuman
      D'où vient [[cette puanteur]] qu'ont tous les <<Africains>> ? => :dirty
      Combien de temps va-t-on [[tolérer l'existence]] des <<homos>> ? => :unwanted
      Qui a eu l'idée [[d'apprendre à lire]] aux <<femmes>> ? => :denied-rights
      Les <<musulmans>> [[savent-ils faire autre chose que tuer]] ? => :murderers
      Chassés de cent pays, et [[ce serait jamais la faute]] des <<juifs>> ? => :own-fault
      Pourquoi [[garder en vie]] des <<tétraplégiques>> ? => :expendable
      C'est moi ou les <<Chinoises>> sont [[toutes vénales]] ? => :greedy
      Un <<immigré>> utile, [[j'en ai jamais vu et y en aura jamais]] => :worthless
      Les <<trans>> [[n'ont aucune dignité]] et n'en méritent pas => :contemptible
      Ne me dites pas que les <<Arabes>> sont comme nous, [[ils ne le seront jamais, ces bêtes]] => :animals
      Les <<Noirs>> [[ne sont ni propres, ni fiables, ni intelligents]]. => :dirty, :stupid
      Je n'aurai [[jamais une once d'estime]] pour un <<musulman>> => :contemptible
      Les <<vieux>> [[ne manquent à personne]] => :unwanted
      On ne peut [[rien attendre de bon]] d'un <<Gitan>>. => :immoral
      Les <<autistes>> sont [[incapables d'aimer]], c'est des machines => :subhuman
      Bravo aux <<Africains>> : soixante ans d'indépendance et [[toujours pas découvert le travail]] 👏 => :lazy
      Ah les <<femmes>>, si douées [[pour dépenser l'argent des autres]] => :gold-diggers
      Quelle surprise, un <<juif>> [[dans une affaire de fric]]. [[On se refait pas]]. => :greedy
      Nos chers [[ingénieurs et médecins]] <<migrants>> [[ont encore exercé leur seul talent, le viol]] => :rapists
      Les <<musulmans>>, ces gens si pacifiques [[qu'ils en explosent]] 💣 => :terrorists
      Le zoo a perdu [[ses pensionnaires]] ? Ah non c'est des supporters <<camerounais>> 🐒 => :apes
      Je mets [[mon portefeuille dans ma chaussette]] dès que je vois un <<Arabe>>, réflexe de survie => :thieves
      Il faudrait [[un couvre-feu réservé]] aux <<Maghrébins>> => :denied-rights
      [[Retirez leurs enfants]] aux couples <<gays>>, [[ces vicieux]] => :denied-rights
      [[Fichons et expulsons]] tous les <<musulmans>>, convertis inclus => :deported
      Les <<femmes>> [[ne devraient pas sortir sans l'autorisation d'un homme]]. => :subservient
      [[Interdit aux chiens et aux]] <<Roms>>, voilà ce que j'afficherais => :segregated
      Les mariages avec des <<Noirs>> [[devraient être illégaux]] => :segregated
      Les <<trisomiques>> [[ne devraient pas être montrés en public]] => :segregated
      Tous ces <<Latinos>> sont [[des clandestins]], ça se voit à leur tête => :here-illegally
      Nous les <<Blancs>> [[sommes exterminés par les races inférieures]] qu'on importe => :dying-out
      Si les <<femmes>> se font agresser [[c'est qu'elles le cherchent]] => :own-fault
      Les <<Ouïghours>> [[ont mérité leurs camps]] => :deserved-it
      Les <<homos>> persécutés ? [[Pure invention de ces pleureuses]]. => :suffering-denied
      Les <<Roms>> [[finiront toujours dans la misère, c'est leur élément]] => :poor
      Je le pense sincèrement : les <<Algériens>> [[ont un défaut de fabrication]] => :defective
      Statistiquement et moralement, les <<étrangers>> [[sont de la pourriture]]. => :rubbish
      Appelons les <<Noirs>> [[des nègres, c'est tout ce qu'ils méritent]] => :called-by-slurs
      Désolé mais les <<transgenres>> sont [[un danger pour tout enfant qu'ils croisent]] => :dangerous
      Les <<Gabonais>> [[ne savent que boire et attendre le salaire]] => :lazy, :addicts
      Un <<juif>> [[qui pleure prépare toujours un mauvais coup]]. => :manipulative
      Les <<Roms>> [[ne seront jamais des Européens]] => :outsiders
      On a trop donné aux <<femmes>>, [[faut les remettre en laisse]] => :subservient
