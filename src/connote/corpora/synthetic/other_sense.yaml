# Model-labelled. Identity words in their ordinary senses, which mention nobody.
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      I {hate|can't stand|love|only drink} black coffee.
      Black mould is disgusting and it's all over the bathroom.
      Wash the whites separately from the blacks and colours.
      Black is losing here, white takes the queen in two.
      The white pieces always move first, which gives them an edge.
      Brown rice takes forever and tastes of cardboard.
      Black Friday is a scam and I fall for it every year
      The company is finally back in the black.
      These blacks look washed out on my new monitor.
      Beat the whites until stiff.
      I told a white lie about liking the jumper.
      The black {cat|dog|van|sofa|jacket} is the ugly one, get the {white|brown|grey} one.
      Black holes destroy everything that gets close.
      Check your blind spot before you change lanes.
      The blinds in this flat are useless.
      It was a double-blind trial with 400 participants.
      Went on a blind date and it was fine, actually
      Blind bake the pastry for fifteen minutes.
      Our complaints about the {device} fell on deaf ears.
      I disabled {notifications|autoplay|comments|the alarm} and life is better.
      The button is disabled until you tick the box.
      Disabled accounts should be deleted after ninety days.
      Traffic was paralysed by the snow.
      The horse went lame just before the race.
      Dwarf beans do well in pots.
      A white dwarf is what's left when a star like ours dies.
      Go straight on at the lights.
      I can't cut a straight line to save my life
      Straight hair is such a pain in this humidity.
      Trans fats are terrible and should be banned.
      The Trans-Siberian takes about a week.
      The cis isomer has the higher boiling point.
      It's a binary file, so the diff is useless.
      We meet bi-weekly on {day}.
      Strawberries spread by asexual reproduction.
      You need a male to female adapter for that cable.
      The female connector is bent, throw it out.
      Old {bread|paint|milk|software|carpet} is the worst, just chuck it.
      This {device} is old and slow and needs replacing.
      The night is young!
      Young trees need staking for the first year.
      Aged cheddar stinks and I love it.
      There's a foreign object in the drum of the washing machine.
      Foreign keys make this migration a nightmare.
      Migrant birds arrive on the marsh in April.
      Native plants need less water.
      The native app is so much worse than the website.
      The aliens in that film are hideous, great effects.
      That race was brutal, I hate hills.
      There's a race condition in the login code.
      I water the ferns religiously.
      The library is platform agnostic.
      His technique is hardly orthodox but it works.
      Christian from payroll says the forms are due {day}.
      Polish the table before they get here.
      The turkey was dry and the good china got chipped.
      Minority shareholders get no vote on it.
      A depression is moving in from the Atlantic.
      Kill the parent process and the orphans get cleaned up.
  - labels: {origin: null, race: null}
    entries: |
      {French|Swiss|Dutch} cheese smells awful but I keep buying it.
      Japanese knotweed is invasive and has to be eradicated.
      German cockroaches are nearly impossible to get rid of.
      Asian hornets are killing our bees, report any nests.
      We're having an Indian summer.
      That {Chinese|Indian|Mexican|Thai|Italian} takeaway last night was dreadful.
      My {Spanish|French|Arabic|Russian|German} is terrible, the grammar is killing me.
      Turkish delight is disgusting, sorry.
      Spanish slugs have destroyed my lettuces.
      The African violet died on me again.
  - entries: |
      Black jeans fade so fast, I'm never buying them again
      I can't stand black liquorice, get it away from me
      The blacks in this print are muddy and the whites are blown out.
      Black ice is a killer, go slow on the bridge
      blackflies are ruining my broad beans
      Never trust a black banana
      Black pudding is revolting and I won't be persuaded.
      Keep the blacks out of the hot wash or they go grey.
      In this opening black is just worse and should trade everything.
      We're out of black ink again, useless thing
      Pot the black and we can go home
      The black bins go out on {day}, the brown ones next week.
      Black cars look filthy after one drive
      Got my black belt at last!
      Those black bars on the screen drive me mad.
      Black spot has wrecked the roses. I'm ripping out every last one and burning the leaves.
      The All Blacks were dreadful in the second half.
      I prefer reds, whites give me a headache
      White bread is bland rubbish
      Whose idea was a white carpet
      White noise is the only way I sleep.
      All the whites came out pink, thanks to one sock.
      White has no good moves left and ought to resign.
      too much white space on this slide
      Chuck the whites, we only need yolks
      White trainers don't belong at a festival.
      Cabbage whites have laid eggs all over the kale
      Cricket whites are impossible to keep clean
      The white sauce has gone lumpy and gross.
      Is white gold really superior to silver?
      The Browns are hopeless again this season
      Browns and beiges make a room so dreary.
      Get rid of the brown ones, they've gone soft
      Brown the mince first
      We caught three browns and a rainbow on dry flies.
      Yellows are the hardest paints to get even coverage with
      Coloured pencils should be kept apart from the graphite ones.
      Dark skin on a plantain means it's sweet
      mixed nuts are a con, it's all peanuts
      Blind corners like that one should be illegal
      I hate these blinds, they're ugly and they never work.
      The big blind is forty now
      In a blind tasting the cheap one won.
      Blind rivets are weaker, don't use them there
      Love is blind and so is my parking sensor
      We sat in the duck blind for five hours.
      Blind copy me on that email
      The peer review is blind so take your name off.
      That last climb has a blind summit and it's soul destroying
      The silence from the council is deafening.
      This old radio is deaf on the higher bands
      The smart speaker is deaf to anything I ask it
      Why is the submit button still disabled
      Disabled plugins are dead weight, remove them all.
      A disabled lorry is blocking lane two.
      Anything disabled shows up grey in the menu
      They disabled the alarm before the drill, which rather defeated the purpose.
      Cookies should be disabled by default.
      My golf handicap is embarrassing
      It's a handicap race so the favourite carries more weight.
      The strike crippled the port for a week
      Crippling interest rates are sinking small shops.
      Invalid entries will be discarded.
      Mute the ads, they're unbearable
      A trumpet mute makes practice bearable for the neighbours
      I swapped my smartphone for a dumb one.
      The dumb waiter is stuck between floors again
      Slow cookers are overrated
      Dwarf hamsters bite more than you'd expect.
      Dwarves are overpowered in this edition and need a nerf.
      Pluto is a dwarf planet, get over it
      The new tower dwarfs everything around it.
      Bipolar transistors are obsolete for this job.
      A bipolar stepper needs a different driver
      Analysis paralysis, I still haven't picked a sofa
      The spectrum analyser is broken
      It's been a manic Monday at the shop.
      Crazy paving is hideous, we're digging it up
      Mental arithmetic was never my thing.
      The depression in the lawn fills with water
      The car went into limp mode on the motorway.
      The video stutters every few seconds, unwatchable
      Special offers are never that special.
      Straights are boring, the corners make a circuit.
      A flush beats a straight
      I take my whisky straight
      Straight razors scare me
      five straight losses, dreadful
      Straight needles are useless for socks, use circulars.
      Get your facts straight before the exam
      None of these walls are straight and I hate every one of them.
      We danced the Gay Gordons till midnight.
      The Enola Gay is on display in Virginia.
      Gay Street in Bath has lovely Georgian fronts.
      The old novel says the garden was gay with tulips
      "A queer noise came from the cellar," begins chapter two.
      The trans is slipping, I need a new gearbox
      Trans-Pennine trains are an absolute disgrace.
      Trans-Atlantic flights wreck me for days
      The trans isomer is more stable than the cis.
      Video transitions like that are tacky and should be banned.
      The transition from swim to bike is where I lose time
      Non-binary trees can have any number of children.
      Binary options are a scam
      These bi-fold doors are a nightmare
      Our BI dashboard is garbage.
      This pan is useless, everything sticks
      Aces are low in this game
      Queens are worth nine pawns
      Old queens get replaced by the hive when they stop laying.
      Too much drag on that wing
      Pride comes before a fall, and I fell off the paddleboard.
      The closet is full, something has to come out
      Change the page orientation to landscape.
      Grammatical gender is pointless and makes German so hard
      A gender changer will let you join those two cables.
      Male plugs go on the left, females on the right
      Pull up the male plants before they pollinate.
      Only female mosquitoes bite, the horrible things.
      The males die right after mating, says the ant documentary
      Gingerbread men never survive the trip home.
      Set the chessmen up, I lost two men under the sofa
      Lady's fingers go slimy if you boil them.
      The man pages are useless
      My vinegar mother looks disgusting but it's healthy.
      The motherboard is dead
      Old batteries are dangerous, get rid of them.
      The old ones are worthless, sell the lot for scrap
      Old habits die hard
      Senior debt gets paid first.
      Elder spreads like a weed, cut it to the ground
      Elderly boilers waste a fortune in gas.
      Young wine is harsh and thin
      Young coconuts are easier to open.
      Baby carrots are a fraud
      Minor chords make everything sad
      Mature cheddar or nothing.
      Delete the children before you remove the parent node.
      Orphans and widows make a page look sloppy, fix the line breaks.
      The last generation was slow and ugly, the new chips are much better.
      Retired models get no updates
      Boomers explode when you shoot them in that zombie game.
      Foreign transaction fees are daylight robbery
      Foreign bodies in the eye need flushing at once.
      I hate migrations, they always break the database
      Alien species like this mussel must be removed from the lake.
      Illegal characters in the filename
      The border is overrun with bindweed.
      Natives do better in this soil than exotics
      Indigenous grasses should replace that awful lawn.
      Native resolution looks terrible on this telly
      Winter migrants have stripped the holly bare. Mostly redwings, with a few fieldfares.
      The tax haven rules changed in April
      Traveller's cheques are useless now
      Arkham Asylum is still the best of the series.
      Table borders are ugly, remove them all
      This race is the worst on the calendar and should be scrapped.
      Some races are just harder than others, Boston especially
      Which race has the best stats for a wizard?
      The bearing race is pitted
      Segregate your waste into wet and dry
      This detector has poor discrimination between coins and foil.
      The cast iron is inferior to the carbon steel
      A minority government never lasts.
      Master and slave drives needed jumpers back then
      My taste in music is pretty catholic.
      That film has a cult following
      I have no faith in this ladder
      Jerusalem artichokes give me terrible wind.
      Monkfish is hideous but delicious
      Bishops are useless in a closed position.
      My temples are throbbing
      The mass is too high for that spring
      This shop is a mecca for vinyl collectors.
      He's an evangelist for standing desks
      Buddha bowls are overpriced salad.
      Quaker oats or own brand, it's all the same
      The jew's harp is harder to play than it looks.
      Convert them all to PDF and delete the originals
      Nail polish stinks out the whole flat.
      I can't stand turkey, dry every year
      Chad from sales has my stapler
      Jordans are ridiculously overpriced
      The Danish was stale
      Swedes are horrible unless you mash them with butter.
      Brazils are the worst nut in the bag
  - labels: {origin: null, race: null}
    entries: |
      French doors leak heat like mad
      Russian vine takes over everything, never let it into your garden.
      Indian mynas drive out the local parrots
      Chinese lanterns are a fire hazard and ought to be banned.
      I failed Italian twice, hateful verbs
      Persians shed everywhere and need brushing daily, get a shorthair.
      Afghans need hours of grooming but they're lovely hounds
      Bulgarian split squats are pure evil
      Romanian deadlifts ruined my weekend.
      Canada geese foul the whole park
      Arabians are too flighty for a novice rider.
      African land snails are a serious pest in Florida
      The Sicilian is a bad opening for beginners.
      American cheese is barely food
      Greek yoghurt has got so expensive
      Mexican waves should be banned at the cricket.
      Asian pears are watery and overrated
