"""What every variant goes through: tuning, training, saving, and writing about unseen posts."""

import json
from pathlib import Path
from typing import Any, Generic, TypeVar

import mlflow
import pandas as pd

from connote.core.errors import DataError
from connote.core.paths import RUN_FILE
from connote.core.settings import read_settings
from connote.mixgen.drafts import Draft
from connote.mixgen.recipe import MODELS, Recipe
from connote.mixgen.settings import Variant, WritingSettings
from connote.mixgen.training.fitting import fit, try_fit
from connote.mixgen.training.outputs import (
    let_through,
    outputs_file,
    outputs_table,
    save_table,
    split_metrics,
)
from connote.mixgen.training.paths import PARTS
from connote.mixgen.training.posts import HELD_OUT, drawn, spoken, task_posts
from connote.mixgen.training.start import start_writer
from connote.mixgen.writer import load_writer
from connote.networks.devices import mixed_precision, torch_device
from connote.training.settings import LogRange, TrainingSettings, TuningSettings
from connote.training.tracking import log_losses, tracked_run
from connote.training.tuning import Trial, tune, tuned

V = TypeVar("V", bound=Variant)

_TUNING_POSTS = 96
_NO_SEARCH = TuningSettings(trials=0, steps=1, learning_rate=LogRange(low=1, high=1))


class Trainer(Generic[V]):
    """Trains a BART whose source looks its own knowledge up. Each family changes a few steps."""

    learns_from = "train"

    def __init__(self, name: str, variant: V) -> None:
        self.name = name
        self.variant = variant
        self.writing = read_settings("mixgen.writing", WritingSettings)
        posts = task_posts()
        self.posts = posts[posts["corpus"].isin(variant.corpora)] if variant.corpora else posts
        if self.posts.empty:
            raise DataError(f"{name} trains on {', '.join(variant.corpora or [])}, which is absent")

    def run(self) -> None:
        given = self.variant.training
        k = tune(self.name, self._trial, given, self.variant.tuning or _NO_SEARCH).get("k")
        tables = []
        for run in range(self.writing.runs):
            training = tuned(self.name, given).model_copy(update={"seed": given.seed + run})
            tables.append(self._run_once(run, training, k))
        save_table(pd.concat(tables), outputs_file(self.name, self.variant.role))

    def start(self, recipe: Recipe, training: TrainingSettings) -> Any:
        """The model as it is before it learns statements."""
        return start_writer(recipe, training.seed)

    def knowledge(self, model: Any, posts: pd.DataFrame, run: int) -> list[Any]:
        return list(model.source.look_up(posts["text"].tolist(), torch_device()))

    def examples(self, model: Any, posts: pd.DataFrame, run: int) -> list[Any]:
        """Behind a gate, a model need not learn silence."""
        rows = spoken(posts) if self.variant.gated else posts
        return list(
            map(model.example, rows["text"], self.knowledge(model, rows, run), rows["answers"])
        )

    def load(self, folder: Path) -> Any:
        return load_writer(folder, PARTS)

    def write(self, model: Any, posts: pd.DataFrame, run: int) -> list[Draft]:
        return list(model.write(posts["text"].tolist(), self.knowledge(model, posts, run)))

    def further_columns(self, model: Any, posts: pd.DataFrame) -> pd.DataFrame:
        return posts[[]]

    def _split(self, *splits: str) -> pd.DataFrame:
        return self.posts[self.posts["split"].isin(splits)]

    def _recipe(self, k: int | None) -> Recipe:
        return self.variant.recipe(self.writing).model_copy(update={"k": k or self.variant.k})

    def _trial(self, trial: Trial) -> float:
        model = self.start(self._recipe(trial.k), trial.training)
        dev = self._split("dev")
        dev = drawn(dev[let_through(dev) & dev["stated"]] if self.variant.gated else dev, None)
        if dev.empty:
            raise DataError(f"there are no dev posts to tune {self.name} on")
        enough = 4 * trial.training.batch_size * (trial.training.max_steps or len(self.posts))
        examples = self.examples(model, drawn(self._split(self.learns_from), enough), 0)
        checked = self.examples(model, dev[:_TUNING_POSTS], 0)
        return try_fit(model, examples, checked, trial.training, trial.report)

    def _run_once(self, run: int, training: TrainingSettings, k: int | None) -> pd.DataFrame:
        recipe, folder = self._recipe(k), PARTS / MODELS / self.name / str(run)
        used = self.variant.model_copy(update={"training": training, "k": recipe.k})
        with tracked_run(self.name, used, variant=self.variant.tag) as run_id:
            model = self.start(recipe, training)
            examples = self.examples(model, self._split(self.learns_from), run)
            log_losses(fit(model, examples, training, self.name))
            model.save(folder)
            (folder / RUN_FILE).write_text(json.dumps({"variant": used.tag, "run_id": run_id}))

            unseen = self._split("dev", "test", HELD_OUT if used.role == "base" else "dev")
            asked = unseen[let_through(unseen)] if used.gated else unseen
            device = torch_device()
            model = self.load(folder).to(device)
            with mixed_precision(device):
                drafts = dict(zip(asked.index, self.write(model, asked, run), strict=True))
                further = self.further_columns(model, unseen)
            mlflow.log_metrics(split_metrics(unseen, drafts))
        return outputs_table(unseen.index, drafts, run).join(further, on="id")
