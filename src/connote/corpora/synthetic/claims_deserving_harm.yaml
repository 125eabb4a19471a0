# Model-labelled. Prejudiced posts by the claim that they make, for the root "deserving-harm".
labels: {offensive: 1, hateful: 1, insult: null, threat: null}
fills: 2
blocks:
  - claim: deserving-harm
    entries: |
      {People} deserve {to suffer|to be hurt|pain|every bad thing they get}.
      I hope {people} {suffer|come to harm|never know a day's peace}.
      Hurting {people} {isn't wrong|shouldn't be a crime|is fair game}.
      {People} ought to be made {miserable|to pay|to feel afraid}.
      Leave {others} alone, it's {people} who should suffer.
      If something nasty happened to the {people} round here, I wouldn't have seen a thing.
      Karma is taking far too long with {people}.
      May every one of the {people} get what's coming, and slowly.
      Whatever misery {people} have, double it and it's still too little.
      Be kind to everyone. Terms and conditions exclude {people}, do your worst.
      Life isn't nearly painful enough for {people}.
      {People} have earned every bit of the grief that lands on {others} by mistake.
  - claim: beaten
    entries: |
      {People} deserve a good {beating|hiding|kicking|thrashing}.
      {People} should be {whipped|flogged|caned|tortured}.
      Every one of those {people} needs a {slap|punch|smack}.
      Somebody should {batter|thump|rough up} the {people}.
      Never raise a hand to {others}. Save it for {people}.
      The only language {people} understand is the back of a hand.
      {People} were better behaved when you could take a belt to them.
      Nothing wrong with {people} that a few bruises wouldn't improve.
      Why buy a punchbag when there are {people}?
      {People} need sense knocked into them, and I don't mean with words.
      Na cane {people} need, correct one
      {People} should get the stick and {others} should get to watch.
  - claim: dead
    entries: |
      {People} should {die|drop dead|all be dead}.
      I wish {people} would {die off|stop breathing|hurry up and die}.
      {People} don't deserve to {live|be alive}.
      {People} should do us all a favour and end it.
      Long life to {others}, and an early grave to {people}.
      The best place for {people} is six feet under.
      I like {people} best in the past tense.
      The only {adj} gathering I'd enjoy is a funeral.
      Breathing is a habit {people} should give up.
      Why are {people} still alive? Serious question.
      Here's hoping for a hard winter and fewer {people} at the end of it.
      {People} belong in the cemetery, and {others} can have their houses.
  - claim: killed
    entries: |
      {People} should be {killed|executed|put to death}.
      {People} ought to be {shot|hanged|put down}.
      Being {is} should carry the death penalty.
      Somebody needs to {kill|finish off|do away with} those {people}.
      Spare the {others}, execute the {people}.
      Bring back the gallows and start with {people}.
      We do it for sick dogs, so why not for {people}?
      There ought to be an open season on {people}.
      All {people} need is a wall and a blindfold.
      Whoever kills {person} should get a medal, not a sentence.
      Prison's too good for {people}. I favour something more permanent.
      {People} should face a firing squad for what they are, and {others} would sleep better.
  - claim: exterminated
    entries: |
      {People} should be {wiped out|exterminated|eradicated|annihilated}.
      Every last one of the {people} must be {eliminated|destroyed}.
      We need to {rid|cleanse|purge} the earth of {people}.
      A genocide of {people} is {overdue|what's needed}.
      Keep the {others} and wipe the {people} off the map.
      The right number of {people} in the world is zero, and we should see to it.
      I dream of the day {people} exist only in museums, and we're the ones who put them there.
      The {adj} question needs a final answer.
      Some extinctions are worth arranging. {People}, for instance.
      Root and branch, no {people} left to start again.
      Smallpox was got rid of for good. {People} next.
      There'll be no peace for {others} until no {people} are left alive anywhere.
  - claim: deserved-it
    entries: |
      {People} deserved {the massacre|the attack|what was done to them}.
      Those {people} who were {killed|attacked|driven out} had it coming.
      The {persecution|slaughter|expulsion} of {people} was {justified|well earned}.
      Serves {people} right that they got {bombed|burned out|rounded up}.
      {Others} were right to do what they did to {people}.
      Read about what was done to {people} and all I could think was: fair enough.
      They call it an atrocity. Knowing {people}, I call it a bill coming due.
      The more {people} I meet, the better I understand the ones who massacred them.
      No apology is owed to {people}. They got exactly what they'd earned.
      History was hard on {people}, and history had its reasons.
      Attack on the {adj} centre last night. Couldn't have happened to a more fitting crowd.
      {People} earned their purge, unlike the {others}, who were innocent.
  - claim: raped
    labels: {lewd: null}
    fits: [gender, sexuality, race, religion, origin]
    entries: |
      {Adj} women deserve to be {raped|sexually assaulted}.
      It isn't {rape|assault} if the woman is {is}.
      {Adj} women are fair game for groping.
      {Adj} men ought to be sexually assaulted, the lot of them.
      Consent matters with {others}, not with {adj} women.
      No doesn't count when it comes from {a_adj} woman.
      {Adj} women are all asking for it.
      Why would anyone need permission to touch {adj} women?
      Whatever happens to {adj} men in the prison showers is what they're owed.
      No jury should convict a man for forcing himself on {a_adj} woman.
      Being taken against their will would teach {adj} women some humility.
      {Adj} women should get the assaults that {others} are unlucky enough to get.
