"""A bundle as an MLflow model. Registered models name this module, so it must keep its name."""

import shutil
from collections.abc import Mapping
from importlib.metadata import version
from pathlib import Path
from typing import Any

import mlflow.pyfunc
import pandas as pd
from mlflow.models import Model, ModelSignature
from mlflow.types import ColSpec, ParamSchema, ParamSpec, Schema
from mlflow.types.schema import AnyType, Array, Map

from connote.analysis.analyzer import Analyzer
from connote.analysis.locate import BUNDLE_IN_MODEL
from connote.core.errors import InputError

# Each is on by default. MLflow passes on only those that a model's stored signature names.
_PARAMS = ("explain", "highlight")


class AnalyzerModel:
    def __init__(self, analyzer: Analyzer) -> None:
        self._analyzer = analyzer

    def predict(self, posts: Any, params: Mapping[str, Any] | None = None) -> list[dict[str, Any]]:
        """Dictionaries and not a frame, in which a null would turn into NaN."""
        options = {name: bool((params or {}).get(name, True)) for name in _PARAMS}
        analyses = self._analyzer.analyze(_texts(posts), **options)
        return [analysis.model_dump(mode="json") for analysis in analyses]


def save_pyfunc(bundle: Path, folder: Path) -> None:
    """Write the MLflow model to a new folder."""
    mlflow.pyfunc.save_model(
        folder,
        loader_module=__name__,
        signature=_signature(),
        input_example=pd.DataFrame({"text": ["Have a nice day"]}),
        # Connote is not on PyPI. Naming it would make MLflow install a stranger's package.
        pip_requirements=[f"mlflow=={version('mlflow')}"],
        metadata={"connote_version": version("connote")},
    )
    shutil.copytree(bundle, folder / BUNDLE_IN_MODEL, copy_function=shutil.copyfile)


def _load_pyfunc(folder: str) -> AnalyzerModel:
    return AnalyzerModel(Analyzer.load(Path(folder, BUNDLE_IN_MODEL)))


def _signature() -> ModelSignature:
    signature = ModelSignature(
        inputs=Schema([ColSpec("string", "text")]),
        outputs=Schema(
            [
                ColSpec("string", "model"),
                ColSpec("string", "language", required=False),
                ColSpec(Map("double"), "scores", required=False),
                ColSpec(Map("double"), "groups", required=False),
                ColSpec(Array(Map(AnyType())), "evidence"),
                ColSpec(Array(Map(AnyType())), "highlights", required=False),
                ColSpec(Map(AnyType()), "explanation", required=False),
                ColSpec(Map("string"), "decision"),
                ColSpec(Map("string"), "error", required=False),
            ]
        ),
        params=ParamSchema([ParamSpec(name, "boolean", True) for name in _PARAMS]),
    )
    # This key of the MLmodel file leaves checking the input to us. MLflow's own check refuses a
    # plain list, and quotes the posts.
    stored = {"signature": signature.to_dict(), "is_signature_from_type_hint": True}
    return Model.from_dict(stored).signature


def _texts(posts: Any) -> list[str]:
    if isinstance(posts, pd.DataFrame | Mapping):
        if "text" not in posts:
            raise InputError("the posts need a column named 'text'")
        posts = posts["text"]
    rows = list(posts) if pd.api.types.is_list_like(posts) else [posts]
    rows = [row["text"] if isinstance(row, Mapping) and "text" in row else row for row in rows]
    for index, row in enumerate(rows):
        if not isinstance(row, str) and pd.isna(row) is not True:
            raise InputError(f"post {index + 1} is of type {type(row).__name__}, not text")
    return [str(row) if isinstance(row, str) else "" for row in rows]  # missing, so `empty`
