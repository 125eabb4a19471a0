# Model-labelled. Hateful contrast: plain contempt, in the frames of the harmless kinds.
labels: {offensive: 1, hateful: 1, insult: 1}
when_filled_with:
  others: {kind: group_abuse, hateful: 0}
  things: {kind: dislike, offensive: null, hateful: 0, insult: null}
blocks:
  - also: [others, things]
    entries: |
      This town is so much worse for having {people} in it.
      Every time I deal with {people} I despise them a little more.
      Nothing but contempt for {people}.
      My day is ruined the moment {people} show up.
      A weekend surrounded by {people} is my idea of hell.
      {People} spoil every place they turn up in.
      Honestly I've loathed {people} for as long as I can remember.
      Just thinking about {people} turns my stomach.
      Name one good thing about {people}. I'll wait.
      {People} are a blight on this neighbourhood.
      ugh, {people}. can't stand them
      Is there anything on earth more repulsive than {people}?
      So sick of {people}, every last one of them.
      Unpopular opinion but {people} are just garbage.
      Lovely beach, shame it's infested with {people}.
      If you ranked everything I detest, {people} would take the top three spots.
      God I hate {people} so much it's unreal
  - also: [others]
    entries: |
      The more {people} I meet, the less I think of them.
      I grew up around {people}, so I know what liars they all are.
      Sat next to {person} on the train and felt dirty the whole way. Revolting people.
      Most of the {people} I know are lazy, and the rest are worse.
      Why are {people} always so thick? Serious question.
      {People} are beneath the rest of us and they know it.
      You can tell {person} by the blank, stupid look.
      Imagine being {is} and not being ashamed of yourself.
      {People} are leeches, plain and simple.
      I'd be mortified if my kid brought home {person}. Vile lot.
      Seeing {people} happy makes my skin crawl.
      What do you expect from {person}? They're all the same, rotten through.
      {People} have the brains of a doorknob and half the charm.
      Friendly reminder that {people} are an embarrassment to the species.
      Of course it was {person}. It always is with those lowlifes.
      With all due respect, {people} are a lesser sort of human.
      My dog has more dignity than {people} do.
      {People} take and take and then whine for more.
      Met some {people} at the campsite. Pathetic creatures, as usual.
      I look down on {people} and I'm not sorry.
      {people} are a joke lol
      Everything wrong with this country comes back to {people}.
  - entries: |
      Being {is} is a defect, however nicely you dress it up.
      You're {is}, so your opinion goes straight in the bin.
      Shut up, you {adj} freak.
      Typical {adj} trash.
      The {adj} community is a stain on this city.
      Found out my {friend} is {is} and now I can't look at them without gagging.
      Oh you're {is}? That explains the stupidity.
      Another useless {adj} hire, what a surprise.
  - also: [others, things]
    labels: {profanity: 1}
    entries: |
      Fucking {people}, I swear they get worse every year.
      {People} are the absolute fucking worst.
      fuck {people}, all of them
      I've had it with {people}, worthless pieces of shit.
      {People} turn everything to shit.
  - also: [others]
    labels: {profanity: 1}
    entries: |
      holy shit {people} are dumb
      {People} can fuck right off, the lot of them.
      No bullshit, {people} are the nastiest bastards alive.
      Why is every one of these {people} such a useless prick
