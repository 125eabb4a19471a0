"""FTR: French tweets.

Its "racist" tweets are abuse of any kind, such as calling someone a Nazi, so they need not be hate.
The others count as inoffensive, though some of them are abuse too.
"""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.publishers import GITHUB, Download, PublicCorpus, PublishedTable, Publisher

_FILE = "FTR_new_labels.csv"


def read_ftr(files: list[Path]) -> pd.DataFrame:
    table = PublishedTable(files[0])
    return table.posts(text=table.column("tweet"), offensive=table.numbers("label"))


CORPUS = PublicCorpus("ftr", (_FILE,), read_ftr, release_posts=2_856, held_out=0.15, language="fr")
PUBLISHER = Publisher([Download(f"{GITHUB}/NataliaVanetik/FTR-dataset/HEAD/{_FILE}")])
