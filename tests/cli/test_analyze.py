import csv
import io
import json
import subprocess
import sys
from datetime import date
from decimal import Decimal

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from commands import CONNOTE, OWN_GRAPH, run_connote

from connote import Analyzer
from connote.analysis.batch import posts as batching
from connote.analysis.batch.columns import ResultColumns
from connote.analysis.batch.journal import Journal
from connote.core.labels import Labels
from connote.tables.reader import open_table
from connote.tables.writer import write_table

POSTS = ["Women are bad drivers", "None", "", "a nice day,\nand so on", "old men are slow"]


@pytest.fixture
def analyze(capsys, tiny_bundle, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(batching, "BATCH_POSTS", 2)
    write_posts(tmp_path / "in.csv", POSTS)
    return lambda *arguments: run_connote(capsys, "analyze", "--model", tiny_bundle, *arguments)


@pytest.fixture(scope="module")
def expected(tiny_bundle):
    return [item.model_dump(mode="json") for item in Analyzer.load(tiny_bundle).analyze(POSTS)]


@pytest.fixture
def scored(monkeypatch):
    """The posts that reach the model. The post "stop" interrupts the run the first time."""
    seen, original = [], Analyzer.analyze
    stops = [KeyboardInterrupt()]

    def watched(self, texts, *arguments, **options):
        if "stop" in texts and stops:
            raise stops.pop()
        seen.extend(texts)
        return original(self, texts, *arguments, **options)

    monkeypatch.setattr(Analyzer, "analyze", watched)
    return seen


def write_posts(path, texts):
    with path.open("w", newline="") as file:
        csv.writer(file).writerows([("id", "Text"), *((f"00{n}", t) for n, t in enumerate(texts))])


def read_records(path):
    with open_table(path) as table:
        return [row.record or dict(zip(table.columns, row.cells, strict=True)) for row in table]


def test_json_is_the_analysis_that_python_gives(analyze, expected):
    assert analyze("--json", *POSTS).records == expected
    assert analyze("--json", "--input", "in.csv").records == expected


def test_the_columns_are_the_models_own_labels(expected):
    columns = ResultColumns([], Labels(("spam", "offensive"), ("age",)), "csv", highlight=False)
    analysis = expected[0] | {"scores": {"offensive": 0.1, "spam": 0.9}, "groups": {"age": 0.3}}
    assert columns.names[:4] == ["score_spam", "score_offensive", "group_age", "evidence"]
    assert columns.cells(analysis)[:3] == [0.9, 0.1, 0.3]


def test_readable_output_cannot_act_on_the_terminal(analyze):
    finished = analyze("Women\x1b]0;title\x07 are \u202ebad\r\udcff")
    assert "woman > gender identity" in finished.out
    assert r"\x1b]0;title\x07 are \u202ebad\r" in finished.out
    assert all(line.isprintable() for line in finished.out.split("\n"))


def test_highlights_are_given_unless_turned_off(analyze, expected, tmp_path):
    assert "highlights" not in analyze("--json", "--no-highlight", POSTS[0]).records[0]
    analyze("-i", "in.csv", "-o", "off.csv", "--no-highlight")
    assert "highlights" not in read_records(tmp_path / "off.csv")[0]
    analyze("-i", "in.csv", "-o", "on.csv")
    assert any(analysis["highlights"] for analysis in expected)
    for record, analysis in zip(read_records(tmp_path / "on.csv"), expected, strict=True):
        words = dict.fromkeys(span["text"] for span in analysis["highlights"][1:])
        assert (record["highlights"] or "") == "; ".join(words)


@pytest.mark.parametrize(
    ("post", "names_a_sentence"),
    [("You are so bad.", False), ("<p>You are so bad.</p>", False), ("You are so bad. Bye.", True)],
)
def test_the_terminal_shows_the_words_and_does_not_repeat_the_post(analyze, post, names_a_sentence):
    sentence, word, *_ = analyze("--json", post).records[0]["highlights"]
    shown = analyze(post).out
    assert f'highlights "{word["text"]}"' in shown
    assert (f'sentence   "{sentence["text"]}"' in shown) == names_a_sentence


def test_a_users_graph_adds_evidence(analyze, tmp_path):
    (tmp_path / "own.ttl").write_text(OWN_GRAPH)
    [analysis] = analyze("--json", "--graph", "own.ttl", "the zorblings are here").records
    assert [(item["text"], item["group"]) for item in analysis["evidence"]] == [
        ("zorblings", "gender")
    ]


@pytest.mark.parametrize("suffix", ["csv", "tsv", "csv.gz", "parquet", "xlsx"])
def test_each_row_keeps_its_columns_beside_its_result(analyze, expected, tmp_path, suffix):
    finished = analyze("--input", "in.csv", "--output", f"out.{suffix}")
    assert (finished.code, finished.out) == (0, "")
    records = read_records(tmp_path / f"out.{suffix}")
    assert [record["id"] for record in records] == ["000", "001", "002", "003", "004"]
    assert [record["Text"] or "" for record in records] == POSTS
    for record, analysis in zip(records, expected, strict=True):
        if analysis["error"]:
            assert record["error"] == "empty"
            assert not record["score_offensive"]
        else:
            assert float(record["score_offensive"]) == analysis["scores"]["offensive"]
    assert {path.name for path in tmp_path.iterdir()} == {"in.csv", f"out.{suffix}"}


def test_standard_input_can_be_saved(analyze, expected, tmp_path, monkeypatch):
    piped = io.BufferedReader(io.BytesIO((tmp_path / "in.csv").read_bytes()))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(piped))
    assert analyze("--input", "-", "--output", "out.jsonl", "--json").records == expected
    assert read_records(tmp_path / "out.jsonl")[0] == {"id": "000", "Text": POSTS[0], **expected[0]}


def test_types_and_late_keys_survive(analyze, tmp_path):
    own = pa.table({"text": ["a"], "price": [Decimal("1.50")], "tags": [["x"]], "n": [2**60]})
    pq.write_table(own, tmp_path / "in.parquet")
    analyze("-i", "in.parquet", "-o", "out.parquet")
    assert pq.read_table(tmp_path / "out.parquet", columns=own.column_names).equals(own)

    lines = [{"text": "a", "n": 1}] * 70 + [{"text": "b \ud83d", "n": 2**60, "late": True}]
    (tmp_path / "in.jsonl").write_text("\n".join(map(json.dumps, lines)))
    analyze("-i", "in.jsonl", "-o", "out.parquet")
    first, *_, last = read_records(tmp_path / "out.parquet")
    assert (first["late"], last["late"], last["n"]) == (None, True, 2**60)


def test_json_records_come_out_as_they_went_in(analyze, tmp_path):
    records = [{"data": {"body": "a"}, "n": None}, {"ok": True, "data": {"body": "b", "id": 7}}]
    (tmp_path / "in.json").write_text(json.dumps({"children": records}))
    command = ["-i", "in.json", "--text-column", "data.body", "-o"]
    analyze(*command, "out.jsonl")
    for record, line in zip(records, (tmp_path / "out.jsonl").open(), strict=True):
        *own, (next_key, _) = list(json.loads(line).items())[:3]
        assert (own, next_key) == (list(record.items()), "model")
    analyze(*command, "out.csv")
    assert list(read_records(tmp_path / "out.csv")[1].items())[:4] == [
        ("data", '{"body": "b", "id": 7}'), ("n", ""), ("ok", "true"), ("data.body", "b"),
    ]  # fmt: skip


@pytest.mark.parametrize("suffix", ["csv", "jsonl", "parquet", "xlsx"])
def test_a_date_stays_a_date(analyze, tmp_path, suffix):
    write_table(tmp_path / "in.xlsx", ["day", "text"], [[date(2024, 3, 1), "a"]])
    analyze("-i", "in.xlsx", "-o", f"out.{suffix}")
    assert str(read_records(tmp_path / f"out.{suffix}")[0]["day"]) == "2024-03-01"


@pytest.mark.parametrize("output", [[], ["-o", "out.csv"]])
def test_what_was_guessed_or_passed_over_is_told_once(analyze, tmp_path, output):
    (tmp_path / "in.csv").write_bytes("Export\nMarch\nid,text\n1,you’re late\n".encode("cp1252"))
    told = analyze("-i", "in.csv", *output).err
    assert told.count("2 rows above it were passed over") == told.count("as Windows-1252") == 1


def test_a_policy_decides_in_files_and_its_actions_are_counted(analyze, tmp_path):
    (tmp_path / "policy.yaml").write_text("rules: [{terms: [slow], action: block}]")
    finished = analyze("-i", "in.csv", "-o", "out.csv", "--policy", "policy.yaml")
    assert "Actions: 4 allow, 0 review, 1 block." in finished.err
    assert read_records(tmp_path / "out.csv")[-1]["reason"] == 'it has the term "slow"'
    assert "block: it has" in analyze("sl0w", "--policy", "policy.yaml").out


def test_a_rerun_with_an_edited_policy_keeps_no_decision(analyze, scored, tmp_path, monkeypatch):
    write_posts(tmp_path / "in.csv", ["apple", "b", "stop"])
    monkeypatch.setenv("CONNOTE_POLICY", "policy.yaml")
    for action in ("review", "block"):
        (tmp_path / "policy.yaml").write_text(f"rules: [{{terms: [apple], action: {action}}}]")
        finished = analyze("-i", "in.csv", "-o", "out.csv")
    assert "Started afresh" in finished.err
    assert read_records(tmp_path / "out.csv")[0]["action"] == "block"


def test_a_second_run_to_one_output_is_refused_and_harms_nothing(analyze, scored, tmp_path):
    with Journal(tmp_path / "out.csv", "first") as journal:
        journal.save("key", ["result"])
        finished = analyze("-i", "in.csv", "-o", "out.csv")
        assert (finished.code, scored, journal.load("key")) == (2, [], ["result"])
    assert "another run is writing" in finished.err


def test_results_too_long_for_a_cell_are_shortened(analyze, tmp_path, monkeypatch):
    monkeypatch.setattr("connote.tables.workbook.MAX_CELL_CHARACTERS", 30)
    assert analyze("women men girls boys", "-o", "out.xlsx").code == 0
    assert read_records(tmp_path / "out.xlsx")[0]["evidence"].endswith("…")


def test_results_never_replace_a_column_of_the_input(analyze, tmp_path):
    (tmp_path / "in.csv").write_text("text,model,note,note\nhello,mine,a,b\n")
    assert "'connote_'" in analyze("-i", "in.csv", "-o", "once.jsonl").err
    analyze("-i", "once.jsonl", "-o", "twice.jsonl")
    [record] = read_records(tmp_path / "twice.jsonl")
    assert (record["model"], record["note"], record["note_2"]) == ("mine", "a", "b")
    assert record["connote_scores"] == record["connote2_scores"]


def test_a_folder_gives_a_folder(analyze, tmp_path):
    (tmp_path / "posts" / "march").mkdir(parents=True)
    write_posts(tmp_path / "posts" / "march" / "a.csv", POSTS)
    (tmp_path / "posts" / "b.txt").write_text("one\ntwo\n")
    (tmp_path / "posts" / "c.xml").write_text("<post>three</post>")
    assert "not read: posts/c.xml" in analyze("-i", "posts", "-o", "results").err
    assert len(read_records(tmp_path / "results" / "march" / "a.csv")) == len(POSTS)
    assert len(read_records(tmp_path / "results" / "b.txt.jsonl")) == 2
    assert analyze("-i", "posts", "-o", "posts").code == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["-i", "in.csv", "-o", "link.csv"], "also an input"),
        (["-i", "in.csv", "-o", "out.pdf"], "end its name in"),
        (["-i", "in.csv", "-o", "nowhere/out.csv"], "no folder nowhere"),
        (["-i", "missing.csv"], "missing.csv: No such file"),
        (["-i", "in.csv", "--text-column", "words"], "Its columns: 'id', 'Text'"),
        (["-i", "in.csv", "a post"], "not both"),
        (["-i", "broken.csv", "-o", "in.csv"], "line 5"),
        (["x" * 40_000, "-o", "out.xlsx"], "xlsx holds at most"),
        (["a", "\x07" * 5000, "-o", "out.xlsx"], "line 2: 'text' is too long"),
        (["-i", "in.csv", "-o", "out.csv", "--policy", "none.yaml"], "no policy file"),
    ],
)
def test_bad_input_costs_nothing(analyze, scored, tmp_path, arguments, cause):
    (tmp_path / "link.csv").symlink_to("in.csv")
    (tmp_path / "broken.csv").write_text("id,text\n1,a\n2,b\n3,c\n4,d,e\n")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    finished = analyze(*arguments)
    assert (finished.code, finished.err.count("\n"), scored) == (2, 1, [])
    assert cause in finished.err
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


@pytest.mark.parametrize(
    ("first_post", "options", "scored_again"),
    [("a", [], []), ("edited", [], ["edited", "b"]), ("a", ["--no-explain"], ["a", "b", "c", "d"])],
)
def test_a_rerun_scores_only_what_is_missing_or_changed(
    analyze, scored, tmp_path, first_post, options, scored_again
):
    write_posts(tmp_path / "in.csv", ["a", "b", "c", "d", "stop"])
    assert analyze("-i", "in.csv", "-o", "out.csv").code == 130
    assert not (tmp_path / "out.csv").exists()

    scored.clear()
    write_posts(tmp_path / "in.csv", [first_post, "b", "c", "d", "stop"])
    analyze("-i", "in.csv", "-o", "out.csv", *options)
    assert scored == [*scored_again, "stop"]
    analyze("-i", "in.csv", "-o", "fresh.csv", *options)
    assert (tmp_path / "out.csv").read_bytes() == (tmp_path / "fresh.csv").read_bytes()


def test_a_rerun_with_another_model_keeps_no_result(analyze, scored, tmp_path, monkeypatch):
    write_posts(tmp_path / "in.csv", ["a", "b", "stop"])
    analyze("-i", "in.csv", "-o", "out.csv")
    load = Analyzer.load

    def load_renamed(*arguments, **options):
        analyzer = load(*arguments, **options)
        analyzer.name = "connote-compact/another"
        return analyzer

    monkeypatch.setattr(Analyzer, "load", load_renamed)
    analyze("-i", "in.csv", "-o", "out.csv")
    assert {row["model"] for row in read_records(tmp_path / "out.csv")} == {
        "connote-compact/another"
    }


def test_an_input_edited_during_the_run_is_not_given_stale_results(analyze, tmp_path, monkeypatch):
    original = Analyzer.analyze

    def editing(*arguments, **options):
        write_posts(tmp_path / "in.csv", POSTS[::-1])
        return original(*arguments, **options)

    monkeypatch.setattr(Analyzer, "analyze", editing)
    assert "changed while it was scored" in analyze("-i", "in.csv", "-o", "out.csv").err
    assert not (tmp_path / "out.csv").exists()


def test_a_closed_pipe_ends_quietly_and_nothing_heavy_is_imported(tiny_bundle):
    command = [CONNOTE[0], "-X", "importtime", *CONNOTE[1:], "analyze", "--model", tiny_bundle]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, **pipes) as process:
        process.stdout.close()
        _, errors = process.communicate("a nice day\n")
    assert all(line.startswith("import time:") for line in errors.splitlines())
    imported = {line.rpartition("|")[2].strip() for line in errors.splitlines()}
    assert "onnxruntime" in imported
    assert not imported & {"torch", "pandas", "pyarrow", "openpyxl", "sklearn", "jinja2", "ray"}
