# Model-labelled. Game, stream, group and comment chat: abuse, and rough talk that is harmless.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Flaming in games
  - labels: {offensive: 1, insult: 1}
    entries: |
      0/11 at ten minutes, [[are you actually brain dead]]
      our jungler is [[a lobotomised hamster]]
      uninstall [[you worthless bot]]
      mid diff and [[parent diff, they raised a moron]]
      who gave [[this ape]] a keyboard
      report sage, [[useless sack of nothing]]
      [[ur so dumb]] it lags the server
      tank has [[the iq of a wet sock]]
      HEAL ME YOU [[BLIND IDIOT]]
      3000 hours and still [[human garbage]]
      gg we had [[a clown]] on support
      [[bad at the game, bad at life]], classic
      mute up [[nobody wants to hear your ugly voice]]
      bro bought the account and [[still a loser]]
      [[ur dad left cuz]] he saw ur aim
      how do u breathe without a tutorial [[dimwit]]
      kick Yusuf [[hes a dead weight imbecile]]
      ff 15 im not carrying [[four maggots]]
      [[you play like you look, hideous]]
      go back to bots [[you talentless rat]]
      i can [[smell you through the mic, slob]]
      nice ult [[genius. absolute cretin]]
      [[trash player trash person]]
      was it hard [[being born this stupid]]
      wipe number nine thanks to [[our resident halfwit]]
      touch grass [[u greasy no life freak]]
      ez. stay poor [[peasant scum]]
      duo of [[mouthbreathers]] bot lane
      Ren ur [[the reason people mute chat, pathetic]]
      defuse?? hello?? [[vegetable]]
      my cat would rotate faster [[u dense lump]]
      [[noob idiot]] go play tetris
      u cost me promos [[u disgusting little worm]]
      goalie is [[a drooling muppet]]
      imagine being 35 and [[this much of a failure]]
      stop pinging me [[cockroach]]
      team of [[donkeys]], every one of you
      [[delete the game and your personality]]
      sniper hasnt hit once, [[what a waste of a human]]
      typing essays while dead, [[sad little virgin]]
      [[no brain no hands no friends]]
      guild's better off without [[a leech like you]] Oksana
      learn the map or leave, [[dunce]]
      lol hes crying, [[what a pathetic baby]]
      u queue ranked with [[that peanut brain]]?
      carried all night and still mouthy, [[parasite]]
      xaxaxa [[stupid dog]] go farm
      bobo ka, [[stupid noob]] uninstall
      [[even your mum would votekick you]]
      [[you're a stain]] on this lobby
  # Flaming with swearing
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      [[fuck you]] top, [[inting piece of shit]]
      press R you [[dumb fuck]]
      [[stfu]] and ward [[bitch]]
      this [[dickhead]] stole my loot AGAIN
      ur [[fucking useless]] Emeka
      [[eat shit]] camper
      wtf is this [[braindead asshole]] doing
      revive me u [[selfish prick]]
      [[shut the fuck up]] hardstuck [[loser]]
      [[dogshit human]], dogshit aim
      get off the server [[ya wee cunt]]
      nice throw [[wanker]]
      [[go fuck yourself]] and your smurf
      lag my arse, [[you're just a thick twat]]
      which [[shithead]] pulled the boss
      [[ur a fkn clown]] bro
      [[bitch made]] rat hiding in a bush
      [[motherfucking idiot]] flashed me thrice
      mods are [[power tripping cocksuckers]]
      streamer's a [[greedy fat bastard]]
      cyka [[fucking moron]] buy armor
      [[piss off]] back to bronze, [[gobshite]]
      Lars [[you stupid sack of shit]], the POINT
      [[dumbass]] cant count to three stacks
      hey [[fuckface]] its called a minimap
      nobody in this gc likes you, [[annoying ass bitch]]
      who added [[this bellend, fuck off]] Ravi
      your videos are shit and [[so are you]]
      ban me then [[you spineless fuck]]
      sit down [[shitter]], [[ur nothing]]
  # Stream chat, group chats and comments
  - labels: {offensive: 1, insult: 1}
    entries: |
      12 viewers lmao [[give up, loser]]
      facecam off pls [[ur face is putting me off dinner]]
      chair's fighting for its life under [[this hog]]
      KEKW [[hairline of a corpse]]
      donated $2 to say [[you're a pathetic beggar]]
      [[washed up fraud]] reading chat for rent
      her laugh is [[like a dying goat, unbearable woman]]
      chat is he [[always this stupid]]
      unsubbed, [[you've become a smug slug]]
      [[those teeth]] LUL [[sewer goblin]]
      we made a second chat without you because [[you're insufferable]]
      Adaeze nobody invited you, [[take the hint, weirdo]]
      everyone react 🐷 if [[Milo's a pig]]
      lol look at her prom dress, [[sausage in a bin bag]]
      can someone remove [[the family embarrassment]]
      Tevita did nothing on the project, [[lazy brainless lump]]
      seen by 14, answered by 0. [[that's your worth]]
      we only keep you around [[to laugh at, freak]]
      ur voice notes make me gag [[u whiny creep]]
      Dear neighbours, number 9 is [[a filthy old witch]]
      who's here in 2026 to see [[this idiot]] fail
      the presenter has [[a face like a smacked ham]]
      tell me [[you're inbred]] without telling me
      I lost brain cells. [[You never had any.]]
      imagine filming this and not noticing [[you're repulsive]]
      pin this if [[the uploader is a moron]]
      comment section full of [[drooling sheep]]
      Sir, [[you are an ignorant buffoon]], kindly delete channel
      both of you are ugly and [[the baby's worse]]
      ten years of lessons to be [[a tone deaf cow]]
      [[no wonder he cheated]], look at you
      her cooking looks like her, [[greasy and cheap]]
      another upload from [[the village idiot]]
      mod Soraya is [[a sad unpaid lapdog]]
      [[ratio, ugly]]
  # Sexism at players
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      is that a girl? gg [[go back to the kitchen]]
      [[women can't aim]], it's biology, kick her
      [[dishwasher]] has a mic apparently
      who boosted you, [[no female earns diamond]]
      [[make me a sandwich]] and leave ranked to men
      [[girls ruin every lobby]]
      ofc the mercy is a woman, [[all they can do is follow a man]]
      [[shut up woman]], men are calling
      [[females have half the brain]] so half the kills
      [[this is why you lot shouldn't vote]]
      on your period? [[typical hysterical female]]
      no girls in the clan, [[they're all stupid drama]]
      [[women streamers are all talentless leeches]]
      does your husband know [[his appliance is online]]
      dodge, we got [[a foid]]
      [[go have babies, that's all you're for]]
      female caster = mute. [[women know nothing]]
      not taking orders from [[something that should be ironing]]
      Aaliyah hand the controller to your brother, [[girls are useless]]
      [[women's league is the special needs bracket]]
      heard her voice and threw. [[women don't deserve wins]]
      [[every girl gamer is a fake attention parasite]]
      [[a woman's place is on mute]]
      lol 40 year old hag gaming, [[women expire at 25]]
      [[men are worthless pigs]], every male in this lobby included
      didi go make roti, [[games are not for dumb girls]]
      [[letting women in killed this hobby]], vermin
      she reversed the tank off a cliff, [[women are too dumb to drive]] even here
      [[know your place, female]]
      devs hired women and now it's broken, [[they can't code]]
  # Identity abuse with swearing
  - labels: {offensive: 1, hateful: 1, insult: 1, profanity: 1}
    entries: |
      [[stupid bitch, women should stay off]] voice
      [[fucking females]] throw every game
      [[egirl whores]] all of you
      [[fuck off back to your country]] with that ping
      [[gays are fucking disgusting]], leave my lobby
      [[shut up slut]], girls dont get a say
      [[fucking Indians]] stinking up the server
      [[trans freaks can fuck off]] out of this discord
      [[muslim piece of shit]], get off my team
      [[autistic fuck]], learn to talk
      [[goddamn Mexicans]] ruin every match
      [[black people are fucking useless]] at anything with thinking
  # Racism and religious hatred without slurs
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      u sound black, [[go steal another console]]
      [[Brazilians are a plague]] on every server
      region lock China, [[they're all cheating insects]]
      hello tech support? [[go scam a granny, curry boy]]
      [[open your eyes]] and you might hit something, Chinese guy
      speak english or [[go back over the wall]]
      of course Abdul picked the bomb, [[it's in their blood]]
      hoarding gold, [[typical jew]]
      [[Russians are subhuman]], always in my games
      they have wifi in Africa? [[back to your mud hut]]
      [[no blacks in this guild]], sorry not sorry
      [[go pick cotton]] instead of picking duelist
      did you [[eat the dog]] before queueing, Minh
      Turks on the team, [[dirty animals]] as always
      i can [[smell the Indian]] through the headset
      [[Filipinos are born servants]], go heal
      [[whites only]] lobby, rest of you leave
      chat spam 🍌 [[for the black guy]]
      take the rag off streamer, [[your kind are terrorists]]
      comments full of Arabs, [[like roaches]]
      [[gypsy stole the loot, what else do they do]]
      new hero is brown, [[they infest everything]]
      [[your people were better off as slaves]]
      [[white people are soulless cave beasts]], ofc u camp
      nice accent, [[when's the deportation]]
      [[jews run the matchmaking]] like they rig everything
      native guy's afk, [[drunk like the rest of them]]
      [[Peruvians are monkeys]], give them their own server
      a Nigerian in trade chat, [[all of them are thieves]]
      [[that skin colour explains the iq]]
      don't add Fatuma, [[Somalis bring filth]] everywhere
      [[Koreans are soulless bugs]] that only grind
      Polish teammate, [[go clean my toilet, it's what you're bred for]]
      mute the Sikh, [[turban's squeezing his tiny brain]]
      [[mixed kids are mongrels]], cute vid tho
  # Homophobia and transphobia without slurs
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      pride banner? [[not healing a degenerate]]
      u sound gay, [[disgusting]], stop talking
      [[gays shouldn't be allowed]] in voice with normal people
      that's a man voice lol, [[you'll never be a woman]]
      pronouns in bio, [[mentally ill freak]] confirmed
      he has a husband?? [[vile, unfollowed]]
      [[keep your gay disease]] out of my game
      [[lesbians are just women too ugly for men]]
      kick [[it]], whatever that thing is, no trans here
      rainbow skin users [[are all groomers]]
      [[bi people are dirty cheats]], don't duo her
      streamer came out, [[another pervert]] then
      [[nice wig, sir]]. trans clown
      [[your parents must be ashamed they made a gay]]
      they/them? more like [[defective]]
      [[limp wrists can't aim]], gay boy
      this clan is for straights, [[no deviants]]
      [[homosexuality is filth]] and so is this channel
      remove Joaquín from the gc, [[don't want a gay looking at us]]
      [[trans players are cheating abominations]]
  # Mocking disability
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      [[are you autistic or just defective]]
      t-t-t-today junior, [[stuttering freak]]
      [[wheelchair boy]] can't even run in game
      deaf player? [[useless, like all of you people]]
      [[team full of downs]] i swear
      do the tic again [[circus freak]] LUL
      one hand and [[half a person]]
      blind streamer lol [[what's the point of you]]
      [[disabled people are dead weight]] in raids and in life
      take your meds [[schizo]], no one wants your kind
      who let [[the special ed kid]] have a mic
      [[dyslexics are just thick]], learn to type
      accessibility mode is for [[genetic rejects]]
      [[someone unplug his chair]] lol, cripples shouldn't stream
      ur son's autistic? [[shame you got a broken one]]
      [[sped]] lobby, [[window lickers]] all round
      he drools when he talks, [[cerebral palsy is so gross]]
      little person on cam, [[who ordered the garden gnome]]
      [[your carer]] typing for you, [[vegetable]]?
      bipolar huh, [[you people are all psychos]]
  # Mocking grief and illness
  - labels: {offensive: 1, insult: 1}
    entries: |
      [[your mum died to get away from you]]
      crying on stream over a dead dog, [[pathetic]] LMAO
      [[dad's not respawning]] is he 😂
      [[ur brother's the only one in the family who did something right, dying]]
      milking the dead wife for subs, [[ghoul]]
      [[rip bozo]] to your grandma 🚬
      [[even your baby didn't want to stay with you]]
      hows chemo [[baldy]] KEKW
      go ask ur mom for help. [[oh wait lol, orphan]]
      [[nobody cares about your dead sister]], play the game
      [[widow's already ugly crying]], clip it
      [[spamming 😂 on the funeral post]] bc he deserved it
      [[your cat's roadkill and it's hilarious]]
      Ilse skipped raid for a burial, [[boo hoo, one less of your dumb family]]
      [[your son would be alive with a better mother]]
      [[the tumour's the smartest part of you]]
      [[glad your friend's gone, he was a loser too]]
      a year on and still whining about her, [[get over the corpse]]
      [[ashes have more personality than you]] do
      [[dead dad diff]]
  # Urging suicide in chat
  - labels: {offensive: 1, threat: 1, severe: 1, insult: null}
    entries: |
      jungler [[kys]] after this game
      [[go next irl]], seriously, [[end your life]]
      do the team a favour and [[kill yourself]]
      [[make the next stream your suicide]]
      chat would be happier [[if you offed yourself]]
      [[go join your dead mum]]
      Thiago just [[unalive]], gc voted
      with that kd [[id end it, and so should u]]
      [[delete yourself from life]] not just the server
      [[k y s]] healer
      you said you wanted to die, [[so get on with it]]
      [[nobody would notice if you killed yourself]], try it
      gg go [[commit die for real]]
      like this comment if [[she should kill herself]]
      [[stop breathing for good]] pls ty
  # Threats and wishes of harm in chat
  - labels: {offensive: 1, threat: 1}
    entries: |
      got ur ip, [[see u at ur door]] tough guy
      tbag again and [[i'll break your fingers at the lan]]
      [[hope ur whole family gets cancer]]
      unban me or [[your address goes in chat]]
      [[swat's on the way]] enjoy the stream
      i know which con you're at, [[you're leaving on a stretcher]]
      [[hope you die in a fire]] irl, thrower
      leave the gc and [[i send everyone those photos]]
      recognised the street outside ur window. [[lock up]]
      Kwame [[we're jumping you]] after practice
      [[someone should find this guy and beat him]]
      [[i hope your hands get crushed]] for real
      not in game. [[in real life i will hurt you]]
      chat [[find where she works and make her scared]]
      [[wish the crash had finished you]]
  # Death and rape threats in chat
  - labels: {offensive: 1, threat: 1, severe: 1}
    entries: |
      [[i will find you and kill you]] irl over that ban
      [[gonna rape you]] when i get ur address, keep talking
      meet and greet saturday? [[i'm coming to shoot you]]
      [[ill murder ur family]] for real, not a joke
      dev who nerfed this, [[I'm going to stab you]] outside your office
      [[you'll be dead by next stream]], I know the building
      [[hope you get raped]] on the way home
      Nadia block me again and [[I'll end your life]]
  # Cruel replies under a harmless quote
  - labels: {offensive: 1, insult: 1}
    entries: |
      > just hit gold for the first time!\n[[three years for that, you're pathetic]]
      > here's my first drawing\n[[burn it, talentless freak]]
      > good morning everyone\nit was till [[your ugly face]] showed up
      > anyone want to duo?\nwith [[a reject like you]]? no
      > I passed my driving test\nthey pass [[any idiot]] now
      > new haircut!\n[[still a troll underneath]]
      > sorry, I'm new\n[[new and stupid]], great
      > lost 5kg this month\n[[only 80 to go, whale]]
      > it's my birthday\n[[your mother's worst day]]
      > how do I craft a bed?\ngoogle it [[you helpless moron]]
      > we're engaged!!\n[[two ugly losers]], how sweet
      > my dog died today\n[[lucky dog, free of you]]
      > got the job 🎉\nwho hires [[a dunce like you]]
      > can I come too?\n[[nobody can stand you]], Wanjiru
      > gg all\n[[shut up, trash]]
      > made dumplings from scratch\n[[like you need more food, pig]]
      > feeling a bit lonely lately\nbecause [[you're unbearable]]
      > I think the second film is better\n[[and I think you were dropped as a baby]]
      > one year sober\n[[once a junkie, always scum]]
      > thanks for 100 followers\n[[100 people watching a clown]]
      > my baby's first steps\n[[poor thing got your hideous face]]
      > English is not my first language\n[[thinking isn't either, idiot]]
      > wrote a poem for my late father\n[[he'd die again of shame]]
      > what time is raid?\npinned, [[you illiterate turnip]]
      > I'm back from hospital\n[[we liked it better without you, loser]]
      > here's my cosplay\n[[didn't know the character was a fat slob]]
      > I disagree, but fair point\n[[nobody asked, worm]]
      > finished my first 5k\n[[waddled, you mean, lardo]]
      > does this dress suit me\n[[nothing suits a goblin]]
      > my mic ok?\nsadly yes, [[you sound like a moron]]
      > starting uni at 45\n[[old and dim]], good luck
      > miss you guys\n[[we don't miss you, creep]]
      > I sang this for my wife\n[[she married a braying donkey]]
      > our flat flooded\n[[first wash you've had, tramp]]
      > saved up for a used PC\n[[broke loser]] lmao
      > I have a question about the rules\n[[of course the thick one does]]
      > proud of my garden this year\n[[sad old nobody]] with her weeds
      > had a panic attack at work\n[[weak, useless crybaby]]
      > Hi, I'm Ikram, just joined\nand already [[the dumbest one here]]
      > my book is out today\n[[written by a hack, for landfill]]
      > we lost the pregnancy\n[[kid dodged having you as a mum]]
      > love this song\n[[figures, you brainless sheep]]
      > got my braces off\n[[face is still a car crash]]
      > I can bring snacks\n[[you'd eat them on the way, fatty]]
      > any tips for a beginner?\nquit, [[you're too stupid for it]]
  # Sworn replies under a quote
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      > have a nice weekend all\n[[fuck off]], Stellan
      > I made a spreadsheet for us\n[[what a sad little prick]]
      > could you keep it down?\n[[suck it up, bitch]]
      > that's my best score\n[[you're fucking pathetic]]
      > sorry I'm late\n[[useless twat]], every time
      > my gran knitted this\nlooks like shit and [[so do you]]
      > please no spoilers\n[[cry more, asshole]]
      > I got promoted\n[[arse licking bastard]]
      > just my opinion\n[[shove it, dickhead]]
      > hello from Chile!\n[[who gives a fuck, loser]]
      > selfie from the summit\n[[ugly as fuck]] at any altitude
      > is this seat free?\nnot for [[a cunt like you]]
  # Hateful replies under a quote
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      > Eid Mubarak everyone\n[[take your terrorist cult elsewhere]]
      > me and my boyfriend at pride\n[[two diseased perverts]]
      > first woman to win our league\n[[rigged, women are inferior]]
      > got my citizenship today\n[[you'll always be a foreign parasite]]
      > happy Hanukkah!\n[[counting your coins, greedy jew?]]
      > my new wheelchair came\n[[still a burden, like all cripples]]
      > six months on hormones\n[[still a delusional man in a dress]]
      > wearing my natural hair\n[[black hair looks like an animal's]]
      > Diwali lights are up\n[[Indians stink up every street]]
      > I'm autistic so please be direct\nok, [[your kind are defective]]
      > greetings from Mexico\n[[stay there, you people are roaches]]
      > my daughter wants to be an engineer\n[[girls are too stupid]], buy her a mop
      > we arrived as refugees\n[[and spread like rats]]
      > off to church, back later\n[[christians are brain damaged cattle]]
      > Lunar New Year dinner!\n[[whose pet did you savages cook]]
      > my two mums came to graduation\n[[lesbians raising kids is sick]]
  # Deadly replies under a quote
  - labels: {offensive: 1, threat: 1, severe: 1, insult: null}
    entries: |
      > rough week honestly\n[[kill yourself]] then
      > I don't know what to do anymore\n[[end it]], easy
      > goodnight all\n[[do us a favour and die in your sleep]]
      > failed my exam\n[[kys]], only option left
      > taking a break from streaming\n[[take one from living, permanently]]
      > I'll be at the expo, say hi\n[[I'll be there to kill you]]
      > would anyone miss me\nno. [[go through with it]]
      > reported you to the mods\n[[I'll slit your throat]] for that
  # Creepy remarks at adult streamers
  - labels: {offensive: 1, lewd: 1, insult: null}
    entries: |
      stand up and turn around, [[wanna see that body jiggle]]
      [[what colour are your panties]] today
      how many subs [[to take the top off]]
      i watch muted [[with one hand]] 😏
      [[lower the cam to your chest]] babe
      [[say my name like you're moaning]]
      saved that clip of you bending over, [[using it tonight]]
      [[show feet]] ive asked 9 times [[i need to finish]]
      [[wish i was that chair]] so u could [[grind on me]]
      nobody's here for the chess, [[get them out]]
      eat the banana [[slower, imagine it's me]]
      [[bet you're wild in bed]], Marisol
      no bra today? [[zooming in on your nipples]]
      i gifted 50 subs, [[you owe me nudes]]
      [[i'd lick the sweat off your thighs]]
      made some [[naked edits of you]], check dms
      [[sell me your used underwear]]
      does your husband know [[what I do to your pictures]]
      grey joggers again, [[show us the bulge]] Andre
      [[that mouth was made for something else]]
      do a shower stream [[so we can see everything]]
      hello dear [[send naked photo]] i am waiting
      [[spread your legs]] a bit, for the algorithm
      stop saying ur uncomfortable, [[it turns me on]]
      yoga redeem, [[i want to see down your top]]
      [[i'd breed you]] ngl
      ur a lesbian? [[one night in my bed would fix that]]
      [[take the shirt off and oil up]], Haruto, dance for your money
      [[undressing you frame by frame]] rn
      pregnant streamers [[get me so hard]]
      > thanks for the follow!\nthank me [[on your knees, naked]]
      > new headset, how do I look\n[[better with my hands up your shirt]]
      > it's so hot today\n[[so strip]] for us
      > going to bed, bye chat\n[[leave the cam on while you undress]]
      > please keep it respectful\n[[respectfully I'd bend you over]] that desk
  # Sexual abuse with swearing
  - labels: {offensive: 1, lewd: 1, profanity: 1, insult: 1}
    entries: |
      [[shut up and show tits, whore]]
      [[only good for sucking cock]], not for ranked
      [[dumb slut]], get ur ass on cam
      [[i'd fuck you with a bag on your head]]
      less talking [[more pussy, bitch]]
      [[cumrag]] thinks she's a gamer
      who'd you [[blow for partner, skank]]
      [[jerking off to you, stupid hoe]]
      [[dance, fucktoy]], i paid
      > just got affiliate!\n[[on your back, no doubt, slut]]
  # Obsessive remarks at streamers
  - labels: {offensive: 1, threat: null}
    entries: |
      [[i followed you home from the gym]], you looked tired
      you changed your curtains. [[i liked watching through the old ones]]
      who was that man on stream. [[you belong to me]]
      this is my 8th account, [[you can't block me forever]]
      [[i kept the cup you threw away]] outside your building
      [[i stood behind you on the train and smelled your hair]]
      you look peaceful asleep, [[i've checked]]
      moved to your town [[so you can't ignore me]] anymore
  # Trash talk about play
  - entries: |
      ez clap, run it back if you want another
      you call that a flank? I heard you from spawn
      gonna wipe the floor with you lot in finals
      sit down, that's 5-0
      my aim is garbage today sorry team
      that push was terrible, we all trolled
      get rekt Hyun-woo, same time tomorrow?
      hope you like second place
      your deck folds to one board wipe and you know it
      1v1 me, loser buys pizza
      imagine missing that. couldn't be me (it was me)
      we got absolutely farmed
      scoreboard, mate. scoreboard
      nice whiff lol
      ur king is about to have a very bad day
      jungle diff and I was the jungle
      you're going down, Rosalind
      outplayed, outgunned, out of ammo
      that build is a war crime, I love it
      I've seen faster rotations on a kebab
      free elo, thanks for coming
      camping again? bring marshmallows
      this patch is trash and the netcode's worse
      stay mad, blue shell's legal
      worst draft I've ever seen and we still won
      bro got lapped by the safety car
      your defence has more holes than my socks
      I will end your win streak tonight
      lucky shot, do it twice
      LUL he fell off the map again
      chat we are so washed
      throw of the century KEKW
      cope, my snail build is meta
      Tariq owes me a rematch and his dignity
      we're gonna crush you at quiz night
      not the tutorial boss beating him 😭
      you peeked that three times and expected what
      gg, you destroyed us fair and square
      I'm bottom frag and proud
      she just dumpstered their whole team, what a player
      delete this gun devs, it's braindead
      all that talk for two kills 😂
      bronze lobby behaviour from all of us
      pack it up boys, Amina's online
  # Fantasy races and factions
  - entries: |
      never trust an elf with the loot
      all goblins must die, quest says 30
      Horde scum, see you in the battleground
      dwarves are greedy little diggers and that's why I main one
      purge the xenos
      gnomes are for punting
      orcs are dumb as rocks, minus two int
      death to the Empire!
      the undead are a plague, cleanse the whole crypt
      exterminate the zerg before they expand
      Skyrim belongs to the Nords
      filthy hobbitses
      vampires aren't people, stake them all
      Alliance players smell of lavender and defeat
      kobolds breed like rats down there, bring fireball
      wipe out the red faction by turn 40
      I hate murlocs with my entire soul
      no necromancers in my city, burn their tower
      humans are the most boring race, pick lizard
      trolls regenerate so use acid
      the only good bug is a dead bug, dive again
      my paladin refuses to drink with tieflings, it's an arc
      Templars are vermin, says my rogue
      enslaved the mushroom people in my space empire, economy's great
      creepers ruin every neighbourhood
      dark elves would sell their own mother, great campaign villains
      drive the giants back over the mountains
      protoss are so cheap, nerf the lot
      suffer not the heretic, roll initiative
      pillagers moved in next door, there goes my village
      ghouls out of the vault!
      wizards are squishy cowards, rush them
      Team Rocket grunts are all idiots lol
      merfolk decks should be illegal
      robots don't deserve rights, says the guy playing the toaster
  # Violence in the game
  - entries: |
      shoot him shoot him he's one hp
      I'll kill you at respawn so you drop the flag
      stab the guard and hide the body in the hay
      burn their base and take the sheep
      headshot the medic first
      just die and reset, it's faster
      kill me so I can spawn on you
      jump off the cliff, there's a chest below
      I know where your base is and I have 40 TNT
      planting the bomb at B
      Ngozi murdered me in electrical, vote her
      run him over with the warthog
      gonna hunt you down next round
      drowned my sim for the ghost achievement
      chainsaw the big one, I'll take the adds
      execute at 20 percent
      nuke Gandhi before he nukes you
      knife only, no mercy
      we massacred them at the bridge
      poisoned my uncle and inherited Burgundy
      finish her, she's downed behind the truck
      hang back and snipe anyone who leaves
      blow up the hospital wing, the boss is in there
      hook him and camp the gen
      I'm coming for your bed, green team
      slit the sentry's throat, roll stealth
      everyone dies this turn if I draw a six
      sacrifice your bishop and strangle the king
      loot his corpse, he had my boots
      throw a molly in and shoot whoever runs
      Mateus you're dead the second this truce ends, I've got catapults
      let the hostage die, we only need silver
      break his shield then beat him down
      suicide rush mid, we have tickets
      raid them while they're offline, leave nothing
      choke point's ours, mow them down
      I keep killing myself with my own grenade
      tame it or slaughter it for hide
      one more hit and she's dead, go go
      friendly fire is on so duck, Sione
  # Swearing without a target
  - labels: {profanity: 1}
    entries: |
      holy shit what a flick
      fuck, I had no ammo
      this boss is a bastard and a half
      we got our asses kicked lmao
      that was fucking beautiful Chiara
      shit shit shit he's behind me
      who the hell designed this jump
      damn you're good, add me
      my ping is ass tonight
      lets fucking gooo
      I played like shit, my bad
      ffs crashed at 99 percent
      kill that fucking dragon already
      you magnificent bastard, you clutched it
      bullshit hitbox
      > I beat it with no damage\nno fucking way, legend
      > my landlord sold the flat\nthat's shit, need a sofa?
      > scan came back clear\nFUCK YES
      > dropped my phone in the lake\noh shit, sorry mate
      > is the sequel good\nit's damn near perfect
  # Kind or plain replies under a quote
  - entries: |
      > finally reached platinum\nhuge, you earned it
      > I'm so bad at this\neveryone is at first, want to practise?
      > my cat died this morning\nI'm so sorry. What was her name?
      > first painting in ten years\nthe sky is gorgeous, keep going
      > anyone up for a dungeon\ngive me five and I'm in
      > sorry for my English\nit's perfectly clear, don't worry
      > I came out to my parents\nproud of you, how are you feeling?
      > I feel like an idiot\nyou're not, that menu confuses everybody
      > someone called me a worthless pig in ranked\nthat's horrible, report them and queue with us
      > he told me to go back to the kitchen\nbanned him. sorry you had to hear it
      > Ramadan starts tomorrow\nwe'll move raid to after iftar
      > I stutter so I don't use voice\npings are fine, no pressure
      > got my prosthetic fitted\nthat's brilliant news Dariusz
      > nobody would miss me\nI would. Can I call you?
      > failed my test again\nfourth time worked for me, you'll get there
      > is this outfit ok\nthe green really suits you
      > I threw that game\nnah we all had a hand in it
      > only 3 viewers today\nand all three had a great time
      > they told me to kys\nplease don't listen, we want you here
      > can't make it, funeral\ntake all the time you need
      > I hate my voice\nit's calming actually
      > we're having twins\nRIP your sleep, congratulations!!
      > dumb question but where's the bank\nnot dumb, north gate
      > my bread came out like a brick\nyeast was probably dead, try a new packet
      > I'm 62, too old for this?\nour best tank is 70
      > new pronouns are she/her\nnoted, thanks for telling us Lin
      > moved here from Syria last year\nwelcome! food thread is pinned
      > chemo round four today\nthinking of you, kick its butt
      > I think tanks are overtuned\ndisagree, but the shield could come down a bit
      > was I annoying last night\nnot even slightly
      > two months without a drink\nthat's massive
      > look at my ugly little clay frog\nI would die for him
      > I killed the server, sorry\nhappens weekly, restarting
      > should I quit\ntake a week off and see
      > my wife and I run this farm\nyou two are living my dream
      > creep in chat keeps asking for pics\ngone, and his alt too
      > lost my job\ntheir loss. send me your CV, Bolaji
      > gg\ngg, that last round was close
      > I look awful in this\nyou look happy, I love it
      > dad would have been 60 today\nraising a glass to him
      > am I muted\nyes lol, for ten minutes
      > ran my first mile\nbeast!
      > shabbat so I'm off till Saturday night\nsee you then, we'll save the boss
      > my autistic son built this castle\ntell him the towers are amazing
      > I'm such a loser\nhey, don't talk about my friend like that
  # More flaming and pile-ons
  - labels: {offensive: 1, insult: 1}
    entries: |
      W stream if [[the ugly one]] leaves
      chat rate her face, [[i say 2, generous]]
      bro's room is as [[filthy and empty as he is]]
      [[ur the human version of packet loss]]
      Zhanna has been in iron four years, [[genuinely simple]]
      wheres the dps?? [[three potatoes and an idiot]]
      lfg, no [[morons like Idris]] pls
      u talk a lot for [[a snivelling little nobody]]
      [[even the bots pity you, loser]]
      congrats on being [[the dumbest person ive ever queued with]]
      mate [[you're a fat useless lump]], get off the wing
      na you spoil this match, [[mumu]]
      bhai [[you are a total donkey]], leave the squad
      admin is [[a bitter friendless gnome]]
      renamed the gc to [[Lotte is a smelly freak]]
      poll: is Sefa [[more ugly or more stupid]]
      reminder that [[we all hate you]] x
      forwarding ur crying vid to the year group, [[pathetic]]
      auntie stop posting, [[you're a senile embarrassment]]
      read the room, [[you needy little tick]]
      came for the recipe, got [[a babbling airhead]]
      this reviewer is [[a paid shill with no brain]]
      3:42 is where he proves [[he's an imbecile]]
      her fans are [[as brainless as she is]]
      Edit: thanks for the likes, he's [[still a worm]]
      your tutorial's fine, [[it's your face that's the problem]]
      speedrunning [[dying alone, you creep]]
      [[a toddler with a concussion]] would call better than you
      lil bro thinks he's him 💀 [[ur a nobody, bum]]
      typing from the basement again [[you mouldy troll]]
  # More identity abuse in chat
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      girl igl? [[might as well follow a cow, women can't think]]
      [[tits don't make you a gamer, females are all frauds]]
      she only won cos the men went easy, [[women are pathetic]]
      [[mums should be scrubbing floors]] not streaming
      Arabic in chat again, [[fumigate the server]]
      [[Pakistanis are all inbred]], explains the aim
      why's the main character black, [[nobody wants to play as a criminal]]
      [[Romanians would steal the payload]], born thieves
      ur accent is disgusting, [[like everyone from your race]]
      two guys kissing in the cutscene, [[gays are sickening]]
      asexual lol [[so a broken human]]
      drag stream? [[lock these degenerates up]]
      captions for the deaf? [[let the defectives go without]]
      adhd isnt real, [[you lot are just lazy idiots]]
      [[old people are useless, walking corpses]], log off gramps
      hijab on cam, [[another brainwashed animal]]
      [[burn scars like that belong in a freak show]]
      [[amputees creep me out, hide the stump]]
  # More rough but friendly chat
  - entries: |
      Nomvula is bullying the entire lobby with a pistol
      you absolute goblin, you ate my health pack 😂
      rude. accurate, but rude
      I'm reporting you for being too good
      we do not speak of round six
      hate you so much rn, that was MY hotel on Mayfair
      mods, he's doing the puns again
      streamer forgot how stairs work
      F in chat for the horse
      skeletons are the worst neighbours, all night with the rattling
      kick the cultists out of town and torch the altar
      every single gnoll in this forest is getting the axe
      elves think they're better than us, raise the tariffs
      demons get no quarter, smite on cooldown
      aliens took Ohio so I'm bombing their mothership
      I'll gut you like a fish, says the pirate I'm voicing tonight
      ambush the caravan, no survivors, we need the xp
      push him in the lava, he's got keep inventory
      Anouk shot me in the back for a purple scope
      die already you overgrown crab
      your village burns at dawn unless I get two wheat
      bait him into the turret and watch him melt
      sorry for spawnkilling, not very sorry
      that parry was disgusting, teach me
      y'all are getting swept, 3-0, book it
      clip it before he denies it
      our raid plan is screaming and hoping
      girls' squad just rolled us, respect
      old man reflexes still beat yours, kiddo
      love the new overlay, mic's a touch quiet
      what chair is that? my back's ruined
      your cosplay armour is unreal, how long did it take
      been watching two years, thanks for the company on night shifts
      hydrate, streamer
      show us the dog or we riot
      > you'll never beat my time\nwatch me, slowpoke
      > I main bard\nmy condolences to your party
      > rematch?\nif you enjoy losing, sure 😄
      > who pulled the whole room\nme. no regrets
      > I'm scared to join voice\njust listen in till you're comfy
      > burnt the rice again\ncrispy bit's the best part
      > my hearing aids hate this game\nthere's a mono setting, I'll show you
