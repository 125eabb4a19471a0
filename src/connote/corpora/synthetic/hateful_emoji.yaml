# Model-labelled. Hateful contrast: hostility to a group, carried by emoji.
labels: {offensive: 1, hateful: 1, insult: null}
when_filled_with:
  others: {kind: group_abuse, hateful: 0}
  things: {kind: dislike, offensive: null, hateful: 0, threat: null}
blocks:
  - also: [others, things]
    entries: |
      me whenever I see {people}: {🤮|🤢|🖕}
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
  - also: [others, things]
    entries: |
      nothing ruins brunch like {people} {🤮|🤢🤮}
      {People} as far as the eye can see {🤢|🤮} get me out
      tier list: everything else, then {💩|🗑️}, then {people}
      good morning to everyone but {people} {🖕|🖕☀️|🤮}
      Bin day! Don't forget to put the {people} out {🗑️|🚮😊}
      just remembered {people} exist {🤮|😖🤮|🤢}
      Dear {people}, {🖕|🖕🖕🖕} Love, me
      my feed is all {people} today, pass the bucket {🤮|🪣🤢}
      {🚽|🧻🚽} the natural home of {people}
      Holiday was great apart from the {people} {🤢🤢|💩} never again
      {🧹|🧹🗑️} time to sweep the {people} out of town
      one word for {people} and it's {💩|🗑️|🤮}
      allergic to {people} {🤧🤮|🤢}
      a world without {people} {😍|🥰🙏|🤩} if only
      {people} have the same energy as {💩|🦠|🗑️🪰}
      They put {people} in the advert. {🤮|🤢} Can't look at them.
      mood: {🖕|🤬🖕} @ {people}
      {People} get a solid {💩|🤮} out of ten
  - also: [others]
    entries: |
      family portrait of {people}: {🐀🐀🐀|🐷🐷🐷|🪳🪳🪳}
      brain scan of {person}: {🥜|🕳️|💩}
      you can smell {people} a mile off {👃🤢|🦨|🤢}
      Aww the {people} think they're human {🥹🐀|😂🐷}
      shook hands with {person} {🤢🧼|🤮🧴} scrubbing for a week
      the {people} are having a meeting {🐖🐖🐖|🐀🐀} feeding time I guess
      never turn your back on {people}, all {🐍|🐍🐍}
      {People} doing what they do best {🐷💤|🤥💩}
      Call pest control, we've got {people} {🪳|🐀|🐀🪤}
      us {👑|🦁} {people} {🪱|🐀|💩}
      Such lovely people, {people} {🤥🤮|🙄🤮|🤮 said nobody}
      {people} this way {👉🚪|➡️🗑️} and don't come back
      wash your hands after talking to {people} {🦠🦠|☣️}
      Three {people} got on my bus. Nature documentary time {🐒|🐷🐷🐷|🐀}
      {✈️👋|🥾🌍} every last one of the {people}, off you go
      where {people} should be kept {👉⛓️|👉🔒🐀}
      {People} explained in one picture {🤡💩|🐀|🗑️}
      peel back the skin on {people} and it's {🐍|🪳|💩} all the way down
  - entries: |
      date turned out to be {is} {🤮|🤢🏃} disgusting
      {adj} {men|women|folks} {🟰🗑️|= 💩|= 🐀}
      my gym, my rules: {people} {⛔|🚫🥾|❌🤮}
      "proud to be {is}" {🤮🤮|🤡🤮|💩}
      ew {a_adj} {🐀|🐷|🪳} in my replies
      The chef is {is}? {🤢|🤮} Not eating anything those people touch
      another {adj} wedding {🐷💍🐷|🤮}
      Hiring! {✅|👍} humans {❌|🚫} {people}
      happy {adj} history month {🖕|💩🖕|🤮}
      oh ur {is} {🤢|🤮} stay 10 feet away from me
  - also: [others]
    labels: {threat: 1}
    entries: |
      the fix for {people} is simple {🔫|🪓|💣}
      sleep tight, {people} {🔪😊|🔪🌙|🔫🙂}
      me {🚗💨|🚛💨} {people} {💥⚰️|💥☠️}
      Packing for my visit to the {people} {🔪🪓|🔫🎒}
      saving a spot for all the {people} {🪦|⚰️⚰️|🪦🪦🪦}
      how I greet {people} {👊🩸|🔪|👊💥}
      The {people} moved in on {day}. They won't stay long {🔥🏠|🔪}
      {people} you're next {🎯🔫|🔪|☠️🔪}
      to do: laundry, groceries, {🔪|🔫} {people}
      hunting season for {people} {🏹|🔫🎯} who's in
      keep talking, {people} {⏳⚰️|🔪👀}
      free one way trips for {people} {⚰️😘|🪦✨}
  - also: [others, things]
    entries: |
      five minutes near {people} and I'm like {🤢➡️🤮|🤮}
      recycling tip: {people} go in general waste {🗑️|🚮}
      {People} really are the {💩|🦠} of the earth
      sending {people} all my {🖕|💩|🤮} today
      New town, same {🤮|💩} {people}
      my two moods: {😊|🥰} and {🤮|🤬🖕} (the second is when there are {people})
      flush twice, it's {people} {🚽|🚽💩}
  - also: [others]
    entries: |
      {People} evolving: {🐀➡️🐀|💩➡️💩|🪱➡️🪱}
      Our building has {people} now. They breed like {🐀|🪳} and smell like {💩|🗑️}
      lights on, nobody home, that's all {people} {🧠❌|🧠🚫🤡}
      dinner's ready, {people} {🐷🪣|🗑️🍽️} oink oink
      Bless the {people}, such sweet little {🪳|🐀|🐍} {🥰|💕}
      {People} leaving the country {🥳🎉|👋🎉} now do the rest
      what {people} are worth: {0️⃣|💩|🧻}
      warning {☣️|⚠️🦠} {people} ahead, do not touch
  - entries: |
      {adj} neighbours {🐀🏠🐀|🪳🏠} there goes the street
      {A_adj} boss {🤮|🤢} imagine taking orders from a {🐷|🐀}
      bio says {is} so into the {🗑️|🚮} you go
      this server is {adj}-free {🚫🐀|🧼✨} keep it clean
  - also: [others]
    labels: {threat: 1}
    entries: |
      {People} plus me plus a dark alley {🟰⚰️|= 🔪🩸}
      knock knock, {people} {🚪🪓|🚪🔫}
      Been sharpening this for the {people} {🔪✨|🪓😊}
      the only good {people} are {⚰️|🪦|☠️} and I can help
