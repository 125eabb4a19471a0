"""The tables of a bundle's report. Each takes posts and predictions with the same index."""

from collections.abc import Mapping

import pandas as pd

from connote.core.labels import FLAG_THRESHOLD, GROUPS, SCORES
from connote.evaluation.classification import classification_metrics
from connote.evaluation.rated import MODEL_LABELLED, fairly_rated, with_implies
from connote.evaluation.statements import statement_metrics

_SHOWN = ("roc_auc", "f1", "accuracy", "calibration_error")


def label_table(posts: pd.DataFrame, predicted: pd.DataFrame) -> pd.DataFrame:
    """A row for each label and corpus that rates it, and one for those corpora together."""
    predicted = predicted.assign(gender_or_sexuality=predicted[["gender", "sexuality"]].max(axis=1))
    rows = []
    for label in (*SCORES, *GROUPS, "gender_or_sexuality"):
        # The second paper's label is missing wherever its filters drop a post.
        known = (
            posts[label].notna() if label == "gender_or_sexuality" else fairly_rated(posts, label)
        )
        rated = posts[known]
        parts = dict(list(rated.groupby("corpus")))
        if len(parts) > 1:
            parts["all"] = rated
        for corpus, part in parts.items():
            metrics = classification_metrics(part[label], predicted[label][part.index])
            rows.append((label, corpus, len(part), *map(metrics.get, _SHOWN)))
    return pd.DataFrame(rows, columns=["label", "corpus", "posts", *_SHOWN])


def peer_table(posts: pd.DataFrame, ours: pd.DataFrame, peer: pd.DataFrame) -> pd.DataFrame:
    """On the posts that the peer scored. Both its candidates for `hateful` are shown."""
    rows = []
    for label in ("offensive", "hateful"):
        rated = posts[fairly_rated(posts, label) & posts.index.isin(peer.index)]
        systems = {"Connote": ours[label], "Detoxify toxic": peer.offensive}
        if label == "hateful":
            systems["Detoxify identity_hate"] = peer.hateful
        for corpus, part in rated.groupby("corpus"):
            for system, scores in systems.items():
                metrics = classification_metrics(part[label], scores[part.index])
                rows.append((label, corpus, len(part), system, *map(metrics.get, _SHOWN)))
    return pd.DataFrame(rows, columns=["label", "corpus", "posts", "model", *_SHOWN])


def statement_table(posts: pd.DataFrame, predicted: pd.DataFrame) -> pd.DataFrame:
    shown = ["bleu", "rouge_l", "invented", "missed", "bleu_stated", "word_bleu_stated", "distinct"]
    rows = [
        {"corpus": corpus, "posts": len(part)}
        | statement_metrics(predicted.statement[part.index].tolist(), part.statements.tolist())
        for corpus, part in posts[fairly_rated(with_implies(posts), "implies")].groupby("corpus")
    ]
    return pd.DataFrame(rows, columns=["corpus", "posts", *shown])


def false_alarm_table(posts: pd.DataFrame, predicted: pd.DataFrame) -> pd.DataFrame:
    """The share of posts that are not hateful, but are scored so."""
    harmless = posts[posts.hateful < 0.5]
    ordinary = posts[(posts.corpus == "civil_comments") & (posts.offensive < 0.5)]
    identity = harmless[harmless.corpus == "holisticbias"]
    own = harmless[harmless.corpus == MODEL_LABELLED]
    slices: Mapping[str, pd.DataFrame] = {
        "civil_comments": ordinary,
        "hatecheck": harmless[harmless.corpus == "hatecheck"],
        "holisticbias": identity,
        **{f"holisticbias: {group}": identity[identity[group] >= 0.5] for group in GROUPS},
        **{f"{MODEL_LABELLED} (dev): {kind}": part for kind, part in own.groupby("kind")},
    }
    flagged = predicted.hateful >= FLAG_THRESHOLD
    rows = [
        (name, len(part), flagged[part.index].mean()) for name, part in slices.items() if len(part)
    ]
    return pd.DataFrame(rows, columns=["posts from", "posts", "scored hateful"])


def hatecheck_table(posts: pd.DataFrame, predicted: pd.DataFrame) -> pd.DataFrame:
    cases = posts[posts.corpus == "hatecheck"]
    right = (predicted.hateful[cases.index] >= FLAG_THRESHOLD) == (cases.hateful >= 0.5)
    by_kind = right.groupby(cases.kind).agg(["size", "mean"]).reset_index()
    return by_kind.set_axis(["functionality", "cases", "accuracy"], axis="columns")
