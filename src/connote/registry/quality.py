"""A bundle's results on a table of posts, and the dev figures that the gates compare."""

from statistics import fmean
from typing import Any

import pandas as pd
from pydantic import BaseModel
from tqdm import tqdm

from connote.analysis.analyzer import Analyzer
from connote.core.labels import FLAG_THRESHOLD, GROUPS, SCORES
from connote.corpora.rated import SYNTHETIC, fairly_rated, with_implies
from connote.metrics.classification import classification_metrics
from connote.metrics.statements import statement_metrics

_CHUNK = 2000


def predict_posts(analyzer: Analyzer, posts: pd.DataFrame) -> pd.DataFrame:
    """A column for each score and group, and `statement`, with the index of `posts`.

    Only posts whose statements are known are explained. The corpora are English, so no post is
    refused for its language.
    """
    rows: dict[object, dict[Any, Any]] = {}
    with tqdm(total=len(posts), desc=analyzer.name, mininterval=2, leave=False) as progress:
        for explain, part in posts.groupby(posts.statements.notna()):
            for first in range(0, len(part), _CHUNK):
                texts = part.text.iloc[first : first + _CHUNK]
                analyses = analyzer.analyze(texts, bool(explain), check_language=False)
                for index, analysis in zip(texts.index, analyses, strict=True):
                    rows[index] = {
                        **(analysis.scores or {}),
                        **(analysis.groups or {}),
                        "statement": analysis.explanation.statement if analysis.explanation else "",
                    }
                progress.update(len(texts))
    columns = [*SCORES, *GROUPS, "statement"]
    return pd.DataFrame([rows[index] for index in posts.index], posts.index, columns)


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
    own = dev.corpus == SYNTHETIC
    return Quality(
        overall=fmean(parts) if parts else None,
        calibration_error=max(errors, default=None),
        invented_rate=statements.get("invented"),
        false_alarms=_false_alarms(dev[own], predicted[own]),
    )


def _false_alarms(posts: pd.DataFrame, predicted: pd.DataFrame) -> dict[str, float]:
    flagged = predicted.hateful >= FLAG_THRESHOLD
    mentions = {
        group: (posts.hateful < FLAG_THRESHOLD) & (posts[group] >= FLAG_THRESHOLD)
        for group in GROUPS
    }
    return {group: float(flagged[rows].mean()) for group, rows in mentions.items() if rows.any()}
