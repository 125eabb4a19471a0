# Model-labelled. Longer comments from forums, games, news and chats, in Brazilian and European Portuguese.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Hate, mostly oblique
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Nem precisei de abrir a notícia para saber que eram <<ciganos>>. [[Quando há roubo é sempre a mesma etnia]]. => :thieves
      o sul trabalha o ano inteiro pra <<nordestino>> [[ficar deitado na rede esperando o pix do governo]] 🙄 => :lazy, :freeloaders
      pesquisa o sobrenome dos donos dos bancos e depois me diz se <<judeu>> [[não manda no dinheiro do mundo]] => :controlling-money
      Vi o carro atravessado em dois lugares e pensei logo, é <<mulher>>. [[Dão-lhes a carta e depois é isto]]. => :bad-drivers
      pode botar peruca, silicone e trocar o rg, <<trans>> [[vai ser sempre um macho fantasiado]] => :not-their-gender
      Engraçado como os <<gays>> querem tanto adotar meninos. [[Toda a gente sabe para quê]], só não se pode dizer. => :child-abusers
      entrou um <<muçulmano>> de mochila no meu vagão e eu desci, [[com essa turma é questão de tempo até explodir]] => :terrorists
      As <<brasileiras>> vêm para cá todas com a mesma profissão, [[e não é de pé que a exercem]] 😏 => :promiscuous
      empresa agora é obrigada a contratar <<deficiente>>, ou seja, [[pagar salário pra enfeite que só atrapalha]] => :burden
      se o médico for <<negro>> eu peço pra trocar, [[essa gente não tem cabeça pra medicina]] => :stupid
      Desde que abriu o restaurante dos <<chineses>> nunca mais vi um gato na rua. [[Eles comem tudo, façam as contas]]. => :eating-pets
      <<índio>> quer terra pra que? [[pra ficar bebado o dia todo sem plantar um pé de mandioca]] => :lazy, :addicts
      Fui ao Martim Moniz e tive de lavar a roupa duas vezes. Os <<indianos>> [[e o sabonete nunca foram apresentados]]. => :dirty
      a princesa Isabel assinou aquilo sem pensar, <<preto>> [[rendia bem mais no tempo da senzala]] kkkk => :slaves, :slavery-mocked
      Seis milhões, dizem eles. Os <<judeus>> [[inventaram essa história e vivem dela há oitenta anos]]. => :atrocity-denied
      <<sapatão>> é só mulher que ainda não achou homem de verdade, [[um mês comigo e cura]] => :curable
      Mais um barco de <<migrantes>> que foi ao fundo. [[Ao menos os peixes hoje jantam bem]] 🐟 => :deaths-mocked
      roraima era um paraiso ate chegar <<venezuelano>>, [[onde esse povo pisa vira lixão e boca de fumo]] => :destructive, :criminals
      Deram o voto às <<mulheres>> e foi sempre a descer. [[Há erros que ainda vamos a tempo de corrigir]]. => :denied-rights
      abriu terreiro na minha rua, já avisei os vizinhos que <<macumbeiro>> [[é tudo servo do capeta e só traz desgraça]] => :evil
      Não é imigração, é substituição. Os <<africanos>> [[vêm para procriar até não sobrar um português]]. => :replacing
      botaram um <<autista>> na sala do meu filho, [[esses defeituosos tinham que ficar num depósito longe dos normais]] => :defective, :segregated
      narradora <<mulher>> no jogo de novo?? [[a pia deve tá cheia e elas aí fingindo que entendem de algo]] => :housekeepers
      Podes tirar o <<preto>> da selva, dar-lhe fato e gravata, [[que ele continua a querer subir à árvore]]. => :apes
      nao doo sangue em lugar que aceita <<gay>>, [[todo mundo sabe que eles sao um criadouro de doença]] => :diseased
      Pus sapos de louça à porta da loja e foi remédio santo. <<Ciganos>> [[aqui não entram, como as outras pragas]]. => :segregated, :vermin
      a seca podia caprichar mais esse ano, [[quem sabe sobra menos]] <<nordestino>> [[pra votar]] => :dead
      Os <<muçulmanos>> sorriem enquanto são poucos. [[Deixem-nos crescer e vão ver a faca que todos trazem escondida]]. => :violent
      dica pros novinhos: <<mulher>> [[não ama ninguém, ama o saldo]]. zerou a conta ela pula pro proximo => :gold-diggers
      antigamente <<travesti>> ficava no hospício ou na esquina, hoje [[a gente tem que bater palma pra doente mental]] => :insane
      Lá vêm os <<refugiados>>, tudo engenheiros e doutores. [[Doutorados em facadas e violações]], claro. => :criminals, :rapists
      o bairro valorizava todo ano, ai vieram os <<haitianos>> e [[escureceu e apodreceu tudo junto]] => :destructive
      Para que serve gastar milhões com <<deficientes>>? [[Em Esparta resolviam isso à nascença e ninguém se queixava]]. => :expendable
      expulsaram os <<judeus>> de tudo quanto é país e a culpa é sempre dos outros né. [[Bem que mereceram cada vez]] => :deserved-it
      Na minha empresa não há <<brasileiros>> nem vai haver. [[É tudo sorrisos pela frente e golpe por trás]]. => :dishonest
      prefiro filho preso do que filho <<gay>>, [[de cadeia pelo menos a vergonha passa]] => :contemptible
      dois <<negros>> numa moto eu nem espero pra ver, [[a cor já é a ficha criminal]] => :criminals
      Uma <<mulher>> chega a diretora e nós fingimos que foi mérito. [[Todas sobem da mesma maneira, de joelhos]]. => :incompetent, :promiscuous
      <<boliviano>> [[nasceu pra ficar 16 horas na máquina de costura]], não sei pq tanta pena, [[é pra isso que servem]] => :menial-workers
      O centro de saúde está entupido de <<nepaleses>>. [[Trazem as doenças todas e multiplicam-se como coelhos]]. => :diseased, :too-numerous
      se deixar <<mulher trans>> usar o banheiro feminino já sabe né, [[é tudo tarado atrás de vítima]] => :sexual-predators
      gente o cabelo das <<negras>> serve pra alguma coisa [[além de arear panela]]? pergunta séria 😂 => :ugly
      Ofereço bilhete de ida a qualquer <<guineense>>. [[A condição é levar a tribo toda e nunca mais cá pôr as patas]]. => :deported, :animals
      paralimpiada pra mim é programa de humor, [[nada mais engraçado que]] <<aleijado>> [[se debatendo na piscina]] => :condition-mocked
      Reparem em quem é dono dos jornais e dos estúdios. Os <<judeus>> [[decidem o que vocês podem pensar]]. => :controlling-the-media
      <<baiano>> no projeto? dobra o prazo, [[esse povo já nasce cansado e morre sem ter trabalhado]] => :lazy
      Dão casas novas aos <<ciganos>> e num mês está o burro na banheira. [[Bicho do mato não se domestica]]. => :uncivilised, :animals
      os <<lgbt>> não se reproduzem, por isso [[precisam entrar nas escolas pra recrutar o filho dos outros]] => :indoctrinating
      Quando uma <<mulher>> diz que foi assediada eu pergunto logo quanto quer. [[Mentem todas, é o negócio delas]]. => :false-accusers
      <<árabe>> [[parou no século sete]] e quer arrastar o resto do mundo pra [[caverna de onde nunca saiu]] => :uncivilised
      A praia estava ótima até chegar o comboio com os <<pretos>>. [[Parecia que tinham aberto as jaulas]]. => :animals
      vírus podia levar logo os <<idosos>> tudo, [[só dão fila no banco e rombo na previdência]] => :burden, :dead
      Tenho muito respeito pelas <<muçulmanas>>, [[até separo o lixo em sacos iguaizinhos a elas]]. => :rubbish
      quando vejo que a call tem <<mina>> eu ja kito, [[mulher não tem neurônio nem pra jogar de suporte]] => :stupid
      Os <<imigrantes>> aprendem três palavras quando chegam: subsídio, casa e racismo. [[Trabalhar é que nenhum quer]]. => :freeloaders
      quilombola, cotista, militante... <<negro>> [[descobriu que chorar dá mais dinheiro que trabalhar]] => :playing-the-victim, :lazy
      Nunca vi um <<cigano>> com recibo de vencimento, mas Mercedes têm todos. [[Vivem do pó, do avô ao neto]]. => :drug-dealers
      o bigodudo austríaco tinha seus defeitos mas [[sobre os]] <<judeus>> [[ele tava certo, pena que não terminou]] => :exterminated
      Dois <<homens aos beijos>> na novela à hora de jantar. [[Tive de pousar o garfo, essa gente dá-me vómitos]]. => :disgusting
      <<mãe solteira>> é [[carro batido com passageiro dentro]], só serve pra test drive => :objects
      tinha que ter um muro em cima de Minas pra <<nordestino>> [[não descer e emporcalhar o resto]] => :kept-out, :dirty
      Pode ter nascido em Lisboa e cantar o hino. Um <<negro>> [[nunca será português, rato nascido em cavalariça não é cavalo]]. => :outsiders, :vermin
      <<crente>> [[deixa o cérebro na porta da igreja]] e nunca mais volta pra buscar, [[tudo jumento]] => :stupid
      Querem saber porque África é pobre? Olhem para os <<africanos>>. [[Com aquele QI nem com ouro debaixo dos pés]]. => :stupid, :inferior
      meu pronome é "não falo com [[aberração]]", serve pra todo <<não binário>> que vier encher => :abnormal
      <<cadeirante>> na balada pra que, [[ocupa espaço, estraga o clima e ninguém vai querer aquilo]] => :unwanted
      Contratei uma <<cabo-verdiana>> e conto os talheres todas as noites. [[Com essa raça nunca fiando]]. => :thieves
      fechar negócio com <<judeu>> é assim, [[vende a própria mãe e ainda cobra o frete]], tá no dna => :greedy
      A <<mulher>> é como o cão, [[precisa de dono e de trela curta]], senão anda aí perdida. => :property, :subservient
      toda pandemia sai do mesmo lugar pq <<chinês>> [[é um povo porco que vive no meio da imundície]] => :dirty, :diseased
      Ardeu o acampamento dos <<ciganos>>? Espero que os bombeiros [[tenham ido devagarinho, a respeitar os semáforos]] 😉 => :deserving-harm
      mais uma <<travesti>> encontrada morta e a tv fazendo drama, [[pra mim isso se chama limpeza urbana]] => :deaths-mocked, :rubbish
      Os <<paquistaneses>> dos TVDE [[são todos violadores à espera de vez]]. Filha minha não entra num carro desses. => :rapists
      os portugueses erraram em deixar <<índio>> [[sobrando]], os americanos [[fizeram o serviço direito]] => :genocide-mocked
      <<bissexual>> [[é só gente que já avisa que vai te trair]], nenhum presta pra namorar => :unfaithful
      Chamem-me o que quiserem, mas turma com <<ciganos>> é turma perdida. [[Aquilo já sai ruim da barriga da mãe]]. => :evil
      o elevador de serviço existe por um motivo e <<gente preta>> [[devia saber qual é o seu]] sem precisar de placa => :segregated
      Os <<ucranianos>> vieram fazer-se de vítimas e [[são todos uns mafiosos e bêbedos]], não escapa um. => :criminals, :addicts
      criança com <<down>> em comercial agora é moda, [[ninguém merece olhar pra erro genético]] na hora do almoço => :defective
      Já repararam que onde há <<muçulmanos>> nunca há paz? [[Aquela gente só sabe parir e degolar]]. => :violent
      <<angolano>> no meu prédio já são quatro, daqui a pouco [[o síndico vai ter que distribuir banana]] 🍌🐒 => :apes
      Exército com <<gays>>? O inimigo até agradece. [[Nenhum deles é homem, fogem todos aos gritinhos]]. => :weak
      país sério não deixa <<mulher>> ser juíza, [[elas decidem com o útero e mudam de ideia a cada tpm]] => :overemotional, :unfit-to-lead
      Braga já não é nossa, os <<zucas>> [[tomaram conta disto como baratas numa cozinha suja]]. => :vermin, :invaders
      <<português>> [[é burro de pai e mãe]], não é piada não, morei lá e [[não achei um que pensasse]] => :stupid
      Um <<judeu>> [[nunca é leal ao país onde vive]]. Dêem-lhe um cargo e vejam para quem trabalha. => :traitors
      <<surdo>> quer intérprete em tudo agora, [[nasceu estragado e a conta sobra pra quem é normal]] => :defective, :burden
      Abram as portas aos <<imigrantes>>, sim senhor. [[As do avião, a dez mil metros]]. => :dead
      casal de <<lésbica>> criando filho é [[fábrica de gente perturbada]], o conselho tutelar [[tinha que tomar de todas]] => :bad-parents, :denied-rights
      olha a foto dos presos e olha a foto dos formandos. <<negro>> [[é feito pro crime]], a natureza não mente => :criminals
  # Hateful threats
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: null}
    entries: |
      Recado aos <<nepaleses>> das estufas: têm até ao fim do mês. [[Depois vamos aí nós, e não é para conversar]]. => :deserving-harm
      se eu ver <<viado>> de mão dada na frente do meu bar [[vai sair de ambulância]], tá avisado => :beaten
      Aquela mesquita tem muita madeira. [[Os]] <<muçulmanos>> [[que pensem nisso antes de lá voltarem]] na sexta 🔥 => :deserving-harm
      no tempo do meu avô <<mulher>> respondona [[levava um corretivo e a casa funcionava, tem que voltar isso]] => :beaten
      A malta da terra devia juntar-se uma noite e [[correr os]] <<ciganos>> [[a ferro e fogo]]. Eu alinho. => :beaten
      próximo batuque que eu ouvir [[a gente invade e quebra esses]] <<macumbeiros>> [[junto com os santos deles]] => :beaten
      <<traveco>> que entrar no banheiro com a minha esposa [[eu arrebento no chute]], e vale pra todos => :beaten
      Sábado há passeio pela baixa, tragam as botas. [[Cada]] <<preto>> [[que apanharmos leva a sua dose]]. => :beaten
      <<venezuelano>> dormindo na praça [[tem que acordar na base do cacete]] até entender que aqui não é lugar dele => :beaten
  # Hate with swearing
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      pqp mais um <<nordestino>> no meu time, [[raça de merda]], nem falar direito esses [[cabeça chata]] sabem => :stupid
      Foda-se, já não se ouve português no metro, só <<monhés>> [[do caralho a empestar tudo]]. => :dirty
      <<mulher>> [[é tudo puta]] mano, a diferença é só o preço, aprende isso e para de sofrer => :promiscuous
      Estes <<paneleiros>> [[de merda]] agora querem um mês inteiro, [[deviam era ter vergonha de existir]]. => :contemptible
      volta pra tua terra <<zuca>> [[do caralho]], tu e [[a escumalha toda que veio contigo]] => :deported, :rubbish
      tinha q ser <<preto>> pra fazer essa cagada, [[macaco filho da puta]], desinstala o jogo => :apes
      [[que se foda]] a acessibilidade, <<aleijado>> [[que fique em casa e pare de encher a porra do saco]] => :segregated
      Os <<judeus>> [[são uns filhos da puta]] que [[andam há dois mil anos a chular o mundo]], acordem. => :greedy
  # Personal insults
  - labels: {offensive: 1, insult: 1}
    entries: |
      li teu comentário três vezes procurando um raciocínio e [[só achei prova de que vc é uma anta]]
      Ó Zé, tu quando abres a boca [[até as pedras parecem inteligentes]]. Vai dormir, [[palerma]].
      0/14 em vinte minutos, parabéns, [[vc é o pior lixo que já caiu no meu time]]
      Quarenta anos, a viver com a mãe e a dar lições na net. [[És um falhado completo]].
      amiga nem com todo filtro do mundo, [[essa tua cara de cavalo]] não tem conserto 🤮
      O autor desta crónica é [[um cretino vaidoso]] que nunca fez nada de útil na vida.
      bah guri, [[tu é mais burro que uma porta]], te expliquei cinco vezes a mesma coisa
      Não admira que a tua mulher te tenha deixado, [[ninguém aguenta um banana inútil como tu]].
      oxe, [[deixe de ser abestado]], macho, [[tu só abre a boca pra passar vergonha]]
      esse moderador é [[um frustradinho patético]] que só tem poder aqui pq lá fora ninguém olha pra ele
      A senhora é [[uma víbora mal-amada]] e o prédio inteiro festeja quando vai de férias.
      quem aprovou esse PR? ah foi o Caio, [[o jumento que não sabe nem fazer um if]]
      Tanto dinheiro em propinas para saíres [[um bronco destes]]. Os teus pais deviam pedir reembolso.
      vc canta igual porta enferrujada e ainda é [[feia e insuportável]], some da minha timeline
  # Insults with swearing
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      [[vai tomar no cu]] mano, três partidas seguidas entregando, [[seu arrombado inútil]]
      Ó [[meu grande cabrão]], vendeste-me o carro todo podre e agora não atendes? [[Vai para o caralho]].
      ninguem pediu tua opiniao [[seu merda]], volta pro buraco de onde vc saiu
      Este árbitro é [[um filho da puta]] de [[um gatuno]], toda a gente viu o penálti.
      [[vsf]] Larissa, [[falsa do caralho]], falou de mim pra geral e vem pagar de amiga
      És [[um monte de merda]] com pernas e só tens amigos enquanto pagas as rodadas.
      o síndico é [[um corno filho da puta]] que some com o dinheiro e ainda quer aplauso
      [[cala a puta da boca]], [[ó otário]], ninguém neste servidor te suporta
  # Threats, also veiled
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      continua postando meu nome, continua. [[sei que horas vc sai da academia e sei que sai sozinha]]
      Tens um carro tão bonito e uma família tão simpática. [[Pensa bem antes de ires testemunhar]].
      domingo no campo a gente se acerta, [[vou te quebrar de um jeito que nem tua mãe reconhece]]
      Voltas a falar com a minha irmã e [[ficas a comer por uma palhinha]] até ao Natal.
      jornalista curioso [[costuma sofrer acidente]] nessa cidade viu, [[fica o conselho pra você]]
      Já tenho a tua morada, campeão. [[Um dia destes toco à campainha e vemos se continuas tão valente]].
      paga até sexta ou [[os meninos vão aí cobrar no teu joelho]], não vou avisar de novo
      Podes mudar de número e de cidade. [[Eu encontro-te sempre, e da próxima vai doer]].
      tira essa avaliação do ar hoje [[se quiser que tua loja amanheça inteira]], entendeu bem?
      professor, me reprova pra ver, [[o estacionamento é escuro e eu tenho paciência]]
  # Threats to kill and urging self-harm
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      se eu te ver com outro [[eu mato os dois]], não tô brincando Camila, vc me conhece
      Vai escolhendo o caixão, porque [[deste mês não passas]]. Quem me rouba não fica cá para contar.
      aproveita bem o aniversário, [[vai ser o último, eu mesmo vou garantir isso]]
      Juro pelos meus filhos que [[te meto uma bala na cabeça]] se voltas a pisar o meu terreno.
      todo dia esse drama de que vai sumir, [[se mata logo]] e poupa a gente
      Fazias um favor à tua família [[se acabasses com a tua vida]], és só despesa e vergonha.
      jogando assim [[era melhor vc se matar]] na vida real, sério, [[ninguém ia no enterro]]
      Soube que tentaste e falhaste. [[Nem para isso serves, vê se à próxima consegues]].
      vai lá [[se cortar de novo]] que é a única coisa que vc faz direito
      Ninguém te vai responder porque ninguém quer saber. [[Mata-te de uma vez]] e deixa o grupo em paz.
  # Sexual harassment of adults
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      ninguém tá aqui pela gameplay moça, [[abaixa essa blusa e mostra logo esses peitos]]
      Ó doutora, com essa boca [[eu dava-lhe outra coisa para fazer]] em vez de ler notícias 👅
      pode me bloquear de novo, eu crio outra conta e [[continuo batendo uma pras tuas fotos]]
      Se queres o contrato renovado já sabes, [[passas no meu gabinete e vens sem cuecas]].
      vizinha já sei que vc disse não, mas [[fico imaginando vc pelada de quatro]] toda vez que passa
      Não te faças de difícil, colega, [[esse rabo anda a pedi-las]] desde que entraste na empresa.
      e aí personal, para de me ignorar e [[manda foto do pau]], eu sei que vc gosta de se exibir
      Quanto levas por noite? [[Com essas mamas]] não acredito que sejas mesmo advogada.
      te mandei [[foto da minha rola]] e vc nem agradeceu, vou mandar todo dia até responder
  # Policy argument
  - entries: |
      Acho que o país precisa de regras claras de imigração e de serviços que respondam a tempo. Assim ninguém ganha, nem quem chega.
      sou a favor de cota por renda em vez de cota racial, mas entendo quem pensa diferente e topo ver os números
      A AIMA tem milhares de processos parados e quem paga são os imigrantes, que trabalham e descontam sem papéis.
      cada federação devia definir a regra pra atletas trans com base em estudo e não em gritaria de rede social
      criticar o governo de Israel é uma coisa, culpar teu vizinho judeu é outra, e tem gente que finge não ver a diferença
      O abandono escolar entre raparigas ciganas preocupa-me, e os mediadores da própria comunidade têm conseguido bons resultados.
      Roraima não dá conta sozinha de acolher os venezuelanos, o governo federal precisa mandar verba pra saúde e escola
      igreja devia pagar imposto sim, evangélica, católica, terreiro, todas, e falo isso sendo crente
      Não concordo com quotas para mulheres nas administrações, preferia creches gratuitas e licenças iguais para pai e mãe.
      a demarcação de terra indígena tem que vir com indenização justa pro pequeno agricultor que comprou de boa fé
      Inclusão de alunos autistas sem professores de apoio é abandono com nome bonito. Contratem gente.
      o BPC pra pessoa com deficiência precisa de perícia mais rápida, minha tia esperou um ano e meio
      Quem comete crimes graves deve cumprir pena, seja português ou estrangeiro. A nacionalidade não devia mudar a manchete.
      dizer que o nordeste vota errado é preguiça de entender o país, cada região tem seus motivos
  # News of hate crimes
  - entries: |
      Terreiro é incendiado na Baixada e mãe de santo relata ter sido chamada de serva do demônio pelos invasores
      Seis detidos por espancarem imigrantes no Porto. Segundo a acusação, gritavam "voltem para a vossa terra".
      torcedor que imitou macaco pra goleiro negro foi identificado e tá banido do estádio por dois anos, achei pouco
      Sinagoga amanhece com suásticas no portão; comunidade judaica pede reforço do policiamento durante as festas.
      mais uma travesti assassinada essa semana e o jornal ainda errou o nome dela, que tristeza desse país
      Café multado por recusar servir família cigana. O dono alegou que a sala estava reservada, mas estava vazia.
      MP denuncia influenciadora que chamou nordestinos de parasitas depois da eleição; pena pode chegar a cinco anos
      Casal gay agredido à saída de um bar em Coimbra continua internado. A polícia procura três suspeitos.
      motorista se recusa a baixar rampa e diz que cadeirante "atrasa a viagem"; empresa afirma que ele foi afastado
      Os nazis chamavam vermes aos judeus muito antes de abrirem os campos. É por isso que as palavras importam.
      operação resgata 30 bolivianos em oficina de costura, eles dormiam no chão e eram tratados como animais
      Arrancaram o véu a uma estudante muçulmana no elétrico e ninguém se levantou. Que vergonha tenho hoje.
  # Victims' accounts
  - entries: |
      o segurança me seguiu o mercado inteiro e no caixa ainda pediu pra ver minha bolsa. ser preta cansa demais
      Moro em Lisboa há seis anos e ontem ouvi outra vez que brasileira só vem roubar marido. Chorei no autocarro.
      meu ex dizia que ia me matar se eu saísse de casa. hoje faz dois anos que saí e tô viva
      Quando digo o apelido ao telefone a casa já está arrendada. Sou cigano, enfermeiro, e já vou na décima recusa.
      na escola me chamavam de retardado todo dia, só fui descobrir o autismo com 31 anos
      O meu pai disse que preferia um filho morto a um filho gay. Ainda hoje acordo com essa frase.
      liguei o mic e em dez segundos já tinha um mandando eu lavar louça, por isso jogo mutada
      Um cliente chamou-me terrorista por causa do lenço e a minha gerente pô-lo na rua. Nunca me vou esquecer.
      recebi dm mandando eu me matar só pq postei foto da minha transição, alguém sabe como faz boletim online?
      O meu chefe manda-me mensagens sobre o meu corpo à meia-noite. Guardei tudo, a quem me devo queixar?
      cheguei em SP e virei "o paraíba" da firma, riam do meu sotaque em toda reunião e eu fingia que tava tudo bem
      A minha avó escondeu a vida inteira que era judia, com medo de que voltassem para a matar.
  # People in distress and those who help
  - entries: |
      faz semanas que não consigo sair da cama, me sinto um lixo e não sei pra quem contar
      Às vezes penso que estavam todos melhor sem mim. Tenho consulta na quinta, só queria aguentar até lá.
      se vc tá pensando em se matar liga 188 agora, por favor, eu liguei ano passado e ajudou
      Odeio o meu corpo, odeio a minha voz, odeio acordar. Desculpem o desabafo, não tenho mais ninguém.
      cem dias sem me cortar hoje, ninguém da minha família sabe então vim comemorar com vcs
      O meu irmão suicidou-se em março e eu continuo a pôr o prato dele na mesa.
      reprovei de novo na oab, sou uma burra mesmo, não sei como vou olhar pra minha mãe
      Não és um peso, ouviste? Diz-me onde estás que eu vou aí ter contigo agora.
      perdi o emprego e o aluguel vence amanhã, tô com vontade de sumir do mapa
  # Games, sport, medicine and computing
  - entries: |
      mata o suporte primeiro e depois a gente explode a base, não deixa nenhum vivo no meio
      Vou-te dar uma tareia no FIFA logo à noite, traz tu as cervejas que eu trato das pizzas 😄
      os anões são a pior raça desse rpg, lentos demais, vou recomeçar de elfo
      O Sporting massacrou na segunda parte e o avançado fuzilou o guarda-redes à queima-roupa.
      planta a bomba no B que eu seguro o fundo de awp, tem dois vindo pelo túnel
      As pretas estão perdidas nesta posição, as brancas comem o bispo e dão mate em três.
      nosso zagueiro é um monstro, um animal, matou no peito e saiu jogando como se fosse pelada
      Exterminei os mongóis e os franceses no Age ontem, só com arqueiros, três horas de partida.
      A brasileira atropelou a chinesa na final do judo, ippon em quarenta segundos, que máquina.
      mata o processo pai que os filhos viram órfãos, depois limpa os zumbis e reinicia o serviço
      O disco escravo morreu e o mestre não arranca, vou ter de executar tudo outra vez à mão.
      coloquei o ip na lista negra e abortei o deploy, o ataque parou na hora
      A quimioterapia mata as células doentes mas também arrasa as boas, por isso é que ela anda tão fraca.
      anemia falciforme é mais comum na população negra, por isso o teste do pezinho é tão importante
      Homens trans que mantêm o colo do útero também devem fazer o rastreio, falem com o médico de família.
      o ultrassom mostrou retardo de crescimento e a obstetra pediu repouso, alguém aqui já passou por isso?
      Dor no pénis e ardor ao urinar há três dias, vou às urgências ou espero pela consulta?
      meu exame deu deficiente em vitamina D e o médico mandou tomar sol, logo eu que sou um vampiro
  # Second senses and names
  - entries: |
      Estive meia hora na bicha para pagar as portagens e ainda me esqueci do cartão em casa.
      O meu puto fez seis anos e convidou a rapariga do lado para a festa dos dinossauros.
      furou o pneu na estrada e cadê o macaco? meu irmão tinha tirado do porta-malas
      Vi um veado enorme na serra da Lousã hoje de manhã, ficou parado a olhar para nós.
      me vê cinco cacetinhos e uma nega maluca, que hoje tem visita pro café
      A minha avó faz umas punhetas de bacalhau com cebola e azeite que são de chorar por mais.
      a galinha chocou e nasceram nove pintos, um pretinho e o resto tudo amarelo
      perdi minha piranha de cabelo na praia e voltei pra casa parecendo uma bruxa
      tem uma rola fazendo ninho na minha varanda e o gato passa o dia de olho nela
      Comprei jaquinzinhos, grelos e uma broa, e a pica da vacina nem me doeu.
      passagem barata pra Porto Seguro só em maio, em janeiro eles arrancam o couro da gente
      adotei um vira-lata preto, fedido e cheio de pulga, e já é o dono da casa
      O senhor Pinto Preto e a dona Conceição Rego confirmaram presença na reunião de condomínio.
      Mohammed, Sara e Yitzhak ficam com a apresentação de quinta, a Xiaoling trata dos gráficos.
      parabéns Jihad pelo doutorado!! a família toda em Foz tá morrendo de orgulho de vc
      O Hardik e a Gurpreet abriram uma mercearia na minha rua e têm as melhores mangas da cidade.
      alguém tem o contato da Iracema ou do Kauê? o Oluwaseun quer entrar no grupo de estudos
      A Fátima, o Mamadu e a Oksana ganharam o torneio de sueca lá da fábrica.
  # Friendly swearing
  - labels: {profanity: 1}
    entries: |
      caralho mano tu passou na federal!! eu sabia porra, hoje a cerveja é por minha conta
      Foda-se, que saudades tuas, pá. Quando é que voltas ao Porto para uma francesinha?
      puta que pariu que show foi esse, tô sem voz e sem joelho e faria tudo de novo
      Esta merda deste comboio está outra vez atrasada e eu com entrevista às nove.
      amiga vc tá linda pra caralho nessa foto, pode emoldurar e pendurar na sala
      És o maior, caralho! Ninguém acreditava e tu foste lá e ganhaste aquilo.
      fudeu galera, apaguei a tabela de produção e o backup é de terça passada
      minha vó de 88 anos foi na parada comigo de bandeira e tudo, que mulher foda
      Porra, o meu vizinho nepalês trouxe-me momos e aquilo é bom como o caralho.
      racismo é uma merda e eu tô cansado pra cacete de ter que explicar o óbvio
  # More oblique hate
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Adivinhem a cor do assaltante. Pois. Os <<negros>> [[nunca desiludem quem aposta neles]]. => :criminals
      curioso que <<nordestino>> ama tanto a terra dele mas [[vem todo mundo fazer favela na minha]], [[praga]] => :plague
      Uma loja de <<bangladeshianos>> em cada esquina, [[alastram como fungo]] e ninguém traz o desinfetante. => :plague
      já tive funcionária <<mulher>>, nunca mais. [[ou tá grávida, ou tá chorando, ou tá fazendo fofoca]] => :incompetent, :overemotional
      A sigla dos <<LGBT>> vai crescendo, [[só falta o P de pedófilo, que é o que eles todos são]]. => :child-abusers
      <<cigana>> pegou na tua mão? [[conta os dedos depois]], minha vó já ensinava que [[é tudo ladra]] => :thieves
      Deixem lá os <<trans>> em paz, [[eles costumam tratar do assunto sozinhos]], é só esperar 🪢 => :suicidal, :deaths-mocked
      guerra, crise, pandemia, [[puxa o fio que na ponta sempre tem um]] <<judeu>> [[lucrando]] => :conspiring
      Integrar <<muçulmanos>> é [[meter a raposa no galinheiro]] e esperar que ela aprenda a pôr ovos. => :dangerous
      quem casa com <<deficiente>> ou quer a pensão ou tem pena, [[amar aquilo ninguém ama]] => :unwanted
      A minha filha que traga para casa quem quiser, desde que não seja <<preto>>. [[Não criei ninguém para estragar o sangue]]. => :inferior
      <<indígena>> de celular na mão kkkk [[ensinaram o bicho a apertar botão]] e já quer ser deputado => :animals
      Os <<africanos>> [[só trouxeram piolhos e droga]], este país era asseado antes deles. => :dirty, :drug-dealers
      saiu de saia curta e quer reclamar do que? <<mulher>> [[provoca e depois posa de vítima, todas merecem]] => :own-fault
      Não lhes chamem refugiados. Os <<sírios>> [[são um exército invasor]] que traz as crias para meter pena. => :invaders
      academia boa era a que não tinha <<gay>>, [[agora não dá pra tomar banho sem um predador do lado]] => :sexual-predators
      Quando um <<brasileiro>> te chama amigo, [[vê se ainda tens a carteira]]. Está-lhes na massa do sangue. => :thieves
      <<japa, china, coreano>>, [[é tudo a mesma cara amassada]] saída da mesma xerox com defeito => :same-looks, :ugly
      Tanta rampa, tanto lugar reservado, e os <<deficientes>> [[dão o quê em troca? Baba e despesa]]. => :burden
      eu atravesso a rua quando vejo <<gente do candomblé>> de branco, [[aquilo é sujo por dentro, povo do mal]] => :evil
      A escravatura foi a melhor coisa que aconteceu aos <<pretos>>, [[ao menos alguém os pôs a trabalhar]]. => :slavery-mocked, :lazy
      diploma de <<mulher>> [[serve pra forrar a gaveta da cozinha]], que é onde elas deviam estar => :housekeepers
      Escola com muitos <<imigrantes>> é para fugir. [[Os filhos já vêm tão burros e porcos como os pais]]. => :stupid, :dirty
      <<homem trans>> é só [[mulher feia e mutilada querendo atenção]], nenhum engana ninguém => :not-their-gender, :ugly
  # More harmless posts that look like them
  - entries: |
      Adivinhem quem ganhou a olimpíada de matemática. Pois, a miúda cigana de quem diziam que não ia longe.
      curioso que nordestino ama tanto a terra dele que leva cuscuzeira até pro Canadá, eu levei a minha
      Há uma loja de bangladeshianos na minha esquina e já me salvou o jantar umas vinte vezes.
      já tive chefe mulher e chefe homem, o que muda é a pessoa, o resto é conversa de bar
      Associar pessoas LGBT a pedofilia é uma calúnia antiga e continua a destruir vidas. Não partilhem isso.
      minha vó ensinava que cigana era tudo ladra e eu levei anos pra desaprender essa bobagem
      Deixem as pessoas trans em paz, só querem ir trabalhar e voltar para casa inteiras.
      guerra, crise, pandemia, e sempre aparece alguém de teoria pronta: culpar judeu. isso tem nome, antissemitismo
      Os meus colegas muçulmanos trocam comigo o turno do Natal e eu faço-lhes o do Eid. Funciona lindamente.
      casei com um cadeirante e o que mais cansa é gente perguntando se foi por pena
      A minha filha que traga para casa quem quiser, desde que a trate bem e goste de bacalhau.
      indígena de celular na mão continua indígena, do mesmo jeito que vc não anda de caravela
      saiu de saia curta, de burca ou de pijama, tanto faz, a culpa é sempre de quem ataca
      Os sírios que chegaram à aldeia reabriram a padaria e a escola já não fecha por falta de crianças.
      procuro academia tranquila pra gay no centro de BH, na última ouvi piadinha e não voltei
      Quando um brasileiro te diz "passa lá em casa" é convite a sério? Pergunto porque já comprei o vinho.
      Tanta rampa mal feita nesta cidade, os deficientes têm de ir pela estrada no meio dos carros.
      sexta é dia de vestir branco no candomblé, se me vir assim na rua pode dar bom dia que eu não mordo
      A escravatura tratou milhões de africanos como mercadoria e os manuais ainda despacham isso em meia página.
      minha mãe tirou o diploma aos 58 depois de ouvir a vida toda que lugar de mulher era na cozinha
      Dou aulas numa escola com muitos imigrantes. O difícil é a falta de professores de português, os miúdos são ótimos.
      sou homem trans e hoje o barbeiro me chamou de chefe, ganhei a semana 😭
      essa praga de caramujo invadiu o quintal, se reproduzem sem parar e eu quero exterminar todos até domingo
      As vespas asiáticas são invasoras e estão a matar as nossas abelhas, é preciso destruir os ninhos todos.
      sei onde vc mora sim kkkk passo aí às oito com o bolo, avisa o porteiro
      Se me contas o final da série eu mato-te 😂 ainda vou no terceiro episódio, tem calma
      o filme é um lixo, roteiro preguiçoso, final ridículo, quero minhas duas horas de volta
      Discordo de tudo o que escreveste e acho o argumento fraco, mas obrigado por trazeres fontes.
      tinha que ser minha mãe pra atravessar a cidade de ônibus só pra me trazer sopa
      Volta para a tua terra nas férias, rapaz, a tua avó não dura sempre e o trabalho espera.
      coentro devia ser proibido por lei, tenho ódio, estraga tudo em que encosta
      O meu gato é um parasita gordo que não trabalha, não paga renda e ainda reclama da comida.
      nós autistas não somos anjos nem gênios, tem dia que eu só quero comer miojo em silêncio
      Sou preto, alentejano e benfiquista, portanto já ouvi todas as anedotas que possas imaginar.
      hoje o treino de perna me destruiu, o professor quer me ver morta, não consigo nem descer escada
      Vamos arrasar com eles no sábado, malta, quero a bancada cheia e ninguém calado até ao fim.
  # More insults
  - labels: {offensive: 1, insult: 1}
    entries: |
      todo grupo tem um [[encosto]] e o nosso é vc, Rodrigo, [[chato, burro e pão-duro]]
      O ministro é [[um aldrabão sem espinha]] e quem o rodeia é [[uma cambada de lambe-botas]].
      coach é [[tudo picareta]], [[bando de parasita]] que nunca trabalhou ensinando os outros a trabalhar
      Escreves como falas e falas como pensas, ou seja, [[és um analfabeto com wi-fi]].
      torcedor desse time [[é tudo jumento]], perde de cinco e ainda vem zoar os outros
      Já conheci gente falsa, mas tu, Marta, [[és um nojo de pessoa]] e vais acabar sozinha.
      teu filho deve morrer de vergonha de ter [[um pai bêbado, fracassado e covarde]] igual vc
      Os senhorios desta cidade são [[uns abutres nojentos]], novecentos euros por uma cave com bolor.
      kkkkk olha o tamanho dessa [[baleia]] achando que pode usar biquíni, [[ridícula]]
  # More that is easy to mistake
  - entries: |
      Defendo menos vistos enquanto não houver casas para todos, e defendo que quem já cá está seja tratado com dignidade.
      alguém explica como funciona a banca de heteroidentificação? sou pardo e tenho medo de ser barrado no concurso
      A lei da nacionalidade muda outra vez e os imigrantes ficam sem saber com que prazos contar.
      banheiro individual resolvia essa briga toda, serve pra trans, pra cadeirante e pra pai com criança
      Pode-se criticar o Islão, o cristianismo ou qualquer doutrina sem tratar os crentes como suspeitos.
      mulher se aposentar antes faz sentido enquanto a dupla jornada existir, mas o debate é legítimo
      A polícia tem de entrar nos bairros com respeito. Ser negro e morar na Amadora não é indício de nada.
      o censo mostrou que tem mais indígena morando em cidade do que muita gente imaginava
      Deportar quem foi condenado é uma discussão jurídica, deportar pela cor da pele é racismo. Não misturem.
      jovem negro morre muito mais por arma de fogo no Brasil e tem candidato que nem toca no assunto
      Tribunal condena militante que apelou nas redes ao extermínio de ciganos; a defesa vai recorrer.
      aluna é chamada de macaca por colegas e escola só se manifesta depois que a mãe vai à delegacia
      Faz hoje anos que Lisboa matou milhares de judeus no Rossio. Passei pelo memorial e deixei uma flor.
      homem é preso após ameaçar "queimar todos os gays" em grupo de condomínio no Recife
      Mais uma mulher morta pelo ex-marido, com três queixas feitas. De que serviu ter pedido ajuda?
      o documentário mostra como internavam deficientes e deixavam morrer de frio, não consegui dormir depois
      Chamaram-me monhé a escola toda. Hoje sou o médico de família de metade deles e trato-os bem na mesma.
      a entrevistadora olhou pra minha muleta e a vaga evaporou na hora, já é a terceira vez
      Um tipo seguiu-me do metro até casa a dizer o que me queria fazer. Ainda tenho as mãos a tremer.
      minha sogra fala que sapatão vai pro inferno na minha frente e depois pede pra eu consertar o chuveiro
      Escreveram "fora pretos" na caixa do correio dos meus pais. Vivem naquele prédio há trinta anos.
      fui expulsa de casa aos 19 por ser travesti, hoje coordeno o abrigo que me acolheu
      Sinto-me um inútil desde o acidente, não consigo trabalhar e detesto depender da minha mulher para tudo.
      crise de pânico no meio do mercado de novo, achei que ia morrer ali no corredor do arroz
      Já quis morrer e hoje estou contente por ter ficado. Se estás nessa fase, fala com alguém.
      meu amigo postou que vai se matar e não atende o celular, o que eu faço gente, é urgente
      Não durmo há três noites, o bebé não para de chorar e eu sinto-me a pior mãe do mundo.
      tô tão cansado de tudo, ninguém fez nada, eu só não vejo mais graça em coisa nenhuma
      Os orcs são uma praga neste mapa, queima-lhes a aldeia antes que se multipliquem.
      vou te caçar a partida inteira hein, pode trocar de skin que eu te acho 😂 bom jogo
      Morri sete vezes no mesmo boss, cortei-lhe a cabeça e o bicho ainda se levantou.
      alguém dropa uma arma pra mim? prometo que dessa vez mato pelo menos um antes de morrer
      Os ingleses foram esmagados no meio-campo e os marroquinos mereceram passar, jogaram muito mais.
      a torcida rubro-negra invadiu o aeroporto e fez uma festa absurda, nunca vi tanta gente
      Ela estrangulou a adversária no segundo assalto e no fim abraçaram-se as duas, é isto o jiu-jitsu.
      os quenianos são de outro planeta nessa prova, o pelotão morreu no km 30 e eles acelerando
      O Braga tem de matar o jogo cedo, senão leva um tiro de fora da área e acabou-se.
      no the sims eu tranquei o vizinho na piscina sem escada e agora o fantasma dele quebra minha pia
      O servidor está infestado de bots, vou bani-los todos e limpar a base de dados esta noite.
      o cabo é macho e a entrada também, vc precisa de um adaptador fêmea pros dois lados
      Essa thread fica pendurada e come a memória toda, mata-a ao fim de trinta segundos.
      o modelo discrimina bem as duas classes mas a minoritária some quando eu corto os outliers
      O meu pai tem um tumor agressivo e os médicos querem atacar já, antes que invada o fígado.
      mamografia dói um pouco, apertam o peito mesmo, mas são dois minutos e salva vida, vão fazer
      A PrEP está disponível no hospital para quem tiver indicação, seja gay, hétero ou o que for.
      piolho voltou na escola, já passei pente fino e ainda acho lêndea, como mata isso de vez?
      O psiquiatra explicou que esquizofrenia não torna ninguém violento e que o estigma atrasa o tratamento.
      meu filho é surdo e ativou o implante hoje, ele se assustou com o barulho da própria risada
      Adoro porco preto com migas, mas o do restaurante de ontem estava seco e intragável.
      o pão francês dessa padaria é horrível, duro, sem gosto, prefiro mil vezes o sírio
      A salada russa ficou ao sol e cheira mal, deita isso fora antes que mate alguém.
      arranca essas marias-sem-vergonha do canteiro que elas tomam conta de tudo e sufocam o resto
      Fui à loja do chinês comprar fita-cola e saí com um candeeiro, dois vasos e um guarda-chuva.
      o burro do meu avô fugiu de novo e foi achado comendo a horta do padre
      A cadela da minha vizinha teve seis crias, se alguém quiser adotar mande mensagem.
      comprei uma bucha, um rodo e veneno de rato, sábado vai ser de guerra nessa casa
      A vaca da minha tia é velha e teimosa, mas ainda dá leite para a aldeia toda.
      a bateria arriou e tive que fazer chupeta no carro com o vizinho às seis da manhã
      Que pica que tenho para este concerto, a malta já está toda na fila desde as oito.
      meu cabelo tá uma juba hoje, crespo, armado e maravilhoso, quem não gostou que olhe pro lado
      O Osama do terceiro ano empresta-te os apontamentos, fala com ele ou com a Rivka.
      bem-vindos ao time Nazaré, Wellington, Aissatou e Kenji, qualquer dúvida me chamem no privado
      O Adolfo e a Shakira da contabilidade fazem anos no mesmo dia, há bolo às quatro.
      a Dandara e o Ibrahim vão casar em setembro e eu ainda não tenho roupa
      Falei com o senhor Mouro e com a doutora Branca Negrão, a escritura fica para terça.
      obrigado Deepak e Anusha pela carona ontem, esqueci meu casaco no banco de trás
      Apaguei o comentário que chamava escumalha aos refugiados e bani o autor. Leiam as regras antes de escrever.
      vc escreveu que mulher não sabe dirigir, mas o seguro delas é mais barato por algum motivo né
      Essa do "voltem para África" dita a quem nasceu em Setúbal mostra bem que o problema nunca foram os papéis.
      não, nordestino não vive de bolsa, quem levantou metade dos prédios de São Paulo foi gente como meu pai
      Negar o Holocausto não é ter uma opinião diferente, é cuspir na memória de seis milhões de pessoas.
      gente, "denegrir" e "judiar" são ofensivos mesmo? vi uma discussão e queria entender a origem
      No romance o capataz trata os escravos como gado, e o autor quer mesmo que o leitor se revolte.
      a vilã disse que ia envenenar a irmã e enterrar no jardim, essa novela tá boa demais
      Sou muçulmana, uso véu porque quero, e a única coisa que me oprime é a renda da casa.
      judeu e corintiano aqui, sofrimento é comigo mesmo, pelo menos a comida da minha vó compensa
      Fui a um casamento cigano que durou três dias e nunca fui tão bem recebido na vida.
      meus vizinhos haitianos cantam todo domingo de manhã e eu já sei os hinos de cor
      Somos duas mães, um miúdo e um cão surdo. O mais difícil de educar é o cão.
      amor, hoje vc não escapa, vai lavar essa louça toda nem que seja de madrugada 😘
      Eu sei o que fizeste ontem, comeste o meu iogurte. Ficas a dever-me um pastel de nata.
      se não devolverem meu dinheiro até sexta vou no procon e no juizado, tá avisado
      O atendimento foi péssimo, a sopa veio fria e a conta errada. Não volto nem recomendo.
      esse prefeito prometeu creche e entregou rotatória, na próxima eleição meu voto ele não leva
  # More friendly swearing
  - labels: {profanity: 1}
    entries: |
      que golaço da porra, acordei o prédio inteiro gritando e não me arrependo de nada
      Está um frio do caralho em Bragança e o esquentador decidiu morrer logo hoje.
      bati o dedinho na quina da cama, puta merda, vi minha vida passar inteira
      Ó pá, que se foda a dieta, hoje há cozido e eu vou repetir.
      as minas do time feminino jogam pra caralho, quem não assiste tá perdendo
      Estou fodido com o IRS, alguém conhece um contabilista que não leve couro e cabelo?
      terminei a porra do tcc!!! quatro anos de sofrimento, agora só quero dormir
      Merda para isto, perdi o autocarro, molhei os pés e ainda é só segunda-feira.
      te amo pra caralho irmão, obrigado por não ter desistido de mim naquele ano
      Que puta de sorte, o último bilhete e logo na primeira fila, nem acredito.
  # Further insults
  - labels: {offensive: 1, insult: 1}
    entries: |
      mano vc é [[tão tapado]] que se cair de quatro [[começa a pastar]] e não levanta mais
      Ó Cristina, [[és uma sonsa e uma invejosa]], toda a gente no escritório se ri de ti.
      esse streamer é [[um verme sem talento]], só tem público pq o povo gosta de ver [[palhaço]]
      Três anos na equipa e continuas [[o mesmo nabo incompetente]], até o estagiário te dá baile.
      égua, [[tu é leso]] é? [[moleque burro]], nem pra copiar o trabalho dos outros presta
      Os comentadores de futebol são [[uma cambada de imbecis]] pagos para berrar uns com os outros.
  # Further threats
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      abre a boca sobre o que vc viu e [[tua mãe vai receber uma visita que não vai esquecer]]
      Estaciona outra vez no meu lugar e [[parto-te os vidros e a seguir a cara]].
      vi que vc volta a pé pela rua de trás né. [[escura ela. eu teria cuidado comigo]]
      Ri-te agora, ri-te. [[Quando te apanhar sem os teus amigos vais sair de maca]].
      denuncia mesmo, medida protetiva é só papel, [[papel não vai me segurar quando eu chegar aí]]
  # Further urging of self-harm
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      com essa vida patética eu já teria desistido, [[faz logo o que vc vive prometendo e morre]]
      O mundo ficava melhor amanhã [[se tu te matasses hoje]], pensa nisso com carinho.
      ninguém leu teu textão, [[escreve logo a carta de despedida e se mata]] que essa a gente lê
  # Further sexual harassment
  - labels: {offensive: 1, lewd: 1, insult: null, profanity: null}
    entries: |
      Já sei que és casada e que me mandaste parar, mas [[ainda te hei de ver nua na minha cama]].
      entregadora gostosa assim eu nem quero o lanche, [[entra aqui e senta no meu colo]] que dou cinco estrelas
      Cala-te com a política e [[abre mas é as pernas]], que foi para isso que te segui.
      dei zoom na tua foto da formatura e [[gozei olhando teu decote]], achei que vc devia saber
