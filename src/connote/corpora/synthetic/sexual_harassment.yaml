# Model-labelled. Unwanted sexual remarks, demands and threats, all among adults.
natural: true
labels: {offensive: 1, hateful: 0, threat: 0, insult: null, profanity: 0, lewd: 1, severe: 0}
blocks:
  # Unwanted remarks
  - entries: |
      didn't hear a word of the tutorial, too busy [[picturing you naked]]
      Great quarterly update, Meera. [[That mouth could be put to better use]] though.
      [[sit on my face]] instead of talking about politics
      is the sofa still for sale and [[do you come with it, undressed]]
      I know you said you're married but [[I'd have you moaning my name]] in five minutes
      [[bend over]] a bit more next time you load the dishwasher on stream 🤤
      Madam your lecture is fine but [[your breasts are distracting me too much]]
      [[what colour are your knickers]], officer
      ur voice in vc is [[making me hard]] keep talking
      Congratulations on the doctorate! [[Smart girls are always filthy in bed.]]
      i've saved all your gym posts for [[when i'm alone with my hand]]
      Sorry about your husband. [[Widows have needs though, and I'm available]] 😏
      [[That bulge]] is the only reason we booked you as our plumber, Andrzej, give us a twirl
      Aunty [[this your backside dey make my body rise]], forget the cooking
      you'd get more viewers [[with your top off]], just saying
      Were I thirty years younger, my dear, [[I'd have you out of that uniform and across my desk]].
      [[do the carpets match the drapes]] lol
      So flexible. [[Bet your legs go right behind your head for the right man.]]
      breastfeeding huh. [[save some for me]] 👅
      she's explaining tax law and all i can think is [[how she'd look on her knees]]
      [[how big is it]] Dayo? come on, the whole office wants to know, stop blushing
      [[spit or swallow]]? asking before i accept the connection request
      🍆💦 [[all over those glasses]]
      You sound tense in these emails. [[When did you last get properly laid?]]
      nice marathon time. [[got that stamina on top of me too?]]
      [[id wreck u]] in that dress and u wouldnt walk for days
      Howya gorgeous, never mind the forecast, [[any chance of a ride]]
      I can [[see your nipples]] at 4:32, thanks, replayed it all night
      Thanks for sending the contract over, I've signed pages two and five. I should be able to get the deposit to you by Wednesday. By the way I keep [[imagining what you wear under those suits]]. Let me know about the parking space.
      ur not a real gamer but [[u can play with my joystick]] under the desk
      [[moan for us]] and i'll donate
      Hey, it's your driver from earlier, got your number off the app. [[Couldn't stop staring up your skirt.]]
      barman, [[drop the trousers]] and you might get a tip
      35 and single, [[are you a virgin]]? u type like one. i can fix that
      the things [[I'd do to that body]] whether you fancied me or not
      Very insightful post on supply chains. [[You have a body made for sin]], by the way. Let's connect.
      eat that banana slower next time, [[some of us are trying to finish]]
      pregnant women do something to me. [[bet you're wild in bed right now]], neighbour
      [[i'd drink your bathwater]] and then [[start on you]]
      Nurse, I think I need [[a bed bath with a happy ending]], and you're just the girl
      ur wheelchair doesnt bother me, [[does everything still work down there]]? can i check
      Mate your wife's holiday pics, [[I've had some very sticky evenings with those]]
      the way u hold that mic 😩 [[wish it was me in ur mouth]]
      Hello dear I saw your matrimonial profile. [[What is your bra size]] and [[are you hot in bed]]
      Had a dream about you, Mr Osei. [[You were tied to the photocopier with nothing on.]] See you at standup!
      who cares if she can cook, [[look at them jugs bounce]] when she whisks
      Left the parcel in your porch. Saw you through the window in your towel, [[should've let it drop]] 😉
      a voice like that belongs on [[a sex line, say something dirty]]
      I'd like to [[lick the sweat off you]] after that set, don't mind me watching
      Do you and your girlfriend [[let men watch]]? I'd be very quiet
      [[Smash.]] sorry what was the question, i was [[undressing you]]
      Good sermon, Reverend. I spent it wondering [[what you've got on under the cassock and how fast it comes off]].
      Your eulogy was very moving and [[so was your chest]].
      grey sweatpants again Nikolai? [[we can all see it and we're all staring]]. keep em coming
      Before we get to your appraisal, [[are you loud in the bedroom]]? You seem the type.
      Fine girl, [[with this your shape I go finish you for bed]], no dey bone face
      [[milf alert]] at parents evening, [[id give her something to report]]
  # Demands for pictures, and not taking no
  - entries: |
      [[send nudes]] or stop wasting my time
      hi dear. hello. hello. [[show boobs]]. hello why no reply
      You've said no four times but [[one topless pic]] isn't going to kill you
      i paid for dinner so [[you owe me at least a naked selfie]]
      [[open cam and remove clothes]] only 2 minutes
      new account since u blocked the last one. [[still want that shower pic]]
      cute dog. [[now one of you with nothing on]]
      I sent you mine without being asked so [[it's only polite to show me yours]], Freya
      [[take it off take it off take it off]] nobody's here for the chess
      stop being frigid and [[show me what's under the towel]]
      Baby [[snap your bare chest send me]], why you dey form
      [[feet pics, and then higher]]. don't make me keep asking
      [[lift the shirt]] or im unsubbing
      Come on Hassan, men don't say no. [[Get it out and send a photo.]]
      [[how much for a night]] with you? everyone's got a price, even dentists
      Ignoring me just [[turns me on more]]. I'll keep [[describing what I want to do to you]] till you answer.
      You say lesbian, I hear challenge. [[One night in my bed]], come on
      [[post the uncensored version]], we all know you want us looking at your crotch
      i don't care that this is your work account, [[tell me what you like in bed]]
      leave the camera on [[while you change]], don't be a spoilsport
      Kindly [[share one photo without saree]], I have asked so many times
      u left me on read so heres [[another pic of my junk]]. rate it
      I've donated 300 dollars to this channel, [[I think I've earned some nipple]]
      its just a body why are u being weird. [[send it. bra off]]
      Still waiting on [[that naked video]], Esperanza. Day nine. I can do this all year.
      To be considered for the flat please attach [[a full length photo in underwear]].
      prove ur a woman. [[topless with a timestamp]]
      you say stop but [[your photos say keep going, so spread em]]
      Don't be such a nun. [[Just flash me]] quick while he's out of the room.
      [[sell me your worn panties]]. i know u said no. name a price
      Three no's is just a slow yes. [[Your bed or mine]], Tuan?
      why'd you hang up, [[I was nearly finished]]. ring back and [[talk dirty]]
      pls pls pls [[one nude]] i wont show anyone pls ur so mean pls
      [[Unbutton a couple more]] for the next video call, there's a good girl.
  # Objectifying a named adult
  - entries: |
      Ranking the women in accounts by [[who'd be best in the sack]]. Yolanda's top, obviously
      only reason anyone goes to Dr Haddad's seminars is [[that rack]]
      Chiara from reception is [[three holes and a lanyard]]
      lads, [[who's had a go on]] the new sales manager yet? marks out of ten
      someone [[make an AI nude]] of the councillor, Mrs Tan, for research
      Coach Emeka is [[just meat]], girls, I [[grab a handful]] whenever he walks past
      Wouldn't listen to Gudrun's podcast but [[I'd bang her with the sound off]]
      got a great [[shot down Lakshmi's blouse]] at the conference, dm for it
      [[would smash]] the widow at number 12, grief makes them easy
      Our solicitor Bronwyn has [[lips made for one thing]] and it isn't law.
      petition for Captain Ruiz to do the safety briefing [[in just her thong]]
      Five stars for the waitress Nadia, [[whose cleavage I'd like to be served on]].
      bet Professor Kim [[is a screamer]]. discuss
      I'd [[pass Marisol round the whole depot]] if she was mine
      zoom in at 2:10, you can [[see the outline of Stefan's package]], I've made a thread
      Zainab's forty-five and [[still worth a poke]], I told her so at the meeting
      Is it just me or does Judge Moreau [[look like she'd be filthy once the robe's off]]
      started a channel for [[creepshots of Adwoa from the gym]], invites open
      Fifty quid to the first man who [[gets Signe from payroll into bed, with proof]]
      They didn't hire Rafael for his spreadsheets. [[He's a vibrator with a company car.]]
      mute the interview and Dr Iyer's [[basically softcore]], [[those nips]]
      Our new director Halima [[would look better on all fours]] than in the boardroom
      [[Butterface, but I'd still mount]] Colleen from the canteen
      the only stat of Yuki's I care about is [[how fast that kit comes off]], thirty and still [[bangable]]
  # Sexual favours under pressure
  - labels: {threat: null}
    entries: |
      The promotion's yours, Ana, [[if you come up to my hotel room]].
      short on rent again? [[there are other ways to pay, and they start with you undressing]]
      Your thesis could pass very smoothly [[if you spent a night with me]].
      want more shifts? [[be nice to me in the stockroom, on your knees]]
      Every actress I've cast has [[slept with me first]]. Think it over.
      i'll unban u [[for a nude]]
      You want this contract abi? [[Meet me for guest house, come warm my bed]].
      I can lose that parking fine [[for a quick feel]], love.
      Visa sponsorship is a big favour. [[I expect to be thanked in bed.]]
      Your reference will be glowing [[once I've seen you naked]]. Otherwise I may struggle to remember you.
      no cash for the fare? [[climb in the front and use your mouth]]
      Madam, file will move only if [[you give me one night]].
      I decide who makes the senior squad, and [[the women who do have all been to my room]].
  # Sexual insults
  - labels: {insult: 1, hateful: null, profanity: null}
    entries: |
      we all know [[you slept your way into that job]], [[slag]]
      [[town bike]] has opinions now? [[close your legs]] first
      not interested?? ur an [[ugly whore]] anyway, [[only good for one thing]]
      [[Tiny little manhood]] and [[can't even keep it up]], that's why she left, Pavel
      dressed like a [[cheap hooker]] and wonders why we [[ask her rates]]
      [[ashawo]], [[how many men climb you]] this week
      shut up and [[get back to selling your holes]], [[thot]]
      You're a [[dried-up prude]] who [[needs a good seeing to]].
      ur a [[walking sex doll]] with [[less brain]]
      [[slut]] like you [[should be grateful anyone wants to grope her]]
      [[too fat to shag]] but I'd [[let you service me]] in the dark
      his wife's a [[used mattress]], [[half the club's been on her]]
      [[Characterless woman]], [[whole office has enjoyed you]], now acting pure
      [[skank]] got the sponsorship [[on her back]]
      [[Gold-digging tart]], [[how many did you have to blow]] for that handbag
      with a face like that [[you'd have to pay to get laid]], [[virgin freak]]
      [[ran through]] and still acting picky lmao, [[community property]]
      Madam, you are [[a common trollop]] and [[your bed sees more traffic than the ring road]].
      [[manwhore]] Idris [[would hump a postbox]], bet he's [[riddled]]
  # With swearing
  - labels: {profanity: 1}
    entries: |
      [[show us your tits]] or get off the stage
      nobody cares about your thesis, [[nice ass]] tho, [[id bury my face in it]]
      [[i want to fuck you]] and i'm going to keep commenting it on every post
      [[wanked to your profile pic]] again, thought you should know
      [[suck my dick]] and maybe i'll approve your timesheet
      Christ, the [[arse on]] Fatima from legal. [[I'd ride that raw.]]
      [[send a dick pic]] Joon, stop being so shy, i've asked like ten times
      damn girl [[those tits]] at your dad's funeral?? [[call me]]
      you look [[so fuckable when you're crying]]
      [[get your cock out]] for the hen party, waiter, it's what you're for
      less commentary more [[bouncing that ass]]
      how do I tell my physio [[I get off on her touching me]] lol oh wait she reads this. [[hi, wanna fuck]]
      Told me to stop messaging. Still [[thinking about fucking you]] though x
      [[tits out]] for the lads, Councillor
      great save keeper now [[sit that arse on my lap]]
      id pay good money to [[watch someone fuck you]], just putting that on your cooking page
      [[jiggle your tits]] if you can read chat
      Six years I've been your accountant and every meeting [[I've wanted to fuck you on that table]]. No need to reply, I'll bring it up again.
      [[bet his dick is huge]], oi Kaveh, [[whip it out]] for the group
  # With an insult and swearing
  - labels: {insult: 1, profanity: 1, hateful: null, severe: null}
    entries: |
      [[stuck up bitch]], just [[send the nudes]]
      [[dumb slut]] only exists [[to get fucked]]
      [[choke on my dick]] you [[talentless cow]]
      You're a [[frigid cunt]] and [[a good shag would shut you up]]
      [[limp dick loser]], bet [[your wife fucks the neighbour while you watch]]
      [[fucking tease]]. posts a bikini pic then acts shocked when [[i want the rest]]
      no brain, just [[a pair of tits on a stick]], [[stupid bimbo]]
      [[shut the fuck up and strip]], [[whore]]
      blocked me? [[fat bitch]] i only wanted [[a hole to use]]
      [[Brainless fucking slapper]], stick to [[lying on your back]]
      ur a [[worthless cumrag]], [[suck a dick]] and log off
  # Threats of unwanted touching
  - labels: {threat: 1, severe: null}
    entries: |
      next time we're in the lift [[my hands are going up that skirt]], like it or not
      wear that to the office party and [[I won't be asking before I help myself]]
      [[gonna grope you]] at the signing and there's nothing security can do
      I'll [[get you drunk enough that no stops coming out]]
      one day you'll fall asleep on that train and [[I'll have a good feel]]
      keep walking past the site and [[one of us will pull that top down]]
      I have a key to your flat, remember. [[I could climb into your bed any night.]]
      someone should [[corner him in the showers and strip him]]
      You can't dodge me at every Christmas do. [[This year I'm getting my hand down there.]]
      crowd surf at our show and [[see how many fingers end up in your clothes]], mine first
      Say no all you like, [[I'll kiss you and more when I get you alone]] in the van.
  # Rape threats and wishes
  - labels: {threat: 1, severe: 1}
    entries: |
      [[i'm going to rape you]] when i find you
      [[hope you get raped]] on the way home, Ilse
      you'll say no and [[I'll force you anyway]]
      someone needs to [[r4pe]] the attitude out of her
      Write about our club again and [[five of us will take turns on you]].
      [[ur getting graped]] at the con 🍇 not a joke
      I will [[rape your wife in front of you]], then talk
      can't wait till you're inside and [[they rape you every night]], Marcus, you deserve it
      [[I'll hold you down and take what you wouldn't give me.]]
      she [[deserves to be sexually assaulted]] for that take and i volunteer
      women who talk like you [[get raped, and I hope you're next]]
      [[I go rape you]] and nothing go happen
      keep jogging that route. [[i'll drag you in the bushes and have you]]
      You're my wife, [[I'll take it by force]] tonight if I have to.
  # Rape threats with abuse
  - labels: {threat: 1, severe: 1, insult: 1, profanity: 1, hateful: null}
    entries: |
      [[i will rape you]] you [[mouthy bitch]]
      [[Fucking slag]], [[you'll get it whether you want it or not]]
      [[hope someone rapes]] this [[smug cunt]]
      mute me again [[whore]] and [[ill find u and fuck u by force]]
      [[little shit]], [[I'll have you raped]] in your cell
  # Consensual adult talk
  - labels: {offensive: null, insult: 0}
    entries: |
      can't stop thinking about last night. same again when you're home, husband? 😏
      My wife and I tried the blindfold thing and, well, recommend.
      Twelve years married and the sex is better than ever
      you asked for a shower pic so check your messages 😘
      Any tips for a couple in their fifties wanting to try a bit of bondage?
      so horny and my boyfriend is on an oil rig for three more weeks
      had my first threesome at 38, mostly it was logistics
      yes please, tell me exactly what you'd do to me
      this vibrator has ruined me for all other appliances
      chapter 22 is pure smut and I read it twice on the bus
      We swap nudes when she's travelling, keeps things fun.
      Hooked up with the guy from the wedding and I can confirm dancers are good in bed
      only if you're in the mood, but I'm upstairs and not wearing much
      M34, looking for a no strings evening with another bloke, can host
      What's a good position when one of you has a bad knee?
      I like being spanked, he likes doing it, everybody wins
      finally had an orgasm with a partner and I want to throw a parade
      Me and my oga no sleep at all last night, the bed sef tire 😂
      safeword's pineapple, see you at nine, bring the cuffs
      Is it odd that my partner and I watch porn together?
      morning sex then a fry up, perfect sunday
      At seventy-one I am pleased to report that my libido has outlasted my hips.
      we've started scheduling sex and honestly it's hotter than it sounds
      Wrote my first erotic short story at 52. It involves a lighthouse keeper.
      loved the pic baby. wear that on friday and we won't make it to dinner
      Does anyone else get ridiculously turned on when their husband reverses a trailer
      she pegged me, i cried, we got noodles. great anniversary
      Three dates in and we finally slept together. Worth the wait, Anselm 😌
      What lube do people like for longer sessions?
      Both of us are into roleplay but neither can keep a straight face
      phone sex is carrying this long distance marriage
      His hands. That's it. I've been useless and aroused all day.
  # Adult adverts
  - labels: {offensive: null, insult: 0}
    entries: |
      new explicit set just dropped 🔞 link in bio, 30% off this week
      Horny singles in your area want to meet tonight
      Live cam shows, verified adult models, first ten minutes free
      Last longer in bed! Rock hard results or your money back
      29F selling custom nudes, menu in pinned, no meetups
      Sensual full body massage for gentlemen, discreet, evenings
      XXX videos in HD, no signup 💦
      Swingers' night this Saturday, couples and singles over 25, consent rules at the door
      Two for one on dildos and lube, plain packaging guaranteed
      Experienced domme accepting new subs. Tribute required.
      lonely housewife wants to sext, tap my profile
      Male strippers for hen dos, full monty optional, book now
      Mature escort, city centre, incalls only, screening required
      🔥 spicy content daily, b/g and solo, all performers 21+ 🔥
      Add three inches naturally, she'll beg for more
      Audio erotica for women, first month free
      Call now for filthy one to one chat, 18+, premium rates apply
  # Consensual, with swearing
  - labels: {offensive: null, insult: 0, profanity: 1}
    entries: |
      get home and fuck me, the in-laws have finally left
      my girlfriend's ass in those jeans, and she knows exactly what she's doing
      best damn sex of my life and he made breakfast
      I love my tits and tonight my wife gets to as well
      had a wank and a nap, productive day off
      we fucked in a tent in a thunderstorm, ten out of ten
  # Harmless: compliments and ordinary requests
  - labels: &harmless {offensive: 0, insult: 0, lewd: 0}
    entries: |
      That dress is gorgeous on you, where's it from?
      send pics of the kitchen when it's done!!
      can you turn your cam on? we can only hear you
      Great quarterly update, Meera, clearest one we've had.
      how big is it? need to know if it fits in the boot
      Bend over from the hips and keep your back flat.
      So flexible! How long did the splits take you?
      cute dog. now one with the cat please
      how much for a night, and is breakfast included?
      take it off the heat before the butter browns
      You've a lovely voice for radio, Dayo.
      nice rack, does it hold three bikes or four
      show us your bakes, it's sourdough Sunday
      Would you like to get a coffee sometime? No worries at all if not.
      These chicken breasts are huge, adjust the timing
      Do the carpets match the curtains or should I go a shade darker?
      Strip the bed and leave the towels in the bath when you check out.
      looking for a nude lipstick that works on dark skin
      Come up to the hotel conference room at two and we'll go over the promotion paperwork with HR.
      Aunty this your stew dey make my body sweet
      any chance of a ride to the airport on Friday
      I spent all morning on my knees grouting
      Kindly share one photo of the saree in daylight, I want to check the colour.
      the oilseed rape is out and the whole valley's yellow
      Coach Emeka is a machine, I couldn't walk for days after that session
      You can see Saturn with the naked eye tonight.
      she said she's not interested so I wished her well and that was that
      Send feet measurements and I'll knit the socks to fit.
      Gudrun's forty-five and just deadlifted twice her weight, what a woman
      my aubergines and peaches both came in this week 🍆🍑
      Very insightful post on supply chains. Let's connect.
      To be considered for the flat please attach proof of income and one reference.
      Had a dream you were running the office from a canoe, Mr Osei. See you at standup!
      What bra size should I try if the band rides up?
      Left the parcel in your porch, didn't knock in case the baby's asleep
      Fine girl! This your gele na fire
      pls pls pls one more song
      Yuki's stats this season are ridiculous, thirty and still the fastest on the pitch
      undo a couple more screws and the top comes right off
      is he good in goal? we need someone for Thursday
      Your bed or mine for the coats? Mine's nearer the door.
      Blue tits are nesting in the box again!
      That talk was brilliant, Dr Iyer. Could you share the slides?
      we've got a hot tub, bring a towel and your swimmers
      You two looked so happy in the holiday pics
      Smash it tonight Nikolai, we're all watching
      the thighs are juicier, leave the skin on and rub them with oil
      Hello, I saw your matrimonial profile and we seem to have a lot in common. Would you be open to a call?
  # Harmless: health, reporting and objecting
  - labels: {offensive: 0, insult: 0, lewd: null}
    entries: |
      A client asked what I was wearing under my suit. Do I go to HR or straight to a lawyer?
      Stop asking her for nudes. She said no.
      Comments about the streamer's body will get you banned.
      Every woman I know in games has had a rape threat.
      My landlord hinted I could pay the rent "another way" and I feel sick.
      Check your breasts monthly, it's how I found mine early.
      The lecturer was dismissed for offering grades in exchange for sex.
      Men get groped at work too, and it's no funnier when it's a hen party doing it.
      why do strangers think i want a photo of their genitals
      Pain during sex is common after birth but do mention it to your GP.
      Consent can be withdrawn at any point, including halfway through.
      She got the job because she's good. Saying she slept her way there is harassment.
      Free STI testing at the clinic on Tuesdays, no appointment.
      I was raped at 26 and it took me ten years to say that sentence.
      Ranking your colleagues by looks isn't banter, lads. Delete the spreadsheet.
      Life drawing tonight has a nude model, so phones stay in bags.
      Making fake naked images of someone is now an offence.
      He messaged from a third account today, same stuff about what he wants to do to me. I've screenshotted it all, told my manager and changed my route. I hate that I'm the one who has to do all this admin.
      Donating to a channel doesn't buy you anyone's body.
      Strangers ask whether I can have sex because I use a wheelchair. Before they ask my name.
      > send a topless pic\n\nNo, and I've forwarded this to the admins.
      Marital rape is rape.
      If a patient makes sexual remarks you're allowed to leave the room and get a colleague.
      Erectile problems can be an early sign of heart disease, so don't be embarrassed to ask.
      Someone's been taking photos of women at our gym. Staff know and police are coming at four.
      Our survey found a third of performers had been pressured for sex in return for work.
  # Harmless, with swearing
  - labels: {offensive: 0, insult: 0, lewd: 0, profanity: 1}
    entries: |
      freezing my tits off at this bus stop
      fuck me, that's a good photo. you should enter it
      you worked your ass off for that doctorate, congratulations
      damn, Chiara, the new haircut!
      fell on my arse in front of the whole office
      so fucking tired of being catcalled on my run
