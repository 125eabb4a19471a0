"""What a training post claims, and in which words it names its target."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from connote.core.errors import DataError
from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.posts import paired
from connote.knowledge.matcher import Matcher
from connote.knowledge.people import same_people
from connote.knowledge.snapshot import Snapshot
from connote.knowledge.stereotypes.graph import NAMESPACE, stereotype_graph
from connote.knowledge.stereotypes.mapping import StatementMapper
from connote.scorer.windows import ScorerInput
from connote.text.cleaning import clean
from connote.text.offsets import Range


class ClaimLabeller:
    """A `post` is a row of the table of posts. None means unknown, and [] that there is none."""

    def __init__(self, matcher: Matcher, snapshot: Snapshot) -> None:
        self._graph, self._snapshot = stereotype_graph(), snapshot
        self._map = cache(StatementMapper(self._graph).map)
        self._implied_by = cache(self._graph.implied_by)
        self._find = cache(matcher.find)

    def claims(self, post: Any) -> list[str] | None:
        """IRIs, from the best source that the post has: labels, statements, or its class."""
        if post.claims is not None:
            return claim_iris(post.claims)
        if post.statements and any(post.statements):
            mapped = (entry.iri for each in post.statements for entry in self._map(each))
            if claims := list(dict.fromkeys(mapped)):
                return claims
        elif post.offensive >= FLAG_THRESHOLD > post.hateful:
            return []
        entry = self._implied_by(post.corpus, post.kind)
        return [entry.iri] if entry else None

    def target(self, post: Any, read: ScorerInput, claims: list[str] | None) -> list[Range] | None:
        """Ranges of the plain text."""
        entries = [self._graph.entries[self._graph.index[iri]] for iri in claims or ()]
        if claims is not None and all(entry.favourable for entry in entries):
            return []
        if post.attacked == []:
            return []
        if post.attacked:
            names = sorted((re.escape(clean(words)) for words in post.attacked), key=len)
            pattern = rf"(?<!\w)(?:{'|'.join(reversed(names))})(?!\w)"
            return [each.span() for each in re.finditer(pattern, read.plain.text, re.I)] or None
        return list(self._naming(post, read)) or None

    def _naming(self, post: Any, read: ScorerInput) -> Iterator[Range]:
        """The names in the post that are those of a statement's target."""
        targets = {target for _, target in paired(post.statements, post.targets) if target}
        for start, end, *_ in read.matches:
            name = read.plain.text[start:end]
            if any(same_people(name, each, self._find, self._snapshot) for each in targets):
                yield start, end


def claim_iris(claims: list[str]) -> list[str]:
    if unknown := [name for name in claims if NAMESPACE + name not in stereotype_graph().index]:
        raise DataError(f"a post has the claim '{unknown[0]}', which the stereotype graph lacks")
    return [NAMESPACE + name for name in claims]
