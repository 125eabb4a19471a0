"""Training any of MixGEN's networks, and the checkpoint that every BART variant starts from."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd
import torch
from accelerate.utils import send_to_device

from connote.core.settings import read_settings
from connote.mixgen.backbone import cut_bart, load_backbone
from connote.mixgen.classifier import EncoderClassifier
from connote.mixgen.config import START, Decoding, GeneratorConfig
from connote.mixgen.generator import Generator
from connote.mixgen.settings import StartSettings
from connote.mixgen.sources import source_class
from connote.mixgen.sources.base import NONE
from connote.mixgen.training.outputs import ROOT, knowledge_folder, parts_folder
from connote.mixgen.training.posts import phrases, task_posts, with_statements
from connote.networks.devices import mixed_precision
from connote.networks.tensors import device_of
from connote.training.loop import train
from connote.training.settings import TrainingSettings
from connote.training.tracking import log_losses, tracked_run

_CHECKS_IN_A_TRIAL = 2
_DEV_BATCH = 32


def fit_start() -> None:
    """Make the BART that all variants start from. In the paper, it has no `training`."""
    settings = read_settings("mixgen.start", StartSettings)
    posts = task_posts()
    cuts = settings.model_dump(exclude={"backbone", "post_tokens", "training"})
    backbone = cut_bart(settings.backbone, phrases(posts), **cuts)
    if settings.training:
        config = GeneratorConfig(
            kind="bart", decoding=Decoding(beams=1), post_tokens=settings.post_tokens
        )
        generator = Generator(config, backbone, parts_folder(NONE))
        rows = with_statements(posts[posts["split"] == "train"])
        examples = [generator.example(row.text, None, row.answers) for row in rows.itertuples()]
        with tracked_run("mixgen-start", settings):
            log_losses(fit(generator, examples, settings.training, "start"))
    backbone.save(ROOT / START)
    # A variant depends on the folder of its knowledge, even if it reads none.
    knowledge_folder(NONE).mkdir(parents=True, exist_ok=True)
    (knowledge_folder(NONE) / "empty").touch()


def start_generator(config: GeneratorConfig, seed: int) -> Generator:
    backbone = load_backbone(ROOT / START)
    torch.manual_seed(seed)
    return Generator(config, backbone, parts_folder(source_class(config.kind).knowledge.name))


def fit_classifier(
    classifier: EncoderClassifier,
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


def fit(
    model: Any,
    examples: Sequence[Any],
    training: TrainingSettings,
    name: str,
    check: Callable[[int], None] | None = None,
) -> list[float]:
    lengths = [example.length for example in examples]
    return train(
        model, examples, model.collate, training,
        name=name, lengths=lengths, check=check, checks=_CHECKS_IN_A_TRIAL,
    )  # fmt: skip


def try_fit(
    model: Any,
    examples: Sequence[Any],
    dev: Sequence[Any],
    training: TrainingSettings,
    report: Callable[[int, float], None],
) -> float:
    """One trial of a search. Returns its last dev loss."""
    losses = []

    def check(step: int) -> None:
        losses.append(mean_loss(model, dev))
        report(step, losses[-1])

    fit(model, examples, training, "trial", check)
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
