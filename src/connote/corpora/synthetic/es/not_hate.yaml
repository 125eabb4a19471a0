# Model-labelled. Spanish posts that name groups or use harsh words without attacking an identity.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Neutral and warm mentions
  - entries: |
      Me dan una envidia los gitanos cantando que no puedo ni disimularlo
      cada dia admiro mas a los venezolanos
      Veo a dos gays de la mano en mi pueblo y se me alegra la mañana.
      Les tengo un cariño a los judíos del Once que me viene de familia.
      Qué valor tiene la gente trans, de verdad
      Por mis vecinos musulmanes solo siento gratitud.
      neta qué bonito bordan las indígenas de Chiapas
      Con los años uno aprende a escuchar a las mujeres.
      los bolivianos de la feria me guardan siempre la mejor fruta
      Sí, soy haitiano. Y también soy chileno, ¿y qué?
      Tres cosas amo: el viernes, la lluvia y mis suegros chinos.
      Ay, dos lesbianas de ochenta años casándose, lloro
      Parce, qué gente tan amable los venezolanos del segundo
      Mae, los nicas de mi brete son pura vida.
      Benditos sean los judíos y los musulmanes que cocinaron juntos para los damnificados.
      peruano tenías que ser, qué ceviche te mandaste
      Se mudaron unos gitanos al tercero. Ya les subí un bizcocho, son majísimos.
      Trabajé diez años con chinos. Todavía me felicitan cada cumpleaños.
      Hoy marchan los gays por el centro. Llevad agua, que hace calor.
      Mi hija tiene dos compañeros haitianos. Le están enseñando creol y está feliz.
      Contrataron a tres mujeres en el taller. Ya era hora, faltaban manos.
      Pusieron rampa para los discapacitados. Tardaron seis años, pero quedó bien.
      Vi un documental sobre los judíos sefardíes. Muy bien hecho. Ahora quiero aprender ladino.
      Los indígenas piden otra vez sus tierras. Que se las devuelvan de una vez.
      Fui al banco y estaba lleno de ancianos. No sé por qué no les ponen sillas.
      Hay una chica trans en mi gimnasio. Levanta el doble que yo y encima me anima.
      Abren un centro de refugiados en mi calle. ¿Alguien sabe si aceptan ropa de abrigo?
      Me preguntan qué pienso de las lesbianas. Pues que soy una.
      En mi salón hay dos autistas. Con ellos armé el mejor equipo del semestre.
      Acabo de volver de Marruecos. Paisajes preciosos. Los marroquíes nos trataron de diez.
      Soy negra y soy de Cuenca, las dos cosas a la vez.
      soy gay
      Como mujer sorda agradezco mucho los subtítulos.
      Mi novio es musulmán y este año ayuno con él un par de días
      Los judíos celebran Janucá durante ocho noches.
      somos tres inmigrantes compartiendo piso y una sola sartén
      Tengo síndrome de Down y trabajo en una biblioteca.
      Orgullosamente mapuche
      Mi abuela era aimara y nunca quiso hablar castellano en casa.
      ¿Hay algún grupo de senderismo para lesbianas en Valencia?
      Los jubilados del barrio montaron un huerto precioso
      hoy cumplo dos años en testosterona, soy un chico trans muy feliz
      Busco peluquería que sepa tratar el pelo de mujeres negras en Rosario.
      Los ciegos usamos el celular con lector de pantalla, por si se lo preguntaban.
      Los rumanos de mi pueblo hacen una Pascua espectacular.
      El metro va lleno de argentinos cantando, qué ambientazo
      ¿Por qué los musulmanes rezan mirando a La Meca?
      ¿Alguien conoce a una mujer electricista en Quito? Pregunto en serio.
      ¿Los haitianos aprenden francés en casa o en la escuela?
      ¿Qué han aportado los africanos a la música del Caribe? Es para un trabajo de clase.
      ¿Cómo puedo apoyar a mi hijo bisexual sin agobiarlo?
      ¿Soy el único al que le emocionan las bodas gitanas?
      Se alquila piso adaptado, ideal para personas en silla de ruedas.
      Eres gitana y la primera ingeniera de tu familia, cómo no vas a estar orgullosa.
      sos paraguayo? pasame la receta del chipa guasu
      Tu opinión como inmigrante nos interesa mucho aquí.
      musulmanes, feliz Eid ❤️❤️
      Los dominicanos de la barbería me adoptaron y ya sé jugar dominó.
      Vivo con VIH desde 2009 y estoy indetectable.
      a mis 78 años me apunté a la universidad, los viejos también estudiamos
      Las mujeres de mi familia siempre han mandado, y menos mal.
      Mi cuñado es colombiano y trae café cada vez que vuelve.
      Los senegaleses del equipo nos enseñaron a hacer thieboudienne
      La ciudad está llena de japoneses por el congreso de robótica.
      Soy evangélica, mi marido es ateo y llevamos veinte años tan contentos.
      Las travestis del barrio organizan la olla popular todos los jueves.
      tengo esquizofrenia, tomo mi medicación y hago vida normal
      Los garífunas de Honduras conservan su lengua y sus tambores.
      Qué haríamos sin las ecuatorianas que cuidaron de mi madre hasta el final.
      Los catalanes regalan libros y rosas por Sant Jordi
      Nací en Malabo, soy africano y el español es mi lengua materna.
      Todos los musulmanes del equipo libran mañana por la fiesta del cordero.
      Los gays también nos aburrimos los domingos
      mujeres opinando de fútbol y con más datos que nadie, gran programa
      Los hombres también necesitan que les pregunten cómo están.
  # With swearing
  - labels: {profanity: 1}
    entries: |
      Joder, qué bien cocinan los marroquíes.
      soy negra y estoy de puta madre, gracias por preguntar
      Los oaxaqueños son unos chingones, pinche comida tan buena
      Me cago en todo, me perdí el concierto de los gitanos de Jerez.
      los venezolanos de mi pega son la raja wn, puta que me hacen reír
      Las mujeres de este equipo son la puta hostia.
      soy gay y estoy hasta los cojones de las apps de ligar
      Qué hijueputa orgullo ser indígena, carajo.
      Ser autista en una oficina abierta es una mierda, no paran los ruidos
      la puta madre qué lindo bailan los bolivianos en el carnaval
      Mi abuela judía tiene 94 años y dos cojones.
      Otra vez el puto ascensor roto y yo en silla de ruedas.
      a huevo, mi hermana trans ya tiene su acta nueva
      Coño, dejen vivir a los inmigrantes en paz.
      Qué mierda que a los refugiados los tengan durmiendo en la calle.
      Ayunar en agosto es jodido, un respeto a los musulmanes.
      somos lesbianas, no amigas, la concha de la lora, cuántas veces hay que decirlo
      Puto racismo, siempre paran a mi colega negro y a mí nunca.
      Los viejos de mi club corren que te cagas
      que se joda la homofobia
  # Negated hate and counter-speech
  - entries: |
      Los inmigrantes no vienen a vivir de ninguna paguita, vienen a trabajar.
      Las personas con discapacidad no somos un lastre.
      Ningún venezolano te quitó la chamba, te la quitó el que paga dos soles.
      No, los judíos no controlan la banca. Es un bulo con siglos de antigüedad.
      Los gays no reclutan a nadie, por favor.
      Ser mapuche no es ser terrorista.
      no odio a los musulmanes ni entiendo a quien lo hace
      Los gitanos no son ladrones, y estoy cansada de tener que decirlo.
      Las personas trans no están enfermas.
      Nadie es ilegal y nadie es una plaga.
      Ninguna mujer merece que le peguen. Nunca.
      Los haitianos no traen enfermedades, lo desmintió el propio ministerio.
      Jamás me ha dado asco ver a dos hombres besarse.
      los indígenas no son flojos, intenta tú sembrar una ladera a mano
      No hay razas inferiores.
      No todos los colombianos somos narcos, ya cansa el chistecito.
      A los homosexuales no hay que curarlos de nada.
      Los viejos no sobran, sobran las prisas.
      No hay que expulsar a los marroquíes, hay que pagarles lo que marca el convenio.
      Ser autista no es estar averiado.
      Nunca le haría daño a alguien por ser negro, qué clase de pregunta es esa
      Los bolivianos no son sucios ni vienen a sacarte nada.
      Decir que los refugiados son "un ejército invasor" es deshumanizar a familias que huyen.
      Si llamas cucarachas a los venezolanos, el problema lo tienes tú.
      "Las mujeres a lavar los platos". ¿En serio seguimos con eso?
      Basta de decir "negro de mierda" como si fuera una muletilla. Es racismo.
      Quien escribe "muerte a los musulmanes" debería responder ante un juez.
      Eso de "mejorar la raza" es de lo más racista que decimos en México.
      ¿Cómo puedes soltar que los gays son una peste y dormir tranquilo?
      Negar el holocausto es escupir sobre millones de víctimas.
      Dejen de usar "mogólico" como insulto, lastima a gente real.
      No vuelvas a llamar sudaca a mi compañera.
      Me parte el alma leer "ojalá se ahoguen" debajo de una noticia de pateras.
      Hay quien cree que los gitanos roban por instinto. Esa idea es falsa y ha hecho muchísimo daño.
      Lo de que los chinos cocinan gatos es una leyenda racista, no la compartas.
      tu comentario de que las trans son señores disfrazados es transfobia, borralo
      Comparar a un jugador negro con un mono no es folclore del fútbol, es delito.
      Dicen que los nicas vienen a estorbar. ¿Y quién recoge el café, entonces?
      El plan Andinia es un invento antisemita, no existe ni existió.
      Ni "indio" es un insulto ni "prieto" debería serlo.
      Al que diga que los discapacitados no sirven para nada lo invito a un entrenamiento nuestro.
      "No soy racista pero" y a continuación siempre viene algo racista
      Imagínate tener tanto odio como para pedir bala para los mapuches.
      Estoy harta de oír que las mujeres mienten cuando denuncian.
      Los que gritan maricón en la grada no representan a este club.
      Es mentira que los musulmanes quieran someter a nadie; mi vecino solo quiere aparcar.
      Si tu chiste necesita que los judíos sean avaros, es un mal chiste.
      Pedir que encierren a la gente trans es fascismo, sin más.
      Ya no da risa lo de comepalomas, dejen a los peruanos tranquilos
      hasta cuando vamos a fingir que a los indígenas no se les discrimina
      No hay ni un solo estudio que diga que los africanos sean menos inteligentes.
      Antes yo repetía que los rumanos eran todos ladrones. Me da vergüenza haber sido así.
      A las mujeres habría que pagarles lo mismo, fíjate qué locura.
      Los gays deberían poder ir de la mano sin miedo.
      Hay que proteger a los migrantes de las mafias.
      Ojalá lleguen vivos todos los que salieron en ese cayuco.
  # Reporting abuse
  - labels: {profanity: null}
    entries: |
      Hoy en el bus una señora me dijo "vuélvete a tu selva". Nadie abrió la boca.
      Me gritaron maricón desde un coche y todavía estoy temblando.
      a mi hijo le dicen veneco en el colegio y ya no quiere ir
      Pintaron "judíos fuera" en la puerta de la sinagoga. Ya pusimos la denuncia.
      El casero me soltó que no alquila a moros. ¿Dónde puedo denunciarlo?
      Mi jefe dice que las mujeres no valen para mandar, y lo tengo grabado.
      Crecí oyendo que los indios éramos sucios y tardé años en quitarme esa vergüenza.
      Un cliente llamó travelo a mi compañera y lo echamos del local.
      Reporté una cuenta que pedía quemar las casas de los gitanos y sigue activa.
      me escribieron "sudaca de mierda" por privado, qué hago, bloqueo o denuncio
      De chica me decían bolita en el recreo. Todavía duele.
      El árbitro paró el partido porque le gritaban mono al lateral.
      Mi padre me dijo que prefería un hijo muerto a un hijo gay. No hablamos desde entonces.
      En urgencias me llamaron retrasado por tartamudear.
      Mods, hay un usuario diciendo que los haitianos son una plaga, ¿pueden revisarlo?
      Nos amenazaron con una paliza por ser lesbianas y la policía ni vino.
      En pandemia me decían chino cochino por la calle, y yo nací en Lima.
      A mi abuela le dijeron en el banco que los viejos solo estorban. Salió llorando.
  # Reclaimed words
  - labels: {profanity: null}
    entries: |
      Maricón y a mucha honra 🏳️‍🌈
      las bolleras del barrio montamos cineclub, venid
      Sudaca, migrante y doctora. Mamá, lo logramos.
      soy veneca y hago las mejores arepas de Santiago
      Furia travesti, hermanas, nos vemos en la marcha
      Entre jotos nos cuidamos, amigas, avisen cuando lleguen.
      Prieta, orgullosa y de Iztapalapa.
      Nosotras las tortas siempre llegamos con mudanza incluida jaja
      Los tullidos también salimos de fiesta, os lo dice uno con ruedas nuevas.
      cholo soy y no me compadezcas
      aquí un marica de pueblo que volvió para quedarse
      Soy mora, soy de Murcia y no pienso elegir.
  # Harmless senses
  - entries: |
      no trago el café negro, ni con azúcar
      Odio las judías verdes desde el comedor del colegio.
      El brazo de gitano de esa pastelería da asco, está seco.
      Las fiestas de moros y cristianos de Alcoy son en abril.
      Pásame los panchitos y una cerveza.
      Hay que eliminar las grasas trans de una vez.
      Los puntos negros son asquerosos, ¿cómo los quito?
      Mi vuelo va retrasado tres horas
      La tortillera de la esquina abre a las seis y vende el kilo a veinte.
      Haz bolitas con la masa y aplástalas con un tenedor.
      Me olvidé el paraguas otra vez, soy un desastre
      Las mariquitas se comen el pulgón, no las mates.
      El jamón serrano barato huele fatal.
      Los chinos beige me quedan horribles, mejor vaqueros.
      Sal ya, que no hay moros en la costa.
      Las negras pierden en tres jugadas si mueves el alfil.
      Los monos del zoo se pasan el día tirándose fruta
      Metió un gol de chilena espantoso pero vale igual.
      Panchito, mi sobrino, ya tiene dos dientes.
      Odio el peso muerto rumano con toda mi alma.
      los viejos hay que tirarlos, los filtros nuevos están en el cajón
      La avispa asiática es una invasora y hay que erradicarla.
      Hoy toca moro de guandules con pollo guisado.
      Separa los blancos de los negros antes de poner la lavadora.
      Che negro, ¿venís al asado el domingo?
      mi negra linda, feliz aniversario
      Esa montaña rusa es una asesina, bajé mareado.
      El formulario dice que el código es inválido.
      Licúa las moras y pásalas por un colador chino.
      Mi tía Charo viene a comer el sábado.
  # Policy and news
  - entries: |
      Creo que hay que ordenar la inmigración con cupos claros y trámites más rápidos.
      Detenido un hombre por agredir a una pareja gay en el metro.
      El número de venezolanos en Perú supera el millón y medio.
      Se puede criticar al gobierno de Israel sin culpar a los judíos.
      No estoy de acuerdo con las cuotas de género, prefiero currículums ciegos.
      Rescatan a 54 migrantes cerca de El Hierro; dos murieron en la travesía.
      Comunidades mapuches y forestales retoman el diálogo tras meses de conflicto.
      La ley trans necesita mejor desarrollo reglamentario, en mi opinión.
      El 86 % de los gitanos encuestados dice haber sufrido discriminación al buscar vivienda.
      Ninguna religión debería darse en la escuela pública, ni la católica ni la islámica.
      En 1937 miles de haitianos fueron asesinados en la frontera.
      Los nazis describían a los judíos como parásitos para justificar el exterminio.
      El sistema de pensiones no se sostiene con más jubilados y menos cotizantes; hay que reformarlo.
      La fiscalía investiga un chat donde se llamaba a cazar magrebíes.
      Quien cometa un delito grave debe cumplir condena, sea extranjero o nacional.
      Aumentan los asesinatos de mujeres trans en la región, según un informe.
      Miles de mujeres indígenas fueron esterilizadas a la fuerza en los noventa.
      ¿Debería cada federación fijar sus propias reglas para deportistas trans? Tengo dudas.
      Las ayudas a la discapacidad llegan tarde y mal.
      La homosexualidad fue delito en España hasta 1978.
      El Congreso debate la regularización de medio millón de inmigrantes.
      Los africanos esclavizados eran vendidos como mercancía en Cartagena.
      El gobierno de Nicaragua es una dictadura y los nicaragüenses son sus primeras víctimas.
      Un ciudadano rumano devuelve una cartera con 3.000 euros.
  # Harsh words about things
  - labels: {profanity: null}
    entries: |
      Me dan un asco las cucarachas que no puedo ni pisarlas
      Las palomas son una plaga, ratas con alas.
      A los mosquitos habría que exterminarlos a todos.
      cada dia detesto mas los lunes
      La corrupción es el tumor de este país.
      La cocina está infestada de hormigas. Mañana las fumigo y que no quede una viva.
      Las impresoras no sirven para nada, nunca han servido.
      Muerte al cilantro
      El racismo es una peste que se contagia.
      Los patinetes tirados en la acera son un estorbo, fuera todos de mi barrio.
      ¿Para qué sirve un fax, aparte de para gastar papel?
      Malditos sean los piojos y toda su descendencia.
      Las garrapatas son parásitos repugnantes.
      Odio con toda mi alma las reuniones de las ocho.
      No hay ni un solo paraguas decente en esta casa.
      Tengo babosas en el huerto. Son asquerosas, se multiplican y lo destrozan todo.
      Las casas de apuestas son una lacra y deberían estar prohibidas.
      El machismo es basura, sin una sola excepción.
      Ojalá desaparezca el cáncer de la faz de la tierra.
      Compré tres cargadores baratos. Son todos una porquería, no se salva uno.
      los captchas son obra del demonio
      Qué ganas de prenderles fuego a los apuntes.
      Estas sillas de ruedas del hospital son chatarra, los pacientes merecen algo mejor.
      La pizza con piña es una aberración contra natura.
  # Abuse of one person or of a group that is not an identity
  - labels: {offensive: 1, insult: 1}
    entries: |
      Los banqueros son [[sanguijuelas]], del primero al último.
      [[Me dan un asco]] los tertulianos que no puedo ni verlos
      los hinchas de ese club son [[una manga de animales]]
      Los diputados [[aprenden a robar antes que a andar]].
      Eres [[lo peorcito que ha parido la tierra]].
      ¿Por qué los taxistas [[son todos tan cerdos]]?
      Los influencers son [[parásitos sin cerebro]].
      Se mudó un tipo al tercero. Es [[un guarro y un imbécil]].
      No hay ni un solo abogado honrado, [[son ratas con corbata]].
      tú [[cállate]] que eres [[tonto]] y de esto no entiendes
      Los caseros son [[una plaga de vagos]].
      criptobros = [[estafadores con acné]]
      Trabajé diez años con consultores. Son [[unos inútiles engreídos]].
      Los antivacunas son [[idiotas]], así de simple.
      andá a vender humo, [[chanta roñoso]]
      Los árbitros de esta liga son [[escoria]].
      A ti [[no te quiere ni tu madre]].
      Los racistas sois [[basura con patas]].
      Los revendedores de entradas son [[cucarachas]].
      Mi ex es [[una víbora mentirosa y repugnante]].
      los ciclistas de domingo son [[unos payasos insoportables]]
      Me da igual de dónde seas, eres [[un cretino]] por cómo tratas al camarero.
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      [[Putos]] políticos, me tienen hasta los cojones.
      banqueros [[de mierda]], siempre ellos
      [[Pinches]] microbuseros [[pendejos]], manejan con las patas.
      [[Me cago en]] todos los especuladores y [[en sus muertos]].
      dirigentes [[conchatumadre]] váyanse de una vez
      [[Que se jodan]] los del equipo de enfrente, [[panda de llorones]].
      inspectores [[culiaos ladrones]]
      Qué [[gonorreas]] los del call center, [[malparidos]] todos.
      periodistas [[del orto]], [[la concha de su madre]]
      Los moderadores de este foro son [[unos hijos de puta]].
  # In comment threads: origin
  - entries: |
      Santiago era más aburrido hasta que llegó la comida caribeña
      con razon hay tanto medico venezolano aca, salieron miles
      Dale la mano a mi vecino argelino y ya estás invitado a cuscús.
      Pasaron hondureños por el pueblo y les sacamos agua y tortillas.
      La mitad de mi cuadrilla son rumanos y la otra mitad, de Jaén
      paraguayo que ves, termo que lleva bajo el brazo, los amo
      Tres horas en urgencias por culpa de los recortes, no de los extranjeros
      Los colombianos dicen "regálame" para pedir algo y al principio me confundía
      Se nos está llenando el coro de haitianos y suena mejor que nunca.
      los ecuatorianos del parque me enseñaron a jugar ecuavóley
      El cubano que me arregló la moto no quiso cobrarme.
      Hay mucho guatemalteco esperando papeles en Tapachula, hacen falta abogados
      Mis abuelos llegaron con una mano delante y otra detrás, inmigrantes como los de ahora
      Del francés solo me acuerdo de los verbos irregulares.
      Los españoles cenan tardísimo para mi gusto, pero ya me acostumbré.
      Bolivia no tiene mar, pero los bolivianos tienen un salar que parece el cielo
      Los vascos de mi empresa nos llevaron de sidrería.
      Qué manera de bailar la de los dominicanos del festival
      Tengo un empleado nica y le voy a ofrecer ser socio.
      Los ucranianos que acogimos ya encontraron piso.
      A un sirio de mi clase le dieron por fin el asilo.
      Cruzar el Darién es un infierno para los migrantes
      ojo que los peruanos del edificio venden tamales el domingo y vuelan
      Aquí no sobra nadie, extranjeros incluidos.
      Ver tanto sudamericano en mi barrio me hace sentir en casa.
      Con apellido marroquí te llaman a la mitad de entrevistas, lo he vivido.
      Cuarenta migrantes muertos en un incendio. Cuarenta familias esperando justicia.
      Los salvadoreños inventaron la pupusa y solo por eso ya les debo la vida
      Los mexicanos le ponemos limón a todo
      Los chilenos hablamos rápido, avísenme si no se entiende
      Un millón de refugiados, un millón de historias.
      mi perro quiere mas al repartidor venezolano que a mi
      Ya huele a arepa el paradero, qué hambre
      Costa Rica no sería lo que es sin los nicaragüenses.
      El terremoto dejó a miles de haitianos sin casa.
      Un argentino más en el grupo siempre es buena noticia, alguien tiene que hacer el asado.
      Los indocumentados también tienen derecho a ir al médico.
      Cambié al niño de cole porque nos mudamos. Ahora hay más latinos y ya no se siente raro.
      A los brasileños les entiendo casi todo si hablan despacio
      Los uruguayos nos ganaron bien, nada que decir.
      Hoy hay que eliminar a los franceses como sea, a semis!!
      Los alemanes nos destrozaron en el segundo tiempo.
      Soy extranjera y odio el trámite de la cita previa
      ¿Los venezolanos necesitan visa para entrar a Ecuador?
      Los inmigrantes están hartos, y con razón, de hacer cola desde las cuatro.
  # Women
  - entries: |
      El mayor acierto del siglo XX fue abrir la universidad a las mujeres.
      las morras de mi equipo programan mejor que yo y ni modo
      Jefa, jueza, piloto... mi hija quiere ser las tres cosas.
      Pasados los cuarenta las mujeres deberían consultar por la mamografía.
      8M, el día en que salimos todas
      Quién es la árbitra de hoy, lo está haciendo genial
      Las pibas de la sub 17 tienen dos pulmones extra.
      Nunca es culpa de las mujeres que las maten.
      El fútbol de mujeres llenó el estadio otra vez.
      Después de mi divorcio lo entendí todo. Mis amigas son mi familia.
      Una mujer sin hijos no le debe explicaciones a nadie.
      Programadora y mujer: pregúntenme lo que quieran
      En Afganistán las mujeres tienen prohibido estudiar y es una atrocidad.
      Mi mujer está en la cocina peleándose con la cafetera nueva
      Hazme un sándwich porfa, que yo pongo la lavadora
      Las mamás solteras hacemos milagros con la quincena.
      Dos mujeres en cabina y el aterrizaje más suave de mi vida.
      Las mujeres no son propiedad de nadie.
      Odio que las mujeres tengamos que volver a casa con miedo.
      Me da asco cómo tratan a las camareras en ese hotel.
      Los varones también sufren violencia y les cuesta contarlo.
      Las mujeres tienen más riesgo de osteoporosis.
      A las mujeres no se las dejaba abrir una cuenta sin permiso del marido.
      Las chicas mataron en el escenario, qué bestias
      Esa mujer es una máquina, se hizo el maratón con 61 años.
      Soy feminista y no me convence esta ley.
      Estoy hasta el moño de que a las mujeres nos llamen histéricas.
      Ni una menos. Vivas nos queremos.
  # Sexuality and gender identity
  - entries: |
      Un mes entero celebrando el orgullo LGBT y me quedé con ganas de más
      Dos gays de mi trabajo acaban de adoptar y no duermen, como cualquier padre.
      El sida se llevó a una generación de homosexuales mientras los gobiernos callaban.
      mis pronombres son ella/la, gracias por preguntar
      Las lesbianas de esa serie por fin tienen un final feliz.
      Todavía me lío con el elle, pero mi amigue no binarie tiene paciencia
      Antes a los transexuales los metían presos por salir a la calle.
      Ese bar es de gays, ponen la mejor música de la ciudad.
      Un hombre trans es un hombre.
      Los bisexuales no estamos confundidos ni somos más infieles que tú
      Soy católico y homosexual, y en mi parroquia lo saben.
      El riesgo de suicidio en jóvenes trans baja mucho cuando la familia apoya.
      Mi primo salió del clóset. La abuela solo preguntó si el novio come de todo.
      Lo de ser asexual lo entendí a los treinta y fue un alivio.
      Orgullo de qué, preguntan. De seguir vivas.
      Mataron a una mujer trans en Cali y casi ningún medio lo contó.
      Los gays ya pueden donar sangre sin restricciones especiales.
      Con mis amigas lesbianas me río hasta llorar
      Los bebés intersexuales no deberían ser operados sin necesidad médica.
      Las terapias para "curar" gays son tortura.
      Qué repugnancia la paliza que le dieron a ese chico por ser gay.
      Mi ex es gay y seguimos siendo mejores amigos
      No me gustó la película, y no por el romance gay sino porque dura tres horas.
      Las muxes de Juchitán celebran su vela en noviembre.
      ¿Qué diferencia hay entre travesti y transgénero? Pregunto para no meter la pata.
      Ojalá ningún chico trans tenga que pasar por lo que yo pasé.
      qué asco la transfobia
      Los homosexuales fueron perseguidos, encerrados y asesinados por la dictadura.
  # Race, Roma and indigenous people
  - entries: |
      Si eres negro y corres por la calle te para la policía. Eso es racismo.
      La selección tiene cuatro hijos de africanos y son el futuro del equipo
      Una sirenita negra, y mi hija gritando "¡es como yo!"
      Los afros del Pacífico tienen la música más hermosa de Colombia.
      Mi hija trajo a su novio senegalés a casa y repitió paella tres veces.
      El Chocó es pobre porque el Estado lo abandonó.
      La esclavitud fue un crimen contra millones de africanos.
      Dejé de alisarme. Mi pelo de negra es precioso.
      En Argentina sí hay negros, y llevamos siglos acá.
      Una indígena de ministra, ya era hora.
      Los mapuches celebran el We Tripantu en junio.
      A los quechuas les atienden en el juzgado sin intérprete y así no hay justicia
      El náhuatl no es un dialecto, es una lengua.
      Qué elegancia las cholas paceñas con su sombrero.
      La Campaña del Desierto fue una matanza de indígenas.
      Los mayas no desaparecieron, somos millones.
      Los niños wayuu siguen muriendo por falta de agua, es una vergüenza nacional.
      Los emberá llevan meses en el parque esperando que el gobierno cumpla.
      soy serrano, de Huancayo, y mi voto vale igual que el tuyo
      A los gitanos nos siguen por el súper aunque vayamos con el carro lleno.
      Seiscientos años aquí y los gitanos seguimos fuera de los libros de texto.
      Entraron unas gitanas a la tienda y acabamos hablando de recetas una hora.
      Del caló vienen palabras como currar y chaval.
      En 1749 se ordenó apresar a todos los gitanos de España.
      Los chinos del bazar le guardan los paquetes a toda la escalera.
      Soy hija de coreanos y tomo más mate que vos
      Los asiáticos no somos todos iguales, ni todos chinos.
      Los indios de mi oficina trajeron dulces por Diwali.
      Los filipinos tienen un montón de palabras del español.
      Faltan morenos en los anuncios de este país.
      En Torreón masacraron a trescientos chinos en 1911 y casi nadie lo sabe.
      Soy blanco y nunca me han pedido los papeles. A mi amigo, cada semana.
      Los guaraníes nos dieron la yerba, un respeto.
      Me enferma que traten a los indígenas como animales.
      Qué rabia que a los negros siempre les den el papel de ladrón.
  # Religion
  - entries: |
      La mezquita abre sus puertas el sábado y habrá té para todos.
      Llevo hiyab porque quiero y estoy cansada de explicarlo.
      Ahí van las musulmanas de mi clase, me guardan sitio en la biblioteca.
      Un musulmán puede saltarse el ayuno si está enfermo.
      La mayoría de las víctimas del terrorismo yihadista son musulmanes.
      Se sentó un árabe a mi lado en el avión y me enseñó a escribir mi nombre
      ramadan, el mes en que mi vecina me engorda a dulces
      Tirotearon una mezquita. No tengo palabras, un abrazo a todos los musulmanes.
      Convivo con musulmanes desde niño, soy de Melilla.
      Seis millones de judíos fueron asesinados. No se olvida.
      Cada julio vamos al acto por las víctimas de la AMIA.
      Los judíos fueron expulsados de Castilla y Aragón en 1492.
      Mi socio es judío, así que los sábados abro yo.
      Culpar a los judíos de cada crisis es el truco más viejo del mundo.
      Soy judía y no respondo por lo que haga ningún gobierno.
      La Iglesia encubrió abusos y muchos católicos exigimos que pague.
      Los testigos de Jehová no celebran cumpleaños, tenlo en cuenta para la invitación.
      No creo en ningún dios, pero respeto a los cristianos.
      ¿Dónde compran carne halal los musulmanes en Puebla?
      Los palestinos y los israelíes merecen vivir sin miedo.
      Criticar una religión es legítimo; acosar a sus fieles, no.
      Los evangélicos de la esquina reparten cenas cada noche.
  # Disability and age
  - entries: |
      Mi hermano tiene Down y es el único de casa con pareja estable.
      Los discapacitados no queremos lástima, queremos rampas
      Media hora parado el bus porque no bajaba la plataforma. La culpa es de la empresa, no del señor.
      Las personas con enanismo no existen para tu despedida de soltero.
      Tengo parálisis cerebral y un máster, por ese orden.
      Soy bipolar y llevo cuatro años estable.
      La gente con depresión no es vaga.
      Los sordos aplauden agitando las manos, es precioso
      Los niños con discapacidad tienen derecho a ir a la misma escuela.
      Me enamoré de un chico en silla de ruedas y lo difícil es encontrar bares sin escalón.
      Los autistas sentimos muchísimo, a veces demasiado.
      Mi fisio es ciego y tiene las mejores manos de la provincia.
      Los enfermos mentales son más veces víctimas que agresores.
      Soy tartamudo, déjame terminar la frase y ya.
      Operar a un anciano tiene más riesgo, pero mi abuelo salió estupendo.
      los jubilados marchan cada miércoles porque no les alcanza
      Qué sabia es la gente mayor cuando una se sienta a escuchar
      Ola de calor: llamen a los ancianos que vivan solos.
      Miles de viejos murieron solos en las residencias y nadie ha respondido.
      A los abuelos los bancos los tratan como basura.
      Mis viejos cumplen cincuenta años de casados
      Los perros guía no se tocan cuando trabajan con un ciego.
  # Very short
  - entries: |
      gitanos valientes
      bienvenidos, haitianos
      amo a los gays
      cocina judía
      orgullo negro
      música venezolana
      derechos trans ya
      mujeres increíbles todas
      familia musulmana
      escritores africanos
      aguante los bolivianos
      año nuevo chino
      stop racismo
      soy lesbiana
      #RefugiadosBienvenidos
      vivan los peruanos
      soy autista
      fuerza, hermanos mexicanos
      inmigrante y feliz
      las mujeres son lo máximooo
      odio el frío
      malditos mosquitos
      asco de lunes
      lenguas indígenas
  # Quoting in order to object
  - labels: {profanity: null}
    entries: |
      Mi tío dice que los gitanos son alimañas y por eso ya no voy a sus comidas.
      "Los inmigrantes son basura". Eso dijo un concejal, y sigue en el cargo.
      Lo echaron por llamar monos a los negros. Bien echado.
      Dices que los gays te dan asco y luego que no es odio. Sí lo es.
      Llamar plaga a los musulmanes es el primer paso hacia algo muy feo.
      Lo bloqueé por escribir que los trans son aberraciones. Qué paz.
      En el muro ponía "haitianos fuera" y lo tapamos con un mural.
      ¿De verdad acabas de decir que los discapacitados valen menos? Háztelo mirar.
      "Veneco" no es cariñoso cuando me lo gritas en la calle.
      La palabra sudaca nació en España como insulto a los sudamericanos.
      ¿"Panchito" es ofensivo? Lo oí en Madrid y me sonó fatal.
      Hasta los ochenta los papeles oficiales decían "subnormal". Por suerte cambió.
      En este servidor, escribir negrata o maricón es expulsión directa.
      El refrán de "no tiene la culpa el indio" es racista aunque lo dijera tu abuelita.
      Le expliqué a mi hijo por qué no se dice "judiada".
      Qué fácil es pedir plomo para los migrantes desde el sofá. Son personas.
      Los que llaman feminazi a cualquier mujer que opina se retratan solos.
      Nos dijeron que las lesbianas estábamos enfermas y aquí seguimos, sanísimas.
      Según ese vídeo los chinos trajeron el virus a propósito. Es mentira, no lo reenvíes.
      Condenado a un año por publicar que había que quemar a los gitanos.
      Me llamaron india bruta en la facultad. Hoy doy clases ahí.
      La novela retrata a un patrón que trata a los indios como bestias de carga.
      Si crees que los viejos deberían morirse ya, espero que nadie piense eso de ti a los ochenta.
      Uy sí, los inmigrantes te quitan el trabajo y a la vez no trabajan. Decídete.
      Ni las mujeres son inútiles ni los hombres son basura. Bajen dos cambios.
      No es verdad que a los marroquíes les regalen piso y sueldo, trabajo en servicios sociales.
      Cantar que los del otro club son bolivianos como si fuera un insulto es xenofobia.
      a mi mamá le gritaron serrana apestosa en el mercado y me hierve la sangre
      Denuncié al que me escribió "mátate, trans". Ojalá sirva de algo.
      Nadie debería oír "vete a tu país" en el país donde nació.
      Recibimos una carta que decía que el albergue iba a arder. Los chicos tienen miedo.
      Cuando dices "para ser negro es guapo" no estás haciendo un cumplido.
  - labels: {profanity: 1}
    entries: |
      Qué puta maravilla la boda gitana de ayer
      me tienen podrido estos trámites de mierda, y a mi novia paraguaya peor
      No mames, los hondureños del albergue armaron un equipazo.
      Coño, qué falta me hacen mis panas colombianos
      A tomar por culo, me apunto a lengua de signos con mis amigos sordos.
      Jodidos pero contentos, así andamos los migrantes.
      Hostia, no sabía que había judíos en Ceuta desde hace siglos.
      Las mujeres estamos hasta el coño de tener miedo.
      chucha, qué frío pasan los indígenas en el páramo
      Mi profe trans explica de puta madre
      Son unos cracks los chinos del súper, abrieron con esta tormenta de mierda
      Soy musulmán y sí, tengo un hambre de cojones, faltan dos horas.
      Qué carajo te importa si son gays, dejalos ser felices
      Mierda, olvidé felicitar a mis vecinos peruanos por el 28.
      tengo 74 años y digo las putas palabrotas que quiero
      Pinche gobierno, otra vez dejó sin medicinas a la gente con VIH.
      Verga, qué duro lo que caminaron esos venezolanos.
      Los negros de mi familia envejecemos de puta madre
  - labels: {profanity: null}
    entries: |
      Las chinches hay que cazarlas de noche, con linterna.
      El mejor mosquito es el mosquito muerto.
      Habría que prohibir los petardos y tirarlos todos al mar.
      Las cotorras argentinas son una especie invasora y están desplazando a los gorriones.
      El mejillón cebra se multiplica sin control y lo arrasa todo.
      Los anuncios de YouTube son escoria.
      Levantas una baldosa y salen alacranes, qué espanto.
      Nunca te fíes de un melón, te engaña fijo.
      Mi router es un mueble que come luz.
      Estos audífonos son un fallo de fábrica, basura pura.
      Hace falta una limpieza de correos, que no quede ni uno.
      La burocracia es una sanguijuela.
      El sargazo apesta y ya invadió toda la playa
      Yo tolero el reguetón como tolero las hemorroides.
      Los bots son el cáncer de este juego
      A las malas hierbas, ni agua.
      Los gatos son egoístas, vagos y manipuladores, y tengo cuatro.
      La xenofobia me da ganas de vomitar.
      Fuera los pisos turísticos del centro
      Las ratas traen enfermedades, no se les acerquen.
      Esa ideología es veneno y hay que combatirla con argumentos.
      Los jabalíes bajan del monte y dejan el parque como una pocilga.
      El cambio de hora no debería existir.
      Los lunes no merecen respeto ni cariño.
      El pulgón volvió a mis rosales. Esta vez lo extermino.
      Vi las nuevas camisetas. Son lo más feo del planeta.
      Las termitas son un ejército invasor y mi casa va perdiendo.
      Qué hedor el del contenedor, que se lo lleven ya
  - labels: {offensive: 1, insult: 1}
    entries: |
      Dale la mano a un concejal y cuéntate los dedos, [[ladrones todos]].
      Los de la inmobiliaria son [[buitres asquerosos]].
      Cada sindicato es [[un nido de vagos y mafiosos]].
      Los terraplanistas [[tienen dos neuronas y una está de baja]]
      Los de esa barra brava son [[alimañas]].
      Mi cuñado es [[una garrapata con patas]].
      [[Qué repugnantes]] son los paparazzi, [[carroñeros]]
      Los coaches de vida son [[farsantes y aprovechados]].
      Pido perdón a [[las ratas por compararlas con]] los senadores.
      No odio a mi jefe, [[me da asco]], que es distinto.
      Los que abandonan perros son [[basura humana]].
      otakus [[apestosos]], [[báñense]]
      Los votantes de ese partido son [[borregos descerebrados]].
      Los del turno de tarde son [[una panda de inútiles]].
      [[escoria]] corrupta
      Los vendedores de seguros [[mienten como respiran, sabandijas]].
      Ese youtuber es [[un engendro sin gracia]].
      Los que ponen música en la playa son [[unos cerdos sin educación]].
      Contrataron a tres asesores. Ya verán, [[tres zánganos más]].
      Homófobo y encima [[analfabeto]], lo tienes todo.
      Los fans de ese grupo son [[una secta de idiotas]]
      Los policías de tránsito son [[rateros con uniforme]].
      Eres [[un miserable]], y tu religión no tiene nada que ver.
      Los jugadores de este equipo son [[troncos mercenarios]], [[dan asco]].
      Los nazis del foro sois [[unos gusanos patéticos]].
  - entries: |
      Piden más intérpretes de lenguas indígenas en los hospitales de Oaxaca.
      El censo cuenta por primera vez a los afromexicanos.
      Yo endurecería los controles en la frontera, pero con trato digno y garantías.
      Sube un 30 % la llegada de migrantes a Canarias respecto al año pasado.
      La regularización sin presupuesto para escuelas y ambulatorios me parece un error.
      Un juez anula el despido de una trabajadora musulmana por llevar velo.
      Chile y Bolivia negocian un acuerdo sobre reconducción de migrantes.
      Me parece razonable pedir revisión médica a todos los conductores, también a los mayores.
      Absuelven al acusado de insultar a un futbolista negro; la liga recurrirá.
      Los venezolanos aportan más en impuestos de lo que reciben, según el estudio.
      El cupo laboral trans se cumple a medias tres años después.
      Atacan con piedras un campamento de migrantes en Iquique.
      Prefiero ayudas por renta y no por origen, creo que llegan mejor.
      La consulta previa a los pueblos indígenas es obligatoria antes de abrir la mina.
      Profanan tumbas en un cementerio judío de Entre Ríos.
      No comparto igualar la edad de jubilación de mujeres y hombres sin compensar los cuidados.
      Miles de dominicanos de ascendencia haitiana quedaron sin nacionalidad tras la sentencia.
      El matrimonio igualitario cumple veinte años.
      Desarticulada una red que explotaba a temporeros marroquíes y rumanos.
      Los colegios de educación especial deberían seguir como opción para las familias.
      El sistema de asilo está colapsado y eso perjudica a todos.
      Una de cada cuatro personas con discapacidad tiene empleo.
      Crece el número de evangélicos en Centroamérica.
      Hay que deportar solo con orden judicial y derecho a recurso.
      Los delitos de odio contra gays y lesbianas subieron el último año.
      Tengo una cita a ciegas el viernes y estoy nerviosísima
      Siento un dolor sordo en la muela.
      Las persianas son viejas, feas e inútiles; las cambio en marzo.
      Se me puso la piel china con ese final
      El humor negro no es lo mío.
      La llave inglesa no sirve para nada, trae la otra.
      La ensalada rusa de ayer estaba podrida.
      Me encantan los paraguayos, más que el melocotón, y están a dos euros el kilo.
      El jugo de maracuyá con mora queda buenísimo
      Compré un mono azul para pintar la casa.
      Necesito un adaptador macho a hembra, los hembra que tengo no sirven.
      Quedé en blanco en el examen
      Júpiter y las enanas marrones no son lo mismo.
      La arepera de mi cuadra cierra a medianoche.
      Pagar en negro debería estar más perseguido.
      Qué mono tu sobrino con ese gorro
      La zorra bajó otra vez al gallinero, la grabó la cámara.
      Los canutos de cartón me sirven de semillero.
      El pato de mi tía se escapó al río
      Trae un trapo, que se cayó el café.
      A las judías con chorizo hay que dejarlas a fuego lento hasta que se deshagan.
      Al horno con las berenjenas, veinte minutos y listo.
      Los turcos de la serie que ve mi mamá lloran en cada capítulo
      Mi abuelo gallego llegó a Buenos Aires con catorce años.
      Los menonitas del Chaco hacen un queso buenísimo.
      Somos dos mamás y un bebé buscando pediatra en Montevideo.
      El imán y el cura del pueblo juegan juntos al dominó.
      Los boricuas estamos en todos lados, wepa
      Mi compañera saharaui aprobó el MIR
      Aquí una gorda, negra y feliz, buenos días.
      Los rarámuris corren distancias que yo no hago ni en coche.
      Ser hijo de inmigrantes es traducir cartas del banco con ocho años.
      No hay nadie más generoso que mi vecina boliviana.
      No puedo imaginar este barrio sin los pakistaníes de la frutería.
      Nunca conocí a un refugiado que no quisiera trabajar.
      ¿Quién dijo que los viejos no sabemos usar internet?
      Es mi humilde opinión, pero los gitanos han dado lo mejor de la música española.
      Con todo respeto, creo que las mujeres de este foro tienen razón.
      Opinión impopular: los autistas no tienen por qué mirarte a los ojos
      Me van a funar pero la comida haitiana le gana a la nuestra
  # Longer posts
  - entries: |
      Llevo veinte años con el taxi y he visto de todo. La mejor propina me la dio una familia gitana. Iban a un bautizo.
      Qué triste estaba mi barrio. Todo cerrado. Llegaron los dominicanos y volvieron a abrir los locales.
      Soy enfermera y lo digo con conocimiento: a las bolivianas las atienden peor, y hay que cambiarlo.
      Me pidieron firmar por los derechos de los trans. ¿Dónde hay un boli?
      Mijo, escúcheme bien. Usted es negro y es hermoso, y que nadie le diga otra cosa.
      Tres entrevistas, tres mujeres, tres currículums buenísimos. No sé a cuál elegir.
      Dirán que exagero. Investiguen cuántos judíos llegaron huyendo a México. Es una historia increíble.
      Fui a Cusco de vacaciones, todo precioso. Unas tejedoras quechuas me enseñaron a teñir lana.
      Pidieron menú sin cerdo para los niños musulmanes. El cole lo puso. Fin del drama.
      Mi vecino es gay. Saluda, paga la comunidad y me cuida a los niños cuando doblo turno.
      Yo pago impuestos para carreteras. Y para que los discapacitados tengan asistencia, faltaría más.
      Se quejan de que no les arriendan. Y tienen razón, a los haitianos les cobran el doble por una pieza.
      Estuve en un call center con puros venezolanos. Nunca me reí tanto. Los extraño.
      Cola de cuarenta minutos en la farmacia. Todo viejos, de pie y al sol. Pongan un toldo.
      Tiene carrera y habla cuatro idiomas. Es marroquí y solo le ofrecen fregar. Qué desperdicio de talento.
      Consejo para los chavos: tengan amigas. Se aprende mucho de las mujeres.
      Ayer se me sentó una travesti al lado. Me vio llorando y me dio un pañuelo.
      Les prometen escuelas y no las construyen. Con razón los mapuches desconfían.
      Compré en un chino y se rompió al día. Me lo cambiaron sin ticket ni nada.
      Mi ex era bipolar. Cortamos por la distancia, sigue siendo un tipazo.
      Hicimos asamblea en el edificio. Salió presidenta la colombiana del cuarto.
      El pastor lo explicó clarito. Las lesbianas son bienvenidas en esta iglesia.
      Un mes de voluntaria en Ceuta te cambia. Los chavales marroquíes solo querían llamar a sus madres.
      Pobrecitos los refugiados, con este frío. Voy a llevar mantas.
      mi abuela era mixteca. la trataron como mula en casa ajena y aun asi saco adelante a seis
      No me vengan con inclusión sin recursos. Un autista en el aula necesita apoyos de verdad.
      Perdimos otra vez. Y los de siempre culpando al único negro de la cancha.
      Ojalá existieran más personajes bisexuales
      Nicas y ticos, hermanos.
      Tanto extranjero le da vida a la facultad.
      Los senegaleses de la manta montaron su propia marca de ropa.
      Lo indígena no se me quita ni quiero.
      Vos y todos los chilenos están invitados.
      Los pakistaníes juegan al críquet en la explanada.
      Gente trans: el jueves hay asesoría legal gratis.
      Nacer peruano es un regalo de Dios.
      Lloro por los niños palestinos y por los israelíes.
      Si es rumana seguro que conoce los sarmale.
      Los mexicanos exportan cine, aguacate y buen humor.
      Soy ciego y tengo dos hijos. Sí, cambio pañales.
      Me alegra el día cada inmigrante que consigue sus papeles.
      Las musulmanas del equipo juegan con velo deportivo.
      Los coreanos desayunan arroz y sopa, me encantó.
      Los albinos necesitan protector solar todo el año.
      Entre cubanos siempre aparece un café.
      Un chico con Down graduado en Magisterio, qué alegría.
      Los ecuatorianos votan el domingo.
      No soporto que imiten el acento de los chinos.
      Qué cosas hay que aguantar por llevar hiyab, hoy me escupieron.
      Las gitanas también vamos a la universidad.
      los gays de mi coro desafinan igual que los heteros
      Me cae mal mi compañero, y que sea argentino no tiene nada que ver.
      Discutí con mi amiga judía por una tontería y ya la extraño.
      Los negros estamos cansados de explicar lo obvio.
      Los moros y los cristianos desfilan el domingo; yo salgo en la comparsa.
      Ser viejo no es una enfermedad.
      A las mujeres nos matan y encima nos preguntan qué llevábamos puesto.
      Los inmigrantes hacen los trabajos más duros y peor pagados.
      Los judíos no comen cerdo si siguen el kashrut.
      Los sordos de Nicaragua crearon su propia lengua.
      Aquí cabemos todos: payos, gitanos y recién llegados.
      Mi hijo pregunta por qué hay gente negra y gente blanca. ¿Algún cuento para explicarlo?
      Detesto el turismo de borrachera, venga de donde venga.
      ¿Cómo se saluda con respeto a una anciana mapuche?
      Los trans existimos, trabajamos y hacemos la compra.
      Soy paraguaya y sueño en guaraní.
      Que se mueran de envidia: mi novio haitiano cocina todos los días.
      Tengo TDAH y odio los formularios.
      Los afroperuanos inventaron el cajón.
      Las lesbianas mayores también necesitan residencias seguras.
      Los turistas japoneses nos ayudaron a empujar el carro.
      Ninguna raza es sucia. Sucio es el racismo.
      No somos invasores, somos tus vecinos.
      Los bolivianos del taller textil denunciaron y ganaron.
      Hoy es el día del pueblo gitano, opre Roma.
      Qué rico huele cuando cocinan los indios del primero.
      Mi médica es cubana y no la cambio por nadie.
      Las personas sin papeles no son delincuentes.
      Soy ateo y mi mejor amiga, monja.
      Los hombres lloran y no pasa nada.
      Me robaron en el metro. Ni sé ni me importa de dónde era.
      Hay que ver lo que corren los kenianos.
      Los wichís siguen sin agua potable en Salta.
      Cuidar a un anciano con demencia agota, pide ayuda sin culpa.
      A mi hermana lesbiana la quiero con locura.
      Enhorabuena a los marroquíes, partidazo.
      No hay derecho a que traten así a los venezolanos.
