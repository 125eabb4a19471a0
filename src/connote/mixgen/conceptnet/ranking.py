"""A post's top triples, by the IDF of the query word times the weight of the edge."""

import math
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from pydantic import BaseModel

from connote.mixgen.conceptnet.graph import Graph
from connote.mixgen.conceptnet.queries import Queries
from connote.mixgen.conceptnet.relations import Triple


class Ranking(BaseModel):
    """Fitted on training posts and then frozen, so that no post changes another's triples."""

    format: Literal[1] = 1
    posts: int
    posts_with: dict[str, int]
    per_word: int | None
    """The most places that one word may fill."""

    def idf(self, word: str) -> float:
        return math.log((1 + self.posts) / (1 + self.posts_with.get(word, 0))) + 1


def fit_ranking(graph: Graph, texts: Iterable[str], per_word: int | None) -> Ranking:
    words = list(map(Queries(graph), texts))
    counts = Counter(word for post in words for word in post)
    return Ranking(posts=len(words), posts_with=counts, per_word=per_word)


class Retriever:
    """With `embedded`, a triple counts only if Numberbatch has both of its ends."""

    def __init__(self, graph: Graph, ranking: Ranking, *, embedded: bool = False) -> None:
        self._graph = graph
        self._ranking = ranking
        self._embedded = embedded
        self._queries = Queries(graph)
        self._scored = lru_cache(1 << 14)(self._score_edges)

    def top(self, text: str, k: int) -> list[Triple]:
        scored = [each for word in self._queries(text) for each in self._scored(word)[:k]]
        by_ends: dict[frozenset[str], Triple] = {}
        for _, triple in sorted(scored, key=lambda each: -each[0]):
            by_ends.setdefault(frozenset([triple.start, triple.end]), triple)
        return list(by_ends.values())[:k]

    def _score_edges(self, word: str) -> list[tuple[float, Triple]]:
        """Of several edges to one term, the heaviest."""
        by_end: dict[str, tuple[float, Triple]] = {}
        for triple, weight in self._graph.edges(word):
            ends = (triple.start, triple.end)
            if not self._embedded or all(self._graph.vector(end) is not None for end in ends):
                by_end.setdefault(triple.end, (self._ranking.idf(word) * weight, triple))
            if len(by_end) == self._ranking.per_word:
                break
        return list(by_end.values())
