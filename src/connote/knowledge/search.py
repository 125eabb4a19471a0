"""Looking entities and stereotypes up by what they are called and what they mean."""

from collections.abc import Sequence

from whoosh.analysis import StemmingAnalyzer
from whoosh.fields import STORED, TEXT, Schema
from whoosh.filedb.filestore import RamStorage
from whoosh.query import And, FuzzyTerm, Or, Term

from connote.knowledge.matcher import Matcher
from connote.knowledge.names import folded
from connote.knowledge.snapshot import Entity, Snapshot
from connote.knowledge.stereotypes.graph import StereotypeEntry

Found = Entity | StereotypeEntry

_BOOSTS = {"label": 4.0, "names": 2.0, "definition": 1.0}


def look_up(snapshot: Snapshot, stereotypes: Sequence[StereotypeEntry], name: str) -> list[Found]:
    """What each graph has under this IRI, label or name, entities first."""
    name = name.strip()
    entries = [e for e in stereotypes if name == e.iri or name.casefold() == e.label.casefold()]
    return [*(snapshot.entities[at] for at in _named(snapshot, name)), *entries]


def search(
    snapshot: Snapshot, stereotypes: Sequence[StereotypeEntry], query: str, limit: int
) -> list[Found]:
    """Best first. The query is plain words, with no operators."""
    ranked = _ranked([*snapshot.entities, *stereotypes], query)
    return list(dict.fromkeys([*look_up(snapshot, stereotypes, query), *ranked]))[:limit]


def _named(snapshot: Snapshot, name: str) -> list[int]:
    """The entities with this IRI, or else this label, or else this name in any spelling."""
    if name in snapshot.index:
        return [snapshot.index[name]]
    labelled = [i for i, e in enumerate(snapshot.entities) if e.label.casefold() == name.casefold()]
    if labelled:
        return labelled
    found = [m.entity for m in Matcher(snapshot).find(name) if m.end - m.start == len(name)]
    # One word may be too little to tell its language by.
    return found or [
        at
        for at, entity in enumerate(snapshot.entities)
        if folded(name) in map(folded, entity.names_abroad)
    ]


def _ranked(candidates: list[Found], query: str) -> list[Found]:
    analyzer = StemmingAnalyzer()
    words = [token.text for token in analyzer(query)]
    if not words:
        return []
    fields = {field: TEXT(analyzer, phrase=False) for field in _BOOSTS}
    index = RamStorage().create_index(Schema(at=STORED, **fields))
    with index.writer(compound=False) as writer:
        for at, each in enumerate(candidates):
            if isinstance(each, Entity):
                names = " ; ".join(each.names + each.ambiguous_names + each.names_abroad)
            else:
                names = each.statement("")
            writer.add_document(at=at, label=each.label, names=names, definition=each.definition)
    with index.searcher() as searcher:
        # All the words if possible, then any, then any that is one letter off.
        for join, term in ((And, Term), (Or, Term), (Or, FuzzyTerm)):
            parts = [Or([term(f, word, boost=b) for f, b in _BOOSTS.items()]) for word in words]
            if hits := searcher.search(join(parts), limit=None):
                return [candidates[hit["at"]] for hit in hits]
    return []
