"""The `graphs` block of `params.yaml`."""

from pathlib import PurePosixPath
from typing import Annotated

from pydantic import AfterValidator, Field

from connote.core.settings import Settings
from connote.knowledge.properties import NAME_PROPERTIES, NameProperty


def _under_data(file: str) -> str:
    path = PurePosixPath(file)
    if path.is_absolute() or ".." in path.parts:
        raise ValueError("must lie under data/, where DVC versions it")
    return path.as_posix().removeprefix("data/")


DataPath = Annotated[str, AfterValidator(_under_data)]


class GraphSettings(Settings):
    extra: tuple[DataPath, ...] = ()
    """Sources to add to Connote's own graph, which bundles carry."""
    paper: list[DataPath] | None = Field(None, min_length=1)
    """The graph for the paper's figures. By default GSSO, if the data has it."""
    name_properties: list[NameProperty] = Field(list(NAME_PROPERTIES), min_length=1)
