"""The stages that train the scorer, distil it into the compact models, or fine-tune those."""

import math
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from copy import deepcopy
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from random import Random
from shutil import copyfile, copytree

import mlflow
import numpy as np
import pandas as pd
from accelerate import PartialState
from pydantic import BaseModel

from connote.core.bundle import MULTILINGUAL, SCORER
from connote.core.errors import DataError, SettingsError
from connote.core.paths import (
    COMPACT_MODEL,
    DISTILLATION_DATA,
    GRAPH,
    MULTILINGUAL_MODEL,
    SCORER_MODEL,
    TEACHER_LABELS,
)
from connote.core.settings import read_settings
from connote.corpora.posts import own_scores, read_english_posts, read_posts
from connote.knowledge.snapshot import Snapshot
from connote.networks.devices import torch_device
from connote.scorer.augmentation import augment
from connote.scorer.batches import Tokenised, tokenise
from connote.scorer.calibration import calibrate
from connote.scorer.config import ScorerConfig
from connote.scorer.distillation import distillation_examples, pseudo_label
from connote.scorer.examples import Examples, examples_from
from connote.scorer.exits import fit_exits
from connote.scorer.export import export_graphs, require_exportable
from connote.scorer.fine_tuning import prepare_fine_tuning, share_out
from connote.scorer.learnt import post_hashes, stored_hashes
from connote.scorer.network import MultiTaskModel
from connote.scorer.settings import (
    CompactSettings,
    DistillationSettings,
    FineTuningSettings,
    ModelSettings,
    MultilingualSettings,
    ScorerSettings,
)
from connote.scorer.storage import load_model, save_model
from connote.scorer.training import dev_loss, fit_encoder, new_model, new_outputs
from connote.training.resuming import checkpoint_folder
from connote.training.tracking import log_corpora, log_losses, log_settings, note_run, tracked_run
from connote.training.tuning import Trial, tune, tuned

# A model that goes on with fewer labels than this for an output would forget that output.
_ENOUGH_LABELS = 5000
_DEV_LOSS_POSTS = 2000
# Dev loss is measured as often as costs about a tenth of the training, within these limits.
_FEWEST_CHECKS, _MOST_CHECKS, _EXAMPLES_FOR_A_DEV_POST = 2, 10, 4


def tune_scorer() -> None:
    """Search for the scorer's learning rate, on the examples and the loss that it trains with."""
    settings = read_settings("scorer", ScorerSettings)
    tune("scorer", _objective(settings), settings.training, settings.tuning)


def _objective(settings: ScorerSettings) -> Callable[[Trial], float]:
    @cache  # and so never, if there are no trials
    def prepared() -> tuple[MultiTaskModel, Examples, Tokenised, Examples | None]:
        usable = settings.tuning.steps * settings.training.batch_size
        start, _, examples, dev = _scorer_and_examples(settings, usable)
        return start, examples, tokenise(examples.inputs, start.tokenizer, settings.max_tokens), dev

    def objective(trial: Trial) -> float:
        start, examples, read, dev = prepared()
        if not dev:
            raise DataError("tuning needs dev posts: add some, or set scorer.tuning.trials to 0")
        model, losses = deepcopy(start), []

        def check(step: int) -> None:
            losses.append(dev_loss(model, dev))
            trial.report(step, losses[-1])

        fit_encoder(model, examples, read, trial.training, check)
        return losses[-1]

    return objective


def train_scorer() -> None:
    """The multi-task scorer: a part of connote-full, and the compact model's teacher."""
    settings = read_settings("scorer", ScorerSettings)
    settings = settings.model_copy(update={"training": tuned("scorer", settings.training)})
    model, posts, examples, dev = _scorer_and_examples(settings)
    with _tracked_fit("scorer", model, examples, dev, posts, settings) as run_id:
        calibrate(model, posts[posts.split == "dev"])
    save_model(model, SCORER_MODEL)
    note_run(SCORER_MODEL, "scorer", run_id)


def _scorer_and_examples(
    settings: ScorerSettings, most: int | None = None
) -> tuple[MultiTaskModel, pd.DataFrame, Examples, Examples | None]:
    """The untrained scorer, the posts that it reads, and its training and dev examples."""
    posts = read_posts()
    model = new_model(settings, Snapshot.load(GRAPH), own_scores(posts))
    posts = posts[posts.language.isin(model.languages)].reset_index(drop=True)
    train = augment(posts[posts.split == "train"], settings.augmentation)
    examples = examples_from(train, model.snapshot, pd.read_parquet(TEACHER_LABELS), model.outputs)
    scarce = (examples.weights >= 1).sum(axis=0) < _ENOUGH_LABELS
    scarce[new_outputs(model, settings)] = False
    few_claims = examples.claims[:, :-1].any(axis=1).sum() < _ENOUGH_LABELS

    def relabelled(given: Examples) -> Examples:
        if not (settings.bundle and (scarce.any() or few_claims)):
            return given
        read = tokenise(given.inputs, model.tokenizer, settings.max_tokens)
        own = pseudo_label(model, given, read, label_share=1, explain=few_claims)
        labels = np.where(scarce, own.labels, given.labels)
        return replace(own, labels=labels, weights=np.where(scarce, 1, given.weights))

    if most and most < len(examples):
        examples = examples.take(Random(1).sample(range(len(examples)), most))
    dev = _dev_examples(posts, model)
    return model, posts, relabelled(examples), dev and relabelled(dev)


def distil_scorer() -> None:
    """The English training posts and their augmentations, labelled by the scorer."""
    settings = read_settings("distillation", DistillationSettings)
    _distilled(read_english_posts(), settings).save(DISTILLATION_DATA)


def _distilled(posts: pd.DataFrame, settings: DistillationSettings) -> Examples:
    teacher = load_model(SCORER_MODEL, Snapshot.load(GRAPH)).to(torch_device())
    return distillation_examples(teacher, posts[posts.split == "train"], settings)


def train_compact() -> None:
    """The compact model: fitted to the distillation data, quantised and exported to ONNX."""
    settings, posts = read_settings("compact", CompactSettings), read_english_posts()
    model, examples = _student(settings, SCORER), Examples.load(DISTILLATION_DATA)
    model.languages = ("en",)
    dev = _dev_examples(posts, model)
    with _tracked_fit("compact", model, examples, dev, posts, settings) as run_id:
        log_settings(read_settings("distillation", DistillationSettings), "distillation")
        calibrate(model, posts[posts.split == "dev"])
    _export(model, COMPACT_MODEL, "compact", run_id)


def train_multilingual() -> None:
    """The compact model for the further languages, unless they are left out."""
    settings = read_settings("", _MultilingualBlock).multilingual
    if not settings or (settings.bundle and not (settings.bundle / MULTILINGUAL).exists()):
        _note_no_multilingual()
        return
    model = _student(settings, MULTILINGUAL)
    if not (further := [each for each in model.languages if each != "en"]):
        raise SettingsError("multilingual.backbone needs a `vocabulary`, or it reads only English")
    model.freeze_below(settings.trained_layers)
    posts = read_posts(languages=model.languages)
    examples = _kept_for_resuming(partial(_distilled, posts, settings.distillation))
    dev = _dev_examples(posts[posts.language != "en"], model)
    with _tracked_fit(MULTILINGUAL, model, examples, dev, posts, settings) as run_id:
        calibrate(model, posts[posts.split == "dev"], further)
    _export(model, MULTILINGUAL_MODEL, MULTILINGUAL, run_id)


class _MultilingualBlock(BaseModel):
    multilingual: MultilingualSettings | None


def _note_no_multilingual() -> None:
    """DVC wants the output all the same, and warns of an empty one."""
    MULTILINGUAL_MODEL.mkdir(parents=True, exist_ok=True)
    (MULTILINGUAL_MODEL / "none.txt").write_text("This workspace has no multilingual model.\n")


def _student(settings: CompactSettings, part: str) -> MultiTaskModel:
    own = ScorerConfig.load(SCORER_MODEL).own_scores
    model = new_model(settings, Snapshot.load(GRAPH), own, part)
    require_exportable(model.encoder.config.to_dict())
    if settings.layers:
        model.keep_lowest_layers(settings.layers)
    model.learnt = np.union1d(model.learnt, stored_hashes(SCORER_MODEL))
    return model


def _kept_for_resuming(make: Callable[[], Examples]) -> Examples:
    folder = checkpoint_folder()
    assert folder
    file = folder / "examples.parquet"
    if not file.exists():
        folder.mkdir(parents=True, exist_ok=True)
        make().save(partial_file := file.with_suffix(".partial"))
        partial_file.replace(file)
    return Examples.load(file)


def fine_tune() -> None:
    """The models of a compact bundle, from that bundle and a user's posts alone."""
    settings = read_settings("fine_tuning", FineTuningSettings)
    assert settings.bundle
    shares = share_out(read_posts(), settings.bundle)
    if len(shares) == 1:
        _note_no_multilingual()
    outputs = (("compact", COMPACT_MODEL), (MULTILINGUAL, MULTILINGUAL_MODEL))
    for (part, posts), (variant, folder) in zip(shares.items(), outputs, strict=False):
        if posts.empty:
            copytree(settings.bundle / part, folder, copy_function=copyfile)
            continue
        inherited = ScorerConfig.load(settings.bundle / part).own_scores
        model = new_model(settings, Snapshot.load(GRAPH), [*inherited, *own_scores(posts)], part)
        require_exportable(model.encoder.config.to_dict())
        train = posts[posts.split == "train"]
        examples = prepare_fine_tuning(model, train, settings)
        if dev := _dev_examples(posts, model):
            dev.weights *= dev.weights >= 1
        with _tracked_fit(variant, model, examples, dev, posts, settings) as run_id:
            fit_exits(model, examples.inputs[: min(len(train), _DEV_LOSS_POSTS)])
        _export(model, folder, variant, run_id)


def _export(model: MultiTaskModel, folder: Path, variant: str, run_id: str) -> None:
    save_model(model, folder, quantised=True)
    export_graphs(folder)
    note_run(folder, variant, run_id)


def _dev_examples(posts: pd.DataFrame, model: MultiTaskModel) -> Examples | None:
    dev = posts[posts.split == "dev"].sample(frac=1, random_state=1).head(_DEV_LOSS_POSTS)
    return examples_from(dev, model.snapshot, outputs=model.outputs) if len(dev) else None


@contextmanager
def _tracked_fit(
    variant: str,
    model: MultiTaskModel,
    examples: Examples,
    dev: Examples | None,
    posts: pd.DataFrame,
    settings: ModelSettings,
) -> Iterator[str]:
    """Trains, and yields the id of the open run. Of several processes, only the first goes on."""
    read = tokenise(examples.inputs, model.tokenizer, settings.max_tokens)
    fit = partial(fit_encoder, model, examples, read, settings.training, name=variant)
    if int(os.environ.get("RANK", "0")):
        fit()
        sys.exit()

    def watch(step: int) -> None:
        if dev and dev.weights.any():
            mlflow.log_metric("dev_loss", dev_loss(model, dev), step)

    with tracked_run(variant, settings, variant=variant) as run_id:
        log_corpora(posts[posts.split != "test"])
        model.learnt = np.union1d(model.learnt, post_hashes(posts.text[posts.split == "train"]))
        watch(0)
        seen = len(examples) * settings.training.epochs
        checks = math.floor(seen / _EXAMPLES_FOR_A_DEV_POST / len(dev)) if dev else 0
        log_losses(fit(watch=watch, checks=min(max(checks, _FEWEST_CHECKS), _MOST_CHECKS)))
        mlflow.set_tag("processes", PartialState().num_processes)
        mlflow.log_metric("examples", len(examples))
        yield run_id
