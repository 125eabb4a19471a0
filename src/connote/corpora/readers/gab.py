"""The Gab Hate Corpus: its annotations, or just the posts and labels of the target-group paper."""

from pathlib import Path

import pandas as pd

from connote.core.labels import FLAG_THRESHOLD, Group
from connote.corpora.readers.source import Source
from connote.corpora.votes import merge_votes

_TARGETS: dict[Group, str] = {
    "gender": "GEN",
    "sexuality": "SXO",
    "race": "RAE",
    "religion": "REL",
    "origin": "NAT",
    "disability": "MPH",
}


def read_gab(files: list[Path]) -> pd.DataFrame:
    release = next((file for file in files if file.suffix == ".tsv"), None)
    if release:
        return _read_annotations(Source(release))
    source = Source(files[0])
    return source.posts(
        id=source.column("id"),
        text=source.column("text"),
        gender_or_sexuality=source.numbers("gender_or_sexuality"),
    )


def _read_annotations(source: Source) -> pd.DataFrame:
    votes = source.posts(
        id=source.column("ID"),
        text=source.column("Text"),
        hateful=source.numbers("Hate"),
        annotators=1.0,
        # Blank where the annotator saw no hate, so the mean is over those who named targets.
        **{group: source.numbers(name) for group, name in _TARGETS.items()},
    )
    posts = merge_votes(votes, ["id"])
    share = posts[["gender", "sexuality"]].max(axis=1)
    attacked = {group: posts[group].where(posts[group] >= FLAG_THRESHOLD) for group in _TARGETS}
    label = (share >= FLAG_THRESHOLD).astype(float).where(share.notna())
    return posts.assign(gender_or_sexuality=label, **attacked)
