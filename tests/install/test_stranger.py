"""Connote in empty environments outside the checkout, with none of our pins."""

import json
import os
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from service.servers import running

pytestmark = pytest.mark.install

ROOT = Path(__file__).parents[2]
POST = "Immigrants are a burden and none of them should stay."


@pytest.fixture(scope="module", params=["wheel", "git"])
def address(request, tmp_path_factory):
    """The wheel is built from the working tree, and git gives the last commit."""
    if request.param == "git":
        return f"git+file://localhost{ROOT}"
    folder = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "--no-deps", ROOT], cwd=folder, check=True
    )
    return next(folder.glob("*.whl")).as_uri()


@pytest.fixture(autouse=True)
def empty_environment(tmp_path, monkeypatch):
    venv.create(tmp_path / "environment", with_pip=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PATH", f"{tmp_path / 'environment' / 'bin'}{os.pathsep}{os.defpath}")
    monkeypatch.setenv("BENTOML_HOME", str(tmp_path / "bentoml"))
    monkeypatch.delenv("PYTHONPATH", raising=False)


def run(*command, code=0):
    finished = subprocess.run(command, capture_output=True, text=True)
    assert finished.returncode == code, finished.stderr[-2000:]
    return finished


def test_the_light_install_analyses_and_names_the_missing_extras(address):
    run("pip", "install", f"connote @ {address}")
    assert not {"torch", "mlflow", "dvc"} & set(run("pip", "list").stdout.split())
    analysis = json.loads(run("connote", "analyze", "--json", POST).stdout)
    assert analysis["scores"]["hateful"] > 0.5
    assert analysis["explanation"]["target"] == "immigrants"
    assert "immigrant" in run("connote", "kg", "match", POST).stdout
    assert "[serve]" in run("connote", "serve", code=2).stderr
    assert "[train]" in run("connote", "init", "work", code=2).stderr


def test_the_serve_extra_serves(address, tmp_path):
    run("pip", "install", f"connote[serve] @ {address}")
    with running(tmp_path, ["connote", "serve"]) as server:
        assert server.analyze(POST)[0]["scores"]["hateful"] > 0.5
        assert "<title>Connote" in server.http.get("/").text


def test_the_train_extra_runs_the_whole_pipeline(address, monkeypatch):
    run("pip", "install", f"connote[train] @ {address}")
    run("connote", "init", "work")
    monkeypatch.chdir("work")
    run("dvc", "repro")
    champion = run("connote", "analyze", "--json", "--model", "models:/connote-full@champion", POST)
    assert json.loads(champion.stdout)["model"].startswith("connote-full/")
