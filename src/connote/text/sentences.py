"""Cutting a post into sentences, and a long post into passages that an encoder can read."""

import re
from collections.abc import Iterator

from connote.text.offsets import Range as Range

PASSAGE_WORDS = 72
_OVERLAP_WORDS = 16
_WORD = re.compile(r"\S+")
_SENTENCE_BREAK = re.compile(r"[.!?…][\"'”’)]?\s|\n")
_SENTENCE_END = re.compile(r"(?:(?<=[.!?…])|(?<=[.!?…][\"'”’)]))\s|\n")


def word_ranges(text: str, start: int, end: int) -> list[Range]:
    return [word.span() for word in _WORD.finditer(text, start, end)]


def has_sentence_break(text: str) -> bool:
    return _SENTENCE_BREAK.search(text) is not None


def sentence_ranges(text: str, start: int, end: int) -> list[Range]:
    return [(words[0][0], words[-1][1]) for words in _sentences(text, start, end)]


def passage_ranges(text: str) -> list[Range]:
    """Runs of whole sentences. Only a sentence longer than a passage is cut, with an overlap."""
    if len(text.split(maxsplit=PASSAGE_WORDS)) <= PASSAGE_WORDS:
        return [(0, len(text))]
    passages: list[list[Range]] = [[]]
    for sentence in _sentences(text, 0, len(text)):
        last_start = max(1, len(sentence) - _OVERLAP_WORDS)
        for first in range(0, last_start, PASSAGE_WORDS - _OVERLAP_WORDS):
            words = sentence[first : first + PASSAGE_WORDS]
            if len(passages[-1]) + len(words) > PASSAGE_WORDS:
                passages.append([])
            passages[-1] += words
    return [(words[0][0], words[-1][1]) for words in passages]


def _sentences(text: str, start: int, end: int) -> Iterator[list[Range]]:
    for stop in [*(found.start() for found in _SENTENCE_END.finditer(text, start, end)), end]:
        if words := word_ranges(text, start, stop):
            yield words
        start = stop
