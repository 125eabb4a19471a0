"""CSV and TSV, whatever their separator."""

import csv
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from connote.core.errors import InputError
from connote.tables.header import SAMPLE_ROWS, Header, find_header, table_below
from connote.tables.table import Row, Table

MAX_LINE_CHARACTERS = 2**24
SEPARATORS = ",;\t|"
# A table of one column has no separator, and its commas are text.
_NO_SEPARATOR = "\x1f"

csv.field_size_limit(MAX_LINE_CHARACTERS)


class Layout(NamedTuple):
    separator: str
    header: Header
    sample: list[Row]


def find_layout(head: Sequence[str], names: Sequence[str], separators: str) -> Layout | None:
    """The separator under which the first lines have the likeliest header."""
    layouts = []
    for separator in separators:
        sample: list[Row] = []
        with suppress(InputError):
            sample.extend(islice(_records(head, separator, "", strict=False), SAMPLE_ROWS))
        if header := find_header(sample, names):
            layouts.append(Layout(separator, header, sample))
    return max(layouts, key=lambda layout: _likelihood(layout.header), default=None)


def read_delimited(lines: Iterable[str], name: str, layout: Layout | None) -> Table:
    if layout is None:
        return Table(name, [], iter(()))
    separator = layout.separator
    header_row = layout.sample[layout.header.position]
    if len(header_row.cells) == 1:
        separator = _NO_SEPARATOR
    rows = _records(lines, separator, name, start=header_row.number, width=len(header_row.cells))
    sample = list(islice(rows, SAMPLE_ROWS))
    return table_below(name, sample, layout.header._replace(position=0), rows, "line")


def _likelihood(header: Header) -> tuple[bool, bool, int, int]:
    return header.named, header.regular, -header.position, header.width


def _records(
    lines: Iterable[str],
    separator: str,
    name: str,
    *,
    strict: bool = True,
    start: int = 1,
    width: int = 0,
) -> Iterator[Row]:
    """The rows that are not blank, from line `start` on."""
    source = islice(lines, start - 1, None)
    returned: deque[str] = deque()
    taken: list[str] = []

    def take() -> str | None:
        line = returned.popleft() if returned else next(source, None)
        if line is not None:
            taken.append(line)
        return line

    number = start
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
        if cells is None:
            raise InputError(
                f"{name}, line {number}: a double quote is not closed at the end of its cell. "
                "A quote inside a quoted cell must be doubled"
            )
        # In a table of one column, "" is an empty post and not a blank line.
        if "".join(cells).strip() or (len(cells) == 1 and '"' in taken[0]):
            yield Row(number, cells)
        number += len(taken)


def _quotes_are_text(lines: Sequence[str], cells: list[str] | None, width: int) -> bool:
    """Many TSV files never quote, and there a post's opening quote must not swallow rows."""
    if cells is None:
        return lines[0].count("\t") == width - 1
    return len(lines) > 1 and all(line.count("\t") == width - 1 for line in lines if line.strip())
