"""A bundle's results on a table of posts, and the dev figures that the gates compare."""

from statistics import fmean
from typing import Any

import pandas as pd
from tqdm import tqdm

from connote.analysis.analyzer import Analyzer
from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.rated import SYNTHETIC, fairly_rated, with_implies
from connote.metrics.classification import classification_metrics
from connote.registry.gates import Figures
from connote.scorer.behaviour import COMMUNITY, NAMED, of_kind, survival_figures
from connote.scorer.grading import explanation_table, is_graded
from connote.scorer.report import has_gold_spans

_CHUNK = 2000
_MAIN_SCORES = ("offensive", "hateful")
# With fewer posts, chance could move these figures past their tolerances. See docs/registry.md.
_GRADED_POSTS = 600
_ERROR_RATES = {"community_errors": (COMMUNITY, 700), "name_false_alarms": (NAMED, 1000)}


def predict_posts(analyzer: Analyzer, posts: pd.DataFrame) -> pd.DataFrame:
    """A column for each label, `explanation` and `spans`. A refused post has no row.

    Only posts whose statements or claims are known are explained, and only those with gold spans
    are highlighted. The corpora are English, so no post is refused for its language.
    """
    rows: dict[object, dict[Any, Any]] = {}
    with tqdm(total=len(posts), desc=analyzer.name, mininterval=2, leave=False) as progress:
        asked = [posts.statements.notna() | is_graded(posts), has_gold_spans(posts)]
        for (explain, highlight), part in posts.groupby(asked):
            for first in range(0, len(part), _CHUNK):
                texts = part.text.iloc[first : first + _CHUNK]
                analyses = analyzer.analyze(
                    texts, bool(explain), check_language=False, highlight=bool(highlight)
                )
                for index, each in zip(texts.index, analyses, strict=True):
                    if each.scores and each.groups:
                        spans = [
                            (at.start, at.end) for at in each.highlights or () if at.unit == "word"
                        ]
                        rows[index] = {
                            **each.scores,
                            **each.groups,
                            "explanation": each.explanation,
                            "spans": spans,
                        }
                progress.update(len(texts))
    judged = posts.index[posts.index.isin(rows)]
    columns = [*analyzer.labels.names, "explanation", "spans"]
    return pd.DataFrame([rows[index] for index in judged], judged, columns)


def dev_figures(analyzer: Analyzer, dev: pd.DataFrame) -> Figures:
    """docs/registry.md defines them. One that these posts cannot give is None."""
    predicted, survival = predict_posts(analyzer, dev), survival_figures(analyzer.analyze, dev)
    dev, labels = dev.loc[predicted.index], analyzer.labels
    measured = {
        label: classification_metrics(dev[label][rated], predicted[label][rated])
        for label in labels.names
        if label in dev and (rated := fairly_rated(dev, label)).any()
    }
    implied = with_implies(dev)
    invented = predicted.explanation[fairly_rated(implied, "implies") & (implied.implies == 0)]
    graded = explanation_table(dev, predicted.explanation, analyzer.snapshot)
    enough = graded[graded.posts >= _GRADED_POSTS]
    others = [score for score in labels.scores if score not in _MAIN_SCORES]
    parts = [
        fmean(areas)
        for names in (["offensive"], ["hateful"], others, labels.groups)
        if (areas := [measured[label]["roc_auc"] for label in names if label in measured])
    ]
    errors = [measured[score]["calibration_error"] for score in _MAIN_SCORES if score in measured]
    harmless = (dev.corpus == SYNTHETIC) & (dev.hateful < FLAG_THRESHOLD)
    flagged = predicted.hateful >= FLAG_THRESHOLD
    wrong = (predicted.offensive >= FLAG_THRESHOLD) != (dev.offensive >= FLAG_THRESHOLD)
    return {
        "overall": fmean(parts) if parts else None,
        "calibration_error": max(errors, default=None),
        "invented_rate": float(invented.notna().mean()) if len(invented) else None,
        **{
            name: float(shares.mean()) if len(shares := enough[name].dropna()) else None
            for name in ("claims_named", "wrong_statements", "harmless_explained")
        },
        **{
            f"false_alarms.{group}": float(flagged[rows].mean())
            for group in labels.groups
            if (rows := harmless & (dev[group] >= FLAG_THRESHOLD)).any()
        },
        **{f"survival.{family}": share for family, share in survival.items()},
        **{
            name: float(own.mean()) if len(own := wrong[of_kind(dev, kind)]) >= fewest else None
            for name, (kind, fewest) in _ERROR_RATES.items()
        },
    }
