"""Explicit knowledge: ConceptNet triples, as sentences or as vectors (equations 3 to 7)."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from torch import nn

from connote.mixgen.backbone import Backbone
from connote.mixgen.conceptnet.graph import Graph
from connote.mixgen.conceptnet.ranking import Ranking, Retriever
from connote.mixgen.conceptnet.relations import Triple
from connote.mixgen.decoder import Memory
from connote.mixgen.recipe import CONCEPTNET, RANKING, Recipe, read_stored
from connote.mixgen.sources.plain import Inputs, Reading, Source

_DROPOUT = 0.2


class TriplesAsInput(Source):
    embedded = False

    @classmethod
    def parts(cls, recipe: Recipe) -> list[Path]:
        return [CONCEPTNET, RANKING]

    @cached_property
    def graph(self) -> Graph:
        return Graph(self.root / CONCEPTNET)

    @cached_property
    def retriever(self) -> Retriever:
        ranking = read_stored(self.root / RANKING, Ranking)
        return Retriever(self.graph, ranking, embedded=self.embedded)

    def look_up(self, texts: Sequence[str], device: torch.device) -> list[list[Triple]]:
        return [self.retriever.top(text, self.recipe.k or 0) for text in texts]

    def read(self, text: str, knowledge: Sequence[Triple]) -> Reading:
        sentences = [triple.sentence() for triple in knowledge[: self.recipe.k]]
        return Reading([self.joined(text, sentences)])


class TriplesByAttention(TriplesAsInput):
    embedded = True

    def __init__(self, recipe: Recipe, backbone: Backbone, root: Path) -> None:
        super().__init__(recipe, backbone, root)
        width, pair = self.config.d_model, 2 * self.graph.dimensions()
        self.query = nn.Linear(width, width)
        self.key = nn.Linear(pair, width)
        self.value = nn.Linear(pair, width)
        self.fusion = nn.Linear(2 * width, width)
        self.dropout = nn.Dropout(_DROPOUT)
        # The encoder's states pass unchanged at first, or the decoder would start from noise.
        nn.init.eye_(self.fusion.weight[:, :width])
        nn.init.zeros_(self.fusion.bias)

    def read(self, text: str, knowledge: Sequence[Triple]) -> Reading:
        ends = [end for each in knowledge[: self.recipe.k] for end in (each.start, each.end)]
        vectors = np.array([self.graph.vector(end) for end in ends], np.float16)
        return Reading([self.joined(text, [])], vectors.reshape(-1, self.key.in_features))

    def enrich(self, memory: Memory, inputs: Inputs) -> Memory:
        states, used = memory.states[:, 0], inputs.feature_mask[:, None]
        scores = self.query(states) @ self.key(inputs.features).mT / states.shape[-1] ** 0.5
        # Multiplying by `used` makes the sum zero for a post without triples.
        shares = scores.masked_fill(~used, torch.finfo(scores.dtype).min).softmax(-1) * used
        knowledge = self.dropout(shares @ self.value(inputs.features))
        return memory._replace(states=self.fusion(torch.cat([states, knowledge], -1))[:, None])
