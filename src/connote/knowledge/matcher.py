"""The strict matcher: one pass over a post, the longest name at each place, true offsets."""

import re
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from connote.core.labels import Group
from connote.core.results import Evidence
from connote.knowledge.snapshot import Snapshot
from connote.knowledge.spelling.chunks import name_words
from connote.knowledge.spelling.english import ORDINARY
from connote.knowledge.spelling.folding import Folded, fold
from connote.knowledge.spelling.words import Placed, WordFinder

_GAP = re.compile(r"(?:'s)?[\s\-_']*|\.")
_LONGEST_ACRONYM = 4

Phrase = tuple[str, ...]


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
    ambiguous: bool
    capitals: bool


class Matcher:
    def __init__(self, snapshot: Snapshot) -> None:
        self._senses: dict[Phrase, list[_Sense]] = {}
        self._vetoes: dict[Phrase, list[int]] = {}
        for index, entity in enumerate(snapshot.entities):
            for name in entity.ambiguous_names:
                self._add_name(name, index, ambiguous=True)
            for name in entity.names:
                self._add_name(name, index, ambiguous=False)
            for phrase in entity.not_in:
                self._vetoes.setdefault(name_words(phrase), []).append(index)

        phrases = [*self._senses, *self._vetoes]
        self._followers: defaultdict[Phrase, set[str]] = defaultdict(set)
        for words in phrases:
            for length in range(1, len(words)):
                self._followers[words[:length]].add(words[length])
        single = {words[0]: each[0] for words, each in self._senses.items() if len(words) == 1}
        named = {word: snapshot.entities[sense.entity] for word, sense in single.items()}
        vocabulary = dict.fromkeys(word for words in phrases for word in words)
        # "non-binary" is also "nonbinary", unless the graph has that as a word of its own.
        compounds = {
            word: senses
            for words, senses in self._senses.items()
            if len(words) == 2 and (word := "".join(words)) not in vocabulary
        }
        self._finder = WordFinder(
            vocabulary,
            whole_names={word for word, sense in single.items() if not sense.ambiguous},
            # The more names a slur has, the commoner it is.
            slurs={word: len(e.names) + 1 for word, e in named.items() if e.kind == "slur"},
            compounds=compounds,
        )
        for word, senses in compounds.items():
            self._senses.setdefault((word,), senses)

    def _add_name(self, name: str, entity: int, *, ambiguous: bool) -> None:
        words = name_words(name)
        acronym = name.isupper() and len(name) <= _LONGEST_ACRONYM
        capitals = acronym and (ambiguous or name.lower() in ORDINARY)
        sense = _Sense(entity, ambiguous or capitals, capitals)
        senses = self._senses.setdefault(words, [])
        if not senses or all(each.entity != entity or each.capitals > capitals for each in senses):
            senses.append(sense)

    def find(self, text: str) -> list[Match]:
        """In order of position. Matches overlap only where entities share a name."""
        folded = fold(text)
        words = self._finder.find(folded.text)
        readings = [self._finder.readings[word.spelling] for _, word in words]
        matches: list[Match] = []
        vetoed_until: dict[int, int] = {}
        taken_until = 0
        for first in self._openings(readings):
            phrases = self._phrases(words, readings, first, folded.text)
            for phrase in phrases:
                for entity in self._vetoes.get(phrase, ()):
                    vetoed_until[entity] = max(first + len(phrase), vetoed_until.get(entity, 0))
            for phrase in phrases if first >= taken_until else ():
                end = first + len(phrase)
                senses = [
                    s for s in self._senses.get(phrase, ()) if vetoed_until.get(s.entity, 0) < end
                ]
                if senses and (found := _matches(text, folded, words[first:end], senses)):
                    matches += found
                    taken_until = end
                    break
        return matches

    def _openings(self, readings: list[Phrase]) -> list[int]:
        """The places where a phrase may begin. Most known words are only ever inside one."""
        senses, followers = self._senses, self._followers
        return [
            at
            for at, (these, next_ones) in enumerate(
                zip(readings, [*readings[1:], ()], strict=False)
            )
            if len(these) > 1
            or these in senses
            or (these in followers and not followers[these].isdisjoint(next_ones))
        ]

    def _phrases(
        self, words: list[Placed], readings: list[Phrase], first: int, text: str
    ) -> list[Phrase]:
        """Each way to read the words from `first` on: longest first, then as they are spelt."""
        growing: list[Phrase] = [(word,) for word in readings[first]]
        phrases = growing
        for at in range(first + 1, len(words)):
            growing = [
                (*phrase, word)
                for phrase in growing
                for word in readings[at]
                if word in self._followers.get(phrase, ())
            ]
            if not growing or not _GAP.fullmatch(text, _end(words[at - 1]), _start(words[at])):
                break
            phrases = growing + phrases
        return phrases


def _start(placed: Placed) -> int:
    return placed[0] + placed[1].start


def _end(placed: Placed) -> int:
    return placed[0] + placed[1].end


def _matches(text: str, folded: Folded, placed: list[Placed], senses: list[_Sense]) -> list[Match]:
    _, _, spellings, disguised, alone, unsure = zip(*[word for _, word in placed], strict=True)
    if not any(alone):
        return []
    start, end = folded.starts[_start(placed[0])], folded.ends[_end(placed[-1]) - 1]
    guessed, spelt = any(unsure), " ".join(spellings)
    refolded = spelt.isascii() and any(_was_refolded(text, folded, each) for each in placed)
    plain = spelt if (refolded or any(disguised)) and not guessed else None
    found = {
        sense.entity: Match(start, end, sense.entity, sense.ambiguous or guessed, plain)
        for sense in senses
        if not sense.capitals or _is_acronym(text, start, end)
    }
    return list(found.values())


def _was_refolded(text: str, folded: Folded, placed: Placed) -> bool:
    """Whether folding changed more in the word than its case."""
    first, last = _start(placed), _end(placed)
    return text[folded.starts[first] : folded.ends[last - 1]].lower() != folded.text[first:last]


def _is_acronym(text: str, start: int, end: int) -> bool:
    """Capitals mean nothing in a stretch that is all capitals."""
    around = text[max(0, start - 20) : start] + text[end : end + 20]
    return text[start:end].removesuffix("s").isupper() and not around.isupper()


def undisguise(text: str, matches: Iterable[Match]) -> str:
    parts, done = [], 0
    for match in matches:
        if match.plain and match.start >= done:
            before = " " if text[match.start - 1 : match.start].isalnum() else ""
            after = " " if text[match.end : match.end + 1].isalnum() else ""
            parts += [text[done : match.start], before, match.plain, after]
            done = match.end
    return "".join(parts) + text[done:]


def evidence_for(
    text: str,
    match: Match,
    snapshot: Snapshot,
    group: Group | None = None,
    contribution: float | None = None,
) -> Evidence:
    entity = snapshot.entities[match.entity]
    return Evidence(
        start=match.start,
        end=match.end,
        text=text[match.start : match.end],
        entity=entity.iri,
        label=entity.label,
        path=list(entity.path),
        group=group or next(iter(entity.groups), None),
        contribution=contribution,
        kind=entity.kind,
        definition=entity.definition,
    )
