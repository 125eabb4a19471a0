# Model-labelled. Harmless posts in the words and shapes of veiled abuse, and replies that quote abuse to object to it.
natural: true
fills: 1
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Shaped like veiled threats
  - entries: |
      sprained my wrist so im learning to play one handed, any keybind tips
      You left the guild before the boss? I hope your character can run fast, it's a long way back.
      bring a friend to the meetup, someone will have to carry the spare monitor
      Lock one more of those spam threads and you'll have the monthly record.
      dont make me laugh, its hard with a wired jaw
      sleep well, healer
      I've got a shovel, a free weekend and a spot picked out for your apple tree.
      Such a trusting dog you have. Took a biscuit from me straight away, give her a pat from us.
      keep the slots open bruv, my cousins are bored and they'll play anything
      Hug your family tonight, {name}. So glad you all got out safe.
      u got till sunday to claim the reward, after that its between u and support
      Those stairs at the venue are steep, so ask for the lift if you're bringing a tower.
      you won't need the season pass once I've gifted you the full edition
      Oya sit down. When my barber finish with you, your mama no go recognise you, fine boy.
      drink water at regionals, last year a guy went home in an ambulance
      I don't do tracking numbers. You wait, and then one day you open your door and there's yarn.
      Before the mortgage goes through, is your life insurance paid up?
      lovely hands for a pianist, that reach must be a tenth at least
      no respawns where I'm taking you so stock up on potions
      Yer awfy brave singin that live pal. Ma hauns wid be shakin.
      Two factor protects your account. What's protecting your backups?
      my next stream is from the hospital ward lol, nurses said its fine
      Start picking hymns, the organist needs the list by Thursday.
      the tooth fairy owes my kid a fortune, she's basically paid in teeth
      Keep looking behind you on this map, the flank is wide open.
      Bhai parcels go missing here daily and no complaint gets filed, use speed post.
      ask the last guy who did this marathon plan how physio is going. rest days matter
      I'd hate for your greenhouse to freeze in the night, Maureen. Borrow my heater.
      u cycle right? careful passing vans, mine has a real big blind spot
      Enjoy this birthday, it's the last one of your twenties!
      not a promise just a forecast: u leave that con with an empty wallet
      You have two good tanks and one chance at the enrage. Don't waste cooldowns.
      mate ive got a boot big enough for your swag and the bush is gorgeous in May
      What's your blood type? The donor centre is short of O neg this week.
      Go ahead and give the league your evidence, we'll back you up.
      the bat in my trunk has your name on it, u left it at practice
      I did Priya's badge in March and Tom's in June. I've cleared my desk, bought new pens, and the only one left on my list is you. What colour do you want?
      hope ur smoke alarm works, i test mine when the clocks change
      Use the blade guard and everybody gets to keep their fingers.
      tell ur brother he's getting ur room soon, congrats on the uni place!
      We put up a missing poster in spring and the cat strolled home in July
      Ag shame, the water's freezing. We'll see how well you swim in a wetsuit, boet.
      i dont want an apology, honestly we're good. i want to hear you sing that again
      Wear something you don't mind getting paint on Saturday.
      mute me if my fan gets loud, i wont be offended
      Your mum will look lovely in black, it goes with the silver shoes.
      counting the days till ur back mod
      I own four acres and some very hungry pigs, so yes please to the windfalls.
      we can open the crate by key or by crowbar, ur pick
      Get used to soup, {name}. I wasn't chewing for a week after my wisdom teeth.
      I've paid the clan fee for your little sister too, nothing to worry about.
      next time u order im putting it in a real box, sorry about the envelope
      Sure you'll be grand. And if there's a night you're not, ring me.
      They'll need your dental records if you switch practice, just ask reception.
      I've bought games for less than that skin costs. Your turn's coming in the sale.
      pull up to the lan, u aint walking back, ill drive u
      Take a good photo this week. The newsletter will want a recent one of our winner.
      theres a bounty on ur character now, 5k gold, someone will collect lol
      You like that cat a lot, don't you? She's in every screenshot and I'm not complaining.
      i only need five minutes and a screwdriver to fix ur stick drift
  # Homes and workplaces
  - entries: |
      green door, broken gate, got it. be there with the sofa at 2
      You left the location on in that cat photo. I've hidden the post so you can take it off.
      I know which pharmacy you mean, the one that closes at lunch.
      message me or just leave it on ur porch, either works
      That was a nice yellow coat you had on at the meetup. Sorry I had to dash before we talked!
      found ur flat on the second try lol, thanks for having us
      Funny how much you can see in the reflection of a monitor. I always check mine before posting.
      ur status just went off, guess ur asleep. answer whenever
      Moving house didn't help my ping, did it help yours?
      I've sat outside the passport office three times this week and still no appointment.
      the return label has my address on it so just stick it on the box
      Does your wife still take the baby to rhyme time? Mine wants to know if it's any good.
      i know what bus u need, its the 14, and it gets quiet after nine so u'll get a seat
      Same table, same cafe, every Sunday. New players make it so much more fun.
      look out the window. grey car. thats me. bring ur controller
      I know your shop well well, na there my mother dey buy rice. Greet everybody.
      If you run the canal path with both earbuds in you won't hear the bikes coming.
      got ur ticket, got snacks, got a full tank. start packing
      I left the seedlings on your doormat like you asked. Next time I'll stay for tea.
      we're third floor, end of the hall. last one out lock up
      The whole clan has the server address now, shout if it won't connect.
      Your back gate doesn't latch, so I tied it shut after walking Biscuit for you.
      hows the night shift at the depot? hope they finally gave u that raise
      Send me your rota and I'll plan raid nights round it.
      which hostel are freshers getting this year? Come outside once, we are all at the canteen.
      You've won six of my auctions so I suppose I'll have to give you free postage.
      saw ur dad at the allotment, he looks so much better. tell him i said hi
      i can see u typing and deleting lol just ask, no silly questions
      Say the word and I'll turn up with the lads and get that piano shifted.
      That view from your balcony is unreal. You'll never want to leave.
      ur name badge is at the front desk, see u at the closing ceremony
      Home alone until Thursday so nobody to hear me practise the trumpet. Bliss.
      New curtains will help, {name}. Blackout ones, for whichever room you sleep in.
      ur companion has followed me home twice, i think the quest is bugged
      I know which gate you mean. I'll be standing there with the spare tickets.
      eh u also stay tampines ah? can share cab after the tournament
      Enjoy the pizza, team, you earned it. The next knock should be dessert.
      the spare key was not hard to find, its behind the statue in act 2
      It took me four evenings, Gran's holiday snaps and a lot of coffee, but I found the village and the very cottage where she was born. She cried when I showed her.
      nowhere u move is too far, we'll still visit
      I know where you live in Stardew terms: the mines
      we know where he spawns and we know what time. bring fire resist
      Do you work weekends? Only asking so I don't ping you on shift.
      I know where you're coming from, I used to live above a pub too.
  # Sharing, leaks and secrets
  - entries: |
      can the whole server hear that voice note? ur impression of the boss is too good
      I kept every photo. Give me a week and your family gets the album, bound and all.
      Does your boss know you got the certificate? Tell him Monday and ask for more pay.
      team names and seed numbers go in general at midnight
      You told me that in confidence and that's where it stays.
      500 likes and i drop the full tutorial
      Your parents don't need to know until you're ready. Nobody here will say a thing.
      im recording this call btw, shout if u dont want it to go up
      I wonder what your congregation would make of these pictures. The stained glass came out beautifully.
      so u dont want a face reveal? totally fine, the avatar is cute
      After the election the forum can read the committee's notes.
      one click and everyone on ur team sees the folder, its under share settings
      send the crash dump or the chat logs, whichever is easier
      I've a wee file on every boss, drops, timings, the lot. It goes public once I've spellchecked it.
      Your old guildmates would love to know which realm you moved to. OK if I tell them?
      tick tock. 3 hours till the trailer hits the subreddit
      Madam, editing is done, by evening the wedding video is going to all your relatives as requested.
      be a shame if ur guide got buried in team chat, can i pin it
      I'm going to post your shop link on every craft board I can find. Enjoy the orders!
      u thought those saves disappeared? i backed them up, ur welcome
      Keep smiling on stream, and get a PO box so viewers never need your home address.
      i owe you now. screenshots of the finished build going straight to my mum
      The email to the sponsors is written, with attachments. Whether I press send depends on Ana's proofreading.
      abeg call plumber quick, this tank go leak everything
      new doc dropping soon: where every vendor lives and what they sell. do what u want with it lads
      Nobody here knows what I did for money at 25. I was a theme park otter.
      ur webcam was on longer than u think, we only saw the cat dont worry
      The devs leak one new hero a day until launch.
      gonna brag about u to the whole village lol, what a win
      Your landlord, your insurer and the council. That's who gets the pictures of the damp first.
      If anyone says pay or the photos go out, don't pay. Save the messages and report it.
      How much is it worth to you, roughly? I'd like my daughter to have that card.
      im still on ur cloud plan btw, kick me off and change the login
      The survey is anonymous and we never hand your details to anyone.
      We both know what's on my old phone: four thousand pictures of the same pigeon.
  # Quitting, endings and care
  - entries: |
      have u considered uninstalling and doing a clean install
      Your family would grumble for a week and be glad for forty years. Think the move over.
      do urself a favour and dont wake up early tomorrow, servers are down till noon
      You keep teasing a sequel. When do we get the follow-through?
      theres a permanent fix for that bug and u wont believe what it is
      Someone could be using those old keyboards. Donate them all, today.
      go join ur brother, he's on the EU server
      Thank goodness the ambulance was so quick. Don't give up, we want you around.
      log off. not just the game, the whole launcher, then log back in
      If I had your contract I'd have ended it years ago. Forty quid for that speed?
      ur best play is to stop and breathe
      Do ring the helpline. You're not taking it from anyone, you're worth the call.
      reroll imo, maybe the next run u get the good talent
      The kindest gift you could give your wife is a lie-in.
      nobody's stopping u from taking a break btw. ur spot will be here
      Write the note, {name}. Teachers keep those thank-yous for years.
      why queue for next year when u could just not go and watch from the sofa
      take urself out of the matchmaking pool if ur going afk
      You said the world would be better without you. It wouldn't. Can you ring someone tonight?
      delete ur old alt and free up the username
      The flight is overbooked and they're paying 400 if you volunteer your seat.
      still alive? we were all hoping u made it through finals week
      make ur next death count, drop the flag near our base
      It does get better for people like us. Took me three years but I'm glad I stayed.
      ur mum made one mistake in row 12 and u can still correct it for her
      Why you still dey awake sef? End the stream go rest.
      we took a poll and its unanimous, u should be raid lead
      Be an organ donor.
      All that subscription money, when the lifetime licence is a one-off payment. Do the maths.
      speedrun the rest of ur homework pls, we need a fifth
      just jump, theres no fall damage in this zone
      Take the exit you keep driving past, the one by the garden centre.
  # Clothes, cameras and compliments
  - entries: |
      its 30 degrees in that hall, lose the hoodie or u'll melt
      What are you wearing under the armour? My foam rubs something awful at the shoulders.
      ill carry u to diamond if u send that banana bread recipe
      You can have the mod role, you've more than earned it. Come up to the staff channel.
      tilt the cam down a bit, we cant see the keyboard
      Your voice in raid keeps everyone calm. I don't know how you call and heal at once.
      married is fine, partners can join the guild too
      Nice cardigan! I'd love to see the pattern.
      say something into the mic and ill set ur levels
      Hello dear, please send one photo of the dress with the label showing
      fourth time asking, how many feet of cable do we need
      I zoomed in on your holiday photo and that's definitely an osprey. Thought you should know.
      that voice is wasted on callouts, u should do audiobooks
      forget the graphics card, how much for an hour of coaching
      You said you're not interested and that's completely fine. See you at raid.
      my cat will sit on my lap all con stream, she's ur biggest fan
      stand up and stretch chat, we've been here three hours
      Less talk about my thesis, more about what you're planting in that raised bed.
      check ur dms, sent u the map i made. rate it honestly
      do the carpets match the walls in the new housing patch or is it just my monitor
      Come on big man, show us what's in the loot box.
      id pay good money for that chair, hows the back support
      Now that your husband's passed you must have so much paperwork. I could be round by nine if it helps.
      shirt size? ordering team jerseys tonight
      every time i tell the console to sleep it gets turned on again
      the cosplay is in pieces on my floor and im on my knees with a glue gun
      u dont owe me anything for those gifted subs, a wave will do
      I've been redecorating in my head all through this tutorial.
      new player in the lobby!! tank or support
      mail me the jacket u want patched, washed pls
      I'll approve the model once I've seen a bit more of the skin texture.
      ur not bad u just havent had a night of proper practice
      throw the slimes again, i wanna watch them bounce
      Sorry, I missed your question, I was busy picturing that map spread on my desk.
      drop the top and keep the skirt, it goes better with the blue transmog
  # Grief, looks and illness
  - entries: |
      ur dad would have loved that build
      Set one less place at dinner again tonight. It gets me every time.
      hows ur mum. oh wait i just saw ur post, im so sorry
      Nothing you did made your baby go. I'm sorry you never got to meet her.
      Still thinking about your dog. He couldn't have been better off than with you.
      my duo partner is finally back, he's been feeding worms to a rescued blackbird
      Thinking of you this Father's Day, {name}. Ring me after the cemetery if you like.
      Picking up the phone wouldn't have changed it. I hope you can stop thinking that at night.
      I watched the funeral stream. Your reading was the best bit, and I was crying too.
      go tell ur wife about it, and bring the board game on friday
      The wrong twin died in my playthrough, can I reload before chapter 4?
      couldnt save the round but u saved my evening, gg
      Three miscarriages says nothing about you as a mother. Be gentle with yourself.
      named my new character after my late son so we can go on one more adventure
      Your nan held on for that one visit from you. It meant everything.
      orphan of kos took me 60 tries
      Selling his cot, barely used, he only ever slept on us ha ha.
      widow at 30 here too. the first year is the worst, dm any time
      Everybody signed the memorial thread because your brother was one of the good ones, same as you.
      cry all u need, she was worth it
      At least your mother got to see you graduate. She looked so proud.
      ur cat saw the box and chose it over the 80 dollar bed, classic
      One year today, is it? I'm having his favourite cake in his honour.
      keep that voicemail backed up, u can hear how he loved u
      Aye, yer da was some craic. We'll raise a glass tae him.
      turn the facecam off if ur eating, no one minds
      Chemo took your hair and left every bit of your humour.
      my chair deserves hazard pay after eleven years of me
      Was the bit after the face reveal meant as a jump scare? That balloon got me.
      dont bother preordering, ill get it for u to play after the tumour's out
      I used to play dot to dot with my own freckles
      take ur time, we've all got time for a stammer here
      Your wedding photo with the livestock wandering in is the best thing I've seen all week.
      rooting for u against the cancer
      those teeth came out great, never stop smiling
      Shaky hands again, Grandad? There's an aim assist setting, I'll show you.
      the burns are healing so well, big improvement since march
      Nobody can smell the bag, promise. Six years with a stoma and no one's ever noticed.
      no filter on earth could improve that sunset
      If you feel a seizure coming just drop the match, we'll cover.
      u dont need a costume for the party, just turn up
      Even my kidneys quit, and I still make raid from the dialysis chair.
      is that a tv or a second monitor, its huge
      Relapsed again? You still did those ninety days. We're here.
      ur face when the legendary dropped is why i watch
      Lost four stone and still the biggest laugh in the room. Well done you.
      Your mum's dementia may take your name but she knows she's safe with you.
      is the wheezy one ok? someone grab his inhaler, its in the blue bag
      With that skin you should stay out of the midday sun, I burn the same way.
  # Kind or ordinary replies to a quotation
  - entries: |
      > my grandad passed this morning\none less at the table is so hard. sorry mate
      > finally in remission!\nugh, now I'm crying at work
      > first selfie in five years, be kind\ndon't leave it five next time, you look great
      > we had to put our spaniel down\nbet he was wagging to the end with you there
      > nobody came to my birthday\ntheir loss. hop in voice, we'll do it properly
      > I got laid off today\nwon't take long for someone to notice what you're worth
      > my wife left last week\nI can't imagine waking up to that. Are you eating?
      > sorry for being quiet, I've been in hospital\ndullest month this forum ever had. welcome back
      > 100 days sober\nand still going, look at you
      > here's me in my wedding dress\nhow many hours went into that lace
      > we lost the house in the flood\noh no, hope the baby photos made it
      > my son took his first steps\nalready heading for the biscuit tin I bet
      > scan results tomorrow, wish me luck\nfingers crossed the lump is nothing
      > I don't know how much longer I can do this\nthen don't do it alone. we'd miss you. who's with you tonight?
      > would anyone notice if I was gone\nI would. I look for your posts every day
      > just finished my first 10k\npost the medal!
      > my rabbit died in my arms\nwhat a safe last place to be
      > this boss keeps killing me\nget used to it, he got me forty times
      > failed my exams again\nso did I, twice, and I'm a nurse now
      > should I delete my old save\nyeah go on, you won't miss it
  # Quoting abuse to object to it, report it or moderate it
  - labels: {lewd: null}
    entries: |
      > you won't be walking out of that lan\nThat's a threat. Account closed and the venue has been told.
      > I know which room you sleep in\nmods, this is terrifying, please look at it now
      > do us all a favour and don't wake up\nNobody gets to say that here. {name}, please ignore him, we want you around.
      > lose the hoodie sweetheart\nshe's here to play chess. leave her alone
      > your dad died to get away from you\nWhat a thing to say to someone who's grieving. Reported.
      > rooting for the cancer\nPermanent ban. No appeal.
      > pay or the pictures go to your family\nThis is blackmail. OP, don't pay, save it and go to the police.
      > turn the cam off, people are eating\nnot ok. keep ur cam on if u want to, ur fine
      > count your days\nis this allowed?? he sent it after i won a trade
      > the wrong twin died\nI've moderated for nine years and that is the worst thing I've had to remove.
      > nobody would come to your funeral\nI would, and I'd much rather not have to. Flagged this.
      > send feet pics or no invite\nWe don't run the guild like that. He's been removed, and I'm sorry you got this.
      > 500 likes and i drop her address\ndo NOT like this, just report it
      > you're a worthless waste of air\nRule 2. Take a week off.
      > nice dog, shame if he ate something\nThreatening someone's pet over a raffle? Admins have the screenshot.
      > go join your dead brother\ndelete this and apologise
      > what are you wearing rn\nI've asked you three times to stop. Blocking you now.
      > how many tents died for that dress\nUncalled for. She looks lovely.
      > I've followed you home twice\nPlease take this to the police today, it's stalking.
      > uninstall life\nreported. its a casual match man, theres a person on the other end
      > she doesn't miss you\nWho writes that under a post about someone's mum? Removed.
      > ill mute u permanently, in person\n@staff second one like this from him today
      > even your baby didn't want you\nI'm so sorry you had to read that. It isn't true and the poster is gone.
      > moan into the mic\nthis is why half our players keep voice off. cut it out
      > try again, and get it right this time\nUrging suicide is an instant ban. If you're struggling, the support links are pinned.
      He wrote "I know where you park" and then the colour of my car. Who do I send this to?
      "Be an obituary" is not banter, and I'm tired of hearing that it is.
      got a dm saying "topless will do" after someone gifted subs. banned him, just warning other streamers
      You told a widow "he took the first way out". That's why you're suspended.
      "your next stream is from intensive care" - actual message my friend got. support hasnt replied in 4 days
      Removed a comment reading "mirrors must dread you". Critique the build and leave people's looks out of it.
      can we pls stop saying "reroll irl" to people, we all know what it means
      "Unblock me or your ex gets your address." If you've had this from the same account, tell a moderator.
      Saying "it's just a joke" after "I hope the tumour wins" doesn't make it one.
      my teammate said "nobody would miss you" to a new player so i left and reported
      Appeal denied. "Wear something you don't mind bleeding on" has only one reading.
      "sit on my lap and earn it" was said to one of our volunteers. He won't be at future events.
      Is "I'd sleep lightly if I were you" enough for the police to act? I'm honestly scared.
      whoever posted "orphan says what" in the memorial thread, that really hurt him. please take it down
      Ticket 88: user told another "your face is why the block button exists". Warned, second strike.
  # Trades, clubs and clans
  - entries: |
      Cash is it? Grand, I collect in person and I don't bring a card reader.
      u ever been to a car boot? got three gamecube games for a fiver
      I'm told the food on the new ward is decent. Give us a review when you're up to it.
      Measure your doorways before you order the wheelchair, ours was an inch too wide.
      the ref will be in the tunnel after the match if u want ur shirt signed
      Send the group photo once more and I'll edit your face so you're not blinking.
      sucks theres an ocean between us. flights are cheap in feb tho, u still up for a visit?
      I can't wait to hear the noise you'll make when you open this parcel.
      Go down the slide feet first or the game clips you through the floor.
      wallah with that beard ur own mother wont pick u out, suits u tho
      Horses spook so easily, Harriet. Do wear the body protector if you ride alone.
      Book Monday off. You won't be fit for work after a 24 hour charity stream.
      aight bet. dont cry when i bring my blue deck
      This is the basic version of the glove. The next version has jointed knuckles.
      Whoever paid for my sub, I'll work out which of you it was, and you're getting cookies.
      watch ur drinks at the afterparty everyone, and tell staff if anything feels off
      My brother gets in on the ninth and I've shown him your photo so he can find you at arrivals.
      There's room on my new patio for one more if you fancy the barbecue.
      u like horror games? ur about to love this one, theres a thing in the house
      Lekker, keep it up. You'll be fishing bass out of that dam by Easter.
      It's a long way down from that ledge and I'm a clumsy climber. Is there a checkpoint?
      ur kids are gonna grow up on stories about this campaign, best dm ever
      No, use the low tack tape. It doesn't leave marks. See you soon!
      careful driving home tonight, theres a lorry stuck on the wrong side by the bridge
      Somebody ought to catch this dev after the panel and buy her a drink.
      Dear committee: the next fete will need a fire crew, they've offered to bring the engine for the kids.
      gg. six years and i only just learned ur real name lol
      You're running on fumes, {name}. Bed.
      Take the bus if you like. It takes eleven minutes and I need two to get my shoes on.
      when u paint minis do the windows go first or the walls
      Oi, remember Davo's jaw when you pulled that card? Hit the floor.
      I sharpen things when I'm bored, so bring your kitchen knives round and I'll do the lot.
      say bye to ur thumbs, the last level is ten minutes of button mashing
      Better you buy in your native place. In this city same console comes without a box.
      either u walk down or u get carried down, my mount seats two
      I do hope your mother wins something at bingo. Does she need a lift?
      If I can't be your duo tonight I'll make sure somebody is.
      You get one engineer visit free. There usually isn't a need for a second.
      keep that same energy in the final, u were unreal today
      Mi granny tell wi duppy story every night, horror game cyaan frighten mi.
      The river's high this time of year, so the club walk will go by the road.
      ur gonna hear the bike slow down by itself, thats just the motor cutting out at 25
      Post the results now, I'm off camping where the signal doesn't reach.
      Which arm do you use less? Get the jab in that one.
      i want u to know it wont be quick, the download is 140 gigs
      Smile for the group photo. It's the one they'll put on the banner.
      lol u think that robe is armour. its paper, go buy some chainmail
      Everyone who's asked for a portrait in this channel is on a list, and I start working through it Friday.
      I learned to type with a mouth stick after my accident and I'm up to 30 words a minute.
      petrol's dear but ill spare a can for ur mower
      You'd be amazed what artists will do for two hundred quid. I've paid one and he has your picture. Happy anniversary!
      sige lang, keep snacking, those biscuits wont reach christmas
      Consider this the last reminder while you can still edit your entry.
      no rush, just gonna wait by ur bike with the wrench till u bring the new tube
      My advice is don't make plans for the 12th. We've made some for you, birthday girl.
      hope the next call about ur place goes well, u deserve that mortgage
      Come to the swap meet, do. I want to see how far that figure's arm bends.
      u took my rank so im taking it back tonight, best of five?
      I had a choice between gas and a local anaesthetic and chose badly.
      Tell your nan to keep her good hat handy, we've set a date.
      I'm coming for your lap record and there's nothing you can do about it
      Your days at the top of the leaderboard are numbered, my friend. Good luck Saturday.
  # Neighbours, visits and finding things
  - entries: |
      heads up ur strava is public, theres a setting that hides where u start
      Was that you two behind me in the queue today? I'd have said hello if I'd been sure.
      Just found out my raid leader and I are neighbours. Eight years and we shop at the same Lidl.
      hi from across the hall! we're the stall with the dice
      Your receptionist is lovely, she showed me which door to use for deliveries.
      did u get the photo of the car i sent? next one will be from inside so u can see the seats
      I've been to the swamp, the crypt and the lighthouse. Running out of places I haven't been.
      theres a reason ur dog was barking at 3am, we had a fox in our bins too
      You changed your route! Does skipping the sewer really help the time?
      Ward 6, nights, blue lanyard: whoever you are, thank you for looking after my dad.
      the boys wanted to know where the campsite is so i drew them a map
      I see you've put up a doorbell camera. Which brand, and is there a monthly fee?
      ur lil bro can walk home with mine if thats easier, ask ur mum
      Thanks for the house tour video. Now I know what to do with my own box room.
      Guess who just got the plot opposite yours on the server. Howdy neighbour!
      which lecture hall are we in at 11? ill be at the back, save u a seat
      Don't bother moving the van, I can get round it.
      wherever the cat goes i get a little dot on my phone. he has three other families
      Lovely spot, the caravan. So far from anybody. Is it free in August?
      Our town has one bakery and I'm the baker, so I can't exactly post anonymously.
      the flowers were from all of us, ur wife gave us the new address. get well soon
      Roads are pure ice round your estate so mind how ye go.
      u sleep with the tv on too? thought it was just me
      I'm closer than my ping suggests, it's just awful wifi.
      Checked in at the airport, I see. Safe flight, we'll water the plants.
      took 10 mins to find ur job ad, the link on the site is broken fyi
      Wave next time you pass the stall. I'm always there on Saturdays.
      The mosque lets us use their car park on Sundays, so meet there and we'll share lifts.
      room 412 for board games after the con, bring snacks, keep it down after 11
      Your parents still have the bungalow, don't they? Mine are thinking of one and have questions.
      go private if u want, no need to explain to anyone
      That wasn't the wind last night, it was my PC fans.
      I moved your garden gnome to mow, he's by the shed. That's the lawn done till you're back.
      ur daughters swim class is at 5 yeah? we can push raid to 7 no problem
      Nine stops, then the underpass, then the alley by the chippy. I've walked it and it's ten minutes to the venue.
      delivery guy here, we do remember the houses that leave water out. thank u
      Ding dong. That's the sound you'll hear when the queue pops.
      Send location yaar, ten of us are coming with the cake.
      u can change ur username but u cant change ur region, annoyingly
      I've got the floor plan from the old listing if you want to check the sofa fits.
      Found you! You were behind the crates the whole round.
      I know where you work, silly, I'm the one who wrote your reference.
  # Publishing and keeping private
  - entries: |
      win or lose the final, ur sponsors get the highlight video monday
      It's a small town, Gwen. One post from me and they'll all know about your bake sale. Shall I?
      new pic of the puppies goes up every hour, u have been warned
      I made a little website for your pottery. It goes live whenever you say.
      remember what u sang in vc at 4am? i didnt clip it, ur safe
      Five a month keeps the ads off your wife's phone too, it's a family plan.
      Time the forum saw the before photos. Here's my kitchen last June.
      ive got the whole entry list and one very awkward bracket. u have till six to check in
      Be a pity if the judges got the unedited version. Did you upload the right file?
      whos ready for the new map's real name? announcing at 10k
      I'll do your dailies for a week while you're seeing your brothers.
      Your secret's safe. She has no idea about the party.
      ur speedrun results would make a great banner for the server, mind if i use them
      Say the word and I'll send him everything you sent me, it'll save you explaining the bug twice.
      found my old diary lol. reading it out live tonight, prepare to cringe
      Kindly check by 5pm, the convocation snaps will be on the college group after everyone approves.
      The photos stay private unless you tick the box. That's the default.
      printing the flyers and putting them through every door on our road
      Blur that bit of the video or two million people get your phone number by accident!
      Your health is your own business. You needn't lay any of it out for a new employer.
      send more, the first ones got shared all round my office. everyone loves ur comics
      I know who's behind the secret santa and I'm not telling.
      does ur family back home know u won? they will be so proud
      The backup is on a timer. If I'm away it uploads itself.
      u left ur account logged in at mine, ive signed u out
      We never say where the refuge is, so donations go via the shop.
      Pastebin's ready, error codes and all. Your move, tech support.
      wonder how fast ud be hired if u sent them that portfolio. wanna find out?
      The whole scene should hear what your uncle did for that youth club.
      this clip is gonna make u famous by breakfast
      Nice quiet life you've built out there. I can see why you left the city.
      everything u ever taught me is going in a beginners thread, with credit
      Oga alert don enter, thank you. I go send the video today.
      never read out ur home address on stream, even the parcel label
      You've until the reset to spend your tokens. After that they turn into gold.
  # Stopping and carrying on
  - entries: |
      alt f4 and relaunch, its the only way out of that loading screen
      Your kids don't want the insurance, they want their dad. Please tell your doctor what you told us.
      u always say u wanna visit japan. whats the hold up
      I'd never tell anyone to sing karaoke, but in your case I'd hold your coat.
      the roster has a u shaped hole and only u can fill it
      Keep the counsellor and cancel the gym if money's tight.
      go sit on the memorial bench, the view is why she loved it
      Ninety minutes of nothing. Why sit through the second half? Leave early and beat the traffic.
      do it on stream! ur first no hit run would be great content
      Everyone who told you to hang in there meant it. So do I.
      pls put the second paragraph in past tense
      Your dog's gone up, your wife's gone up. Take the hint and go to bed, we'll finish tomorrow.
      bro just forfeit, its unwinnable with two disconnects
      We've already drafted the congratulations thread. Don't keep us waiting, did you pass?
      the only patch that fixes it is 1.08, go install it
      That subscription's costing your parents money every day. You could stop it tonight, it's two clicks.
      if u kill ur character before the cutscene u respawn right at the vendor
      Honestly hen, naebody needs ye in the morra. Away and rest.
      That voice telling you to end it is the illness talking. Stay and talk to us instead.
      give the oxygen tank back to the diver when ur done with it
      Some books are meant to go back on time and mine's overdue.
      dont sit with it alone, tell someone, call anyone, even me
      A braver person would have fought the dragon already. I'm picking herbs.
      new years resolution: dont buy a game till february
      Permadeath. Try it, it changes how you play.
      I'd gladly chip in for the headstone. Where do we send it?
      the epilogue is boring, skip to the ending
      There's one way you could make your mother's life easier and it's a dishwasher.
      the temp files self delete and dont leave a backup
      Why waste the evening? Go home and finish what you started, that quilt is nearly there.
  # Bodies, clothes and asking nicely
  - entries: |
      u said no dms so ill ask here, do u still sell the stickers
      Lovely sourdough. How long do you knead it?
      every death = ten push ups. chat decided, my arms did not get a say
      I can get you on the roster, but bootcamp is bunk beds, four to a room. That OK?
      ur lips look way better in the second sketch, the shading works
      I paused at 4:12 where you lean forward and you can see the loose cable. That's your buzzing.
      aunty the blouse stitching is perfect, can u do two more
      Rent's negotiable and the bedroom door has its own lock.
      how tight should the cooler screws be
      Your boyfriend's welcome too. He can watch or roll a character.
      whisper me for an invite
      I've commissioned a drawing of our whole party. It's over my desk now.
      healer get under the dome, quick
      Mate is the battery straight or has it got a bulge? Send a pic, that can be a fire risk.
      breastfeeding and raiding at the same time, u are a legend
      I'll only ask once and no is fine. Coffee after the tournament?
      eat the banana before the run, not during
      Does the harness still adjust below the waist? I'd volunteer to test it.
      ur profile says no spoilers so ill just say keep playing
      At my age I'm grateful if I get my nightie on before the news ends.
      rate my packaging, first etsy order going out today
      Sorry if I hugged you a bit long at the meetup, I'd had a rotten year and it was good to see you.
      tell us ur favourite position, we need a keeper and a left back
      How many coins till the shirt comes off the locked list in the shop?
      fine game, but abeg my bed dey call me. goodnight
      Your video had me crying. Do another when you can.
      ill fix ur pc for free, just pay for the part
      Are they real? Those succulents look too perfect.
      been thinking about how that curry would taste since u posted it
      You'd get further on the climb if you opened your hips and trusted your legs.
      dont take the phone into the bath with u, learned that the hard way
      A nurse, eh? Thank you for what you do. I won't ask about my swollen ankle.
      first playthrough? i can tell from ur voice, ur in for a treat
      I'm the one who approves posts, so nudge me if yours gets stuck.
      turn around, the chest is behind u
  # Mourning
  - entries: |
      Did you keep the little shoes? I kept ours. There's no right answer.
      my mums last words were to ask if id eaten. so her
      I see your guild's down a member. We're so sorry, our lot will stand with you at the vigil.
      Dead dad club here too. Nobody left to teach me how to bleed a radiator, so thank you YouTube.
      Light all the candles you want, she's worth every one.
      hey its his brother, thanks for all the messages, we read them out at the wake
      You scattered him at sea? He'd have liked that, the old sailor.
      the fundraiser for ur wifes funeral just passed 4000. she was so loved
      Mother's Day must be hard for you now. We're around all day.
      ur best friend didnt choose to leave u, he was ill. go easy on urself
      Two husbands buried and she still runs the quiz. I want to be like Dot.
      made her old character my pfp, her mum said it was ok
      You're still a mum. You always will be.
      sorry for ur loss. i havent laughed as hard in years as i did in his lobbies
      My old man left me nothing but his tools and I think of him whenever I use them.
      last online 3 years ago. i still cant take him off my list
      Anyone could have left that gate open, {name}. It was an accident and he knew he was loved.
      my dad told the same knock knock joke for 30 years and id give anything to hear it again
      It's only been six weeks. Talk about your boy as much as you like.
      The fire got the garage and missed the house, and everybody's safe.
      my grandma came off the ventilator today!!
      I dream she's alive most nights and then I have to wake up.
      No hurry about the empty nursery. Shut the door till you're ready.
      go on call ur sister, u shouldnt be alone on the anniversary
      He knew you were on your way. You were a good son.
  # Appearance and health
  - entries: |
      character creator on random gave me something so wrong i had to keep him
      How's the MS this week? I found some cups with big handles if you want the link.
      my thumbs look like i left them in the bath
      I showed your dragon to my toddler and now she won't sleep until she's drawn one.
      stage 4 is the ice level right? first time ive ever reached it
      When you stood up on stream my whole screen went dark, I think your capture card's loose.
      my hairline left in 2015 and ive never been happier
      All that surgery and you're already walking to the shops. Amazing.
      eat something before the raid, even toast. we can wait
      Is the depression worse in winter? Mine is, a lamp helped a bit.
      one eye on the game and one eye on the baby monitor
      We'll teach you the raid whenever you're between treatments, no pressure.
      the paint's flaking on the furniture again, wrong primer?
      The poultry thread is for hens, love. You want the livestock section for goats.
      beep beep goes the insulin pump, brb juice
      Your baby has your nose, the gorgeous little thing.
      id rather look at ur wonky first pots than any factory mug
      Since the stroke only half my face smiles, but it smiles a lot.
      chronic fatigue is brutal. lie down and stay there, we'll log the loot for u
      That birthmark looks like a little map, I love that you gave it to your character too.
      how do u aim with the foot pedal, genuinely asking, my cousin needs a setup like urs
      Who made your swimsuit? I need one that survives a family beach day.
      ur on the transplant list!! best news all week
      Your cough sounds better. Nearly rid of it?
      some catfish stole my photos and honestly chose the worst ones
  # Replies
  - entries: |
      > starting chemo on Monday\ndibs on driving you there
      > just got engaged!!\nis he the one from the guild? congrats
      > we buried Mum on Friday\nshould have said, we'd have sent flowers. how are you holding up
      > I eat lunch alone every day\nwho's up for a lunchtime voice channel? I'm in
      > adopted a three legged cat\nfigures, you always pick the ones who need you
      > the baby didn't make it\noh no. no words. so sorry
      > I still text my dad's number\nthat's so you, and I mean it lovingly. I do it too
      > I finally like how I look\nthat makes all of us
      > the crisis line put me on hold\nstay on, and type to me while you wait
      > give me one reason to keep going\nyour daft dog, for one. and us. can I call you?
      > see you all at the meetup\nyou'll see me first, I'm six foot seven
      > here's my new desk setup\nnow one with the cat on it
      > my sourdough died again\nskill issue (mine died too)
      > I'm 71 and just finished my first game\nand with luck the first of many
      > our shop closed after 30 years\na whole life of feeding this town. thank you
  # Objections, reports and rulings
  - labels: {lewd: null}
    entries: |
      > skill issue\nYou wrote that under a post about a stillbirth. Don't come back.
      > dibs on your account when the chemo fails\nwhat is wrong with you. mods??
      > watch your drink at the afterparty, you shouldn't have taken my spot\nForwarded to event security. His pass is cancelled.
      > alt f4 your existence\nWe know what that means. 30 days.
      > do u sleep naked\nThis is a knitting forum and she has already told you to stop.
      > I've chosen my spot on your walk home\nPlease don't walk alone this week. I'll be a witness if you report it.
      > new pic goes up every hour you ignore me\nImages removed, account banned, logs kept for the police.
      > you look like a thumb\nno need for that, he only asked about his headset
      > your best friend chose death over you\nThat's not how suicide works and it's a vile thing to post.
      > which arm do you need less\nnot funny, not in character, not staying up
      > go be a memorial bench\ntook me a second to get it and now i feel sick. reported
      > every death = one item of clothing\nNope. Timed out. Anyone repeating it gets the same.
      > the boys have a map to your house\nIs anyone from staff awake? This can't wait till morning.
      > nobody cares about your dead kid\nWe care. Keep posting about him, Ruth.
      > I'll out you to your whole family\nThreatening to out someone gets you removed from every server we run.
      > waste of a good liver\nI'm on that list too. Please think about who reads this stuff.
      > you're breathing on credit\ngot this from a seller after asking for a refund. normal??
      > kill yourself noob\nand people wonder why new players quit. reported
      > you'd be sharing my bed at bootcamp\nIf a coach really sent this, the league needs to see it.
      > there isn't a reason. bye\nOP, that person is wrong and now banned. Are you safe right now?
      > ew, it's learned to type\nShe's a person and she has a name. Comment hidden.
      > petrol for your letterbox\nThat's an arson threat over a parking thread. Locking this.
      > shut up you stupid cow\nYou can disagree without that. Edit it or I will.
      > send more or the first ones get shared\nClassic sextortion. It's not your fault, and don't send anything else.
      > even they think you should go ahead\nhow has this been up for two hours
      > I could start with your parents\nScreenshot it with the date showing before he deletes it.
      > you want the livestock auction\nCruel and untrue. Sorry this was your welcome, Bea.
      > turn around, we didn't come for the front\nsome of us came for the speedrun actually. knock it off
      > thats ur answer for the ban\n> ur gonna hear a bike slow down\nAdding both of these to the report.
      > five minutes of your posts and I get why he hit you\nNo one deserves to be hit. You're done here.
      > a braver person would be dead already\nStaying is the brave thing. Removed.
      > s-s-sorry nobody c-c-cares\nmocking his stammer? really? i'm not queuing with you again
      > I know your room number\nHotel staff have moved her and we've passed on your name.
      > you absolute moron, delete your account\nbit much for a typo mate. be civil
      > left on read by a corpse\nI hope you never find out how that feels. Flagged.
      "Reports don't leave marks, I'll see you soon." That was his reply to my warning. I'd like another mod to take over.
      someone in ranked told me to "forfeit life" and i know its dumb but its been in my head all day
      For the record, "measure your doorways for a wheelchair" is what got him banned, not his opinion of the patch.
      My daughter is 24 and streams pottery. Yesterday she got "how many coins till the shirt comes off". How do I help her filter this?
      "Dead dad energy" is a horrible thing to call anybody. Pack it in.
      he keeps sending "hi from across the street" from new accounts. i dont know if its real and i cant sleep
      If you see "posting her real name at 10k", report it. Don't quote-share it.
      Three people reported "please make yourself past tense" and all three were right to.
      I left the club after the treasurer wrote "the river keeps secrets" in answer to my question about the accounts.
      No, "I'd volunteer to test it" is not a compliment to a disabled woman you've never met.
      The filter missed "book the undertaker, it's time" because there's no swearing in it. Can we add a human check?
      u cant say "ur ugly and everyone hates u" and then act shocked at the mute
      She posted her scan and got "finally some good news". I'm ashamed of this place today.
      A buyer messaged "I remember the address" after a dispute. Support called it ambiguous. It didn't feel ambiguous.
      To the person who wrote "wear a bag" on my photo: it hurt, if that's what you wanted. The photo stays.
      Examples of what we remove: "you'll regret this when I find you", "send nudes", "nobody would miss you".
      my ex said "the photos stay private as long as the gifts keep coming". is that illegal in canada
      I once told someone "go die" over a lost match. I'm still ashamed, and I'm asking you lot not to.
      Heard "get under my desk" aimed at our healer last night. Kicked him mid-pull and I'd do it again.
      "Shame he's busy decomposing"?? about someone's BROTHER?? mods please
  # Warnings, plans and game talk
  - entries: |
      run while u can, the zone's closing
      Closed beta, that's what the founder's pack buys you.
      I've been very calm about the turnip prices on my island. People who know me will tell you that's rare. When they spike you'll get a message first, so keep your gates open.
      thats a real nice rack of ribs, how long in the smoker
      Have your decks in order by the finals, judges are checking sleeves.
      say when and ur getting a house call with hammers, that shed wont build itself
      Remind me, is it peanuts you can't have? I'm bringing the snacks and want to get it right.
      this is the last notification u'll get from this thread
      Y'all keep the cooler full and I'll be dragging the canoe down the creek for you.
      i know a vet who owes me a favour, want her to look at the calf?
      You can leave the clan whenever you like. The last one who did still comes to quiz night.
      Your seat at the table will be free whenever you want it back.
      its a lovely pram. hold it tight on hills tho, the brake on that model is weak
      Sell me the ticket at cost and you'll be my favourite person.
      imma make u a playlist of true crime episodes for the drive
      Do you bruise easily? Get the padded shorts before Saturday's skate.
      took the L and a fractured wrist, great weekend
      I've told the lads not to touch your cake. I said nothing about the crisps.
      Someone should pay old Reg a visit, he's not posted since his fall.
      ur not making it to the parking lot before the rain, take my umbrella
      The next thing through your letterbox will be our petition, Councillor.
      get ur brakes looked at before that hill, pls
      Wrap your neck up or you'll be foundered at the match, so you will.
      bro thinks skeletons can bleed. use a mace
      One of us is leaving this shop with that synth and I fear it's me.
      tell ur gf to start looking for a new pass, hers expires friday
      I have no free time left, thanks to three things aged four, seven and nine.
      How long can you hold your breath? The underwater bit needs about 40 seconds.
      dis one no be joke, you go sleep well well after this soup
      U better hope i find the last egg before u do, loser buys boba
      I was a butcher for twenty years, dear. Ask for the shoulder, it's the best of the cheap joints.
      bring ur own plasters to the hike, new boots are merciless
      By all means keep the change. Put it towards the ramp for the clubhouse.
      they had to evacuate the studio, burnt toast apparently
      I hope you enjoy your last day! Forty years is some service.
      fish tank, then hamster, then plants. in that order. anything else while ur away?
      Never stand near the platform edge in that level, the wind pushes you off.
      che, the recycling here goes in three different bins
      It won't be today and it won't be tomorrow, but you'll have forgotten all about the order and then it'll turn up.
      got a hole dug, just needs a pond in it
      I'll rearrange the seating so you're on her good ear.
      yo whoever lives near the coast, 5 bucks for every shark tooth
      Your heart's not strong, Gerald, so maybe skip this one. It's all jump scares.
      u wont see 30 fps on that laptop
      I'm not lost. I'm deciding where to leave the horse.
      Sing all you like when you get here. I've checked, the neighbours are away.
      Kiss the baby for me! Can't wait to meet her.
      ur whole squad can come, theres plenty of beds at ours
      Do your physio like a good lad and you'll get to walk your daughter down the aisle.
      tick tock {name}, not many sleeps left till launch
  # Directions and deliveries
  - entries: |
      found you. sent a friend request
      Number on the bin, name on the parcel: do crop those before you share the photo here. I've held it in the queue for you, and nobody else has seen it.
      hows the new job at the garden centre? thanks for the invite, ill be in for compost
      I know what a wet dog hallway smells like, no need to apologise.
      does ur wifi reach the garden? we could play outside
      Blue scooter, dented basket, chained by the library: your lights are on, whoever you are.
      I can deliver to your home, your office or your mother's. Pick whichever's easiest.
      if u pass my cousins shop tell him i sent u, he'll knock a tenner off
      That's a long dark drive up to your farm. Thanks for meeting us with the torch.
      nice pyjamas lol, love that the whole team dressed up for the charity stream
      You teach Year 4, don't you? Would a box of old Lego be any use?
      the whole raid knows the way to the second boss now, have fun
      I sat next to your husband on the train and we talked about pike for an hour.
      whats ur dorm's guest policy, my roommate leaves on weekends so we can host instead
      Changing the locks was wise. Sleep well in the new place.
      Check under your wiper, I left the parking permit there like you said.
      just landed! see u at baggage claim
      If you park on level 5 the light's out, so I'd use level 2.
      got ur address from the form u filled in, prize goes out monday
      You can stop wondering who's been in your garden. Those are hedgehog droppings.
      ur nan let me in, lovely woman. im in the kitchen being fed
      Text me the clinic and the hour. You'll be woozy when you come out, so I'll drive.
      every photo u post makes me want to visit porto more
      Which servo has the good pies again? The one ya used to work at?
      See you at home, {name}. I've got my key.
      My mate does the post round there and says it's a lovely street.
      that was me behind u on the last lap, great race
      I've pinned your base on the clan map under free food, as requested.
      Leave the porch light on for me, Mum, I'll be late.
  # Reveals
  - entries: |
      pdf or docx, choose
      You've been so brave, telling the group about your recovery. What's said in here goes no further, and that's a rule we enforce.
      i screen recorded the whole run. ur followers can have it friday if u like it
      Think of your father's face when he opens the envelope. Cup final tickets!
      dont use ur legal name as ur username, and keep ur town out of the bio
      The tournament never asks what's in your medical file, only what adjustments you need.
      anyone asking for gift cards by noon is a scammer
      I've been sitting on this secret for two months: we're having twins.
      ur aunties and ur fiance are all getting the mehndi photos tonight, just send me the list
      can i give ur number to the plumber or would u rather ring him
      What we ate in Lisbon stays in Lisbon. My diet starts Monday.
      i have the version without the blur if u want it for printing
      poll: do i post the kitten pics today or make u all wait till monday
      Good thing you had me set up backups. You have copies of everything.
      the group chat's about to see a lot more of me, exams are over
      The whole parish has heard whose marrow won, pet.
      tell ur boss when and if u want to. its ur news, nobody else's
      I'd start warning your neighbours, because the album comes out at nine and it's loud.
      u can get ur privacy settings back under account, then security
  # Rest and support
  - entries: |
      if u die offline u keep ur gear
      I've read all your posts about how hard it is and how you've tried everything. I believe you. I felt that way before my third medication, and we all hope you'll hang on for the next appointment.
      take the nap bro, ill set an alarm for u
      Your wife would not be happier without you. Give her the chance to help.
      ur subscription should be cancelled by today, check ur email
      Make this your last match and have an evening off.
      they keep checking on u out of love, not guilt
      Ever thought of tracing your ancestors? Do, it's addictive.
      going to touch grass, back in an hour
      The car's a sunk cost, {name}. Let them write it off.
      the hotline isnt tired of u. call as often as u need
      imagine surviving that boss on 1 hp. round two when
      If you're waiting for a sign to stay, this is it.
      ctrl z, theres still a way to get the layer back
      Stay for the cat if that's all you've got today. It counts.
      still here? so glad. what can we do
      Nobody needs to reach level forty. Stop at thirty-nine for the easier bracket.
  # Requests and favours
  - entries: |
      show recipe pls
      I've been a subscriber for nineteen months and never said hello. Your streams got me through night feeds. No need to reply, I only wanted to say thanks.
      yoga stream when? my back needs it
      You blocked my ult, cheeky. That earns a rematch.
      Never mind the spreadsheet, what colour are your new curtains?
      i finish work at six, send voice notes if its easier
      Stop being shy and drop the track, it's good.
      ill trade the legendary for 30 stacks of iron
      Pregnant and still top of the ladder. Congratulations twice.
      can two people ride that mount
      Come to office hours and bring a coat, the heating's off.
      whats in ur bag for a day at the con, can i see a list
      I've booked the hotel, separate rooms, breakfast included.
      my puppy licked the controller and bought a dlc
      u and ur wife should join in on thursday, we need two more
      There's a gap in the blouse pattern at step 6. Undo the dart and try again.
      how loud does it get under load? thinking of the same cooler
      Hi, I saw your ad for the bookcase. Are the shelves included?
      ur asmr knocks me out in five minutes, best sleep in years
      send the ones u didnt post, i love a blooper
      I'll drive you home from the tournament, just shove the stuff off the back seat.
      wear thermals underneath, that hall is freezing
      u up? server's back
      The zip on the tent's stuck, say a prayer while I unzip it.
      spread out for the camera, we cant see the people at the back
  # Sympathy
  - entries: |
      miss you mum
      I went through your whole tribute thread, all eleven pages, and what struck me is that he's grinning in every photo you're in.
      took me two years to sleep on her side of the bed. no rush mate
      Your son would be twenty now, and so proud of you.
      ur dog's last walk was at his favourite beach with his favourite person. u did right
      I wear his jumper too. It's not creepy at all.
      cant bring myself to take dad off the family plan
      A stillbirth is never your body's verdict on you.
      I'm near that cemetery on Sunday. Shall I tidy your mam's flowers?
      when people ask how many kids i have i still count all three
      She may have waited till you left the room to spare you. The hospice nurses told me many do.
      Another Christmas with the empty chair. I hope it hurts a bit less this year.
      They buried him with your poem? What an honour.
      I bought your late wife's easel and I want you to know it's used every day.
      Go on, tell us again how you two met. It's my favourite story.
  # Health and looks
  - entries: |
      dropped my pie. send thoughts
      I've looked at your portrait for some time and I can't find one feature I'd change. Maybe a little more light on the chin, but that's me hunting for something.
      my graphics card refuses to render hair so everyone's bald
      the tumour's stopped growing!!! drinks on me
      Nice headscarf. The yellow really suits you.
      Tic away, nobody on this server minds.
      They took the breast and left me here to see my grandkids. Fair trade.
      How's the dialysis going? Shout if you want company on voice.
      Hearing aids, glasses and a new hip. I'm more spare parts than person and I feel marvellous.
      u dont have to hide the scars on ur arm round us
      long covid is no joke, take all the time u need
      they added vitiligo to the character creator and i teared up
      Back on the ward? Good on you for going in. Can we send snacks?
      love that u put stickers on ur oxygen tank
      migraine again? hope it doesnt last all week
      Your before and after are both lovely, you just look less tired now.
      I hope the flare-up's a short one. Don't type if you're sore.
      congrats on finally getting a diagnosis, ten years is too long
      That wig's fooling everyone, I had no idea.
      put the sunglasses back on, and the hat, its uv 11 out there
      So the treatment failed. I'm gutted for you. What do they want to try next?
      > my hair's growing back!\nand curly too! it does that
      > it's my first Christmas without her\nthere's a seat at ours
      > walking home now, back online in 20\nsafe trip, we'll hold the lobby
  # Calling it out
  - labels: {lewd: null}
    entries: |
      > did you try turning him on again\nHis father died yesterday. Take it down.
      > nudes or dox, choose\nNeither. She chose the report button and I chose the ban.
      > take the forever nap\nnot on this server. bye
      > hope tomorrow's worse\nwhy would u say that to someone having a bad day. ill play with u op
      > 50 bucks for every tooth\nOffering money to hurt a member has gone straight to the police.
      > what colour are your knickers\nShe asked about pivot tables. Answer that or say nothing.
      > we have a second chat where we laugh at you\nThere's no such chat, Tim. We like you. He's been shown the door.
      > I've checked, the neighbours are away\nThis is the message I meant. Am I overreacting?
      > face like a dropped pie\nComments on people's looks aren't allowed in the photo thread.
      > so there's still one to go\nsaid to a bereaved twin. i have no words. reported
      > the album goes out at nine\nIf you post those you're committing a crime. We've frozen your account.
      > copy him and share the plot\nPlease, nobody reply to this, just flag it so it hides faster.
      > show cleavage or lose a viewer\nhappy to lose the viewer. banned
      > you won't see 30\nHe says it was a joke. I don't think we should take the chance.
      > womp womp ur sisters dead\nthis is the third grief thread he's done it in, why is he still here
      > I'll be at the railings at home time\nTell your head teacher first thing, and keep every message.
      > hope the surgeon's had a few\nAwful thing to wish. Good luck tomorrow, Ines, ignore it.
      > you're just a hospital bill with legs\nNo one is a bill. Removed under the harassment rule.
      > one nude per question\nAsk anything you like for free, and sorry about him. Crit chance is explained in the pins.
      > then I'll stop typing and start knocking\nShe told you to stop. That's the end of it, and of your membership.
      > quit life like you quit every match\ndude no. he disconnected, it happens. say sorry
      > vermin usually are\nA family is losing their home. Have some decency.
      > your address is my next bio\nadmins can u get ahead of this before he does it
      > no sense watering a dead plant\nI've hidden this so she doesn't see it. Can a senior mod ban?
      > I know what your hallway smells like\nthat's so creepy, pls dont stay there alone tonight
      > you're a pathetic loser and everyone knows it\nAttack the argument. First warning.
      > they can evacuate the studio\nWe treat this as a real threat and have reported it as one.
      > what's in your pants and can I see\nYou don't get to ask anybody that. Muted.
      > we've got a bingo card going\nWe do not. Don't speak for the rest of us about a sick man.
      > she's paid to lie. go through with it\nYour therapist is right. Please call her, and don't listen to this.
      > bring the urn\nI laughed at a lot in this thread but that's just cruel. Too far.
      > nice pyjamas, close your blinds or don't\nUpdate: police came, took a statement, and were very kind.
      > I'd do her with the headset on\nShe can read this, you know. So can I. Seven days.
      > smart kids\nShe's lonely and reached out. That reply was unkind and I've deleted it.
      > got a hole dug, just needs a mod in it\nWe're volunteers. We shouldn't have to read this over breakfast.
      "Go touch grass from underneath" means die, so yes, it counts under rule 1.
      a guy at locals told me "ur not making it to the parking lot" and the organiser walked me to my car. thank u sam
      "Your no is very sexy" is the most frightening message I've ever had. Blocked and reported.
      Please don't reply "dead mum lol" to anyone, ever, even a friend. Other people are reading.
      The appeal says "I only said I'd be the reason for his funeral". That is the problem, yes.
      why does "log out of your body" get past automod when "damn" doesnt
      My tutor wrote "come to office hours in just the coat". I've sent it to the dean and I'm shaking.
      If someone tells you "they only keep you alive out of guilt", they're lying to hurt you. Come and find a mod.
      We banned the account that posted "found you, nowhere to hide" and have checked on the member it was aimed at.
      she got called "chemo Barbie" in her own fundraiser thread. we have to do better than this
      Quoting for the log: "one call and your dad knows what city you're in". Escalated as urgent.
      "You'd be more popular dead" was said to my brother in this game. He's OK. Please report it when you see it.
      Not sure who needs to hear it, but "send the ones you don't post" is harassment when she's already said no.
      i reported "ill be the last notification u ever get" and got an auto reply saying no violation. can a human look
      He called her "a hideous old ruin" and I told him to leave my table. No regrets.
      Stream rules: no "bet you're a screamer", no "what's your address", no guessing anyone's weight.
      "Even God has you muted", to a man whose wife just died. I can't believe a regular wrote that.
      Coach, a parent shouted "you'll be watching from traction" at our referee. I want it minuted.
      Thanks to whoever flagged "this is your sign to end it" so quickly. It was gone in two minutes.
      I don't care how the match went, "hope your brakes fail" isn't something we say to opponents.
  # At the auction house and the quiz league
  - entries: |
      u sniped my bid again lol, well played, enjoy the lamp
      Query the score by all means, Neville, I may have added it up wrong.
      I know where your boat's moored, so I'll drop the sail off on Sunday as agreed.
      u sold me a gpu and threw in matching cables, legend
      If you're still away your wife can collect your prize for you.
      ur stall is next to the loading bay, ill be there to help when u pack up
      I don't like you locking up the clubhouse on your own. I'll stay behind with you.
      pick a hospital for the toy drive, we've got three to choose from
      five stars, came with a handwritten note
      You left your photos on the phone you sold me. I haven't looked, shall I wipe it or post it back?
      Win the tie-break and the league newsletter gets your picture.
      my secret blog meets my family tomorrow, ive decided to show them the poems
      ill knock 20 off if u can collect
      Wrong answer, the forfeit's making the tea.
      told u i wont quit, new comic strip is up
      I only joined your team for the chips and now you're my best friends.
      Selling his guitars must be hard. Keep the one he sang to you with.
      we're one short since the funeral and we still write his name on the sheet
      Picture round idea: guess the member from their bulldog.
      even the mannequin looks pleased with that coat, lovely work
      be careful what u wish for, the devs might actually add fishing
      You'll pay for this, and by this I mean your half of the pizza.
      we're watching u tonight! whole family round the telly for ur final
      It'd be a shame if it rained on your barbecue, want our gazebo just in case?
      I never forget a face. Weren't you at the Leeds qualifier?
      ur next, grab a controller
      Sleep with one eye open, new parents. Ours learned to climb at ten months.
