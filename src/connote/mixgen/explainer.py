"""A finished explainer: the abstention classifier, and a generator with its base models."""

from collections.abc import Sequence
from pathlib import Path

import torch

from connote.core.results import Explanation
from connote.mixgen.classifier import AbstentionClassifier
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
from connote.mixgen.format1 import Format1Config
from connote.mixgen.generator import Generator, load_generator
from connote.mixgen.gpt import GPT_KINDS, GptGenerator, load_gpt
from connote.mixgen.sources import source_class

Generators = dict[str, Generator | GptGenerator]
"""By name, each mixer after its base models."""


class MixGenExplainer:
    def __init__(
        self, abstention: AbstentionClassifier | None, generators: Generators, choose: Chooser
    ) -> None:
        self._abstention = abstention
        self._generators = generators
        self._choose = choose

    def explain(self, texts: Sequence[str]) -> list[Explanation | None]:
        posts = dict(enumerate(map(readable, texts)))
        chances = {}
        if self._abstention:
            chances = dict(enumerate(self._abstention.probabilities(list(posts.values())).tolist()))
            threshold = self._abstention.rule.threshold
            posts = {index: post for index, post in posts.items() if chances[index] >= threshold}
        explanations: list[Explanation | None] = [None] * len(texts)
        for index, chosen in zip(posts, self._generate(list(posts.values())), strict=True):
            if chosen.statement:
                confidence = chances.get(index, chosen.confidence)
                explanations[index] = Explanation(
                    target=chosen.target, statement=chosen.statement, confidence=confidence
                )
        return explanations

    def _generate(self, texts: list[str]) -> list[Candidates]:
        generated: dict[str, list[Candidates]] = {}
        for name, generator in self._generators.items():
            if isinstance(generator, Generator) and (bases := generator.config.bases):
                outputs = [[each.statement for each in generated[base]] for base in bases]
                generated[name] = generator.generate(texts, list(zip(*outputs, strict=True)))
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
    abstention = stored.abstention_folder(folder)
    return MixGenExplainer(
        AbstentionClassifier(abstention, device) if abstention else None,
        {name: load(name).to(device) for name in dict.fromkeys(bases + names)},
        stored.chooser(folder, device),
    )
