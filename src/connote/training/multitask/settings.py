"""The `detoxify`, `scorer`, `lessons` and `compact` blocks of `params.yaml`."""

from pathlib import Path

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt

from connote.analysis.bundle import MANIFEST_FILE
from connote.analysis.locate import PACKAGED
from connote.core.settings import Settings
from connote.training.settings import TrainingSettings, TuningSettings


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

    def starting_bundle(self) -> Path | None:
        """None if the backbone is a pretrained encoder, and not one of Connote's models."""
        folder = PACKAGED if self.backbone == "packaged" else Path(self.backbone)
        return folder if folder == PACKAGED or (folder / MANIFEST_FILE).exists() else None


class ScorerSettings(FitSettings):
    tuning: TuningSettings


class LessonSettings(Settings):
    """How many training posts to teach, and each kind of variant as a multiple of that."""

    posts: PositiveInt | None
    swapped: NonNegativeFloat
    spliced: NonNegativeFloat
    shortened: NonNegativeFloat
    misspelt: NonNegativeFloat
    renamed: NonNegativeFloat
    surrounded: NonNegativeFloat
    seed: NonNegativeInt = 1
