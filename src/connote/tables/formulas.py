"""Keeping a spreadsheet from running a cell of CSV or TSV, in a way that can be undone.

A cell that would run gets a `'` in front. So does one that already looks guarded, which makes
`unguarded` the exact inverse of `guarded`. Connote's files start with a byte-order mark, by which
Excel knows UTF-8. Only in files with that mark is the guard taken off.
"""

import re

_FORMULA = re.compile(r"'*\s*[=+\-@＝＋－＠]")
_SIGNED_NUMBER = re.compile(r"\s*[+-](\d+([.,]\d+)*([eE][+-]?\d+)?%?)?\s*")


def guarded(text: str) -> str:
    return f"'{text}" if _needs_guard(text) else text


def unguarded(text: str) -> str:
    return text[1:] if text.startswith("'") and _needs_guard(text[1:]) else text


def _needs_guard(text: str) -> bool:
    return bool(_FORMULA.match(text)) and not _SIGNED_NUMBER.fullmatch(text)
