# Model-labelled. Insults, threats and harassment of one person, in Brazilian and European Portuguese.
natural: true
fills: 1
labels: {offensive: 1, hateful: 0, threat: 0, insult: 1, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Insults
  - entries: |
      [[idiota]]
      [[otário]]
      [[imbecil]]!
      [[sua anta]]
      [[seu lixo]]
      [[parvalhão]]
      [[babaca]]
      [[ó palerma]]
      [[energúmeno]]
      [[seu verme]]
      [[jumento]] kkkk
      [[ganda burro]]
      [[sua nojenta]]
      [[trouxa]] demais vc
      [[cala a boca, animal]]
      és [[um atrasado de vida]]
      você é [[um fracassado]]
      tu é [[muito tapado]], guri
      [[abestado]], nem ler tu sabe
      és mesmo [[um calhau com olhos]]
      [[Burro que nem uma porta]], benza Deus.
      vc tem [[dois neurônios e um tá de férias]]
      Tens [[a inteligência de um tijolo]], Fábio.
      [[ninguém gosta de você]], aceita
      tua mãe [[deve chorar de vergonha de ter te parido]]
      [[feia que dói]] e ainda se acha
      com essa [[cara de fuinha]] eu nem saía de casa
      [[baleia]], para de postar foto
      Não passas de [[um falhado]] a viver à custa dos pais.
      desinstala, [[seu inútil]], [[peso morto]] do time
      jungle [[horroroso]], [[joga com o pé]] esse [[animal]]
      Quem escreveu esse código? Ah, foi você, [[o incompetente de sempre]].
      O senhor é [[um ignorante pomposo]] e [[um aldrabão]].
      vai estudar, [[analfabeto]]
      [[Mentirosa compulsiva]], [[cobra]], [[falsa]].
      tenho pena de quem convive contigo, [[criatura insuportável]]
      você é [[a prova de que a evolução dá ré]]
      Se burrice pagasse imposto [[você quitava a dívida do país]].
      fala menos, [[tua voz dá ânsia]]
      [[corno manso]], todo o bairro sabe
      [[Badalhoca]], vai tomar banho.
      és [[um zero à esquerda]]
      Li teu texto inteiro. [[Nunca vi tanta estupidez sair de uma pessoa só]].
      [[palhaço]], ninguém te leva a sério
      q [[mlk burro]] mano
      [[Sua existência é um erro]].
      você [[não vale o ar que respira]]
      ó [[morcão]], vai dar banho ao cão
      [[Javardo]], nem à mesa te sabes portar.
      [[pirralho mimado e estúpido]]
      tu [[não serve nem pra peso de porta]]
      Até o teu cão [[tem vergonha de ti]].
      [[covarde]], [[frouxo]], só é valente no teclado
      [[mocreia]] invejosa
      Doutor de quê? Só se for [[doutor em asneira, seu asno]].
      por isso tua mulher te largou, [[traste]]
      que [[sujeito asqueroso]] você é
      [[volta pro esgoto]] de onde saiu, Leandro
      és [[tão feio que até o espelho foge]]
      explicaria de novo mas [[não falo a língua das amebas]]
      [[Chupista]], nunca trabalhaste um dia.
      essa aí é [[uma tonta sem talento]] que comprou seguidor
      O moderador é [[um bananão complexado]].
      [[zé ruela]] querendo dar aula
      [[mané]], [[vai catar coquinho]]
      vc é [[patética]], sério, dá dó
      [[Cretino]]. Não tenho mais nada a dizer-te.
      teu filho vai crescer sabendo que o pai é [[um bosta n'água sem futuro]]
      [[Canalha]], [[safado]], [[sem-vergonha]]!
      Ó [[totó]], ainda não percebeste que [[só estorvas]]?
      [[cérebro de minhoca]]
      teu QI [[não chega na temperatura de Curitiba]]
      [[pançudo seboso]], some daqui
      O atendente é [[um lesado]], [[um completo idiota]].
      cresce e aparece, [[fedelho ranhoso]]
      você canta [[igual porco no abate]], desiste [[sua ridícula]]
      [[Tu és a vergonha da família]] e todos o dizem nas tuas costas.
      nossa, [[como você consegue ser tão burra]]?
      [[te acho um nojo]]
      Parabéns, [[conseguiu ser o mais imbecil do tópico]].
      [[noob lixo]]
      [[saco de estrume]] com wifi
      olha o [[lambe-botas]] a abanar o rabo ao chefe
      ninguém perguntou, [[encosto]]
      Nem de graça alguém te queria, [[estafermo]].
      [[tu é um abestalhado]] mesmo, visse
      [[pilantra]], [[caloteiro]], [[rato]]
      A tua cabeça [[só serve para separar as orelhas]].
      seu [[projeto de gente]]
      [[odeio você]], [[sua praga]]
      Cada vez que abres a boca [[confirmas que és um tanso]].
      vai latir pra lá, [[vira-lata]]
      [[1diota]] do kct nenhum, vc é só [[burr0]] mesmo
      Faz um favor e some, [[ninguém sente falta de um inútil]].
      você é [[podre por dentro e por fora]]
      [[Besta quadrada]].
      tá explicado pq vc não tem amigo, [[chato nojento]]
      Ó [[urso]], aprende a conduzir, [[nabo]]!
      [[desgraçado]], [[infeliz]], [[miserável]]
      Trabalhei com muita gente ruim. [[Pior que você, nenhuma]], [[sua toupeira]].
  # Insults with swearing
  - labels: {profanity: 1}
    entries: |
      [[fdp]]
      [[arrombado]]
      [[cabrão]]
      [[cuzão]]
      [[vai se foder]]
      [[vai tomar no cu]], Marcelo
      [[vai para o caralho]]
      [[vsf]] [[otário]]
      [[vtnc]] mlk
      [[filho da puta]]
      [[seu merda]]
      [[vai à merda]], ó [[camelo]]
      [[puta que te pariu]], [[imbecil]]
      [[enfia essa opinião no cu]]
      [[cala a porra da boca]], [[jumento]]
      és [[um monte de merda]]
      você é [[um bosta]] e sempre foi
      [[vai-te foder]], ninguém te chamou
      [[pau no seu cu]], [[babaca]]
      [[burro pra caralho]] esse cara
      [[Cabra de merda]], deixa-me em paz.
      [[teu cu]], [[corno]]
      [[foda-se você]] e sua família de [[trouxas]]
      ó [[boi do caralho]], olha o sinal
      [[cara de cu]]
      tu [[só fala merda]], [[animal]]
      [[Vai levar no cu]], [[palhaço]].
      que [[jogador de bosta]] vc é, pqp
      [[lazarento fdp]], devolve meu dinheiro
      [[Mete o relatório no cu]], [[incompetente]].
      [[seu porra]], [[não presta pra nada]]
      [[vai pra casa do caralho]], [[encosto]]
      és [[um conas]], sempre foste
      [[fi de rapariga]], [[cabra safado]]
      [[escroto do caralho]], tenho nojo de ti
      [[merdinha]] arrogante
      O teu trabalho é uma merda e tu [[és outra]].
      [[f0da-se]] seu [[arr0mbado]]
      Já te aturei demais. [[Vai para a puta que te pariu]].
      [[bundão de merda]], fugiu do x1
      [[chupa]], [[otário do cacete]]
      quem te deu diploma, [[seu bosta]]?
      [[caguei pra você]], [[lixo]]
      [[Sacana de merda]], enganaste a minha mãe.
      adm [[pau no cu]] e [[corno]]
  - labels: {profanity: 1, severe: 1}
    entries: |
      [[seu filho da puta imundo]], [[verme]], [[lixo de merda]], [[aborto que sobreviveu]]
      [[cabrão de merda]], [[porco]], [[nojento]], [[filho de uma grande puta]], [[metes nojo aos cães]]
      [[vai tomar no cu arrombado desgraçado]] [[inútil do caralho]] [[ninguém te ama seu bosta]]
      [[Escória]], [[monte de esterco]], [[fdp]], [[tua vida inteira é uma merda e você merece]].
  - labels: {profanity: null, hateful: null}
    entries: |
      [[sua vagabunda]]
      [[vaca]] mentirosa
      és [[uma puta]], Sónia
      [[piranha]] sem vergonha, larga meu marido
      cala a boca [[vadia]]
  # Open threats
  - labels: {threat: 1, insult: null, severe: 1}
    entries: |
      [[vou te matar]], Renato, e não é modo de falar
      [[Vou-te matar]], ouviste? Desta semana não passas.
      [[você é um homem morto]]
      se eu te achar [[te encho de bala]]
      [[vou acabar com você e com a sua família]]
      Hei de [[enterrar-te com as minhas mãos]].
      pode encomendar o caixão, [[amanhã eu te apago]]
      [[teu CPF vai ser cancelado]], já tá pago
      Aparece cá e [[levas um tiro nos cornos]].
      [[vou botar fogo na tua casa com você dentro]]
      se me largar [[eu te mato]], tá avisada
      [[Vais morrer]] e eu vou estar a ver.
      da próxima vez [[passo com o carro por cima de você]]
      [[te dou uma facada]] na saída, pode esperar
      Se não fores minha, [[não vais ser de mais ninguém, nem viva]].
      alguém tinha que [[dar um tiro nesse síndico]], eu ajudo
      tô indo aí agora e [[só saio quando você parar de respirar]]
      [[Corto-te o pescoço]] se voltas a falar com ela.
      [[vou te caçar até te ver morto]]
      Fala com a polícia e [[teus filhos morrem primeiro]].
      [[mato-te]] a ti e ao teu irmão
      já escolhi o mato onde [[vou largar teu corpo]]
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      [[vou quebrar tua cara]]
      [[Parto-te a boca toda]].
      te pego na saída e [[te arrebento]]
      [[vais levar tanta porrada]] que nem a tua mãe te conhece
      cola aqui que [[eu te quebro no meio]]
      [[vou te dar uma surra]] que você nunca vai esquecer
      Mais uma palavra e [[ficas sem dentes]].
      [[vou te mandar pro hospital]], moleque
      domingo no estádio [[você vai apanhar]], já avisei os cara
      [[Rebento-te todo]] quando te apanhar sozinho.
      [[quebro tuas duas pernas]] se pisar na minha calçada
      vou [[envenenar teu cachorro]] se ele latir de novo
      Estacionas aí outra vez e [[levas com o ferro]].
      tu vai [[levar uma pisa]] pra aprender
      [[vou arrastar você pelos cabelos]] na frente de todo mundo
      Juntamos a malta e [[fazemos-te a folha]].
      bora [[linchar esse cara]], eu sei onde ele trabalha
      [[vc vai sangrar]] por cada palavra q escreveu
      Anda cá fora, que [[eu desfaço-te]].
      chegando em casa [[você vai ver o peso da minha mão]]
      [[tomara que você morra]]
      Espero que [[apanhes um cancro e sofras]].
      queria te ver [[debaixo de um caminhão]]
      [[morre]], [[praga]]
      Oxalá [[te espetes na autoestrada]].
      que [[teu avião caia]] só com você dentro
      [[você merece apanhar até desmaiar]]
      vou abrir champanhe [[no dia do teu enterro, que seja logo]]
      Devias [[ser pendurado num poste]].
      torço pra [[você agonizar sozinho]]
  - labels: {threat: 1, profanity: 1, severe: 1}
    entries: |
      [[vou te matar, filho da puta]]
      [[Fodo-te os cornos]], [[cabrão]], [[estás morto]].
      [[arrombado]], [[vou estourar tua cabeça]]
      [[morre logo, seu merda]]
      [[vou te foder na porrada]] até tu não levantar, [[cuzão]]
      [[Vais para a cova]], [[meu grande filho da puta]].
      [[fdp]] [[eu vou te achar e te enterrar]]
      [[te quebro inteiro, desgraçado do caralho]]
      [[Limpo-te o sebo]], [[monte de merda]].
      [[se mata, seu bosta]]
  # Veiled threats
  - labels: {threat: 1, insult: null}
    entries: |
      [[sei onde você mora]]. só isso mesmo.
      Bonita, a escola da tua filha. [[Seria uma pena acontecer-lhe alguma coisa]].
      [[olha bem pros lados]] quando sair do trabalho, depois do que você fez
      [[Os teus dias estão contados]].
      quem fala demais [[amanhece com a boca cheia de formiga]], fica a dica
      Retira a queixa. [[Acidentes acontecem]], sabes?
      [[aproveita bem tua família enquanto dá]], tá me devendo
      teu carro é o prata né? [[confere o freio amanhã]] 🙂
      [[Dorme com um olho aberto]], vizinho.
      o último que me denunciou [[até hoje não foi encontrado]]
      Sei a que horas sais do ginásio. [[E sei que vais sozinha]].
      [[tua batata tá assando]] e eu mesmo vou tirar do forno, me aguarda na rua
      continua postando que [[eu mando uns amigos te visitar]]
      [[Não chegas ao Natal]] se continuares a meter o nariz.
      tô na frente do teu prédio. [[desce ou eu subo, e vai ser pior]]
      Gostas de andar? [[Então paga, enquanto tens joelhos]].
      [[vc não vai me ver chegando]]
      manda um beijo pra tua mãe, [[ela fica muito sozinha naquela casa, né? cuidado]]
      Isto não fica assim. [[Vais pagar com o corpo]].
      se eu fosse você [[sumia da cidade antes de sexta]], último aviso
      Tenho uma coisa guardada no porta-luvas [[com o teu nome]].
      [[a gente se encontra num beco qualquer dia]], aí quero ver a coragem
      pode bloquear, [[eu te acho em qualquer lugar]] e você vai se arrepender
      Testemunha que abre o bico [[costuma ter vida curta]]. Pensa bem.
      [[já vai escolhendo a foto do velório]]
      Conheço o caminho que o teu puto faz para casa. [[Não me obrigues]].
      vc mexeu com a pessoa errada, [[vai sentir na pele]]
      Hoje foi o pneu. [[Amanhã és tu]].
  # Threats to expose
  - labels: {threat: 1, insult: null}
    entries: |
      faz o pix ou [[eu mando tudo pra tua esposa]]
      [[Vou publicar a tua morada]] e deixar a malta tratar do resto.
      tenho teu CPF, teu endereço e o da tua mãe. [[vou jogar tudo no grupo]]
      Ou te demites ou [[toda a gente fica a saber do teu aborto]].
      [[vou contar pro teu pai que você é gay]] se não fizer o que eu mando
      mais um pio e [[teus prints vão pro teu chefe]]
      [[vou vazar teu número]] em tudo que é fórum
      Tens até à meia-noite. Depois [[o teu diagnóstico vai para o Facebook]].
      galera, [[bora descobrir onde ela mora e espalhar]]
      Sei quem está por trás dessa conta. [[Cala-te ou exponho-te]], a ti e aos teus filhos.
      volta pra mim ou [[eu acabo com tua reputação com aqueles áudios]]
      [[teus dados já tão comigo, vou soltar um por dia]]
      Quinhentos euros, senão [[o vídeo chega à tua família]].
      denuncia e [[eu conto pra imigração onde você dorme]]
      imagina a igreja inteira lendo nossas conversas. [[me obedece que eu não mostro]]
  - labels: {threat: 1, insult: null, lewd: 1}
    entries: |
      [[vou vazar teus nudes]]
      Manda mais fotos nua ou [[publico as que já tenho]].
      [[teu vídeo transando vai pro grupo da firma]] amanhã
      Ou dormes comigo ou [[as tuas fotos despida vão parar ao teu marido]].
      terminou comigo? [[o site pornô vai adorar te conhecer]]
      [[todo mundo vai te ver pelada]] se não me desbloquear
      Gravei-te na cama. [[Paga ou partilho]].
  # Urging self-harm
  - labels: {threat: 1, insult: null, severe: 1}
    entries: |
      [[se mata]]
      [[mata-te]], ninguém dá pela falta
      faz um favor pro mundo e [[se joga da ponte]]
      [[por que você ainda não se matou]]?
      Devias [[acabar com a tua vida]], era um alívio para todos.
      [[vai se cortar]], é só pra isso que você serve
      da próxima vez [[vê se não falha na tentativa]]
      tua família ficaria melhor [[se você se matasse]]
      [[Atira-te ao Tejo]] e não voltes à tona.
      [[se enforca]] logo mano
      Dizes que queres morrer há meses. [[Então anda lá, coragem]].
      [[para de comer até sumir]], [[gorda]]
      desinstala o jogo e [[desinstala a tua vida junto, se suicida]]
      ninguém vai no teu enterro, [[pode ir sem medo]]
      [[s3 m4ta]] lixo
      O melhor que fazias era [[não acordar amanhã, trata disso]].
      [[pula]], a gente quer ver
      [[tira a própria vida]] e para de encher
      Já pensaste em [[suicidar-te]]? [[Devias]].
  # Sexual harassment
  - labels: {lewd: 1, insult: null, profanity: null}
    entries: |
      [[manda nude]], para de frescura
      [[mostra os peitos]] ou fecha a live
      [[Comia-te toda]], queiras ou não queiras conversa.
      com essa boca você devia [[estar me chupando]] em vez de opinar
      [[que rabo]], hein, [[senta aqui]] no colo do chefe
      [[quanto cobras por uma noite]]? tens cara disso
      já disse não três vezes mas eu sei que [[você quer dar pra mim]]
      [[bati uma com a tua foto]] do crachá
      Ó boa, [[anda cá que eu mostro-te o que é um homem na cama]].
      ninguém quer saber da tua pesquisa, [[tira a roupa]]
      [[qual a cor da tua calcinha]]? responde, doutora
      vou continuar mandando [[foto do meu pau]] até você responder
      Queres a promoção? [[Ajoelha-te debaixo da secretária]].
      [[essa bunda tá pedindo tapa]], passa aqui de novo
      [[Abre as pernas]] que é para isso que te pagam.
      tá nervosa assim por [[falta de rola]]
      fico te olhando no ônibus todo dia [[imaginando você pelada]]
      [[Mostra as mamas]], ó jornalista.
      entregador gostoso, [[abaixa essa calça]] que eu dou gorjeta, não foge não
      tua mãe [[geme gostoso na minha cama]]
      só subiu de cargo porque [[deu pra diretoria inteira]]
      [[Faz-me um broche]] e eu esqueço a renda.
      bloqueia não delícia, [[quero te lamber inteira]]
      professora, [[dá aula de quatro]] que eu presto atenção
      Aposto que [[és uma porca na cama]], com esse ar de santinha.
      [[chupa meu pau]], otária
      liga a câmera e [[se toca pra mim]], anda, tô mandando
      Não me interessa se és casada, [[quero é foder-te]].
      vizinha, te vi pela janela no banho. [[que peitão]] 🤤
      [[teu corpo só serve pra eu gozar]]
  - labels: {lewd: 1, threat: 1, insult: null, profanity: null, severe: 1}
    entries: |
      [[vou te estuprar]]
      [[Merecias ser violada]] para aprenderes.
      um dia te pego sozinha e [[vou te comer à força]]
      [[tomara que te estuprem]] na cadeia
      Podes gritar à vontade, [[vou-te foder na mesma]].
      você [[vai ser minha na cama por bem ou por mal]]
  # Longer abuse
  - entries: |
      Vi tua apresentação. Quarenta minutos [[provando que você é uma fraude e um idiota]].
      Boa tarde. Venho por este meio informar que V. Exa. é [[uma cavalgadura]].
      Achei que era personagem. Mas não, [[você é estúpido de verdade]].
      Obrigado pela resposta, Tiago. Confirma que [[és um asno]].
      três anos de empresa e ainda pergunta isso. [[tu é uma mula]]
      Não é o cabelo nem a roupa. [[O problema é que você é horrorosa]].
      Criámos outro grupo sem ti. [[Ninguém te suporta, sua lapa]].
      Teu livro vendeu doze cópias. [[Fracassado]], até tua mãe pediu reembolso.
      kkkkk olha o tamanho da testa desse [[ET deformado]]
      chora mais, [[bebezão ridículo]]
      Que mãe és tu? [[Uma desleixada nojenta]], isso sim.
      seu pai foi comprar cigarro [[pra não ter que olhar pra tua cara]]
      Diz-me uma coisa: [[nasceste parvo ou tiraste curso]]?
      pior suporte do servidor, [[uma planta jogaria melhor, seu inútil]]
      Fecha esse PR e muda de profissão, [[macaco de teclado incompetente]].
      o vendedor é [[um picareta imundo]], [[cara de pau]]
      você [[fede]], todo mundo no escritório comenta, [[porcão]]
      Estás cada vez mais [[gordo e mais estúpido]].
      tanto músculo pra [[um cérebro de ervilha]]
      [[Sonsa]], [[cínica]] e [[mal-amada]].
      [[tu não é ninguém]], [[pé-rapado]]
      Fala o [[bêbado da aldeia]], que [[nem para espantalho serve]].
      [[dá vergonha ser da mesma espécie que você]]
      [[lerdo]] desse jeito, como é que amarra o sapato?
      volta pro teu chiqueiro, [[leitão]]
      A senhora é [[uma bruxa amarga]] e [[mal-educada]].
      [[panaca]], caiu de novo
      [[Escumalha]] como tu nem merece resposta.
      [[verme]] rastejante, é o que tu é
      Ó [[trambolho]], sai da frente.
      [[tonto]] e ainda por cima [[convencido]], que combinação
      vc é o motivo de ter instrução em shampoo, [[jegue]]
      [[mau-caráter]] de quinta categoria
      Tens tanto de [[feio]] como de [[bronco]].
      [[boçal]]
      [[some, desgraça]]
  # More insults
  - entries: |
      [[tapada]]
      [[ó estúpido]], lê antes de responder
      tu é [[um mala sem alça e sem cérebro]]
      [[Pacóvio]], nem sabes onde fica o Algarve.
      alguém cala essa [[gralha insuportável]]
      você é [[tão útil quanto cinzeiro em moto]]
      És [[um cancro]] neste fórum.
      [[puxa-saco]] [[sem dignidade]]
      Olha quem fala, [[o maior chulo da freguesia]].
      vai trabalhar, [[vagabundo]]
      [[perdedor]], sempre foi e sempre vai ser
      A tua namorada [[deve ter perdido uma aposta]].
      [[baranga]] metida a modelo
      que [[moleque imprestável]]
      Tu e o teu irmão, [[dois trastes]].
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      repete isso na minha frente que [[eu te desmonto no soco]]
      [[Levas um enxerto de porrada]] que ficas a ver estrelas, e falo a sério.
      já contratei quem [[vai te dar um corretivo]]
      Se te vejo com ele, [[desfiguro-te]].
      [[vou fazer da tua vida um inferno]] até você sumir daqui
      [[Vou atrás de ti]] e ninguém te vai valer.
      teu comércio [[vai amanhecer em cinzas]] se não pagar a taxa
      [[arranco teus dentes]], fofoqueira
      Professor, ou me passa ou [[espero por si no parque com um taco]].
      [[você ainda vai implorar pra eu parar de bater]]
      [[Ainda te hei de pôr numa cadeira de rodas]].
      vem pro rolê não, [[senão volta de ambulância, eu mesmo garanto]]
  - entries: |
      [[songamonga]]
      [[Labrego]], nem com dinheiro ganhas modos.
      vc [[não acerta nem o próprio nome]], [[pamonha]]
      És [[mais falso que uma nota de três euros]], [[sabujo]].
      lá vem o [[sabichão de araque]] [[passar vergonha]]
      [[tua presença estraga qualquer lugar]]
      Ó [[trengo]], quem te deixou sair à rua?
      que [[pessoa podre]] tu virou, Denise
      [[malandro imundo]], vive de enganar os outros
      Nunca vi [[tamanho anormal]] a escrever num fórum.
      [[fuleiro]], [[mentiroso]] e [[feio]]
      tu é [[o rascunho do capeta]]
      Podias ser só inútil, mas fazes questão de ser [[um inútil arrogante]].
      vai pastar, [[mula empacada]]
      [[criatura repugnante]], não me dirige a palavra
      bloqueado, [[seu xarope imbecil]]
