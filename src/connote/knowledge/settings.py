"""The `graphs` block of `params.yaml`."""

from pydantic import Field

from connote.core.settings import DataPath, Settings
from connote.knowledge.properties import NAME_PROPERTIES, NameProperty


class GraphSettings(Settings):
    extra: tuple[DataPath, ...] = ()
    """Sources to add to Connote's own graph, which bundles carry."""
    paper: list[DataPath] | None = Field(None, min_length=1)
    """The graph for the paper's figures. By default GSSO, if the data has it."""
    name_properties: list[NameProperty] = Field(list(NAME_PROPERTIES), min_length=1)
