"""The Contextual Abuse Dataset: Reddit posts, judged within their threads."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.posts import SPLITS
from connote.corpora.publishers import (
    GITHUB,
    Download,
    PublicCorpus,
    PublishedTable,
    Publisher,
    read_splits,
)

_FILES = tuple(f"cad_v1_1_{split}.tsv" for split in SPLITS)


def read_cad(files: list[Path]) -> pd.DataFrame:
    return read_splits(files, _FILES, _read_file)


def _read_file(file: Path, split: str) -> pd.DataFrame:
    table = PublishedTable(file)
    labels = table.column("labels")

    def has(label: str) -> pd.Series:
        return labels.str.contains(label, na=False).astype(float).where(labels.notna())

    return table.posts(
        text=table.column("text").str.replace(r" *\[linebreak\] *", "\n", regex=True),
        split=split,
        offensive=has("DirectedAbuse"),
        hateful=has("IdentityDirectedAbuse"),
        kind=labels,
    )


CORPUS = PublicCorpus("cad", _FILES, read_cad, release_posts=23_417)
PUBLISHER = Publisher(
    [Download(f"{GITHUB}/dongpng/cad_naacl2021/main/data/{name}") for name in _FILES]
)
