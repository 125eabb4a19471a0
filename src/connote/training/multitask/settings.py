"""The `detoxify`, `scorer`, `lessons` and `compact` blocks of `params.yaml`."""

from pydantic import Field, NonNegativeFloat, NonNegativeInt

from connote.core.settings import Settings
from connote.training.settings import TrainingSettings, TuningSettings

PACKAGED_BACKBONE = "packaged"


class DetoxifySettings(Settings):
    model: str | None
    training_posts: NonNegativeInt
    test_corpora: list[str]
    seed: NonNegativeInt = 1


class FitSettings(Settings):
    backbone: str = Field(min_length=1)
    max_tokens: int = Field(ge=8, le=512)
    training: TrainingSettings
    decoder: TrainingSettings


class ScorerSettings(FitSettings):
    tuning: TuningSettings


class LessonSettings(Settings):
    """Each kind of variant, as a multiple of the number of training posts."""

    swapped: NonNegativeFloat
    spliced: NonNegativeFloat
    shortened: NonNegativeFloat
    misspelt: NonNegativeFloat
    renamed: NonNegativeFloat
    surrounded: NonNegativeFloat
    seed: NonNegativeInt = 1
