"""The `mixgen` block of `params.yaml`."""

from collections.abc import Iterator
from pathlib import Path
from pkgutil import iter_modules
from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveFloat, PositiveInt, model_validator

from connote.core.settings import Settings
from connote.mixgen import sources
from connote.mixgen.recipe import NEAREST, Decoding, ExpertLabel, Recipe
from connote.training.settings import TrainingSettings, TuningSettings

Share = Annotated[float, Field(gt=0, lt=1)]
Layers = Annotated[list[NonNegativeInt], Field(min_length=1)] | None
Name = Annotated[str, Field(pattern=r"^[\w-]+$")]

VOTE = "mixgen-vote"
MOST_COMPLETIONS = 18


class PostSettings(Settings):
    corpus: str = Field(description="The one that sets the gate and decides the best model.")
    others: list[str] = Field([], description="Only their posts with a statement are used.")
    held_out: Share = Field(description="Of the training posts, kept for the mixers.")
    max_other: PositiveInt | None = None
    max_silent: NonNegativeInt | None = None


class GateSettings(Settings):
    backbone: str
    max_tokens: PositiveInt
    training: TrainingSettings
    frozen_layers: NonNegativeInt | None = Field(description="The lowest, and the embeddings.")
    max_unrated: dict[Literal["named", "offensive", "harmless"], NonNegativeInt] = Field({})
    also_from: dict[str, PositiveInt] = Field({})
    invented: Share
    missed: Share


class ExpertSettings(Settings):
    backbone: str
    frozen_layers: NonNegativeInt | None
    max_tokens: PositiveInt
    classifiers: dict[ExpertLabel, TrainingSettings] = Field(min_length=1)
    attentions: list[ExpertLabel]


class TripleSettings(Settings):
    k: PositiveInt = Field(description="How many are stored for each post.")
    per_word: PositiveInt | None


class StartSettings(Settings):
    backbone: str
    encoder_layers: Layers
    decoder_layers: Layers
    min_count: NonNegativeInt
    frozen_layers: NonNegativeInt | None
    inner_dropout: bool
    post_tokens: PositiveInt
    training: TrainingSettings | None


class CompletionSettings(Settings):
    groups: TrainingSettings
    gated: bool = Field(description="Whether only posts with a statement get a group.")
    max_posts: PositiveInt | None
    models: dict[Name, str]
    k: PositiveInt = Field(le=MOST_COMPLETIONS, description="How many are stored for each post.")
    beams: PositiveInt
    shared: bool = Field(description="Whether posts with one group share each prompt's completion.")


class WritingSettings(Settings):
    runs: PositiveInt = Field(description="Of each variant, with consecutive seeds.")
    post_tokens: PositiveInt
    decoding: Decoding


class Variant(Settings):
    kind: str
    training: TrainingSettings
    role: Literal["single", "base"] = Field(description="Mixers can read a base model.")
    gated: bool = True
    corpora: list[str] | None = Field(None, min_length=1)
    decoding: Decoding | None = None
    tuning: TuningSettings | None = None
    k: PositiveInt | None = None

    @property
    def tag(self) -> str:
        """The `variant` of its MLflow runs."""
        return self.kind

    @property
    def largest_k(self) -> int:
        return max([self.k or 0, *((self.tuning and self.tuning.k) or [])])

    def recipe(self, writing: WritingSettings) -> Recipe:
        own = {name: value for name, value in self if name in Recipe.model_fields}
        own["decoding"] = self.decoding or writing.decoding
        return Recipe(post_tokens=writing.post_tokens, **own)


class Bart(Variant):
    """Plain BART, or BART with a source that needs no stage of its own."""

    @model_validator(mode="after")
    def _has_a_source(self) -> Self:
        files = {module.name for module in iter_modules(sources.__path__)}
        kinds = {"bart"} | files - {"plain", "expert", "explicit", "mixers"}
        if self.kind not in kinds:
            raise ValueError(f"kind must be one of: {', '.join(sorted(kinds))}")
        return self


class Gpt(Variant):
    kind: Literal["gpt", "gpt2"]
    backbone: str
    layers: Layers
    min_count: NonNegativeInt


class Expert(Variant):
    kind: Literal["expert"] = "expert"
    labels: list[ExpertLabel] = Field(min_length=1)

    @property
    def tag(self) -> str:
        return "expert-all" if len(set(self.labels)) == 4 else "-".join(["expert", *self.labels])


class Explicit(Variant):
    kind: Literal["explicit-concat", "explicit-attention"]
    k: PositiveInt


class Implicit(Variant):
    kind: Literal["implicit"] = "implicit"
    completions: str
    k: PositiveInt
    pretraining: TrainingSettings

    @property
    def tag(self) -> str:
        return f"implicit-{self.completions}"


class Mixer(Variant):
    kind: Literal["mixgen-concat", "mixgen-multiview"]
    role: Literal["single"] = "single"
    bases: list[str] = Field(min_length=1)
    with_post: bool


class NearestSettings(Settings):
    backbone: str
    max_tokens: PositiveInt
    neighbours: PositiveInt
    temperature: PositiveFloat


class ReportSettings(Settings):
    bertscore_model: str
    bertscore_layer: PositiveInt
    examples: PositiveInt = Field(description="Dev posts in the sample to label.")
    labelled: Path | None = Field(None, description="That sample, once labelled.")


class MixGenSettings(Settings):
    posts: PostSettings
    gate: GateSettings
    experts: ExpertSettings
    graphs: list[Literal["conceptnet"]] = Field(max_length=1)
    triples: TripleSettings
    start: StartSettings
    completions: CompletionSettings
    writing: WritingSettings
    gpt: dict[Name, Gpt]
    bart: dict[Name, Bart] = Field(min_length=1)
    expert: dict[Name, Expert]
    explicit: dict[Name, Explicit]
    implicit: dict[Name, Implicit]
    mixers: dict[Name, Mixer]
    nearest: NearestSettings
    vote: list[str]
    report: ReportSettings

    @property
    def families(self) -> dict[str, dict[str, Variant]]:
        names = ("gpt", "bart", "expert", "explicit", "implicit", "mixers")
        return {name: getattr(self, name) for name in names}

    @property
    def variants(self) -> dict[str, Variant]:
        return {name: each for family in self.families.values() for name, each in family.items()}

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        names = [NEAREST, VOTE, *(name for family in self.families.values() for name in family)]
        faults = [f"the name '{name}' is taken" for name in set(names) if names.count(name) > 1]
        faults += [
            f"experts.attentions: there is no classifier '{label}'"
            for label in set(self.experts.attentions) - set(self.experts.classifiers)
        ]
        variants = self.variants
        for name, variant in variants.items():
            faults += [f"{name}: {fault}" for fault in self._faults(variant)]
        for name in set(self.vote) - {NEAREST}:
            if name not in variants or not variants[name].gated:
                faults.append(f"vote: there is no gated variant '{name}'")
        if faults:
            raise ValueError("; ".join(faults))
        return self

    def _faults(self, variant: Variant) -> Iterator[str]:
        for corpus in set(variant.corpora or []) - {self.posts.corpus, *self.posts.others}:
            yield f"'{corpus}' is not among the corpora of posts"
        if isinstance(variant, Gpt | Expert | Mixer) and variant.largest_k:
            yield "this kind of model has no k"
        if isinstance(variant, Expert):
            for label in set(variant.labels) - set(self.experts.attentions):
                yield f"'{label}' is not in experts.attentions"
        if isinstance(variant, Explicit):
            if not self.graphs:
                yield "it needs conceptnet in graphs"
            if variant.largest_k > self.triples.k:
                yield "k is above triples.k"
        if isinstance(variant, Implicit):
            if variant.completions not in self.completions.models:
                yield f"'{variant.completions}' is not in completions.models"
            if variant.largest_k > self.completions.k:
                yield "k is above completions.k"
        if isinstance(variant, Mixer):
            for name in variant.bases:
                base = self.variants.get(name)
                if base is None or base.role != "base":
                    yield f"there is no variant '{name}' with the role base"
                elif base.gated and not variant.gated:
                    yield f"'{name}' is gated, so its mixer must be too"
