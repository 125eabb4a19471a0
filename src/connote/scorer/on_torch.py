"""Running the multi-task model on torch."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np
import torch
from torch import Tensor
from tqdm import tqdm

from connote.networks.arrays import batches_by_length
from connote.networks.devices import mixed_precision
from connote.networks.tensors import padded
from connote.scorer.batches import Tokenised
from connote.scorer.explanation import Explainer
from connote.scorer.network import Encoded, MultiTaskModel
from connote.scorer.outputs import Floats
from connote.scorer.runtime import Encoder, Encoding, Leaves, Prediction, Scorer
from connote.scorer.windows import ScorerInput, WindowCutter

_BATCH_TOKENS = {"cpu": 2048, "cuda": 65536}
_POSTS_AT_ONCE = 10_000


def torch_encoder(model: MultiTaskModel) -> Encoder:
    weights = model.slot_weights().detach().cpu().numpy()
    cutter = WindowCutter(model.tokenizer, model.by_sentence)
    return Encoder(model.languages, cutter, partial(_encode, model), weights, model.exit_thresholds)


def torch_scorer(model: MultiTaskModel) -> Scorer:
    return Scorer(model.outputs, torch_encoder(model))


def predict_inputs(model: MultiTaskModel, inputs: Sequence[ScorerInput]) -> Iterator[Prediction]:
    """For many posts, as fast as the device can."""
    scorer = torch_scorer(model)
    for first in tqdm(range(0, len(inputs), _POSTS_AT_ONCE), "predicting", leave=False, delay=2):
        with mixed_precision(model.head.weight.device):
            predictions = scorer.predict(inputs[first : first + _POSTS_AT_ONCE])
        yield from predictions


def predict_logits(model: MultiTaskModel, inputs: Sequence[ScorerInput]) -> Floats:
    return np.array([prediction.logits for prediction in predict_inputs(model, inputs)])


@torch.inference_mode()
def _encode(model: MultiTaskModel, token_ids: list[list[int]], leaves: Leaves) -> list[Encoding]:
    """Exits save no time here. They are taken so that the results are those of ONNX Runtime."""
    device, results = model.head.weight.device, {}
    for batch in batches_by_length(list(map(len, token_ids)), _BATCH_TOKENS[device.type]):
        encoded = model.encode(**encoder_inputs(model, [token_ids[index] for index in batch]))
        logits, pooled = encoded.logits.cpu().numpy(), encoded.pooled.cpu().numpy()
        exits = {
            layer: encoded.exits[layer].cpu().numpy() for layer in sorted(model.exit_thresholds)
        }
        for row, index in enumerate(batch):
            own = row, slice(len(token_ids[index]))
            early = (each[own] for layer, each in exits.items() if leaves(index, layer, each[own]))
            left = next(early, None)
            results[index] = (
                Encoding(logits[own], pooled[row]) if left is None else Encoding(left, None)
            )
    return [results[index] for index in range(len(token_ids))]


@torch.inference_mode()
def encode_examples(
    model: MultiTaskModel, read: Tokenised
) -> Iterator[tuple[list[int], Encoded, list[Tensor]]]:
    """Batch by batch: its rows, their encoding, and what `sentence_logits` needs beside it."""
    device = model.head.weight.device
    batches = list(batches_by_length(read.tokens.lengths.tolist(), _BATCH_TOKENS[device.type]))
    for rows in tqdm(batches, "predicting", leave=False, delay=2):
        arrays = read.inputs(rows, model.encoder.config.pad_token_id).values()
        ids, mask, *layout = (torch.tensor(each, device=device) for each in arrays)
        with mixed_precision(device):
            encoded = model.encode(ids, mask)
        yield rows, encoded, layout


def encoder_inputs(model: MultiTaskModel, token_ids: Sequence[Sequence[int]]) -> dict[str, Tensor]:
    """Padded, and on the model's device."""
    ids = padded(token_ids, -1).to(model.head.weight.device)
    mask = ids >= 0
    return {"input_ids": ids.where(mask, model.encoder.config.pad_token_id), "attention_mask": mask}


def torch_explainer(model: MultiTaskModel) -> Explainer:
    weight, bias = (each.detach().cpu().numpy() for each in model.claim_weights())
    return Explainer(
        model.stereotypes, (weight, bias), model.confidence, model.snapshot, model.outputs
    )
