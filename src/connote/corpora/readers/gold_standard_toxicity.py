"""Gold Standard for Toxicity and Incivility: political tweets from Chile and Argentina."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.publishers import GITHUB, Download, PublicCorpus, PublishedTable, Publisher

_FILES = ("goldstd_Convention.csv", "goldstd_protests.csv")


def read_gold_standard_toxicity(files: list[Path]) -> pd.DataFrame:
    # `consensus` only says whether the two coders agree.
    return pd.concat(
        table.posts(
            text=table.column("text"),
            offensive=(table.numbers("coder_1") + table.numbers("coder_2")) / 2,
            annotators=2,
        )
        for table in map(PublishedTable, files)
    )


CORPUS = PublicCorpus(
    "gold_standard_toxicity",
    _FILES,
    read_gold_standard_toxicity,
    release_posts=2_000,
    held_out=0.15,
    language="es",
)
PUBLISHER = Publisher(
    [
        Download(f"{GITHUB}/training-datalab/gold-standard-toxicity/HEAD/data/tidy/{file}")
        for file in _FILES
    ]
)
