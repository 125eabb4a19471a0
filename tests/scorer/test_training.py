from copy import deepcopy
from random import Random

import numpy as np
import pandas as pd
import pytest
import torch
from tiny import build_tiny_encoder, build_tiny_model

from connote.corpora.posts import LABELS
from connote.knowledge.matcher import Matcher
from connote.metrics.classification import calibration_error
from connote.networks.arrays import sigmoid
from connote.scorer.augmentation import augment, misspell
from connote.scorer.calibration import calibrate
from connote.scorer.distillation import distil
from connote.scorer.examples import Examples, examples_from
from connote.scorer.on_torch import predict_inputs, torch_generator
from connote.scorer.outputs import OUTPUTS
from connote.scorer.runtime import to_input
from connote.scorer.settings import DistillationSettings, ModelSettings
from connote.scorer.storage import load_model, save_model
from connote.scorer.training import fit_model, new_model


def table(*rows):
    blank = dict.fromkeys(LABELS, np.nan) | {"corpus": "c", "statements": None, "targets": None}
    return pd.DataFrame([blank | {"id": str(index)} | row for index, row in enumerate(rows)])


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
    hateful("old people are so slow", "old folks", "old folks are slow"),
    {"text": "women are good drivers", "offensive": 0, "hateful": 0, "statements": []},
    {"text": "a nice day", "offensive": 0, "hateful": 0, "statements": []},
)


@pytest.mark.parametrize("device", ["auto", pytest.param("cuda", marks=pytest.mark.gpu)])
def test_it_overfits_saves_and_reloads(small_graph, tmp_path, device):
    training = {"epochs": 150, "batch_size": 4, "learning_rate": 0.002}
    backbone = str(build_tiny_encoder(tmp_path / "encoder"))
    settings = ModelSettings(backbone=backbone, max_tokens=32, training=training, decoder=training)
    examples = examples_from(POSTS, small_graph)
    model = new_model(settings, small_graph, examples)
    fit_model(model, examples, POSTS, settings)
    assert device in ("auto", model.head.weight.device.type)
    save_model(model, tmp_path / "model")

    reloaded = load_model(tmp_path / "model", small_graph)
    logits, pooled = predict_inputs(reloaded, examples.inputs, 32)
    np.testing.assert_allclose(sigmoid(logits[:, OUTPUTS.hateful]), [1, 1, 0, 0], atol=0.1)
    written = torch_generator(reloaded).generate(pooled[:2], [1, 1])
    assert [(each.target, each.statement) for each in written] == [
        ("women", "women cannot drive"),
        ("old folks", "old folks are slow"),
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
        predict_inputs(reloaded, inputs, 32)[0], predict_inputs(model, inputs, 32)[0], atol=0.05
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
    ids, none = torch.tensor([[2, 7, 3]]), torch.tensor([[-1]])
    weights = torch.ones(1, len(OUTPUTS)).index_fill(1, torch.tensor(OUTPUTS.hateful), 0)

    def loss(column):
        targets = torch.zeros(1, len(OUTPUTS)).index_fill(1, torch.tensor(column).long(), 1)
        return model(ids, torch.ones_like(ids), none, targets, weights, none).loss

    assert loss([]) == loss([OUTPUTS.hateful]) != loss([OUTPUTS.offensive])


def test_variants_are_seeded_and_disguises_keep_their_labels(small_graph, tmp_path):
    kinds = ("swapped", "spliced", "shortened", "misspelt", "renamed", "surrounded")
    settings = DistillationSettings(repeats={}, label_share=0.5, **dict.fromkeys(kinds, 3))
    examples = examples_from(POSTS, small_graph)
    variants = augment(examples, small_graph, settings)
    assert variants == augment(examples, small_graph, settings)

    distil(build_tiny_model(small_graph), examples, variants, 32, settings).save(
        tmp_path / "examples.parquet"
    )
    labelled = Examples.load(tmp_path / "examples.parquet")
    assert labelled.weights.min() == 1
    assert len(variants.origins) == 36
    for targets, origins in zip(labelled.labels[-36:], variants.origins, strict=True):
        np.testing.assert_array_equal(targets, labelled.labels[origins].max(axis=0))


def test_misspelling_changes_long_words_only():
    random = Random(0)
    assert misspell("it is so", random) == "it is so"
    assert len({misspell("a lovely morning", random) for _ in range(50)}) > 30


def test_calibration_repairs_a_shifted_output(small_graph):
    model, random = build_tiny_model(small_graph), np.random.default_rng(0)
    texts = [" ".join(random.choice(list("abcdefgh"), 3)) for _ in range(1500)]
    inputs = [to_input(text, Matcher(small_graph)) for text in texts]
    before = predict_inputs(model, inputs, 32)[0][:, OUTPUTS.hateful]
    truth = random.random(len(texts)) < sigmoid(4 * (before - before.mean()) - 1.5)
    dev = table(*({"text": t, "hateful": float(y)} for t, y in zip(texts, truth, strict=True)))

    calibrate(model, dev)
    after = predict_inputs(model, inputs, 32)[0][:, OUTPUTS.hateful]
    assert (
        calibration_error(truth, sigmoid(after)) < 0.03 < calibration_error(truth, sigmoid(before))
    )
