"""Each architecture against the paper's equations, written out a second time with plain loops."""

import math

import numpy as np
import pytest
import torch
from tiny_mixgen import ANSWERS, POSTS, WIDTH, build_writer, knowledge_of

from connote.mixgen.classifier import Attention, load_classifier
from connote.mixgen.conceptnet.relations import Triple
from connote.mixgen.decoder import Decoder, Memory
from connote.mixgen.sources.expert import align

POST = POSTS[0]


@pytest.fixture(autouse=True)
def no_gradients():
    with torch.no_grad():
        yield


def states_before_and_after(writer, knowledge):
    reading = writer.source.read(POST, knowledge)
    plain = writer.bart.encoder(torch.tensor(reading.views)).last_hidden_state[0]
    return reading, plain, writer.encode(writer.inputs([reading])).states[0, 0, : len(plain)]


def input_text(writer, ids):
    names = [f"<{i - writer.bart.config.vocab_size}>" for i in ids]
    tokenizer = writer.source.tokenizer
    return "".join(tokenizer.decode([i], False) or n for i, n in zip(ids, names, strict=True))


def test_the_loss_is_token_cross_entropy_under_transformers_own_bart(parts):
    writer = build_writer(parts, "bart")
    example = writer.example(POST, None, [ANSWERS[POST]])
    (answer,) = example.answers

    states = writer.bart(
        torch.tensor(example.reading.views), decoder_input_ids=torch.tensor([[2, 0, *answer[:-1]]])
    ).last_hidden_state[0, 1:]
    chances = (states @ writer.bart.shared.weight.T).log_softmax(-1)
    expected = -sum(chances[place, token] for place, token in enumerate(answer)) / len(answer)

    torch.testing.assert_close(writer(**writer.collate([example])).loss, expected)


def test_the_join_embedding_is_equation_2_summed_over_classifiers(parts):
    writer = build_writer(parts, "expert")
    reading, plain, enriched = states_before_and_after(writer, knowledge_of(writer)[0])

    assert reading.features.shape == (len(plain), 2 * 2)
    for j, state in enumerate(plain):
        added = sum(float(reading.features[j, i]) * v for i, v in enumerate(writer.source.vectors))
        torch.testing.assert_close(enriched[j], state + added, atol=1e-4, rtol=0)


def test_attention_is_the_last_layers_mean_over_real_queries(parts):
    classifier = load_classifier(parts / "experts" / "group")
    ours = classifier.attentions([POST, POST * 3])[0]

    ids = torch.tensor(classifier.ids([POST]))
    heads = classifier.encoder(ids, output_attentions=True).attentions[-1][0]

    np.testing.assert_allclose(ours.weights, heads.mean(1).T, atol=1e-5)


def test_attention_follows_characters_from_one_tokenizer_to_the_other():
    # "unkind cats" as un|kind|cats for the classifier, and as unk|ind|cats for BART.
    spans = np.array([(0, 0), (0, 2), (2, 6), (7, 11), (0, 0)])
    attention = Attention(spans, np.array([[0.05], [0.1], [0.4], [0.3], [0.15]]))

    aligned = align(attention, [(0, 3), (3, 6), (7, 11)])

    np.testing.assert_allclose(aligned[:, 0], [0.05, 0.2, 0.3, 0.3, 0.15], atol=1e-6)


def test_triples_follow_the_post_as_sentences(parts):
    writer = build_writer(parts, "explicit-concat", k=2)
    triples = [Triple("car", "IsA", "vehicle"), Triple("cat", "Desires", "warm_milk")] * 2

    (ids,) = writer.source.read("hello", triples).views

    expected = "<s>hello</s> car is a vehicle</s> cat desires warm milk</s>"
    assert input_text(writer, ids) == expected


def test_knowledge_attention_is_equations_3_to_7(parts):
    writer = build_writer(parts, "explicit-attention")
    source, triples = writer.source, knowledge_of(writer)[0]
    _, plain, fused = states_before_and_after(writer, triples)
    vector = source.graph.vector
    pairs = torch.tensor([[*vector(each.start), *vector(each.end)] for each in triples]).float()

    assert pairs.shape == (3, 8)
    for j, state in enumerate(plain):
        scores = [math.exp(source.query(state) @ source.key(p) / WIDTH**0.5) for p in pairs]
        found = sum(s / sum(scores) * source.value(p) for s, p in zip(scores, pairs, strict=True))
        expected = source.fusion(torch.cat([state, found]))
        torch.testing.assert_close(fused[j], expected, atol=1e-4, rtol=0)


@pytest.mark.parametrize(
    ("kind", "with_post", "expected"),
    [
        ("mixgen-concat", False, ["<s> a</s></s> c</s>"]),
        ("mixgen-concat", True, ["<s>hi</s> a</s></s> c</s>"]),
        (
            "mixgen-multiview",
            False,
            ["<0><1> a<2></s> c</s>", "<3> a<4><5> c</s>", "<6> a</s><7> c<8>"],
        ),
        (
            "mixgen-multiview",
            True,
            ["<0>hi<1> a<2></s> c</s>", "<3>hi</s> a<4><5> c</s>", "<6>hi</s> a</s><7> c<8>"],
        ),
    ],
)
def test_a_mixer_reads_each_output_in_its_slot(kind, with_post, expected, parts):
    writer = build_writer(parts, kind, with_post=with_post)

    views = writer.source.read("hi", ["A", "", "c"]).views

    assert [input_text(writer, view) for view in views] == expected


def test_views_are_weighted_by_their_three_tokens(parts):
    writer = build_writer(parts, "mixgen-multiview")
    source = writer.source
    reading = source.read(POST, knowledge_of(writer)[0])
    memory = writer.encode(writer.inputs([reading]))

    scores = []
    for view, states in zip(reading.views, memory.states[0], strict=True):
        marks = [place for place, token in enumerate(view) if token >= source.config.vocab_size]
        last = source.reader(states[marks])[0][-1]
        scores.append(math.exp(source.score(source.block(source.block(last))) / 0.5))

    assert memory.weights[0].tolist() == pytest.approx(np.divide(scores, sum(scores)), abs=1e-5)


def test_each_layer_sums_its_attention_to_every_view(parts):
    decoder = build_writer(parts, "bart").bart.decoder
    views, weights = torch.randn(3, 1, 5, WIDTH), [0.2, 0.5, 0.3]
    ids, positions = torch.tensor([[2, 9, 7]]), torch.arange(3)
    memory = Memory(views.transpose(0, 1), torch.ones(1, 3, 5).bool(), torch.tensor([weights]))
    ours = Decoder(decoder, memory)(ids, positions, positions[:, None] >= positions)

    for layer in decoder.layers:

        def weighted(hidden, attend=layer.encoder_attn.forward, **_):
            found = [attend(hidden, key_value_states=view)[0] for view in views]
            return sum(weight * each for weight, each in zip(weights, found, strict=True)), None

        layer.encoder_attn.forward = weighted
    expected = decoder(ids, encoder_hidden_states=views[0], use_cache=False).last_hidden_state

    torch.testing.assert_close(ours, expected, atol=1e-4, rtol=0)
