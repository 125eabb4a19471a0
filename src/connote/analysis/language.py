"""Telling when a post is clearly not in English."""

import re
from collections.abc import Sequence

import pycld2

from connote.core.text import clean
from connote.knowledge.matcher import Match

_ENGLISH = ("en", "sco")  # to the detector, slang looks like Scots
_UNKNOWN = "un"
_TAG = re.compile(r"(?<!\w)(?:#|/?[ru]/)\w+")
_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")
_OTHER_SCRIPT = re.compile(r"[^\W\d_\0-\u024f\u1e00-\u1eff]")


def foreign_language(text: str, matches: Sequence[Match] = ()) -> str | None:
    """The language's ISO 639 code, or "und". None if the post is English or too short to tell."""
    # Slurs and hashtags are in no detector's English, so they are left out.
    pieces, position = [], 0
    for match in matches:
        pieces.append(text[position : match.start])
        position = match.end
    prose = _TAG.sub(" ", clean(" ".join([*pieces, text[position:]])))
    words = list(dict.fromkeys(_WORD.findall(prose.lower())))
    letters = "".join(words)
    in_other_script = 2 * len(_OTHER_SCRIPT.findall(letters)) > len(letters) > 1
    if len(words) < 2 and not in_other_script:
        return None
    code = pycld2.detect(" ".join(words), isPlainText=True, bestEffort=True)[2][0][1]
    if code in (*_ENGLISH, _UNKNOWN):
        return "und" if in_other_script else None
    return code
