"""What is stored about a model besides its weights, and where the parts of an explainer lie."""

from pathlib import Path
from typing import Literal, TypeVar

from pydantic import BaseModel, Field, PositiveFloat, PositiveInt, ValidationError

from connote.core.errors import ModelError
from connote.core.settings import Settings

Stored = TypeVar("Stored", bound=BaseModel)
ExpertLabel = Literal["offensive", "intent", "lewd", "group"]

# Relative to a root, which is the pipeline's folder of parts or a finished explainer.
START = Path("start")
GATE = Path("gate")
EXPERTS = Path("experts")
CONCEPTNET = Path("conceptnet.sqlite")
RANKING = Path("ranking.json")
MODELS = Path("models")
NEAREST = "nearest"

RECIPE_FILE = "recipe.json"


class Decoding(Settings):
    beams: PositiveInt
    max_tokens: PositiveInt = Field(20, le=64, description="Of a statement.")
    length_penalty: float = 1.0
    choose: Literal["likeliest", "consensus"] = "consensus"
    temperature: PositiveFloat = Field(1.0, description="Above 1, unlikely beams count for more.")


class Recipe(Settings):
    """`kind` is `gpt`, `gpt2`, or a key of `architectures.SOURCES`."""

    format: Literal[1] = 1
    kind: str
    decoding: Decoding
    post_tokens: PositiveInt
    gated: bool = True
    k: PositiveInt | None = None
    labels: list[ExpertLabel] = Field([])
    bases: list[str] = Field([])
    with_post: bool = True


def read_stored(file: Path, kind: type[Stored]) -> Stored:
    try:
        return kind.model_validate_json(file.read_bytes())
    except (OSError, ValidationError):
        raise ModelError(f"{file} is missing, damaged, or from a later Connote") from None
