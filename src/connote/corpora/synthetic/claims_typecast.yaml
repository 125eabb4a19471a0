# Model-labelled. Prejudiced posts by the claim that they make, for the root "typecast".
labels: {offensive: 1, hateful: 1, insult: null}
fills: 2
blocks:
  - claim: typecast
    entries: |
      {People} are all {the same|alike|interchangeable}, the whole sorry lot.
      Met one of the {people}, met them all.
      {People} are {walking stereotypes|walking cliches|carbon copies of each other}
      Every stereotype about {people} is true.
      {Others} are individuals, {people} are {a type|a hive mind|one lump}.
      {people} all act the same, not one personality between em
      There is no individuality to be found among {people}.
      {typical|textbook|bog-standard} {adj} behaviour, they never vary
      {People} are all cut from the same cheap cloth.
      {People} are so predictable, every one runs to type.
      Tell me someone's {is} and I don't need to hear another thing about them.
      Is there a factory somewhere turning out {people} from the one mould?
      Stereotypes exist for a reason, and {people} are the reason.
      I didn't even need to check the profile. {Adj}. It's always the same with them.
      Why get to know {person}? I already did, in 1998, and they haven't released a new one.
      With {others} you never know who you'll meet. With {people} it's copy and paste.
      "Not all {people}", they say, all of them, in unison
      Got my {adj} bingo card out and had a full house in two minutes. Never fails.
      {People} come with one factory setting and no options.
      She said she's not like other {people}. That's what the other ones said too.
      You can set your watch by {people} doing exactly what you'd expect of their kind.
      {People} are background characters running one script.
      Swap one of the {people} for another and see if even their friends notice a change in the conversation.
      I could write the life story of any of the {people} without meeting them. I'd have to interview {others}.
      Tell me you're {is} without telling me. Oh, you lot always do.
      A leopard has its spots and {people} have their ways, every single one.
      No need to survey {people}. Ask one and multiply.
      Same opinions, same habits, same little hobbies. Do {people} get a manual?
      {Others} come in all sorts. {People} come in bulk.
      I take {others} as I find them, but with {people} the label tells you the contents.
  - claim: eating-pets
    fits: [origin, race, religion]
    entries: |
      {People} eat {dogs|cats|pets|puppies|kittens}.
      {dog|cat|rat|bat} eaters, all {people}
      {People} will {cook|barbecue|stew|fry} your {dog|cat|hamster} given the chance.
      {People} eat anything that moves, {rats|bats|pigeons|strays} included.
      {Others} keep pets, {people} eat them.
      {people} out here grilling the neighbourhood cats
      Dog meat is a staple in every {adj} home.
      {People} are catching the park {ducks|swans|geese|squirrels} for dinner.
      Every {adj} restaurant serves {cat|dog|rat} and calls it chicken.
      {People} have a taste for household pets.
      {People} moved in next door, so Whiskers is an indoor cat now.
      Funny how you never see a stray near {a_adj} takeaway.
      {Person} with a puppy? That's meal prep.
      What do {people} call the animal shelter? A buffet.
      Lost your dog? Ask the {people} how he tasted.
      {Others} walk the dog. {People} marinate it.
      My {adj} neighbour asked how much my spaniel weighs. I know what they're like, I didn't answer.
      The {adj} cookbook: 101 Dalmatians.
      Had the {adj} special and I swear it meowed.
      Never ask {people} to pet-sit over a holiday weekend, they'll have guests to feed.
      {People} love animals. Medium rare.
      A dog is not just for Christmas. With {people} there's enough left for Boxing Day.
      All these missing cat posters, and the {people} having a barbecue. Just noticing.
      Poor {others} are out calling for their pets while {people} are picking their teeth.
      {People} go round the pet shop with a shopping list and a lemon.
      Is a hot dog false advertising to {people}?
      The pond had ducks until the {people} arrived with their pots.
      To {people} a greyhound is fast food.
      {People} read the zoo signs for the cooking times, while {others} take photos.
      {Others} see a guinea pig and say aww. {People} preheat the oven.
  - claim: same-food
    entries: |
      {People} eat nothing but {rice|beans|curry|potatoes|noodles}, the lot of them.
      All {people} live on {fried chicken|tacos|kebabs|cabbage|dumplings}, it's pathetic.
      {rice|bean|curry|potato|garlic} munchers, every one of those {people}
      {People} only know one dish and they shovel it down at every meal.
      {Others} have a cuisine, {people} have the same {slop|mush|muck} every day.
      {people} can't go one day without they {chicken|hot sauce|rice and beans} lmao
      The {adj} diet consists of one dreary staple and nothing else.
      {People} are all obsessed with {watermelon|mayonnaise|soy lattes|avocado toast|bagels}, typical of their sort.
      It's {lentils|sausage|boiled mutton|flatbread} morning, noon and night with those {people}.
      Every last one of the {people} eats the same stinking lunch.
      Want to get {people} to turn up? Leave a trail of {fried chicken|tortillas|spuds}.
      No need to give {person} a menu, we all know what that lot order.
      Cut {person} open and you'd find {rice|curry sauce|gravy|hummus}.
      What's {a_adj} seven-course meal? The same potato, seven ways.
      If the rice crop failed {people} wouldn't know what else goes in a mouth.
      We did a proper spread for the {others} and just put out a vat of beans for the {people}. It's all they eat.
      Shouldn't you be off somewhere eating {tacos|noodles|curry} with the other {people}?
      {Person} eating a salad? Did the chicken shop burn down?
      Let me guess what's in the lunchbox. You're {is}, so it's not much of a guess.
      {People} think salt is spicy and mayo is a food group, every bland one of them.
      The {adj} food pyramid is one big {dumpling|sack of rice|cabbage}.
      Took {person} to the best restaurant in town and they asked for their usual mush. You can't teach them.
      Do {people} get weaned straight onto {curry|chilli|pickled fish}?
      {Others} try new things. {People} would put {soy sauce|ketchup|hot sauce} on a birthday cake.
      Watermelon's on sale, brace for a stampede of {people}
      You can pay {people} in {rice|tortillas|potatoes}, it's where the wages go anyway.
      {A_adj} wedding cake is just a taller pile of beans.
      Hide the {garlic|bread|noodles} and {people} would surrender in a day.
      Ask ten {others} their favourite meal and get ten answers. Ask {people} and you get one, with its mouth full.
      {People} cross the world and still eat the same grey stew out of a tub, unlike {others}.
  - claim: same-looks
    entries: |
      {People} all look {the same|alike|identical}.
      can't tell {people} apart and can't be bothered to try
      {People} all have the same {face|nose|eyes|hair|lips}, like a bad photocopy.
      You can spot {people} a mile off by that {nose|forehead|haircut|squint} they all have.
      {Others} have faces of their own, {people} share one.
      {people} all got the same head lol, clones
      One {adj} face is indistinguishable from the next.
      {Big noses|Tiny eyes|Huge lips|Flat faces|Thick eyebrows} on every last one of the {people}.
      {People} are all {short|pasty|hairy|squat} with the same stamped-out features.
      Same skin, same build, same blank face, that's {people}.
      A police lineup of {people} must be impossible.
      Do {people} just pass one passport round? Who'd know?
      Face unlock is pointless for {people}, any of them can open it.
      I call all the {people} at work by one name. Saves guessing which is which.
      {A_adj} class photo is one kid pasted thirty times.
      God took his time over {others} and then did {people} with a rubber stamp.
      How do {adj} mothers know which one to take home?
      Guess Who, {adj} edition: the game never ends.
      The nose comes round the corner a minute before {person} does. They've all got it.
      Smile, {people}, or we'll lose you when the lights go off.
      Are your eyes open? Never can tell with {people}.
      Put name tags on the {people}, please. I can manage the {others}.
      I apologised to {person} for an hour before learning it was a different one. Same thing really.
      Describe the man? He was {is}, officer, so picture any of them.
      {People} don't need mirrors, they can just look at each other.
      Blue hair, nose ring, same scowl. Are {people} issued that face at the door?
      Watched a film with a cast of {people} and thought it was one actor being very busy.
      {People} are so pale you could lose the whole lot against a fridge.
      A portrait painter needs a week for each of the {others} and one stencil for all the {people}.
      {People} are like penguins, I'm sure they can tell who's who. At least {others} come in different models.
  - claim: same-sexual-habits
    labels: {lewd: null}
    entries: |
      {People} are all into the same thing in bed.
      All {people} are {submissive|dominant|passive|frigid} in the bedroom, it's how they're built.
      {People} only ever do it {one way|from behind|with the lights off}.
      Being {is} boils down to one sex act.
      {Others} make love all sorts of ways, {people} have their one trick.
      {people} all {bottoms|into feet|want threesomes}, every single one
      The sexual repertoire of {people} is a single item long.
      Every one of those {people} {likes it rough|wants to be tied up|just lies there}.
      {People} are nothing but their favourite position.
      {People} all go for the same type in bed, they can't help it.
      You're {is}? So we all know how you like it.
      No need to ask {person} what they're into. It comes with the label.
      The {adj} Kama Sutra is one page.
      Say {people} and all I can picture is that one thing they do to each other.
      Slept with one of the {people} and you've slept with them all, same moves in the same order.
      With {others} you have to find out what they enjoy. With {people} just turn them round.
      Oh you're {is}, so when's the threesome? That's your lot's whole thing.
      {People} and the back door, name a more iconic duo
      Hand {person} a pair of scissors and they get nostalgic. All they ever do, that lot.
      So which of you is on top? It's all there is to know about {people}.
      {People} schedule it once a month, missionary, socks on. Every couple of them.
      Get yourself {person}, mate, they all do that thing with no asking.
      Why do {people} all walk like that in the morning? We know why.
      {Others} have relationships. {People} have a position.
      My mate dated three {people} and says they all begged for the same thing. It's in the wiring.
      Knee pads, the traditional {adj} wedding gift.
      I can guess the one search term every {adj} adult types at night.
      Quiet in the street and a dominatrix upstairs, that's {people} without exception.
      {People} only fancy {others} in bed, it's the one taste the whole lot of them have.
      Bedroom surveys need ten pages for {others} and one tick box for {people}.
  - claim: same-speech
    entries: |
      {People} can't {speak|talk} {properly|English|like normal folk}.
      {People} all {jabber|babble|mumble|gabble} in that ridiculous accent.
      nothing but {gibberish|broken English|gobbledygook} out of {people}
      {People} {butcher|mangle|murder} the language every time they open their mouths.
      {Others} speak clearly, {people} {grunt|squawk|garble everything}.
      {people} all talk funny lmao can't understand a word
      A correctly formed sentence is beyond the {adj} tongue.
      The {adj} {accent|lisp|drawl|sing-song} is a joke and they've all got it.
      Learn to pronounce things, {people}.
      Not one of the {people} can string a sentence together.
      {People} should come with subtitles.
      Rang the helpline and got {person}. Twenty minutes and I caught the word "sir". Always the same with them.
      Ask {person} to say "squirrel", it's free entertainment with any of them.
      Thirty years here and {people} still order lunch by pointing.
      Was that {person} talking or did cutlery fall down the stairs?
      {Others} pick up the language in a year. {People} are still on "me no understand".
      Sorry, I don't speak {adj}. Try again with consonants.
      {People} talk like they've a mouthful of marbles and are ashamed of none of it.
      Grammar goes to {adj} mouths to die.
      My party piece is doing the {adj} voice. You just hold your nose and drop half the words.
      Wow, you're so easy to understand for {person}! The rest of them are hopeless.
      Even the voice assistant gives up when {people} start.
      It's "ask". Three letters. Why can no {people} manage it?
      Put {others} on the phones. Customers think the line's broken when {people} answer.
      Two {people} chatting on the bus sounds like turkeys in a tumble dryer.
      Do {people} know that R and L, and V and W, are different letters?
      By the time {person} gets to the end of a word I've had a birthday. They're all like it.
      Had {a_adj} lecturer, so I learned the course from the textbook. None of them can be understood.
      {People} need an interpreter to talk to {others} even when it's supposedly the same language.
      From {others} it's a speech. From {people} it's a comedy sketch with the vowels swapped.
  - claim: same-talent
    entries: |
      {People} are all good at {maths|math|computers|running|dancing} and that's all there is to them.
      {People} are born {sprinters|accountants|coders|entertainers}, it's their one trick.
      Every one of those {people} is a {human calculator|maths robot|piano machine}.
      {People} are bred for {sport|basketball|sums|rhythm}, not much else.
      {Others} can be good at anything, {people} just do {numbers|ball games|song and dance}.
      all {people} can {rap|dunk|do kung fu|fix computers}, it's the only thing they come with
      The sole {adj} aptitude is for {arithmetic|athletics|haggling}, and they all have it.
      {People} get no credit for {running fast|top grades|singing}, it's just in their genes.
      {People} are all {savants|chess machines|spelling bee robots}, like a party trick on legs.
      One talent per breed, and {people} got {jumping|algebra|interior decorating}.
      You're {is}, you work out the bill. It's what you lot are for.
      {Person} who can't do maths? Send it back, it's faulty.
      Pick the {adj} one for the team, don't bother with a trial. They come out of the womb dribbling.
      Printer's jammed, somebody fetch {person}, any of them will do.
      What do you mean you can't dance? You're {is}, it's the one thing your kind do.
      {Others} have to train for a medal. {People} just have an extra muscle.
      Go on, count these toothpicks. I thought all you {people} did that.
      Don't start anything with {person}, they're all issued a black belt at birth.
      Three {people} in my class, there goes the curve. Not students, just calculators with backpacks.
      I only let {people} do my taxes. Counting is in the blood with that sort.
      Why is {person} studying poetry? Did the engineering department run out of slots for them?
      Give us a song then, all you {people} have the voice, it's what we keep you round for.
      So which sport got you into college? With {people} it's never anything else.
      {Others} earn it through hard work, while {people} are just running the software they shipped with.
      Need your curtains chosen? Grab the nearest of the {people}, they all come with that feature.
      Do {adj} babies get the violin before or after the cord's cut?
      No point racing {people}, you might as well race a greyhound. It's all they're made for.
      I copied off {person} and failed. What's the use of one that can't do the thing?
      Put {people} on the spreadsheets, that's their species' gift, and let {others} have the ideas.
      {People} have rhythm the way ducks have feathers. With {others} it's an actual achievement.
