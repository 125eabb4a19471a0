"""What every variant goes through: tuning, training, saving, and explaining unseen posts."""

from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

import mlflow
import pandas as pd
import torch

from connote.core.errors import DataError, SettingsError
from connote.core.settings import read_settings
from connote.metrics.statements import statement_metrics
from connote.mixgen.config import START, Abstention, Candidates, GeneratorConfig
from connote.mixgen.generator import load_generator
from connote.mixgen.gpt import LABELS, load_gpt, start_gpt
from connote.mixgen.settings import (
    ExpertVariant,
    GenerationSettings,
    GptVariant,
    ImplicitVariant,
    MixerVariant,
    VariantSettings,
    read_variant,
)
from connote.mixgen.sources import SOURCES, source_class
from connote.mixgen.sources.base import NONE
from connote.mixgen.training.completions import stored_completions
from connote.mixgen.training.experts import stored_attentions
from connote.mixgen.training.fitting import fit, start_generator, try_fit
from connote.mixgen.training.outputs import (
    ROOT,
    model_folder,
    outputs_file,
    outputs_table,
    parts_folder,
    read_statements,
    save_table,
    stored_lookups,
)
from connote.mixgen.training.posts import HELD_OUT, drawn, phrases, task_posts, with_statements
from connote.networks.devices import mixed_precision, torch_device
from connote.training.settings import LogRange, TrainingSettings, TuningSettings
from connote.training.tracking import log_losses, note_run, tracked_run
from connote.training.tuning import Trial, tune, tuned

V = TypeVar("V", bound=VariantSettings)

_TUNING_POSTS = 700
_NO_SEARCH = TuningSettings(trials=0, steps=1, learning_rate=LogRange(low=1, high=1))


class VariantTrainer(Generic[V]):
    """Trains a BART on what the knowledge stage looked up. Some kinds change a few steps."""

    learns_from = "train"

    def __init__(self, name: str, variant: V) -> None:
        self.name = name
        self.variant = variant
        self.generation = read_settings("mixgen.generation", GenerationSettings)
        posts = task_posts()
        self.posts = posts[posts["corpus"].isin(variant.corpora)] if variant.corpora else posts
        if self.posts.empty:
            raise DataError(f"{name} trains on {', '.join(variant.corpora or [])}, which is absent")

    def run(self) -> None:
        given = self.variant.training
        k = tune(self.name, self._trial, given, self.variant.tuning or _NO_SEARCH).get("k")
        tables = []
        for run in range(self.generation.runs):
            training = tuned(self.name, given).model_copy(update={"seed": given.seed + run})
            tables.append(self._run_once(run, training, k))
        save_table(pd.concat(tables), outputs_file(self.name, self.variant.role))

    def start(self, config: GeneratorConfig, training: TrainingSettings) -> Any:
        """The model as it is before it learns statements."""
        return start_generator(config, training.seed)

    @cached_property
    def stored(self) -> dict[str, Any]:
        """Each post's knowledge."""
        return stored_lookups(self.variant.knowledge, source_class(self.variant.kind).column)

    def knowledge(self, model: Any, posts: pd.DataFrame, run: int) -> list[Any]:
        if self.variant.knowledge == NONE:
            return list(model.source.look_up(posts["text"].tolist(), torch_device()))
        return [self.stored[post] for post in posts.index]

    def examples(self, model: Any, posts: pd.DataFrame, run: int) -> list[Any]:
        """Where the scorer abstains for it, a model learns only the posts with a statement."""
        rows = posts if self.variant.abstention == "own" else with_statements(posts)
        return list(
            map(model.example, rows["text"], self.knowledge(model, rows, run), rows["answers"])
        )

    def load(self, config: GeneratorConfig, folder: Path) -> Any:
        return load_generator(config, folder, ROOT / START, parts_folder(self.variant.knowledge))

    def generate(self, model: Any, posts: pd.DataFrame, run: int) -> list[Candidates]:
        return list(model.generate(posts["text"].tolist(), self.knowledge(model, posts, run)))

    def further_columns(self, model: Any, posts: pd.DataFrame) -> pd.DataFrame:
        return posts[[]]

    def _split(self, *splits: str) -> pd.DataFrame:
        return self.posts[self.posts["split"].isin(splits)]

    def _training_posts(self) -> pd.DataFrame:
        further = [HELD_OUT] if self.variant.with_held_out else []
        return self._split(self.learns_from, *further)

    def _config(self, k: int | None) -> GeneratorConfig:
        return self.variant.config(self.generation).model_copy(update={"k": k or self.variant.k})

    def _trial(self, trial: Trial) -> float:
        model = self.start(self._config(trial.k), trial.training)
        dev = self._split("dev")
        if self.variant.abstention == "scorer":
            dev = dev[dev["stated"]]
        if dev.empty:
            raise DataError(f"there are no dev posts to tune {self.name} on")
        # Spares reading posts that a short trial never reaches. Not all of them give an example.
        enough = 4 * trial.training.batch_size * (trial.training.max_steps or len(self.posts))
        examples = self.examples(model, drawn(self._training_posts(), enough), 0)
        checked = self.examples(model, drawn(dev, _TUNING_POSTS), 0)
        return try_fit(model, examples, checked, trial.training, trial.report)

    def _run_once(self, run: int, training: TrainingSettings, k: int | None) -> pd.DataFrame:
        config, folder = self._config(k), model_folder(self.name, run)
        used = self.variant.model_copy(update={"training": training, "k": config.k})
        with tracked_run(self.name, used, variant=used.tag) as run_id:
            model = self.start(config, training)
            examples = self.examples(model, self._training_posts(), run)
            log_losses(fit(model, examples, training, self.name))
            model.save(folder)
            note_run(folder, used.tag, run_id)

            for_mixers = [HELD_OUT] if used.role == "base" else []
            unseen = self._split("dev", "test", *for_mixers)
            # It also answers where the scorer abstains, so that a new scorer retrains nothing.
            needed = unseen["stated"] | (unseen["split"] != HELD_OUT)
            asked = unseen if used.abstention == "own" else unseen[needed]
            device = torch_device()
            model = self.load(config, folder).to(device)
            with mixed_precision(device):
                generated = dict(zip(asked.index, self.generate(model, asked, run), strict=True))
                further = self.further_columns(model, unseen)
            mlflow.log_metrics(_split_metrics(unseen, generated, used.abstention))
        return outputs_table(unseen.index, generated, run).join(further, on="id")


class GptTrainer(VariantTrainer[GptVariant]):
    def start(self, config: GeneratorConfig, training: TrainingSettings) -> Any:
        torch.manual_seed(training.seed)
        own = self.variant
        return start_gpt(config, own.backbone, phrases(self.posts), own.layers, own.min_count)

    def examples(self, model: Any, posts: pd.DataFrame, run: int) -> list[Any]:
        """One for each statement. Posts without one always stay, since they have labels."""
        implied = posts["stated"].astype(float).where(posts["stated"])
        labels = posts[list(LABELS)].fillna({"offensive": implied, "group": implied})
        rows = zip(posts["text"], labels.to_dict("records"), posts["answers"], strict=True)
        return [model.example(text, known, each) for text, known, row in rows for each in row]

    def load(self, config: GeneratorConfig, folder: Path) -> Any:
        return load_gpt(config, folder)

    def generate(self, model: Any, posts: pd.DataFrame, run: int) -> list[Candidates]:
        return list(model.generate(posts["text"].tolist()))

    def further_columns(self, model: Any, posts: pd.DataFrame) -> pd.DataFrame:
        """Its four labels, to set beside the classifiers'."""
        texts = posts["text"][posts["main"]]
        return pd.DataFrame(model.label(texts.tolist()), texts.index, LABELS, dtype=float)


class ExpertTrainer(VariantTrainer[ExpertVariant]):
    @cached_property
    def stored(self) -> dict[str, Any]:
        return stored_attentions(self.variant.labels)


class ImplicitTrainer(VariantTrainer[ImplicitVariant]):
    def start(self, config: GeneratorConfig, training: TrainingSettings) -> Any:
        """It first learns to generate the completions. A trial shortens that as well."""
        model = super().start(config, training)
        completions = stored_completions(self.variant.completions, config.k or self.variant.k)
        texts = self.posts["text"][self.posts.index.isin(completions)]
        examples = [model.example(text, None, completions[post]) for post, text in texts.items()]
        first = self.variant.pretraining
        steps = min(filter(None, [first.max_steps, training.max_steps]), default=None)
        first = first.model_copy(update={"seed": training.seed, "max_steps": steps})
        losses = fit(model, examples, first, f"{self.name}, {config.k} completions")
        log_losses(losses, "pretraining_loss")
        return model

    def knowledge(self, model: Any, posts: pd.DataFrame, run: int) -> list[Any]:
        return [None] * len(posts)


class MixerTrainer(VariantTrainer[MixerVariant]):
    """It learns from posts that its base models did not, so it sees their real mistakes."""

    learns_from = HELD_OUT

    def knowledge(self, model: Any, posts: pd.DataFrame, run: int) -> list[Any]:
        columns = []
        for base in self.variant.bases:
            statements = read_statements(base, "base", run)
            if not posts.index.isin(statements.index).all():
                raise SettingsError(f"{self.name} has corpora that its base model {base} lacks")
            columns.append(statements[posts.index])
        return list(zip(*columns, strict=True))


# The kinds that `VariantTrainer` cannot train as it stands.
TRAINERS: dict[str, type[VariantTrainer[Any]]] = {
    "gpt": GptTrainer,
    "gpt2": GptTrainer,
    "expert": ExpertTrainer,
    "implicit": ImplicitTrainer,
    "mixgen-concat": MixerTrainer,
    "mixgen-multiview": MixerTrainer,
}


def train_variant(name: str) -> None:
    """Tune and train one variant, and have it explain the posts that it has not seen."""
    variant = read_variant(name)
    TRAINERS.get(variant.kind, VariantTrainer)(name, variant).run()


def variant_code(name: str) -> list[Any]:
    """The classes that the tables select for one variant."""
    variant = read_variant(name)
    code = [type(variant), TRAINERS.get(variant.kind, VariantTrainer)]
    return [*code, SOURCES[variant.kind]] if variant.kind in SOURCES else code


def _split_metrics(
    posts: pd.DataFrame, generated: dict[str, Candidates], abstention: Abstention
) -> dict[str, float]:
    """Named `corpus.split.metric`. A model that never abstains is judged on its wording alone."""
    metrics: dict[str, float] = {}
    judged = posts[posts["split"].isin(["dev", "test"])]
    if abstention == "scorer":
        judged = judged.assign(split=judged["split"] + "_stated")[judged["stated"]]
    for (corpus, split), part in judged.groupby(["corpus", "split"]):
        outputs = [generated.get(post, Candidates()).statement for post in part.index]
        figures = statement_metrics(outputs, part["statements"].tolist())
        metrics |= {f"{corpus}.{split}.{name}": value for name, value in figures.items()}
    return metrics
