"""A bundle with an English and a multilingual model gives each sentence to one of them."""

from random import Random

import pytest
import torch
from tiny import build_tiny_model, build_tiny_multilingual, bundle_model

from connote import Analyzer
from connote.knowledge.sources import identity_snapshot
from connote.knowledge.stereotypes.graph import NAMESPACE
from connote.scorer.outputs import OUTPUTS

ENGLISH = ["We went to the market this morning.", "The women are all very nice people."]
FOREIGN = [
    "Morgen fahren wir mit dem Zug zu meiner Schwester.",
    "Las mujeres trabajan toda la tarde en el jardín de mi abuela.",
]
LEWD, THREAT = OUTPUTS.columns("lewd", "threat")


@pytest.fixture(scope="module")
def analyzer(tmp_path_factory):
    """Whatever it reads, the English model finds it lewd, and the other a threat."""
    snapshot = identity_snapshot()
    models = build_tiny_model(snapshot), build_tiny_multilingual(snapshot)
    for model, (always, never) in zip(models, [(LEWD, THREAT), (THREAT, LEWD)], strict=True):
        model.rescale(always, 0, 6)
        model.rescale(never, 0, -6)
        model.rescale(OUTPUTS.offensive, 0, 6)
        model.marker.bias.data[0] = 9
    with torch.no_grad():
        models[1].claim_head.bias[models[1].stereotypes.index[NAMESPACE + "thieves"]] = 6
    return Analyzer.load(bundle_model(models[0], tmp_path_factory.mktemp("two"), models[1]))


def readers(scores):
    return {name for name in ("lewd", "threat") if scores[name] > 0.5}


def test_each_sentence_goes_to_the_model_for_its_language(analyzer):
    random = Random(0)
    posts = [random.choices(ENGLISH + FOREIGN, k=random.randint(1, 12)) for _ in range(25)]
    texts = ["<p>" + "</p> <p>".join(sentences) + "</p>" for sentences in posts]
    results = analyzer.analyze(texts, by_sentence=True)
    for sentences, text, result in zip(posts, texts, results, strict=True):
        expected = [{"lewd" if each in ENGLISH else "threat"} for each in sentences]
        assert [readers(each.scores) for each in result.sentences] == expected
        assert readers(result.scores) == set().union(*expected)
        assert all(text[each.start : each.end] == each.text for each in result.highlights)
    assert results == [analyzer.analyze([text], by_sentence=True)[0] for text in texts]


def test_an_explanation_comes_from_the_model_that_read_the_post(analyzer):
    english, spanish = analyzer.analyze(["So are the women", "Así son las mujeres"])
    assert english.explanation.statement == "women are lazy"
    assert spanish.explanation.statement == "women are thieves"


def test_a_language_that_neither_reads_goes_with_the_rest_of_its_post(analyzer):
    swedish = "Jag vill bara säga att det här är sant."
    posts = [f"{' '.join(most)} {swedish}" for most in (ENGLISH, [FOREIGN[0]] * 2)]
    assert [readers(each.scores) for each in analyzer.analyze(posts)] == [{"lewd"}, {"threat"}]


@pytest.mark.parametrize(
    ("post", "expected"),
    [
        ("baboso", {"lewd", "threat"}),
        ("sale clochard", {"lewd", "threat"}),
        ("see you soon", {"lewd"}),
        ("Does Nomvula still teach piano?", {"lewd"}),
        ("🙂", {"lewd"}),
    ],
)
def test_both_read_a_post_that_is_too_short_for_its_language_to_be_told(analyzer, post, expected):
    [result] = analyzer.analyze([post], by_sentence=True)
    [sentence] = result.sentences
    assert readers(result.scores) == readers(sentence.scores) == expected
