"""The Gab Hate Corpus: its annotations, or just the posts and labels of the target-group paper."""

from __future__ import annotations

from pathlib import Path

from connote.core.labels import FLAG_THRESHOLD, Group
from connote.corpora.lazy import pd
from connote.corpora.posts import merge_votes
from connote.corpora.publishers import PublicCorpus, PublishedTable, Publisher

_TARGETS: dict[Group, str] = {
    "gender": "GEN",
    "sexuality": "SXO",
    "race": "RAE",
    "religion": "REL",
    "origin": "NAT",
    "disability": "MPH",
}


def read_gab(files: list[Path]) -> pd.DataFrame:
    release = next((file for file in files if ".tsv" in file.suffixes), None)
    if release:
        return _read_annotations(PublishedTable(release))
    table = PublishedTable(files[0])
    return table.posts(
        id=table.column("id"),
        text=table.column("text"),
        gender_or_sexuality=table.numbers("gender_or_sexuality"),
    )


def _read_annotations(table: PublishedTable) -> pd.DataFrame:
    votes = table.posts(
        id=table.column("ID"),
        text=table.column("Text"),
        hateful=table.numbers("Hate"),
        annotators=1.0,
        # Blank where the annotator saw no hate, so the mean is over those who named targets.
        **{group: table.numbers(name) for group, name in _TARGETS.items()},
    )
    posts = merge_votes(votes, ["id"])
    share = posts[["gender", "sexuality"]].max(axis=1)
    attacked = {group: posts[group].where(posts[group] >= FLAG_THRESHOLD) for group in _TARGETS}
    label = (share >= FLAG_THRESHOLD).astype(float).where(share.notna())
    return posts.assign(gender_or_sexuality=label, **attacked)


CORPUS = PublicCorpus(
    "gab", ("*annotations.tsv", "gab_targets.csv"), read_gab, release_posts=27_500, test_only=True
)
PUBLISHER = Publisher(by_hand="GabHateCorpus_annotations.tsv from https://osf.io/edua3")
