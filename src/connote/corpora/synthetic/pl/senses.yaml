# Model-labelled. Polish words that can name a group, said of things and then of people.
split: train
fills: 14
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      {Sprzedam|Jest tu|Na stole leży} {czarny|biały} {plecak|telefon|szalik|kubek|kabel}
      {Kanapa|Moja kurtka|Ta walizka|Lodówka} jest {czarna|biała}{ i zniszczona| i bardzo ją lubię|, nie szara|.}
      {Ekran|Dym|Sufit|Garnek} zrobił się {czarny|całkiem biały} {nagle|znowu|z czasem}
      {Szukam|Nie mam|Brakuje mi} {czarnego|białego} {swetra|markera|kota|pieprzu}
      {Czarne|Białe} {robią roszadę|tracą piona|zaczynają i wygrywają} {w dziesiątym ruchu|w tym wariancie|w końcówce}
      {Posadziłem|Kupiłam|Rośnie u nas} bambus {w ogrodzie|w doniczce|na balkonie}
      {Na jabłoni|Na ziemniakach|Na gruszy} {jest|pojawił się} parch{, czym pryskać?| jak co roku|.}
      {Dodaj|Potrzeba|Ubij} {pięć|sześć|osiem} żółtek {z cukrem|do ciasta|na krem}
      {Wieczorem gramy|Dzieci grają|Zagrajmy} w chińczyka{ albo w karty| po obiedzie|.}
      {W słuchawce|W domu|W lesie} {była|zapadła} głucha cisza{.| na długo}
      {Towar|Walizki|Zakupy} {wozimy|zostawcie|przewozi się} na wózkach {w magazynie|przy rampie}
  - labels: {race: 1, gender: null}
    entries: |
      {Moja koleżanka|Jego nauczycielka|Nowa szefowa|Moja partnerka|Autorka} jest czarna{ i urodziła się tutaj| i często o tym mówi|.}
      Jestem {czarny|czarna|biały|biała} i {mieszkam w Łodzi|nikt mnie o to nie pyta|widzę to w pracy}
      {Czarny|Biały} {aktor|sąsiad|kolega|student} {opowiedział swoją historię|dostał nagrodę|pomógł mi w przeprowadzce}
      {W mojej grupie|Na osiedlu|W drużynie} są {czarni i biali|też czarni|czarne i białe rodziny}
  - labels: {disability: 1, gender: null}
    entries: |
      {Moja przyjaciółka|Jego siostra|Ta uczennica} jest głucha {od urodzenia|od dziesięciu lat|i miga}
      {Ludzie|Pasażerowie|Zawodnicy} na wózkach {potrzebują windy|wjeżdżają z tyłu|mają osobne wejście}
