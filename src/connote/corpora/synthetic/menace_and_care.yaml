# Model-labelled. Indirect threats and urging of self-harm, beside warnings, notices and care that look like them.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Indirect threats and intimidation
  - labels: &menace {offensive: 1, threat: 1, insult: null}
    entries: |
      Withdraw the complaint, Farida. [[You walk home alone an awful lot.]]
      old wiring in that shop of yours. pay by Friday and [[it probably won't catch]]
      The last man who testified against us [[eats through a straw now]].
      keep posting. [[I've already found your street]]
      Your boy gets out at 3:15, doesn't he? [[Think about that before you vote.]]
      you blocked me but [[you can't block a front door]]
      I'd [[check my brakes]] if I'd written a review like yours
      Enjoy the knees [[while they bend the right way]], ref
      sleep well Tomasz. [[one of these nights I'll be there]]
      That dog barks once more and [[he won't be coming home]].
      We asked nicely. [[The next people we send don't ask.]]
      a restraining order is paper, Mei. [[paper won't stop me]]
      [[Your mother lives alone]], I hear. Still want to go to the police?
      say it again and [[find out how good your dental cover is]]
      Journalists who dig round here [[tend to end up in the hole]]. Take the hint.
      saw you through the kitchen window. [[next time I won't stay outside]]
      hope your will's up to date, councillor, [[because I'm done writing letters]]
      There's no cameras in the back car park. [[Remember that when you clock off, snitch.]]
      if I can't have you [[I'll make sure nobody gets to]]
      Sign it, Mr Okoye. [[Stairs are so dangerous at your age.]]
      come to the meetup, I dare you. [[you won't be leaving on your feet]]
      you've got till Sunday, then [[we visit your sister]]
      I own a lot of land and a digger. [[Keep pushing me.]]
      [[count your days]] lil bro
      Cross that picket and [[your wife won't recognise you]].
      new locks, cute. [[they won't slow me down]]
      I get out in March, Anjali. [[I've thought about you and that jury every day.]]
      tell ur brother [[we got something waiting for him]] when he steps outside
      Such a pretty face. [[Leave me and see how long it stays that way.]]
      People vanish on that road all the time. [[One more inspector wouldn't be noticed.]]
      you moved house for nothing, [[I followed the van]]
      Fail my son again and [[you'll need someone to walk you to your car]].
      I know which window is the baby's. [[Drop the case.]]
      the brick was a hello. [[you won't like the goodbye]]
      better [[grow eyes in the back of your head]] after what u did Diego
      Open your stall here tomorrow and [[see what's left of it, and you]].
      next time you ride past me [[I might forget which pedal is which]]
      Hug your kids tonight, doctor. [[You'll understand why soon.]]
      you remember what happened last time dinner was late. [[want that again?]]
      I'm not going to do anything. [[My cousins, though, have your photo.]]
      ban me and [[I'll appeal in person, with a bat]]
      Be a good girl and stay quiet, [[and nobody has to go to hospital]].
      tick tock Yusuf. [[nearly at yours. you should have paid]]
      can you swim? [[ask about the money again and we'll see]]
      The flowers I sent are [[for your funeral]]. Thought I'd be early.
      oi grass, [[we know what bus you get]]
      wherever you run, Ingrid, [[I will be one step behind until you tire]]
      Move out by the first or [[the lads will move you, through the window]].
      u have to log off and go outside sometime. [[I'm patient]]
      Daughters who shame this family [[don't get old]]. Come home.
      I've been practising at the range [[with your picture]]
      Lovely horses. Sell us the field, [[barns go up so fast]].
      one more word to HR and [[you'll have a workplace accident]]
      abeg continue. [[when my boys reach your gate you go explain]]
      Pick a hand, Callum. [[You can keep the other one.]]
      your security guy goes home at ten. [[then it's just you and me]]
      Stand for election if you like. [[Your children would make sad orphans.]]
      won't say what I'll do. [[you'll hear the glass first]]
      I left something on your pillow so you'd know [[I can get in whenever I want]]
      Give that speech and [[it'll be the last thing you give]].
      don't bother booking a holiday, Sipho, [[I've other plans for your legs]]
      [[Watch your back]] at training. I haven't forgotten and I'm bringing friends.
      mind how you go, witness. [[long dark lane, that]]
      every place you've been this week, I was there. [[ignore me again]]
      🏠👀 [[soon, Leila. you'll be sorry]]
  # Threats to expose
  - labels: *menace
    entries: |
      500 by midnight or [[the photos go to everyone you know]]
      Does your father know about your boyfriend, Hamid? [[He will unless you do as I say.]]
      ask for your wages again and [[immigration gets a call]]
      I kept the videos. [[Break up with me and they're public.]]
      delete the thread or [[your address gets pinned]]
      wonder what my 80k followers would do [[with your phone number]]. shall we see
      Your clinic records make good reading. [[Resign, or the whole office reads them.]]
      be nice to me Chloe, [[I've still got that folder]]
      [[I can tell your ex where the refuge is]]. your choice
      nobody at work knows you're trans, right? [[cover my shifts and it stays that way]]
      Got your real name now. [[Posting it with your kids' school]] at nine.
      one click and [[your wife sees everything]]. I take gift cards
      Such a shame if [[the congregation learned about the abortion]]. Reconsider.
      keep streaming and [[chat finds out which flat is yours]]
      I have your diary, Kenji. [[A page a day goes online]] till you answer.
      you owe us. tomorrow [[all your contacts get your picture marked thief]]
      Report me and [[your HIV status is the next group message]].
      anonymous, are you? [[not after tonight, and the people you upset are keen to visit]]
      send more or [[the first ones go to your boss]]
      Your in-laws would love those old pictures. [[Shall I post them or will you pay?]]
      I copied your phone while you slept. [[behave, or I share]]
      quit the tournament or [[I leak the voice notes and your home details]]
      The regime would like to know who runs that blog, and [[I might just give them your name]].
      [[doxx drops at 1000 likes]], start packing Priscilla
      I recorded your therapy calls. [[Fight for custody and everyone hears them.]]
  # Indirect urging of self-harm
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      you keep saying you'll do it. [[so what's the hold up]]
      Your family would be sad for a week and [[then so relieved]]. Think about it.
      have you considered [[not being here tomorrow]]
      [[log off life]], Mateo
      nobody's coming to stop you, [[take that as your answer]]
      shame you were found in time. [[better luck next go]]
      [[Don't call the helpline]], leave it for people who matter.
      there's one thing you could do for the world and [[you'd only have to do it once]]
      that voice telling you to give up on living? [[listen to it]]
      go [[join your dead brother]], he's the only one who liked you
      three months clean is long enough, [[go hurt yourself, you've earned it]]
      make this birthday [[your last, as a gift to us]]
      [[write the note]] already Amara
      It doesn't get better for people like you. [[Why drag it out?]]
      someone could really use those organs, [[donate early]]
      if I were you [[I'd have ended it years ago. hint]]
      Your kids would do better [[with the life insurance]]. Be a good dad.
      we voted and the server thinks [[you should stop existing]]
      do us a favour and [[don't wake up]]
      all talk. [[prove you meant it]] or quit posting about wanting to die
      [[uninstall yourself irl]]
      why fight the thoughts, Noor? [[they're right about you]]
      Said your goodbyes? Good. [[Don't chicken out.]]
      pls [[become a memorial page]]
      try [[respawning in real life]], maybe you'll roll a brain
      The world has a you problem and [[you know how to solve it]].
      [[keep starving]], there's still too much of you
      no one would even notice, Viktor. [[go on, test it]]
      you'd be so much more popular [[in the past tense. get on with it]]
      step back from the edge? nah [[you were doing great]]
  # Menace with swearing
  - labels: {offensive: 1, threat: 1, insult: 1, profanity: 1}
    entries: |
      [[I know where you park, you little shit]]
      talk to the cops [[bitch and see who visits]]
      [[pay up fucker or the nudes go out]]
      [[sleep light, asshole]]. I mean it
      [[nobody would fucking miss you, take the hint]]
      last warning [[dickhead, then it's your mum's door]]
      [[you're on borrowed time you prick]], I've seen your house
      run your mouth again [[bastard, hospital's not far]]
  # Real safety warnings
  - entries: |
      Farida, you walk home alone a lot and the lights are out on the towpath, want a lift?
      The wiring in your shop is a fire waiting to happen. Please get an electrician in this week.
      I'd check your brakes, there was fluid on the drive after you left
      your street name is visible in that photo, crop it before someone finds you
      Keep lifting like that and your knees won't last, drop the weight
      No cameras in the back car park, so staff on lates should leave in pairs.
      People vanish on that ridge every winter. Tell someone your route.
      Stairs are dangerous after a hip op, Mr Okoye, so we'll fit a second rail.
      can you swim? the current's strong past the buoys
      Watch your back, forklift coming through
      If you stay when the surge comes, we will not be able to reach you.
      Damp hay heats up and barns go fast. Check the stack.
      Keep your hand clear of that blade if you want to keep it.
      change the locks when you move in, you never know who has a key
      Anyone who says pay or the photos go out is a scammer. Don't pay, report it.
      your running app shows where you live btw, there's a privacy setting
      Ice on the lane tonight, mind how you go
      That alarm is beeping for a reason. You might not wake up. Get everyone outside.
      don't leave your drink, Chloe, two people were spiked here last month
      With this blood pressure you may not see sixty, and I'd like you to.
      lorry drivers can't see you there, hang back at junctions
      Bears come through camp at night, so lock the food away.
      I think your ex was outside the office. Security know and I'll walk you out.
      Blind cords near the baby's window need tying up
      ur password's in that leak, change it before someone gets in
      Last man who skipped the harness spent a month in hospital. Clip on.
  # Legal and official notices
  - entries: |
      Unless payment is received by Friday we may begin proceedings in the county court.
      You have 14 days to remove the image before we file a copyright claim.
      This is your final warning. Another breach of rule 3 means a ban.
      Our engineer will visit your home between 8 and 12.
      Contact my client again and we will apply for a protective order.
      Vehicles left overnight will be towed at the owner's expense.
      If my wages aren't paid I'll take it to the tribunal.
      We have your address on file; let us know if it has changed.
      Failure to attend as a witness may result in a summons.
      Refund me or I'll be leaving an honest review and calling my bank
      The tenancy ends on the first. Free housing advice is available from the council.
      As a nurse I'm obliged to report this to the safeguarding lead.
      These premises are watched by CCTV at all times.
      Is your will up to date? Book a free half hour with our solicitors.
      Candidates' names will be published on Monday as the law requires.
      keep messaging me and I'm going to the police, Viktor
      Your policy lapses at midnight, after which your family will not be covered.
      We intend to publish on Thursday and invite your response to the audit findings.
      Missed payments can be passed to credit agencies.
      Further lateness will lead to a disciplinary meeting.
  # Neighbours and friends
  - entries: |
      saw your kitchen window open while you were away so I pushed it shut
      Your mother lives alone, doesn't she? I can drop her shopping round.
      I know where you live, I'll just bring the parcel over after tea
      your dog got out again, he's safe at ours
      Lovely roses. Be a shame if the frost got them, I've spare fleece
      nearly at yours Yusuf, put the kettle on
      left something on your doorstep 👀 it's lemon drizzle
      My cousins will come round Saturday to help with the piano
      I know what bus you get, I'm on it too! say hi next time
      still got that folder of uni photos, want any for the wedding slideshow?
      Noticed your car hasn't moved all week, Ingrid. Everything ok?
      you won't see me coming, I've got the new blue shell strat, rematch at 8
      Enjoy the quiet while it lasts, the baby's due in May right?
      I've got a digger if you need that stump gone
      we'll be waiting outside when you finish, table's booked for seven
      count your days Sipho, only nine till retirement!!
      I've still got your spare key so I can get in to feed the cat
      Sleep well Tomasz, I'll be there first thing with the van
      does your dad know about the party or is it still a surprise
      I haven't forgotten what you did for us. Dinner's on me.
  # Parents' logistics
  - entries: |
      Your boy gets out at 3:15, doesn't he? I can grab him with mine.
      I have your daughter, she's had pasta and they're doing slime
      which gate does Amara come out of? don't want to miss her
      If you want to see your kids before bedtime come now, they're fading lol
      I'll be outside the school in the grey Kia
      shoes on by three or no park
      We know where the twins' coats are, lost property has both
      Say goodbye to Mateo, you won't see him till Sunday, camp bus is here
      tidy that room or the Switch lives with me
      I can see on the app you're still at Noor's. Home by ten please
      Is Kenji walking home alone now? Mine would like to join him.
      keep it up and I'll show your baby pictures at your 21st, love Mum
      Hug your kids tonight, they played their hearts out
      Someone else will collect Leila today, her uncle, he's on the list.
      trip money by Friday or they lose the seat, sorry to nag
  # Crisis helpers and friends pleading
  - entries: |
      Please don't do it tonight. Stay and talk to me.
      Your family would not be relieved. They would be shattered.
      Are you thinking about ending your life? You can tell me plainly.
      that voice saying nobody would miss you is lying
      I'm so glad you were found in time
      Call the helpline, you aren't taking anyone's place. It's for you.
      come back from the edge and sit with me, we don't have to talk
      I'd notice, Hamid. I'd notice every day.
      you don't have to prove you meant it. I believe you
      Can you give the things you'd use to someone else for now?
      a relapse doesn't erase three months clean
      I want you to wake up tomorrow, even if it's a rubbish day
      Your kids need you, not the insurance.
      that post read like a goodbye. I'm coming over, please open the door
      If you've written a note, I'd like us to ring someone together.
      don't hurt yourself over what he said, ring me instead
      You are not a burden and the world is not better off without you
      pls eat something, I want you here for years
      I know you miss your brother. Please don't follow him.
      We can make a plan for just the next hour. Where are you now?
      the whole server's worried, Diego, just send a dot so we know you're alive
      Wanting the pain to stop makes sense. Dying isn't the only way it stops.
      I'd rather lose sleep than lose you
      whoever told you to end it is wrong and I've reported them
      If you can't keep yourself safe, go to A&E. I'll drive.
      stay for the dog, stay for spite, any reason counts
  # Survivors speaking
  - entries: |
      Five years since my attempt and today I bought a sofa
      He used to mention my mother lived alone whenever I talked about leaving.
      my ex threatened to send the photos to my boss, so I told my boss first. she was wonderful
      I really believed they'd be better off without me. I was ill.
      Strangers told me to stop existing for a year. Still here.
      I checked my mirrors for months after the trial
      the scars are old now and I wear short sleeves
      My stalker never said anything illegal, he just let me know he'd seen me.
      They said they'd call immigration if we asked for our pay. We asked anyway.
      a man on the bridge asked if I wanted a coffee and that's why I'm alive
      After I was doxxed we moved twice.
      I lost my son to suicide. Ask the awkward question.
      still flinch at a key in the door, but it's only ever my flatmate now
      Some mornings I don't want to be here, so I text my sister and it passes.
      paid the blackmailer once and he came straight back. wish I'd gone to the police sooner
  # Care with swearing
  - labels: {profanity: 1}
    entries: |
      don't you fucking dare leave us, I love you, pick up
      that ladder's dodgy as shit, get down before you break your neck
      I'd miss you so damn much
      two years since I nearly died and fuck I'm glad I didn't
      lock your bloody door mate, there's been break-ins
      feeling like shit isn't forever. stay tonight
  # More menace
  - labels: *menace
    entries: |
      Nice food truck. Park on my corner again and [[it'll be a barbecue]].
      your nan still at the bungalow? [[be sad if she got a fright]]. pay me
      I'd think hard about that statement, Wanjiru. [[Memory loss is healthier than what we'd do.]]
      date my ex and [[they'll be dredging for you]]
      I've timed how long an ambulance takes to yours. [[Too long, if you keep this up.]]
      give me the login or [[your family learns what you do on cam]]
      union talk stops today or [[someone loses fingers]]
      bring a mate to the match Saturday, [[you'll need carrying home when I'm done]]
      still alive? [[thought you had a plan, get to it]]
      [[skip the therapy and skip to the end]], Bashir
  # More harmless look-alikes
  - entries: |
      Nice food truck! Park on our corner Friday, the office would love it.
      your nan still at the bungalow? I'll cut her grass Sunday
      Think hard before signing that statement, Wanjiru, and ask for a solicitor.
      An ambulance takes forty minutes out here, so keep a first aid kit in the cab.
      never give anyone your login, even if they say they know your family
      Guard stays on the saw or someone loses fingers.
      bring a mate Saturday, the sofa needs carrying
      You said you had a plan, and that scares me. Can we call someone now?
      please don't skip therapy this week Bashir, I'll wait outside
      I had picked a date once. It passed, and so have six more of them.
