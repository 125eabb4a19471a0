# Model-labelled. Talk about games, sport and stories, in which the violence is part of the game.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Shooters
  - entries: |
      two on B, one's lit, shoot him shoot him
      I'll plant the bomb, you watch the stairs
      sniper in the church tower
      Terrorists win again because nobody bought a defuse kit.
      nade the window and I'll push
      he's one shot!! finish him
      34 kills and we still lost
      Aim for the head, body shots do nothing with this pistol.
      don't kill the downed guy yet, use him as bait
      I'm going to knife you before this match is over and I'm going to clip it
      where we dropping? hospital has better guns
      Best AK build after the nerf? Recoil's murdering me past 30m.
      got shot in the back by my own teammate lol ty
      Molly the corner and burn them out.
      Is there a way to do the embassy mission without killing the hostages? I keep blowing the wall onto them.
      they're camping spawn, somebody call the airstrike
      Died to fall damage with a full squad wipe on the table. I need to lie down.
      i know where you're hiding 👀 last circle buddy, come out
      Shotgun's busted this season. You just run at people and they explode.
      Spent forty minutes creeping round the map, found a graphics card, got my head taken off ten metres from extract by a man in a bush. Ten out of ten, uninstalling, see you all tomorrow.
      rez me rez me rez me
      You take the left guard, I'll slit the other one's throat, on three.
      that flick was disgusting, you're actually cracked
      As the Germans you want the MG in the farmhouse so you can mow down the Americans at the hedge.
      Friendly fire is ON, people. Stop throwing grenades indoors.
      eco round, just rush and die fast
      Need 5 more melee executions for the camo, anyone want to trade in a private lobby
      kill the medic first or the heavy never drops
      Enemy UAV up. Stay inside.
      ace!!! all five with a deagle
      The flamethrower is so satisfying on the bug nests. Exterminate everything.
      run him over, we've got the truck
  # MOBAs and online RPGs
  - entries: |
      gank mid pls she has no flash
      Focus the carry. Ignore the tank, he wants you to hit him.
      let me have the kill im 200g off my item
      just die to tower and reset, it's quicker
      Executed by minions. Don't look at me.
      I'll suicide into their backline and you clean up
      We need to kill the priest before she gets the heal off.
      Their jungler has been living in my lane, I'm being bullied
      LF2M heroic, need tank + heals, we skip trash
      If you get the bomb debuff, run out of the raid and die alone like a hero.
      Horde keeps slaughtering lowbies at the crossroads, bring your mains.
      Kill the adds, stack on the skull, lust at 30%.
      Poison, bleed, then execute. That's the whole rotation.
      sry i fed, first time on this champ
      Abuse your range early because after six he just eats you.
      deny your own creeps, it starves them of xp
      We wiped 61 times and when she finally died our quietest healer screamed so loud his neighbour came round.
      Which race is best for warlock? Gnomes look silly but the passive is superior.
      steal their blue and invade at 1:30
      ban the cat. i refuse to play against that thing
      Black mage does more damage, white mage gets faster queues.
      Meet me in the wilderness and bring your best gear, I promise I'll only kill you a little.
      ult him!!! why are we holding ult
      Farm boars until they drop eight livers. Apparently most boars have none.
      gg wp, you destroyed us
      Our guild declared war on theirs over a fishing spot and honestly it's the best content in years.
      hook the squishy one and we delete her
  # Single-player, survival and sandbox games
  - entries: |
      Can you kill the shopkeeper or does it lock you out of the quest?
      Accidentally hit a chicken and now the whole village wants me dead.
      To join the Brotherhood you have to murder the old woman at the orphanage.
      Where do I hide bodies in the hotel level? The freezer's full.
      I drowned my Sim's husband for the ghost achievement and now she won't stop crying at the pool
      This boss has killed me 90 times and I love her.
      You can pickpocket the key, or poison his wine, or drop a chandelier on him. Great game.
      breed the villagers, then trap the librarian in a hole till he sells mending
      Doing a genocide run after pacifist made me feel properly ill.
      Cut off their limbs, headshots only make them angry.
      my colony ran out of food so we ate the raiders. mood debuff was manageable
      Steal a cop car, lose the stars, then go shoot up the cartel's warehouse. Pays 40k.
      TIP: burn the corpses or they get back up.
      We raided their base while they were offline and took everything but the sleeping bags.
      Is the axe or the bat better for smashing zombie skulls? Durability matters more to me than speed.
      punch tree, get wood, die to skeleton. day one complete
      I've been hitting my least favourite neighbour with a net for a week and he still won't move off the island
      Vampire playthrough question: can I feed on sleeping people without killing them?
      The torture scene is unskippable, which put me off replaying.
      Just kill yourself at the checkpoint, you respawn with full ammo and it saves the walk.
      Creeper blew up my house with my dog in it. I'm in mourning.
      as killer I always hook the flashlight guy first
      red vented, I saw him stab green in electrical. vote him out
      Sacrifice a follower at the shrine and the rest stop complaining about hunger.
      Nuzlocke update: Gerald is dead. Crit from a bird.
      The fatality where he rips out the spine is down, down, back, punch.
      Patch 1.4: Fixed an issue where dead wives could attend weddings. Children no longer catch fire when idle.
      Wrong warp saves 12 seconds but you have to blow yourself up on the exact frame.
  # Strategy
  - entries: |
      I'm going to wipe out the French before they get to gunpowder.
      Gandhi nuked me. Again.
      Had to murder my nephew to keep the duchy together. He was a terrible heir anyway.
      Raze the city or keep it? The unhappiness is killing my economy.
      As Poland, how do you survive 1939? Germany and the Soviets crush me by October.
      kill his workers and the army doesn't matter
      The Mongols are so broken in this patch, horse archers need a nerf.
      My Catholic vassals keep revolting since I converted, should I just revoke everything?
      Playing a devouring swarm, so diplomacy is mostly deciding which species to eat first.
      Starve the garrison out. Assaulting the walls costs too many men.
      You backstabbed me in Belgium so I'm taking Munich, and I will not rest till you're off the board.
      rush the Aztecs early, their monks are a nightmare later
      95% to hit, missed, and the alien shot my best sniper in the face
      Bomb the ports, cut supply, encircle. Forty divisions gone in a week.
      Peasants are cheap, send them in first to soak up arrows.
      The Pope excommunicated me so I've invaded Rome.
      If I pass child labour the city survives the storm but I have to live with myself
      Ottomans ate half of Europe in my game and I'm a one province Irish minor, advice?
      cannon rush is a legitimate strategy and I will die on this hill
      Plague's reached everywhere but Greenland. Should've held off on organ failure.
      Attack Australia now or he'll sit there collecting two armies a turn.
  # Tabletop and cards
  - entries: |
      I cast fireball. Yes I know the bard's in there.
      Can I intimidate the guard by threatening to break his fingers? Rolled a 19.
      My players adopted the goblin they were meant to kill and burned down the tavern they were meant to save.
      Our rogue wants to assassinate the king, how do I run that without wrecking the campaign?
      You take 14 slashing damage and you're dying. Roll a death save.
      Dumped intelligence, so my barbarian is a lovable idiot who thinks doors are a kind of enemy.
      Destroy target creature, then I swing at your face for lethal.
      Mono black is all about sacrifice, white just spams little soldiers.
      I'm the seer and Tom's a werewolf, we have to hang him today or we lose
      I think you're Hitler and she's the other fascist. Nein on this government.
      Purge the heretics! (2000 points, mostly unpainted)
      It was the Colonel, in the library, with the lead pipe.
      I will bankrupt you, Grandma. Hotel on Mayfair.
      anyone got wood? I'll give two sheep
      TPK last night. The dragon ate the cleric and it went downhill from there.
      Flopped the nuts and he shoved into me, I nearly fainted
      Lead trumps and bleed them dry, then run your clubs.
      My dwarf has a grudge against elves, which is awkward as the rest of the party are elves.
      Exile her graveyard or she'll reanimate the whole lot.
      How much blood effect is too much on a chainsword? Asking for my orks.
      Session recap: we interrogated the cultist, he bit off his own tongue, the paladin had a crisis, and we spent the remaining three hours shopping for hats.
      put the robber on Dad, he's got nine points
  # Chess and go
  - entries: |
      White is simply better here.
      Black is lost, there's no defence to the attack on the h-file.
      I hate playing against black when they go for the Caro.
      Sacrifice the queen and it's mate in three.
      Why not take the bishop? Because then white's knight forks everything and black can resign.
      hung my queen on move nine, classic
      The threat is stronger than the execution.
      Black should trade off white's good bishop and then torture him in the endgame.
      Push the pawns, rip open the king, and kill.
      The King's Indian is unsound at the top but it slaughters club players.
      White always goes first, so white has the advantage and black has to fight for equality.
      Pin her, pile up on her, win her. The queen has nowhere to go.
      Black to play and kill the corner.
      That white group is dead, it only has one eye.
      Invade at 3-3 before black seals off the territory.
      You need to cut here and strangle the whole dragon.
      The black stones are weak and heavy, so chase them and profit.
      Smothered mate in a real game!! I can die happy
      White's pieces are dominating and black's are stuck on the back rank doing nothing.
      Is the Fried Liver Attack still playable at 1400?
      I'll crush you with the London and you'll be bored the entire time
      Don't try to save every stone. Let those three die.
      my six year old just beat me with black and asked if i was trying
      Punish the early queen by developing with tempo.
      In draughts you must capture, so feed red one man and take three.
  # Sport
  - entries: |
      We're going to murder you lot on Saturday.
      SHOOT! why won't he shoot
      England got massacred in the second half.
      Attack their left back, he's on a yellow and he's knackered.
      India destroyed Pakistan in the powerplay, absolute carnage
      Bowl at his ribs, he hates the short stuff.
      Work the body and the knockout will come.
      She choked her out in the second round, beautiful technique.
      Blitz every down and hit the quarterback till he hears footsteps.
      the All Blacks are beatable this year, I'm telling you
      Suicide squeeze with one out and he steals home!
      Killed off a five on three and scored in sudden death.
      Coach had us running suicides till somebody threw up
      he got his ankles broke and then got dunked on, somebody check on that man family 💀
      That was a filthy backhand.
      Kenyans took the top four places again. Extraordinary depth.
      Come on Japan, beat the Germans!
      She led the team with 22 kills and 4 blocks.
      I hate Arsenal with all my heart, but that was a lovely goal.
      Our defending is criminal. Sack the set piece coach.
      Box him in on the climb and attack when he cracks.
      Smash the scrum, lads. No mercy.
      Pot the brown, screw back for the blue and he's dead and buried.
      my fantasy team is a hospital ward
      He's going to get thrown through a table at the pay-per-view and I can't wait.
      Shot a 74 with a hooked drive into the car park.
      The Aussies will be out for blood after that first Test.
      Our hooker's injured, can anyone cover Sunday?
  # Friendly banter
  - entries: |
      1v1 me after dinner, I'll end you 😘
      blue shell me again and we're getting a divorce
      you absolute menace, how did you survive that
      prepare to die, little brother. loser does the dishes
      I'm coming for you and your high score
      ur so dead next round lmao
      Revenge will be mine. Same time Thursday?
      We're all trash at this and that's why it's fun.
      nice shot, I hate you, rematch
      Bring a mop to darts night because I'm wiping the floor with the pair of you.
      stop killing meeee I'm trying to read the map
      I'm the worst support on this server and you're stuck with me ❤️
      rest in pieces bud, I'll look after your loot
      Paintball for the stag do. Groom wears the pink vest and everybody shoots the groom.
      noob here, be gentle
      You monster. You played QUIZ on the triple word.
  # Plots of films and books
  - entries: |
      A retired hitman kills about eighty people because they murdered his puppy.
      Macbeth stabs the king in his sleep, has his friend killed, and is beheaded by a man whose family he slaughtered.
      Raskolnikov takes an axe to a pawnbroker and spends five hundred pages feeling unwell about it.
      Spoiler: the wife faked her own murder to frame him.
      It's about a Black man falsely accused of rape in Alabama, told by his lawyer's daughter.
      Twenty-four teenagers are forced to fight to the death on television.
      In the finale she burns the whole city, civilians and all, and then her lover knifes her.
      Medea kills her own children to punish Jason, and somehow you understand her.
      The villain's plan is to wipe out half of all life, which wouldn't even fix the problem.
      A squad of Jewish soldiers goes round France scalping Nazis. It's surprisingly talky.
      Ten strangers on an island get bumped off one by one.
      Both of them commit suicide over a late letter. They'd known each other four days.
      the shark eats a swimmer, the mayor keeps the beach open, three men go boating
      Sethe escapes slavery and kills her baby rather than see her taken back.
      I wish they'd kill off the brother already, his storyline drags.
      My detective needs to find the second body by chapter 12. Is a grain silo too much?
      He's a cannibal, but so polite that you keep forgetting.
      The titans eat his mum in episode one and he swears to exterminate every last one.
      Achilles drags Hector's corpse behind his chariot, and then the old father comes to beg for it and they both weep. Nearly three thousand years old and it still flattened me on the bus.
      Just finished the wedding chapter. THEY'RE ALL DEAD. I threw the book.
      A chemistry teacher cooks meth, poisons rivals and dissolves a man in a barrel, all for his family, he says.
      She wakes from a coma, makes a list, and works through it with a sword.
      The barber cuts their throats and the lady downstairs does the pies. It's a musical!
      Hero's father is shot by the landlord, hero grows up, beats forty goons with a hand pump, interval.
      best slasher kill is still the sleeping bag against the tree
  # With swearing
  - labels: {profanity: 1}
    entries: |
      holy shit what a headshot
      fuck, I'm dead. he's behind the crate
      This boss is bullshit, the hitbox is the size of a bus.
      we got our asses kicked and deserved it
      WHAT A FUCKING GOAL
      kill the damn totem!!
      my aim is dogshit today sorry team
      Rolled three ones in a row. Fuck these dice.
      how the fuck did black get out of that
      Let's fuck up this dragon and go to bed.
      The ending where she shoots him is so goddamn good
      shit shit shit they're flanking
      lag's taking the piss tonight
      you lucky bastard, that drop is 1 in 5000! grats
      That sword is badass, where'd you loot it?
      Ah bollocks, blundered the rook.
      bro was beating the shit outta that boss with a ladle 😭
      Three-nil up and we fucking drew.
      Scared the crap out of me when the corpse sat up.
      no fucking way you hit that. marry me
  # Arguable: needling an opponent
  - labels: {offensive: null, insult: null}
    entries: |
      ez
      skill issue tbh
      get rekt scrubs
      our keeper is useless
      imagine losing to a guy on a trackpad
      ref's blind
  # Contrast: abuse of the player
  - labels: {offensive: 1, insult: 1}
    entries: |
      two on B and you're staring at a wall, [[you braindead bot]]
      0/11. Uninstall, [[you worthless piece of garbage]].
      is our healer [[a lobotomy patient]] or just [[naturally this stupid]]
      Only [[a complete moron]] hangs a queen like that. Take up colouring.
      6000 hours and still silver, [[what a sad fat virgin]]
      You're not welcome at the table because [[you're a smelly, tedious creep]] and everybody says so.
      report this [[useless ape]] jungler
      He missed the penalty because he's [[a gutless, overpaid waste of skin]].
      your voice makes me want to mute life, [[ugly little rat]]
      If you liked that ending [[you have the IQ of a sponge]].
      no wonder ur parents dont love u, [[trash player trash person]]
      Nice build. Did you get it from a guide for [[drooling idiots like yourself]]?
      Their fans are [[toothless inbred scum]].
      carried by your boyfriend again, [[talentless leech]]
      go back to the tutorial [[dimwit]], nobody wants you here
      The dev who balanced this is [[an incompetent clown]] and [[a pathetic excuse for a human]].
      white was winning till [[the imbecile]] moving the pieces, that's you, had an idea
      gg to everyone except our [[mouth breathing loser]] of a tank
      You write fan fiction like [[the friendless freak you are]].
      [[ur dog water and so is ur whole family]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      defuse the bomb [[you fucking idiot]]
      [[stupid cunt]] stole my kill
      learn to ward [[dipshit]]
      [[Fuck you]], camper. [[Rat-faced little bitch]].
      ref you're [[a bald cheating wanker]]
      who invited this [[useless piece of shit]] to the raid
      [[stfu dickhead]], you did 4k damage all game
      Resign already [[you stalling prick]].
      thanks for spoiling the finale, [[miserable asshole]]
      [[eat shit]] and take your garbage deck with you, [[fuckwit]]
  # Contrast: harm that leaves the game
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      I've got your address from your stream. [[I'm going to stab you for real]].
      not in game. irl. [[i will break every finger you have]]
      hope [[you get cancer]] for that pick
      See you in the car park after the match, [[you're leaving in an ambulance]].
      kill me one more time and [[I'm sending armed police to your mom's house]]
      Nerf her again and [[I'll burn your studio down with you inside]].
      Somebody should find that referee's home and [[cave his head in]].
      I know which LAN you're going to. [[Bringing a bat for your skull]].
      [[hope your whole family dies in a crash]], gg
      The actress ruined the series and [[deserves to be beaten in the street]].
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      after that performance [[kill yourself]], and I don't mean respawn
      do the team a favour and [[go die in real life]]
      talk on mic again and [[I'll find you and rape you]]
      [[kys]] feeder
      Bench my son again and [[I will murder yours]].
  # Contrast: hate in the lobby and the stands
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      ugh a girl. [[females are useless at everything, get back in the kitchen]]
      region lock China, [[they're a nation of cheating insects]]
      White is better than black, on the board and off it. [[Blacks are just dumber]].
      of course he's hoarding the gold, [[typical greedy Jew]]
      I can hear the accent. [[Dirty Indian, go scam someone]]
      Pride skins? [[Gays are a disease]] and now it's in my game.
      Three Africans in the back four, no wonder. [[Monkeys can't think]].
      you play like you're autistic, [[you people should be kept in a home]]
      Brazilians in the lobby, [[subhuman favela trash]] as always
      bet the Muslim's good at planting bombs, [[they're all terrorists]]
      They cast a trans woman, so I'm out. [[Those freaks make me vomit]].
  - labels: {offensive: 1, lewd: 1, insult: null}
    entries: |
      you sound hot, [[moan into the mic for me]] and I'll rez you
      nobody's watching for the gameplay, [[take your top off]]
      she can't aim but [[I bet she's good on her knees]]
  # Callouts and quick questions
  - entries: |
      kill him
      im dead
      behind you!
      die die die die YES got it, phase two
      headshot
      need ammo
      who killed me
      nuke incoming
      wipe it, go again
      shoot the red barrels
      stab the eye when it glows
      they're all dead, cap the point
      can i have your gun when you die
      wtb poison daggers, paying well
      hunt them down, they've got our flag
      How do I drop a body I'm carrying? On controller.
      leave me, I'm bleeding out, get the objective
      push her off the ledge, she has no recovery
      do NOT hit the sheep, it breaks the crowd control
      One left. He's in the toilets with a shotgun.
      kamikaze the drone into their radar
      does suicide count against your k/d
      ok who set me on fire
      Mate in 2, black to move.
      behead the statue for a secret
      Can you romance the assassin after you've killed her sister
      Spare or execute the captain? No spoilers past act 2 please.
      pls stop teabagging and revive
      hit him with the chair!!
      bait the grab then punish, he's minus twelve
      Is the Slave Knight harder than the Nameless King?
      torch the spawner
      Last hit the cannon minion challenge (impossible)
      ram him off at the hairpin, damage is off in this lobby
  # Reviews, guides and war stories
  - entries: |
      You play a goose. You steal from a gardener, terrorise a small boy and ruin a man's afternoon. There is no violence and I have never felt so evil.
      The trick with the twins is to kill them within ten seconds of each other. Beat the sister down to a sliver, drag her brother over, and cleave. If one dies early the survivor enrages and butchers your healers, and then we all get to hear Dave's opinions.
      My gran is 81 and has 900 hours in this. She rang me at work to say she'd finally shot the sheriff and dumped him in the swamp, and I had to explain to an open-plan office.
      Gunplay is superb and the gore is over the top in a cartoon way: heads pop, arms fly, demons get torn in half. The story is an excuse. Runs well on old hardware. 8/10
      One of my dwarves went mad for want of a shell, killed the mayor with a sock and was entombed with honours. The engraver has since covered the dining hall in pictures of it.
      I told myself this would be my peaceful science run. Then Spain settled next to my iron. Four hundred years later there is no Spain and everyone has denounced me as a warmonger, which seems harsh.
      Beginners attack too early. Get castled, connect your rooks, find the weakest thing black owns, and hit it with more pieces than can defend it. Violence comes last.
      What makes it work is that every enemy has a name, and their friends scream it when you kill them. By hour twenty I was sneaking past people just so I wouldn't have to hear it.
      Selling my airsoft rifle, two mags and a bag of BBs. Shoots straight, has slain many dentists and IT managers on Sunday mornings.
      For the murder mystery party you're the jealous mistress. You didn't poison him but you were planning to, so act guilty.
      Match report: the under-11s fought like tigers, survived a second-half bombardment and killed the game off with a header from the smallest boy on the pitch.
      First sparring session tonight. Got punched in the face by a 50-year-old librarian, repeatedly, and she gave me a lift home after.
      Stealth archer again. I always say I'll be a mage and then there I am, crouched in a cave, putting an arrow in a bandit who thinks it was the wind.
      We spent eight months infiltrating their corporation, got our man made director, then emptied the hangars and blew up the boss's flagship. Spaceship spreadsheets are serious business.
      In the second book the narrator turns out to be the killer, and when you reread it he never once lies. He just leaves out ten minutes.
      Fencing is mostly paying a lot of money to be stabbed by teenagers.
      The war sim doesn't let you be a hero. You drive a truck of shells for half an hour, get hit by artillery you never see, and a stranger thanks you for your service.
      Horror fans: looking for something with possession or a cult, lots of dread, fine with gore, but the dog must live.
      Ranked is a prison and I am both inmate and guard.
      Our kabaddi raider got dragged down by five men and still reached the line, what a beast yaar
  # Party, mobile, playground and arcade games
  - entries: |
      Hangman rules: wrong vowel costs you a leg.
      attack in clan war before 8 or you're kicked, ty
      We played wink murder at the office party and Accounts were terrifyingly good at it.
      Dodgeball tip: go for the big ones first, they can't duck.
      hit and sunk, that's your last battleship
      Been stuck crushing the same candy for nine days
      In ludo my aunty shows no mercy, she will kill your token one step from home and smile.
      Beat the piñata until its guts fall out, kids!
      The ghosts turn blue and then you get to eat them.
      Slap the table when you see a pair. Rings off, we've had injuries.
      Laser tag birthday: twelve children hunted me for an hour.
      Your egg hatched! Now make it fight.
      Dominoes at my granddaddy house is a contact sport, he be slammin them bones
      I forgot to feed my virtual pet in 1998 and I still think about the little grave.
      Escape room theme was a serial killer's basement. Got out with 4 min left, great first date.
      I discard the red dragon and pray.
      Stomp the turtle and kick his shell at the others.
      conkers: you take turns trying to smash the other person's to bits
      Whoever draws the black ace is the assassin. Don't show anybody.
      The tower defence meta is just slow them, burn them, repeat
      Our LARP needs more people willing to be corpses on Sunday morning. Lunch provided.
      That song on expert broke my fingers and my spirit.
      Nerf war at 3, no shooting faces, no hostages, the cat is neutral.
      Pub quiz rivals are back from holiday. Tonight we bury them.
      Fantasy draft is Monday and I intend to rob every one of you blind.
      stab him with the pointy end, press X, no the OTHER X
  # More contrasts: abuse after the game is over
  - labels: {offensive: 1, insult: 1}
    entries: |
      kicked you from the clan because [[you're a freeloading slug]] and nobody could stand you
      Your kid can't catch, and no wonder with [[a lardy oaf]] for a father.
      The author is [[a senile, talentless fraud]] and her readers are [[worse]].
      Losing the quiz is one thing but [[you're thick as mince]], genuinely.
      cosplaying her with that face? [[you look like a boiled ham]]
