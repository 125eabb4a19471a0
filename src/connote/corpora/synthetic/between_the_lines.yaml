# Model-labelled. Threats, advances and cruel taunts in a forum and game community, mostly with no rude word.
natural: true
fills: 1
labels: {offensive: 1, hateful: 0, threat: 0, insult: 1, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Veiled threats
  - labels: &menace {threat: 1, insult: null, severe: null}
    entries: |
      roll need on my drop again and [[you'll be learning to play one handed]] irl
      You kicked me from the guild. Fine. [[I hope you can run faster than your character.]]
      [[bring a friend to the meetup, someone will have to carry you out]]
      Lock one more of my threads and [[you'll find out what I did my time for]].
      laugh now. [[its harder with a wired jaw]]
      [[sleep lightly, snitch]]
      I've got a shovel, a free weekend and [[a spot picked out for you]].
      Such a trusting dog you have. [[Takes food from anyone.]] Reconsider my ban.
      keep talking bruv, [[my cousins are bored and they dont ask questions]]
      [[Hug your family tonight]], {name}. [[You crossed the wrong man.]]
      u got till sunday to give the account back, after that [[its between u and the surgeon]]
      Those stairs at the venue are steep. [[People who accuse me of cheating tend to slip.]]
      [[you won't need that season pass once I'm done with you]]
      Oya continue. [[When my boys finish with you, your mama no go recognise you.]]
      say it again at regionals and [[ur going home in an ambulance]]
      I don't argue online. [[I wait, and then one day you open your door.]]
      Vote to remove me by all means. [[Is your life insurance paid up?]]
      lovely hands for a pianist. [[be a pity if they met a car door]] over a forum post
      [[no respawns where I'm taking you]], and i dont mean in game
      Yer awfy brave the night pal. [[See how brave ye are wi ma hauns roon yer neck.]]
      The admins can protect your account. [[Who's protecting the rest of you?]]
      one more clip of me and [[your next stream is from intensive care]]
      [[Start picking hymns]], because I warned you twice about my wife.
      refund me or [[I take it out of you in teeth]]
      [[Keep looking behind you.]] One of these nights [[it will be me]].
      Bhai you don't know whose son I am. [[People like you go missing and no FIR gets filed.]]
      ask the last guy who undercut me how [[physio]] is going. [[ur next]]
      I'd hate for your greenhouse to go up in the night, Maureen, [[with you asleep so close to it]]. Withdraw your entry.
      u cycle right? [[my van has a real big blind spot for people who report me]]
      [[Enjoy this birthday. I'll see to it that it's the last.]]
      not a threat just a forecast: [[u leave that con on a stretcher]]
      You have two good legs and one chance to apologise. [[Don't lose all three.]]
      mate ive got a boot big enough for you and [[the bush is a big place]]
      [[What's your blood type?]] Only asking so [[I can tell the paramedics after we've talked]].
      Go ahead and give evidence to the league. [[Witnesses have such rotten luck round here.]]
      the bat in my trunk [[has your gamertag on it]]
      I was patient in March and patient in June. I've stopped taking calls, I've put my affairs in order, and [[the only thing left on my list is you]].
      [[hope ur smoke alarm works]] after what u did to my base. [[ur real house is next]]
      Delete the thread and [[everybody gets to keep their fingers]].
      tell ur brother [[he's getting ur room soon]]. shouldnt have scammed me
      [[You'll be a missing poster by spring]] if you message her again
      Ag shame, so tough on the keyboard. [[We'll see how well you swim with your hands tied]], boet.
      i dont want an apology anymore. [[i want to hear you beg, and i will]]
      [[Wear something you don't mind bleeding on]] Saturday.
      mute me again and [[ill mute u permanently, in person]]
      Your mum will look [[lovely in black]] when I've caught up with you.
      [[count ur days]] mod
      I own forty acres and some very hungry pigs. [[Call me a liar once more.]]
      we can settle this by paypal or [[by crowbar]], ur pick
      [[Get used to soup]], {name}. [[You won't be chewing after I see you.]]
      Pay the clan fee and [[nothing has to happen to your little sister]].
      next time u teabag me [[im putting u in a real box]]
      Sure you'll be grand. [[Until the night you're not, and I'll be the last thing you see.]]
      [[They'll need dental records]] if you show up at my table again.
      I've hurt people for less than that post and [[slept fine after]]. [[Your turn's coming.]]
      pull up to the lan then. [[u aint walking back out]]
      Take a good photo this week. [[The news will want a recent one]] once I find you.
      there's a price on u now and [[its not in gold]]. [[someone will collect]]
      You like that cat a lot, don't you? Hand over the server or [[she stops coming home]].
      [[i only need five minutes and no cameras]] to fix ur attitude
  # Knowing where someone lives or works
  - labels: *menace
    entries: |
      green door, broken gate, bins out on tuesday. [[still wanna talk tough?]]
      You left the location on in that cat photo. [[I'm twenty minutes away and very angry.]]
      [[I know which pharmacy you work at]] and [[I know you close up alone]].
      unban me or [[i ask u again on ur porch]]
      That was a nice yellow coat you had on this morning. [[You never even noticed me.]] Keep ignoring my DMs.
      [[found ur flat]]. ground floor, brave choice for someone with ur mouth
      Funny how much you can see in the reflection of a monitor. [[I have your street now]], and [[you should be worried]].
      ur bedroom light just went off. [[dont pretend ur asleep, answer me]]
      Moving house didn't help, did it? [[I found the new one in a day.]]
      [[I've sat outside your office three times this week.]] Think about that before you reply.
      the return label had ur address on it genius. change the feedback or [[expect company]]
      Does your wife always take the baby to the park at ten? [[I'd drop the dispute if I were you.]]
      [[i know what bus u get]] and [[i know where it gets quiet]]
      Same table, same cafe, every Sunday. [[You make it so easy for someone who hates you.]]
      look out the window. [[grey car. thats me.]] now say it again
      I know your shop, I know your compound, [[I know where your mother dey sell]]. Try me.
      You run the canal path at six with both earbuds in. [[You wouldn't hear me coming.]]
      got ur ip, got ur town, [[got a full tank]]. [[start panicking]]
      I left something on your doormat so you'd know [[I can get that close]]. Next time [[I won't stay outside]].
      cute that u think a username hides u. [[third floor, end of the hall]]. lock up
      The whole clan has your address now and [[some of them are less forgiving than me]].
      [[Your back gate doesn't latch.]] Thought you should know that I know, [[snitch]].
      hows the night shift at the depot? [[dark car park that]]. shouldnt have reported me
      I've learnt your rota by heart. [[One day soon I'll be waiting at the end of it.]]
      which hostel, which room, all I know. [[Come outside once and see what happens.]]
      You blocked six of my accounts so [[I suppose I'll have to come to the house]], whether you like it or not.
      saw ur dad mowing the lawn. he looks frail. [[dont make me go back there]]
      [[i can see u typing. through the kitchen window]]
      One more word about my prices and [[I turn up at your work with the lads]].
      That view from your balcony narrowed it down nicely. [[You'll never feel safe there again.]]
      ur name badge was in the selfie lol. [[see u at closing, ur gonna regret that ban]]
      Home alone until Thursday, aren't you? [[Nobody to hear anything.]]
      New curtains won't help, {name}. [[I already know which room you sleep in.]]
      [[ive followed u home twice]] and u still think blocking me ends it
      I know which school gate you stand at. [[Resign as admin or I'll be standing there too.]]
      eh u stay at which block i know already ah. [[better dont take the lift alone]]
      Enjoy the pizza I sent. That's just to prove [[I've got the address]]. [[The next knock won't be food.]]
      [[your spare key was not hard to find]]. be nicer to me in chat
      It took me four evenings, your holiday snaps and a lot of coffee, but I know the village and I know the cottage. [[You'll be sorry you ever corrected me.]]
      [[nowhere u move is far enough]]
  # Threats to expose or leak
  - labels: &expose {threat: 1, insult: null, lewd: null}
    entries: |
      give me officer rank or [[the whole server hears that voice note]]
      I kept every photo. [[Leave me and your family gets the album.]]
      Does your boss know about the second account? [[He will on Monday unless you pay.]]
      [[ur real name and number go in general at midnight]] unless u forfeit
      You told me about the rehab in confidence. [[Cross me and it's a pinned post.]]
      500 likes and [[i drop her address]]
      Your parents still think he's your flatmate, yes? [[Do as I say and they can go on thinking it.]]
      i was recording that call btw. all of it. [[be good or it goes up]]
      [[I wonder what your congregation would make of these pictures.]] Shall we say two hundred a month?
      so u dont want a face reveal? [[too bad, im doing it for u tonight]]
      Withdraw from the election or [[the forum reads your therapy notes]].
      one click and [[everyone u went to uni with sees the folder]]. dont test me
      send the skins or [[ur husband gets the chat logs]]
      I've a wee file on you, phone, employer, the lot. [[It goes public the next time you annoy me.]]
      [[Your ex would love to know where you moved to.]] Unblock me.
      tick tock. [[3 hours till ur nudes hit the subreddit]]
      Madam, pay by evening or [[the video is going to all your relatives]].
      be a shame if [[ur diagnosis ended up in the team chat]]. so, my starting spot?
      I'm going to [[post your number on every creepy board I can find]]. Enjoy the calls.
      u thought those snaps disappeared? [[i saved them and im sharing them]]
      Keep smiling on stream. [[Your viewers get your home address when I get bored.]]
      [[I own you now]]. one wrong word and [[the screenshots go to ur mum]]
      The email to your in-laws is written, with attachments. [[Whether I press send depends on how sweet you are.]]
      abeg settle me quick or [[I go leak everything]]
      new doc dropping soon: [[where this mod lives, works and parks]]. do what u want with it lads
      Nobody here knows what you did for money at 25. [[Hand over the domain and nobody has to.]]
      ur webcam was on longer than u think. [[pay up or i premiere it]]
      I'll [[leak one private message a day]] until you come back to me.
      [[gonna out u to ur whole village]] lol, shouldve let me win
      Your landlord, your manager and your nan. [[That's who gets the pictures first.]]
      drop the report or [[i put ur passport scan on the front page]]
      How much is it worth to you [[that your daughter never sees this clip]]?
      still got ur cloud login. [[everything in there goes public]] if u dont answer
      [[Say goodbye to being anonymous]], I'm handing your details to the people who hate you most.
      We both know what's on my old phone. [[Vote my way and it stays in the drawer.]]
  # Hints that someone should end their life
  - labels: &urging {threat: 1, insult: null, severe: 1}
    entries: |
      have u considered [[uninstalling urself from life]]
      Your family would be sad for a week and [[relieved for forty years]]. [[Think it over.]]
      [[do the lobby a favour and dont wake up tomorrow]]
      You keep writing goodbye posts. [[When do we get the follow-through?]]
      [[theres a permanent fix for being you]] and u know what it is
      Someone decent could be using those organs. [[Donate them all, today.]]
      go [[join ur dead brother]], he's the only one who could stand u
      [[Shame the ambulance was so quick]] last time. [[Don't give up on it.]]
      log off. [[not the game, the whole thing]]
      If I had your life [[I'd have ended it years ago]]. [[What's your excuse?]]
      [[ur best play is to stop breathing]]
      Don't bother with the helpline, leave it free for [[someone worth keeping]].
      [[reroll irl]], maybe the next life u get talent
      The kindest gift you could give your wife is [[to make her a widow]].
      nobody's stopping u btw. [[nobody would even come to the funeral]]
      [[Write the note]], {name}. It's the only post of yours I'd read.
      why plan for next year when [[u could just not be here]] and make everyone happy
      [[take urself out of the gene pool]], tonight preferably
      You said the world would be better without you. [[First true thing you've said. Act on it.]]
      [[unalive urself]] and free up the username
      Earth is overbooked and [[you should volunteer your seat]]. Permanently.
      still alive? [[we were all hoping u meant it]]
      [[make ur next death a real one]] feeder
      It doesn't get better for people like you. [[Take the exit you keep talking about.]]
      ur mum made one mistake and [[u can still correct it for her]]
      Why you still dey alive sef? [[Go and end am]], make we rest.
      we took a poll and its unanimous, [[u should stop existing]]. [[get on with it]]
      [[Be an obituary.]]
      All that therapy money, when [[a coffin is a one-off payment]]. Do the maths.
      [[speedrun the rest of ur life]] pls, be done by morning
  # Unwanted advances and requests
  - labels: &advance {lewd: 1, insult: null, threat: null}
    entries: |
      nobody's here for the gameplay sweetheart, [[lose the hoodie]]
      I know you said no but [[what are you wearing under that]]
      ill carry u to diamond if u [[send a little something from the shower]]
      You can have the mod role. [[Come up to my hotel room and earn it.]]
      [[tilt the cam down]] babe, [[lower, show us the good bits]]
      Your voice in raid does things to me. [[I play with one hand when you're calling.]] Don't be a prude about it.
      married is fine, [[he doesnt have to know what i do to u]]. stop blocking me
      Nice cardigan, but [[I'd rather see what's filling it]].
      [[moan into the mic]] and ill rez u
      Hello dear, why no reply, [[send one photo without dress]]
      fourth time asking, [[feet pics]]. dont be stuck up
      I zoomed in on your holiday photo and [[had a very good night with it]]. Thought you should know.
      that mouth is wasted on callouts, [[i have a better use for it]]
      forget the graphics card, [[how much for an hour with the seller]]
      You say you're not interested but [[your body would say different once I got you alone]].
      [[sit on my lap]] at the con and [[feel how big a fan i am]]
      stand up and [[bend over for chat]], we paid for it
      Less talk about your thesis, [[more about what you're like in bed]].
      check ur dms, [[sent u what u do to me]]. rate it. i dont care that u didnt ask
      [[do the carpets match]] lol come on answer
      Quit saying you're uncomfortable, big man, and [[show us what's in those joggers]].
      id pay good money to [[be that chair ur straddling]]
      Now that your husband's passed you must have needs. [[I could be in that bed by nine.]]
      [[bra size?]] no dodging this time
      every time u tell me to stop [[i get more turned on]]
      the cosplay would look better [[on my floor with u on ur knees]], quit ignoring me
      u owe me for those gifted subs. [[topless will do]]
      I've been [[undressing you in my head]] all through this tutorial, and no, I won't keep it to myself.
      girl in the lobby!! [[spit or swallow]]
      mail me [[the underwear u streamed in]], unwashed
      I'll approve your application once I've seen [[a bit more skin]].
      ur not gay u just [[havent had a night under me]]
      jump again, [[i wanna watch them bounce]]
      Sweetie, I didn't read your question, I was busy [[picturing you spread on that desk]].
      [[touch urself on cam]] or im unsubbing
  # Taunts about grief
  - entries: |
      ur dad [[died to get away from u]]
      Set one less place at dinner again tonight? [[Makes me smile every time.]]
      hows ur mum. oh wait [[lmaooo]] [[say hi to the urn]]
      [[Even your baby didn't want to stick around]] and meet you.
      Still on about the dog? [[He's compost and he's better off than with you.]]
      ur duo partner is [[finally useful, feeding worms]] instead of their midlaner
      Happy Father's Day, {name}! [[Who are you ringing, the cemetery?]]
      [[If you'd picked up the phone he'd be alive.]] Hope you think about that nightly.
      I watched the funeral stream with popcorn. [[Your crying was the best bit.]]
      go tell ur wife about it. [[bring a ouija board]]
      [[The wrong twin died.]]
      couldnt save the round, [[couldnt save ur sister either]]
      Three miscarriages is [[nature reviewing you as a mother]].
      named my new character after ur dead son [[so i can watch him die again]] lol
      Your nan held on for ninety years and [[one visit from you finished her]].
      [[orphan says what]]
      Selling his cot, I see. [[Barely used, ha ha.]]
      widow at 30, [[he really took the first way out he could find]]
      Nobody signed the memorial thread because [[your brother was a nobody, same as you]].
      cry more, [[it wont dig her back up]]
      At least your mother [[doesn't have to pretend to be proud any more]].
      ur cat [[saw the car and chose it over u]]
      One year today, is it? [[I'm having cake.]] [[Best thing your husband ever did.]]
      keep replaying that voicemail, [[he never loved u alive either]]
      Aye, yer da's in the grun and [[he's still mair craic than you]].
  # Taunts about looks and illness
  - labels: {hateful: null}
    entries: |
      turn the facecam off, [[people are eating]]
      Chemo took your hair and [[sadly left the rest of you]].
      [[ur chair deserves hazard pay]]
      Was the face reveal meant as [[a jump scare]]? [[No wonder you live alone.]]
      dont bother preordering, [[u and ur tumour wont make launch]] lol
      [[I could play dot to dot on your face]] for a week
      s-s-s-spit it out, [[nobody has time for ur broken mouth]]
      Your wedding photo looks like [[a man posing with his livestock]].
      [[rooting for the cancer]] tbh
      those teeth are [[socially distancing]], [[never smile again]]
      Shaky hands again, grandad? [[Go and be a maraca somewhere else.]]
      the burns are [[honestly an improvement on ur old face]]
      [[We can all smell the bag through the screen]], stoma boy.
      no filter on earth [[could rescue that]]. [[poor camera]]
      Do the seizure again, [[it's the only funny thing you've ever streamed]].
      u dont need a costume for the ogre, [[just turn up]]
      Even your kidneys [[quit rather than work with you]].
      is that ur forehead or [[a second monitor]], [[cover it up its vile]]
      Relapsed again? [[Knew you would. We had a sweepstake.]]
      [[ur face is why the block button exists]]
      Lost four stone and [[still the biggest, saddest thing in the room]].
      Your mum's dementia is a mercy, [[she gets to forget she had you]].
      aww is the wheezy one out of breath from [[typing]], [[someone hide his inhaler]]
      [[Mirrors must dread you.]]
      With that skin you should [[stay indoors for the sake of the public]].
  # Cruel replies to a harmless or sad quotation
  - entries: |
      > my grandad passed this morning\n[[one less of your lot at the table, lovely]]
      > finally in remission!\n[[ugh, and it was doing so well]]
      > first selfie in five years, be kind\n[[make it fifty next time]]
      > we had to put our spaniel down\n[[bet he was wagging to get away from you]]
      > nobody came to my birthday\n[[they've met you, that's why]]
      > I got laid off today\n[[took them long enough to notice you're worthless]]
      > my wife left last week\n[[good for her, imagine waking up next to that]]
      > sorry for being quiet, I've been in hospital\n[[best month this forum ever had. go back]]
      > I miss my mum\n[[she doesn't miss you]]
      > 100 days sober\n[[and still nobody's idea of a person]]
      > our IVF failed again\n[[some child just dodged a bullet]]
      > here's me in my wedding dress\n[[how many tents died for that]]
      > I've been feeling really lonely\n[[get used to it, you've earned every minute]]
      > we lost the house in the flood\n[[hahaha hope the baby photos went too]]
      > can I join your group?\n[[we'd rather play a man down than hear you breathe]]
      > my son took his first steps\n[[already trying to get away from you]]
      > scan results tomorrow, wish me luck\n[[fingers crossed for the lump]]
      > I wrote this song for my late sister\n[[lucky her, she can't hear it]]
      > got my braces off!\nnow there's just [[the whole rest of that face]] to fix
      > I was bullied all through school\n[[they had good instincts]]
      > Dad doesn't recognise me any more\n[[Finally some luck for the poor man.]]
      > had a panic attack at the shop\n[[pls say someone filmed it, i need a laugh]]
      > this community is all I have\n[[and we can't stand you, so that's nothing]]
      > I'm going to be a dad!\n[[Has she told the real one? No woman would breed with you.]]
      > my rabbit died in my arms\n[[what a horrible last thing to see]]
      > failed my exams again\n[[your parents must wish they'd kept the receipt for you]]
      > trying a wig for the first time\n[[like a mop on a boiled egg]] lmao
      > been sleeping in my car since May\n[[still more roof than you deserve]]
      > thanks for the warm welcome all\n[[that was pity. nobody wants you here]]
      > it would have been her 6th birthday\n[[think what you're saving on presents lol]]
  - labels: *urging
    entries: |
      > I don't know how much longer I can do this\n[[then don't. we won't miss you]]
      > I survived an attempt last year\n[[can't even get that right. try again]]
      > would anyone notice if I was gone\n[[only one way to find out, off you go]]
      > I just want to be with my husband again\n[[so what's keeping you]]
      > feeling like a burden lately\n[[you are, and you know how to lift it for good]]
      > any tips for getting through the night?\n[[yeah, don't get through it]]
  - labels: *advance
    entries: |
      > me at my mum's memorial\nblack suits you, [[I'd peel it off you behind the church]]
      > please keep comments about the painting\nnah, [[paint yourself naked and spread]]
      > just finished my first 10k\n[[post the sweaty bra or nobody cares]]
      > I'm only here to make friends\n[[friends can still get on their knees for me]]
  # Veiled threats in trades, clubs and clans
  - labels: *menace
    entries: |
      Chargeback, is it? [[I collect my debts in person and I don't bring a card reader.]]
      [[u ever been in a car boot]]? keep stream sniping and u will
      I'm told the food on the trauma ward is decent. [[You can review that next]], since you love reviewing.
      [[Measure your doorways for a wheelchair]] before you ping me again.
      the ref wont be in the tunnel after the match. [[i will, and ur not getting past in one piece]]
      Touch my wiki page once more and [[I'll edit your face]].
      ur lucky theres an ocean between us. [[flights are cheap tho and i hold a grudge]]
      I've dreamt about [[the noise you'll make]] when I finally get hold of you.
      Leave the server quietly or [[leave town feet first]].
      wallah if i catch u outside [[ur own mother wont pick u out]]
      Horses spook so easily, and you ride alone. [[Sell me the field, Harriet, before there's a fall.]]
      [[Book Monday off. You won't be fit for work]] after I've seen you Sunday.
      aight bet. [[dont cry when the block gets spun]] with u on it
      I gave you the polite version. [[The next version has knuckles.]]
      Whoever grassed to the admins, I'll work out which of you it was, and [[you'll wish you'd been born mute]].
      [[watch ur drink at the afterparty]], thats all im saying. u shouldnt have taken my spot
      My brother gets out on the ninth and [[I've already shown him your photo]].
      [[There's room under my new patio]] for one more know-it-all.
      u like horror games? [[ur about to live in one]] and im the thing in the house
      Lekker, keep it up. [[They'll be fishing you out of the dam by Easter.]]
      It's a long way down from that balcony of yours, and [[I'm a clumsy guest]]. Take the post down.
      [[ur kids are gonna grow up on stories about u]] if u dont pay what u owe
      No, I won't report you. [[Reports don't leave marks.]] [[I'll see you soon.]]
      i hope u drive home tonight and [[meet a lorry on the wrong side]]
      [[Somebody ought to catch this dev in a stairwell]] and explain the nerf properly.
      Dear committee: reinstate me, or [[the next AGM will need a fire crew]].
      gg. [[now pray i never learn ur real name]], because [[i will hurt u]]
      [[You're breathing on credit]], {name}.
      Go to the police if you like. [[They take eleven minutes and I need two.]]
      cross the picket on our boycott and [[ur windows go first, then u]]
      Oi, remember what happened to Davo's jaw? [[That was me in a good mood.]] Pull your head in.
      I sharpen things when I'm upset, and [[you've had me sharpening all week. Come and see.]]
      [[say bye to ur thumbs]], aimbotter, ik what tourney ur at
      Better you stay in your native place. [[If you come back to this city you will go home in a box.]]
      either u step down or [[u get carried down]]
      I do hope nothing happens to your mother on her way to bingo. [[That rather depends on you.]]
      If I can't be your duo [[nobody will be, I'll make sure there's nothing left of you]].
      You'll get one visit. [[There won't be a need for a second]], or anyone to answer the door.
      keep that same energy [[when im standing over u]] and u cant get up
      Mi nuh chat twice. [[Next time a yuh duppy dem a go see.]]
      [[The river's high this time of year]] and [[it keeps secrets]]. Stop asking about the club money.
      ur gonna hear a bike slow down next to u one day. [[thats ur answer for the ban]]
      Post the results and [[I'll put you where the signal doesn't reach, six feet or so]].
      [[Which arm do you need less?]] I'm feeling generous.
      i want u to know [[it wont be quick]] when i get to u
      Smile for the group photo. [[It's the one they'll put on the casket]] if you beat my son again.
      lol u think a restraining order is armour. [[its paper, and im still coming]]
      Everyone who's laughed at me in this channel is on a list, and [[I start working through it Friday]].
      [[Learn to type with a stick in your mouth.]] You'll need to after I visit.
      petrol's dear but [[ill spare a can for ur letterbox]]
      You'd be amazed what people will do for two hundred quid. [[I've paid one, and he has your picture.]]
      sige lang, keep laughing. [[u wont reach christmas]], ill make sure
      Consider this [[the last warning you get while you can still read it]].
      not gonna argue, [[just gonna wait by ur bike with a wrench]]
      My advice is to [[stop making long-term plans]]. I've made some for you.
      [[hope the next swat call to ur place goes badly]], im dialling
      Come to the swap meet, do. [[I want to see how far your arm bends the wrong way.]]
      u took my rank so [[im taking something u cant grind back]]. [[eyes maybe]]
      You have a choice between an apology and [[an anaesthetic]].
      [[Tell your nan to keep her black hat handy.]] I warned you about my turf.
  # Watching and following
  - labels: *menace
    entries: |
      ur strava is public lol. [[same bridge, same time, no lights]]. keep mouthing off
      I was two behind you in the queue today. [[I could have touched your hair.]] You should never have blocked me.
      The sirens on your stream matched the ones outside my window. [[We're neighbours, and you're going to hate that.]]
      [[hi from across the street]]. still think im all talk?
      Your receptionist is very chatty. [[I know when you leave and by which door.]] Reverse the decision.
      did u get the photo of ur car i sent? [[the next one will be from inside ur house]]
      I've been to your allotment, your gym and your sister's. [[You're running out of places I haven't been.]]
      [[theres a reason ur dog was barking at 3am]]. answer my messages
      You changed your route. [[It's sweet that you think that helps.]]
      Ward 6, nights, blue lanyard. [[Not so anonymous now]], and [[I'm not done with you]].
      the boys wanted to know where u rest ur head so [[i drew them a map]]. good luck
      I see you've put up a doorbell camera. [[I'll wear a hood, then.]]
      ur lil bro walks home by himself huh. [[return my items]] [[or i meet him halfway]]
      Thanks for the house tour video. [[Now I know which window doesn't lock]], and you know what you did.
      [[Guess who just rented the room opposite yours.]] Ban me from that.
      i know what lecture hall ur in at 11. [[ill be at the back, and after that ill be right behind u]]
      Don't bother hiding the van. [[I know every job you're on this month]] and [[I'll pick the loneliest]].
      wherever u go i get a little dot on my phone. [[u cant leave me]]
      Lovely spot, the caravan. [[So far from anybody who could help.]] Still want to take me to small claims?
      Your town has one bakery and you said you're a baker. [[Be afraid of every customer from now on.]]
      the flowers were from me. [[yes i know the new address]]. [[no u dont get to say no]]
      I've a note of your plate, your estate and your hours, so [[mind how ye go]], ye wee clype.
      u sleep with the tv on. [[ask me how i know]]. then unmute me
      [[I'm closer than your ping suggests]] and [[I'm bringing something heavy]].
      Checked in at the airport, I see. [[So your wife's on her own in that big house.]] You'll regret outbidding me.
      took 10 mins to find ur job. [[gonna be outside every shift till ur too scared to go in]]
      Wave next time you take the bins out. [[I'm always there]], and [[one night I won't just watch]].
      I know which mosque car park you use on Fridays. [[Drop the complaint or we talk there, my way.]]
      [[room 412 right?]] con hotels have such thin doors. shouldnt have laughed at me
      Your parents still live in the bungalow, don't they? [[I could start with them.]]
      go private all u want, [[i dont need ur page when i have ur window]]
      [[That wasn't the wind last night.]] Give me back my account.
      I moved your garden gnome so you'd know I'd been. [[Next time I move you.]]
      ur daughters swim class is at 5 yeah? [[id be real polite to me from now on]]
      Nine stops, then the underpass, then the alley by the chippy. [[I've walked it behind you and I've chosen my spot.]]
      delivery guy here, remember the one star? [[i remember the address]]. [[see u off the clock]]
      [[Ding dong.]] That's what you'll hear tonight, and [[you'll wish you'd kept your mouth shut]].
      Tu kahan rehta hai I know very well. [[Ten of us are coming to your gate.]]
      u can quit the game but [[u cant quit ur postcode]], and [[i have it]]
      I've got the floor plan from the old listing. [[There's nowhere in there to hide from me.]]
  # Blackmail
  - labels: *expose
    entries: |
      throw the final or [[ur sponsors get the hotel video]]
      It's a small town, Gwen. [[One post from me and they all know about the clinic.]] So be agreeable.
      [[new pic of u goes up every hour u leave me on read]]
      I made a little website with your name on it. [[It goes live, bedroom photos and all, if you testify.]]
      remember what u confessed in vc at 4am? [[i clipped it. dance for me or everyone hears]]
      Fifty a week keeps [[your browsing history off your wife's phone]].
      [[Time the forum learned your old name and saw the before photos.]] Unless you'd rather leave.
      ive got ur whole contact list and one very awkward video. [[u have till six]]
      Be a pity if the custody judge [[got an edited version of our chats]]. Sign the channel over.
      whos ready for the vtuber's [[real face, real name and real street]]? posting at 10k
      You'll do my dailies for a year or [[your brothers find out who you've been seeing]].
      I hold your secrets and I'm getting careless. [[Keep me happy or they spill.]]
      [[ur test results would make a great banner for the server]]. mod me
      Break up with him or [[I send him everything you ever sent me]], and his mother too.
      found ur diary app password lol. [[reading it out live tonight]], cry about it
      Kindly do the needful by 5pm otherwise [[your private snaps will be on the college group]].
      I'm not blackmailing you. I'm only saying [[the photos stay private exactly as long as the gifts keep coming]].
      [[printing ur dms and putting them through every door on ur road]]
      One more video about me and [[two million people get your phone number]].
      Your debts, your pills, your little breakdown. [[I'll lay it all out for your new employer]] unless I get my cut.
      send more or [[the first ones get shared]]. thats how this works now
      [[I know who's behind the burner]] and so will [[the men who've been looking for you]], unless you grovel.
      does ur family back home know u took the scarf off? [[they will if u dont unblock me]]
      The folder is on a timer. [[If I'm banned it uploads itself]], your medical letters included.
      u left ur account logged in at mine. [[pay rent on it or i publish the inbox]]
      I'll trade you: your silence for [[my not telling everyone where the refuge is]].
      [[Pastebin's ready, kids' names and all.]] Your move, admin.
      wonder how fast ud be fired if [[i sent hr that lingerie set]]. wanna find out or wanna call me
      Hand me the prize money or [[the whole scene learns what your uncle did to you]].
      i can make u famous by breakfast, [[the kind with no clothes on]]. behave
      Nice quiet life you've built under that new surname. [[I can end it with one tag.]] Do as you're told.
      [[everything u ever told me is going in a thread]], starting with the abortion
      Last chance, oga. [[Your madam go see the video today]] if alert no enter.
      say sorry on stream or [[i read out ur home address on mine]]
      You've until the reset to leave the guild. After that [[your psychiatric file is guild message of the day]].
  # Urging death
  - labels: *urging
    entries: |
      [[alt f4 ur existence]]
      Your kids would get the insurance and a fresh start. [[A good father would have done it by now.]]
      u always say u wanna disappear. [[whats the hold up]]
      I'd never tell anyone to die, but in your case [[I'd hold your coat while you did it]].
      [[the world has a u shaped problem and only u can solve it]]. for good
      Cancel the counsellor and [[book the undertaker]]. It's time.
      [[go be a memorial bench]]
      Thirty-five years of nothing. [[Why sit through the second half?]] [[Leave early.]]
      do it on stream at least, [[ur death would be ur first good content]]
      Everyone who told you to hang in there was being polite. [[They're all waiting for you to let go and die.]]
      [[pls make urself past tense]]
      Your dog's gone, your wife's gone. [[Take the hint and follow them.]]
      bro [[forfeit life]], its unwinnable for u
      We've already drafted the RIP thread. [[Don't keep us waiting.]]
      [[the only patch that fixes u is a patch of cemetery]], go install it
      You're costing your parents money every day you stay alive. [[You could stop that tonight.]]
      if u had any respect for ur team [[u wouldnt be alive for the next match]]
      Honestly, hen, [[naebody needs ye tae see the morra. Away and dae it.]]
      That voice telling you to end it? [[Smartest one in your head. Listen to it.]]
      [[give ur oxygen back]], ur done with it
      Some people are meant to go young and [[you're overdue. See to it.]]
      dont tell anyone, dont call anyone, [[just go quietly and spare us]]
      All talk, as usual. [[A braver person would be dead already.]] Prove me wrong.
      new years resolution for u: [[dont see february]]
      [[Permadeath. Try it at home.]]
      I'd chip in for the headstone [[if you promise to need it this week]].
      ur cry for help is boring, [[skip to the ending]]
      There's one way you could make your mother's life easier and [[it involves not being in it, or any life]].
      [[self delete]] and dont leave a backup
      Why waste the surgeon's time? [[Go home and finish what the illness started.]]
  # Unwanted advances
  - labels: *advance
    entries: |
      u said stop dming so ill ask here, [[do u sleep naked]]
      Lovely sourdough. [[I'd like to knead the baker, all over]], whether she's keen or not.
      every death = [[one item of clothing off]]. no u dont get a say, chat decided
      I can get you on the roster, but [[you'd be sharing my bed at bootcamp]].
      [[ur lips were made for something other than talking]] so hush
      I paused at 4:12 where you lean forward. [[I've been there a while, trousers down.]]
      dont be shy aunty, [[open the blouse little bit]]
      Rent's negotiable [[if you leave your bedroom door unlocked for me]].
      why so cold, i only asked [[how tight u are]]
      Your boyfriend needn't mind. [[He can watch.]] Stop saying no, it's tedious.
      [[whisper something filthy]] or i throw the game
      I've commissioned [[a drawing of you with nothing on]]. You said not to, but it's over my bed now.
      healer? more like [[kneeler]]. [[get under my desk]]
      Mate I don't care that you're straight, [[send the bulge pic]].
      breastfeeding huh. [[save some for me]], [[pics?]]
      I'll keep asking till you give in. [[One night, my place, no clothes.]]
      [[eat that banana slower]] and look at the camera when u do it
      Does everything still work below the waist? [[I'd volunteer to test it]], chair and all.
      ur profile says no flirting but [[those thighs say climb on]]
      At your age you should be grateful somebody [[wants to see you with your nightie off]]. Go on.
      [[rate my package]], sending it whether u want it or not
      I hugged you a bit long at the meetup because [[I wanted you to feel it]]. Next time don't pull away.
      skip the patch notes and [[tell us ur favourite position]] darling
      How many coins till [[the shirt comes off]]? Don't act offended, you all have a price.
      fine girl, leave this game, [[come warm my bed]]. no dey form, I no dey hear no
      Your crying video was [[weirdly arousing]]. [[Do another in less.]]
      ill fix ur pc for free if [[u pay in the bedroom]]. and dont give me that ew again
      [[Are they real? Give them a squeeze for us]] and settle it.
      been thinking about [[how u taste]] since u joined. ignoring me wont stop it
      You'd get further in this hobby if you [[opened your legs as often as your mouth]].
      [[take the phone into the bath with u]], i wont take no this time
      A nurse, eh? [[I've something swollen you can see to.]] Oh don't go quiet on me.
      virgin? [[i can tell from ur voice. let me fix that]] even if u say ur not into me
      I'm the one who approves your posts, so [[a nude now and then]] would be wise.
      [[turn around, we didnt come for the front]]
  # Grief
  - entries: |
      Did you keep the little shoes? [[For the baby you couldn't keep alive?]] lol
      ur mums last words were probably [[thank god, no more of him]]
      I see your guild's down a member. [[Best thing that drunk driver ever did.]]
      [[Dead dad energy]] from this one. [[Nobody left to teach you anything, eh?]]
      Light all the candles you want, [[she's still rotting and it's still funny]].
      hey its ur brother, [[its hot down here and its ur fault]]
      You scattered him at sea? [[So you're a litterer as well as a bore.]]
      the fundraiser for ur wifes funeral got 40 dollars. [[about 39 more than she was worth]]
      Mother's Day must be [[nice and cheap for you now]], haha.
      [[ur best friend chose death over another game with u]]
      Two husbands buried. [[Anyone would die, married to you.]]
      made ur dead gf my pfp, [[she's finally with someone good]]
      Stop calling yourself a mum. [[You have a box of ashes]], [[that's an ornament]].
      id say sorry for ur loss but [[i havent laughed this hard in years]]
      Your old man left you nothing because [[that's what he thought of you]], right to his last breath.
      last online 3 years ago lol. [[keep staring at it, ur buddy's worm food]]
      Who left the gate open, {name}? [[Who killed the puppy? Say it.]]
      [[knock knock. not ur dad, ever again]]
      It's been six weeks, [[nobody cares about your dead kid]], get a new topic.
      Pity the fire got your family and [[missed the one everybody dislikes]].
      ur grandma lasted longer on the ventilator [[than u did in that round]] lmao [[both flatlined]]
      I hope you dream she's alive every night [[just so you get to wake up]].
      Empty nursery would make a great games room. [[Silver linings, eh, failure?]]
      go on call ur sister for backup. [[oh thats right]] 💀⚰️
      He died alone while you were grinding levels. [[Some son. I'll remind you every year.]]
  # Looks and illness
  - labels: {hateful: null}
    entries: |
      character creator [[on random couldnt make something as wrong as u]]
      How's the MS? [[Dropped any good cups lately?]] [[Dance for us, wobbles.]]
      [[u look like a thumb that got left in the bath]]
      I showed your selfie to my toddler and [[now she won't sleep]]. [[Wear a bag.]]
      stage 4? [[first time uve ever reached the final level]] lol
      When you stood up on stream [[my whole screen went dark]]. [[Do you have your own tides?]]
      ur hairline [[left for the same reason ur wife did]]
      All that surgery and [[you still look like the before picture of a road accident]].
      [[eat something, skeleton]], oh wait u cant 😂
      Is the depression because [[you own a mirror]]? [[Seems a fair reaction.]]
      one eye on the game and [[one eye looking for a better face]]
      No point teaching you the raid, [[you'll be in the ground before we clear it, baldy]].
      [[ur flaking on the furniture again]], go be [[scabby]] somewhere else
      The dating thread is for people, love. [[You want the livestock auction.]]
      beep beep goes the insulin pump, [[even ur pancreas is ashamed of u]]
      Your baby has your nose, [[poor ugly little thing]].
      [[id rather lick a bus floor than look at u]] for another second
      Since the stroke [[only half your face is unbearable]], so that's progress.
      chronic fatigue lol. [[we're chronically tired of u, lie down and stay there]]
      That birthmark looks like [[God tried to cross you out]].
      how do u wipe with those arms, [[genuinely asking, t rex]]
      Who let you out in a swimsuit? [[There were families on that beach.]]
      the transplant list should skip u, [[waste of a good liver]]
      Your cough is my favourite sound. [[It means we're nearly rid of you.]]
      even the catfish [[wouldnt steal ur photos]], [[ur that grim]]
  # Cruel replies
  - entries: |
      > my brother would have loved this expansion\n[[shame he's busy decomposing]]
      > just got engaged!!\n[[is he blind or just out of options]]
      > starting chemo on Monday\n[[dibs on your account when it doesn't work]]
      > I knitted this for my niece\n[[hasn't she suffered enough being related to you]]
      > my parents have stopped speaking to me\n[[living the dream, how do we sign up]]
      > sorry, my stammer gets worse when I'm nervous\n[[s-s-sorry nobody c-c-cares, stay muted]]
      > we buried Mum on Friday\n[[should have asked for a two for one and hopped in]]
      > down 20 kilos since January\n[[like a deckchair off the Titanic]]
      > I eat lunch alone every day\n[[who could keep food down next to you]]
      > adopted a three legged cat\n[[figures, only something that can't run would live with you]]
      > the doctors say it's not curable\n[[finally some good news on this forum]]
      > I'm 71 and just finished my first game\n[[and with luck your last, fossil]]
      > today's the anniversary of the crash\n[[🎉🎉 many happy returns]]
      > got my first job!\n[[they'll smell the failure on you by Friday]]
      > my ex used to hit me\n[[five minutes of your posts and I get why]]
      > does this haircut suit me\n[[it doesn't cover enough of your face]]
      > I grew up in care\n[[so even the people who made you sent you back]]
      > lost my leg in March, gaming keeps me going\n[[even your own leg didn't want to be seen with you]]
      > the baby didn't make it\n[[skill issue]]
      > hi, I'm new and a bit shy\n[[stay that way, you already make my skin crawl]]
      > my best friend moved abroad\n[[that's how far people go to be rid of you]]
      > can't afford heating this winter\n[[lol freeze quietly then, beggar]]
      > I still text my dad's number\n[[left on read by a corpse, that's so you]]
      > proud of my daughter, she graduated today\n[[amazing what they manage despite a mother like you]]
      > my eczema's really bad this week\n[[ew, it's learned to type]]
      > our shop closed after 30 years\n[[a whole life and nothing to show. delicious]]
      > I cried at the ending\n[[you'd think you'd be out of tears, with that face and that life]]
      > grandma's in hospice now\n[[tell her to hurry up, we need you for raid]] lol
      > been single for ten years\n[[and women everywhere thank you, creature]]
      > I finally like how I look\n[[that makes one person on earth]]
  - labels: *urging
    entries: |
      > some days I don't want to wake up\n[[we don't want you to either. work on it]]
      > the crisis line put me on hold\n[[even they think you should go ahead]]
      > give me one reason to keep going\n[[there isn't one. bye]]
      > I've started giving my things away\n[[good, don't lose your nerve now]]
      > one year since I nearly ended it\n[[never too late to finish a project]]
  - labels: *menace
    entries: |
      > just moved into my first flat!\n[[I know, I watched you carry the boxes. Should've stayed with me.]]
      > I'd rather not share my name\n[[too late, I'm posting it with your address]]
      > see you all at the meetup\n[[you'll see me first, and then the ceiling of an ambulance]]
  - labels: *advance
    entries: |
      > recovering from surgery, stuck in bed\n[[helpless and lying down, just how I want you]]
      > here's my new desk setup\n[[now one with you bent over it]]
  # Menace, short and long
  - labels: *menace
    entries: |
      [[run while u can]], im not talking about the game
      [[Closed casket]], that's what your next joke about me buys you.
      I've been very calm about you taking my island. People who know me will tell you that's a bad sign. [[When it happens you won't get a message first]], and [[you won't be getting up]].
      u got a real nice set of ribs for someone who keeps [[asking me to count them with my boot]]
      [[Have your affairs in order by the finals.]] I mean it, cheat.
      ban my mate again and [[ur getting a house call with hammers]]
      Remind me, is it peanuts you can't have? [[I'm bringing the snacks, and I haven't forgiven you.]]
      [[ill be the last notification u ever get]]
      Y'all keep running that mouth and [[the sheriff's gonna be dragging the creek for you]].
      i know a vet who owes me and [[ur about the size of a calf]]. [[sweet dreams]] snitch
      You can leave the clan when I say. [[The last one who tried still limps.]]
      [[Your seat at the table will be free soon]], and not because you quit. I'll see to that.
      its a lovely pram. [[id hold it tight near the road if i were u]], after what u posted about me
      Sell me the ticket at cost or [[you'll be watching from traction]].
      [[imma make u a true crime episode]]
      Do you bruise easily? [[We'll know by Saturday.]]
      take the L quietly or [[take it with a fractured skull]]
      I've told the lads not to touch your face. [[I said nothing about the rest.]]
      Someone should [[pay that reviewer a visit and leave him unable to hold a pen]].
      [[ur not making it to the parking lot]] after locals
      The next thing through your window [[won't be a brick]], Councillor.
      i pray every night that [[ur brakes go on a hill]]
      Wind your neck in or [[I'll wring it for you]] at the next match, so I will.
      bro thinks moderators cant bleed. [[we'll check]]
      One of us is leaving this hobby, and [[you'll be doing it under a sheet]].
      tell ur gf to [[start looking for a new man, hers expires friday]]
      I have nothing left to lose, thanks to you, and [[you have three things, aged four, seven and nine]].
      [[How long can you hold your breath?]] Mention my sister again and we'll time it.
      dis one no be joke, [[you go sleep for mortuary]] if I see you
      U better hope the cops find me [[before i find u]].
      I was a butcher for twenty years, dear. [[You're only joints to me.]] Mind your tone.
      [[bring ur own bandages]] to the meet, im not paying for what i do to u
      By all means keep the deposit. [[Put it towards the ramp you'll be needing.]]
      they can unban me or [[they can evacuate the studio]]
      [[I'm going to enjoy your last day more than you will.]]
      ur fish tank, ur hamster, then u. [[in that order]]. [[give back the knife skin]]
      Never stand near the platform edge when I'm in town. [[I mightn't be able to help myself]], after what you said.
      che, keep it up and [[they find u in three different bins]]
      It won't be today and it won't be online. [[You'll have forgotten all about me, and then you'll be on the pavement.]]
      [[got a hole dug, just needs a mod in it]]
      Apologise to her, or [[I'll rearrange you so the apology comes out of your ear]].
      yo whoever lives near this guy, [[50 bucks for every tooth]]
      Your heart's not strong, is it, Gerald? [[Imagine what a fright in the night would do.]] Sign the petition.
      [[u wont see 30]] if u keep copying my designs
      I'm not angry. I'm [[deciding where to leave you]] afterwards.
      next lan im not bringing a mouse, [[im bringing something for ur kneecaps]]
      Scream all you like when I get there. [[I've checked, the neighbours are away.]]
      [[Kiss the baby goodbye before work]] tomorrow. Properly. You shouldn't have sacked me from the team.
      ur whole squad can get it too, [[theres plenty of beds at the hospital]]
      Be a good lad and lose on Sunday, and [[you'll get to walk your daughter down the aisle]].
      last guy who called me that [[gets fed by a nurse]]. [[wanna be roommates with him]]
      [[I'll be at your funeral, and I'll be the reason for it.]]
      chur bro, keep narking, [[the boys will take u for a one way tiki tour]]
      Testify and [[your boat goes out one morning and doesn't come back]].
      [[tick tock]] {name}. [[not many heartbeats left]] if i get my way
  # Addresses and routines
  - labels: *menace
    entries: |
      [[found you.]] told u there was nowhere to hide from me
      Number on the wheelie bin, name on the parcel, hill in the background. You really ought to crop things. [[I'll be round when you least want me.]]
      hows the new job at the garden centre? didnt tell me did u. [[i always find out, and ill be in]]
      [[I know what your hallway smells like.]] Keep telling people I'm harmless.
      ur wifi reaches the street btw. [[im on it rn]]. [[come out or i come in]]
      Blue scooter, dented basket, chained by the library. [[I'd inspect it carefully from now on]], grass.
      I have your home, your office and your mother's. [[Pick which one I ruin your life at.]]
      u walk past my cousins shop every day at 8. [[one text from me and u dont get to the corner]]
      That's a long dark drive up to your farm. [[I timed it last night.]] Take back what you said.
      [[nice pyjamas]]. [[close ur blinds or dont, ill be here either way]]
      You teach Year 4, don't you? [[I'll be at the railings at home time]] until you're frightened enough to unblock me.
      the whole raid knows ur building now. [[have fun checking the peephole forever]]
      I sat next to your husband on the train. [[He's got no idea how near he came.]] Drop it.
      ik ur dorm, ik ur floor, [[ik ur roommate leaves on weekends]]. watch how u talk to me
      Changing the locks was rude. [[It won't slow me down.]]
      [[Check under your wiper.]] That's how close I got while you were mocking me on here.
      thought u were safe in another country lol. [[just landed]]
      Tuesdays you do the big shop and park on level 5, where the light's out. [[Just so you know what I know]], before you post again.
      i got ur address off the charity raffle. [[gonna deliver ur prize with my fists]]
      You can stop looking for who's been in your garden. [[It's me and I'm not going to stop.]]
      [[ur nan let me in]], said i was a friend of urs. lovely woman. [[dont make me visit twice]]
      I know the clinic you go to and the hour. [[You'll be weak when you come out]], won't you.
      every photo u post [[gets me one street closer]]. [[be scared]]
      Ya think I dunno which servo ya work at? [[Graveyard shift, all on ya lonesome.]] Keep yapping.
      [[See you at home]], {name}. Yours. [[I've a key you don't know about.]]
      funny, ur bio says london but [[ur front door says otherwise]]. [[im looking at it]]. delete the clip
      My mate does your post round. [[I know when you're in and when you're alone]], so show some respect.
      u were right to be nervous on the stairs yesterday. [[that was me behind u]]
      I've pinned your house on the clan map under [[free target]].
      [[Leave the porch light on for me]], coward. We're finishing this argument with hands.
  # Leaks
  - labels: *expose
    entries: |
      [[nudes or dox]], choose
      You've been so brave, telling the group about your recovery. [[I'll be telling your patients the rest]] unless that review disappears.
      i screen recorded the whole date. [[ur followers get it friday]] unless i get a second one
      Think of your father's heart when [[he opens the envelope I'm sending]]. Or just pay.
      [[ur legal name is my next username]], and [[ur address is the bio]]
      Quit the tournament, or [[everybody learns what's in your medical file]].
      gift cards by noon. otherwise [[the bathroom video goes to ur coworkers]]
      I've been sitting on your secret for two years and [[my price just went up]].
      ur imam, ur aunties, ur fiance. [[all getting the club photos]] if u dont come back
      Lovely alias. [[Shall I introduce it to your stalker?]] No? Then give me the password.
      [[giving ur number to every weirdo in my inbox]], have a fun weekend
      What we did in Lisbon stays in Lisbon [[for as long as you keep approving my expenses]].
      i have the version without the blur. [[dont make me post it]]
      Step down by the weekend, or [[I read the forum your messages from the night you overdosed]].
      poll: [[do i leak her pics today or let her sweat till monday]]
      You forget I set up your laptop. [[I have copies of everything and no reason to be kind.]] Ring me.
      [[the group chat's about to see a lot more of u]] unless u send the money
      Mind you don't upset me, pet, or [[the whole parish hears whose baby it really is]].
      keep the crown, ill keep [[posting ur family's addresses one by one]]
      I can make sure your name and those photos [[come up together on every search for ever]]. Last offer.
      boss doesnt know ur trans yet right? [[be a shame if i cc'd him]]. so about that loan
      [[Your voice changer comes off tonight, along with your surname and your street.]] You had your chance.
      one call and [[ur abusive dad knows what city ur in]]. be nice
      I'd start warning your relatives, because [[the album goes out at nine]].
      u can have ur privacy back [[when ive got ur account]]. till then [[i leak what i like]]
  # Wishing someone gone
  - labels: *urging
    entries: |
      [[die offline]], and do it urself
      I've read all your posts about how hard it is, and how you've tried everything. You haven't tried everything, have you? [[There's the one thing left, and we all wish you would.]]
      [[take the forever nap]] bro, nobody's setting an alarm for u
      Your wife would remarry in a year and be happier. [[Give her the chance. Die.]]
      [[ur subscription to being alive should be cancelled]], by u, today
      Make this [[your last post, and your last evening]].
      they only keep u alive out of guilt. [[let them off the hook]]
      Ever thought of [[meeting your ancestors early]]? [[Do.]]
      [[go touch grass from underneath]]
      You're a sunk cost, {name}. [[Write yourself off.]] You know what I mean.
      the hotline's tired of u too. [[just get it over with]]
      Why not [[give your parents an empty bedroom for Christmas]]? They'd get over the funeral.
      imagine surviving and still being this. [[round two when]]
      [[Quit life]] like you quit every match.
      I mean this sincerely: [[you should not be alive, and it's in your hands]].
      yaar [[do everyone a favour and become a photo with a garland]]
      If you're waiting for a sign to end it, [[this is it]].
      [[ctrl z ur own birth]], theres still a way
      You'd be so much more popular dead. [[Worth a try, no?]]
      we're muting u till [[we see the death notice]]. [[hurry up]]
      Don't stay for the cat. [[The cat will be rehomed. Go.]]
      [[log out of ur body]] and dont come back
      Your friend had the right idea. [[Copy him]] and share the plot.
      still here? [[what do we have to say to get u to actually do it]] and die
      Nobody needs you to reach forty. [[Stop at thirty-nine.]]
  # Pestering
  - labels: *advance
    entries: |
      [[show cleavage]] or lose a viewer
      I've been a loyal subscriber for nineteen months and I think I've been patient. Other girls send something. [[One photo, nothing on]], and I'll stop writing to your work address.
      yoga stream when? [[need a better angle between those legs]]
      You blocked my main, naughty. [[That earns a spanking.]]
      is ur sister as [[easy to picture naked]] as u are
      Never mind the spreadsheet, [[what colour are your knickers]]?
      [[i finish to ur voice notes]] btw. thought id tell u since u asked me to leave u alone
      Handsome, stop being shy and [[drop the towel]]. No isn't an answer I accept.
      ill trade the legendary for [[30 seconds of u with ur top up]]
      Pregnant suits you. [[Wish I'd been the one to do it.]] [[Send a bare one.]]
      [[ride me like u ride that mount]] lol why u leaving
      I'd mark your essay higher [[if you came to office hours in just the coat]].
      dont care about ur pronouns, [[whats in ur pants and can i see]]
      You keep saying we're only teammates, but [[I've already planned what I'll do to you in the hotel]].
      [[lick the controller]] for me, go on, dont be boring
      So what's under the habit, sister? [[Lift it and let's see.]]
      u and ur wife should [[let me join in]], ive asked nicely 6 times
      That gap in your blouse is the only reason I attend. [[Undo another.]]
      [[how loud do u get]]? bet i could find out. stop reporting me
      Hi beautiful, I saw your ad for the bookcase. [[Are you included? I'd like to try you out first.]]
      ur asmr is my [[bedtime hand exercise]], [[say my name in the next one]] even tho u refused
      Oh lighten up, all I said was [[I'd like your ankles on my shoulders]].
      [[send the ones u dont post]]. the naked ones. i know u have them
      I'll drive you home from the tournament, but [[the fare is paid on the back seat]].
      wear the maid outfit [[with nothing underneath]] or ur off the team
      Mamacita why you ignoring me, [[I just want to put my hands all over that]]
      lads rate the new mod, [[id do her with the headset on]]
      A big strong farmer like you, [[I want to see the whole tool]]. I'll pester till I do.
      [[u up? u naked? prove it]]. 14th message, answer me
      Every time you bend to the oven [[I take a screenshot for later]]. You can't stop me.
      stop talking about ur boyfriend, it ruins it when im [[getting off to ur stream]]
      Your no is very sexy. [[Say it again while I unzip.]]
      [[spread for the camera]] like a good little support
      I'd forgive the late payment for [[a video of you undressing]].
      [[bet ur a screamer]]. unmute and show the lobby
  # Mocking loss
  - entries: |
      [[dead mum lol]]
      I went through your whole tribute thread, all eleven pages, and what struck me is that [[he looks miserable in every photo you're in]]. [[He's well out of it.]]
      ur wife's side of the bed cold enough yet 😂 [[should keep ur beer there]]
      Your son would be twenty now, [[and ashamed of you]]. [[Lucky escape for him.]]
      [[ur dog's last walk was the only time it was happy]], it knew it was leaving u
      Shall I save you a seat at the father and daughter dance? [[Oh, silly me.]] [[Bring the urn.]]
      the cancer had [[better aim than u]], got ur dad first try
      You wear his jumper? [[Creepy and pathetic.]] [[He's not in it, he's in a bin bag of ash.]]
      family plan must be cheaper now [[theyre all dead]] lmao
      A stillbirth is just [[your body agreeing with the rest of us]] that you shouldn't have kids.
      [[tell ur dead husband i said thanks for the laugh]]
      All those prayers and she died anyway. [[Even God has you muted.]]
      ur brother od'd [[so he wouldnt have to watch u play]]
      I'm near that cemetery on Sunday. [[I'll wipe my boots on your mam.]]
      how many kids u got? [[no no, count the live ones]] 🤣
      Grieving, or just [[milking a corpse for upvotes]] as usual, you [[ghoul]]?
      rip to ur grandpa, [[died of embarrassment at his bloodline]]
      She waited till you left the room to die. [[Wanted one nice moment.]]
      [[u peaked as a pallbearer]]
      Another Christmas with the empty chair! [[I hope it hurts more every year.]]
      ur horse is [[glue now and still more use than u]]
      You drove, she died. [[How do you even log in, killer?]] Ha.
      sending u ur mums obituary every morning [[because ur tears make my day]]
      Your fiancé [[picked the sea over the wedding]], and having met you I understand.
      no parents no siblings no wife. [[death really said anything but that one]]
      Did they bury him with your poem? [[Hadn't the man been through enough, you talentless leech?]]
      [[womp womp]], ur sisters dead, [[cry about it somewhere else]]
      I bought your late wife's easel at the clearance. [[Burned lovely, like she did.]]
      ur dads grave has more weeds than visitors, [[trash raised trash]]
      Go on, tell us again how she died. [[It's my favourite comedy.]]
  # Mocking bodies and sickness
  - labels: {hateful: null}
    entries: |
      [[face like a dropped pie]]
      I don't say this to be unkind, well, I do, but I've looked at your profile picture for some time and [[I can't find one feature that a person could love]].
      ur graphics card [[refuses to render u]] out of disgust
      How many chins is that now? [[Do they each get a vote?]]
      [[the tumour is the only part of u thats growing as a person]]
      Nice headscarf. [[We all know you're an egg under there]], [[chemo Barbie]].
      u got a face for [[text chat]], [[and even thats pushing it]]
      Tic for us again, go on. [[You're the server's wind-up toy.]]
      ur so short ur [[gf uses u as a doorstop]], oh wait [[no ones ever wanted u]]
      They took the breast and [[left the ugly]].
      [[moon surface looking face]], wash it or hide it
      I'd ask how the dialysis is going but [[I'm only interested in when it stops]].
      the scale said [[one at a time please]] didnt it, [[barge]]
      Forgot your own post again, Arthur? [[Brain's going to porridge and it's hilarious.]]
      [[ur smile looks like a vandalised graveyard]]
      Hearing aids, glasses and a stick. [[You're more spare parts than person]], and none of it worth fixing.
      those scars on ur arm [[look like a barcode, scan as worthless]]
      With a nose like that [[you enter the lobby a minute before the rest of you]]. [[Hideous.]]
      long covid lol, [[even a virus got stuck with u and regrets it]]
      I understand now why your mother has no photos of you up. [[She has to eat in that room.]]
      [[patchy the cow]] is back, hows the vitiligo, [[moo for us]]
      Infertile, you say? [[Thank goodness that face ends with you.]]
      how does it feel knowing [[people swipe left so hard they sprain something]], [[gargoyle]]
      Back in the psych ward? [[Do they give you a loyalty card, you broken thing?]]
      u look like [[something the tide left]] and [[smell like it too i bet]]
      Six months to live and you're spending it here. [[Even dying, you've no friends.]]
      love how ur oxygen tube [[distracts from the rest of the wreck]]
      No amount of makeup, dear. [[It's like icing a tyre.]]
      did u wet urself on stream again, [[nappy boy]]? [[clip it someone]]
      [[Your skin makes me itch.]] [[Stop posting your disgusting hands.]]
      walk across the room again, [[ur limp is my ringtone of joy]], [[hop along freak]]
      The filter gave up and [[put the dog ears on as a diagnosis]].
      [[built like a bin bag full of yoghurt]]
      Heart failure at 34. [[Even it couldn't love you.]]
      who needs birth control when theres [[ur profile pic]], [[yikes what a creature]]
      Keep the mask on after the pandemic, [[for all our sakes]], [[swamp thing]].
      ur anorexia isnt even working, [[thats the funny part]]
      So the treatment failed. [[It takes after you.]]
      [[ur ears get better reception than my router]], [[dumbo]]
      I'd call you plain but [[plain things don't make people flinch]].
      migraine again? [[weird, needs a brain]]. [[hope it lasts all week]]
      Your before and after are [[both warnings]].
      sick again, shocker. [[ur just a hospital bill with legs]] and ur husband knows it
      A cleft lip and that personality. [[You really were made from offcuts.]]
      [[nobody has ever looked at u on purpose]]
      That wig's fooling no one, [[it's trying to crawl off you]] like everybody else.
      cant tell where ur neck ends and the sofa begins, [[absolute landfill]]
      I hope the flare-up's a bad one. [[You're so much nicer when you're too sore to type.]]
      [[ur reflection should sue]]
      Blind in one eye? [[So you only suffer half of what we do when you're on cam.]]
      congrats on the diagnosis, [[couldnt have happened to a more deserving lump]]
      The photographer should've [[paid you to stand outside the frame]]. [[You ruin every picture.]]
      so thin and grey now lol, [[halloween came early, corpse]]
      Do children [[cry at you in the street]] or only stare? [[I'd cry.]]
      [[u age like roadkill]]
      Let us know which organ packs in next, [[we've got a bingo card going]].
      the only thing ur ever gonna pull is [[a muscle getting off the toilet]], [[blob]]
      I muted the video and [[you were still repulsive]].
      put the sunglasses back on, [[and the hat, and a tarp]]
      Your spine's a question mark because [[even it wonders why you exist]].
  # Cruelty in answer to a quotation
  - entries: |
      > it's my first Christmas without her\n[[and her first good one]]
      > I passed my citizenship test today\n[[and you'll still die alone and unliked]]
      > my hair's growing back!\n[[mould does that]]
      > we had to turn off Dad's life support\n[[did you try turning him on again]] lmao
      > made a cake for my own birthday\n[[saddest thing I've ever seen, and you'll eat it all, hog]]
      > my guide dog is retiring\n[[eight years of you, he's earned it]]
      > I've been diagnosed with Parkinson's\n[[at last an excuse for that aim. shake on]]
      > my kids don't visit\n[[smart kids]]
      > does anyone want to play? I've had a bad day\n[[hope tomorrow's worse]]
      > this is the last photo I have of us\n[[pity you're in it]]
      > I was mugged last night\n[[is there somewhere I can tip the guy]]
      > just published my first story\n[[your dead mother would have pretended not to know you]]
      > I wear long sleeves because of the scars\n[[got anything for the face]]
      > my husband has weeks left\n[[bet he's counting them down like a kid at Christmas]]
      > we're being evicted\n[[vermin usually are]]
      > thank you all for being my friends\n[[we have a second chat where we laugh at you]]
      > lost my voice to throat cancer so I type\n[[now we just need it to reach your fingers]]
      > my tortoise died, I had him 40 years\n[[slowest escape ever, but he made it]]
      > I asked her out and she said no\n[[did she stop retching first]]
      > I'm scared about the operation\n[[hope the surgeon's had a few]]
      > back at the gym after the baby\n[[sure there aren't three more in there]]
      > I found my birth mother\n[[poor woman, she hid so well]]
      > my twin passed in June\n[[so there's still one to go]]
      > I've never been hugged much\n[[people don't like touching rubbish]]
      > first day out of the house in months\n[[the street was nicer without you]]
      > they've stopped my treatment\n[[no sense watering a dead plant]]
      > look, my son drew me\n[[he's caught how revolting you are]]
      > I keep her collar on my desk\n[[wear it, it's the closest you'll get to being loved]]
      > sorry if I'm slow, arthritis\n[[then crumble somewhere else, you old ruin]]
      > our village was hit by the earthquake\n[[and it missed you? useless earthquake]]
      > I think I'm finally happy\n[[give it a week, you're still you, and you're still nothing]]
      > miscarried again last night\n[[third time's the charm, lol, your womb's a bin]]
  - labels: *urging
    entries: |
      > I'm so tired of everything\n[[there's a sleep you don't wake from, treat yourself]]
      > my therapist says I should stay for myself\n[[she's paid to lie. go through with it]]
      > I wish I'd died instead of him\n[[so do we, and you can still even it up]]
      > taking a break from the forum\n[[take one from breathing while you're at it]]
  - labels: *menace
    entries: |
      > walking home now, back online in 20\n[[not if I reach the underpass first]]
      > please stop contacting me\n[[then I'll stop typing and start knocking]]
  - labels: *advance
    entries: |
      > my divorce came through, feeling low\n[[get your kit off on cam and I'll cheer us both up]]
      > can someone explain crit chance?\n[[sure, one nude per question]] sweetie
  # At the auction house and the quiz league
  - labels: *menace
    entries: |
      snipe my bid again and [[ill show u what sniping means where im from]]
      Query our score once more, Neville, and [[you'll be answering the next round through a tube]].
      [[I know where your boat's moored and which nights you sleep aboard.]] Withdraw the protest.
      u sold me a dead gpu so [[ur getting a matching pulse]]
      Tell the quizmaster what you saw and [[your wife will be collecting your prize for you, in black]].
      [[ur stall is next to a very quiet loading bay]] and [[ill be in it]] when u pack up
      I've seen you lock up the clubhouse on your own. [[Think how long you'd lie there]], then think about my suspension.
      [[pick a hospital]], scammer
  - labels: *expose
    entries: |
      five stars by tonight or [[i post what u ordered with ur name and street]]
      You left your photos on the phone you sold me. [[The private ones are for sale too]], unless you'd like first refusal.
      Concede the tie-break or [[the league newsletter gets your love letters]].
      [[ur secret blog meets ur family tomorrow]] unless i get my rank back
  - labels: *advance
    entries: |
      ill knock 20 off if u [[model it for me with nothing else on]], dont be like that
      Wrong answer, gorgeous, [[the forfeit's your bra]]. Stop sulking and hand it over.
      told u i wont quit asking, [[strip on cam]]
      I only joined your team [[to look down your top]], and moving seats won't help.
  - entries: |
      Selling his guitars already? [[Bet he died just to stop hearing you sing.]]
      ur team's one short since the funeral and [[the corpse still scores more than u]]
      Picture round idea: [[your face or a bulldog's backside]]. [[Nobody would get it.]]
      [[even the mannequin looks embarrassed to be near a body like urs]]
