"""What must hold for every architecture."""

import pytest
import torch
from tiny_mixgen import ANSWERS, KINDS, PHRASES, POSTS, build_generator, knowledge_of

from connote.mixgen.config import START, Decoding, GeneratorConfig, read_config
from connote.mixgen.generator import BartExample, load_generator
from connote.mixgen.gpt import LABELS, load_gpt, start_gpt
from connote.training.loop import train
from connote.training.settings import TrainingSettings

OVERFIT = TrainingSettings(epochs=60, batch_size=4, learning_rate=0.01)
ANSWER = ANSWERS[POSTS[0]]


@torch.no_grad()
def first_logits(generator, examples):
    batch = generator.collate(examples)
    del batch["labels"]
    return generator.logits(**batch)[0, 1 : 1 + sum(map(len, examples[0].answers))]


@pytest.mark.parametrize("kind", KINDS)
def test_overfits_saves_and_reloads(kind, parts, tmp_path):
    generator = build_generator(parts, kind)
    knowledge = knowledge_of(generator)
    examples = list(map(generator.example, POSTS, knowledge, ([each] for each in ANSWERS.values())))
    train(generator, examples, generator.collate, OVERFIT, name=kind)
    generator.save(tmp_path)

    generated = load_generator(read_config(tmp_path), tmp_path, parts / START, parts).generate(
        POSTS, knowledge
    )

    assert [(each.statement, each.target) for each in generated] == list(ANSWERS.values())


@pytest.mark.parametrize("kind", sorted(set(KINDS) - {"bart", "implicit"}))
def test_knowledge_reaches_the_logits(kind, parts):
    generator = build_generator(parts, kind)
    own, other, *_ = knowledge_of(generator)

    logits = [
        first_logits(generator, [generator.example(POSTS[0], k, [ANSWER])]) for k in (own, other)
    ]

    assert (logits[0] - logits[1]).abs().max() > 1e-3


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("post", [POSTS[1], POSTS[3]], ids=["some triples", "no triples"])
def test_padding_changes_nothing(kind, post, parts):
    generator = build_generator(parts, kind, k=20 if "explicit" in kind else None)
    (knowledge,) = knowledge_of(generator, [post])
    short = generator.example(post, knowledge, [ANSWER])
    text, reads_triples = " ".join(POSTS), generator.source.known.name == "conceptnet"
    plenty = [text, text, text] if generator.config.bases else knowledge_of(generator, [text])[0]
    long = generator.example(text, plenty * 2 if reads_triples else plenty, [ANSWER] * 4)

    alone, beside = first_logits(generator, [short]), first_logits(generator, [short, long])

    torch.testing.assert_close(alone, beside, atol=1e-4, rtol=0)


def test_statements_that_share_a_row_do_not_see_each_other(parts):
    generator = build_generator(parts, "bart")
    answers = list(ANSWERS.values())

    packed = first_logits(generator, [generator.example(POSTS[0], None, answers)])
    apart = [
        first_logits(generator, [generator.example(POSTS[0], None, [each])]) for each in answers
    ]

    torch.testing.assert_close(packed, torch.cat(apart), atol=1e-4, rtol=0)


@pytest.mark.parametrize("kind", KINDS)
def test_beam_search_is_the_same_without_the_batch(kind, parts):
    generator = build_generator(parts, kind, abstention="scorer")
    knowledge = knowledge_of(generator)

    together = generator.generate(POSTS, knowledge)
    alone = [generator.generate([post], [k])[0] for post, k in zip(POSTS, knowledge, strict=True)]

    for ours, theirs in zip(together, alone, strict=True):
        assert (ours.texts, ours.target) == (theirs.texts, theirs.target)
        assert ours.weights == pytest.approx(theirs.weights, abs=1e-4)


@pytest.mark.parametrize("kind", KINDS)
@torch.no_grad()
def test_beams_have_the_probabilities_that_teacher_forcing_gives(kind, parts):
    generator = build_generator(parts, kind)
    inputs = list(map(generator.source.read, POSTS, knowledge_of(generator)))
    prefixes, stop = [[], [9], [9, 7, 8], []], generator.bart.config.eos_token_id

    found = generator.search(generator.encode(generator.inputs(inputs)), prefixes, 3, 8)

    for each, prefix, result in zip(inputs, prefixes, found, strict=True):
        assert len(result.beams) == 3
        for beam in result.beams:
            ids = [*prefix, *beam.tokens, stop]  # with every token kept, its place is its id
            forced = first_logits(generator, [BartExample(each, [ids])]).log_softmax(-1)
            expected = forced[range(len(ids)), ids].sum().item()
            assert beam.log_probability == pytest.approx(expected, abs=1e-4)


def test_the_length_penalty_favours_long_statements(parts):
    generator = build_generator(parts, "bart")
    answers = [("pirates are", "")] * 3 + [("robots have no sense of fun", "")]
    train(
        generator,
        [generator.example(POSTS[0], None, answers)],
        generator.collate,
        OVERFIT,
        name="two",
    )
    chosen = []
    for penalty in (0.0, 5.0):
        decoding = Decoding(beams=2, choose="likeliest", length_penalty=penalty)
        generator.config = generator.config.model_copy(update={"decoding": decoding})
        chosen.append(generator.generate(POSTS[:1])[0].statement)

    assert chosen == ["pirates are", "robots have no sense of fun"]


@pytest.mark.parametrize("kind", ["gpt", "gpt2"])
def test_gpt_overfits_saves_and_reloads(kind, backbones, tmp_path):
    torch.manual_seed(0)
    config = GeneratorConfig(
        kind=kind, decoding=Decoding(beams=1), post_tokens=32, abstention="own"
    )
    generator = start_gpt(config, str(backbones / kind), PHRASES, None, min_count=1)
    labels = [dict.fromkeys(LABELS, bool(each)) | {"lewd": False} for each, _ in ANSWERS.values()]
    examples = list(map(generator.example, POSTS, labels, ANSWERS.values()))
    train(generator, examples, generator.collate, OVERFIT, name=kind)
    generator.save(tmp_path)

    loaded = load_gpt(read_config(tmp_path), tmp_path)

    assert [(d.statement, d.target) for d in loaded.generate(POSTS)] == list(ANSWERS.values())
    assert loaded.label(POSTS) == labels
    assert loaded.generate(POSTS[1:2]) == loaded.generate(POSTS)[1:2]


def test_behind_the_classifier_gpt_explains_even_where_abstaining_is_likelier(backbones):
    torch.manual_seed(0)
    config = GeneratorConfig(
        kind="gpt2", decoding=Decoding(beams=1), post_tokens=32, abstention="own"
    )
    generator = start_gpt(config, str(backbones / "gpt2"), PHRASES, None, min_count=1)
    labels = dict.fromkeys(LABELS, True) | {"lewd": False}
    examples = [generator.example(POSTS[0], labels, each) for each in [("", "")] * 3 + [ANSWER]]
    train(generator, examples, generator.collate, OVERFIT, name="gpt2")

    assert generator.generate(POSTS[:1])[0].statement == ""
    generator.config = config.model_copy(update={"abstention": "scorer"})
    assert generator.generate(POSTS[:1])[0][:2] == ANSWER


@pytest.mark.parametrize("kind", ["gpt", "gpt2"])
def test_gpt_loses_nothing_on_padding_or_unknown_labels(kind, backbones):
    config = GeneratorConfig(kind=kind, decoding=Decoding(beams=1), post_tokens=32)
    generator = start_gpt(config, str(backbones / kind), PHRASES, None, min_count=1).eval()
    known = generator.example(POSTS[0], dict.fromkeys(LABELS, 1.0), ANSWER)
    unknown = generator.example(POSTS[0], {"offensive": 1.0}, ANSWER)
    batch = generator.collate([known])
    wider = {"ids": 5, "labels": -100}
    wider = {k: torch.nn.functional.pad(v, (0, 16), value=wider[k]) for k, v in batch.items()}

    assert generator(**wider).loss.item() == pytest.approx(generator(**batch).loss.item(), abs=1e-5)
    assert unknown.labels.count(-100) == known.labels.count(-100) + 3
