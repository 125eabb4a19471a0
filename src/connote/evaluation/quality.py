"""The few figures on dev posts by which a candidate is compared with the champion."""

from statistics import fmean

import pandas as pd
from pydantic import BaseModel

from connote.analysis.analyzer import Analyzer
from connote.core.labels import FLAG_THRESHOLD, GROUPS, SCORES
from connote.evaluation.classification import classification_metrics
from connote.evaluation.predictions import predict_posts
from connote.evaluation.rated import MODEL_LABELLED, fairly_rated, with_implies
from connote.evaluation.statements import statement_metrics

_MAIN_SCORES = ("offensive", "hateful")


class Quality(BaseModel):
    """A figure that the dev posts cannot give is None."""

    overall: float | None
    """The mean of: ROC AUC of `offensive`, of `hateful`, of the other scores and of the groups,
    and the statements' BLEU."""
    calibration_error: float | None
    """The larger of those of `offensive` and `hateful`."""
    invented_rate: float | None
    false_alarms: dict[str, float]
    """For each group, the share of harmless mentions that are scored hateful."""


def dev_quality(analyzer: Analyzer, posts: pd.DataFrame) -> Quality:
    dev = posts[posts.split == "dev"]
    predicted = predict_posts(analyzer, dev)
    measured = {
        label: classification_metrics(dev[label][rated], predicted[label][rated])
        for label in (*SCORES, *GROUPS)
        if (rated := fairly_rated(dev, label)).any()
    }
    explained = fairly_rated(with_implies(dev), "implies")
    statements = statement_metrics(
        predicted.statement[explained].tolist(), dev.statements[explained].tolist()
    )
    others = [score for score in SCORES if score not in _MAIN_SCORES]
    parts = [
        fmean(areas)
        for labels in (["offensive"], ["hateful"], others, GROUPS)
        if (areas := [measured[label]["roc_auc"] for label in labels if label in measured])
    ]
    parts += [statements["bleu"]] if statements else []
    errors = [measured[score]["calibration_error"] for score in _MAIN_SCORES if score in measured]
    own = dev.corpus == MODEL_LABELLED
    return Quality(
        overall=fmean(parts) if parts else None,
        calibration_error=max(errors, default=None),
        invented_rate=statements.get("invented"),
        false_alarms=_false_alarms(dev[own], predicted[own]),
    )


def _false_alarms(posts: pd.DataFrame, predicted: pd.DataFrame) -> dict[str, float]:
    flagged = predicted.hateful >= FLAG_THRESHOLD
    mentions = {group: (posts.hateful < 0.5) & (posts[group] >= 0.5) for group in GROUPS}
    return {group: float(flagged[rows].mean()) for group, rows in mentions.items() if rows.any()}
