import shutil

import bentoml
import pytest
from isolation import bento_home, working_in
from registry.workspaces import ROOT, SETTINGS, lay_out, twin

from connote.registry.bento import build_bento
from connote.registry.promotion import promote


@pytest.fixture(scope="session")
def original(tmp_path_factory, tiny_bundle, small_reference):
    """A workspace whose champion is version 1. Copying it is quicker than making a store."""
    with working_in(tmp_path_factory.mktemp("original")) as folder:
        lay_out(folder, tiny_bundle)
        assert promote(twin(tiny_bundle, folder / "first"), SETTINGS).is_champion
    return folder


@pytest.fixture
def workspace(original, tmp_path):
    with working_in(shutil.copytree(original, tmp_path / "a workspace")) as folder:
        yield folder


@pytest.fixture
def nowhere(tmp_path):
    with working_in(tmp_path) as folder:
        yield folder


@pytest.fixture(scope="session")
def worse_bundle(tmp_path_factory):
    from tiny import build_tiny_bundle

    return build_tiny_bundle(tmp_path_factory.mktemp("worse") / "bundle", seed=1)


@pytest.fixture
def bento_store(tmp_path):
    with bento_home(tmp_path / "bentoml"):
        yield


@pytest.fixture(scope="module")
def bento(tmp_path_factory, tiny_bundle):
    with bento_home(tmp_path_factory.mktemp("bentoml")):
        yield bentoml.get(build_bento(tiny_bundle, ROOT / "bentofile.yaml"))
