"""Finding names among words that are run together."""

from collections.abc import Callable, Container

LONGEST_WORD = 40
SHORTEST_JOINED = 5

Span = tuple[int, int]


def segments(text: str, is_word: Callable[[str, int], bool]) -> list[Span]:
    """The fewest words that make up the whole text, if any do. `is_word` also takes the start."""
    best = {0: (0, 0)}  # for each end: how many words, and where the last starts
    for start in range(len(text)):
        if start in best:
            count = best[start][0] + 1
            for end in range(start + 1, min(start + LONGEST_WORD, len(text)) + 1):
                if is_word(text[start:end], start) and (end not in best or count < best[end][0]):
                    best[end] = count, start
    spans, end = [], len(text)
    while end and end in best:
        spans.append((best[end][1], end))
        end = best[end][1]
    return spans[::-1]


def embedded(text: str, names: Container[str]) -> list[Span]:
    """The longer names that stand anywhere in the text, leftmost and longest first."""
    spans, start = [], 0
    while start < len(text):
        ends = range(min(start + LONGEST_WORD, len(text)), start + SHORTEST_JOINED - 1, -1)
        if end := next((end for end in ends if text[start:end] in names), 0):
            spans.append((start, end))
        start = end or start + 1
    return spans
