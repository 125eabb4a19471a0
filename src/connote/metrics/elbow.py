"""The paper's elbow cut: where a list of entity weights stops being informative."""

from collections.abc import Mapping
from typing import TypeVar

import numpy as np

T = TypeVar("T")

_SENSITIVITY = 3


def before_elbow(weights: Mapping[T, float], counts: Mapping[T, int]) -> list[T]:
    """The keys with a positive weight that come before the knee, heaviest first.

    Weights are rounded to two decimals, and `counts` break ties. With no knee, all are kept.
    """
    positive = [key for key, weight in weights.items() if weight > 0]
    ranked = sorted(positive, key=lambda key: (-round(weights[key], 2), -counts.get(key, 0)))
    return ranked[: _knee([round(weights[key], 2) for key in ranked])]


def _knee(values: list[float]) -> int | None:
    """Kneedle (Satopää et al. 2011) for a convex, decreasing curve.

    Written out because `kneed` needs SciPy, and `connote audit` runs in the light install.
    """
    if len(values) < 3 or values[0] == values[-1]:
        return None
    fallen = (values[0] - np.array(values)) / (values[0] - values[-1])
    gap = fallen - np.linspace(0, 1, len(values))
    padded = np.pad(gap, 1, mode="edge")
    knee, threshold = 0, -np.inf
    for at in range(len(values) - 1):
        if gap[at] >= max(padded[at], padded[at + 2]):
            knee, threshold = at, gap[at] - _SENSITIVITY / (len(values) - 1)
        if gap[at] <= min(padded[at], padded[at + 2]):
            threshold = -np.inf
        if gap[at + 1] < threshold:
            return knee or None
    return None
