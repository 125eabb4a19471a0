"""Reading and listing what is registered. A missing store is an empty one, and is not created."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from tabulate import tabulate

from connote.analysis.locate import open_registry
from connote.core.errors import ModelError
from connote.core.store import store_exists

if TYPE_CHECKING:
    from mlflow.entities.model_registry import ModelVersion, RegisteredModel

CHAMPION = "champion"
DIGEST = "bundle_digest"
REFUSED = "refused"
"""The tag that says why the gates last refused a version."""


def registered_models() -> "dict[str, RegisteredModel]":
    """Connote's own: a shared store holds other teams' models too."""
    if not store_exists():
        return {}
    with open_registry() as client:
        return {each.name: each for each in client.search_registered_models("name LIKE 'connote%'")}


def require_model(name: str) -> None:
    models = registered_models()
    if name not in models:
        raise ModelError(
            f"no model '{name}' is registered; there is: {', '.join(models) or 'none'}"
        )


def versions_of(name: str) -> "list[ModelVersion]":
    """Oldest first."""
    if name not in registered_models():
        return []
    with open_registry() as client:
        return sorted(client.search_model_versions(f'name = "{name}"'), key=number)


def number(version: "ModelVersion") -> int:
    """A database gives an integer, a server a string."""
    return int(version.version)


def find_version(name: str, digest: str) -> "ModelVersion | None":
    return next((each for each in versions_of(name) if each.tags.get(DIGEST) == digest), None)


def champion_of(name: str) -> "ModelVersion | None":
    model = registered_models().get(name)
    if model is None or CHAMPION not in model.aliases:
        return None
    with open_registry() as client:
        return client.get_model_version_by_alias(name, CHAMPION)


def text_table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """It reads well both in a terminal and as Markdown."""
    cells = [[_cell(value) for value in row] for row in rows]
    return tabulate(cells, columns, tablefmt="github", disable_numparse=bool(cells))


def format_figure(value: float | None) -> str:
    return "-" if value is None else f"{value:.4f}"


def _cell(value: object) -> str:
    """A person's reason must not pass for further rows, nor steer the terminal."""
    text = "-" if value is None else str(value)
    return "".join(each if each.isprintable() else " " for each in text).replace("|", "\\|")
