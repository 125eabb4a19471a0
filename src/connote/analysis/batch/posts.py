"""A user's file of posts, and the batches in which a model gets them."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date, datetime, time
from pathlib import Path
from typing import Any, TypeVar

from connote.core.errors import InputError
from connote.tables.formats import SUFFIXES, Format, format_of, unpacked_name
from connote.tables.reader import STANDARD_INPUT, open_table
from connote.tables.table import ColumnError, EncodingError, Row, SheetError, Table, Topic

T = TypeVar("T")

BATCH_POSTS = 2000
BATCH_CHARACTERS = 4_000_000
_EXACT_AS_FLOAT = 2**53
_NAMED_FILES = 5
_ADVICE: dict[Topic, str] = {
    "encoding": "If that is wrong, name the encoding with --encoding.",
    "header": "To take every line for a post, add --format txt.",
    "lines": "If it is one, add --format csv.",
    "sheet": "--sheet chooses another.",
}

Tell = Callable[[str], object]
"""Hears of what was guessed or passed over."""


@dataclass(frozen=True)
class PostFile:
    """A file as the command line names it. Its messages say which option helps."""

    path: Path
    text_column: str | None = None
    file_format: Format | None = None
    encoding: str | None = None
    sheet: str | None = None
    name: str | None = None
    """What messages call it, where the path is that of a copy."""

    @property
    def is_standard_input(self) -> bool:
        return str(self.path) == STANDARD_INPUT

    @contextmanager
    def open(self, tell: Tell = lambda note: None) -> Iterator[tuple[Table, int]]:
        """The table, and the position of its posts."""
        try:
            with open_table(
                STANDARD_INPUT if self.is_standard_input else self.path,
                self.name,
                expect=[self.text_column] if self.text_column else (),
                file_format=self.file_format,
                encoding=self.encoding,
                sheet=self.sheet,
            ) as table:
                yield table, self._column_of_posts(table)
        except SheetError as error:
            raise InputError(f"{error}. Choose one with --sheet") from None
        except EncodingError as error:
            raise InputError(f"{error}, or name its encoding with --encoding") from None
        for topic, note in table.notes.items():
            is_workbook = topic == "header" and format_of(table.name) == "xlsx"
            tell(note if is_workbook else f"{note} {_ADVICE[topic]}")

    def texts(self, tell: Tell = lambda note: None) -> Iterator[str]:
        with self.open(tell) as (table, column):
            yield from (table.text(row, column) for row in table)

    def _column_of_posts(self, table: Table) -> int:
        if not table.columns:
            raise InputError(f"{table.name} is empty")
        try:
            return table.text_column(self.text_column)
        except ColumnError as error:
            raise InputError(f"{error}. Choose one with --text-column") from None


@dataclass
class Survey:
    """What one pass over a file shows. A fault in its last row thus costs no scoring."""

    rows: int = 0
    columns: list[str] = field(default_factory=list)
    types: list[Any] = field(default_factory=list)
    kept: list[int] = field(default_factory=list)
    """The columns to write. Of nested fields, which are in their parents, only the posts."""
    notes: list[str] = field(default_factory=list)


def survey(file: PostFile, check: Callable[[Table, Row], None] | None = None) -> Survey:
    found = Survey()
    seen: defaultdict[int, set[type]] = defaultdict(set)
    with file.open(found.notes.append) as (table, column):
        for row in table:
            table.text(row, column)
            if check:
                check(table, row)
            found.rows += 1
            for at, cell in enumerate(row.cells):
                if cell is not None:
                    seen[at].add(_type_of(cell))
    places = range(len(table.columns))
    found.columns = table.columns
    found.types = table.arrow_types or [_common_type(seen[at]) for at in places]
    found.kept = [at for at in places if at == column or at not in table.nested]
    return found


def tables_in(folder: Path, tell: Tell) -> list[Path]:
    """Hidden files and Excel's lock files are passed over in silence."""
    paths: list[Path] = []
    others: list[Path] = []
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        if path.is_file() and not any(part.startswith((".", "~$")) for part in parts):
            only_packed = path.suffix and not unpacked_name(path).suffix
            (paths if format_of(path) or only_packed else others).append(path)
    if not paths:
        raise InputError(f"{folder} holds no file that ends in {', '.join(SUFFIXES)}")
    if others:
        named = ", ".join(map(str, others[:_NAMED_FILES])) + ", ..." * bool(others[_NAMED_FILES:])
        tell(f"Passed over {len(others):,} of the files, whose formats are not read: {named}")
    return paths


def in_batches(items: Iterable[T], text_of: Callable[[T], str] = str) -> Iterator[list[T]]:
    batch: list[T] = []
    characters = 0
    for item in items:
        batch.append(item)
        characters += len(text_of(item))
        if len(batch) == BATCH_POSTS or characters >= BATCH_CHARACTERS:
            yield batch
            batch, characters = [], 0
    if batch:
        yield batch


class _LongInteger(int):
    """One that a float would round."""


def _type_of(cell: Any) -> type:
    if type(cell) is int and abs(cell) >= _EXACT_AS_FLOAT:
        return _LongInteger if abs(cell) < 2**63 else str
    return type(cell)


def _common_type(kinds: set[type]) -> type:
    """The type that holds every cell of a column without loss."""
    for wanted, members in (
        (bool, {bool}),
        (date, {date}),
        (datetime, {datetime}),
        (time, {time}),
        (int, {int, _LongInteger}),
        (float, {int, float}),
    ):
        if kinds and kinds <= members:
            return wanted
    return str
