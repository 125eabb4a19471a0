"""Implicit Hate: stage 1 says which posts are hateful, stage 2 how, and stage 3 what they imply."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.posts import merge_votes
from connote.corpora.publishers import PublicCorpus, PublishedTable, Publisher
from connote.corpora.word_lists import attacked_groups

_HATEFUL = {"implicit_hate": 1.0, "explicit_hate": 1.0, "not_hate": 0.0}
_NO_TARGET = {"", "not specified", "no specific group"}


def read_implicit_hate(files: list[Path]) -> pd.DataFrame:
    parts = []
    kinds: dict[str, str] = {}
    for file in files:
        table = PublishedTable(file)
        if "stg2" in file.name:
            kinds |= dict(zip(table.column("post"), table.column("implicit_class"), strict=True))
        else:
            parts.append(_explained(table) if "stg3" in file.name else _classified(table))
    posts = merge_votes(pd.concat(parts, ignore_index=True), ["text"])
    return posts.assign(kind=posts["text"].map(kinds).astype(object).fillna(posts["kind"]))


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
    "implicit_hate",
    ("*_stg[13]_posts.tsv",),
    read_implicit_hate,
    release_posts=21_400,
    extras=("implicit_hate*/**/*_stg2_posts.tsv",),
)
PUBLISHER = Publisher(
    by_hand="implicit_hate_v1_stg1_posts.tsv, and the same for stg2 and stg3, from "
    "https://github.com/SALT-NLP/implicit-hate, whose authors ask you to fill in a survey first"
)
