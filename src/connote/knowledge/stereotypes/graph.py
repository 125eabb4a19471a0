"""The stereotype graph: claims in a tree, each of which implies its parent."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from connote.knowledge import stereotypes

NAMESPACE = "urn:connote:stereotype:"


class StereotypeEntry(NamedTuple):
    iri: str
    label: str
    definition: str
    phrasing: str
    parent: str | None
    """An IRI, or None for a root."""
    path: tuple[str, ...]
    """Labels from the entry up to its root."""
    favourable: bool
    """The claim is about the group that the post sides with, and not the one that it attacks."""
    cues: tuple[str, ...]
    implied_by: tuple[str, ...]
    """Classes of corpora, each as `corpus:class`."""

    def statement(self, target: str) -> str:
        """The claim, said of a plural target."""
        return self.phrasing.format(target=target)


class StereotypeGraph:
    def __init__(self, entries: Iterable[StereotypeEntry]) -> None:
        self.entries = sorted(entries, key=lambda entry: entry.path[::-1])
        """Depth first, so a parent comes before its children."""
        self.index = {entry.iri: index for index, entry in enumerate(self.entries)}

    def lineage(self, index: int) -> list[int]:
        """The entry and its ancestors, which are all that a post with this claim implies."""
        parent = self.entries[index].parent
        return [index, *(self.lineage(self.index[parent]) if parent else ())]

    def children(self, entry: StereotypeEntry) -> list[StereotypeEntry]:
        return [each for each in self.entries if each.parent == entry.iri]

    def implied_by(self, corpus: str, name: str) -> StereotypeEntry | None:
        """The claim that the posts of a corpus's class make, if they share one."""
        return next((each for each in self.entries if f"{corpus}:{name}" in each.implied_by), None)


@cache
def stereotype_graph() -> StereotypeGraph:
    """Connote's own graph, read from its Turtle files."""
    # rdflib takes longer to load than a whole analysis.
    from rdflib import RDF, SKOS, Graph, Namespace
    from rdflib.term import Node

    schema, triples = Namespace("urn:connote:schema:"), Graph()
    for file in Path(stereotypes.__file__).parent.glob("*.ttl"):
        triples.parse(file)

    def text(node: Node, key: Node) -> str:
        return str(triples.value(node, key, any=False) or "")

    def texts(node: Node, key: Node) -> tuple[str, ...]:
        return tuple(sorted(map(str, triples.objects(node, key))))

    def entry(node: Node) -> StereotypeEntry:
        lineage = [each for each in triples.transitive_objects(node, SKOS.broader) if each]
        return StereotypeEntry(
            iri=str(node),
            label=text(node, SKOS.prefLabel),
            definition=text(node, SKOS.definition),
            phrasing=text(node, schema.phrasing),
            parent=text(node, SKOS.broader) or None,
            path=tuple(text(each, SKOS.prefLabel) for each in lineage),
            favourable=text(lineage[-1], schema.favourable) == "true",
            cues=texts(node, schema.cue),
            implied_by=texts(node, schema.impliedBy),
        )

    return StereotypeGraph(map(entry, triples.subjects(RDF.type, SKOS.Concept)))
