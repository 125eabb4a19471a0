"""What the multi-task model learns from: texts, their entities, and whatever labels are known."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from connote.knowledge.matcher import Matcher
from connote.scorer.entity_term import distinct_slots
from connote.scorer.outputs import OUTPUTS
from connote.scorer.runtime import Floats, encoder_text


class Input(NamedTuple):
    text: str
    slots: Sequence[int]


def to_input(post: str, matcher: Matcher) -> Input:
    matches = matcher.find(post)
    return Input(encoder_text(post, matches), distinct_slots(matches))


@dataclass
class Lessons:
    inputs: list[Input]
    targets: Floats
    """A probability for each lesson and output."""
    weights: Floats
    """How far each target is trusted: 1 for a label, less for a guess, 0 for unknown."""
    sayings: list[list[str]]
    """Each lesson's known `target | statement` pairs."""

    def __len__(self) -> int:
        return len(self.inputs)

    def __add__(self, other: Self) -> "Lessons":
        return Lessons(
            self.inputs + other.inputs,
            np.concatenate([self.targets, other.targets]),
            np.concatenate([self.weights, other.weights]),
            self.sayings + other.sayings,
        )

    @classmethod
    def unlabelled(cls, inputs: Iterable[Input]) -> Self:
        inputs = list(inputs)
        blank = np.zeros((len(inputs), len(OUTPUTS)), np.float32)
        return cls(inputs, blank, blank.copy(), [[] for _ in inputs])

    def save(self, path: Path) -> None:
        columns = {
            "text": [each.text for each in self.inputs],
            "slots": [each.slots for each in self.inputs],
            "sayings": self.sayings,
            **_named("target", self.targets),
            **_named("weight", self.weights),
        }
        pq.write_table(pa.table(columns), path, compression="zstd")

    @classmethod
    def load(cls, path: Path) -> Self:
        table = pq.read_table(path)
        texts, slots, sayings = (table[name].to_pylist() for name in ("text", "slots", "sayings"))
        targets, weights = (
            np.column_stack([table[f"{kind}_{output}"] for output in OUTPUTS])
            for kind in ("target", "weight")
        )
        return cls(list(map(Input, texts, slots)), targets, weights, sayings)


def _named(kind: str, matrix: Floats) -> dict[str, Any]:
    return {f"{kind}_{output}": column for output, column in zip(OUTPUTS, matrix.T, strict=True)}
