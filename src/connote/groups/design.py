"""What tells one hybrid from another, and which of its inputs a match switches on."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Literal, NamedTuple

from pydantic import Field, PositiveInt

from connote.core.settings import Settings
from connote.knowledge.matcher import Match
from connote.knowledge.snapshot import Snapshot

Weighting = Literal["docf", "lr", "multinb", "log_ratio", "binary"]
Hierarchy = Literal["none", "average", "inputs"]
Matching = Literal["paper", "paper-strict", "identity"]


class HybridDesign(Settings):
    weighting: Weighting
    hierarchy: Hierarchy = "none"
    """`average` is the paper's `_h`. With `inputs`, each ancestor is an input of its own."""


class HeadSettings(Settings):
    hidden: PositiveInt = 256
    dropout: float = Field(0.05, ge=0, lt=1)


class InputKey(NamedTuple):
    """An input. An entity has a second one for its ambiguous names, which can then weigh less."""

    iri: str
    ambiguous: bool


def keys_of(snapshot: Snapshot, entities: Iterable[int], ambiguous: bool) -> list[InputKey]:
    return [InputKey(snapshot.entities[entity].iri, ambiguous) for entity in entities]


def named_entities(matches: Iterable[Match]) -> list[tuple[int, bool]]:
    """Each with whether its name was ambiguous. It counts once, however often it is named."""
    return list(dict.fromkeys((match.entity, match.ambiguous) for match in matches))


class EntityInputs:
    def __init__(
        self, keys: Sequence[InputKey], snapshot: Snapshot, hierarchy: Hierarchy, *, fallback: bool
    ) -> None:
        """With `fallback`, an entity that has no input takes that of its nearest ancestor."""
        self.keys, self.hierarchy = list(keys), hierarchy
        self._snapshot, self._fallback = snapshot, fallback
        self._columns = {key: column for column, key in enumerate(keys)}
        self.of_entity = cache(self._of_entity)  # bounded by the size of the graph

    def of_post(self, matches: Iterable[Match]) -> list[int]:
        named = named_entities(matches)
        return sorted({column for each in named for column in self.of_entity(*each)})

    def _of_entity(self, entity: int, ambiguous: bool) -> list[int]:
        lineage = [entity]
        if self._fallback or self.hierarchy == "inputs":
            lineage += self._snapshot.ancestors(entity)
        keys = keys_of(self._snapshot, lineage, ambiguous)
        columns = [self._columns[key] for key in keys if key in self._columns]
        return columns if self.hierarchy == "inputs" else columns[:1]
