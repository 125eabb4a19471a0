"""Cutting a folded post or name into the pieces that may hold a word."""

import re
from itertools import accumulate

from connote.knowledge.spelling.folding import fold

_SYMBOL = r"[\U0001f1e6-\U0001f1ff]{2}|[^\w\s'.\-]"  # a flag is two characters
_SPACER = r" ._*/\-"
_CHUNK = re.compile(
    r"([a-z]{2,}+(?= )"  # the usual case, tried first
    r"|(?:https?://|www\.)\S+"
    rf"|[a-z0-9@$](?:[{_SPACER}]{{1,3}}+[a-z0-9@$](?![^\W_]|'[a-z]{{2}}|[*@$!][a-z]{{2}})){{2,}}+"
    r"|[#@]\w++(?![@$!|*]+\w)"  # a hashtag or handle
    r"|[#$@]?[^\W_]++(?:[@$!|*#%?]++[^\W_]++)*+[$*]*+"  # a word, with any leetspeak or mask
    r"|(?<=[^\W_])'(?:s|re|ll|d|ve|m|t)\b"
    rf"|{_SYMBOL})"
)
_NAME_WORD = re.compile(rf"(?<=[^\W_])'s\b|([^\W_]+|{_SYMBOL})")

PART = re.compile(rf"[^\W_]+|{_SYMBOL}")
SPACED_LETTER = re.compile(rf"[^{_SPACER}]")
SPACED = re.compile(rf"[^{_SPACER}](?:[{_SPACER}]+[^{_SPACER}]){{2,}}")


def chunks_of(text: str) -> tuple[list[int], list[str]]:
    """Where each chunk starts, and the chunks."""
    gaps_and_chunks = _CHUNK.split(text)
    return list(accumulate(map(len, gaps_and_chunks)))[:-1:2], gaps_and_chunks[1::2]


def name_words(name: str) -> tuple[str, ...]:
    """Folded. Hyphens, full stops and possessives are dropped, and each symbol is a word."""
    if name.isascii() and name.replace(" ", "").isalnum():
        return tuple(name.lower().split())
    return tuple(filter(None, _NAME_WORD.findall(fold(name).text)))
