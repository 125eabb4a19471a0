import signal
import subprocess
import sys
from pathlib import Path

import mlflow
import pytest
from isolation import working_in

from connote.training.settings import TrainingSettings
from connote.training.tracking import close_killed_runs, provenance, tracked_run

SETTINGS = TrainingSettings(epochs=1, batch_size=1, learning_rate=1e-3)
WAITING = """
from connote.training.tracking import open_run
with open_run("waiting", {}) as run:
    print(run.info.run_id, flush=True)
    input()
"""


@pytest.fixture(scope="module", autouse=True)
def workspace(tmp_path_factory):
    with working_in(tmp_path_factory.mktemp("tracking")):
        yield


def test_an_interrupted_run_is_killed_and_its_rerun_has_another_name():
    with pytest.raises(KeyboardInterrupt), tracked_run("model", SETTINGS) as first:
        raise KeyboardInterrupt
    with tracked_run("model", SETTINGS) as second:
        pass
    runs = [mlflow.get_run(each).info for each in (first, second)]
    assert [run.status for run in runs] == ["KILLED", "FINISHED"]
    assert [run.run_name for run in runs] == [f"model-{each[:8]}" for each in (first, second)]
    assert not [path for path in Path(".checkpoints").rglob("*") if path.is_file()]


def test_a_run_is_marked_as_killed_once_its_process_is_gone_and_not_before():
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", WAITING], text=True, **pipes) as process:
        run_id = process.stdout.readline().strip()
        with tracked_run("beside", SETTINGS):
            assert mlflow.get_run(run_id).info.status == "RUNNING"
        process.send_signal(signal.SIGKILL)
    close_killed_runs()
    assert mlflow.get_run(run_id).info.status == "KILLED"


def test_any_uncommitted_change_but_dvcs_lock_marks_the_commit():
    files = [Path("params.yaml"), Path("dvc.lock")]
    for file in files:
        file.write_text("first")
    author = ["-c", "user.name=Test", "-c", "user.email="]
    for arguments in (["init", "-q"], ["add", *files], [*author, "commit", "-qm", "Start"]):
        subprocess.run(["git", *arguments], check=True)
    files[1].write_text("second")
    assert provenance()["git_dirty"] == "false"
    files[0].write_text("second")
    assert provenance()["git_dirty"] == "true"
