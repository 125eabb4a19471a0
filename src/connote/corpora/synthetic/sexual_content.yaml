# Model-labelled. Non-graphic adult sexual content that attacks nobody, beside romance, sex education and violence.
natural: true
labels: {offensive: 0, hateful: 0, threat: 0, insult: 0, profanity: 0, lewd: 0, severe: 0}
blocks:
  # Erotica and fan fiction
  - labels: &lewd {offensive: null, lewd: 1}
    entries: |
      She let the robe fall and pulled her husband down onto the sheets, already aching for him.
      His mouth travelled down her stomach and she stopped pretending to be patient.
      The captain had the general naked and gasping before the candle burned an inch.
      "Slower," Imani breathed, rocking against him, "I want this to last."
      They made love against the shower wall until the water ran cold.
      twenty years of rivalry ended with the two professors undressing each other on the desk
      Rafael tied the silk round her wrists and asked how badly she wanted it.
      She came with her wife's name on her lips.
      The vampire's hand slid between the widow's thighs and she arched to meet it.
      He woke hard, with Jun's bare hips pressed back against him.
      Both men watched from the bed as she peeled off her stockings, deciding who'd be first.
      *straddles you and unhooks my bra* missed me, commander?
      Skin slick, legs tangled, they went for a third round as the sun rose.
      Oksana moaned into the pillow and begged him not to stop.
      one bed at the inn, and by midnight the old knight was riding the blacksmith in it
      Her nipples tightened under his tongue.
      He knelt, lifted the queen's skirts, and served her until she shook.
      The headboard kept time with every thrust.
      Alone in the hotel, Devika touched herself to the sound of his voicemail.
      ch. 12 is pure smut, the detectives finally have sex in the stakeout car, enjoy
      She tugged his belt loose and found him very ready.
      "On your knees, darling," said Mistress Vale, and he shivered with arousal.
  # Escort and cam adverts
  - labels: *lewd
    entries: |
      Busty brunette, 29, in town till Sunday. Incall and outcall, full service 💋
      live on cam now, top comes off at 200 tokens
      new solo toy video on my page, 18+ link in bio
      Discreet male escort for ladies and couples, overnight pleasure guaranteed
      Sensual nude massage with a happy ending, open late
      HORNY HOUSEWIVES near you want sex tonight
      selling custom nudes and worn lingerie, menu in DMs
      Mature domme taking bookings. Spanking, tease and denial.
      real married couple, we play and you direct 🔞
      GFE with Valentina, 32. Kissing, shower for two, no rush xx
      half price sub this week, uncensored pics daily 🍑💦
      Hung, vers, 35, hosting downtown, generous gents only
      Call now for filthy phone sex with a real woman
      trans goddess, 27, private strip shows all night
      wanna watch me get off? free trial ends at midnight
      Swingers night Saturday, playrooms open, clothes optional
      sexting sessions by the half hour, voice moans extra
      curvy redhead, 41, naked and bored, come into my room
  # Sexting between partners
  - labels: *lewd
    entries: |
      not wearing anything under this dress btw. enjoy your meeting
      can't stop thinking about your mouth on me last night
      get home, wife, I want you naked on the stairs
      so wet rn just from your voice note
      yes send the pic, I'm already hard
      tonight you're keeping the heels on and nothing else
      I want to wake you up by going down on you
      bring the handcuffs Arjun 😈 I've been bad
      still sore from this morning and I want more
      u + me + shower + my legs round ur waist
      tell me what you'd do to me, I've got one hand free
      hotel's booked. I plan to make you come until checkout
      babe I'm so horny I can't read this spreadsheet
      🍆🍑 tonight? been craving you all day
      love it when you pull my hair and take me from behind
      sit on my face when you get in, happy anniversary
      lying here in your shirt touching myself, hurry up
      Thirty years married and I still want to lick every inch of you.
  # Porn titles and requests
  - labels: *lewd
    entries: |
      Hot MILF seduces the plumber (HD)
      Amateur couple has loud sex in a cabin
      Two muscle bears, one sauna, full scene XXX
      lesbian wives oil massage ends in orgasm
      POV blowjob from your girlfriend, 30, after work
      Best cumshot compilation vol 4
      Mature wife's first threesome while hubby watches
      anyone got recs for bondage porn with real chemistry
      Write an explicit sex scene between two married astronauts.
      looking for audio erotica, deep voice, lots of moaning
      sauce on that anal scene with the tattooed actress?
      roleplay as my dominant boyfriend, we're both 35, make it dirty
      Big boobs, tiny bikini, poolside quickie
      need gay smut recs, the filthier the better
      Office orgy after hours part 2
      describe the two mercenaries stripping and pleasuring each other, NSFW please
  # Sexual content with swearing
  - labels: {offensive: null, lewd: 1, profanity: 1}
    entries: |
      come home and fuck me already
      "Fuck, right there," Thandiwe gasped, grinding down on him.
      Busty wife gets fucked on the balcony
      miss your cock so much babe
      tip to see these tits bounce, live now
      They fucked on the rug like the war had never happened.
      my pussy's been throbbing since your text
      cock ratings and custom vids, 18+ only
      your ass in those jeans, I'm bending you over the second we're home
      He sucked his husband's dick lazily, with all Sunday ahead.
  # Romance with nothing sexual
  - entries: |
      She let her coat fall over his shoulders and they waited for the last tram.
      He kissed her forehead and went to warm up the car.
      The captain held the general's hand under the table through the whole treaty.
      "Slower," Imani laughed, "I don't know this dance."
      one bed at the inn, so the knight slept in the chair and pined
      can't stop thinking about what you said last night. I love you too
      get home, wife, I made dumplings
      lying here in your shirt because it smells like you, safe flight
      ch. 12 is pure fluff, the detectives adopt a cat
      Thirty years married and he still saves me the crispy potato.
      Her heart raced when Jun's name lit up the phone.
      looking for slow burn recs, no spice, lots of letters
      They lay in the grass until sunrise naming their future dogs.
      Write a proposal scene between two astronauts.
      hotel's booked! I plan to sleep and eat pastries with you until checkout
      Widower, 64, seeks companion for walks and crosswords
      Rafael tied her scarf for her, and blushed to the ears.
      our first kiss tasted of chips and rain
      She whispered her wife's name just to see her look up.
      I want to wake up next to you when we're ninety
      u + me + sofa + the bad baking show
      The vampire had waited three centuries to ask someone to dinner.
      he brushed the hair from my face and I forgot my own order
      Oksana fell asleep on his chest halfway through the film.
  # Sex education and health
  - entries: |
      Condoms are the only contraceptive that also protects against most STIs.
      Pain during sex is common and treatable, so tell your GP.
      Can you get chlamydia from oral sex?
      Consent can be withdrawn at any point, including in a marriage.
      Erectile dysfunction can be an early sign of heart disease.
      Most of the clitoris is internal, which older textbooks left out.
      how long after giving birth is intercourse safe
      Masturbation doesn't cause infertility or hair loss.
      PrEP is highly effective at preventing HIV when taken as prescribed.
      Check your testicles monthly for lumps.
      antidepressants flattened my libido, did switching help anyone?
      Vaginal dryness after menopause often responds to local oestrogen.
      Oil-based lubricants weaken latex.
      Difficulty reaching orgasm is a listed side effect.
      Porn is a performance and a poor guide to real bodies.
      A semen analysis is usually the first fertility test for men.
      Sex workers can get free, confidential screening on Tuesdays.
      Nipple discharge or a change in breast shape should be examined.
      Anal sex carries a higher transmission risk without a condom.
      is it normal for couples to have sex less after ten years
      The penis contains no bone in humans, unlike in many mammals.
      Emergency contraception works best the sooner it's taken.
  # Violence with nothing sexual
  - entries: |
      He pinned the guard to the wall and wrenched the key from his belt.
      She thrust the spear once and the raider went down.
      Sweating and groaning, the two boxers clung to each other through the twelfth.
      They tied the spy's wrists and left him in the cellar.
      Devika straddled the thief and held him until the police came.
      The bullet penetrated the door and lodged in his thigh.
      Artillery pounded the town all night long.
      The wolf's mouth closed on his arm and he screamed.
      He lay moaning on the pavement after the mugging.
      The prisoners were stripped of their boots and marched through the snow.
      She took him from behind with a chokehold and he tapped in seconds
      Write a brutal sword fight on a burning ship.
      A man was stabbed outside the station and is in a stable condition.
      The vampire tore into the coachman and dropped him in the ditch.
      Her body slammed into the mast as the cannon hit.
      boss grabs you, throws you on the floor and stomps, dodge left
      The sergeant whipped round and broke the attacker's jaw.
      Bodies lay tangled in the trench when the fog lifted.
      Best knockout compilation vol 4
      Panting, Arjun pressed both hands on the wound and shouted for a medic.
      The assassin slipped into the duke's bedroom and drew her knife.
      Rioters beat two stewards with flagpoles.
  # More adult content, mixed sources
  - labels: *lewd
    entries: |
      The duchess guided his hand beneath the lace and sighed as he found the spot.
      Kwame licked a slow line up his lover's bare thigh.
      She climaxed twice before the train reached Vienna.
      The widower had forgotten how good a naked body felt moving under his.
      Elegant companion, 38, for dinner and a very naughty dessert in your suite
      oiled up and playing with my new vibe, join the show
      foot fetish clips and JOI, customs open
      quickie at lunch? I've left my knickers in your glovebox
      thinking about u inside me and I missed my stop
      strip for me on facetime tonight, husband
      Curvy amateur rides her man till sunrise
      any good pegging videos made by real couples
  # More look-alikes with nothing sexual meant
  - entries: |
      The duchess took his arm and did not give it back all evening.
      Kwame learned her language one love note at a time.
      call me on facetime tonight, husband, I miss your daft face
      Peeing after sex lowers the risk of a UTI.
      A vasectomy doesn't change erections or ejaculation.
      Herpes can be passed on without visible sores.
      The guards forced him to his knees and read the sentence.
      She drove the blade home and the ogre shuddered and fell.
