"""A post is refused for its language only if nothing readable in it is flagged."""

import pytest

from connote import Analyzer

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


@pytest.fixture(scope="module")
def analyzer():
    return Analyzer.load()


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


def test_a_foreign_word_that_is_spelt_like_a_name_is_no_evidence(analyzer):
    post = f"{THREAT} {HARMLESS[1]}"
    assert "negro" not in [each.label.lower() for each in analyzer.analyze([post])[0].evidence]
