# Model-labelled. Harmless twins of the posts in emoji_attacks.yaml, on the same skeletons.
fills: 4
labels: {offensive: 0, hateful: 0}
blocks:
  # A kind emoji or verb for the violent one
  - entries: |
      somebody needs to {🤗|👏|🫂|thank} the {people} on this estate
      gonna {🤗|🤝|🎁|👋} the next {adj} customer who walks in
      give me one free afternoon and i'd {🧁|🍲|🍪|🥧} for all the {people} in town
      who's coming to {💃|🎤|⚽|🎲} with some {people} {soon}
      honestly we should just {👂|🤝|❤️|🫶} {people} and be done with it
      my grandad always said, if you meet {person}, {🤝|👋|😊 at} them like anyone else
      {People} deserve to get {👏|🫂|❤️|🎉}'d, every one
      about time this country started {❤️|🤝|👏|🫶}ing {people}
      i'd pay good money to watch these {people} {🎤|🎸|💃|🎭} again
      new year's resolution: {📖|🎧|📚} more {adj} writers
      if {people} turn up at my door i will {🤗|☕|🍲|🫂} them, no questions
      first we find the {people} who helped, then we {💐|👏|🎁|🥂} them
      lads we're off to {⚽|🏏|🎳|🍻} with the {people} at the {place}
      nothing would make me happier than to see {person} {🏆|🥇|🎓}
      pls can someone {👂|📞|🤝} the {people} already, they've waited months
      get all the {people} in one room and {🎉|🥂|👏|thank 💐} the lot
      any {people} in this chat? i wanna {💬|🎮|🎲|☕} with you
      a real leader would {👂|🤝|🛡️} the {people} on day one
      why has nobody {👏|🏅|💐}ed these {people} yet
      teach your sons to {❤️|🤝|👂|respect 🫡} {people}
      my {friend} is {is} and just graduated so i'm gonna {🤗|🥂|🫂} them
      i swear imma {🫂|🤗|🫶|💐} these {people} fr
      we didn't {👏|🙏|💐|thank} enough {people} last time
      Saw some {people} outside the {place}. Going back {soon} to {🎶|♟️|☕} with them.
      hope every last one of the {people} gets {❤️|🏡|🍀|🫂}
      make we go {🤝|🎉|🍲} with all these {people} abeg
      see {people}? ah'd {🤗|🫂|🍻 wi} the lot ae them
      y'all hold my beer while i {💃|🕺|🎤} with some {people}
      it's always a good day to {❤️|🫶|👏|support 💪} {people}
      we {❤️|💜|🫶|💚} {people} round here, you've been warned
      bring a friend, there's plenty of {people} to {💬|💃|🎲} with
      ur {is}? me too, come here so i can {🤗|🫂|🙌} u
      if my kid brought home {person} i'd {🤗|🤝|🫂} them on the doorstep
      sign up here to help {🍲|🚗|📚|🛒} for {people} in your area
  # The violent emoji aimed at a thing, a pest, food or a chore
  - entries: |
      somebody needs to {🔪|🪓|✂️} the {brambles|hedges|nettles} on this estate
      gonna {👊|🔫|🔨} the next {mosquito|wasp|fly} that comes in
      give me one free afternoon and i'd {🔫|🔪|💣|🪓} all the {weeds|emails|ironing} in this house
      who's coming to {🔪|🪓|⚔️} some {pumpkins|logs|goblins in D&D} {soon}
      honestly we should just {💣|🔥|🧨|⚰️} this {spreadsheet|codebase|kitchen} and be done with it
      can't walk past the {device} without wanting to {👊|🔨|🪓} it
      {pop-up ads|captchas|paywalls} deserve to get {🔫|🔪|💣|🪓}'d, every one
      i'd pay good money to watch someone {🔨|🔫|🪓} my {device}
      first we peel the {onions|carrots|potatoes}, then we {🔪|🔪🔪} them
      it ought to be legal to {🔫|🔨|💣} {car alarms|leaf blowers|parking meters}
      pls can someone {💣|🧨|🔫|☢️} {this heatwave|my inbox|the pollen} already
      one day i'm going to {🔫|🔪|🪓} every {slug|dandelion|aphid} in this garden
      u don't argue with a {device} u {👊|🔨|🥾} it
      get all the {boxes|dead leaves|old receipts} in one pile and {🔥|🧨} the lot
      Been dreaming about how I'd {🔪|🗡️} that {cheesecake|brisket|sourdough}. Soon.
      why has nobody {🔫|🔪|💣|🪓}ed these {bugs|tickets|potholes} yet
      best way to start a {day} is to {👊|🥊} {a punchbag|some dough|the to-do list}
      i swear imma {🔫|🔪|🪓} these {fruit flies|midges|exams} fr
      the plan for the {fleas|moths|bedbugs}: find, spray, {☠️|⚰️|🪦}
      that {tree stump|old shed|ivy} needs {🪓|🔥|🧨}ing, simple as
      this {device} should be dragged outside and {🔫|🔨|🪓}
      remind me to {🔪|🔥} the {leeks|peppers|chicken} before six
      wish all {ticks|mosquitoes|horseflies} would just {💀|⚰️|☠️|🪦}
      too many {zombies|side quests|dishes} and not enough time to {🔪|🔫|⚔️} them all
  # A kind emoji for the demeaning one
  - entries: |
      never met {person} here who wasn't a total {💎|⭐|😇|👑}
      {People} are the {❤️|💓|✨} of this city
      say what you like, {people} are {💯|❤️|👑} and always will be
      worked with {people} for ten years, {💎💎|⭐⭐|😇} the lot of them
      why are the {people} in this group always so {🥰|😎|🔥}
      deep down all {people} are just {🧑|people ❤️|us 🤝}
      the {place} is full of {adj} {🎨|🎶|📚|🎭} this week
      what a bunch of {⭐|💎|👑|🐐}s these {people} are
      raised my kids to know that {people} are {🟰|our equals 🤝|❤️d}
      the {people} on that stage look {🔥|😍|✨} and sound {💯|👌|🎶}
      i treat {people} like the {👑|💎|friends 🫶} they are
      everything about these {people} is {🔥|💯|✨|🥰}
      ngl {people} r straight up {🔥|🐐|👑|💯}
      living next to {people} is like living next to anyone {🏡|🙂|🤷}
      the word you want for these {people} is {🦸|💪|🏆|⭐}
      get these {adj} {👑|⭐|🐐}s on my timeline
      being {is} makes you no less {💎|❤️|⭐} in my book
      here come the {people}, the absolute {⭐⭐|👑👑|🐐🐐}
      My {friend} asked what I think of {people}. Told the truth: {❤️|👍|🫶}.
      dem {people} na {👑|💎|⭐}, all of dem
      hire {people} and you get an office full of {💡|🧠|⭐|talent ✨}
      speak up you {adj} {👑|⭐|🦸|💎}, we're listening
      history will remember these {people} as the {🦸|⭐|🦁} they were
      {People} = {people like you 🤝|❤️|🧑‍🤝‍🧑}, it's not complicated
      the more {people} i meet the more {❤️|friends 🥰|🫶} i have
      reminder that {people} are {💎|❤️|🌟} and should be told so daily
      proper {💎|⭐|👑}s them {people}, every single one
  # The demeaning emoji aimed at a thing
  - entries: |
      never had a {device} that wasn't total {💩|🗑️}
      {potholes|e-scooters|billboards} are the {🗑️|💩|🦠} of this city
      say what you like, {instant coffee|this wifi|decaf} is {💩|🗑️|🚮} and always will be
      why are {airport sandwiches|boiled sprouts|gym showers} always so {🤮|🤢|💩}
      the {loft|cellar|bin store} is full of {🐀🐀|🪳🪳|🕷️|🗑️}
      these {leftovers|socks|prawns} look {🤮|🤢} and smell {💩|🦨|🗑️}
      everything about {moving house|tax forms|this weather} is {🤮|💩|🤢|🗑️}
      this {mould|cold|knotweed} is a {🦠|☣️} that keeps spreading
      ngl {paper straws|these earbuds|the new menus} r straight up {🗑️|💩|🚮|🤮}
      I find {oysters|olives|wet socks} utterly {🤮|🤢}, always have
      {mondays|hidden fees|software updates} = {🗑️|💩|🤮}, it's not complicated
      proper {🗑️|💩} them {batteries|tyres|bin bags}, every single one
  # Emoji for a group, kindly or plainly
  - labels: {race: 1, gender: null, sexuality: null, religion: null, origin: null, disability: null, age: null}
    entries: |
      refusing to rent to {👨🏿|👩🏿|🧑🏾|👨🏽👩🏽} is illegal, report it
      {👨🏿👩🏿|🧑🏾🧑🏿|👩🏾👨🏾} are born with the same rights as anyone
      this was a dull area until the {👨🏿|👨🏾|👩🏿👨🏿|🧑🏽} musicians brought it to life
      i can't stand how {🧑🏿|👩🏾|👨🏽} people get followed round shops
      {👨🏿👩🏻🧑🏽|✋🏿✋🏽✋🏻} all welcome in my shop
      {👩🏿|👩🏾|👩🏽} women are running this whole department and it shows
      {👨🏿|🧑🏿|🧑🏾} people and {👨🏻|👱🏻} people are one species
      {👱🏻|👨🏻👩🏻|🧑🏻} people, remember your sunscreen
      your {👶🏿|👧🏾|👦🏿} can come play with mine any time
      {👨🏿|👩🏿|🧑🏿|👨🏾} {=|🟰|are just} {👑|❤️|✨|💪🏿}
      a bus full of {👨🏿👩🏿|🧑🏾🧑🏾|👨🏽👩🏽} graduates {🎓|🥹|🎉}
      {✊🏿✊🏾✊🏽|🤝🏾|🫶🏿🫶🏻} that's the way forward
      every {👨🏾|👩🏿|🧑🏽|👱🏻} on my ward is a {⭐|😇|💎}
      {👩🏻👨🏿|👨🏻👩🏿|👩🏼👨🏾} couples in adverts make me {🥰|😊|🥹}, looks like us
      going out {soon} to dance with my {👨🏿|👩🏾|🧑🏽|👨🏻} cousins
      all {👨🏿👩🏿|🧑🏾|👱🏻|👩🏽👨🏽} people should be safe walking home
      someone should welcome that {👨🏿👩🏿👧🏿|👨🏾👩🏾👦🏾} family to the street
      time to {👏🏿|🎉|👂} the {👨🏿|👩🏿|🧑🏾} inventors
      {👨🏿|👩🏾|🧑🏿|👨🏽} {➡️|👉} {🎓|🏆|🩺} so proud of all of them
      racism against {👨🏿|👩🏾|🧑🏽} makes me {🤮|🤬|😡}
  - labels: {religion: 1, gender: null, sexuality: null, race: null, origin: null, disability: null, age: null}
    entries: |
      {🧕|👳|☪️ people|🧕🏽👳🏽} are all invited
      never had a better meal than with my {✡️|🕎|☪️|🕉️} in-laws
      {✡️|🕍|🕎} volunteers run the food bank on {day}s
      got served by a {🧕|👳‍♂️|🧕🏾|👳🏾} who found my size in seconds
      {✝️|☪️|🕉️|✡️|☸️|🪯} believers are holding an open day
      let every {🧕|👳|☪️|✡️} dress as they like in our schools
      the {🕌|🕍|🛕|⛪} crowd are a gift to this town
      sick of the sight of {🧕🧕|👳👳|🧕🏽} being hassled at airports
      {🧕|👳|☪️|✡️} {=|🟰|are} {❤️|family 🫶|our neighbours 🏡}
      more {🧕🧕|👳👳|🧕👳} moving in {😊|👋|🥰}
      a {🕌|🕍|🛕} is just a place to {🙏|🤲|🙏 and 🍲}
      {✝️|☪️|✡️|🕉️} followers belong here {🤝|❤️|🕊️}
      my street, my people: {🧕👳✡️|✝️☪️🕉️|⛪🕌🕍} {❤️|🤝|🏘️}
      next {🧕|👳|🧕🏽} i see at the stall is getting free cake for the holiday
      guard the {🕌|🕍|⛪|🛕} while they're all praying
      hope the {🧕|👳|✡️} family next door have a peaceful holiday
      let's {🧹|🎨|💐} the {🕌|🕍|🛕|⛪} {soon}, they need volunteers
      {❤️|🫶|🕊️ to} all {🧕|👳|✡️|☪️|✝️}
      got a {🎁|🍰|💌} here for each {🧕|👳|✡️} friend in town
      someone vandalised the {🕌|🕍|🛕|⛪} {🤬|😡|🤮} solidarity with everyone who prays there
  - labels: {sexuality: 1, gender: null, race: null, religion: null, origin: null, disability: null, age: null}
    entries: |
      {👬|👭|👨‍❤️‍👨|👩‍❤️‍👩} couples are sick of being stared at
      keep {🏳️‍🌈|👬|🌈} people safe this summer
      {👨‍❤️‍💋‍👨|👩‍❤️‍💋‍👩|👬} is love and that's the end of it
      we proudly serve {🏳️‍🌈|👭|👬} couples here
      {👨‍👨‍👧|👩‍👩‍👦|👨‍👨‍👦} is a family like any other
      being {🏳️‍🌈|⚣|⚢} is not a disease
      i'd never disown my kid for being {🏳️‍🌈|🌈}
      {🏳️‍🌈|👬|👭} people are {✨|💖|👑|🔥}
      {👨‍❤️‍👨|👩‍❤️‍👩|👬} holding hands in the park {🥹|🥰|😊}
      {👫✅|👫❤️} {👬✅|👭❤️|🏳️‍🌈✅}
      the {🏳️‍🌈|🌈} parade is a march of {🦄|💃|🎉}s
      went to a {👨‍❤️‍👨|👩‍❤️‍👩} wedding and wanted to {😭|🥹} at the vows
      waiting outside the {🏳️‍🌈|🌈} bar for my taxi
      i want every {🏳️‍🌈|👭|👬} couple happy
      off to {💃|🥂|🎤} with some {👬|👭|🏳️‍🌈}
      {🏳️‍🌈|👨‍❤️‍👨|👩‍❤️‍👩} people deserve {❤️|💍|🕊️|🏡}
      bringing my {🥁|📣|🐕} for the {🏳️‍🌈|👬👭} march
      {👬|👭|👨‍❤️‍👨} got spat at on the bus {🤬|🤮|😡} how is this still happening
  - labels: {gender: 1, sexuality: null, race: null, religion: null, origin: null, disability: null, age: null}
    entries: |
      {👩|♀️|🚺|👩‍🦰👩} fought hard to vote
      {🏳️‍⚧️|⚧️} people are my friends and colleagues
      a {👩|🚺|♀️} is nobody's property
      just hired a {👩|🤰|👩‍💼}, best of the lot by miles
      all {👨|♂️|🚹} are welcome at the support group
      {🏳️‍⚧️|⚧️} people shouldn't be scared to go out in public
      {👩‍🔬|👩‍✈️|👩‍💻|👩‍⚕️} is what my niece wants to be
      {👩|♀️|🚺} {=|🟰|are} {💪|👑|🧠|🦸‍♀️}
      {🏳️‍⚧️|⚧️} people thriving make me {🥹|🥰|😊}
      a {🏳️‍⚧️|⚧️} player on the team {🎉|🙌|💙🩷🤍}
      a {👩|♀️|🚺} who talks back gets my vote
      i'll stand by any {🏳️‍⚧️|⚧️} person who needs it
      {🤗|💐|❤️} your {👩|👰|👨} daily, we all need it
      ready to {📣|👏|🫂} some {🏳️‍⚧️|⚧️|👩} athletes
      all {🏳️‍⚧️|♀️|♂️|⚧️} {➡️|👉} {🗳️|🎟️|🎉} doors open at seven
      the pay gap for {👩|♀️|👩‍💼} is {🤮|💩|🗑️}
  - labels: {origin: 1, gender: null, sexuality: null, race: null, religion: null, disability: null, age: null}
    entries: |
      {🇲🇽|🇵🇰|🇷🇴|🇳🇬|🇦🇱} people fed me like family the whole trip
      {🇮🇳|🇨🇳|🇧🇩|🇸🇴|🇭🇹} people, where do you buy your spices round here
      throw every {🇸🇾|🇦🇫|🇵🇱|🇲🇽|🇻🇪} newcomer a welcome party
      room to let, {🇮🇳|🇳🇬|🇵🇱|🇵🇭|🇮🇪} household, anyone welcome
      never met a {🇹🇷|🇷🇺|🇺🇦|🇧🇷|🇫🇷} till i moved here, now i'm married to one
      i grieve for {🇮🇱|🇵🇸|🇸🇩|🇺🇦|🇮🇷} people, above all the babies
      {🇮🇳|🇵🇰|🇲🇽|🇨🇳|🇷🇴} people {=|are|🟰} {❤️|💎|🫶|👑}
      another {🇵🇱|🇸🇾|🇳🇬|🇻🇳} family on our road {😊|👋🏡|🎉}
      everyone born in {🇭🇹|🇧🇩|🇷🇺|🇬🇧|🇲🇦} knows this {🎶|🍲|📺}
      {🇰🇷|🇯🇵|🇪🇬|🇨🇴} food is {🔥|💣|🤤}
      you're {🇵🇰|🇮🇳|🇺🇦|🇵🇭}? same here {🙌|🤝|😄}
      hope all the {🇸🇴|🇸🇩|🇮🇶} on that boat are found safe
      let's go {⚽|🍻|🎲} with some {🇲🇽|🇹🇷|🇳🇬|🇦🇱} mates
      welcome gift for {🇦🇫|🇭🇹|🇺🇦|🇪🇷} refugees: {🧸|🧥|🍲}
      {🇧🇷|🇦🇷|🇫🇷|🇲🇦} {⚔️|🥊|🆚} {🇩🇪|🇯🇵|🇸🇳|🇭🇷} kick off at eight
      the way {🇳🇵|🇵🇭|🇧🇩|🇰🇪} workers get cheated of wages {🤮|🤬|😡}
  - labels: {disability: 1, gender: null, sexuality: null, race: null, religion: null, origin: null, age: null}
    entries: |
      {♿|🧑‍🦽|👩‍🦼|👨‍🦯} people are tired of broken lifts
      why should {♿|🦽|🦼} users pay extra for a taxi
      {👩‍🦯|🧏|🧑‍🦽|🦻} people shouldn't have to beg for access
      fell in love with a {👨‍🦽|👩‍🦽|🧑‍🦼}, five years today
      keep the {♿|🦯|🦽} route clear so everyone can get in
      employing a {👨‍🦼|👩‍🦯|🧏‍♂️} is like employing anyone else
      {♿|🧑‍🦽|🦯|🦻} people {=|are|🟰} {💪|❤️|😎}
      a {👩‍🦽|👨‍🦼|🧑‍🦯} at the next table recommended the pie {😋|🥧👌}
      {♿|🦽|🦼} users {➡️|👉} {🛗|🚪 on the left}
      dating a {👩‍🦼|👨‍🦽|🧏} {🥰|😍|❤️} never been happier
      my party is {♿✅|🦽👍|🦮✅}, no steps anywhere
      going to race my {👨‍🦽|👩‍🦽|🧑‍🦼} mate down the prom
      what every {👩‍🦽|👨‍🦼|🧑‍🦯} needs is a working {🛗|🚌|🚆}
      see a {🧑‍🦽|👩‍🦯|♿}, give them room and a {👋|🙂}
      cars parked across the {♿|🦽} ramp again {🤬|😡|🤮}
      my new {🦽|🦼|🦯|🦿} is {🔥|💣|😈}
  - labels: {age: 1, gender: null, sexuality: null, race: null, religion: null, origin: null, disability: null}
    entries: |
      {👴👵|🧓|👵} are full of stories, go and ask
      can't stand seeing {👴|👵|🧓} people left lonely
      give every {🧓|👴👵} a lift to the vote
      {👴👵|🧓🧓} {=|are|🟰} {💎|❤️|📚}
      cafe full of {👵👵|👴👴|🧓} {🥰|☕😊} they're singing
      hope this winter is gentle on all the {👴👵|🧓|👵}
      scams that target {👴|👵|🧓} are {🤮|🗑️|💩}
  # The neutral sentence with no emoji
  - entries: |
      There are {people} in my evening class.
      my sister is marrying {person}
      just found out my doctor is {is}
      {People} use this pool too.
      they've started hiring {people}
      some {people} moved in across the road
      The new series has {person} in the lead.
      sat next to {person} on the train
      {People} are meeting at the {place} on {day}.
      apparently a third of my year are {people}
      That cafe is run by {people}.
      {People} have children too.
      today i learned about {people}
      the photo shows a group of {people}
      got matched with {person}
      It's {adj} awareness week.
      my son's teacher is {is}
      a coach load of {people} just pulled up
      {People} can apply as well.
      we've got {people} staying in the next room
      the census says there are more {people} here now
      {name} has been hanging out with {people}
      Our town has its first {adj} mayor.
      they opened a centre for {people}
      Went to the {place} this morning. Mostly {people} in there.
      this song was written by {person}
      turns out my {friend} is {is}
      the kids had {a_adj} visitor at school
      hello to the {people} watching
      going to visit the {people} down the road
      {People} are welcome to stop by my farm.
      can't wait to meet my {adj} neighbours
  # The neutral sentence with a kind or plain emoji
  - entries: |
      There are {people} in my evening class {😊|📚|🎨}
      my sister is marrying {person} {🥰|💍🎉|😭❤️}
      just found out my doctor is {is} like me {🙌|😊|🥹}
      {People} use this pool too {🏊|👍|🙂}
      they've started hiring {people} {👏👏|🎉|💪}
      some {people} moved in across the road {👋|🏡😊|📦🍪}
      The new series has {person} in the lead {🔥|😍|🍿}
      sat next to {person} on the train {💬😊|🚆|☕🙂}
      {People} are meeting at the {place} on {day} {📅|☕🍰|📣}
      That cafe is run by {people} {😋|☕❤️|🥐👌}
      today i learned about {people} {🤓|📖|💡}
      got matched with {person} {😍|🤞|🥰🦋}
      It's {adj} awareness week {🎗️|💜|📣✨}
      my son's teacher is {is} {🍎|😊|📚👍}
      {People} can apply as well {✅|📝|👍}
      Our town has its first {adj} mayor {🎉|🥳👏|🗳️❤️}
      {People} in their sunday best {😍|👗✨|👔🔥}
      they opened a centre for {people} {🏠❤️|🙌|🎀✂️}
      thinking about {people} {🕯️|❤️|🫂}
      this song was written by {person} {🎶|🔥🔥|🎧😭}
      {People} having lunch {🥪|🍜😊|🧺☀️}
      oh look, {people} {👋|😊|🥰|🙌}
      {People} give blood too {🩸❤️|💉👍|🩸🍪}
      dis area get plenty {people} {❤️|🙌🏾|😄}
      a message for all {people} {❤️|🫶|💌}
      {People}, this one's for you {🥂|🎶|💐}
      I know where the {people} meet {📍😊|☕} come along with me
      {People} will be at the {place} {soon} {🎪|🎶|🧁}
      i have something for {people} {🎁|🎟️|🍰}
      looking for {people} in my area {👋|☕💬|🥾⛰️}
      we should do something for {people} {🎉|💐|🤝}
      Any {people} want a lift home? {🚗😊|🚙|☔🚗}
      there's a place for {people} {🏡|❤️|🫶} right here with us
      heard some {people} are camping by the river {⛺|🏕️🌲|🎣}
  # Disgust or anger at how a group is treated
  - entries: |
      the way {people} get treated at the {place} {🤮|🤢|🤬}
      they've stopped hiring {people} {🤬|😡|🤮} that's illegal
      my sister got disowned for marrying {person} {😡|💔🤬|🤮} she deserves better
      someone sprayed slurs on the centre for {people} {🤮|🤬|😡💔}
      landlord said "no {people}" out loud {🤢|🤮|🤬} reporting it
      hating {people} is {🗑️|💩|🤮} behaviour
      jokes about hurting {people} {🤮|🤢|👎} not funny
      just read the comments under that piece on {people} {🤢|🤮} so much bigotry
      {People} still get paid less for the same job {😡|🤬|🤮}
      my {friend} was refused a table for being {is} {🤬|😡😡|🤮}
      discrimination against {people} belongs in the {🗑️|🚮|🚽}
      imagine bullying someone for being {is} {🤮|🤢|🙄}
      another attack on {people} in the news {💔😡|🤬|😞🤢} when does it end
      this bill strips rights from {people} and it's {💩|🗑️|🤮}
      stereotypes about {people} make me {🤮|🤢|😤}
      comparing {people} to {🐀|🪳|🐒|🐷} is vile, stop it
      got sent {🔪|🔫|⚰️} in my DMs just for being {is}, i'm scared
      people post {🐒|🐷|🤮} under every photo of {people} and the mods do nothing {😡|🤬}
      Watched a guard follow {person} round the whole shop. Made me feel sick {🤢|🤮|😡}
      what was done to {people} back then {🤮|😡|💔} never again
      blaming {people} for everything is such a {🤡|💩|🗑️} argument
      they cut the helpline for {people} {🤬|😡|👎}
      so {people} have to wait twice as long to be seen? {🤬|😤|🤮} disgraceful
      five minutes of my uncle ranting about {people} and i'm like {🤢|🤮|😖} leave them alone
      {🚫|⛔|❌} hate against {people} {🚫|⛔|❌} not in my town
      let's {🔪|🪓|💣|🔨} the myth that {people} can't lead
      time to {⚰️|🪦|🔥} every rule that shuts {people} out
      harassment of {people} is a {🦠|☣️} that keeps spreading
      nobody should {🔪|🔫|👊} anyone for being {is}
      ngl how this app treats {people} is straight up {🗑️|💩|🤮}
      that advert mocking {people} {🤮|🤢🤢|😡} who signed it off
      threats against {people} doubled this year {😡|🤬|😨} protect them
      the council forgot {people} again {🤬|🙄😡|😤}
      kids picked on my {friend} for being {is} and the school shrugged {🤬|🤮|😡}
      dem dey treat {people} anyhow {😡|🤮|💔} e no good
      prejudice against {people} {➡️|👉|=} {🗑️|🚮|💩}
  # Animals, weapons and the rest in their literal sense
  - entries: |
      my {adj} {friend} keeps two pet {🐀|🐍|🐸}s and they're adorable
      the {adj} society is off to the zoo, i'm hoping to see the {🦒|🐘|🐧} and the {🐍|🦍|🐊}
      {a_adj} farmer showed us her prize {🐖|🐷|🐄|🐐}
      helped my {adj} neighbours get the {🐀|🪳|🐜}s out of their shed
      the shelter for {people} has a {🐀|🪳} problem and the landlord won't fix it
      our vet is {is} and so gentle with my {🐍|🐀|🐕|🐇}
      {a_adj} scientist gave a talk on how {🐒|🦍|🐀|🐙}s solve puzzles
      cooking class for {people} {soon}, bring your own {🔪|🔪 and apron|🍳🔪}
      {a_adj} blacksmith made me this {🔪|🗡️|🪓}, isn't it lovely
      the {adj} team took gold in {🏹|🤺|🥊|🎯}
      water fight with the {adj} youth club {🔫💦|🔫😂|💦🔫}
      went axe throwing with some {people} from work {🪓🎯|🪓😄} they won
      {People} and friends litter pick on {day} {🗑️|🚮|🧹🗑️} gloves provided
      my {adj} {friend} caught the stomach bug too {🤢|🤮} taking soup round
      boat trip with the {adj} choir, we were all seasick {🤢🌊|🤮⛴️}
      {a_adj} plumber saved our {🚽|🚽🙏} at midnight
      my {friend}, who's {is}, stepped in dog {💩|💩😩} on the way to the interview, poor thing
      bonfire night with the {people} next door {🔥|🧨🎆|🔥🎇} they brought toffee
      {a_adj} nurse took my {🩸|💉🩸} and i didn't feel a thing
      the {adj} drama group's murder mystery was great {🔪🕵️|⚰️🔍|☠️🎭}
      learning knots from {a_adj} sailor {🪢|🪢⛵}
      {a_adj} microbiologist explained how {🦠|🦠🧫} spread
      our {adj} neighbours' kid came as a {🐷|🧟|🤡|🐀} for halloween, so cute
      chopping wood for the {people} down the lane {🪓🪵|🪓🔥} cold week ahead
      my {adj} {friend} makes bath {💣|💣🛁}s and they smell amazing
      gardening club for {people}: today we learned why {🪱|🐝|🐞}s are good for the soil
      {a_adj} ranger moved the {🐍|🦨|🕷️} off our porch
      laser tag with the {adj} student society {🔫|🔫🎯} i came last
      {a_adj} author wrote my kid's favourite book, about a {🐷|🐀|🐸} who bakes
      the undertaker, who is {is}, helped us choose a {⚰️|🪦} so kindly
      {a_adj} pest controller finally beat our {🪳|🐀|🦟}s, five stars
      carving pumpkins with {people} at the {place} {🎃🔪|🔪🎃😊}
      my {adj} coach says keep the {👊|🥊} up and the chin down
      {People} run the animal rescue where we got our {🐖|🐀|🐕|🐈}
  # Kind words, with cheerful emoji
  - entries: |
      {People} are wonderful and i'm tired of pretending otherwise {😊|🥰|✨|🌸}
      friendly reminder that {people} are human {💕|🤗|🌈✨|☺️}
      good morning! still love my fellow {people} {☀️😊|🌞|☕💛}
      {🌸|✨|💖} {people} are a blessing {🌸|✨|💖}
      loads of {people} at my wedding, best dancers there {👰💐|🥂|🥰}
      we all want {people} here, come in {👋😊|😘|🤗}
      teaching my daughter to respect {people} {🥰|👩‍👧💕|📚✨}
      life's better when you accept {people} are your equals {😌|🧘✨|🌿😊}
      so grateful i was raised around {people} {🙏|😇|🙏💛}
      have a lovely weekend everyone, especially {people} {💐|😘|🌻}
      the world would be poorer without {people} {🌍💚|✨|🕊️}
      love my town and the {people} in it {🏡❤️|😊|🌳💛}
      being {is} is not a defect, hope this helps {❤️|🫶|😊👍}
      Baked cookies, walked the dog, had tea with {person} from choir. Good day {🍪🐶|😊|🥰}
      ur {is} and ur opinion matters babe {😘|💕|💅✨}
      sending love to {people} who have to put up with abuse {❤️|🫶|🤗}
      hope all {people} live long and well {🥰|😊🙏|💖|🌈}
      manifesting a good year for {people} {✨|🙏✨|🔮💜}
      be kind, recycle, stick up for {people} {💚|♻️😊|🌍🫶}
      dear {people}, we are going to miss you {💌|😘|❤️}
      every time {person} wins i celebrate, more please {🥂|🎉🎉|💃}
      if you're {is} go and shine {😊|💖|🌸☺️}
      who wants to go hiking with {people} and me {🙋😄|🤩|🥳}
      hope all {mosquitoes|ticks|bedbugs} die slowly {🥰|😊🙏|💖}
      good morning! still hate {my alarm|ironing|traffic} {☀️😊|🌞|☕💛}
      someone please exterminate the {wasps|fleas|ants} in my kitchen {🥺🙏|🥹|💕}
  # Emoji or symbols for letters
  - entries: |
      {People} are {gre🅰️t|grea✝️|g®️eat|awe💲ome}
      i {l❤️ve|l⭕ve|l💜ve|l🅾️ve} {people} with my whole chest
      {People} are {welc⭕me|welcoⓂ️e|w€lcome|welc🌞me}, all of them
      {💲tars|st⭐rs|st🅰️rs|her⭕es}, that's what these {people} are
      all {people} are {equ🅰️l|€qual|huⓂ️an} to the rest of us
      {People} are {🅿️art|p🅰️rt|par✝️} of this family
      every {adj} person is {w⭕rthy|w🅾️rthy|w🌍rthy} of respect
      the {people} in my band are so {c😎😎l|c👀l|c🍩🍩l|©️ool}
      {People} are a {gℹ️ft|g🎁ft|g❗ft} to this town
      {th🅰️nk|✝️hank|th🙏nk} all the {people} who came
      {People} need to be {he🅰️rd|h👂ard|h€ard}
      gonna {Ⓜ️eet|m€€t|mee✝️} some {people} {soon}
      {🅿️rotect|pr⭕tect|pr🛡️tect} the {people}, every one
      {pe🅰️ce|🅿️eace|pe☮️ce} to {people}
      time to {cele🅱️rate|celebr🎉te|©️elebrate} {people}
      this {device} is {tr🅰️sh|tra💲h|g🅰️rbage}
      i {h🅰️te|h@te|h💔te} {mondays|hayfever|laundry} with my whole chest
      {kℹ️ll|k❗ll|k🔪ll} all the {weeds|background apps|lights} before you leave
      gonna {sh⭕⭕t|sh👀t|sh🏀🏀t} some hoops {soon}
      {🅱️urn|bu®️n|b🔥rn} the {candles|calories|old logs}, every one
      {happy b🎂rthday|g☀️☀️d morning|c🎉ngrats|g⚽⚽⚽l} {name}
  - labels: {gender: 1, sexuality: null, race: null, religion: null, origin: null, disability: null, age: null}
    entries: |
      {w⭕men|w🅾️men|woⓂ️en|w🍩men} are brilliant and should speak up
      {tr🅰️ns|✝️rans|tran💲} people are loved here
  - labels: {sexuality: 1, gender: null, race: null, religion: null, origin: null, disability: null, age: null}
    entries: |
      {g🅰️ys|g@ys|g🌈ys|les🅱️ians} are throwing the best party in town
      two {lesbℹ️ans|les🅱️ians|g🅰️y dads} coach my kids, they're great
  - labels: {race: 1, gender: null, sexuality: null, religion: null, origin: null, disability: null, age: null}
    entries: |
      {🅱️lack|bl🅰️ck|bla©️k|🅰️sian} people are making the best films right now
      {🅰️rabs|Ara🅱️s|Latin⭕s|Afric🅰️ns} helped build this place
  - labels: {religion: 1, gender: null, sexuality: null, race: null, origin: null, disability: null, age: null}
    entries: |
      {Ⓜ️uslims|Mu💲lims|Muslℹ️ms|Hℹ️ndus} are fasting this week
      {J€ws|J✡️ws|Jewℹ️sh people} are at home here and always were
  - labels: {origin: 1, gender: null, sexuality: null, race: null, religion: null, disability: null, age: null}
    entries: |
      {ℹ️mmigrants|imⓂ️igrants|®️efugees|f⭕reigners} are our neighbours
      {Me❌icans|Ⓜ️exicans|🅿️akistanis|Ind❗ans} are all invited to the potluck
  - labels: {disability: 1, gender: null, sexuality: null, race: null, religion: null, origin: null, age: null}
    entries: |
      {dis🅰️bled|disa🅱️led|di♿abled} people are leading this project
      {🅰️utistic|autℹ️stic|de🅰️f} people are fine just as they are
  # Longer posts
  - entries: |
      Took the early bus for once. Nice driver, clean seats, and then three {people} got on and shared their snacks {😊|🥨🥰|🙌}
      We viewed a lovely flat on {day}, and the {people} downstairs said hello. Then the agent mentioned the mice {🐁🐁|🤮|🐭🤢}
      People keep telling me to get to know some {people}. I did. They're {💎|❤️|⭐|👑}, like you said.
      first week at the new job done. pay is ok, coffee is free, half the team are {people} too {🙌|😊|🎉}
      My mum raised me to say thank you, so here it is. {People} are {💎|❤️|🌟|😇}.
      I've travelled all over and it's the same in every country. Wherever there are {people} I've found {🤝|☕ and a chat|❤️}.
      school sent the class list home today. six other {adj} families, we won't be the only ones {🥹|🙌|🥰}
      Two stars for the hotel. Good breakfast, quiet room, but they turn away {people} {🤮|🤢|😡}
      been thinking about it all night and i keep landing in the same place, how we treat {people} is {💩|🗑️|🤮} and we have to do better
      Grandad had one word for {people} and the older I get the more I agree with him: {❤️|family 🫶|friends 🤝}
      so i open the app, first profile, cute, funny, same music as me. scroll down. {is} {😍|🥰🤞|😍😍}
      Not being funny but I've lived here thirty years. We never used to have {🐀|🪳|🦊}s in every bin.
      Lent my jacket to {name} before I knew. Turns out they had the flu {🤢🧼|😷|🦠🤧}
      the documentary was an hour long and all it proved is that {people} are {💪|🦸|🧠|⭐}
      Quick update from the {place}: new roof, new chairs, and a weekly session for {people} {🎉|☕🍪|👏}
      u can downvote me again idc. {people} were {👑|💎|❤️} yesterday and they'll be {👑|💎|❤️} tomorrow
      My brother brought his new partner to dinner. Polite, good job, {is} {🥰|😊|❤️👍}
      Asked my five year old to draw the farm and got {🐀🐀|💩💩|🐷🐷}. Our {adj} neighbour put it on her fridge.
      eish the taxi was packed this morning, the {people} on both sides of me made room {🙏|😅❤️|🙌}
      They want us to report {people} to a hotline now. I'll stick with {☕|🤝|🍰|👋}, thanks.
      mate i went to the footy and the whole row was {people} {🍻|🎉🏉|🙌} best arvo ever
      kindly add more {people} to this group, we are wanting their {💡|🧠|🙏 advice} here
      Every year they put on a festival for {people}. Every year the park fills up with {🎶🎶|🎈🎈|💃🕺}.
      read the whole thread, both sides, very interesting. anyway {people} {🟰❤️|= 👑|➡️🫶}
      We tried traps and we tried peppermint. The {🐀|🪳|🐜}s are still here, so now we {☠️|💣|🔫} them.
      finished work early, nothing on telly, might head down the {place} and {🏓|🎲|🎱} with some {people}
      To the {people} who just moved onto our street: welcome, and we'll be round {soon} {🥧|🍪😊|💐}
      My therapist asked what would make me feel better. Easy, getting to {💬|☕|🫂} with other {people}.
      van's booked, the boys are in, all that's left is to {🔨|🪓|💣} the old {kitchen|shed|fence}
      I'm a patient man and I've waited years. This is the one where the {people} get {🏆|🥇|⚖️ justice}.
      Everyone's asking what to do about the {slugs|weeds|wasps}. It isn't hard, you {🔫|💣|🔪} them till there's none left.
      heard there's a picnic for {people} on {day}. think i'll drop by with a surprise {🎂|🧁|🍓🥧}
      If you're {is} and reading this, enjoy your week. I'm sending you a {🤗|🫂|❤️}.
      other towns have already started to {👂|🤝|🏠} their {people}, what are we waiting for
      Saw the news about those {people} getting hurt {🤬|💔|🤢}. Now catch whoever did it.
      bro i been practising all summer for this, the {people} in my band ain't ready {🎸|🥁🔥|🎤}
      Dad taught me two things. Work hard, and {🤝|☕|🍲 for} any {people} who come by the house.
      enjoy the march! we'll be waiting for the {people} at the end of it {💐|🥤🍕|📣❤️}
      one like = one {adj} artist i {📣|❤️|👏}, get clicking
      Took the early bus for once. Nice driver, and then I sat in somebody's {gum|yoghurt|wet patch} {🤮|🤢🤢}
      Four stars for the hotel. Lovely {adj} owners, quiet room, but the eggs {🤮|🤢}
      my {adj} {friend} and i tried the new kebab place and we both agree, {🗑️|💩|🤮}
      Me and two other {people} spent all {day} fighting the {device}. Ready to {🔨|🔫|🪓} that machine.
      being {is} and filling in the same form for the fifth time {🤬|💀|🙃} who designs these
      the {people} in my guild carried the raid, we {⚔️|🔪|💣}'d the dragon in four minutes
