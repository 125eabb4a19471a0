"""A name counts only in a sentence of its own language."""

import pytest

from connote.knowledge.matcher import Matcher
from connote.knowledge.names import name_words
from connote.knowledge.search import look_up
from connote.knowledge.snapshot import Snapshot
from connote.knowledge.sources import build_snapshot, identity_snapshot
from connote.text.lexicon import NEIGHBOURS


@pytest.fixture(scope="module")
def snapshot():
    return identity_snapshot()


@pytest.fixture(scope="module")
def matcher(snapshot):
    return Matcher(snapshot)


def found(post, matcher):
    return [post[match.start : match.end] for match in matcher.find(post)]


@pytest.mark.parametrize(
    ("post", "names"),
    [
        ("el coche negro", []),
        ("Nu är det slut på mjölken", []),
        ("Je suis en retard ce matin", []),
        ("Heute ist es sehr schwül", []),
        ("Er ist schwul, na und?", ["schwul"]),
        ("los judios de mi barrio", ["judios"]),
        ("Hablo con los mu5ulmanes de aquí", ["mu5ulmanes"]),
        ("c'est l'immigré du quartier", ["immigré"]),
        ("Du bist doch ein f4ggot", ["f4ggot"]),
        ("We said that mujeres is the word for them", []),
        ("I think that the women are right. Las mujeres tienen razón.", ["women", "mujeres"]),
    ],
)
def test_names_count_in_their_own_language(post, names, matcher):
    assert found(post, matcher) == names


@pytest.mark.parametrize("language", NEIGHBOURS)
def test_each_language_has_names_that_belong_to_one_entity_of_a_group(language, snapshot):
    owners = {}
    for entity in (each.in_language(language) for each in snapshot.entities):
        for name in entity.names + entity.ambiguous_names:
            assert entity.groups and entity.kind and entity.definition, entity.iri
            assert owners.setdefault(name_words(name), entity.iri) == entity.iri
    assert len(owners) > 300


def test_names_survive_saving_and_can_be_looked_up(snapshot, tmp_path):
    snapshot.save(tmp_path / "graph.json")
    assert Snapshot.load(tmp_path / "graph.json").entities == snapshot.entities
    assert [each.label for each in look_up(snapshot, [], "Kobieta")] == ["woman"]


def test_a_name_with_no_language_counts_in_all(tmp_path):
    (tmp_path / "terms.txt").write_text("ventana\n")
    (tmp_path / "graph.ttl").write_text(
        "@prefix s: <http://www.w3.org/2004/02/skos/core#> .\n"
        '<a:a> s:prefLabel "mesa" . <a:b> s:prefLabel "pan"@en, "puerta"@es-MX .'
    )
    matcher = Matcher(build_snapshot([tmp_path]))
    post = "Hay pan en la mesa, entre la puerta y la ventana"
    assert found(post, matcher) == ["mesa", "puerta", "ventana"]
