"""The stages that train the scorer and distil it into the compact model."""

import os
import sys
from copy import deepcopy
from dataclasses import replace
from random import Random

import mlflow
import numpy as np
import pandas as pd
from accelerate import PartialState

from connote.core.paths import COMPACT_MODEL, DISTILLATION_DATA, GRAPH, SCORER_MODEL, TEACHER_LABELS
from connote.core.settings import read_settings
from connote.corpora.posts import read_posts
from connote.knowledge.snapshot import Snapshot
from connote.networks.devices import torch_device
from connote.scorer.augmentation import augment, rewrite
from connote.scorer.batches import tokenise
from connote.scorer.config import ScorerConfig
from connote.scorer.distillation import pseudo_label, renamed
from connote.scorer.examples import Examples, examples_from
from connote.scorer.export import export_graphs, require_exportable
from connote.scorer.network import MultiTaskModel
from connote.scorer.settings import (
    CompactSettings,
    DistillationSettings,
    ModelSettings,
    ScorerSettings,
)
from connote.scorer.storage import load_model, save_model
from connote.scorer.training import dev_loss, fit_encoder, fit_model, new_model
from connote.scorer.windows import WINDOW_TOKENS
from connote.training.tracking import log_losses, note_run, tracked_run
from connote.training.tuning import Trial, tune, tuned

# A model that goes on with fewer labels than this for an output would forget that output.
_ENOUGH_LABELS = 5000
_DEV_LOSS_POSTS = 2000


def tune_scorer() -> None:
    """Search for the scorer's learning rate."""
    settings = read_settings("scorer", ScorerSettings)
    snapshot = Snapshot.load(GRAPH)
    start = new_model(settings, snapshot)
    posts = read_posts(languages=start.languages).sample(frac=1, random_state=1)
    usable = settings.tuning.steps * settings.training.batch_size
    train = posts[posts.split == "train"].head(usable)
    examples = examples_from(train, snapshot, pd.read_parquet(TEACHER_LABELS))
    dev = examples_from(posts[posts.split == "dev"].head(_DEV_LOSS_POSTS), snapshot)
    read = tokenise(examples.inputs, start.tokenizer, settings.max_tokens)

    def objective(trial: Trial) -> float:
        model, losses = deepcopy(start), []

        def check(step: int) -> None:
            losses.append(dev_loss(model, dev))
            trial.report(step, losses[-1])

        fit_encoder(model, examples, read, trial.training, check)
        return losses[-1]

    tune("scorer", objective, settings.training, settings.tuning)


def train_scorer() -> None:
    """The multi-task scorer: a part of connote-full, and the compact model's teacher."""
    settings = read_settings("scorer", ScorerSettings)
    settings = settings.model_copy(update={"training": tuned("scorer", settings.training)})
    snapshot = Snapshot.load(GRAPH)
    model = new_model(settings, snapshot)
    posts = read_posts(languages=model.languages)
    train = augment(posts[posts.split == "train"], settings.augmentation)
    examples = examples_from(train, snapshot, pd.read_parquet(TEACHER_LABELS))
    scarce = (examples.weights >= 1).sum(axis=0) < _ENOUGH_LABELS
    few_claims = examples.claims[:, :-1].any(axis=1).sum() < _ENOUGH_LABELS
    if settings.bundle and (scarce.any() or few_claims):
        read = tokenise(examples.inputs, model.tokenizer, settings.max_tokens)
        own = pseudo_label(model, examples, read, label_share=1, explain=few_claims)
        labels = np.where(scarce, own.labels, examples.labels)
        examples = replace(own, labels=labels, weights=np.where(scarce, 1, examples.weights))
    run_id = _fit_and_track("scorer", model, examples, posts, settings)
    save_model(model, SCORER_MODEL)
    note_run(SCORER_MODEL, "scorer", run_id)


def distil_scorer() -> None:
    """The training posts and their augmentations, labelled by the scorer."""
    settings = read_settings("distillation", DistillationSettings)
    snapshot = Snapshot.load(GRAPH)
    teacher = load_model(SCORER_MODEL, snapshot).to(torch_device())
    posts = augment(read_posts(languages=teacher.languages).query("split == 'train'"), settings)
    examples = examples_from(pd.concat([posts, rewrite(posts, snapshot, settings)]), snapshot)
    read = tokenise(examples.inputs, teacher.tokenizer, WINDOW_TOKENS)
    examples = pseudo_label(teacher, examples, read, settings.label_share, settings.statements)
    examples.inputs = renamed(examples.inputs, settings.renamed, Random(settings.seed))
    examples.save(DISTILLATION_DATA)


def train_compact() -> None:
    """The compact model: fitted to the distillation data, quantised and exported to ONNX."""
    settings, examples = read_settings("compact", CompactSettings), Examples.load(DISTILLATION_DATA)
    model = new_model(settings, Snapshot.load(GRAPH))
    require_exportable(model.encoder.config.to_dict())
    if settings.layers:
        model.keep_lowest_layers(settings.layers)
    if settings.exits is not None:
        model.set_exits(settings.exits)
    taught = ScorerConfig.load(SCORER_MODEL).languages
    model.languages = tuple(each for each in model.languages if each in taught)
    posts = read_posts(languages=model.languages)
    run_id = _fit_and_track("compact", model, examples, posts, settings)
    save_model(model, COMPACT_MODEL, quantised=True)
    export_graphs(COMPACT_MODEL)
    note_run(COMPACT_MODEL, "compact", run_id)


def _fit_and_track(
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
                dev.sample(frac=1, random_state=1).head(_DEV_LOSS_POSTS), model.snapshot
            )
            metrics["dev_loss"] = dev_loss(model, dev_examples)
        mlflow.log_metrics(metrics)
    return run_id
