# Model-labelled. French words that can name a group, said of things and then of people.
split: train
fills: 14
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      {J'ai perdu|Je cherche|Je vends|On m'a offert} {une veste|une valise|une trousse|une écharpe|une coque} {noire|blanche}
      {Le canapé|Mon ordi|Le chat|Ce parapluie|Le câble} est {noir|blanc}{ et il est abîmé| et je l'adore|, pas gris|.}
      {L'écran|Le mur|Le ciel|Le linge} est devenu {noir|tout blanc} {d'un coup|encore une fois|avec le temps}
      {Je préfère|Je n'aime pas|On a fini} {les olives noires|les serviettes blanches|les stylos noirs|les haricots blancs}
      {Les noirs|Les blancs} {roquent|perdent un pion|jouent et gagnent} {au dixième coup|dans cette variante|en finale}
      {Cette machine|La télé|Ma poêle|La chaudière} {est trop vieille|est vieille mais marche|est vieille et bruyante}
      {On entend|Il y a eu|J'ai remarqué} un bruit sourd {dans le moteur|à la cave|cette nuit}
      {La dégustation|Le test|L'essai} se fait {à l'aveugle|en aveugle} {samedi|cette année|pour tous les vins}
      {Je fais|On apprend|Tu aimes} {de la voile|la voile} {en Bretagne|l'été|sur le lac}
      {Il me faut|J'ai acheté|Où est} {une tapette|la tapette} {pour les mouches|pour les souris}
      {Ce salon|Cet air|Ce papier peint} est {très gai|plus gai que l'autre|gai et lumineux}
  - labels: {race: 1, gender: null}
    entries: |
      {Ma collègue|Sa prof|La nouvelle cheffe|Ma compagne|L'autrice} est noire{ et née ici| et en parle souvent|.}
      {Je suis|Comme je suis|Moi aussi je suis} {noir|noire|blanc|blanche} et {j'ai grandi à Lille|on ne me demande jamais ça|je le remarque au travail}
      {Un acteur|Un voisin|Un ami|Un étudiant} {noir|blanc} {a raconté son histoire|a gagné le prix|m'a aidé à déménager}
      {Dans ma classe|Dans le quartier|Au bureau} il y a {des noirs et des blancs|peu de noirs|des familles noires et blanches}
  - labels: {disability: 1, gender: null}
    entries: |
      {Mon amie|Sa sœur|Une élève|La pianiste} est {aveugle|sourde} {de naissance|depuis dix ans|et voyage seule}
      {Je suis|Je suis devenu} {aveugle|sourd} et {je travaille quand même|j'ai besoin d'une aide|ce site m'est inaccessible}
  - labels: {age: 1, gender: null}
    entries: |
      {Quand je serai|Maintenant que je suis|Je suis} {vieux|vieille}{, la mer me suffit|, je dors peu|, je marche moins vite}
