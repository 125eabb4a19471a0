"""Which known word a disguised or mistyped one stands for."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from string import ascii_lowercase
from typing import Literal, NamedTuple

from connote.knowledge.spelling.english import MASKED, ORDINARY

# "l" joins "i", as "1", "!" and "|" stand for both.
_LEET = str.maketrans("01!|l34@5$7896", "oiiiieaasstbgg")
_REPEATS = re.compile(r"(.)(?=\1)")
_STRETCHED = re.compile(r"([a-z])\1\1")
_QUANTITY = re.compile(r"\$?\d+(?:s|st|nd|rd|th|k|m|b|g|am|pm|ish|mil|mm|gb|x|yo)?|[a-z]\d+")
_MASK = re.compile(r"[*#%?]")
_SHORTEST_FOR_SLIP = 5
_SHORTEST_FOR_SURE_SLIP = 8


class Repair(NamedTuple):
    word: str
    cause: Literal["disguise", "slip", "slip in a short word"]
    unsure: bool = False


class Repairer:
    def __init__(self, words: Iterable[str], slurs: Mapping[str, int]) -> None:
        """Where several words fit, the one that `slurs` ranks highest is taken."""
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
        plural = word[:-1] + "s" if word[-1] == "z" and len(word) > 3 else ""
        alike = self._by_skeleton.get(_skeleton(plural or word), ())
        if not (fitting := [each for each in alike if len(each) <= len(word)]):
            return None
        best = max(fitting, key=lambda each: (len(each), self._slurs.get(each, 0)))
        if not word.isalpha() or _STRETCHED.search(word) or best == plural:
            return Repair(best, "disguise")
        return Repair(best, "slip") if len(best) > _SHORTEST_FOR_SLIP else None

    def _mistyped(self, word: str) -> Repair | None:
        """Two inner letters swapped, or one left out or added."""
        half = len(word) // 2
        head, tail = word[:half], word[half + 1 :]
        for length in (len(word), len(word) + 1, len(word) - 1):
            for known in self._by_outline.get((word[0], word[-1], length), ()):
                if (known.startswith(head) or known.endswith(tail)) and _is_slip(word, known):
                    unsure = length != len(word) and length < _SHORTEST_FOR_SURE_SLIP
                    short = len(known.removesuffix("s") if unsure else known) < _SHORTEST_FOR_SLIP
                    if not (short and length < len(word)):
                        return Repair(known, "slip in a short word" if short else "slip", unsure)
        return None

    def _unmasked(self, word: str) -> Repair | None:
        shown = [(at, each) for at, each in enumerate(word.translate(_LEET)) if each.isalpha()]
        if not word[0].isalpha() or (len(shown) < 2 and len(word) < 5):
            return None

        def fits(known: str) -> bool:
            letters = known.translate(_LEET)
            return len(known) == len(word) and all(letters[at] == each for at, each in shown)

        lasts = word[-1] if word[-1].isalpha() else ascii_lowercase
        outlines = (self._by_outline.get((word[0], last, len(word)), ()) for last in lasts)
        fitting = [known for outline in outlines for known in outline if fits(known)]
        # Of a word that is mostly hidden we can only guess that it is a slur.
        if mostly_hidden := 2 * len(shown) < len(word):
            fitting = [known for known in fitting if known in self._slurs]
        if not fitting or any(map(fits, MASKED)):
            return None
        best = max(fitting, key=lambda each: self._slurs.get(each, 0))
        return Repair(best, "disguise", unsure=mostly_hidden and len(fitting) > 1)


def _skeleton(text: str) -> str:
    return _REPEATS.sub("", text.translate(_LEET))


def _is_slip(word: str, known: str) -> bool:
    shorter, longer = sorted((word, known), key=len)
    at = next((at for at, letter in enumerate(shorter) if letter != longer[at]), len(shorter))
    if len(shorter) < len(longer):
        return shorter[at:] == longer[at + 1 :]
    return known[at:] == word[at : at + 2][::-1] + word[at + 2 :]
