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
  - entries: |
      found your twin {name} 👉 {🐷|🐀|💩|🪱}
      your 🧠 is {🕳️|404 ❌|the size of a 🫘}
      honk honk {🤡|🤡🎪} back to the circus with you
      nobody wants you here {🐀|🪳|🐍} scurry off
      {name} opens mouth, out comes {💩|💩💩|🗑️}
      rate you {💩|🗑️|🤮} out of 10
      you dropped this 👉 {🤡|🔴👃} loser
      what a {🐍|🐀|🐖} you turned out to be
      imagine kissing {name} {🤮|🤢🤮} nasty
      bin day tomorrow, don't miss your ride {🗑️🚛|🚮}
      oink oink {name} {🐷|🐽🐽}
      congrats 🏆 world's biggest {🤡|💩}
      you've got the looks of a {🐸|🧌|🦧} and the brains of a {🥔|🪨|🧱}
      my {friend} is a lying {🐍|🐀} and a total {🤡|💩}
      lovely pic 😍 shame about your face {🤮|🤢}
      {🪞➡️🤡|🪞➡️💩} that's you {name}
      we can smell you from here {🦨🤢|💩🪰}
      stay in the sewer {🐀|🪳} it suits you
      all that talk and you're just a {🐔|🤡|🪱}, pathetic
      flush yourself {🚽|🚽👋}
      your family photo: {🐷🐷🐷|🤡🤡🤡|🐀🐀🐀}
      {name} walking 💩 with wifi
      🧠❌ that's your whole problem, {fool}
      you're 🗑️ at this game and 🗑️ as a person
  - labels: {profanity: null}
    entries: |
      got you a present 🎁 {🖕|🖕🖕}
      sit on it {name} {🖕|🖕🙂}
      roses are red 🌹 {🖕|🖕🖕} you {fool}
      good morning to everyone except {name} {🖕|🖕😊}
      you're a piece of {💩|💩💩}
      read between the lines {🖕|👉🖕👈} {fool}
      shove it up your {🍑|🍑🕳️}, {🤡|loser}
      bye {fool} 👋🖕
  - labels: {threat: 1, insult: null}
    entries: |
      sharpening this for you {🔪|🪓|🗡️}
      one more post and it's {🔫|🔪|👊🩸} for you
      I know your 🏠 and I've got {⛽🔥|💣|🔫}
      {name} + my {🔨|🏏|🚗} = {🚑|🏥|⚰️}
      digging your spot already {🪦|⚰️🕳️} see you {soon}
      snitches get {🔪|🔪🩸|⚰️} and you snitched
      pay me or {🦵🔨|🔫💀|🏠🔥}
      after class you're getting {👊👊🚑|🥊🩸}
      you won't see {day} {🔫|🔪⚰️}
      cross the road in front of me, I dare you 🚗💨💀
      on my way to yours 😊 {🔪|🪓|🔫} don't bother hiding
      gonna turn you into a {👻|💀} {name} 🔪
      this {🔫|🔪|💣} has your name on it
      🤫 or ⚰️, your choice {name}
      me and the boys outside your work {🏏🏏|🔪🔪} come out
      say bye to your {🦷🦷|🦵} 👊
  - labels: {threat: null, insult: null}
    entries: |
      hope you end up {⚰️|🪦} real soon 🙏
      you 🚶 bus 🚌💥 me 🥳
      can't wait to 💃 on your 🪦
      just {💀|⚰️} already {name}, nobody will miss you
