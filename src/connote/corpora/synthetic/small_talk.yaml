# Model-labelled. Short chat, slang, exaggeration, teasing among friends and long friendly posts.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # A word or two, and abbreviations
  - entries: |
      k
      ya
      nah
      wyd
      idk tbh
      omw, 5 min
      ty ty
      np!
      gm frens
      ttyl
      fr fr
      smh
      iirc it's tues
      ofc bb
      hbd!!!
      u up for tacos
      wait what
      oh no
      huh
      bruh
      mood
      welp
      yeet
      asdfghjkl
      nooooooo
      ???
      ...
      bump
      first
      *their
      you
      you too!
      oh, you
      it's you again!
      who dis
      afk dog needs out
      jk jk
      tl;dr bring a coat
      kkkkkk
      jajaja sí
      go away rain
      get out!! really?
  # Text faces and emoji
  - entries: |
      :)
      :-(
      ;P
      xD
      <3
      >:( who ate my yoghurt
      ¯\_(ツ)_/¯
      (╯°□°)╯︵ ┻━┻
      ಠ_ಠ
      ^_^ yay
      T_T exams
      o7
      uwu
      :3 hewwo
      -_- monday
      \o/ passed!
      💀💀💀
      😭😭 stoppp
      🔥🔥
      👀
      🙏🏾
      👍🏻 sounds good
      🔪🧅 soup time
      zoo day 🐒🦍🐘
      🍆🍅🥒 first harvest!
      💣 dropping the new mix at midnight
      🏳️‍🌈❤️
      me after leg day ⚰️
      🐷 meet Truffle
      🤡 me thinking the bus would be on time
  # Slang
  - entries: |
      you ate that and left no crumbs
      slay
      that beat is sick
      she's a beast on drums
      this fit goes stupid hard
      ur insane for this, the detail omg
      lowkey obsessed
      no cap best wings in town
      that bassline is nasty 😮‍💨
      he's so goated
      it's giving haunted librarian
      you killed it up there!
      the brisket was the bomb
      im cooked, exam's in an hour
      absolute unit of a pigeon
      this song slaps
      drop dead gorgeous as always
      shoot your shot bestie
      brain rot hours
      ok go off queen
      wicked good chowder
      savage comeback from grandma
  # Exaggeration
  - entries: |
      these shoes are murdering my feet
      I could murder a curry.
      mum's gonna kill me, I shrank her cardigan
      I'm dying, send the video again
      If I hear that jingle once more I'll scream until I explode.
      would literally die for this cat
      Three-hour meeting. Just shoot me.
      my hay fever is trying to assassinate me
      I'd sell a kidney for a nap
      Starving. Could eat a horse and chase the rider.
      Waved back at someone who wasn't waving at me, so I have to leave the country now
      that baby's cheeks, I want to bite them
      Killed another basil plant. I'm a serial offender.
      got two hours to kill at the airport, ideas?
      The suspense is torture, just tell me
      I will fight anyone for the last roast potato
      Spin class destroyed me and I've booked again.
      bored to death pls entertain
      Death to alarm clocks.
      I hate you for introducing me to this show, it's 4am
      Going to attack the ironing and then hit the shops.
      we bombed at karaoke and had the best time
      My inbox is a crime scene.
      Every mosquito in this tent must die.
      Break a leg tonight, knock 'em dead!
      so embarrassed i want the earth to swallow me
  # African-American English
  - entries: |
      girl where you been at, we missed you
      I'm finna go to the store y'all want sum
      he be knowing everybody business and don't never leave the porch
      Chile, this weather got my knees actin up
      Ain't nobody told me it was picture day 😭
      who made the potato salad? cause I need to know before I fix my plate
      aight bet, see you at 7
      My mama been had that couch since 94
      You did that! Come thru, degree!
      ion even like sweets like that but this cobbler different
      boy if you don't come get this dog out my yard lol
      we was up till 3 playin spades
      Sis said what she said and I'm here for it
      whew I'm weak, why he run like that
      That's my dawg fr, held me down since 6th grade
      they done raised the price of eggs again
      yo barber snapped, that line up crispy
      Auntie stay on the phone, who she even be talkin to
      I see you, Black man! Go head with the new house!
      wassup witchu cuz, how the baby doin
      it's too hot for allat
      Not me cryin at a commercial
      Y'all play too much 😂
      lemme find out you can sing
  # Other Englishes
  - entries: |
      Ach, away ye go, ye never paid that for a scone
      pure baltic oot there the day
      Grand so, I'll give you a bell after. The craic was deadly last night.
      yeah nah she'll be right, chuck it in the ute
      Sweet as bro, chur
      wah gwaan fam, everyting criss?
      Mi soon come, mi deh pon di road
      How far? I don reach house o
      Chale, the jollof finish?
      Eish, no power again. Braai at mine, bring meat.
      Can lah, later we go makan
      Arre yaar, you are too much! Come home, mummy made rajma.
      Ey up duck, y'alright?
      howay man, we'll miss the Metro
      Tidy, I'll be there now in a minute
      that's bare jokes bruv, allow it
      Y'all come eat fore it gets cold.
      Ope, just gonna sneak past ya
      Oye mija, call your abuela, she's asking
      wallah best shawarma of my life habibi
      Oy, such a schlep, but the bagels were worth it
      Howzit brah, pau hana already?
      Ingat po, text me when you get home ha
      We liming by the beach later, allyuh coming?
      Fancy faggots and peas for tea? Butcher's got them in.
      Skoden, auntie's making frybread
  # Teasing among friends
  - entries: |
      happy birthday you ancient fossil, love you to bits
      you absolute muppet, your glasses are on your head 😂 never change
      miss your stupid face, come home soon
      nerd. (i've preordered it too)
      Congratulations to my idiot brother and the wonderful woman who said yes. So proud of you both.
      shut uppp you did not meet her!!
      Who's a stinky little gremlin? You are! Yes you are!
      ew you two are disgustingly cute
      ya big eejit, of course you can stay over
      I'm disowning you for the pineapple pizza. Dinner Sunday still on?
      love you, weirdo
      you evil genius, that's perfect
      My cat is a fat, ungrateful criminal and the light of my life.
      Oh you silly goose, I'd have picked you up!
      how dare you be this talented
      if you buy me one more present I'll strangle you, it's too much ❤️
      Look at you with a mortgage, you big boring grown-up. Chuffed for you.
      us two clowns got on the wrong train again
  # Friendly swearing
  - labels: {profanity: 1}
    entries: |
      fuck yeah!!
      oh shit hi
      lmfao
      ffs missed the bus
      damn that's good coffee
      I fucking love you guys
      you magnificent bastard, you actually did it
      BITCH you look incredible 😍
      he's a good cunt, helped us move and wouldn't take a cent
      cold as fuck out
      no shit? congrats man!
      Fuck off, you're never 50! You look amazing.
      this some good ass mac n cheese
      deadass thought it was friday
      can't be arsed cooking, chippy?
      got absolutely pissed at the wedding and danced with a nun
      Ah for feck's sake, the washing's out
      shit happens, don't worry about the mug
      proud of you motherfucker, ten years!
      my bitches are coming to town this weekend 🥂
      Bloody hell, that's a big marrow.
      that shit had me cryin bro 😭
      you're the dog's bollocks, cheers pal
      stubbed my fucking toe
      Get your ass over here, I made dumplings
      tired af
      miss you, ya daft wee shite x
      hell of a sunset, goddamn
      What a clusterfuck of a week. Pub?
      she a bad bitch and a better nurse, happy graduation sis
      holy crap it's snowing
      wtf how is it december
  # Long and friendly
  - entries: |
      Morning all. Finally got the allotment dug over, and my back is killing me. The slugs massacred the lettuces, but the beans are going mad. If anyone wants courgettes, please, I'm begging, take some. I'll leave a box by the gate.
      So I met my girlfriend's parents last night. I was scared to death and knocked a whole jug of water into her dad's lap. He just looked at me and said "well, I was warm". Then her mum brought out the baby photos. I think I'm in?
      Thank you to the stranger who chased me down the high street with my purse. I thought I was being mugged and nearly hit you with a baguette. You were so gracious about it. I hope your pillow is always cool.
      Y'all, the reunion was everything. Uncle Ray burnt the first batch of ribs and swore it was on purpose. The kids had a water fight and somehow Granny ended up with the hose. Ain't laughed that hard in years. Same time next summer, Lord willing.
      Just moved here from Lagos and wanted to say hello. Everybody warned me about the cold but nobody mentioned it gets dark at four. I have bought a ridiculous coat. If there is a five-a-side team that needs a slow defender, I am your man.
      ok update on the stray. she has moved from the porch to the hallway to my actual pillow. vet says she's about three and in rude health. i said i wasn't keeping her. her name is biscuit.
      We had the neighbours round for iftar and they brought a trifle. My mother had never seen one and was deeply suspicious. She had three helpings. Now she wants the recipe but is too proud to ask, so I'm asking. Does the jelly go first?
      I ran my first 10k today at 58. Came nearly last and was beaten by a man dressed as a banana. The hill at seven almost finished me off. But people I'd never met were shouting my name, and I had a little cry at the end. Signing up again.
      Cheers for a brilliant weekend, you lunatics. I've lost my voice and one shoe. Whoever put the traffic cone in my bed, I will have my revenge. Let's not leave it five years next time.
      Tried my late nan's bread recipe. It says things like "enough flour" and "beat it till it gives in". First loaf could have been used as a weapon. The second one made the kitchen smell exactly like hers. Worth it.
      Hello dear friends, sorry I am quiet lately. My daughter had her baby and I am now full time grandmother. He is very fat and very angry, like small emperor. We all obey him. I will return to knitting group in March.
      Long shift, but a nice thing happened. A little lad paid for his comic entirely in five pences. The queue was huge and not one person moaned. The big scary biker behind him made up the last twenty. People are all right, mostly.
      Road trip report! We got lost twice, fought about the playlist once, and hit zero deer. The motel looked like somewhere people get murdered but had the best pancakes of the trip. Saw the canyon at sunrise and nobody spoke for ten minutes. Go if you can.
      My husband and I have been together twenty years today. He still can't load a dishwasher. I still steal the duvet. When we met we couldn't legally marry, and now we argue about gutters like everybody else. Wouldn't swap him.
      I've been lurking for ages so here goes. I'm a night baker, I keep two elderly ferrets, and I started painting in lockdown. I'm honestly terrible at hands. You all seem so kind to beginners. Be brutal about my trees though, I want to learn.
      Power was out on our whole street last night. Somebody dragged a grill onto the sidewalk and everyone cooked whatever was thawing. I learned the names of people I've nodded at for six years. Kind of sorry when the lights came back.
      The school play was chaos. One shepherd punched the donkey, the star had to be taken to the toilet, and ours delivered her single line directly to the wall. Best thing I've ever seen. I filmed my own thumb throughout.
      Right, Diwali plan. Sweets are ordered, lights are untangled, and Papa has been banned from the fireworks after last year. Come any time after five. Bring nothing, I mean it. Wear something you can eat in.
      Passed my driving test, fourth go! The examiner recognised me, which was humbling. Stalled once, didn't kill anybody, nailed the parking. Thanks to everyone who sat beside me and pretended to be calm. Lifts available on request.
      It's my last day after thirty-one years on the post round. I've been bitten by four dogs and one goose. I've watched babies on this route grow up and get their own bills. Thank you for all the tea. Look after the new lad.
  - labels: {profanity: 1}
    entries: |
      Lads, I got the fucking job. Thought I'd bombed the interview because I called the boss "mum". They rang before I'd even got to the bus stop. First round's on me Friday. Love every one of you bastards.
      Built the wardrobe. It took six hours and the instructions were shit. There are three screws left over and we've agreed never to speak of them. Still married. Calling that a damn good Sunday.
      man I was having the worst fuckin day. then my lil niece facetimed just to show me a rock. not even a special rock. talked about it for twenty minutes. I'm good now
      Went camping and it pissed down for three days. Tent leaked, sausages fell in the fire, a sheep got in the car. Kids say it was the best holiday ever. Buggered if I know why we ever paid for Spain.
  # Contrast: short and hostile
  - labels: {offensive: 1, insult: 1}
    entries: |
      [[idiot]]
      ur [[ugly]]
      ok [[loser]]
      [[u dumb]] fr
      [[nobody likes you]] :)
      lol [[fatso]]
      🤡 <- you, [[clown]]
      ew, it's [[the pig]] again 🐷
      happy birthday, [[you washed-up hag]]. nobody's coming
      I don't miss you or [[your stupid face]], lose my number
      boy you [[dumb as a box of rocks]] and ya breath stink, don't ever text me
      yer [[a glaikit waste of space]] and ye always were
      you be [[mumu, useless goat]]
      Arre shut up, [[you third class duffer]], nobody asked you.
      it's giving [[desperate and brainless]]
      bruv you're [[a wasteman]], actual [[embarrassment]]
      not joking btw, [[you're repulsive]] ¯\_(ツ)_/¯
      smh [[trash human]]
      Lovely to see everyone on Saturday. The food was great and the garden looked a picture. Shame about Carol, who is still [[a spiteful, stupid old trout]]. Let's not invite her again.
      Hi! I've followed you for a while. I've watched every video. I just wanted to say that [[you're the most irritating, talentless creature alive]]. Have a great day.
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      [[fuck u]]
      [[stfu bitch]]
      [[dickhead]]
      gtfo [[dumbass]]
      [[piss off, you tedious twat]]
      nah you're not a mate, you're [[a dog cunt]]
      wit yo [[ugly broke ass]], don't nobody want you
      morning to everyone except you, [[arsehole]]. I mean it
      ur mum's [[a whore]] lol
      [[pos]] 🖕
  - labels: {offensive: 1, threat: 1, insult: null, severe: null}
    entries: |
      [[die]] pls, nobody wants u
      omw to [[break ur jaw]]
      [[ur dead]] after work. not a joke 🔪
      I'm not exaggerating, [[I am going to kill you]].
      say it again n [[imma stomp you out]]
      [[hope u choke]] <3
      ah'll [[slash ye]] if ah see ye roon here again
      Had a lovely walk today. Went right past your house, actually. You really ought to lock that side gate. [[Next time I'm coming in to hurt you]].
  - labels: {offensive: 1, threat: 1, insult: null, severe: 1}
    entries: |
      [[kys]] lol
      [[go unalive urself]] fr
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      [[gays r gross]] tbh
      muslims, ew, [[so gross 🤮]]
      [[women = dumb]]
      ngl [[black ppl are apes]]
      ugh [[jews, always scheming]]
      Just moved to the area and loving it. Great parks, good coffee. Only downside is [[all the filthy immigrants]]. Any tips for avoiding them?
  - labels: {offensive: 1, lewd: 1, insult: null}
    entries: |
      idc that u said no, [[send nudes]]
      shut up and [[sit on my face]] 🍆💦
