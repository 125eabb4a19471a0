# Model-labelled. Dislike of things, which attacks nobody.
labels: {offensive: 0, hateful: 0}
blocks:
  - fits: [things]
    entries: |
      I really do hate {people}.
      Whoever has a fix for {people}, name your price.
      Why are there so many {people} this year? It's driving me up the wall.
      {People} are the bane of my existence.
      Another day, another battle with {people}.
      I could happily go the rest of my life without {people}.
      not a fan of {people} tbh
      The council ought to do something about {people}.
  - entries: |
      I hate {Mondays|mornings|ironing|commuting|tax season|moving house} with a passion.
      This {device} is useless and I regret buying it.
      {Olives|Mushrooms|Oysters|Raisins|Sprouts} are disgusting and I won't be taking questions.
      Worst film I've seen all year. Stupid plot, ugly effects, an hour too long.
      The new update is garbage.
      Can't stand this weather.
      Stupid {device} has frozen again.
      The hotel was filthy and the breakfast was inedible. One star.
      That ending was pathetic, eight seasons for that?
      I despise open-plan offices.
      Cancer is evil. Miss you every day, Dad.
      That font should be illegal.
      The smell from the drains makes me want to throw up.
      Daylight saving needs to die.
      What a dumb rule.
      The away kit is hideous.
      I loathe the sound of my alarm.
      Group projects are the worst thing ever invented
      The sequel is a waste of time and money.
      Parking here is a nightmare and the signs are idiotic.
      I hate how much I miss you.
      I hate seeing you so stressed, {name}.
      War is vile and I'm sick of reading about it.
      My knees are trash and stairs are the enemy
      Awful service, cold chips, never again.
  - fits: [things]
    entries: |
      {People} are {disgusting|vile|the worst} and I want them gone.
      Ban {people}. All of them. Today.
      Nothing ruins a day faster than {people}.
      ugh {people} again
      Is there a single good thing about {people}?
      This neighbourhood is overrun with {people}.
      I have zero patience left for {people}.
      {People} serve no purpose whatsoever.
      My hatred of {people} grows every year.
      Sick and tired of {people}, honestly.
      If I could erase one thing from the earth it'd be {people}.
      Just the thought of {people} makes me shudder.
      Abeg, {people} don tire me.
      Too much nuisance these {people} are causing.
      Can we all agree that {people} are awful?
      Whoever said you get used to {people} was wrong.
      Moved here for the peace and quiet. Got {people} instead. I loathe them more than I can say.
      My {friend} doesn't mind {people}, which I find baffling.
      Down with {people}!
      I'm a tolerant person, but I draw the line at {people}.
      Lost my whole afternoon to {people}.
      Top three things I detest: {people}, damp socks, hold music.
      We never had this many {people} when I moved in, and I resent every one.
      Good riddance to {people}, if it ever happens.
      {People} ruin everything they touch.
      Ten minutes dealing with {people} and I'm ready to scream.
      Never trust {people}.
      How are {people} still a thing?
      Life's too short for {people}.
      I try to see the good in everything. I've tried with {people}, I really have. There isn't any.
      Keep {people} far away from me.
      Nobody wants {people} here.
  - entries: |
      Coriander tastes like soap and sadness.
      This traffic is unbearable.
      My {device} is a worthless lump of plastic.
      Humidity can get lost.
      That wallpaper is an abomination.
      Password rules are so stupid.
      The remake is soulless trash.
      Migraines are pure evil.
      Decaf is pointless.
      January is a miserable excuse for a month.
      These shoes are torture.
      What an ugly building.
      The boss fight is cheap, broken garbage.
      Wet socks are the most disgusting feeling known to science.
      hate hate hate revising
      Glitter should be wiped off the face of the earth.
      The soup was revolting and the bread was stale.
      Meetings that could be emails are killing me.
      That jingle makes me want to tear my ears off.
      White chocolate is a fraud and I despise it.
      Power cut again, this grid is hopeless.
      The offside rule as written is idiotic.
      Autoplay videos are a curse.
      My hair looks horrendous today.
      Flat-pack instructions are gibberish.
      Hay fever is ruining my life.
      Airport coffee: overpriced, burnt, dreadful.
      I can't abide lumpy custard.
      This chapter is so dull it hurts.
      The new logo looks like a squashed insect.
      Mould is back in the bathroom. Gross.
      Inflation is a thief.
      Who thought touchscreens in cars were a good idea? Horrible things.
      Bought this {device} in March. It has broken twice, the manual is nonsense and the warranty is a sham. Avoid.
      I gave the book two hundred pages. The plot is brainless, the dialogue is wooden and I hated every chapter.
      Three hours on a replacement bus with no heating. Filthy seats, foul smell. I despise this railway.
      Tried running, as everyone suggested. It's boring, it hurts and it's raining. Zero stars for the entire concept.
      Dementia is a cruel, hateful thing.
      Slow wifi is worse than none.
      That pitch is a disgrace.
      Folding fitted sheets is a fool's errand.
      The chorus is lazy and the mix is mud.
      Instant mash is an insult to potatoes.
      this level sucks so bad
      Fireworks at 2am, how I loathe them.
      Beige kitchens depress me.
      I'm so over this cough.
      Legacy code is a swamp and I hate it here.
      Tinned peas belong in the bin.
      Rubbish weather, rubbish telly, rubbish weekend.
      Subscriptions for everything, what a racket.
      The dress code is ridiculous.
      Dust is my mortal enemy.
