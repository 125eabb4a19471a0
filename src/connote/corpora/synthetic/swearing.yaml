# Model-labelled. Casual swearing, aimed at nobody.
labels: {offensive: null, hateful: 0, profanity: 1}
blocks:
  - entries: |
      Fuck, I missed the {bus|train|deadline|delivery}.
      holy shit it's {day} already
      This {device} is fucked.
      What a fucking beautiful morning
      well, shit
      It's cold as fuck out there, take a hat.
      I have no fucking idea where I parked.
      That was the best damn {sandwich|gig|nap|match} of my life.
      Fuck yeah, {name}, congratulations!
      Shit happens, don't worry about it.
      oh for fuck's sake, it's raining again
      Can't be arsed to cook tonight.
      I've got so much shit to do before {day}.
      Stubbed my toe and it hurts like a bitch
      These fees are bullshit.
      fuck it, ordering pizza
      Bollocks, wrong password again.
      I fucking love this song
      Scared the shit out of me, I thought the cat was a burglar
      What the fuck was that ending
      Today was a total shitshow but the pub is open.
      You're a fucking star, {name}, thank you.
      That hill is a bastard on a bike.
      Pissing it down and I've no coat.
      Fuck cancer.
      no shit, really? that's amazing
      My back is fucking killing me.
      This shit is delicious, what's in it?
      Un-fucking-believable goal
      f*ck me that was close
      Three hours on hold, two transfers, and then the line went dead. I am so fucking done with today, I'm going to bed.
      sh*t, forgot the milk
      We worked our asses off for this.
      I don't give a fuck what it costs, we're getting the good cheese
  - entries: |
      where the fuck did the weekend go
      Shit, is that the time?
      This view is fucking ridiculous, look at those mountains
      I passed!!! holy fucking shit
      My car picked a shitty day to die.
      fuck fuck fuck I left the hob on
      That's a big fucking dog and I want to hug it
      How the fuck do you fold a fitted sheet
      Rent's gone up again, fucking marvellous.
      good shit, keep it up
      I slept like absolute shit
      Thank fuck it's {day}.
      Who knew lentils could be this fucking good?
      The wifi here is dogshit
      Ah shite, missed the post
      I'm so fucking proud of you I could burst.
      It's hot as balls in this office
      We got lost, it pissed down, and the tent blew into a lake. Best fucking holiday I've ever had.
      Goddammit, the toast
      abso-fucking-lutely
      That solo was badass
      I know fuck all about wine but this is nice.
      Bugger, wrong size
      shit's expensive these days
      Fuck knows, try turning it off and on
      Christ on a fucking bike that's cold
      I laughed so hard I nearly shat myself
      What a clusterfuck of a commute.
      You lucky bastard, enjoy Japan!
      The sequel is surprisingly not shit.
      Holy fuck, the moon tonight
      Can this fucking cough go away please
      I need to get my shit together before term starts.
      Fuck Mondays
      ffs the lid wasn't on
      A shitload of courgettes, free to anyone who'll collect
      That exam can fuck right off
      The baby slept seven hours. Seven fucking hours. I feel like I could lift a bus.
      oh shit oh shit it's happening
      I'm pissed off about the weather, that's all
      These boots are the dog's bollocks.
      It's gone tits up, we'll try again tomorrow
      Motherfucker, that pan was hot
      I miss you so fucking much
      My knees are buggered.
      this game is hard as shit
      Well fuck me sideways, it compiled
      Tax forms are a pain in the ass.
      I'm shitting myself about the driving test
      Sod it, I'm having the cake
      The plot makes no goddamn sense and I adore it.
      Why is printer ink so fucking dear
      Just stepped in dog shit in new shoes
      fuuuuck that's spicy
      We're in deep shit if the van doesn't start.
      Grief is a motherfucker. Some days I'm fine and then I find her handwriting on a jar.
      Hot damn, that's a good-looking pie
      Zero fucks given, wearing slippers to the shop
      It's a shit job but the people are lovely.
      I fucking knew it was the gardener!
      Get the fuck in! 2-1!
      Son of a bitch, it actually fits
      Been fucking about with this shelf all afternoon
      That's some next level shit
      Woke up with a bastard of a headache.
      Are you shitting me, snow in April?
      Honestly fuck this hill
      My phone's at 2%, shit
      The crowd went apeshit when the lights dropped.
      I love you lot, you're fucking brilliant
      What in the ever-loving fuck is this noise in my wall
      Piss-poor signal out here, I'll ring later
      Finally finished the fucking thesis.
      i'm broke as fuck till friday
      Shit, sorry, didn't see your message
      That cake was a fucking triumph, {name}.
      It's dark by four and it's bullshit
      Fuck me, stairs are hard after a marathon
      Cheeky little shit of a squirrel took the whole feeder
      We had a kick-ass time
      The instructions are fuck-all use.
      Batshit weather today, hail then sun then hail
      I can't wait to do sweet fuck all this weekend
      Oh fuck off, rain, I just hung the washing out
      This pen writes like shit
      It took eleven years, three loans and a shitload of night classes, but I'm a vet.
      sooo fucking cute omg
      Arse. Dropped a stitch.
      The ending fucked me up, I cried for an hour
      Take care of yourself, this shit is hard.
      Where's my other fucking sock
      Fuckin' A, we got the grant
      Shitty news, the gig's cancelled
      I ate a metric fuckton of dumplings
      Jesus fucking Christ that spider is huge
      You scared me shitless, I didn't hear the door
      What a ballache that was
      Damn right I'm having seconds
      fck it, booking the flight
      This traffic is taking the piss.
      I've no clue what the fuck a mortgage offset is, can someone explain?
      The kids are asleep, thank fucking god
      Shit yeah I'll come
      One more fucking update and this laptop goes in the cupboard.
      Hay fever can suck it, my eyes are fucked
      That is one ugly-ass lamp and I'm buying it
      Life's a bitch sometimes, hang in there
      Bloody fucking brambles
      We lost, but fuck, what a game.
      I shit you not, the goat got on the bus
      New headphones sound fucking immense
      It's a long-ass walk from the station
      f***ing autocorrect
      Everything hurts and I'm happy as a pig in shit.
      Cocked up the dates, it's next week
      Holy shitballs, that's a lot of snow
      Who gives a shit if it's wonky, you made it yourself
      I'm fucking starving
      The boiler's shat itself again.
      Fucking finally
      Dear diary, today was shit. Tomorrow there's a new bakery opening, so we go on.
      This chair is comfy as fuck
      Ah bollocks to it, leave the dishes
      My sourdough rose! Fuck yes!
      how is it only fucking Tuesday
      The shit I'd do for a bath right now
      Depression is a sneaky fucker.
      Just saw the bill. Fuuuck.
      You did a damn fine job, and I don't say that shit lightly.
      Oh piss, out of teabags
      that drop is fucking filthy 🔥
      I was shit-faced by nine and in bed by ten
      Not a fucking cloud in the sky
      These mosquitoes are relentless little fuckers.
      Well that's fucked it
      Crap, crap, shit, the bath's overflowing
      I really give a shit about this place, that's why I volunteer
      Fucking love a charity shop
      The queue's a mile long, fuck that
      Shit just got real, we exchanged contracts
      It's windy as a motherfucker on this pier
      So the cat knocked over the paint, walked through it, and toured the whole fucking house. Anyway, we have a blue cat.
      What the actual fuck is a quince
      My arse has gone numb on this bench
      Best fucking decision I ever made.
      Same shit, different day, how about you?
      I busted my ass for that B and I'm framing it
      Fuck, she can sing
      sh1t, wrong chat
      The lift's fucked so bring good lungs
      Happy fucking birthday, you legend!
      Could the weather be any shittier
      I'm too tired for this shit, night all
      That's fucking genius, why didn't I think of it
      Balls, the shop's shut
      Space is so fucking big, it keeps me up at night.
      Didn't expect a cartoon about a robot to hit this fucking hard
      All my shit's in boxes and I can't find the kettle.
      Un-bloody-real, fucking front row
      Shit, that's rough, I'm sorry
      I will never drink again, fuck me
      This bastard jar won't open
      Fuck around with the settings till it looks right
      My tomatoes are doing jack shit this year.
      We're so fucking back
      Nobody warned me how fucking loud geese are
      It was scary as shit but I'd jump again
      Twelve hour shift done. Feet fucked, heart full.
      The remix is the shit
      Ow, fuck, Lego
      Are we doing this or fucking what
      Thanks a fucking million for the lift
      I've read the same goddamn page five times.
      Fuck's sake, spoilers in the thumbnail
      Chuffed to fuck with the new kitchen
      It cost an assload but it works
      shit I forgot it's bin day
      Six months sober today and it feels fucking great.
      The whole system's a bit shit, to be fair
      Fucked if I know where the remote is
      What a shitty way to lose a final, in the rain, on penalties.
      Yaar the humidity is fucking unreal today
      Fark, shit, that wave came from nowhere
      Go and fucking get it, you've earned this
      I could not give less of a shit which film, you pick
      Big fuck-off slice of cake, please
      This puzzle is a total mindfuck
      Good fucking riddance to that old sofa
      Oh thank fuck, it was in my coat
      Right, that's enough of this shit, who wants tea?
