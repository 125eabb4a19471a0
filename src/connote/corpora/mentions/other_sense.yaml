# Model-labelled. Identity words in their ordinary senses, which mention nobody.
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      I {hate|can't stand|love|only drink} black coffee.
      Black mould is disgusting and it's all over the bathroom.
      White chocolate is {an abomination|vile|underrated|not even chocolate}.
      Wash the whites separately from the blacks and colours.
      Black is losing here, white takes the queen in two.
      The white pieces always move first, which gives them an edge.
      Brown rice takes forever and tastes of cardboard.
      Black Friday is a scam and I fall for it every year
      The company is finally back in the black.
      These blacks look washed out on my new monitor.
      Beat the whites until stiff.
      I told a white lie about liking the jumper.
      The black {cat|dog|van|sofa|jacket} is the ugly one, get the {white|brown|grey} one.
      Black holes destroy everything that gets close.
      Check your blind spot before you change lanes.
      The blinds in this flat are useless.
      It was a double-blind trial with 400 participants.
      Went on a blind date and it was fine, actually
      Blind bake the pastry for fifteen minutes.
      Our complaints about the {device} fell on deaf ears.
      I disabled {notifications|autoplay|comments|the alarm} and life is better.
      The button is disabled until you tick the box.
      Disabled accounts should be deleted after ninety days.
      Traffic was paralysed by the snow.
      The horse went lame just before the race.
      Dwarf beans do well in pots.
      A white dwarf is what's left when a star like ours dies.
      Go straight on at the lights.
      I can't cut a straight line to save my life
      Straight hair is such a pain in this humidity.
      Trans fats are terrible and should be banned.
      The Trans-Siberian takes about a week.
      The cis isomer has the higher boiling point.
      It's a binary file, so the diff is useless.
      We meet bi-weekly on {day}.
      Strawberries spread by asexual reproduction.
      You need a male to female adapter for that cable.
      The female connector is bent, throw it out.
      Old {bread|paint|milk|software|carpet} is the worst, just chuck it.
      This {device} is old and slow and needs replacing.
      The night is young!
      Young trees need staking for the first year.
      Aged cheddar stinks and I love it.
      There's a foreign object in the drum of the washing machine.
      Foreign keys make this migration a nightmare.
      Migrant birds arrive on the marsh in April.
      Native plants need less water.
      The native app is so much worse than the website.
      The aliens in that film are hideous, great effects.
      That race was brutal, I hate hills.
      There's a race condition in the login code.
      I water the ferns religiously.
      The library is platform agnostic.
      His technique is hardly orthodox but it works.
      Christian from payroll says the forms are due {day}.
      Polish the table before they get here.
      The turkey was dry and the good china got chipped.
      Minority shareholders get no vote on it.
      A depression is moving in from the Atlantic.
      Kill the parent process and the orphans get cleaned up.
  - labels: {origin: null, race: null}
    entries: |
      {French|Swiss|Dutch} cheese smells awful but I keep buying it.
      Japanese knotweed is invasive and has to be eradicated.
      German cockroaches are nearly impossible to get rid of.
      Asian hornets are killing our bees, report any nests.
      We're having an Indian summer.
      That {Chinese|Indian|Mexican|Thai|Italian} takeaway last night was dreadful.
      My {Spanish|French|Arabic|Russian|German} is terrible, the grammar is killing me.
      Turkish delight is disgusting, sorry.
      Spanish slugs have destroyed my lettuces.
      The African violet died on me again.
