"""One workspace, from raw data to a Bento. The tests build on each other, in order."""

import json
import shutil
import subprocess
from pathlib import Path

import bentoml
import mlflow
import pytest
from commands import run_connote
from dvc.repo import Repo
from isolation import working_in
from pipeline.workspaces import set_parameter
from service.servers import chromium, chromium_path

from connote import Analyzer
from connote.analysis.locate import registry_version
from connote.core.paths import PARAMS
from connote.core.store import use_experiment
from connote.pipeline import fingerprints

FULL, COMPACT = "models:/connote-full@champion", "models:/connote-compact@champion"
HYBRIDS = [f"hybrid-{kind}{end}" for kind in ("docf", "lr", "multinb") for end in ("", "-h")]
VARIANTS = {
    *HYBRIDS,
    *("roberta", "toxic-debias", "gpt2", "bart", "expert-group", "explicit-concat"),
    *("explicit-stereotypes", "implicit-gpt2", "mixgen-concat", "mixgen-multiview", "compact"),
}


@pytest.fixture(scope="module", autouse=True)
def first_run(repro):
    return repro()


def test_every_variant_is_a_run_that_leads_back_to_its_inputs():
    use_experiment()
    runs = mlflow.search_runs().dropna(subset="tags.variant")
    assert set(runs["tags.variant"]) >= VARIANTS
    assert (runs.status == "FINISHED").all()
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], text=True).strip()
    assert set(runs["tags.git_commit"]) == {commit}
    assert runs[["tags.data_hash", "tags.graph_hash"]].notna().all(axis=None)


def test_the_compact_run_has_its_distillation_and_its_corpora():
    use_experiment()
    assert mlflow.search_runs()["tags.mlflow.runName"].is_unique
    [run] = mlflow.search_runs(filter_string="tags.variant = 'compact'", output_format="list")
    assert run.data.params["distillation.label_share"] == "0.5"
    assert {"sbic-train", "sbic-dev"} < {each.dataset.name for each in run.inputs.dataset_inputs}


@pytest.mark.parametrize("champion", [FULL, COMPACT])
def test_python_the_command_line_and_the_pyfunc_agree(champion, capsys):
    posts = ["Women are such bad drivers.", "What a nice day.", " "]
    expected = [each.model_dump(mode="json") for each in Analyzer.load(champion).analyze(posts)]
    assert expected[0]["evidence"][0]["group"] == "gender"
    assert run_connote(capsys, "analyze", "--json", "--model", champion, *posts).records == expected
    use_experiment()
    assert mlflow.pyfunc.load_model(champion).predict(posts) == expected


def test_the_bento_and_the_reports_are_there():
    assert bentoml.get(json.loads(Path("artifacts/receipts/bento.json").read_text())["bento"])
    page = Path("reports/index.html").read_text()
    assert "They are not results" in page
    assert page.count("<h2") == 6
    summary = page[page.index('id="summary"') : page.index('id="data"')]
    for finding in ("training,", "best hybrid is", "connote-full carries", "Gates of connote-full"):
        assert finding in summary
    assert "connote-compact version 1 is now the champion" in summary
    assert "sbic test: beside the paper" in page
    with Repo() as repo:
        metrics = repo.metrics.show()[""]["data"]
        plots = repo.plots.show()["workspace"]["sources"]["data"]
    assert 0 <= metrics["reports/bundles/full/metrics.json"]["data"]["sbic_bleu"] <= 1
    assert plots["reports/bundles/compact/roc.csv"]["data"]


@pytest.mark.skipif(not chromium_path(), reason="needs Chromium on PATH")
@pytest.mark.parametrize(("media", "width"), [("screen", 375), ("print", 720)])
def test_the_report_loses_no_column_on_a_phone_or_on_paper(media, width):
    with chromium() as browser:
        page = browser.new_page(viewport={"width": width, "height": 800})
        page.emulate_media(media=media)
        page.goto(Path("reports/index.html").resolve().as_uri())
        cut = "(all) => all.filter((each) => each.scrollWidth > each.clientWidth + 1).length"
        assert page.locator("html, .scroll").evaluate_all(cut) == 0


def test_a_second_run_does_nothing(repro):
    assert repro() == []


def test_a_parameter_reruns_only_what_depends_on_it(repro):
    set_parameter(PARAMS, "compact.training.learning_rate", 1e-3)
    ran = {"compact", "bundle_compact", "evaluate@compact", "promote@compact", "report"}
    assert set(repro()) == ran


def test_a_variant_is_rerun_alone(repro):
    set_parameter(PARAMS, "mixgen.variants.bart.training.learning_rate", 1e-3)
    assert [each for each in repro() if "mixgen_variant" in each] == ["mixgen_variant@bart"]


def test_a_template_reruns_only_the_stages_that_read_it(repro, monkeypatch):
    hash_file = fingerprints.hash_file
    monkeypatch.setattr(
        fingerprints, "hash_file", lambda file: hash_file(file) + "!" * (file.name == "index.html")
    )
    assert "report" in (ran := repro())
    assert set(ran) <= {"report", "package"}


def test_a_data_file_that_changes_no_post_stops_at_its_readers(repro):
    repro()
    Path("data/notes.txt").write_text("nothing that a reader reads")
    assert set(repro()) == {"prepare", "graphs", "matches"}


def test_a_pulled_result_reaches_an_empty_registry_without_training(repro, workspace):
    remote, clone = workspace.parent / "remote", workspace.parent / "clone"
    with Repo() as repo:
        with repo.config.edit() as config:
            config["remote"]["folder"] = {"url": str(remote)}
            config["core"]["remote"] = "folder"
        repo.push()
    author = ["-c", "user.name=Test", "-c", "user.email="]
    subprocess.run(["git", "add", "--all"], check=True)
    subprocess.run(["git", *author, "commit", "--quiet", "-m", "Record the run"], check=True)
    subprocess.run(["git", "clone", "--quiet", ".", clone], check=True)
    with working_in(clone):
        with Repo() as repo:
            repo.pull()
        assert {stage.partition("@")[0] for stage in repro()} <= {"promote", "package", "report"}
        assert registry_version(FULL) == "1"
    shutil.rmtree(clone)


def test_an_experiment_does_not_move_the_champion(repro):
    before = registry_version(COMPACT)
    with Repo() as repo:
        results = repo.experiments.run(params=["compact.training.learning_rate=0.002"])
    assert len(results) == 1
    assert "0.002" in PARAMS.read_text()
    assert registry_version(COMPACT) == before
