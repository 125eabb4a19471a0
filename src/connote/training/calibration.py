"""What is fitted on dev posts after training: the scale of a logit, and when to abstain."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from sklearn.linear_model import LogisticRegression


def platt_scaling(
    logits: NDArray[Any], truth: NDArray[np.bool_], fewest: int
) -> tuple[float, float] | None:
    """A slope and a shift. None if a class has too few posts, or the logits tell nothing."""
    if min(truth.sum(), (~truth).sum()) < fewest:
        return None
    fit = LogisticRegression().fit(logits[:, None], truth)
    slope, shift = float(fit.coef_[0, 0]), float(fit.intercept_[0])
    return (slope, shift) if slope > 0 else None


def abstention_threshold(
    chances: NDArray[Any], stated: NDArray[np.bool_], invented: float, missed: float
) -> float:
    """The one that leaves the widest margin to the nearer of the two limits."""
    edges = np.unique([0.0, *chances, 1.0])
    thresholds = (edges[:-1] + edges[1:]) / 2
    invents = 1 - np.sort(chances[~stated]).searchsorted(thresholds) / np.sum(~stated)
    misses = np.sort(chances[stated]).searchsorted(thresholds) / np.sum(stated)
    strains = invents / invented, misses / missed
    return float(thresholds[np.lexsort([np.minimum(*strains), np.maximum(*strains)])[0]])
