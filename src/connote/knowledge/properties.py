"""The RDF properties that give an entity its names."""

from typing import Literal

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
