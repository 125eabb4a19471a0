"""The `graphs` block of `params.yaml`, and the RDF properties that give an entity its names."""

from typing import Literal

from pydantic import Field

from connote.core.settings import DataPath, Settings

NameProperty = Literal[
    "label", "alternate_name", "short_name", "synonym", "exact_synonym", "broad_synonym",
    "narrow_synonym", "related_synonym", "replaces", "replaced_by", "skos",
]  # fmt: skip

_OBO = "http://www.geneontology.org/formats/oboInOwl#"
_SKOS = "http://www.w3.org/2004/02/skos/core#"

# The paper's ten, and those of SKOS.
NAME_PROPERTIES: dict[NameProperty, tuple[str, ...]] = {
    "label": ("http://www.w3.org/2000/01/rdf-schema#label",),
    "alternate_name": ("https://schema.org/alternateName", "http://schema.org/alternateName"),
    "short_name": ("https://www.wikidata.org/wiki/Property:P1813",),
    "synonym": (f"{_OBO}hasSynonym",),
    "exact_synonym": (f"{_OBO}hasExactSynonym",),
    "broad_synonym": (f"{_OBO}hasBroadSynonym",),
    "narrow_synonym": (f"{_OBO}hasNarrowSynonym",),
    "related_synonym": (f"{_OBO}hasRelatedSynonym",),
    "replaces": ("http://purl.org/dc/terms/replaces",),
    "replaced_by": ("http://purl.org/dc/terms/isReplacedBy",),
    "skos": (f"{_SKOS}prefLabel", f"{_SKOS}altLabel", f"{_SKOS}hiddenLabel"),
}


class GraphSettings(Settings):
    extra: tuple[DataPath, ...] = ()
    """Sources to add to Connote's own graph, which bundles carry."""
    paper: list[DataPath] | None = Field(None, min_length=1)
    """The graph for the paper's figures. By default GSSO, if the data has it."""
    name_properties: list[NameProperty] = Field(list(NAME_PROPERTIES), min_length=1)
