"""The blocks of `params.yaml` that every trained model shares."""

from typing import Self

from pydantic import (
    Field,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    PositiveInt,
    model_validator,
)

from connote.core.settings import Settings


class TrainingSettings(Settings):
    epochs: PositiveFloat
    batch_size: PositiveInt
    learning_rate: float = Field(gt=0, le=1)
    max_steps: PositiveInt | None = None
    warmup: float = Field(default=0.06, ge=0, le=1, description="Share of the steps.")
    decay: bool = Field(default=True, description="Whether the rate then falls linearly to 0.")
    weight_decay: NonNegativeFloat = 0.01
    seed: NonNegativeInt = 1


class LogRange(Settings):
    low: PositiveFloat
    high: PositiveFloat

    @model_validator(mode="after")
    def _is_ordered(self) -> Self:
        if self.low > self.high:
            raise ValueError("low is above high")
        return self


class TuningSettings(Settings):
    """With no trials, the values in the model's own block are used."""

    trials: NonNegativeInt
    steps: PositiveInt = Field(description="Training steps in one trial.")
    learning_rate: LogRange
    k: list[PositiveInt] | None = Field(default=None, min_length=1)
    seed: NonNegativeInt = 1
