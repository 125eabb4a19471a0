from importlib.resources import files

from ruamel.yaml import YAML
from scorer.posts import abusive, harmless, table

from connote.scorer.augmentation import augment, rewrite
from connote.scorer.settings import AugmentationSettings, DistillationSettings

ABUSE, KIND = "you are a dreary windbag", "women enjoy a lovely morning"
POSTS = table(abusive(ABUSE, "dreary windbag") | {"gender": 0}, harmless(KIND) | {"gender": 1})
REPLIES = YAML(typ="safe").load(files("connote.scorer") / "replies.yaml")


def made(**shares):
    return augment(POSTS, AugmentationSettings(**shares)).iloc[len(POSTS) :]


def test_augmentations_are_seeded(small_graph):
    shares = {"misspelt": 5, "surrounded": 5, "quoted": 5}
    assert len(made(**shares)) == 30
    assert made(**shares).equals(made(**shares))
    assert not made(**shares).equals(made(**shares, seed=2))

    ways = dict.fromkeys(("swapped", "spliced", "shortened", "renamed"), 5)
    first, again, other = (
        rewrite(POSTS, small_graph, DistillationSettings(label_share=1, seed=seed, **ways))
        for seed in (1, 1, 2)
    )
    assert first.text.tolist() == again.text.tolist() != other.text.tolist()


def test_each_corpus_is_repeated_as_often_as_asked():
    posts = table(
        harmless("a"), harmless("b") | {"corpus": "twice"}, harmless("c") | {"corpus": "no"}
    )
    settings = AugmentationSettings(repeats={"twice": 2, "no": 0})
    assert augment(posts, settings).text.tolist() == ["a", "b", "b"]


def test_spans_stay_on_their_words():
    posts = made(surrounded=30, quoted=30).dropna(subset="spans")
    words = {post.text[start:end] for post in posts.itertuples() for start, end in post.spans}
    assert words == {"dreary windbag"}


def test_disguises_keep_their_labels_and_lose_their_spans():
    posts = made(misspelt=30)
    assert posts.text.nunique() > 20
    assert (posts.offensive == (posts.id == "0")).all()
    assert posts.spans.isna().all()


def test_company_changes_no_score_and_may_name_any_group():
    posts = made(surrounded=30)
    attacks = posts.text.str.contains(ABUSE)
    assert (posts.offensive == attacks).all()
    assert 0 < attacks.mean() < 1
    assert posts.gender[attacks].isna().all()
    assert (posts.gender[~attacks] == 1).all()


def test_quoted_abuse_is_harmless_only_if_the_reply_objects_and_adds_none():
    objections, seen = tuple(REPLIES["objections"].splitlines()), set()
    for post in made(quoted=150).itertuples():
        lines = post.text.split("\n")
        objects = any(line.startswith(objections) for line in lines)
        says, quotes = ABUSE in lines, f"> {ABUSE}" in lines
        assert post.offensive == (says or (quotes and not objects)), post.text
        assert (post.insult == 1) == post.offensive
        assert post.offensive or not post.spans
        seen.add((says, quotes, objects))
    assert len(seen) == 7
