"""Pointing to the rows of a file without quoting them."""

from collections.abc import Iterable
from pathlib import Path

_ROWS_SHOWN = 10


def describe_fault(file: Path | str, check: str, rows: Iterable[int]) -> str:
    numbers = sorted(set(rows))
    if not numbers:
        return f"{file}: {check}"
    shown = ", ".join(map(str, numbers[:_ROWS_SHOWN]))
    more = f" and {len(numbers) - _ROWS_SHOWN:,} more" if len(numbers) > _ROWS_SHOWN else ""
    return f"{file}, row{'s' if len(numbers) > 1 else ''} {shown}{more}: {check}"
