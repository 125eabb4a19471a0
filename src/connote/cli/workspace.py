"""Commands that make a workspace, upgrade it and run its stages."""

import shlex
import signal
import sys
from difflib import get_close_matches
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from connote.core.errors import InputError, require_extra
from connote.core.labels import FLAG_THRESHOLD, Labels

if TYPE_CHECKING:
    import pandas as pd

_NEARLY = 0.8


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    profile: Annotated[
        Literal["sample", "cpu", "paper"] | None,
        typer.Option(
            help="sample: the embedded posts. cpu: small models. paper: needs a GPU.",
            show_default="sample",
        ),
    ] = None,
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Copy the corpora and graphs from here.")
    ] = None,
    train_on: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Only fine-tune the packaged model, on these posts."),
    ] = None,
    label: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME=COLUMN",
            help="The column for a score or group. A new NAME adds a score. Repeatable.",
            show_default="the columns named like scores and groups",
        ),
    ] = None,
    text_column: Annotated[
        str | None, typer.Option(metavar="NAME", help="The column of FILE that holds the posts.")
    ] = None,
) -> None:
    """Make a workspace in which `dvc repro` trains, evaluates and promotes the models."""
    require_extra("train", "`connote init`")
    if train_on and (profile or data):
        raise InputError("--train-on trains on that file alone, so it takes no --profile or --data")
    if (label or text_column) and not train_on:
        raise InputError("--label and --text-column name columns of the file that --train-on gives")
    from connote.pipeline.workspace import create_fine_tuning_workspace, create_workspace

    if train_on:
        _describe(create_fine_tuning_workspace(folder, train_on, text_column, _labels(label or [])))
    else:
        create_workspace(folder, profile or "sample", data)
    fetch = ["connote data fetch"] if profile in ("cpu", "paper") and not data else []
    steps = " && ".join([f"cd {shlex.quote(str(folder))}", *fetch, "dvc repro"])
    print(f"Made a workspace. Next: {steps}", file=sys.stderr)


def _labels(options: list[str]) -> dict[str, str]:
    from connote.corpora.settings import checked_label

    labels: dict[str, str] = {}
    for option in options:
        name, _, column = (part.strip() for part in option.partition("="))
        try:
            if not (name and column):
                raise ValueError("give a name and a column, as in --label offensive=removed")
            if checked_label(name).lower() in map(str.lower, labels):
                raise ValueError(f"'{name}' is given twice")
        except ValueError as error:
            raise InputError(f"--label {option}: {error}") from None
        labels[name] = column
    return labels


def _describe(posts: "pd.DataFrame") -> None:
    from connote.corpora.posts import label_names

    for name in posts.columns.intersection(label_names(posts)):
        yes, no = (posts[name] >= FLAG_THRESHOLD).sum(), (posts[name] < FLAG_THRESHOLD).sum()
        line = f"{name}: {yes:,} posts are labelled yes, and {no:,} no."
        if name not in Labels().names:
            line += " It becomes a new score."
            for near in get_close_matches(name, Labels().names, 1, _NEARLY):
                line += f" Did you mean '{near}'?"
        print(line, file=sys.stderr)


def upgrade() -> None:
    """Bring a workspace from an earlier release up to date. Settings, data and models are kept."""
    require_extra("train", "`connote upgrade`")
    from connote.pipeline.upgrade.workspace import upgrade_workspace

    print("\n".join(upgrade_workspace()))


def stage(name: Annotated[str, typer.Argument(help="A stage of dvc.yaml.")]) -> None:
    """Run one stage of the pipeline. `dvc repro` calls this."""
    require_extra("train", "the pipeline")
    from connote.pipeline.runner import run_stage

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its run ends as killed
    run_stage(name)
