"""Commands that make a workspace and run its stages."""

from typing import Annotated

import typer

from connote.core.extras import require_extra


def stage(name: Annotated[str, typer.Argument(help="A stage of dvc.yaml.")]) -> None:
    """Run one stage of the pipeline. `dvc repro` calls this."""
    require_extra("train", "the pipeline")
    from connote.pipeline.runner import run_stage

    run_stage(name)
