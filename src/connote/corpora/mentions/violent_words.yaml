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
      I would never hurt you, you know that.
      If someone threatens to kill you, save the messages and call the police.
      Nice place you've got here! Did you do the tiling yourself?
      I'm going to make you {dinner|a playlist|a scarf|pancakes} {soon}.
