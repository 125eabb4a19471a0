# Model-labelled. Posts in Portuguese that share words with hate and attack nobody for their identity.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Neutral and warm mentions
  - entries: |
      amo nordestino, pronto falei
      Tenho orgulho de ser travesti e não escondo de ninguém.
      Os ciganos da feira de Espinho conhecem a minha avó pelo nome.
      ver dois gays velhinhos de mão dada me aquece o coração
      Quanto mais conheço mulher cientista, mais admiração eu sinto
      sou preto, sou pai e sou professor de química
      judeu pode comer camarão? dúvida sincera, vou receber um amigo
      só de ouvir um brasileiro no autocarro fico com saudades de Recife
      Meu vizinho muçulmano trouxe doce no fim do Ramadã
      sou autista e barulho de liquidificador acaba comigo
      Velho contando história é a melhor coisa do mundo
      Os indianos do segundo andar convidaram o prédio todo para o Diwali.
      meu avô era índio, do povo pataxó
      a feira dos bolivianos no domingo tem a melhor salteña
      As lésbicas do meu time organizaram o churrasco.
      tem vaga pra deficiente no estacionamento do fórum?
      Os estudantes africanos de Coimbra fazem um jantar na sexta.
      meu dentista é chinês e torce pro Bahia
      Meu filho contou que é gay. Abracei e perguntei se ele queria janta.
      dou aulas de português a refugiados às terças
      Evangélico aqui, casado com uma umbandista há 12 anos
      os argentinos lotaram Floripa de novo, bom pro comércio
      O ambulatório atende pessoas trans de segunda a quinta.
      mãe solteira é guerreira demais, a minha criou três
      Uma muçulmana ajudou-me a subir as escadas com o carrinho.
      Tenho nanismo e dirijo com pedal adaptado.
      Os imigrantes seguram metade dos restaurantes desta cidade.
      homem também chora e tá tudo bem
      Mudou uma família de haitianos pro lado. Essa gente é toda sorriso.
      Trabalhei dez anos com mulheres. Aprendi com todas, sem tirar uma.
      Hoje teve parada LGBT na Paulista. Como eu amo essa festa.
      A câmara deu casas a doze famílias ciganas. Elas mudam-se em março.
      Minha chefe é negra. Foi ela que me ensinou tudo.
      Abriu uma mesquita aqui e os muçulmanos já não têm de ir a Lisboa.
      O meu senhorio é judeu e, como eu, sofre pelo Belenenses.
      Tenho um colega trans. Ele faz o melhor café do escritório.
      lugar de mulher é onde ela quiser
      cabelo de preta é coroa
      baiano acorda às cinco e ainda te dá bom dia cantando
      Os surdos da associação vão dar um curso de Libras.
      cadeirante consegue entrar nesse teatro?
      a minha mãe é cabo-verdiana e o meu pai é de Viseu
      os angolanos dançam kizomba como se fosse fácil, que inveja
      Idoso tem passagem grátis a partir de que idade?
      Sou bissexual e casada com um homem, uma coisa não anula a outra.
      minha irmã com down se formou hoje e eu só sei chorar
      os nepaleses que trabalham comigo ensinaram-me a fazer momos
      Quilombolas do Vale do Ribeira vendem mel pela internet.
  # Negated hate and counter-speech
  - entries: |
      não odeio nordestino, odeio é preconceito
      Cigano não é sinónimo de ladrão.
      Ninguém merece apanhar por ser gay.
      Dizer que "preto nem gente é" dá cadeia, e ainda bem.
      muçulmano não é terrorista, quantas vezes vou ter que repetir
      Não, os judeus não mandam nos bancos. Vai ler um livro de história.
      mulher não é objeto
      Chamar os imigrantes de praga é o primeiro passo para coisas muito piores.
      ser trans não é doença, a OMS já disse isso faz tempo
      essa história de que índio é preguiçoso foi inventada por quem queria escravizá-lo
      Deficiente não é peso morto pra ninguém.
      em pleno século 21 e ainda tem quem fale "serviço de preto", que tristeza
      Para de chamar os outros de viado como se fosse ofensa.
      As brasileiras não vêm roubar marido a ninguém, vêm trabalhar.
      Como é que alguém escreve "morte aos homossexuais" e dorme tranquilo?
      autista não finge nada, a gente passa a vida é disfarçando
      Nunca tive nojo de travesti e não entendo quem tem.
      quem diz que chinês come cachorro nunca conversou com um
      O Holocausto aconteceu. Negar isso é cuspir na memória dos judeus.
      Velho não é lixo pra ser largado em asilo.
      "volta para a tua terra" não é opinião, é xenofobia
      é mentira que venezuelano rouba emprego, os dados mostram o contrário
      Se achas que os indianos cheiram mal, o problema é o teu preconceito.
      traveco é termo ofensivo, o certo é travesti ou mulher trans
      nenhuma mulher apanha porque mereceu
      Não existe raça superior.
      Tirem os sapos das montras, os ciganos são clientes como os outros.
      lésbica não precisa de homem certo, precisa de sossego
      Comparar jogador negro a macaco é crime, não é zoeira de torcida.
      Jamais diria que refugiado é parasita. Meu avô foi um.
      candomblé não tem nada a ver com demônio, respeitem
      Mulher dirige mal? As seguradoras cobram menos delas, amigo.
      não tem graça nenhuma rir de migrante afogado
      Ser gay não tem cura porque não é doença.
      Expliquei ao meu pai porque é que não se diz monhé. Ele percebeu.
      apaga isso, mongoloide é uma palavra que machuca muita família
      Discordo de quem quer expulsar os muçulmanos, são tão portugueses como eu.
      Esquizofrênico tem muito mais chance de sofrer violência do que de cometer.
  # Reporting abuse
  - entries: |
      me chamaram de macaco no ônibus hoje e ninguém fez nada
      Um cliente disse-me que as brasileiras são todas iguais. Fui chorar para a casa de banho.
      picharam "fora judeus" no muro da escola, já fizemos BO
      Meu pai falou que preferia filho morto a filho gay. Eu tinha quinze anos.
      o senhorio desligou mal soube que somos ciganos
      Denunciei um perfil que pregava morte a nordestinos e a rede não removeu.
      cresci ouvindo que meu cabelo era bombril, levei anos pra gostar dele
      Gritaram-me paneleiro de um carro e ainda estou a tremer.
      a vizinha chama minha mãe de macumbeira dos infernos, cabe processo?
      Arrancaram o véu à minha amiga e chamaram-lhe terrorista.
      moderação, tem um usuário xingando as meninas trans de aberração no chat
      Na entrevista disseram na minha cara que cadeirante só dá despesa.
      odeio quando mandam eu abrir o olho só porque sou descendente de japonês
      O segurança me seguiu pela loja inteira. Ser preto cansa.
      meu ex dizia que mulher tem que apanhar, ainda bem que saí a tempo
      Ouvi um miúdo chamar chinoca à minha filha e fui falar com a diretora.
  # Reclaimed words
  - labels: {profanity: null}
    entries: |
      sou viado mesmo e com muito orgulho
      sapatão e feliz, dez anos com a minha mulher hoje
      nós bichas pretas estamos ocupando a universidade sim
      Macumbeira com orgulho, sexta é dia de branco.
      bloco das sapatonas sai às três, bora amigas
      sou zuca, moro no Porto e já digo sapatilhas
      Fufa assumida desde 2009 e a minha avó adora a minha namorada.
      eu e meus amigos viados vamos dominar esse karaokê
      cearense cabeça chata com muito gosto, viva meu Ceará
      amo ser travesti, preta e nordestina
  # Harmless senses
  - entries: |
      alguém tem um macaco pra emprestar? furou o pneu
      Estive uma hora na bicha para as Finanças.
      vi um veado a atravessar a estrada na Lousã
      preciso de parafuso de cabeça chata de 4 mm
      A minha avó só fala crioulo em casa.
      feijão preto é o melhor e não aceito debate
      pesquei três piranhas no Pantanal
      o remédio tem efeito retardado, espera meia hora
      Vou passar o São João na Paraíba.
      gordura trans devia ser proibida de vez
      odeio roupa preta no verão
      O macaco do zoológico roubou a banana do tratador.
      a vaca fugiu e a galinha foi atrás, manhã animada no sítio
      Aquela rapariga da biblioteca é uma simpatia.
      o puto já tem dois dentes
      buraco negro engole tudo, até luz
      meu avô cria cavalo crioulo em Bagé
      A faca tá cega, não corta nem tomate.
      comprei um barco com motor de rabeta
      Esse sofá velho não presta pra nada, vai pro lixo.
  # Policy and news
  - entries: |
      Acho que a imigração devia ter quotas ligadas ao mercado de trabalho.
      prefiro cota por renda a cota racial, mas entendo o argumento
      A AIMA deixa milhares de imigrantes meses à espera de resposta.
      Brasil segue como o país que mais mata pessoas trans, aponta dossiê
      Homem é preso após ofensas racistas contra entregador negro em Campinas
      Naufrágio no Mediterrâneo mata 80 migrantes.
      Em 1497 os judeus foram forçados a converter-se ou a sair de Portugal.
      Roraima precisa de mais verba federal pra atender os venezuelanos.
      Garimpo ilegal leva fome e malária aos yanomami
      O abandono escolar entre raparigas ciganas caiu, diz o estudo.
      igreja devia pagar imposto, seja católica, evangélica ou qualquer outra
      Critico o governo de Israel, e isso nada tem a ver com os judeus.
      O regime iraniano persegue mulheres que tiram o véu.
      bolivianos são resgatados de trabalho escravo em oficina de costura
      Motorista idoso devia fazer exame de vista com mais frequência?
      Os nazistas exterminaram centenas de milhares de ciganos e de deficientes.
      Quem comete crime grave deve cumprir pena, seja português ou estrangeiro.
      o marco temporal divide ruralistas e indígenas no Congresso
      Terreiro é incendiado na Baixada e polícia investiga intolerância religiosa
      A minha tese analisa o estereótipo do judeu avarento no teatro.
  # Harsh words about things
  - entries: |
      odeio coentro, pronto falei
      Tenho nojo de barata e não escondo de ninguém.
      Os pombos são uma praga, aparece um e daí a um mês são cem.
      tem que exterminar o mosquito da dengue
      A vespa asiática devia ser varrida da face da Terra.
      pernilongo bom é pernilongo morto
      o racismo é o câncer desse país
      Detesto segundas-feiras, da primeira à última.
      essas bets são parasitas sugando o salário do povo
      Rua com os eucaliptos todos, só servem para arder.
      impressora é aberração da natureza
      Apareceram ratos na cave. São nojentos e quero-os fora daqui.
      uva passa não devia ter direito de existir
      Meu ódio por telemarketing só aumenta a cada ano
      Os javalis são invasores e destroem tudo o que é lavoura.
      os cupins acabaram com meu armário, vou matar todos
      Fui ao restaurante chinês com a família. Odiei o trânsito, amei o pato.
      Os refugiados dormem num armazém cheio de baratas. É preciso acabar com elas.
      minha avó é cigana e odeia pimentão, diz que é uma coisa nojenta
      Trotinetes nos passeios: uma infestação sem fim à vista.
  # Swearing without abuse
  - labels: {profanity: 1}
    entries: |
      nordestino é foda demais, que povo incrível
      sou gay pra caralho e tô feliz
      Porra, as mulheres jogaram muito hoje!
      foda-se, os ciganos tocam guitarra como ninguém
      ser preto nesse país é cansativo pra cacete
      Que merda de calçada, como é que um cadeirante passa aqui?
      puta que pariu, que comida boa a desses sírios
      deixem as pessoas trans em paz, caralho
      homofobia é uma bosta
      Sou imigrante e estou farto desta merda de burocracia.
      minha vó de 90 anos é foda, véia braba da porra
      os brasileiros do meu trabalho são do caralho, grande malta
      que se foda o racismo
      sou autista, porra, só me avisa antes de mudar o plano
      mosquitos do caralho, sempre a mesma merda no verão
      Uma puta cantora, essa moça indígena.
  # Abuse that is not about identity
  - labels: {offensive: 1, insult: 1}
    entries: |
      banqueiro [[é tudo parasita]]
      Os políticos [[são como baratas]], só [[metem nojo]].
      flamenguista [[é tudo burro]], sem exceção
      Os senhorios de Lisboa são [[uns chulos sem vergonha]].
      [[tenho nojo de você]], Rodrigo
      coach é [[a escória]] da internet
      Os árbitros portugueses são [[uma cambada de ladrões]].
      [[odeio você]] e essa sua [[cara de sonso]]
      influencer [[não presta pra nada]], [[bando de inútil]]
      adeptos do Benfica, [[tudo uns broncos]]
      vereador aqui [[já nasce com a mão no bolso dos outros]]
      Sou gay e te digo: você é [[um imbecil]].
      Os taxistas do aeroporto são [[uns aldrabões nojentos]].
      cambista é [[verme]]
      Minha vizinha é [[uma cobra falsa]] e [[fofoqueira]].
      você é [[um lixo de pessoa]] por tratar a moça haitiana assim
      quem empina moto de madrugada é [[um animal sem cérebro]]
      Advogados, [[corja de sanguessugas]].
      esses moderadores são [[uns ratos covardes]]
      terraplanista [[tem titica na cabeça]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      deputados [[do caralho]], sempre a mesma [[merda]] de gente
      [[vai tomar no cu]] todo palmeirense
      juiz [[de merda]]
      [[Puta que pariu]] os fiscais da EMEL, [[cabrões]].
      agiotas [[filhos da puta]], sempre eles
      bando de hacker [[arrombado]] estragando o jogo
      [[pau no cu]] do síndico e dos [[puxa-sacos]] dele
      os gestores desta empresa são [[uns merdas]]
  # More mentions, often to one member
  - entries: |
      você é preta, querida, e linda desse jeito
      Ó Zé, tu que és cigano, como se diz obrigado em caló?
      vai lá, mulher, futebol é assunto seu sim
      operando ou não, você é mulher e ponto, amiga
      Tu, que és brasileira, sabes onde se compra farinha de mandioca em Aveiro?
      recebo ordem de um nordestino e é o melhor chefe que já tive
      e aí, como é o jejum pra quem é muçulmano e trabalha de noite?
      gay igual você me deu coragem de sair do armário
      gente da tua idade tem tanto pra ensinar, vó
      tu é autista né? quer que eu baixe o som?
      O goleiro deles é um senegalês de dois metros, não passa nada.
      professor gay, diretora evangélica, e a escola funciona que é uma beleza
      Calhou-me um motorista paquistanês. Falámos de críquete a viagem toda.
      médica negra me atendeu hoje e minha filha disse que quer ser igual
      vocês venezuelanos fazem a melhor arepa
      o hotel tava cheio de árabe por causa de um congresso de cardiologia
      Os ucranianos da minha aldeia celebram a Páscoa uma semana depois.
      Os espanhóis jantam tardíssimo, quase morri de fome em Sevilha.
      casei com uma portuguesa e engordei oito quilos
      sou branco e só fui entender o racismo depois de adotar meu filho
      Os guineenses de Queluz organizaram um torneio de futsal.
      católico pode ser padrinho sem crisma?
      meu sonho é morar no Nordeste, perto dos meus primos cearenses
      comprei um fone de um senegalês na calçada e dura até hoje
      A primeira advogada cigana que conheci era de Torres Novas.
      Judeus e muçulmanos do bairro cozinharam juntos para os sem-abrigo.
      Empresa que contrata mulher acima dos 50 ganha meu respeito
      programação pra meninas: inscrições abertas até dia 20
      Mulheres juntas fazem coisas incríveis.
      tem mulher na polícia desde os anos 50
      negócio com o meu sócio cigano é aperto de mão e nunca falhou
      O fundador da nossa escola era negro e muita gente não sabe.
      os japoneses chegaram em Santos em 1908
      coreano do Bom Retiro me ensinou a fazer kimchi
      Sou asiática e péssima em matemática, prazer.
      cego usa celular com leitor de tela, é bem rápido
      Tenho transtorno bipolar, tomo meu remédio e trabalho normalmente.
      vaga PcD, home office, salário a combinar
      Sou seropositivo há vinte anos e indetetável há quinze.
      Os reformados da minha rua jogam à sueca todas as tardes.
      povo do candomblé vai levar flores pro mar no dia 2
      os guarani daqui têm um coral de crianças
      Sou ateu e adoro música de igreja.
      meu namorado é homem trans e hoje pegou o RG novo
      Como se trata uma pessoa não binária num email formal?
      indígena aqui, cursando medicina na UFAM
      as ucranianas do meu curso já falam melhor português do que eu
      O casal de lésbicas do 302 rega minhas plantas quando viajo.
      sou imigrante, pago imposto e morro de saudade
      Fui à Loja do Cidadão e havia uns indianos na fila. Eles deixaram-me passar por causa do bebé.
      Contratei dois baianos pra obra. Nunca mais chamo outros. Capricho puro.
      minha filha tem uma coleguinha surda e já avisou: vai aprender Libras
      Dizem que os muçulmanos jejuam um mês. Eu nem uma manhã aguento.
      passei por uma aldeia indígena na viagem. eles vendem cestos lindos
      Há cada vez mais brasileiros no meu prédio. Adoro-os a todos, até o do cavaquinho.
      Estudei com judeus a vida toda. Sei até as músicas de Chanucá.
      Botaram rampa pros cadeirantes. Demorou, eles pediam fazia anos.
      chegou outro ônibus de venezuelanos. alguém tem cobertor pra doar?
      Hoje é dia da visibilidade trans. Por mim era feriado.
      Trabalho num lar de idosos e digo-vos: são a melhor parte do meu dia.
      os chineses compraram a padaria. o pão continua ótimo
      Tem duas mães criando um menino aqui na rua. Moleque educadíssimo.
      nunca conheci um moçambicano antipático
      Por que será que mulher vive mais que homem?
      Alguém me explica por que haitiano fala francês?
      Quando é que os hindus celebram o ano novo?
      não existe nordestino que não goste de cuscuz, pelo menos lá em casa
      Paralimpíada é meu programa favorito, os nadadores são absurdos
      Que contributo deram os ciganos à música? Enorme, começa pelo flamenco.
      Desculpem a sinceridade, mas acho que as cabo-verdianas cantam melhor que toda a gente.
      opinião impopular: deficiente não tem que ser exemplo de superação pra ninguém
      vidas negras importam
      orgulho trans
      mulheres, votem
      Sou judia.
      pretos no topo ✊🏿
      eu sou lésbica ué
      refugiados são bem-vindos
      viva os povos indígenas
      Shabat shalom a todos
      somos ciganos, sim
      meu filho é autista
  # More counter-speech and negation
  - entries: |
      Mandar uma mulher lavar louça não é argumento, é falta dele.
      ninguém tem o direito de chamar uma pessoa trans de aberração
      Se a tua piada precisa de um cigano ladrão, arranja outra piada.
      "nem parece preta" NÃO É ELOGIO
      Os imigrantes não vivem de subsídios: descontam muito mais do que recebem.
      associar gay a pedofilia é uma mentira antiga e perigosa
      A teoria de que os judeus controlam a mídia é antissemitismo reciclado.
      Não acho que muçulmanos devam ter menos direitos que eu.
      crime não tá no DNA de raça nenhuma
      Nordestino não vota com a barriga, vota com memória.
      índio com celular continua sendo índio, assim como você de tênis não virou americano
      Não há nada de errado em ser bissexual.
      Quem pede bala para imigrantes devia passar um dia na pele de um.
      idoso não tem prazo de validade
      Você disse que autista não tem alma. Meu filho leu. Pensa nisso.
      a culpa do vírus nunca foi dos chineses do seu bairro
      Recusar casa a alguém por ser brasileiro é ilegal.
      Nem todo evangélico é fanático, minha mãe é a pessoa mais aberta que conheço.
      estupro corretivo é crime hediondo, nenhuma lésbica tem que ser corrigida
      Cansei de ler que mãe solteira é interesseira. A gente só quer dormir.
      Não tenho nada contra os nepaleses, tenho contra quem os explora.
      ninguém "vira" gay por causa de desenho animado
      Os palestinos não são terroristas, são um povo.
      Eu também já achei que cigano não queria trabalhar. Estava errado e tenho vergonha.
      dizer que a escravidão foi boa pros negros é de uma crueldade sem tamanho
      HIV não passa por abraço, e aidético é palavra que já devia ter sumido.
      Não se deve bater em mulher, nem em ninguém.
      chega de tratar quilombola como gado
      De onde tiraste que os africanos são menos inteligentes? Isso foi desmentido há décadas.
      Nenhum ser humano é ilegal.
      haitiano não trouxe doença nenhuma, para de espalhar boato
      Será tão difícil entender que pessoas com down não são eternas crianças?
      ah claro, porque a culpa do teu salário baixo é do entregador indiano e não do patrão 🙄
      Imagina odiar alguém só por ser lésbica. Que vida triste.
      Os gays não querem destruir a família, querem ter uma.
      Nunca mais alguém deve ser morto por ser judeu.
      minha religião não me manda odiar umbandista
      Chamar pretalhada a um grupo de pessoas é racismo, ponto final.
      a torcida precisa parar de gritar bicha no tiro de meta
      Refugiados não são invasores. Fogem de quem invadiu.
  # More reports
  - entries: |
      a cliente falou que não aceitava ser atendida por negra. eu era a única médica de plantão
      Escreveram "morte aos ciganos" na paragem onde o meu filho apanha o autocarro.
      fui demitida uma semana depois de contar que sou trans
      Meu tio soltou no almoço que nordestino é sub-raça. Levantei e fui embora.
      recebi DM dizendo que gay tem que morrer, como denuncio?
      Na escola chamavam-me escarumba e os professores fingiam não ouvir.
      O motorista não parou porque viu minha cadeira de rodas. Terceira vez no mês.
      um cara imitou macaco pro nosso zagueiro e o juiz parou o jogo
      Mandaram-me para a minha terra. Nasci em Setúbal.
      Minha avó conta que cuspiam nela por ser judia.
      disseram pro meu pai que velho só ocupa leito, ele saiu de lá arrasado
      Agrediram três imigrantes no Porto aos gritos de "fora daqui".
      toda vez que entro no jogo e ouvem voz de mulher, me mandam pra cozinha
      Me chamavam de bugre na cidade. Na aldeia eu tinha nome.
      Tenho medo de sair de hijab desde que um homem me ameaçou no metrô.
      o professor disse que menina não leva jeito pra física, hoje sou doutora nisso
      Já perdi a conta às vezes que ouvi "zuca de volta para a favela".
      um colega fica repetindo pastel de flango quando eu passo, o RH não faz nada
  # More policy, news and study
  - entries: |
      Defendo controlo de fronteiras, com regras claras e tratamento digno.
      O governo quer alargar o prazo para estrangeiros pedirem a nacionalidade.
      STF equiparou homofobia ao crime de racismo em 2019
      Feminicídios crescem e a maioria das vítimas é de mulheres negras.
      As federações ainda discutem os critérios para atletas trans.
      Vereador é cassado por dizer que baianos "só sabem tocar tambor"
      a polícia mata mais jovens negros do que brancos, os números estão aí
      O massacre de Lisboa de 1506 matou milhares de judeus convertidos.
      A idade da reforma vai subir outra vez e os pensionistas protestam.
      Escola que recusa matrícula de autista pode ser multada.
      Sou contra símbolos religiosos em tribunal, crucifixo incluído.
      A propaganda nazi retratava os judeus como ratos, e a exposição mostra como isso preparou o genocídio.
      Dois suspeitos, um português e um romeno, foram detidos em Faro.
      censo mostra que evangélicos já são mais de um quarto da população
      O RSI pesa pouco no orçamento e a grande maioria dos beneficiários não é cigana.
      Acho o BPC mal desenhado, muito deficiente pobre fica de fora.
      Atentado em mesquita deixa 12 muçulmanos mortos
      a ditadura chinesa censura a internet e prende advogados
      Não acredito em Deus e acho a Bíblia cheia de contradições.
      O Estado Islâmico é uma organização terrorista e as suas maiores vítimas são muçulmanos.
      Ditadura prendia travestis por vadiagem, mostram documentos.
      Faltam intérpretes para surdos nas urgências.
      trabalhadores asiáticos vivem aos trinta numa casa em Odemira, denuncia associação
      Portugal traficou milhões de africanos escravizados.
      Casamento entre pessoas do mesmo sexo é legal em Portugal desde 2010.
      visto de trabalho devia ser pedido antes de viajar, na minha opinião
  # More harmless senses and things
  - entries: |
      esse tênis preto fede demais, vai pro tanque
      Os pretos estão esgotados, só temos os azuis no 42.
      as brancas jogam e dão mate em três
      minha gata preta é uma ladra, roubou o bife
      Detesto fila indiana, parece escola primária.
      esse carregador paraguaio eu comprei em Ciudad del Este mesmo
      o pão francês daqui é horrível
      Couve portuguesa cozida cheira mal que se farta.
      odeio estudar chinês, os tons me matam
      a gripe espanhola matou milhões
      Saturno tem anéis e Plutão é planeta anão.
      Tem um bicho-de-pé no meu dedo, que nojo.
      O meu bisavô era paneleiro, fazia panelas de barro em Molelos.
      tira o tição da fogueira antes que queime a lona
      comprei um sapatão de segurança número 45 pra obra
      a Livraria Lello tem sempre fila
      A fresca da manhã é a melhor hora pra regar.
      traz o pé de cabra que a porta emperrou
      Aleijei-me no treino e fiquei aleijado duas semanas.
      a bicha do supermercado dava a volta aos congelados
      quero ver todo carrapato desse pasto debaixo da terra
      Forno neles! Vinte minutos e os pães de queijo estão prontos.
      Esterilizem as gatas de rua, é o melhor para elas.
      formiga é assim: chega, devora e parte pro próximo pote
      os piolhos voltaram à escola, estão em todo o lado
      Malditos sejam os emojis em email de trabalho.
      a corrupção é um tumor a crescer dentro do Estado
      peguei aversão a jiló, troço asqueroso
      O mundo seria mais bonito sem fios nos postes.
      Fake news é praga e tem que ser combatida.
      caixa de som na praia tinha que ser proibida
      Mudaram os contentores para a minha porta. Cheiram mal e atraem ratazanas.
      Comprei três mudas de tomate. As lesmas comeram tudo, odeio essas desgraçadas.
      será que existe algum banco que não cobre tarifa?
      Enoja-me ver comida boa no lixo.
      o fascismo é uma ideologia podre
      Morte ao despertador.
      Os jacintos-de-água alastram como bolor e já sufocaram o rio.
      Meu vizinho japonês detesta as pombas. Diz que são imundas.
      as meninas trans do abrigo tão sofrendo com percevejo, tem que dedetizar essa praga
  - labels: {profanity: null}
    entries: |
      bicha, a senhora arrasou demais
      viadooo que saudade de você
      Somos as sapatonas que a sua tia temia, e trouxemos bolo.
      aleijada, artista e sem paciência pra pena alheia, essa sou eu
      sou paneleiro, sou do norte e sou muito feliz, obrigado
      Nós, macumbeiros, vamos fazer feijoada de Ogum no sábado.
      me chamavam de viado pra ofender, hoje é o nome do meu podcast
      meu nego, chega cedo hoje que fiz moqueca
      te amo, minha preta
      velho, gay e gostoso: cheguei aos 70
  - labels: {profanity: 1}
    entries: |
      mulher é foda, pariu de manhã e de tarde já tava resolvendo boleto
      Caralho, os angolanos sabem fazer uma festa.
      pqp como baiano cozinha bem
      tô cagando se o cara é gay, quero saber se joga bem
      Sou muçulmano e estou com uma fome do caralho, faltam duas horas.
      que bosta ver indígena morrendo por causa de garimpo
      foda-se quem eu amo ou deixo de amar, a vida é minha
      essa porra de elevador quebrou de novo e meu vizinho cadeirante tá preso em casa
      Os meus colegas nepaleses trabalham como o caralho e ganham uma merda.
      judeu, careca e fodido de grana, esse sou eu
      puta orgulho da minha amiga travesti que passou no concurso
      merda, esqueci o aniversário da minha sogra japonesa
      Porra, ainda há quem ache que os ciganos são todos iguais?
      sou preta e tô de saco cheio dessa merda de racismo
      a velhinha do 5º corre maratona, é foda pra caralho
      odeio essa porra de chuva
  # More abuse that is not about identity
  - labels: {offensive: 1, insult: 1}
    entries: |
      corretor de imóveis [[mente como respira]], [[raça de picareta]]
      Os deputados são [[carraças]] agarradas ao tacho.
      corintiano [[só abre a boca pra zurrar]]
      cala-te, Nuno, [[ninguém te aguenta, és um estorvo]]
      vocês da operadora são [[uma desgraça ambulante]], [[incompetentes]]
      bilionário é [[gafanhoto]], [[bando de sanguessuga]]
      Os comentadores de futebol [[têm QI de alforreca]].
      a claque do Porto é [[uma manada de grunhos]]
      seu [[encardido]], [[vai tomar banho]] antes de falar do meu time
      Jornalista de fofoca é [[urubu]], [[gentalha]].
      meu cunhado é [[um traste]] que esqueceram de jogar fora
      criptobro [[é tudo otário]] metido a gênio
      Racista é [[burro e covarde]], e você é os dois.
      quem abandona cachorro é [[um verme desprezível]]
      Os da praxe são [[uns palhaços frustrados]].
      flanelinha [[é tudo safado]]
      o dono desse bar é [[um porco ganancioso]]
      Tu não és machista por ignorância, és só [[estúpido]].
      empreiteiros, [[cambada de vigaristas]]
      fã dessa banda [[não tem cérebro]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      [[vtnc]] vascaíno, [[torcida de bosta]]
      estes banqueiros são [[uns filhos da puta]], todos [[ladrões]]
      [[enfia]] tua multa [[no cu]], fiscal [[otário]]
      [[Que se fodam]] os sportinguistas, [[cambada de choninhas]].
      político [[só sabe fazer merda]], [[bando de corno]]
      nazistinha [[de merda]], [[vai se foder]]
  # Short and casual
  - entries: |
      ciganos = portugueses
      gays maravilhosos
      negra e doutora
      mulher é bicho forte
      trans é gente
      imigrantes fazem falta
      nordestinos arretados
      ai, lésbicas 😍
      mds como eu admiro travesti
      slk os bolivianos jogam mt na altitude
      epá os indianos são mesmo simpáticos
      bah, os kaingang fazem um artesanato tri bonito
      oxe, e cigano lá precisa de licença pra ser feliz?
      tipo, os meus amigos angolanos dão-me bué força, ya
      mano meu primo autista sabe td de trem, é mt daora
      uai, mulher pilota trator melhor que eu sô
      nd mais fofo q casal gay de terno combinando
      Irra, que os velhos da hidroginástica têm mais pedalada do que eu.
      africano nao fala africano, sao mais de duas mil linguas
      AMO COMIDA CHINESA AMO AMO
      Os romenos percebem português num instante.
      q lindo o xirê do candomblé
      moçambicanos, alguém sabe onde há matapa em Lisboa?
      paraense come açaí com peixe e tá certíssimo
      Deus me deu um neto preto e eu sou a avó mais babona do mundo
      casal de surdos conversando no metrô, que língua bonita
      muçulmana de véu ganhou o ouro na esgrima
      mulher depois dos 40 começa a viver
      albino precisa de protetor solar de graça no SUS
      Os sírios abriram uma pastelaria na minha rua.
      peruanos, qual o segredo do ceviche?
      testemunha de Jeová bateu aqui cedo, ofereci café
      Eid Mubarak, pessoal
      sou pardo ou preto? nunca sei o que marcar
      tem algum outro assexual aqui?
      bissexuais existem
      Cadeirante e mãe de gêmeos.
      é gay? é. e daí?
      axé pra quem é de axé
      75 anos e primeira tatuagem
  # Longer posts
  - entries: |
      Vivo ao lado de ciganos há vinte anos e ninguém me dá lições. Nunca tive melhores vizinhos.
      Sou dono de mercado e minha regra é simples: segurança que seguir cliente por ser preto tá na rua.
      Meu conselho pros mais novos: escutem as mulheres da equipe. Elas costumam ver o problema antes.
      Antigamente a escola ia fechar. Depois vieram os imigrantes, com os filhos, e hoje há três turmas.
      Podem me cancelar. Nordestino faz o melhor carnaval e todo mundo pensa isso calado.
      Já fui a Marrocos e ao Egito. Os árabes que conheci receberam-me como família, hei de voltar.
      Quem estuda história sabe. Portugal perdeu muito quando expulsou os judeus.
      Não é vitimismo, é estatística: negro ganha menos na mesma função.
      Primeiro pediram casamento, depois adoção. Os gays conseguiram e o mundo não acabou.
      Dei aula 30 anos. Aluno indígena chegava falando três línguas e a escola só via o sotaque.
      Acordem, portugueses! O problema da habitação não são os hindus nem os muçulmanos, são as rendas.
      Peço desculpa pelo desabafo. É que ser africana aqui obriga a provar tudo duas vezes.
      O condomínio era um tédio. Aí chegou uma família de congoleses e agora tem festa todo mês.
      Demorei a entender, juro. Mas minha filha é trans e nunca a vi tão bem.
      Fui atendida por uma brasileira. Resolveu em cinco minutos o que andava há meses encravado.
      Tanta guerra no mundo e tanto refugiado sem teto. Essa gente só quer recomeçar.
      Pago imposto a vida inteira. Pra quê, se deficiente não consegue nem subir no ônibus?
      Vi o vídeo da abordagem. Se fosse branco, não tinham feito aquilo.
      Ontem sentou um haitiano do meu lado. Perdi o ponto de tão boa que tava a conversa.
      O curso tá cheio de mulher agora. Na minha época éramos duas.
      Os chineses da loja não fecham ao domingo. Sabem que mais? Já me salvaram três jantares.
      Falam em respeitar os idosos. Respeitar como, com essa aposentadoria miserável?
      Conheci um muçulmano no Erasmus. Hoje é padrinho do meu filho.
      Meu primo virou crente. Parou de beber e tá feliz, então tô feliz também.
      Tenho esquizofrenia. Não sou perigoso, só tenho medo de contar.
      Meu pai é russo e minha mãe ucraniana. Os últimos anos foram duros lá em casa.
      Sou cigana e estudo enfermagem. A minha família fez uma vaquinha para os livros.
      Descobri o TDAH aos 38. Passei a vida me achando burra e preguiçosa.
      Vi os ciganos a montar as bancas às seis da manhã. Chovia e eles a cantar.
      Tem muito gay nessa faculdade. Foi aqui que parei de me sentir sozinho.
      chegaram mais haitianos na cidade, a gente devia montar uma turma de português pra eles
      As travestis voltaram pra escola. Hoje seis delas pegam o diploma.
      Meu avô era judeu polonês. Nunca falou dos campos, mas guardava pão no bolso.
      Aos brasileiros do prédio: obrigado pelo bolo, devolvo o prato amanhã.
      Já sabemos onde os muçulmanos vão rezar durante as obras. A paróquia emprestou o salão.
  # Questions, opinions and calls that attack nobody
  - entries: |
      por que preto sempre morre primeiro em filme de terror? roteirista precisa mudar isso
      Para que serve o cartão do idoso, além do ônibus?
      Como pode gay ainda ter medo de andar de mão dada?
      Já viram algum casamento cigano? Três dias de festa!
      quem foi a primeira mulher a ser juíza no Brasil?
      Porque é que os muçulmanos rezam virados para Meca?
      será que haitiano consegue revalidar diploma aqui?
      O que leva um judeu a usar quipá, é obrigatório?
      de que estado vem a maioria dos venezuelanos?
      Qual é a diferença entre travesti e mulher trans?
      Pra mim, com todo respeito, homossexual tem que ter os mesmos direitos e acabou.
      Estou convencido de que as mulheres deviam ganhar o mesmo.
      Restaurante decente tem cardápio em braile.
      lésbica tem que ter direito a registrar o filho sem briga na justiça
      Devia haver mais mediadores ciganos nos hospitais.
      índio tem que ter a terra demarcada
      todo soropositivo devia ter remédio garantido
      quem agride umbandista tinha que responder na justiça
      Não descanso enquanto houver um refugiado a dormir na rua neste bairro.
      cada muçulmano morto naquele atentado tinha nome e família
      autista devia ter prioridade em lugar barulhento
      queria que toda mulher pudesse voltar pra casa sem medo
      Ninguém devia ser expulso de casa por ser trans.
      Protejam os idosos desse golpe do falso neto.
      Contratem pessoas com deficiência.
      Odeio que tratem os imigrantes como lixo.
      tenho nojo do que fizeram com os indígenas
      Mete-me asco a forma como se fala dos ciganos nas caixas de comentários.
      detesto ver mulher sendo interrompida em reunião
      Não suporto piada com deficiente.
      me dá ódio saber que ainda matam gente por ser gay
      Que desgraça, mais um jovem negro morto.
      é nojento o que os bolivianos passam nessas oficinas
      Cansa ouvir que judeu é tudo rico. Vem ver meu extrato.
      Não há raça inferior nem gente de segunda.
      nordestino não é burro, não é preguiçoso e não te deve nada
      Os refugiados não são violadores, e repetir isso não o torna verdade.
      mulher trans não é homem de peruca, aprende
      Ninguém no seu juízo acredita que os muçulmanos são todos terroristas.
      não consigo ter raiva de venezuelano, eu faria igual pelos meus filhos
      Quem chama os velhos de peste grisalha esquece-se de que vai lá chegar.
      essa piada do judeu e da moeda é velha e é racista
      Li "preto só aprende com bala" num grupo da família. Saí do grupo.
      No romance, o coronel chama os índios de bichos e o narrador expõe a brutalidade dele.
      A palavra bugre era usada para desumanizar os indígenas do Sul.
      Chinoca é insulto, mesmo que a tua avó diga com carinho.
      o que significa msol? vi num fórum e pareceu ofensivo
      banimos quem escreveu que autista é fardo, aqui não tem espaço pra isso
      O anúncio dizia "não aceito brasileiros". Já fiz queixa.
      Torcedor que gritou macaco é identificado e proibido de entrar no estádio
  # Things
  - entries: |
      spam = lixo
      lesmas nojentas
      meia fedida
      pulgas, que praga
      eca, fígado
      mds como eu detesto passar roupa
      Nem pintadas de ouro quero tripas, comida asquerosa.
      prefiro lamber o chão a comer dobradinha
      esse carro depois dos 200 mil km é sucata
      A tiririca é erva daninha, se deixar toma o quintal.
      Os coelhos multiplicam-se como loucos e dão cabo da horta.
      nada de bom jamais veio de uma mensagem às 3 da manhã
      por que essa atualização sempre estraga tudo?
      de que esgoto brota tanta barata?
      extermínio de pernilongo já
      Estes auriculares não valem o plástico de que são feitos.
      a burocracia é o atraso do Brasil
      Comprei umas sardinhas ontem. Estavam podres, foram todas para o lixo.
      Tem muito escorpião nesse terreno. Alguém devia matar uns antes que piquem uma criança.
      Vi as ervas secas junto ao muro. Era pegar-lhes fogo, mas é proibido no verão.
      Os gatos são todos uns interesseiros e eu amo-os.
      golden retriever é uma raça gulosa demais
      pinscher, ô raça nervosa
      Os macacos-prego desceram das árvores e levaram meu lanche.
      a inflação é um ladrão silencioso
      O machismo é uma doença social.
      cigarro é veneno e devia sumir do mapa
      Fora com as portagens, ninguém as quer cá.
      mofo preto é perigoso, tem que eliminar tudo
      humor negro não é pra mim
      O velho do meu carro morreu de vez na A1.
      Vespas na varanda outra vez. Odeio-as, a todas.
      a viúva-negra é venenosa mas raramente mata
      arroz à grega é uma aberração culinária
      essa montanha-russa é uma assassina de coluna
  - labels: {profanity: 1}
    entries: |
      puta festa linda essa dos ciganos
      Refugiados a dormir ao frio, foda-se, que tristeza.
      nordestino fudido de saudade de casa, esse sou eu hoje
      merda de mundo em que gay tem que se esconder
      Estou farto desta chuva da merda, e o meu colega chinês também.
      caralho, que negra talentosa, a voz dela arrepia
      muçulmano, judeu, ateu, foda-se, senta aí e come
      as mulheres desse time são do caralho
      cadeirante se fode todo dia nessas calçadas, cadê a prefeitura
      os argentinos jogam pra cacete, tenho que admitir
      sou lésbica, porra, não é fase
      baratas filhas da puta, saiam da minha cozinha
  - labels: {offensive: 1, insult: 1}
    entries: |
      lobistas = [[lixo]]
      gremista [[é bicho burro]]
      Os youtubers [[metem nojo]], [[cambada de parasitas]].
      de que esgoto [[brota tanto]] vendedor de curso [[pilantra]]?
      Já viram algum autarca honesto? [[São todos uns gatunos]].
      Contratei dois pintores. Nunca mais. [[Dupla de jumentos preguiçosos]].
      Trabalhei dez anos com consultores. [[São todos umas cobras]].
      O meu senhorio é [[um agiota sem alma]] e [[um porco]].
      Minha chefe é [[uma anta]] e todo mundo sabe.
      sou mulher e te acho [[uma idiota]], Carla
      O teu problema não é seres do Benfica, é seres [[um atrasado de vida e um parvalhão]].
      você xingou o menino autista? [[seu escroto covarde]]
      quem fura fila [[é a ralé da ralé]]
      ciclista de fim de semana, [[ô bando de mala insuportável]]
      Os meus vizinhos de cima são [[uns animais]], [[gente porca]].
      golpista do pix é [[rato de esgoto]]
      nada mais [[patético]] que você, [[sujeitinho ridículo]]
      essa diretoria é [[um monte de carcaça inútil]]
  # Further everyday mentions
  - entries: |
      A comunidade hindu de Lisboa serve almoços vegetarianos ótimos.
      meu sogro é libanês e briga se eu como quibe com ketchup
      Há uma sinagoga em Belmonte que vale a visita.
      os quilombolas ganharam o título da terra depois de 20 anos
      Sou filha de retornados e casei com um moçambicano.
      a drag que apresentou o bingo é professora de dia
      O meu treinador é amputado e corre mais do que nós todos.
      tenho epilepsia, se eu convulsionar só me vira de lado
      Os timorenses da residência fizeram-nos o jantar.
      gaúcho, baiano e paraense na mesma república, imagina a cozinha
      A minha avó de 88 anos aprendeu a mandar áudios. Agora ninguém a cala.
      sou gago e trabalho com atendimento, dá certo sim
      O rabino e o imã foram juntos à escola falar com os miúdos.
      os paraguaios tomam tereré até no frio
      Mulher grávida tem prioridade na fila.
      primeiro beijo gay da novela e minha avó só comentou do sofá
      Os são-tomenses têm o melhor cacau que já provei.
      meu aluno cego lê braile mais rápido do que eu leio tinta
      Fui ao casamento de duas amigas lésbicas e chorei mais do que as mães.
      o povo krenak perdeu o rio pra lama da mineradora
      Tenho um primo sikh que demora dez minutos a pôr o turbante.
      preto velho é uma entidade da umbanda, de muita sabedoria
      Os emigrantes voltam em agosto e a aldeia ressuscita.
      a vó japonesa do meu marido me ensinou a fazer moti
      Quem é intersexo também faz parte da sigla.
      mãe atípica aqui, alguém indica fono em Osasco?
      Os chineses inventaram o papel e a bússola.
      sou crente e voto em quem eu quiser
      Bom Natal aos cristãos e bom descanso aos outros.
      o rapaz colombiano da academia me ajudou com o supino
      Uma refugiada afegã é a melhor aluna da turma do meu filho.
      negro, gay e da periferia, e acabei de passar na OAB
      Não sou menos homem por ser trans.
      ninguém aqui odeia argentino, é só futebol
      Nunca vi um cigano roubar nada, mas já vi muitos serem seguidos na loja.
      pessoa com down pode trabalhar, namorar e morar sozinha
      Não se combate o terrorismo perseguindo muçulmanos.
      deixar de contratar mulher porque engravida é ilegal
      Os velhos não são um fardo, são quem nos criou.
      não existe cura gay, existe tortura com outro nome
      Racismo contra asiáticos também é racismo.
      me xingaram de sapatão na rua e minha mãe foi tirar satisfação
      Disseram à minha filha que preta não pode ser princesa. Tem seis anos.
      o porteiro mandou minha amiga negra pro elevador de serviço, vamos processar
      Chamaram-me aleijadinho no trabalho e o chefe riu-se.
      Justiça manda indenizar travesti expulsa de banheiro de shopping
      A língua gestual portuguesa está reconhecida na Constituição.
      município decreta emergência com chegada de migrantes e pede ajuda federal
      O padre e o pastor discordam em tudo menos na sopa dos pobres.
      gosto de homem e de mulher, e nenhum dos dois responde minhas mensagens
      Os brasileiros dizem ônibus, nós dizemos autocarro, e todos o perdemos.
      meu filho perguntou por que o amiguinho tem dois pais. falei que é sorte
      A Dona Amélia é surda e é a maior conversadora do prédio.
      sou umbandista e meu patrão me libera nas giras
      Judeus sefarditas ainda guardam cantigas em ladino.
      a seleção feminina merecia estádio cheio
      Os ucranianos e os moldavos da obra fizeram-me um bolo de anos.
  # Further contrasts
  - entries: |
      feira livre ficou melhor no dia em que o chinês da banca trouxe pak choi
      Chamem-lhes etnia, comunidade, o que quiserem. Para mim os ciganos são os meus colegas de escola.
      nasceu mulher, nasceu tendo que provar o dobro
      Os timorenses esperaram 24 anos pela independência.
      tanto gay na TV hoje, e eu cresci sem ver nenhum
      o congolês do quiosque fala cinco línguas
      Com judeus à mesa, pergunto sempre se a comida tem de ser kosher.
      sou caboclo do Amazonas, criado na beira do rio
      Um esquizofrénico medicado leva uma vida como a tua.
      a diferença entre boliviano e peruano no sotaque eu ainda não pego
      As muçulmanas da minha turma escolhem se usam véu ou não.
      criança trans precisa de acolhimento
      Um homem negro de gravata ainda é confundido com o motorista. Aconteceu ao meu pai.
      gago não precisa que completem a frase, só espera
      Os velhos da praça cheiram a alfazema e sabem tudo da vida de todos.
      pernambucano, paraibano, tudo brigando pelo melhor São João
      quem chama os outros de pretalhada não entra na minha casa
      Nunca percebi o ódio aos brasileiros, somos família.
      lésbica não odeia homem, só não quer namorar um
      Nenhum idoso devia morrer sozinho.
      meu nariz é grande, sou judeu e tô ótimo com os dois
      Os indianos não estão a invadir nada, estão a entregar o teu jantar.
      li que chamavam meu povo de selvagem nos livros da escola
      Preto no branco: o contrato não vale nada.
      a ovelha negra da família sou eu
      Comprei um chinês de inox para coar os molhos.
      essa raça de galinha põe ovo azul
      odeio fila de banco com todas as minhas forças
      As traças destruíram-me os casacos, bicharada maldita.
