"""Formats with one post a line: JSON Lines and plain text."""

import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from connote.core.tables.header import SAMPLE_ROWS
from connote.core.tables.table import Row, Table


def read_lines(lines: Iterable[str], name: str) -> Table:
    rows = (Row(number, [line.rstrip("\r\n")]) for number, line in _filled(lines))
    return Table(name, ["text"], rows)


def read_json_lines(lines: Iterable[str], name: str) -> Table:
    table = Table(name, [], iter(()))
    known: set[str] = set()

    def records() -> Iterator[tuple[int, dict[str, Any]]]:
        for number, line in _filled(lines):
            try:
                record = json.loads(line)
            except (ValueError, RecursionError):
                record = None
            if not isinstance(record, dict):
                raise table.error(number, "JSON Lines needs one whole JSON object on each line")
            if not known.issuperset(record):
                table.columns.extend(key for key in record if key not in known)
                known.update(record)
            yield number, record

    rest = records()
    sample = list(islice(rest, SAMPLE_ROWS))
    table.rows = (
        Row(number, [record.get(column) for column in table.columns])
        for number, record in chain(sample, rest)
    )
    return table


def _filled(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in enumerate(lines, 1) if line.strip())
