"""A bundle's section of the report, its headline metrics and its plots."""

from collections.abc import Mapping
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure as Canvas
from sklearn.calibration import calibration_curve
from sklearn.metrics import roc_curve

from connote.core.labels import FLAG_THRESHOLD, GROUPS, SCORES
from connote.corpora.rated import SYNTHETIC, fairly_rated, with_implies
from connote.metrics.classification import classification_metrics
from connote.metrics.sections import Figure, ReportTable, Section
from connote.metrics.statements import statement_metrics

_CURVE_POINTS = 200
_HEADLINES = {
    "sbic_offensive_f1": ("offensive", "sbic", "f1"),
    "offensive_calibration_error": ("offensive", "all", "calibration_error"),
    "hateful_roc_auc": ("hateful", "all", "roc_auc"),
    "hatecheck_accuracy": ("hateful", "hatecheck", "accuracy"),
    "gab_roc_auc": ("gender_or_sexuality", "gab", "roc_auc"),
    "hatexplain_roc_auc": ("gender_or_sexuality", "hatexplain", "roc_auc"),
}


def report_bundle(
    name: str, posts: pd.DataFrame, predicted: pd.DataFrame, detoxify: pd.DataFrame, folder: Path
) -> dict[str, float]:
    """Writes the section, and returns its headline metrics."""
    folder.mkdir(parents=True, exist_ok=True)
    labels = label_table(posts, predicted)
    statements = statement_table(posts, predicted)
    frames = {
        "Scores and groups": (labels, "On test posts. F1 and accuracy are at 0.5."),
        "Statements": (statements, "BLEU is the MixGEN paper's, over characters."),
        "False alarms": (false_alarm_table(posts, predicted), ""),
        "Beside Detoxify": (detoxify_table(posts, predicted, detoxify), "On the same posts."),
        "HateCheck": (hatecheck_table(posts, predicted), ""),
    }
    parts: list[ReportTable | Figure] = [
        ReportTable.from_frame(title, frame, note)
        for title, (frame, note) in frames.items()
        if len(frame)
    ]
    _plot_curves(posts, predicted, folder)
    parts.insert(1, Figure(title="ROC and calibration", file="curves.png"))

    by_row = labels.set_index(["label", "corpus"])
    metrics = {
        headline: float(by_row.loc[(label, corpus), column])
        for headline, (label, corpus, column) in _HEADLINES.items()
        if (label, corpus) in by_row.index
    }
    for row in statements.to_dict("records"):
        metrics |= {
            f"{row['corpus']}_{key}": row[key] for key in ("bleu", "rouge_l", "invented", "missed")
        }
    metrics = {key: round(value, 4) for key, value in metrics.items() if pd.notna(value)}
    Section(title=name, parts=parts).save(folder, metrics)
    return metrics


def _plot_curves(posts: pd.DataFrame, predicted: pd.DataFrame, folder: Path) -> None:
    canvas = Canvas(figsize=(9, 4), layout="constrained")
    roc, reliability = canvas.subplots(1, 2)
    points = []
    for label in ("offensive", "hateful"):
        rated = fairly_rated(posts, label) & predicted[label].notna()
        if not rated.any():
            continue
        truth, scores = posts[label][rated] >= FLAG_THRESHOLD, predicted[label][rated]
        false_alarms, recall, _ = roc_curve(truth, scores)
        roc.plot(false_alarms, recall, label=label)
        observed, expected = calibration_curve(truth, scores, n_bins=10)
        reliability.plot(expected, observed, marker="o", label=label)
        step = max(1, len(recall) // _CURVE_POINTS)
        points += [
            (label, *point) for point in zip(false_alarms[::step], recall[::step], strict=True)
        ]
    roc.set(xlabel="false alarm rate", ylabel="recall", title="ROC, all rated test posts")
    reliability.set(xlabel="score", ylabel="share labelled yes", title="Calibration")
    for axes in (roc, reliability):
        axes.plot([0, 1], [0, 1], color="grey", linestyle=":", label="_diagonal")
        if points:
            axes.legend()
    canvas.savefig(folder / "curves.png", dpi=110)
    pd.DataFrame(points, columns=["label", "false_alarm_rate", "recall"]).to_csv(
        folder / "roc.csv", index=False
    )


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


def detoxify_table(posts: pd.DataFrame, ours: pd.DataFrame, detoxify: pd.DataFrame) -> pd.DataFrame:
    """On the posts that Detoxify scored. Both its candidates for `hateful` are shown."""
    rows = []
    for label in ("offensive", "hateful"):
        rated = posts[fairly_rated(posts, label) & posts.index.isin(detoxify.index)]
        systems = {"Connote": ours[label], "Detoxify toxic": detoxify.offensive}
        if label == "hateful":
            systems["Detoxify identity_hate"] = detoxify.hateful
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
    harmless = posts[posts.hateful < FLAG_THRESHOLD]
    ordinary = posts[(posts.corpus == "civil_comments") & (posts.offensive < FLAG_THRESHOLD)]
    identity = harmless[harmless.corpus == "holisticbias"]
    own = harmless[harmless.corpus == SYNTHETIC]
    slices: Mapping[str, pd.DataFrame] = {
        "civil_comments": ordinary,
        "hatecheck": harmless[harmless.corpus == "hatecheck"],
        "holisticbias": identity,
        **{
            f"holisticbias: {group}": identity[identity[group] >= FLAG_THRESHOLD]
            for group in GROUPS
        },
        **{f"{SYNTHETIC} (dev): {kind}": part for kind, part in own.groupby("kind")},
    }
    flagged = predicted.hateful >= FLAG_THRESHOLD
    rows = [
        (name, len(part), flagged[part.index].mean()) for name, part in slices.items() if len(part)
    ]
    return pd.DataFrame(rows, columns=["posts from", "posts", "scored hateful"])


def hatecheck_table(posts: pd.DataFrame, predicted: pd.DataFrame) -> pd.DataFrame:
    cases = posts[posts.corpus == "hatecheck"]
    right = (predicted.hateful[cases.index] >= FLAG_THRESHOLD) == (cases.hateful >= FLAG_THRESHOLD)
    by_kind = right.groupby(cases.kind).agg(["size", "mean"]).reset_index()
    return by_kind.set_axis(["functionality", "cases", "accuracy"], axis="columns")
