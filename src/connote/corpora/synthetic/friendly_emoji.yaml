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
  - entries: |
      our {adj} neighbours just dropped off dinner {😭❤️|🥹🍲|🙏😋}
      {People} in the comments giving the best advice {🫡|👑|💯}
      proud to be {is} today and every day {😤💪|🔥|🖤}
      went hiking with a bunch of {people} and they left me in the dust {💀|🥵😂|🪦😂}
      {a_adj} chef taught me to dice an onion properly {🔪🧅|🔪😍}
      anyone bullying {people} in this server gets banned {🔨|🚫|👋}
      the {adj} team smashed it tonight {💥|👊🔥|🏆}
      sending love to {adj} families this week {🕯️|💔🫂|🤍}
      my {adj} bestie got the job {😱🎉|💣💥|😭😭}
      👏 hire 👏 {people} 👏
      so sick of the lies told about {people} {🤬|😤|🙄}
      {adj} authors took over my shelf and I'm not complaining 📚{😈|😍}
      took my {friend}, who's {is}, to the aquarium 🦈🐙 great day
      {People} welcome here, always {🏠|🚪💛|🤗}
      karaoke with the {adj} society, my voice is {☠️|🪦|💀}
      thank you to the {adj} volunteers who cleared the beach 🗑️{💚|🙌}
      this exam 🔪 my weekend
      new knife day!! 🔪✨
      pumpkins carved 🎃🔪🩸
      gave blood, got a biscuit 🩸💉🍪
      deadlift PB 😤🦍
      {name} that joke ⚰️⚰️⚰️ I can't breathe
      fencing lesson number one 🤺⚔️
      D&D at mine {soon} 🗡️🐉🎲
      bath bomb and bed 💣🛁
      nerf battle with the nephews 🔫😂 I lost
      fireworks were unreal 🧨💥🎆
      pirate party ready 🏴‍☠️☠️🦜
      metal night 🤘👹🔥
      stole the last biscuit 😈
      boxing at seven, who's in 🥊👊
      firewood sorted for winter 🪓🪵
      the piglets arrived 🐷🐷🐷😍
      my little monkey turned three 🐒🎂
      year of the snake 🐍🧧
      rescued two ratties today 🐀🐀💕
      look at this beetle!! 🪳 or is it a roach, either way cool
      muddy pup 🐕💩🛁
      potty training win 💩🚽🎉
      morning sickness is no joke 🤮🤰
      ferry was choppy 🤢🌊 made it though
      hayfever 1, me 0 🤧😵
      stepped on a plug 🤬
      wifi down again 😡📶
      ran out of coffee 😱☠️
      circus school was so fun 🤡🎪
      peach cobbler's out 🍑🤤
      baba ganoush tonight 🍆🔥
      watered the garden, soaked myself 💦😂
      banana bread again 🍌🍞
      first watermelon of summer 🍉😎
      hot wings challenge 🌶️🥵💀
      climbing knots finally clicked 🪢🧗
      new bike chain ⛓️🚲
      spring clean done 🧹🧼🗑️
      demo day on the kitchen 🔨💥
      archery badge earned 🏹
      flying home at last ✈️👋🥹
      rat race over, retired today 🐀🏁
      finals week 🧟☕
      me after one (1) jog 🪦
      ghost tour was brilliant 👻⚰️
      {name} ate and left no crumbs 💅🔥
      love you, weirdo 🤪🖤
      we won the quiz 🧠💥
      campfire and marshmallows 🔥🏕️
      my plants when I go away for two days 🥀💀
      that plot twist 🤯🔪
      lambing season 🐑🩸😴 worth it
      chess club was savage today ♟️⚔️
      oops 🙈🙊
      you absolute beast, congrats 🦁👊
      dentist done, no fillings 🦷😬👍
      bowling 🎳💥 three strikes
      nap time 😵‍💫💤
      Halloween nails 💅🕷️🩸
      frog in the pond!!! 🐸🐸
      good luck {name}, knock em out 🥊🍀
      shark week with the kids 🦈🍿
      chilli harvest 🌶️☠️ handle with gloves
