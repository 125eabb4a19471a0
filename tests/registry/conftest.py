import shutil
from contextlib import contextmanager

import bentoml
import mlflow
import pytest
from bentoml._internal.bento import BentoStore
from bentoml._internal.configuration.containers import BentoMLContainer
from registry.workspaces import ROOT, SETTINGS, lay_out, twin

from connote.registry.bento import build_bento
from connote.registry.promotion import promote


@contextmanager
def _working_in(folder):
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


@pytest.fixture(scope="session")
def original(tmp_path_factory, tiny_bundle):
    """A workspace whose champion is version 1. Copying it is quicker than making a store."""
    with _working_in(tmp_path_factory.mktemp("original")) as folder:
        lay_out(folder, tiny_bundle)
        assert promote(twin(tiny_bundle, folder / "first"), SETTINGS).is_champion
    return folder


@pytest.fixture
def workspace(original, tmp_path):
    with _working_in(shutil.copytree(original, tmp_path / "a workspace")) as folder:
        yield folder


@pytest.fixture
def nowhere(tmp_path):
    with _working_in(tmp_path) as folder:
        yield folder


@pytest.fixture(scope="session")
def worse_bundle(tmp_path_factory):
    from tiny import build_tiny_bundle

    return build_tiny_bundle(tmp_path_factory.mktemp("worse") / "bundle", seed=1)


@contextmanager
def _bento_home(home):
    """BentoML reads the variable only once, so this process is told apart from its children."""
    (home / "bentos").mkdir(parents=True)
    with (
        pytest.MonkeyPatch.context() as patch,
        BentoMLContainer.bento_store.patch(BentoStore(home / "bentos")),
    ):
        patch.setenv("BENTOML_HOME", str(home))
        yield


@pytest.fixture
def bento_store(tmp_path):
    with _bento_home(tmp_path / "bentoml"):
        yield


@pytest.fixture(scope="module")
def bento(tmp_path_factory, tiny_bundle):
    with _bento_home(tmp_path_factory.mktemp("bentoml")):
        yield bentoml.get(build_bento(tiny_bundle, ROOT / "bentofile.yaml"))
