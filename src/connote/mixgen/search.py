"""Beam search that drops each post from the batch as soon as it is done."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

from connote.mixgen.decoder import Decoder
from connote.networks.tensors import padded

_NEGLIGIBLE = 3.0  # in log-probability below the best beam: a twentieth as likely


class Vocabulary(NamedTuple):
    """The search counts tokens by their place in `ids`."""

    ids: Tensor
    embeddings: Tensor
    stop: int
    opening: Tensor
    """The ids that come before the first word."""


class Beam(NamedTuple):
    tokens: list[int]
    log_probability: float


class Found(NamedTuple):
    beams: list[Beam]
    """At least one, the likeliest first. None is empty."""
    silence: float
    """The probability of stopping at once."""


def beam_search(
    decoder: Decoder,
    vocabulary: Vocabulary,
    prefixes: Sequence[Sequence[int]],
    width: int,
    max_tokens: int,
    *,
    cached: bool = True,
) -> list[Found]:
    """What follows each post's prefix, up to the next stop."""
    device, size = vocabulary.ids.device, len(vocabulary.ids)
    forced = padded([[*prefix, 0] for prefix in prefixes], 0).to(device)
    given = torch.tensor([len(prefix) for prefix in prefixes], device=device)
    alive = torch.arange(len(prefixes), device=device)
    tokens = alive.new_empty(len(prefixes), 1, 0)
    scores = torch.zeros(len(prefixes), 1, device=device)
    finished: list[list[Beam]] = [[] for _ in prefixes]
    silence: list[float] = []

    while len(alive):
        step = tokens.shape[-1]
        gains = _next_tokens(decoder, vocabulary, tokens.flatten(0, 1), cached)
        gains = gains.unflatten(0, (len(alive), -1))
        silence = silence or gains[:, 0, vocabulary.stop].exp().tolist()
        written = step - given[alive]
        gains[written == 0, :, vocabulary.stop] = -torch.inf
        wanted = forced[alive, min(step, forced.shape[1] - 1)].where(written < 0, vocabulary.stop)
        _force(gains, (written < 0) | (written == max_tokens), wanted)

        totals = (scores[..., None] + gains).flatten(1)
        totals, best = totals.topk(min(2 * width, totals.shape[1]))
        parents, words = best // size, best % size
        ends = (words == vocabulary.stop) & (written >= 0)[:, None]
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
    return [Found(beams[:width], chance) for beams, chance in zip(ranked, silence, strict=True)]


def _next_tokens(decoder: Decoder, vocabulary: Vocabulary, tokens: Tensor, cached: bool) -> Tensor:
    ids = torch.cat([vocabulary.opening.expand(len(tokens), -1), vocabulary.ids[tokens]], 1)
    positions = torch.arange(ids.shape[1], device=ids.device)
    if cached and tokens.shape[1]:
        states = decoder(ids[:, -1:], positions[-1:])
    else:
        decoder.forget()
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
