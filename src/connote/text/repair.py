"""Which word, or words, one oddly spelt word stands for. Everything here is in lower case."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import cache, cached_property
from itertools import groupby, islice, product
from math import inf

from connote.text.lexicon import RUDE, RUDE_IN, SENSITIVE, frequent_words, highest_zipf, words_of

COMMON = 3.0
"""A repair must give a word that is at least this frequent."""
UNCOMMON = 2.5
"""A word that is more frequent than this is spelt as its author meant."""
RARE = 2.1
"""A word that is no more frequent than this may be a slip for a rude or sensitive one."""

_VERY_RARE = 1.6
_LEET = {
    **dict(zip("0345789@$+2", "oeastbgastz", strict=True)),
    "1": "il",
    "!": "il",
    "|": "li",
    "6": "gb",
}
_MOST_READINGS = 128
_LONGEST_PIECE = 20
_STRETCHED = re.compile(r"([^\W\d_])\1\1")
_RESPELLABLE = re.compile(r"(?:[^\W_]|[@$+!|])+")
_ROMAN = re.compile(r"[clxv]+i+|x+[iv]*")
_MASK, _MASKS = re.compile(r"[\W\d_]"), re.compile(r"[\W\d_]+")
_PREFIXES = {"con", "de", "dis", "in", "non", "pre", "pro", "re"}
_SUFFIXES = {"a", "able", "al", "est", "ful", "i", "ing", "less", "ness"}
# The lists hold many abbreviations, so a short word must be more frequent to count as one.
_SOLID = {1: 6.3, 2: 5.0, 3: 4.1, 4: 3.3}
_SHORT_WORDS = {"a", "i", "u", "ur", "im", "ya", "ok"}
_SURPRISE = 9
"""A word's Zipf value is this plus the logarithm of its probability."""

_Outline = tuple[str, str, int]
"""A word's first letter, last letter and length."""


class Repairer:
    def __init__(
        self,
        words: Iterable[str] = (),
        names: Collection[str] = (),
        slurs: Collection[str] = (),
        language: str = "en",
    ) -> None:
        """`words` count as known too. `names`, and above all `slurs`, are often disguised."""
        self.language = language
        self._known = words_of(language)
        self._rude, sensitive = (RUDE, SENSITIVE) if language == "en" else (RUDE_IN[language], ())
        self._favour = dict.fromkeys([*sensitive, *names], 1)
        """How readily a word is taken to be the one in disguise: 1, or 2 for the rude ones."""
        self._favour |= dict.fromkeys([*self._rude, *slurs], 2)
        self._added = {
            word: COMMON
            for word in (*words, *self._favour, *RUDE)
            if self._known.get(word, 0) < COMMON
        }
        """The words that count as common, though the language's list has them as rarer."""

    def zipf(self, word: str) -> float:
        return self._added.get(word) or self._known.get(word, 0.0)

    def is_common(self, word: str) -> bool:
        """Whether a repair may give it."""
        return self.zipf(word) >= COMMON and word.isalpha()

    def is_as_meant(self, word: str) -> bool:
        """A quick test that spares most words every attempt at repair."""
        value = self.zipf(word)
        return word.isalpha() and (value > 4 or (value > UNCOMMON and not _STRETCHED.search(word)))

    def is_favoured(self, word: str) -> bool:
        return word in self._favour

    def is_solid(self, word: str) -> bool:
        """Whether it is a word in its own right, and not just a piece of one."""
        if self.language == "en" and (len(word) == 1 or word in _SHORT_WORDS):
            return word in _SHORT_WORDS
        least = _SOLID.get(len(word), COMMON - 0.3)
        return (
            self.zipf(word) >= least
            or word in self._rude
            or (len(word) > 3 and word in self._favour)
        )

    def respelt(self, word: str) -> str | None:
        """Without leetspeak and stretching."""
        if not _RESPELLABLE.fullmatch(word):
            return None
        stretched = _STRETCHED.search(word) and not _ROMAN.fullmatch(word)
        if word.isalpha() and not stretched:
            return None
        options = []
        for character, run in groupby(word):
            length = len(list(run))
            counts = (1, 2) if length > 2 or (stretched and length == 2) else (length,)
            options.append([each * n for each in _LEET.get(character, character) for n in counts])
        best = self.likeliest(map("".join, islice(product(*options), _MOST_READINGS)))
        return best if best and len(set(best)) > 1 and self.zipf(best) > self.zipf(word) else None

    def unleet(self, word: str) -> str:
        return "".join(_LEET.get(each, each)[0] for each in word)

    def unmasked(self, word: str) -> str | None:
        """Anything but a letter is taken to hide one letter."""
        fits = re.compile(f"^{_MASK.sub('.', word)}$", re.MULTILINE)
        fitting = fits.findall(self._by_length.get(len(word), ""))
        hidden = len(_MASK.findall(word))
        # Of a word that is mostly hidden we can only guess that it is rude.
        least = 2 if 2 * hidden > len(word) else int(len(word) < 4 or not word[-1].isalpha())
        fitting = [each for each in fitting if self._favour.get(each, 0) >= least]
        if least == 2 and len(word) < 5:  # "f**" is hardly ever the slur
            fitting = [each for each in fitting if self.zipf(each) > 3.7]
        if len(word) - hidden > 3 and self._favour.keys().isdisjoint(fitting):
            loosely = re.compile(_MASKS.sub(".{1,3}", word))  # as in "f*king"
            fitting = list(filter(loosely.fullmatch, self._rude)) or fitting
        return self.likeliest(fitting)

    def retyped(self, word: str, *, capitalised: bool) -> str | None:
        """With one slip undone. A capitalised word may be a name, so less is tried on it."""
        written = self.zipf(word)
        if len(word) < 4 or written > UNCOMMON:
            return None
        slips = filter(self.is_common, self._slips(word))
        found = {each for each in slips if self._explains(each, word, capitalised)}
        favoured = found & self._favour.keys()
        ranked = sorted(favoured or found, key=lambda each: (-self.zipf(each), each))
        if not ranked or highest_zipf(word):
            return None
        clear = len(ranked) == 1 or self.zipf(ranked[0]) > self.zipf(ranked[1]) + 0.7
        return ranked[0] if favoured or clear else None

    def _explains(self, meant: str, word: str, capitalised: bool) -> bool:
        written = self.zipf(word)
        lead = self.zipf(meant) - written
        if meant in self._favour:
            unnamed = not capitalised or (not written and len(word) > 5)
            return lead >= 2 and written <= RARE and unnamed
        if len(meant) <= len(word):
            return lead >= (3.7 if capitalised else 2.7 if len(word) < 5 or written > RARE else 2)
        # "shooing" is a word, though it is one letter from "shooting".
        return lead >= 2 and len(word) > 4 and written <= _VERY_RARE and not capitalised

    def _slips(self, word: str) -> Iterator[str]:
        """What the word would be with a letter put back, taken out or swapped."""
        yield from self._one_letter_longer(word)
        if word[-1] == "z" and word[:-1] + "s" in self._favour:
            yield word[:-1] + "s"
        for at in range(1, len(word)):
            head, tail = word[:at], word[at:]
            shorter = head + tail[1:]
            stray = len(tail) > 1 and len(word) > 5 and shorter in self._favour
            if head[-1] == tail[0] or (stray and word not in self._known):
                yield shorter
            if len(tail) > 1:
                yield head + tail[1] + tail[0] + tail[2:]

    def _one_letter_longer(self, word: str) -> Iterator[str]:
        """The common words that become this one when they lose an inner letter."""
        outline, half = (word[0], word[-1], len(word) + 1), len(word) // 2
        opening, ending = word[:half], word[half:]
        for by_outline in (_frequent_by_outline(self.language), self._added_by_outline):
            for longer in by_outline.get(outline, ()):
                if (longer.startswith(opening) or longer.endswith(ending)) and any(
                    longer[:at] + longer[at + 1 :] == word for at in range(1, len(word))
                ):
                    yield longer

    def pieces(self, text: str, *, letters: bool = False) -> list[str]:
        """The likeliest words that make up the whole text, if any do.

        With `letters`, a letter that belongs to no word may stand alone.
        """
        best = {0: (0.0, 0)}  # for each end: the cost, and where the last word starts
        known, added = self._known, self._added
        for start in range(len(text)):
            if start not in best:
                continue
            for end in range(start + 1, min(start + _LONGEST_PIECE, len(text)) + 1):
                piece = text[start:end]
                if (piece in known or piece in added) and self.is_solid(piece):
                    cost = best[start][0] + _SURPRISE - self.zipf(piece)
                elif letters and end == start + 1:
                    cost = best[start][0] + _SURPRISE - COMMON
                else:
                    continue
                if end not in best or cost < best[end][0]:
                    best[end] = cost, start
        found, end = [], len(text)
        while end and end in best:
            found.append(text[best[end][1] : end])
            end = best[end][1]
        # Word by word, "area" is always likelier than "are a".
        return " ".join(reversed(found)).replace("you area ", "you are a ").split()

    def strain(self, pieces: list[str]) -> float:
        """How far-fetched a split is: its surprise for each letter. A sentence has less than 1."""
        affixed = len(pieces) == 2 and pieces[0] in _PREFIXES
        if affixed or pieces[-1] in _SUFFIXES or max(map(len, pieces)) < 3:
            return inf
        favoured = {piece for piece in pieces if piece in self._favour and len(piece) > 2}
        values = [max(self.zipf(piece), 5.8 * (piece in favoured)) for piece in pieces]
        return (_SURPRISE * len(pieces) - sum(values)) / sum(map(len, pieces))

    def belong_together(self, parts: list[str]) -> bool:
        """Whether they are likelier to be one word that was cut than words side by side."""
        whole = "".join(parts)
        if len(whole) < 4 - (whole in self._favour) or self.zipf(whole) < COMMON:
            return False
        if all(map(self.is_solid, parts)):
            return False
        apart = _SURPRISE + sum(self.zipf(part) - _SURPRISE for part in parts)
        odds = self.zipf(whole) - apart + (whole in self._favour)
        return odds >= (3.7 if min(map(len, parts)) == 1 or len(whole) < 5 else 3)

    def likeliest(self, words: Iterable[str]) -> str | None:
        return max(
            filter(self.is_common, words),
            key=lambda word: (self.zipf(word) + 1.2 * self._favour.get(word, 0), word),
            default=None,
        )

    @cached_property
    def _by_length(self) -> dict[int, str]:
        common = (*frequent_words(COMMON, self.language), *self._added)
        words = sorted(filter(str.isalpha, common), key=len)
        return {length: "\n".join(each) for length, each in groupby(words, key=len)}

    @cached_property
    def _added_by_outline(self) -> dict[_Outline, list[str]]:
        return _by_outline(self._added)


@cache
def _frequent_by_outline(language: str) -> dict[_Outline, list[str]]:
    return _by_outline(frequent_words(COMMON, language))


def _by_outline(words: Iterable[str]) -> dict[_Outline, list[str]]:
    index = defaultdict(list)
    for word in words:
        if word.isascii() and word.isalpha():
            index[word[0], word[-1], len(word)].append(word)
    return index
