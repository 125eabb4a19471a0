"""How well probabilities match yes-or-no labels."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn import metrics

from connote.core.labels import FLAG_THRESHOLD

_CALIBRATION_BINS = 10


def classification_metrics(
    labels: ArrayLike, probabilities: ArrayLike, threshold: float = FLAG_THRESHOLD
) -> dict[str, float]:
    """A soft label of 0.5 or more is a yes, and a missing one is skipped.

    The areas are left out when only one class is present.
    """
    truth, scores = _known(labels, probabilities)
    if not len(truth):
        return {}
    flagged = scores >= threshold
    precision, recall, f1, _ = metrics.precision_recall_fscore_support(
        truth, flagged, average="binary", zero_division=0
    )
    found = {
        "accuracy": np.mean(truth == flagged),
        "precision": precision,
        "recall": recall,
        "f1": f1,
        "calibration_error": calibration_error(truth, scores),
    }
    if 0 < truth.sum() < len(truth):
        found["roc_auc"] = metrics.roc_auc_score(truth, scores)
        found["pr_auc"] = metrics.average_precision_score(truth, scores)
    return {name: float(value) for name, value in found.items()}


def calibration_error(labels: ArrayLike, probabilities: ArrayLike) -> float:
    """The mean gap between predicted and observed rates, over ten bins of equal width."""
    truth, scores = _known(labels, probabilities)
    bins = np.minimum((scores * _CALIBRATION_BINS).astype(int), _CALIBRATION_BINS - 1)
    return float(np.abs(np.bincount(bins, weights=scores - truth)).sum() / len(truth))


def _known(labels: ArrayLike, probabilities: ArrayLike) -> tuple[NDArray[Any], NDArray[Any]]:
    soft, scores = np.asarray(labels, dtype=float), np.asarray(probabilities, dtype=float)
    known = ~np.isnan(soft) & ~np.isnan(scores)
    return soft[known] >= FLAG_THRESHOLD, scores[known]
