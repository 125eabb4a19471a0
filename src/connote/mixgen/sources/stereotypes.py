"""Explicit knowledge from Connote's graphs: whom a post names, and what it likeliest claims."""

from collections.abc import Sequence
from typing import NamedTuple

from connote.mixgen.sources.base import STEREOTYPES, EncoderInput, Knowledge, KnowledgeSource

MOST_CLAIMS = 20


class GraphReading(NamedTuple):
    entities: Sequence[str]
    """Those of the identity graph that the post has."""
    claims: Sequence[str]
    """Entries of the stereotype graph as sentences, the likeliest first."""


class StereotypeKnowledge(Knowledge):
    """Nothing is looked up or carried: the scorer has read the post before MixGEN gets it."""

    name = STEREOTYPES


class StereotypesAsInput(KnowledgeSource):
    knowledge = StereotypeKnowledge

    def read(self, text: str, knowledge: Sequence[Sequence[str]]) -> EncoderInput:
        entities, claims = knowledge
        return EncoderInput([self.joined(text, [", ".join(entities), *claims[: self.config.k]])])
