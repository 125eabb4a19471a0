"""The part of Civil Comments to which Jigsaw added identity columns."""

from __future__ import annotations

from pathlib import Path

from connote.core.errors import DataError
from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.lazy import pd
from connote.corpora.publishers import PublicCorpus, Publisher
from connote.corpora.readers.civil_comments import IDENTITIES, KAGGLE, read_civil_comments

_PAPER_SEED = 1


def read_jigsaw(files: list[Path]) -> pd.DataFrame:
    """The comments with identity labels. The paper's sample of them has `gender_or_sexuality`."""
    posts = read_civil_comments(files)
    if not set(IDENTITIES) <= set(posts):
        raise DataError(f"{files[0]}: the identity columns, such as 'female', are missing")
    posts = posts.dropna(subset=list(IDENTITIES))
    label = posts[["gender", "sexuality"]].max(axis=1)
    return posts.assign(gender_or_sexuality=label.loc[_balanced_sample(posts)])


def _balanced_sample(posts: pd.DataFrame) -> pd.Index:
    """Every comment on sexuality, as many others on gender, and as many again on neither."""
    has = posts[list(IDENTITIES)].sample(frac=1, random_state=_PAPER_SEED) >= FLAG_THRESHOLD
    sexuality = has.index[has["sexuality"]]
    gender = has.index[has["gender"] & ~has["sexuality"]][: len(sexuality)]
    neither = has[~has["gender"] & ~has["sexuality"]]
    strata = neither[["disability", "race", "religion"]].assign(none=True).idxmax(axis=1)
    # Taking from each stratum in turn draws as evenly as their sizes allow.
    in_turn = strata.groupby(strata).cumcount().sort_values(kind="stable").index
    return sexuality.append([gender, in_turn[: len(sexuality) + len(gender)]])


CORPUS = PublicCorpus("jigsaw", ("*.csv", "*.parquet"), read_jigsaw, release_posts=400_000)
PUBLISHER = Publisher(by_hand=f"all_data.csv, with its identity columns, from {KAGGLE}")
