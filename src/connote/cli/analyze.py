"""`connote analyze`."""

import json
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from itertools import chain, islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from connote.analysis.batch.posts import PostFile, in_batches
from connote.analysis.batch.scoring import ScoringRequest, json_line, local_scoring
from connote.cli import options
from connote.cli.printing import note, print_lines, progress_bar, readable
from connote.core.errors import InputError, require_extra
from connote.core.results import ACTIONS


def analyze(
    texts: options.TextsArgument = None,
    given: options.InputOption = None,
    text_column: options.TextColumnOption = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Write the input's columns and the results: .csv, .tsv, .jsonl, .parquet, .xlsx.",
        ),
    ] = None,
    as_json: options.JsonOption = False,
    explain: Annotated[bool, typer.Option(help="Say what each post implies.")] = True,
    highlight: Annotated[bool, typer.Option(help="Mark the words behind each flag.")] = True,
    check_language: options.CheckLanguageOption = True,
    policy: options.PolicyOption = None,
    graphs: options.GraphsOption = None,
    model: options.ModelOption = None,
    device: options.DeviceOption = "auto",
    threads: options.ThreadsOption = None,
    file_format: options.FormatOption = None,
    encoding: options.EncodingOption = None,
    sheet: options.SheetOption = None,
    ray: Annotated[
        str | None,
        typer.Option("--ray", metavar="ADDRESS", help="Score on this Ray cluster. Needs --output."),
    ] = None,
) -> None:
    """Score posts, and say whom they mention and what they imply."""
    request = ScoringRequest(
        model,
        device,
        threads,
        graphs or (),
        policy,
        check_language,
        explain=explain,
        highlight=highlight,
    )
    if ray is not None:
        require_extra("ray", "--ray")
        if output is None:
            raise InputError("--ray needs --output")
    if output is None:
        posts = options.read_posts(texts, given, text_column, file_format, encoding, sheet)
        _print(posts, request, as_json, show_progress=not texts)
    elif path := options.input_path(texts, given):
        source = PostFile(path, text_column, file_format, encoding, sheet)
        _export(source, output, request, ray, as_json)
    else:
        with _as_file(texts or []) as source:
            _export(source, output, request, ray, as_json)


def _print(
    posts: Iterator[str], request: ScoringRequest, as_json: bool, show_progress: bool
) -> None:
    batches = in_batches(posts)
    first = list(islice(batches, 1))  # most faults of a file show before the model is loaded
    analyzer = request.load()
    # A bar between the results would garble them.
    shown = show_progress and sys.stderr.isatty() and not sys.stdout.isatty()
    with progress_bar(shown=shown) as bar:
        for batch in chain(first, batches):
            analyses = request.analyze(analyzer, batch)
            print_lines(map(json_line, analyses) if as_json else map(readable, batch, analyses))
            bar.update(len(batch))


def _export(
    source: PostFile, output: Path, request: ScoringRequest, ray: str | None, as_json: bool
) -> None:
    from connote.analysis.batch.export import plan_jobs, run_jobs
    from connote.analysis.batch.journal import Journal
    from connote.analysis.locate import locate_bundle

    with ExitStack() as stack:
        jobs = stack.enter_context(plan_jobs(source, output, request.graphs, note))
        bundle = locate_bundle(request.model)  # once, in case an alias moves
        request = replace(request, model=bundle)
        analyzer = (request if ray is None else replace(request, device="cpu")).load()
        journal = stack.enter_context(Journal(output.resolve(), request.fingerprint(analyzer)))
        was_interrupted = not journal.is_empty()
        if ray is None:
            score = local_scoring(request, analyzer)
        else:
            from connote.analysis.batch.cluster import ray_scoring

            request = replace(request, policy=analyzer.policy)
            score = stack.enter_context(ray_scoring(ray, request, bundle, note))
        for job in jobs:
            for line in job.survey.notes:
                note(line)
        total = sum(job.survey.rows for job in jobs)
        tally = run_jobs(
            jobs,
            journal,
            score,
            analyzer.labels,
            highlight=request.highlight,
            advance=stack.enter_context(progress_bar(total)).update,
            echo=print_lines if as_json else None,
        )
    if tally.resumed:
        note(f"Took {tally.resumed:,} results from the run that was interrupted.")
    elif was_interrupted:
        note("Started afresh: the interrupted run had other posts, options, model or policy.")
    for prefix in sorted(tally.prefixes):
        note(f"The input has columns named like the results, so these start with {prefix!r}.")
    refused = "".join(f", {count:,} not judged ({code})" for code, count in tally.refused.items())
    actions = ", ".join(f"{tally.actions[action]:,} {action}" for action in ACTIONS)
    counts = f"{total:,} posts, {tally.offensive:,} offensive{refused}"
    note(f"Wrote {output}: {counts}. Actions: {actions}.")


@contextmanager
def _as_file(texts: list[str]) -> Iterator[PostFile]:
    with TemporaryDirectory(prefix="connote-") as scratch:
        path = Path(scratch) / "arguments.jsonl"
        path.write_text("\n".join(json.dumps({"text": text}) for text in texts), encoding="utf-8")
        yield PostFile(path)
