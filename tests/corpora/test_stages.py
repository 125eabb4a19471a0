"""`prepare` and `validate`, on the embedded sample."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest

from connote.core.errors import DataError
from connote.core.labels import GROUPS, SCORES
from connote.corpora.catalogue import SAMPLE
from connote.corpora.posts import read_posts
from connote.corpora.preparation import prepare
from connote.corpora.validation import VALIDATION, validate, validate_posts

SBIC = Path("data/sbic/SBIC.v2.agg.trn.csv")


@pytest.fixture(autouse=True)
def workspace(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(SAMPLE, "data")
    Path("params.yaml").write_text("data: {without: [synthetic]}")


def report():
    section = json.loads(Path("reports/data/section.json").read_text())
    return section["note"], {row[0]: row[1] for row in section["parts"][0]["rows"]}


def test_the_sample_is_valid_and_has_both_classes_of_every_label():
    prepare()
    validate()
    posts = read_posts()
    assert len(posts) >= 500
    for split in ("train", "dev"):
        labels = posts.loc[posts.split == split, [*SCORES, *GROUPS]]
        assert (labels >= 0.5).any().all()
        assert (labels < 0.5).any().all()
    assert {type(cell) for cell in posts.statements} == {list, type(None)}
    assert json.loads(VALIDATION.read_text())["warnings"] == []
    note, states = report()
    assert "not results" in note
    assert [states[name] for name in ("sbic", "jigsaw", "synthetic")] == [
        "embedded sample",
        "absent",
        "switched off",
    ]


def test_a_small_copy_of_a_real_corpus_is_reported_as_partial():
    Path("data/README.md").unlink()
    prepare()
    note, states = report()
    assert (note, states["sbic"]) == ("", "partial")


def test_a_workspace_may_hold_only_a_users_file(capsys):
    shutil.rmtree("data")
    Path("data").mkdir()
    rows = "".join(f"post {n},{n % 2}\n" for n in range(60))
    Path("data/mine.csv").write_text(f"text,offensive\n{rows}")
    Path("params.yaml").write_text("data: {own: [{name: mine, file: mine.csv}]}")
    prepare()
    validate()
    assert set(read_posts().corpus) == {"mine", "synthetic"}
    assert "no training post is labelled for: 'intent'" in capsys.readouterr().err


def test_a_failure_names_the_file_the_check_and_the_rows_but_no_post(capsys):
    table = pd.read_csv(SBIC)
    table.loc[[3, 8], "intentYN"] = 7
    table.to_csv(SBIC, index=False)
    prepare()
    with pytest.raises(
        DataError, match=f"{SBIC}, rows 5, 10: 'intent' must be from 0 to 1"
    ) as error:
        validate()
    assert table.post[3] not in str(error.value) + "".join(capsys.readouterr())
    assert not VALIDATION.exists()


def test_a_corpus_of_harmless_posts_passes_and_a_span_past_its_post_does_not():
    Path("data/goemotions").mkdir()
    Path("data/goemotions/train.tsv").write_text("What a lovely kite\t0\ta\n")
    prepare()
    posts = read_posts()
    posts.at[0, "spans"] = [[0, len(posts.text[0])]]
    posts.at[1, "spans"] = [[0, len(posts.text[1]) + 1]]
    assert "goemotions" in set(posts.corpus)
    failures = validate_posts(posts).failures
    assert list(map(str, failures)) == [f"{SBIC}, row 3: spans must lie inside their post"]


def test_leaks_duplicates_and_imbalance_are_caught():
    prepare()
    posts = read_posts()
    posts.loc[0, "text"] = posts.text[posts.corpus == "gab"].iloc[0].upper()
    posts.loc[1, "text"] = posts.text[2]
    posts.loc[posts.corpus == "dynahate", ["offensive", "hateful"]] = 1
    duplicate, leak, balance = validate_posts(posts).failures
    assert ("duplicate" in duplicate.check, duplicate.rows) == (True, [3, 4])
    assert str(leak) == f"{SBIC}, row 2: no test post may leak into train"
    assert "balance" in balance.check
    assert balance.file == "data/dynahate/dynahate_v0.2.3.csv"
    (missing,) = validate_posts(posts.drop(columns="lewd")).failures
    assert "columns" in missing.check
