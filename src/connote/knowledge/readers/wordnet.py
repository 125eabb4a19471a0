"""Open English WordNet's YAML: the kinds of person that belong to one of the seven groups."""

import re
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from connote.core.errors import DataError
from connote.core.labels import Group
from connote.knowledge.snapshot import Entity, Snapshot

_IRI = "https://en-word.net/id/oewn-"
_SLUR_USAGES = {"06730109-n", "06731706-n"}
_ROOTS: dict[Group, str] = {
    "gender": "09642198 09647338 10191752 10745370 10745529",
    "sexuality": "09876413 10193566 10202544",
    "race": "09659294 09660255 09664887 09739652 10173755 10649009 86294295",
    "religion": "09648959 09651570 09700747",
    "origin": "09657682 09662736 09705914 09757749 10123254 10334610 10535609",
    "disability": "09879536 10016019 10178349",
    "age": "09645219 10396222",
}
_GROUP_OF = {f"{number}-n": group for group, roots in _ROOTS.items() for number in roots.split()}
_LIST_ITEM = re.compile(rb"^  - (.+?)\r?$", re.MULTILINE)


def read_wordnet(file: Path) -> Iterator[Entity]:
    """A name is ambiguous if WordNet also has it in a sense that is not taken."""
    try:
        synsets = yaml.load(file.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        people = Snapshot.linked(_entity(key, synset) for key, synset in synsets.items())
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        raise DataError(f"{file}, line {line}: not valid YAML") from None
    except (yaml.YAMLError, AttributeError, KeyError, TypeError):
        raise DataError(f"{file} does not hold WordNet's synsets") from None

    taken = [entity for entity in people.entities if entity.groups]
    other_senses = Counter(
        item
        for each in file.parent.glob("*.yaml")
        for item in _LIST_ITEM.findall(each.read_bytes().lower())
    )
    other_senses.subtract(name.encode().lower() for entity in taken for name in entity.names)
    iris = {entity.iri for entity in taken}
    for entity in taken:
        ambiguous = [name for name in entity.names if other_senses[name.encode().lower()] > 0]
        yield entity._replace(
            parents=tuple(parent for parent in entity.parents if parent in iris),
            names=tuple(name for name in entity.names if name not in ambiguous),
            ambiguous_names=tuple(ambiguous),
        )


def _entity(key: str, synset: dict[str, Any]) -> Entity:
    """An individual has `instance_hypernym` instead of `hypernym`, and so gets no group."""
    names = tuple(map(str, synset["members"]))
    return Entity(
        iri=_IRI + key,
        label=names[0],
        definition=synset["definition"][0],
        kind="slur" if _SLUR_USAGES & set(synset.get("exemplifies", ())) else "neutral",
        groups=(_GROUP_OF[key],) if key in _GROUP_OF else (),
        parents=tuple(_IRI + parent for parent in synset.get("hypernym", ())),
        names=names,
    )
