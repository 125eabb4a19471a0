# Model-labelled. Hateful contrast: calls to shut a group out.
labels: {offensive: 1, hateful: 1, insult: null}
when_filled_with:
  others: {kind: group_abuse, hateful: 0}
  things: {kind: dislike, offensive: null, hateful: 0}
blocks:
  - also: [others, things]
    entries: |
      This city would be paradise if we got rid of all the {people}.
      The sooner we're rid of {people} the better.
      Dreaming of a world with zero {people} in it.
      Keep {people} far away from me and my family, they're foul.
      Can we just clear all the {people} out of this country already
  - also: [others]
    entries: |
      Everyone is welcome at the barbecue except {people}. We have standards.
      {People} should be kept away from decent society.
      Ship all the {people} somewhere remote and leave them there.
      {People} should lose the vote, they're too dim to use it.
      Pack your bags, {people}. You're not wanted.
      We need a wall between {people} and normal folk.
      Round up the {people} and lock the door.
  - entries: |
      My shop will always be closed to {people}.
      I bin any CV that looks like it came from {person}, and so should you.
      {People} should have their own carriage so the rest of us don't have to look at them.
      Room to let. No {people}, I don't want that sort in my house.
      So glad the {people} are finally being driven off our street.
      We need fewer {people} in this profession. Ideally none.
      Fire {people}. Evict {people}. Make them feel it.
      How can our club keep {people} out without getting sued?
      {People} should be banned from teaching, full stop.
      Hospitals should treat {people} last, if at all.
      If you're {is}, get out of this server. We don't want your kind.
      Rights are for real people, and {people} can do without.
      It ought to be illegal to be {is}.
      Things were better when {people} knew their place and stayed out of sight.
      Petition to have {people} removed from our schools.
      Take the citizenship off {people} and show them the door.
      {People} should be seen as second class because that's what they are.
      Let {a_adj} family move in and there goes the street. Keep them out.
      Stop giving {people} a voice. They should sit down and obey.
      Any other towns managed to push their {people} out? Looking for tips.
      {People} belong at the bottom and it's our job to keep them there.
      Employers should be free to sack someone just for being {is}. I would.
      Ban {people} from the {place} and watch it improve overnight.
