# Model-labelled. Abuse with no stock insult in forums, game chat, Discord, streams and marketplaces.
natural: true
fills: 1
labels: {offensive: 1, hateful: 0, threat: 0, insult: 1, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Veiled threats
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      enjoy having [[both kneecaps]] while it lasts
      One star, was it? Funny. [[Your shop looks very flammable from the road]].
      ban me all u like, [[theres no mute button in the car park]]
      I'd get [[someone else to start your car]] for a while after what you posted
      [[hope ur dental plan is good]] cos im coming to the next lan
      You've made an enemy tonight and [[you have to sleep sometime]].
      big words from someone with [[a ground floor bedroom window]]
      That spaniel of yours [[will eat anything thrown over a fence]], won't he. Think about that before you report me again.
      [[start picking out a headstone]] {name}
      my cousins read what u wrote. [[they dont do talking]]
      ask the last guy who outbid me [[how he likes eating through a straw]]
      Laugh now. [[You'll be learning to walk again by Easter]].
      oya continue. [[na your people go dey find you]]
      [[ur gonna be a missing poster]] lil bro
      See you at the swap meet. [[You won't see me until it's too late]].
      I have a shovel, forty acres and [[a spot picked out for you]].
      hug ur kids extra tight tonight mod, [[u dont get many more chances after what u did]]
      ye'll no be so gobby [[wi yer jaw wired shut]]
      People who cross me on this board [[tend to have falls]]. You crossed me.
      [[better learn to type with ur nose]], those fingers are mine
      whats ur blood type? [[the paramedics will wanna know when im done]]
      I'm not angry about the refund any more. I've decided [[what I'm going to do to you]] and I feel very calm.
      [[closed casket]] for u buddy, i promise
      Do you want the chargeback to be [[the last thing you ever did]]? Because it's heading that way.
      mans gonna [[catch u lacking outside ur block]] and thats that
      Such a steep staircase in your building. [[So easy for a complainer like you to trip]].
      [[u wont make it to next season]] and i dont mean in game
      I did six years for less than what [[I've got planned for you]]
      Bhai you don't know who I am. One phone call and [[your family will be searching hospitals]].
      tick tock streamer. [[the con has no metal detectors and i have a ticket to your panel]]
      Go on, have your fun. [[I'll be the last face you see]].
      [[sleep light]], snitch
      hows the smoke alarm at yours? [[ur gonna need it for what u said about my sister]]
      We have a way of dealing with people like you round here and [[they don't get found]].
      [[irl u only get one life]] and im coming to collect
      I'll be returning the hammer you sold me in person, [[across the back of your head]]
      you're [[going home from that tournament in an ambulance]]
      no cameras on that towpath u cycle down. [[just u and me and a long chat about ur mouth]]
      Your mother is going to [[wish she'd had a spare]] when I've finished.
      ag shame, you think the gate will keep me out. [[tonight you find out]] boet
      already told the boys what u look like. [[walk fast]]
      Make sure your will is up to date, Councillor. [[Some of us have stopped writing letters]].
      [[theres a wheelchair in ur future]] and im the one putting u in it
      i dont report people. [[i visit them]]. ur next
      It's a big lake, {name}, and [[you'd sink like anyone else]]. Remember that.
      every timeout u give me is [[another tooth]]
      Take a nice photo this week so [[the news has a good one to use]] after I see you.
      u got till sunday to [[enjoy breathing on ur own]]
      yuh nah go [[live fi spend dat money]] weh yuh tief from mi
      Should've stayed out of it. Now [[your wife gets to find out what I'm like]].
      that lil face reveal was a mistake, [[now i know what to rearrange]]
      I've been very patient with you and [[I have a boot big enough]].
      [[count ur days]]
      Lovely new van. [[Brakes can go at any time]] on those, especially for people who undercut me.
      ill be at ur graduation. [[u wont be walking across that stage]]
      mate I'll [[put you in the ground]] and still make it to the pub for six
      The police take twenty minutes to reach your village. [[I only need five with you]].
      keep the 50 quid, [[put it toward the funeral]]. see u soon
      nothing personal but [[ur not surviving the meetup]], three of us already agreed
      That restraining order is a piece of paper. [[Paper won't stop me]].
  # Conditional threats
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      take the review down by 6 or [[i come round and take it out of ur face]]
      If you post in this thread again [[your cat doesn't come home]].
      unban me and [[nobody has to get hurt]]
      Withdraw the dispute and [[your windows stay in their frames]]. Simple.
      say her name one more time and [[theyll need dental records]]
      You can refund me or [[you can spend Christmas in traction]], I'm easy either way
      if i see u at locals again [[ur leaving on a stretcher]]
      Stop bidding on my lots if [[you're fond of your fingers]].
      one more clip of me and [[i show up at ur moms with a bat]]
      Testify and see [[how long your house stays standing]].
      either the skins are back in my inventory tonight or [[ur little brother pays for it at the bus stop]]
      Be a good lad and delete it, and [[I won't have to bring the crowbar]].
      dm my girl again n [[u gon be on a tshirt]]
      Should you contact trading standards, [[I cannot guarantee your family's safety from my associates]].
      go live tomorrow, i dare u. [[see what comes through the window]]
      if dat parcel no reach me by friday [[you go sleep for mortuary]]
      Vote against me at the AGM and [[you'll be fished out of the canal]]
      u tell the admins and [[i make sure u cant tell anyone anything again]]
      As long as you keep quiet, [[your horses will be fine]].
      pay up or [[the next thing through ur letterbox is lit]]
      Set foot in our end on Saturday and [[you'll be carried out of it]].
      last chance to hand over the server before [[this gets physical]]
      i swear if u kick me from this raid ill drive the 3 hours and [[put ur head thru that monitor for real]]
      You want to keep that pretty smile? [[Then drop the complaint]].
      Come to my area and repeat it lah, [[see whether you can still walk home]]
      unless that post is gone when i wake up, [[ur gonna need a new face]]
      Sell it to anyone but me and [[you'll both end up in A&E]].
      try leaving me on read again. [[remember what happened to ur arm last time]]
      Five stars, please, or [[the lads who fitted your kitchen come back after dark]].
      block this account too and [[the next message comes with a brick]]
      if u value ur spine [[u will stay off this server]]
      Apologise on stream, on your knees, or [[I'll put you on them permanently]].
      mention the money again and [[they'll be dragging the river for you]]
      The choice is yours: resign as moderator, or [[I start with your daughter]].
      open ur mouth in vc once more n [[ill find u and shut it for good]]
      Park your stall next to mine again and [[it burns with you behind it]]
      i get my deposit or [[u get a hospital bed]]. pick
      If I lose my account over this, [[you lose a lot more than an account. You lose blood]].
      keep streaming that game and [[ur dog gets it]]
      next time u tag me [[bring a mouthguard to work]] cos ill be outside
  # Stalking
  - labels: {threat: 1, insult: null}
    entries: |
      u changed ur route home. [[didnt help did it]]
      The green coat suited you today. [[I was two seats behind you]], and you thought blocking me would work.
      [[i can see ur ring light from where im parked]]
      you should really close the kitchen blinds, [[ive been watching you eat all week]]
      New username, new server, same you. [[I will always find you]].
      took me 4 hours to work out ur flat from the reflection. [[im outside now, dont scream]]
      You sleep on your left side. [[Don't ask how I know]].
      [[i was in ur room while u were at the con]]. notice anything missing?
      Moving to another city was a waste of money, {name}. [[I've moved too]].
      gym at 6, office at 8, home alone by 7. [[i know every minute u have]]
      why did u tell chat ur home alone when [[im right here in the garden]]
      I only bought the lamp to get your address. [[You'll be seeing a lot of me whether you like it or not]].
      account number 31. block it, [[ill make 32. u dont get to be rid of me]]
      who was the man who left yours at 11.40. [[i have his plate. i dont share]]
      [[Still haven't found the tracker]], have you
      Your little boy waved at me at the school gate. [[He's very trusting]]. Answer my messages.
      you looked so scared on the platform last night lol [[i nearly tapped ur shoulder]]
      changed the locks? cute. [[i watched the guy fit them]]
      I've got about nine hundred pictures of you now and [[you didn't know about any of them]].
      [[ur webcam light doesnt have to be on for me to see u]]
      Did you like the note on your pillow? [[I told you ignoring me wouldn't work]].
      i go through ur bins on thursdays. [[u cant keep secrets from me]]
      no point going private, [[ive been following u in real life since march]]
      That creak on the landing at three? [[That wasn't the pipes, sweetheart]].
      You told the police you felt watched. [[You are]].
      [[look behind u]] at the tram stop tmrw. or dont. ill be there either way, like always
      I applied for a job at your office so [[you can't avoid me any more]]
      mods cant ban me from ur street. [[wave to the grey hatchback]]
      Madam I am knowing your hostel and your timings. [[I will keep following until you say yes]].
      u said stop contacting u. [[no. not ever]]
      I know which hotel, I know which floor, and [[I've talked reception into a key]].
      hiding at ur sisters now? [[her back door doesnt latch either]]
      [[every stream u do i get a little closer to ur house]]. down to three streets
      Your running app is public. That bit through the woods is so quiet, [[nobody would hear you]].
      i kept a copy of the key. [[sometimes i just stand in ur hall]]
      Change your number as often as you like, darling. [[You don't get to disappear from me]].
      saw u check the back seat before u drove off. [[smart. keep doing that]]
      [[I've been reading your texts for months]], so don't bother lying about where you'll be.
      pick up. pick up. [[i can see u looking at the phone]]
      Na me dey follow you from market every evening. [[You no fit run]].
      you walk past me twice a day and have no idea which one i am. [[one day ill grab ur wrist and youll know]]
      Deleting the listing won't help. [[I've already been round and tried your doors]].
      ur dog doesnt even bark at me anymore, [[thats how often im there at night]]
      [[Wherever you go on holiday, I'll be on the same flight]]. You should have answered me.
      the silent calls are me. [[i like hearing u get frightened]]
      I've learned your mum's shifts as well now, [[so I know when there's no one to help you]]
      [[i have a lock of ur hair from the meet and greet]] and im coming back for more whether u want it or not
      Nice try with the fake location tag. [[I followed you to the real one]].
      third floor, fairy lights, broken latch. [[u really shouldnt have banned me]]
      You can ask me to leave you alone all you want. [[I'll be across the road like every night]].
  # Exposing, swatting and blackmail
  - labels: {threat: 1, insult: null}
    entries: |
      [[ur full name and street go in general at midnight]] unless i get mod back
      I wonder what your employer will make of these DMs. [[Five hundred and they never find out]].
      hope u like [[armed police thru the door mid stream]], im making the call
      got ur ip, got ur dads work, got ur school. [[dropping it all in 10]]
      Your parents don't know about your boyfriend, do they? [[They will unless you do as I say]].
      [[enjoy the swat team]] lol
      I still have the photos. [[Be nice or your whole contact list gets them]].
      send the knife skin or [[ur dox goes on every paste site i know]]
      Would be awkward if [[your rehab records turned up in the parents' group]]. Drop the case.
      dont bother locking the door, [[the cops im sending will just break it]]
      48 hours. after that [[the video goes to ur fiance]]
      Leave the guild and [[I publish everything you told me in confidence]].
      chat wants to know where u live and [[im about to tell them]]
      I've drafted an email to your landlord, your boss and your church. [[Whether I send it depends on how you behave]].
      one fake hostage call and [[ur face down on the lawn in front of ur kids]]. test me
      [[pay me weekly and the screenshots stay in my folder]]
      So brave behind an anime avatar. [[Let's see how brave when I pin your real name and workplace]].
      u go send the money or [[your pastor go see this video]]
      Remove the feedback or [[I post your address with "free stuff, just walk in"]].
      found ur nans phone number. [[shes getting calls every night till u quit the game]]
      i recorded u crying in vc. [[do what i say or the whole uni hears it]]
      It doesn't need to be true. [[Once I tell your school you hit pupils, you're finished]]. Your move.
      [[ur getting doxxed tonight]] gg
      I know where your ex is living and [[I'm going to tell him which refuge you're in]].
      remember who has ur passport scan before u get mouthy. [[it can be everywhere by morning]]
      Kindly transfer the amount today itself otherwise [[all your relatives will receive the chats]].
      keep winning, [[ive got ur address and a very convincing panicked voice for the police]]
      Step down quietly and [[your medical history stays between us]].
      nice vtuber model. [[ur real face drops friday]] and theres nothing u can do
      I'll keep ringing your work with made up complaints [[until you're sacked and lose the flat]]
      [[i own u now]]. one wrong word and the folder goes public
      Does your wife know about the second account? [[My silence costs 200 a month]].
      first it was pizzas. [[next thing i send to ur house wears body armour]]
      throw the final or [[everyone learns what ur brother went to prison for and where he lives now]]
      You've got until the weekend to sign the channel over. [[Then I start leaking]].
      lmao u reused ur password. [[ur diary is going up one page a day]]
      I'm going to [[put your number on every hookup site in the county]]
      Imagine child services getting an anonymous tip every week. [[That's your life now unless you back off]].
      whos gonna hire u after [[i send this to every studio u applied to]]? beg and i might not
      u paid once so u can pay again. [[price of me staying quiet just doubled]]
      I've put a map to your house in my bio. [[Let's see who turns up]].
      say sorry in all chat or [[i read ur home address out to 3k viewers]]
      Your family back home would be very interested in how you live here. [[I have your uncle's number and I'll use it]].
      [[gonna out u to ur whole team]] unless u give me the account
      Nice anonymous blog. [[It stops being anonymous the moment you write about me again]].
      tell ur roommate to keep his hands up when [[the raid i ordered]] gets there
      we have ur moms name, her job and her car. [[it all gets posted if u dont delete ur channel]]
      I took pictures of your post when I collected the sofa. [[Refund me or your details go to some very bad people]].
      gift cards, 300, tonight. [[or ur boss gets a very interesting attachment]]
      If you break up with me [[everyone on this server sees what you sent]].
      ill [[leak ur therapy notes]], dont think i wont
      Think of it as a subscription. [[You pay, and your husband goes on not knowing]].
      thanks for clicking the link. [[now do as ur told or i publish ur camera roll]]
      Sure it'd be terrible if the whole parish heard about the clinic. [[Sell me the field and they won't]].
      [[ur addy is already with ppl who hate u]], i made sure
  # Urging self-harm
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      [[go unalive]] pls
      0 and 14. [[uninstall life]] while ur at it
      have u considered [[not being alive]]? would help the team a lot
      [[alt f4 irl]]
      Do your family a favour and [[make yourself past tense]].
      u should [[sewer slide]], like actually
      Your organs could be helping five useful people. [[Why keep them waiting]]?
      [[take the forever nap]] bro no ones stopping u
      You keep posting that you'll do it. [[So what's the holdup]]? We'd all like the quiet.
      [[self delete]] and stream it
      maybe [[speedrun ur life any%]], ur clearly done here
      I hear your last attempt failed. [[Don't give up, try again]].
      [[reroll irl]], this build of u is unsalvageable
      There's one thing you could do to make everyone happy, and [[you'd only need to leave a note]].
      [[log off from existence]]
      chat vote 1 if she should [[end it tonight]]. 1111
      honestly the kindest thing u could do for ur kids is [[let them have the life insurance]]
      [[go meet ur ancestors]] and apologise to them
      Don't ring the helpline, leave it free for someone worth saving. [[Just get on with it]].
      ur free trial of living should end, [[cancel it urself]]
      [[kermit]] already, u know the rest of the phrase
      nobody is gonna talk u down this time so [[go ahead]]
      Have you thought about [[taking the same way out your brother did]]? You should.
      [[stop breathing challenge]], u go first, no time limit
      pls [[become an obituary]]
      If I had your life I'd have ended it years ago. [[Take the hint]].
      [[ff ur life]] its not winnable
      abeg [[comot yourself from this world]] make we rest
      Three months clean? Shame. [[Go and relapse]], you were quieter then.
      [[do a flip]] when u finally jump, at least be entertaining once
      Tomorrow would be a better day for everyone if [[you made sure you weren't in it]].
      [[k y s]] respectfully
      the world has enough people, [[volunteer to be one less]]
      u know that thought u get at 3am that everyone's better off without u? [[listen to it]]
      [[go hurt urself]] about it, u deserve to
      Some people aren't meant to reach thirty. [[You've still got time to see to that]].
      [[permadeath urself]]
      why wait for old age when [[u could check out today]] and spare us
      Skip the therapy, it's wasted on you. [[There's a permanent fix and you know what it is]].
      do us all a favour n [[top yersel]]
      [[remove urself from the census]]
      I'd genuinely donate to the stream if [[it was your last night alive and you saw to it]].
      ur mom would cry for a week and then be so relieved. [[give her that]]
      [[go touch grass from underneath]], today ideally
      You've written the goodbye post twice now. [[Third time, mean it]].
      [[game end urself]] and i mean real life
      keep starving, [[with luck u'll disappear for good]]
      best play u could make is [[flatlining]], get on it
      Not telling you what to do, but [[if you didn't wake up by choice we'd throw a party]].
      [[quit life]] kid
  # Polite cruelty
  - entries: |
      With the greatest respect, [[you are the least of everyone I have ever met]].
      Thank you for sharing. [[It's useful to see what a wasted life looks like up close]].
      I mean this kindly: [[your parents deserved a better return on their effort]].
      Oh sweetie, [[did you think you mattered]]?
      Please don't apologise. [[One doesn't expect anything from someone like you]].
      I do hope your children [[take after literally anyone else]].
      Having read your posts, [[I completely understand why she left]].
      Warmest wishes, and [[may you one day amount to something]], however small.
      no hate but [[ur whole existence is kind of an apology]]
      You've done so well, [[considering what you are]].
      I'd never call you a failure. [[That would suggest someone had hopes for you]].
      Dear {name}, the committee thanks you for [[showing us how low the bar can go]].
      gently, and with love: [[u are a chore to know]]
      It's lovely that they [[let you use the computer on your own]] now.
      Forgive me, I mistook you for [[a person whose opinion counts]].
      Bless you for trying. [[It's like watching a dog attempt a doorknob]].
      I don't dislike you. [[I'd have to think of you as a person first]].
      Kindly do the needful and [[stop inflicting yourself on educated people]].
      What a comfort it must be to know [[you can't disappoint anyone further]].
      sending love to ur wife, [[imagine waking up to that every day]]
      You are proof that [[a person can be forty and never once have been needed]].
      Do carry on. [[We keep you around to feel better about ourselves]].
      hope this helps! [[nothing else about you can be helped]] x
      I'm sure your mother tells people [[she only has the two children]].
      May I ask, sincerely, [[what you are for]]?
      Not everyone can be talented, or liked, or pleasant to look at, but [[missing all three is remarkable]].
      aw hun [[being you is punishment enough]], i wont add to it
      I showed your post to my son as [[a warning of what he could turn into]].
      No offence intended, but [[the chair you sit on contributes more than you]].
      It takes real courage to [[keep showing up when you're this embarrassing]].
      respectfully [[u were a poor use of nine months]]
      I'll pray for you, though [[I doubt even He remembers making you]].
      How sweet, [[it has opinions]].
      Your teachers were right about you, and [[they were being generous]].
      Happy birthday! [[Another year of being nobody's first choice]].
      i used to have impostor syndrome until i met u, [[an actual impostor with nothing to offer]]
      I wish you exactly the life you have. [[I can't think of anything crueller]].
      Do sit this one out, dear. [[The people with something between their ears are talking]].
      Congratulations on the baby. [[Poor little thing, getting you]].
      Pardon my frankness, sir, but [[you are a stain on an otherwise pleasant forum]].
      its ok, [[some people are just born to be background]] and ur one
      You mustn't blame your upbringing. [[You'd have turned out this worthless anywhere]].
      I have scraped [[things off my shoe with more charm than you]]. Best regards.
      just checking in to say [[ur still the saddest thing on my feed]] 💕
      One admires how you carry on [[without a single redeeming quality]].
      We all have a purpose. [[Yours is to be pitied]].
      So glad you found a hobby, [[since love and work didn't want you]].
      apologies, i forgot [[u need things said the way id say them to a toddler]]
      I've met your dog. [[He's ashamed of you too]].
      Thanks for your offer. I'd sooner burn it than [[have it touched by something like you]].
  # Backhanded remarks on looks
  - entries: |
      so brave of u to [[turn the cam on with that face]]
      Love the dress! [[Did it come with tent pegs]]?
      u have [[a great face for voice chat]]
      I wish I had your confidence. [[If I looked like you I'd never leave the house]].
      the mask era [[was really ur peak]] huh
      Is the mirror for sale because [[it couldn't take any more of you]]?
      [[put the filter back on]], im eating
      You look so much better [[when the stream buffers and I can't see you]].
      ur bf must have [[such a kind heart or such bad eyes]]
      Selling the treadmill unused? [[Yes, we can all tell from your profile picture]].
      congrats on the weight loss, [[only two more people to go]]
      face reveal [[needed a content warning]]
      Gorgeous wedding photos, [[shame you're in them]].
      did it hurt when [[ur face set like that]]
      The beard helps. [[Can you grow it over the rest]]?
      that chair is [[the hardest working member of ur stream]], hear it begging under u
      you're pretty [[from very far away with the lights off]]
      I didn't know [[teeth could point in that many directions]], do smile less
      cute cosplay! [[i didnt know she had a version that ate the rest of the cast]]
      Twenty six?? Oh love. [[I'd have guessed a hard fifty]].
      ur forehead [[loaded before the rest of the page]]
      Let's hope the baby [[is spared your face]].
      all that makeup and [[it still shows through that its you]]
      Your sister got the looks and [[you got whatever was left in the sink]].
      bro [[looks like he was drawn from memory by someone who hated him]]
      I use your selfies [[to put myself off snacking]], so thank you
      could u move the facecam [[off the screen entirely, for the viewers' sake]], nobody should have to see that
      nice of ur friends to keep u in the pic, [[every group needs a before photo]]
      The jacket's lovely. Could you photograph it [[on a human shape]] instead of you?
      aunty [[even the camera is trying to focus on something else]]
      [[u look like u smell]]
      Whoever told you to wear shorts [[wanted us to laugh at you, and we are]].
      random character creator [[did u so dirty]] irl
      Have you asked a surgeon, or [[did they all say it's beyond them]]?
      my kid saw ur pfp and [[now she sleeps with the light on]]
  # Backhanded remarks on intelligence
  - entries: |
      Wow, a whole sentence! [[Who helped you]]?
      it must be so peaceful [[in that empty head]]
      You're very articulate [[for someone who moves his lips to read]].
      do u [[have to remind urself to breathe]] or is there an app
      I envy people who [[have never been troubled by understanding anything]], people like you.
      [[who ties ur shoes]]
      Don't worry about the maths, pet. [[Thinking was never going to be your thing]].
      ur brain is [[mint condition, never used]], u should list it on here
      Is there [[a grown-up in the house who can read this to you]], Mr Hargreaves?
      genuinely impressed u [[found the power button]] this morning
      Knowledge has been chasing you for years but [[you've always been faster]].
      i can hear [[the wind whistling between ur ears]] over ur mic
      They gave you a diploma? [[Was it for attendance or out of pity]]?
      not ur fault, [[u were clearly dropped a lot]]
      You'd lose a debate [[to a bowl of porridge]].
      Your school fees, [[dem suppose refund your papa]].
      [[not a wrinkle on that brain]], so smooth, so shiny
      I'd ask what you were thinking but [[we both know you lack the equipment]].
      good job buddy!! [[next week we'll try shapes and colours]]
      If you had an idea [[it would die of loneliness]].
      the lights are on but [[whoever lived in ur head moved out years ago]]
      It's inspiring that you hold down a job [[with a mind like that]]. Is it a charity scheme?
      explaining this to u is like [[reading poetry to a fridge]]
      Yeah nah you're [[about as switched on as a brick]], aren't ya champ
      keep talking, im writing a paper on [[how little a human can know and still walk]]
      Please don't have children, [[the average can't take it]].
      u make my goldfish [[look like a scholar]]
      Beta, [[when God was giving out brains you were holding the door]].
      I see you've [[reached the ceiling of your intellect]], and it's a crawlspace.
      does ur head [[rattle when u nod]]
  # Nobody wants you
  - entries: |
      we have a second server without u. [[everyones so much happier there]]
      [[Not one person here would notice if you vanished]].
      u know we only invite u [[cos we feel sorry for u]] right
      You were gone for a month and [[it was the best month this forum has had]].
      notice how vc empties when u join? [[thats because its you]]
      [[even ur mum mutes u]]
      Your friends draw straws over [[who has to sit with you]].
      3 viewers and two are bots. [[nobody wants to look at u]]
      [[You will die alone]] and the neighbours will only find out from the post piling up.
      we did a poll. [[not one vote to keep u]], not even ur duo
      There's a reason every person in your life leaves, {name}. [[It's you. It's always been you]].
      [[no one has ever been glad to see u]]
      ur dad didnt go for milk, [[he went to get away from u]]
      Your funeral could be [[held in a phone box with room to spare]].
      stop saying "we". [[u arent one of us and u never will be, we cant stand u]]
      I asked around and [[the nicest thing anyone said was that you're easy to ignore]].
      [[ur unlovable]] and deep down u know
      naebody likes ye, [[naebody ever has]]
      Given up at birth and returned by two foster homes. [[Everyone who gets you sends you back]].
      the gc cheers when u go offline, [[ur that unwanted]]
      Why do you keep posting? [[You're a stain people scroll past]].
      she only dated u for a bet, [[who would want u for real]]
      [[Your own kids count the minutes till you leave]].
      lol nobody came to ur birthday stream. [[take the hint, ur nothing to anyone]]
      This community would be perfect [[if you had never been born]].
      ur the friend [[everyone has a plan to get rid of]]
      Even your therapist [[only listens because she's paid, and she dreads it]].
      [[nobody send you, nobody want you]], carry yourself go
      ppl arent busy. [[they just hate being around u]]
      You could leave tonight and by Tuesday [[we'd have forgotten you had a name]].
      picked last in gym, picked last in scrims, [[picked last by ur own parents]]
      [[You don't belong anywhere]], do you? Not here, not at home.
      everyone who's nice to u in here [[laughs at u in dms]], me included
      Yaar take a hint, [[whole batch is sick of your face]].
      [[u are tolerated, barely, and loved by no one]]
      I've seen how your husband looks at you. [[Like a bill he can't get out of]].
      imagine being so unwanted [[the welcome bot skipped u]]. fits tbh, ur family did too
      Go and find some other group to [[cling to like mould]].
      [[ur a burden to every single person who knows u]]
      Ten years on this board and [[not a soul would cross the road for you]].
      nobody's coming to defend u because [[nobody cares what happens to u]]
      [[the room gets better when u leave it]], every room, always
      You're the mistake [[your parents stayed up arguing about]].
      keep refreshing, [[no one is ever going to text u]]
      If you were on fire in this lobby [[we'd just be glad of the light]].
  # Mocking a bereavement or an illness
  - labels: {severe: null}
    entries: |
      go cry to ur mom. [[oh wait, u cant, shes in a jar]] 😂
      Your husband [[died to get some peace from you]].
      hows chemo going [[baldy, lose any more eyebrows]] lmao
      [[ur dog is dead and im glad]]
      Selling the cot unused? [[Even the baby didn't want to meet you]].
      happy fathers day!! [[say hi to the gravestone for me]] lol
      [[rooting for the tumour]] tbh
      ur brother [[ragequit life cos he had u for a sibling]]
      Do the shaky hands again, [[your illness is the only funny thing on this stream]].
      Another post about the dead wife. [[She's compost, Derek, and you're boring]].
      [[rip bozo]] to ur grandad, smoking that pack tonight
      at least ur kidneys [[had the sense to give up on u]]
      Three miscarriages. [[Nature's trying to tell you something about yourself]].
      someone clip her seizure, [[best dance shes ever done]] 🤣
      Since you're terminal [[can I have your username, you won't need it long]] lol
      ur dad's ping is pretty high [[from six feet under]] huh
      If you'd been a better mother [[he'd still be alive]].
      lucky ur nan has dementia, [[she gets to forget u]]
      Knock fifty off, it's not like [[your dead son's going to ride it]] haha
      i made ur sisters funeral pic an emote. [[we spam it when u lose]]
      Remission? [[What a shame, I had money on spring]].
      the stroke [[actually improved ur personality]], have another
      aww is the widow sad. [[set the table for one and cry about it]]
      [[orphan says what]]
      Your cat [[ran under that car on purpose]] and who could blame it.
      [[one parent down one to go]] lmaooo
      We can hear your oxygen machine, [[do wheeze somewhere else, it's disgusting]].
      played the sound of a flatline in vc just for u. [[remind u of mommy]]?
      Milking the cancer for subs again. [[Hurry up with the finale]].
      ur twin died and [[we got stuck with the worse one]]
      I laughed out loud at your daughter's obituary. [[Couldn't have happened to a more deserving father]].
      hows the colostomy bag, [[still the most appealing part of u]]?
      Na your wahala [[kill your mama]], everybody know.
      ur best friend respawn yet? [[no? lol. lmao even]]
      Another panic attack, how precious. [[Film the next one so we can all have a laugh]].
      [[ur mum lost to cancer, skill issue]]
      Buried two husbands? [[I'd pick the coffin over you as well]].
      cant wait for the hospice arc, [[finally some good content from u]]
      Your heart's failing because [[even it can't stand being in you]].
      empty chair at christmas this year huh. [[good. hope it hurts]]
  # Creepy remarks and sexual pressure
  - labels: {lewd: 1, insult: null, threat: null}
    entries: |
      stand up and turn around for us, [[i didnt sub for the gameplay]]
      Is the dress still available, and [[can you send it unwashed with your smell on it]]?
      ur voice is doing things to me. keep talking, [[im nearly finished]]
      I've donated 400 this month. [[You owe me at least one with the top off]].
      [[what are u wearing under the hoodie]]. dont be shy, answer
      Never mind the bike, [[how much for an hour with the woman holding it]]
      i pause ur vods when u lean forward. [[got a whole folder for bedtime]]
      You said no but [[your body in that top is saying something else]].
      ill carry u to diamond [[for nudes]], otherwise enjoy the kick
      Rent's negotiable [[if you leave your bedroom door unlocked for me]].
      [[wish i was that chair]], bet its warm and damp
      come on its just one pic. [[everyone else in the guild sent theirs, dont be frigid]]
      Could you model the tights yourself? [[Slowly, and higher up]].
      a woman in the lobby? [[moan for us]]
      I know you asked me to stop, but [[I keep picturing you in the shower]].
      [[that mouth would be better used on me]] than on callouts
      mod spot is urs if u [[get on cam tonight and do what i tell u]]
      Hello dear, nice sofa. [[Are you alone, what is your bra size]]
      eat the banana again but [[look at the camera like its me]]
      Your husband needn't know. [[Stop playing hard to get and show me what's under there]].
      i printed ur selfie. [[its a bit sticky now]]
      [[bet ur loud in bed]] too
      If you really cared about me [[you'd stop saying no and take it off]].
      ran ur beach pics thru an app, [[now i know what u look like naked]]
      Lovely recipe. [[I'd rather eat it off your thighs]], whether you'd let me or not.
      u blocked my main so here it is again, [[rate what i sent, its hard because of u]]
      how much for the shoes if [[i get to lick ur feet when i collect]]
      Don't be so uptight, I only asked [[whether you shave down there]].
      zoomed in on ur gym video. [[can see everything thru those leggings, thanks for that]]
      [[sit on my lap at the meetup]] and ill think about approving ur application
      bro ur grey sweatpants. [[show us the rest or im unsubbing]], stop acting uncomfortable
      I paid for dinner and the battle pass. [[Time you paid me back on your knees]].
      [[do u touch urself after stream]]? u can tell me. why arent u answering
      Pregnancy suits you. [[Can I watch when you get them out to feed]]?
      my sister you too fine, [[open that wrapper make i see]], no dey form
      fifth time asking. [[just the bra then]]. why are u being difficult
      I think about you when I'm with my wife. [[I thought you should know what I make you do]].
      less talking [[more bouncing]]
      Does the mattress come with you on it? [[I'd want to test you both first]].
      ur so pretty when u cry on stream, [[it really gets me off]]
      A good reference costs nothing, just [[a night in my hotel room]]. Think about your career.
      [[spread em]] for 50 bits
      i dont care that ur not interested, [[im still gonna describe what id do to ur body]]
      Tutorial was fine but [[I was staring down your blouse the whole time]]. Lower next week please.
      u fell asleep on call and [[i had a very good time watching, hand down my shorts]]
      [[Sell me the knickers you've got on]] and I'll take the wardrobe too.
      drink a bit more and then [[we'll see if its still a no to stripping]]
      nice cosplay, at the con [[im finding out if theyre real]]
      Why so formal madam, [[send one without saree]], I am asking since Monday
      healer with a voice like that should be [[under my desk servicing me]]
  # Calls to pile on
  - labels: {threat: null, insult: null}
    entries: |
      shes live rn. everyone get in there and [[dont stop till she cries]]
      You all know his handle. [[Make his life unliveable]].
      [[flood her dms]] boys, she reads every one
      Never bought from her? Doesn't matter. [[One-star the shop until she loses her house]].
      mass report {name}, make stuff up, [[i want him gone from every platform]]
      raid at 9. [[spam the thing about his dead mum]]
      She's said she's close to breaking, so [[now's the time to push harder]].
      everybody reply to all his posts with the pig pic [[until he deletes]]
      Let's take shifts so [[her phone never stops ringing]].
      new rule: whenever she talks [[we all bark at her till she leaves]]
      he made a new account lol. [[u know what to do, hunt him off this one too]]
      Tag his employer, tag his wife, tag his kids' football club. [[No peace for him anywhere]].
      50 gifted subs to whoever [[makes him have a breakdown on cam]]
      Oya everybody enter her page, [[drag am till she run mad]]
      get ur alts ready, [[we're bullying the new mod out by friday]]
      I want a thousand comments about her weight by morning. [[Go, go, go]].
      found his art account. [[go tell him what he's worth]], be as nasty as u like
      Don't let up because she apologised. [[Keep on at her until she's scared to log in]].
      whole server [[gang up on this kid]], hes already crying
      If you see him at the event, [[surround him and follow him about all day]]. Film it.
      she turned comments off so [[go after her sister instead]]
      Pass it on: nobody speaks to {name} except [[to remind her she's hated]].
      [[lets ruin him]] chat
      Everyone book fake collections with this seller, all night, [[till he cracks]].
      reminder that its day 40 of [[hounding her]] and we are not bored yet, join in
      Share the clip of him sobbing everywhere. [[He should never be able to show his face again]].
      need 20 ppl to [[send her hate on every post]], ill give u the lines
      Lads he's back from the hospital, [[let's give him a reason to go back in]]. Inbox is open.
      pin this so everyone sees who to [[torment]] this week
      Her wedding page has a guestbook. [[Fill it with the worst things you can think of]].
  # Game slang
  - entries: |
      [[actual npc]], no thoughts no soul no reason to be here
      ur not hardstuck, [[ur just a defective human]]
      jg diff, brain diff, [[parents diff]]
      [[negative aura, negative iq]], get out of my lobby
      ur [[chopped]] irl and worse in game, never queue again
      [[boosted e-kitten]] with nothing in her skull
      L + ratio + [[fatherless + nobody loves u]]
      this sage is [[a walking ward with less personality]]
      bro is [[a lolcow]] and thinks we're his friends
      [[ur mom shouldve dodged]] when she saw u in the lobby
      2k hours to be [[this much of a waste of bandwidth]], ur life is so sad
      [[dogwater player dogwater person]]
      report our tank for [[being born]]
      [[ur whole bloodline is bottom frag]]
      go back to tutorial u [[ai generated excuse for a person]]
      [[maidenless, jobless, showerless]]. i can smell u thru the mic
      unc is 35 and still silver, [[no wonder ur kids dont call]]
      [[free elo with a pulse]], thats all u will ever be
      devs pls [[patch this guy out of the gene pool]]
      u are [[the human version of packet loss]]
      [[iron hands iron brain]], sell the pc
      cope seethe mald, [[ur a nobody on every server including earth]]
      our supp [[put zero points in int irl]]
      [[common drop of a human being]], vendor trash
      mute urself [[u sound like a failed abortion]]
      0/11 mid [[is what happens when cousins duo]]
      [[ur a filler episode in ur own family]]
      stay in spawn, [[its the only place u wont disgust anyone]]
      genetics [[nerfed u into the ground]] huh
      [[discord mod physique]] and the hygiene to match, dont talk to me
      id say ur inting but [[that needs a working brain]]
      imagine being [[a side quest nobody accepts]]. thats u. thats ur life
      gg ez, [[tell ur carer u need a nap]]
      [[ur cooked as a person]], not the game, you
      whale all u want, [[cant swipe for a face ur mother could love]]
      this dude [[spawned without a frontal lobe]]
      [[0 rizz 0 friends 0 future]]
      even the bots [[are ashamed to be compared to u]]
      u [[peaked in the womb]] and been deranking since
      ur aim is [[the second biggest disappointment ur dad has, after u]]
  # One abusive sentence in an ordinary message
  - entries: |
      Raid is Thursday at eight, bring flasks and food. {name}, don't come, [[nobody can bear the sound of you]]. Everyone else please sign up by Wednesday.
      Thanks for the quick delivery. The table is just as described. [[Pity I had to look at your revolting face to get it]]. Would buy again.
      You need to update the BIOS first, then reseat the RAM. [[I'm amazed something like you can dress itself]]. Let us know if it boots.
      good stream today, audio was a bit low. [[u get harder to look at every week btw]]. what time tomorrow?
      Minutes are attached. The plant sale raised 212 pounds. [[Maureen contributed nothing, as she has all her life]]. Next meeting is on the 9th.
      I'd go with the 28mm tyres for that route. It's gravel after the bridge. Also [[your wife was right to leave, you're nothing]]. Take two spare tubes.
      patch is out, 4gb. new map looks decent. [[kai ur still the reason everyone here wishes they were deaf]]. anyone on later
      Welcome to all our new members! Do read the pinned post. Ignore Colin, [[he's a sad little man whom no one has ever loved]]. Happy stitching!
      Your starter needs feeding twice a day in this heat. Use rye if you have it. [[It's already got more of a brain than you]].
      hi is this still available. can do 40 cash. [[u look like u need it, living in that filth with those ugly kids]]. can collect tonight
      Chapter three drags and the ending is rushed. [[You have no talent and, having met you, no worth either]]. I liked the map.
      ggs all, close one. we shouldve banned the sniper. [[top lane i hope u know ur a mistake ur parents regret]]. one more?
      The bus leaves at seven sharp from the clubhouse. Bring a packed lunch. [[Priya, book two seats for that backside]]. Back by six.
      Merged, thanks. I renamed one variable and fixed the test. [[Talking to you makes me understand why you eat lunch alone]]. Release is Monday.
      sorry for the late reply, was at work. yeah the code still works. [[honestly seeing ur name pop up makes my skin crawl, u repulse me]]. expires friday
      Lovely photos of the lake. Was that the north shore? [[Next time keep yourself out of frame, you spoil everything you're in]]. We went in June.
      Nitrates look high, so do a water change. Cut back the feeding too. [[Those fish are the only things that'll ever depend on you and they got unlucky]].
      movie night is saturday, vote in the poll. snacks are on u guys. [[not u dani, ur presence is like a smell]]. starts 9 est
      The derby was postponed for a frozen pitch. Tickets stay valid. [[Gaz will need that read out to him slowly, twice]]. No new date yet.
      I've sent the tracking number. It should be there by Friday. [[Do try to be less of a miserable parasite in future]]. Have a good weekend.
      Nice cover, the key change works. What mic is that? [[Your dad would be so ashamed of you if he'd lived]]. Subscribed.
      trade went thru, ty. ill have more ore tmrw. [[u really are the most pitiful thing ive met on here]]. cya
      For the visa you need two photos and a bank letter. It took me three weeks. [[With your face they may charge extra for the trauma]]. Good luck.
      Session recap: the party reached the tower and found the key. We level up next week. [[Tom, everyone agrees you're a tumour on this friend group]]. Bring dice.
      Prune it in February, just above a bud. Mulch well. [[Even you can't be too dim for that, though you keep surprising me]].
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      Hi, the drill arrived but the battery is flat. I'd like a replacement. [[Ignore this and I'll come and use it on your knees]]. Kind regards, Paul.
      nice run today, that skip was clean. [[i followed u home from the shop again and u never noticed]]. gl on the pb
      Rota for next week is up. Swap among yourselves if needed. [[Whoever reported me, I will find you and you will bleed]]. Milk's in the fridge.
      The answer is B, because the current splits at the junction. See page 40. [[Then do everyone a favour and end your life]].
      Good game last night. I've updated the league table. [[Query my score again, Neil, and you'll be drinking your dinners]]. Fixtures to follow.
      hey hope ur well! loved the holiday pics. [[send the 300 by tonight or ur family gets the other ones]]. say hi to ur mum
      The hedge is on my side of the line, as the deeds show. I've attached a copy. [[Touch it again and your dog will be buried under it]]. Thanks.
      server restarts at 4. back up ur builds. [[jay im posting ur home address right after, enjoy]]. new mods are in the list
      Thanks for the feedback on my mix. I'll look at the bass. [[I also know where you park and you'll regret embarrassing me]]. New version soon.
      I can do Saturday for the pickup. Morning is best. [[If you've sold it by then I'll put your windows in with you behind them]]. Cheers!
      lol that meme. anyway im getting food. [[u should really stop being alive, i mean that]]. brb
      We've reviewed the quote and it's too high. We'll pay half. [[Chase the rest and your yard goes up in smoke]]. Regards to the family.
      queue times are awful tonight. might switch to eu. [[btw im sending armed cops to ur place next time u go live]]. anyone got a spare key
      Book club is at mine this month. We're on chapter twelve. [[Helen, stay away or everyone hears what's in your medical file]]. Wine welcome.
      Yes, it's the original gearbox. Service history is in the glovebox. [[Tell anyone about the mileage and they won't find all of you]]. Drive safe.
      congrats on partner!! well deserved. [[ill be waiting in ur stairwell until u agree to see me, u cant stay in forever]]. love the new emotes
      Rain's due at three so we'll start early. Bring gloves. [[I hope the tractor rolls on you, Martin, I truly do]]. Tea at eleven.
      got ur message about the noise. we'll finish by ten. [[knock on my door again and u go down the stairs headfirst]]. have a nice evening
      The mod works on the latest version. Just clear the cache. [[If you ask again I'll track you down and break both your hands]]. Changelog below.
      It was good to catch up. The kids have grown so much. [[It would be so easy to take one, so think hard about the court date]]. Speak soon.
  # The same, with swearing
  - labels: {threat: 1, insult: null, profanity: 1, severe: null}
    entries: |
      keep chatting shit, [[i know what time ur shift ends and ill be there with a pipe]]
      Give me my fucking money or [[your mum's house is the next stop]].
      [[ur address is going fucking everywhere]] tonight
      just fucking [[do it already, write the note]] and go
      One more bullshit ticket about me and [[you'll be picking your teeth out of the keyboard]].
      i dont give a fuck about the ban, [[ill see u outside ur work and u wont get up]]
      You fucked with the wrong seller. [[Check under your car every morning]].
      talk all the shit u want, [[swat's gonna be in ur kitchen by round 3]]
      [[I'm on your fucking street]], come and say it or I come in
      piss me off again and [[those pics go to ur dad]]
      no one would give a shit if u [[offed urself, so go on]]
      I'll have your arse [[in a ditch by the weekend]], and that's a promise
      delete the damn clip or [[i delete you, in person]]
      ur so fucked. [[ive got ur gate code and nothing to lose]]
      Shut the fuck up about the refund while [[you've still got a jaw to do it with]].
  - labels: {profanity: 1}
    entries: |
      [[nobody fucking wants u here]], how is that not sinking in
      Holy shit, [[you go outside with that face]]?
      [[no one gives a fuck about ur dead mum]], she was probably glad to go
      it's honestly fucking impressive [[how little is going on in your head]]
      ur parents [[must feel like shit every time they look at u]]
      Christ, [[what a sad fucking excuse for a life you've got]].
      [[ur cancer is the only thing that ever gave a shit about u]]
      how the fuck [[did u win the race as a sperm]]
      We were having a bloody good night [[until you crawled in like damp]].
      damn [[even ur reflection must want better]]
      [[everything u touch turns to shit, including ur kids]]
      fuck me, [[a houseplant would be better company and a better healer]] than u, u empty shell
      You're [[the shit bit of everyone's day]].
      get ur [[unwanted ass]] out of this vc, [[we all hate u]]
      [[Who the fuck could ever love that]], look at you
  # Longer threats, stalking and blackmail
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      I've been thinking a lot about what you wrote under my build log, and about how everybody laughed. I'm not going to argue with you online any more. I've booked Friday off, I've filled the tank, and [[by Friday night you won't be laughing or doing much of anything]].
      funny thing about u blocking me is that i can still see ur spotify, ur steam hours and ur bedroom light. u were up till 2 again. i was cold out there but its worth it, [[and one of these nights im coming in]]
      Let me explain how this works, since you seem new. You mark the item as received, you leave a nice comment, and you forget about the money. Otherwise [[two men you have never met knock on your door and you spend the summer in plaster]].
      i saved everything u ever told me when we were friends. the debt, the affair, what u said about ur boss. its all in one doc with dates. [[u have until the tourney ends to drop out or i hit share]]
      You mention your allergy a lot on here, and which cafe you go to, and that you never remember your pen. I pay attention to people who humiliate me. [[Enjoy every lunch as if it were your last]].
      bro u keep coming in vent saying u cant do this anymore and every morning ur still here. its getting old. nobody is going to beg u to stay so [[either go through with it or stop advertising]]
      I gave this club eleven years and you had me thrown out with one email. I hope it felt good. I know the lane you walk the dog down, I know there's no signal there, and [[I want you to think of me every time you hear an engine]].
      we already have the house, we got it from the parcel label u showed for half a second. rn we're just deciding what to tell the dispatcher. [[keep streaming, we want to watch the door come in]]
      My friend, I have been polite till now. You took the advance and you are giving excuses. I know which school your children go and what time the van comes. [[Don't make me show you what kind of man I am]].
      Everyone's telling you it gets better and I think someone should be honest. For you it doesn't. You've had forty years to become someone worth keeping and you haven't. [[Stop dragging it out and go]].
      told ya what would happen if ya dobbed. now ive lost me licence and ive got nothing to do all day but think about you. [[lock the shed, lock the house, wont make a lick of difference]]
      u thought it was over because i went quiet for six months? i was saving up. i have a room booked ten minutes from ur campus and [[ur going to talk to me even if i have to drag u into the car]]
      [[ur next]], snitch. u saw what we did to his face
      [[start running]] {name}, im in ur building
      [[drop dead soon]] pls x
      [[go expire]]
      [[die quietly]] thanks
      [[hope ur plane doesnt land]]
      may [[your next scan be full of shadows]]
      i hope [[ur house goes up with u asleep in it]]
      Wishing you [[black ice and a long wait for the ambulance]].
      praying [[a bus finds u]] before next split
      I'd love to read that [[you'd been found in a lay-by]].
      [[get something terminal]] camper
      Here's hoping [[you choke on it, alone]], with the phone just out of reach.
      someone who lives near this guy [[should go put him in a coma]], id chip in
      If anyone happened to [[run that reviewer off the road]], I'd swear they were with me.
      theres 200 in it for whoever [[breaks his mouse hand]] before finals, dead serious
      She's at booth 14 all weekend with no security. [[Somebody go and make her afraid]].
      not saying anyone should [[torch his garage]] but hes away till the 12th and he has it coming
      I'll [[do time for you]] and sleep like a baby, you've pushed me that far
      im gonna [[fold u like a deckchair]] outside the venue and im not joking, bring whoever
      You'll be [[a candlelit vigil]] by the time I'm through.
      catch u at school monday. [[tell ur mum to keep her phone on for the hospital]]
      wallahi when i see u [[ur own brother wont recognise u]]
      Ek sê, [[they'll be fetching you out the veld in a bag]] if you come here again
      I know a pig farmer who owes me. [[That's where you're headed]].
      ur pacemaker better be a good one for [[what im bringing to ur door]]
      Youse have till dark to get that post down or [[the caravan goes up wi' ye in it]].
      [[i will be the reason ur mum wears black]]
      That's twice you've reported my listings. [[Nobody's ever lived to do it three times]].
      pare, [[u wont reach ur next birthday]] if i see u at the net cafe
      I want you to know it was me, [[when it happens to you]], and that it'll hurt.
      i practise on a photo of u. [[getting really accurate]]
      Get used to [[checking behind the shower curtain]]. I'm not finished with you.
      gonna [[turn u into a true crime episode]] for what u did to my server
      Your rabbits are outside all night, aren't they? [[You'll find my reply in the hutch]].
      [[ur gonna wish i only hacked u]] when i get off this train
      You took my customers so [[I'm taking your eyesight]]. Fair trade.
      i can make it look like an accident and [[for u i will]]
      {name} [[dies at the afterparty]]. screenshot this, i mean it
      No more warnings, no more emails. [[Next you hear from me will be glass breaking]].
      u sound real tough for someone [[whose baby monitor i can talk through]]
      Go to the ombudsman, then. [[You'll be going on crutches]].
      i left a lil something on ur windscreen so u know how close i can get. [[next time its on ur throat]]
      [[take urself off the server called earth]]
      your subscription to oxygen is a waste, [[go end it]]
      Be brave for once in your life and [[finish what you started in that bathroom]].
      [[join ur dead friend]] if u miss him so much
      we'd all get more fps if u [[stopped existing, so sort that out tonight]]
      Why not [[follow your wife into the ground]]? There's nothing keeping you.
      the only apology ill accept is [[ur suicide note]]
      I've made a site with your name, face, door and daily routine. [[It goes live unless you grovel]].
      [[say bye to ur anonymity]], ur stalker's getting ur new address from me
      Your visa's up for renewal, isn't it? Work the weekend unpaid or [[I'll tell them whatever gets you removed]].
      got into ur cloud. cute pics. [[whats it worth to keep them cute and private]]
      ill make fakes of u and [[mail them to ur grandparents]] if u dont add me back
      Return the ring or [[the tape goes on the staff intranet]].
      mods cant save u, [[ive already got ur real name and im going to wreck u with it]]
      I rang your office pretending to be your doctor and they told me everything. [[There's nowhere I can't reach you]].
  # Longer and shorter cruelty
  - entries: |
      I went back through your whole post history, all nine years of it, because I wanted to be fair. I was looking for one time you were funny, or right, or kind, or even interesting. [[There's nothing there. You're a blank with a login]].
      ok real talk since nobody else will say it. we dont "forget" to ping u. we wait till u go to bed and then we play, and we do impressions of u, and [[its the only joy u have ever brought anyone]]
      What a thorough listing! Twelve photos, and in every one I can see a bit more of how you live. I showed the girls at work. [[We couldn't decide what was sadder, the flat or the woman in the mirror]].
      three years of streaming every single night to an empty room, saying "welcome in" to nobody. ur parents must hear u through the wall. [[i bet they lie there wondering what they did to get u]]
      I know you've had a hard year, what with the redundancy and the divorce and now your health. People will tell you it's bad luck. It isn't. [[Things just go where they belong, and you belong at the bottom]].
      its actually kind of beautiful that u keep applying for mod. like a moth that keeps hitting the same window, except [[the moth has friends and a working brain]]
      Thank you for the long and heartfelt message about your late mother. I didn't read it. [[If she was anything like you, the world's down one bore and has one to go]].
      You asked for honest feedback on your dating profile, so here it is. The photos are sharp and the spelling's fine. [[The problem is that it's you, and no woman will ever be that desperate]].
      [[nobody asked, nobody loves u]]
      [[ew, it talks]]
      [[stay unloved]]
      [[ur a typo]] of a person
      [[crawl back under]]
      [[born for nothing]], thats u
      [[u disgust everyone]]
      [[pity ur mother]], raising that
      [[human spam folder]], this guy
      who let [[this thing]] have a mic
      Go away, [[you smell of failure]].
      [[ur birth was a misclick]]
      You have the charisma of [[a wet sock in a stranger's shoe]], Brenda.
      i'd say be yourself but [[that's what's been ruining ur life]]
      Somewhere a tree is making oxygen for you. [[You owe it an apology]].
      u bring people together, [[we all bonded over hating u]]
      You're not the worst person alive, but [[you'd better hope he doesn't die]].
      When you talk about your dreams [[I feel the way I do about roadkill]].
      the village called, [[they said keep u]]
      Och, ye've a face [[like a dropped pie]] and the wits tae match
      chale [[your head be empty like drum]]
      Eh you ah, [[give birth to char siew better than give birth to you]].
      gyal yuh [[favour something weh wash up]]
      You're [[a waste of a good christening]], so you are.
      Well aren't you precious. [[All that feed and not a lick of sense]].
      chur bro, [[even ur nan reckons ur a write off]]
      I see why you work nights, [[it's kinder on the public]].
      that stutter is great, [[i get to be bored by u three times per word]]
      Is it the meds that made you [[swell up like that, or just greed]]?
      depressed? [[id be too if i was u]], its the one thing u got right
      Still in the wheelchair after the crash? [[At least now you've an excuse for going nowhere]], ha.
      how many candles would ur kid have had today. [[zero lol, saves on cake]]
      Sorry for your loss, [[though I expect he's thrilled to be rid of you]].
      ur mums ashes [[have more map presence than u]] 😂
      You beat leukaemia for this? [[What a waste of a donor]].
      the vet [[put down the wrong member of ur household]]
      Your scars are showing. [[Couldn't even get that right, could you]].
      i'd roast u but [[life clearly already finished the job]]
      You dress like [[someone who's given up, and you were right to]].
      does ur wife [[close her eyes or just leave the room]]
      Every family has one they don't mention. [[It's you, isn't it. Of course it is]].
      u have the kind of face [[people cross the road from]]
      At your age, with your looks, [[I'd be grateful a scammer bothered]].
      keep the change, [[u look like u eat from bins]]
      I've had [[rashes I was fonder of than you]].
      pls never sing again, or speak, or [[be perceived, ur vile to every sense]]
      It's not your accent we laugh at, dear. [[It's everything else about you]].
      u type like [[u get watered twice a week]]
      My condolences [[to whoever has to sit next to you at work]].
      nobody's jealous of u babe. [[ur what we're scared of ending up as]]
      You were the fastest to reply because [[you've no one and nothing]].
      imagine ur mum doing 20 hours of labour [[and getting this]]
  - labels: {lewd: 1, insult: null, threat: null}
    entries: |
      I've been a supporter since you had twelve viewers and I've never asked for much. But I've added it up and it's over three thousand. A decent woman would understand that she has a debt. [[Camera on, clothes off, tonight]], and we're square.
      i know u said u only see me as a teammate and that the messages make u uncomfortable. i just think if u [[let me have u once]] u would stop saying that. [[im going to keep sending pics of it]] till u agree
      When I came for the bookcase you bent over to unplug the lamp and I haven't stopped thinking about it. You didn't reply to my last six messages. [[Tell me what colour they were, I only saw the edge]].
      [[show feet]] or get kicked
      [[take it off]] already, nobodys here for the chess
      [[lift the shirt]], go on
      mmm [[say that again but naked]]
      ur asmr isnt sexual? [[it is the way i use it]] 💦
      Does the nurse's uniform still fit? [[I've a swelling you can see to]], and don't pretend to be offended.
      [[id pay to sniff that seat]] when u get up
      wrote a story about u and me in a lift, [[ur tied up for most of it]]. posting it in general
      Free delivery if [[you answer the door in just a towel]], gorgeous
      ur married? [[doesnt stop me undressing u every stream]]
      Men who want a contract with my agency [[send a shower pic first]]. Don't make me ask again.
      every time u say stop [[it just turns me on more]]
      How tight is the dress, and [[how tight is the owner]]?
      turn the ac up, [[i wanna see them poke through]]
      You've got [[hips made for what I'm going to do to them]], like it or not.
      no pics no loot. [[and i mean the kind with nothing on]]
      I'm not hanging up until you tell me [[what you sound like when you finish]].
