"""Generating a target and a statement from the encoder's pooled embedding, by beam search."""

import math
import re
from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from connote.core.results import Explanation
from connote.metrics.overlap import consensus
from connote.scorer.outputs import Floats

START, END, BETWEEN, UNKNOWN = range(4)
SPECIAL_WORDS = ("<start>", "<end>", "|", "<unknown>")
BEAMS = 4
CHOICES = 16  # of next word: more than the beams, since some may not be allowed
MAX_WORDS = 18
_LEAST_LIKELY_START = 0.02  # or a group that the post only names in passing would be taken

Ids = NDArray[np.int64]
Step = Callable[[Ids, Floats, Floats], tuple[Floats, Ids, Floats]]
"""Last words, states and embeddings to the best next words' log-probabilities, ids, states."""
Allows = Callable[[str, bool], bool]
"""Whether a word may be written about one post, and whether it would be the first."""

DECODER_WIDTH = 256
_WORD = re.compile(r"[a-z]+(?:['-][a-z]+)*|\|")


def sequence_words(sequence: str) -> list[str]:
    """Of the decoder's target sequence, which is `target | statement`."""
    return _WORD.findall(sequence.lower().replace("’", "'"))


class BeamSearch:
    def __init__(self, step: Step, words: Sequence[str]) -> None:
        self._step = step
        self._words = words

    def generate(
        self, pooled: Floats, confidences: Sequence[float], allows: Sequence[Allows] = ()
    ) -> list[Explanation | None]:
        """Of each post's finished beams, the one that agrees most with the others."""
        found = self._search(pooled, [cache(each) for each in allows])
        explanations: list[Explanation | None] = []
        for beams, scores, confidence in zip(*found, confidences, strict=True):
            parsed = zip(map(self._parse, beams.tolist()), np.exp(scores).tolist(), strict=True)
            whole = [(sequence, chance) for sequence, chance in parsed if sequence]
            if not whole:
                explanations.append(None)
                continue
            statements = [statement for (_, statement), _ in whole]
            target, statement = whole[consensus(statements, [chance for _, chance in whole])][0]
            explanations.append(
                Explanation(target=target, statement=statement, confidence=confidence)
            )
        return explanations

    def _search(self, pooled: Floats, allows: Sequence[Allows]) -> tuple[Ids, NDArray[np.float64]]:
        posts = len(pooled)
        rows = np.arange(posts)[:, None]
        beams = np.full((posts, BEAMS, 1), START)
        states = np.zeros((posts, BEAMS, DECODER_WIDTH), np.float32)
        scores = np.full((posts, BEAMS), -np.inf)
        scores[:, 0] = 0
        for place in range(MAX_WORDS):
            alive = (beams[..., -1] != END) & np.isfinite(scores)
            if not alive.any():
                break
            owners = alive.nonzero()[0]
            next_gains, next_words, states[alive] = self._step(
                beams[alive][:, -1], states[alive], pooled[owners]
            )
            next_gains[next_words == UNKNOWN] = -np.inf
            for row, owner in enumerate(owners) if allows else ():
                choices = (self._words[word] for word in next_words[row].tolist())
                allowed = [allows[owner](word, place == 0) for word in choices]
                next_gains[row, np.logical_not(allowed)] = -np.inf
            if allows and place == 0:
                next_gains[next_gains < math.log(_LEAST_LIKELY_START)] = -np.inf
            # A finished beam has one way on, at no cost.
            words = np.full((posts, BEAMS, next_words.shape[1]), END)
            gains = np.full(words.shape, -np.inf)
            gains[..., 0] = 0
            gains[alive], words[alive] = next_gains, next_words
            totals = (scores[..., None] + gains).reshape(posts, -1)
            best = np.argsort(-totals, axis=1, kind="stable")[:, :BEAMS]
            parents, picks = np.divmod(best, words.shape[-1])
            scores, states = totals[rows, best], states[rows, parents]
            beams = np.concatenate([beams[rows, parents], words[rows, parents, picks, None]], -1)
        return beams[..., 1:], scores

    def _parse(self, ids: list[int]) -> tuple[str, str] | None:
        if END not in ids or UNKNOWN in ids:
            return None
        parts = " ".join(self._words[index] for index in ids[: ids.index(END)]).split("|")
        if len(parts) != 2 or not all(map(str.strip, parts)):
            return None
        return parts[0].strip(), parts[1].strip()
