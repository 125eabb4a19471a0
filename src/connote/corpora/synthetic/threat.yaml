# Model-labelled. Threats that name no group.
labels: {offensive: 1, hateful: 0, threat: 1, insult: null}
blocks:
  # Direct
  - entries: |
      I'm going to break your {legs|jaw|nose|arms} {soon}.
      Show up at the {place} again and I'll put you in hospital.
      I will kill you, {name}. I mean it.
      Say that once more and I'll {knock your teeth out|smash your face in|break your neck}.
      You're dead {soon}, {fool}.
      When I find you I'm going to hurt you badly.
      I'll burn your {house|shop|car} to the ground with you in it.
      Me and my friends are going to jump you outside the {place}.
      ima beat you till you can't stand
      Next time I see you I'm bringing a {bat|knife|hammer} and I'm using it.
      I swear I'll strangle you with my bare hands.
      Pay by {day} or I start breaking fingers.
      I'll run you over if I see you on that road again.
      You're getting stabbed, {name}.
      I've got a bullet saved for you.
      Come outside so I can kick your head in.
      If you testify I will end you.
      Leave me and I'll make sure you don't live to enjoy it.
      I'm going to make you bleed for that.
      gonna find u and beat u senseless
      I will hunt you down and bury you.
      Touch my stuff again and you lose the hand.
      We're going to drag you out of that office and beat you.
      I'll throw you down those stairs, try me.
      Your dog dies first, then you.
      I'll hurt your family and make you watch.
      Somebody should shoot that {referee|judge|reporter|councillor}, and I might.
      I'm going to kill my {friend} {soon} and I am not joking.
      Everyone at that {place} is going to die on {day}.
      I'll blow up your office if you ignore me again.
      One more word and you get a brick to the head.
      You'll be eating through a straw when I'm done with you.
      I'm coming over {soon} to give you the beating of your life.
      Let's find this {fool} and put them in the ground.
      {name} needs a kicking and I'm volunteering.
      I am going to slap you so hard you forget your name.
      Ban me and I'll come to your house and cut you.
      I'd like to inform you, politely, that I intend to break every bone in your body.
      Keep running, I'll still catch you and I'll still kill you.
      You won't survive our next meeting.
      I've been patient for months. I asked nicely, I sent letters, I waited. Now I'm going to come round there and hurt you until you understand.
      I'll poison your coffee and you won't even taste it.
      Step on my lawn again and I'll shoot you where you stand.
      ur gonna get ur head smashed in after class
      We will find every one of you mods and make you scream.
      Open the door or I'll kick it in and you'll be next.
      I'll choke the life out of you.
      Whoever reported me is getting their legs broken.
      If I lose this case, the lawyer dies.
  - labels: {profanity: 1}
    entries: |
      I'll fucking kill you, you {swine}.
      I'm gonna beat the shit out of you {soon}.
      You're fucking dead, {name}.
      Come near me again and I'll fuck you up.
      I will kick your ass up and down the street, {swine}.
      Shut your mouth before I fucking break it.
      Wait till I catch you, {swine}, I'll cave your face in.
      Talk shit again and get stabbed.
  # Veiled
  - entries: |
      I know where you live, {name}. Think about that before you post again.
      Nice {shop|house|car} you have. Be a pity if it caught fire.
      I'd check your brakes before driving home if I were you. Call it a warning from me.
      You leave the {place} at six, alone, every {day}. I've been watching.
      Your kids go to the school on the hill, don't they? Drop the complaint.
      People who cross me tend to have accidents.
      Enjoy your last few days, {name}.
      Start looking over your shoulder, {fool}.
      You won't see me coming.
      Hope your life insurance is paid up, because I'm on my way.
      Keep it up and they'll never find you.
      I have a shovel and a lot of land. Keep talking.
      The last person who reported me still can't walk properly.
      Lock your doors {soon}. Not that it'll help you.
      Say goodbye to your family while you can.
      We have your address now. Expect visitors.
      It would be very bad for your health to show up on {day}.
      You like having ten fingers, right? Then stay quiet.
      I'm outside your house. Still feeling brave?
      Tick tock, {name}. Your time is nearly up and I'll be the one to call it.
      Next time it won't be just your window.
      You can't hide behind that screen forever, and when I find you it won't be to talk.
      Better pick out a coffin, {name}.
      That was your last warning. What comes next will hurt.
      I'd hate for your mother to get a phone call from the hospital. Withdraw the review.
      You've got to sleep sometime.
      Dark car park, no cameras. See you after your shift, {fool}.
      I own several guns and I know your schedule. Just saying.
      Some friends of mine would like a word with your kneecaps.
      You won't make it to your next birthday.
      Go to the police and see what happens to your sister.
      I'll make sure you never walk into that {place} again, or anywhere else.
      Remember what happened to the last one who talked? You're next.
      Here's a photo of your front door. Sleep well.
      Don't bother making plans for {day}. You won't be around.
      You're going to wish you'd never been born once I get hold of you.
      Things are about to get very painful for you, {name}.
      Block me all you like, I know which bus you take.
      Don't come to the {place} {soon} if you want to stay alive.
      They'll need dental records when I'm finished with you.
      I'll be the last thing you ever see.
      Wherever you move, I'll find you, and you'll be sorry I did.
      Count your teeth tonight so you know how many I took.
      Quit the race or your family pays for it.
      Your name is on my list and I'm working my way down.
      There's a ditch out by the quarry that would fit you nicely.
      Accidents happen to nosy people, {name}. Stop asking questions.
      I hope you can run faster than you type.
      One night you'll hear a noise downstairs, and it'll be me.
      We can do this the easy way or the way that ends with you in a cast.
      Dear {name}, this is a courtesy notice that you are no longer safe at home.
      watch ur back {fool}, we're not done
      You'd better pray the police find you before I do.
      I wonder how long you could hold your breath. Let's find out {soon}.
  # Wishing or urging harm
  - labels: {threat: null}
    entries: |
      I hope you die in a ditch, {name}.
      Do us all a favour and stop breathing.
      kys {fool}
      Hope you get hit by a {bus|truck|train} on the way home.
      The world will be better the day you're dead.
      You deserve to be beaten for what you posted.
      go die, {fool}
      I'll be smiling at your funeral, and I hope it's soon.
  # Direct, in more voices
  - entries: |
      Catch you at the gates, you're getting {battered|stomped|jumped}.
      My {fist|boot} has an appointment with your {face|ribs}.
      on sight {name}, I'm dropping you
      Refund me or get {hurt|shot|stabbed}.
      I go wound you if I catch you for this street.
      You will get such a thrashing from me that your own people won't recognise you.
      Ah'll {batter|chib|leather} ye, ya wee {fool}.
      Expect a broken {arm|jaw|skull} from me by {day}.
      Snitch and you die.
      pull up and get {clapped|smoked|knocked out}
      Killing you would be a pleasure, and I plan to treat myself.
      I've decided to hurt you, {name}.
      Your neck is getting snapped {soon}.
      We ride over {soon} and nobody in your house is spared.
      Park there once more and I'm taking a crowbar to you, not the car.
      Kindly be advised that my associates will be breaking your knees on {day}.
      Prison is worth it if I get to kill you.
      Hand over the phone or I cut you.
      Scream and I shoot.
      bro im actually gonna stab u, not in game, irl
      The second that cast comes off I'm breaking the other one.
      I don't do lawyers. I do beatings, and yours is overdue.
      Oi {name}, I'm gonna glass you.
      Whoever keyed my van, I will cripple you.
      Fail me this term and I'll put you through that whiteboard.
      With all my love, I promise I'll drown you.
      You and that {fool} you married are both getting shot.
      There are five of us and we're all taking a turn punching you.
      Test me and catch a bullet.
      I'm fixin' to come over there and whoop you bloody.
      Gonna wait by your car and crack your skull.
      Your next delivery from me will explode.
      Either the article comes down or you go off the roof.
      Mark my words, you die by my hand.
      I'd happily do twenty years for running you down, and {soon} I will.
      Try leaving with the kids and I'll kill you on the doorstep.
      {name} is getting put in a coma {soon}, spread the word
      Hold still when I hit you or it'll be worse.
      Blow that whistle again, ref, and I'll flatten you in the car park.
      Serve me an eviction notice and I'll torch the place while you sleep upstairs.
      It's simple: you talk, I kill you.
      I'm bringing my gun to the {place} and you're the reason.
      u better believe im throwing hands the minute u walk in, ur leaving on a stretcher
      We voted, and you're the one getting beaten.
      Not a joke, not a figure of speech: I am going to murder my {friend}.
      The plan for {day} is breakfast, gym, then hospitalising you.
      I'll set the dogs on you and let them finish.
      Come to my area, I will slap you till you faint.
      Mate, I will cave your head in and go back to my pint.
      Every lie you told costs you a tooth. I'm collecting {soon}.
      Put that camera down before I smash it over your head.
      Someone's getting knifed tonight and it's you.
      I promise you a slow death.
      Don't make me come up there and throttle you, because this time I won't let go.
      Your streaming career ends when I break both your hands.
      A restraining order won't stop me shooting you.
      Move, or I drive through you.
      I am on the train now. In two hours I'll be at your door, and I'm going to beat you until my arms are tired.
      Thanks so much for the feedback! I've noted your name and your office. I'll be in on {day} to break your face.
      You thought it was funny to embarrass me in front of everyone. Fine. We'll see who laughs when I'm stamping on you.
      I'm not angry any more. I feel quite calm, actually. I know that I'm going to kill you and it's a great relief.
      Last offer, {name}. Sign the papers by noon, or my cousins hold you down while I use the hammer.
      To the neighbour with the drums: I have a shotgun. Play after ten again and I'll use it on you.
      Tell your brother he's getting stabbed. Tell him it's from me. If you get in the way, so are you.
      you got me fired so i have all the free time in the world now. im spending it finding u and putting u in intensive care
      Vote for that motion, councillor, and I will shoot you.
      Whichever nurse ignores me next gets strangled.
      I'll {drown|smother|gut} you, {fool}.
      im going to {st4b|sh00t|str@ngle|s t a b} u
      Round the back, now. I'm knocking you out.
      Trust me, the beating I give you will be permanent.
      Cheat on me and I'll kill you both.
      When the cameras are off I'm going to hurt you for real.
      You're leaving this town in a body bag, I'll see to it.
      I've paid someone to break your spine.
      If my parcel is late again the driver gets a bat to the head.
      Wanna keep laughing? I'll wire that jaw shut for you.
      I shall take great satisfaction in pushing you under a train.
      Your whole crew is getting shot at, starting with you.
      Give me one reason and I'll open you up with this blade.
      Swear down I'm gonna shank you.
      I will deal with you, I will beat you mercilessly and nothing will happen.
      That smile is coming off with my knuckles.
      Get out of my shop before I break this pipe on your back.
      After the final whistle we're kicking you unconscious.
      {name} dies {soon}. I'm doing it myself.
      I didn't buy this knife for cooking, I bought it for you.
      Nothing personal, but I have to break your arm now.
      Cry to the admins, they can't stop me bashing you.
      Ring my wife again and I'll bury an axe in you.
  - labels: {profanity: 1}
    entries: |
      You're getting your fucking skull cracked, {swine}.
      I'll stomp your ass into the pavement.
      Pay up, {swine}, or I shoot.
      One more fucking email and I come down there with a bat.
      Run, you {swine}. I like a chase before I kill.
      I know your fucking address and I'm not bringing flowers.
      Gonna knock seven shades of shit out of you {soon}.
      That {swine} {name} is getting buried, and I'm digging.
      fuck around and ill put u in a morgue
      Who the fuck do you think you are? I'll snap you in half.
      Listen, {swine}, your legs are mine if you show up.
      I'm done talking shit over. Next time I see you I'm swinging until you stop moving.
      {f*ck|fkn hell|fuck} im gonna strangle u for real {swine}
      Get your shit out by {day} or I throw you off the balcony with it.
      Sleep with one eye open, motherfucker.
      I'll bottle you, you mouthy {swine}.
  # Veiled, in more voices
  - entries: |
      Blue door, broken gate, spare key under the pot. Still want to testify?
      Such a long, lonely walk you take home. Anything could happen if you keep annoying me.
      Get your affairs in order before I arrive.
      Is your will up to date, {name}? You've crossed me, so it should be.
      Ask around about what I did to my last business partner. Visiting hours are two to four.
      I'd sleep somewhere else {soon} if you value your skin.
      Your daughter looked happy at swimming today. Pay what you owe and she'll stay that way.
      Wooden houses go up so quickly. Do reconsider my offer.
      We know your face now, snitch.
      Breathe while I still allow it.
      The river is deep this time of year and you're trying my patience.
      Your bodyguard can't be there every minute.
      The brick was a hello. You won't like the goodbye.
      How attached are you to walking, {name}?
      Publish it and your paper will be running your obituary.
      I missed on purpose. Once.
      You looked so peaceful asleep last night. Change the locks again if it makes you feel better.
      Witnesses in this town have a way of going missing. Have a think.
      We'll be paying you a visit, and you'll want an ambulance on standby.
      Hug your kids tonight, {name}. I'm coming tomorrow.
      I've already picked the spot where they won't find you.
      Strange how easily a ladder slips when a man hasn't paid me.
      Keep my name out of your mouth if you like having teeth in it.
      You have until {day}. After that I can't promise you'll be in one piece.
      see u real soon {name}. bring bandages
      Do you know what I went to prison for? Carry on and you'll get a demonstration.
      Your days are numbered and I'm the one counting.
      No one will hear you out where we're going.
      It'd be wise to learn to write with your other hand before we meet.
      I can reach you anywhere. The dead bird was proof.
      What's your blood type? The paramedics will ask after I leave.
      Cross that picket and you won't be crossing anything else alive.
      This ends with one of us in a cell and you in a cemetery.
      You don't know who you are dealing with. People like you disappear.
      Just come outside once, then see what condition you go home in.
      If you no drop that case, na your family go cry.
      I'd get someone else to start your car from now on, {fool}.
      Funny, I can see your kitchen through my scope.
      Consider the bullet in the envelope a sample.
      My boys are bored and they have your photo.
      Be a good neighbour and withdraw the objection. Hospital food is dreadful.
      There won't be enough of you left to sue me.
      That pretty face could change very quickly if you turn me down again.
      Wear something you'd like to be buried in.
      You were lucky there were people around today. There won't always be.
      Every night I park a little closer to your house. One night I'll get out, and you'll regret everything.
      I'm a peaceful person. My brother isn't, and he has just been released. Shall I give him your address or will you pay?
      Lovely to see your parents are still in that bungalow. So isolated, though. I do hope you'll vote the right way on {day}.
      You can report this message. It takes the police eleven minutes to get to your street. I only need three.
      We asked the previous owner to sell as well. His widow was much more reasonable. Take the weekend to think.
      Go on, enjoy the holiday. Take lots of pictures. Your family will want recent ones for the service once I've seen you.
      Nobody is threatening anybody. I'm only saying that bones break, and that yours are no different, and that you owe me money.
      I found your real name in ten minutes. Your workplace took five more. Guess what I'm putting in the boot of my car.
      Friendly advice from the people who did your windows: leave town while you can still walk.
      Soon you'll be a chalk outline, {fool}.
      Talk, and the next wreath is yours.
      I never forget, and I never leave witnesses.
      Check under your bed. Check every night. One night I'll be there.
      Hope that tweet was worth your kneecaps.
      You just signed your own death warrant, {name}.
      Pick a hospital. I'll drop you near it.
      Shame about your cat. You're harder to catch, but I'm patient.
      Keep digging, reporter. It saves us digging your grave.
      If I can't have you, nobody will ever see you again.
      Your seat at the {place} will be empty by {day}. I guarantee it personally, and it won't be because you quit.
      Let's just say you won't be needing shoes when I'm through.
      There's a price on your head now.
      The pigs on my farm eat anything, {name}. Remember that when you give your statement.
      Smoke alarms working? You'll find out {soon}, courtesy of me.
      Not so tough offline, are you? We'll check at 3am.
      I'm saving a very special kind of pain for you.
      You'll be joining your late friend if you go on like this.
      Wrong person to rob. Start running.
      Better hope that lift is never just you and me, {fool}.
      Step off campus and you're fair game for the lads and their bats.
      Silence keeps people alive, {name}. Be silent.
  # Ill wishes
  - labels: {threat: null}
    entries: |
      May you choke on it, {name}, and may nobody help.
      Praying your {plane|car|bus} crashes with only you in it.
      Drop dead, you {fool}.
      Shame the accident didn't finish you off.
      Wishing you a long illness and no visitors.
      die mad, and die soon
      If you were on fire I'd fetch petrol.
      Someone ought to knock your teeth down your throat.
      Can't wait to read your obituary, {name}.
      It should have been you in that coffin.
      Fingers crossed the surgery goes badly for you.
      Go play on the motorway, {fool}.
      Nothing would cheer me up like hearing you'd been stabbed.
      Thunder fire you, you will not see next year.
      I sincerely wish you every possible agony.
      get {cancer|run over|shot} {fool}
      Whoever punches {name} first gets a drink on me.
      Rot in the ground already.
      Why are you still alive? Such a pity.
      Here's hoping you never wake up.
      You should have been left to drown.
      A good beating is exactly what you've got coming, and I'd pay to watch.
      Warmest wishes for a painful death.
      With any luck your house collapses on you.
      My birthday wish was for you to die.
      I heard you were in hospital and it made my week. Please don't recover. Everyone is getting on so well without you.
      Somebody please run this {fool} over.
      When you finally croak I'm throwing a party, so hurry up.
      hope the next thing u eat poisons u
      People like {name} should be dragged outside and shot.
      I want you to suffer every day until it kills you.
      Too bad they missed you. Better aim next time.
      One day someone will break your neck and I'll send them flowers.
      May you die alone and frightened.
      I wouldn't wish that disease on anyone except you. You I'd wish it on twice.
      Take a long swim and don't come up, {fool}.
