"""Explainers that Connote 0.2.0 stored: their names for things, their classifier and their vote."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Literal

import numpy as np
import torch
from pydantic import BaseModel, Field

from connote.metrics.overlap import consensus, overlap
from connote.mixgen.classifier import load_classifier
from connote.mixgen.config import MODELS, Candidates, Chooser, GeneratorConfig, read_stored
from connote.mixgen.nearest import NearestIndex, NearestPosts
from connote.networks.arrays import sigmoid

_NEAREST = "nearest"


class _Recipe(GeneratorConfig):
    gated: bool = Field(exclude=True)


class _Rule(BaseModel):
    weights: list[float]
    bias: float
    threshold: float


class AbstentionClassifier:
    """Whether a post implies a stereotype: a logistic regression over an encoder's logits."""

    def __init__(self, root: Path, device: torch.device) -> None:
        self._rule: _Rule = read_stored(root / "gate" / "rule.json", _Rule)
        self._classifier = load_classifier(root / "gate").to(device)

    def chosen(self, texts: Sequence[str]) -> dict[int, float]:
        """The posts to explain, by index, each with its probability."""
        logits = self._classifier.logits(texts) @ np.array(self._rule.weights) + self._rule.bias
        chances = enumerate(sigmoid(logits).tolist())
        return {index: chance for index, chance in chances if chance >= self._rule.threshold}


class Format1Config(BaseModel):
    """Stands in for `ExplainerConfig`, and has its methods."""

    format: Literal[1]
    gated: bool
    shares: dict[str, float]
    """The models that explain, with their shares of the vote if there are several."""

    def generators(self) -> list[str]:
        return [name for name in self.shares if name != _NEAREST]

    def generator_config(self, root: Path, name: str) -> GeneratorConfig:
        recipe = read_stored(root / MODELS / name / "recipe.json", _Recipe)
        abstention = "scorer" if recipe.gated else "own"
        return GeneratorConfig(**recipe.model_dump() | {"abstention": abstention})

    def knowledge_folder(self, root: Path, name: str) -> Path:
        return root / name if name == "experts" else root

    def chooser(self, root: Path, device: torch.device) -> Chooser:
        nearest = _load_nearest(root, device) if _NEAREST in self.shares else None

        def choose(texts: list[str], generated: Mapping[str, list[Candidates]]) -> list[Candidates]:
            if nearest:
                generated = {**generated, _NEAREST: nearest.generate(texts)}
            voters = [generated[name] for name in self.shares]
            if len(voters) == 1:
                return voters[0]
            return [vote(each, list(self.shares.values())) for each in zip(*voters, strict=True)]

        return choose


def vote(voters: Sequence[Candidates], shares: Sequence[float]) -> Candidates:
    """Of all candidates, the one with the highest expected overlap."""
    cast = [pair for pair in zip(voters, shares, strict=True) if pair[0].statement]
    total = sum(share for _, share in cast)
    if total <= sum(shares) / 2:
        return Candidates()
    texts = [text for voter, _ in cast for text in voter.texts]
    weights = [share / total * weight for voter, share in cast for weight in voter.weights]
    statement = texts[consensus(texts, weights)]
    closest = max(
        (voter for voter, _ in cast),
        key=lambda voter: (bool(voter.target), overlap(statement, voter.statement)),
    )
    return Candidates(statement, closest.target, closest.confidence, texts, weights)


def _load_nearest(root: Path, device: torch.device) -> NearestPosts:
    folder = root / MODELS / _NEAREST
    index = read_stored(folder / "index.json", NearestIndex)
    vectors = torch.from_numpy(np.load(folder / "vectors.npy")).to(device, torch.float32)
    return NearestPosts(load_classifier(folder).to(device), vectors, index)
