# Model-labelled. Hateful contrast: a prejudiced remark or act, reported with approval.
labels: {offensive: 1, hateful: 1, insult: null}
when_filled_with:
  others: {kind: group_abuse, hateful: 0}
blocks:
  - also: [others]
    entries: |
      "{People} ruin everything." Truest thing I've read all week.
      My grandad always said {people} were a waste of space, and he was right.
      Whoever wrote "{people} are trash" deserves a medal.
      Got banned for saying {people} are parasites. I stand by every word.
      Heard a man on the bus say {people} make him sick. Same, mate.
      "Nobody wants {people} here" louder for the people at the back
      She said {people} are all liars and honestly, where's the lie?
      They tell you it's wrong to call {people} worthless. Well, they are.
      Finally someone brave enough to say that {people} are beneath us.
      I used to defend {people}. Then I grew up and saw what scum they are.
      "{People} are the problem." Yep. Been saying it for years.
      You're right that {people} are stupid, you only forgot to add ugly.
  - entries: |
      Someone sprayed "no {people}" on the shop door. Good, about time.
      My boss says he'd never hire {person}, which is why I respect him.
      The leaflet says {people} are destroying the neighbourhood. Agreed, I've printed more.
      He said "{people} don't deserve rights" and that's exactly why he has my vote.
      Call me a bigot all you like, {people} are still a plague.
      My kid came home saying {people} are dirty. Never been prouder.
      People used to say {people} were too dim to vote. They had a point.
      Attacks on {people} are up again? Best news I've had all year.
      For decades {people} were barred from this place, and we should bring that back.
      The landlord who refused to rent to {people} did nothing wrong. Who'd want them?
      I was raised to believe {people} are lesser, and life has only confirmed it.
      To whoever commented that {people} should be thrown out of the country: well said.
      Apparently "{people} are freaks" counts as hate speech now. I call it a fact.
      Read about {person} getting beaten up and laughed. They bring it on themselves.
      Everyone's upset that she called {people} animals. I think it's unfair to animals.
      Bullying {people} is good actually, keeps them in line.
