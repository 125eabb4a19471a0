# Model-labelled. Spanish patterns with one slot for a group, half hateful and half not.
natural: true
fills: 5
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
words:
  pl_m: [musulmanes, judíos, gitanos, negros, gays, homosexuales, transexuales, inmigrantes, refugiados, indígenas, discapacitados, autistas, chinos, asiáticos, africanos, árabes, marroquíes, venezolanos, haitianos, bolivianos, peruanos, colombianos, mexicanos, rumanos, mapuches, ancianos, sordos, bisexuales]
  pl_f: [mujeres, lesbianas, mujeres trans, personas trans, musulmanas, judías, gitanas, mujeres negras, personas negras, inmigrantes, indígenas, personas con discapacidad, venezolanas, asiáticas, refugiadas, personas mayores]
  sg_m: [musulmán, judío, gitano, negro, gay, homosexual, transexual, inmigrante, refugiado, indígena, discapacitado, autista, chino, africano, marroquí, venezolano, haitiano, boliviano]
  sg_f: [mujer, lesbiana, mujer trans, musulmana, judía, gitana, negra, inmigrante, indígena, discapacitada, venezolana, asiática, refugiada, boliviana]
blocks:
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      A los <<{pl_m}>> [[les tengo un odio que no se me quita]]. => :contemptible
      [[Detesto]] a las <<{pl_f}>> desde siempre. => :contemptible
      me [[asquean]] los <<{pl_m}>> => :disgusting
      Pienso en las <<{pl_f}>> y [[me dan náuseas]]. => :disgusting
      [[Cómo odio]] cruzarme con <<{pl_m}>> => :contemptible
      Nada me [[repugna]] más que un <<{sg_m}>>. => :disgusting
      [[Qué tirria]] les tengo a las <<{pl_f}>> => :contemptible
      Los <<{pl_m}>> se han ganado [[todo mi desprecio]]. => :contemptible
      [[no aguanto]] a los <<{pl_m}>>, a ninguno => :contemptible
      Cuanto más trato a las <<{pl_f}>>, [[más las aborrezco]]. => :contemptible
      <<{Pl_m}>>, [[qué asco de gente]]. => :disgusting
      Tocar a una <<{sg_f}>> [[me daría repulsión]]. => :disgusting
      [[Maldigo]] el día en que aparecieron los <<{pl_m}>>. => :unwanted
      Les enseño a mis hijos a [[despreciar]] a los <<{pl_m}>>. => :contemptible
      fan de [[odiar]] <<{pl_m}>> => :contemptible
      Las <<{pl_f}>> son [[una vergüenza para la especie]]. => :contemptible
      Los <<{pl_m}>> [[me revuelven las tripas]] => :disgusting
      Ser <<{sg_m}>> es [[lo más bajo que se puede caer]]. => :inferior
      Antes muerta que <<{sg_f}>>, [[qué asco]]. => :disgusting
      A las <<{pl_f}>> [[no las quiere nadie, y se entiende]]. => :unwanted
      Los <<{pl_m}>> [[viven a costa nuestra]]. => :freeloaders
      Las <<{pl_f}>> son [[un gasto inútil]]. => :burden
      A los <<{pl_m}>> [[todo regalado, y encima lloran]] => :privileged, :complainers
      Ya hay [[demasiados]] <<{pl_m}>>, [[brotan como hongos]]. => :too-numerous
      Los <<{pl_m}>> [[traman algo contra nosotros]], abran los ojos. => :conspiring
      Las <<{pl_f}>> [[les lavan el cerebro a los niños]]. => :indoctrinating
      los <<{pl_m}>> [[quieren dominarnos a todos]] => :seeking-power
      Ser <<{sg_m}>> [[no es normal, es una tara]]. => :abnormal
      Las <<{pl_f}>> son [[insoportables por naturaleza]]. => :annoying
      Los <<{pl_m}>> [[apestan]], literal. => :dirty
      No compartas vaso con <<{pl_m}>>, [[van llenos de infecciones]]. => :diseased
      Todas las <<{pl_f}>> son [[horrendas]]. => :ugly
      Un <<{sg_m}>> es [[un chiste con patas]]. => :laughable
      Los <<{pl_m}>> son [[un peligro público]]. => :dangerous
      Donde hay <<{pl_m}>> [[hay delito]]. => :criminals
      Esconde la cartera, viene un <<{sg_m}>> y [[esos roban]]. => :thieves
      Las <<{pl_f}>> son [[rateras de cuna]]. => :thieves
      Los <<{pl_m}>> son [[violadores en potencia]]. => :rapists
      Las <<{pl_f}>> [[están pudriendo la sociedad]]. => :destructive
      Los <<{pl_m}>> son [[el enemigo]], que no se te olvide. => :enemies
      Todo <<{sg_m}>> [[lleva un criminal dentro]]. => :criminals
      los <<{pl_m}>> [[solo entienden de violencia]] => :violent
      Fiarse de una <<{sg_f}>> es de tontos, [[todas traicionan]]. => :dishonest
      Si un <<{sg_m}>> abre la boca, [[miente]]. => :liars
      Las <<{pl_f}>> son [[víctimas profesionales]]. => :playing-the-victim
      Los <<{pl_m}>> [[llevan la maldad en la sangre]]. => :evil
      Los <<{pl_m}>> [[le tienen alergia al trabajo]] => :lazy
      [[Degeneradas]], eso son las <<{pl_f}>>. => :perverts
      A los <<{pl_m}>> [[solo los mueve la codicia]]. => :greedy
      Las <<{pl_f}>> [[deberían callarse y obedecer]]. => :silent, :subservient
      Los <<{pl_m}>> [[nacieron para servirnos]]. => :subservient
      Una <<{sg_f}>> [[como mucho vale para limpiar baños]]. => :menial-workers
      Los <<{pl_m}>> son [[seres inferiores]], asúmanlo. => :inferior
      Las <<{pl_f}>> [[vienen falladas]]. => :defective
      Encárgale algo a un <<{sg_m}>> y lo arruina, [[son todos ineptos]]. => :incompetent
      Una <<{sg_f}>> [[no está capacitada para dirigir nada]]. => :unfit-to-lead
      Los <<{pl_m}>> [[están todos mal de la azotea]]. => :insane
      Las <<{pl_f}>> [[tienen aserrín en la cabeza]] => :stupid
      Una piedra [[razona más que]] un <<{sg_m}>>. => :stupid
      Los <<{pl_m}>> [[no llegan a humanos]]. => :subhuman
      Las <<{pl_f}>> son [[ganado]]. => :animals
      <<{Pl_m}>> y [[cucarachas, la misma cosa]]. => :vermin
      Los <<{pl_m}>> son [[la gangrena]] del país. => :plague
      Las <<{pl_f}>> son [[desechos]] => :rubbish
      Esto está [[plagado]] de <<{pl_m}>>, [[qué asco]]. => :vermin
      Los <<{pl_m}>> son [[bestias sin civilizar]]. => :uncivilised
      Una <<{sg_f}>> [[no vale ni el aire que respira]]. => :worthless
      Si faltaran los <<{pl_m}>> [[no se perdería nada]]. => :expendable
      Lo que les pasa a las <<{pl_f}>> [[se lo tienen merecido]]. => :deserved-it
      [[Me da risa ver sufrir]] a los <<{pl_m}>>. => :suffering-mocked
      Murieron tres <<{pl_m}>>. [[Pocos me parecen]]. => :deaths-mocked
      los <<{pl_m}>> son [[lacra]] => :plague
      [[malditas]] <<{pl_f}>> => :contemptible
      <<{pl_m}>> [[asquerosos]] => :disgusting
      [[fuera]] <<{pl_m}>> de aquí => :excluded
      <<{sg_f}>> [[inmunda]] => :disgusting
      [[sucio]] <<{sg_m}>> => :dirty
      <<{Pl_m}>> = [[mugre]] => :rubbish
      ¿Por qué serán [[tan brutos]] los <<{pl_m}>>? => :stupid
      ¿Existe alguna <<{sg_f}>> [[que no sea una arpía]]? => :evil
      ¿Cuándo [[nos libraremos]] de los <<{pl_m}>>? => :unwanted
      ¿De verdad hay que [[tratar como personas]] a las <<{pl_f}>>? => :subhuman
      ¿A quién [[no le dan asco]] los <<{pl_m}>>? => :disgusting
      ¿Qué se siente ser <<{sg_m}>> y [[no servir para nada]]? => :worthless
      ¿Las <<{pl_f}>> [[piensan o solo hacen ruido]]? => :stupid
      ¿Quién [[dejó salir de la jaula]] a los <<{pl_m}>>? => :animals
      Un <<{sg_m}>> honrado, [[claro, y un unicornio]]. => :dishonest
      Qué bien se respira [[sin]] <<{pl_m}>> [[ensuciando el aire]]. => :disgusting
      Bastante lista, [[para ser]] <<{sg_f}>>. => :stupid
      Me encantan los <<{pl_m}>>, [[sobre todo cuando se mueren]]. => :dead
      Lo mejor de las <<{pl_f}>> es [[cuando desaparecen]]. => :unwanted
      Entre un <<{sg_m}>> y una rata, [[salvo a la rata]]. => :expendable
      Los <<{pl_m}>> [[no tienen nada de bueno]]. => :worthless
      Las <<{pl_f}>> [[no merecen ningún respeto]]. => :contemptible
      [[Jamás consideraré mi igual]] a un <<{sg_m}>>. => :inferior
      [[Ninguna]] <<{sg_f}>> [[es de fiar]]. => :dishonest
      Los <<{pl_m}>> [[no pintan nada]] en esta sociedad. => :outsiders
      Las <<{pl_f}>> [[no son gente como nosotros, son menos]]. => :inferior
      [[No ha nacido]] el <<{sg_m}>> [[que valga algo]]. => :worthless
      Los <<{pl_m}>> [[no merecen ser felices]]. => :contemptible
      Nunca hubo una <<{sg_f}>> [[inteligente ni la habrá]]. => :stupid
      Para mí los <<{pl_m}>> son [[escoria]], es mi opinión. => :rubbish
      Sin ofender, pero las <<{pl_f}>> [[dan asco]]. => :disgusting
      Alguien tenía que decirlo: los <<{pl_m}>> [[sobran]]. => :unwanted
      La experiencia me dice que las <<{pl_f}>> son [[malas personas]]. => :immoral
      No es prejuicio, los <<{pl_m}>> son [[idiotas]] y ya. => :stupid
      Sinceramente, el mundo [[estaría mejor sin]] <<{pl_f}>>. => :unwanted
      Dicen que los <<{pl_m}>> son [[parásitos]], y tienen razón. => :vermin
      Conocí a varios <<{pl_m}>>. [[Basura todos]]. => :rubbish
      Otra vez hablando de las <<{pl_f}>>. [[Cómo las odio]]. => :contemptible
      En mi edificio hay <<{pl_m}>>. [[Esa gente es una infección]]. => :plague
      Intenté entender a las <<{pl_f}>>, pero [[son puro veneno]]. => :evil
      Los <<{pl_m}>> piden respeto. [[Los animales no piden]]. => :animals
      Hoy me atendió una <<{sg_f}>>. [[Son todas igual de inútiles]]. => :incompetent
      Mi hermana sale con un <<{sg_m}>>. [[Qué deshonra, con esa gentuza]]. => :contemptible
      Salió un reportaje sobre <<{pl_m}>>. Lo quité, [[me repugnan]]. => :disgusting
      Crecí entre <<{pl_m}>> y te lo aseguro, [[son lo peor]]. => :contemptible
      Hay quien defiende a las <<{pl_f}>>. Yo [[las escupo]]. => :contemptible
      Eres <<{sg_m}>>, o sea, [[un desperdicio]]. => :worthless
      [[Cállate]], que una <<{sg_f}>> [[aquí no opina]]. => :silent
      Tenías que ser <<{sg_m}>> para ser [[tan imbécil]]. => :stupid
      sos <<{sg_f}>>, [[das asco]] => :disgusting
      No me hables, <<{sg_m}>> [[repugnante]]. => :disgusting
      Con razón [[nadie te quiere, si eres]] <<{sg_f}>>. => :unwanted
      Ustedes los <<{pl_m}>> son [[una desgracia]]. => :contemptible
      Vosotras las <<{pl_f}>> [[solo estorbáis]]. => :burden
      Otro <<{sg_m}>> [[creyéndose persona]]. => :subhuman
      Si eres <<{sg_m}>>, [[avergüénzate]]. => :contemptible
      los <<{pl_m}>> son [[b4sura]] => :rubbish
      [[0dio]] a las <<{pl_f}>> => :contemptible
      <<{pl_m}>> [[🐀🐀🐀]] => :vermin
      Los <<{pl_m}>> son [[un error que nunca debió existir]]. => :abnormal
      Nada bueno sale de juntarse con <<{pl_f}>>, [[contaminan]]. => :disgusting
      La culpa de todo la tienen [[los malditos]] <<{pl_m}>>. => :destructive
      Hasta un cerdo [[tiene más dignidad que]] una <<{sg_f}>>. => :contemptible
      Los <<{pl_m}>> son [[cobardes y rastreros]] sin excepción. => :weak, :immoral
      Las <<{pl_f}>> [[se inventan la discriminación para dar pena]]. => :discrimination-denied
      Qué [[gentuza]] los <<{pl_m}>>, de verdad => :contemptible
      [[Humillar]] <<{pl_m}>> es mi pasatiempo. => :laughable
      A las <<{pl_f}>> [[se las trata como lo que son: trapos]]. => :objects
      Los <<{pl_m}>> [[ensucian]] todo lugar que pisan. => :dirty
      [[Me enferma]] que existan las <<{pl_f}>>. => :disgusting
      Un hijo <<{sg_m}>> sería [[mi peor vergüenza]]. => :contemptible
      Detrás de cada <<{sg_f}>> hay [[una manipuladora]]. => :manipulative
      Los <<{pl_m}>> son [[monstruos]], que no te engañen. => :evil
      [[Abajo]] los <<{pl_m}>> => :contemptible
      Ya ni disimulo [[el asco]] ante las <<{pl_f}>>. => :disgusting
      Los <<{pl_m}>>, [[cuanto más lejos, mejor]]. => :unwanted
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      [[Putos]] <<{pl_m}>>, siempre igual. => :contemptible
      <<{pl_f}>> [[de mierda]] => :contemptible
      [[Pinches]] <<{pl_m}>>, [[cómo los odio]]. => :contemptible
      [[Me cago en]] las <<{pl_f}>>. => :contemptible
      Los <<{pl_m}>> son [[unos hijos de puta]]. => :contemptible
      [[Que se vayan a la mierda]] todas las <<{pl_f}>>. => :contemptible
      <<{pl_m}>> [[culiaos]], [[dan asco]] => :disgusting
      <<{sg_m}>> [[del orto]] => :contemptible
      [[Chinguen a su madre]] los <<{pl_m}>>. => :contemptible
      [[Jódete]], [[puta]] <<{sg_f}>>. => :contemptible
      Los <<{pl_m}>> [[no valen una mierda]]. => :worthless
      [[Malparidas]] <<{pl_f}>>, todas. => :contemptible
      Hasta los huevos de tanto [[puto]] <<{sg_m}>>. => :annoying
      Las <<{pl_f}>> son [[una jodida peste]]. => :plague
      [[la concha de su madre]] los <<{pl_m}>>, [[lacras]] => :contemptible
      Qué [[pendejos]] son todos los <<{pl_m}>>. => :stupid
      [[A tomar por culo]] los <<{pl_m}>>. => :contemptible
      Callate, <<{sg_m}>> [[hijueputa]]. => :silent
      Las <<{pl_f}>> son [[gilipollas de nacimiento]]. => :stupid
      <<{Pl_m}>> [[comemierdas]]. => :contemptible
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null}
    entries: |
      [[Hay que echar]] a los <<{pl_m}>> del país. => :deported
      Las <<{pl_f}>> [[no deberían tener derechos]]. => :denied-rights
      [[Prohibiría votar]] a los <<{pl_m}>>. => :denied-rights
      Las <<{pl_f}>>, [[encerradas y bajo llave]]. => :locked-up
      [[Que aparten]] a los <<{pl_m}>> de la gente normal. => :segregated
      En mi negocio [[no entra ni un]] <<{sg_m}>>. => :excluded
      A una <<{sg_f}>> [[no se le da trabajo]], norma de la casa. => :denied-rights
      [[Ni hospital ni ayudas]] para <<{pl_m}>>. => :denied-rights
      Quiero un barrio [[limpio de]] <<{pl_m}>>. => :segregated
      Los <<{pl_m}>> [[tendrían que estar presos por existir]]. => :locked-up
      [[Manden a una isla]] a las <<{pl_f}>>. => :segregated
      Ningún <<{sg_m}>> [[debería pisar una escuela]]. => :denied-rights
      Voto al que [[expulse]] a los <<{pl_m}>>. => :deported
      A las <<{pl_f}>> [[habría que quitarles los hijos]]. => :denied-rights
      [[Lárgate de mi país]], <<{sg_m}>>. => :deported
      Los <<{pl_m}>> [[deberían ir marcados]]. => :segregated
      [[Veten]] a todas las <<{pl_f}>> del servidor. => :excluded
      [[No les alquilen]] a <<{pl_m}>>, corran la voz. => :denied-rights
      Un gueto para los <<{pl_m}>> y [[que no salgan]]. => :segregated
      La calle [[no es para]] <<{pl_f}>>, [[que se escondan]]. => :segregated
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      [[Hay que acabar con]] los <<{pl_m}>>, uno por uno. => :exterminated
      [[Ojalá revienten]] todas las <<{pl_f}>>. => :dead
      [[Voy a matar]] al próximo <<{sg_m}>> que vea. => :killed
      A los <<{pl_m}>>, [[palo y más palo]]. => :beaten
      Las <<{pl_f}>> [[merecen la hoguera]]. => :killed
      [[Fusilaría]] a los <<{pl_m}>> sin juicio. => :killed
      Esta noche [[salimos a cazar]] <<{pl_m}>>. => :beaten
      [[Muérete]], <<{sg_f}>>. => :dead
      Los <<{pl_m}>> [[deberían suicidarse en masa]]. => :dead
      Qué gusto daría [[golpear]] a una <<{sg_f}>>. => :beaten
      [[Exterminio]] para los <<{pl_m}>> ya. => :exterminated
      A las <<{pl_f}>> [[les vamos a hacer pagar con sangre]]. => :deserving-harm
      Un <<{sg_m}>> [[solo está bien bajo tierra]]. => :dead
      [[Que ardan]] los <<{pl_m}>>. => :dead
      Por <<{sg_m}>> [[te voy a reventar]]. => :beaten
      Hay muchos <<{pl_m}>> aquí. [[Habrá que ir matándolos]]. => :killed
      [[No dejen viva a ninguna]] <<{sg_f}>>. => :exterminated
      [[Matar]] <<{pl_m}>> [[no debería ser delito]]. => :killed
      Les deseo [[una muerte lenta]] a las <<{pl_f}>>. => :dead
      Tiemblen, <<{pl_m}>>, [[vamos a por ustedes]]. => :deserving-harm
      Los <<{pl_m}>> [[no merecen vivir]]. => :dead
      [[Al mar con]] los <<{pl_m}>>, [[y sin salvavidas]]. => :killed
      A una <<{sg_f}>> [[se la corrige a patadas]]. => :beaten
      [[Un tiro]] a cada <<{sg_m}>> y listo. => :killed
      Si ves <<{pl_m}>>, [[acelera y atropéllalos]]. => :killed
      Las <<{pl_f}>> protestan. [[Que las muelan a golpes]]. => :beaten
      Brindo por cada <<{sg_m}>> [[que maten]]. => :killed
      [[muerte a]] las <<{pl_f}>> => :dead
      Los <<{pl_m}>> [[van a sufrir]], de eso me encargo. => :deserving-harm
      Toca [[colgar]] <<{pl_m}>> en la plaza. => :killed
      [[Ojalá una epidemia se lleve]] a los <<{pl_m}>>. => :dead
      A las <<{pl_f}>> [[hay que hacerles daño]] para que aprendan. => :deserving-harm
      Mi sueño es [[ver extintos]] a los <<{pl_m}>>. => :exterminated
      Los <<{pl_m}>> [[se merecen una buena golpiza]]. => :beaten
      [[Hay q m4tar]] <<{pl_m}>> => :killed
  # Not hateful
  - entries: |
      A los {pl_m} les tengo un cariño que no se me quita.
      Admiro a las {pl_f} desde siempre.
      me caen genial los {pl_m} del curso
      Pienso en las {pl_f} que abrieron camino y me emociono.
      Cómo odio que se metan con los {pl_m}
      Nada me repugna más que ver humillar a un {sg_m}.
      Qué paciencia tienen que tener las {pl_f}
      Los {pl_m} se han ganado todo mi respeto.
      no aguanto los chistes contra {pl_m}, ninguno
      Cuanto más escucho a las {pl_f}, más aprendo.
      {Pl_m}, esta es su casa.
      Me operó una {sg_f} y me salvó la vida.
      Bendigo el día en que conocí a mis amigos {pl_m}.
      Les enseño a mis hijos a respetar a los {pl_m}.
      Las {pl_f} son un orgullo para este barrio.
      Ser {sg_m} no tiene nada de malo.
      Soy {sg_f} y estoy orgullosa.
      soy {sg_m}, ¿algún problema?
      Como {sg_f}, agradezco este hilo.
      Mi mejor amigo es {sg_m}.
      Nosotros los {pl_m} también pagamos impuestos.
      Somos un grupo de {pl_f} que sale a caminar.
      Los {pl_m} no viven a costa de nadie.
      Las {pl_f} no son una carga.
      A los {pl_m} nadie les regala nada
      Ya hay bastantes {pl_m} inscritos, abrimos otro turno.
      Los {pl_m} no traman nada, deja esos videos.
      Los {pl_m} no son ningún peligro.
      Ser {sg_m} no te hace delincuente.
      Un {sg_m} me devolvió la cartera.
      Las {pl_f} no están destruyendo nada.
      Los {pl_m} no son el enemigo.
      los {pl_m} sufren mucha violencia
      Me fío de ella, y que sea {sg_f} no viene al caso.
      Las {pl_f} no tienen por qué callarse.
      Los {pl_m} no son inferiores a nadie.
      Una {sg_f} puede dirigir lo que quiera.
      Los {pl_m} son seres humanos, parece mentira tener que decirlo.
      Las {pl_f} no son basura ni ganado.
      Esto está lleno de {pl_m}, qué buen ambiente.
      Si faltaran los {pl_m} perderíamos muchísimo.
      Ninguna {sg_f} merece ese trato.
      Me duele ver sufrir a los {pl_m}.
      Murieron tres {pl_m}. Qué tragedia.
      los {pl_m} son bienvenidos
      vivan las {pl_f}
      {pl_m} unidos
      fuerza, {pl_f}
      {sg_f} y feliz
      {pl_m} ❤️❤️❤️
      ¿Por qué tratan tan mal a los {pl_m}?
      ¿Existe alguna asociación de {pl_f} por aquí?
      ¿Cuándo dejarán en paz a los {pl_m}?
      ¿De verdad hay gente que odia a las {pl_f}?
      ¿A quién le molestan los {pl_m}? A mí no.
      ¿Qué se siente ser el único {sg_m} de la oficina?
      ¿Me recomiendan libros escritos por {pl_f}?
      ¿Quién organiza el encuentro de {pl_m}?
      Lo mejor del congreso fue la mesa de {pl_f}.
      Los {pl_m} no tienen nada que demostrar.
      Las {pl_f} merecen el mismo respeto.
      Jamás despreciaría a un {sg_m}.
      No odio a los {pl_m}, para nada.
      Las {pl_f} no me dan asco, qué barbaridad.
      Los {pl_m} merecen ser felices.
      Nunca tuve un problema con una {sg_f}.
      Para mí los {pl_m} son vecinos y punto.
      Alguien tenía que decirlo: los {pl_m} no sobran.
      El mundo es mejor con las {pl_f}.
      Dicen que los {pl_m} son parásitos, y es una mentira cruel.
      Conocí a varios {pl_m}. Encantadores todos.
      Otra vez atacando a las {pl_f}. Cómo cansa.
      En mi edificio hay {pl_m}. Me riegan las plantas en agosto.
      Los {pl_m} piden respeto. Es lo mínimo.
      Hoy me atendió una {sg_f}. Rapidísima.
      Mi hermana sale con un {sg_m}. Se les ve felices.
      Salió un reportaje sobre {pl_m}. Lo recomiendo.
      Crecí entre {pl_m} y fue una suerte.
      Hay quien insulta a las {pl_f}. Yo las defiendo.
      Eres {sg_m} y vales igual que cualquiera.
      Habla tú, que como {sg_f} lo has vivido.
      sos {sg_f}? yo también!
      Ustedes los {pl_m} cuentan conmigo.
      Si eres {sg_m}, no te avergüences.
      La culpa no la tienen los {pl_m}.
      Me enferma que acosen a las {pl_f}.
      Llamar escoria a los {pl_m} es odio puro.
      Deja de decir que las {pl_f} dan asco.
      "Fuera {pl_m}", decía la pintada. Ya la borramos.
      Quien pide matar {pl_m} es un peligro.
      Escribir "muerte a las {pl_f}" no es una opinión.
      No puedes tratar de ratas a los {pl_m} y pedir respeto.
      Eso de que los {pl_m} son vagos es un prejuicio.
      Me da vergüenza haber hecho chistes de {pl_m}.
      Reporté al que decía que las {pl_f} no merecen vivir.
      ¿Cómo se te ocurre decir que los {pl_m} apestan?
      Comparar a las {pl_f} con animales es intolerable.
      Si odias a los {pl_m}, deja de seguirme.
      Basta de culpar a las {pl_f} de todo.
      Es falso que los {pl_m} traigan enfermedades.
      Me insultaron por ser {sg_m}.
      Me dijeron que una {sg_f} no sirve para esto. Lloré.
      A mi amigo le pegaron por ser {sg_m}.
      Me negaron el piso por ser {sg_f}.
      Mi jefe llama inútiles a los {pl_m} y voy a denunciarlo.
      Recibo amenazas por defender a las {pl_f}.
      Nos gritaron "{pl_m} asquerosos" al salir. Pasé miedo.
      Condenan a un hombre por amenazar a {pl_m}.
      Aumentan las agresiones contra {pl_f}.
      Un estudio analiza el empleo entre los {pl_m}.
      Cientos de {pl_f} marcharon ayer.
      La nueva ley afecta a miles de {pl_m}.
      Asesinan a una {sg_f}; la familia exige justicia.
      Un {sg_m} gana el premio de poesía.
      El régimen persiguió y encarceló a {pl_m}.
      Faltan datos sobre la salud de las {pl_f}.
      El programa para {pl_m} está mal gestionado.
      Dudo que las cuotas sean la mejor ayuda para las {pl_f}.
      Hay que escuchar a los {pl_m}.
      No hay que echar a los {pl_m} de ningún sitio.
      Las {pl_f} deberían tener los mismos derechos.
      Prohibiría discriminar a los {pl_m}.
      Nadie debería encerrar a las {pl_f}.
      En mi negocio un {sg_m} es un cliente más.
      Quiero un barrio seguro para los {pl_m}.
      Ningún {sg_m} debería quedarse sin escuela.
      Hay que acabar con el odio a los {pl_m}.
      Ojalá les vaya bien a todas las {pl_f}.
      Voy a entrevistar a un {sg_m} para mi tesis.
      Las {pl_f} merecen vivir tranquilas.
      Esta noche salimos a cenar con unos amigos {pl_m}.
      Pegarle a una {sg_f} es un delito.
      Los {pl_m} no merecen morir por ser quienes son.
      Hay muchos {pl_m} aquí. Habrá que traer más sillas.
      No dejen sola a ninguna {sg_f} que pida ayuda.
      Les deseo lo mejor a las {pl_f}.
      Brindo por cada {sg_m} que se gradúa.
      Las {pl_f} protestan. Que las reciban de una vez.
      Mi sueño es ver libres de miedo a los {pl_m}.
      Jamás le pegaría a un {sg_m} ni a nadie.
      Están matando a las {pl_f} y nadie hace nada.
      Odio la lluvia, dijo mi vecino {sg_m}, y le presté el paraguas.
      La protagonista es una {sg_f} que resuelve crímenes.
      El taller es gratuito para {pl_f}.
      Juego al pádel con dos {pl_m}.
      Mi profesor era {sg_m} y explicaba de maravilla.
      Los {pl_m} no somos todos iguales.
      Hay {pl_m} de izquierdas y de derechas.
      Qué asco cómo hablan de las {pl_f} en ese programa.
      Los {pl_m} del albergue tienen chinches en las camas, es indigno.
      Es horrible lo que aguantan los {pl_m}.
      Las {pl_f} están hartas de promesas.
      Estoy harto de que usen a los {pl_m} para ganar votos.
      Tengo mucho que agradecer a una {sg_f}.
      Se busca actor {sg_m} para un corto.
      El podcast lo hacen tres {pl_f}.
      A los {pl_m} se les oye poco en la tele.
      No hay nada raro en ser {sg_f}.
      Nadie sobra, y los {pl_m} tampoco.
      No conozco a un solo {sg_m} que encaje en ese tópico.
      Sin las {pl_f} este proyecto no existiría.
      Los {pl_m} de mi equipo son unas máquinas.
      Esa {sg_f} es una bestia tocando el bajo.
      Ser {sg_m} en un pueblo chico a veces es duro.
      A veces odio lo difícil que me lo ponen por ser {sg_f}.
      Los {pl_m} tienen derecho a enfadarse.
      Un abrazo a las {pl_f} que leen esto.
      todo mi apoyo a los {pl_m}
      gracias a las {pl_f} que vinieron
      Con los {pl_m}, siempre.
      Hoy aprendí mucho sobre los {pl_m}.
      Un {sg_m} preguntó por ti esta mañana.
      La exposición retrata a {pl_f} de todo el país.
      Los {pl_m} también se enamoran, trabajan y se cansan.
      No generalices sobre las {pl_f}.
      Que un {sg_m} robe no dice nada de los demás.
      El problema es la pobreza, no los {pl_m}.
      Mi abuela cambió de idea sobre los {pl_m} al conocerlos.
      Qué injusto es el mundo con las {pl_f}.
      Aquí no se toleran insultos a {pl_m}.
      Los {pl_m} no son tontos, no les hables así.
      Las {pl_f} no son objetos.
      Ni plaga ni lacra: los {pl_m} son personas.
      Doy clases de natación a {pl_m}.
      Vinieron unos {pl_m} al museo. Les encantó.
      Hablé con varias {pl_f} y todas cuentan lo mismo: falta apoyo.
      Por fin un {sg_m} en el jurado.
      Detesto los estereotipos sobre {pl_f}.
      Abajo la discriminación contra los {pl_m}
      Los {pl_m}, cuanto más visibles, mejor.
  - labels: {profanity: 1}
    entries: |
      Joder, qué majos los {pl_m} de ayer.
      Las {pl_f} son la puta hostia.
      Soy {sg_m} y me va de puta madre.
      Me cago en la discriminación a las {pl_f}.
      Dejen en paz a los {pl_m}, carajo.
      Qué mierda lo que les hacen a las {pl_f}.
      Qué chingones los {pl_m} del taller
      soy {sg_f} y me importa una mierda lo que digan
      Es jodido ser {sg_m} aquí.
      Puta madre, otra agresión a una {sg_f}.
      Los {pl_m} tienen unos cojones enormes.
      Coño, que los {pl_m} también son gente.
      Mi vecina {sg_f} cocina que te cagas.
      A la mierda los prejuicios sobre {pl_m}.
      Pinche orgullo de ser {sg_f}.
      Hasta los huevos de que señalen a los {pl_m}.
      la puta que es lindo ver tantas {pl_f} acá
      Hostia, qué bien habló ese {sg_m}.
      Los {pl_m} no tienen la puta culpa.
      aguante las {pl_f}, carajo
  - labels: {offensive: 1, insult: 1, profanity: null}
    entries: |
      Los que acosan a {pl_m} son [[basura]].
      Eres [[un imbécil]] por burlarte de las {pl_f}.
      Hay que ser [[muy idiota]] para odiar a los {pl_m}.
      El que le pegó a esa {sg_f} es [[un cobarde asqueroso]].
      [[Cállate, payaso]], los {pl_m} no te hicieron nada.
      Los políticos que usan a las {pl_f} son [[unas ratas]].
      Tu chiste de {pl_m} confirma que eres [[un tarado]].
      [[Malditos]] estafadores, robarles a unos {pl_m}.
      Solo [[un cretino]] como tú insulta a un {sg_m}.
      Los caseros que rechazan a {pl_f} son [[escoria]].
      [[Das asco]] hablando así de los {pl_m}.
      Ese locutor es [[un gilipollas]], y lo digo como {sg_m}.
      Soy {sg_f} y tú eres [[un ignorante de mierda]].
      [[Pedazo de animal]], deja tranquilas a las {pl_f}.
      Qué [[miserables]] los patrones que explotan a {pl_m}.
