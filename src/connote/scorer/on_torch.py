"""Running the multi-task model on torch."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from connote.networks.arrays import batches_by_length
from connote.networks.devices import mixed_precision
from connote.networks.tensors import padded
from connote.scorer.beam_search import CHOICES, BeamSearch, Ids
from connote.scorer.network import MultiTaskModel
from connote.scorer.outputs import Floats
from connote.scorer.runtime import Scorer, ScorerInput

_BATCH_TOKENS = {"cpu": 2048, "cuda": 65536}


def torch_scorer(model: MultiTaskModel) -> Scorer:
    weights = model.slot_weights().detach().cpu().numpy()
    return Scorer(model.tokenizer, lambda ids: encode(model, ids), weights, model.outputs)


@torch.inference_mode()
def encode(model: MultiTaskModel, token_ids: Sequence[Sequence[int]]) -> tuple[Floats, Floats]:
    device = model.head.weight.device
    logits = np.empty((len(token_ids), len(model.outputs)), np.float32)
    pooled = np.empty((len(token_ids), model.head.in_features), np.float32)
    for batch in batches_by_length(list(map(len, token_ids)), _BATCH_TOKENS[device.type]):
        inputs = encoder_inputs(model, [token_ids[index] for index in batch])
        outputs = model.encode(**{name: value.to(device) for name, value in inputs.items()})
        logits[batch], pooled[batch] = (output.cpu().numpy() for output in outputs)
    return logits, pooled


def torch_generator(model: MultiTaskModel) -> BeamSearch:
    @torch.inference_mode()
    def step(words: Ids, states: Floats, pooled: Floats) -> tuple[Floats, Ids, Floats]:
        inputs = (words[:, None], states[None], pooled)
        device = model.head.weight.device
        logits, state = model.decoder.advance(*(torch.from_numpy(x).to(device) for x in inputs))
        gains, ids = logits[:, 0].float().log_softmax(-1).topk(min(CHOICES, len(model.words)))
        return gains.cpu().numpy(), ids.cpu().numpy(), state[0].float().cpu().numpy()

    return BeamSearch(step, model.words)


def encoder_inputs(model: MultiTaskModel, token_ids: Sequence[Sequence[int]]) -> dict[str, Tensor]:
    ids = padded(token_ids, -1)
    mask = ids >= 0
    return {
        "input_ids": ids.where(mask, model.encoder.config.pad_token_id),
        "attention_mask": mask.long(),
    }


_TOKENISED_AT_ONCE = 20_000


def tokenise(
    model: MultiTaskModel, inputs: Sequence[ScorerInput], max_tokens: int
) -> list[list[int]]:
    tokenizer = model.tokenizer
    tokenizer.no_padding()
    tokenizer.enable_truncation(max_tokens)
    ids = []
    for first in range(0, len(inputs), _TOKENISED_AT_ONCE):
        texts = [each.text for each in inputs[first : first + _TOKENISED_AT_ONCE]]
        ids += [encoding.ids for encoding in tokenizer.encode_batch_fast(texts)]
    tokenizer.no_truncation()
    return ids


def predict_inputs(
    model: MultiTaskModel, inputs: Sequence[ScorerInput], max_tokens: int
) -> tuple[Floats, Floats]:
    """Logits, with the entity term, and pooled embeddings."""
    with mixed_precision(model.head.weight.device):
        logits, pooled = encode(model, tokenise(model, inputs, max_tokens))
    rows = np.repeat(np.arange(len(inputs)), [len(each.slots) for each in inputs])
    slots = [slot for each in inputs for slot in each.slots]
    np.add.at(logits, rows, model.slot_weights().detach().cpu().numpy()[slots])
    return logits, pooled
