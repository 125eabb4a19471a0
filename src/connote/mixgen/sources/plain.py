"""BART on the post alone. Every source of knowledge overrides some of these methods."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import torch
from numpy.typing import NDArray
from tokenizers import Encoding
from torch import Tensor, nn

from connote.mixgen.backbone import Backbone, phrase_ids
from connote.mixgen.decoder import Memory
from connote.mixgen.recipe import Recipe


class Reading(NamedTuple):
    views: list[list[int]]
    """Token ids for the encoder. Only MultiView has more than one view."""
    features: NDArray[Any] | None = None
    """Rows of numbers for `enrich`."""


class Inputs(NamedTuple):
    """Readings, padded into a batch."""

    ids: Tensor
    mask: Tensor
    features: Tensor
    feature_mask: Tensor


class Source(nn.Module):
    def __init__(self, recipe: Recipe, backbone: Backbone, root: Path) -> None:
        super().__init__()
        self.recipe = recipe
        self.root = root
        self.tokenizer = backbone.tokenizer
        self.config = backbone.bart.config

    @classmethod
    def parts(cls, recipe: Recipe) -> list[Path]:
        """What `look_up` reads below the root. An explainer carries these."""
        return []

    def look_up(self, texts: Sequence[str], device: torch.device) -> Sequence[Any]:
        """Each post's knowledge."""
        return [None] * len(texts)

    def read(self, text: str, knowledge: Any) -> Reading:
        """The encoder's input."""
        return Reading([self.joined(text, [])])

    def embed(self, ids: Tensor, embeddings: nn.Module) -> Tensor:
        return embeddings(ids)

    def enrich(self, memory: Memory, inputs: Inputs) -> Memory:
        """What the decoder attends to."""
        return memory

    def encode_post(self, text: str) -> Encoding:
        encoding = self.tokenizer.encode(text, add_special_tokens=False)
        encoding.truncate(self.recipe.post_tokens)
        return encoding

    def joined(self, text: str | None, phrases: Sequence[str]) -> list[int]:
        """`<s> post </s> phrase </s> phrase </s>`"""
        slots = [] if text is None else [self.encode_post(text).ids]
        slots += [phrase_ids(self.tokenizer, phrase) for phrase in phrases]
        ids = [token for slot in slots for token in (*slot, self.config.eos_token_id)]
        return [self.config.bos_token_id, *ids][: self.config.max_position_embeddings]
