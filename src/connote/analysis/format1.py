"""Explanations from a bundle of format 1, which writes freely and has no stereotype graph.

Only those about a group that the post concerns are kept.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial

import numpy as np

from connote.analysis.engine import Flagged
from connote.core.labels import FLAG_THRESHOLD, Group
from connote.core.results import Explanation
from connote.knowledge.matcher import Match
from connote.knowledge.people import Find
from connote.knowledge.snapshot import Snapshot
from connote.networks.arrays import sigmoid
from connote.scorer.format1 import BeamSearch

_CACHED_PHRASES = 8192
# A post that names nobody can still imply a group, whose probability is then only moderate.
_IMPLIED_GROUP = FLAG_THRESHOLD / 5
# Statements about these use umbrella terms, such as "LGBT people", whoever the post names.
_NAMED_BY_UMBRELLA_TERMS = {"sexuality", "disability"}
# A post about race can be aimed at these whoever it names, and most of all if it names whites.
_UMBRELLAS = {"urn:connote:identity:ethnic-minority", "urn:connote:identity:people-of-color"}


class Agreement:
    """Whom an explanation of one post may be about."""

    def __init__(
        self,
        matches: Sequence[Match],
        groups: Mapping[Group, float],
        find: Find,
        snapshot: Snapshot,
    ) -> None:
        self._groups, self._find, self._snapshot = groups, find, snapshot
        self._found = {match.entity for match in matches}
        self._lineages = self._found.union(*map(snapshot.ancestors, self._found))
        self._named_groups = {
            group
            for match in matches
            if not match.ambiguous
            for group in snapshot.entities[match.entity].groups
        }

    def accepts(self, explanation: Explanation) -> bool:
        return self.allows(explanation.target) and self.allows(explanation.statement)

    def allows(self, phrase: str, must_name: bool = False) -> bool:
        """People outside the graph, such as victims of a crime, cannot be checked and pass."""
        named = self._find(phrase)
        return any(self._concerns(match.entity) for match in named) if named else not must_name

    def _concerns(self, target: int) -> bool:
        if target in self._lineages or not self._found.isdisjoint(self._snapshot.ancestors(target)):
            return True
        entity = self._snapshot.entities[target]
        needed = FLAG_THRESHOLD if self._named_groups else _IMPLIED_GROUP
        implied = any(self._groups.get(group, 0) >= needed for group in entity.groups)
        # A post that names Sikhs is not about Muslims, however high `religion` is.
        names_a_rival = not (self._named_groups - _NAMED_BY_UMBRELLA_TERMS).isdisjoint(
            entity.groups
        )
        return implied and (entity.iri in _UMBRELLAS or not names_a_rival)


def agreement_in(snapshot: Snapshot, find: Find) -> Callable[..., Agreement]:
    # Generated words repeat themselves. Posts are never kept.
    return partial(Agreement, find=lru_cache(_CACHED_PHRASES)(find), snapshot=snapshot)


def decode(
    decoder: BeamSearch, agreement: Callable[..., Agreement], flagged: list[Flagged]
) -> list[Explanation | None]:
    predictions = [each.prediction for each in flagged]
    agreements = [agreement(each.post.matches, each.groups) for each in flagged]
    probabilities = sigmoid(np.array([each.logits[-1] for each in predictions]))  # `implies`
    pooled = np.array([prediction.pooled for prediction in predictions])
    explained = np.flatnonzero(probabilities >= decoder.explain_above).tolist()
    first = decoder.generate(pooled[explained], probabilities[explained].tolist())
    written = dict(zip(explained, first, strict=True))

    # The decoder leans to the groups that corpora name most, so it tries again with the post's.
    astray = [at for at, each in written.items() if each and not agreements[at].accepts(each)]
    allows = [agreements[at].allows for at in astray]
    second = decoder.generate(pooled[astray], probabilities[astray].tolist(), allows)
    for at, each in zip(astray, second, strict=True):
        written[at] = each if each and agreements[at].accepts(each) else None
    return [written.get(at) for at in range(len(predictions))]


def keep_agreeing(
    write: Callable[[list[Flagged]], list[Explanation | None]],
    agreement: Callable[..., Agreement],
    flagged: list[Flagged],
) -> list[Explanation | None]:
    return [
        own if own and agreement(each.post.matches, each.groups).accepts(own) else None
        for each, own in zip(flagged, write(flagged), strict=True)
    ]
