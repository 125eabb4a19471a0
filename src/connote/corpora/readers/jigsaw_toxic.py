"""Jigsaw's Toxic Comment Classification Challenge: Wikipedia talk pages."""

from __future__ import annotations

from pathlib import Path

from connote.corpora.lazy import pd
from connote.corpora.publishers import PublicCorpus, PublishedTable, Publisher

_ABUSE = {
    "severe": "severe_toxic",
    "threat": "threat",
    "insult": "insult",
    "hateful": "identity_hate",
}


def read_jigsaw_toxic(files: list[Path]) -> pd.DataFrame:
    table = PublishedTable(files[0])
    return table.posts(text=table.column("comment_text"), **jigsaw_labels(table))


def jigsaw_labels(table: PublishedTable) -> dict[str, pd.Series]:
    abuse = {score: table.numbers(name) for score, name in _ABUSE.items()}
    # Its annotators kept "severe" mostly for torrents of swearing, and seldom gave it to a threat.
    abuse["severe"] = abuse["severe"].mask(abuse["threat"] > abuse["severe"])
    return dict(
        # A few insults and threats are not marked toxic, and `offensive` covers all abuse.
        offensive=pd.concat([table.numbers("toxic"), *abuse.values()], axis=1).max(axis=1),
        profanity=table.numbers("obscene"),
        **abuse,
    )


CORPUS = PublicCorpus(
    "jigsaw_toxic", ("train.csv",), read_jigsaw_toxic, release_posts=159_571, held_out=0.05
)
PUBLISHER = Publisher(
    by_hand="train.csv from Kaggle's 'Toxic Comment Classification Challenge', which needs a login"
)
