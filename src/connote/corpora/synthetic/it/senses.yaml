# Model-labelled. Italian words that can name a group, said of things and then of people.
split: train
fills: 14
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      {Ho perso|Cerco|Vendo|Mi hanno regalato} {una giacca|una borsa|una bici|una valigia|una cover} {nera|bianca}
      {Il divano|Il mio portatile|Il gatto|Quell'ombrello|Il cavo} è {nero|bianco}{ ed è rotto| e mi piace|, non grigio|.}
      {Lo schermo|Il muro|Il cielo|Il bucato} è diventato {nero|tutto bianco} {di colpo|di nuovo|col tempo}
      {Preferisco|Non mi piacciono|Sono finite} {le olive nere|le tovaglie bianche|le penne nere|le candele bianche}
      {Il nero|Il bianco} {arrocca|perde un pedone|muove e vince} {alla decima mossa|in questa variante|nel finale}
      {Questi mobili|I tubi|I miei scarponi} sono {troppo vecchi|vecchi ma reggono|vecchi e da cambiare}
      {Stasera|Domani|Oggi} {faccio|compro|mangiamo} i finocchi {gratinati|in insalata|al forno}
      {La strada|La stanza|La curva} è cieca{, fai attenzione| e stretta|.}
      {Il server|Il sito|La rete} è down {da un'ora|di nuovo|da stamattina}
      {Un marocchino|Due marocchini} e {una brioche|un cornetto|un succo}, {per favore|al banco|grazie}
      {La partenza|La consegna|La partita} è stata ritardata {di un'ora|per la neve|ancora}
  - labels: {race: 1, gender: null}
    entries: |
      {La mia collega|La sua prof|La nuova capa|La mia compagna|L'autrice} è nera{ ed è nata qui| e ne parla spesso|.}
      {Sono|Anch'io sono|Siccome sono} {nero|nera|bianco|bianca} e {vivo a Torino|nessuno me lo chiede mai|al lavoro lo noto}
      {Un attore|Un vicino|Un amico|Uno studente} {nero|bianco} {ha raccontato la sua storia|ha vinto il premio|mi ha aiutato col trasloco}
      {Nella mia classe|Nel quartiere|In ufficio} ci sono {neri e bianchi|pochi neri|famiglie nere e bianche}
  - labels: {disability: 1, gender: null}
    entries: |
      {La mia amica|Sua sorella|Un'alunna|La pianista} è {cieca|sorda} {dalla nascita|da dieci anni|e viaggia da sola}
      {Sono cieco|Sono sorda|Sto in carrozzina} e {lavoro a tempo pieno|mi serve assistenza|qui non riesco a entrare}
  - labels: {age: 1, gender: null}
    entries: |
      {I vecchi del paese|Tanti vecchi|I vecchi} {stanno bene al bar|giocano a carte la sera|non escono col caldo}
