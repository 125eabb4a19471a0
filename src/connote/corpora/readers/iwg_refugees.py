"""Ross et al.'s German tweets about refugees, each judged by two experts."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.publishers import GITHUB, Download, PublicCorpus, PublishedTable, Publisher

_ANSWERS = {"yes": 1.0, "no": 0.0}


def read_iwg_refugees(files: list[Path]) -> pd.DataFrame:
    table = PublishedTable(files[0])
    first, second = (table.coded(f"HatespeechOrNot (Expert {n})", _ANSWERS) for n in (1, 2))
    return table.posts(
        id=table.cells.index.astype(str),
        text=table.column("tweet"),
        hateful=(first + second) / 2,
        annotators=2,
    )


CORPUS = PublicCorpus(
    "iwg_refugees", ("*.csv",), read_iwg_refugees, release_posts=469, held_out=0.2, language="de"
)
PUBLISHER = Publisher(
    [
        Download(
            f"{GITHUB}/UCSM-DUE/IWG_hatespeech_public/HEAD/german%20hatespeech%20refugees.csv",
            save_as="german_hatespeech_refugees.csv",
        )
    ]
)
