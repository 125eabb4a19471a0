"""The paper's System B: the Toxic Debias word list (Zhou et al. 2021)."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from connote.tables.reader import open_table


def read_patterns(file: Path) -> list[str]:
    """The regular expressions that the paper marks as referring to gender or sexuality."""
    patterns = []
    with open_table(file, expect=["word"]) as table:
        columns = [
            table.column(n) for n in ("word", "categorization", "gender/sex/sex_orientation")
        ]
        for row in table:
            pattern, category, gender = (table.text(row, column).strip() for column in columns)
            if pattern and category != "offensive-not-minority" and gender != "0":
                try:
                    re.compile(pattern)
                except re.error as error:
                    raise table.error(row.number, f"not a regular expression: {error}") from None
                patterns.append(pattern)
    return patterns


def flag(patterns: Sequence[str], texts: Iterable[str]) -> list[float]:
    anywhere = re.compile(rf"\b(?:{'|'.join(patterns)})\b", re.IGNORECASE)
    return [float(bool(anywhere.search(text))) for text in texts]
