"""Finding the header of a grid of cells, below any title."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from connote.tables.table import ID_COLUMNS, Row, Table, is_blank, is_named

SAMPLE_ROWS = 60
_MANY_ROWS = 10
_OTHER_COLUMNS = (
    *ID_COLUMNS, "author", "user", "username", "user_id", "date", "timestamp", "created_at",
    "label", "class", "category", "score", "split", "group", "offensive", "toxic",
)  # fmt: skip
_FIGURE = re.compile(r"\s*[-+]?\d[\d\s.,:/TZ+-]*")


class Header(NamedTuple):
    """A row that may be the header."""

    named: bool
    """It holds one of the expected names."""
    regular: bool
    """It has several columns, and most rows below it are no wider."""
    width: int
    position: int
    spaced: bool
    """It has a space after a separator, as a sentence does."""
    certain: bool
    """More than one name shows that it is a header, and not a post such as "nice,comment"."""
    rival: int | None = None
    """A later row that could be the header instead."""


def find_header(sample: Sequence[Row], names: Sequence[str]) -> Header | None:
    """Only a row with nothing but titles above it can be the header.

    That keeps a cell that says "comment" from turning its row into one.
    """
    candidates: list[Header] = []
    for position, row in enumerate(sample):
        if not all(_is_title(above.cells, row.cells) for above in sample[:position]):
            continue
        width = _width(row.cells)
        below = sample[position + 1 :]
        fitting = sum(_width(other.cells) <= width <= len(other.cells) for other in below)
        regular = width > 1 and (2 * fitting > len(below) or position == 0)
        named = any(is_named(cell, names) for cell in row.cells)
        spaced, certain = _is_prose(row.cells), named and _is_certain(row.cells, below, names)
        earlier = next((header for header in candidates if header.named), None)
        if earlier and not certain and len(sample[earlier.position].cells) < width:
            if named:
                return earlier._replace(rival=row.number if regular else None)
            continue
        candidates.append(Header(named, regular, width, position, spaced, certain))
        if width > 1 and named and not any(map(is_blank, row.cells[:width])):
            break
    if regular_ones := [header for header in candidates if header.named and header.regular]:
        return regular_ones[-1]
    return max(
        candidates,
        key=lambda header: (header.named, header.regular, header.regular and header.width),
        default=None,
    )


def _is_certain(cells: Sequence[Any], below: Sequence[Row], names: Sequence[str]) -> bool:
    """By a second usual name, a column of figures, or many rows that all fit."""
    if _width(cells) < 2:
        return False
    if any(is_named(cell, _OTHER_COLUMNS) and not is_named(cell, names) for cell in cells):
        return True
    if not below or any(len(row.cells) != len(cells) for row in below):
        return False
    columns = zip(*(row.cells for row in below), strict=True)
    figures = any(all(_FIGURE.fullmatch(str(cell)) for cell in column) for column in columns)
    return figures or sum(_width(row.cells) > 1 for row in below) >= _MANY_ROWS


def table_below(name: str, sample: Sequence[Row], header: Header, rest: Iterator[Row]) -> Table:
    """The table under a header. A row that does not fit its columns is an error."""
    names, below = sample[header.position].cells, sample[header.position + 1 :]
    # A last column without a name counts only if it holds something.
    width = min(len(names), max([header.width, *(_width(row.cells) for row in below)]))

    def fitted() -> Iterator[Row]:
        for row in chain(below, rest):
            if len(row.cells) == width:
                yield row
            elif len(row.cells) > width >= _width(row.cells):
                yield row._replace(cells=row.cells[:width])
            else:
                raise table.error(
                    row,
                    f"the header has {width} columns but this row has {len(row.cells)}. A cell "
                    "that holds the separator or a line break must be in double quotes",
                )

    columns = ["" if cell is None else str(cell) for cell in names[:width]]
    table = Table(name, columns, fitted(), "row")
    if header.rival:
        table.notes["header"] = (
            f"{name} was read as one column, although row {header.rival} could be a header. "
            "If it is, delete the rows above it."
        )
    if titles := header.position:
        table.notes["header"] = (
            f"{name}: the header is in row {sample[titles].number}, so {titles} "
            f"{'row above it was' if titles == 1 else 'rows above it were'} passed over as a title."
        )
    return table


def _is_title(cells: Sequence[Any], header: Sequence[Any]) -> bool:
    """It is narrower than the header, or a sentence with commas, or spans groups of columns."""
    if _width(cells) < _width(header):
        return True
    if any(str(name).strip()[:1].isdigit() for name in header):
        return False
    sparse = 2 * sum(not is_blank(cell) for cell in cells) < sum(not is_blank(n) for n in header)
    return sparse or (_is_prose(cells) and _width(header) > 1 and not _is_prose(header))


def _is_prose(cells: Sequence[Any]) -> bool:
    """A sentence has a space after its commas."""
    return any(isinstance(cell, str) and cell.startswith(" ") for cell in cells[1:])


def _width(cells: Sequence[Any]) -> int:
    return next((at for at in range(len(cells), 0, -1) if not is_blank(cells[at - 1])), 0)
