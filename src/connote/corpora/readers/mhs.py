"""Measuring Hate Speech, with one row for each annotator or for each comment."""

from pathlib import Path

import numpy as np
import pandas as pd

from connote.core.labels import GROUPS
from connote.corpora.readers.source import Source
from connote.corpora.votes import merge_votes

# Its authors read a `hate_speech_score` above this as hate speech.
_HATEFUL_SCORE = 0.5


def read_mhs(files: list[Path]) -> pd.DataFrame:
    votes = pd.concat([_read_votes(Source(file)) for file in files], ignore_index=True)
    return merge_votes(votes, ["id"])


def _read_votes(source: Source) -> pd.DataFrame:
    groups = {group: source.numbers(f"target_{group}") for group in GROUPS}
    if "hatespeech" in source:
        hateful = source.numbers("hatespeech") / 2  # no, unclear, yes
    else:
        score = source.numbers("hate_speech_score")
        hateful = (score > _HATEFUL_SCORE).astype(float).where(score.notna())
    return source.posts(
        id=source.column("comment_id").astype(str),
        text=source.column("text"),
        hateful=hateful,
        gender_or_sexuality=np.maximum(groups["gender"], groups["sexuality"]),
        annotators=1.0 if "annotator_id" in source else np.nan,
        **groups,
    )
