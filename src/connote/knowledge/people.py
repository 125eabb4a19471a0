"""Naming the people whom some words of a post refer to, as a statement about them would."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache

from connote.knowledge.matcher import Match
from connote.knowledge.names import name_words, plurals
from connote.knowledge.snapshot import Entity, Snapshot
from connote.text.lexicon import zipf

Find = Callable[[str], list[Match]]

_NOUNS = {
    "bloke": "men", "couple": "couples",
    "person": "people", "man": "men", "woman": "women", "child": "children", "kid": "kids",
    "folk": "folks", "guy": "men", "girl": "girls", "boy": "boys", "community": "people",
}  # fmt: skip
PEOPLE_NOUN = re.compile(rf" (?:{'|'.join([*_NOUNS, *_NOUNS.values()])})\b", re.I)
_DETERMINERS = re.compile(r"^(?:(?:an?|the|these|those|this|that|all|every|you|of|some)\s+)+")
_CLAUSE = re.compile(r"\b(?:who|that|with|in|from|for|and|or|are|is)\b", re.I)
_LAST_WORD = re.compile(r"(?<![^\W\d_])[^\W\d_]++$")
_LOOKS_PLURAL = re.compile(r"(?<!^thi)(?<=\w{3})(?<![su])(?<!si)(?<!ic)s$")
_MOST_WORDS = 5
_KNOWN_WORD = 2.0  # on the Zipf scale
_ENGLISH_WORD = 3.5


def name_people(
    words: str, matches: Sequence[Match], snapshot: Snapshot, language: str = "en"
) -> str | None:
    """An English plural in lower case: the words themselves if they are one, and never a slur.

    `matches` have offsets into `words`. None if the words name nobody that we can put a name to.
    """
    if language != "en":
        return _translated(matches, snapshot)
    words = re.sub(r"['’]s?$", "", words)
    own = _DETERMINERS.sub("", (_own_words(words, matches, snapshot) or "").lower()).split()
    if 0 < len(own) <= _MOST_WORDS:
        return " ".join(own)
    named = [match for match in matches if people_of(match.entity, snapshot)]
    if not named:
        return None
    head = max(named, key=lambda match: (match.end, not match.ambiguous))
    people = people_of(head.entity, snapshot)
    # Another identity just before it narrows it, as in "Syrian refugee".
    narrowing = [
        words[match.start : head.start]
        for match in named
        if words[match.end : head.start] == " "
        and (entity := snapshot.entities[match.entity]).kind == "neutral"
        and entity.people not in (None, people)
        and not is_plural(words[match.start : match.end])
    ]
    return f"{''.join(narrowing[:1])}{people}".lower()


def _translated(matches: Sequence[Match], snapshot: Snapshot) -> str | None:
    """An adjective may stand on either side of its noun, and says more than "men" or "women"."""
    named = [(people, match) for match in matches if (people := people_of(match.entity, snapshot))]
    if not named:
        return None
    return min(named, key=lambda each: (each[0] in _NOUNS.values(), each[1].ambiguous))[0].lower()


def _own_words(words: str, matches: Sequence[Match], snapshot: Snapshot) -> str | None:
    last = _LAST_WORD.search(words)
    if not last or any(_is_loaded(match, snapshot.entities[match.entity]) for match in matches):
        return None
    before, noun = words[: last.start()], last[0].lower()
    head = next((match for match in matches if match.end > last.start()), None)
    if _CLAUSE.search(words, 0, head.start if head else len(words)):
        return None
    if noun in _NOUNS or noun in _NOUNS.values():
        # "people" alone is everybody.
        return before + _NOUNS.get(noun, noun) if before or head else None
    if not head or snapshot.entities[head.entity].kind == "coded":
        # A rare word that the graph lacks is most likely a slur.
        return words if is_plural(noun) and zipf(noun) >= _KNOWN_WORD else None
    entity = snapshot.entities[head.entity]
    if not entity.people:
        return None
    singulars = (name.split()[-1].lower() for name in (*entity.names, *entity.ambiguous_names))
    return words if any(noun in plurals(each) for each in singulars) else None


def _is_loaded(match: Match, entity: Entity) -> bool:
    """A code word that is also an ordinary word stays, as we cannot be sure whom it means."""
    return entity.kind == "slur" or (entity.kind == "coded" and not match.ambiguous)


def people_of(entity: int, snapshot: Snapshot) -> str | None:
    lineage = (snapshot.entities[each] for each in (entity, *snapshot.ancestors(entity)))
    return next((each.people for each in lineage if each.people), None)


def is_plural(words: str) -> bool:
    noun = words.lower().rpartition(" ")[2]
    return noun in _NOUNS.values() or bool(_LOOKS_PLURAL.search(noun))


def same_people(first: str, second: str, find: Find, snapshot: Snapshot) -> bool:
    """Whether one phrase names the other's people, or a part of them."""
    ours, theirs = (f" {phrase.lower()} " for phrase in (first, second))
    if ours in theirs or theirs in ours:
        return True
    one, other = (
        {match.entity for match in find(phrase)} | _named_abroad(phrase, snapshot)
        for phrase in (first, second)
    )

    def names(entities: set[int], broader: bool) -> set[str | None]:
        above = (each for entity in entities for each in snapshot.ancestors(entity) if broader)
        return {people_of(each, snapshot) for each in (*entities, *above)} - {None}

    return bool(names(one, False) & names(other, True) or names(one, True) & names(other, False))


def _named_abroad(phrase: str, snapshot: Snapshot) -> set[int]:
    """A phrase may be too short to tell its language by, so the names of all are tried."""
    words, names = name_words(phrase), _foreign_names(snapshot)
    if all(zipf(word) >= _ENGLISH_WORD for word in words):
        return set()
    runs = (words[at : at + size] for at in range(len(words)) for size in range(1, _MOST_WORDS))
    return {entity for run in runs for entity in names.get(run, ())}


@lru_cache(maxsize=2)
def _foreign_names(snapshot: Snapshot) -> dict[tuple[str, ...], set[int]]:
    names: dict[tuple[str, ...], set[int]] = {}
    for index, entity in enumerate(snapshot.entities):
        for name in entity.names_abroad:
            names.setdefault(name_words(name), set()).add(index)
    return names
