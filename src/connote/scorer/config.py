"""What a saved multi-task model holds beside its weights and tokenizer."""

from pathlib import Path
from typing import Self

from pydantic import BaseModel, Field

ENCODER_GRAPH = "encoder.onnx"
HALF_ENCODER_GRAPH = "encoder-half.onnx"
DECODER_GRAPH = "decoder.onnx"
SCALE = ".scale"
"""Ends the name of the scales of a quantised matrix."""
_FILE = "model.json"


class ScorerConfig(BaseModel, validate_by_name=True, serialize_by_alias=True):
    entities: list[str]
    """The IRI behind each row of the entity weights."""
    words: list[str]
    """The decoder's vocabulary."""
    explain_above: float = Field(alias="speak_above")
    """The probability of `implies` from which a statement is generated."""
    by_sentence: bool = False
    """Whether it scores each sentence and marks tokens. Those in bundles of format 1 do not."""

    def save(self, folder: Path) -> None:
        (folder / _FILE).write_text(self.model_dump_json(), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls.model_validate_json((folder / _FILE).read_bytes())
