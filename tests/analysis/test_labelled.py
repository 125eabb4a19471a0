import csv
import json

import numpy as np
import pytest
from commands import run_connote
from hypothesis import given, settings
from hypothesis import strategies as st

from connote import Analyzer
from connote.analysis.labelled.audit import audit
from connote.analysis.labelled.evaluate import evaluate
from connote.analysis.labelled.posts import LabelledFile, LabelledPost, judge, label_names
from connote.core.errors import InputError, ModelError
from connote.core.labels import GROUPS, SCORES, Labels
from connote.core.results import Analysis, Evidence
from connote.metrics.classification import classification_metrics


def judged(rows):
    """From rows of (text, label, probability of gender). Each capitalised text is an entity."""
    probabilities = iter(probability for *_, probability in rows)

    def analysis(text):
        found = Evidence(
            start=0, end=len(text), text=text, entity=text, label=text.lower(), path=[],
            group="gender", contribution=1.0, kind=None, definition=None,
        )  # fmt: skip
        return Analysis(
            decision={"action": "allow", "reason": ""},
            model="m",
            scores=dict.fromkeys(SCORES, 0.1),
            groups=dict.fromkeys(GROUPS, 0.1) | {"gender": next(probabilities)},
            evidence=[found] if text.istitle() else [],
            explanation=None,
            error=None,
        )

    posts = [LabelledPost(row, text, float(label)) for row, (text, label, _) in enumerate(rows)]
    file = LabelledFile("f", "label", "row", posts)
    return judge(file, ("gender",), Labels(), lambda texts: list(map(analysis, texts)))


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.booleans(), st.integers(0, 20)), max_size=30), st.floats(0.05, 0.95))
def test_figures_match_the_metrics_and_thresholds_catch_the_most(pairs, goal):
    truth, scores = np.array([(True, 15), (False, 12), *pairs]).T
    truth, scores = truth.astype(bool), scores / 20
    report = evaluate(judged(list(zip("a" * 40, truth, scores, strict=False))), 0.5, goal, goal)
    reference = classification_metrics(truth, scores)
    found = report.model_dump() | report.overall.model_dump()
    for name in ("roc_auc", "pr_auc", "calibration_error", "precision", "recall", "f1"):
        assert found[name] == pytest.approx(reference[name])

    flags = [scores >= threshold for threshold in set(scores)]
    precise = [flagged for flagged in flags if truth[flagged].mean() >= goal]
    quiet = [flagged for flagged in flags if flagged[~truth].mean() <= goal]
    for result, allowed in zip(report.goals, (precise, quiet), strict=True):
        most = max((truth[flagged].sum() for flagged in allowed), default=None)
        assert (result.point and result.point.caught) == most
        if result.point:
            low, high = result.interval
            assert low - 1e-9 <= getattr(result.point, result.measure) <= high + 1e-9


def test_a_row_that_breaks_the_files_custom_comes_before_rows_that_follow_it():
    rows = [("Women", 0, 0.9), ("weather", 1, 0.05)]
    rows += [("Women", 1, 0.9), ("He", 0, 0.97), ("weather", 0, 0.05)] * 60
    report = audit(judged(rows))
    first = {suspect.row: suspect for suspect in report.suspects[:2]}
    assert {row: suspect.suggestion for row, suspect in first.items()} == {0: "yes", 1: "no"}
    assert "No term for gender" in first[1].reason
    assert "60 of 60 labelled yes" in first[0].reason
    assert len(report.suspects) == 62
    assert [use.label for use in report.agreements.entities] == ["women"]
    assert [(use.label, use.posts) for use in report.missing_labels.entities] == [
        ("he", 60),
        ("women", 1),
    ]
    assert report.missing_predictions.posts == 1


def test_a_models_own_scores_are_measured_by_name():
    labels = Labels(("Spam_or_scam", "offensive"), ("age", "race"))
    names = label_names([], "spam_or_scam", labels)
    assert names == ("Spam_or_scam",)
    assert label_names(["race or age"], "label", labels) == ("race", "age")
    with pytest.raises(InputError, match="choose from Spam_or_scam, offensive, age, race"):
        label_names(["threat"], "label", labels)

    def analysis(text):
        spam = float(text == "buy now")
        return Analysis(
decision={"action": "allow", "reason": ""},
            model="m", scores={"offensive": 1 - spam, "Spam_or_scam": spam},
            groups={"race": 0, "age": spam}, evidence=[], explanation=None, error=None,
        )  # fmt: skip

    posts = [LabelledPost(1, "buy now", 1), LabelledPost(2, "hello", 0)]
    file = LabelledFile("f", "label", "row", posts)
    found = judge(file, names, labels, lambda texts: list(map(analysis, texts)))
    report = evaluate(found, 0.5, 0.9, 0.05)
    assert report.roc_auc == 1
    assert list(report.by_group) == ["age", "no group"]
    assert audit(found).agreements.posts == 1


def test_a_model_that_gives_nan_is_refused():
    with pytest.raises(ModelError, match="NaN"):
        judged([("a", 1, 0.9), ("b", 0, float("nan"))])


@pytest.fixture
def run(capsys, tiny_bundle, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "posts.csv").write_text(
        "Reviewed posts\n"
        "Comment;Gender;Class\n"
        "Women are bad drivers;Yes;hate\n"
        "=Women <script>alert(1)</script> are here;FALSE;normal\n"
        "a nice day;0;normal\n"
        "not yet read;;\n"
        ";1;rude\n"
    )
    return lambda command, *rest: run_connote(
        capsys, command, "posts.csv", "--model", tiny_bundle, *rest
    )


def test_evaluate_writes_a_page_and_accounts_for_every_row(run, tmp_path):
    assert "read as gender" in run("evaluate", "--label-column", "gender").out
    report = json.loads((tmp_path / "posts.evaluation.json").read_text())
    assert (report["posts"], report["positives"], report["unlabelled"]) == (3, 1, 1)
    assert report["not_judged"] == {"empty": 1}
    page = (tmp_path / "posts.evaluation.html").read_text()
    assert page.count("<svg") == 3
    assert not any(word in page for word in ("drivers", "src=", "href="))


def test_class_names_and_a_file_with_one_class(run, tmp_path):
    finished = run("evaluate", "--label-column", "class", "--positive", "Hate", "--json")
    assert json.loads(finished.out)["positives"] == 1
    (tmp_path / "posts.csv").write_text("text,label\na nice day,no\nhello there,no\n")
    finished = run("evaluate", "--label-column", "label")
    assert "Every post has the same label" in finished.out
    assert "ROC AUC n/a" in finished.out


def test_audit_lists_rows_by_their_line_and_keeps_posts_as_text(run, tmp_path):
    finished = run("audit", "--label-column", "gender", "--group", "gender,sexuality")
    assert "row 4, labelled no" in finished.out
    with (tmp_path / "posts.audit.rows.csv").open(encoding="utf-8-sig") as file:
        first = next(csv.DictReader(file))
    assert (first["row"], first["suggestion"], first["text"][:7]) == ("4", "yes", "'=Women")
    page = (tmp_path / "posts.audit.html").read_text()
    assert "=<mark>Women</mark> &lt;script&gt;" in page


def test_a_mistyped_label_is_refused_before_any_post_is_scored(run, monkeypatch):
    monkeypatch.delattr(Analyzer, "analyze")
    finished = run("evaluate", "--label-column", "gender", "--label", "ofensive")
    assert finished.code == 2
    assert "'ofensive' is no score or group" in finished.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["evaluate", "--label-column", "class"], "line 3: 'hate' in 'Class' is not a label"),
        (["evaluate", "--label-column", "class", "--positive", "hat"], "include 'hate', 'normal'"),
        (["evaluate", "--label-column", "verdict"], "Its columns: 'Comment', 'Gender', 'Class'"),
        (["evaluate", "--label-column", "gender", "--precision", "90"], "between 0 and 1"),
        (["audit", "--label-column", "gender", "--group", "women"], "choose from"),
    ],
)
def test_bad_input_is_named(run, tmp_path, arguments, cause):
    finished = run(*arguments)
    assert finished.code == 2
    assert cause in finished.err
    assert len(list(tmp_path.iterdir())) == 1
