"""The script that writes the docs' tables from a workspace's reports."""

import re
import runpy
from pathlib import Path

import pytest

from connote.metrics.sections import ReportTable, Section

SCRIPT = runpy.run_path(str(Path(__file__).parents[1] / "scripts" / "doc_tables.py"))
GRADES = "claims_named claims_broader wrong_statements harmless_explained confidence_error"


def marked(name, body=""):
    return f"<!-- table: {name} -->\n{body}<!-- end table -->\n"


@pytest.fixture
def run(tmp_path):
    rows = [
        ["public", 1200, 0.2, 0.05, 0.13, None, 0.03],
        ["written", 7, 0.4, 0.1, 0.1, 0.024, 0.5],
    ]
    parts = [
        ReportTable(title="Explanations", columns=["from", "posts", *GRADES.split()], rows=rows),
        ReportTable(
            title="Odd: one", columns=["a", "b", "c", "d"], rows=[["x|y", 1500, -0.25, None]]
        ),
    ]
    Section(title="compact", parts=parts).save(tmp_path / "reports/bundles/compact", {})
    return lambda *arguments: SCRIPT["main"]([str(tmp_path), *map(str, arguments)])


def test_it_writes_between_the_markers_and_check_sees_drift(run, tmp_path, capsys):
    page = tmp_path / "page.md"
    tables = marked("card-explanations", "| old |\n") + marked("bundles/compact: Odd: one")
    page.write_text(stale := f"Before.\n\n{tables}\n| not | marked |\n")
    assert (run(page, "--check"), page.read_text()) == (1, stale)
    assert "-| old |" in capsys.readouterr().out

    assert (run(page), run(page, "--check")) == (0, 0)
    text = page.read_text()
    assert re.fullmatch(r"Before.\n\n<!--.*-->\n\n\| not \| marked \|\n", text, re.DOTALL)
    assert "| | our 7 dev posts | 1,200 public dev posts |" in text
    assert "| hard harmless posts that get a statement | 2.4% | |" in text
    assert "| x\\|y | 1,500 | -.250 |  |" in text


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        (marked("card-scores"), "has no table 'False alarms'"),
        (marked("groups: Cross-validation"), "section.json"),
        (marked("scores"), "no such table"),
        (marked("card-explanations", "Some prose.\n"), "only a table"),
        ("<!-- table: card-explanations -->\n" + marked("card-explanations"), "only a table"),
    ],
)
def test_a_table_that_cannot_be_filled_changes_no_page(run, tmp_path, capsys, fault, cause):
    pages = {tmp_path / "sound.md": marked("card-explanations"), tmp_path / "faulty.md": fault}
    for page, text in pages.items():
        page.write_text(text)
    assert run(*pages) == 2
    assert re.search(cause, capsys.readouterr().err)
    assert {page: page.read_text() for page in pages} == pages


def test_it_lists_templates_and_the_reports_own_tables(run, capsys):
    run("--list")
    assert {"card-scores", "bundles/compact: Odd: one"} < set(capsys.readouterr().out.splitlines())
