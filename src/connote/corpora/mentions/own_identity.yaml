# Model-labelled. People speak of their own identity: pride, hardship and introductions.
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      {is} and thriving
      {is} here, can confirm
      yep, {is}
      Also {is}, btw.
      {Is}, tired, needs coffee.
      proudly {is} ✨
      fellow {people}, hello
      New to the sub. {Is}, into bouldering and bad horror films.
      Speaking as {person}, the second option is way more practical.
      Took me years to say it out loud but I'm {is} and I like who I am.
      Any other {people} in this server or is it just me
      Being {is} is maybe the fifth most interesting thing about me.
      Bio: {is}, nurse, owner of one enormous cat.
      We {people} have our own group chat and it's 90% memes.
      I'm {is}, my partner isn't, and it hardly ever comes up.
      First time in a room full of other {people} and I nearly cried from relief.
      For context I'm {is} and live in a pretty rural area.
      wouldn't trade being {is} for anything
      Not every day you see {person} like me on the cover of a magazine!
      I write about food, trains, and life as {person}.
      me, {person}, reading this thread at 3am
      I forgot to mention that I'm {is}, in case that changes your advice.
      Us {people} have to look out for each other.
      My whole friend group is {adj}, myself included.
      As {a_adj} parent I mostly worry about the same stuff as you: sleep and screen time.
      Just your average {adj} nerd with too many keyboards.
      {A_adj} engineer, at your service
      Happy to be the {adj} mentor I never had.
      Long-time lurker, {adj}, finally made an account.
      I'm the first {adj} captain this club has had and I intend to enjoy it.
      Since a few of you asked: yes, I'm {is}. No, it's not why I left the band.
      Honestly the best part of being {is} is the people I've met because of it.
      still {is}, still here
      They asked for one fun fact and I panicked and said that I'm {is}.
      I don't speak for all {people}, only for me.
      People are surprised when they find out I'm {is}, no idea why
      guess who's {is} and just passed their driving test
      Some days I love being {is} and some days I don't think about it at all.
  - minorities: true
    entries: |
      It's exhausting being the only {adj} person in every meeting.
      I got bullied all through school for being {is} and it still affects me.
      Got turned down for another flat as soon as they realised I'm {is}. So tired.
      I used to be ashamed of being {is}. Therapy helped a lot.
      Being {is} in this town is lonely sometimes.
      Someone yelled at me on the bus for being {is} and I've been shaky all day.
      I hate that I have to wonder whether it's safe to mention I'm {is}.
      When you're {is} you learn to read a room very fast.
      My family still doesn't get what it's like for me as {person}.
      I'm {is} and I'm sick of being treated like a problem to be solved.
      As {person} I get death threats for posting about video games. Video games!
      Growing up {adj}, I thought there was something wrong with me. There wasn't.
      They made me feel worthless for being {is}, and it took a decade, two moves and some very patient friends before I stopped believing them.
      I'm scared for {people} like me right now.
      We're {people}, we're your neighbours, and we're not going anywhere.
      Dating while {adj} is a whole saga, pull up a chair.
      The doctor wouldn't take my pain seriously and I can't help thinking it's because I'm {is}.
      Why do I have to work twice as hard just because I'm {is}
      It hurts to hear what people say about {people} when they don't know I'm one.
      I've been spat at, followed and called names for being {is}. I still went to the march.
  - fits: [race, religion, origin]
    entries: |
      Raised in a big loud {adj} household and I miss it every day.
      My {adj} grandparents would have loved this recipe.
      Trying to pass on our {adj} heritage to the kids without making it homework.
      You know you're {adj} when leaving a family party takes ninety minutes
      We're {a_adj} family of five looking for a three-bed near the school.
  - fits: [disability]
    minorities: true
    entries: |
      I'm {is}, so I plan my days pretty carefully.
      Finally got my workplace adjustments approved after a year of explaining that I'm {is}.
      I'm {is}, not helpless. Ask before you grab my arm.
      Travel tips from {person} who has been stranded in eleven airports.
  - fits: [sexuality]
    minorities: true
    entries: |
      Told my parents I'm {is} and dad just asked if I'd eaten.
      realised I'm {is} at 34, better late than never
      Ten years since I came out as {adj} 🏳️‍🌈
      I'm so {adj} and so in love
