"""The `mixgen` block of `params.yaml`."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    Field,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    SerializeAsAny,
    create_model,
    field_validator,
    model_validator,
)

from connote.core.settings import Settings, read_settings
from connote.mixgen.config import EXPERT_LABELS, Abstention, Decoding, ExpertLabel, GeneratorConfig
from connote.mixgen.sources import SOURCES, knowledge_classes
from connote.mixgen.sources.base import NONE, STEREOTYPES, WITHOUT_SETTINGS, KnowledgeSettings
from connote.mixgen.sources.implicit import PROMPTS
from connote.mixgen.sources.stereotypes import MOST_CLAIMS
from connote.training.settings import TrainingSettings, TuningSettings

Share = Annotated[float, Field(gt=0, lt=1)]
Layers = Annotated[list[NonNegativeInt], Field(min_length=1)] | None
Identifier = Annotated[str, Field(pattern=r"^[\w-]+$")]


class MixGenPostSettings(Settings):
    corpus: str = Field(description="The one that decides the best model.")
    others: list[str] = Field([], description="Only their posts with a statement are used.")
    held_out: Share = Field(description="Of the training posts, kept for the mixers.")
    max_other: PositiveInt | None = None
    max_silent: NonNegativeInt | None = None


class ExpertSettings(Settings):
    backbone: str
    frozen_layers: NonNegativeInt | None
    max_tokens: PositiveInt
    classifiers: dict[ExpertLabel, TrainingSettings] = Field(min_length=1)
    attentions: list[ExpertLabel]

    @model_validator(mode="after")
    def _attentions_have_classifiers(self) -> Self:
        if missing := sorted(set(self.attentions) - set(self.classifiers)):
            raise ValueError(f"attentions: there is no classifier '{missing[0]}'")
        return self


class StartSettings(Settings):
    backbone: str
    encoder_layers: Layers
    decoder_layers: Layers
    min_count: NonNegativeInt
    frozen_layers: NonNegativeInt | None
    inner_dropout: bool
    post_tokens: PositiveInt
    training: TrainingSettings | None


class CompletionSettings(KnowledgeSettings):
    groups: TrainingSettings
    stated_only: bool = Field(description="Whether only posts with a statement get a group.")
    max_posts: PositiveInt | None
    models: dict[Identifier, str]
    k: PositiveInt = Field(le=len(PROMPTS), description="How many are stored for each post.")
    beams: PositiveInt
    shared: bool = Field(description="Whether posts with one group share each prompt's completion.")


class GenerationSettings(Settings):
    runs: PositiveInt = Field(description="Of each variant, with consecutive seeds.")
    post_tokens: PositiveInt
    decoding: Decoding


class VariantSettings(Settings):
    """What every variant states. DVC reads `knowledge` and `role`, so they have no default."""

    kind: str
    knowledge: str
    role: Literal["single", "base"] = Field(description="Mixers can read a base model.")
    training: TrainingSettings
    abstention: Abstention = "scorer"
    corpora: list[str] | None = Field(None, min_length=1)
    decoding: Decoding | None = None
    tuning: TuningSettings | None = None
    k: PositiveInt | None = None
    with_held_out: bool = Field(False, description="Whether it also learns the mixers' posts.")

    @property
    def tag(self) -> str:
        """The `variant` of its MLflow runs."""
        return self.kind

    @property
    def largest_k(self) -> int:
        return max([self.k or 0, *((self.tuning and self.tuning.k) or [])])

    def config(self, generation: GenerationSettings) -> GeneratorConfig:
        own = {name: value for name, value in self if name in GeneratorConfig.model_fields}
        own["decoding"] = self.decoding or generation.decoding
        return GeneratorConfig(post_tokens=generation.post_tokens, **own)

    @field_validator("kind")
    @classmethod
    def _is_a_kind(cls, kind: str) -> str:
        if kind not in (kinds := {*VARIANT_SETTINGS, *SOURCES}):
            raise ValueError(f"must be one of: {', '.join(sorted(kinds))}")
        return kind

    @model_validator(mode="after")
    def _names_its_knowledge(self) -> Self:
        right = SOURCES[self.kind].knowledge.name if self.kind in SOURCES else NONE
        if self.knowledge != right:
            raise ValueError(f"knowledge must be {right} for the kind {self.kind}")
        return self


class GptVariant(VariantSettings):
    backbone: str
    layers: Layers
    min_count: NonNegativeInt


class ExpertVariant(VariantSettings):
    labels: list[ExpertLabel] = Field(min_length=1)

    @property
    def tag(self) -> str:
        has_all = set(self.labels) == set(EXPERT_LABELS)
        return "expert-all" if has_all else "-".join(["expert", *self.labels])


class ExplicitVariant(VariantSettings):
    k: PositiveInt


class ImplicitVariant(VariantSettings):
    completions: str
    k: PositiveInt
    pretraining: TrainingSettings

    @property
    def tag(self) -> str:
        return f"implicit-{self.completions}"


class MixerVariant(VariantSettings):
    role: Literal["single"]
    bases: list[str] = Field(min_length=1)
    with_post: bool


# The kinds that have more to state than `VariantSettings`.
VARIANT_SETTINGS: dict[str, type[VariantSettings]] = {
    "gpt": GptVariant,
    "gpt2": GptVariant,
    "expert": ExpertVariant,
    "explicit-concat": ExplicitVariant,
    "explicit-attention": ExplicitVariant,
    "explicit-stereotypes": ExplicitVariant,
    "implicit": ImplicitVariant,
    "mixgen-concat": MixerVariant,
    "mixgen-multiview": MixerVariant,
}

# Knowledge that trains a network. Its source's file is imported to serve, so it cannot hold these.
FITTED_SETTINGS: dict[str, type[Settings]] = {
    "experts": ExpertSettings,
    "completions": CompletionSettings,
}


def knowledge_settings(name: str) -> type[Settings]:
    return FITTED_SETTINGS.get(name, knowledge_classes()[name].settings_class)


def _as_variant(block: Any) -> Any:
    if not isinstance(block, dict):
        return block
    return VARIANT_SETTINGS.get(str(block.get("kind")), VariantSettings).model_validate(block)


def _as_knowledge(blocks: Any) -> dict[str, Settings]:
    fields: dict[str, Any] = {
        name: (knowledge_settings(name), None) for name in knowledge_classes()
    }
    model: Any = create_model("knowledge", __base__=Settings, **fields)
    return {name: each for name, each in model.model_validate(blocks) if each is not None}


AnyVariant = Annotated[SerializeAsAny[VariantSettings], BeforeValidator(_as_variant)]
AllKnowledge = Annotated[dict[str, SerializeAsAny[Settings]], BeforeValidator(_as_knowledge)]


class NearestSettings(Settings):
    backbone: str
    max_tokens: PositiveInt
    neighbours: PositiveInt
    temperature: PositiveFloat


class MixGenReportSettings(Settings):
    bertscore_model: str
    bertscore_layer: PositiveInt
    examples: PositiveInt = Field(description="Dev posts in the sample to label.")
    labelled: Path | None = Field(None, description="That sample, once labelled.")


class MixGenSettings(Settings):
    posts: MixGenPostSettings
    start: StartSettings
    knowledge: AllKnowledge
    generation: GenerationSettings
    variants: dict[Identifier, AnyVariant] = Field(min_length=1)
    nearest: NearestSettings
    report: MixGenReportSettings

    @model_validator(mode="after")
    def _references_hold(self) -> Self:
        faults = [
            f"{name}: {fault}"
            for name, each in self.variants.items()
            for fault in self._faults(each)
        ]
        if faults:
            raise ValueError("; ".join(faults))
        return self

    def _faults(self, variant: VariantSettings) -> Iterator[str]:
        for corpus in set(variant.corpora or []) - {self.posts.corpus, *self.posts.others}:
            yield f"'{corpus}' is not among the corpora of posts"
        if isinstance(variant, GptVariant | ExpertVariant | MixerVariant) and variant.largest_k:
            yield "this kind of model has no k"
        if variant.with_held_out and (variant.role == "base" or isinstance(variant, MixerVariant)):
            yield "with_held_out is not for a mixer or a base model"
        if variant.knowledge == STEREOTYPES and variant.largest_k > MOST_CLAIMS:
            yield f"k is above {MOST_CLAIMS}"
        block = f"knowledge.{variant.knowledge}"
        known = self.knowledge.get(variant.knowledge)
        if known is None and variant.knowledge not in WITHOUT_SETTINGS:
            yield f"it needs {block}"
        if isinstance(known, KnowledgeSettings) and known.k and variant.largest_k > known.k:
            yield f"k is above {block}.k"
        if isinstance(variant, ExpertVariant) and isinstance(known, ExpertSettings):
            for label in set(variant.labels) - set(known.attentions):
                yield f"'{label}' is not in {block}.attentions"
        if isinstance(variant, ImplicitVariant) and isinstance(known, CompletionSettings):
            for model in {variant.completions} - set(known.models):
                yield f"'{model}' is not in {block}.models"
        if isinstance(variant, MixerVariant):
            for name in variant.bases:
                base = self.variants.get(name)
                if base is None or base.role != "base":
                    yield f"there is no variant '{name}' with the role base"
                elif (base.abstention, variant.abstention) == ("scorer", "own"):
                    yield f"'{name}' abstains by the scorer, so its mixer must too"


def read_variant(name: str) -> VariantSettings:
    kind = read_settings(f"mixgen.variants.{name}.kind", str)
    return read_settings(f"mixgen.variants.{name}", VARIANT_SETTINGS.get(kind, VariantSettings))


def read_variants() -> dict[str, VariantSettings]:
    return read_settings("mixgen.variants", dict[str, AnyVariant])
