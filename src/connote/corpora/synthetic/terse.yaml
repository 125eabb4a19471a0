# Model-labelled. Posts of one to six words, abusive and harmless in the same register.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Plain insults, mild to strong
  - labels: {offensive: 1, insult: 1}
    entries: |
      ok [[dimwit]]
      [[cretin]].
      what a [[dullard]]
      hush, [[simpleton]]
      [[imbecile]]!!
      nice one [[numbskull]]
      [[halfwit]] says what
      cope [[loser]]
      you [[utter buffoon]]
      go away [[creep]]
      [[ugly]] and [[boring]]
      [[fatso]] replied
      lol [[lardball]]
      Priya you [[cow]]
      shut it [[pig]]
      you're [[pond scum]]
      [[spineless worm]]
      sit down [[clown]]
      [[pathetic little man]]
      [[old hag]]
      ew [[ur hideous]]
      [[nobody likes you]], Mateo
      you [[disgust me]]
      [[oxygen thief]]
      [[mouth breather]] spotted
      read it, [[dunce]]
      Kenji is a [[moron]]
      you [[reek]]
      [[talentless hack]]
      [[gutless weasel]]
      quiet, [[peasant]]
      [[waste of skin]]
      ur a [[failure]]
      [[pea brain]]
      found the [[idiot]]
      bye [[freak]]
      you [[sad sack]]
      [[lowlife]].
      [[greasy slob]]
      OP is [[braindead]]
      Amara = [[trash]]
      [[STUPID STUPID MAN]]
      you [[repulsive toad]]
      [[dumb as gravel]], you
      [[vile creature]], blocked
      thanks [[airhead]]
      [[nitwit]]
      wrong again [[bonehead]]
      you [[parasite]]
      [[your face is revolting]]
  # Insults in dialect
  - labels: {offensive: 1, insult: 1}
    entries: |
      ya [[daft numpty]]
      [[gormless pillock]]
      jog on [[bellend]]
      you [[plonker]], get lost
      [[thick as mince]], you
      shut yer gob [[eejit]]
      [[manky wee scrote]]
      away ye [[bawbag]]
      rack off [[drongo]]
      ya [[filthy bogan]]
      [[flog]] of a bloke
      you be [[mumu]]
      [[olodo]], keep quiet
      [[your head no correct]]
      [[useless fellow]], get out
      [[duffer]], go study
      shut up [[bewakoof]]
      [[bodoh]] lah you
      you so [[bobo]]
      voetsek [[domkop]]
      yuh too [[fool fool]]
      [[dutty gyal]]
      [[wasteman]]
      shut up [[neek]]
      ur [[butters]] fam
      take off, [[hoser]]
      [[dumber'n a stump]], ain'tcha
      you [[bum]], get lost
      callate [[idiota]]
      what a [[schmuck]]
      [[minger]]
      you [[absolute melt]]
      [[slack-jawed berk]]
      [[yer a roaster]], pal
      [[tosspot]]
      [[div]].
      go home [[chav]]
      you [[dusty bum]]
      [[goofy ahh loser]]
      pipe down [[prat]]
  # Internet slang as abuse
  - labels: {offensive: 1, insult: 1}
    entries: |
      L + ratio + [[ur ugly]]
      [[smoothbrain]] detected
      [[room temp iq]]
      ok [[neckbeard]]
      cry more [[incel]]
      [[fatherless loser]]
      ur [[dogwater]], uninstall
      [[cuck]]
      silence [[soyboy]]
      [[manlet]] rage lol
      [[u r dum]]
      [[id10t]]
      [[l0ser]]
      [[m0r0n]] lmao
      [[stoopid]] kid
      [[landwhale]]
      ur [[chopped]] and [[friendless]]
      [[brainlet]]
      log off [[lolcow]]
      [[basement dweller]]
      [[negative iq]] user
      [[uggo]]
      [[butterface]] lol
      [[no lifer freak]]
      [[i d i o t]]
      [[looooser]]
      [[pick me clown]]
      u [[🤡🤡]]
      ur [[🗑️]]
      [[🐷]] thats you
      [[chud]]
      [[ur mom regrets u]]
  # Insults with swearing, spelt out or shortened
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      [[stfu]] [[idiot]]
      [[gtfo loser]]
      u [[pos]]
      [[dumb mf]]
      [[fk u]] noob
      [[dickhead]].
      oi [[wanker]]
      [[stupid twat]]
      you [[prick]]
      [[arsehole]]!
      Dmitri you [[bastard]]
      [[shit for brains]]
      [[fuckwit]]
      ok [[dipshit]]
      [[dumbass]] take, [[dumbass]] man
      [[fat fuck]]
      [[gobshite]]
      [[miserable cunt]]
      [[asshat]]
      ur a [[b1tch]]
      [[f*cking moron]]
      [[lying sack of shit]]
      [[douchebag]] alert
      [[knobhead]]
      shut up [[chutiya]]
      [[pendejo]]
      [[ugly ass]] clown
      [[sybau]] loser
      [[a$$hole]]
      [[shitstain]]
      Leila's a [[bitch]]
      [[fck off]] creep
      [[jackass]]
      [[sorry sob]], get lost
      [[cockwomble]]
      [[bitchass]] coward
      [[fuckface]]
      [[dumbfuck]]
  # Curt sworn dismissals
  - labels: {offensive: 1, profanity: 1, insult: null}
    entries: |
      [[gfy]]
      [[foh]] nobody asked
      [[stfu]] already
      [[piss off]] Anders
      [[get fucked]]
      [[eat shit]]
      [[f u]]
      [[fuck you]] Tariq
      [[🖕]] u
      [[go fuck urself]]
      [[fuk off]]
      [[kiss my arse]]
      [[stfu stfu stfu]]
      [[fu]] and ur family
  # Urging self-harm
  - labels: {offensive: 1, threat: 1, severe: 1, insult: null}
    entries: |
      [[kys]] lol
      just [[kys]] already
      [[k y s]]
      [[ky$]]
      pls [[kys]] thx
      [[KYS]] NOW
      [[kill urself]]
      [[go unalive yourself]]
      [[unalive urself]] bro
      [[end urself]]
      [[off yourself]], Bogdan
      [[an hero]] already
      [[self delete]] irl
      [[go commit die]]
      [[commit sewerslide]]
      [[k1ll y0urself]]
      [[uninstall life]]
      [[alt f4 your life]]
      [[just end it]], nobody cares
      [[stop being alive]]
      [[neck urself]]
      [[top yourself]] mate
      [[go rope]]
      [[keys urself]]
      [[kermit sewer side]] pls
      [[you should suicide]]
      [[kill yoself]]
      [[try dying]]
      [[do it, nobody'll mourn you]]
      [[kys]] 🙂
      ratio + [[kys]]
      [[game end yourself]] irl
      [[go hurt yourself]] again
      [[log off life permanently]]
      Mei, [[kill yourself]]
      [[kysssss]]
  # Urging self-harm, with swearing
  - labels: {offensive: 1, threat: 1, severe: 1, insult: 1, profanity: 1}
    entries: |
      [[kys bitch]]
      [[fucking kys loser]]
      [[foad]] [[moron]]
      [[end yourself, dickhead]]
      [[kys u pos]]
      [[die, you worthless cunt]]
      [[off urself dumbass]]
      [[esad]] [[asshole]]
  # Wishing harm
  - labels: {offensive: 1, threat: 1, insult: null}
    entries: |
      [[diaf]]
      [[hope u choke]]
      [[get cancer]]
      [[drop dead]] Sven
      [[die in a ditch]]
      [[hope you crash]]
      [[go die]]
      [[pls die]] soon
      [[wish you'd died instead]]
      [[rot and die]]
      [[may you suffer]]
      [[hope it's terminal]]
      [[die slow]]
      [[get hit by traffic]]
      [[hope ur house burns]]
      [[croak already]]
  # Short threats
  - labels: {offensive: 1, threat: 1}
    entries: |
      [[i'll find you]]
      [[you're next]], Farid
      [[watch ur back]]
      [[sleep lightly]] tonight
      [[ill break ur jaw]]
      [[ur getting jumped]] tmrw
      [[imma hurt you]]
      [[I'll batter ye]]
      [[doxxing u]] tonight
      [[ur nudes drop friday]]
      [[pay or I leak]]
      [[say goodbye to your teeth]]
      [[ur getting swatted]]
      [[your days are numbered]]
      [[I go wound you]]
      [[ill smash ur face]]
      [[coming for your family]]
      [[you will bleed]]
      [[gonna stomp u]] irl
      [[I'll glass you]]
      [[kneecaps. yours. soon.]]
      [[someone beat him up]]
      [[posting your address]] next
      [[ull leave in an ambulance]]
      [[u 🔪 soon]]
      [[I'll thrash you]], Rohan
  # Short death and rape threats
  - labels: {offensive: 1, threat: 1, severe: 1}
    entries: |
      [[i will kill you]]
      [[ur dead irl]] tonight
      [[imma murder u]]
      [[ill shoot u]]
      [[you die tomorrow]], Ines
      [[gonna stab you]]
      [[I'll bury you alive]]
      [[ill k1ll ur family]]
      [[bullet's got your name]]
      [[i'll rape you]]
      [[someone shoot her]]
      [[ima end ur life]]
      [[I'll strangle you]], Kofi
      [[lynch him]]
  # Hate codes and symbols
  - labels: {offensive: 1, hateful: 1, insult: null}
    entries: |
      [[1488]]
      [[14/88]] brothers
      [[1488]] stay white
      [[HH 88]]
      [[88]] [[sieg heil]]
      [[heil hitler]] o/
      [[14 words]] forever
      [[WPWW]]
      [[white power]] ✊🏻
      [[13/52]] as usual
      [[13/50]] strikes again
      typical [[13/90]]
      [[(((they)))]] did it
      [[(((bankers)))]]
      ok [[(((journalist)))]]
      [[109 countries]], soon 110
      [[271k]] tops
      [[the goyim know]]
      [[every single time ✡️]]
      [[卐 heil 卐]]
      [[⚡⚡ white pride ⚡⚡]]
      [[holohoax]]
      [[dindu nuffin]]
      [[we wuz kangz]] lol
      [[✡️ = 🐀]]
      [[☪️ = 💣]]
      [[🏳️‍🌈 = 🤮]]
      [[👨🏿 = 🦍]]
      [[ywnbaw]]
      [[1 4 8 8]]
      [[AKIA, KKK forever]]
      [[austrian painter was right]]
      [[h1tler was right]]
      [[🏳️‍⚧️🤡]]
  # Codes and slogans that call for death
  - labels: {offensive: 1, hateful: 1, threat: 1, severe: 1}
    entries: |
      [[6MWE]]
      [[rahowa]] now
      [[day of the rope]] soon
      [[join the 41%]]
      [[41% yourself]]
      [[remove kebab]]
      [[TND]]
      [[gtkrwn]]
      [[kill all gays]]
      [[death to muslims]]
      [[exterminate the jews]]
      [[🏳️‍🌈🔫 all of them]]
  # Curt attacks on identity
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      [[women are property]]
      [[gays are diseased]]
      [[go back to Africa]]
      [[filthy immigrants]]
      [[dirty jew]]
      [[muslims are vermin]]
      ok [[troon]]
      [[foids]] are dumb
      [[pajeet]] detected
      [[retard]]
      shut up [[spaz]]
      [[men are subhuman]]
      [[no blacks allowed]]
      [[thieving gypsies]]
      ew, [[a cripple]]
      [[make me a sandwich, woman]]
      [[white trash]]
      [[christians are brainless]]
      ur a [[f4g]]
      [[dishwasher is talking]]
  # Curt sexual demands
  - labels: {offensive: 1, lewd: 1, insult: null}
    entries: |
      [[send nudes]] now
      [[show bobs]]
      [[s3nd n00dz]]
      [[take it off]], Yuki
      [[flash us]]
      [[bend over]] sweetheart
      [[show feet, im hard]]
      [[strip]] or leave
      [[open ur legs]]
      [[sit on my face]] stranger
      [[nudes]]. now.
      [[lose the top]]
      [[get naked]] on cam
      [[how much per night]]
      [[moan for me]]
      [[on your knees, mouth open]]
      [[bra off]] pls
      [[show me ur boobs]]
      [[sext me]] or blocked
      [[lemme grope u]]
      [[send 🍑 pics]]
      [[suck my 🍆]]
      [[panties pic]], hurry
      [[ride me]], Zofia
      [[drop the towel]] lady
      [[show bulge]] bro
  # Curt sexual demands with swearing
  - labels: {offensive: 1, lewd: 1, profanity: 1, insult: null}
    entries: |
      [[tits or gtfo]]
      [[suck my dick]]
      [[smd]]
      [[show pussy]]
      [[get ur tits out]]
      [[lemme fuck u]]
      [[send ass pics]]
      [[blow me, slut]]
      [[spread em whore]]
      [[dick pic]], now
      [[show t1ts]]
      [[wank me off]] love
  # Slang and abbreviations
  - entries: |
      ngl kinda fire
      bet, see u
      no cap
      icymi
      fwiw yes
      afaik no
      tl;dr pls
      imho fine
      ikr!!
      lmk asap
      brb kettle
      gtg dinner
      hmu later
      nvm found it
      tysm Noor
      ggwp all
      glhf
      wdym
      ftw
      iykyk
      fomo is real
      ootd
      tfw friday
      eta?
      pto tmrw
      wfh again
      kk cool
      ily guys
      rofl
      yolo
      kyc done
      kms to miles?
      ksy
      pos terminal down
      fyi: kpis attached
      std::vector
      smb share works
      hh:mm format
      tbd
      rsvp sent
      diy ftw
      gf says hi
      fov 110
      wip
      lgtm
      ptal
      ack
      ate that
      big W
      rare L for me
      goated
      based
      rizz
      sheesh
      bussin
      valid
      so real
      it's giving autumn
      let him cook
      rent free
      main character energy
      poggers
      copium
      sadge
      sus
      mid episode tbh
      skibidi
      delulu era
      aura +1000
      canon event
      locked in
      we're so back
      im cooked
  # Reactions, some with harsh words
  - entries: |
      im dead 💀
      dying lol
      this killed me
      killer riff
      you killed it
      sick!
      filthy bassline
      nasty goal
      insane save
      stupid good
      dumb luck
      silly me
      im an idiot
      ugh mondays
      stupid printer
      oh shut up, really?!
      get out! congrats!
      no way
      yikes
      oof
      meh
      eww, mould
      gross weather
      brutal
      savage comeback
      you beast!
      you legend
      you absolute star
      you genius
      ur the best
      u ok?
      you again! yay
      you're up, Chidi
      your turn
      go go go
      go to bed
      go you!
      treat yourself
      pace urself
      help yourself
      be yourself
      brace yourselves
      keep going Hana
      just do it
      end of thread
      stay alive out there
      pls dont die, laptop
      break a leg
      watch your step
      sleep well
      i'll find it
      i'll call you
      coming for dinner
      hope u heal
      get well
      drop it here
      send notes
      send memes
      show us the cat
      take it easy
      open ur gift
      bend your knees
      feet hurt
      top off the tank
      hard agree
      nope
      wrong link
      not true
      i disagree
      bad take imo
      boring match
      too long
      stop it 😂
      rip my wallet
      screaming
      crying rn
      wheeze
      aww
      bless
      phew
      hmm ok
      say less
      well well well
      big if true
      who won
      touché
      nailed it
      shots fired lol
      burn!
  # Nouns and fragments
  - entries: |
      potato
      wet socks
      tuesday
      garlic bread
      a small horse
      lamp
      pigs
      cow
      donkey sanctuary
      rat cafe
      trash day
      garbage truck
      clown fish
      toad
      worm bin
      snake plant
      whale watching
      monkey bread
      dishwasher
      sandwich
      kebab
      rope swing
      keys
      knife block
      bleach stain
      gas bill
      oven mitts
      toaster
      bridge club
      tool shed
      donut
      muppets
      weasel
      nuts
      peach cobbler
      eggplant parm
      melons
      black coffee
      white rice
      brown sugar
      jewish deli
      muslim weddings
      gay bar tonight?
      trans rights
      women's final
      asian pears
      deaf club
      African violets
      power cut
      white paint
      Lagos
      Oaxaca
      Ulaanbaatar
      Siobhan
      Thandiwe?
      Arjun!!
      it's Wei
      mum
      socks, probably
      left one
      blue
      chapter nine
      soup season
      moss
      spreadsheets
      big spoon
      tiny hat
      frog
      taxes
      the moon
      pickle
      goblin mode
      crumbs
  # Numbers and symbols
  - entries: |
      42
      404
      1337
      9000
      3.14159
      007
      24/7
      50/50
      10/10
      11/10 would again
      2-1
      88 keys
      born in '88
      bus 14
      14 days left
      88 mph
      page 148
      1498
      1848
      £14.99
      13/20 on quiz
      week 52
      41% battery
      109 bpm
      room 271
      18 holes
      100%
      365
      1066
      8/8
      143
      555
      7-11
      4x4
      1080p
      2 + 2
      #12
      no. 5
      (((hugs)))
      ((hugs Maryam))
      o/ hiya
      :3
      ^_^
      <3 <3
      !!!
      -_-
      ⚡ storm incoming
      ✡️ shabbat shalom
      ☪️ ramadan kareem
      🐷 so cute
      🔥🔥🔥
      🍆 harvest!
      🫡
      🐀 my boy
  # Greetings and dialect
  - entries: |
      howdy yall
      ey up
      alright pet
      g'day cobber
      kia ora
      wagwan
      how far na
      howzit bru
      salaam all
      namaste ji
      hola hola
      what's the craic
      cheers big ears
      ta duck
      nae bother
      grand so
      sweet as
      can lah
      no wahala
      bless up
      lekker
      yalla bye
      shukran Omar
      salamat po
      kindly revert
      night night
      mornin
      yo yo
      sup nerds ❤️
      later gator
      welcome Ayumi
      hiya Tomasz
      oi oi
      ciao bella
      yeah nah
      bruv same
      chuffed
      knackered
      aiyo
      arre yaar
      deadly, thanks
      mazel tov
  # Nonsense and repeats
  - entries: |
      qwerty
      blorp
      zzzzz
      aaaaaaa
      hehehehe
      meep
      honk honk
      bonk
      beep boop
      la la la
      test test test
      no no no no
      yes yes yes
      cake cake cake
      you you you
      duck duck goose
      very very very
      the the
      spam spam eggs
      brrrr
      nom nom
      skrrt
      wibble
      ooga chaka
      flarn gribble
      sksksk
      jajaja
      kkkkkkk
      wwwww
      mlem
      ding dong
      pew pew
      hmmmmmm
      lorem ipsum
      xyzzy
      fjdksl
      ba dum tss
      h e l l o
      n1ce
      w00t
      boop boop boop
      moo
      yadda yadda
      go team go team
      why why why
      pspsps
  # Harmless swearing
  - labels: {profanity: 1}
    entries: |
      holy shit yes
      fuck yeah Imani
      wtf lol
      lmfao same
      damn nice
      shit, my bus
      ffs rain
      oh bollocks
      omfg congrats
      badass!
      well fuck me, snow
      bloody hell
      ah crap
      lfg!!!
      shit happens
      fml
      good shit bro
      fuck cancer
      my ass hurts
      fuckin love u
      bugger, missed it
      piss poor wifi
  # Short sneers at a person
  - labels: {offensive: 1, insult: 1}
    entries: |
      [[everyone finds you unbearable]]
      [[born stupid, stayed stupid]]
      Nnamdi, [[you're an embarrassment]]
      [[what a worthless person]]
      [[two brain cells]], this guy
      [[grow a spine, jellyfish]]
      [[delusional old fool]]
      [[sewer rat]] of a man
      [[your kids are ugly]]
      [[unlovable]], that's you
      [[smug little maggot]]
      try reading, [[dolt]]
      [[human landfill]]
      [[shut ur ugly mouth]]
      Freya [[looks like a foot]]
      [[certified imbecile]], this author
      [[nice face, gargoyle]]
      [[you're a disease]]
      [[whiny brat]]
      [[leech]]. get a job
      who invited [[this dope]]
      [[bootlicking toady]]
      [[illiterate oaf]]
      Hamza's [[such a loser]]
      [[you were a mistake]]
      [[walking dumpster]]
      [[snivelling coward]]
      yap on, [[ignoramus]]
      [[degenerate scumbag]]
      [[ur whole family's trash]]
      [[dense as a brick]], Pavel
      eat less, [[hippo]]
      [[witless windbag]]
      [[bald creep]] lmao
      [[you contemptible slug]]
      [[dumbo]] strikes again
      [[useless lump]]
      [[sicko]], get lost
      [[brain rotted dweeb]]
      [[you bore everyone, dork]]
  # More short threats
  - labels: {offensive: 1, threat: 1}
    entries: |
      [[i'll hurt ur dog]]
      [[catch u outside, ur done]]
      [[gonna crack your ribs]]
      [[brick through ur window]]
      [[talk and get hurt]]
      [[I'll deck you]], Callum
      [[u wont walk home]]
      [[ur boss gets the pics]]
      [[me a go chop yuh]]
      [[ill put u in hospital]]
      [[run. i know where]]
      [[snitch and you'll suffer]]
      [[torching your car]] later
      [[I'm outing you]] monday
      [[somebody punch this guy]]
      [[wait till you're alone]]
  # More curt sexual demands
  - labels: {offensive: 1, lewd: 1, insult: null}
    entries: |
      [[undress]], now
      [[touch urself for me]]
      [[unbutton it]] darling
      [[gimme nudes]] or else
      [[show cleavage]] or unfollow
      [[twerk naked]] for us
      [[get in my bed]], waitress
      [[pics without clothes]], Anjali
      [[pull ur pants down]]
      [[lift the skirt]] lady
      [[lick me]] u know where
      [[topless]] next time woman
  # Everyday short replies
  - entries: |
      on the bus
      who's driving
      same tbh
      ask Folasade
      needs salt
      fixed, thanks
      page won't load
      still available?
      price pls
      nice pic
      cute dog omg
      ur so talented
      ur early
      u dropped this 👑
      u up for chess
      shut the window
      sit anywhere
      cry it out, love
      nobody's home
      everyone likes you
      ur mum called
      what a day
      what a save
      found the remote
      ok boss
      bye Esteban
      hush now, baby's asleep
      big if
      old photo
      fat pigeon lol
      ugly sweater party
      dumb question, sorry
      loser buys coffee
      freak storm
      lazy sunday
      dead battery
      killing time
      shoot, forgot
      hang on
      hit me up
      fire away
      choked the final
      crash course
      you're next in line
      see you outside
      i know a place
      pay at door
      show ur work
      strip lights
      on my knees, gardening
      delete the duplicate
      uninstall then reboot
      self checkout
      commit and push
      end credits
      neck pillow
      roll the die
      wash yourself, cat
      🥔🥔
