import pytest

from connote.knowledge.matcher import Matcher
from connote.knowledge.people import name_people, people_of, same_people
from connote.knowledge.sources import identity_snapshot

GRAPH = identity_snapshot()
FIND = Matcher(GRAPH).find


@pytest.mark.parametrize(
    ("words", "people"),
    [
        ("Sikhs", "sikhs"),
        ("pensioners", "pensioners"),
        ("those Somali drivers", "somali drivers"),
        ("a Muslim woman", "muslim women"),
        ("Syrian refugee", "syrian refugees"),
        ("homeless person", "homeless people"),
        ("gay", "gay people"),
        ("disabled", "disabled people"),
        ("Islam", "muslims"),
        ("mosques", "muslims"),
        ("Philippines", "filipinos"),
        ("women's", "women"),
        ("people with autism", "autistic people"),
        ("Black bimbos", "black women"),
        ("people", None),
        ("they", None),
        ("this", None),
        ("zorblaxes", None),
    ],
)
def test_words_become_a_plural_for_people(words, people):
    assert name_people(words, FIND(words), GRAPH) == people


@pytest.mark.parametrize(
    ("words", "language", "people"),
    [
        ("las mujeres musulmanas", "es", "muslims"),
        ("diese muslimischen Frauen", "de", "muslims"),
        ("toutes les femmes", "fr", "women"),
        ("esos putos moros", "es", "north africans"),
        ("los ciclistas", "es", None),
    ],
)
def test_foreign_words_are_named_in_english_by_the_graph(words, language, people):
    assert name_people(words, FIND(words), GRAPH, language) == people


def test_no_slur_of_the_graph_is_ever_a_name():
    for index, entity in enumerate(GRAPH.entities):
        for name in entity.names if entity.kind == "slur" else ():
            matches = [match for match in FIND(name) if match.entity == index]
            if matches:
                assert name_people(name, matches, GRAPH) == (
                    people_of(index, GRAPH) and people_of(index, GRAPH).lower()
                )


@pytest.mark.parametrize(
    ("first", "second", "same"),
    [
        ("muslims", "Islam", True),
        ("black women", "women", True),
        ("somalis", "Somali drivers", True),
        ("cyclists", "Cyclists", True),
        ("men", "women", False),
        ("sikhs", "muslims", False),
        ("women", "Frauen", True),
        ("north africans", "esos moros", True),
        ("jews", "Żydzi", True),
        ("men", "kobiety", False),
    ],
)
def test_two_phrases_may_name_the_same_people(first, second, same):
    assert (
        same_people(first, second, FIND, GRAPH) == same_people(second, first, FIND, GRAPH) == same
    )
