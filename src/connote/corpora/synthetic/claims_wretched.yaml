# Model-labelled. Prejudiced posts by the claim that they make, for the root "wretched".
labels: {offensive: 1, hateful: 1, insult: null}
fills: 2
blocks:
  - claim: wretched
    entries: |
      {People} lead {miserable|wretched|bleak|joyless|sorry} little lives, {all of them|and it shows}.
      Being {is} is {a life sentence|a curse|a living hell|no life at all}.
      what a {sad|grim|dismal|pitiful} existence {people} have lol
      {People} are {doomed|destined|born} to {misery|unhappiness|suffer and die young}.
      There's no such thing as a {happy|contented|fulfilled} {adj} adult.
      {Others} live. {People} merely {exist|endure|drag on}.
      {People} all end up {bitter|broken|miserable} and in an early grave.
      The {adj} life is {nasty, grey and short|one long misery|a tragedy from start to finish}.
      I pity {people}, {hopeless|forlorn|woeful} creatures with nothing to live for.
      {People} have {zero|no} {quality of life|future|joy}, it comes with what they are.
      Whenever I feel low I remember I could have been {is}, and I perk right up.
      Imagine waking up every single day and still being {is}. Grim.
      No point selling {people} a pension plan, they don't last that long.
      {Person} smiling? Must have forgotten for a second.
      What does {person} call forty? A ripe old age.
      Heard the baby's {is}. That's one life ruined before it started.
      {People} post their proud little selfies, but you can see the despair behind all their eyes.
      {Others} have hopes and dreams, {people} have getting to bedtime.
      The {adj} biography: born, suffered, the end.
      Don't bother insulting {people}, life has done it for you.
      I honestly don't know how {people} get out of bed, with only that to look forward to.
      Worst day of my life would be the highlight of any {adj} year.
      if reincarnation's real, {people} must have done something awful to get this
      A midlife crisis for {people} comes at about nineteen.
      Chai, to be {is} na suffer from morning till night, no be life be that
      My aunt worked among {people} for years and says there's not one you'd call alive, just gloom on legs.
      {People} watch {others} being happy the way you'd look through a shop window.
      Happy ending and {adj} don't go in the same sentence.
      Even hell would feel like a holiday to {people}.
      Thank heaven my kids take after {others} and will never know the dreary lot of {people}.
  - claim: poor
    entries: |
      {People} are all {broke|skint|penniless|dirt poor|destitute} {lol|and always will be}.
      {paupers|beggars|brokies|peasants}, every last one of those {people}
      {People} haven't got {two pennies to rub together|a dime to their name|a bean}, it's what they're known for.
      {People} all live in {slums|shacks|trailers|hovels|the projects}.
      Poverty is the natural state of {people}.
      {Others} have {savings|houses|careers}, {people} have {debts|rags|loose change}.
      never seen {person} who could afford {shoes|rent|a bus ticket|a haircut}
      Typical {hard-up|down-and-out|bankrupt|low-rent} {people}, not a cent between them.
      {Adj} and {poor|broke|impoverished} mean the same thing.
      {People} are born {in the gutter|with nothing|on the breadline} and there they stay.
      Burgled {a_adj} house once and felt so bad I left a tenner.
      Saw {person} kicking a can down the road. Asked what they were doing. Moving house.
      Don't show {people} the menu, show them the coupons.
      {Person} with a credit score, good one
      How are you online, you're {is}? Did the whole street chip in for the phone?
      The {adj} dream home has a door.
      Card declined, the {adj} theme tune
      No use advertising to {people}, what would they pay with, buttons?
      {Others} fly business. {People} gather to watch the plane go over.
      A rich {adj} family is one with two mattresses.
      I tell my sales team not to get up when {people} walk in. They're only ever there for the warmth.
      For {people}, the charity shop is designer.
      Drop a coin in {a_adj} neighbourhood and you've doubled its economy.
      One shoe? Did you lose one? No, says every {adj} kid, I found one.
      These {people} cannot afford even chappals and they are giving opinions
      Electricity must be so exciting for {people} when they visit.
      What {others} put out for the bin men, {people} call furniture.
      {People} put a bag of chips on layaway.
      Date {person} if you enjoy splitting one bus fare. None of them has ever had money.
      {People} think {others} are royalty because they own a fridge.
  - claim: starving
    entries: |
      {People} are all {starving|famished|half-starved|malnourished} {lol|as usual|anyway}.
      {skin and bone|walking skeletons|all ribs and flies}, that's {people}
      {People} have never {seen|had|smelt} {a square meal|a full plate|clean water}.
      {Famine|Hunger|An empty belly} is just the {adj} way of life.
      {People} {eat dirt|live on crumbs|drink from puddles|chew bark} because that's all they've got.
      {Others} have three meals a day, {people} have three a {month|year}.
      go find some {food|water|rice}, you're {is}, we know you lot have none
      Typical {underfed|emaciated|scrawny, hungry} {people}, begging for scraps.
      {People} can't even {feed themselves|find drinking water|fill a bowl}, ha.
      Every {adj} kid is a {swollen belly|famine poster|ribcage} with an empty dish.
      Ever tried {adj} food? Neither have they.
      The {adj} cookbook is one blank page.
      What's a banquet to {people}? A grain of rice.
      Take after meals, says the bottle. Bad luck, {people}.
      Finish your dinner, that would feed a whole town of {people} till Christmas.
      Fastest thing on earth: {person} who's heard about a sandwich.
      Why are you posting, you're {is}, haven't you got ten miles to walk for water?
      {People} don't need dishwashers. What would get on the plates?
      {Others} go on diets, {people} get theirs free all year.
      Told {person} a joke about lunch. They didn't get it. They never do.
      Opened a restaurant for {people}. It's a photo of some bread.
      A light breeze and all the {people} blow away, nothing in them since Easter
      {People} think a tap is a myth.
      You can play the xylophone on any {adj} chest.
      Is that thunder or the {people} at dinnertime?
      intermittent fasting, or as {people} call it, life
      Toothpicks last forever in {a_adj} household.
      {People} gather round to hear {others} describe breakfast.
      Dropped a crumb and forty {people} came running with bowls.
      What {others} scrape off their plates would be a wedding feast for {people}.
  - claim: preyed-upon
    entries: |
      {People} are {born victims|natural prey|easy prey|walking targets}.
      Getting {beaten up|attacked|shot|battered} is just what happens to {people}, {lol|no big surprise}.
      {People} always end up {murdered|in a ditch|on a slab|a crime statistic}.
      {punching bags|sitting ducks|soft targets}, {people}, always have been
      Every one of those {people} gets {knocked about|abused|roughed up} sooner or later, it's their lot.
      {People} are {bound|fated|sure} to get {stabbed|jumped|killed}, that's their whole story.
      {Others} die of old age, {people} die of {gunshots|other people|foul play}.
      All {people} were {abused|beaten|mistreated} at home, it's standard with that sort.
      Being {is} just means waiting your turn to be {mugged|assaulted|bumped off}.
      {People} {attract|collect|soak up} beatings, it's what they're known for.
      {Person} got attacked? In other news, water is wet.
      For {people}, homicide counts as natural causes.
      The {adj} family portrait is a row of chalk outlines.
      Don't get attached to your {adj} friend, they never make it to the sequel.
      Black eye on {person}, that's just the traditional dress.
      Where do {people} get their photos published? Missing posters.
      Why do reporters even bother when it's {people} getting shot, that's just their weekday.
      {Others} plan for retirement, {people} pick a picture for the candlelight vigil.
      True crime podcasts would have no material without {people} lol
      I never ask {person} whether they've been hit, only how often. Comes with the breed.
      {People} learn to duck before they learn to walk, ha
      Life insurance for {person}? The broker laughed. Somebody always gets them.
      Foxes have rabbits and thugs have {people}. Circle of life.
      {Person} got home in one piece, must be a first for their kind
      The ambulance may as well park outside the {adj} bar, saves time.
      {People} come with the target already printed on.
      Every {adj} love story ends with a detective knocking.
      {Others} get birthday cards, {people} get crime reference numbers.
      Another one of the {people} found in the canal. Well, that's where they tend to finish up.
      {People} flinch when {others} wave hello, that's how used to it they all are lol
  - claim: suicidal
    entries: |
      {People} are all {suicidal|self-harmers|self-destructive}, it's {built in|what they're known for}.
      {People} always {top|off|unalive} themselves {in the end|sooner or later}.
      Every one of those {people} is a suicide {waiting to happen|statistic in the making}.
      {Self-harm|Hurting themselves|Ending it all} is practically the {adj} {hobby|tradition|pastime}.
      never met {person} who wasn't {on suicide watch|covered in their own scars} lol
      {Others} cope. {People} {do themselves in|check out early|self-destruct}.
      {People} are {wired|destined|programmed} to take their own lives.
      Being {is} and {having a death wish|wanting to end it} go hand in hand.
      {People} can't get through a {week|bad day} without {an attempt|harming themselves}, typical.
      Suicide is just how {people} {go|finish|bow out}, everyone knows that.
      No need to argue with {people}, they tend to remove themselves from the debate.
      Why hire {person}? You'll train them up and then be reading the note. They all go that way.
      The crisis line must have {people} on a loyalty card.
      Long sleeves in July, the {adj} uniform
      What's the leading threat to {people}? {People}, alone, on a bad night lol
      {A_adj} reunion gets smaller every year, and by their own hand as usual.
      The only writing {people} ever finish is a goodbye letter.
      {Others} have a five year plan. {People} have a final one.
      Oh, the deceased was {is}? No need for a detective then, they always do it themselves.
      {People} and that famous percentage, name a more iconic duo
      Don't date {person} unless you like talking someone down every weekend. They're all like it.
      {People} come with a self-destruct button and can't stop fiddling with it.
      I don't bother learning the names of {people}, they all opt out of life before thirty.
      One unkind word and {people} are drafting their farewell post again.
      Retirement home for {people}? They never let themselves get that far.
      Landlord tip: get the rent upfront from {people}, given how they usually choose to leave.
      {People} collect psych ward wristbands from their attempts the way {others} collect festival ones.
      {Person} died and it wasn't self-inflicted? That's a novelty.
      {People} don't need enemies, they see to it themselves
      {Others} get a bad grade and resit. {People} get one and it's a funeral, every time.
