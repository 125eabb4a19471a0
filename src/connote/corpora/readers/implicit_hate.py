"""Implicit Hate: stage 1 says which posts are hateful, stage 3 what they imply."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.posts import merge_votes
from connote.corpora.publishers import (
    PublicCorpus,
    PublishedTable,
    Publisher,
)
from connote.corpora.word_lists import attacked_groups

_HATEFUL = {"implicit_hate": 1.0, "explicit_hate": 1.0, "not_hate": 0.0}
_NO_TARGET = {"", "not specified", "no specific group"}


def read_implicit_hate(files: list[Path]) -> pd.DataFrame:
    parts = [(_explained if "stg3" in f.name else _classified)(PublishedTable(f)) for f in files]
    return merge_votes(pd.concat(parts, ignore_index=True), ["text"])


def _classified(table: PublishedTable) -> pd.DataFrame:
    return table.posts(
        id=table.cells.index.astype(str),
        text=table.column("post"),
        hateful=table.coded("class", _HATEFUL),
        kind=table.column("class"),
    )


def _explained(table: PublishedTable) -> pd.DataFrame:
    targets = table.column("target").fillna("").str.strip()
    statements = table.column("implied_statement").fillna("").str.strip()
    return table.posts(
        text=table.column("post"),
        hateful=1.0,
        kind="implicit_hate",
        targets=[None if name.lower() in _NO_TARGET else [name] for name in targets],
        statements=[[statement] if statement else None for statement in statements],
        **attacked_groups(targets),
    )


CORPUS = PublicCorpus(
    "implicit_hate", ("*_stg[13]_posts.tsv",), read_implicit_hate, release_posts=21_400
)
PUBLISHER = Publisher(
    by_hand="implicit_hate_v1_stg1_posts.tsv and implicit_hate_v1_stg3_posts.tsv from "
    "https://github.com/SALT-NLP/implicit-hate, whose authors ask you to fill in a survey first"
)
