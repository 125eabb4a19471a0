import csv
import json

import pytest
from commands import run_connote

ROWS = [("Have a nice day", 0), ("You are a fool", 1), ("Eres muy tonto", 1), ("Du är dum", 1)]


@pytest.fixture
def connote(capsys, tiny_bundle, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lines = (f"{text},{label},theirs\n" for text, label in ROWS)
    (tmp_path / "in.csv").write_text("text,label,language\n" + "".join(lines), encoding="utf-8")
    return lambda *arguments: run_connote(capsys, *arguments, "--model", tiny_bundle)


def test_a_files_own_language_column_renames_only_ours(connote, tmp_path):
    assert connote("analyze", "--input", "in.csv", "--output", "out.csv").code == 0
    rows = list(csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert [row["connote_language"] for row in rows] == ["en", "en", "es", "sv"]
    assert (rows[0]["language"], "score_offensive" in rows[0]) == ("theirs", True)


def test_a_language_that_the_model_does_not_read_gets_no_score_and_no_allow(connote, tmp_path):
    assert connote("analyze", "Сегодня очень хорошая погода.", "--output", "out.csv").code == 0
    [row] = csv.DictReader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert (row["score_offensive"], row["action"]) == ("", "review")


def test_a_language_that_is_not_english_is_printed(connote):
    assert "language   es" in connote("analyze", "Eres muy tonto").out
    assert "language" not in connote("analyze", "Have a nice day").out


def test_an_evaluation_is_split_by_language(connote, tmp_path):
    printed = connote("evaluate", "in.csv", "--label-column", "label", "--output", "report.html")
    report = json.loads((tmp_path / "report.json").read_text())
    assert {code: own["posts"] for code, own in report["by_language"].items()} == {"en": 2, "es": 1}
    assert report["by_language"]["en"]["roc_auc"] is not None
    assert "es (1)" in printed.out
    assert "Errors by language" in (tmp_path / "report.html").read_text("utf-8")
