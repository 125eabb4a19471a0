"""The stages that train the scorer and distil it into the compact model."""

import pandas as pd

from connote.core.paths import COMPACT_MODEL, DISTILLATION_DATA, GRAPH, SCORER_MODEL, TEACHER_LABELS
from connote.core.settings import read_settings
from connote.corpora.posts import read_posts
from connote.knowledge.snapshot import Snapshot
from connote.networks.devices import torch_device
from connote.scorer.augmentation import augment, repeat_corpora
from connote.scorer.distillation import distil, pseudo_label
from connote.scorer.examples import Examples, examples_from
from connote.scorer.export import export_graphs, require_exportable
from connote.scorer.settings import CompactSettings, DistillationSettings, ScorerSettings
from connote.scorer.storage import load_model, save_model
from connote.scorer.training import dev_loss, fit_and_track, fit_encoder, new_model
from connote.training.tracking import note_run
from connote.training.tuning import Trial, tune, tuned

_DEV_POSTS = 2000


def tune_scorer() -> None:
    """Search for the scorer's learning rate."""
    settings = read_settings("scorer", ScorerSettings)
    snapshot, posts = Snapshot.load(GRAPH), read_posts().sample(frac=1, random_state=1)
    usable = settings.tuning.steps * settings.training.batch_size
    train = posts[posts.split == "train"].head(usable)
    examples = examples_from(train, snapshot, pd.read_parquet(TEACHER_LABELS))
    dev = examples_from(posts[posts.split == "dev"].head(_DEV_POSTS), snapshot)

    def objective(trial: Trial) -> float:
        model, losses = new_model(settings, snapshot, examples), []

        def check(step: int) -> None:
            losses.append(dev_loss(model, dev, settings.max_tokens))
            trial.report(step, losses[-1])

        fit_encoder(model, examples, trial.training, settings.max_tokens, check)
        return losses[-1]

    tune("scorer", objective, settings.training, settings.tuning)


def train_scorer() -> None:
    """The multi-task scorer: a part of connote-full, and the compact model's teacher."""
    settings = read_settings("scorer", ScorerSettings)
    settings = settings.model_copy(update={"training": tuned("scorer", settings.training)})
    snapshot, posts = Snapshot.load(GRAPH), read_posts()
    examples = examples_from(
        posts[posts.split == "train"], snapshot, pd.read_parquet(TEACHER_LABELS)
    )
    model = new_model(settings, snapshot, examples)
    if settings.bundle:
        # Its own answers stand in for missing labels, so that it keeps what it knows.
        examples = pseudo_label(model, examples, settings.max_tokens, label_share=1)
    run_id = fit_and_track("scorer", model, examples, posts, settings)
    save_model(model, SCORER_MODEL)
    note_run(SCORER_MODEL, "scorer", run_id)


def distil_scorer() -> None:
    """The training posts and their augmentations, labelled by the scorer."""
    settings = read_settings("distillation", DistillationSettings)
    snapshot, posts = Snapshot.load(GRAPH), read_posts().query("split == 'train'")
    examples = examples_from(repeat_corpora(posts, settings.repeats, settings.seed), snapshot)
    teacher = load_model(SCORER_MODEL, snapshot).to(torch_device())
    augmented = augment(examples, snapshot, settings)
    max_tokens = read_settings("scorer.max_tokens", int)
    distil(teacher, examples, augmented, max_tokens, settings).save(DISTILLATION_DATA)


def train_compact() -> None:
    """The compact model: fitted to the distillation data, quantised and exported to ONNX."""
    settings, examples = read_settings("compact", CompactSettings), Examples.load(DISTILLATION_DATA)
    model = new_model(settings, Snapshot.load(GRAPH), examples)
    require_exportable(model.encoder.config.to_dict())
    if settings.layers:
        model.keep_lowest_layers(settings.layers)
    run_id = fit_and_track("compact", model, examples, read_posts(), settings)
    save_model(model, COMPACT_MODEL, quantised=True)
    export_graphs(COMPACT_MODEL)
    note_run(COMPACT_MODEL, "compact", run_id)
