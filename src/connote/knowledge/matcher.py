"""The strict matcher: one pass over a post, the longest name at each place, true offsets."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from connote.knowledge.snapshot import Snapshot
from connote.knowledge.spelling.english import ORDINARY
from connote.knowledge.spelling.folding import Folded, fold
from connote.knowledge.spelling.words import Word, WordFinder, name_words

_GAP = re.compile(r"(?:'s)?[\s\-_']*|\.")
_LONGEST_ACRONYM = 4


class Match(NamedTuple):
    start: int
    end: int
    entity: int
    ambiguous: bool = False
    """The name is also an ordinary word, or was only guessed."""
    plain: str | None = None
    """The name spelt plainly, if the post disguises it."""


class _Sense(NamedTuple):
    entity: int
    ambiguous: bool = False
    capitals: bool = False


class Matcher:
    def __init__(self, snapshot: Snapshot) -> None:
        # Phrases are keyed by their words, joined with spaces.
        self._senses: dict[str, list[_Sense]] = {}
        self._vetoes: dict[str, list[int]] = {}
        self._prefixes: set[str] = set()
        self._vocabulary: dict[str, None] = {}
        for index, entity in enumerate(snapshot.entities):
            for name in entity.ambiguous_names:
                self._add_name(name, index, ambiguous=True)
            for name in entity.names:
                self._add_name(name, index, ambiguous=False)
            for phrase in entity.not_in:
                self._vetoes.setdefault(self._key(phrase), []).append(index)
        single = {key: senses[0] for key, senses in self._senses.items() if " " not in key}
        self._finder = WordFinder(
            self._vocabulary,
            whole_names={key for key, sense in single.items() if not sense.ambiguous},
            slurs={
                key
                for key, sense in single.items()
                if snapshot.entities[sense.entity].kind == "slur"
            },
        )
        self._add_joined_forms()

    def _key(self, phrase: str) -> str:
        key = ""
        for word in name_words(
            phrase.lower() if phrase.isalpha() and phrase.isascii() else fold(phrase).text
        ):
            self._vocabulary[word] = None
            if key:
                self._prefixes.add(key)
            key = f"{key} {word}" if key else word
        return key

    def _add_name(self, name: str, entity: int, *, ambiguous: bool) -> None:
        key = self._key(name)
        acronym = name.isupper() and len(name) <= _LONGEST_ACRONYM
        capitals = acronym and (ambiguous or key in ORDINARY)
        senses = self._senses.setdefault(key, [])
        if all(sense.entity != entity or sense.capitals > capitals for sense in senses):
            senses.append(_Sense(entity, ambiguous or capitals, capitals))

    def _add_joined_forms(self) -> None:
        """ "non-binary" is also "nonbinary"."""
        for key, senses in list(self._senses.items()):
            if key.count(" ") == 1 and self._finder.add_joined(joined := key.replace(" ", "")):
                self._senses.setdefault(joined, senses)

    def find(self, text: str) -> list[Match]:
        """In order of position. Matches overlap only where entities share a name."""
        folded = fold(text)
        words = self._finder.find(folded.text)
        matches: list[Match] = []
        vetoed_until: dict[int, int] = {}
        taken_until = 0
        for first in range(len(words)):
            named = []
            for key, last in self._phrases(words, first, folded.text):
                for entity in self._vetoes.get(key, ()):
                    vetoed_until[entity] = max(last, vetoed_until.get(entity, 0))
                if first >= taken_until and key in self._senses:
                    named.append((key, last))
            # Longest first, and among equals the exact spelling before a plural's singular.
            for key, last in sorted(named, key=lambda phrase: -phrase[1]) if named else ():
                senses = [s for s in self._senses[key] if vetoed_until.get(s.entity, -1) < last]
                if found := _matches(text, folded, words[first : last + 1], senses):
                    matches += found
                    taken_until = last + 1
                    break
        return matches

    def _phrases(self, words: list[Word], first: int, text: str) -> Iterator[tuple[str, int]]:
        """Each reading of the words from `first` on that may be a phrase, and its last word."""
        readings = self._finder.readings
        keys = readings[words[first].spelling]
        for last in range(first, len(words)):
            if last > first:
                keys = tuple(
                    f"{key} {word}"
                    for key in keys
                    if key in self._prefixes
                    for word in readings[words[last].spelling]
                )
                if not keys or not _GAP.fullmatch(text, words[last - 1].end, words[last].start):
                    return
            for key in keys:
                yield key, last


def _matches(text: str, folded: Folded, words: list[Word], senses: list[_Sense]) -> list[Match]:
    if not any(word.alone for word in words):
        return []
    start, end = folded.starts[words[0].start], folded.ends[words[-1].end - 1]
    written = text[start:end]
    plain: str | None = " ".join(word.spelling for word in words)
    refolded = written.lower() != folded.text[words[0].start : words[-1].end]
    if not ((refolded and plain and plain.isascii()) or any(word.disguised for word in words)):
        plain = None
    unsure = any(word.unsure for word in words)
    found = {
        sense.entity: Match(start, end, sense.entity, sense.ambiguous or unsure, plain)
        for sense in senses
        if not sense.capitals or _is_acronym(text, start, end)
    }
    return list(found.values())


def _is_acronym(text: str, start: int, end: int) -> bool:
    """Capitals mean nothing in a stretch that is all capitals."""
    around = text[max(0, start - 20) : start] + text[end : end + 20]
    return text[start:end].removesuffix("s").isupper() and not around.isupper()
