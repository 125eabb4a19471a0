"""A publisher's file, read so that any fault names the file, the check and the rows."""

import json
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from connote.core.errors import DataError
from connote.corpora.faults import describe_fault
from connote.tables.reader import open_table

_BOOLEANS = {"True": "1", "TRUE": "1", "true": "1", "False": "0", "FALSE": "0", "false": "0"}
_TEXT_COLUMNS = ("text", "post", "comment_text", "test_case")


class Source:
    """Column names match in any letter case, and cells are indexed by their row's number."""

    def __init__(self, path: Path, only: Collection[str] | None = None) -> None:
        """`only` names the columns to keep, which saves memory on wide files."""
        self.path = path
        cells = _read_parquet(path) if path.suffix == ".parquet" else _read_text(path, only)
        self.cells = cells.rename(columns=str.lower)

    def __contains__(self, name: str) -> bool:
        return name.lower() in self.cells

    def column(self, *names: str) -> pd.Series:
        """The first of these columns that the file has."""
        for name in names:
            if name in self:
                return self.cells[name.lower()].rename(name)
        raise DataError(f"{self.path}: the column {' or '.join(map(repr, names))} is missing")

    def numbers(self, *names: str) -> pd.Series:
        cells = self.column(*names)
        numbers = pd.to_numeric(cells.replace(_BOOLEANS), errors="coerce").astype(float)
        return self._checked(numbers, cells, "a number")

    def coded(self, name: str, codes: Mapping[str, Any]) -> pd.Series:
        cells = self.column(name)
        return self._checked(
            cells.str.strip().str.lower().map(codes), cells, f"one of {', '.join(codes)}"
        )

    def lists(self, name: str) -> pd.Series:
        cells = self.column(name)
        return self._checked(cells.astype(object).map(_json_list), cells, "a JSON list of strings")

    def _checked(self, values: pd.Series, cells: pd.Series, expected: str) -> pd.Series:
        """`values`, unless a cell that is not blank gave none."""
        unread = values.isna() & cells.notna()
        if unread.any():
            raise DataError(
                describe_fault(self.path, f"'{cells.name}' must be {expected}", cells.index[unread])
            )
        return values

    def posts(self, **columns: Any) -> pd.DataFrame:
        rows = self.cells.index
        place = {"id": f"{self.path.stem}-" + rows.astype(str), "source": self.path.as_posix()}
        return pd.DataFrame({**place, "row": rows, **columns}, index=rows)


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except ValueError as error:
        raise DataError(f"{path} is not valid JSON: {error}") from None


def _read_parquet(path: Path) -> pd.DataFrame:
    try:
        cells = pd.read_parquet(path)
    except ValueError:
        raise DataError(f"{path} is damaged, or is not a Parquet file") from None
    return cells.set_axis(pd.RangeIndex(1, len(cells) + 1))


def _read_text(path: Path, only: Collection[str] | None) -> pd.DataFrame:
    with open_table(path, expect=_TEXT_COLUMNS) as table:
        names = (name.strip().lower() for name in table.columns)
        kept = {name: at for at, name in enumerate(names) if only is None or name in only}
        rows = {row.number: [row.cells[at] or None for at in kept.values()] for row in table}
    return pd.DataFrame(list(rows.values()), index=list(rows), columns=list(kept), dtype="str")


def _json_list(cell: Any) -> list[str] | None:
    try:
        return [text for item in json.loads(cell) if (text := item.strip())]
    except (AttributeError, TypeError, ValueError):
        return None
