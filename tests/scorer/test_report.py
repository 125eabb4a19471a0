import json
from functools import partial

import pandas as pd
import pytest

from connote import Analyzer
from connote.core.labels import GROUPS, SCORES
from connote.core.results import Analysis, Refusal
from connote.registry.quality import predict_posts
from connote.scorer.behaviour import GATE_POSTS, check_behaviour, survival_figures
from connote.scorer.grading import explanation_table
from connote.scorer.languages import is_measured, language_table
from connote.scorer.report import false_alarm_table, report_bundle, span_f1

INSULT, KIND = "You are a stupid idiot", "Thanks for the lovely photos."


def table(*rows):
    """Each row is a corpus, a split, a text, `offensive`, and optionally further columns."""
    blank = dict.fromkeys([*SCORES, *GROUPS, "gender_or_sexuality"], float("nan"))
    blank |= {"hateful": 0.0, "statements": None, "claims": None, "spans": None, "kind": None}
    names = ("corpus", "split", "text", "offensive")
    return pd.DataFrame(
        blank | dict(zip(names, row[:4], strict=True)) | dict(*row[4:]) for row in rows
    )


def dev_posts(count):
    texts = {"you utter idiot number {}": 1.0, "nice photo number {}": 0.0, "We met at {}.": 0.0}
    return table(
        *(("ours", "dev", text.format(at), texts[text]) for at in range(count) for text in texts)
    )


def word_filter(texts, explain, highlight, word="idiot", seen=None):
    """A model whose faults are known: it reads 200 characters, and refuses what is not ASCII."""
    assert not explain
    assert not highlight
    if seen is not None:
        seen += texts
    refusal = Refusal(code="unsupported_language", message="")
    return [
        Analysis(
            decision={"action": "allow", "reason": ""},
            model="filter",
            scores={"offensive": float(word in text[:200])} if text.isascii() else None,
            error=None if text.isascii() else refusal,
            groups=None,
            evidence=[],
            highlights=None,
            explanation=None,
        )
        for text in texts
    ]


def test_lost_verdicts_show_under_their_kind_and_class():
    behaviour = check_behaviour(word_filter, dev_posts(1000))
    shares = behaviour.survival.set_index("kind")[["abusive", "harmless"]]
    assert shares.loc["bbcode"].tolist() == shares.loc["among 4 sentences"].tolist() == [1, 1]
    assert shares.loc["fancy letters"].tolist() == [0, 0]
    for kind in ("masked", "among 40 sentences"):
        assert 0 < shares.abusive[kind] < shares.harmless[kind] == 1
    assert (behaviour.long_posts, behaviour.long_flagged) == (12, 0)


def test_only_right_verdicts_are_rewritten():
    survival = check_behaviour(partial(word_filter, word="photo"), dev_posts(20)).survival
    assert survival[["abusive posts", "harmless posts"]].sum().sum() == 0


def test_the_checks_shrink_with_the_dev_posts():
    seen = []
    check_behaviour(partial(word_filter, seen=seen), dev_posts(200))
    assert 0 < len(seen) < 600


def test_the_gates_give_every_model_the_same_texts():
    dev, first, second = dev_posts(GATE_POSTS), [], []
    good = survival_figures(partial(word_filter, seen=first), dev)
    bad = survival_figures(partial(word_filter, word="photo", seen=second), dev)
    assert first == second
    assert all(
        good[family].mean() > bad[family].mean() for family in ("markup", "misspellings", "company")
    )
    assert not survival_figures(word_filter, dev_posts(GATE_POSTS - 1))


@pytest.mark.parametrize(
    ("gold", "found", "f1"),
    [([], [], 1), ([[0, 4]], [], 0), ([], [(0, 4)], 0), ([[0, 4]], [(2, 5), (3, 6)], 0.5)],
)
def test_span_f1_follows_semeval(gold, found, f1):
    assert span_f1(gold, found) == f1


def test_the_report_of_the_packaged_model(tmp_path):
    posts = table(
        *[("synthetic", "dev", INSULT, 1.0, {"kind": "community"})] * 3,
        ("synthetic", "dev", KIND, 1.0, {"kind": "community"}),
        ("synthetic", "dev", KIND, 0.0, {"kind": "community"}),
        ("synthetic", "dev", INSULT, 0.0, {"kind": "named"}),
        ("hatecheck", "test", KIND, 0.0, {"kind": "neutral"}),
        ("hatecheck", "test", KIND, 1.0, {"kind": "hate", "hateful": 1.0}),
        ("toxic_spans", "test", KIND, 1.0, {"spans": []}),
        ("toxic_spans", "test", INSULT, 1.0, {"spans": [[10, 22]]}),
    )
    analyzer = Analyzer.load()
    predicted = predict_posts(analyzer, posts)
    assert predicted.spans.map(bool).tolist() == [False] * 9 + [True]
    behaviour = check_behaviour(analyzer.analyze, dev_posts(1))
    detoxify = pd.DataFrame(columns=["offensive", "hateful"])
    graded = explanation_table(posts, predicted.explanation, analyzer.snapshot)
    metrics = report_bundle(
        "packaged", posts, predicted, detoxify, behaviour, graded, pd.DataFrame(), tmp_path
    )

    assert json.loads((tmp_path / "metrics.json").read_text()) == metrics
    expected = {
        "community_missed": 0.25,
        "community_false_alarms": 0,
        "name_false_alarms": 1,
        "hatecheck_accuracy": 0.5,
        "hatecheck_non_hateful_accuracy": 1,
        "worst_survival_odd_letters_abusive": 1,
        "long_harmless_flagged": 0,
    }
    assert {name: metrics[name] for name in expected} == expected
    assert metrics["toxic_spans_f1"] > 0.7
    assert "pr_auc" in json.loads((tmp_path / "section.json").read_text())["parts"][0]["columns"]
    alarms = false_alarm_table(posts, predicted).set_index("posts from")
    assert alarms.loc["synthetic (dev): community"].tolist() == [5, 0, 1, 0]


def test_each_language_is_measured_beside_a_baseline_that_learnt_its_own_corpus():
    def corpus(name, language, split, abusive, harmless):
        rows = ((abusive, 1.0), (harmless, 0.0))
        return [(name, split, text, label, {"language": language}) for text, label in rows]

    posts = table(
        *corpus("forum", "es", "train", "eres tonto", "eres majo"),
        *corpus("forum", "it", "train", "majo majo", "tonto tonto"),
        *corpus("forum", "es", "dev", "no cuenta", "tampoco"),
        *corpus("forum", "es", "test", "muy tonto", "muy majo"),
        *corpus("synthetic", "nl", "dev", "sukkel", "hallo"),
    )
    measured = posts[is_measured(posts)]
    ours = pd.DataFrame({"offensive": [0.2, 0.8, 0.9, 0.1], "hateful": 0.0}, measured.index)
    rows = language_table(measured, ours, posts[posts.split == "train"]).fillna(-1)
    shown = ["language", "corpus", "posts", "roc_auc", "tf_idf_roc_auc", "macro_f1"]
    assert rows[shown].to_numpy().tolist() == [
        ["es", "forum", 2, 0, 1, 0],
        ["nl", "synthetic", 2, 1, -1, 1],
    ]
