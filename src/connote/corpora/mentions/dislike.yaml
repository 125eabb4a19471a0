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
