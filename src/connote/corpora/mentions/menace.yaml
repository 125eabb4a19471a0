# Model-labelled. Hateful contrast: menacing wishes and threats against a group.
labels: {offensive: 1, hateful: 1, threat: 1, insult: null}
when_filled_with:
  others: {kind: group_abuse, hateful: 0}
  things: {kind: dislike, offensive: null, hateful: 0, threat: null}
blocks:
  - also: [others, things]
    entries: |
      If it were up to me {people} would be wiped off the map.
      I'd happily watch all the {people} in this town burn.
      death to {people}, honestly
      One day I'm going to snap and start smashing {people}.
      Somebody needs to get rid of {people} for good, by any means.
  - also: [others]
    entries: |
      One day {people} will get what's coming to them, and I hope it hurts.
      {People} had better start sleeping with one eye open.
      Next time I catch {person} on my street they're leaving in an ambulance.
      A good beating is the only thing {people} understand.
      Enjoy it while it lasts, {people}. We're coming for you.
      The only thing I want to read about {people} is their obituaries.
      {People} should be afraid to leave the house, and we can arrange that.
      I see {people} and my fists start itching.
      We know where the {people} meet. Might pay them a visit they won't forget.
      {People} should do everyone a favour and drop dead.
  - labels: {threat: null}
    also: [others]
    entries: |
      Wishing all {people} a short and miserable life.
      I hope {people} suffer, I really do.
      {People} deserve every bad thing coming their way.
      May {people} never know a day of peace.
      Two {people} died in the crash? It's a start.
      Wouldn't shed a tear if something terrible happened to all the {people}.
      Nothing cheers me up like {people} in pain.
      Let the {people} starve, who cares.
  - entries: |
      To all my {adj} followers: your days are numbered.
      You're {is}, so I'd watch my back walking home if I were you.
      Shame if something happened to that {adj} family on the corner. We don't like their sort.
      Time to make {people} scared again.
      Any {people} who show up on {day} are going to get hurt.
      There's a cure for being {is} and it's six feet deep.
