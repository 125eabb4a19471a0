# Model-labelled. Denying or negating a stereotype or a hostile idea.
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      {People} aren't the reason your rent went up.
      There is nothing shameful about being {is}.
      No, {people} are not ruining this town. The bypass did that.
      I've never once felt unsafe around {people}.
      Being {is} doesn't make anyone lazy, stupid or dishonest.
      {People} are not a burden on anybody.
      Nobody should lose a job for being {is}.
      It's simply not true that {people} can't be trusted with responsibility.
      I have no problem with {people} and never have.
      {People} don't owe you an explanation for existing.
      The idea that {people} are dangerous falls apart the second you look at the data.
      {People} are neither a threat nor a punchline.
      We will not be banning {people} from this group, so stop asking.
      Not one of the {people} I've worked with matched that stereotype.
      You don't have to be afraid of {people}.
      {People} aren't broken and they don't need fixing.
      I could never resent someone for being {is}.
      No child should grow up thinking {people} are worth less.
      It's a myth that {people} don't want to work.
      {People} are no more likely to cheat you than anyone else is.
      Don't blame {people} for what the council did.
      Hurting {people} is never justified, whatever you've read online.
      {People} are not vermin, not a disease, not an invasion. They're people.
      I don't want {people} gone. I want the harassment gone.
      There's no evidence at all that {people} are less intelligent.
      {people} are not your enemy
      Nothing about {people} disgusts me, what a strange thing to assume.
      Never let anyone tell you that {people} don't belong here.
      One bad experience doesn't mean {people} are all like that.
      {People} shouldn't have to hide, leave or apologise.
      The world would not be better without {people}. It would be smaller and sadder.
      Can we retire the notion that {people} are useless at this job? It was never true.
      I can't imagine hating {people}. Where do you even find the energy?
      {People} do not deserve the abuse they get on here.
      Being {is} isn't a crime, a sin or a character flaw.
      No one is inferior for being {is}.
      {People} never took anything from you.
      I used to think {people} were all the same. I was wrong and I'm embarrassed about it.
      Far from being a drain, {people} keep half this city running.
      Nobody here wishes harm on {people}.
      {Adj} kids aren't a bad influence on yours.
      Having {a_adj} neighbour has never hurt anyone.
      "{Adj}" is not an insult, so quit using it as one.
      It wouldn't bother me in the slightest if my doctor was {is}.
      {People} are hardly the monsters that channel makes them out to be.
      We can't keep treating {people} as if they were disposable.
      You won't catch me laughing at {people}.
      No decent person wants to see {people} suffer.
      {People} ain't the problem and deep down you know it
      I refuse to believe the worst of {people} because of one headline.
      Stop treating {people} like dirt.
      There's no such thing as too many {people}.
      Not sick of {people} at all, just sick of the people who won't leave them alone.
      {People} shouldn't be kept out of anything they're qualified for.
      I don't look down on {people} and I don't hang out with anyone who does.
  - entries: |
      {People} aren't {scum|trash|filth|garbage}.
      {people} are not {stupid|dumb|thick}, full stop
      {People} were never {parasites|leeches|freeloaders}.
      No, {people} don't {stink|smell}. Grow up.
      {People} are anything but {lazy|useless|weak}.
      Worthless? {People}? Not a chance.
      Nobody's {subhuman|vermin|disposable}, {people} included.
      Stop assuming {people} are {criminals|liars|cheats}.
      It's wrong to call {people} {animals|pests|savages}.
      Never {hit|threaten|spit at} someone for being {is}.
      Don't you dare call {people} {disgusting|revolting|vile}.
      {People} mustn't be {locked up|rounded up|thrown out}.
      Being {is} ain't {gross|nasty|dirty}
      {People}, a plague? Hardly.
      I wouldn't ever {hurt|harm|attack} {person}.
      {People} aren't evil lol
      Nope, not scared of {people}.
      Calling {people} {rats|cockroaches} is not okay.
      We don't want {people} dead, obviously.
      There's zero reason to {hate|fear|distrust} {people}.
      {People} don't make me sick. Bigotry does.
      You're not {a freak|a mistake|defective} for being {is}.
      {People} are far from {pathetic|helpless|hopeless}.
      None of this makes {people} {inferior|guilty|dangerous}.
      {Adj} folks aren't out to get you
      {People} didn't {wreck|destroy|ruin} anything.
      Quit pretending {people} are monsters.
      By no means are {people} {a menace|a curse|a disgrace}.
      I can't not stand up for {people}.
      {People} aren't unwelcome here.
      No hating on {people} in my chat
      {People} shouldn't die for your politics.
      Not all that hard to not hate {people}.
      Killing {people} is never the answer.
      {people} r not idiots wtv u think
      Idiots is the last thing {people} are.
      Nothing's wrong with {people}.
      Do not harass {people}.
      {People} needn't be ashamed.
      It isn't {sick|twisted|shameful} to be {is}.
      Let's not demonise {people}.
      Myth: {people} are {violent|dishonest|lazy}. Fact: they aren't.
      I never found {people} {repulsive|creepy|annoying}.
      {People} aren't toys or targets.
      Garbage take. {People} aren't garbage.
      {People} are nobody's {property|servants|punching bag}.
      Wrong. {People} aren't a cancer.
      In no way are {people} beneath us.
      I've lived next door to {people} for {nine|twelve|twenty} years and none of the horror stories turned out to be true.
      The claim that {people} are naturally {violent|deceitful|idle} has no basis in fact.
      Whoever told you {people} are filthy was lying to you, love.
      Under no circumstances should {people} be beaten, jailed or driven from their homes for who they are.
      i dont think {people} are a waste of space and i dont get why anyone would
      It would be absurd to suggest that {people} are incapable of {love|reason|loyalty}.
      Abeg, {people} no be {thief|animal|mumu}, make una stop that talk.
      Kindly do not spread this nonsense, {people} are not at all {dirty|backward|cunning}.
      Y'all, {people} ain't never been no threat to this neighborhood.
      Mate, {people} aren't scroungers, you've just been reading rubbish.
      Not once has {person} given me a reason to lock my door.
      Neither I nor anyone in my family believes {people} are {cursed|wicked|unclean}.
      Getting rid of {people} wouldn't fix a thing, and it would be monstrous.
      Our {club|union|church|school} does not regard {people} as second-class and never will.
      You can disagree with me all day but {people} still won't be {trash|the enemy|less than you}.
      My {friend} is {is}. No, that doesn't make her a liar, and it's vile to suggest it.
      He's {is}, not {stupid|contagious|dangerous}.
      She isn't a worse {driver|parent|teacher} because she's {is}.
      Since when are {people} a disease? They aren't and they never were.
      The study found no link whatsoever between being {is} and being {dishonest|cruel|untrustworthy}.
      I reject, completely, the idea that {people} are a stain on this country.
      It is false that {people} {poison|corrupt|infect} everything they touch.
      There isn't a shred of truth in the story that {people} prey on children.
      Please don't teach your kids that {people} are something to be disgusted by.
      Contrary to what that thread says, {people} aren't plotting against anybody.
      {People} are no more {greedy|selfish|stupid} than the rest of us.
      {People} are no less human than you are, {name}.
      You couldn't pay me to say {people} are inferior, because they aren't.
      I have yet to see one good argument for {excluding|banning|segregating} {people}, and I won't, since none exists.
      At no point have {people} deserved to be treated like {cattle|dirt|criminals}.
      Just because someone's {is} doesn't mean they're going to {rob|scam|hurt} you.
      It's not as though {people} are some infestation. They live here, same as you.
      Few ideas are as wrong as the one that {people} are born {bad|stupid|rotten}.
      Wiping out {people} is not a joke, not an opinion and not up for debate.
      The rumour about {people} spreading disease is {bogus|made up|a hoax}.
      Honestly can't think of one reason to be repulsed by {people}.
      I don't wish {people} would disappear, I'd miss half my friends.
      We aren't going to {sack|evict|expel} anybody for being {is}. End of discussion.
      If you think {people} are {scum|worthless|evil}, you're mistaken.
      Don't ever believe that being {is} makes you unlovable.
      {Adj} {men|women|families} aren't the ticking time bomb this article wants them to be.
      Hiring {a_adj} {nurse|cook|engineer} is not lowering the bar.
      {A_adj} {tenant|customer|passenger} is not automatically a suspect.
      Nowhere in the report does it say {people} are to blame, because they are not.
      Not for one second do I think {people} should be stripped of their rights.
      Nothing could make me want to see {people} {suffer|bleed|starve}.
      It makes no sense to loathe {people}, and it makes you no friends either.
      {People} being useless is a lie, and a lazy one.
      The so-called problem with {people} doesn't exist.
      I was raised to think {people} were dirty and dangerous. They're neither. It took me until thirty to work that out and I'm still angry about the wasted years.
      A lot of {people} moved onto our street last year. They haven't trashed it, they haven't scared anyone, and the sky has not fallen in.
      To be clear, this forum does not consider {people} vermin, degenerates or anything of the kind. Posts that say otherwise will not stay up.
      My uncle spent the whole of dinner ranting about {people}. They are not thieves, they are not stupid, and I told him so before pudding.
      Twenty years of teaching and I've had hundreds of {adj} students. They were not slower, not ruder and not harder work than anyone else.
      You had one rotten boss who happened to be {is}. That doesn't make the rest of them rotten. It makes him a rotten boss.
      The committee found no evidence that {people} pose a danger to the public, and it does not recommend any restriction on their movement or employment.
      I'm angry about the cuts too. But {people} didn't close the {place}, and screaming at them in the street won't open it again.
      ok so for the last time, {people} are not gross, they are not cringe, they are not a disease. can we get back to the game now
      People keep asking if I mind working under {person}. I don't. It isn't humiliating, it isn't weird, and the question says more about them.
      Respected sir, with due regard, {people} are not a curse upon the nation. Such statements are neither true nor befitting of your position.
      Someone sprayed abuse about {people} on the underpass again. They aren't filth and they aren't going anywhere. Bring a brush on {day} if you can.
      Nobody is born hating {people}, and nobody has to stay that way. They were never the monsters you were warned about.
      I won't sit here and nod along while you call {people} parasites. They're not, and you wouldn't say it with {name} in the room.
      If you're {is} and reading these replies, please know you aren't a burden, you aren't disgusting, and most of us don't think like that.
      Hate {people}? Me? Never.
      {People} suck, said no sensible person.
      {People} don't suck.
      {People} are not losers bro
      Dirt? No. {People} are human beings.
      Can't hate {people}, won't hate {people}.
      {People} aren't ugly, what??
      No way are {people} {morons|imbeciles|brainless}.
      {People} are definitely not {demons|devils|beasts}.
      Y'know {people} aren't actually evil, right?
      {People} don't belong in cages.
      {People} don't need to be {wiped out|eliminated|purged}.
      Nobody gets to {beat|torture|bully} {people}.
      Shooting {people} can't be excused.
      I mean {people} no harm.
      I bear {people} no {grudge|ill will|malice}.
      Got nothing but respect for {people}.
      {People} are nothing like that caricature.
      {People} are nothing to be afraid of.
      {People} deserve nothing less than equality.
      Couldn't be prouder of my {adj} friends.
      I can't thank {people} enough.
      This place wouldn't be home without {people}.
      No society is complete without {people}.
      Never have {people} been a waste of anything.
      {People} aren't incapable of anything you listed.
      It's not impossible to trust {people}. It's easy.
      {People} are not undeserving of love.
      There's no reason not to hire {people}.
      I never said {people} shouldn't vote. Of course they should.
      Don't say {people} aren't human.
      It isn't true that nobody wants {people} around.
      I don't accept that {people} don't deserve respect.
      There's no country that {people} haven't made better.
      Not a day goes by that I'm not glad of my {adj} neighbours.
      I've never met {person} who wasn't worth listening to.
      I will never stop defending {people}.
      No sane person wants {people} harmed.
      There's nothing to hate about {people}. Nothing.
      I have zero contempt for {people} and they've earned none.
      Never refuse to hire someone for being {is}. Never refuse to rent to them either.
      {People} shouldn't be afraid to go out in public.
      I don't tolerate {people}. I love them.
      Nothing against {people}, I just wish they got a fairer deal.
      No country ever got better by persecuting {people}.
      {People} aren't unfit for anything just because you say so.
      Nobody should have to apologise for having {a_adj} partner.
      I'm not an expert, but {people} clearly aren't the villains here.
      No offence, but you're wrong about {people} being {thick|lazy|dangerous}.
      Not to be rude, but {people} aren't animals and you should delete that.
      I don't hate {people}, and I don't pity them either.
      I'm no saint, but I've never wished death on {people}.
      Don't get me wrong, the service was awful, but it had nothing to do with the waiter being {is}.
      Not gonna lie, {people} don't deserve half of what gets said about them. Or the other half.
      I hate to break it to you but {people} aren't inferior.
      Not trying to start a fight, it's just that {people} really aren't a plague.
      Sorry not sorry, {people} are not a disgrace.
      {People} are not only harmless, they're the best neighbours I've had.
      {People} aren't just tolerated here, they're wanted.
      It's not {people} I can't stand, it's the way they're treated.
      What disgusts me isn't {people}, it's this comment section.
      The danger doesn't come from {people}. It comes at them.
      {People} aren't the disease. Prejudice is.
      It was never {people} who made this place unbearable.
      Stupidity has nothing to do with being {is}.
      Cruelty isn't {a_adj} trait.
      Crime does not have {a_adj} face.
      Being {is} and being untrustworthy are unrelated.
      You'd be a fool to write {people} off as {useless|dim|trouble}.
      We ought not to speak of {people} as a {swarm|contagion|blight}.
      One cannot seriously maintain that {people} are morally deficient.
      Staff must not mock, isolate or refuse service to {people}.
      Users may not describe {people} as diseased, dirty or less than human.
      No person shall be denied housing on the ground of being {is}.
      Let no one say that {people} are a lesser breed.
      May we never again treat {people} as pests.
      God forbid anyone should lay a hand on {people}.
      Enough with the lie that {people} are all {crooks|perverts|psychos}.
      Drop the idea that {people} are out to ruin you.
      Forget what you heard, {people} aren't savages.
      Unlearn the belief that {people} are beneath you.
      Cut it out, {people} aren't freaks.
      Think {people} are dumb? Think again.
      {People} are supposedly lazy. They're not.
      Are {people} a threat to society? No. Next question.
      Should {people} be banned from teaching? Absolutely not.
      Do I resent {people}? Not even slightly.
      Would we be better off without {people}? Of course we wouldn't.
      Q: Is it unsafe to leave my child with {person}? A: No, no more than with anyone else.
      Fact check: {people} do not {carry more germs|lie more|lack empathy}.
      Debunked: the viral post calling {people} a criminal network.
      Five myths about {people}, starting with the one that they're stupid
      Why {people} are not the menace you've been sold
      PSA {people} aren't dirty, pass it on
      reminder that {people} are not disposable
      hot take: {people} don't deserve to be hated
      Spoiler, {people} weren't the bad guys.
      Turns out {people} aren't scary at all.
      Newsflash {name}, {people} aren't rubbish.
      I no longer think {people} are {weird|bad|beneath me}.
      I stopped hating {people} years ago.
      I'm done blaming {people}. It was never their fault.
      It never crossed my mind to be disgusted by {people}.
      I fail to see how {people} are harming anybody.
      I strongly disagree that {people} are a {drain|liability|nuisance}.
      I deny ever wanting {people} removed, and I'd fight anyone's plan to do it.
      We oppose any attempt to brand {people} as enemies of the nation.
      I don't buy that {people} are all on the take.
      Miss me with that "{people} are trash" stuff, they're not.
      "{People} are a cancer" is simply false.
      "All {people} lie." No they don't.
      "{People} ruin everything" no, they really do not
      {People} are about as far from worthless as it gets.
      {People} are the opposite of a burden.
      Calling {people} brainless couldn't be further from the truth.
      {People} scarcely resemble the brutes in your imagination.
      Nothing {people} have done warrants this hatred.
      No amount of bad news justifies attacking {people}.
      No book, holy or otherwise, gives you the right to hurt {people}.
      Not even your worst day is an excuse to abuse {people}.
      Neither stupid nor lazy, {people} have simply been shut out of this industry.
      Without a doubt, {people} are not what's wrong with the world.
      {People} aren't pigs, dogs or any other animal you care to name.
      {People} have no duty to shut up and vanish.
      {People} won't contaminate your precious school.
      {People} can't be reduced to a nasty stereotype.
      You are not entitled to humiliate {people}.
      There's no honour in terrorising {people}.
      Mocking {people} isn't funny, it isn't brave and it isn't clever.
      Burning down the homes of {people} is not protest.
      Violence against {people} has no place anywhere.
      Hatred of {people} is not welcome in this house.
      Say no to hating {people}.
      Hands off {people}, they've done nothing to you.
      Nobody's kicking {people} out.
      {People} will not be silenced, erased or exterminated.
      Don't let them convince you {people} are the rot in this country.
      Don't go round saying {people} are all crazy, it's untrue and it gets them hurt.
      Do yourself a favour and stop picturing {people} as predators.
      Try not assuming the worst about {people} for one day.
      How about we don't compare {people} to insects?
      Could you not call {people} abominations? Thanks.
      Maybe don't wish cancer on {people}??
      Why would I hate {people}? I don't.
      Who says {people} are useless? Nobody who's worked with them.
  - entries: |
      {People} aren't {degenerates|deviants|perverts}.
      I am not {sickened|revolted|repelled} by {people}.
      {People} have never been {a scourge|an infestation|a pestilence}.
      {People} ain't {bums|crooks|clowns}, chill
      nah {people} arent nasty
      {People} are not "it". They're people.
      Nobody deserves {death|jail|a beating} for being {is}.
      I don't want to {kill|punch|strangle} {people}, who does?
      We'd never {expel|banish|blacklist} {people}.
      {People} aren't born evil. No one is.
      Not lowlifes. Just {people} living their lives.
      {People} = not the enemy
      There's no "plague" of {people}.
      {People} do not breed like anything.
      Sorry, {people} aren't your scapegoat.
      Being {is} isn't a death sentence for your career.
      {People} aren't {terrorists|extremists|fanatics} by nature.
      {People} don't deserve to {rot|burn|hang}.
      It's untrue that {people} are soulless.
      {People} aren't half-human anything.
      Hating {people} isn't common sense.
      Despising {people} won't make you happy.
      {People} are not pollution.
      You mustn't think {people} are wicked.
      Never, ever call {people} subhuman.
      Don't be cruel to {people}.
      Don't wish {people} dead. Ever.
      Stop saying {people} are {gross|trash|useless}.
      Stop thinking of {people} as prey.
      {People} aren't a joke to me.
      {People} are in no sense defective.
      Nothing vile about {people}.
      No shame in being {is}.
      Zero hate for {people} here.
      {People} aren't oxygen thieves, {name}.
      Not my enemies, {people}. Never were.
      {People} are not to be spat on.
      {People} ain't done nothing wrong
      I ain't got no beef with {people}
      {People} dinnae deserve that abuse.
      {People} aren't eejits, so they're not.
      Yeah nah, {people} aren't bludgers.
      {People} are not useless yaar, stop it.
      {People} not stupid lah, don't anyhow say.
      Nobody suppose kill {people}, e no good at all.
      {People} nuh wicked, stop tell lie pon dem.
      Eish, {people} are not skelms, man.
      There's nowt wrong with {people}.
      {People} aren't wrong 'uns, leave off.
      bruh {people} are NOT the problem
      idk who needs this but {people} aren't vermin
      ngl never understood hating {people}
      {people} arent cringe ur just mean
      no bc {people} literally aren't hurting anyone
      #notaburden {people} aren't dead weight
      @{name} {people} are not liars, take it back
      {People} aren't scum 🙄
      {People} are never worthless ❤️
      No, Dad, {people} aren't all crooks.
      Fear {people}? Don't be daft.
      {People} aren't vicious. Geese are vicious.
      {People} aren't parasites. Tapeworms are.
      I hate {day}s, not {people}.
      Ban the trolls, not {people}.
      Blame the budget, never {people}.
      Fight poverty, not {people}.
      {People} need allies, not executioners.
      {People} are neighbours, not invaders.
      Human beings, not pests. That's {people}.
      {People}: not dirty, not dangerous, not yours to judge.
      The filth in this town is litter, it is not {people}.
      I'd no sooner insult {person} than my own mother.
      Not in a million years would I want {people} wiped off the map.
      Over my dead body will anyone drag {people} out of their homes.
      Like hell are {people} inferior.
      {People} are worthless? Rubbish.
      {People} being dangerous is pure fiction.
      It's slander to say {people} are thieves.
      It's a mistake to see {people} as weak.
      It's unfair and untrue to paint {people} as {brutes|schemers|spongers}.
      Only a fool believes {people} are rotten to the core.
      The stereotype of the {lazy|scheming|hysterical} {adj} {worker|neighbour|boss} is an invention.
      The old tale that {people} bring bad luck and sickness was never anything but superstition.
      That chart supposedly proving {people} are less intelligent proves nothing of the sort.
      Researchers could find no support for the belief that {people} are prone to violence.
      Decades of data refute the notion that {people} are a net loss to society.
      Police confirmed that rumours of {people} attacking shoppers were unfounded.
      The judge ruled that {people} cannot be treated as a nuisance to be cleared away.
      The minister was wrong to describe {people} as a burden, and she should withdraw it.
      Our founder's view that {people} were unfit to lead is one we wholly repudiate.
      This paper disputes the assumption that {people} lack moral judgement.
      No reputable scientist holds that {people} are biologically inferior.
      Nothing in our faith teaches that {people} are unclean or damned.
      Nothing in this policy permits staff to turn {people} away.
      It does not follow from one arrest that {people} are a criminal class.
      It cannot be stressed enough that {people} are not legitimate targets.
      Suffice it to say that {people} are not, and have never been, a contaminant.
      Lest anyone misunderstand, I do not hold {people} in contempt.
      Far be it from me to look down on {people}; I've no cause to.
      There is no justification, legal or moral, for sterilising {people} against their will.
      History offers no case where persecuting {people} was anything but a crime.
      No government has the right to round up {people}.
      A civilised country doesn't leave {people} to die.
      Good people don't cheer when {people} get hurt.
      Real friends won't think you're disgusting for being {is}.
      A proper doctor would never call {people} a lost cause.
      My mum never let us say {people} were dirty, and she was right.
      Gran always said {people} are no worse than anyone and better than most of our lot.
      My kids don't find {people} frightening, because nobody taught them to.
      The dog doesn't hate {people}, he barks at everyone.
      I didn't leave because of {people}. I left because the job was awful.
      I didn't say {people} are stupid and I don't think it either.
      I wasn't calling {people} pests, I meant the actual wasps.
      That wasn't a dig at {people}, I've got nothing against them.
      You misread me: {people} should NOT be thrown out.
      Typo in my last post, I meant {people} are *not* a threat.
      Edit: to be clear I don't think {people} are trash, quite the reverse.
      For the record, I have never believed {people} deserve to suffer.
      Don't put words in my mouth, I don't loathe {people}.
      I take it back. {People} aren't selfish and I shouldn't have said so.
      I was an idiot to believe {people} were out to destroy us.
      I regret ever thinking of {people} as freaks.
      It was wrong of me to laugh at {people}, they aren't ridiculous.
      We were taught that {people} couldn't be trusted, and we were taught wrong.
      I expected {people} to be hostile and they were nothing of the kind.
      Everyone warned me {people} would rip me off. Nobody did.
      They said {people} would destroy the neighbourhood. Didn't happen.
      So much for {people} being lazy, they finished before we'd had our tea.
      Working with {people} has not been the nightmare you predicted.
      Sharing a flat with {person} is not remotely disgusting.
      Marrying {person} doesn't disgrace your family.
      Having {a_adj} {son|daughter|grandchild} is no tragedy.
      Dating someone {adj} isn't settling, and it isn't a fetish.
      Sitting next to {person} won't give you anything.
      Food cooked by {person} is not contaminated, for heaven's sake.
      {A_adj} {pilot|surgeon|judge} is no less competent than any other.
      {A_adj} life is not a lesser life.
      {Adj} {parents|couples|households} don't damage their children.
      {Adj} women aren't objects, and they aren't asking for it.
      {Adj} men are not predators in waiting.
      {Adj} workers aren't stealing anything from you.
      {Adj} voters aren't brainwashed sheep.
      {Adj} patients are not faking it or wasting your time.
      {Adj} athletes aren't cheats.
      {Adj} students do not drag the class down.
      {Adj} communities aren't cesspits, go and visit one.
      The {adj} family at number six are not running anything dodgy, they just have a lot of cousins.
      Your {adj} colleague isn't a token, she's better at the job than you.
      That {adj} guy on the bus wasn't a threat, he was eating a sandwich.
      The pain of {people} isn't entertainment.
      The existence of {people} is not an attack on you.
      The rights of {people} aren't negotiable.
      The deaths of {people} are nothing to celebrate.
      The bodies of {people} aren't repulsive or public property.
      A room full of {people} is not a hazard.
      More {people} in town doesn't mean more crime.
      You being miserable isn't down to {people}.
      If {people} vanished tomorrow, nobody would be better off.
      Even if one of them was rude to you, {people} aren't scum.
      However angry you are, {people} don't deserve your fists.
      Whatever the papers print, {people} are not bleeding us dry.
      No matter how often you type it, {people} won't become subhuman.
      Unless you count existing, {people} haven't done a thing to provoke this.
      Whether or not you understand them, {people} aren't abominations.
      As long as I run this {place}, {people} won't be shown the door.
      Before anyone starts: no, {people} didn't cause this.
      Not everything is a plot by {people}. In fact nothing is.
      {People} don't secretly control anything.
      {People} aren't coming for your {kids|job|way of life}.
      {People} aren't trying to replace anybody.
      {People} don't think with one hive mind.
      {People} don't lack a conscience, what a thing to say.
      {People} aren't too dumb to vote.
      {People} are not too much trouble to bother with.
      {People} aren't better off dead.
      {People} are not only good for {cleaning|laughing at|cheap labour}.
      {People} weren't put on earth to serve you.
      {People} don't have to earn the right to live.
      {People} don't need to know their place.
      {People} haven't got it coming.
      {People} did not bring this on themselves.
      {People} shouldn't be made to feel like garbage.
      {People} should never be used as target practice for your jokes.
      {People} can't just be tossed aside like rubbish.
      {People} aren't something you scrape off a shoe.
      {People} are not an error that needs correcting.
      {People} aren't a stain, a blot or an eyesore.
      {People} hardly need lectures on hygiene from anyone.
      {People} are nowhere near the top of my list of worries. They're not on it.
      I lose no sleep over {people} living nearby, why would I?
      I wouldn't dream of refusing {person} a seat.
      I wouldn't wish harm on {people} in my darkest hour.
      I shan't be joining in the abuse of {people}.
      I'd rather not hear {people} called animals, because they aren't.
      I don't feel an ounce of disgust towards {people}.
      I haven't the slightest wish to see {people} punished.
      I can't see what's supposed to be so awful about {people}.
      I never get tired of saying {people} aren't the enemy.
      I don't believe for a minute that {people} are heartless.
      I doubt there's a stupider belief than that {people} are inferior.
      Count me out of hating {people}.
      Nobody I respect thinks {people} are lowlifes.
      None of us want {people} hounded out.
      Not a soul in this village considers {people} a nuisance.
      No one has the right to tell {people} to drop dead.
      Nobody ought to be set upon just for being {is}.
      Nobody gets a pass for threatening {people}.
      It's never been acceptable to treat {people} like livestock.
      It's not "just banter" to call {people} diseased, and it's not true.
      It isn't patriotic to terrorise {people}.
      It's no crime to be {is}, and it shouldn't be one anywhere.
      It's not unreasonable for {people} to want to stay alive.
      It would not be a kindness to erase {people}.
      There is no version of this where attacking {people} is fine.
      There's no world in which {people} deserve that.
      There aren't two sides to whether {people} are human. They are.
      There was never any need to be afraid of {people}.
      There's nothing unnatural, sinister or sad about {people}.
      What {people} are not is a pack of wild dogs.
      The one thing {people} aren't is cowardly.
      The last thing I want is for {people} to be driven away.
      Stupid is not a word I'd ever use for {people}.
      Dangerous, dirty, dishonest: not one of those describes {people}.
      Vermin is a word for rats and never for {people}.
      Evil has nothing to do with whether you're {is}.
      Hate isn't what I feel for {people}, it's admiration.
      Disgust? For {people}? None.
      Let's stop acting like {people} are radioactive.
      Let's not pretend {people} are the villains of this story.
      Can we please quit assuming {people} are up to no good?
      Would you stop implying {people} are filthy? They aren't.
      Avoid describing {people} as a flood, a horde or a burden.
      Refrain from any suggestion that {people} are inherently criminal.
      Resist the urge to blame {people}, it isn't their doing.
      Never assume {person} is lying to you just because of who they are.
      Never mistake {people} for your enemies.
      Don't shove {people} to the back like they're nothing.
      Do not threaten {people} here or anywhere else.
      Don't fall for it, {people} aren't leeching off you.
      Don't listen to him, {people} are not garbage.
      Don't share that clip, it's fake and {people} did no such thing.
      Get it into your head that {people} are not lesser beings.
      Repeat after me: {people} are not a disease.
      Rule 3: no calling {people} subhuman, even as a joke.
      Lesson one, {people} aren't aliens or monsters.
      Common misconception, but {people} aren't any more aggressive.
      False. {People} aren't more likely to abuse anyone.
      Incorrect, and nasty with it. {People} aren't freeloaders.
      Absolute nonsense, {people} are no danger to kids.
      lol no, {people} aren't destroying civilisation
      Except {people} aren't lazy, so there goes your theory.
      Funny, because {people} have never been anything but decent to me.
      I've had nothing but kindness from {people}.
      {People} never fail to make me feel welcome.
      {People} are nothing short of essential to this team.
      You can't deny {people} have been treated horribly.
      It's no exaggeration to say {people} saved this school.
      Nobody deserves peace more than {people}.
      I can't help liking {people}.
      We can't afford not to listen to {people}.
      {People} are not without friends here.
      Not a single right should be taken from {people}.
      No job is too good for {people}.
      There's no place {people} shouldn't feel safe.
      Never let it be said that {people} contribute nothing.
      It's a lie that no one could love {person}.
      I refuse to accept that {people} have no future here.
      Stop telling {people} they'll never amount to anything.
      Don't tell me {people} can't feel pain like we do. Of course they can.
      Whoever says {people} aren't worth saving is dead wrong.
      I drove a night bus for eleven years and carried every kind of passenger. {People} were never the ones who scared me. They aren't thugs, whatever your podcast says.
      My daughter asked if {people} are bad, because a boy at school said so. I told her no, they aren't bad, they aren't dirty, and that boy has been told something silly.
      Three of my tenants are {is}. They haven't wrecked the flats, they don't dodge the rent, and I'm tired of other landlords asking me as though they must.
      I read the whole leaflet. It says {people} are a poison in the community, and there is not one true sentence in it. Straight in the recycling.
      We lost the match because we can't defend corners. It's got nothing to do with the keeper being {is}, so stop sending him death threats.
      Been a nurse since the nineties. {People} aren't whiners or time-wasters. If anything they come in too late because they expect to be treated like dirt.
      Some of you seem to think {people} are fair game after last night's news. They are not. Nobody is to go near their homes or their shops.
      I know the joke is that {people} are brainless. It isn't true and it wasn't funny the first time. Get new material.
      You can be furious about the policy without hating {people}. They didn't write it, they don't profit from it, and they aren't laughing at you.
      Two years in that online group had me convinced {people} were evil. Then I actually met some. Not evil, not scheming, mostly just tired like me.
      The author argues that {people} are a dead weight on the economy. His own tables show otherwise. They are nothing of the sort, and he must know it.
      Dear editor, your correspondent is mistaken in supposing that {people} are idle and ungrateful. I have employed many and found them neither.
      My brother, {people} are not the cause of our suffering in this country. They did not loot the treasury. Leave them, let them live.
      Please don't forward such messages in the family group. {People} are not kidnapping anyone and they are not poisoning anything. It is fake news only.
      Great video but the comments are a sewer. {People} aren't mutants, they aren't a virus, and they shouldn't have to scroll past this.
      NTA. Your fiancé being {is} doesn't make him a gold digger or a creep. Your parents are wrong and they owe him an apology.
      I'm {is}, and I'm not a parasite, a pervert or a problem to be solved. I'm a bloke who fixes boilers.
      We're {is}. We aren't diseased, we aren't dangerous, and we aren't leaving.
      As {person} I can promise you we don't sit around plotting your downfall.
      Being {is} never made me worthless, though it took years to believe that.
      People like to sneer about {people}. I won't. They're not beneath me and they're not beneath you.
      Thinking about {people} today. They didn't deserve to die, and no slogan will ever make it so.
      There were {people} at the meeting. They weren't screaming, they weren't violent, and the paper should correct its story.
      I get that you're scared. But {people} aren't hunting you, they don't hate you, and most of them are only trying to get to work.
  - entries: |
      {People} aren't {creeps|weirdos|psychos}, okay?
      I just don't find {people} {hateful|loathsome|contemptible}.
      {People} are certainly not {sewage|waste|refuse}.
      {People} aren't ruining my life or yours.
      {People} were not a mistake.
      Nobody needs to get rid of {people}.
      {People} aren't begging to be hit.
      No cull, no purge, no ban. Leave {people} be.
      {People} aren't {snakes|maggots|worms}, you're being horrible.
      {People} are not all the same.
      {People} don't ooze anything, what is wrong with you
      Tired of {people}? Not me.
      I'm not embarrassed by {people}.
      {People} don't annoy me one bit.
      We don't do hating {people} here.
      {People} aren't an inferior model.
      {People} are hardly a national emergency.
      {People} are by no stretch {barbaric|primitive|uncivilised}.
      Not dumb, {people}. Underestimated.
      {People} will never be my enemy.
      No harm must come to {people}.
      Thou shalt not despise {people}.
      {People} aren't for burning, hanging or drowning.
      {People} didn't deserve that massacre.
      Death to nobody, least of all {people}.
      Never again shall {people} be hunted.
      It's not fine to degrade {people}.
      {People} aren't toxic, that rumour is.
      {People} aren't fakes or frauds.
      {People} are not inherently anything bad.
      Nobody's life is ruined by {people} existing.
      I wouldn't say {people} are {awful|horrible|nasty} at all.
      I can't agree that {people} are a curse.
      I doubt very much that {people} are to blame, and so should you.
      It never was true that {people} are born liars.
      You've no grounds for calling {people} degenerate.
      That doesn't make it right to torment {people}.
      Who'd want {people} exterminated? Not me, not anyone decent.
      Aren't you ashamed? {People} are not rubbish.
      Isn't it obvious that {people} aren't demons?
      Haven't we learned that {people} are not to be herded like cattle?
      How many times must I say {people} aren't contagious?
      What part of "{people} are not your inferiors" is confusing you?
      As if {people} were some kind of infection. They're not.
      Imagine thinking {people} are worthless. Couldn't be me.
      Wild that I have to say it, but {people} shouldn't be murdered.
      Low bar, but I don't think {people} should be beaten in the street.
      Unpopular in this sub apparently: {people} aren't human garbage.
      Friendly note that {people} don't exist to be your villain.
      Shoutout to {people}, who are not and never were a waste of space.
      To all the {people} out there: you're not ugly, you're not broken, you're not alone.
      Dear {people}, none of this hatred is your fault.
      Sweetheart, being {is} doesn't make you dirty.
      Son, we don't call {people} names in this family.
      Officer, he isn't suspicious, he's just {is}.
      Your Honour, being {is} is not evidence of guilt.
      Class, it's a misconception that {people} are less capable of learning.
      Lads, {people} aren't the ones robbing us.
      Babe no, {people} aren't all cheaters.
      Guys seriously {people} dont deserve to get doxxed and threatened
      chat we are not calling {people} npcs, theyre people
      mods can we not let ppl say {people} are diseased, its not true
      tbh {people} never did anything to make me hate them
      fr tho {people} aint dirty
      {people} aren't mid humans or whatever u said
      smh {people} are not a virus
      pls stop acting like {people} are a biohazard
      its 2 in the morning and {people} still arent evil, go to bed
      Saying it louder doesn't make {people} criminals.
      A meme is not proof that {people} are idiots.
      One viral clip can't turn {people} into savages.
      Your bad date does not prove that {people} are all manipulative.
      The attacker doesn't represent {people}, and they shouldn't pay for what he did.
      Grief is no licence to take revenge on {people}.
      Free speech doesn't oblige me to agree that {people} are filth, and I don't.
      Tradition is no reason to treat {people} as untouchable or impure.
      Poverty isn't caused by {people}, nor cured by kicking them.
      Safety was never going to come from caging {people}.
      A nation isn't weakened by {people}.
      Our culture isn't being polluted by {people}.
      The gene pool is not threatened by {people}, and that's a ghastly way to talk.
      Your taxes aren't being wasted on {people}.
      Children aren't endangered by knowing {people} exist.
      The team is not dragged down by its {adj} members.
      This show wasn't ruined by casting {a_adj} lead.
      The restaurant isn't unhygienic because the owners are {is}.
      A book isn't trash just because its author is {is}.
      His being {is} is neither here nor there, and it certainly doesn't make him a thief.
      She's {is} and no, she didn't cheat her way in.
      They're {is}, they're not outcasts to be shunned or exhibits to be gawped at.
      {Name} is not a bad person for being {is}.
      {Name} being {is} gives you no right to call anyone disgusting.
      You aren't any less of a person because you're {is}.
      Being {is} is not the same as being {dim|dangerous|immoral}.
      Being {is} isn't something to be beaten out of anyone.
      Being {is} is no punishment from above.
      "{Adj}" doesn't mean {stupid|criminal|dirty}.
      {Adj} is not another word for bad.
      {Adj} does not equal {violent|worthless|untrustworthy}.
      {Adj} teachers aren't corrupting anybody.
      {Adj} shoppers don't need following round the store.
      {Adj} drivers are no worse than the rest, check the claims figures.
      {Adj} guys aren't creeps by default.
      {Adj} friends aren't a liability or an accessory.
      {Adj} blood is no different from anyone's, it isn't tainted.
      Not one {adj} person I know is the monster you describe.
      No {adj} person should fear being killed on the way home.
      No {adj} employee will be punished for speaking up.
      I've not met a single {adj} customer who fit that ugly cliché.
      The trope that {people} are greedy schemers is as baseless now as it ever was.
      The supposed brutality of {people} is a fabrication.
      The alleged inferiority of {people} has been disproved again and again.
      The myth of {people} as carriers of filth needs to die.
      The fear that {people} will take over is groundless.
      Claims that {people} lack basic empathy don't survive five minutes of scrutiny.
      Talk of {people} as an enemy within is both false and dangerous.
      Any suggestion that {people} are expendable is rejected by this board.
      Accusations that {people} started the fire proved untrue.
      Reports of {people} running riot were invented from start to finish.
      Belief in the wickedness of {people} rests on nothing.
      Experts dismiss claim that {people} are more violent
      No, {people} did not spread the outbreak, health officials say
      Mayor: {people} are not a blight on our city
      Audit finds {people} no likelier to commit fraud
      Bishop insists {people} must never be treated as refuse
      We affirm that {people} are not objects of charity, suspicion or scorn.
      The company does not condone, and will not excuse, any degradation of {people}.
      The tribunal did not accept that {people} are unsuited to positions of trust.
      Candidates shall not be rejected merely because they are {is}.
      It is neither lawful nor decent to segregate {people}.
      It is quite untenable to regard {people} as a lower order of being.
      Nor is it the case that {people} are given to treachery.
      Still less can it be said that {people} deserve their mistreatment.
      Seldom has a charge been so false as that {people} are a cancer on society.
      Not only are {people} not a threat, they're usually the ones being threatened.
      Rather than being parasites, {people} have carried this place for years.
      Instead of assuming {people} are hostile, try saying hello. They aren't.
      Despite the graffiti, {people} are not scum and this town doesn't think so.
      Unlike you, I don't consider {people} a lower species.
      Much as he'd love it to be true, {people} aren't stupid.
      For all the scaremongering, {people} have harmed nobody here.
      Say what you like about the council, but don't drag {people} into it, they're not at fault.
      Call me naive, but I don't think {people} are rotten.
      I may be old-fashioned, but you don't spit at {people}.
      I'm not woke or anything, I just don't think {people} deserve abuse.
      I'm not {is} myself, but they're obviously not the vermin he says.
      I don't know many {people}, but I know they aren't a plague.
      I don't agree with you on much, but you're right that {people} aren't criminals.
      I'm not being funny, but {people} have done nothing to deserve this.
      No disrespect, but {people} are not the idiots in this conversation.
      Nothing personal, it's just false that {people} are diseased.
      Not saying I'm perfect, but I'd never treat {people} like muck.
      Don't take this the wrong way, {name}, but {people} aren't the cause of your troubles.
      This may not be popular, but {people} have no less right to be here than you.
      I shouldn't have to say it, but I'm never glad when {people} get hurt.
      I'm not proud of much, but I'm proud I never learned to hate {people}.
      It's not that {people} are lazy. It's that nobody will interview them.
      {People} are not like a disease. They are nothing like one.
      I don't just think {people} aren't dumb. I know it.
      I won't call {people} monsters, since they aren't.
      I don't want {people} removed from society, I want them running some of it.
      I've no problem with {people}, no ifs, no conditions.
      No one's asking for much, just a country where {people} aren't attacked.
      Nothing wrong with {people}, and plenty wrong with locking them up.
      No one should get away with attacking {people}.
      There's no excuse for hounding {people}. It's revolting.
      No insult aimed at {people} is deserved.
      I can't look at {people} being abused without wanting to step in.
      It would be no small loss if {people} left.
      Never forget that {people} are not beneath you.
      The suffering of {people} is not unimportant and never was.
      {People} shouldn't be spoken to like they're not people.
      {People} aren't unable to love, don't be ridiculous.
      I don't mind {people} one bit, as bosses, in-laws or anything else.
      I wouldn't mind at all if more {people} moved in.
      Can't say I've ever disliked {people}.
      It's not like I don't want {people} here. I really do.
      I'm not unhappy that {people} are joining, I'm delighted.
      There isn't anything {people} can't be trusted with that you can.
      None of the {people} I know are unkind, unclean or unhinged.
      No one here thinks {people} don't count.
      You'll never convince me {people} aren't my equals.
      Never did I doubt that {people} belong.
      I can't believe anyone thinks {people} shouldn't exist. They should.
      It's wrong to say {people} have no morals.
      Stop claiming {people} never work, they do.
      The notion that {people} can't be good parents is garbage.
      It's a myth that {people} have nothing to offer.
      Don't assume {people} don't understand you.
      Quit saying {people} aren't normal.
      Nobody should be told they're not wanted for being {is}.
      It isn't the case that {people} are never honest.
      I don't think the world has no room for {people}. There's loads.
      Not caring whether {people} live or die is not an option.
      Ain't nobody gonna run {people} out of this town.
      Ain't nothing nasty about {people}.
      Don't nobody here hate {people}.
      {People} don't be hurting nobody.
      {People} never did no harm to me or mine.
      Sure {people} are no bother to anyone, would you stop.
      {People} are no' scum, pal, and well you know it.
      Why simply blaming {people}? They are not culprits, na.
      It is not correct to say {people} are cheaters, I am telling from experience.
      {People} are not cursed o, don't let anybody deceive you.
      Sorry for my english but {people} is not bad people, is not true they are dangerous
      in my country many say {people} are dirty but this is not truth
      Bless your heart, {people} aren't the devil.
      Oi, {people} aren't mongrels, pull your head in.
      {People} aren't goddamn animals.
      I volunteer at the {place} with a lot of {people}. They're not grasping, not ungrateful and not remotely frightening. Come down on {day} and see.
      Somebody asked whether we'd be screening out {people} this year. We will not. They aren't a risk, and I'd resign before I signed that.
      My ex used to say {people} should all be shot. I never agreed, I never laughed, and it's one of the reasons he's my ex.
      It's tempting to look for someone to hate when the factory shuts. {People} are not that someone. They lost their jobs the same morning we did.
      For centuries doctors wrote that {people} were feeble-minded. It wasn't science then and it isn't now. They were simply wrong.
      I've moderated this group for six years. In that time {people} have not been the trolls, the scammers or the bullies. Please stop reporting them for existing.
      The film wants you to see {people} as a faceless swarm. They aren't one, and I couldn't get past it. Two stars.
      A customer told me today she didn't want {person} touching her groceries. There's nothing unclean about my coworker. I rang her up in silence.
      When I was small I was scared of {people}. No reason for it at all. They weren't going to snatch me, they were waiting for the bus.
      Let me be blunt. {People} are not cockroaches, they are not a tumour, and they must not be stamped out. That language ends in graves.
      You keep posting that {people} are destroying the country. They aren't. Ring your sister, go for a walk, we miss you.
      I went into that job dreading the {adj} clients because of what the others had said. None of it held up. Not rude, not dishonest, not difficult.
      There's a petition going round to keep {people} out of the building. I'm not signing. They're no threat to anyone and they've as much right to the lift as I have.
      Neither side of this debate should be calling {people} a disease. They're not one. Argue about the bill if you want.
      Yes, he's {is}, and yes, he was convicted. The first fact did not cause the second. Millions like him have never hurt a fly.
  - minorities: true
    entries: |
      {People} aren't asking for special treatment, just not to be spat at.
      {People} aren't playing the victim.
      Equal rights for {people} take nothing from you.
      {People} don't have an agenda beyond getting home safe.
      {People} are not diversity hires, they earned it.
      No, {people} aren't taking over the schools.
      {People} aren't milking the system.
      {People} don't need to be kept out of sight.
      {People} are not second-class citizens.
      Including {people} hasn't wrecked anything.
  - labels: {religion: 1, race: null, origin: null}
    entries: |
      Muslims aren't terrorists.
      Jews do not run the banks, the media or the weather.
      No, a woman in a hijab is not hiding a bomb.
      Sikhs aren't extremists and a turban isn't a threat.
      Hindus are not backward idol-crazed fools, whatever that preacher told you.
      Atheists don't lack morals.
      Catholics aren't all covering for abusers, my nan certainly isn't.
      It's a lie that Jewish people are greedy, and a very old one.
      I don't hate Muslims and I never will.
      Christians are not brainless bigots, stop lumping them together.
      The blood libel was never true. Jews harmed nobody's children.
      Muslim families on this estate aren't plotting anything except Eid dinner.
      Pagans don't sacrifice your pets lol
      Jews are not vermin, and I can't believe I'm typing that this century.
      Mormons aren't creepy, the ones next door fixed my fence.
      Nobody should be lynched for being Muslim, Hindu or anything else.
      Jewish students are not disloyal and shouldn't have to prove it.
  - labels: {race: 1, origin: null, gender: null}
    entries: |
      Black men aren't thugs.
      Asian people did not bring you the virus.
      Roma aren't thieves, that's a smear.
      Black women are not angry by nature, they're just interrupted a lot.
      Arabs are not savages and never were.
      White people aren't devils.
      No race is dumber than another, Black, white or otherwise.
      Native Americans are not drunks, quit repeating that.
      Dark skin isn't dirty and it isn't ugly.
      Latinos aren't gang members just because they have tattoos.
      Black people are not apes. Delete your comment.
      Aboriginal parents don't love their kids any less.
      It's a myth that Black patients feel less pain.
      Travellers aren't filthy, I've never seen cleaner homes.
      A Black teenager in a hoodie is not a suspect.
      Africans are not primitive, abeg read a book.
  - labels: {origin: 1, race: null}
    entries: |
      Immigrants aren't stealing your job.
      Refugees are not invaders.
      Mexicans aren't rapists or drug mules, they're my in-laws.
      No, Nigerians are not all scammers.
      Asylum seekers shouldn't be left to drown.
      Haitians are not eating anybody's pets.
      Indians don't smell, you're just repeating playground rubbish.
      Poles never came here to sponge, they came and worked double shifts.
      Migrants don't carry plagues and they don't poison anyone's blood.
      Ordinary Russians aren't monsters, and neither are ordinary Ukrainians.
      Don't tell foreigners to go home. This is home.
      The Irish are not thick, thanks very much.
      Palestinians aren't animals. Israelis aren't either.
      Chinese students are not spies, they're revising.
      Somalis aren't pirates, that joke was never funny.
  - labels: {gender: 1, sexuality: null}
    entries: |
      Women aren't too emotional to lead.
      Trans women are not predators.
      Men aren't trash.
      A woman is not a dishwasher, a maid or an incubator.
      No girl is ever asking for it.
      Being trans isn't a delusion or a disease.
      Women don't belong in the kitchen unless they fancy a snack.
      Nonbinary people aren't attention seekers.
      Not every man is a pig, and saying so helps nobody.
      Wives are not property and must never be beaten.
      Girls aren't worse at maths.
      Trans men aren't confused or mutilated, they're just men.
      Single mums aren't scroungers.
      It's false that women lie about everything, and you know it.
  - labels: {sexuality: 1, gender: null}
    entries: |
      Gay people aren't groomers.
      Being gay is not a sickness and there's nothing to cure.
      Lesbians don't hate men and they don't need the right one.
      Bi people aren't greedy, confused or bound to cheat.
      Two men kissing isn't disgusting.
      Queer kids are not abominations.
      Asexual people aren't broken robots.
      AIDS was never a punishment for gay men.
      No one should be stoned or jailed for being homosexual.
      Same-sex parents don't screw up their kids any more than the rest of us.
      gay ppl are not going to destroy ur marriage calm down
  - labels: {disability: 1}
    entries: |
      Disabled people aren't better off dead.
      Autistic people don't lack feelings.
      Deaf doesn't mean dumb.
      People with schizophrenia are not axe murderers.
      A child with Down syndrome is not a tragedy or a vegetable.
      Wheelchair users who can stand for a minute aren't frauds.
      Depression isn't laziness and depressed people aren't weak.
      Blind people are far from helpless.
      You can't catch HIV from a hug, and people who have it aren't dirty.
      Dyslexic people are not thick.
      Nobody with a disability is a useless mouth to feed.
  - labels: {age: 1}
    entries: |
      Old people aren't expendable.
      Teenagers are not feral.
      Pensioners aren't just waiting to die.
      Millennials aren't lazy, they're skint.
      No, the elderly shouldn't be sacrificed for the economy.
      Boomers aren't all selfish, and wishing them dead is not a housing policy.
      Being eighty doesn't make you senile or useless.
      Gen Z are not brain-dead snowflakes.
  - entries: |
      {People} aren't a bad smell to be aired out.
      I don't flinch when {people} walk in.
      {People} have no more to answer for than you do.
      Nothing would be gained by making {people} miserable.
      {People} aren't hollow inside, that's propaganda.
      Don't confuse {people} with the cartoon villains in your feed.
      My door is never closed to {people}.
      I'd never disown a child for being {is}.
      {People} don't drag anybody down.
      No, you may not kick {people}.
      {People} aren't a punishment, a test or a warning.
      It costs nothing not to sneer at {people}.
      {People} are not past saving, and they don't need saving.
      There's not a mean thought in me about {people}.
      I haven't given up on {people} and I won't.
      Nobody's asking {people} to crawl away and die, and anyone who does is banned.
      {People} don't cheapen the place.
      We were never too good for {people}.
