"""Finding a graph's words in a folded post, however they are spaced or joined."""

import re
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

from connote.knowledge.spelling.english import COMMON, ORDINARY, plurals
from connote.knowledge.spelling.repair import Repairer

_SYMBOL = r"[\U0001f1e6-\U0001f1ff]{2}|[^\w\s'.\-]"  # a flag is two characters
_CLITIC = r"(?<=[^\W_])'(?:s|re|ll|d|ve|m|t)\b"
_PART = re.compile(rf"[^\W_]+|{_SYMBOL}")
_NAME_WORD = re.compile(rf"(?<=[^\W_])'s\b|([^\W_]+|{_SYMBOL})")
_CHUNK = re.compile(
    r"(?:https?://|www\.)\S+"
    r"|[a-z0-9@$](?:[ ._*/\-]{1,3}+[a-z0-9@$](?![^\W_]|'[a-z]{2}|[*@$!][a-z]{2})){2,}+"
    r"|[#@]\w++(?![@$!|*]+\w)"
    r"|[#$@]?[^\W_]++(?:[@$!|*#%?]++[^\W_]++)*+[$*]*+"
    rf"|{_CLITIC}|{_SYMBOL}"
)
_SPACED = re.compile(r"[^ ._*/\-](?:[ ._*/\-]+[^ ._*/\-]){2,}")
_SPACED_LETTER = re.compile(r"[^ ._*/\-]")
_LONGEST_WORD = 40
_SHORTEST_JOINED = 5
_SHORTEST_SPLIT = 6
_CACHED_CHUNKS = 50_000


class Word(NamedTuple):
    start: int
    end: int
    spelling: str
    """As the graph spells it, or the plural of that."""
    disguised: bool = False
    alone: bool = True
    unsure: bool = False


def name_words(folded_name: str) -> list[str]:
    """Hyphens, full stops and possessives are dropped, and each symbol is a word."""
    if folded_name.isalnum():
        return [folded_name]
    return [word for word in _NAME_WORD.findall(folded_name) if word]


class WordFinder:
    def __init__(
        self, words: Iterable[str], whole_names: Collection[str], slurs: Collection[str]
    ) -> None:
        """`whole_names` are the words that are a name by themselves, and no ordinary word."""
        self.readings: dict[str, tuple[str, ...]] = {word: (word,) for word in words}
        """For each spelling, the graph's words that it can be, itself first."""
        for word in list(self.readings):
            for plural in plurals(word):
                if plural not in ORDINARY:
                    self.readings[plural] = (*self.readings.get(plural, ()), word)
        self._whole_names = self._spellings(whole_names)
        self._repairer = Repairer(self.readings, self._spellings(slurs))
        self._read_cached = lru_cache(_CACHED_CHUNKS)(self._read)

    def add_joined(self, word: str) -> bool:
        """Accept a two-word name written as one, unless that is short or is a word already."""
        if len(word) < _SHORTEST_SPLIT or word in self.readings or word in ORDINARY:
            return False
        self.readings[word] = (word,)
        self.readings.setdefault(word + "s", (word,))
        return True

    def _spellings(self, words: Collection[str]) -> set[str]:
        return {spelling for spelling, each in self.readings.items() if each[0] in words}

    def find(self, text: str) -> list[Word]:
        """The known words in order. Anything else is left as a gap between them."""
        words: list[Word] = []
        previous, previous_end = "", 0
        for found in _CHUNK.finditer(text):
            chunk = found[0]
            start, end = found.span()
            if previous + chunk in self._whole_names and self._is_split(previous, chunk):
                first = previous_end - len(previous)
                if text[previous_end:start] in (" ", "-", ".", "_", "'"):
                    while words and words[-1].start >= first:
                        words.pop()
                    words.append(Word(first, end, previous + chunk, disguised=True))
                    previous = ""
                    continue
            previous, previous_end = chunk, end
            read = self._read_cached if end - start <= _LONGEST_WORD else self._read
            for word in read(chunk):
                words.append(Word(start + word[0], start + word[1], *word[2:]))
        return words

    def _is_split(self, first: str, second: str) -> bool:
        """Whether two chunks are the halves of one name, as in "mus lims"."""
        if not first or len(first + second) < _SHORTEST_SPLIT:
            return False
        whole = first in self._whole_names or second in self._whole_names
        return not (whole or first in COMMON or second in COMMON)

    def _read(self, chunk: str) -> tuple[Word, ...]:
        if chunk in self.readings:
            return (Word(0, len(chunk), chunk),)
        if chunk.isalpha():
            return self._word(chunk) or self._joined(chunk, marked=False)
        if chunk.startswith(("http://", "https://", "www.", "'")):
            return ()
        if _SPACED.fullmatch(chunk):
            return self._spaced(chunk)
        if whole := self._word(chunk.rstrip("*")) or self._word(chunk):
            return whole
        if chunk[0] == "@":  # a handle
            return ()
        tagged = chunk[0] == "#"
        return tuple(
            word._replace(start=part.start() + word.start, end=part.start() + word.end)
            for part in _PART.finditer(chunk)
            for word in self._word(part[0]) or self._joined(part[0], marked=tagged)
        )

    def _word(self, text: str) -> tuple[Word, ...]:
        if text in self.readings:
            return (Word(0, len(text), text),)
        if repair := self._repairer.repair(text):
            # A slip in an ordinary word is no evidence, though a disguise of one is.
            alone = repair.alone and (repair.word in self._whole_names or not text.isalpha())
            return (Word(0, len(text), repair.word, True, alone, repair.unsure),)
        return ()

    def _spaced(self, chunk: str) -> tuple[Word, ...]:
        places = [found.start() for found in _SPACED_LETTER.finditer(chunk)]
        letters = "".join(chunk[place] for place in places)
        words = self._word(letters) or self._joined(letters, marked=True)
        if letters.isdigit() or not words:
            return tuple(Word(at, at + 1, chunk[at]) for at in places if chunk[at] in self.readings)
        return tuple(
            word._replace(start=places[word.start], end=places[word.end - 1] + 1, disguised=True)
            for word in words
        )

    def _joined(self, text: str, *, marked: bool) -> tuple[Word, ...]:
        """Words run together. A hashtag or spaced letters are `marked` as such; "mango" is not."""
        if not marked and (not _SHORTEST_JOINED < len(text) <= _LONGEST_WORD or text in ORDINARY):
            return ()
        spans = self._segments(text, marked)
        words = [Word(*span, text[slice(*span)], True) for span in spans]
        if words or not marked:
            return tuple(word for word in words if word.spelling in self.readings)
        return self._embedded(text)

    def _segments(self, text: str, marked: bool) -> list[tuple[int, int]]:
        """The fewest common words and names that make up the whole text, if any do."""
        best = {0: (0, 0)}  # for each end: how many words, and where the last starts
        for start in range(len(text)):
            if start not in best:
                continue
            count = best[start][0] + 1
            for end in range(start + 1, min(start + _LONGEST_WORD, len(text)) + 1):
                piece = text[start:end]
                if piece in COMMON:
                    fits = marked or end - start > 1 or (start, piece) == (0, "i")
                elif marked:
                    fits = end - start > 2 and piece in self.readings
                else:
                    fits = piece in self._whole_names and (
                        end - start >= _SHORTEST_JOINED
                        or len(self.readings[piece][-1]) == 3 < len(piece)
                    )
                if fits and (end not in best or count < best[end][0]):
                    best[end] = count, start
        spans, end = [], len(text)
        while end and end in best:
            spans.append((best[end][1], end))
            end = best[end][1]
        return spans[::-1]

    def _embedded(self, text: str) -> tuple[Word, ...]:
        """Long names among words that we do not know. Those may be part of a longer word."""
        words, start = [], 0
        while start < len(text):
            ends = range(min(start + _LONGEST_WORD, len(text)), start + _SHORTEST_JOINED - 1, -1)
            end = next((end for end in ends if text[start:end] in self._whole_names), 0)
            if end:
                unsure = end - start == _SHORTEST_JOINED
                words.append(Word(start, end, text[start:end], not unsure, unsure=unsure))
            start = end or start + 1
        return tuple(words)
