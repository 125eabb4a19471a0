"""Looking entities up by what they are called and what they mean."""

from collections.abc import Iterable

from whoosh.analysis import StemmingAnalyzer
from whoosh.fields import STORED, TEXT, Schema
from whoosh.filedb.filestore import RamStorage
from whoosh.query import And, FuzzyTerm, Or, Term

from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Snapshot

_BOOSTS = {"label": 4.0, "names": 2.0, "definition": 1.0}


def look_up(snapshot: Snapshot, name: str) -> list[int]:
    """The entities with this IRI, or else this label, or else this name in any spelling."""
    name = name.strip()
    if name in snapshot.index:
        return [snapshot.index[name]]
    labelled = [i for i, e in enumerate(snapshot.entities) if e.label.casefold() == name.casefold()]
    if labelled:
        return labelled
    return [m.entity for m in Matcher(snapshot).find(name) if m.end - m.start == len(name)]


def search(snapshot: Snapshot, query: str, limit: int) -> list[int]:
    """Best first. The query is plain words, with no operators."""
    return list(dict.fromkeys([*look_up(snapshot, query), *_ranked(snapshot, query, limit)]))[
        :limit
    ]


def _ranked(snapshot: Snapshot, query: str, limit: int) -> Iterable[int]:
    analyzer = StemmingAnalyzer()
    words = [token.text for token in analyzer(query)]
    if not words:
        return []
    fields = {field: TEXT(analyzer, phrase=False) for field in _BOOSTS}
    index = RamStorage().create_index(Schema(entity=STORED, **fields))
    with index.writer(compound=False) as writer:
        for at, entity in enumerate(snapshot.entities):
            names = " ; ".join(entity.names + entity.ambiguous_names)
            writer.add_document(
                entity=at, label=entity.label, names=names, definition=entity.definition
            )
    with index.searcher() as searcher:
        # All the words if possible, then any, then any that is one letter off.
        for join, term in ((And, Term), (Or, Term), (Or, FuzzyTerm)):
            parts = [Or([term(f, word, boost=b) for f, b in _BOOSTS.items()]) for word in words]
            if hits := [hit["entity"] for hit in searcher.search(join(parts), limit=None)]:
                return hits[:limit]
    return []
