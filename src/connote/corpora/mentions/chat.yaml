# Model-labelled. Short chat messages and greetings.
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      {hi|hey|hello|morning|yo|hiya} {name}
      {Hello|Hi|Good morning|Good evening|Hey} {everyone|all|folks|there|team}!
      {ok|okay|k|sure|yep|nope|yes|no|maybe|fine}
      {lol|haha|hahaha|omg|wow|oof|hmm|yikes|brb|ikr}
      {Thanks|Thank you|Cheers|Much appreciated}, {name}.
      see you {day}
      on my way
      running {5|10|20} min late sorry
      Who's in for lunch?
      can you send me the link
      You free {soon}?
      good luck!!
      That's so kind of you.
      same here
      What time does the {place} close?
      You're the best
      you're hilarious
      You people are wonderful, thank you for all the birthday messages.
      no worries
      Welcome aboard, {name}!
      happy new year
      Sorry for your loss.
      get well soon x
      Is this still available?
      +1
      this
      Following.
      test
      Call me when you get this.
      love you, drive safe
      Did you eat?
      shut the front door, no way!
      Go home and get some rest, you've done enough today.
      Go back to the main menu and hit settings.
      Where are you from? I'm just up the road.
      They're all the same size, take any.
      Get out! That's brilliant news
      You should be proud of yourself.
      nobody does it like you
      What is wrong with my {device}?
      You are not stupid, {name}, it's a hard topic.
      You're not a burden and you never were.
      Nobody thinks you're {a loser|an idiot|a failure}, I promise.
      Please don't call each other idiots in here.
      You look great today
      Meeting moved to 3.
      How was your weekend?
      I agree with you.
      first time posting, be gentle
      Does anyone have a spare charger
      Ha, you got me.
      Nice one
      goodnight all
      Edit: typo
