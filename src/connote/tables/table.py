"""An open table: its columns, its rows, and what their cells mean."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Self

from connote.core.errors import InputError

TEXT_COLUMNS = (
    "text", "post", "comment", "message", "body", "content", "tweet", "sentence",
    "comment_text", "post_text", "tweet_text", "message_text", "full_text",
    "texts", "posts", "comments", "messages", "tweets",
)  # fmt: skip
ID_COLUMNS = (
    "id", "post_id", "comment_id", "message_id", "tweet_id", "id_str", "uuid", "guid", "key",
    "permalink", "url", "link",
)  # fmt: skip
"""The likeliest first."""

Topic = Literal["encoding", "header", "lines", "sheet"]
Notes = dict[Topic, str]

_WORD_LABELS: dict[str, float | None] = {
    **dict.fromkeys(("yes", "y", "true", "t"), 1.0),
    **dict.fromkeys(("no", "n", "false", "f"), 0.0),
    **dict.fromkeys(("", "na", "n/a", "#n/a", "<na>", "nan", "null"), None),
}
_LISTED = 50
_NUMBER = re.compile(r"(\+?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e-?\d+)?)\s*(%?)")
_SEPARATORS = re.compile(r"[\s_\-\ufeff\u200b]+")
_LIKE_A_NAME = re.compile(r"[\w.:#/()%+-]{1,60}( [\w.:#/()%+-]{1,15})?")


class ColumnError(InputError):
    """A column cannot be found, or several fit. The message lists those that there are."""


class SheetError(InputError):
    """The user must choose among `sheets`: those of a workbook, or the lists in a JSON object."""

    def __init__(self, message: str, sheets: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.sheets = list(sheets)


class EncodingError(InputError):
    """Some of the file's bytes are no text in the encoding that was taken."""


class Row(NamedTuple):
    number: int
    """Where the user finds the row, counting the table's `unit` from 1."""
    cells: list[Any]
    """One for each column. Text formats give strings; the others keep their types."""
    line: int | None = None
    """In CSV and TSV, where a text editor shows its start."""
    record: dict[str, Any] | None = None
    """In JSON, the object as it was."""

    @property
    def place(self) -> str:
        """For a message about a row of a spreadsheet or of CSV."""
        if self.line == self.number:
            return f"line {self.line}"
        return f"row {self.number}" + (f" (line {self.line})" if self.line else "")


@dataclass
class Table:
    """Its rows can be read once. In JSON, `columns` grows as new keys appear."""

    name: str
    columns: list[str]
    rows: Iterator[Row]
    unit: str = "line"
    """A "row" as a spreadsheet shows it, a "line" of text or JSON Lines, or a JSON "record"."""
    arrow_types: list[Any] = field(default_factory=list)
    notes: Notes = field(default_factory=dict)
    """Sentences on what was guessed or passed over. They are complete once the rows are read."""
    nested: dict[int, tuple[str, ...]] = field(default_factory=dict)
    """The keys of each column, such as `author.name`, that repeats a field of another column."""
    prefix: str = ""
    """Where the records lie in a JSON document. A column's name may be given with it."""
    sheets: list[str] = field(default_factory=list)
    """Those of the file, if it has several."""
    sheet: str | None = None
    """The one that was read, if there are several."""

    def chosen_from(self, sheets: Sequence[str], sheet: str) -> Self:
        if len(sheets) > 1:
            self.sheets, self.sheet = list(sheets), sheet
        return self

    def __iter__(self) -> Iterator[Row]:
        return self.rows

    def find(self, *names: str) -> int | None:
        """The position of the column with one of these names, in any letter case."""
        found = [
            at
            for at, column in enumerate(self.columns)
            if is_named(column, names) or is_named(self.prefix + column, names)
        ]
        if len(found) > 1 and len(names) == 1:
            found = [at for at in found if self.columns[at] == names[0]] or found
        if len(found) > 1:
            rivals = " and ".join(describe(self.columns[at]) for at in found)
            raise self._column_error(f"cannot choose between the columns {rivals}")
        return found[0] if found else None

    def column(self, name: str) -> int:
        found = self.find(name)
        if found is None:
            raise self._column_error(f"there is no column {name!r}")
        return found

    def text_column(self, name: str | None = None) -> int:
        """The named column, or else the only one with a usual name for posts."""
        if name is not None:
            return self.column(name)
        objects = self.object_columns()
        usual = [
            at
            for at, column in enumerate(self.columns)
            if is_named(column, TEXT_COLUMNS) and at not in objects
        ]
        if len(usual) != 1:
            cause = "several columns may hold" if usual else "no column has a usual name for"
            raise self._column_error(f"{cause} the posts")
        return usual[0]

    def object_columns(self) -> list[int]:
        """The columns that hold JSON objects, whose fields are columns too."""
        names = {keys[0] for keys in self.nested.values()}
        return [at for at, column in enumerate(self.columns) if column in names]

    def id_column(self) -> int | None:
        """The column by which the user knows a post, if one has a usual name for that."""
        keys = list(map(_name_key, self.columns))
        return next((keys.index(key) for key in map(_name_key, ID_COLUMNS) if key in keys), None)

    def text(self, row: Row, column: int) -> str:
        cell = row.cells[column]
        if isinstance(cell, list | dict | bytes):
            raise self.error(row, f"{describe(self.columns[column])} does not hold text")
        return "" if cell is None or cell != cell else str(cell)

    def label(self, row: Row, column: int) -> float | None:
        """A label from 0 to 1, or None where the cell is blank."""
        try:
            return parse_label(row.cells[column])
        except ValueError:
            raise self.error(
                row,
                f"{describe(row.cells[column])} in {describe(self.columns[column])} is not a "
                "label: use yes or no, true or false, or a number from 0 to 1",
            ) from None

    def error(self, row: Row | int, cause: str) -> InputError:
        number = row if isinstance(row, int) else row.number
        place = row.place if isinstance(row, Row) and row.line else f"{self.unit} {number}"
        return InputError(f"{self.name}, {place}: {cause}")

    def _column_error(self, cause: str) -> InputError:
        # Among many, those that may hold the posts must not be the ones left out.
        likely = [name for name in self.columns if is_named(name.split(".")[-1], TEXT_COLUMNS)]
        shown = self.columns if len(self.columns) <= _LISTED else [*likely, *self.columns]
        columns = _listed(list(dict.fromkeys(shown)), describe) or "none"
        return ColumnError(f"{self.name}: {cause}. Its columns: {columns}")


def choose_sheet(
    name: str,
    noun: str,
    titles: Sequence[str],
    likely: Sequence[str],
    asked: str | int | None,
    notes: Notes,
) -> str:
    """The one asked for by its title or position, or else the only likely one."""
    if isinstance(asked, int):
        likely = titles[asked : asked + 1]
    elif asked is not None:
        alike = [title for title in titles if title.casefold() == asked.casefold()]
        likely = [asked] if asked in titles else alike
    if len(likely) != 1:
        cause = f"several {noun}s may hold the posts" if likely else f"there is no such {noun}"
        raise SheetError(f"{name}: {cause}. Its {noun}s: {_listed(titles, repr)}", titles)
    if asked is None and (others := [title for title in titles if title != likely[0]]):
        notes["sheet"] = f"{name}: read the {noun} {likely[0]!r}, and not {_listed(others, repr)}."
    return likely[0]


def _listed(names: Sequence[str], show: Callable[[str], str]) -> str:
    more = f" and {len(names) - _LISTED:,} more" if len(names) > _LISTED else ""
    return ", ".join(map(show, names[:_LISTED])) + more


def parse_label(cell: object) -> float | None:
    """Reads Yes, TRUE, 1, 0.7, 0,7 and 70%. Raises ValueError for anything that is no label."""
    word = "" if cell is None else str(cell).strip().casefold()
    if word in _WORD_LABELS:
        return _WORD_LABELS[word]
    if number := _NUMBER.fullmatch(word):
        value = float(number[1].replace(",", ".")) / (100 if number[2] else 1)
        if value <= 1:
            return value
    raise ValueError("not a label")


def is_named(cell: object, names: Sequence[str]) -> bool:
    return isinstance(cell, str) and _name_key(cell) in map(_name_key, names)


def is_unlabelled(cell: object) -> bool:
    """Blank, or a word such as NA that stands for a blank."""
    return _WORD_LABELS.get(as_text(cell).strip().casefold(), 0) is None


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def describe(cell: object) -> str:
    """A cell for a message. Where a header is missing it may be a post, so prose is withheld."""
    text = str(cell).strip()
    if not text or _LIKE_A_NAME.fullmatch(text):
        return repr(text)
    return f"<text of {len(text)} characters>"


def _name_key(name: str) -> str:
    return _SEPARATORS.sub("", name).casefold()


def as_text(cell: Any) -> str:
    if isinstance(cell, list | dict | bool):
        return json.dumps(cell, ensure_ascii=False, default=str)
    return "" if cell is None else str(cell)
