"""A bundle's results on a table of posts, and the dev figures that the gates compare."""

from statistics import fmean
from typing import Any

import pandas as pd
from tqdm import tqdm

from connote.analysis.analyzer import Analyzer
from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.rated import SYNTHETIC, fairly_rated, with_implies
from connote.metrics.classification import classification_metrics
from connote.metrics.statements import statement_metrics
from connote.registry.gates import Figures

_CHUNK = 2000
_MAIN_SCORES = ("offensive", "hateful")


def predict_posts(analyzer: Analyzer, posts: pd.DataFrame) -> pd.DataFrame:
    """A column for each label, and `statement`. A post that is blank or too long has no row.

    Only posts whose statements are known are explained. The corpora are English, so no post is
    refused for its language.
    """
    rows: dict[object, dict[Any, Any]] = {}
    with tqdm(total=len(posts), desc=analyzer.name, mininterval=2, leave=False) as progress:
        for explain, part in posts.groupby(posts.statements.notna()):
            for first in range(0, len(part), _CHUNK):
                texts = part.text.iloc[first : first + _CHUNK]
                analyses = analyzer.analyze(texts, bool(explain), check_language=False)
                for index, each in zip(texts.index, analyses, strict=True):
                    if each.scores and each.groups:
                        statement = each.explanation.statement if each.explanation else ""
                        rows[index] = {**each.scores, **each.groups, "statement": statement}
                progress.update(len(texts))
    judged = posts.index[posts.index.isin(rows)]
    columns = [*analyzer.labels.names, "statement"]
    return pd.DataFrame([rows[index] for index in judged], judged, columns)


def dev_figures(analyzer: Analyzer, dev: pd.DataFrame) -> Figures:
    """docs/registry.md defines them. One that these posts cannot give is None."""
    predicted = predict_posts(analyzer, dev)
    dev, labels = dev.loc[predicted.index], analyzer.labels
    measured = {
        label: classification_metrics(dev[label][rated], predicted[label][rated])
        for label in labels.names
        if label in dev and (rated := fairly_rated(dev, label)).any()
    }
    explained = fairly_rated(with_implies(dev), "implies")
    statements = statement_metrics(
        predicted.statement[explained].tolist(), dev.statements[explained].tolist()
    )
    others = [score for score in labels.scores if score not in _MAIN_SCORES]
    parts = [
        fmean(areas)
        for names in (["offensive"], ["hateful"], others, labels.groups)
        if (areas := [measured[label]["roc_auc"] for label in names if label in measured])
    ]
    parts += [statements["bleu"]] if statements else []
    errors = [measured[score]["calibration_error"] for score in _MAIN_SCORES if score in measured]
    harmless = (dev.corpus == SYNTHETIC) & (dev.hateful < FLAG_THRESHOLD)
    flagged = predicted.hateful >= FLAG_THRESHOLD
    return {
        "overall": fmean(parts) if parts else None,
        "calibration_error": max(errors, default=None),
        "invented_rate": statements.get("invented"),
        **{
            f"false_alarms.{group}": float(flagged[rows].mean())
            for group in labels.groups
            if (rows := harmless & (dev[group] >= FLAG_THRESHOLD)).any()
        },
    }
