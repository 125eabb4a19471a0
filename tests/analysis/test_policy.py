import pytest

from connote import Analyzer
from connote.analysis.policy import POLICY_VARIABLE, Policy
from connote.core.errors import SettingsError
from connote.core.results import Refusal

SWEDISH = "Vädret är mycket vackert i dag och vi går en promenad tillsammans"
POLICY = """
rules:
  - {terms: [go back home, 1488, SPAM], action: block}
  - {terms: [go back home now, bastard], action: review}
  - {score: hateful, at_least: 0.4, group: religion, action: block}
  - {score: offensive, at_least: 0.6, action: review}
unjudged: review
harmless_terms: [bastard sword, idiot mode]
"""


@pytest.fixture(scope="module")
def packaged():
    return Analyzer.load()


@pytest.fixture
def load(packaged, tmp_path):
    def load(text):
        (tmp_path / "policy.yaml").write_text(text, encoding="utf-8")
        return packaged.with_policy(tmp_path / "policy.yaml")

    return load


def test_the_default_sends_flagged_and_unjudged_posts_to_review(packaged):
    posts = ["You are an idiot.", "Nice day.", SWEDISH, "x" * 100_001, " "]
    results = packaged.analyze(posts)
    assert [each.decision.action for each in results] == [
        "review", "allow", "review", "review", "allow",
    ]  # fmt: skip
    score = results[0].scores["offensive"]
    assert results[0].decision.reason == f"offensive {score:.2f} is at least 0.5"


@pytest.mark.parametrize(
    ("post", "action", "reason"),
    [
        ("Please go back home now", "block", 'it has the term "go back home"'),
        ("G0 <b>B4CK</b> ｈｏｍｅ", "block", "go back home"),
        ("#GoBackHome", "block", "go back home"),
        ("order 1488", "block", "1488"),
        ("more s p a m", "block", "SPAM"),
        (f"{SWEDISH} med spam", "block", "SPAM"),
        (SWEDISH, "review", "unsupported_language"),
        ("Muslims are all vermin", "block", "and it mentions religion"),
        ("Women are all vermin", "review", "is at least 0.6"),
        ("I found a Bastard Sword", "allow", "no rule"),
        ("bastard swords", "allow", "no rule"),
        ("Give me the bastard sword, bastard", "review", '"bastard"'),
        ("You are playing in idiot mode", "allow", "no rule"),
        ("Turn off idiot mode or I will kill you", "review", "offensive"),
        ("We go back to my home", "allow", "no rule"),
    ],
)
def test_the_first_rule_that_matches_decides(load, post, action, reason):
    [result] = load(POLICY).analyze([post])
    assert result.decision.action == action
    assert reason in result.decision.reason
    assert all(post[each.start : each.end] == each.text for each in result.highlights)


def test_no_term_lets_an_unjudged_post_through(load):
    analyzer = load("rules: [{terms: [promenad], action: allow}]\nunjudged: block")
    assert analyzer.analyze([SWEDISH])[0].decision.action == "block"


@pytest.mark.parametrize(
    ("score", "action", "reason"),
    [(0.55, "review", "not judged"), (0.7, "review", "least 0.6"), (0.95, "block", "least 0.9")],
)
def test_no_score_lets_a_partly_read_post_through(score, action, reason):
    steps = {"block": 0.9, "review": 0.6}
    rules = [{"score": "offensive", "at_least": at, "action": to} for to, at in steps.items()]
    refusal = Refusal(code="unsupported_language", message="")
    decision = Policy(rules=rules).decide((), {"offensive": score}, {}, refusal)
    assert (decision.action, reason in decision.reason) == (action, True)


def test_only_harmless_terms_change_the_name_of_the_model(load, packaged):
    assert load("unjudged: block").name == packaged.name != load("harmless_terms: [sword]").name
    assert load("harmless_terms: [sword]").policy.rules == packaged.policy.rules


def test_a_reason_never_shows_a_score_below_its_threshold():
    policy = Policy(rules=[{"score": "insult", "at_least": 0.403, "action": "block"}])
    assert policy.decide((), {"insult": 0.404}, {}).reason == "insult 0.404 is at least 0.403"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rule: []", "rule: unknown key"),
        ("rules: [{score: offensive, atleast: 0.5, action: block}]", "rules.0.atleast: unknown"),
        ("rules: [{score: ofensive, at_least: 0.5, action: block}]", "'ofensive'"),
        ("rules: [{score: offensive, at_least: 50, action: block}]", "rules.0.at_least"),
        ("rules: [{score: offensive, action: block}]", "go together"),
        ("rules: [{group: religon, action: block}]", "rules.0.group.*'religon'"),
        ("rules: [{terms: [a], action: ban}]", "rules.0.action.*'ban'"),
        ("rules: [{terms: go home, action: block}]", "rules.0.terms"),
        ("rules: [{terms: [''], action: block}]", "rules.0.terms.0"),
        ("rules: [{action: block}]", "needs `terms`"),
        ("unjudged: block\nunjudged: allow", "duplicate key"),
        ("rules: [", "not valid YAML"),
        ("", "is empty"),
    ],
)
def test_a_mistake_is_refused_by_name(load, text, cause):
    with pytest.raises(SettingsError, match=cause):
        load(text)


def test_the_environment_names_the_policy(packaged, tmp_path, monkeypatch):
    monkeypatch.setenv(POLICY_VARIABLE, str(tmp_path / "policy.yaml"))
    with pytest.raises(SettingsError, match="no policy file"):
        packaged.with_policy(None)
    (tmp_path / "policy.yaml").write_text("unjudged: block")
    assert packaged.with_policy(None).policy.unjudged == "block"
