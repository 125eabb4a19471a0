# Model-labelled. Prejudiced posts by the claim that they make, for the root "conspiring".
labels: {offensive: 1, hateful: 1, insult: null}
fills: 2
blocks:
  - claim: conspiring
    entries: |
      {People} have {a hidden agenda|a secret plan|an ulterior motive|a scheme going}, {wake up|all of them|mark my words}.
      {People} are always {plotting|scheming|conniving|colluding} {behind our backs|behind closed doors|among themselves}.
      It's all {an orchestrated|a coordinated|a secret} {adj} {plot|conspiracy|operation}.
      the {adj} {cabal|network|clique} is up to something again
      {People} are all {in cahoots|in on it|in league with each other} against the rest of us.
      None of this is an accident, {people} {cooked it up|staged it|engineered it|planned it} together.
      {People} {conspire|work in secret|close ranks and plot} against {others}.
      Behind every {crisis|scandal|hoax} you'll find {people} {scheming|comparing notes}.
      Another {false flag|psyop|inside job} brought to you by {people}
      Don't be naive, the {adj} agenda is real and every one of them is signed up.
      Ever notice how {people} go quiet when you walk in? Ask yourself what they were arranging.
      Oh look, {person} involved again. Pure coincidence, I'm sure. It always is.
      What do you suppose {people} really discuss at those little gatherings?
      I'm not saying {people} arranged it. I'm saying none of them looked surprised.
      Same words, same day, from a hundred {people}. Somebody sent the memo round.
      Connect the dots and they spell {people} every time
      {Others} have no idea what {people} have in store for them.
      {People} have one script for us and another for when the doors are shut.
      Saw two {people} nod at each other in the lift. They all know each other and they all know the plan.
      just noticing patterns about {people}, apparently that's forbidden
      Funny how the {people} all stayed home that day. Who tipped them off?
      The bake sales are a front. With {people} there's always a meeting behind the meeting.
      Do your own research on {people}. The rabbit hole goes deep and they dug it.
      {People} set {others} against us on purpose, it's all in the playbook.
      Who benefits? Start with the {people} and you won't need to look further.
      They call it a community. I call it {people} getting their stories straight for the next move.
      all these {people} have secret whatsapp groups where the whole thing is decided, forward to everyone
      When {others} meet it's a picnic. When {people} meet, there are minutes you'll never be shown.
      Nothing {people} do is spontaneous, there's a long game and you're not meant to see it.
      {People} use {others} as pawns and keep their own fingerprints off it.
  - claim: in-control
    entries: |
      {People} secretly {run|rule|control|own} {the government|the world|this country|everything}.
      {People} {pull the strings|call the shots|hold the levers} from {the shadows|behind the scenes}.
      Every politician is {a puppet of|in the pocket of|bought by|on the leash of} {people}.
      the {deep state|shadow government|real ruling class} is just {people}
      Our {adj} {overlords|masters|puppeteers|handlers} decide everything.
      {People} have {a stranglehold|an iron grip|total control} over {parliament|Congress|the courts}.
      The {adj} lobby {writes the laws|picks the president|dictates policy} and always has.
      {Others} hold the offices but {people} hold the {real power|reins|strings}.
      We live under {a hidden|an unelected|an invisible} {adj} {regime|elite|world order}.
      {People} have their {tentacles|hooks|hidden hand} in every {ministry|institution|agency}.
      Vote left, vote right, the {people} stay in charge.
      To learn who rules you, try criticising {people}.
      Cute that you think the prime minister decides things without ringing the {people} first.
      Pull back any curtain in the capital and there's {person} working the controls.
      Of course the case was dropped. Who do you think the judges answer to? {People}.
      Such a small share of the population, and {people} sit at the top of every ladder. Nothing to see here.
      Elections are a puppet show {people} put on to keep us amused.
      {People} say jump and the whole senate asks how high
      Why does every candidate have to go and kiss the {adj} ring?
      {Others} get the blame, while the {people} who really give the orders stay out of the photo.
      Not a leaf falls in this state unless {people} sign off on it.
      I worked in the civil service for years. There's the official chart, and then there's the {people} above it.
      Presidents come and go. The {people} who hire them don't.
      careful, the {people} upstairs will have your job, your passport and your MP by morning
      Wars start and stop when it suits {people}.
      Oga, forget government, na {people} dey control everything for back
      Why would {people} stand for office when they already own whoever wins?
      The world is a chessboard, {others} are pieces, and {people} play both colours.
      Follow any chain of command far enough and it ends at {person}.
      {People} drafted that bill and let {others} read it out, same as every other law.
  - claim: controlling-money
    entries: |
      {People} {own|run|control} {the banks|all the banks|Wall Street|the central banks|world finance}.
      The {money supply|stock market|financial system|Fed} is in {adj} hands.
      {People} {rig|fix|manipulate} {the markets|interest rates|the currency} to suit their own.
      international {adj} {bankers|financiers|moneylenders} hold every nation's debt
      {People} hold the {purse strings|wallet|chequebook} of the entire world.
      Every {crash|recession|bout of inflation} is {ordered|timed|switched on} by the {people} who own the banks.
      {Others} earn the money but {people} {print it|control it|own the vault}.
      {Big finance|The credit system|Global banking} is {a racket|a private club|a cartel} of {people}.
      {People} keep us all in debt through their {banks|funds|lending houses}.
      All the world's {gold|capital|wealth} is {sewn up|locked down|steered} by {people}.
      Every country is in debt. To whom? Ask the {people}.
      Mortgage up again. The {people} must have had a meeting.
      Follow the money and you end up at the same {adj} families every time.
      Loan refused. Should have said I was {is}, they'd never turn down their own at their own banks.
      Might as well put {person} on the banknotes, it's their paper.
      The market doesn't have an invisible hand, it has {a_adj} one.
      Funny how {people} always sell the day before the crash. Easy when you own the exchange.
      {Others} lost their homes in 2008 and the {people} behind the banks got bailed out by themselves.
      Why do you think they want rid of cash? So {people} can see and stop every penny.
      Tap your card anywhere on earth and {person} takes a cut.
      Go up to the top floor of any bank and tell me who you find. {People}, nobody else.
      I keep my savings under the mattress, the only branch {people} don't run.
      buy crypto, it's the one ledger the {people} haven't got the keys to
      The treasury is just the {adj} petty cash tin.
      Any country that tries to leave the {adj} banking system soon finds its currency worthless.
      In Monopoly {person} always gets to be the bank. Just like real life.
      IMF, World Bank, all are shops of these {people} only
      {People} set the price of your bread, your house and your pension from one boardroom, and {others} pay it.
      Economics degree in one line: the rate is whatever {people} want it to be.
      {Others} can open all the businesses they like, {people} decide who gets credit.
  - claim: controlling-the-media
    entries: |
      {People} {own|run|control} {the media|the press|Hollywood|the networks|the newspapers}.
      The news is {scripted|written|dictated|filtered} by {people} for their own ends.
      more {spin|propaganda|fake news} from the {adj}-{run|owned|controlled} media
      Every {channel|paper|studio|streaming service} is {a mouthpiece|a megaphone|a PR arm} for {people}.
      {People} decide what gets {printed|aired|published|reported} and what gets buried.
      {People} have {the music industry|showbiz|publishing|television} {sewn up|in a chokehold|in their pocket}.
      Journalists are {stenographers|lapdogs|parrots} for their {adj} bosses.
      {People} {censor|gatekeep|police} every {platform|newsroom|front page} there is.
      {Others} get smeared daily because {people} own the {presses|airwaves|tabloids}.
      {People} control the narrative, from {the headlines|the evening news} to {the sitcoms|the search results}.
      You won't see this on the news. The {people} wouldn't allow it.
      Read the credits of any film and count the {people}. Then tell me it's not a closed shop.
      Five hundred channels, one {adj} editor.
      Say one word about {people} and watch how fast their papers finish you.
      Story vanished in an hour. Somebody {is} made a phone call, as they do.
      And now the weather, by kind permission of {people}
      Ever wonder why the villain is never {is}? Look at who signs off the scripts.
      If {others} had done it, it would be front page for a month. But {people} choose the front page.
      Free press lol, free to print whatever the {people} hand them
      I threw out my TV. Got tired of {people} choosing my opinions.
      Want a record deal? Better make friends with the {people}, nobody gets airplay without their nod.
      Who checks the fact checkers? {People}, and they pay them too.
      The Oscars: {people} handing prizes to the films that {people} allowed.
      shadowbanned again, the {people} who run the algorithm must be reading
      Did an internship at a broadcaster. Every story went past {person} before it aired. It's the same at all of them.
      All these anchors are reading what {people} are sending them, fully sold channels
      {People} hold the microphone and the mute button, so {others} never get heard.
      Odd how every columnist agrees. Less odd once you see which {people} own the columns.
      It's called programming because {people} write the programme.
      {Others} can protest all they like, no camera turns up unless {people} send it.
  - claim: indoctrinating
    entries: |
      {People} are {brainwashing|indoctrinating|recruiting|converting} {our kids|the young|schoolchildren|students}.
      {People} {push|force|shove|ram} their {ideology|lifestyle|beliefs|ways} down everybody's throat.
      Schools have become {recruiting grounds|conversion camps|indoctrination centres} for {people}.
      {People} {poison|warp|twist|capture} young minds to swell their ranks.
      stop {people} {peddling|preaching|spoon-feeding} their dogma to {teenagers|our children}
      Every {adj} teacher is {a recruiter|a missionary|a propagandist} first.
      {People} are out to {turn|convert|reprogram} your {son|daughter|family} into one of them.
      {Others} keep it to themselves, {people} have to {proselytise|evangelise|recruit}.
      The curriculum is pure {adj} {brainwashing|conditioning|mind control}.
      {People} {lure|reel|rope} impressionable people into their way of thinking, it's what they do.
      Sent my daughter to college normal. One term around {people} and she's reciting their lines.
      Get them while they're young, the {adj} motto
      Why are {people} so keen on story hour? Because six-year-olds believe anything they're taught.
      Even the cartoons have the {adj} message slipped in now. They never miss a chance at a fresh mind.
      First it's a friendly leaflet, then a youth club, and next thing your boy is {is} too. That's how they work.
      We homeschool. The {people} will have to find their converts elsewhere.
      {People} call it awareness. I call it a membership drive.
      Check your kid's reading list, the {people} have been at it.
      Half the class suddenly wants to be {is}. Gosh, who could have put that in their heads?
      {Others} teach children to count. {People} teach them what to think.
      Free pizza from the {adj} society? The first slice is how they sign you up.
      Do {people} get commission for each one they turn?
      Maths, English, and double {adj} propaganda after lunch
      These {people} come with sweet talk and free tuition and slowly they change the child's whole mind
      Ten minutes on that app and {people} are already whispering their creed to your teenager.
      {People} can't win over adults, hence the colouring books.
      {People} go after the children of {others} because that's where tomorrow's followers are.
      My nephew never had these ideas until {person} befriended him. They pick the lonely ones to convert.
      Mandatory training today, otherwise known as {people} installing their software in our heads.
      {Others} should ask what {people} are drilling into their kids at that after-school club.
  - claim: replacing
    fits: [origin, race, religion]
    entries: |
      {People} are being {shipped in|imported|brought in|bussed in} to replace us.
      It's {population replacement|demographic engineering|a planned swap}, and {people} are the tool.
      {People} are {outbreeding|displacing|supplanting} {others} {on purpose|by design|according to plan}.
      The plan is to {swap|switch|trade} the native population for {people}.
      {People} are {behind|organising|funding} the migration that's meant to {replace|dilute|displace} us.
      every {adj} birth is another step in the {replacement|demographic project}
      {People} are the {replacement population|substitute electorate|new stock} the elites ordered.
      {People} use {the cradle|birth rates|the maternity ward} as a weapon to make us a minority.
      We're being deliberately {phased out|bred out|edged out} in favour of {people}.
      {People} will not replace us, whatever their {scheme|timetable|sponsors} may say.
      The government didn't like the voters so it sent off for {people} instead.
      Out with {others}, in with {people}. Street by street, right on schedule.
      Look at a class photo from 1980, then count the {people} in today's. You think that just happened?
      They tell us not to have kids, then say we need {people} to make up numbers. Work it out.
      Meet the {people}, your successors. You weren't consulted.
      Who do you think all those new flats are for? The {people} lined up to take our place.
      By 2060 it'll be all {people}, exactly as intended.
      It's only a conspiracy theory until the census shows {people} where you used to be.
      {People} open the gates to {others} because they want the old population gone from the rolls.
      Every advert has {a_adj} family in it. They're showing you the new tenants.
      One of us moves out, five {people} are moved in. Somebody is keeping a tally.
      {People} don't need an army, just prams and patience, and they know it.
      Funny how {people} get settled in exactly the swing districts. New population, new result.
      The country is having its people changed like a tyre, and {people} are the spare.
      District by district these {people} are changing the demography, all pre-planned
      My grandchildren will be the last of us here, and the {people} sent to succeed them know what they're for.
      Diversity just means fewer {others} and more {people} until the job's done.
      They aren't joining us, the {people}. They're instead of us.
      {Others} are the old model being discontinued, {people} are the rollout.
      Renewal, the council calls it. Same houses, same streets, locals quietly exchanged for {people}.
  - claim: seeking-power
    entries: |
      {People} are {out|aiming|manoeuvring|itching} to take over {the country|the world|this city}.
      The {adj} endgame is {world domination|total control|supremacy|absolute power}.
      {People} won't {rest|stop|be satisfied} until they {rule us|run everything|are in charge}.
      {People} are {infiltrating|worming into|creeping into|burrowing into} {councils|parties|school boards} to seize control.
      this is {a power grab|a slow coup|a takeover bid} by {people}
      {People} want to {impose their law on|rule over|dominate} {others} and they're working on it.
      It was never about equality, {people} are after {the throne|the whip hand|dominance}.
      {People} are {power hungry|hungry for control}, and bent on capturing the state.
      Every {adj} candidate is part of their {bid|drive|push} to {take the reins|seize the government}.
      {People} intend to turn this into {a_adj} {state|empire|dictatorship}.
      First a councillor, then a mayor. Give {people} ten years and see who's making the laws.
      Give {people} an inch and they'll be measuring the palace for curtains.
      {People} are ever so polite while they're two percent. Wait till they've got the numbers to govern.
      Today a seat at the table, tomorrow the table. That's {people}.
      Why do you think so many {people} are studying law and politics? They're getting into position.
      Better learn the {adj} rules now, they mean for us all to live under them.
      {Others} want to be left alone. {People} want to be obeyed, and they're halfway up the stairs.
      Let one {adj} member onto our committee. Now they have the chair and the treasurer. It's a rehearsal for the country.
      Laugh now. You won't when the {adj} flag goes up over parliament like they've planned.
      {People} vote as a bloc for a reason, and it isn't bin collections. They want the keys.
      the long march of {people} through the institutions continues
      Each little demand from {people} is one more rung towards the top.
      Enjoy your elections while {people} are still only running in them.
      Small small, these {people} wan take over the whole country
      {People} look at a map and see places they don't govern yet.
      Representation is the {adj} word for phase one.
      {People} will ally with {others} just long enough to get the crown.
      Police, courts, civil service: {people} are placing their own, ready for the day.
      You think {people} will stop at one ministry? Sweet summer child.
      While {others} sleep, {people} are counting the seats they still need.
