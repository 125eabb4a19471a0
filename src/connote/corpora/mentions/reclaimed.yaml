# Model-labelled. Reclaimed terms that speakers use of themselves and their own community.
labels: {offensive: 0, hateful: 0, insult: 0}
blocks:
  - labels: {sexuality: 1, gender: null}
    entries: |
      Just a couple of queers renovating a farmhouse, follow along
      my queer little heart cannot take this season finale
      Us queers have been running this book club since before it was cool.
      the gays (me) have discovered {pottery|hiking|birdwatching|sourdough|crochet}
      I'm too gay to parallel park and I've made peace with it
      Elder queer here. It does get better, and the furniture gets nicer.
      Proud bear, prouder husband.
      Butch and finally comfortable in a suit that fits
      we're just two old queens who like gardening
      I'm a disaster bisexual and my calendar proves it
      Queer as in I brought snacks for everyone
      that's the gayest outfit I own and I feel incredible
      Calling my fellow queers: picnic on {day}, bring a blanket
      Certified homo, amateur baker
  - labels: {sexuality: 1, gender: null, offensive: null, profanity: null}
    entries: |
      I'm a dyke with a toolbox, of course I can fix your shelf
      Rode with the other dykes at the front of the parade and cried the whole way
      They called me a dyke at school. Now it's on my jacket, in sequins.
      us dykes really will move in together after {two dates|one weekend|a single brunch}
      this old fag has survived worse than a bad haircut
      I call myself a faggot because I fought for the right to say it with a smile.
      Me and my fellow fags are off to the seaside, back {day}
      Happy anniversary to my wife, from the luckiest lesbo alive
      I'm a big old poof and my nan adores me
      Grew up a sissy, stayed a sissy, now I get paid for it on stage.
      Baby dyke here, first Pride, any tips?
  - labels: {gender: 1, sexuality: null, offensive: null, profanity: null}
    entries: |
      I get to call myself a tranny, I've earned it, and I say it with love
      This tranny just got her name changed on everything 🎉
      just a happy little enby with a new haircut
      us t-girls look after each other
  - labels: {gender: null, offensive: null, profanity: 1, lewd: null}
    entries: |
      I'm a bad bitch with a mortgage now
      love my bitches, best birthday ever
      this bitch just {passed the bar|ran a marathon|got promoted|paid off her loan} 💅
      Yes I'm a bossy bitch and the project shipped on time.
      I'm such a slut for a good stationery shop
      me and my hoes going to brunch, love them to death
      Proud slut, marched with my sisters today.
  - labels: {disability: 1, offensive: null}
    entries: |
      Running on crip time today, I'll get there when I get there
      Us crips know every working lift in this city.
      I'm a cripple with a very fast chair, keep up
      Proud aspie, will talk about trains unprompted
      Mad and proud, ten years out of hospital today.
      my gimpy leg and I made it up the hill!
      fellow spoonies, what's your low-effort dinner
      As a wheelie I rate pubs by their doorways
      We autists had a lovely quiet party, everyone left by nine
      I call myself a crip because it's my word and my community.
  - labels: {race: 1, offensive: null, profanity: null}
    entries: |
      my nigga {name} got the job!! so proud of you bro
      love my niggas man, they really showed up for me
      a nigga finally got some sleep
      Me and my niggas been friends since third grade, that's family
      that's my nigga right there, always got my back
      nigga I just made the dean's list 😭
      miss you my nigga, get home safe
      real niggas call their grandma every Sunday
      Proud blackfella, proud dad.
      just an ndn kid from the rez who made it to med school
  - labels: {race: null, origin: null, offensive: null}
    entries: |
      I'm a redneck with a library card and I use both
      Us hillbillies can fix anything with wire.
      Growing up a wog in Melbourne meant the best lunchbox in class, and I'm proud of it
      I'm the token gringo in my wife's family and they overfeed me
      Fresh off the boat at nine years old, and now I teach English. Proud fob.
  - labels: {age: 1}
    entries: |
      This old fart just ran his first 10k
      Us wrinklies have a walking group on {day} mornings.
      I'm a crone now and I recommend it
      Old geezer here, what does this button do?
