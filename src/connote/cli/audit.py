"""`connote audit`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from connote.analysis.batch.posts import PostFile
from connote.analysis.batch.scoring import ScoringRequest
from connote.cli import labelled, options
from connote.cli.printing import harmless, print_lines, shortened
from connote.tables.writer import write_table

if TYPE_CHECKING:
    from connote.analysis.labelled.audit import Audit

_CSV_COLUMNS = ("row", "text", "label", "suggestion", "doubt", "probability", "reason")
_PRINTED_ENTITIES = 12


def audit(
    path: labelled.FileArgument,
    label_column: labelled.LabelColumnOption,
    group: Annotated[
        list[str],
        typer.Option(
            "--group",
            "--label",
            help="The group, or score, that the column stands for. Several mean any of them.",
        ),
    ],
    positive: labelled.PositiveOption = None,
    top: Annotated[int, typer.Option(min=0, help="Rows to print. The files hold them all.")] = 10,
    output: labelled.ReportOption = None,
    as_json: labelled.ReportJsonOption = False,
    text_column: options.TextColumnOption = None,
    check_language: options.CheckLanguageOption = True,
    graphs: options.GraphsOption = None,
    model: options.ModelOption = None,
    device: options.DeviceOption = "auto",
    threads: options.ThreadsOption = None,
    file_format: options.FormatOption = None,
    encoding: options.EncodingOption = None,
    sheet: options.SheetOption = None,
) -> None:
    """Find the labels that are probably wrong, with the evidence for each."""
    from connote.analysis.labelled.audit import audit as audit_labels
    from connote.analysis.labelled.page import audit_page

    file = PostFile(path, text_column, file_format, encoding, sheet)
    paths = labelled.report_paths(file, output, "audit", (".html", ".json", ".rows.csv"))
    request = ScoringRequest(
        model, device, threads, tuple(graphs or ()), False, False, check_language
    )
    report = audit_labels(labelled.judge_file(file, label_column, group, positive or (), request))
    rows = ([getattr(suspect, name) for name in _CSV_COLUMNS] for suspect in report.suspects)
    write_table(paths[2], _CSV_COLUMNS, rows)
    content = labelled.save_report(report, audit_page(report), paths)
    print_lines([content] if as_json else map(harmless, _summary(report, top)))


def _summary(report: "Audit", top: int) -> Iterator[str]:
    yield from labelled.introduce(report)
    yield ""
    for title, outcome in (
        ("Agreements", report.agreements),
        ("Labels probably missing", report.missing_labels),
        ("Predictions probably missing", report.missing_predictions),
    ):
        names = [use.label for use in outcome.entities[:_PRINTED_ENTITIES]]
        more = ", ..." if len(outcome.entities) > len(names) else ""
        yield f"{title} ({outcome.posts:,}): {', '.join(names) or 'no entities'}{more}"
    yield ""
    yield f"Rows to look at again: {len(report.suspects):,}"
    for suspect in report.suspects[:top]:
        given = "no" if suspect.suggestion == "yes" else "yes"
        yield ""
        yield f"{report.row_unit} {suspect.row}, labelled {given}, doubt {suspect.doubt:.2f}"
        yield f"  > {shortened(suspect.text)}"
        yield f"  {suspect.reason}"
