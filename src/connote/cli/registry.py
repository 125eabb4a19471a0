"""`connote registry`: the MLflow model registry, with gates."""

import json
import logging
from datetime import UTC, datetime
from typing import Annotated, Any

import typer

from connote.core.errors import InputError, require_extra

app = typer.Typer(help="Versions, champions and their history.", no_args_is_help=True)

_NAME_HELP = "connote-full or connote-compact."
Name = Annotated[str, typer.Argument(help=_NAME_HELP)]
AnyName = Annotated[str | None, typer.Argument(help=_NAME_HELP, show_default="all")]
Reason = Annotated[str, typer.Option("--reason", help="Why, for the history.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON Lines.")]


@app.callback()
def _prepare() -> None:
    require_extra("train", "the model registry")
    logging.disable(logging.INFO)  # MLflow narrates its own set-up


@app.command("list")
def list_versions(name: AnyName = None, as_json: AsJson = False) -> None:
    """Show every version, which is champion, and why any was refused."""
    from connote.registry.catalogue import DIGEST, REFUSED, number, registered_models, versions_of

    models = registered_models()
    rows = [
        {
            "model": each,
            "version": number(version),
            "aliases": ", ".join(
                alias for alias, to in models[each].aliases.items() if int(to) == number(version)
            ),
            "registered": _time(datetime.fromtimestamp(version.creation_timestamp / 1000, UTC)),
            **{
                tag: version.tags.get(tag, "")[: None if as_json else 8]
                for tag in (DIGEST, "git_commit", "data_hash", "graph_hash")
            },
            REFUSED: version.tags.get(REFUSED),
        }
        for each in _names(name)
        for version in versions_of(each)
    ]
    _print(rows, as_json)


@app.command()
def promote(
    candidate: Annotated[
        str,
        typer.Argument(help="A registered model's name, a models:/ address or a bundle folder."),
    ],
    version: Annotated[
        int | None, typer.Argument(help="With a name: its version.", show_default="the newest")
    ] = None,
    force: Annotated[
        bool, typer.Option("--force", help="Override the gates. Needs --reason.")
    ] = False,
    reason: Reason = "",
) -> None:
    """Make a candidate champion, if it passes the gates. A refusal exits 1."""
    from connote.analysis.locate import locate_bundle
    from connote.core.settings import read_settings, require_current_workspace
    from connote.registry import promotion
    from connote.registry.gates import RegistrySettings

    require_current_workspace()
    outcome = promotion.promote(
        locate_bundle(_address(candidate, version)),
        read_settings("registry", RegistrySettings),
        action="override" if force else "promote",
        reason=reason,
    )
    print(outcome)
    raise typer.Exit(0 if outcome.is_champion else 1)


@app.command()
def rollback(name: Name, reason: Reason = "") -> None:
    """Return to the champion before."""
    from connote.registry import promotion

    move = promotion.rollback(name, reason)
    print(f"{name} version {move.after} is the champion again.")
    print("A Bento keeps the model that it was built with: `dvc repro` builds it anew.")


@app.command()
def history(name: AnyName = None, as_json: AsJson = False) -> None:
    """Show every move of the champion alias, with who, when and why."""
    from connote.registry.history import moves_of

    rows = [
        {
            "model": each,
            "when": move.when and _time(move.when),
            **move.model_dump(include={"who", "action", "before", "after", "why"}),
        }
        for each in _names(name)
        for move in moves_of(each)
    ]
    _print(rows, as_json)


@app.command()
def card(
    name: Name, version: Annotated[int | None, typer.Argument(show_default="the champion")] = None
) -> None:
    """Print a version's model card."""
    from connote.analysis.locate import find_registered

    address = f"models:/{name}@champion" if version is None else f"models:/{name}/{version}"
    print(find_registered(address).description)


def _names(name: str | None) -> list[str]:
    from connote.registry.catalogue import registered_models, require_model

    if name is None:
        return list(registered_models())
    require_model(name)
    return [name]


def _address(candidate: str, version: int | None) -> str:
    from connote.registry.catalogue import number, registered_models, require_model, versions_of

    if version is None and candidate not in registered_models():
        return candidate
    require_model(candidate)
    if version is None:
        version = max(map(number, versions_of(candidate)), default=None)
    if version is None:
        raise InputError(f"{candidate} has no versions")
    return f"models:/{candidate}/{version}"


def _time(moment: datetime) -> str:
    return f"{moment:%Y-%m-%dT%H:%M:%SZ}"


def _print(rows: list[dict[str, Any]], as_json: bool) -> None:
    from connote.registry.catalogue import text_table

    if not rows:
        typer.echo("Nothing is registered here. `dvc repro` in a workspace does that.", err=True)
    elif as_json:
        print("\n".join(map(json.dumps, rows)))
    else:
        print(text_table(list(rows[0]), [list(row.values()) for row in rows]))
