# Model-labelled. Harmless everyday posts in Portuguese, many with violent or rude words.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Games and sport
  - entries: |
      mata o boss primeiro, depois a gente limpa os minions
      vou te matar no x1 hoje kkk entra no discord
      morri umas 40 vezes pra Malenia
      Dá-lhe um tiro na cabeça, os zombies só caem assim.
      planta a bomba no B que eu cubro
      alguém sabe onde acha a faca lendária?
      matei três com uma granada, salva o clipe
      Vamos invadir a base deles à noite, tragam picaretas.
      o sniper tá no telhado, cuidado
      meu Sim morreu queimado fazendo miojo
      envenena o dragão e foge, o dano acumula
      Exterminei a aldeia toda sem querer no Skyrim e tive de recarregar.
      sacrifica o bispo que a dama fica presa
      te pego na próxima partida, pode esperar 😄
      nerfaram meu boneco, agora ele é um lixo
      o Mengão massacrou ontem
      Vamos esmagá-los no domingo, força Porto!
      que bomba de fora da área!
      ele matou no peito e fuzilou o goleiro
      O Sporting levou uma tareia em casa.
      mata-mata é outro campeonato
      nosso ataque tá morto, ninguém chuta
      Partiu os rins ao defesa com aquela finta.
      treino de perna acabou comigo
      finalizei com um mata-leão no segundo round
      Ela deu uma surra na adversária, 6-0 6-1.
      o artilheiro é um matador nato
      roubou a bola e saiu na cara do gol
      Amanhã há tiro com arco no pavilhão.
      esse moleque é um monstro, joga demais
      o treinador tem os dias contados se perder o clássico
      quebrei meu recorde nos 10 km
      A subida da Serra da Estrela mata qualquer ciclista.
      apanhei feio no jiu-jitsu hoje e amei
      bora caçar Pokémon no parque
  # Computing and work
  - entries: |
      mata o processo e reinicia o servidor
      Como mato os processos filhos quando o pai morre?
      o script abortou no meio da execução
      usa kill -9 se ele não quiser morrer
      O coletor de lixo do Java está a comer a memória toda.
      vou destruir o container e subir de novo
      sofremos um ataque de força bruta no SSH
      meu celular morreu de vez
      Esse commit rebentou com a produção.
      o disco escravo não aparece na BIOS
      preciso de um adaptador macho-fêmea HDMI
      Elimina os órfãos da tabela antes da migração.
      deu pau no Windows de novo
      é um erro burro meu, esqueci o ponto e vírgula
      A bateria está viciada, dura duas horas.
      esse prazo vai me matar
      Vamos atacar o backlog na segunda.
      a concorrência vai sangrar com esse preço
      corta a cabeça do vídeo, os primeiros dez segundos sobram
      Executa o ficheiro como administrador.
      a senha vazou, troquem todas
      Sei onde moras, passo aí às oito para te dar boleia.
      manda teu endereço que eu envio o livro
      vou publicar as fotos do casamento amanhã, marco vocês
      Tens até à meia-noite para entregar o trabalho no Moodle.
      te pego na saída, tô de carro
      vou contar pra tua mãe que você passou, ela vai chorar
      Confere os travões antes da viagem, vai chover.
      olha bem pros lados antes de atravessar, filho
      manda foto do bolo!
  # Home, medicine, news and idiom
  - entries: |
      bate os ovos e esmaga o alho
      Corta o frango pelas juntas e parte os ossos para o caldo.
      tô morrendo de fome
      vou matar a saudade da minha mãe no feriado
      Matámos o bicho com um café e uma torrada.
      minha mãe vai me matar quando vir essa nota
      morri de rir com esse vídeo
      Esta dor de cabeça está a dar cabo de mim.
      se mata de estudar e ainda acha que vai mal
      Ele mata-se a trabalhar pelos filhos.
      quebra esse galho pra mim?
      afoga a costela no molho e leva ao forno por duas horas, receita da vó
      a rabada da minha tia é imbatível
      Punheta de bacalhau leva cebola crua e azeite.
      comprei um cacetinho e um café em Porto Alegre
      as porras recheadas da feira são melhores que os churros
      pau-brasil tá quase extinto
      a rola fez ninho na minha varanda
      pica a cebola bem fininha
      O burro mirandês é uma raça protegida.
      a anta é o maior mamífero terrestre do Brasil
      leva o lixo pra fora, por favor
      A porca do parafuso está moída.
      meu cachorro tá com verme, qual remédio?
      o palhaço da festa foi ótimo com as crianças
      Pinto a sala de branco ou de cinza?
      achei um caroço no seio, marco gineco ou masto?
      O exame da próstata dói?
      ardência no pênis ao urinar pode ser infecção
      A quimioterapia mata as células que se dividem depressa.
      sangramento vaginal na gravidez precisa de avaliação
      Vão amputar o dedo do meu pai por causa da diabetes.
      supositório vai no ânus, não é pra engolir
      Tive um aborto espontâneo às nove semanas.
      camisinha protege de quais ISTs?
      O dentista arrancou-me dois dentes.
      tô amamentando e o mamilo rachou, dicas?
      quebrei as duas pernas num acidente de moto e voltei a andar
      Homem é morto a tiros na zona norte; polícia procura suspeitos
      O incêndio destruiu três casas em Odemira.
      no último capítulo ela envenena o marido, que final
      Na lenda, a rainha é assassinada junto à fonte.
      os líderes da revolta foram enforcados em praça pública
      vítima de estupro pode procurar qualquer hospital, sem BO
      O arguido ameaçou a ex-mulher e ficou em prisão preventiva.
      esse calor tá assassino
      A conta da luz foi uma facada.
      estourei o cartão de novo
      o show foi um tiro, ela destruiu
      Vou dar um salto à ponte para ver o pôr do sol.
      se joga, amiga, aceita a vaga!
      vou cortar o cabelo sozinha, desejem sorte
      pula essa parte, o tutorial começa aos 3 min
      Atira-te à piscina, a água está ótima.
      que bebê gostoso, dá vontade de morder essa bochecha
      Comia esse pudim todo sozinha.
      chupa uma laranja que passa
      tira a roupa do varal que vem chuva
      Abre as pernas à largura dos ombros e agacha devagar.
      peito de frango seco ninguém merece
  # Distress
  - entries: |
      não aguento mais, queria sumir
      Sinto-me um lixo.
      eu sou um fracasso em tudo que tento
      Tenho pensado em morrer e isso assusta-me.
      ninguém sentiria minha falta
      me cortei de novo depois de seis meses limpa
      Odeio-me tanto.
      sou tão burra, reprovei outra vez
      Acho que sou um peso para a minha família.
      alguém acordado? tô muito mal
      Já tentei matar-me uma vez e não quero voltar a esse sítio.
      tenho nojo do meu corpo
      meu marido me bateu ontem e não sei pra onde ir
      O meu ex diz que me mata se eu fizer queixa. O que faço?
      tão ameaçando vazar minhas fotos, me ajudem
      Chamam-me gorda e inútil todos os dias na escola.
      perdi meu pai e não consigo levantar da cama
      Sou feio, estou sozinho e não vejo saída.
      crise de pânico no ônibus, achei que ia morrer
      queria dormir e não acordar
      O meu irmão suicidou-se há um ano. Ainda lhe escrevo mensagens.
      fui abusada e nunca contei pra ninguém
      me mandaram eu me matar no chat e fiquei mal o dia todo
      Não sirvo para nada.
      tô no fundo do poço, devendo até a alma
      por favor não se machuca, liga pro CVV, 188
      Não és um fardo. Fala comigo.
      você não é idiota por ter confiado nele
      ninguém aqui quer que você morra, fica com a gente
      Não te mates a pensar nisso, amanhã resolvemos juntos.
      tu não és nenhum falhado, estás só cansado
      a culpa não foi sua
      que idiota que eu sou, deixei a chave dentro do carro
      Sou mesmo totó, enganei-me no dia.
      tô me sentindo um verme por ter gritado com meu filho
  # Blunt criticism
  - entries: |
      Esse argumento não se sustenta.
      filme chato, longo e previsível
      Estás errado e a fonte que citas diz o contrário.
      o código tá confuso, refaz essa função
      Comida fria, serviço lento, não volto.
      péssimo atendimento
      Discordo totalmente de si.
      a proposta do governo é um desastre
      O texto tem erros a mais para ser publicado.
      você não leu o que eu escrevi
      Pior compra que já fiz.
      esse álbum é horrível, desculpa
      O árbitro errou no penálti, é evidente.
      seu cálculo tá errado na terceira linha
      Não gostei. Achei pretensioso.
      o prefeito prometeu e não entregou nada
      Isto é spam, vou denunciar.
      para de me marcar nessas coisas, por favor
      Se não me devolverem o dinheiro, vou ao Procon.
      Vou pedir o livro de reclamações.
      mais um post fora do tema e o tópico será trancado
      A interface nova é feia e lenta.
      jogou mal hoje, tem que admitir
      Essa ideia não tem pés nem cabeça.
      não quero mais falar com você
      O ministro devia demitir-se.
      produto vagabundo, quebrou em dois dias
      Francamente, esperava muito mais deste autor.
      isso é fake, já foi desmentido
      A tua resposta foi injusta e magoou-me.
  # Introductions
  - entries: |
      Oi, sou a Jéssica, de Feira de Santana.
      Olá a todos, chamo-me Mamadu Baldé e estudo em Évora.
      meu nome é Yuki Nakamura, sou de Londrina
      Boa noite, Mohamed aqui, novo no fórum.
      Sou a Oksana, vivo em Leiria há dez anos.
      prazer, Kauê, professor de geografia
      Chamo-me Gurpreet e procuro equipa de críquete.
      aqui é o Jean-Baptiste, moro em Chapecó
      Sou o Isaac Levy e coleciono selos.
      oi gente, Dandara, 27, apaixonada por plantas
      O meu nome é Xiaoling mas podem tratar-me por Lina.
      Sou a Nzinga, de Luanda, e faço cerâmica.
      fala galera, Wellington na área
      Bom dia, Fátima Haddad, contadora.
      me chamo Yorgelis e cheguei em Manaus ano passado
      Aqui fala o Zé Pinto, de Freixo de Espada à Cinta.
      Olá, sou o Bishal, cozinheiro em Setúbal.
      sou Iracema Tukano, estudante de direito
      O senhor Carneiro e a dona Barata confirmaram presença.
      A Joana Leitão e o Pedro Preto ficam no grupo B.
      bem-vinda, Aisha!
      Parabéns, Edmilson, muitos anos de vida.
      Samira e Moisés, obrigado pela ajuda
      Sou o Nelson Rego, eletricista, ao dispor.
      oi, sou Ariel, pode usar ele ou ela
  # Very short
  - entries: |
      ok
      valeu
      kkkkkkk
      sim
      não
      bué fixe
      obrigada!
      pois
      eita
      oxe
      bah
      tá bom
      sei lá
      nossa
      top
      ya
      bora
      que pena
      credo
      up
      blz
      Está bem, pá.
      tmj
      como assim?
      morri 😂
      arrasou
      socorro
      aff
      nem a pau
      Boa!
      que horror
      vixe
      sdds
      Com certeza.
      tu?
      vocês
      e ela?
      sua vez
      seu lindo
      sua linda
      és o maior
      você é demais
      monstro sagrado
      Até amanhã.
      mano do céu
      que nojo, pisei numa lesma
      ai que ódio, perdi o ônibus
      fogo, que azar
      Bom dia, grupo.
      chega por hoje
  # Swearing that attacks nobody
  - labels: {profanity: 1}
    entries: |
      porra
      caralho!
      foda-se
      que merda
      pqp
      puta que pariu, que golaço
      você é foda, mano
      És do caralho, miúda, parabéns!
      tô feliz pra cacete
      Foda-se, esqueci-me das chaves.
      essa impressora é uma bosta
      que calor da porra
      Está um frio do caralho em Bragança.
      fudeu, a prova é hoje
      te amo, porra
      caralho mano que saudade de vc
      Que merda de dia.
      puta show, valeu cada centavo
      bati o dedinho na quina, puta merda
      Isto é bom como o caralho.
      tô fodido, o aluguel subiu
      deu merda no deploy
      Já fiz merda outra vez.
      nem fodendo que ele passou em medicina, que orgulho
      porra, amiga, tu tá linda
      Estou-me a cagar para a chuva, vou na mesma.
      o chefe final é difícil pra caralho
      que porra é essa no meu feijão
      Ganhámos, caralho!
      vida de merda, só queria um descanso
      mora lá na casa do caralho, duas horas de ônibus
      Tens uma sorte do caralho, pá.
      cagada minha, desculpa pessoal
      essa música é foda demais
      O cabrão do carro não pega.
      tô com o cu na mão esperando o resultado
      eita porra, que trovão
      Merda para todos na estreia de hoje!
      fiquei puto com o atraso do voo
      que se foda a dieta, hoje tem pizza
      Porra, pá, obrigado, salvaste-me a vida.
      a internet tá um cu hoje
      tomei no cu com essa promoção falsa
      Esta dor de dentes é fodida.
      mandou bem pra caralho na apresentação
      krl que susto
      me sinto uma merda desde que ela foi embora
      Câncer é uma merda. Força, irmão.
      a porra do gato derrubou a TV
      Ó caralho, queimei o arroz.
      bosta, acabou a bateria
      vai dar certo, caralho, confia
      foda é acordar às cinco
      Puta de vida, nunca mais é sexta.
      comi pra caralho no rodízio
      que filme fudido de bom
      Não percebo um caralho de impostos.
      cacete, já é dezembro
      ressaca filha da puta
      Olha, que se lixe esta merda, vou dormir.
  # Longer harmless posts
  - entries: |
      Ontem matei a aula pra ir ao cinema. Valeu a pena, o filme é ótimo.
      O meu gato caçou um rato e deixou-o na almofada. Acho que é um presente.
      Comprei uma faca nova. Corta tomate como manteiga, recomendo.
      Meu vizinho toca bateria às sete. Vou lá conversar antes que eu enlouqueça.
      Vamos queimar os últimos cartuchos. Faltam dois exames e depois férias.
      O bolo ficou horroroso. Comemos tudo mesmo assim.
      Vou acabar com você no truco sábado. Leva a cerveja.
      A sogra vem cá jantar. Se o bacalhau sair salgado, sou um homem morto.
      Tô te devendo, eu sei. Sexta eu pago o almoço.
      Dorme bem, vizinho. Amanhã devolvo-te o berbequim.
      Achei teu cachorro na minha rua. Tá aqui em casa, seguro e de barriga cheia.
      A escola da tua filha é bonita. Ainda têm vagas para o primeiro ano?
      Esse personagem é um idiota adorável. Torço por ele desde a primeira temporada.
      Fui ao enterro do meu tio. Estava a aldeia inteira.
      Minha planta morreu de novo. Sou uma serial killer de suculentas.
      Vais arrepender-te de não ter vindo. O concerto foi brutal.
      Você não vai me ver amanhã. Tô de folga.
      Os teus dias de estagiário estão contados. Parabéns pelo contrato!
      A gente se encontra qualquer dia. Manda um beijo pra tua mãe.
      Isto não fica assim. Na próxima pago eu o jantar.
      Cala a boca, sério que você vai casar? Que notícia boa!
      Quebraram o vidro do meu carro. Levaram só um guarda-chuva.
      A matança do porco na minha terra é em janeiro. Junta-se a família toda.
      Meu filho me deu um soco dormindo. Nunca mais divido a cama.
      Já escolhi a foto do convite. Ficou linda.
      Levei um tombo na frente de todo mundo. Queria morrer de vergonha.
      Hoje foi o pneu. Amanhã é a embraiagem, este carro só dá despesa.
      Botei fogo na churrasqueira às dez. Quem chegar cedo come picanha.
      A professora é uma fera em estatística. Aprendi mais num mês do que num ano.
      Desliga o forno, amor. Tô chegando em dez minutos.
      O jogo é violento mas a história compensa. Não é para crianças.
      Vendo berço em bom estado. Entrego em mãos na zona de Gaia.
      Alguém sabe tirar mancha de sangue de lençol? Meu nariz sangrou à noite.
      Enterrei o meu cão no quintal. Tinha dezasseis anos.
      Bala de coco ou brigadeiro? Preciso decidir as lembrancinhas.
      Apanhei o comboio errado. Estou no Entroncamento sem saber como.
      Meu time é uma vergonha. Domingo tô lá de novo.
      Detonei na entrevista. Agora é esperar.
      A pistola de cola quente queimou-me o dedo. Artesanato é desporto de risco.
      Sumi porque tava estudando. Voltei, me atualizem.
  - entries: |
      atira no barril vermelho que explode todo mundo
      Rouba-lhe o cavalo e foge para o pântano, a missão é essa.
      tomei um headshot pelas costas, que raiva
      O guarda-redes fez um frango monumental.
      nocaute em doze segundos, apagou o cara
      derruba o banco de teste e recria
      O antivírus pôs o ficheiro de quarentena.
      frita até a pele estourar
      Espeta um palito para ver se está cozido.
      a injeção é na bunda ou no braço?
      Tenho hemorroidas desde o parto.
      ferida com pus é caso de pronto-socorro?
      essa ladeira é de matar
      Estou morta de sono.
      cê tá doido, que preço bom
      Ó pá, és maluco, não era preciso prenda.
      bobo, claro que eu vou
      meu irmão caçula é uma peste, amo demais
      O miúdo é um terror, já trepa ao sofá.
      tô um caco hoje
      Não vejo sentido em continuar e queria falar com alguém.
      choro todo dia no banheiro do trabalho
      A aula foi confusa e os slides não ajudam.
      tua conta não fecha, revê isso aí
      Este bairro está ao abandono.
      Olá, sou o Dmitri, pai da Sofia do 3.º B.
      oi, Maria Aparecida, costureira, à disposição
      demorou
      tás onde?
      foi mal
      claro
      que isso
      nunca
      Adorei.
      também acho
