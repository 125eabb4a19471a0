"""Writing Excel workbooks."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, time, timedelta
from itertools import chain
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell

from connote.core.errors import InputError
from connote.core.tables.writer import as_text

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
