"""Making the outputs probabilities, and choosing when to explain, on dev posts."""

import numpy as np
import pandas as pd

from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.rated import SYNTHETIC, fairly_rated, with_implies
from connote.knowledge.matcher import Matcher
from connote.networks.arrays import sigmoid
from connote.scorer.network import MultiTaskModel
from connote.scorer.on_torch import predict_inputs
from connote.scorer.outputs import OUTPUTS, Floats
from connote.scorer.windows import to_input
from connote.training.calibration import abstention_threshold, platt_scaling

_INVENTED_LIMIT, _MISSED_LIMIT = 0.10, 0.20
_FEWEST_OF_A_CLASS = 50


def calibrate(model: MultiTaskModel, dev: pd.DataFrame) -> None:
    """Platt scaling, folded into the weights. An output with few labels is left as trained."""
    dev = dev[dev.corpus != SYNTHETIC]  # never used, so not worth scoring
    if dev.empty:
        return
    matcher = Matcher(model.snapshot)
    logits, _ = predict_inputs(model, [to_input(text, matcher) for text in dev.text])
    labels = with_implies(dev)
    for column, output in enumerate(OUTPUTS.names):
        rated = fairly_rated(labels, output)
        truth = labels[output].to_numpy()[rated] >= FLAG_THRESHOLD
        if scaling := platt_scaling(logits[rated, column], truth, _FEWEST_OF_A_CLASS):
            slope, shift = scaling
            model.rescale(column, slope, shift)
            logits[:, column] = slope * logits[:, column] + shift
            if column == OUTPUTS.implies:
                model.explain_above = _explanation_threshold(logits[rated], truth)


def _explanation_threshold(logits: Floats, stated: np.ndarray) -> float:
    flagged = OUTPUTS.score_probabilities(logits)[:, OUTPUTS.offensive] >= FLAG_THRESHOLD
    probabilities = flagged * sigmoid(logits[:, OUTPUTS.implies])
    return abstention_threshold(probabilities, stated, _INVENTED_LIMIT, _MISSED_LIMIT)
