"""Fitting a multi-task model as an MLflow run."""

import json
import os
import sys
from pathlib import Path

import mlflow
import pandas as pd
from accelerate import PartialState

from connote.core.paths import RUN_FILE
from connote.models.multitask.network import MultiTaskModel
from connote.training.multitask.fitting import dev_loss, fit_model
from connote.training.multitask.labelling import lessons_from
from connote.training.multitask.lessons import Lessons
from connote.training.multitask.settings import FitSettings
from connote.training.tracking import log_losses, tracked_run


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


def note_run(folder: Path, variant: str, run_id: str) -> None:
    (folder / RUN_FILE).write_text(json.dumps({"variant": variant, "run_id": run_id}))
