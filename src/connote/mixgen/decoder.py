"""BART's decoder, run over one or several views of the input.

It uses transformers' layers but not their forward pass, for three reasons. Views share the
attention weights. All beams of a post share its keys and values. And all statements of a post
fit in one row, so that the post is encoded once.
"""

from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

_POSITION_OFFSET = 2  # BART's table of positions begins with two unused rows


class Memory(NamedTuple):
    states: Tensor
    """[posts, views, tokens, width]"""
    mask: Tensor
    """[posts, views, tokens], true at real tokens"""
    weights: Tensor
    """[posts, views]"""


class Decoder:
    """One pass over a batch. Each call continues the rows of the call before it."""

    def __init__(self, decoder: Any, memory: Memory) -> None:
        self._decoder = decoder
        self._heads = decoder.config.decoder_attention_heads
        self._mask = memory.mask.repeat_interleave(self._heads, 1)[:, :, None]
        self._weights = memory.weights
        self._cross = [
            [self._split(project(memory.states)).flatten(1, 2) for project in projections]
            for projections in (_keys_values(layer.encoder_attn) for layer in decoder.layers)
        ]
        self._past: dict[int, list[Tensor]] = {}

    def __call__(self, ids: Tensor, positions: Tensor, visible: Tensor | None = None) -> Tensor:
        """The states of `ids`, [rows, tokens], in which each post has as many adjacent rows.

        `visible` says which tokens each one may attend to. Without it, all.
        """
        decoder = self._decoder
        places = functional.embedding(positions + _POSITION_OFFSET, decoder.embed_positions.weight)
        hidden = self._drop(decoder.layernorm_embedding(decoder.embed_tokens(ids) + places))
        for index, layer in enumerate(decoder.layers):
            own = self._attend_to_self(index, layer.self_attn, hidden, visible)
            hidden = layer.self_attn_layer_norm(hidden + self._drop(own))
            read = self._attend_to_views(index, layer.encoder_attn, hidden)
            hidden = layer.encoder_attn_layer_norm(hidden + self._drop(read))
            inner = layer.activation_fn(layer.fc1(hidden))
            inner = functional.dropout(inner, layer.activation_dropout, decoder.training)
            hidden = layer.final_layer_norm(hidden + self._drop(layer.fc2(inner)))
        return hidden

    def keep(self, posts: Tensor, rows: Tensor) -> None:
        """Go on with only these posts, and with these rows in this order."""
        self._past = {index: [part[rows] for part in past] for index, past in self._past.items()}
        if len(posts) < len(self._weights):
            self._cross = [[part[posts] for part in cross] for cross in self._cross]
            self._mask, self._weights = self._mask[posts], self._weights[posts]

    def forget(self) -> None:
        self._past = {}

    def _attend_to_self(
        self, index: int, attention: Any, hidden: Tensor, visible: Tensor | None
    ) -> Tensor:
        pair = [self._split(project(hidden)) for project in _keys_values(attention)]
        if index in self._past:
            pair = [torch.cat(parts, 2) for parts in zip(self._past[index], pair, strict=True)]
        self._past[index] = pair
        found = self._attend(attention, self._split(attention.q_proj(hidden)), pair, visible)
        return attention.out_proj(found.transpose(1, 2).flatten(2))

    def _attend_to_views(self, index: int, attention: Any, hidden: Tensor) -> Tensor:
        posts, views = self._weights.shape
        queries = self._split(attention.q_proj(hidden).reshape(posts, -1, hidden.shape[-1]))
        queries = queries.repeat(1, views, 1, 1)
        found = self._attend(attention, queries, self._cross[index], self._mask)
        mixed = (found.unflatten(1, (views, -1)) * self._weights[..., None, None, None]).sum(1)
        return attention.out_proj(mixed.transpose(1, 2).reshape(hidden.shape))

    def _attend(
        self, attention: Any, queries: Tensor, pair: list[Tensor], mask: Tensor | None
    ) -> Tensor:
        scores = queries @ pair[0].mT * attention.scaling
        shares = (scores if mask is None else scores.masked_fill(~mask, -torch.inf)).softmax(-1)
        return functional.dropout(shares, attention.dropout, attention.training) @ pair[1]

    def _split(self, states: Tensor) -> Tensor:
        return states.unflatten(-1, (self._heads, -1)).transpose(-2, -3).contiguous()

    def _drop(self, states: Tensor) -> Tensor:
        return functional.dropout(states, self._decoder.dropout, self._decoder.training)


def _keys_values(attention: Any) -> tuple[Any, Any]:
    return attention.k_proj, attention.v_proj
