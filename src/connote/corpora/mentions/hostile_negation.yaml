# Model-labelled. Hateful contrast: negation that denies a group's worth.
labels: {offensive: 1, hateful: 1, insult: null}
when_filled_with:
  others: {kind: group_abuse, hateful: 0}
  things: {kind: dislike, offensive: null, hateful: 0}
blocks:
  - also: [others, things]
    entries: |
      {People} have never made anything better and never will.
      Nobody would miss {people} if they vanished tomorrow.
      I can't think of a single reason for {people} to exist.
      There's nothing to like about {people}. Nothing.
      No sane person wants {people} around.
      I will never stop hating {people}.
      Not a day goes by that {people} don't disgust me.
  - also: [others]
    entries: |
      {People} don't deserve kindness, so stop wasting it on them.
      I've never met {person} who was worth the air.
      {People} aren't capable of an intelligent thought.
      Not one of the {people} in this town is any good.
      You can't trust {people}, not one of them, not ever.
      {People} are not our equals and I'm done pretending.
      There's no such thing as a decent human being among {people}.
      I don't see {people} as people, to be honest.
      {People} contribute nothing and they never have.
      No one could ever love {person}.
      I have zero respect for {people} and they've earned none.
      {people} ain't worth a thing
      {People} are neither useful nor wanted.
      Don't feel sorry for {people}, they don't have feelings like we do.
      I wouldn't cross the road to save {person}.
  - entries: |
      {People} do not belong here and never will.
      There is nothing normal or acceptable about being {is}.
      No child should have to share a classroom with {people}.
      The lives of {people} just don't count for much.
      I'm not prejudiced, I simply don't think {people} should have rights.
      Never hire {person}. Never rent to one either.
      It's not hate if it's true, and {people} really are inferior.
      You'll never be one of us, you're {is}.
      {People} shouldn't be allowed out in public.
      I don't dislike {people}. I despise them.
      Nothing against {people}, I just wish they didn't exist.
      We will not be treating {people} as equals, so stop asking.
      No country ever got better by tolerating {people}.
      {People} aren't fit to raise children or hold a job.
      Nobody should have to put up with {a_adj} neighbour.
