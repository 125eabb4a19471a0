"""MLflow runs that lead back to their commit, data, graph and parameters."""

import json
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from typing import Any

import mlflow
import pandas as pd
from mlflow.entities import Metric
from pydantic import BaseModel

from connote.core.bundle import RELEASE
from connote.core.hashing import hash_path
from connote.core.paths import GRAPH, POSTS, RUN_FILE
from connote.core.store import use_experiment

_LOSS_POINTS = 100


@contextmanager
def tracked_run(
    name: str, settings: BaseModel, *, variant: str | None = None, graph: Path = GRAPH
) -> Iterator[str]:
    """Open a run, nested if one is open, and yield its id. Trained models name their `variant`."""
    use_experiment()
    tags = provenance(graph) | ({"variant": variant} if variant else {})
    with mlflow.start_run(run_name=name, tags=tags, nested=bool(mlflow.active_run())) as run:
        mlflow.log_params(flatten(settings.model_dump(mode="json")))
        yield run.info.run_id


def log_losses(losses: Sequence[float], key: str = "loss") -> None:
    """Log a training curve to the open run, as at most 100 averaged points."""
    run = mlflow.active_run()
    assert run, "log_losses needs an open run"
    width = -(-len(losses) // _LOSS_POINTS)
    means = pd.Series(losses).groupby(lambda step: step // width * width).mean()
    points = [Metric(key, loss, run.info.start_time, step) for step, loss in means.items()]
    mlflow.MlflowClient().log_batch(run.info.run_id, metrics=points)


def flatten(nested: Mapping[str, Any]) -> dict[str, Any]:
    """`{"a": {"b": 1}}` as `{"a.b": 1}`, the shape that MLflow takes."""
    return pd.json_normalize(dict(nested)).to_dict("records")[0]


def provenance(graph: Path = GRAPH) -> dict[str, str]:
    commit = subprocess.run(
        ["git", "rev-parse", "HEAD"], capture_output=True, text=True, check=False
    )
    inputs = {"data_hash": POSTS, "graph_hash": graph}
    return {
        "git_commit": commit.stdout.strip() if commit.returncode == 0 else "none",
        RELEASE: version("connote"),
        **{tag: hash_path(path) for tag, path in inputs.items() if path.exists()},
    }


def note_run(folder: Path, variant: str, run_id: str) -> None:
    (folder / RUN_FILE).write_text(json.dumps({"variant": variant, "run_id": run_id}))
