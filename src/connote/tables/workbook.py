"""Reading and writing Excel workbooks."""

import re
import warnings
import zipfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from datetime import date, time, timedelta
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from openpyxl import Workbook, load_workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils.escape import unescape

from connote.core.errors import InputError
from connote.tables.header import SAMPLE_ROWS, find_header, table_below
from connote.tables.table import Row, Table, as_text, is_blank

MAX_UNPACKED_BYTES = 2**30
_ESCAPED_CONTROL = re.compile("_x00[01][0-9A-Fa-f]_")
# SyntaxError is the base of the XML parsers' errors.
_DAMAGE = (zipfile.BadZipFile, zlib.error, SyntaxError, LookupError, ValueError, OSError, EOFError)

# Its warnings are about styles and extensions, which are not read.
warnings.filterwarnings("ignore", module="openpyxl")


def read_workbook(stream: IO[bytes], name: str, names: Sequence[str], sheet: str | None) -> Table:
    """The named sheet, or else the only visible one that has an expected column."""
    try:
        if sum(part.file_size for part in zipfile.ZipFile(stream).infolist()) > MAX_UNPACKED_BYTES:
            raise InputError(f"{name} unpacks to more than 1 GiB: save it as CSV")
        sheets = load_workbook(stream, read_only=True).worksheets
    except _DAMAGE:
        raise _damaged(name) from None
    if sheet is None:
        chosen = [page for page in sheets if page.sheet_state == "visible"]
    else:
        chosen = [page for page in sheets if page.title.casefold() == sheet.casefold()]

    filled, named = [], []
    for page in chosen:
        rows = _rows(stream, page, name)
        sample = list(islice(rows, SAMPLE_ROWS))
        width = max((len(row.cells) for row in sample), default=0)
        sample = list(_padded(iter(sample), width))
        if header := find_header(sample, names):
            filled.append(table_below(name, sample, header, _padded(rows, width), "row"))
            if header.named:
                named.append(filled[-1])
    tables = named or filled
    if len(tables) > 1 or not chosen:
        titles = ", ".join(repr(page.title) for page in sheets)
        raise InputError(f"{name}: choose one of its sheets with --sheet: {titles}")
    return tables[0] if tables else Table(name, [], iter(()), "row")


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
    return value


def _padded(rows: Iterator[Row], width: int) -> Iterator[Row]:
    return (Row(row.number, row.cells + [None] * (width - len(row.cells))) for row in rows)


def _damaged(name: str) -> InputError:
    return InputError(f"{name} is damaged, or is not an xlsx workbook")


MAX_ROWS = 1_048_575
MAX_CELL_CHARACTERS = 32_767
_EXACT_BELOW = 10**15  # Excel rounds longer numbers, such as the ids of posts
_NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")


def check_fits(rows: int, longest_cell: int) -> None:
    if rows > MAX_ROWS or longest_cell > MAX_CELL_CHARACTERS:
        raise InputError(
            f"xlsx holds at most {MAX_ROWS:,} rows and {MAX_CELL_CHARACTERS:,} characters in a "
            "cell, and this table has more: write .csv, .jsonl or .parquet"
        )


def write_workbook(path: Path, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
    book = Workbook(write_only=True)
    sheet = book.create_sheet("results")
    sheet.freeze_panes = "A2"
    for row in chain([columns], rows):
        sheet.append([_cell(sheet, value) for value in row])
    book.save(path)


def _cell(sheet: Any, value: Any) -> Any:
    if value is None or (isinstance(value, int | float) and abs(value) < _EXACT_BELOW):
        return value
    if isinstance(value, date | time | timedelta) and getattr(value, "tzinfo", None) is None:
        return value
    text = _NOT_XML.sub(lambda character: f"_x{ord(character[0]):04X}_", as_text(value))
    check_fits(1, len(text))  # openpyxl would cut it short without a word
    cell = WriteOnlyCell(sheet, text)
    cell.data_type = "s"  # and never a formula
    return cell
