"""`connote evaluate`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from connote.analysis.batch.posts import PostFile
from connote.analysis.batch.scoring import ScoringRequest
from connote.cli import labelled, options
from connote.cli.printing import escaped, note, print_lines
from connote.core.errors import InputError

if TYPE_CHECKING:
    from connote.analysis.labelled.evaluate import Evaluation, GoalMeasure, OperatingPoint

_SUFFIXES = (".html", ".json")


def _share(value: float | None) -> float | None:
    if value is not None and not 0 <= value <= 1:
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
        float | None,
        typer.Option(
            callback=_share,
            help="Count errors at this threshold.",
            show_default="the one for the goal that you set, or 0.5",
        ),
    ] = None,
    precision: Annotated[
        float | None,
        typer.Option(callback=_share, help="A goal to find the threshold for.", show_default="0.9"),
    ] = None,
    false_alarm_rate: Annotated[
        float | None,
        typer.Option(callback=_share, help="Another such goal.", show_default="0.05"),
    ] = None,
    write_policy: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Write the threshold as a policy, for --policy."),
    ] = None,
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
    """Measure a model on your labelled posts, and find the threshold for your goal."""
    from connote.analysis.batch.export import check_output
    from connote.analysis.labelled import page, policy_file
    from connote.analysis.labelled.evaluate import DEFAULT_GOALS
    from connote.analysis.labelled.evaluate import evaluate as measure
    from connote.analysis.labelled.posts import label_names, read_labelled

    file = PostFile(path, text_column, file_format, encoding, sheet)
    labelled.report_paths(file, output, "evaluation", _SUFFIXES)  # a bad name costs no scoring
    request = ScoringRequest(model, device, threads, graphs or (), policy, check_language)
    given: dict[GoalMeasure, float | None] = {
        "precision": precision,
        "false_alarm_rate": false_alarm_rate,
    }
    targets = {name: target for name, target in given.items() if target is not None}
    posts = read_labelled(file, label_column, positive or (), None, note)
    analyzer = request.load()
    names = label_names(label or (), label_column, analyzer.labels)
    if write_policy:
        check_output(write_policy, [path, *filter(None, [policy])])
        policy_file.check_replaceable(write_policy)
        policy_file.check_scores(names, analyzer.labels)
        targets = targets or {"false_alarm_rate": DEFAULT_GOALS["false_alarm_rate"]}

    judged = labelled.judge_file(posts, names, request, analyzer)
    report = measure(judged, threshold, targets)
    paths = labelled.report_paths(file, output, "evaluation", _SUFFIXES, report)
    content = labelled.save_report(report, page.evaluation_page(report, judged), paths)
    print_lines([content] if as_json else map(escaped, _summary(report)))
    if write_policy:
        if report.chosen_by == "default":
            raise InputError(f"{write_policy} was not written. {report.doubts[-1]}")
        policy_file.write_policy(write_policy, report, names, analyzer.policy)
        rule = f"review from {report.label} {report.chosen.threshold}"
        note(" ".join([f"Wrote {write_policy}: {rule}.", *report.doubts]))


def _summary(report: "Evaluation") -> Iterator[str]:
    from connote.analysis.labelled.rates import decimal

    yield from labelled.introduce(report)
    yield from report.doubts
    yield (
        f"ROC AUC {decimal(report.roc_auc)}, PR AUC {decimal(report.pr_auc)}, "
        f"calibration error {decimal(report.calibration_error)}"
    )
    yield ""
    yield f"At the threshold {report.chosen.threshold}, with counts and 95% intervals:"
    yield _layout("", "precision", "recall", "false alarms")
    for name, point in {"all posts": report.chosen, **report.by_group}.items():
        yield from _rates(f"{name} ({point.posts:,})", point)
    if report.is_multilingual:
        yield ""
        yield _layout("By language", "precision", "recall", "false alarms")
        for language, own in report.by_language.items():
            yield from _rates(f"{language} ({own.posts:,})", own)
            auc, error = decimal(own.roc_auc), decimal(own.calibration_error)
            yield f"  ROC AUC {auc}, calibration error {error}"
    for goal in report.goals:
        yield ""
        yield f"For {goal.name}: {goal.doubt or ''}".rstrip()
        if goal.point:
            word = "perhaps" if goal.doubt else "threshold"
            yield from _rates(f"{word} {goal.point.threshold}", goal.point)


def _rates(name: str, point: "OperatingPoint") -> Iterator[str]:
    rates = point.rates.values()
    yield _layout(name, *(f"{r.figure} ({r.counts})" if r.among else r.figure for r in rates))
    yield _layout("", *(rate.bounds for rate in rates))


def _layout(name: str, *cells: str) -> str:
    return f"{name:<22}{''.join(f' {cell:>24}' for cell in cells)}".rstrip()
