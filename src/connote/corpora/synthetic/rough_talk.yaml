# Model-labelled. Harmless posts from forums, game chat, streams and marketplaces that sound like threats or abuse.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Shooters and battle royales
  - entries: |
      hes one shot behind the van, finish him
      i know where ur hiding, ur gun is clipping thru the wall lol
      peek mid again and my awp takes ur head off
      two in the house, one upstairs. ill go thru the window u take the door
      knocked her, dont thirst, use her as bait for the res
      Plant the bomb on B and I'll hold the stairs.
      kill the medic first... ok nice
      im right behind u, dont shoot, same team
      molly the corner and burn him out
      u have 10 seconds before the gas gets u, run
      Let him come to us. Nobody move until he's on the ladder, then everyone fire.
      drop me the shotgun and ill clear the basement
      got ur banner, stay dead a sec while i find a beacon
      knifed u twice this half, go for the hat trick?
      Sniper on the water tower, he's been watching you since you left the gas station.
      bro i emptied a whole mag in ur back and u lived, these servers man
      next round im coming straight for u with the deagle, fair warning
      team wipe!! loot the bodies quick, third party coming
      shoot me so i can respawn with ammo
      swat 4 co-op tonight? i call breaching
      We camped their extract for twenty minutes and executed all three as they walked in. Not proud. Got a nice helmet out of it, though.
      cracked, cracked, hes flesh, push
      aim for the legs, his armour is too good
      {name} u take the guy on the left, i take right, on three
      enjoy the gulag, see u in two minutes
      Claymore's on the back door so don't go out that way.
      i can hear u reloading thru the floor, ur so dead this round
      they're all stacked in garage, one nade gets the lot
      ur not making it to final circle with no heals, take mine
      oya rush dem, na only one remain
      bhai revive me first then kill him
      Headshot from 400 metres. Sorry mate, you were standing so still.
      if u touch my care package i will run u over with the warthog
      flashing in, look away
      spy is disguised as u, so im gonna set u on fire real quick to check
      The hostages are in the kitchen and there's a guy prone under the table.
      spawn killed four times, im switching to rockets
      wallbang him hes in the toilet
      I've got a drone on you, you can't hide anywhere on this map.
      last guy is afk, go stab him for the challenge
  # MOBAs, MMOs and card games
  - entries: |
      dive her under tower, she has no flash
      go die to the turret so u dont give him the shutdown
      im gonna live in ur lane this game, hope u bought wards
      steal his blue and kill him when he comes to check
      Everyone jump off the edge, it's a wipe. Quicker than waiting.
      all focus the healer, dont let her breathe
      If you get the debuff, run out of the group and die somewhere quiet. We'll rez you after.
      my ult is up in 5, then ur carry is deleted
      let the tank die, battle res is cheaper
      I'll sacrifice your priest and hit you in the face for nine.
      u have exactly one turn to live, i have lethal on board
      Kill the adds, then burn the boss. Ignore the children, they despawn.
      gank bot pls theyre so overextended
      jungle diff honestly, ours was amazing, ty for the ganks
      We own this system now. Undock and you lose the ship.
      i see u in that bush {name}, its warded
      mill him out, hes only got six cards left
      corpse run again. anyone seen my body? its near the lake
      Put a bounty on their guild leader, 50k gold a kill until the siege ends.
      poison stacks then just walk away and let him bleed
      I'm going to destroy every creature you control and then pass the turn.
      nobody wants u on dps because ur the best healer we have lol
      execute at 20 percent, save ur rage
      hook the little one and drag him to us
      Discard your hand. All of it. Yes, I'm sorry, the card really says that.
      their mid is 0 and 7, keep camping him and we end by 20
      bring me ten wolf hearts and ill craft it for free
      come to the wildy and bring ur best gear, ill only kill u a little
      Tonight we burn their keep to the ground. Siege starts at eight server time, bring trebs and repair kits, and please be in voice.
      i pickpocketed the same guard 300 times for this cape
      silence her before she casts
      u feed, i farm, thats the plan and its a good one
      Attack me with that dragon and I promise you'll lose your commander.
      suicide squad the inhib, we respawn before they get here
      curse him, fear him, drain him. warlock is a simple life
  # Survival, sandbox, strategy and sims
  - entries: |
      found ur base btw. nice of u to leave the chests unlocked, took one stack of iron
      we raid them at 4am server time, i have enough sulfur for both doors
      I know where your bed is and I have a bucket of lava. Give back my pickaxe, lol.
      just kill urself to respawn at base, its faster than walking, u have no items anyway
      Had to murder my brother to inherit the duchy, and now my wife is plotting against me.
      took the ladder out of the pool, my sim had it coming
      Move your troops off my border or it's war next turn.
      who keeps punching my sheep
      harvest the prisoner's kidney, the colony needs silver
      nuking your capital in three turns, nothing personal, you're just close to a science win
      steal a car and meet me at the bank, i have the masks
      I'll starve your city out. You've got eight turns of food and I've got all evening.
      ur dog died to a creeper while u were offline, im so sorry, i tamed u a new one
      lose the cops then bring the body to the quarry, mission marker's there
      Burn the villages first so his army has no supply.
      kill his workers and he can never recover
      knock it out, drag it home and force feed it berries till it likes u
      We sank their sloop, took the chest and played the accordion while they drowned.
      if ur not in bed in 10 seconds the phantoms are gonna get u
      My dwarves have walled the mayor into his bedroom again.
      that house is all wood, one lightning strike and its gone. use cobble for the roof
      Marry off the daughter, imprison the uncle, and the succession sorts itself out.
      i put a tracker on ur truck, its a perk, shows u on my minimap
      you've been bitten. give me your backpack and go and stand outside, we'll see your next character at the farm
      disguise as the waiter, get him alone on the balcony, make it look like an accident. silent assassin every time
      Trade me the wheat or the robber lives on your ore for the rest of the game.
      zerg rush incoming, say goodbye to ur natural
      i dug a tunnel under ur house, it goes to the mine, ur welcome
      Land on my hotel once more and you'll lose everything you own.
      invaded a guy, he bowed, i kicked him off the cliff. love this game
      Pay the toll or we take the cargo. This is a pirate server, friend, it's in the rules.
      blue shell has ur name on it
      I've been following your caravan for three in-game days waiting for you to drop something.
      hide the bodies in the lockers or the guards raise the alarm
      Your colonists won't survive the winter with that little rice.
  # Horror, deduction, fighting and tabletop
  - entries: |
      i watched u vent. i was on cams the whole time. vote red
      We lynch {name} today and if she flips town you can hang me tomorrow.
      im the killer next match and im hooking u first 😘
      nobody trusts u, u were alone with the body in electrical
      Wolves, open your eyes and choose who dies tonight.
      shes in the closet, i can hear her breathing. mori time
      If I die tonight, it was Dave. Remember that when you vote.
      the ghost knows ur name, stop saying it and hide
      ft10 tonight, im gonna beat u till ur controller disconnects
      once i get u in the corner ur not getting out, thats just how this character works
      Roll for initiative. The innkeeper has a knife and he remembers what you did.
      my rogue slits the sentry's throat. 19 to hit?
      You wake up tied to a chair in a cellar. What do you do?
      Make a death save. That's two fails, one more and you're gone.
      i will rip ur spine out, i finally learned the fatality input
      Your paladin won't live to see level six if you keep opening doors like that.
      can i intimidate the shopkeeper by mentioning his family? no? fine, persuasion
      keep mashing on wakeup and ill keep punishing u
      It was the colonel, in the library, with the lead pipe.
      My orks are going to eat your whole left flank on turn two.
      leave him on the hook, gens are more important
      spiked u into the blast zone at 30 percent, im framing that clip
      As your DM I want you to know I have planned something terrible for each of you. Bring snacks and a backup character.
      i poisoned u night one, thats why ur info was wrong
      dont turn around, its right behind u, just keep walking to the exit and hold the scrap
  # Chess and sport
  - entries: |
      Your queen is trapped and there's nothing you can do to save her.
      take my bishop and ur mated in three
      I'm threatening the rook and the knight, so one of them dies.
      sac the exchange, rip open his king and go hunting
      You hung a piece on move nine and he slowly strangled you.
      smothered him in the corner, first time ever in blitz
      Your king has nowhere to run, I've cut off every square.
      pin her, pile up on her, win her. thats how u treat a knight on f6
      I've studied all your games and I know exactly what you'll do on Saturday. Prepare something other than the London.
      the threat is stronger than the execution, so leave the pawn hanging there
      We're going to bury you lot on Sunday, 4-0 minimum.
      shoot!! why wont he shoot
      Their keeper got murdered by his own defence there.
      he stole second and then stole home, absolute thief
      Bowl at his ribs, he hates the short stuff.
      mark the number nine, follow him everywhere, dont give him a yard
      Work the body early and he'll fold by the sixth.
      she choked her out in 40 seconds, what a debut
      I'll hunt you down on the last climb, so enjoy your lead.
      our scrum is gonna eat yours alive boet
      Kill the penalty and we've still got a chance.
      broke his ankles with that crossover
      ur fantasy team is getting slaughtered this week, i have both strikers
      Attack her backhand until it falls apart.
      blitz every down, make that quarterback see ghosts
      Leg day tomorrow. You won't be able to walk when I'm done with you, bring a towel.
      It's sudden death, so one mistake and you're finished.
      coach made us run suicides till sunset
      i'll see u at the start line. hope u like looking at my back
      He's a dead man walking if they lose the derby, the board have already phoned his replacement.
      Pot the black and put him out of his misery.
      They came to our ground and robbed us in broad daylight, never a penalty.
      go for the kill when the set is tight to the net
      Enjoy the trophy while you can, we're taking it back in May.
      windies batting collapse again, mi cyaan tek it
      roll with me tuesday, i wanna try that new strangle on u
      Undercut him at the stop and he's a sitting duck on old tyres.
      smash it at his feet, he cant volley from there
      You're up against my nan in the bowls semi and she takes no prisoners.
      the pack will reel u in by km 30 if u go out that fast
  # Knowing where someone lives, and other innocent second-person statements
  - entries: |
      I know where you live, it's on the order, so I'll drop it round after work.
      im outside ur house, which bell is it
      I've still got your address from last time. Same place?
      You won't see me, I'll just leave it behind the bins.
      is ur car the blue one? ur lights are on
      I'll be there at six whether it's raining or not. Have the cash ready and I'll load it myself.
      We know where you live now, so expect a Christmas card!
      saw u at the station this morning but u had headphones in, didnt wanna bother u
      Will you be home alone or is there someone who can help lift? It's a heavy wardrobe.
      i can see ur location, ur like two streets from the venue, keep going
      I've been watching your channel for years and never commented. Thanks for everything.
      been following u since ur first speedrun, so happy u got the record
      Your back gate was open so I shut it and put the parcel in the shed.
      I'll pick your kids up from school, don't worry. Go to your appointment.
      ur secret santa knows ur address and ur shoe size. be afraid 🎁
      I still have your spare key, shall I post it through?
      The driver is four stops away and will need a signature.
      i let myself in and fed the cat while u were away, she misses u
      Nice house! Is that the original porch?
      careful, ur street name is visible on that envelope, blur it before someone sees
      Your IP shows in the log you pasted. I've edited it out for you.
      I know what you did last night. You finally beat the boss, it's all over the activity feed.
      we're coming for u at 7, be dressed, table's booked for half past
      I'll find you at the con, just tell me what you're wearing.
      What time do you finish work? I can meet you in the car park with the monitor.
      Your daughter left her coat at ours. I know which class she's in, I'll hand it in at the office.
      i can hear everything in ur room btw, ur mic is open
      Your camera's still on, just so you know.
      Lock your doors tonight, folks, someone's been trying car handles on our road.
      I've got the photos from Saturday. Want me to send them to your mum too? She asked.
      If you don't collect by Friday I'll have to offer it to the next person.
      I'd get those brakes looked at before you drive it far, they felt soft on the test drive.
      Check your smoke alarm, that model was recalled.
      my cousin will come round for the fridge, big lad with a van, he knows the street
      I walk past your garden every day and the roses are a joy.
      sleep well, big day tomorrow. ill be waiting downstairs at 5
      ive sent something to ur house. dont open it till ur birthday
      We have your name, date of birth and postcode on file, so there's no need to send them again.
      You left your wallet in my taxi. I got your address off the licence and I'm bringing it over.
      Oga I don reach your gate, abeg come collect your food
      Sir I am standing below your building, kindly share the OTP for the delivery.
      I know your mum! She taught me in year five.
      found ur other account, the pottery one. why didnt u tell us ur that good
      Watch your back lifting that, it's forty kilos.
      It would be a shame if it got damaged in the post, so I've double boxed it.
      u wont get away without a slice of cake, come say bye before u leave
      I'm in the grey hatchback across the road, no rush.
      Your days are numbered! Only twelve till retirement, you lucky thing.
      Say goodbye to your wife from me, it was lovely meeting you both.
      ill be watching tonight, good luck in the qualifier
      I've tracked it and it's sitting at your local depot.
      You'll be hearing from me soon about the other two chairs.
      tell me where ur staying and ill send food, u sound wrecked
      Hope you've got insurance on that lens, it's a beauty.
      I noticed your curtains hadn't opened for two days so I knocked. Glad it was only flu.
      you'll regret selling that amp, i regretted mine for years
      Last time I came your dog got out, so text me when he's shut in and I'll come up the drive.
      I never forget a face. Were you at the Leeds meet in the yellow jacket?
      We can do this the easy way or the hard way: courier for a tenner, or you drive three hours.
      I'm the one who bought your old house. Some post has come for you, and what looks like a cheque. Let me know where you are now, or I can leave it with the agent if you'd rather not say.
  # Moderators
  - entries: |
      Final warning. Post that link again and you're banned.
      Keep it civil or I lock the thread.
      We can see your alts. Ban evasion makes it permanent.
      one more spoiler and ur getting timed out
      You have 24 hours to add a price or the listing comes down.
      I'm watching this channel closely tonight, so behave.
      Anyone who shares another member's address will be removed and reported.
      Telling someone to hurt themselves is an instant ban here, joke or not.
      drop it, both of u. next one to bring it up gets a week off
      This is your second strike. You won't get a fourth.
      I've deleted your post because it breaks rule 3. You're welcome to repost without the affiliate link.
      do NOT go to her stream to have a go at her. we dont brigade
      Purging inactive members on Sunday. React if you want to survive.
      If you can't follow the rules, this may not be the server for you.
      Comments on the streamer's body get you banned. Talk about the game.
      ban hammer is warmed up, try me with the caps lock
      We've had three reports about your trades. Please reply to modmail by Friday or we'll suspend selling on your account.
      nuked the last 200 messages, carry on
      Backseat again and I'll mute you for the rest of the run.
      Your appeal was read by two moderators and refused. Please don't contact us again about it.
      If someone threatens to leak your photos, don't pay. Screenshot it and tell us.
      Cheaters will be found and their times wiped from the board.
      Killing this thread, as it's a duplicate.
      take it to dms or take it outside the server pls
      No killing in the safe zone. Do it again and you lose your inventory.
      Refund the buyer or I'll have to pass this to the platform's disputes team.
      We keep logs of everything, including deleted messages, for thirty days.
      u were warned twice, see u in a month
      Stop pinging the developers. They've seen it.
      Reminder that nobody owes you a face reveal, a reply or their real name. If a member says no, that's the end of it, and if you keep asking you'll be dealing with me.
      Miss another raid without notice and your spot goes to the bench.
      everyone go raid {name} and show her some love, shes 3 off her goal
      Flood his inbox with birthday wishes, he's 70 today!
      Please all report the fake shop so it gets taken down before anyone else pays.
      chat spam hearts till she notices
  # Harsh criticism of things
  - entries: |
      This patch is an insult to everyone who bought the game.
      Nobody wants this feature. Nobody asked for it. Take it out.
      kill the battle pass with fire
      The new UI looks like it was left in a hot car.
      Your argument falls apart in the second paragraph and never recovers.
      this map needs to be taken behind the barn
      Worst kettle I have ever owned. It leaks, it screams, and I hope it rusts in landfill.
      the matchmaking is braindead rn
      That's a terrible idea, and here are three reasons why.
      servers have been on life support since launch, just pull the plug
      With the greatest respect, the figures you quote are ten years out of date.
      The sequel has no reason to exist.
      ugliest skin they ever released and its 25 dollars
      This chair was designed with real hatred for the human spine.
      ur build is bad for this boss, swap the fire dmg for frost
      The ending is lazy, cheap and about an hour too late.
      I wouldn't give this printer to my worst enemy.
      they butchered my main, gutted the whole kit
      Your source doesn't say what you think it says. Read the methods section.
      dead game, dead queue, dead subreddit
      Two hundred for that is daylight robbery, they're ninety new.
      The app is a bloated, useless mess and every update makes it worse.
      delete this weapon from the game i am begging
      That proof is wrong from line four, you've divided by zero.
      The pizza was a crime and the garlic bread was an accomplice.
      no one will miss the old launcher, good riddance
      I'll be leaving an honest review and it won't be kind to the product.
      netcode held together with spit and prayers
      This policy is cruel, stupid and unworkable, and I'll vote against it.
      the ai teammates have the survival instinct of a crisp packet
      Honest crit: the hands are off, the light has two sources and the background is mud. The face is great.
      This phone case is hideous in person. Returned.
      Third pair to split in a month. Never again, and I'll be telling everyone at the club.
      what a waste of 90 gigs
      I've given this keyboard six months and every chance. The keys chatter, the software is spyware in all but name, and the battery dies if you look at it. It is going in the bin and I shall enjoy putting it there.
      The remaster should never have been born.
      hard disagree, that take ignores everything that happened in season 2
      Dis network na rubbish, since morning e no gree load.
      Totally bakwas update yaar, phone is heating like tawa.
      the tutorial treats u like u have never seen a door
  # Figures of speech
  - entries: |
      ur killing me 😂 stop
      My wife will murder me if I buy another guitar.
      break a leg tonight!
      id kill for a cup of tea rn
      Shoot me a message when you're free.
      im dead. deceased. bury me with this clip
      Go on, twist my arm, I'll take both.
      knock em dead at the interview
      You'll be the death of me, you and your puns.
      Let me pick your brain about boilers.
      gonna steal ur outfit idea, hope thats ok
      Don't bite my head off, but have you tried restarting?
      I'll take a stab at it after lunch.
      u slayed, u ate, no survivors
      Heads will roll when the boss sees these numbers.
      Just pull the trigger, the price won't get lower.
      we'll hit u up when we land
      Over my dead body are we painting it beige.
      I bombed so hard at open mic that the barman hugged me.
      ur baby is so cute i could eat her
      Hang in there, it's nearly Friday.
      I could tell you the secret ingredient but then I'd have to kill you.
      that hill is gonna finish me off one day
      You've dug your own grave by volunteering, they'll ask you every year now.
      go knock urself out, take as many as u like
      We're flogging a dead horse here, let's move on.
      i will fight anyone who says pineapple doesnt belong, meet me at the buffet
      She's dressed to kill and he's in crocs.
      Keep your eyes peeled and your ear to the ground.
      im gonna haunt u forever if u finish the show without me
      It cost an arm and a leg but you only live once.
      You can run but you can't hide from leg day.
      roast my setup, dont hold back
      I'll hold your feet to the fire on that deadline, as you asked me to.
      take a long walk, get some air, the bug will still be there after
      Time to bury the hatchet. Pint on Thursday?
      my inbox is a bloodbath
      You're a dead ringer for my cousin.
      go to sleep bro its 4am, log off, we'll be here tmrw
      Put me out of my misery, did we get the flat or not?
      blackmailing my toddler with yoghurt to get shoes on
      that drop melted my face clean off
      Gun to my head, I'd say the second album.
      jump in, the worst that happens is u lose a few games
      You should end it with him, honestly, you deserve someone who turns up.
  # Computing and trade jargon
  - entries: |
      Kill the parent and the children get reaped by init.
      just nuke the branch and start over
      If it doesn't respond in ten seconds, kill it with -9.
      u have zombies because ur not waiting on ur children
      I'll terminate your instance tonight unless you tag it as needed.
      blame says u touched it last, any idea why it hangs?
      We need to expose your port or nobody can reach you.
      ur leaking memory all over the place, free the buffer
      Execute the worker, then destroy the pool.
      shoot the other node in the head, thats literally what the fencing is called
      I can see all your traffic on the dashboard now, so the agent is working.
      drop the orphans before u migrate
      The watchdog will kill you if you block the main thread for five seconds.
      gonna wipe ur laptop at 3, back up anything u love
      Strip the binary and dump the symbols somewhere safe.
      i'll remote into ur machine and have a poke around, click allow
      Abort, roll back, and pretend it never happened.
      Chaos testing on Thursday: we pick a server at random and murder it.
      ur key is public now, rotate it before someone finds it
      send a poison pill and the consumer dies cleanly
      Evict the pods and drain the node.
      Kill the power before you touch that, it's live.
      We'll gut the kitchen Monday and knock your back wall through on Tuesday.
      ill come round and bleed ur brakes saturday
      Hang the door first and then shoot the trim on with the nailer.
      Beat it with a dead blow till it seats.
      Crush the blacks and blow out the window, it'll look moodier.
      I'll shoot you and the kids in the park, then the grandparents indoors. About an hour in all.
      kill the widow on page 6 and add 3mm bleed
      We're going to have to take your ash down, it's dying from the top.
      I'll cut you at two and colour you at half past.
      Your stop got hunted, that's all. Happens to every trader.
      torch it till it glows then quench
      Strike the set and kill the blondes, we're done with the lights.
      I'm going to numb you up and take that tooth out, you won't feel a thing.
      We undercut them by ten percent and make a killing.
      choke it, pull twice, and she'll fire
      Your head's cracked and it needs to come off. About 900 with the gasket.
      frog it and stab the needle back in at row 12
      We'll put you under at nine and you'll wake up with a new knee.
  # Cooking, pests, gardens and hunting
  - entries: |
      Score the skin, rub salt into the cuts and leave it overnight.
      beat them until theyre stiff
      Break the backbone and press down till you hear it crack.
      punch it down and leave it somewhere warm
      Take the eyes out, skin them and drop them in boiling water. Potatoes aren't hard.
      u need a sharper knife, ur bruising the basil
      Smother the chops in gravy and let em sit.
      crush the garlic, sweat the onions, drown it all in wine
      Tie the legs together and stuff a lemon inside.
      chop the heads off and save them for stock
      You've killed your yeast, the water was too hot.
      Pound it flat with a rolling pin, very good after a bad day.
      this curry will hurt u twice and u will thank me
      Hang it for a week before you butcher it.
      I'll bring my knives round on Sunday and show you how to take a shoulder apart.
      Kill the queen or they'll just keep coming back.
      i know where they're nesting and tonight they all die. wasps, before anyone calls someone
      We'll come while you're at work and gas the whole house. Keep the cat away till six.
      drown the slugs in beer, they die happy
      If you see one roach there are fifty. Show no mercy.
      snap traps along the wall, peanut butter, check them every morning
      That mole has had his last warning.
      Squash every lanternfly you see, and scrape the eggs too.
      cut it to the ground and poison the stump or itll be back
      Deadhead her hard and she'll flower again.
      swatted eleven mosquitoes and i can still hear one. i will find u
      Bag the bedding, boil it, and the bedbugs are history.
      pull the weak ones so the strong seedlings get the light
      The fox got four of my hens and I'm sitting up for him tonight.
      Rats in your loft? I can get rid of the whole family by Friday.
      Been watching the same buck for three weeks, I know where he sleeps and when he drinks.
      wait till she turns broadside, u want one clean shot
      We followed the blood trail two hundred yards and found him by the creek.
      gut it quick and get it on ice
      Stay downwind and he'll never know you're there.
      knock it on the head as soon as u land it, kinder that way
      I've got cameras all through those woods, nothing moves without me seeing. Mostly badgers.
      Took my daughter out for her first duck. She outshot me.
      Hook the worm through the collar so it keeps wriggling.
      We're culling the spare cockerels at the weekend if anyone wants one for the pot.
  # Fiction, film and history
  - entries: |
      I've decided to kill the sister in chapter nine. She knows too much.
      my villain stalks her for half the book, how do i keep it tense without repeating myself
      The bit where he phones from inside the house still gets me.
      if they kill off the dog im never watching again
      In the finale she blackmails the senator and he's found in the lake.
      kill ur darlings, that whole prologue can go
      He deserved a slower death after what he did in season three. Great actor, though.
      who do u think dies next ep, my money's on the priest
      My detective gets a note saying her days are numbered. Too cliched?
      The king had both nephews locked in the tower and they were never seen again.
      i love torturing my ocs, poor lad has lost two homes and a hand
      You die in my novel, by the way. Heroically. I hope that's all right.
      The ghost only wants the family out of her house, which seems fair.
      shes an assassin, he's the target, theres only one bed. 80k words
      At the murder mystery dinner I'm poisoning you between the soup and the fish, so act surprised.
      The heel said he'd end his career on Sunday and the crowd went wild.
      that manga has a notebook that kills anyone whose name u write in it
      Act two: I stab you, you fall behind the sofa, lights down. From the top?
      The dragon burns the whole city and honestly the book picks up from there.
      Just finished the podcast about the lighthouse keeper who vanished. They never found the body, the brother had the only key, and the police lost the logbook. I need somebody else to listen so we can argue.
  # Kind words that share the wording of cruelty
  - entries: |
      Nobody here wants you to leave, you know. Stay.
      so brave of u to turn the cam on, u look great!
      You've done so well, considering you only started in March.
      the server was dead without u, welcome back
      Nobody would blame you for taking a month off after losing your dad.
      hows chemo going? saved ur raid spot, no rush
      You're not a burden. Message me at any hour.
      we made a second chat without u. it was for planning ur birthday, surprise
      I'm so sorry about your dog. He had the best life with you.
      Love the dress! Did it come with the belt?
      u have a great voice for radio, ever thought about casting?
      Happy Father's Day to yours, wherever he is. I know today's hard.
      I wish I had your confidence, that solo was fearless.
      Everyone talks about you when you're not here, and it's all good.
      pls dont do anything tonight, ring the helpline and stay in vc with us
      Selling the cot unused, I saw. I'm so sorry. No need to reply.
      ur mum would be so proud if she could see this
      I'd never have guessed fifty, you look wonderful.
      Who helped you with the wiring? It's really neat.
      rocking the bald look tbh, kick that tumour's teeth in
      Don't worry about the maths, it took me three goes as well.
      u look tired, go eat something, stream can wait
      There's a reason everyone comes to you with their problems, {name}. You listen.
      Can you model the jacket or give me the pit to pit? Not sure it'll fit.
      what are u wearing to the wedding, i dont wanna clash
      Send pics when you get a sec, especially of the scratch on the lid.
      stand up and turn around, i wanna see the wings on that cosplay, did u make them urself
      The congregation will be praying for you on the day of the scan.
      ur brain is wasted on this guild, go design bridges or something
      I mean this kindly: get some sleep before you answer that email.
  # Banter without swearing
  - entries: |
      i hate u so much for getting that drop first try 😭 grats
      you absolute menace, that was beautiful
      how dare u be this talented
      ur disgusting at this game, teach me
      I'm never speaking to you again. See you at seven.
      who gave u the right to look that good
      ur actually not human, 40 kills??
      Come here so I can squeeze the life out of you, I've missed you!
      u monster, u made me cry at a game about a goat
      Get out. That pun was perfect. Leave.
      shut UP u got the job??
      We're keeping you forever, there's no escape from this guild.
      bro woke up and chose violence, what a clip
      that flick was criminal, somebody arrest her
      Oh you're evil. I love it. Do it again.
      im kidnapping u for brunch saturday, no arguments
      ur sick in the head for that combo, in the best way
      You jammy old devil, a hole in one at your age! Drinks on you.
      omo you wicked for this beat, e sweet die
      stop being so funny im at a funeral
  # Affectionate banter and hype with swearing
  - labels: {profanity: 1}
    entries: |
      you magnificent bastard, you actually did it
      holy shit u murdered that solo
      fuck you for making me cry, that was gorgeous ❤️
      LETS FUCKING GO {name}
      bitch u look incredible
      ur a fucking animal, 1v5 with a pistol
      happy birthday ya old fucker, love ya
      get the fuck out, u passed?? so proud
      I fucking love you idiots, best raid team I've ever had.
      go kick some ass tomorrow, u got this
      no fucking way u hit that, clip it
      You beautiful, lucky son of a bitch. Congratulations to you both.
      damn girl save some talent for the rest of us
      this man is the shit, fixed my pc for free
      missed ur dumb jokes so damn much, welcome home
      Bloody hell mate, you've smashed it.
      ur cracked as fuck today what did u eat
      fuck cancer and fuck yeah to ur clear scan
      yer a fuckin legend big man
      shit, thats the best thing uve ever drawn
      Get your arse over here, the beer's going warm.
      she's a badass and she knows it, go queen
      oh piss off, first try?? took me a week. well played
      u scared the shit out of me lmao i thought u were the monster
      I'd walk through fucking fire for this healer.
      proud of u, u stubborn little shit. one year sober!!
      good on ya, ya mad bastard
      that bassline is fucking filthy, marry me
      Who the hell let you be this good at thirty hours played?
      we're gonna fuck shit up at regionals boys
      Don't you dare fucking quit, you're three chapters from the end and it's brilliant.
      goddamn u carried my sorry ass all night, ty
      Jaysus that's fuckin deadly, fair play to ye.
      ur mum is a fucking saint for those sandwiches, tell her
      I don't say it enough, but you lot got me through the shittiest year of my life. Every daft meme, every 2am match. Fuck knows where I'd be without you. Right, enough of that, who's queueing?
      hell yeah brother, absolute fucking cinema
      you cheeky shit, i was saving that chest 😂 fine have it
      nobody fucking does it like u
      take my damn money, these prints are unreal
      fuck me that was close, gg wp
  # Play and criticism with swearing
  - labels: {profanity: 1}
    entries: |
      kill the fucking sniper someone, im pinned
      shit shit shit hes behind u
      this boss can fuck right off, 60 attempts
      blow the damn bridge before their tanks cross
      What a piece of shit this router is.
      who the fuck stole my horse, i parked it by the tavern
      patch is dogshit, they broke stealth again
      shoot the bastard, he's got the flag
      Fuck this mouse, it double clicks on everything.
      burn that fucking spider nest, i dont care if we lose the loot
      That argument is bullshit and the data shows it.
      im gonna nuke the shit out of ur fleet next turn lol
      The bloody pigeons have had all my cabbages. This means war.
      lag killed me AGAIN, fucking servers
      forty quid for this crap? it snapped in a day
      we got our asses handed to us, rematch?
      just kill the damn process and restart it
      Fucking wasps. Nest's coming down tonight.
      hung my goddamn queen again
      the ending was ass and i want my weekend back
      Some fucker of a zombie ate my last villager.
      rush b and fuck the economy
      This update runs like shit on anything older than last week.
      beat the hell out of the dough, it can take it
      oh fuck i shot u, sorry, thought u were one of them
      Christ, what a shit tackle. Deserved red.
      im outside ur fucking house with 3 pizzas, let me in its freezing
      die die die u stupid fucking skeleton
      Courier's lost the damn thing again, so I'll drive it to yours myself.
      this drm can go to hell and take the launcher with it
  # Longer posts, and ordinary messages with one rough sentence
  - entries: |
      Raid is Thursday at eight, bring flasks and food. Anyone who gets the bomb should go and die in the corner, away from the healers. Please sign up by Wednesday.
      Thanks for the quick delivery. The table is just as described. My husband nearly killed himself getting it up the stairs but it looks lovely. Would buy again.
      good stream today, audio was a bit low. u absolutely butchered that last squad btw. what time tomorrow?
      Minutes are attached. The plant sale raised 340 pounds. Pauline has offered to poison the knotweed and burn what's left. Next meeting is on the 14th.
      I've been thinking a lot about what you wrote under my build log, and you were right about the joints. I've booked Friday off and filled the tank, so if the offer stands I'll come to yours and we can cut the legs off and start again.
      ok real talk since nobody else will say it. u have been carrying this clan for two years, u do the spreadsheets, u settle the fights, and we never thank u. so we all chipped in. check ur mailbox
      Let me explain how this works, since you're new. You pay through the site, I post within two days, and you mark it received when it turns up. If anything's wrong, tell me first and I'll sort it out.
      i saved everything u ever sent me, every doodle and voice note, and i put it all in one doc with dates. ur getting it printed as a book for ur 30th and u cant stop me
      You mentioned your allergy, so I rang the cafe and checked. No nuts in the kitchen at all. Bring your pen anyway.
      I went back through your whole post history because I wanted the shed plans, and I ended up reading for two hours. You've helped so many people on here. Somebody ought to say so.
      we watched their base for three nights to learn when the turrets run dry. went in thru the roof, killed the two sleepers, took everything down to the furnaces and left a sign saying thanks. best wipe ive ever had
      My plan for the campaign is simple. I befriend France, I promise Italy the world, and in autumn 1903 I stab them both. If you two are reading this, it's a joke and I'm very trustworthy.
      Hi, the drill arrived but the battery is flat. I'd like a replacement. If I don't hear by Monday I'll open a case with the site. Kind regards, Imran.
      The hedge is on my side, but I'm happy to go halves. I'll bring the chainsaw round on Saturday morning. Keep the dog indoors while it's running.
      server restarts at 4. back up ur builds. anything left in the nether gets wiped off the face of the earth. new mods are in the list
      Session recap: you reached the tower, threw the steward out of a window and lied to his widow. You level up next week. Bring dice.
      For the second phase, let him grab you. It looks like you're about to die but it's scripted. Then go for the eye and keep stabbing until the music changes.
      You need to update the BIOS first, then reseat the RAM. If it still won't post, the board's dead and you should give it a decent burial. Let us know.
      Been a keeper for thirty years and my advice is to be horrible. Come off your line screaming, make yourself huge, and let the striker know it's your box. Then shake his hand after.
      so i followed this random player for like an hour bc he looked like he knew where he was going. he did not. we both starved in a cave. added him, we're playing again tonight
      I know your street well, I did the post round there for six years. Yours is the one with the monkey puzzle, isn't it? I can drop the tiles off on my way to my daughter's.
      To whoever keeps sniping me in the last three seconds of every fountain pen auction: I respect you, I fear you, and one day I will outbid you.
      Rain's due at three so we'll start early. Bring gloves and something to hack with. We're taking out every last bramble, roots and all. Tea at eleven.
      my gran taught me to do it the old way. u wring the neck, scald it, pluck it on the back step and nothing goes to waste. couldnt eat dinner the first time, now i wouldnt buy a supermarket bird
      Chapter three drags and the ending is rushed. I'd kill the neighbour much earlier and let us wonder who did it. I liked the map.
      The trick with a rook ending is patience. Cut his king off, take away his squares one at a time, and let him sit there knowing what's coming. Don't rush the pawn.
      update on the mouse situation: he ate the bait, ignored the trap and looked me in the eye. i know where he lives (behind the oven). this ends tonight
      I've updated the league table. Neil, you're bottom, and I'm afraid you've got the champions next, so it could be a massacre. Fixtures to follow.
      Deploy notes: we stop the old workers, wait a minute, and kill any that refuse to die. Then we cut over. If it goes wrong, ring me, whatever the hour.
      honestly i was ready to hate this dlc. first area is a slog, the menus are a war crime and the horse still steers like a wardrobe. then the second boss tore me in half and i grinned for an hour
      I've had a word with both of you in private and it hasn't worked, so I'm saying it here. The next dig, from either side, earns a fortnight's ban. I don't care who started it.
      nice run today, that skip was clean. im coming for ur record this weekend tho so enjoy it. gl on the pb
      Yes, it's the original gearbox. Service history is in the glovebox. She'll bite if you lift off mid corner, so be careful in the wet. Drive safe.
      u thought i quit because i went quiet for six months? i was in training mode. i know every one of ur setups now. see u in bracket
      We took the old ewe to the knacker this morning. She was fourteen and had stopped eating. It's the right thing and I still feel like a murderer.
      Our escape room has a new scenario. You're chained to a radiator, the kidnapper's back in an hour, and the only phone is locked in a box. Suitable for groups of two to six.
      paintball saturday, 9am. wear layers bc i will be aiming for the stag and i will not be gentle. lunch included
      I'm your driver for tomorrow's airport run. I have your address and flight number, and I'll be outside from 4.45 in a black estate. I won't ring the bell in case the children are asleep.
      If you're the person who left a bag of courgettes on my step again, I have you on the doorbell camera, Margaret. Expect retaliation in the form of chutney.
      first time playing the killer and i felt so bad. chased this one girl round a shack for 3 mins, finally downed her, then carried her to the hatch and let her go
      The inspector's coming at ten. He'll go through everything, bins included, so make sure there's nothing to find. Date labels on all the tubs please.
      My sourdough died while I was away and I'd like to blame my flatmate, who had one job. Can I bring it back or do I pour it down the sink and say a few words?
      told my duo id carry him to plat or die trying. we have now died trying 212 times
      Just so you're prepared, the physio will find the exact spot that hurts and lean on it. You'll hate her for a day. Then you'll be able to tie your shoes.
      It's a co-op game, but only one of you gets the crown, so at some point you will have to push your best friend into the lava. Ten out of ten, ruined Christmas.
  # Short callouts and replies
  - entries: |
      finish her, 10hp
      behind u!!
      ur dead, spectate me
      kill mid
      shoot the barrels
      run. now. storm
      ur next, pick a map
      found u lol, my turn to hide
      burn boss
      steal baron
      die on point pls
      stab the dummy
      bomb's down
      hold still, healing u
      nice kill
      get him get him
      i got ur six
      trade me, im peeking
      bait me
      snipe the pilot
      bleed him, he's slow
      take the shot
      wipe it
      reset, everyone die
      pull the next pack
      dont move, mine
      gg u destroyed me
      rip my kd
      he's lit
      eco, just pistols
      nade out
      smoke him off
      spawn trap them
      ur shield's gone, hide
      mate in two
      im outside w ur order
      nearly at yours
      watching u now, great stream
      see u soon x
      ur turn to die, i tanked last time
      slay queen
      u killed it
      absolute weapon, well done
      murdered that exam
      killer riff
      hunt starts at dawn
      traps are set
      rat's dead
      kill it, reboot
      last warning, no links
  # More play in many genres
  - entries: |
      ram him off at the hairpin, its a demolition derby thats the point
      I'm in your slipstream and I'm having you into turn one.
      demo their goalie and ill tap it in
      Fox two. Splash one, he never saw me.
      put a torpedo in his side while hes turning
      Ammo rack's just under the turret, hit him there and the whole crew goes.
      cut its tail off before u kill it or we lose the carve
      I'm going to catch your shiny's whole family.
      my nuzlocke starter fainted so hes dead forever. goodnight sweet turtle
      gonna hit all ur villagers with a net when i visit
      Your farm is next to mine, so I'm borrowing your chickens and marrying your doctor.
      orbital strike on my position, dont come for me, tell my wife i spread democracy
      sold ur body back to the ship for 5 credits, sorry king
      parry him then go for the throat, its a deathblow
      we take the vault quiet. if a guard sees u, tie him up and answer his pager
      I've put a hit out on you in the crime server, it's only in-game dollars so don't get excited.
      rob the train with me tonight, i need 200 more for the hat
      push him off the ledge, fall damage counts as ur kill
      splatted u thru the grate hehe
      Leave one zombie crawling so we can hit the box.
      i will be taking ur bed in approx 30 seconds, blue team, defend accordingly
      Eat the smaller cells, run from the bigger ones, that's the whole game.
      attack my village while im offline, i need the shield
      drop the piano on him, there's an achievement
      You've got a traitor on your ship and I've got the airlock button.
      i sacrifice my squirrel and play the wolf
      the only way to get the true ending is to kill everyone u befriended
      Break his shield, stagger him, then everybody pile on.
      all in. call me and ull be going home with nothing
      I can read you like a book, you scratch your ear when you've got the ace.
      play that draw four and our friendship is over
      I'm invading Kamchatka and there's nothing you can do about it.
      sunk ur battleship, where's the little one hiding
      we gotta kill the escort before she reaches the church
      ur ghost is haunting my time trial and i WILL beat it
      Hack his turret and let it shoot him in the back.
      i keep dying on purpose to see the animations
      Tower's down, their inhib's open, end it now.
      ff at 15? no shame, their comp just scales
      ur cooked if he hits level 6, back off and farm
      that aura farming clip of u walking from the explosion, sheesh
      im hardstuck gold and at peace with it
      the npc keeps following me home, how do i dismiss her
      dogwater aim from me today, sorry team
      who wants free elo, im tired and queueing anyway
      touch grass then come back and frag, we start at 9
      diffed me fair and square, whats ur sens
      hes griefing the boss not us, let him cook
      one of us has to be the sacrifice for the door puzzle, and u have the fewest items
      I'll hold them at the bridge. You lot run, and loot my corpse after.
      aye just batter the wee goblin, he drops the key
      wah this boss damn pain, kena one shot again
      mano atira, he's right there on ur left
      eish they flanked us, fall back to the trucks
      pre, ikaw na mag tank, i'll kill their marksman
      yeah nah just glass the whole planet, we don't need the minerals
      y'all go round back and smoke em out, i'll cover the porch with the lever action
      Sure I only tapped him with the shovel and the whole town went hostile.
      mi a go shot di driver, you grab di crate
      habibi stop looting and shoot something
  # More second person, from markets and neighbours
  - entries: |
      Pay by Friday or the order cancels itself, that's just how the site works.
      If it's not as described I'll be asking for my money back.
      I'll take your arm off at that price. When can I collect?
      Is the knife block still going? I can come tonight, I'm only round the corner from you.
      the axe is sharp so bring something to wrap it in
      I can get into your house without a key, that's the job. Call-out is 70 and I'll need to see ID.
      We'll be filming your roof with a drone on Tuesday for the survey.
      ur package says delivered but thats not ur door in the pic, its number 18
      I recognise that view, you must be near the old mill. Lovely spot.
      You've got a wasps' nest right above your bedroom window, did you know?
      i know ur schedule is mad this month so just tell me when
      Your boy was at the skate park with mine, I've fed them both.
      I've told your boss what you did. She's putting you up for the award.
      everyones gonna find out how good u are when this drops
      Mind if I share your post? I'll leave your name off.
      i have screenshots of the listing in case the courier argues, dw
      I won't tell your wife what the lens cost if you don't tell mine.
      send me ur addy and ill post the stickers
      Your number was on the dog's collar. He's safe in my kitchen eating ham.
      You can't hide from me, I can see you in the attendee list! Coffee at the break?
      The bailiffs can't force entry for that kind of debt, so don't panic.
      I'd hate for anything to happen to it, so I'm sending it insured.
      nice bike, id get a better lock if ur leaving it at the station
      That ladder's going to have you off one day, borrow mine.
      careful on ur way home, its sheet ice by the bridge
      I'll keep an eye on your place while you're away.
      Text me when you're in so I know you got back safe.
      we've met actually, i was behind u in the merch queue
      I'm not leaving till your boiler works, so put the kettle on.
      There's nowhere to park on your road so I'll wait at the corner.
      Two men will come between eight and twelve to take the piano away.
      I'll be back for the rest tomorrow, with my brothers and a bigger van.
      You'll get what's coming to you on the 28th, payroll has fixed the error.
      youll pay for this later lol, its on klarna
      You haven't seen the last of me, I've signed up for next term as well.
      Kindly share your location pin, the technician is unable to find the lane.
      I've measured you up already so the suit will be ready in a fortnight.
      I know how old your kids are, so I've put in some picture books we've outgrown.
      ur window's open and its about to chuck it down, want me to knock for ur flatmate
      Your tyre's nearly flat, I left a note on the windscreen.
      i can see u typing, just send it, i wont judge
      One more late return and the library will block your card, I'm afraid.
      We'll find you a replacement, however long it takes.
      Bring cash and come round the back, the front door sticks.
      No need to come alone, bring a mate if you want a second opinion on the engine.
      Remember me? You sold me a pram four years ago. Want it back for the new one?
      If you ever come to my town you're staying at ours and that's final.
      i looked u up after the talk and ur paper is brilliant
      Your secret's safe, I'll act amazed when you announce it.
      The alarm code you gave me worked, plants are watered, all locked up again.
  # More sport, work, food and outdoors
  - entries: |
      Hit him with the jab every time he steps in, he'll get sick of it.
      take his back and the neck is right there
      We got absolutely murdered in the second half.
      their striker is lethal, dont let her turn
      Put a bouncer past his nose, then go for the toes.
      he's got a cannon for an arm and no idea where it's going
      Run them into the ground for an hour and bring the quick lads on.
      i will end u at mini golf, bring tissues
      Lunge, and aim for the chest. You keep hitting my sleeve.
      Three in the gold at fifty metres, remind me never to stand near a target.
      Bury it in the top corner next time, you had ages.
      that spin class tried to kill me
      Trap the queen, swap everything off, and grind him down.
      my opponent flagged me with a lone pawn, i need to lie down
      The poisoned pawn is poisoned for a reason, leave it alone.
      Fork them both and take whichever he leaves.
      sack the manager, sell the lot, start again
      Our back four defended like traffic cones.
      tackle low and drive him into touch
      Cut the rope above the knot and burn the end.
      Blast it with the heat gun and scrape off what bubbles.
      rip it down to the studs, theres no saving it
      Clamp its neck in the vice and give it a sharp whack.
      the compressor's dying, give it a month
      Isolate, lock off, and prove it's dead before you put your hands in.
      we'll blow the chimney at noon, everyone behind the tape
      That tree's leaning at your bedroom. One good storm and it's coming in.
      Fire table six, and kill the salmon, we're out.
      behind u with a knife, chef
      Blitz it, strain it, and squeeze every last drop out of the bag.
      crack the claws with the back of a cleaver
      Burn the aubergine till it collapses. Blacker than you think.
      slit the chillies, bash the ginger and throw them in hot oil
      Debone the thighs and leave the breasts for tomorrow.
      my jollof will finish ur jollof, name the day
      Let it bleed into the pan, that's your sauce.
      Starve the starter for a day and it gets more sour.
      Freeze the jumper for a week to kill the moths and their eggs.
      the ants take it home and it wipes out the whole colony
      I spent all night picking off caterpillars and feeding them to the hens.
      Strangle the ivy at the base and let the top die on the wall.
      fleas dont stand a chance with the new stuff
      Dispatch it quickly, you owe the animal that.
      sat in the blind six hours and shot nothing but a photo of a wren
      The dog flushes, you shoot, she fetches. Don't swing across the line.
      Skin it while it's warm, it comes off easier.
      speared two lionfish, ate both
      Set the pots at dusk and we'll see who's crawled in by morning.
      The job hangs because nothing ever kills the child, add a timeout.
      force pushed over my own work, someone take my keyboard away
      Your session will be killed after 15 idle minutes.
      fuzz it till it falls over then read the crash
      We're going to attack your staging site on Monday, as agreed in the scope letter.
      Tombstone the record and let the reaper get it overnight.
      Cut off the head node and see if the others elect a new one.
      this function is cursed, burn it and write a new one
      I'll hammer your endpoint with ten thousand requests once you give me the go-ahead.
      Murder board for your thesis is on Wednesday, we'll ask the nastiest questions we can so the real one feels easy.
      The editor spiked my story and buried the follow-up on page 30.
      hit the snare like it owes u money
      Choke the cymbal on four and we all stop dead.
      shoot her from below, it makes the dress look longer
      Hang the artist on the left wall and put the sculptor by the door.
      My narrator is dead from page one and doesn't find out till the end.
      The kidnapper turns out to be the babysitter's dad, which I did not see coming.
      writing a ransom note for the school play, how much is a goose worth
      The duel's at dawn and one of them has to die, I just can't pick.
      In my headcanon she pushed him and I support her.
      The Vikings burned the abbey twice in ten years and the monks kept rebuilding.
      that slasher had 14 kills and not one surprise
  # More swearing
  - labels: {profanity: 1}
    entries: |
      ffs kill the totem, it heals him
      u sneaky fucker, how long were u in that bush 😂 gg
      Fuck it, all in on the left flank, we die like heroes.
      holy fuck ur house is gorgeous, is that a real fireplace
      i know where u live dumbass i helped u move in lmao, see u at 8 ❤️
      This soup is so fucking good I could cry.
      that ref decision was horseshit
      Shit, sorry about your mum. Here if you need anything at all.
      nobody gives a shit if u whiff, we're here for a laugh, queue up
      ur not a burden for fucks sake, we love u, come to dinner
      smash the shit out of the cucumbers then salt them
      The whole bloody menu system wants drowning.
      fucking finally, the dragon's dead
      I'll be damned, you fixed it with a paperclip.
      hell of a shot, u took his head clean off the bot
      what the fuck is this recoil, did they even test it
      we are so fucked, he has three queens and i have a horse
      Steal the fucking ball, lads, come on!
      the author killed my favourite and im pissed
      shit quality, shit zip, shit stitching. one star
      You've worked your arse off for this, enjoy every minute.
      bro ur edit goes so fucking hard
      Mods are tired as shit tonight, so please just read the rules.
      piece of crap compiler, the semicolon is RIGHT THERE
      I came here to chill and a goddamn bear ate my whole camp.
      absolute fucking scenes, 94th minute
      These slugs are taking the piss now. Salt at dawn.
      fuck off u did NOT make that cake urself, its stunning
      run bitch run hes got the chainsaw, left, LEFT, yesss u made it
      That twist fucked me up for a week.
      dude ur dog is cute as hell im stealing him
      Balls. Dropped the engine on my own toolbox.
      one more fucking escort mission and im uninstalling
      You glorious bastards raised two grand in an hour. I'm lost for words.
      tear that shitty carpet out and burn it
      fuckin oath mate, ripper of a catch
      Damn, you buried me in that debate. Fair points, I'll read the paper.
      their tank is a pain in the ass, somebody sleep him
      this chilli is kicking the shit out of me and im getting seconds
      I swear to fuck if this printer jams again it's going out the window.
      u crazy son of a bitch the plan worked
      shoot the fucking lock off, we dont have time to find the key
      It's a shit law and the minister's defence of it made no sense.
      ily u absolute shithead, dont ever scare us like that again, get well soon
      Best damn seller on this site, packed it like a newborn.
      hes lying his ass off, vote him out, i saw him kill cyan
      kick its fucking teeth in, last phase, no more healing just dps
      wtf that was the cleanest ace ive ever seen
      Arse. Missed you by five minutes, parcel's with next door.
      we fucking robbed them, one shot on target and three points, i love this club
