"""Each architecture against the paper's equations, written out a second time with plain loops."""

import math

import numpy as np
import pytest
import torch
from tiny_mixgen import ANSWERS, POSTS, WIDTH, build_generator, knowledge_of

from connote.mixgen.classifier import TokenAttention, load_classifier
from connote.mixgen.conceptnet.graph import Triple
from connote.mixgen.decoding import BartDecoder, EncoderMemory
from connote.mixgen.sources.expert import align

POST = POSTS[0]


@pytest.fixture(autouse=True)
def no_gradients():
    with torch.no_grad():
        yield


def states_before_and_after(generator, knowledge):
    encoder_input = generator.source.read(POST, knowledge)
    plain = generator.bart.encoder(torch.tensor(encoder_input.views)).last_hidden_state[0]
    return (
        encoder_input,
        plain,
        generator.encode(generator.inputs([encoder_input])).states[0, 0, : len(plain)],
    )


def input_text(generator, ids):
    names = [f"<{i - generator.bart.config.vocab_size}>" for i in ids]
    tokenizer = generator.source.tokenizer
    return "".join(tokenizer.decode([i], False) or n for i, n in zip(ids, names, strict=True))


def test_the_loss_is_token_cross_entropy_under_transformers_own_bart(parts):
    generator = build_generator(parts, "bart")
    example = generator.example(POST, None, [ANSWERS[POST]])
    (answer,) = example.answers

    states = generator.bart(
        torch.tensor(example.encoder_input.views),
        decoder_input_ids=torch.tensor([[2, 0, *answer[:-1]]]),
    ).last_hidden_state[0, 1:]
    chances = (states @ generator.bart.shared.weight.T).log_softmax(-1)
    expected = -sum(chances[place, token] for place, token in enumerate(answer)) / len(answer)

    torch.testing.assert_close(generator(**generator.collate([example])).loss, expected)


def test_the_join_embedding_is_equation_2_summed_over_classifiers(parts):
    generator = build_generator(parts, "expert")
    encoder_input, plain, enriched = states_before_and_after(generator, knowledge_of(generator)[0])

    assert encoder_input.features.shape == (len(plain), 2 * 2)
    for j, state in enumerate(plain):
        added = sum(
            float(encoder_input.features[j, i]) * v for i, v in enumerate(generator.source.vectors)
        )
        torch.testing.assert_close(enriched[j], state + added, atol=1e-4, rtol=0)


def test_attention_is_the_last_layers_mean_over_real_queries(parts):
    classifier = load_classifier(parts / "group")
    ours = classifier.attentions([POST, POST * 3])[0]

    ids = torch.tensor(classifier.ids([POST]))
    heads = classifier.encoder(ids, output_attentions=True).attentions[-1][0]

    np.testing.assert_allclose(ours.weights, heads.mean(1).T, atol=1e-5)


def test_attention_follows_characters_from_one_tokenizer_to_the_other():
    # "unkind cats" as un|kind|cats for the classifier, and as unk|ind|cats for BART.
    spans = np.array([(0, 0), (0, 2), (2, 6), (7, 11), (0, 0)])
    attention = TokenAttention(spans, np.array([[0.05], [0.1], [0.4], [0.3], [0.15]]))

    aligned = align(attention, [(0, 3), (3, 6), (7, 11)])

    np.testing.assert_allclose(aligned[:, 0], [0.05, 0.2, 0.3, 0.3, 0.15], atol=1e-6)


def test_triples_follow_the_post_as_sentences(parts):
    generator = build_generator(parts, "explicit-concat", k=2)
    triples = [Triple("car", "IsA", "vehicle"), Triple("cat", "Desires", "warm_milk")] * 2

    (ids,) = generator.source.read("hello", triples).views

    expected = "<s>hello</s> car is a vehicle</s> cat desires warm milk</s>"
    assert input_text(generator, ids) == expected


def test_entities_and_the_likeliest_stereotypes_follow_the_post(parts):
    generator = build_generator(parts, "explicit-stereotypes", k=2)

    (ids,) = generator.source.read("hi", [["elves", "orcs"], ["a", "b", "c"]]).views

    assert input_text(generator, ids) == "<s>hi</s> elves, orcs</s> a</s> b</s>"


def test_knowledge_attention_is_equations_3_to_7(parts):
    generator = build_generator(parts, "explicit-attention")
    source, triples = generator.source, knowledge_of(generator)[0]
    _, plain, fused = states_before_and_after(generator, triples)
    vector = source.known.graph.vector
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
    generator = build_generator(parts, kind, with_post=with_post)

    views = generator.source.read("hi", ["A", "", "c"]).views

    assert [input_text(generator, view) for view in views] == expected


def test_views_are_weighted_by_their_three_tokens(parts):
    generator = build_generator(parts, "mixgen-multiview")
    source = generator.source
    encoder_input = source.read(POST, knowledge_of(generator)[0])
    memory = generator.encode(generator.inputs([encoder_input]))

    scores = []
    for view, states in zip(encoder_input.views, memory.states[0], strict=True):
        marks = [
            place for place, token in enumerate(view) if token >= source.bart_config.vocab_size
        ]
        last = source.reader(states[marks])[0][-1]
        scores.append(math.exp(source.score(source.block(source.block(last))) / 0.5))

    assert memory.weights[0].tolist() == pytest.approx(np.divide(scores, sum(scores)), abs=1e-5)


def test_each_layer_sums_its_attention_to_every_view(parts):
    decoder = build_generator(parts, "bart").bart.decoder
    views, weights = torch.randn(3, 1, 5, WIDTH), [0.2, 0.5, 0.3]
    ids, positions = torch.tensor([[2, 9, 7]]), torch.arange(3)
    memory = EncoderMemory(
        views.transpose(0, 1), torch.ones(1, 3, 5).bool(), torch.tensor([weights])
    )
    ours = BartDecoder(decoder, memory)(ids, positions, positions[:, None] >= positions)

    for layer in decoder.layers:

        def weighted(hidden, attend=layer.encoder_attn.forward, **_):
            found = [attend(hidden, key_value_states=view)[0] for view in views]
            return sum(weight * each for weight, each in zip(weights, found, strict=True)), None

        layer.encoder_attn.forward = weighted
    expected = decoder(ids, encoder_hidden_states=views[0], use_cache=False).last_hidden_state

    torch.testing.assert_close(ours, expected, atol=1e-4, rtol=0)
