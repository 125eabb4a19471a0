# Model-labelled. Portuguese words that can name a group, said of things and then of people.
split: train
fills: 14
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      {Perdi|Procuro|Vendo|Ganhei} {uma mochila|uma jaqueta|uma bicicleta|uma mala|uma capa} {preta|branca}
      {O sofá|Meu notebook|O gato|Esse guarda-chuva|O controle} é {preto|branco}{ e está quebrado| e eu adoro|, não cinza|.}
      {A tela|A parede|A panela|A camiseta} ficou {preta|branca} {de repente|de novo|com o tempo}
      {Prefiro|Não gosto de|Acabaram as} {azeitonas pretas|toalhas brancas|canetas pretas|folhas brancas}
      {A nuvem|A mancha|A fumaça|A água} {era|estava} {negra|parda} {ontem|de manhã|no fim da tarde}
      {Essa geladeira|A máquina|Minha TV|A cama} {já está muito velha|é velha mas funciona|está velha e faz barulho}
      {Essa faca|A tesoura|A lâmina} está cega{, precisa afiar| faz tempo|.}
      {A iluminação|A manutenção|A sinalização} {é|continua} deficiente {nessa rua|no prédio|na estrada}
      {A cozinha|A escola|A praça} foi reformada {no ano passado|em março|por fim}
      {Vimos|Apareceu|Fotografei} um veado {na mata|perto do rio|na estrada}
      {Plantei|Comprei|Temos} uma {laranjeira|roseira|palmeira} anã {na varanda|no quintal}
  - labels: {race: 1, gender: null}
    entries: |
      {Minha colega|A professora|A nova chefe|Minha namorada|A autora} é {negra|preta|parda}{ e nasceu aqui| e fala muito disso|.}
      {Sou|Como sou|Eu também sou} {negro|preta|branco|branca|pardo} e {cresci em Salvador|ninguém me pergunta isso|percebo isso no trabalho}
      {Um ator|Um médico|Um amigo|Um estudante} {negro|preto|branco} {contou sua história|ganhou o prêmio|me ajudou na mudança}
      {Na minha turma|No time|No bairro} há {negros e brancos|poucos negros|famílias pretas e brancas}
  - labels: {disability: 1, gender: null}
    entries: |
      {Minha amiga|A irmã dele|Uma aluna|A pianista} é {cega|deficiente} {de nascença|e usa leitor de tela|e viaja sozinha}
      {Sou|Fiquei} {cego|cega} e {leio em braile|tenho um cão-guia|uso bengala}
  - labels: {age: 1, gender: null}
    entries: |
      {Quando eu for|Agora que sou|Já estou} {velho|velha}{, quero morar na praia|, durmo pouco|, ando mais devagar}
