import json
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from connote.cli.main import app
from connote.core.errors import InputError
from connote.core.paths import GRAPH
from connote.knowledge.snapshot import Entity, Snapshot


@pytest.fixture(autouse=True)
def _elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def kg(*arguments):
    return CliRunner().invoke(app, ["kg", *arguments], catch_exceptions=False).stdout


def kg_json(*arguments):
    return [json.loads(line) for line in kg(*arguments, "--json").splitlines()]


def test_match_prints_one_line_for_each_post_of_a_file(tmp_path):
    (tmp_path / "posts.csv").write_text("id,Body\n1,Ask the W0men\n2,nice day\n")
    first, second = kg_json("match", "--input", "posts.csv")
    (evidence,) = first["evidence"]
    assert (evidence["text"], evidence["start"], evidence["group"]) == ("W0men", 8, "gender")
    assert evidence["contribution"] is None
    assert second == {"evidence": []}


def test_match_takes_further_graphs_and_the_papers_mode(tmp_path):
    (tmp_path / "age.txt").write_text("gardening\n")
    assert '"gardening": gardening > ' in kg("match", "gardening women", "--graph", "age.txt")
    (post,) = kg_json(
        "match", "gardens women", "--graph", "age.txt", "--only", "--matching", "paper"
    )
    assert [evidence["text"] for evidence in post["evidence"]] == ["gardens"]


def test_a_workspaces_graph_is_used_and_stays_text():
    Snapshot([Entity("urn:z", "z\x1b[31m", "A wanderer.", names=("zorblax",))]).save(GRAPH)
    assert "z\\x1b[31m" in kg("show", "zorblaxes")
    for query in ("wanderers", "zorblax:(", "wandrer"):
        assert [found["entity"] for found in kg_json("search", query)] == ["urn:z"]
    assert kg("search", "teapot") == ""


def test_search_puts_the_named_entity_first():
    found = kg_json("search", "women", "--limit", "3")
    assert (found[0]["label"], len(found)) == ("woman", 3)


def test_show_gives_the_hierarchy_or_says_what_to_try():
    (woman,) = kg_json("show", "urn:connote:identity:woman")
    assert "women" in woman["names"]
    assert woman["parents"] and woman["children"]
    with pytest.raises(InputError, match="kg search"):
        kg("show", "teapot")


def test_matching_a_snapshot_needs_no_heavy_library():
    heavy = "{'rdflib', 'whoosh', 'pandas'} & set(sys.modules)"
    code = f"import sys, connote.knowledge.matcher, connote.knowledge.sources; print({heavy})"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_show_gives_a_stereotype_by_label_or_iri():
    (shown,) = kg_json("show", "Bad", "Drivers")
    assert kg_json("show", shown["entity"]) == [shown]
    assert (shown["graph"], shown["phrasing"]) == ("stereotype", "{target} are bad drivers")
    assert shown["path"] == ["bad drivers", "incompetent", "inferior"]
    assert shown.keys() >= kg_json("show", "women")[0].keys()
    sheet = kg("show", "incompetent")
    assert "incompetent > inferior" in sheet and "bad drivers" in sheet


def test_search_says_which_graph_a_result_is_from():
    assert kg("search", "steal").startswith("thieves (stereotype)")
    assert kg("search", "women").startswith("woman (identity: gender")
    assert kg_json("search", "drive", "safely")[0]["graph"] == "stereotype"


def test_a_name_in_both_graphs_shows_both_unless_only_is_given(tmp_path):
    (tmp_path / "age.txt").write_text("lazy\n")
    for command in ("show", "search"):
        both = kg_json(command, "lazy", "--graph", "age.txt")
        assert [found["graph"] for found in both[:2]] == ["identity", "stereotype"]
        assert len(kg_json(command, "lazy", "--graph", "age.txt", "--only")) == 1


def test_stereotypes_are_not_matched_in_posts():
    assert kg_json("match", "lazy thieves and bad drivers") == [{"evidence": []}]
