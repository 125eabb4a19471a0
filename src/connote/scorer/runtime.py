"""From posts and their entities to logits, whichever engine runs the encoder."""

import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise
from typing import NamedTuple

import numpy as np
from tokenizers import Tokenizer

from connote.knowledge.matcher import Match, Matcher, undisguise
from connote.scorer.entity_term import distinct_slots
from connote.scorer.outputs import Floats, Outputs
from connote.text.cleaning import clean
from connote.text.sentences import Range, passage_ranges

Encode = Callable[[list[list[int]]], tuple[Floats, Floats]]
"""Token ids of several texts to their logits and the pooled embeddings that the decoder reads."""

WINDOW_TOKENS = 192
_WINDOW_OVERLAP = 24
# The highest of many passages' logits is high by chance alone. This much is taken off for each
# e-fold of passages, up to a limit, so that padding a post cannot bury an attack.
_CHANCE_PER_LOG_PASSAGE = 0.3
_CHANCE_LIMIT = 1.2


@dataclass(slots=True)
class Prediction:
    logits: Floats
    contributions: Floats
    """For each match and group, how far the group's logit falls without the match's entity."""
    worst_passage: Range
    implying_passage: Range
    pooled: Floats
    """The encoder's pooled embedding of the implying passage."""


@dataclass(slots=True)
class _Window:
    passage: Range
    token_ids: list[int]
    slots: list[int]


class Scorer:
    def __init__(
        self, tokenizer: Tokenizer, encode: Encode, slot_weights: Floats, outputs: Outputs
    ) -> None:
        self.outputs = outputs
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # "[SEP]" in a post is text
        self._tokenizer = tokenizer
        self._opening, self._closing = tokenizer.encode("").ids
        self._encode = encode
        self._slot_weights = slot_weights

    def predict(self, texts: Sequence[str], matches: Sequence[list[Match]]) -> list[Prediction]:
        if not texts:
            return []
        windows = [self._windows(*post) for post in zip(texts, matches, strict=True)]
        flat = [window for post in windows for window in post]
        logits, pooled = self._encode([window.token_ids for window in flat])
        for row, window in zip(logits, flat, strict=True):
            for slot in window.slots:
                row += self._slot_weights[slot]
        bounds = pairwise(accumulate(map(len, windows), initial=0))
        return [
            self._pool(post, found, logits[start:end], pooled[start:end])
            for post, found, (start, end) in zip(windows, matches, bounds, strict=True)
        ]

    def _windows(self, text: str, matches: list[Match]) -> list[_Window]:
        """A passage is one window, unless it is so dense in tokens that it needs several."""
        windows = []
        starts = [match.start for match in matches]
        for start, end in passage_ranges(text):
            nearby = matches[bisect_left(starts, start) : bisect_left(starts, end)]
            inside = [match for match in nearby if match.end <= end]
            shifted = [m._replace(start=m.start - start, end=m.end - start) for m in inside]
            plain = encoder_text(text[start:end], shifted)
            ids = self._tokenizer.encode(plain, add_special_tokens=False).ids
            step = WINDOW_TOKENS - _WINDOW_OVERLAP
            for first in range(0, max(1, len(ids) - _WINDOW_OVERLAP), step):
                framed = [self._opening, *ids[first : first + WINDOW_TOKENS], self._closing]
                windows.append(_Window((start, end), framed, distinct_slots(inside)))
        return windows

    def _pool(
        self, windows: list[_Window], matches: list[Match], logits: Floats, pooled: Floats
    ) -> Prediction:
        highest = logits.argmax(axis=0)
        chance = min(_CHANCE_PER_LOG_PASSAGE * math.log(len(windows)), _CHANCE_LIMIT)
        return Prediction(
            logits=logits.max(axis=0) - chance,
            contributions=self._contributions(windows, matches, logits)[:, self.outputs.groups],
            worst_passage=windows[highest[self.outputs.offensive]].passage,
            implying_passage=windows[highest[self.outputs.implies]].passage,
            pooled=pooled[highest[self.outputs.implies]],
        )

    def _contributions(
        self, windows: list[_Window], matches: list[Match], logits: Floats
    ) -> Floats:
        without = {entity: logits.copy() for entity in {match.entity for match in matches}}
        for row, window in enumerate(windows):
            for slot in window.slots:
                without[slot // 2][row] -= self._slot_weights[slot]
        highest = logits.max(axis=0)
        falls = {entity: highest - rest.max(axis=0) for entity, rest in without.items()}
        return np.array([falls[match.entity] for match in matches]).reshape(-1, len(highest))


class ScorerInput(NamedTuple):
    text: str
    slots: Sequence[int]


def to_input(post: str, matcher: Matcher) -> ScorerInput:
    matches = matcher.find(post)
    return ScorerInput(encoder_text(post, matches), distinct_slots(matches))


def encoder_text(text: str, matches: list[Match]) -> str:
    return clean(undisguise(text, matches))
