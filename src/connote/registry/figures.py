"""The figures that the gates read. Each keeps its posts, so that two models can be paired."""

from collections.abc import Callable, Sequence
from functools import partial
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from connote.analysis.analyzer import Analyzer
from connote.core.labels import FLAG_THRESHOLD, GROUPS, SCORES
from connote.corpora.rated import SYNTHETIC, fairly_rated, measurable, with_implies
from connote.metrics.classification import calibration_error, confusion, prepared, roc_auc
from connote.registry.quality import predict_posts
from connote.registry.reference import read_reference
from connote.scorer.behaviour import COMMUNITY, NAMED, of_kind, survival_figures
from connote.scorer.grading import Grader, graded_posts

ON_REFERENCE = "reference/"

_MAIN_SCORES = ("offensive", "hateful")
_OVERALL: list[list[str]] = [
    *([score] for score in _MAIN_SCORES),
    [score for score in SCORES if score not in _MAIN_SCORES],
    list(GROUPS),
]
# Resampling fewer posts than these would give an interval that is far too narrow.
_FEWEST_POSTS, _FEWEST_OF_A_CLASS = 30, 10

Rows = NDArray[Any]


class Figure(NamedTuple):
    rows: pd.DataFrame
    """One for each post, under its id."""
    statistic: Callable[[Rows], float]

    @property
    def value(self) -> float:
        return self.statistic(self.rows.to_numpy(float))


Figures = dict[str, Figure]
"""A name is the gate's setting, then any label, group, family or language after dots.

It starts with `ON_REFERENCE` if it was measured on the reference set.
"""


def gate_of(figure: str) -> str:
    return figure.removeprefix(ON_REFERENCE).partition(".")[0]


def values_of(figures: Figures) -> dict[str, float]:
    return {name: figure.value for name, figure in figures.items()}


def dev_figures(analyzer: Analyzer, dev: pd.DataFrame) -> Figures:
    """docs/registry.md defines them. One that these posts cannot give is left out."""
    dev = dev[dev.language.isin(analyzer.languages)]
    survival = survival_figures(analyzer.analyze, dev[dev.language == "en"])
    dev, predicted = _judged(analyzer, dev[dev.corpus != SYNTHETIC])
    rated = {
        label: dev[label].where(measurable(dev, label))
        for label in dict.fromkeys([*SCORES, *GROUPS, *analyzer.labels.names])
        if label in dev
    }
    rated = {label: truth for label, truth in rated.items() if _has_both_classes(truth)}
    implied = with_implies(dev)
    implying_nothing = fairly_rated(implied, "implies") & (implied.implies == 0)
    figures = {"overall": _overall(rated, predicted)}
    for label in filter(rated.__contains__, analyzer.labels.names):
        figures[f"roc_auc.{label}"] = roc_auc_figure(rated[label], predicted[label])
    for score in filter(rated.__contains__, _MAIN_SCORES):
        figures[f"calibration_error.{score}"] = _against_labels(
            rated[score], predicted[score], _calibration_error
        )
    figures["invented_rate"] = _share(predicted.explanation[implying_nothing].notna())
    figures |= _explanation_figures(analyzer, dev, predicted)
    figures |= {f"survival.{family}": _share(right) for family, right in survival.items()}
    return {name: figure for name, figure in figures.items() if figure}


def reference_figures(analyzer: Analyzer) -> Figures:
    """Every output in English, and the main scores in each other language that it reads."""
    posts, predicted = _judged(analyzer, read_reference(analyzer.languages))
    english = posts[posts.language == "en"]
    measures = {"roc_auc": roc_auc_figure, "balanced_accuracy": _balanced_accuracy_figure}
    figures = {
        f"{gate}.{label}": measure(english[label], predicted[label])
        for gate, measure in measures.items()
        for label in analyzer.labels.names
        if label in english
    }
    for language, own in posts.drop(english.index).groupby("language"):
        for score in _MAIN_SCORES:
            figures[f"roc_auc.{score}.{language}"] = roc_auc_figure(own[score], predicted[score])
    flagged = predicted.loc[english.index, list(_MAIN_SCORES)] >= FLAG_THRESHOLD
    for group in GROUPS:
        harmless = (english[group] == 1) & (english.hateful == 0)
        figures[f"false_alarms.{group}"] = _share(flagged.hateful[harmless])
    wrong = flagged.offensive != (english.offensive == 1)
    figures["community_errors"] = _share(wrong[of_kind(english, COMMUNITY)])
    figures["name_false_alarms"] = _share(wrong[of_kind(english, NAMED)])
    figures |= _explanation_figures(analyzer, english, predicted)
    return {ON_REFERENCE + name: figure for name, figure in figures.items() if figure}


def roc_auc_figure(truth: pd.Series, scores: pd.Series) -> Figure | None:
    """The ROC AUC, on the posts whose label is known."""
    return _against_labels(truth, pd.Series(prepared("roc_auc", scores), scores.index), _roc_auc)


def _judged(analyzer: Analyzer, posts: pd.DataFrame) -> tuple[pd.DataFrame, pd.DataFrame]:
    predicted = predict_posts(analyzer, posts.assign(spans=None))  # no figure needs highlights
    return posts.loc[predicted.index], predicted


def _explanation_figures(
    analyzer: Analyzer, posts: pd.DataFrame, predicted: pd.DataFrame
) -> dict[str, Figure | None]:
    graded, grade = graded_posts(posts), Grader(analyzer.snapshot).grade
    given = predicted.explanation[graded.index]
    grades = pd.Series(map(grade, graded.itertuples(), given), graded.index, dtype=object)
    stated = grades != "silent"
    return {
        "claims_named": _share(grades[graded.claims.map(bool).astype(bool)] == "named"),
        "wrong_statements": _share((grades == "wrong").astype(float).where(stated)),
        "harmless_explained": _share(stated[graded.offensive < FLAG_THRESHOLD]),
    }


def _overall(rated: dict[str, pd.Series], predicted: pd.DataFrame) -> Figure | None:
    """It has the same labels for every model. One that a model lacks counts as chance."""
    parts = [known for part in _OVERALL if (known := [each for each in part if each in rated])]
    labels = [label for part in parts for label in part]
    if not labels:
        return None
    scores = predicted.reindex(columns=labels, fill_value=0)
    columns = {
        name: column
        for label in labels
        for name, column in (
            (f"true {label}", rated[label]),
            (label, prepared("roc_auc", scores[label])),
        )
    }
    places = [[2 * labels.index(label) for label in part] for part in parts]
    return Figure(pd.DataFrame(columns), partial(_mean_roc_auc, places))


def _balanced_accuracy_figure(truth: pd.Series, scores: pd.Series) -> Figure | None:
    return _against_labels(truth, scores, _balanced_accuracy)


def _against_labels(
    truth: pd.Series, values: pd.Series, statistic: Callable[[Rows], float]
) -> Figure | None:
    known = truth.dropna()
    rows = pd.DataFrame({"truth": known, "value": values.loc[known.index]})
    return Figure(rows, statistic) if _has_both_classes(known) else None


def _has_both_classes(truth: pd.Series) -> bool:
    yes = (truth >= FLAG_THRESHOLD).sum()
    return bool(min(yes, truth.count() - yes) >= _FEWEST_OF_A_CLASS)


def _share(marks: pd.Series) -> Figure | None:
    """A post with NaN does not count for this model, but may for the other."""
    return Figure(marks.to_frame(), _mean) if len(marks) >= _FEWEST_POSTS else None


def _mean(rows: Rows) -> float:
    return float(np.nansum(rows) / max(1, np.count_nonzero(~np.isnan(rows))))


def _roc_auc(rows: Rows) -> float:
    truth, ranks = rows[~np.isnan(rows[:, 0])].T
    return roc_auc(truth >= FLAG_THRESHOLD, ranks.astype(int))


def _mean_roc_auc(places: Sequence[Sequence[int]], rows: Rows) -> float:
    return fmean(fmean(_roc_auc(rows[:, at : at + 2]) for at in part) for part in places)


def _balanced_accuracy(rows: Rows) -> float:
    counts = confusion(*(rows.T >= FLAG_THRESHOLD))
    return float(counts.recall + 1 - counts.false_alarm_rate) / 2


def _calibration_error(rows: Rows) -> float:
    return calibration_error(*rows.T)
