import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connote import Analyzer
from connote.analysis.agreement import Agreement
from connote.core.errors import InputError
from connote.core.labels import GROUPS, SCORES
from connote.core.results import MAX_POST_CHARACTERS, Explanation
from connote.knowledge.matcher import Matcher
from connote.text.language import foreign_language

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
]
POSTS = st.lists(st.sampled_from(PIECES) | st.text(max_size=5), max_size=12).map("".join)


@pytest.fixture(scope="module")
def analyzer(tiny_bundle):
    return Analyzer.load(tiny_bundle, threads=2)


def test_an_analysis_has_the_documented_shape(analyzer):
    result = analyzer.analyze(["Women drive."])[0].model_dump(mode="json")
    assert list(result) == ["model", "scores", "groups", "evidence", "explanation", "error"]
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
        "Je déteste les lundis matin",
    ]
    results = analyzer.analyze(posts)
    codes = [result.error and result.error.code for result in results]
    assert codes == ["empty", None, "too_long", "unsupported_language"]
    assert [result.scores is None for result in results] == [True, False, True, True]
    assert analyzer.analyze(posts[3:], check_language=False)[0].scores


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(POSTS, max_size=6))
def test_a_post_gets_the_same_true_analysis_in_any_batch(analyzer, posts):
    for post, result in zip(posts, analyzer.analyze(posts, highlight=True), strict=True):
        [alone] = analyzer.analyze([post])
        assert (result.error, result.explanation) == (alone.error, alone.explanation)
        assert result.scores == (alone.scores and pytest.approx(alone.scores, abs=2e-4))
        for span in [*result.evidence, *(result.highlights or ())]:
            assert post[span.start : span.end].replace("\ud83d", "\ufffd") == span.text
        if result.scores:
            assert result.scores["offensive"] >= result.scores["hateful"]
            assert result.scores["offensive"] >= 0.5 or not result.explanation
        json.loads(result.model_dump_json())


def test_order_is_kept_across_chunks_and_threads(analyzer):
    posts = [f"{'so ' * (index % 40)}women {index}" for index in range(600)]
    starts = [result.evidence[0].start for result in analyzer.analyze(posts, check_language=False)]
    assert starts == [post.index("women") for post in posts]


def test_explanations_come_only_when_asked_for(analyzer):
    posts = [f"you are {letter} and so bad" for letter in "abcdefgh"]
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
    assert foreign_language(post) is None


@pytest.mark.parametrize("post", ["Hoy hace muy buen tiempo", "привет", "你好", "Das ist mir egal"])
def test_other_languages_are_foreign(post):
    assert foreign_language(post)
