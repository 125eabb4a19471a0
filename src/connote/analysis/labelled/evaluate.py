"""A model's quality on a user's labelled posts."""

import math
from collections import Counter
from collections.abc import Collection, Mapping
from typing import Any, Literal, Self

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel, computed_field

from connote.analysis.labelled.posts import Judged, Subject
from connote.analysis.labelled.rates import ENOUGH_POSTS, Rate, posts_needed
from connote.core.labels import FLAG_THRESHOLD
from connote.metrics.classification import (
    calibration_bins,
    classification_metrics,
    confusion,
    threshold_curve,
)
from connote.text.recognition import UNKNOWN

GoalMeasure = Literal["precision", "false_alarm_rate"]

DEFAULT_GOALS: dict[GoalMeasure, float] = {"precision": 0.9, "false_alarm_rate": 0.05}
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

    @property
    def rates(self) -> dict[str, Rate]:
        positives = self.caught + self.missed
        return {
            "precision": Rate(self.caught, self.caught + self.false_alarms),
            "recall": Rate(self.caught, positives),
            "false_alarm_rate": Rate(self.false_alarms, self.posts - positives),
        }

    @computed_field
    def intervals(self) -> dict[str, tuple[float, float] | None]:
        return {name: rate.interval for name, rate in self.rates.items()}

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


class LanguageFigures(OperatingPoint):
    roc_auc: float | None
    pr_auc: float | None
    calibration_error: float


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
    doubt: str | None
    """Why there is no such threshold, or why it cannot be trusted."""

    @property
    def name(self) -> str:
        bound = "precision at least" if self.measure == "precision" else "false alarms at most"
        return f"{bound} {self.target * 100:.10g}%"


class Evaluation(Subject):
    roc_auc: float | None
    pr_auc: float | None
    calibration_error: float
    overall: OperatingPoint
    goals: list[Goal]
    chosen: OperatingPoint
    """At the threshold that was given, or else the one for the goals that were set, or else 0.5."""
    chosen_by: Literal["threshold", "goal", "default"]
    doubts: list[str]
    """What speaks against the figures and the chosen threshold."""
    by_threshold: list[OperatingPoint]
    by_group: dict[str, OperatingPoint]
    by_language: dict[str, LanguageFigures]
    """The most frequent first. "und" holds the posts whose language cannot be told."""
    calibration: list[CalibrationBin]

    @property
    def is_multilingual(self) -> bool:
        return bool(self.by_language.keys() - {"en", UNKNOWN})


def evaluate(
    judged: Judged, threshold: float | None, targets: Mapping[GoalMeasure, float]
) -> Evaluation:
    """`targets` are the goals that the user set. The others are reported at their defaults."""
    truth, probabilities = judged.truth, judged.probabilities
    goals = [
        _goal(measure, target, truth, probabilities)
        for measure, target in {**DEFAULT_GOALS, **targets}.items()
    ]
    overall = OperatingPoint.at(
        FLAG_THRESHOLD if threshold is None else threshold, truth, probabilities
    )
    asked = [goal for goal in goals if goal.measure in targets and threshold is None]
    found = _best_point(targets, truth, probabilities) if asked else None
    chosen = found or overall
    metrics = classification_metrics(truth, probabilities)
    return Evaluation(
        **judged.subject.model_dump(),
        roc_auc=metrics.get("roc_auc"),
        pr_auc=metrics.get("pr_auc"),
        calibration_error=metrics["calibration_error"],
        overall=overall,
        goals=goals,
        chosen=chosen,
        chosen_by="goal" if found else "default" if threshold is None else "threshold",
        doubts=_doubts(judged.subject, asked, found),
        by_threshold=[OperatingPoint.at(step, truth, probabilities) for step in _THRESHOLDS],
        by_group={
            name: OperatingPoint.at(chosen.threshold, truth[rows], probabilities[rows])
            for name, rows in _slices(judged).items()
            if rows.any()
        },
        by_language={
            language: _language_figures(chosen.threshold, judged, language)
            for language, _ in Counter(judged.languages).most_common()
        },
        calibration=[
            CalibrationBin(posts=posts, predicted=predicted, observed=observed)
            for posts, predicted, observed in zip(
                *calibration_bins(truth, probabilities), strict=True
            )
        ],
    )


def _language_figures(threshold: float, judged: Judged, language: str) -> LanguageFigures:
    rows = np.array(judged.languages) == language
    truth, probabilities = judged.truth[rows], judged.probabilities[rows]
    metrics = classification_metrics(truth, probabilities)
    return LanguageFigures(
        **dict(OperatingPoint.at(threshold, truth, probabilities)),
        roc_auc=metrics.get("roc_auc"),
        pr_auc=metrics.get("pr_auc"),
        calibration_error=metrics["calibration_error"],
    )


def _slices(judged: Judged) -> dict[str, NDArray[Any]]:
    """A group that is being measured makes no slice: the model would be grading its own choice."""
    others = [name for name in judged.labels.groups if name not in judged.names]
    mentions = judged.columns(others) >= FLAG_THRESHOLD
    rest = "no group" if len(others) == len(judged.labels.groups) else "no other group"
    return dict(zip([*others, rest], np.c_[mentions, ~mentions.any(axis=1)].T, strict=True))


def _goal(
    measure: GoalMeasure, target: float, truth: NDArray[Any], probabilities: NDArray[Any]
) -> Goal:
    point = _best_point({measure: target}, truth, probabilities)
    if point is None:
        doubt = "No threshold meets it and catches any of these posts."
        return Goal(measure=measure, target=target, point=None, interval=None, doubt=doubt)
    rate, positives = point.rates[measure], int(truth.sum())
    by_precision = measure == "precision"
    needed = posts_needed(1 - target if by_precision else target)
    kind = "flagged posts" if by_precision else "posts labelled no"
    lacks = [
        f"{count:,} {what}, and needs {enough:,}"
        for count, what, enough in (
            (rate.among, kind, needed),
            (positives, "posts labelled yes", ENOUGH_POSTS),
        )
        if count < enough
    ]
    few = f"Too few posts to tell: the threshold rests on {lacks[0]}." if lacks else None
    return Goal(measure=measure, target=target, point=point, interval=rate.interval, doubt=few)


def _best_point(
    targets: Mapping[GoalMeasure, float], truth: NDArray[Any], probabilities: NDArray[Any]
) -> OperatingPoint | None:
    """The threshold that catches most, and at least one post, while it meets all the targets."""
    thresholds, counts = threshold_curve(truth, probabilities)
    met = (counts.caught > 0) & (counts.negatives > 0)
    met &= counts.precision >= targets.get("precision", 0)
    met &= counts.false_alarm_rate <= targets.get("false_alarm_rate", 1)
    if not len(places := np.flatnonzero(met)):
        return None
    # Of thresholds that catch equally many, the highest raises the fewest false alarms.
    best = places[counts.caught[places].argmax()]
    return OperatingPoint.at(thresholds[best], truth, probabilities)


def _doubts(subject: Subject, asked: Collection[Goal], found: OperatingPoint | None) -> list[str]:
    doubts = []
    counts = subject.positives, subject.posts - subject.positives
    if 0 < min(counts) < ENOUGH_POSTS:
        doubts.append(
            f"With {counts[0]:,} posts labelled yes and {counts[1]:,} labelled no, there are too "
            f"few to tell much. Label at least {ENOUGH_POSTS} of each."
        )
    if asked and not found:
        names = " and ".join(goal.name for goal in asked)
        return [*doubts, f"No threshold gives {names} and catches any of these posts."]
    return [*doubts, *(f"Goal of {goal.name}. {goal.doubt}" for goal in asked if goal.doubt)]


def _defined(rate: float) -> float | None:
    return None if math.isnan(rate) else rate
