"""Building snapshots from graphs, term lists and glossaries."""

from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from connote.core.errors import DataError
from connote.knowledge import identity
from connote.knowledge.properties import NAME_PROPERTIES, NameProperty
from connote.knowledge.snapshot import Entity, Snapshot

_RDF = (".ttl", ".nt", ".owl", ".rdf", ".xml")
_TERM_LISTS = (".txt",)
_SUFFIXES = (*_RDF, *_TERM_LISTS, ".json")


def identity_snapshot() -> Snapshot:
    """Connote's own graph of the seven groups."""
    return build_snapshot([Path(identity.__file__).parent])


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
    added = list(_read(files, properties))
    if not added:
        raise DataError(f"no entity with a name in {', '.join(map(str, files))}")
    return Snapshot.linked([*snapshot.entities, *added])


def _files(path: Path) -> list[Path]:
    if not path.exists():
        raise DataError(f"there is no graph or term list at {path}")
    files = sorted(path.iterdir()) if path.is_dir() else [path]
    if readable := [file for file in files if file.suffix.lower() in _SUFFIXES]:
        return readable
    raise DataError(f"{path} is no graph or term list; those end in {', '.join(_SUFFIXES)}")


def _read(files: list[Path], properties: Collection[NameProperty]) -> Iterator[Entity]:
    def having(*suffixes: str) -> list[Path]:
        return [file for file in files if file.suffix.lower() in suffixes]

    for file in having(".json"):
        yield from Snapshot.load(file).entities
    if graphs := having(*_RDF):
        # Imported here, as rdflib takes longer to load than a whole analysis.
        from connote.knowledge.readers.rdf import read_rdf

        yield from read_rdf(graphs, properties)
