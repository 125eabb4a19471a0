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
from connote.scorer.explanation import Explainer
from connote.scorer.network import MultiTaskModel
from connote.scorer.outputs import Floats
from connote.scorer.runtime import Prediction, Scorer
from connote.scorer.windows import ScorerInput

BATCH_TOKENS = {"cpu": 2048, "cuda": 65536}
_POSTS_AT_ONCE = 10_000


def torch_scorer(model: MultiTaskModel) -> Scorer:
    weights = model.slot_weights().detach().cpu().numpy()
    encode = partial(_encode, model)
    return Scorer(model.tokenizer, encode, weights, model.outputs, model.by_sentence)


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
def _encode(model: MultiTaskModel, token_ids: list[list[int]]) -> tuple[list[Floats], Floats]:
    device = model.head.weight.device
    logits: dict[int, Floats] = {}
    pooled = np.empty((len(token_ids), model.head.in_features), np.float32)
    for batch in batches_by_length(list(map(len, token_ids)), BATCH_TOKENS[device.type]):
        inputs = encoder_inputs(model, [token_ids[index] for index in batch])
        outputs = model.encode(**{name: value.to(device) for name, value in inputs.items()})
        rows, pooled[batch] = (output.cpu().numpy() for output in outputs[:2])
        logits.update(zip(batch, rows, strict=True))
    return [logits[index][: len(ids)] for index, ids in enumerate(token_ids)], pooled


def torch_explainer(model: MultiTaskModel) -> Explainer:
    weight, bias = (each.detach().cpu().numpy() for each in model.claim_weights())
    return Explainer(
        model.stereotypes, (weight, bias), model.confidence, model.snapshot, model.outputs
    )


def encoder_inputs(model: MultiTaskModel, token_ids: Sequence[Sequence[int]]) -> dict[str, Tensor]:
    ids = padded(token_ids, -1)
    mask = ids >= 0
    return {
        "input_ids": ids.where(mask, model.encoder.config.pad_token_id),
        "attention_mask": mask.long(),
    }
