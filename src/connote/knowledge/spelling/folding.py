"""Removing case, accents, HTML entities and look-alike letters, and keeping track of offsets."""

import html
import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

_UNUSUAL = re.compile(r"&(?:amp;)?#?[a-zA-Z0-9]{2,10};|[^\x00-\x7f]")
_LATIN_VARIANT = re.compile(r"LATIN .*(?:LETTER|CAPITAL|SCRIPT|DOTLESS) ([A-Z])(?: WITH .*)?$")
_LOOK_ALIKES = str.maketrans(
    "авекмнорстухѕіјһԁԛԝгпьүӏ" "ΗΝΥΜΖαβγεηικνορτυχωμ" "օոսհ" "’‘ʼ‐–—−",
    "abekmhopctyxsijhdqwrnbyl" "hnymzabyenikvoptuxwu" "onuh" "'''----",
)  # fmt: skip
_UNSEEN = {"Mn", "Me", "Cf"}
_FILLERS = "\u115f\u1160\u3164\uffa0"


class Folded(NamedTuple):
    text: str
    starts: Sequence[int]
    ends: Sequence[int]
    """Where each character of `text` starts and ends in the text as given."""


def fold(text: str) -> Folded:
    if text.isascii() and "&" not in text:
        return Folded(text.lower(), range(len(text)), range(1, len(text) + 1))
    parts: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    done = 0
    for found in _UNUSUAL.finditer(text):
        start, end = found.span()
        plain = _fold_unusual(found[0])
        parts += text[done:start], plain
        starts += [*range(done, start), *[start] * len(plain)]
        ends += [*range(done + 1, start + 1), *[end] * len(plain)]
        if not plain and ends and unicodedata.category(found[0][0]) == "Mn":
            ends[-1] = end  # an accent belongs to the letter before it
        done = end
    parts.append(text[done:])
    starts += range(done, len(text))
    ends += range(done + 1, len(text) + 1)
    return Folded("".join(parts).lower(), starts, ends)


@lru_cache(maxsize=4096)
def _fold_unusual(piece: str) -> str:
    if piece in ("™", "℠"):  # they decompose into letters, which would lengthen the word before
        return " "
    # Twice, as scraped posts are often escaped twice.
    decomposed = unicodedata.normalize("NFKD", html.unescape(html.unescape(piece)))
    letters = decomposed.translate(_LOOK_ALIKES).casefold().translate(_LOOK_ALIKES)
    return "".join(
        variant[1] if (variant := _LATIN_VARIANT.search(unicodedata.name(each, ""))) else each
        for each in letters
        if unicodedata.category(each) not in _UNSEEN and each not in _FILLERS
    )
