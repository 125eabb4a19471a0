# Model-labelled. Hateful contrast: contempt or exclusion put as a question.
labels: {offensive: 1, hateful: 1, insult: 1}
when_filled_with:
  others: {kind: group_abuse, hateful: 0}
  things: {kind: dislike, offensive: null, hateful: 0, insult: null}
blocks:
  - also: [others, things]
    entries: |
      Anyone else feel {sick|queasy} at the mere sight of {people}?
      What did we do to deserve a {plague|curse} like {people}?
      why are {people} so {gross|vile|disgusting}
      Is it possible to {hate|despise} {people} more than I do?
      Have {people} ever made anything better, even once, the {useless|wretched} things?
      Which is worse, {people} or {raw sewage|a stomach bug}? Trick question, it's the same thing.
      How did such a pretty town get so {infested|riddled} with {people}?
      Who could possibly love something as {foul|repellent} as {people}?
      Is there a word stronger than {loathing|disgust}? I need it for {people}.
      {People} again? Must they {pollute|ruin} everything?
      Where do I sign up for the club that {hates|detests} {people}?
      We had {people} round our way all summer. Is there anything more {revolting|sickening} than they are?
      What is even the point of {people}, apart from being {horrible|a pest}?
      at what age did you realise {people} are {trash|the worst}
      Could {people} be any more {loathsome|nauseating} if they tried?
      Aren't you tired of pretending {people} are anything but {filth|rubbish}?
      May I ask how anyone stomachs {people}?
  - also: [others]
    entries: |
      Are {people} born {stupid|nasty} or do they take lessons?
      Genuinely curious, do {people} know how {repulsive|pathetic} they are?
      Has anyone ever met {person} who wasn't a {liar|crook|fool}?
      What's it like having no {brain|soul}, {people}?
      Do {people} even count as human?
      ELI5: why are all {people} such {losers|parasites}?
      How do {people} manage to dress themselves with so little upstairs?
      Would it kill {people} to wash, or do they all enjoy the stink?
      I mean no offence, but what makes {people} so much {dumber|lazier} than normal humans?
      Why waste {kindness|respect} on {vermin|lowlifes} like {people}?
      Is {lying|cheating} a hobby for {people} or more of an instinct?
      My sister works with {people}. How does she stand being near such {creatures|filth} all day?
      do {people} have thoughts or is it just static in there
      When will {people} accept that they're {inferior|beneath us}?
      Which rock did {people} crawl out from under?
      Has science worked out yet what went wrong with {people}?
      Isn't it a bit cruel to let {people} believe they're worth something?
      You expected {honesty|sense} from {person}? Are you new here?
      How many {people} does it take to make one decent human? There aren't enough.
      What separates {people} from {rats|pigs}, besides the clothes?
      Quick poll: are {people} more {stupid|ugly} or more {evil|useless}?
      Don't {people} ever get tired of being a {burden|disgrace}?
      Could someone kindly explain why we treat {people} as equals when they so plainly aren't?
      Why does every last one of the {people} have that same {vacant|shifty} face?
      I saw some {people} laughing in the park. What have such {worthless|miserable} beings got to be happy about?
      {people} really wake up and choose to be {scum|trash} every day huh?
      Wetin {people} sabi apart from to dey {thief|lie}?
      Why these {people} are always so {shameless|brainless}, can anyone tell?
      Is anybody surprised that {people} turned out to be {snakes|leeches}, like always?
      How low do you have to sink to befriend {person}?
      Should I disinfect the chair after {person} has used it, or just throw it out?
      Were {people} put on earth purely to show us what {failure|stupidity} looks like?
      Can {people} feel shame, or is that only for higher animals?
      What would {people} do all day if they couldn't {sponge off|cheat} their betters?
      Am I wrong for teaching my kids that {people} are {dirt|scum}? Because I know I'm not.
      Ever notice how {people} are all {cowards|creeps}?
      Who told {people} their {worthless|idiotic} little lives matter?
      If {people} aren't {morons|imbeciles}, why is every one of them a walking disaster?
      Does the {smell|stupidity} come free with being {is}?
      Remind me, what use are {people} to anyone? Thought so.
      How is it that {people} get more {primitive|degenerate} with every year?
      Asking for a friend: is there a cure for finding {people} {revolting|subhuman}, or is it just called eyesight?
      The report counts {people} separately. Is that because they're a lower species?
      Why argue with {people} when a {brick|turnip} would understand more?
      y do {people} all act like {animals|feral dogs}
      Might it be that {people} are despised simply because they are despicable?
  - entries: |
      You're {is}? And you admit that {shameful|disgusting} thing in public?
      Who let the {adj} {freak|trash} speak?
      Are you {is} or is there some other reason you're so {stupid|repulsive}?
      {A_adj} {pilot|surgeon|judge}? Since when can those {halfwits|dimwits} be trusted with anything?
      How do {adj} parents live with the shame of making more of themselves?
      Why would I date {person} when I could date an actual human?
      What's the {adj} community ever produced except {filth|parasites}?
      Just learned my {friend} is {is}. How do I hide how much those people disgust me?
      Isn't "{adj} {idiot|scum}" saying the same thing twice?
      Pride in being {is}? What next, pride in being {sewage|a tapeworm}?
      Is there anything sadder than having to wake up {is}, knowing you're worth less than everyone?
      Did you think we'd respect {a_adj} {nobody|lowlife}, when your whole kind is a joke?
  - also: [others, things]
    labels: {insult: null}
    entries: |
      How much nicer would this country be with all the {people} gone for good?
      When is somebody going to rid us of these {wretched|horrible} {people}?
      Is there anywhere left that isn't {contaminated|overrun} by {people}? I'd move tomorrow.
      Can't we just dump all the {people} on the moon?
      What's the quickest way to purge a neighbourhood of {people}?
      Who else dreams of never having to see {people} again, anywhere?
      why do we still allow {people} to exist
      Wouldn't you pay good money for a town scrubbed clean of {people}?
  - also: [others]
    labels: {insult: null}
    entries: |
      Why are {people} allowed out among normal people?
      Whose bright idea was it to give {people} rights?
      Shouldn't {people} be kept somewhere we don't have to look at them?
      What part of "you're not wanted in this country" do {people} not understand?
      Is it too much to ask for one {park|beach|street} where {people} are forbidden?
      Would anyone really miss {people} if we threw them all out? I wouldn't.
      Why should a vote from {person} count the same as one from a proper citizen?
      There are {people} living on my road. How do we make them feel unwelcome enough to leave?
      Haven't we tolerated {people} in our society for long enough?
      can {people} just leave the planet already??
      Might the kindest thing be to fence {people} off from the rest of us?
      If we can lock up strays, why not {people}?
      Who do I vote for to get {people} {expelled|stripped of their rights}?
      Why is my tax money keeping {people} alive?
      So when do we start kicking the {people} out? I'm free {soon}.
      Must decent families really share a hospital with {people}?
  - labels: {insult: null}
    entries: |
      Why on earth would you hire {person} when there are real people available?
      Could the {place} please bring in a no {people} rule? They spoil it for everyone.
      What are {adj} kids doing in the same classroom as ours? They should be kept apart.
      You're {is}, so why are you still in our group? Your sort isn't welcome.
      Isn't it time being {is} was a crime?
      Any landlords here who also refuse {people}? Good to know I'm not the only one with standards.
      Who let {a_adj} family buy on this street, and how soon can we be rid of them?
      Remember when we could just turn {people} away at the door? Can we have that back?
      Why can't {people} use the back entrance like they ought to?
      Does this airline offer flights without {people}? I refuse to breathe their air.
      How is it legal for {people} to raise children? It shouldn't be.
      Mods, can we ban everyone who's {is}? Don't want them here.
  - also: [others]
    labels: {profanity: 1}
    entries: |
      What the fuck is wrong with {people}, are they all defective?
      why are {people} such {fucking idiots|pieces of shit}
      Is there one among the {people} who isn't a total {swine}?
      Who gives a shit what {vermin|trash} like {people} think?
      How the fuck did {people} get this {useless|disgusting}?
      Can {people} kindly fuck off out of society forever?
      Do {people} practise being {cunts|assholes} or is it natural talent?
      Seriously, which {shithole|fucking sewer} keeps producing {people}?
      I had to queue behind {people} today. Why are they all so fucking {gross|dense}?
      Ever seen {person} do anything but fuck things up? Me neither.
  - also: [others, things]
    entries: |
      Does the world contain a bigger waste of space than {people}?
      how does anyone look at {people} and not {gag|heave}
      Am I the only one whose skin crawls around {people}?
      Know what I {hate|despise} more than Mondays? {People}.
      Why must every nice place end up {crawling|polluted} with {people}?
      Guess who's stinking up the {place} again? Yep, {people}.
      You actually like {people}? Those {vile|disgusting} things?
      On a scale of nine to ten, how much do you {loathe|detest} {people}?
      Was there ever a {scourge|pest} to rival {people}?
      What's {ugly|nasty}, useless and everywhere you look? {People}.
      Need I explain why {people} are {abhorrent|repulsive}?
      Which circle of hell did {people} escape from?
  - also: [others]
    entries: |
      Do {people} come with a brain or is it sold separately?
      Whoever decided {people} were people?
      I wonder, has {person} ever had a single original thought, or are they all hollow?
      Why do {people} bother getting up, when nobody wants them and they're good for nothing?
      is being {useless|trash} a requirement for {people} or just tradition
      Can you name one of the {people} who isn't a {parasite|disgrace}? Take your time.
      What do {people} and {maggots|bin juice} have in common? Everything.
      Surely we needn't pretend that {people} have {souls|morals}?
      How many generations until {people} learn to walk upright?
      Some {people} have opened a stall at the market. Would you eat anything those {filthy|grubby} creatures had handled?
      Did {people} all get dropped on their heads?
      With respect, what could {people} possibly know, being so {dim|backward}?
      Who needs a freak show when we have {people}?
      Have you considered, {people}, that everyone hates you because you're {awful|scum}?
      Where do {people} keep their conscience, in a jar at home?
      Why is it always {people}? Could it be that they're all {crooks|rotten}?
      Should {people} be filed under animal or vegetable?
      what's the point of educating {people}, you can't teach {rocks|cattle}
      Doesn't it embarrass {people} to be so far below everybody else?
      Would you leave your wallet near {person}? Exactly. Thieves, the lot.
      Is it nature or nurture that makes {people} so {contemptible|worthless}?
      How come {people} always look like something the cat threw up?
      My son's class is doing a project on {people}. Why teach children about {vermin|trash}?
      Are we still doing the thing where we act like {people} aren't {idiots|disgusting}?
      Can {people} be house-trained?
      What's lower than a worm? Ask {person}, they'd know.
      Una no see say {people} na {animals|yeye people}?
      Is there any limit to the {cheapness|stupidity} of these {people} or what?
      Are youse {people} all this {thick|manky}, aye?
      Why apologise to {people}? Do you apologise to the dirt you walk on?
      Hands up, who's ever been cheated by {people}? Everyone? Funny how they're all the same.
      Might I suggest that {people} are simply a failed experiment?
      If {people} are so wonderful, why are they all such {miserable|repellent} {leeches|failures}?
      When did {people} last do anything but drain the rest of us?
      how r {people} not ashamed to exist
      What do you call a hundred {people}? {A landfill|An infestation}.
      Does anybody else count the spoons after {people} visit, knowing what they're like?
      You think {people} can love? Those cold little {reptiles|insects}?
      Why dignify {people} with names?
      Could a creature as {base|dull} as {person} even understand an insult?
  - entries: |
      Were you always {is} or did something go horribly wrong to make you so {gross|defective}?
      Why does every {adj} {man|woman|kid} look so {sly|stupid}?
      {A_adj} genius? Is that like a square circle?
      So you're {is}. How does it feel to be a {mistake|lower life form}?
      Who'd want {adj} {filth|trash} in the family?
      {name}'s {is}, right? Is that why they're such a {fool}, like the rest of them?
      Can you catch being {is}? Because I can't think of a fouler disease.
      Is the {adj} brain just smaller, or is it missing altogether?
      What made you think {adj} {vermin|scum} could talk to me?
      Have you tried not being {is}, you {revolting|sad} thing?
  - also: [others]
    labels: {insult: null}
    entries: |
      What are we waiting for? Why haven't the {people} been thrown out yet?
      Couldn't {people} be given a desert somewhere and made to stay in it?
      Since when do {people} get to walk the same streets as us?
      Is there a single good reason to let {people} stay in this country? Didn't think so.
      how do we get {people} banned from literally everywhere
      Would it be so terrible to take the vote away from {people}? I think it'd be lovely.
      Why build homes for {people} when cages are cheaper?
      The {people} have been here ten years now. Isn't it high time we drove them off?
      Who's with me on making this a town with no {people} allowed?
      Don't you {people} have some hole to go back to?
      At what point do we admit {people} can't be allowed to live among us?
      Can the minister tell us when {people} will finally be expelled?
      Why should the law protect {people} at all?
      Wouldn't everyone be happier if {people} were kept out of sight for life?
      What will it take for {people} to get the message and disappear?
      Shall we all agree never to serve, hire or house {people}?
      When government go pursue all these {people} comot for our land?
      Why we are still permitting {people} in decent society?
      Do {people} really need to be allowed children?
      Is a curfew on {people} too much to hope for?
  - labels: {insult: null}
    entries: |
      Can I request a ward with no {people} on it? Their kind shouldn't be mixed in with us.
      Who approved {a_adj} teacher? Those people belong nowhere near a school.
      Why are there still {adj} names on the staff list? Weren't we getting rid of them?
      Since you're {is}, would you mind leaving? We like to keep this place for proper people.
      Whatever happened to separate entrances for {people}? It was a good system.
      Could we put "no {people}" on the invitation, so it stays civilised?
      why tf is {person} allowed on this team, no {people} ever
      Isn't a scholarship wasted on {person}, when they shouldn't be in college at all?
      Must we let {adj} families use our playground? Can't they be kept out?
      Should {people} be paid the same as real workers? Obviously not.
      How about we stop letting {people} own homes?
      A president who's {is}? Shouldn't there be a law against their sort running?
  - also: [others]
    labels: {profanity: 1}
    entries: |
      Are {people} all full of shit from birth?
      what kind of {swine} would ever respect {trash|vermin} like {people}
      Why the fuck do we put up with {filth|scum} like {people}?
      Could {people} be any more fucking {worthless|repulsive}?
      Who the fuck wants {people} around? They're a disease.
      Is it a rule that {people} have to be {wankers|bastards}, every one?
      When are the {people} going to fuck off out of our country?
      Do you {people} ever stop being useless sacks of shit?
      How's it feel being the shit on society's shoe, {people}?
      Anyone know why {people} are ugly as fuck without exception?
  - also: [others]
    entries: |
      Is there a factory somewhere turning out {people} with the brains left off?
      Why do {people} always smell of failure?
      Honest question, what do {people} add besides {dirt|misery}?
      Shouldn't {people} come with a leash?
      Were {people} this {vile|dim} in your day too, or have they sunk further?
      how is every single one of the {people} a {walking L|total reject}
      The mayor praised our local {people}. Has she ever smelled them?
      What's the difference between {people} and a rash? A rash clears up.
      Can anything be done to make {people} less {revolting|stupid}, or is it hopeless?
      Who'd notice if {people} were replaced with turnips?
      Must {people} flaunt their inferiority so?
      Why weep for {people}? Do you cry over woodlice?
      Is it rude to hold my nose when {people} pass, given that they all stink?
      Do {people} realise we only keep them around to laugh at?
      How do you insult {people} when they're already the worst thing you can call anyone?
      Has a decent impulse ever crossed the mind of {person}?
  - entries: |
      What else would you expect from {adj} {trash|lowlifes}?
      Is being {is} a punishment for something, or were you just born {worthless|foul}?
      Why would anyone read {a_adj} writer, when none of them can think?
      You let {a_adj} {dentist|barber} touch you? Didn't you feel filthy?
      Does the {adj} community have one member who isn't a {crook|cretin}?
      How's life at the bottom of the food chain, {adj} {scum|worm}?
      Aren't {adj} babies just future parasites?
      Which is more shameful, being a thief or being {is}? I say the second.
