"""What must hold for every architecture."""

import re
from pathlib import Path

import pytest
import torch
from tiny_mixgen import ANSWERS, KINDS, PHRASES, POSTS, build_writer, knowledge_of

from connote.mixgen.architectures import SOURCES
from connote.mixgen.gpt import LABELS, load_gpt, start_gpt
from connote.mixgen.recipe import Decoding, Recipe
from connote.mixgen.writer import load_writer
from connote.training.loop import train
from connote.training.settings import TrainingSettings

OVERFIT = TrainingSettings(epochs=60, batch_size=4, learning_rate=0.01)
ANSWER = ANSWERS[POSTS[0]]


@torch.no_grad()
def first_logits(writer, examples):
    batch = writer.collate(examples)
    del batch["labels"]
    return writer.logits(**batch)[0, 1 : 1 + sum(map(len, examples[0].answers))]


@pytest.mark.parametrize("kind", KINDS)
def test_overfits_saves_and_reloads(kind, parts, tmp_path):
    writer = build_writer(parts, kind)
    knowledge = knowledge_of(writer)
    examples = list(map(writer.example, POSTS, knowledge, ([each] for each in ANSWERS.values())))
    train(writer, examples, writer.collate, OVERFIT, name=kind)
    writer.save(tmp_path)

    drafts = load_writer(tmp_path, parts).write(POSTS, knowledge)

    assert [(draft.statement, draft.target) for draft in drafts] == list(ANSWERS.values())


@pytest.mark.parametrize("kind", sorted(set(KINDS) - {"bart", "implicit"}))
def test_knowledge_reaches_the_logits(kind, parts):
    writer = build_writer(parts, kind)
    own, other, *_ = knowledge_of(writer)

    logits = [first_logits(writer, [writer.example(POSTS[0], k, [ANSWER])]) for k in (own, other)]

    assert (logits[0] - logits[1]).abs().max() > 1e-3


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("post", [POSTS[1], POSTS[3]], ids=["some triples", "no triples"])
def test_padding_changes_nothing(kind, post, parts):
    writer = build_writer(parts, kind, k=20 if "explicit" in kind else None)
    (knowledge,) = knowledge_of(writer, [post])
    short = writer.example(post, knowledge, [ANSWER])
    text = " ".join(POSTS)
    plenty = [text, text, text] if writer.recipe.bases else knowledge_of(writer, [text])[0]
    long = writer.example(text, plenty * 2 if "explicit" in kind else plenty, [ANSWER] * 4)

    alone, beside = first_logits(writer, [short]), first_logits(writer, [short, long])

    torch.testing.assert_close(alone, beside, atol=1e-4, rtol=0)


def test_statements_that_share_a_row_do_not_see_each_other(parts):
    writer = build_writer(parts, "bart")
    answers = list(ANSWERS.values())

    packed = first_logits(writer, [writer.example(POSTS[0], None, answers)])
    apart = [first_logits(writer, [writer.example(POSTS[0], None, [each])]) for each in answers]

    torch.testing.assert_close(packed, torch.cat(apart), atol=1e-4, rtol=0)


@pytest.mark.parametrize("kind", KINDS)
def test_beam_search_is_the_same_without_the_cache_or_the_batch(kind, parts):
    writer = build_writer(parts, kind, gated=True)
    knowledge = knowledge_of(writer)

    cached = writer.write(POSTS, knowledge)
    uncached = writer.write(POSTS, knowledge, cached=False)
    alone = [writer.write([post], [k])[0] for post, k in zip(POSTS, knowledge, strict=True)]

    for others in (uncached, alone):
        for ours, theirs in zip(cached, others, strict=True):
            assert (ours.candidates, ours.target) == (theirs.candidates, theirs.target)
            assert ours.weights == pytest.approx(theirs.weights, abs=1e-4)


def test_the_length_penalty_favours_long_statements(parts):
    writer = build_writer(parts, "bart")
    answers = [("pirates are", "")] * 3 + [("robots have no sense of fun", "")]
    train(writer, [writer.example(POSTS[0], None, answers)], writer.collate, OVERFIT, name="two")
    chosen = []
    for penalty in (0.0, 5.0):
        decoding = Decoding(beams=2, choose="likeliest", length_penalty=penalty)
        writer.recipe = writer.recipe.model_copy(update={"decoding": decoding})
        chosen.append(writer.write(POSTS[:1])[0].statement)

    assert chosen == ["pirates are", "robots have no sense of fun"]


@pytest.mark.parametrize("kind", ["gpt", "gpt2"])
def test_gpt_overfits_saves_and_reloads(kind, backbones, tmp_path):
    torch.manual_seed(0)
    recipe = Recipe(kind=kind, decoding=Decoding(beams=1), post_tokens=32, gated=False)
    writer = start_gpt(recipe, str(backbones / kind), PHRASES, None, min_count=1)
    labels = [dict.fromkeys(LABELS, bool(each)) | {"lewd": False} for each, _ in ANSWERS.values()]
    examples = list(map(writer.example, POSTS, labels, ANSWERS.values()))
    train(writer, examples, writer.collate, OVERFIT, name=kind)
    writer.save(tmp_path)

    loaded = load_gpt(tmp_path)

    assert [(d.statement, d.target) for d in loaded.write(POSTS)] == list(ANSWERS.values())
    assert loaded.label(POSTS) == labels
    assert loaded.write(POSTS[1:2]) == loaded.write(POSTS)[1:2]


def test_behind_a_gate_gpt_speaks_even_where_silence_is_likelier(backbones):
    torch.manual_seed(0)
    recipe = Recipe(kind="gpt2", decoding=Decoding(beams=1), post_tokens=32, gated=False)
    writer = start_gpt(recipe, str(backbones / "gpt2"), PHRASES, None, min_count=1)
    labels = dict.fromkeys(LABELS, True) | {"lewd": False}
    examples = [writer.example(POSTS[0], labels, each) for each in [("", "")] * 3 + [ANSWER]]
    train(writer, examples, writer.collate, OVERFIT, name="gpt2")

    assert writer.write(POSTS[:1])[0].statement == ""
    writer.recipe = recipe.model_copy(update={"gated": True})
    assert writer.write(POSTS[:1])[0][:2] == ANSWER


@pytest.mark.parametrize("kind", ["gpt", "gpt2"])
def test_gpt_loses_nothing_on_padding_or_unknown_labels(kind, backbones):
    recipe = Recipe(kind=kind, decoding=Decoding(beams=1), post_tokens=32)
    writer = start_gpt(recipe, str(backbones / kind), PHRASES, None, min_count=1).eval()
    known = writer.example(POSTS[0], dict.fromkeys(LABELS, 1.0), ANSWER)
    unknown = writer.example(POSTS[0], {"offensive": 1.0}, ANSWER)
    batch = writer.collate([known])
    wider = {"ids": 5, "labels": -100}
    wider = {k: torch.nn.functional.pad(v, (0, 16), value=wider[k]) for k, v in batch.items()}

    assert writer(**wider).loss.item() == pytest.approx(writer(**batch).loss.item(), abs=1e-5)
    assert unknown.labels.count(-100) == known.labels.count(-100) + 3


def test_the_source_in_the_manual_works(parts, monkeypatch):
    manual = (Path(__file__).parents[2] / "docs" / "mixgen.md").read_text()
    example = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.DOTALL)[1], example)
    monkeypatch.setitem(SOURCES, "bart", example["Glossary"])

    (informed,) = build_writer(parts, "bart", gated=True).write(["ok boomer"])
    (plain,) = build_writer(parts, "bart", gated=True).write(["ok boomer"], [[]])

    assert informed.weights != plain.weights
