import csv
import json

import numpy as np
import pytest
from commands import run_connote
from hypothesis import given, settings
from hypothesis import strategies as st
from service.servers import chromium, chromium_path

from connote import Analyzer
from connote.analysis.labelled.audit import audit
from connote.analysis.labelled.evaluate import evaluate
from connote.analysis.labelled.page import audit_page, evaluation_page
from connote.analysis.labelled.posts import LabelledFile, LabelledPost, judge, label_names
from connote.analysis.labelled.rates import Rate, percent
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
    rows = list(zip("a" * 40, truth, scores, strict=False))
    report = evaluate(judged(rows), 0.5, {"precision": goal, "false_alarm_rate": goal})
    reference = classification_metrics(truth, scores)
    found = report.model_dump() | report.overall.model_dump()
    for name in ("roc_auc", "pr_auc", "calibration_error", "precision", "recall", "f1"):
        assert found[name] == pytest.approx(reference[name])

    flags = [scores >= threshold for threshold in set(scores)]
    precise = [flagged for flagged in flags if truth[flagged].mean() >= goal]
    quiet = [flagged for flagged in flags if flagged[~truth].mean() <= goal]
    for result, allowed in zip(report.goals, (precise, quiet), strict=True):
        most = max((truth[flagged].sum() for flagged in allowed), default=0) or None
        assert (result.point and result.point.caught) == most
        if result.point:
            low, high = result.interval
            assert low - 1e-9 <= getattr(result.point, result.measure) <= high + 1e-9


MIXED = [("a", 1, 0.4 + n / 200) for n in range(100)] + [("b", 0, n / 200) for n in range(100)]


def test_a_rate_comes_with_its_counts_and_few_posts_give_none():
    assert (Rate(2, 5).figure, Rate(2, 5).counts) == ("too few", "2 of 5")
    assert (Rate(40, 100).figure, Rate(40, 100).bounds) == ("40.0%", "30.9% to 49.8%")
    assert list(map(percent, (0.0005, 0.9996, 0, 1))) == ["0.050%", "99.960%", "0.0%", "100.0%"]


def test_the_groups_are_measured_at_the_threshold_of_the_goal():
    report = evaluate(judged(MIXED), None, {"false_alarm_rate": 0.1})
    assert (report.chosen_by, report.chosen.false_alarms, report.doubts) == ("goal", 10, [])
    assert {point.threshold for point in report.by_group.values()} == {report.chosen.threshold}
    assert report.overall.threshold == 0.5
    both = evaluate(judged(MIXED), None, {"false_alarm_rate": 0.1, "precision": 1})
    assert both.chosen.false_alarms == 0


@pytest.mark.parametrize(
    ("rows", "target", "said"),
    [
        (MIXED[91:109], 0.05, "rests on 9 posts labelled no, and needs 73"),
        (MIXED, 0.0005, "at most 0.05%"),
        ([("a", 0, 0.9), ("b", 1, 0.1)] + [("c", 0, 0.5)] * 99, 0.05, "No threshold gives"),
    ],
)
def test_a_threshold_that_cannot_be_trusted_is_not_in_bold(rows, target, said):
    report = evaluate(judged(rows), None, {"false_alarm_rate": target})
    assert said in report.doubts[-1]
    section = evaluation_page(report, judged(rows)).partition("<h3>False alarms")[2]
    assert report.goals[1].doubt in section
    assert "<b>" not in section


CLIPPED = """() => [...document.querySelectorAll("body *:not(svg, svg *)")].filter((each) =>
  each.getBoundingClientRect().right > innerWidth + 1 || (each.clientWidth &&
  (each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1))
).map((each) => each.outerHTML.slice(0, 80))"""


@pytest.mark.skipif(not chromium_path(), reason="needs Chromium on PATH")
def test_nothing_is_cut_off_on_a_phone_or_on_paper():
    long_posts = [("so " * 900 + "x" * 200, 1, 0.1), *((f"Term{n}", 0, 0.9) for n in range(40))]
    outcomes = [("Women", 1, 0.9), ("Women", 0, 0.9), ("Women", 1, 0.1)] * 400
    found = judged(long_posts + outcomes + MIXED)
    pages = evaluation_page(evaluate(found, None, {}), found), audit_page(audit(found))
    with chromium() as browser:
        page = browser.new_page()
        for html in pages:
            page.set_content(html)
            for media, width in (("screen", 375), ("print", 680)):
                page.emulate_media(media=media)
                page.set_viewport_size({"width": width, "height": 800})
                assert page.locator("td").count()
                assert page.evaluate(CLIPPED) == []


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
    report = evaluate(found, None, {})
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


def test_a_missing_class_name_is_no_label(run, tmp_path):
    (tmp_path / "posts.csv").write_text("text,class\na,hate\nb,NA\nc,null\nd,fine\n")
    finished = run("evaluate", "--label-column", "class", "--positive", "hate", "--json")
    assert [json.loads(finished.out)[key] for key in ("posts", "unlabelled")] == [2, 2]
    assert "Counted as no: 'fine' (1)." in finished.err


def test_a_report_on_other_labels_is_not_overwritten(run, tmp_path):
    for _ in range(2):
        run("evaluate", "--label-column", "gender")
        run("evaluate", "--label-column", "class", "--positive", "hate")
    reports = {path.name: json.loads(path.read_text()) for path in tmp_path.glob("*.json")}
    assert {name: report["label_column"] for name, report in reports.items()} == {
        "posts.evaluation.json": "gender",
        "posts.class.evaluation.json": "class",
    }


def test_the_written_policy_flags_what_the_evaluation_counted(run, tiny_bundle, tmp_path):
    texts = ["Women are bad drivers", "a nice day", "old men are slow", "you are so bad"]
    (tmp_path / "own.yaml").write_text("harmless_terms: [bad drivers]")
    analyses = Analyzer.load(tiny_bundle, policy="own.yaml").analyze(texts)
    scores = [analysis.scores["offensive"] for analysis in analyses]
    labels = [score >= sorted(scores)[2] for score in scores]
    rows = (f"{text},{label}" for text, label in zip(texts, labels, strict=True))
    (tmp_path / "posts.csv").write_text("\n".join(["text,removed", *rows]))
    command = ["evaluate", "--label-column", "removed", "--policy", "own.yaml", "--write-policy"]
    for _ in range(2):
        assert "Too few posts to tell" in run(*command, "found.yaml").err
    decided = Analyzer.load(tiny_bundle, policy="found.yaml").analyze(texts)
    assert [each.decision.action == "review" for each in decided] == labels
    assert decided[0].model == analyses[0].model
    assert "rules would be lost" in run(*command[:3], command[-1], "own.yaml").err
    assert "is a group" in run(*command, "found.yaml", "--label", "age").err


def test_audit_gives_the_spreadsheets_row_and_the_users_id(run, tmp_path):
    (tmp_path / "posts.csv").write_text(
        'Export\n\nComment ID,text,gender\nc1,"one\ntwo\nthree",\nc2,Women are here,no\n'
    )
    finished = run("audit", "--label-column", "gender", "--group", "gender,sexuality")
    assert "row 5 (Comment ID c2), labelled no" in finished.out
    assert "Comment ID c2" in (tmp_path / "posts.audit.html").read_text()
    assert "row,Comment ID,text" in (tmp_path / "posts.audit.rows.csv").read_text()


def test_audit_lists_rows_by_their_number_and_keeps_posts_as_text(run, tmp_path):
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
