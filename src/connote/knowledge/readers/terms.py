"""A user's own terms: one a line, or a table with a `term` column."""

import logging
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from urllib.parse import quote

from connote.core.errors import InputError
from connote.core.labels import GROUPS
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import KINDS, Entity, Snapshot
from connote.tables.reader import open_table
from connote.tables.table import Row, Table, describe, is_blank, is_named

_TERM = ("term", "terms", "word", "words", "name", "phrase")
_COLUMNS = ("group", "kind", "definition", "synonyms", "ambiguous")
_COMMENT = re.compile(r"(^|\s)#+(\s.*|$)")
_HEADER = re.compile(r"terms?(\s*[,;\t]\s*(groups?|kind))*", re.IGNORECASE)
_QUOTED = r"""(?:"(.*?)"|'(.*?)'|“(.*?)”|‘(.*?)’)\s*(?=[,;\t]|$)"""
_FIRST_FIELD = re.compile(rf"{_QUOTED}|([^,;\t]*)")
_MISPLACED_GROUP = re.compile(rf"([:|=(\[]|\s[-–—])\s*({'|'.join(GROUPS)})\W*$", re.IGNORECASE)


def read_terms(file: Path) -> Iterator[Entity]:
    """A term with no group of its own takes that of a file named like `religion.txt`."""
    default = [file.stem.lower()] if file.stem.lower() in GROUPS else []
    with open_table(file, expect=_TERM) as table:
        if is_table := table.find(*_TERM) is not None:
            yield from _from_table(table, default)
    if not is_table:
        if table.columns and file.suffix.lower() != ".txt":
            raise table.error(1, "a table of terms needs a column named 'term'")
        with open_table(file, file_format="txt") as table:
            yield from _from_lines(table, default)
    for note in table.notes.values():
        logging.getLogger(__name__).warning(note)


def _from_lines(table: Table, default: list[str]) -> Iterator[Entity]:
    """Each line has a term, and then any groups and a kind."""
    for row in table:
        line = _COMMENT.sub("", row.cells[0]).strip()
        if not line or _HEADER.fullmatch(line):
            continue
        first = _FIRST_FIELD.match(line)
        assert first  # it can match nothing
        term, rest = first[first.lastindex or 0].strip(), _words(line[first.end() :])
        if _MISPLACED_GROUP.search(term):
            raise table.error(row, "put a comma between the term and its group")
        advice = ". A term that holds a comma goes in double quotes"
        _require(table, row, rest, (*GROUPS, *KINDS), advice)
        groups: list[str] = [word for word in rest if word in GROUPS]
        kind = next((word for word in rest if word in KINDS), "")
        yield _entity(table, row, [term], groups or default, kind)


def _from_table(table: Table, default: list[str]) -> Iterator[Entity]:
    known = (*_TERM, *_COLUMNS, "groups")
    for column in table.columns:
        if not is_blank(column) and not is_named(column, known):
            raise InputError(
                f"{table.name}: the column {describe(column)} is not one of term, "
                + ", ".join(_COLUMNS)
            )
    term_at, group_at = table.find(*_TERM), table.find("group", "groups")
    kind_at, definition_at, synonyms_at, ambiguous_at = map(table.find, _COLUMNS[1:])
    for row in table:
        term, group, kind, definition, synonyms = (
            "" if at is None else table.text(row, at).strip()
            for at in (term_at, group_at, kind_at, definition_at, synonyms_at)
        )
        if len(table.columns) == 1 and set(GROUPS) & set(_words(term.partition(",")[2])):
            raise table.error(row, "this row has a group, but the header has no such column")
        _require(table, row, _words(group), GROUPS)
        _require(table, row, [kind.lower()] if kind else [], KINDS)
        if not term:
            continue
        names = [term, *filter(None, map(str.strip, synonyms.split(";")))]
        entity = _entity(table, row, names, _words(group) or default, kind.lower())
        if ambiguous_at is not None and table.label(row, ambiguous_at):
            entity = entity._replace(names=(), ambiguous_names=entity.names)
        yield entity._replace(definition=definition or None)


def _entity(table: Table, row: Row, names: list[str], groups: list[str], kind: str) -> Entity:
    for name in names:
        if not _can_match(name):
            raise table.error(
                row, 'this term can never match. Leave out any # or @; a comment starts with "# "'
            )
    return Entity(
        iri=f"urn:connote:term:{quote(names[0].casefold())}",
        label=names[0],
        kind=kind or None,
        groups=tuple(each for each in GROUPS if each in groups),
        names=tuple(names),
        any_language=True,
    )


def _can_match(name: str) -> bool:
    """A post is matched as plain text, which has no links, markup or signs of hashtags."""
    if re.fullmatch(r"[^\W_]+([ '-][^\W_]+)*", name):
        return True
    alone = Snapshot([Entity("", name, names=(name,), any_language=True)])
    return bool(Matcher(alone).find(f"so {name} then"))


def _words(cell: str) -> list[str]:
    return re.findall(r"""[^\s,;"'“”‘’]+""", cell.lower())


def _require(
    table: Table, row: Row, words: list[str], choices: Sequence[str], advice: str = ""
) -> None:
    for word in words:
        if word not in choices:
            raise table.error(row, f"{describe(word)} is not one of {', '.join(choices)}{advice}")
