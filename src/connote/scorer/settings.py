"""The blocks of params.yaml that set how the multi-task models are trained."""

from pathlib import Path

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, field_validator

from connote.core.bundle import MANIFEST_FILE, PACKAGED
from connote.core.settings import Settings
from connote.training.settings import TrainingSettings, TuningSettings

THE_SCORER = "scorer"


class DetoxifySettings(Settings):
    model: str
    training_posts: NonNegativeInt
    test_posts: NonNegativeInt
    seed: NonNegativeInt = 1


class AugmentationSettings(Settings):
    """How often each corpus is used, and each augmentation as a multiple of the posts' number."""

    repeats: dict[str, NonNegativeFloat] = Field({})
    natural: NonNegativeFloat = Field(1, description="The repeats of our own natural posts.")
    foreign: NonNegativeFloat = Field(1, description="Multiplies those of posts not in English.")
    misspelt: NonNegativeFloat = 0
    surrounded: NonNegativeFloat = 0
    quoted: NonNegativeFloat = 0
    regrouped: NonNegativeFloat = Field(0, description="Copies of each post that has claims.")
    seed: NonNegativeInt = 1


class DistillationSettings(AugmentationSettings):
    label_share: float = Field(ge=0, le=1)
    statements: bool = Field(True, description="Whether the scorer gives claims that posts lack.")
    swapped: NonNegativeFloat
    spliced: NonNegativeFloat
    shortened: NonNegativeFloat
    renamed: NonNegativeFloat = Field(description="A share of the posts that name a group.")


class ModelSettings(Settings):
    backbone: str = Field(min_length=1)
    vocabulary: PositiveInt | None = Field(None, description="How many of its tokens to keep.")
    exits: list[PositiveInt] | None = Field(None, description="By default, the backbone's own.")
    dropout: float = Field(0.1, ge=0, lt=1, description="It costs a CPU a fifth of each step.")
    max_tokens: int = Field(ge=8, le=512)
    training: TrainingSettings

    @property
    def bundle(self) -> Path | None:
        """The bundle to go on from, if the backbone is one."""
        folder = PACKAGED if self.backbone == "packaged" else Path(self.backbone)
        return folder if (folder / MANIFEST_FILE).exists() else None


class CompactSettings(ModelSettings):
    layers: PositiveInt | None = Field(None, description="How many of the lowest to keep.")


class MultilingualSettings(CompactSettings):
    trained_layers: PositiveInt | None = Field(None, description="How many of the highest.")
    distillation: DistillationSettings


class FineTuningSettings(ModelSettings):
    trained_layers: PositiveInt | None = Field(description="How many of the highest to train.")
    rehearsal: NonNegativeFloat = Field(description="Our own posts, for each of the user's.")
    fewest_posts: NonNegativeInt = Field(description="Fewer posts are repeated to reach this.")

    @field_validator("backbone")
    @classmethod
    def _is_a_bundle(cls, backbone: str) -> str:
        if backbone != "packaged" and not Path(backbone, MANIFEST_FILE).exists():
            raise ValueError("must be `packaged`, or a bundle's folder")
        return backbone


class ScorerSettings(ModelSettings):
    augmentation: AugmentationSettings
    tuning: TuningSettings

    @field_validator("backbone")
    @classmethod
    def _is_another_model(cls, backbone: str) -> str:
        if backbone == THE_SCORER:
            raise ValueError("the scorer cannot start from itself")
        return backbone
