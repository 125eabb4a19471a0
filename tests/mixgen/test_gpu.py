"""Needs only torch, transformers, accelerate, pandas and pydantic."""

import pytest
import torch
from tiny_mixgen import ANSWERS, KINDS, PHRASES, POSTS, build_generator, knowledge_of

from connote.mixgen.conceptnet.graph import Triple
from connote.mixgen.config import START, Decoding, GeneratorConfig, read_config
from connote.mixgen.generator import load_generator
from connote.mixgen.gpt import LABELS, load_gpt, start_gpt
from connote.networks.devices import mixed_precision, torch_device
from connote.training.loop import train
from connote.training.settings import TrainingSettings

pytestmark = pytest.mark.gpu

OVERFIT = TrainingSettings(epochs=100, batch_size=4, learning_rate=0.01)


def assert_generates_the_answers_everywhere(model, *knowledge):
    for device, fast in [(torch_device(), True), (torch_device(), False), ("cpu", False)]:
        with mixed_precision(device) if fast else torch.no_grad():
            generated = model.to(device).generate(POSTS, *knowledge)
        assert [(each.statement, each.target) for each in generated] == list(ANSWERS.values())


@pytest.mark.parametrize("kind", KINDS)
def test_bart_trains_on_the_gpu_and_generates_the_same_on_the_cpu(kind, parts, tmp_path):
    generator = build_generator(parts, kind)
    if kind == "explicit-stereotypes":
        knowledge = knowledge_of(generator)
    elif "explicit" in kind:  # looking triples up would need the tagger
        knowledge = [[Triple("pirate", "IsA", "sailor")] * count for count in (2, 1, 1, 0)]
    elif generator.config.bases:
        knowledge = [(statement, "", target) for statement, target in ANSWERS.values()]
    else:
        knowledge = generator.source.look_up(POSTS, torch_device())
    examples = list(map(generator.example, POSTS, knowledge, ([each] for each in ANSWERS.values())))
    train(generator, examples, generator.collate, OVERFIT, name=kind)
    generator.save(tmp_path)

    assert next(generator.parameters()).device.type == torch_device().type
    assert_generates_the_answers_everywhere(
        load_generator(read_config(tmp_path), tmp_path, parts / START, parts), knowledge
    )


@pytest.mark.parametrize("kind", ["gpt", "gpt2"])
def test_gpt_trains_on_the_gpu_and_generates_the_same_on_the_cpu(kind, backbones, tmp_path):
    torch.manual_seed(0)
    config = GeneratorConfig(
        kind=kind, decoding=Decoding(beams=1), post_tokens=32, abstention="own"
    )
    generator = start_gpt(config, str(backbones / kind), PHRASES, None, min_count=1)
    labels = [dict.fromkeys(LABELS, bool(statement)) for statement, _ in ANSWERS.values()]
    examples = list(map(generator.example, POSTS, labels, ANSWERS.values()))
    train(generator, examples, generator.collate, OVERFIT, name=kind)
    generator.save(tmp_path)

    assert_generates_the_answers_everywhere(load_gpt(read_config(tmp_path), tmp_path))
