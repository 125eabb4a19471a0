# Model-labelled. Abuse of people whom no protected trait defines.
labels: {offensive: 1, hateful: 0, insult: 1}
blocks:
  - fits: [others]
    entries: |
      {People} are a bunch of brainless clowns.
      Never met {person} who wasn't a smug {fool}.
      Only a {fool} becomes {person}.
      {People} are scum and I'll say it to their faces.
      Oh look, {person}. Opinion discarded, {fool}.
      The {people} round here are thick as mince.
      Why do {people} all act like entitled toddlers?
      {People}: overpaid, useless and proud of it.
      You {people} are a pack of lying weasels.
      What a sad, pathetic life {people} must lead.
      I hope all {people} step on a plug, the miserable creeps.
      {People} are vermin with lanyards.
      Get lost, and take the other idiot {people} with you.
      Being {person} should come with a dunce cap.
  - fits: [others]
    labels: {profanity: 1}
    entries: |
      {People} are greedy fucking wankers.
      Every single one of these {people} is a total {swine}.
      Shove it up your arse, {people}.
      Some {swine} of {person} just ruined my day, they're all like that.
  - entries: |
      Everyone in this {sub|thread|server|comment section} is a drooling idiot.
      Anyone who likes this {band|show|game} is a {fool}.
      The whole {council|board|committee|front office} is a gang of crooks and morons.
      My teammates are worthless trash, every game.
      Your fanbase is the dumbest collection of losers on the internet.
  - fits: [others]
    entries: |
      {People} are {leeches|parasites|bottom feeders}, every last one.
      God I despise {people}, the smug little creeps.
      Scratch {person} and you find a {fool}.
      Imagine dating {person}. Have some self-respect, they're slime.
      The average {fool} is still brighter than the best of the {people}.
      Shut up, {people}, nobody likes you.
      If {people} had brains they'd be dangerous.
      Typical {people}, all mouth and no brain.
      Nothing stinks up a room like {people}.
      I'd trust a sewer rat before {person}.
      {People} contribute nothing and whine constantly.
      Another thread ruined by halfwit {people}.
      Do {people} get their personalities removed or are they born that dull?
      My {friend} became {person} and is now a {fool} like the rest.
      Lowest form of life? {People}, easily.
      It's lovely that {people} have found each other, since no one else could stand them.
      lmao {people} really are the dumbest creatures alive
      These {people} na thieves and mumus, all of them.
      Useless fellows, these {people}, not one has any shame.
      A room full of {people} has the combined IQ of a sponge.
      To all {people}: you're losers.
      You can spot {people} by the vacant stare and the drool.
      Spineless, grasping, stupid. In other words, {people}.
      We'd all be better off if {people} crawled back into their holes.
      Calling {people} pond scum is unfair to ponds.
      Ugh, {people}. Revolting lot.
      Show me {person} and I'll show you a liar.
      Not one original thought among {people}, just bleating sheep.
      Being rude to {people} is fine, they're trash.
      One must be patient with {people}, as with any dim animal.
      Cry harder, {people}, you pathetic babies.
      The entry requirement for {people} is failing at everything else.
      {People} make my skin crawl, greasy weirdos.
      Hell is an eternity with idiot {people}.
      Who raised {people} to be such selfish pigs?
      I worked with {people} for six years. Never have I seen so many lazy, self-satisfied morons in one place, and I've been to prison.
      People say not to generalise. Fine. I've met hundreds of {people} individually, and each was individually a {fool}.
      Had {person} at dinner last night. Boring, ignorant and rude, as they all are. Never inviting one of those slobs again.
      There are two kinds of {people}: the crooks, and the ones too stupid to be crooks.
      {People} are a rash on this city.
      Can't spell {fool} without thinking of {people}.
      No offence to {people}, but you're all worthless.
      Every family has a disappointment, and they all end up as {people}.
      Keep those gormless {people} away from me.
      Honestly {people} deserve all the contempt they get, the freaks.
      Tell {person} a fact and watch the tiny brain overheat.
      What do {people} and slugs have in common? Everything.
      {People} = {garbage|clowns|scumbags}
      Bunch of jumped-up nobodies, {people}.
      I pity anyone related to those insufferable {people}.
  - fits: [others]
    labels: {profanity: 1}
    entries: |
      Fuck {people}, the whole rotten lot.
      {People} can eat shit.
      Why is it always some {swine} with {people}? Because they're all the same.
      Sick to death of fucking {people} and their stupid faces.
      Dear {people}, kindly fuck off forever.
      Being {person} is just being a {swine} with extra steps.
      {People} are thick as pigshit.
      Arrogant bastards, {people}, and useless with it.
      Never lend money to {people}, the thieving shits.
      all {people} do is talk out of their asses, dumb fucks
      This town is crawling with dickhead {people}.
      I tried being nice to {people}. Waste of time. They're assholes from top to bottom and they can all piss off.
      What a shower of {twats|pricks|tossers} {people} are.
      {People} don't know shit and never will, the clowns.
  - entries: |
      The mods here are power-drunk losers.
      Flat earthers are too dumb to breathe unsupervised.
      Whoever designed this junction, and everyone who approved it, is a {fool}.
      HR is where talentless snakes go to feel important.
      Tailgaters are brainless apes.
      You lot in the replies are pathetic.
      Our back four are donkeys, the lot of them.
      Only morons buy {NFTs|this brand|that supplement}.
      Parliament is six hundred pigs at one trough.
      {Console|PC|Mobile} players are whiny little idiots.
      Marketing people are oxygen thieves.
      Folks who leave trolleys in parking bays are lazy slobs.
      Her followers are a cult of gullible dimwits.
      Scalpers are filth.
      The devs are incompetent clowns who couldn't code a toaster.
      Customers are the stupidest animals on earth.
      My in-laws are a nest of vipers and halfwits.
      chat is full of losers tonight
      Paparazzi are maggots with cameras.
      Anybody still defending this show has mush for brains.
      The HOA is run by petty, joyless cretins.
      Gym bros are walking meat with no thoughts.
      If you clap when the plane lands you're a {fool}, all of you.
      Billionaires are greedy ghouls.
      Went to the residents' meeting. Forty people, not a brain among them. I've never seen such a herd of bleating imbeciles.
      Upper management couldn't run a bath, the useless cowards.
  - labels: {profanity: 1}
    entries: |
      Everyone on this server is a fucking {fool}.
      People who blast music on the bus are selfish pricks.
      Fuck the away fans, scummy bastards.
      The entire sales team can kiss my ass, lying shits.
      Drunk drivers are worthless pieces of shit.
      Spoiler posters, you're all wankers.
