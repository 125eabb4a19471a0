"""An open table: its columns, its rows, and what their cells mean."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from connote.core.errors import InputError

TEXT_COLUMNS = (
    "text", "post", "comment", "message", "body", "content", "tweet", "sentence",
    "comment_text", "post_text", "tweet_text", "message_text", "full_text",
    "texts", "posts", "comments", "messages", "tweets",
)  # fmt: skip

_WORD_LABELS: dict[str, float | None] = {
    **dict.fromkeys(("yes", "y", "true", "t"), 1.0),
    **dict.fromkeys(("no", "n", "false", "f"), 0.0),
    **dict.fromkeys(("", "na", "n/a", "#n/a", "nan", "null"), None),
}
_NUMBER = re.compile(r"(\+?(?:\d+[.,]?\d*|[.,]\d+)(?:e-?\d+)?)\s*(%?)")
_SEPARATORS = re.compile(r"[\s_\-\ufeff\u200b]+")
_LIKE_A_NAME = re.compile(r"[\w.:#/()%+-]{1,40}( [\w.:#/()%+-]{1,15})?")


class ColumnError(InputError):
    """A column cannot be found. A caller that can ask the user offers `columns`."""

    def __init__(self, message: str, columns: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.columns = list(columns)


class Row(NamedTuple):
    number: int
    """Where an editor or a spreadsheet shows the row, counting from 1."""
    cells: list[Any]
    """One for each column. Text formats give strings; the others keep their types."""


@dataclass
class Table:
    """Its rows can be read once. In JSON Lines, `columns` grows as new keys appear."""

    name: str
    columns: list[str]
    rows: Iterator[Row]
    unit: str = "line"
    arrow_types: list[Any] = field(default_factory=list)

    def __iter__(self) -> Iterator[Row]:
        return self.rows

    def find(self, *names: str) -> int | None:
        """The position of the column with one of these names, in any letter case."""
        found = [at for at, column in enumerate(self.columns) if is_named(column, names)]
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
        usual = [at for at, column in enumerate(self.columns) if is_named(column, TEXT_COLUMNS)]
        if len(usual) != 1:
            cause = "several columns may hold" if usual else "no column has a usual name for"
            raise self._column_error(f"{cause} the posts, so name one with --text-column")
        return usual[0]

    def text(self, row: Row, column: int) -> str:
        cell = row.cells[column]
        if isinstance(cell, list | dict | bytes):
            raise self.error(row.number, f"{describe(self.columns[column])} does not hold text")
        return "" if cell is None or cell != cell else str(cell)

    def label(self, row: Row, column: int) -> float | None:
        """A label from 0 to 1, or None where the cell is blank."""
        try:
            return parse_label(row.cells[column])
        except ValueError:
            raise self.error(
                row.number,
                f"{describe(row.cells[column])} in {describe(self.columns[column])} is not a "
                "label: use yes or no, true or false, or a number from 0 to 1",
            ) from None

    def error(self, number: int, cause: str) -> InputError:
        return InputError(f"{self.name}, {self.unit} {number}: {cause}")

    def _column_error(self, cause: str) -> InputError:
        columns = ", ".join(map(describe, self.columns[:50])) or "none"
        return ColumnError(f"{self.name}: {cause}. Its columns: {columns}", self.columns)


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
    if isinstance(cell, list | dict):
        return json.dumps(cell, ensure_ascii=False, default=str)
    return "" if cell is None else str(cell)
