"""From the logits of a window's tokens to the words that they mark."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from connote.scorer.outputs import Floats
from connote.scorer.windows import Window
from connote.text.offsets import Range

Weighted = tuple[float, Range]

WORD = re.compile(r"\w+(?:['’*]\w+)*|[^\w\s\0-\u22ff]+")  # or a run of emoji


def word_logits(text: str, window: Window, marks: Floats) -> Iterator[Weighted]:
    """Each word, with the logit of its highest token."""
    starts, logits = [start for start, _ in window.tokens], marks.tolist()
    for word in WORD.finditer(text, window.sentences[0][0], window.sentences[-1][1]):
        if own := logits[bisect_left(starts, word.start()) : bisect_left(starts, word.end())]:
            yield max(own), word.span()


def marked_runs(text: str, words: dict[Range, float]) -> list[Weighted]:
    """Neighbouring words that are more likely abusive than not. Failing that, the likeliest."""
    runs: list[Weighted] = []
    for (start, end), logit in sorted(words.items()):
        if logit < 0:
            continue
        if runs and text[runs[-1][1][1] : start] in ("", " ", "-"):
            earlier, (start, _) = runs.pop()
            logit = max(logit, earlier)
        runs.append((logit, (start, end)))
    return runs or sorted((logit, span) for span, logit in words.items())[-1:]
