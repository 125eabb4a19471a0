"""Telling when a post is clearly not in English."""

import re

import pycld2

from connote.text.cleaning import clean

_ENGLISH = ("en", "sco")  # to the detector, slang looks like Scots
_UNKNOWN = "un"
_TAG = re.compile(r"(?<!\w)(?:[#@]|/?[ru]/)\w+")
_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")
_OTHER_SCRIPT = re.compile(r"[^\W\d_\0-\u024f\u1e00-\u1eff]")


def foreign_language(text: str) -> str | None:
    """The language's ISO 639 code, or "und". None if the post is English or too short to tell."""
    words = list(dict.fromkeys(_WORD.findall(_TAG.sub(" ", clean(text)).lower())))
    letters = "".join(words)
    in_other_script = 2 * len(_OTHER_SCRIPT.findall(letters)) > len(letters) > 1
    if len(words) < 2 and not in_other_script:
        return None
    # Without the hint, one short English post in a thousand is taken for another language.
    guesses = pycld2.detect(" ".join(words), isPlainText=True, bestEffort=True, hintLanguage="en")
    code = guesses[2][0][1]
    if code in (*_ENGLISH, _UNKNOWN):
        return "und" if in_other_script else None
    return code
