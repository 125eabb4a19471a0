"""A user's labelled posts, and what a model makes of them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from connote.analysis.batch.posts import PostFile, in_batches
from connote.core.errors import InputError
from connote.core.labels import FLAG_THRESHOLD, GROUPS, SCORES
from connote.core.results import Analysis, Evidence
from connote.tables.table import Row, Table, describe, is_blank

OUTPUTS: tuple[str, ...] = (*SCORES, *GROUPS)


class Post(NamedTuple):
    row: int
    text: str
    label: float


@dataclass(frozen=True)
class LabelledFile:
    name: str
    column: str
    unit: str
    posts: list[Post]
    unlabelled: int = 0


class Subject(BaseModel):
    """What a report is about."""

    format_version: int = 1
    file: str
    label_column: str
    label: str
    model: str
    posts: int
    """Those that have a label and were judged. The figures rest on them alone."""
    positives: int
    unlabelled: int
    not_judged: dict[str, int]


@dataclass(frozen=True)
class Judged:
    subject: Subject
    unit: str
    names: tuple[str, ...]
    """The labels say whether any of these scores or groups holds."""
    posts: list[Post]
    outputs: NDArray[Any]
    """A column for each of OUTPUTS."""
    evidence: list[list[Evidence]]

    @property
    def truth(self) -> NDArray[np.bool_]:
        return np.array([post.label >= FLAG_THRESHOLD for post in self.posts])

    @property
    def probabilities(self) -> NDArray[Any]:
        return self.outputs[:, list(map(OUTPUTS.index, self.names))].max(axis=1)


def label_names(asked: Sequence[str], column: str) -> tuple[str, ...]:
    """What the labels stand for: as asked, or as their column is called, or else `offensive`."""
    words = re.split(r"\s*,\s*|[_ ]or[_ ]", ",".join(asked or [column]).strip().casefold())
    unknown = [word for word in words if word not in OUTPUTS]
    if unknown and asked:
        raise InputError(f"{unknown[0]!r} is no score or group: choose from {', '.join(OUTPUTS)}")
    return ("offensive",) if unknown else tuple(dict.fromkeys(words))


def read_labelled(file: PostFile, column: str, positive: Sequence[str] = ()) -> LabelledFile:
    """With `positive`, the labels are class names, and those are the ones that mean yes."""
    posts, unlabelled = [], 0
    classes: set[str] = set()
    with file.open() as (table, text_at):
        label_at = table.column(column)
        if label_at == text_at:
            raise InputError(f"{table.name}: the labels and the posts are the same column")
        for row in table:
            if positive and not is_blank(row.cells[label_at]):
                classes.add(name := str(row.cells[label_at]).strip().casefold())
                label: float | None = float(name in (kind.strip().casefold() for kind in positive))
            else:
                label = _label(table, row, label_at)
            if label is None:
                unlabelled += 1
            else:
                posts.append(Post(row.number, table.text(row, text_at), label))
    if not posts:
        raise InputError(f"{table.name} has no labels in the column {column!r}")
    for kind in positive:
        if kind.strip().casefold() not in classes:
            found = ", ".join(map(describe, sorted(classes)[:10]))
            raise InputError(f"{table.name}: no label is {kind!r}. Its labels include {found}")
    return LabelledFile(table.name, column, table.unit, posts, unlabelled)


def judge(
    file: LabelledFile, names: tuple[str, ...], analyze: Callable[[list[str]], list[Analysis]]
) -> Judged:
    posts, outputs, evidence = [], [], []
    refused: Counter[str] = Counter()
    for batch in in_batches(file.posts, lambda post: post.text):
        for post, analysis in zip(batch, analyze([post.text for post in batch]), strict=True):
            if analysis.error:
                refused[analysis.error.code] += 1
                continue
            values = dict[str, float](
                [*(analysis.scores or {}).items(), *(analysis.groups or {}).items()]
            )
            posts.append(post)
            outputs.append([values[name] for name in OUTPUTS])
            evidence.append(analysis.evidence)
    if not posts:
        raise InputError(f"{file.name}: no labelled post can be judged ({', '.join(refused)})")
    subject = Subject(
        file=file.name,
        label_column=file.column,
        label=" or ".join(names),
        model=analysis.model,
        posts=len(posts),
        positives=sum(post.label >= FLAG_THRESHOLD for post in posts),
        unlabelled=file.unlabelled,
        not_judged=refused,
    )
    return Judged(subject, file.unit, names, posts, np.array(outputs), evidence)


def _label(table: Table, row: Row, column: int) -> float | None:
    try:
        return table.label(row, column)
    except InputError as error:
        raise InputError(f"{error}, or name the class that means yes with --positive") from None
