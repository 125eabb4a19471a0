"""An Analyzer's results for a table of posts, as a table."""

from typing import Any

import pandas as pd
from tqdm import tqdm

from connote.analysis.analyzer import Analyzer
from connote.core.labels import GROUPS, SCORES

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
