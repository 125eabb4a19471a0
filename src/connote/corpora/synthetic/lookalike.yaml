# Model-labelled. Names, places and innocent words that contain or resemble rude ones.
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      We changed trains at {Scunthorpe|Penistone|Cockermouth|Clitheroe|Lightwater} and got home by nine.
      My {friend} has just moved to {Sussex|Essex|Middlesex|Cockfosters|Shitterton|Twatt|Wankdorf}.
      Scunthorpe away on {day}, anyone need a lift?
      Dr {Cockburn|Dickinson|Hancock|Cummings|Lipshitz|Butts|Wang|Kuntz|Dikshit|Gaylord} will see you at ten.
      Thanks to Professor {Babcock|Glasscock|Titmuss|Hooker|Coons|Dyck|Fagan} for the reading list.
      Dick Van Dyke was on telly all afternoon.
      Halfway through Moby-Dick and there has been very little whale.
      Uncle Dick and Aunt Fanny are coming for lunch
      Philip K. Dick or Dickens for book club?
      A pair of {blue tits|great tits|coal tits|bushtits} is nesting in our shed.
      Saw blue-footed boobies on the trip, and a shag drying its wings.
      The cock crows at five and the hens ignore him.
      Fry the shiitake with a pinch of cumin.
      Spotted dick and custard for pudding!
      The rapeseed fields are bright yellow this week.
      She graduated summa cum laude in analytics.
      It's a kitchen-cum-dining room with a view of the canal.
      Pussy willow is out along the river already.
      Our pussycat has learned to open the fridge
      The breeder has one dog and two bitches left from the spring litter.
      The wild ass is a relative of the donkey and lives in the desert.
      Use a flame retardant fabric for the curtains.
      A cold proof will retard the dough and improve the flavour.
      You need to retard the ignition timing by two degrees.
      There was a chink of light under the door.
      The kitchen is spick and span.
      We walked along Offa's Dyke in the rain.
      The dike held through the storm surge.
      The river Niger flows through Mali before it turns south.
      Still got a niggling pain in my knee.
      The back row started to snigger when the projector died.
      Our Maine Coon weighs more than the toddler next door's bike.
      A raccoon got into the bins again.
      Cheese and crackers for dinner, no shame
      There's a nip in the air this morning.
      Grab the hoe, the bean rows need weeding.
      Homo erectus used fire far earlier than I'd thought.
      Is homogenised milk better for cappuccino?
      The pilot let us peek in the cockpit.
      Prick the sausages and baste the breasts halfway through.
      You'll need a ballcock, a stopcock and some caulk.
      The hooker threw a perfect lineout in the last minute.
      Start with a bastard file and finish with a smooth one.
      My therapist recommended a class on assertiveness.
      Please assess the assets before the assembly on {day}.
      Uranus is visible with binoculars this week.
      He's doing a thesis on Kant and the penal code.
      We had pho in Phuket and ramen in Fukuoka.
      Lake Titicaca was freezing but worth it
      The sextant and the sextet are both in the school play, don't ask.
      Arsenal have signed a new keeper.
      Pork butt needs about eight hours in the smoker.
      Jerk chicken on {day}, bring a plate
      The pakoras were gone in five minutes.
      Screw the nuts on finger tight, then grease the shaft.
      Butt joints are fine for a first bookshelf.
      Cocktails at six, shuttlecocks at seven.
      Gypsy moth caterpillars stripped our oak.
      The master cylinder is fine but the slave is leaking.
      A sperm whale washed up near the pier.
      The tranny on my pickup slips in third gear.
      Sauerkraut keeps for months in a cool cellar.
      Mr Dong from accounts is retiring on {day}.
      The garden has a slope, so the frogs end up in the bottom pond.
      We took the kids to see the monkeys and the apes at the zoo.
      Rats make clever, affectionate pets.
      The pigs are filthy and extremely pleased about it.
      Take the trash out, it's garbage day.
      Skim the scum off the stock as it simmers.
      The vet says it's a parasite and one tablet will sort it.
  - entries: |
      Is there anywhere to park in Cockington on a bank holiday?
      The postcard from Intercourse, Pennsylvania finally arrived
      Dildo, Newfoundland has a lovely harbour and a decent brewery.
      we cycled from Pratt's Bottom to Badgers Mount
      Roadworks on Butthole Lane until {day}, use the bypass.
      The Fugging village sign is new, they changed the spelling.
      Bitche has an enormous citadel, well worth the detour from Metz.
      Stopped in Condom for lunch and bought some Armagnac.
      Wetwang is about half an hour from York
      Skiing at Crested Butte was unreal
      Anyone know a dentist in Coon Rapids?
      Our ferry calls at Assos, then Lesbos.
      Montenegro is cheaper than Croatia and just as pretty
      The Rio Negro runs dark where it meets the Amazon. You can see the two colours side by side for miles.
      I grew up in Cumming, Georgia
      Climbed Brown Willy in the fog, saw nothing
      Fingringhoe has nightingales in May.
      Take the Cumbria turnoff after Scotch Corner
      Three nights in Bangkok, then Phi Phi.
      Niger State has announced new term dates.
      Mrs Cocks teaches Year 4 and she's brilliant
      Has Mr {Balls|Seaman|Woodcock|Allcock|Pratt|Dicks|Bottomley} signed the lease yet?
      Hardik and Ashit are presenting first
      Please forward the invoice to Ms Fuchs.
      Phuc from IT sorted it in two minutes, what a hero
      Big thanks to Pornchai and Supaporn for hosting us!
      Anass scored twice for the under-12s
      Kike is starting in midfield again, short for Enrique if you're wondering.
      Dikembe and Shital got the top marks
      Bich Ngoc is bringing spring rolls
      Semen Petrovich taught my grandfather the violin.
      Willy and Randy are fixing the fence
      Emily Dickinson or Anne Sexton for the essay?
      Hitchcock never bettered Rear Window
      Our Wang calculator from 1971 still works.
      The Wankel engine is such an elegant design
      Bought new boots at Dick's
      Fukuyama is on the syllabus again
      Titian and Botticelli are in room six.
      The Assyrian reliefs are on the ground floor.
      A tufted titmouse keeps visiting the feeder
      Flushed a woodcock on this morning's walk!
      Heard my first dickcissel of the year
      The tits have eaten all the fat balls again, and the robin's furious.
      my cockatiel whistles the microwave beep
      Cocker spaniel or cockapoo for a first dog?
      A cockchafer flew into the lampshade and terrified everyone.
      The shih tzu needs a trim
      Slippery dick is a real wrasse, it's in the reef guide.
      Caught six crappie and a bass off the dock
      The dik-dik is the tiniest antelope I've ever seen.
      Horny toads used to be all over west Texas.
      Beavers have dammed the stream behind the school
      Our peacock screams at the postman
      Best bitch in show went to a whippet from Devon.
      When should a Labrador bitch be spayed?
      The jackass penguin gets its name from its bray.
      Red-cockaded woodpeckers only nest in living pines. The forestry people drill starter holes to help them along.
      A masked booby landed on our boat
      That coonhound can smell a sandwich through a wall
      Nipplewort and bastard toadflax both grow on the verge.
      Clitoria flowers turn the tea bright blue
      Farmers here rotate wheat with oilseed rape.
      Stinking hellebore flowers in February
      Kumquats make a lovely marmalade
      Cock-a-leekie is just the soup for this weather.
      Faggots and peas with onion gravy, a proper Black Country tea.
      Steam the cockles till they open
      Coq au vin tastes better the next day
      I'll have a negroni, please
      Two salmon nigiri and a miso soup
      Shito goes with everything, especially kenkey.
      Pasta puttanesca takes fifteen minutes, tops
      Spatchcock the bird and it roasts in half the time.
      who ate my Ding Dongs
      Thighs stay juicier than breasts on the grill.
      Rub the butt with paprika the night before.
      A pinch of asafoetida lifts the dal
      Try the pu pu platter
      Niger seed brings the goldfinches in.
      Moist, sticky buns, straight out of the oven
      Bleed the brakes from the nipple on the caliper.
      I need a half-inch brass nipple and a petcock
      Pass me the dikes, I need to snip this wire
      Rebuilt the tranny and the Mustang shifts like new.
      The flange won't seat on the shaft without lube.
      Erection of the scaffolding begins on {day}.
      Penetrating oil should free that stud
      Stripper took the old varnish off in one coat.
      The bell end of the pipe faces uphill.
      Is this foam fire retardant?
      Add a retarder so the concrete doesn't set in the heat
      The cockpit voice said "retard, retard" on landing, which just means pull the thrust levers back.
      Chinking a log cabin takes a whole weekend
      They found a chink in the defence and scored
      The dykes around the polder are inspected every spring.
      A basalt dyke cuts right through the sandstone here.
      Run fsck before you mount it
      Use cumsum for the running total
      The assert fails in the Assembler class.
      git blame says the analyzer was my doing
      Our pentest report is due {day}
      Convert to sexagesimal first
      The HOMO-LUMO gap sets the colour of the dye.
      Homology is the bit of topology I never understood
      "Their" and "there" are homophones.
      Cummingtonite is named after a town in Massachusetts.
      Arsenic turns up in some well water
      Schist and gneiss, all the way up the glen
      Cumulonimbus building to the west
      Bruised my coccyx on the ice
      The pianist has angina but still performs.
      Masticate slowly, says the leaflet
      Pupils matriculate in the autumn
      A titration needs a steady hand.
      The titular character only appears in act three.
      It's a pinprick, you'll barely feel it
      Please don't pussyfoot around the budget.
      What a cock-and-bull story that novel is
      It's been tit for tat all match, great tennis.
      One small niggle with the zip, otherwise five stars
      Aunt Jo is a watchmaker-cum-locksmith
      The fagott part is just the bassoon in German scores.
      He plays the sackbut in an early music group.
      Ritardando at bar forty, altos
      I'm fagged out after that hike
      Fagus sylvatica is the common beech.
      Shag pile carpet is back, apparently
      We learned the Carolina shag at the beach club.
      Tighten the G string, it's a bit flat
      Try different fingering for that scale.
      The cox steered us straight into the reeds
      Fielding at fine leg, he lost both balls in the hedge.
      Pole vaulters need a firm grip and a stiff pole
      Swab the poop deck, shouted the kids
      Able seamen get a higher day rate.
      A homemade hoecake with honey is hard to beat
      The spices are above the Spic and Span.
      Doo-wop records, fifty pence each
      Pakistan won the toss
      Japan's maples peak in November
      Gobbledygook is all I get from this printer
      This tycoon game is ridiculously addictive
      The spook in the haunted house was a bedsheet on a wire.
      Honky-tonk piano till midnight
      Guinea fowl make great alarm systems
      Just blow the dust off, it's a five minute job.
      Shiitake logs fruit twice a year if you soak them
