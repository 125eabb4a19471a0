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
      i will {k1ll|k!ll|k i l l|unalive|m*rder} you {name}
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
