"""The shipped ontology is a sound hierarchy whose firm names are not ordinary words."""

import re
import unicodedata
from collections import defaultdict
from graphlib import TopologicalSorter
from importlib.resources import files

import pytest
from rdflib import RDF, SKOS, Graph, Namespace

C = Namespace("urn:connote:schema:")
ID = Namespace("urn:connote:identity:")
GROUPS = ["gender", "sexuality", "race", "religion", "origin", "disability", "age"]
FOLDER = files("connote.knowledge") / "identity"

# Frequent English words, then words whose identity sense is only one of several.
ORDINARY_TEXT = """
a about after again all also always an and any are as ask at away back bad be because been before
best big book both but buy by call can car case change city come could country day did do door down
each early eat end even every eye face fact far feel few find first food for free friend from full
game get give go good great group hand hard has have he head help her here high him his home house
how i if in into is it job just keep kind know land large last late law leave left let life light
like line little live long look lot love low make many may me mean might mind money more most move
much must my name need never new next night no not now number of off on once one only open or other
our out over own part party pay people person place play point power put read real right room run
same say school see set she should show side small so some start state still stop such take talk
tell than that the their them then there these they thing think this those time to too try turn two
under up us use very want war was watch water way we week well were what when where which while who
why will with word work world would write year yes yet you your

ace aid alien ape apache asylum baby banana bat bear bender bi black blind blonde border breeder
broad brown brownie butch camel caravan chad chick china chink coconut colored coon cougar cow
cracker crow dame dark depression dike dinosaur dishwasher dog downy dreamer dwarf egg elder fag
fairy faith foreign fossil french frog fruit fruity gammon ghetto gimp gorilla guinea hick ho ice
illegal invalid invasion jogger jordan kebab kid kiwi letterbox maid maiden mayo minor minority
monkey mummy mute native nip nut old oreo oriental paddy pansy pig pole polish poof pride princess
queen race rat red savage seizure senior shim shrew slag slant slope snatch snowflake son spade sped
spook straight temple thug tramp trap turkey vegetable visa wasp watermelon whale white witch yank
yellow young
"""
ORDINARY = set(ORDINARY_TEXT.split())


def fold(name):
    letters = unicodedata.normalize("NFKD", str(name).casefold())
    return re.sub(r"[-\s]+", " ", "".join(c for c in letters if not unicodedata.combining(c)))


@pytest.fixture(scope="module")
def graph():
    graph = Graph()
    for name in ["schema", *GROUPS]:
        graph.parse(data=(FOLDER / f"{name}.ttl").read_text(encoding="utf-8"), format="turtle")
    return graph


@pytest.fixture(scope="module")
def entities(graph):
    return set(graph.subjects(RDF.type, SKOS.Concept))


def names(graph, entity):
    found = set(graph.objects(entity, SKOS.altLabel | C.ambiguousLabel))
    if not graph.value(entity, C.abstract):
        found.add(graph.value(entity, SKOS.prefLabel))
    return {fold(name) for name in found}


def groups(graph, entity):
    above = graph.transitive_objects(entity, SKOS.broader)
    return {str(group) for node in above for group in graph.objects(node, C.group)}


def test_every_file_says_that_it_is_model_written():
    for path in FOLDER.iterdir():
        if path.name.endswith(".ttl"):
            assert "Model-written" in path.read_text(encoding="utf-8")[:200], path.name


def test_a_thousand_entities_cover_all_seven_groups(graph, entities):
    assert len(entities) >= 1000
    kinds = defaultdict(set)
    for entity in entities:
        for group in groups(graph, entity):
            kinds[group].add(str(graph.value(entity, C.kind)))
    assert kinds == {group: {"neutral", "slur", "coded"} for group in GROUPS}


def test_the_hierarchy_has_no_cycle(graph, entities):
    parents = {entity: set(graph.objects(entity, SKOS.broader)) for entity in entities}
    assert set(TopologicalSorter(parents).static_order()) == entities


def test_only_the_seven_roots_lack_a_parent_and_carry_a_group(graph, entities):
    roots = {ID[group] for group in GROUPS}
    assert entities - set(graph.subjects(SKOS.broader)) == roots
    assert set(graph.subjects(C.group)) == roots


def test_every_parent_is_a_neutral_entity(graph, entities):
    parents = set(graph.objects(None, SKOS.broader))
    assert parents - entities == set()
    assert {str(graph.value(parent, C.kind)) for parent in parents} == {"neutral"}


@pytest.mark.parametrize("field", [SKOS.prefLabel, SKOS.definition, C.kind])
def test_every_entity_has_one_label_definition_and_kind(graph, entities, field):
    for entity in entities:
        values = list(graph.objects(entity, field))
        assert len(values) == 1, entity
        assert values[0].strip(), entity


def test_no_definition_is_repeated(graph, entities):
    assert len(set(graph.objects(None, SKOS.definition))) == len(entities)


def test_every_added_property_is_in_the_schema(graph):
    used = {predicate for predicate in graph.predicates() if predicate in C}
    assert used == set(graph.subjects(RDF.type, RDF.Property))


def test_no_name_belongs_to_two_entities(graph, entities):
    owners = defaultdict(set)
    for entity in entities:
        for name in names(graph, entity):
            owners[name].add(entity)
    assert {name: found for name, found in owners.items() if len(found) > 1} == {}


def test_names_that_are_ordinary_words_are_flagged(graph, entities):
    flagged = {fold(name) for name in graph.objects(None, C.ambiguousLabel)}
    every = {name for entity in entities for name in names(graph, entity)}
    assert every & ORDINARY
    assert (every - flagged) & ORDINARY == set()


def test_every_excluded_phrase_holds_a_name_of_its_entity(graph):
    idle = [
        str(phrase)
        for entity, phrase in graph.subject_objects(C.notIn)
        if not any(name.removesuffix("s") in fold(phrase) for name in names(graph, entity))
    ]
    assert idle == []
