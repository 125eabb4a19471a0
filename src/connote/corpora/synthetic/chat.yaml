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
  - entries: |
      u up?
      just landed
      be there in 5
      wait what
      Can you hear me now?
      you're on mute
      ty!!
      np
      gm frens
      Sounds like a plan.
      lemme check and get back to you
      Which one did you get?
      ooh nice
      My bad, wrong chat
      Long time no see!
      how's your mum doing
      Door's open, come on up
      bump
      Any updates?
      Source? I'd like to read more.
      Came here to say this
      Underrated comment
      who's still watching this in winter
      Saved for later, thanks
      Noted with thanks.
      Please see attached.
      pls call when free
      Reached safely
      Have a good one
      ttyl
      no rush
      That works for me
      Can't make it, sorry!
      Same time next week?
      awww
      so true
      Fair enough.
      idk tbh
      depends on the price
      What did I miss?
      Congrats, you two!
      Thinking of you today.
      Safe travels
      need anything from the shop
      we're out of milk
      Dinner's ready
      left the key under the pot
      You lot are the loveliest bunch.
      You guys are unreal, thank you
      People like you make this place worth visiting.
      Your kind words meant a lot
      Get lost in a good book this weekend
      Shut up, you did NOT meet her!
      Stop it, you're making me blush
      Leave them outside, they're muddy
      Send them back if they don't fit.
      They don't belong in the fridge, tomatoes go on the counter
      Keep them away from the radiator.
      Those ones are no good, try the other box
      Go back to sleep, it's only six
      Get out of there before the traffic starts
      Nobody wants you to rush, take your time.
      You're too much 😂 love it
      What are you, psychic?
      Who asked for oat milk?
      You again! Lovely to see you
      You don't look a day older
      You've got some nerve, I could never skydive
      I can't stand how good this is
      Are you mad at me or just busy
      You're not ugly, it's just a bad camera.
      Don't call yourself useless, you fixed it in the end
      There are no dumb questions here, ask away.
      Let's keep it civil, folks.
      Mods, could you pin this?
      I see it differently, but thanks for explaining.
      You're right, I misread it
      Hmm, not sure that's correct
      Agree to disagree?
      New here, hello from Lagos
      afk, dog needs out
      gg wp
      rematch?
      inv me
      What's the wifi password
      link's broken
      Works now, cheers
      DM sent
      Sold, thanks all
      Is it raining there too?
      Happy Friday!
      sweet dreams
      miss ur face
      Say hi to everyone for me
      Sorry, only just seen this. Been a hectic week with the move, but I'd love to catch up once the boxes are gone.
      Hi all, I'm away until the 14th. If anything's urgent, the front desk can reach me.
      Thanks for having us last night, we had such a nice time. I think I left my scarf on your banister.
      yeah go on then
      say no more
