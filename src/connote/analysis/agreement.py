"""Keeping only explanations that are about a group that the post concerns."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import NDArray

from connote.core.labels import FLAG_THRESHOLD, GROUPS
from connote.core.results import Explanation
from connote.knowledge.matcher import Match, Matcher
from connote.knowledge.snapshot import Snapshot

# A post that names nobody can still imply a group, whose probability is then only moderate.
_IMPLIED_GROUP = FLAG_THRESHOLD / 5
# Statements about these use umbrella terms, such as "LGBT people", whoever the post names.
_SPOKEN_OF_AS_ONE = {"sexuality", "disability"}


def concerns_post(
    explanation: Explanation,
    matches: Sequence[Match],
    groups: NDArray[Any],
    matcher: Matcher,
    snapshot: Snapshot,
) -> bool:
    """A target outside the graph, such as victims of a crime, cannot be checked and passes."""
    found = {match.entity for match in matches}
    lineages = found.union(*map(snapshot.ancestors, found))
    named_groups = {
        group
        for match in matches
        if not match.ambiguous
        for group in snapshot.entities[match.entity].groups
    }
    needed = FLAG_THRESHOLD if named_groups else _IMPLIED_GROUP

    def concerns(target: int) -> bool:
        if target in lineages or not found.isdisjoint(snapshot.ancestors(target)):
            return True
        # A post that names Sikhs is not about Muslims, however high `religion` is.
        own = snapshot.entities[target].groups
        implied = any(groups[GROUPS.index(group)] >= needed for group in own)
        return implied and (named_groups - _SPOKEN_OF_AS_ONE).isdisjoint(own)

    parts = (matcher.find(part) for part in (explanation.target, explanation.statement))
    return all(not named or any(concerns(match.entity) for match in named) for named in parts)
