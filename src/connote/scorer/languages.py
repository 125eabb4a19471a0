"""A model's quality in each further language, beside a baseline that only counts words."""

import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import f1_score, roc_auc_score
from sklearn.pipeline import make_pipeline

from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.rated import SYNTHETIC, fairly_rated
from connote.metrics.classification import calibration_error

_LABELS = ("offensive", "hateful")
_COLUMNS = (
    "language", "corpus", "label", "posts", "roc_auc", "tf_idf_roc_auc", "macro_f1",
    "calibration_error",
)  # fmt: skip


def is_measured(posts: pd.DataFrame) -> pd.Series:
    """The labelled test posts, and our own dev posts, which are a functional test."""
    held_out = (posts.split == "test") | ((posts.split == "dev") & (posts.corpus == SYNTHETIC))
    return held_out & posts[list(_LABELS)].notna().any(axis=1)


def language_table(posts: pd.DataFrame, ours: pd.DataFrame, train: pd.DataFrame) -> pd.DataFrame:
    """A row for each language, corpus and label. The baseline learns from that corpus alone."""
    rows = []
    for (language, corpus), part in posts.loc[ours.index].groupby(["language", "corpus"]):
        own = train[(train.language == language) & (train.corpus == corpus)]
        for label in _LABELS:
            rated = part[part[label].notna() if corpus == SYNTHETIC else fairly_rated(part, label)]
            truth, scores = rated[label] >= FLAG_THRESHOLD, ours[label][rated.index]
            if truth.nunique() < 2:
                continue
            figures = (
                roc_auc_score(truth, scores),
                _baseline_roc_auc(own[own[label].notna()], rated, label),
                f1_score(truth, scores >= FLAG_THRESHOLD, average="macro"),
                calibration_error(truth, scores),
            )
            rows.append((language, corpus, label, len(rated), *figures))
    return pd.DataFrame(rows, columns=_COLUMNS)


def _baseline_roc_auc(train: pd.DataFrame, test: pd.DataFrame, label: str) -> float | None:
    known = train[label] >= FLAG_THRESHOLD
    if known.nunique() < 2:
        return None
    model = make_pipeline(
        TfidfVectorizer(sublinear_tf=True), LogisticRegression(C=10, max_iter=1000)
    ).fit(train.text, known)
    return float(roc_auc_score(test[label] >= FLAG_THRESHOLD, model.decision_function(test.text)))
