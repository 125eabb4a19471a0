import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch
from commands import OWN_GRAPH
from tiny import build_tiny_model, bundle_model

import connote
from connote import Analyzer
from connote.core.bundle import MANIFEST_FILE, RELEASE, read_manifest
from connote.core.errors import ModelError
from connote.knowledge.snapshot import Snapshot

POSTS = ["women are bad drivers", "you are so old"]


def edited_copy(bundle, folder, **changes):
    manifest = shutil.copytree(bundle, folder) / MANIFEST_FILE
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | changes))
    return folder


def test_labels_keep_their_meaning_when_the_code_reorders_and_adds_some(tiny_bundle, tmp_path):
    code = shutil.copytree(
        Path(connote.__file__).parent,
        tmp_path / "connote",
        ignore=shutil.ignore_patterns("packaged"),
    )
    labels = code / "core" / "labels.py"
    text = labels.read_text().replace('"gender", "sexuality"', '"sexuality", "gender"')
    text = text.replace('"insult":', '"x":').replace('"threat":', '"insult":')
    text = text.replace('"x":', '"spam": Score("An advert"),\n"threat":')
    labels.write_text(text)
    command = [sys.executable, "-m", "connote", "analyze", "--json", "--model", tiny_bundle]

    printed = subprocess.check_output([*command, *POSTS], cwd=tmp_path, text=True)

    expected = [each.model_dump(mode="json") for each in Analyzer.load(tiny_bundle).analyze(POSTS)]
    assert list(map(json.loads, printed.splitlines())) == expected


def test_the_bundle_says_which_languages_are_judged(tiny_bundle, tmp_path):
    both = edited_copy(tiny_bundle, tmp_path / "both", languages=["en", "fr"])
    posts = ["Je déteste les lundis matin", "Hoy hace muy buen tiempo"]
    assert [bool(each.error) for each in Analyzer.load(both).analyze(posts)] == [False, True]


def test_the_name_changes_with_whatever_can_move_a_score(tiny_bundle, tmp_path):
    manifest = read_manifest(tiny_bundle)
    (graph := tmp_path / "own.ttl").write_text(OWN_GRAPH)
    (other := tmp_path / "other.ttl").write_text(OWN_GRAPH.replace("zorblings", "zorbs"))
    swapped = edited_copy(tiny_bundle, tmp_path / "swapped", scores=manifest.scores[::-1])
    older = edited_copy(tiny_bundle, tmp_path / "older", provenance={RELEASE: "0.0.1"})

    names = [Analyzer.load(each).name for each in (tiny_bundle, swapped, older)]
    names += [Analyzer.load(tiny_bundle, graphs=[each]).name for each in (graph, other)]

    assert len(set(names)) == len(names)
    assert names[0] == f"connote-compact/{manifest.digest[:8]}"
    assert Analyzer.load(tiny_bundle, graphs=[graph.rename(tmp_path / "a.ttl")]).name == names[3]


def test_a_model_that_gives_nan_never_passes_a_post(tmp_path):
    model = build_tiny_model(Snapshot([]))
    with torch.no_grad():
        model.head.bias.fill_(torch.nan)
    with pytest.raises(ModelError, match="not numbers"):
        Analyzer.load(bundle_model(model, tmp_path)).analyze(POSTS)


@pytest.mark.parametrize(
    ("file", "content", "cause"),
    [
        ("scorer/weights.safetensors", "broken", "weights.safetensors has changed"),
        ("graph.json", None, "graph.json is missing"),
        ("manifest.json", "{", "manifest.json is unreadable"),
        ("manifest.json", None, "not a bundle"),
        ("manifest.json", '{"format": 99}', "upgrade Connote"),
    ],
)
def test_a_damaged_or_newer_bundle_is_refused(tiny_bundle, tmp_path, file, content, cause):
    copy = shutil.copytree(tiny_bundle, tmp_path / "copy")
    (copy / file).unlink()
    if content:
        (copy / file).write_text(content)
    with pytest.raises(ModelError, match=cause):
        Analyzer.load(copy)
