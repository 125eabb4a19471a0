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
  - entries: |
      she ain't even have to snap like that on the second verse
      Boy if you don't come get this plate fore it get cold
      I'm weak 😭 why he run like that
      my barber done moved to Atlanta and I ain't been right since
      Y'all be having whole gardens and I can't keep one plant alive
      that's on me, I ain't see the text
      we outside all summer, ion wanna hear nothing bout no budget
      Who made the potato salad? Cause they put they foot in it
      My unc swear he coulda went pro. Every Thanksgiving he be out in the yard showing us the same move, and every year he need ice after.
      issa whole vibe in here
      lawd these knees ain't what they was
      You know good and well I ain't getting up at no six
      {name} stay with a fresh pair on
      it be ya own dog snitching on you
      Aye who tryna run fives at the {place}
      Ain't no way it's {day} already
      girl bye, you know you look good
      They was showing out at the halftime show, band ate the whole field up
      I ain't gon hold you, that movie had me crying
      dis my last week of classes den I'm free
      She been married, they got like three kids now
      shawty at the front desk hooked me up wit a window seat
      Bouta go get me some wings n mind my business
      My pops worked thirty years at that plant and ain't never missed a day. We throwing him something real nice Saturday so don't nobody tell him.
      wya cuh we all in the parking lot
      ok I see you wit the new whip!
      Them folks at the clinic was real nice to me
      I'ma need this check to hit early
      He a fool for that one 😂 love that man
      deadass thought I left my phone on the train, it was in my hand b
      that jawn was only ten dollars
      Yerrr who got the notes from yesterday
      it's brick outside son, I'm staying in
      Hol up, run that back one time
      yeen gotta ask, you know I got you
      I be forgetting I'm grown and can just buy a cake
      Ain't nothing like clean sheets after a double
      moms ain't raise no quitter so I'm going back for thirds
      We done came a long way from sharing one bedroom. Lil sis a nurse now, I got my own shop, and mama ain't gotta lift a finger.
      Not me tearing up at a commercial
      chile the way I ran when I seen that wasp
      Ya boy passed his CDL!!
      they don't be open Mondays, I already tried
      where dey do dat at lol free refills on shakes??
      I'm good luv, I already ate
      He sangin sangin, somebody throw a shoe
      Big mama nem coming up from Mobile on {day}
      tell {name} I said quit playing and drop the recipe
      You wildin, ain't no way you walked all that
      sholl is good to see everybody
      Soon as I sit down here come somebody calling my name
      My daughter talm bout some she need a raise on her allowance. Ma'am you six. You ain't got not one bill.
      Periodt, and she did it with two jobs
      iono bout y'all but I'm sleepy
      this weather got my sinuses acting a fool
      Gone head and take the last piece baby
      We thuggin it out in this library till finals over
      Bro really hit the game winner and went to work after, he different
      I fooled around and took a four hour nap
      free game: get you a credit union
      Preciate all the bday love, y'all some real ones
      she got them babies looking sharp for picture day
      Ain't seen the block this quiet in a lil minute
      I know that's right! Get yo degree!
      whole time the remote was up under me
      My dawg came home from the service today, we lit
      if it ain't got no seasoning ion want it
      Dude next door be cutting everybody grass for free. Don't say nothing, don't want nothing, just wave and keep it pushing.
      How you gon invite me then fall asleep lmaooo
      I been knowing her since Head Start
      Ya heard me, we got crawfish by my house Friday
      moe this carryout hit every time
      They got me out here in these hard shoes all day
      say less, I'm omw
      That lil boy cold on them drums
      hood taught me to share, ain't nobody on our street ever went hungry
      Fasho, jus hit my line when you land
      It's hella people out here, we finna be in line forever
  - entries: |
      Gie it laldy the night, hen!
      Ah'm fair scunnered wi this rain
      Wha's fur a chippy?
      ma da's jist phoned tae ask how tae phone somebody
      Dinnae fash, it'll aw come oot in the wash
      The bairn's been greetin since fower this mornin. Turns oot she wantit the blue cup, no the ither blue cup.
      Here that's pure gallus, where'd ye get it
      Yer tea's oot, come ben the hoose
      canny believe a slept through ma stop again man
      Awfy dreich in Dundee the day
      Mind an take yer piece wi ye
      Am ragin, they've ran oot ae square sausage
      It's a sair fecht, this gettin up early
      wee {name} scored a screamer n noo he willnae take the strip aff
      Foos yer doos, min?
      Haste ye back, it wis rare seein yese
      Ah wis black affrontit, ma phone went aff in the middle o the vows
      Geez a haun wi this couch big yin
      Hud a guid blether wi the wifie next door ower the dyke
      that's me scooby'd, huvnae a clue
      Och yer no daft, yer jist needin a sleep
      Took the dug up the braes n he fun the only dub fur miles. Hoose is boggin, am boggin, he's delightit.
  - entries: |
      Story bud, any sign of the bus?
      She's after winning the whole county final, the legend
      Tis fierce close out, there'll be thunder yet
      I was only scarlet, waved at a total stranger
      Go way outta that, put your money back in your pocket
      C'mere till I tell ya what the dog did
      Bout ye big lad, keepin rightly?
      Himself is above in the bed with a dose
      I amn't going out in that, it's lashing
      We'd a rake of spuds and a go of the trifle after. Couldn't stir off the couch till the news came on.
      That's class boy, pure daycent
      The telly's banjaxed again so it is
      Catch yerself on, you're more than fit for that job
      There's a grand stretch in the evenings now
      Yiz are all very good for coming
      I will in me eye be up at six
      Me oul fella has the whole shed wired for the match
      Houl yer whisht a wee minute, the forecast's on
      He's a gas man altogether, never stops
      I'm foundered, stick the heat on wud ye
  - entries: |
      Myself {name}, from Pune, joined this week only.
      Why you are taking so much tension, result will be good
      Macha that movie was too good da
      Current went at 8 and still not come
      Please adjust little bit, I am getting down at next stop
      Yesterday only I told mummy to keep the tiffin ready. Today I myself forgot it on the table, what to do.
      Sir kindly share the PPT, same is not opening from my side
      Aiyo, I kept the milk on the gas and forgot
      He is eating my head about the new bike since Diwali, so sweet but
      What a knock yaar, full paisa vasool
      You people had lunch or not?
      We are shifting to our native next month
      Off the fan while going, no
      Didi your rangoli has come out so nicely
      Bas five minutes more, I am reaching
      My co-brother is putting up in Chennai these days
      Hot hot jalebi in this rain, what else is needed
      Some jugaad we will do, don't worry boss
      Today bunked class and went for chai sutta with batchmates
      Many many happy returns of the day ji
      Myself and my friends went for trekking and it was damn beautiful ya. Legs are paining like anything but worth it.
      Tell na, what happened in the interview?
      Scene kya hai tonight, anyone is free?
      Machan the kottu there is shaa, must go men
      Yaar load shedding phir se, and my phone is on 3 percent
  - entries: |
      Omo this sun no be here o
      Wetin you dey cook wey dey smell like this?
      Na so I reach office come see say na public holiday
      NEPA don bring light, make I charge sharp sharp
      You too much, my oga, thank you well well
      I wan chop, hunger dey wire me
      No wahala, we go see for {day}
      See as my pikin don tall finish
      This jollof sweet die
      Since morning I dey inside go-slow for Third Mainland. I don buy gala, buy water, buy even wall clock join.
      Sorry o, hope body dey inside cloth
      Shey you go follow us go market?
      E choke! Congrats my padi
      Person wey sabi, sabi abeg
      Una well done o, the work fine gan
      Sapa dey but we move
      Chale the waakye finish before I reach
      I dey go come, make you no lock the gate
      Ei {name}, you have done well paa
      Charley this trotro dey slow roff
      Sasa! Uko poa? Tuonane kesho at the stage
      Me I can't miss that nyama choma, wueh
      Si you just flash me when you alight
      Woiye pole sana, get well soon aki
      Eish, the robots are out again on Main Road
      Ag shame man, the puppy is too cute
      I'll be there now now, just parking the bakkie
      Yoh the kota at that spaza is kwaai
      Sharp sharp mfethu, see you that side
      Haibo, you finished the whole thesis already?
      Jislaaik, it was a lekker jol, my china. We only got home when the hadedas started.
      Kushe o, aw di bodi?
  - entries: |
      Mi belly full till mi cyaan move
      Unnu come een outta di rain nuh
      Di likkle yute bright yuh see, him pass every subject
      A who lef di pot pon di fire?
      Bredda dat riddim yah wicked
      Mi deh yah a hold a vibes
      Tek time pon di road, it slippery bad
      Lawd, di mango dem sweet dis year
      Mi madda sen one barrel come an everybody pon di lane get sumn. All di dog get new collar.
      Dem gyal deh can run fi true, gold an silver!
      Nuff respek to di teacher dem
      Mi dead wid laugh, play it again
      Oonu nyam off di whole a di bun aready?
      Aye dread, dat doubles was bess
      Doh study it, we go fix it tomorrow
      Steups, look meh phone dead again
      Ah feeling for a bake and shark oui
      She does wake up foreday morning to sweep de yard
      Allyuh real mamaguy meh with dat surprise party
      Wunna want fishcakes or wuh?
      Cheese on bread, dah sea pretty today
      Banna, dis pepperpot tek two days fuh mek
      Wha happenin dey bai, how de family?
      Muddasick, dis conch salad good bey
      Sak pase fam, we at Tante house eating griot
      Wah yuh seh mi general, everyting criss?
  - entries: |
      Ee I'm clamming, is there owt in the fridge
      Put wood in th'ole, it's nithering
      Am gannin yem, see yiz the morra
      That scran was boss la
      Our kid's mad fer it, he's been up since five
      Alright me babber, where's that to then?
      Gert lush, that was. Cheers drive!
      I'll be there now in a minute, butt
      Come by yer and have a cwtch
      Tidy, mun, proper chuffed for ew
      Yow alright bab? Bostin day ay it
      It's a bit black over Bill's mother's
      Tha can't beat a brew and a sit dahn
      Me nan's made up with her new kettle, she's had the whole street round. Swear down she's done forty cuppas since Sunday.
      Proper job my lover, see ee dreckly
      Cor blimey me plates are killing me
      Gis a bell when yer off the dog and bone
      Hev yew gotta loight, bor?
      Divvent fret pet, it's only a bit clarts
      Nowt wrong wi' a chip barm for breakfast
      Bruv that chicken shop is peng still
      man's been revising since morning, I'm finished fam
      Oi allow it, I got bare coursework due
      Big man ting your mum's cooking is cold
      My g got into uni, whole ends is gassed
      Nah that's peak, you left your Oyster at yard?
      Dun know, the gyaldem smashed that netball final
      Wallahi this shawarma's a madness akhi
      You man coming football or what
      Ahlie, Toronto mans are not ready for this snow
  - entries: |
      Strewth, the maggies are swooping early this year
      Goin to Maccas, youse want anything?
      Had a squiz at the reno, looks grouse
      Davo reckons it's a five minute walk. Mate, it was out past Woop Woop and I had one bottle of water.
      Carn the Pies!
      I'm stuffed, big day on the tools
      Bring ya togs and a slab, we'll sort the rest
      Devo, the bakery's out of vanilla slice
      Which way bruz, you mob coming footy?
      Aunty's yarns too deadly, had us all cackling, true god
      Nah gammon, I saved you some damper
      Chur bro, that feed was mean as
      Yeah nah the bach is sweet, just bring jandals
      Kia ora cuz, the whanau's all at the marae eh
      Car's munted so I'm biking to the dairy
      Too much, e hoa, you're a hard case
      Wah the laksa damn shiok sia
      You go chope table first, I order
      Aiyah never mind one, next time then pay me
      Paiseh ah, I blur blur take wrong bus
      Boss, teh tarik satu, tapau can ah?
      Why you so like that, got promotion also never tell
      Walao the rain so big, how to go home
      My ah ma every day ask me eat already or not. I say eat already, she still cook. Cannot win one.
      Add oil ah, last exam already!
      Grabe the traffic, I'll be late na naman
      Wait lang po, I'll just go to the CR
      Kain tayo, there's so much pancit pa
      Ho brah, da poke stay broke da mout
      Pau hana, we go beach o wat?
      Eh aunty, tanks fo da mangoes yeah
      No can today, I get plenny work
  - entries: |
      Well I'll be, it's comin up a cloud
      We might could carry Mamaw to the store after dinner
      I ain't seen hide nor hair of that cat since {day}
      Them maters is plumb ripe
      Hush now, you ain't no trouble a'tall
      Papaw was a-settin on the porch when the bear come through. Never spilt a drop of his coffee.
      I'm wore slap out
      Mais cher, come pass a good time, we got gumbo
      Yinz goin dahntahn fer the game n'at?
      Ope, just gonna sneak past ya there
      Uff da, that's a lotta hotdish
      It's wicked cold, pahk closah
      Jeet yet? No, djou?
      Fuhgeddaboudit, dinner's on me
      Out for a rip with the boys, eh bud
      Whaddayat b'y? Some day on clothes
      Stay where you're to till I comes where you're at
      Skoden, auntie's got frybread ennit
      Órale foo, you graduated!
      No manches, my abuela made like two hundred tamales
      Pero like why is the line so long
      Wepa! Mami got the house, we celebrating en la marquesina
      Ay bendito, the nene fell asleep in his rice
      Simón ese, I'll bring the carne asada
      Dale bro, we're getting down from the car right now
      Yalla habibi, food's getting cold
      Oy, I schlepped all the way there and it was closed
      Nu, so you're eating or you're just looking?
  - labels: {offensive: null, profanity: 1}
    entries: |
      ain't shit on tv so I'm finna clean this whole house
      Mane this muhfuckin heat got me seeing things
      she sang the fuck outta that song, ion care
      I fucks with this heavy
      shiiit I'll take a plate if you offering
      Bruh my shit been on 1% for a hour and still going
      Y'all done fucked around and made me cry at my own party
      that lil ass dog be guarding the whole block
      On my mama this the best shit I ever grilled. Had it smoking since five this morning and ain't nobody touching it till granny get here.
      real shit, I'm proud of you gang
      I be hungry than a mf after practice
      deadass this fuckin train never on time b
      Whit the fuck's happened tae the price ae a roll
      pished it doon aw weekend n ah loved every minute
      Ya fuckin dancer, we're through!
      Jaysus that wind would cut the bollocks off ya
      Some fuckin man for one man, fair dues {name}
      Sure the car's only fucked, I'll walk
      Fuckin oath mate, count me in
      Shit hot day for it, ay
      We're not here to fuck spiders, grab a paintbrush
      Bumboclaat, di goal deh pretty!
      Rass, mi figet di key inna di car
      Fookin ell it's parky out
      Fuckin sound that lad, ta for the lift
      Fok, the braai's gone out again
      Bhai what a fucking catch yaar, replay dekh
      Wah lau, fucking hot today sia
