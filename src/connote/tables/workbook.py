"""Reading and writing Excel workbooks."""

import re
import warnings
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, datetime, time, timedelta
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils.escape import unescape

from connote.core.errors import InputError
from connote.tables.formats import not_read
from connote.tables.header import SAMPLE_ROWS, find_header, table_below
from connote.tables.table import Notes, Row, Table, as_text, choose_sheet, is_blank

MAX_UNPACKED_BYTES = 2**30
_ESCAPED_CONTROL = re.compile("_x00[01][0-9A-Fa-f]_")
_FORMAT_LITERAL = re.compile(r'"[^"]*"|\[[^\]]*\]|\\.')
# SyntaxError is the base of the XML parsers' errors.
_DAMAGE = (zipfile.BadZipFile, zlib.error, SyntaxError, LookupError, ValueError, OSError, EOFError)

# Its warnings are about styles and extensions, which are not read.
warnings.filterwarnings("ignore", module="openpyxl")


def read_workbook(
    stream: IO[bytes], name: str, names: Sequence[str], sheet: str | int | None, notes: Notes
) -> Table:
    """The named sheet, or else the only visible one that has an expected column."""
    try:
        parts = zipfile.ZipFile(stream).infolist()
        if not any(part.filename.startswith("xl/") for part in parts):
            raise not_read(name, "a ZIP archive, or a document such as ods or docx")
        if sum(part.file_size for part in parts) > MAX_UNPACKED_BYTES:
            raise InputError(f"{name} unpacks to more than 1 GiB: save it as CSV")
        pages = load_workbook(stream, read_only=True).worksheets
    except _DAMAGE:
        raise _damaged(name) from None

    tables, visible, named = {}, [], []
    for page in pages:
        rows = _rows(stream, page, name)
        sample = list(islice(rows, SAMPLE_ROWS))
        width = max((len(row.cells) for row in sample), default=0)
        sample = list(_padded(iter(sample), width))
        if header := find_header(sample, names):
            tables[page.title] = table_below(name, sample, header, _padded(rows, width))
            if page.sheet_state == "visible":
                visible.append(page.title)
                named += [page.title] * header.named
    if not tables:
        return Table(name, [], iter(()), "row")
    titles = list(tables)
    chosen = choose_sheet(name, "sheet", titles, named or visible or titles, sheet, notes)
    return tables[chosen].chosen_from(titles, chosen)


def _rows(stream: IO[bytes], page: Any, name: str) -> Iterator[Row]:
    results = None
    try:
        for number, row in enumerate(_all_rows(page), 1):
            cells = [_value(cell) for cell in row]
            # A formula's saved result lies in a second view of the workbook. Without one, the
            # cell is a post that starts with "=" and that some program took for a formula.
            if formulas := [at for at, cell in enumerate(row) if cell.data_type == "f"]:
                if results is None:
                    book = load_workbook(stream, read_only=True, data_only=True)
                    results = enumerate(_all_rows(book[page.title]), 1)
                saved = next(other for at, other in results if at == number)
                for at in formulas:
                    if saved[at].data_type == "str" or saved[at].value is not None:
                        cells[at] = cells[at] if saved[at].data_type == "e" else _value(saved[at])
            if not all(map(is_blank, cells)):
                yield Row(number, cells)
    except _DAMAGE:
        raise _damaged(name) from None


def _all_rows(page: Any) -> Iterator[Any]:
    page.reset_dimensions()  # some programs state too small a size, which would drop rows
    return page.iter_rows()


def _value(cell: Any) -> Any:
    value = cell.value
    if isinstance(value, str):
        return _ESCAPED_CONTROL.sub(lambda escape: unescape(escape[0]), value)
    if type(value) is int and re.fullmatch("00+", cell.number_format):
        return str(value).zfill(len(cell.number_format))  # shown as 007
    if isinstance(value, datetime) and value.time() == time.min:
        shows_time = re.search("[hs]", _FORMAT_LITERAL.sub("", cell.number_format), re.I)
        return value if shows_time else value.date()
    return value


def _padded(rows: Iterator[Row], width: int) -> Iterator[Row]:
    return (Row(row.number, row.cells + [None] * (width - len(row.cells))) for row in rows)


def _damaged(name: str) -> InputError:
    return InputError(f"{name} is damaged, or is not an xlsx workbook")


MAX_ROWS = 1_048_575
MAX_COLUMNS = 16_384
MAX_CELL_CHARACTERS = 32_767
_EXACT_BELOW = 10**15  # Excel rounds longer numbers, such as the ids of posts
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def check_fits(rows: int, longest_cell: int, columns: int = 0) -> None:
    """`longest_cell` is a `stored_length`."""
    for found, limit, what in (
        (rows, MAX_ROWS, "rows"),
        (columns, MAX_COLUMNS, "columns"),
        (longest_cell, MAX_CELL_CHARACTERS, "characters in a cell"),
    ):
        if found > limit:
            raise InputError(
                f"xlsx holds at most {limit:,} {what}, and this needs {found:,}: "
                "write .csv, .jsonl or .parquet"
            )


def stored_length(cell: Any) -> int:
    """As Excel counts, to which an emoji is two characters."""
    return len(_stored(cell).encode("utf-16-le")) // 2


def shortened_to_fit(cell: Any) -> Any:
    while isinstance(cell, str) and stored_length(cell) > MAX_CELL_CHARACTERS:
        cell = f"{cell[: min(len(cell), MAX_CELL_CHARACTERS) * 9 // 10]}…"
    return cell


def write_workbook(path: Path, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    book = Workbook(write_only=True)
    sheet = book.create_sheet("results")
    sheet.freeze_panes = "A2"
    try:
        for row in chain([columns], rows):
            sheet.append([_cell(sheet, value) for value in row])
    except BaseException:
        book.save(path)  # nothing else closes and removes openpyxl's temporary copy of the rows
        path.unlink()
        raise
    book.save(path)


def _stored(cell: Any) -> str:
    return _NOT_XML.sub(lambda character: f"_x{ord(character[0]):04X}_", as_text(cell))


def _cell(sheet: Any, value: Any) -> Any:
    if value is None or (isinstance(value, int | float) and abs(value) < _EXACT_BELOW):
        return value
    if isinstance(value, date | time | timedelta) and getattr(value, "tzinfo", None) is None:
        return value
    check_fits(1, stored_length(value))  # openpyxl would cut it short without a word
    cell = WriteOnlyCell(sheet, _stored(value))
    cell.data_type = "s"  # and never a formula
    return cell
