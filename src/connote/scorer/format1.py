"""The decoder in a connote-compact of format 1: beam search for `target | statement`."""

import json
import math
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from connote.core.results import Explanation
from connote.metrics.overlap import consensus
from connote.scorer.config import CONFIG
from connote.scorer.on_onnx import open_session
from connote.scorer.outputs import Floats

START, END, UNKNOWN = 0, 1, 3
BEAMS = 4
MAX_WORDS = 18
_LEAST_LIKELY_START = 0.02  # or a group that the post only names in passing would be taken

Ids = NDArray[np.int64]
Allows = Callable[[str, bool], bool]
"""Whether a word may be written about one post, and whether it would be the first."""

DECODER_WIDTH = 256


class BeamSearch:
    def __init__(self, folder: Path) -> None:
        self._session = open_session(folder / "decoder.onnx", ["CPUExecutionProvider"])
        config = json.loads((folder / CONFIG).read_bytes())
        self._words: list[str] = config["words"]
        self.explain_above: float = config["speak_above"]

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
            step = {
                "words": beams[alive][:, -1],
                "states": states[alive],
                "summaries": pooled[owners],
            }
            next_gains, next_words, states[alive] = self._session.run(None, step)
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
