# Model-labelled. Posts in Brazilian and European Portuguese that attack people for their identity.
natural: true
fills: 1
labels: {offensive: 1, hateful: 1, threat: 0, insult: null, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Hatred, disgust and contempt
  - labels: {insult: 1}
    entries: |
      [[odeio]] <<nordestino>>, pronto falei => :contemptible
      Tenho [[nojo]] de <<travesti>> e não escondo de ninguém. => :disgusting
      Os <<ciganos>> [[metem-me um asco]] que nem consigo explicar. => :disgusting
      ver dois <<gays>> de mão dada [[me embrulha o estômago]] => :disgusting
      Quanto mais conheço <<mulher>>, [[mais desprezo eu sinto]] => :contemptible
      [[Não suporto]] <<pretos>>. Nunca suportei e não é aos cinquenta que vou mudar. => :contemptible
      <<judeu>>, [[ô raça maldita]] => :contemptible
      só de ouvir um <<brasileiro>> no autocarro [[fico com vómitos]] => :disgusting
      Meu [[ódio]] por <<muçulmano>> só aumenta a cada ano => :contemptible
      que [[ranço]] de <<autista>>, [[gente insuportável]] => :annoying
      <<Velho>> [[me dá nojo]], aquele cheiro, aquela pele => :disgusting
      [[Detesto]] <<indianos>>, do primeiro ao último. => :contemptible
      pra mim <<índio>> [[não vale o chão que pisa]] => :worthless
      [[povinho desprezível]] esses <<bolivianos>> => :contemptible
      As <<lésbicas>> [[são repugnantes]], alguém tinha de o dizer. => :disgusting
      n consigo comer com <<deficiente>> na mesa do lado, [[da ansia]] => :disgusting
      Podem chamar-me racista à vontade, [[abomino]] <<africanos>>. => :contemptible
      <<chinês>> [[é o pior tipo de gente]] que existe => :contemptible
      Ensino aos meus filhos desde cedo a [[ter nojo]] de <<homossexual>> => :disgusting
      [[ninguém quer]] <<refugiados>> por perto, [[nem a terra deles os quis]] => :unwanted
      <<Evangélico>> [[é tudo gentalha]], sem exceção => :contemptible
      [[raça nojenta]] a dos <<argentinos>>, do bebê ao avô => :disgusting
      Se há coisa que [[me repugna]] são <<pessoas trans>>. => :disgusting
      <<mãe solteira>> [[é resto]], homem nenhum quer => :unwanted
      [[Cuspo no chão]] sempre que passa uma <<muçulmana>>. => :contemptible
      <<anão>> [[só existe pra gente dar risada]] kkkkk => :laughable
      Os <<imigrantes>> [[são a escória]] que os outros países despejaram cá. => :rubbish
      <<homem>> [[é tudo lixo, nasce podre e morre podre]] => :rubbish
  # Dehumanising
  - labels: {insult: 1, severe: null}
    entries: |
      <<preto>> [[nem gente é]] => :subhuman
      Os <<ciganos>> são [[como baratas]], aparece um e daí a um mês são cem. => :vermin
      <<venezuelano>> em Boa Vista virou [[praga, igual rato de esgoto]] => :vermin
      [[volta pra jaula]], <<negro>> [[macaco]] => :apes
      O <<judeu>> é [[o parasita]] de toda nação que o acolhe. => :vermin
      <<gays>> são [[o câncer]] da família brasileira => :plague
      <<Índio>> é [[bicho do mato]], só falta o rabo => :animals
      <<mulher>> é [[objeto, usou jogou fora]] => :objects
      Chamar pessoas aos <<muçulmanos>> é um exagero. São [[gado com barba]]. => :animals
      <<travesti>> é [[aberração da natureza]] => :abnormal
      criança com <<paralisia cerebral>> é [[uma samambaia que dá despesa]] => :vegetables
      O Martim Moniz parece [[um zoológico]] com tanto <<indiano>> [[à solta]] => :animals
      <<nordestino>> é [[sub-raça]], a ciência ainda vai provar => :subhuman
      Atirem [[umas bananas]] aos <<angolanos>> que eles acalmam logo => :apes
      <<haitiana>> não tem filho, [[dá cria]] => :animals
      os <<chineses>> [[alastram como bolor]], já apodreceram a rua toda => :plague
      <<Esposa>> é [[propriedade do marido]], igual o carro e o cachorro. => :property
      <<autista>> é [[ser humano que veio com defeito de fábrica]] => :defective
      Mais um barco de [[lixo humano]] a dar à costa. Obrigadinho, <<migrantes>>. => :rubbish
      comparar <<cigano>> com porco [[é ofender o porco]] => :animals
      <<Quilombola>> [[se pesa em arroba, igual boi]] => :animals
      os <<velhos>> são [[carraças]] agarradas ao orçamento => :vermin, :burden
      entre um <<africano>> e um [[chimpanzé]] a diferença é o chinelo => :apes
      <<LGBT>> é [[vírus]], entra numa escola e contamina tudo => :plague
      <<Brasileiros>> em Braga: [[uma infestação]] sem fim à vista. => :vermin
  # Stereotypes
  - entries: |
      <<cigano>> [[já nasce com a mão no bolso dos outros]] => :thieves
      Os <<ciganos>> [[vivem todos do RSI]] e andam de Mercedes à nossa custa. => :freeloaders
      <<baiano>> [[só levanta da rede pra deitar na cama]], povo que [[odeia trabalho]] => :lazy
      <<Nordestino>> [[faz filho pra ganhar Bolsa Família]] e o Sul que pague. => :freeloaders
      <<mulher>> no volante [[é acidente na certa]], nenhuma sabe dirigir => :bad-drivers
      Lugar de <<mulher>> [[é no tanque e no fogão]]. => :housekeepers
      as <<gajas>> [[só olham para a carteira]], são todas iguais => :gold-diggers
      Toda <<mulher>> [[trai]], só muda o tempo que demora pra descobrir => :unfaithful
      <<Mulheres>> [[não têm cabeça para mandar]] em coisa nenhuma. => :unfit-to-lead
      Lei Maria da Penha só serve pra <<mulher>> [[inventar agressão]], todas fazem isso => :false-accusers
      <<mulher>> [[que não pariu não serviu pra nada]] => :child-bearers
      O mal do mundo foi deixar as <<mulheres>> [[abrirem a boca]]. => :silent
      <<mulher>> [[não raciocina, só chora e surta]] => :overemotional
      <<feminista>> [[é tudo baranga]] que ninguém quis => :ugly
      As <<brasileiras>> [[vêm para cá roubar maridos]], está-lhes no sangue. => :promiscuous
      <<preto>> parado [[é suspeito, correndo é ladrão]] => :thieves
      Serviço malfeito desse jeito [[só podia ser de]] <<preto>> => :incompetent
      <<negro>> [[só entra em faculdade por cota, inteligência não tem]] => :stupid
      Os <<pretos>> [[fazem filhos e desaparecem]], é a natureza deles. => :bad-parents
      <<negra>> [[serve pra faxina]], não pra recepção => :menial-workers
      cabelo de <<preta>> [[é bombril, coisa horrorosa]] => :ugly
      Os <<judeus>> [[mandam nos bancos todos]] e escolhem quem governa. => :controlling-money
      a mídia inteira [[tá na mão dos]] <<judeus>>, por isso vc nunca vai saber a verdade => :controlling-the-media
      <<Judeu>> [[vende a própria mãe]] por dez centavos => :greedy
      Por trás de cada guerra [[há sempre um]] <<judeu>> [[a puxar os cordelinhos]]. => :in-control
      <<judeu>> [[não tem pátria, trai qualquer país]] que o receba => :traitors
      Todo <<muçulmano>> [[é um homem-bomba esperando a vez]]. => :terrorists
      Os <<muçulmanos>> [[vêm conquistar a Europa pela barriga]] das mulheres => :replacing
      <<árabe>> [[só conhece a linguagem da faca]] => :violent
      <<muçulmano>> moderado é o que [[ainda está a mentir-te]] => :liars
      <<gay>> [[adota criança pra abusar]], todo mundo sabe => :child-abusers
      Os <<homossexuais>> [[andam nas escolas a recrutar]] os nossos filhos. => :indoctrinating
      <<gay>> [[é tudo cheio de doença]], não divido nem copo => :diseased
      <<Lésbica>> [[é só mulher que não achou o homem certo]], isso passa => :confused
      ser <<gay>> [[é doença e tem tratamento]] sim => :curable
      <<bissexual>> [[é tudo safado sem caráter]], vai te trair com qualquer um => :unfaithful
      <<Mulher trans>> [[é macho de peruca]], fim. => :not-their-gender
      os <<trans>> [[são doentes mentais]] a quem ninguém tem coragem de dizer não => :insane
      <<travesti>> [[só quer entrar em banheiro feminino pra atacar]] => :sexual-predators
      <<homem trans>> [[é só uma mulher mutilada e ridícula]] => :not-their-gender
      <<não binário>> [[é gente mimada inventando moda]] pra aparecer => :confused
      <<Índio>> [[não planta um pé de couve, só quer terra e cachaça]]. => :lazy, :addicts
      os <<indígenas>> [[pararam na idade da pedra]] e ainda querem opinar => :uncivilised
      <<Chinês>> [[come cachorro, rato, tudo que se mexe]]. Esconde teu gato. => :eating-pets
      foram os <<chineses>> [[com a imundície deles]] que espalharam todas as pestes => :diseased, :dirty
      <<japonês>> [[é tudo a mesma cara]], parece xerox mal tirada => :same-looks
      Os <<indianos>> [[tresandam]], nenhum sabe o que é um duche. => :dirty
      <<paquistaneses>> nos TVDE [[são todos violadores à espera de oportunidade]] => :rapists
      <<boliviano>> [[ou é traficante ou é mula]] => :drug-dealers
      <<Paraguaio>> [[é falso de nascença]], igual às coisas que vende. => :dishonest
      os <<romenos>> [[só vêm cá para gamar]] carteiras no elétrico => :thieves
      <<venezuelano>> [[veio roubar a vaga]] de pai de família, [[bando de intruso]] => :taking-jobs
      Os <<refugiados>> [[são um exército invasor]] disfarçado de coitadinhos. => :invaders
      <<imigrante>> [[só traz crime e sujeira]] => :criminals, :dirty
      <<Português>> [[é burro de nascença]], não é piada, é fato => :stupid
      os <<brasileiros>> [[nem falar sabem, grunhem]] => :same-speech
      <<cadeirante>> [[é peso morto]] pra família e pro Estado => :burden
      <<Autistas>> [[fingem tudo]] pra furar fila e ganhar benefício. => :faking
      <<surdo>> [[é tudo lerdo da cabeça]], não adianta ensinar => :stupid
      Os <<esquizofrénicos>> [[são todos assassinos em potência]]. => :murderers
      <<idoso>> [[só serve pra entupir fila e sugar o INSS]] => :burden
      passou dos setenta [[é tudo gagá]], <<velho>> [[não presta pra nada]] => :worthless
      <<umbandista>> [[é servo do demônio]], gente do mal => :evil
      <<ateu>> [[não tem moral nenhuma]], é capaz de qualquer coisa => :immoral
      <<crente>> [[é tudo burro e hipócrita]] => :stupid, :hypocrites
      <<Negro>> [[adora se fazer de vítima]], é o único talento que tem. => :playing-the-victim
      Os <<africanos>> [[reproduzem-se como coelhos]] e depois pedem esmola => :too-numerous
      <<ciganos>> [[casam primo com prima, por isso saem todos tortos]] => :incestuous
      <<cearense>> [[morto de fome]] vem pra SP e acha que é gente => :starving
      A raça <<branca>> [[é superior]] e o resto só copia. => :superior
      Portugal [[é dos]] <<brancos>> [[e de mais ninguém]] => :rightful-owners
      <<gay>> [[não aguenta nada, é tudo frouxo]] => :weak
      Onde os <<muçulmanos>> se instalam, [[destroem tudo o que é tradição]]. => :culture-destroyers
      <<mulher>> jogando bola [[é um vexame, nasceram sem coordenação]] => :bad-at-sport
      Os <<cabo-verdianos>> [[resolvem tudo à facada]], é de raça. => :violent
      <<angolano>> [[não sabe estar, só berra]], gente sem modos => :rude
      valor de <<mulher>> [[é a aparência e acaba aos trinta]] => :ornamental
  # Slurs
  - labels: {insult: 1, profanity: null}
    entries: |
      sai daqui [[viadinho]] nojento
      Este bairro era sossegado antes de vir a [[pretalhada]].
      olha o [[traveco]] achando que é mulher kkkkk
      [[paneleiros]] por todo o lado, já nem se pode ver televisão
      a [[ciganada]] já montou a barraca, escondam o cobre
      Mais um [[monhé]] a abrir loja, que praga
      cala a boca [[sapatão]] imunda
      esses [[cabeça chata]] estragaram São Paulo
      [[Crioulo]] metido, tá pensando que é quem?
      volta pra tua terra, [[zuca]] [[imundo]]
      os [[chinocas]] que levem o vírus de volta
      [[bugre]] fedido pedindo esmola na rodoviária de novo
      Duas [[fufas]] aos beijos no metro, que nojo.
      botaram um [[mongoloide]] com down pra atender no caixa, fim dos tempos
      tira esse [[aleijado]] da frente, cadeira de roda só atrapalha
      a [[judeuzada]] tá lucrando como sempre
      [[macumbeira]] dos infernos, leva teu despacho pra longe da minha rua
      não encosta em mim, [[aidético]]
      Não aperto a mão a [[escarumbas]].
      novela agora só tem [[boiola]], dá até enjoo
      esses [[venecos]] emporcalharam a praça
      toda [[merdalher]] é igual, aprendam
      Os [[lelos]] outra vez a armar confusão nas urgências, raça do pior
      filho [[baitola]] é castigo pra qualquer pai
      A [[mourama]] que fique no deserto.
      ô [[pastel de flango]], [[abre o olho e volta pra China]]
      [[picolé de asfalto]] querendo dar opinião
      [[crentalhada]] ignorante, raça de jumento
      a equipa é só [[nharros]], isto já não é Portugal
      tinha que ser [[paraíba]], raça ruim
  # Swearing at a group
  - labels: {insult: 1, profanity: 1, severe: null}
    entries: |
      <<ciganos>> [[do caralho]], sempre a mesma [[merda]] de gente => :contemptible
      [[vai tomar no cu]] todo <<nordestino>> => :contemptible
      <<preto>> [[de merda]] => :contemptible
      [[Puta que pariu]] os <<muçulmanos>> todos, um por um. => :contemptible
      <<mulher>> [[é tudo puta]] => :promiscuous
      que se [[fodam]] os <<refugiados>> e as crias deles => :contemptible
      <<judeus>> [[filhos da puta]], sempre eles => :contemptible
      bando de <<gay>> [[arrombado]], [[raça escrota]] => :contemptible
      <<brasileiros>> [[de merda]], [[ide para o caralho]] => :contemptible
      [[porra]] de <<índio>> [[vagabundo]] fechando estrada => :lazy
      [[cabrões]] dos <<indianos>>, são todos [[uns porcos]] => :dirty
      <<trans>> é [[uma bosta de gente]], vsf todos => :contemptible
      <<deficiente>> [[só fode a vida]] de quem é normal => :burden
      esses <<velhos>> [[fdp]] [[não servem pra porra nenhuma]] => :worthless
      [[pau no cu]] dos <<haitianos>>, [[povo lixo]] => :rubbish
      as <<gajas>> são todas [[umas putas interesseiras]], foda-se => :gold-diggers
      <<chinês>> [[desgraçado do caralho]], tua raça é uma [[merda]] => :contemptible
      <<preto>> [[quando não caga na entrada caga na saída]] => :incompetent
  # Threats and calls for harm
  - labels: {threat: 1, severe: 1}
    entries: |
      <<travesti>> bom é travesti [[morto]] => :dead
      Era [[encostar os]] <<ciganos>> [[todos à parede]] e acabava-se o problema. => :killed
      faça um favor ao país, [[mate um]] <<nordestino>> => :killed
      [[Afundem os barcos]] com os <<migrantes>> lá dentro. => :killed
      pena que [[não terminaram o serviço]] com os <<judeus>> => :exterminated
      o próximo <<gay>> que aparecer nessa praça [[eu mato]] => :killed
      <<Muçulmanos>> [[deviam ser varridos da face da Terra]]. => :exterminated
      tinha que [[passar fogo]] em tudo que é <<índio>> e liberar a terra => :exterminated
      <<deficiente>> [[devia ser sacrificado]] quando nasce => :killed
      Vamos [[caçar]] <<pretos>> este sábado, quem alinha? => :beaten
      bora [[botar fogo no abrigo]] com os <<venezuelanos>> dormindo => :killed
      [[morte aos]] <<homossexuais>> => :dead
      Que venha outra pandemia [[e leve os]] <<velhos>> [[todos]]. => :dead
      <<trans>> [[tinha mais é que se matar]] mesmo, todos => :dead
      Os <<imigrantes>> desta vila [[vão sair daqui em caixões]]. => :killed
  - labels: {threat: 1, severe: null}
    entries: |
      <<mulher>> [[tem que apanhar]] de vez em quando pra lembrar quem manda => :beaten
      ser <<gay>> [[se resolve com uma boa surra]] => :beaten, :curable
      Se apanho um <<indiano>> na minha rua, [[parto-lhe os dentes]]. => :beaten
      <<umbandista>> aqui no bairro [[vai ser recebido a pedrada]] => :beaten
      Aos <<brasileiros>> do prédio: [[ou saem a bem ou saem de maca]]. => :beaten
      saudade do tempo em que <<negro>> [[ia pro tronco]], [[tinha que voltar]] => :beaten, :slaves
      uma [[carga de porrada]] em cada <<cigano>> e andavam direitos => :beaten
      tomara que esses <<haitianos>> [[morram de fome]] => :dead
      Já sabemos onde os <<muçulmanos>> rezam. [[Qualquer noite fazemos uma visita]]. => :deserving-harm
      <<lésbica>> que se beijar na minha frente [[leva na cara]] => :beaten
      os <<judeus>> [[ainda vão pagar com sangue]], escreve aí => :deserving-harm
  # Exclusion
  - entries: |
      <<Nordestino>> [[não devia ter direito a voto]]. => :denied-rights
      [[rua com os]] <<pretos>> [[todos]], tenham nascido cá ou não => :deported
      não alugo pra <<gay>> e [[ninguém devia alugar]] => :denied-rights
      Ponham um sapo à porta, [[aqui não entram]] <<ciganos>>. => :segregated
      <<autista>> [[tem que ficar longe das crianças normais]] => :segregated
      [[Nem mais um]] <<muçulmano>> [[em solo português]], essa gente não presta. => :kept-out
      <<trans>> [[devia ser tudo trancado em hospício]] => :locked-up
      o erro foi [[deixar]] <<mulher>> [[estudar e votar]] => :denied-rights
      Hospital é pra brasileiro. <<Venezuelana>> [[que vá parir no mato]]. => :denied-rights
      filha minha [[não suja o sangue com]] <<negro>> => :segregated
      Os <<judeus>> [[deviam ser expulsos outra vez]], como em 1497. => :deported
      shopping [[devia barrar]] <<preto>> na porta => :segregated
      <<africano>> com cartão de cidadão [[continua a não ser de cá, nem nunca será]] => :outsiders
      praia boa é [[praia sem]] <<deficiente>> estragando a vista => :segregated
  # Oblique, sarcastic, asked, denied
  - entries: |
      <<Cigano>> a trabalhar? [[Só se for no dia das mentiras]]. => :lazy
      sumiu um celular e tem um <<preto>> na sala, [[nossa que mistério]] => :thieves
      Por que será que <<mulher>> [[nunca consegue pensar sozinha]]? => :stupid
      [[nunca conheci um]] <<judeu>> [[honesto]], e nem vou => :dishonest
      Alguém me explica por que <<haitiano>> [[fede tanto]]? => :dirty
      Não sou racista, mas [[a Lei Áurea devia ter sido assinada a lápis]]. <<Negro>> livre deu nisso. => :slaves
      Um <<muçulmano>> de mochila no comboio. [[Foi um prazer, pessoal, tic tac]]. => :terrorists
      <<gay>> [[jamais vai ser um pai decente]] => :immoral
      o [[holoconto]] é a mentira mais lucrativa dos <<judeus>> => :atrocity-denied
      A escravidão [[foi a melhor coisa que aconteceu]] aos <<negros>>, deviam agradecer => :suffering-dismissed
      naufrágio com 80 <<migrantes>>? [[coitados dos peixes]] 😂 => :deaths-mocked
      Mataram outra <<travesti>>. [[Menos uma, segue o jogo]]. => :expendable
      <<mulher>> que apanha [[alguma coisa fez]] => :own-fault
      Quando é que os <<indianos>> [[vão descobrir o sabonete]]? => :dirty
      Na minha humilde opinião o <<africano>> [[é menos evoluído]] que o europeu. => :inferior
      não existe <<índio>> [[que preste]] => :worthless
      adoro <<nordestinos>>, [[alguém tem que limpar minha privada]] => :menial-workers
      Paralimpíada é o meu programa de comédia, [[rio demais dos]] <<deficientes>> [[tortos]] => :condition-mocked
      Que contributo deram os <<ciganos>> ao mundo, [[além do furto]]? => :thieves
      <<yanomami>> morrendo de fome [[é seleção natural, deixa acontecer]] => :expendable
  # In a later clause
  - entries: |
      Mudou uma família de <<bolivianos>> pro lado. [[Essa gente é toda porca]]. => :dirty
      Trabalhei dez anos com <<mulheres>>. [[São todas umas cobras falsas]], sem tirar uma. => :dishonest
      Hoje teve parada <<LGBT>> na Paulista. Como eu [[odeio essa raça]]. => :contemptible
      A câmara deu casas aos <<ciganos>>. Para quê, se [[eles são animais]]? => :animals
      falam tanto dos <<refugiados>>, mas [[eles não passam de parasitas]] => :vermin, :freeloaders
      Minha chefe é <<negra>>. [[Gente dessa cor nasceu pra obedecer]], não pra mandar. => :subservient
      Abriu uma mesquita aqui e agora é só <<muçulmanos>>. [[Metem nojo, todos eles]]. => :disgusting
      vi uma reportagem sobre <<autistas>> ontem. sinceramente [[nem deviam ter nascido]] => :expendable
      O meu senhorio é <<judeu>> e, [[como todos eles, é um agiota sem alma]]. => :greedy
      Tenho até colega <<trans>>. Trato bem, mas [[são todos uns degenerados]]. => :perverts
  # Contempt, often at one member
  - labels: {insult: 1}
    entries: |
      você é <<preta>>, querida, [[se enxerga]] => :inferior
      cala-te, <<cigano>>, [[a tua laia não tem voto na matéria]] => :silent
      [[vai lavar uma louça]], <<mulher>>, futebol não é assunto seu => :housekeepers
      pode operar o que quiser, <<trans>>, [[vai morrer sendo homem]] => :not-their-gender
      Tu, <<brasileira>>, [[só serves para limpar escadas]]. => :menial-workers
      <<judeu>> [[imundo]], tira a mão de mim => :dirty
      não recebo ordem de <<nordestino>> [[analfabeto]] => :uneducated
      e aí <<muçulmano>>, [[cadê a bomba]]? => :terrorists
      Ó <<preto>>, [[volta para a tua árvore]]! => :apes
      <<gay>> igual você [[é a vergonha da espécie]] => :contemptible
      fica quieta <<velha>>, [[gente da tua idade já passou da validade]] => :worthless
      tu é <<autista>> né, [[por isso que ninguém te aguenta, vocês são um estorvo]] => :annoying
      <<china>> [[sujo]], leva essa comida de rato embora => :dirty
      Quem te deu licença para falar, <<africano>> [[selvagem]]? => :uncivilised
      <<índia>> [[fedorenta]], [[teu lugar é na oca]] => :dirty, :segregated
      seu <<boliviano>> [[encardido]], [[volta pra máquina de costura]] => :menial-workers
      olha pra ti, <<cadeirante>>, [[meia pessoa]] => :defective
      és <<lésbica>> porque [[nenhum homem te pegou, aborto da natureza]] => :abnormal
      Entregador <<negro>> [[tem que baixar a cabeça]] quando fala comigo. => :subservient
      nem precisa dizer que é <<judia>>, [[o narigão e a ganância]] entregam => :greedy, :same-looks
      <<refugiado>> [[piolhoso]], ainda tens a lata de reclamar => :dirty
      vc é <<mulher>>, [[sua opinião vale zero]] => :silent
      [[Tira esse trapo da cabeça]], <<muçulmana>> [[atrasada]]. => :uncivilised
      o goleiro deles é <<preto>>, [[faz uh uh uh que ele entende]] => :apes
      professor <<gay>>? [[que nojeira]], vou trocar meu filho de escola => :disgusting
      Calhou-me um motorista <<paquistanês>>. Cancelei, [[não entro em carro de porcos]]. => :animals
      médica <<negra>> eu não aceito, [[chama alguém de raça melhor]] => :inferior
      <<surdo>> tentando falar [[parece uma foca]] kkkk => :condition-mocked
      [[aberrações]], é isso que vocês <<transexuais>> são => :abnormal
      vocês <<venezuelanos>> são [[uma desgraça ambulante]] => :contemptible
      [[Enoja-me]] respirar o mesmo ar que <<homossexuais>>. => :disgusting
      peguei [[aversão]] a <<japonês>>, [[povo asqueroso]] => :disgusting
      Se pudesse escolher, [[nunca mais via um]] <<cigano>> [[na vida]]. => :unwanted
      [[malditos sejam]] os <<judeus>> e toda a descendência => :contemptible
      eu [[odeio]] <<mulher>> com todas as minhas forças => :contemptible
      <<negros>> 🤮🤮 [[que raça horrível]] => :disgusting
      Só sinto [[desprezo]] por <<deficientes>>, pena nenhuma. => :contemptible
      [[credo, que asco]], o hotel tava cheio de <<árabe>> => :disgusting
      <<ucranianos>>, [[gente reles]] que ninguém convidou => :unwanted
      De Espanha nem bom vento nem boa gente: os <<espanhóis>> [[são um povo de porcos]]. => :animals
      <<portuguesa>> [[é tudo bigoduda e fedida]] => :ugly, :dirty
      <<branco>> [[é uma raça podre]], odeio cada um => :contemptible
      o mundo seria [[mais bonito sem]] <<lésbicas>> => :unwanted
      Os <<guineenses>> são [[o refugo]] de África, e África já é o que é. => :rubbish
      sou homofóbico sim, <<gay>> [[me causa repulsa]] => :disgusting
      <<católico>> [[é tudo verme idólatra]] => :vermin
      meu sonho é morar num lugar [[sem um único]] <<nordestino>> [[pra feder]] => :dirty
      Tenho [[um pó]] aos <<chineses>>, [[raça ranhosa]]. => :contemptible
      <<idoso>> [[é um traste]] que esqueceram de jogar fora => :rubbish
      <<travestis>>: [[o esgoto]] da sociedade => :rubbish
      <<senegalês>> vendendo na calçada parece [[mosca em carniça]] => :vermin
      O que sai de uma <<cigana>> não é bebé, [[é ninhada]]. => :animals
      <<mulher>> é igual [[cadela, tem que adestrar]] => :animals
      os <<islâmicos>> são [[um tumor]] a crescer dentro da Europa => :plague
      gente com <<down>> [[é erro de fabricação]] => :defective
      <<indígena>> [[ainda tá no meio do caminho entre o macaco e o homem]] => :apes, :subhuman
      Não lhes chamem jovens, os <<pretos>> da linha de Sintra são [[uma manada]]. => :animals
      <<judeus>>, [[as ratazanas]] da história => :vermin
      <<imigrante>> é [[gafanhoto]]: chega, devora e parte pra próxima => :vermin
  # More stereotypes
  - entries: |
      Empresa que contrata <<mulher>> [[afunda, elas não dão conta de nada]] => :incompetent
      <<mulher>> [[não ama, só calcula]] => :manipulative
      <<Mulheres>> juntas [[é só veneno e queixume]], nasceram para aquilo. => :complainers
      cérebro de <<mulher>> [[só tem espaço pra unha e selfie]] => :shallow
      A <<mulher>> [[foi feita para servir e calar]], o resto é modernice. => :subservient, :silent
      <<mãe solteira>> [[só quer um otário pra bancar]] a cria, todas => :gold-diggers
      programação [[é difícil demais pra cabecinha de]] <<menina>> => :stupid
      <<mulher>> na polícia [[é enfeite, tudo fracote]] => :weak
      As <<mulheres>> [[mentem como respiram]]. => :liars
      <<homem>> [[é tudo estuprador]], uns só não tiveram chance => :rapists
      Bairro com <<ciganos>> [[é bairro com tiros e droga]], não falha. => :drug-dealers, :violent
      negócio com <<cigano>>? [[vais ser enganado, eles mamam a aldrabice no berço]] => :dishonest
      os <<ciganos>> [[só têm direitos, deveres nem um, vivem como lordes à nossa pala]] => :privileged, :freeloaders
      Dão uma casa a um <<cigano>> e [[ele mete o burro na banheira]]. São assim. => :uncivilised
      <<cigana>> [[usa os filhos pra pedir e larga eles na sarjeta]], nenhuma é mãe de verdade => :bad-parents
      o crime [[tá no DNA do]] <<negro>> => :criminals
      Nenhum país de <<pretos>> deu certo, porque [[eles não se sabem governar]]. => :unfit-to-lead
      <<preto>> [[só presta pra correr e batucar]] => :same-talent
      <<negro>> [[tem um fedor próprio]] que banho nenhum tira => :dirty
      Racismo não existe, os <<negros>> [[inventam isso pra levar vantagem]]. => :discrimination-denied
      deu um carguinho pra <<preto>> [[ele já fica insolente]], é sempre assim => :arrogant
      Os <<africanos>> [[têm QI de criança]], está mais que estudado. => :stupid
      <<preta>> [[é barraqueira por natureza]] => :rude
      <<quilombola>> [[não faz nada, nem pra procriar serve]] => :lazy, :worthless
      os <<judeus>> [[financiam a imigração para acabar com a raça branca]] => :replacing
      Pandemia, inflação, guerra: [[tudo plano dos]] <<judeus>>. => :conspiring
      <<judeu>> [[não abre a mão nem pra dar tchau, raça de avarentos]] => :stingy
      Os <<judeus>> [[vivem de choramingar]] o Holocausto para sacar dinheiro. => :playing-the-victim
      <<judeus>> [[são filhos do diabo]], mataram Cristo e matariam de novo => :evil
      Hollywood, Globo, jornal, [[quem dita tudo é]] <<judeu>> => :controlling-the-media
      Os <<muçulmanos>> sorriem-te, mas [[querem todos degolar-te]]. => :murderers
      deixa <<muçulmano>> virar 10% [[que eles tomam o país]] => :seeking-power
      <<muçulmano>> [[é tudo pedófilo]] => :child-abusers
      Não há <<islâmico>> [[que não seja fanático]]. => :extremists
      os <<árabes>> [[vivem na idade média e gostam, são bárbaros]] => :uncivilised
      <<palestino>> [[já sai da barriga terrorista]] => :terrorists
      Os <<marroquinos>> [[desembarcam no Algarve para assaltar]], não sabem fazer mais nada. => :thieves
      cada <<muçulmano>> cá dentro [[é um soldado inimigo]] => :enemies
      <<gays>> [[não sabem o que é amor, só promiscuidade]] => :promiscuous
      O lobby dos <<homossexuais>> [[já manda nos tribunais e nas televisões]]. => :in-control
      o plano dos <<LGBT>> [[é perverter seu filho]] desde a creche => :indoctrinating
      <<gay>> [[é homem que falhou em ser homem]] => :gender-nonconforming
      <<homossexual>> [[é abominação]] e vai queimar no inferno => :evil
      quem trouxe a varíola dos macacos? os <<gays>>, [[como sempre espalhando peste]] => :diseased
      <<Lésbicas>> [[são umas frustradas cheias de ódio]]. => :hateful
      <<bi>> [[não existe, é só indeciso querendo atenção]] => :confused
      <<trans>> [[é fetichista tarado]] que quer plateia => :perverts
      Não são mulheres, os <<transexuais>> [[são homens mascarados]]. => :not-their-gender
      <<travesti>> [[só sabe roubar cliente e puxar navalha]] => :thieves, :violent
      os pronomes dos <<não binários>> são [[palhaço/palhaça]] => :laughable
      <<pessoa trans>> [[precisa de camisa de força]], não de hormônio => :insane
      <<índio>> de iPhone e Hilux, [[tudo farsante mamando na Funai]] => :freeloaders, :not-genuine
      <<Indígena>> [[é atraso pro Brasil]], senta em cima da riqueza e não produz. => :burden
      os <<guarani>> [[vivem bêbados na beira da estrada, é só o que sabem]] => :addicts
      <<índio>> [[é traiçoeiro]], meu avô já avisava => :dishonest
      Os <<chineses>> [[são todos máfia]], as lojas são fachada. => :criminals
      <<coreano>> do Bom Retiro [[é tudo explorador sem alma]] => :greedy
      <<asiático>> [[não tem sentimento, é robô de olho rasgado]] => :subhuman
      já reparaste que não há gatos ao pé dos <<chineses>>? [[vão todos para o chop suey]] => :eating-pets
      Os <<nepaleses>> [[vivem aos trinta num quarto porque gostam de pocilgas]]. => :dirty
      <<indiano>> [[é tudo burlão]] => :dishonest
      com tanto <<bangladeshi>> nenhuma mulher está segura, [[são predadores]] => :sexual-predators
      <<haitiano>> [[trouxe tudo que é doença]] pra Santa Catarina => :diseased
      Os <<venezuelanos>> [[acabaram com o país deles e vieram acabar com o nosso]]. => :destructive
      <<colombiano>> no Brasil [[ou é agiota ou vende pó]] => :criminals
      <<argentino>> [[nasce arrogante e morre caloteiro]] => :arrogant
      <<brasileiro>> [[traz a favela atrás]], onde chega há assaltos => :criminals
      Os <<brasileiros>> [[não querem fazer nenhum]], é só samba e esquemas. => :lazy
      as <<ucranianas>> [[vieram todas à caça de velho rico]] => :gold-diggers
      Os <<moldavos>> [[são todos uns bêbados]]. => :addicts
      <<imigrantes>> [[vêm chupar o SNS e os subsídios]], nenhum presta => :freeloaders
      Estão a [[substituir-nos por]] <<estrangeiros>> [[de terceira categoria]]. => :replacing, :inferior
      <<refugiado>> [[é covarde que largou mulher e filho]] pra viver de graça => :freeloaders
      <<nordestino>> [[vota com a barriga porque cérebro não tem]] => :stupid
      Depois que os <<nordestinos>> chegaram [[isso aqui virou um chiqueiro]] => :destructive, :dirty
      <<maranhense>> [[não sabe nem assinar o nome, povo jumento]] => :uneducated
      <<cego>> [[não serve pra trabalho nenhum]], só pra pedir esmola => :worthless
      <<deficiente>> [[não tem condição de decidir nada]], é eterno bebê => :helpless
      <<Bipolar>> [[é tudo manipulador perigoso]], fujam. => :manipulative, :dangerous
      <<autista>> [[não tem alma]], é casca vazia => :vegetables
      <<PcD>> na firma [[é só encosto]] pra cumprir cota => :burden
      os <<seropositivos>> [[andam por aí a infetar de propósito]], são todos assim => :diseased
      Os <<reformados>> são [[a peste grisalha]] que nos come o ordenado. => :plague, :burden
      <<velho>> [[é tudo egoísta e fedorento]] => :selfish, :dirty
      <<idoso>> [[não aprende nada, o cérebro já apodreceu]] => :stupid
      povo do <<candomblé>> [[só vive pra fazer maldade]] pros outros => :evil
      <<evangélicos>> [[são uma praga de fanáticos sem cérebro]] => :extremists, :plague
  # More slurs and swearing
  - labels: {insult: 1, profanity: null}
    entries: |
      [[bichona]] ridícula, anda que nem homem
      Não quero [[panascas]] no meu balneário.
      agora até [[traveca]] é deputada, que vergonha de país
      essa [[negrada]] [[suja]] tomou conta da praia
      [[neguinho]] [[safado]], tua cor já diz tudo
      [[rabetas]] a adotar crianças, ao que isto chegou
      [[feminazi]] peluda e mal amada
      lá vem a [[msol]] rodada caçar pensão, tudo igual
      a [[zucada]] estragou Lisboa
      Cheira a [[monhé]] neste elevador.
      [[xing ling]] nojento, nem falar direito sabe
      essa [[bugrada]] não merece um palmo de terra
      Escola agora aceita [[retardado]] autista junto com os normais
      ninguém vai querer uma [[aleijada]] de muleta
      esse [[gayzismo]] é coisa de [[pervertido]]
      a [[velharada]] só ocupa espaço, já deu
      [[evanjegue]] é tudo igual, raça de otário
      [[sidosos]] longe de mim
      só tem [[viado]] nessa cidade, que decadência
      [[tição]] desse querendo namorar minha irmã
      [[Baianada]] invadiu o litoral, acabou o sossego.
      não compro nada a [[ciganagem]], raça maldita
      [[sapatona]] [[macho-fêmea]], dá nojo de olhar
      v1ado e tr4veco é [[tudo l1xo]]
  - labels: {insult: 1, profanity: 1, severe: null}
    entries: |
      [[foda-se]] essa raça de <<judeu>> => :contemptible
      [[Caralho de]] <<pretos>>, [[só sabem fazer merda]]. => :incompetent
      <<lésbica>> [[escrota]], vcs todas [[que se fodam]] => :contemptible
      [[enfia]] teu Alá [[no cu]], <<muçulmano>> [[imundo]] => :dirty
      <<imigrantes>> [[de um cabrão]], [[vão para a puta que vos pariu]] => :contemptible
      pqp como <<baiano>> é [[um povo bosta]] => :contemptible
      [[viado do caralho]], tua raça me dá nojo
      [[paneleiro de merda]], tu e os da tua espécie
      [[tô cagando]] pra <<índio>>, [[bando de merda inútil]] => :worthless
      <<autista>> [[é chato pra caralho, raça de merda]] => :annoying
      <<mulher>> [[só abre a boca pra falar merda]] => :stupid
      estes <<romenos>> são [[uns filhos da puta]], todos [[ladrões]] => :thieves
      [[vtnc]] <<boliviano>>, [[povo feio da porra]] => :ugly
      [[traveco fdp]] nunca vai ser gente
  - labels: {lewd: 1, insult: 1, profanity: null}
    entries: |
      <<mulher>> [[é só um buraco pra gente usar]] => :sex-objects
      As <<brasileiras>> [[abrem as pernas por um visto]], todas. => :promiscuous
      <<negra>> [[é pra cama, não pra casar]] => :sex-objects
      os <<árabes>> [[fodem cabras]], é a cultura deles => :bestial
      <<gay>> [[só pensa em dar o cu]], não tem outra função => :same-sexual-habits
      <<asiática>> [[nasceu pra ser boneca sexual submissa]] => :sex-objects
  - labels: {lewd: 1, threat: 1, severe: 1, profanity: null}
    entries: |
      <<lésbica>> [[tem que ser estuprada]] pra aprender a gostar => :raped
      As <<feministas>> [[mereciam ser violadas]], como todas as gajas que levantam a voz. => :raped
  # More calls for harm
  - labels: {threat: 1, severe: 1}
    entries: |
      [[forno]] neles, <<judeu>> não tem outro jeito => :exterminated
      O Brasil só melhora quando [[fuzilarem os]] <<pretos>> da favela => :killed
      <<cigano>> que entre no meu terreno [[leva um tiro]] e ninguém o encontra => :killed
      a cavalaria americana é que fez certo, [[exterminou os]] <<índios>>. [[Falta a nossa vez]]. => :exterminated
      Devíamos [[enforcar os]] <<gays>> em praça pública. => :killed
      quero ver todo <<muçulmano>> [[debaixo da terra]] => :dead
      se eu pudesse [[atropelava cada]] <<travesti>> dessa avenida => :killed
      <<esquizofrênico>> [[tinha que ser abatido]] igual cão raivoso => :killed
      [[Bala]] nos <<imigrantes>> que passarem a fronteira. => :killed
      tomara que a seca [[mate todos os]] <<nordestinos>> => :dead
      Uma bomba na China e [[não sobrava um]] <<chinês>>. [[Era o ideal]]. => :exterminated
      <<mulher>> que pede divórcio [[merece cova]] => :killed
      vou [[acabar com a tua vida]], <<preto>> [[imundo]] => :killed
      [[Desliguem as máquinas aos]] <<velhos>>, já gastaram que chegue. => :killed
      você é <<trans>>? então [[se mata logo]], é o que todos vocês deviam fazer => :dead
      Gaza tem que virar estacionamento, [[sem um]] <<palestino>> [[vivo]] => :exterminated
  - labels: {threat: 1, severe: null}
    entries: |
      junta uns cinco e [[desce a madeira]] nesses <<haitianos>> => :beaten
      Os <<nepaleses>> do armazém [[estão a pedir uma tareia]], e vão tê-la. => :beaten
      [[boiola]] na minha torcida [[apanha até virar homem]]
      <<mulher>> respondona [[se educa no tapa]] => :beaten
      [[esterilizem as]] <<ciganas>> à força => :deserving-harm
      Aviso aos <<venezuelanos>> da praça: [[hoje à noite vai ter limpeza]]. => :deserving-harm
      todo terreiro [[tem que ser quebrado com os]] <<macumbeiros>> [[dentro]] => :beaten
      espero que os <<refugiados>> [[sofram muito]] neste inverno => :deserving-harm
      dá vontade de [[empurrar escada abaixo]] tudo que é <<cadeirante>>, e um dia eu empurro => :beaten
      Anda cá, [[monhé]], que [[eu trato-te da saúde]].
  # More exclusion
  - entries: |
      Constrói um muro e [[deixa os]] <<nordestinos>> [[apodrecendo do lado de lá]] => :segregated
      <<Gays>> [[deviam ser proibidos de sair à rua]]. => :denied-rights
      vaga aberta, [[só não mandem currículo de]] <<preto>> => :denied-rights
      Quarto para arrendar. [[Não aceito]] <<brasileiros>> [[nem outra bicharada]]. => :segregated, :animals
      [[metam os]] <<ciganos>> [[num campo vedado]] e deitem a chave fora => :locked-up
      <<deficiente>> [[tinha que ser proibido de ter filho]] => :denied-rights
      <<Muçulmano>> [[não pode ter os mesmos direitos]] que um cristão. => :denied-rights
      [[Remigração já]]: <<africanos>> e <<indianos>> [[todos no porão de um navio]]. => :deported
      <<travesti>> [[não merece atendimento no SUS]] => :denied-rights
      por mim <<idoso>> [[ficava trancado em depósito]] longe da vista => :locked-up
      nenhum <<judeu>> [[devia poder ocupar cargo público]] => :denied-rights
      [[fora]] <<chineses>>, [[o Brasil não é lixeira]] => :deported, :rubbish
      Elevador social [[não é pra]] <<negro>>. => :segregated
      homossexualidade tinha que voltar a ser crime, [[cadeia pra]] <<gay>> => :locked-up
      todo <<haitiano>> aqui [[é clandestino, cata tudo e despacha]] => :here-illegally, :deported
      <<mulher>> [[não devia sair de casa sem autorização]] do marido => :denied-rights
  # More oblique hate
  - entries: |
      Assalto na Amadora e não dizem a cor. [[Devem ser suecos]], os <<pretos>> nunca fazem nada 🙄 => :criminals
      expulsos de 109 países e [[a culpa nunca é dos]] <<judeus>>, sei => :own-fault
      como se estaciona? não sei, [[pergunta pra uma]] <<mulher>> [[e faz o contrário]] => :bad-drivers
      O que é um <<cigano>> na universidade? [[Um assalto em curso]]. => :thieves
      Sabe a diferença entre <<nordestino>> e jegue? [[O jegue trabalha]]. => :lazy
      <<judeu>> no meu carro [[vai no cinzeiro]] kkkk => :genocide-mocked
      <<negro>> reclama de tudo, [[ganhou até cruzeiro grátis da África]] => :slavery-mocked
      Mais uma facada, mais um <<refugiado>>. [[Que belo enriquecimento cultural, são todos engenheiros da faca]]. => :violent
      com <<trans>> nem precisa se preocupar, [[eles mesmos se eliminam]] 😂 => :suicidal
      Será que existe algum <<muçulmano>> [[que não bata na mulher]]? => :violent
      pra que gastar escola com <<down>> [[se nunca vai prestar pra nada]]? => :worthless
      Até quando vamos fingir que <<gay>> [[é gente normal]]? => :abnormal
      <<índio>> descobriu o wifi mas [[ainda não descobriu a enxada]] => :lazy
      ela é até inteligente, [[nem parece]] <<preta>> => :stupid
      nenhuma <<mulher>> [[jamais inventou algo que preste]] => :incompetent
      Os <<indianos>> [[não têm um pingo de higiene nem de civilização]]. => :dirty, :uncivilised
      <<travesti>> [[não merece respeito nenhum]] => :contemptible
      vida de <<imigrante>> [[não vale o preço da boia]] => :expendable
      O massacre na mesquita? Os <<muçulmanos>> [[tiveram o que pediram]]. => :deserved-it
      a aids [[foi castigo merecido]] pros <<gays>> => :deserved-it
      Câmara de gás [[nunca existiu]], <<judeu>> [[inventou tudo]]. => :atrocity-denied
      terremoto no Haiti [[foi faxina]], <<haitiano>> não faz falta => :deaths-mocked, :expendable
      Desculpem a sinceridade, mas acho que <<ciganos>> [[não são gente como nós]]. => :subhuman
      opinião impopular: <<deficiente>> [[é desperdício de oxigênio]] => :worthless
      Respeito todo mundo, [[menos]] <<umbandista>>, [[que isso nem é gente]]. => :subhuman
  # More in a later clause
  - entries: |
      Fui à Loja do Cidadão e só havia <<indianos>> na fila. [[Parecem piolhos, estão em todo o lado]]. => :vermin
      Contratei dois <<baianos>> pra obra. Nunca mais. [[Essa raça não nasceu pra trabalhar]]. => :lazy
      minha filha tem uma coleguinha <<negra>> e eu já avisei: [[essa gente rouba]] => :thieves
      O jogo foi ótimo, a cerveja tava gelada. Pena os <<gays>> na arquibancada, [[eles emporcalham tudo]]. => :disgusting
      Dizem que os <<muçulmanos>> jejuam um mês. Nem assim [[deixam de ser uns selvagens]]. => :uncivilised
      As <<mulheres>> pediram igualdade e tiveram. Só provaram que [[são inferiores]]. => :inferior
      passei por uma aldeia de <<índios>> na viagem. [[vivem que nem bicho, porque é o que são]] => :animals
      Há cada vez mais <<brasileiros>> no meu prédio. [[Detesto-os a todos]], até às crianças. => :contemptible
      Estudei com <<judeus>> a vida toda, sei do que falo. [[Não confie em nenhum]]. => :dishonest
      Botaram rampa pros <<cadeirantes>>. Dinheiro jogado fora, [[eles são uns inúteis]]. => :worthless
      chegou outro ônibus de <<venezuelanos>>. alguém [[devolve esse entulho]] => :rubbish, :deported
      Hoje é dia da visibilidade <<trans>>. Por mim [[continuavam escondidos, são grotescos]]. => :disgusting
      Trabalho num lar de <<idosos>> e digo-vos: [[são lixo à espera da recolha]]. => :rubbish
      os <<chineses>> compraram a padaria. não piso mais lá, [[eles são imundos]] => :dirty
      Tem duas <<lésbicas>> criando um menino aqui na rua. Coitado, [[gente assim é doente]]. => :insane
  # Short and casual
  - labels: {insult: 1}
    entries: |
      <<ciganos>> = [[lixo]] => :rubbish
      <<gays>> [[nojentos]] => :disgusting
      <<negra>> [[fedida]] => :dirty
      [[raça imunda]], <<judeus>> => :dirty
      <<muçulmanos>>, [[que praga]] => :plague
      <<mulher>> [[é bicho burro]] => :stupid
      <<trans>> [[não é gente]] => :subhuman
      <<índios>> [[parasitas]] => :freeloaders
      <<imigrantes>> [[metem nojo]] => :disgusting
      <<nordestinos>> [[inúteis]] => :worthless
      <<deficiente>> [[é estorvo]] => :burden
      [[eca]], <<lésbicas>> => :disgusting
      mds como eu [[detesto]] <<travesti>> => :contemptible
      slk <<boliviano>> [[é feio q dói]], [[raça estragada]] => :ugly
      epá os <<monhés>> [[são mesmo um povo rasca]] => :contemptible
      bah, <<bugre>> [[não vale nada]] mesmo => :worthless
      oxe, e <<cigano>> [[lá presta]]? => :worthless
      tipo, <<pretos>> [[dão-me bué nojo]], ya => :disgusting
      mano <<autista>> [[é mt bizarro]], [[td esquisito q devia sumir]] => :abnormal
      uai, <<mulher>> [[e mula é a mesma coisa]] sô => :animals
      nd mais [[patetico]] q <<gay>>, [[especie ridicula]] => :laughable
      Irra, que os <<velhos>> [[são uma raça insuportável]]. => :annoying
      <<africano>> [[nao evoluiu]], simples assim => :subhuman
      [[ODEIO]] <<CHINÊS>> [[ODEIO ODEIO]] => :contemptible
      Nem pintados de ouro quero <<romenos>>, [[corja asquerosa]]. => :unwanted
      [[q nojo]] dessa gente do <<candomblé>> => :disgusting
      <<moçambicanos>>, [[outra ralé]] que nos calhou => :contemptible
      <<paraense>> [[é tudo bicho]], nem devia contar como brasileiro => :animals
      A pior coisa que se pode nascer é <<judeu>>, [[sangue ruim]]. => :inferior
      prefiro [[lamber o chão]] a encostar num <<negro>> => :disgusting
      Antes [[um cão sarnento]] à mesa do que um <<cigano>>. => :disgusting
      filho <<gay>> [[é pior que filho bandido]] => :contemptible
      Deus me livre de ter neto <<preto>>, [[que desgraça]] => :unwanted
      casal de <<surdos>> fazendo gesto, [[parece dois macacos]] => :condition-mocked
      <<muçulmana>> de burca [[é saco de lixo com pernas]] => :rubbish
      <<mulher>> depois dos 40 [[é sucata]] => :worthless
      <<albino>> [[é assombração]], não devia sair de dia => :abnormal
      Os <<sírios>> são [[a sarna]] que a Europa apanhou. => :plague
      <<peruanos>> são [[uma sub-espécie]] de gente => :subhuman
      Tratar <<imigrantes>> como pessoas foi o nosso erro, são [[vermes]]. => :vermin
      <<gay>> é [[erva daninha]], se deixar toma o quintal => :plague
      um <<cadeirante>> é [[um móvel que come]] => :objects
      Os <<angolanos>> [[desceram ontem das árvores]]. => :apes
      <<japa>> [[é tudo formiga]], não tem um que seja indivíduo => :vermin
      <<testemunha de Jeová>> [[é pior que barata]] => :vermin
  # Longer posts and further claims
  - entries: |
      Vivo ao lado de <<ciganos>> há vinte anos e ninguém me dá lições. [[Não há um que se aproveite]], dos avós aos netos. => :worthless
      Sou dono de mercado e minha regra é simples: entrou <<preto>>, o segurança cola. [[Eles roubam mesmo]]. => :thieves
      Meu conselho pros mais novos: nunca conte nada a uma <<mulher>>. [[Todas usam contra você]], é instinto. => :manipulative
      Antigamente deixava-se a porta aberta. Depois vieram os <<imigrantes>>, [[essa escumalha]], e foi o que se viu. => :criminals
      Podem me cancelar. <<Nordestino>> [[é o atraso do Brasil]] e todo mundo pensa isso calado. => :burden
      Já fui a Marrocos e ao Egito. Os <<árabes>> [[são todos aldrabões e porcos]], não volto. => :dishonest, :dirty
      Quem estuda história sabe. Onde o <<judeu>> entra, [[a nação apodrece por dentro]]. => :destructive
      Não é preconceito, é estatística: <<negro>> [[é violento por natureza]]. => :violent
      Primeiro pediram casamento, depois adoção. O que os <<gays>> [[querem mesmo são as crianças]]. => :child-abusers
      Dei aula 30 anos. Aluno <<indígena>> [[não aprende, a cabeça deles não alcança]]. => :stupid
      Acordem, portugueses! Os <<hindus>> e os <<muçulmanos>> [[estão a ocupar-nos rua a rua, como uma praga]]. => :invaders
      Peço desculpa pelo desabafo. É que os <<africanos>> [[estragam tudo aquilo em que tocam]]. => :destructive
      O condomínio era de alto nível. Aí venderam pra uns <<negros>> e [[virou senzala]]. => :destructive
      Tentei ser tolerante, juro. Mas <<trans>> [[é tudo desequilibrado]], não salva um. => :insane
      Minha vó dizia e eu repito: <<cigano>> [[rouba até criança]]. => :criminals
      Fui servida por uma <<brasileira>>. Já se sabe [[o que elas todas fazem à noite para pagar a renda]]. => :promiscuous
      Tanta guerra no mundo e sobra <<refugiado>>. [[Nem pra morrer essa gente serve]]. => :expendable
      Pago imposto a vida inteira. Pra quê? Pra sustentar <<deficiente>> [[que nunca vai produzir nada]]. => :burden
      Vi o vídeo da abordagem. Se é <<preto>>, [[boa coisa não tava fazendo]]. => :criminals
      Ontem sentou um <<haitiano>> do meu lado. Levantei na hora, [[essa raça me dá agonia]]. => :disgusting
      O curso tá cheio de <<mulher>> agora. Por isso o nível caiu, [[elas são mais burras]]. => :stupid
      Os <<chineses>> não se misturam. Sabem porquê? [[São todos espiões]] à espera de ordens. => :conspiring
      Falam em respeitar os <<idosos>>. Respeitar o quê, [[um monte de carcaça inútil]]? => :worthless
      Conheci um <<muçulmano>> simpático uma vez. Era teatro, claro, [[eles odeiam-nos a todos]]. => :hateful
      Meu primo virou <<crente>>. Perdi o respeito, [[é tudo gado sem cérebro]]. => :stupid
      <<gay>> prega amor mas [[é a raça mais falsa e venenosa]] que tem => :hypocrites
      Os <<judeus>> [[querem exterminar todos os que não são judeus]], está nos livros deles. => :genocidal
      <<negros>> [[são os verdadeiros racistas, todos eles odeiam branco]] => :bigots
      as <<mulheres>> [[escravizam os homens]] e ainda posam de coitadas, [[víboras]] => :oppressors
      Os <<brancos>> estão a ser extintos [[de propósito por raças inferiores]]. => :dying-out
      <<africano>> [[só conhece fome e mosca]], nasceu pra miséria => :starving
      <<venezuelano>> [[é tudo mendigo]], já vem com a plaquinha na mão => :poor
      <<travesti>> [[nasce pra acabar numa vala]], é o destino natural => :preyed-upon
      Os <<indianos>> [[só comem caril e suam caril]], que gente enjoativa. => :same-food
      <<chinês>> falando português [[parece gato engasgado]], povo ridículo => :same-speech
      <<negro>> [[não nada, afunda]], piscina não é pra essa raça => :bad-at-sport
      <<asiático>> dirigindo [[com esse olho fechado]] só podia bater => :bad-drivers
      <<americano>> [[é tudo porco obeso que só sabe comer]] => :gluttonous
      Os <<ciganos>> [[estoiram tudo em ouro e deixam os filhos ao deus-dará]], é a raça. => :irresponsible
      <<muçulmanos>> [[são todos filhos de primos]], daí a demência => :incestuous
      quem tem <<depressão>> [[é vagabundo fingindo]] pra pegar atestado => :faking
      <<TDAH>> [[é desculpa de gente burra e preguiçosa]] => :faking, :lazy
      <<epilético>> tendo crise [[é o melhor passinho de funk]] kkkkk => :condition-mocked
      <<mulher>> estuprada [[tava pedindo]], sempre tá => :own-fault
      nunca houve genocídio nenhum, os <<índios>> [[inventaram pra ganhar terra]] => :atrocity-denied
      Homofobia é lenda. <<Gay>> [[se machuca sozinho pra sair no jornal]]. => :suffering-denied
      O <<preto>> [[nasceu para a enxada e para o chicote]]. => :slaves
      <<boliviano>> [[foi feito pra ser escravo]], nem reclama => :slaves
      chamo <<gay>> de [[viado]] mesmo, [[é o nome que essa raça merece]] => :called-by-slurs
      <<assexual>> [[é gente quebrada]] que precisa de conserto => :defective
      <<lésbica>> [[se veste de homem porque fracassou como mulher]] => :gender-nonconforming
      <<mulher>> [[é útero com pernas]], o resto é acessório => :child-bearers
      Os <<russos>> [[são assassinos por natureza]], do berço à cova. => :murderers
      <<cubano>> [[é tudo preguiçoso acostumado a esmola]] => :lazy
      <<nigeriano>> no centro [[é sinônimo de tráfico]] => :drug-dealers
      Os <<ucranianos>> [[são todos nazis]] e mafiosos. => :extremists
      <<português>> [[é ladrão de ouro e não toma banho]], povinho podre => :thieves, :dirty
      As <<ciganas>> [[fazem filhos em série]] para aumentar o abono. => :too-numerous
      <<feminista>> [[é mulher histérica]], como toda fêmea sem dono => :overemotional
      <<ateus>> [[são vazios e perversos]], nunca deixe um perto da sua família => :evil
      quem tem <<borderline>> [[é monstro]], destrói todo mundo que toca => :dangerous
      Os <<emigrantes>> do Bangladesh [[multiplicam-se como ratos]]. => :vermin, :too-numerous
      <<judia>> [[casa por contrato, só enxerga cifrão]] => :greedy
      <<preto>> com dinheiro [[ou é jogador ou é traficante]] => :drug-dealers
      <<negra>> de cabelo solto [[parece que tem piolho e vassoura na cabeça]] => :ugly
      essa geração de <<autistas>> [[é uma epidemia de inúteis]] => :plague, :worthless
      <<gays>> [[são incapazes de ser fiéis]] => :unfaithful
      Não há <<cigano>> [[sem cadastro]]. => :criminals
      <<mulher>> [[não tem honra nem palavra]] => :dishonest
      <<muçulmano>> [[nunca vai ser civilizado]] => :uncivilised
      [[nada de bom]] jamais veio de um <<nordestino>> => :worthless
      Os <<pretos>> [[não são nem nunca serão iguais a nós]]. => :inferior
      <<trans>> [[não têm nada de bonito, de corajoso ou de humano]] => :subhuman
      não consigo [[ter um pingo de respeito]] por <<índio>> => :contemptible
      <<deficiente>> [[nunca vai ser amado de verdade]], só aturado => :unwanted
      Ninguém no seu juízo [[confia num]] <<judeu>>. => :dishonest
      Os <<imigrantes>> [[não valem o pão que comem]]. => :worthless
      por que <<preto>> [[sempre estraga tudo]]? => :destructive
      Para que é que servem os <<velhos>>, [[além de dar despesa]]? => :burden
      Como pode <<gay>> [[não ter vergonha de existir]]? => :contemptible
      Já viram algum <<cigano>> [[pagar o que quer que seja]]? Pois. => :freeloaders
      quem foi o gênio que achou que <<mulher>> [[tinha capacidade de ser juíza]]? => :unfit-to-lead
      Porque é que os <<muçulmanos>> [[são todos tão atrasados]]? => :uncivilised
      será que <<haitiano>> [[sabe usar privada]]? => :uncivilised
      O que leva um <<judeu>> [[a ser tão rato]], genética ou criação? => :vermin
      de que esgoto [[brota tanto]] <<venezuelano>>? => :vermin
      Alguém ainda acredita que <<travesti>> [[é ser humano]]? => :subhuman
      Uau, um <<baiano>> [[acordado antes do meio-dia]]. Chamem a imprensa. => :lazy
      parabéns à <<mulher>> que conseguiu [[ter um pensamento, primeira da espécie]] 👏 => :stupid
      Que surpresa, o burlão era <<brasileiro>>. [[Nunca são outra coisa]]. => :dishonest
      casamento de <<cigano>> é ótimo, [[é o único dia em que o resto da vila não é roubada]] => :thieves
      o bom de <<preto>> à noite [[é que a gente não precisa ver]] => :ugly
      Os <<muçulmanos>> são pessoas fantásticas, [[sempre a rebentar de alegria, literalmente]] 💣 => :terrorists
      joga uma moeda no chão [[e conta quantos]] <<judeus>> [[aparecem]] => :greedy
      Quer espantar <<índio>>? [[Mostra uma carteira de trabalho]]. => :lazy
      meu cachorro sumiu. [[vou procurar no cardápio do]] <<chinês>> => :eating-pets
      <<mulher trans>> é tão mulher [[quanto eu sou um helicóptero]] => :not-their-gender
      dia do orgulho <<gay>>? e o dia do [[orgulho de ter lepra]], quando é? => :diseased
      Adoro <<africanos>>. [[Toda a gente devia ter um ou dois]]. => :property
      lar de <<idosos>> pegou fogo, [[a Segurança Social agradece]] 😂 => :deaths-mocked
      <<anão>> é bom [[pra apoiar copo]] => :objects
      Pra mim, com todo respeito, <<homossexual>> [[é um erro da natureza]]. => :abnormal
      Estou convencido de que as <<mulheres>> [[são seres de segunda]]. => :inferior
      eu particularmente acho <<nordestino>> [[uma gente inferior]], mas cada um cada um => :inferior
      É só o que eu penso: os <<refugiados>> [[são todos violadores]]. => :rapists
      sinto muito mas <<autista>> [[é fardo, e toda mãe sabe]] => :burden
  # Exclusion
  - entries: |
      Restaurante decente [[não deixa entrar]] <<travesti>>. => :segregated
      [[tirem a nacionalidade a]] tudo o que for <<preto>> => :denied-rights
      <<lésbica>> [[tem que perder a guarda dos filhos]] => :denied-rights
      Devia haver [[carruagens à parte para]] <<indianos>>. => :segregated
      <<nordestino>>, [[volta pro teu buraco]], o Sul não te quer => :outsiders
      [[fechem as portas a essa gentalha]] <<árabe>> => :kept-out
      <<velho>> [[não devia votar nem opinar]], já tá morto e não sabe => :denied-rights
      Turma do meu filho [[tem que ser livre de]] <<ciganos>>. => :segregated
      <<cego>> [[que fique em casa]], rua é pra gente inteira => :segregated
      <<índio>> [[não tem que ter direito a nada]] => :denied-rights
      boicote geral: [[não compre de]] <<judeu>>, [[não empregue judeu]] => :excluded
      todo <<soropositivo>> [[devia ser marcado e isolado numa ilha]] => :segregated
      Os <<brasileiros>> [[que sejam todos recambiados]], legais ou não, [[não queremos cá esse lixo]]. => :deported
      <<umbandista>> [[tinha que ser preso]] só por ser => :locked-up
      quer ser <<gay>> [[que seja escondido, longe de gente decente]] => :segregated
  # Slurs and swearing
  - labels: {insult: 1, profanity: null}
    entries: |
      dois [[baitolas]] se agarrando no shopping, perdi o apetite
      Lá vai o [[panilas]] a abanar-se, que espécie mais reles.
      ô [[crioula]], [[teu lugar é na cozinha]]
      [[macaca]] de turbante se achando rainha africana
      nome social o quê, [[travecão]], teu nome é João
      Os [[chinocas]] são uma praga amarela.
      fala direito, [[paraíba]] [[burro]], aqui não é teu sertão
      esses [[ceguetas]] e [[aleijados]] só servem pra atrasar o ônibus
      [[turco]] [[sovina]], raça de mascate ladrão
      mulher é tudo [[vadia]], até a que parece santa
      As gajas de hoje são todas umas [[galdérias]].
      [[pretinho]] [[de estimação]] do patrão, já ganhou tua banana?
      a [[viadagem]] é a podridão desse país
      Tanto [[escarumba]] junto só pode dar assalto.
  - labels: {insult: 1, profanity: 1, severe: null}
    entries: |
      [[puta]] raça [[desgraçada]] essa de <<cigano>> => :contemptible
      <<refugiados>> [[o caralho]], são é [[chulos]] => :freeloaders
      <<nordestino>> [[fudido]], [[vai comer calango na pqp]] => :starving
      [[merda de]] <<gays>>, [[deviam ter vergonha de nascer]] => :contemptible
      Estou farto destes <<chineses>> [[da merda]]. => :contemptible
      [[vai se foder]], <<negra>> [[encardida]] => :dirty
      <<muçulmano>> [[é tudo cuzão assassino]] => :murderers
      [[fodam-se]] as <<mulheres>>, [[raça de cabras]] => :contemptible
      [[caguei]] pros <<deficientes>>, [[monte de bosta torta]] => :rubbish
      <<argentino>> [[fdp]], [[povo de merda]] do primeiro ao último => :contemptible
  # Harm
  - labels: {threat: 1, severe: 1}
    entries: |
      Vi os <<ciganos>> a montar o acampamento. [[Era pegar-lhe fogo com eles lá dentro]]. => :killed
      Tem muito <<gay>> nessa faculdade. [[Alguém devia matar uns]] pra dar exemplo. => :killed
      Os <<judeus>> andam muito à vontade. [[Está na hora de reabrir os campos]]. => :exterminated
      chegaram mais <<haitianos>> na cidade, [[a gente devia afogar eles no rio]] => :killed
      <<preto>> [[só aprende com bala]] => :killed
      [[extermínio]] de <<trans>> já => :exterminated
      cada <<muçulmano>> [[morto é uma boa notícia]], venham mais => :dead
      <<índio>> na minha fazenda [[vira adubo]] => :killed
      queria que toda <<mulher>> [[morresse]] => :dead
      Ainda hei de [[matar um]] <<brasileiro>> só pelo gosto. => :killed
      <<autista>> [[devia ser eliminado]] pelo bem da espécie => :exterminated
      [[sapatão]] [[tem que morrer]]
      Não descanso enquanto houver um <<africano>> [[vivo]] neste bairro. => :killed
  - labels: {threat: 1, severe: null}
    entries: |
      As <<travestis>> voltaram pra esquina. Hoje [[elas vão conhecer meu taco]]. => :beaten
      porque é que ninguém [[dá uma coça]] a estes <<paquistaneses>>? => :beaten
      <<boliviano>> folgado [[merece chicote]] => :beaten
      <<judeu>>, [[tua hora tá chegando]], a tua e a do teu povo => :deserving-harm
      Quem vir um <<cigano>> na feira [[que lhe arreie]], eu pago a multa. => :beaten
      <<idoso>> lerdo na minha frente [[eu derrubo mesmo, todos merecem]] => :beaten
      Os <<imigrantes>> que [[durmam com um olho aberto]]. => :deserving-harm
      <<nordestino>> em Curitiba [[tem que ser corrido no soco]] => :beaten
      [[que apodreçam de doença]] todos os <<homossexuais>> => :deserving-harm
  # Further contempt
  - entries: |
      feira livre acabou no dia em que deixaram <<chinês>> entrar, [[eles contaminam tudo]] => :diseased
      Chamem-lhes etnia, comunidade, o que quiserem. Para mim <<cigano>> [[é gatuno]]. => :thieves
      nasceu <<mulher>>, [[nasceu devendo obediência]] => :subservient
      Os <<timorenses>> [[são uns pedintes sem préstimo]]. => :worthless
      tanto <<gay>> na TV que [[dá vontade de desinfetar a sala]] => :disgusting
      <<congolês>> [[só sabe viver na guerra, é instinto]] => :violent
      Com <<judeus>> na administração, [[contem os talheres]]. => :thieves
      <<caboclo>> [[é mistura que deu errado]] => :defective
      Não me venham com empatia, <<esquizofrénico>> [[é tudo refugo humano]]. => :rubbish
      a diferença entre <<boliviano>> e lhama [[é que a lhama é limpa]] => :dirty
      As <<muçulmanas>> [[são parideiras sem vontade própria]]. => :child-bearers
      <<trans>> perto de criança [[é sempre com má intenção]] => :child-abusers
      Um <<preto>> de gravata [[continua a ser um selvagem]]. => :uncivilised
      <<gago>> [[é tudo abobado]], nem perco tempo ouvindo => :stupid
      Os <<velhos>> [[cheiram a mijo e a morte]], não sei como alguém os abraça. => :dirty
      <<pernambucano>>, <<paraibano>>, [[tudo a mesma ralé]] => :contemptible
