"""Keeping MLflow's and BentoML's global state inside a test.

Neither has a public way to forget its experiment or its store, so this file uses private names.
"""

from contextlib import contextmanager

import mlflow
import pytest
from bentoml._internal.bento import BentoStore
from bentoml._internal.configuration.containers import BentoMLContainer


@contextmanager
def working_in(folder):
    """MLflow keeps its store in globals and in the environment. Neither may outlive a test."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        for name in ("MLFLOW_TRACKING_URI", "MLFLOW_EXPERIMENT_ID"):
            patch.setenv(name, "")
            patch.delenv(name)
        patch.setattr(mlflow.tracking.fluent, "_active_experiment_id", None)
        mlflow.set_tracking_uri(None)
        yield folder
        mlflow.set_tracking_uri(None)


@contextmanager
def bento_home(home):
    """BentoML reads the variable only once, so this process is told apart from its children."""
    (home / "bentos").mkdir(parents=True)
    with (
        pytest.MonkeyPatch.context() as patch,
        BentoMLContainer.bento_store.patch(BentoStore(home / "bentos")),
    ):
        patch.setenv("BENTOML_HOME", str(home))
        yield
