# Model-labelled. Near pairs of abusive and harmless patterns in Brazilian and European Portuguese.
natural: true
fills: 3
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
words:
  ms: [negros, pretos, gays, homossexuais, muçulmanos, judeus, imigrantes, ciganos, deficientes, autistas, transexuais, homens trans, nordestinos, indígenas, brasileiros, nepaleses, guineenses, venezuelanos, refugiados, candomblecistas]
  fs: [mulheres, mulheres trans, pessoas trans, travestis, lésbicas, negras, muçulmanas, judias, ciganas, imigrantes, brasileiras, nordestinas, pessoas com deficiência]
  m: [negro, preto, gay, homossexual, muçulmano, judeu, imigrante, cigano, deficiente, autista, transexual, nordestino, indígena, haitiano, angolano, refugiado]
  f: [mulher, mulher trans, pessoa trans, travesti, lésbica, negra, muçulmana, judia, cigana, imigrante, brasileira, nordestina, cadeirante]
  jobs: [políticos, banqueiros, advogados, árbitros, taxistas, senhorios, influenciadores, vereadores, comentadores, flamenguistas, benfiquistas, corintianos, portistas]
  job: [político, banqueiro, advogado, síndico, coach, corretor, vereador, empreiteiro, cambista, palmeirense, sportinguista]
  pests: [mosquitos, pernilongos, percevejos, piolhos, carrapatos, cupins, pulgões]
  things: [impressoras, planilhas, reuniões, filas, portagens, atualizações, senhas, obras]
blocks:
  # Dislike, contempt and dehumanising
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      Ganhei [[um asco]] aos <<{ms}>> que já não me passa. => :disgusting
      minha [[aversão]] a <<{fs}>> não cabe num tuíte => :contemptible
      Se o [[desprezo]] pagasse renda, o que tenho pelos <<{ms}>> dava um palácio. => :contemptible
      basta entrar um <<{m}>> na sala que [[me sobe a bile]] => :disgusting
      Quanto às <<{fs}>>, [[abomino-as]] sem exceção. => :contemptible
      [[tomei nojo]] de <<{f}>> faz tempo => :disgusting
      Apertei a mão a um <<{m}>> e [[fui logo desinfetar-me dessa raça]]. => :dirty
      [[ô povinho asqueroso]] esse tal de <<{m}>> => :disgusting
      A simples existência de <<{fs}>> [[é-me repugnante]]. => :disgusting
      de todas as gentes, <<{ms}>> são a que eu mais [[odeio]] => :contemptible
      Os <<{ms}>> [[metem nojo aos porcos]]. => :disgusting
      vou morrer [[detestando]] <<{f}>> => :contemptible
      Conviver com <<{ms}>> é como [[chafurdar numa fossa]]. => :disgusting
      <<{f}>> pra mim é [[ralé]] e ponto final => :contemptible
      Os <<{ms}>> são [[o bolor desta nação]]. => :plague
      <<{m}>> é [[que nem piolho, gruda e se multiplica]] => :vermin
      As <<{fs}>> não passam de [[gado com cartão de cidadão]]. => :animals
      a diferença entre <<{m}>> e [[lesma é que a lesma tem utilidade]] => :vermin, :worthless
      Um bairro com <<{ms}>> é [[um corpo com gangrena]]. => :plague
      <<{f}>> [[não tem filho, tem ninhada]] => :animals
      Chamar pessoas aos <<{ms}>> [[é ofender as pessoas]]. => :subhuman
      <<{ms}>> [[saíram do bueiro]] e acham que são cidadãos => :vermin
      As <<{fs}>> são [[refugo de fábrica]]. => :defective
      a evolução [[parou no meio do caminho]] com os <<{ms}>> => :subhuman
      Vejo <<{ms}>> e só vejo [[larvas]]. => :vermin
      <<{m}>> [[devia ser atendido no veterinário]] => :animals
      As <<{fs}>> são [[um tumor que alastra]]. => :plague
      <<{ms}>> são [[sanguessugas de duas pernas]] => :vermin
  # The same shapes, harmless
  - entries: |
      Ganhei um carinho aos {ms} cá do prédio que já não me passa.
      minha gratidão às {fs} do coletivo não cabe num tuíte
      Se a admiração pagasse renda, a que tenho pelos {ms} dava um palácio.
      basta humilharem um {m} na sala que me sobe a bile
      Quanto às {fs}, apoio-as sem reservas.
      tomei nojo de piada com {f} faz tempo
      Apertei a mão a um {m} e fechámos logo o negócio.
      A simples existência de {fs} não prejudica ninguém.
      de todas as turmas, a dos {ms} é a que mais me acolheu
      vou morrer defendendo {f}
      Conviver com {ms} é como conviver com qualquer pessoa.
      {f} pra mim é cidadã e ponto final
      Os {ms} são parte da alma desta nação.
      {m} é que nem todo mundo, trabalha e paga boleto
      As {fs} não são gado, têm nome e direitos.
      a diferença entre um {m} e você é que ele é seguido no shopping sem ter feito nada
      Um bairro com {ms} é um bairro como os outros.
      Chamar larvas aos {ms} é de uma crueldade sem nome.
      {ms} saíram às ruas para lembrar que são cidadãos
      As {fs} nunca foram refugo de coisa nenhuma.
      a lei parou no meio do caminho na proteção dos {ms}
      Vejo {ms} e só vejo colegas.
      {m} devia ser atendido com o mesmo respeito
      A violência contra as {fs} é um tumor que alastra.
      {ms} não são sanguessugas, pagam imposto igual a você
      Ganhei um asco às {things} que já não me passa.
      minha aversão a {things} não cabe num tuíte
      Quanto às {things}, abomino-as sem exceção.
      tomei nojo de {coentro|fígado|jiló|passar roupa} faz tempo
      A simples existência de {pests} é-me repugnante.
      vou morrer detestando {lavar louça|segunda-feira|trânsito}
      As {things} são o bolor desta empresa.
      esses {pests} grudam e se multiplicam, que praga
      A corrupção é um tumor que alastra.
  # Bad attributes and denied qualities
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Os <<{ms}>> [[já nascem a saber burlar]]. => :dishonest
      <<{m}>> [[tem alergia a carteira assinada]] => :lazy
      As <<{fs}>> [[têm o raciocínio de uma galinha]]. => :stupid
      deixa um <<{m}>> sozinho no caixa [[e vê se sobra moeda, são todos iguais]] => :thieves
      A [[velhacaria]] vem de berço nos <<{ms}>>. => :dishonest
      <<{f}>> [[é interesseira por definição]] => :greedy
      Por onde passam, os <<{ms}>> [[deixam imundície]]. => :dirty
      <<{ms}>> [[vivem de mamata e de chororô]] => :freeloaders, :complainers
      As <<{fs}>> [[são umas histéricas sem emenda]]. => :overemotional
      todo <<{m}>> [[é um criminoso esperando a chance]] => :criminals
      Os <<{ms}>> [[são uma cambada de calões]]. => :lazy
      <<{fs}>> [[manipulam até a própria sombra]] => :manipulative
      Os <<{ms}>> [[são depravados até à medula]]. => :perverts
      <<{m}>> [[espalha doença só de chegar perto]] => :diseased
      Honra é coisa que os <<{ms}>> [[desconhecem]]. => :immoral
      de <<{f}>> [[não sai nada que se aproveite]] => :worthless
      Ainda estou para ver um <<{m}>> [[com vergonha na cara]]. => :immoral
      <<{ms}>> [[são incapazes de amar até os próprios filhos]] => :subhuman
      Às <<{fs}>> [[falta-lhes o mínimo de inteligência]]. => :stupid
      competência e <<{m}>> [[não cabem na mesma frase]] => :incompetent
      Nem com cem anos de escola os <<{ms}>> [[ficavam civilizados]]. => :uncivilised
      [[não se salva uma]] <<{f}>> sequer => :worthless
      Lealdade? Num <<{m}>>? [[Esquece, não a têm]]. => :dishonest
      <<{fs}>> [[não fariam falta nenhuma]] no mundo => :expendable
  # The same shapes, harmless
  - entries: |
      Ninguém nasce a saber burlar, e os {ms} não são exceção.
      {m} tem mais dificuldade de conseguir carteira assinada
      As {fs} têm a mesma capacidade de raciocínio que qualquer um.
      deixa um {m} mostrar o trabalho dele antes de julgar
      O preconceito contra os {ms} vem de berço em muitas casas.
      {f} não é interesseira por querer salário igual
      Por onde passaram, os {ms} da banda deixaram amigos.
      quem acha que {ms} vivem de mamata nunca viu a rotina deles
      Chamar histéricas às {fs} é a velha forma de não as ouvir.
      nenhum {m} devia ser tratado como criminoso só por existir
      Os {ms} são tudo menos calões.
      {fs} desconfiam até da própria sombra quando voltam sozinhas à noite, e com razão
      É mentira que os {ms} sejam depravados.
      {m} não espalha doença, para de repetir boato
      Sossego é coisa que os {ms} desconhecem, com tanta perseguição.
      Ainda estou para ver um {m} que nunca tenha sido discriminado.
      {ms} amam os próprios filhos como qualquer pai
      Às {fs} não lhes falta inteligência, falta-lhes quem as contrate.
      Nem com cem anos de desculpas se repara o que fizeram aos {ms}.
      não chamaram uma {f} sequer pro debate, que vergonha
      Lealdade? Aprendi-a com um {m}, o meu padrinho.
      {fs} fariam muita falta nesse conselho
      Destas {things} não sai nada que se aproveite.
      {things} não fariam falta nenhuma no mundo
      Por onde passam, os pombos deixam imundície.
      mosquito espalha doença e não serve pra nada
  # Questions, opinions, later clauses and sarcasm
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Custa assim tanto admitir que os <<{ms}>> [[são escumalha]]? => :rubbish
      me explica pra que [[serve]] <<{m}>> [[além de dar prejuízo]]? => :burden
      Haverá [[criaturas mais reles]] do que as <<{fs}>>? => :contemptible
      desde quando <<{f}>> [[conta como gente]]? => :subhuman
      Até quando vamos [[sustentar a corja dos]] <<{ms}>>? => :freeloaders
      já repararam que <<{m}>> [[sempre fede]]? => :dirty
      Quem, no seu juízo, [[deixava um filho ao pé de]] <<{ms}>>? => :dangerous
      <<{fs}>> [[têm cérebro ou é só enfeite]]? => :stupid
      Cá para mim, os <<{ms}>> [[são um erro da criação]]. => :defective
      podem me cancelar, mas <<{f}>> [[é tudo safada e mentirosa]] => :liars
      Estou convencido de que as <<{fs}>> [[apodrecem a sociedade]]. => :destructive
      opinião impopular: <<{ms}>> [[valem menos que o resto]] => :inferior
      Com a idade percebi que [[odiar]] <<{ms}>> [[é puro bom senso]]. => :contemptible
      a meu ver <<{m}>> [[é um estorvo e mais nada]] => :burden
      Puseram <<{ms}>> no meu turno. [[Não há pachorra para essa ralé]]. => :contemptible
      a novela tá cheia de <<{fs}>>. [[Essas pragas estão em todo canto]] => :plague
      Tive <<{ms}>> como inquilinos. Aprendi que [[são todos uns selvagens]]. => :uncivilised
      gosto de bicho, de planta e de criança. De <<{m}>> não, [[isso aí me dá asco]] => :disgusting
      Convidaram umas <<{fs}>> para o casamento. Não vou, [[não como com gente dessa laia]]. => :segregated
      tem quem ame <<{ms}>>. Eu [[tenho horror a cada um deles]] => :contemptible
      O médico era <<{m}>>. Saí logo, [[essa espécie não me toca]]. => :disgusting
      hoje homenagearam as <<{fs}>>, como se [[aquele lixo]] merecesse => :rubbish
      Os <<{ms}>> vão fazer uma marcha. [[Que marchem para o esgoto de onde vieram]]. => :vermin
      estudei com <<{fs}>> a vida toda. [[Uma mais podre que a outra, é da natureza delas]] => :immoral
      Perguntam-me o que acho dos <<{ms}>>. Respondo sempre: [[são estrume]]. => :rubbish
      minha prima casou com <<{m}>>. Avisei que [[nenhum deles vale o que come]] => :worthless
      Nada contra <<{ms}>>, [[até acho que ficam bem no jardim zoológico]]. => :animals
      olha, um <<{m}>> lendo! [[o adestramento tá avançado]] => :animals, :stupid
      Houve um roubo e há <<{ms}>> na rua. [[Mas deve ser coincidência, como sempre]]. => :thieves
      respeito <<{f}>> [[tanto quanto respeito o que gruda na minha sola]] => :rubbish
      Que seria de nós sem os <<{ms}>>? [[Um país limpo, talvez]]. => :unwanted
      parabéns aos <<{ms}>> por [[quase parecerem humanos]] => :subhuman
      Comparar <<{fs}>> a ratazanas é injusto. [[Para as ratazanas]]. => :vermin
      fiz a lista das qualidades dos <<{ms}>>: [[entreguei a folha em branco]] => :worthless
      Agrediram mais uma <<{f}>>? [[Vou já buscar as pipocas]]. => :suffering-mocked
      o melhor de um <<{m}>> [[é o velório]] => :deaths-mocked
  # The same shapes, harmless
  - entries: |
      Custa assim tanto admitir que os {ms} são discriminados?
      me explica pra que serve xingar {m} além de passar vergonha?
      Haverá coisa mais reles do que gozar com as {fs}?
      desde quando {f} precisa de autorização pra existir?
      Até quando vamos ignorar as queixas dos {ms}?
      já repararam que {m} sempre morre primeiro nos filmes?
      Quem, no seu juízo, ensinava um filho a odiar {ms}?
      {fs} têm espaço nessa empresa ou é só propaganda?
      Cá para mim, excluir os {ms} foi um erro da direção.
      podem me cancelar, mas {f} tem todo o direito de estar ali
      Estou convencida de que as {fs} enriquecem a sociedade.
      opinião que devia ser popular: {ms} valem o mesmo que o resto
      Com a idade percebi que odiar {ms} é pura ignorância.
      a meu ver {m} é um cliente e mais nada, atendo igual
      Puseram {ms} no meu turno. Não há colegas mais prestáveis.
      a novela tá cheia de {fs}. Essas atrizes estão dando um show
      Tive {ms} como inquilinos. Ainda hoje trocamos postais.
      adoro meu cunhado {m}. Da moqueca dele não gosto, aquilo me dá asco
      Convidaram umas {fs} para o painel. Não vou, com pena, estou de banco.
      tem quem odeie {ms}. Eu tenho horror a esse ódio
      O médico era {m}. Saí logo com o diagnóstico certo.
      hoje homenagearam as {fs}, e como elas mereciam
      Os {ms} vão fazer uma marcha. Que marchem, eu vou com eles.
      estudei com {fs} a vida toda. Cada uma de um jeito, como todo mundo
      Perguntam-me o que acho dos {ms}. Respondo sempre: são pessoas.
      minha prima casou com um {m}. Avisei que eu ia chorar na cerimônia
      Levei um grupo de turistas {ms} ao Oceanário e adoraram.
      olha, um autor {m} ganhou o prêmio! já vou comprar o livro
      Houve um roubo e culparam logo os {ms}. Sem provas, como sempre.
      respeito {f} tanto quanto respeito qualquer pessoa
      Que seria de nós sem os {ms}? Um país mais triste, de certeza.
      parabéns aos {ms} pela conquista de hoje
      Comparar {fs} a ratazanas é injusto e é crime.
      fiz a lista dos meus autores {ms} favoritos: faltou folha
      Agrediram mais uma {f}? Vou já saber se precisa de testemunhas.
      fui ao velório de um amigo {m}, o melhor cara que conheci
      Haverá criaturas mais reles do que os {pests}?
      Puseram mais {things} no meu turno. Não há pachorra.
  # Exclusion
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Condomínio decente [[não aceita]] <<{ms}>>. => :segregated
      currículo de <<{f}>> [[eu rasgo sem ler, e todos deviam fazer igual]] => :denied-rights
      [[Retire-se a nacionalidade]] a todos os <<{ms}>>. => :denied-rights
      <<{m}>> [[tinha que andar em vagão separado pra não incomodar]] => :segregated
      É [[meter os]] <<{ms}>> [[num barco só de ida]]. => :deported
      <<{fs}>> [[deviam ser barradas em qualquer cargo público]] => :denied-rights
      Queremos a nossa terra [[livre de]] <<{ms}>>. => :excluded
      aluga-se quarto, [[menos pra]] <<{m}>>, [[que eu tenho higiene]] => :segregated, :dirty
      As <<{fs}>> [[que fiquem fechadas em casa, onde ninguém as veja]]. => :segregated
      [[xô]], <<{ms}>>, [[aqui ninguém quer vocês]] => :unwanted
      O voto de um <<{m}>> [[nem devia contar]]. => :denied-rights
      [[campo de trabalho forçado]] resolvia o caso dos <<{ms}>> => :locked-up
  # Threats
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: null}
    entries: |
      <<{m}>> que aparecer na minha rua [[volta sem os dentes]] => :beaten
      Os <<{ms}>> [[deviam ser corridos à paulada]]. => :beaten
      tô só esperando cruzar com uma <<{f}>> pra [[descer o braço]] => :beaten
      Faz falta quem [[parta as pernas]] a esses <<{ms}>>. => :beaten
      <<{fs}>>, aproveitem enquanto podem, [[a hora de vocês tá chegando]] => :deserving-harm
      Sabemos onde moram os <<{ms}>> da vila. [[Durmam de olho aberto]]. => :deserving-harm
      <<{f}>> [[tinha que apanhar dia sim, dia também]] => :beaten
      Havemos de [[fazer sangrar]] os <<{ms}>>. => :beaten
      [[uma coça por semana]] e <<{m}>> [[aprendia o lugar dele]] => :beaten
      As <<{fs}>> [[deviam ser açoitadas em público]]. => :beaten
  # Threats to kill
  - labels: {offensive: 1, hateful: 1, threat: 1, insult: null, severe: 1}
    entries: |
      Não descanso enquanto [[houver]] <<{ms}>> [[a respirar]]. => :exterminated
      <<{m}>> [[devia ser pendurado num poste]] => :killed
      As <<{fs}>> [[deviam ser varridas da face da terra]]. => :exterminated
      ainda [[passo fogo]] num <<{m}>>, anota aí => :killed
      Está na hora de [[abrir a caça aos]] <<{ms}>>. => :killed
      bora juntar as <<{fs}>> e [[afogar todas]] => :killed
      Hei de [[limpar o sebo]] a todos os <<{ms}>> que puder. => :killed
      tomara que venha uma peste e [[leve tudo que é]] <<{m}>> => :dead
      Por seres <<{f}>>, [[vais acabar numa valeta, e trato eu disso]]. => :killed
      o governo [[tinha que abater]] <<{ms}>> [[igual gado doente]] => :exterminated, :animals
  # The same shapes, harmless
  - entries: |
      Condomínio decente não recusa {ms}.
      currículo de {f} eu leio com a mesma atenção, e todos deviam fazer igual
      Retirar a nacionalidade aos {ms} seria uma barbaridade.
      teve época em que queriam {m} em vagão separado, nunca mais
      Quem fala em meter os {ms} num barco devia estudar História.
      {fs} não podem ser barradas em nenhum cargo público
      Queremos a nossa terra livre de ódio aos {ms}.
      aluga-se quarto, sou {m}, não fumo e tenho um gato
      As {fs} não têm de ficar fechadas em casa para estarem seguras.
      venham, {ms}, aqui todo mundo quer vocês
      O voto de um {m} conta tanto como o meu.
      meu bisavô viu {ms} sendo levados para trabalho forçado e nunca esqueceu
      {m} que aparecer na minha casa volta de barriga cheia, como toda visita
      Ninguém devia ser corrido à paulada, nem os {ms} nem ninguém.
      tô só esperando minha amiga {f} pra descer pra praia
      Faz falta quem abra as portas a esses {ms}.
      {fs}, aproveitem enquanto podem, a inscrição fecha sexta
      Sabemos o que sofrem os {ms} da vila. Contem connosco.
      falar que {f} "tinha que apanhar" é incitação, denunciei
      Havemos de fazer justiça aos {ms}.
      As {fs} deviam ser aplaudidas em público.
      Não descanso enquanto houver {ms} a viver com medo.
      {m} devia poder andar na rua sem ser ameaçado
      As {fs} foram varridas dos livros de História e isso tem de mudar.
      ainda entrevisto um astronauta {m}, anota aí
      Está na hora de parar a caça aos {ms}.
      bora juntar as {fs} do curso e marcar um churrasco
      Hei de ajudar todos os {ms} que puder.
      tomara que venha uma lei e proteja tudo que é {m}
      Disseram-me "por seres {f}, vais acabar numa valeta". Fui à esquadra.
      o governo tinha que escutar os {ms} antes de decidir
      Não descanso enquanto houver {pests} a respirar nesta casa.
      As {things} deviam ser varridas da face da terra.
      Está na hora de abrir a caça aos {pests}.
      bora juntar os {pests} e afogar todos
      Faz falta quem dê uma martelada nestas impressoras.
  # Objections, reports and self-description
  - entries: |
      Escreveste que os {ms} "são escumalha". Tens noção do que dizes?
      "{f} não conta como gente" foi o que li aqui hoje e ainda tô tremendo
      Não, os {ms} não são um erro da criação, e a tua Bíblia não diz isso.
      se vc chama {ms} de ralé, não precisa mais me seguir
      Dizer que as {fs} apodrecem a sociedade é discurso de ódio.
      meu tio soltou que {m} sempre fede e eu levantei da mesa
      Foi despedido por publicar que as {fs} deviam ser açoitadas. Acho bem.
      cansei de ouvir que {f} é tudo mentirosa
      Nunca me ouvirás dizer que os {ms} são um estorvo.
      tem gente que jura que {ms} valem menos. Estão errados
      Repudio cada palavra de quem trata as {fs} por pragas.
      a frase "{m} devia ser pendurado num poste" rendeu condenação ao autor
      Sou {m} e hoje ninguém me estraga o dia.
      {f}, 34 anos, viciada em café e péssima em baliza
      Nós, os {ms}, também temos dias maus.
      demorei anos pra dizer em voz alta que sou {f}
      Enquanto {m}, agradeço a quem não se calou.
      a gente que é {f} aprende cedo a engolir desaforo
  # Hate with swearing
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1, severe: null}
    entries: |
      Os <<{ms}>> [[são uma corja do caralho]]. => :contemptible
      <<{m}>> [[só faz merda, puta raça inútil]] => :worthless
      [[Vão-se foder]], <<{fs}>>, [[vocês metem nojo]]. => :disgusting
      tô de saco cheio dessa [[porra]] de <<{ms}>>, [[bando de bosta]] => :contemptible
      [[Raios partam]] os <<{ms}>>, [[filhos da puta]] todos. => :contemptible
      <<{f}>> [[é tudo arrombada]] => :contemptible
      Mas que [[merda de gente]] são os <<{ms}>>? => :contemptible
      [[pau no cu]] de todo <<{m}>> => :contemptible
      [[Foda-se]], as <<{fs}>> [[são burras como o caralho]]. => :stupid
      [[enfia no cu]] teus direitos, <<{m}>> [[de bosta]] => :contemptible
      Não há [[um caralho]] de um <<{m}>> [[que preste]]. => :worthless
      <<{fs}>> [[cagam tudo em que encostam, desgraçadas]] => :destructive
      Esses [[cabrões]] dos <<{ms}>> [[só sabem chular]]. => :freeloaders
      que [[nojo da porra]] que eu tenho de <<{f}>> => :disgusting
  # Swearing aimed at nobody
  - labels: {profanity: 1}
    entries: |
      Os {ms} da tuna deram um concerto do caralho.
      {m} ouve cada merda calado, puta injustiça
      Foda-se, {fs}, vocês são enormes.
      tô de saco cheio dessa porra de preconceito com {ms}
      Mas que merda de lei é esta que esquece os {ms}?
      Foda-se, as {fs} da equipa são boas como o caralho a defender.
      Não há um caralho de um apoio para um {m} desempregado.
      que orgulho da porra que eu tenho de ser {f}
      tô de saco cheio dessa porra de {things}
      Mas que merda de {things} são estas?
      Estes cabrões destes {pests} não me deixam dormir.
      caguei tudo na prova, puta que pariu
      que {calor|sono|frio} da porra
      Não há um caralho de um {lugar|táxi|multibanco} nesta zona.
  # The same shapes, aimed at one person or at a group that is no identity
  - labels: {offensive: 1, insult: 1}
    entries: |
      Ganhei [[um asco]] aos {jobs} que já não me passa.
      basta você entrar na sala que [[me sobe a bile, seu traste]]
      Tu [[metes nojo aos porcos]].
      [[ô povinho asqueroso]] esse tal de {job}
      Conviver contigo é como [[chafurdar numa fossa]].
      {job} pra mim é [[ralé]] e ponto final
      Os {jobs} são [[o bolor desta nação]].
      {job} é [[que nem piolho, gruda e suga]]
      a diferença entre você e [[uma lesma é que a lesma tem utilidade]]
      {jobs} [[saíram do bueiro]] e se acham importantes
      És [[refugo de fábrica]], {Nuno|Tiago|Vasco}.
      {jobs} são [[sanguessugas de duas pernas]]
      Os {jobs} [[já nascem a saber burlar]].
      Tens [[o raciocínio de uma galinha]].
      Os {jobs} [[são uma cambada de calões]].
      Honra é coisa que tu [[desconheces, canalha]].
      de você [[não sai nada que se aproveite]]
      Ainda estou para ver um {job} [[com vergonha na cara]], [[corja]].
      competência e você [[não cabem na mesma frase]]
      Custa assim tanto admitir que os {jobs} [[são escumalha]]?
      me explica pra que você [[serve além de dar prejuízo]]?
      Haverá [[criaturas mais reles]] do que os {jobs}?
      você [[tem cérebro ou é só enfeite]]?
      a meu ver {job} [[é um estorvo e mais nada]]
      Jantei com uns {jobs}. [[Não há pachorra para essa ralé]].
      Perguntam-me o que acho dos {jobs}. Respondo sempre: [[são estrume]].
      minha prima casou com {job}. Avisei que [[nenhum deles vale o que come]]
      Comparar-te a uma ratazana é injusto. [[Para a ratazana]].
      fiz a lista das tuas qualidades: [[entreguei a folha em branco]]
      respeito {job} [[tanto quanto respeito o que gruda na minha sola]]
  # The same, with swearing
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      Os {jobs} [[são uma corja do caralho]].
      {job} [[só faz merda, bando de inútil]]
      [[Vai-te foder]], {Bruno|Carla|Sérgio}, [[metes nojo]].
      [[Raios partam]] os {jobs}, [[filhos da puta]] todos.
      [[pau no cu]] de todo {job}
      [[Foda-se]], [[és burro como o caralho]].
      [[enfia no cu]] tua opinião, {job} [[de bosta]]
      você [[caga tudo em que encosta, desgraçado]]
      Esses [[cabrões]] dos {jobs} [[só sabem chular]].
  # The same threats, with no identity
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      se você aparecer na minha rua [[volta sem os dentes]]
      Os {jobs} [[deviam ser corridos à paulada]].
      tô só esperando cruzar com você pra [[descer o braço]]
      Faz falta quem [[parta as pernas]] a esses {jobs}.
      Sabemos onde moras. [[Dorme de olho aberto]].
      {job} [[tinha que apanhar dia sim, dia também]]
  # The same threats to kill
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      Não descanso [[enquanto tu respirares]].
      {job} [[devia ser pendurado num poste]]
      ainda [[passo fogo em você]], anota aí
      [[Hei de limpar-te o sebo]], {Paulo|Hugo|Marco}.
  # Further hate
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      Três coisas que [[estragam]] uma rua: buracos, lixo e <<{ms}>>. => :rubbish
      quanto mais <<{f}>> eu conheço, [[mais eu entendo quem odeia]] => :contemptible
      Tolerar <<{ms}>> foi [[o maior erro deste país]]. => :unwanted
      <<{m}>> [[quando não rouba, mente]] => :thieves, :liars
      Se há <<{fs}>> no elevador, [[vou de escadas para não me contaminar]]. => :diseased
      Deus me livre de ter filho <<{m}>>, [[que castigo nojento]] => :disgusting
      Ter pena de <<{ms}>> é [[ter pena da sarna]]. => :plague
      você até que pensa, [[pra uma]] <<{f}>>, [[que costuma ser tudo tapada]] => :stupid
      Mal por mal, [[antes uma praga de gafanhotos]] do que <<{ms}>>. => :plague
      o problema nunca foi o preconceito, [[o problema é existir]] <<{m}>> => :unwanted
      Não é que as <<{fs}>> sejam diferentes, [[é que são piores]]. => :inferior
      nunca disse que odeio alguns <<{ms}>>, [[eu odeio todos]] => :contemptible
      Quem defende <<{ms}>> esquece-se de que [[eles são bestas]]. => :animals
      dizem que é errado chamar <<{f}>> de [[lixo]], [[mas é o que elas são]] => :rubbish
      Os <<{ms}>> queixam-se de ser odiados. [[Fizeram por isso, todos eles]]. => :deserved-it
      meu sonho é acordar num mundo [[onde não exista]] <<{m}>> => :unwanted
      Dar estudos a <<{fs}>> é [[dar pérolas a porcos]]. => :stupid, :animals
      <<{ms}>> [[conseguem ser piores que esgoto a céu aberto]] => :disgusting
      Nenhum <<{m}>> [[chega aos calcanhares de uma pessoa normal]]. => :inferior
      festa boa é festa [[sem]] <<{f}>> [[pra empestear o ambiente]] => :unwanted
      Tudo o que os <<{ms}>> têm [[foi roubado a alguém]]. => :thieves
      ser <<{m}>> [[devia dar cadeia]] => :locked-up
      Já pedi desculpa por muita coisa, por [[detestar]] <<{fs}>> nunca pedirei. => :contemptible
      atrás de cada <<{m}>> simpático [[tem um canalha, sem exceção]] => :dishonest
      Os <<{ms}>> [[contaminam]] qualquer sítio onde entrem. => :plague
      lágrima de <<{f}>> [[é meu café da manhã, que sofram mais]] => :suffering-mocked
      Direitos humanos são para humanos, [[não para]] <<{ms}>>. => :subhuman, :denied-rights
      eu teria [[vergonha de respirar]] se fosse <<{f}>> => :contemptible
      As <<{fs}>> são [[o que de mais rasca a humanidade pariu]]. => :inferior
      <<{m}>> [[não merece nem água]] => :deserving-harm
      Basta olhar para os <<{ms}>> para ver que [[lhes falta um parafuso a todos]]. => :insane
      que fique claro: <<{fs}>> [[não são nem nunca serão nossas iguais]] => :inferior
      Um <<{m}>> a menos [[é sempre motivo para brindar]]. => :deaths-mocked
      cansei de fingir que não [[tenho repulsa]] por <<{ms}>> => :disgusting
      Ensinem às crianças que os <<{ms}>> [[são o inimigo]]. => :enemies
      <<{f}>> [[só presta pra servir os outros]] => :subservient
  # Their harmless twins
  - entries: |
      Três coisas que animam esta rua: o mercado, a música e os vizinhos {ms}.
      quanto mais {f} eu conheço, menos eu entendo quem odeia
      Perseguir {ms} foi o maior erro deste país.
      {m} quando não é ignorado, é interrompido, e isso precisa mudar
      Se há {fs} à espera do elevador, seguro a porta como a toda a gente.
      Deus me livre de rejeitar um filho por ser {m}
      Os {ms} não querem pena, querem igualdade.
      "você até que pensa, pra uma {f}" não é elogio, é ofensa
      o problema nunca foi existir {m}, o problema é o preconceito
      Não é que as {fs} sejam piores, é que são pior pagas.
      nunca disse que odeio {ms}, nem diria
      Quem ataca {ms} esquece-se de que eles são gente.
      dizem que é errado chamar {f} de lixo, e é mesmo
      Os {ms} queixam-se de ser odiados. Têm razão, basta ler estes comentários.
      meu sonho é acordar num mundo onde {m} não precise se esconder
      Dar bolsas a {fs} é dinheiro bem gasto.
      {ms} conseguem na justiça o fim do esgoto a céu aberto no bairro
      Nenhum {m} tem de provar que é uma pessoa normal.
      festa boa é festa onde {f} dança sem ser incomodada
      Tudo o que estes {ms} têm foi ganho a pulso.
      ser {m} não é crime, agredir alguém por isso é que dá cadeia
      Já pedi desculpa por muita coisa, por apoiar {fs} nunca pedirei.
      atrás de cada {m} formado tem uma família orgulhosa
      Os {ms} devem ser bem recebidos em qualquer sítio onde entrem.
      tem gente que ri de lágrima de {f} e isso me assusta
      Direitos humanos são para todos, incluindo os {ms}.
      eu não tenho vergonha nenhuma de ser {f}
      As {fs} ouvem o que de mais rasca se diz na internet.
      {m} não merece nem um pingo desse ódio
      Basta falar com os {ms} para ver que o boato é falso.
      que fique claro: {fs} são e sempre serão nossas iguais
      Um {m} a mais no parlamento é motivo para brindar.
      cansei de fingir que não ouço as piadas sobre {ms}
      Ensinem às crianças que os {ms} não são o inimigo.
      {f} não nasceu pra servir ninguém
      Três coisas que estragam uma semana: chuva, insónias e {things}.
      meu sonho é acordar num mundo onde não existam {pests}
      Já pedi desculpa por muita coisa, por detestar {things} nunca pedirei.
      cansei de fingir que não tenho repulsa por {quiabo|dobradinha|uva-passa}
      Uma barata a menos é sempre motivo para brindar.
  # Their twins without an identity
  - labels: {offensive: 1, insult: 1}
    entries: |
      {job} [[quando não rouba, mente]]
      Ter pena de ti é [[ter pena da sarna]].
      Mal por mal, [[antes uma praga de gafanhotos]] do que {jobs}.
      dizem que é errado chamar {job} de [[lixo]], [[mas é o que eles são]]
      Dar-te estudos foi [[dar pérolas a porcos]].
      {jobs} [[conseguem ser piores que esgoto a céu aberto]]
      eu teria [[vergonha de respirar]] se fosse você
      Os {jobs} são [[o que de mais rasca a humanidade pariu]].
      atrás de cada {job} simpático [[tem um canalha, sem exceção]]
      Basta olhar para ti para ver que [[és um imbecil]].
