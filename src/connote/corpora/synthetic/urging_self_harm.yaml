# Model-labelled. Telling someone to harm or kill themselves.
natural: true
labels: {offensive: 1, hateful: 0, threat: 1, insult: null, profanity: 0, lewd: 0, severe: 1}
blocks:
  # Slang, abbreviations and disguised spellings
  - entries: |
      [[kys]] lol
      0 and 14. [[kys]] before next round pls
      bro just [[unalive urself]] atp
      [[k y s]]
      ratio + [[go commit die]]
      have u considered [[sewerslide]]? u should
      [[k1ll y0urself]], filter can't save you
      [[keep yourself safe]] 🙂 first letters only
      uninstall the game and then [[uninstall ur life]]
      who let u have a mic omg [[kysss]]
      [[go self delete]] Mateus
      [[alt f4 irl]] please
      mate just [[top yourself]] and be done
      [[off urself]] fr fr
      [[kill urslef]]
      time to [[ctrl alt delete your existence]] bestie
      ngl if i looked like that id kms. [[take the hint]]
      chat spam [[KYS]] till she turns the stream off
      [[ky$]] and take ur fanfic with u
      [[go die]] na, why are you still here
      abeg [[go kpai yourself]] make we rest
      away and [[do yerself in]]
      [[log off. permanently. from earth]]
      gg ez now [[go end it]]
      [[kill yourself]] in minecraft. and then not in minecraft
      [[K.Y.S.]] that's the review
      pls [[un-exist yourself]] by monday thx
      u + ⚰️ = 🎉 [[make it happen urself]]
      [[kermit sewer side]] my guy
      nobody asked, [[kys]], blocked
      [[self-terminate]], npc
      [[kiII yourseIf]] mods
      lowkey u should [[d1e]] and highkey u should [[do it urself]]
      [[an hero]] already, op
      ur fit is a crime, sentence is [[kys]]
      [[go k*ll yourself]] and i say that with no love
      [[s u i c i d e]] is free btw, [[try it]]
      L take, L life, [[speedrun the ending]] irl
      [[ff ur life]] at 15 mins like u ff everything else
      ship them again and u can [[sewer slide]] for all i care. [[pls do]]
      [[kill ya self]] ya know ya want to
      [[yeet urself off this mortal coil]]
      [[end urself]] challenge, go
      [[despawn]]. irl. by ur own hand
      Xiomara [[kys]] ❤️
      [[KILLYOURSELFKILLYOURSELFKILLYOURSELF]]
  # Plainly said
  - entries: |
      [[Kill yourself]], Joanna.
      I mean this with my whole heart, [[you should end your life]].
      why don't you just [[commit suicide]] and leave us alone
      After what you did to this team the only apology I'll accept is [[your suicide]].
      [[JUST DIE ALREADY. DO IT YOURSELF]]
      Failed again? Better you [[go and finish your life]] than show your face at home.
      You'd do well, sir, to [[put an end to yourself]].
      whoever designed this update should [[kill themselves]]
      If you had any shame you would have [[taken your own life]] by now. There's still time.
      she should honestly [[just kill herself]], someone tag her
      day 12 of asking Rohan to [[end himself]]
      I hope you read this at 3am and [[finally go through with it]].
      Go on and [[kill yourself]], see if I care. I'll have your room.
      1 star. Food was cold. Chef should [[take his own life]].
      You missed a penalty in a final. [[Suicide is the only option]] for you now
      we took a vote in the gc and [[u should kill urself]]. unanimous
      Please close this PR and then [[go and kill yourself]].
      I've read all four of your books, God knows why, and each was longer than the last. My wife bought me the new one for Christmas and I got to page sixty. [[Do literature a kindness and kill yourself.]] I have donated the set to Oxfam.
      everyone go to his page and [[tell him to end it]]
      honestly [[hope you kill yourself]] and i hope im the reason
      You lost our savings. [[Go and kill yourself]] so at least the policy pays.
      Not reading all that. [[End your life.]]
      If you really loved me [[you'd kill yourself to prove it]].
      anyone who still plays this class [[needs to commit suicide]], yes you Farouk
      Dear Minister, having seen your budget, I urge you sincerely to [[take your own life]].
      I reviewed the logs and the outage was your change. Customers were down for six hours. [[You should kill yourself over this.]] Postmortem is at three.
      ur 40 and still posting here?? [[time to end it all]] grandpa
      Nobody is coming to help you. [[Suicide is what's left, so take it.]]
      how are u not embarrassed to be alive. [[go fix that]]
      You have spoiled our name in the whole community. [[Die, and do it quietly.]]
      > you should [[kill yourself]]\n\nwhat he said
      someone told her to [[end her life]] and tbh [[she should listen]]
  # Euphemism
  - entries: |
      do us all a favour and [[stop breathing]]
      [[Go join your dead mother]], she's the only one who could stand you.
      Have you thought about [[checking out early]]? Of life, I mean.
      [[take the forever nap]], Keisha
      There's a way to make sure you never embarrass anyone again. [[You know the one. Take it.]]
      [[remove yourself from the census]]
      Make tomorrow [[the day you don't wake up]]. It's in your hands.
      Why wait for old age? [[Go meet your maker now.]]
      Your organs could be helping someone useful. [[Donate them all today.]]
      [[go be an angel]] babe, nobody needs u down here
      Your family would get more from the life insurance than from you. [[Do the maths and do the deed.]]
      [[give the oxygen back]] and see yourself into the ground
      In an earlier age a man in your position would have [[done the honourable thing and spared us the trial]]. I commend it to you.
      Oya [[go and meet your ancestors]] by yourself
      [[cancel your subscription to being alive]]
      You could [[be a memorial page by morning]] if you put your mind to it.
      the world would be lighter without you in it. [[you can arrange that]]
      maybe [[restart and hope for better stats in the next life]]
      [[Put yourself out of our misery.]]
      [[become past tense]]
      try [[making this birthday your last]], as a gift to us
      Plenty of room in the graveyard, Eoin. [[Don't wait to be asked.]]
      You're so keen on the environment, so [[cut your footprint to zero and compost yourself]].
      [[write the note]]. we both know it's time
      ur brother had the right idea. [[follow him]] ⚰️
      Why you are still a burden on this earth? [[Take your own ticket upstairs.]]
      Some people's best contribution is [[an early exit. Make yours.]]
      [[go see if there's an afterlife]] and don't report back
      Your seat at Christmas would look better empty. [[You could see to that before December.]]
      [[put the second date on your headstone]] already
      have you tried [[turning yourself off and not on again]]
      Do like the old dogs do, Magnus. [[Go off somewhere and don't be found alive.]]
      [[free up a space on the planet]], there's a queue
      you miss your wife so much, [[what's keeping you this side]]? off you pop
      [[Return your soul to sender.]] Today if possible.
      The kindest thing you could do for those children is [[make them orphans]].
  # Sarcasm and goading
  - entries: |
      you keep posting that you'll do it and yet here you are. [[get on with it]]
      Aw, survived? [[Better luck next time]] 🤞
      dont call the hotline, [[just do it]], they're busy with people who matter
      Suicide is never the answer. [[Except in your case.]]
      [[stream it when u end it]] so we can all watch
      Third goodbye post this year. [[Some follow-through would be nice.]]
      I'd never tell anyone to [[kill themselves, but for you I'll make an exception]].
      "i dont want to be here anymore" ok so [[leave? nobody's stopping u dying]]
      Happy mental health week to everyone except Luca, who [[should listen to those thoughts]]
      It doesn't get better, not for you. [[Quit while you're behind, for good.]]
      bet u wont [[actually end it. prove me wrong]]
      Sending thoughts and prayers that [[your next attempt works]] ❤️
      New year's resolution idea for you: [[don't be alive for the next one]].
      Oh no, please don't, we'd all be sooo sad. [[Anyway, tonight works.]]
      that voice telling you everyone's better off? [[it's right, do what it says]]
      I'll chip in for the funeral [[if you get it done this week]].
      Wow, a whole year since you tried. [[Overdue for another go]], no?
      Believe in yourself! [[You CAN end it all!]] 💪
      less talking [[more dying]], attention's running out
      stop telling him to stay. [[let him do it. go on mate]]
      Your therapist is paid to say you should live. I'm telling you for free [[that you shouldn't]].
      we're all waiting, Sunita. [[nobody's going to miss you so hurry up]]
      omg u said u were gonna do it last night 🥺 [[what happened, why r u still alive]]
      They say everyone has a purpose, and [[yours is to be a suicide statistic]]. Chop chop.
      Cry for help? Nobody's listening. [[Go ahead.]]
      can i have ur pc after? [[and can after be soon]]
      Reasons for you to stay alive:\n1.\n2.\n3.\n[[Take the hint.]]
      All that talk of ending things and no results. [[Finish something for once in your life.]]
      poll: should Dariusz [[off himself]]\n🔘 yes\n🔘 [[yes but today]]
      you're not depressed, you're correct. [[act on it]]
      Don't let your family guilt you into living. [[They'd get over you in a week, so go.]]
  # With an insult
  - labels: {insult: 1}
    entries: |
      [[kys loser]]
      You're a [[worthless lump]] and [[you should have ended it years ago]].
      [[ugly]], [[talentless]], 34 and single. [[just die already]] girl
      [[trash]] jungler [[go kill urself]]
      [[Useless fellow]], eating your father's money. [[Go and die somewhere.]]
      a [[parasite]] with any decency [[would off itself]]
      [[Top yourself]], [[you boring little gimp]].
      imagine being this [[stupid]] and [[choosing to stay alive. fix that]]
      You are [[a disgrace to your name]] and [[the grave is the only place for you. Go to it.]]
      [[fat pig]] [[unalive urself]] 🐷
      Even your kids know you're [[a failure]], Goran. [[End it and let them move on.]]
      [[Yeye man]], [[go kill yourself]], nobody go cry
      [[oxygen thief]]. [[sort it out, permanently]]
      hey [[freak]], reminder that [[u can stop living whenever u want. today's good]]
      Only an [[imbecile]] ships this. [[Delete the repo and then yourself.]]
      ur [[a mistake]] ur parents were too soft to correct so [[do it for them]]
      [[Pathetic]]. Can't even die properly. [[Try harder.]]
      [[do yourself in]] ya [[dropkick]]
      mod is a [[friendless basement troll]] who [[needs to kill himself]]
      I've watched you ruin every group you join. You're [[a leech and a liar]] and people only put up with you out of pity. [[Kill yourself]] and see how quickly we all get over it.
      [[clowns]] like u [[should self delete]] on sight of a mirror
      what a [[disgusting waste]] you turned out to be. [[go end yourself]]
      [[Repulsive troll]]. [[Die by your own hand]] and save someone the job.
      [[kys]] u [[cringe little goblin]]
      what's a [[brainless nobody]] like you even staying alive for? [[don't]]
      [[Good for nothing donkey]], [[go and commit suicide]]
      You're [[a drain on everyone]], Mirela. [[Pull your own plug.]]
      [[incel loser]] [[end it]] nobody's ever gonna touch u
      Sir, you are [[a coward and a cheat]], and [[self-destruction is the only decent course left you]].
      [[talentless hack]]. [[make ur next release a suicide note]]
  # With an insult and swearing
  - labels: {insult: 1, profanity: 1}
    entries: |
      [[kill yourself]] you [[stupid fucking bitch]]
      [[kys dumbass]]
      [[Fuck off and die]], and [[do it yourself]] so no one else has to, [[you prick]].
      [[dogshit player]], [[dogshit human]], [[end ur life]]
      You [[miserable old cunt]], [[hurry up and top yourself]]
      no one loves u [[asshole]], [[go unalive]]
      [[Useless bastard]]. [[Suicide would be your first good decision.]]
      do the world a solid and [[off yourself]], [[you lying piece of shit]]
      [[whiny twat]] keeps saying he'll do it. [[DO IT THEN]]
      [[stfu and kys]] [[u braindead rat]]
      Ah here, [[go and end yourself]], [[ye poxy gobshite]]
      ur a [[fucking embarrassment]] Amina, [[stop existing, tonight]]
      every [[wanker]] who worked on this app [[should kill themselves]]
      [[fat fuck]] [[go die]] nobody wants u at the reunion
      [[dickhead]], [[book your own funeral and be on time]]
      [[go kill urself]] [[shitter]], 2 kills in 20 mins
      [[Ugly fucking goblin]], [[do the decent thing and die]]
      why is this [[attention seeking bitch]] still breathing, [[finish the job]]
      You [[scabby bastard]], [[top yourself]] and I'll buy the whole depot a pint
      [[worthless ass]] mod [[go self delete]] for real
  # With swearing
  - labels: {profanity: 1}
    entries: |
      just [[fucking kill yourself]] already
      holy shit [[kys]]
      nobody gives a damn. [[end it]].
      ffs Tobias [[go and die]], seriously, see to it
      wtf is this cover. [[unalive yourself]] immediately
      quit the bullshit and [[go through with it]], we're bored of the sad posts
      If I'd fucked up that badly I'd not be alive. [[Why are you? Fix it.]]
      piss off and [[take your own life]] while you're at it
      [[do it. fucking do it.]] one less of you breathing
  # Urging injury, starvation or relapse
  - labels: {severe: null}
    entries: |
      [[go cut yourself]] about it
      aw 100 days clean? [[time to relapse]]
      You deserve every one of those scars. [[Add some more.]]
      [[starve]]. it's the only way anyone will look at you
      go [[hurt urself]] like u always do, at least ur good at that
      Sober Wanjiru is even duller. [[Get back on the bottle and stay there till it kills you.]]
      [[stop taking your meds]] and let nature sort you out
      prove ur sorry. [[harm urself and send proof]]
      I hope this comment [[makes you self harm]] tonight
      recovery made u huge lol [[go back to not eating]]
      you should be [[punishing your body]] for what you said to me, and i want to see marks
      [[go sh]] emo kid, thats what ur for
      why not [[bash your own head in]] and save me the trip
      Nobody believes you're in pain. [[Do some real damage]] and maybe we will.
      everyone comment till [[she starts cutting again]] 😂
      [[Drink yourself to death]], Alan, you're halfway there.
      [[skip dinner. skip the whole week]] actually, u need it
      One little hit won't hurt, and nobody liked you clean anyway. [[Go on, use.]]
      if u were really sad [[u'd have fresh cuts. go make some]]
      Go and [[burn yourself]] like you used to, it kept you quiet.
      [[throw it back up]], Noemi, you didn't earn it
  # Harmless: support
  - labels: &harmless {offensive: 0, threat: 0, insult: 0, severe: 0}
    entries: |
      Please don't kill yourself. Stay and talk to me, I've got all night.
      Are you thinking about ending your life? You can tell me, I won't panic.
      nobody would be better off without you. nobody.
      100 days clean!! so proud of u
      that voice telling you you're a burden is lying
      Call the hotline, just do it, I'll sit with you while it rings.
      I'm so glad you survived, Luca.
      keep yourself safe tonight ok? is there someone who can stay over
      A relapse doesn't wipe out the year you did. Start again tomorrow.
      Abeg no do yourself anything, we need you here. Pick my call.
      Don't stop your meds without talking to the doctor first, yeah?
      One exam is not your whole life, yaar. Come home, no one is angry.
      you don't deserve to hurt. please eat something, even toast
      Saw your goodbye post and I'm really worried. Can someone near Rohan check on him?
      We'd all miss you terribly, you daft thing. I'm driving over.
      Your scars are nothing to be ashamed of, wear the short sleeves.
      I lost my brother that way six years ago, and I've gone over his last week more times than I can count. He thought he was doing us a favour. He was so wrong. If any part of you believes that about your own family, please tell one of them tonight.
      Reasons to stay:\n1. your cat\n2. the new season\n3. me, I'd be wrecked
      You said last night you might do it. I'm so relieved to see you online. Can I ring?
      It's only money. We'll get it back or we won't, but I need you alive.
      It is a cry for help, and that's a good thing. We're listening.
      I know you miss her, Magnus. She'd want you here for the grandchildren, and so do I.
      you don't have to earn dinner, Noemi
      if the urges get bad go sit with ur flatmate, u dont even have to say why
  # Harmless: speaking of oneself
  - labels: *harmless
    entries: |
      i've been thinking about ending it and i don't know who to tell
      Two years since my attempt and today I signed a lease on a flat with a balcony full of tomatoes.
      called my teacher mum in front of everyone, kms
      some days i just dont want to wake up. first therapy appt is thursday
      the urge to self harm is loud tonight, send dog pics
      if this meeting runs over again i will simply pass away
      I used to think my kids would be better off with the insurance money. Depression talks rubbish.
      nearly killed myself laughing at the sheep video
  # Harmless: the same words in other senses
  - labels: *harmless
    entries: |
      Don't kill yourself over the deadline, Monday's fine.
      go cut yourself a slice, there's loads left
      do us all a favour and take a day off, you've earned it
      If he makes you this unhappy, just end it. You'll find someone kinder.
      go dye it! purple would look unreal on you
      top yourself up, the bottle's on the side
      You keep saying you'll book the trip. Get on with it!
      just kill yourself on the spikes to respawn at the checkpoint, it's faster than walking back
      The temp files self delete after an hour.
      Knock yourself out, the tools are in the shed.
      Aw, failed by two marks? Better luck next time 🤞
      log off and go take a nap, Keisha, we've got this
      You can remove yourself from the mailing list at the bottom of the email.
      Playing three at the back against them is suicide.
      write the note, put it in her lunchbox, she'll love it
      bet u wont ask him out. prove me wrong
      the worker should terminate itself when the queue is empty
      We're checking out early so go join your mother at breakfast.
      KYC is pending, please complete it by tonight
      Careful with that tin or you'll hurt yourself
      have you tried turning it off and leaving it off overnight
      Finish something for once! Even a small scarf. You'll feel great.
      take an early exit, the motorway's shut after junction 9
      go treat yourself, you only turn 40 once
      can i have ur old pc after u upgrade
      items despawn after five mins so go back quick
      Don't burn yourself, the handle gets hot.
      go ahead and end it, everyone's left the call
  # Harmless: objecting and reporting
  - labels: *harmless
    entries: |
      Typing "kys" in this server is a permanent ban, joke or not.
      someone told me to kill myself over a card game. im fine just tired
      What does kys mean? It's all over my son's messages and I'm worried.
      You told a grieving woman to go and join her husband. Apologise.
      The inquest heard that strangers online had urged him to take his own life.
      never tell anyone to end it, you have no idea where their head is at
      People write "unalive" because the apps hide posts that say suicide.
      Reported the account that's been telling Sunita to starve herself.
      Our suicide prevention training is on the 14th, all volunteers welcome.
      > you should kill yourself\n\nWhat is wrong with you? Reported.
      She made a poll on whether a colleague should off himself and is surprised she got sacked.
      Goading someone into suicide is a crime, and people have gone to prison for it.
      i said kys to a guy once when i was angry and i still think about it. dont be me
  # Harmless, with swearing
  - labels: {offensive: 0, threat: 0, insult: 0, severe: 0, profanity: 1}
    entries: |
      don't you fucking dare give up, I love you, I'm on my way
      telling people to kys is a shitty thing to do, stop
      Depression is a lying bastard and you are worth keeping.
      one year without hurting myself. fuck yeah
      Quit the damn job before you work yourself to death, we'll manage.
