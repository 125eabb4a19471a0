"""`connote init --train-on`, and then `dvc repro`. The tests build on each other, in order."""

import json
import subprocess
from functools import cache
from pathlib import Path
from random import Random

import bentoml
import mlflow
import pytest
from commands import run_connote
from dvc.repo import Repo
from pipeline.workspaces import NO_FLOORS, set_parameter
from tiny import build_tiny_bundle

from connote import Analyzer
from connote.core.bundle import SCORER, read_manifest
from connote.core.labels import SCORES
from connote.core.paths import BUNDLES, DATA, PARAMS
from connote.core.store import use_experiment
from connote.corpora.posts import read_posts
from connote.pipeline.workspace import create_fine_tuning_workspace
from connote.scorer import fine_tuning
from connote.scorer.learnt import is_new

CHAMPION = "models:/connote-compact@champion"
METRICS = "reports/bundles/compact/metrics.json"
WORDS = ["a", "the", "day", "drivers", "good", "so", "people", "are", "nice", "old"]


def write_posts(file, count):
    """As the review page's corrections do, each row has only one of the labels."""
    random, lines = Random(0), ["row,body,removed,advert"]
    for row in range(count):
        text = " ".join(random.choices(WORDS, k=6))
        labels = f"{'day' in text}," if row % 2 else f",{int('good' in text)}"
        lines.append(f"{row},{text},{labels}")
    file.write_text("\n".join(lines))


@pytest.fixture(scope="module")
def make_workspace():
    def make(root, _):
        bundle = build_tiny_bundle(root / "two", multilingual=True)
        folder, file = root / "workspace", root / "our posts.csv"
        write_posts(file, 500)
        create_fine_tuning_workspace(folder, file, None, {"offensive": "removed", "spam": "advert"})
        for key, value in {
            "fine_tuning.backbone": str(bundle),
            "fine_tuning.fewest_posts": 100,
            "fine_tuning.training": {"epochs": 6, "batch_size": 32, "learning_rate": 0.004},
            "registry.start_from_packaged": False,
            "registry.floors": NO_FLOORS,
        }.items():
            set_parameter(folder / PARAMS, key, value)
        return folder

    with pytest.MonkeyPatch.context() as patch:  # this only saves time
        patch.setattr(fine_tuning, "read_synthetic", cache(fine_tuning.read_synthetic))
        yield make


@pytest.fixture(scope="module", autouse=True)
def first_run(repro):
    return repro()


def test_it_fine_tunes_and_ends_with_the_bento(first_run, repro):
    assert set(first_run) == {
        *("prepare", "validate", "graphs", "fine_tune", "bundle_compact"),
        *("evaluate@compact", "promote@compact", "package", "report"),
    }
    bento = bentoml.get(json.loads(Path("artifacts/receipts/bento.json").read_text())["bento"])
    assert read_manifest(Path(bento.path_of("src/connote/packaged"))).scores == (*SCORES, "spam")
    assert "for spam." in Path("reports/index.html").read_text()
    assert repro() == []


def test_the_own_score_is_learnt_and_a_policy_can_use_it(capsys):
    assert Analyzer.load(CHAMPION).labels.own_scores == ("spam",)
    Path("policy.yaml").write_text("rules: [{score: spam, at_least: 0.5, action: block}]")
    posts = ["good people are so good", "the old drivers are nice"]
    options = ["--json", "--model", CHAMPION, "--policy", "policy.yaml"]
    records = run_connote(capsys, "analyze", *options, *posts).records
    assert [each["decision"]["action"] for each in records] == ["block", "allow"]
    [german] = Analyzer.load(CHAMPION).analyze(["Morgen fahren wir zu meiner Schwester."])
    assert "spam" in german.scores


def test_the_bundle_knows_which_posts_it_learnt_from():
    posts = read_posts()
    new = is_new(posts.text, BUNDLES / "compact" / SCORER)
    assert new.tolist() == (posts.split != "train").tolist()


def test_mlflow_has_the_curve_the_inputs_and_the_quality():
    use_experiment()
    [fit], [evaluation] = (
        mlflow.search_runs(filter_string=f"run_name LIKE '{name}-%'", output_format="list")
        for name in ("compact", "evaluate")
    )
    curve = mlflow.MlflowClient().get_metric_history(fit.info.run_id, "dev_loss")
    assert len(curve) > 2
    assert curve[-1].value < curve[0].value
    assert {"own-train", "own-dev"} < {each.dataset.name for each in fit.inputs.dataset_inputs}
    assert evaluation.data.metrics == json.loads(Path(METRICS).read_text())
    assert evaluation.data.metrics["own_spam_roc_auc"] > 0.9


def test_dvc_compares_the_quality_of_two_runs(repro):
    author = ["-c", "user.name=Test", "-c", "user.email="]
    subprocess.run(["git", "add", "--all"], check=True)
    subprocess.run(["git", *author, "commit", "--quiet", "-m", "Record the run"], check=True)
    set_parameter(PARAMS, "fine_tuning.training.epochs", 0.1)
    repro("evaluate@compact")
    with Repo() as repo:
        assert repo.metrics.diff()["diff"][METRICS]["own_offensive_roc_auc"]["diff"] < 0


def test_a_handful_of_posts_with_none_held_out_is_enough(repro):
    (DATA / "our posts.csv").write_text(
        "body,removed,advert,split\na day,1,0,train\nso good,0,1,train\n"
    )
    assert "report" in repro()
