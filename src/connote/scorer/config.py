"""What a saved multi-task model holds beside its weights and tokenizer."""

from pathlib import Path
from typing import Self

from pydantic import BaseModel

from connote.core.labels import Labels
from connote.knowledge.stereotypes.graph import StereotypeEntry

CONFIG = "model.json"
SCALE = ".scale"
"""Ends the name of the scales of a quantised matrix."""
CLAIM_WEIGHTS = ("claim_weight", "claim_bias")
"""The claim head as it is used, with each entry's ancestors added in."""


def graph_file(first_layer: int, half: bool) -> str:
    """The encoder has an ONNX graph for each run of layers between two exits."""
    return f"encoder{'-half' * half}{f'-{first_layer}' * bool(first_layer)}.onnx"


class Confidence(BaseModel):
    """Two logistic regressions, each as its weights and then its bias."""

    attack: list[float] = [1, 0, 0, 0, 0]
    """From `Reading.signs` to whether the post makes a claim about that target."""
    claim: list[float] = [1, 0]
    """From the logit of an entry to whether the post makes that claim."""


class ScorerConfig(BaseModel):
    """The defaults are those of a model in a bundle of format 1."""

    entities: list[str]
    """The IRI behind each row of the entity weights."""
    languages: tuple[str, ...] = ("en",)
    own_scores: tuple[str, ...] = ()
    """A user's further scores, which follow ours."""
    by_sentence: bool = False
    """Whether it scores each sentence and marks tokens."""
    stereotypes: list[StereotypeEntry] = []
    """The entry behind each row of the claim head. A last row stands for no claim."""
    confidence: Confidence = Confidence()
    exit_heads: list[int] = []
    """The layers after which it was trained to give its outputs early."""
    exit_thresholds: dict[int, float] = {}
    """For each exit in use, the logit below which a window's scores must all be to leave there."""

    @property
    def labels(self) -> Labels:
        return Labels().with_scores(self.own_scores)

    def save(self, folder: Path) -> None:
        (folder / CONFIG).write_text(self.model_dump_json(), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls.model_validate_json((folder / CONFIG).read_bytes())
