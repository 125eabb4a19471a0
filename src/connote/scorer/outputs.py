"""The multi-task model's output columns, and the files of a saved one."""

from pathlib import Path
from typing import Self

from pydantic import BaseModel

from connote.core.labels import GROUPS, SCORES

OUTPUTS: tuple[str, ...] = (*SCORES, *GROUPS, "implies")
SCORE_COLUMNS = slice(0, len(SCORES))
GROUP_COLUMNS = slice(len(SCORES), len(SCORES) + len(GROUPS))
OFFENSIVE = OUTPUTS.index("offensive")
HATEFUL = OUTPUTS.index("hateful")
IMPLIES = OUTPUTS.index("implies")

DESCRIPTION_FILE = "model.json"
TOKENIZER_FILE = "tokenizer.json"
WEIGHTS_FILE = "weights.safetensors"
ENCODER_GRAPH = "encoder.onnx"
HALF_ENCODER_GRAPH = "encoder-half.onnx"
DECODER_GRAPH = "decoder.onnx"


class Description(BaseModel):
    """What a saved model holds beside its weights and tokenizer."""

    entities: list[str]
    """The IRI behind each row of the entity weights."""
    words: list[str]
    """The decoder's vocabulary."""
    speak_above: float
    """The probability of `implies` from which a statement is written."""

    def save(self, folder: Path) -> None:
        (folder / DESCRIPTION_FILE).write_text(self.model_dump_json(), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls.model_validate_json((folder / DESCRIPTION_FILE).read_bytes())
