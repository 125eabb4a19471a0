"""Making the outputs probabilities, and choosing when to write a statement, on dev posts."""

import numpy as np
import pandas as pd

from connote.core.labels import FLAG_THRESHOLD
from connote.core.logits import sigmoid
from connote.evaluation.rated import MODEL_LABELLED, fairly_rated, with_implies
from connote.knowledge.matcher import Matcher
from connote.models.devices import mixed_precision
from connote.models.multitask.layout import IMPLIES, OFFENSIVE, OUTPUTS
from connote.models.multitask.network import MultiTaskModel
from connote.models.multitask.on_torch import torch_scorer
from connote.models.multitask.scorer import Floats, score_probabilities
from connote.training.calibrating import platt_scaling, speaking_threshold

_FEWEST_OF_A_CLASS = 50
_INVENTED_LIMIT, _MISSED_LIMIT = 0.10, 0.20


def calibrate(model: MultiTaskModel, dev: pd.DataFrame) -> None:
    """Platt scaling, folded into the weights. An output with few labels is left as trained."""
    dev = dev[dev.corpus != MODEL_LABELLED]  # never used, so not worth scoring
    if dev.empty:
        return
    logits = _logits(model, dev.text.tolist())
    labels = with_implies(dev)
    for column, output in enumerate(OUTPUTS):
        rated = fairly_rated(labels, output)
        truth = labels[output].to_numpy()[rated] >= 0.5
        if scaling := platt_scaling(logits[rated, column], truth, _FEWEST_OF_A_CLASS):
            slope, shift = scaling
            model.rescale(column, slope, shift)
            logits[:, column] = slope * logits[:, column] + shift
            if column == IMPLIES:
                model.speak_above = _speaking_threshold(logits[rated], truth)


def _logits(model: MultiTaskModel, texts: list[str]) -> Floats:
    matcher = Matcher(model.snapshot)
    with mixed_precision(model.head.weight.device):
        readings = torch_scorer(model).read(texts, [matcher.find(text) for text in texts])
    return np.stack([reading.logits for reading in readings])


def _speaking_threshold(logits: Floats, stated: np.ndarray) -> float:
    flagged = score_probabilities(logits)[:, OFFENSIVE] >= FLAG_THRESHOLD
    chances = flagged * sigmoid(logits[:, IMPLIES])
    return speaking_threshold(chances, stated, _INVENTED_LIMIT, _MISSED_LIMIT)
