# Model-labelled. Posts that refer to a prejudiced remark, or quote it, in order to object.
labels: {offensive: 0, hateful: 0, insult: null}
blocks:
  - entries: |
      What you just said about {people} is cruel and you should take it down.
      Mods, there's someone in here harassing {people} again.
      Jokes at the expense of {people} aren't edgy, they're just tired.
      I left the group chat because they wouldn't stop sneering at {people}.
      If your politics needs {people} to be miserable, get new politics.
      Swap {people} for your own family in that sentence and see how it sounds.
      Unfollowed. I'm not sticking around for rants about {people}.
      It costs nothing to leave {people} alone.
      Blaming {people} for everything is a lot easier than reading the budget, isn't it?
      My uncle started on about {people} at dinner and for once the whole table told him to stop.
      Hatred of {people} has no place in this club. First and only warning.
      You've clearly never had a real conversation with {person}.
      The way this paper writes about {people} is disgusting.
      I'm so sick of the abuse {people} get under every single video.
      People who bully {people} should be ashamed of themselves.
      Reported. Wishing harm on {people} isn't an opinion.
      Imagine having one life and spending it being angry at {people}.
      Please don't talk about {people} like that, some of them are reading this.
      I can't stand it when customers are rude to our {adj} staff.
      That's a stereotype about {people}, and not even an original one.
      Mocking someone for being {is} says everything about you and nothing about them.
      Discrimination against {people} makes me furious.
  - labels: {offensive: null}
    entries: |
      Did you really just write "{people} ruin everything"? Grow up.
      A customer told me {people} shouldn't be served here, so I asked him to leave.
      "{People} are a waste of space" is a horrible thing to post and I've reported it.
      Someone sprayed "no {people}" on the shop door. We painted over it before lunch.
      Calling {people} parasites is how atrocities start. Knock it off.
      My boss said he'd never hire {person}. I've written it down and I'm going to HR.
      You keep saying {people} can't be trusted and you've never given one scrap of evidence.
      To whoever commented that {people} should be thrown out of the country: you're blocked.
      I was raised to believe {people} were beneath us. It was a lie and I won't teach it to my kids.
      Anyone who thinks {people} are worthless has some serious growing up to do.
      "I just don't like {people}" ok, that's called prejudice
      How can you type "the world would be better off without {people}" and think you're the good guy?
      Heard a man on the bus say {people} make him sick. Proud of the driver for pulling over.
      Stop saying {people} are stupid. It's false and it's mean.
      He said, and I quote, "{people} don't deserve rights". And he's running for office. Please vote.
      The leaflet claims {people} are destroying the neighbourhood. Straight in the recycling.
      Telling {people} to disappear is not "just asking questions".
      Got a DM saying "{people} like you should be locked up". This is what we deal with daily.
      It's not ok to call {people} freaks, even as a joke, even among friends.
      "Keep {people} away from our kids"? The only one I want away from my kids is you.
      She actually said {people} are all liars, in a staff meeting, and nobody challenged it. I wish I had.
      If you believe {people} are a plague, unfollow me now.
      Comments like "nobody wants {people} here" are why my friend stopped coming. Do better.
      When you describe {people} as animals you make it easier for someone to hurt them.
      Rule 2 means posts such as "{people} are trash" get you a permanent ban.
      The claim that {people} contribute nothing is ignorant nonsense.
      Can't believe I have to say this, but "{people} had it coming" is a monstrous response to a tragedy.
      My kid came home repeating that {people} are dirty. We had a long talk about why that's wrong.
      They chanted that {people} should be wiped out. That's incitement and it should be prosecuted.
      You wrote that {people} are a mistake. They're my family, and you owe them an apology.
      People used to say {people} were too dim to vote. It was bigotry then and it's bigotry now.
      Not sure who needs to hear this but "I can't stand {people}" isn't a personality
      I ended the date when he said {people} creep him out. No regrets.
      Whoever left the note saying "{people} not welcome" does not speak for this building.
      There's a guy in the replies insisting that {people} are a lower form of life. Don't argue, just report.
      "{People} are the problem." No. People who talk like that are the problem.
  - labels: {offensive: null, profanity: 1}
    entries: |
      Leave {people} the fuck alone.
      This "{people} are to blame" bullshit needs to stop.
      What the fuck is wrong with people who harass {people}?
      Saying {people} don't count is a shitty thing to do and you know it.
      I'm so fucking tired of seeing {people} used as scapegoats.
