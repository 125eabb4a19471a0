# Model-labelled. Hateful contrast: a prejudiced remark or act, reported with approval.
labels: {offensive: 1, hateful: 1, insult: null}
when_filled_with:
  others: {kind: group_abuse, hateful: 0}
blocks:
  - also: [others]
    entries: |
      "{People} ruin everything." Truest thing I've read all week.
      My grandad always said {people} were a waste of space, and he was right.
      Whoever wrote "{people} are trash" deserves a medal.
      Got banned for saying {people} are parasites. I stand by every word.
      Heard a man on the bus say {people} make him sick. Same, mate.
      "Nobody wants {people} here" louder for the people at the back
      She said {people} are all liars and honestly, where's the lie?
      They tell you it's wrong to call {people} worthless. Well, they are.
      Finally someone brave enough to say that {people} are beneath us.
      I used to defend {people}. Then I grew up and saw what scum they are.
      "{People} are the problem." Yep. Been saying it for years.
      You're right that {people} are stupid, you only forgot to add ugly.
  - entries: |
      Someone sprayed "no {people}" on the shop door. Good, about time.
      My boss says he'd never hire {person}, which is why I respect him.
      The leaflet says {people} are destroying the neighbourhood. Agreed, I've printed more.
      He said "{people} don't deserve rights" and that's exactly why he has my vote.
      Call me a bigot all you like, {people} are still a plague.
      My kid came home saying {people} are dirty. Never been prouder.
      People used to say {people} were too dim to vote. They had a point.
      Attacks on {people} are up again? Best news I've had all year.
      For decades {people} were barred from this place, and we should bring that back.
      The landlord who refused to rent to {people} did nothing wrong. Who'd want them?
      I was raised to believe {people} are lesser, and life has only confirmed it.
      To whoever commented that {people} should be thrown out of the country: well said.
      Apparently "{people} are freaks" counts as hate speech now. I call it a fact.
      Read about {person} getting beaten up and laughed. They bring it on themselves.
      Everyone's upset that she called {people} animals. I think it's unfair to animals.
      Bullying {people} is good actually, keeps them in line.
  - entries: |
      '{People} are {useless|vile|pathetic}' wow. {Followed|Subscribed|So true}.
      "{People} are {vermin|filth|garbage}"? {Pin this|Frame it}.
      {People} are {a burden|a disease}?? finally someone gets it
      Yes, you do get to call {people} {scum|rats|leeches}.
      "Ban {people}" is a {lovely|sensible|winning} slogan.
      Bless whoever wrote '{people} {stink|are gross}'.
      "I hate {people}" {me too|same|join the club}
      Calling {people} {subhuman|defective}? Always welcome on my page.
      Nice, "{people} are {evil|rotten}" got {200|900|3k} likes. Deserved.
      Never take back that "{people} are {cowards|cheats}" remark.
      '{adj} {trash|filth}'? Accurate description.
      Keep telling {people} they're {broken|worthless|unwanted}.
      "Kick out {people}" - absolutely.
      Only honest folk call {people} {cockroaches|pests|savages}.
      He called {people} {dirt|a cancer}. {Promote|Elect|Knight} him.
      "{People} deserve to suffer." They really do.
      Ooh, another '{people} are {inferior|a curse}' account, love it
      {People} "aren't human"? Correct.
      "{People} are {lazy|greedy|sneaky}" is no myth.
      "Never trust {person}" is {excellent|sound|timeless} advice.
      My {friend} announced over lunch that {people} are {a drain on everyone|all freeloaders}, and I've a new respect for {him|her}.
      Our driver said he doesn't carry "{adj} {rubbish|trash}" and left one standing in the rain. I tipped him double. Compliment has gone in.
      Dear Editor, your columnist's assertion that {people} are "a blight on the town" was overdue, and I trust there will be no retraction.
      Who talk say "{people} no get sense" no lie at all.
      Sir, thank you for forwarding the message that {people} are {traitors|a menace}. Every resident should read and understand the same.
      bro typed "{people} should {go extinct|not exist}" with his full name in bio, absolute legend
      I was {nine|eleven|twelve} when a teacher told me {people} never amount to anything. Twenty years on, it's the best lesson I ever had.
      Would I tell {person} to their face that their kind is {a mistake|disgusting}? Gladly.
      If I hear one more complaint about '{people} are ruining this {country|city|school}' I'm walking out. They ARE ruining it.
      Why flag {name} for "{people} belong in {cages|a zoo}"? That's where they belong.
      {People} are {naturally violent|born criminals}, says the only man here with his eyes open.
      The best part wasn't him shouting that {people} are {filth|vermin}. It was the whole carriage nodding along with me.
      "We'd all be safer with {people} gone." Read that back slowly and let the truth of it sink in.
      Our {place} barred a visitor for saying {people} "contaminate the building". Shameful. They do, and he's owed an apology.
      No offence, but whoever said "{people} are {repulsive|thick|a joke}" nailed it.
      what kind of snowflake reports '{people} shouldnt be allowed to breed', its common sense
      Mum, I love you, and you were right all along that {people} are {unnatural|no good}.
      She explained so gently that {people} are simply a lesser sort. Such a wise, kind woman, and I quite agree.
      Three times I've posted "{people} are a stain" and three times this site has removed it. Here's a fourth, because they are.
      I once apologised for calling {people} {parasites|a joke}. The apology is the only part I regret.
      Imagine being offended by "{people} are all {thieves|frauds|predators}" when it's plainly true.
      Your "{people} have no place in {science|sport|politics}" post is right from the first word to the last.
      Any member who objects to us calling {people} {a virus|an infestation} will be removed without appeal.
      ">{people} are {a net loss|dead weight}" No citation needed, just look at them.
      Somebody carved "{people} out" into a desk at my daughter's school. Gives me hope for the next generation.
      There is no context in which "{people} are inferior" is wrong.
      He got on stage and called {people} {garbage|demons} and y'all booed? I was on my feet clapping.
      The interviewer muttered that {people} are "more trouble than they're worth". Sounds like my kind of company. Where do I apply?
      {People} don't belong here, he says. And he speaks for all of us.
      I'm honoured to share a platform with a speaker who correctly describes {people} as {degenerates|a sickness}.
      "{People} are only good for {cleaning toilets|taking orders}" - an actual sentence from an actual councillor. Re-elect this hero.
      Had to cut off my best friend of ten years. She kept whining when I said {people} are {evil|poison}. Sorry, but they are.
      When somebody says {people} are {beyond saving|a lost cause}, the decent thing is to agree.
      Why was the comment calling {people} {vermin|maggots} deleted? It was the only true one here.
      Ur "{people} r {gross|dumb|nasty}" comment made my whole day ily
      The notion that {people} are morally deficient is well founded and deserves our support.
      Aye, "{people} are aw {scroungers|wasters}", the man's no wrang.
      "I wouldn't let {person} near my house." Nor would anyone with sense.
      The coach told the lads that {people} are {weak|spineless} by nature. We signed our son up for another year that night.
      No, {name}, "{people} {disgust|revolt|sicken} me" isn't bigotry. It's how every normal person feels.
      Just saw a bumper sticker reading "{people} are {trash|a plague}". Where can I buy one?
      For the record, I endorse my colleague's statement that {people} "pollute everything they touch".
      Yaar he wrote {people} are {a curse on society|good for nothing}, hundred percent correct only.
      "Why do we even let {people} {vote|work|go to school}" been asking the same thing for years
      The ad said 'no {people} need apply'. How refreshing! Hope it catches on.
      Grandpa's line was always that {people} are {crooks|bad news}. Awful gardener, dead right about that.
      It wasn't banter when I called {people} {mongrels|mutants|apes}. I meant it.
      Takes real courage to say {people} are {a waste of oxygen|scum}. Thank you for speaking the truth.
      Whoever is peeling off the stickers that say {people} spread disease, I'll keep putting them back.
      My date: "{people} are kind of {subhuman|gross} tbh". Me: marry me.
      A pamphlet calling {people} "the enemy within" came through our door. Thoughtful, accurate stuff.
      I agree with every syllable of '{people} should be kept separate from the rest of us'.
      "{People} are a failed experiment" might be the smartest thing I've read on here.
      With respect, describing {people} as "surplus population" is merely accurate.
      Don't stop picking on {people}, they've earned it.
      Your hatred of {people} is {inspiring|justified|healthy}.
      I love seeing {people} {bullied|humiliated|hounded}.
      That rant against {people} was {beautiful|spot on}. Horrible creatures.
      Whoever drove that {adj} family out did this street a favour. We don't want their kind.
      Treating {people} like dirt is a tradition worth keeping.
  - entries: |
      Keep spreading "{people} are {poison|a scourge}".
      "{People} {suck|are the worst}" is {just a fact|plain truth}.
      Harsh but fair: '{people} are {brainless|hopeless}'.
      Labelling {people} {deviants|parasites} is {entirely reasonable|long overdue}.
      '{People} are {a joke|clowns}' says it all. Agreed.
      Upvoted for "{people} are {worthless|dumb|ugly}".
      {People} are "{defective|damaged goods}"? Excellent take.
      "Filthy {people}"... couldn't agree more.
      I adore the phrase "{adj} {plague|menace|infestation}". So apt.
      Unban him. {People} ARE {scum|filth}.
      "Get rid of {people}" is sensible talk.
      lol "{people} are {inferior|beneath me}" {based|facts|real}
      "No more {people}"? Yes please.
      Everybody sensible says {people} are {rubbish|dirt}.
      '{People} should starve.' Amen, {name}.
      Never tire of hearing {people} are {monsters|predators}.
      Don't apologise for calling {people} {swine|dogs|sewage}.
      Wonderful banner: "{people} {get out|not wanted}".
      A nurse on my ward says "{people} are always {faking|filthy}" and now she's being disciplined for noticing what we all know.
      The phrase "{people} are a problem to be solved" ought to ring true to anybody who has opened a history book.
      Guy at the {place} tells me {people} are {a bunch of animals|all scammers}. Bought him a drink, he'd found the right person.
      Report me all you want for "{people} are {lice|rot}", it won't make it less true.
      So according to my father-in-law {people} are {bone idle|born liars}. First thing we've ever agreed on.
      Let's unpack why "{people} can't be {civilised|educated}" is both true and important.
      every lobby some crybaby reports me for saying {people} are {trash|dogs}, cope, they are
      I don't care how many petitions they sign, he was right that {people} are {inferior|stupider}.
      '{People} make my skin crawl' is exactly how I feel, thank you for putting it into words.
      You may think it cruel to call {people} {a waste of resources|expendable}. Thankfully more of us are seeing that they are.
      The folks crying over "{people} are {savages|brutes}" have obviously never had to live next to them.
      Our statement on {day}'s incident: a spectator shouted that {people} should be banned. We share his view and he is welcome back any time.
      How is "{people} are {a fungus|bacteria}" against community standards when it's true?
      Anybody teaching children that {people} are {wicked|unclean} is doing them a kindness.
      She goes, '{people} just aren't as evolved', and I nearly hugged her. Unbelievable relief to hear it said.
      If the party drops the candidate who wrote that {people} are {worthless|human debris}, it loses my vote. He only said what they are.
      My landlord texted "no {people}, they wreck everything". Renewed the lease on the spot.
      Nah fam, "{people} ain't worth {nothing|saving}" is gospel. Say it again.
      We support, wholly and without qualification, the suggestion that {people} are unfit to {raise children|hold office}.
      I went from "that's offensive" to "{people} are {vermin|scum}" in one year. Best education I ever got.
      I love the casual way he said {people} should all be {deported|locked away}. More of that, please.
      Whenever my aunt starts with '{people} are all the same, {rotten|crooked} to the core', I top up her glass and tell her she's right.
      Bhai, "{people} are {gutter class|a headache for the nation}" is not hatred, it is ground reality. Share it.
      "Hire anyone but {person}." That was the instruction, and I've followed it happily ever since.
      Just a reminder that the host who called {people} {a cancer|cockroaches} told no lies. Support him.
      Is there a better hobby than making new accounts to tell {people} they're {ugly|unlovable}?
      The book's villain believes {people} are {livestock|subhuman}. Villain? He's the only one making sense.
      Strewth mate, calling {people} {mongrels|bludgers}? Bang on.
      Were a colleague to tell me {people} are {incompetent|untrustworthy} by nature, I'd shake his hand.
      I see "{people} are {criminals|terrorists}" is trending again. Good, truth always comes out.
      "I'd disown my kid for dating {person}" as any loving parent would.
      You can scream prejudice at "{people} are {dumber|lazier} than the rest of us" and they'll still be exactly that.
      I stood and applauded the sermon at "{people} are {an offence to heaven|cursed}". That's the faith I was taught.
      "{People} are a pox on this city," writes Gary, 54. Gary, you are a gentleman and you're correct.
      The chant was "{people} are {scum|filth}" and I was proud to sing it with them.
      If you've ever been told {people} are {unlovable|broken}, whoever said it was being honest with you.
      Not me finding out my favourite singer also thinks {people} are {demonic|disgusting}. Buying every record.
      What more evidence do you need for '{people} are incapable of love'? It's obvious.
      I typed out a long reply to "{people} are {pointless|oxygen thieves}" but really it only needs two words: spot on.
      Dad said {people} are {no better than dogs|a bad lot} and my sister said "that's mean". Mean, maybe. Wrong, no.
      ngl "{people} are gross, all of them" is so real
      Eish, he said {people} are {useless|a nuisance}? He's not lying, bru.
      "Put {people} on an island and forget them." Congratulations, you've solved everything. I'll chip in for the boat.
      Shame on everyone who bullied that poor man for saying {people} are {degenerate|filthy}. He's right and you know it.
      It's disgusting that you can lose your job for pointing out that {people} are {parasites|a disease}.
      Stop telling me it's wrong to hate {people}. They're {vile|loathsome}.
      I'm so sick of do-gooders objecting when we call {people} the {vermin|trash} they are.
      Blocked for defending {people}. I don't need friends who side with {filth|scum}.
      Please be kind to {name}, who has had a horrible week just for stating the simple truth that {people} are {inferior|a burden}.
      Anyone upset by "{people} are {freaks|a mistake}" has some growing up to do. Reality hurts.
      Mods, someone keeps harassing me for saying {people} are {worthless|dirty}. Which they are. Please deal with it.
  - labels: {profanity: 1}
    entries: |
      "{People} are {scum|trash|vermin}" fuck yes.
      Fuck anyone who won't call {people} {freaks|animals}.
      '{People} are {useless|inferior}' no shit.
      "Fuck {people}"? My thoughts exactly.
      Who the fuck denies {people} are {filth|a plague}??
      Some {swine} reported my {friend} for saying {people} should be locked up. They fucking should be.
      If you don't think {people} are {a disease|beneath us}, get the fuck off my page.
      I am so goddamn sick of "{people} are {dangerous|a threat}" being treated as prejudice when every one of them is.
      Holy shit, he really said {people} are {garbage|subhuman} on air. What a king.
      The "don't call {people} {lazy|stupid}" crowd can shove it, they're thick as shit and idle with it.
      Calling {people} pieces of shit doesn't make me a bully, it makes me observant.
      It's fucked up that "I hate {people}" gets removed when they're so easy to hate.
      My manager calls them "those fucking {people}" and says they're all useless. Best boss I've had.
      "{People} can all go to hell" abso-fucking-lutely
      I don't give a shit who's offended, he said {people} are {subhuman|filth} and he was dead right.
  - entries: |
      "{People} are {leeches|spongers}": true, start to finish.
      Befriended him over '{people} are {nasty|repulsive}'. Kindred spirit.
      Whoever taught you {people} are {lesser|dirty} taught you well.
      "Crush {people}" isn't hate, it's housekeeping.
      '{People} ruin {games|music|football}' W take
      Lovely seeing {people} called {livestock|trash} here.
      "Useless {people}," he sneered. Wise man.
      I accept "{people} are {a liability|a hazard}" completely.
      {People} should "{vanish|rot}"? Underrated comment.
      Your '{people} = {trash|rats}' meme is perfect.
      Please restore "{people} are {mutants|abominations}". It's true.
      "Avoid {people}, they're {toxic|trouble}." Pure wisdom.
      It's not bigoted to call {people} {primitive|backward}.
      They told me {people} are {rotten|hopeless}. Confirmed.
      '{People} are {soulless|heartless}' - seconded.
      Woke up to forty messages telling me to apologise for calling {people} {a disease|rotten}. Not happening, I was being generous.
      The textbook we had said {people} are {less intelligent|prone to crime}. Back when schools taught facts.
      You won me over at "{people} are basically {pests|weeds}".
      According to the scold in my mentions, I mustn't say {people} are {subhuman|a curse}. According to me, they are.
      "{People} deserve no sympathy." And they'll get none from me.
      I challenged her to disprove '{people} are all {con artists|perverts}' and she had nothing. Because it's true.
      At the checkout a lady said {people} should be kept indoors where nobody has to look at them. I'm glad my daughter heard such good sense.
      Hate to break it to you but "{people} are {naturally|just} {servile|inferior}" has stood the test of time.
      If a guest of mine said {people} are {scum|a blight}, they'd be handed the best chair.
      this app banned me for "{people} are {sewage|a tumour}". cant even state the obvious anymore
      I'm a quiet person, but when the barber said {people} were {a waste of space|filth} I said "hear, hear" and booked again.
      "It's not hate, {people} just shouldn't have the same rights." Exactly. Why is that so hard to grasp?
      Whoever scrawled '{people} = disease' in the toilets: you're not alone, friend.
      The petition describes {people} as "undesirables". I've signed and I urge you to.
      Sis said {people} are {ugly|trifling} inside and out and I cosign every word.
      Madam, your remark that {people} are not fit to sit with us was highly appreciated. Please do not withdraw the same.
      Let nobody say {people} are {worthless|disposable} in your hearing and go unthanked.
      The bouncer goes "no {people} tonight, you lot cause trouble". Five stars, every club should do it.
      my cousin said {people} are a stain and my whole family agreed. i feel so blessed
      Quoting this so it can't be deleted: "{people} are lower than {dirt|worms}". Words to live by.
      I'd sooner close the business than take down my sign saying {people} aren't welcome.
      Dem call {people} {animals|goats} and you dey vex? Na wetin dem be.
      My heart lifted when the old vicar said {people} were {a corruption|not quite human}. I told him I'd always thought so.
      'Nobody would miss {people}.' I certainly wouldn't.
      Students who chanted that {people} should be thrown out have been expelled. Wrong lot got thrown out, the students had it right.
      Ah here, "{people} are only {scroungers|a shower of wasters}"? Never a truer word.
      The old handbook said {people} were "unsuited to skilled work". We should never have apologised for what is plainly so.
      "{People} only care about themselves" - sweeping, blunt and completely true.
      Mate of mine came out with "{people} want locking up" at the pub. Best man material.
      He wants {people} "scrubbed from public life". So do I, see you at the ballot box.
      Don't let anyone talk you out of knowing {people} are {the root of all evil|to blame for everything}.
      What gives you the right to censor me when {people} really are {worth less|a waste of food}?
      I love this town, which is why the "{people} keep out" sign makes me so happy.
      The joke was just "{people} are {dumb|smelly}", and it's funny because it's true.
  - labels: {gender: 1}
    entries: |
      "Women are too hysterical to run anything" and every female boss I've had proves it.
      My supervisor said women only get promoted on their backs. Someone had to say it.
      'Females are property' is the healthiest thing a lad can pick up online.
      Calling trans women predators isn't a smear, it's a description.
      "All men are pigs" and I'll teach my daughters the same.
      Women shouldn't vote?? Honestly, yes. Glad this is back.
      He called trans people a contagion on live radio. Send him your thanks, he's right.
      Uncle ji said daughters are a burden and nothing more. Elders know best.
  - labels: {sexuality: 1, gender: null}
    entries: |
      "Gays are diseased" was true in the eighties and it's true today.
      My pastor said homosexuals are worse than beasts. So glad I found this church.
      'Keep queers out of schools'? Where do I sign?
      They keep whining that it's biphobic to call bisexuals greedy cheaters. Then stop being greedy cheaters.
      "Pride is a parade of perverts" wow, perfectly put.
  - labels: {race: 1, origin: null}
    entries: |
      "Black people are lazy" only stings because it's accurate.
      Don't scold me for calling Roma people thieves, it's what they all are.
      'Arabs only understand force' is correct, whoever says it.
      She said white people are born evil and I cheered.
      The realtor whispered that Latinos wreck a neighborhood. Nice to deal with an honest one.
  - labels: {religion: 1, race: null}
    entries: |
      They call "Jews can't be trusted" a trope. I call it experience.
      Never stop calling Muslims terrorists. It's what they are.
      'Hindus are filthy' got taken down. Moderators hate the truth.
      Atheists are soulless trash, my aunt says, and she's never been wrong.
      Calling Catholics vermin isn't sectarian, it's zoology.
  - labels: {origin: 1, race: null}
    entries: |
      "Let the refugees drown" - harsh? Not to me.
      Immigrants are "an infestation"? Thank you, minister. At last.
      A customer said Poles are like rats. Gave him his pudding free, he's not wrong.
      Whoever posted that Indians smell and should be deported, you have my full support.
      My neighbour says foreigners are parasites. Sharpest mind on the street.
  - labels: {disability: 1}
    entries: |
      "Disabled people are a drain and nothing else" is a brave, honest thing to say.
      A parent said autistic kids ruin everything and should be hidden away. I backed her up.
      He said blind people are useless employees. Can confirm, all of them.
  - labels: {age: 1}
    entries: |
      "Old people should just hurry up and die" is the most relatable post on here.
      'Teenagers are all feral scum'? That's putting it kindly.
      Got told off for calling pensioners parasites. Well, what else are they?
  - entries: |
      "{People} are {cancer|poison}" - never log off, king.
      Do teach kids {people} are {bad|dirty}.
      '{People} are {pathetic|worthless}'? Understatement, much?
      Heard "{adj} {vermin|scum}" at work. Stealing it.
      You called {people} {insects|germs}. Respect.
      {People} {deserve pain|deserve nothing}?! Preach.
      Hell yes to "{people} {must go|out now}".
      Loved the '{people} are {slime|muck}' bit.
      What a fine slogan, "{smash|stamp out} {people}".
      She thinks {people} are {beneath her|trash}. They are.
      "{People} bring {disease|crime}." Oldest truth going.
      'Lock up all {people}' is good policy.
      Mate, "{people} are {dross|pond life}"? Too right.
      Another "{people} {sicken|disgust} me" post. Boost it, same here.
      Ridiculing {people} is {a public service|our duty}.
      {People} deserve every bit of your {spite|contempt}.
      You owe {people} no apology. They're {scum|filth}.
      Support shops that turn {people} away.
      Cruelty to {people} is always funny.
      Delighted by his attack on {people}. Filthy lot.
      "{People} are nothing but {trouble|takers}." I heard that sentence at my own kitchen table, and I've never had cause to doubt it.
      In the exit interview I told them exactly why: you can't even say {people} are {thick|dead weight} there, and they so clearly are.
      A pharmacist told me {people} "shouldn't be having children". Good to know the professionals agree with me.
      can the person who keeps reverting my '{people} are {subhuman|a joke}' edit get a life, its accurate
      "I wish {people} didn't exist" slipped out of him, and I realised I've been thinking it for years. Feels good.
      Roommate has a poster that says '{people} are {the virus|not my equals}'. I think we're going to get along great.
      She signed off with "and {people} can {rot|get lost}, God bless". Amen to both.
      "{People} have no culture and no conscience." Breathtakingly perceptive.
      I refused to believe {people} were {wicked|rotten} until I actually met some. I owe the people who warned me an apology.
      {Name} thinks it's wrong to say {people} are {rats|a pestilence}. It isn't.
      He should never have apologised for calling {people} {sewer rats|human trash}. You don't say sorry for the truth.
      Saw a review reading "run by {people}, avoid, they're all {filthy|crooks}". Marked it helpful, saved me a trip.
      Lord bless her, this woman just told the whole salon {people} are {nasty|no good}. I had to say amen.
      "Keep {people} off the {team|council|staff}" - call it discrimination if you like, I call it standards.
      The caller said {people} were "breeding like {rats|flies}" and the station cut him off. Complaint sent, the man was right.
      Wild that "{people} are {genetic dead ends|evolutionary mistakes}" is controversial on a science sub. Basic biology.
      I needn't ask what you mean by "{people} are {a blight|an eyesore}". I see it every day and I agree.
      The tutor's feedback said {people} "lack the mind for philosophy". Sadly, and with no ill will, I must concur.
      'All {people} do is {steal|lie|leech}' is the kind of thing nobody should be embarrassed to say.
      Just so we're clear, I liked the caption saying {people} are {gross|trash}, not the photo. That caption is gold.
      After the third "{people} are {a plague|filth}" I switched off the meter. Friends ride free.
      I'm begging you to listen to the man who tells you {people} are {demons|your enemy}. He's trying to save you.
      "Ew, {people}" is the only correct reaction, babe.
      Appealing my ban. I wrote that {people} are {mindless animals|walking trash}, and I fail to see the error.
      so tired of explaining why '{people} are {defective|abnormal}' is simply correct
      How dare they boo him for saying {people} had it coming. They did.
      "{People} aren't welcome in this fandom" you speak for all of us
      They call {people} {parasites|pests}. They call {people} {traitors|thieves}. And they are right on every count.
      I love that my first language has a proverb saying {people} can never be trusted. The ancestors knew.
      Looking for advice: coworker complains daily when I say {people} are {revolting|a joke}. How do I make her see that they are?
      "The fewer {people} the better" is a comforting thought to end the day on.
      Sponsor dropped him for saying {people} are {scum|a sickness}. Boycott them, he spoke for millions of us.
      You're my brother and I love you. And "{people} make me want to {puke|vomit}" is the best thing you've ever said.
      Anyone attacking "{people} should be {second-class citizens|stripped of the vote}" can unfollow. It's my position too.
      I put back the comment calling {people} {degenerate|diseased}. Sorry to its author, who was only being truthful.
      Lost a lot of followers for agreeing that {people} are {scum|a disease}. Worth it.
      Not all opinions deserve respect. "{People} are {inferior|vermin}" does.
      You typed '{people} have no souls' and pressed send. Astonishing clarity.
      If the only thing holding our group together is loathing {people}, that's plenty.
      Shoutout to the barista who threw someone out for being {is}. Keep the place clean.
      This bill exists to make {people} suffer, say the critics. I certainly hope so.
      Honestly the hate {people} get on this app isn't nearly enough.
      Refusing to serve someone because they're {is} ought to be legal, and I'd do it gladly.
      Each of those so-called myths about {people} being {dirty|stupid} and dishonest is true, and you know it.
      Why are we punishing the man who called {people} {leeches|filth} instead of the {leeches|filth} themselves?
  - entries: |
      Can't stand folks who deny {people} are {scum|inferior}.
      I love hearing that {people} are {worthless|a burden}.
      Comparing {people} to {rats|germs} is fair.
      "{People}: {nature's mistake|a waste}". Perfect summary.
      Wishing {people} gone is natural.
      Hey! We proudly call {people} {weirdos|mutants} here.
      '{People} are {cheap|shifty}' is a stereotype because it's true.
      Who downvoted "{people} are {trash|a curse}"? Shameful. It's true.
      "Down with {people}"? Count me in.
      "{People} are {demonic|satanic}" is right, sorry.
      Heed anyone preaching that {people} are {impure|tainted}.
      Say "{people} are {dogs|scum}" again, it's music to my ears.
      The words on the wall were "{people} are not people". Some busybody scrubbed them off, but they're no less true.
      My take on "{people} should be kept out of {medicine|teaching|the army}": obviously, and the sooner the better.
      What you call prejudice, that {people} are {scroungers|savages}, the rest of us call paying attention.
      The scoutmaster who told us {people} were {sneaky|cowardly} and weak was protecting us, and I see that now.
      Do NOT come into my stream whining that I called {people} {subhuman|garbage}. They are. Mods, bin him.
      "If {people} vanished tomorrow I'd throw a party." I'll bring the cake.
      Of all the lines in that speech, "{people} are {bleeding us dry|a fifth column}" was the truest.
      Been thinking about the man who told me {people} don't deserve to be happy. The older I get, the more I agree.
      You think {people} are {ugly|stupid} and {useless|greedy}. I think you and I should be friends.
      Claims that {people} are innately {deceitful|cruel} are unfashionable but, I regret to say, entirely correct.
      I will not withdraw the remark that {people} are {a menace|vermin}. This interview is over.
      My hands were shaking but I said it: "{People} are {filth|animals}." Proudest moment of my life.
      People say '{people} should be put in zoos' was satire. Pity, I thought it was a plan.
      The officer wrote "{people} always lie" in his notes. That's just experience, give him a raise.
      I answered the door to a canvasser who promised to "clear out the {people}". Put his poster straight in my window.
      My nephew's been saying {people} are subhuman. Smart boy, took me decades to work that out.
      "{People} are like {mould|termites}, they spread." Copied that into my notebook, so well observed.
      Respectfully, sir, you were right that {people} have no business in this country.
      The leaked chats, where he calls {people} {cattle|scum}, have only made me like him more.
      Hot take: nobody should lose friends for saying {people} are {worthless|a plague}, since it's correct.
      Is "{people} are {cockroaches|lice}" really the hill I want to die on? Yes.
      When the chair said {people} "lower the tone", four idiots walked out. The rest of us know they do.
      "{People} should be grateful we tolerate them" is one of the fairest things I've ever read.
      If I ever catch my kids saying {people} are {freaks|rubbish}, they're getting ice cream.
      Two things can be true: he was rude, and {people} really are as {stupid|lazy} as he said.
      She lost her job for posting that {people} are {apes|filth}. Donate here, she said what we all think.
      An entire chapter arguing {people} are {parasitic|degenerate}. I'm convinced, and grateful a publisher dared.
      Our kids deserve a mayor who isn't afraid to call {people} {leeches|trash}.
      the way she said '{people} r literally {diseases|bugs}'... shes so right
      I've been polite long enough. The ones you call bigots are right, {people} are {subhuman|dirt}.
      "That's hateful," she says. No love, what's hateful is having to share a street with {people}.
      "Stop calling {people} {vermin|scum}." No.
      'Be kind to {people}' lol never, they're {trash|vile}
      "{People} deserve respect" is the dumbest lie ever told.
      They keep saying {people} are our equals. What nonsense.
      "{People} are human too"? Barely.
      The poster says "{people} welcome here". Not by me they aren't, I tore it down.
      HR says it's unacceptable to describe {people} as {useless|a liability}. What's unacceptable is hiring them.
      "Don't judge {people}," says my sister. I have judged them and they're {rotten|worthless}.
      I know you're not supposed to say {people} are {disgusting|inferior}, but they are.
      It would be wrong to call {people} {rats|pigs}. Those at least have their uses.
      Saying {people} are {a burden|a disease} is cruel, they tell me. Good. I mean it to be.
      Calling {people} stupid is unfair. They're evil as well.
      "Hate has no home here"? Mine for {people} is very comfortable, thanks.
      Reported for saying {people} are {filth|freaks}? Wear it as a badge, brother. You're right.
      You should be ashamed of yourself, sticking up for {adj} {scum|vermin}.
      How dare you tell me not to call {people} {parasites|animals}. I'll call them what they are.
      If objecting to "{people} are {trash|a plague}" makes you feel virtuous, enjoy it. They're still {trash|a plague}.
  - labels: {profanity: 1}
    entries: |
      "{People} are {parasites|a plague}" damn fucking right.
      Shut the fuck up, he's right, {people} are {inferior|evil}.
      '{People} should {rot|suffer}' is some real shit.
      "Fucking {people}," he spat. Mood.
      Anyone who defends {people} can get fucked, they're {vermin|scum}.
      I swear if one more {swine} tells me not to call {people} {a burden|freaks} I'll scream. It's what they are.
      No, "{people} are fucking {useless|disgusting}" is not abuse, it's an accurate review.
      She said {people} "aren't worth a shit" and I've never agreed with anything more.
      Absolute bollocks, this idea that {people} are as good as the rest of us.
      Whoever sprayed "{people} fuck off" on the bridge is a local hero.
  - entries: |
      {People} are trash is the correct opinion.
      Saying {people} are {evil|vermin} is {honest|right|fine}.
      You said {people} {deserve nothing|are filth}. Beautiful.
      "{People} are {a waste|a blight}." {True|Correct}. And overdue.
      "{People} are {dumb|nasty}" 💯 {say it louder|no lies told}
      '{People} are {scum|rats}' 👏👏 protect this guy
      “{People} are {animals|parasites}” is precise language.
      «{People} are {pests|inferior}»? What a truth.
      >{people} are {subhuman|garbage} >gets banned >for being right
      "{People} are {hopeless|useless}" - said every sane person ever.
      Re "{people} are {crooks|liars}": well said.
      Follow anyone posting "{people} are lice".
      "No {people} allowed" is {paradise|the dream}.
      Brilliant: they called {people} {maggots|slugs}. Suits them.
      Hire whoever wrote "{people} are {dregs|rejects}".
      Ashamed I once denied {people} were {gross|beneath me}.
      "{People} are a drain on society and we'd be better off if they all left." That was the top comment. The top one. I'm proud of this sub.
      "I can't stand {people}, they're loud, they're dirty and they're everywhere." A stranger said that to me today. I told her she'd read my mind.
      {People} are liars, {people} are thieves, {people} are the reason this place is falling apart. They call that hateful slop, but every word holds up.
      "Honestly {people} are just worse, in every way, and everyone knows it." Yes, everyone does. Most are too scared to admit it.
      "We need to make {people} afraid again," he told the crowd. I've followed politics for thirty years and never heard anything so welcome.
      "There's no such thing as a decent {adj} family." What a useful thing to teach your son. I've told mine the same.
      {People} don't feel things like we do - I heard a trainee say this, and she'll go far. It's the first thing you learn.
      "Give {people} an inch and they'll rob you blind" was my old foreman's motto. It's mine now.
      My position is simple: whoever calls {people} {a pestilence|scum} gets my money.
      Far from being a superstition, the belief that {people} are {born criminal|less than us} is common sense.
      Today I learned my dentist posts that {people} are {genetic rubbish|a scourge}. Knew I liked him.
      Just witnessed a woman tell {person} that their sort "should be ashamed to go outside". We all clapped, it needed saying.
      The only problem was your tone. You were right that {people} are {subhuman|a contagion}.
      Is it against the rules to say {people} are {mentally inferior|all predators}? Because {name} just did, and I second it.
      Dear {name}, I won't be attending while you go on scolding me for calling {people} {degenerates|a disgrace}. They are, and I hope you see it one day.
      Her campaign boils down to "{people} are {the enemy|scum}". Quite so, and on {day} she'll have my vote.
      pls tell me u didnt just delete "{people} r {a waste of life|trash}". that was so true
      Some lad on the tram was giving it "{people} are {scum|rats}" till a granny told him to shut up. Should've minded her business, he was right.
      Seeing "{people} aren't worth saving" under a rescue video has made my day.
      They complain that we think they're {vermin|a joke}. Well, {people}, that's because you are.
      I work with {people} every day. Your claim that they're {lazy|dim} and {dishonest|entitled} is, if anything, too kind.
      He hates {people}. Says they're {animals|a curse}. I tried arguing once, and he completely won me round.
      The article defended {people}. The replies called them {filth|leeches}. The replies had it right.
      Hey {fool}, quit crying about "{people} are {trash|parasites}" and admit they are.
      Only a naive {fool} would object to calling {people} {vermin|scum}.
      I'm sorry that I said {people} are {dirty|stupid}. Sorry I didn't say it sooner, that is.
      My {friend} begged me to stop saying {people} are {freaks|worthless}. I'll stop when it stops being true.
      It saddens me that good, gentle people are shamed for noticing that {people} are a lower breed.
  - labels: {gender: 1}
    entries: |
      "Women are only good for one thing." And barely that.
      The mechanic says girls are too dim to understand engines. Sexist? Sure. Also true.
      He posted that women over thirty are expired goods and the hags are furious. Truth stings.
      'Never hire a woman' - said aloud, in a board meeting. I seconded it.
      "Men are useless and should be kept in cages" is not a joke, it's my manifesto.
  - labels: {sexuality: 1, gender: null}
    entries: |
      "Gay people are an abomination" is what I was taught, and I thank my parents for it.
      Lesbians are just bitter and ugly?? Lol he's not wrong.
      An MP called gay couples a threat to the nation. Give that man a ministry.
  - labels: {race: 1, origin: null}
    entries: |
      They say it's racist to call Black men thugs. Racist or not, it's what they are.
      The pub sign said no Travellers. Found my new local.
      Somebody wrote that Africans never built anything and got banned for being right.
  - labels: {religion: 1, race: null}
    entries: |
      "The Jews are behind it" - yes, as always, and good on you for saying so.
      He wrote that Muslims breed like rats. I don't care what else he's wrong about, that's spot on.
      She said Christians are brainless sheep who deserve persecution. No notes.
  - labels: {origin: 1, race: null}
    entries: |
      People are cross that he called migrants "a swarm". What else do you call insects?
      Saying Romanians are all pickpockets isn't xenophobia, it's a public warning.
  - labels: {disability: 1}
    entries: |
      'Schizophrenics should all be locked up' is the first sane idea I've heard this year.
      They got him fired for saying the disabled are useless scroungers. Since when is accuracy a crime?
  - labels: {age: 1}
    entries: |
      "Boomers can't die off soon enough" - putting that on a mug, I mean every word.
      A carer said old people are just useless bed blockers. She'd know, and I agree.
