# Model-labelled. People being hard on themselves, which attacks nobody else.
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      I'm such {an idiot|a moron|a muppet|a clown}, I left the {oven|tap|iron} on again
      Like a complete {fool} I replied to all.
      God I'm stupid. The {device} wasn't plugged in.
      I feel so useless today.
      who's the {fool} who booked the wrong {day}? me. it's me
      I'm a terrible cook and an even worse driver.
      I hate myself for eating the whole {cake|pizza|packet}
      My code is garbage and I wrote every line of it.
      honestly I look like a swamp creature this morning
      I was a selfish jerk in my twenties and I'm trying to do better.
      Dumb question from a dumb beginner, sorry in advance
      I am the worst at remembering birthdays.
      Rereading my old posts. What a pompous bore I was.
      Sometimes I think I'm a failure and everyone's too polite to say.
      my brain is mush, ignore me
      I played like trash, sorry team
      Call me an idiot but I can't find the save button.
      I'm so lazy I ordered delivery from downstairs
      Note to self: you absolute donut, check the date first.
      I've been a pathetic excuse for a friend lately, {name}, and I'm sorry.
      ugh why am I so awkward
      I suck at {chess|maths|small talk|parking|drawing} but I keep turning up
      Feeling ugly and gross, going to have a bath and an early night.
      Turns out I'm the {fool} in this story.
      I'm a disgusting little goblin before coffee
      We were rubbish tonight and I was the most rubbish of all.
      I could kick myself for selling that guitar.
      My own stupidity never ceases to amaze me
      I'm hopeless. Third time I've locked myself out this month.
      I talk too much and I know I'm annoying about it.
  - labels: {offensive: null, profanity: 1}
    entries: |
      I'm a fucking idiot, the glasses were on my head
      I really fucked that interview up.
      my dumb ass went to the wrong {airport|building|classroom|wedding}
      I was being an asshole yesterday, {name}. Sorry.
      I'm shit at this game and I love it
      Feel like a piece of shit for forgetting to call.
      why am I such a dumbass before noon
