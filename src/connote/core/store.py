"""Which MLflow and Optuna stores a command uses, and where MLflow keeps its files.

MLflow records absolute paths, which break when a workspace is moved and, worse, still lead to the
original when it is copied. So a SQLite store records `connote:/mlruns/...`, which means "beside
the database". MLflow learns that scheme from an entry point in `pyproject.toml`.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mlflow.store.artifact.artifact_repo import ArtifactRepository

STORE_FILE = Path("mlflow.db")
EXPERIMENT = "connote"

_BESIDE_STORE = "connote:/"


def tracking_uri() -> str:
    return os.environ.get("MLFLOW_TRACKING_URI") or f"sqlite:///{STORE_FILE.resolve()}"


def store_exists() -> bool:
    """Ask before reading: MLflow creates a missing database as soon as it is opened."""
    file = _database_file(tracking_uri())
    return file is None or file.exists()


def use_experiment() -> None:
    """Point MLflow at the store and at Connote's experiment, creating both if they are new."""
    import mlflow

    uri = tracking_uri()
    mlflow.set_tracking_uri(uri)
    if not mlflow.get_experiment_by_name(EXPERIMENT):
        with suppress(mlflow.MlflowException):  # another worker was first
            mlflow.create_experiment(
                EXPERIMENT, f"{_BESIDE_STORE}mlruns" if _database_file(uri) else None
            )
    mlflow.set_experiment(EXPERIMENT)


@contextmanager
def optuna_storage() -> Iterator[str]:
    """Optuna's address. Set the study up inside: on PostgreSQL, one worker does so at a time.

    Workers that start together would otherwise all create the tables, and all but one would fail.
    """
    from sqlalchemy import NullPool, create_engine

    uri = os.environ.get("OPTUNA_STORAGE") or "sqlite:///optuna.db"
    if not uri.startswith("postgresql"):
        yield uri
        return
    with create_engine(uri, poolclass=NullPool).begin() as connection:
        connection.exec_driver_sql("SELECT pg_advisory_xact_lock(hashtext('connote'))")
        yield uri


def local_folder(artifact_uri: str, store_uri: str) -> Path | None:
    """Where a `connote:/` address lies now. None for any other address."""
    if not artifact_uri.startswith(_BESIDE_STORE):
        return None
    database = _database_file(store_uri) or STORE_FILE
    return database.resolve().parent / artifact_uri.removeprefix(_BESIDE_STORE)


def artifact_repository(
    artifact_uri: str, tracking_uri: str | None = None, registry_uri: str | None = None
) -> "ArtifactRepository":
    """MLflow's entry point for the `connote:/` scheme."""
    import mlflow
    from mlflow.store.artifact.local_artifact_repo import LocalArtifactRepository

    folder = local_folder(artifact_uri, tracking_uri or mlflow.get_tracking_uri())
    if folder is None:
        raise mlflow.MlflowException(f"{artifact_uri} does not start with {_BESIDE_STORE}")
    return LocalArtifactRepository(folder.as_uri(), tracking_uri, registry_uri)


def _database_file(uri: str) -> Path | None:
    from sqlalchemy import make_url

    return Path(make_url(uri).database or "") if uri.startswith("sqlite") else None
