"""Commands that make a workspace, upgrade it and run its stages."""

import shlex
import sys
from pathlib import Path
from typing import Annotated, Literal

import typer

from connote.core.errors import require_extra


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", help="A new or empty folder.")],
    profile: Annotated[
        Literal["sample", "cpu", "paper"],
        typer.Option(help="sample: the embedded posts. cpu: small models. paper: needs a GPU."),
    ] = "sample",
    data: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Copy the corpora and graphs from here.")
    ] = None,
) -> None:
    """Make a workspace in which `dvc repro` trains, evaluates and promotes the models."""
    require_extra("train", "`connote init`")
    from connote.pipeline.workspace import create_workspace

    create_workspace(folder, profile, data)
    fetch = ["connote data fetch"] if profile != "sample" and not data else []
    steps = " && ".join([f"cd {shlex.quote(str(folder))}", *fetch, "dvc repro"])
    print(f"Made a workspace. Next: {steps}", file=sys.stderr)


def upgrade() -> None:
    """Bring a workspace from an earlier release up to date. Settings, data and models are kept."""
    require_extra("train", "`connote upgrade`")
    from connote.pipeline.upgrade.workspace import upgrade_workspace

    print("\n".join(upgrade_workspace()))


def stage(name: Annotated[str, typer.Argument(help="A stage of dvc.yaml.")]) -> None:
    """Run one stage of the pipeline. `dvc repro` calls this."""
    require_extra("train", "the pipeline")
    from connote.pipeline.runner import run_stage

    run_stage(name)
