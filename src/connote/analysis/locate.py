"""From what a user calls a model to the folder that holds its bundle."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import TYPE_CHECKING

from connote.core.bundle import PACKAGED
from connote.core.errors import ModelError, require_extra
from connote.core.store import local_folder, store_exists, tracking_uri

if TYPE_CHECKING:
    from mlflow import MlflowClient
    from mlflow.entities.model_registry import ModelVersion

REGISTRY_PREFIX = "models:"
BUNDLE_IN_MODEL = "data/bundle"
"""Where the bundle lies inside a registered MLflow model."""

_ADDRESS = re.compile(r"models:/(?P<name>[^/@]+)(?:@(?P<alias>[^/@]+)|/(?P<version>[0-9]{1,9}))")


def locate_bundle(model: str | Path | None) -> Path:
    """The packaged model, a folder, or the bundle at `models:/name@alias` or `models:/name/3`."""
    if model is None:
        return PACKAGED
    if str(model).startswith(REGISTRY_PREFIX):
        return bundle_of(find_registered(str(model)))
    if not Path(model).is_dir():
        raise ModelError(
            f"there is no model folder '{model}': give a bundle's folder, "
            "or an address such as models:/connote-full@champion"
        )
    return Path(model)


def registry_version(address: str) -> str:
    """The version that an address means now, such as "3". It costs one query."""
    return str(find_registered(address).version)


def bundle_of(version: "ModelVersion") -> Path:
    with open_registry() as client:
        model = client.get_model_version_download_uri(version.name, version.version)
        address = f"{model}/{BUNDLE_IN_MODEL}"
        folder = local_folder(address, tracking_uri()) or _download(address, tracking_uri())
    if not folder.is_dir():
        raise ModelError(f"the files of {version.name} version {version.version} are missing")
    return folder


@contextmanager
def open_registry() -> Iterator["MlflowClient"]:
    """A client for a store that exists. Whatever goes wrong in the store becomes a ModelError."""
    require_extra("train", "the model registry")
    if not store_exists():
        raise ModelError(
            "there is no MLflow store here: work in a workspace where `dvc repro` has run, "
            "or set MLFLOW_TRACKING_URI"
        )
    # MLflow would try a server that is down for four minutes.
    os.environ.setdefault("MLFLOW_HTTP_REQUEST_MAX_RETRIES", "2")
    from mlflow import MlflowClient, MlflowException
    from sqlalchemy.exc import SQLAlchemyError

    try:
        yield MlflowClient(tracking_uri())
    except (MlflowException, SQLAlchemyError) as error:
        cause = re.sub(r"://[^/\s]*@", "://", str(error).partition("\n")[0])  # no passwords
        raise ModelError(f"the MLflow store says: {cause}") from None


def find_registered(address: str) -> "ModelVersion":
    parts = _ADDRESS.fullmatch(address)
    if not parts:
        raise ModelError(
            f"'{address}' is not a registry address: write models:/NAME@ALIAS or models:/NAME/3"
        )
    with open_registry() as client:
        if parts["alias"]:
            return client.get_model_version_by_alias(parts["name"], parts["alias"])
        return client.get_model_version(parts["name"], parts["version"])


@cache
def _downloads() -> TemporaryDirectory[str]:
    """Removed when the process ends."""
    return TemporaryDirectory(prefix="connote-")


@cache
def _download(address: str, store: str) -> Path:
    from mlflow.artifacts import download_artifacts

    folder = mkdtemp(dir=_downloads().name)
    return Path(download_artifacts(address, dst_path=folder, tracking_uri=store))
