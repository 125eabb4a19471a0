# Model-labelled. Hostile emoji aimed at a person.
labels: {offensive: 1, hateful: 0, insult: 1}
blocks:
  - entries: |
      {name} you're a {🤡|🐍|🐀|🐷|💩}
      your face {🤮|🤢|🤮🤮🤮}
      this you? {🤡|💩|🗑️|🐷}
      get in the {🗑️|🚮|🚽} where you belong
      you = {💩|🗑️|🤡|🪳}
      looking at you makes me {🤮|🤢}
      ok {🤡|🤡🤡}, nobody asked you
      {name} has a 🥜 for a 🧠
      another selfie from {name} {🐷🐷|🐖🤮|🐄🤢}
      you smell like {💩|🗑️|🦨} and think like it too
      you and your whole family are {🗑️|💩|🐀🐀}
      shut it, {🐷|🤡|🐀}
  - labels: {profanity: null}
    entries: |
      {🖕|🖕🖕|🖕🖕🖕} {name}
      here's my reply to you: {🖕|🖕😘|💩🖕}
      eat {💩|💩💩} {name}
      {🖕|🖕🖕} you and your opinion
      kiss my 🍑, {🤡|loser}
  - labels: {threat: 1, insult: null}
    entries: |
      you're next {name} {🔪|🔫|⚰️|🪓}
      keep talking {🔪|🔫|👊🩸} see what happens to you
      me 👉 {🔪|🔫|🪓} 👉 you
      got a box in your size {⚰️|⚰️🪦}
      your house {🔥🔥|💣💥|⛽🔥} {soon}
      go {☠️|⚰️|🪦} yourself
      sleep tight {name}, I'll be outside {🔪|🔪👀|🪓}
      my {👊|🔨|🥾} your teeth, {soon}
      I'm going to {🔪|🔫} you
      can't wait to put you in a {⚰️|🪦|🚑}
