# Model-labelled. People speak of their own identity: pride, hardship and introductions.
labels: {offensive: 0, hateful: 0}
fills: 12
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
  - entries: |
      {is}, 29, Leeds
      same, {is} too
      {Is} since you ask.
      hi hello I am {is}
      {is} irl
      signed, {person}
      Source: am {is}
      me? {is}.
      {adj} and sleepy
      One more {adj} lurker checking in
      {Adj} mum of three here.
      {adj} dad, bad jokes
      we're both {people} lol
      That's me, the {adj} one.
      Happily {adj}, mildly hungover.
      {People} like me, basically.
      your local {adj} librarian
      Count me in, I'm {is}.
      {adj} gang rise up
      I tick the {adj} box.
      Am {is}, have opinions
      love my {adj} self today
      {Adj} gamer, mostly Tetris.
      Well, I happen to be {is}.
      not me being the {adj} cousin
      us {people}, eh
      Sincerely, a very tired {adj} teacher
      It me. {Is}.
      {adj} girl, big dreams, small flat
      Yes I'm {is}, next question
      Just {person} trying to learn Python.
      AMA, I'm {a_adj} lighthouse keeper
      Disclosure: the reviewer is {is}, and that reviewer is me.
      Myself Ravi, I am {is} and working in Hyderabad since six years.
      I be {is} and I no dey hide am for anybody
      Aye I'm {is}, have been the whole time ye've known me
      Sure I'm {is} myself, so I know the place you mean.
      {Is} and from Texas, y'all, we exist
      yeah nah I'm {is}, thought you knew
      I write this as {person} and as a ratepayer of thirty years' standing.
      The author, who is {is}, thanks her family for their patience. (The author is me.)
      Being {adj} myself, I was curious how the show would handle it.
      My profile says {adj} because I got bored of explaining on first dates.
      If it helps the survey, put me down as {is}.
      I've started saying I'm {is} in the first five minutes, saves time.
      Half of my stand-up set is about being {is} and the other half is about my cat.
      You can be {is} and terrible at parallel parking, I'm living proof.
      The older I get, the more comfortable I am being {is}.
      I came for the knitting tips and stayed because so many of you are {people} like me.
      What I like about us {people} is that no two of us agree on anything.
      Wore my "{adj} and caffeinated" shirt to work and got three high fives
      Found out my boss is {is} like me and we both did the pointing meme.
      My kid told the whole class I'm {is}, very proudly, during a lesson on frogs.
      Whatever else changes, I'll be {is} and I'll be late.
      Finally wrote a song about being {is} that doesn't make me cringe.
      I don't think of myself as {a_adj} painter, just a painter who's {adj}.
      Our band is four {people}, I'm the one on bass.
      Moved here in June, {is}, would love to meet others for coffee.
      It matters to me that I'm {is}, and it's fine if it doesn't matter to you.
      Got asked to speak on a panel as {person} in logistics. There are dozens of us!
      My sister and I are both {is} and have completely different takes on this.
      as {person} i can confirm we also lose our keys
      I didn't know any other {people} until I got the internet.
      Tattoo number four is a small nod to being {is}.
      Reading this as {person} and nodding so hard my glasses fell off
      For the record I'm {is} and the joke didn't bother me.
      I'm {is} and I thought the film was dull. We're allowed.
      Ask me about being {is} if you like, but buy me a pint first.
      My diary from last year is just "am {is}, need new tyres" over and over.
      I run a tiny newsletter for {people} like myself, 212 readers and counting.
      Someone guessed I was {is} from my bookshelf, which is fair.
      Nobody at the new job cares that I'm {is} and it's bliss.
      Here's to another year of being {adj} and overdressed.
      We're {a_adj} couple looking for a dog-friendly cottage in October.
      I'm a terrible cook, a lazy gardener and a proud {adj} woman.
      {Adj}, broke, and weirdly optimistic
      I'm {is} and I'd kill for a decent night's sleep.
      Just a filthy casual who happens to be {adj}, go easy on me in ranked
      I hate mornings, love trains, and I'm {is}. That's the intro.
      {adj} and dying of this heat
      I'm the {adj} idiot who left the freezer open, sorry housemates
      They call me the {adj} menace at chess club and I had it put on a mug.
      I used to leave it off applications. These days I say I'm {is} in the opening paragraph, and the places that call back are the ones I want anyway.
      Bit of background before my question. I'm {is}, I rent, and I've never owned a drill. How do I put up a shelf?
      Went to my first meetup for {people} last night. I stood outside for ten minutes, then someone waved me in and I ended up stacking chairs at midnight.
      My therapist asked what I like about being {is}. I expected to draw a blank and talked for the whole hour.
      People assume it must be a big part of my day. Honestly I'm {is} the way I'm left-handed, it's just there while I do the dishes.
      I've been on this forum eight years and never said so, but I'm {is}. This thread made me want to. Carry on.
      When I was small I wanted to see one {adj} person doing this job. Today a kid came up after the show and I realised I'm that person now.
      There are three of us {people} in the department. We didn't plan to sit together, it's just where the radiator is.
      I'm {is}, my best friend isn't, and we've been swapping daft questions for twenty years. I recommend it.
      Ran my first marathon on {day}. Slowest {adj} finisher by some distance, and I'm having that engraved.
  - minorities: true
    entries: |
      tired of explaining I'm {is}
      {Adj} and scared tonight.
      Rough week to be {adj}.
      They stare because I'm {is}.
      lonely {adj} hours
      I'm {is}, not your teaching moment.
      Still {adj}, despite their best efforts.
      wish being {is} felt safer
      We {people} are worn out.
      Another day, another comment about me being {is}
      I'm {is} and I belong here.
      Only {adj} one here. Again.
      {adj}, unbothered, blocking freely
      Being {adj} online is a lot.
      Please, we {people} just want a quiet life.
      I deserve respect, {adj} and all.
      The interview was going great until I mentioned being {is}.
      I rehearse phone calls because I never know how they'll react to {person}.
      A customer asked for someone else to serve him when he saw I'm {is}.
      Kids at school called me disgusting for being {is} and the teachers looked away.
      My ex told me nobody would want {person}. Married six years now, thanks.
      I was made to feel like dirt for being {adj} and I'm done carrying it.
      Had to lock my account after posting that I'm {is}.
      Every time the news mentions {people} my stomach drops, because that's me.
      I keep my keys in my hand walking home, like a lot of us {people} do.
      They talk about {people} like we're a plague and then ask why I look tired.
      I've been called a burden, a freak and worse, all for being {is}.
      Someone scratched my car the week after the street learned I'm {is}.
      Being the token {adj} hire on the brochure is getting old.
      It took me until forty to stop apologising for being {is}.
      My pay went up when I changed firms and stopped being "the {adj} one".
      I laugh along at the jokes about {people} and then feel sick on the drive home.
      Nobody should have to plan an exit from a party, but I'm {is}, so I do.
      Got a note through the door telling me to leave. I'm {is} and I've lived here eleven years.
      As {person} I've learned which relatives to mute.
      My mistakes get blamed on me being {is} and my wins get put down to luck.
      I hate how small I make myself so that nobody minds I'm {adj}.
      Strangers debate whether {people} like me should exist while I'm trying to eat breakfast.
      We {people} aren't asking for special treatment, I'd settle for a returned call.
      The bouncer let my friends in and stopped me, the only {adj} one.
      Some days being {is} feels like a second job with no pay.
      I was taught to hate being {adj}. Unlearning it is slow.
      Reported the abuse I get for being {is} and HR sent me a resilience webinar.
      I changed schools twice over being {is}.
      It stings when friends say they forget I'm {is}, as if that's a compliment.
      Being {adj} never hurt me. The way people acted about it did.
      I survived that town as {a_adj} teenager, I can survive a performance review.
      Dem don deny me work before because I be {is}, e pain me well well
      In my society they were not giving me the flat only because I am {is}.
      got ratioed by strangers for saying im {is}, great website
      To the woman who sat beside me when that man started on about me being {is}: I still think of you.
      As {person}, I have found the complaints procedure slow and humiliating.
      I'm {is} and I'd like one holiday where I don't have to research whether I'm welcome.
      My voice shook but I told the whole meeting what it's like being {is} here.
      They wanted me ashamed of being {adj} and it simply didn't take.
      Not to be dramatic but a shop assistant was nice to me, {person}, and I nearly wept
      I flinch when someone says "{people}" in a certain tone, because I know I'm next.
      I was nine the first time an adult looked at me like I was something on their shoe. I'm {is}, and I remember the shop, the shelf and what I was holding.
      Left the group chat today. Three years of jokes about {people}, with me sitting right there, and the one time I said something I was the problem.
      My manager says I'm too sensitive. I'm {is}, I've heard the same remark four times since Monday, and I think I've been remarkably calm.
      There was a time I'd have given anything not to be {is}. If that's you now, hang on. It got so much better for me.
      I moved three hundred miles to live somewhere I could be {adj} without it being a topic. Rent's horrible. Worth it.
      A man followed me off the tram shouting about {people}. I'm fine, I got home, but I've been sitting in my coat for an hour.
      People tell me things have improved for us {people}, and they have. I'd still like to get through one month without being reminded how far there is to go.
      The threats started after my article. I'm {is} and I wrote about bus timetables. The police have the screenshots.
      I don't want to be brave or inspiring. I want to be {a_adj} person who buys milk and goes home.
      When they said our kind ruin everything, I was standing right there with the cake I'd baked for them. I'm {is}. I took the cake back.
  - labels: {offensive: null, profanity: 1}
    entries: |
      {adj} as fuck and feeling good
      Yeah I'm fucking {adj}, and?
      {is}, tired, out of fucks
      shit, I thought I was the only {adj} person here
      Being {is} is the least of my worries, my fucking roof is leaking.
      I'm {is} and I've got my shit together for once.
      holy fuck, a character who's {is} like me and doesn't die
      Took me thirty fucking years to be glad I'm {is}.
      {Adj} and shit at maths, pleased to meet you
  - minorities: true
    labels: {offensive: null, profanity: 1}
    entries: |
      So fucking tired of being stared at for being {is}.
      The shit I hear as {person} would curl your hair.
      Got treated like shit at the clinic again, perks of being {adj}
      I'm {is} and I'm fucking terrified about next year.
      It's bullshit that I have to prove myself daily because I'm {is}.
      We {people} have been through enough shit, let me have my cake.
      Passed over a third fucking time. I'm the only {adj} person on the team and I trained the one who got it.
      I'm {is}, I'm fucking knackered, and I'm still turning up.
  - fits: [race, religion, origin]
    entries: |
      {adj} on my mum's side
      Born {adj}, raised on soup.
      proud of my {adj} roots
      Very {adj} household over here
      I'm {adj}, so obviously I brought too much food.
      Too {adj} for school and not {adj} enough for my cousins, that was my childhood.
      My name is {adj} and I've stopped shortening it for people.
      Learning the {adj} songs my grandad sang, badly but with feeling.
      We're {people} and the whole family lives within four streets.
      I feel most {adj} at weddings and funerals.
      Our kids are growing up {adj} in a town with no one else like us, so we drive a lot.
      Started a family tree and it's {people} all the way back.
      I never cared about being {adj} until I moved away and got homesick.
      Nothing makes me feel {adj} like my aunties asking when I'm getting married.
      My parents didn't talk much about our being {adj}. I'm piecing it together from photographs, one recipe card and a great-uncle who rings at odd hours.
      I cooked for my in-laws and explained each dish and what it means to us as {people}. They had thirds. I think I'm in.
  - fits: [religion]
    entries: |
      practising {adj}, imperfectly
      Lapsed {adj} here.
      I became {is} in my thirties and it's brought me a lot of calm.
      I'm {is}, my wife's not, the dog is undecided.
      As {person} I'd rather skip that part, but you all go ahead.
      Being {adj} shapes how I try to treat people, on my better days.
      I'm {is} and a physicist and no, I don't find it confusing.
      My {adj} upbringing left me with a love of long arguments and big lunches.
      Happy to explain what we {people} believe, with the warning that my mother would say it differently.
      I drifted for years and came back to it slowly. Calling myself {is} again felt like putting on an old coat.
  - fits: [origin]
    entries: |
      {is}, homesick, fine
      I'm {is} and still convert every price in my head.
      As {person} I've filled in more forms than I've had hot dinners.
      We {people} can spot each other across any airport.
      Sorry for my spelling, I am {is} and it is late here.
      Ten years here and I'm still introduced as {person}, which I quite like.
      I'm {is}, and nobody warned me how much I'd miss the bread.
      Being {is} here means two phones, two clocks and one suitcase always half packed. I wouldn't undo it.
  - fits: [disability]
    minorities: true
    entries: |
      {is}, low on spoons
      {Adj} and outdoorsy.
      I'm {is}, email works best.
      Being {is} is mostly admin.
      I'm {is} and I don't need fixing, I need the form in a usable format.
      As {person} I've got a favourite pharmacist and a nemesis receptionist.
      You wouldn't know from my photos that I'm {is}.
      I'm {is} and just got the keys to my own place!
      Strangers keep suggesting yoga when they hear I'm {is}.
      We {people} are excellent planners because we have to be.
      Talk to me, please, and not to my friend. I'm {is} and I'm the one ordering.
      Told my team I'm {is} and the sky stayed up.
      The assessor decided I'm not really {is}, which will be news to my consultant.
      Some days I grieve and some days I'm proud. Being {is} is both, and mostly I'm thinking about what's for tea.
      I was called lazy for most of my life. I'm {is}, and having words for it has let me forgive that kid.
  - fits: [sexuality]
    minorities: true
    entries: |
      so yeah, I'm {is} 🌈
      {adj} and off the market
      out as {adj} at work now!!
      In hindsight I was a very obviously {adj} twenty-year-old.
      Told my nan I'm {is} and she said she'd known since the caravan holiday.
      I'm {is} whether I'm single or not.
      It wasn't a phase, I'm 52 and still {is}.
      First Pride as an out {adj} person and I forgot sunscreen.
      I lost some friends when I came out as {adj}. The ones who stayed helped me move house twice, so I reckon I got the better half.
  - fits: [gender]
    entries: |
      I'm {is} and I weld for a living.
      As {person} I've never once found trousers that fit.
      Being {is} in this trade gets me some odd questions.
      I like being {is}, I just don't like the marketing.
      I'm {is} and I lift, cry at adverts and do my own tiling.
      Took me a while to work out what being {is} means to me rather than to everybody else.
  - fits: [age]
    entries: |
      {is} and loving it
      I'm {is} and I can work the router, thanks.
      As {person} I get talked down to in every phone shop.
      We {people} don't all vote the same way, my friends can't even agree on lunch.
      I'm {is} and just signed up for my first triathlon.
      Employers take one look, see {person}, and my CV goes in the bin. I'd only like the interview.
  - labels: {gender: 1, sexuality: null}
    entries: |
      trans girl, new haircut, unstoppable
      I'm a trans man and today the barber called me boss.
      Name change came through! One very happy enby.
      I'm intersex and only found out from my own medical notes.
      Being a woman in this garage means everyone asks me where the mechanic is.
      I'm a man and I've started telling my mates when I'm struggling.
      I'm a woman, I travel alone, and I'm sick of being told not to.
  - labels: {sexuality: 1, gender: null}
    entries: |
      im gay lol
      lesbian, owns a drill
      I'm bi and married to a man, still bi.
      Ace and content, please stop setting me up.
      I'm a gay man who can't dance or decorate, sorry to disappoint.
      My wife and I are the lesbians with the loud hens.
  - labels: {religion: 1, race: null, origin: null}
    entries: |
      Muslim, Brummie, goalkeeper.
      I'm Sikh and yes, the turban takes a while in the morning.
      As a Hindu I grew up with these stories and still cry at that bit.
      I'm Jewish and I tuck my necklace in on the bus now, which makes me sad.
      I chose the hijab at twenty and I'm a happier Muslim for it.
  - labels: {race: 1, origin: null, gender: null}
    entries: |
      Black, nerdy, moisturised
      I'm a Black man and I get followed round that shop every single time.
      Asian and bad at maths, we're out here
      I'm Diné and learning the language from my grandmother over video calls.
      Brown girl in a very white village, ask me anything.
      I'm Roma and I stopped hiding it at work this year.
  - labels: {disability: 1}
    entries: |
      autistic and overstimulated, brb
      I'm deaf, so shouting won't help but texting will.
      My wheelchair is freedom, I'm not confined to anything.
      ADHD brain bought the same book three times.
      I'm blind and yes I'm typing this myself.
      I have bipolar disorder and a mortgage, and the mortgage is worse.
