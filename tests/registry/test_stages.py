"""The real stages under real DVC. They run in this process, which saves each one's imports."""

import os
import shutil
from pathlib import Path

import bentoml
import dvc.stage.run
import pytest
from dvc.exceptions import ReproductionError
from dvc.repo import Repo
from mlflow import MlflowClient
from registry.workspaces import CHAMPION, NAME, ROOT, champion, twin
from ruamel.yaml import YAML

from connote.analysis.locate import locate_bundle
from connote.core.bundle import read_manifest
from connote.core.hashing import hash_file
from connote.core.paths import BUNDLES, FINGERPRINTS, PARAMS
from connote.core.store import tracking_uri
from connote.registry.bento import bento_fingerprint
from connote.registry.catalogue import champion_of, versions_of
from connote.registry.promotion import rollback
from connote.registry.stages import package_champion, promote_bundle
from connote.registry.state import CHAMPIONS, registry_fingerprint

CANDIDATE = BUNDLES / "compact"


@pytest.fixture
def repro(workspace, tiny_bundle, monkeypatch):
    """Does what `check` does, then reproduces a stage. Gives the stages that really ran."""
    yaml = YAML(typ="safe")
    stages = yaml.load(ROOT / "dvc.yaml")["stages"]
    yaml.dump({"stages": {name: stages[name] for name in ("promote", "package")}}, Path("dvc.yaml"))
    shutil.copy(ROOT / "bentofile.yaml", workspace)
    FINGERPRINTS.mkdir()
    for name in ("promote@compact", "package"):
        (FINGERPRINTS / name).write_text("unchanged code")
    twin(tiny_bundle, CANDIDATE)
    ran = []

    def run_here(stage, **_):
        name, *item = stage.name.split("@")
        {"promote": promote_bundle, "package": package_champion}[name](*item)
        ran.append(name)

    monkeypatch.setattr(dvc.stage.run, "cmd_run", run_here)
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", str(workspace / "site"))

    def reproduce(target="promote"):
        ran.clear()
        (FINGERPRINTS / "registry").write_text(registry_fingerprint())
        if target == "package":
            (FINGERPRINTS / "bento").write_text(bento_fingerprint())
        repo.reproduce([target])
        return ran

    with Repo.init(str(workspace), no_scm=True) as repo:
        yield reproduce


def digest(bundle):
    return read_manifest(bundle).digest


def test_promote_runs_once_for_each_registry(repro):
    assert repro() == ["promote"]
    assert digest(CHAMPIONS / NAME) == digest(locate_bundle(CHAMPION)) == digest(CANDIDATE)
    assert champion_of(NAME).tags["params.yaml_hash"] == hash_file(PARAMS)
    assert (locate_bundle(CHAMPION).parents[1] / PARAMS).read_text() == PARAMS.read_text()
    assert repro() == []

    MlflowClient(tracking_uri()).delete_registered_model(NAME)
    assert repro() == ["promote"]
    assert digest(locate_bundle(CHAMPION)) == digest(CANDIDATE)
    assert repro() == []


def test_a_refusal_is_printed_and_does_not_fail_the_pipeline(repro, worse_bundle, capsys):
    twin(worse_bundle, CANDIDATE)
    assert repro() == ["promote"]
    assert "WORSE" in capsys.readouterr().out
    assert (champion(), len(versions_of(NAME))) == (1, 2)
    assert digest(CHAMPIONS / NAME) == digest(Path("first"))
    assert repro() == []


def test_a_refused_first_candidate_never_reaches_a_bento(repro, worse_bundle):
    MlflowClient(tracking_uri()).delete_registered_model(NAME)
    PARAMS.write_text(PARAMS.read_text().replace('"dev_roc_auc":0.0', '"dev_roc_auc":0.99'))
    twin(worse_bundle, CANDIDATE)
    with pytest.raises(ReproductionError) as failed:
        repro()
    assert "no champion to go on with" in str(failed.value.__cause__)
    assert not (CHAMPIONS / NAME).exists()


def test_an_experiment_changes_nothing_and_a_later_repro_promotes(repro, monkeypatch, bento_store):
    with monkeypatch.context() as experiment:
        experiment.setitem(os.environ, "DVC_EXP_BASELINE_REV", "0" * 40)
        assert repro("package") == ["promote", "package"]
        assert repro("package") == []
    assert (champion(), len(versions_of(NAME)), bentoml.list()) == (1, 1, [])
    assert repro() == ["promote"]
    assert champion() == 2


def test_the_run_cache_does_not_stand_in_for_the_registry(repro):
    repro()
    MlflowClient(tracking_uri()).delete_registered_model(NAME)
    shutil.rmtree("artifacts/receipts")
    Path("dvc.lock").unlink()
    assert repro() == ["promote"]
    assert champion() == 1


def test_the_bento_follows_a_rollback(repro, bento_store):
    def in_latest_bento():
        return digest(Path(bentoml.get("connote-service:latest").path_of("src/connote/packaged")))

    assert repro("package") == ["promote", "package"]
    assert in_latest_bento() == digest(CANDIDATE)
    rollback(NAME)
    assert repro("package") == ["promote", "package"]
    assert (champion(), in_latest_bento()) == (1, digest(Path("first")))
    assert repro("package") == []

    settled = bento_fingerprint()
    bentoml.delete("connote-service:latest")
    assert bento_fingerprint() != settled
