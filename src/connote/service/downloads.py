"""The tables that the review page downloads: its results, and its corrections."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from connote.analysis.batch.columns import ResultColumns, free_prefix
from connote.core.labels import Labels
from connote.core.results import Analysis
from connote.service.rejections import Rejection, quotable
from connote.service.routing import Text
from connote.service.uploads import MAX_POSTS, Cell
from connote.tables.writer import write_table

_ORIGIN = ("file", "sheet", "row", "id")
_MAX_FURTHER_LABELS = 100


class Download(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    format: Literal["csv", "jsonl", "xlsx"] = "csv"


class Correction(BaseModel):
    file: Text | None = None
    sheet: Text | None = None
    row: int | None = None
    id: Text | None = None
    text: Text
    labels: dict[str, bool]


class Corrections(Download):
    corrections: list[Correction] = Field(max_length=MAX_POSTS)


class Result(BaseModel):
    row: int
    cells: list[Cell]
    analysis: Analysis


class Results(Download):
    columns: list[Text]
    results: list[Result] = Field(max_length=MAX_POSTS)

    @model_validator(mode="after")
    def _is_a_table(self) -> Self:
        if any(len(result.cells) != len(self.columns) for result in self.results):
            raise ValueError("each result needs one cell for each column")
        return self


def corrections_file(asked: Corrections, labels: Labels) -> bytes:
    corrections = asked.corrections
    names = _label_names(labels.names, (name for each in corrections for name in each.labels))
    origin = [key for key in _ORIGIN if any(getattr(each, key) for each in corrections)]
    rows = (
        [
            *(getattr(each, key) for key in origin),
            each.text,
            *(int(each.labels[name]) if name in each.labels else None for name in names),
        ]
        for each in corrections
    )
    return _written(asked, [*origin, "text", *names], rows)


def results_file(asked: Results, labels: Labels) -> bytes:
    """The table that `connote analyze --output` writes, with each post's row in front."""
    given = (name for each in asked.results for name in each.analysis.scores or ())
    labels = labels._replace(scores=_label_names(labels.scores, given))
    own = [free_prefix(["row"], asked.columns) + "row", *asked.columns]
    added = ResultColumns(own, labels, asked.format, highlight=True)
    rows = (
        [each.row, *each.cells, *added.cells(each.analysis.model_dump(mode="json"))]
        for each in asked.results
    )
    return _written(asked, [*own, *added.names], rows)


def _label_names(known: Sequence[str], given: Iterable[str]) -> tuple[str, ...]:
    """The model's labels, and any other that is given, since the page outlasts a model."""
    names = tuple(dict.fromkeys([*known, *given]))
    further = names[len(known) :]
    if len(further) > _MAX_FURTHER_LABELS or any(quotable(name) != name for name in further):
        message = f"some labels cannot be a model's; this one has: {', '.join(known)}"
        raise Rejection(400, "invalid_request", message)
    return names


def _written(asked: Download, columns: list[str], rows: Iterable[list[Any]]) -> bytes:
    with TemporaryDirectory() as folder:
        path = Path(folder, f"download.{asked.format}")
        write_table(path, columns, rows)
        return path.read_bytes()
