from itertools import compress, groupby

import numpy as np
import pytest
from scorer.posts import abusive, harmless, table

from connote.knowledge.stereotypes.graph import NAMESPACE, stereotype_graph
from connote.scorer.examples import SURE, Examples, examples_from
from connote.scorer.runtime import ABUSIVE, TARGET
from connote.text.sentences import PASSAGE_WORDS

FILLER = "What a <b>nice</b> day it is. " * 30


def runs(examples, row, column):
    """The text that is marked in this column, or None if that is unknown."""
    text, marks = examples.inputs[row].plain.text, examples.marks[row][:, column]
    pairs = groupby(zip(text, marks, strict=True), lambda pair: pair[1])
    found = ["".join(letter for letter, _ in run) for mark, run in pairs if mark == SURE]
    return None if (marks < 0).all() else found


def marked(examples, row):
    """The text of an example's abusive words, and of its matches."""
    post = examples.inputs[row]
    return [runs(examples, row, ABUSIVE) or [], [post.plain.text[a:b] for a, b, *_ in post.matches]]


def test_a_long_post_is_cropped_only_to_a_passage_that_its_labels_hold_for(small_graph):
    text = f"Women. {FILLER}You <i>dull</i> fossil. {FILLER}An oaf."
    posts = table(abusive(text, "dull", "oaf"), harmless(text), abusive(text))
    examples = examples_from(posts, small_graph)
    sizes = [len(each.plain.text.split()) for each in examples.inputs]
    assert max(sizes[:2]) <= PASSAGE_WORDS < sizes[2] == len(text.split())
    assert [marked(examples, row) for row in range(3)] == [
        [["dull"], ["fossil"]],
        [[], ["Women"]],
        [[], ["Women", "fossil"]],
    ]


@pytest.mark.parametrize(("votes", "share"), [([0, 0.33, 0.5, 0, 1], 0.25), ([], 0)])
def test_a_bare_no_of_sbic_is_as_often_a_tie_as_its_other_posts_show(small_graph, votes, share):
    bare = [{"corpus": corpus, "offensive": 0} for corpus in ("sbic", "mhs")]
    voted = [{"corpus": "sbic", "offensive": vote, "intent": 0} for vote in votes]
    examples = examples_from(table(*({"text": "a"} | row for row in bare + voted)), small_graph)
    np.testing.assert_allclose(examples.labels[:, 0], [share, 0, *votes])


def test_examples_survive_a_round_trip(small_graph, tmp_path):
    stated = {"targets": ["women"], "statements": ["women are stupid"]}
    posts = table(abusive("<b>old</b> women are dull 🙂", "dull") | stated, harmless("a nice day"))
    examples = examples_from(posts, small_graph)
    examples.save(tmp_path / "examples.parquet")
    loaded = Examples.load(tmp_path / "examples.parquet")
    assert loaded.inputs == examples.inputs
    assert [marked(loaded, row) for row in range(2)] == [[["dull"], ["old", "women"]], [[], []]]
    np.testing.assert_array_equal(loaded.marks.values, examples.marks.values, strict=True)
    for name in ("labels", "weights", "claims"):
        np.testing.assert_array_equal(getattr(loaded, name), getattr(examples, name), strict=True)


@pytest.mark.parametrize(
    ("labels", "claims", "target"),
    [
        ({"claims": ["lazy"], "attacked": ["OLD women"], "statements": ["women steal"]},
         ["lazy"], ["old women"]),
        ({"claims": ["lazy"], "attacked": []}, ["lazy"], []),
        ({"claims": ["lazy"], "attacked": ["misspelt since"]}, ["lazy"], None),
        ({"statements": ["women steal"], "targets": ["women"]}, ["thieves"], ["women"]),
        ({"statements": ["women are superior"], "targets": ["women"]}, ["superior"], []),
        ({"corpus": "implicit_hate", "kind": "inferiority"}, ["inferior"], None),
        ({"offensive": 1, "hateful": 0}, [], []),
        ({"offensive": 1, "hateful": 1}, None, None),
    ],
)  # fmt: skip
def test_claims_and_targets_come_from_the_best_source(small_graph, labels, claims, target):
    examples = examples_from(table({"text": "<b>old</b> women, eh"} | labels), small_graph)
    names = [*(entry.iri.removeprefix(NAMESPACE) for entry in stereotype_graph().entries), "none"]
    made = list(compress(names, examples.claims[0]))
    assert made == ([] if claims is None else claims or ["none"])
    assert runs(examples, 0, TARGET) == target
