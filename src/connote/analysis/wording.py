"""Whether a freely worded statement says the same as an explanation from the graph."""

from connote.core.results import Explanation
from connote.knowledge.people import Find, people_of
from connote.knowledge.snapshot import Snapshot
from connote.knowledge.stereotypes.graph import StereotypeGraph
from connote.knowledge.stereotypes.mapping import StatementMapper


class Wording:
    def __init__(self, graph: StereotypeGraph, find: Find, snapshot: Snapshot) -> None:
        self._mapper, self._find, self._snapshot = StatementMapper(graph), find, snapshot

    def agrees(self, statement: str, explanation: Explanation) -> bool:
        """It must make that claim and no other, about those people and no others."""
        claims = [entry.iri for entry in self._mapper.map(statement)]
        if not explanation.stereotype or claims != [explanation.stereotype.entity]:
            return False
        named = self._people(statement)
        return named == self._people(explanation.target) and (
            bool(named) or explanation.target in statement.lower()
        )

    def _people(self, phrase: str) -> set[str | None]:
        return {people_of(match.entity, self._snapshot) for match in self._find(phrase)} - {None}
