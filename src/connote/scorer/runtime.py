"""From posts and their entities to logits, whichever engine runs the encoder.

The encoder reads a whole passage, so a sentence is judged in its context. Each output is then that
of the post's highest sentence, so harmless company does not dilute an attack. A window that is
plainly harmless leaves the encoder early. That depends on the window alone, never on its batch.
A scorer may have several encoders, and each run of sentences then goes to the one for its language.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
from typing import NamedTuple

import numpy as np

from connote.knowledge.matcher import Match
from connote.scorer.outputs import Floats, Outputs
from connote.scorer.windows import ScorerInput, Window, WindowCutter
from connote.text.offsets import PlainText, Range
from connote.text.recognition import may_be_neighbour
from connote.text.sentences import sentence_ranges


class Encoding(NamedTuple):
    logits: Floats
    """For each token: a column for each output and, unless it left early, two for marking it."""
    pooled: Floats | None
    """None if the window left early."""


Leaves = Callable[[int, int, Floats], bool]
"""Given a window's index, a layer and the logits of its exit: whether the window leaves there."""
Encode = Callable[[list[list[int]], Leaves], list[Encoding]]
"""It takes the token ids of several windows."""
ABUSIVE, TARGET = range(2)
"""The columns of `Prediction.marks`."""

# The highest of many passages' logits is high by chance alone. This much is taken off for each
# e-fold of passages, up to a limit, so that padding a post cannot bury an attack.
_CHANCE_PER_LOG_PASSAGE = 0.3
_CHANCE_LIMIT = 1.2


class Encoder(NamedTuple):
    """One multi-task model, ready to run."""

    languages: tuple[str, ...]
    cutter: WindowCutter
    encode: Encode
    slot_weights: Floats
    exit_thresholds: dict[int, float]


@dataclass(slots=True)
class Prediction:
    logits: Floats
    contributions: Floats
    """For each match and group, how far the group's logit falls without the match's entity."""
    windows: list[Window]
    sentence_logits: list[Floats]
    marks: list[Floats]
    """For each window, the logits that each of its `tokens` is abusive, and names the target.

    A window that left early has no columns.
    """
    implying: int
    """The window that most likely implies a stereotype."""
    pooled: Floats | None
    """The encoder's pooled embedding of that window, unless it left early."""

    @property
    def implying_encoder(self) -> int:
        return self.windows[self.implying].encoder

    @property
    def implying_passage(self) -> Range:
        sentences = self.windows[self.implying].sentences
        return sentences[0][0], sentences[-1][1]


class Scorer:
    def __init__(self, outputs: Outputs, *encoders: Encoder) -> None:
        self.outputs, self._encoders = outputs, encoders
        # If not, as in a bundle of format 1, it scores whole passages and marks no tokens.
        self.by_sentence = encoders[0].cutter.by_sentence
        self._encoder_for = {
            language: index
            for index, encoder in reversed(list(enumerate(encoders)))
            for language in encoder.languages
        }

    def predict(self, posts: Sequence[ScorerInput]) -> list[Prediction]:
        windows = list(map(self._windows, posts))
        encodings = [
            iter(self._encode(encoder, [w for each in windows for w in each if w.encoder == index]))
            for index, encoder in enumerate(self._encoders)
        ]
        return [
            self._pool(own, post.matches, [next(encodings[window.encoder]) for window in own])
            for own, post in zip(windows, posts, strict=True)
        ]

    def _windows(self, post: ScorerInput) -> list[Window]:
        windows = []
        for index, runs in self._runs(post.plain).items():
            for window in self._encoders[index].cutter.windows(post, runs):
                window.encoder = index
                windows.append(window)
        return windows

    def _runs(self, plain: PlainText) -> dict[int, list[Range]]:
        """Each encoder's runs of sentences. A sentence that none reads goes with its post."""
        whole = [(0, len(plain.text))]
        if len(self._encoders) == 1 or not plain.text.strip():
            return {0: whole}
        if not plain.foreign:  # a short insult must not pass for want of a language
            readers = len(self._encoders) if may_be_neighbour(plain.text) else 1
            return dict.fromkeys(range(readers), whole)
        usual = self._encoder_for.get(plain.language or "en", len(self._encoders) - 1)
        runs: dict[int, list[Range]] = {}
        for index, run in groupby(
            sentence_ranges(plain.text, 0, len(plain.text)),
            lambda sentence: self._encoder_for.get(plain.language_at(sentence[0]), usual),
        ):
            sentences = list(run)
            runs.setdefault(index, []).append((sentences[0][0], sentences[-1][1]))
        return runs

    def _encode(self, encoder: Encoder, windows: list[Window]) -> list[Encoding]:
        def leaves(index: int, layer: int, tokens: Floats) -> bool:
            highest = self._sentences(windows[index], tokens)[:, self.outputs.scores].max()
            return bool(highest < encoder.exit_thresholds.get(layer, -math.inf))

        return encoder.encode([window.token_ids for window in windows], leaves) if windows else []

    def _pool(
        self, windows: list[Window], matches: list[Match], encodings: list[Encoding]
    ) -> Prediction:
        tokens = [each.logits for each in encodings]
        chance = min(_CHANCE_PER_LOG_PASSAGE * math.log(len(windows)), _CHANCE_LIMIT)
        sentences = [self._sentences(*pair) - chance for pair in zip(windows, tokens, strict=True)]
        by_window = np.array([each.max(axis=0) for each in sentences])
        implying = int(by_window[:, self.outputs.implies].argmax())
        return Prediction(
            logits=by_window.max(axis=0),
            contributions=self._contributions(windows, matches, sentences),
            windows=windows,
            sentence_logits=sentences,
            marks=[each[1:-1, len(self.outputs) :] for each in tokens],
            implying=implying,
            pooled=encodings[implying].pooled,
        )

    def _sentences(self, window: Window, tokens: Floats) -> Floats:
        """The head is linear, so the mean of its logits is its logit for the mean state."""
        parts = pairwise([*window.first_tokens, len(tokens)])
        sizes: Floats = np.array([[end - start] for start, end in parts], np.float32)
        sums: Floats = np.add.reduceat(tokens[:, : len(self.outputs)], window.first_tokens)
        logits = sums / sizes
        for sentence, slot in window.slots:
            logits[sentence] += self._encoders[window.encoder].slot_weights[slot]
        return logits

    def _contributions(
        self, windows: list[Window], matches: list[Match], sentences: list[Floats]
    ) -> Floats:
        groups = self.outputs.groups
        if not matches:
            return sentences[0][:0, groups]
        logits = np.concatenate(sentences)[:, groups]
        own: dict[int, list[tuple[int, Floats]]] = {match.entity: [] for match in matches}
        firsts = accumulate(map(len, sentences), initial=0)
        for first, window in zip(firsts, windows, strict=False):
            weights = self._encoders[window.encoder].slot_weights
            for sentence, slot in window.slots:
                own[slot // 2].append((first + sentence, weights[slot, groups]))
        highest, ranking, falls = logits.max(axis=0), (-logits).argsort(axis=0), {}
        for entity, places in own.items():
            # Among this many of a group's highest sentences, one lacks the entity.
            without = {row: logits[row] for row in ranking[: len(places) + 1].ravel().tolist()}
            for row, weight in places:
                without[row] = without.get(row, logits[row]) - weight
            falls[entity] = highest - np.max(list(without.values()), axis=0)
        return np.array([falls[match.entity] for match in matches])
