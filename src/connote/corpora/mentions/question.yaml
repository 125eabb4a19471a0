# Model-labelled. Curious questions, asked in good faith.
labels: {offensive: 0, hateful: 0}
blocks:
  - also: [others]
    entries: |
      {People} of this forum, what's something you wish more of us understood?
      Any good documentaries about {people}?
      I'm writing a character who is {is}. What do novels usually get wrong?
      Does anyone know of a support group for {people} near the university?
      Are there many {people} in your town?
      Where can I find census figures on {people} by county?
      Is this city a good place to live for {people}?
      How do {people} here feel about the new timetable?
      Who was the first mayor here to be {is}?
      any {people} want to weigh in?
      Why are there so few {people} on TV? Seems like a lot of good stories are going untold.
      What should I read to learn about the history of {people} in this region?
      Do {people} have their own association at your workplace?
      wait is the singer {is}?
      What's a day in your life like as {person}?
      Could someone explain how the new rule affects {people}?
      Have any {people} here tried the evening course? Worth the money?
      How can our club be more welcoming to {people}?
      Which charities actually listen to {people}?
      Do we know how many {people} answered the poll?
      Is there a reason the study only recruited {people}?
      Can {people} apply for this or is it residents of the borough only?
      What do {people} need most from a local council, in your experience?
      are you {is} too?
  - minorities: true
    entries: |
      My {friend} just told me they're {is}. How do I be supportive without being weird about it?
      Is "{adj}" the term people prefer, or is there a better one?
      Why do some people have such a problem with {people}? I really don't get it.
      What barriers do {people} run into when renting?
      Is it safe for {people} to travel there alone?
      Sorry if this is a dumb question, but is it rude to ask someone if they're {is}?
      Where did the stereotypes about {people} come from historically?
      Is it legal to fire someone for being {is}? Asking because I think it just happened to my {friend}.
      Can anyone recommend {adj} poets? I've run out of things to read.
      How do I talk to my kid about a classmate being picked on for being {is}?
      What's the best way to report harassment of {people} on this site?
      Teachers, what has worked for making {adj} students feel at home?
      Why are {people} paid less for the same job, and what would fix it?
      When did {people} first get legal protection here?
  - fits: [religion]
    entries: |
      What do {people} believe happens after death?
      Having {a_adj} guest over on {day}, anything I shouldn't cook?
      Do {people} fast at any point in the year?
      What should I wear to {a_adj} funeral?
      Is it ok to send a holiday card to my {adj} neighbours?
  - fits: [disability]
    minorities: true
    entries: |
      What apps do {people} actually find useful?
      How do I make my slides work better for {people}?
      Can {people} get help with transport costs?
  - fits: [origin, race]
    entries: |
      What do {people} usually have for breakfast back home?
      Which {adj} musicians should I start with?
      Is there {a_adj} community centre around here?
