"""Whether a post implies a stereotype at all."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np
import torch
from numpy.typing import NDArray
from pydantic import BaseModel

from connote.core.labels import FLAG_THRESHOLD
from connote.mixgen.classifier import load_classifier
from connote.mixgen.recipe import read_stored
from connote.networks.arrays import sigmoid

RULE_FILE = "rule.json"


class Rule(BaseModel):
    """A logistic regression over the classifier's logits and a threshold, both fitted on dev."""

    format: Literal[1] = 1
    weights: list[float]
    bias: float
    threshold: float = FLAG_THRESHOLD

    def probabilities(self, logits: NDArray[Any]) -> NDArray[np.float64]:
        return sigmoid(logits @ np.array(self.weights) + self.bias)


class Gate:
    def __init__(self, folder: Path, device: torch.device) -> None:
        self.rule = read_stored(folder / RULE_FILE, Rule)
        self._classifier = load_classifier(folder).to(device)

    def probabilities(self, texts: Sequence[str]) -> NDArray[np.float64]:
        return self.rule.probabilities(self._classifier.logits(texts))
