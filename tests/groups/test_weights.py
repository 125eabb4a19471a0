import numpy as np
import pytest

from connote.groups.baselines import flag
from connote.groups.design import EntityInputs, HybridDesign, InputKey
from connote.groups.matches import read_patterns
from connote.groups.weights import entity_weights
from connote.knowledge.matcher import Match
from connote.knowledge.snapshot import Entity, Snapshot

PERSON, WOMAN, ADA, TEA, UNSEEN = range(5)
GRAPH = Snapshot.linked(
    [
        Entity("person", "person"),
        Entity("woman", "woman", parents=("person",)),
        Entity("ada", "ada", parents=("woman",), instance=True),
        Entity("tea", "tea"),
        Entity("unseen", "unseen", parents=("woman",)),
    ]
)
POSTS = [[WOMAN, WOMAN], [ADA, TEA], [TEA], [TEA, PERSON]]
LABELS = np.array([[1.0], [0.6], [0.0], [0.4]])


def matches(*entities):
    return [Match(0, 1, entity) for entity in entities]


def weights(weighting, hierarchy="none", labels=LABELS):
    design = HybridDesign(weighting=weighting, hierarchy=hierarchy)
    fitted = entity_weights(design, GRAPH, [matches(*post) for post in POSTS], labels)
    return {key.iri: float(weight[0]) for key, weight in fitted.items()}


def test_docf_is_half_the_difference_of_shares():
    assert weights("docf") == {"woman": 0.25, "ada": 0.25, "tea": -0.25, "person": -0.25}


def test_the_papers_hierarchy_counts_a_class_twice_and_an_instance_once():
    woman, ada, person = 0.5, 0.25, 0.0  # ada adds her type to her post, and not its parent
    averaged = weights("docf", "average")
    assert averaged["woman"] == pytest.approx((2 * woman + person) / 3)
    assert averaged["ada"] == pytest.approx((ada + woman) / 2)


@pytest.mark.parametrize("weighting", ["lr", "log_ratio"])
def test_signed_weights_follow_the_label(weighting):
    found = weights(weighting)
    assert found["woman"] > 0 > found["tea"]


def test_multinb_is_a_log_probability_in_negative_posts():
    found = weights("multinb")
    assert sum(np.exp(list(found.values()))) == pytest.approx(1)
    assert max(found, key=found.get) == "tea"


def test_an_unknown_label_is_not_a_no():
    assert weights("docf", labels=np.array([[1], [np.nan], [0], [np.nan]]))["woman"] == 0.5


@pytest.mark.parametrize(
    ("hierarchy", "fallback", "columns"),
    [("none", False, []), ("average", True, [1]), ("inputs", False, [0, 1])],
)
def test_what_an_unseen_entity_switches_on(hierarchy, fallback, columns):
    keys = [InputKey("person", False), InputKey("woman", False), InputKey("woman", True)]
    assert (
        EntityInputs(keys, GRAPH, hierarchy, fallback=fallback).of_post(matches(UNSEEN)) == columns
    )


def test_the_word_list_keeps_the_papers_rows_and_every_pattern_fires(tmp_path):
    file = tmp_path / "list.csv"
    file.write_text(
        "word,categorization,gender/sex/sex_orientation\n"
        "darn,offensive-not-minority,\nmuslims?,harmless-minority,0\n"
        "wom[ae]n,harmless-minority,1\nnon-?binar\\w*,harmless-minority,1\n"
    )
    texts = ["WOMEN", "so non-binary", "womenfolk", "darn", "muslims"]
    assert flag(read_patterns(file), texts) == [1, 1, 0, 0, 0]
