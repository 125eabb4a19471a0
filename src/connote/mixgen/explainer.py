"""A finished explainer: a generator with its base models."""

from collections.abc import Sequence
from pathlib import Path

import torch

from connote.core.results import Explanation
from connote.mixgen.config import (
    EXPLAINER_FILE,
    MODELS,
    START,
    Candidates,
    Chooser,
    ExplainerConfig,
    read_stored,
    readable,
)
from connote.mixgen.format1 import AbstentionClassifier, Format1Config
from connote.mixgen.generator import Generator, load_generator
from connote.mixgen.gpt import GPT_KINDS, GptGenerator, load_gpt
from connote.mixgen.sources import source_class
from connote.mixgen.sources.base import STEREOTYPES
from connote.mixgen.sources.stereotypes import GraphReading

Generators = dict[str, Generator | GptGenerator]
"""By name, each mixer after its base models."""


class MixGenExplainer:
    def __init__(
        self, generators: Generators, choose: Chooser, abstention: AbstentionClassifier | None
    ) -> None:
        """Only an explainer of format 1 has a classifier. Now the scorer chooses the posts."""
        self._generators = generators
        self._choose = choose
        self._abstention = abstention

    def explain(
        self, texts: Sequence[str], readings: Sequence[GraphReading] = ()
    ) -> list[Explanation | None]:
        """`readings` has one for each post. Only `explicit-stereotypes` needs them."""
        posts = dict(enumerate(map(readable, texts)))
        chances = {}
        if self._abstention:
            chances = self._abstention.chosen(list(posts.values()))
            posts = {index: posts[index] for index in chances}
        explanations: list[Explanation | None] = [None] * len(texts)
        for index, chosen in zip(posts, self._generate([*posts.values()], readings), strict=True):
            if chosen.statement:
                confidence = chances.get(index, chosen.confidence)
                explanations[index] = Explanation(
                    target=chosen.target, statement=chosen.statement, confidence=confidence
                )
        return explanations

    def _generate(self, texts: list[str], readings: Sequence[GraphReading]) -> list[Candidates]:
        generated: dict[str, list[Candidates]] = {}
        for name, generator in self._generators.items():
            if isinstance(generator, Generator) and (bases := generator.config.bases):
                outputs = [[each.statement for each in generated[base]] for base in bases]
                generated[name] = generator.generate(texts, list(zip(*outputs, strict=True)))
            elif isinstance(generator, Generator) and generator.source.known.name == STEREOTYPES:
                generated[name] = generator.generate(texts, readings)
            else:
                generated[name] = generator.generate(texts)
        return self._choose(texts, generated)


def load_explainer(folder: Path, device: torch.device) -> MixGenExplainer:
    stored: ExplainerConfig | Format1Config
    stored = read_stored(folder / EXPLAINER_FILE, ExplainerConfig | Format1Config)

    def load(name: str) -> Generator | GptGenerator:
        config = stored.generator_config(folder, name)
        if config.kind in GPT_KINDS:
            return load_gpt(config, folder / MODELS / name)
        parts = stored.knowledge_folder(folder, source_class(config.kind).knowledge.name)
        return load_generator(config, folder / MODELS / name, folder / START, parts)

    names = stored.generators()
    bases = [base for name in names for base in stored.generator_config(folder, name).bases]
    gated = isinstance(stored, Format1Config) and stored.gated
    return MixGenExplainer(
        {name: load(name).to(device) for name in dict.fromkeys(bases + names)},
        stored.chooser(folder, device),
        AbstentionClassifier(folder, device) if gated else None,
    )
