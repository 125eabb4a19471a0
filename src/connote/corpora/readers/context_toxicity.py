"""Wikipedia talk comments at their natural rate of abuse, judged with and without their parent."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.publishers import GITHUB, Download, PublicCorpus, PublishedTable, Publisher

_FILES = ("gc.csv", "gn.csv")


def read_context_toxicity(files: list[Path]) -> pd.DataFrame:
    return pd.concat(map(_read_file, files), ignore_index=True)


def _read_file(file: Path) -> pd.DataFrame:
    table = PublishedTable(file)
    toxic = table.numbers("label")
    if file.name.startswith("gc"):
        # Many that were toxic beside their parent are harmless alone, as a model reads them.
        toxic = toxic.where(toxic == 0)
    return table.posts(text=table.column("text"), offensive=toxic)


CORPUS = PublicCorpus(
    "context_toxicity", _FILES, read_context_toxicity, release_posts=20_000, held_out=0.05
)
PUBLISHER = Publisher(
    [Download(f"{GITHUB}/ipavlopoulos/context_toxicity/master/data/{name}") for name in _FILES]
)
