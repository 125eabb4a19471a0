"""Fitting a multi-task model: its encoder and heads first, then its decoder on their summaries."""

import os
import sys
from collections import Counter
from collections.abc import Callable

import mlflow
import numpy as np
import pandas as pd
import torch
from accelerate import PartialState
from torch import Tensor

from connote.core.labels import FLAG_THRESHOLD
from connote.corpora.rated import SYNTHETIC, fairly_rated, with_implies
from connote.knowledge.matcher import Matcher
from connote.knowledge.snapshot import Snapshot
from connote.networks.arrays import sigmoid
from connote.networks.devices import mixed_precision, torch_device
from connote.networks.tensors import IGNORED, padded
from connote.scorer.beam_search import END, MAX_WORDS, SPECIAL_WORDS, UNKNOWN
from connote.scorer.examples import Lessons
from connote.scorer.labelling import lessons_from
from connote.scorer.network import MultiTaskModel, start_model
from connote.scorer.on_torch import encoder_inputs, torch_scorer
from connote.scorer.outputs import HATEFUL, IMPLIES, OFFENSIVE, OUTPUTS
from connote.scorer.prediction import predict, tokenise
from connote.scorer.runtime import Floats, score_probabilities
from connote.scorer.settings import FitSettings
from connote.scorer.storage import load_model
from connote.training.calibration import abstention_threshold, platt_scaling
from connote.training.loop import train
from connote.training.settings import TrainingSettings
from connote.training.tracking import log_losses, tracked_run

_VOCABULARY_SIZE = 2000
_VARIANCE_FLOOR = 0.3  # of the mean variance
_WHITENED_SPREAD = 0.5
_IMPORTANCE = np.full(len(OUTPUTS), 0.5, np.float32)
_IMPORTANCE[[OFFENSIVE, HATEFUL, IMPLIES]] = 2.0, 3.0, 1.5


def new_model(settings: FitSettings, snapshot: Snapshot, lessons: Lessons) -> MultiTaskModel:
    torch.manual_seed(settings.training.seed)
    if folder := settings.trained_start():
        model = load_model(folder, snapshot)
    else:
        model = start_model(settings.backbone, snapshot, _vocabulary(lessons))
    device = torch_device()
    if device.type == "cpu":  # where the fused kernel's backward pass is slow
        model.encoder.set_attn_implementation("eager")
    return model.to(device).eval()


def fit_model(
    model: MultiTaskModel, lessons: Lessons, dev: pd.DataFrame, settings: FitSettings
) -> list[float]:
    """Returns the encoder's losses."""
    losses = fit_encoder(model, lessons, settings.training, settings.max_tokens)
    fit_decoder(model, lessons, settings.decoder, settings.max_tokens)
    calibrate(model, dev)
    return losses


def fit_encoder(
    model: MultiTaskModel,
    lessons: Lessons,
    settings: TrainingSettings,
    max_tokens: int,
    check: Callable[[int], None] | None = None,
) -> list[float]:
    token_ids = tokenise(model, lessons.inputs, max_tokens)
    to_ids = _word_ids(model)
    bags = [
        sorted({index for saying in sayings for index in to_ids(saying) if index > UNKNOWN})
        for sayings in lessons.sayings
    ]

    def collate(rows: list[int]) -> dict[str, Tensor]:
        return encoder_inputs(model, [token_ids[row] for row in rows]) | {
            "slots": padded([lessons.inputs[row].slots for row in rows], -1, multiple=1),
            "targets": torch.from_numpy(lessons.targets[rows]),
            "weights": torch.from_numpy(lessons.weights[rows] * _IMPORTANCE),
            "word_ids": padded([bags[row] for row in rows], -1, multiple=1),
        }

    lengths = list(map(len, token_ids))
    rows = range(len(lessons))
    return train(
        model, rows, collate, settings, name="encoder", lengths=lengths, check=check, checks=2
    )


def fit_decoder(
    model: MultiTaskModel, lessons: Lessons, settings: TrainingSettings, max_tokens: int
) -> None:
    stated = [row for row, sayings in enumerate(lessons.sayings) if sayings]
    # No more posts are encoded than the steps can use.
    if settings.max_steps and len(stated) > (usable := settings.max_steps * settings.batch_size):
        stated = np.random.default_rng(settings.seed).permutation(stated)[:usable].tolist()
    _, summaries = predict(model, [lessons.inputs[row] for row in stated], max_tokens)
    to_ids = _word_ids(model)
    examples = [
        (index, [*ids, END])
        for index, row in enumerate(stated)
        for saying in lessons.sayings[row]
        if len(ids := to_ids(saying)) < MAX_WORDS
    ]

    if not examples:
        return
    # Summaries differ far less in their subject than in how offensive they are, and dropout would
    # drown the subject. So the decoder learns from whitened ones.
    mean, whitening = _whitening(torch.from_numpy(summaries))
    whitened = ((torch.from_numpy(summaries) - mean) @ whitening).float()

    def collate(batch: list[tuple[int, list[int]]]) -> dict[str, Tensor]:
        return {
            "summaries": whitened[[index for index, _ in batch]],
            "word_ids": padded([ids for _, ids in batch], IGNORED, multiple=1),
        }

    model.decoder.absorb(whitening.inverse(), mean)
    train(model.decoder, examples, collate, settings, name="decoder")
    model.decoder.absorb(whitening, -mean @ whitening)


def _whitening(summaries: Tensor) -> tuple[Tensor, Tensor]:
    """The mean, and a matrix that evens out the variances, except those too small to trust."""
    mean = summaries.double().mean(0)
    variances, axes = torch.linalg.eigh(summaries.double().T.cov(correction=0))
    floor = (_VARIANCE_FLOOR * variances.mean()).clamp(min=1e-6)
    return mean, _WHITENED_SPREAD * axes * (variances + floor).rsqrt() @ axes.T


def dev_loss(model: MultiTaskModel, lessons: Lessons, max_tokens: int) -> float:
    logits, _ = predict(model, lessons.inputs, max_tokens)
    losses = np.logaddexp(0, logits) - logits * lessons.targets
    return float(np.average(losses, weights=lessons.weights * _IMPORTANCE))


def _vocabulary(lessons: Lessons) -> list[str]:
    """The commonest words of the distinct sayings, so that a teacher's repeats count once."""
    sayings = dict.fromkeys(saying for each in lessons.sayings for saying in each)
    counts = Counter(word for saying in sayings for word in saying.split())
    common = (word for word, _ in counts.most_common())
    return list(dict.fromkeys([*SPECIAL_WORDS, *common]))[:_VOCABULARY_SIZE]


def _word_ids(model: MultiTaskModel) -> Callable[[str], list[int]]:
    ids = {word: index for index, word in enumerate(model.words)}
    return lambda saying: [ids.get(word, UNKNOWN) for word in saying.split()]


_FEWEST_OF_A_CLASS = 50
_INVENTED_LIMIT, _MISSED_LIMIT = 0.10, 0.20


def calibrate(model: MultiTaskModel, dev: pd.DataFrame) -> None:
    """Platt scaling, folded into the weights. An output with few labels is left as trained."""
    dev = dev[dev.corpus != SYNTHETIC]  # never used, so not worth scoring
    if dev.empty:
        return
    logits = _logits(model, dev.text.tolist())
    labels = with_implies(dev)
    for column, output in enumerate(OUTPUTS):
        rated = fairly_rated(labels, output)
        truth = labels[output].to_numpy()[rated] >= FLAG_THRESHOLD
        if scaling := platt_scaling(logits[rated, column], truth, _FEWEST_OF_A_CLASS):
            slope, shift = scaling
            model.rescale(column, slope, shift)
            logits[:, column] = slope * logits[:, column] + shift
            if column == IMPLIES:
                model.speak_above = _abstention_threshold(logits[rated], truth)


def _logits(model: MultiTaskModel, texts: list[str]) -> Floats:
    matcher = Matcher(model.snapshot)
    with mixed_precision(model.head.weight.device):
        readings = torch_scorer(model).read(texts, [matcher.find(text) for text in texts])
    return np.stack([reading.logits for reading in readings])


def _abstention_threshold(logits: Floats, stated: np.ndarray) -> float:
    flagged = score_probabilities(logits)[:, OFFENSIVE] >= FLAG_THRESHOLD
    chances = flagged * sigmoid(logits[:, IMPLIES])
    return abstention_threshold(chances, stated, _INVENTED_LIMIT, _MISSED_LIMIT)


def fit_and_track(
    variant: str,
    model: MultiTaskModel,
    lessons: Lessons,
    posts: pd.DataFrame,
    settings: FitSettings,
) -> str:
    """Returns the run's id. Of several processes, only the first returns to save the model."""
    dev = posts[posts.split == "dev"]
    if int(os.environ.get("RANK", "0")):
        fit_model(model, lessons, dev.head(0), settings)
        sys.exit()
    with tracked_run(variant, settings, variant=variant) as run_id:
        log_losses(fit_model(model, lessons, dev, settings))
        mlflow.set_tag("processes", PartialState().num_processes)
        metrics = {"lessons": len(lessons), "speak_above": model.speak_above}
        if len(dev):
            dev_lessons = lessons_from(dev, model.snapshot)
            metrics["dev_loss"] = dev_loss(model, dev_lessons, settings.max_tokens)
        mlflow.log_metrics(metrics)
    return run_id
