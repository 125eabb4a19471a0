"""Post-by-post predictions on the paper's task, which the report reads."""

from collections.abc import Sequence
from pathlib import Path

import mlflow
import pandas as pd
from numpy.typing import ArrayLike

from connote.groups.files import LABEL, NO_FOLD, PREDICTIONS
from connote.metrics.classification import classification_metrics

_COLUMNS = ["variant", "fold", "id", "corpus", "split", "label", "probability"]


def prediction_table(
    variant: str, posts: pd.DataFrame, probabilities: ArrayLike, fold: int = NO_FOLD
) -> pd.DataFrame:
    return posts.assign(variant=variant, fold=fold, label=posts[LABEL], probability=probabilities)[
        _COLUMNS
    ]


def log_predictions(table: pd.DataFrame) -> None:
    """Log the fold means, and the figures on each corpus's dev and test posts, to the open run."""

    def measure(part: pd.DataFrame) -> dict[str, float]:
        return classification_metrics(part["label"], part["probability"])

    final, folded = table[table["fold"] == NO_FOLD], table[table["fold"] != NO_FOLD]
    parts = {
        f"{c}.{split}": measure(part) for (c, split), part in final.groupby(["corpus", "split"])
    }
    parts["folds"] = pd.DataFrame([measure(p) for _, p in folded.groupby("fold")]).mean().to_dict()
    mlflow.log_metrics({f"{p}.{k}": v for p, found in parts.items() for k, v in found.items()})


def save_predictions(tables: Sequence[pd.DataFrame], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    table = pd.concat(tables) if tables else pd.DataFrame(columns=_COLUMNS)
    table.to_parquet(folder / PREDICTIONS, index=False)
