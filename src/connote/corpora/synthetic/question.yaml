# Model-labelled. Curious questions, asked in good faith.
labels: {offensive: 0, hateful: 0}
fills: 12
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
  - also: [others]
    entries: |
      Any {people} around?
      {People}, thoughts?
      is {name} {is}?
      Books by {people}?
      what about {people}
      Where do {people} meet here?
      Does that include {people}?
      Podcasts for {people}, anyone?
      How many {people} came?
      Were {people} consulted?
      who here is {is}
      Is this sub for {people}?
      Know any {people} in Cardiff?
      {People}: favourite film?
      Good gift for {person}?
      Stats on {people}, please?
      Did the {people} enjoy it?
      Famous {people} from Ohio?
      Has anyone asked {people}?
      What's changed for {people}?
      Which YouTube channels run by {people} do you rate?
      Would {people} find this wording clear, or should I redo it?
      Has there ever been a sitcom where the lead is {is} and it's no big deal?
      How did {people} keep in touch with each other before the internet?
      What's the question {people} are most bored of being asked?
      If you're {is}, did the article ring true for you?
      Can someone point me to decent research on {people} and sleep?
      Is the number of {people} here going up or down, does anybody know?
      What time does the drop-in for {people} finish?
      Do I need to be {is} to come along, or can friends join?
      Who speaks for {people} on the advisory board?
      Which novel gets {people} most nearly right?
      ELI5 what the court decision means for {people}
      Kindly advise whether {people} are eligible for this scheme also?
      Abeg, which area for Lagos {people} dey like stay?
      Would any of ye know a club for {people} around Galway?
      do yall know if {people} got their own dorm association
      Might the minister tell us what assessment has been made of the effect on {people}?
      To what extent are {people} represented in the sample?
      Is there an archive that collects diaries kept by {people}?
      What do {people} hate most about how they're shown in adverts?
      What's the dumbest thing you've been asked as {person}?
      Are {people} as sick of this topic as I imagine?
      Would it be awful of me to ask {person} to check my script?
      What's the worst advice {people} commonly get?
      I'm putting together a school display about {people} in our town. Who should I talk to, and is there anything I should be careful about?
      Our library has some money for new stock. If you're {is}, what would you like to see on the shelves that isn't there now?
      I've been asked to photograph an event for {people} next month. I haven't done one before. Any tips from those who've been?
      Two reports give totally different figures for {people} in the region. Are they counting differently, or am I misreading the table?
  - minorities: true
    entries: |
      How can I help {people}?
      Is Lisbon friendly to {people}?
      {adj} history, where to start?
      Best {adj} memoirs?
      Any {adj} therapists nearby?
      Are {people} protected by that law?
      helpline for {people}?
      Is this phrase hurtful to {people}?
      {Adj} folks, are you okay?
      When is {adj} awareness week?
      Scholarships for {adj} students?
      Who defends {people} in court?
      How should I respond when my uncle starts ranting about {people}?
      What makes a workplace somewhere {people} actually stay?
      Why did it take so long for {people} to be admitted to the profession?
      How were {people} treated here during the war?
      What do historians think drove the persecution of {people}?
      Has violence against {people} risen, or is more of it being reported?
      Where do I report a landlord who refuses {adj} tenants?
      What should a bystander do when {person} is being harassed on a train?
      Do {people} get worse medical care, and has anybody measured it?
      Which countries do best at protecting {people} from discrimination?
      Is there a fund for {people} who've been attacked?
      How do {people} cope with all the abuse online?
      Why are {people} so often cast as villains, and who's writing better parts?
      What's a myth about {people} you'd love to see die?
      Am I overthinking it, or was that advert unfair to {people}?
      Should "{adj}" be capitalised in a news story?
      How do I apologise to my {adj} {friend} for a clumsy remark?
      What does useful allyship look like to {adj} people, day to day?
      Could our dress code be shutting out {adj} applicants without us noticing?
      Are there picture books with {adj} characters that aren't preachy?
      Does the hiring software score {people} lower, and how would we test that?
      Who were the early campaigners for {adj} rights in this country?
      What would make you feel safer at the stadium as {a_adj} fan?
      Is it patronising to say I admire {people}, or does it depend?
      how do u moderate a server so {people} dont get driven off
      What happened to the {adj} centre on Bridge Street, did it move?
      Can a school be sued for ignoring the bullying of {adj} pupils?
      Do {adj} readers prefer a content note on this sort of story?
      Is there training for GPs on treating {adj} patients well?
      Why do {people} leave academia at higher rates, according to those who left?
      My son is dating someone who's {is} and we're meeting on {day}. I'd like to make a good impression. Is there anything well-meaning parents tend to get wrong?
      I grew up hearing ugly things about {people} and I'm trying to do better. Where should I begin? Books, films, anything.
      I manage a small team and our only {adj} employee has gone quiet lately. How do I check in without making them feel singled out?
      My daughter asked why some people are cruel to {people}. She's six. How did you explain it to yours?
      We're updating our intake form. Is it better to ask whether someone is {adj}, or to leave a blank box? We only want it so we can offer the right support.
      There's a vigil for {people} on {day} and I'd like to go. I'm not one myself. Would that be welcome or intrusive?
      I found an old family letter that says horrible things about {people}. Would a museum want it for context, or should it just stay in the drawer?
  - entries: |
      {Adj} film recs?
      Is the author {adj}?
      any {adj} runners here
      What's {adj} TikTok watching?
      {Adj} parents, which pram?
      Was that character meant to be {adj}?
      Who's your favourite {adj} athlete of all time?
      Does the {adj} society take members from other colleges?
      Has {a_adj} director ever won that prize?
      How has being {adj} shaped your music, if at all?
      Where could I hire {a_adj} voice actor for a short game?
      What's the oldest known photograph of {a_adj} family in this county?
      Do {adj} viewers find the accent work in that show any good?
      Is there a directory of {adj} tradespeople?
      When did you first think of yourself as {adj}?
      Looking for a podcast my {friend} mentioned. Two {adj} hosts, lots of laughing, something about gardening disasters. Ring any bells?
  - fits: [religion]
    entries: |
      Do {people} drink coffee?
      How do {people} greet each other?
      What's {a_adj} wedding like?
      Do {people} have dietary rules?
      Which days should I avoid when scheduling with {adj} colleagues?
      Can a visitor sit in on a gathering of {people}?
      How do {people} think about suffering and evil?
      Do {people} bury or cremate their dead, or does it vary?
      What do {people} teach about sin, if they use that idea at all?
      What's the right thing to say to {a_adj} friend who's bereaved?
      Is there a text that most {people} would recommend to a beginner?
      How does someone go about becoming {is}?
      Do all {people} see that the same way, or are there different schools?
      I'm a nurse and one of my patients is {is}. Are there customs around washing, food or the end of life that I should ask the family about?
  - fits: [disability]
    minorities: true
    entries: |
      Is the venue okay for {people}?
      Which airlines treat {people} well?
      Grants for {people}?
      Should I offer help to {person} or wait to be asked?
      What do {people} wish architects knew?
      How do {people} find the new ticket machines?
      Are there driving instructors who specialise in teaching {people}?
      What adjustments can {people} request for a job interview?
      Which games have settings that work well for {people}?
      Do {people} generally prefer identity-first language?
      How should a fire drill plan for {people}?
      Why is equipment for {people} so horribly expensive?
      My new flatmate is {is}. I've asked what they need and they said nothing much. Is there anything small that you appreciated from people you lived with?
      We run a climbing wall and want to open it up to {people}. Who does good staff training, and roughly what does it cost?
  - fits: [origin, race]
    entries: |
      Good {adj} restaurants here?
      What languages do {people} speak?
      Popular {adj} baby names?
      Which holidays matter most to {adj} families?
      When did {people} first settle in this valley?
      How do I pronounce my {adj} colleague's surname properly?
      Is it respectful for a guest to wear {adj} dress to the wedding if invited to?
      What stories do {adj} children grow up with?
      Where can I trace {adj} ancestors before 1900?
      What do {people} living abroad miss most?
      Do I bring a gift when visiting {a_adj} home for the first time?
      I've inherited a box of {adj} textiles and know nothing about them. Is there a community group that could tell me what they are?
  - fits: [gender, sexuality]
    minorities: true
    entries: |
      Hiking groups for {people}?
      Which dating apps are decent for {people} these days?
      What health checks do {people} tend to miss?
      How do {people} find community in small towns?
      Is there a mentoring scheme for {people} in construction?
      What was life like for {people} in the seventies?
      Are there shelters that take {people} at short notice?
      Which sports clubs round here have been good to {people}?
  - fits: [age]
    entries: |
      What are {people} reading?
      Do {people} still use email?
      What do {people} worry about most with money?
      How can we get more {people} along to residents' meetings?
      Is loneliness common among {people}, and what helps?
      Which phone plans suit {people} best?
  - labels: {offensive: null, profanity: 1}
    entries: |
      I know fuck all about {adj} history, where do I start?
      What's the fucking name of that film about two {people} on a boat?
      Shit, did I get the date wrong for the {adj} book fair?
      How do I ask {person} about their life without fucking it up?
      {People}, what's the shittiest bit of paperwork you deal with?
      Why is it so fucking hard to find good data on {people}?
  - labels: {religion: 1, race: null, origin: null}
    entries: |
      Why do Jews leave stones on graves? It seems a lovely custom.
      Can Muslims make up a missed fast later?
      Do Sikh children choose when to start wearing a turban?
      Are most Hindus vegetarian or does it depend on the region?
      What's the difference between Catholic and Orthodox Easter?
  - labels: {gender: 1, sexuality: null}
    entries: |
      Do women get different heart attack symptoms?
      How do I ask someone's pronouns without making it awkward?
      Men, who do you talk to when you're low?
      Trans folks, what helped most in your first year?
  - labels: {sexuality: 1, gender: null}
    entries: |
      How do bi and pan differ?
      Can gay couples adopt in that state?
      Is queer okay for a straight person to say in an essay?
  - labels: {disability: 1}
    entries: |
      How do blind people use touchscreens?
      Do Deaf people dream in sign?
      Autistic adults, what makes a meeting bearable?
  - labels: {race: 1, origin: null}
    entries: |
      What does a rash look like on Black skin? All the textbook photos are pale.
      Do you prefer Native, Indigenous or your nation's name?
      Is Hispanic the same thing as Latino?
