"""`connote audit`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from connote.analysis.batch.posts import PostFile
from connote.analysis.batch.scoring import ScoringRequest
from connote.cli import labelled, options
from connote.cli.printing import escaped, note, print_lines, shortened
from connote.tables.writer import write_table

if TYPE_CHECKING:
    from connote.analysis.labelled.audit import Audit

_SUFFIXES = (".html", ".json", ".rows.csv")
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
    id_column: Annotated[
        str | None,
        typer.Option(help="Shown beside each row.", show_default="id, post_id, comment_id, ..."),
    ] = None,
    top: Annotated[int, typer.Option(min=0, help="Rows to print. The files hold them all.")] = 10,
    output: labelled.ReportOption = None,
    as_json: labelled.ReportJsonOption = False,
    text_column: options.TextColumnOption = None,
    check_language: options.CheckLanguageOption = True,
    policy: options.PolicyOption = None,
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
    from connote.analysis.labelled.posts import label_names, read_labelled

    file = PostFile(path, text_column, file_format, encoding, sheet)
    labelled.report_paths(file, output, "audit", _SUFFIXES)  # a bad name costs no scoring
    request = ScoringRequest(model, device, threads, graphs or (), policy, check_language)
    posts = read_labelled(file, label_column, positive or (), id_column, note)
    analyzer = request.load()
    names = label_names(group, label_column, analyzer.labels)
    report = audit_labels(labelled.judge_file(posts, names, request, analyzer))
    paths = labelled.report_paths(file, output, "audit", _SUFFIXES, report)
    _write_rows(paths[2], report)
    content = labelled.save_report(report, audit_page(report), paths)
    print_lines([content] if as_json else map(escaped, _summary(report, top)))


def _write_rows(path: Path, report: "Audit") -> None:
    fields = [(name, name) for name in _CSV_COLUMNS]
    if report.id_column is not None:
        fields.insert(1, (report.id_column, "id"))
    rows = ([getattr(suspect, field) for _, field in fields] for suspect in report.suspects)
    write_table(path, [column for column, _ in fields], rows)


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
        known_as = f" ({report.id_column} {shortened(suspect.id)})" if suspect.id else ""
        place = f"{report.row_unit} {suspect.row}{known_as}"
        yield f"{place}, labelled {given}, doubt {suspect.doubt:.2f}"
        yield f"  > {shortened(suspect.text)}"
        yield f"  {suspect.reason}"
