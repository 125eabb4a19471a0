"""The ONNX graphs are built by hand, so they are held to what torch computes."""

import numpy as np
import pytest
import torch
from tiny import build_tiny_model

from connote.core.bundle import SCORER
from connote.core.errors import ModelError
from connote.core.labels import Labels
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Entity, Snapshot
from connote.knowledge.stereotypes.graph import NAMESPACE, StereotypeGraph
from connote.scorer import storage
from connote.scorer.config import graph_file
from connote.scorer.explanation import stored_explainers
from connote.scorer.export import export_graphs
from connote.scorer.on_onnx import encoder_sessions, onnx_encoder, open_session
from connote.scorer.on_torch import torch_explainer, torch_scorer
from connote.scorer.outputs import OUTPUTS, Outputs
from connote.scorer.runtime import Scorer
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
    folder = tmp_path_factory.mktemp("exported") / SCORER
    save_model(model, folder, quantised=True)
    export_graphs(folder)
    return folder


def onnx_scorer(folder, snapshot, sessions):
    return Scorer(OUTPUTS, onnx_encoder(folder, snapshot, OUTPUTS, sessions))


def logits(scorer, snapshot, posts=POSTS):
    matcher = Matcher(snapshot)
    return np.stack([r.logits for r in scorer.predict([to_input(p, matcher) for p in posts])])


def test_int8_agrees_with_torch(model, exported, small_graph):
    scorer = onnx_scorer(exported, small_graph, encoder_sessions(exported, "cpu"))
    expected = logits(torch_scorer(model), small_graph)
    assert np.ptp(expected, axis=0).min() > 0.1  # or the tolerance would let anything pass
    np.testing.assert_allclose(logits(scorer, small_graph), expected, atol=0.05)


def test_the_half_precision_graph_agrees_with_the_weights_loaded_back(exported, small_graph):
    session = open_session(exported / graph_file(0, half=True), ["CPUExecutionProvider"])
    np.testing.assert_allclose(
        logits(onnx_scorer(exported, small_graph, {0: session}), small_graph),
        logits(torch_scorer(load_model(exported, small_graph)), small_graph),
        atol=0.01,
    )


def test_a_window_leaves_early_by_its_own_scores_on_both_engines(small_graph, tmp_path):
    model = build_tiny_model(small_graph)
    model.set_exits([1])
    posts = [*POSTS[:3], "a b c", "c b a", "i i i", "so so so", "men not bad"]
    whole = logits(torch_scorer(model), small_graph, posts)
    model.exit_thresholds = {1: np.inf}
    early = logits(torch_scorer(model), small_graph, posts)
    highest = np.sort(early[:, OUTPUTS.scores].max(axis=1))
    widest = np.diff(highest[:-1]).argmax()  # the last has a slur
    model.exit_thresholds = {1: float(highest[widest : widest + 2].mean())}
    leaving = early[:, OUTPUTS.scores].max(axis=1, keepdims=True) < model.exit_thresholds[1]
    save_model(model, tmp_path, quantised=True)
    export_graphs(tmp_path)

    on_onnx = onnx_scorer(tmp_path, small_graph, encoder_sessions(tmp_path, "cpu"))
    for scorer in (on_onnx, torch_scorer(load_model(tmp_path, small_graph))):
        found = logits(scorer, small_graph, posts)
        np.testing.assert_allclose(found, np.where(leaving, early, whole), atol=0.08)
    alone = [logits(on_onnx, small_graph, [post])[0] for post in posts]
    np.testing.assert_array_equal(alone, logits(on_onnx, small_graph, posts))


def test_claims_and_target_marks_agree_with_torch(model, exported, small_graph):
    post = [to_input("so women are a", Matcher(small_graph))]
    scorer = onnx_scorer(exported, small_graph, encoder_sessions(exported, "cpu"))
    [explainer] = stored_explainers(exported.parent, small_graph, OUTPUTS)
    ours = explainer.read(*post, *scorer.predict(post))
    theirs = torch_explainer(model).read(*post, *torch_scorer(model).predict(post))
    assert ours[:2] == theirs[:2] == ("women", (0, 14))
    np.testing.assert_allclose(ours.signs, theirs.signs, atol=0.1)
    np.testing.assert_allclose(ours.claims, theirs.claims, atol=0.05)


def test_claim_weights_follow_their_entry_into_another_graph(
    model, exported, small_graph, monkeypatch
):
    entries = model.stereotypes.entries
    lazy = entries[model.stereotypes.index[NAMESPACE + "lazy"]]
    added = lazy._replace(iri="urn:t:late", parent=lazy.iri, path=("late", *lazy.path))
    monkeypatch.setattr(storage, "stereotype_graph", lambda: StereotypeGraph([*entries, added]))
    grown = load_model(exported, small_graph)
    rows = [grown.stereotypes.index[each.iri] for each in (*entries, added)]
    before = [*range(len(entries)), entries.index(lazy)]
    for new, old in zip(grown.claim_weights(), model.claim_weights(), strict=True):
        torch.testing.assert_close(new[[*rows, -1]], old[[*before, -1]])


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
        encoder_sessions(exported, device)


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
            onnx_scorer(exported, small_graph, encoder_sessions(exported, device)),
            small_graph,
        )
        for device in ("cuda", "cpu")
    )
    np.testing.assert_allclose(on_gpu, on_cpu, atol=0.05)
