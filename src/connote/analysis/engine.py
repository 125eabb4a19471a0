"""What Analyzer needs from a bundle. `compact_engine` and `full_engine` supply it."""

from collections.abc import Sequence
from typing import Any, Protocol

from numpy.typing import NDArray

from connote.analysis.agreement import Agreement
from connote.core.results import Explanation
from connote.knowledge.matcher import Match
from connote.scorer.runtime import Prediction, Scorer

Groups = tuple[NDArray[Any], Sequence[NDArray[Any]]]
"""Each post's probability of each group, and each match's contribution to each group."""


class Engine(Protocol):
    scorer: Scorer
    on_gpu: bool
    workers: int
    """How many chunks of posts to work on at once."""
    chunk_characters: int

    def groups(self, predictions: list[Prediction], matches: list[list[Match]]) -> Groups: ...

    def explain(
        self, texts: list[str], predictions: list[Prediction], agreements: list[Agreement]
    ) -> list[Explanation | None]: ...
