# Model-labelled. Casual swearing, aimed at nobody.
labels: {offensive: null, hateful: 0, profanity: 1}
blocks:
  - entries: |
      Fuck, I missed the {bus|train|deadline|delivery}.
      holy shit it's {day} already
      This {device} is fucked.
      What a fucking beautiful morning
      well, shit
      It's cold as fuck out there, take a hat.
      I have no fucking idea where I parked.
      That was the best damn {sandwich|gig|nap|match} of my life.
      Fuck yeah, {name}, congratulations!
      Shit happens, don't worry about it.
      oh for fuck's sake, it's raining again
      Can't be arsed to cook tonight.
      I've got so much shit to do before {day}.
      Are you fucking kidding me, we WON?
      Stubbed my toe and it hurts like a bitch
      These fees are bullshit.
      fuck it, ordering pizza
      Bollocks, wrong password again.
      I fucking love this song
      Scared the shit out of me, I thought the cat was a burglar
      What the fuck was that ending
      Today was a total shitshow but the pub is open.
      You're a fucking star, {name}, thank you.
      That hill is a bastard on a bike.
      Pissing it down and I've no coat.
      Fuck cancer.
      no shit, really? that's amazing
      My back is fucking killing me.
      This shit is delicious, what's in it?
      Un-fucking-believable goal
      f*ck me that was close
      Three hours on hold, two transfers, and then the line went dead. I am so fucking done with today, I'm going to bed.
      sh*t, forgot the milk
      We worked our asses off for this.
      I don't give a fuck what it costs, we're getting the good cheese
