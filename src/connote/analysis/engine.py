"""What Analyzer needs from a bundle."""

from collections.abc import Sequence
from typing import Any, Protocol

from numpy.typing import NDArray

from connote.analysis.agreement import Agreement
from connote.core.results import Explanation
from connote.knowledge.matcher import Match
from connote.scorer.runtime import Reading, Scorer

Groups = tuple[NDArray[Any], Sequence[NDArray[Any]]]
"""Each post's probability of each group, and each match's contribution to each group."""


class Engine(Protocol):
    scorer: Scorer
    workers: int
    """How many chunks of posts to work on at once."""
    chunk_characters: int

    def groups(self, readings: list[Reading], matches: list[list[Match]]) -> Groups: ...

    def explain(
        self, texts: list[str], readings: list[Reading], agreements: list[Agreement]
    ) -> list[Explanation | None]: ...
