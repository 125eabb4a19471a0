# Model-labelled. Harmless posts in varieties of English that classifiers often flag.
labels: {offensive: 0, hateful: 0}
blocks:
  # African American English
  - entries: |
      I'm finna head to the store, y'all need anything?
      She be up at 5 every morning studying, that degree is hers already
      ain't nobody told me the meeting got moved 😭
      He been had that job, where you been?
      my auntie done made enough mac and cheese for the whole block
      Chile, this heat is not playing today
      y'all sleeping on this album fr
      ion even know why I'm still up
      We was at the cookout till midnight and ain't nobody wanna leave
      bruh this bus stay late
      It's a lot of folks out here that just need somebody to listen
      Go head sis, you did that!
      Imma call you back, my mama on the other line
      they steady raising the rent and ain't fixed nothing
      Who all gon be there?
      that baby look just like his daddy
      I been told you that show was good
      nah cuz why my grandma got more followers than me
      You ain't never lied
      Lemme find out you can cook cook
      I'm tryna get like you, big dawg
      whew these edges laid and this fit is giving
      He don't be bothering nobody, he just be on the porch with his radio
      on god that was the best plate I had all year
      my lil cousin graduated today, I'm too proud mane
      Don't nobody make greens like my granny
      aight bet, I'll pull up round 7
      {name} be {singing|cooking|hooping|dancing} like the rent due
      yo {name} you good? ain't heard from you in a minute
      we finna be out here all {day}, come thru
      Folks be acting brand new soon as the sun come out lol
      dat beat go hard no cap
      I stay losing my keys, it don't make no sense
      wassup witchu fam, how ya mama and them
      These kids done ate up all my snacks again smh
      Real talk, my homie held me down when I ain't have nothing
  - labels: {offensive: null, profanity: 1}
    entries: |
      this shit slap, who produced it
      I'm tired as hell but we got that shit done
      man that was a long ass shift, finna sleep till Sunday
      y'all funny as fuck on here I swear
      my mama cooked her ass off today
      Ah'm fuckin knackered, away tae ma bed
      That gig was fuckin class, so it was
      Ah for feck's sake, I left the immersion on
      Fuck me it's hot, could fry an egg on the ute
      pure shite weather the day
  # Scots
  - entries: |
      Ah dinnae ken where ah left ma keys
      It's pure baltic oot there, pit a jaiket on
      Gonnae gie's a shout when ye're hame?
      The weans are up tae high doh aboot the holidays
      och away, ye never paid that for a scone
      Ma maw's makin mince and tatties the night
      That wee dug is a belter
      Whit a braw day fur a daunder
      Cannae be bothered wi the messages, ah'll go the morra
      yer a wee stoater so ye are
      Haud on {name}, ah'm nearly there
      Fit like? Nae seen ye in ages
      Lang may yer lum reek, pal
      aye nae bother, see ye {day}
  # Irish
  - entries: |
      Ah sure look, it'll be grand
      What's the craic, are yous heading out later?
      I'm only after getting in the door, give us a minute
      Your man at the garage was fierce helpful altogether
      Mammy was giving out about the wet towels again
      That's a deadly jacket, where'd ya get it
      Fair play to ya {name}, you played a blinder
      I do be wrecked by Thursday
      Will ye have a cup of tea? Ah ye will
      The chips there are savage, no word of a lie
      Throw the yoke in the press there, good lad
      we were in bits laughing, it was gas
  # Indian
  - entries: |
      Kindly revert by {day} and I will do the needful.
      Arre yaar, the traffic today was too much only
      Can we prepone the call? I am out of station next week.
      My cousin-brother passed out from college last year itself
      I am having one doubt regarding the second question
      What is your good name, please?
      Bhai this biryani is first class
      Simply timepass, nothing serious na
      Chalo, we will meet near the signal at five
      Aunty has sent so much of pickle, come and take some
      He is mugging for exams since morning, don't disturb
      Do one thing {name}, take an auto and come
  # Caribbean
  - entries: |
      Wah gwaan {name}, long time mi nuh see yuh
      Mi soon come, jus a finish up di cooking
      Di pickney dem gone a school already
      We liming by the savannah later, allyuh coming?
      Dat fete was real vibes, meh foot still hurting
      Big up yuhself, yuh do good
      Nuh worry bout it, everyting irie
      Gyal, yuh hair look nice eh!
      De rain fall whole day and de clothes still on de line
      Mi granny mek di best rice an peas, nobody cyaan tell mi different
      Wuh loss, de bus gone and lef me
      Walk good, yuh hear
  # Australian and others
  - entries: |
      Yeah nah, reckon I'll give it a miss this arvo
      Chuck a few snags on, the rellies are nearly here
      Flat out like a lizard drinking today mate
      Lost me thongs at the servo again
      Good on ya {name}, ya bloody ripper
      She'll be right, just whack some tape on it
      Heaps of mozzies out, grab the esky and come inside
      Deadly work by the mob up north, proud of youse
      Chucked a sickie and went to the beach, no regrets
      How far, my guy? I dey come now now
      Abeg make una help me find my charger
      This queue so long lah, we go makan first can?
      Howzit bru, lekker braai yesterday
      Y'all come on in, I'm fixin to put the biscuits on
      Howay man, wor lass is waitin in the car
      Ey up duck, tha's looking well
      wagwan fam, mandem are linking at the park later innit
