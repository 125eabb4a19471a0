"""The scorer's stages of the whole pipeline, on a user's file with a score of its own."""

import json
from pathlib import Path

import numpy as np
from pipeline.workspaces import set_parameter

from connote.core.bundle import read_manifest
from connote.core.paths import BUNDLES, DATA, PARAMS
from connote.corpora.settings import BUILT_IN
from connote.scorer import stages


def test_tuning_and_training_share_their_examples_and_the_score_reaches_the_bundle(
    repro, monkeypatch
):
    rows = (f"day {n} is {('good', 'bad')[n % 2]},{n % 2},{int(n % 3 == 0)}" for n in range(120))
    (DATA / "forum.csv").write_text("\n".join(["text,removed,advert", *rows]))
    labels = {"offensive": "removed", "spam": "advert"}
    set_parameter(PARAMS, "data.own", [{"name": "forum", "file": "forum.csv", "labels": labels}])
    set_parameter(PARAMS, "data.without", list(BUILT_IN))
    fit, fitted = stages.fit_encoder, []

    def noting(model, examples, *others, **options):
        fitted.append(examples)
        return fit(model, examples, *others, **options)

    monkeypatch.setattr(stages, "fit_encoder", noting)
    repro("evaluate@compact")

    *_, trial, scorer, _ = fitted
    np.testing.assert_array_equal(trial.labels, scorer.labels)
    np.testing.assert_array_equal(trial.weights, scorer.weights)
    bundle = read_manifest(BUNDLES / "compact").labels
    assert set(scorer.labels[:, bundle.names.index("spam")]) == {0, 1}
    assert len(set(scorer.labels[:, bundle.names.index("threat")])) > 2  # the backbone's answers
    assert "forum_spam_roc_auc" in json.loads(
        Path("reports/bundles/compact/metrics.json").read_text()
    )
