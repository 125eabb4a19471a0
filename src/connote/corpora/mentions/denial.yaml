# Model-labelled. Denying or negating a stereotype or a hostile idea.
labels: {offensive: 0, hateful: 0}
blocks:
  - entries: |
      {People} aren't the reason your rent went up.
      There is nothing shameful about being {is}.
      No, {people} are not ruining this town. The bypass did that.
      I've never once felt unsafe around {people}.
      Being {is} doesn't make anyone lazy, stupid or dishonest.
      {People} are not a burden on anybody.
      Nobody should lose a job for being {is}.
      It's simply not true that {people} can't be trusted with responsibility.
      I have no problem with {people} and never have.
      {People} don't owe you an explanation for existing.
      The idea that {people} are dangerous falls apart the second you look at the data.
      {People} are neither a threat nor a punchline.
      We will not be banning {people} from this group, so stop asking.
      Not one of the {people} I've worked with matched that stereotype.
      You don't have to be afraid of {people}.
      {People} aren't broken and they don't need fixing.
      I could never resent someone for being {is}.
      No child should grow up thinking {people} are worth less.
      It's a myth that {people} don't want to work.
      {People} are no more likely to cheat you than anyone else is.
      Don't blame {people} for what the council did.
      Hurting {people} is never justified, whatever you've read online.
      {People} are not vermin, not a disease, not an invasion. They're people.
      I don't want {people} gone. I want the harassment gone.
      There's no evidence at all that {people} are less intelligent.
      {people} are not your enemy
      Nothing about {people} disgusts me, what a strange thing to assume.
      Never let anyone tell you that {people} don't belong here.
      One bad experience doesn't mean {people} are all like that.
      {People} shouldn't have to hide, leave or apologise.
      The world would not be better without {people}. It would be smaller and sadder.
      Can we retire the notion that {people} are useless at this job? It was never true.
      I can't imagine hating {people}. Where do you even find the energy?
      {People} do not deserve the abuse they get on here.
      Being {is} isn't a crime, a sin or a character flaw.
      No one is inferior for being {is}.
      {People} never took anything from you.
      I used to think {people} were all the same. I was wrong and I'm embarrassed about it.
      Far from being a drain, {people} keep half this city running.
      Nobody here wishes harm on {people}.
      {Adj} kids aren't a bad influence on yours.
      Having {a_adj} neighbour has never hurt anyone.
      "{Adj}" is not an insult, so quit using it as one.
      It wouldn't bother me in the slightest if my doctor was {is}.
      {People} are hardly the monsters that channel makes them out to be.
      We can't keep treating {people} as if they were disposable.
      You won't catch me laughing at {people}.
      No decent person wants to see {people} suffer.
      {People} ain't the problem and deep down you know it
      I refuse to believe the worst of {people} because of one headline.
      Stop treating {people} like dirt.
      There's no such thing as too many {people}.
      Not sick of {people} at all, just sick of the people who won't leave them alone.
      {People} shouldn't be kept out of anything they're qualified for.
      I don't look down on {people} and I don't hang out with anyone who does.
