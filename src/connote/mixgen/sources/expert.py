"""Expert knowledge: where classifiers look, added to the encoder's states (equation 2)."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from transformers import AutoConfig

from connote.mixgen.backbone import Backbone
from connote.mixgen.classifier import Attention, Classifier, load_classifier
from connote.mixgen.decoder import Memory
from connote.mixgen.recipe import EXPERTS, Recipe
from connote.mixgen.sources.plain import Inputs, Reading, Source


class JoinEmbedding(Source):
    def __init__(self, recipe: Recipe, backbone: Backbone, root: Path) -> None:
        super().__init__(recipe, backbone, root)
        configs = [AutoConfig.from_pretrained(root / part) for part in self.parts(recipe)]
        # One vector for each head of each classifier, so one product sums over both.
        blocks = [torch.empty(each.num_attention_heads, self.config.d_model) for each in configs]
        self.vectors = nn.Parameter(torch.cat([nn.init.xavier_uniform_(each) for each in blocks]))
        self._classifiers: list[Classifier] = []

    @classmethod
    def parts(cls, recipe: Recipe) -> list[Path]:
        return [EXPERTS / label for label in recipe.labels]

    def look_up(self, texts: Sequence[str], device: torch.device) -> list[tuple[Attention, ...]]:
        self._classifiers = self._classifiers or [
            load_classifier(self.root / part).to(device) for part in self.parts(self.recipe)
        ]
        return list(zip(*(each.attentions(texts) for each in self._classifiers), strict=True))

    def read(self, text: str, knowledge: Sequence[Attention]) -> Reading:
        spans = self.encode_post(text).offsets
        weights = np.hstack([align(attention, spans) for attention in knowledge])
        return Reading([self.joined(text, [])], weights)

    def enrich(self, memory: Memory, inputs: Inputs) -> Memory:
        return memory._replace(states=memory.states + (inputs.features @ self.vectors)[:, None])


def align(attention: Attention, spans: Sequence[tuple[int, int]]) -> NDArray[Any]:
    """Share each classifier token's weights among the BART tokens that cover its characters.

    The two opening tokens correspond, and so do the two closing ones.
    """
    ours, theirs = np.reshape(spans, (-1, 1, 2)), attention.spans[1:-1]
    shared = np.minimum(ours[..., 1], theirs[:, 1]) - np.maximum(ours[..., 0], theirs[:, 0])
    shared = shared.clip(min=0)
    inner = shared / shared.sum(0).clip(min=1) @ attention.weights[1:-1]
    return np.vstack([attention.weights[0], inner, attention.weights[-1]]).astype(np.float32)
