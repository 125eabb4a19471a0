"""MLflow runs that lead back to their commit, data, graph and parameters."""

import json
import subprocess
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

import mlflow
import pandas as pd
from filelock import FileLock, Timeout
from mlflow.entities import Dataset, DatasetInput, InputTag, Metric
from pydantic import BaseModel

from connote.core.bundle import RELEASE
from connote.core.hashing import hash_path, hash_text
from connote.core.paths import CHECKPOINTS, GRAPH, POSTS, RUN_FILE
from connote.core.store import use_experiment

_LOSS_POINTS = 100
# A process holds a lock here for each run that it has open, and loses it however it ends.
_OPEN_RUNS = CHECKPOINTS / "open-runs"
_CONTEXTS = {"train": "training", "dev": "validation", "test": "evaluation"}
_DIGEST_LENGTH = 32  # MLflow's column holds 36


@contextmanager
def tracked_run(
    name: str, settings: BaseModel, *, variant: str | None = None, graph: Path = GRAPH
) -> Iterator[str]:
    """Open a run, nested if one is open, and yield its id. Trained models name their `variant`."""
    tags = provenance(graph) | ({"variant": variant} if variant else {})
    with open_run(name, tags) as run:
        log_settings(settings)
        inputs = {"posts": (POSTS, "data_hash"), "graph": (graph, "graph_hash")}
        _log_inputs(
            _input(name, tags[tag], file) for name, (file, tag) in inputs.items() if tag in tags
        )
        yield run.info.run_id


@contextmanager
def open_run(name: str, tags: Mapping[str, str]) -> Iterator[Any]:
    """Its name ends in the start of its id, so that no two runs share one."""
    close_killed_runs()
    use_experiment()
    with mlflow.start_run(run_name=name, tags=dict(tags), nested=bool(mlflow.active_run())) as run:
        run_id = run.info.run_id
        _OPEN_RUNS.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(_OPEN_RUNS / f"{run_id}.lock"):
                (_OPEN_RUNS / run_id).touch()  # only now, or it could be taken for killed
                mlflow.MlflowClient().update_run(run_id, name=f"{name}-{run_id[:8]}")
                yield run
        except KeyboardInterrupt:
            mlflow.end_run("KILLED")
            raise
        finally:
            _forget(run_id)


def close_killed_runs() -> None:
    """Marks as killed the runs of this workspace whose process ended without a word."""
    for mark in _OPEN_RUNS.glob("?" * 32):
        with suppress(Timeout), FileLock(mark.with_suffix(".lock"), timeout=0):
            use_experiment()
            client = mlflow.MlflowClient()
            with suppress(mlflow.MlflowException):  # it is in another store, or was deleted
                if mark.exists() and client.get_run(mark.name).info.status == "RUNNING":
                    client.set_terminated(mark.name, "KILLED")
            _forget(mark.name)


def _forget(run_id: str) -> None:
    for file in _OPEN_RUNS.glob(f"{run_id}*"):
        with suppress(OSError):  # Windows keeps a file while it is locked
            file.unlink()


def log_settings(settings: BaseModel, block: str = "") -> None:
    values = settings.model_dump(mode="json")
    mlflow.log_params(flatten({block: values} if block else values))


def log_corpora(posts: pd.DataFrame) -> None:
    """Each corpus's part of each split, as an input of the open run. No post is logged."""
    inputs = []
    for (corpus, split), part in posts.groupby(["corpus", "split"]):
        content = part.select_dtypes(float).assign(text=part.text)
        digest = hash_text(pd.util.hash_pandas_object(content, index=False).sum())
        inputs.append(_input(f"{corpus}-{split}", digest, POSTS, len(part), _CONTEXTS[str(split)]))
    _log_inputs(inputs)


def _input(name: str, digest: str, file: Path, rows: int = 0, context: str = "") -> DatasetInput:
    source = json.dumps({"uri": file.as_posix()})
    profile = json.dumps({"num_rows": rows}) if rows else None
    dataset = Dataset(name, digest[:_DIGEST_LENGTH], "local", source, profile=profile)
    return DatasetInput(dataset, [InputTag("mlflow.data.context", context)] * bool(context))


def _log_inputs(inputs: Iterable[DatasetInput]) -> None:
    mlflow.MlflowClient().log_inputs(mlflow.active_run().info.run_id, list(inputs))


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
    # DVC rewrites its lock after each stage, so that file alone is no change.
    changes = _git("status", "--porcelain", "--untracked-files=no", "--", ".", ":!dvc.lock")
    inputs = {"data_hash": POSTS, "graph_hash": graph}
    return {
        "git_commit": _git("rev-parse", "HEAD") or "none",
        "git_dirty": str(bool(changes)).lower(),
        RELEASE: version("connote"),
        **{tag: hash_path(path) for tag, path in inputs.items() if path.exists()},
    }


def _git(*arguments: str) -> str:
    """Blank outside a repository."""
    answer = subprocess.run(["git", *arguments], capture_output=True, text=True, check=False)
    return "" if answer.returncode else answer.stdout.strip()


def note_run(folder: Path, variant: str, run_id: str) -> None:
    (folder / RUN_FILE).write_text(json.dumps({"variant": variant, "run_id": run_id}))
