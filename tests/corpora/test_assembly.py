import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from connote.corpora.assembly import LoadedCorpus, assemble
from connote.corpora.posts import SPLITS
from connote.corpora.settings import DataSettings
from connote.text.cleaning import duplicate_key


def corpus(name, texts, **columns):
    rows = range(len(texts))
    posts = pd.DataFrame({"id": rows, "row": rows, "source": name, "text": texts, **columns})
    return LoadedCorpus(name, "own", posts)


def numbered(count):
    return [f"post {number}" for number in range(count)]


ROWS = st.lists(st.tuples(st.text("aAb !", max_size=3), st.sampled_from(SPLITS)), min_size=1)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(ROWS, ROWS)
def test_nothing_held_out_is_trained_on_and_every_row_is_accounted_for(first, second):
    corpora = [
        corpus(name, [text for text, _ in rows], split=[split for _, split in rows])
        for name, rows in (("sbic", first), ("mhs", second))
    ]
    posts, dropped = assemble(corpora, DataSettings())
    assert (posts.groupby(posts.text.map(duplicate_key)).split.nunique() == 1).all()
    tests = [text for text, split in first + second if split == "test" and text.strip()]
    assert posts.text[posts.split == "test"].tolist() == tests
    assert len(posts) + dropped.sum().sum() == len(first + second)


def test_a_post_keeps_its_split_when_its_corpus_grows_but_not_under_another_seed():
    def splits(texts, seed=1):
        return assemble([corpus("mhs", texts)], DataSettings(seed=seed))[0].set_index("text").split

    small, large = splits(numbered(200)), splits(numbered(2000)[::-1])
    assert small.equals(large[small.index])
    assert large.value_counts(normalize=True)[["dev", "test"]].between(0.08, 0.12).all()
    assert not small.equals(splits(numbered(200), seed=2))


def test_a_cap_spares_the_test_split_and_does_not_hide_a_leak():
    corpora = [
        corpus("sbic", numbered(90), split=["train", "dev", "test"] * 30),
        corpus("gab", [f"gab {n}" for n in range(20)], split="test"),
        corpus("mhs", [f"GAB {n}!" for n in range(20)], split="train"),
    ]
    posts, _ = assemble(corpora, DataSettings(max_rows={"sbic": 5, "gab": 3, "mhs": None}))
    assert posts.value_counts(["corpus", "split"]).to_dict() == {
        ("sbic", "train"): 5,
        ("sbic", "dev"): 5,
        ("sbic", "test"): 30,
        ("gab", "test"): 3,
    }


def test_repeated_posts_are_merged_but_an_impossible_label_survives_for_validation():
    repeated = corpus("mhs", list("aabb"), split="train", offensive=[1, 0, 2, 0])
    assert assemble([repeated], DataSettings())[0].offensive.tolist() == [0.5, 2]


def test_only_what_follows_by_definition_is_inferred():
    labels = {"offensive": [None, None, 1, 0], "hateful": [1, 0, None, None]}
    posts, _ = assemble([corpus("mhs", numbered(4), **labels)], DataSettings())
    assert posts.offensive.dropna().to_dict() == {0: 1, 2: 1, 3: 0}
    assert posts.hateful.dropna().to_dict() == {0: 1, 1: 0, 3: 0}


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ({"max_rows": {"sbik": 5}}, "no corpus 'sbik'"),
        ({"without": ["sbik"]}, "without"),
        ({"own": [{"name": "sbic", "file": "a.csv"}]}, "is taken"),
        ({"own": [{"name": "a", "file": "../a.csv"}]}, "under data/"),
        ({"own": [{"name": "a", "file": "a.csv", "labels": {"kind": "x"}}]}, "choose another"),
    ],
)
def test_impossible_settings_are_refused(block, message):
    with pytest.raises(ValidationError, match=message):
        DataSettings(**block)


def test_a_post_of_our_own_leaves_if_it_nearly_copies_a_test_post():
    tested = "I really cannot stand those tall people at all"
    near, apart = "i really cannot stand those tall people, ok", "I really cannot swim at all"
    corpora = [
        corpus("hatecheck", [tested], split="test"),
        corpus("synthetic", [near, apart], split="train"),
        corpus("mhs", [near + "!!! yes"], split="train"),
    ]
    posts, _ = assemble(corpora, DataSettings())
    assert posts.text.tolist() == [tested, apart, near + "!!! yes"]
