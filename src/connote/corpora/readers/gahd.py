"""The German Adversarial Hate speech Dataset, without its translations from DynaHate.

It does not say which post each one translates, so in any split it may leak another of DynaHate's.
"""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.posts import SPLITS
from connote.corpora.publishers import GITHUB, Download, PublicCorpus, PublishedTable, Publisher

_FILE = "gahd_disaggregated.csv"


def read_gahd(files: list[Path]) -> pd.DataFrame:
    table = PublishedTable(files[0])
    posts = table.posts(
        text=table.column("text"),
        split=table.one_of("split", SPLITS),
        hateful=table.numbers("label"),
        kind=table.column("source"),
    )
    return posts[posts["kind"] != "translation"]


CORPUS = PublicCorpus("gahd", (_FILE,), read_gahd, release_posts=7_000, language="de")
PUBLISHER = Publisher([Download(f"{GITHUB}/jagol/gahd/HEAD/{_FILE}")])
