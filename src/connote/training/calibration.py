"""What is fitted on dev posts after training: the scale of a logit."""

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
