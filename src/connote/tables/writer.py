"""Writing a table in the format that its name asks for."""

import csv
import gzip
import json
import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import IO, Any

from connote.core.errors import InputError
from connote.tables.formats import Format, format_of
from connote.tables.formulas import guarded
from connote.tables.table import as_text

Cells = Sequence[Any]

_OUTPUT_NAME = re.compile(r".*\.((csv|tsv|jsonl|ndjson)(\.gz)?|parquet|xlsx)", re.I | re.S)


def output_format(path: Path) -> Format:
    kind = format_of(path)
    if kind is None or not _OUTPUT_NAME.fullmatch(path.name):
        raise InputError(
            f"cannot write {path}: end its name in .csv, .tsv or .jsonl (each also with .gz), "
            ".parquet or .xlsx"
        )
    return kind


def write_table(
    path: Path, columns: Sequence[str], rows: Iterable[Cells], types: Sequence[Any] = ()
) -> None:
    """`types` has a Python or Arrow type for each column. Only Parquet uses it."""
    kind = output_format(path)
    if kind == "parquet":
        from connote.tables.parquet import write_parquet

        write_parquet(path, distinct_names(columns), rows, types)
    elif kind == "xlsx":
        from connote.tables.workbook import write_workbook

        write_workbook(path, columns, rows)
    elif kind == "jsonl":
        names = distinct_names(columns)
        write_json_lines(path, (dict(zip(names, row, strict=True)) for row in rows))
    else:
        with _open_text(path, "utf-8-sig") as file:  # without the mark, Excel garbles accents
            writer = csv.writer(file, delimiter="\t" if kind == "tsv" else ",")
            writer.writerow(map(guarded, columns))
            writer.writerows([guarded(as_text(cell)) for cell in row] for row in rows)


def write_json_lines(path: Path, records: Iterable[dict[str, Any]]) -> None:
    encode = json.JSONEncoder(default=str, allow_nan=False).encode
    with _open_text(path, "utf-8") as file:
        for record in records:
            try:
                line = encode(record)
            except ValueError:  # seldom, so the others are spared the search
                line = encode(_finite(record))
            file.write(line + "\n")


def distinct_names(columns: Sequence[str]) -> list[str]:
    """For formats in which a repeated name would lose a column."""
    taken, names = set(columns), []
    numbers: dict[str, Iterator[int]] = {}
    for column in columns:
        if column in numbers:
            numbered = (f"{column}_{number}" for number in numbers[column])
            names.append(next(name for name in numbered if name not in taken))
        else:
            numbers[column] = count(2)
            names.append(column)
    return names


def _open_text(path: Path, encoding: str) -> IO[str]:
    opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
    return opener(path, "wt", encoding=encoding, errors="backslashreplace", newline="")


def _finite(cell: Any) -> Any:
    """JSON has no NaN or infinity, so they become null at any depth."""
    if isinstance(cell, dict):
        return {key: _finite(inner) for key, inner in cell.items()}
    if isinstance(cell, list | tuple):
        return list(map(_finite, cell))
    return None if isinstance(cell, float) and not math.isfinite(cell) else cell
