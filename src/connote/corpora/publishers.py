"""What the file of each corpus in `readers` is made from: its description, and its tables."""

from __future__ import annotations

import gzip
import json
import zlib
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from connote.core.errors import DataError
from connote.corpora.lazy import pd
from connote.corpora.posts import SPLITS
from connote.tables.reader import open_table

GITHUB = "https://raw.githubusercontent.com"
HELD_OUT = 0.1
TRAIN_OR_DEV = "train or dev"
"""The split of a publisher's training posts, where it has test posts but no dev posts."""

_ROWS_SHOWN = 10
_BOOLEANS = {"True": "1", "TRUE": "1", "true": "1", "False": "0", "FALSE": "0", "false": "0"}
_TEXT_COLUMNS = ("text", "post", "comment_text", "test_case", "tweet", "user", "content")


@dataclass(frozen=True)
class PublicCorpus:
    name: str
    """Also its folder under `data`, and its module in `readers`."""
    patterns: tuple[str, ...]
    read: Callable[[list[Path]], pd.DataFrame]
    release_posts: int
    """A copy with fewer posts is partial."""
    held_out: float = HELD_OUT
    """The share drawn for dev, and for test, where the publisher gives no split."""
    test_only: bool = False
    one_sided: bool = False
    """Its posts may all be of one class, so `validate` asks no balance of it."""
    extras: tuple[str, ...] = ()
    """Patterns, from `data` down, of files that add to its own and are no use without them."""
    language: str = "en"
    """Of the posts to which its reader gives none."""

    def files(self, data: Path) -> list[Path]:
        own = _find(folder_of(self.name, data), self.patterns)
        return own + _find(data, self.extras) if own else []


def folder_of(name: str, data: Path) -> Path:
    """Corpora in other languages may be kept together, in `data/languages`."""
    grouped = data / "languages" / name
    return grouped if grouped.is_dir() and not (data / name).is_dir() else data / name


def _find(folder: Path, patterns: Sequence[str]) -> list[Path]:
    """A CSV, TSV or text file may be gzipped. Of twins, the plain one is taken."""
    packed = [f"{pattern}.gz" for pattern in patterns if pattern.endswith(("sv", ".txt"))]
    found = {file for pattern in (*patterns, *packed) for file in folder.rglob(pattern)}
    twins = {file.with_name(f"{file.name}.gz") for file in found}
    return sorted(file for file in found - twins if not file.name.startswith("."))


def read_splits(
    files: list[Path], names: Sequence[str], read: Callable[[Path, str], pd.DataFrame]
) -> pd.DataFrame:
    """`names` are those of the train, dev and test files. `read` takes a file and its split."""
    pairs = zip(SPLITS, names, strict=True)
    parts = [read(file, split) for split, name in pairs for file in files if name in file.name]
    return pd.concat(parts, ignore_index=True)


@dataclass(frozen=True)
class Download:
    url: str
    save_as: str = ""
    members: tuple[str, ...] = ()
    """For a tar archive, the names of the files to take from it."""

    @property
    def name(self) -> str:
        return self.save_as or self.url.rpartition("/")[2]

    @property
    def files(self) -> tuple[str, ...]:
        return self.members or (self.name,)


@dataclass(frozen=True)
class Publisher:
    """How to get a corpus. It stands apart, so that a new address does not rerun `prepare`."""

    downloads: Sequence[Download] = ()
    by_hand: str = ""
    """What to put in the folder, where a login, a survey or a request comes first."""


class PublishedTable:
    """A publisher's file, read so that any fault names the file, the check and the rows.

    Column names match in any letter case, and cells are indexed by their row's number.
    """

    def __init__(
        self, path: Path, only: Collection[str] | None = None, header: Sequence[str] = ()
    ) -> None:
        """`only` names the columns to keep, which saves memory on wide files.

        `header` names the columns of a TSV file that has none. In a `.txt` file, quotation marks
        are text, and any further columns are left out.
        """
        self.path = path
        if header and ".txt" in path.suffixes:
            cells = _read_lines(path, header)
        elif header:
            cells = _read_headless(path, header)
        else:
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

    def one_of(self, name: str, choices: Iterable[str]) -> pd.Series:
        return self.coded(name, {choice: choice for choice in choices})

    def lists(self, name: str, of: type[str | int] = str) -> pd.Series:
        cells = self.column(name)
        lists = cells.astype(object).map(lambda cell: _json_list(cell, of))
        return self._checked(
            lists, cells, f"a JSON list of {'strings' if of is str else 'numbers'}"
        )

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
        stem = Path(self.path.name.removesuffix(".gz")).stem
        place = {"id": f"{stem}-" + rows.astype(str), "source": self.path.as_posix()}
        return pd.DataFrame({**place, "row": rows, **columns}, index=rows)


def describe_fault(file: Path | str, check: str, rows: Iterable[int]) -> str:
    numbers = sorted(set(rows))
    if not numbers:
        return f"{file}: {check}"
    shown = ", ".join(map(str, numbers[:_ROWS_SHOWN]))
    more = f" and {len(numbers) - _ROWS_SHOWN:,} more" if len(numbers) > _ROWS_SHOWN else ""
    return f"{file}, row{'s' if len(numbers) > 1 else ''} {shown}{more}: {check}"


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


def _read_headless(path: Path, header: Sequence[str]) -> pd.DataFrame:
    try:
        cells = pd.read_csv(path, sep="\t", header=None, dtype="str", na_filter=False)
        return cells.set_axis(header, axis="columns").set_axis(pd.RangeIndex(1, len(cells) + 1))
    except (EOFError, OSError, ValueError, zlib.error):
        raise DataError(
            f"{path} must have the columns {', '.join(header)}, and no header"
        ) from None


def _read_lines(path: Path, header: Sequence[str]) -> pd.DataFrame:
    try:
        content = gzip.decompress(path.read_bytes()) if path.suffix == ".gz" else path.read_bytes()
        lines = content.decode("utf-8-sig").removesuffix("\n").split("\n")
    except (EOFError, OSError, ValueError, zlib.error):
        raise DataError(f"{path} is damaged, or is not UTF-8") from None
    rows = [line.removesuffix("\r").split("\t")[: len(header)] for line in lines]
    if short := [number for number, row in enumerate(rows, 1) if len(row) < len(header)]:
        raise DataError(describe_fault(path, f"it must have {', '.join(header)}", short))
    return pd.DataFrame(rows, pd.RangeIndex(1, len(rows) + 1), list(header), dtype="str")


def _read_text(path: Path, only: Collection[str] | None) -> pd.DataFrame:
    with open_table(path, expect=_TEXT_COLUMNS) as table:
        names = (name.strip().lower() for name in table.columns)
        kept = {name: at for at, name in enumerate(names) if only is None or name in only}
        rows = {row.number: [row.cells[at] or None for at in kept.values()] for row in table}
    return pd.DataFrame(list(rows.values()), index=list(rows), columns=list(kept), dtype="str")


def _json_list(cell: Any, of: type[str | int]) -> list[Any] | None:
    try:
        items = json.loads(cell)
        if of is int:
            return [int(item) for item in items]
        return [text for item in items if (text := item.strip())]
    except (AttributeError, TypeError, ValueError):
        return None
