"""A user's labelled file, with whichever labels it has."""

import logging
from pathlib import Path
from typing import Any, NamedTuple

import pandas as pd

from connote.core.errors import DataError
from connote.core.labels import GROUPS, SCORES, Labels
from connote.corpora.posts import single_class_labels
from connote.corpora.settings import OwnCorpus
from connote.tables.reader import open_table
from connote.tables.table import ColumnError, Row, Table
from connote.text.cleaning import without_surrogates

_SPLITS = {"train": "train", "dev": "dev", "val": "dev", "validation": "dev", "test": "test"}


class Advice(NamedTuple):
    """How the user names columns, for the messages."""

    text: str
    labels: str


IN_PARAMS = Advice(
    "In params.yaml, name one with `text_column`",
    "under `labels` in params.yaml, as in `labels: {offensive: my_column}`",
)
AS_OPTIONS = Advice("Name one with --text-column", "as in --label offensive=my_column")


def read_own(corpus: OwnCorpus, file: Path, advice: Advice = IN_PARAMS) -> pd.DataFrame:
    with open_table(file, expect=[corpus.text_column] if corpus.text_column else ()) as table:
        # JSON Lines shows all its columns only once it has been read.
        read = list(table)
        width = len(table.columns)
        rows = [row._replace(cells=row.cells + [None] * (width - len(row.cells))) for row in read]
        if not rows:
            raise DataError(f"{file} holds no posts")
        text = _text_column(table, corpus, advice)
        columns: dict[str, list[Any]] = {
            label: [table.label(row, at) for row in rows]
            for label, at in _label_columns(table, corpus).items()
        }
        labels = pd.DataFrame(columns, dtype=float)
        posts = _usable_labels(labels, corpus, file, advice).assign(
            id=[str(row.number) for row in rows],
            row=[row.number for row in rows],
            text=[without_surrogates(table.text(row, text)) for row in rows],
            source=file.as_posix(),
        )
        if (split := table.find("split")) is not None:
            posts["split"] = [_split(table, row, split) for row in rows]
    for note in table.notes.values():
        logging.getLogger(__name__).warning(note)
    return posts


def _text_column(table: Table, corpus: OwnCorpus, advice: Advice) -> int:
    if corpus.text_column is None and (plain := table.find("text")) is not None:
        return plain
    try:
        return table.text_column(corpus.text_column)
    except ColumnError as error:
        raise DataError(f"{error}. {advice.text}") from None


def _label_columns(table: Table, corpus: OwnCorpus) -> dict[str, int]:
    if corpus.labels:
        return {label: table.column(name) for label, name in corpus.labels.items()}
    return {label: at for label in (*SCORES, *GROUPS) if (at := table.find(label)) is not None}


def _usable_labels(
    labels: pd.DataFrame, corpus: OwnCorpus, file: Path, advice: Advice
) -> pd.DataFrame:
    for label, column in (corpus.labels or {}).items():
        if labels[label].isna().all():
            raise DataError(
                f"{file}: the label '{label}' has no examples, as the column '{column}' is blank. "
                "Fill it in, or leave that label out"
            )
    labels = labels.dropna(axis="columns", how="all")
    if labels.empty:
        raise DataError(
            f"{file} has no labels. Name its label columns {advice.labels}, "
            f"or call them {', '.join((*SCORES, *GROUPS))}"
        )
    single = single_class_labels(labels)
    if new := [label for label in single if label not in Labels().names]:
        raise DataError(
            f"{file} has only one class: '{new[0]}' is always {single[new[0]]}. A new score needs "
            "posts labelled yes, and others labelled no"
        )
    if len(single) == len(labels.columns):
        answers = ", ".join(f"'{label}' is always {answer}" for label, answer in single.items())
        raise DataError(
            f"{file} has only one class: {answers}. A model would learn that answer for every "
            "post like these, so add posts of the other class"
        )
    return labels


def _split(table: Table, row: Row, column: int) -> str | None:
    name = table.text(row, column).strip().lower()
    if name and name not in _SPLITS:
        raise table.error(row, "'split' must be train, dev, test or blank")
    return _SPLITS.get(name)
