"""A model's quality on a user's labelled posts."""

import math
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from connote.analysis.labelled.posts import Judged, Subject
from connote.core.labels import FLAG_THRESHOLD
from connote.metrics.classification import (
    calibration_bins,
    classification_metrics,
    confusion,
    threshold_curve,
)

GoalMeasure = Literal["precision", "false_alarm_rate"]

_Z_95 = 1.96
_THRESHOLDS = [step / 20 for step in range(1, 20)]


class OperatingPoint(BaseModel):
    """The result of flagging each post at or above a threshold. A rate of no posts is None."""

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
    def at(cls, threshold: float, truth: NDArray[Any], probabilities: NDArray[Any]) -> Self:
        counts = confusion(truth, probabilities >= threshold)
        return cls(
            threshold=threshold,
            posts=len(truth),
            caught=counts.caught,
            missed=counts.positives - counts.caught,
            false_alarms=counts.false_alarms,
            precision=_defined(counts.precision),
            recall=_defined(counts.recall),
            f1=_defined(counts.f1),
            false_alarm_rate=_defined(counts.false_alarm_rate),
        )


class CalibrationBin(BaseModel):
    posts: int
    predicted: float
    observed: float


class Goal(BaseModel):
    """The threshold that catches most while it meets a goal, if there is one."""

    measure: GoalMeasure
    target: float
    point: OperatingPoint | None
    interval: tuple[float, float] | None
    """The measure's 95% interval at that threshold."""


class Evaluation(Subject):
    roc_auc: float | None
    pr_auc: float | None
    calibration_error: float
    overall: OperatingPoint
    goals: list[Goal]
    by_threshold: list[OperatingPoint]
    by_group: dict[str, OperatingPoint]
    calibration: list[CalibrationBin]


def evaluate(
    judged: Judged, threshold: float, precision: float, false_alarm_rate: float
) -> Evaluation:
    truth, probabilities = judged.truth, judged.probabilities
    metrics = classification_metrics(truth, probabilities)
    return Evaluation(
        **judged.subject.model_dump(),
        roc_auc=metrics.get("roc_auc"),
        pr_auc=metrics.get("pr_auc"),
        calibration_error=metrics["calibration_error"],
        overall=OperatingPoint.at(threshold, truth, probabilities),
        goals=[
            _goal("precision", precision, truth, probabilities),
            _goal("false_alarm_rate", false_alarm_rate, truth, probabilities),
        ],
        by_threshold=[OperatingPoint.at(step, truth, probabilities) for step in _THRESHOLDS],
        by_group={
            name: OperatingPoint.at(threshold, truth[rows], probabilities[rows])
            for name, rows in _slices(judged).items()
            if rows.any()
        },
        calibration=[
            CalibrationBin(posts=posts, predicted=predicted, observed=observed)
            for posts, predicted, observed in zip(
                *calibration_bins(truth, probabilities), strict=True
            )
        ],
    )


def _slices(judged: Judged) -> dict[str, NDArray[Any]]:
    """A group that is being measured makes no slice: the model would be grading its own choice."""
    others = [name for name in judged.labels.groups if name not in judged.names]
    mentions = judged.columns(others) >= FLAG_THRESHOLD
    rest = "no group" if len(others) == len(judged.labels.groups) else "no other group"
    return dict(zip([*others, rest], np.c_[mentions, ~mentions.any(axis=1)].T, strict=True))


def _goal(
    measure: GoalMeasure, goal: float, truth: NDArray[Any], probabilities: NDArray[Any]
) -> Goal:
    thresholds, counts = threshold_curve(truth, probabilities)
    if measure == "precision":
        met = (counts.precision >= goal) & (counts.positives > 0)
        hits, among = counts.caught, counts.caught + counts.false_alarms
    else:
        met = counts.false_alarm_rate <= goal
        hits, among = counts.false_alarms, np.full(len(met), counts.negatives)
    places = np.flatnonzero(met)
    if not len(places) or not counts.negatives:
        return Goal(measure=measure, target=goal, point=None, interval=None)
    # Of thresholds that catch equally many, the highest raises the fewest false alarms.
    best = places[counts.caught[places].argmax()] if counts.positives else places[-1]
    return Goal(
        measure=measure,
        target=goal,
        point=OperatingPoint.at(thresholds[best], truth, probabilities),
        interval=_wilson_interval(hits[best], among[best]),
    )


def _wilson_interval(hits: float, count: float) -> tuple[float, float]:
    spread = _Z_95 * math.sqrt(hits * (count - hits) / count + _Z_95**2 / 4)
    centre, scale = hits + _Z_95**2 / 2, count + _Z_95**2
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


def _defined(rate: float) -> float | None:
    return None if math.isnan(rate) else rate
