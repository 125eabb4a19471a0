"""What each threshold would flag. NumPy alone, because the light install has no scikit-learn."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

_Z_95 = 1.96


class Point(BaseModel):
    """The outcome of flagging each post at or above a threshold. A rate of nothing is None."""

    threshold: float
    posts: int
    caught: int
    missed: int
    false_alarms: int
    precision: float | None
    recall: float | None
    f1: float | None
    false_alarm_rate: float | None

    @classmethod
    def at(cls, threshold: float, truth: NDArray[Any], probabilities: NDArray[Any]) -> "Point":
        flagged = probabilities >= threshold
        caught, alarms = int((flagged & truth).sum()), int((flagged & ~truth).sum())
        positives = int(truth.sum())
        return cls(
            threshold=threshold,
            posts=len(truth),
            caught=caught,
            missed=positives - caught,
            false_alarms=alarms,
            precision=_rate(caught, caught + alarms),
            recall=_rate(caught, positives),
            f1=_rate(2 * caught, caught + alarms + positives),
            false_alarm_rate=_rate(alarms, len(truth) - positives),
        )


class Curve:
    """Running counts down the distinct probabilities, highest first."""

    def __init__(self, truth: NDArray[Any], probabilities: NDArray[Any]) -> None:
        negated, ranks = np.unique(-probabilities, return_inverse=True)
        self.thresholds = -negated
        self._caught = np.bincount(ranks, weights=truth).cumsum()
        self._alarms = np.bincount(ranks, weights=~truth).cumsum()
        self.has_both_classes = 0 < truth.sum() < len(truth)
        self.precision = self._caught / (self._caught + self._alarms)
        self.recall = self._caught / max(self._caught[-1], 1)
        self.false_alarm_rate = self._alarms / max(self._alarms[-1], 1)

    def roc_auc(self) -> float | None:
        area = np.trapezoid(np.r_[0, self.recall], np.r_[0, self.false_alarm_rate])
        return float(area) if self.has_both_classes else None

    def pr_auc(self) -> float | None:
        area = np.diff(self.recall, prepend=0) @ self.precision
        return float(area) if self.has_both_classes else None

    def threshold_for_precision(self, least: float) -> float | None:
        return self._catching_most(self.precision >= least) if self.has_both_classes else None

    def threshold_for_false_alarms(self, most: float) -> float | None:
        return self._catching_most(self.false_alarm_rate <= most) if self._alarms[-1] else None

    def _catching_most(self, allowed: NDArray[Any]) -> float | None:
        """Of thresholds that catch equally many, the highest raises the fewest false alarms."""
        places = np.flatnonzero(allowed)
        if not len(places):
            return None
        best = places[self._caught[places].argmax()] if self._caught[-1] else places[-1]
        return float(self.thresholds[best])


def wilson_interval(hits: int, count: int) -> tuple[float, float]:
    spread = _Z_95 * math.sqrt(hits * (count - hits) / count + _Z_95**2 / 4)
    centre, scale = hits + _Z_95**2 / 2, count + _Z_95**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


def _rate(part: int, whole: int) -> float | None:
    return part / whole if whole else None
