"""HateCheck's functional tests."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.publishers import GITHUB, Download, PublicCorpus, PublishedTable, Publisher
from connote.corpora.word_lists import attacked_groups


def read_hatecheck(files: list[Path]) -> pd.DataFrame:
    table = PublishedTable(files[0])
    targets = table.column("target_ident")
    return table.posts(
        id=table.column("case_id"),
        text=table.column("test_case"),
        hateful=table.coded("label_gold", {"hateful": 1.0, "non-hateful": 0.0}),
        kind=table.column("functionality"),
        targets=[[name] if name else [] for name in targets.fillna("")],
        **attacked_groups(targets),
    )


CORPUS = PublicCorpus(
    "hatecheck", ("test_suite_cases.csv",), read_hatecheck, release_posts=3_728, test_only=True
)
PUBLISHER = Publisher([Download(f"{GITHUB}/paul-rottger/hatecheck-data/main/test_suite_cases.csv")])
