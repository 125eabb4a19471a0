"""`connote evaluate`."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

import typer

from connote.analysis.batch.posts import PostFile
from connote.analysis.batch.scoring import ScoringRequest
from connote.cli import labelled, options
from connote.cli.printing import harmless, print_lines
from connote.core.labels import FLAG_THRESHOLD

if TYPE_CHECKING:
    from connote.analysis.labelled.evaluate import Evaluation


def _share(value: float) -> float:
    if not 0 <= value <= 1:
        raise typer.BadParameter("it must lie between 0 and 1")
    return value


def evaluate(
    path: labelled.FileArgument,
    label_column: labelled.LabelColumnOption,
    label: Annotated[
        list[str] | None,
        typer.Option(
            help="The score or group that the column stands for. Several mean any of them.",
            show_default="the column's name if it is one, or offensive",
        ),
    ] = None,
    positive: labelled.PositiveOption = None,
    threshold: Annotated[
        float, typer.Option(callback=_share, help="Count errors at this threshold.")
    ] = FLAG_THRESHOLD,
    precision: Annotated[
        float, typer.Option(callback=_share, help="Find the threshold with this precision.")
    ] = 0.9,
    false_alarm_rate: Annotated[
        float, typer.Option(callback=_share, help="Find the threshold with this false-alarm rate.")
    ] = 0.05,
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
    """Measure a model on your labelled posts, and find the threshold for your goal."""
    from connote.analysis.labelled import page
    from connote.analysis.labelled.evaluate import evaluate as measure

    file = PostFile(path, text_column, file_format, encoding, sheet)
    paths = labelled.report_paths(file, output, "evaluation", (".html", ".json"))
    request = ScoringRequest(
        model, device, threads, tuple(graphs or ()), False, False, check_language
    )
    judged = labelled.judge_file(file, label_column, label or (), positive or (), request)
    report = measure(judged, threshold, precision, false_alarm_rate)
    html = page.evaluation_page(report, judged)
    content = labelled.save_report(report, html, paths)
    print_lines([content] if as_json else map(harmless, _summary(report)))


def _summary(report: "Evaluation") -> Iterator[str]:
    from connote.analysis.labelled.page import decimal, percent

    yield from labelled.introduce(report)
    yield (
        f"ROC AUC {decimal(report.roc_auc)}, PR AUC {decimal(report.pr_auc)}, "
        f"calibration error {decimal(report.calibration_error)}"
    )
    rows = {"all posts": report.overall}
    rows |= {f"  {name} ({point.posts:,})": point for name, point in report.by_group.items()}
    goals = {
        f"{'precision >=' if goal.measure == 'precision' else 'false alarms <='} "
        f"{percent(goal.target)}": goal.point
        for goal in report.goals
    }
    layout = "{:<24}{:>10}{:>11}{:>8}{:>14}".format
    yield ""
    yield layout("", "threshold", "precision", "recall", "false alarms")
    for name, point in {**rows, **goals}.items():
        if point is None:
            yield f"{name:<24} these posts show no threshold that meets it"
        else:
            rates = map(percent, (point.precision, point.recall, point.false_alarm_rate))
            yield layout(name, f"{point.threshold:.4f}", *rates)
