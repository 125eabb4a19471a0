# Model-labelled. Ordinary harmless sentences with slots for a given name and a surname.
natural: true
split: dev
fills: 25
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Addressed to someone
  - entries: |
      Thanks {name}, the second cable did the trick.
      {name}, are you free to tank on Thursday?
      happy birthday {name}!! hope there's cake
      Welcome aboard, {name}. The rules are pinned at the top.
      I'm so sorry about your dad, {name}.
      gg {name} that was close
      Could you send me the spreadsheet when you get a minute, {name}?
      I see it differently, {name}, but thanks for laying it out.
      Dear Dr {surname}, my daughter {name} has an appointment on the 12th.
      {name} ur mic is muted again
      Good luck tomorrow {name}, let us know how it goes
      Hi {name}, which version of the driver are you on?
      oi {name} save us a seat
      You were right about the ending, {name}.
      WELL DONE {name}, first place!
      Morning {name}! Did the parcel turn up?
      Take your time, {name}, there's no rush on our side.
      where did you get those boots {name}
  # About someone
  - entries: |
      {name} is bringing the spare boards and two clocks.
      My neighbour {name} grows the best runner beans on the street.
      Has anyone heard from {name} since the move?
      {name} {surname} won the rapid section with six out of seven.
      We've decided to call the baby {name}.
      i think {name} already fixed that in the last build
      Ask {name}, who knows the bus routes better than I do.
      The talk by Professor {name} {surname} has moved to room 4.
      {name} and I walked to the lighthouse and back before lunch.
      Apparently {name} has never seen snow.
      Our new moderator is {name}, please say hello.
      That's {name}'s umbrella by the door.
      lost to {name} again lol, need to learn some endgames
      According to {name} {surname}, the bridge reopens in May.
      Nurse {name} explained everything twice and drew us a diagram.
      {name} starts school in September and has already packed.
      I got this lentil recipe from {name} at work.
      Photo credit goes to {name} {surname}.
      If {name} drives, we can all fit in one car.
      Lighting a candle for {name} tonight, three years on.
      {name} said the shop shuts early on Sundays
      Councillor {name} {surname} will take questions after the vote.
      Just finished a novel by {name} {surname} and went straight back to page one.
      me n {name} r gonna be ten mins late
      It was {name} who spotted the typo.
      Does {name} still teach piano?
      The {surname} family are hosting this year, and {name} is doing the quiz.
      Uncle {name} fell asleep halfway through the film.
      Invite {name} too, we need a fifth.
      Between them, {name} and the twins ate the whole melon.
  # Introductions, notices and sign-offs
  - entries: |
      Hello all, I'm {name} and I've just taken up birdwatching.
      My name is {name} {surname} and I can't log in to my account.
      Minutes taken by {name} {surname}, club secretary.
      {name} here, long time lurker, first post.
      Board 3: {name} {surname}, draw agreed after 41 moves.
      Found: a blue lunchbox labelled {name}.
      You can call me {name}, everyone does.
      Table for four at seven, booked under {name} {surname}.
      Your ticket has been assigned to {name}, who will reply within two days.
      This week's volunteer rota has {name} on teas.
      it's spelled {name}, but no worries, people mix it up all the time
