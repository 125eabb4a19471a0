"""A match, as users see it."""

from connote.core.labels import Group
from connote.core.results import Evidence
from connote.knowledge.matcher import Match
from connote.knowledge.snapshot import Snapshot


def evidence_for(
    text: str,
    match: Match,
    snapshot: Snapshot,
    group: Group | None = None,
    contribution: float | None = None,
) -> Evidence:
    entity = snapshot.entities[match.entity]
    return Evidence(
        start=match.start,
        end=match.end,
        text=text[match.start : match.end],
        entity=entity.iri,
        label=entity.label,
        path=list(entity.path),
        group=group or next(iter(entity.groups), None),
        contribution=contribution,
        kind=entity.kind,
        definition=entity.definition,
    )
