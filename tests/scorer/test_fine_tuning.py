from random import Random

import numpy as np
import pytest
from scorer.posts import harmless, table
from sklearn.metrics import roc_auc_score
from tiny import build_tiny_model, build_tiny_multilingual, bundle_model

from connote.core.errors import DataError
from connote.networks.arrays import sigmoid
from connote.scorer import fine_tuning
from connote.scorer.batches import tokenise
from connote.scorer.examples import examples_from
from connote.scorer.exits import fit_exits
from connote.scorer.fine_tuning import prepare_fine_tuning, share_out
from connote.scorer.on_torch import predict_logits
from connote.scorer.settings import FineTuningSettings
from connote.scorer.training import fit_encoder, new_model

OURS = ["women", "men", "old", "people", "are", "nice"]
THEIRS = ["a", "day", "the", "drivers", "good", "so"]


def texts(words, count, seed):
    random = Random(seed)
    return [" ".join(random.choices(words, k=4)) for _ in range(count)]


def labelled(count, seed):
    rows = (
        {"text": text, "offensive": float("day" in text), "spam": float("good" in text)}
        for text in texts(THEIRS, count, seed)
    )
    return table(*rows)


@pytest.fixture(scope="module")
def bundle(small_graph, tmp_path_factory):
    model = build_tiny_model(small_graph)
    model.set_exits([1])
    model.exit_thresholds = {1: -9.0}
    return bundle_model(model, tmp_path_factory.mktemp("base") / "bundle")


@pytest.fixture
def start(bundle, small_graph, monkeypatch):
    ours = table(
        *(harmless(text) | {"split": "train", "kind": "k"} for text in texts(OURS, 200, 0))
    )
    ours.loc[:9, "split"], ours.loc[10:19, "language"] = "dev", "de"
    ours.loc[:19, "text"] = "never rehearsed"
    monkeypatch.setattr(fine_tuning, "read_synthetic", lambda: ours)

    def start(posts, **changes):
        keys = {"backbone": str(bundle), "max_tokens": 32, "trained_layers": None, "rehearsal": 1}
        training = {"epochs": 10, "batch_size": 32, "learning_rate": 0.004}
        settings = FineTuningSettings(**keys | {"fewest_posts": 0} | changes, training=training)
        model = new_model(settings, small_graph, ["spam"])
        return model, prepare_fine_tuning(model, posts, settings), settings

    return start


def test_it_learns_both_kinds_of_label_and_rehearsal_keeps_the_rest(start, small_graph):
    unseen = labelled(100, 2)
    theirs = examples_from(unseen, small_graph).inputs
    ours = examples_from(table(*map(harmless, texts(OURS, 100, 3))), small_graph).inputs
    drifts = []
    for rehearsal in (0, 1):
        model, examples, settings = start(labelled(160, 1), rehearsal=rehearsal)
        [spam] = model.outputs.columns("spam")
        before = np.delete(sigmoid(predict_logits(model, ours)), spam, axis=1)
        read = tokenise(examples.inputs, model.tokenizer, 32)
        fit_encoder(model, examples, read, settings.training)
        after = np.delete(sigmoid(predict_logits(model, ours)), spam, axis=1)
        drifts.append(np.abs(after - before).mean())
    scores = model.outputs.score_probabilities(predict_logits(model, theirs))
    assert roc_auc_score(unseen.offensive, scores[:, model.outputs.offensive]) > 0.9
    assert roc_auc_score(unseen.spam, scores[:, spam]) > 0.9
    assert drifts[1] < drifts[0] / 2


def test_what_it_learns_from(start):
    posts = labelled(20, 1)
    model, examples, _ = start(posts, fewest_posts=60, trained_layers=1)
    said = [each.plain.text for each in examples.inputs]
    assert said[:60] == posts.text.tolist() * 3
    assert len(said) >= 120
    assert not any("never" in text for text in said)
    assert not examples.weights[60:, model.outputs.columns("spam")].any()
    abuse = examples.labels[:20, model.outputs.abuse].max(axis=1)
    np.testing.assert_allclose(abuse, posts.offensive)
    layers = model.encoder.encoder.layer
    assert [layer.output.dense.weight.requires_grad for layer in layers] == [False, True]


def test_no_exit_lets_through_what_the_whole_encoder_flags(start):
    model, examples, _ = start(labelled(40, 1))
    whole = predict_logits(model, examples.inputs)[:, model.outputs.scores].max(axis=1) >= 0
    model.exit_thresholds = {1: 50.0}
    fit_exits(model, examples.inputs)
    model.exit_thresholds[1] -= 0.1  # the quantile lies just above the lowest
    early = predict_logits(model, examples.inputs)
    model.exit_thresholds = {}
    np.testing.assert_allclose(early[whole], predict_logits(model, examples.inputs)[whole])
    assert whole.any()


def test_a_new_score_needs_both_classes_among_the_training_posts(start):
    with pytest.raises(DataError, match="'spam' needs training posts labelled yes"):
        start(labelled(20, 1).assign(spam=0.0))


def test_each_model_of_a_bundle_learns_only_if_there_is_something_for_it(small_graph, tmp_path):
    two = bundle_model(
        build_tiny_model(small_graph), tmp_path, build_tiny_multilingual(small_graph)
    )

    def shares(english, spanish, **labels):
        texts = ["Have a nice day"] * english + ["Qué día tan bonito"] * spanish
        posts = table(*(harmless(text) | labels for text in texts))
        return {part: len(own) for part, own in share_out(posts, two).items()}

    assert shares(100, 2) == {"scorer": 100, "multilingual": 0}
    assert shares(100, 30) == {"scorer": 100, "multilingual": 130}
    assert shares(2, 100) == {"scorer": 0, "multilingual": 102}
    assert shares(3, 0) == {"scorer": 3, "multilingual": 0}
    assert shares(100, 2, spam=0.0) == {"scorer": 100, "multilingual": 102}
    assert shares(30, 100, spam=0.0) == {"multilingual": 130}
