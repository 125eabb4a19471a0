"""The groups of `connote-full`: a weighted sum of what the scorer, the entities and the probe say.

It is a sum of logits, so an entity's contribution is the same sum of its contributions to each.
"""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.numpy import load_file

from connote.groups.hybrid import load_hybrid
from connote.groups.senses import sense_terms
from connote.networks.arrays import sigmoid
from connote.networks.tensors import save_tensors
from connote.scorer.network import MultiTaskModel
from connote.scorer.runtime import Prediction
from connote.scorer.windows import ScorerInput

Array = NDArray[Any]

TERMS = ("scorer", "entities", "bias", "only_ambiguous", "sense")
SCORER_ALONE = np.eye(len(TERMS))[0]
_FILE = "blend.safetensors"


class Blend(NamedTuple):
    weights: Array
    """A row for each group, and a column for each of `TERMS`."""
    probe: Array

    def save(self, folder: Path) -> None:
        save_tensors(
            {name: torch.tensor(each) for name, each in self._asdict().items()}, folder / _FILE
        )


def stacked(scorer: Array, entities: Array, bias: float, senses: Array) -> Array:
    """The terms, along a new last axis."""
    logits = np.stack([scorer, entities, np.full_like(scorer, bias)], axis=-1)
    return np.concatenate([logits, senses], axis=-1)


class GroupModel:
    def __init__(self, folder: Path, model: MultiTaskModel) -> None:
        """With no blend in the folder, as in a bundle of format 1, the hybrid alone decides."""
        self._model, self._hybrid = model, load_hybrid(folder, model.snapshot)
        self._blend = Blend(**load_file(folder / _FILE)) if (folder / _FILE).exists() else None

    def predict(
        self, posts: Sequence[ScorerInput], predictions: Sequence[Prediction]
    ) -> tuple[Array, list[Array]]:
        """Each post's probabilities, and for each match the fall in logits without its entity."""
        logits, falls = self._hybrid.logits([post.matches for post in posts])
        if self._blend:
            weights, groups = self._blend.weights, self._model.outputs.groups
            senses = sense_terms(self._model, self._blend.probe, posts)
            for row, own in enumerate(predictions):
                sense, sense_falls = senses[row]
                logits[row] = (stacked(own.logits[groups], logits[row], 1, sense) * weights).sum(-1)
                fallen = stacked(own.contributions, falls[row], 0, sense_falls)
                falls[row] = (fallen * weights).sum(-1)
        return sigmoid(logits), falls
