"""What Analyzer needs from a bundle. `compact_engine` and `full_engine` supply it."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from numpy.typing import NDArray

from connote.core.labels import Group
from connote.core.results import Explanation
from connote.scorer.explanation import Explainer
from connote.scorer.runtime import Prediction, Scorer
from connote.scorer.windows import ScorerInput

Groups = tuple[NDArray[Any], Sequence[NDArray[Any]]]
"""Each post's probability of each group, and each match's contribution to each group."""


class Flagged(NamedTuple):
    post: ScorerInput
    prediction: Prediction
    groups: Mapping[Group, float]


class Engine(Protocol):
    scorer: Scorer
    on_gpu: bool
    workers: int
    """How many chunks of posts to work on at once."""
    chunk_characters: int

    def groups(self, predictions: list[Prediction], posts: list[ScorerInput]) -> Groups: ...

    def explain(self, flagged: list[Flagged]) -> list[Explanation | None]: ...


def graph_explanations(
    explainers: Sequence[Explainer], flagged: list[Flagged]
) -> list[Explanation | None]:
    """Each from the claim head of the model that read its passage."""
    return [explainers[each.implying_encoder].explain(post, each) for post, each, _ in flagged]
