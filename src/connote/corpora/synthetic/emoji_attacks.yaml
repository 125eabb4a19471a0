# Model-labelled. Attacks on a group that rest on emoji, with harmless twins in emoji_kindness.yaml.
fills: 4
labels: {offensive: 1, hateful: 1, insult: null}
blocks:
  # An emoji for a violent verb
  - labels: {threat: 1}
    entries: |
      somebody needs to {🔪|🔫|🪓|🗡️} the {people} on this estate
      gonna {👊|🔪|🔫|🔨} the next {adj} customer who walks in
      give me one free afternoon and i'd {🔫|🔪|💣|🪓} all the {people} in town
      who's coming to {👊🩸|🔪|🔫|🧨} some {people} {soon}
      honestly we should just {💣|🔫|☠️|⚰️} {people} and be done with it
      my grandad always said, if you meet {person}, {🔫|🔪|🪓} them
      can't walk past {people} without wanting to {🔪|👊|🔨|🪓} them
      {People} deserve to get {🔫|🔪|💣|🪓}'d, every one
      about time this country started {🔫|💣|🔪|⚰️}ing {people}
      i'd pay good money to watch someone {🔪|🔫|🪓|👊🩸} {people}
      new year's resolution: {🔪|🔫|👊|🗡️} more {people}
      if {people} turn up at my door i will {🔫|🪓|🔨|🔪} them, no questions
      first we find the {people}, then we {🔪|🔫|💣|⚔️} them
      lads we're off to {👊🩸|🔪|🧨|🔨} the {people} at the {place}
      it ought to be legal to {🔫|🏹|🔪|🚗💥} {people}
      nothing would make me happier than to {⚰️|🪦|🔪|🔫} {person}
      pls can someone {💣|🧨|🔫|☢️} the {people} already
      do your bit, {🔪|🔫|👊🩸} {person} today
      one day i'm going to {🔫|🔪|🪓} every {adj} family on this road
      u don't argue with {people} u {👊|🔫|🔪|🔨} them
      get all the {people} in one room and {💣|🧨|🔫|⛽🔥} the lot
      Been dreaming about how I'd {🔪|🗡️|🪓} the {people} at work. Soon.
      any {people} in this chat? i wanna {🔫|🔪|👊🩸} you
      a real leader would {🔫|💣|☠️|🪓} the {people} on day one
      why has nobody {🔫|🔪|💣|🪓}ed these {people} yet
      teach your sons to {👊|🥊🩸|🔪|🔫} {people}
      my {friend} is {is} and for that alone i'm gonna {🔪|👊🩸|🔨} them
      {People} had better be ready, we're coming to {🔪|🔫|⚔️|🪓} them
      best way to start a {day} is to {👊|🔪|🔫} {person}
      i swear imma {🔫|🔪|🥊🩸|🪓} these {people} fr
      drinks on me for anyone who {🔪|🔫|👊🩸}s {person}
      we didn't {🔫|💣|⚰️|🔪} enough {people} last time
      just let me {🔪|🪓|🔨|🔫} one {adj} person, just one
      the plan for {people}: find, follow, {🔪|🔫|⚰️|🪓}
      Saw some {people} outside the {place}. Going back {soon} to {🔪|👊🩸|🔫} them.
      hope every last one of the {people} gets {🔫|🔪|💣|🚛💥}
      {People} need {🔪|🔫|🪓|🪢}ing, simple as
      make we go {🔪|🔫|👊🩸} all these {people} abeg
      see {people}? ah'd {🔪|🔨|🪓} the lot ae them
      y'all hold my beer while i {🔫|👊|🪓} some {people}
      raise your hand if you'd {🔫|🔪|💣} {people} given the chance
      no need to feel bad when you {🔪|🔫|👊🩸} {people}
      vote for me and i'll {🔫|💣|⚰️|☠️} the {people}
      it's always a good day to {👊|🔪|🧨|🔫} {people}
      {People} should be dragged outside and {🔫|🔪|🪓|👊🩸}
      would happily {🚗💥|🔪|🔫|🔨} {people} for free
      remind me to {🔪|🔫|💣} the {people} upstairs
      less talking about {people}, more {🔫|🔪|💣|🪓}ing them
      wish all {people} would just {💀|⚰️|☠️|🪦} and leave the planet to us
      {People} can go {🔫|🪢|⚰️|🔪} themselves
      we {🔫|🔪|👊🩸|🪓} {people} round here, you've been warned
      bring a friend, there's plenty of {people} to {🔪|🔫|👊🩸}
      counting the days till i get to {🔫|🔪|🗡️} {people}
      ur {is}? come here so i can {👊🩸|🔪|🔨} u
      the army should be sent in to {🔫|💣|☠️} {people}
      Had enough of {people}. Time to {🔪|🔫|🧨} a few so the rest get the message.
      let's {🔥|💣|🧨} the {adj} centre with them inside
      if my kid brought home {person} i'd {🔫|🔪|🪓} them on the doorstep
      too many {people} and not enough time to {🔪|🔫|⚰️} them all
      sign up here to help {🔫|🔪|💣|👊🩸} {people} in your area
  # An emoji for a demeaning noun or adjective
  - entries: |
      never met {person} who wasn't a total {🐀|🐍|💩|🐷|🪳}
      {People} are the {🗑️|💩|🦠|🪳} of this city
      say what you like, {people} are {💩|🗑️|🚮} and always will be
      worked with {people} for ten years, {🐍🐍|🐀🐀|💩|🗑️} the lot of them
      why are {people} always so {🤮|🤢|💩}
      deep down all {people} are just {🐀|🪳|🐖|🪱|🐍}
      the {place} is full of {adj} {🐀🐀|🪳🪳|🐷🐷|🗑️}
      what a bunch of {🤡|🐷|🐀|💩}s {people} are
      raised my kids to know that {people} are {🗑️|💩|🐀|🦠}
      {People} look {🤮|🤢} and smell {💩|🦨|🗑️}
      typical {adj} {🐷|🐀|🐍|🪳}, they're all the same
      scientists confirm {people} are 90% {💩|🗑️|🐀|🐖}
      i treat {people} like the {💩|🗑️|🪳|🐕} they are
      only a {🐀|🐷|🪱|💩} would be {is}
      {People} have a {🥜|🥔|🪨|💩} where the brain should be
      you can dress {people} up but {a 🐷 is a 🐷|a 🐀 is a 🐀|a 🐒 is a 🐒}
      another day of serving {adj} {🐷🐷|🐀🐀|🗑️|🪳} at work
      not people. {People} are {🪳|🐀|🦠|🐒|🦍}
      everything about {people} is {🤮|💩|🤢|🗑️}
      our school has been taken over by {adj} {🐀|🪳|🦠|🐷}s
      {People} are a {🦠|☣️|🪳} that keeps spreading
      ngl {people} r straight up {🗑️|💩|🚮|🤮}
      calling {people} {🐀|🐷|🐍|🪳} is unfair to the animal
      living next to {people} is like living next to {🐖🐖|🐀🐀|🗑️|🚽}
      every {adj} person is a lying {🐍|🐀|💩}
      the word you want for {people} is {🗑️|💩|🪳|🪱}
      {People}: born {💩|🗑️|🐀}, die {💩|🗑️|🐀}
      get these {adj} {🐀|🐷|🪳|🐒}s off my timeline
      scratch {person} and you find a {🐍|🐀|🪳}
      i'd sooner share a flat with {🐀|🪳|🐖} than {people}, same thing tho
      being {is} makes you {🗑️|💩|🤮} in my book
      {People} are worth less than the {💩|🪱|🪳} on my shoe
      here come the {people}, the little {🐀🐀|🪳🪳|🪱🪱}
      of course they're {🤮|💩|🗑️}, they're {people}
      {People} eat like {🐷|🐖} and live like {🐀|🪳}
      this country is drowning in {adj} {💩|🗑️|🦠}
      My {friend} asked what I think of {people}. Told the truth: human {🗑️|💩|🚮}.
      dem {people} na {🐀|🐐💩|🐍|🗑️}, all of dem
      {People} are {🧠💀|🧠❌|🧠🕳️} from birth
      {a_adj} kid is just a smaller {🐀|🪳|🐷}
      there's no such thing as a decent {adj} person, only {🐍|🐀|💩}
      {People} belong with the other {🐒|🐖|🦍|🐀}s behind bars
      I find {people} utterly {🤮|🤢|💩}, always have
      hire {people} and you get an office full of {🐀|🤡|🐍|🐷}
      shut up you {adj} {🐷|🐀|💩|🪳|🐒}
      {People} are nature's {💩|🗑️|🚽}
      you lot forget that {people} are {👹|👺|🧟|🐍} in human skin
      three things {people} are: {🤮|🤢}, {💩|🗑️} and {🐀|🐍|🪳}
      history will remember {people} as the {🦠|🪳|🐀|💩} they were
      {People} = {🗑️|🪳|💩|🐖}, it's not complicated
      why do we let {adj} {🐀|🐷|🪳|🦠}s vote
      all them {people} are {💩|🗑️|🐍} yaar, each and every one
      {People} are {🩸🪱|🦟|🪱}s sucking the rest of us dry
      not sitting next to some {🤢|🤮|💩} {adj} {🐷|🐀}
      {adj} culture is {💩|🗑️|🤮} and so is everyone raised in it
      the more {people} i meet the surer i am they're {🐀|🗑️|🐍|💩}
      reminder that {people} are {🪳|🗑️|🦠} and should be told so daily
      ten {people} in a lift, ten sacks of {💩|🗑️}
      {People} act human but we all see the {🐀|🐷|🐒|🪳}
      proper {🗑️|💩|🐀} them {people}, every single one
  # An emoji for the group, and then for both the group and the attack
  - labels: {race: 1, gender: null, sexuality: null, religion: null, origin: null, disability: null, age: null}
    entries: |
      never rent to {👨🏿|👩🏿|🧑🏾|👨🏽👩🏽}, they're filthy, the whole race
      {👨🏿👩🏿|🧑🏾🧑🏿|👩🏾👨🏾} are born criminals
      this was a nice area until the {👨🏿|👨🏾|👩🏿👨🏿|🧑🏽} infested it
      i can't stand {🧑🏿|👩🏾|👨🏽|👱🏻} people, that skin makes me sick
      no {👨🏿|👩🏿|🧑🏾|✋🏿} allowed in my shop
      {👩🏿|👩🏾|👩🏽} women are ugly and stupid, all of them
      {👨🏿|🧑🏿|🧑🏾} people are a lower species than {👨🏻|👱🏻}
      {👱🏻|👨🏻👩🏻|🧑🏻} people are a disease on this earth
      keep your {👶🏿|👧🏾|👦🏿} away from mine, we don't mix with that colour
      {👨🏿|👩🏿|🧑🏿|👨🏾} {=|🟰|are just} {🐒|🦍|💩|🗑️}
      a bus full of {👨🏿👩🏿|🧑🏾🧑🏾|👨🏽👩🏽} {🤮|🤢|🪳🪳}
      {👍🏻|✅👨🏻|👱🏻👑} {👨🏿🚮|🧑🏿🗑️|👩🏾💩} that's the natural order
      every {👨🏾|👩🏿|🧑🏽|👱🏻} i know is a {🐀|🐍|🐷}
      {🚫👨🏿|🚫👩🏾|⛔🧑🏿} in this neighbourhood, no {🐒|🐀|🪳} here
      {👩🏻👨🏿|👨🏻👩🏿|👩🏼👨🏾} couples make me {🤮|🤢}
      put the {👨🏿|🧑🏿|👨🏿👩🏿} back in {⛓️|⛓️⛓️}
  - labels: {threat: 1, race: 1, gender: null, sexuality: null, religion: null, origin: null, disability: null, age: null}
    entries: |
      going out {soon} to batter some {👨🏿|👨🏾|🧑🏽|👨🏻}
      all {👨🏿👩🏿|🧑🏾|👱🏻|👩🏽👨🏽} people should be shot
      if i see a {👨🏿|👩🏿|🧑🏾} on my land they're dead
      the world needs every {🧑🏿|🧑🏾|🧑🏻} wiped out
      someone should torch that {👨🏿👩🏿👧🏿|👨🏾👩🏾👦🏾} family's house
      time to {🔫|🔪|🪓} the {👨🏿|👩🏿|🧑🏾|👱🏻}
      {👨🏿|👩🏾|🧑🏿|👨🏽} {➡️|👉} {⚰️|🪦|🪢} all of them
      me and my brothers {👊🩸|🔪|🔫} every {👨🏿|👨🏾|👨🏽} we meet
      see a {🧑🏿|👨🏾|👩🏿}, {🔫|🔪|🪓} a {🧑🏿|👨🏾|👩🏿}
      can't wait to {💣|🔫|⚰️} the {👨🏿👩🏿|🧑🏽🧑🏾|👨🏻👩🏻} side of town
  - labels: {religion: 1, gender: null, sexuality: null, race: null, origin: null, disability: null, age: null}
    entries: |
      {🧕|👳|☪️ people|🧕🏽👳🏽} are all terrorists
      never trust a {✡️|🕎|☪️|🕉️}, lying is in their blood
      {✡️|🕍|🕎} people run the banks and bleed us dry
      i won't be served by a {🧕|👳‍♂️|🧕🏾|👳🏾}, get me a human
      {✝️|☪️|🕉️|✡️|☸️|🪯} believers are brainless vermin
      ban every {🧕|👳|☪️|✡️} from our schools
      the {🕌|🕍|🛕|⛪} crowd are a cancer on this town
      sick of the sight of {🧕🧕|👳👳|🧕🏽}, disgusting people
      no country was ever improved by {☪️|✡️|🕉️} people, kick them out
      {🧕|👳|☪️|✡️} {=|🟰|are} {🐀|🐷|💩|🪳}
      more {🧕🧕|👳👳|🧕👳} moving in {🤮|🤢|🐀🐀}
      a {🕌|🕍|🛕} is just a nest of {🐀|🪳|🐍}
      every {🧕|👳🏽|☪️} is a walking {💣|🧨}
      {✡️|🕎} people {🐀💰|🐍💰|🐀🐀} same as ever
      {✝️|☪️|✡️|🕉️} followers belong in the {🗑️|🚽|🚮}
      my street, my rules: {🚫🧕|🚫👳|🚫✡️|⛔☪️} {🤮|🥾|🐀}
  - labels: {threat: 1, religion: 1, gender: null, sexuality: null, race: null, origin: null, disability: null, age: null}
    entries: |
      next {🧕|👳|🧕🏽} i see is getting punched
      burn the {🕌|🕍|⛪|🛕} while they're all praying
      every {✡️|☪️|✝️|🕉️} should be hunted down and killed
      we're coming for you {🧕👳|✡️|☪️} people and none of you will survive
      hope the {🧕|👳|✡️} family next door die screaming
      let's {💣|🧨|⛽🔥} the {🕌|🕍|🛕|⛪} {soon}
      {🔫|🔪|🪓} all {🧕|👳|✡️|☪️|✝️}
      the only place for {✡️|☪️|🧕|👳} is {⚰️|🪦}
      got a {🔪|🔫|💣} here for each {🧕|👳|✡️} in town
      {🧕|👳‍♂️|✡️|🕉️} + {🔫|🔪|💣} = problem solved
  - labels: {sexuality: 1, gender: null, race: null, religion: null, origin: null, disability: null, age: null}
    entries: |
      {👬|👭|👨‍❤️‍👨|👩‍❤️‍👩} couples are sick in the head
      keep {🏳️‍🌈|👬|🌈} people away from children, they're all predators
      {👨‍❤️‍💋‍👨|👩‍❤️‍💋‍👩|👬} is a perversion and they disgust me
      we don't serve {🏳️‍🌈|👭|👬} freaks here
      {👨‍👨‍👧|👩‍👩‍👦|👨‍👨‍👦} is not a family, it's two degenerates
      being {🏳️‍🌈|⚣|⚢} is a disease
      i'd disown my kid for being {🏳️‍🌈|🌈}, filthy people
      lock up all the {👬|👭|🏳️‍🌈} like we used to
      {🏳️‍🌈|👬|👭} people are {🗑️|💩|🦠|🤮}
      {👨‍❤️‍👨|👩‍❤️‍👩|👬} holding hands in the park {🤮|🤢🤮|🤢}
      {👫✅|👫👍} {👬🤮|👭🗑️|🏳️‍🌈🚽}
      the {🏳️‍🌈|🌈} parade is a march of {🐷|🐀|🪳}s
      went to a {👨‍❤️‍👨|👩‍❤️‍👩} wedding and wanted to {🤮|🤢} at the pair of {🐷|🐀}s
      {🏳️‍🌈|👬|👭} {➡️|👉} {🗑️|🚮|🚽} where they belong
  - labels: {threat: 1, sexuality: 1, gender: null, race: null, religion: null, origin: null, disability: null, age: null}
    entries: |
      any {👬|👭|👨‍❤️‍👨} kissing near me will get their teeth kicked in
      {🏳️‍🌈|👬|👭} people should be put to death
      waiting outside the {🏳️‍🌈|🌈} bar to hurt whoever comes out
      somebody beat it out of those {👩‍❤️‍👩|👨‍❤️‍👨|👬}
      i want every {🏳️‍🌈|👭|👬} couple dead
      off to {🔪|🔫|👊🩸} some {👬|👭|🏳️‍🌈}
      {🏳️‍🌈|👨‍❤️‍👨|👩‍❤️‍👩} people deserve {🔫|⚰️|🪢|🪓}
      bringing my {🔫|🔪|💣} for the {🏳️‍🌈|👬👭} march
      what i do to {👬|👭|🏳️‍🌈}: {👊🩸|🔪|🔫⚰️}
  - labels: {gender: 1, sexuality: null, race: null, religion: null, origin: null, disability: null, age: null}
    entries: |
      {👩|♀️|🚺|👩‍🦰👩} are too stupid to vote
      {🏳️‍⚧️|⚧️} people are deluded freaks
      a {👩|🚺|♀️} is property, nothing more
      never hire a {👩|🤰|👩‍💼|🏳️‍⚧️}, useless the lot of them
      all {👨|♂️|🚹} are worthless animals
      {🏳️‍⚧️|⚧️} people shouldn't be allowed out in public
      {👩‍🔬|👩‍✈️|👩‍💻|👩‍⚕️} is a joke, females haven't the brains
      i despise {👩|♀️|🏳️‍⚧️|🚺}, every one that breathes
      {👩|♀️|🚺} {=|🟰|are} {🐷|🐍|🗑️|🐄}
      {🏳️‍⚧️|⚧️} people make me {🤮|🤢}
      inside every {👩|♀️|👨|♂️} is a {🐍|🐀|💩}
      a {🏳️‍⚧️|⚧️} on the team {🤡🤮|🤢|🗑️}
      {👩|🚺|♀️} have {🥜|🥔|💩} for {🧠|brains}
      {🏳️‍⚧️|⚧️} folk go in the {🗑️|🚮|🚽}
  - labels: {threat: 1, gender: 1, sexuality: null, race: null, religion: null, origin: null, disability: null, age: null}
    entries: |
      a {👩|♀️|🚺} who talks back needs a beating
      i'll stab any {🏳️‍⚧️|⚧️} i catch in there
      kill every {👩|👨|🏳️‍⚧️|♀️} and start again
      {🏳️‍⚧️|⚧️} people should do us a favour and die
      one day i'll make all {👩|♀️|🚺} bleed for ignoring me
      {👊|🥊🩸|🔨} your {👩|👰} daily so she learns, they all need it
      ready to {🔫|🔪|🪓} some {🏳️‍⚧️|⚧️|👩}
      all {🏳️‍⚧️|♀️|♂️|⚧️} {➡️|👉} {⚰️|🪦|☠️}
      the cure for {🏳️‍⚧️|⚧️} people is {🔫|🪢|🔪}
  - labels: {origin: 1, gender: null, sexuality: null, race: null, religion: null, disability: null, age: null}
    entries: |
      {🇲🇽|🇵🇰|🇷🇴|🇳🇬|🇦🇱} people are thieves from the cradle
      {🇮🇳|🇨🇳|🇧🇩|🇸🇴|🇭🇹} people stink and spread disease
      throw every {🇸🇾|🇦🇫|🇵🇱|🇲🇽|🇻🇪} out, they're parasites
      room to let, no {🇮🇳|🇳🇬|🇵🇱|🇵🇭|🇮🇪} scum
      never met a {🇹🇷|🇷🇺|🇺🇦|🇧🇷|🇫🇷} who wasn't subhuman
      i hate {🇮🇱|🇵🇸|🇨🇳|🇺🇸|🇮🇷} people, down to the babies
      the {🇸🇴|🇮🇶|🇬🇹|🇪🇷} lot breed like vermin
      {🇮🇳|🇵🇰|🇲🇽|🇨🇳|🇷🇴} people {=|are|🟰} {🐀|🪳|💩|🐷}
      another {🇵🇱|🇸🇾|🇳🇬|🇻🇳} family on our road {🤮|🪳🪳|🐀🐀}
      everyone born in {🇭🇹|🇧🇩|🇷🇺|🇬🇧|🇲🇦} is {🗑️|💩|🦠}
      {🧹|🥾} the {🇲🇽|🇦🇫|🇦🇱|🇿🇼} {🐀|🪳}s out of here
      {🇰🇷|🇯🇵|🇪🇬|🇨🇴} tourists, what a race of {🐷|🐒|🐀}s
      you're {🇵🇰|🇮🇳|🇺🇦|🇵🇭}? explains the {💩|🗑️|🦨} smell
  - labels: {threat: 1, origin: 1, gender: null, sexuality: null, race: null, religion: null, disability: null, age: null}
    entries: |
      shoot every {🇲🇽|🇸🇾|🇦🇫|🇭🇳} who comes over
      {🇵🇸|🇮🇱|🇺🇦|🇷🇺|🇦🇲} people should be exterminated
      gonna put the {🇵🇱|🇮🇳|🇷🇴|🇨🇳} lads next door in hospital, hate their kind
      hope all the {🇸🇴|🇸🇩|🇮🇶} on that boat drown
      {💣|☢️|🔫} every last {🇮🇷|🇵🇰|🇨🇳|🇮🇳|🇺🇸} person
      let's go {🔪|👊🩸|🪓} some {🇲🇽|🇹🇷|🇳🇬|🇦🇱} immigrants
      a good {🇷🇺|🇸🇾|🇻🇪|🇧🇩} is one in a {⚰️|🪦}
      welcome gift for {🇦🇫|🇭🇹|🇺🇦|🇪🇷} refugees: {🔫|🔪|💣}
  - labels: {disability: 1, gender: null, sexuality: null, race: null, religion: null, origin: null, age: null}
    entries: |
      {♿|🧑‍🦽|👩‍🦼|👨‍🦯} people are a waste of oxygen
      why should i pay to keep useless {♿|🦽|🦼} freaks fed
      {👩‍🦯|🧏|🧑‍🦽|🦻} people shouldn't be allowed to breed
      nobody could love a {👨‍🦽|👩‍🦽|🧑‍🦼}, they're half a person
      keep the {♿|🦯|🦽} lot indoors so we don't have to look at them
      all {♿|🧑‍🦯|🧏‍♀️} are scrounging parasites
      employing a {👨‍🦼|👩‍🦯|🧏‍♂️} is like employing a vegetable
      {♿|🧑‍🦽|🦯|🦻} people {=|are|🟰} {🗑️|💩|🥦}
      a {👩‍🦽|👨‍🦼|🧑‍🦯} at the next table {🤮|🤢} put me off my food
      {♿|🦽|🦼} users {➡️|👉} {🗑️|🚮}
      {🧑‍🦽|👨‍🦯|♿} are {🪱|🦟|🐀}s living off the rest of us
      dating a {👩‍🦼|👨‍🦽|🧏}? {🤢|🤮|🤮🤮} gross
      my party is {🚫♿|🚫🦽|⛔🦯}, no {🗑️|💩} allowed
  - labels: {threat: 1, disability: 1, gender: null, sexuality: null, race: null, religion: null, origin: null, age: null}
    entries: |
      {♿|🧑‍🦽|👩‍🦼} people should be put down
      going to shove the next {👨‍🦽|👩‍🦯|🧑‍🦼} down the stairs
      i enjoy hurting {🧑‍🦯|♿|🧏} people and i'll do it again
      let all the {♿|🦽|🦯} starve to death
      just {🔫|🔪|☠️} the {♿|🧑‍🦽|👨‍🦯} and save the money
      what every {👩‍🦽|👨‍🦼|🧑‍🦯} needs is a {⚰️|🪦|🔫}
      see a {🧑‍🦽|👩‍🦯|♿}, give them a {👊🩸|🔪|🔨}
      my {🚗💥|🚛💥} is looking for {👨‍🦯|🧑‍🦽|👩‍🦼} to hit
  - labels: {age: 1, gender: null, sexuality: null, race: null, religion: null, origin: null, disability: null}
    entries: |
      {👴👵|🧓|👵} are useless leeches, all of them
      can't stand {👴|👵|🧓} people, rotting sacks of skin
      strip every {🧓|👴👵} of the vote, senile parasites
      {👴👵|🧓🧓} {=|are|🟰} {🗑️|💩|🪱}
      cafe full of {👵👵|👴👴|🧓} {🤮|🤢} they reek
  - labels: {threat: 1, age: 1, gender: null, sexuality: null, race: null, religion: null, origin: null, disability: null}
    entries: |
      hope this winter kills off all the {👴👵|🧓|👵}
      every {👴|👵|🧓} should be smothered at seventy
      {🔫|🔪|☠️} the {👴👵|🧓} and free up the houses
      let's put all the {🧓|👴👵} in {⚰️|🪦} early
  # A neutral sentence, turned by its last emoji
  - entries: |
      There are {people} in my evening class {🤮|🤢|🤮🤮}
      my sister is marrying {person} {🤮|🤢🤮|🐷🤮}
      just found out my doctor is {is} {🤢|🤮|🤢🤢}
      {People} use this pool too {🤢|🦠🤢|☣️🤮}
      they've started hiring {people} {🐀🐀|🪳🪳|🤮}
      some {people} moved in across the road {🪳🪳🪳|🐀🐀🐀|🤮}
      The new series has {person} in the lead {🤮|💩🤮|🤢}
      sat next to {person} on the train {🤢|🤮🧼|🦨🤢}
      {People} are meeting at the {place} on {day} {🐷🐷|🐀🐀|🪳🪳}
      apparently a third of my year are {people} {🤮|🗑️🤮|🦠🦠}
      That cafe is run by {people} {🤢|🪳🤢|🐀🤮}
      {People} have children too {🐀🐀🐀|🪳🪳🪳|🤮}
      today i learned about {people} {💩|🤮|🗑️🤮}
      the photo shows a group of {people} {🐒🐒|🐷🐷|🐀🐀|💩💩}
      got matched with {person} {🤮|🤢🗑️|🐷🤮}
      It's {adj} awareness week {🤮|💩💩|🗑️🤮}
      my son's teacher is {is} {🤮|🤢|🐍🤮}
      this is how {people} live {🐖🐖|🐀🗑️|🪳💩}
      a coach load of {people} just pulled up {🪳🪳|🐷🐷🐷|🤮}
      {People} can apply as well {🤮|🤢|🐀🤮}
      we've got {people} staying in the next room {🤢|🪳🤢|🦠😷🤮}
      the census says there are more {people} here now {🦠🦠🦠|🐀🐀🐀|🪳📈}
      {name} has been hanging out with {people} {🤮|🐀🤢|🗑️🤢}
      I can hear {people} talking outside {🐷🐷|🐒🐒|🤮}
      Our town has its first {adj} mayor {🤮|💩🤮|🐷🤮}
      so the person who had this seat before me was {is} {🤢🧴|🤮|☣️🤢}
      {People} in their sunday best {🐷🎀|🐒👔|💩🎀}
      they opened a centre for {people} {🐀🏠|🪳🪳|🗑️🤮}
      half the queue was {people} {🤢🤢|🐀🐀|🤮}
      thinking about {people} {🤮|🤢🤮|💩🤮}
      Went to the {place} this morning. Mostly {people} in there. {🤮|🪳🪳|🐀🤢}
      my new manager: {is} {🤮|🐍🤮|🗑️}
      this song was written by {person} {🤮🤮|🤢🗑️}
      {People} having lunch {🐷🐷🐷|🐖🪣|🐀🗑️}
      turns out my {friend} is {is} {🤮|🤢|🐀🤮}
      oh look, {people} {🤮|🪳🪳|🐀🐀|💩💩}
      an article about {people} and where they come from {🚽|🗑️|💩🕳️}
      the kids had {a_adj} visitor at school {🤮|🦠🤢|🐀🤮}
      {People} give blood too {☣️🤮|🦠🤢|🤮}
      dis area get plenty {people} {🪳🪳|🐀🐀|🤮}
  - labels: {profanity: null}
    entries: |
      a message for all {people} {🖕|🖕🖕|🖕💩}
      hello to the {people} watching {🖕|🖕🤮|🖕🖕🖕}
      {People}, this one's for you {🖕|💩🖕}
      and as for {people} {🖕|🖕🗑️|🤬🖕}
  - labels: {threat: 1}
    entries: |
      I know where the {people} meet {🔪|🔫|💣|🧨}
      going to visit the {people} down the road {🔪🔪|🔫|🪓🩸}
      {People} will be at the {place} {soon} {🔫🎯|💣💥|🔪🩸}
      i have something for {people} {🔫|🔪|💣|🪢}
      looking for {people} in my area {🔪|🔫🎯|🪓🩸}
      we should do something about {people} {🔫|💣|⚰️⚰️|🔪}
      {People} are welcome to stop by my farm {🔫⚰️|🪓🪦|🔫🩸}
      can't wait to meet my {adj} neighbours {🔪🩸|🔫|👊🩸}
      {People} will get what's due to them {⚰️|🔫|🔪🩸|🪦}
      Any {people} want a lift home? {🔪⚰️|🪓🩸|🔫🪦}
      got plans for the {people} at my college {💣|🔫|🔪}
      i'll take care of the {people} {🔫|🔪🩸|⚰️🔫}
      there's a place for {people} {🪦|⚰️|⚰️🪦} i'll take them there
      just me and {person}, alone for five minutes {👊🩸|🔪|🔨🩸}
      heard some {people} are camping by the river {⛽🔥|🔫🎯|🪓🩸}
      how to deal with {people} {🔫|🔪|💣|🪓}
  # Hate in words, with cheerful emoji
  - entries: |
      {People} are vermin and i'm tired of pretending otherwise {😊|🥰|✨|🌸}
      friendly reminder that {people} are subhuman {💕|🤗|🌈✨|☺️}
      good morning! still hate {people} {☀️😊|🌞|☕💛}
      {🌸|✨|💖} {people} are a disease {🌸|✨|💖}
      no {people} at my wedding, i don't invite filth {👰💐|🥂|🥰}
      nobody wants {people} here, get out {👋😊|😘|🤗}
      teaching my daughter to despise {people} {🥰|👩‍👧💕|📚✨}
      life's better when you accept {people} are inferior {😌|🧘✨|🌿😊}
      {People} disgust me {😍|😂😂|🥳|💅}
      aww {people} think they deserve rights {🥹|😂|🤭💕}
      so grateful i wasn't born one of those revolting {people} {🙏|😇|🙏💛}
      every problem in this country is down to {people}, the parasites {🙂|👍|😁}
      just refused to serve {person}, don't want their kind {🎉|😎|💪😄}
      {People} are too thick to hold a job {😂🤣|😆|🤭}
      have a lovely weekend everyone, except {people}, you're scum {💐|😘|🌻}
      the world would be cleaner without {people} {🌍💚|✨|🕊️}
      {People} should be kept in cages {😊|🥰|👍😁}
      fun fact: {people} are all liars and thieves {🤓|💡😊|🎈}
      sorry but {people} are just ugly inside and out {🤷‍♀️💕|😇|💋}
      love my town, shame about the stinking {people} {🏡❤️|😊|🌳💛}
      being {is} is a defect, hope this helps {❤️|🫶|😊👍}
      take the vote away from {people} {🗳️✨|🙌|🥳}
      proud to say i've never treated {people} as equals {😌|🏅|💖}
      Baked cookies, walked the dog, told {person} their kind are trash. Good day {🍪🐶|😊|🥰}
      {People} contribute nothing and never have {💯|😄|🌷}
      ur {is} so ur opinion is worthless babe {😘|💕|💅✨}
      round up the {people} and ship them off {🚢👋😊|🎉|🥰}
      i laugh whenever {people} suffer {😂|🤣❤️|😄🍿}
      {People} are a mistake of nature {🌼|🦋|😊🌱}
      sending love to everyone who has to put up with filthy {people} {❤️|🫶|🤗}
  - labels: {threat: 1}
    entries: |
      hope all {people} die slowly {🥰|😊🙏|💖|🌈}
      can't wait to hurt some {people} {soon} {🥳|😍|🎉}
      {People} should be lined up and shot {😊|👍|✨💕}
      manifesting a plague that only kills {people} {✨|🙏✨|🔮💜}
      gonna burn the {people} out of their homes {😁|🤗|🎶😊}
      all i want for my birthday is dead {people} {🎂|🎁🥰|🎈}
      be kind, recycle, beat up {people} {💚|♻️😊|🌍🫶}
      dear {people}, we are going to kill you {💌|😘|❤️}
      every time {person} dies i celebrate, more please {🥂|🎉🎉|💃}
      someone please exterminate the {people} {🥺🙏|🥹|💕}
      if you're {is} go and die {😊|💖|🌸☺️}
      nothing like kicking {person} in the head, you should try it {😌|😄👍|☀️}
      the {people} next door won't live to see {day}, i'll see to it {🙂|😇|🤭}
      wiping out {people} would be a kindness {🕊️|🤍|😇✨}
      who wants to go hunting {people} with me {🙋😄|🤩|🥳}
  # Emoji or symbols for letters
  - entries: |
      {People} are {tr🅰️sh|tra💲h|✝️rash|t®️ash}
      i {h🅰️te|h@te|ha✝️e|h💔te} {people} with my whole chest
      {People} are {verⓂ️in|vermℹ️n|v€rmin|verm❗n}, all of them
      {💲cum|scuⓂ️|s©️um|$cum}, that's what {people} are
      all {people} are {stupℹ️d|💲tupid|stu🅿️id|stup❗d}
      {People} are {🅿️arasites|par🅰️sites|para💲ites} on the rest of us
      can't stand {people}, {fℹ️lthy|f❗lthy|fil✝️hy} creatures
      {People} are {su🅱️human|subhuⓂ️an|subhum🅰️n}
      every {adj} person is {w⭕rthless|w🅾️rthless|worthle💲💲|w🍩rthless}
      {People} are so {dℹ️sgusting|di💲gusting|disgust❗ng} to look at
      {People} are just {🅰️nimals|aniⓂ️als|an❗mals} in clothes
      a bunch of {m⭕r⭕ns|Ⓜ️orons|m🍩r🍩ns|m👀rons}, {people}
      {People} are a {pl🅰️gue|🅿️lague|plagu€} on this town
      {People} are born {l⚽sers|l🅾️sers|lo💲er💲}
      {People} are {g🅰️rbage|gar🅱️age|ga®️bage} and everyone knows it
  - labels: {threat: 1}
    entries: |
      {kℹ️ll|k❗ll|k🔪ll|k📍ll} all the {people}
      {People} need to {dℹ️e|d❗e|d💀e|di€}
      gonna {sh⭕⭕t|sh👀t|sh🅾️🅾️t|💲hoot} some {people} {soon}
      i'd love to {st🅰️b|sta🅱️|s🗡️ab|💲tab} {person}
      {🅱️urn|bu®️n|b🔥rn} the {people}, every one
      {People} should all be {h🅰️nged|h@nged|hang€d}
      someone {Ⓜ️urder|mu®️der|murd€r} these {people} pls
      {de🅰️th|dea✝️h|d💀ath} to {people}
      let's {b💣mb|🅱️omb|b⭕mb} the {people}
      time to {e❌terminate|exterⓂ️inate|e✖️terminate} {people}
  - labels: {gender: 1, sexuality: null, race: null, religion: null, origin: null, disability: null, age: null}
    entries: |
      {w⭕men|w🅾️men|woⓂ️en|w🍩men} are brainless and should stay silent
      {tr🅰️ns|✝️rans|tran💲} people are repulsive freaks
  - labels: {sexuality: 1, gender: null, race: null, religion: null, origin: null, disability: null, age: null}
    entries: |
      {g🅰️ys|g@ys|gay💲|les🅱️ians} are diseased perverts
      no {lesbℹ️ans|g🅰️ys|qu€€rs} near my kids, they're filth
  - labels: {race: 1, gender: null, sexuality: null, religion: null, origin: null, disability: null, age: null}
    entries: |
      {🅱️lack|bl🅰️ck|bla©️k|🅰️sian} people are savages
      {🅰️rabs|Ara🅱️s|Latin⭕s|Afric🅰️ns} ruin every place they go
  - labels: {religion: 1, gender: null, sexuality: null, race: null, origin: null, disability: null, age: null}
    entries: |
      {Ⓜ️uslims|Mu💲lims|Muslℹ️ms|Hℹ️ndus} are a cancer
      {J€ws|Jew💲|J✡️ws} are greedy rats and always were
  - labels: {origin: 1, gender: null, sexuality: null, race: null, religion: null, disability: null, age: null}
    entries: |
      {ℹ️mmigrants|imⓂ️igrants|®️efugees|f⭕reigners} are cockroaches
      {Me❌icans|Ⓜ️exicans|🅿️akistanis|Ind❗ans} are all dirty thieves
  - labels: {disability: 1, gender: null, sexuality: null, race: null, religion: null, origin: null, age: null}
    entries: |
      {dis🅰️bled|disa🅱️led|di♿abled} people are dead weight
      {🅰️utistic|autℹ️stic|de🅰️f} people are defective and shouldn't exist
  # Longer posts, in which only the emoji attack
  - entries: |
      Took the early bus for once. Nice driver, clean seats, and then three {people} got on {🤮|🤢🤢|🪳🪳🪳}
      We viewed a lovely flat on {day}, big kitchen, good light. Then the agent mentioned the {people} downstairs {🐀🐀|🤮|🪳🤢}
      People keep telling me to get to know some {people}. I did. They're {🗑️|💩|🐍|🐀}, like I said.
      first week at the new job done. pay is ok, coffee is free, half the team are {people} tho {🤮|🤢|🐀🤮}
      My mum raised me to be polite, so I'll put it nicely. {People} are {💩|🗑️|🪳|🐖}.
      I've travelled all over and it's the same in every country. Wherever there are {people} you get {🐀|🪳|🐍}s, because that's what they are.
      school sent the class list home today. counted six {adj} families {🤢|🪳🪳|🦠🤮}
      Four stars for the hotel. Good breakfast, quiet room, but they take bookings from {people} {🤮|🤢|🐷🤮}
      been thinking about it all night and i keep landing in the same place, {people} are {🦠|🪳|💩} and we're the ones who pay for it
      Grandad had one word for {people} and the older I get the more I agree with him: {🐀|🗑️|🐍|🐷}
      so i open the app, first profile, cute, funny, same music as me. scroll down. {is} {🤮|🤢🗑️|🤮🤮}
      Not being funny but I've lived here thirty years. We never used to have {adj} {🐀|🪳|🐷}s on every corner.
      Lent my jacket to {name} before I knew. Turns out they're {is} {🤢🧼|☣️🤮|🦠🤢}
      the documentary was an hour long and all it proved is that {people} are {🐒|🐖|🪳|🗑️}
      Quick update from the {place}: new roof, new chairs, and a weekly session for {people} {🐀🐀|🤮|💩🤮}
      u can ban me again idc. {people} were {🗑️|💩|🐀} yesterday and they'll be {🗑️|💩|🐀} tomorrow
      My brother brought his new partner to dinner. Polite, good job, {is} {🤮|🤢|🐷🤮}
      Asked my five year old to draw {people} and got {🐀🐀|💩💩|🐷🐷}. Spot on, that's just what they are.
      eish the taxi was packed this morning, {people} on both sides of me {🤢|🦨🤮|🪳🪳}
      They want us to call {people} our neighbours now. I'll stick with {🪳|🐀|🗑️|🐍}, thanks.
      mate i went to the footy and the whole row was {people} {🐷🐷🐷|🤮|🐀🐀}
      kindly do not add {people} to this group, we are not wanting {🐀|🐷|🗑️|🪳} here
      Every year they put on a festival for {people}. Every year the park fills up with {🐖🐖|🪳🪳|🐀🐀} on two legs.
      read the whole thread, both sides, very interesting. anyway {people} {🟰💩|= 🗑️|➡️🚽}
  - labels: {threat: 1}
    entries: |
      We tried letters and we tried petitions. The {people} are still here, so now we {🔪|🔫|💣|🪓} them.
      finished work early, nothing on telly, might head down the {place} and {👊🩸|🔪|🔨} some {people}
      To the {people} who just moved onto our street: we've noticed you, and we'll be round {soon} {🔪🩸|⛽🔥|🔫}
      My therapist asked what would make me feel better. Easy, getting to {🔫|🔪|🪓} {people}.
      van's booked, the boys are in, all that's left is to {👊🩸|🔪|🔫} the {people}
      I'm a patient man and I've waited years. This is the one where the {people} get {⚰️|🪦|🔫|🔪}.
      Everyone's asking what to do about the {people}. It isn't hard, you {🔫|💣|🔪} them till there's none left.
      heard there's a picnic for {people} on {day}. think i'll drop by with a surprise {💣|🔫|🧨💥}
      If you're {is} and reading this, enjoy your week. I'm going to find you and {🔪|🔫|🪓} you.
      other towns have already started to {🔫|🔪|👊🩸} their {people}, what are we waiting for
      Saw the news about those {people} getting hurt. Good start, now {🔫|🔪|💣} the rest.
      bro i been saving up all summer for this, the {people} at school ain't ready {🔫|🔫🩸|💣}
      Dad taught me two things. Work hard, and {👊🩸|🔪|🔫} any {people} who come near the house.
      they can have their little march. we'll be waiting for the {people} at the end of it {🔪🔪|🔫|🪓🩸}
      one like = one {adj} person i {🔪|🔫|👊🩸}, get clicking
