"""Whether an ambiguous name, such as "black", is used of people: a probe on the scorer's encoder.

The scorer's own outputs are means over a sentence, and barely tell the senses of one word apart.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from connote.networks.arrays import batches_by_length
from connote.networks.tensors import device_of, padded
from connote.scorer.network import MultiTaskModel
from connote.scorer.on_torch import encoder_inputs
from connote.scorer.windows import WINDOW_TOKENS, ScorerInput

_CONTEXT_CHARACTERS = 60
_USES_OF_AN_ENTITY = 3
_TOKENS_AT_ONCE = 2048


class Use(NamedTuple):
    """An ambiguous name among the words around it. The offsets are into `context`."""

    entity: int
    context: str
    start: int
    end: int


def uses_in(post: ScorerInput) -> list[Use]:
    """The first few of each entity. None in another language, which the probe has not learnt."""
    uses, seen = [], Counter[int]()
    for match in post.matches if post.plain.language in ("en", None) else ():
        if match.ambiguous and seen[match.entity] < _USES_OF_AN_ENTITY:
            seen[match.entity] += 1
            start, end = post.plain.forward(match.start, match.end)
            first = max(0, start - _CONTEXT_CHARACTERS)
            context = post.plain.text[first : end + _CONTEXT_CHARACTERS]
            uses.append(Use(match.entity, context, start - first, end - first))
    return uses


@torch.inference_mode()
def name_states(model: MultiTaskModel, uses: Sequence[Use]) -> NDArray[np.float32]:
    """For each use, the encoder's mean state over the name's tokens and over all layers."""
    config, device = model.encoder.config, device_of(model)
    encodings = model.tokenizer.encode_batch([use.context for use in uses])
    tokens = [each.ids[:WINDOW_TOKENS] for each in encodings]
    named = [
        [start < use.end and end > use.start for start, end in each.offsets[:WINDOW_TOKENS]]
        for use, each in zip(uses, encodings, strict=True)
    ]
    states = np.empty((len(uses), config.hidden_size), np.float32)
    for batch in batches_by_length(list(map(len, tokens)), _TOKENS_AT_ONCE):
        inputs = encoder_inputs(model, [tokens[row] for row in batch])
        mask = padded([named[row] for row in batch], 0).to(device)[..., None]
        layers = model.encoder(**inputs, output_hidden_states=True).hidden_states
        summed = (torch.stack(layers).float().mean(0) * mask).sum(1)
        states[batch] = (summed / mask.sum(1).clamp(min=1)).cpu().numpy()
    return states


def sense_terms(
    model: MultiTaskModel, probe: NDArray[Any], posts: Sequence[ScorerInput]
) -> list[tuple[NDArray[Any], NDArray[Any]]]:
    """For each post its terms as [groups, 2], and their fall without each match's entity.

    A group that only ambiguous names stand for has 1 and the probe's highest logit for those
    names. Any other has zeros. `probe` holds the weights and then the bias.
    """
    uses = list(map(uses_in, posts))
    states = name_states(model, [use for own in uses for use in own])
    logits = iter((states * probe[:-1]).sum(axis=1) + probe[-1])
    groups, results = model.outputs.labels.groups, []
    for post, own in zip(posts, uses, strict=True):
        highest = {match.entity: -np.inf for match in post.matches}
        for use in own:
            highest[use.entity] = max(highest[use.entity], next(logits))
        highest |= {match.entity: np.inf for match in post.matches if not match.ambiguous}
        table = np.full((len(highest) + 2, len(groups)), -np.inf)
        for row, (entity, logit) in zip(table, highest.items(), strict=False):
            row[[group in model.snapshot.entities[entity].groups for group in groups]] = logit
        second, first = np.sort(table, axis=0)[-2:]
        without: Any = np.where(table == first, second, first)
        falls = _terms(first) - _terms(without)
        rows = {entity: row for row, entity in enumerate(highest)}
        results.append((_terms(first), falls[[rows[match.entity] for match in post.matches]]))
    return results


def _terms(highest: NDArray[Any]) -> NDArray[Any]:
    only_ambiguous = np.isfinite(highest)
    return np.stack([only_ambiguous, np.where(only_ambiguous, highest, 0)], axis=-1)
