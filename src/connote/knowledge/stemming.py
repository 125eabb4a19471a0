"""The paper's matching: Whoosh's stemming analyzer, and every name that occurs as a phrase."""

import re
from functools import lru_cache

from whoosh.analysis import STOP_WORDS
from whoosh.lang.porter import stem

from connote.knowledge.matcher import Match
from connote.knowledge.snapshot import Snapshot

# Whoosh's own pattern, written so that it need not try a group at every letter.
_TOKEN = re.compile(r"\w++(?:\.\w++)*+")
_CACHED_WORDS = 100_000


class StemMatcher:
    """Finds what one phrase query for each name would, in one pass and with offsets."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._stem = lru_cache(_CACHED_WORDS)(_stem)
        self._root = _Node()
        for index, entity in enumerate(snapshot.entities):
            for name in entity.names + entity.ambiguous_names:
                node = self._root
                for term, _ in self._terms(name):
                    node = node.following.get(term) or node.following.setdefault(term, _Node())
                if index not in node.entities[-1:]:
                    node.entities.append(index)

    def find(self, text: str) -> list[Match]:
        """In order of position, overlapping ones included."""
        terms = self._terms(text)
        matches = []
        for first, (term, opening) in enumerate(terms):
            node, last = self._root.following.get(term), first
            while node:
                for entity in node.entities:
                    matches.append(Match(opening.start(), terms[last][1].end(), entity))
                last += 1
                node = node.following.get(terms[last][0]) if last < len(terms) else None
        return matches

    def _terms(self, text: str) -> list[tuple[str, re.Match[str]]]:
        return [(term, word) for word in _TOKEN.finditer(text) if (term := self._stem(word[0]))]


class _Node:
    __slots__ = ("entities", "following")

    def __init__(self) -> None:
        self.entities: list[int] = []
        self.following: dict[str, _Node] = {}


def _stem(word: str) -> str | None:
    """What `StemmingAnalyzer` makes of one token. Its own chain of generators is far slower."""
    word = word.lower()
    return None if len(word) < 2 or word in STOP_WORDS else stem(word)
