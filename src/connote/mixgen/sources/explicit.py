"""Explicit knowledge: ConceptNet triples, as sentences or as vectors (equations 3 to 7)."""

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np
import torch
from pydantic import PositiveInt
from torch import nn

from connote.mixgen.backbone import BartBackbone
from connote.mixgen.conceptnet.graph import ConceptNet, Triple, find_dumps, write_graph
from connote.mixgen.conceptnet.retrieval import TripleRanking, TripleRetriever, fit_ranking
from connote.mixgen.config import GeneratorConfig, read_stored
from connote.mixgen.decoding import EncoderMemory
from connote.mixgen.sources.base import (
    EncoderBatch,
    EncoderInput,
    Knowledge,
    KnowledgeQuery,
    KnowledgeSettings,
    KnowledgeSource,
)

_DROPOUT = 0.2
GRAPH_FILE = "conceptnet.sqlite"
RANKING_FILE = "ranking.json"


class ConceptNetSettings(KnowledgeSettings):
    k: PositiveInt
    per_word: PositiveInt | None


class ConceptNetKnowledge(Knowledge):
    name = "conceptnet"
    settings_class = ConceptNetSettings
    data_folder = "conceptnet"
    columns = ("all", "embedded")

    @cached_property
    def graph(self) -> ConceptNet:
        return ConceptNet(self.folder / GRAPH_FILE)

    @cached_property
    def _retrievers(self) -> dict[str, TripleRetriever]:
        ranking = read_stored(self.folder / RANKING_FILE, TripleRanking)
        return {
            column: TripleRetriever(self.graph, ranking, embedded=column == "embedded")
            for column in self.columns
        }

    def prepare(self, data: Path, texts: Sequence[str]) -> None:
        write_graph(*find_dumps(data), self.folder / GRAPH_FILE)
        ranking = fit_ranking(self.graph, texts, self.settings.per_word)
        (self.folder / RANKING_FILE).write_text(ranking.model_dump_json(), encoding="utf-8")

    def look_up(self, texts: Sequence[str], query: KnowledgeQuery) -> list[list[Triple]]:
        return [self._retrievers[query.column].top(text, query.k or 0) for text in texts]


class TriplesAsInput(KnowledgeSource):
    knowledge = ConceptNetKnowledge

    def read(self, text: str, knowledge: Sequence[Sequence[str]]) -> EncoderInput:
        sentences = [Triple(*each).sentence() for each in knowledge[: self.config.k]]
        return EncoderInput([self.joined(text, sentences)])


class TriplesByAttention(KnowledgeSource):
    knowledge = ConceptNetKnowledge
    column = "embedded"

    def __init__(self, config: GeneratorConfig, backbone: BartBackbone, parts: Path) -> None:
        super().__init__(config, backbone, parts)
        width, pair = self.bart_config.d_model, 2 * self.known.graph.dimensions()
        self.query = nn.Linear(width, width)
        self.key = nn.Linear(pair, width)
        self.value = nn.Linear(pair, width)
        self.fusion = nn.Linear(2 * width, width)
        self.dropout = nn.Dropout(_DROPOUT)
        # The encoder's states pass unchanged at first, or the decoder would start from noise.
        nn.init.eye_(self.fusion.weight[:, :width])
        nn.init.zeros_(self.fusion.bias)

    def read(self, text: str, knowledge: Sequence[Sequence[str]]) -> EncoderInput:
        ends = [term for start, _, end in knowledge[: self.config.k] for term in (start, end)]
        vectors = np.array([self.known.graph.vector(term) for term in ends], np.float16)
        return EncoderInput([self.joined(text, [])], vectors.reshape(-1, self.key.in_features))

    def enrich(self, memory: EncoderMemory, inputs: EncoderBatch) -> EncoderMemory:
        states, used = memory.states[:, 0], inputs.feature_mask[:, None]
        scores = self.query(states) @ self.key(inputs.features).mT / states.shape[-1] ** 0.5
        # Multiplying by `used` makes the sum zero for a post without triples.
        shares = scores.masked_fill(~used, torch.finfo(scores.dtype).min).softmax(-1) * used
        knowledge = self.dropout(shares @ self.value(inputs.features))
        return memory._replace(states=self.fusion(torch.cat([states, knowledge], -1))[:, None])
