import csv
import gzip
import io
import zipfile
from datetime import datetime

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from connote.core.errors import InputError
from connote.tables.reader import open_table
from connote.tables.table import ColumnError, parse_label
from connote.tables.writer import write_table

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


def posts(content, name="posts.csv", **options):
    with open_table(io.BytesIO(content.encode()), name, **options) as table:
        column = table.text_column()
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


def test_another_encoding_is_named_and_never_guessed():
    with pytest.raises(InputError, match="--encoding cp1252"):
        read(CLEAN.encode("cp1252"))
    assert read(CLEAN.encode("cp1252"), encoding="cp1252") == [HEADER, *ROWS]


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
        ("a.xlsx", "secret", "not an xlsx"),
        ("a.parquet", "secret", "not a Parquet"),
    ],
)
def test_a_fault_is_named_without_quoting_a_post(name, content, cause):
    with pytest.raises(InputError, match=cause) as caught:
        posts(content, name)
    assert "secret" not in str(caught.value)


def test_an_ambiguous_column_comes_with_the_choices():
    with pytest.raises(ColumnError) as caught:
        posts("text,body\na,b\n")
    assert caught.value.columns == ["text", "body"]


def test_cut_and_endless_files_are_refused():
    with pytest.raises(InputError, match="cut short"):
        read(gzip.compress(CLEAN.encode())[:-12], "a.csv.gz")
    with pytest.raises(InputError, match="a line of more than"):
        read(b"a" * 2**24, "a.txt")


def test_a_workbook_is_read_from_the_sheet_with_posts():
    rows = [["Export"], [], ["id", "Post"], [7, "=not a formula"], [None, None], [8]]
    content = as_workbook(notes=[["read me"]], data=rows)
    assert read(content, "a.xlsx") == [["id", "Post"], [7, "=not a formula"], [8, None]]
    content = as_workbook(march=[["text"], ["a"]], april=[["text"], ["b"]])
    with pytest.raises(InputError, match="--sheet: 'march', 'april'"):
        read(content, "a.xlsx")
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
    for cell in ("maybe", "2", "-1", "inf", "none"):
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


def test_a_formula_stays_text(tmp_path):
    rows = [["=1+1"], ["@you"], [" +SUM(A1)"], ["-2+3"], ["-2.5"]]
    write_table(tmp_path / "a.csv", ["=text"], rows)
    lines = (tmp_path / "a.csv").read_text().splitlines()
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
