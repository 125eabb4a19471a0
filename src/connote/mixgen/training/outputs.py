"""Where MixGEN's stages leave their outputs, and the tables with a row for each post."""

from collections.abc import Iterable, Mapping
from pathlib import Path

import pandas as pd

from connote.core.paths import ARTIFACTS
from connote.mixgen.config import KNOWLEDGE, MODELS, Candidates

ROOT = ARTIFACTS / "mixgen"
PREDICTIONS = ROOT / "abstention.parquet"
BEST = ROOT / "best"


def knowledge_folder(name: str) -> Path:
    """All that a variant with this `knowledge` depends on."""
    return ROOT / KNOWLEDGE / name


def parts_folder(name: str) -> Path:
    """Of that, what is needed to look up a new post."""
    return knowledge_folder(name) / "parts"


def model_folder(name: str, run: int = 0) -> Path:
    return ROOT / MODELS / name / str(run)


def outputs_file(name: str, role: str) -> Path:
    """In `bases`, which is the mixers' knowledge, or in `singles`."""
    return knowledge_folder(f"{role}s") / f"{name}.parquet"


def save_table(table: pd.DataFrame, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    table.to_parquet(path, index=False)


def read_table(path: Path) -> pd.DataFrame:
    return pd.read_parquet(path).set_index("id")


def explained(posts: pd.DataFrame) -> pd.Series:
    """The abstention classifier's decision. Where it made none, whether the post has a statement.

    That covers held-out posts, which it has trained on, and corpora in which every post has a
    statement.
    """
    decided = read_table(PREDICTIONS)["explains"].reindex(posts.index)
    return decided.fillna(posts["stated"]).astype(bool)


def outputs_table(
    ids: Iterable[str], generated: Mapping[str, Candidates], run: int = 0
) -> pd.DataFrame:
    """A post without candidates gets an empty statement."""
    rows = [(post, run, *generated.get(post, Candidates())) for post in ids]
    return pd.DataFrame(rows, columns=["id", "run", *Candidates._fields])


def read_statements(name: str, role: str, run: int = 0) -> pd.Series:
    """What a variant generated, by post."""
    return read_table(outputs_file(name, role)).query(f"run == {run}")["statement"]
