"""The `groups` block of `params.yaml`."""

from typing import Annotated, Literal, Self

from pydantic import Field, NonNegativeInt, PositiveInt, field_validator, model_validator

from connote.core.settings import Settings
from connote.groups.design import HeadSettings, HybridDesign, Matching
from connote.training.settings import TrainingSettings, TuningSettings

HybridName = Annotated[str, Field(pattern=r"^[\w-]+$")]

# The candidates for connote-full's groups that no variant names.
SCORER_CANDIDATE, WITH_ENCODER = "scorer", "groups-encoder"

PAPER_TRAINING = TrainingSettings(
    epochs=10, batch_size=8, learning_rate=2.5e-6, warmup=0, decay=False, weight_decay=0
)


class HybridVariant(HybridDesign):
    matchings: list[Matching] = Field(["paper"], min_length=1)
    preset: Literal["tuned", "paper"] = "tuned"
    """With `paper`, it trains at the paper's rate and batch size, and is not tuned."""


class ProtocolSettings(Settings):
    folds: NonNegativeInt
    shuffle: bool = True
    """Stratified and shuffled folds, where the paper's are consecutive blocks."""
    weights_share: float = Field(0.3, gt=0, lt=1)
    """Without Jigsaw, entity weights are fitted on this share of the training posts."""
    stopping_share: float = Field(0.15, gt=0, lt=1)
    seed: int = Field(1, ge=0, lt=2**32)

    @field_validator("folds")
    @classmethod
    def _is_not_one(cls, folds: int) -> int:
        if folds == 1:
            raise ValueError("must be 0, for none, or at least 2")
        return folds


class LearnerSettings(Settings):
    head: HeadSettings = HeadSettings()
    training: TrainingSettings
    tuning: TuningSettings


class StoppingSettings(Settings):
    every: PositiveInt
    """Steps between two measurements of the loss on dev."""
    patience: PositiveInt
    """Measurements in a row with no gain that end the fit."""


class FoldedSettings(LearnerSettings):
    stopping: StoppingSettings | None = None
    """Each fit stops when it no longer improves on dev, and keeps its best weights."""
    patience: PositiveInt | None = None
    """Each fold finds its number of epochs by early stopping. Null trains for all of them."""
    fold_steps: PositiveInt | None = None
    scored_posts: PositiveInt | None = None
    """At most this many posts are scored in a fold, in a trial or for stopping."""

    @model_validator(mode="after")
    def _stops_in_one_way(self) -> Self:
        if self.stopping and self.patience:
            raise ValueError("set stopping or patience, and make the other null")
        return self


class HybridSettings(FoldedSettings):
    variants: dict[HybridName, HybridVariant]
    control_words: NonNegativeInt = 10_000
    """The vocabulary of the word TF-IDF control. 0 leaves it out."""

    @model_validator(mode="after")
    def _names_are_free(self) -> Self:
        for name in self.variants.keys() & {"control-words", "roberta", "toxic-debias"}:
            raise ValueError(f"variants: the name '{name}' is taken by a baseline")
        return self


class RobertaSettings(FoldedSettings):
    backbone: str
    layers: PositiveInt | None = None
    max_tokens: int = Field(ge=4, le=512)
    freeze_embeddings: bool = False


class EncoderSettings(Settings):
    """What the probe for the sense of an ambiguous name learns from."""

    uses_of_a_name: NonNegativeInt = 300
    """At most this many training posts for each entity and label."""
    contrasts: NonNegativeInt = 1000
    """Pairs of sentences with one adjective, used of people and of things."""


class MultilabelSettings(LearnerSettings):
    variants: dict[HybridName, HybridDesign] = Field(min_length=1)
    encoder: EncoderSettings = EncoderSettings()

    @model_validator(mode="after")
    def _names_are_free(self) -> Self:
        for name in self.variants.keys() & {SCORER_CANDIDATE, WITH_ENCODER}:
            raise ValueError(f"variants: the name '{name}' is taken by another candidate")
        return self


class GroupSettings(Settings):
    protocol: ProtocolSettings
    hybrids: HybridSettings
    roberta: RobertaSettings
    multilabel: MultilabelSettings
    resamples: PositiveInt
