"""The `connote` command. Each command imports its heavy libraries only when it runs."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from connote.cli import analyze, audit, data, evaluate, kg, registry, serve, workspace
from connote.core.errors import ConnoteError

app = typer.Typer(
    help="Says whether a post is offensive, about whom, on which words, and what it implies.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # they would print local variables, and so posts
)
app.command()(analyze.analyze)
app.command()(evaluate.evaluate)
app.command()(audit.audit)
app.command()(serve.serve)
app.add_typer(kg.app, name="kg")
app.add_typer(data.app, name="data")
app.command()(workspace.init)
app.command()(workspace.upgrade)
app.command()(workspace.stage)
app.add_typer(registry.app, name="registry")


def _print_version(asked: bool) -> None:
    if asked:
        print(version("connote"))
        raise typer.Exit


@app.callback()
def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    pass


def main() -> None:
    try:
        sys.exit(app(standalone_mode=False))
    except ConnoteError as error:
        message = str(error)
    except typer.TyperException as error:
        message = error.format_message()
    except OSError as error:
        message = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    if message:
        print(f"connote: {message}", file=sys.stderr)
    sys.exit(2)
