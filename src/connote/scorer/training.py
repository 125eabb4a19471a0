"""Fitting a multi-task model: its encoder and heads, and then their calibration."""

from collections.abc import Callable

import numpy as np
import pandas as pd
import torch
from torch import Tensor

from connote.core.bundle import SCORER, read_manifest
from connote.core.labels import GROUPS, SCORES
from connote.core.paths import SCORER_MODEL
from connote.knowledge.snapshot import Snapshot
from connote.networks.devices import torch_device
from connote.scorer.batches import Tokenised, tokenise
from connote.scorer.calibration import calibrate
from connote.scorer.examples import SURE, Examples
from connote.scorer.network import MultiTaskModel, start_model
from connote.scorer.on_torch import predict_logits
from connote.scorer.outputs import Outputs
from connote.scorer.settings import THE_SCORER, ModelSettings
from connote.scorer.storage import load_model
from connote.training.loop import train
from connote.training.settings import TrainingSettings

_GROUP_LOSS_WEIGHT, _IMPLIES_LOSS_WEIGHT = 0.5, 1.5
_LOSS_WEIGHTS = np.array(
    [
        *(score.loss_weight for score in SCORES.values()),
        *[_GROUP_LOSS_WEIGHT] * len(GROUPS),
        _IMPLIES_LOSS_WEIGHT,
    ],
    np.float32,
)


def new_model(settings: ModelSettings, snapshot: Snapshot) -> MultiTaskModel:
    torch.manual_seed(settings.training.seed)
    if settings.backbone == THE_SCORER:
        model = load_model(SCORER_MODEL, snapshot)
    elif bundle := settings.bundle:
        model = load_model(bundle / SCORER, snapshot, Outputs(read_manifest(bundle).labels))
    else:
        model = start_model(settings.backbone, snapshot, settings.vocabulary)
    device = torch_device()
    # On a CPU the fused kernel's backward pass is slow.
    model.encoder.set_attn_implementation("eager" if device.type == "cpu" else "sdpa")
    for name, module in model.encoder.named_modules():
        if name.endswith("attention.self.dropout"):  # it costs a CPU a sixth of each step
            module.p = 0.0
    return model.to(device).eval()


def fit_model(
    model: MultiTaskModel, examples: Examples, dev: pd.DataFrame, settings: ModelSettings
) -> list[float]:
    """Returns the encoder's losses."""
    read = tokenise(examples.inputs, model.tokenizer, settings.max_tokens)
    losses = fit_encoder(model, examples, read, settings.training)
    calibrate(model, dev)
    return losses


def fit_encoder(
    model: MultiTaskModel,
    examples: Examples,
    read: Tokenised,
    settings: TrainingSettings,
    check: Callable[[int], None] | None = None,
) -> list[float]:
    model.by_sentence = True

    def collate(rows: list[int]) -> dict[str, Tensor]:
        arrays = read.inputs(rows, model.encoder.config.pad_token_id) | {
            "labels": examples.labels[rows],
            "weights": examples.weights[rows] * _LOSS_WEIGHTS,
            "marks": read.of_tokens(examples.marks, rows) / np.float32(SURE),
            "claims": examples.claims[rows].astype(np.float32),
        }
        return {name: torch.from_numpy(each) for name, each in arrays.items()}

    rows, lengths = range(len(examples)), read.tokens.lengths.tolist()
    return train(
        model, rows, collate, settings, name="encoder", lengths=lengths, check=check, checks=2
    )


def dev_loss(model: MultiTaskModel, examples: Examples) -> float:
    logits = predict_logits(model, examples.inputs)
    losses = np.logaddexp(0, logits) - logits * examples.labels
    return float(np.average(losses, weights=examples.weights * _LOSS_WEIGHTS))
