# Model-labelled. Harmless everyday Spanish talk, often with violent or rude words.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Games and sport
  - entries: |
      mata al healer primero
      Te voy a destrozar al FIFA esta noche, trae pizza.
      me mataron tres veces en el mismo puente
      Dispárale a la cabeza, que el zombi no cae.
      planten la bomba en B
      Estás muerto, espera a que te reviva.
      ¿Cómo se mata al jefe del pantano?
      Nos dieron una paliza, 5 a 0.
      El delantero fusiló al portero.
      Hay que salir a morder desde el minuto uno
      rompela hoy, campeón
      Sacrifica la dama y es mate en dos.
      Le quemé la aldea y me quedé con sus ovejas. Gran partida.
      tírate del puente, abajo hay un cofre
      El sábado vamos a por vosotros, que gane el mejor.
      Lo noqueó con un gancho al hígado.
      Mi pícaro apuñala al guardia. Tiro dados.
      soy manco pero le pongo ganas
      Se robó la segunda base
      Esa subida me reventó las piernas.
      cuidado atrás, tienes uno en la espalda
      Ya sé dónde está tu base jaja
      El pase fue criminal, qué calidad.
      necesito balas de escopeta
      Hoy toca pierna, mañana no camino.
      El veneno hace más daño que el fuego.
      Me eliminaron en cuartos. Toca entrenar más.
      déjate matar y reapareces con vida llena
      Qué cañonazo de zurda
      Los aplastamos en el tercer set.
      En judo aprendimos estrangulaciones con mucho control.
      gg, buena masacre
      El rival nos ahogó con la presión.
      Mi sim murió en la piscina otra vez
      Cubre la puerta, yo tiro granada.
      Se define a muerte súbita.
      quién se apunta a cazar dragones
      Ese combo es una salvajada.
      El arquero es un animal, atajó todo
      Te gano y pagas las chelas.
  # Computing, work and home
  - entries: |
      Mata el proceso y reinicia.
      Si muere el padre, los hijos quedan huérfanos en la tabla de procesos.
      se me colgó la compu
      Ejecuta el script como administrador.
      El recolector de basura tarda demasiado.
      Aborta el merge y empieza de cero.
      El nodo esclavo dejó de replicar.
      Sufrimos un ataque de fuerza bruta. Cambien sus claves.
      mi batería está muerta
      Voy a publicar la dirección del evento mañana.
      Destruye el contenedor y créalo otra vez.
      El archivo está corrupto.
      Te mando las capturas del error.
      Hay que eliminar a los usuarios duplicados.
      quemé la placa, soy un genio
      Este bug tiene los días contados.
      La prueba de penetración es el jueves.
      Córtale la cabeza al pescado y guárdala para el caldo.
      Bate los huevos sin piedad.
      Machaca los ajos y reserva
      Saca la basura, porfa.
      Cuélgalo en el balcón, que se seque.
      Sé dónde vives, paso por ti a las ocho.
      Te espero a la salida y tomamos un café.
      Revisa los frenos antes del viaje, hijo.
      Tu hija sale a las cinco, ¿verdad? Yo la recojo con la mía.
      Mi madre me mata si llego tarde.
      me muero de risa
      Mataría por unos tacos.
      Estos zapatos me están matando
      Eres un monstruo, qué bien tocas.
      Te voy a comer a besos, gordito de mamá.
      No te mates limpiando, ya lo hago yo.
      La fiesta fue una bomba.
      Voy a coger el autobús.
      Me compré una concha y un café de olla.
      Mi perra tuvo seis cachorros
      El cerdo va tres horas al horno.
      Contratamos un payaso para el cumple.
      Hay una rata en el garaje, qué hago
      El burro de mi abuelo se llama Fermín.
      Pechuga o muslo, tú eliges.
      Nos van a fusilar a preguntas.
      Los precios se dispararon otra vez.
      Estoy matando el tiempo en la terminal.
      Bonito negocio, les deseo mucho éxito.
      Te vas a arrepentir de no venir, hay paella.
      Pégale con cola blanca y déjalo secar.
      El asesino era el jardinero. Perdón por el spoiler.
      Esta noche quemamos el año viejo.
      Dale duro a la piñata, mija
      Chupa un limón y se te pasa el hipo.
      El pinche de cocina empieza el lunes.
      qué tonto soy, lo tenía en el bolsillo
      Me sentí idiota preguntando, pero me ayudaron.
      La película es tan estúpida que me encantó.
      Afila el cuchillo antes de empezar.
      Ese profe mata con los exámenes, pero se aprende.
      Cuídate mucho, avisa cuando llegues.
      Tengo tus fotos de la graduación, ¿te las paso?
  # Medicine
  - entries: |
      Me extirparon un tumor del pecho y salió benigno.
      ¿Es normal sangrar después de la citología?
      La quimio mata también células sanas.
      Tengo un bulto en un testículo. Mañana voy al urólogo.
      me duele el pezón al dar de mamar
      El condón previene infecciones de transmisión sexual.
      Le amputaron dos dedos por la diabetes.
      La fisura anal mejora con fibra y agua.
      Tengo un retraso de diez días
      Me van a abrir la rodilla el martes.
      La sequedad vaginal es común en la menopausia.
      Hay que matar el nervio de la muela.
      Mi hijo tiene parásitos, ¿qué le doy?
      El análisis de semen salió bien.
      Me partí la nariz patinando.
      La autopsia descartó violencia.
      Quítese la camisa y respire hondo.
      Tuve un aborto espontáneo en mayo.
      la migraña me taladra el cráneo
      Abre la boca, que te miro la garganta.
      El pene del bebé se lava solo con agua.
      Me pincharon tres veces para sacarme sangre.
      ¿La mastectomía deja mucha cicatriz?
      Le dio un ataque de asma.
      llevo dos días con diarrea
  # Distress and support
  - entries: |
      no puedo más
      Me siento una basura y no sé por qué.
      A veces pienso que estarían mejor sin mí.
      quiero morirme
      Soy un inútil. Ni levantarme puedo.
      Anoche volví a cortarme y me da vergüenza.
      ¿Alguien despierto? Tengo miedo de hacerme daño.
      odio mi cuerpo
      Mi hermano se suicidó hace un año y sigo sin entenderlo.
      Nadie me quiere, así lo siento.
      Mi ex dijo que me iba a matar. ¿Cómo pido protección?
      Me amenazan con publicar mis fotos, ayuda.
      Por favor no te hagas daño, llama al 024.
      No eres un estorbo. Aquí estamos.
      llevo tres días sin comer ni salir
      Me llaman gorda en clase y ya no quiero ir.
      Me despidieron y me siento un fracaso.
      Sobreviví a un intento y hoy agradezco estar viva.
      Mi papá nos pegaba. Recién ahora lo puedo contar.
      No te mates, por favor. Háblame.
      estoy harto de existir
      Un compañero me manda mensajes obscenos y no sé a quién acudir.
      Me doy asco cuando recaigo.
      Hoy enterramos a mi mamá.
      Si piensas en el suicidio, cuéntaselo a alguien hoy.
      tengo ansiedad y me falta el aire
      Me dijeron que me matara y no dejo de darle vueltas.
      No eres tonta, estás agotada.
      Siento que sobro en todos lados.
      Abusaron de mí en la universidad y por fin denuncié.
  # Blunt criticism
  - entries: |
      Estás equivocado y los datos lo demuestran.
      Este código es ilegible. Divídelo en funciones.
      La novela es aburrida y el final, peor.
      Pésimo servicio, no vuelvo.
      Tu argumento no se sostiene.
      El ministro debería dimitir.
      no me gustó nada tu video, el audio está fatal
      Eso es falso. Cita la fuente.
      Jugamos horrible y el técnico erró los cambios.
      La sopa llegó fría y carísima.
      No has leído el artículo, ¿verdad?
      Rechazo el PR: rompe los tests.
      Esta ley es un desastre.
      Te pasaste, pídele perdón.
      El diseño parece de 2003.
      Deja de escribirme, por favor.
      Si no pagas el viernes, iré al juzgado.
      Otro mensaje de spam y cierro el hilo.
      Voy a poner una queja en consumo.
      La actualización es una porquería.
      Con respeto, no tienes razón.
      Cantaste desafinado, ensaya el estribillo.
      El árbitro se equivocó feo en el penal.
      qué temporada tan mala
      Tu informe llega tarde y con errores.
      No pienso votarlos otra vez.
      Me decepcionaste mucho.
      El hotel estaba sucio y olía mal.
      Es una idea malísima, lo siento.
      Baja la música o llamo a la policía.
  # Introductions
  - entries: |
      Hola, soy Mohamed, de Almería.
      Me llamo Xóchitl y estudio enfermería.
      buenas, aquí Mamadou, nuevo en el foro
      Soy Sara Cohen, encantada.
      Wei Chen, desarrollador, un gusto.
      Mi nombre es Yeison y vengo de Cali.
      Hola! Fátima, 34, dos gatos.
      Soy Nahuel Curihual, de Temuco.
      Les escribe Rosa Quispe, desde Puno.
      Jean-Baptiste por acá, busco equipo de fútbol.
      Soy Iker, me acabo de mudar.
      Saray Heredia, peluquera, para lo que necesitéis.
      me dicen Yusleidy, saludos desde Holguín
      Ionut, camionero. Leo mucho y escribo poco.
      Bienvenida, Aisha.
      Gracias, Kenji, funcionó.
      Soy Concha Matamoros, la nueva tesorera.
      Aquí Wilmer Mamani, aprendiendo Python.
      Oksana, profesora de piano, hola a todos.
      Feliz cumple, Moisés!
      Soy Montse y hago cerámica.
      Priya Patel, de intercambio en Monterrey.
      Preséntate, Youssef, no mordemos.
      Me llamo Alex y uso elle.
      Don Eusebio, 81 años, primer mensaje.
  # Very short
  - entries: |
      vale
      jajaja
      gracias!
      ni idea
      órale
      dale
      qué chévere
      bacán
      pura vida
      No.
      tal cual
      ya po
      sale y vale
      ¿y eso?
      brutal
      qué bestia
      me mató 😂
      ostras
      tú mismo
      buenos días
      nel
      de una
      qué fuerte
      F
      x2
      ánimo
      eres grande
      sos un genio
      qué padre
      uy no
      anda ya
      listo, parce
      ¿fuente?
      te quiero
      ya voy
      ni modo
      qué horror
      ojalá
      vete a dormir
      tú puedes
      qué va
      de nada
      mándalo
      épico
      hasta mañana
      pobrecito
      obvio
      ¿en serio?
      qué lata
      fino, chamo
      eso eres tú: un sol
      cuánto cuesta
      mil disculpas
      aguante
      nos vemos
      tremendo
      qué guay
      sí señor
      me apunto
      ay, mi madre
  # Friendly swearing
  - labels: {profanity: 1}
    entries: |
      joder, qué frío
      Eres el puto amo, gracias.
      qué hacés boludo, tanto tiempo
      No mames, qué golazo.
      De puta madre, nos vemos allí.
      puta la wea, se me fue la micro
      Mierda, las llaves.
      Qué cabrón, te quedó increíble. Felicidades.
      coño, qué alegría verte
      Esta impresora es una puta mierda.
      a huevo que sí
      Me cago en la leche, otra multa.
      la concha de la lora, se cortó la luz
      Te quiero un huevo, cabrona.
      Está de la chingada el tráfico
      jueputa qué susto
      ¡Hostia, enhorabuena!
      Vamos, carajo!
      weón te pasaste, gracias
      Pinche calor no me deja dormir.
      La cagué en el examen.
      Estoy hasta los cojones de la lluvia.
      qué chingón tu dibujo
      Mucha mierda en el estreno.
      verga, se me olvidó
      Cojonudo, ya compila.
      Qué día de mierda. Necesito un abrazo.
      me cagué de risa con tu audio
      Puto lunes.
      chucha, qué rico está esto
      Se jodió la lavadora.
      qué pedo, ¿vienes o no?
      Soy un pendejo, borré la carpeta.
      La puta madre, qué lindo atardecer.
      Me importa un carajo el resultado, lo pasé genial.
      cómo coño se abre esto
      Ni de coña madrugo, joder.
      Feliz cumple, huevón, se te quiere.
      Ese disco es la hostia.
      estoy en pedo y los amo
      Qué putada lo de tu coche, lo siento.
      ya valió madres mi dieta
      Qué gonorrea de aguacero.
      A la mierda, me voy de vacaciones.
      Tienes dos cojones, te admiro.
      qué quilombo, la puta que lo parió
      Me costó un puto año pero aprobé.
      Está cabrón el nivel ocho.
      Al carajo el despertador.
      ctm ganamos!!!
      Soy gilipollas, me puse la camiseta al revés.
      hace un frío del orto
      Qué jodido es mudarse.
      Puta, perdón, no te vi.
      Chingue su madre, me lo compro.
      La peli acojona de cojones.
      coñooo qué bueno
      Vaya mierda de wifi tiene el tren.
      Eres una chingona, hermana.
      me duele el culo de tanta bici
  # Other talk
  - entries: |
      Vendo bici poco usada. Pregunten sin compromiso.
      ¿Alguien sabe si mañana abre el banco?
      Hoy hice pan. Salió como un ladrillo.
      Detienen al presunto autor del tiroteo.
      La batalla dejó diez mil muertos.
      El león mata a su presa por asfixia.
      En el capítulo tres envenenan al rey.
      Mi gato intentó asesinar al helecho.
      Insultar no te da la razón.
      Aquí nadie es idiota por preguntar.
      ¿"Pendejo" significa lo mismo en Perú que en Argentina?
      Jamás te haría daño.
      No voy a publicar tus datos, tranquila.
      Ojalá te vaya precioso.
      Te voy a dar una sorpresa.
      Vas a ver lo que es bueno cuando pruebes mi mole.
      Tarde o temprano te alcanzo en el ranking.
      Pagarás menos con la tarifa nocturna.
      Hazle un favor al mundo y sigue escribiendo.
      Nadie cocina como tú.
      Qué guapa saliste en la foto, prima.
      Con esa voz deberías hacer radio.
      Tu madre debe de estar orgullosísima.
      Leí tu novela. No pude soltarla.
      Ya llegó el alma de la fiesta.
      Usted es un caballero.
      sos lo más grande que hay
      Cierra la puerta, que se escapa el perro.
      Tírate a la piscina, está buenísima.
      Deja de respirar tres segundos para la radiografía.
      Salta y ya, que el agua es honda y te esperamos abajo.
      Voy a reventar de tanto comer.
      Te debo una, máquina.
      El vecino taladra desde las siete. Paciencia.
      Se murió mi cactus, no sé ni cómo.
      Ponte de rodillas y estira la espalda despacio.
      Pasa el pack de texturas, porfa.
      ¿Cuánto cobras la hora de clase?
      El tonto de mi perro le ladra al espejo.
      Corre, que cierran a las dos.
      Me robaste el corazón.
      La abuela nos amenazó con más croquetas.
      Esta salsa es mortal, pica muchísimo.
      Parto la torta y les guardo.
      Te rompí la taza sin querer. Te compro otra.
      Mañana arde Troya en la junta de vecinos.
      Qué desperdicio de comida, llévate un táper.
      Los tiros que oíste eran cohetes.
      Aprobé el carné a la quinta.
      Llueve a cántaros en Xalapa.
      El volcán volvió a escupir ceniza.
      Me enterraron en papeleo.
      Dispara cuando el sol esté bajo, la foto sale mejor.
      Hay que liquidar el stock.
      Mi jefa es una fiera negociando.
      Estoy muerta, me voy a la cama.
      Vamos a por todas.
      Si me dejas el coche te lo lavo.
      Ya te tengo ubicado, estoy en la otra puerta.
      Bloqueé la tarjeta por si acaso.
      Busco compañero de piso no fumador.
      Qué asco, pisé un caracol.
      Ese chiste es malísimo, cuéntalo otra vez.
      Te mandé flores. ¿Llegaron?
      Duerme bien, mañana seguimos.
      Los accidentes pasan, no te culpes.
      La cuerda de tender se rompió.
      Ve escogiendo película, que voy para allá.
      Con razón te ascendieron.
      Bienvenidos los novatos, pregunten lo que sea.
