"""Writing a table in the format that its name asks for."""

import csv
import gzip
import json
import math
import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import IO, Any

from connote.core.errors import InputError
from connote.tables.reader import Format, format_of
from connote.tables.table import as_text

Cells = Sequence[Any]

_OUTPUT_NAME = re.compile(r".*\.((csv|tsv|jsonl|ndjson)(\.gz)?|parquet|xlsx)", re.I | re.S)
_FORMULA = re.compile(r"\s*[=+\-@]")
_SIGNED_NUMBER = re.compile(r"\s*[+-](\d+([.,]\d+)*([eE][+-]?\d+)?%?)?\s*")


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
    else:
        opener: Any = gzip.open if path.suffix.lower() == ".gz" else open
        with opener(path, "wt", encoding="utf-8", errors="backslashreplace", newline="") as file:
            if kind == "jsonl":
                _write_json_lines(file, distinct_names(columns), rows)
            else:
                writer = csv.writer(file, delimiter="\t" if kind == "tsv" else ",")
                writer.writerow(map(_never_a_formula, columns))
                writer.writerows(map(_never_a_formula, row) for row in rows)


def distinct_names(columns: Sequence[str]) -> list[str]:
    """For formats in which a repeated name would lose a column."""
    names: list[str] = []
    for column in columns:
        name, count = column, 1
        while name in names or (name != column and name in columns):
            count += 1
            name = f"{column}_{count}"
        names.append(name)
    return names


def _never_a_formula(cell: Any) -> str:
    text = as_text(cell)
    return f"'{text}" if _FORMULA.match(text) and not _SIGNED_NUMBER.fullmatch(text) else text


def _write_json_lines(file: IO[str], columns: Sequence[str], rows: Iterable[Cells]) -> None:
    encode = json.JSONEncoder(default=str).encode
    for row in rows:
        cells = (None if isinstance(cell, float) and math.isnan(cell) else cell for cell in row)
        file.write(encode(dict(zip(columns, cells, strict=True))) + "\n")
