"""A clone made with the settings that Git for Windows has by default."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def git(folder, *arguments):
    author = ["-c", "user.name=Test", "-c", "user.email="]
    return subprocess.check_output(["git", *author, *arguments], cwd=folder, text=True)


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Runs the clone's Connote. The clone has the working tree's files, committed or not."""
    folder = tmp_path_factory.mktemp("windows")
    listed = git(ROOT, "ls-files", "--cached", "--others", "--exclude-standard").splitlines()
    for name in filter(lambda name: (ROOT / name).exists(), listed):
        (folder / "origin" / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / "origin" / name, follow_symlinks=False)
    for command in (["init"], ["add", "--all"], ["commit", "--message", "All files"]):
        git(folder / "origin", *command)
    git(folder, "clone", "-c", "core.autocrlf=true", "-c", "core.symlinks=false", "origin", "clone")
    environment = os.environ | {"PYTHONPATH": str(folder / "clone" / "src")}
    return lambda *arguments: subprocess.check_output(
        [sys.executable, "-m", "connote", *arguments], cwd=folder, env=environment, text=True
    )


def test_the_packaged_model_loads(run):
    assert "offensive" in run("analyze", "What a nice day")


def test_a_workspace_is_made(run, tmp_path):
    run("init", tmp_path / "new")
    for name in ("dvc.yaml", "params.yaml", "data.dvc"):
        assert (tmp_path / "new" / name).read_bytes() == (ROOT / name).read_bytes()
