"""How often our graph finds the group that a post attacks, and what it finds in ordinary ones."""

from collections import Counter

import numpy as np
import pandas as pd

from connote.core.labels import FLAG_THRESHOLD, GROUPS
from connote.corpora.rated import SYNTHETIC
from connote.groups.files import ORDINARY_CORPUS
from connote.groups.matches import read_matches

RECALL_SETS = {"hatecheck": "test", "dynahate": "dev"}
_COMMONEST = 15


def evidence_recall(posts: pd.DataFrame) -> pd.DataFrame:
    """A post counts once for each group that it attacks."""
    rows = []
    for corpus, split in RECALL_SETS.items():
        part = posts[(posts["corpus"] == corpus) & (posts["split"] == split)]
        part = part[part["hateful"] >= FLAG_THRESHOLD]
        attacked = part[list(GROUPS)].to_numpy() >= FLAG_THRESHOLD
        found, clearly = _groups_found(part)
        choices = {"all": attacked} | {g: attacked & (np.array(GROUPS) == g) for g in GROUPS}
        if (named := attacked.any(axis=1)).any():
            shares = ((each & attacked).any(axis=1)[named].mean() for each in (found, clearly))
            rows.append((corpus, "any that it attacks", named.sum(), *shares))
        rows += [
            (corpus, group, cells.sum(), found[cells].mean(), clearly[cells].mean())
            for group, cells in choices.items()
            if cells.any()
        ]
    return pd.DataFrame(rows, columns=["Corpus", "Group", "Posts", "Found", "By a clear name"])


def false_matches(posts: pd.DataFrame) -> pd.DataFrame:
    """The share of posts with a match, among those that should have few."""
    held_out = posts[posts["split"] != "train"]
    about_nobody = (held_out[list(GROUPS)] == 0).all(axis=1)
    samples = {
        "ordinary comments": _ordinary(posts),
        "about no group (model-labelled)": held_out[
            about_nobody & (held_out["corpus"] == SYNTHETIC)
        ],
    }
    rows = []
    for name, part in samples.items():
        if len(part):
            matches = read_matches(["identity"], part["id"].tolist())[1]
            shares = [
                (any(not m.ambiguous for m in post), any(m.plain for m in post), bool(post))
                for post in matches
            ]
            rows.append((name, len(part), *np.mean(shares, axis=0)))
    columns = ["Posts", "Count", "A clear name", "A repaired spelling", "Any match"]
    return pd.DataFrame(rows, columns=columns)


def commonest_in_ordinary(posts: pd.DataFrame) -> str:
    snapshot, matches = read_matches(["identity"], _ordinary(posts)["id"].tolist())
    counts = Counter(
        label
        for post in matches
        for label in sorted({snapshot.entities[m.entity].label + "?" * m.ambiguous for m in post})
    )
    return ", ".join(f"{label} ({count})" for label, count in counts.most_common(_COMMONEST))


def _ordinary(posts: pd.DataFrame) -> pd.DataFrame:
    comments = (posts["corpus"] == ORDINARY_CORPUS) & (posts["split"] == "test")
    return posts[comments & (posts["offensive"] < FLAG_THRESHOLD)]


def _groups_found(posts: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    """For each post and group: whether any name is matched, and whether an unambiguous one is."""
    snapshot, matches = read_matches(["identity"], posts["id"].tolist())
    found = np.zeros((2, len(posts), len(GROUPS)), dtype=bool)
    for row, post in enumerate(matches):
        for match in post:
            for group in snapshot.entities[match.entity].groups:
                found[: 1 if match.ambiguous else 2, row, GROUPS.index(group)] = True
    return found[0], found[1]
