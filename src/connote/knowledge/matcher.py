"""The strict matcher: one pass over a post, the longest name at each place, true offsets."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise, product
from typing import NamedTuple

from connote.core.labels import Group
from connote.core.results import Evidence
from connote.knowledge.names import WORD, folded, is_ordinary, name_words, plurals
from connote.knowledge.snapshot import Entity, Snapshot
from connote.text.lexicon import NEIGHBOURS, words_of
from connote.text.offsets import Edit, PlainText
from connote.text.plain import plain_text
from connote.text.recognition import is_at_home
from connote.text.repair import Repairer
from connote.text.spelling import speller_for

_GAP = re.compile(r"(?:'s)?[\s\-–—_'\u200d\ufe0f]*|\.")
_LETTERS = re.compile(r"[^\W\d_]+")
_HANDLE = re.compile(r"@\w+")
_LONGEST_HANDLE = 40
_LONGEST_ACRONYM = 4
_SHORTEST_COMPOUND = 6
_SHORTEST_FOR_SURE_SLIP = 8

Phrase = tuple[str, ...]


class Match(NamedTuple):
    start: int
    end: int
    entity: int
    ambiguous: bool = False
    """The name is also an ordinary word, or was only guessed."""
    plain: str | None = None
    """The name spelt plainly, if it is still disguised in the plain text."""


class _Words(NamedTuple):
    """Those of one text."""

    text: str
    spellings: list[str]
    """Folded."""
    starts: list[int]
    ends: list[int]


class _Sense(NamedTuple):
    """One entity that a phrase can name."""

    entity: int
    ambiguous: bool
    capitals: bool
    """It counts only in capitals, as an acronym that is also an ordinary word."""


class Matcher:
    """A name counts only in a sentence of its own language."""

    def __init__(self, snapshot: Snapshot) -> None:
        self._entities = snapshot.entities
        self._english = _Names(snapshot.entities, "en")
        self._foreign: dict[str, _Names] = {}

    def find(self, text: str) -> list[Match]:
        """With offsets into the post as given."""
        plain = plain_text(text)
        return [
            Match(*plain.source(start, end), entity, ambiguous, name)
            for start, end, entity, ambiguous, name in self.find_in(plain)
        ]

    def find_in(self, plain: PlainText) -> list[Match]:
        """With offsets into `plain.text`, in order. Only entities that share a name overlap."""
        english = self._english.find_in(plain)
        if not plain.foreign:
            return english
        matches = [
            match
            for language in sorted({part.language for part in plain.foreign} & {*NEIGHBOURS})
            for match in self._names_in(language).find_in(plain)
            if plain.language_at(match.start) == language
        ]
        taken = {at for match in matches for at in range(match.start, match.end)}
        matches += [
            match
            for match in english
            if taken.isdisjoint(range(match.start, match.end)) and self._counts(match, plain)
        ]
        return sorted(matches, key=lambda match: match.start)

    def _names_in(self, language: str) -> "_Names":
        if language not in self._foreign:
            entities = [entity.in_language(language) for entity in self._entities]
            self._foreign[language] = _Names(entities, language)
        return self._foreign[language]

    def _counts(self, english: Match, plain: PlainText) -> bool:
        """Symbols count in any language, and so do English slurs that are no word there."""
        language, entity = plain.language_at(english.start), self._entities[english.entity]
        if language == "en":
            return True
        text, (start, end) = plain.text, english[:2]
        name = text[start:end]
        # English spelling may have found it inside a foreign word, or one slip away from one.
        inside = text[start - 1 : start].isalpha() or text[end : end + 1].isalpha()
        if name.isalpha() and (inside or not self._english.has(name)):
            return False
        words = _LETTERS.findall((english.plain or name).lower())
        if entity.any_language or not words:
            return True
        loaded = entity.kind in ("slur", "coded") and not english.ambiguous
        return loaded and not any(is_at_home(word, language) for word in words)


class _Names:
    """The names that a graph has in one language."""

    def __init__(self, entities: Sequence[Entity], language: str) -> None:
        self._language = language
        self._senses: dict[Phrase, list[_Sense]] = {}
        self._vetoes: dict[Phrase, list[int]] = {}
        """The entities that are not matched inside each phrase."""
        for index, entity in enumerate(entities):
            for name in entity.ambiguous_names:
                self._add_name(name, index, ambiguous=True)
            for name in entity.names:
                self._add_name(name, index, ambiguous=False)
            for phrase in entity.not_in:
                self._vetoes.setdefault(name_words(phrase), []).append(index)

        phrases = [*self._senses, *self._vetoes]
        self._followers: defaultdict[Phrase, set[str]] = defaultdict(set)
        """The words that may come next, after the first words of a phrase."""
        for words in phrases:
            for length in range(1, len(words)):
                self._followers[words[:length]].add(words[length])
        self._readings: dict[str, Phrase] = {word: (word,) for words in phrases for word in words}
        """For each folded word of a post, the graph's words that it can be, itself first."""
        self._accented = {} if language == "en" else _accented_forms(entities)
        if language == "en":  # other languages list every form
            self._add_plurals()
        named = {
            spelling: entities[senses[0].entity]
            for spelling, words in self._readings.items()
            if (senses := self._senses.get(words[:1])) and not senses[0].ambiguous
        }
        named |= {each: named[word] for word in named for each in self._accented.get(word, ())}
        if language == "en":
            self._add_compounds()
        slurs = [spelling for spelling, entity in named.items() if entity.kind == "slur"]
        self._speller = speller_for(Repairer(self._readings, named, slurs, language))
        self._single_words, self._opening_pairs = self._openers()

    def has(self, word: str) -> bool:
        return folded(word) in self._readings

    def _add_name(self, name: str, entity: int, *, ambiguous: bool) -> None:
        words = name_words(name)
        acronym = name.isupper() and len(name) <= _LONGEST_ACRONYM
        capitals = acronym and (ambiguous or is_ordinary(name.lower()))
        sense = _Sense(entity, ambiguous or capitals, capitals)
        senses = self._senses.setdefault(words, [])
        if not senses or all(each.entity != entity or each.capitals > capitals for each in senses):
            senses.append(sense)

    def _add_plurals(self) -> None:
        for word in list(self._readings):
            for plural in plurals(word):
                if not is_ordinary(plural):
                    self._readings[plural] = (*self._readings.get(plural, ()), word)

    def _add_compounds(self) -> None:
        """So "non-binary" is also "nonbinary", unless the graph has that as a word of its own."""
        for words, senses in list(self._senses.items()):
            word = "".join(words)
            if len(words) == 2 and len(word) >= _SHORTEST_COMPOUND and not is_ordinary(word):
                self._senses.setdefault((word,), senses)
                self._readings.setdefault(word, (word,))
                self._readings.setdefault(word + "s", (word,))

    def _openers(self) -> tuple[set[str], set[Phrase]]:
        """The spellings that are a phrase on their own, and the pairs that begin a longer one."""
        spellings = defaultdict(list)
        for spelling, words in self._readings.items():
            for word in words:
                spellings[word].append(spelling)
        single: set[str] = set()
        pairs: set[Phrase] = set()
        for phrase in (*self._senses, *self._vetoes):
            if len(phrase) == 1:
                single.update(spellings[phrase[0]])
            elif phrase:
                pairs.update(product(spellings[phrase[0]], spellings[phrase[1]]))
        return single, pairs

    def find_in(self, plain: PlainText) -> list[Match]:
        if not self._senses:
            return []
        # The post is spelt again with the graph's words, which no frequency list need have.
        written = plain.before_spelling or plain
        spelt = self._speller.respell(written)
        words = self._words(spelt.text)
        matches: list[Match] = []
        vetoed_until: dict[int, int] = {}
        taken_until = 0
        for first in self._openings(words.spellings):
            phrases = self._phrases(words, first)
            for phrase in phrases:
                for entity in self._vetoes.get(phrase, ()):
                    vetoed_until[entity] = max(first + len(phrase), vetoed_until.get(entity, 0))
            for phrase in phrases if first >= taken_until else ():
                end = first + len(phrase)
                senses = [
                    s for s in self._senses.get(phrase, ()) if vetoed_until.get(s.entity, 0) < end
                ]
                place = words.starts[first], words.ends[end - 1]
                if senses and (found := _matches(plain, written, spelt, *place, senses)):
                    matches += found
                    taken_until = end
                    break
        return matches

    def _words(self, text: str) -> _Words:
        gaps_and_words = WORD.split(text)
        edges = list(accumulate(map(len, gaps_and_words)))
        words = gaps_and_words[1::2]
        spellings = list(map(str.lower if text.isascii() else folded, words))
        if self._language != "en":
            spellings = [
                "" if spelling in self._readings and self._is_another(word.lower()) else spelling
                for word, spelling in zip(words, spellings, strict=True)
            ]
        return _Words(text, spellings, edges[::2], edges[1::2])

    def _is_another(self, word: str) -> bool:
        """Whether its accents make it a word of its own, as "schwül" is beside "schwul"."""
        spellings = self._accented.get(folded(word), {word})
        known = words_of(self._language)
        if word in spellings or word in map(str.casefold, spellings):
            return False
        if word not in known:
            return self._language == "de" and sum(map(word.count, "äöü")) == 1
        return not word.isascii() or all(known[word] > known.get(each, 0) for each in spellings)

    def _openings(self, spellings: list[str]) -> list[int]:
        """The places where a phrase may begin. Most known words are only ever inside one."""
        single, pairs = self._single_words, self._opening_pairs
        neighbours = enumerate(pairwise([*spellings, ""]))
        return [at for at, pair in neighbours if pair[0] in single or pair in pairs]

    def _phrases(self, words: _Words, first: int) -> list[Phrase]:
        """Each way to read the words from `first` on: longest first, then as they are spelt."""
        text, spellings, starts, ends = words
        growing: list[Phrase] = [(word,) for word in self._readings[spellings[first]]]
        phrases = growing
        for at in range(first + 1, len(spellings)):
            growing = [
                (*phrase, word)
                for phrase in growing
                for word in self._readings.get(spellings[at], ())
                if word in self._followers.get(phrase, ())
            ]
            if not growing or not _GAP.fullmatch(text, ends[at - 1], starts[at]):
                break
            phrases = growing + phrases
        return phrases


def _accented_forms(entities: Sequence[Entity]) -> dict[str, set[str]]:
    """For each folded word, how the graph spells it."""
    forms: dict[str, set[str]] = {}
    for entity in entities:
        for name in (*entity.names, *entity.ambiguous_names, *entity.not_in):
            for word in _LETTERS.findall(name.lower()):
                forms.setdefault(folded(word), set()).add(word)
    return forms


def _matches(
    plain: PlainText,
    written: PlainText,
    spelt: PlainText,
    start: int,
    end: int,
    senses: list[_Sense],
) -> list[Match]:
    """For the name at `start` to `end` of `spelt`, with offsets into `plain`.

    Both are respellings of `written`, and only `spelt` was made with the graph's words.
    """

    def as_written(start: int, end: int) -> str:
        return written.text[slice(*written.forward(*spelt.source(start, end)))]

    sign = spelt.text.rfind("@", max(0, start - _LONGEST_HANDLE), start)
    if sign >= 0 and _HANDLE.fullmatch(as_written(sign, end)):
        return []
    first, last = plain.forward(*spelt.source(start, end))
    name, original = spelt.text[start:end], as_written(start, end)
    # A short word with a letter missing could be many things.
    guessed = original.isalpha() and len(original) < len(name) <= _SHORTEST_FOR_SURE_SLIP
    joined = plain.text[first - 1 : first].isalpha() or plain.text[last : last + 1].isalpha()
    hidden = (joined and name.isalpha()) or name.lower() not in plain.text[first:last].lower()
    found = {
        sense.entity: Match(
            first,
            last,
            sense.entity,
            sense.ambiguous or guessed,
            name if hidden and not guessed else None,
        )
        for sense in senses
        if first < last and (not sense.capitals or _is_acronym(spelt.text, start, end))
    }
    return list(found.values())


def _is_acronym(text: str, start: int, end: int) -> bool:
    """Capitals mean nothing in a stretch that is all capitals."""
    around = text[max(0, start - 20) : start] + text[end : end + 20]
    return text[start:end].removesuffix("s").isupper() and not around.isupper()


def undisguise(plain: PlainText, matches: Iterable[Match]) -> PlainText:
    """With the names that only the graph knows spelt plainly too."""
    text = plain.text
    edits: list[Edit] = []
    for start, end, _, _, name in matches:
        if name and start >= (edits[-1][1] if edits else 0):
            if text[start - 1 : start].isalnum():
                edits.append((start, start, " "))
            edits.append((start, end, name))
            if text[end : end + 1].isalnum():
                edits.append((end, end, " "))
    return plain.edited(edits)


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
