"""The things that the tables compare: trained models, and controls that need no training."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

import pandas as pd

from connote.metrics.overlap import consensus

CONTROL = "control"
BASELINE_FAMILIES = ("gpt", "bart")

_COMMONEST = 100


class System(NamedTuple):
    name: str
    family: str
    outputs: pd.DataFrame
    """By post id, with the columns `run`, `statement` and `target`."""
    detail: str = ""
    """What sets it apart within its family."""
    protocol: object = None
    """Equal for models that learnt from the same corpora and abstain by the same rule."""

    def covers(self, posts: pd.DataFrame) -> bool:
        return bool(posts.index.isin(self.outputs.index).all())

    def runs(self, posts: pd.DataFrame) -> list[pd.DataFrame]:
        return [rows.loc[posts.index] for _, rows in self.outputs.groupby("run")]


def controls(nearest: pd.DataFrame, posts: pd.DataFrame) -> list[System]:
    """The fixed sentence, one for each corpus, is said wherever the nearest posts speak."""
    training = posts[~posts["split"].isin(["dev", "test"])]
    sentences = {
        corpus: fixed_sentence(each for row in part["answers"] for each, _ in row)
        for corpus, part in training.groupby("corpus")
    }
    said = posts["corpus"].map(sentences).reindex(nearest.index).fillna("")
    fixed = nearest.assign(statement=said.where(nearest["statement"] != "", ""), target="")
    return [
        System("always empty", CONTROL, nearest.assign(statement="", target="")),
        System("fixed sentence", CONTROL, fixed),
        System("nearest posts", CONTROL, nearest),
    ]


def fixed_sentence(statements: Iterable[str]) -> str:
    """Of the commonest statements, the one that agrees most with them all."""
    counts = dict(Counter(filter(None, statements)).most_common(_COMMONEST))
    return list(counts)[consensus(list(counts), list(counts.values()))] if counts else ""
