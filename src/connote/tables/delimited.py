"""CSV and TSV, whatever their separator."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from connote.core.errors import InputError
from connote.tables.decoding import MAX_LINE_CHARACTERS
from connote.tables.formulas import unguarded
from connote.tables.header import SAMPLE_ROWS, Header, find_header, table_below
from connote.tables.table import Row, Table

SEPARATORS = ",;\t|"
# A table of one column has no separator, and its commas are text.
_NO_SEPARATOR = "\x1f"
# Excel obeys this first line, and does not show it.
_STATED_SEPARATOR = re.compile(r'"?sep=([^"\r\n])"?[\r\n]*', re.I)

csv.field_size_limit(MAX_LINE_CHARACTERS)


class Layout(NamedTuple):
    separator: str
    header: Header
    sample: list[Row]


def find_layout(head: Sequence[str], names: Sequence[str], separators: str) -> Layout | None:
    """The separator under which the first lines have the likeliest header."""
    stated = _STATED_SEPARATOR.fullmatch(head[0]) if head else None
    start = Row(1, [], line=2 if stated else 1)
    layouts = []
    for separator in stated[1] if stated else separators:
        sample: list[Row] = []
        with suppress(InputError):
            sample.extend(islice(_records(head, separator, "", start, strict=False), SAMPLE_ROWS))
        if header := find_header(sample, names):
            layouts.append(Layout(separator, header, sample))
    return max(layouts, key=lambda layout: _likelihood(layout.header), default=None)


def read_delimited(lines: Iterable[str], name: str, layout: Layout | None, guarded: bool) -> Table:
    """`guarded` says that cells may have been kept from running as formulas."""
    if layout is None:
        return Table(name, [], iter(()), "row")
    *titles, header_row = layout.sample[: layout.header.position + 1]
    separator = layout.separator if len(header_row.cells) > 1 else _NO_SEPARATOR
    rows = _records(lines, separator, name, header_row)
    if guarded:
        rows = (row._replace(cells=list(map(unguarded, row.cells))) for row in rows)
    return table_below(name, [*titles, *islice(rows, SAMPLE_ROWS)], layout.header, rows)


def _likelihood(header: Header) -> tuple[bool, bool, bool, int, int]:
    return header.named, header.certain, header.regular, -header.position, header.width


def _records(
    lines: Iterable[str], separator: str, name: str, start: Row, strict: bool = True
) -> Iterator[Row]:
    """The rows that are not blank, from `start` on."""
    number, line_number, width = start.number, start.line or 1, len(start.cells)
    source = islice(lines, line_number - 1, None)
    returned: deque[str] = deque()
    taken: list[str] = []

    def take() -> str | None:
        line = returned.popleft() if returned else next(source, None)
        if line is not None:
            taken.append(line)
        return line

    while True:
        taken.clear()
        try:
            cells = next(csv.reader(iter(take, None), delimiter=separator, strict=strict))
        except StopIteration:
            return
        except csv.Error:
            cells = None
        if separator == "\t" and _quotes_are_text(taken, cells, width):
            returned.extendleft(reversed(taken[1:]))
            del taken[1:]
            cells = taken[0].rstrip("\r\n").split("\t")
        row = Row(number, cells or [], line_number)
        if cells is None:
            raise InputError(
                f"{name}, {row.place}: a double quote is not closed at the end of its cell. "
                "A quote inside a quoted cell must be doubled"
            )
        # In a table of one column, "" is an empty post and not a blank line.
        if "".join(cells).strip() or (len(cells) == 1 and '"' in taken[0]):
            yield row
        number, line_number = number + 1, line_number + len(taken)


def _quotes_are_text(lines: Sequence[str], cells: list[str] | None, width: int) -> bool:
    """Many TSV files never quote, and there a post's opening quote must not swallow rows."""
    if cells is None:
        return lines[0].count("\t") == width - 1
    if len(lines) == 1 or (lines[-1].endswith("\r\n") and not lines[0].endswith("\r\n")):
        return False  # where rows end in CRLF, another break lies inside a cell
    return all(line.count("\t") == width - 1 for line in lines if line.strip())
