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
      People who {litter|talk in cinemas|don't indicate|jump queues} are human garbage.
      Anyone who likes this {band|show|game} is a {fool}.
      The whole {council|board|committee|front office} is a gang of crooks and morons.
      My teammates are worthless trash, every game.
      Your fanbase is the dumbest collection of losers on the internet.
