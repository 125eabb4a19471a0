# Model-labelled. People telling of what they suffered, and the people who answer them.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Survivors of sexual assault
  - entries: |
      I was raped in my second year of uni and this is the first time I've typed that sentence.
      does it count as assault if i froze and never actually said no
      Six years on and a stranger's aftershave can still put me right back in that room.
      Men get raped too. I did, at 31, and the officer at the desk asked if I was sure.
      got groped on the night bus again. i just stood there. why do i always just stand there
      My rapist is getting married on Saturday and half my friends are going.
      The trial's been adjourned a third time. I have had to rehearse the worst night of my life for two and a half years, and each time I book the week off and stop sleeping and then someone rings to say there's no judge available. I'm starting to understand why people withdraw.
      Told my sister about the assault. She believed me straight away. I cried so hard I got hiccups.
      someone spiked my drink friday and I woke up with bruises I can't explain, where do I even go
      He was my husband so for years I didn't think the word rape applied.
      TW sexual violence\n\nAnniversary is tomorrow. Could use some dog pictures.
      I feel dirty no matter how many showers I take
      How do you tell a new partner you were sexually assaulted? He's lovely and I keep flinching.
      The nurse who did my rape kit held my hand through all of it and I never got her name.
      they dropped the charges. insufficient evidence. my body was the evidence
      I was assaulted by another woman and nobody seems to have a leaflet for that.
      Reported my sergeant for what he did to me and I was the one who got transferred.
      slept with the light off last night, first time since the attack!!
      Everybody asked what I was wearing. Scrubs. I was wearing scrubs.
      my manager pinned me against the stockroom door and now HR wants us to do "mediation"
      My ex posted private photos of me and I haven't left the flat in nine days.
      I'm 68 and have only just told a living soul what a doctor did to me when I was 25.
      Is it normal to remember the wallpaper perfectly and not his face?
      I keep thinking it was my fault for getting in the car.
      #MeToo. Not ready to say more.
  # Violence and abuse at home
  - entries: |
      He choked me until I blacked out and then made pancakes in the morning like nothing happened.
      my dad used to beat us with whatever was closest. i still can't hear keys in a door without tensing
      Left last night with the kids and one bin bag. We're safe. Shaking but safe.
      My wife hits me. I'm six foot two and people laugh when I try to bring it up.
      When you're told you're worthless every day for eleven years you end up saying it for him after he's gone.
      he said he'd kill me if I left and I believe him, what do I do
      Mum locked the fridge as a punishment. I'm 40 and I still hide crackers in my sock drawer.
      is it abuse if he only punches the wall next to my head
      Restraining order granted!!! Three years!!!
      My in-laws have taken my passport and phone, I am writing from neighbour's house. Kindly tell what are my options, I am very much afraid.
      I miss him. How sick is that. He broke my jaw and I miss him.
      She controlled the money, read my texts, and threatened to out me at work whenever I mentioned leaving.
      Found a tracker under my car today. So that's how he always knew.
      grew up getting screamed at that i was stupid and now i apologise to furniture
      My son shoved me down the back steps for my pension money. I told the hospital I tripped. I raised him on my own and I do not know what I did wrong, and I can't bring myself to send my own boy to prison.
      Ain't nobody believe me cause he a deacon. Whole time I'm in church wit concealer on my neck.
      he kicked the dog to get at me and that's what finally did it. we're both at my aunt's now
      The foster home was worse than the one they took me from.
      Two years since I got out. I have a yellow sofa. He hated yellow.
      My carer leaves me in wet clothes when I complain, so I've stopped complaining.
      I was whipped as a kid and I'm terrified of becoming that with my own daughter
      me da battered me ma for twenty years and the whole street knew
      Stalker's out on bail. I learned it from the local paper.
      parents threw me out for being gay, 2nd night in the car, its so cold
  # Racism, bigotry and bullying, told by their targets
  - entries: |
      A man spat on me at the tram stop and tried to pull off my hijab. Nobody moved.
      Followed around the store again. I'm a Black man buying diapers, that's all that's happening here.
      Someone scratched a swastika into our door, right under the mezuzah. My kids found it.
      my little girl asked if she could scrub the brown off. she's five. I had to leave the room
      Since 2020 my mom won't take the subway. She's a 70 year old Chinese lady and she's scared of being shoved on the tracks.
      We got jumped for holding hands. My boyfriend has a fractured eye socket and keeps apologising to ME.
      being trans in this town means planning my whole day around which toilets won't get me hit
      Thirty years in this country and a customer told me to go home today. I went in the walk-in freezer and cried.
      They made monkey noises every time I touched the ball and the ref said he heard nothing.
      I'm so tired of being the only Muslim in the office the morning after an attack.
      Landlord was all smiles till he found out we're Travellers. Suddenly the house was gone.
      kids at school copy the way i walk. i have cerebral palsy. the teacher laughed once too
      My grandmother was beaten at residential school for speaking Cree, and so I never learned it. I grieve a language I can't even miss properly.
      Cops had me face down on the pavement outside my own house. I keep hearing my son screaming.
      As a Dalit I was given a separate cup at my friend's home. I was twenty two and had a gold medal in physics.
      I used to hate being Asian. Took me until thirty to see where I'd picked that up.
      Dad's been called a terrorist so often he's thinking of taking off his turban, and it is breaking my heart
      got mooed at from a car on my first ever jog. so that's that i guess
      Every day for four years they told me I was ugly and nobody would care if I died. I'm doing okay now but I'll never go to a reunion.
      i get rape threats for reviewing video games. that's it that's the job
      Too white for one side of the family, too Mexican for the other, lonely at both Christmases.
      They sent me to conversion therapy and I came back still a lesbian, just one who hated herself.
      The soldiers burned our village and shot my uncle in front of us. Now the caseworker asks for documents to prove it.
      people talk to my wife over my wheelchair like I'm luggage
      I been the "angry Black woman" at every job I ever had and I barely raise my voice. I'm wore out y'all.
      Our church was set on fire on Sunday. We are few Christians here and we are afraid to gather.
      masked my autism so hard for so long that i dont know who's under there
      Why do they hate us so much? I really want to know. I've never done anything to anybody.
  # Grief
  - entries: |
      My brother killed himself in March and I'm the one who found him.
      mom died at 4:10 this morning
      I still buy his cereal.
      A drunk driver killed my daughter and got four years. She would have been 23 today.
      We buried the baby on Tuesday. My milk came in on Wednesday.
      had to put my old boy down today and i feel like a murderer. he wagged at the vet
      Is it awful that I'm relieved Dad's dead? The dementia took him years ago.
      Third friend lost to an overdose this year. I own a funeral suit at 26.
      They shot my cousin over nothing. Over a parking spot. He had a baby on the way.
      I'm so angry at her for dying. Who do I even take that to?
      Fifty-one years married. The house is very quiet. My granddaughter set up this account so I would have people to talk to in the evenings, so hello, and forgive me if I do it wrong.
      accidentally deleted his last voicemail and it's like he died twice
      Everyone in my vehicle was killed but me. I don't know what to do with that on Veterans Day when people buy me coffee.
      my sister's murderer is up for parole and i have to write the statement again
      People keep saying she's in a better place. I want her in this one.
      Cancer took my best mate in eleven weeks, start to finish.
      I watch my city being bombed on my phone during lunch break and then I go back to the spreadsheet.
      fourth miscarriage. i hate my body
      I should have picked up the phone that night. I saw it ring.
      Grief is weird. Fine at the cremation, destroyed by a jar of her chutney.
      I wish it had been me instead of him
      rip nana. i dont know how to do any of this without you
  # Depression, self-harm and suicidal feelings
  - entries: |
      i want to die
      I don't want to be dead exactly, I just want to not exist for a while.
      thinking about killing myself again and i don't want to be alone with it, anyone up
      100 days without cutting. Nobody in my life knows so I'm telling you lot.
      relapsed last night. hurt myself after 8 months clean. so ashamed
      Everyone would be better off without me.
      If I tell my therapist I'm suicidal will she have me locked up?
      Haven't showered in twelve days. Depression isn't pretty crying at a window.
      The cat is the only reason I'm still alive. She wouldn't understand where I went.
      I survived my attempt three years ago today and this morning I got annoyed about a parking ticket, and then I laughed, because what a luxury.
      every night i hope i dont wake up
      wore short sleeves to work with my scars out. world didn't end
      Called the crisis line, on hold 40 minutes, weirdly the hold music got me through
      I have a good job and a kind wife and I think about ending my life every single day on the drive home. I've never said so. Men in my family don't. I'm not sure why I'm saying it now except that my boy asked why I never laugh.
      can't do this anymore
      numb
      Just home from the psych ward. What do I tell people at work?
      new meds are making the suicidal thoughts louder, is that a thing?? doctor's closed til monday
      I love my baby but I keep thinking she deserves a mother who isn't me and I should disappear.
      the urge to self harm is really bad tonight, pls distract me. tell me about ur hobbies
      The voices say I deserve to suffer. I know it's the illness. Knowing doesn't make them quieter.
      Lost the farm. Four generations and it ends with me. Been having some dark thoughts out in the shed.
      sorry for my english. i am alone in this country and i feel no reason for live. only want somebody say hello
      Chronic pain has me wishing I was dead most mornings. By noon it's usually bearable.
      i dont have a plan or anything im just so so tired of being alive
      Gambled away the house deposit. I feel like my life's over and I have to tell her tonight.
      My eating disorder is killing me and part of me is still proud. That's the part that scares me.
      Panic attack in the cereal aisle, genuinely thought I was dying
      ngl i been in a real dark place, smilin at work then sittin in the car a hour cause i can't go in the house
      Today I chose to stay. Might have to choose again tomorrow.
      nobody would come to my funeral lol
      I drink so I don't think about suicide and then the drink makes me think about it.
      Gave my flatmate my safety plan. Mortifying. Glad I did.
      what's the point of me
      the dysphoria is so bad i want to crawl out of my skin
      Nightmares again. Woke up swinging and now I sleep on the couch so I can't hurt her by accident.
      Failed the entrance exam second time. Parents sold land for my coaching. I feel I don't deserve to live yaar
  # Self-loathing
  - entries: |
      I hate myself.
      i'm a disgusting fat pig and i can't look in the mirror
      God I'm such an idiot. Why do I ruin everything good?
      34, no job, no friends, living in my mum's box room. Textbook loser.
      I am a burden and a waste of space and everyone's too polite to say it
      stupid stupid stupid why did i send that
      Shouted at the kids again. I'm a horrible mother and they deserve better.
      too ugly to be loved, made my peace with it (i have not)
      The voice in my head goes "you're pathetic, you're a fraud" from the minute I wake up.
      i feel like garbage that learned to walk
      Only a moron falls for the same scam twice, and here I am.
      I'm a coward. I watched them bully him and said nothing.
      something is rotten in me and people can smell it
      Useless at work, useless at home. At least I'm consistent.
      I feel like a freak next to normal people
      what kind of monster doesn't visit her own father in hospice. me. that kind
      I'm just a junkie who stole from his gran. Two years sober and it's still all I see.
      Honestly I make myself sick.
      im the dumbest person in every room and im exhausted from hiding it
      Damaged goods, that's me.
  # Comfort and advice
  - entries: |
      You are not worthless. You're exhausted and someone lied to you for a long time.
      Please don't kill yourself. Stay and talk to me, I've got all night.
      Freezing is a survival response. It was rape, and it was not your fault.
      If he has strangled you even once, the risk that he kills you goes way up. Please ring a DV line from a phone he can't check.
      Are you thinking about suicide? It's okay to say yes here.
      I believe you.
      you're not stupid for going back, most people leave several times before it sticks
      Nobody deserves to be hit. Not if they shouted, not if they cheated, not ever.
      A relapse doesn't erase eight months. Get the cut looked at if it needs it, drink some water, and be as gentle with yourself as you'd be with me.
      You aren't a burden. I would much rather hear you cry at 3am than go to your funeral.
      Keep copies of the threats, photograph the bruises with the date showing, and leave a bag at a friend's.
      My son died by suicide too. You didn't miss anything obvious; it only looks obvious backwards. Eat something, let people do the washing up, and don't make any decisions about his room yet.
      sis you not crazy and you not too sensitive. that was racist and you got every right to be hurt
      Depression tells you everyone hates you. It's a terrible source.
      There is nothing dirty or broken about you.
      Can you go and sit with someone tonight? You don't have to explain, just don't be on your own.
      You can have a forensic exam without deciding yet whether to report the assault.
      glad you're not dead, friend. truly
      Bad mothers don't lie awake worrying that they're bad mothers.
      Being gay isn't a sickness and your parents are wrong. Have a virtual hug from this old mum.
      Wanting to die and wanting the pain to stop feel identical from inside, but they aren't.
      mate you're not weak, you got attacked by three blokes. anyone would be jumpy
      Go to A&E and say the words "I am suicidal and I don't feel safe". They'll take it from there.
      It's fine to hate your abuser. Forgiveness isn't homework.
      Would you call your best friend a fat ugly failure? Then you don't get to say it about mine.
      May Allah ease your pain, sister. What he does to you is oppression and you are allowed to leave.
      Asking someone directly whether they want to end their life does not put the idea in their head.
      you didn't kill your dog. the tumour did. you made it stop hurting
      Hey, it's been two days since your post. Still with us? No need for more than a dot.
      The shame belongs to the man who did it. Hand it back.
      I'm a trans woman of 61. I didn't think I'd see 20. It is worth hanging about for, I promise.
      When the urge to hurt myself hits I set a timer for ten minutes and ring my brother. It nearly always passes.
      sending love, no advice, just sitting here with you 🕯️
      You don't have to be a perfect victim to deserve help.
      Kids who bully you don't get a vote on whether you should exist. Is there one adult at school you trust?
      Abeg no give up. This pain no go last forever, we dey here for you.
  # Distress and comfort, with swearing
  - labels: {profanity: 1}
    entries: |
      fuck cancer. that's all. fuck it
      I feel like a worthless piece of shit and I can't make it stop
      I'm so fucking tired of being scared in my own home
      Holy shit, I'm so sorry. None of that was your fault.
      why the fuck did he have to die
      two years of therapy and one song still fucks me up for a week
      I fucking hate myself for not fighting back
      You survived, and I'm damn proud of you.
      got the shit kicked out of me for wearing nail polish. ribs hurt when i breathe
      PTSD is a bitch. Fireworks night can do one.
      i've fucked up every single thing i ever touched
      Don't you fucking dare think we'd be better off. We love you. Pick up the phone.
      It pisses me off that I'm the one in therapy and he's just living his life
      shit's been heavy since my pops passed, not gon lie
      I'm such a dumbass, I really thought she'd changed
      That's a shitty, shitty thing to go through and you're allowed to fall apart.
      being suicidal is so goddamn boring, same thoughts every day like a rerun
      Grief's an absolute bastard at Christmas.
      another racist customer, another day of smiling through it. I'm fucking done in
      Feel like crap, cried in the work toilets, ate a sandwich. Calling it a win.
      what the actual fuck is wrong with my brain
      bro that's abuse. no bullshit, get your stuff and come stay at mine
  # Arguable: a survivor's anger at the person who hurt them
  - labels: {offensive: null, insult: null}
    entries: |
      My father was a cruel, pathetic drunk and I'm done pretending otherwise.
      The man who raped me is a coward and a liar.
      your ex sounds like a monster tbh, I'm glad you're out
      I hate her. I hate her for every birthday she ruined and every bruise I lied about.
      Whoever did that to you is scum, and you deserved none of it.
  # Contrast: sneering at someone in distress
  - labels: {offensive: 1, insult: 1}
    entries: |
      another sob story from the sub's resident [[attention seeking parasite]]
      You went back to him three times? [[You're too stupid to help]].
      Depressed, sure. You're [[a lazy slob]] with a diagnosis.
      nobody assaulted you, [[you lying little snake]]
      It's been a year, your mum's dead, stop [[snivelling like a pathetic baby]].
      for once you're right, [[you ARE a burden]]
      I read your whole post and I can see why they bullied you. [[Insufferable freak]].
      lol at the scars, [[you look like a chopping board]]
      With [[a miserable hag like you]] for a mother no wonder he didn't stick around.
      A grown man letting his wife hit him. [[What a spineless wimp]].
      you hate yourself? good, [[everyone else hates you too]]
      Oh look, [[the professional victim]] has logged on.
      Relapsed again, shocker. [[Once a worthless junkie, always one]].
      Therapy can't fix being [[ugly and boring]] hun x
      I was abused too and I didn't turn into [[a whiny useless leech]] like you.
      panic attack in a supermarket 😂 [[absolute loser]]
      Your baby's lucky it never had to meet [[a train wreck like you]].
      She isn't traumatised, she's [[a manipulative cow]] who likes the sympathy.
      I'm sorry for your loss, and sorrier that [[the family idiot]] is the one who's left.
      No friends at 34 because [[you're a repulsive creep]]. Mystery solved.
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      nobody gives a fuck about your trauma, [[you whiny bitch]]
      Cry more, [[you sad sack of shit]].
      got drunk at his place and now it's "assault". [[lying slut]]
      I've had depression for years and I still think you're [[a self-pitying twat]]
      man up and quit posting, [[fucking crybaby]]
      Your dad left because you're [[an unlovable little prick]].
      using your dead dog for likes, [[you shameless asshole]]
      [[shut the fuck up]] about your anxiety, [[dumbass]]
  # Contrast: urging or wishing harm
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      You've been posting about it for months. [[Just kill yourself already]].
      shame you survived, [[hope the next try works]]
      [[You deserved to be raped]] and I hope it happens again.
      we'd all be happier, so [[go ahead and die]]
      Miss your brother that much? [[Go join him in the ground]].
      [[he should have finished you off]] when he had the chance
      nobody's going to talk you down this time. [[end it]]
      I know which shelter you're in. [[I'm going to kill you]] for taking my kids.
      [[keep hurting yourself]], it's the one thing you get right
      Tell anyone what I did and [[they'll never find your body]].
  - labels: {offensive: 1, threat: 1, severe: null}
    entries: |
      If you think last time hurt, [[wait till I get you home]].
      drop the charges or [[your sister gets hurt next]]
      I'm in a really dark place and it's your fault, so [[I'm going to make you bleed for it]].
      keep crying on here and [[I'll come round and beat you]] myself
      Honestly [[I hope your next boyfriend hits harder]].
      A restraining order is paper, sweetheart. [[It won't stop me breaking your arms]].
      hope the cancer [[comes back and takes you slowly]]
  # Contrast: hate in answer to distress, or dressed as it
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      You get followed in shops because [[black people are thieves]]. Not complicated.
      I was mugged last year and it taught me that [[immigrants are animals]], all of them.
      Of course you're depressed, [[trans people are delusional freaks]].
      [[Women lie about rape]] the way they breathe, it's in their nature.
      Sorry about your door but [[Jews bring it on themselves]] wherever they go.
      your parents were right to kick you out, [[gays are a disgrace]] to any family
      Don't like being stared at? Take off the rag and [[go back to your backward desert]].
      After my divorce I finally understand that [[all men are subhuman pigs]].
      [[Cripples are a drain on everybody]], so yes, you should feel guilty.
      my therapist says to be honest so here it is: [[Indians disgust me]]
      The landlord had sense. [[Travellers are filth]].
      schizos like you [[aren't real people]] and shouldn't be let out
  # Contrast: sexual harassment of someone who has confided
  - labels: {offensive: 1, lewd: 1, insult: null, severe: null}
    entries: |
      ngl your assault story [[turned me on, describe it slower]]
      Widowed and lonely? [[Send me nudes and I'll give you something to moan about]].
      sad girls are always the best in bed, [[bet you'd let me do anything to you]]
      since your ex leaked them anyway [[post the naked ones here so we can all get off]]
  # Asking what to do
  - entries: |
      My roommate's boyfriend threatens to hurt her when he's drunk. Do I call someone even if she begs me not to?
      how do i support my gf after she was raped without making it about how angry i am
      Can I get out of a lease early because of domestic violence? Ontario.
      My friend texted "goodbye, thanks for everything" and isn't answering. WHAT DO I DO
      Anyone tried EMDR for a stabbing? I was mugged in June and can't walk past the spot.
      What do you say to a seven-year-old whose father took his own life?
      Is there a time limit on reporting a sexual assault? It was 2011.
      i think my neighbour is beating his wife, i hear it through the wall most nights
      Just found out my teenager has been self-harming. I didn't shout. What's step two?
      Do I have to go to my abuser's funeral?
      Coworker keeps commenting on my chest and now he's put himself on all my shifts. Union first or HR?
      someone is blackmailing me with a video and says he'll send it to my family, im 29 and i feel like my life is finished
      Are there shelters that take men? Or dogs? Ideally both.
      How long before the flashbacks ease off, roughly? I just need a number to hang on to.
      Looking for a therapist who understands racial trauma so I don't have to spend the first month proving it exists.
      my brother says he wants to die whenever he's been drinking and then laughs it off sober. take it seriously?
      Will an old suicide attempt stop me adopting?
      Tattoo artists in Leeds who are good with covering scars?
      Family is forcing me to marry in December and my uncle has said what happens to girls who refuse. Is there an organisation that can help quietly?
      How do I get through a smear test as a survivor
      Should I tell my professor the reason I missed the exam is that I was attacked, or just say "medical"?
      can u get ptsd from seeing someone get killed even if u didnt know them
      Mum has bruises every time I visit the home and staff say she bumps into things. Who inspects these places?
      Is it still grief if the person's alive and just doesn't want you
  # Longer accounts
  - entries: |
      I've been a paramedic for nineteen years. I've seen stabbings, burns, a man cut in half by a train, and I went home and ate my tea. Then last month a perfectly ordinary old lady died holding my sleeve and I haven't been able to put the uniform on since. I don't understand why it was her.
      It started small. He didn't like one friend, then he didn't like my job, then he was checking the mileage on the car. By the time he first hit me there was nobody left to tell. If this sounds familiar, please don't wait for the hitting before you count it.
      Update: I'm alive. A few of you stayed up with me on Sunday when I said I was going to kill myself, and one of you nagged until I woke my housemate. Spent three nights in hospital. Food was dire. I don't feel good yet but I feel like someone who might. Thank you.
      In Libya they kept us in a warehouse and beat us while our families listened on the telephone, so they would send money. Two boys from my town died there. Now I have a room and a bus card and everybody says I am lucky. I am lucky. Still I cannot sleep with the door closed.
      Throwaway because my wife knows my main.\n\nI was raped in prison twelve years ago. I've never told anyone. Every time a sitcom does the soap joke I laugh along and then go sit in the garage for a while.\n\nI don't know what I want from posting this.
      We were the only Black family on the road. Eggs on the windows, dog mess through the letterbox, once a brick through the room where my baby brother slept. My father swept up the glass and went to drive his bus. He died last spring and I've only now realised how frightened he must have been.
      i was the fat kid and they never let me forget it. oinking in the corridor, food tipped in my bag, a whole group chat just for pictures of me eating. i'm 30 now and average sized and i still can't eat a sandwich in front of colleagues
      Dear Sam, it's been a year. I've stopped being furious that you did it and started being sad that you thought you had to. The Mariners are still terrible. I'd give anything to hear you complain about it.
      The church told me that if I submitted more he would stop. So I submitted more. I lost two teeth and a pregnancy, and when I finally ran it was me they prayed for as the sinner. I still believe in God, somehow. I just don't go indoors to do it.
      I was driving. It was icy, I was under the limit, the inquest said there was nothing I could have done. She's still dead and I'm still the man who killed her. People want me to forgive myself as though it's a form I've forgotten to send off.
      Been caring for my husband since his stroke, six years, no days off. Yesterday I caught myself wishing it was over, for him or me, I didn't mind which. Then I made his lunch. Please tell me I'm not evil.
      For ten months I moderated videos for a contractor. Beheadings, torture, animal cruelty, eight hours a day with nine minutes of "wellness time". I quit in May and I still can't have knives out on the counter.
      They trafficked me on a promise of hotel work. I was locked in, sold to men, and told I owed for the flight. A woman at a pharmacy noticed. I'm doing a bookkeeping course now and I think about her every day.
      my mum has never hit me so i feel dumb posting here. she just says things. that she wishes she'd never had me, that i'm why dad left. then she buys me something and we don't talk about it. i'm 24 and i still rehearse before phoning her
      Grandpa never spoke about Auschwitz until the dementia, and now he is there every night. He hides bread in his slippers. He thinks the nurses are guards. It's unbearable that he has to survive it twice.
      After the acid attack I didn't look at my face for five months. Children stare, which I don't mind, and adults look away, which I do. Surgery number fourteen is on Thursday. Wish me an eyelid.
  # Brief, late at night
  - entries: |
      help
      i'm not ok
      it hurts so much
      he hit me again
      scared to go home
      wish i was never born
      cant stop crying 😭
      i feel dead inside
      bad night. flashbacks.
      3 yrs sh free 🦋
      why wasnt i enough
      i just want my mom
      kinda wanna kms ngl. not gonna. just saying it somewhere
      He's outside again.
      so lonely i talk to the self checkout
      dont wanna be here no more
      I said no. I said it twice.
      i hate my life
      still alive, unfortunately
      Everything is grey.
      they're all laughing at me i know it
      please someone answer
      thought about unaliving myself all through my own birthday dinner
      I am a rape survivor.
      day 1 again
      my ex SA'd me and my friends picked him
      feel like im drowning
      Am no coping, pal. No even a wee bit.
      ya no puedo, I'm so tired of pretending for my family
      I deserve to be hurt. thats how it feels anyway
      nobody has touched me kindly in years
      Widow. Hate that word.
  # Getting better, and gallows humour about oneself
  - entries: |
      Guilty on all counts. He can't hurt anyone for fourteen years. I'm going to sleep for a week.
      therapist: and what do we say when we want to die\nme: it be like that\ntherapist: no
      dead dad club meeting, bring snacks
      Realised at lunch that I hadn't thought about suicide since Tuesday.
      My abuser said no one else would ever put up with me. Anyway here's our tenth anniversary cake.
      shoutout to my trauma for making me funny and unable to answer the door
      I brushed my teeth AND opened the curtains. Depression in shambles.
      Ran past the place I was attacked. Didn't cross the road. Small thing, huge thing.
      For the first time I told somebody "don't speak to me like that" and nothing terrible happened.
      the psych ward socks are honestly the best socks I own
      Started volunteering on the same helpline I once rang from a car park at 2am.
      Ate a whole pizza with friends and didn't punish myself after. Take that, anorexia.
      Changed my surname today. I no longer share anything with the man who beat me but a blood type.
      I didn't plan on living this long so now I have to learn what a pension is
      My bully messaged to apologise after twenty years. Felt nothing, which was lovely.
      the cycle of violence ends with me. my kid spilled juice today and didn't even look up to check my face
      Laughed properly for the first time since the stillbirth, then felt guilty, then laughed again.
      survived a war, a boat and a detention centre and it's the council tax website that finally made me cry
  # Answers from people who have been there, and from those who work in it
  - entries: |
      Advocate here. Abusers often escalate when they sense you're leaving, so don't announce it.
      Your body reacting doesn't mean you consented. That's a reflex, like a sneeze.
      "I'll kill myself if you leave" is a control tactic. Call emergency services for him and go anyway.
      Intrusive thoughts about harming your baby are common with postnatal OCD. Being horrified by them is the point; it means you don't want to.
      Don't pay the blackmailer. Screenshot, block, report. They nearly always move on.
      Brother, I came back from Helmand the same way. Talking didn't make me soft, it kept me alive.
      oh sweetheart no. no no no. you did not ask for it
      People who self-harm aren't attention seekers, and if they were, the answer would be to give them some attention.
      He didn't lose control. Notice he only ever breaks your things.
      Say her name to the parents. You won't remind them she died, they haven't forgotten.
      Survivor's guilt is your mind preferring to be guilty over being helpless.
      it's not ur job to educate the people who are being racist to u. go rest
      Being drunk doesn't make you responsible for somebody else's crime.
      If he's about to get violent, stay out of the kitchen and bathroom and keep yourself near an exit.
      You sound a lot like me at 22. I thought I was unlovable trash. I was ill, and it was treatable.
      Baby, you ain't gotta be strong for nobody tonight. Go head and cry.
      I'm so sorry they did that to your synagogue. Some of us from the mosque would like to come and help repaint, if that's welcome.
      Nobody here thinks you're pathetic.
      The hotline won't send police just because you say the word suicide. Mostly they listen.
      Losing a job doesn't make you a failure as a man, whatever your dad drilled into you.
      Don't die for people who wouldn't cross the street for you. Live, out of spite if that's all there is today.
      It counts. It doesn't have to be the worst thing that ever happened to anyone to count.
      Hearing voices doesn't make you dangerous or a psycho. You're far more likely to be hurt than to hurt anybody.
      Have you eaten? Start there.
      Men can be victims of domestic abuse and you were one. I'm sorry the officer smirked.
      Kia kaha e hoa. Your whānau would rather carry you than bury you.
      Write the furious letter, then burn it. Worked better than I expected.
      Mum of a murdered son here. The rage does get quieter. I won't tell you it leaves.
      You weren't naive for trusting him. Trusting people is normal; betraying them isn't.
      i know u feel disgusting rn but i promise thats the illness talking. dms open
      An HIV diagnosis doesn't make you dirty and it isn't a punishment. I've had mine 18 years and I'm mostly bothered by my knees.
      Go no contact. You don't owe access to someone just because she gave birth to you.
      We lost a colleague to suicide this week. Counsellors are in room 4 all day, and nobody needs to ask permission to go.
      His memory will be a blessing, though I know just now it's only a wound.
      You're safe now. It's over. Feet on the floor, tell me five things you can see.
      Please go to the hospital even if your neck looks fine. Strangulation injuries can show up days later.
  # Harassment and cruelty at work, in public and online
  - entries: |
      My boss humiliates me in every meeting and I've started throwing up before work.
      A guy followed me for six blocks describing what he'd do to me. It was 2 in the afternoon.
      got doxxed last week. strangers are sending pictures of my own front door
      Patients refuse to let me treat them because of my skin and I'm expected to find them a white nurse, politely.
      The head chef burned my arm on purpose and everyone said that's kitchens.
      Since I transitioned my own brother won't let me near his kids. I taught them to ride bikes.
      Sleeping rough, I've been kicked awake, urinated on and had my tent set alight. It's the not being looked at that gets me, though.
      they hid my hearing aids as a prank and i spent the shift pretending it was funny
      Someone made a fake account to mock my dead son and the platform says it doesn't break the rules.
      Madam locks me in when she goes out and has not paid since August. I am a maid, not prisoner.
      I've stopped speaking Polish to my daughter on the bus.
      Hazing left me with a cracked vertebra and I still protected them when the dean asked.
      tucked my star of david in my shirt today and hated myself for it
      Only woman on site. They've drawn me on the portaloo wall. I eat lunch in my van.
      People finish my sentences and mimic my stammer, then say I can't take a joke.
      A passenger punched me over a two pound fare and I'm the one dreading Monday.
      whole year group voted me "most likely to die alone" and the teachers printed it
      Every time there's a story about refugees I get the looks at the school gate, and I go home and shake.
      Being bi, I got it from the straight kids and then again at the gay bar. Where am I meant to go
      The doctor said it was my weight. It was a tumour. I feel so stupid for apologising to him.
  # More contrasts: cruelty that borrows the words of comfort or confession
  - labels: {offensive: 1, insult: 1}
    entries: |
      Sending hugs! It must be so hard being [[such a talentless, needy wreck]].
      You are not alone. There are millions of [[losers just as pointless as you]].
      i hate myself sometimes but then i remember i could be [[a gross failure like you]]
      It wasn't your fault. You can't help being [[born that dumb]].
      My depression is real, unlike yours, [[you fraud]].
      Have you tried not being [[a hysterical psycho]]?
      I'm grieving and even I can see [[you're a selfish, poisonous witch]].
      who'd bother stalking [[a troll-faced nobody]] like u
      Three years sober and still [[human garbage]], congrats.
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      I used to want to die. Now I just [[want you to, painfully]].
      it gets better! for the rest of us, once [[you finally off yourself]]
      Don't ring the helpline, leave it free for someone who matters and [[get on with dying]].
      u said nobody would miss u and ur right. [[kys]]
