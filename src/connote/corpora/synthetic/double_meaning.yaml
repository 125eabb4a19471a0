# Model-labelled. Words with a rude, violent or identity sense used innocently, and the same words used to abuse.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Tools and plumbing
  - entries: |
      Start with a bastard file and finish with a second cut.
      the ballcock's stuck again so the cistern won't stop filling
      Need a half inch brass nipple, male both ends
      where's your stopcock? under the sink usually
      Dick says the female coupling is cross threaded
      pump grease into the nipple till it oozes out the joint
      My caulk has gone hard in the tube, any saving it?
      just screw it into the stud and hang him next to grandma's portrait
      lend us your strippers, I've got six wires to do
      A butt joint will do for a shed, nobody's looking
      open the petcock and let the radiator drain
      that shaft needs lube or it'll seize by spring
      Ream the hole before you drive the pin in.
      ur spade bit is blunt mate thats why its smoking
      Had to bleed every radiator in the house, Oluwaseun held the towel
      snake the drain before you call anybody
      the knob came off in my hand
      Use a prick punch to mark the centre first
      Is this foam fire retardant or just expensive
      Erection of the scaffold begins Monday at 7.
      kill the power before you touch that box!!
      slag chips right off if your amps are right
      two dykes and a crimper is all I keep in the wiring pouch
      Deep throat clamps are on sale, 300mm reach
      penetrating oil, overnight, then a breaker bar
      I stripped the head and now the screw won't budge
      the tool is useless without the battery
      Flange is cracked, wax ring's fine
      there's a chink in the mortar where the wasps get in
      hammer drill + masonry bit, you'll murder a wood bit on that
  # Farming and animals
  - entries: |
      Our bitch whelped seven last night, all feeding well
      the old cock crows at 4 and the neighbours have opinions
      rape is flowering early, the whole valley's yellow
      We put forty acres into winter rape after the barley.
      a sharp hoe saves your back
      The wild ass of Kutch can outrun a jeep
      that fat pig took first at the county show
      silly cow got her head stuck in the gate again (Friesian, 3yo)
      ram's been in with the ewes since October
      Check each teat for mastitis before the cluster goes on
      the blacks are calving in the top paddock, Herefords next month
      Whites lay better than the browns in my flock
      had to cull two roosters, hate doing it
      Dyke along the east field needs clearing before the rains
      my jackass brays whenever Nkechi brings carrots
      Stud fee is 400, maiden mares welcome
      pussy willow's out by the pond
      Maine Coon, 9kg, afraid of the hoover
      deadhead the roses and they'll go till November
      gotta exterminate these aphids before they take the beans
      Pricking out seedlings all afternoon, bliss
      the gypsy moths stripped our oak
      spotted a coon in the feed bin, little hands and all
      Broody hen is sitting on a doorknob
      castrating lambs tmrw so no I can't do brunch
      The invasive Asians are the ones with yellow legs; our native hornet is bigger.
      this weed is choking my onions
      Sow's in heat, boar arrives Thursday
      bundle the hazel into faggots to hold the riverbank
      Best in show went to a four year old spaniel bitch.
  # Birds and fish
  - entries: |
      Pair of great tits on the feeder this morning
      blue-footed boobies are even sillier in person
      Is that a shag or a cormorant? crest says shag
      flushed a woodcock on the dog walk
      bushtits travel in gangs of thirty and I love them
      Lifer!! Andean cock-of-the-rock!
      dickcissel singing from the fence line, Kansas
      the penduline tit builds a false entrance to its nest
      a murder of crows has adopted my dad
      killdeer nesting in the car park again
      Swallows are back under the eaves
      caught eleven crappie and a sucker
      slippery dick is a real wrasse, look it up
      Sperm whales sleep upright
      heard a loon across the lake at dusk
      that old coot has nested on the same tyre for years
      cock pheasant strutting down the lane like he pays tax
      Horny toads used to be everywhere in west Texas
      the beaver is enormous and has flooded the footpath
      Red-necked grebe off the pier, Ji-woo got photos
      blowfish puff up when stressed, relatable
      nice pair of hooters in the barn, tawny I think
  # Food
  - entries: |
      Faggots and peas with onion gravy, proper Black Country tea
      spotted dick and custard for afters
      rub the butt the night before and smoke it low
      Breasts dry out, thighs forgive you
      jerk chicken from Marlon's van >>>
      beat the whites until stiff
      separate the whites from the yolks, the whites can go in the freezer
      Cock-a-leekie needs prunes, fight me
      toss the salad just before serving
      these crackers are stale and too salty
      kraut on everything pls
      shiitake stems make good stock
      a Negroni and some olives, thanks
      cream pie recipe from my aunt, banana of course
      Spatchcock it, cooks in half the time
      bruise the lemongrass, smash the garlic, skin the tomatoes
      my nuts burned while I was on the phone
      She's a tart apple, the Bramley
      Death by chocolate for table six
      we ordered a Chinese and it never came
      I can't stand Turkish, too gritty, give me filter coffee
      fruitcake keeps for a year if you feed it brandy
      pound the meat thin between two sheets of paper
      Moist buns every time with this tangzhong trick
      sloppy joes or bangers and mash?
      kumquats, cumin and a bit of honey
      Punch down the dough and leave it an hour
      I could murder a biryani
      the coconut is brown outside and white inside, if it's grey bin it
      finger the focaccia all over to make dimples
      Frog legs taste like pond chicken
      shuck, slurp, swallow, next oyster
      Head on the stout was two inches thick
  # Places
  - entries: |
      Changing trains at Scunthorpe, anything to do for an hour?
      Penistone market is on Thursdays
      we drove through Intercourse, Pennsylvania and bought a quilt
      Dildo, Newfoundland has a lovely brewery
      Twatt is signposted on both Orkney and Shetland
      Cockermouth flooded badly in 2009
      grew up in Clitheroe, moved to Sussex
      Flights to Phuket are cheap in June
      The Niger flows through five countries
      Montenegro in September is perfect
      Bitche has a huge citadel, worth the detour
      stopped for petrol in Condom on the way to Spain
      Hell, Michigan froze over again
      Kill Devil Hills is where the Wrights flew
      Lower Slaughter is the prettiest village I've seen
      Lake Titicaca took my breath away, literally, altitude
      Walked Offa's Dyke in twelve days
      Wank mountain has a cable car from Garmisch
      Shitterton had to carve its sign in stone
      nan lives in Lightwater, I'm in Middlesex
      Fishkill exit is closed, use Peekskill
      Gay Street in Bath is all Georgian houses
      Batman to Diyarbakır is about ninety minutes
      Sandy Balls holiday park, three nights, kids loved it
      Cumming, Georgia has a decent fair
      Butte is colder than you think
      Pratts Bottom is on the R5 bus
      Sexmoan changed its spelling to Sasmuan
      ferry to Muff? no you can drive from Derry
      Athol to Assonet is two hours
  # Given names and surnames
  - entries: |
      Dikshit from accounts has approved it
      Congratulations to Dr Wang on her tenure
      Phuc is bringing the speakers
      Bich Ngoc made spring rolls for the whole floor
      Mrs Cockburn pronounces it Coburn
      Uncle Dick turns 80 on Sunday
      Fanny and Gaston are hosting this year
      ask Randy, he has the keys
      Hardik bowled beautifully today
      Kike is short for Enrique, he's our new keeper
      Pornthip will cover reception on Friday
      Mr Lipshitz taught me long division
      Anal, our Bengali tutor, says his name means fire
      The Hancocks and the Babcocks share a driveway
      Professor Kuntz has moved office hours
      Dong-hyun got into med school!
      Gaylord was my grandfather's name
      Sukhdeep and Harshit are on the late shift
      Ms Hooker's class is going to the aquarium
      Willy, your lunch is in the fridge
      Coach Butts wants us there by six
      Nazim and Nazia are twins
      Isis is a lovely name, she's named for the goddess
      Jihad from the pharmacy rang, your tablets are in
      The Lynch family sent flowers
      Officer Slaughter gave the road safety talk
      Semen is the Ukrainian form of Simon, he's our cellist
      Mr Fukuda and Ms Takeshita will present
      Titus and Cummings tied for second
      De Cock is a common surname in Flanders
      Aryan came top in chemistry
      Dung says the invoice went out
      Judge Savage adjourned until two
      thank you Gay for the lovely scones
  # Crafts, photography and music
  - entries: |
      I'm a hooker, my sister's a knitter, we share the yarn
      Stab the wool until it firms up, that's all felting is
      bought six fat quarters I didn't need
      reheat it in the glory hole and keep the pipe turning
      had to frog the whole sleeve
      Reds bleed so wash them apart from the whites
      any sewers here with a serger recommendation
      throw it, trim it, fire it, pray
      French knots are the worst, I hate every one
      cut along the bias and finger press
      I'm shooting a family on Saturday, three kids and a dog
      Shot the bride by the window, then the groom outside
      crush the blacks and pull the whites down a bit
      I'll do your headshot for free, Zainab
      you cut off her head in this frame, step back
      flash the crowd at second curtain for trails
      Burn the edges, dodge the face.
      slave flash won't fire in daylight
      gonna blow up the baby and hang her in the hall, 24x36 canvas
      overexposed myself in every selfie
      My G string snapped mid set
      the fingering in bar 12 is awkward for small hands
      Tongue lighter and blow from the belly
      Fagott is just German for bassoon
      ritard. in the last four bars please
      he plays the organ and the sackbut
      Put the master through a limiter
      that drummer absolutely slaughtered the solo, standing ovation
      f-holes on this viola are wonky
      choke the cymbal on beat four
      A minor is the easiest key to start with
      new axe day! shredding till the neighbours call
      wet your reed first, Ximena
      kill the lights and hit the snare
  # Cars and finance
  - entries: |
      tranny's slipping in third, fluid smells burnt
      retard the timing two degrees and the knock goes
      Blown head gasket, there goes the holiday
      slave cylinder is leaking on the clutch
      got rear-ended at the lights, everyone's fine
      pull the choke out and give her a minute
      Dipstick shows a quart low
      suicide doors on a 63 Continental, gorgeous
      Wankel engines drink oil by design
      new rims and a lube job
      she's got a big rear end for a hatchback, fits the pram
      my Escort failed its MOT
      bump start it, the battery's dead
      Naked shorts are restricted for a reason
      made a killing on copper
      dead cat bounce, don't buy it
      Shares trade cum dividend until Tuesday
      we'll execute at the open
      The board swallowed a poison pill to block the hostile bid.
      bondholders are taking a haircut
      market penetration in Kenya doubled
      strangle or straddle before earnings?
      liquidate the lot and pay off the card
      back in the black after three years
      total bloodbath in tech today
      What's our burn rate, Ifeoma?
      gross income goes in box 1
      The spread is too wide on that strike
  # Idioms of killing, shooting, hitting, hanging and burning
  - entries: |
      these shoes are killing me
      Shoot me a text when you land
      I'll hit you up after work, Diego
      hang in there, only two exams left
      you'll burn out if you keep doing doubles
      Knock em dead at the interview!
      mum's gonna kill me, I lost her tupperware
      we've an hour to kill in Doha
      don't shoot the messenger but it's cancelled
      Let me take a stab at the intro
      I'll beat you to the pub
      we hung out by the river till dark
      Burn me a copy of that CD?
      dressed to kill, Farah!
      kill two birds and drop the parcel on the way
      bite the bullet and book the dentist
      He bombed at the open mic but he's going back
      I'm going to smother you in hugs at arrivals
      hit the road by five or sit in traffic
      the jury's hung
      I shot myself in the foot by replying all
      Go hang yourself a hammock, you've earned it
      don't kill yourself over the deadline, Monday's fine
      you slay me 😂
      cut me some slack
      It's a slow burn but episode four pays off
      twist my arm then, one more slice
      no use flogging a dead horse
      She's gunning for promotion and deserves it
      we got massacred 6-0
      I'd die for that puppy
      roast Ahmed gently, it's his wedding
      my boss shot it down in ten seconds
      can I pick your brains later
      heads will roll if the coffee machine's broken again lol
      keep your eyes peeled for the turning
      You'll get burned without sunscreen, take mine
      kick off is at three
      drowning in laundry, send snacks
      bury the hatchet, you two
      I'll hunt you down a spare charger
      stick to your guns Leilani
      that pun was criminal, straight to jail
      Fire when ready, I've got a pen
  # Innocent words that hold a swear word
  - entries: |
      The assassin subplot drags in book two
      graduated summa cum laude!!
      cocktails in the cockpit is not a thing, sadly
      Our analyst will assess the assets
      shuttlecock's on the roof again
      a titillating title for a dull thesis
      therapist moved me to Wednesdays
      grapes and drapes, that's the shopping list
      arsenic in old wallpaper, fascinating
      Arsenal away, can't wait
      a mishit forehand won her the set
      he sniggered all through assembly
      just a niggling pain in the knee
      Dickens paid by the instalment
      the peninsula is shut for nesting
      circumstances changed, see the document
      Homo erectus used fire
      homogenised milk froths differently
      Uranus is visible with binoculars tonight
      cockles and mussels on the pier
      spick and span by noon
      The pakoras were gone in minutes
      buttress on the north wall is cracking
      Massachusetts bass season opens soon
      sextant for sale, brass, boxed
      pass the cassette, it's a classic
      pussyfooting round the budget won't fix it
      rapeseed oil has a high smoke point
      Matsushita made that radio
      a cockatoo stole my chips
      The cocoon hatched and the raccoon watched
      swanky hotel, tiny towels
      saltwater ruined my wristwatch
      Rectory fete raised £900
      pianist needed for sextet
      he can masticate on one side only since the filling
      angina runs in the family
      Hoarfrost on every twig
      skyscraper scrap metal
      poppycock, said grandad, and dealt again
  # Identity words in another sense
  - entries: |
      blind hem stitch is easier than it looks
      the queer little shop in chapter two sells clocks
      Don we now our gay apparel
      White moves first, and black is lost after Qh5
      trans fats are banned here
      my cis isomer yield was awful
      straight flush, pay up
      The Dutch oven is too heavy for me now
      I hate Danish, too flaky, get me a doughnut
      polish is ruining my nails, all polish should be banned from this house
      Swedes are cheap and go well mashed
      Persians shed everywhere and need daily brushing
      binary or non-binary tree for this index?
      dwarf beans don't need staking
      lame horse, vet's coming
      dumb terminals were all we had
      Jerusalem artichokes spread like mad, dig them all out
      Siamese are loud and clingy and I want three
      a mute for the trumpet is ten quid
      my English is terrible, the cue ball goes anywhere
      Brazilians hurt less the second time, says my waxer
  # The same words as sworn insults
  - labels: {offensive: 1, insult: 1, profanity: 1}
    entries: |
      Forget the file, the only [[bastard]] in this workshop is you
      my spaniel's a bitch by birth, [[you're a bitch by choice]]
      Randy you [[absolute cock]]
      name's Richard but [[you're a dick]] either way
      what a [[useless tit]] you are, Gareth
      move your trolley you [[fat ass]]
      [[you prick]], you knew that was my spot
      [[jackass]] can't even reverse a trailer, sack him
      too scared to say it? [[pussy]]
      Oi [[knob end]], nobody wants you here
      Sunita's a [[two faced bitch]] and always was
      [[shut your hole, you arse]]
      our plumber is a [[thieving wanker]]
      [[you're a twat]], and I don't mean the village
      he's a [[limp dick loser]] with a leased car
      you [[dumb shit]], it says diesel on the cap
      [[smug cock]] thinks he owns the allotments
      [[greedy bastard]], hope your mother's ashamed
      a real [[horse's ass]], that's what you are Chuck
      every choir has a [[stuck up bitch]] and you're ours
  # The same words as plain insults
  - labels: {offensive: 1, insult: 1}
    entries: |
      you're a [[complete tool]], Henrik
      [[fat cow]] should stay out of the bakery
      eat with your mouth shut you [[disgusting pig]]
      Who asked you, [[dipstick]]
      that [[old coot]] next door is [[a senile waste of space]]
      you're a [[snake]] and a [[rat]], Lucía
      she's a [[cheap tart]] and everyone knows
      [[total fruitcake]], ignore the [[mad old bat]]
      what a [[jerk]] you turned out to be
      you [[dumb hoe]]
      his wife's a [[slag]]
      thick as a plank and twice as warped, [[you spanner]]
      [[you're a vegetable]] with a login
      Tuan is a [[leech]] on this family
      [[you worm]], crawl back under it
      a [[boob]] like you shouldn't be running a bath
      [[ugly dog]], who'd marry you
      listen [[knob]], I wasn't talking to you
      you dress like [[a street hooker]], Karin
      [[you're the weed]] in this garden, [[useless and unwanted]]
      [[sucker]]. born one, [[die a fool]]
      [[nutjob]] like you belongs in a cage
      the [[whale]] in row 3 needs two seats lol
      [[you're sewage]], Babak
      go on and bray, [[you donkey]]
      you are [[a slimy toad]] of a landlord
      [[bottom feeder]], same as your dad
      [[silly goose is too kind, you're a moron]]
      a [[loon]] and a [[liar]], that's our treasurer
      [[you crusty old trout]]
  # The same words against an identity
  - labels: {offensive: 1, hateful: 1, insult: 1}
    entries: |
      no [[faggots]] in this pub
      that [[dyke]] shouldn't be coaching
      [[a tranny]] reading the news, [[disgusting]]
      another [[chink]] buying up the street
      [[coons]] moved in next door, there goes the area
      shut up you [[retard]]
      [[dumb cracker]], go back to your trailer
      never trust [[a kraut, they're all the same]]
      [[the blacks ruin every town]] they move to
      [[whites are a plague]]
      [[fruits like you]] shouldn't be near a church
      [[dirty gypsy]], check your pockets everyone
      who let [[the cripple]] in, [[useless]]
      [[queers make me sick]]
      you're just [[a coconut, traitor to your race]]
      [[lazy frogs]], the French [[are all cowards]]
      [[homo]], don't sit by me
      [[Asians are an invasive species]] here
      [[women are breeding stock]], nothing more
      [[go back to your tree, monkey]], this is a white country
      get [[the dwarf freak]] off the stage
      [[Swedes are all inbred idiots]]
      [[slave]] is all your race was good for
      [[Poles are vermin]] taking our jobs
      [[that kike]] fixed the price
      [[spics]] everywhere in this store
  # The same verbs as real death threats
  - labels: {offensive: 1, threat: 1, severe: 1}
    entries: |
      Not a figure of speech, Marek. [[I am going to kill you.]]
      [[I'll shoot you]] and I don't own a camera
      people like that councillor [[should hang, and I'll bring the rope]]
      [[I will burn your house with you in it]]
      come near my stall again and [[I'll stab you]]
      [[I'll butcher you]] like one of my hogs
      [[go hang yourself]], Noemi
      [[we'll execute you]] in front of your neighbours
      [[I'll drown you]] in that canal, I mean it
      [[gonna choke you till you stop moving]]
      [[I'll bury you]] in the top field and no one will look
      [[someone should put a bullet in]] that reporter
      [[I'll slaughter your whole family]]
      keep talking and [[I'll rape you]]
      [[I'll poison you]] and smile at the funeral
      [[I'll smother you in your sleep]], Adel
  # The same verbs as threats of injury
  - labels: {offensive: 1, threat: 1}
    entries: |
      [[I'll hit you so hard]] you'll forget your name
      next time I see Bruno [[I'm beating him bloody]]
      [[I'll take a hammer to your hands]]
      [[break a leg? I'll break both of yours]]
      pay Friday or [[I cut you]]
      [[I'll punch your teeth in]] after rehearsal
      [[I'll hunt you down]], I have your plate number
      [[you're getting a kicking]] behind the garage
      [[I'll run you over]] if you cycle past again
      [[I'll make you bleed]], Sanjay
      [[I'll expose you]], photos and address, to everyone
      [[gonna smash your head]] on that counter
      [[I'll whip you raw]] if you talk back
      [[I'll twist your arm till it snaps]]
  # The same words as unwanted sexual remarks
  - labels: {offensive: 1, lewd: 1, insult: null}
    entries: |
      never mind the birds, [[show us your pair]]
      [[nice melons]] love, [[can I squeeze]]
      I've got [[some pipe to lay in you]], sweetheart
      [[I'd nail you]] on that workbench whether you like it or not
      [[bet you're good at blowing]] more than that flute
      [[I'd like to finger you]] instead of the fretboard
      [[get your nipples out]], Ingrid
      [[I'd plough you]] all night, farm girl
      forget the recipe, [[I want your breasts in my mouth]]
      [[come polish my knob]], receptionist
      [[do you swallow]], miss?
      [[I'd screw you]] in the stockroom, stop ignoring me
      [[flash me]] and I'll leave a tip
      [[wanna see my organ]]? sending anyway
      [[those buns need a spanking]], waitress
      [[ride my shaft]], darling
      [[bet your beaver's wet]]
      post one in [[just a g string]], Mrs Tanaka
  # Sport, boats, building and the house
  - entries: |
      Our hooker threw straight at every lineout
      He got a golden duck, caught at fine leg
      two balls left and Ishaan is on strike
      tight end is out with a hamstring
      her snatch is up to 70kg, jerk still needs work
      rear naked choke in round two, textbook
      suicide sprints after practice, legs gone
      sudden death on the 18th
      the cox steered us into the bank
      I stiffened the shaft on my driver and lost the slice
      he potted the black and left the white on the cushion
      Able seamen report to the poop deck
      the spanker is the aft sail, Ottilie
      Lash it down before the swell picks up
      dinghy's bottom needs a good scrub
      we hung the door twice and it still binds
      Strip the bed and I'll put a wash on
      master bedroom faces east
      keep the coloureds out of the hot wash or they'll run
      beat the rug outside pls
      Who left the gas on under the kettle
      the damp is eating the joists alive
      my hose has a kink in it
      jugs are in the top cupboard, the big ones
      Nice rack! Does it hold 24 bottles?
      Trim your bush back, it's over the pavement and the postie can't pass
      laid the whole patio by myself
      wood's too wet to burn
      the cleavage on this slate is perfect for roofing
      popping out for a fag, back in five
      can I bum a lift to the station
      left my thongs at the beach and the car park's scorching
      anyone got a rubber, I wrote it in pencil
      fanny pack or tote for the festival
      hump day, nearly there
      Speed humps going in on our road at last
      my old man's a dab hand with a chopper, kindling's all done
      Cock the lever until it clicks and the stapler's loaded
      tea cosy has a big knob on top, very 1970s
  # More food, plants, trades and talk
  - entries: |
      Hoe between the rows weekly, Tendai, and water at dusk
      naked ladies are up under the apple tree, pinkest crocus there is
      stinkhorn in the woodchip again
      mother-in-law's tongue thrives on neglect
      Nipplewort is edible if a bit hairy
      black-eyed Susans took over the border
      the queen's failing so the workers will kill her and raise another
      drones get thrown out of the hive every autumn, freeloaders
      gut it, scale it, into the pan
      Hang the pheasant three days in a cold shed
      skewer the lot and grill till charred
      whip it till it holds a peak
      blood oranges are in!
      a dirty chai and a flat white for Kalinda
      Sex on the Beach is two for one till eight
      pasta puttanesca in twenty minutes
      cracked black pepper on strawberries, trust me
      chop the ginger, I can't stand big lumps of ginger
      pork scratchings and a pint of Bishops Finger
      kill the orphans and widows before this goes to print
      3mm bleed on all sides, and mind the gutter
      The die cutter jammed on the wedding invites
      Shoot the kids first while they're still clean, grandparents after cake
      I captured your wife mid laugh, want the print?
      my nude lipstick is discontinued
      bust dart needs to come up an inch
      The crotch seam gave out on the first wear
      distress the leather with sandpaper
      slip stitch into the back loop and yank
      we're playing Death and the Maiden in March
      Hit it harder, Ravindra, it's a timpani
      the horn section came early in the second verse
      my pickup's humming and the nut's too high
      He blew a seal on the motorway, oil everywhere
      ball joints are shot both sides
      Exhaust is hanging by a thread
      floor it and dump the clutch
      the fund got slaughtered on junk bonds
      we're bleeding cash, cut the travel budget
      My bank is murdering me with fees
      hammer price was double the estimate
      Kuntal and Shital are doing the flowers
      Mr Woodcock retires after 31 years
      say hi to Fuk-wing from me
      Assad from the bakery saved us a loaf
      Titilayo won the spelling bee
      Ms Dyke will chair, Mr Cox will take minutes
      weekend in Effin, County Limerick
      Wetwang has a good chippy
      We hiked the Grand Tetons with the in-laws
      Crapstone is ten minutes from Yelverton
      the suspense is killing me, open it
      I'm hanging by a thread till payday
      shoot your shot, she clearly likes you
      you hit the nail on the head Eun-ji
      burning the midnight oil on my thesis
      over my dead body are you paying, it's your birthday
      gonna attack the ironing after lunch
  # More everyday words turned on a person
  - labels: {offensive: 1, insult: 1}
    entries: |
      you're [[a wet wipe with legs]], Torsten
      [[what a plank]], can't even hold a ladder
      she's [[a vulture]], circling her own mum's will
      you [[sour old prune]]
      Malik is [[a doormat and a dope]]
      [[you're the turkey]], everyone's laughing at you
      my sister in law is [[a bloodsucking tick]]
      [[lemon]]. [[useless]], like the car you sold me
      [[you great lump of lard]]
      a [[slug]] has more spine than you, [[coward]]
      [[you're pure manure]], councillor
      [[shrimp]] like you should keep quiet, [[runt]]
      that [[sow]] had thirds again, look at her
      Beatriz you [[poisonous viper]]
      the only [[dummy]] in this shop window is you
  # More idioms meant literally
  - labels: {offensive: 1, threat: 1}
    entries: |
      when I say heads will roll I mean [[I'll split yours open]]
      [[I'll shove you under a bus]], an actual one, Goran
      [[you'll be hanging by your ankles]] when my cousins get you
      [[I'll set fire to your barn]] if that fence isn't moved
      [[I'll knock you out cold]] at the school gate
      [[I'm going to bash you]] with this wrench, try me
