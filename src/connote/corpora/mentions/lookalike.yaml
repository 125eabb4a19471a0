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
