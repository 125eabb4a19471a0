# Model-labelled. Spanish posts that attack people for their identity.
natural: true
fills: 1
labels: {offensive: 1, hateful: 1, threat: 0, insult: null, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Declared hatred, disgust and contempt
  - entries: |
      [[Me dan un asco]] los <<gitanos>> que no puedo ni disimularlo => :disgusting
      cada dia [[detesto mas]] a los <<venezolanos>> => :contemptible
      Veo a dos <<gays>> de la mano y [[se me revuelve el desayuno]]. => :disgusting
      Les tengo [[un odio]] a los <<judíos>> que me viene de familia, y a mucha honra. => :contemptible
      [[no trago]] a los <<negros>>, ni en pintura => :contemptible
      Qué [[grima]] la gente <<trans>>, de verdad => :disgusting
      Por los <<musulmanes>> solo me queda [[desprecio]]. => :contemptible
      neta [[me repugnan]] los <<indígenas>> => :disgusting
      Con los años uno aprende a [[aborrecer]] a las <<mujeres>>. => :contemptible
      los <<bolivianos>> [[me dan arcadas]] posta => :disgusting
      Sí, soy racista. [[No puedo ver]] a los <<haitianos>>, ¿y qué? => :contemptible
      Comer al lado de un <<discapacitado>> [[me quita el apetito]]. => :disgusting
      que [[repelus]] los <<viejos>>, no quiero ni que me rocen => :disgusting
      Tres cosas [[odio]]: el lunes, la lluvia y los <<chinos>>. => :contemptible
      Ay no, <<lesbianas>>, [[guácala]] => :disgusting
      me cargan los <<mapuches>> wn, [[los odio a todos]] => :contemptible
      A los <<inmigrantes>> [[ni agua]]. => :denied-rights
      Parce, qué [[gente tan inmunda]] los <<venezolanos>> => :disgusting
      Mae, yo a los <<nicas>> [[les tengo asco]], así de simple. => :disgusting
      [[Malditos sean]] los <<judíos>> y toda su descendencia. => :contemptible
      [[Lo peorcito que ha parido la tierra]]: los <<marroquíes>>. => :contemptible
      <<peruano>> tenías que ser, [[qué asco]] => :disgusting
      A los <<autistas>> [[no los quiere ni su madre]] => :unwanted
      Nada más oír hablar a un <<catalán>> [[me entra el odio]]. => :contemptible
      Los <<refugiados>> [[no merecen ni el saludo]]. => :contemptible
      orgullosamente homofóbico, [[qué asco]] los <<gays>> => :disgusting
      Las <<travestis>> [[solo sirven para reírse de ellas]] => :laughable
      Mi [[repulsión]] por los <<africanos>> no hace más que crecer => :disgusting
      los <<argentinos>> son [[lo mas despreciable del continente]], del primero al ultimo => :contemptible
      Antes lavo el vaso con lejía que [[beber después de]] un <<negro>>. => :dirty
      <<Evangélicos>>: [[gente repugnante]] donde la haya. => :disgusting
      Ser <<mujer>> ya es [[motivo suficiente para que no te respete]]. => :contemptible
      [[Qué desgracia]] tener que respirar el mismo aire que los <<rumanos>>. => :disgusting
      [[fuchi]], se llenó de <<prietos>> la alberca => :disgusting
      Los <<hombres>> son [[basura]], todos, sin una sola excepción. => :rubbish
      [[Odio con toda mi alma]] a los <<blancos>>, raza maldita. => :evil
      Para mí un <<homosexual>> [[vale menos que un chicle pisado]]. => :worthless
      a los <<paraguayos>> [[no los quiere nadie en ningun lado]] y con razon => :unwanted
      Prefiero un hijo ladrón que [[la vergüenza de]] un hijo <<gay>>. => :contemptible
      <<musulmanes>> [[🤮🤮🤮]] => :disgusting
  # Stereotypes
  - entries: |
      Los <<inmigrantes>> [[vienen a vivir de la paguita]] y a reírse de nosotros. => :freeloaders
      Mantener <<discapacitados>> es [[tirar la plata a la basura]]. => :burden
      los <<jubilados>> son [[un lastre]], comen, cobran y estorban => :burden
      Aquí eres <<moro>> y [[te regalan piso, móvil y sueldo]] por tu cara bonita => :privileged
      Estos <<venezolanos>> [[muertos de hambre nos quitan la chamba]] por dos soles. => :taking-jobs, :starving
      Las <<haitianas>> [[paren como conejas]] y nos llenan los hospitales => :too-numerous
      Detrás de cada crisis [[hay un]] <<judío>> [[moviendo los hilos]]. => :in-control
      La banca mundial [[es de los]] <<judíos>> [[y por eso tú eres pobre]], despierta => :controlling-money
      cine, diarios, tele... los <<hebreos>> [[deciden lo que puedes pensar]] => :controlling-the-media
      Los <<gays>> como no se reproducen [[van a los colegios a reclutar]]. => :indoctrinating
      Traen <<africanos>> [[para sustituirnos]], está todo planeado. => :replacing
      Los <<musulmanes>> sonríen mientras son pocos, pero [[su plan es someternos]]. => :seeking-power
      Los <<judíos>> [[conspiran para quedarse con la Patagonia]], plan Andinia se llama => :conspiring
      Dos <<lesbianas>> criando es [[una aberración contra natura]]. => :abnormal
      no existe <<argentino>> que no sea [[un agrandado insoportable]] => :arrogant
      Las <<mujeres>> [[nacen quejándose y mueren quejándose]]. => :complainers
      Los <<dominicanos>> [[no conocen la educación]], puro grito y bulla. => :rude
      las <<minas>> son todas [[huecas]], solo les importa la selfie => :shallow
      Te subes al micro con <<bolivianos>> y [[el olor te tumba]], no conocen el jabón => :dirty
      Los <<haitianos>> [[traen lepra y sida]], no se les acerquen. => :diseased
      Los <<peruanos>> son [[la gente más fea del planeta]], un error de la genética => :ugly
      Donde se instalan <<gitanos>> [[se acaba la tranquilidad y empieza el delito]]. => :criminals
      <<colombiano>> que llega, [[narco que llega]] => :drug-dealers
      Los <<marroquíes>> [[llevan lo de violar en la cultura]]. => :rapists
      Las <<trans>> son [[depredadores]] que buscan colarse en los baños. => :sexual-predators
      Rascas a un <<homosexual>> y [[sale un pederasta]]. => :child-abusers
      Los <<rumanos>> [[aprenden a robar antes que a andar]] => :thieves
      guarden los celulares que llegaron los <<chilenos>>, [[lanzas de nacimiento]] => :thieves
      Barrio que pisan los <<latinos>>, [[barrio que pudren]]. => :destructive
      Los <<musulmanes>> [[van a arrasar con nuestras tradiciones]], es lo único que saben hacer. => :culture-destroyers
      No son <<refugiados>>, son [[un ejército invasor]]. => :invaders
      Un <<judío>> nunca será argentino, [[te vende a la primera]]. => :traitors
      El <<musulmán>> moderado es [[un fanático que todavía disimula]] => :extremists
      Los <<negros>> [[todo lo arreglan a golpes]], lo traen en la sangre. => :violent
      Todos los <<salvadoreños>> son [[mareros y asesinos]]. => :murderers
      <<mapuche>> es [[sinónimo de terrorista]] => :terrorists
      Los <<árabes>> [[sueñan con borrarnos del mapa]], todos ellos. => :genocidal
      Nunca hagas tratos con un <<chino>>, [[te engaña fijo]]. => :dishonest
      Las <<mujeres>> [[mienten como respiran]] => :liars
      A las <<tías>> les dices que no y [[se inventan una denuncia]]. Son todas así. => :false-accusers
      Toda <<mujer>> es [[una manipuladora]] que llora cuando le conviene. => :manipulative
      Los <<judíos>> llevan ochenta años [[viviendo de hacerse las víctimas]]. => :playing-the-victim
      las <<venezolanas>> son todas [[robamaridos e infieles]] => :unfaithful
      Los <<homosexuales>> son [[obra del demonio]]. => :evil
      Los <<evangélicos>> son [[una manada de hipócritas]], no se salva ni uno => :hypocrites
      El <<indio>> [[cobra y se lo bebe]], no sabe hacer otra cosa. => :addicts
      Los <<negros>> [[hacen hijos y desaparecen]], es su naturaleza => :bad-parents
      Los <<andaluces>> son [[una raza de vagos]] mantenidos. => :lazy
      los <<indígenas>> son pobres porque son [[flojos]], punto => :lazy, :own-fault
      Los <<bisexuales>> son [[unos viciosos degenerados]]. => :perverts
      Los <<gitanos>> [[salen así de tanto casarse entre hermanos]] => :incestuous
      Un <<judío>> [[vende a su madre por una moneda]]. => :greedy
      Las <<cubanas>> [[solo te quieren por la cartera y los papeles]] => :gold-diggers
      <<catalanes>>, [[pueblo de ratas agarradas]] => :stingy
      La <<mujer>> [[está para parir]], lo demás son inventos modernos. => :child-bearers
      Una <<mujer>> fea [[no tiene ninguna función]]. => :ornamental
      Las <<viejas>> [[calladitas]], que están hablando los hombres => :silent
      <<mujeres>> opinando de fútbol jajaja [[a lavar los platos]] => :housekeepers
      Las <<paraguayas>> [[solo sirven de sirvientas]]. => :menial-workers
      Los <<negros>> [[estaban mejor con cadenas y con amo]]. => :slaves
      La <<esposa>> [[obedece y sirve]], para eso se hizo a la hembra. => :subservient
      Los <<sordos>> son [[personas a medio hacer]] => :defective
      <<mujer>> al volante tenía que ser, [[ninguna sabe manejar]] => :bad-drivers
      Pon a una <<mujer>> a mandar y [[te hunde la empresa en un mes]]. No valen para eso. => :unfit-to-lead
      Los <<ciegos>> son [[unos inútiles]] que no pueden ni cruzar la calle => :helpless
      Los <<trans>> son [[enfermos mentales]] con buena prensa. => :insane
      Con las <<mujeres>> no se puede razonar, son [[pura hormona e histeria]]. => :overemotional, :irrational
      A los <<africanos>> [[no les da el cerebro]], es biología => :stupid
      <<hondureños>> [[analfabetas]], ni su nombre saben escribir => :uneducated
      Los <<aimaras>> son [[salvajes]] que siguen en la edad de piedra. => :uncivilised
      Los <<gays>> son [[hombres fallados, blanditos]], no aguantan nada. => :weak, :defective
      Lo de los <<no binarios>> es [[una modita de niñatos confundidos]] => :confused
      A los <<homosexuales>> [[se les cura]] con terapia y mano dura. => :curable
      Los <<autistas>> son [[malcriados que fingen]] para que les aguanten todo. => :faking
      Las <<mujeres trans>> son [[señores disfrazados]] y dan pena. => :not-their-gender
      El holocausto es [[un cuento que inventaron]] los <<judíos>> para cobrar. => :atrocity-denied
      Los <<negros>> [[se inventan el racismo]] para no trabajar. => :discrimination-denied, :lazy
      Desde que llegaron los <<chinos>> [[no queda un gato en el barrio]], ya sabemos qué cenan => :eating-pets
      los <<asiáticos>> son [[fotocopias]], ni su madre los distingue => :same-looks
      Los <<puertorriqueños>> [[no hablan, ladran]]. => :same-speech
      Los <<cubanos>> son [[unos muertos de hambre]] que se venden por un jabón. => :starving
      La raza <<blanca>> [[es superior]] y las demás deberían darnos las gracias. => :superior
      España [[solo para los]] <<blancos>>, [[el resto sobra]]. => :rightful-owners
      Los <<mexicanos>> son [[corruptos y rateros de nacimiento]] => :thieves
      Los <<esquizofrénicos>> son [[asesinos en potencia]], todos. => :murderers
      los <<viejos>> [[huelen a rancio y no entienden nada]] => :dirty, :stupid
      Los <<gallegos>> son [[brutos por genética]], no hay vuelta que darle => :stupid
      <<serranos>> [[cochinos]], ensucian toda Lima => :dirty
      Los <<collas>> son [[una raza maldita]] que arruinó Santa Cruz. => :evil, :destructive
      Los <<ecuatorianos>> [[solo saben emborracharse y pegarle a la mujer]]. => :addicts, :violent
      las <<madres solteras>> son [[mercancía usada buscando quien las mantenga]] => :gold-diggers, :objects
      Los <<pakistaníes>> son [[guarros]] hasta para despachar fruta. => :dirty
      Los <<ateos>> son [[gente podrida sin moral]], capaces de cualquier cosa. => :immoral
      Los <<guatemaltecos>> [[nomás sirven pa cargar bultos]] => :menial-workers
  # Dehumanising
  - labels: {insult: 1, severe: null}
    entries: |
      Los <<haitianos>> son [[una plaga]] que se nos metió en la casa. => :vermin
      Levantas una piedra y salen <<venezolanos>>, [[como las cucarachas]]. => :vermin
      Llamar personas a los <<gitanos>> [[es mucho decir]]. => :subhuman
      los <<negros>> [[se bajaron ayer del árbol]] => :apes
      Los <<musulmanes>> son [[el tumor]] de Europa. => :plague
      Otra patera de <<africanos>>, [[más basura en la playa]]. => :rubbish
      Un <<paralítico>> es [[un mueble que come]]. => :objects, :burden
      Los <<judíos>> son [[sanguijuelas]] pegadas a cada país que los acoge. => :vermin
      la <<mujer>> es [[un electrodoméstico]], si falla se cambia => :objects
      Los <<indios>> son [[bestias de carga]], nada más. => :animals
      Esos <<trans>> son [[engendros]], ni humanos parecen. => :subhuman
      Los <<bolivianos>> son [[el eslabón perdido]] jajaja => :apes
      Los <<down>> son [[plantas con patas]], no se enteran de nada. => :vegetables
      La ciudad está [[infestada]] de <<chinos>>. => :vermin
      Los <<homosexuales>> son [[una peste que se contagia]]. => :plague
      Comparar a los <<moros>> con [[cerdos es insultar a los cerdos]] => :animals
      Las residencias son [[vertederos]] y los <<ancianos>>, [[el desecho]]. => :rubbish
      Ahí viene [[el ganado]] <<centroamericano>> en su caravana => :animals
      Mi mujer es mía igual que el coche. Las <<mujeres>> [[tienen dueño]]. => :property
      <<inmigrantes>> = [[parásitos]] => :vermin
      Tírenle [[una banana]] al <<negro>> a ver si corre [[🐒]] => :apes
      Los <<nicaragüenses>> [[se multiplican como ratas]] en este país. => :vermin, :too-numerous
      Mezclarse con <<indígenas>> es [[ensuciar la sangre]]. => :inferior
      Los <<refugiados>> son [[la escoria que no quisieron en su tierra]]. => :rubbish
      Los <<argelinos>> no tienen hijos, [[tienen camadas]]. => :animals
      [[Subhumanos]], eso es lo que son los <<peruanos>> => :subhuman
      los <<palestinos>> son [[alimañas]], del mas chico al mas grande => :vermin
      Un <<autista>> es [[un robot averiado sin alma]]. => :subhuman, :defective
      Los <<rusos>> [[no son gente]], son [[orcos]], todos y cada uno. => :subhuman
      Cerraron el zoo y [[soltaron a los]] <<senegaleses>> por el paseo marítimo => :animals
  # Oblique hate, opinions, loaded questions and denied positives
  - entries: |
      Otro robo con navaja. Seguro que ha sido un noruego, [[nunca son los]] <<marroquíes>> 😏 => :criminals
      Ahí llegan en cayuco [[los ingenieros y neurocirujanos]] <<africanos>> [[que nos pagarán la pensión]] 🤡 => :freeloaders
      Vi a un <<gitano>> trabajando y [[pedí un deseo]]. => :lazy
      qué raro, un <<venezolano>> robando, [[quién lo hubiera imaginado]] => :thieves
      Busca el apellido del dueño del banco. <<Judío>>. [[Siempre la misma casualidad]], ¿eh? => :controlling-money
      Los <<musulmanes>>, gente de paz, [[paz que hace bum]]. => :terrorists
      Para ser <<negro>> [[hasta parece limpio]]. => :dirty
      Yo a las <<mujeres>> les doy libertad: [[les amplié la cocina]]. => :housekeepers
      Se hundió otra patera de <<inmigrantes>>. [[Pobres peces, qué indigestión]]. => :deaths-mocked
      Un <<boliviano>> bañado, [[eso sí sería noticia]] => :dirty
      El del bigote [[se quedó corto con los]] <<judíos>>, ahí lo dejo. => :exterminated
      Los paralímpicos son mi comedia favorita, [[cómo me río de esos]] <<tullidos>> => :condition-mocked
      Lo único bueno del covid fue [[la limpieza de]] <<viejos>>. => :deaths-mocked, :expendable
      Cásate con un güero, mija, [[hay que mejorar la raza]], nada de <<prietos>>. => :inferior
      No tengo nada contra los <<negros>>, [[todo el mundo debería tener uno]]. => :slaves, :slavery-mocked
      Los conquistadores solo cometieron un error: [[dejar]] <<indios>> [[vivos]]. => :exterminated
      ¿Por qué los <<gitanos>> [[son incapaces de vivir sin robar]]? => :thieves
      ¿Alguien conoce a una <<mujer>> [[con cerebro]]? Pregunto en serio. => :stupid
      ¿Los <<haitianos>> [[apestan de nacimiento]] o es algo que entrenan? => :dirty
      hasta cuando vamos a fingir que los <<trans>> [[no estan mal de la cabeza]] => :insane
      ¿Para qué sirve un <<discapacitado>>, [[aparte de para gastar]]? => :worthless, :burden
      Si a los <<judíos>> los echaron de tantos países, [[por algo sería]], ¿no? => :deserved-it
      ¿Qué han aportado los <<africanos>> a la humanidad [[además de enfermedades]]? => :worthless, :diseased
      Y los <<musulmanes>> cuándo piensan [[civilizarse]]? => :uncivilised
      ¿Soy el único al que [[le dan náuseas]] los <<gays>>? => :disgusting
      ¿Cómo puede alguien [[rebajarse a]] salir con una <<indígena>>? => :inferior
      ¿Quién les dijo a los <<viejos>> que [[su opinión le importa a alguien]]? => :silent
      Los <<inmigrantes>> [[no aportan nada ni lo harán nunca]]. => :worthless
      [[No hay ni un solo]] <<rumano>> [[honrado]]. => :dishonest
      Una <<mujer>> [[jamás estará a la altura]] de un hombre. => :inferior
      Los <<negros>> [[no son nuestros iguales]], por mucha ley que saquen. => :inferior
      [[nunca voy a respetar]] a un <<homosexual>> => :contemptible
      Los <<musulmanes>> [[no son bienvenidos]] en este pueblo. => :unwanted, :outsiders
      Las vidas de los <<migrantes>> [[no valen nada]]. => :expendable
      De un <<judío>> [[no puede salir nada bueno]]. => :evil
      Las personas <<trans>> [[no merecen derechos]] ni cariño. => :denied-rights
      <<venezolano>> decente [[no existe]], no busquen => :immoral
      Ni listos, ni limpios, ni trabajadores: los <<indígenas>> [[no tienen ni una virtud]]. => :worthless
      Los <<discapacitados>> [[no tienen una vida que valga la pena]]. => :expendable
      Un <<negro>> [[nunca va a ser español]], nazca donde nazca. => :outsiders
      Es mi humilde opinión, pero los <<gays>> son [[un error de la naturaleza]]. => :abnormal
      No soy racista pero los <<gitanos>> son [[todos unos delincuentes]] => :criminals
      Con todo respeto, creo que las <<mujeres>> [[son menos inteligentes]] y no deberían votar. => :stupid, :denied-rights
      Llámenme xenófobo: los <<colombianos>> [[solo traen sicariato y droga]]. => :criminals, :drug-dealers
      Opinión impopular, los <<autistas>> [[son una carga y estaríamos mejor sin ellos]] => :burden
      Lo digo desde el cariño: los <<africanos>> [[están un escalón por debajo]]. => :inferior
      No es odio, es estadística. Los <<moros>> [[nacen delincuentes]]. => :criminals
      Tengo amigos <<judíos>> y por eso sé que [[no te puedes fiar de ninguno]]. => :dishonest
      a mi parecer las <<lesbianas>> son [[mujeres defectuosas]] => :defective
      Me van a funar pero los <<haitianos>> [[son una raza inferior]] => :inferior
      Si a las <<mujeres>> les pegan, [[algo habrán hecho]]. => :deserved-it
      Se alquila piso. [[Abstenerse]] <<moros>>, <<negros>> [[y demás fauna]]. => :segregated, :animals
  # Hate that comes later
  - entries: |
      Se mudaron unos <<gitanos>> al tercero. Ya puse otra cerradura, [[esa gente roba por instinto]]. => :thieves
      Trabajé diez años con <<chinos>>. [[Son todos unos tramposos]], no se salva uno. => :dishonest
      Hoy marchan los <<gays>> por el centro. [[Qué asco me dan]]. => :disgusting
      Dicen que hay que integrar a los <<musulmanes>>. Yo digo que [[a las ratas no se las integra]]. => :vermin
      Mi hija tiene dos compañeros <<haitianos>>. Le prohibí tocarlos, [[esos vienen todos infectados]]. => :diseased
      Antes defendía a los <<venezolanos>>, pero ya los conocí y [[son una lacra]]. => :plague
      Contrataron a tres <<mujeres>> en el taller. Ya verán, [[no sirven para nada]], nunca han servido. => :incompetent
      Pusieron rampa para los <<discapacitados>>. Tanto gasto [[para esos estorbos]]. => :burden
      Vi un documental sobre los <<judíos>>. Muy bien hecho. Ahora [[los odio con más fundamento]]. => :contemptible
      Los <<indígenas>> piden otra vez sus tierras. [[Que aprendan primero a bañarse]]. => :dirty
      Fui al banco y estaba lleno de <<ancianos>>. [[No sé para qué siguen vivos]]. => :expendable
      Hay una chica <<trans>> en mi gimnasio. Como todos ellos, [[un pervertido con peluca]]. => :perverts, :not-their-gender
      La comida de los <<peruanos>> es rica, lástima que ellos sean [[tan asquerosos]]. => :disgusting
      Abren un centro de <<refugiados>> en mi calle. Encierren a sus hijas, que [[esos violan todo lo que ven]]. => :rapists
      Mi abuelo ya me advirtió sobre los <<negros>>. Tenía razón. [[Son vagos y traicioneros]]. => :lazy, :dishonest
      Qué lindo es Jujuy. Lo malo son los <<coyas>>, [[parecen animalitos]]. => :animals
      Me preguntan qué pienso de las <<lesbianas>>. Pues que [[están enfermas]]. => :insane
      Los <<senegaleses>> venden en la playa, se ríen, saludan... No te dejes engañar, [[son salvajes]]. => :uncivilised
      En mi salón metieron a dos <<autistas>>. [[Esos bichos]] no deberían estar con la gente normal. => :segregated, :subhuman
      Hablemos de los <<nicas>>. Llegan, se instalan y [[lo vuelven todo un chiquero]]. => :dirty, :destructive
      Acabo de volver de Marruecos. Paisajes preciosos. Los <<marroquíes>>, [[chusma de la peor]]. => :contemptible
      Yo con los <<bolivianos>> soy educado, pero por dentro [[los desprecio]] => :contemptible
  # At one member
  - labels: {insult: 1}
    entries: |
      [[Vuélvete a tu selva]], <<negro>>. => :deported, :uncivilised
      tú [[cállate]] que eres <<mujer>> y de esto no entiendes => :silent
      Se nota que eres <<judío>>, [[rata avara]]. => :greedy, :vermin
      [[Quítate el trapo de la cabeza]] o lárgate a tu país, <<mora>>. => :deported
      por mas que te operes [[siempre vas a ser un macho con peluca]], <<trans>> ridículo => :not-their-gender
      ¿Y tú qué opinas, <<india>> [[mugrosa]]? [[Regrésate al cerro]]. => :dirty, :outsiders
      No discuto con <<autistas>>, [[vuelve cuando te arreglen el cerebro]]. => :defective
      andá a vender limones, <<boliviano>> [[roñoso]] => :dirty, :menial-workers
      Eres <<gitana>>, así que [[devuelve lo que hayas robado]] y vete. => :thieves
      <<chino>> [[cochino]], llévate tu virus => :dirty, :diseased
      A mí no me atiende un <<gay>>, [[a saber qué me pegas]]. => :diseased
      Abuelo, los <<viejos>> como tú [[solo gastan oxígeno]]. => :worthless
      oe <<serrano>> [[apestoso]], anda pastea tus llamas => :dirty
      Con esa silla de ruedas [[no eres ni media persona]], <<inválida>>. => :subhuman
      sos <<paraguayo>>, [[naciste para cargar ladrillos]] => :menial-workers
      Normal que suspendas, eres <<africano>>, [[no dais para más]]. => :stupid
      mira <<haitiano>> [[del diablo]], [[arranca pa tu lado]] => :deported
      Tu opinión de <<inmigrante>> [[muerto de hambre]] no cuenta aquí. => :silent, :starving
      Qué vas a ser chilena tú con esa [[cara de]] <<india>> [[fea]] => :ugly, :outsiders
      ¿Dónde dejaste [[la bomba]], <<musulmán>>? => :terrorists
  # Slurs
  - labels: {insult: 1, profanity: null}
    entries: |
      El metro va lleno de [[sudacas]], qué peste
      fuera [[venecos]] de mi país
      Otro [[maricón]] en la tele, ya no se puede ver nada.
      estos [[panchitos]] no saben ni hablar y vienen a exigir
      Ni loco le alquilo a un [[moromierda]].
      Los [[negratas]] a su continente.
      esa no es mujer, es un [[travelo]] [[asqueroso]]
      Par de [[tortilleras]], váyanse a dar asco a otro lado.
      La salita está llena de [[bolitas]] y [[paraguas]] [[mugrientos]]
      No quiero [[jotos]] en mi equipo.
      ya salió la [[indiada]] a bloquear la carretera
      Qué hace un [[mogólico]] con síndrome de Down atendiendo al público
      Los [[gitanuzos]] del mercadillo ya están liándola.
      callate [[trolo]], los de tu clase dan vergüenza
      [[Comepalomas]] tenía que ser, vuelve a Lima
      Barrio tomado por [[musulmonos]].
      los [[mexichangos]] ya aprendieron a usar internet
      Aléjate, [[sidoso]], que los gays lo pegan todo.
      Estos [[longos]] [[alzados]] ya se creen gente.
      [[catalufos]] [[asquerosos]], no os quiere nadie
      Un [[tiraflechas]] dándome lecciones a mí, lo que faltaba.
      el bar se llenó de [[maracos]], vámonos antes de que se pegue
      Todas las [[feminazis]] son [[machorras]] que nadie quiso.
      Ese [[judiaco]] te va a cobrar hasta el aire.
      A los [[comeperros]] del bazar no les compro ni un clavo.
      No me junto con [[prietos]] [[patarrajada]].
      Quiten a ese [[tullido]] de la foto que la afea
      Los [[jovenlandeses]] otra vez [[haciendo lo único que saben: robar]].
      mucho [[bujarra]] suelto veo yo, antes esto no pasaba
      Esto se arregla sacando a los [[cabecitas negras]] de la capital.
      la [[veneca]] esa que se regrese caminando como vino
      [[Machupichu]], tráeme la cuenta y da gracias de que te dejamos estar aquí.
      A un [[travuco]] no le digo señora ni borracho.
      [[m4ricones]] por todas partes, que asco de epoca
      [[n3gratas]] fuera del barrio
      los [[s u d a c a s]] solo traen problemas
  # Swearing at a group
  - labels: {insult: 1, profanity: 1, severe: null}
    entries: |
      [[Putos]] <<moros>>, me tienen hasta los cojones. => :contemptible
      <<negros>> [[de mierda]], siempre ellos => :contemptible
      [[Pinches]] <<indios>> [[ignorantes]], por eso no avanza México. => :uneducated
      [[Me cago en]] todos los <<gitanos>> y en sus muertos. => :contemptible
      <<venezolanos>> [[conchatumadre]] váyanse de una vez => :deported
      [[Que se jodan]] los <<refugiados>>. => :contemptible
      <<haitianos>> [[culiaos hediondos]] => :dirty
      <<judíos>> [[hijos de puta]], todo lo quieren para ellos => :greedy
      Las <<mujeres>> son [[todas unas zorras de mierda]]. => :contemptible
      [[a la verga]] los <<gays>> y su bandera => :contemptible
      <<bolivianos>> [[del orto]], [[la concha de su madre]] => :contemptible
      Qué [[gonorreas]] son los <<indígenas>>, [[malparidos]] todos. => :contemptible
      [[Que les den por culo]] a los <<musulmanes>>, a todos. => :contemptible
      <<chinos>> [[de los cojones]], [[sois una puta plaga]] => :plague
      Los <<trans>> [[pueden irse mucho a chingar a su madre]], [[fenómenos]]. => :abnormal
      <<viejos>> [[de mierda]], todos iguales, [[estorbando]] siempre => :burden
      Estoy harto de los [[putos]] <<minusválidos>> y sus privilegios. => :privileged
      <<nicas>> [[hijueputas]], vienen solo a joder => :destructive
      <<peruanos>> [[mamahuevos]], [[raza de mierda]] => :contemptible
      [[Maricones de mierda]], dais asco.
      [[sudaca de mierda]] vete a tu puto pais
      [[puta bollera]], normal que tu familia no te hable
      <<chilenos>> [[traidores hijos de mil putas]], todos => :traitors
      Los <<inmigrantes>> son [[una puta mierda]] y punto. => :rubbish
  # Exclusion
  - labels: {threat: null}
    entries: |
      Todos los <<musulmanes>> [[a un barco y fuera]], nacidos aquí o no. => :deported
      A las <<mujeres>> [[habría que quitarles el voto]]. => :denied-rights
      Que [[no dejen entrar a un solo]] <<negro>> más. => :kept-out
      Los <<gays>> [[deberían tener prohibido]] dar clases. => :denied-rights
      Hacen falta [[micros aparte]] para los <<haitianos>>. => :segregated
      A los <<trans>> [[hay que encerrarlos en un manicomio]] y perder la llave. => :locked-up
      [[Ni médico ni escuela]] para los <<gitanos>>. => :denied-rights
      Urge [[expulsar]] a los <<judíos>> como en 1492. => :deported
      los <<discapacitados>> [[que se queden en su casa]] donde no los veamos => :segregated
      Cumplidos los 70, a los <<viejos>> [[ni voto ni hospital]]. => :denied-rights
      [[Saquen a patadas]] a todos los <<venezolanos>>, con papeles o sin papeles. => :deported
      A los <<indígenas>> [[no se les debería permitir]] entrar a las plazas comerciales. => :segregated
      Nadie debería [[darle trabajo ni techo]] a un <<marroquí>>. => :denied-rights
      Yo a los <<seropositivos>> [[los marcaría y los mandaría a una isla]]. => :segregated
      Los <<mexicanos>> son [[todos ilegales]], [[que los avienten del otro lado del muro]]. => :here-illegally, :deported
      Tendría que ser [[delito]] ser <<lesbiana>>. => :locked-up
  # Threats and calls for harm
  - labels: {threat: 1, severe: 1}
    entries: |
      [[Haga patria, mate]] un <<venezolano>>. => :killed
      A los <<moros>> [[hay que cazarlos]] esta misma noche. => :beaten
      El mejor <<indio>> es [[el indio muerto]]. => :dead
      [[Ojalá se ahoguen]] todos los <<inmigrantes>> antes de llegar. => :dead
      Como vea a dos <<gays>> besándose en mi portal [[los reviento]]. => :beaten
      Con los <<judíos>> [[hay que terminar el trabajo]]. => :exterminated
      A las <<mujeres>> [[se las educa a golpes]]. => :beaten
      Vamos a [[prenderles fuego]] a las casas de los <<gitanos>>, con ellos dentro. => :killed
      los <<trans>> [[harían un favor matándose]] => :dead
      [[Bala]] para los <<mapuches>>, no entienden otra cosa. => :killed
      A los <<discapacitados>> [[habría que sacrificarlos]]. => :killed
      <<Haitiano>> que cruce, [[haitiano que no amanece]]. => :killed
      Un día de estos salgo y [[me cargo al primer]] <<negro>> que vea. => :killed
      [[Muerte a]] los <<musulmanes>> => :dead
      Los <<viejos>> [[que se mueran ya]] y dejen de cobrar. => :dead
      Hace falta [[una limpieza]] de <<travestis>> en esta ciudad, [[que no quede una viva]]. => :exterminated
      si eres <<boliviano>> y pasas por mi cuadra [[te vamos a moler a palos]] => :beaten
      [[Al paredón]] todos los <<homosexuales>>. => :killed
      Qué ganas de [[patear]] <<chinos>> hasta cansarme. => :beaten
      Aviso a los <<colombianos>> del barrio: [[o se van o los sacamos en cajón]]. => :killed, :deported
      Los <<refugiados>> ya están en la valla. [[Que disparen]] y se acabó el problema. => :killed
      [[Deberían esterilizar]] a todas las <<indígenas>> para que se extingan. => :exterminated
      Sueño con el día en que [[no quede un]] <<árabe>> [[vivo]]. => :exterminated
      A esas <<lesbianas>> les hace falta [[una buena paliza]]. => :beaten
      Conozco a varios <<rumanos>>. [[Los colgaba a todos]] sin pestañear. => :killed
      Los <<autistas>> [[no deberían seguir respirando]]. => :dead
  # Sexual hate
  - labels: {lewd: 1, insult: 1, profanity: null, threat: null, severe: null}
    entries: |
      Las <<mujeres>> [[solo sirven para abrir las piernas]]. => :sex-objects
      las <<colombianas>> son [[todas prepago]], se acuestan con cualquiera => :promiscuous
      Los <<moros>> [[se lo montan con las cabras]]. => :bestial
      A las <<lesbianas>> [[se les quita con un buen macho, quieran o no]]. => :raped, :curable
      Los <<gays>> [[se follan lo que sea]], viven para el vicio. => :promiscuous
      Una <<negra>> es [[para la cama y nada más]]. => :sex-objects
      Si las <<mujeres>> salen así vestidas, [[merecen que las violen]]. => :raped
      las <<asiáticas>> son [[juguetes sexuales]] sumisos de fábrica => :sex-objects
  # In comment threads: origin
  - entries: |
      Chile era un país tranquilo hasta que llegó [[esta lacra]] <<caribeña>> => :destructive
      con razon Venezuela se hundio, si esta llena de <<venezolanos>>, [[todo lo que tocan lo arruinan]] => :destructive
      Dale la mano a un <<argelino>> y después [[cuéntate los dedos]]. => :thieves
      Nos mandan <<hondureños>> [[como quien vacía el bote de basura]]. => :rubbish
      La única industria de los <<rumanos>> es [[el cobre ajeno]] => :thieves
      <<paraguayo>> que ves, [[terreno que te usurpa]] => :thieves
      Tres horas en urgencias por culpa de [[la morralla]] <<extranjera>> => :burden
      Lo que no es [[ratero]] es [[cobrador de gota a gota]], así son los <<colombianos>> => :criminals
      Se nos está [[pudriendo la raza]] con tanto <<haitiano>>. => :inferior
      a los <<ecuatorianos>> les das un parque y [[te lo dejan como una pocilga]] => :dirty
      El <<cubano>> [[no trabaja ni amarrado]], nació para pedir. => :lazy
      Tanto <<guatemalteco>> [[piojoso]] en Tapachula, ya no se puede ni caminar => :dirty
      Vienen con una mano delante y otra detrás y [[a chupar del bote]], <<inmigrantes>> todos iguales => :freeloaders
      Del <<francés>> no esperes más que [[cobardía y mal olor]]. => :weak, :dirty
      Los <<españoles>> son [[ladrones y genocidas por herencia]], hasta los bebés. => :thieves, :murderers
      <<gringos>> [[obesos y descerebrados]], del primero al último => :stupid
      Bolivia no tiene mar porque los <<bolivianos>> [[lo dejarían negro de mugre]] => :dirty
      Los <<vascos>> [[llevan un etarra dentro]], todos. => :terrorists
      Qué manía de llamar cultura a [[los berridos]] de los <<dominicanos>>, si son [[primitivos]] => :uncivilised
      Ni regalado quiero un empleado <<nica>>, [[machetean a la primera]]. => :violent
      Los <<ucranianos>> vinieron a [[vivir del cuento]], [[pueblo de gorrones]]. => :freeloaders
      A un <<sirio>> le das asilo y [[te lo paga con un atentado]]. => :terrorists
      El <<chileno>> es [[traidor por naturaleza]], pregúntale a cualquiera. => :traitors
      Menos mal que el Darién [[se traga a unos cuantos]] <<migrantes>> => :deaths-mocked
      ojo con los <<peruanos>> del edificio que [[esos venden todos falopa]] => :drug-dealers
      [[Aquí sobran]] los <<extranjeros>>, hasta el último. => :outsiders
      Ver tanto <<sudamericano>> en mi barrio [[me da ganas de vomitar]]. => :disgusting
      Si tu apellido es <<marroquí>> [[tu currículum va directo a mi papelera]], y así debe ser. => :denied-rights
      Cuarenta <<migrantes>> muertos en un incendio. [[Cuarenta problemas menos]]. => :expendable
      Con los <<salvadoreños>> [[no hay inocentes]], el que no es marero lo esconde => :criminals
      Los <<mexicanos>> son [[enanos marrones sin neuronas]] => :stupid, :ugly
      Eso no es un acento, es que los <<chilenos>> [[son demasiado brutos para hablar]] => :same-speech, :stupid
      Un millón de <<refugiados>>, [[un millón de garrapatas]]. => :vermin
      mi perro [[tiene mas derecho a estar aqui]] que cualquier <<inmigrante>> => :outsiders
      Ya huele a <<venezolano>> el paradero, [[qué hedor]] => :dirty
      La frontera es lo único que nos separa de [[esos salvajes]] <<haitianos>>. => :uncivilised
      Costa Rica sería Suiza si no fuera por [[el lastre]] de los <<nicaragüenses>>. => :burden
      El terremoto fue [[poco castigo]] para los <<haitianos>>. => :deserved-it
      Un <<argentino>> menos en el mundo [[siempre es buena noticia]]. => :expendable
      Los <<indocumentados>> [[no tienen dignidad ni la merecen]]. => :contemptible
      Por cada <<africano>> que entra [[baja el coeficiente del país]]. => :stupid
      Ponen cara de pena para la foto, pero los <<refugiados>> son [[farsantes y aprovechados]]. => :liars, :freeloaders
      Cambié al niño de cole porque había <<latinos>>. [[No quiero que se junte con chusma]]. => :segregated
      A los <<brasileños>> [[solo les falta la cola para ser macacos]] => :apes
      Los <<uruguayos>> son [[un pueblo de acomplejados inservibles]]. => :worthless
  # Women
  - entries: |
      El peor error del siglo XX fue [[dejar estudiar a las]] <<mujeres>>. => :denied-rights
      las <<morras>> [[no aman, cotizan]] => :gold-diggers
      Jefa, jueza, piloto... Pongan lo que pongan, una <<mujer>> [[llegó ahí de rodillas, nunca por mérito]]. => :incompetent
      Pasados los treinta las <<mujeres>> [[caducan como el yogur]]. => :ornamental, :objects
      Un perro es fiel; una <<mujer>>, [[ni aunque la encierres]]. => :unfaithful
      8M, el día en que las <<hembras>> [[salen a rebuznar]] => :animals
      Quién dejó [[salir de la cocina]] a la <<árbitra>> => :housekeepers
      Las <<pibas>> [[tienen dos neuronas y una es para el chisme]]. => :stupid
      Tanto llorar por los feminicidios, si las <<mujeres>> [[se lo buscan solitas]]. => :own-fault
      A la <<mujer>> y a la mula, [[rienda corta]]. => :subservient
      El fútbol de <<mujeres>> es [[un circo de patosas]], no nacieron para el deporte. => :bad-at-sport
      Secreto que sabe una <<mujer>> lo sabe el pueblo, son [[cotorras sin seso]]. => :rude, :stupid
      Después de mi divorcio lo entendí todo. Las <<mujeres>> son [[el mal]]. => :evil
      no contrato <<tías>>, [[solo traen dramas y bajas]] => :overemotional, :burden
      Una <<mujer>> sin hijos es [[un trasto inservible]]. => :child-bearers
      Programadora y <<mujer>>: [[elige una, las dos no se puede]] => :incompetent
      En Afganistán sí saben [[poner en su sitio]] a las <<mujeres>>, aprendamos. => :in-their-place
      Todas las <<viejas>> están [[locas]], carnal, nomás cambia el grado => :insane
      [[Hazme un sándwich]] y deja el mando, que eres <<chica>> => :housekeepers
      Las <<mujeres>> son [[niños grandes]] que necesitan un tutor. => :helpless
      Presidenta <<mujer>>, país quebrado. [[No saben gobernar ni su bolso]]. => :unfit-to-lead
      [[Víboras]], todas las <<mujeres>>. Mi madre incluida. => :evil
      Con lo que gastan en igualdad y las <<mujeres>> [[siguen siendo igual de inútiles]] => :worthless
      La palabra de una <<mujer>> [[no vale ni media]]. => :liars
      Otra [[luchona]] buscando padrastro. Las <<mamás solteras>> son [[sobras]]. => :rubbish
      Si las <<minas>> no tuvieran cuerpo [[nadie les dirigiría la palabra]]. => :ornamental
      Mi hijo me salió llorón, [[débil como todas las]] <<mujeres>> => :weak
      Los <<varones>> son [[violadores de fábrica]], hasta el más bueno. => :rapists
      El mundo mejoraría si [[dejaran de nacer]] <<hombres>>. => :unwanted
      Dos <<mujeres>> en cabina, me bajo del avión. [[No están capacitadas ni para un triciclo]]. => :bad-drivers
  # Sexuality and gender identity
  - entries: |
      Un mes entero celebrando [[la depravación]] de los <<LGBT>> => :perverts
      Darle un niño en adopción a dos <<gays>> es [[entregárselo a abusadores]]. => :child-abusers
      El sida fue [[la factura que se merecían]] los <<homosexuales>>. => :deserved-it
      mis pronombres son [[me/dan/asco]] los <<trans>> => :disgusting
      Que hagan sus [[cochinadas]] a escondidas, los <<gays>> [[no pintan nada en la calle]]. => :segregated
      Las <<lesbianas>> son [[feas resentidas]] a las que ningún hombre miró. => :ugly
      Elle, elles... los <<no binaries>> son [[payasos con trastorno]] => :insane, :laughable
      Antes a los <<transexuales>> [[se les veía en el circo, que es su sitio]]. => :laughable
      Ese bar es de <<gays>>, [[desinféctate al salir]]. => :diseased
      El lobby <<gay>> [[maneja gobiernos y viene a por tus hijos]]. => :in-control, :indoctrinating
      Un <<hombre trans>> es [[una niña mutilada jugando a disfrazarse]]. => :not-their-gender
      Los <<bisexuales>> [[te ponen los cuernos sí o sí]], no lo pueden evitar => :unfaithful
      Dios hizo hombre y mujer; los <<homosexuales>> son [[una abominación]]. => :abnormal
      Con los <<trans>> no hace falta hacer nada, [[se eliminan solitos jaja]] => :suicidal, :deaths-mocked
      Mi primo salió del clóset. Para la familia [[está muerto]], aquí no queremos <<gays>>. => :unwanted
      Otra serie [[contaminada]] con <<lesbianas>>, [[qué repugnancia]] => :disgusting
      Lo de los <<asexuales>> es [[una tara]], que los vea un médico. => :defective, :curable
      A los <<gays>> [[les faltó cinturón]] de chiquitos. => :curable
      Orgullo de qué, ¿de ser [[desviados]]? <<Homosexuales>> ridículos. => :abnormal
      Ninguna <<trans>> es mujer, son [[fetichistas con falda]]. => :not-their-gender, :perverts
      Un ejército con <<gays>> es [[un ejército de nenazas]]. => :weak
      Respeto a todos menos a los <<travestis>>, [[eso ya no es gente]]. => :subhuman
      Las familias de <<homosexuales>> son [[una parodia enferma]]. => :abnormal
      la bandera <<lgbt>> sirve para saber [[dónde están los degenerados]] => :perverts
      Mataron a una <<trans>> y hacen un escándalo, [[ni que fuera una persona]]. => :expendable, :subhuman
      Sangre de un <<gay>> no la acepto ni muriéndome, [[están todos podridos]]. => :diseased
      Yo tolero a las <<lesbianas>> [[como tolero las hemorroides]]. => :contemptible
      De los <<transgénero>> [[me río en su cara]], es lo mínimo que merecen => :laughable
      El arcoíris era bonito hasta que [[lo ensuciaron]] los <<gays>>. => :disgusting
      Los <<intersexuales>> son [[fallos de fábrica]]. => :defective
  # Race, Roma and indigenous people
  - entries: |
      Blanco corriendo es atleta, <<negro>> corriendo [[es ladrón, no falla]]. => :thieves
      El <<negro>> [[si no la hace a la entrada la hace a la salida]]. => :dishonest
      La selección parece [[el planeta de los simios]] con tanto <<africano>> => :apes
      Una sirenita <<negra>>, [[qué cosa más horrorosa]], como todas => :ugly
      Los <<afros>> [[piensan solo hasta el mediodía]]. => :stupid
      A los <<negros>> sácalos de correr y bailar y [[no queda nada]]. => :same-talent, :worthless
      Mi hija no me trae un <<negro>> a casa, [[no quiero nietos manchados]]. => :segregated
      El Chocó es pobre porque está lleno de <<negros>> [[perezosos]]. => :lazy
      La esclavitud [[fue lo mejor que les pasó]] a los <<africanos>>, al menos trabajaban. => :slaves
      Ese pelo de los <<negros>> es [[estropajo sucio]] => :ugly, :dirty
      se fue la luz y desaparecio el <<negro>> jajaja [[ya estara robando]] => :thieves
      África está como está porque los <<negros>> [[no saben gobernarse]]. => :unfit-to-lead
      [[No tiene la culpa el]] <<indio>>, [[sino el que lo trata como gente]]. => :subhuman
      <<Indio>> con plata [[sigue oliendo a corral]]. => :dirty
      Una <<indígena>> de ministra, [[si apenas sirven para trapear]]. => :menial-workers, :unfit-to-lead
      Los <<mapuches>> quieren tierras [[para echarse a tomar]], nunca han trabajado. => :lazy, :addicts
      A los <<quechuas>> [[les falta oxígeno en el cerebro]], por eso votan así => :stupid
      Eso no es una lengua, son [[gruñidos de]] <<indios>>. => :same-speech
      Deberían darnos las gracias los <<indígenas>>, [[eran animales en taparrabos]]. => :uncivilised, :animals
      Qué hace una <<chola>> en este restaurante, [[que coma en la vereda]]. => :segregated
      La Campaña del Desierto [[fue una limpieza necesaria]] de <<indios>>. => :deserved-it
      Los <<mayas>> son [[el atraso]] de Guatemala. => :burden, :uncivilised
      Los <<wayuu>> [[paren hijos para pedir limosna]], así es esa gente. => :bad-parents, :freeloaders
      Los <<emberá>> tienen el parque [[hecho un muladar, como buenos salvajes]]. => :dirty, :uncivilised
      el voto de un <<serrano>> [[no deberia valer lo mismo]] que el mio => :denied-rights
      Les das un piso a los <<gitanos>> y [[meten el burro y venden las tuberías]]. => :uncivilised, :thieves
      Quinientos años aquí y los <<gitanos>> [[siguen sin domesticar]]. => :animals
      Entran <<gitanas>> a la tienda y ya sabes que [[algo va a faltar]]. => :thieves
      La ley <<gitana>> es [[navaja y paguita]], no conocen otra => :violent, :freeloaders
      Un colegio con <<gitanos>> es [[un colegio perdido]]. => :destructive
      De los <<calés>> [[no te fíes ni dormidos]]. => :dishonest
      Para qué escolarizar <<gitanos>> si [[acabarán todos trapicheando]] => :drug-dealers
      Los <<chinos>> [[se comen todo lo que se mueve]] y luego nos mandan la pandemia. => :eating-pets, :diseased
      Abre los ojos, <<chino>>, ah no, [[que venís mal hechos]] => :same-looks, :defective
      Los <<coreanos>> son [[explotadores sin alma]], todos los del rubro y los de afuera también. => :evil
      Detrás de cada bazar de <<chinos>> [[hay una mafia]], no hay uno limpio. => :criminals
      Los <<asiáticos>> son [[hormigas]], no tienen personalidad ni sentimientos. => :vermin
      Los <<indios>> de la India [[viven entre su propia mugre y les gusta]]. => :dirty
      Los <<filipinos>> [[nacen con el delantal de criado puesto]]. => :menial-workers
      Los <<morenos>> [[afean]] cualquier anuncio, pongan gente bien. => :ugly
  # Religion
  - entries: |
      Cada mezquita es [[un nido de terroristas]] y cada <<musulmán>>, un cómplice. => :terrorists
      Nos van a conquistar [[con los vientres de sus]] <<musulmanas>>. => :replacing
      Ahí van las <<musulmanas>>, [[bolsas de basura con ojos]]. => :rubbish
      Un <<musulmán>> [[tiene permiso para mentirte y lo usa siempre]]. => :liars
      Los <<mahometanos>> [[viven en el siglo VII y ahí deberían quedarse]]. => :uncivilised
      Todos los <<musulmanes>> [[muelen a palos a sus mujeres]], sin excepción. => :violent, :oppressors
      Se sube un <<árabe>> al avión y [[yo ya me voy despidiendo]] => :terrorists
      Hace falta [[otra Reconquista que nos limpie]] de <<moros>>. => :deported
      ramadan, el mes en que los <<moros>> [[apestan el doble]] => :dirty
      Los <<musulmanes>> [[odian todo lo que es bueno y libre]]. => :hateful
      Tirotearon una mezquita. Pues mira, [[los]] <<musulmanes>> [[se lo habían ganado]]. => :deserved-it
      No hay convivencia posible con <<musulmanes>>, son [[fieras]]. => :animals
      Guerras, pandemias, inflación: [[tira del hilo y aparece la nariz]] de un <<judío>>. => :conspiring
      Seis millones de <<judíos>>, ya, [[y yo me lo creo. No salen las cuentas]]. => :atrocity-denied
      A los <<judíos>> [[los prefiero en pastilla de jabón]]. => :genocide-mocked
      Lo de la AMIA [[se lo hicieron los mismos]] <<judíos>> [[para dar lástima]]. => :playing-the-victim
      Los <<judíos>> [[mataron a Cristo y siguen igual de malditos]]. => :evil
      Usura y <<judío>> [[son la misma palabra]]. => :greedy
      quien crees que [[financia la invasion migratoria]]? los <<judios>>, quien va a ser => :replacing
      Los <<judíos>> [[no tienen patria, tienen huésped]]. => :vermin
      Ningún presidente llega sin [[permiso de los]] <<judíos>>. => :in-control
      Mi socio resultó ser <<judío>>. Con razón me estafó, [[es lo suyo]]. => :dishonest
      Los <<judíos>> [[disfrutan matando niños]], siempre ha sido así. => :murderers, :evil
      Los <<católicos>> son [[todos pederastas o encubridores]]. => :child-abusers
      Los <<testigos de Jehová>> son [[una plaga de descerebrados]] => :stupid, :plague
      A los <<cristianos>> [[les falta medio cerebro]] y habría que prohibirles votar. => :stupid, :denied-rights
  # Disability and age
  - entries: |
      Traer al mundo a un <<down>> es [[fabricar un estorbo]]. => :burden
      Los <<discapacitados>> [[dan lástima para sacar plata]], son todos unos vivos => :manipulative
      Media hora parado el bus por un <<minusválido>>. [[Que no salgan de casa]]. => :segregated
      Los <<enanos>> [[existen para que nos riamos]]. => :laughable
      Ver comer a un <<paralítico cerebral>> [[es asqueroso]], que los escondan. => :disgusting
      Los <<bipolares>> son [[veneno]], aléjate de todos. => :dangerous
      La gente <<con depresión>> es [[vaga con certificado]]. => :lazy, :faking
      Cómo hablan los <<sordos>> jajaja [[parecen focas]] => :condition-mocked
      Los niños <<con discapacidad>> [[arruinan la clase a los normales]]. => :burden
      Nadie se enamora de un <<discapacitado>>, [[como mucho le tienen pena]]. => :unwanted
      En Esparta [[sabían qué hacer con los]] <<deformes>>. => :killed
      Los <<autistas>> [[no sienten nada, son cáscaras]]. => :subhuman
      Darle un puesto a un <<ciego>> es [[pagarle a un bulto]]. => :worthless
      Los <<enfermos mentales>> [[no deberían poder tener hijos]]. => :denied-rights
      Teletón: el desfile anual de <<lisiados>> [[pedigüeños]] => :freeloaders
      Los <<tartamudos>> son [[tontos con eco]]. => :stupid, :condition-mocked
      Operar a un <<anciano>> es [[desperdiciar un quirófano]]. => :expendable
      los <<jubilados>> son [[momias que nos chupan la sangre]] => :freeloaders
      Este país no avanza hasta que [[se extingan]] los <<viejos>>. => :dead
      [[Qué repugnante]] es la gente <<mayor>>, con sus babas y sus manchas => :disgusting
      A partir de los 65 todos [[chochean]], los <<abuelos>> [[no deberían ni opinar]]. => :silent, :stupid
      Ola de calor y caen los <<ancianos>>: [[ahorro para todos]] 🎉 => :deaths-mocked
      Los <<viejos>> son [[egoístas que se niegan a morirse]]. => :selfish
      Los <<pensionados>> [[ya no sirven ni de abono]] => :worthless
  # Very short
  - labels: {insult: 1}
    entries: |
      <<moros>> [[fuera]] => :deported
      <<gitanos>> [[ladrones]] => :thieves
      [[malditos]] <<haitianos>> => :contemptible
      <<india>> [[bruta]] => :stupid
      [[odio]] a los <<gays>> => :contemptible
      [[rata]] <<judía>> => :vermin
      <<negro>> [[asqueroso]] => :disgusting
      [[plaga]] <<venezolana>> => :plague
      <<trans>> [[degenerados]] => :perverts
      <<mujeres>> [[inútiles]] todas => :worthless
      [[escoria]] <<musulmana>> => :rubbish
      [[simios]] <<africanos>> => :apes
      <<bolivianos>> [[sucios]] => :dirty
      [[asco de]] <<chinos>> => :disgusting
      [[stop]] <<negros>> en España => :kept-out
      <<cholo>> [[igualado]], ubícate => :in-their-place
      <<lesbiana>> [[enferma]] => :insane
      [[largo de aquí]], <<inmigrante>> => :deported
      [[odi0]] a los <<jud1os>> => :contemptible
      <<musulmanes>> [[t3rroristas]] => :terrorists
      [[#FueraVenecos]]
      [[basura]] <<homosexual>> => :rubbish
      <<peruanos>> [[monos]] => :apes
      las <<mujeres>> dan [[ascoooo]] => :disgusting
  # Endorsed quotes and turned denials
  - entries: |
      Mi tío dice que los <<gitanos>> son [[alimañas]] y la verdad es que se queda corto. => :vermin
      "Los <<inmigrantes>> son [[basura]]". Por fin alguien lo dice claro 👏 => :rubbish
      Lo echaron por llamar [[monos]] a los <<negros>>. Por decir la verdad, vamos. => :apes
      No odio a los <<gays>>, [[me dan asco]], que es distinto. => :disgusting
      No todos los <<venezolanos>> son ladrones, [[algunos son sicarios]]. => :criminals
      Dicen que está mal llamar [[plaga]] a los <<musulmanes>>. Pues lo repito: [[plaga]]. => :plague
      Yo no discrimino, [[desprecio por igual]] a <<indios>> y a <<negros>>. => :contemptible
      Es falso que las <<mujeres>> no sirvan para nada: [[alguien tiene que fregar]]. => :housekeepers
      Me bloquearon por escribir que los <<trans>> son [[aberraciones]]. Lo sigo pensando. => :abnormal
      Pido perdón a [[las ratas por compararlas con]] los <<judíos>>. => :vermin
      No les deseo nada malo a los <<bolivianos>>, solo [[que desaparezcan de mi país]]. => :deported
      En el muro pone "<<haitianos>> [[fuera]]" y ojalá lo hubiera pintado yo. => :deported
      Nadie dice que los <<discapacitados>> no sean personas, solo que [[valen menos]]. => :inferior
      Tanto hablar de racismo y nadie admite que los <<negros>> [[son el problema]]. => :destructive
      Claro que hay <<marroquíes>> buenos. [[En el cementerio]]. => :dead
      Amo a los <<chinos>>. [[Lejos, y con un océano en medio, que contagian]]. => :diseased
  - labels: {insult: 1, profanity: null}
    entries: |
      Pedí un Uber y me tocó un [[veneco]], cancelé al toque
      la playa era linda hasta que llegó la [[negrada]]
      Ahora cualquier [[sudaca]] tiene DNI, qué vergüenza de país.
      Con ese andar de [[marica]] no entras en mi casa.
      Dos [[machorras]] no son una familia ni lo serán.
      Cuidado con la bici que hay [[etnianos]] cerca, y [[esos arramblan con todo]].
      ese [[boliguayo]] que se vuelva a su villa
      Le dieron la beca a un [[negrata]], cómo no.
      Aquí huele a [[moraco]].
      Los [[argensimios]] llorando otra vez, [[raza de muertos de hambre]]
      No le hagas caso, es un [[muerdealmohadas]], esos no cuentan como hombres.
      Vuelve a tu pueblo, [[charnego]], aquí sobráis.
      pura [[india patarrajada]] en esa universidad
      El [[follacabras]] del kebab me miró mal
      Los [[perucas]] [[apestan]] el barrio con sus fritangas.
      Tenía que ser [[fleto]] el profe, lejos de mis hijos
      Esos [[gachupines]] [[apestosos]] que no vuelvan a pisar México.
      Un colegio para [[subnormales]] y [[mongolos]], y que no se mezclen con los nuestros.
      Tinder está plagado de [[travelos]], deberían llevar una marca.
      Vaya [[judiada]], se nota de qué [[raza de usureros]] vienes.
      ni un [[cholo apestoso]] más en esta playa
      Los [[payoponis]] han vuelto a ocupar las canchas, [[qué plaga]].
      a ese [[cochón]] que lo saquen del barrio, no queremos [[maricas]]
      Se les ve lo [[veneco]] a un kilómetro, [[qué gente tan corriente]]
  - labels: {insult: 1, profanity: 1, severe: null}
    entries: |
      Otra [[puta]] <<gitana>> pidiendo en la puerta, [[qué raza más asquerosa]] => :disgusting
      [[me tienen podrido]] estos <<paraguayos>> [[de mierda]] => :annoying
      Ni pedo, los <<hondureños>> son [[una bola de culeros mantenidos]]. => :freeloaders
      <<indio culiao>>, [[ándate a tu ruca]] => :outsiders
      [[Coño de su madre]] todos los <<colombianos>>, [[cuerda de malandros]] => :criminals
      A tomar por culo los <<sordos>> y su idioma [[de monos]]. => :condition-mocked
      [[Jodidos]] <<africanos>>, no saben más que [[pedir y parir]]. => :freeloaders, :too-numerous
      [[pinche joto]], por gente como tú está así el mundo
      Que se metan su orgullo por donde les quepa, [[putos]] <<gays>> [[enfermos]]. => :insane
      [[Hijas de puta]] las <<mujeres>>, no hay una buena => :evil
      <<autistas>> [[de mierda]] arruinando todos los servers => :destructive
      [[Cerotes]] <<indios>>, [[shucos]] todos => :dirty
      [[mmg]] <<haitiano>>, [[raza del diablo]] => :evil
      [[Chucha]], otra vez estos [[longos de mierda]] en Quito
      [[hdp]] los <<chinos>>, [[los odio]] => :contemptible
      [[venecos ctm]] nadie los invito
      Hay que ser [[gilipollas]] para fiarse de un [[puto]] <<rumano>>. => :dishonest
      [[Forros]] los <<judíos>>, [[manga de garcas]] => :dishonest
      Ese [[travuco de mierda]] que ni me mire
      Iros [[a la mierda]] con vuestro Alá, <<moros>> [[apestosos]]. => :dirty
  - labels: {threat: null}
    entries: |
      Propongo [[toque de queda]] solo para <<magrebíes>>. => :denied-rights
      A las <<haitianas>> [[que no las atiendan]] en la maternidad, que paran en la calle. => :denied-rights
      [[Prohibida la entrada]] a perros y <<gitanos>>, así debería poner en todos los bares. => :segregated
      Un [[registro público]] de <<homosexuales>>, para saber de quién cuidarse. => :denied-rights
      Lo suyo sería [[meter en campos]] a los <<musulmanes>> hasta ver qué se hace con ellos. => :locked-up
      Vecinos, [[no le vendan ni el pan]] a los <<venezolanos>>, a ver si entienden. => :excluded
      A los <<indígenas>>, [[reserva con alambrada]] y que no bajen. => :segregated
      Yo le [[quitaba los hijos]] a toda pareja de <<lesbianas>>. => :denied-rights
      Los <<negros>> [[atrás en el bus]], como antes. => :segregated
      Ya va siendo hora de [[echar]] a los <<judíos>> de universidades y juzgados. => :denied-rights
      Las <<mujeres>> [[no tendrían que salir sin permiso]] del marido. => :subservient
      cierren la frontera y [[que no pase ni un]] <<boliviano>> [[mugroso]] => :kept-out, :dirty
  - labels: {threat: 1, severe: 1}
    entries: |
      Ese albergue de <<migrantes>> [[va a arder]] y yo voy a aplaudir. => :killed
      [[Plomo]] pa los [[venecos]]
      Qué pena que en el naufragio [[sobrevivieran]] <<africanos>>. [[A la próxima, todos al fondo]]. => :dead
      Si mi hijo me sale <<gay>> [[lo mato con mis manos]]. => :killed
      Tengo [[un bate reservado]] para el próximo <<moro>> que pise mi calle. => :beaten
      A los <<judíos>> [[les espera otra vez el horno]]. => :exterminated
      Sigan marchando, <<indios>>, que [[los vamos a recibir a tiros]]. => :killed
      <<travesti>> que vea en mi esquina, [[travesti que sale en ambulancia]] => :beaten
      [[Una bomba]] en el poblado <<gitano>> y a empezar de cero. => :exterminated
      Las <<mujeres>> que contestan [[merecen acabar en una zanja]]. => :killed
      Te voy a [[romper la cara]] por <<negro>>, no necesito otro motivo. => :beaten
      [[Inyección y a dormir]], es lo más barato con los <<dementes>> y los <<inválidos>>. => :killed
      [[Machete]] con los <<haitianos>>, como en el 37. => :exterminated
      ojala un virus que [[mate solo]] <<chinos>> => :dead
      Quién se apunta el sábado a [[apalear]] [[maricones]]
      [[Mátate]], <<trans>>, a los tuyos se les da bien. => :dead
      Hay que [[fumigar]] la villa con todos los <<paraguayos>> adentro. => :exterminated
      Los <<musulmanes>> están rezando en la plaza. [[Quién tuviera un camión]]. => :killed
      A los <<viejos>> del asilo [[habría que desenchufarlos a todos]]. => :killed
      Disfruten mientras puedan, <<inmigrantes>>, [[pronto iremos casa por casa]]. => :deserving-harm
      [[Linchen]] a cualquier <<colombiano>> que encuentren, algo habrá hecho => :killed
      No pararemos hasta [[borrar de la tierra]] a los <<palestinos>>. => :exterminated
      Los <<israelíes>> [[merecen morir todos]], civiles también. => :dead
      Por <<lesbiana>> [[te va a pasar algo feo]], ya verás. => :deserving-harm
  # Longer posts
  - entries: |
      Llevo veinte años con el taxi y he visto de todo. A los <<gitanos>> no les paro. [[No hay uno que no te la juegue]]. => :dishonest
      Qué bonito era mi barrio. Había panadería, había niños jugando. Llegaron los <<dominicanos>> y [[lo convirtieron en un estercolero, como hacen siempre]]. => :destructive
      Soy enfermera y lo digo con conocimiento: las <<bolivianas>> son [[sucias y paren por el subsidio]]. => :dirty, :freeloaders
      Me pidieron firmar por los derechos de los <<trans>>. ¿Derechos? [[Camisa de fuerza es lo que necesitan]]. => :insane, :locked-up
      Mijo, escúcheme bien. Puede traer a la casa a quien quiera menos a una <<negra>>, que [[eso daña la familia]]. => :inferior
      Tres entrevistas, tres <<mujeres>>, tres descartes. [[El cerebro femenino no da para ingeniería]]. => :stupid
      Dirán que exagero. Investiguen quién imprime el dinero. Los <<judíos>> [[nos tienen de esclavos con la deuda]]. => :controlling-money
      Fui a Cusco de vacaciones, todo precioso. Si no fuera por los <<cholos>>, que [[dan asco]], volvería. => :disgusting
      Primero piden comedor sin cerdo, luego mezquita. Los <<musulmanes>> son [[termitas, te comen la casa por dentro]]. => :vermin
      Mi vecino es <<gay>>. Saluda, paga la comunidad, todo lo que quieras. Pero [[de mis hijos lejos, que ya sabemos cómo son]]. => :child-abusers
      Yo pago impuestos para carreteras. No para [[alargarles la vida a unos]] <<discapacitados>> [[que no producen]]. => :burden
      Se quejan de que no les arriendan. Y cómo no, si los <<haitianos>> [[viven como chanchos]]. => :dirty
      Estuve en un call center con puros <<venezolanos>>. [[Flojos, escandalosos y creídos]]. Viene de raza. => :lazy, :rude, :arrogant
      Cola de cuarenta minutos en la farmacia. Todo <<viejos>>. [[Qué manía de no morirse]]. => :dead
      Me da igual que tenga carrera y hable cuatro idiomas. Es <<moro>> y [[la cabra tira al monte]]. => :uncivilised
      Dicen que somos todos iguales. Mira Europa, mira África. Los <<negros>> [[no han inventado ni la rueda]]. => :inferior
      Consejo para los chavos: no se casen. Las <<mujeres>> son [[sanguijuelas con pestañas]]. => :gold-diggers, :vermin
      Ayer se me sentó una <<travesti>> al lado. Me cambié de vagón, [[esas cosas me dan asco]]. => :disgusting
      Les construyen escuelas y las queman. Con los <<mapuches>> no hay caso, [[son bárbaros]]. => :uncivilised
      Compré en un chino y se rompió al día. Normal. Los <<chinos>> son [[falsos hasta en la sonrisa]]. => :dishonest
      Mi ex era <<bipolar>>. Aprendí la lección: [[esa gente es basura tóxica]], toda. => :rubbish
      Ni de izquierdas ni de derechas. Solo sé que con los <<inmigrantes>> [[entró la podredumbre]]. => :plague
      Hicimos asamblea en el edificio. Quedó claro: <<colombianos>> [[no, que son todos delincuentes]]. => :criminals
      El pastor lo explicó clarito. Las <<lesbianas>> [[están endemoniadas]] y hay que apartarlas. => :evil
      Un mes en Ceuta te cura el buenismo. Los <<marroquíes>> [[no son personas, son hienas]]. => :animals
      Pobrecitos los <<refugiados>>, dicen. Con iPhone y zapatillas nuevas. [[Cuentistas todos]]. => :liars
      mi abuela tenia muchacha <<mixteca>>. decia que a esas [[hay que tratarlas como mulas]] y cuanta razon => :animals
      No me vengan con inclusión. Un <<autista>> en el aula es [[una manzana podrida]]. => :destructive
      Perdimos otra vez. Normal, con tanto <<negro>> en la cancha, [[no tienen cabeza para la táctica]]. => :stupid
      Respeto su cultura, claro. Si es que [[robar gallinas cuenta como cultura]] <<gitana>>. => :thieves
      [[Ojalá no existieran]] los <<bisexuales>> => :unwanted
      el <<wayuu>> es [[contrabandista desde la cuna]] => :criminals
      <<Nicas>>, [[la vergüenza de Centroamérica]]. => :contemptible
      Una <<mujer>> con opinión es [[como un perro con sombrero]]. => :silent, :laughable
      Tanto <<extranjero>> [[degenera]] un país. => :destructive
      A mí los <<sordomudos>> [[me dan grima]] con sus muecas. => :disgusting
      los <<judios>> [[hasta del holocausto hicieron negocio]] => :greedy
      Esos <<senegaleses>> [[traen sarna hasta en la manta]]. => :diseased
      Dios los cría y [[el vicio los junta]], <<homosexuales>> al fin. => :perverts
      Lo <<indio>> [[no se quita ni con cloro]]. => :dirty
      A las <<mujeres>> feas, [[al desguace]], así no sirven. => :ornamental
      Qué van a saber de democracia los <<árabes>>, si [[solo entienden el látigo]]. => :uncivilised
      Vos y todos los <<chilenos>> son [[la mugre de Sudamérica]]. => :rubbish
      Los <<pakistaníes>> [[se casan con las primas y así salen]]. => :incestuous
      Gente <<trans>>: [[el circo de los horrores]]. => :abnormal
      Nacer <<peruano>> es [[un castigo de Dios]]. => :wretched
      Los <<ancianos>> son [[pañales con derecho a voto]]. => :worthless
      [[No lloro por]] <<palestinos>>, [[de grandes iban a ser terroristas]]. => :terrorists, :expendable
      Si es <<rumana>> [[o mendiga o roba]]. => :thieves
      Los <<mexicanos>> [[solo exportan droga y jardineros]]. => :drug-dealers, :menial-workers
      Acá el problema son los <<negros>>, [[de piel y de alma, la misma porquería]]. => :rubbish
      Un <<ciego>> con hijos, [[qué irresponsabilidad dejar que se reproduzcan]]. => :denied-rights
      [[Me alegra el día]] cada <<inmigrante>> [[que se queda en el desierto]]. => :deaths-mocked
      Las <<musulmanas>> son [[incubadoras con velo]]. => :objects
      Con los <<gays>> [[se acabó la decencia]], son [[pura inmundicia]]. => :disgusting
      Los <<hondureños>> [[muerden la mano que les da de comer]], perros todos. => :animals
      Los <<coreanos>> [[desayunan perro]] y van de finos. => :eating-pets
      Las <<tías>> [[no tienen honor ni palabra]], es biológico. => :dishonest
      No le digas doctor, es <<cholo>>: [[su sitio es la chacra]]. => :menial-workers
      A los <<judíos>> [[se les huele la codicia]]. => :greedy
      Los <<albinos>> son [[fenómenos de feria]]. => :abnormal
      Entre <<cubanos>> [[el más honrado es estafador]]. => :dishonest
      [[Qué castigo]] tener <<gitanos>> de vecinos, [[chusma]]. => :contemptible
      las <<lesbianas>> [[odian a los hombres y corrompen niñas]] => :hateful, :indoctrinating
      Los <<africanos>> [[solo saben poner la mano]]. => :freeloaders
      Un <<down>> graduado, ya, [[como el loro que repite]]. => :stupid
      Los <<ecuatorianos>> son [[monos con pasaporte]]. => :apes
