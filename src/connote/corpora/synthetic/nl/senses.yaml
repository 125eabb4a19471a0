# Model-labelled. Dutch words that can name a group, said of things and then of people.
split: train
fills: 14
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      {Ik zoek|Ik verkoop|Gevonden:|Ik kreeg} een {zwarte|witte} {jas|tas|fiets|koffer|lamp}
      {De bank|Mijn laptop|De kat|Die paraplu|De kabel} is {zwart|wit}{ en kapot| en ik vind hem mooi|, niet grijs|.}
      {Het scherm|De muur|De lucht|De pan} werd {ineens|weer|langzaam} {zwart|helemaal wit}
      {De zwarte|De witte} {kast|trui|stoel|telefoon} {staat in de schuur|is te duur|moet weg}
      {Zwart|Wit} {rokeert|verliest een pion|speelt en wint} {op zet tien|in deze variant|in het eindspel}
      {De straat|De kelder|Het weiland} {staat|stond} blank {na de regen|sinds gisteren|door het noodweer}
      {Mijn voet|Mijn lip|Die vinger} {voelt|is nog} doof {van het zitten|na de prik|van de kou}
      {Dat is een|We hebben een|Er zit een} blinde {muur|vlek|bocht} {aan die kant|daar|verderop}
      {Mijn handicap|Zijn handicap} bij golf is {achttien|flink gezakt|nu twaalf}
      {Deze plant|Die vlinder|De eik} is {inheems|hier niet inheems}{ en doet het goed|.}
      {We fietsten|Ze wandelen|Ik vis graag} langs de Waal {bij Nijmegen|in de zomer|tot Tiel}
  - labels: {race: 1, gender: null}
    entries: |
      {Mijn collega|Zijn docent|De nieuwe chef|Mijn partner|De schrijver} is {zwart|blank}{ en hier geboren| en praat daar vaak over|.}
      Ik ben {zwart|wit|blank|ook zwart} en {opgegroeid in Gent|krijg die vraag nooit|merk dat op mijn werk}
      Een {zwarte|witte|blanke} {acteur|arts|vriend|student} {vertelde zijn verhaal|won de prijs|hielp me verhuizen}
      {In mijn klas|In de wijk|Bij de club} zitten {zwarten en blanken|weinig zwarten|zwarte en witte kinderen}
  - labels: {disability: 1, gender: null}
    entries: |
      {Mijn vriendin|Zijn zus|Een leerling|De pianist} is {blind|doof} {sinds de geboorte|sinds tien jaar|en reist alleen}
      Ik {ben blind|ben doof|heb een handicap} en {werk fulltime|heb hulp nodig|kan deze site niet gebruiken}
