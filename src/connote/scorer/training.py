"""Fitting a multi-task model: its encoder and heads first, then its decoder."""

import os
import sys
from collections import Counter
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
from connote.networks.tensors import IGNORED, padded
from connote.scorer.beam_search import END, MAX_WORDS, SPECIAL_WORDS, UNKNOWN
from connote.scorer.calibration import calibrate
from connote.scorer.examples import Examples, examples_from
from connote.scorer.network import MultiTaskModel, start_model
from connote.scorer.on_torch import encoder_inputs, predict_inputs
from connote.scorer.outputs import Outputs
from connote.scorer.settings import THE_SCORER, ModelSettings
from connote.scorer.storage import load_model
from connote.scorer.windows import Window, WindowCutter
from connote.text.offsets import Range
from connote.training.loop import train
from connote.training.settings import TrainingSettings
from connote.training.tracking import log_losses, tracked_run

DEV_LOSS_POSTS = 2000
_VOCABULARY_SIZE = 2000
_VARIANCE_FLOOR = 0.3  # of the mean variance
_WHITENED_SPREAD = 0.5
_GROUP_LOSS_WEIGHT, _IMPLIES_LOSS_WEIGHT = 0.5, 1.5
_LOSS_WEIGHTS = np.array(
    [
        *(score.loss_weight for score in SCORES.values()),
        *[_GROUP_LOSS_WEIGHT] * len(GROUPS),
        _IMPLIES_LOSS_WEIGHT,
    ],
    np.float32,
)


def new_model(settings: ModelSettings, snapshot: Snapshot, examples: Examples) -> MultiTaskModel:
    torch.manual_seed(settings.training.seed)
    if settings.backbone == THE_SCORER:
        model = load_model(SCORER_MODEL, snapshot)
    elif bundle := settings.bundle:
        model = load_model(bundle / SCORER, snapshot, Outputs(read_manifest(bundle).labels))
    else:
        model = start_model(settings.backbone, snapshot, _vocabulary(examples))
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
    fit_decoder(model, examples, settings.decoder)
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
    cutter, to_ids = WindowCutter(model.tokenizer, by_sentence=True), _word_ids(model)

    def collate(rows: list[int]) -> dict[str, Tensor]:
        windows = [cutter.first_window(examples.inputs[row], max_tokens) for row in rows]
        marks = [_marks(each, examples.spans[row]) for each, row in zip(windows, rows, strict=True)]
        bags = [
            sorted({i for each in examples.sequences[row] for i in to_ids(each) if i > UNKNOWN})
            for row in rows
        ]
        return encoder_inputs(model, [each.token_ids for each in windows]) | {
            "sentences": padded(list(map(_sentence_numbers, windows)), -1),
            "slots": padded([[slot for _, slot in each.slots] for each in windows], -1),
            "slot_sentences": padded([[at for at, _ in each.slots] for each in windows], -1),
            "labels": torch.from_numpy(examples.labels[rows]),
            "weights": torch.from_numpy(examples.weights[rows] * _LOSS_WEIGHTS),
            "marks": padded(marks, -1, np.float32),
            "word_ids": padded(bags, -1),
        }

    lengths = [len(cutter.first_window(each, max_tokens).token_ids) for each in examples.inputs]
    rows = range(len(examples))
    return train(
        model, rows, collate, settings, name="encoder", lengths=lengths, check=check, checks=2
    )


def _sentence_numbers(window: Window) -> NDArray[Any]:
    return np.searchsorted(window.first_tokens, np.arange(len(window.token_ids)), "right") - 1


def _marks(window: Window, spans: list[Range]) -> list[int]:
    """For each token: 1 if it is abusive, 0 if it is not, and -1 if that is unknown."""
    if not spans:
        return [-1] * len(window.token_ids)
    return [0, *(any(a < end and start < b for a, b in spans) for start, end in window.tokens), 0]


def fit_decoder(model: MultiTaskModel, examples: Examples, settings: TrainingSettings) -> None:
    stated = [row for row, sequences in enumerate(examples.sequences) if sequences]
    # No more posts are encoded than the steps can use.
    if settings.max_steps and len(stated) > (usable := settings.max_steps * settings.batch_size):
        stated = np.random.default_rng(settings.seed).permutation(stated)[:usable].tolist()
    _, pooled = predict_inputs(model, [examples.inputs[row] for row in stated])
    to_ids = _word_ids(model)
    pairs = [
        (index, [*ids, END])
        for index, row in enumerate(stated)
        for sequence in examples.sequences[row]
        if len(ids := to_ids(sequence)) < MAX_WORDS
    ]

    if not pairs:
        return
    # Embeddings differ far less in their subject than in how offensive they are, and dropout would
    # drown the subject. So the decoder learns from whitened ones.
    mean, whitening = _whitening(torch.from_numpy(pooled))
    whitened = ((torch.from_numpy(pooled) - mean) @ whitening).float()

    def collate(batch: list[tuple[int, list[int]]]) -> dict[str, Tensor]:
        return {
            "pooled": whitened[[index for index, _ in batch]],
            "word_ids": padded([ids for _, ids in batch], IGNORED, multiple=1),
        }

    model.decoder.absorb(whitening.inverse(), mean)
    train(model.decoder, pairs, collate, settings, name="decoder")
    model.decoder.absorb(whitening, -mean @ whitening)


def _whitening(pooled: Tensor) -> tuple[Tensor, Tensor]:
    """The mean, and a matrix that evens out the variances, except those too small to trust."""
    mean = pooled.double().mean(0)
    variances, axes = torch.linalg.eigh(pooled.double().T.cov(correction=0))
    floor = (_VARIANCE_FLOOR * variances.mean()).clamp(min=1e-6)
    return mean, _WHITENED_SPREAD * axes * (variances + floor).rsqrt() @ axes.T


def dev_loss(model: MultiTaskModel, examples: Examples) -> float:
    logits, _ = predict_inputs(model, examples.inputs)
    losses = np.logaddexp(0, logits) - logits * examples.labels
    return float(np.average(losses, weights=examples.weights * _LOSS_WEIGHTS))


def _vocabulary(examples: Examples) -> list[str]:
    """The commonest words of the distinct sequences, so that a teacher's repeats count once."""
    sequences = dict.fromkeys(sequence for each in examples.sequences for sequence in each)
    counts = Counter(word for sequence in sequences for word in sequence.split())
    common = (word for word, _ in counts.most_common())
    return list(dict.fromkeys([*SPECIAL_WORDS, *common]))[:_VOCABULARY_SIZE]


def _word_ids(model: MultiTaskModel) -> Callable[[str], list[int]]:
    ids = {word: index for index, word in enumerate(model.words)}
    return lambda sequence: [ids.get(word, UNKNOWN) for word in sequence.split()]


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
        metrics = {"examples": len(examples), "explain_above": model.explain_above}
        if len(dev):
            dev_examples = examples_from(
                dev.sample(frac=1, random_state=1).head(DEV_LOSS_POSTS), model.snapshot
            )
            metrics["dev_loss"] = dev_loss(model, dev_examples)
        mlflow.log_metrics(metrics)
    return run_id
