"""Dynamically Generated Hate Speech."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.posts import SPLITS
from connote.corpora.publishers import GITHUB, Download, PublicCorpus, PublishedTable, Publisher
from connote.corpora.word_lists import attacked_groups, spelled_out


def read_dynahate(files: list[Path]) -> pd.DataFrame:
    table = PublishedTable(files[-1])  # the latest version
    return table.posts(
        id=table.cells.index.astype(str),
        text=table.column("text"),
        split=table.one_of("split", SPLITS),
        hateful=table.coded("label", {"hate": 1.0, "nothate": 0.0}),
        kind=table.column("type").replace({"none": None, "notgiven": None}),
        **attacked_groups(spelled_out(table.column("target"))),
    )


CORPUS = PublicCorpus("dynahate", ("*.csv",), read_dynahate, release_posts=41_144)
PUBLISHER = Publisher(
    [
        Download(
            f"{GITHUB}/bvidgen/Dynamically-Generated-Hate-Speech-Dataset/main/"
            "Dynamically%20Generated%20Hate%20Dataset%20v0.2.3.csv",
            save_as="dynahate_v0.2.3.csv",
        )
    ]
)
