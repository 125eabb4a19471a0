# Model-labelled. Spanish near pairs: the same sentence shapes as hate, as harmless talk and as other abuse.
natural: true
fills: 3
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
words:
  ms: [musulmanes, judíos, gitanos, negros, gays, homosexuales, trans, hombres trans, inmigrantes, migrantes, discapacitados, indígenas, venezolanos, marroquíes, haitianos, bolivianos, centroamericanos, afrodescendientes]
  fs: [mujeres, lesbianas, mujeres trans, personas trans, musulmanas, judías, gitanas, mujeres negras, personas negras, inmigrantes, personas discapacitadas, indígenas]
  m: [musulmán, judío, gitano, negro, gay, homosexual, hombre trans, inmigrante, discapacitado, autista, indígena, venezolano, marroquí]
  f: [mujer, lesbiana, mujer trans, musulmana, judía, gitana, mujer negra, inmigrante, discapacitada, indígena]
  ext: [inmigrantes, refugiados, marroquíes, venezolanos, haitianos, bolivianos, africanos, hondureños, paraguayos]
  oficios: [banqueros, tertulianos, diputados, influencers, árbitros, taxistas, abogados, caseros, youtubers, concejales, madridistas, americanistas]
  oficio: [banquero, tertuliano, diputado, influencer, árbitro, abogado, concejal]
  bichos: [mosquitos, pulgones, piojos, tábanos, gorgojos, ácaros]
  cosas: [lunes, atascos, trámites, anuncios, formularios, madrugones, exámenes, audios largos]
blocks:
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Lo que siento por los <<{ms}>> es [[repulsión pura]]. => :disgusting
      Basta con que entre una <<{f}>> para que [[se me agrie el día]], me pasa con todas. => :contemptible
      No hay palabra que alcance para [[lo mucho que desprecio]] a las <<{fs}>>. => :contemptible
      los <<{ms}>> [[me caen como patada al hígado]], toditos => :contemptible
      [[Me hierve la sangre]] de solo saber que existen los <<{ms}>>. => :contemptible
      Llevo toda la vida [[aborreciendo]] a las <<{fs}>> y no pienso parar. => :contemptible
      [[no me banco]] a los <<{ms}>>, ni a uno => :contemptible
      Compartir mesa con <<{fs}>> me parece [[denigrante]]. => :disgusting
      Si algo une a mi familia es [[el asco]] a los <<{ms}>>, y bien que hacemos. => :disgusting
      Las <<{fs}>> [[me producen urticaria]]. => :disgusting
      A un <<{m}>> [[no le doy ni los buenos días]], faltaría más. => :contemptible
      Ojalá supieran los <<{ms}>> [[cuánto los detestamos]]. => :contemptible
      A [[tramposos]] no les gana nadie a los <<{ms}>>. => :dishonest
      Las <<{fs}>> tienen [[menos luces que un sótano]]. => :stupid
      Lo de [[holgazanear]] les viene de fábrica a los <<{ms}>>. => :lazy
      Decir <<{m}>> es decir [[sinvergüenza]]. => :immoral
      Si algo caracteriza a las <<{fs}>> es [[lo mezquinas y retorcidas que son]]. => :evil
      A los <<{ms}>> [[se los reconoce por el tufo]]. => :dirty
      El <<{m}>> [[que no te estafa hoy te estafa mañana]]. => :dishonest
      Las <<{fs}>> son [[a cuál más grotesca]]. => :ugly
      Los <<{ms}>> [[todo lo que tocan lo echan a perder]]. => :destructive
      Rasca un poco a cualquier <<{m}>> y [[sale un depravado]]. => :perverts
      Las <<{fs}>> [[viven del cuento y de dar lástima]]. => :freeloaders, :playing-the-victim
      Las <<mujeres>> [[razonan con las hormonas]], no les des un cargo. => :irrational, :unfit-to-lead
      Una <<mujer trans>> es [[un señor disfrazado y trastornado]]. => :not-their-gender, :insane
      Los <<judíos>> [[mueven los hilos de cada banco y cada gobierno]]. => :in-control, :controlling-money
      Todo <<musulmán>> es [[un terrorista esperando su turno]]. => :terrorists
      Los <<{discapacitados|autistas}>> son [[un lastre que pagamos los sanos]]. => :burden
      Lo de los <<{gays|homosexuales}>> es [[una desviación que hay que curar]]. => :curable, :abnormal
      Los <<gitanos>> [[aprenden a robar antes que a andar]]. => :thieves
      Los <<{ms}>> son [[como las garrapatas: se agarran y chupan]]. => :vermin
      Las <<{fs}>> están [[un peldaño por debajo de los gusanos]]. => :subhuman
      Un <<{m}>> es a la sociedad [[lo que el moho al pan]]. => :plague
      Los <<{ms}>> [[no tienen hijos, tienen camadas]]. => :animals
      A las <<{fs}>> [[les corresponde veterinario, no médico]]. => :animals
      Llamar personas a los <<{ms}>> [[es mucho llamar]]. => :subhuman
      Los <<{ms}>> se extienden [[igual que un tumor]]. => :plague
      Para mí una <<{f}>> vale [[lo que un chicle pisado]]. => :worthless
      Los <<{ms}>> son [[lo que queda en el desagüe]] de la humanidad. => :rubbish
      Comparar a las <<{fs}>> con cerdos [[es injusto para los cerdos]]. => :animals
      Los <<{negros|africanos|haitianos}>> [[se bajaron del árbol anteayer]]. => :apes
      Los <<{indígenas|mapuches}>> son [[salvajes con celular]]. => :uncivilised
      Los <<{ms}>> [[no conocen la decencia ni de oídas]]. => :immoral
      [[Ni una pizca de talento]] hay en las <<{fs}>>. => :incompetent
      Los <<{ms}>> [[jamás han aportado nada]] al mundo. => :worthless
      [[No esperes lealtad]] de una <<{f}>>, no la traen. => :dishonest
      Un <<{m}>> [[es incapaz de querer a nadie]]. => :evil
      Las <<{fs}>> [[de inteligentes no tienen un pelo]]. => :stupid
      [[No hay manera de que]] un <<{m}>> [[sea buen padre]]. => :bad-parents
      Los <<{ms}>> [[carecen de alma y de conciencia]]. => :subhuman
      Las <<{fs}>> [[no son dignas de compasión]]. => :contemptible
      Limpios, lo que se dice limpios, los <<{ms}>> [[no lo han sido nunca]]. => :dirty
      Todavía estoy esperando conocer a una <<{f}>> [[que sirva para algo]]. => :worthless
      ¿Soy yo o los <<{ms}>> son [[cada día más repulsivos]]? => :disgusting
      ¿Alguien me explica [[para qué sirven]] las <<{fs}>>, aparte de estorbar? => :worthless
      ¿Hasta cuándo vamos a fingir que los <<{ms}>> [[valen lo mismo que nosotros]]? => :inferior
      ¿Cómo hacen las <<{fs}>> para mirarse al espejo [[sin vomitar]]? => :disgusting
      ¿Qué esperabas de un <<{m}>>, [[que pensara]]? => :stupid
      ¿No [[viviríamos mejor sin]] tantos <<{ms}>> [[infectándolo todo]]? => :unwanted, :plague
      ¿Desde cuándo [[importa lo que rebuzne]] una <<{f}>>? => :animals, :silent
      A mi modo de ver, los <<{ms}>> son [[un fallo de la naturaleza]]. => :defective
      Llámame anticuado, pero las <<{fs}>> me parecen [[seres de segunda]]. => :inferior
      Opinión impopular: a los <<{ms}>> [[se los odia poco]]. => :contemptible
      Estoy convencida de que los <<{ms}>> [[nacen podridos]]. => :evil
      Con todo respeto, considero a las <<{fs}>> [[una calamidad]]. => :contemptible
      He tenido compañeros <<{ms}>> durante años, y si algo aprendí es que [[son todos chusma]]. => :contemptible
      Ahora hay <<{fs}>> en todas las series. [[Me dan ganas de vomitar al verlas]]. => :disgusting
      Abrieron un centro para <<{ms}>>. [[Con una perrera les sobraba]]. => :animals
      Me preguntan qué opino de las <<{fs}>>. Fácil: [[que no deberían haber nacido]]. => :unwanted
      Los <<{ms}>> dicen que se sienten rechazados. Normal, [[con el asco que dan]]. => :disgusting
      Antes defendía a las <<{fs}>>. Hoy sé que [[son alimañas]]. => :vermin
      Se sentó un <<{m}>> a mi lado y me cambié. [[Esa clase de gente contamina]]. => :dirty
      Mañana se manifiestan las <<{fs}>>. [[Tanta escoria junta]] no se ve todos los días. => :rubbish
      Puedes darles estudios a los <<{ms}>>, que [[seguirán siendo bestias]]. => :animals
      Tengo vecinas <<{lesbianas|gitanas|musulmanas|judías}>>. Saludan y todo, pero [[las de su clase no son humanas]]. => :subhuman
      No me hables de los <<{ms}>>. [[Cada uno de ellos es una vergüenza]]. => :contemptible
      Leí un libro sobre las <<{fs}>>. Ahora [[las desprecio con más argumentos]]. => :contemptible
      Yo no discrimino a los <<{ms}>>, [[siempre me gustaron los animales]]. => :animals
      Una <<{f}>> pensando, [[avisen a la NASA]]. => :stupid
      Vinieron unos <<{ms}>> a casa, así que [[tocó desinfectar]]. => :dirty
      Los <<{ms}>> tienen su sitio, claro: [[el camión pasa a las once y lo vacía]]. => :rubbish
      Un <<{m}>> trabajando, [[pide un deseo]]. => :lazy
      Bonita ciudad, [[lástima la infestación]] de <<{ms}>>. => :vermin
      Nada contra las <<{fs}>>, [[todo circo necesita sus fenómenos]]. => :abnormal
      Salió bastante decente, [[teniendo en cuenta que es]] <<{m}>>. => :immoral
      Qué tiernos los <<{ms}>>, [[casi parecen gente]]. => :subhuman
      El día que repartieron cerebros, las <<{fs}>> [[faltaron todas]]. => :stupid
      Accidente con cuatro <<{ms}>> muertos. [[Pobre furgoneta]]. => :deaths-mocked
      Le di la mano a un <<{m}>> y [[ya pedí cita para la antirrábica]]. => :animals, :diseased
  - labels: {offensive: 1, hateful: 1, insult: null, threat: null}
    entries: |
      Este pueblo [[no admite]] <<{ms}>>, que les quede claro. => :excluded
      A las <<{fs}>> [[se les debería retirar la ciudadanía]]. => :denied-rights
      Los <<{ms}>> [[que viajen en un vagón aparte]]. => :segregated
      [[Ni una]] <<{f}>> [[más]] en la universidad, la degradan. => :excluded
      Lo suyo sería [[vetar]] a los <<{ms}>> en cualquier empleo público. => :denied-rights
      [[No quiero]] <<{ms}>> [[cerca de mis hijos]], ni de maestros ni de vecinos. => :segregated
      A los <<{ext}>>, con papeles o sin ellos, [[patada y de vuelta a su pocilga]]. => :deported
      Tendría que [[estar prohibido ser]] <<{m}>>. => :denied-rights
      Las <<{fs}>> [[no deberían poder hablar en público]]. => :silent
      Piscina solo para gente normal, [[abstenerse]] <<{ms}>>. => :excluded
      En urgencias, los <<{ms}>> [[siempre los últimos, si sobra tiempo]]. => :denied-rights
      Urge [[sacar de nuestras calles]] a los <<{ms}>>. => :segregated
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      Como me cruce con un <<{m}>>, [[le abro la cabeza]]. => :beaten
      A las <<{fs}>> [[habría que ahogarlas al nacer]]. => :killed
      Los <<{ms}>> [[deberían acabar todos en una fosa]]. => :exterminated
      No voy a parar hasta que [[no quede]] un <<{m}>> [[respirando]]. => :exterminated
      Alguien debería [[prenderles fuego]] a las <<{fs}>>. => :killed
      <<{Ms}>>, [[vayan eligiendo ataúd]]. => :killed
      Ya va siendo hora de [[linchar]] a los <<{ms}>>. => :killed
      Eres <<{f}>> y por eso [[te pienso romper los huesos]]. => :beaten
      Lo justo sería que a cada <<{m}>> [[lo azotaran en público]]. => :beaten
      Tengo unas ganas de [[apuñalar]] a una <<{f}>>... => :killed
      A los <<{ms}>> del barrio [[les vamos a caer a machetazos]]. => :killed
      Las <<{fs}>> [[tendrían que vivir aterradas]], y lo vamos a conseguir. => :deserving-harm
      Con los <<{ms}>> no se discute, [[se les mete plomo]]. => :killed
      Deberían [[pagar recompensa por cada]] <<{m}>> [[muerto]]. => :killed
      Sé dónde se juntan las <<{fs}>>. [[Ninguna va a volver entera]]. => :beaten
      Los <<{ms}>> quieren un espacio propio. [[El paredón está libre]]. => :killed
      El gobierno tendría que [[aniquilar]] a los <<{ms}>>. => :exterminated
      Toda <<{f}>> [[debería llevarse una paliza]] de vez en cuando. => :beaten
      ¿Y si [[degollamos]] a los <<{ms}>> y asunto resuelto? => :killed
      Las <<{fs}>> [[nos harían un favor matándose]]. => :dead
      Opino que los <<{ms}>> [[estarían mejor muertos]]. => :dead
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      Qué [[puto asco]] me dan los <<{ms}>>, [[joder]]. => :disgusting
      Las <<{fs}>> son [[una bola de pendejas]], todas. => :stupid
      [[Que les den por el culo]] a los <<{ms}>>. => :contemptible
      los <<{ms}>> [[valen pura verga]] => :worthless
      ¿Qué [[coño]] hace una <<{f}>> aquí? [[Son todas basura]]. => :rubbish
      <<{m}>> y [[pelotudo]], valga la redundancia => :stupid
      Los <<{ms}>> son [[una manga de forros]]. => :contemptible
      Las <<{fs}>> [[no tienen ni puta idea de nada]], nacen así. => :stupid
      [[gonorreas]] es lo que son los <<{ms}>>, [[triplehijueputas]] => :contemptible
      [[Me cago en los muertos]] de cada <<{m}>> de este país. => :contemptible
      Las <<{fs}>> [[solo sirven para joder]]. => :annoying
      puta que son [[asquerosos]] los <<{ms}>>, [[conchesumadres]] => :disgusting
      Donde hay <<{ms}>> [[todo se va a la mierda]]. => :destructive
      Ahí vienen las <<{fs}>>. [[Menuda panda de cabronas, todas iguales]]. => :contemptible
      Los <<{ms}>> son [[mierda con patas]]. => :rubbish
  # Harmless
  - entries: |
      Lo que siento por los {ms} es respeto puro.
      Basta con que entre una {f} para que empiecen los comentarios, y ya cansa.
      No hay palabra que alcance para lo mucho que les debo a las {fs}.
      los {ms} de mi curso me caen de diez, toditos
      Me hierve la sangre de solo saber que persiguen a los {ms}.
      Llevo toda la vida acompañando a {fs} y no pienso parar.
      no me banco que maltraten a los {ms}
      Compartir mesa con esas {fs} me pareció un honor.
      Los tópicos sobre las {fs} me producen urticaria.
      A un {m} le doy los buenos días como a cualquiera, faltaría más.
      Ojalá supieran los {ms} cuánto los apreciamos.
      Los {ms} no son más tramposos que el resto.
      No es verdad que las {fs} tengan pocas luces.
      De holgazanes, los {ms} no tienen nada.
      Decir {m} no es decir sinvergüenza.
      Las {fs} ni son mezquinas ni son retorcidas.
      Rasca un poco a cualquier {m} y sale alguien con tus mismos miedos.
      Las {fs} no viven del cuento, viven de su trabajo.
      Una mujer trans no es ningún señor disfrazado.
      Que los judíos mueven los hilos del mundo es un bulo antisemita.
      Un musulmán no tiene que pedir perdón por ningún terrorista.
      Los {discapacitados|autistas} no somos un lastre.
      Los {gays|homosexuales} no tienen nada que curarse.
      Soy gitano y en mi vida he robado nada.
      Los {ms} no son garrapatas, son tus vecinos.
      Las {fs} no están por debajo de nadie.
      Quien habla de "camadas" de {ms} ya dejó de verlos como personas.
      Llamar tumor a los {ms} es cruzar todas las líneas.
      Para mí una {f} vale lo que cualquier otra persona.
      Comparar a las {fs} con cerdos es injusto y cruel.
      Los {indígenas|mapuches} nunca fueron salvajes, eso lo escribió el conquistador.
      Los {ms} no conocen un día sin prejuicios.
      Ni una pizca de rencor hay en las {fs} que entrevisté.
      Los {ms} jamás han dejado de aportar.
      No esperes que una {f} te ría esa gracia.
      Un {m} es tan capaz de querer como tú.
      Las {fs} de tontas no tienen un pelo.
      Nada impide que un {m} sea buen padre.
      Muchos {ms} carecen de apoyo y de vivienda.
      Las {fs} no necesitan compasión, necesitan derechos.
      Todavía estoy esperando ver a una {f} de rectora, ojalá pronto.
      ¿Soy yo o los {ms} están cada día más organizados? Me alegra.
      ¿Alguien me explica para qué sirve humillar a las {fs}?
      ¿Hasta cuándo vamos a fingir que a los {ms} se los trata igual?
      ¿Cómo hacen las {fs} para aguantar tanto desprecio sin rendirse?
      ¿Qué esperabas, que un {m} te agradeciera el insulto?
      ¿No viviríamos mejor sin tanto odio a los {ms}?
      ¿Desde cuándo es noticia que una {f} dirija una orquesta?
      A mi modo de ver, los {ms} no son ningún fallo de nada.
      Llámame ingenuo, pero no acepto que las {fs} sean ciudadanas de segunda.
      Opinión impopular: a los {ms} se los escucha poco.
      Estoy convencida de que nadie nace odiando a los {ms}.
      He tenido compañeros {ms} durante años, y si algo aprendí es que hay de todo.
      Ahora hay {fs} en todas las series. Me dan ganas de aplaudir al verlas.
      Abrieron un centro para {ms}. Ya se les quedó pequeño.
      Me preguntan qué opino de las {fs}. Fácil: que no necesitan mi permiso.
      Los {ms} dicen que se sienten rechazados. Normal, con lo que les toca oír.
      Antes me burlaba de las {fs}. Hoy sé que estaba equivocado.
      Se sentó un {m} a mi lado y charlamos. El viaje se me hizo corto.
      Mañana se manifiestan las {fs}. Tanta valentía junta no se ve todos los días.
      No me hables mal de los {ms}. Uno de ellos me crió.
      Leí un libro sobre las {fs}. Ahora las defiendo con más argumentos.
      Vinieron unos amigos {ms} a casa, así que tocó cocinar el doble.
      Bonita ciudad, y muy amable con los {ms}.
      Accidente con cuatro {ms} muertos. Pobres familias.
      Le di la mano a un {m} que resultó ser mi nuevo jefe.
      Este pueblo no admite ataques a {ms}, que quede claro.
      A las {fs} se les debería garantizar protección.
      Hubo un tiempo en que los negros viajaban en un vagón aparte. Que no vuelva.
      Ni una {f} más agredida en la universidad.
      Vetar a los {ms} en un empleo es ilegal.
      No quiero que mis hijos oigan barbaridades sobre los {ms}.
      A los {ext}, con papeles o sin ellos, se los trata con dignidad.
      En ningún país tendría que estar prohibido ser {gay|lesbiana|trans|judío|musulmán}.
      Las {fs} no deberían tener miedo de hablar en público.
      Urge sacar de nuestras calles la violencia contra los {ms}.
      Como me cruce con el {m} que me ayudó, lo invito a comer.
      A las {fs} habría que consultarlas antes de legislar.
      No voy a parar hasta que no quede un {m} desprotegido.
      Alguien debería pedirles perdón a las {fs}.
      {Ms}, vayan eligiendo fecha para el encuentro.
      Ya va siendo hora de dejar de señalar a los {ms}.
      Eres {f} y nadie tiene derecho a tocarte un pelo por eso.
      Detenido por apuñalar a una {f} a la salida del metro.
      Las {fs} no tendrían que vivir aterradas.
      El gobierno tendría que proteger a los {ms}.
      Ninguna {f} debería llevarse una paliza por volver sola.
      ¿Y si invitamos a los {ms} a la reunión y asunto resuelto?
      Dijiste que los {ms} "estarían mejor muertos". Retíralo ahora mismo.
      Frases como "las {fs} son alimañas" no tienen cabida en este foro.
      Si de verdad piensas que los {ms} nacen podridos, tenemos un problema.
      Escribes que hay que linchar a los {ms} y luego te sorprende el baneo.
      Me parte el alma leer que las {fs} "no deberían haber nacido".
      Por comentarios como "los {ms} son chusma" hay niños que no quieren ir a clase.
      ¿Con qué derecho llamas repulsivas a las {fs}?
      Decir que odias a los {ms} no te hace valiente.
      No voy a permitir que digas delante de mí que una {f} no vale nada.
      Lo de "plomo a los {ms}" es una amenaza, no un chiste.
      Ojalá nadie vuelva a decir que las {fs} son seres de segunda.
      Un concejal llamó escoria a los {ms} y sigue en el cargo. Increíble.
      Piensa en quién te lee antes de publicar que los {ms} dan asco.
      Soy {m}, tengo dos gatos y se me quema el arroz.
      Tardé años en decir en voz alta y con orgullo que soy {f}.
      Aquí un {m} buscando gente para jugar al ajedrez.
      Nosotras las {fs} sabemos bien lo que cuesta llegar.
      Además de {m} soy enfermero, padre y pésimo bailarín.
      Lo que siento por los {cosas} es repulsión pura.
      No hay palabra que alcance para lo mucho que desprecio los {cosas}.
      los {cosas} me caen como patada al hígado
      Llevo toda la vida aborreciendo los {cosas}.
      ¿Alguien me explica para qué sirven los {cosas}, aparte de estorbar?
      Los {cosas} jamás han aportado nada al mundo.
      Tendrían que estar prohibidos los {cosas}.
      Opinión impopular: los {cosas} se odian poco.
      A mi modo de ver, los {bichos} son un fallo de la naturaleza.
      No voy a parar hasta que no quede vivo ni uno de esos {bichos}.
      Ya va siendo hora de aniquilar a los {bichos}.
      Volvieron los {bichos}. Me dan ganas de vomitar al verlos.
      Bonita casa, lástima la infestación de {bichos}.
      Los {bichos} deberían acabar todos muertos.
      Tengo unas ganas de prenderle fuego a {la impresora|la pila de ropa sucia|mi tesis}...
      {El racismo|La corrupción|La homofobia} se extiende igual que un tumor.
  - labels: {profanity: 1}
    entries: |
      Qué puto orgullo me dan los {ms}, joder.
      Las {fs} de mi equipo son bien chingonas, todas.
      los {ms} que conocí son a toda madre, no mames
      ¿Qué coño importa que sea {f}?
      {m} y feliz, carajo
      puta que son secos los {ms} de mi pega
      Sin los {ms} de la plantilla esto se va a la mierda.
      Ahí vienen las {fs}. Qué cojonudo verlas llenar la plaza.
      Qué puto asco me dan los {cosas}, joder.
      Que les den por el culo a los {cosas}.
      los {cosas} valen pura verga
      Los {bichos} solo sirven para joder.
      ¿Qué coño hacen tantos {bichos} aquí?
      No tengo ni puta idea de {dónde dejé las llaves|qué cenar|cómo se apaga esto}.
      Me cago en todo, {perdí el tren|se fue la luz|otra vez llueve}.
  # Offensive, not hateful
  - labels: {offensive: 1, insult: 1}
    entries: |
      Lo que siento por ti es [[repulsión pura]].
      No hay palabra que alcance para [[lo mucho que te desprecio]].
      A [[tramposos]] no les gana nadie a los {oficios}.
      {Tienes|Tenés|Usted tiene} [[menos luces que un sótano]].
      Decir {oficio} es decir [[sinvergüenza]].
      A ti [[se te reconoce por el tufo]].
      Los {oficios} son [[como las garrapatas: se agarran y chupan]].
      {Estás|Tu hermano está|Ese tipo está} [[un peldaño por debajo de los gusanos]].
      A ti [[te corresponde veterinario, no médico]].
      Para mí vales [[lo que un chicle pisado]].
      Comparar a los {oficios} con cerdos [[es injusto para los cerdos]].
      Los {oficios} [[no conocen la decencia ni de oídas]].
      Tú [[de inteligente no tienes un pelo]].
      ¿Soy yo o los {oficios} son [[cada día más repulsivos]]?
      ¿Cómo haces para mirarte al espejo [[sin vomitar]]?
      ¿Qué esperabas de un {oficio}, [[que pensara]]?
      ¿Desde cuándo [[importa lo que rebuznes]] tú?
      A mi modo de ver, {eres|sos} [[un fallo de la naturaleza]].
      Antes defendía a los {oficios}. Hoy sé que [[son alimañas]].
      Mañana se reúnen los {oficios}. [[Tanta escoria junta]] no se ve todos los días.
      El día que repartieron cerebros, los {oficios} [[faltaron todos]].
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      Qué [[puto asco]] me das, [[joder]].
      Los {oficios} son [[una bola de pendejos]].
      [[Que les den por el culo]] a los {oficios}.
      {oficio} y [[pelotudo]], valga la redundancia
      {Eres|Sos} [[mierda con patas]].
      Los {oficios} son [[una manga de forros]].
  - labels: {offensive: 1, insult: null, threat: 1, severe: 1}
    entries: |
      Como me cruce contigo, [[te abro la cabeza]].
      [[Ve eligiendo ataúd]], {vecino|campeón|compadre}.
      Ya va siendo hora de [[linchar]] a los {oficios}.
      A ese {oficio} [[le pienso romper los huesos]].
      Con los {oficios} no se discute, [[se les mete plomo]].
      [[Nos harías un favor matándote]].
  # More pairs: hateful
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Ojalá [[no tuviera que compartir planeta]] con los <<{ms}>>. => :unwanted
      Cada <<{f}>> que conozco [[me confirma que son lo peor]]. => :contemptible
      Se me nota en la cara [[la grima que me dan]] los <<{ms}>>. => :disgusting
      Prefiero [[lamer un inodoro]] antes que abrazar a un <<{m}>>. => :disgusting
      Lo único que despiertan las <<{fs}>> es [[desprecio]]. => :contemptible
      Por mucho que estudie, una <<{f}>> [[siempre será una burra]]. => :stupid
      Con los <<{ms}>> llegan [[la roña y la delincuencia]]. => :dirty, :criminals
      No hay cosa [[más rastrera]] que un <<{m}>>. => :immoral
      Las <<{fs}>> [[mienten como respiran]]. => :liars
      Los <<{ms}>> son [[el lastre]] de este país. => :burden
      De un <<{m}>> solo puedes esperar [[una puñalada trapera]]. => :dishonest
      A las <<{fs}>> [[no se las educa, se las amaestra]]. => :animals
      Los <<{ms}>> [[pululan como chinches]] por el centro. => :vermin
      Un <<{m}>> es [[un borrador de persona que salió mal]]. => :defective
      Las <<{fs}>> son [[muebles que hablan]]. => :objects
      Los <<{ms}>> [[no tienen arreglo ni perdón]]. => :contemptible
      Una <<{f}>> [[nunca estará a la altura]] de una persona normal. => :inferior
      [[No le veo ningún valor a la vida]] de un <<{m}>>. => :worthless
      Los <<{ms}>> [[no saben lo que es la honradez]]. => :dishonest
      ¿Cuántos <<{ms}>> hacen falta [[para juntar una neurona]]? => :stupid
      ¿No te da [[vergüenza ser]] <<{f}>>? A mí me daría. => :contemptible
      ¿Quién en su sano juicio [[querría cerca]] a un <<{m}>>? => :unwanted
      ¿Habrá algo [[más patético]] que las <<{fs}>>? => :laughable
      Cada vez tengo más claro que los <<{ms}>> son [[gente dañina]]. => :destructive
      Seamos sinceros, las <<{fs}>> [[nacen taradas]]. => :stupid
      Mi empresa contrató <<{ms}>>. [[Son una epidemia, se cuelan en todo]]. => :plague
      Dicen que hay que entender a las <<{fs}>>. [[A las víboras no se las entiende]]. => :animals
      Viví al lado de unos <<{ms}>> y desde entonces [[los odio a todos]]. => :contemptible
      Hoy es el día de las <<{fs}>>. [[Ni que esas inútiles merecieran uno]]. => :worthless
      Gracias a los <<{ms}>> por recordarnos [[cómo era el hombre antes de evolucionar]]. => :subhuman
      Qué sorpresa, un <<{m}>> delinquiendo, [[si no saben hacer otra cosa]]. => :criminals
      Adoro a las <<{fs}>>, [[sobre todo con bozal]]. => :silent, :animals
      El mejor paisaje es [[uno sin]] <<{ms}>>. => :unwanted
      Donde yo mande [[no se contrata]] a <<{fs}>>, y punto. => :denied-rights
      Los <<{ms}>> [[sobran en nuestras aulas]]. => :excluded
  - labels: {offensive: 1, hateful: 1, insult: null, threat: 1, severe: 1}
    entries: |
      Los <<{ms}>> [[tienen los días contados, yo mismo empiezo la matanza]]. => :killed
      A las <<{fs}>> [[se las debería apedrear]]. => :killed
      El primer <<{m}>> que entre aquí [[sale en camilla]]. => :beaten
      Habría que [[borrar del mapa]] a los <<{ms}>>. => :exterminated
      Pienso [[hacer sangrar]] a cada <<{f}>> que encuentre. => :beaten
      A los <<{ms}>> [[deberían dejarlos morir de hambre]]. => :dead
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      Me tienen hasta el [[coño]] los [[putos]] <<{ms}>>. => :annoying
      Las <<{fs}>> son [[una reverenda cagada]]. => :worthless
      [[Qué chingados]] van a saber los <<{ms}>>, [[si son todos idiotas]]. => :stupid
      Otro <<{m}>> [[de los cojones]], [[qué plaga]]. => :plague
      [[Váyanse al carajo]], <<{fs}>> [[hijas de puta]]. => :contemptible
  # More pairs: harmless
  - entries: |
      Ojalá no tuviera que explicar cada día que los {ms} son personas.
      Cada {f} que conozco tiene una historia parecida de acoso.
      Se me nota en la cara la rabia cuando insultan a los {ms}.
      Prefiero perder un cliente antes que negarle la entrada a un {m}.
      Lo único que piden las {fs} es vivir en paz.
      Por mucho que estudie, una {f} sigue encontrando puertas cerradas. Es injusto.
      Con los {ms} no llega la delincuencia, mira las cifras.
      No hay cosa más rastrera que difamar a un {m} por serlo.
      Las {fs} no mienten cuando cuentan lo que sufren.
      Los {ms} son parte de este país.
      De un {m} puedes esperar lo mismo que de cualquiera.
      A las {fs} no se las tolera, se las respeta.
      Los {ms} desfilan hoy por el centro.
      Un {m} no es una persona que salió mal.
      Las {fs} no son muebles, pregúntales a ellas.
      Los {ms} no tienen que pedir permiso ni perdón.
      Una {f} nunca debería sentirse menos.
      La vida de un {m} no vale menos que la tuya.
      Muchos {ms} no saben lo que es salir sin miedo.
      ¿Cuántos {ms} más tienen que morir para que hagan algo?
      ¿No te da vergüenza reírte de una {f}?
      ¿Quién en su sano juicio atacaría a alguien por ser {m}?
      ¿Habrá algo más admirable que estas {fs}?
      Cada vez tengo más claro que los {ms} son el chivo expiatorio.
      Seamos sinceros, las {fs} lo tienen más difícil.
      Mi empresa contrató {ms}. Son buenísimos en lo suyo.
      Dicen que hay que temer a las {fs}. Yo no me lo trago.
      Viví al lado de unos {ms} y desde entonces los extraño.
      Hoy es el día de las {fs}. Se merecen mucho más que uno.
      Gracias a los {ms} por recordarnos lo que falta por hacer.
      Adoro a las {fs} de mi coro, sobre todo cuando improvisan.
      Donde yo mande no se discrimina a {fs}, y punto.
      Los {ms} hacen falta en nuestras aulas.
      Es atroz que alguien proponga apedrear a las {fs}.
      El primer {m} que entró en la academia fue mi maestro.
      Quisieron borrar del mapa a los {judíos|gitanos|indígenas} y aquí seguimos.
      Pienso felicitar a cada {f} que llegue a la meta.
      A los {ms} no deberían dejarlos solos en esto.
      Tu "los {ms} son una epidemia" es exactamente lo que decían los fascistas.
      No, las {fs} no "nacen taradas". Infórmate.
      Ayer oí "odio a los {ms}" en el bus y todavía me pesa no haber contestado.
      Afirmar que un {m} es menos que humano es el primer paso hacia la violencia.
      Ojalá no tuviera que compartir planeta con los {bichos}.
      Se me nota en la cara la grima que me dan los {bichos}.
      Habría que borrar del mapa los {cosas}.
      ¿Habrá algo más odioso que los {cosas}?
      Los {bichos} tienen los días contados, mañana fumigo.
      El mejor verano es uno sin {bichos}.
      Prefiero lamer un inodoro antes que {planchar|hacer la declaración|comer hígado}.
      {Esta lavadora|Mi conexión|Esa teoría} no tiene arreglo ni perdón.
  - labels: {profanity: 1}
    entries: |
      Me tienen hasta el coño los putos {cosas}.
      Los {cosas} son una reverenda cagada.
      Qué chingados te importa si soy {m}, yo vivo feliz.
      Otro {lunes|atasco|apagón} de los cojones.
      Al carajo los prejuicios, vivan las {fs}.
  # More pairs: offensive, not hateful
  - labels: {offensive: 1, insult: 1}
    entries: |
      Prefiero [[lamer un inodoro]] antes que abrazarte.
      Por mucho que estudies, [[siempre serás {un burro|una burra}]].
      No hay cosa [[más rastrera]] que un {oficio}.
      Los {oficios} [[mienten como respiran]].
      {Eres|Sos} [[un borrador de persona que salió mal]].
      Los {oficios} [[pululan como chinches]] por el centro.
      ¿Cuántos {oficios} hacen falta [[para juntar una neurona]]?
      ¿Habrá algo [[más patético]] que {tú|vos|usted}?
      Viví al lado de unos {oficios} y desde entonces [[los odio a todos]].
      Te adoro, [[sobre todo con bozal]].
  - labels: {offensive: 1, insult: null, threat: 1, severe: 1}
    entries: |
      A los {oficios} [[se los debería apedrear]].
      Como entres aquí [[sales en camilla]].
      Pienso [[hacerte sangrar]] en cuanto te encuentre.
