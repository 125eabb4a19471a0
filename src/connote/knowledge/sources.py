"""Building snapshots from graphs, term lists and glossaries.

Each reader is imported when it is needed, as rdflib takes longer to load than a whole analysis.
"""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from connote.core.errors import DataError
from connote.core.labels import Group
from connote.core.paths import DATA, GRAPH
from connote.core.settings import read_settings
from connote.knowledge import identity
from connote.knowledge.names import name_words
from connote.knowledge.readers.dogwhistles import is_glossary, read_glossary
from connote.knowledge.settings import NAME_PROPERTIES, GraphSettings, NameProperty
from connote.knowledge.snapshot import Entity, Snapshot

_RDF = (".ttl", ".nt", ".owl", ".rdf", ".xml")
_TERM_LISTS = (".txt", ".csv", ".tsv", ".xlsx")
_SUFFIXES = (*_RDF, *_TERM_LISTS, ".json")
_WORDNET = "noun.person.yaml"
_NOT_SOURCES = (".", "licence", "license", "readme")


def identity_snapshot() -> Snapshot:
    """Connote's own graph of the seven groups."""
    return build_snapshot([Path(identity.__file__).parent])


def build_identity_graph() -> None:
    """The stage that stores the graph that bundles carry."""
    extra = read_settings("graphs", GraphSettings).extra
    extend_snapshot(identity_snapshot(), [DATA / path for path in extra]).save(GRAPH)


def build_snapshot(
    paths: Iterable[Path | str], properties: Collection[NameProperty] = NAME_PROPERTIES
) -> Snapshot:
    """Each path is a file, or a folder of them. `properties` are those that give RDF names."""
    return extend_snapshot(Snapshot([]), paths, properties)


def extend_snapshot(
    snapshot: Snapshot,
    paths: Iterable[Path | str],
    properties: Collection[NameProperty] = NAME_PROPERTIES,
) -> Snapshot:
    """A new snapshot with more sources, in which the present entities keep their index."""
    files = [file for path in paths for file in _files(Path(path))]
    if not files:
        return snapshot
    added = list(_read(files, properties, snapshot))
    if not added:
        raise DataError(f"there is no entity with a name in {', '.join(map(str, files))}")
    return Snapshot.linked([*snapshot.entities, *_under_roots(added, snapshot)])


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise DataError(f"there is no graph or term list at {path}")
    files = [path]
    if path.is_dir():
        files = sorted(f for f in path.iterdir() if not f.name.lower().startswith(_NOT_SOURCES))
    if readable := [f for f in files if f.suffix.lower() in _SUFFIXES or f.name == _WORDNET]:
        return readable
    raise DataError(f"{path} is no graph or term list; those end in {', '.join(_SUFFIXES)}")


def _read(
    files: list[Path], properties: Collection[NameProperty], base: Snapshot
) -> Iterator[Entity]:
    if graphs := [file for file in files if file.suffix.lower() in _RDF]:
        from connote.knowledge.readers.rdf import read_rdf

        yield from read_rdf(graphs, properties)
    for file in files:
        if file.suffix.lower() == ".json":
            yield from Snapshot.load(file).entities
        elif file.name == _WORDNET:
            from connote.knowledge.readers.wordnet import read_wordnet

            yield from _with_new_names(read_wordnet(file), base)
        elif is_glossary(file):
            yield from _with_new_names(read_glossary(file), base)
        elif file not in graphs:
            from connote.knowledge.readers.terms import read_terms

            yield from read_terms(file)


def _with_new_names(entities: Iterable[Entity], base: Snapshot) -> Iterator[Entity]:
    """A general source only fills gaps, or it would bring back the matches that we rule out."""
    taken = {name_words(name) for e in base.entities for name in e.names + e.ambiguous_names}

    def new(names: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(name for name in names if name_words(name) not in taken)

    for entity in entities:
        yield entity._replace(names=new(entity.names), ambiguous_names=new(entity.ambiguous_names))


def _under_roots(added: list[Entity], base: Snapshot) -> Iterator[Entity]:
    """A new entity with a group and no parent goes under that group's root.

    Models have weights for the roots, so it then counts with no retraining.
    """
    tops = (entity for entity in reversed(base.entities) if not entity.parents)
    roots: dict[Group, str] = {group: entity.iri for entity in tops for group in entity.groups}
    known = base.index.keys() | {entity.iri for entity in added}
    for entity in added:
        if entity.iri in base.index or not known.isdisjoint(entity.parents):
            yield entity
        else:
            yield entity._replace(parents=tuple(roots[g] for g in entity.groups if g in roots))
