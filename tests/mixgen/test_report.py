import math

import numpy as np
import pandas as pd
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from transformers import AutoModel, AutoTokenizer

from connote.core.errors import DataError
from connote.metrics.overlap import character_bleu, consensus, overlap, rouge_l, word_bleu
from connote.metrics.statements import post_scores, statement_metrics
from connote.mixgen.report.bertscore import BertScore
from connote.mixgen.report.errors import outcome, summarise, write_sample
from connote.mixgen.report.scoring import ComparedSystem, SystemScores
from connote.mixgen.training.abstention import fit_rule

PHRASE = st.lists(st.sampled_from(["cats", "dogs", "are", "lazy", "a.", "Loud"]), max_size=5)
PHRASE = PHRASE.map(" ".join)


@pytest.fixture(scope="module")
def bert(backbones):
    return BertScore(str(backbones / "bert"), 1)


def system(name, source, *runs):
    rows = [(i, run, each, "") for run, said in enumerate(runs) for i, each in enumerate(said)]
    outputs = pd.DataFrame(rows, columns=["id", "run", "statement", "target"])
    return ComparedSystem(name, source, outputs.set_index("id"))


def test_overlap_measures_on_cases_worked_by_hand():
    assert character_bleu("ABAB", "abcab") == pytest.approx(math.exp(-1 / 4) * math.sqrt(2 / 3))
    assert word_bleu("cats are loud", "cats are lazy.") == pytest.approx(math.sqrt(2 / 3 * 1 / 2))
    assert rouge_l("cats are very lazy", "Lazy cats are lazy.") == pytest.approx(2 * 3 / (4 + 3))
    assert rouge_l("lazy. cats", "cats lazy") == 1  # each sentence is matched by itself


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(PHRASE, st.floats(0.01, 1)), min_size=1, max_size=8))
def test_consensus_has_the_highest_expected_overlap(pairs):
    candidates, weights = zip(*pairs, strict=True)
    expected = [sum(w * overlap(each, truth) for truth, w in pairs) for each in candidates]

    assert all(0 <= each <= sum(weights) + 1e-9 for each in expected)
    assert expected[consensus(candidates, weights)] == pytest.approx(max(expected))


def test_abstaining_scores_as_in_the_paper(bert):
    text = "cats are lazy"
    references = [[], [], [text], ["dogs bark", text], ["", text], ["", text]]
    outputs = ["", text, "", text, "", text]

    assert post_scores(outputs, references, rouge_l).tolist() == [1, 0, 0, 1, 1, 1]
    assert bert.scores(outputs, references) == pytest.approx([1, 0, 0, 1, 0, 1], abs=1e-5)


def test_abstention_is_reported_apart_from_quality():
    references = [[], [], [], [], ["cats are lazy"], ["dogs are loud"]]

    metrics = statement_metrics(["", "", "", "cats are lazy", "cats are lazy", ""], references)

    expected = {"rouge_l": 4 / 6, "rouge_l_stated": 0.5, "rouge_l_explained": 1, "invented": 0.25}
    expected |= {"missed": 0.5, "explain_f1": 0.5, "distinct": 0.5}
    assert {name: metrics[name] for name in expected} == pytest.approx(expected)
    assert "missed" not in statement_metrics([""], [[]])


@torch.no_grad()
def test_bertscore_is_the_f1_of_greedy_matches(bert, backbones):
    model = AutoModel.from_pretrained(backbones / "bert")
    tokenizer = AutoTokenizer.from_pretrained(backbones / "bert")
    texts = "pirates are thieves", "wizards are lazy as ever"
    ours, theirs = (model(torch.tensor([tokenizer.encode(f" {t}")]))[0][0] for t in texts)
    precision, recall = (
        np.mean([max(torch.cosine_similarity(a, b, 0) for b in other) for a in one[1:-1]])
        for one, other in [(ours, theirs), (theirs, ours)]
    )

    expected = 2 * precision * recall / (precision + recall)
    assert bert.scores(texts[:1], [texts[1:]]) == pytest.approx([expected], abs=0.01)


def test_a_gain_is_split_into_abstaining_and_wording(bert):
    posts = pd.DataFrame({"statements": [[]] * 20 + [["cats are lazy"]] * 20})
    bart = system("bart", "bart", ["cats are loud"] * 40)
    quiet = system("quiet", "expert", [""] * 20 + ["cats are loud"] * 20)
    apt = system("apt", "expert", ["cats are lazy"] * 40, ["cats are loud"] * 40)
    worse = system("worse", "expert", ["no"] * 40)

    scores = SystemScores(posts, [bart, quiet, apt, worse], bert)

    gains = scores.gains_table().set_index("model")
    assert gains["ROUGE-L from abstaining"].tolist() == pytest.approx([0.5, 0, 0])
    assert gains["ROUGE-L from wording"].tolist() == pytest.approx([0, 1 / 12, -1 / 3])
    assert gains["verdict"].tolist() == ["helps", "helps", "hurts"]
    assert scores.wilcoxon_table()["p, ROUGE-L"].tolist() == ["<0.001", "<0.001", "1.000"]
    assert scores.figures["apt"]["seeds"] == pytest.approx(np.std([1 / 2, 1 / 3], ddof=1))


@pytest.mark.parametrize(
    ("statement", "target", "references", "expected"),
    [
        ("elves are vain", "elves", [], "invented statement"),
        ("", "", ["wizards are lazy"], "missed statement"),
        ("pirates are lazy", "pirate folks", ["wizards are lazy"], "wrong group"),
        ("wizards are vain", "wizards", ["wizards are lazy"], "wrong statement"),
        ("all wizards are so lazy", "wizards", ["wizards are lazy"], "correct"),
        ("", "", [], "correct"),
    ],
)
def test_error_types(statement, target, references, expected):
    assert outcome(statement, target, references, ["wizard folks"]) == expected


def test_a_labelled_sample_is_summed_up(tmp_path):
    posts = pd.DataFrame({"text": ["=1+1", "b", "c"], "statements": [[], [], ["cats are lazy"]]})
    file = tmp_path / "challenges.csv"
    write_sample([system("bart", "bart", ["x y", "x y", ""])], posts.assign(targets=None), file)
    sample = pd.read_csv(file)
    assert not sample["post"][0].startswith("=")

    sample.loc[0, "challenge"] = 2
    sample.to_csv(file, sep=";", index=False)
    (counts,) = summarise(file).to_dict("records")
    assert [counts[k] for k in ("trigger word", "missed statement", "not labelled")] == [1, 1, 1]

    sample.assign(challenge=9).to_csv(file, index=False)
    with pytest.raises(DataError, match="'challenge' must be one of"):
        summarise(file)


def test_the_threshold_shares_its_errors_out_by_the_limits():
    random = np.random.default_rng(0)
    stated = random.random(4000) < 0.4
    logits = random.normal(stated[:, None] * 2.4)

    rule = fit_rule(logits, stated, invented=0.1, missed=0.2)

    explains = rule.probabilities(logits) >= rule.threshold
    invented, missed = explains[~stated].mean(), 1 - explains[stated].mean()
    assert invented < 0.1
    assert missed == pytest.approx(2 * invented, abs=0.005)
