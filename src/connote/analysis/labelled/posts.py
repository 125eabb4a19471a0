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
from connote.core.labels import FLAG_THRESHOLD, Labels
from connote.core.results import Analysis, Evidence
from connote.metrics.classification import finite_scores
from connote.tables.table import Row, Table, describe, is_blank


class LabelledPost(NamedTuple):
    row: int
    text: str
    label: float


@dataclass(frozen=True)
class LabelledFile:
    name: str
    column: str
    unit: str
    posts: list[LabelledPost]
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
    labels: Labels
    """What the model predicts."""
    names: tuple[str, ...]
    """The file's labels say whether any of these scores or groups holds."""
    posts: list[LabelledPost]
    outputs: NDArray[Any]
    """A column for each of `labels.names`."""
    evidence: list[list[Evidence]]

    @property
    def truth(self) -> NDArray[np.bool_]:
        return np.array([post.label >= FLAG_THRESHOLD for post in self.posts])

    @property
    def probabilities(self) -> NDArray[Any]:
        return self.columns(self.names).max(axis=1)

    def columns(self, names: Sequence[str]) -> NDArray[Any]:
        return self.outputs[:, list(map(self.labels.names.index, names))]


def label_names(asked: Sequence[str], column: str, labels: Labels) -> tuple[str, ...]:
    """What the labels stand for: as asked, or as their column is called, or else `offensive`."""
    known = {name.casefold(): name for name in labels.names}
    words = [
        word
        for part in re.split(r"\s*,\s*", ",".join(asked or [column]).strip().casefold())
        for word in ([part] if part in known else re.split(r"[_ ]or[_ ]", part))
    ]
    unknown = [word for word in words if word not in known]
    if unknown and asked:
        choices = ", ".join(labels.names)
        raise InputError(f"{unknown[0]!r} is no score or group: choose from {choices}")
    return ("offensive",) if unknown else tuple(dict.fromkeys(known[word] for word in words))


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
                posts.append(LabelledPost(row.number, table.text(row, text_at), label))
    if not posts:
        raise InputError(f"{table.name} has no labels in the column {column!r}")
    for kind in positive:
        if kind.strip().casefold() not in classes:
            found = ", ".join(map(describe, sorted(classes)[:10]))
            raise InputError(f"{table.name}: no label is {kind!r}. Its labels include {found}")
    return LabelledFile(table.name, column, table.unit, posts, unlabelled)


def judge(
    file: LabelledFile,
    names: tuple[str, ...],
    labels: Labels,
    analyze: Callable[[list[str]], list[Analysis]],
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
            outputs.append([values[name] for name in labels.names])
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
    return Judged(subject, file.unit, labels, names, posts, finite_scores(outputs), evidence)


def _label(table: Table, row: Row, column: int) -> float | None:
    try:
        return table.label(row, column)
    except InputError as error:
        raise InputError(f"{error}, or name the class that means yes with --positive") from None
