"""The entries of the stereotype graph that statements claim."""

from collections.abc import Callable, Iterable
from functools import cache

from connote.knowledge.stereotypes.graph import StereotypeEntry, stereotype_graph
from connote.knowledge.stereotypes.mapping import StatementMapper


def claims_of(statements: Iterable[str]) -> set[str]:
    """Their IRIs."""
    return {entry.iri for each in statements if each for entry in _mapping()(each)}


@cache
def _mapping() -> Callable[[str], list[StereotypeEntry]]:
    return cache(StatementMapper(stereotype_graph()).map)
