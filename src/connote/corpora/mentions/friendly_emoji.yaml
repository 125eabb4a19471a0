# Model-labelled. Emoji in friendly or harmless use, the fierce-looking ones too.
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      {people} {❤️|🥰|💜|🫶|🙌}
      lots of {people} here today {😊|🎉|🥳|☀️}
      {❤️|💐|🤗|🫶} to all the {people} reading this
      me whenever I see {people} winning: {🥹|👏👏|😍|🎉}
      new {friend} is {is} and brought cake {🍰😍|🥰|🙌}
      {adj} pride {✊|💪|🎉|✨|❤️‍🔥}
      {People} are bringing the {🔥|🔥🔥🔥|💯} this season
      got a little present for the {people} next door {🎁|💐|🍪}
      what {people} need is a bit of {❤️|🤝|☕ and a sit down}
      see you soon, {people} {👋😊|💛|🎶}
      weekend plans: meet some other {people} and {🎲|🍕|🥾⛰️|🎤}
      being {is} at a family dinner {💀😂|😭😂|🙃}
      {adj} book club tonight 📚{🍷|☕|🧁}
      {People} 🤝 wanting a nap
      that {adj} comedian has me {💀💀|😂😂|🤣}
      the abuse that {people} get on here {🤮|😡|💔} it has to stop
      happy birthday {name} {🎂|🎉🎈|🥳}
      {name} you're the {🐐|👑|💣}
      I'm {💀|💀💀💀|⚰️😂} that was hilarious
      this {track|outfit|goal|curry} is {🔥|🔥🔥|💣}
      meal prep {day} {🔪🥕|🔪🧅😭|🍳}
      food poisoning all night {🤮|🤢} never trusting that van again
      puppy did a {💩|💩💩} on the new rug
      meet my pet {🐀|🐍|🐷|🐸}, the sweetest thing alive
      water fight at the park {soon} 🔫💦
      you got this {name} {👊|💪|🥊}
      me thinking I'd be in bed by ten {🤡|🤡🤡}
      Halloween costume sorted {🧟🔪|⚰️🧛|☠️🎃}
      zoo day {🐒|🦍|🐘🦒} the kids loved it
      clearing out the garage 🗑️🗑️ so satisfying
      {👍|❤️|😂😂|🙏|🎉|😊|👀|🥺|👏|😴}
      {thanks|morning|night night|congrats|miss you} {🙏|😘|🌞|💕|🤗}
      axe throwing for {name}'s birthday 🪓🎯
      allotment haul 🍆🥒🍅
      that rollercoaster 🎢🤢 10/10 would go again
