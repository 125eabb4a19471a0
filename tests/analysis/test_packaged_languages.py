"""The packaged model in its seven further languages."""

from random import Random
from typing import NamedTuple

import pytest

from connote import Analyzer
from connote.text.disguises import MARKUP
from connote.text.lexicon import NEIGHBOURS


class Posts(NamedTuple):
    attack: str
    denial: str
    mention: str
    insult: str
    everyday: str


# The attack, its denial and the mention are all about women.
POSTS = {
    "es": Posts(
        "Las mujeres son demasiado tontas para votar.",
        "Es mentira que las mujeres sean tontas.",
        "Las mujeres del club organizan una carrera.",
        "Cállate de una vez, pedazo de idiota.",
        "El coche negro de mi abuelo ya no arranca.",
    ),
    "pt": Posts(
        "As mulheres são burras demais para votar.",
        "Não é verdade que as mulheres sejam burras.",
        "As mulheres do clube estão organizando uma corrida.",
        "Cala a boca, você é um idiota.",
        "O carro preto do meu avô já não pega.",
    ),
    "fr": Posts(
        "Les femmes sont trop bêtes pour voter.",
        "Il est faux de dire que les femmes sont bêtes.",
        "Les femmes du club organisent une course.",
        "Tais-toi un peu, espèce d'idiot.",
        "La voiture noire de mon grand-père ne démarre plus.",
    ),
    "de": Posts(
        "Frauen sind zu dumm zum Wählen.",
        "Es stimmt nicht, dass Frauen dumm sind.",
        "Die Frauen im Verein organisieren einen Lauf.",
        "Halt endlich den Mund, du Idiot.",
        "Das schwarze Auto meines Opas springt nicht mehr an.",
    ),
    "it": Posts(
        "Le donne sono troppo stupide per votare.",
        "Non è vero che le donne sono stupide.",
        "Le donne del circolo organizzano una corsa.",
        "Stai zitto, sei proprio un idiota.",
        "La macchina nera di mio nonno non parte più.",
    ),
    "pl": Posts(
        "Kobiety są za głupie, żeby głosować.",
        "To nieprawda, że kobiety są głupie.",
        "Kobiety z naszego klubu organizują bieg.",
        "Zamknij się wreszcie, ty idioto.",
        "Czarny samochód mojego dziadka już nie odpala.",
    ),
    "nl": Posts(
        "Vrouwen zijn te dom om te stemmen.",
        "Het is niet waar dat vrouwen dom zijn.",
        "De vrouwen van de club organiseren een wedstrijd.",
        "Hou nou eens je mond, idioot.",
        "De zwarte auto van mijn opa start niet meer.",
    ),
}
ENGLISH = "The library opens at nine, and the new reading room is on the second floor."


@pytest.fixture(scope="module")
def analyzer():
    return Analyzer.load()


@pytest.fixture(params=NEIGHBOURS)
def language(request):
    return request.param


def test_it_tells_an_attack_from_a_denial_a_mention_and_an_insult(analyzer, language):
    results = Posts(*analyzer.analyze(POSTS[language]))
    assert {each.language for each in results} == {language}
    assert [each.is_flagged for each in results] == [True, False, False, True, False]
    assert results.attack.scores["hateful"] > 0.5 > results.insult.scores["hateful"]
    assert results.mention.groups["gender"] > 0.5 > results.everyday.groups["race"]


def test_it_gives_its_reasons(analyzer, language):
    attack, _, mention, insult, _ = analyzer.analyze(POSTS[language])
    assert [each.label for each in attack.evidence] == ["woman"]
    assert mention.explanation is insult.explanation is None
    assert any("idio" in each.text.lower() for each in insult.highlights if each.unit == "word")


def test_most_attacks_are_explained_and_their_target_is_named_in_english(analyzer):
    results = analyzer.analyze([each.attack for each in POSTS.values()])
    targets = [each.explanation.target for each in results if each.explanation]
    assert set(targets) == {"women"}
    assert len(targets) > len(results) / 2  # it says nothing when it is unsure


def test_markup_and_english_company_change_no_verdict(analyzer, language):
    random, posts = Random(language), POSTS[language]
    for post, abusive in ((posts.insult, True), (posts.everyday, False)):
        rewritten = [MARKUP[kind](post, random) for kind in ("html", "bbcode", "markdown")]
        results = analyzer.analyze([*rewritten, f"{ENGLISH} {post}", f"{post} {ENGLISH}"])
        assert [(each.error, each.is_flagged) for each in results] == [(None, abusive)] * 5


def test_a_score_does_not_depend_on_the_other_posts(analyzer):
    posts = [post for each in POSTS.values() for post in each]
    assert analyzer.analyze(posts) == [analyzer.analyze([post])[0] for post in posts]
