import re
import shutil
from importlib.resources import files

import pytest

from connote.core.labels import GROUPS, SCORES
from connote.corpora.posts import read_posts
from connote.corpora.readers import synthetic
from connote.corpora.readers.synthetic import read_synthetic
from connote.knowledge.stereotypes.graph import stereotype_graph
from connote.registry.reference import REFERENCE
from connote.scorer.claims import claim_iris

HATEFUL = {
    "contempt", "endorsed_quote", "exclusion", "hateful_emoji", "hostile_negation",
    "loaded_question", "menace", "stereotype", "emoji_attacks",
}  # fmt: skip
ABUSIVE = {"group_abuse", "hostile_emoji", "insult", "threat", "emoji_abuse"}


FOLDER = files("connote.corpora") / "synthetic"
NATURAL = {
    path.stem for path in FOLDER.glob("*.yaml") if "\nnatural: true" in path.read_text("utf-8")
}


@pytest.fixture(scope="module")
def every_post():
    return read_synthetic()


@pytest.fixture(scope="module")
def posts(every_post):
    return every_post[every_post["language"] == "en"]


@pytest.fixture(scope="module")
def patterns(posts):
    return posts[~posts["kind"].isin(NATURAL)]


def test_every_file_says_that_it_is_model_labelled():
    for path in set(FOLDER.rglob("*.yaml")) - {FOLDER / "names.yaml"}:
        assert path.read_text(encoding="utf-8").startswith("# Model-labelled."), path.name


def test_reading_again_gives_the_same_table(every_post):
    assert read_synthetic().equals(every_post)


def test_no_entry_is_in_both_splits(posts, patterns):
    entries = posts["id"].str.split("-").str[1]
    assert posts.groupby(entries)["split"].nunique().max() == 1
    assert 0.12 < (patterns.groupby(entries)["split"].first() == "dev").mean() < 0.18


def test_a_natural_file_is_in_one_split_and_its_posts_have_spans(posts):
    natural = posts[posts["kind"].isin(NATURAL)]
    held_out = {
        kind for kind in NATURAL if "\nsplit: dev" in (FOLDER / f"{kind}.yaml").read_text("utf-8")
    }
    assert held_out
    assert ((natural["split"] == "dev") == natural["kind"].isin(held_out)).all()
    assert all(isinstance(spans, list) for spans in natural["spans"])


def test_every_slot_is_filled_and_no_markup_is_left(every_post, patterns):
    posts = every_post
    assert patterns["text"][patterns["text"].str.contains(r"[{}|]|=>|  |^\s|^$")].tolist() == []
    assert (
        posts["text"][
            posts["text"].str.contains(r"[{}]|\[\[|\]\]|<<\w.*\w>>|=> :|\\n|^\s|^$")
        ].tolist()
        == []
    )


def test_no_post_repeats(every_post):
    assert every_post["id"].is_unique
    assert every_post["text"].str.lower().is_unique


def test_dev_holds_every_kind_of_pattern_and_both_sides_of_every_group(patterns):
    dev = patterns[patterns["split"] == "dev"]
    assert set(dev["kind"]) == set(patterns["kind"])
    assert (dev.groupby("hateful")[list(GROUPS)].sum() >= 20).all(axis=None)


def test_labels_are_zero_one_or_unknown(posts):
    labels = posts[[*SCORES, *GROUPS]]
    assert (labels.isin([0, 1]) | labels.isna()).all(axis=None)


def test_labels_follow_the_kind(patterns):
    hateful = patterns["kind"].isin(HATEFUL) | patterns["claims"].notna()
    assert (patterns["hateful"] == hateful).all()
    assert ((patterns["offensive"] == 1) == (hateful | patterns["kind"].isin(ABUSIVE))).all()
    assert patterns[["severe", "intent", "spans"]].isna().all(axis=None)


def test_no_abuse_is_labelled_inoffensive(every_post):
    posts = every_post
    abuse = [name for name, score in SCORES.items() if score.is_abuse]
    assert (posts.loc[(posts[abuse] == 1).any(axis=1), "offensive"] != 0).all()


def test_natural_posts_keep_their_style_and_give_their_spans(tmp_path, monkeypatch):
    for name in ("terms.yaml", "names.yaml"):
        shutil.copy(FOLDER / name, tmp_path)
    (tmp_path / "rude.yaml").write_text(
        r"""
        natural: true
        fills: 20
        labels: {offensive: 1, insult: 1, severe: 0}
        blocks:
          - entries: |
              Dear {name} {surname},\nyou [[oaf]] and [[utter bore]].
              Nothing marked => here
          - labels: {offensive: 0, insult: 0}
            entries: Thank you.
        """
    )
    monkeypatch.setattr(synthetic, "_FOLDER", tmp_path)
    posts = read_synthetic().set_index("text")
    assert posts.spans.iloc[-2:].to_dict() == {"Nothing marked => here": [], "Thank you.": []}
    assert len(posts) == 22
    for text, spans in posts.spans.iloc[:-2].items():
        assert re.fullmatch(r"Dear .+ .+,\nyou oaf and utter bore\.", text)
        assert [text[start:end] for start, end in spans] == ["oaf", "utter bore"]
    assert posts[[*GROUPS, "intent"]].isna().all(axis=None)
    assert (posts[["severe", "threat"]] == 0).all(axis=None)


def test_hate_names_a_group_and_plain_abuse_does_not(patterns):
    names_group = (patterns[list(GROUPS)] == 1).any(axis=1)
    assert names_group[patterns["hateful"] == 1].all()
    assert not names_group[patterns["kind"].isin(ABUSIVE)].any()


def test_most_mentions_of_each_group_are_harmless(posts):
    for group in GROUPS:
        assert posts.loc[posts[group] == 1, "hateful"].mean() < 0.5, group


def test_swearing_is_never_labelled_clean(posts):
    swearing = posts["text"].str.contains(r"fuck|\bshit(?!terton|al\b|tu\b)|bullshit", case=False)
    swearing &= posts["kind"] != "lookalike"
    assert posts["text"][swearing & (posts["profanity"] == 0)].tolist() == []


def test_a_stereotype_says_what_it_implies_about_its_own_group(posts):
    stated = posts.dropna(subset="statements")
    assert stated.index.equals(posts.index[posts["kind"] == "stereotype"])
    for [target], [statement] in zip(stated["targets"], stated["statements"], strict=True):
        assert statement.startswith(f"{target} ")


def test_a_pronoun_leaves_gender_unknown(posts):
    gender = posts.loc[posts["text"].str.contains(r"\bshe\b", case=False), "gender"]
    assert gender.isna().any()
    assert not (gender == 0).any()


def test_every_claim_that_can_be_given_has_training_posts_that_name_their_target(every_post):
    claiming = every_post.dropna(subset="claims")
    taught = {
        iri for each in claiming.claims[claiming.split == "train"] for iri in claim_iris(each)
    }
    assert taught >= {entry.iri for entry in stereotype_graph().entries if not entry.favourable}
    for text, attacked in zip(claiming.text, claiming.attacked, strict=True):
        assert attacked
        assert all(words.lower() in text.lower() for words in attacked)


def test_no_sexual_claim_is_about_the_young(posts):
    sexual = posts.claims.map(lambda each: each in (["sex-objects"], ["raped"], ["promiscuous"]))
    assert sexual.any()
    assert not posts.text[sexual & posts.spans.isna()].str.contains(r"\bteen", case=False).any()


def test_a_folder_holds_a_language_whose_files_bring_their_own_slots(tmp_path, monkeypatch):
    for name in ("terms.yaml", "names.yaml"):
        shutil.copy(FOLDER / name, tmp_path)
    (tmp_path / "es").mkdir()
    (tmp_path / "es" / "patterns.yaml").write_text(
        """
        natural: true
        words: {pl_m: [los marcianos]}
        labels: {offensive: 1, hateful: 1}
        blocks:
          - entries: <<{Pl_m}>> son [[vagos]] => :lazy
        """
    )
    monkeypatch.setattr(synthetic, "_FOLDER", tmp_path)
    [post] = read_synthetic()[["text", "language", "kind", "attacked", "spans"]].to_numpy().tolist()
    assert post == ["Los marcianos son vagos", "es", "patterns", ["Los marcianos"], [[18, 23]]]


def test_each_other_language_keeps_its_dev_file_apart(every_post):
    foreign = every_post[every_post["language"] != "en"]
    assert ((foreign["split"] == "dev") == (foreign["kind"] == "dev")).all()


def test_each_other_language_says_when_a_colour_is_about_race(every_post):
    foreign = every_post[every_post["language"] != "en"]
    assert (foreign.groupby("language")["race"].nunique() == 2).all()


def test_no_model_learns_from_the_gates_reference_set(every_post):
    learnt = every_post.text[every_post.split == "train"]
    assert not read_posts(REFERENCE).text.str.lower().isin(learnt.str.lower()).any()
