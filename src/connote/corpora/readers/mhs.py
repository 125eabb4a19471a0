"""Measuring Hate Speech, with one row for each annotator or for each comment."""

from __future__ import annotations

from pathlib import Path

import numpy as np

from connote.core.labels import GROUPS
from connote.corpora.lazy import pd
from connote.corpora.posts import merge_votes
from connote.corpora.publishers import Download, PublicCorpus, PublishedTable, Publisher

# Its authors read a `hate_speech_score` above this as hate speech.
_HATEFUL_SCORE = 0.5


def read_mhs(files: list[Path]) -> pd.DataFrame:
    votes = pd.concat([_read_votes(PublishedTable(file)) for file in files], ignore_index=True)
    return merge_votes(votes, ["id"])


def _read_votes(table: PublishedTable) -> pd.DataFrame:
    groups = {group: table.numbers(f"target_{group}") for group in GROUPS}
    if "hatespeech" in table:
        hateful = table.numbers("hatespeech") / 2  # no, unclear, yes
    else:
        score = table.numbers("hate_speech_score")
        hateful = (score > _HATEFUL_SCORE).astype(float).where(score.notna())
    return table.posts(
        id=table.column("comment_id").astype(str),
        text=table.column("text"),
        hateful=hateful,
        gender_or_sexuality=np.maximum(groups["gender"], groups["sexuality"]),
        annotators=1.0 if "annotator_id" in table else np.nan,
        **groups,
    )


CORPUS = PublicCorpus("mhs", ("*.csv", "*.parquet"), read_mhs, release_posts=39_565, held_out=0.05)
PUBLISHER = Publisher(
    [
        Download(
            "https://huggingface.co/datasets/ucberkeley-dlab/measuring-hate-speech/resolve/main/"
            "measuring-hate-speech.parquet"
        )
    ]
)
