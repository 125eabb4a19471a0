"""A bundle's section of the report, its headline metrics and its plots."""

from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure as Canvas
from sklearn.calibration import calibration_curve
from sklearn.metrics import roc_curve

from connote.evaluation.bundles import tables
from connote.evaluation.rated import fairly_rated
from connote.evaluation.sections import Figure, Section, Table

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
    name: str, posts: pd.DataFrame, predicted: pd.DataFrame, peer: pd.DataFrame, folder: Path
) -> dict[str, float]:
    """Writes the section, and returns its headline metrics."""
    folder.mkdir(parents=True, exist_ok=True)
    labels = tables.label_table(posts, predicted)
    statements = tables.statement_table(posts, predicted)
    frames = {
        "Scores and groups": (labels, "On test posts. F1 and accuracy are at 0.5."),
        "Statements": (statements, "BLEU is the MixGEN paper's, over characters."),
        "False alarms": (tables.false_alarm_table(posts, predicted), ""),
        "Beside Detoxify": (tables.peer_table(posts, predicted, peer), "On the same posts."),
        "HateCheck": (tables.hatecheck_table(posts, predicted), ""),
    }
    parts: list[Table | Figure] = [
        Table.from_frame(title, frame, note)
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
        truth, scores = posts[label][rated] >= 0.5, predicted[label][rated]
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
