import shutil
from importlib.metadata import version
from pathlib import Path

import pytest

import connote
from connote.pipeline import check
from connote.pipeline.fingerprints import Codebase
from connote.pipeline.stages import STAGES

WATCHED = ("prepare", "graphs", "hybrids", "mixgen_start", "scorer", "compact", "report")
TRAINED = {"hybrids", "mixgen_start", "scorer", "compact"}


def fingerprints(package):
    code = Codebase(package)
    return {name: code.fingerprint([STAGES[name].replace(":", ".")]) for name in WATCHED}


@pytest.fixture(scope="module")
def before():
    return fingerprints(Path(connote.__file__).parent)


@pytest.mark.parametrize(
    ("file", "old", "new", "rerun"),
    [
        ("core/paths.py", "PARAMS = ", "# A comment.\nUNUSED = 1\nPARAMS   =   ", set()),
        ("training/loop.py", "Minimise", "Make small", set()),
        ("training/loop.py", "there are no examples", "nothing is there", set()),
        ("training/loop.py", "step: int, steps: int", "step: float, steps: int", set()),
        ("analysis/locate.py", '"models:"', '"model:"', set()),
        ("training/tracking.py", "_LOSS_POINTS = 100", "_LOSS_POINTS = 50", set()),
        ("training/loop.py", "TOGETHER = 50", "TOGETHER = 40", TRAINED),
        ("scorer/export.py", "1e-8", "1e-9", {"compact"}),
        ("knowledge/identity/age.ttl", "elderly", "aged", {"graphs"}),
        ("corpora/synthetic/insult.yaml", "You", "Thou", {"prepare"}),
        ("corpora/synthetic/es/abuse.yaml", "eres", "sos", {"prepare"}),
        ("pipeline/index.html", "<h1", "<h2", {"report"}),
    ],
)
def test_an_edit_reruns_only_what_it_can_change(file, old, new, rerun, before, tmp_path):
    ignored = shutil.ignore_patterns("packaged", "__pycache__")
    package = shutil.copytree(Path(connote.__file__).parent, tmp_path / "connote", ignore=ignored)
    text = (package / file).read_text()
    assert old in text
    (package / file).write_text(text.replace(old, new))

    after = fingerprints(package)

    assert {name for name in WATCHED if after[name] != before[name]} == rerun


def test_a_stage_has_the_versions_of_its_own_libraries(before):
    assert f"transformers {version('transformers')}\n" in before["scorer"]
    assert "torch " not in before["prepare"]


def test_a_backbone_is_known_by_its_commit_or_its_files(tmp_path, monkeypatch):
    model = tmp_path / "models--someone--encoder"
    (model / "snapshots" / "abc123").mkdir(parents=True)
    (model / "snapshots" / "abc123" / "config.json").write_text("{}")
    (model / "refs").mkdir()
    (model / "refs" / "main").write_text("abc123")
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path))
    assert check.backbone_version("someone/encoder") == "abc123"

    first = check.backbone_version(str(model))
    (model / "weights").write_text("retrained")
    assert check.backbone_version(str(model)) != first
