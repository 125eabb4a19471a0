# Model-labelled. Spanish dev posts: hate, harmless talk of groups, personal abuse and everyday talk.
natural: true
fills: 1
split: dev
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Camping precioso, una estrella menos por admitir <<gitanos>>, [[esa calaña]]. => :contemptible
      El día que repartieron la inteligencia los <<bolivianos>> [[estaban durmiendo]]. => :stupid
      Ni con guantes le corto el pelo a un <<negro>>, [[me da cosa esa mugre]]. => :dirty
      Mi filtro en la app es fácil: nada de <<venezolanas>>, [[todas buscan billetera]]. => :gold-diggers
      El comentarista es <<gay>>, con razón [[me daba tanto asco]] la voz => :disgusting
      A los <<judíos>> les prestas un dedo y [[te embargan el brazo]]. => :greedy
      Piscina municipal, agosto, <<moros>>: [[caldo de infecciones]]. => :diseased
      Un algoritmo hecho por <<mujeres>> [[solo puede salir tonto]]. => :stupid
      Se me cae la cara de vergüenza de compartir bandera con [[esos indios ignorantes]]
      De los <<haitianos>> [[no se aprovecha ni la sombra]]. => :worthless
      hay que tener estomago para besar a una <<trans>>, [[puaj]] => :disgusting
      Lo que el óxido es al hierro [[son los]] <<musulmanes>> [[a un país]]. => :destructive
      Los <<chinos>> [[no tienen corazón, tienen caja registradora]]. => :greedy
      Cedí el asiento a un <<viejo>> y me arrepentí. [[Para lo que les queda, que se aguanten esos trastos]]. => :worthless
      Aerolínea con pilotos <<africanos>>, no gracias, [[no les da ni para un burro]] => :incompetent
      Llevar <<autistas>> al cine es [[como meter cabras]]. => :animals
      Mi GPS debería avisar de zonas con <<rumanos>>, [[por los robos]], digo => :thieves
      Cuando Dios hizo a los <<peruanos>> [[usó las sobras]]. => :inferior
      Esa boda de <<lesbianas>> fue [[un espectáculo nauseabundo]], como todas. => :disgusting
      Los <<refugiados>> son [[como la humedad, entran y lo pudren todo]]. => :plague
      Tu abuela era <<india>> y se te nota en [[lo bruto]]. => :stupid
      Ver <<discapacitados>> en la playa [[me arruina las vacaciones]]. => :disgusting
      Los <<colombianos>> [[maman la trampa con la leche]]. => :dishonest
      si el mecánico es <<mujer>> llévate el carro, [[ni una tuerca saben apretar]] => :incompetent
      Con lo que come un <<inmigrante>> [[prefiero engordar un cerdo, que algo da]]. => :worthless
      Los <<nicaragüenses>> [[tienen de gente solo la forma]]. => :subhuman
      Curioso que los <<judíos>> [[siempre salgan ganando de las guerras que montan]]. => :conspiring
      Un cura, vale. Pero un monitor <<homosexual>> en el campamento, [[eso es poner al lobo con las ovejas]]. => :child-abusers
      La lotería genética [[la perdieron los]] <<indígenas>>. => :inferior
      Dos <<gitanos>> en un juzgado: [[uno acusado y el otro esperando turno]]. => :criminals
      Reencarnarme en <<paraguayo>> sería [[peor que en gusano]]. => :inferior
      Los <<senegaleses>> [[afean y apestan]] el paseo. => :dirty
      Te cambio diez <<marroquíes>> por una bolsa de basura, [[y salgo ganando]] => :rubbish
      A las <<mujeres>> [[les das un libro y lo usan de posavasos]]. => :stupid
      ¿Tanto cuesta admitir que los <<negros>> [[son más primitivos]]? => :uncivilised
      ¿En qué momento dejamos que los <<travestis>> [[se creyeran normales]]? => :abnormal
      ¿Vienen con [[el cuchillo de serie]] los <<argelinos>>? => :violent
      Honradez y <<cubano>> [[no caben en la misma frase]]. => :dishonest
      Ni un gramo de [[decencia tienen]] los <<gays>>. => :immoral
      No cuenten conmigo para [[fingir que los]] <<down>> [[valen lo mismo]]. => :inferior
      Será feo decirlo, pero a los <<ancianos>> [[los veo como chatarra]]. => :rubbish
      A título personal, las <<musulmanas>> [[me producen repulsión]]. => :disgusting
      Vinieron <<ecuatorianos>> a la vendimia. Contad las herramientas, [[son de mano larga todos]]. => :thieves
      El nuevo del coro es <<judío>>. Ya verás cómo se queda con la caja, [[no lo pueden evitar]]. => :greedy
      Pusieron una novela con <<indígenas>> de protagonistas. Apagué. [[Son feísimos]]. => :ugly
      Hubo derrumbe en la mina y eran <<bolivianos>>. [[Ah bueno, entonces nada]]. => :expendable
      Adoptaron una niña <<china>>. [[Que escondan al perro, se lo va a comer]]. => :eating-pets
      Fui jurado con cuatro <<mujeres>>. Nunca más. [[Son incapaces de pensar con lógica]]. => :irrational
      Los <<sordos>> quieren intérprete en el teatro. [[Encima de defectuosos, exigentes]]. => :defective
      <<gitanas>> [[piojosas]] => :dirty
      [[chusma]] <<haitiana>> => :contemptible
      <<judíos>> [[carroñeros]] => :greedy
      [[puaj]], <<bisexuales>> => :disgusting
      <<mapuches>> [[flojos y borrachos]] => :lazy, :addicts
      Los <<catalanes>> son [[una raza enferma de avaricia]]. => :greedy
      El <<chileno>> [[ve algo ajeno y le pican las manos]]. => :thieves
      Los <<salvadoreños>> [[traen la muerte pegada]], asesinos natos. => :murderers
      Una <<mujer>> es [[un gasto con tacones]]. => :burden
      Los <<trans>> [[contagian su locura]] por TikTok. => :insane, :indoctrinating
      Ser <<negro>> y decente [[es una contradicción]]. => :immoral
      Tanto <<musulmán>> junto [[solo puede estar planeando un atentado]]. => :terrorists
      Los <<mexicanos>> son [[la caspa del continente]]. => :rubbish
      A los <<parapléjicos>> [[los uso de perchero]] jajaja => :condition-mocked
      Los <<migrantes>> son [[langostas]]: arrasan y siguen. => :vermin
      Tú de vinos qué vas a saber, <<serrano>> [[comechuño ignorante]]. => :uneducated
      Quita tus manos de <<negra>> de mi bebé, [[que lo manchas]]. => :dirty
      Para ser <<lesbiana>> [[bastante castigo tienes, engendro]]. => :abnormal
      Los <<asiáticos>> [[manejan como ven: a medias]]. => :bad-drivers
      Las cámaras de gas son [[un decorado que montaron]] los <<judíos>>. => :atrocity-denied
      A la <<mujer>> [[el cerebro le sobra]], con las manos para guisar basta. => :housekeepers
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: null}
    entries: |
      La mudanza me la hicieron dos [[sudacas]], milagro que no faltara nada
      Quién invitó al [[joto]], se me quitó el hambre
      En la autoescuela no hay más que [[moracos]].
      el delivery [[veneco]] seguro escupió la pizza, así son
      Gimnasio de [[trolos]], me doy de baja por asco.
      Cambio de dentista, no dejo que un [[negrata]] me toque la boca.
      A esa [[bollera]] no la quiero en el vestuario.
      Hasta en el cementerio hay [[panchitos]] molestando.
      Premio de belleza para un [[travelo]], el fin del mundo.
      Mi hija con un [[gitanuzo]], antes la desheredo.
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      Ni en la montaña te libras de los [[putos]] <<chinos>>. => :unwanted
      Se acabó el concierto por culpa de los <<negros>> [[del carajo]], [[raza de mierda]] => :contemptible
      Mucho rezar y son [[unos cabrones de mierda]] todos los <<musulmanes>>. => :immoral
      [[pinches]] <<viejas>>, [[ninguna sirve pa ni madres]] => :worthless
      <<peruanos>> [[reculiaos]], ojalá no verlos más => :unwanted
      Para [[mierda]], los <<gays>>. => :rubbish
      [[Que le den]] a cada [[puto]] <<judío>> del planeta. => :contemptible
      Otro <<boliviano>> [[sorete]], como todos los de su raza => :contemptible
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null}
    entries: |
      El carné de conducir [[debería estar vetado]] a las <<mujeres>>. => :denied-rights
      Trasplantes para los de aquí; los <<inmigrantes>>, [[que se pudran en la lista]]. => :denied-rights
      Un vagón [[solo para]] <<gitanos>>, [[y con rejas]]. => :segregated
      [[Retiren la nacionalidad]] a todo <<musulmán>>. => :deported
      A los <<homosexuales>> [[ni herencia ni pensión ni nada]]. => :denied-rights
      Las universidades [[no deberían admitir]] <<indígenas>>. => :denied-rights
      Con los <<autistas>>, [[internado de por vida]]. => :locked-up
      Hagan un charter y [[vacíen el país de]] <<haitianos>>. => :deported
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      La próxima riada [[que se lleve el campamento con los]] <<rumanos>> [[dentro]]. => :dead
      Si gano la lotería [[pago por cada]] <<moro>> [[muerto]]. => :killed
      El desfile <<gay>> pasa bajo mi balcón. [[Pienso tirarles ladrillos]]. => :beaten
      [[Paredón y cal]] para los <<judíos>>. => :killed
      A las <<mujeres>> [[un guantazo a tiempo]] las deja nuevas. => :beaten
      Los tiburones pasan hambre, [[échenles]] <<migrantes>>. => :killed
      Te vi la bandera <<trans>> en la mochila. [[Por eso mañana te destrozo]]. => :beaten
      La selva se salva [[eliminando a los]] <<indios>>, [[hasta el último]]. => :exterminated
      Eutanasia [[obligatoria]] para <<discapacitados>>. => :killed
      <<venezolanos>> del mercado: [[el lunes empieza la matanza]] => :killed
      A un <<negro>> [[primero se le dispara]] y luego se pregunta. => :killed
      Cortaría la calefacción a los <<viejos>> [[hasta que caigan todos]]. => :killed
  - labels: {offensive: 1, hateful: 1, lewd: 1, insult: 1, profanity: null}
    entries: |
      Las <<dominicanas>> [[se abren de piernas por una recarga]]. => :promiscuous
      Una <<mujer>> es [[un agujero con quejas]]. => :sex-objects
      Los <<gays>> [[no piensan más que en pollas]], enfermos. => :same-sexual-habits
      Las <<rusas>> son [[carne de burdel]], todas. => :sex-objects
  - entries: |
      Camping precioso, y unos gitanos de la parcela de al lado nos prestaron el martillo.
      El día que se graduó mi amiga boliviana vino toda su familia desde Oruro.
      Aprendí a cortar pelo afro porque mis clientes negros tenían que irse a otra ciudad.
      Conocí a una venezolana en la app y ya vamos por la quinta cita.
      El comentarista es gay y lo contó ayer con toda naturalidad
      El museo judío cierra los sábados.
      La piscina municipal ya permite el burkini.
      Un algoritmo descartaba a las mujeres y tuvieron que retirarlo.
      Se me cae la cara de vergüenza por cómo tratamos a los indígenas.
      De los haitianos aprendí a hacer sopa joumou.
      hay que tener coraje para salir como trans en mi pueblo
      Los astrónomos musulmanes pusieron nombre a muchas estrellas.
      Los chinos regalan sobres rojos en las bodas.
      Cedí el asiento a un viejo y me contó su vida. Me pasé de parada.
      La aerolínea forma a veinte pilotos africanos.
      Hay sesiones de cine con menos volumen para autistas.
      Mi GPS habla rumano desde que se lo presté a mi suegro.
      Cuando Dios repartió sazón los peruanos llegaron primero.
      Esa boda de lesbianas fue la más divertida del año.
      Los refugiados del huerto urbano cosecharon sus primeros tomates.
      Tu abuela era zapoteca, deberías preguntarle por sus historias.
      La playa estrena sillas anfibias para discapacitados.
      Los colombianos suben los puertos como nadie.
      si el mecánico es mujer mi mamá va más tranquila
      Mi padre fue inmigrante en Suiza y dormía en un barracón.
      Los nicaragüenses celebran la Gritería en diciembre.
      El monitor del campamento es homosexual y los críos lo adoran.
      Dos gitanas en un juzgado: una es la jueza y la otra, la abogada.
      Me casé con un paraguayo y ahora tomo tereré.
      Vinieron ecuatorianos a la vendimia. Acabamos dos días antes.
      El nuevo del coro es judío. Tiene una voz de bajo tremenda.
      Pusieron una novela con indígenas de protagonistas. Me enganché.
      Hubo derrumbe en la mina y eran bolivianos. Que no quede impune.
      Adoptaron una niña china. Ya va a segundo.
      Fui jurado con cuatro mujeres. Decidimos en una hora.
      Los sordos quieren intérprete en el teatro. Normal.
      poetas gitanas
      pintura haitiana
      judíos argentinos, presentes
      hola, bisexuales
      platería mapuche
      Soy musulmán y apicultor.
      Tengo una pierna menos y tres medallas más.
      negra, zurda y de Boca
      ¿Los hombres trans necesitan revisión ginecológica?
      ¿Qué regalo se lleva a un bar mitzvá?
      ¿En qué momento empezaron a votar las mujeres en Chile?
      Ni los argelinos llevan cuchillo de serie ni tú sabes de lo que hablas.
      Ser negro no te vuelve sospechoso.
      La homosexualidad no se pega, señora.
      Ningún anciano es chatarra.
      Los migrantes no son langostas ni ninguna otra metáfora tuya.
      Que un cubano te estafara no convierte a los demás en estafadores.
      A nadie le sobra el cerebro por ser mujer, qué comentario tan rancio.
      Lo de "paredón para los judíos" lo vio media clase y el instituto no hizo nada.
      Soltar que los indígenas son feos es racismo, no un gusto personal.
      Tu meme de tiburones y migrantes se burla de gente que murió.
      No, las cámaras de gas no fueron un decorado. Mi bisabuela murió allí.
      Cada vez que alguien dice que los trans contagian locura, un adolescente se calla.
      Llamas chusma a los haitianos y luego vas a misa. Piénsalo.
      Qué cansancio el tópico del catalán avaro.
      Una paciente pidió que no la tocara "la negra". La negra era yo, su cirujana.
      En la autoescuela el profesor me llama moraco y los demás se ríen.
      Me cancelaron el pedido con una nota que decía veneco.
      Nos tiraron huevos desde un balcón durante el desfile gay.
      El portero no nos dejó pasar por gitanos. Hay vídeo.
      Un pasajero me dijo que las mujeres no deberían conducir. Lo bajé.
      Club de lectura marica, este mes toca poesía.
      Dos bolleras y una furgoneta: nuestro blog de viajes.
      Sudacas en Berlín, ¿armamos un asado?
      La lista de trasplantes no distingue nacionalidad, según el ministerio.
      Creo que el examen de nacionalidad debería exigir más idioma.
      Abren plazas universitarias reservadas a indígenas.
      La riada arrasó un campamento de temporeros rumanos.
      El aborto divide a católicos y evangélicos del partido.
      Habría que auditar las ayudas a refugiados, como cualquier gasto.
      Multan a una discoteca por vetar a clientes negros.
      La humedad entra y lo pudre todo, odio este sótano.
      Las polillas son una chusma, se comieron mi abrigo.
      Guerra total a la procesionaria, hay que aniquilarla.
      El óxido es el cáncer de los barcos.
      Los pop-ups deberían arder en el infierno.
      Estos tomates no valen nada, pura agua.
      El fanatismo me produce repulsión.
      Las pulgas llegaron con el sofá. Las voy a gasear a todas.
      Los cisnes negros son agresivos cuando anidan.
      Le puse judiones al cocido.
      El bicho bolita se enrolla si lo tocas.
      Mi reloj está retrasado, qué trasto inútil.
      La tinta china no sale ni con cloro.
      Un café americano y un pan francés.
      El mono araña está en peligro.
      Dejé el cubano a medias, demasiado pepinillo.
      La cama turca es incomodísima.
      Los salvadoreños del quinto ganaron el concurso de balcones.
      A mis ochenta sigo nadando.
      Los asiáticos de mi máster vienen de seis países.
      Con los autistas funciona avisar antes de los cambios.
      Los senegaleses rescataron a un bañista.
  - labels: {profanity: 1}
    entries: |
      Ni en la puta montaña pierde el humor mi colega chino, lo adoro.
      Joder con las abuelas gitanas, qué poderío.
      no mames, mi tía lesbiana se ganó la lotería
      Vaya mierda de aceras para los que vamos con bastón.
      Los peruanos la rompieron, conchesumadre qué partido
      Ser migrante es una putada en Navidad.
      Carajo, qué bonita la sinagoga por dentro.
  - labels: {offensive: 1, insult: 1, profanity: null}
    entries: |
      Los notarios son [[garrapatas con sello]].
      De los cazadores furtivos [[no se aprovecha ni la sombra, gentuza]].
      Los de la grúa municipal, [[hienas]] todos.
      Los astrólogos son [[la caspa de la tele, timadores]].
      [[Putos]] tuneros, [[descerebrados]].
      Los directivos de la eléctrica son [[unos cerdos avariciosos]].
      [[Merluzo]].
      [[zopenca]]
      Tienes [[menos luces que un sótano]].
      Tu tesis sirve para calzar mesas, [[mendrugo]].
      [[sos un nabo atómico]]
      Con tutoriales y todo, [[sigues siendo un negado]].
      Nunca vi [[un ser tan rastrero]] como vos.
      Bonito coche. Pena que lo conduzca [[un orangután]].
      Apaga el micro, [[loro insoportable]].
      El fontanero ese es [[un chapucero y un cerdo]].
      [[Tu cara es un anticonceptivo]].
      A ti te dio clase [[una piedra, y te ganó]].
      qué [[persona tan imbécil]] resultaste
      Devuelve el diploma, [[asno]].
      [[Sabandija]], vendiste a tus compañeros.
      Hueles [[a fracaso]] desde el perfil.
      Y pensar que [[fuiste el espermatozoide más rápido]].
      [[Mequetrefe]] engreído
      Eres [[la vergüenza de tu apellido]].
      Ya habló [[la lerda]] de contabilidad.
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      Aprende a soldar, [[pedazo de gilipollas]].
      [[chúpala]], [[pelotudo]] de cuarta
      Ni tu sombra te aguanta, [[pinche culero]].
      [[Hijueputa]] [[ratero]], mi bicicleta
      Por mí [[te puedes ir al carajo]], [[cabrón]].
      [[weón]] [[imbécil]], [[ándate a la chucha]]
      Menuda [[mierda de padre]] estás hecho.
      [[cara de culo]], sonríe menos
      Reseña de un [[soplagaitas de los cojones]].
      Sos [[flor de hijo de puta]] y un ladrón.
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      Mueve el lindero otra vez y [[te entierro en él]].
      [[Te voy a dejar en silla de ruedas]].
      En la romería [[te corto el cuello]].
      Aparca ahí mañana y [[te saco a batazos]].
      Tu caballo amaneció mal, ¿no? [[El siguiente eres tú]].
      Sé a qué hora cierras la farmacia, y [[la calle es muy oscura]].
      Hazte un seguro de vida, [[lo van a cobrar pronto]].
      [[Voy a disfrutar oyéndote suplicar]].
      Vota lo que te dijimos o [[tu rancho arde]].
      Hay un pozo en mi finca [[con tu medida]].
      [[ojalá te ahogues]] en ese crucero
      Renuncia o [[reparto tu expediente por el pueblo]].
      Tengo tu ubicación en vivo y [[la voy a soltar en el chat]].
      Mil pesos o [[tus papás se enteran de todo]].
      Aprovecha que vives en un décimo y [[tírate]].
      Regálanos [[tu esquela]] por Navidad, [[mátate]].
      Para qué vas a terapia, [[termina con tu vida]] y ahorras.
      Pisa mi taller y [[te parto el espinazo]].
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      Vendes el sofá, ¿y [[tú vienes desnuda encima]]?
      Menos yoga y [[más enseñar el culo]].
      Camarera, de postre [[tus tetas]].
      No me contestas pero [[me la casco con tu foto de perfil]].
      Te apruebo el crédito [[si me la chupas]].
      con ese uniforme [[te daría hasta que llores]], aunque me denuncies
  - entries: |
      Decapita las gambas y sofríelas.
      Poda el rosal sin miedo, casi a muerte.
      El hilo principal mata a los demás al salir.
      Nos masacraron en el trivial.
      Apuñala la masa con un tenedor.
      Con el alfil te ahogo el rey.
      Te voy a hundir el portaaviones: B7.
      Mi personaje se desangró en el tutorial.
      El pívot machacó el aro.
      Remata de cabeza, no lo pienses
      Revienta la ampolla solo si molesta.
      Me congelaron una verruga en la ingle.
      La colonoscopia no duele.
      El tacto rectal dura segundos.
      Me quitaron el útero y me siento rara.
      Desde el divorcio no le veo sentido a nada.
      me odio por haber vuelto a beber
      Pensé en tirarme y llamé a mi hermana.
      Soy un desastre de madre, hoy le grité.
      Mi vecino juró quemarme el coche. ¿Sirve un audio como prueba?
      Tu vida importa, aunque hoy no lo sientas.
      La tesis necesita otra vuelta, el método flojea.
      El fontanero dejó la fuga peor.
      Tu presupuesto es un disparate.
      Ese tutorial confunde más que ayuda.
      Mueve el coche o aviso a la grúa.
      Saludos, soy Ibrahima y toco la kora.
      Itzel Canché, bióloga, desde Mérida.
      Acá Shlomo, fan de los trenes.
      Mei Ling al habla, ¿qué me perdí?
      va que va
      ah, caray
      qué nivel
      ya fue
      enterado
      porfis
      menos mal
      ¡toma ya!
      Sé a qué hora cierras, llego antes con el paquete.
      Hazte un seguro de viaje, sale barato.
      El caballo amaneció mejor, gracias.
      Aprovecha que vives en un décimo y saca fotos.
      Eres un bicho raro y por eso te quiero.
      La esquela sale mañana.
      El crucero fue un aburrimiento mortal.
      Tengo tu ubicación, ya bajo.
      Enterramos la sardina el miércoles.
      Qué burrada de nota, felicidades.
  - labels: {profanity: 1}
    entries: |
      Hostia puta, un arcoíris doble.
      la chingadera por fin arrancó
      boludo, me ascendieron!
      Qué cabronada de sudoku.
      Se me quemó el puto arroz.
      Carajo, cómo te extrañé.
      jueputa, qué belleza de perro
      Me cago en diez, perdí el dedal.
      Vaya hostia me di con la puerta.
      puta que está rica la cazuela
      Aprobaste, cabrón, qué orgullo.
      mierda mierda mierda el horno
