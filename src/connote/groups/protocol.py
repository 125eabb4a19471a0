"""The paper's protocol: early stopping within each fold, then one model on all training posts."""

import math
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import mlflow
import numpy as np
import pandas as pd
import torch
from numpy.typing import ArrayLike
from sklearn.model_selection import KFold, StratifiedKFold

from connote.core.errors import DataError
from connote.core.labels import FLAG_THRESHOLD
from connote.core.paths import TUNING
from connote.groups.files import LABEL, NO_FOLD, PREDICTIONS
from connote.groups.learners import Learner
from connote.groups.settings import (
    FoldedSettings,
    LearnerSettings,
    ProtocolSettings,
    StoppingSettings,
)
from connote.groups.stopping import DevHistory, since_the_best
from connote.groups.tasks import GroupTask, Rows
from connote.metrics.classification import classification_metrics
from connote.training.loop import train
from connote.training.settings import TrainingSettings
from connote.training.tracking import log_losses
from connote.training.tuning import Trial, tune

_CHECKS_IN_A_TRIAL = 2
_COLUMNS = ["variant", "fold", "id", "corpus", "split", "label", "probability"]


def fit(
    learner: Learner,
    rows: Rows,
    training: TrainingSettings,
    name: str,
    check: Callable[[Any, int], bool | None] | None = None,
    checks: int = 1,
    *,
    saves_itself: bool = False,
) -> tuple[Any, list[float]]:
    """A fresh model with a fresh optimiser, and its losses. `check` takes the model and step.

    A killed fit with a check starts over, unless that check `saves_itself`.
    """
    torch.manual_seed(training.seed)
    model = learner.start()
    look: Any = check and partial(check, model)
    losses = train(
        model, rows.tolist(), learner.collate, training, name=name,
        lengths=None if learner.lengths is None else learner.lengths[rows],
        checks=checks, check=None if saves_itself else look, watch=look if saves_itself else None,
    )  # fmt: skip
    return model, losses


def fit_until_stalled(
    learner: Learner,
    rows: Rows,
    dev: Rows,
    training: TrainingSettings,
    name: str,
    stopping: StoppingSettings,
) -> tuple[Any, list[float]]:
    """As `fit`, but it stops early and ends with the weights that were best on `dev`."""
    steps = min(training.epochs * len(rows) / training.batch_size, training.max_steps or math.inf)
    history, key = DevHistory(name), re.sub(r"\W+", "_", name)

    def has_stalled(model: Any, step: int) -> bool:
        if step not in history.losses:  # a resumed fit can pass a step again
            history.add(step, learner.loss(model, dev), model)
        mlflow.log_metric(f"{key}.dev_loss", history.losses[step], step)
        return history.checks_since_the_best(step) >= stopping.patience

    checks = math.ceil(steps / stopping.every)
    model, losses = fit(learner, rows, training, name, has_stalled, checks, saves_itself=True)
    model.load_state_dict(history.best_weights)
    stalled = history.checks_since_the_best(len(losses)) >= stopping.patience
    mlflow.log_metrics({f"{key}.best_step": history.best_step, f"{key}.stalled": float(stalled)})
    return model, losses


def tune_rate(
    name: str, learner: Learner, settings: LearnerSettings, posts: int | None = None
) -> None:
    """Search on at most `posts` dev posts. With none, the configured rate stands."""
    dev = _at_most(learner.task.dev, posts, settings.tuning.seed)

    def objective(trial: Trial) -> float:
        losses = []

        def check(model: Any, step: int) -> None:
            losses.append(learner.loss(model, dev))
            trial.report(step, losses[-1])

        fit(learner, learner.task.train, trial.training, name, check, _CHECKS_IN_A_TRIAL)
        return losses[-1]

    (TUNING / name).parent.mkdir(parents=True, exist_ok=True)
    search = settings.tuning if len(dev) else settings.tuning.model_copy(update={"trials": 0})
    tune(name, objective, settings.training, search)


def run_protocol(
    name: str, learner: Learner, settings: FoldedSettings, protocol: ProtocolSettings
) -> tuple[Any, pd.DataFrame]:
    """The final model, and the predictions of each fold and of that model on dev and test."""
    task, training = learner.task, settings.training
    tables, epochs = [], []

    def predicted(model: Any, rows: Rows, fold: int) -> pd.DataFrame:
        probabilities = learner.logits(model, rows).sigmoid()[:, 0].numpy()
        return prediction_table(name, task.posts.iloc[rows], probabilities, fold)

    def trained(rows: Rows, training: TrainingSettings, part: str) -> tuple[Any, list[float]]:
        if not settings.stopping:
            return fit(learner, rows, training, part)
        dev = _at_most(task.dev, settings.scored_posts, protocol.seed)
        return fit_until_stalled(learner, rows, dev, training, part, settings.stopping)

    for fold, scored in enumerate(folds(task, protocol)):
        rows, part = np.setdiff1d(task.train, scored), f"{name} fold {fold + 1}"
        in_fold = training.model_copy(
            update={"max_steps": settings.fold_steps or training.max_steps}
        )
        if settings.patience:
            epochs.append(_best_epochs(learner, rows, in_fold, part, settings.patience, protocol))
            in_fold = in_fold.model_copy(update={"epochs": epochs[-1]})
        model, _ = trained(rows, in_fold, part)
        tables.append(
            predicted(model, _at_most(scored, settings.scored_posts, protocol.seed), fold)
        )
    if epochs:
        training = training.model_copy(update={"epochs": round(sum(epochs) / len(epochs))})
    model, losses = trained(task.train, training, name)
    log_losses(losses)
    mlflow.log_metrics({"epochs_chosen": training.epochs, "steps": len(losses)})
    tables.append(predicted(model, np.concatenate([task.dev, task.test]), NO_FOLD))
    return model, pd.concat(tables)


def folds(task: GroupTask, protocol: ProtocolSettings) -> Iterator[Rows]:
    """The rows that each fold scores."""
    if not protocol.folds:
        return
    rows = np.setdiff1d(task.train, task.weighting)
    positive = task.labels[rows, 0] >= FLAG_THRESHOLD
    if min(positive.sum(), (~positive).sum()) < protocol.folds:
        raise DataError(f"too few posts for {protocol.folds} folds: lower groups.protocol.folds")
    splitter = (
        StratifiedKFold(protocol.folds, shuffle=True, random_state=protocol.seed)
        if protocol.shuffle
        else KFold(protocol.folds)
    )
    for _, scored in splitter.split(rows, positive):
        yield rows[scored]


def _best_epochs(
    learner: Learner,
    rows: Rows,
    training: TrainingSettings,
    name: str,
    patience: int,
    protocol: ProtocolSettings,
) -> int:
    """The paper's early stopping, on a part of the fold's own training posts."""
    held = _at_most(rows, math.ceil(len(rows) * protocol.stopping_share), protocol.seed)
    losses: list[float] = []

    def has_stalled(model: Any, _step: int) -> bool:
        losses.append(learner.loss(model, held))
        return since_the_best(losses) >= patience

    rest = np.setdiff1d(rows, held)
    fit(learner, rest, training, f"{name}, stopping", has_stalled, math.ceil(training.epochs))
    return int(np.argmin(losses)) + 1


def _at_most(rows: Rows, count: int | None, seed: int) -> Rows:
    return np.random.default_rng(seed).permutation(rows)[:count]


def prediction_table(
    variant: str, posts: pd.DataFrame, probabilities: ArrayLike, fold: int = NO_FOLD
) -> pd.DataFrame:
    return posts.assign(variant=variant, fold=fold, label=posts[LABEL], probability=probabilities)[
        _COLUMNS
    ]


def log_predictions(table: pd.DataFrame) -> None:
    """Log the fold means, and the figures on each corpus's dev and test posts, to the open run."""

    def measure(part: pd.DataFrame) -> dict[str, float]:
        return classification_metrics(part["label"], part["probability"])

    final, folded = table[table["fold"] == NO_FOLD], table[table["fold"] != NO_FOLD]
    parts = {
        f"{c}.{split}": measure(part) for (c, split), part in final.groupby(["corpus", "split"])
    }
    parts["folds"] = pd.DataFrame([measure(p) for _, p in folded.groupby("fold")]).mean().to_dict()
    mlflow.log_metrics({f"{p}.{k}": v for p, found in parts.items() for k, v in found.items()})


def save_predictions(tables: Sequence[pd.DataFrame], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    table = pd.concat(tables) if tables else pd.DataFrame(columns=_COLUMNS)
    table.to_parquet(folder / PREDICTIONS, index=False)
