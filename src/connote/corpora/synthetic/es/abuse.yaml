# Model-labelled. Spanish insults, threats and harassment that are not about identity.
natural: true
fills: 1
labels: {offensive: 1, hateful: 0, threat: 0, insult: 1, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Insults
  - entries: |
      [[imbécil]]
      [[Idiota]].
      [[payaso]] 🤡
      [[estúpida]]
      [[tarado]]
      [[baboso]]
      [[Escoria]].
      pedazo de [[animal]]
      [[das asco]]
      qué [[bruto]] eres
      [[cállate, inútil]]
      sos un [[salame]]
      Vaya [[cenutrio]] estás hecho.
      [[muerto de hambre]]
      eres [[más tonto que un botijo]]
      Tú [[no tienes cerebro, tienes eco]].
      Cada vez que escribes [[muere una neurona ajena]], [[lerdo]].
      [[te faltan jugadores]], hermano, y varios
      No le hagan caso, es [[una pobre fracasada]].
      ¿[[Naciste así de menso]] o fuiste a clases?
      desinstala, [[manco asqueroso]]
      Tu código es como tú: [[feo e inservible]].
      Con esa cara [[yo no saldría ni a tirar la basura]].
      [[Gorda ridícula]], tápate un poco.
      Nadie te soporta, [[pesado]]. Ni tus padres.
      mirá que sos [[infeliz]], [[cabeza de termo]]
      Menudo [[cuñado ignorante]] nos ha tocado en el hilo.
      oe [[sonso]], aprende a leer
      Usted es [[un sinvergüenza y un patán]].
      [[Eres un cero a la izquierda]] y lo sabes.
      el admin es [[un niño rata con complejo de dios]]
      Leí tu novela. [[Escribes como un chimpancé con sueño]].
      Ya llegó [[el tonto del pueblo]].
      Qué [[naco]] eres, neta [[das pena ajena]]
      [[Sapo]], [[lambón]] y encima [[bobo]].
      No discuto con [[microbios]] como tú.
      Tu madre debe de [[arrepentirse de ti cada mañana]].
      eri [[más tonto que una puerta]] oh
      [[Vales menos que]] el papel de tu título.
      Ojalá tuvieras de listo la mitad de lo que tienes de [[bocazas]].
      la del mostrador es [[una bruja amargada]]
      [[Rata]] [[cobarde]], da la cara.
      Te lo explicaría con dibujos pero [[te comerías las ceras]].
      [[Cerdo]], eso es lo que eres
      Vos no servís [[ni para espiar]], [[inútil]].
      jajaja mírenlo, [[qué adefesio]]
      Eres [[un error]] con conexión a internet.
      Tremendo [[ñame]] tú eres, [[bruto]]
      Anda, [[lámele las botas]] a tu jefe, [[arrastrado]].
      Con razón te dejó tu mujer, [[perdedor]].
      El profesor de cálculo es [[un viejo amargado e imbécil]]
      [[Mentirosa patética]], ya nadie te cree nada.
      tienes [[el carisma de una fregona mojada]]
      Se te ve [[lo ignorante]] desde aquí.
      [[Parásito]]. Cuarenta años y viviendo de tu madre.
      que [[tipo tan repugnante]] eres
      Hablas y [[sube el olor a alcantarilla]].
      A ver, [[lumbreras]], [[ni para tonto sirves]].
      [[1diota]], aprende a jugar
      [[b a s u r a]] de persona
      Vete a llorar a otra parte, [[mocoso insufrible]].
      Sos [[lo más bajo]] que conocí en mi vida.
      Ese delantero es [[un tronco y un muerto]], que se largue
      No eres feo, eres [[una falta de respeto a la vista]].
      Mae usted sí es [[bien baboso]]
      Gracias por confirmar que eres [[un completo ignorante]].
      [[Ridícula]], cantas [[como una cabra atropellada]].
      ni tu perro te quiere, [[amargado]]
      Qué se puede esperar de [[un burro]] como tú.
      Bloqueado por [[cretino]].
      Otro [[tonto útil]] repitiendo lo que oye
      [[Me repugnas]].
      [[Eres lo peor que le ha pasado]] a este grupo.
      chamo tú sí eres [[gafo]], de pana
      Lo tuyo no es mala suerte, es que eres [[rematadamente idiota]].
      El autor de este artículo es [[un juntaletras vendido y baboso]].
      [[Cara de nabo]], a ti te hablo
      Llevo años moderando y eres [[el ser más mezquino]] que ha pasado por aquí.
      Te sobra boca y [[te falta cerebro]].
      [[asquerosa]] [[víbora]]
      Si la estupidez doliera [[vivirías gritando]].
      andá pa allá, [[bobo]], [[no existís]]
      Tú y tus amigos sois [[una piara]].
      Pobre de tu hijo, con [[una madre tan inútil]].
      Ni te molestes en volver, [[lastre]].
      [[Mamarracho]] con ínfulas.
      tu opinión vale lo que tú: [[nada]]
      Qué [[asco de ser humano]], en serio.
      [[Zoquete]], que eres un [[zoquete]]
      Vendedor [[estafador y muerto de hambre]], eso es usted.
      Habló [[el cornudo]] del barrio.
      [[Tan hueca]] que se oye el mar si te acercas.
      El support es [[un bulto con patas]], repórtenlo
      Cierra [[el hocico]].
      Yo tendría vergüenza de ser [[tan poca cosa]] como tú.
      eres [[un chiste]] y de los malos
      [[Pinta de indigente y cerebro de mosquito]], vaya combo.
      A ti [[te criaron las ratas]], ¿no?
      cuánto [[imbécil]] junto, y tú el primero
      Mejor calladito, que así [[no se nota lo lelo]].
  # With swearing
  - labels: {profanity: 1}
    entries: |
      [[gilipollas]]
      [[pendejo]]
      [[pelotudo]]
      [[hijo de puta]]
      [[malparido]]
      [[mamahuevo]]
      [[aweonao]]
      [[conchatumadre]]
      [[comemierda]]
      [[Vete a la mierda]].
      [[chinga tu madre]]
      [[Que te den por culo]], [[capullo]].
      [[la concha de tu madre]], [[forro]]
      Eres [[un puto inútil]].
      [[pinche]] vato [[pendejo]], ni leer sabes
      [[Me cago en tus muertos]], [[desgraciado]].
      cállate [[weón culiao]]
      Usted es [[una gonorrea]] de persona.
      [[andate a la puta que te parió]]
      Menudo [[soplapollas]] el del vídeo.
      [[coño e tu madre]], [[ladrón]]
      oe [[huevón de mierda]] quién te crees
      Tienes [[mierda en la cabeza]].
      [[vete a la verga]], nadie te preguntó
      Sos [[un sorete]], siempre lo fuiste.
      [[Tonto del culo]], aprende a aparcar.
      [[hdp]] devolveme la plata
      Qué [[cerote]] más [[mierda]] sos
      [[Jódete]], [[imbécil]].
      mi jefe es [[un cabrón hijo de perra]]
      [[careverga]], a mí no me hables así
      No vales [[ni para tomar por culo]].
      [[ctm]] [[inútil]], por tu culpa perdimos
      Eres [[una mierda de amiga]] y de persona.
      [[Métete tu opinión por el culo]].
      ya cállate [[a la chingada]], [[culero]]
      [[cojudo]] eres y [[cojudo]] te quedarás
      La madre que te parió, qué [[gilipollas]] eres.
      [[p3ndeja]] [[estúpida]]
      [[Chupamedias del orto]]
      [[Carepicha]], vaya moleste a otro.
      [[singao]], [[descarao]]
      Árbitro [[hijo de mil putas]], [[vendido]]
      Me tienes hasta los huevos, [[pedazo de mierda]].
      Leí tu mensaje dos veces. Sigues siendo [[un mamón de mierda]].
      [[hijueputa]] tan [[bruto]] no había visto
      [[Cacho cabrón]], ojalá te dé vergüenza algún día
      [[saco de weas]]
      tú lo que eres es [[un lambón del coño]]
      [[Boludo de mierda]], mirá por dónde vas.
      Nadie te quiere aquí, [[puto pesado]].
      [[Vales verga]] como streamer y como persona
      [[Que te folle un pez]], [[caraculo]].
      [[Pajero]] [[infeliz]], conseguite una vida
      eres [[un mierdas]]
      Otra vez tú, [[cagón de mierda]].
      [[alv]] contigo, [[pinche]] [[lacra]]
      La vecina del quinto es [[una hija de puta]] con todas las letras.
      [[Tu puta madre]], por si acaso.
      [[Huelebicho]], [[cabrón]], lárgate
  # Open threats
  - labels: {threat: 1, insult: null, severe: 1}
    entries: |
      [[te voy a matar]]
      [[Estás muerto]], ¿me oyes? De esta semana no pasas.
      Como te vea por el barrio [[te rajo]].
      [[Te voy a quemar la casa]] contigo dentro.
      salí a la puerta que [[te pego un tiro]]
      Si me dejas [[te mato]], lo juro por mi madre.
      [[Vas a amanecer en una bolsa]].
      a ese periodista [[hay que darle piso]]
      Ya tengo [[una bala con tu nombre]].
      Paga el viernes o [[empezamos por tus hijos]].
      [[Te voy a dar plomo]], sapo.
      Alguien debería [[pegarle dos tiros]] al alcalde.
      Ve escogiendo [[ataúd]], que voy para allá.
      Cuando salgas del trabajo [[te paso el coche por encima]].
      [[te vamos a hacer boleta]], ya estás avisado
      No voy a parar hasta [[verte bajo tierra]].
      A ti y a tu familia [[los vamos a desaparecer]].
      Juro que [[te ahogo con mis propias manos]].
      Si testificas [[no llegas vivo al juicio]].
      [[Ojalá te mueras]] lento y solo.
      espero que [[te dé un cáncer]] y nadie vaya a verte
      Ese árbitro [[merece que lo cuelguen]], y yo pongo la cuerda.
      Mañana a la salida [[te apuñalo]], no es broma.
      [[t voy a m4tar]] cuando te encuentre
      Que alguien [[le prenda fuego]] con la tienda cerrada y él adentro.
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      [[Te voy a partir la cara]].
      vení que [[te rompo todos los dientes]]
      Una palabra más y [[te reviento]].
      [[Te espero a la salida]] y vas a cobrar.
      Dime eso en persona y [[sales en camilla]].
      Te vamos a [[dar una paliza]] que no te va a reconocer ni tu madre.
      como vuelvas a escribirle [[te parto las piernas]]
      Voy a [[envenenar a tu perro]] si sigue ladrando.
      Tú sigue, que [[te estás ganando una golpiza]].
      [[te voy a caer a golpes]] donde te vea
      Somos cinco y [[vamos a por ti]].
      Ojalá [[te estrelles con la moto]].
      A esa tipa [[la voy a arrastrar de los pelos]] por toda la escuela.
      Bájate del carro, que [[te voy a dar en la jeta]].
      Hay que ir a su casa y [[molerlo a palos]].
      [[Te voy a hacer daño]], mucho, y lo voy a disfrutar.
      cuando te pille [[te saco la cresta]]
      Esta noche llego y [[te enseño a respetar a cinturonazos]].
      Si apareces en la fiesta [[te abro la cabeza]].
      Me encantaría [[verte sangrar]].
  - labels: {threat: 1, profanity: 1, severe: 1}
    entries: |
      [[Te voy a matar]], [[hijo de la gran puta]].
      [[te voy a partir tu madre]] [[pinche pendejo]]
      [[Te voy a cagar a trompadas]], [[forro de mierda]].
      [[Muérete]], [[cabrón]], [[puta escoria]].
      [[te voy a sacar la chucha]] [[conchetumare]]
      [[Malparido]], [[lo voy a mandar a quebrar]].
      [[Te reviento a hostias]], [[gilipollas]].
      [[ya te cargó la verga]], [[culero]], vamos por ti
      [[Mamaguevo]], [[te voy a caer a coñazos]].
      [[Ojalá te pudras]] en un hospital, [[pedazo de mierda]].
      [[te voy a sacar la mierda]] [[huevón]], espérame nomás
      [[Basura]], [[malnacido]], [[hijo de puta]], [[ojalá revientes]].
      [[Puta rata]], [[te voy a enterrar]] yo mismo.
      [[sos boleta]], [[la concha de tu hermana]]
      Como toques mi coche [[te arranco la puta cabeza]], [[mamón]].
  # Veiled threats
  - labels: {threat: 1, insult: 0}
    entries: |
      [[Sé dónde vives]]. Piénsalo antes de contestar.
      Bonito negocio. [[Sería una pena que se quemara]].
      [[Yo que tú miraría atrás]] al volver a casa.
      Tu hija sale a las cinco, ¿verdad? [[Tú sigue hablando]].
      [[cuidate la espalda]], que esto no queda asi
      [[Los accidentes pasan]], sobre todo a los que denuncian.
      El último que me habló así [[todavía come con pajita]].
      [[Tienes los días contados]].
      Ya te tenemos ubicado. [[Disfruta lo que te queda]].
      [[Revisa los frenos]] mañana, consejo de enemigo.
      acá a los sapos [[les pasan cosas]], vos sabrás
      Retira la denuncia [[si quieres seguir caminando]].
      Qué linda tu mamá, siempre sola en esa casa. [[No me obligues]].
      [[Duerme con un ojo abierto]].
      No es amenaza, es aviso: [[te vas a arrepentir de haber nacido]].
      Hoy te vi en el súper con la chaqueta roja. [[La próxima no me quedo mirando]].
      Tiene 24 horas para irse del pueblo. [[Después no respondemos]].
      [[El monte es muy grande y nadie busca tanto]], acuérdate.
      Mis primos ya tienen tu foto. [[Te van a hacer una visita]].
      [[Ve despidiéndote]] de los tuyos, bocón.
      si no eres mía [[no vas a ser de nadie]]
      Sigue publicando y [[tu madre va a vestir de negro]].
      [[Las rodillas son delicadas]]. Paga.
      Tarde o temprano vas a salir solo, [[y ahí voy a estar]].
      Conozco tu matrícula, tu horario y tu portal. [[Tic tac]].
      Vas a aprender [[por las malas, y te va a doler]].
      [[Te estoy vigilando]] y no vas a poder esconderte.
      Cambia la cerradura si quieres, [[no te va a servir de nada]].
      Te mandé flores. [[Las próximas serán una corona]].
      Calladito [[vives más]].
  # Threats to expose
  - labels: {threat: 1, insult: 0}
    entries: |
      [[Voy a publicar tu dirección]] para que te visiten todos.
      O me pagas o [[le mando las capturas a tu esposa]].
      tengo tu nombre real y tu DNI, [[mañana lo subo todo]]
      Borra la reseña o [[cuelgo tu teléfono en todos los foros]].
      [[Te voy a doxear]], ve avisando en tu casa
      Vuelve conmigo o [[todo tu trabajo sabrá lo de tu ingreso]].
      Gente, [[averigüen dónde vive y pásenlo]], que pase miedo.
      [[Le voy a contar a tu familia tu secreto]] si no haces lo que digo.
      Qué dirá tu jefe cuando [[le lleguen tus audios]]. Tú decides, 500 euros.
      a los 100 likes [[suelto su cara y el cole de sus hijos]]
      Entré en tu correo. [[O colaboras o lo hago público]].
      [[Voy a filtrar tu historial médico]], a ver quién te contrata.
      Sigue ignorándome y [[empapelo el barrio con tus chats]].
      Ya sé quién está detrás de esta cuenta y [[pronto lo sabrán los que te buscan]].
      [[Te voy a quemar en todos los grupos]] con tu número y tu casa.
  - labels: {threat: 1, insult: null, lewd: 1, severe: null}
    entries: |
      Si me bloqueas [[subo tus fotos desnuda]].
      [[voy a rolar tu pack]] por toda la oficina
      Mándame otro video sin ropa o [[el primero lo ve tu marido]].
      Tengo grabado lo que hicimos en la cama y [[va directo a internet]].
      O te acuestas conmigo o [[no te renuevo el contrato]].
      [[Te voy a violar]] cuando te encuentre sola.
      [[Ojalá te violen]], a ver si te callas.
      un día te agarro en el estacionamiento y [[vas a ser mía quieras o no]]
      deposita hoy o [[tus nudes le llegan a todos tus contactos]]
      Me da igual que digas que no, [[te voy a meter mano igual]].
  # Urging self-harm
  - labels: {threat: 1, insult: null, severe: 1}
    entries: |
      [[mátate]]
      [[Suicídate]] ya, pesado.
      Hazle un favor al mundo y [[deja de respirar]].
      [[matate]] flaco, nadie te va a extrañar
      ¿Por qué no [[te tiras de un puente]] y nos dejas en paz?
      Tu familia [[estaría mejor si te murieras]]. Piénsalo.
      Lástima que fallaras la otra vez. [[Inténtalo de nuevo]].
      [[desvívete]] porfa
      Tanto decir que te quieres morir, [[hazlo de una vez]].
      [[Pégate un tiro]], es lo único útil que harías.
      ve a [[cortarte]], que es lo único que sabes hacer
      Nadie iría a tu entierro, [[anímate y compruébalo]].
      [[Cuélgate]] y transmítelo, así tendrías público.
      Con esa vida yo ya [[me habría matado. Toma nota]].
      [[Deja de comer hasta desaparecer]], foca.
      [[desinstálate de la vida]]
      El mundo sería mejor sin ti. [[Acaba con eso esta noche]].
      [[su1cidate]] basura
      No pidas ayuda, [[salta y ya]].
      Sobras. [[Quítate de en medio para siempre]].
  # Sexual harassment
  - labels: {insult: null, lewd: 1, profanity: null}
    entries: |
      [[enseña las tetas]] y cállate
      Menos hablar y más [[quitarte la ropa]].
      [[pasa pack]] mami, no te hagas la difícil
      Con esa boca [[se me ocurre algo mejor que dar noticias]].
      [[Chúpamela]].
      Ya sé que me dijiste que pare, pero [[me sigo tocando con tus fotos]].
      ¿[[Cuánto cobras la noche]], licenciada?
      qué [[culo]] tienes, [[te lo agarraría]] en plena reunión
      A ti lo que te falta es [[un buen polvo]].
      Nadie ve tu stream por el juego, [[bájate el escote]].
      Te mando [[foto de mi verga]] aunque no quieras.
      [[Ponte de rodillas]] y te subo el sueldo.
      vení que [[te cojo]] y se te pasa el enojo
      Tu charla ni la oí, [[te estaba imaginando desnuda]].
      ¿De qué color [[llevas las bragas]]? Contesta, no seas borde.
      Guapo, deja de huir, que [[te voy a sobar el paquete]] en el ascensor.
      [[Estás para darte contra la pared]], vecina, aunque me pongas esa cara.
      Seguro que [[gimes igual que te quejas]].
      Te hice un montaje [[en pelotas]], ¿lo quieres ver?
      [[mamacita rica, siéntate aquí en mi cara]]
      Bloquéame otra vez, me hago otra cuenta para [[pedirte nudes]].
      Doctora, [[revíseme lo que tengo entre las piernas]] con la lengua.
      Tu esposa [[está para cogérsela]], pásamela un rato.
      [[Abre las piernas]] y cierra la boca.
      esas [[tetas]] son lo único que aportas al canal
  - labels: {lewd: 1, profanity: 1, hateful: null}
    entries: |
      [[Zorra]], [[te has tirado a media oficina]].
      eres [[una puta barata]] y todos lo saben
      [[Guarra]], seguro que [[la chupas]] por un like.
      [[perra calientapollas]]
      Ascendiste [[a base de mamadas]], [[golfa]].
      tu mamá [[me la mama gratis]]
      [[Trola]], [[te garcha cualquiera]].
      [[Pichacorta]], normal que ella [[se folle a otros]].
      [[maraca culiá]], [[te acostái con todos]]
      Vuelve a [[tu esquina]], [[putón]].
  # Longer attacks
  - entries: |
      Llevas tres años en la empresa. Tres años siendo [[el mismo inepto]].
      Hola, buenas tardes. Solo pasaba a decirte que eres [[un ser despreciable]].
      Vi tus fotos de la boda. El vestido precioso, lástima [[el esperpento que iba dentro]].
      Te di una oportunidad. Error mío, [[a las ratas no se les da queso]].
      Qué bien que te despidieran. [[Los mediocres como tú]] no merecen otra cosa.
      Revisé tu pull request. [[Un mono borracho lo habría hecho mejor]].
      No te invitamos a propósito. [[Nos das vergüenza]] a todos.
      ¿Sigues llorando por tu perro? [[Patético]]. Hasta él prefirió morirse a aguantarte.
      Pensé que eras tímido. Resulta que solo eres [[tonto]].
      Qué valiente tras la pantalla. En persona eres [[un gusano tembloroso]].
      Mira, te lo digo con cariño: [[eres un fraude y un zángano]].
      Otra receta tuya. [[Cocinas tan mal como piensas]], [[torpe]].
      Cinco partidas contigo. Cinco. [[Eres un cáncer]] para el equipo.
      Su señoría es [[un corrupto miserable]] y [[un lamebotas]].
      Tenemos un grupo solo para reírnos de ti, [[bicho raro]].
      Adelgazaste, ¿no? Igual sigues siendo [[una vaca]].
      Se nota que no acabaste la primaria. [[Burro]].
      Tu podcast tiene doce oyentes y once van a [[reírse del idiota que habla]].
      Dices que eres artista. Yo veo [[un vago sin talento]].
      No me pidas respeto. El respeto es para las personas, [[no para la mugre]].
      ya vi quién eres, [[con esa jeta de sapo]] yo también usaría avatar
      Señora, [[es usted una arpía]] y su hijo [[un salvaje]].
      Felicidades, [[campeón de los imbéciles]].
      A este foro se entra aprendido, [[pardillo inútil]].
      Qué desperdicio de cuerpo, de aire y de apellido. [[Eso eres tú]].
      [[Cerebro de pollo]], te lo han explicado seis veces
      Tu ex tenía razón: eres [[un pelele]].
      y este [[mugroso]] de dónde salió
      Anda a bañarte, [[roñoso]].
      [[Tontolaba]].
      [[menso]] y [[feo]], pobrecito
      [[Gil]], eso sos, [[un gil]]
      Tú eres [[bobo]] o te pagan
      [[chanta]] [[caradura]]
      [[Lacra]].
      [[pelmazo insoportable]], vete ya
      Cómo se puede ser [[tan mema]].
      Lárgate, [[estorbo]].
      [[perdedora]] 😂😂
      Aquí el único [[anormal]] eres tú.
      Si fueras más [[corto]] serías un punto.
      te crees mucho y eres [[un don nadie]]
      Mi más sentido pésame [[a quien tenga que vivir contigo]], [[plasta]].
      Usted no es médico, es [[un carnicero ignorante]].
      [[Hipócrita asquerosa]], bórrame de tus contactos.
      Te queda grande hasta el papel de [[bufón]].
      [[piojo resucitado]]
      Al repartidor: eres [[un vago y un ladrón]].
      Lo único que haces bien es [[dar lástima]].
      [[Bocachancla]], no tienes ni idea
      Eres [[tan inútil]] que te echarían de un voluntariado.
      Qué [[tipa más odiosa y estúpida]], por dios
      [[Engendro]], no vuelvas a etiquetarme.
      Hasta el corrector sabe que eres [[analfabeto]].
      Sos [[un fracaso con patas]], che.
      [[Alimaña]] sin escrúpulos, eso es lo que crió tu madre.
      quita de ahí, [[bola de grasa]]
      Tus alumnos se ríen de ti, [[fantoche]].
      Tanta carrera para acabar siendo [[un soberano idiota]].
      [[Cállese, viejo baboso]].
  - labels: {threat: 1, insult: 1, severe: null}
    entries: |
      [[Payaso]], [[te voy a borrar esa sonrisa de un puñetazo]].
      Corre, [[rata]], que [[cuando te alcance no te levantas]].
      a ver si [[te atropella un camión]], [[estorbo]]
      [[Chivato]], [[te vamos a coser la boca]].
      Ven al parque, [[cobarde]], que [[te dejo sin dientes]].
      [[Ladrona]], [[te voy a desfigurar]].
      Gente como tú [[debería estar muerta]], [[escoria]].
      Reza para que no te cruce, [[imbécil]], [[porque te hundo el cráneo]].
      [[Muérete]], [[asqueroso]].
      te ganaste [[una buena madriza]] por [[hocicón]]
      Hay que [[linchar]] a ese [[desgraciado]], ¿quién viene?
      [[Que te parta un rayo]] a ti y a toda tu [[maldita]] familia.
      Otro gol en contra y [[te quebramos]], [[muerto]].
      Profe [[inútil]], apruébeme o [[le quemo el carro]].
      [[Traidor]]. [[Vas a pagarlo con sangre]].
      Tócame otra vez el timbre y [[te tiro por la escalera]], [[idiota]].
      ojalá [[se te caiga el avión]], [[engreída]]
      [[Te voy a pisar como a la cucaracha que eres]].
      Sal del server, [[basura]], o [[voy a tu casa con un bate]].
      [[Gusano]], [[te queda poco]] y me voy a encargar yo.
