"""A file that is opened on the review page: its posts, their rows, and their other cells."""

import io
import re
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, Field

from connote.core.errors import InputError
from connote.service.routing import MIB, Text
from connote.tables.reader import open_table
from connote.tables.table import ColumnError, SheetError, Table, as_text

MAX_POSTS = 10_000
_MAX_CHARACTERS = 16 * MIB  # a compressed file can hold far more than its size
_EXACT_IN_A_BROWSER = 2**53

Cell = Text | bool | int | float | None


class FilePosts(BaseModel):
    sheets: list[Text] = Field(
        [], description="The sheets, or a JSON object's lists, to choose from."
    )
    sheet: int | None = Field(None, description="The position of the one that was read.")
    columns: list[Text] = Field([], description="Empty if you must choose a sheet.")
    column: int | None = Field(None, description="That of the posts. Null if you must choose.")
    id_column: int | None = None
    objects: list[int] = Field([], description="The columns whose fields are columns too.")
    unit: str = Field("row", description="What `rows` counts: row, line or record.")
    posts: list[Text] = []
    rows: list[int] = Field([], description="Where a spreadsheet or an editor shows each post.")
    cells: list[list[Cell]] = Field([], description="Each post's row, with null for the post.")
    notes: list[Text] = Field([], description="What the reader passed over or had to guess.")


def read_upload(content: bytes, name: str, sheet: str, column: str) -> FilePosts:
    """`sheet` and `column` are positions, or empty where the reader is to find them."""
    if sheet and not re.fullmatch(r"[0-9]{1,9}", sheet):
        raise _no_position("sheet")
    try:
        with open_table(io.BytesIO(content), name, sheet=int(sheet) if sheet else None) as table:
            _position("sheet", sheet, table.sheets)
            posts_at = _position("column", column, table.columns)
            if posts_at is None:
                with suppress(ColumnError):
                    posts_at = table.text_column()
            rows = {} if posts_at is None else _rows(table, posts_at)
    except SheetError as error:
        if sheet:
            raise _no_position("sheet") from None
        return FilePosts(sheets=error.sheets)
    return FilePosts(
        sheets=table.sheets,
        sheet=None if table.sheet is None else table.sheets.index(table.sheet),
        columns=table.columns,
        column=posts_at,
        id_column=table.id_column(),
        objects=table.object_columns(),
        unit=table.unit,
        notes=list(table.notes.values()),
        **rows,
    )


def _position(part: str, asked: str, names: Sequence[str]) -> int | None:
    if asked and asked not in map(str, range(len(names))):
        raise _no_position(part)
    return int(asked) if asked else None


def _no_position(part: str) -> InputError:
    return InputError(f"{part} must be the position of one of the file's {part}s, from 0")


def _rows(table: Table, column: int) -> dict[str, Any]:
    posts, numbers, cells, characters = [], [], [], 0
    for row in table:
        posts.append(table.text(row, column))
        numbers.append(row.number)
        cells.append([None if at == column else _cell(each) for at, each in enumerate(row.cells)])
        characters += len(posts[-1]) + sum(len(each) for each in cells[-1] if isinstance(each, str))
        blanks = len("null") * len(posts) * len(table.columns)
        if len(posts) > MAX_POSTS or characters + blanks > _MAX_CHARACTERS:
            raise InputError(
                f"{table.name} is too large for the page, which takes {MAX_POSTS:,} posts or "
                "16 million characters. Split it, or use connote analyze"
            )
    for each in cells:  # a JSON record may bring a column that earlier ones lack
        each += [None] * (len(table.columns) - len(each))
    return {"posts": posts, "rows": numbers, "cells": cells}


def _cell(value: Any) -> Any:
    """A number stays one unless JavaScript would round it, as it would a long id."""
    if isinstance(value, int | float) and abs(value) < _EXACT_IN_A_BROWSER:
        return value
    return None if value is None or value != value else as_text(value)
