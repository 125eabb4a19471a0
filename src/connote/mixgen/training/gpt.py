"""How the GPT baselines differ from BART in training."""

from pathlib import Path
from typing import Any

import pandas as pd
import torch

from connote.mixgen.drafts import Draft
from connote.mixgen.gpt import LABELS, load_gpt, start_gpt
from connote.mixgen.recipe import Recipe
from connote.mixgen.settings import Gpt
from connote.mixgen.training.posts import phrases
from connote.mixgen.training.variants import Trainer
from connote.training.settings import TrainingSettings


class GptTrainer(Trainer[Gpt]):
    def start(self, recipe: Recipe, training: TrainingSettings) -> Any:
        torch.manual_seed(training.seed)
        own = self.variant
        return start_gpt(recipe, own.backbone, phrases(self.posts), own.layers, own.min_count)

    def examples(self, model: Any, posts: pd.DataFrame, run: int) -> list[Any]:
        """One for each statement. Silent posts stay even behind a gate, to teach the labels."""
        implied = posts["stated"].astype(float).where(posts["stated"])
        labels = posts[list(LABELS)].fillna({"offensive": implied, "group": implied})
        rows = zip(posts["text"], labels.to_dict("records"), posts["answers"], strict=True)
        return [model.example(text, known, each) for text, known, row in rows for each in row]

    def load(self, folder: Path) -> Any:
        return load_gpt(folder)

    def write(self, model: Any, posts: pd.DataFrame, run: int) -> list[Draft]:
        return list(model.write(posts["text"].tolist()))

    def further_columns(self, model: Any, posts: pd.DataFrame) -> pd.DataFrame:
        """Its four labels, to set beside the classifiers'."""
        texts = posts["text"][posts["main"]]
        return pd.DataFrame(model.label(texts.tolist()), texts.index, LABELS, dtype=float)
