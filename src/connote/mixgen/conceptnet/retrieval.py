"""A post's top triples, by the IDF of the query word times the weight of the edge."""

import math
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Literal

from pydantic import BaseModel

from connote.mixgen.conceptnet.graph import ConceptNet, Triple

_TOKEN = re.compile(r"[a-z]+(?:'[a-z]+)?|[.,!?]")
_CONTENT_TAGS = ("NN", "VB", "JJ")
_STOP_WORDS = re.compile(
    r".|\w+'\w+|am|is|are|was|were|be|been|being|ha(?:s|d|ve|ving)|d(?:o|oes|id|oing)"
    r"|im|dont|cant|few|more|most|other|own|same|such|only"
)
_ENDINGS = {
    "NN": {"men": "man", "ies": "y", "s": "", "es": "", "ves": "f"},
    "VB": {"ies": "y", "ied": "y", "s": "", "es": "", "d": "", "ed": "", "ing": "e"},
    "JJ": {"ier": "y", "iest": "y", "r": "", "er": "", "st": "", "est": ""},
}
_INFLECTED_TAGS = {"NNS", "NNPS", "VBD", "VBG", "VBN", "VBZ", "JJR", "JJS"}


class QueryWords:
    """The words of a post that are looked up: its nouns, verbs and adjectives."""

    def __init__(self, graph: ConceptNet) -> None:
        # Imported here because it brings NLTK, which no other part needs.
        from textblob.en import parser

        self._graph = graph
        self._tag = parser.find_tags
        self._lemma = lru_cache(1 << 16)(self._find_lemma)

    def __call__(self, text: str) -> list[str]:
        """Distinct lemmas that the graph knows, in order."""
        tagged = self._tag(_TOKEN.findall(text.lower().replace("’", "'")))
        lemmas = (
            self._lemma(word, tag)
            for word, tag in tagged
            if tag.startswith(_CONTENT_TAGS) and not _STOP_WORDS.fullmatch(word)
        )
        return list(dict.fromkeys(filter(None, lemmas)))

    def _find_lemma(self, word: str, tag: str) -> str | None:
        forms = [*self._base_forms(word, tag), word] if tag in _INFLECTED_TAGS else [word]
        return next((form for form in forms if self._graph.edges(form)), None)

    def _base_forms(self, word: str, tag: str) -> Iterator[str]:
        """The graph's own, which cover irregular words, and then guesses from the ending."""
        yield from (edge.end for edge, _ in self._graph.edges(word) if edge.relation == "FormOf")
        for ending, plain in _ENDINGS[tag[:2]].items():
            if word.endswith(ending) and len(word) > len(ending) + 1:
                stem = word.removesuffix(ending)
                yield stem + plain
                if ending in ("ing", "ed", "er", "est"):
                    yield from [stem, stem[:-1]] if stem[-1] == stem[-2] else [stem]


class TripleRanking(BaseModel):
    """Fitted on training posts and then frozen, so that no post changes another's triples."""

    format: Literal[1] = 1
    posts: int
    posts_with: dict[str, int]
    per_word: int | None
    """The most places that one word may fill."""

    def idf(self, word: str) -> float:
        return math.log((1 + self.posts) / (1 + self.posts_with.get(word, 0))) + 1


def fit_ranking(graph: ConceptNet, texts: Iterable[str], per_word: int | None) -> TripleRanking:
    words = list(map(QueryWords(graph), texts))
    counts = Counter(word for post in words for word in post)
    return TripleRanking(posts=len(words), posts_with=counts, per_word=per_word)


class TripleRetriever:
    """With `embedded`, a triple counts only if Numberbatch has both of its ends."""

    def __init__(
        self, graph: ConceptNet, ranking: TripleRanking, *, embedded: bool = False
    ) -> None:
        self._graph = graph
        self._ranking = ranking
        self._embedded = embedded
        self._queries = QueryWords(graph)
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
