"""HatemojiBuild: posts with emoji, written in contrasting pairs to fool models."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.publishers import (
    GITHUB,
    Download,
    PublicCorpus,
    PublishedTable,
    Publisher,
    read_splits,
)
from connote.corpora.word_lists import attacked_groups, spelled_out

_FILES = ("train.csv", "validation.csv", "test.csv")


def read_hatemoji_build(files: list[Path]) -> pd.DataFrame:
    return read_splits(files, _FILES, _read_file)


def _read_file(file: Path, split: str) -> pd.DataFrame:
    table = PublishedTable(file)
    hateful, kind = table.numbers("label_gold"), table.column("type")
    return table.posts(
        text=table.column("text"),
        split=split,
        hateful=hateful,
        threat=hateful.where(kind == "threateninglanguage"),
        kind=kind.where(kind != "none"),
        **attacked_groups(spelled_out(table.column("target"))),
    )


CORPUS = PublicCorpus("hatemoji_build", _FILES, read_hatemoji_build, release_posts=5_912)
PUBLISHER = Publisher(
    [Download(f"{GITHUB}/HannahKirk/Hatemoji/main/HatemojiBuild/{name}") for name in _FILES]
)
