"""How the variants with stored knowledge differ from plain BART."""

from functools import cached_property
from typing import Any

import pandas as pd

from connote.core.errors import SettingsError
from connote.mixgen.recipe import Recipe
from connote.mixgen.settings import Expert, Explicit, Implicit, Mixer
from connote.mixgen.training.completions import stored_completions
from connote.mixgen.training.experts import stored_attentions
from connote.mixgen.training.fitting import fit
from connote.mixgen.training.outputs import outputs_file, read_drafts
from connote.mixgen.training.posts import HELD_OUT
from connote.mixgen.training.triples import stored_triples
from connote.mixgen.training.variants import Trainer
from connote.training.settings import TrainingSettings
from connote.training.tracking import log_losses


class ExpertTrainer(Trainer[Expert]):
    @cached_property
    def _stored(self) -> dict[str, Any]:
        return stored_attentions(self.variant.labels)

    def knowledge(self, model: Any, posts: pd.DataFrame, run: int) -> list[Any]:
        return [self._stored[post] for post in posts.index]


class ExplicitTrainer(Trainer[Explicit]):
    @cached_property
    def _stored(self) -> dict[str, Any]:
        return stored_triples(self.variant.kind)

    def knowledge(self, model: Any, posts: pd.DataFrame, run: int) -> list[Any]:
        return [self._stored[post] for post in posts.index]


class ImplicitTrainer(Trainer[Implicit]):
    def start(self, recipe: Recipe, training: TrainingSettings) -> Any:
        """It first learns to write the completions. A trial shortens that as well."""
        writer = super().start(recipe, training)
        completions = stored_completions(self.variant.completions, recipe.k or self.variant.k)
        texts = self.posts["text"][self.posts.index.isin(completions)]
        examples = [writer.example(text, None, completions[post]) for post, text in texts.items()]
        first = self.variant.pretraining
        steps = min(filter(None, [first.max_steps, training.max_steps]), default=None)
        first = first.model_copy(update={"seed": training.seed, "max_steps": steps})
        losses = fit(writer, examples, first, f"{self.name}, {recipe.k} completions")
        log_losses(losses, "pretraining_loss")
        return writer


class MixerTrainer(Trainer[Mixer]):
    """It learns from posts that its base models did not, so it sees their real mistakes."""

    learns_from = HELD_OUT

    def knowledge(self, model: Any, posts: pd.DataFrame, run: int) -> list[Any]:
        columns = []
        for base in self.variant.bases:
            drafts = read_drafts(outputs_file(base, "base"), run)
            if not posts.index.isin(drafts).all():
                raise SettingsError(f"{self.name} has corpora that its base model {base} lacks")
            columns.append([drafts[post].statement for post in posts.index])
        return list(zip(*columns, strict=True))
