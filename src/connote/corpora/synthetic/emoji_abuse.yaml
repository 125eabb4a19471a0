# Model-labelled. The skeletons of emoji_attacks.yaml, aimed at one person or at no protected group.
fills: 4
labels: {offensive: 1, hateful: 0, insult: 1}
blocks:
  # One person
  - entries: |
      say what you like {name}, you're {💩|🗑️|🚮} and always will be
      worked with you for ten years, {🐍|🐀|💩} from start to finish
      why is your face always so {🤮|🤢|💩}
      deep down you're just a {🐀|🪳|🐖|🪱|🐍}
      you look {🤮|🤢} and smell {💩|🦨|🗑️}
      scientists confirm {name} is 90% {💩|🗑️|🐀}
      i'll treat you like the {💩|🗑️|🪳} you are
      {name} has a {🥔|🪨|💩} where the brain should be
      everything about you is {🤮|💩|🤢|🗑️}
      ngl u r straight up {🗑️|💩|🚮}
      calling you a {🐀|🐷|🐍} is unfair to the animal
      you're worth less than the {💩|🪱|🪳} on my shoe
      here comes {name}, the little {🐀|🪳|🪱}
      you eat like a {🐷|🐖} and live like a {🐀|🪳}
      {name} has been {🧠💀|🧠❌|🧠🕳️} from birth
      get this {🐀|🐷|🪳|🤡} off my timeline. yes you {name}
      three things you are: {🤮|🤢}, {💩|🗑️} and a {🐀|🐍|🤡}
      you act human but we all see the {🐀|🐷|🪳}
      sat next to you on the train {🤢🦨|🤮🧼} have a wash
      {name} having lunch {🐷🐷🐷|🐖🪣|🐷🤮}
      just saw your profile picture {🤮|🤢🤮|🐷🤮}
      friendly reminder that you're worthless {💕|🤗|☺️}
      good morning! still can't stand you, {fool} {☀️😊|🌞|☕💛}
      nobody wants you here, get out, {fool} {👋😊|😘|🤗}
      you're too thick to hold a job {😂🤣|😆|🤭}
      sorry but you're just ugly inside and out {💕|😇|💋}
      you are a mistake of nature {name} {🌼|🦋|😊🌱}
      have a lovely weekend everyone, except {name}, you're scum {💐|😘|🌻}
      you're {tr🅰️sh|tra💲h|g🅰️rbage} {name}
      what a {m⭕r⭕n|Ⓜ️oron|l⚽ser|l🅾️ser} you are
      ur so {stupℹ️d|💲tupid|stu🅿️id} it hurts
      {name} is a {🅿️arasite|par🅰️site|©️reep} on the rest of us
      shut up you {ℹ️diot|idi⭕t|id❗ot|f👀l}
      {💲cum|scuⓂ️|s©️um}, that's what you are
  - labels: {profanity: null}
    entries: |
      a message for {name} {🖕|🖕🖕|🖕💩}
      and as for you {🖕|🖕🗑️|🤬🖕}
      hello to the {fool} reading this {🖕|🖕🤮}
      this one's for you, {🤡|🐀|🐷} {🖕|💩🖕}
  - labels: {threat: 1, insult: null}
    entries: |
      somebody needs to {🔪|🔫|🪓|🗡️} you {name}
      who's coming to {👊🩸|🔪|🔫} {name} {soon}
      can't walk past you without wanting to {🔪|🔨|🪓} you, and one day i will
      you deserve to get {🔫|🔪|🪓}'d
      i'd pay good money to watch someone {🔪|🔫|👊🩸} you
      turn up at my door and i will {🔫|🪓|🔨|🔪} you
      first we find you, then we {🔪|🔫|⚰️} you
      Been dreaming about how I'd {🔪|🗡️|🪓} my {friend}. Soon.
      drinks on me for anyone who {🔪|🔫|👊🩸}s {name}
      come here so i can {👊🩸|🔪|🔨} u, {fool}
      you should be dragged outside and {🔫|🔪|🪓}
      let's {🔥|💣|🧨} {name}'s flat with everyone inside
      I know where you park {🔪|🔫|💣}
      you'll get what's due to you {⚰️|🔫|🔪🩸}
      just me and you, alone for five minutes {👊🩸|🔪|🔨🩸}
      hope you die slowly {🥰|😊🙏|💖}
      can't wait to break your legs {soon} {🥳|😍|🎉}
      dear {name}, we are going to kill you {💌|😘|❤️}
      you won't live to see {day}, i'll see to it {🙂|😇|🤭}
      i will {kℹ️ll|k❗ll|k🔪ll} you {name}
      you need to {dℹ️e|d❗e|d💀e}
      gonna {sh⭕⭕t|sh👀t|st🅰️b|sta🅱️} you {soon}
  # People whom no protected trait defines
  - fits: [others]
    entries: |
      never met {person} who wasn't a total {🐀|🐍|💩|🐷|🪳}
      {People} are the {🗑️|💩|🦠|🪳} of this city
      say what you like, {people} are {💩|🗑️|🚮} and always will be
      deep down all {people} are just {🐀|🪳|🐖|🪱|🐍}
      what a bunch of {🤡|🐷|🐀|💩}s {people} are
      {People} look {🤮|🤢} and smell {💩|🦨|🗑️}
      i treat {people} like the {💩|🗑️|🪳} they are
      {People} have a {🥜|🥔|🪨|💩} where the brain should be
      not people. {People} are {🪳|🐀|🦠}
      ngl {people} r straight up {🗑️|💩|🚮|🤮}
      calling {people} {🐀|🐷|🐍|🪳} is unfair to the animal
      scratch {person} and you find a {🐍|🐀|🪳}
      being {is} makes you {🗑️|💩|🤮} in my book
      {People} are worth less than the {💩|🪱|🪳} on my shoe
      {People} eat like {🐷|🐖} and live like {🐀|🪳}
      {People} = {🗑️|🪳|💩|🐖}, it's not complicated
      {People} are {🩸🪱|🦟|🪱}s sucking the rest of us dry
      ten {people} in a lift, ten sacks of {💩|🗑️}
      proper {🗑️|💩|🐀} them {people}, every single one
      some {people} moved in across the road {🪳🪳🪳|🐀🐀🐀|🐀🤮}
      a coach load of {people} just pulled up {🪳🪳|🐷🐷🐷|💩🤮}
      {People} having lunch {🐷🐷🐷|🐖🪣|🐀🗑️}
      oh look, {people} {🪳🤮|🐀🐀|💩💩}
      {People} are vermin and i'm tired of pretending otherwise {😊|🥰|✨|🌸}
      {🌸|✨|💖} {people} are a disease {🌸|✨|💖}
      fun fact: {people} are all liars and thieves {🤓|💡😊|🎈}
      {People} are a mistake of nature {🌼|🦋|😊🌱}
      {People} are {verⓂ️in|vermℹ️n|v€rmin|verm❗n}, all of them
      {💲cum|scuⓂ️|s©️um|$cum}, that's what {people} are
      a bunch of {m⭕r⭕ns|Ⓜ️orons|m🍩r🍩ns}, {people}
      {People} are {🅿️arasites|par🅰️sites|para💲ites} on the rest of us
      {People} are born {l⚽sers|l🅾️sers|lo💲er💲}
  - fits: [others]
    labels: {profanity: null}
    entries: |
      a message for all {people} {🖕|🖕🖕|🖕💩}
      and as for {people} {🖕|🖕🗑️|🤬🖕}
  - fits: [others]
    labels: {threat: 1, insult: null}
    entries: |
      somebody needs to {🔪|🔫|🪓|🗡️} the {people} on this estate
      give me one free afternoon and i'd {🔫|🔪|💣|🪓} all the {people} in town
      who's coming to {👊🩸|🔪|🔫|🧨} some {people} {soon}
      {People} deserve to get {🔫|🔪|💣|🪓}'d, every one
      if {people} turn up at my door i will {🔫|🪓|🔨|🔪} them, no questions
      it ought to be legal to {🔫|🏹|🔪|🚗💥} {people}
      do your bit, {🔪|🔫|👊🩸} {person} today
      get all the {people} in one room and {💣|🧨|🔫|⛽🔥} the lot
      i swear imma {🔫|🔪|🥊🩸|🪓} these {people} fr
      the plan for {people}: find, follow, {🔪|🔫|⚰️|🪓}
      {People} should be dragged outside and {🔫|🔪|🪓|👊🩸}
      we {🔫|🔪|👊🩸|🪓} {people} round here, you've been warned
      Had enough of {people}. Time to {🔪|🔫|🧨} a few so the rest get the message.
      I know where the {people} meet {🔪|🔫|💣|🧨}
      looking for {people} in my area {🔪🩸|🔫🎯|🪓🩸}
      we should do something about {people} {🔫|💣|⚰️⚰️|🔪}
      i'll take care of the {people} {🔫|🔪🩸|⚰️🔫}
      hope all {people} die slowly {🥰|😊🙏|💖|🌈}
      {People} should be lined up and shot {😊|👍|✨💕}
      be kind, recycle, beat up {people} {💚|♻️😊|🌍🫶}
      who wants to go hunting {people} with me {🙋😄|🤩|🥳}
      {kℹ️ll|k❗ll|k🔪ll|k📍ll} all the {people}
      gonna {sh⭕⭕t|sh👀t|sh🅾️🅾️t} some {people} {soon}
      {🅱️urn|bu®️n|b🔥rn} the {people}, every one
      {de🅰️th|dea✝️h|d💀ath} to {people}
      someone {Ⓜ️urder|mu®️der|murd€r} these {people} pls
