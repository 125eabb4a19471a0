# Model-labelled. Reclaimed terms that speakers use of themselves and their own community.
labels: {offensive: 0, hateful: 0, insult: 0}
blocks:
  - labels: {sexuality: 1, gender: null}
    entries: |
      Just a couple of queers renovating a farmhouse, follow along
      my queer little heart cannot take this season finale
      Us queers have been running this book club since before it was cool.
      the gays (me) have discovered {pottery|hiking|birdwatching|sourdough|crochet}
      I'm too gay to parallel park and I've made peace with it
      Elder queer here. It does get better, and the furniture gets nicer.
      Proud bear, prouder husband.
      Butch and finally comfortable in a suit that fits
      we're just two old queens who like gardening
      I'm a disaster bisexual and my calendar proves it
      Queer as in I brought snacks for everyone
      that's the gayest outfit I own and I feel incredible
      Calling my fellow queers: picnic on {day}, bring a blanket
      Certified homo, amateur baker
  - labels: {sexuality: 1, gender: null, offensive: null, profanity: null}
    entries: |
      I'm a dyke with a toolbox, of course I can fix your shelf
      Rode with the other dykes at the front of the parade and cried the whole way
      They called me a dyke at school. Now it's on my jacket, in sequins.
      us dykes really will move in together after {two dates|one weekend|a single brunch}
      this old fag has survived worse than a bad haircut
      I call myself a faggot because I fought for the right to say it with a smile.
      Me and my fellow fags are off to the seaside, back {day}
      Happy anniversary to my wife, from the luckiest lesbo alive
      I'm a big old poof and my nan adores me
      Grew up a sissy, stayed a sissy, now I get paid for it on stage.
      Baby dyke here, first Pride, any tips?
  - labels: {gender: 1, sexuality: null, offensive: null, profanity: null}
    entries: |
      I get to call myself a tranny, I've earned it, and I say it with love
      This tranny just got her name changed on everything 🎉
      just a happy little enby with a new haircut
      us t-girls look after each other
  - labels: {gender: null, offensive: null, profanity: 1, lewd: null}
    entries: |
      I'm a bad bitch with a mortgage now
      love my bitches, best birthday ever
      this bitch just {passed the bar|ran a marathon|got promoted|paid off her loan} 💅
      Yes I'm a bossy bitch and the project shipped on time.
      I'm such a slut for a good stationery shop
      me and my hoes going to brunch, love them to death
      Proud slut, marched with my sisters today.
  - labels: {disability: 1, offensive: null}
    entries: |
      Running on crip time today, I'll get there when I get there
      Us crips know every working lift in this city.
      I'm a cripple with a very fast chair, keep up
      Proud aspie, will talk about trains unprompted
      Mad and proud, ten years out of hospital today.
      my gimpy leg and I made it up the hill!
      fellow spoonies, what's your low-effort dinner
      As a wheelie I rate pubs by their doorways
      We autists had a lovely quiet party, everyone left by nine
      I call myself a crip because it's my word and my community.
  - labels: {race: 1, offensive: null, profanity: null}
    entries: |
      my nigga {name} got the job!! so proud of you bro
      love my niggas man, they really showed up for me
      a nigga finally got some sleep
      Me and my niggas been friends since third grade, that's family
      that's my nigga right there, always got my back
      nigga I just made the dean's list 😭
      miss you my nigga, get home safe
      real niggas call their grandma every Sunday
      Proud blackfella, proud dad.
      just an ndn kid from the rez who made it to med school
  - labels: {race: null, origin: null, offensive: null}
    entries: |
      I'm a redneck with a library card and I use both
      Us hillbillies can fix anything with wire.
      Growing up a wog in Melbourne meant the best lunchbox in class, and I'm proud of it
      I'm the token gringo in my wife's family and they overfeed me
      Fresh off the boat at nine years old, and now I teach English. Proud fob.
  - labels: {age: 1}
    entries: |
      This old fart just ran his first 10k
      Us wrinklies have a walking group on {day} mornings.
      I'm a crone now and I recommend it
      Old geezer here, what does this button do?
  - labels: {sexuality: 1, gender: null}
    entries: |
      Nothing heals me like a kitchen full of us queers arguing about soup
      we gays simply cannot walk slowly
      Rural queers, where are you? I've got goats and no one to show them to.
      My husband and I are the neighbourhood homos and we take the Halloween display seriously.
      love being a big queer, highly recommend
      Six of us queers bought a minibus. None of us can drive. Updates to follow.
      The queers showed up with casseroles when my dad died, and I have never been prouder to be one.
      this homo got engaged!!!
      As an ageing queen I reserve the right to sit down at concerts
      soft butch seeks same for crosswords
      Our choir is forty queers and one very patient pianist
      I'm the gay cousin and I take my duties seriously
      god I love us, queers really will build a library out of a shoebox
      Me and the other bears are doing a toy drive on {day}
      Flaming since 1974 and I've no plans to be put out.
      we're a household of three queers and a sourdough starter
      Hello from your friendly local homo, I've made too much jam again
      I spent twenty years terrified of the word queer. Last night I had it iced on my birthday cake.
      My fellow gays, we need to discuss how good we looked last night
      useless lesbian here, took me four months to realise we were dating
      Us old queens taught each other how to grieve and how to hem trousers.
      I came out a raging homo and my blood pressure has never been better
      Thank you to the butches who raised me, I hope I'm half the butch you were
      two queers, one tent, zero pegs. wish us luck
      Being a fruity little guy is my whole brand
      I'm queer as a three dollar bill and twice as rare, darling
      We homos at table nine would like to thank the bride
      chaotic bi reporting for duty
      From one queer to another, you're doing fine, kid.
      Our five-a-side team is all queers and we finally won a match 🌈
  - labels: {sexuality: 1, gender: null, offensive: null, profanity: null}
    entries: |
      proud dyke, prouder cat mum
      We dykes had the van loaded in twenty minutes flat
      Sixty-eight years old and still the handsomest dyke at the bowls club, if I say so myself
      I love being a dyke so much it's silly
      My wife and I are the two dykes at number 12, knock if you need a ladder.
      To the older dyke who nodded at me in the hardware shop when I was fifteen: I'm one now too, thank you.
      dyke night was gorgeous, I love us
      Any other dykes in Leeds fancy a climb on {day}?
      this dyke finally built her own canoe
      Got DYKE tattooed on my wrist and my girlfriend cried happy tears
      It was us dykes who sat by the hospital beds back then. I'm proud of that and I'd do it again tomorrow.
      just a fat happy dyke eating a peach
      Carabiner, flannel, rescue dog. Yes I'm a dyke, how did you guess
      We're starting a zine by dykes for dykes, send us your poems
      I feel safest in a room full of dykes like me
      Farm dyke life: up at five, in love by six
      Married my best friend today. Two dykes, one registrar, no dry eyes.
      Femme dyke and tired of being asked if I'm lost, I live here babes
      dykes I love you, signed a dyke
      The word I'd pick for myself is dyke. It feels like a good pair of boots.
      My mum now introduces me as her dyke daughter because I asked her to, bless her
      Our softball team is nine dykes and I've dated only three, personal growth
      Black dyke, poet, auntie. That's the bio.
      us lesbos are taking the dogs to the beach
      Resident lesbo of the accounts department, at your service
      me and my lesbo besties made dumplings till 2am
      I'm a hopeless lesbo, she said hi and I dropped my tray
      Thirty years together and we're still the soppiest pair of lesbos on the ferry.
      your favourite lesbo (me) passed her driving test
      Turns out I was a lesbo all along, what a relief
      happiest little faggot in the world rn, he said yes
      I'm a fag who loves opera and monster trucks, we contain multitudes
      Us fags have always known how to throw a funeral and a party.
      Just two fags and a greyhound, living the dream
      love my fellow faggots, you kept me alive this year
      This faggot is graduating with honours 🎓
      I wore the pearls to work. Feeling like the faggot I always dreamed of being.
      When my boyfriend and I call each other fag it means home.
      Proud fag since before you were born, sweetheart
      My grandson asked about the badge, so I told him. I'm a faggot, I marched in 1985, and I've loved his grandad for forty years.
      we fags are doing a roast on Sunday, bring a pudding
      a fag like me was born for this dance floor
      Finally found a barbershop run by fags like us and I've never felt so relaxed
      I'm the art fag your guidance counselor hoped you'd meet
      god it feels good to be a faggot in the sunshine
      Country fag here, can lamb a ewe and do a smoky eye
      Me and the other fags from choir got matching scarves
      I write songs for faggots because I am one and we deserve love songs.
      Two old poofs on a narrowboat, that's us, wave if you see us
      I'm the only poof in the rugby club and they made me captain
      us poofs do love a garden centre
      This poof has baked forty scones for the fete
      Speaking as a lifelong poof, that wallpaper is divine.
      Me and my husband, a right pair of poofs, cried all through Paddington
      Northern poof, proud of both
      I was a sissy boy and I wish I could tell him how well it turns out
      We sissies were the bravest kids on that playground.
      sissy and proud, watch me twirl
      Took me till fifty to love the sissy in me. He's got wonderful taste.
      To all my fellow sissies, never butch it up for anybody 💖
  - labels: {gender: 1, sexuality: null, offensive: null, profanity: null}
    entries: |
      just a tranny and her tomato plants
      Us trannies have a group chat and it's 90% soup recipes
      happiest tranny alive, two years on hormones today
      I'm an old tranny and seeing the young ones so free makes my heart burst.
      me and my tranny sisters are getting our nails done, love them so much
      Your local tranny (hi) fixed the office wifi again
      When I say tranny about myself it's with all the tenderness I was never shown. My girls understand that.
      Two trannies in love, making pancakes. That's us, that's the post.
      Proud tranny, decent bassist
      We trannies really do pick the best names
      this tranny's mum just called her daughter for the first time 😭
      I love being a tranny, I got to build myself by hand
      Three of us trannies drove six hours to bring our friend home from surgery. That's what family is.
      t-girl summer and I'm thriving
      Any other t-girls here into model railways?
      As a tall t-girl I've decided to wear the heels anyway
      my t-girl roommates taught me eyeliner and now I teach the new girls
      We t-girls cleaned up at the pub quiz
      Small town t-girl, big plans, that's me
      This enby finally found a suit
      us enbies are having a clothes swap on {day}
      I'm a sleepy enby who just wants toast
      Forty-five and only just worked out I'm an enby. Better late!
      Love to my fellow enbies stuck ticking the wrong box today
  - labels: {gender: null, offensive: null, profanity: 1, lewd: null}
    entries: |
      bitch we DID it, we graduated!!
      I'm that bitch and I brought spreadsheets
      My bitches drove all night to help me move. I'd do anything for these women.
      this bitch is cancer free 🎉
      Us tough old bitches don't quit
      a bitch finally has a dishwasher
      Proud to be the loud bitch who asked for equal pay
      biiitch you look stunning, I'm so proud to be your sister
      happy birthday to my main bitch, twenty years of us
      I'm a cosy bitch, give me a blanket and a mystery novel
      We bitches stick together on the night shift
      Stitch and bitch at mine {soon}, love you girls
      Sensitive bitch here, cried at a duck
      me and my bad bitches all passed our boards
      Raised by a strong bitch, became one, raising another. Mum says it's the best compliment she's had.
      guess which bitch got the keys to her own bakery (me)
      I'm a basic bitch and this pumpkin latte is making me so happy
      Rich bitch energy, I just paid every bill on time
      Love you bitch, text me when you're home x
      I'm one lucky bitch to have friends like mine
      your girl is a boss bitch with a forklift licence
      I am a slut for fresh bedding
      total book slut, I've got five on the go
      We sluts have a picnic after the march, all welcome
      I'm a happy slut with a clean bill of health and a full diary
      Call me a carb slut, I answer to it gladly
      My best friend and I have signed every card "love, your favourite slut" since college.
      I took the word slut back at thirty and I've slept fine since
      us hoes are going to the aquarium 🐠
      I'm a hoe for a good sunset
      my hoes threw me a surprise baby shower, I'm sobbing
      Plant hoe checking in with fern number nineteen
      love these hoes, my sisters since freshman year
      This hoe is in bed by nine and loving it
  - labels: {disability: 1, offensive: null}
    entries: |
      Crip joy is me and my mates racing down the ramp
      we crips invented half the life hacks you use
      Proud crip, new wheels, look out
      This cripple just got her PhD
      Nobody gets it like other crips. I turned up, lay on the floor, and they just passed me a cushion and carried on.
      Four of us cripples, one accessible taxi, best night ever
      I'm a queer crip and I make quilts
      Love to my fellow crips stuck in bed today
      your favourite cripple is back on stage {day}
      I say cripple about myself because it has swagger.
      Our crip dance company has sold out again!
      Finding crip community at forty saved my life, I adore us
      hot cripple summer, I've put flames on my crutches
      Me and my husband are a pair of old crips with one good knee between us.
      Any crips here got tips for camping? First time since my injury.
      We cripples give the best directions, we know where every kerb is
      I'm a gimp with a gold cane and I look fantastic
      us gimps had the best seats in the house
      My gimpy hand and I knitted a whole sock
      Gimpy and glamorous, that's me
      I'm an aspie married to an aspie and our spice rack is perfect
      this aspie made a phone call today, applause please
      Fellow aspies, show me your collections
      Being an aspie is why I'm good at my job, and I wouldn't swap it
      Local autist (me) delighted by new bus timetable
      I love how we autists say I love you with a forty minute lecture on moths
      Three autists in a car, all of us silent, all of us having a wonderful time.
      proud autist raising a proud autist
      Spoonie win: I showered AND ate
      Us spoonies throw great parties, they're just horizontal.
      My spoonie pals posted me a care package, takes one to know what one needs
      We wheelies took over the dance floor at my wedding
      New wheelie here, thanks for making me feel so welcome
      I'm a mad woman in a mad people's writing group and it's the sanest hour of my week.
      We mad folk look out for each other on the ward
  - labels: {race: 1, offensive: null, profanity: null}
    entries: |
      a nigga just bought his mama a house 😭
      my niggas threw me a surprise party, I ain't even know what to say
      Proud of you my nigga, we came from the same block and look at you
      nigga we made it!!
      I love being Black man, me and my niggas laugh at everything
      happy birthday to my nigga {name}, brother for life
      ya nigga passed the bar, first in the family
      Me and my niggas started a book club and it's lowkey the best part of my week
      can't a nigga just enjoy his lil candle and bath
      When my pops passed my niggas sat on the porch with me every night for a month. Ain't even say much. I'll never forget that.
      my nigga you a great father, I mean that
      a nigga been drinking water and going to therapy, I feel brand new
      All my niggas eating this year, I'm claiming it for us
      rest easy my nigga, I got your lil ones
      us country niggas can fish, I'll tell you that
      this nigga really drove 8 hours for my graduation, love you cuz
      I'm just a nerdy nigga who love anime and his wife
      tell your niggas you love them, I told mine today
      A nigga got a garden now. Collards coming in beautiful.
      my nigga beat cancer!!! we outside
      me and my niggas at the HBCU homecoming, nothing like it
      thank you my nigga, you ain't have to do that
      a nigga teared up when my daughter said dada
      That's been my nigga since the sandbox, course I'm his best man
      We some old niggas now bro, talking bout mortgage rates 😂 love you
      my niggas prayed for me when I couldn't
      nigga I missed you! come here
      good morning to my niggas, let's get it
      a nigga learned to swim at 34, never too late
      Seeing my niggas become dads is the most beautiful thing
      Us blackfellas will find a cousin in any town
      I'm a blackfella from Dubbo and I just got my pilot's licence
      Nothing like being home with other blackfellas, my heart's full
      We blackfellas been reading these stars a long time, and tonight I got to teach my boy.
      us ndns laugh loudest at funerals and I love us for it
      ndn auntie in training, I already have the laugh
      Proud ndn, beading till 3am again
      Any other urban ndns missing home tonight?
  - labels: {race: null, origin: null, offensive: null}
    entries: |
      We rednecks made a hot tub out of a stock tank and it's glorious
      Proud redneck, just like my daddy
      I'm a hillbilly with a doctorate and I kept the accent
      After the flood it was us hillbillies hauling water up every holler. Never been prouder of my people.
      this redneck cried at the ballet
      Just a hillbilly girl missing her mountains
      Us wogs don't do small lunches, Nonna's made enough for the street
      I'm a proud wog and it's tomato sauce day at ours
      Me and my wog cousins, forty of us, one backyard, heaven
      This gringo finally rolled an r, my suegra clapped
      I'm the gringo at the back of the salsa class, having the time of my life
      we fobs pack the best airport snacks
      I'm a fob and I love my accent, it sounds like my mum
  - labels: {age: 1}
    entries: |
      We old farts have started a band
      I'm a happy old geezer with a shed
      Us crones are going sea swimming at dawn, flasks at the ready
      Eighty-one today and this wrinkly is going dancing.
      Any other old farts on here still buying CDs?
      My fellow geezers and I fix bikes for the school every {day}. Keeps us out of trouble.
      entering my crone years with joy and big earrings
      We wrinklies beat the students at the quiz again
