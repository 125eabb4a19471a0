"""The multi-task model's output columns: its scores, its groups, and `implies`."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from connote.core.labels import SCORES, Labels
from connote.networks.arrays import sigmoid

Floats = NDArray[np.float32]

IMPLIES = "implies"
"""Whether the post implies a stereotype."""


class Outputs:
    def __init__(self, labels: Labels) -> None:
        self.labels = labels
        self.names = (*labels.names, IMPLIES)
        self.scores = slice(0, len(labels.scores))
        self.groups = slice(len(labels.scores), len(labels.names))
        self.offensive, self.hateful, self.implies = self.columns("offensive", "hateful", IMPLIES)
        self.abuse = self.columns(*(name for name, score in SCORES.items() if score.is_abuse))

    def __len__(self) -> int:
        return len(self.names)

    def columns(self, *names: str) -> list[int]:
        """Of those among the names that this model has."""
        return [self.names.index(name) for name in names if name in self.names]

    def is_flagged(self, logits: Floats) -> bool:
        """Of one post's logits."""
        return bool(logits[self.abuse].max() >= 0)

    def score_probabilities(self, logits: NDArray[Any]) -> NDArray[np.float64]:
        scores = sigmoid(logits[:, self.scores])
        scores[:, self.offensive] = scores[:, self.abuse].max(axis=1)
        return scores


OUTPUTS = Outputs(Labels())
"""Those of a model that is trained with this code. A stored model may have others."""
