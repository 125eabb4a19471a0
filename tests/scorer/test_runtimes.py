"""The ONNX graphs are built by hand, so they are held to what torch computes."""

import shutil

import numpy as np
import pytest
import torch
from tiny import build_tiny_model

from connote.core.errors import ModelError
from connote.core.labels import Labels
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Entity, Snapshot
from connote.scorer import export
from connote.scorer.config import (
    HALF_ENCODER_GRAPH,
)
from connote.scorer.export import export_graphs
from connote.scorer.on_onnx import encoder_session, onnx_generator, onnx_scorer, open_session
from connote.scorer.on_torch import torch_generator, torch_scorer
from connote.scorer.outputs import OUTPUTS, Outputs
from connote.scorer.storage import load_model, save_model
from connote.scorer.windows import ScorerInput, to_input

POSTS = [
    "Women are good drivers",
    "so old, so nice 🙂",
    "a fossil",
    "nice day. " * 90,
    "women " * 99,
]


@pytest.fixture(scope="module")
def model(small_graph):
    return build_tiny_model(small_graph)


@pytest.fixture(scope="module")
def exported(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("exported")
    save_model(model, folder, quantised=True)
    export_graphs(folder)
    return folder


def logits(scorer, snapshot, posts=POSTS):
    matcher = Matcher(snapshot)
    return np.stack([r.logits for r in scorer.predict([to_input(p, matcher) for p in posts])])


def test_int8_agrees_with_torch(model, exported, small_graph):
    scorer = onnx_scorer(exported, small_graph, OUTPUTS, encoder_session(exported, "cpu"))
    expected = logits(torch_scorer(model), small_graph)
    assert np.ptp(expected, axis=0).min() > 0.1  # or the tolerance would let anything pass
    np.testing.assert_allclose(logits(scorer, small_graph), expected, atol=0.05)


def test_the_half_precision_graph_agrees_with_the_weights_loaded_back(exported, small_graph):
    session = open_session(exported / HALF_ENCODER_GRAPH, ["CPUExecutionProvider"])
    np.testing.assert_allclose(
        logits(onnx_scorer(exported, small_graph, OUTPUTS, session), small_graph),
        logits(torch_scorer(load_model(exported, small_graph)), small_graph),
        atol=0.01,
    )


def test_the_decoders_agree(model, exported):
    pooled = np.random.default_rng(0).normal(size=(6, 32)).astype(np.float32)
    ours, torchs = onnx_generator(exported), torch_generator(model)
    step = (np.arange(6), np.tanh(pooled).repeat(8, axis=1), pooled)
    for got, expected in zip(ours._step(*step), torchs._step(*step), strict=True):
        np.testing.assert_allclose(got, expected, atol=1e-3)
    written = ours.generate(pooled, [0.9] * 6)
    assert written == torchs.generate(pooled, [0.9] * 6)
    assert (written[0].target, written[0].statement) == ("people", "people are slow")


def test_a_word_that_is_not_allowed_is_never_written(exported):
    pooled, generator = np.zeros((2, 32), np.float32), onnx_generator(exported)
    free, bound = generator.generate(
        pooled, [1, 1], [lambda *_: True, lambda word, _: word != "slow"]
    )
    assert free.statement == "people are slow"
    assert bound is None or "slow" not in bound.statement.split()


def test_a_decoder_exported_with_four_choices_still_writes(exported, tmp_path, monkeypatch):
    """Bundles from 0.1.0 have such a graph."""
    folder = shutil.copytree(exported, tmp_path / "model")
    monkeypatch.setattr(export, "CHOICES", 4)
    export.export_graphs(folder)
    [written] = onnx_generator(folder).generate(
        np.zeros((1, 32), np.float32), [1], [lambda *_: True]
    )
    assert written.statement == "people are slow"


def test_quantised_weights_survive_a_round_trip(exported, small_graph, tmp_path):
    loaded = load_model(exported, small_graph)
    save_model(loaded, tmp_path, quantised=True)
    torch.testing.assert_close(load_model(tmp_path, small_graph).state_dict(), loaded.state_dict())


def test_entity_weights_follow_their_entity_into_another_graph(small_graph, tmp_path):
    model = build_tiny_model(small_graph)
    with torch.no_grad():
        model.own_weights.uniform_(0, 0.2)
    save_model(model, tmp_path)
    added = Entity("urn:t:new", "new", kind="slur", groups=("age",), names=("blorp",))
    other = Snapshot.linked([added, *reversed(small_graph.entities)])
    moved = torch_scorer(load_model(tmp_path, other))

    np.testing.assert_allclose(
        logits(moved, other), logits(torch_scorer(model), small_graph), atol=1e-5
    )
    rise = logits(moved, other, ["blorp"]) - logits(torch_scorer(model), small_graph, ["blorp"])
    raised = {output for output, gain in zip(OUTPUTS.names, rise[0], strict=True) if gain > 1}
    assert raised == {"offensive", "hateful", "age"}


def test_training_goes_on_from_a_model_with_other_labels(exported, small_graph):
    changed = Outputs(Labels(("spam", "hateful", "threat", "offensive"), ("age", "gender")))
    before = logits(torch_scorer(load_model(exported, small_graph)), small_graph)
    after = logits(torch_scorer(load_model(exported, small_graph, OUTPUTS, changed)), small_graph)
    np.testing.assert_allclose(
        after[:, 1:], before[:, OUTPUTS.columns(*changed.names[1:])], atol=1e-5
    )


def test_a_contribution_is_the_fall_without_the_entity(model, small_graph):
    scorer, matcher = torch_scorer(model), Matcher(small_graph)
    for post in ("women and old women, a fossil", "old women. " + "nice day. " * 60 + "women"):
        plain, matches = to_input(post, matcher)
        [whole] = scorer.predict([ScorerInput(plain, matches)])
        for match, contribution in zip(matches, whole.contributions, strict=True):
            others = [each for each in matches if each.entity != match.entity]
            [without] = scorer.predict([ScorerInput(plain, others)])
            fall = (whole.logits - without.logits)[OUTPUTS.groups]
            np.testing.assert_allclose(contribution, fall, atol=1e-5)


@pytest.mark.parametrize("device", ["cuda:99", "tpu"])
def test_a_device_that_is_not_there_is_an_error(exported, device):
    with pytest.raises(ModelError, match=device):
        encoder_session(exported, device)


@pytest.mark.gpu
def test_torch_in_half_precision_on_cuda_agrees_with_the_cpu(exported, small_graph):
    on_gpu = load_model(exported, small_graph).cuda()
    on_gpu.encoder.half()
    np.testing.assert_allclose(
        logits(torch_scorer(on_gpu), small_graph),
        logits(torch_scorer(load_model(exported, small_graph)), small_graph),
        atol=0.02,
    )


@pytest.mark.gpu
def test_onnx_runtime_on_cuda_agrees_with_the_cpu(exported, small_graph):
    import onnxruntime

    if "CUDAExecutionProvider" not in onnxruntime.get_available_providers():
        pytest.skip("needs onnxruntime-gpu")
    on_gpu, on_cpu = (
        logits(
            onnx_scorer(exported, small_graph, OUTPUTS, encoder_session(exported, device)),
            small_graph,
        )
        for device in ("cuda", "cpu")
    )
    np.testing.assert_allclose(on_gpu, on_cpu, atol=0.05)
