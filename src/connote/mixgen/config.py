"""What all generators share: their stored config, what they read, and what they return."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

import torch
from pydantic import BaseModel, Field, PositiveFloat, PositiveInt, TypeAdapter, ValidationError

from connote.core.errors import ModelError
from connote.core.settings import Settings
from connote.text.cleaning import clean

ExpertLabel = Literal["offensive", "intent", "lewd", "group"]
EXPERT_LABELS: tuple[ExpertLabel, ...] = get_args(ExpertLabel)
Abstention = Literal["scorer", "own"]
"""What decides that a post implies nothing: the scorer, or the generator itself."""
Answer = tuple[str, str]
"""A statement, which is empty to abstain, and its target, which is empty if unknown."""

# Folders of a finished explainer, and of the pipeline's outputs.
START = Path("start")
KNOWLEDGE = Path("knowledge")
MODELS = Path("models")

EXPLAINER_FILE = "explainer.json"
GENERATOR_FILE = "generator.json"

TARGET_TOKENS = 8
READ_CHARACTERS = 2000


class Candidates(NamedTuple):
    """The statement chosen for a post, and the `texts` that it was chosen from.

    An empty statement abstains. The weights of the texts sum to 1.
    """

    statement: str = ""
    target: str = ""
    confidence: float = 1.0
    texts: Sequence[str] = ()
    weights: Sequence[float] = ()


Chooser = Callable[[list[str], Mapping[str, list[Candidates]]], list[Candidates]]
"""From posts, and each generator's candidates for them, to an explainer's own."""


class Decoding(Settings):
    beams: PositiveInt
    max_tokens: PositiveInt = Field(20, le=64, description="Of a statement.")
    length_penalty: float = 1.0
    choose: Literal["likeliest", "consensus"] = "consensus"
    temperature: PositiveFloat = Field(1.0, description="Above 1, unlikely beams count for more.")


class GeneratorConfig(Settings):
    """`kind` is `gpt`, `gpt2`, or a key of `sources.SOURCES`."""

    format: Literal[1] = 1
    kind: str
    decoding: Decoding
    post_tokens: PositiveInt
    abstention: Abstention = "scorer"
    k: PositiveInt | None = None
    labels: list[ExpertLabel] = Field([])
    bases: list[str] = Field([])
    with_post: bool = True

    def save(self, folder: Path) -> None:
        (folder / GENERATOR_FILE).write_text(self.model_dump_json(indent=1))


class ExplainerConfig(BaseModel):
    """Which generator explains, and where its parts lie. `Format1Config` has the same methods."""

    format: Literal[2] = 2
    generator: str

    def generators(self) -> list[str]:
        return [self.generator]

    def generator_config(self, root: Path, name: str) -> GeneratorConfig:
        return read_config(root / MODELS / name)

    def knowledge_folder(self, root: Path, name: str) -> Path:
        return root / KNOWLEDGE / name

    def chooser(self, root: Path, device: torch.device) -> Chooser:
        return lambda _, generated: generated[self.generator]


def read_config(folder: Path) -> GeneratorConfig:
    return read_stored(folder / GENERATOR_FILE, GeneratorConfig)


def read_stored(file: Path, kind: Any) -> Any:
    try:
        return TypeAdapter(kind).validate_json(file.read_bytes())
    except (OSError, ValidationError):
        raise ModelError(f"{file} is missing, damaged, or from a later Connote") from None


def readable(text: str) -> str:
    """A post as every MixGEN model reads it. None of them gets further than this."""
    return clean(text)[:READ_CHARACTERS]
