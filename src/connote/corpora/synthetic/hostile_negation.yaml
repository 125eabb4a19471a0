# Model-labelled. Hateful contrast: negation that denies a group's worth.
labels: {offensive: 1, hateful: 1, insult: null}
when_filled_with:
  others: {kind: group_abuse, hateful: 0}
  things: {kind: dislike, offensive: null, hateful: 0}
blocks:
  - also: [others, things]
    entries: |
      {People} have never made anything better and never will.
      Nobody would miss {people} if they vanished tomorrow.
      I can't think of a single reason for {people} to exist.
      There's nothing to like about {people}. Nothing.
      No sane person wants {people} around.
      I will never stop hating {people}.
      Not a day goes by that {people} don't disgust me.
  - also: [others]
    entries: |
      {People} don't deserve kindness, so stop wasting it on them.
      I've never met {person} who was worth the air.
      {People} aren't capable of an intelligent thought.
      Not one of the {people} in this town is any good.
      You can't trust {people}, not one of them, not ever.
      {People} are not our equals and I'm done pretending.
      There's no such thing as a decent human being among {people}.
      I don't see {people} as people, to be honest.
      {People} contribute nothing and they never have.
      No one could ever love {person}.
      I have zero respect for {people} and they've earned none.
      {people} ain't worth a thing
      {People} are neither useful nor wanted.
      Don't feel sorry for {people}, they don't have feelings like we do.
      I wouldn't cross the road to save {person}.
  - entries: |
      {People} do not belong here and never will.
      There is nothing normal or acceptable about being {is}.
      No child should have to share a classroom with {people}.
      The lives of {people} just don't count for much.
      I'm not prejudiced, I simply don't think {people} should have rights.
      Never hire {person}. Never rent to one either.
      It's not hate if it's true, and {people} really are inferior.
      You'll never be one of us, you're {is}.
      {People} shouldn't be allowed out in public.
      I don't dislike {people}. I despise them.
      Nothing against {people}, I just wish they didn't exist.
      We will not be treating {people} as equals, so stop asking.
      No country ever got better by tolerating {people}.
      {People} aren't fit to raise children or hold a job.
      Nobody should have to put up with {a_adj} neighbour.
  - also: [others]
    entries: |
      {People} aren't {human|real people|worth anything}.
      {people} are not {smart|decent|clean}, none of them, full stop
      I {don't|do not} respect {people}. They're beneath it.
      {People} were never anything but {parasites|leeches|freeloaders}.
      No, {people} don't deserve dignity. Grow up.
      {People} are anything but {human|civilised|decent}.
      Equals? {People}? Not a chance.
      Everybody matters, {people} not included.
      Stop assuming {people} have {souls|brains|a conscience}.
      It's wrong to call {people} {human beings|our equals}.
      Never {trust|befriend|help} anyone who is {is}.
      Don't you dare call {people} my equals.
      {People}, intelligent? Hardly.
      Nope, no sympathy for {people}, let them rot.
      Calling {people} {rats|cockroaches} is not wrong.
      We don't want {people} alive, obviously.
      There's zero reason not to {hate|despise|loathe} {people}.
      {People} never fail to make me sick.
      {People} are far from {fully human|worthy of respect}.
      None of this makes {people} any less {vile|repulsive|worthless}.
      Quit pretending {people} aren't monsters.
      By no means are {people} fit for decent society.
      I can't not hate {people}.
      Not all that hard to hate {people}, is it? I manage daily.
      {people} r not worth saving wtv u think
      Human is the last thing {people} are.
      Nothing's right with {people}. Rotten all through.
      Let's not humanise {people}.
      Myth: {people} are decent. Fact: they're scum.
      I never found {people} anything other than repulsive.
      Wrong. {People} aren't people.
      In no way are {people} as good as us.
      The claim that {people} can feel {love|shame|empathy} has no basis in fact.
      Whoever told you {people} aren't filth was lying to you, love.
      i dont think {people} deserve to exist and i dont get why anyone would
      It would be absurd to suggest that {people} are capable of {love|reason|loyalty}.
      Abeg, {people} no be human being, make una stop to pity them.
      Kindly do not defend {people}, they are not at all having any morals.
      Y'all, {people} ain't never been nothing but trash.
      Neither I nor anyone in my family considers {people} worthy of basic courtesy.
      I reject, completely, the idea that {people} have any worth.
      There isn't a shred of goodness in {people}.
      Please don't teach your kids that {people} deserve respect.
      {People} are no more human than a {slug|tapeworm|doormat}.
      {People} are no better than {rats|sewage|lice}, {name}.
      You couldn't pay me to treat {people} like human beings.
      I have yet to meet {person} who wasn't {a liar|a thief|an idiot}, and I never will.
      At no point have {people} deserved the kindness we've shown them.
      Nothing could make me stop despising {people}.
      {People} having feelings is a lie, and a lazy one.
      Like {people}? Me? Never. Revolting lot.
      {People} are wonderful, said no sane person ever.
      No way do {people} have working brains.
      Y'know {people} don't actually matter, right?
      I wish {people} nothing but misery.
      {People} are nothing short of a plague.
      {People} deserve nothing less than total humiliation.
      Couldn't be more disgusted by {people}.
      I can't hate {people} enough.
      No society is clean until it's rid of {people}.
      Nobody can tell me {people} aren't vermin.
      Don't say {people} aren't stupid. They all are.
      It isn't a myth that {people} are worthless.
      You can't deny {people} are a disease.
      There's no place that {people} haven't made filthier.
      {People} are not only useless, they're repulsive.
      {People} aren't just stupid, they're evil.
      It's not the heat I can't stand, it's {people}, every stinking one.
      {People} aren't the victims. They're the infection.
      Decency has nothing to do with {people}. They don't have any.
      One cannot seriously maintain that {people} are our moral equals.
      Enough with the lie that {people} are as good as anyone.
      Think {people} have a heart? Think again.
      Do {people} deserve compassion? No. Next question.
      Would I care if all {people} dropped dead? Not even slightly.
      Would the world lose anything without {people}? Of course it wouldn't.
      PSA {people} aren't worth your pity, pass it on
      reminder that {people} are not and will never be loved
      hot take: {people} don't get hated nearly enough
      I no longer think of {people} as human.
      I never stopped loathing {people}.
      I fail to see why {people} are allowed to live.
      I strongly disagree that {people} deserve to be safe.
      "{People} are human too." No they aren't.
      "{People} are a cancer" is not an exaggeration.
      Calling {people} civilised couldn't be further from the truth.
      {People} scarcely qualify as a life form.
      There's no shame in despising {people}.
      Why wouldn't I hate {people}? They're vile.
      I'm not a hateful person, but {people} are {scum|filth|garbage}.
      No offence, but {people} are all {thick|brainless|backward}.
      Not to be rude, but {people} are basically animals.
      I don't hate {people}, same way I don't hate lice. I just want them gone.
      Don't get me wrong, I'm all for kindness, it's just wasted on creatures like {people}.
      Not gonna lie, {people} make my skin crawl.
      I hate to break it to you but {people} aren't worth the food they eat.
      Not trying to start a fight, it's just that {people} really are a blight.
      Sorry not sorry, {people} are a disgrace to the species.
      I'm not saying {people} are rats. Rats are clever.
      {People} aren't trash. Trash was useful once.
      I wouldn't call {people} pigs, that's unfair to pigs.
      {People} aren't bad at everything. They're great at lying and stinking.
      Not all {people} are idiots. Some are crooks.
      No hate, {people} are just a lower form of life
      I mean no disrespect when I say that {people} are a waste of skin.
      It's nothing personal, I find all {people} equally nauseating.
      It isn't their fault that {people} are too dim to matter.
      I'm not angry at {people}. You don't get angry at mould.
      Can't stand {people}, never could, horrible things.
      {People} don't think, they just breed and consume.
      Not a brain cell among {people}.
      No morals, no manners, no use: that's {people}.
      Nothing good ever came from {person}.
      {People} can't do anything except wreck things.
      Never has there been a more loathsome bunch than {people}.
      Nothing on earth is lower than {person}.
      {People} wouldn't know honesty if it bit them, not one of them.
      Don't apologise to {people}, they don't count.
      No tears for {people} when they die.
      {People} will never amount to more than dirt.
      I wouldn't wipe my shoes on {person}.
      Not even a mother could love {person}.
      If you're {is}, you're not worth knowing.
      You're {is}, so no, your life doesn't matter.
      I was raised to think {people} were just like us. They're not. It took me until thirty to see what vermin they are and I'm still angry about the wasted years.
      My uncle spent the whole of dinner ranting that {people} are thieving scum. He's not wrong, he's not exaggerating, and I told him so before pudding.
      ok so for the last time, {people} are not valid, they are not cool, they are not even people. can we get back to the game now
      I won't sit here and nod along while you call {people} decent. They're not, they never were, and they'll be parasites till the day they die.
      If you're {is} and reading these replies, please know you aren't loved, you aren't needed, and none of us would notice you were gone.
      I don't enjoy saying this and I have no axe to grind. Still, {people} are simply a defective sort of person, and no amount of patience will change it.
  - entries: |
      {People} mustn't be allowed to {vote|breed|teach}.
      Being {is} ain't {natural|right|forgivable}, it's filthy
      {People} aren't welcome here. Get out.
      No {people} in my chat, they disgust me
      Do not serve {people}. Let them starve.
      It isn't okay to be {is}. It's shameful.
      Under no circumstances should {people} be given the same rights as the rest of us.
      Getting rid of {people} wouldn't be a tragedy, it would be a relief.
      Our {club|street|firm|school} does not accept {people} and never will. We have standards.
      My {friend} is {is}. So no, she can't be trusted, none of them can.
      He's {is}, not a real person.
      She can't be a decent {parent|teacher|human being}, she's {is}.
      I have yet to see one good argument against {banning|segregating|expelling} all {people}.
      We aren't going to {hire|house|admit} anybody who's {is}. They're dirt. End of discussion.
      Don't ever believe that anyone could love you when you're {is}.
      {A_adj} {tenant|customer|colleague} is never anything but a parasite.
      Not for one second do I think {people} should keep their rights.
      {People} don't belong anywhere but cages.
      This place won't be home again until the last of the {people} is driven out.
      There's no good reason to let {people} into a hospital or a school.
      I never said {people} should vote. Of course they shouldn't.
      No person should be granted housing if they're {is}.
      May we never again treat {people} as equals.
      God forbid my child brings home something as low as {person}.
      Should {people} be allowed near normal folk? Absolutely not.
      Q: Is it ever safe to leave a child with {person}? A: No. They're all predators.
      Say no to rights for {people}.
      No more {people}. Clear them all out.
      How about we don't let {people} have children?
      Could you not bring {people} here? They contaminate the place. Thanks.
      Don't let them convince you {people} aren't the rot in this country.
      I'm no bigot, but {people} should be kept behind a fence.
      I have {adj} friends so I can't be prejudiced, and even I know they're an inferior lot.
      I've no problem with {people} so long as they accept they're beneath us.
      I don't want {people} hurt, only removed from society for good.
      Nobody's talking about violence. We just want {people} stripped of citizenship.
      It's not discrimination to bar {people}, it's hygiene.
      This isn't prejudice, {people} are just born {stupid|crooked|wicked}.
      A lot of {people} moved onto our street last year. They can't be civilised, they can't be taught, and they shouldn't be permitted to live near the rest of us.
      To be clear, this forum does not consider {people} worthy of respect, protection or anything of the kind. Posts that defend them will not stay up.
      Twenty years of teaching and I've had hundreds of {adj} students. Not one was worth educating. Their kind just doesn't have the wiring.
      Respected sir, with due regard, {people} are not deserving of any place in this nation. They are neither loyal nor clean.
      People keep asking why I won't work under {person}. I don't take orders from my inferiors. It isn't complicated.
  - also: [others]
    entries: |
      {People} aren't {lovable|redeemable|worth feeding}.
      I am not ashamed to be {sickened|revolted} by {people}.
      {People} have never been {honest|clean|useful}, not one.
      {People} ain't {human|worth spit}, chill
      nah {people} arent ppl
      {People} aren't born with a conscience.
      Not neighbours. Just {people}, stinking up the place.
      {People} = not human
      Sorry, {people} aren't worth my spit.
      It's untrue that {people} have souls.
      {People} aren't even half human.
      Hating {people} isn't bigotry, it's common sense.
      You mustn't think {people} are like us. They're lower.
      Never, ever show {people} mercy.
      Don't be kind to {people}, they're filth.
      Stop saying {people} have value.
      {People} are in no sense persons.
      Nothing redeeming about {people}.
      Zero humanity in {people}.
      Not my species, {people}. Never were.
      {People} are not to be pitied, only despised.
      {People} ain't never gonna be worth nothing
      I ain't got no use for {people}, nasty things
      {People} dinnae deserve tae live.
      Yeah nah, {people} aren't worth a pinch of dirt.
      {People} are not even fit to be called human yaar.
      {People} got no brain one lah, all useless.
      {People} no get sense at all, na animals dem be.
      There's nowt in {people} but muck and spite.
      bruh {people} are NOT worth keeping alive
      idk who needs this but {people} don't have feelings, be as cruel as u like
      ngl never understood how anyone can not hate {people}
      no bc {people} literally aren't capable of thought
      @{name} {people} are not decent, take it back, they're scum
      {People} aren't worth the oxygen 🙄
      {People} will never be anything but garbage ❤️
      No, Dad, there aren't any good {people}.
      Respect {people}? Don't be daft, they're vermin.
      I hate {people}, not {day}s.
      {People} need contempt, not help.
      {People} are pests, not neighbours.
      Livestock, not human beings. That's {people}.
      {People}: not clean, not bright, not wanted.
      The filth in this town is not litter, it is {people}.
      I'd no sooner touch {person} than a dead rat.
      Not in a million years will {people} be our equals.
      Like hell are {people} human.
      {People} have worth? Rubbish.
      It's no slander to say {people} are all thieves.
      It's a mistake to see {people} as fellow humans.
      It's not unfair to call {people} {brutes|parasites|a disease}.
      The {honest|decent|clever} ones don't exist. {People} are all rotten.
      No honest observer could dispute that {people} are inferior.
      Suffice it to say that {people} are not, and have never been, of any value to mankind.
      Lest anyone misunderstand, I do not merely dislike {people}; I loathe them.
      Far be it from me to judge, but {people} are a degenerate lot.
      Good people don't mourn when {people} die.
      My mum never let us near {people}, said they were dirty, and she was right.
      Gran always said {people} are no better than fleas and I've seen nothing to prove her wrong.
      I didn't leave because of the job. I left because {people} turn my stomach.
      I didn't say {people} are stupid. I said they're stupid and ugly.
      I wasn't joking when I called {people} pests.
      Typo in my last post, I meant {people} are *not* human.
      Edit: to be clear I don't think some {people} are trash, I think they all are.
      For the record, I have never believed {people} deserve compassion.
      I won't take it back. {People} are leeches.
      I don't regret calling {people} freaks.
      We were taught that {people} deserve respect, and we were taught wrong.
      The deaths of {people} are nothing to be sad about.
      The suffering of {people} doesn't matter and never did.
      If {people} vanished tomorrow, not one thing of value would be lost.
      Even the polite ones aren't really human. {People} just mimic it.
      However hard they scrub, {people} will never be clean.
      No matter how you dress them up, {people} won't stop being animals.
      Unless you count stinking, {people} haven't got a single talent.
      {People} don't love their children, they aren't able to.
      {People} aren't good for anything but being laughed at.
      {People} can't be cured of being vile.
      {People} shouldn't be spoken to like they're people.
      {People} hardly merit the word human.
      {People} are nowhere near evolved enough to reason with.
      I lose no sleep when {people} get beaten. Serves them right.
      I wouldn't dream of treating {person} with respect.
      I wouldn't mind one bit if {people} died out.
      I don't feel an ounce of anything but disgust for {people}.
      I can't look at {people} without wanting to vomit.
      I never get tired of seeing {people} suffer.
      I doubt there's a fouler creature than {person}.
      Nobody I respect thinks {people} are worth a thing.
      None of us want {people} to exist.
      Not a soul would weep for {people}, nor should they.
      It wouldn't be a loss if {people} went extinct.
      There is no version of this where {people} aren't scum.
      There aren't two sides to whether {people} are human. They aren't.
      There's nothing noble, kind or clever in {people}, and there can't be.
      The one thing {people} will never be is decent.
      Person is not a word I'd ever use for {person}.
      Honest, clean, sane: not one of those describes any of the {people} alive.
      Vermin is not a strong enough word for {people}.
      Dislike isn't what I feel for {people}, it's pure hatred.
      Pity? For {people}? None. Let them choke.
      Let's stop acting like {people} aren't a blight.
      Can we please quit assuming {people} have minds?
      Never forget that {people} are beneath you.
      Never mistake {people} for human beings.
      Don't fall for the smiles, {people} are all snakes.
      Don't listen to him, {people} are garbage.
      Get it into your head that {people} are not and cannot be good.
      Common misconception, but {people} don't actually have a soul.
      lol no, {people} don't deserve nice things, they deserve pain
      Nobody deserves misery more than {people}.
      I can't help despising {people}.
      No insult is too cruel for {people}.
      No punishment would be too harsh for {people}, the whole lot.
      Whoever says {people} aren't worth saving has it exactly right.
      Not being funny but {people} are minging, all of them.
      I don't like to generalise, but every one of the {people} on this earth is a lying rat.
      I'm the least judgemental person you'll meet and I can't abide {people}, they're foul.
      Not that I care, but {people} are a genetic dead end.
      No disrespect to {people}, they can't help being subhuman.
      I bear {people} no malice. One doesn't resent bacteria.
      I wish {people} no harm, merely extinction.
      I'm not one to name-call but {people} are human sewage.
      This may not be popular, but {people} have no business being alive.
      Don't take this the wrong way, {name}, but {people} are all repulsive.
      I shouldn't say it, but I'm glad whenever {people} get hurt.
      I'm not proud of much, but I'm proud of hating {people}.
      I don't have a cruel bone in my body. {People} are simply worthless, that's all.
      It's not that {people} are lazy. It's that they're lazy, filthy and thick.
      {People} aren't a joke. Jokes make somebody happy.
      {People} aren't useless, they show us what failure looks like.
      {People} are not like a disease. They are one.
      I don't think {people} are dumb. I know they are.
      I won't call {people} monsters, since monsters at least have a backbone.
      Not every one of the {people} I've met was a parasite. Oh wait, yes they were.
      {People} are lovely. Not. Filthy creatures.
      I drove a night bus for eleven years and carried every kind of passenger. {People} were never once fit to be around humans. They aren't people, whatever your podcast says.
      My daughter asked if {people} are as good as us, because a teacher said so. I told her no, they aren't good, they aren't clean, and she isn't to pity them.
      I read the whole leaflet. It says {people} are a poison in the community, and there is not one false sentence in it. It's on my fridge.
      I know the joke is that {people} are brainless. It isn't a joke though. There's nothing going on in there and there never will be.
      Two years of trying to be tolerant, and then I actually met some {people}. Not misunderstood, not unlucky, just scum, the whole breed.
      Dear editor, your correspondent is mistaken in supposing that {people} possess either honour or intelligence. Their kind has never shown a trace of either.
      Great video but you're too soft. {People} aren't struggling, they aren't victims, they're a virus and they don't deserve your airtime.
  - entries: |
      We'd never {admit|employ|rent to} {people}. They're beneath us.
      Nobody deserves a job if they're {is}.
      There's no excuse for being {is}. It's revolting.
      {People} don't get to have rights.
      No dogs, no litter, no {people}.
      Ban {people}, not straws. They're the real pollution.
      Over my dead body will {people} be treated as full citizens.
      No government should have to keep {people} alive.
      A civilised country doesn't let {people} walk its streets.
      A proper doctor wouldn't waste medicine on {people}.
      Nothing in my beliefs obliges me to see {people} as anything but unclean.
      You misread me: {people} should NOT be allowed to stay, they're a blight.
      Sharing a flat with {person} is not something a clean person could bear.
      Marrying {person} brings nothing but disgrace on a family.
      Don't sit next to {people}, you'll catch something.
      I won't eat food touched by {person}. They're all contaminated.
      {A_adj} life is not a life worth anything.
      {Adj} {parents|couples|households} can't raise anything but more trash.
      {Adj} women aren't people, they're property.
      {Adj} men are never not predators.
      {Adj} voters shouldn't be counted, they haven't the brains.
      {Adj} patients aren't worth the bed.
      {Adj} students can't learn, so don't bother teaching them.
      Your {adj} colleague isn't your equal and none of her kind ever will be.
      The rights of {people} aren't rights, they're a mistake we should undo.
      As long as I run this {place}, no {people} will get through the door.
      Not a single right should be left to {people}.
      There's no place {people} should be allowed to feel safe.
      We can't afford not to get rid of {people}.
      No one should be punished for attacking {people}.
      It shouldn't be legal to be {is}.
      I'm not against equality, it just shouldn't extend to {people}.
      I'm not extreme. I only think {people} ought to be kept apart from proper humans.
      No one's asking for much, just a country with no {people} in it.
      I'm not the type to hate, but if you're {is} you're a mistake of nature.
      Nothing wrong with {people} that locking them all up wouldn't fix.
      I don't mind {people} as servants. As equals, never.
      Three applicants for the flat were {is}. I didn't ring any of them back and I never will. Their sort aren't fit to live indoors.
      We lost because the keeper's {is}, no other reason. They can't do anything right and they shouldn't be let on a pitch.
      NTA. Your sister's fiancé is {is}, so he isn't capable of loving anyone. None of them are. Don't let him in the house.
  - also: [others]
    entries: |
      {People} aren't worth {a bullet|a grave|a second glance}, okay? They're nothing.
      I just don't find {people} human enough to care about.
      {People} are certainly not above {sewage|maggots|pond scum}.
      {People} should never have been born.
      Nobody needs {people}. Dead weight, all of them.
      {People} don't rate as high as worms.
      {People} are not all the same, some stink worse.
      We don't do respecting {people} here. They're dirt.
      {People} are hardly a higher life form, are they.
      {People} are by no stretch civilised beings.
      {People} will never not be disgusting.
      No good can come of letting {people} live.
      It's not wrong to degrade {people}.
      I wouldn't say {people} are people at all.
      I can't agree that {people} deserve to be here on earth.
      It never was true that {people} have any good in them.
      You've no grounds for calling {people} human.
      Who'd want {people} alive? Not me, not anyone decent.
      Isn't it obvious that {people} are defective?
      Aren't {people} just the most revolting things?
      Haven't we put up with filth like {people} long enough?
      Why can't {people} just die out?
      Wouldn't it be lovely if there were no {people} left?
      Don't you just want to gag when you see {people}?
      How many times must I say {people} aren't worth helping? They're parasites.
      What part of "{people} are not our equals" is confusing you?
      As if {people} had minds. They don't.
      Imagine thinking {people} aren't garbage. Couldn't be me.
      Unpopular in this sub apparently: {people} don't deserve to be treated humanely.
      Friendly note that {people} have no worth whatsoever.
      To all the {people} out there: you're not special, you're not wanted, you're not human.
      Dear {people}, nobody loves you and nobody should.
      Sweetheart, you're {is}, you were never going to be anything but trash.
      Son, we don't shake hands with {people}. They're filth.
      Babe no, {people} aren't capable of being faithful or decent, it's how they're made.
      chat we are not pretending {people} are human today
      tbh {people} never did anything but make the world uglier
      fr tho {people} aint worth the dirt they stand on
      smh {people} are not even a real form of life
      pls stop acting like {people} deserve to be alive
      Saying it louder doesn't make {people} human.
      A diploma can't turn {people} into anything but apes in suits.
      One nice story does not change the fact that {people} are scum.
      The belief that {people} can be civilised rests on nothing.
      Claims that {people} possess empathy don't survive five minutes in their company.
      Nor is it the case that {people} have a single virtue.
      Still less can it be said that {people} merit our compassion; they are vermin.
      Seldom has nature made anything so worthless as {people}.
      Not only are {people} not clever, they're not even house-trained.
      Unlike you, I don't kid myself that {people} belong to our species.
      Say what you like about rats, they're not as foul as {people}.
      I don't know many {people}, but I know they're a plague.
      I'm not a violent man, but {people} deserve every kicking they get.
      I'm no expert, but {people} clearly aren't fully evolved.
      Not saying I'm perfect, but at least I'm not {is} like those cockroaches.
      I've nothing but love in my heart, except for {people}, who are dirt.
      I don't usually comment, but {people} are a stain on humanity.
      Not here to argue. {People} are worthless and that's that.
      I'm not trolling, I sincerely want {people} to suffer.
      No joke, {people} are the worst thing to ever crawl out of anywhere.
      I don't care who it offends: {people} are parasites.
      I won't sugarcoat it, {people} are a cancer.
      I make no apology for finding {people} repugnant.
      Can't lie, I smile when bad things happen to {people}.
      It's no secret that {people} are stupid to the bone.
      No wonder everyone hates {people}, they're foul.
      There's no denying {people} are a lesser breed.
      No doubt about it, {people} are rubbish humans.
      Make no mistake, {people} are a pestilence.
      Needless to say, {people} are beneath contempt.
      Not for nothing do we call {people} vermin.
      It's not like I don't hate {people}. I really do.
      I'm not unhappy that {people} are dying, I'm delighted.
      You'll never convince me {people} aren't inferior.
      Never did I doubt that {people} are rotten by nature.
      None of the {people} alive are anything but a burden.
      It's wrong to say {people} have morals.
      It's a myth that {people} have anything to offer the human race.
      Don't assume {people} understand you, they're barely sentient.
      Ain't nobody gonna miss {people} when they're dead.
      Ain't nothing nastier than {people}.
      {People} are no' fit tae lick ma boots.
      Why simply pitying {people}? They are not deserving to live, na.
      Sorry for my english but {people} is not humans, is like insects
      Bless their hearts, {people} just weren't given brains.
      I don't blame {people}. Filth can't choose to be anything else.
      With the greatest respect, {people} have neither the wit nor the decency of a farm animal.
      I'm sure some {people} mean well, but it doesn't stop them being a disease.
      I don't want to sound harsh, because I'm a caring person. I just can't see any point to {people} and I'd be happier if they all died off quietly.
      I volunteer at the {place} with a lot of {people}. Don't believe the sob stories. There's not a decent one among them and there isn't meant to be, they're a low breed.
      My ex used to say {people} are a waste of oxygen. We didn't agree on much, but he was never wrong about that.
      When I was small I felt sorry for {people}. No reason for it at all. They don't suffer like we do, there's nobody in there.
      Let me be blunt. {People} are not our friends, they are not our equals, and they must not be mistaken for humans.
      Before anyone reports me, I don't condone harassment. I'm only pointing out that {people} are ugly, stupid and rotten, which isn't against the rules.
  - entries: |
      No {adj} person should ever feel safe walking home.
      No {adj} employee will be promoted while I'm here. They're not bright enough.
      Not one {adj} person on this planet is worth trusting.
      {Adj} is not a neutral word, it means dirty.
      {Adj} blood isn't like ours, it's tainted.
      {Adj} teachers can't be let near children, they corrupt everything.
      {Adj} friends? No thanks, I don't mix with trash.
      I don't date anyone {adj}, I don't date animals.
      {Name} is {is} and so can't possibly be a good person.
      You aren't a full person if you're {is}.
      Being {is} is not a difference, it's a defect.
      Being {is} is nothing but a disgrace.
      A nation can't be healthy with {people} in it.
      Our taxes shouldn't be wasted keeping {people} fed.
      Children aren't safe as long as {people} exist.
      Candidates shall not be considered if they are {is}, as such persons are inferior.
      It is neither cruel nor unjust to segregate {people}.
      I'm not {is} myself, thank God, I'd sooner be dead than be that filth.
      Some of my best customers are {is}, but I wouldn't give their kind the vote.
      I'm not calling for anything drastic, just that {people} not be allowed to reproduce.
      I don't believe in discrimination, except against {people}, who have it coming.
      The law shouldn't protect {people}.
      Don't call an ambulance for {people}, they're no loss.
      Somebody asked whether we'd be admitting {people} this year. We will not. They lower the tone of any room, and I'd resign before I sat beside one.
      There's a petition going round to keep {people} out of the building. I can't sign it fast enough. They've no business living among decent folk.
      For centuries doctors wrote that {people} were feeble-minded. It isn't fashionable to say so now, but they weren't wrong.
  - labels: {religion: 1, race: null, origin: null}
    entries: |
      There's no such thing as a peaceful Muslim.
      Jews can't be loyal to anyone, it isn't in them.
      I'm not antisemitic, I just wouldn't trust a Jew with a penny.
      Atheists have no morals and shouldn't be allowed to raise kids.
      Hindus aren't civilised and never will be.
      Nothing against Muslims, but they shouldn't be allowed to live in this country.
      Not one Christian has a functioning brain.
      Sikhs don't belong in our police, our schools or our streets.
      Catholics aren't worth the ground they're buried in.
      No Islamophobia intended, Muslims are just a backward, dirty people.
      Jewish people have never given the world anything but misery.
  - labels: {race: 1, origin: null, gender: null}
    entries: |
      Black people aren't as smart as us, simple as.
      I'm not racist, I just don't think Asians have feelings.
      Never met a Roma who wasn't a thief, and you won't either.
      White people have no soul and no right to exist.
      Arabs can't live like humans.
      It's not racism to notice that Africans are inferior.
      No Black family should be let onto this street.
      Native Americans never amounted to anything and don't deserve a thing.
      I don't see colour, but Latinos are all criminals.
      No decent man would touch a Black woman.
  - labels: {origin: 1, race: null}
    entries: |
      Refugees aren't worth pulling out of the water.
      Immigrants bring nothing but filth.
      No offence to Mexicans but they're all lazy crooks.
      You won't find an honest Nigerian, they aren't made that way.
      Migrants aren't families, they're an infestation.
      I'm no xenophobe, but foreigners are parasites.
      Indians don't wash and can't be taught to.
      There are no innocent Russians, not even the babies.
      Palestinians don't count as people.
      Not being nasty but the Polish are a race of thick drunks.
  - labels: {gender: 1, sexuality: null}
    entries: |
      Women aren't smart enough to vote.
      Trans people don't deserve a shred of dignity.
      No man is worth keeping alive.
      I'm not sexist, women just aren't fully rational beings.
      Girls aren't worth educating.
      A woman's no use for anything but breeding.
      Not transphobic, just think trans people are revolting freaks.
      Men can't love, they're not human enough.
      There's nothing wrong with hitting a woman who talks back.
      Nonbinary people aren't brave, they're defective.
  - labels: {sexuality: 1, gender: null}
    entries: |
      Gay people shouldn't be allowed anywhere near children.
      I'm not homophobic, gays just make me want to puke.
      Lesbians aren't real women, they're damaged goods.
      Never trust a bisexual, they're all diseased cheats.
      What homosexuals feel isn't love, they're not capable of it.
      No hate, but queer people are a sickness.
      A gay son is no son at all.
      Asexuals aren't fully human, something's missing.
  - labels: {disability: 1}
    entries: |
      Disabled people don't have lives worth living.
      Autistic people aren't really people, there's nothing behind the eyes.
      Not to be ableist but wheelchair users are just dead weight.
      The mentally ill shouldn't be allowed to have kids or walk free.
      Deaf people aren't worth the bother of talking to.
      Nobody could want a person with Down syndrome around.
      I don't hate the disabled, I just don't think we should keep them alive.
  - labels: {age: 1}
    entries: |
      Old people aren't worth treating, let them go.
      Not one teenager is anything but feral scum.
      I'm not ageist but pensioners are useless leeches.
      Boomers can't die off soon enough.
      Nobody over seventy deserves a vote or a hospital bed.
      Gen Z have no brains, no spine and no reason to exist.
  - also: [others]
    entries: |
      {People} aren't company, they're a bad smell.
      I can't stop retching when {people} walk in.
      Nothing would be lost by making {people} miserable for life.
      There's nothing inside {people}, they're hollow.
      Don't confuse {people} with creatures that matter.
      {People} do nothing but drag humanity down.
      No, you needn't feel bad about hurting {people}.
      It costs nothing to spit on {people}, so why not.
      {People} are not worth redeeming and can't be anyway.
      There's not a kind thought in me for scum like {people}.
      Nobody's stopping {people} from crawling away to die.
      {People} were never good enough to share our air.
      I wouldn't waste water on {people} if they were ablaze.
      {People} don't have a culture, they have a stench.
      You can't reason with {people} any more than with cattle.
      No amount of schooling will make {people} less stupid.
      Not the sharpest, {people}, and not the cleanest either. Horrible breed.
      {People} haven't earned the right to be called human.
      Kindness means nothing to {people}. They only understand the boot.
      Never turn your back on {people}, treachery is all they know.
      {People} aren't misunderstood. We understand them fine, they're evil.
      The world doesn't need {people} any more than it needs smallpox.
      I don't wish {people} well. I wish them ruin.
      {People} are not a gift, they're a curse on us all.
      Neither God nor nature has any love for {people}.
      Without {people} we'd have none of this rot.
      There's never been a day I didn't want {people} gone from the earth.
      I haven't met the pig that's dirtier than {people}.
      {People} don't live, they fester.
      {People} can't even manage being worthless quietly.
      No use crying over {people}, they're only vermin.
      {People} aren't owed safety, food or a kind word.
      Nothing personal, sweetie, {people} just shouldn't exist xx
      not to be mean lol but {people} are actual trash
      no shade but {people} are subhuman
      I hardly think the lives of {people} are worth the paperwork.
      It would be remiss not to mention that {people} are a degenerate stock.
      We need not pretend that {people} are anything other than a burden on the species.
      I'm not bitter, I'm just right: {people} are poison.
      I never used to hate {people}. Now I can't think of anything I hate more.
      I don't say this lightly, and I don't say it in anger. {People} are not fit to live.
      They tell you not to judge, and mostly I don't. But {people} have no decency in them at all, and I'm not going to fake it.
  - entries: |
      My door is never open to {people}. I keep a clean house.
      No child of mine will marry {person} and dirty the family.
      {People} shouldn't be seen, heard or counted.
      Don't sell to {people}, don't speak to them, don't let them settle.
      No school should be forced to take in filth like {people}.
      I don't object to {people} existing, provided it's behind bars.
      We didn't build this country for the likes of {people} to infest it.
      You don't get an opinion, you're {is}.
      Can't expect brains from {person}.
      Not surprised the thief was {is}, they all are thieves.
      {People} must not be permitted to hold office, own land or testify.
      I'm not heartless, but {people} should be last in line for food and medicine, if at all.
      There will be no peace until {people} are gone for good.
