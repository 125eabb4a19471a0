"""Keeping the posts that we wrote away from the test sets, whose wording a writer may echo."""

import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import CountVectorizer

from connote.corpora.rated import SYNTHETIC

_NEAR = 0.5
"""The Jaccard similarity of two posts' sets of three-word runs."""


def near_a_test_post(posts: pd.DataFrame) -> pd.Series:
    """True for each of our own posts that is a near copy of any corpus's test post."""
    own, test = posts.text[posts.corpus == SYNTHETIC], posts.text[posts.split == "test"]
    near = pd.Series(False, posts.index)
    if own.empty or test.empty:
        return near
    runs = CountVectorizer(ngram_range=(3, 3), token_pattern=r"\w+", binary=True, dtype=np.int32)
    matrix = runs.fit_transform(pd.concat([own, test]))
    sizes = np.asarray(matrix.sum(axis=1)).ravel()
    shared = (matrix[: len(own)] @ matrix[len(own) :].T).tocoo()
    union = sizes[shared.row] + sizes[len(own) + shared.col] - shared.data
    near[own.index[shared.row[shared.data >= _NEAR * union]]] = True
    return near
