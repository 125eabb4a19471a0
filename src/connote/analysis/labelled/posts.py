"""A user's labelled posts, and what a model makes of them."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from connote.analysis.batch.posts import PostFile, Tell, in_batches
from connote.core.errors import InputError
from connote.core.labels import FLAG_THRESHOLD, Labels
from connote.core.results import Analysis, Evidence
from connote.metrics.classification import finite_scores
from connote.tables.table import Row, Table, as_text, describe, is_unlabelled
from connote.text.recognition import UNKNOWN

_NAMED_CLASSES = 10


class LabelledPost(NamedTuple):
    row: int
    text: str
    label: float
    id: str | None = None


@dataclass(frozen=True)
class LabelledFile:
    name: str
    column: str
    unit: str
    posts: list[LabelledPost]
    unlabelled: int = 0
    positive: tuple[str, ...] = ()
    id_column: str | None = None


class Subject(BaseModel):
    """What a report is about."""

    format_version: int = 1
    file: str
    label_column: str
    label: str
    positive_classes: list[str] = []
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
    languages: list[str]
    """Of each post; "und" where it cannot be told."""
    id_column: str | None = None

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


def read_labelled(
    file: PostFile, column: str, positive: Sequence[str], id_column: str | None, tell: Tell
) -> LabelledFile:
    """With `positive`, the labels are class names, and those are the ones that mean yes."""
    posts, unlabelled = [], 0
    yes = tuple(sorted(set(map(_class_name, positive))))
    classes: Counter[str] = Counter()
    notes: list[str] = []
    with file.open(notes.append) as (table, text_at):
        label_at = table.column(column)
        id_at = table.id_column() if id_column is None else table.column(id_column)
        if label_at == text_at:
            raise InputError(f"{table.name}: the labels and the posts are the same column")
        for row in table:
            label: float | None = None
            if not yes:
                label = _label(table, row, label_at)
            elif (name := _class_name(row.cells[label_at])) in yes or not is_unlabelled(name):
                classes[name] += 1
                label = float(name in yes)
            if label is None:
                unlabelled += 1
            else:
                known_as = None if id_at is None else as_text(row.cells[id_at])
                posts.append(LabelledPost(row.number, table.text(row, text_at), label, known_as))
    if not posts:
        raise InputError(f"{table.name} has no labels in the column {column!r}")
    for kind in positive:
        if _class_name(kind) not in classes:
            found = ", ".join(map(describe, sorted(classes)[:_NAMED_CLASSES]))
            raise InputError(f"{table.name}: no label is {kind!r}. Its labels include {found}")
    if others := [
        f"{describe(name)} ({n:,})" for name, n in classes.most_common() if name not in yes
    ]:
        more = ", ..." if others[_NAMED_CLASSES:] else ""
        notes.append(f"Counted as no: {', '.join(others[:_NAMED_CLASSES])}{more}.")
    for note in notes:
        tell(note)
    id_name = None if id_at is None else table.columns[id_at]
    return LabelledFile(table.name, column, table.unit, posts, unlabelled, yes, id_name)


def judge(
    file: LabelledFile,
    names: tuple[str, ...],
    labels: Labels,
    analyze: Callable[[list[str]], list[Analysis]],
) -> Judged:
    posts, outputs, evidence, languages = [], [], [], []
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
            languages.append(analysis.language or UNKNOWN)
    if not posts:
        raise InputError(f"{file.name}: no labelled post can be judged ({', '.join(refused)})")
    subject = Subject(
        file=file.name,
        label_column=file.column,
        label=" or ".join(names),
        positive_classes=list(file.positive),
        model=analysis.model,
        posts=len(posts),
        positives=sum(post.label >= FLAG_THRESHOLD for post in posts),
        unlabelled=file.unlabelled,
        not_judged=refused,
    )
    scores = finite_scores(outputs)
    return Judged(
        subject, file.unit, labels, names, posts, scores, evidence, languages, file.id_column
    )


def _class_name(cell: object) -> str:
    return as_text(cell).strip().casefold()


def _label(table: Table, row: Row, column: int) -> float | None:
    try:
        return table.label(row, column)
    except InputError as error:
        raise InputError(f"{error}, or name the class that means yes with --positive") from None
