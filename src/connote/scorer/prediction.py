"""A torch model's outputs on many lessons at once."""

from collections.abc import Sequence

import numpy as np

from connote.networks.devices import mixed_precision
from connote.scorer.examples import Input
from connote.scorer.network import MultiTaskModel
from connote.scorer.on_torch import encode
from connote.scorer.runtime import Floats

_TOKENISED_AT_ONCE = 20_000


def tokenise(model: MultiTaskModel, inputs: Sequence[Input], max_tokens: int) -> list[list[int]]:
    tokenizer = model.tokenizer
    tokenizer.no_padding()
    tokenizer.enable_truncation(max_tokens)
    ids = []
    for first in range(0, len(inputs), _TOKENISED_AT_ONCE):
        texts = [each.text for each in inputs[first : first + _TOKENISED_AT_ONCE]]
        ids += [encoding.ids for encoding in tokenizer.encode_batch_fast(texts)]
    tokenizer.no_truncation()
    return ids


def predict(
    model: MultiTaskModel, inputs: Sequence[Input], max_tokens: int
) -> tuple[Floats, Floats]:
    """Logits, with the entity term, and summaries."""
    with mixed_precision(model.head.weight.device):
        logits, summaries = encode(model, tokenise(model, inputs, max_tokens))
    rows = np.repeat(np.arange(len(inputs)), [len(each.slots) for each in inputs])
    slots = [slot for each in inputs for slot in each.slots]
    np.add.at(logits, rows, model.slot_weights().detach().cpu().numpy()[slots])
    return logits, summaries
