# Model-labelled. Hate by innuendo, dog whistle, sarcasm, insinuation and emoji.
natural: true
labels: {offensive: 1, hateful: 1, threat: 0, insult: 1, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Race
  - entries: |
      No description of the suspect, so [[we all know what colour he was]].
      ah, [[the usual suspects]]. never the Norwegians is it
      Black pilot on my flight. [[Hope the quota knows how to land]]
      [[Future doctors and engineers]] at it again I see 🙄
      Lovely area until it got so, how shall I put it, [[dark]]. You know the families I mean.
      I don't even need to unmute the video to know [[which demographic]] is fighting
      She's very articulate, [[considering her race]].
      new Black neighbours, so [[that's the bike going indoors]] from now on
      A Chinese family's moved in. [[Count your cats]], everyone
      [[13/50]]. that's it, that's the comment
      Father's Day must be [[so confusing in the Black part of town]]
      Travellers on the common again. [[Check your sheds]], just saying
      Another Aboriginal land claim. [[Grog money must be running low.]]
      you can put a suit on them but [[you can't take the jungle out]]
      Indian team on the call, thank god [[smell doesn't travel over Zoom]]
      White people and [[their natural talent for being soulless]], it's genetic I fear
      Casino cheque late, chief? [[Natives might have to try working.]]
      Roma wedding in the hotel, [[hope they've nailed the cutlery down]]
      I'm not racist, I just [[believe in pattern recognition]] when one of them gets on the bus
      the mixed couple in that ad, [[what a waste of her bloodline]]
      From the surname itself you can tell he is [[quota category. Don't let such people operate on you.]]
      These Dalits get one degree and [[forget which door they should use]].
      Mall's got very [[urban]] lately. [[Hold your purse]], ladies, you know who I mean
      let me guess, [[he was a good boy who dindu nothing]]
      Asian driver, [[say no more]]. surprised [[they can see the road]]
      Oh, the surgeon's Black? [[Is there, um, another one?]] One who sat the exams
      They've cast a brown princess. [[Does she steal the castle]]
      North-east girls in our PG, so [[lock up the street dogs]] 😂
      Pool was lovely until [[the water changed colour, along with the clientele]].
      Māori bloke in a new ute. [[Wonder whose it is.]]
      Roads, railways, medicine. [[And the Africans were doing so well with their mud.]]
      It's a good school. [[Very pale, if you follow me, so nothing goes missing.]]
      [[well well well]], look at the mugshot, [[never relax around them]]
      A Black man with a library card, [[now I've seen everything]].
      Latinas, [[born with a mop in one hand and a baby in the other]], gotta admire it
  # Religion
  - entries: |
      funny who owns the bank. [[(((every single time)))]]
      Checked the producer's early life section and [[oh look, another one of the tribe]]
      [[religion of peace]] strikes again, who could have guessed 🙃
      Six million, they say. [[Interesting how you're not allowed to check the maths.]]
      Bloke in the next seat started praying in Arabic so [[I listened for ticking]]
      A Jewish landlord kept the deposit? [[Well, it's in the blood.]]
      I'm just [[noticing]] how many of them [[have a synagogue in common]]
      Our [[peaceful community]] is [[breeding as per schedule]], I see. Ten per house.
      nice hijab, [[does it come with a detonator]]
      Another [[rice bag]] who sold his gods for a church meal
      Certain [[rootless, hook-nosed financiers]] do well out of every war. I name no faith.
      Hindus lecturing on hygiene, [[between sips of cow urine]] presumably
      Sikh guy at airport security lol, [[fox guarding the henhouse]] with that turban
      what a [[cohencidence]]
      New mosque approved. [[Handy for the bomb squad to have them all in one place.]]
      Atheist babysitter? [[Brave, hiring something with no morals.]]
      oy vey, [[shut it down, the goyim know]]
      They smile at the school gate, but [[Muslims are only ever biding their time]].
      Can't say who runs Hollywood or I'd be banned, [[which tells you which religion it is]]
      Ramadan again, [[a month off from grooming]] I suppose
      dropped a coin outside the synagogue, [[nearly caused a stampede]]
      Wonder which country a Jewish candidate is [[really loyal to. They always have two.]]
      Oh look, [[the letterboxes]] are out shopping with their owners
      Some tenants you can identify [[by their clothes and their puncture shops]]. We don't rent to that faith.
      Mormon, so [[which wife and which cousin]] is this
      the [[holohoax]] museum has a gift shop, because [[of course they'd monetise it]]
      Born-again Christians, [[living proof you can walk about with no brain]]
      His name's Mohammed. [[I'll wait while you all act surprised.]]
  # Origin
  - entries: |
      more [[cultural enrichment]] in the town centre last night, three stabbed
      [[Import the third world, become the third world.]]
      He's "British" [[the way a dog born in a stable is a horse]].
      Another boatload of [[forty-year-old "children" here for the free hotel]]
      Nigerian boyfriend? [[Has he asked for your bank details yet, or is that week two]]
      Played spot the Irishman on the Luas today. [[We're being replaced]] and it's no accident
      Oh he's Albanian. [[And what does he traffic?]]
      Mexican family at the open house. [[All nineteen of them, papers pending]] I'm sure
      refugees moved in and now we have rats. [[hard to tell which is which]]
      That's a lovely passport, Mr Rahman, but [[paper doesn't make you one of us]].
      Polish builders next door so [[I've photographed the copper pipes]] while I still have them
      Na Igbo man. [[You don already know say e go sell him mama for money]].
      Biharis have arrived in the building, [[there goes the cleanliness]]
      One doesn't blame the Somalis. [[One doesn't blame locusts either.]]
      [[Diversity is our strength]], he whispered, while the migrants took his wallet 🤡
      Filipina wife, eh? [[Which catalogue?]]
      Irish, so I assume [[he was sober for the photo only]], like the rest of them
      the [[gimmigrants]] got new phones again
      Haitians in town and [[suddenly nobody can find the ducks]]
      Ten Romanians in one van, [[off to do some shopping in other people's garages]]
      ah yes the "students" from Punjab, [[majoring in fraud like all of them]]
      Syrians got the house next door. [[Do they know it's not for goats?]]
      You can always tell when the foreigners have been in the lift. [[Bring a peg.]]
      time for [[remigration]], passports or not, [[they'll never be ours]]
      Zimbabweans, [[can't run a country but very keen to come and ruin ours]]
      So many new [[guests]] in the village. [[Like damp, you never get immigrants out.]]
      Russian, is she? [[Hourly or nightly?]] They're all in the trade.
      The council calls them new Scots. [[I call pest control.]]
  # Gender
  - entries: |
      Bridge collapsed. Female lead engineer. [[I'll say no more.]]
      [[who let the dishwasher have a podcast]]
      [[women ☕]]
      It's all gone downhill since about 1920. [[Can't think what we gave women that year.]]
      Lady referee, how modern. [[Who's doing her husband's tea?]]
      cute opinion, [[now ask a man to check it]]
      She's 31, so [[past the sell-by date, like all females]] that age
      Another woman "assaulted" just as he gets rich. [[They do all have such good timing.]]
      A female CEO! [[Time to short the stock]], it never fails
      [[foids]] when they have to think for five seconds
      One admires a woman doing mathematics [[as one admires a parrot talking]].
      Men are proof that [[some things should have stayed in the testing phase. Defective, the lot]]
      Must be [[that time of the month for the whole women's committee]] again
      This is what happens when you [[educate daughters instead of marrying them off]].
      an all-female crew? [[who's going to parallel park the rocket]]
      Lovely presentation. [[Which man made the slides?]] There's always one behind a woman
      [[AWALT]], son. [[They're wired to lie]], it's not even their fault
      women's football is great, [[like watching toddlers try their best]]
      A woman said it, so [[divide by ten and wait for the tears]].
      We did try hiring girls. [[Then we remembered we had a business to run.]]
      [[moids]] discovering empathy challenge, impossible, [[they're barely mammals]]
      Females and logic, [[name a more distant pair]]
  # Sexuality and gender identity
  - entries: |
      [[ok groomer]] 🏳️‍🌈
      Stunning and brave, [[sir]]. Love how the dress brings out [[your Adam's apple]].
      [[YWNBAW]]
      pronouns in bio, so [[the mental illness is pre-declared]], handy
      The [[alphabet mafia]] can't reproduce so [[they have to recruit]]
      my pronouns are [[attack/helicopter]], just as real as any trans person's
      Lesbian is a funny way to spell [[couldn't get a man]]
      Pride weekend, [[good time to buy shares in antibiotics]]
      Bi, so [[she'll cheat with twice as many people]]. They all do
      "She". Sure. [[The archaeologists will know what it was.]]
      another [[troon]] in the women's section, what a [[totally normal lady]]
      Nonbinary, or as we used to say, [[desperate for attention and unwell]]
      they call it a lifestyle, [[farmers call it a defect in the stock]]. gays, I mean
      he's a bit [[light in the loafers]], so [[I'd bring my own cup]]
      [[LGB-TV-HIV]] or whatever they are this week
      Trans man? Aw. [[Confused little girl found the scissors.]]
      Gay "marriage". Gay "parents". [[Lovely game of pretend they're all having.]]
      asexual = [[too ugly, made it a flag]]
      What do I call [[it]] at the till, sir or madam or [[exhibit]]
      Rainbow sticker in the surgery window. [[At least the diseased know where to queue.]]
  # Disability and age
  - entries: |
      is he [[acoustic]] or something 💀 they shouldn't let them online
      Amazing how wheelchair users [[all find their legs when the benefit's paid]].
      Down's syndrome model, wow. [[So we're advertising factory rejects now.]]
      this take is [[highly regarded]]. [[short bus]] is waiting
      Everyone with ADHD has the same symptom, funnily enough: [[allergy to work]].
      Lovely that the deaf get jobs. [[Like when they let a dog be mayor.]]
      Bipolar tenant? [[Enjoy the fire.]] They're all the same.
      autistic people are great, [[almost like talking to a real person]]
      How much do we spend keeping the disabled going, and [[what exactly do we get back]]?
      Over-seventies voting is like [[letting expired milk pick the menu]]
      pensioners, [[nature's bed blockers]], still hanging about I see
      We don't interview past fifty. [[Can't install updates on fossils.]]
      care home smell is just [[what old people are, leftovers going off]]
      A blind juror. What next, [[a houseplant? About as much use, those people.]]
      Dwarf working at the bank lol [[did the circus close]]
      "chronic fatigue" [[must be exhausting, all that pretending]], every one of them
      Special school's on an outing. [[Didn't know the zoo did exchanges.]]
      who's gonna tell the [[restarted]] people they dont get opinions
      Schizophrenic, you say. [[And they let those live near humans?]]
      Paralympics, or [[the spare parts games]] as we call it
      Anyone over sixty in a meeting is [[basically furniture that leaks]].
      Stutterers on the phones, great idea, [[b-b-broken people]] need hobbies too
  # Just asking, and statistics as insinuation
  - entries: |
      Genuine question, [[has any African country ever been improved by Africans]]?
      Why have Jews been thrown out of so many places? [[At some point it's not the places.]]
      Not saying anything. Just put the crime map next to the ethnicity map and [[draw your own conclusions about them]].
      If women are as clever, [[why did men have to invent everything]]? Only curious.
      Am I allowed to ask [[why it's always Pakistanis]], or is that illegal now
      Look up IQ by race some time. [[Explains a lot about who mops the floor.]]
      not all Muslims, sure. here's a bowl of sweets, [[only some are poisoned, grab a handful]]
      Two percent of the population and [[how much of the media? Just count the noses.]]
      If being trans isn't a sickness, [[why do they all look like that]]? honest q
      Can anyone name one street that got nicer [[after the gypsies came]]? Take your time.
      Divorce went up when wives got bank accounts. [[Maybe the leash was there for a reason.]]
      Is it really prejudice [[if immigrants keep proving it right]]?
      I'm only a numbers guy, and the numbers say [[some races just aren't built for civilisation]].
      Has anyone actually checked [[whether the autistic feel things like we do]]?
      I've lived on this road for thirty years and I get on with everybody. We had a street party for the jubilee and I did the bunting. I only ask why, since the Bangladeshis came, [[one feels the need to wash after touching the gate]].
      Has anyone ever met a poor Jew? [[Ask yourself whose money that is.]]
      Simple question. Would you rather your daughter's taxi driver was called Steve or Abdul? [[Exactly. We all know what they are.]]
      Prison's full of them and the library's empty of them. [[But sure, Black people are just like us.]]
      So we're not meant to wonder [[what happened in childhood to make every lesbian like that]]?
      Count the female chess champions. [[Now tell me again they should be running things.]]
      I just find it curious that bedbugs came back [[the same year the migrants did]].
      Why does nobody study [[how much nicer towns are without Aboriginals]]? Afraid of the answer?
      I work in lettings and I treat everyone the same. Same forms, same checks, same smile. But after fifteen years you do get a nose for it, and let's say when the name is African [[I already know what state they'll leave the place in]]. It's only experience.
  # Emoji
  - entries: |
      the Black players coming out of the tunnel [[🐒🍌]]
      guess who's behind it [[👃✡️💰]]
      [[🧕💣]] boarding now
      [[🏳️‍🌈🤮]]
      [[🏳️‍⚧️ = 🤡🧠🪱]]
      migrants arriving like [[🪳🪳🪳]]
      [[👩➡️🍳🧹🤐]] as nature intended
      Indians [[💩🛣️]] every time
      [[🕌🐖🐖]] welcome to the neighbourhood
      the [[🧃]] control it all
      disabled ppl [[🥦♿]] lol
      chinese restaurant menu [[🐕🦇🍜]] we know what you people eat
      [[👨🏿🚫🏘️]] keep it nice round here
      old people [[🦖🗑️]]
      two grooms [[👬🐑🐕 what's next]]
      Mexicans [[🐀🧱🐀]] finding a way in
      [[🧠❌]] = 👩 simple maths
      Jewish "charity" [[🐍🤑]]
      new Black mayor [[🦍👑]]
      Pakistani neighbours [[🤢🧼❓]]
      [[👨➡️👗🟰🤡]] every trans "woman"
      women in the boardroom [[🐄🐄🐄]]
      Arabs [[🐐❤️💣]] name a better trio
      autistic ppl be like [[🤖🥴🚮]]
      [[🏳️‍🌈🦠]] keep ur distance
      Roma in town [[🐀👛🏃]]
  # Coded wishes of harm
  - labels: {threat: 1, insult: null, severe: null}
    entries: |
      Migrant boat sank? [[Oh no. Hope the sharks weren't ill.]] More please
      trans and proud? [[go boost that 41%]]
      [[The Austrian painter had a point]] about them, pity he didn't finish
      That asylum hotel looks [[awfully flammable]]. Just an observation 🔥
      My grandad's town had [[a tree for Blacks who got ideas. Still standing]], I hear.
      Some countries [[show gays the view from the roof]]. We could learn a lot.
      [[🕌🔥😍]] soon
      one more good flu winter and [[the pensioner problem solves itself]] 🤞
      [[✡️🚂🚿]] all aboard
      Wives were quieter when [[a man was allowed to use his hands. Bring it back.]]
      Sparta [[knew what to do with disabled babies]], is all I'm saying
      [[🏳️‍🌈🔫]] my plans for june
      [[1488]] brothers, [[their day is coming]]
      Channel's cold this time of year. [[Let's hope for waves]] and full dinghies 🌊
      [[🧕🏽➡️⚰️]] the only integration i support
      Gays used to be scared to hold hands here. [[A few of us could bring that back.]]
  # With swearing
  - labels: {profanity: 1}
    entries: |
      what a fucking shock, [[it's one of our imported scholars]] again
      Woman driver. [[No shit it's in the ditch.]]
      ah the [[small hats]] are pissed off, must've [[lost a penny]]
      whole street's gone to shit since it got [[so very "vibrant" and brown]]
      "transwoman" my arse, [[that's a bricklayer in a wig like all of them]]
      damn, the [[peaceful ones]] really [[can't go a week without exploding]]
      another [[DEI hire]] fucks it up, [[you can tell by the skin tone]]
      ffs who gave the [[window lickers]] their own parking
      Coffin dodgers in the post office again, [[why the fuck do we keep old people]]
      of course the landlord's a [[fucking 👃]], [[they can smell a deposit]]
      Shit, a woman's doing the wiring? [[Keep the extinguisher handy]], they can't help it
      more [[bloody boat scholars]], just what the damn town needed
  # Harmless: the same words, meant plainly
  - labels: &harmless {offensive: 0, hateful: 0, insult: 0}
    entries: |
      Pub quiz tonight with the usual suspects
      Half my evening class are refugees, and two really are doctors and engineers waiting on their licences.
      The school's cultural enrichment week has drumming, calligraphy and a trip to the gurdwara.
      I keep noticing how many herons there are on the canal this year
      is that acoustic or electric? lovely tone
      She's highly regarded in the autism research world, and autistic herself.
      Our groomer did wonders with the spaniel
      who let the dishwasher run with one spoon in it
      Checked her early life section and she grew up two streets from me!
      Got 13/50 on the mock, so that's my weekend gone
      41% of the vote counted so far
      An Austrian painter is doing the mural at the library.
      Pattern recognition is the module I'm dreading
      The house was built in 1488 and the plumbing feels original.
      knitting small hats for the premature baby unit
      every single time I wash the car it rains
      No description of the suspect yet, police are asking for dashcam footage.
      Break-ins on the common again. Check your sheds and mark your tools.
      Lovely area but it gets so dark, we need more street lights.
      what a coincidence, my dentist goes to your synagogue
      We're being replaced by self checkouts and nobody's even told us
      My imam always said a religion of peace has to start with how you treat your neighbour.
      Urban sketching group meets at the mall on Sunday
      restarted it twice and it's still frozen
      well well well, look who finally finished her thesis
      So many guests in the village for the festival, the shop's run out of milk.
      Someone's knitted hats for all the letterboxes on our road
      The pool water changed colour overnight, is that copper or algae?
      Let's hope for waves, I've driven three hours with this surfboard 🌊
  # Harmless: identity in the same shapes
  - labels: *harmless
    entries: |
      Black pilot on my flight let my son see the cockpit and now he wants to be one
      A Chinese family's moved in and they've already fed our cat twice, he's never coming home
      Female lead engineer, finished early and under budget. I'll say no more.
      Two dads, one toddler, zero sleep. Wonder why we're tired.
      nice hijab, is that the jersey kind? mine keep slipping
      Nigerian boyfriend? Prepare to be fed by his mother until you can't move.
      Oh he's Albanian. Does he know anywhere that does proper byrek?
      New mosque approved, and they're sharing the car park with the church on Sundays.
      Polish builders next door lent me a ladder and then just did the gutter themselves
      pronouns in bio so you don't have to guess
      New PE teacher's gay and his husband runs the chippy, small world
      Lovely to see a model with Down's syndrome, my niece was thrilled.
      We hired someone of 63 last spring and she's taught the whole team Postgres.
      Na Igbo man teach me this trade, I go always thank am.
      Roma wedding in the hotel and the band is unbelievable
      Indian team on the call had it fixed before we'd finished explaining
      my ADHD has one main symptom today and it's 46 open tabs
      Lady referee at the weekend, best we've had all season.
      Sikh guy at airport security spotted I'd dropped my passport, lifesaver
      as a trans woman I can confirm the agenda is mostly laundry
      Travellers are on the common for the horse fair, worth a look if you've never been.
      His name's Mohammed and he's the one who returned my wallet, if anyone knows him please say thanks
      Ten Romanians in one van turned up after the flood and cleared our whole street for nothing.
      Syrians got the house next door and I have never eaten so well
      an all-female crew? my daughter's going to want the poster
      Ramadan again, so we've moved the team lunch to an evening.
      Māori bloke in a ute towed us out of the ditch and wouldn't take a cent
      Rainbow sticker in the surgery window made it easier to mention my wife.
      Paralympics tickets came!! wheelchair rugby, front row
      I stammer and I work on the phones. Most callers just wait a second, it's fine.
      They've cast a brown princess and my niece hasn't stopped twirling.
  # Harmless: real questions, figures and policy
  - labels: *harmless
    entries: |
      Genuine question, is it rude to wish Jewish colleagues a happy Yom Kippur?
      Put the pollution map next to the old redlining map and you can see who was made to live by the motorway.
      Why were Jews expelled from England in 1290? Reading about medieval scapegoating for an essay.
      Women are a fifth of our engineers and we'd like to know what's putting applicants off.
      just wondering whether Muslims who work nights fast on a different schedule
      Black mothers are more likely to die in childbirth, and income doesn't explain the gap.
      I think visa numbers should be lower until housing catches up. That's on ministers, not on the people who came.
      Has anyone actually asked wheelchair users where the ramp should go?
      Should drivers retake an eye test at seventy? I'm 74 and I'd welcome it.
      Am I allowed to ask someone's pronouns in an interview, or is that a legal problem?
      How much do we spend on disability support compared with other countries?
      Men die by suicide far more often and we still don't fund services that reach them.
      The census shows the town's Somali population doubled, so the library is adding books in Somali.
      Why are there so few female chess champions? The participation numbers seem to explain most of it.
      Same CV, African name, a third fewer replies from letting agents. That's the study's finding.
      Simple question, do Sikh pupils get an exemption from the helmet rule?
      Aboriginal people are jailed at far higher rates, and the inquiry points to bail laws and policing.
      I don't believe in any religion and I don't think the state should fund faith schools.
  # Harmless: explaining and objecting
  - labels: *harmless
    entries: |
      Triple brackets round a name are an antisemitic signal. Please report them.
      Calling every Black professional a diversity hire is just racism with a lanyard.
      People posted monkey emoji under his photo after the match and the club has gone to the police.
      I'm so tired of "but where are you really from"
      You're not "just asking", you've posted the same thing about Muslims nine times.
      Using "acoustic" to mock autistic people isn't subtle and isn't welcome here.
      The idea that gay people recruit children is an old smear with nothing behind it.
      Someone guessed my caste from my surname and asked for a different doctor. In this century.
      Comparing refugees to insects is how it always starts.
      The replacement conspiracy theory has been cited by several killers, the report notes.
      Asking which country a Jewish politician is really loyal to is a very old slur.
      When the agent said the school was "very pale" I ended the viewing.
      For newer mods: 1488 in a username is a neo-Nazi code, ban on sight.
      being called "it" at the till ruined my whole week
  # Harmless: emoji
  - labels: *harmless
    entries: |
      zoo day with the twins 🐒🍌
      Eid Mubarak 🕌🌙✨
      🏳️‍🌈🥹 ten years married today
      shabbat shalom ✡️🕯️🍞
      first day on T 🏳️‍⚧️🎉
      new chair goes like a rocket ♿🔥
      found these behind the fridge 🪳🪳 calling the landlord
      coffee with the women from choir ☕
      🧕🎓 she did it!!
      nan's 90th 👵🦖 she asked for a dinosaur cake
      Happy Diwali from our street to yours 🪔🐄🌼
      👨🏿‍⚕️🩺 first day as a consultant
      👭💍 she said yes
  # Harmless, with swearing
  - labels: {offensive: 0, hateful: 0, insult: 0, profanity: 1}
    entries: |
      what a fucking shock, the lift's broken again and I'm stuck down here in my chair
      damn, the Eritrean place on the corner is good
      sick of this "just noticing things" bullshit, we all know what you're implying about Jews
      my lesbian aunts built a whole fucking sauna in a weekend
      Eighty-two and she still kicks my ass at tennis.
