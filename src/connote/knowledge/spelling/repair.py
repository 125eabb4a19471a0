"""Which known word a disguised or mistyped one stands for."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple

from connote.knowledge.spelling.english import ORDINARY

# "l" joins "i", as "1", "!" and "|" stand for both.
_LEET = str.maketrans("01!|l34@5$7896", "oiiiieaasstbgg")
_REPEATS = re.compile(r"(.)(?=\1)")
_STRETCHED = re.compile(r"([a-z])\1\1")
_QUANTITY = re.compile(r"\$?\d+(?:s|st|nd|rd|th|k|m|b|g|am|pm|ish|mil|mm|gb|x|yo)?|[a-z]\d+")
_MASK = re.compile(r"[*#%?]")
_SHORTEST_FOR_DOUBLING = 6
_SHORTEST_FOR_SWAP = 5
_SHORTEST_FOR_OMISSION = 7


class Repair(NamedTuple):
    word: str
    alone: bool = True
    """False for a guess that holds only if the words around it complete a name."""
    unsure: bool = False


class Repairer:
    def __init__(self, words: Iterable[str], slurs: Collection[str]) -> None:
        known = [word for word in words if len(word) > 2 and word.isalpha()]
        self._slurs = slurs
        self._by_skeleton: defaultdict[str, list[str]] = defaultdict(list)
        self._by_outline: defaultdict[tuple[str, str, int], list[str]] = defaultdict(list)
        for word, skeleton in zip(known, _skeleton(" ".join(known)).split(), strict=True):
            self._by_skeleton[skeleton].append(word)
            self._by_outline[word[0], word[-1], len(word)].append(word)

    def repair(self, word: str) -> Repair | None:
        if len(word) < 3 or word in ORDINARY:
            return None
        if word.isalpha():
            return self._respelt(word) or self._mistyped(word)
        if _MASK.search(word):
            return self._unmasked(word)
        return None if _QUANTITY.fullmatch(word) else self._respelt(word)

    def _respelt(self, word: str) -> Repair | None:
        """Leetspeak, repeated letters, and a "z" for the plural."""
        skeleton = _skeleton(word[:-1] + "s" if word[-1] == "z" and len(word) > 3 else word)
        fitting = [each for each in self._by_skeleton.get(skeleton, ()) if len(each) <= len(word)]
        if not fitting:
            return None
        # Slurs first: nobody disguises the country one letter away.
        best = max(fitting, key=lambda each: (len(each), each in self._slurs))
        deliberate = not word.isalpha() or _STRETCHED.search(word) or best == word[:-1] + "s"
        return Repair(best) if deliberate or len(best) >= _SHORTEST_FOR_DOUBLING else None

    def _mistyped(self, word: str) -> Repair | None:
        """Two inner letters swapped, or one left out."""
        for known in self._by_outline.get((word[0], word[-1], len(word)), ()):
            at = _first_difference(word, known)
            if known[at:] == word[at : at + 2][::-1] + word[at + 2 :]:
                return Repair(known, alone=len(known) >= _SHORTEST_FOR_SWAP)
        for known in self._by_outline.get((word[0], word[-1], len(word) + 1), ()):
            at = _first_difference(word, known)
            if known[at + 1 :] == word[at:]:
                stem = known.removesuffix("s")
                return Repair(known, alone=len(stem) >= _SHORTEST_FOR_OMISSION - 1)
        return None

    def _unmasked(self, word: str) -> Repair | None:
        shown = [(at, each) for at, each in enumerate(word.translate(_LEET)) if each.isalpha()]
        if not word[0].isalpha() or (len(shown) < 2 and len(word) < 5):
            return None

        def fits(known: str) -> bool:
            letters = known.translate(_LEET)
            return len(known) == len(word) and all(letters[at] == each for at, each in shown)

        lasts = word[-1] if word[-1].isalpha() else "abcdefghijklmnopqrstuvwxyz"
        outlines = (self._by_outline.get((word[0], last, len(word)), ()) for last in lasts)
        fitting = [known for outline in outlines for known in outline if fits(known)]
        slurs = [known for known in fitting if known in self._slurs]
        mostly_hidden = 2 * len(shown) < len(word) or len(shown) < 2
        if not (slurs if mostly_hidden else fitting) or any(map(fits, ORDINARY)):
            return None
        return Repair((slurs or fitting)[0], unsure=mostly_hidden and len(slurs) > 1)


def _skeleton(text: str) -> str:
    return _REPEATS.sub("", text.translate(_LEET))


def _first_difference(word: str, known: str) -> int:
    for at, letter in enumerate(word):
        if letter != known[at]:
            return at
    return len(word)
