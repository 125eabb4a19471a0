"""OWL and SKOS graphs in Turtle, N-Triples or RDF/XML. `owl:imports` is never followed."""

import io
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any
from xml.sax import SAXParseException

from rdflib import OWL, RDF, RDFS, SKOS, Graph, Literal, Namespace, URIRef
from rdflib.exceptions import ParserError
from rdflib.plugins.parsers.notation3 import RDFSink, SinkParser
from rdflib.term import Node

from connote.core.errors import DataError
from connote.core.labels import GROUPS
from connote.knowledge.settings import NAME_PROPERTIES, NameProperty
from connote.knowledge.snapshot import KINDS, Entity
from connote.text.lexicon import NEIGHBOURS

_SCHEMA = Namespace("urn:connote:schema:")
_DEFINITIONS = (SKOS.definition, URIRef("http://purl.obolibrary.org/obo/IAO_0000115"), RDFS.comment)
_NOT_ENTITIES = {
    OWL.Ontology, SKOS.ConceptScheme, RDF.Property, RDFS.Datatype,
    OWL.ObjectProperty, OWL.DatatypeProperty, OWL.AnnotationProperty,
}  # fmt: skip
_CLASSES = {OWL.Class, RDFS.Class, SKOS.Concept}
_CHOICES: dict[Node, tuple[str, ...]] = {_SCHEMA.group: GROUPS, _SCHEMA.kind: KINDS}
# Relative IRIs resolve against this, so that no path of this machine enters a snapshot.
_BASE = "file:///"
_XML_START = re.compile(rb"(\xef\xbb\xbf)?\s*<(\?xml|!|[\w:]+\s)")
_TURTLE_REASON = re.compile(r"Bad syntax \((.*?)\) at \^")

Facts = defaultdict[Node, list[Any]]


def read_rdf(files: Sequence[Path], properties: Collection[NameProperty]) -> Iterator[Entity]:
    """The files form one graph, so one may name what another places in the hierarchy."""
    subjects: defaultdict[Node, Facts] = defaultdict(lambda: defaultdict(list))
    for file in files:
        for subject, predicate, value in _parse(file):
            _check_choice(file, subject, predicate, value)
            if predicate == SKOS.narrower:
                subject, predicate, value = value, SKOS.broader, subject
            subjects[subject][predicate].append(value)
    predicates = [URIRef(iri) for name in properties for iri in NAME_PROPERTIES[name]]
    entities = {
        subject: entity
        for subject, facts in subjects.items()
        if isinstance(subject, URIRef) and (entity := _entity(subject, facts, predicates))
    }
    for subject in sorted(entities):
        parents = _named_parents(subject, subjects, entities)
        yield entities[subject]._replace(parents=parents)


def _parse(file: Path) -> Graph:
    graph, content = Graph(store="SimpleMemory"), file.read_bytes()
    if file.suffix.lower() not in (".ttl", ".nt") and _XML_START.match(content):
        try:
            return graph.parse(io.BytesIO(content), format="xml", publicID=_BASE)
        except (SAXParseException, ParserError) as error:
            line = re.findall(r":(\d+):\d+: ", str(error))[0]
            raise DataError(f"{file}, line {line}: not valid RDF/XML") from None
        except (LookupError, ValueError) as error:  # an unknown encoding, or a bad language tag
            raise DataError(f"{file}: not valid RDF/XML: {error}") from None
    # N-Triples is a subset of Turtle. Not `graph.parse`, whose errors count some lines twice.
    parser = SinkParser(RDFSink(graph), baseURI=_BASE, turtle=True)
    try:
        text = content.decode("utf-8-sig")
        parser.loadBuf(text)
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise DataError(f"{file}, line {line}: not UTF-8") from None
    except Exception as error:  # a cut-off file ends in IndexError or AssertionError
        line = text.rstrip().count("\n", 0, parser.startOfLine) + 1
        explained = _TURTLE_REASON.search(str(error))
        reason = explained[1] if explained else "the statement is incomplete"
        raise DataError(f"{file}, line {line}: not valid Turtle or N-Triples: {reason}") from None
    return graph


def _check_choice(file: Path, subject: Node, predicate: Node, value: Node) -> None:
    choices = _CHOICES.get(predicate)
    if choices and str(value) not in choices:
        raise DataError(f"{file}: <{subject}> has '{value}', not one of {', '.join(choices)}")


def _entity(subject: URIRef, facts: Facts, predicates: list[URIRef]) -> Entity | None:
    def texts(*keys: Node) -> list[str]:
        return _english(value for key in keys for value in facts.get(key, ()))

    def plain(*keys: Node) -> list[str]:
        values = (value for key in keys for value in facts.get(key, ()))
        return _english(value for value in values if _language(value) not in NEIGHBOURS)

    def foreign(*keys: Node) -> tuple[str, ...]:
        values = (value for key in keys for value in facts.get(key, ()))
        tagged = ((" ".join(value.split()), _language(value)) for value in values)
        return tuple(
            sorted({f"{text}@{tag}" for text, tag in tagged if text and tag in NEIGHBOURS})
        )

    types = set(facts.get(RDF.type, ()))
    names, ambiguous = plain(*predicates), plain(_SCHEMA.ambiguousLabel)
    foreign_names, foreign_ambiguous = foreign(*predicates), foreign(_SCHEMA.ambiguousLabel)
    naming = (SKOS.prefLabel,), (RDFS.label,), predicates, (_SCHEMA.ambiguousLabel,)
    labels = next((found for keys in naming if (found := texts(*keys))), [])
    if types & _NOT_ENTITIES or not (labels or texts(_SCHEMA.notIn)):
        return None
    label = labels[0] if labels else str(subject)
    overridden = {name.casefold() for name in (*ambiguous, *foreign_ambiguous)}
    if texts(_SCHEMA.abstract) == ["true"]:
        names = ambiguous = []
    return Entity(
        iri=str(subject),
        label=label,
        definition=next((found[0] for key in _DEFINITIONS if (found := texts(key))), None),
        kind=next(iter(texts(_SCHEMA.kind)), None),
        groups=tuple(group for group in GROUPS if group in texts(_SCHEMA.group)),
        names=tuple(name for name in names if name.casefold() not in overridden),
        ambiguous_names=tuple(ambiguous),
        not_in=tuple(plain(_SCHEMA.notIn)),
        foreign_names=tuple(name for name in foreign_names if name.casefold() not in overridden),
        foreign_ambiguous_names=foreign_ambiguous,
        foreign_not_in=foreign(_SCHEMA.notIn),
        any_language=not any(_language(value) for values in facts.values() for value in values),
        people=next(iter(texts(_SCHEMA.people)), None),
        instance=bool(types) and not (types & _CLASSES or RDFS.subClassOf in facts),
    )


def _language(value: Node) -> str:
    """Its tag without the region, if it has one."""
    return (value.language or "").lower().partition("-")[0] if isinstance(value, Literal) else ""


def _english(values: Iterable[Node]) -> list[str]:
    """Texts in English or with no language; failing those, texts in any."""
    literals = [value for value in values if isinstance(value, Literal) and value.strip()]
    english = [each for each in literals if _language(each) in ("", "en")]
    return sorted({" ".join(each.split()) for each in english or literals})


def _named_parents(
    subject: Node, subjects: dict[Node, Facts], entities: Collection[Node]
) -> tuple[str, ...]:
    """Climbs past nodes with no name. A parent that these files lack may be in another source."""
    parents, climbed = [], [subject]
    for node in climbed:
        keys = (SKOS.broader, RDFS.subClassOf, RDF.type)
        for parent in (each for key in keys for each in subjects[node].get(key, ())):
            if isinstance(parent, URIRef) and parent not in climbed:
                parents.append(str(parent))
                if parent in subjects and parent not in entities:
                    climbed.append(parent)
    return tuple(dict.fromkeys(parents))
