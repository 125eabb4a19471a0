"""Expert knowledge: where classifiers look, added to the encoder's states (equation 2)."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import nn
from transformers import AutoConfig

from connote.mixgen.backbone import BartBackbone
from connote.mixgen.classifier import EncoderClassifier, TokenAttention, load_classifier
from connote.mixgen.config import GeneratorConfig
from connote.mixgen.decoding import EncoderMemory
from connote.mixgen.sources.base import EncoderBatch, EncoderInput, Knowledge, KnowledgeSource


class ExpertKnowledge(Knowledge):
    """One classifier for each label, fitted in `training/experts.py`."""

    name = "experts"

    def parts(self, config: GeneratorConfig) -> list[Path]:
        return [self.folder / label for label in config.labels]


class JoinEmbedding(KnowledgeSource):
    knowledge = ExpertKnowledge

    def __init__(self, config: GeneratorConfig, backbone: BartBackbone, parts: Path) -> None:
        super().__init__(config, backbone, parts)
        configs = [AutoConfig.from_pretrained(part) for part in self.known.parts(config)]
        # One vector for each head of each classifier, so one product sums over both.
        blocks = [
            torch.empty(each.num_attention_heads, self.bart_config.d_model) for each in configs
        ]
        self.vectors = nn.Parameter(torch.cat([nn.init.xavier_uniform_(each) for each in blocks]))
        self._classifiers: list[EncoderClassifier] = []

    def look_up(
        self, texts: Sequence[str], device: torch.device
    ) -> list[tuple[TokenAttention, ...]]:
        self._classifiers = self._classifiers or [
            load_classifier(part).to(device) for part in self.known.parts(self.config)
        ]
        return list(zip(*(each.attentions(texts) for each in self._classifiers), strict=True))

    def read(self, text: str, knowledge: Sequence[TokenAttention]) -> EncoderInput:
        spans = self.encode_post(text).offsets
        weights = np.hstack([align(attention, spans) for attention in knowledge])
        return EncoderInput([self.joined(text, [])], weights)

    def enrich(self, memory: EncoderMemory, inputs: EncoderBatch) -> EncoderMemory:
        return memory._replace(states=memory.states + (inputs.features @ self.vectors)[:, None])


def align(attention: TokenAttention, spans: Sequence[tuple[int, int]]) -> NDArray[Any]:
    """Share each classifier token's weights among the BART tokens that cover its characters.

    The two opening tokens correspond, and so do the two closing ones.
    """
    ours, theirs = np.reshape(spans, (-1, 1, 2)), attention.spans[1:-1]
    shared = np.minimum(ours[..., 1], theirs[:, 1]) - np.maximum(ours[..., 0], theirs[:, 0])
    shared = shared.clip(min=0)
    inner = shared / shared.sum(0).clip(min=1) @ attention.weights[1:-1]
    return np.vstack([attention.weights[0], inner, attention.weights[-1]]).astype(np.float32)
