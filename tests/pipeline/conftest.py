import dvc.stage.run
import pytest
from dvc.repo import Repo
from isolation import bento_home, working_in
from pipeline.workspaces import tiny_workspace

from connote.pipeline.runner import run_stage


@pytest.fixture(scope="module")
def make_workspace():
    return tiny_workspace


@pytest.fixture(scope="module")
def workspace(tmp_path_factory, make_workspace, tiny_bundle, small_reference):
    root = tmp_path_factory.mktemp("pipeline")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("DVC_SITE_CACHE_DIR", str(root / "site"))
        folder = make_workspace(root, tiny_bundle)
        with working_in(folder), bento_home(root / "bentoml"):
            yield folder


@pytest.fixture(scope="module")
def repro(workspace):
    """`dvc repro`, giving the stages that ran. They run in this process, to spare their imports."""
    ran = []

    def run_here(stage, dry=False, run_env=None):
        with pytest.MonkeyPatch.context() as patch:
            for name, value in (run_env or {}).items():
                patch.setenv(name, value)
            assert stage.cmd == f"connote stage {stage.name}"
            run_stage(stage.name)
        ran.append(stage.name)

    def reproduce(*targets):
        ran.clear()
        with Repo() as repo:
            repo.reproduce(list(targets) or None)
        return ran[1:]  # `check` always runs

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(dvc.stage.run, "cmd_run", run_here)
        yield reproduce
