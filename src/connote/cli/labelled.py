"""What `connote evaluate` and `connote audit` share."""

import json
import re
import sys
from collections.abc import Sequence
from itertools import chain, count
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from connote.analysis.batch.posts import PostFile
from connote.analysis.batch.scoring import ScoringRequest
from connote.cli.printing import note, progress_bar
from connote.core.results import Analysis
from connote.tables.formats import unpacked_name

if TYPE_CHECKING:
    from connote.analysis.analyzer import Analyzer
    from connote.analysis.labelled.posts import Judged, LabelledFile, Subject

FileArgument = Annotated[
    Path, typer.Argument(metavar="FILE", help="Labelled posts, or - for standard input.")
]
LabelColumnOption = Annotated[
    str, typer.Option("--label-column", help="Holds yes or no, true or false, or 0 to 1.")
]
PositiveOption = Annotated[
    list[str] | None,
    typer.Option("--positive", help="If labels are class names, one that means yes. Repeatable."),
]
ReportOption = Annotated[
    Path | None,
    typer.Option(
        "--output",
        "-o",
        metavar="PAGE.html",
        help="The page to write. Its data goes beside it.",
        show_default="named after FILE, in this folder",
    ),
]
ReportJsonOption = Annotated[bool, typer.Option("--json", help="Print the report as JSON.")]


def report_paths(
    file: PostFile,
    output: Path | None,
    kind: str,
    suffixes: Sequence[str],
    subject: "Subject | None" = None,
) -> list[Path]:
    """Once the `subject` is known, no default name is that of a report on other labels."""
    from connote.analysis.batch.export import check_output

    if output is None:
        stem = "stdin" if file.is_standard_input else unpacked_name(file.path).stem
        base = _free_name(stem, kind, subject) if subject else f"{stem}.{kind}"
    else:
        base = str(output).removesuffix(".html").removesuffix(".json")
    paths = [Path(base + suffix) for suffix in suffixes]
    for path in paths:
        check_output(path, [file.path])
    return paths


def _free_name(stem: str, kind: str, subject: "Subject") -> str:
    def labels_of(report: dict[str, Any]) -> tuple[object, ...]:
        return (
            report["label_column"].casefold(),
            report["label"],
            report.get("positive_classes", []),
        )

    def is_free(base: str) -> bool:
        try:
            earlier = json.loads(Path(f"{base}.json").read_bytes())
            return labels_of(earlier) == labels_of(subject.model_dump())
        except FileNotFoundError:
            return True
        except (ValueError, LookupError, TypeError):  # not a report at all
            return False

    column = re.sub(r"\W+", "_", subject.label_column.casefold())[:40]
    middles = chain(["", f".{column}"], (f".{column}-{number}" for number in count(2)))
    return next(filter(is_free, (f"{stem}{middle}.{kind}" for middle in middles)))


def judge_file(
    labelled: "LabelledFile",
    measured: tuple[str, ...],
    request: ScoringRequest,
    analyzer: "Analyzer",
) -> "Judged":
    from connote.analysis.labelled.posts import judge

    with progress_bar(len(labelled.posts), shown=sys.stderr.isatty()) as bar:

        def analyze(texts: list[str]) -> list[Analysis]:
            analyses = request.analyze(analyzer, texts)
            bar.update(len(texts))
            return analyses

        return judge(labelled, measured, analyzer.labels, analyze)


def save_report(report: "Subject", page: str, paths: Sequence[Path]) -> str:
    """Writes the page and the JSON to the first two paths, and returns the JSON."""
    content = json.dumps(report.model_dump(), indent=1)
    paths[0].write_text(page, encoding="utf-8", errors="replace")
    paths[1].write_text(f"{content}\n", encoding="utf-8")
    note(f"Wrote {', '.join(map(str, paths))}.")
    return content


def introduce(report: "Subject") -> list[str]:
    lines = [
        f"{report.file}: {report.posts:,} posts, {report.positives:,} labelled yes in "
        f"{report.label_column!r}, read as {report.label}. Model: {report.model}."
    ]
    left_out = {"no label": report.unlabelled, **report.not_judged}
    if any(left_out.values()):
        causes = (f"{count:,} ({cause})" for cause, count in left_out.items() if count)
        lines.append(f"Left out: {', '.join(causes)}.")
    if report.positives in (0, report.posts):
        lines.append("Every post has the same label, so figures that need both are missing.")
    return lines
