"""Our figures on the paper's task beside its own: dev, the folds, transfer and paired tests."""

from collections.abc import Collection

import numpy as np
import pandas as pd

from connote.core.labels import FLAG_THRESHOLD
from connote.groups.report.published import (
    FOLD_METRICS,
    PREDICTION_COLUMNS,
    TITLES,
    TRANSFER_METRICS,
    published_folds,
    published_transfer,
)
from connote.groups.report.statistics import STATISTICS, best_threshold, f1, prepared
from connote.metrics.classification import classification_metrics
from connote.metrics.significance import bootstrap_interval, mcnemar, paired_bootstrap


def dev_figures(dev: pd.DataFrame) -> pd.DataFrame:
    """One row for each variant, with the threshold that gives its best F1."""
    rows = {
        variant: classification_metrics(part["label"], part["probability"])
        | {"threshold": best_threshold(part["label"] >= FLAG_THRESHOLD, part["probability"])}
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
                "published": published_folds(variant).get(metric, np.nan),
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
                "published": published_transfer(corpus, variant).get(metric, np.nan),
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
