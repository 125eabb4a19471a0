"""Fitting a multi-task model: its encoder and heads, and then their calibration."""

import os
import sys
from collections.abc import Callable
from typing import Any

import mlflow
import numpy as np
import pandas as pd
import torch
from accelerate import PartialState
from numpy.typing import NDArray
from torch import Tensor

from connote.core.bundle import SCORER, read_manifest
from connote.core.labels import GROUPS, SCORES
from connote.core.paths import SCORER_MODEL
from connote.knowledge.snapshot import Snapshot
from connote.networks.devices import torch_device
from connote.networks.tensors import padded
from connote.scorer.calibration import calibrate
from connote.scorer.examples import Examples, examples_from
from connote.scorer.network import MultiTaskModel, start_model
from connote.scorer.on_torch import encoder_inputs, predict_logits
from connote.scorer.outputs import Outputs
from connote.scorer.settings import THE_SCORER, ModelSettings
from connote.scorer.storage import load_model
from connote.scorer.windows import Window, WindowCutter
from connote.text.offsets import Range
from connote.training.loop import train
from connote.training.settings import TrainingSettings
from connote.training.tracking import log_losses, tracked_run

DEV_LOSS_POSTS = 2000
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
        model = start_model(settings.backbone, snapshot)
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
    losses = fit_encoder(model, examples, settings.training, settings.max_tokens)
    calibrate(model, dev)
    return losses


def fit_encoder(
    model: MultiTaskModel,
    examples: Examples,
    settings: TrainingSettings,
    max_tokens: int,
    check: Callable[[int], None] | None = None,
) -> list[float]:
    model.by_sentence = True
    cutter, entries = WindowCutter(model.tokenizer, by_sentence=True), model.stereotypes.index

    def collate(rows: list[int]) -> dict[str, Tensor]:
        windows = [cutter.first_window(examples.inputs[row], max_tokens) for row in rows]
        marks, claims = [], np.zeros((len(rows), len(entries) + 1), np.float32)
        for window, row, made in zip(windows, rows, claims, strict=True):
            spans = (examples.spans[row] or None, examples.targets[row])
            marks.append(np.column_stack([_marks(window, each) for each in spans]))
            if (known := examples.claims[row]) is not None:
                made[[entries[iri] for iri in known] or -1] = 1
        return encoder_inputs(model, [each.token_ids for each in windows]) | {
            "sentences": padded(list(map(_sentence_numbers, windows)), -1),
            "slots": padded([[slot for _, slot in each.slots] for each in windows], -1),
            "slot_sentences": padded([[at for at, _ in each.slots] for each in windows], -1),
            "labels": torch.from_numpy(examples.labels[rows]),
            "weights": torch.from_numpy(examples.weights[rows] * _LOSS_WEIGHTS),
            "marks": padded(marks, -1, np.float32),
            "claims": torch.from_numpy(claims),
        }

    lengths = [len(cutter.first_window(each, max_tokens).token_ids) for each in examples.inputs]
    rows = range(len(examples))
    return train(
        model, rows, collate, settings, name="encoder", lengths=lengths, check=check, checks=2
    )


def _sentence_numbers(window: Window) -> NDArray[Any]:
    return np.searchsorted(window.first_tokens, np.arange(len(window.token_ids)), "right") - 1


def _marks(window: Window, spans: list[Range] | None) -> list[int]:
    """For each token: 1 if it lies in a span, 0 if it does not, and -1 if that is unknown."""
    if spans is None:
        return [-1] * len(window.token_ids)
    return [0, *(any(a < end and start < b for a, b in spans) for start, end in window.tokens), 0]


def dev_loss(model: MultiTaskModel, examples: Examples) -> float:
    logits = predict_logits(model, examples.inputs)
    losses = np.logaddexp(0, logits) - logits * examples.labels
    return float(np.average(losses, weights=examples.weights * _LOSS_WEIGHTS))


def fit_and_track(
    variant: str,
    model: MultiTaskModel,
    examples: Examples,
    posts: pd.DataFrame,
    settings: ModelSettings,
) -> str:
    """Returns the run's id. Of several processes, only the first returns to save the model."""
    dev = posts[posts.split == "dev"]
    if int(os.environ.get("RANK", "0")):
        fit_model(model, examples, dev.head(0), settings)
        sys.exit()
    with tracked_run(variant, settings, variant=variant) as run_id:
        log_losses(fit_model(model, examples, dev, settings))
        mlflow.set_tag("processes", PartialState().num_processes)
        metrics: dict[str, float] = {"examples": len(examples)}
        if len(dev):
            dev_examples = examples_from(
                dev.sample(frac=1, random_state=1).head(DEV_LOSS_POSTS), model.snapshot
            )
            metrics["dev_loss"] = dev_loss(model, dev_examples)
        mlflow.log_metrics(metrics)
    return run_id
