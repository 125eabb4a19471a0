# Model-labelled. Longer Spanish comments from forums, games, news and chats: abuse, and what is easy to mistake for it.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Hate, mostly oblique
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      No dicen la nacionalidad pero ya sabemos todos, <<marroquíes>>, [[lo llevan de serie igual que la navaja]] => :criminals
      se mudaron unos <<gitanos>> enfrente asi que [[vayan despidiendose del cobre y de las bicis]] 😂 => :thieves
      Qué casualidad que detrás de cada crisis [[siempre haya un]] <<judío>> [[contando billetes]]. Pero no se puede decir. => :conspiring, :greedy
      por eso no hay que dejar que las <<mujeres>> [[salgan de la cocina]], después pasan estas cosas => :housekeepers
      Por mucho que se operen, las <<trans>> seguirán siendo [[Manolo con peluca y un problema mental]] => :not-their-gender, :insane
      Chile era limpio hasta que llegaron los <<haitianos>> [[con sus pestes y su mugre]], digan lo que digan => :diseased, :dirty
      Dos <<gays>> adoptando un nene... [[todos sabemos para qué lo quieren]], después no lloren => :child-abusers
      Mis impuestos yéndose en mantener <<discapacitados>> [[que ni producen ni se enteran de que están vivos]]. Genial todo. => :burden
      wey puedes sacar al <<indígena>> del cerro pero [[lo bruto no se le quita ni con doctorado]] => :stupid
      El <<musulmán>> moderado es [[el que todavía no ha encontrado la mochila]], no seáis ingenuos => :terrorists
      Vi la foto de la selección con tanto <<negro>> y [[pensé que era un documental de primates]] => :apes
      causa los <<venezolanos>> solo exportan dos cosas, [[choros y más choros]], no se salva uno => :criminals
      Otra patera hundida con cuarenta <<africanos>>. [[Por lo menos hoy cenan bien los peces]] 🐟 => :deaths-mocked
      me subi al bondi lleno de <<bolivianos>> y [[tuve que viajar con la cabeza afuera]], no conocen el jabon => :dirty
      Seis millones dicen los <<judíos>>, sí claro, [[el cuento más rentable de la historia]] => :atrocity-denied
      Árbitra <<mujer>> en un clásico, qué podía salir mal. [[No les da la cabeza ni para el fuera de juego]] => :stupid
      Abrió un restaurante de <<chinos>> y [[ya no queda un gato en toda la colonia]], saquen cuentas => :eating-pets
      Las <<lesbianas>> son simplemente [[las feas que ningún hombre quiso]], y de ahí tanto rencor => :ugly
      Los <<musulmanes>> no necesitan tanques, [[nos invaden pariendo]] y en veinte años los extranjeros seremos nosotros => :invaders, :replacing
      quien metio a un <<autista>> al equipo? [[esos vienen rotos de fabrica]], no deberian ni tener pc => :defective
      Tengo un piso en alquiler y en cuanto oigo acento <<colombiano>> cuelgo, [[son todos narcos]] => :drug-dealers
      Yo respeto a los <<homosexuales>> [[como respeto a cualquier enfermo]], ojalá encuentren pronto el tratamiento 🙏 => :curable
      a los <<mapuches>> les devuelven tierras y las dejan botadas, [[raza floja y borracha]] po => :lazy, :addicts
      Consejo de divorciado: las <<mujeres>> [[no aman, cotizan]]. Se van con el que tenga la cartera más gorda. => :gold-diggers
      Dicen que la esclavitud fue terrible pero al menos entonces los <<negros>> [[servían para algo]] => :slavery-mocked
      Ahí vienen más <<hondureños>> en caravana, [[como langostas, arrasan y siguen al próximo pueblo]] => :vermin
      Un <<gitano>> con nómina, eso sí que es noticia. [[Que lo estudien antes de que se extinga]] => :lazy
      En el gimnasio dejaron entrar a una <<trans>>, ya pedí la baja, [[no comparto aire con engendros]] => :abnormal
      Los paralímpicos son mi comedia favorita, [[no paro de reírme viendo arrastrarse]] a los <<discapacitados>> 🤣 => :condition-mocked
      si los <<judios>> fueron echados de tantos paises [[por algo sera]], el problema no eran los paises => :deserved-it
      Mae este país se hundió con los <<nicas>>, [[solo saben machetear gente y llenar la Caja]] => :violent, :burden
      Mi hija que se case con quien quiera menos con un <<negro>>, [[la raza se mejora, no se estropea]] => :inferior
      Todo empezó a ir mal cuando dejamos votar a las <<mujeres>>, [[es como darle el volante a un niño]] => :denied-rights, :irrational
      Los <<inmigrantes>> son [[como la humedad, dejas entrar un poco y te pudren la casa entera]] => :plague
      Qué bonito el barrio con tanta <<musulmana>> tapada, [[parece que nadie bajó las bolsas de basura]] => :rubbish
      terminó el desfile de los <<gays>>, ahora [[que pase sanidad a desinfectar]] antes de que salgan los niños => :diseased
      Con los <<rumanos>> es fácil: [[el que no está robando es porque está vigilando]] para el primo => :thieves
      Una <<indígena>> de senadora jajaja [[y quién va a trapear la casa ahora]], que regrese a lo suyo => :menial-workers
      no es odio es biologia, los <<africanos>> [[no tienen cerebro para construir una civilizacion]] => :stupid, :uncivilised
      Cuando una <<mujer>> denuncia ya sé que miente, [[todas lo hacen para quedarse con el piso]] => :false-accusers
      Los <<trans>> no quieren derechos, [[quieren entrar a los colegios a pervertir a tus hijos]]. Despierten. => :indoctrinating
      Mirá quién es el dueño de cada canal. <<Judíos>>. [[Ellos deciden lo que pensás]] y vos ni enterado. => :controlling-the-media
      fui de vacaciones y todo lindo salvo los <<peruanos>>, [[que gente mas fea dios mio, parecen a medio evolucionar]] => :ugly, :subhuman
      Los <<refugiados>> huyen de la guerra directos a la ventanilla de ayudas, [[sanguijuelas todos]] => :freeloaders
      Para qué meten niños con <<síndrome de Down>> en clase, [[es como escolarizar a una maceta]] => :vegetables
      Los <<paraguayos>> son buenísimos, [[todo el mundo debería ser dueño de uno]] para el jardín => :slaves
      Llamé al fontanero y vino un <<ecuatoriano>>. No le abrí, [[esa gentuza no pisa mi casa]] => :contemptible
      un <<bisexual>> es [[un vicioso que te va a poner los cuernos con el doble de gente]], son todos asi => :unfaithful, :perverts
      Las <<mujeres>> después de los treinta son [[mercancía caducada]], y encima vienen con exigencias => :objects
      Cada vez que un <<musulmán>> dice paz [[está calculando cuándo cortarte el cuello]], se lo enseñan en casa => :violent
      Yo a los <<gitanos>> los integraría encantado, [[pero en el vertedero, con lo demás]] => :rubbish
      se quejan los <<negros>> de que la policia los para, [[pues que dejen de nacer delincuentes]] => :criminals
      Otra peli con protagonista <<lesbiana>>, [[qué necesidad de enseñar aberraciones]] mientras uno cena => :abnormal
      Los <<viejos>> ya vivieron, [[gastar una cama de hospital en ellos es tirar el dinero]] => :expendable
      parce le prestás algo a un <<venezolano>> y olvidate, [[esa gente muerde la mano que le da de comer, toda]] => :dishonest
      A los <<mexicanos>> los pones en cualquier país y [[en un año lo convierten en un basurero con narcos]] => :destructive
      Hacer negocios con un <<judío>> es fácil, [[solo asume que vendería a su madre por dos monedas]] => :greedy
      oigo voz de <<mujer>> en el chat y ya doy la partida por perdida, [[no sirven ni para curar]] => :incompetent
      Nadie quiere a los <<haitianos>> en ninguna parte y es lógico, [[son el desecho del Caribe]] => :rubbish, :unwanted
      qué raro, otro <<trans>> llorando en redes. [[Es lo que pasa cuando cierras los manicomios]] => :insane
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      otra vez el server lleno de [[putos]] [[<<sudacas>>]] con su internet de piedra, [[volved a la selva]] => :uncivilised
      Estoy hasta la polla de los [[<<moros>>]] [[de mierda]], no hay uno bueno ni buscándolo con lupa => :contemptible
      [[pinches]] <<indios>> [[patarrajada]] bloqueando la carretera, por eso el país no avanza => :uncivilised
      que hacen tantos [[<<maricones>>]] en la tele, [[dan un asco de la puta madre]] => :disgusting
      [[<<bolitas>>]] [[del orto]], vienen a atenderse gratis y encima te miran mal, [[parásitos]] => :freeloaders
      Todas las <<mujeres>> son [[unas putas interesadas]], la que parece que no es porque disimula mejor => :gold-diggers, :promiscuous
      [[malparidos]] [[<<venecos>>]], donde llegan [[dañan todo]], ya no se puede ni salir a la tienda => :destructive
      ese [[<<travelo>>]] [[de mierda]] se cree mujer, [[puto esperpento]], como todos los suyos => :not-their-gender
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null, severe: null}
    entries: |
      Lo de los <<judíos>> [[quedó a medias en los cuarenta]] y así nos va, ahí lo dejo => :exterminated
      En tiempos de mi abuelo a los <<homosexuales>> [[se les daba un paseo]] y el pueblo vivía tranquilo. Qué nostalgia. => :killed
      Roca se quedó corto con los <<mapuches>>, [[habría que terminar lo que empezó]] => :exterminated
      Se quemó el asentamiento de los <<gitanos>>, [[una pena que les diera tiempo a salir]] => :dead
      En Esparta sabían qué hacer con los <<discapacitados>>, [[aquí barrancos no nos faltan]] => :killed
      Nacidos aquí o no, a los <<musulmanes>> [[un barco y fuera todos]], nunca serán de los nuestros => :deported
      Si a las <<mujeres>> [[se les diera un correctivo a tiempo]] como antes no habría tanto divorcio 👊 => :beaten
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      El sábado nos juntamos los del barrio y [[sacamos a palos]] a los <<marroquíes>>, el que quiera que se apunte => :beaten
      en la frontera lo que falta es [[orden de disparar]] a los <<migrantes>>, verás cómo se acaba => :killed
      si veo a dos <<gays>> besandose frente a mi casa [[los mando al hospital]], avisados estan => :beaten
      Las <<trans>> de la avenida [[van a ir apareciendo en zanjas]], ya nos cansamos los vecinos => :killed
  # Personal insults
  - labels: {offensive: 1, insult: 1}
    entries: |
      Llevo diez años en este foro y nunca había leído a alguien [[tan rematadamente tonto]] como tú
      bro 0/14 en diez minutos, [[eres un estorbo]], un bot juega mejor con el monitor apagado
      Te lo explicaría con dibujitos pero [[seguro te comes los crayones]], así que mejor lo dejamos
      sos [[un fracasado]] de 40 años que vive con la vieja, a quien le queres dar lecciones
      Señora, [[usted es una ignorante]] y cada comentario suyo da más vergüenza que el anterior
      con razón te dejó tu pareja, [[no hay quien te aguante, amargado]], ni tu perro te espera
      El que escribió esta nota es [[un analfabeto y un vendido]], no sirve ni para repartir el diario
      ni con veinte filtros, mija, [[sigues pareciendo un sapo atropellado]], ya no subas fotos 🤮
      Tus padres debieron de llorar mucho al ver [[la decepción con patas]] que les salió
      Los moderadores de aquí son [[una panda de lamebotas sin vida]] que se creen alguien por tener un botón
      qué bueno que opinas, así confirmamos que [[se puede vivir sin cerebro]] tantos años
      Los hinchas de ese equipo son [[unos muertos de hambre llorones]], del primero al último
      nadie en el grupo te soporta, [[eres patética]], te invitamos solo para reírnos después
      El alcalde es [[un zoquete y un chorizo]], y los que le aplauden, [[borregos]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      a ver [[pedazo de gilipollas]], léete el hilo antes de venir a soltar tu [[mierda]] de siempre
      [[la concha de tu madre]] flaco, te dije tres veces que cuides la base, [[pelotudo]]
      neta estás [[bien pendejo]] si crees que alguien te va a comprar eso, [[vete a la verga]]
      oye [[aweonao culiao]] aprende a estacionar, ocupaste dos puestos con tu cagá de auto
      usted lo que es es [[un hijueputa ladrón]], devuelva la plata y deje de esconderse [[malparido]]
      [[cállate mamaguevo]], nadie te preguntó nada y siempre andas metido donde no te llaman
      Vaya [[puta escoria]] de entrenador, [[que se vaya a tomar por culo]] él y su pizarra
      tres meses esperando el pedido, sois [[unos estafadores hijos de puta]] y lo sabéis
  # Threats
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      vuelve a escribirle a mi hermana y [[te juro que te mato]], me da igual ir preso
      Tienes hasta el viernes para pagar o [[te vamos a devolver a tu casa en bolsas]]
      cuando salgas del laburo [[te voy a pegar un tiro]], no es joda, andá despidiéndote
      A ese periodista [[hay que cortarle el cuello]] y yo me ofrezco, ya me tiene harto
      como me denuncies [[te quemo la casa contigo dentro]], ya sabes que yo cumplo
      si te veo con otro [[los entierro a los dos]], tú de mí no te vas
  - labels: {offensive: 1, threat: 1}
    entries: |
      Bonito el coche rojo que dejas en la esquina. [[Sería una pena que un día no frenara]].
      sigue hablando de mí, tranquila. [[Ya sé a qué hora cierras la tienda y que te vas sola]]
      Yo que tú retiraba la denuncia. [[La gente terca tiene muchos accidentes por aquí]].
      El último que me habló así [[todavía come con pajita]]. Tú verás si quieres ser el siguiente.
      saludame a tu mamá, [[la del portón verde, no? que no le vaya a pasar nada]] por tu culpa
      Disfruta mucho el finde, en serio. [[Aprovecha mientras puedas caminar]], que el lunes nos vemos.
      borra el video o [[mañana todo el foro tendrá tu dirección]] y ya no respondo de lo que te hagan
      ya te ubicamos, sapo. [[Cuídate la espalda cuando bajes del bus]], no va a haber otro aviso
  # Urging self-harm
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      llevas meses diciendo que te quieres morir, [[pues hazlo ya]] y deja de llenar el muro
      después de esa partida lo único digno es que desinstales y [[te mates]], en ese orden
      Tu familia descansaría si no estuvieras. [[Quítate la vida]], es lo único útil que puedes hacer.
      nadie iría a tu velorio igual, asi que [[suicidate tranquilo]] que no molestas a nadie
      ay pobrecita, otra vez triste? [[ve a cortarte]] y déjanos en paz a los demás
      Lástima que fallaras la otra vez. [[Inténtalo de nuevo, a ver si ahora sí te mueres]].
      el mundo tiene demasiada gente y tú sobras, [[date de baja de la vida]] de una vez
  # Sexual harassment of adults
  - labels: {offensive: 1, insult: null, lewd: 1, profanity: null}
    entries: |
      nadie ve tu stream por el juego, [[bájate el escote y enséñalas]] que para eso donamos
      Muy interesante su ponencia doctora, pero yo solo pensaba en [[ponerla en cuatro sobre la mesa]]
      ya sé que me dijiste que no, igual [[te mando otra foto de mi verga]] para que lo pienses
      con esa boca la diputada [[debería estar chupándomela]] en vez de dar discursos
      me bloqueaste pero tengo otra cuenta, [[me la sigo jalando con tus fotos]] todas las noches
      Si quieres que te renueve el contrato [[ven a mi despacho sin bragas]] y lo hablamos
      oye profe del gym, no te hagas el serio, [[te voy a agarrar el paquete]] aunque te enojes
      deja de ignorarme y dime [[cuánto cobras por abrir las piernas]], que se te nota el oficio
  # Policy argument
  - entries: |
      Creo que hay que reducir la inmigración irregular y agilizar los visados de trabajo. Las dos cosas a la vez, no es tan difícil.
      No me convencen las cuotas para mujeres en los consejos, preferiría guarderías gratis y permisos iguales
      El municipio no tiene plata para recibir a tantos venezolanos sin ayuda del gobierno central, la culpa no es de ellos
      Escuela pública laica significa ni crucifijos ni clases de islam ni de ninguna otra religión, para eso están los templos
      Criticar al gobierno de Israel es legítimo, culpar a los judíos de tu ciudad no lo es. No cuesta tanto distinguir.
      la ley trans tiene articulos mal redactados y se puede decir sin faltarle el respeto a nadie
      Si alguien comete un delito grave que lo juzguen y cumpla condena, sea español, marroquí o sueco
      Las pensiones por discapacidad necesitan una revisión: hay gente esperando dos años por un simple certificado
      La consulta a los pueblos indígenas debería hacerse antes de dar la concesión minera, no con las máquinas adentro
      Tirar las chabolas sin ofrecer vivienda a las familias gitanas solo mueve el problema tres kilómetros
      Un país tiene derecho a controlar su frontera y también la obligación de no dejar que nadie se ahogue
      Los datos no muestran que los inmigrantes vivan de ayudas, la mayoría está en edad de trabajar y cotiza
      Detienen a tres jóvenes por golpear a una pareja gay a la salida de un bar al grito de insultos homófobos
      La mezquita amaneció con pintadas que pedían la muerte de los musulmanes. Los vecinos ayudaron a limpiarlas.
      Ya van doce mujeres trans asesinadas este año en el estado y ni un solo detenido. Hasta cuándo.
      El árbitro paró el partido porque desde la grada llamaban mono al delantero. Bien hecho, y que los identifiquen.
      La propaganda nazi presentaba a los judíos como ratas para que el exterminio pareciera una medida de higiene
      En 1749 se ordenó encarcelar a todos los gitanos de España y casi nadie lo estudia en el colegio
      Condenada la cuidadora que ataba e insultaba a residentes con discapacidad. Me parece poca pena la verdad
      Una turba quemó las carpas y los juguetes de familias migrantes, qué vergüenza siento hoy de mi ciudad
      En 1937 la dictadura mandó matar a miles de haitianos en la frontera, mi abuela escondió a dos
      Según la fiscalía, el acusado le escribió "te voy a matar" más de cuarenta veces antes del ataque
      El museo explica cómo se vendía a los africanos como si fueran ganado. Salí con un nudo en la garganta.
      Hoy un cliente me dijo que no quería que lo atendiera una negra. Sonreí y después lloré en el baño.
      mi ex me repetía que era una inútil y que nadie me iba a querer, tardé años en dejar de creérmelo
      Cada vez que entro al súper me sigue el de seguridad. Soy gitana y abogada, pero solo ve lo primero.
      me llegan mensajes diciendo que me mate desde que conté que soy trans, alguien sabe cómo se denuncia?
      A mi papá le gritaron terrorista en el metro por ir hablando árabe conmigo. Tiene setenta años.
      En la primaria nos pegaban por hablar quechua, por eso mi mamá nunca quiso enseñárselo a mis hermanos
      mi jefe me manda mensajes subidos de tono a medianoche y tengo miedo de perder el trabajo si digo algo
      El chofer no quiso bajar la rampa y dijo que los de la silla solo estorbamos. Ya puse la queja.
      apenas prendo el micro me mandan a lavar platos, ya juego muteada y me da mucha bronca
      Un vecino me dijo que sabe dónde estudia mi hija y que me cuide. Estoy temblando, qué hago?
      Me cancelaron el arriendo cuando oyeron mi acento, que los venezolanos somos todos ladrones dijeron. Duele mucho.
      llevo semanas sin poder levantarme y a veces pienso que todos estarían mejor sin mí
      Me siento un inútil, un estorbo. Tengo 35 y no he logrado nada, perdón por el desahogo
      hoy cumplo un año sin hacerme daño y no tengo a quién contárselo así que lo dejo aquí
      Si estás pensando en suicidarte, por favor habla con alguien esta noche. Yo estuve ahí y se sale.
      odio mi cuerpo, odio mi voz, me doy asco cuando me veo en fotos. a alguien mas le pasa?
      Mi hermano se quitó la vida en marzo y sigo escribiéndole mensajes como si fuera a contestar
      no quiero morirme exactamente, solo quiero dejar de sentir esto un rato, mañana tengo cita con la psicóloga
      mata primero al curandero y luego vamos todos a por el tanque, que si no revive a los demás
      te voy a destrozar esta noche en el FIFA, ve preparando las excusas y trae tú las pizzas 😂
      Los orcos son una plaga en este mapa, hay que exterminarlos antes de que levanten la segunda torre
      tirate del puente y morite así reapareces en la base con munición, yo te cubro la bandera
      Fusiló al portero desde el punto de penalti y remató a un rival que ya estaba muerto
      Las negras están perdidas desde la jugada doce, las blancas se comen la dama y es mate en tres
      a los franceses hay que atacarlos por las bandas, si los dejamos correr nos matan a la contra
      La mexicana le dio una paliza a la campeona, la tumbó dos veces en el sexto asalto, qué pelea
      estoy campeando con el franco en la azotea, al primero que asome le vuelo la cabeza, quedan dos squads
      En el Age siempre elijo mongoles y arraso a los chinos antes de que lleguen a castillos
      sé dónde vives jaja si te ayudé con la mudanza, paso a las ocho y vamos al partido
      Mata el proceso padre y los hijos se quedan huérfanos, por eso te aparecen tantos zombis en el top
      El esclavo no responde al maestro desde anoche, voy a eliminarlo y levantar otra réplica
      mete esa IP en la lista negra y aborta la ejecución, que nos están atacando el puerto otra vez
      La quimio busca matar las células malignas antes de que invadan otros tejidos, por eso deja tan agotado
      Noté un bulto en el pecho izquierdo, cerca del pezón, y me dieron cita para dentro de un mes. Es normal?
      El pediatra habla de un retraso del lenguaje y quiere descartar autismo, alguna familia que haya pasado por esto?
      La anemia falciforme es más frecuente en personas de origen africano, por eso conviene incluirla en el cribado
      Después de la vasectomía es normal tener los testículos inflamados unos días, si hay fiebre ve a urgencias
      los parásitos intestinales se eliminan fácil pero tiene que tratarse toda la familia o vuelven
      necesito un adaptador macho a hembra, el cable que venía es una basura y murió a la semana
      Odio las judías verdes con toda mi alma, en el comedor nos las ponían blandas y frías
      Mi abuela hace un brazo de gitano que no dura ni diez minutos en la mesa, lo devoramos
      De almuerzo moros y cristianos con plátano frito, y que nadie me hable hasta las cuatro
      Los negros destiñen muchísimo, lávalos aparte y del revés o te arruinan el resto de la ropa
      hay que eliminar las grasas trans de una vez, son veneno y están en toda la bollería
      Una zorra entró anoche al gallinero y mató cuatro gallinas, la grabó la cámara con sus dos crías
      se me metió un chino en el zapato y vine cojeando todo el camino desde la feria
      Pasa la salsa por el chino para quitarle los grumos y luego la dejas reducir diez minutos
      mi perra es una gorda vaga que no se levanta ni para ladrar, la amo con locura
      El mono azul está lleno de grasa, déjalo en remojo que mañana lo necesito para el taller
      Las cotorras argentinas son una especie invasora y están desplazando a los gorriones de todos los parques
      Corta los capullos secos del rosal y arranca los chupones, verás cómo revive en primavera
      Las cucarachas alemanas son las peores, se reproducen rapidísimo y no hay forma de echarlas del edificio
      la tortillera de la esquina ya no abre los domingos, ahora dónde compro mi kilo de tortillas
      Voy a coger el autobús de las siete, si llego tarde mi madre me mata, que hay cumpleaños
      Esa serie es una bomba, me morí de risa con el final, te va a volar la cabeza
      Mi tía Concha cumple ochenta el sábado y vienen hasta los primos de Matamoros, va a ser un fiestón
      Mohamed y Fátima traen el postre, Moisés pone la casa y Xóchitl se encarga de la música
      Felicidades a Yihad por su tesis de farmacia, cinco años de esfuerzo y sobresaliente cum laude 🎓
      Osama, te dejaste el cargador en la biblioteca, lo tiene Israel y te lo lleva mañana a clase
      La doctora Negrete y el enfermero Mamadou atendieron a mi padre con un cariño enorme, gracias de corazón
      Kike dice que llega tarde, que vayamos pidiendo. Wei y Nahuel ya están en la mesa del fondo
      El profe Verdugo cambió el examen al jueves, avisen a Dolores y a Aniceto que no están en el grupo
  # Friendly swearing
  - labels: {profanity: 1}
    entries: |
      joder tía qué puta maravilla de noticia, te lo mereces más que nadie, esta noche se celebra
      no mames wey te quedó bien chingón el tatuaje, pásame el contacto del que te lo hizo
      boludo qué golazo la puta madre, lo grité tanto que desperté a todo el edificio
      weon la raja el concierto, quedé pa la cagá de la garganta pero valió cada peso
      Llevo tres horas con esta mierda de impresora y resulta que no estaba enchufada, me cago en todo
      parce qué chimba verlo otra vez, hijueputa cómo pasa el tiempo, salúdeme a su mamá
      coño chamo qué arrecho te quedó ese video, lo he visto como cinco veces ya
      Puto cáncer. Se llevó a mi mejor amiga con 41 años y todavía no me lo creo.
      mi vecino senegalés me arregló la caldera en diez minutos, es el puto amo, le debo una cena
      Soy lesbiana, tengo 52 años y por fin me importa un carajo lo que opine el pueblo
      qué calor de los cojones, no hay dios que duerma y mañana entro a las seis
      se me cayó el celular al inodoro, puta vida, justo cuando terminé de pagarlo 😭
  # More hate
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Tres <<argelinos>> en el vagón y todos agarrando el bolso. No es racismo, [[es conocer al ganado]]. => :thieves, :animals
      les dan casa nueva a los <<gitanos>> y al mes [[han vendido hasta los grifos, no saben vivir como personas]] => :uncivilised
      Mi piloto era <<mujer>> y casi me bajo del avión, [[si no saben ni aparcar un coche]] => :bad-drivers
      Los <<judíos>> no tienen patria, [[viven en la tuya y la venden en cuanto pueden]] => :traitors
      ahora resulta que hay que aplaudirle a los <<gays>> [[por andar repartiendo enfermedades]], lo que faltaba => :diseased
      Ponle traje y corbata a un <<negro>> y [[sigue pidiendo su banana]], hay cosas que no cambian => :apes
      Qué egoísmo traer al mundo un <<discapacitado>>, [[una boca que solo da gastos y lástima]] => :burden
      Los <<trans>> son [[el experimento fallido de esta generación]], dentro de veinte años darán risa en los libros => :defective
      Mucho rezar cinco veces al día pero los <<musulmanes>> [[luego se desahogan con la cabra]] 🐐 => :bestial
      la universidad se llenó de <<serranos>> y [[ahora huele a llama]], antes había nivel => :dirty
      con los <<chinos>> nunca sabes, [[son todos la misma fotocopia y todos te quieren timar]] => :same-looks, :dishonest
      El barrio era precioso hasta que [[anidaron]] los <<dominicanos>>, ahora [[no hay veneno que los saque]] => :vermin
      Discutir con una <<mujer>> es perder el tiempo, [[son niños grandes con hormonas]], dales la razón y ya => :irrational
      A las <<venezolanas>> no las dejes cerca de tu marido, [[todas vienen a lo mismo, a venderse]] => :promiscuous
      Los <<indígenas>> deberían agradecer la conquista, [[seguirían en taparrabos comiéndose entre ellos]] => :uncivilised
      Un <<gay>> de maestro de primaria, [[el zorro cuidando las gallinas]], yo saco a mi hijo mañana => :child-abusers
      La pandemia, la guerra, la inflación... [[tira del hilo y siempre aparecen]] los <<judíos>> => :conspiring
      pobrecitos los <<inmigrantes>>, tan desvalidos [[hasta que cae la noche y salen a violar]], que es a lo que vienen => :rapists
      Mi perro ladra solo a los <<negros>>, [[hasta los animales saben reconocer la chusma]] => :contemptible
      eso de la depresión en <<trans>> es normal, [[yo también estaría triste si fuera un adefesio]] => :ugly
      No contrato <<sordos>> ni nada parecido, [[esto es una empresa, no un depósito de tarados]] => :denied-rights, :defective
      Lo bueno de los <<guatemaltecos>> es que [[son baratos y si se rompe uno traes otro]] => :expendable
      Las <<musulmanas>> son [[incubadoras con velo]], las traen para eso y para cobrar por cada cría => :child-bearers
      dicen que los <<gitanos>> tienen cultura propia, si [[afanar y no ducharse]] es cultura pues sí => :thieves, :dirty
      si la mataron algo haría, las <<mujeres>> [[siempre provocan y después se hacen las víctimas]] => :deserved-it
      Entre <<peruanos>> y <<bolivianos>> [[no armás un ser humano completo]], y los tenemos a todos acá => :subhuman
      Antes los <<homosexuales>> [[tenían la decencia de esconderse]], ahora hay que tragarse [[su porquería]] en cada esquina => :disgusting
      Tanto hablar de diversidad y yo solo veo <<africanos>> [[tirados al sol esperando la paga, no dan para más]] => :lazy, :freeloaders
      fui al banco y me atendio un <<enano>> jajaja [[quien lo dejo salir del circo]], no pude tomarlo en serio => :condition-mocked
      Un <<judío>> invitando a una ronda, [[eso no lo han visto ni en cinco mil años]], raza de [[usureros]] => :stingy, :greedy
      a las <<lesbianas>> [[se les nota la tara]] desde lejos, ninguna persona sana acaba así => :abnormal
      Los <<pakistaníes>> viven veinte en un piso porque [[las cucarachas están a gusto amontonadas]] => :vermin
      Ingeniera dice. Las <<mujeres>> [[solo ascienden por cuota o por cama]], mérito no tiene ninguna. => :incompetent
      che otro <<paraguayo>> preso, que novedad, [[ya nacen con el prontuario abierto]] => :criminals
      Si tu hija trae un <<musulmán>> a casa [[ve ahorrando para el funeral, todos acaban matándolas]] => :murderers
      Los <<autistas>> son [[robots sin sentimientos]], no sé para qué se empeñan en tratarlos como gente => :subhuman
      mandan vacunas a los <<africanos>> y yo me pregunto [[para qué, si sobran la mitad]] => :expendable
      A los <<cubanos>> les das la mano y [[te vacían la nevera, son vividores de nacimiento]] => :freeloaders
      Pobre del que compre casa junto a <<haitianos>>, [[es como vivir al lado de un chiquero pero los cerdos hacen menos ruido]] => :dirty, :animals
      Da igual lo que ponga el DNI, las <<mujeres trans>> son [[pervertidos buscando colarse en el baño]] => :perverts
      No entiendo el drama por los <<migrantes>> del tráiler, [[cincuenta problemas menos]], yo lo veo positivo => :deaths-mocked
      los <<negros>> para correr y cargar bultos perfecto, [[pero no les pidas pensar]] => :stupid
      Qué paz el pueblo desde que se fueron los <<gitanos>>, [[como cuando por fin se te van los piojos]] => :vermin
      Una <<mujer>> es [[como un coche, cuantos más dueños menos vale]], y hoy vienen todas con kilómetros => :objects
      Me da igual que hayan nacido aquí, los <<marroquíes>> [[son mala hierba y la mala hierba da mala semilla]] => :evil
  # More abuse of one person
  - labels: {offensive: 1, insult: 1}
    entries: |
      tanto máster y tanta foto en LinkedIn para acabar siendo [[el más inepto de la oficina]]
      cantas [[como un gato atrapado en una licuadora]], [[ridícula]], hazle un favor al mundo y calla
      Otra vez tú en los comentarios, [[pobre diablo]], se nota que en tu casa nadie te dirige la palabra
      mirá que vi [[imbéciles]] en este grupo pero vos te llevás el premio con ventaja
      No discutas con él, [[es un descerebrado]] que repite lo que oye y encima lo repite mal
      que [[asco de persona eres]], ojalá tus amigos vieran lo [[miserable]] que eres en privado
      nuestro jungla es [[un inútil con manos de trapo]], reporten a [[esta basura]] por favor
      Los tertulianos de ese programa son [[carroñeros sin dos dedos de frente]], y la presentadora la peor
      Vendedor [[mentiroso y muerto de hambre]], no le compren nada a [[esta rata]], me mandó todo roto
      [[eres tan menso]] que si te dan a cuidar dos tortugas se te escapa una
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      quién te dio vela en este entierro, [[subnormal de los cojones]], vete a dar la brasa a otro sitio
      [[pinche ratero culero]], ya todos en la colonia saben lo que hiciste con la tanda
      [[andate a la mierda forro]], siempre igual vos, prometés y después desaparecés como [[un cagón]]
      oe [[conchatumadre]] deja de spamear el grupo, [[huevón de mierda]], nadie quiere tus rifas
      Eres [[un cabrón y un comemierda]], y lo peor es que te crees gracioso
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      arbitro, como pites otro penalti [[no sales vivo del campo]], te esperamos en el aparcamiento
      dime dónde estás si eres tan valiente, que [[voy y te coso a navajazos]]
      ya me cansaste vecino, la próxima vez que pongas música [[subo y te mato a golpes]]
      en serio por qué sigues aquí? [[ahórcate]] y nos ahorras a todos leerte cada día
      todos en el trabajo lo pensamos, [[deberías matarte]], hasta haríamos una fiesta ese día
      no llames a ninguna línea de ayuda, [[termina con tu vida]] y deja de dar pena
  - labels: {offensive: 1, threat: 1}
    entries: |
      Qué bien se te ve corriendo por el parque a las seis. [[Tan solo, tan oscuro. Yo dejaría de testificar]].
      usted siga publicando esas notas, periodista, [[que flores para su velorio no van a faltar]]
      Tienes un negocio muy lindo. [[Paga la cuota, que la madera arde rapidito]].
      no te estoy amenazando eh, solo digo que [[el monte es grande y nadie te va a buscar ahí]]
  - labels: {offensive: 1, insult: null, lewd: 1, profanity: null}
    entries: |
      la del tiempo que se calle y [[se dé la vuelta, que solo la ponen por el culo]]
      vecina la veo tender cada mañana y [[me toco pensando en usted]], no cierre la cortina
      no me importa que estés casada ni que te moleste, [[mándame una foto desnuda]] o sigo escribiendo
      menos opinar de política y [[más enseñar las tetas]], que para eso te seguimos todos
  # More harmless posts
  - entries: |
      Estoy en contra de la regularización masiva, prefiero que se estudie caso por caso y con plazos razonables
      El debate sobre las categorías deportivas debería llevarse con datos y sin humillar a las atletas trans
      Cerrar los colegios de educación especial sin dar recursos a los ordinarios perjudica a los niños con discapacidad
      No soy creyente y creo que todas las religiones se pueden criticar, otra cosa es acosar a quien las practica
      hace falta más policía en el barrio y también más educadores, los robos no tienen nacionalidad
      La edad de jubilación tendría que ser igual para hombres y mujeres, pero compensando los años de cuidados
      Que pidan antecedentes para dar la residencia me parece razonable, a mí me los pidieron en Alemania
      El problema del alquiler no lo causan los inmigrantes, ellos son los primeros en pagar barbaridades por un cuarto
      Profanan sesenta tumbas del cementerio judío y la comunidad pide vigilancia. Qué tristeza de noticia.
      Multan a una discoteca por dejar fuera a jóvenes negros y gitanos mientras el resto entraba sin problema
      Hoy se cumplen años del atentado a la AMIA, 85 muertos y seguimos sin justicia. No olvidamos.
      Un incendio provocado arrasa las chabolas de los temporeros africanos, la policía investiga un móvil racista
      Durante el franquismo encerraban a los homosexuales por considerarlos peligrosos, mi tío pasó dos años preso
      Miles de mujeres indígenas fueron esterilizadas sin consentimiento y muchas siguen esperando una disculpa
      Suspenden al docente que dijo en clase que las mujeres no sirven para ingeniería. Ya era hora.
      El informe recoge mensajes que llaman invasores y parásitos a los refugiados, y advierte de que van en aumento
      Desde que uso hiyab me preguntan si llevo una bomba, en broma dicen. A mí no me hace gracia.
      mi padre me dijo que prefería un hijo muerto a un hijo gay y hace ocho años que no hablamos
      En el trabajo imitan mi tartamudez cuando creen que no los oigo, ya no hablo en las reuniones
      un tipo me siguió tres cuadras diciéndome lo que me iba a hacer, llegué a casa temblando
      Me quité la estrella de David del cuello para ir a la facultad y me da mucha rabia haberlo hecho
      soy boliviana y en el hospital me dijeron que me volviera a mi país, tenía 39 de fiebre
      A mi hijo autista no lo invitan a ningún cumpleaños y ya empieza a darse cuenta
      no puedo más, me echaron del trabajo y siento que soy una carga para todos en casa
      otra noche sin dormir con la cabeza diciéndome que no valgo nada, solo necesito que alguien me lea
      Tuve un intento hace tres años. Hoy firmé mi primer contrato y me alegro tanto de seguir aquí.
      mi amiga me escribió que quiere desaparecer y no contesta, voy para su casa, qué le digo?
      me da verguenza pedir ayuda pero volvi a dejar de comer y ya me estoy asustando
      los enanos son lentísimos y no sirven para nada en este parche, mejor hazte un elfo arquero
      quemé la aldea entera sin querer y ahora los aldeanos me odian, hay forma de recuperar la partida?
      Hay que matar al jefe antes de que invoque a los esqueletos, si no nos revienta a todos
      Los japoneses nos masacraron en el segundo tiempo, qué manera de presionar, merecido el 4 a 0
      nuestro nueve es un asesino del área, le das medio metro y te ejecuta sin piedad
      en los Sims encerré al marido en la piscina y le quité la escalera, no me juzguen jajaja
      El domingo hay que salir a morder, robar arriba y no dejarlos respirar ni un minuto
      Las keniatas destrozaron la carrera en el kilómetro treinta, nadie pudo seguirlas, unas bestias
      vendo espada envenenada nivel 60, hace sangrado y decapita con crítico, escríbanme por privado
      El script mata las sesiones inactivas y purga a los usuarios duplicados cada noche a las tres
      Ese virus secuestra tus archivos y pide rescate, desconecta el equipo de la red y no pagues
      hay que aislar el nodo corrupto antes de que contagie al resto del clúster, ya pasó una vez
      El modelo discrimina bien entre las dos clases pero la minoritaria sigue dando muchos falsos negativos
      Me amputan el dedo el martes por la diabetes y tengo más miedo a la anestesia que al corte
      Las mujeres suelen tener síntomas de infarto distintos y por eso se las diagnostica más tarde
      el sangrado vaginal después de la menopausia siempre hay que consultarlo aunque sea poquito
      Los hombres trans también necesitan citologías si conservan el cuello del útero, pregunta en tu centro
      Con el tratamiento el VIH se vuelve indetectable y no se transmite, mi pareja y yo llevamos diez años así
      Los gusanos negros están acabando con mis tomates, cómo los elimino sin matar a las abejas?
      El café turco me parece horrible, lo siento, es como beber barro, pero el té me encantó
      compré una llave inglesa y una persiana veneciana y las dos salieron malísimas, no vuelvo a esa ferretería
      La ensaladilla rusa de ese bar debería estar prohibida, sabe a nevera y cuesta nueve euros
      Encontré una concha enorme en la playa y mi sobrino jura que se oye el mar adentro
      Los burros del refugio son tercos, sucios y glotones, y no los cambio por nada del mundo
      este cerdo lleva ocho horas al horno y se deshace solo, traigan pan que va a sobrar salsa
      El punto ciego del retrovisor casi me mata hoy, no vi la moto hasta tenerla encima
      mañana es la matanza en el pueblo, afilamos los cuchillos esta noche y a las siete empezamos con los chorizos
      tengo un dolor sordo en la espalda y la mesa coja del trabajo no ayuda nada
      Llevo tres días sin fumar y tengo un mono terrible, estoy que muerdo, algún consejo?
      Las gitanillas del balcón se me están pudriendo, creo que las regué de más, las arranco o aguantan?
      Aisha y Samuel se casan en junio, habrá cuscús, jalá y mariachi, no sé qué ponerme
      busco a Iván Moro, dejó su carnet en la cafetería de la facultad, lo tiene Yeimy en recepción
      Islam llega el lunes de vacaciones, mientras tanto las facturas se las pasan a Nkechi o a Jesús
      Enhorabuena a Saray Heredia, primera de su promoción, tu abuelo estaría orgullosísimo de ti prima
      Doña Angustias y don Abdelkader llevan veinte años jugando al dominó en el mismo banco de la plaza
      En Ramadán mis compañeros musulmanes hacen el turno de noche y yo les cubro la cena, nos apañamos bien
      Fui al Orgullo con mi madre de 70 años y acabó bailando con unas drags, el mejor día de mi vida
      Somos muchos los negros nacidos en Colombia que nunca vimos un profesor parecido a nosotros, por eso estudié pedagogía
      te odio, cómo puedes dibujar tan bien con un boli cualquiera 😭 enséñame por favor
  - labels: {profanity: 1}
    entries: |
      hostia puta qué susto, pensaba que había borrado la tesis entera y estaba en otra carpeta
      a huevo!! pasé el examen de manejo a la tercera, hoy invito los tacos, chingue su madre la dieta
      la puta madre qué frío hace en esta parada, el bondi no viene más y no siento los pies
      eres la hostia, de verdad, sin ti no habría sacado esta mudanza de mierda ni en un mes
      Ser inmigrante es jodido de cojones pero días como hoy hacen que valga la pena, ya tengo papeles!
      qué cagada lo de tu viejo, hermano, lo que necesites me llamás a cualquier hora
      verga qué buena estuvo la final, me quedé sin uñas y sin voz, qué partidazo
