"""The paper's metrics, quick enough to be resampled a thousand times for every model."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.metrics import precision_recall_curve

from connote.core.labels import FLAG_THRESHOLD

Array = NDArray[Any]


def accuracy(truth: Array, flagged: Array) -> float:
    return float(np.mean(truth == flagged))


def f1(truth: Array, flagged: Array) -> float:
    return float(2 * np.sum(truth & flagged) / max(1, truth.sum() + flagged.sum()))


def roc_auc(truth: Array, ranks: Array) -> float:
    positives, negatives = _counts_from_the_top(truth, ranks)
    pairs = positives.sum() * negatives.sum()
    return float(negatives @ (positives.cumsum() - positives / 2) / pairs) if pairs else np.nan


def pr_auc(truth: Array, ranks: Array) -> float:
    """Average precision."""
    positives, negatives = _counts_from_the_top(truth, ranks)
    precision = positives.cumsum() / (positives + negatives).cumsum()
    return float(positives @ precision / positives.sum()) if truth.any() else np.nan


STATISTICS: dict[str, Callable[[Array, Array], float]] = {
    "accuracy": accuracy,
    "f1": f1,
    "roc_auc": roc_auc,
    "pr_auc": pr_auc,
}


def prepared(metric: str, probabilities: ArrayLike) -> Array:
    """What the statistic reads: ranks for the areas, so that no draw has to sort, or flags."""
    scores = np.asarray(probabilities, dtype=float)
    if metric.endswith("auc"):
        return np.unique(scores, return_inverse=True)[1]
    return scores >= FLAG_THRESHOLD


def best_threshold(truth: ArrayLike, probabilities: ArrayLike) -> float:
    """The one with the highest F1."""
    precision, recall, thresholds = precision_recall_curve(truth, probabilities)
    scores = precision * recall / np.maximum(precision + recall, 1e-12)
    scores[0] = -1  # the lowest threshold says yes to everything
    return float(thresholds[scores[:-1].argmax()])


def _counts_from_the_top(truth: Array, ranks: Array) -> tuple[Array, Array]:
    positives = np.bincount(ranks, weights=truth)[::-1]
    return positives, np.bincount(ranks)[::-1] - positives
