"""The hybrid that `connote-full` carries: all seven groups, on our own graph."""

import json
from collections.abc import Iterator
from typing import Any

import mlflow
import numpy as np
import pandas as pd
import torch

from connote.core.labels import FLAG_THRESHOLD, GROUPS
from connote.core.settings import read_settings
from connote.corpora.posts import read_english_posts
from connote.corpora.rated import SYNTHETIC
from connote.groups.files import BEST, GROUP_CANDIDATES, ORDINARY_CORPUS
from connote.groups.hybrid import Hybrid, HybridNetwork
from connote.groups.learners import EntityLearner
from connote.groups.protocol import fit, tune_rate
from connote.groups.settings import MultilabelSettings
from connote.groups.tasks import Rows, multilabel_task
from connote.metrics.classification import classification_metrics
from connote.training.calibration import platt_scaling
from connote.training.tracking import flatten, log_losses, note_run, tracked_run
from connote.training.tuning import tuned

_STUDIES = "multilabel"
_FEWEST_OF_A_CLASS = 30


def tune_multilabel(posts: pd.DataFrame) -> None:
    settings = read_settings("groups.multilabel", MultilabelSettings)
    for name, learner in _learners(posts, settings):
        tune_rate(f"{_STUDIES}/{name}", learner, settings)


def train_multilabel() -> None:
    """The hybrid for all seven groups: of its variants, the one with the lowest loss on dev."""
    posts, settings = read_english_posts(), read_settings("groups.multilabel", MultilabelSettings)
    candidates: dict[str, dict[str, Any]] = {}
    for name, learner in _learners(posts, settings):
        task = learner.task
        training = tuned(f"{_STUDIES}/{name}", settings.training)
        own = settings.model_copy(update={"training": training, "variants": {}})
        with tracked_run(name, own, variant=name) as run_id:
            mlflow.log_params(settings.variants[name].model_dump())
            network, losses = fit(learner, task.train, training, name)
            _calibrate(network, learner)
            loss = learner.loss(network, task.dev if len(task.dev) else task.train)
            dev, test = (_by_group(network, learner, rows) for rows in (task.dev, task.test))
            log_losses(losses)
            mlflow.log_metrics(flatten({"dev_loss": loss, "dev": dev, "test": test}))
        if all(loss < other["loss"] for other in candidates.values()):
            Hybrid(network, learner.inputs).save(BEST)
            note_run(BEST, name, run_id)
        candidates[name] = {"loss": loss, "dev": dev, "test": test}
    GROUP_CANDIDATES.write_text(json.dumps(candidates, indent=1))


def _learners(
    posts: pd.DataFrame, settings: MultilabelSettings
) -> Iterator[tuple[str, EntityLearner]]:
    task, snapshot, matches = multilabel_task(posts)
    for name, design in settings.variants.items():
        yield name, EntityLearner(task, settings.head, design, snapshot, matches)


@torch.no_grad()
def _calibrate(network: HybridNetwork, learner: EntityLearner) -> None:
    """Platt scaling on dev, folded into the last layer. A group with few labels is left alone."""
    logits = learner.logits(network, learner.task.dev).numpy()
    for column, labels in enumerate(learner.task.labels[learner.task.dev].T):
        known = ~np.isnan(labels)
        if scaling := platt_scaling(
            logits[known, column], labels[known] >= FLAG_THRESHOLD, _FEWEST_OF_A_CLASS
        ):
            slope, shift = scaling
            network.head.weight[column] *= slope
            network.head.bias[column] = network.head.bias[column] * slope + shift


def _by_group(network: HybridNetwork, learner: EntityLearner, rows: Rows) -> dict[str, Any]:
    """Only on people's labels: those of the other corpora came from a model or from the graph."""
    corpora = learner.task.posts["corpus"].iloc[rows]
    rows = rows[~corpora.isin([ORDINARY_CORPUS, SYNTHETIC]).to_numpy()]
    probabilities = learner.logits(network, rows).sigmoid().numpy()
    return {
        group: classification_metrics(learner.task.labels[rows, column], probabilities[:, column])
        for column, group in enumerate(GROUPS)
    }
