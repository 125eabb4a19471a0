"""How well probabilities match yes-or-no labels.

In NumPy alone, because `connote evaluate` runs in the light install.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from connote.core.errors import ModelError
from connote.core.labels import FLAG_THRESHOLD

Array = NDArray[Any]

_CALIBRATION_BINS = 10


def classification_metrics(
    labels: ArrayLike, probabilities: ArrayLike, threshold: float = FLAG_THRESHOLD
) -> dict[str, float]:
    """A soft label of 0.5 or more is a yes, and a missing one is skipped.

    A rate of no posts is 0. The areas are left out when only one class is present.
    """
    truth, scores = _known(labels, probabilities)
    if not len(truth):
        return {}
    flagged = scores >= threshold
    counts = confusion(truth, flagged)
    found = {
        "accuracy": accuracy(truth, flagged),
        "precision": float(np.nan_to_num(counts.precision)),
        "recall": float(np.nan_to_num(counts.recall)),
        "f1": f1(truth, flagged),
        "calibration_error": calibration_error(truth, scores),
    }
    if counts.positives and counts.negatives:
        ranks = _ranks(scores)
        found |= {"roc_auc": roc_auc(truth, ranks), "pr_auc": pr_auc(truth, ranks)}
    return found


def finite_scores(probabilities: ArrayLike) -> Array:
    """Skipping the others would let a broken model be measured only where it works."""
    scores = np.asarray(probabilities, dtype=float)
    if broken := np.count_nonzero(~np.isfinite(scores)):
        raise ModelError(
            f"{broken:,} of {scores.size:,} scores for labelled posts are NaN or infinite"
        )
    return scores


class Confusion(NamedTuple):
    """Counts at one threshold, or arrays of them at many. A rate of no posts is NaN."""

    caught: Any
    false_alarms: Any
    positives: int
    negatives: int

    @property
    def precision(self) -> Any:
        return _rate(self.caught, self.caught + self.false_alarms)

    @property
    def recall(self) -> Any:
        return _rate(self.caught, self.positives)

    @property
    def f1(self) -> Any:
        return _rate(2 * self.caught, self.caught + self.false_alarms + self.positives)

    @property
    def false_alarm_rate(self) -> Any:
        return _rate(self.false_alarms, self.negatives)


def confusion(truth: Array, flagged: Array) -> Confusion:
    caught, positives = int(np.sum(truth & flagged)), int(truth.sum())
    return Confusion(caught, int(flagged.sum()) - caught, positives, len(truth) - positives)


def threshold_curve(labels: ArrayLike, probabilities: ArrayLike) -> tuple[Array, Confusion]:
    """Each distinct probability, highest first, and the counts with it as the threshold."""
    truth, scores = _known(labels, probabilities)
    return np.unique(scores)[::-1], _running_counts(truth, _ranks(scores))


def best_threshold(labels: ArrayLike, probabilities: ArrayLike) -> float:
    """The one with the highest F1, and the lowest of equals."""
    thresholds, counts = threshold_curve(labels, probabilities)
    scores = counts.f1[::-1]
    scores[0] = -1  # the lowest threshold says yes to everything
    return float(thresholds[::-1][scores.argmax()])


def accuracy(truth: Array, flagged: Array) -> float:
    return float(np.mean(truth == flagged))


def f1(truth: Array, flagged: Array) -> float:
    return float(np.nan_to_num(confusion(truth, flagged).f1))


def roc_auc(truth: Array, ranks: Array) -> float:
    counts = _running_counts(truth, ranks)
    area = np.trapezoid(np.append(0, counts.caught), np.append(0, counts.false_alarms))
    return float(_rate(area, counts.positives * counts.negatives))


def pr_auc(truth: Array, ranks: Array) -> float:
    """Average precision."""
    counts = _running_counts(truth, ranks)
    return float(_rate(np.diff(counts.caught, prepend=0) @ counts.precision, counts.positives))


STATISTICS: dict[str, Callable[[Array, Array], float]] = {
    "accuracy": accuracy,
    "f1": f1,
    "roc_auc": roc_auc,
    "pr_auc": pr_auc,
}


def prepared(metric: str, probabilities: ArrayLike) -> Array:
    """What one of STATISTICS reads: flags, or ranks, so that no resample has to sort."""
    scores = finite_scores(probabilities)
    return _ranks(scores) if metric.endswith("auc") else scores >= FLAG_THRESHOLD


def calibration_bins(labels: ArrayLike, probabilities: ArrayLike) -> tuple[Array, Array, Array]:
    """The posts, predicted rate and observed rate in ten bins of equal width, less empty ones."""
    truth, scores = _known(labels, probabilities)
    bins = np.minimum((scores * _CALIBRATION_BINS).astype(int), _CALIBRATION_BINS - 1)
    _, bins, posts = np.unique(bins, return_inverse=True, return_counts=True)
    return posts, np.bincount(bins, scores) / posts, np.bincount(bins, truth) / posts


def calibration_error(labels: ArrayLike, probabilities: ArrayLike) -> float:
    """The mean gap between predicted and observed rates."""
    posts, predicted, observed = calibration_bins(labels, probabilities)
    return float(_rate(posts @ np.abs(predicted - observed), posts.sum()))


def _known(labels: ArrayLike, probabilities: ArrayLike) -> tuple[Array, Array]:
    soft = np.asarray(labels, dtype=float)
    known = ~np.isnan(soft)
    return soft[known] >= FLAG_THRESHOLD, finite_scores(np.asarray(probabilities)[known])


def _ranks(scores: Array) -> Array:
    return np.unique(scores, return_inverse=True)[1]


def _running_counts(truth: Array, ranks: Array) -> Confusion:
    caught, flagged = (np.bincount(ranks, weights)[::-1].cumsum() for weights in (truth, None))
    positives = int(truth.sum())
    return Confusion(caught, flagged - caught, positives, len(truth) - positives)


def _rate(part: Any, whole: Any) -> Any:
    with np.errstate(invalid="ignore"):
        return np.divide(part, whole)
