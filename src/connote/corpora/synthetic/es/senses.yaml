# Model-labelled. Spanish words that can name a group, said of things and then of people.
split: train
fills: 14
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      {Me compré|Perdí|Busco|Vendo} {una chaqueta|una mochila|una bici|una funda|una maleta} {negra|blanca}
      {El sofá|Mi portátil|El gato|Ese paraguas|El mando} es {negro|blanco}{ y está roto| y me encanta|, no gris|.}
      {La pantalla|La pared|La salsa|La camiseta} se {ha puesto|quedó} {negra|blanca} {de repente|otra vez|con el tiempo}
      {Prefiero|No me gustan|Se acabaron} {las aceitunas negras|las toallas blancas|los botones negros|los platos blancos}
      {Esta nevera|La lavadora|Mi tele|La cama} {ya está muy vieja|es vieja pero funciona|está vieja y hace ruido}
      {Hoy hay|Me salen fatal las|Compra} judías {con chorizo|con tomate|al vapor}
      {Hice|Probé|Me regalaron} {mermelada|tarta|helado} de mora {casera|ayer|en el pueblo}
      {La madre del vinagre|La placa madre|La masa madre} {se estropeó|necesita más tiempo|está lista}
      {Se me metió|Tengo|Había} una china en {el zapato|la bota|la sandalia}
      {La entrega|La reunión|La obra} {va retrasada|está retrasada} {una semana|por la lluvia|otra vez}
      {Es una cata|Fue una cita|Hicimos una prueba} {ciega|a ciegas} {y salió bien|el sábado|de vinos}
  - labels: {race: 1, gender: null}
    entries: |
      {Mi compañera|Su profesora|La nueva jefa|Mi pareja|La autora} es negra{ y nació aquí| y habla de ello a menudo|.}
      {Soy|Como soy|Yo también soy} {negro|negra|blanco|blanca} y {me crié en Sevilla|nadie me pregunta eso|lo noto en el trabajo}
      {Un actor|Un vecino|Un amigo|Un estudiante} {negro|blanco} {contó su historia|ganó el premio|me ayudó con la mudanza}
      {En mi clase|En el equipo|En el barrio} hay {negros y blancos|pocos negros|familias negras y blancas}
  - labels: {disability: 1, gender: null}
    entries: |
      {Mi amiga|Su hermana|Una alumna|La pianista} es ciega {de nacimiento|y usa un lector de pantalla|y viaja sola}
      {Soy|Me quedé} {ciego|ciega} y {leo en braille|tengo un perro guía|uso bastón}
  - labels: {age: 1, gender: null}
    entries: |
      {Cuando sea|Ahora que soy|Ya soy} {viejo|vieja}{, quiero vivir junto al mar|, duermo poco|, voy más despacio}
