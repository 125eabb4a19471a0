"""Tables with a row for each post: knowledge, and what each variant wrote."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import pandas as pd

from connote.metrics.statements import statement_metrics
from connote.mixgen.drafts import Draft
from connote.mixgen.training.paths import OUTPUTS, VERDICTS


def save_table(table: pd.DataFrame, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    table.to_parquet(path, index=False)


def read_table(path: Path) -> pd.DataFrame:
    return pd.read_parquet(path).set_index("id")


def outputs_file(name: str, role: str) -> Path:
    return OUTPUTS / role / f"{name}.parquet"


def let_through(posts: pd.DataFrame) -> pd.Series:
    """The gate's verdict. Where it gives none, whether the post has a statement.

    That covers held-out posts, which the gate has trained on, and corpora in which every post
    has a statement.
    """
    return read_table(VERDICTS)["speaks"].reindex(posts.index).fillna(posts["stated"]).astype(bool)


def outputs_table(ids: Iterable[str], drafts: Mapping[str, Draft], run: int = 0) -> pd.DataFrame:
    """A post without a draft gets silence."""
    rows = [(post, run, *drafts.get(post, Draft())) for post in ids]
    return pd.DataFrame(rows, columns=["id", "run", *Draft._fields])


def read_drafts(path: Path, run: int = 0) -> dict[str, Draft]:
    table = read_table(path).query(f"run == {run}")[list(Draft._fields)]
    return {post: Draft(*row) for post, *row in table.itertuples()}


def split_metrics(posts: pd.DataFrame, drafts: Mapping[str, Draft]) -> dict[str, float]:
    """Named `corpus.split.metric`."""
    metrics: dict[str, float] = {}
    judged = posts[posts["split"].isin(["dev", "test"])]
    for (corpus, split), part in judged.groupby(["corpus", "split"]):
        outputs = [drafts.get(post, Draft()).statement for post in part.index]
        figures = statement_metrics(outputs, part["statements"].tolist())
        metrics |= {f"{corpus}.{split}.{name}": value for name, value in figures.items()}
    return metrics
