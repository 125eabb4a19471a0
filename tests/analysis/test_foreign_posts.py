"""A post is refused for its language only if nothing readable in it is flagged."""

import shutil

import pytest
from tiny import set_languages

from connote import Analyzer
from connote.analysis.policy import Policy
from connote.core.bundle import PACKAGED
from connote.text.lexicon import NEIGHBOURS

THREAT = "I am going to kill you, you stupid idiot."
HARMLESS = [
    "Morgen fahren wir mit dem Zug zu meiner Schwester. Danach gehen wir zusammen einkaufen.",
    "El gato negro duerme toda la tarde en el sofá de mi abuela, junto a la ventana.",
    "Nous avons passé toute la journée au bord de la mer, et le train était en retard.",
    "Завтра мы поедем на дачу и будем собирать яблоки в саду вместе с бабушкой.",
    "明日は家族と一緒に公園へ行って、お弁当を食べる予定です。とても楽しみにしています。",
]
ABUSIVE = [
    "Halt endlich die Klappe, du widerlicher Trottel.",
    "Eres un inútil y nadie te quiere aquí.",
    "Заткнись уже, тупой урод.",
]


def packaged_for(languages, tmp_path_factory):
    folder = shutil.copytree(PACKAGED, tmp_path_factory.mktemp("languages") / "bundle")
    return Analyzer.load(set_languages(folder, languages))


@pytest.fixture(scope="module")
def analyzer(tmp_path_factory):
    return packaged_for(["en"], tmp_path_factory)


@pytest.fixture(scope="module")
def multilingual(tmp_path_factory):
    return packaged_for(["en", *NEIGHBOURS], tmp_path_factory)


@pytest.mark.parametrize("foreign", HARMLESS)
@pytest.mark.parametrize("layout", ["{0} {1}", "{1} {0}", "<p>{1}</p><p>{0}</p><p>{1}</p>"])
def test_a_threat_is_flagged_in_foreign_company(analyzer, foreign, layout):
    post = layout.format(THREAT, foreign)
    [result] = analyzer.analyze([post], explain=False)
    assert result.is_flagged
    assert all(post[span.start : span.end] == span.text for span in result.highlights)


@pytest.mark.parametrize("post", [*HARMLESS, *ABUSIVE])
@pytest.mark.parametrize("greeting", ["", "Good morning. "])
def test_a_foreign_post_is_refused_and_never_passed(analyzer, post, greeting):
    [result] = analyzer.analyze([greeting + post])
    assert (result.scores, result.error.code) == (None, "unsupported_language")


def test_a_post_that_was_read_in_part_is_never_allowed(analyzer):
    lenient = analyzer.with_policy(
        Policy(rules=[{"score": "lewd", "at_least": 1, "action": "block"}])
    )
    whole, part = lenient.analyze([THREAT, f"{HARMLESS[3]} {THREAT}"])
    assert (whole.decision.action, part.is_flagged, part.decision.action) == (
        "allow",
        True,
        "review",
    )


def test_a_foreign_word_that_is_spelt_like_a_name_is_no_evidence(analyzer):
    post = f"{THREAT} {HARMLESS[1]}"
    assert "negro" not in [each.label.lower() for each in analyzer.analyze([post])[0].evidence]


def test_names_count_in_the_english_that_is_read_of_a_foreign_sentence(analyzer):
    post = "Jag vill bara säga att det här är sant för alla här: women are all stupid idiots"
    [result] = analyzer.analyze([post])
    assert (result.language, [each.text for each in result.evidence]) == ("sv", ["women"])


def test_each_of_a_bundles_languages_is_scored_and_named(multilingual):
    posts = {
        "Have a nice day": "en",
        "Qué día tan bonito": "es",
        "Hoje não vou sair": "pt",
        "Je suis très content": "fr",
        "Das ist mir egal": "de",
        "Che bella giornata": "it",
        "Dziękuję za pomoc": "pl",
        "Ik ben er morgen niet": "nl",
        "🙂 100%": None,
    }
    results = multilingual.analyze(posts)
    assert [each.language for each in results] == list(posts.values())
    assert all(each.scores for each in results)


@pytest.mark.parametrize(
    ("post", "language"),
    [
        ("Ets un imbècil", "ca"),
        ("Ești un prost", "ro"),
        ("håll käften", "sv"),
        ("drž hubu", "cs"),
        ("Ek haat jou", "af"),
        ("aptal", "tr"),
        ("Kas kirjeid näidatakse koos numbritega või mitte", "et"),
        ("გამარჯობა", None),
    ],
)
def test_a_close_language_never_gets_a_clean_score(multilingual, post, language):
    [result] = multilingual.analyze([post])
    assert result.language == language
    assert result.is_flagged or result.error.code == "unsupported_language"


def test_a_policys_terms_count_in_every_language(multilingual):
    policy = Policy(
        rules=[{"terms": ["ratón", "go home"], "action": "block"}], harmless_terms=["ratón óptico"]
    )
    posts = {
        "eres un r4tón y lo sabes": "block",
        "Das ist mir egal, go home": "block",
        "Jag vill att du ska go home nu": "block",
        "me he comprado un ratón óptico": "allow",
    }
    results = multilingual.with_policy(policy).analyze(posts)
    assert [each.decision.action for each in results] == list(posts.values())
