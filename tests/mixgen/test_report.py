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
from connote.mixgen.report import errors
from connote.mixgen.report.bertscore import BertScore
from connote.mixgen.report.errors import outcome
from connote.mixgen.report.scoring import ComparedSystem, SystemScores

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


def test_stated_posts_are_compared_with_the_bart_that_learnt_the_same(bert):
    lazy, thieves = "cats are lazy", "cats are thieves"
    posts = pd.DataFrame({"statements": [[]] * 5 + [[lazy]] * 12 + [["cats purr"]] * 3})
    bart = system("bart", "bart", [thieves] * 20)
    wider = system("wider", "bart", [lazy] * 20)._replace(saw_held_out=True)
    apt = system("apt", "expert", [""] * 7 + ["all cats are so lazy"] * 13)
    mixer = system("mixer", "mixers", [lazy] * 20)._replace(saw_held_out=True)

    scores = SystemScores(posts, [bart, wider, apt, mixer], bert)

    table = scores.stated_table().set_index(["model", "measure"])
    shown = ["against", "posts", "its score", "BART's", "p"]
    assert table.loc[("apt", "right claim"), shown].tolist() == ["bart", 10, 1, 0, "<0.001"]
    assert table.loc[("mixer", "ROUGE-L"), ["against", "posts", "p"]].tolist() == [
        "wider",
        15,
        "1.000",
    ]
    assert scores.best_with_knowledge().name == "mixer"  # though the wider BART is as good
    bleu = table.at[("apt", "character BLEU"), "its score"]
    assert bleu == pytest.approx(scores.figures["apt"]["bleu_stated"])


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


def test_a_sample_takes_shipped_labels_and_a_readers(tmp_path, monkeypatch):
    posts = pd.DataFrame({"text": ["=1+1", "b", "c"], "statements": [[], [], ["cats are lazy"]]})
    posts = posts.assign(targets=None, original=posts["text"])
    systems = [system("bart", "bart", ["x y", "x y", ""]), system("z", "expert", ["z", "x y", ""])]
    key, file = errors.challenge_sample(systems, posts)["key"][0], tmp_path / "challenges.csv"
    shipped = tmp_path / "shipped.tsv"
    shipped.write_text(f"{errors.SHIPPED_LABELS.read_text()}{key}\t2\n")
    monkeypatch.setattr(errors, "SHIPPED_LABELS", shipped)

    def counts(sample):
        kinds = ["trigger word", "irony missed", "missed statement", "not labelled"]
        return errors.summarise(sample)[kinds].to_numpy().tolist()

    sample = errors.challenge_sample(systems, posts)
    assert counts(sample) == [[1, 0, 1, 1], [0, 0, 1, 2]]  # the label is not for z's statement

    errors.write_sample(sample, file)
    copy = pd.read_csv(file)
    assert not copy["post"][0].startswith("=")
    copy.loc[1, "challenge"] = 5
    copy.to_csv(file, sep=";", index=False)
    assert counts(errors.read_labelled(file)) == [[1, 0, 1, 1], [0, 1, 1, 1]]

    copy.assign(challenge=9).to_csv(file, index=False)
    with pytest.raises(DataError, match="'challenge' must be one of"):
        errors.read_labelled(file)
