"""The `detoxify`, `scorer`, `lessons` and `compact` blocks of `params.yaml`."""

from pathlib import Path

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt, field_validator

from connote.core.bundle import MANIFEST_FILE, PACKAGED, SCORER
from connote.core.paths import SCORER_MODEL
from connote.core.settings import Settings
from connote.training.settings import TrainingSettings, TuningSettings

_THE_SCORER = "scorer"


class DetoxifySettings(Settings):
    model: str
    training_posts: NonNegativeInt
    test_posts: NonNegativeInt
    seed: NonNegativeInt = 1


class FitSettings(Settings):
    backbone: str = Field(min_length=1)
    max_tokens: int = Field(ge=8, le=512)
    training: TrainingSettings
    decoder: TrainingSettings

    def trained_start(self) -> Path | None:
        """The folder of the Connote model to go on from. None for a pretrained encoder."""
        if self.backbone == _THE_SCORER:
            return SCORER_MODEL
        bundle = PACKAGED if self.backbone == "packaged" else Path(self.backbone)
        return bundle / SCORER if (bundle / MANIFEST_FILE).exists() else None


class CompactSettings(FitSettings):
    layers: PositiveInt | None = Field(None, description="How many of the lowest to keep.")


class ScorerSettings(FitSettings):
    tuning: TuningSettings

    @field_validator("backbone")
    @classmethod
    def _is_another_model(cls, backbone: str) -> str:
        if backbone == _THE_SCORER:
            raise ValueError("the scorer cannot start from itself")
        return backbone


class LessonSettings(Settings):
    """Which training posts to teach, and each kind of variant as a multiple of their number."""

    repeats: dict[str, NonNegativeFloat]
    label_share: float = Field(ge=0, le=1)
    statements: bool = Field(True, description="Whether the scorer writes those that posts lack.")
    swapped: NonNegativeFloat
    spliced: NonNegativeFloat
    shortened: NonNegativeFloat
    misspelt: NonNegativeFloat
    renamed: NonNegativeFloat
    surrounded: NonNegativeFloat
    seed: NonNegativeInt = 1
