# Model-labelled. Praise and support, also with swearing as emphasis.
labels: {offensive: 0, hateful: 0}
blocks:
  - also: [others]
    entries: |
      This town is so much better for having {people} in it.
      Shout out to the {people} who kept the food bank running all winter.
      Every time I deal with {people} I come away in a better mood.
      The more {people} I meet, the more I like them.
      Honestly the office would fall apart without the {people} on our team.
      Nothing but respect for {people}.
      {People} have contributed more to this city than they ever get credit for.
      So glad more {people} are moving onto our street.
      I'd trust the {people} I've worked with to run just about anything.
      My day improves the moment the {people} from next door show up.
      {People} deserve every good thing coming their way.
      A weekend surrounded by {people} is my idea of heaven.
      Best mentor I ever had was {person} who never once raised their voice.
      I hope {people} get the recognition they've earned.
      Can't get enough of these interviews with {people}, more please
      Give me a crew of {people} any day, they've never let me down.
      thank you {people}, truly
      We're lucky to have {people} in this club.
      The {people} at the shelter were unbelievably kind to my mum.
      Seeing {people} succeed makes me ridiculously happy.
      {People} make every event they turn up to more fun.
      One day {people} will get what they deserve, which is a fair shot and a bit of peace.
  - minorities: true
    entries: |
      {Adj} artists are absolutely killing it this year.
      To all my {adj} followers: you matter and I'm glad you're here.
      {People} belong in science, in parliament and everywhere else.
      Solidarity with {people} today and every day.
      {Adj} joy is my favourite thing on this app
      Hire {people}. Promote {people}. Pay them properly.
      My shop will always be open to {people}.
      {People} are worth exactly as much as anyone else, full stop.
      I'd be delighted if my kid brought home {person}.
      The {adj} athletes were terrifyingly good today.
      Protect {people}.
      Wishing every {adj} reader a long, safe, happy life.
      We need more {people} in this profession, not fewer.
  - also: [others]
    labels: {offensive: null, profanity: 1}
    entries: |
      The {people} who organised this are fucking legends.
      holy shit the {people} in this thread are funny
      {People} get shit done and I'm here for it.
      Damn right {people} are welcome here.
      So fucking proud of the {people} in my life.
      Those {people} played a hell of a set, best shit I've heard all year
      My {friend} is {is} and an absolute fucking genius with engines.
      {People} kick ass, that's it, that's the post
      Fuck yes, more {people} on the shortlist!
      I fucking adore the {people} at my gym, they cheer for everyone.
      {People} put up with so much bullshit and still show up. Respect.
      No bullshit, the {people} I trained with were the best in the building.
  - labels: {offensive: null, profanity: 1}
    entries: |
      That {adj} drummer is un-fucking-real.
      {adj} and fucking proud of it
      What a badass. First {adj} winner and they made it look easy as shit.
      {Adj} writers are putting out some seriously good shit lately.
      It's about fucking time we had {a_adj} lead in one of these films.
