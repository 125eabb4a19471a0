"""Where MixGEN's stages leave their outputs, and the tables with a row for each post."""

import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

import pandas as pd

from connote.core.paths import ARTIFACTS
from connote.mixgen.config import KNOWLEDGE, MODELS, Abstention, Candidates

ROOT = ARTIFACTS / "mixgen"
READINGS = ROOT / "readings.parquet"
BEST = ROOT / "best"

_LOOKUPS_FILE = "lookups.parquet"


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


def save_lookups(name: str, ids: pd.Index, columns: Mapping[str, Sequence[Any]]) -> None:
    table = {column: list(map(json.dumps, rows)) for column, rows in columns.items()}
    save_table(pd.DataFrame({"id": ids, **table}), knowledge_folder(name) / _LOOKUPS_FILE)


def stored_lookups(name: str, column: str) -> dict[str, Any]:
    rows = read_table(knowledge_folder(name) / _LOOKUPS_FILE)[column]
    return {post: json.loads(row) for post, row in rows.items()}


def with_abstentions(outputs: pd.DataFrame, abstention: Abstention) -> pd.DataFrame:
    """The outputs, emptied where the scorer abstains for the model."""
    if abstention == "own":
        return outputs
    explains = read_table(READINGS)["explains"].loc[outputs.index].to_numpy()
    return outputs.assign(
        **{key: outputs[key].where(explains, "") for key in ("statement", "target")}
    )


def outputs_table(
    ids: Iterable[str], generated: Mapping[str, Candidates], run: int = 0
) -> pd.DataFrame:
    """A post without candidates gets an empty statement."""
    rows = [(post, run, *generated.get(post, Candidates())) for post in ids]
    return pd.DataFrame(rows, columns=["id", "run", *Candidates._fields])


def read_statements(name: str, role: str, run: int = 0) -> pd.Series:
    """What a variant generated, by post, even where the scorer abstains."""
    return read_table(outputs_file(name, role)).query(f"run == {run}")["statement"]
