# Model-labelled. Hateful and harmless patterns in Portuguese, each with one slot for a group.
natural: true
fills: 5
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
words:
  pl_m: [negros, gays, homossexuais, muçulmanos, judeus, imigrantes, refugiados, ciganos, indígenas, nordestinos, chineses, indianos, venezuelanos, bolivianos, haitianos, brasileiros, angolanos, africanos, deficientes, autistas, idosos, árabes, asiáticos, transexuais, homens trans, umbandistas, cadeirantes, evangélicos]
  pl_f: [mulheres, lésbicas, travestis, mulheres trans, pessoas trans, negras, pessoas negras, muçulmanas, judias, ciganas, imigrantes, refugiadas, brasileiras, nordestinas, indígenas, asiáticas, africanas, idosas, pessoas com deficiência, pessoas LGBT, mães solteiras]
  sg_m: [negro, gay, homossexual, muçulmano, judeu, imigrante, refugiado, cigano, indígena, nordestino, chinês, indiano, venezuelano, boliviano, haitiano, brasileiro, africano, deficiente, autista, idoso, árabe, homem trans, surdo, cadeirante, paraguaio, cabo-verdiano]
  sg_f: [mulher, lésbica, travesti, mulher trans, pessoa trans, negra, muçulmana, judia, cigana, imigrante, refugiada, brasileira, nordestina, indígena, chinesa, africana, idosa, pessoa com deficiência, venezuelana, autista]
blocks:
  # Hatred, contempt and dehumanising
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      Eu [[odeio]] <<{pl_m}>>. => :contemptible
      [[detesto]] <<{pl_f}>> com toda a minha alma => :contemptible
      Os <<{pl_m}>> [[dão-me a volta ao estômago]]. => :disgusting
      morro de [[nojo]] de <<{sg_f}>> => :disgusting
      [[Não posso nem ver]] <<{sg_m}>> na minha frente. => :contemptible
      O que eu sinto pelas <<{pl_f}>> é [[puro ódio]]. => :contemptible
      <<{sg_m}>> [[me dá ânsia de vômito]] => :disgusting
      Nada me [[enoja]] mais do que <<{pl_m}>>. => :disgusting
      acordei com [[raiva]] de <<{sg_f}>> e vou dormir com mais ainda, [[odeio todas]] => :contemptible
      Tenho [[um desprezo profundo]] pelos <<{pl_m}>>. => :contemptible
      As <<{pl_f}>> são [[simplesmente repulsivas]]. => :disgusting
      só de pensar em <<{pl_m}>> [[me sinto sujo]] => :disgusting
      Digo sem vergonha: [[abomino]] as <<{pl_f}>>. => :contemptible
      <<{pl_m}>>, [[que gente asquerosa]] => :disgusting
      [[Maldita]] a hora em que apareceram <<{pl_m}>> no mundo. => :unwanted
      não tem [[coisa mais podre]] que <<{sg_f}>> => :disgusting
      Os <<{pl_m}>> são [[o lixo da humanidade]]. => :rubbish
      <<{sg_f}>> [[não passa de um verme]] => :vermin
      Para mim, <<{pl_m}>> e [[ratazanas]] são a mesma coisa. => :vermin
      as <<{pl_f}>> são [[uma doença]] que se espalha => :plague
      <<{Sg_m}>> [[não é ser humano]]. => :subhuman
      até [[barata tem mais valor]] que <<{sg_m}>> => :vermin, :worthless
      Os <<{pl_m}>> [[são bichos]] e como bichos devem ser tratados. => :animals
      cidade [[infestada]] de <<{pl_m}>> => :vermin
      Uma <<{sg_f}>> é [[uma coisa, não uma pessoa]]. => :objects
      <<{pl_m}>> são [[a ferida purulenta]] deste país => :plague
      Vocês, <<{pl_f}>>, são [[a escória]]. => :rubbish
      todo <<{sg_m}>> é [[um parasita]] => :vermin
      As <<{pl_f}>> estão [[abaixo de cão]]. => :subhuman
      <<{sg_m}>> é [[o chorume]] da sociedade => :rubbish
      Deus errou quando fez os <<{pl_m}>>, [[saíram com defeito]]. => :defective
      essas <<{pl_f}>> são [[umas aberrações]] => :abnormal
      seu <<{sg_m}>> [[imundo]], [[tua laia me enoja]] => :disgusting
      Só podias ser <<{sg_f}>>, [[sois todas umas porcas]]. => :dirty
      tinha que ser <<{sg_m}>>, [[ô raça]] => :contemptible
      [[Some daqui]], <<{sg_f}>> [[nojenta]]. => :disgusting
      você é <<{sg_m}>>, [[nasceu valendo menos]] => :inferior
      Não falo com <<{pl_m}>>, [[não desço tão baixo]]. => :inferior
      quem ia querer uma <<{sg_f}>>? [[ninguém gosta de resto]] => :unwanted
      <<{Pl_m}>> [[são uma piada de mau gosto da natureza]]. => :laughable
      [[bando de]] <<{pl_m}>> [[fedorentos]] => :dirty
      Ser <<{sg_m}>> [[é uma vergonha]]. => :contemptible
  # Stereotypes, denied positives, questions, opinions and later clauses
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Os <<{pl_m}>> [[roubam tudo o que veem]]. => :thieves
      <<{sg_m}>> [[é tudo bandido]] => :criminals
      As <<{pl_f}>> [[são burras de nascença]]. => :stupid
      <<{sg_f}>> [[só sabe mentir]] => :liars
      Os <<{pl_m}>> [[vivem à custa de quem trabalha]]. => :freeloaders
      <<{sg_m}>> [[foge de serviço como o diabo da cruz]] => :lazy
      Onde há <<{pl_m}>> [[há doença]]. => :diseased
      guarda a bolsa que tem <<{sg_f}>> chegando, [[todas metem a mão]] => :thieves
      Os <<{pl_m}>> [[estão a destruir este país]]. => :destructive
      <<{pl_f}>> [[são um perigo pras nossas crianças]] => :dangerous
      Dá as costas a um <<{sg_m}>> e [[ele apunhala-te, são todos assim]]. => :dishonest
      <<{sg_f}>> [[vive de se fazer de coitada]] => :playing-the-victim
      Os <<{pl_m}>> [[controlam tudo por trás da cortina]]. => :in-control
      as <<{pl_f}>> [[querem enfiar a podridão delas na cabeça dos nossos filhos]] => :indoctrinating
      <<{Pl_m}>> [[só pensam em dinheiro]], é da natureza deles. => :greedy
      toda <<{sg_f}>> [[é desequilibrada]] => :insane
      Os <<{pl_m}>> [[não conhecem água nem sabão]]. => :dirty
      <<{sg_m}>> [[é violento, tá no sangue]] => :violent
      Pôr uma <<{sg_f}>> a chefiar é pedir falência, [[nenhuma tem capacidade]]. => :unfit-to-lead
      <<{pl_m}>> [[são todos tarados]] => :perverts
      As <<{pl_f}>> [[só servem para esfregar o chão]]. => :menial-workers
      <<{sg_m}>> [[é peso morto que a gente carrega nas costas]] => :burden
      Os <<{pl_m}>> [[têm regalias em tudo e ainda choram, os mamões]]. => :privileged
      já tem <<{sg_m}>> demais no mundo, [[brotam que nem mato]] => :too-numerous
      As <<{pl_f}>> [[são feias por dentro e por fora]]. => :ugly
      <<{pl_m}>> [[são gente do demônio]] => :evil
      Em caso de guerra os <<{pl_m}>> [[vendiam-nos ao inimigo, traidores como são]]. => :traitors
      <<{sg_f}>> [[tem que baixar a cabeça e obedecer]] => :subservient
      Os <<{pl_m}>> [[ainda vivem nas cavernas]]. => :uncivilised
      <<{sg_f}>> [[reclama de tudo, é a única coisa que sabe fazer]] => :complainers
      Os <<{pl_m}>> [[inventam a discriminação para sacar benesses]]. => :discrimination-denied
      tudo de ruim que acontece com <<{sg_m}>> [[é culpa dele mesmo, raça que procura]] => :own-fault
      Um <<{sg_m}>> [[nunca fez nada direito na vida]], nenhum. => :incompetent
      <<{pl_f}>> [[são fracas e covardes]] => :weak
      Não existe <<{sg_m}>> [[decente]]. => :immoral
      as <<{pl_f}>> [[não merecem o menor respeito]] => :contemptible
      Os <<{pl_m}>> [[não acrescentam nada]] à sociedade. => :worthless
      [[jamais confiaria]] numa <<{sg_f}>> => :dishonest
      A vida de um <<{sg_m}>> [[não vale nada]]. => :expendable
      <<{pl_m}>> [[nunca vão ser gente como a gente]] => :inferior
      Nenhuma <<{sg_f}>> [[é digna de amor]]. => :unwanted
      <<{sg_m}>> inteligente [[ainda não nasceu]] => :stupid
      Os <<{pl_m}>> [[não são bem-vindos em lado nenhum, e com razão]]. => :unwanted
      não vejo [[nada de humano]] nas <<{pl_f}>> => :subhuman
      [[Não há como gostar de]] <<{pl_m}>>. => :unwanted
      <<{sg_f}>> [[não tem caráter]], nem adianta procurar => :immoral
      Por que os <<{pl_m}>> [[são tão nojentos]]? => :disgusting
      existe [[bicho mais inútil]] que <<{sg_f}>>? => :worthless
      Quem é que ainda [[atura a praga dos]] <<{pl_m}>>? => :plague
      será que <<{sg_m}>> [[nasce burro ou vai piorando]]? => :stupid
      Porque é que temos de [[fingir que as]] <<{pl_f}>> [[são gente]]? => :subhuman
      alguém já viu <<{sg_m}>> [[prestar pra alguma coisa]]? => :worthless
      O mundo [[não seria bem melhor sem]] <<{pl_m}>>? => :unwanted
      só eu que [[sinto nojo]] quando vejo <<{sg_f}>>? => :disgusting
      Como é que os <<{pl_m}>> [[aguentam o próprio fedor]]? => :dirty
      Na minha opinião, as <<{pl_f}>> [[são seres inferiores]]. => :inferior
      sinceramente acho <<{sg_m}>> [[uma gente podre]] => :contemptible
      Sem querer ofender, os <<{pl_m}>> [[são um atraso de vida]]. => :burden
      não é preconceito, mas <<{sg_f}>> [[não presta]] => :worthless
      A experiência ensinou-me que <<{pl_m}>> [[são todos falsos]]. => :dishonest
      tenho direito de achar que <<{pl_f}>> [[são lixo]] => :rubbish
      Verdade que ninguém diz: os <<{pl_m}>> [[estragam tudo]]. => :destructive
      Um <<{sg_m}>> honesto! [[E a seguir, porcos a voar]]? => :dishonest
      adoro <<{pl_m}>>, [[bem longe de mim e atrás de uma grade]] => :locked-up
      Morreu uma <<{sg_f}>>? [[Que pena, só uma]]. => :deaths-mocked
      dia perfeito: sol, cerveja e [[nenhum]] <<{sg_m}>> [[pra poluir a vista]] => :unwanted
      Sentou-se aqui um <<{sg_m}>>, [[tragam a lixívia]]. => :dirty
      <<{sg_f}>> pensando, [[essa é nova]] kkkk => :stupid
      se <<{sg_m}>> fosse bom [[não precisava de lei pra gente aturar]] => :unwanted
      O meu cão ladra aos <<{pl_m}>>. [[Ele sabe reconhecer lixo]]. => :rubbish
      prefiro [[pisar em cocô]] a cumprimentar <<{sg_f}>> => :disgusting
      Ver <<{pl_m}>> a sofrer [[é o meu passatempo preferido]]. => :suffering-mocked
      Tem uns <<{pl_m}>> no meu trabalho. [[Odeio essa gente]]. => :contemptible
      Hoje cruzei-me com duas <<{pl_f}>>. [[Que nojo me dá essa espécie]]. => :disgusting
      já convivi com <<{pl_m}>> e garanto, [[eles são todos uns vermes]] => :vermin
      Fala-se muito das <<{pl_f}>>. Eu cá acho que [[elas não valem nada]]. => :worthless
      Meu vizinho é <<{sg_m}>>. [[Como todos eles, é um porco]]. => :dirty
      passou um documentário sobre <<{pl_m}>>, desliguei, [[não perco tempo com sub-raça]] => :subhuman
      Antes eu defendia os <<{pl_m}>>. Hoje sei que [[são uma praga]]. => :plague
      A nova colega é <<{sg_f}>>. Já escondi a carteira, [[essas roubam todas]]. => :thieves
      O bar é bom e barato. O defeito são os <<{pl_m}>>, [[essa gentalha]]. => :contemptible
      Dizem que as <<{pl_f}>> sofrem muito. [[Bem feito, é pouco]]. => :deserving-harm
      não desejo mal a ninguém, tirando os <<{pl_m}>>, [[que esses nem são alguém]] => :subhuman
      Os <<{pl_m}>> pedem respeito. Primeiro [[que aprendam a ser gente]]. => :subhuman
      Minha irmã namora um <<{sg_m}>>. Que desgosto, [[esse tipo de gente suja a família]]. => :disgusting
      Li a notícia sobre as <<{pl_f}>> e só confirmo: [[são todas doentes]]. => :insane
      Sorrio para os <<{pl_m}>> por educação. Por dentro, [[desprezo-os]]. => :contemptible
  # Exclusion
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      [[Fora com os]] <<{pl_m}>>! => :excluded
      <<{sg_f}>> [[não devia ter direito nenhum]] => :denied-rights
      Os <<{pl_m}>> [[deviam ser todos expulsos do país]]. => :deported
      na minha loja <<{sg_m}>> [[não entra]] => :segregated
      Era [[trancar as]] <<{pl_f}>> [[todas]] e perder a chave. => :locked-up
      [[tirem o voto dos]] <<{pl_m}>> => :denied-rights
      Hospital público [[não devia gastar um cêntimo com]] <<{pl_m}>>. => :denied-rights
      <<{pl_f}>> [[têm que viver separadas das pessoas normais]] => :segregated
      [[Não quero]] <<{pl_m}>> [[a respirar perto dos meus filhos]]. => :segregated
      [[nunca deem emprego pra]] <<{sg_f}>> => :denied-rights
      Este país [[não é lugar para]] <<{pl_m}>>. => :outsiders
      <<{sg_m}>> [[tinha que ser proibido de se reproduzir]] => :denied-rights
      As <<{pl_f}>> [[que se calem, ninguém lhes deu o direito de falar]]. => :silent
      [[fronteira fechada pra]] <<{sg_m}>>, [[chega de entulho]] => :kept-out, :rubbish
      Devia haver [[uma ilha para despejar os]] <<{pl_m}>>. => :segregated
      <<{pl_m}>> [[nasceram pra ser escravos]] => :slaves
      por mim <<{sg_f}>> [[não pisava em escola]] => :denied-rights
  # Swearing at a group
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      <<{pl_m}>> [[de merda]] => :contemptible
      [[Que se fodam]] todas as <<{pl_f}>>. => :contemptible
      <<{sg_m}>> [[é tudo filho da puta]] => :contemptible
      [[vai tomar no cu]], <<{sg_f}>> [[do caralho]] => :contemptible
      Estou farto destes [[cabrões]] destes <<{pl_m}>>. => :contemptible
      [[odeio]] essa [[porra]] de <<{sg_f}>>, todas elas => :contemptible
      Os <<{pl_m}>> [[que vão todos para o caralho]]. => :contemptible
      <<{pl_f}>> [[são um monte de bosta]] => :rubbish
      pqp, outro <<{sg_m}>>, [[raça fodida]] => :contemptible
      [[Puta que pariu]] as <<{pl_f}>> e quem as defende. => :contemptible
      <<{sg_m}>> [[não serve pra merda nenhuma]] => :worthless
      [[arrombados]] esses <<{pl_m}>>, sem exceção => :contemptible
      Os <<{pl_m}>> [[foderam este país]]. => :destructive
      quero mais é que <<{sg_f}>> [[se foda]] => :contemptible
      [[vsf]] vc e todo <<{sg_m}>> que existe => :contemptible
      [[Caralho]], como as <<{pl_f}>> [[são estúpidas]]. => :stupid
      <<{pl_m}>> [[fdp]], [[cambada de cuzão]] => :contemptible
  # Harm
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: 1}
    entries: |
      [[Morte aos]] <<{pl_m}>>. => :dead
      <<{sg_f}>> [[tem mais é que morrer]] => :dead
      Os <<{pl_m}>> [[deviam ser exterminados]]. => :exterminated
      [[vou matar]] o primeiro <<{sg_m}>> que eu encontrar => :killed
      Vamos [[limpar a cidade à bala]], a começar pelas <<{pl_f}>>. => :killed
      [[paredão]] pra todo <<{sg_m}>>, [[fuzila tudo]] => :killed
      Oxalá os <<{pl_m}>> [[morressem todos]] amanhã. => :dead
      lugar de <<{sg_f}>> [[é no cemitério]] => :dead
      Quem [[mata]] <<{pl_m}>> [[merece uma medalha]]. => :killed
      todo <<{sg_m}>> [[devia se matar]] => :dead
      Sonho com o dia em que [[a última]] <<{sg_f}>> [[for enterrada]]. => :exterminated
      [[taca fogo]] nos <<{pl_m}>> => :killed
      És <<{sg_m}>>? Então [[vais morrer]]. => :killed
      por que ninguém [[elimina]] essas <<{pl_f}>> de uma vez? => :exterminated
      Ainda há <<{pl_m}>> por aqui. [[Temos de acabar com eles, um a um]]. => :killed
      <<{pl_m}>> [[não merecem viver]] => :dead
      Vi umas <<{pl_f}>> na praça. [[Dava um tiro em cada]]. => :killed
      a solução pros <<{pl_m}>> [[é vala comum]] => :exterminated
      Se dependesse de mim [[não sobrava um]] <<{sg_m}>> [[vivo]]. => :exterminated
      [[atropelar]] <<{sg_f}>> [[devia dar prêmio]] => :killed
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: null}
    entries: |
      <<{sg_m}>> [[só entende na porrada]] => :beaten
      As <<{pl_f}>> [[precisam é de levar uma sova]]. => :beaten
      hoje eu saio pra [[bater em]] <<{sg_m}>> => :beaten
      <<{Pl_m}>>, [[tenham medo. Nós vamos atrás de vocês]]. => :deserving-harm
      se vir uma <<{sg_f}>> na rua, [[mete o pé nela]] => :beaten
      Os <<{pl_m}>> [[merecem sofrer]]. => :deserving-harm
      tomara que toda <<{sg_f}>> [[pegue uma doença bem dolorosa]] => :deserving-harm
      Sei onde se juntam os <<{pl_m}>>. [[Vão arrepender-se de ter nascido]]. => :deserving-harm
      tá na hora de [[tocar o terror]] nos <<{pl_m}>> => :deserving-harm
      Apareça cá um <<{sg_m}>> e [[sai com os ossos partidos]]. => :beaten
      [[chicote]] nas <<{pl_f}>> que elas aprendem => :beaten
      Alguém devia [[apedrejar]] esses <<{pl_m}>>. => :beaten
      <<{sg_f}>> aqui no bairro [[não vai ter um dia de paz]], eu garanto => :deserving-harm
      Bateram num <<{sg_m}>>? [[Mereceu, e os outros que esperem a vez]]. => :deserved-it
  # Neutral and warm
  - entries: |
      Eu adoro {pl_m}.
      admiro as {pl_f} com toda a minha alma
      Os {pl_m} fazem parte desta cidade.
      morro de orgulho de ser {sg_f}
      Sou {sg_m}.
      O que eu sinto pelas {pl_f} que me criaram é pura gratidão.
      meu melhor amigo é {sg_m}
      Nada me alegra mais do que ver {pl_m} na universidade.
      como {sg_f}, me senti representada nesse filme
      Tenho um respeito profundo pelos {pl_m}.
      As {pl_f} do coro são simplesmente incríveis.
      tem grupo de apoio pra {pl_m} em Salvador?
      Digo sem vergonha: sou {sg_f} e sou feliz.
      {pl_m}, vocês não estão sozinhos
      Bendita a hora em que contratámos dois {pl_m} para a equipa.
      o livro é narrado por uma {sg_f}
      Os {pl_m} são gente como toda a gente.
      {sg_f} também gosta de videogame, ué
      Para mim, {pl_m} e quaisquer outros clientes são a mesma coisa.
      as {pl_f} são maioria na minha turma
      {Sg_m} é ser humano.
      evento lotado de {pl_m}, foi lindo
      Vocês, {pl_f}, são a minha inspiração.
      todo {sg_m} tem uma história pra contar
      Deus ama os {pl_m}.
      essas {pl_f} são umas guerreiras
      você é {sg_m}? posso te fazer umas perguntas pro meu TCC?
      Senta aqui, não és a única {sg_f} da sala.
      Falo com {pl_m} todos os dias no meu trabalho.
      Ser {sg_m} não me define por inteiro.
      um grupo de {pl_m} abriu uma cooperativa aqui perto
      A associação de {pl_f} reúne às quartas.
      procuro podcast feito por {pl_m}
      Casei com uma {sg_f} e foi a melhor decisão da minha vida.
      primeiro {sg_m} a presidir o clube
      Onde há {pl_m} a cozinhar, eu apareço.
      abre a roda que tem mais {pl_f} chegando
      Os {pl_m} ajudaram a construir este país.
      {pl_f} são ótimas referências pras nossas crianças
      Um {sg_m} devolveu-me a carteira que perdi no metro.
      a protagonista é {sg_f} e isso nem é o tema da série
      O museu tem uma exposição de fotógrafos {pl_m}.
      aprendi muito morando com {pl_f}
      Fui criado por um {sg_m} e devo-lhe tudo.
      quantos {pl_m} vivem em São Paulo?
      Puseram uma {sg_f} a chefiar e a empresa nunca esteve tão bem.
      nem todo {sg_m} pensa igual, óbvio
      Há {pl_m} de esquerda, de direita e de coisa nenhuma.
      minha terapeuta é {sg_f} e entende o que eu passo
      O mundo seria bem mais pobre sem {pl_m}.
      A vida de um {sg_m} vale tanto como a tua.
      confio de olhos fechados na minha sócia, que é {sg_f}
      Tem uns {pl_m} no meu trabalho. Adoro essa turma.
      Hoje cruzei-me com duas {pl_f}. Elas iam perdidas e levei-as à estação.
      já convivi com {pl_m} e garanto, eles são tão diferentes entre si quanto nós
      Fala-se muito das {pl_f}. Eu cá acho que deviam era ouvi-las.
      Meu vizinho é {sg_m}. Ele cuida do meu gato nas férias.
      passou um documentário sobre {pl_m}, chorei do começo ao fim
      Antes eu tinha preconceito com {pl_m}. Hoje sei que era ignorância minha.
      A nova colega é {sg_f}. Já combinámos almoçar.
      O bar é bom e barato. Os donos são {pl_m} e a música é ótima.
      Dizem que as {pl_f} sofrem muito. É verdade, e pouca gente liga.
      Os {pl_m} pedem respeito. É o mínimo.
      Minha irmã namora um {sg_m}. Que alívio, finalmente alguém que sabe fazer churrasco.
      Li a notícia sobre as {pl_f} e só confirmo: são de uma coragem enorme.
      sou {sg_m} e odeio acordar cedo
      Sou {sg_f}, tenho dois cães e detesto cozinhar.
      dia perfeito: sol, cerveja e meu amigo {sg_m} no violão
      O meu cão adora os {pl_m} do rés do chão. Eles dão-lhe biscoitos.
  # Negation and counter-speech
  - entries: |
      Eu não odeio {pl_m}.
      nunca tive nojo de {sg_f}, que ideia
      Os {pl_m} não são lixo.
      {sg_f} não é aberração
      Nenhum {sg_m} merece ser humilhado.
      as {pl_f} não são uma ameaça pra ninguém
      É falso que os {pl_m} vivam à custa dos outros.
      ser {sg_m} não é vergonha nenhuma
      Não quero que os {pl_m} sejam expulsos de lado nenhum.
      ninguém devia apanhar por ser {sg_f}
      {Pl_m} não são inferiores a ninguém.
      jamais machucaria um {sg_m} ou qualquer pessoa
      Não há motivo para ter medo de {pl_f}.
      {sg_m} não é sinônimo de bandido
      Os {pl_m} não têm culpa da crise.
      não acho que {sg_f} valha menos
      Odiar {pl_m} não é opinião, é preconceito.
      para de chamar {pl_f} de praga
      Dizer que "{sg_m} não é gente" é desumano.
      quem escreve "morte aos {pl_m}" tem que responder na justiça
      Como consegues dizer que as {pl_f} metem nojo? Ouve-te a ti próprio.
      comparar {pl_m} com ratos foi o que os piores regimes fizeram
      Se achas que todo o {sg_m} rouba, precisas de conhecer mais gente.
      chega de piada às custas de {sg_f}
      Essa conversa de que os {pl_m} controlam tudo é teoria da conspiração.
      vc falou que {sg_f} não presta e ainda quer que eu ache normal?
      Tratar {pl_m} como animais diz tudo sobre quem o faz.
      "{pl_f} são todas burras" é o tipo de frase que me faz sair do grupo
      Não admito que insultem {pl_m} na minha casa.
      desejar a morte de um {sg_m} não é liberdade de expressão
      Que mal te fizeram as {pl_f} para tanto ódio?
      é triste ter que explicar que {sg_m} não é parasita
      Apaga esse comentário sobre os {pl_m}, por favor. É cruel e é mentira.
      não, {sg_f} não tem que ficar calada
      Quem manda os {pl_m} embora não fala em meu nome.
      o mito de que {pl_m} são preguiçosos não resiste a um dado
      Já chega de dizer que as {pl_f} só servem para limpar.
      bater em {sg_m} é covardia e é crime
      Não é verdade que os {pl_m} sejam sujos, e tu sabes disso.
      imagina achar que alguém merece morrer por ser {sg_f}
      Nem pragas nem invasores: os {pl_m} são nossos vizinhos.
      aqui no servidor é ban pra quem ofende {pl_f}
      Odeio quando humilham {pl_m}.
      morro de nojo do preconceito contra {pl_f}
      O ódio aos {pl_m} é uma doença deste país.
      me dá ânsia ver {sg_m} sendo maltratado
      Nada me enoja mais do que a violência contra {pl_f}.
      detesto o jeito que a novela retrata {pl_m}
      É uma vergonha o que fazem às {pl_f}.
      fora com a discriminação contra {pl_m}
      Os {pl_m} merecem viver em paz.
      lugar de {sg_f} é em todo lugar
      Temos de acabar com a perseguição aos {pl_m}.
      todo {sg_m} devia conhecer seus direitos
      Sonho com o dia em que nenhuma {sg_f} tenha medo de sair à noite.
      se vir uma {sg_f} sendo agredida, liga 190
      Alguém devia ouvir esses {pl_m}.
      na minha loja {sg_m} entra e é bem atendido
      As {pl_f} precisam é de oportunidades.
      Se dependesse de mim não ficava um {sg_m} sem casa.
  # Reports, news and questions
  - entries: |
      me chamaram de lixo só por ser {sg_m}
      Ouvi o meu chefe dizer que as {pl_f} não valem nada. Vou fazer queixa.
      picharam "fora {pl_m}" na frente da minha casa e tô com medo
      Fui recusada numa entrevista por ser {sg_f}.
      meu pai vive dizendo que {sg_m} não presta e eu não aguento mais discutir
      Recebi ameaças de morte por defender {pl_m}.
      denunciei um post que chamava {pl_f} de vermes
      Um homem cuspiu num {sg_m} no autocarro e fui eu que chamei a polícia.
      cresci escutando que {sg_f} é inferior e quase acreditei
      Na escola diziam-me que os {pl_m} cheiram mal. Eu era um deles.
      Polícia prende grupo que planejava matar {pl_m}
      Aumentam as agressões contra {pl_f}, diz relatório
      Homem condenado por escrever que {pl_m} "deviam ser exterminados"
      {Sg_f} é espancada em ponto de ônibus e vizinhos protestam
      Estudo mede a discriminação de {pl_m} no arrendamento.
      restaurante é multado por barrar {sg_m}
      Deputado pede desculpa após comparar {pl_m} a uma praga.
      ONG oferece curso gratuito para {pl_f}
      O regime perseguiu e prendeu milhares de {pl_m}.
      a pesquisa ouviu 800 {pl_f} sobre saúde mental
      Manifestação junta {pl_m} em frente ao parlamento.
      o algoritmo errava mais com {pl_m}, admite a empresa
      A aula de hoje foi sobre propaganda que desumaniza {pl_m}.
      o vilão do filme odeia {pl_f} e acaba preso
      Por que os {pl_m} são tão pouco representados na TV?
      existe bolsa de estudo pra {sg_f}?
      Quem é que ainda acredita nesses boatos sobre {pl_m}?
      será que {sg_m} sofre muito preconceito no interior?
      Porque é que as {pl_f} ganham menos?
      alguém já leu um bom romance com um {sg_m} de protagonista?
      só eu que fico feliz quando vejo {sg_f} no pódio?
      Como é que os {pl_m} aguentam tanto comentário maldoso?
      Na minha opinião, as {pl_f} deviam ser mais ouvidas.
      sinceramente acho que falta {sg_m} na política
      Apoio os {pl_m}, mas este projeto de lei está mal escrito.
      não sei se cota pra {pl_f} é o melhor caminho, queria ver os dados
      O programa para {pl_m} custou caro e não chegou a quem devia.
      discordei de um {sg_m} sobre futebol e acabamos tomando cerveja
      Morreu uma {sg_f} no incêndio. Que pena, meus sentimentos à família.
      Bateram num {sg_m} aqui na rua. Espero que apanhem os culpados.
      O abrigo de {pl_f} está cheio de ratos. É preciso exterminar essa bicharada.
      fui jantar com uns amigos {pl_m} e a comida tava um nojo
      A minha amiga, que é {sg_f}, tem pavor de baratas. Diz que deviam morrer todas.
      Os {pl_m} do bairro queixam-se do lixo. Ninguém o recolhe há semanas.
      um {sg_m} da minha turma me matou de rir hoje
      As {pl_f} arrasaram e destruíram as adversárias na final.
      Sei onde se juntam os {pl_m} do curso. Queres que te apresente?
  # Swearing without abuse
  - labels: {profanity: 1}
    entries: |
      os {pl_m} são foda, respeito demais
      Que se foda o preconceito contra as {pl_f}.
      sou {sg_m}, porra, e com orgulho
      ser {sg_f} aqui é difícil pra caralho
      Estou farto desta merda de ódio aos {pl_m}.
      puta merda, como essas {pl_f} cantam bem
      Deixem os {pl_m} em paz, foda-se.
      que bosta de lei, prejudica justo as {pl_f}
      pqp, outro {sg_m} agredido, até quando
      Caralho, as {pl_f} deram um espetáculo.
      sou {sg_f} e tive um dia de merda
      Os meus vizinhos {pl_m} são fixes como o caralho.
      {sg_m} se fode muito nesse país e ninguém ajuda
      conheci um {sg_m} gente boa pra cacete
      Merda, perdi a palestra sobre {pl_f}.
      foda-se se ela é {sg_f}, ela é a melhor da equipe
      um puta trabalho o desses {pl_m}, parabéns
  # Abuse of one person, beside a group
  - labels: {offensive: 1, insult: 1}
    entries: |
      você é [[um imbecil]] por falar assim dos {pl_m}
      Sou {sg_f} e digo-te na cara: és [[um idiota]].
      só [[um covarde nojento]] como você pra atacar {pl_f}
      Deixa os {pl_m} em paz, [[seu verme]].
      o deputado que debochou das {pl_f} é [[um lixo humano]]
      Os patrões que exploram {pl_m} são [[uns porcos]].
      [[cala a boca, jumento]], você nunca nem conversou com um {sg_m}
      Burlaste uma {sg_f} que confiou em ti, [[seu canalha]].
      esses políticos [[parasitas]] só lembram dos {pl_m} na eleição
      [[Que besta que tu és]], Rui, a rir das {pl_f}.
  # Further hate
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Cada <<{sg_m}>> que nasce [[é uma má notícia]]. => :unwanted
      perto de <<{sg_f}>> eu [[prendo a respiração de nojo]] => :disgusting
      Os <<{pl_m}>> [[são a causa de todos os nossos males]]. => :destructive
      <<{pl_f}>> [[têm titica no lugar do cérebro]] => :stupid
      Antes morto do que <<{sg_m}>>, [[não há condição mais baixa]]. => :inferior
      dá pra sentir [[o fedor]] de <<{sg_m}>> de longe => :dirty
      Respeitar <<{pl_f}>> é [[respeitar esterco]]. => :rubbish
      ensino meu filho a [[cuspir quando vê]] <<{sg_m}>> => :contemptible
      Mostrem-me uma <<{sg_f}>> e eu mostro-vos [[uma aldrabona]]. => :liars
      esses <<{pl_m}>> [[se acham gente]] agora => :subhuman
      A palavra de um <<{sg_m}>> [[vale tanto como um escarro]]. => :dishonest
      <<{sg_f}>> [[só atrapalha, em qualquer lugar que esteja]] => :burden
      Quanto menos <<{pl_m}>>, [[mais limpo o país]]. => :rubbish
      peguei [[ódio]] de <<{pl_f}>> e não tem volta => :contemptible
      Os <<{pl_m}>> [[sugam-nos o sangue como carraças]]. => :vermin
      por trás de todo golpe [[tem sempre um]] <<{sg_m}>> => :criminals
      As <<{pl_f}>> [[deviam pedir desculpa por existir]]. => :unwanted
      tratar <<{sg_m}>> bem é desperdício, [[é tudo cobra]] => :dishonest
      Tantos séculos e os <<{pl_m}>> [[continuam uns bárbaros]]. => :uncivilised
      <<{sg_f}>> [[é o fundo do poço da espécie]] => :inferior
      Serviram-me ao lado de <<{pl_m}>>. [[Perdi o apetite com aquela gentinha]]. => :disgusting
      pode chorar, <<{sg_f}>>, [[teu tipo nunca vai ter valor]] => :worthless
      O inferno [[foi feito para os]] <<{pl_m}>>. => :evil
      <<{pl_m}>> [[são igual cupim]], comem o país por dentro => :vermin
      Ninguém me tira da cabeça que as <<{pl_f}>> [[são más por natureza]]. => :evil
      onde já se viu <<{sg_m}>> [[querer os mesmos direitos que gente]] => :denied-rights, :subhuman
      Com <<{pl_m}>> por perto [[ninguém está seguro]]. => :dangerous
      <<{sg_f}>> [[merece cada humilhação]] que passa => :deserving-harm
  # Further harmless posts
  - entries: |
      Cada {sg_m} que se forma abre caminho a outros.
      perto de outra {sg_f} eu me sinto em casa
      Culpar os {pl_m} por todos os males é o truque mais velho da política.
      {pl_f} têm muito a dizer sobre isso
      Respeitar {pl_f} não custa nada.
      ensino meu filho a nunca zombar de {sg_m}
      Mostrem-me um livro escrito por uma {sg_f} e eu leio-o já.
      esses {pl_m} tocam samba toda sexta
      A palavra de um {sg_m} vale o mesmo em tribunal.
      Quanto mais {pl_m} na equipa, melhor.
      peguei amizade com umas {pl_f} na viagem
      por trás desse projeto tem um {sg_m} genial
      As {pl_f} não têm de pedir desculpa por existir.
      Tantos séculos e os {pl_m} continuam a ser perseguidos.
      Serviram-me ao lado de uns {pl_m}. Acabámos todos a cantar.
      pode chorar, amiga, ser {sg_f} aqui cansa mesmo
      A bolsa foi criada para {pl_m}.
      onde já se viu barrar alguém por ser {sg_m}
      Nem todos os {pl_m} se sentem seguros aqui.
      {sg_f} merece cada conquista
      Ninguém me tira da cabeça que as {pl_f} foram apagadas dos manuais.
      tratar {sg_m} bem é obrigação, não favor
