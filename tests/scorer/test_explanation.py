"""Choosing an entry, grading the choice, and accepting MixGEN's wording of it."""

import numpy as np
import pandas as pd
import pytest
from scorer.posts import table

from connote.analysis.wording import Wording
from connote.core.results import Explanation, Stereotype
from connote.knowledge.matcher import Matcher
from connote.knowledge.sources import identity_snapshot
from connote.knowledge.stereotypes.graph import NAMESPACE, stereotype_graph
from connote.scorer.config import Confidence
from connote.scorer.explanation import Explainer
from connote.scorer.grading import explanation_table
from connote.scorer.outputs import OUTPUTS
from connote.scorer.runtime import TARGET, Prediction
from connote.scorer.windows import Window, to_input

GRAPH, IDENTITIES = stereotype_graph(), identity_snapshot()
MATCHER = Matcher(IDENTITIES)


def explain(chances, marked="Sikhs", hateful=4.0, post="Unlike Hindus , Sikhs are such a pain"):
    """With a model that is sure of the marked word, and gives these chances to entries."""
    own = np.full(len(GRAPH.entries) + 1, 1e-9)
    own[[GRAPH.index[NAMESPACE + name] for name in chances]] = list(chances.values())
    head = np.zeros((len(own), 1)), np.log(own)
    tokens = [(at := post.index(word), at + len(word)) for word in post.split()]
    marks = np.zeros((len(tokens), 2))
    marks[:, TARGET] = [5 if word == marked else -5 for word in post.split()]
    window = Window([], tokens, [(0, len(post))], [0], [])
    prediction = Prediction(np.full(len(OUTPUTS), hateful), [], [window], [], [marks], 0, [0])
    explainer = Explainer(GRAPH, head, Confidence(), IDENTITIES, OUTPUTS)
    return explainer.explain(to_input(post, MATCHER), prediction)


@pytest.mark.parametrize(
    ("chances", "statement"),
    [
        ({"thieves": 0.9, "lazy": 0.1}, "sikhs are thieves"),
        ({"thieves": 0.5, "drug-dealers": 0.4, "lazy": 0.1}, "sikhs are criminals"),
        ({"thieves": 0.5, "violent": 0.4, "lazy": 0.1}, "sikhs are dangerous"),
        ({"thieves": 0.5, "lazy": 0.5}, None),
        ({"superior": 1}, None),
        ({"called-by-slurs": 1}, None),
    ],
)
def test_the_most_exact_likely_claim_is_given(chances, statement):
    explanation = explain(chances)
    assert (explanation and explanation.statement) == statement
    if statement:
        assert explanation.confidence == pytest.approx(0.9 / (1 + np.exp(-4)))
        assert explanation.stereotype.path[-1] == "dangerous"


def test_the_target_is_the_marked_group_and_must_be_attacked():
    assert explain({"lazy": 1}, marked="Hindus").target == "hindus"
    assert explain({"lazy": 1}, "Tall", post="Tall men are idle").target == "tall men"
    assert explain({"lazy": 1}, marked="such") is None
    assert explain({"lazy": 1}, hateful=0.0) is None


def said(target, name):
    entry = GRAPH.entries[GRAPH.index[NAMESPACE + name]]
    stereotype = Stereotype(entity=entry.iri, label=name, definition="", path=[])
    statement = entry.statement(target)
    return Explanation(target=target, statement=statement, confidence=0.5, stereotype=stereotype)


def test_a_true_but_broader_statement_is_not_wrong():
    post = {"text": "", "offensive": 1, "claims": ["criminals"], "attacked": ["Islam"]}
    free = Explanation(target="muslims", statement="muslims break the law", confidence=0.5)
    given = [
        (post, said("muslims", "criminals")),
        (post, free),
        (post, said("muslims", "dangerous")),
        (post, said("muslims", "thieves")),
        (post, said("sikhs", "criminals")),
        (post, None),
        ({"text": "", "offensive": 0, "claims": []}, said("muslims", "criminals")),
        ({"text": "", "offensive": 0, "claims": []}, None),
    ]
    posts = table(*(post for post, _ in given))
    [row] = explanation_table(posts, pd.Series([each for _, each in given]), IDENTITIES).to_numpy()
    assert list(row[1:]) == pytest.approx([8, 2 / 6, 1 / 6, 3 / 6, 1 / 2, 0])


@pytest.mark.parametrize(
    ("statement", "agrees"),
    [
        ("women can't drive", True),
        ("muslims can't drive", False),
        ("they can't drive", False),
        ("women are stupid", False),
        ("women can't drive and are stupid", False),
    ],
)
def test_free_wording_must_make_the_same_claim_about_the_same_people(statement, agrees):
    wording = Wording(GRAPH, MATCHER.find, IDENTITIES)
    assert wording.agrees(statement, said("women", "bad-drivers")) == agrees
