"""`connote init`, the profiles, and what is refused before any work starts."""

import shutil
import subprocess
from pathlib import Path

import pytest
from commands import run_connote
from dvc.repo import Repo
from pipeline.workspaces import set_parameter
from ruamel.yaml import YAML

from connote.core.settings import read_settings
from connote.corpora.catalogue import SAMPLE
from connote.pipeline.params import Params
from connote.pipeline.stages import STAGES
from connote.pipeline.workspace import WORKFLOW

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", str(tmp_path / "site"))


def test_the_sample_workspace_has_the_top_level_files(capsys):
    assert run_connote(capsys, "init", "new").code == 0
    for name in ("dvc.yaml", "params.yaml", "bentofile.yaml", "data.dvc", ".gitignore"):
        assert Path("new", name).read_text() == (ROOT / name).read_text(), name


def test_a_workspace_has_a_workflow_that_retrains_on_a_schedule(capsys):
    run_connote(capsys, "init", "new")
    workflow = YAML(typ="safe").load(Path("new", WORKFLOW))
    script = "".join(step.get("run", "") for step in workflow["jobs"]["retrain"]["steps"])
    assert workflow["on"]["schedule"]
    assert script.index("dvc pull") < script.index("dvc repro") < script.index("dvc metrics diff")


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint on PATH")
def test_the_workflow_passes_actionlint(capsys):
    run_connote(capsys, "init", "new")
    subprocess.run(["actionlint"], cwd="new", check=True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--train-on none.csv", "none.csv is not a file"),
        ("--train-on a.csv --profile cpu", "takes no --profile"),
        ("--label offensive=removed", "that --train-on gives"),
        ("--train-on a.csv", "as in --label offensive=my_column"),
        ("--train-on a.csv --label offensive", "give a name and a column"),
        ("--train-on a.csv --label offensive=gone", "no column 'gone'"),
        ("--train-on a.csv --label offensive=removed --text-column said", "with --text-column"),
        ("--train-on a.csv --label lewd=removed --label lewd=always", "given twice"),
        ("--train-on a.csv --label Threat=removed", "write it as 'threat'"),
        ("--train-on a.csv --label source=removed", "choose another"),
        ("--train-on a.csv --label a.b=removed", "a name is a letter"),
        ("--train-on a.csv --label lewd=removed --label spam=always", "'spam' is always yes"),
    ],
)
def test_a_file_that_cannot_be_trained_on_makes_no_workspace(options, cause, capsys):
    Path("a.csv").write_text("text,removed,always\nrude,1,1\nkind,0,1\n")
    finished = run_connote(capsys, "init", "new", *options.split())
    assert (finished.code, finished.err.count("\n"), Path("new").exists()) == (2, 1, False)
    assert cause in finished.err


def test_a_mistyped_label_is_pointed_out(capsys):
    Path("a.csv").write_text("text,removed\nrude,1\nkind,0\n")
    finished = run_connote(capsys, "init", "new", "--train-on", "a.csv", "--label", "thret=removed")
    assert "It becomes a new score. Did you mean 'threat'?" in finished.err


@pytest.mark.parametrize("profile", ["cpu", "paper"])
def test_each_profile_is_valid_and_has_a_sound_graph_of_stages(profile, capsys):
    assert run_connote(capsys, "init", "new", "--profile", profile, "--data", SAMPLE).code == 0
    assert read_settings("", Params, Path("new/params.yaml")).scorer.backbone != "packaged"
    with Repo("new") as repo:
        stages = [stage for stage in repo.index.graph if stage.cmd]
    assert {stage.name.partition("@")[0] for stage in stages} == STAGES.keys() - {"fine_tune"}


def test_each_stage_depends_on_its_own_code():
    for name, stage in YAML(typ="safe").load(ROOT / "dvc.yaml")["stages"].items():
        deps = stage.get("do", stage).get("deps", [])
        assert name == "check" or f"artifacts/fingerprints/{name}" in [
            each.partition("@")[0] for each in deps
        ]


def test_a_folder_in_use_is_left_alone(capsys):
    Path("used").mkdir()
    Path("used/params.yaml").write_text("mine")
    finished = run_connote(capsys, "init", "used")
    assert (finished.code, Path("used/params.yaml").read_text()) == (2, "mine")
    assert "not an empty folder" in finished.err


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        ("scorer.training.learning_rat", 0.1, "unknown key"),
        ("scorer.training.learning_rate", -1, "greater than 0"),
        ("compact.training.batch_size", 1.5, "integer"),
        ("scorer.tuning.learning_rate", {"low": 1, "high": 0.1}, "low is above high"),
        ("scorrer", {}, "unknown key"),
    ],
)
def test_a_bad_parameter_is_refused_by_name(key, value, cause, capsys):
    for name in ("dvc.yaml", "params.yaml"):
        shutil.copy(ROOT / name, name)
    Repo.init(".", no_scm=True).close()
    set_parameter(Path("params.yaml"), key, value)
    finished = run_connote(capsys, "stage", "check")
    assert finished.code == 2
    assert f"{key}: " in finished.err
    assert cause in finished.err
    assert not Path("artifacts").exists()
