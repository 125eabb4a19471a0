"""Cutting a post into sentences, and a long post into passages that an encoder can read."""

import re
from collections.abc import Iterator

from connote.text.offsets import Range

PASSAGE_WORDS = 72
_OVERLAP_WORDS = 16
_WORD = re.compile(r"\S+")
# Python skips ahead quickly only to a pattern that opens with one set of characters.
_SENTENCE_BREAK = re.compile(r"[.!?…\n](?:(?<=\n)|[\"'”’)]?\s)")


def has_sentence_break(text: str) -> bool:
    return _SENTENCE_BREAK.search(text) is not None


def sentence_ranges(text: str, start: int, end: int) -> list[Range]:
    """Without the spaces around them."""
    # `start` may lie between a full stop and its quotation mark.
    breaks = _SENTENCE_BREAK.finditer(text, max(0, start - 1), end)
    ranges = []
    for stop in [*map(re.Match.end, breaks), min(end, len(text))]:
        if sentence := text[start:stop].lstrip():
            first = stop - len(sentence)
            ranges.append((first, first + len(sentence.rstrip())))
        start = stop
    return ranges


def passage_ranges(text: str) -> list[Range]:
    """Runs of whole sentences. Only a sentence longer than a passage is cut, with an overlap."""
    if len(text.split(maxsplit=PASSAGE_WORDS)) <= PASSAGE_WORDS:
        return [(0, len(text))]
    passages: list[Range] = []
    room = 0
    for start, end, words in _pieces(text):
        if words <= room:
            start = passages.pop()[0]
        else:
            room = PASSAGE_WORDS
        passages.append((start, end))
        room -= words
    return passages


def _pieces(text: str) -> Iterator[tuple[int, int, int]]:
    """The start, the end and the number of words of each sentence, or part of a long one."""
    for start, end in sentence_ranges(text, 0, len(text)):
        if (count := len(text[start:end].split())) <= PASSAGE_WORDS:
            yield start, end, count
            continue
        words = [word.span() for word in _WORD.finditer(text, start, end)]
        for first in range(0, count - _OVERLAP_WORDS, PASSAGE_WORDS - _OVERLAP_WORDS):
            part = words[first : first + PASSAGE_WORDS]
            yield part[0][0], part[-1][1], len(part)
