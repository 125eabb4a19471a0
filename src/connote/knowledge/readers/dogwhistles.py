"""The glossary of dog whistles by Mendelsohn et al. (2023)."""

import csv
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from connote.core.errors import DataError
from connote.core.labels import Group
from connote.knowledge.snapshot import Entity

_COLUMNS = ("Dogwhistle", "Surface Forms", "Persona/In-Group", "Covert (in-group) meaning")
# The other personas, such as "anti-vax", are about no identity group.
_PERSONAS: dict[str, tuple[Group, ...]] = {
    "anti-asian": ("race",),
    "anti-latino": ("race", "origin"),
    "anti-lgbtq": ("sexuality", "gender"),
    "antisemitic": ("religion",),
    "homophobic": ("sexuality",),
    "islamophobic": ("religion",),
    "misogynistic": ("gender",),
    "racist": ("race",),
    "transphobic": ("gender",),
    "white supremacist": ("race",),
    "xenophobic": ("origin",),
}


def is_glossary(file: Path) -> bool:
    with file.open("rb") as content:
        return b"Dogwhistle\t" in content.read(20)


def read_glossary(file: Path) -> Iterator[Entity]:
    """Every name is ambiguous: a dog whistle has an innocent reading by design."""
    with file.open(encoding="utf-8-sig", errors="replace", newline="") as content:
        rows = csv.DictReader(content, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
        if missing := [column for column in _COLUMNS if column not in (rows.fieldnames or ())]:
            raise DataError(f"{file}, line 1: the column '{missing[0]}' is missing")
        for row in rows:
            term, forms, persona, meaning = (row[column].strip() for column in _COLUMNS)
            if groups := _PERSONAS.get(persona.lower()):
                yield Entity(
                    iri=f"urn:connote:dogwhistle:{quote(term.casefold())}",
                    label=term,
                    definition=meaning or None,
                    kind="coded",
                    groups=groups,
                    ambiguous_names=tuple(filter(None, map(str.strip, forms.split(";")))),
                )
