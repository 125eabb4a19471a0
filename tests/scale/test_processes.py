"""Training under `accelerate launch`."""

import os
import socket
import subprocess
import sys
from pathlib import Path

import mlflow
import pytest
from isolation import working_in
from pipeline.workspaces import set_parameter, tiny_workspace

from connote.core.paths import GRAPH, PARAMS, SCORER_MODEL
from connote.core.store import use_experiment
from connote.knowledge.snapshot import Snapshot
from connote.pipeline.runner import run_stage
from connote.scorer.storage import load_model

pytestmark = pytest.mark.scale


def test_two_cpu_processes_train_one_model_as_well_as_one_does(tmp_path, tiny_bundle):
    with working_in(tiny_workspace(tmp_path, tiny_bundle)):
        set_parameter(PARAMS, "scorer.tuning.trials", 0)
        set_parameter(PARAMS, "scorer.training.learning_rate", 0.003)
        for stage in ("check", "prepare", "validate", "graphs", "teacher_labels", "tune_scorer"):
            run_stage(stage)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        launch = [Path(sys.executable).with_name("accelerate"), "launch", "--multi_gpu"]
        launch += ["--num_processes=2", f"--main_process_port={port}"]
        subprocess.run(
            [*launch, "-m", "connote", "stage", "scorer"],
            env=os.environ | {"CUDA_VISIBLE_DEVICES": "", "GLOO_SOCKET_IFNAME": "lo"},
            check=True,
            timeout=300,
        )
        assert load_model(SCORER_MODEL, Snapshot.load(GRAPH))
        run_stage("scorer")

        use_experiment()
        alone, shared = mlflow.search_runs(filter_string="tags.variant = 'scorer'").to_dict(
            "records"
        )
        assert (alone["tags.processes"], shared["tags.processes"]) == ("1", "2")
        assert shared["metrics.dev_loss"] == pytest.approx(alone["metrics.dev_loss"], rel=0.1)
