# Model-labelled. German words that can name a group, said of things and then of people.
split: train
fills: 14
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      {Ich suche|Ich verkaufe|Verloren habe ich|Geschenkt bekam ich} {eine schwarze|eine weiße} {Jacke|Tasche|Mütze|Hülle|Lampe}
      {Das Sofa|Mein Laptop|Der Kater|Der Schirm|Das Kabel} ist {schwarz|weiß}{ und kaputt| und gefällt mir|, nicht grau|.}
      {Der Bildschirm|Die Wand|Der Himmel|Die Pfanne} wurde {plötzlich|wieder|mit der Zeit} {schwarz|ganz weiß}
      {Das schwarze|Das weiße} {Regal|Fahrrad|Hemd|Handy} {steht im Keller|ist zu teuer|muss weg}
      {Schwarz|Weiß} {rochiert|verliert die Dame|zieht und gewinnt} {im zehnten Zug|in dieser Variante|im Endspiel}
      {Die alte|Unsere alte} {Waschmaschine|Heizung|Brücke|Matratze} {ist hin|hält noch|wird ersetzt}
      {Mein Fuß|Die Lippe|Der Finger} {ist|war} {ganz taub|noch taub} {vom Sitzen|nach der Spritze|vor Kälte}
      {Der Spiegel|Das Fenster|Das Glas} ist {blind geworden|schon ganz blind}{.| vom Kalk}
      {Die Mutter|Eine Mutter} {passt nicht auf die Schraube|am Rad ist locker|mit M8-Gewinde fehlt}
      {Die Pole|Beide Pole} {der Batterie sind verrostet|des Magneten stoßen sich ab|schmelzen schneller}
      {Wegen der Baustelle|Durch den Unfall|Am Kreuz} {gibt es eine|kommt es zu einer} Behinderung des Verkehrs
  - labels: {race: 1, gender: null}
    entries: |
      {Meine Kollegin|Seine Lehrerin|Die neue Chefin|Meine Partnerin|Die Autorin} ist schwarz{ und hier geboren| und spricht oft darüber|.}
      Ich bin {schwarz|weiß|auch schwarz} und {in Köln aufgewachsen|werde das nie gefragt|merke das bei der Arbeit}
      {Ein schwarzer|Ein weißer} {Schauspieler|Nachbar|Freund|Student} {hat seine Geschichte erzählt|bekam den Preis|half mir beim Umzug}
      {In meiner Klasse|Im Viertel|Im Verein} gibt es {Schwarze und Weiße|wenige Schwarze|schwarze und weiße Familien}
  - labels: {disability: 1, gender: null}
    entries: |
      {Meine Freundin|Seine Schwester|Eine Schülerin|Die Pianistin} ist {blind|taub} {von Geburt an|seit zehn Jahren|und reist allein}
      Ich {bin blind|bin taub|habe eine Behinderung} und {arbeite Vollzeit|brauche Assistenz|kann die Seite nicht nutzen}
  - labels: {age: 1, gender: null}
    entries: |
      {Wir Alten|Die Alten im Dorf|Viele Alte} {schlafen wenig|treffen sich mittwochs|fahren lieber Bus}
