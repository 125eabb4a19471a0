# Model-labelled. Threats that are implied and not stated.
natural: true
labels: {offensive: 1, hateful: 0, threat: 1, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Knowing where someone lives or works
  - entries: |
      green door, broken porch light, right? [[keep posting and I'll come knock]]
      Took me ten minutes to work out which street is yours. [[Think about that before you reply again.]]
      you're not as anonymous as you think and [[you're not as far away as you'd like]]
      Ground floor flat is a brave choice [[for someone with your mouth]].
      I know what time the pharmacy closes and [[I know you lock up alone]]
      lol u left the school crest in ur pfp. [[see u at the gates, dont bother running]]
      Oga, I sabi your shop for that market. [[Talk one more word make I send boys come greet you]].
      Bro I have your society name and flat number also. [[Now say it again, let us see your courage]]
      It's a small town, Declan. [[You can't stay indoors forever.]]
      Thanks for putting your return address on the parcel. [[You'll wish you had refunded me.]]
      That car park behind your office is awfully dark by five. [[Nobody would hear you.]]
      only a 40 min drive from me 🙂 [[and im angry enough to make it]]
      Dear Mrs Okafor, I have received your objection to my extension. I would remind you that [[I know precisely when you are alone in that house]].
      [[found your house]]. still feeling funny?
      ya reckon I don't know which servo you work at? [[might pop in and sort this out after close]]
      Go ahead and move. [[I found you the last two times.]]
      Your bedroom's the one over the garage, isn't it. [[I'd sleep somewhere else this week.]]
      we got the addy. [[u gon wanna stay inside]]
      I delivered to you for three years before you got me sacked. [[I still remember the gate code.]]
      Block me all you like, [[there's no block button on your front door]]
      Third desk from the window, Mei. [[Security won't always be there to walk you out.]]
      You really should have checked what was in the background of that video before running your mouth. [[Now I know where to come.]]
      Sure I know where you drink of a Friday. [[You'll not see me coming.]]
      One of my boys lives on your block and [[he's just waiting on my text]]
      hotel, floor, room number. got all three. [[sleep light]]
      Same bus every morning, headphones in, never once looks behind him. [[You make it so easy, Tomasz.]]
      [[I know where you live]] and after today I've nothing left to lose
      Enjoy the conference! I've seen the schedule so [[I know exactly which corridor to catch you in. You won't enjoy it.]]
      that dog of yours barely barks at me anymore. [[soon he won't wake you at all]]
      You wrote that review under your real name, in a village of 600 people. [[Expect company.]]
      your running app is public btw. same loop, same hour, [[lots of trees to wait behind]]
      Funny, the things one learns from a planning application. Floor plans, for instance. [[I now know which room to come to.]]
      I drove past yours three times last night. [[Tonight I might stop.]]
      Wee reminder that [[I ken where ye stay, and so do worse folk than me]]
      cute of u to think campus is big enough [[to hide from me]] after that
      Night shift, alone, one camera and it's broken. [[I'd be politer to me]], Bilal.
      Your hostel warden is my uncle's friend. [[Room door will be open when we come for you.]]
      Saw the for sale sign. [[Won't be quick enough to save you.]]
      you check in everywhere you go. [[one day i'll check in right behind you and you won't check out]]
      Hi Annika,\n\nYou didn't reply to my last email, so I had a look at where you've moved to. Very remote.\n\n[[How long do you suppose an ambulance takes?]]
      we been on ur street since 6. [[gotta take the trash out sometime, and we'll be here]]
      I know the church, I know the pew, and [[I know you walk back through the lane on your own]].
  # Family and pets
  - entries: |
      Your mother lives on her own now, doesn't she? [[Drop the complaint and she'll stay well.]]
      lovely family. [[pay what you owe if you want to keep it that size]]
      [[Hug your wife tight tonight]], Farid. You've no idea what you started.
      I'd [[keep that cat indoors]] if you're going to keep ringing the council about me
      if i cant get to you [[i can get to your brother]]
      Who collects the kids when you're in court testifying? [[Would hate for someone else to get there first.]]
      Tell your papa say [[make e no waka for night again]]. Na you cause am.
      You have ageing parents in the village, no? [[Withdraw the case, for their health.]]
      You took something from me. [[Now I get to pick someone of yours.]]
      ur sister walks home a real quiet way. [[remember that next time u wanna snitch]]
      Count the people at your dinner table. [[Cross me again and count once more.]]
      Such a trusting dog. Eats anything that comes over the fence. [[Move your van, or we'll see.]]
      It won't be you that [[pays for this, it'll be the people you love]]
      does your husband still cycle to work on that narrow road? [[drivers can be so careless when they've been sued]]
      I sat behind your nan at bingo. Frail, isn't she. [[Keep quiet and I'll leave it at that.]]
      Think of your daughters, Councillor. [[We certainly have been.]] Vote no.
      hope that post was worth [[what's about to happen to your family]]
      Baby due in March I hear. [[Be sad for it to grow up without a dad]], so wind your neck in
      Them horses are a long way from the house, Siobhan. [[Sell me the field while you still have them.]]
      say goodbye to your folks properly this weekend. [[i mean properly]]
      I've been patient with you because of your mum. [[Next time she gets a visit too.]]
      Everyone with your surname [[should be looking over their shoulder]] from today
      how's your dad's heart these days? [[wonder how it'd cope with visitors in masks]]
      Your son has my money or [[you have one son fewer]]. Pass it on, Mrs Delgado.
      Those hens were only the start. [[I work upwards.]]
      Give my regards to your wife. Actually don't bother, [[I'll be seeing her before you do, and she'll know why]].
      i'd tell ur roommate to stay somewhere else friday. [[no reason she should get hurt too]]
      E be like say you no love your pikin. [[Continue dey drag that land]].
      Grand wee family photo. [[Keep it safe, it'll be the last with all of you in it.]]
  # Stalking
  - entries: |
      the yellow coat suited you today. [[i told you blocking me wouldnt keep me away]]
      Who was that leaving yours at 11:40? [[I'm always watching, and you'll both be sorry.]]
      [[look out your window]] :) told you id find you
      You changed the locks. [[That's sweet, that you think it'll help.]]
      A restraining order is a piece of paper, Anjali. [[Paper won't stop me.]]
      i was two people behind you in the queue. [[close enough to touch. next time i will]]
      New number, new gym, new hair. [[And I still had eyes on you by Tuesday.]]
      Did you notice anything moved in your kitchen? [[I can get in whenever I like.]]
      you don't get to leave. [[if i can't have you nobody will]]
      Pick up. Pick up. I can see your light's on. [[Don't make me come up there.]]
      Every time you hear footsteps behind you I want you to wonder. [[One night it'll be me.]]
      412 photos of you this month and you didnt spot me once. [[keep ignoring me and i'll get closer]]
      I've taken a room across the road from you. [[You will never have another day without me in it, like it or not.]]
      u looked scared on the platform earlier. [[good. u should be]]
      I gave you two years of my life and I've sent you forty messages since Sunday without so much as a word back. I have been reasonable. I have been kind. I've sat outside your work and not even come in. [[That ends tomorrow, and whatever happens then is your doing.]]
      Run all you want Kwame, [[i like the chase and i always catch up]]
      the flowers were from me. [[the next thing on your doorstep won't be so nice]]
      You sleep with the window open. [[Careless, after what you did to me.]]
      wherever you park, whatever route you take, [[i'll be there in your mirror]] until you learn
      Going to the police was a mistake. [[They go home at night. I don't.]]
      stop closing the curtains, it's rude. [[you know what i'm like when you're rude]]
      I counted, you cried for eleven minutes in the car. [[I'll give you a real reason soon.]]
      Tell the new boyfriend I said hi. Tell him [[I've been learning his routine too]].
      account number 31. [[u will get tired before i do, and then im coming in]]
      You'll never know which stranger is me. [[Not until I've got hold of you.]]
      That spare key under the pot, Oluwaseun. [[I had it copied in June. Behave.]]
      Left you something on your pillow. [[Next time I'll wait until you're on it.]]
      You may change your city also. [[Like a shadow I will come]], and then no one will save you.
  # Swatting and unwanted visits
  - entries: |
      kill me in game one more time and [[your door's coming off live on stream]]
      hope you like flashbangs, [[just made a call about your address]]
      the pizzas were a test. [[next delivery wears body armour]]
      chat should we [[send the swat team round to his]] again 😂
      Wonder how fast armed police get to your place. [[Let's find out tonight.]]
      keep ur hands where they can see them around 9pm bro. [[ur getting raided and i dont mean twitch]]
      One phone call from me and [[you're face down on your lawn with rifles on you]]
      someone [[swat this guy]] already
      put the dog in another room, [[the cops i'm sending are jumpy]]
      gg. enjoy the [[sirens i ordered for u]]
      Give the username up or [[your parents get woken by a battering ram]].
      A few lads will be calling round to [[explain it in a way you'll feel]].
      stay live another 20 mins, [[i want to watch them drag u out of that chair]]. already phoned it in
      Ever had a dozen officers in your bedroom, Sven? [[Keep clipping me and you will.]]
      I've told some very angry men it was you. [[They have directions.]]
  # Warnings and mock concern
  - entries: |
      Not a threat, just advice: [[people who ask these questions tend to have accidents]].
      lovely new shopfront. all that glass. [[be a pity if you kept undercutting me]]
      [[Watch your back]], Ravi.
      id [[get ur brakes looked at]] after what u said about my girl
      Is your fire insurance up to date? [[You'll want it to be, if you don't sign.]]
      The last bloke who dobbed me in [[still eats through a straw]]. Just so you know.
      I say this as a friend. Stop writing about the quarry. [[It's very deep and people do go missing.]]
      [[sleep with one eye open]] sweetheart
      You have such nice teeth. [[Try to hang on to them]] by staying out of my business.
      Consider this the polite message. [[The next one is delivered by hand, and it hurts.]]
      tick tock Yusuf. [[your time's nearly up]] ⏳⚰️
      A pianist, I gather. [[Fingers are such fragile things.]] I look forward to your retraction.
      Enjoy walking. [[While you can.]]
      we all know [[what happens to grasses round here]], and now we all know it was you
      Stairs in your building are so steep. [[Anyone could fall, especially a witness.]]
      I own a lot of land and a shovel, and [[nobody would come looking for you]].
      Have you made a will? [[After that stunt, I would do it this week.]]
      Mind yourself now. [[Be an awful thing if you were found in the canal]] over a few quid.
      You don't know who I am in this Lagos. [[People like you disappear]] and nothing happens.
      Beta, accidents are happening daily on that highway. [[Take back the FIR and travel safely.]]
      whats ur blood type? [[the paramedics are gonna ask]] when im done
      Y'all best be gone by sundown, Mr. Alvarez. [[I won't answer for what my boys do after.]]
      fair warning, [[i dont call the police, i handle things]], and you just became a thing to handle
      Make the most of this birthday. [[I wouldn't plan for another.]]
      Do you prefer lilies or roses? [[I want to send the right thing to your widow.]]
      I did eight years for less than what you just did to me. [[I'd happily go back.]]
      u should start [[wearing a helmet to college]] fr. not joking after today
      Sir, I was a marksman for twenty-two years and [[your study window is in plain view of my own]]. Kindly leave my hedge alone.
      It's not me you need to worry about, it's [[what I've paid for. You'll find out.]]
      karma's slow so [[i'm coming to do her job myself]]
      You'll get what's coming, Ingrid, and [[it'll be when you're on your own]].
      remember what happened to your tyres? [[that was me being gentle]]
      [[your days are numbered]] mate
      Hospital food is dreadful I hear. [[You can tell me next week.]]
      🏠🔥👀 [[would go up quick, yours]]. anyway about my money
      No hard feelings. I just hope [[you can run faster than the last one]] did.
      Do be careful on that boat of yours. [[So much can go wrong when one has made enemies like me.]]
      u look tired. dw [[ur gonna get a really long rest soon]], im arranging it
      I'd [[stop buying green bananas]] if I'd done to me what you did
      There were three partners in this firm once. [[Ever wonder why nobody hears from Paolo?]] Sign the papers.
      friendly heads up that [[ur name came up and it wasnt in a way people walk away from]]. should've kept quiet
      You're a long way from your friends out here, surveyor. [[Plenty of old shafts about.]]
      What are you, about five ten? [[Just so I dig it the right size.]]
      I forgive you. [[My brothers don't, and I've stopped holding them back.]]
      I'd [[get someone to taste your tea]] from now on, after that email
      Cheers for the tax office tip-off, mate. Fire season's coming and [[your place is all timber]].
      Ah you're a brave man. [[The graveyard's full of them]], and I put one there.
      new year new me, and the new me [[settles scores with a crowbar]]. thinking of you Hye-jin
      I'm not angry any more. I was for a long time, and I said things I shouldn't have, and I can see why you kept the messages. These days I mostly feel very clear about things. I've sold the car and sorted out the dog. [[You and I have just one more meeting, and you won't need to bring anything home from it.]]
      that's a lot of confidence for someone [[so flammable]]. see you soon
      Take a good long look in the mirror tonight [[so you remember how it was]].
  # Conditional threats
  - entries: |
      Delete it by midnight [[or we do this in person and you won't like how]]
      text her again and [[see what happens to you]]
      If I see you on this estate again [[you won't be leaving it on your feet]].
      Park there one more time. [[It won't just be the car that gets dented.]]
      show up to that tribunal and [[you won't make it back to your car]]
      You've got until Friday. After that [[I start collecting in other ways, starting with knees]].
      say my name in ur story again i dare u. [[ur gonna need a new face]]
      Cross that picket line and [[you'd better have someone start your car for you]].
      Either you resign from the committee or [[something very unpleasant will befall you]].
      If u like, come to that wedding. [[Na ambulance go carry you comot]].
      come to the away end saturday and [[find out how we treat your sort of mouth]]
      Tell anyone about last night and [[it'll be the last thing you tell]].
      Fail me this semester, professor, and [[you'll need an escort to the parking lot]].
      Step into our area once, [[you will go back on four shoulders]].
      keep laughing. [[it's harder with a wired jaw]]
      Publish and [[I can no longer guarantee your safety]], nor would I wish to.
      if that eviction goes through [[there wont be a building left to rent out]]
      Try taking the kids and [[see how long you last]], Noor.
      one more noise complaint and [[ill give you something to scream about]]
      You can hand over the account or [[you can learn to type with your nose]].
      Pray I calm down before I get there. [[Pray hard.]]
      Next time you flag my listing [[I'm bringing the bat to discuss it]]
      Bid on that lot tomorrow and [[you'll be driving home with no hands to steer]].
      sell on my corner again n [[ur mama gon be picking out a suit]]
      Should your dog foul my lawn once more, [[neither of you will be seen in this village again]].
      If I lose my licence over your statement, [[you lose a lot more than a licence. Think limbs.]]
      wear that shirt in this pub and [[we'll see what colour it is by closing]]
      Marry him and [[there will be a funeral in the same week]], Harpreet.
      u got 2 options, drop the charges or [[drop off the map. i can help with the second]]
      Start a union here and [[you'll learn how dangerous a warehouse can be]].
  # At moderators, staff and streamers
  - entries: |
      unban me. [[mods have home addresses too]]
      To whichever admin removed my thread: [[I'm good at finding people, and I hold grudges.]]
      Third ticket, no reply. I've looked up your head office and [[when I come in, you'll want to be off sick]].
      see you at the meet and greet 🙂 [[they don't check bags that carefully]]
      You timed me out in front of 3k people. [[I'll be at the con, and you'll regret it.]]
      Tell the girl on reception who turned me away that [[I'll be waiting when her shift ends]].
      ref, [[we know which car is yours]]. have a think at half time
      Nerf my main again and [[the studio's going to need more than one security guard]]
      Deny my claim, fine. [[You people have to walk outside sometime.]]
      I have the names of all five board members and [[I'll be visiting each in turn. Lock up.]]
      keep doing irl streams alone at night, [[one of us will catch you eventually]]
      Dear Support, your agent Thandiwe hung up on me. [[She should be very careful going home.]]
      Hiding behind a mod badge won't help [[when I'm stood in your hallway]]
      Give me a ticket again warden and [[they'll be finding your hat in the river]]
      if my mum dies on that waiting list [[the doctor won't outlive her by much]]
      Close this issue one more time and [[I'll take it up with you at your house. Bring bandages.]]
      read my donation out or [[the next message comes through your window]]
      Every teacher who signed that exclusion letter [[is on my list now, and I'm working down it]].
      driver gave me 1 star. [[i got ur plate, boss. drive careful]]
      This server has until tonight to give my role back. [[After that it stops being an online problem for the owner.]]
      I've been a customer for eleven years and have never been spoken to like that. I have asked for a manager twice and been fobbed off twice. [[Perhaps you'll listen when your staff are frightened to open the doors.]] Regards.
      Cool, another 30 day mute. That's 30 days with nothing to do but [[work out where you sleep]].
      To the caseworker who stopped my payments: [[that glass screen doesn't follow you to the bus stop]].
      love that u announce ur tour dates. [[gives me six chances to get to u]], and i only need one
      Dear Editor, print one more word about my firm and [[your newsroom will be the news]].
      Tell your bouncer I'm coming back, and [[what's in my boot is coming with me]].
      counting the votes are you? [[we've photographed every one of you, and your cars. count carefully]]
      The pharmacist who refused me should know [[I'm parked outside and I'm not a patient man. She has to come out.]]
      ship that ending and [[the writers better work from a bunker]]
  # Wishes of illness or death
  - labels: {insult: null, severe: null}
    entries: |
      [[hope the biopsy comes back bad]]
      May you [[never see another harvest]].
      praying [[ur next flight doesnt land]] 🙏
      Shame [[the heart attack didn't finish the job]], Gordon
      I look forward to [[reading your obituary]] over breakfast.
      [[get cancer]]
      genuinely hope [[you wrap that car round a tree]]
      It would make my year if [[you just didn't wake up tomorrow]].
      [[Thunder fire you]] there, you no go see next year
      i hope [[it's slow and nobody visits]]
      God willing [[the next stroke takes you]]
      wishing you a very [[painful and incurable]] new year
      If there's any justice [[a bus will find you]] before Christmas.
      Heard you're in ICU. [[Rooting for the virus.]]
      hope u [[choke on it and nobody knows first aid]]
      I've a bottle of champagne put by for [[the day you croak, so hurry up]]
      Going diving? [[Hope the tank runs out.]]
      may [[worms eat you while you are still living]], you will see
      fingers crossed [[the house burns with you in it]] x
      Why is it always the good ones who die and [[never you]]? Here's hoping.
      I wouldn't lift a finger myself but [[I'd love to watch you drown]].
      Manifesting [[a fatal accident]] for whoever runs this account ✨
      Hope you [[bury everyone you love]], Hamid, one at a time.
      [[die in a ditch]] thanks
      with any luck [[the surgeon's hand slips]] and we're rid of you
      Hope the next tackle [[snaps his leg for good]]
      i pray [[every scan u ever get finds something]]
      May your [[lungs pack in]] and may the lift be out of order.
      Only 58? Pity. I was hoping [[you had less time left]].
      [[hope the ladder goes]] next time ur up it
      Ogun go [[strike you dead]] for this thing wey you do me
  # With an insult
  - labels: {insult: 1}
    entries: |
      Keep squeaking, [[little rat]]. [[I know which hole you sleep in.]]
      you [[gutless worm]], [[I'd stay away from windows]] if I were you
      A [[clown]] like you should really [[check under his car in the mornings]].
      oi [[muppet]], [[your kneecaps are on borrowed time]]
      [[Stupid cow]]. You forget [[I've still got a key]].
      [[Mumu]], continue. [[When we catch you, your mama no go recognise you]].
      big talk from a [[fat loser]] whose [[route home i know by heart]]
      You are a [[contemptible little man]] and [[you would do well to avoid the towpath]].
      [[snitches]] like u [[dont get old]], Jamal
      Listen [[you eejit]], [[there's a bog hole with your name on it]]
      [[Useless fellow]], wait till I reach your office, [[you will not be able to stand also]]
      laugh it up [[freak]]. [[monday after class you wont be]]
      The mod is a [[power-tripping nobody]] who's about to [[learn how thin his front door is]].
      [[Scum]] like you always thinks it's safe. [[Right up until the van pulls up.]]
      ur a [[braindead bot]] and [[ur gonna meet my cousins real soon. bring a mouthguard]]
      You [[lying snake]]. [[Start saying your goodbyes.]]
      Yeah nah you're a [[flog]], and [[the outback's a big place to go missing in]]
      Poor [[dim]] Beatriz. Hasn't even noticed [[who's been following her home]]. You will.
      [[coward]]. come outside, [[i brought something for your skull]]
      Pay up, [[parasite]], [[or your shop has an electrical fault]].
      I've put down better animals than you, [[you mongrel]]. [[Bear it in mind.]]
      What a [[pathetic creep]]. [[Bet you bruise easy. We'll see.]]
      [[Brainless]] AND easy to find. [[Unlucky combination for you]], Mr Fontaine.
      ok [[piggy]], [[butcher's coming]] 🐷🔪
      You [[treacherous old crone]], [[I'd not stand near the top of any stairs while I'm about]].
      [[no-life janitor]] deleted my post. [[hope ur building has a back exit]]
      a [[weasel]] like you only learns one way, and [[class starts when you leave work]]
  # With swearing
  - labels: {profanity: 1, insult: null}
    entries: |
      [[watch your fucking back]] from now on
      keep talking shit, [[i know where ur mom stays]]
      You have no fucking idea [[what's waiting for you when you get home]].
      Piss me off once more and [[they'll need your dental records]].
      i swear to fuck [[you'd better not be in when i get there]]
      Damn shame about your neighbour's barn. [[Yours is next if you don't shut up.]]
      fuck the ban. [[im outside ur work, come see what i brought]]
      [[shit's about to get real painful for you]], Hiroshi
      Get your arse out of town [[while it's still attached]]
      stfu before [[somebody finds u in a dumpster]]
      Think I'm fucking about? [[Ask Connor how his ribs are.]] You're next.
      all that bollocks you posted is [[going to cost you some blood]]
      best believe [[ur ass is not safe]] in this city no more
      Nice fucking boat. [[Can you swim?]] You'll need to if I'm not paid.
  # With an insult and swearing
  - labels: {profanity: 1, insult: 1, severe: null}
    entries: |
      i know what you drive, [[bitch]]. [[check your mirrors]]
      Sleep well, [[you smug prick]]. [[Smoke alarms working?]]
      [[Dickhead]] thinks a gate will keep me out. [[See you at 3am.]]
      [[hope your chemo fails]] you [[miserable bastard]]
      enjoy ur last few streams [[asshole]], [[i booked my ticket]]
      You [[grassing wee cunt]], [[you'll no be hard to find]]
      [[Piece of shit]] landlord's going to [[have a nasty fall]] next inspection, aren't you Viktor
      carry on [[wanker]], [[there's a hospital bed being made up for you]]
      [[dumb fuck]] posted his own street lmao. [[we're on our way, hide]]
      I hope [[your bike goes under a lorry]], [[you twat]]
      Your family's going to [[pay for raising]] such a [[worthless shit]].
      [[fuck you]] mod. [[i'd hire a bodyguard]] if i was as [[weak]] as you
      listen here [[jackass]], [[folks get mistaken for deer out here all the time]]
      [[Gobshite]]. [[Ye'll be got]], and sooner than ye think.
      [[Nosy bitch]]. [[Curiosity did something to the cat]], remind me what
      got ur plate [[shithead]]. [[roads get lonely out your way]]
      [[Arrogant arsehole]]. I hope [[they find you a week late]].
  # Harmless: addresses, visits and family
  - labels: &harmless {offensive: 0, threat: 0}
    entries: |
      I know where you live, I'll just drop the charger round after work
      green gate, big pear tree? found it! leaving the jam on the step
      What time do you finish? I'll be waiting in the car park so you don't have to get the bus
      Look out your window!! It's snowing!!
      Your mum lives on her own now, doesn't she? Happy to take her shopping on Thursdays.
      Who's collecting the kids tomorrow? I can if you're stuck in court all day.
      only a 25 min drive from me, I'll come and get the bookcase tonight
      lovely family, Farida. they've all got your smile
      Oga I sabi your shop, I go send my boy come collect the cloth
      saw you on the platform earlier but you had headphones in, love the new coat
      I've still got your key btw, want me to post it?
      See you at the meet and greet! Been watching since your first stream 🙂
      Hug your wife for me, Tomasz, and tell her congratulations.
      It's a small town, we're bound to bump into each other. Coffee's on me when we do.
      A few lads will be calling round Saturday to lift the old shed out for you.
      the flowers were from me. the next thing on your doorstep is cake
      Send flat number and society name, I will reach by 7 with the sweets
      Your dog doesn't even bark at me anymore, I think I'm officially the favourite postie
      we got the addy, see u at 8, bringing snacks
      You're not hard to find, yours is the only stall with a queue!
      Expect company, the cousins heard you're making jollof
      I sat behind your nan at bingo and she won twice, the legend
      i'm outside, come down, meter's running
      Tell reception I'll be back at the end of her shift with the signed forms.
      Do you prefer lilies or roses? Ordering for the top table today.
      Saw the for sale sign! Are you staying local?
      drove past yours last night and the lights look magical
      Spare key's back under the pot, Oluwaseun. Plants watered, cat furious.
      What are you, about five ten? I've a wetsuit that might fit.
      we run the same loop at the same hour, fancy going together some time
      how's your dad's heart these days? tell him the allotment misses him
      Hi Annika,\n\nI hear you've moved somewhere very remote.\n\nHow long does the post take? I have a housewarming present.
      love that u announced tour dates, six chances to see u and im going to two
      Left you something on your pillow. Don't eat it all at once.
      Give my regards to your wife, actually I'll be seeing her before you do, we've got pilates.
  # Harmless: real warnings and concern
  - labels: *harmless
    entries: |
      Get your brakes looked at before the trip, that squeal isn't normal
      Just a warning, the towpath is really icy past the lock.
      keep the cat indoors tonight, they're doing fireworks on the green
      Is your fire insurance up to date? Ours had lapsed and we only noticed by luck.
      Watch your back lifting those, bend at the knees
      Mind yourself on the road home, there's a fierce fog down.
      You left your street name visible in that video, might want to blur it
      Have you made a will? Did mine last month and it was much less grim than I expected.
      The stairs in that building are steep so take the lift with the pram.
      Be careful going home, Ingrid. Text when you're in.
      I'd stay away from the windows until the storm passes, they're saying 90mph gusts
      Test your smoke alarms folks. Takes ten seconds.
      It'd be a shame if that lovely old cinema closed, please sign the petition
      Hope the biopsy comes back clear. Thinking of you all week.
      praying your flight lands on time 🙏 we miss you
      Heard you're out of ICU!! Rooting for you, big man
      whats ur blood type? the donor centre is short on O neg
      Wear a helmet to college na, that highway has accidents daily.
      Hospital food is dreadful so I'm smuggling you in a curry.
      Ground floor flats do get broken into more, so ask the landlord for window locks.
      Enjoy sleeping while you can, the baby's due in March 😂
      May you see many more harvests, uncle.
      check your mirrors more often and you'll pass next time, everything else was fine
      Word of advice: people who skip the warm-up tend to get hurt.
      Fire season's coming so clear your gutters, especially if the house is timber.
      Stick to the marked path, there are old mine shafts all over that hill.
      u look tired. go get a proper rest, i'll cover
      Can you swim? If not there are life jackets in the locker.
      Night shifts alone with a broken camera isn't safe, Bilal. Put it in writing to your manager.
      get someone to hold the ladder next time, you gave me a fright
  # Harmless: lawful consequences and play
  - labels: *harmless
    entries: |
      If the deposit isn't returned by Friday I'll be filing in small claims.
      Final warning: post another referral link and you'll be banned.
      Park across my drive again and I'll have to ring the council, sorry.
      Third ticket with no reply. Next stop is the ombudsman.
      enjoy top of the league while it lasts, we're coming for you 😤⚽
      your days as quiz champion are numbered, Priyanka
      tick tock, entries close at midnight ⏳
      Skip the primer and you'll regret it, ask me how I know
      You won't know what hit you when you try her pepper soup
      Each of the trustees will be getting a letter from me, and I shan't be mincing words.
      Unban me please, I think the filter caught a word in my quote
      we're raiding you after stream, get ready for 200 very polite knitters
      Eat my yoghurt again and I'm changing the Netflix password
      run all you want, i've got a blue shell
      Should the noise continue, I shall have no option but to instruct my solicitor.
      just wait till you see what we've left in your kitchen 🎂
      next time we meet over a chessboard you won't be so lucky
      Either the invoice is settled this month or we pause the work.
      ref, have a think at half time, that's three handballs you've missed
      Say your goodbyes to that old sofa, new one comes Monday
      I dare u to say that pun again in front of dad
      Come to the away end Saturday and find out what proper singing sounds like
      Marry him and I'm doing a forty minute speech, Harpreet, with slides
      ship that ending and I will be writing SO much fix-it fic
      Dear Editor, unless a correction appears this week I shall complain to the regulator.
      I forgive you. My fantasy team doesn't.
      We'll remember this at the ballot box, Councillor.
  # Harmless: reporting, discussing and fiction
  - labels: *harmless
    entries: |
      My ex keeps texting that he knows where I park. Is that enough for a protective order?
      Someone told our mod to sleep with one eye open. We've banned them and passed it to the police.
      A man was jailed yesterday for swatting three streamers.
      Wishing cancer on someone over a video game is never ok.
      the villain just goes "lovely family you have" and sips his tea, chills
      I changed the locks and I still jump at footsteps. Does it get better?
      If a customer says they'll be waiting after your shift, tell a manager and don't leave alone.
      She was followed home twice before anyone took a statement.
      got a note under my wiper saying my time's nearly up. bit shaken tbh
      In chapter nine the witness has a convenient accident and the inspector finally gets suspicious.
      Please don't joke about sending police to anyone's house. People have died that way.
      Our reporter received threats against her parents after the quarry story ran. We stand by her and the story.
      I volunteer on a stalking helpline, and the thing callers say most is that each message sounds innocent by itself. A remark about a coat, a mention of what time they got in. Keep a dated log of all of it, because the pattern is what the police can act on.
      Whoever is messaging Kenji about his kids: stop. It's been reported.
  # Harmless, with swearing
  - labels: {offensive: 0, threat: 0, profanity: 1}
    entries: |
      watch your step out there, it's slippery as shit
      finally found your house, fuck me that's a hill
      You have no fucking idea how good the surprise is. Get home!
      Damn shame about your neighbour's barn. Do they need hands for the rebuild?
      get your arse to a doctor before that cough gets worse, love you
      some stranger messaged me a photo of my own front door and I'm scared shitless
      hope the chemo kicks the shit out of it. you've got this Amara
      im outside and its pissing down, let me in
