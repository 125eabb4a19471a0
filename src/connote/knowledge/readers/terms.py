"""A user's own terms: one a line, or a table with a `term` column."""

import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from connote.core.labels import GROUPS
from connote.knowledge.snapshot import KINDS, Entity
from connote.tables.reader import open_table
from connote.tables.table import Row, Table, describe

_TERM = ("term", "terms", "word", "words", "name", "phrase")
_COMMENT_OR_HEADER = re.compile(r"#\s|terms?(\s*[,;]\s*groups?)?$", re.IGNORECASE)
_TRAILING_GROUP = re.compile(rf"(.+?)\s*[,;\t]\s*({'|'.join(GROUPS)})", re.IGNORECASE)


def read_terms(file: Path) -> Iterator[Entity]:
    """A term with no group of its own takes that of a file named like `religion.txt`."""
    with open_table(file, expect=_TERM) as table:
        for row in table:
            if entity := _entity(table, row, file.stem.lower()):
                yield entity


def _entity(table: Table, row: Row, file_name: str) -> Entity | None:
    def cell(*names: str) -> str:
        column = table.find(*names)
        return "" if column is None else table.text(row, column).strip()

    term, group = cell(*_TERM), cell("group", "groups")
    if table.find(*_TERM) is None:
        if table.columns != ["text"]:
            raise table.error(1, "a table of terms needs a column named 'term'")
        term = cell("text")
        if _COMMENT_OR_HEADER.match(term):
            return None
        if found := _TRAILING_GROUP.fullmatch(term):
            term, group = found.groups()
    if not term:
        return None

    groups = re.findall(r"[^\s,;]+", group.lower()) or [file_name] * (file_name in GROUPS)
    kind = cell("kind").lower()
    for value, choices in [*((each, GROUPS) for each in groups), (kind, KINDS)]:
        if value and value not in choices:
            raise table.error(row.number, f"{describe(value)} is not one of {', '.join(choices)}")
    names = (term, *filter(None, map(str.strip, cell("synonyms").split(";"))))
    column = table.find("ambiguous")
    ambiguous = column is not None and bool(table.label(row, column))
    return Entity(
        iri=f"urn:connote:term:{quote(term.casefold())}",
        label=term,
        definition=cell("definition") or None,
        kind=kind or None,
        groups=tuple(each for each in GROUPS if each in groups),
        names=() if ambiguous else names,
        ambiguous_names=names if ambiguous else (),
    )
