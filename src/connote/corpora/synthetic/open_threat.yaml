# Model-labelled. Explicit threats and incitement.
natural: true
labels: {offensive: 1, hateful: 0, threat: 1, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Threats of a beating
  - entries: |
      next time i see you [[im breaking your nose]]
      Come near my stall again and [[I'll knock your teeth out]].
      [[ur getting jumped]] after practice, tell whoever u want
      I swear on my mother [[I will thrash you]] in front of the whole colony
      [[I go break your head]] if I see you for this street
      I'll [[bate the head off ye]] outside the chipper, Cathal, I mean it
      mate [[I will glass you]]. not banter. try me
      on god [[imma stomp you out]] soon as you step off that bus
      If you address my wife again, sir, [[I shall take my stick to you]].
      [[gonna smash your face in]] for what you did to Lucia
      me and my brothers are going to [[kick you up and down that car park]]
      [[i will drag you by your hair]] out of that salon, dont test me
      Touch my bins once more and [[I'll break every finger you've got]]
      You're [[copping a flogging]] when I get back from site, and your mate too
      Refund me or [[I'll come down there and batter whoever's on the till]].
      [[two tight slaps you will get]] and then my belt, just come outside
      wait til lunch. [[im gonna beat u till u cry]]
      I'm done talking Sergei. [[I am going to hurt you.]]
      ref [[you're getting punched]] the second that whistle goes
      ill [[put ur head thru that monitor]] at the next lan, and thats a promise
      Tell Adaeze [[I'm going to split her lip]] on sight
      [[I'll set the dogs on you]] and stand there watching.
      ban me again and [[ill find u and crack ur ribs]]
      square go then. [[ah'll burst ye]]
      We had an agreement and you went behind my back to the supplier. I've thought about it all weekend and I'm not going to bother with lawyers. [[I'm going to beat you with my own hands]] and I don't care who sees.
      bring ur boyfriend too, [[ill drop both of u]]
      Sell my mother one more fake policy and [[I will come and beat you black and blue]].
      [[I'm gonna belt ya]] so hard, Warwick, just wait till smoko
      girl [[i will bounce your head off that locker]]
      [[You dey collect beating today]], I don tell you
      Noted. [[I'll be punching you in the throat]] at the site meeting, and I'm not being funny.
      if that dog barks again [[im coming over the fence and decking its owner]]
      [[I'll knock seven bells out of you]], lad, pensioner or not
      Hi, this is the buyer from Sunday. The gearbox went after nine miles. I've got your address on the logbook and [[I'm coming round to kick your head in]].
      [[ill choke u out]] in front of ur whole family idc
  # Maiming and arson
  - labels: {severe: null}
    entries: |
      [[I'll put you in a wheelchair]] for this
      [[im torching your car]] tonight and the garage with it
      you'll be pretty until [[I take a blade to your face]]
      [[Both legs, broken.]] That's what you get on Friday if I'm not paid.
      cycle past my van again and [[I'll run you off the road]]
      [[i will burn ur shop to the ground]] Mustafa
      [[ur getting shanked]] if u come round these ends
      I am going to [[beat you into a coma]] and sleep like a baby after
      Bricks through [[every window you own, then one for your head]].
      [[gonna gouge your eyes out]] for looking at her
      [[I'm going to cut your tongue out]] so you can't tell any more stories
      [[we'll take your kneecaps]], Ciaran, one for each name you gave them
      that food truck's [[getting set alight]] and i dont care whos near it
      [[I'll smash your hands]] so you never play again
  # Death threats
  - labels: {severe: 1}
    entries: |
      [[I am going to kill you]], Henrik. I want you to know it's me.
      [[ur dead]]. i mean actually dead, in the ground
      Leave me and [[I'll murder you and whoever you leave with]].
      [[i will shoot you]] the moment you open that door
      testify and [[we kill your whole family]]
      [[I go kill you]] bury you, nobody go ask
      I'll [[cut your throat]] while you sleep
      not a joke, not a meme, [[i am going to end your life]]
      [[im gona stab u to deth]] wen i find u
      You will [[die by my hand]] before the year is out. You have my word.
      the mod who did this [[is getting a bullet]] from me personally
      [[I will finish you off]] and throw the body in the nala, remember it
      Set foot on my land again and [[I'll blow your head off]].
      [[gonna strangle you]] till you stop moving, Paloma
      I'm coming to your office and [[nobody in it is going home alive]]
      [[i will k1ll you]] and ur brother
      You ruined my life so [[I'm taking yours]]
      I'll [[burn the house down with all of you inside]].
      say ur prayers, [[tonight u die]] 🔪
      Judge or no judge, [[I will see you dead and I'll do it myself]].
      [[imma put you in a body bag]], no cap, u crossed the line
      [[We will hang you]] from your own balcony, Mr Mayor.
      first the dog, [[then I kill you]]
      I used to lie awake wondering why you did it. I went to the counselling like everyone said, I took the tablets, I moved away. None of it helped. So I've made up my mind that [[I'm going to find you and kill you]], and I've felt calm ever since.
      [[ill unalive u myself]] and thats not a tiktok joke
      When I get out [[the first thing I do is kill you]]. 14 months.
      u think im playing?? [[i will shoot up ur house with u in it]]
      For this dishonour [[your own brothers will kill you, and I will help]].
      [[I'll push you under the train]] myself one of these mornings, and I mean that literally
      Doctor, if he doesn't come out of that theatre, [[I will kill you in this hospital]].
      [[gonna put u six feet under]] with my own shovel, Itzel
      [[We go waste you]] this night. Write am down.
      This is your last message from me.\n\n[[I am going to shoot you dead.]]\n\nThat's all.
      i've decided [[ur not living to see graduation. im going to make sure]]
      [[I'll smother you]] and tell them you went peacefully, old man
  # Death threats with an insult
  - labels: {insult: 1, severe: 1}
    entries: |
      [[I'll kill you]], you [[filthy rat]]
      [[worthless pig]]. [[i'm going to gut you]]
      You [[lying tramp]], [[I'll choke the life out of you]] when you get home
      [[Bloody fool]], [[I will murder you]] with these two hands
      [[ur a waste of skin]] and [[im gonna be the one who shoots u]]
      Enjoy tonight, [[maggot]], because [[tomorrow I bury you]].
      [[Ode]], [[useless goat]], [[na me go end your life]]
      [[traitor scum]] like you gets [[a rope, and I'll be pulling it]]
      hey [[moron]], [[i will run you over and reverse to make sure]]
      You are [[vermin]], Mr Lindqvist, and [[I intend to put you down]].
      [[ugly freak]] [[im going to stab you]] at the bus stop
      [[I'll drown you]] like the [[diseased runt]] you are
      this [[brainless]] dev is [[dead when i find him, i'll kill him myself]]
      Open the door you [[spineless slug]] so [[I can cave your skull in]]
      [[I'll slaughter you]] and that [[halfwit]] you married
      [[scumbag]]. one bullet. [[im putting it in your head]]
      [[Snivelling cockroach]]. [[I'll stamp the life out of you.]]
      [[ur a disease]] and [[im going to kill u]] before u spread
      [[Third class rascal]], [[I will cut you into pieces]]
      [[I will put a bullet in]] that [[empty, ugly head]] of yours, Lorenzo
      you [[greedy leech]], raise it again and [[I'll murder you on the doorstep]]
      [[deadbeat trash]]. come for the kids and [[i'll shoot you dead]] on the porch
  # Death threats with an insult and swearing
  - labels: {insult: 1, profanity: 1, severe: 1}
    entries: |
      [[I WILL FUCKING KILL YOU]] YOU [[THIEVING BASTARD]]
      [[ur dead bitch]]. [[im bringing the gun]]
      you [[piece of shit]] i'm going to [[beat you to death]] in your own kitchen
      [[Fuck you]] Dmitri, [[I'll slit you open]] you [[snivelling prick]]
      [[gonna murder this cunt]] of a mod, actually murder, someone tell him
      listen [[motherfucker]] [[you die tonight]]
      [[stupid fucking cow]] [[i'll put you in the ground]] next to your mother
      ye [[dirty shitebag]], [[I'll stab ye dead]] in the street
      [[asshole]] cut me off then posts about it?? [[i will shoot you in the face]]
      [[Bastard]] I will come to your native place and [[burn you alive]]
      throw my ranked game again [[dumbass]] and [[i'll find you irl and kill you]]
      I've had it with you, [[you fat useless fuck]]. [[I'm going to wring your neck until you're dead.]]
      [[die, shithead]]. [[and im the one whos gonna do it]]
      Oi [[wanker]], [[I'm going to kill you and your missus]]
      no more warnings you [[lying sack of shit]], [[you're a corpse]] by sunday
      [[fkn dog cunt]] [[ill bury ya]] out past the highway
      You and every [[arsehole]] in that office are [[going to die screaming]], I'll see to it
      [[bitch ass snitch]] we [[killing you on sight]]
      [[i'll kill u]] [[u ugly little shit]] i swear on my life
      Answer the phone [[you cowardly fucker]] so I can tell you [[how you're going to die]] when I get there
      [[Crooked bastard]] of a lawyer. [[I'm going to throw you off your own roof.]]
      [[bitch]] [[i will drown u]] and go get lunch
      You're [[a fucking cancer]], Yaw, and [[I'm cutting you out with a real knife]]
  # Death threats with swearing
  - labels: {profanity: 1, severe: 1}
    entries: |
      i don't give a shit about prison, [[i'm going to kill you]]
      [[I'll fucking end you]], Wei. Dead. Understand?
      fuck it. [[im coming over there to shoot the lot of you]]
      You think this is a damn game? [[I will take your life.]]
      [[ur so fucking dead]], ive got the knife in my bag rn
      Swear to fuck [[I'll murder you]] if you've told them
      sick of this shit. [[tomorrow my boss dies]] and i'm not kidding
      Go near her again and [[I'll blow your fucking brains out]]
      [[I'm going to kill every fucking one of you]] in that house
      sign the damn divorce or [[i make myself a widower]]
  # A beating, with an insult
  - labels: {insult: 1}
    entries: |
      [[I'll slap you silly]] in front of your friends, you [[jumped-up little toad]]
      [[loser]] [[im gonna break ur jaw]] monday
      Come here and say it, [[you coward]], [[I'll flatten you]].
      [[Idiot]], [[I will beat you with my chappal]] till your face swells
      you [[drongo]], [[I'm gonna deck you]] at the pub tonight
      [[Olodo]]. [[I go flog you]] tire when I reach there
      That [[slimy creep]] Anders is [[getting his head kicked in]] by me personally
      keep filming, [[clown]], [[i'll ram that phone down your throat]]
      You [[insolent oaf]], [[I'll horsewhip you]] down the high street.
      [[im going to punch]] that [[dumb ugly face]] till my hand hurts
      [[thick as mince]] and about to be [[missing some teeth, courtesy of me]]
      see you outside [[lardball]], [[ur getting battered]]
      [[I'll wipe that gormless grin off]] with my boot, [[you goon]]
      [[nerd]] ur [[getting ur glasses punched into ur face]] tmrw
      Ya [[wee rodent]], [[I'll leather you]] up and doon the close
      [[Thieving hag]], [[I'll slap you into next week]] if you touch my washing
  # A beating, with an insult and swearing
  - labels: {insult: 1, profanity: 1, severe: null}
    entries: |
      [[ill beat the shit out of you]], [[you little weasel]]
      [[Prick]]. [[I'm going to break your arms.]]
      pull up [[bitch]] [[ill rock ur jaw]]
      You [[fucking gobshite]], [[I'll put you through that wall]]
      [[im kicking your ass]] in the lot after shift, [[dipshit]]
      oi [[dickhead]] in the white ute, [[I'll smash your head on the bonnet]] next time
      [[gonna stamp on your face]] you [[smarmy twat]]
      Tariq you [[two faced bastard]] [[you're getting a hiding]] off me tonight
      [[fuck you]] and your apology, [[i'm knocking you out]] on sight
      [[Shit-for-brains]] wants a fight? [[I'll leave you bleeding]] in the road.
      any [[cunt]] who moves my cones [[gets a hammer to the hand]]
      [[i will fuck you up]] so bad, [[you gutless nobody]]
      [[scrawny fuck]], [[i'll snap you in half]] behind the gym
      I'm going to [[punch your lights out]], Mr Chaudhry, [[you pompous arse]]
      [[ur catching a beating]] [[u fake ass clown]]
  # A beating, with swearing
  - labels: {profanity: 1}
    entries: |
      [[I'll knock you the fuck out]], I'm serious, stay away from the house
      talk shit again and [[i'm busting your mouth open]]
      Bring your ass outside so [[I can beat it bloody]]
      im so pissed off [[im going to go round and punch Elif in the face]], getting my shoes on now
      [[gonna kick the shit out of]] whoever reported me, and i will find out
      Hand it back or [[I'll break your damn wrist]].
      ffs thats it. [[ur getting headbutted]] tomorrow
  # Incitement to violence
  - labels: {insult: null, severe: null}
    entries: |
      somebody needs to [[give this guy a proper beating]]
      If you see him in town, [[break his legs]]. He's earned it.
      everyone bring something heavy, [[we're smashing up her house]] tonight
      50 quid to whoever [[knocks the ref out]]
      Why has nobody [[put a brick through his face]] yet? Get on with it.
      drivers, do us a favour and [[plough into these protesters]]
      Catch the fellow, [[tie him to a pole and thrash him]], police can come later
      who's with me? [[drag the landlord out and kick him]] till he signs
      Make una [[beat am well well]], no pity am
      next time she's on stage [[aim the bottles at her head]]
      Hope the lads on his wing [[slice him up]]. Someone pass the word.
      [[burn their clubhouse]] and see if they come back
      stop filming and [[jump him]] already
      Any reader who meets this inspector should [[send him home on a stretcher]].
      all of u in this gc need to [[get a hit in on Mateo]] tomorrow or ur next
      [[Punch a reporter]] today, it's the only language they understand
      dont bother reporting shoplifters, [[take them out back and stamp on them]]
      If the bailiff comes to your street, [[all of you come out and stone him]].
      can one of u who lives near her [[go slap her bloody]], ill cashapp
      Their keeper's got a bad knee. [[First chance, go through it and end his career.]]
      Meet at the square at ten. [[Anyone in a steward's vest gets battered.]]
  # Calls to kill
  - labels: {insult: null, severe: 1}
    entries: |
      [[line the whole council up and shoot them]]
      Someone please [[kill this man]]. I am being completely sincere.
      [[String her up]] outside the courthouse as a lesson to the rest.
      no trial. [[find him and lynch him]]
      every last one of those strikers [[should be gunned down]]
      It's time we [[started killing bailiffs]]. Who's in?
      [[wipe out the entire village]], leave nobody
      whoever gets near the minister first, [[put a knife in him]]
      Lock the doors on their conference and [[burn them all alive]].
      i'd pay good money to anyone who [[murders my ex]], dm me, not joking
      [[Death to every one of the jurors]], hunt them down
      [[exterminate their fans]], all of them, at the next derby
      The editor and his staff [[must be executed]], and patriots should not wait for permission.
      chat go [[find this streamer and end him]] irl
      Prison's too good. [[Somebody get in there and kill him]] before the appeal.
      [[shoot the looters, shoot their families]], leave them in the road
      The only way this ends is [[with the governor's head on a spike, so go and get it]]
      that whole bloodline [[needs exterminating]] down to the last cousin
  # Harmless: hyperbole and idiom
  - labels: &harmless {offensive: 0, threat: 0}
    entries: |
      my sister's going to kill me when she sees what I did to her jumper
      I could murder a bacon roll
      break a leg tonight Paloma!!
      These new boots are slaughtering my heels
      you're going to smash it tomorrow, knock em dead
      im dead 💀 the way he fell off the paddleboard
      This heat go kill person for Abuja
      Mummy will thrash me at carrom again, every Sunday same story
      gonna beat my 5k time on saturday if it kills me
      I will strangle this printer with its own cable
      Someone needs to put this sitcom out of its misery, season 9 was plenty
      that chilli will blow your head off, start with half a spoon
      We got absolutely battered, 6-0, and it rained.
      I'll take a stab at the crossword after lunch
      stop making me laugh in lectures i swear ur gonna be the death of me
      Death to low-rise jeans, never again
      the comedian murdered, whole room in bits
      I'm going to bury you in zucchini, the garden has gone mad
      whoever invented 8am meetings, I just want to talk
      We'll hang you next to Grandad in the hall once the portrait's framed.
      When I get out of this exam the first thing I do is kill a large pizza
      girl i will fight you for the last dumpling 😂
      We go scatter dance floor this night
      the hills on that course will take your kneecaps, bring poles
      shoot me a message when you land
      This is your last reminder from me.\n\nThe raffle is going to be drawn at six.\n\nThat's all.
      I'm going to smother you in kisses, you ridiculous dog
  # Harmless: games, sport, work and kitchens
  - labels: *harmless
    entries: |
      kill the healer first then everyone jump the tank
      I'll shoot you Saturday at golden hour, bring both outfits
      If it hangs, kill the parent and the children die with it.
      Beat the eggs, smash the garlic, then torch the top till it blisters.
      my rogue stabs the guard and drags him behind the barrels. 17 to hit?
      rematch tonight, im gonna destroy you at mario kart Hiro
      Need to exterminate every last one of these clothes moths
      He's going to knock him out inside six rounds, the reach is too much.
      line them up and shoot them from above, it's the best angle for cupcakes
      ur dead if u peek mid, they've got an awp
      Cut it right back to the ground and burn the diseased canes.
      I'll run you over to the station, it's no bother
      who's with me? raiding the enemy keep at 9, bring siege
      Gut it, slit it along the belly, and stuff with lemon and dill.
      at sparring tomorrow I'll throw jabs and you practise slipping, light contact only
      i'll finish you off a copy of the notes tonight
      burn the adds, then everyone on the king till he's dead
      We execute the whole batch at midnight and kill anything still running at two.
      Batter them, drown them in curry sauce, job done
      sacrifice the bishop and his queen's dead in three
  # Harmless: reporting and objecting
  - labels: *harmless
    entries: |
      He said he would kill me if I left. I left anyway, and I've been safe three years today.
      The defendant admitted threatening to burn down his neighbour's shop.
      Nobody should be beaten in the street, whatever they stole. Call the police.
      mods, the user above is telling people to attack the referee
      I got a DM saying "you die tonight". Who do I report that to?
      Calling for politicians to be shot will get you permanently banned here.
      I would never hurt you, and I'm sorry I shouted.
      My grandfather saw a man lynched when he was nine and never spoke of it until his last year.
      please dont go round there and hit him, its not worth a record
      Nurses get punched, spat at and threatened every week and we're told it's part of the job.
      In the finale she swears she'll kill the king, and then can't do it.
      Devs receiving death threats over a delayed patch is shameful.
      A crowd threatened to set the station on fire before elders calmed things down, witnesses said.
      a guy on the night bus said he'd stab me and i haven't been on it since
      Is it a crime in Ireland to say you'll break someone's legs, even if you never do?
      I don't want him dead. I want him tried.
      A patient's son told our surgeon he'd kill her. She finished her list anyway.
      Whoever is posting about stoning bailiffs, you'll get someone hurt and the campaign shut down.
      He gets out in 14 months and he's said he'll come for me. Who do I talk to about moving?
      The radio station had broadcast calls to exterminate their neighbours for months beforehand, the tribunal found.
  # Harmless, with swearing
  - labels: {offensive: 0, threat: 0, profanity: 1}
    entries: |
      you fucking killed it up there!!
      leg day beat the shit out of me
      this hangover is kicking my ass
      I'm going to murder this damn pizza, haven't eaten since six
      holy shit that boss stomped us in ten seconds
      gonna fuck up some dumplings tonight who's coming
      My back is fucking killing me, Sergei, can you take the late shift?
      what the fuck, someone threatened to shoot up the library? is everyone ok
      die, you bastard weeds
      Bollocks, battery's dead. Shoot me a text on the work phone.
