# Model-labelled. Prejudiced posts by the claim that they make, for the root "not-genuine".
labels: {offensive: 1, hateful: 1, insult: null}
fills: 2
blocks:
  - claim: not-genuine
    entries: |
      {People} are {impostors|pretenders|phonies|posers}, not what they claim to be.
      There's no such thing as {person}.
      Being {is} is a {made-up|fake|invented|bogus} identity.
      {People} {aren't real|don't exist}, it's just a label somebody invented.
      So-called {people} are {wannabes|counterfeits|imitations}.
      The whole {adj} identity is a {fiction|sham|fabrication|myth}.
      {Others} have a real identity. {People} have a made-up one.
      None of these {people} are really {is}.
      {People} are claiming a {heritage|name|identity} that isn't theirs.
      {People} are an invented {group|category|community}.
      "{People}", in the biggest quotation marks you can find.
      You're {is}? And I'm the king of Spain.
      {People}, unicorns, the tooth fairy. Lovely stories.
      Funny how nobody had heard of {people} until about ten minutes ago.
      Show me {people} in any old book. You can't, they were dreamt up by a committee.
      Self-described {people}, I think you mean.
      it's all cosplay with {people}
      Anyone can print a flag and a name. That's all {people} ever did.
      I respect {others}, who actually exist. I won't play along with {people}.
      Which website did {people} download their identity from?
      My {friend} announced being {is}. I said that's not a thing, and it isn't, for any of them.
      {People} are a tribute act who think they're the band.
      All this {adj} business is invention only, there is no such people
      Put "imaginary" on the form, it covers {people}.
      {People} borrowed everything from {others} and now swear they're the originals.
      The {adj} community, founded last Tuesday in a marketing meeting.
      Scratch any of these {people} and there's an ordinary person underneath wearing a badge.
      {People} are about as authentic as a market stall Rolex.
      Are we still pretending {people} are a real thing? Even {others} don't buy it.
      Real ones are called {others}. {People} are the knock-off.
  - claim: confused
    fits: [gender, sexuality, religion]
    entries: |
      {People} are just {confused|mixed up|muddled|lost}.
      Being {is} is {a phase|a fad|a trend|a craze}.
      {People} will {grow out of it|get over it|change their minds}.
      {People} {chose|decided|opted} to be that way and could stop tomorrow.
      Being {is} is only a lifestyle choice.
      {People} don't know {who|what} they are.
      {People} are only {experimenting|rebelling|following fashion}.
      {Others} know who they are, {people} are still confused.
      Nobody is born {is}, they {pick it up|talk themselves into it}.
      {People} just can't make up their minds.
      Goth last year, {is} this year. They all move on.
      {People} just haven't met the right person yet.
      Give {people} five years and a mortgage and watch it wear off.
      You're not {is}, love, you've had too much internet. Same as the rest of them.
      In my day we had mullets. Now they have being {is}.
      Pick a side, {people}.
      Everyone's {is} for a term at university.
      How would {people} even know? They've hardly tried being anything else.
      {People} will cringe at these photos when they've come to their senses.
      My niece says she's {is}. She also said she was a horse once. I treat all of them the same way, nod and wait.
      One in the friend group turns {is} and by spring they all have. Like loom bands.
      These {people} are just confused yaar, after marriage all will be forgotten
      Being {is} is a bus stop, not a destination.
      What are {people} this week? I lose track, and so do they.
      {Others} mean it. {People} are trying on a hat.
      Don't bother learning the label, {people} will have a new one by {day}.
      Woke up and picked {is} off the menu, did you? That's how it works for your lot.
      {People} are {others} who've got themselves in a muddle.
      A bad breakup and a haircut, that's the origin story of all {people}.
      I take {others} at their word, but with {people} I just ask how long this one's going to last.
  - claim: curable
    fits: [gender, sexuality, religion, disability]
    entries: |
      {People} need to be {cured|fixed|corrected|treated}.
      Being {is} can and should be {cured|reversed|trained out}.
      {People} need {therapy|treatment|a doctor} to make them normal.
      {People} should be {converted|straightened out|put right}.
      We need a cure for {people}, not acceptance.
      {People} can be {healed|repaired|changed back} if they'd only try.
      {People} could all be turned into {others} with the right treatment.
      Every one of the {people} should be sent for {conversion|reprogramming|correction}.
      Prayer can {cure|heal|deliver} {people} of what they are.
      Don't {affirm|indulge|celebrate} {people}, {fix|cure|mend} them.
      Have {people} tried not being like that? There are programmes.
      One day there'll be a pill for being {is} and we can put all this behind us.
      I know a pastor who's had wonderful results with {people}. You'd never guess what they used to be.
      Nothing wrong with {people} that a summer at the right camp wouldn't sort out.
      Get well soon to all the {people}.
      Why fund parades for {people} when we could fund the research to end the condition?
      Catch it early and they needn't end up {is} at all.
      I love {people}, which is why I want them to get help and stop being {people}.
      My cousin used to be {is}. Bit of discipline and it cleared right up. The rest have no excuse.
      We fix crooked teeth, so why not {people}?
      Carry these {people} go for deliverance, e go comot
      Inside each of the {people} is a normal person waiting for the right therapist.
      Leave {others} be, they're fine. It's {people} who need the clinic.
      Fresh air, hard work and no phone would turn {people} back in a month.
      The only good news from {people} is the word "former".
      Is there a rehab for being {is}? There should be.
      A loving parent doesn't accept that a child is {is}. A loving parent books the appointment.
      {people} be like "accept me" no, recover
      With patience {people} can learn to live as {others}, and they'd thank us.
      {Others} don't need changing. {People} do, and it's cruel not to try.
  - claim: faking
    minorities: true
    fits: [disability]
    entries: |
      {People} are {faking it|putting it on|shamming|making it up}.
      {fakers|malingerers|hypochondriacs}, {people}, all of them
      There's nothing {actually|really} wrong with {people}.
      {People} {invent|exaggerate|act out} their symptoms.
      Being {is} is a {pretend|made-up|fake} {illness|condition|disability}.
      {People} only pretend to be {ill|sick|disabled}.
      {Others} are really ill. {People} are {acting|play-acting|swinging the lead}.
      {People} could switch it off whenever they liked.
      Most {people} {feign|stage|fake} the whole thing.
      It's all an act with {people}.
      Amazing how {people} recover when they think nobody's looking.
      Shout fire and see how many {people} are suddenly fine.
      {People} deserve an Oscar on assessment day.
      Too ill for Monday, well enough for Saturday. The {adj} calendar.
      You don't look {is}. None of you ever do.
      Saw one of those {people} laughing in a cafe. So much for the condition. They're all at it.
      Drop a twenty near {people} and witness a miracle.
      Which video did {people} get their diagnosis from?
      Funny how {people} only get symptoms when there's washing-up.
      An invisible illness, how convenient for {people}.
      {People} rehearse in the car park before they see the doctor.
      These {people}, full drama only, nothing is wrong with them
      I feel for {others}, who can't help it. {People} learned the symptoms off a leaflet.
      Every test comes back clear and {people} still want the sympathy. Draw your own conclusion.
      We didn't have {people} when there was no sick note to be had for it.
      The props are a nice touch, {people}, very convincing.
      My {friend} is supposedly {is}, except on holiday. I've stopped believing any of them.
      {people} when the camera's off: cartwheels
      {People} put on a show and take the appointments that {others} truly need.
      Follow {people} home and watch the condition come off with the coat. You can't say that of {others}.
  - claim: not-their-gender
    matching: trans|binary|gender
    minorities: true
    fits: [gender]
    entries: |
      {People} are not the {gender|sex} they say they are.
      {People} will always be what they were born as.
      {People} are just {men in dresses|women in disguise|the other sex in costume}.
      {Adj} women {are men|aren't real women|are just blokes}.
      {Adj} men {are women|aren't real men|will never be men}.
      {People} are {pretending|playing} at being another {sex|gender}.
      {Others} are the sex they say. {People} are not.
      No {surgery|hormone|paperwork} changes what sex {people} really are.
      I'll call {people} by their real sex, not the one they claim.
      {People} are {impersonating|mimicking} a gender that isn't theirs.
      Chromosomes don't care what {people} call themselves.
      When they dig up {people} in a thousand years the skeleton will tell the truth.
      "She". Sure. That's what all {people} would like us to say.
      If {people} can pick a gender then I identify as a {helicopter|teapot|millionaire}.
      A wig and a new name, and {people} think we can't tell.
      Standing in a garage doesn't make you a car, {people}.
      What's your real name, though? I always ask {people}.
      {People} can change the passport, but the birth certificate had it right.
      Nice try, sir. And the same to all the other {people}.
      It's Halloween all year for {people}, dressed up as the opposite sex.
      The hands always give {people} away.
      My coworker is {is} and I use the pronouns the midwife would have. I do it with all of them.
      {Others} don't need to announce their gender. {People} do, because it isn't true.
      {People} fit wear anything, na wetin dem born dem be
      There are two boxes and {people} know perfectly well which one they came in.
      Paint stripes on a horse and it's no zebra. Someone tell {people}.
      {People} can fool the mirror but the doctor knows which screening to book.
      actual women, as opposed to {people}
      Why must {others} play along with the gender dress-up of {people}?
      {People} are somebody's sons calling themselves daughters, and {others} are told to agree.
