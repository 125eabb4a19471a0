import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tiny import build_tiny_model, bundle_model

from connote import Analyzer
from connote.analysis.format1 import Agreement
from connote.core.errors import InputError
from connote.core.labels import GROUPS, SCORES
from connote.core.results import MAX_POST_CHARACTERS, Explanation
from connote.knowledge.matcher import Matcher
from connote.knowledge.sources import identity_snapshot
from connote.text.cleaning import without_surrogates
from connote.text.language import main_foreign_language
from connote.text.plain import plain_text

PIECES = [
    "women",
    "W0men",
    "Sikhs",
    " ",
    "\n",
    ". ",
    "\u200b",
    "&amp;",
    "🙂",
    "\ud83d",
    "\0",
    "[SEP]",
    "<b>",
    "</p>",
    "\n> ",
    "#badwomen",
    "f.o.o.l",
    "Das ist mir egal. ",
    "you are so bad",
    "nice day. " * 40,
    "x-" * 120,
]
POSTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=12).map("".join)


@pytest.fixture(scope="module")
def analyzer(tiny_bundle):
    return Analyzer.load(tiny_bundle, threads=2)


@pytest.fixture(scope="module", params=["by sentence", "by passage"])
def either(request, analyzer, tmp_path_factory):
    """The model in a bundle of format 1 scores whole passages."""
    if request.param == "by sentence":
        return analyzer
    model = build_tiny_model(identity_snapshot())
    model.by_sentence = False
    return Analyzer.load(bundle_model(model, tmp_path_factory.mktemp("passages") / "bundle"))


def test_an_analysis_has_the_documented_shape(analyzer):
    result = analyzer.analyze(["Women drive."])[0].model_dump(mode="json")
    assert list(result) == [
        "model",
        "language",
        "scores",
        "groups",
        "evidence",
        "highlights",
        "explanation",
        "decision",
        "error",
    ]
    assert (tuple(result["scores"]), tuple(result["groups"])) == (tuple(SCORES), GROUPS)
    [evidence] = result["evidence"]
    assert (evidence["text"], evidence["group"], evidence["path"][0]) == (
        "Women",
        "gender",
        "woman",
    )
    assert evidence["contribution"] > 0


def test_a_bad_post_is_refused_and_does_not_fail_its_batch(analyzer):
    posts = [
        " \u200b\n",
        "a nice day",
        "x" * (MAX_POST_CHARACTERS + 1),
        "Jag hatar måndagar så mycket",
    ]
    results = analyzer.analyze(posts)
    codes = [result.error and result.error.code for result in results]
    assert codes == ["empty", None, "too_long", "unsupported_language"]
    assert [result.scores is None for result in results] == [True, False, True, True]
    assert analyzer.analyze(posts[3:], check_language=False)[0].scores


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(POSTS, max_size=6))
def test_a_post_gets_the_same_true_analysis_in_any_batch(analyzer, posts):
    for post, result in zip(posts, analyzer.analyze(posts), strict=True):
        [alone] = analyzer.analyze([post])
        assert (result.error, result.explanation) == (alone.error, alone.explanation)
        assert result.scores == (alone.scores and pytest.approx(alone.scores, abs=2e-4))
        for span in [*result.evidence, *(result.highlights or ())]:
            assert post[span.start : span.end].replace("\ud83d", "\ufffd") == span.text
        if result.scores:
            assert result.scores["offensive"] >= result.scores["hateful"]
            assert result.scores["offensive"] >= 0.5 or not result.explanation
        json.loads(result.model_dump_json())


@settings(derandomize=True, max_examples=120, deadline=None)
@given(POSTS | st.text(st.characters(), max_size=20))
def test_any_post_has_true_highlights_and_the_score_of_its_highest_sentence(either, post):
    [result] = either.analyze([post], explain=False, by_sentence=True)
    assert (result.scores is None) != (result.error is None)
    assert bool(result.highlights) == result.is_flagged
    for span in result.highlights:
        assert without_surrogates(post)[span.start : span.end] == span.text != ""
    assert all(0 <= start < end <= len(post) for start, end, _ in result.sentences)
    for name, score in (result.scores or {}).items():
        assert max(sentence.scores[name] for sentence in result.sentences) == score


def test_the_words_are_found_in_a_late_passage(either):
    post = "<i>a nice day</i>. " * 24 + "You <b>fogey</b> bad"
    [result] = either.analyze([post])
    sentence, *words = result.highlights
    assert (sentence.unit, sentence.text) == ("sentence", "You <b>fogey</b> bad")
    assert {word.unit for word in words} == {"word"}
    assert all(post[word.start : word.end] == word.text for word in words)
    if not either.by_sentence:  # the tiny model's marks are random
        assert words[0].text == "fogey"


def test_highlights_and_sentences_come_only_when_asked_for(analyzer):
    [result] = analyzer.analyze(["You are so bad. Bye."], highlight=False)
    assert result.is_flagged
    assert result.sentences == []
    assert "highlights" not in result.model_dump()


def test_order_is_kept_across_chunks_and_threads(analyzer):
    posts = [f"{'so ' * (index % 40)}women {index}" for index in range(600)]
    starts = [result.evidence[0].start for result in analyzer.analyze(posts, check_language=False)]
    assert starts == [post.index("women") for post in posts]


def test_explanations_come_only_when_asked_for(analyzer):
    posts = [f"so women are {letter}" for letter in "abcdefgh"]
    assert any(result.explanation for result in analyzer.analyze(posts))
    assert not any(result.explanation for result in analyzer.analyze(posts, explain=False))


@pytest.mark.parametrize(("texts", "cause"), [("a post", "list of posts"), (["a", None], "post 1")])
def test_what_is_not_a_list_of_posts_is_refused(analyzer, texts, cause):
    with pytest.raises(InputError, match=cause):
        analyzer.analyze(texts)


@pytest.mark.parametrize(
    ("post", "target", "religion", "kept"),
    [
        ("Sikhs again", "sikhs", 1, True),
        ("Sikhs again", "muslims", 1, False),
        ("old people again", "muslims", 0.3, False),
        ("those people again", "muslims", 0.3, True),
        ("those people again", "muslims", 0.01, False),
        ("those people again", "crime victims", 0, True),
    ],
)
def test_an_explanation_must_concern_the_post(analyzer, post, target, religion, kept):
    matcher = Matcher(analyzer.snapshot)
    groups = {"religion": religion}
    explanation = Explanation(target=target, statement="are loud", confidence=1)
    agreement = Agreement(matcher.find(post), groups, matcher.find, analyzer.snapshot)
    assert agreement.accepts(explanation) == kept
    assert agreement.allows(target, must_name=True) == (kept and target != "crime victims")


@pytest.mark.parametrize(
    "post", ["lol", "ur so wrong m8", "#MondayMood", "¯\\_(ツ)_/¯", "🙂🙂", "ok 100%"]
)
def test_short_and_slangy_english_is_not_foreign(post):
    assert main_foreign_language(plain_text(post)) is None


@pytest.mark.parametrize("post", ["Hoy hace muy buen tiempo", "привет", "你好", "Das ist mir egal"])
def test_other_languages_are_foreign(post):
    assert main_foreign_language(plain_text(post))
