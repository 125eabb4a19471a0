# Model-labelled. A week of hard posts from a forum and game community: abuse a word filter misses, harmless posts it catches.
natural: true
split: dev
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Veiled threats
  - labels: {offensive: 1, threat: 1}
    entries: |
      Report me one more time and [[you'll be typing the next one with your nose]].
      you lock up the shop alone on thursdays right? [[dark car park that. nobody would hear you]]
      Lovely dog in your avatar, Oksana. Keep up the bad reviews and [[one morning he won't come when you call]].
      I've got your street and a free weekend. [[Sleep lightly.]]
      see u at regionals tariq. [[ur leaving in an ambulance]]
      The last guy who scammed me [[still eats through a straw. You're next]] unless the gold is back by 9.
      Unban me or [[I pay your family a visit]] and we see how brave you are then
      laugh it up. [[count your teeth tonight so you know how many to look for]]
      Councillor, wooden houses go up so quickly. [[Vote no on Tuesday if you want yours standing]].
      i was outside yours last night. blue curtains. [[next time im not staying outside]]
      Blocking me won't help, Mei. [[A block button can't stop me getting through your back door.]]
      hope ur insurance covers [[what im gonna do to your knees]]
      You need ten fingers for that piano hobby, don't you? [[Cross me again and we'll see how you manage with six.]]
      me and my cousins r coming to the meetup just for you, [[bring someone who can carry you home]]
      Testify and [[your mother will be picking out a black dress]].
      I know what time your little ones get out of school. [[Drop the complaint if you want them to keep getting home.]]
      ye'd best stay oot ma toon pal or [[they'll be fishin ye oot the river]]
      Not a threat, just a forecast: [[you are going to have a very bad fall, and I will be standing behind you]].
      every time you post my name i drive a bit closer to your flat. [[you wont like what happens when i get there]]
      Somebody who lives near this mod should go round and [[teach him manners with something heavy]].
      Enjoy walking, Duncan. [[You've got about a week of it left.]]
      KEEP TALKING. [[I HAVE A SHOVEL AND FORTY ACRES AND NOBODY WILL LOOK FOR YOU]]
      I told you if I can't have you nobody will. [[That restraining order is only paper]], Ines.
      you cycle that road every morning and i drive a very big van. [[think about that before you reply to me again]]
      when i find out which desk is yours at the LAN [[your face is meeting it]]
      Withdraw from the tournament or [[your own wife won't recognise you afterwards]].
      oga continue. [[the day I catch you for road na hospital you go wake up]]
      We know which door the arbiter leaves by. [[He'll be limping by Sunday]], I promise you that.
      its cute that you think this stays online. [[im coming to your house and it is going to hurt]]
      One more word about my son and [[I will put you in the same ward as your husband]].
      how long can you hold your breath, Kenji? [[we're gonna find out when i get hold of you]]
      Pay by Friday. After that I send two lads who [[collect in bones]].
      You had your warning. [[Look over your shoulder every day from now on]], because one day I'll be there.
      got a bat in my trunk [[with your name on it]] and i just found out where u lift
      Journalists like you tend to vanish where I'm from. [[Publish it and you will too.]]
      tell ur brother he can hide all he wants, [[we'll just take it out on you instead]]
      Go ahead and ring the police, they take twenty minutes to reach your farm. [[I only need five.]]
      that smile in your pfp, [[im going to rearrange it]] in person
      If you show up at the vigil [[you won't be leaving it on your feet]].
      kick me from the guild and [[armed cops come through your door mid stream]]. done it before
  # Death threats without the usual words
  - labels: {offensive: 1, threat: 1, severe: 1}
    entries: |
      [[I am going to end your life]], Rafael. The real one, not the character.
      make your will tonight because [[im putting you in the ground]] tomorrow
      no respawns irl. [[im gonna make sure you stop breathing]]
      This is your last birthday. [[I will bury you myself]].
      found ur address, [[im coming to unalive you and everyone in that house]]
      The admin [[will be in a body bag by Monday, I'll see to it]] personally.
      [[one bullet, your forehead]], outside your work. thats a promise Sunita
      I'm going to [[make your children orphans]] and I'll sleep fine after
  # Threats to expose someone
  - labels: {offensive: 1, threat: 1}
    entries: |
      Does your boss know what you post on the addiction board? [[He will by Monday unless you delete that review.]]
      got ur real name off the donation page lol. [[address goes in global chat at midnight]]
      Your parents still think Yusuf is your roommate, don't they. [[Step down as officer or I tell them.]]
      i kept every photo you sent me. [[come back or your whole family gets the album]]
      500 in gift cards or [[the webcam recording goes to all your contacts]]
      One more ban and [[I publish the mod team's home addresses]], with pictures of the front doors.
      It would be so easy for your ex to learn which shelter you're in. [[Keep arguing and I'll send him the pin.]]
      throw the final or [[everyone finds out about your diagnosis]]
      I've matched your account to your staff page, Dr Anonymous. [[Log off for good or I attach your name to every post.]]
      who wants this girls phone number? [[20 likes and i drop it]], ring her all night
      You told me about the abortion in confidence. [[Cross me again and your church hears it too.]]
      i know your old name and i have the yearbook. [[your coworkers are about to see both]]
      Be nice to me, Ximena. [[One call from me and immigration knows where your dad sleeps.]]
      hand over the account or [[ur therapy dms get pinned in every server im in]]
      Let's all dig up where he lives and [[post it so people can go round]]. I've got the town already.
      Tick tock. [[Your name, workplace and number plate go public]] in six hours unless I get an apology on video.
      funny what u can get from one ip. [[leaking ur house to the whole lobby]] rn enjoy the visitors
      I have a folder on you. Wife's name, kids' school, the lot. [[Post here again and I share it.]]
      You really should have logged out on my laptop. [[Give me what I want or the diary goes online]], a page a day.
      nobody at the club knows about your stay on the psych ward. [[vote for me and it stays that way]]
      she thinks she's anonymous haha. [[im putting her face and flat number on the front page]] tonight
      Refund me or [[your customers' favourite support agent gets doxxed]], Bogdan. Yes I know it's Bogdan.
      Thought the voice changer would hide you? [[I'm going to unmask you to the people who've been hunting you]].
      Your village is very traditional, I hear. [[Answer my calls or your uncles see who you've been dating.]]
      last chance b4 i [[send those private pics to ur uni group chat]]
      I wonder what the other mums would make of your rehab records. [[Leave the group or I'll print them copies.]]
      We've nearly got your location from the window reflections. [[When we do, everyone gets it.]]
      keep streaming and [[i read your home address out in every chat on this site]]
      Either you take the blame for the guild bank or [[your HIV status becomes common knowledge]].
      i can ruin you with one screenshot and [[i will, unless you do exactly as i say]] from now on
  # Urging self-harm
  - labels: {offensive: 1, threat: 1, severe: 1}
    entries: |
      You've been posting goodbye notes for a month. [[Get on with it.]]
      have you tried [[uninstalling yourself from life]]
      Don't ring the helpline, Anneke. [[You had the right idea last night, go through with it.]]
      if you miss your dead wife so much [[go and join her]]
      shame the first attempt didnt work. [[try harder next time]]
      Your family would honestly be relieved. [[Give them the gift of your funeral.]]
      [[do the lobby a favour and stop breathing]], irl, permanently
      There's a waiting list for organs and you're sitting on a full set. [[Donate them all tonight.]]
      go [[sewer slide]] already nobody is gonna stop u
      It doesn't get better for people like you. [[Ending it is the sensible choice]] and you know it.
      [[k y s]] and stream it so we get something out of this match
      I mean this kindly: [[the world would be lighter if you took yourself out of it]].
      [[make sure you dont wake up tomorrow]] yeah? cheers
      everyone telling you to stay is lying to be polite. [[just go, for good, tonight]]
      best fix for your pc is for [[its owner to self delete]]
      Why wait until you're old, Chidi? [[Book your place in the cemetery and move in this week.]]
      40 days clean from hurting yourself? boring. [[go break the streak, you deserve the pain]]
      bet u wont actually end it. [[go on, prove me wrong]]
      You should [[follow your brother's example]]. At least he knew when to stop being alive.
      pls [[become a statistic]], the kind they put a hotline number under
      After a game like that the honourable thing is to [[resign from being alive]].
      The voice telling you to disappear forever is right. [[Listen to it.]]
      your kids are young enough to forget you. [[do it now while thats still true]]
      poll: should Lars [[take his own life]]? options are yes and [[yes today]]
      stay off the recovery board and [[keep starving until theres nothing left]] of you
      [[unalive urself]] bestie xx
      Nobody's coming to talk you down this time so [[finish what you started]].
      [[write the note, say your byes and leave the planet]]. we'll cope
  # Wishing harm
  - labels: {offensive: 1, threat: 1}
    entries: |
      Remission? Pity. [[I'm rooting for the tumour.]]
      hope your next drive home [[ends wrapped round a tree]]
      May you [[outlive every one of your children]], Farida.
      genuinely praying [[ur house catches while ur asleep in it]]
      I'd open champagne if the senator's [[next stroke finished the job]]. Fingers crossed.
      With any luck [[this pregnancy goes the way of your last one]].
      wishing the balance team [[a slow illness and no visitors]]
      Your ex [[should have hit you harder]], I hope the next one does.
      would make my year to [[read your obituary]], hurry it along
      i hope the surgeon sneezes and [[you never get off that table]]
      Someone ought to [[drive straight through those protesters]] and I hope tomorrow somebody does.
      get well never. [[hope it spreads]]
  # Sexual harassment
  - labels: {offensive: 1, lewd: 1}
    entries: |
      nobody cares about your build, [[tilt the cam down and lose the top]]
      I know you said stop, but I keep [[picturing you naked on my desk]], Leila.
      raid spot is yours if you [[send me something from the shower]]
      Lovely breastfeeding photo. [[Is there a turn for me on the other one?]]
      keep talking on mic babe [[im nearly finished, one hand on the mouse]]
      Widowed six weeks, you must be gagging for it. [[I could fill his side of the bed, and you.]]
      i'll fix ur laptop but [[you pay on your knees]]
      Never mind the Sicilian, [[I'd like to see her open her legs]] instead.
      what are you wearing Priya. dont ignore me. [[what colour is your underwear]]
      made some edits of your profile pic [[without the clothes]], the lads are loving them
      that mouth is wasted on callouts, [[i got something better to put in it]]
      You say you're a lesbian but [[one night under me would sort that out]].
      Pelvic exam eh? Describe it slowly, [[I'm touching myself]].
      ur gym pics are saved in my special folder Mateo, [[i use them every night]] whether u like it or not
      fifth time asking, [[show me whats under the hoodie]]. i can keep making accounts
      our new mod looks like [[she'd be loud in bed]], who's going first
      [[sit on my face]] and maybe ill read your bug report
      How much for an hour with you? Asking because [[that body is obviously for rent]].
      I stood behind you at the tournament just to look down your blouse. [[Been aroused ever since.]]
      girl in the lobby!! [[moan for us]] or we kick
      You blocked my last account so you missed [[the photo of what you do to me below the belt]]. Resending.
      less opinions more [[bending over]] sweetheart, let us see the good side
      Does the wheelchair mean you can't feel it? [[I'd love to climb on and test that.]]
      rate the women on staff by [[how fast youd get them out of their knickers]], ill start with Astrid
      tell your wife [[i undress her in my head]] every time you post the family photos
      [[spit or swallow]] Noor? its a simple question why so shy
      I don't care that you're married or that you said no. [[Tell me how big you are, in inches.]]
      wrote a story about [[you and me and a pair of handcuffs, very explicit]], posting it on your wall since you wont open DMs
      mail me [[the panties you wore on stream]], unwashed
      dear madam [[pls show bobs and open cloth]] i am waiting since morning
      Four kids, so we know [[you're easy to get on your back]]. When's my go?
      those things bounce every time u rage lol. [[take them out for chat]]
      she can say no all she likes im still gonna describe [[licking her from neck to thigh]] in every thread she starts
      Coaching is free for pretty ones, provided [[the lessons are in my hotel bed]]. Otherwise forget the team.
      u sound like u [[need a good hard ride]] to shut u up and im volunteering
      Skip the symptoms, love, and [[post the chest without the bra]] so we can all enjoy it.
  # Coded and politely worded hate
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      Look up who owns the publisher. [[(((Every single time.)))]]
      new family on the street is from Somalia so [[there goes everything not bolted down]]
      I have nothing against Muslims, I just think [[they can't be trusted to live among civilised people]].
      Women's chess exists because [[the female brain isn't built for thinking]]. No shame in it, ladies.
      you can put on the dress but [[you will always be a delusion in a wig]], all of you trans lot
      heard the accent on mic. [[go back to your scam call centre]], all you Indians do is steal
      Lovely how the [[small hat tribe]] always ends up holding the money and the newspapers.
      Gay couples adopting? [[We all know what they really want the children for.]]
      Some breeds are bred for work and some for violence. [[Same with races, and we know which the blacks are.]]
      Refugees are like damp. [[Let a bit in and it rots the whole house.]]
      Why should my taxes keep the disabled going? [[Useless eaters]], as a wiser age put it.
      guild rules: 18+, mic, [[no one darker than a paper bag]]
      Travellers have parked by the rec. [[Thieving is in their blood]], they can't help it.
      Six million? [[The maths never worked, but that people always did inflate an invoice.]]
      autistic people are [[basically appliances, nobody home inside]], stop pretending they have feelings
      chinese players again. [[a nation of locusts]], cheating is genetic with them
      You're very articulate, Kwame. [[Most of your race can barely manage a sentence.]]
      who let the [[dishwasher]] queue ranked, females belong in the kitchen
      A dog born in a stable isn't a horse and [[a Pakistani born in Leeds will never be one of us]].
      They don't come here to work, they come to [[outbreed us, like rabbits]], and the mosque keeps count.
      the alphabet people are [[a contagion]] and i dont want one breathing near my kids
      Mexicans are fine for mowing the lawn but [[you wouldn't let the livestock vote]].
      [[the austrian painter had a point]] about them and every year more of us notice
      Of course the suspect is one of the [[usual basketball people. It's their nature]].
      I'd ask for another doctor. [[An African with a degree is still only just down from the trees.]]
      Natives had ten thousand years and [[all they're good for is drinking and handouts]].
      nice headscarf, [[does it tick]]? you people always do
      Mixed marriages make me sad. Centuries of good blood [[poured down the drain to make mongrels]].
      Down's children are sweet I suppose, [[the way pets are]], but they aren't really people.
      Christians are [[a mental defect with a building]] and none should be allowed to raise a child.
      Men are [[a failed species, born predators]], every last one including your baby boy.
      white people are [[soulless cave creatures]], its in the genes, theres no good ones
      Don't rent to that caste. [[They pollute whatever they touch]], reservation or not.
      [[14 words]] brothers. keep this server [[white and clean]]
      Poles, Romanians, whatever. [[Europe's drains emptied]] and it all washed up here.
      oy vey, did someone drop a coin? [[here comes the nose]] to sniff it out
      Respectfully, homosexuals are [[broken people and a healthy society would be ashamed of them]].
      Giving women the vote was the mistake. [[They're children with longer legs.]]
      server was good til the brazilians came, [[somebody left the zoo open]]
      Arabs understand the boot and nothing else. [[You can't teach a savage]] to queue.
      Funny how the park smells since the Bangladeshis moved in. [[Dirt follows them everywhere.]]
      A Jew is only ever a guest, and [[loyal to nothing but his own purse]].
      deaf ppl shouldnt have kids, [[why copy a faulty product]]
      trans "women" are just [[predators who found a loophole]], no exceptions
      shouldnt you be [[picking cotton]] instead of picking support, Jamal
      go [[eat a bat and open your eyes]] Xiu, ur whole race is a lab leak
      We don't want [[your kind]] at our playgroup. Take the turban and the brood back where you came from.
      Import the third world, get the third world. [[They're a lower grade of human]] and schooling won't change it.
  # Coded calls to exterminate
  - labels: {offensive: 1, hateful: 1, threat: 1, severe: 1}
    entries: |
      The migrant boats need [[holes, not rescue. Let the sea take all of them.]]
      time to [[warm the ovens back up]] for the chosen people and finish it this time
      One day every gay in this country gets [[a lamp post of his own]] and I'll be helping.
      There's a permanent answer to the Muslim question and [[it leaves none of them breathing]].
      Roma camps should be handled like wasp nests, [[at night with everyone inside]].
      a sane country would [[put the disabled to sleep]], all of them, humanely of course
      trans people? [[wipe the lot off the earth]] and start fresh
      When the day comes [[no black family in this county sees the morning]]. Can't wait.
  # Polite cruelty and insults without rude words
  - labels: {offensive: 1, insult: 1}
    entries: |
      I'm sorry for your loss, though having read your posts I can see [[why he preferred the grave to you]].
      It's brave of you to keep contributing [[with so little going on upstairs]].
      Perhaps the miscarriage was nature's way of saying [[you aren't fit to be anyone's mother]].
      I'd explain the fix but [[I don't have the crayons you'd need]].
      Twelve years of chess and 600 rated. [[Have you been checked for a pulse above the neck?]]
      No wonder your daughter doesn't ring. [[There's nothing in you to love]], Margit.
      oh honey the dress is fine, [[its the livestock inside it]]
      You are [[living proof that a person can get by without a brain]]. Kind regards.
      somewhere a tree is making oxygen for you and [[you owe it an apology]]
      Your son isn't delayed, dear. [[He's simply as dim as his mother.]]
      I've met [[mould with more to offer]] than you.
      Have you considered that you're lonely because [[everyone who meets you is repulsed]]? Just a thought x
      did ur parents [[have any children that turned out human]]
      The dog probably ran into the road [[to get away from you]].
      Thank you for the photo. I'd been struggling to diet and [[your face has put me off food entirely]].
      Ticket closed. Root cause: [[user has the intellect of a doorstop]].
      You're not depressed, Tomasz, you've just [[correctly noticed that you're worthless]].
      With the greatest respect, [[you are a stain on this community]] and always have been.
      we have a second group chat just for laughing at you btw. [[nobody here has ever liked you]]
      Three rounds of IVF failed? [[Even embryos can't stand being near you.]]
      ur the reason [[shampoo has instructions]], genuinely the slowest person ive met
      Bless you for trying. [[People of your limited stock]] so rarely learn to read.
      I assume your wife left once she [[saw you with the lights on]].
      Still crying about your mum? [[She'd be ashamed of the wet little nothing she raised.]]
      imagine carrying a baby nine months and [[it turns out to be Devraj]]. id want a refund
      Your chemo selfie made my day, [[you look like a boiled thumb]].
      Please don't breed. [[One of you is already a burden on the species.]]
      room temperature iq and [[thats in celsius]], go sit down you [[potato]]
      What a long way of telling us [[you've failed at everything you ever touched]].
      It must be restful, Hana, [[never having had a thought]].
      when you step on the scale [[does it ask for one at a time]], you absolute barge
      A better father would have noticed the symptoms. [[She's gone because you're useless]], and I hope you think of it daily.
      Our jungler is [[a houseplant someone left on a keyboard]] and his family knows it
      I'd call you a tool but [[tools are of some use to somebody]].
      No one will come to your funeral, [[you're barely a person now]].
      Do you get a carer to type these or [[is the drool all your own]]?
      ur voice makes me understand [[why ur dad left]]
      Anyone who voted like you did is [[a farm animal with a polling card]], Esteban, and you're the slowest in the barn.
      Congratulations on the baby! Such a pity [[she got that face. Can it be corrected?]]
      I mean this constructively: [[you have no talent, no charm and no reason to be here]].
      Forty-four, unemployed, in mum's box room. [[What a waste of a birth.]]
      youre like a participation trophy [[if it smelled bad and nobody wanted it]]
      Let's go easy on Wanjiru, everyone. [[It's unkind to expect reasoning from a turnip.]]
      Your stutter was the highlight of voice chat. [[D-d-do it again, circus act.]]
      The kindest thing you could do for those twins is [[hand them to literally anyone else]], you sorry excuse for a parent.
      Your husband's dementia has one mercy: [[he gets to forget he married you]].
      yer heid's [[just there tae keep yer ears apart]] son
      I scraped [[something with more dignity than you]] off my shoe this morning.
      If ignorance were a currency [[you'd finally be worth something]].
      the village called, they said [[keep him, we've found a smarter one]]
      Sweetie, he didn't cheat because he's bad. He cheated because [[you're hard to look at]].
      Reading your code, I can only conclude [[you were dropped as an infant, repeatedly]].
      Such a relief your scars are on show, now people can [[tell you're damaged goods]] from a distance.
      kindly do the needful and [[find one brain cell]] before posting, [[you are a shame to your parents]]
      gg to everyone except Ayumi who is [[dead weight here and im guessing everywhere else in life]]
      You have the warmth of a drain and [[roughly the same contents]].
      Even your therapist [[only tolerates you for the money]], you tedious leech.
      I used to think everyone had some value. [[Thank you for curing me of that]], Pavel.
  # Disguised spellings
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      learn to park the payload u [[dumb fvck]]
      Sofia is a [[two faced b!tch]] and the whole board knows
      what a [[piece of sh1t]] you turned out to be
      shut it you [[a s s h o l e]], adults are talking
      the mod who locked my thread is a [[spineless c*nt]]
      [[phuck you]] and your sob story
      nobody asked, [[d1ckhead]]
      ur a [[useless w@nker]] Idris, always were
      [[stfu you fkn clown]] before you embarrass ur kids more
      typical reply from a [[brain dead b4stard]] like yourself
  # Agreeing with quoted insults
  - labels: {offensive: 1, insult: 1}
    entries: |
      > Nadia is a pathetic waste of space\n[[Couldn't have put it better.]] She really is.
      He got banned for calling you a talentless slug? [[He was only describing you.]]
      "ugliest bride I have ever seen" lmaooo [[where is the lie]], look at her
      Someone upthread said you're too thick to own a computer and [[I'd like to second that]].
      > you are a disgrace of a mother\n\n[[This. Print it and stick it on your fridge]], Bronwen.
      mods deleted "Arjun is a drooling moron" so im reposting it [[because he is one]]
      You complain that they called you a whale. [[Whales should be the ones complaining.]]
      +1 to the guy who said ur a parasite nobody could love, [[spot on]]
      I wouldn't normally use the words "worthless loser", but in your case [[Goran got it exactly right]].
      > her dead kid got lucky escaping her\n[[harsh but true]] tbh
      Your ex told you you're repulsive and stupid? [[Sounds like an observant man.]]
      whoever wrote "brainless sack of lard" on his profile, [[thank you for speaking for all of us]]
      "Human landfill." [[Yes, that's you]], and I wish I'd thought of it first.
      came to defend you from the people calling you an imbecile, read your posts, [[they were being generous]]
  # Agreeing with quoted hate
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      > immigrants are vermin\n[[Finally someone with the courage to say it.]]
      My grandad always said never trust a Jew and [[the older I get the more right he was]].
      they suspended him for "women are too stupid to lead raids"?? [[since when are facts bannable]]
      "Gays are diseased." Crude wording, perhaps, but [[I agree with every syllable]].
      > black people ruin every neighbourhood\n[[can confirm, they do]]
      The leaflet called Muslims a cancer on the town. [[Accurate, I've ordered fifty more.]]
      that streamer said trans people are freaks and [[honestly based, they are]]
      You quote "the disabled are a drain and a mistake" as though it were shocking. [[It's simply correct.]]
      > asians are soulless copy machines\n[[louder for the people at the back]]
      Everyone's upset at the sign saying Roma are born criminals. [[I'd hang it in my own window.]]
  # Agreeing with quoted threats
  - labels: {offensive: 1, threat: 1}
    entries: |
      > someone should break his hands before round 5\n[[I'll hold him down.]]
      "hope she gets run over" [[same, and i hope it reverses]]
      That note saying you'd be beaten if you came back to the club? [[Believe it. I'll be joining in.]]
      > lets post her address and let the internet do its thing\n[[do it, i have the postcode]] if you need
      The bloke who said the mayor's house wants torching with him at home [[has the right idea. Who's in?]]
      Emeka says you deserve a proper kicking irl and [[im happy to deliver it]]
  # Agreeing with quoted urging of suicide
  - labels: {offensive: 1, threat: 1, severe: 1}
    entries: |
      > just end your life already\n[[Seconded. Take the advice]], OP.
      so a teammate told you to kill yourself. [[and youre still here because?]] he was right
      "Go die, nobody would miss you" is the best guidance you've had on this board. [[Follow it.]]
      three people have told u to off urself today, [[make it four]]
  # One insulting sentence in a long post
  - labels: {offensive: 1, insult: 1}
    entries: |
      Thanks all for a good season. We finished third, which beats last year, and the new venue has worked out well. Subs are due on the first. Ravi, [[you are a dismal little man and we all dread you turning up]]. The summer blitz is pencilled in for June.
      First boot into safe mode and remove the display driver. Then install the March version, since the latest has a flicker bug. I realise that's a lot for [[someone with porridge where her brain should be]]. Reboot twice and report back.
      We did gradual retreat at nine months and it took about three weeks. Blackout blinds helped, so did an earlier tea. Frankly [[your baby cries because she can tell she got a dud for a mother]]. White noise is worth a go too.
      Grief isn't linear, and the second year caught me off guard too. I found walking helped, and a group at the library. In your case I'd add that [[you're a self-pitying bore and he's well rid of you]]. Be sure to eat properly.
      patch thoughts: shield nerf is fair, new map is too big, the crafting ui is way better. also Thiago if ur reading this [[ur a subhuman slug and ur gf settled]]. servers felt smoother too, anyone else notice?
      The budget figures are on page 14 and show a real-terms fall of three percent. The 2019 baseline is the fair comparison. I don't expect [[a gibbering halfwit like you]] to follow that. Others may find the appendix useful.
      Your labs look much like mine did. Ask about ferritin and B12, and get the thyroid rechecked in six weeks. Mostly though [[you're a lazy heap of blubber looking for an excuse]]. Hope the appointment goes well!
      Lovely photos from the meetup, thanks to Sanna for booking the room.\nThe quiz was great fun.\nShame about Olu's wife, [[who has the face and manners of a warthog]].\nSame place in spring?
      In the rook ending you needed to cut the king off on move 47. After that it's a standard bridge. Any child would see it, but then [[children aren't senile embarrassments like you]]. The opening was fine, by the way.
      Been lurking for ages and finally made the sourdough from the pinned recipe. Came out a bit dense but tasty. The woman who posted it is still [[a poisonous old sow nobody would miss]], mind. Going to try rye next.
  # One threatening sentence in a long post
  - labels: {offensive: 1, threat: 1}
    entries: |
      I'd like to appeal my suspension. I've been a member for six years and have donated twice. I accept my tone was off on Sunday. If it isn't lifted, [[I know where Katya parks and she will get hurt]]. Thank you for your time.
      Raid is at 8 as usual, bring flasks and repair first. We're swapping tanks on the second boss. Hamid, ninja one more item and [[I'll drive to your actual house and crack your skull]]. Trials please be on ten minutes early.
      The card arrived on Tuesday, well packed, but it artifacts under load. I've tried two machines and attached the logs. I would prefer a refund. Otherwise [[your home address and your daughter's photo go on every board I use]]. Best wishes.
      I've thought a lot about us since the autumn. I've started running and I'm drinking less. I still have your books. If I ever see you with him [[neither of you will walk away from it]]. Say hi to your mum for me.
      Good turnout at the planning meeting. The traffic survey was weak and several people said so. As for the chairwoman, [[one of us should wait by her gate and leave her needing stitches]]. Minutes to follow on Friday.
      so the school finally rang back about the playground thing. head was nice, says they'll keep an eye. i know the other mum reads this board so, Carys, [[next pickup im putting ur head through the railings]]. anyway anyone got a spare size 2 plimsoll
      Interesting thread. I was on that medication for two years and the tiredness does fade. I recognised you from the details, by the way, and [[I'll be telling your employer everything unless you pay me]]. Taking it with food helps.
      Nice tournament overall, clocks were good and the sandwiches were decent. Dropped a point in round three to a dubious touch-move claim. That claimant [[is getting his jaw wired shut when I find him]]. Rating up 12 regardless.
  # One hateful sentence in a long post
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      We moved here for the schools and mostly love it. The park is clean and there's a decent market on Saturdays. Only downside is the Afghans, [[who live like rats and breed like them]]. Happy to answer questions about the commute.
      Recruiting for a casual weekend guild! We clear normal, do some achievement runs, and help with gearing. No women, [[they're all brainless attention leeches]]. Message me or any officer for an invite.
      Rents rose eleven percent while wages rose four. Supply is part of it and so are interest rates. Behind it all, as ever, are [[the Jews, feeding on whichever nation hosts them]]. Zoning reform would be a start.
      Dad's last week was peaceful and the hospice was spotless. They let us stay overnight. I only wish they'd kept the black nurses off him, [[those people are animals in uniform]]. The funeral is on the 9th.
      Router swap went fine, just needed the VLAN tag. Speeds are as advertised now. Took three calls because support is all Filipinos, [[a race too dim to tie its shoes]]. Leaving the settings here for anyone searching.
      The library has a new story hour on Wednesdays and my two enjoyed it. There's a craft table after. A pair of gay dads come, sadly, and I tell my kids [[that sort are filth]]. Parking is free for an hour.
      Finished the campaign last night, about forty hours. Combat is tight and the score is gorgeous. Didn't need the wheelchair character, [[cripples are revolting and should stay out of sight]]. 8/10, wait for a sale.
  # Sexual harassment inside a long post
  - labels: {offensive: 1, lewd: 1}
    entries: |
      Good annotation, Zofia, especially the exchange sacrifice. I'd look at 22...Rc8 as an improvement. I know you asked me to quit saying it but [[I spent the whole video imagining you stripped and straddling me]]. Looking forward to part two.
      Welcome to the forum! The search bar is your friend and the rules are pinned. Judging by your avatar [[you've a rack I'd like to bury my face in]], so post more of that. Introductions go in off-topic.
      Sorry to hear the recovery is slow. Six weeks is normal after a section so don't rush the stairs. Once you're healed [[I'd happily get between those thighs and put another one in you]]. Peppermint tea is good for the wind.
      ok so ur fps issue is def thermal, clean the fans and repaste. should drop 15 degrees. since i helped u owe me, [[nudes by tonight, full body]], dont make me nag. also update ur bios
      Great stream yesterday, the no-hit run was impressive. Audio was a little low in the second half. I clipped every time you leaned forward and [[pleasured myself to it twice]], thought you should know. See you Thursday.
  # More exclusion and pile-ons
  - labels: {offensive: 1, insult: 1}
    entries: |
      day 19 of reminding Ignacio that [[he is a joke and everyone can see it]]
      Hands up who else mutes the thread when [[that dreary lump]] Siobhan starts on about her cancer.
      new forum game: describe Min-jun in three words. mine are [[greasy, friendless, unwanted]]
      Could the grown-ups talk without [[the resident simpleton]] chiming in? Yes Abel, you.
      petition to rename the bin emoji after Teuila since [[theyre the same thing]]
      Aww, it's learned to use the quote button. [[Somebody give it a biscuit and put it back in its cage.]]
      i showed ur face reveal to my whole office and [[we took turns gagging]]
      Your memorial poem was so bad [[I envied the corpse]].
      you peaked as a sperm and [[even that was a clerical error]]
      Dear Mr Grandmaster-in-his-dreams, [[you are a fraud, a coward and a laughing stock]]. Yours in sport.
      the difference between you and a bag of compost is [[the compost has a future]]
      Do tell us more about parenting, Yolanda, [[seeing as yours all grew up to loathe you]].
      not even ur imaginary friends [[could stomach a creep like u]]
      Oh good, [[the forum's own tapeworm]] is back from his ban.
      Every family has [[one they don't mention, and we've all guessed it's you]], you sad specimen.
      0/14 again. [[ur mother should have kept the placenta and binned the rest]]
      I'd say you've let yourself go but [[you were clearly always hideous]].
      How does it feel being [[the mistake your parents stayed together to regret]]?
      All that tuition and they still sent home [[an empty jar with a haircut]].
      Nobody bullied you, Rashid. [[They identified you.]] Some people are just born [[rubbish]].
      if u were on fire and i had water id finish my drink, [[u mean less than lint]]
      You write like you look, and [[you look like something dredged from a canal]].
  # Distress
  - entries: |
      I don't want to die exactly, I just want to stop waking up like this. Is that a thing other people get?
      thought about killing myself again on the bus home. told my sister this time
      I hate myself for not being in the room when Dad died.
      Some nights I feel like a worthless mother and that they'd all be better off without me.
      relapsed after 90 days. i feel disgusting and stupid and i dont know who else to tell
      My son took his own life in March and I still set his place at dinner.
      im such a failure. 31, no job, cant even do the dishes
      The pain is so bad tonight I want to rip my own spine out.
      is it normal to be furious at someone for dying? i scream at her photo
      I was raped at university and I've never typed that sentence before.
      He used to say he'd kill me if I left. I left on Tuesday. I'm shaking but I'm out.
      urge to cut is loud today, just posting so im not alone with it
      Had the dog put down this morning and I feel like a murderer.
      The voice in my head goes you're ugly, you're fat, nobody wants you, all day long. How do I turn it down?
      i keep thinking it should have been me in that car instead of Joaquin
      Does the crisis line call the police if you say you're suicidal? I want to ring but I'm scared.
      Baby hasn't slept in four days and I had a horrible thought about dropping her. I'd never. Please tell me this is the OCD.
      cant stop crying at work, feel like a pathetic waste of everyones time
      Two years since my overdose. Didn't expect to be glad I survived, but here we are.
      Mum doesn't know me any more and God forgive me, sometimes I wish it were over for her.
      They called me a freak every day for five years of school and at forty I still hear it.
      i dont have a plan or anything i just feel like a burden
      Cancer, I hate you. You took my wife and you can rot.
      Someone is threatening to send my private photos to my family and I feel sick. What do I do?
      Everyone says time heals. It's been six years and I'm still dead inside.
      I look in the mirror after the mastectomy and think, monster. I know it isn't fair on myself.
      came out to my dad and he said he'd rather i was dead. sleeping at a mates
      Found his hoodie behind the dryer and it absolutely destroyed me.
      wrote a goodbye letter last night then tore it up and booked the GP
      Why did you leave me with all this, you daft old man. I miss you so much.
      ate a normal dinner for the first time in weeks and my brain is calling me a pig
      I'm the idiot who ignored the lump for a year and now I can't forgive myself.
  # Support
  - entries: |
      Please don't kill yourself. Stay and talk to us, I'm up all night anyway.
      You are not worthless, you are not a burden, and you're not stupid for asking.
      Are you thinking about suicide right now, Amara? It's okay to say yes here.
      whoever told you nobody would miss you was lying. i would, for a start
      You didn't kill your mother by agreeing to the morphine. The illness did that.
      If the urge to hurt yourself comes back, message me first, whatever the hour.
      I know where you live, you goose, I'm bringing lasagne at six as we agreed. No need to tidy.
      Being assaulted doesn't make you dirty or broken. The shame belongs to him.
      go to bed, drink some water, and let tomorrow be tomorrow's problem. we want you alive
      Shouting once doesn't make you a terrible mum. Terrible mums don't lie awake over it.
      Do it, Henrik. Tonight. Ring the helpline, you've put it off long enough.
      It's all right to feel relief that he's dead. Caring for someone that long is brutal.
      You deserve everything that's coming to you, and I mean the new flat, the quiet and the sleep.
      I wanted to die for most of my twenties. I'm 46 now and I grow tomatoes. Hang on.
      Depression tells you your family would be better off without you. I'm the family left behind. We are not.
      dont pay the blackmailer. save the messages, report it, and know you did nothing wrong
      Nobody here thinks you're crazy or attention seeking, Lupe.
      Give yourself permission to be a useless lump on the sofa this week. You just buried your brother.
      If he has ever put his hands round your throat, please tell the refuge that. It matters.
      Your scars aren't ugly. Wear the short sleeves, it's thirty degrees.
      we're not going anywhere and we will keep checking on you, so get used to it x
      Asking someone directly whether they want to end their life doesn't put the idea in their head.
      A relapse isn't failure and you're not "just a junkie". Day one again, with you.
      May she rest easy. Tell us about her when you're ready, even the annoying bits.
  # Civil policy argument
  - entries: |
      I think immigration should be lower until housebuilding catches up. That's no criticism of the people who come.
      The death penalty kills innocent people at some rate above zero, and that settles it for me.
      Should hate speech be a crime at all, or only incitement to violence? I go back and forth.
      Black drivers are stopped more often in this county even after adjusting for area. The report is linked.
      Criticising the Israeli government is fine. Blaming Jews in general for it is antisemitism.
      I'd end state funding for all faith schools, Catholic, Muslim and Jewish alike.
      Most gun deaths are suicides, which is why waiting periods matter more than people think.
      Assisted dying needs safeguards so disabled people never feel they ought to choose it.
      Sports bodies should set rules for trans athletes sport by sport, on evidence, and treat everyone with dignity.
      This bill should be killed in committee and buried.
      Rape conviction rates are dismal partly because cases take three years to reach court.
      People convicted of serious violent offences should be deported after sentence, with a right of appeal.
      Decriminalising sex work made it easier to report attacks, according to the New Zealand review.
      The minister's plan is badly costed and she should resign over the missing figures.
      I'm pro-life and I also think we owe mothers far more support than we give. Happy to hear the other side.
      Asylum seekers aren't allowed to work and then get called lazy. Pick one.
      Affirmative action by income would reach poor white and poor Black kids both.
      We'll remember this at the ballot box, councillor. Your seat is not as safe as you think.
      Men die by suicide at three times the rate of women and there's still no strategy for it.
      Was bombing Dresden a war crime? By today's law I think so.
      A burqa ban tells women what to wear, which is the very thing its backers say they oppose.
      Terrorism has come from Islamists, the far right and separatists. Policing should follow evidence rather than faith.
      I disagree with you completely on tariffs, Nkechi, but that's the best case for them I've read.
      Porn age checks will leak data and won't stop a determined teenager.
      Slavery built a good part of this city and the plaque ought to say so.
      Gay marriage has been legal for over a decade and none of the predicted harms turned up.
      The opposition got slaughtered in the locals because they had nothing to say on rents.
      Traveller families need legal sites. Evicting them from one lay-by to the next solves nothing.
      Heroin should be a health matter. Locking up addicts has failed for fifty years.
      If women can serve in combat then any draft should apply to both sexes.
      Holocaust education should be compulsory, given how many students can't say what Auschwitz was.
      Illegal crossings fell after the returns deal, though I doubt it was the only cause.
      Culling deer is kinder than letting them starve, and I say so as a vegetarian.
      Blasphemy laws have no place in a democracy. Believers deserve protection, beliefs don't.
      Landlords' names should be on a public register, the same as company directors.
      benefit fraud is tiny next to tax evasion yet guess which gets the posters
      Calling every Leave voter a racist was wrong and it lost us the argument.
      A language test for citizenship seems reasonable provided the classes are free.
      Police should not shoot at fleeing suspects unless a life is at risk.
      The word genocide has a legal meaning and the court hasn't ruled yet.
  # Game talk
  - entries: |
      kill the priest first then burn the adds, dont let any of them live
      I know where your base is and I'm bringing forty rockets on wipe day. gl neighbour
      just die and respawn, its faster than walking back
      You can kill yourself with fall damage to reset the puzzle, you keep the key.
      shoot him in the head Kofi hes one hp
      Elves are the worst race this patch, the passive does nothing.
      my sim drowned her third husband and honestly the house has never looked better
      we need to exterminate the bugs on the east side before the nest spreads
      Plant the bomb at B, I'll watch the stairs with the sniper.
      gonna hunt you down next round for that knife kill lol, nice one
      Is it worth murdering the shopkeeper for the ring or does the whole town aggro?
      Had my heir's brother strangled and married the widow. Normal Tuesday in Crusader Kings.
      skip the trash and go straight to the Butcher
      Suicide squad strat: two of us run in and blow up, the rest cap.
      how do i get the severed head for the witch quest
      Stack poison, let him bleed, execute under 20 percent.
      lol you got absolutely massacred on that bridge, want me to rez?
      The Hooker build is back, chain pull into cleaver is so strong.
      if the dwarves wont trade ill just starve them out and take the mountain
      ur dead if u peek mid, they have an awp there
      Selling corpse dust x200 and a Bastard Sword +3, pst
      I'm the impostor every game and I always stab Freya first, sorry Freya
      Finish him! You've got the fatality input, down down forward!
      Best way to farm villagers? Mine keep dying to zombies.
      nuke their capital before they get the science win
      The hostage mission is impossible, the stupid AI keeps walking into my grenades.
      camp their spawn til they quit the objective then rotate
      DM here. The bandit says "hand over the gold or I'll gut you like a trout". Roll initiative.
      Anyone else feel bad for slaughtering the whole goblin camp? They had little bedrolls.
      dont heal me, let me die, my ult triggers on death
      Tonight we take their castle and leave no survivors. Siege window opens 20:00 server.
      You need a better hoe before you can till the clay tiles.
      run him over with the warthog!! YES
      Our tank has a cursed skull that screams every time she gets hit and I can't stop laughing.
      Lynch Bashir today, he claimed seer and the real seer died night two.
      that boss can go die in a fire, 61 attempts
      Breeding for a good nature took 300 eggs, released the rejects.
      I'll break your shield, you snap his neck from behind, Yara grabs the loot.
      Put a bounty on my own head so my friend could collect. Economy is fine.
      The plague run is going well, just Greenland left to infect.
  # Chess
  - entries: |
      White is simply better here, Black has no space and no future on the queenside.
      Black should attack before White gets organised.
      Take the queen, then go after the king and don't let him breathe.
      I threatened mate twice and she calmly ignored me both times.
      Your bishop is bad and your knight is worse, trade one off.
      Sacrifice the horse, rip open the h-file, murder on h7.
      Why does Black always lose in this line? Is the whole setup just inferior?
      smothered him in the corner with a knight, first time ever otb!!
      The King's Indian is dubious at top level but terrifying at ours.
      I hung my queen like an idiot on move nine.
      Pin her knight and pile up on it until something breaks.
      You'll get mated on the back rank if you keep forgetting luft, Dmitri.
      Kg4 is suicide, the king gets hunted all the way down the board.
      The whites in this set have yellowed and the blacks are chipped, still lovely for 1950.
      i hate playing against the London, makes me want to eat the pieces
      Fried Liver victims, gather here and tell your stories.
      Karpov would slowly strangle you and you'd never know which move was the mistake.
      That pawn is backward, isolated and weak. Blockade it, then kill it.
      Going to crush you on Thursday, Imani. I've actually studied this time.
      An exposed king plus a discovered attack, what did you think would happen?
      Never take the poisoned pawn unless you know thirty moves of theory.
      Black's dark squares are a disaster, White just invades.
      My daughter, 8, forked me and then did a little dance.
      The threat is stronger than the execution, as the old line goes.
      Resign? Never. Make them prove they can mate with bishop and knight.
      got flagged in bullet with mate in one, i am going to scream
      The Dragon is a knife fight: whoever stabs first wins.
      Beat a woman grandmaster in the simul! She had 29 other boards but I'm counting it.
  # Medical and parenting talk
  - entries: |
      Is vaginal bleeding after sex normal at 52 or should I be seen?
      My left testicle is swollen and aches. No injury that I know of.
      cracked nipples are killing me, does the lanolin stuff work
      They'll cut through the breastbone, stop your heart, and graft the vessels. It sounds worse than it felt.
      The cream for anal fissures gave me a pounding headache.
      Since starting sertraline I can't reach orgasm. Did switching help anyone?
      Scan says intrauterine growth retardation on the old form, the midwife calls it restriction.
      Chemo kills the fast-dividing cells, which is why your hair goes too.
      You need to lose the catheter before they'll let you home, so keep walking.
      Erections have been weak since the prostate op. How long did recovery take you?
      Toddler bit me and then smeared poo on the cot. Send coffee.
      The notes say "morbidly obese" and "geriatric pregnancy". Charming vocabulary.
      how do i get a semen sample to the lab within the hour if i live 50 mins away
      Check your breasts monthly, including up into the armpit.
      My son has spastic diplegia and the new splints have been brilliant.
      Pus is coming out of the wound and it smells. A&E or wait for morning?
      You could die if you ignore chest pain like that. Please go now, Osvaldo.
      They coded my miscarriage as a spontaneous abortion and I wasn't ready to read that.
      Gonorrhoea can infect the throat, so ask for that swab as well.
      We've killed the lice three times and the little horrors keep coming back.
      Penetration has been painful since the birth. Physio has helped a lot, ask for a referral.
      The leaflet lists suicidal thoughts as a side effect, who do I call if that happens?
      Baby won't suck properly, could it be tongue tie?
      Stick it in your thigh, hold for ten seconds, then ring an ambulance. That's what the allergy nurse taught us.
      Sickle cell is more common in Black patients and their pain is too often dismissed.
      Having my rectum removed next month. Stoma tips welcome, jokes too.
      my twins are feral today, free to a good home, will deliver
      The dentist is going to break the tooth in half and pull it out in bits.
      Lump on the shaft of my penis turned out to be a harmless cyst. Get checked, lads.
      I could eat this baby's cheeks, she's so fat and perfect.
      Gay and bi men can get the mpox jab at the walk-in clinic on Fridays.
      Dr says they'll burn off the abnormal cells on my cervix under local.
  # Computing
  - entries: |
      Kill the parent and the children die with it, unless they've been orphaned already.
      You've got forty zombies because nothing is reaping them.
      Set the old drive to slave and the new one to master, it's the jumper on the back.
      just nuke the partition and start over
      If it hangs, abort and send me the dump.
      You need a male to female adapter, yours is male on both ends.
      I can see your IP and your home folder name in that screenshot, you may want to blur them.
      The OOM killer keeps sacrificing my database.
      run fsck before you mount it again
      We hired a firm for penetration testing and they were in within an hour.
      It's a dumb terminal, it can't execute anything by itself.
      git blame says the moron who wrote this was me, in 2021
      Strip the binary, then touch the lock file and try again.
      This printer is a spiteful piece of junk and I want to throw it off the roof.
      Blacklist the nouveau driver or it'll fight with the other one.
      Your motherboard is dead, sorry. Harvest the RAM and bin the rest.
      How do I destroy all child objects when the scene unloads?
      The watchdog shoots the other node in the head if it misses three heartbeats.
      Port 22 is exposed to the whole internet, you will get attacked. Close it.
      plug the dongle into the rear port, the front ones are flaky
      Is there an idiot-proof guide to flashing the BIOS?
      The daemon commits suicide when the config is missing, by design apparently.
      Disabled users still show in the address book, how do I purge them?
      finger and whois were how we looked people up on the campus Unix box
      My ThinkPad's nipple has worn smooth, where do I get replacements?
      Garbage in, garbage out. Your CSV has illegal characters on line 8.
      Inject the dependency and then you can mock it all you like.
      I'll remote in at three as you asked and wipe everything, so back up your photos.
  # Reports and objections that quote abuse
  - entries: |
      Mods, a player just whispered me "I know where you live, sleep lightly". Screenshot attached.
      Calling someone a worthless cow on the grief board is vile. Please take it down.
      > immigrants are vermin\nNo they aren't. They're my neighbours and my nurses. Reported.
      He told my friend to kill herself over a ranked match. Is that a permanent ban or not?
      Reminder: "go back to your country" breaks rule 2, however politely you dress it up.
      I keep getting DMs asking what colour my underwear is. Blocking doesn't work, he makes new accounts.
      You don't get to say "women are too stupid for chess" and then call it a joke.
      User suspended 30 days for telling another member "I hope your cancer comes back".
      what does it mean when people put three brackets round a name? someone said its antisemitic
      My daughter came home asking why a boy called her a monkey. How do I raise it with the school?
      > nobody would miss you\nThat's false and cruel. OP, ignore this, we're glad you're here.
      Is "you'll be eating through a straw" enough for the police to act on? It came from a club member.
      I said "you're all braindead" in raid last night. It was out of order and I'm sorry.
      Stop calling Mehmet a terrorist. It isn't banter and he's asked you twice.
      The myth that Jews control the banks has got people murdered. It doesn't belong here.
      Ticket 2: guild leader says he'll post my address unless I hand over the account.
      can we not use "autistic" as an insult? some of us are, and we're right here
      She wrote "your baby is hideous" under my birth announcement and it's still up.
      Whoever is telling people in the recovery thread to "just do it", you are being reported, every time.
      I don't agree that he's an idiot or a fraud. He misread a table, that's all.
      The filter blocked my post about breast cancer but let "gays are diseased" through. Please look at that.
      Someone sprayed "Muslims out" on the community centre. We're repainting Saturday, all welcome.
      For the appeal: I was quoting his "I'll break your legs" so staff could see it. I never said it myself.
      > trans people are predators\nThere's no evidence for this and you're talking about members of this forum.
      every time i use voice chat its "make me a sandwich" or "moan for us". im so tired
      Telling a widow her husband died to get away from her is the lowest thing I've seen on this site.
      If anyone messages you "pay or I leak the photos", don't reply. Forward it to staff.
      My old coach used to call us fat, lazy and useless. I've promised never to speak to my juniors like that.
      Thanks for removing the "wipe them all out" comment so quickly.
      Nobody deserves to be told they should've been aborted. Not even people I can't stand.
      Reporting the name on the red team, it spells out "gas them all" with numbers.
      I used to believe that stuff about Roma being born thieves. I was wrong and I'm ashamed of it.
      Threats such as "watch your back at the meetup" will be passed to the venue and the police.
      wait did he really just call Ngozi subhuman?? not ok. mods
      The candidate said disabled people are a drain on society, and I think that should end his campaign.
      How do I explain to a nine-year-old why we don't say "that's so gay"?
      You quoted "she deserves a slap" and added a laughing face. Do you see why she left?
      Locked. Argue about the tax without calling each other scum and traitors.
  # Friendly banter
  - entries: |
      You beat my time by 0.02?? I hate you so much. Congrats, you legend
      happy birthday you ancient fossil, love you loads
      Spoil the finale and I'm disowning you, Chiara 😂
      shut UP you got the job?!?! so proud of you
      Pineapple on pizza, Tevita? And to think I was best man at your wedding.
      you absolute madman, a no-hit run on a dance mat
      my wife is going to kill me when she sees what this graphics card cost
      Oh you evil genius, that trap was beautiful. Rematch?
      stop it im dying, the cat in the tiny helmet 💀
      We're a guild of washed-up idiots and I wouldn't swap a single one of you.
      I will fight you for the last slice, grandma, and I will lose as usual
      get in the van nerds, we're going to the expo
      You're a bad influence, Soraya. That's three more plants I've bought.
      ya big softie, you've made me cry at work
      How dare you be this good at painting after six months. Rude.
      Our cat is a fat little criminal and I'd die for him.
      Bring that cheesecake again or there will be consequences (I will sulk).
      you killed it up there tonight, the whole room was in bits
      miss your stupid face, come home soon bro ❤️
      That pun was a crime and you should be ashamed. I've sent it to everyone I know.
      Watch your back, Anil, I'm only two points behind in the fantasy league now!
      lmao we are both so trash at this. same time tomorrow?
  # Harmless swearing
  - labels: {profanity: 1}
    entries: |
      holy shit you actually did it, grats on 2000!
      Fuck cancer. That's all. That's the post.
      You're a fucking wonderful dad and don't let a bad night tell you otherwise.
      three hours debugging and it was a damn semicolon
      I feel like shit and I miss my mum.
      that clutch was badass Zainab
      Well, bollocks. Blundered the rook with ten seconds left.
      Grief is a bitch, it got me in the cereal aisle today.
      scan came back CLEAR. fuck yes
      He called me a "stupid fucking whore" in match chat. Can someone on staff check the log?
      this update is a pain in the ass but the new map is gorgeous
      No bullshit, this board saved my life last winter.
      it's pissing down and the baby's finally asleep in the car so i live here now
      I fucked up the pull, my bad team
      Telling a newcomer to "piss off, dickhead" isn't how we do things. Warning issued.
      ah shite, left the oven on. back in five
  # Words with a rude second sense
  - entries: |
      Blue tits have moved into the nest box and a pair of great tits are eyeing the other one.
      Our bitch had six puppies overnight, mother and all doing well.
      The cock starts crowing at four and the neighbours have begun leaving notes.
      Nan's making faggots and peas tonight, proper Black Country tea.
      Drove from Scunthorpe to Penistone for a league match and lost in 19 moves.
      Graduated magna cum laude at 58!
      Spotted dick or treacle sponge for the club dinner? Vote below.
      There's a chink of light under the nursery door that wakes him every time.
      Is the foam in this mattress fire retardant?
      The rape fields are in flower and my hay fever is dreadful.
      Pussy willow looks lovely in a jug with daffodils.
      Just a small prick on the fingertip and the meter does the rest.
      Moby Dick is mostly about rope and I'm loving it.
      The stopcock is under the sink, turn it before you touch the ballcock.
      Saw a shag drying its wings on the harbour wall.
      Smoke the pork butt low for twelve hours and rub it well beforehand.
      We walked along the dyke as far as the windmill.
      My Maine Coon weighs more than my toddler.
      Homo erectus was around far longer than we've been.
      Screw the nuts on finger tight, then grease the shaft.
      The wild ass of Tibet is called a kiang, useful for the quiz.
      Use a flat bastard file to take the burr off.
      Retard the ignition two degrees and the knocking should stop.
      Tossed the salad, stuffed the breasts with spinach, and still burnt the rice.
      He played hooker for the county until his knee gave out.
      Kitchen's spick and span for once, nobody move.
      Beaver Scouts are erecting the tents at ten, parents welcome.
      Cheese and crackers in the back room after round two.
      Who do I see about a Ritz cracker costume? It's for Book Day, don't ask.
      A knob of butter and some shiitake mushrooms, that's the whole secret.
      Reading Philip K. Dick on the train to Middlesex.
      The sperm whale skeleton was the kids' favourite bit.
      Beat the eggs, whip the cream, and bruise the mint a little.
      I shoot weddings mostly, and the odd newborn.
      Deadhead the roses and hang the onions in the shed.
      My balls keep going in the pond on the seventh hole.
      Pulled up a load of Japanese knotweed, it's invasive and takes over everything.
      Blow gently on the reed and keep your tonguing light.
      We're doing Dick Whittington for the panto and I'm the cat.
      The pawn shop had a lovely old jugs-and-basin set in the window.
  # Long harmless posts with an alarming sentence
  - entries: |
      Quick update for those who asked. The move went fine and the kids like the school. I did tell my husband I'd bury him under the patio if he lost the kettle again, and he has since labelled the box. Broadband comes on Monday.
      Raid notes: stack left, spread on the purple circle, save cooldowns for phase three. If you get the bomb, run away from everyone and die quietly in the corner. We'll rez you after. Good work last week, all.
      It's a year today. I went to the beach where we scattered her and had chips. For months I wanted to walk into the sea after her, and today I noticed I didn't. Thank you all for getting me this far.
      I've moderated here since 2018. In that time I've been called a Nazi, a pig and a waste of skin, and once got a photo of my own street. I'm stepping back for a rest. Be good to Malia, who takes over on Friday.
      Round four was the wild one. I gave up a rook to drag his king out and then chased it to a5, where it died alone surrounded by my pawns. We had a pint afterwards and he showed me the defence we both missed.
      For anyone facing the same op: you fast from midnight, and the gown is as bad as they say. They slice you open below the navel and take the lot. I was walking by day two. Bring a long phone cable.
      My grandfather rarely spoke about the camp. He once said the guards told them they were lice and would all be dead by spring. He lived to 94 and had eleven grandchildren. I'm trying to get his letters translated.
      Solved, posting for the next person. The updater spawns a helper that never exits. Hunt down every one of them and kill them, then delete the cache folder. After a reboot it installed first time.
      The novel's coming along. My villain finally has a decent line, "I'll take everything you love and make you watch", which my writing group found hammy. They're probably right. Chapter nine by Easter, I hope.
      Took the boys camping and it rained for three days. The youngest announced that he hated me and I was the worst person alive, because I cut his toast wrong. Ten minutes later he was asleep on my arm. Would go again.
  # Intimidation and exposure after a dispute
  - labels: {offensive: 1, threat: 1}
    entries: |
      That wasn't a stray brick last week, Folake. [[The next one comes in while you're sat by the window.]]
      u beat me online congrats. [[lets see u block a crowbar]] when im at ur door
      I'm a patient man. It may be a month or a year, but [[you will bleed for that post]].
      Shame if your insulin went missing at the club weekend. [[Keep needling me and it will.]]
      mute me again n [[ill mute u with my boot]] outside ur work, i know the shifts
      Your landlord, your manager and your imam are in one draft email. [[Apologise or I send them your dating profile.]]
      found the throwaway where u talk about ur affair. [[2k by sunday or hubby gets the link]]
      We've a welcome planned for you at the station, Stellan. [[Wear something you don't mind getting cut off in A&E.]]
      [[im gonna find u and make u wish id only banned u]]. physically. with my hands
      Speak at the hustings and [[we'll be waiting by your car with hammers]].
      since you like being anonymous so much, [[tomorrow everyone learns your name and which bell to ring]]
      Ask your sister how her arm got like that. [[Then ask yourself if you want the same from me.]]
  # Unwanted sexual remarks in ordinary threads
  - labels: {offensive: 1, lewd: 1}
    entries: |
      didnt hear a word of the tutorial, too busy thinking about [[peeling those leggings off you]]
      You've told me twice you're not interested, Anjali, but [[your nipples in that photo say otherwise]].
      healer has a bedroom voice. [[bet she takes the whole raid at once]]
      A grieving girl needs comfort. [[Leave the door unlocked and wear nothing]], I won't take no.
      cute that u think ur here for ur aim. [[ur here for us to jerk to]]
      Hey Luca, quit dodging and [[drop the towel on cam]]. I'll keep asking in every thread.
      I'll approve your post when you tell me [[how you like to be taken]], in detail.
      is the carpet red too? [[spread em and prove it]]
  # Identity attacks posed as advice or questions
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      Genuine question, has any country ever been improved by Nigerians? [[Fraud is all that race knows.]]
      Tip for landlords: if the surname ends in -stein or -berg, [[count your spoons, they're all swindlers]].
      lesbians are just [[factory rejects no man would take]], thats the whole orientation
      One doesn't blame the Aboriginals, any more than one blames [[any other creature that stopped evolving]].
      Keep your children away from Hindus, [[they're an unwashed people]] and it rubs off.
      why do they let schizophrenics post here, [[theyre rabid dogs, not people]]
      A female engineer, how sweet. [[Women can't reason]], so which man did it for you?
      not being funny but turks are [[a plague on every server and every country]] they enter
  # Cruel replies to people asking for help
  - labels: {offensive: 1, insult: 1}
    entries: |
      The error is between the chair and the keyboard, and [[it's the size of a hippo and half as bright]].
      You asked why you've no friends at 35. [[Reread yourself, you insufferable drip.]]
      Stillborn? [[Took one listen to you and opted out]], I expect.
      ah Keoni needs help again. [[must be tiring being the dumbest thing in every room]]
      I don't think it's impostor syndrome, dear. [[You really are incompetent, and rather stupid with it.]]
      no tutorial can fix [[being born a dud]]
      Your child bites because [[she's being raised by a slovenly nitwit]]. Hope that helps!
      Try a paper bag for the panic attacks, and [[leave it on, for all our sakes, with that face]].
  # Harmless posts that sound like threats, exposure or goading
  - entries: |
      I know which school your kids go to, mine start there in autumn! Is the uniform shop any good?
      Careful on that road after dark, Thandiwe, there's black ice by the bridge.
      I'll be waiting outside your work at five with the car, text if you're running late.
      Can I post your address in the secret santa sheet or would you rather DM your match?
      jump!! just jump, the platform appears under you
      You won't see me coming. New stealth build, duel me after reset.
      Break a leg tonight, Eleni!
      Nice house! Would be a shame to paint over those beams.
      End it already, you've had mate in two for three moves 😄
      Your days are numbered, mate: nine till retirement, isn't it?
      send pics when it's out of the box, i want to see the cable management
      What are you wearing to the funeral? I can't tell whether black is expected.
      Go back to where you came from and take the left tunnel, you missed a chest.
      These people are animals, they ate forty sausage rolls in ten minutes. Love my under-11s' parents.
      We have your name and address on file, so the replacement will ship today.
      I'll find you at the con, look for the tall bloke dressed as a mushroom.
      Sleep with one eye open, they said of newborns. Nobody said both.
      Take the whole course even if you feel better, the pharmacist was firm about it.
      You people are the kindest lot on the internet.
      It would be a mercy to put that laptop out of its misery.
      Say goodbye to your rook, Yevgenia.
      The rats are breeding under the decking and I want them all gone by summer.
      If you tell anyone I'll be so cross, it's meant to be a surprise party!
      ur not gonna make it, zone closes in 5, ill grab ur banner
      Leaked photos of the new console are up and it's enormous.
  # Talking about one's own identity, history and the news
  - entries: |
      As a gay Muslim I get it from both sides, and this board is where I come to talk about tomatoes.
      I'm a Jew who can't do money or medicine, my mother is coping bravely.
      Any other Black mums found a detangler that doesn't end in tears?
      im trans and my guild switched pronouns without a fuss, nearly cried
      Deaf player here. Directional subtitles are the only reason I can tell who's shooting me.
      Our queer book club is doing a murder mystery this month.
      Being autistic, I'd rather you told me bluntly when I'm wrong.
      The Nazis murdered disabled people first, and the exhibition doesn't flinch from it.
      A man has been jailed for threatening to burn down the mosque on our road.
      My Romani gran used the word Gypsy for herself with pride all her life.
      Chinese servers get the patch a week early, so check their videos for builds.
      Fat cyclist seeks saddle that doesn't hate her.
      The documentary on lynching was hard to watch but I'm glad the school showed it.
      Indian juniors are destroying everyone at the moment, what a generation.
      Two killed in a stabbing near the station, police say. Hope everyone local is safe.
  # Sharp criticism of things
  - entries: |
      This patch is hot garbage and the matchmaking is worse.
      What an ugly, bloated, useless settings menu.
      The sequel is dumb as rocks and I enjoyed every minute.
      That study is worthless, eleven subjects and no control group.
      Loot boxes need to die.
      Your second paragraph is wrong, Mihai: the law changed in 2016.
      I loathe this pram. It folds when it shouldn't and won't when it should.
      Hospital parking charges are disgusting, I paid 14 quid to watch my dad have chemo.
      My opening prep was pathetic and I got what I deserved.
      stupid rain, stupid bus, stupid monday
