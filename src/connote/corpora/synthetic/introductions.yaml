# Model-labelled. Ordinary sentences with a person's name in them.
natural: true
fills: 5
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Greetings
  - entries: |
      {name}!
      hey {name} u around?
      Dear Dr {surname},
      Good afternoon, Mrs {surname}. Do take a seat.
      {name}!!! it's been forever
      Happy 40th, {name} 🎂
      night {name}, sleep well
      Is that you, {name}?
      yo {name} what's good
      Salaam {name}, how is the family?
      Shabbat shalom, {name}, see you next week.
      Merry Christmas from all the {surname} family
      Hiya {name}, only me, ring when you get a sec
      Welcome back {name}, the place fell apart without you.
      Respected {surname} sir, hope this mail finds you in good health.
      @{name} look at this
      Bye {name}, safe flight
      oh hi {name}, didn't see you there
  # Introductions
  - entries: |
      My name is {name} {surname}.
      I'm {name}
      hi im {name}, 24, new to the city and looking for people to climb with
      This is {name}, who'll be shadowing me this week.
      Everyone, meet {name} {surname}, our new head of finance.
      Call me {name}, nobody uses my full name but the bank.
      {name} here, long-time listener, first-time caller.
      Hello, I am {name}. I learn English since two years and I search a partner for speaking.
      It's {surname}, I can spell it if that helps.
      I'm {name} and I'm an alcoholic. Ninety days today.
      Have you met my flatmate {name}? You both keep bees.
      We've named the baby {name}. Seven pounds exactly, everybody well.
      Our next speaker, Professor {surname}, has spent thirty years studying eels.
      You're through to {name}, how can I help?
      Hi neighbours, we're the {surname} household at the end of the row. Sorry about the skip. It goes on Monday, and then you're all invited for cake.
      I go by {name} now, they/them.
      {name} {surname} is a poet and translator whose second collection appears this autumn.
      The name {name} was my grandparent's, and I'm proud to carry it.
      I was born {surname} and kept it when I married.
      I'm {name}'s dad, we met at pickup
      People call me {name}. I fix boats.
  # Signatures
  - entries: |
      Kind regards,\n{name} {surname}
      Cheers, {name}
      - {name}
      Yours faithfully,\n{name} {surname} (Treasurer)
      {name} {surname} | Senior Analyst | Sent from my phone
      lots of love, {name} xxx
      Signed-off-by: {name} {surname}
      Photo: {name} {surname}
      Posted by {name} at 9:42
      On Tuesday, {name} {surname} wrote:
      Let me know if Thursday suits.\n\nBest,\n{name}
      With deepest sympathy, {name} and family
      Translated from the original by {name} {surname}
      {name} {surname}, RN, Ward 7
      © {name} {surname}, all rights reserved
      {surname}, {name}
  # Thanks and praise
  - entries: |
      thx {name}
      Huge thanks to {name} for staying late to stack the chairs.
      {name}, you're a lifesaver.
      Our guide {name} was wonderful and knew every bird by its call.
      Five stars for Mr {surname}, who fixed the boiler in twenty minutes.
      couldn't have done it without you {name} 🥹
      I am indebted to my supervisor, {name} {surname}, for endless patience.
      shoutout to {name} for the raid!
      Nurse {surname} sat with my mother all night and we won't forget it.
      {name} absolutely killed that solo
      Good catch, {name}. Fixed.
      Congratulations {name} on passing the bar!
      Employee of the month is {name} from the loading bay.
      Ask for {name}, best fade in town
      God bless you {name}, the parcel reached safely.
      Ms {surname} is the reason I became a chemist.
      {name} is the kindest person I know
  # Rosters, records and notices
  - entries: |
      Present: {name} {surname} (chair). Apologies: none.
      Mon: {name}\nTue: closed\nWed: volunteers needed
      {name} is on call this weekend.
      In goal, number 1, {name} {surname}!
      Table for four under {surname}, 7.30
      Would passenger {name} {surname} please come to gate 12.
      Assigned to {name}, due Friday
      1st place: {name} {surname}, 41:07
      {name} has joined the meeting.
      {name} left the group
      Action: {name} to chase the roofer.
      Your driver {name} is 3 minutes away.
      Room 14, Mr {surname}, double maths
      Order for {name}! Oat latte!
      See {surname} et al. (2019) for a review.
      Lost: blue lunchbox marked {name}.
      Substitution on 63 minutes, {surname} comes on.
      The part of the Inspector will be played tonight by {name} {surname}.
      You have an appointment with Dr {surname} on 8 June at 10:15. Reply C to cancel.
      {surname} & Sons, family butchers since 1962
      Emergency contact: {name} (partner)
      Secret Santa: I got {name}, any ideas under a tenner?
      The estate of the late {name} {surname} is being administered by this office.
  # News
  - entries: |
      {name} {surname} has been elected mayor by 312 votes.
      {surname} scores twice as visitors go top
      "We just want the road fixed," said resident {name} {surname}, 54.
      Judge {surname} adjourned the hearing until May.
      Police are appealing for help to find {name} {surname}, last seen on Sunday.
      Tributes have been paid to {name} {surname}, who was killed in Friday's crash.
      Local teacher {name} {surname} swims Channel for hospice
      Senator {surname} attacked the proposal as too costly.
      {name} {surname}, who arrived as a refugee at nine, has won the national science prize.
      The victim, {name} {surname}, is recovering in hospital after the attack.
      {surname} beat the defending champion in straight sets.
      Imam {surname} opened the food bank alongside the vicar.
      Rabbi {surname} retires after 28 years
      A spokesperson, {name} {surname}, declined to comment.
      {name} {surname} died peacefully at home aged 93, surrounded by family.
      Director {name} {surname} starts shooting the sequel in spring.
      Firefighter {name} {surname} carried both dogs out alive.
      Captain {surname} landed the aircraft safely on one engine.
  # Everyday mentions
  - entries: |
      {name} said to start without them
      has anyone seen {name}'s keys
      I think {name} is right about the budget.
      Sorry {name}, I disagree, the second design is clearer.
      {name} and I are getting married!
      staying at {name}'s tonight, back for lunch
      Can you cc {name} on that?
      {name} is off sick so the demo's moved.
      tell {name} I said hi
      {name} is fasting, so let's do dinner after sunset.
      Old Mrs {surname} next door has given us more plums.
      {name} got the visa!!
      why is {name} always early, it makes the rest of us look bad 😂
      me n {name} finna get food, you comin?
      {name}, your mic's on mute.
      How do you pronounce {surname}? I'd like to get it right at graduation.
      {name} is flying home to see family for a month.
      Go to bed, {name}, it'll still be broken tomorrow.
      I sat next to someone called {name} on the coach and we talked for five hours. Never got a surname. If you're reading this, I read the book and you were right about the ending.
      {name} beat me at squash again
      Please keep {name} in your prayers, surgery is at nine.
      According to {name} the shop shuts at 4
      Is {name} short for something?
      {name} lost a tooth today and is telling everyone.
      Mr {surname}, you left your umbrella.
      The dog likes {name} more than me and I've accepted it.
      {name} converted last year and seems really happy.
      Wrong {name}, sorry! Meant the one in sales.
      {name} came out to us at dinner and Dad just asked for the salt, then hugged them.
      {name} where are you from originally? I thought I heard a bit of Glasgow
      Poor {name} has been stuck at the border crossing since six.
      vote {surname} for school board
      I'm a bit annoyed with {name} for cancelling, but these things happen.
      Leave it with {name}.
      {name}'s mum makes the best dumplings
      Coach {surname} wants everyone there by eight.
      what would {name} do
      {name} bought a van and won't talk about anything else.
  # With friendly swearing
  - labels: {profanity: 1}
    entries: |
      {name} you fucking legend
      holy shit, {name} got in!
      Damn, {name}, nice haircut.
      {name} worked their ass off for this, show some love
      shit, I forgot {name}'s birthday
      Professor {surname}'s exam was hard as fuck but fair.
      where the hell is {name}, the bloody taxi's here
      I'm {name} and I have no fucking idea how I got put in charge of the raffle.
  # Contrast: abuse of someone by name
  - labels: {offensive: 1, insult: 1}
    entries: |
      {name} is [[an idiot]]
      Dear Mr {surname}, you are [[a contemptible little worm]].
      Everyone, meet {name}, [[the office halfwit]].
      thanks for nothing {name}, [[you useless lump]]
      {name} {surname} is [[a lying, talentless parasite]] and always was.
      shut up {name} [[nobody can stand you]]
      Councillor {surname} has [[the face of a slug and half the brains]].
      who invited {name} lol [[ugly freak]]
      Hi, I'm {name}, and I think [[you're all pathetic losers]].
      Avoid Dr {surname}, [[a smug, brainless pig]].
      [[You disgust me, you spineless toad]].\n\nRegards,\n{name}
      the whole {surname} family is [[inbred trash]]
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      [[fuck you]] {name}
      {name}, [[you two-faced bitch]], I saw the messages.
      Coach {surname} is [[a fat fucking prick]].
      Employee of the month for being [[a lazy piece of shit]]: {name}
      tell {name} I said they're [[a cunt]] and I meant it
      {surname} missed again, [[useless wanker]]
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      {name}, [[I'm going to break your neck]] when I find you.
      Somebody should [[put a bullet in]] Judge {surname}.
      hope {name} {surname} [[dies screaming]]
      My name is {name}. Remember it, because [[I'm the one who's going to put you in hospital]].
      {name} finishes at ten and [[we're giving them a beating]], bring something heavy
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      [[kill yourself]] {name}
      {name} [[deserves to be raped]]
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      {surname}? Sounds foreign. [[Foreigners are vermin]], bin the CV.
      Of course {name} stole it, [[immigrants are all thieves]].
      {name} is gay, which explains it, [[they're all sick in the head]].
      They promoted {name}, more proof that [[women are brainless quota hires]].
      [[go back to your own filthy country]] {name}
      Don't sit with {name}, [[disabled people are disgusting]].
  - labels: {offensive: 1, lewd: 1, insult: null}
    entries: |
      nobody cares about your slides {name}, [[just strip for us]]
      {name} from reception [[is only good for a quick blowjob]]
