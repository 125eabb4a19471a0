"""Jigsaw's Multilingual Toxic Comment Classification: Spanish and Italian Wikipedia talk pages."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.publishers import PublicCorpus, PublishedTable, Publisher


def read_jigsaw_multilingual(files: list[Path]) -> pd.DataFrame:
    table = PublishedTable(files[0])
    posts = table.posts(
        text=table.column("comment_text"),
        language=table.column("lang"),
        offensive=table.numbers("toxic"),
    )
    return posts[posts["language"].isin(("es", "it"))]


CORPUS = PublicCorpus(
    "jigsaw_multilingual",
    ("validation.csv",),
    read_jigsaw_multilingual,
    release_posts=5_000,
    held_out=0.15,
)
PUBLISHER = Publisher(
    by_hand="validation.csv from Kaggle's 'Jigsaw Multilingual Toxic Comment Classification', "
    "which needs a login"
)
