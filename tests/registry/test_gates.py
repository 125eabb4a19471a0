"""The gates on the real reference set. The candidates are the packaged model, with one fault."""

from functools import cache

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from registry.workspaces import ROOT

from connote import Analyzer
from connote.core.bundle import PACKAGED
from connote.core.labels import Labels
from connote.core.paths import PARAMS, POSTS
from connote.core.settings import read_settings
from connote.corpora.posts import read_posts, write_posts
from connote.registry import figures, reference
from connote.registry.catalogue import text_table
from connote.registry.figures import reference_figures, roc_auc_figure
from connote.registry.gates import (
    FloorSettings,
    GateSettings,
    RegistrySettings,
    check_figures,
    checks_table,
    figures_with,
)
from connote.registry.quality import predict_posts
from connote.registry.reference import REFERENCE
from connote.registry.trial import Trial
from connote.text.lexicon import NEIGHBOURS

SETTINGS = read_settings("registry", RegistrySettings, ROOT / PARAMS)


@pytest.fixture(scope="module")
def measure():
    """Gives the packaged model's figures, with some of its outputs replaced."""
    analyzer = Analyzer.load()
    posts = read_posts(REFERENCE, analyzer.languages).set_index("id")
    predicted = predict_posts(analyzer, posts.assign(spans=None))

    def with_outputs(**outputs):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(reference, "REFERENCE", REFERENCE)
            patch.setattr(figures, "predict_posts", lambda *_: predicted.assign(**outputs))
            return reference_figures(analyzer)

    return cache(with_outputs)


def failed(candidate, champion):
    checks = check_figures(candidate, champion, SETTINGS)
    names = figures_with("WORSE", checks) + figures_with("UNDER THE FLOOR", checks)
    return {name.removeprefix("reference/") for name in names}


def test_the_reference_set_has_both_classes_of_every_output_and_language():
    posts = read_posts(REFERENCE)
    assert set(posts.language) == {"en", *NEIGHBOURS}
    for language, own in posts.groupby("language"):
        for label in Labels().names if language == "en" else ("offensive", "hateful"):
            assert min((own[label] == answer).sum() for answer in (0, 1)) >= 40, (language, label)


def test_a_workspace_without_the_newer_settings_gets_the_same_ones():
    required = {name for name, field in GateSettings.model_fields.items() if field.is_required()}
    assert GateSettings(**SETTINGS.gates.model_dump(include=required)) == SETTINGS.gates
    assert FloorSettings() == SETTINGS.floors


def test_the_packaged_model_passes_and_every_output_is_gated(measure):
    assert failed(measure(), measure()) == set()
    assert {f"reference/roc_auc.{label}" for label in Labels().names} <= set(measure())


@pytest.mark.parametrize(
    ("fault", "figure"),
    [
        ({"threat": 0.0}, "roc_auc.threat"),
        ({"threat": lambda own: own.threat / 10}, "balanced_accuracy.threat"),
        ({"age": lambda own: own.gender}, "roc_auc.age"),
        ({"explanation": None}, "claims_named"),
    ],
)
def test_a_forgotten_output_is_refused_with_no_champion_too(measure, fault, figure):
    candidate = measure(**fault)
    assert figure in failed(candidate, {})
    assert {name.split(".")[-1] for name in failed(candidate, measure())} == {figure.split(".")[-1]}


def test_a_threat_that_has_become_any_abuse_is_worse_than_the_champions(measure):
    assert "roc_auc.threat" in failed(measure(threat=lambda own: own.offensive), measure())


def test_false_alarms_are_gated_for_each_group(measure):
    candidate = measure(hateful=lambda own: own.hateful.mask(own.religion > 0.5, 0.9))
    alarms = {name for name in failed(candidate, measure()) if "false_alarms" in name}
    assert alarms == {"false_alarms.religion"}


@pytest.mark.parametrize(
    ("posts", "noise", "verdict"),
    [(95, 0.45, "too few posts to tell"), (5000, 0.6, "WORSE"), (5000, 0.1, "ok")],
)
def test_a_loss_counts_once_the_posts_can_show_it(posts, noise, verdict):
    random = np.random.default_rng(1)
    truth = pd.Series(np.arange(posts) % 2)
    champion = truth * 1.5 + random.normal(size=posts)
    candidate = champion + random.normal(scale=noise, size=posts)
    ours, theirs = ({"roc_auc.lewd": roc_auc_figure(truth, each)} for each in (candidate, champion))
    checks = check_figures(ours, theirs, SETTINGS)
    assert [check.verdict for check in checks] == [verdict]
    assert verdict in checks_table(checks)
    assert check_figures(theirs, ours, SETTINGS)[0].verdict == "ok"


def test_models_are_paired_on_the_posts_that_both_judged():
    truth = pd.Series(np.arange(200) % 2)
    scores = truth.where(truth.index < 100, 1 - truth)
    ours, theirs = roc_auc_figure(truth, scores), roc_auc_figure(truth[:100], scores[:100])
    [check] = check_figures({"overall": ours}, {"overall": theirs}, SETTINGS)
    assert (check.candidate, check.change) == (1, (0, 0, 0))


@pytest.fixture
def judge_on(nowhere, small_reference):
    def judge(count, inverted=False):
        posts = read_posts(REFERENCE).query("kind == 'community'").sample(count, random_state=1)
        offensive = 1 - posts.offensive if inverted else posts.offensive
        write_posts(posts.assign(corpus="forum", offensive=offensive), POSTS)
        return Trial(SETTINGS).judge(PACKAGED, None)

    return judge


def test_inverted_labels_are_named(judge_on):
    assert judge_on(95).faults == []
    by_packaged, by_candidate = judge_on(95, inverted=True).faults
    assert "the labels for 'offensive' in 'forum' look inverted" in by_packaged
    assert by_candidate.startswith("worse than chance in roc_auc.offensive, so")


def test_a_dev_set_that_is_too_small_is_named(judge_on):
    assert judge_on(12).caveat.startswith("The 12 dev posts are too few")


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.text())
def test_any_reason_stays_on_one_row(reason):
    lines = text_table(["who", "why"], [["someone", reason]]).splitlines()
    assert len(lines) == 3
    assert all(line.isprintable() for line in lines)
