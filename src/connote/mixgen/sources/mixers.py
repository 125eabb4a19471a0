"""The two MixGEN mixers. Their knowledge is what the base models wrote about the post."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from connote.mixgen.backbone import Backbone
from connote.mixgen.decoder import Memory
from connote.mixgen.recipe import Recipe
from connote.mixgen.sources.plain import Inputs, Reading, Source

TEMPERATURE = 0.5
_TOKENS_PER_VIEW = 3


class Concat(Source):
    def read(self, text: str, knowledge: Sequence[str]) -> Reading:
        outputs = [output.lower() for output in knowledge]
        return Reading([self.joined(text if self.recipe.with_post else None, outputs)])


class MultiView(Concat):
    """View tokens take the ids that follow BART's own."""

    def __init__(self, recipe: Recipe, backbone: Backbone, root: Path) -> None:
        super().__init__(recipe, backbone, root)
        config, width = self.config, self.config.d_model
        replaced = [config.bos_token_id, config.eos_token_id, config.eos_token_id]
        rows = backbone.bart.shared(torch.tensor(replaced * len(recipe.bases))).detach()
        self.view_tokens = nn.Parameter(rows + config.init_std * torch.randn_like(rows))
        self.reader = nn.LSTM(width, width, batch_first=True)
        self.block = nn.Sequential(nn.Linear(width, width), nn.LayerNorm(width), nn.Tanh())
        self.score = nn.Linear(width, 1, bias=False)

    def read(self, text: str, knowledge: Sequence[str]) -> Reading:
        (ids,) = super().read(text, knowledge).views
        # The token before each output and the one after the last. The first may be `<s>`.
        stops = [0, *np.flatnonzero(np.equal(ids, self.config.eos_token_id)).tolist()]
        stops = stops[-len(knowledge) - 1 :]
        views = []
        for view, (before, after) in enumerate(pairwise(stops)):
            first = self.config.vocab_size + _TOKENS_PER_VIEW * view
            output = [first + 1, *ids[before + 1 : after], first + 2]
            views.append([first, *ids[1:before], *output, *ids[after + 1 :]])
        return Reading(views)

    def embed(self, ids: Tensor, embeddings: nn.Module) -> Tensor:
        own = ids - self.config.vocab_size
        words = embeddings(ids.masked_fill(own >= 0, 0))
        marks = nn.functional.embedding(own.clamp(min=0), self.view_tokens)
        return torch.where(own[..., None] >= 0, marks, words)

    def enrich(self, memory: Memory, inputs: Inputs) -> Memory:
        marks = memory.states[inputs.ids >= self.config.vocab_size]
        with torch.autocast(marks.device.type, enabled=False):
            read, _ = self.reader(marks.float().unflatten(0, (-1, _TOKENS_PER_VIEW)))
            scores = self.score(self.block(self.block(read[:, -1]))).view_as(memory.weights)
        return memory._replace(weights=(scores / TEMPERATURE).softmax(-1))
