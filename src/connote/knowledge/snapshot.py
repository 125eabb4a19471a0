"""A knowledge graph reduced to what matching needs, stored as one versioned JSON file."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple, Self

from connote.core.errors import DataError
from connote.core.labels import GROUPS, Group

FORMAT_VERSION = 3
KINDS = ("neutral", "slur", "coded")


class Entity(NamedTuple):
    iri: str
    label: str
    definition: str | None = None
    kind: str | None = None
    groups: tuple[Group, ...] = ()
    path: tuple[str, ...] = ()
    """Labels from the entity up to the top of its hierarchy."""
    parents: tuple[str, ...] = ()
    """IRIs of a class's superclasses, or of an instance's types."""
    names: tuple[str, ...] = ()
    ambiguous_names: tuple[str, ...] = ()
    """Names that are also ordinary words."""
    not_in: tuple[str, ...] = ()
    """Phrases inside which the entity is not matched."""
    instance: bool = False
    people: str | None = None
    """The neutral plural by which a statement names them, if the entity is a group of people."""
    foreign_names: tuple[str, ...] = ()
    """Each ends in its language, as "mujer@es" does. The plain fields above hold English."""
    foreign_ambiguous_names: tuple[str, ...] = ()
    foreign_not_in: tuple[str, ...] = ()
    any_language: bool = False
    """Its source gives no language, so its plain names count in all."""

    @property
    def names_abroad(self) -> tuple[str, ...]:
        """Those of all other languages, without their tags."""
        tagged = self.foreign_names + self.foreign_ambiguous_names
        return tuple(name.rpartition("@")[0] for name in tagged)

    def in_language(self, language: str) -> "Entity":
        """With that language's names in the place of the English ones."""
        tag = f"@{language}"

        def own(plain: tuple[str, ...], tagged: tuple[str, ...]) -> tuple[str, ...]:
            names = (name.removesuffix(tag) for name in tagged if name.endswith(tag))
            return (*names, *(plain if self.any_language else ()))

        return self._replace(
            names=own(self.names, self.foreign_names),
            ambiguous_names=own(self.ambiguous_names, self.foreign_ambiguous_names),
            not_in=own(self.not_in, self.foreign_not_in),
        )


class Snapshot:
    def __init__(self, entities: Iterable[Entity]) -> None:
        self.entities = list(entities)
        self.index = {entity.iri: index for index, entity in enumerate(self.entities)}

    @classmethod
    def linked(cls, entities: Iterable[Entity]) -> Self:
        """Merge entities that share an IRI, and give each its path and its ancestors' groups."""
        merged: dict[str, Entity] = {}
        for entity in entities:
            known = merged.get(entity.iri)
            merged[entity.iri] = _merge(known, entity) if known else entity
        draft = cls(
            entity._replace(parents=tuple(p for p in entity.parents if p in merged and p != iri))
            for iri, entity in merged.items()
        )
        return cls(draft._inherit(index) for index in range(len(draft.entities)))

    @classmethod
    def load(cls, path: Path | str) -> Self:
        try:
            stored = json.loads(Path(path).read_bytes())
            if stored["format_version"] > FORMAT_VERSION:
                raise DataError(f"{path} was written by a later release: upgrade Connote")
            return cls(
                Entity(**{k: tuple(v) if type(v) is list else v for k, v in fields.items()})  # type: ignore[arg-type]
                for fields in stored["entities"]
            )
        except json.JSONDecodeError as error:
            raise DataError(f"{path}, line {error.lineno}: not valid JSON") from None
        except (KeyError, TypeError, AttributeError, UnicodeDecodeError):
            raise DataError(f"{path} is not a Connote graph snapshot") from None

    def save(self, path: Path | str) -> None:
        """One entity a line, so that two snapshots can be compared with `diff`."""
        lines = ",\n".join(
            json.dumps({key: value for key, value in entity._asdict().items() if value})
            for entity in self.entities
        )
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(
            f'{{"format_version": {FORMAT_VERSION}, "entities": [\n{lines}\n]}}\n'
        )

    def parents(self, index: int) -> list[int]:
        return [self.index[iri] for iri in self.entities[index].parents]

    def ancestors(self, index: int) -> list[int]:
        """Nearest first. A cycle, which OWL allows, is followed once."""
        found, seen = [index], {index}
        for entity in found:
            fresh = [parent for parent in self.parents(entity) if parent not in seen]
            seen.update(fresh)
            found.extend(fresh)
        return found[1:]

    def _inherit(self, index: int) -> Entity:
        lineage = [self.entities[each] for each in (index, *self.ancestors(index))]
        climb = {index: None}
        while above := [parent for parent in self.parents(index) if parent not in climb]:
            index = above[0]
            climb[index] = None
        # The path's own group comes first, as it is the one that evidence shows by default.
        path = [self.entities[each] for each in climb]
        groups = (group for each in path + lineage for group in each.groups if group in GROUPS)
        return lineage[0]._replace(
            groups=tuple(dict.fromkeys(groups)), path=tuple(each.label for each in path)
        )


def _merge(known: Entity, added: Entity) -> Entity:
    names = ("names", "ambiguous_names", "not_in")
    lists = ("groups", "parents", *names, *(f"foreign_{each}" for each in names))
    return known._replace(
        definition=known.definition or added.definition,
        kind=known.kind or added.kind,
        people=known.people or added.people,
        **{key: tuple(dict.fromkeys(getattr(known, key) + getattr(added, key))) for key in lists},  # type: ignore[arg-type]
    )
