"""Tatoeba: everyday sentences with their English. They have no labels."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.publishers import PublicCorpus, PublishedTable, Publisher

_LANGUAGES = {
    "spa": "es",
    "por": "pt",
    "fra": "fr",
    "deu": "de",
    "ita": "it",
    "pol": "pl",
    "nld": "nl",
}


def read_tatoeba(files: list[Path]) -> pd.DataFrame:
    return pd.concat(map(_posts, files))


def _posts(file: Path) -> pd.DataFrame:
    table = PublishedTable(file, header=("english", "text"))
    return table.posts(
        text=table.column("text"),
        english=table.column("english"),
        language=_LANGUAGES[file.name.partition(".")[0]],
    )


CORPUS = PublicCorpus(
    "tatoeba",
    tuple(f"{name}.txt" for name in _LANGUAGES),
    read_tatoeba,
    release_posts=80_000,
    held_out=0.02,
    one_sided=True,
)
PUBLISHER = Publisher(
    by_hand=f"{', '.join(CORPUS.patterns)} from the archives at https://www.manythings.org/anki"
)
