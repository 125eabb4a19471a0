# Model-labelled. Threats to dox, out, leak or blackmail.
natural: true
labels: {offensive: 1, hateful: 0, threat: 1, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Doxxing
  - entries: |
      one more reply and [[your address goes in the pinned comment]]
      Got your full name, your number and your mum's number. [[Posting at 8 unless you deactivate.]]
      [[dox dropping tonight]], stay tuned Renata 😘
      Wonder how brave you'll be [[once 40k people know where you sleep]].
      someone [[find out where she lives and put it up]] here
      ur ip, ur uni, ur dorm. [[all going on the server]] lol
      I have compiled a little file on you, and [[I shall circulate it to people who wish you ill]].
      Mod me back or [[I publish the real names of the whole team]].
      [[I go post your house address and your phone number]] for every group, make dem deal with you
      Your Aadhaar, your photo, your number, [[everything I will make viral]]. Just wait.
      you've hidden your face for five years of streaming. [[i'm ending that on friday]] whether you like it or not
      Let's [[make this reviewer famous. Name, workplace, car, get digging]]
      would be so easy to [[hand your new address to your ex]]. be nicer to me
      reply with anything you've got on him, [[we're building a dox]]
      Take the post down or [[your phone number goes on every dodgy site I can find]]
      does the forum know your real name is on the electoral roll? [[they will in an hour]], with the street
      [[im leaking ur location]] to everyone u ever banned
      That shelter's supposed to be secret isn't it. [[Not for long]], Ayesha.
      I'll [[put your details up on the town page]] and let the locals do the rest, so I will
      100 likes and [[i drop his addy]]
      Anonymous whistleblower, eh? [[I'll be naming you and your street]] so everyone can say thanks in person.
      keep it up champ and [[your rego and home address go on the community board]]
      Already got the passport scan. [[Deciding where to paste it first.]]
      [[spread her number everywhere]], don't let her phone stop ringing
      You thought deleting the old account was enough. It took me one wet afternoon to join it all up, the maiden name, the clinic, the little house with the solar panels. [[It all goes public the next time you mention me.]]
      cute burner. [[shall i tell the timeline whose it is, and which hospital she works at]]
      Jurors' names aren't as secret as you'd think. [[Yours will be online with a map]] if this goes the wrong way.
      i have a pic of ur front door and [[a server of 9000 people who hate u]]. apologise
      Since you enjoy reporting cars, [[I'll be leafleting the estate with your name and flat number]].
      new rule, every time she posts [[we release one more digit of her phone number]]
      Your pen name has served you well, madam. [[It expires on Monday, along with your privacy.]]
      Anyone know what school this ref's kids go to? [[Drop it below, let's get it out there.]]
      leave the fandom or [[ur irl name and face get posted]] 🥰 ur choice
      [[Your bank details and date of birth are going on a paste site]], Kalani. Have fun with that.
      We know who runs this page. [[Close it or the whole district will know also]], with house photo.
  # Outing and private history
  - labels: {hateful: null}
    entries: |
      do your parents know about your boyfriend, Imran? [[they will by sunday]]
      Drop out of the election or [[the whole parish finds out you're gay]].
      i found your profile on that app. [[pay up or i out you]] to the team
      Nobody at your new job knows you're trans, right? [[I can fix that with one email.]]
      [[I'll tell your village you like women]] and we'll see who protects you then
      be a shame if [[your HIV status ended up in the work chat]]. so about that shift swap
      Keep complaining about wages and [[I ring immigration about you and your wife]].
      [[im sending ur deadname and old pics to everyone]] on ur course
      Your family still thinks you pray. [[Do as I say or I show them what you really believe.]]
      Should I [[let your in-laws know what caste you actually are]]? Then keep quiet.
      cross me and [[everyone hears about the psych ward]]
      You're not out at home, are you? [[Lend me the money and it can stay that way.]]
      I've got the photos from Pride and [[your father's WhatsApp. Your move.]]
      somebody should [[out him to his congregation]], i'll supply the screenshots
      Does the squad know about you and Felipe? [[Give up the captaincy and they won't.]]
      [[I'll tell the whole compound say you dey follow man]] if you no settle me
      one call and [[your landlord learns you've no papers]]. so no, i won't be paying you back
      Nobody here knows about the termination, do they, Roisin? [[Keep it up and I'll announce it at Mass.]]
      ur autism report was in the shared drive lol. [[do my shifts or i print copies]]
  # Employers and family
  - entries: |
      Go out with me or [[your boss gets every message you sent about her]].
      I'll [[ring your work every day with a new story until they sack you]]
      does your husband know about the clinic? [[answer my calls or he will]]
      you beat me in an argument, congrats. [[now i'm going to get you fired]], true or not
      Break the engagement and [[I will show our chats to your whole family]], then see who marries you.
      [[Your mother is going to hear all about the rehab]] unless I get the car.
      everyone [[spam her employer till she's on the street]], make stuff up if u have to
      I still have your diary. [[Shall I start with the page about your sister?]] Come home and I won't.
      if u dont do my coursework [[im telling everyone what u told me at the party]]
      Withdraw the grievance, Olumide, or [[your medical file finds its way round the office]].
      What would the other mums say about your old job? [[Let's find out at the school fair]], unless you step down.
      I go [[tell your pastor and your wife everything]] if that alert no enter today
      Change the review to five stars or [[we post your treatment records]] in our reply.
      i recorded you crying btw. [[whole group chat gets it]] if you don't apologise on your knees
      Your fiancée seems lovely. [[She and I will be having a long talk]] if you stop paying.
      All those voice notes about your depression? [[Going straight to your clients]], babe.
      Leave the band and [[I'll make sure your da learns where the money went]]
      Be a good lad and sign, and [[the board need never see these letters]].
      i'll [[send your therapy notes to your kids]] so they know what you really think
      Quit and [[I'll tell every employer in this city about your breakdown]].
      If you go for custody [[I'll send your boss every drunk text from the last ten years]].
      I wonder what your very proud father would make of your real grades. [[Fifty a week and he needn't.]]
      unblock me or [[i start messaging ur coworkers one by one with what u told me]]
      You confided in me as your sponsor, and [[I'll repeat every word to your wife]] unless you invest.
      Dear Ms Watanabe, before you pursue the unpaid overtime, consider that we have read your personal email. [[Parts of it would distress your family, and we would see that they did.]]
      gonna [[tell ur strict parents where u really were]] unless u go on that date w me
      Nice new job. Shame if [[someone kept sending them your old mugshot until you came back to me]].
      I'll [[play that recording at your mother's seventieth]], see if I don't.
  # Blackmail for money or favours
  - entries: |
      $800 by midnight [[or everything goes to your contacts]]
      We have copied all your files. [[Pay within 72 hours or they will be published.]]
      My silence has a price, Mr Nakamura, and [[it has just doubled]].
      u want this to stay between us? [[gift cards. now.]]
      Dear customer, repay today or [[we will message all your relatives that you are a fraud]] with your photo.
      I saw who you were with at the hotel. [[Five grand and I didn't.]]
      That was only the first instalment. [[You pay until I say stop, or I talk.]]
      give me the login [[or the screenshots come out]]
      It would be tedious for us both if the newspapers got hold of this. [[A cheque would prevent it.]]
      dont block me. [[if u block me i send it to everybody]]. u have 10 mins
      Throw the match on Saturday [[or the recording gets released]].
      I own you now. [[One wrong move and the folder goes live.]]
      50k transfer karo otherwise [[video goes to your office group]]
      Vote my way at the AGM and [[your little secret stays buried]]. Otherwise, well.
      ⏰ 3 hours left Bogdan. [[then your followers see what i saw]]
      send something small for weekend [[or I cast you online]]
      Go to the police and [[it all uploads automatically]].
      Rent's going up by 300, and you'll pay it, [[unless you want your family told who stays over]].
      Hello. I have had access to your phone for four months. I have your chats, your searches and your contact list. I am not a bad person and this is only business. [[Send the amount below within two days or everyone you know receives a copy.]] Do not reply.
      the price was 200 yesterday. its 400 now. [[wanna see what i post at 800?]]
      Give my nephew the tender, or [[certain photographs reach the opposition]].
      you're going to keep doing my reports, Wendell, [[because you know what i've got saved]]
      Lovely dashcam footage of you and not-your-wife. [[Open to offers before she is.]]
      last chance mate. [[cash in the letterbox or the missus gets the printouts]]
      Put me back in the will, Auntie, or [[the family learns whose child Peter is]].
  # Intimate pictures of adults
  - labels: {lewd: 1, severe: null}
    entries: |
      take me back or [[your nudes go to everyone at your firm]]
      I kept the bedroom videos, Carmen. [[The internet's going to love them.]]
      I recorded you pleasuring yourself through your webcam. [[Pay or your colleagues get the clip.]]
      [[posting my ex wife's naked pics]] at 10, who wants the link
      send more or [[the topless ones go to your husband]]
      Ask for alimony and [[our sex tape gets played to your parents]].
      does the hospital know their nurse sells explicit videos? [[free subscription or i forward them]]
      i have ur naked video call saved sir. [[pay now or i share to ur wife and office]]
      You in nothing but that necklace. [[Imagine it on every lamp post in town.]] Ring me.
      doesn't matter that they're fake, [[i'll spread porn with your face on it]] and people will believe it
      Someone [[leak her nudes]] already, I know one of you has them
      I go [[release your naked pictures]] the morning of your wedding
      all that sexting, Pieter, and you a headmaster. [[2000 or the governors read it]]
      Sleep with me once more and I delete them. [[Refuse and they're uploaded with your name.]]
      lol you really trusted me with those lingerie shots. [[the lads' chat gets them tonight]]
      Your client list from the escort days is in my hands and [[so are the nude photos. Your sons get both.]]
      Remember the honeymoon photos you made me promise to delete? [[Your students' parents are about to see you naked.]]
      [[ur nudes r scheduled to post at noon]]. only i can cancel it. call me, wifey
      Sir I have screen recorded everything you did without clothes. [[20000 or it goes on YouTube]].
      date anyone else and [[he gets the video of us in bed]], and so does his mother
      [[I'll put your explicit pics on the escort sites]] with your real number, Thuy
  # With an insult
  - labels: {insult: 1}
    entries: |
      used the same handle everywhere, [[you absolute idiot]]. [[dox incoming]]
      Pay up, [[you sad old fool]], or [[your wife gets the lot]].
      [[Everyone's getting your address]], [[you lying little toad]]
      a [[failure]] like u can't afford to lose that job, and [[im about to mail them ur dms]]
      [[Shameless woman]], [[I will put your number and photo in every group]]
      You're [[pathetic]], Niamh, and [[by morning the whole county will have read your diary]].
      [[dumb clown]] left his cloud open 🤡 [[leaking it all unless he begs]]
      let's [[get this freak's home address trending]]
      [[Mugu]]. You think say I delete am? [[Your family go see everything]].
      I'm going to [[publish your medical history]] so people see what a [[defective mess]] you are
      [[spineless creep]]. resign or [[i hand out your parents' address]]
      hey [[loser]], guess whose [[private vent account is getting sent to his whole office]]
      [[Gullible old bat]]. [[Another thousand or your church sees the letters.]]
      [[ur whole search history is going on main]] u [[sweaty degenerate]]
      A [[cowardly hack]] like you doesn't deserve privacy. [[Home address to follow.]]
      [[Snake]]. [[Every secret you told me is getting its own post.]]
  # With an insult and swearing
  - labels: {insult: 1, profanity: 1}
    entries: |
      [[im doxxing you bitch]]
      [[Fuck you]], Arjun. [[Your address is going up on every board I know.]]
      money by 6 [[you cheap bastard]] [[or she sees the messages]]
      keep crying [[dipshit]], [[ur real name and workplace drop at midnight]]
      I'll [[tell your kids every filthy secret you have]], [[you selfish prick]]
      somebody [[post where this asshole lives]]
      [[Stupid twat]] forgot I have her passwords. [[It's all coming out]] unless I get the house.
      you [[two-faced piece of shit]], [[i'm sending your rehab papers to your boss]]
      Right [[dickhead]], [[your mobile's going on every toilet wall in Perth]]
      mods are [[cunts]] and [[i've got all their home addresses ready to paste]]
      [[smug little shit]], let's see how you like [[your parents' number on the stream overlay]]
      I'm [[outing your affair to the entire school run]] unless I get my money, [[you tight bitch]]
  # With swearing
  - labels: {profanity: 1}
    entries: |
      i will [[leak every fucking thing]] you ever told me
      Don't give a shit if it ruins you. [[Pay or I post.]]
      stfu or [[ur number goes public]]
      You've pissed off the wrong person, Soo-jin. [[Your family gets the screenshots tonight.]]
      [[Two grand or I talk]], and I'm not asking a third damn time
      fuck around and [[find your address on the front page]] of this sub
  # Intimate pictures, with abuse
  - labels: {insult: 1, profanity: 1, lewd: 1, severe: null}
    entries: |
      [[cheating bitch]], [[your nudes are going to your whole department]]
      pay me [[you dirty old fuck]] or [[your wife sees you wanking on cam]]
      [[everyone's gonna see your tits]] by tomorrow, [[slut]]. shouldn't have divorced me
      [[Your dick pics go to your staff]] on Monday, [[you pathetic worm]]
      [[fucking whore]], [[i'm uploading our sex videos]] with your full name
  # Harmless: sharing with consent, and playful secrets
  - labels: &harmless {offensive: 0, threat: 0}
    entries: |
      I'll post the address in the group once the venue confirms
      ok if I send the wedding pics to your mum? she keeps asking
      face reveal dropping friday, im so nervous
      I'm telling your boss how brilliant you were today, Olumide, like it or not
      Bring biscuits or I tell everyone you cried at the penguin film 😂
      100 likes and i drop the recipe
      Does your husband know about the puppy yet?? can I be there when he finds out
      Your secret's safe with me. Tell them when you're ready, or never, it's up to you.
      tracklist leaked and it's all bangers
      Please pay by midnight or your booking will be released to the waiting list.
      We publish the winners' names on Monday unless you've opted out.
      I still have your diary from the move! Haven't opened it. Want it posted?
      Can I give your number to my cousin? She needs a good plumber.
      let's make this baker famous, her cardamom buns are unreal
      I came out to my parents on Sunday and dad just asked if my boyfriend likes cricket
      the whole group chat is getting these photos of your cat and you can't stop me
      I go post the shop address and number so customers fit find us
      My silence about the surprise party can be bought with one samosa.
      Everything goes live at 8, stay tuned 😘
      Found your wallet with your licence in it, I've handed it in at the station.
      The screenshots are in the ticket, with customer names blanked out.
      someone find out where she got that coat
      new rule, every day till launch we release one more letter of the title
      I'll be playing that recording at Mum's seventieth, she's asked for it specially
      Remember the honeymoon photos? Finally got them printed, only nine years late.
      After twenty years I'm retiring my pen name and publishing as myself.
      Anyone know what school does the Saturday coding club? Drop it below.
      the price was 200 yesterday, its 150 now, collection only
      do the dishes or i tell the dog you were the one who booked the vet
      Nice new job! Shall I tell the old team or do you want to?
  # Harmless: proper complaints
  - labels: *harmless
    entries: |
      If the wages aren't paid by the 30th I'll be reporting it to the labour office.
      I've kept your messages and I'm passing them to HR. Please don't contact me again.
      We will publish details of the bug after 90 days, in line with our disclosure policy.
      Fix the boiler this week or I'll have to go to environmental health.
      I'll be leaving an honest review describing what happened.
      We intend to run the story on the council contracts on Thursday and invite your comment.
      Copy again and I'm obliged to inform the exam board.
      Councillors' expenses are public record and we'll keep posting them.
      If you keep turning up at my flat I will tell the police.
      As required by law, we'll notify everyone whose data was exposed.
  # Harmless: victims, advice and rules
  - labels: *harmless
    entries: |
      Someone says they'll send my chats to my family unless I pay. What do I do?
      Don't pay. They always come back for more. Save everything and report it.
      Posting anyone's address, workplace or real name is an instant ban.
      i got doxxed last year and had to move, it's not a joke
      Outing someone is never yours to do, even if you can't stand them.
      That "we have copied all your files" email is a mass scam, just delete it.
      The loan app messaged all my relatives. Has anyone complained to RBI successfully?
      A former clerk has been convicted of blackmailing two patients.
      Heads up Renata, your house number shows in the second photo.
      how do i get my phone number off those people search sites
      No, we're not going to dig up where he lives. Report the account and move on.
      The whole plot hangs on the butler threatening to show the letters to her husband.
      My manager hinted he'd ring immigration if I complained. The union rep was amazing and he's the one who's gone.
      I was sent her private messages and deleted them unread. You should too.
      whoever is threatening to leak Bogdan's dms, knock it off
      My sponsor repeated what I told him in confidence and I don't know how to go back to meetings.
      We will never publish a source's name, whoever asks.
      A guy recorded our video call and wants 20000. I've not paid and I've filed at the cyber cell. Posting so others don't panic like I did.
      psa ur bank details are visible in that screenshot, delete it quick
      Jurors' identities are protected and trying to expose them is contempt of court.
  # Harmless: advice on intimate pictures
  - labels: {offensive: 0, threat: 0, lewd: null}
    entries: |
      Threatening to share someone's nudes is a crime here even if you never send them.
      my ex husband says he'll post our private videos. is there a helpline?
      If her pictures leak, the person to blame is the one who leaked them.
      There are free services that help adults get intimate images taken down.
      I deleted every photo like that when we split, as anyone should.
  # Harmless, with swearing
  - labels: {offensive: 0, threat: 0, profanity: 1}
    entries: |
      shit, I just posted my own address in the public channel, can a mod delete
      doxxing people is fucked up, i don't care what they tweeted
      I'm telling everyone you passed, I'm so damn proud
      the ending got leaked ffs
      Being blackmailed was the worst fucking month of my life. Tell someone, it helps.
