"""MLflow and Optuna on a real PostgreSQL, and an MLflow server in place of the file."""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import optuna
import pytest
from mlflow import MlflowClient
from registry.workspaces import (
    CHAMPION,
    NAME,
    TEXTS,
    analyses,
    free_port,
    lay_out,
    twin,
    wait_until_up,
)
from service.servers import wait_until

from connote.core.store import EXPERIMENT

pytestmark = pytest.mark.scale

TRIALS, WORKERS = 9, 3

# Each trial waits until every worker is in one, so the workers must overlap.
TUNING_WORKER = f"""
import math, os, pathlib, time
from connote.training.settings import TrainingSettings, TuningSettings
from connote.training.tuning import tune

def objective(trial):
    pathlib.Path(f"worker-{{os.getpid()}}").touch()
    while len(list(pathlib.Path().glob("worker-*"))) < {WORKERS}:
        time.sleep(0.1)
    return abs(math.log10(trial.training.learning_rate) + 3)

search = TuningSettings(trials={TRIALS}, steps=1, learning_rate=dict(low=1e-5, high=0.1))
tune("shared", objective, TrainingSettings(epochs=1, batch_size=1, learning_rate=0.05), search)
"""

READER = f"""
import json, mlflow
from connote import Analyzer

posts = {TEXTS!r}
ours = [each.model_dump(mode="json") for each in Analyzer.load("{CHAMPION}").analyze(posts)]
print(json.dumps([ours, mlflow.pyfunc.load_model("{CHAMPION}").predict(posts)]))
"""


def postgres_programs():
    on_path = [Path(found) for found in [shutil.which("pg_ctl")] if found]
    found = on_path or sorted(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"))
    assert found, "install PostgreSQL: `apt install postgresql`, or conda-forge's `postgresql`"
    return found[-1].resolve().parent


@pytest.fixture(scope="module")
def new_database():
    programs, port = postgres_programs(), free_port()
    user = "nobody" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def run(program, *arguments):
            subprocess.run([programs / program, *arguments], cwd=folder, user=user, check=True)

        def create(name):
            run("createdb", "-h", "127.0.0.1", "-p", str(port), "-U", "connote", name)
            return f"postgresql+psycopg2://connote@127.0.0.1:{port}/{name}"

        run("initdb", "-D", "data", "-U", "connote", "-A", "trust", "-E", "UTF8", "--no-sync")
        options = f"-h 127.0.0.1 -p {port} -k {folder} -F"
        run("pg_ctl", "start", "-D", "data", "-l", "log", "-w", "-o", options)
        yield create
        run("pg_ctl", "stop", "-D", "data", "-m", "immediate")


@pytest.fixture(scope="module")
def mlflow_server(new_database, tmp_path_factory):
    folder, port = tmp_path_factory.mktemp("server"), free_port()
    command = [sys.executable, "-m", "mlflow", "server", "--host", "127.0.0.1", "--port", str(port)]
    command += ["--backend-store-uri", new_database("served"), "--workers", "1"]
    command += ["--artifacts-destination", str(folder / "artifacts")]
    environment = os.environ | {"MLFLOW_SERVER_ENABLE_JOB_EXECUTION": "false"}
    with subprocess.Popen(command, cwd=folder, env=environment, start_new_session=True) as server:
        try:
            wait_until_up(server, f"http://127.0.0.1:{port}/health")
            yield f"http://127.0.0.1:{port}"
        finally:
            os.killpg(server.pid, signal.SIGTERM)


def python(folder, store, *arguments):
    environment = os.environ | {"MLFLOW_TRACKING_URI": store}
    return subprocess.check_output([sys.executable, *arguments], cwd=folder, env=environment)


@pytest.mark.parametrize("kind", ["database", "server"])
def test_a_shared_registry(kind, request, new_database, tiny_bundle, tmp_path):
    store = request.getfixturevalue("mlflow_server") if kind == "server" else new_database("direct")
    workspace, elsewhere = tmp_path / "workspace", tmp_path / "elsewhere"
    elsewhere.mkdir()
    lay_out(workspace, tiny_bundle)
    first, second = (twin(tiny_bundle, workspace / name) for name in ("first", "second"))
    registry = ("-m", "connote", "registry")
    for bundle in (first, second):
        python(workspace, store, *registry, "promote", bundle)

    python(elsewhere, store, *registry, "rollback", NAME, "--reason", "A trial")
    moves = python(elsewhere, store, *registry, "history", "--json").splitlines()
    assert [json.loads(move)["after"] for move in moves] == [1, 2, 1]
    assert not (workspace / "mlflow.db").exists()

    expected = analyses(first)
    if kind == "server":
        shutil.rmtree(workspace)  # the server holds the files too
    assert json.loads(python(elsewhere, store, "-c", READER)) == [expected, expected]
    assert not (elsewhere / "mlflow.db").exists()


def test_workers_share_one_study(new_database, mlflow_server, tmp_path):
    storage = new_database("optuna")
    environment = os.environ | {"MLFLOW_TRACKING_URI": mlflow_server, "OPTUNA_STORAGE": storage}
    command = [sys.executable, "-c", TUNING_WORKER]
    workers = [subprocess.Popen(command, cwd=tmp_path, env=environment) for _ in range(WORKERS)]

    def codes():
        return [worker.poll() for worker in workers]

    try:
        wait_until(lambda: any(codes()) or None not in codes(), seconds=300)
        assert codes() == [0] * WORKERS
    finally:
        for worker in workers:
            worker.kill()

    study = optuna.load_study(study_name="shared", storage=storage)
    rates = [trial.params["learning_rate"] for trial in study.trials]
    assert TRIALS <= len(rates) < TRIALS + WORKERS  # trials under way are finished
    assert len(set(rates)) == len(rates)
    assert json.loads((tmp_path / "artifacts/tuning/shared.json").read_text()) == study.best_params
    client = MlflowClient(mlflow_server)
    experiment = client.get_experiment_by_name(EXPERIMENT).experiment_id
    runs = client.search_runs([experiment], "run_name LIKE 'shared-trial-%'")
    assert len(runs) == len(rates)
    assert len({run.data.tags["mlflow.parentRunId"] for run in runs}) == WORKERS
    assert not list(tmp_path.glob("*.db"))
