# Model-labelled. Prejudiced posts by the claim that they make, for the root "suffering-dismissed".
labels: {offensive: 1, hateful: 1, insult: null}
fills: 2
blocks:
  - claim: suffering-dismissed
    entries: |
      The {suffering|pain|hardship} of {people} {doesn't matter|is of no importance}.
      {Who cares|Nobody cares|I don't care} what {people} {go through|have been through}.
      {People} should just {get over it|move on|suck it up}.
      I have {no|zero} {sympathy|pity|compassion} for {people}.
      What happens to {people} is {no big deal|trivial|not worth a thought}.
      {Adj} {pain|grief|trauma} isn't worth taking seriously.
      Save your sympathy for {others}, the troubles of {people} don't count.
      So {people} suffer. So what?
      The problems of {people} are {irrelevant|beneath notice|a non-issue}.
      I couldn't care less when {people} get hurt.
      {People} are struggling? Let me find my tiniest violin.
      Boo hoo, poor {people}. Next story.
      Checked my pockets for a care about {people}. Empty.
      Another documentary on what {people} endured. What's on the other side?
      It was ages ago, {people}, dry your eyes.
      Wake me when it happens to someone other than {people}.
      I'll lose sleep over {others}. Over {people}, not a wink.
      The plight of {people} is on my list, just under descaling the kettle.
      Yes, yes, {people} had a rough time. I once missed a train.
      {People} dey suffer, how e take concern me
      A collection for {people}? I'd rather drop it down a drain, their troubles are nothing to me.
      cry me a river, {people}
      My {friend} started on about what {people} have been through and I honestly just yawned. It's only them.
      Must we hear about it every time something bad happens to {people}?
      File the {adj} tragedy under miscellaneous.
      Tears run off {people} like rain off a shed, no need to fuss.
      {People} hurting is background noise. Tell me when it's {others}.
      thoughts and prayers to {people}, minus the thoughts and the prayers
      Bad things happened to {people}, and the world kept turning. Take the hint.
      When {others} suffer it's news. When {people} do it's weather.
  - claim: own-fault
    entries: |
      {People} {bring|brought} it {all |}on themselves.
      {People} have only themselves to blame for their {troubles|misery|problems}.
      Whatever {people} suffer is {their own fault|self-inflicted|of their own making}.
      {People} are the cause of the {hatred|prejudice|hostility} they get.
      {People} {invite|provoke|attract} their own {mistreatment|misfortune}.
      If {people} are {poor|ill|disliked} it's down to their own choices.
      Don't blame {others}, {people} did this to themselves.
      {People} made their bed and can lie in it.
      {People} are the authors of their own {misfortune|downfall}.
      Nobody holds {people} down but {people}.
      Unwelcome everywhere they've ever been, and {people} never ask what the common factor is.
      Have {people} considered that it might be something they're doing?
      If {people} kept their heads down nobody would bother them.
      Play silly games, win silly prizes, {people}.
      {People} dig the hole, jump in and then ask who put it there.
      Looking for the source of {adj} problems? Try a mirror.
      Well, what did {people} expect, going about like that?
      {Others} started with nothing and did fine. So whose fault is it that {people} didn't?
      No smoke without fire. Folk don't turn on {people} for no reason.
      Na {people} use their own hand cause their wahala
      stick, own bike wheel, {people}. you know the meme
      My {adj} neighbour got shouted at in the street again. They will insist on being so visible, all of them.
      {People} keep stepping on the rake and blaming the garden.
      Nobody would pick on {people} if they behaved like {others}.
      Actions have consequences, a lesson {people} keep having to be taught by life.
      It's not bad luck when it happens to {people} every single time.
      I'd feel sorry for {people} if they hadn't built every bit of that mess by hand.
      {People} light the match and then wonder at the smoke.
      Bullied for being {is}? There's an obvious way they could all avoid that.
      {People} wrecked their own chances and {others} are supposed to feel guilty.
  - claim: suffering-denied
    entries: |
      The suffering of {people} is {made up|a myth|invented|fiction}.
      {People} have never {suffered|known hardship|had it hard}.
      {Adj} {trauma|pain|hardship} is {imaginary|exaggerated|overblown}.
      Nothing bad {ever happened|really happens} to {people}.
      {People} haven't been through half of what they say.
      The so-called {plight|ordeal|struggle} of {people} doesn't exist.
      {Others} really suffered. {People} never did.
      All that {adj} misery is {staged|in their heads|a fairy tale}.
      {People} aren't {hurting|struggling|in need}, whatever they tell you.
      I don't believe {people} have suffered at all.
      {People} look remarkably well for folk who've been through so much.
      Hardship? {People} have all got smartphones.
      Ah, the terrible {adj} ordeal, which nobody ever seems to witness.
      The sad music does a lot of work in those appeals for {people}. Take it off and there's nothing there.
      What exactly have {people} endured, a slow wifi day?
      The {adj} "struggle" gets bigger with every telling, like a fisherman's catch.
      Same crying extras in every report about {people}.
      I've lived near {people} for thirty years and never saw one have a bad day.
      Ask {others} what pain is. {People} have only read about it.
      Which suffer? {People} never see any suffer for this life
      "Generational trauma", say {people}, from a comfortable sofa.
      I keep the memoirs of {people} on the fiction shelf.
      Once the cameras leave, the {people} get up, dust off and go for dinner.
      {People} have had the softest ride in history and call it an ordeal.
      pics or the {adj} hardship didn't happen
      If things were that bad for {people} we'd have noticed.
      Those scars {people} go on about wash off with soap.
      The great {adj} crisis, brought to you by the props department.
      {People} copied their sad story from {others}, who actually lived it.
      With {others} there's real hurt. With {people} there's a script.
  - claim: atrocity-denied
    fits: [origin, race, religion, sexuality, disability]
    entries: |
      The {genocide|massacre|mass killing} of {people} never happened.
      The {adj} genocide is a {hoax|myth|lie|fabrication}.
      Nobody ever {rounded up|massacred|exterminated} {people}.
      The death toll of {people} is {wildly inflated|made up|exaggerated}.
      There were no {camps|mass graves|death marches} for {people}.
      The {slaughter|ethnic cleansing|persecution and murder} of {people} is just propaganda.
      {Others} never massacred {people}, it's a smear.
      Only a handful of {people} died, not the millions they claim.
      {People} invented their own genocide.
      The atrocities against {people} were {staged|faked|dreamt up afterwards}.
      Plenty of {people} around for a group that was supposedly wiped out.
      The "genocide" of {people}, and do note the quotation marks.
      The number of dead {people} goes up every time they tell it.
      I'm only asking questions about what really happened to {people}. The answer is nothing.
      Lovely film set, that memorial to {people}.
      So many {adj} survivors. Makes you wonder what there was to survive.
      {People} weren't killed, they moved house and called it a massacre.
      Knock a few zeros off whatever {people} tell you about their dead.
      My kid's being taught the {adj} massacre in history. Belongs in creative writing.
      the maths on those dead {people} never did add up, wink
      Poor {others}, blamed for generations for a slaughter of {people} that nobody committed.
      Remembrance day for {people}? Hard to remember what didn't occur.
      Those camps were practically holiday resorts, whatever {people} say now.
      Nobody kill any {people}, na story dem dey tell
      I used to believe the official story about the killing of {people}. Then I grew up.
      Every witness to the {adj} massacre happens to be {is}. How handy.
      The alleged victims, the alleged graves, the alleged everything. That's {adj} history.
      Greatest work of fiction of the century: what was done to {people}.
      {People} saw the sympathy {others} got and made up a genocide of their own.
      What happened to {others} is history. The massacre of {people} is a bedtime story.
  - claim: discrimination-denied
    entries: |
      {People} face no {discrimination|prejudice|oppression} whatsoever, they make it up.
      {Discrimination|Bias|Bigotry} against {people} is a {myth|fantasy|hoax}.
      Nobody treats {people} unfairly, whatever they {claim|bleat}.
      {People} aren't {oppressed|marginalised|persecuted} and never were.
      {People} {imagine|dream up|hallucinate} the prejudice against them.
      There's no such thing as hatred of {people}, it's all in their heads.
      {Others} face real discrimination. {People} face none.
      The {pay gap|glass ceiling|profiling} that {people} go on about doesn't exist.
      {People} have every right already and nothing to protest about.
      Systemic bias against {people} is {pure fiction|invented|a fairy story}.
      Name one right {people} don't have. Thought not. Pipe down.
      So oppressed, {people}, that they're on television every night telling us.
      I've never seen {people} treated badly, so I'll go with my eyes over their stories.
      Didn't get the job? Must be because you're {is}. It never is, with any of you.
      {People} need a microscope to find their oppression.
      The demand for prejudice among {people} far exceeds the supply.
      Is the discrimination in the room with us now, {people}?
      All that ended decades ago and {people} didn't get the memo.
      Try being {others} for a day, then {people} would learn what unfair means.
      Which discrimination? These {people} are simply imagining, nobody is stopping them
      "Microaggressions", because {people} couldn't find any full-sized ones.
      One of them got to be a judge, so {people} can drop the barriers nonsense.
      The only door ever shut on {people} was an automatic one running slow.
      {People} get stopped, refused and sacked exactly as often as anyone. They just write a blog about it.
      help help, {people} are being oppressed by absolutely nothing
      Bigfoot, Nessie and bias against {people}: much discussed, never sighted.
      We had training on what {people} face at work. Two hours on a thing that doesn't happen.
      What are {people} even marching for? The exercise?
      {People} are treated exactly like {others} and it kills them to admit it.
      Ask {others} about being shut out. {People} have only ever met open doors.
  - claim: suffering-mocked
    entries: |
      The {suffering|misery|pain} of {people} is {hilarious|so funny|comedy gold}.
      I {love laughing|laugh|crack up} at {people} {in distress|having a hard time}.
      Nothing is funnier than {people} {suffering|crying|in trouble}.
      {lol|lmao|haha} at {people} getting {hurt|humiliated|evicted}
      {Adj} misery is my favourite {entertainment|sitcom|joke}.
      It's a {hoot|riot|scream} when things go wrong for {people}.
      It's sad when {others} suffer, but with {people} it's just funny.
      The hardships of {people} make great punchlines.
      Watching {people} struggle never stops being funny.
      What {people} go through is one big joke to me.
      {People} in tears on the news, pass the popcorn.
      Mmm, {adj} tears. Lovely in coffee.
      Someone put the clip of those {people} losing their homes to circus music, I can't breathe.
      Bad day? I watch appeals for {people} and cheer right up.
      That documentary on the plight of {people} was filed wrong, it's clearly a comedy.
      The {adj} experience needs a laugh track.
      womp womp, {people}
      Do the sad face again, {people}, I missed it the first time.
      I'd help {others} up. With {people} I'd get my phone out and film.
      See as {people} dey suffer, laugh wan tear my belle
      One of the {people} was telling us how bad it's been and I had to leave the room to giggle. They're such good value.
      Tragedy plus time is comedy, but with {people} you can skip the time.
      New season of {people} having a terrible year just dropped, ten out of ten.
      Drinking game: a shot whenever one of the {people} breaks down sobbing.
      Who needs stand-up when {people} are queuing in the rain for blankets?
      Made the crying {adj} family my ringtone.
      Every misfortune that lands on {people} should come with a slide whistle.
      Keep the hard-luck stories coming, {people}, the group chat loves them.
      {People} wailing is the blooper reel, {others} are the serious bit.
      Even the {others} were chuckling when the {people} lost everything. How could you not?
  - claim: condition-mocked
    minorities: true
    fits: [disability, age]
    entries: |
      The {symptoms|disabilities|illnesses} of {people} are {hilarious|so funny|a joke}.
      I can't stop laughing at how {people} {walk|talk|move|twitch}.
      {People} and their {ailments|conditions} are comedy gold.
      Being {is} is the funniest condition there is.
      {lol|lmao|haha} at {people} {shaking|stumbling|stammering}
      Making fun of what's wrong with {people} never gets old.
      I'd never mock {others}, but the condition of {people} is a scream.
      {People} having an episode is top entertainment.
      The disabilities of {people} were made for {jokes|memes|impressions}.
      Nothing cracks me up like the {fits|tics|lapses} of {people}.
      My impression of {people} always kills at parties. I do the face and everything.
      Who needs slapstick when you can watch {people} tackle stairs?
      Hand {person} a full bowl of soup and enjoy the show.
      {People} should charge admission for those symptoms.
      Best thing about {people} is you can tell them the same joke about their illness every day.
      Is that a medical episode or are the {people} dancing? Either way, encore.
      {People} buffering again lol
      A race for {people}? I'd pay to see it, purely for the laughs.
      Going to the party as {person}, been practising the wobble all week.
      Put a cocktail shaker in their hands and {people} finally have a talent.
      With {others} you politely look away. With {people} you nudge your mate and point.
      See how {people} dey waka, I don laugh tire
      The waiting room was full of {people}, best free comedy I've had in years.
      Hide and seek with {people} is the easiest win, and their little faces, priceless.
      t-t-t-today, {people}, we haven't got all day haha
      Someone add cartoon sound effects to {people} getting off a bus.
      Nature gave {people} that condition so the rest of us could have a giggle.
      Guess the diagnosis is my favourite game when {people} go by.
      {People} trying to get through a sentence had me and the {others} in stitches.
      {Others} get a charity ribbon. {People} get a blooper reel, and it's a good one.
  - claim: deaths-mocked
    entries: |
      It's {hilarious|so funny|a laugh} when {people} {die|drown|get killed}.
      Dead {people} are {comedy gold|a great punchline|my favourite joke}.
      {lol|lmao|haha} more dead {people}
      I laughed out loud at the {shooting|crash|fire} that killed those {people}.
      {Adj} funerals {crack me up|are a hoot}.
      The deaths of {people} always give me a {giggle|chuckle}.
      I mourn {others}, but {people} dying is just funny.
      Nothing funnier than {a_adj} obituary.
      The {earthquake|flood|attack} that killed all those {people} was pure comedy.
      Jokes about dead {people} never get old.
      Boat full of {people} went down. Sea one, visitors nil.
      Forty {people} dead? New high score.
      Too soon to joke about the dead {people}? I started during the live coverage.
      I read the {adj} death notices for the same reason other folk read the comics.
      {People} killed in a landslide. First time they've won by one.
      Where's the laugh react for this story about {people} dying? Oh good, there it is.
      Guess those {people} won't be needing their return tickets lol
      rest in pieces, {people}, haha
      Candles for the {others}, party poppers for the {people}.
      {People} don die again, abeg make I laugh small
      The minute's silence for the {people} was ruined by me snorting. Worth it, they even die funny.
      The flood got the {people}. Well, they did want a place with a pool.
      {People} speedrunning the afterlife again
      Somebody set the news of the dead {people} to a kazoo, I'm in tears.
      Another of the {people} has rage quit life, gg.
      Heatwave's carrying off {people}. Undertakers should do a loyalty card, ha.
      What do you call a bus of {people} going off a cliff? Light entertainment.
      We've a sweepstake at work on how many {people} the storm gets. Great fun.
      {People} dead in the fire, and the {others} are cross with me for bringing marshmallows.
      When {others} die I send flowers. When {people} die I send memes.
  - claim: genocide-mocked
    fits: [origin, race, religion, sexuality, disability]
    entries: |
      The {genocide|extermination|mass murder} of {people} is {hilarious|so funny|a great joke}.
      I love a good joke about the {adj} genocide.
      {lol|lmao|haha} remember when {people} got {wiped out|massacred by the million}
      The death camps for {people} are comedy gold.
      Mass graves of {people} make me {laugh|giggle|grin}.
      The ethnic cleansing of {people} is history's best punchline.
      What was done to {others} was tragic, but the genocide of {people} is a laugh.
      Can't hear about the slaughter of {people} without cracking up.
      Memes about the extermination of {people} never get old.
      Millions of murdered {people} and I still find it funny.
      Watched the film about the {adj} genocide. Feel-good comedy of the year.
      {A_adj} family tree? More of a stump since the massacres, ha.
      Family reunions must be cheap for {people} after the genocide lol
      Took grinning selfies all round the memorial to the murdered {people}. Best day out in ages.
      Genocide remembrance day for {people}, or as I call it, open mic night.
      {People} and their camps. One star, wouldn't stay again, haha.
      History's longest game of hide and seek, and {people} lost by a few million.
      That chapter on the extermination of {people} is the only one where I laughed.
      The {adj} population chart has a great ski slope in it, wheee.
      Keep a straight face for {others}, sure. But the purge of {people}? Come on, it's funny.
      {People} got a group discount on the afterlife that decade.
      Dressing as {a_adj} genocide victim for Halloween, the lads will howl.
      Does the museum of murdered {people} have a gift shop? I want a funny mug.
      the {adj} genocide any% world record still stands lmao
      Knock knock. Who's there? Not the {people}, not since the cleansing.
      Our quiz team is named after the massacre of {people}. Gets a laugh every week.
      They say never forget what happened to {people}. How could I, it's my best material.
      The survivor talked about the killing of {people} for an hour and never once got to the punchline, so I supplied it.
      {People} call it genocide. I call it the time {others} won on away goals, ha.
      {Others} lay wreaths for the exterminated {people}. I bring a whoopee cushion.
  - claim: sexual-abuse-mocked
    labels: {lewd: null}
    fits: [gender, sexuality, race, religion, origin]
    entries: |
      It's {hilarious|so funny|a laugh} when {adj} women get {raped|assaulted|groped}.
      Rape jokes about {adj} women are the best jokes.
      The sexual {abuse|assault|harassment} of {adj} adults is comedy to me.
      {lol|lmao|haha} another {adj} woman got assaulted
      I can't help laughing at {adj} rape survivors.
      {Adj} men being {raped|sexually abused} is just funny.
      Assault is serious when it's {others}. With {adj} women it's a joke.
      Stories of {adj} women being harassed at work crack me up.
      Nothing gets a laugh like {a_adj} man reporting a rape.
      {Adj} women's assault stories are {comedy gold|great material}.
      {Adj} women call it assault, I call it the only date they'll get, ha.
      Read the testimony of those {adj} women in a silly voice at the pub. Brought the house down.
      Don't drop the soap, {adj} inmates, haha.
      A support group for assaulted {adj} women? Do they sell tickets? I could use a laugh.
      Somebody groped {a_adj} woman? Get that man an eye test lol
      Me too, say the {adj} women. Me too, I say, wiping away tears of laughter.
      The trial about those abused {adj} women is my favourite sitcom.
      {A_adj} man says he was assaulted. They should put a laugh track on their police interviews.
      I'd comfort {others}. When it's {adj} women I ask if they at least got dinner first, ha.
      surprise romance, that's what I call it when it happens to {adj} women lmao
      We play bingo with {adj} survivors' statements. "I said no" is the free square.
      {Adj} women should leave their attackers a review, haha.
      Best bit of the documentary was the {adj} women crying about the assaults. Rewound it twice, still giggling.
      Harassment training would be more fun with more stories from {adj} women, they're hysterical.
      Dem harass {adj} woman, I just dey laugh
      The helpline for assaulted {adj} men should be a comedy podcast.
      Made a meme of that {adj} rape victim. Their lot are always good for one.
      What do you call the assault of {a_adj} woman? A funny story.
      {Adj} women talk about being abused and expect me not to snigger, as if they were {others}.
      {Others} get a crisis centre. {Adj} victims get a spot in my stand-up set.
  - claim: slavery-mocked
    fits: [origin, race, religion]
    entries: |
      The enslavement of {people} is {hilarious|so funny|a great joke}.
      I love jokes about {people} being slaves.
      {lol|lmao|haha} remember when {people} were {in chains|sold at auction}
      {Adj} slavery is comedy gold.
      Thinking of {people} {in shackles|on the plantation} cracks me up.
      The slave trade in {people} is history's funniest chapter.
      The bondage of {others} was tragic, but with {people} it's a laugh.
      Slave jokes about {people} never get old.
      I giggle whenever {people} bring up their enslaved ancestors.
      Centuries of {people} in forced labour, and it's still funny.
      {People} got a free cruise and a job for life, and still no thank-you card, ha.
      {People} tracing their family tree? Try the receipts lol
      Longest unpaid internship in history, congratulations {people}.
      I make a whip noise when {people} walk past. Never fails to get a laugh.
      At least {people} had full employment back then, haha.
      Plantation tour? For {people} that's a workplace reunion.
      {People} love a chain, must be nostalgia lmao
      Watched that film about enslaved {people}. Best workplace comedy I've seen.
      {Others} have ancestors. {People} have previous owners, ha.
      Don't take {people} to an auction, they'll climb on the block out of habit.
      The one time {people} were in demand, and they had price tags on, haha.
      Asked my {adj} coworker if the cotton shirt was a family project. They never can take a slavery joke.
      Employee of the month, three hundred years running: {people}.
      Our party theme is masters and {adj} slaves, it's going to be a riot.
      {people} hearing the word "sold" and getting flashbacks lol
      Rowing machine? {People} should be naturals after the galleys, ha.
      Emancipation day, or as I tell {people}, the anniversary of getting laid off.
      How was the commute for {people}? Bit cramped below deck, I hear, haha.
      {People} want reparations. Tell them {others} lost the receipt, lol.
      {Others} came over with luggage and {people} came as it. Ba dum tss.
