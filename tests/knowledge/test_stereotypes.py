import random
import re
from pathlib import Path

import pytest
from rdflib import RDF, SKOS, Graph

from connote.knowledge import stereotypes
from connote.knowledge.sources import identity_snapshot
from connote.knowledge.stereotypes.graph import stereotype_graph
from connote.knowledge.stereotypes.mapping import StatementMapper

GRAPH = stereotype_graph()
MAPPER = StatementMapper(GRAPH)


def labels(statement):
    return [entry.label for entry in MAPPER.map(statement)]


def test_the_files_hold_a_tree():
    triples = Graph()
    for file in Path(stereotypes.__file__).parent.glob("*.ttl"):
        assert "Model-written" in file.read_text()[:200]
        triples.parse(file)
    concepts = set(triples.subjects(RDF.type, SKOS.Concept))
    assert len(concepts) == len(GRAPH.entries) >= 100
    for concept in concepts:
        parents = set(triples.objects(concept, SKOS.broader))
        assert len(parents) <= 1 and parents <= concepts
    for at, entry in enumerate(GRAPH.entries):
        assert len(entry.path) <= 4
        if entry.parent:
            # Parents come first, which no order of a cycle allows.
            assert GRAPH.index[entry.parent] < at
            assert entry.path[1:] == GRAPH.entries[GRAPH.index[entry.parent]].path


@pytest.mark.parametrize("field", ["label", "definition", "phrasing"])
def test_no_two_entries_read_alike(field):
    assert len({getattr(entry, field) for entry in GRAPH.entries}) == len(GRAPH.entries)


def test_a_cue_belongs_to_one_entry():
    cues = [cue for entry in GRAPH.entries for cue in entry.cues]
    assert {cue for cue in cues if cues.count(cue) > 1} == set()
    assert all(re.fullmatch(r"[a-z0-9 |*.^$]+", cue) for cue in cues)


def test_every_entry_is_a_claim_about_any_target():
    groups = {"women", "men", "white", "black", "jews", "muslims", "immigrants", "gay"}
    for entry in GRAPH.entries:
        assert entry.definition.startswith("The claim that ")
        assert entry.phrasing.count("{") == entry.phrasing.count("{target}") == 1
        assert "cyclists" in entry.statement("cyclists").split()
        assert groups.isdisjoint(re.findall(r"\w+", f"{entry.phrasing} {entry.definition}"))


def test_only_supremacy_and_grievance_speak_of_the_favoured_group():
    favourable = {entry.label for entry in GRAPH.entries if entry.favourable}
    assert favourable == {"superior", "rightful owners", "wronged", "dying out"}


def test_a_corpus_class_implies_one_entry_or_none():
    classes = [name for entry in GRAPH.entries for name in entry.implied_by]
    assert len(classes) == len(set(classes))
    assert GRAPH.implied_by("implicit_hate", "inferiority").label == "inferior"
    assert GRAPH.implied_by("edos", "1.1 threats of harm").label == "deserving harm"
    assert GRAPH.implied_by("implicit_hate", "irony") is None


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ("Cyclists CAN’T drive.", ["bad drivers"]),
        ("cyclists are dangerous criminals who steal", ["thieves"]),
        ("cyclists are lazy and stupid", ["lazy", "stupid"]),
        ("implies that cyclists must be deported", ["deported"]),
        ("cyclists steal our jobs", ["taking jobs"]),
        ("cyclists kill walkers", ["murderers"]),
        ("cyclists deserve to be killed", ["killed"]),
        ("cyclists get killed", ["preyed upon"]),
        ("trivializes harm to cyclists", ["suffering dismissed"]),
        ("makes fun of slavery", ["slavery mocked"]),
        ("cyclists aren't smart", ["stupid"]),
        ("cyclists don't belong in Europe", ["outsiders"]),
        ("cyclists aren't stupid", []),
        ("cyclists are not stupid but lazy", ["lazy"]),
        ("cyclists should not be deported", []),
        ("cyclists don't deserve to be killed", []),
        ("cyclists think that drivers are lazy", []),
        ("cyclists ride to work", []),
        ("", []),
    ],
)
def test_a_statement_maps_to_its_deepest_claims(statement, expected):
    assert labels(statement) == expected


@pytest.mark.parametrize(
    "group", ["poor people", "fat folks", "illegal immigrants", "holocaust victims"]
)
def test_a_groups_name_is_no_cue(group):
    assert labels(f"{group} are on the bus") == labels(f"{group} take the bus") == []
    assert labels(f"cyclists are near {group}") == []


def test_swapping_the_group_keeps_the_claim():
    chance = random.Random(1)
    names = [each.label for each in identity_snapshot().entities if each.kind == "neutral"]
    names = [name for name in names if re.fullmatch(r"\w+( \w+)?", name)]
    said = [entry for entry in GRAPH.entries if entry.phrasing.startswith("{target} are ")]
    for entry in said:
        claim = labels(entry.statement("cyclists"))
        for name in chance.sample(names, 10):
            assert labels(entry.statement(f"{name} people")) == claim, name


def test_an_entrys_own_sentence_never_maps_to_another_branch():
    strays = {
        entry.label: found.label
        for entry in GRAPH.entries
        for found in MAPPER.map(entry.statement("cyclists"))
        if found.label not in entry.path
    }
    assert strays == {}
