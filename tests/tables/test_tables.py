import csv
import gzip
import io
import json
import tempfile
import zipfile
from datetime import date, datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connote.core.errors import InputError
from connote.tables import decoding
from connote.tables.reader import open_table, zstd
from connote.tables.table import ColumnError, EncodingError, SheetError, parse_label
from connote.tables.writer import distinct_names, write_table

HEADER = ["id", "text", "label"]
ROWS = [
    ["007", 'She said "hi"; then, she left', "Yes"],
    ["8", "None", "no"],
    ["9", "two\nlines at the café", ""],
    ["10", "comment", "0,7"],
]


def as_csv(rows, separator=",", newline="\n", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=newline, **options).writerows(rows)
    return text.getvalue()


def as_workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(content := io.BytesIO())
    return content.getvalue()


def read(content, name="posts.csv", **options):
    content = content.encode() if isinstance(content, str) else content
    with open_table(io.BytesIO(content), name, **options) as table:
        rows = [row.cells for row in table]
        return [table.columns, *rows]


def opened(content, name="posts.csv", **options):
    """The table, with its rows in a list."""
    content = content.encode() if isinstance(content, str) else content
    with open_table(io.BytesIO(content), name, **options) as table:
        table.rows = list(table)
        return table


def posts(content, name="posts.csv", column=None, **options):
    with open_table(
        io.BytesIO(content.encode()), name, expect=[column] if column else (), **options
    ) as table:
        column = table.text_column(column)
        return [table.text(row, column) for row in table]


CLEAN = as_csv([HEADER, *ROWS])
SAVED = {
    "semicolons": as_csv([HEADER, *ROWS], ";"),
    "tabs": as_csv([HEADER, *ROWS], "\t"),
    "pipes": as_csv([HEADER, *ROWS], "|"),
    "crlf": as_csv([HEADER, *ROWS], newline="\r\n"),
    "all quoted": as_csv([HEADER, *ROWS], quoting=csv.QUOTE_ALL),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "utf-16": as_csv([HEADER, *ROWS], "\t").encode("utf-16"),
    "gzip": gzip.compress(CLEAN.encode()),
    "zstd": zstd.compress(CLEAN[:30].encode()) + zstd.compress(CLEAN[30:].encode()),
    "Excel on Windows": CLEAN.encode("cp1252"),
    "blank rows": as_csv([[], HEADER, ["", "", ""], *ROWS, [], [" "]]),
    "title": f"Comments\n\n{CLEAN}",
    "padded title": f"Moderation export,,\n,,\n{CLEAN}",
    "title with commas": f"Export, March, second week, all\n{CLEAN}",
    "separator line": "sep=;\n" + as_csv([HEADER, *ROWS], ";"),
    "trailing separators": as_csv([*row, ""] for row in [HEADER, *ROWS]),
}


@pytest.mark.parametrize("name", ["posts.csv", "standard input"])
@pytest.mark.parametrize("form", SAVED)
def test_a_file_as_people_save_it_reads_like_a_clean_one(form, name):
    assert read(SAVED[form], name) == [HEADER, *ROWS]


def test_excels_unicode_text_is_a_table_despite_its_name():
    assert read(SAVED["utf-16"], "posts.txt") == [HEADER, *ROWS]


@pytest.mark.parametrize(
    ("post", "encoding"),
    [
        ("naïve “people” – €5…", "cp1252"),
        ("You’re late, José", "cp1252"),
        ("très bien à toi", "cp1252"),
        ("it costs £5", "cp1252"),
        ("Привет, как дела у тебя", "cp1251"),
        ("こんにちは、元気ですか", "cp932"),
    ],
)
def test_another_encoding_is_found_and_named_however_late_it_shows(post, encoding):
    table = opened(("text\n" + f"{'plain ' * 100}\n" * 400 + post).encode(encoding))
    assert table.rows[-1].cells == [post]
    assert encoding[2:] in table.notes["encoding"]


def test_damaged_utf8_is_not_taken_for_another_encoding():
    with pytest.raises(EncodingError, match="utf-8"):
        read("text\ncafé “so” 😀\n".encode() + b"\xe9\n")


def test_rows_are_numbered_as_a_spreadsheet_shows_them():
    rows = [["An export\nof March"], [], HEADER, ROWS[2], [], ROWS[2], ROWS[0]]
    for name, content in [
        ("a.csv", as_csv(rows)),
        ("a.csv", "sep=;\n" + as_csv(rows, ";", "\r\n")),
        ("a.xlsx", as_workbook(data=rows)),
    ]:
        table = opened(content, name)
        assert ([row.number for row in table.rows], table.unit) == ([4, 6, 7], "row")
        assert "in row 3, so 1 row above it was passed over" in table.notes["header"]
    with pytest.raises(InputError, match=r"row 3 \(line 4\): the header has 3"):
        read(as_csv([HEADER, ROWS[2], ["short"]]))


WORDS = st.sampled_from(["you", "nice", "comment", "post", "Text", "bye now"])
LINES = st.builds(
    str.join, st.sampled_from([" ", ",", ", ", ";", "\t"]), st.lists(WORDS, min_size=1, max_size=3)
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(LINES, min_size=1, max_size=7), st.sampled_from(["pipe", "a.txt", "a.csv"]))
def test_every_line_comes_out_or_is_accounted_for(lines, name):
    try:
        table = opened("\n".join(lines), name)
    except InputError:
        return
    numbers = [row.number for row in table.rows]
    above = len(lines) - len(numbers)
    assert numbers == list(range(above + 1, len(lines) + 1))
    if above > 1:
        assert f"in row {above}, so {above - 1} row" in table.notes["header"]
    if name != "a.csv":
        assert above == 0 or (above == 1 and table.notes["header"])


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(LINES, max_size=7))
def test_no_post_below_a_header_of_one_column_is_taken_for_another(lines):
    assert posts("\n".join(["text", *lines])) == lines


def test_a_title_that_is_named_like_a_column_is_told_from_the_header():
    rows = [["Comments"], ["who", "text"], ["ann", "hi"]]
    assert read(as_workbook(data=rows), "a.xlsx") == rows[1:]
    assert "row 2 could be a header" in opened(as_csv(rows)).notes["header"]


@pytest.mark.parametrize("comma", [",", ", "])
def test_posts_that_look_like_a_table_are_all_read_and_the_doubt_is_told(comma):
    lines = ["you are late", "go away", f"great{comma}comment", f"bye{comma}now"]
    table = opened("\n".join(lines), "pipe")
    assert [row.cells[0] for row in table.rows] == lines
    assert "line 3 could be a header" in table.notes["lines"]


RECORDS = [{"id": 2**70, "text": "a \ud83d", "by": {"name": "sam"}, "n": 1.5e-7}, {"text": "é"}]


@pytest.mark.parametrize("name", ["a.json", "pipe"])
@pytest.mark.parametrize("indent", [None, 2])
@pytest.mark.parametrize(
    "document",
    [
        RECORDS,
        {"guild": {"name": "g"}, "count": 1.25e-10, "users": [{"id": 1}], "messages": RECORDS},
        {"data": {"after": None, "tags": [], "children": RECORDS}},
        {"data": RECORDS, "includes": {"tweets": [{"text": "quoted"}]}},
    ],
)
def test_the_records_of_a_json_document_are_found(monkeypatch, document, indent, name):
    monkeypatch.setattr(decoding, "CHUNK_BYTES", 5)
    table = opened(json.dumps(document, indent=indent), name)
    assert [row.record for row in table.rows] == RECORDS
    assert [row.cells[table.column("by.name")] for row in table.rows] == ["sam", None]


def test_the_lists_of_a_json_object_are_its_sheets():
    content = json.dumps({"posts": [{"body": "a"}], "replies": [{"body": "b"}]})
    with pytest.raises(SheetError) as caught:
        posts(content, "a.json")
    assert caught.value.sheets == ["posts", "replies"]
    assert posts(content, "a.json", sheet="replies") == ["b"]
    assert posts(content, "a.json", "replies.body") == ["b"]


def test_json_records_may_bring_new_keys_but_not_without_end():
    lines = [json.dumps({"text": "a", f"user{number}": 1}) for number in range(3000)]
    assert len(opened("\n".join(lines[:200]), "a.jsonl").columns) == 201
    with pytest.raises(InputError, match="line 2061: more than 2,000 keys"):
        opened("\n".join(lines), "a.jsonl")


def test_a_nested_field_is_named_with_dots():
    line = json.dumps({"message": {"body": "a", "fragments": [{"text": "b"}]}})
    assert posts(line, "pipe", "message.body") == ["a"]
    assert posts(f"{line}\n{{}}", "a.jsonl", "Message.Body") == ["a", ""]
    with pytest.raises(ColumnError, match=r"'message\.body'"):
        posts(line, "a.jsonl")


@pytest.mark.parametrize(
    ("name", "content", "described"),
    [
        ("a.xml", b'<?xml version="1.0"?>\n<a>b</a>', "XML"),
        ("pipe", b"<export>\n<post>b</post>\n</export>", "XML"),
        ("a.csv", b"<!DOCTYPE html>\n<p>Log in</p>", "HTML"),
        ("a.yaml.gz", gzip.compress(b"- text: a\n- text: b\n"), "a .yaml file"),
        ("pipe", b"%PDF-1.7\n", "a PDF"),
        ("a.txt", bytes(range(1, 256)), "binary data"),
    ],
)
def test_a_format_that_is_not_read_is_named(name, content, described):
    with pytest.raises(InputError, match=f"is {described}, which Connote does not read"):
        read(content, name)


@pytest.mark.parametrize(
    ("name", "content", "expected"),
    [
        ("a.csv", 'Text\nwell, message\n""\n\n"a, b"\nend', ["well, message", "", "a, b", "end"]),
        ("a.txt", 'text\n\n"quoted\na, b\u2028c\r\n', ["text", '"quoted', "a, b\u2028c"]),
        (
            "pipe",
            "hello, you\nnice post, comment\nbye\n",
            ["hello, you", "nice post, comment", "bye"],
        ),
        ("pipe", '{"Body": "a"}\n\n{"id": 1}\n{"Body": 7}', ["a", "", "7"]),
        ("a.tsv", 'id\ttext\n1\t"so\n2\tit ends"\n3\t"a" b\n', ['"so', 'it ends"', '"a" b']),
        ("a.csv", "sep=,\ntext\nhi\nho\n", ["hi", "ho"]),
        ("a.csv", "text\n'@a\n", ["'@a"]),
        ("a.json", '["a", "b"]', ["a", "b"]),
        ("a.json", '{"texts": ["a"]}', ["a"]),
        ("a.json", '{"text": "a"}\n{"text": "b"}', ["a", "b"]),
        ("a.jsonl", '[{"text": "a"}]', ["a"]),
        ("pipe", '{\n"text": "a"\n}\n{\n"text": "b"\n}', ["a", "b"]),
        ("pipe", "[deleted]\n<p><b>hi</b></p>", ["[deleted]", "<p><b>hi</b></p>"]),
        ("a.csv", "Post,,,,Votes\nid,text,day,up,down\n1,hi,2,3,4\n", ["hi"]),
    ],
)
def test_posts_are_found(name, content, expected):
    assert posts(content, name) == expected


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.csv", "id,text\n1,a secret, unquoted\n", "line 2: the header has 2 columns"),
        ("a.csv", "id,text\n1,a secret\nbroken in two\n", "line 3: the header has 2 columns"),
        ("a.csv", 'id,text\n1,fine\n2,"a secret cut sh', "line 3: a double quote"),
        ("a.csv", "text,Comment\na secret,b\n", "several columns.*'text', 'Comment'"),
        ("a.csv", ",kind,words\n0,comment,secret\n1,post,b\n", "no column.*'kind', 'words'"),
        ("a.csv", "1,this is a secret post\n2,and so is this\n", "no column"),
        ("pipe", "id,words\n1,a secret\n2,b\n", "no column.*'words'"),
        ("a.jsonl", '{"text": "a"}\n{"text": "a secret', "line 2: JSON Lines needs"),
        ("a.jsonl", '{"text": ["secret"]}', "line 1: 'text' does not hold text"),
        ("a.json", '[\n{"text": "a"},\n{"text": "a secret', "line 3: the JSON is broken"),
        ("a.json", '[{"text": "a"}] secret', "line 1: the JSON is broken"),
        ("a.xlsx", "secret", "not an xlsx"),
        ("a.parquet", "secret", "not a Parquet"),
    ],
)
def test_a_fault_is_named_without_quoting_a_post(name, content, cause):
    with pytest.raises(InputError, match=cause) as caught:
        posts(content, name)
    assert "secret" not in str(caught.value)


def test_an_ambiguous_column_comes_with_the_choices():
    with pytest.raises(ColumnError, match="Its columns: 'text', 'body'"):
        posts("text,body\na,b\n")


def test_cut_and_endless_files_are_refused():
    with pytest.raises(InputError, match="cut short"):
        read(gzip.compress(CLEAN.encode())[:-12], "a.csv.gz")
    with pytest.raises(InputError, match="cut short"):
        read(SAVED["zstd"][:-5], "a.zst")
    with pytest.raises(InputError, match="a line of more than"):
        read(b"a" * 2**24, "a.txt")


def test_a_workbook_is_read_from_the_sheet_with_posts():
    rows = [["Export"], [], ["id", "Post"], [7, "=not a formula"], [None, None], [8]]
    content = as_workbook(notes=[["read me"]], data=rows)
    assert read(content, "a.xlsx") == [["id", "Post"], [7, "=not a formula"], [8, None]]
    assert "not 'notes'" in opened(content, "a.xlsx").notes["sheet"]
    content = as_workbook(march=[["text"], ["a"]], april=[["text"], ["b"]])
    with pytest.raises(SheetError, match=r"^Mine\.xlsx: .* 'march', 'april'$") as caught:
        read(content, "Mine.xlsx")
    assert caught.value.sheets == ["march", "april"]
    assert read(content, "a.xlsx", sheet="April") == [["text"], ["b"]]


def test_a_formula_gives_its_saved_result():
    written = zipfile.ZipFile(io.BytesIO(as_workbook(data=[["text", "label"], ["a", "=2-1"]])))
    with zipfile.ZipFile(content := io.BytesIO(), "w") as calculated:
        for name in written.namelist():
            part = written.read(name).replace(b"<v />", b"<v></v>")
            calculated.writestr(name, part.replace(b"<v></v>", b"<v>1</v>"))
    assert read(content.getvalue(), "a.xlsx")[1] == ["a", 1]


def test_labels_as_people_type_them():
    typed = ["Yes", " TRUE ", 1, True, "n", "0.0", "0.7", "0,7", "70%", "", None, float("nan")]
    assert list(map(parse_label, typed)) == [1, 1, 1, 1, 0, 0, 0.7, 0.7, 0.7, None, None, None]
    for cell in ("maybe", "2", "-1", "inf", "none", "1" * 200_000 + "x"):
        with pytest.raises(ValueError, match="not a label"):
            parse_label(cell)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.lists(st.text(' ,;|"\n\ra\u2028é'), min_size=1, max_size=6), st.sampled_from(",;\t|"))
def test_any_posts_survive_any_separator(texts, separator):
    rows = [["id", "text"], *([str(number), text] for number, text in enumerate(texts))]
    assert read(as_csv(rows, separator, "\r\n")) == rows


@pytest.mark.parametrize("suffix", ["csv", "tsv.gz", "jsonl", "parquet", "xlsx"])
def test_what_is_written_reads_back(tmp_path, suffix):
    rows = [*ROWS[:2], ["-4", "bell\x07 and\r\nreturn", "no"]]
    write_table(path := tmp_path / f"out.{suffix}", HEADER, rows, [str] * 3)
    assert read(path.read_bytes(), path.name) == [HEADER, *rows]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.lists(st.text("'=+-@ \t\n\",1aé😀"), max_size=5), st.sampled_from(["csv", "tsv"]))
def test_any_post_comes_back_as_it_went_out(tmp_path_factory, texts, suffix):
    rows = [[str(at), text] for at, text in enumerate(["@anna", "'@anna", "'quoted", *texts])]
    write_table(path := tmp_path_factory.getbasetemp() / f"back.{suffix}", ["id", "text"], rows)
    assert path.read_bytes().startswith(b"\xef\xbb\xbf")
    assert read(path.read_bytes(), path.name)[1:] == rows


def test_a_workbook_that_fails_leaves_no_post_on_the_disk(tmp_path, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    with pytest.raises(InputError, match="32,767 characters"):
        write_table(tmp_path / "a.xlsx", ["text"], [["a"], ["😀" * 20_000]])
    assert not list(tmp_path.iterdir())


def test_a_date_gains_no_time():
    days = [[date(2024, 1, 2)], [datetime(2024, 1, 2)]]
    assert read(as_workbook(data=[["text"], *days]), "a.xlsx")[1:] == days


def test_a_formula_stays_text(tmp_path):
    rows = [["=1+1"], ["@you"], [" +SUM(A1)"], ["-2+3"], ["-2.5"]]
    write_table(tmp_path / "a.csv", ["=text"], rows)
    lines = (tmp_path / "a.csv").read_text("utf-8-sig").splitlines()
    assert lines == ["'=text", "'=1+1", "'@you", "' +SUM(A1)", "'-2+3", "-2.5"]
    write_table(tmp_path / "a.xlsx", ["=text"], rows)
    cells = openpyxl.load_workbook(tmp_path / "a.xlsx").active["A"]
    assert [[cell.value] for cell in cells] == [["=text"], *rows]
    assert {cell.data_type for cell in cells} == {"s"}


def test_a_workbook_keeps_long_ids_and_dates(tmp_path):
    day = datetime(2024, 1, 2, 3, 4)
    write_table(tmp_path / "a.xlsx", ["id", "day", "text"], [[1234567890123456789, day, "a"]])
    assert read((tmp_path / "a.xlsx").read_bytes(), "a.xlsx")[1] == [
        "1234567890123456789",
        day,
        "a",
    ]


def test_repeated_column_names_are_numbered_however_many_there_are():
    assert distinct_names(["a", "a", "a_2", "a", "a_2"]) == ["a", "a_3", "a_2", "a_4", "a_2_2"]
    assert len(set(distinct_names([""] * 50_000))) == 50_000


def test_json_lines_hold_no_nan_at_any_depth(tmp_path):
    nan = float("nan")
    write_table(tmp_path / "a.jsonl", ["a", "b"], [[nan, {"c": [1.5, nan, float("inf")]}]])
    assert (tmp_path / "a.jsonl").read_text() == '{"a": null, "b": {"c": [1.5, null, null]}}\n'
