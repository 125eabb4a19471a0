"""Finding a graph's words in a folded post, however they are spelt, spaced or joined."""

from collections.abc import Callable, Collection, Iterable, Mapping
from operator import add
from typing import NamedTuple

from connote.knowledge.spelling.chunks import PART, SPACED, SPACED_LETTER, chunks_of
from connote.knowledge.spelling.english import COMMON, ORDINARY, plurals
from connote.knowledge.spelling.joins import LONGEST_WORD, SHORTEST_JOINED, embedded, segments
from connote.knowledge.spelling.repair import Repairer

_SHORTEST_COMPOUND = 6
CACHED_CHUNKS = 50_000


class Word(NamedTuple):
    start: int
    end: int
    """Within its chunk."""
    spelling: str
    """As the graph spells it, or the plural of that."""
    disguised: bool = False
    alone: bool = True
    """False for a guess that holds only if the words around it complete a name."""
    unsure: bool = False

    def moved(self, start: int, end: int) -> "Word":
        return self._replace(start=start, end=end)


Words = tuple[Word, ...]
Placed = tuple[int, Word]
"""A word, after the offset of its chunk."""


class _Cache(dict[str, Words]):
    """Unlike `lru_cache`, it is bounded in bytes too, as it keeps no long chunk."""

    def __init__(self, read: Callable[[str], Words]) -> None:
        self._read = read

    def __missing__(self, chunk: str) -> Words:
        words = self._read(chunk)
        if len(self) >= CACHED_CHUNKS:
            self.clear()
        if len(chunk) <= LONGEST_WORD:
            self[chunk] = words
        return words


class WordFinder:
    def __init__(
        self,
        words: Iterable[str],
        whole_names: Collection[str],
        slurs: Mapping[str, int],
        compounds: Iterable[str],
    ) -> None:
        """`whole_names` are names by themselves and no ordinary word. `compounds` are two-word
        names written as one."""
        self.readings: dict[str, tuple[str, ...]] = {word: (word,) for word in words}
        """For each spelling, the graph's words that it can be, itself first."""
        for word in list(self.readings):
            for plural in plurals(word):
                if plural not in ORDINARY:
                    self.readings[plural] = (*self.readings.get(plural, ()), word)
        self._whole_names = {s for s, each in self.readings.items() if each[0] in whole_names}
        ranks = {s: slurs[each[0]] for s, each in self.readings.items() if each[0] in slurs}
        for word in compounds:
            if len(word) >= _SHORTEST_COMPOUND and word not in ORDINARY:
                self.readings.setdefault(word, (word,))
                self.readings.setdefault(word + "s", (word,))
        self._repairer = Repairer(self.readings, ranks)
        self._cache = _Cache(self._read)

    def find(self, text: str) -> list[Placed]:
        """The known words in order. Anything else is left as a gap between them."""
        starts, chunks = chunks_of(text)
        read = list(map(self._cache.__getitem__, chunks))
        if not self._whole_names.isdisjoint(map(add, chunks, chunks[1:])):
            for at in range(len(chunks) - 1):
                first, second = chunks[at : at + 2]
                gap = text[starts[at] + len(first) : starts[at + 1]]
                if whole := self._rejoined(first, gap, second):
                    read[at : at + 2], chunks[at + 1] = [(whole,), ()], ""
        return [(start, word) for start, words in zip(starts, read, strict=True) for word in words]

    def _rejoined(self, first: str, gap: str, second: str) -> Word | None:
        """The name of which two chunks are the halves, as in "mus lims" or "trans-gender"."""
        whole = first + second
        if not first or whole not in self._whole_names or len(whole) < SHORTEST_JOINED:
            return None
        words = all(half in self.readings or half in ORDINARY for half in (first, second))
        stands_alone = words or first in COMMON or second in COMMON or first in self._whole_names
        if gap in ("-", "_") or (gap in (" ", ".", "'") and not stands_alone):
            return Word(0, len(whole) + 1, whole, disguised=not stands_alone)
        return None

    def _read(self, chunk: str) -> Words:
        if chunk.isalpha() or chunk in self.readings:
            return self._word(chunk) or self._joined(chunk)
        if chunk.startswith(("http://", "https://", "www.", "'")):
            return ()
        if SPACED.fullmatch(chunk) and (letters := self._spaced(chunk)):
            return letters
        bare = chunk.rstrip("*")  # stars after a word are emphasis, and after a letter a mask
        whole = self._word(bare) if len(bare) > 1 else ()
        if not whole and bare not in COMMON:
            whole = self._word(chunk)
        if chunk[0] == "@":  # a handle, unless the sign stands for a letter
            return tuple(word for word in whole if len(word.spelling) == len(chunk))
        if whole:
            return whole
        joined = self._tagged if chunk[0] == "#" else self._joined
        return tuple(
            word.moved(part.start() + word.start, part.start() + word.end)
            for part in PART.finditer(chunk)
            for word in self._word(part[0]) or joined(part[0])
        )

    def _word(self, text: str) -> Words:
        if text in self.readings:
            return (Word(0, len(text), text),)
        if repair := self._repairer.repair(text):
            # A slip in an ordinary word is no evidence, though a disguise of one is.
            named = repair.cause == "slip" and repair.word in self._whole_names
            alone = named or repair.cause == "disguise"
            return (Word(0, len(text), repair.word, True, alone, repair.unsure),)
        return ()

    def _spaced(self, chunk: str) -> Words:
        places = [found.start() for found in SPACED_LETTER.finditer(chunk)]
        letters = "".join(chunk[place] for place in places)
        words = () if letters.isdigit() else self._word(letters) or self._tagged(letters)
        return tuple(
            word.moved(places[word.start], places[word.end - 1] + 1)._replace(disguised=True)
            for word in words
        )

    def _joined(self, text: str) -> Words:
        """As in "Ihatewomen". Short names do not count, or "mango" would hold one."""
        if not SHORTEST_JOINED < len(text) <= LONGEST_WORD or text in ORDINARY:
            return ()
        words = self._known(text, segments(text, self._joins_unmarked))
        return () if all(word.spelling in COMMON for word in words) else words

    def _joins_unmarked(self, piece: str, start: int) -> bool:
        if piece in COMMON:
            return len(piece) > 1 or (start, piece) == (0, "i")
        return piece in self._whole_names and len(piece) + piece.endswith("s") >= SHORTEST_JOINED

    def _tagged(self, text: str) -> Words:
        """A hashtag or spaced letters, which are likely to be several words."""
        if text in ORDINARY:
            return ()
        if spans := segments(text, lambda p, _: p in COMMON or (len(p) > 2 and p in self.readings)):
            return self._known(text, spans)
        # Among words that we do not know, a short name may be part of a longer word.
        return tuple(
            word._replace(unsure=len(word.spelling) == SHORTEST_JOINED)
            for word in self._known(text, embedded(text, self._whole_names))
        )

    def _known(self, text: str, spans: list[tuple[int, int]]) -> Words:
        words = (Word(start, end, text[start:end], disguised=True) for start, end in spans)
        return tuple(word for word in words if word.spelling in self.readings)
