"""Scoring files into files: check the input, score what the journal lacks, then write."""

import json
import shutil
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from connote.analysis.batch.columns import ResultColumns
from connote.analysis.batch.journal import Journal
from connote.analysis.batch.posts import PostFile, Survey, Tell, in_batches, survey, tables_in
from connote.analysis.batch.scoring import Batch, Scoring
from connote.core.errors import InputError
from connote.core.labels import FLAG_THRESHOLD, Labels
from connote.tables.table import Row, Table, describe
from connote.tables.writer import distinct_names, output_format, write_json_lines, write_table


@dataclass(frozen=True)
class ExportJob:
    source: PostFile
    destination: Path
    survey: Survey


@dataclass
class Tally:
    offensive: int = 0
    resumed: int = 0
    refused: Counter[str] = field(default_factory=Counter)
    actions: Counter[str] = field(default_factory=Counter)
    prefixes: set[str] = field(default_factory=set)

    def count(self, analysis: dict[str, Any]) -> None:
        self.actions[analysis["decision"]["action"]] += 1
        if analysis["error"]:
            self.refused[analysis["error"]["code"]] += 1
        else:
            self.offensive += analysis["scores"]["offensive"] >= FLAG_THRESHOLD


def _check_parent(output: Path) -> None:
    if not output.parent.is_dir():
        raise InputError(f"cannot write {output}: there is no folder {output.parent}")


def check_output(output: Path, inputs: Sequence[Path]) -> None:
    _check_parent(output)
    if output.is_dir():
        raise InputError(f"cannot write {output}: it is a folder")
    if output.exists() and any(path.exists() and output.samefile(path) for path in inputs):
        raise InputError(f"{output} is also an input: choose another name for the output")


@contextmanager
def plan_jobs(
    source: PostFile, output: Path, also_read: Sequence[Path], tell: Tell
) -> Iterator[list[ExportJob]]:
    """One job for a file, or one for each table below a folder. Faults show before any scoring."""
    if source.path.is_dir():
        yield _folder_jobs(source, output, tell)
        return
    output_format(output)
    check_output(
        output, [Path("/dev/stdin") if source.is_standard_input else source.path, *also_read]
    )
    if source.path.is_file() and not source.is_standard_input:
        yield [_job(source, output)]
        return
    # A pipe can be read only once, and a job reads its input three times.
    with TemporaryDirectory(prefix="connote-") as scratch:
        copy = Path(scratch) / "input"
        pipe = sys.stdin.buffer if source.is_standard_input else source.path.open("rb")
        with pipe, copy.open("wb") as file:
            shutil.copyfileobj(pipe, file)
        name = "standard input" if source.is_standard_input else str(source.path)
        yield [_job(replace(source, path=copy, name=name), output)]


def run_jobs(
    jobs: Sequence[ExportJob],
    journal: Journal,
    score: Scoring,
    labels: Labels,
    *,
    highlight: bool,
    advance: Callable[[int], object],
    echo: Callable[[list[str]], object] | None,
) -> Tally:
    """`advance` hears of each batch scored, and `echo` gets the analyses in order at the end."""
    tally = Tally()

    def unscored() -> Iterator[Batch]:
        asked = set()
        for job in jobs:
            for texts in in_batches(job.source.texts()):
                key = journal.key(texts)
                if key in asked or key in journal:
                    tally.resumed += 0 if key in asked else len(texts)
                    advance(len(texts))
                else:
                    asked.add(key)
                    yield key, texts

    for key, lines in score(unscored()):
        journal.save(key, lines)
        advance(len(lines))
    keys: list[str] = []
    for job in jobs:
        keys += _write(job, journal, labels, highlight, tally)
    try:
        if echo:
            for key in keys:
                echo(journal.load(key))
    finally:
        journal.clear()
    return tally


def _write(
    job: ExportJob, journal: Journal, labels: Labels, highlight: bool, tally: Tally
) -> list[str]:
    """Joins the rows to their analyses in the journal, and returns the keys of its batches."""
    columns, kept, kind = job.survey.columns, job.survey.kept, output_format(job.destination)
    results = ResultColumns(columns, labels, kind, highlight)
    if results.prefix:
        tally.prefixes.add(results.prefix)
    keys = []

    def scored() -> Iterator[tuple[Row, list[Any]]]:
        written = 0
        with job.source.open() as (table, column):
            changed = InputError(f"{table.name} changed while it was scored: run the command again")
            posts = ((table.text(row, column), row) for row in table)
            for batch in in_batches(posts, itemgetter(0)):
                keys.append(journal.key([text for text, _ in batch]))
                if keys[-1] not in journal or table.columns != columns[: len(table.columns)]:
                    raise changed
                for (_, row), line in zip(batch, journal.load(keys[-1]), strict=True):
                    tally.count(analysis := json.loads(line))
                    yield row, results.cells(analysis)
                written += len(batch)
            if written != job.survey.rows:
                raise changed

    names = [columns[at] for at in kept]
    job.destination.parent.mkdir(parents=True, exist_ok=True)
    with journal.publishing(job.destination) as draft:
        if kind == "jsonl":
            names = distinct_names(names)
            records = (
                (dict(zip(names, row.cells, strict=True)) if row.record is None else row.record)
                | dict(zip(results.names, added, strict=True))
                for row, added in scored()
            )
            write_json_lines(draft, records)
        else:
            types = [*(job.survey.types[at] for at in kept), *results.types]
            rows = (
                [*(row.cells[at] if at < len(row.cells) else None for at in kept), *added]
                for row, added in scored()
            )
            write_table(draft, [*names, *results.names], rows, types)
    return keys


def _job(source: PostFile, destination: Path) -> ExportJob:
    if output_format(destination) != "xlsx":
        return ExportJob(source, destination, survey(source))
    from connote.tables.workbook import check_fits, stored_length

    def check_cells(table: Table, row: Row) -> None:
        for column, cell in zip(table.columns, row.cells, strict=False):
            try:
                check_fits(1, stored_length(cell))
            except InputError as error:
                raise table.error(row, f"{describe(column)} is too long: {error}") from None

    found = survey(source, check_cells)
    check_fits(found.rows, max(map(stored_length, found.columns)), len(found.kept))
    return ExportJob(source, destination, found)


def _folder_jobs(source: PostFile, output: Path, tell: Tell) -> list[ExportJob]:
    folder, results = source.path.resolve(), output.resolve()
    if results.is_relative_to(folder) or folder.is_relative_to(results) or output.is_file():
        raise InputError("for a folder of posts, --output must be a folder apart from it")
    _check_parent(output)
    jobs: dict[Path, ExportJob] = {}
    for path in tables_in(source.path, tell):
        destination = output / path.relative_to(source.path)
        try:
            output_format(destination)
        except InputError:
            destination = destination.with_name(f"{destination.name}.jsonl")
        if destination in jobs:
            raise InputError(
                f"{jobs[destination].source.path} and {path} would both become {destination}"
            )
        if destination.exists():
            check_output(destination, [path])
        jobs[destination] = _job(replace(source, path=path), destination)
    return list(jobs.values())
