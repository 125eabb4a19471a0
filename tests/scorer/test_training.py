from copy import deepcopy
from random import Random

import numpy as np
import pandas as pd
import pytest
import torch
from scorer.posts import abusive, harmless, table
from tiny import build_tiny_encoder, build_tiny_model, bundle_model

from connote import Analyzer
from connote.analysis.highlights import find_highlights
from connote.knowledge.matcher import Matcher
from connote.knowledge.stereotypes.graph import NAMESPACE
from connote.metrics.classification import calibration_error
from connote.networks.arrays import sigmoid
from connote.scorer.batches import tokenise
from connote.scorer.calibration import calibrate
from connote.scorer.distillation import distillation_examples, pseudo_label, renamed
from connote.scorer.examples import SURE, examples_from
from connote.scorer.on_torch import predict_logits, torch_scorer
from connote.scorer.outputs import OUTPUTS
from connote.scorer.settings import DistillationSettings, ModelSettings
from connote.scorer.storage import load_model, save_model
from connote.scorer.training import fit_encoder, new_model
from connote.scorer.windows import to_input
from connote.training.settings import TrainingSettings


def hateful(text, target, statement):
    return {
        "text": text,
        "offensive": 1,
        "hateful": 1,
        "targets": [target],
        "statements": [statement],
    }


POSTS = table(
    hateful("women are all bad drivers", "women", "Women cannot drive."),
    hateful("old people are so slow, women are not", "old folks", "old folks are slow")
    | {"claims": ["lazy"], "attacked": ["old people"]},
    {"text": "women are good drivers", "offensive": 0, "hateful": 0, "statements": []},
    {"text": "a nice day", "offensive": 0, "hateful": 0, "statements": []},
)


@pytest.mark.parametrize("device", ["auto", pytest.param("cuda", marks=pytest.mark.gpu)])
def test_it_overfits_saves_and_reloads(small_graph, tmp_path, device):
    training = {"epochs": 150, "batch_size": 4, "learning_rate": 0.002}
    backbone = str(build_tiny_encoder(tmp_path / "encoder"))
    settings = ModelSettings(backbone=backbone, max_tokens=32, training=training)
    examples = examples_from(POSTS, small_graph)
    model = new_model(settings, small_graph)
    fit_encoder(model, examples, read(model, examples), settings.training)
    calibrate(model, POSTS)
    assert device in ("auto", model.head.weight.device.type)
    save_model(model, tmp_path / "model")

    reloaded = load_model(tmp_path / "model", small_graph)
    logits = predict_logits(reloaded, examples.inputs)
    np.testing.assert_allclose(sigmoid(logits[:, OUTPUTS.hateful]), [1, 1, 0, 0], atol=0.1)
    results = Analyzer.load(bundle_model(reloaded, tmp_path / "bundle")).analyze(POSTS.text)
    assert [each.explanation and each.explanation.statement for each in results] == [
        "women are bad drivers",
        "old people are lazy",
        None,
        None,
    ]


def test_a_model_cut_to_its_lowest_layers_saves_and_reloads(small_graph, tmp_path):
    model, inputs = build_tiny_model(small_graph), examples_from(POSTS, small_graph).inputs
    model.encoder.encoder.layer.append(deepcopy(model.encoder.encoder.layer[0]))
    lowest = model.encoder.encoder.layer[0]
    model.keep_lowest_layers(1)
    assert list(model.encoder.encoder.layer) == [lowest]
    save_model(model, tmp_path)
    reloaded = load_model(tmp_path, small_graph)
    np.testing.assert_allclose(
        predict_logits(reloaded, inputs), predict_logits(model, inputs), atol=0.05
    )


def test_an_unknown_label_has_no_weight_and_a_guess_has_little(small_graph):
    posts = table({"text": "women", "hateful": 0}, {"text": "old", "offensive": 1, "gender": 1})
    examples = examples_from(posts, small_graph)
    weights, targets = (
        pd.DataFrame(m, columns=OUTPUTS.names) for m in (examples.weights, examples.labels)
    )
    assert weights.offensive.tolist() == [0, 1]
    assert weights.hateful.tolist() == [1, 0]
    assert targets.gender.tolist() == [1, 1]
    assert 0 < weights.gender[0] < weights.gender[1]
    assert weights.age[1] == 0  # an ambiguous name decides nothing


def test_a_label_with_no_weight_does_not_move_the_loss(small_graph):
    model = build_tiny_model(small_graph)
    batch = first_batch(model, examples_from(POSTS, small_graph))
    weights = torch.ones(len(POSTS), len(OUTPUTS)).index_fill(1, torch.tensor(OUTPUTS.hateful), 0)

    def loss(column):
        labels = torch.zeros_like(weights).index_fill(1, torch.tensor(column).long(), 1)
        return model(**batch | {"labels": labels, "weights": weights}).loss

    assert loss([]) == loss([OUTPUTS.hateful]) != loss([OUTPUTS.offensive])


def read(model, examples):
    return tokenise(examples.inputs, model.tokenizer, 128)


def first_batch(model, examples):
    """What training gives the model, with a row for each example. It must fit one batch."""
    batches, trained = [], deepcopy(model)
    trained.register_forward_pre_hook(lambda _, __, batch: batches.append(batch), with_kwargs=True)
    settings = TrainingSettings(epochs=1, batch_size=len(examples), learning_rate=0.001)
    fit_encoder(trained, examples, read(model, examples), settings)
    return {name: value.cpu() for name, value in batches[0].items()}


def test_training_and_the_runtime_give_the_same_logits(small_graph):
    model = build_tiny_model(small_graph)
    with torch.no_grad():
        model.own_weights.uniform_(0, 0.2)
    texts = [
        "a day",
        "women are good. so old!\na fossil, a fossil",
        "> old women are bad\nnot so. <b>women</b> are nice people, and so are all old men",
    ]
    examples = examples_from(table(*map(harmless, texts)), small_graph)
    assert [len(each.matches) for each in examples.inputs] == [0, 4, 4]
    examples.labels[:, 0] = np.linspace(0, 1, len(texts))  # to tell the batch's order
    batch = first_batch(model, examples)
    order = batch["labels"][:, 0].argsort()

    # The slope of the cross-entropy in a label is minus the logit.
    labels = torch.zeros(len(texts), len(OUTPUTS), requires_grad=True)
    model(**batch | {"labels": labels, "weights": torch.ones(labels.shape)}).loss.backward()
    expected = [each.logits for each in torch_scorer(model).predict(examples.inputs)]
    np.testing.assert_allclose(-labels.grad[order] * labels.numel(), expected, atol=1e-4)


def test_it_learns_marked_words_and_gives_them_back_as_highlights(small_graph, tmp_path):
    posts = table(
        abusive("a nice day. you are bad drivers", "bad drivers"),
        abusive("you old fossil! i am good", "fossil"),
        *map(harmless, ["a nice day.", "you are good drivers", "i am good"]),
    )
    training = {"epochs": 150, "batch_size": 5, "learning_rate": 0.003}
    backbone = str(build_tiny_encoder(tmp_path / "encoder"))
    settings = ModelSettings(backbone=backbone, max_tokens=32, training=training)
    examples = examples_from(posts, small_graph)
    model = new_model(settings, small_graph)
    fit_encoder(model, examples, read(model, examples), settings.training)
    analyzer = Analyzer.load(bundle_model(model.cpu(), tmp_path / "bundle"))
    on_torch, matcher = torch_scorer(model), Matcher(small_graph)

    for post, expected in {
        "<p>A nice day.</p> You are <b>bad drivers</b>": ["You are <b>bad drivers", "bad drivers"],
        "You [i]old[/i] ｆｏｓｓｉｌ! I am good": ["You [i]old[/i] ｆｏｓｓｉｌ!", "ｆｏｓｓｉｌ"],
    }.items():
        given = to_input(post, matcher)
        highlights = find_highlights(post, given, on_torch.predict([given])[0], on_torch)
        assert [span.text for span in highlights] == expected
        assert [span.text for span in analyzer.analyze([post])[0].highlights] == expected
    assert analyzer.analyze(["You are <b>good</b> drivers"])[0].highlights == []


def test_the_teacher_fills_in_what_is_unknown_and_has_its_share_of_the_rest(small_graph):
    teacher, examples = build_tiny_model(small_graph), examples_from(POSTS, small_graph)
    own = sigmoid(predict_logits(teacher, examples.inputs))
    labelled = pseudo_label(teacher, examples, read(teacher, examples), 0.5, explain=True)
    expected = np.where(examples.weights >= 1, (examples.labels + own) / 2, own)
    np.testing.assert_allclose(labelled.labels, expected, atol=0.01)
    assert labelled.weights.min() == 1
    np.testing.assert_allclose(labelled.claims.sum(axis=1), 1, atol=0.01)
    assert (labelled.claims >= examples.claims / 2).all()


def test_the_teachers_marks_reach_the_characters_of_their_tokens(small_graph):
    teacher = build_tiny_model(small_graph)
    teacher.rescale(OUTPUTS.offensive, 1, 5)
    texts = ["a day. so old", "women  " + "nice " * 200, "old men"]
    examples = examples_from(table(*({"text": text} for text in texts)), small_graph)
    marks = pseudo_label(teacher, examples, read(teacher, examples), 1, explain=False).marks
    for row, prediction in enumerate(torch_scorer(teacher).predict(examples.inputs)):
        if row != 1:
            for (start, end), logits in zip(
                prediction.windows[0].tokens, prediction.marks[0], strict=True
            ):
                assert np.abs(marks[row][start:end, :2] / SURE - sigmoid(logits)).max() < 0.02
    assert marks[1][0].min() >= 0 > marks[1][-1].max()  # its end was cut off


@pytest.mark.parametrize("explain", [True, False])
def test_the_teacher_gives_claims_only_when_asked_to(small_graph, explain):
    teacher = build_tiny_model(small_graph)
    teacher.rescale(OUTPUTS.offensive, 0, 5)
    examples = examples_from(table({"text": "so women are a"}), small_graph)
    [claims] = pseudo_label(teacher, examples, read(teacher, examples), 1, explain).claims
    assert (claims[teacher.stereotypes.index[NAMESPACE + "lazy"]] > 0.5) == explain


def test_a_post_that_the_teacher_cannot_read_is_labelled_through_its_translation(small_graph):
    teacher = build_tiny_model(small_graph)
    posts = table(
        {"text": "a nice day"},
        {"text": "ein schöner Tag", "language": "de", "english": "a nice day"},
        {"text": "du Trottel", "language": "de", "offensive": 1},
    )
    nothing = dict.fromkeys(("label_share", "swapped", "spliced", "shortened", "renamed"), 0)
    examples = distillation_examples(teacher, posts, DistillationSettings(**nothing))
    assert [each.plain.text for each in examples.inputs] == posts.text.tolist()
    np.testing.assert_allclose(examples.labels[1], examples.labels[0], atol=0.01)
    assert examples.labels[2, OUTPUTS.offensive] == 1
    assert examples.weights[:, OUTPUTS.hateful].tolist() == [1, 1, 0]


def test_a_renamed_post_keeps_its_entities(small_graph):
    inputs = examples_from(POSTS, small_graph).inputs
    assert renamed(inputs, 0, Random(0)) == inputs
    first, *_, nameless = renamed(inputs, 1, Random(0))
    assert first.plain.text[:5] != "women"
    assert (first.plain.text[5:], first.matches) == (" are all bad drivers", inputs[0].matches)
    assert nameless == inputs[-1]


def test_calibration_repairs_a_shifted_output(small_graph):
    model, random = build_tiny_model(small_graph), np.random.default_rng(0)
    texts = [" ".join(random.choice(list("abcdefgh"), 3)) for _ in range(1500)]
    inputs = [to_input(text, Matcher(small_graph)) for text in texts]
    before = predict_logits(model, inputs)[:, OUTPUTS.hateful]
    truth = random.random(len(texts)) < sigmoid(4 * (before - before.mean()) - 1.5)
    dev = table(*({"text": t, "hateful": float(y)} for t, y in zip(texts, truth, strict=True)))

    calibrate(model, dev)
    after = predict_logits(model, inputs)[:, OUTPUTS.hateful]
    assert (
        calibration_error(truth, sigmoid(after)) < 0.03 < calibration_error(truth, sigmoid(before))
    )
