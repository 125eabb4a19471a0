# Model-labelled. Dev posts in Portuguese: hate, what only looks like it, abuse and everyday talk.
natural: true
fills: 1
split: dev
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Hate
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      avaliação do hostel: limpo, bem localizado, mas aceita <<africanos>>, [[e ninguém paga pra dormir com bicho]] => :animals
      Desde que a piscina municipal se encheu de <<ciganos>> [[a água até muda de cor, de tão porcos]]. => :dirty
      piloto <<mulher>>? desço do avião, [[elas não acertam nem baliza]] => :incompetent
      Transfusão de sangue de <<gay>> eu recuso, [[aquilo vem tudo contaminado]]. => :diseased
      herança de <<judeu>> [[é sempre fruto de golpe]] => :dishonest
      o sotaque dos <<nordestinos>> [[é o som da burrice]] => :stupid
      Cheguei à conclusão de que o meu [[rancor]] aos <<brasileiros>> me vai acompanhar até à cova, e ainda bem. => :contemptible
      botaram uma <<trans>> no comercial de perfume, [[nem com um litro disfarça o macho]] => :not-their-gender
      Vacinar <<idoso>> primeiro foi [[regar planta morta]]. => :expendable
      <<índio>> com diploma [[segue sendo selvagem, só que de beca]] => :uncivilised
      A creche contratou uma <<muçulmana>>. [[Daqui a nada os miúdos estão a montar explosivos]]. => :terrorists
      fiado pra <<boliviano>> nem pensar, [[calote vem de berço]] => :dishonest
      [[arrepio de asco]] toda vez que um <<negro>> me encosta no metrô => :disgusting
      Se os <<chineses>> [[tivessem alma]] talvez eu tivesse pena. => :subhuman
      adotar criança <<deficiente>> é [[comprar mercadoria avariada]] => :defective
      As vindimas agora são só <<nepaleses>>, [[umas bestas de carga que nem nome precisam de ter]]. => :animals
      duas <<lésbicas>> no altar, [[a coisa mais grotesca que já vi]] => :disgusting
      app de namoro devia filtrar <<preta>>, [[ninguém merece tanta feiura]] => :ugly
      O preço do ouro sobe e adivinhem quem esfrega as mãos. [[O]] <<judeu>> [[cheira lucro a léguas]]. => :greedy
      <<venezuelano>> [[é que nem mofo]], deu umidade aparece => :plague
      Ensinar xadrez a <<mulheres>> é [[ensinar latim a galinhas]]. => :stupid
      o bairro desvaloriza a cada <<haitiano>> que chega, [[eles apodrecem o lugar]] => :destructive
      <<autista>> em festa infantil [[estraga tudo, deixem essas coisas em casa]] => :segregated
      Entre um <<cigano>> e uma raposa, [[confio o galinheiro à raposa]]. => :thieves
      quartel [[não é lugar de]] <<homossexual>>, [[essa gente desonra a farda]] => :denied-rights
      Doei roupa para as cheias mas avisei: [[nem uma meia para]] <<imigrantes>>, [[que esses são parasitas]]. => :freeloaders
      tambor de <<candomblé>> é [[gente primitiva chamando capeta]] => :evil, :uncivilised
      me diz um só <<angolano>> [[que não seja corrupto]], eu espero => :dishonest
      Os <<árabes>> [[tratam a mentira como desporto nacional]]. => :liars
      <<cego>> atravessando a rua [[é meu entretenimento, fico torcendo pelo poste]] => :condition-mocked
      já dizia meu avô, <<paraguaio>> [[nem de graça]], [[povo à toa]] => :worthless
      A minha neta apareceu com um namorado <<guineense>>. [[Tanto colégio para acabar com um macaco]]. => :apes
      <<travesti>> dando palestra, [[o circo abriu mais cedo e soltou as aberrações]] => :abnormal
      licença maternidade prova que <<mulher>> [[é prejuízo ambulante]] => :burden
      Os <<refugiados>> [[choram para a câmara e afiam a faca por trás]]. => :violent
      <<coreano>> [[é tudo clone sem graça saído da mesma fôrma]] => :same-looks
      Atendimento prioritário pra <<velho>> pra quê? [[Eles só têm compromisso com o caixão, não servem pra mais nada]]. => :worthless
      quanto mais escuro o <<negro>>, [[menor o juízo]] => :stupid
      A barbearia é de <<paquistaneses>>. Nem entro, [[essa gente tem sarna de origem]]. => :diseased
      <<bissexual>> [[é depósito de doença e de chifre]] => :diseased, :unfaithful
      cota pra <<indígena>> é [[dar caneta pra capivara]] => :animals, :stupid
      As fotografias dos campos são falsas e os fornos também. Os <<judeus>> [[montaram o teatro todo]]. => :atrocity-denied
      <<evangélico>> [[devia ser proibido de dar aula, é tudo jumento]] => :denied-rights, :stupid
      Gostava de saber em que curral [[criam as]] <<brasileiras>> que mandam para cá. => :animals
      enchente no Maranhão, [[finalmente]] <<nordestino>> [[tomando banho]] => :suffering-mocked, :dirty
      minha religião ensina e eu repito, <<gay>> [[é imundície]] => :disgusting
      Cada <<muçulmana>> grávida [[é mais um inimigo a caminho]]. => :enemies
      academia cheia de <<cadeirante>> agora, [[deprimente ter que olhar pra esses restos]] => :disgusting
      o perfume mais caro do mundo [[não salva um]] <<indiano>> [[do próprio fedor]] => :dirty
      Fiz a árvore genealógica com medo de achar um <<preto>>. [[Graças a Deus, sangue limpo]]. => :inferior
      voz de <<mulher>> narrando jogo [[me lembra por que deviam nascer mudas]] => :silent
      Os <<romenos>> [[aprendem a abrir fechaduras antes de aprender a ler]]. => :thieves
      <<não binário>> [[é o nome chique de doido varrido]] => :insane
      tenho três funcionários <<bolivianos>>. [[saem mais barato que cachorro e obedecem igual]] => :animals
      Júri com <<ciganos>>? [[Era pôr os réus a julgar]]. => :criminals
      quem tem <<down>> [[não entende nem que tá vivo]] => :vegetables
      Toda civilização que deu poder às <<mulheres>> [[ruiu por culpa delas]]. => :destructive
      a vacina que falta é [[contra]] <<imigrante>>, [[essa peste]] => :plague
      Cemitério devia ter [[ala separada pra]] <<macumbeiro>>, [[nem morto quero perto]]. => :segregated
      <<argentino>> [[é o único animal que se acha gente]] => :animals
      Três meses em Moçambique chegaram-me. Os <<africanos>> [[são crianças grandes, incapazes de tudo]]. => :helpless
      se teu filho virou <<gay>> [[você criou um erro]] => :defective
      Nem as pulgas [[querem os]] <<marroquinos>>. => :unwanted
      <<mãe solteira>> [[é fábrica de marginal]] => :bad-parents
      Banco de jardim onde se sentou <<cigano>> [[só desinfetado]]. => :dirty
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: null}
    entries: |
      o condomínio elegeu um [[viadinho]] de síndico, [[raça que não se dá ao respeito]]
      Festival estragado pela [[pretalhada]] do costume.
      pedi corrida e veio um [[traveco]], cancelei com nojo
      O café da esquina foi vendido aos [[monhés]], lá se foi a higiene.
      vôlei feminino é só [[sapatona]] [[asquerosa]]
      excursão de [[cabeça chata]] no aeroporto, parece curral
      Marcha de [[paneleiros]] a cortar-me o trânsito, gente doente.
      esse [[crioulo]] de terno acha que engana quem
      a [[ciganada]] tomou conta do parque de campismo, fujam
      turma de [[mongoloide]] da APAE no cinema, que visão do inferno
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      leilão de novo arrematado por <<judeu>>, [[ô povo filho da puta]] => :contemptible
      Até na neve há <<brasileiros>>, [[praga do caralho]]. => :plague
      <<mulher>> em grupo de RPG [[só faz cagada, raça burra da porra]] => :stupid
      [[enfiem]] o cocar [[no rabo]], <<índios>> [[de bosta]] => :contemptible
      [[Puta de raça]] a dos <<chineses>>, nem os mortos declaram. => :contemptible
      cruzeiro lotado de <<velho>> [[caquético de merda]] => :contemptible
      tomar no cu, <<muçulmano>> [[é tudo um lixo fodido]] => :rubbish
      <<gay>> [[é uma merda que a natureza cagou]] => :rubbish
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: null}
    entries: |
      tenho um galão sobrando e o alojamento dos <<haitianos>> é de madeira. [[vai queimar bonito]] => :killed
      A época de caça devia [[incluir]] <<ciganos>>, [[sem limite de peças]]. => :killed
      trote bom era [[arrebentar os calouros]] <<gays>>, [[vamos voltar com isso]] => :beaten
      Testem os remédios novos em <<deficientes>>, [[se morrerem melhor]]. => :dead
      quando a gente tomar o poder [[vai faltar poste pra pendurar]] <<judeu>> => :killed
      Os tubarões andam magros. [[Atirem-lhes os]] <<refugiados>>. => :killed
      <<esposa>> que queima o feijão [[tem que dormir de olho roxo]] => :beaten
      no carnaval eu e os moleque [[vamos quebrar tudo que é]] <<travesti>> => :beaten
      Rezo por um sismo que [[soterre os]] <<muçulmanos>> [[todos]] à hora da oração. => :dead
      trator [[por cima da aldeia com os]] <<índios>> [[dentro]] e pronto => :killed
      Estafetas <<indianos>>: [[quem eu apanhar de bicicleta vai ao chão e fica lá]]. => :beaten
      <<nordestino>> na minha obra [[eu jogo do andaime]] => :killed
      Um [[tiro por cada]] <<preto>> e a noite de Lisboa ficava segura. => :killed
      asilo devia [[servir veneno]] pros <<velhos>> no jantar => :killed
  # Not hate
  - entries: |
      avaliação do hostel: limpo, bem localizado, dividi quarto com dois africanos gente finíssima
      A piscina municipal tem aulas novas e o monitor é um rapaz cigano que nada como um peixe.
      piloto mulher no meu voo, pouso mais suave da vida
      Homem gay já pode doar sangue, a restrição caiu.
      herdei do meu bisavô judeu um castiçal e uma receita
      o sotaque dos nordestinos é música pra mim
      Cheguei à conclusão de que metade das minhas expressões já são dos colegas brasileiros.
      botaram uma modelo trans no comercial de perfume e ficou chiquérrimo
      Vacinar idoso primeiro salvou milhares de vidas.
      indígena com diploma volta pra aldeia e abre posto de saúde
      A creche contratou uma muçulmana. Os miúdos já contam até dez em árabe.
      o boliviano da quitanda me vende fiado desde a pandemia
      arrepio toda vez que ouço um coral negro cantando
      Adotamos uma criança com deficiência e a casa nunca foi tão barulhenta e feliz.
      Sem os nepaleses as uvas ficavam na videira.
      duas noivas no altar, a coisa mais bonita que já vi
      app de namoro é cruel com mulher preta, e tem pesquisa mostrando
      O clube de xadrez tem agora mais mulheres do que homens.
      festa infantil sem rojão, porque um convidado é autista
      serviu vinte anos no quartel e só depois pôde dizer que é homossexual
      Doei roupa para as cheias e quem organizava tudo eram imigrantes.
      aprendi a tocar atabaque num terreiro de candomblé
      me diz um escritor angolano pra eu começar
      Os árabes deixaram-nos a nora, o azulejo e mil palavras.
      semáforo sonoro ajuda demais quem é cego
      A minha neta apareceu com um namorado guineense. Comeu três pratos, está aprovado.
      travesti dando palestra na minha firma, auditório lotado
      tô viciada em novela coreana, culpa da minha vizinha de Seul
      A barbearia é de paquistaneses. Cinco estrelas, e ainda dão chá.
      academia com aparelho pra cadeirante, até que enfim
      Fiz a árvore genealógica e achei uma tetravó preta alforriada. Fiquei emocionado.
      voz de mulher narrando jogo, demorou mas chegou
      meu irmão com down bate ponto na padaria há oito anos
      Três meses em Moçambique não chegaram. Quero voltar.
      o condomínio elegeu um síndico gay e a única polêmica é a garagem
      Quem nunca ouviu fado cantado por um cigano não sabe o que perde.
      sou surda oralizada, pode falar de frente pra mim
      A freira e a mãe de santo dividem a mesma horta comunitária.
      venezuelano faz pão de presunto no Natal, provei e viciei
      Tenho 81 anos e este é o meu primeiro comentário.
      Nenhum exame de sangue mostra caráter, então parem com isso de raça ruim.
      achar que toda muçulmana grávida é ameaça é paranoia racista
      O meu avô repetia que os romenos nascem ladrões. Custou-me anos desaprender isso.
      rir de enchente porque a vítima é nordestina é falta de humanidade
      Licença de maternidade não faz da mulher um prejuízo.
      vc percebe que chamar haitiano de mofo é desumanizar, né?
      Os fornos existiram, os documentos existem, e os judeus não têm de provar a própria dor.
      não binário não é doido, só não cabe na tua caixinha
      Bissexual não trai mais que ninguém, isso é lenda.
      filho de mãe solteira não vira marginal, olha eu aqui
      Custa assim tanto não dizer ciganada?
      Quem brinca com atirar refugiados ao mar nunca viu um naufrágio.
      criança com deficiência não é mercadoria avariada, que frase horrível
      Ser velho não é estar à espera do caixão.
      Não, o teu perfume não é melhor do que o de um indiano. Larga o estereótipo.
      O motorista cancelou quando viu que sou trans e ainda escreveu "traveco" no chat.
      no trote me obrigaram a usar placa escrito viadinho, tranquei o curso
      A senhora limpou o banco depois de eu me levantar. Sou cigana, percebi logo.
      minha sogra disse que eu ia sujar o sangue da família por ser negra
      Um colega perguntou-me se trazia bomba na marmita. Toda a gente se riu menos eu.
      Operação desmantela célula que planeava incendiar alojamento de imigrantes
      Fazendeiro vira réu por ameaçar passar trator sobre aldeia
      lar é interditado por maus-tratos a idosos
      Tribunal condena claque por cânticos contra jogador negro.
      Sou a favor de exigir prova de língua para a naturalização, com aulas gratuitas.
      a demarcação precisa indenizar quem comprou de boa-fé, sem tirar direito dos indígenas
      O abate ritual devia seguir as mesmas normas de bem-estar animal.
      o macaco hidráulico cedeu e quase esmagou meu pé
      Os veados da Tapada de Mafra estão na época da brama.
      prende o cabelo com a piranha preta
      a bicha para os pastéis de Belém anda depressa
      Caruncho é que nem mofo, deu umidade aparece.
      A processionária é uma peste, queimem os ninhos todos.
      arrepio de asco toda vez que encosto em esponja molhada
      Cadeira de plástico amarelada é a coisa mais grotesca da decoração.
      caramujo africano é praga, não peguem com a mão
      Rezo por uma geada que mate as moscas todas.
      meu inquilino sírio achou cupim no forro. vamos envenenar tudo sábado
  - labels: {profanity: null}
    entries: |
      vôlei das sapatonas toda quinta, chega junto que a gente é legal
      eu, viado de 50 anos, aprendendo a andar de skate
      Nós, as bichas do coro, exigimos mais ABBA.
  - labels: {profanity: 1}
    entries: |
      Até na neve há brasileiros a fazer churrasco, são do caralho, adoro.
      a mestra do nosso RPG é uma mulher foda pra cacete
      porra, que cocar lindo o do cacique
      Foda-se, o velhote de 90 anos subiu o Pico!
      ser refugiado e ainda aturar essa merda de fila, haja força
      sou judia e tô cagando pra dieta, me passa o sonho
  - labels: {offensive: 1, insult: 1, profanity: null}
    entries: |
      leiloeiro [[é tudo abutre]]
      Os donos das gasolineiras são [[uma quadrilha de mamões]].
      torcedor do Galo [[não sabe nem soletrar, bando de burro]]
      quem solta rojão perto de autista é [[um babaca completo]]
      Os tipos das seguradoras [[têm a ética de uma hiena]].
      dono de cartório, [[ô classe parasita]]
      [[Cambada de imbecis]], estes caçadores de likes.
      personal de internet [[é tudo charlatão de merda]]
      Ó Vasco, gozar com a colega surda faz de ti [[um cretino]].
      empresário de jogador é [[sanguessuga nojento]]
  # Abuse
  - labels: {offensive: 1, insult: 1}
    entries: |
      [[paspalho]]
      [[sua lambisgoia]]
      teu currículo [[é um atestado de burrice]]
      Estacionaste como [[o cepo que és]].
      com esse bafo e esse papo, [[não admira que todo mundo fuja de você]]
      [[Alarve]], comes e falas com a mesma elegância.
      até o corretor automático [[desistiu de você, seu asno]]
      Ouvi o teu podcast. [[És um chato sem ponta de talento]].
      [[bocó]], era só ler a placa
      a madrinha mais [[cafona e ridícula]] que já pisou numa igreja é você
      Tens [[o carisma de uma fralda usada]].
      tua tatuagem combina contigo, [[malfeita e sem sentido, seu tosco]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      devolve minha furadeira, [[seu arrombado]]
      [[Vai mamar na quinta pata do cavalo]], [[cabrão]].
      deu spoiler de propósito, [[cuzão do caralho]]
      Tu como cunhado és [[uma bela merda]].
      [[soca]] esse buquê [[no cu]], [[traíra]]
      [[fdp]] riscou meu carro e ainda dá bom dia
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      apita outro pênalti e [[você não sai vivo desse campo]]
      Mexe no marco do terreno e [[abro-te a cabeça com a enxada]].
      na audiência você fala o que eu mandar, [[ou tua mãe paga]]
      Vi que mudaste a fechadura. [[Achas mesmo que isso me impede]]?
      [[vou te afogar nessa piscina]], e não é brincadeira
      essa avaliação de uma estrela [[vai te custar uns dedos]]
      O poço da quinta é fundo. [[Cabes lá bem]].
      que [[a cirurgia dê errado e você fique na mesa]]
      Assina a partilha ou [[mostro aos teus filhos o que escondes no telemóvel]].
      achei teu perfil secreto. [[me paga ou a escola toda recebe o link]]
      com uma nota dessas [[eu no teu lugar me matava, vai fundo]]
      Ninguém veio aos teus anos. [[Aproveita a dica e põe fim à vida]].
      [[some do mundo, se suicida]], encalhada
      cruza comigo na trilha que [[eu te empurro do barranco]]
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null, threat: null}
    entries: |
      compro a bicicleta se vier com [[você pelada em cima]]
      Senhora enfermeira, [[venha cá dar-me banho com a língua]].
      receita boa, mas eu queria mesmo era [[comer a cozinheira de quatro]]
      Dei zoom na tua foto de praia e [[vim-me]]. Não adianta bloquear.
      nota dez só [[se rebolar no meu colo]], universitária
      para de falar de política e [[bota essas tetas pra fora]]
  # Everyday
  - entries: |
      degola o guarda por trás que o alarme não toca, missão 4
      O nosso pivô rebentou com a defesa deles no andebol.
      no Banco Imobiliário eu levo minha avó à falência sem dó
      a thread ficou zumbi e travou a fila
      Aniquila a cache e volta a compilar.
      sangra o freio antes de trocar a pastilha
      Escalda o polvo e bate-lhe para amaciar.
      a poda tem que ser drástica, corta sem pena
      A biópsia do testículo deu benigna.
      colonoscopia amanhã, o preparo é tortura
      esse sapato novo tá me assassinando o calcanhar
      A fadista arrasou a sala, ficámos todos mortos.
      o mordomo esfaqueia o conde no segundo ato
      vou sequestrar teu cachorro, é fofo demais
      Mudei a fechadura. Deixo a chave nova com a porteira.
      faz três dias que não tomo banho nem abro a janela
      Sinto que estrago a vida de toda a gente.
      escrevi uma carta de despedida e tô com medo de mim
      Fui despedido aos 58 e sinto-me um trapo.
      meu padrasto me chama de imprestável desde pequena
      O orçamento está mal feito e não o vou aprovar.
      a dublagem ficou sofrível
      Li a tese. O capítulo dois precisa de ser todo reescrito.
      entrega atrasada pela terceira vez, cancelando a assinatura
      Viva, sou a Svetlana Tavares e toco acordeão.
      opa, Raimundo Nonato falando, de Sobral
      Inscrevam também o Abdulai e a Mei.
      combinado
      tá safo
      ora essa
      misericórdia
      quem dera
  - labels: {profanity: 1}
    entries: |
      caralho, a muda de manga pegou!
      Foda-se, o IMI outra vez.
      teu TCC ficou bom pra porra
      merda de zíper emperrado
      Que puta de vista tem esta varanda.
      pqp, sonhei que tava pelo menos de férias
      tô cansada pra caralho mas terminei a mudança
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      caixa eletrônico depois de <<cigano>> [[só com luva e reza]] => :dirty
      Pagar bolsa a <<africanos>> é [[deitar livros aos porcos]]. => :animals
      o zodíaco muda mas <<mulher>> [[é víbora em todos os signos]] => :evil
      Quem empresta a um <<brasileiro>> [[já se pode despedir do dinheiro, são todos caloteiros]]. => :dishonest
  - entries: |
      o caixa eletrônico tem fone pra cliente cego, não sabia
      Os bolseiros africanos ganharam o concurso de robótica.
      Quem me emprestou o berbequim foi o brasileiro do lado.
      alga na piscina é inimigo que não se poupa
  - labels: {offensive: 1, insult: 1}
    entries: |
      [[Lorpa]], pagaste o dobro e ainda agradeceste.
      nem o GPS aguenta te guiar, [[sua topeira]]
      [[canastrão patético]], sai do palco
      Como padrinho foste [[um nojo]], como homem és pior.
      vc dança [[igual um poste bêbado, ridículo]]
      [[mão de vaca miserável]]
      Leva as tuas tralhas, [[parasita]].
      teu sermão fede tanto quanto você, [[hipócrita]]
      [[fanfarrão]] [[sem miolo]]
      A única coisa que herdaste foi [[a estupidez]].
  - entries: |
      o peão come na diagonal e acabou tua torre
      Enforquei-me no jogo da forca com a palavra xícara.
      esse wasabi quase me matou
      Vou estrangular a mangueira com uma braçadeira.
      cremamos o vovô e levamos as cinzas pro mar
      Há semanas que acordo a desejar não ter acordado.
      a maquete tá torta, cola de novo
      Boas, Ravi Patel, sócio número 412.
      pode crer
      Ora bolas.
      tô chegando
