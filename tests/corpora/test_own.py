import json

import pytest

from connote.core.errors import ConnoteError
from connote.corpora.assembly import assemble, load_corpora
from connote.corpora.settings import DataSettings


@pytest.fixture
def load(tmp_path):
    def load(name, content, **keys):
        (tmp_path / name).write_text(content)
        own = {"name": "forum", "file": name, **keys}
        settings = DataSettings(without=["synthetic"], own=[own])
        corpora = list(load_corpora(tmp_path, settings))
        return assemble(corpora, settings)[0], corpora[-1].notes

    return load


def test_named_columns_of_a_file_as_people_save_it(load):
    content = "Export\n\nSaid;Removed;Split\nrude;Yes;Train\n;;\nkind;no;validation\nunsure;;test\n"
    posts, _ = load("a.csv", content, text_column="said", labels={"insult": "removed"})
    assert posts[["corpus", "text", "split", "row"]].to_numpy().tolist() == [
        ["forum", "rude", "train", 4],
        ["forum", "kind", "dev", 6],
        ["forum", "unsure", "test", 7],
    ]
    assert posts.insult.dropna().tolist() == [1, 0]


def test_columns_named_like_labels_are_taken_even_if_they_appear_late(load):
    lines = [json.dumps({"text": f"{n} \ud83d", "offensive": True}) for n in range(400)]
    lines.append('{"text": "b", "offensive": 0, "threat": 0, "race": null}')
    posts, notes = load("feedback.jsonl", "\n".join(lines))
    assert posts.offensive.tolist() == [1] * 400 + [0]
    assert posts.threat.dropna().to_dict() == {400: 0}
    assert notes == ["'threat' is always no, so this file alone cannot teach it"]


@pytest.mark.parametrize(
    ("content", "keys", "message"),
    [
        ("text,x\na,1\nb,1\n", {"labels": {"lewd": "x"}}, "one class: 'lewd' is always yes"),
        ("text,x\na,\nb,\n", {"labels": {"lewd": "x"}}, "'lewd' has no examples"),
        ("text,x\na,1\n", {"labels": {"lewd": "y"}}, "no column 'y'"),
        ("text,x\na,1\nb,0\n", {}, "has no labels"),
        ("said,lewd\na,1\nb,0\n", {}, "name one with `text_column`"),
        ("text,lewd\na,1\nb,7\n", {}, "line 3: .* is not a label"),
        ("text,lewd,split\na,1,x\nb,0,\n", {}, "line 2: 'split' must be"),
        ("text,lewd\n", {}, "holds no posts"),
    ],
)
def test_an_unusable_file_gets_a_clear_message(load, content, keys, message):
    with pytest.raises(ConnoteError, match=f"a.csv.*{message}"):
        load("a.csv", content, **keys)
