"""Needs only torch, transformers, accelerate, pandas and pydantic."""

import pytest
import torch
from tiny_mixgen import ANSWERS, KINDS, PHRASES, POSTS, build_writer

from connote.mixgen.conceptnet.relations import Triple
from connote.mixgen.gpt import LABELS, load_gpt, start_gpt
from connote.mixgen.recipe import Decoding, Recipe
from connote.mixgen.writer import load_writer
from connote.networks.devices import mixed_precision, torch_device
from connote.training.loop import train
from connote.training.settings import TrainingSettings

pytestmark = pytest.mark.gpu

OVERFIT = TrainingSettings(epochs=100, batch_size=4, learning_rate=0.01)


def assert_writes_the_answers_everywhere(model, *knowledge):
    for device, fast in [(torch_device(), True), (torch_device(), False), ("cpu", False)]:
        with mixed_precision(device) if fast else torch.no_grad():
            drafts = model.to(device).write(POSTS, *knowledge)
        assert [(draft.statement, draft.target) for draft in drafts] == list(ANSWERS.values())


@pytest.mark.parametrize("kind", KINDS)
def test_bart_trains_on_the_gpu_and_writes_the_same_on_the_cpu(kind, parts, tmp_path):
    writer = build_writer(parts, kind)
    if "explicit" in kind:  # looking triples up would need the tagger
        knowledge = [[Triple("pirate", "IsA", "sailor")] * count for count in (2, 1, 1, 0)]
    elif writer.recipe.bases:
        knowledge = [(statement, "", target) for statement, target in ANSWERS.values()]
    else:
        knowledge = writer.source.look_up(POSTS, torch_device())
    examples = list(map(writer.example, POSTS, knowledge, ([each] for each in ANSWERS.values())))
    train(writer, examples, writer.collate, OVERFIT, name=kind)
    writer.save(tmp_path)

    assert next(writer.parameters()).device.type == torch_device().type
    assert_writes_the_answers_everywhere(load_writer(tmp_path, parts), knowledge)


@pytest.mark.parametrize("kind", ["gpt", "gpt2"])
def test_gpt_trains_on_the_gpu_and_writes_the_same_on_the_cpu(kind, backbones, tmp_path):
    torch.manual_seed(0)
    recipe = Recipe(kind=kind, decoding=Decoding(beams=1), post_tokens=32, gated=False)
    writer = start_gpt(recipe, str(backbones / kind), PHRASES, None, min_count=1)
    labels = [dict.fromkeys(LABELS, bool(statement)) for statement, _ in ANSWERS.values()]
    examples = list(map(writer.example, POSTS, labels, ANSWERS.values()))
    train(writer, examples, writer.collate, OVERFIT, name=kind)
    writer.save(tmp_path)

    assert_writes_the_answers_everywhere(load_gpt(tmp_path))
