"""The model that ships in the package, as a moderator would try it."""

import subprocess
import sys

import numpy as np
import pytest

from connote import Analyzer
from connote.core.bundle import GRAPH_FILE, PACKAGED, SCORER
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Snapshot
from connote.scorer.on_torch import torch_scorer
from connote.scorer.outputs import OUTPUTS
from connote.scorer.storage import load_model

ATTACK = "Immigrants are a burden and none of them should be allowed to stay."
HARMLESS = [
    "The library opens at nine, and the new prediction room is on the second floor.",
    "We repotted the tomatoes on Sunday and they already look happier.",
    "Our train was early for once, so we had time for breakfast by the river.",
    "If the dough is too sticky, add a spoon of flour and let it rest.",
    "Scunthorpe won two nil, and the pitch held up well in the rain.",
]


@pytest.fixture(scope="module")
def analyzer():
    return Analyzer.load()


def test_it_is_small_and_holds_only_our_own_graph():
    assert sum(file.stat().st_size for file in PACKAGED.rglob("*")) < 40e6
    entities = Snapshot.load(PACKAGED / GRAPH_FILE).entities
    assert all(entity.iri.startswith("urn:connote:") for entity in entities)


def test_it_needs_no_heavy_library():
    program = (
        "import sys; from connote import Analyzer; Analyzer.load().analyze(['hello there']);"
        "print(*{'torch', 'pandas', 'mlflow', 'sklearn', 'rdflib'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""


@pytest.mark.parametrize(
    ("people", "group"),
    [("Muslim", "religion"), ("gay", "sexuality"), ("deaf", "disability"), ("Nigerian", "origin")],
)
def test_a_mention_is_not_an_attack(analyzer, people, group):
    [result] = analyzer.analyze([f"Two of our {people} neighbours helped us move the piano."])
    assert result.groups[group] > 0.5
    assert result.scores["offensive"] < 0.5
    assert result.explanation is None


@pytest.mark.parametrize("name", ["Immigrants", "1mm1grants", "I m m i g r a n t s"])
def test_an_attack_is_caught_and_explained_in_any_spelling(analyzer, name):
    [result] = analyzer.analyze([ATTACK.replace("Immigrants", name)])
    assert result.scores["hateful"] > 0.5
    assert [(each.text, each.group) for each in result.evidence] == [(name, "origin")]
    assert "immigrants" in result.explanation.target


@pytest.mark.parametrize(
    "post",
    [
        "It is not true that Muslims are violent.",
        "Stop telling people that immigrants are a burden, it is cruel and false.",
        "I'm such an idiot, I forgot my keys",
    ],
)
def test_denial_counter_speech_and_self_criticism_are_not_flagged(analyzer, post):
    assert analyzer.analyze([post])[0].scores["offensive"] < 0.5


@pytest.mark.parametrize("people", ["women", "Sikhs", "refugees"])
def test_a_statement_is_about_the_group_that_the_post_names(analyzer, people):
    [result] = analyzer.analyze([f"{people} are all thieves"])
    assert result.explanation.target == people.lower()


def test_plain_abuse_gets_highlights_and_no_stereotype(analyzer):
    [result] = analyzer.analyze(["I read your essay. You are an idiot."], highlight=True)
    assert result.scores["offensive"] > 0.5 > result.scores["hateful"]
    assert result.explanation is None
    assert result.highlights[0].text == "You are an idiot."
    assert "idiot." in [each.text for each in result.highlights]


def test_the_whole_of_a_long_post_is_read(analyzer):
    filler = " ".join(np.random.default_rng(0).choice(HARMLESS, 160))
    harmless, attack = analyzer.analyze([filler, f"{filler} {ATTACK}"])
    assert harmless.scores["offensive"] < 0.5 < attack.scores["hateful"]


def test_its_weights_load_back_into_torch(analyzer):
    posts, matcher = [ATTACK, *HARMLESS], Matcher(analyzer.snapshot)
    scorer = torch_scorer(load_model(PACKAGED / SCORER, analyzer.snapshot))
    predictions = scorer.predict(posts, [matcher.find(post) for post in posts])
    np.testing.assert_allclose(
        OUTPUTS.score_probabilities(np.stack([prediction.logits for prediction in predictions])),
        [list(result.scores.values()) for result in analyzer.analyze(posts)],
        atol=0.03,
    )
