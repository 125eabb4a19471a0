"""`connote data`: getting the corpora and graphs."""

from pathlib import Path
from typing import Annotated

import typer

from connote.core.paths import DATA

app = typer.Typer(help="The corpora and graphs that the pipeline reads.", no_args_is_help=True)


@app.command()
def fetch(
    names: Annotated[
        list[str] | None,
        typer.Argument(help="Corpora or graphs, such as sbic or gsso.", show_default="all"),
    ] = None,
    data: Annotated[Path, typer.Option(help="The folder to fill.")] = DATA,
    mirror: Annotated[
        str | None,
        typer.Option(help="Download from URL/<corpus>/<file>, not from the publishers."),
    ] = None,
) -> None:
    """Download what publishers serve openly, and say how to get the rest. Resumes if stopped."""
    from connote.corpora.fetch import fetch as fetch_data

    fetch_data(data, names or (), mirror)
