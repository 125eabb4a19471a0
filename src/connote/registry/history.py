"""Moving the `champion` alias, and the record of its moves, which MLflow does not keep.

Each move is a tag of the registered model, so the record lives wherever the registry does.
"""

import getpass
from datetime import UTC, datetime
from typing import Literal
from uuid import uuid4

from mlflow import MlflowClient
from pydantic import BaseModel, ValidationError

from connote.core.errors import ModelError
from connote.registry.catalogue import CHAMPION, champion_of, number, registered_models, versions_of
from connote.registry.lock import locked

Action = Literal["pipeline", "promote", "override", "rollback", "outside"]

_TAG = "move."


class Move(BaseModel):
    format: Literal[1] = 1
    when: datetime | None
    who: str | None
    action: Action
    before: int | None
    after: int | None
    why: str
    newest: int
    """The highest version that there was to choose from."""


def moves_of(name: str) -> list[Move]:
    """Oldest first."""
    recorded = _recorded(name)
    outside = _outside_move(name, recorded)
    return [*recorded, outside] if outside else recorded


def record_outside_move(name: str) -> None:
    """Write down a move made with MLflow's own tools, before anything else changes."""
    if _outside_move(name, _recorded(name)):
        with locked(name) as client:  # or it may be a move of ours that is half made
            _record_outside_move(client, name)


def move_champion(name: str, before: int | None, after: int, action: Action, why: str) -> Move:
    """Of two moves from the same champion, only the first is made."""
    with locked(name) as client:
        _record_outside_move(client, name)
        if _champion_number(name) != before:
            raise ModelError(f"someone has just changed the champion of {name}: run this again")
        move = Move(
            when=datetime.now(UTC).replace(microsecond=0),
            who=getpass.getuser(),
            action=action,
            before=before,
            after=after,
            why=why,
            newest=_newest(name),
        )
        client.set_registered_model_alias(name, CHAMPION, str(after))
        _record(client, name, move)
    return move


def line_of_champions(moves: list[Move]) -> list[int]:
    """The champions that have not been rolled back, oldest first."""
    line: list[int] = []
    for move in moves:
        if move.action == "rollback":
            line = line[:-1]
            while line and line[-1] != move.after:  # versions deleted since
                line.pop()
        elif move.after is not None:
            line.append(move.after)
    return line


def passed_over(version: int, moves: list[Move]) -> Move | None:
    """The last choice that a person made while this version was there to choose."""
    choices = [move for move in moves if move.action != "pipeline" and move.after is not None]
    return choices[-1] if choices and version <= choices[-1].newest else None


def _recorded(name: str) -> list[Move]:
    model = registered_models().get(name)
    tags = sorted(model.tags.items()) if model else []
    try:
        return [Move.model_validate_json(value) for key, value in tags if key.startswith(_TAG)]
    except ValidationError:
        raise ModelError(f"the history of {name} is damaged, or from a newer Connote") from None


def _record(client: MlflowClient, name: str, move: Move) -> None:
    # The random part keeps a move from overwriting another after a tag was deleted.
    key = f"{_TAG}{len(_recorded(name)) + 1:06d}.{uuid4().hex[:8]}"
    client.set_registered_model_tag(name, key, move.model_dump_json())


def _record_outside_move(client: MlflowClient, name: str) -> None:
    if move := _outside_move(name, _recorded(name)):
        _record(client, name, move)


def _outside_move(name: str, recorded: list[Move]) -> Move | None:
    before, after = recorded[-1].after if recorded else None, _champion_number(name)
    if before == after:
        return None
    return Move(
        when=None,
        who=None,
        action="outside",
        before=before,
        after=after,
        why="the alias was changed in MLflow, without the gates",
        newest=_newest(name),
    )


def _champion_number(name: str) -> int | None:
    champion = champion_of(name)
    return number(champion) if champion else None


def _newest(name: str) -> int:
    return max(map(number, versions_of(name)), default=0)
