"""Training the classifiers, and any model that writes on the examples that it has made."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd
import torch
from accelerate.utils import send_to_device

from connote.mixgen.classifier import Classifier
from connote.networks.devices import mixed_precision
from connote.networks.tensors import device_of
from connote.training.loop import train
from connote.training.settings import TrainingSettings
from connote.training.tracking import log_losses

Report = Callable[[int, float], None]

_CHECKS = 2
_DEV_BATCH = 32


def fit_classifier(
    classifier: Classifier,
    texts: pd.Series,
    labels: pd.DataFrame,
    training: TrainingSettings,
    name: str,
) -> None:
    ids = classifier.ids(texts.tolist())
    examples = list(zip(ids, labels.to_numpy(float), strict=True))
    lengths = list(map(len, ids))
    log_losses(
        train(classifier, examples, classifier.collate, training, name=name, lengths=lengths)
    )


def fit(model: Any, examples: Sequence[Any], training: TrainingSettings, name: str) -> list[float]:
    lengths = [example.length for example in examples]
    return train(model, examples, model.collate, training, name=name, lengths=lengths)


def try_fit(
    model: Any,
    examples: Sequence[Any],
    dev: Sequence[Any],
    training: TrainingSettings,
    report: Report,
) -> float:
    """One trial of a search. Returns its last dev loss."""
    losses = []

    def check(step: int) -> None:
        losses.append(mean_loss(model, dev))
        report(step, losses[-1])

    lengths = [example.length for example in examples]
    train(
        model, examples, model.collate, training,
        name="trial", lengths=lengths, check=check, checks=_CHECKS,
    )  # fmt: skip
    return losses[-1]


@torch.no_grad()
def mean_loss(model: Any, examples: Sequence[Any]) -> float:
    """For each token, so that it does not depend on how the examples fall into batches."""
    ordered, device = sorted(examples, key=lambda example: example.length), device_of(model)
    losses, tokens = [], []
    for start in range(0, len(ordered), _DEV_BATCH):
        batch = send_to_device(model.collate(ordered[start : start + _DEV_BATCH]), device)
        with mixed_precision(device):
            losses.append(model(**batch).loss.item())
        tokens.append(int((batch["labels"] >= 0).sum()))
    return float(np.average(losses, weights=tokens))
