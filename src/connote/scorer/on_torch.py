"""Running the multi-task model on torch."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from connote.networks.arrays import batches_by_length
from connote.networks.tensors import padded
from connote.scorer.beam_search import CHOICES, Ids, Writer
from connote.scorer.network import MultiTaskModel
from connote.scorer.outputs import OUTPUTS
from connote.scorer.runtime import Floats, Scorer

_BATCH_TOKENS = {"cpu": 2048, "cuda": 65536}


def torch_scorer(model: MultiTaskModel) -> Scorer:
    weights = model.slot_weights().detach().cpu().numpy()
    return Scorer(model.tokenizer, lambda ids: encode(model, ids), weights)


@torch.inference_mode()
def encode(model: MultiTaskModel, token_ids: Sequence[Sequence[int]]) -> tuple[Floats, Floats]:
    device = model.head.weight.device
    logits = np.empty((len(token_ids), len(OUTPUTS)), np.float32)
    summaries = np.empty((len(token_ids), model.head.in_features), np.float32)
    for batch in batches_by_length(list(map(len, token_ids)), _BATCH_TOKENS[device.type]):
        inputs = encoder_inputs(model, [token_ids[index] for index in batch])
        outputs = model.summarise(**{name: value.to(device) for name, value in inputs.items()})
        logits[batch], summaries[batch] = (output.cpu().numpy() for output in outputs)
    return logits, summaries


def torch_writer(model: MultiTaskModel) -> Writer:
    @torch.inference_mode()
    def step(words: Ids, states: Floats, summaries: Floats) -> tuple[Floats, Ids, Floats]:
        inputs = (words[:, None], states[None], summaries)
        device = model.head.weight.device
        logits, state = model.decoder.advance(*(torch.from_numpy(x).to(device) for x in inputs))
        gains, ids = logits[:, 0].float().log_softmax(-1).topk(min(CHOICES, len(model.words)))
        return gains.cpu().numpy(), ids.cpu().numpy(), state[0].float().cpu().numpy()

    return Writer(step, model.words)


def encoder_inputs(model: MultiTaskModel, token_ids: Sequence[Sequence[int]]) -> dict[str, Tensor]:
    ids = padded(token_ids, -1)
    mask = ids >= 0
    return {
        "input_ids": ids.where(mask, model.encoder.config.pad_token_id),
        "attention_mask": mask.long(),
    }
