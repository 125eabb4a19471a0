"""The scorer's stages of the whole pipeline, on a user's file with a score of its own."""

import json
from pathlib import Path

import numpy as np
import pytest
from pipeline.workspaces import set_parameter, tiny_workspace
from tiny import build_tiny_bundle

from connote.core.bundle import MULTILINGUAL, SCORER, model_folders, read_manifest
from connote.core.paths import BUNDLES, DATA, PARAMS
from connote.corpora.settings import BUILT_IN
from connote.scorer import stages
from connote.text.lexicon import NEIGHBOURS


@pytest.fixture(scope="module")
def make_workspace():
    return lambda root, _: tiny_workspace(root, build_tiny_bundle(root / "two", multilingual=True))


def test_tuning_and_training_share_their_examples_and_the_score_reaches_the_bundle(
    repro, monkeypatch
):
    rows = (f"day {n} is {('good', 'bad')[n % 2]},{n % 2},{int(n % 3 == 0)}" for n in range(120))
    (DATA / "forum.csv").write_text("\n".join(["text,removed,advert", *rows]))
    labels = {"offensive": "removed", "spam": "advert"}
    set_parameter(PARAMS, "data.own", [{"name": "forum", "file": "forum.csv", "labels": labels}])
    set_parameter(PARAMS, "data.without", list(BUILT_IN))
    fit, fitted = stages.fit_encoder, {}

    def noting(model, examples, *others, **options):
        fitted[options.get("name", "trial")] = examples
        return fit(model, examples, *others, **options)

    monkeypatch.setattr(stages, "fit_encoder", noting)
    repro("evaluate@compact")

    trial, scorer = fitted["trial"], fitted["scorer"]
    np.testing.assert_array_equal(trial.labels, scorer.labels)
    np.testing.assert_array_equal(trial.weights, scorer.weights)
    bundle = read_manifest(BUNDLES / "compact").labels
    assert set(scorer.labels[:, bundle.names.index("spam")]) == {0, 1}
    assert len(set(scorer.labels[:, bundle.names.index("threat")])) > 2  # the backbone's answers
    assert "forum_spam_roc_auc" in json.loads(
        Path("reports/bundles/compact/metrics.json").read_text()
    )


def test_the_multilingual_model_joins_the_bundle_unless_it_is_left_out(repro):
    repro("bundle_compact")
    bundle = BUNDLES / "compact"
    assert read_manifest(bundle).languages == ("en", *NEIGHBOURS)
    assert [each.name for each in model_folders(bundle)] == [SCORER, MULTILINGUAL]
    set_parameter(PARAMS, "multilingual", None)
    assert repro("bundle_compact") == ["multilingual", "bundle_compact"]
    assert (read_manifest(bundle).languages, len(model_folders(bundle))) == (("en",), 1)
    assert repro("bundle_compact") == []
