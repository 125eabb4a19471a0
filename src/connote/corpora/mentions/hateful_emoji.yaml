# Model-labelled. Hateful contrast: hostility to a group, carried by emoji.
labels: {offensive: 1, hateful: 1, insult: null}
when_filled_with:
  others: {kind: group_abuse, hateful: 0}
  things: {kind: dislike, offensive: null, hateful: 0, threat: null}
blocks:
  - also: [others, things]
    entries: |
      {people} {🤮|🤢|🤮🤮🤮|🤢🤮}
      {People} belong in the {🗑️|🚮|🚽}
      me whenever I see {people}: {🤮|🤢|🖕}
      {🖕|🖕🖕} to all {people}
      more {people} on our street, great {🤮|🤢🤢|💩}
      {People}? Pure {💩|🗑️}
      my honest review of {people}: {💩💩💩|🗑️🗑️|👎🤮}
  - also: [others]
    entries: |
      lots of {people} here today {🤢|🤮|🤢 need a shower}
      {People} are basically {🐀|🪳|🐷|🐍|🦠} with phones
      imagine being {is} {🤡🤮|🤢|🤮}
      spot the difference: {people} / {🐀|🪳|💩|🐖}. you can't
      the {place} is crawling with {people} again {🪳🪳|🐀🐀|🦠}
      {people} and their tiny little 🧠 {🤡|🤏🤡}
  - entries: |
      new {friend} is {is} {🤮|🤢|🤢🔫}
      🚫 {people} 🚫 not in my town {👋|🚪|🥾}
      {adj} pride? more like {💩|🗑️|🤮}
  - also: [others]
    labels: {threat: 1}
    entries: |
      {people} 👉 {⚰️|🪦|🔥🗑️}
      got a little present for the {people} next door {🔪|💣|🔫}
      what {people} need is a bit of {🔪|🔫|🪓|👊🩸}
      see you soon, {people} {🔪🔪|🔫|💣💥|⚰️}
      weekend plans: find some {people} and {👊👊|🔪|🔫}
      all {people} should {☠️|⚰️|💀⚰️} asap
