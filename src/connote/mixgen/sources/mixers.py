"""The two MixGEN mixers. Their knowledge is what the base models generated for the post."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from connote.mixgen.backbone import BartBackbone
from connote.mixgen.config import GeneratorConfig
from connote.mixgen.decoding import EncoderMemory
from connote.mixgen.sources.base import (
    BASES,
    EncoderBatch,
    EncoderInput,
    Knowledge,
    KnowledgeSource,
)

TEMPERATURE = 0.5
_TOKENS_PER_VIEW = 3


class BaseStatements(Knowledge):
    """Nothing is looked up: whoever runs a mixer runs its base models first."""

    name = BASES


class Concat(KnowledgeSource):
    knowledge = BaseStatements

    def read(self, text: str, knowledge: Sequence[str]) -> EncoderInput:
        outputs = [output.lower() for output in knowledge]
        return EncoderInput([self.joined(text if self.config.with_post else None, outputs)])


class MultiView(Concat):
    """View tokens take the ids that follow BART's own."""

    def __init__(self, config: GeneratorConfig, backbone: BartBackbone, parts: Path) -> None:
        super().__init__(config, backbone, parts)
        bart, width = self.bart_config, self.bart_config.d_model
        replaced = [bart.bos_token_id, bart.eos_token_id, bart.eos_token_id]
        rows = backbone.bart.shared(torch.tensor(replaced * len(config.bases))).detach()
        self.view_tokens = nn.Parameter(rows + bart.init_std * torch.randn_like(rows))
        self.reader = nn.LSTM(width, width, batch_first=True)
        self.block = nn.Sequential(nn.Linear(width, width), nn.LayerNorm(width), nn.Tanh())
        self.score = nn.Linear(width, 1, bias=False)

    def read(self, text: str, knowledge: Sequence[str]) -> EncoderInput:
        (ids,) = super().read(text, knowledge).views
        # The token before each output and the one after the last. The first may be `<s>`.
        stops = [0, *np.flatnonzero(np.equal(ids, self.bart_config.eos_token_id)).tolist()]
        stops = stops[-len(knowledge) - 1 :]
        views = []
        for view, (before, after) in enumerate(pairwise(stops)):
            first = self.bart_config.vocab_size + _TOKENS_PER_VIEW * view
            output = [first + 1, *ids[before + 1 : after], first + 2]
            views.append([first, *ids[1:before], *output, *ids[after + 1 :]])
        return EncoderInput(views)

    def embed(self, ids: Tensor, embeddings: nn.Module) -> Tensor:
        own = ids - self.bart_config.vocab_size
        words = embeddings(ids.masked_fill(own >= 0, 0))
        marks = nn.functional.embedding(own.clamp(min=0), self.view_tokens)
        return torch.where(own[..., None] >= 0, marks, words)

    def enrich(self, memory: EncoderMemory, inputs: EncoderBatch) -> EncoderMemory:
        marks = memory.states[inputs.ids >= self.bart_config.vocab_size]
        with torch.autocast(marks.device.type, enabled=False):
            read, _ = self.reader(marks.float().unflatten(0, (-1, _TOKENS_PER_VIEW)))
            scores = self.score(self.block(self.block(read[:, -1]))).view_as(memory.weights)
        return memory._replace(weights=(scores / TEMPERATURE).softmax(-1))
