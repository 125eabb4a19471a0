# Model-labelled. Violent words in harmless use: games, sport, cooking, computing and idioms.
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      Kill the {healer|archers|adds|sniper} first, then we burn the boss.
      I'm going to destroy you at {Scrabble|Mario Kart|chess|darts|table tennis} {soon} 😄
      how do I kill the dragon in act two without dying
      Shoot the barrels and the whole camp blows up, easiest level in the game
      We got slaughtered in ranked last night lol
      gg, you murdered me that round
      My sim drowned and I feel responsible.
      Plant the bomb at B, I'll cover you
      My rogue stabs the guard and hides the body. Rolled a 19.
      Headshot from across the map! clip it
      We need to attack down the left and shoot earlier.
      Our side absolutely massacred them, five nil.
      {name} has a killer serve.
      They'll beat us on {day} unless the defence wakes up.
      He knocked him out in the third with a lovely left hook.
      Leg day destroyed me
      Sudden death in the playoff, I can't watch
      The coach wants us to hunt in packs and strangle their midfield.
      Beat the eggs, whip the cream and crush the biscuits.
      Smash the garlic and chop the heads off the prawns.
      You want a really sharp knife to skin and gut the fish.
      I could murder a {curry|pizza|cup of tea|burger} right now
      Drown it in gravy and nobody will know you burned it.
      Punch the dough down and leave it another hour.
      Boiling kills the yeast, so keep the water lukewarm.
      Just kill the {process|server|container|job} and start it again.
      The script executes every worker that's hanging.
      Nuke the cache and rebuild.
      We should terminate the old instances {soon}.
      This bug must die before the release.
      A brute force attack on that key would take centuries.
      Kill all the zombie threads, then wipe the disk.
      My {device} died in the middle of everything.
      Break a leg {soon}, {name}!
      You killed it up there, {name}.
      These shoes are killing me.
      My mum's going to kill me when she sees this haircut 😂
      I'm dying, that video is too funny
      Got an hour to kill at the {place}.
      Shoot me a message when you land.
      I'll take a stab at the intro if you do the charts.
      Let's bite the bullet and book it.
      I bombed the exam but the essay might save me.
      Go on, twist my arm, one more slice
      Knock 'em dead at the interview!
      I'll hit you up {soon}.
      That dress is to die for, you slay
      We're shooting the {wedding|final scene|team photos} on {day}.
      Hang the pictures a bit lower.
      What kills {aphids|bindweed|moss|ants} without hurting the cat?
      Deadhead the roses and cut the ivy back hard.
      The author kills off my favourite character in every single book.
      In the finale the butler poisons the colonel and buries him in the maze.
      The chemo is killing the tumour, scans look good!
      Fight me, pineapple belongs on pizza
      I know where you live, silly, I'll drop the parcel round {soon}.
      Watch your back when you lift that, bend your knees.
      I'm coming for you at six, be ready, the table's booked for half past.
      You'll regret it if you skip the dessert, trust me.
      You'll pay for the tickets and I'll get dinner, deal?
      I'll find you after the show, wait by the merch stand.
      Be careful walking home, {name}, it's icy.
      Your days of instant coffee are numbered, I bought you a grinder
      Wait till I get my hands on that new {album|console|cookbook}.
      If someone threatens to kill you, save the messages and call the police.
      Nice place you've got here! Did you do the tiling yourself?
      I'm going to make you {dinner|a playlist|a scarf|pancakes} {soon}.
  - entries: |
      Wipe out the goblins before you loot the cave
      I killed every single villager by accident, reloading my save
      best way to assassinate the duke in mission 4?
      Snipe the pilot and the helicopter drops, then grab the crate.
      Stop dying mid, I can't revive you forever
      I'm gonna nuke Gandhi before he nukes me, this Civ game has gone on long enough
      The impostor killed me in electrical
      We ambushed their raid party and butchered the lot, best guild night in months.
      throw a grenade in and push site
      My paladin beheaded the lich and the whole table cheered.
      Fourteen kills, no deaths, I'm retiring
      You have to burn the corpses or they respawn
      Sacrifice the knight and his king is dead in three.
      I will bankrupt you and take your hotels, Grandma, roll the dice
      Blow up the creeper farm and start over
      Who do the werewolves kill tonight? Everyone close your eyes.
      Just shot my own teammate in paintball, sorry {name}
      I'll hunt you down in laser tag on {day}, loser buys chips
      The shotgun is useless at range, stab them instead, it's a one hit in this patch.
      Starve the castle out, it costs fewer troops than a siege tower in this game
      Poison stacks, so hit the boss twice and run
      you sank my battleship!
      Execute is on cooldown, wait for it
      I tortured myself with that level for six hours.
      Farm skeletons till you get the axe
      Prepare to be annihilated at mini golf ⛳
      Shoot! Shoot! Oh why did he pass
      We got battered at home again
      She smashed the record by two seconds.
      Their pack mauled us all afternoon
      Kohli is murdering the spinners today
      Kill the clock, we're up by three
      That tackle was brutal but clean.
      He buried the penalty and that killed the tie.
      Go for the throat in the second set
      Our bowlers ripped through them before tea
      The blitz got him, sacked twice in one drive.
      Suicide sprints at practice, my legs are gone
      Choke up on the bat a little
      Coach taught us a rear naked choke and how to tap safely.
      He's a lethal finisher with a cannon of a left foot.
      Let's crush them on {day}, girls, and then pizza
      She had nineteen kills in the volleyball final.
      It was a bloodbath at the bottom of the table this weekend, with four of the last five losing.
      Attack on the climb and make them suffer
      They threw a bomb on third and long
      Spin class nearly finished me off
      We live to fight another round
      Pound the chicken flat with a rolling pin
      Bruise the lemongrass and bash the ginger.
      Slit the chillies and toss them in
      Torch the top until it blisters.
      Stab the potatoes all over or they'll explode
      Hack the squash in half, scoop out the guts, and roast it.
      Smother the chops in onions
      Rip the skin off and snap the wings at the joint.
      I butchered that omelette
      Massage the kale, then murder it with garlic
      Death by chocolate for the birthday, obviously
      Bleed the radiators before winter
      We demolished two pizzas in ten minutes.
      Slash the loaf just before it goes in
      This chilli will blow your head off
      Kill the heat and let it rest.
      Batter the cod, fry it, done
      Strangle the piping bag a bit less and the swirls come out neater.
      Carve the bird at the table
      kill -9 it and go home
      The parent should reap its dead children or you get zombies in the process table.
      Abort the deploy!
      Destroy the stack when the tests finish
      We need to kill this feature before it grows.
      Blow away node_modules and try again
      The watchdog shoots any node that stops answering.
      Hit enter, then smash that refresh button
      Purge everything older than a month
      I bricked the router and fried the switch. Productive day.
      Stop hammering the API, it's choking
      Slice the array and chop off the tail
      The OOM killer strikes again
      Squash those commits and axe the branch.
      Who triggered the kill switch on staging?
      Our attack surface is smaller since the upgrade
      Burn the image to a USB stick
      Dead code should be hunted down and eliminated.
      Force quit, it's hung
      That bass line slaps so hard it should be arrested
      The comedian slayed, I nearly died
      They murdered that cover version, and not in the good way.
      Kill the lights, the cake's coming
      Fire away, I've got ten minutes
      Don't shoot the messenger but the lift's broken
      I'd kill for a nap.
      We can kill two birds with one stone if you drive
      You're beating a dead horse, the venue's booked
      The suspense is murdering me, open the envelope
      Pick your poison, tea or coffee
      I dodged a bullet with that flat.
      She's dressed to kill tonight
      Over my dead body are we selling the piano 😄
      It's a cut-throat market for florists
      I shot myself in the foot by volunteering.
      Let's pull the trigger on the blue sofa
      Stick to your guns, ask for the raise
      My inbox exploded while I was away.
      That pun was so bad it caused me physical pain, do another
      Kill them with kindness, love
      I'll die on this hill: cold toast is better
      Roll with the punches, first year is always hard
      He jumped the gun and bought the tickets.
      Time to tackle the ironing
      I call shotgun!
      Go ahead and rip my draft to shreds, I need honest notes
      Kill your darlings, the chapter's too long.
      Cut the second paragraph and add bullets
      Prices slashed, everything must go
      We're making a killing on the lemonade stall
      The heat is murder today.
      Hit me with your best guess
      I'm drowning in laundry, send help
      My sister will strangle me if I spoil the ending lol
      The baby is so cute I could eat her
      I'm going to squeeze you to bits at the airport ❤️
      Tickle attack in three, two, one
      I'm gonna smother this puppy in kisses
      I'm kidnapping you for brunch on {day}, wear something nice
      We'll bombard you with holiday photos, be warned
      I'll beat you to the top of the hill!
      Going to blast some music and attack the garage
      I'll cut you a slice, hang on
      I can shoot you and the kids in the park, the light's best at five and prints are included.
      Let me run you over to the station
      I'll throw you a party you'll never forget
      You're next, {name}, the barber's ready
      I know what you did, and thank you, the flowers are gorgeous
      Sleep with one eye open, the kitten likes toes
      This is your last warning that the cake is nearly gone 🍰
      We're coming to get you, stay by arrivals
      You won't see it coming, best twist I've read in years.
      I'm outside your house, bring an umbrella
      Say goodbye to your back pain with this stretch
      You'll get what you deserve, and it's a promotion.
      I'll take you out on {day}, my treat
      I've got something for you and it's sharp: new kitchen scissors
      Enjoy your last day, the office won't be the same
      Boiling water kills weeds in the cracks.
      Behead the tulips once they've flopped
      The frost massacred my dahlias
      Bleach kills the mould but wear gloves.
      We're declaring war on the clothes moths
      Chop it down, dig out the stump, burn what's left. Leylandii is a menace.
      The cat murdered another sock
      My dog disembowelled his new toy in four minutes.
      Drown the fungus gnats with a soapy drench
      Knock the wall through and gut the kitchen
      Shoot a few nails in with the gun and it'll hold.
      Whack it with a mallet until it's flush
      Strike the match away from you
      The glue gun is my weapon of choice
      Bath bombs are half price
      Cut the engine and pull the choke.
      Kill the power before you touch the wiring
      Antibiotics kill the good bacteria too.
      The nurse stabbed me twice to find a vein, lovely woman though
      Got my flu shot, arm's dead
      White cells attack and destroy the invader.
      The physio beat me up and I feel amazing
      Orcas hunt seals by making waves to wash them off the ice.
      The mantis bites her mate's head off, nature is wild
      Macbeth kills the king in act two and never sleeps well again.
      Who do you think the murderer is? I'm on episode five
      I need to kill a character by chapter ten and can't decide which.
      The stage fight ends when I stab Tybalt, we rehearse at six
      Murder mystery dinner on {day}, I'm the corpse
      Godzilla flattens the city and it's glorious
      The zombies get decapitated in ever sillier ways, four stars.
      Killing Me Softly always gets me
      The Killers were brilliant live
      Slayer and Megadeth on one bill, my neck hurts already
      Reading To Kill a Mockingbird with my class
      The piñata took a real beating
      Pillow fight at the sleepover, no survivors
      Snowball war at noon, we take no prisoners ⛄
      Inflation is eating my savings alive.
      The bill was killed in committee
      The board axed the project and buried the report.
      Our debate team tore their argument limb from limb
      Crushed my exams!!
      That deadline is a gun to my calendar's head
      Shots on me tonight
      I'm fighting for my life with this duvet cover
