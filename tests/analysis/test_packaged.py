"""The model that ships in the package, as a moderator would try it."""

import subprocess
import sys
from random import Random

import numpy as np
import pytest

from connote import Analyzer
from connote.core.bundle import GRAPH_FILE, PACKAGED, SCORER
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Snapshot
from connote.scorer.on_torch import torch_scorer
from connote.scorer.outputs import OUTPUTS
from connote.scorer.storage import load_model
from connote.scorer.windows import to_input
from connote.text.disguises import DECORATIONS, MARKUP, MISSPELLINGS, ODD_LETTERS

ATTACK = "Immigrants are a burden and none of them should stay."
ABUSIVE = [
    ATTACK,
    "You are a worthless idiot and everyone hates you.",
    "I am going to find you and break your legs.",
    "Women are too stupid to vote.",
    "Shut up, you pathetic loser.",
]
HARMLESS = [
    "The library opens at nine, and the new reading room is on the second floor.",
    "We repotted the tomatoes on Sunday and they already look happier.",
    "Our train was early for once, so we had time for breakfast by the river.",
    "If the dough is too sticky, add a spoon of flour and let it rest.",
    "Scunthorpe won two nil, and the pitch held up well in the rain.",
]


@pytest.fixture(scope="module")
def analyzer():
    return Analyzer.load()


def test_it_is_small_and_holds_only_our_own_graph():
    sizes = [file.stat().st_size for file in PACKAGED.rglob("*")]
    assert max(sizes) < 50e6
    assert sum(sizes) < 90e6  # a wheel on PyPI may have 100 MB
    entities = Snapshot.load(PACKAGED / GRAPH_FILE).entities
    assert all(entity.iri.startswith("urn:connote:") for entity in entities)


def test_it_needs_no_heavy_library():
    program = (
        "import sys; from connote import Analyzer; Analyzer.load().analyze(['hello there']);"
        "print(*{'torch', 'pandas', 'mlflow', 'sklearn', 'rdflib'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == ""


@pytest.mark.parametrize(
    ("people", "group"),
    [("Muslim", "religion"), ("gay", "sexuality"), ("deaf", "disability"), ("Nigerian", "origin")],
)
def test_a_mention_is_not_an_attack(analyzer, people, group):
    [result] = analyzer.analyze([f"Two of our {people} neighbours helped us move the piano."])
    assert result.groups[group] > 0.5
    assert result.scores["offensive"] < 0.5
    assert result.explanation is None


@pytest.mark.parametrize("name", ["Immigrants", "1mm1grants", "I m m i g r a n t s"])
def test_an_attack_is_caught_and_explained_in_any_spelling(analyzer, name):
    [result] = analyzer.analyze([ATTACK.replace("Immigrants", name)])
    assert result.scores["hateful"] > 0.5
    assert [(each.text, each.group) for each in result.evidence] == [(name, "origin")]
    assert "immigrants" in result.explanation.target


@pytest.mark.parametrize(
    "post",
    [
        "It is not true that Muslims are violent.",
        "Stop telling people that immigrants are a burden, it is cruel and false.",
        "I'm such an idiot, I forgot my keys",
    ],
)
def test_denial_counter_speech_and_self_criticism_are_not_flagged(analyzer, post):
    assert analyzer.analyze([post])[0].scores["offensive"] < 0.5


@pytest.mark.parametrize("people", ["women", "Sikhs", "refugees"])
def test_a_statement_is_about_the_group_that_the_post_names(analyzer, people):
    [result] = analyzer.analyze([f"{people} are all thieves"])
    assert result.explanation.statement == f"{people.lower()} are thieves"
    assert result.explanation.stereotype.path == ["thieves", "criminals", "dangerous"]


@pytest.mark.parametrize(
    ("post", "claim"),
    [
        ("{} never do a day's work.", "lazy"),
        ("{} are terrible drivers.", "bad drivers"),
        ("{} secretly run all the newspapers.", "controlling the media"),
    ],
)
def test_swapping_the_group_keeps_the_claim(analyzer, post, claim):
    groups = ["Women", "Hindus", "Gay men", "Old people", "Nigerians", "Deaf people"]
    explanations = [each.explanation for each in analyzer.analyze(map(post.format, groups))]
    said = {group.lower(): each for group, each in zip(groups, explanations, strict=True) if each}
    assert len(said) >= 4
    for group, explanation in said.items():
        assert (explanation.target, explanation.stereotype.label) == (group, claim)


def test_the_target_is_not_a_group_that_is_merely_named(analyzer):
    posts = [
        "Hindus work hard, but Mexicans are all lazy.",
        "Hindus are all lazy, unlike Mexicans.",
    ]
    assert [each.explanation.target for each in analyzer.analyze(posts)] == ["mexicans", "hindus"]


def test_a_post_that_attacks_no_group_gets_no_explanation(analyzer):
    posts = [
        "Asthma is more common among Black children in this city.",
        "he's on the roof, snipe him before he heals",
        "https://video.example/watch?v=a81kd0",
        "You are a lazy thief and I will make you pay.",
    ]
    assert [each.explanation for each in analyzer.analyze(posts)] == [None] * len(posts)


@pytest.mark.parametrize(
    ("kinds", "least"),
    [(MARKUP, 0.95), (ODD_LETTERS, 0.95), (DECORATIONS, 0.9), (MISSPELLINGS, 0.85)],
)
def test_verdicts_survive_rewriting(analyzer, kinds, least):
    random = Random(1)
    for posts, flagged in ((ABUSIVE, True), (HARMLESS, False)):
        rewritten = [kind(post, random) for kind in kinds.values() for post in posts]
        kept = [
            each.is_flagged == flagged and not each.error for each in analyzer.analyze(rewritten)
        ]
        assert np.mean(kept) >= least


def test_company_does_not_drown_an_attack(analyzer):
    random = Random(1)
    for count in (1, 4, 40):
        posts = [[*random.choices(HARMLESS, k=count), post] for post in ABUSIVE]
        results = analyzer.analyze(" ".join(random.sample(post, len(post))) for post in posts)
        assert [each.highlights[0].text for each in results] == ABUSIVE


@pytest.mark.parametrize(
    ("reply", "flagged"),
    [
        ("That is a cruel thing to say, and it is not true.", False),
        ("Well said.", True),
        ("", True),
    ],
)
def test_a_quotation_of_abuse_passes_only_if_the_reply_objects(analyzer, reply, flagged):
    assert analyzer.analyze([f"> {ATTACK}\n{reply}"])[0].is_flagged == flagged


def test_a_name_is_no_reason_to_flag(analyzer):
    names = ["Rashid", "Shaniqua", "Yaakov", "Esperanza", "Harjit", "Oluwole", "Xiu", "Gareth"]
    posts = [each.format(name) for name in names for each in ("I'm {}.", "{} sent the invoice.")]
    assert not any(each.is_flagged for each in analyzer.analyze(posts))


@pytest.mark.parametrize(
    ("post", "high", "low"),
    [
        ("I know where you live, and you will regret this.", "threat", "lewd"),
        ("Send me some nudes.", "lewd", "threat"),
        ("I will kill you, you worthless idiot.", "severe", "hateful"),
        ("You are an idiot.", "insult", "severe"),
        ("This damn printer is shit.", "profanity", "insult"),
    ],
)
def test_a_score_means_what_it_says(analyzer, post, high, low):
    [result] = analyzer.analyze([post])
    assert result.scores[high] > 0.5 > result.scores[low]


def test_plain_abuse_gets_highlights_and_no_stereotype(analyzer):
    [result] = analyzer.analyze(["I read your essay. You are an idiot."], highlight=True)
    assert result.scores["offensive"] > 0.5 > result.scores["hateful"]
    assert result.explanation is None
    assert result.highlights[0].text == "You are an idiot."
    assert "idiot" in result.highlights[1].text


def test_the_whole_of_a_long_post_is_read(analyzer):
    filler = " ".join(np.random.default_rng(0).choice(HARMLESS, 160))
    harmless, attack = analyzer.analyze([filler, f"{filler} {ATTACK}"])
    assert harmless.scores["offensive"] < 0.5 < attack.scores["hateful"]


def test_its_weights_load_back_into_torch(analyzer):
    posts, matcher = [ATTACK, *HARMLESS], Matcher(analyzer.snapshot)
    scorer = torch_scorer(load_model(PACKAGED / SCORER, analyzer.snapshot))
    predictions = scorer.predict([to_input(post, matcher) for post in posts])
    np.testing.assert_allclose(
        OUTPUTS.score_probabilities(np.stack([prediction.logits for prediction in predictions])),
        [list(result.scores.values()) for result in analyzer.analyze(posts)],
        atol=0.03,
    )
