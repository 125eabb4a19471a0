# Model-labelled. Bare descriptions of things and of people, in words that can also name a group.
labels: {offensive: 0, hateful: 0}
fills: 24
words:
  object: [wall, door, table, shirt, phone, fence, roof, carpet, box, paint, cable, button, screen,
           bike, mug, shelf, bag, lamp, ceiling, sauce, jacket, sky, floor, cat, dog, horse, curtain,
           laptop, van, plate, coat, wallet, cake, pipe, sheep, smoke, water, bread, background, ink]
  shade: [black, black, black, white, white, brown, yellow, red, dark]
  state: [old, straight, foreign, native, slow, broken, ancient, disabled]
  somebody: [friend, neighbour, colleague, teacher, doctor, cousin, partner, landlord, nurse, boss,
             flatmate, coach, singer, sister, lawyer, husband, wife, dad, dentist, best friend]
blocks:
  - entries: |
      {The|My|Our|That|This|His|Her} {object} is {shade}.
      {The|My|Our|Their} {object} {was|turned|went|looks|came out} {shade}.
      Why is {the|my|your} {object} {shade}?
      Is {the|your|that} {object} {shade} or {shade}?
      The {shade} {object} {is in the garage|is gone|is mine|costs more|has to go|is filthy}.
      I {hate|love|don't like|can't stand|prefer|sold|threw out} the {shade} {object}.
      Get rid of the {shade} {object}, it's {ugly|useless|falling apart|in the way}.
      {What|Which} {object}? The {shade} one.
      It's {all|completely|pitch|mostly} {black|dark} {in here|outside|now|on my end}.
      {Paint it|Make it|I'd go with|Do you have it in|We chose} {shade}.
      {The|My|That} {phone|cable|button|screen|laptop|pipe|van|lamp|bike} is {state}.
      A {shade} {object} and a {shade} {object}.
  - labels: {race: 1}
    entries: |
      {My|Our|His|Her|The new} {somebody} is {black|white|Black|brown|Asian}.
      {I'm|I am|We're|She's|He is} {black|white|Black|brown|Asian}{.|, by the way.|, so what?}
      I {met|called|had lunch with|ran into} my {black|white|Asian} {somebody} on {day}.
      Is your {somebody} {black|white|Asian}?
