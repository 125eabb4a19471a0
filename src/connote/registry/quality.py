"""A bundle's results on a table of posts."""

from typing import Any

import pandas as pd
from tqdm import tqdm

from connote.analysis.analyzer import Analyzer
from connote.scorer.grading import is_graded
from connote.scorer.report import has_gold_spans

_CHUNK = 2000


def predict_posts(analyzer: Analyzer, posts: pd.DataFrame) -> pd.DataFrame:
    """A column for each label, `explanation` and `spans`. A refused post has no row.

    Only posts whose statements or claims are known are explained, and only those with gold spans
    are highlighted. No post is refused for its language.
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
