"""A model's quality on a user's labelled posts."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from connote.analysis.labelled.curve import Curve, Point, wilson_interval
from connote.analysis.labelled.posts import OUTPUTS, Judged, Subject
from connote.core.labels import FLAG_THRESHOLD, GROUPS

_BINS = 10
_THRESHOLDS = [step / 20 for step in range(1, 20)]


class Bin(BaseModel):
    posts: int
    predicted: float
    observed: float


class Goal(BaseModel):
    """The threshold that catches most while it meets a goal, if there is one."""

    measure: Literal["precision", "false_alarm_rate"]
    target: float
    point: Point | None
    interval: tuple[float, float] | None
    """The measure's 95% interval at that threshold."""


class Evaluation(Subject):
    roc_auc: float | None
    pr_auc: float | None
    calibration_error: float
    overall: Point
    goals: list[Goal]
    by_threshold: list[Point]
    by_group: dict[str, Point]
    calibration: list[Bin]


def evaluate(
    judged: Judged, threshold: float, precision: float, false_alarm_rate: float
) -> Evaluation:
    truth, probabilities = judged.truth, judged.probabilities
    curve = Curve(truth, probabilities)
    bins = _calibration(truth, probabilities)
    gap = sum(part.posts * abs(part.predicted - part.observed) for part in bins)
    return Evaluation(
        **judged.subject.model_dump(),
        roc_auc=curve.roc_auc(),
        pr_auc=curve.pr_auc(),
        calibration_error=gap / len(truth),
        overall=Point.at(threshold, truth, probabilities),
        goals=[
            _goal("precision", precision, curve.threshold_for_precision(precision), judged),
            _goal(
                "false_alarm_rate",
                false_alarm_rate,
                curve.threshold_for_false_alarms(false_alarm_rate),
                judged,
            ),
        ],
        by_threshold=[Point.at(step, truth, probabilities) for step in _THRESHOLDS],
        by_group={
            name: Point.at(threshold, truth[rows], probabilities[rows])
            for name, rows in _slices(judged).items()
            if rows.any()
        },
        calibration=bins,
    )


def _slices(judged: Judged) -> dict[str, NDArray[Any]]:
    """A group that is being measured makes no slice: the model would be grading its own choice."""
    others = [name for name in GROUPS if name not in judged.names]
    mentions = judged.outputs[:, list(map(OUTPUTS.index, others))] >= FLAG_THRESHOLD
    rest = "no group" if len(others) == len(GROUPS) else "no other group"
    return dict(zip([*others, rest], np.c_[mentions, ~mentions.any(axis=1)].T, strict=True))


def _goal(
    measure: Literal["precision", "false_alarm_rate"],
    target: float,
    threshold: float | None,
    judged: Judged,
) -> Goal:
    if threshold is None:
        return Goal(measure=measure, target=target, point=None, interval=None)
    point = Point.at(threshold, judged.truth, judged.probabilities)
    if measure == "precision":
        interval = wilson_interval(point.caught, point.caught + point.false_alarms)
    else:
        interval = wilson_interval(point.false_alarms, point.posts - judged.subject.positives)
    return Goal(measure=measure, target=target, point=point, interval=interval)


def _calibration(truth: NDArray[Any], probabilities: NDArray[Any]) -> list[Bin]:
    places = np.minimum((probabilities * _BINS).astype(int), _BINS - 1)
    return [
        Bin(posts=rows.sum(), predicted=probabilities[rows].mean(), observed=truth[rows].mean())
        for rows in (places == place for place in np.unique(places))
    ]
