"""What a model reads of a post and would say about it, and what several would say together."""

from collections.abc import Sequence
from typing import NamedTuple

from connote.metrics.overlap import consensus, overlap
from connote.text.cleaning import clean

Answer = tuple[str, str]
"""A statement, which is empty for silence, and its target, which is empty if unknown."""

READ_CHARACTERS = 2000


class Draft(NamedTuple):
    """An empty statement is silence. The weights of the candidates sum to 1."""

    statement: str = ""
    target: str = ""
    confidence: float = 1.0
    candidates: Sequence[str] = ()
    weights: Sequence[float] = ()


def readable(text: str) -> str:
    """A post as every MixGEN model reads it. None of them gets further than this."""
    return clean(text)[:READ_CHARACTERS]


def vote(drafts: Sequence[Draft], shares: Sequence[float]) -> Draft:
    """Of all candidates, the one with the highest expected overlap."""
    spoken = [pair for pair in zip(drafts, shares, strict=True) if pair[0].statement]
    total = sum(share for _, share in spoken)
    if total <= sum(shares) / 2:
        return Draft()
    candidates = [candidate for draft, _ in spoken for candidate in draft.candidates]
    weights = [share / total * weight for draft, share in spoken for weight in draft.weights]
    statement = candidates[consensus(candidates, weights)]
    closest = max(
        (draft for draft, _ in spoken),
        key=lambda draft: (bool(draft.target), overlap(statement, draft.statement)),
    )
    return Draft(statement, closest.target, closest.confidence, candidates, weights)
