"""ToxiFrench: French forum posts, and French translations of Jigsaw's comments."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.publishers import PublicCorpus, PublishedTable, Publisher
from connote.corpora.readers.jigsaw_toxic import jigsaw_labels

_FILES = ("ToxiFrenchBalanced.csv", "subset_jigsaw.csv")


def read_toxifrench(files: list[Path]) -> pd.DataFrame:
    return pd.concat(_posts(PublishedTable(file)) for file in files)


def _posts(table: PublishedTable) -> pd.DataFrame:
    texts = table.column("content")
    if "original_text" not in table:
        return table.posts(text=texts, offensive=table.numbers("label"))
    # Models train on the originals, so the translations can measure nothing.
    return table.posts(
        text=texts,
        english=table.column("original_text"),
        split="train",
        kind="translated",
        **jigsaw_labels(table),
    )


CORPUS = PublicCorpus(
    "toxifrench", _FILES, read_toxifrench, release_posts=2_768, held_out=0.2, language="fr"
)
PUBLISHER = Publisher(
    by_hand=f"{' and '.join(_FILES)} from https://github.com/AxelDlv00/ToxiFrench"
)
