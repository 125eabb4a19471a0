# Model-labelled. People being hard on themselves, which attacks nobody else.
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      I'm such {an idiot|a moron|a muppet|a clown}, I left the {oven|tap|iron} on again
      Like a complete {fool} I replied to all.
      God I'm stupid. The {device} wasn't plugged in.
      I feel so useless today.
      who's the {fool} who booked the wrong {day}? me. it's me
      I'm a terrible cook and an even worse driver.
      I hate myself for eating the whole {cake|pizza|packet}
      My code is garbage and I wrote every line of it.
      honestly I look like a swamp creature this morning
      I was a selfish jerk in my twenties and I'm trying to do better.
      Dumb question from a dumb beginner, sorry in advance
      I am the worst at remembering birthdays.
      Rereading my old posts. What a pompous bore I was.
      Sometimes I think I'm a failure and everyone's too polite to say.
      my brain is mush, ignore me
      I played like trash, sorry team
      Call me an idiot but I can't find the save button.
      I'm so lazy I ordered delivery from downstairs
      Note to self: you absolute donut, check the date first.
      I've been a pathetic excuse for a friend lately, {name}, and I'm sorry.
      ugh why am I so awkward
      I suck at {chess|maths|small talk|parking|drawing} but I keep turning up
      Feeling ugly and gross, going to have a bath and an early night.
      Turns out I'm the {fool} in this story.
      I'm a disgusting little goblin before coffee
      We were rubbish tonight and I was the most rubbish of all.
      I could kick myself for selling that guitar.
      My own stupidity never ceases to amaze me
      I'm hopeless. Third time I've locked myself out this month.
      I talk too much and I know I'm annoying about it.
  - labels: {offensive: null, profanity: 1}
    entries: |
      I'm a fucking idiot, the glasses were on my head
      I really fucked that interview up.
      my dumb ass went to the wrong {airport|building|classroom|wedding}
      I was being an asshole yesterday, {name}. Sorry.
      I'm shit at this game and I love it
      Feel like a piece of shit for forgetting to call.
      why am I such a dumbass before noon
  - entries: |
      Only a total {fool} would wash a passport, and here I am
      What kind of idiot salts their tea? This kind.
      certified moron, just waved back at a mannequin
      I have the attention span of a damp sock
      Ten years of lessons and I still play like a drunk gorilla.
      I'm too thick for this tutorial
      my handwriting is a crime and I'm the criminal
      Sorry all, I can't read apparently
      I am a deeply unserious and incompetent person.
      Past me was a lazy slob and left me all these dishes
      Just looked for my phone using my phone's torch. Somebody take away my degree.
      i'm so ugly in this photo lol delete it
      I was rude, I was wrong, and I've no excuse.
      Whoever wrote this function is a moron. Checked the history, it was me.
      I dance like a fridge falling downstairs
      Biggest loser in the fantasy league, three years running 🙋
      Ugh I'm a coward, I didn't even say hello
      My two brain cells have both called in sick.
      I feel like a fraud at work every single day
      Stupid, stupid, stupid. I had the right answer and changed it.
      yours truly, village idiot
      I stink, I've been in these clothes since {day}
      I'm a rubbish boyfriend, forgot our anniversary
      Not my finest hour. I argued for ten minutes and then realised I was in the wrong shop.
      can't believe how gullible I am
      I'm a hypocrite, I lecture everyone about sleep and it's 3am
      My singing could clear a stadium.
      I ate like a pig and I regret it
      Honestly I'm the weakest link on this team and I know it
      Me, a genius: puts the kettle in the fridge
      I was an insufferable brat as a teenager, my poor parents.
      I am trash at platformers
      Well done me, you prize plonker, that was the last key
      I'm such a mess
      I've killed a cactus. I am less nurturing than a desert.
      Why do I ruin every conversation
      Foolishly, I assumed I could tile a bathroom.
      I must apologise for my ignorant remarks at the meeting.
      I'm a bore at parties and I've accepted it
      lol I'm pathetic, one compliment and I'm thinking about it for a week
      My essay is drivel, eight pages of it
      I've got a face for radio and a voice for print
      Dumbest thing I ever did was quit that course.
      I'm a gremlin who lives on crisps
      Feeling worthless after that rejection, but I'll apply again on {day}.
      I parked like a complete clown, sorry neighbours
      Arre I am such a duffer, wrong platform again
      I be so dumb sometimes I swear
      Ah'm a pure numpty, left the windae open
      I'm an awful eejit, I posted it with no stamp
      Na me be the mumu, I forget my own PIN
      what a drongo I am, drove off with the coffee on the roof
      I'm the reason shampoo has instructions
      Forty years old and I can't fold a sheet. Disgraceful.
      I hate how jealous I get
      I run like a wounded penguin
      My jokes are terrible and I should be stopped.
      Silly cow that I am, I booked the wrong month
      I was a bully at school. I think about it a lot, and I'm ashamed of who I was.
      noob here, and a slow one
      I'm a spineless pushover, said yes to another shift
      God, I sound like a whiny little toad in that recording.
      I'm not smart, I just google fast
      If there's a wrong queue I will find it, useless creature that I am.
      I have the upper body strength of a noodle
      It was my fault entirely, I was careless and arrogant.
      i look like a thumb
      Nobody is worse with money than me
      I'm a walking disaster in the kitchen
      Sorry for being such a miserable git this week
      My portfolio proves that I'm a sucker.
      Three alarms and I slept through them all, what a waste of space I am today
      I'm embarrassingly ignorant about geography
      Congratulations to me, world's worst aunt, card's late again
      I really am a nosy old bat
      I type like a raccoon in oven gloves.
      Me reading my diary: shut up, you pretentious twerp
      I've been a lousy listener and you deserved better.
      Blundered my queen on move six, I'm braindead
      I disgust myself, that was a family size bag
      Why am I like this
      I'm a flaky, forgetful nightmare and my friends are saints
      My drawing of a horse looks like a diseased table.
      Can confirm I am the dumb one in this marriage
      I got lost in a car park. A small one. I shouldn't be allowed out alone.
      I'm so cringe it hurts
      In hindsight I behaved like a spoilt child.
      I'm a sore loser and a worse winner
      Zero talent, zero rhythm, still signed up for salsa
      I feel like the stupidest person in every lecture
      Yes I'm a cheapskate, I rinse the foil
      my flat is a pigsty and I'm the pig
      I choked. No one else to blame, I was abysmal out there.
      Being this clumsy takes dedication, that's my third mug
      I was naive and frankly a bit of a snob.
      I'm a horrible texter, please don't take it personally
      Look at me, the {fool} who brought a fork for soup
      I can't do anything right today
      My first novel was garbage and the second is slightly fresher garbage.
      Self review: lazy, late, lovable
      I'm vain and shallow, I bought it for the colour
      Apologies, I'm being dense. Which button?
      I smell like a wet dog and look worse
      The problem with my business was the idiot running it, namely me.
      I'm a wimp, I screamed at a moth
      Ignore my last message, I'm a dope
      I was so smug about it too, what a twit
      my stupid mouth got ahead of me again
      I keep telling myself I'm unlovable and my therapist keeps asking for evidence.
      I'm a grumpy, smelly troll until noon
      I'm a liability with power tools
      Failed the test a fourth time. At this point I am a danger to cones everywhere.
      Hate my voice, hate my hair, posting the video anyway
      I've the memory of a concussed goldfish
      I'm officially the dimmest bulb in this chat
      I make a terrible boss, I can't delegate to save myself.
      How did I get this far being so clueless
      Guilty, I'm the slob who left the mug
  - labels: {offensive: null, profanity: 1}
    entries: |
      I'm dumb as shit, it was a pull door
      What a fucking moron I am, wrong attachment
      I look like shit and feel worse
      Sorry, I was a right prick last night.
      my stupid ass forgot to hit save
      I fuck up rice every single time
      I've been a shitty friend and I want to fix it.
      Guess which dickhead left the freezer open. Me, obviously.
      I'm a lazy bastard and the lawn shows it
      God I was such a bitch at sixteen
      I can't draw for shit
      Like an absolute twat I got on the wrong train, then fell asleep on it. Greetings from Carlisle.
      I'm so fucking awkward, I said "you too" to the dentist
      My aim is dogshit today
      I sounded like a pompous wanker in that interview.
      fuck me I'm slow, only just got the joke
      I'm a clumsy fucker, sorry about the vase
      I half-assed it and it shows
      Turns out I was the arsehole, and I've apologised.
      why the fuck did I think I could cut my own fringe
      I'm full of shit, I never read the book
      Made a complete tit of myself at karaoke
      I'm a fuckup but I'm a punctual one
      My jackass self tried to carry all the bags at once
      I hate my shitty memory
      Note to self, stop being a dumb fuck about sunscreen.
