"""Store each post's ConceptNet triples."""

from connote.core.settings import read_settings
from connote.training.mixgen.settings import TripleSettings
from connote.training.mixgen.triples import find_triples


def run(graph: str) -> None:
    find_triples(read_settings("mixgen.triples", TripleSettings))
