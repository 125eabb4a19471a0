"""What the review page asks of the server, in this process."""

import gzip
import io
import json
import tempfile
from types import SimpleNamespace

import bentoml
import pytest
from fastapi.testclient import TestClient
from openpyxl import Workbook

from connote import Analyzer
from connote.core.labels import GROUPS, SCORES
from connote.service.app import api


@pytest.fixture(scope="module")
def analyzer():
    return Analyzer.load()


@pytest.fixture
def client(analyzer, monkeypatch):
    queues = SimpleNamespace(model=SimpleNamespace(analyzer=analyzer))
    monkeypatch.setattr(bentoml, "get_current_service", lambda: SimpleNamespace(queues=queues))
    return TestClient(api)


@pytest.fixture(scope="module")
def analysis(analyzer):
    return analyzer.analyze(["Have a nice day."])[0].model_dump(mode="json")


def read(client, name, content, **choices):
    headers = {"File-Name": name}
    return client.post("/review/posts", content=content, params=choices, headers=headers).json()


@pytest.mark.parametrize("kind", ["csv", "jsonl", "xlsx"])
def test_corrections_without_an_origin_have_only_text_and_labels(client, kind):
    corrections = [{"text": "=1+1\n@café 😀", "labels": {"hateful": False}}]
    response = client.post("/review/labels", json={"corrections": corrections, "format": kind})
    found = client.post(f"/review/posts?suffix={kind}", content=response.content).json()
    assert (found["columns"], found["posts"]) == (["text", *SCORES, *GROUPS], ["=1+1\n@café 😀"])


def test_the_only_sheet_with_posts_is_read_and_the_others_are_offered(client):
    book, content = Workbook(), io.BytesIO()
    for sheet, column in ((book.active, "remark"), (book.create_sheet("Posts"), "comment")):
        sheet.append(["id", column])
        sheet.append([1, f"a {column}"])
    book.save(content)
    found = read(client, "a.xlsx", content.getvalue())
    assert (found["sheets"], found["posts"]) == (["Sheet", "Posts"], ["a comment"])
    assert "'Posts'" in found["notes"][0]
    assert read(client, "a.xlsx", content.getvalue(), sheet=0, column=1)["posts"] == ["a remark"]


def test_long_ids_nested_fields_and_late_columns_reach_the_page_whole(client):
    posts = [{"id": 2**62 + 1, "text": "hi", "author": {"name": "anna"}}] * 500
    content = "\n".join(map(json.dumps, [*posts, {"text": "bye", "likes": 2}]))
    found = read(client, "a.jsonl", content)
    assert found["columns"] == ["id", "text", "author", "author.name", "likes"]
    assert found["cells"][0] == [str(2**62 + 1), None, '{"name": "anna"}', "anna", None]
    assert found["cells"][-1] == [None, None, None, None, 2]
    assert (found["id_column"], found["objects"], found["rows"][-1]) == (0, [2], 501)


def test_results_never_take_the_name_of_one_of_the_users_columns(client, analysis):
    results = [{"row": 2, "cells": ["A", "kept", "Have a nice day."], "analysis": analysis}]
    asked = {"columns": ["row", "decision", "text"], "results": results, "format": "jsonl"}
    row = client.post("/review/results", json=asked).json()
    assert (row["connote_row"], row["row"], row["decision"]) == (2, "A", "kept")
    assert row["connote_decision"] == analysis["decision"]
    ragged = client.post("/review/results", json={**asked, "columns": ["text"]})
    assert "one cell for each column" in ragged.json()["error"]["message"]


def test_highlights_that_outgrow_a_cell_do_not_fail_an_xlsx_download(client, analysis):
    word = {"start": 0, "end": 1, "unit": "word", "contribution": 1.0}
    highlights = [word | {"text": f"word{number}"} for number in range(5_000)]
    results = [{"row": 2, "cells": ["a post"], "analysis": analysis | {"highlights": highlights}}]
    asked = {"columns": ["text"], "results": results, "format": "xlsx"}
    found = read(client, "a.xlsx", client.post("/review/results", json=asked).content)
    assert found["cells"][0][found["columns"].index("highlights")].endswith("…")


@pytest.mark.parametrize("post", ["a" * 40_000, "\x01" * 5_000], ids=["long", "long once escaped"])
def test_a_failed_xlsx_download_leaves_no_post_on_the_disk(
    client, analysis, post, tmp_path, monkeypatch
):
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    texts = ["a first post", post]
    results = [{"row": 1, "cells": [text], "analysis": analysis} for text in texts]
    for path, asked in (
        ("labels", {"corrections": [{"text": text, "labels": {}} for text in texts]}),
        ("results", {"columns": ["text"], "results": results}),
    ):
        response = client.post(f"/review/{path}", json={**asked, "format": "xlsx"})
        assert "32,767 characters" in response.json()["error"]["message"]
        assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("query", "content", "cause"),
    [
        ("suffix=txt", b"post\n" * 10_001, "10,000 posts"),
        ("suffix=txt", gzip.compress((b"a" * 2**20 + b"\n") * 17), "16 million"),
        ("suffix=csv", gzip.compress(b"text,bio\n" + b"hi,%b\n" % (b"a" * 2**20) * 17), "16 mill"),
        ("suffix=csv&column=2", b"id,text\n1,hello\n", "position"),
        ("suffix=csv&sheet=0", b"id,text\n1,hello\n", "position"),
    ],
    ids=["posts", "characters", "other cells", "column", "sheet"],
)
def test_a_file_past_a_limit_is_refused(client, query, content, cause):
    response = client.post(f"/review/posts?{query}", content=content)
    assert response.status_code == 400
    assert cause in response.json()["error"]["message"]
