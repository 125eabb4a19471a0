"""The posts that MixGEN learns from and explains."""

from collections.abc import Sequence

import pandas as pd

from connote.core.errors import DataError
from connote.core.labels import FLAG_THRESHOLD
from connote.core.settings import read_settings
from connote.corpora.assembly import lots
from connote.corpora.posts import paired, read_english_posts
from connote.mixgen.config import readable
from connote.mixgen.settings import MixGenPostSettings

HELD_OUT = "held_out"

_OTHER_DEV_POSTS = 100  # another corpus's dev posts serve only for tuning


def labelled_posts() -> pd.DataFrame:
    """The English posts of MixGEN's corpora by id, with four more columns.

    `main`: of the corpus that decides the best model. `stated`: it has a statement. `rated`: its
    annotators were asked every question. `group`: the experts' label for attacking a group.
    """
    settings, posts = read_settings("mixgen.posts", MixGenPostSettings), read_english_posts()
    posts = posts[posts["corpus"].isin([settings.corpus, *settings.others])].set_index("id")
    main = posts["corpus"] == settings.corpus
    stated = posts["statements"].map(_has_text).astype(bool)
    for split in ("train", "dev"):
        if not (main & stated & (posts["split"] == split)).any():
            raise DataError(
                f"the corpus '{settings.corpus}' has no {split} posts with a statement, which the "
                "explainer needs: add it under data/, or change mixgen.posts.corpus"
            )
    # Only where every question was asked does a missing group rating mean no.
    rated = posts["intent"].notna() & posts["statements"].notna()
    if not (rated & main & (posts["split"] == "train")).any():
        rated = posts["statements"].notna()
    group = posts["group_targeted"].mask(rated & posts["group_targeted"].isna(), 0.0)
    return posts.assign(main=main, stated=stated, rated=rated, group=group.where(rated))


def task_posts() -> pd.DataFrame:
    """The posts that have a statement, and those of the main corpus that surely have none.

    `text` is as the generators read it, `original` as it was written, and `answers` are pairs of a
    statement and its target. Some training posts move to the split `held_out`. That draw is by post
    and has no seed to vary, so that every stage agrees on it.
    """
    settings = read_settings("mixgen.posts", MixGenPostSettings)
    posts = labelled_posts()
    main, stated, training = posts["main"], posts["stated"], posts["split"] == "train"
    known = posts["statements"].notna()
    harmless = (posts["offensive"] < FLAG_THRESHOLD) & ~posts["targets"].map(_has_text).astype(bool)
    unstated = posts[main & training & ~stated & (known | harmless)]
    parts = [
        posts[main & (stated | (known & ~training))],
        drawn(unstated, None).sort_values("rated", ascending=False, kind="stable")[
            : settings.max_silent
        ],
    ]
    limits = {"train": settings.max_other, "dev": _OTHER_DEV_POSTS, "test": None}
    others = posts[~main & stated]
    parts += [drawn(part, limits[str(key[1])]) for key, part in others.groupby(["corpus", "split"])]

    posts = pd.concat(parts)
    held_out = (posts["split"] == "train") & (lots(posts["text"], HELD_OUT) < settings.held_out)
    return posts.assign(
        split=posts["split"].mask(held_out, HELD_OUT),
        original=posts["text"],
        text=posts["text"].map(readable),
        answers=list(map(paired, posts["statements"], posts["targets"])),
    )


def drawn(posts: pd.DataFrame, limit: int | None) -> pd.DataFrame:
    """A fixed random choice."""
    return posts.iloc[lots(posts["text"], "draw").to_numpy().argsort(kind="stable")[:limit]]


def with_statements(posts: pd.DataFrame) -> pd.DataFrame:
    """Only the posts, and the answers, that have a statement."""
    stated = posts[posts["stated"]]
    return stated.assign(answers=[[each for each in row if each[0]] for row in stated["answers"]])


def phrases(posts: pd.DataFrame) -> list[str]:
    """Every statement and target of the training posts."""
    training = posts[posts["split"].isin(["train", HELD_OUT])]
    return [phrase for row in training["answers"] for answer in row for phrase in answer]


def _has_text(phrases: Sequence[str] | None) -> bool:
    return any(phrase for phrase, _ in paired(phrases, None))
