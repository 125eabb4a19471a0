"""The posts and labels of the two tasks: the paper's yes-or-no, and all seven groups."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from connote.core.labels import FLAG_THRESHOLD, GROUPS
from connote.corpora.posts import SPLITS
from connote.groups.files import LABEL, ORDINARY_CORPUS, WEIGHTS_CORPUS
from connote.groups.matches import read_matches
from connote.groups.settings import ProtocolSettings
from connote.knowledge.matcher import Match
from connote.knowledge.snapshot import Snapshot

Rows = NDArray[np.intp]

# How often each of the graph's own examples is seen in an epoch.
_GRAPH_REPEATS = 3
_AMBIGUOUS_KEPT_ONE_IN = 8


@dataclass
class GroupTask:
    posts: pd.DataFrame
    labels: NDArray[Any]
    weighting: Rows
    """Entity weights are fitted on these, so no fold scores them."""
    train: Rows
    dev: Rows
    test: Rows

    def __post_init__(self) -> None:
        self.labels = self.labels.astype(np.float32)
        self.importance = np.sqrt(self.posts["annotators"].fillna(1).to_numpy(np.float32))


def paper_task(posts: pd.DataFrame, protocol: ProtocolSettings) -> GroupTask | None:
    """None if no corpus gives training and dev posts with the paper's label."""
    posts = posts[posts[LABEL].notna()].reset_index(drop=True)
    jigsaw = posts["corpus"] == WEIGHTS_CORPUS  # it serves only for the entity weights
    train, dev, test = _split_rows(posts["split"].mask(jigsaw))
    weighting = np.flatnonzero(jigsaw & (posts["split"] == "train"))
    if not len(weighting):
        shuffled = np.random.default_rng(protocol.seed).permutation(train)
        weighting = shuffled[: round(len(train) * protocol.weights_share)]
    task = GroupTask(posts, posts[[LABEL]].to_numpy(), weighting, train, dev, test)
    return task if len(train) and len(dev) else None


def multilabel_task(posts: pd.DataFrame) -> tuple[GroupTask, Snapshot, list[list[Match]]]:
    """Labelled posts, ordinary comments, and an example of each entity in the graph."""
    labels = posts[list(GROUPS)]
    # A corpus that only ever says yes to a group would imply that every post is about it.
    says_no = (labels < FLAG_THRESHOLD).groupby(posts["corpus"]).transform("any")
    labels = labels.where(says_no)
    used = labels.notna().any(axis=1) | (posts["corpus"] == ORDINARY_CORPUS)
    posts, known = posts[used].reset_index(drop=True), labels[used].to_numpy(copy=True)
    snapshot, matches = read_matches(["identity"], posts["id"].tolist())

    clear = np.reshape([_clearly_named(post, snapshot) for post in matches], known.shape) > 0
    # An ordinary comment is not about a group that it does not clearly name.
    ordinary = (posts["corpus"] == ORDINARY_CORPUS).to_numpy()[:, None]
    known[ordinary & ~clear & np.isnan(known)] = 0
    # Labelled corpora were collected for being about groups, so in them "black" is seldom a
    # colour. Only a few of the posts that rest on such a name are learnt from.
    hinted = np.reshape([_named(post, snapshot) for post in matches], known.shape) > clear
    thinned = (posts["split"] == "train") & (posts.index % _AMBIGUOUS_KEPT_ONE_IN > 0)
    known[thinned.to_numpy()[:, None] & hinted & (known >= FLAG_THRESHOLD)] = np.nan

    examples = _graph_examples(snapshot) * _GRAPH_REPEATS
    named = [_clearly_named(example, snapshot) for example in examples]
    added = pd.DataFrame({"corpus": "graph", "split": "train"}, index=range(len(examples)))
    posts = pd.concat([posts, added], ignore_index=True)
    train, dev, test = _split_rows(posts["split"])
    task = GroupTask(posts, np.vstack([known, *named]), train, train, dev, test)
    return task, snapshot, matches + examples


def _split_rows(splits: pd.Series) -> list[Rows]:
    return [np.flatnonzero(splits == split) for split in SPLITS]


def _graph_examples(snapshot: Snapshot) -> list[list[Match]]:
    """They cover the entities that no corpus has, and show that a mention needs no attack."""
    return [[]] + [
        [Match(0, 0, index, ambiguous)]
        for index, entity in enumerate(snapshot.entities)
        for ambiguous in ((False, True) if entity.ambiguous_names else (False,))
    ]


def _clearly_named(matches: list[Match], snapshot: Snapshot) -> list[float]:
    return _named([match for match in matches if not match.ambiguous], snapshot)


def _named(matches: list[Match], snapshot: Snapshot) -> list[float]:
    named = {group for match in matches for group in snapshot.entities[match.entity].groups}
    return [float(group in named) for group in GROUPS]
