"""Implicit Hate: stage 1 says which posts are hateful, stage 3 what they imply."""

from pathlib import Path

import pandas as pd

from connote.corpora.readers.source import Source
from connote.corpora.readers.target_names import attacked_groups
from connote.corpora.votes import merge_votes

_HATEFUL = {"implicit_hate": 1.0, "explicit_hate": 1.0, "not_hate": 0.0}
_NO_TARGET = {"", "not specified", "no specific group"}


def read_implicit_hate(files: list[Path]) -> pd.DataFrame:
    parts = [(_explained if "stg3" in f.name else _classified)(Source(f)) for f in files]
    return merge_votes(pd.concat(parts, ignore_index=True), ["text"])


def _classified(source: Source) -> pd.DataFrame:
    return source.posts(
        id=source.cells.index.astype(str),
        text=source.column("post"),
        hateful=source.coded("class", _HATEFUL),
        kind=source.column("class"),
    )


def _explained(source: Source) -> pd.DataFrame:
    targets = source.column("target").fillna("").str.strip()
    statements = source.column("implied_statement").fillna("").str.strip()
    return source.posts(
        text=source.column("post"),
        hateful=1.0,
        kind="implicit_hate",
        targets=[None if name.lower() in _NO_TARGET else [name] for name in targets],
        statements=[[statement] if statement else None for statement in statements],
        **attacked_groups(targets),
    )
