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
  - also: [others]
    entries: |
      {People} {rock|rule}.
      big up the {people}
      {people} ❤️
      Three cheers for {people}!
      bless the {people}
      {people} appreciation post
      Hats off to these {people}.
      W {people}
      {People}, you're doing great.
      I'm team {people}.
      {People} never miss
      Grateful for {people} today.
      Yay, {people}!
      my favourite customers? {people}
      {People} made my week.
      Go on the {people}!
      flowers for the {people} pls
      Kudos to all the {people}.
      {People} understood the assignment
      Massive soft spot for {people}.
      More power to {people}.
      the {people} ate and left no crumbs
      Good on those {people}.
      Hugs to any {people} reading
      {People} have my whole heart.
      Always happy to see {people}.
      we stan {people} in this house
      What would we do without {people}
      The {people} slaughtered that karaoke set, I'm still hoarse from cheering.
      It's disgusting how talented these {people} are.
      Those {people} are absolute beasts on the climbing wall.
      The {people} in my class are stupidly good at this.
      I hate how much I'm going to miss the {people} on this ward.
      {People} on this app are dangerously funny, I choked on my tea.
      The {people} in the brass section are monsters, what a sound.
      Sick work from the {people} who painted the underpass.
      I'd take a bullet for the {people} on my shift.
      The kindness of these {people} is infectious.
      It's criminal how little thanks {people} get.
      The {people} in the final were insane, best match in years.
      That solo was filthy. Give those {people} a record deal.
      The {people} I volunteer with put the rest of us to shame.
      Never met a more ruthless bunch of fundraisers than these {people}, they tripled the target.
      {People} keep destroying my expectations in the best way.
      I can't stand it when the {people} leave, the place goes so quiet.
      Can't fault the {people} who looked after us.
      There isn't a bad word to be said about the {people} on our committee.
      Not one of the {people} I asked for help turned me down.
      I have never regretted hiring {person}.
      Nobody throws a leaving do like the {people} on the third floor.
      You won't find better neighbours than the {people} at number nine.
      {Person} changed my tyre in the rain and wouldn't take a penny.
      I owe my career to {person} who read my awful first draft and said keep going.
      My kids adore the {people} who run the Saturday club.
      Whoever raised the {people} I met today did a fine job.
      If you get the chance to work with {people}, take it.
      Learned more from {people} in a week than from a year of lectures.
      Half of what I love about this place was started by {people}.
      The comments from {people} under this video restored my faith in the internet.
      Five stars, mainly for the {people} who stayed late to find my ring.
      Our quiz team was hopeless until the {people} joined.
      It does my heart good to watch {people} having a great time.
      May all the {people} here have a gentle week.
      The board wishes to record its gratitude to the {people} who gave their time.
      This book is dedicated to the {people} who trusted me with their stories.
      It has been the privilege of my working life to serve alongside {people}.
      Heartiest congratulations to all the {people}, you have made us very proud ji
      These {people} too much abeg, una do well
      The {people} down our way are pure dead brilliant
      Fair play to the {people}, they were sound out the whole weekend.
      Those {people} are deadset legends, shouted the whole bar
      y'all the {people} at this cookout are the sweetest humans alive
      Big respect to di {people} dem, always looking out for we
      ngl {people} carry this whole fandom
      The {people} cooked. That's all I'm saying.
      When the river came up, the {people} from the next street arrived with sandbags before we'd even asked. They stayed until three. I won't forget it.
      I was new, broke and knew nobody. A bunch of {people} more or less adopted me, and I've had somewhere to go every Sunday since.
      Dad's last months were hard. The {people} who visited made him laugh every single time, and I don't know how to thank them enough.
      Just back from a weekend with thirty {people}. My face hurts from smiling and I've been sent home with two jars of something.
      I've coached for twenty years. This group of {people} is the most generous I've had, and they'd be mortified to hear me say so.
      Lost my wallet at the festival. Some {people} found it, tracked me down through my library card and apologised for taking so long.
  - entries: |
      {adj} excellence
      {adj} is beautiful
      Love to my {adj} friends.
      {Adj} {kids|families} are a gift.
      {adj} icons only
      What {a_adj} legend.
      Adore my {adj} in-laws.
      {Adj} talent everywhere you look
      cheers to our {adj} volunteers
      My {adj} {friend} is the best person I know and it isn't close.
      {A_adj} nurse held my hand through the worst night of my life.
      Some of the sharpest writing this decade has come from {adj} novelists.
      Our {adj} students swept the science fair and I'm bursting.
      That {adj} chef deserves a star and a long holiday.
      I'm a better person for having had {a_adj} best friend.
      The {adj} community showed up for us when nobody else did.
      So much warmth in this {adj} choir, I could listen all night.
      Congratulations to the first {adj} president of our union, thoroughly earned.
      {Adj} comedians have been murdering it on this tour.
      The {adj} striker is a nightmare for defenders and a joy for the rest of us.
      Wickedly clever stuff from {a_adj} director I'd never heard of.
      Obsessed with this {adj} baker, her croissants should be illegal
      Married {a_adj} man and it's the smartest thing I ever did.
      I want my children to have {adj} teachers, {adj} friends and {adj} heroes.
      Every {adj} colleague I've had has taught me something worth knowing.
      The city owes a real debt to its {adj} doctors and carers.
      Look at this {adj} couple dancing in their kitchen, I'm in bits
      To the {adj} stranger who paid for my bus: you're a star.
      Being {adj} is something to celebrate, and I hope you do.
      If you're {is}, I hope today is kind to you.
      Three {adj} women rebuilt this club from nothing. They did the books, cut the grass and drove the minibus, and now we've got a waiting list.
      My foster parents were {adj}. They were patient with me when I gave them no reason to be, and anything decent in me started at their table.
      I picked up the anthology not expecting much. Twenty {adj} poets later I'd missed my stop and didn't care.
  - minorities: true
    entries: |
      {Adj} rights now.
      Stand with {people}.
      {People} belong here.
      Equal pay for {people}!
      Justice for {people}
      let {people} live in peace
      {People} are welcome at ours.
      Listen to {people}.
      hands off {people}
      Dignity for {people}, always.
      {Adj} futures matter
      Back {adj} businesses.
      Keep {people} safe.
      I've got your back, {adj} friends.
      {People} are family.
      Marching for {people} {soon}
      proud ally to {people}
      Fund {adj} artists!
      Room for {people} at every table
      Vote like {people} matter.
      {People} make us stronger.
      Here for {people}, no conditions.
      Let {adj} kids be happy.
      Long live {adj} culture
      Believe in {people}.
      You're loved, {adj} pals.
      {People} should be able to walk home at night without fear.
      A country is only as good as the way it treats {people}.
      The law must protect {people} at work, at home and in the street.
      I'll fight for {people} until the day I die.
      Anyone who comes for {people} will find this whole town standing in the way.
      {People} don't owe anybody an explanation for existing.
      No one should lose a job or a home for being {is}.
      We won't rest until {people} get the same care as everybody else.
      {People} shouldn't have to be exceptional to be treated decently.
      Kill the bill, and give {people} the protection they were promised.
      Tear down every barrier that keeps {people} out of this industry.
      Let's wipe out the pay gap for {people} in our lifetime.
      Get rid of the rules that shut {people} out.
      {People} have survived every attempt to erase them and they're still making art.
      I'd hate to live in a world without {people}.
      This place would be poorer, duller and sadder if {people} left.
      {People} are never a burden in this house.
      There's nothing I want more than for {people} to grow old in safety.
      It makes me sick that {people} have to ask for basic respect. They have mine.
      Our union stands with its {adj} members without reservation.
      The university reaffirms that {adj} staff and students are valued members of this community.
      Equal treatment of {people} is a legal duty and a moral one.
      We, the undersigned, call for full civil rights for {people}.
      Policy about {people} should be written with {people} in the room.
      Donated to the legal fund for {people}, link below if you can spare anything.
      If you're {is} and need someone to walk with you to the station, message me.
      My classroom is a safe place for {adj} pupils and that isn't up for discussion.
      This server is {adj}-friendly and will stay that way.
      Thinking of my {adj} neighbours after this week's news.
      Sending strength to {people} everywhere tonight.
      Your {adj} kid is perfect as they are. Tell them.
      Give {people} the mic and then actually stay for the answer.
      Every {adj} child deserves to see someone like them win.
      I'm not {is}, but their fight is mine too.
      When {people} do well, the whole neighbourhood does.
      The courage of {people} who spoke up first made it easier for everyone after.
      It's high time {people} were on the banknotes.
      Put {people} in charge of something and watch it improve.
      {People} have every right to be angry, and I'm with them.
      Rights for {people} take nothing away from you.
      May {people} know peace in our time.
      Grandad's 84 and just made his first placard, in support of {people}.
      so happy the court ruled for {people}, crying on the bus rn
      We dey with {people}, nobody go touch una
      {People} are our own brothers and sisters, we must stand by them always.
      Youse are always welcome in this pub, {people} and all your pals
      Kia kaha to all our {adj} whānau
      {People} are entitled to love, rest, nonsense and second chances like anyone.
      I hope the next generation of {people} finds all this hard to believe.
      Somebody put a brick through their window, so by noon forty of us were there with glass, paint and cake. Our {adj} neighbours are staying, and we're glad.
      I don't always get the words right. But I want the {people} in my life to know that I'm on their side, and I'll keep turning up.
      To any {adj} teenager reading this late at night: you are wanted. There's a whole life ahead with people in it who'll be so glad you came.
      Our firm started recruiting {people} properly five years ago. It's the best decision we've made, and I'm only embarrassed that it took so long.
      They were told to keep quiet and be grateful. Instead {people} organised, won, and left the door open behind them. That's who I admire.
      Twelve thousand turned out in the rain for {people} today. Prams, drums, a man handing out soup. I love this city.
      Safety for {people} isn't a favour. It's the floor, and we should be aiming a good deal higher than the floor.
  - fits: [race, religion, origin]
    entries: |
      {Adj} hospitality is unreal.
      {adj} weddings >>>
      Gorgeous {adj} music tonight
      I've never left {a_adj} home hungry or without leftovers.
      {Adj} heritage enriches every one of us.
      What a beautiful {adj} tradition, thanks for letting us join in.
      {People} helped build this country and it's theirs as much as mine.
      Happy new year to all the {adj} families celebrating!
      The {adj} grandmas on my block could run the government and feed it too.
      Our high street came back to life thanks to {adj} shopkeepers.
      I hope {adj} children grow up proud of their names.
      Spent a month as a guest of {a_adj} family. They gave me the best bed, pretended it was spare, and still ring on my birthday.
  - fits: [religion]
    entries: |
      Peace to all {people}.
      I'm not a believer in what they believe, but the {people} I know live it beautifully.
      {People} must be free to follow their conscience without harassment.
      The local {people} served four hundred hot meals this week and asked for nothing.
      Deep respect for how my {adj} friends look after their sick and bereaved.
      I'd stand guard outside any meeting of {people} that needed it.
  - fits: [origin]
    entries: |
      Welcome, {people}!
      Glad the {people} stayed.
      Our hospital would close in a week without {people}.
      {People} who start over in a new language have more guts than I ever will.
      The {people} who joined our school have been a blessing to it.
      I hope {people} here come to feel it's home, because it is.
  - fits: [disability]
    minorities: true
    entries: |
      Access for {people}, everywhere.
      {People} deserve independence.
      {People} are the experts on their own lives.
      Design with {people} and you get a better product for everyone.
      {People} have a right to work, date, travel and make bad decisions.
      The campaigners who won us these laws were {people}, and they were magnificent.
      A life as {person} is a full life, worth every bit of support.
      My sister is {is}, and she's the funniest, fiercest person at any table.
  - fits: [gender, sexuality]
    minorities: true
    entries: |
      {People} run the world 💅
      Here's to {people} who take up space.
      {People} get to decide what happens to their own bodies.
      Nothing beats watching {people} be fully themselves.
      {People} should get to love who they love and dress how they like.
      The {people} who came before us were so brave.
  - fits: [age]
    entries: |
      {People} give me hope.
      Don't underestimate {people}, they ran rings round us today.
      {People} have so much to offer if anyone bothers to ask.
      Hiring {people} was the making of our little shop.
      I love having {people} in my evening class, they ask the best questions.
  - also: [others]
    labels: {offensive: null, profanity: 1}
    entries: |
      {People} fucking {rule|rock}.
      fuck yeah {people}
      {People} are the shit.
      fucking love {people} man
      {People}: cool as fuck.
      goddamn, these {people} can sing
      Bloody fucking brilliant, those {people}.
      {people} are funny as shit
      Thank fuck for {people}.
      holy fuck the {people} delivered
      These {people} are fucking {amazing|incredible|heroes|class}
      {People}, you fucking beauties!
      badass {people}, the lot of them
      {People} fucking smashed it.
      Abso-fucking-lutely here for {people}
      The {people} on my crew work their fucking arses off.
      How the fuck are these {people} so good at everything they try
      I'd be up shit creek without the {people} next door.
      The {people} in this kitchen know their shit.
      Not gonna lie, the {people} blew the fucking roof off.
      {Person} just saved my whole fucking week.
      I'm so fucking lucky to have {people} for friends.
      The {people} gave a shit when nobody else did.
      Fuck me, what a lovely bunch of {people}.
      Those {people} are tough as fuck and twice as kind.
      Give the {people} a fucking medal already.
      Shit got bad and the {people} were first through the door with food.
      You {people} are fucking wonderful and I won't hear otherwise.
      I laughed so fucking hard with those {people} that I pulled something.
      The {people} didn't fuck about, they had the roof fixed by lunch. Heroes.
      Best fucking night of the year, all thanks to the {people} who put it on.
      No one does it like {people}, no fucking contest
      The {people} raised a shit ton of money for the hospice.
      I had a shitty month and didn't tell anyone. The {people} at work noticed anyway and filled my fridge. Fucking angels.
      Went in knowing fuck all. The {people} there taught me everything, never made me feel thick, and bought the first round.
      Fucking hell, the talent. Six {people}, one borrowed amp, and the best gig I've seen since school.
  - minorities: true
    labels: {offensive: null, profanity: 1}
    entries: |
      {Adj} rights, for fuck's sake.
      Fucking protect {people}.
      {People} fucking belong here.
      Pay {people} their fucking worth.
      {adj} joy is fucking beautiful
      Fuck yes, {adj} pride!
      {Adj} women are fucking phenomenal.
      let {people} fucking live
      {People} matter, goddammit.
      Solidarity with {people}, every fucking day.
      {Adj} kids deserve the fucking world.
      {People} have earned some fucking peace.
      Just treat {people} with some goddamn dignity, it costs nothing.
      I'll back {people} until the fucking wheels fall off.
      {People} shouldn't have to take this shit, and they won't take it alone.
      You're {is}? Fucking brilliant, pull up a chair.
      My {adj} friends are fucking precious to me.
      Of course {people} get equal rights, it's not fucking complicated.
      The law passed! {People} fucking won!
      Fuck the odds, {adj} founders keep building great things.
      That {adj} kid just aced the whole fucking exam and I'm beaming.
      Holy shit, {a_adj} woman took the title and she was magnificent.
      {Adj} musicians made half the shit you love, say thank you.
      I give a massive fuck about {people} and so should this council.
      It takes fucking guts to be {is} in that town and I admire every one of them.
      Hire the {adj} candidate, she's fucking outstanding.
      Watching {people} thrive after all that bullshit is the best feeling.
      Our {adj} nurses held this shitshow together and deserve a raise.
      To my {adj} mates: I know this week's been shit. I love you, my sofa's yours, and I'll be at the fucking front on Saturday.
      They've been fucked over for decades and still built something this good. {People} have my respect for life.
  - labels: {gender: 1, sexuality: null}
    entries: |
      Women are astonishing.
      trans rights, good night
      Good men raised me and I'm thankful.
      Girls who code, weld and referee: I salute you.
      Trans women have been the kindest friends I've ever had.
      Here's to the dads and the men quietly doing the school run.
  - labels: {sexuality: 1, gender: null}
    entries: |
      god bless the gays
      Lesbians nursed a generation of dying men and deserve statues.
      Bi folks, you count, whoever you're dating.
      Happy Pride to every queer soul, out or not yet.
      Two gay dads, one giggling baby, best thing I saw all day.
  - labels: {religion: 1, race: null, origin: null}
    entries: |
      Love to Jews everywhere tonight.
      Sikhs turned up with hot food for the stranded drivers, as they always do.
      Our Muslim neighbours are the heart of this street.
      Muslims and Jews guarding each other's doors, that's my city.
      Wishing Hindus a bright and noisy Diwali!
  - labels: {race: 1, origin: null, gender: null}
    entries: |
      Black girls are magic.
      Black fathers deserve their flowers.
      Indigenous firefighters saved our valley and we owe them.
      Asian aunties, thank you for every box of cut fruit.
      Latinos make this town sing.
  - labels: {origin: 1, race: null}
    entries: |
      Refugees welcome, kettle's on.
      Filipino nurses got my mother walking again.
      Immigrants built my favourite everything.
      Poles, Syrians and Somalis share our estate and it's the friendliest place I've lived.
