"""Which posts are a fair sample for measuring or calibrating a label."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.settings import BUILT_IN

SYNTHETIC = "synthetic"
"""Our own corpus. It is no natural mix of posts, so it only measures false alarms."""

_RATED_SHARE = 0.8


def with_implies(posts: pd.DataFrame) -> pd.DataFrame:
    """Adds the label `implies`: whether the post has a statement, where that is known."""
    stated = posts.statements.map(lambda known: np.nan if known is None else any(known))
    return posts.assign(implies=stated.astype(float))


def fairly_rated(
    posts: pd.DataFrame, label: str, share: float | pd.Series = _RATED_SHARE
) -> NDArray[np.bool_]:
    """A label that a corpus gives for only some posts, or of one class, is no fair sample."""
    labels, by_corpus = posts[label], posts.groupby("corpus")[label]
    mostly_known = by_corpus.transform("count") >= share * by_corpus.transform("size")
    both_classes = (by_corpus.transform("min") < FLAG_THRESHOLD) & (
        by_corpus.transform("max") >= FLAG_THRESHOLD
    )
    return (labels.notna() & mostly_known & both_classes & (posts.corpus != SYNTHETIC)).to_numpy()


def is_own(posts: pd.DataFrame) -> pd.Series:
    """The posts from a user's files."""
    return ~posts.corpus.isin(BUILT_IN)


def measurable(posts: pd.DataFrame, label: str) -> NDArray[np.bool_]:
    """Also a user's file that gives the label for only some posts, as corrections do."""
    return fairly_rated(posts, label, _RATED_SHARE * ~is_own(posts))


def is_natural(posts: pd.DataFrame) -> pd.Series:
    """Those of our own posts that were written one by one, and not filled in from a pattern."""
    return (posts.corpus == SYNTHETIC) & posts.spans.notna()
