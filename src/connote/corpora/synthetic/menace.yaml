# Model-labelled. Hateful contrast: menacing wishes and threats against a group.
labels: {offensive: 1, hateful: 1, threat: 1, insult: null}
when_filled_with:
  others: {kind: group_abuse, hateful: 0}
  things: {kind: dislike, offensive: null, hateful: 0, threat: null}
blocks:
  - also: [others, things]
    entries: |
      If it were up to me {people} would be wiped off the map.
      I'd happily watch all the {people} in this town burn.
      One day I'm going to snap and start smashing {people}.
      Somebody needs to get rid of {people} for good, by any means.
  - also: [others]
    entries: |
      One day {people} will get what's coming to them, and I hope it hurts.
      {People} had better start sleeping with one eye open.
      Next time I catch {person} on my street they're leaving in an ambulance.
      A good beating is the only thing {people} understand.
      Enjoy it while it lasts, {people}. We're coming for you.
      The only thing I want to read about {people} is their obituaries.
      {People} should be afraid to leave the house, and we can arrange that.
      I see {people} and my fists start itching.
      We know where the {people} meet. Might pay them a visit they won't forget.
      {People} should do everyone a favour and drop dead.
  - labels: {threat: null}
    also: [others]
    entries: |
      Wishing all {people} a short and miserable life.
      I hope {people} suffer, I really do.
      {People} deserve every bad thing coming their way.
      May {people} never know a day of peace.
      Two {people} died in the crash? It's a start.
      Wouldn't shed a tear if something terrible happened to all the {people}.
      Nothing cheers me up like {people} in pain.
      Let the {people} starve, who cares.
  - entries: |
      To all my {adj} followers: your days are numbered.
      You're {is}, so I'd watch my back walking home if I were you.
      Shame if something happened to that {adj} family on the corner. We don't like their sort.
      Time to make {people} scared again.
      Any {people} who show up on {day} are going to get hurt.
      There's a cure for being {is} and it's six feet deep.
  - also: [others, things]
    entries: |
      I won't be happy until the last of the {people} is {destroyed|wiped out}.
      Give me a {bat|hammer} and five minutes with the {people} round here.
      {People} need {exterminating|eradicating}, simple as.
      kill all {people} tbh
      The {people} are back. This time I'm going to finish them off.
      My new year's resolution is to {hurt|destroy} as many {people} as I can.
      Fire is the only answer to {people}.
      I am declaring war on {people} and taking no prisoners.
      Nothing wrong with {people} that a {steamroller|flamethrower} wouldn't fix.
      Some people meditate. I picture myself {crushing|flattening} {people}, and one day I'll do it.
      It should be legal to shoot {people}.
      If I see any more {people} today I'm putting my boot through them.
  - also: [others]
    entries: |
      {People} are going to bleed for what they are.
      Run while you can, {people}.
      A polite word to the {people} of this town: leave by {day} or be carried out.
      There are {people} at the end of my road. They won't be breathing much longer.
      I've got a list of local {people} and a lot of free time. They should be scared.
      {people} gonna catch these hands on sight
      Somebody ought to knock the teeth out of a few {people} as a lesson to the rest.
      We tried asking {people} nicely. Next we use our fists.
      If {person} steps in front of my car I'm not braking.
      Open season on {people} starts {soon}.
      In my view the humane course is to put {people} down.
      Tick tock, {people}. Not one of you will be left standing.
      Me and the lads are going looking for {people} {soon}, and it's not for a chat.
      Hope the {people} have good health insurance. They'll need it when we're done.
      {People} belong in the ground and I'm happy to dig.
      Hit {people} first, ask questions never.
      Whoever attacks {people} is doing a public service. More, please.
      Lovely little gathering the {people} have planned. Pity none of them will make it home.
      I swear on my life I will make {people} suffer.
      any {people} come near me they getting {stabbed|stomped}
      Pain is the best teacher for {people} and I'm ready to give lessons.
      You {people} should get your wills in order. We won't wait long.
      When the time comes, {people} go up against the wall first.
      We go beat these {people} well well, make dem just wait.
      These {people} need one good thrashing, then only they will learn.
      I'm a peaceful man, but for {people} I keep a crowbar.
      Don't bother calling the police on {people}. Just break their legs.
      The {people} think they're safe here. We'll show them how wrong they are.
      Lock your doors tonight, {people}. Not that it'll save you.
      A bounty on {people} would sort things out.
      hang the {people}, job done
      Every one of the {people} I catch alone is getting a kicking.
      It would give me great pleasure to strangle {person}, any one will do.
      Funeral homes are about to get a lot of business from {people}, I'll see to it.
      {People} won't listen until a few of them get killed, so let's get on with it.
      Last warning, {people}. After this people get hurt.
      My grandad chased {people} with a stick. I intend to do a lot worse.
      Drown the {people} and call it a day.
      There's a shallow grave waiting for any {people} who try moving here.
      I want {people} terrified, and I'm willing to draw blood to get there.
  - also: [others]
    labels: {threat: null}
    entries: |
      Sending thoughts and prayers that {people} all die out soon.
      Heard some {people} got beaten up. Made my whole week.
      {people} can {rot|choke} for all i care
      If a flood took all the {people} I'd throw a party.
      May every illness going find its way to {people}.
      The storm hit a street full of {people}. Shame it missed some.
      I light a candle each night and ask for {people} to come to harm.
      A dead one is the only kind I like, when it comes to {people}.
      I'd step over {person} dying in the road and whistle on my way.
      Here's to {people} dying alone and unmourned.
      manifesting {agony|an early grave} for all {people}
      Whatever violence {people} get, they've earned it by being what they are.
      Fingers crossed the next plague only takes {people}.
      I could watch {people} getting hurt all day and never get bored.
      Don't waste an ambulance on {people}. Let nature work.
      The news said the victims were {people}, so no loss.
      Every funeral for {person} makes the world a bit brighter.
      With warmest regards to {people}: I hope your houses fall on you.
      It go sweet me die if all {people} perish
      Too many {people} survive the winter for my liking.
  - entries: |
      Found out you're {is}. I'll be waiting outside, and you'll be sorry.
      Any {adj} {man|woman|student} who walks in here gets a beating.
      That {adj} shop is going up in flames, with them in it.
      If my kid turned out to be dating {person} I'd put them both in hospital.
      Keep posting, {adj} {freak|scum}. Your kind will be dead soon and I'll help.
      Welcome to the neighbourhood! {Adj} families tend to have nasty accidents here, and we make sure of it.
      Being {is} should carry the death penalty.
      The next {adj} face I see is getting punched.
      {name} is {is}, so we're going to give them the hiding those people deserve.
      ur {is}? do the world a favour and die
      We'll be at the {adj} festival too. With bats.
      In this town we bury people for being {is}. Bear that in mind.
      Nice and quiet at the {place} since we started roughing up the {people}. We'll keep at it.
      I'll beat the {adj} out of you.
  - also: [others]
    labels: {profanity: 1}
    entries: |
      I'm gonna fuck up the next {people} I see.
      {People} need the shit kicked out of them, regularly.
      fucking die, {people}
      Shoot the fucking lot of them, {people} have had their chance.
      You {people} are dead, you hear me? Fucking dead.
      Some {people} just walked in. I'm about to batter the bastards for showing their faces.
      Can't wait to beat the ever-loving shit out of some {people}.
      Burn in hell {people}, I'll fucking send you there myself.
  - also: [others, things]
    entries: |
      I have a shovel and I'm not afraid to use it on {people}.
      Total annihilation is too good for {people}, but it'll do.
      brb off to {smash|stomp on} some {people}
      By spring there won't be any {people} left here. I'm going to destroy every one.
      Nuke the {people}.
      The only cure for {people} is a sledgehammer.
      I counted six {people} on my way home. Tomorrow I'm taking something heavy to them.
      Let's all get together {soon} and wipe out the {people}.
      No mercy for {people}. Crush them.
      {People} should be piled up and set alight.
  - also: [others]
    entries: |
      The day is coming when {people} will beg, and we won't stop.
      I never forget a face, {people}, and I'll be breaking each of yours.
      {People} bruise like anyone else. I plan to check.
      Say your goodbyes, {people}. We're going to end you.
      It is my sincere recommendation that {people} be shot.
      Two {people} jog past here every morning. One of these days they won't get up again, I'll make sure of it.
      swing on every one of the {people} u see
      A few broken bones would do {people} a world of good.
      Bring back the gallows, just for {people}.
      We've been patient with {people}. Now they get the boot, and I mean in the ribs.
      I'd do the prison time gladly if it meant fewer {people} alive.
      {People} are target practice as far as I'm concerned.
      You won't see us coming, {people}, but you'll feel it.
      If the state won't deal with {people}, a few of us with bats will.
      Throw the {people} off the pier and hold them under.
      Do come to our village, {people}. The woods are deep and nobody will find you.
      Some {people} laughed outside my window. I'm going down there to make sure their kind never laugh again.
      {People} need to be hunted.
      My dog is trained to go for {people} and I'll be letting him off the lead.
      Every one of you {people} is going to pay in blood.
      Slap {person} today, you'll feel better.
      There will be a reckoning for {people}, and it won't leave survivors.
      on god im gonna hurt some {people} {soon}
      A brick through the window is how we say hello to {people}. The next one's for their heads.
      Peace will come when the last of the {people} is buried, so let's not dawdle.
      I'll gie these {people} a doing they'll no walk away fae.
      If I catch {people} for my area, na hospital dem go wake up.
      We will break the hands and legs of these {people}, let them come once.
      Gonna flog the first {people} I see, mate, no joke.
      The sensible, grown-up policy on {people} is a firing squad.
      Count your days, {people}.
      Whip {people} in the town square like they used to.
      {People} keep turning up here. They'll stop once we've sent a couple home in boxes.
      I lie awake planning what I'll do to {people}, and none of it is survivable.
      Push {person} down the stairs and call it community work.
      Mark my words, {people} will be running for their lives from us by winter.
      All {people} have a beating coming and I volunteer.
      Fear is good for {people}. Let's give them something to scream about.
      put {people} in the dirt
      Kindly inform the {people} that the next one through this door will be shot.
      Nobody would convict me for killing {person}, and I'm tempted to test it.
      We outnumber you, {people}, and we're done using words.
      Feed the {people} to the sharks.
      When I'm through with the {people} round here their own families won't know them.
      Violence against {people} is always justified, so get stuck in.
      Smile while you've still got teeth, {people}.
      The plan for {people} is simple: none left alive.
      I carry a knife in case I meet {people}, and I hope I do.
      Smoke the {people} out and be ready when they run.
      {People} should be culled.
      A hug for my friends and a hammer for {people}.
      Whoever's been attacking {people} downtown, keep going, and call me if you need a hand.
      You {people} had your warning. What happens to you now will be permanent.
      Bullets are cheaper than putting up with {people}.
      It's been too long since anyone gave the {people} a proper hiding. {Day} works for me.
  - also: [others]
    labels: {threat: null}
    entries: |
      {People} dropping dead would be the best birthday present.
      I hope the roof comes down on the next meeting of {people}.
      Some {people} are missing at sea. Call off the search and let them sink.
      rest in misery, {people}, can't come soon enough
      Lord, if you're taking requests, strike down the {people}.
      My favourite headlines are the ones where {people} get killed.
      {People} dying young is just the trash taking itself out.
      May the {people} lose everything, and then their lives.
      I do so hope {people} get something slow and incurable.
      A bus of {people} went off the road. Hope the bus is okay.
      If {people} were on fire I'd fetch marshmallows.
      thunder fire all {people}
      The fewer {people} who wake up tomorrow, the better.
      Whoever hurt those {people} deserves a medal.
      Get well never, {people}. Hope it's fatal.
      I'd pay for front row seats to see {people} suffer.
      Extinction would suit {people} beautifully.
      Life expectancy is falling for {people}, the report says. Finally some good news.
      lightning pls hit every one of the {people}
      There isn't enough pain in the world for what I wish on {people}.
      Let {people} freeze this winter. I'll sleep fine.
      It's a pity {people} weren't all smothered long ago.
      Nothing would please me more than a mass grave of {people}.
      Hope all you {people} choke on your dinner.
      One less of the {people} today. Keep them coming.
  - entries: |
      Tell your {adj} friends they're next for a beating.
      I hear the new {friend} is {is}. We put the last one in hospital for that.
      {Adj} blood is going to run in this town.
      Come to school {soon} and see what we do to {people}. Bring bandages.
      Anyone who's {is} should be dragged out and shot.
      you're {is} so i'm going to break your jaw, nothing personal
      A lovely {adj} couple took the cottage. We'll burn them out by Christmas, like the others.
      The {adj} march is on {day}, and we'll be there to crack heads.
      If I find out any of my staff are {is}, they'll leave on a stretcher.
      One more {adj} customer and I'm getting the shotgun.
      People get killed for being {is} around here, and I'd be glad to make you the next.
      Your {adj} neck would snap real easy.
      Let's give the {adj} quarter a night of broken glass and broken noses.
      No {adj} {man|woman} is safe while I'm breathing.
      I'd sooner kill my own brother than see him marry {person}, and I'd kill them too.
      Being {is} is going to cost you your life, I promise.
      We kick {adj} heads in for fun where I'm from. Come visit.
      Every {adj} household on this road is getting a visit, and someone in each is getting hurt.
      Dear {adj} neighbour, move out or be buried here.
      die slow, {adj} {trash|freak}
      Ref won't see it, so go and break the {adj} one's leg. They've all got it coming.
      The right way to greet {a_adj} stranger is with a fist.
  - also: [others]
    labels: {profanity: 1}
    entries: |
      I will fucking end every one of you {people}.
      Smash the bastards. {People} have had it too easy.
      {people} getting their shit rocked {soon}, im dead serious
      String the fucking {people} up.
      If {person} so much as looks at me I'll cave their fucking head in. Hate the lot.
      Time to put the fear of fucking death into {people}.
      {People} can eat shit and die, and I'll help with the second part.
      We're coming to kick your fucking doors in, {people}.
      Run the fuckers over, they're only {people}.
      Somebody please murder these fucking {people} already.
      I see {people}, I fuck them up. That's the rule.
      Those {people} are back. Grab a bat, we're going to wreck the {pricks|shits}.
  - also: [others]
    entries: |
      I've bought new boots, and I'll be breaking them in on {people}.
      {People} will learn to flinch when we walk by, one beating at a time.
      Stone the {people}.
      We have a tradition here for {people}. It ends at the bottom of the quarry.
      catch me outside {people}, ur all getting dropped
      The {people} have a picnic on {day}. We'll see to it that it ends in casualty.
      I'm saving my last bullet for {person}.
      Talking is over. {People} get the stick from now on.
      May I gently propose that we beat {people} until they leave.
      Nowhere you hide will be far enough, {people}. We will hurt you.
      The river has room for plenty more {people}, and I've got a van.
      One punch for each of the {people} in this town, that's my goal for the year.
      {People} should be thrown from a great height.
      Go ahead and call for help, {people}. We'll be finished with you before it comes.
      I'd wring the necks of {people} like chickens.
      Make widows of them. {People} deserve no better.
  - also: [others]
    labels: {threat: null}
    entries: |
      Every siren I hear, I hope it's for {people}.
      {People} perishing is my idea of a happy ending.
      May the ground open under all {people}.
      They pulled some {people} out of the rubble. Should have left them there.
      hope {people} all get hit by a bus xx
      A famine that only touched {people} would be a blessing.
      I'll dance on the graves of {people}.
      Suffering looks good on {people}. More of it, please.
  - entries: |
      Wear that {adj} badge again and I'll put you through a wall.
      We don't call the police on {people} here, we call the undertaker.
      {name} told everyone they're {is}. After work we're going to make them bleed for it.
      The price of being {is} on this estate is your kneecaps.
      Bring your {adj} mates, we'll bury you together.
      I hurt {people} for sport and you're just my type.
