"""Our figures on the paper's task beside those of Reyero Lobo et al. (2023), under our names.

Dev, the folds (Figure 3), transfer (Table 3) and paired tests.
"""

from collections.abc import Collection

import numpy as np
import pandas as pd

from connote.core.labels import FLAG_THRESHOLD
from connote.metrics.classification import (
    STATISTICS,
    best_threshold,
    classification_metrics,
    f1,
    prepared,
)
from connote.metrics.significance import bootstrap_interval, mcnemar, paired_bootstrap

TRANSFER_METRICS = ("accuracy", "f1", "roc_auc", "pr_auc")
FOLD_METRICS = ("precision", "recall", "f1", "roc_auc", "pr_auc")
TITLES = {
    "accuracy": "Accuracy", "precision": "Precision", "recall": "Recall", "f1": "F1",
    "roc_auc": "ROC AUC", "pr_auc": "PR AUC", "positive": "Predicted positive",
    "gab": "Gab", "xtremespeech": "XtremeSpeech", "hatexplain": "HateXplain",
}  # fmt: skip

_TABLE_3 = {
    "gab": {
        "toxic-debias": (0.9181, 0.5882, 0.7482, 0.4020),
        "hybrid-docf-h": (0.9130, 0.5115, 0.8452, 0.5455),
        "hybrid-lr-h": (0.9064, 0.6242, 0.8930, 0.6438),
        "hybrid-multinb-h": (0.8936, 0.6111, 0.9013, 0.6824),
        "roberta": (0.8885, 0.6155, 0.9306, 0.7032),
    },
    "xtremespeech": {
        "toxic-debias": (0.9401, 0.5241, 0.7296, 0.3112),
        "hybrid-docf-h": (0.9397, 0.5391, 0.8702, 0.4705),
        "hybrid-lr-h": (0.9079, 0.4927, 0.8836, 0.5079),
        "hybrid-multinb-h": (0.9038, 0.4774, 0.8726, 0.5180),
        "roberta": (0.9299, 0.5767, 0.9367, 0.5738),
    },
    "hatexplain": {
        "toxic-debias": (0.8443, 0.6736, 0.7901, 0.5266),
        "hybrid-docf-h": (0.7945, 0.4355, 0.7837, 0.5596),
        "hybrid-lr-h": (0.8348, 0.6772, 0.8815, 0.6835),
        "hybrid-multinb-h": (0.8563, 0.7357, 0.9138, 0.7837),
        "roberta": (0.8991, 0.8022, 0.9560, 0.8646),
    },
}
# The paper draws only bars. These fold means are from its authors' notebook.
_FIGURE_3 = {
    "hybrid-docf": (0.851, 0.401, 0.506, 0.830, 0.826),
    "hybrid-docf-h": (0.843, 0.431, 0.506, 0.864, 0.857),
    "hybrid-lr": (0.879, 0.668, 0.757, 0.896, 0.894),
    "hybrid-lr-h": (0.882, 0.704, 0.781, 0.901, 0.895),
    "hybrid-multinb": (0.895, 0.809, 0.850, 0.926, 0.928),
    "hybrid-multinb-h": (0.895, 0.808, 0.849, 0.926, 0.927),
    "roberta": (0.937, 0.896, 0.916, 0.977, 0.977),
}

# The columns of the authors' post-by-post outputs.
PREDICTION_COLUMNS = {
    "hybrid-lr-h": "hybrid_lr_h",
    "roberta": "roberta_base",
    "toxic-debias": "toxic_debias",
}


def _published_transfer(corpus: str, variant: str) -> dict[str, float]:
    figures = _TABLE_3[corpus].get(_own_name(variant), ())
    return dict(zip(TRANSFER_METRICS, figures, strict=False))


def _published_folds(variant: str) -> dict[str, float]:
    return dict(zip(FOLD_METRICS, _FIGURE_3.get(_own_name(variant), ()), strict=False))


def _own_name(variant: str) -> str:
    """`paper-lr` is `hybrid-lr` at the paper's learning rate."""
    return variant.replace("paper-", "hybrid-")


def dev_figures(dev: pd.DataFrame) -> pd.DataFrame:
    """One row for each variant, with the threshold that gives its best F1."""
    rows = {
        variant: classification_metrics(part["label"], part["probability"])
        | {"threshold": best_threshold(part["label"], part["probability"])}
        for variant, part in dev.groupby("variant", sort=False)
    }
    return pd.DataFrame.from_dict(rows, "index").reindex(columns=[*FOLD_METRICS, "threshold"])


def best_hybrid(dev: pd.DataFrame, hybrids: Collection[str]) -> str | None:
    """By ROC AUC on dev."""
    areas = dev.loc[dev.index.isin(hybrids), "roc_auc"].dropna()
    return str(areas.idxmax()) if len(areas) else None


def fold_figures(folded: pd.DataFrame) -> pd.DataFrame:
    """For each variant and metric, the mean over folds, their spread and the published mean."""
    rows = []
    for variant, part in folded.groupby("variant", sort=False):
        measured = pd.DataFrame(
            classification_metrics(fold["label"], fold["probability"])
            | {"positive": np.mean(fold["probability"] >= FLAG_THRESHOLD)}
            for _, fold in part.groupby("fold")
        ).reindex(columns=[*FOLD_METRICS, "positive"])
        for metric, values in measured.items():
            mean, spread = values.mean(), values.std()
            rows.append({
                "variant": variant, "metric": metric, "value": mean,
                "low": mean - spread, "high": mean + spread, "text": f"{mean:.3f} ± {spread:.3f}",
                "published": _published_folds(variant).get(metric, np.nan),
            })  # fmt: skip
    return pd.DataFrame(rows)


def transfer_figures(test: pd.DataFrame, corpus: str, resamples: int) -> pd.DataFrame:
    """For each variant and metric, the figure, its interval and the published one."""
    always_no = test.drop_duplicates("id").assign(variant="always-no", probability=0.0)
    rows = []
    for variant, part in pd.concat([always_no, test]).groupby("variant", sort=False):
        truth = part["label"].to_numpy() >= FLAG_THRESHOLD
        for metric in TRANSFER_METRICS:
            scores, statistic = prepared(metric, part["probability"]), STATISTICS[metric]
            found = bootstrap_interval(truth, scores, statistic=statistic, resamples=resamples)
            rows.append({
                "variant": variant, "metric": metric, **found._asdict(), "text": found.text(),
                "published": _published_transfer(corpus, variant).get(metric, np.nan),
            })  # fmt: skip
    return pd.DataFrame(rows)


def f1_at_thresholds(test: pd.DataFrame, thresholds: pd.Series) -> pd.Series:
    return pd.Series({
        variant: f1(part["label"] >= FLAG_THRESHOLD, part["probability"] >= thresholds[variant])
        for variant, part in test.groupby("variant")
    })  # fmt: skip


def side_by_side(figures: pd.DataFrame) -> pd.DataFrame:
    """A row for each variant, with the published figure in brackets after ours."""
    published = figures["published"].map(lambda value: f" ({value:.3f})", na_action="ignore")
    cells = figures.assign(cell=figures["text"] + published.fillna("").astype(str))
    table = cells.pivot(index="variant", columns="metric", values="cell")
    table = table.loc[figures["variant"].unique(), figures["metric"].unique()]
    return table.rename(columns=TITLES).rename_axis(index="Model", columns=None)


def paired_tests(
    test: pd.DataFrame, theirs: pd.DataFrame, best: str | None, resamples: int
) -> list[dict[str, object]]:
    """Each of our models against its published twin, and our best against both neural ones."""
    pairs = [(name, name) for name in PREDICTION_COLUMNS]
    pairs += [(best, "hybrid-lr-h"), (best, "roberta")] if best else []
    rows: list[dict[str, object]] = []
    for ours, other in dict.fromkeys(pairs):
        part = test[test["variant"] == ours]
        own_ids = part["id"].str.split(":", n=1).str[1] if len(part) else part["id"]
        both = part.assign(id=own_ids).merge(theirs, on="id", suffixes=("", "_published"))
        if both.empty:
            continue
        truth = both["label"].to_numpy() >= FLAG_THRESHOLD
        scores = both["probability"], both[PREDICTION_COLUMNS[other]]
        row: dict[str, object] = {"Ours": ours, "Published": other, "Posts": len(both)}
        row["Same label"] = np.mean(truth == (both["label_published"] >= FLAG_THRESHOLD))
        for metric in ("roc_auc", "pr_auc", "f1"):
            first, second = (prepared(metric, each) for each in scores)
            difference, p_value = paired_bootstrap(
                first, second, truth, statistic=STATISTICS[metric], resamples=resamples
            )
            row[f"Δ {TITLES[metric]}"] = f"{difference.text()}, p = {p_value:.3f}"
        right = (prepared("accuracy", each) == truth for each in scores)
        rows.append(row | {"McNemar p": mcnemar(*right)})
    return rows
