"""A workspace that 0.2.0 made, with its bundles."""

import json
import shutil
import subprocess
import tarfile
from pathlib import Path

import mlflow
import pytest
from commands import run_connote
from dvc.repo import Repo
from isolation import working_in
from ruamel.yaml import YAML

from connote import Analyzer
from connote.analysis.locate import locate_bundle
from connote.core.bundle import read_manifest
from connote.core.hashing import hash_files
from connote.core.paths import PARAMS
from connote.core.settings import read_settings
from connote.core.store import use_experiment
from connote.corpora.posts import read_posts
from connote.pipeline.params import Params
from connote.pipeline.workspace import create_workspace

ROOT = Path(__file__).parents[2]
STAGES_FILE = Path("dvc.yaml")


@pytest.fixture(autouse=True)
def stored(tmp_path, monkeypatch):
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", str(tmp_path / "site"))
    with tarfile.open(ROOT / "tests/stored/0.2.0/workspace.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    with working_in(tmp_path / "workspace"):
        subprocess.run(["git", "init", "--quiet"], check=True)
        yield tmp_path


def replace(file, old, new):
    assert old in file.read_text()
    file.write_text(file.read_text().replace(old, new))


def upgrade(capsys):
    finished = run_connote(capsys, "upgrade")
    assert finished.code == 0, finished.err
    assert "Mend this" not in finished.out
    return finished.out


def approximately(value):
    if isinstance(value, dict):
        return {key: approximately(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(approximately, value))
    return pytest.approx(value, abs=0.02) if isinstance(value, float) else value


@pytest.mark.parametrize("name", ["connote-compact", "connote-full"])
def test_its_champions_answer_as_they_did(name, stored):
    address, answers = f"models:/{name}@champion", json.loads((stored / "answers.json").read_text())
    manifest = read_manifest(locate_bundle(address))
    assert (manifest.format, answers[name][0]["model"]) == (1, f"{name}/{manifest.digest[:8]}")
    assert answers[name][0]["explanation"]
    for answer in answers[name]:
        if answer["explanation"]:
            answer["explanation"]["stereotype"] = None

    analyses = Analyzer.load(address).analyze(answers["posts"])

    parts = {"scores", "groups", "evidence", "explanation"}
    for analysis, answer in zip(analyses, answers[name], strict=True):
        expected = {part: approximately(answer[part]) for part in parts}
        assert analysis.model_dump(mode="json", include=parts) == expected
    use_experiment()
    [predicted] = mlflow.pyfunc.load_model(address).predict(answers["posts"][:1])
    assert predicted["explanation"] == approximately(answers[name][0]["explanation"])
    assert predicted["highlights"]  # although its signature has no such parameter


@pytest.mark.parametrize(
    "command", [("stage", "check"), ("stage", "lessons"), ("registry", "promote", "connote-full")]
)
def test_it_asks_for_the_upgrade_in_one_line(command, capsys):
    finished = run_connote(capsys, *command)
    assert finished.code == 2
    assert finished.err.count("\n") == 1
    assert "run `connote upgrade`" in finished.err


def test_only_the_pipelines_files_change_and_only_once(capsys):
    before, own_posts = hash_files(Path()), (read_posts().corpus == "mentions").sum()
    upgrade(capsys)
    after = hash_files(Path())

    changed = {name for name in before if before[name] != after[name]}
    assert changed == {"params.yaml", "dvc.yaml", "artifacts/posts.parquet"}
    assert {name: after[f"{name}.0.2.0"] for name in ("params.yaml", "dvc.yaml")}.items() <= (
        before.items()
    )
    assert (read_posts().corpus == "synthetic").sum() == own_posts > 0
    assert YAML().load(STAGES_FILE) == YAML().load(ROOT / STAGES_FILE)
    assert "up to date" in upgrade(capsys)
    assert hash_files(Path()) == after


@pytest.mark.parametrize("profile", ["sample", "cpu", "paper"])
def test_each_profile_keeps_its_variants_and_has_sound_stages(profile, stored, capsys):
    if profile != "sample":
        shutil.copyfile(stored / f"params-{profile}.yaml", PARAMS)
    upgrade(capsys)

    create_workspace(stored / "new", profile, None)
    upgraded, fresh = (
        read_settings("", Params, each / PARAMS) for each in (Path(), stored / "new")
    )
    assert upgraded.groups.hybrids == fresh.groups.hybrids
    assert upgraded.groups.roberta.backbone == fresh.groups.roberta.backbone
    assert upgraded.groups.multilabel.variants.items() >= fresh.groups.multilabel.variants.items()
    old = YAML(typ="safe").load(Path("params.yaml.0.2.0"))["mixgen"]
    blocks = ("gpt", "bart", "expert", "explicit", "implicit", "mixers")
    assert {
        name: (each.kind, each.abstention, each.training.epochs)
        for name, each in upgraded.mixgen.variants.items()
    } == {
        name: (now.kind, now.abstention, each["training"]["epochs"])
        for block in blocks
        for name, each in old[block].items()
        for now in [fresh.mixgen.variants[name]]
    }
    with Repo() as repo:
        for stage in repo.index.graph:
            for params in stage.params:
                assert set(params.read_params()) == set(params.params)


def test_own_settings_and_comments_are_kept(capsys):
    replace(PARAMS, "without: []", "without: [mentions, gab]")
    replace(PARAMS, "own: []", "own: [{name: synthetic, file: mine.csv}]")
    replace(PARAMS, "label_share: 0.5", "label_share: 0.9  # we trust ours\n  #")
    replace(PARAMS, "      k: 3\n", "      k: 4\n      gated: true\n")

    assert "now 'own-synthetic'" in upgrade(capsys)

    params = read_settings("", Params)
    assert (params.data.without, params.data.own[0].name) == (["synthetic", "gab"], "own-synthetic")
    assert params.distillation.label_share == 0.9
    assert params.mixgen.variants["explicit-concat"].k == 4
    assert "# we trust ours" in PARAMS.read_text()
    assert "vote" not in PARAMS.read_text()


def test_each_edit_of_the_pipeline_is_kept_or_named(capsys):
    replace(STAGES_FILE, "connote stage scorer", "accelerate launch -m connote stage scorer")
    replace(STAGES_FILE, "connote stage lessons", "nice connote stage lessons")
    replace(STAGES_FILE, "connote stage mixgen_bart@", "nice connote stage mixgen_bart@")
    replace(STAGES_FILE, "      - bentofile.yaml\n", "      - bentofile.yaml\n      - Dockerfile\n")
    with STAGES_FILE.open("a") as file:
        file.write("  # Ours.\n  publish: {cmd: echo, deps: [reports/targets/metrics.json]}\n")
    replace(Path("bentofile.yaml"), "name: connote-service", "name: moderation")

    lines = upgrade(capsys).splitlines()

    stages = YAML().load(STAGES_FILE)["stages"]
    assert stages["scorer"]["cmd"] == "accelerate launch -m connote stage scorer"
    assert stages["distil"]["cmd"] == "nice connote stage distil"
    assert stages["package"]["deps"][-1] == "Dockerfile"
    assert stages["publish"]["deps"] == ["reports/groups/metrics.json"]
    assert "name: moderation" in Path("bentofile.yaml").read_text()
    stage, comments = (line for line in lines if line.startswith("Not kept"))
    assert "stages.mixgen_bart" in stage
    assert "comments" in comments


@pytest.mark.parametrize(
    ("file", "old", "new", "cause"),
    [
        (PARAMS, "\nlessons:", "\nlesons:", "lacks the key"),
        (PARAMS, "\nbundles:", "\nworkspace_format: 99\nbundles:", "later release"),
        (STAGES_FILE, "stages:", "stages: [", "not a valid DVC pipeline"),
    ],
)
def test_a_file_that_makes_no_sense_changes_nothing(file, old, new, cause, capsys):
    replace(file, old, new)
    before = hash_files(Path())
    finished = run_connote(capsys, "upgrade")
    assert (finished.code, hash_files(Path())) == (2, before)
    assert cause in finished.err
