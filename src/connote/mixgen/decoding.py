"""BART's decoder over one or several views of the input, and beam search with it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from connote.networks.tensors import padded

_POSITION_OFFSET = 2  # BART's table of positions begins with two unused rows

_NEGLIGIBLE = 3.0  # in log-probability below the best beam: a twentieth as likely


class EncoderMemory(NamedTuple):
    states: Tensor
    """[posts, views, tokens, width]"""
    mask: Tensor
    """[posts, views, tokens], true at real tokens"""
    weights: Tensor
    """[posts, views]"""


class BartDecoder:
    """One pass over a batch. Each call continues the rows of the call before it.

    It uses transformers' layers but not their forward pass, for three reasons. Views share the
    attention weights. All beams of a post share its keys and values. And all statements of a post
    fit in one row, so that the post is encoded once.
    """

    def __init__(self, decoder: Any, memory: EncoderMemory) -> None:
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


class OutputVocabulary(NamedTuple):
    """The search counts tokens by their place in `ids`."""

    ids: Tensor
    embeddings: Tensor
    stop: int
    opening: Tensor
    """The ids that come before the first word."""


class Beam(NamedTuple):
    tokens: list[int]
    log_probability: float


class SearchResult(NamedTuple):
    beams: list[Beam]
    """At least one, the likeliest first. None is empty."""
    abstaining: float
    """The probability of stopping at once."""


def beam_search(
    decoder: BartDecoder,
    vocabulary: OutputVocabulary,
    prefixes: Sequence[Sequence[int]],
    width: int,
    max_tokens: int,
) -> list[SearchResult]:
    """What follows each post's prefix, up to the next stop. Finished posts leave the batch."""
    device, size = vocabulary.ids.device, len(vocabulary.ids)
    forced = padded([[*prefix, 0] for prefix in prefixes], 0).to(device)
    given = torch.tensor([len(prefix) for prefix in prefixes], device=device)
    alive = torch.arange(len(prefixes), device=device)
    tokens = alive.new_empty(len(prefixes), 1, 0)
    scores = torch.zeros(len(prefixes), 1, device=device)
    finished: list[list[Beam]] = [[] for _ in prefixes]
    abstaining: list[float] = []

    while len(alive):
        step = tokens.shape[-1]
        gains = _next_tokens(decoder, vocabulary, tokens.flatten(0, 1))
        gains = gains.unflatten(0, (len(alive), -1))
        abstaining = abstaining or gains[:, 0, vocabulary.stop].exp().tolist()
        length = step - given[alive]
        gains[length == 0, :, vocabulary.stop] = -torch.inf
        wanted = forced[alive, min(step, forced.shape[1] - 1)].where(length < 0, vocabulary.stop)
        _force(gains, (length < 0) | (length == max_tokens), wanted)

        totals = (scores[..., None] + gains).flatten(1)
        totals, best = totals.topk(min(2 * width, totals.shape[1]))
        parents, words = best // size, best % size
        ends = (words == vocabulary.stop) & (length >= 0)[:, None]
        posts = alive.tolist()
        for row, rank in (ends & totals.isfinite())[:, :width].nonzero().tolist():
            phrase = tokens[row, parents[row, rank], len(prefixes[posts[row]]) :].tolist()
            finished[posts[row]].append(Beam(phrase, totals[row, rank].item()))

        scores, ranks = totals.masked_fill(ends, -torch.inf).topk(min(width, totals.shape[1]))
        leading = zip(posts, scores[:, 0].tolist(), strict=True)
        open_rows = [_is_open(finished[post], score, width) for post, score in leading]
        going = torch.tensor(open_rows, device=device).nonzero()[:, 0]
        rows = going[:, None] * tokens.shape[1] + parents.gather(1, ranks)[going]
        decoder.keep(going, rows.flatten())
        tokens = torch.cat([tokens.flatten(0, 1)[rows], words.gather(1, ranks)[going, :, None]], 2)
        alive, scores = alive[going], scores[going]

    ranked = (sorted(beams, key=lambda beam: -beam.log_probability) for beams in finished)
    return [
        SearchResult(beams[:width], chance)
        for beams, chance in zip(ranked, abstaining, strict=True)
    ]


def _next_tokens(decoder: BartDecoder, vocabulary: OutputVocabulary, tokens: Tensor) -> Tensor:
    ids = torch.cat([vocabulary.opening.expand(len(tokens), -1), vocabulary.ids[tokens]], 1)
    positions = torch.arange(ids.shape[1], device=ids.device)
    if tokens.shape[1]:
        states = decoder(ids[:, -1:], positions[-1:])
    else:
        states = decoder(ids, positions, positions[:, None] >= positions)
    return functional.linear(states[:, -1], vocabulary.embeddings).float().log_softmax(-1)


def _force(gains: Tensor, posts: Tensor, wanted: Tensor) -> None:
    others = torch.arange(gains.shape[-1], device=gains.device) != wanted[posts, None, None]
    gains[posts] = gains[posts].masked_fill(others, -torch.inf)


def _is_open(finished: list[Beam], leading: float, width: int) -> bool:
    """A search goes on while it has too few beams, or could still find one that matters."""
    scores = sorted((beam.log_probability for beam in finished), reverse=True)
    if len(scores) < width:
        return leading > -torch.inf
    return leading > max(scores[width - 1], scores[0] - _NEGLIGIBLE)
