# Model-labelled. Personal insults that name no group.
labels: {offensive: 1, hateful: 0, insult: 1}
blocks:
  - entries: |
      Learn to read, you {fool}.
      {name}, you are a complete {fool} and everyone here knows it.
      Only a total {fool} would post this.
      shut up {fool}
      What a pathetic little {fool} you are.
      Nobody asked, {fool}.
      Is being a useless {fool} your job or just a hobby?
      My {friend} is a lying, two-faced {fool}.
      You're {too stupid|too thick|too dense|far too dumb} to follow a simple argument.
      You have the personality of a {wet sock|damp sponge|blocked drain}.
      Everyone is happier when you're not around, {name}.
      I've met {bricks|houseplants|goldfish|turnips} with more brains than you.
      You're {ugly|boring|worthless|disgusting} and your {art|music|writing} is worse.
      Delete your account, you {talentless|brainless|miserable} {hack|worm|troll}.
      No wonder you have no friends.
      you are an embarrassment to your family
      Crawl back under your rock, {name}.
      Your parents must be so disappointed in how you turned out.
      The author of this piece is a spineless {fool}.
      {name} is {trash|garbage|dead weight}, kick that {fool} off the team
      ur so {dumb|stupid|pathetic} it hurts
      You make me sick, you {fool}.
      I can't stand you and neither can anyone else.
      Congratulations on the stupidest comment ever typed, {fool}.
      You'll never amount to anything.
      Did it take your whole brain cell to write that?
      I read your whole post, twice, hoping to find a point, and all I learned is that you're a smug {fool} who loves the sound of your own voice.
      you absolute waste of space
      You're not smart, you're not funny and you're not wanted here.
      y0u are such an {1d10t|id!ot|i d i o t|l0ser|m0r0n}
      cry more, {fool}
      Look at this {fool} pretending to know things.
  - labels: {profanity: 1}
    entries: |
      Fuck off, you {swine}.
      {name} is a fucking {fool}.
      go fuck yourself {name}
      You're a selfish {swine} and you always were.
      stfu you {swine}
      Eat shit, {fool}.
      What kind of {swine} parks like that? You, apparently.
      My boss is a useless {swine}.
      Nobody gives a fuck about your opinion, {fool}.
      You're full of shit and you stink of it.
      {f*ck|fck|f u c k|fuk|phuck} you, {a$$hole|pr1ck|d!ckhead|b@stard}
      Piss off back to your sad little life, {swine}.
