"""The statements of the nearest training posts: a control that learns nothing."""

from collections.abc import Sequence

import torch
from pydantic import BaseModel
from torch import Tensor
from torch.nn import functional

from connote.metrics.overlap import consensus, overlap
from connote.mixgen.classifier import EncoderClassifier
from connote.mixgen.config import Answer, Candidates

_QUERIES_AT_ONCE = 512


class NearestIndex(BaseModel):
    neighbours: int
    temperature: float
    answers: list[list[Answer]]
    """Of each known post."""


class NearestPosts:
    def __init__(self, encoder: EncoderClassifier, known: Tensor, index: NearestIndex) -> None:
        """`known` holds the `unit_vectors` of the posts in the index."""
        self._encoder = encoder
        self._known = known
        self._index = index

    def generate(self, texts: Sequence[str]) -> list[Candidates]:
        generated: list[Candidates] = []
        for queries in unit_vectors(self._encoder, texts).split(_QUERIES_AT_ONCE):
            with torch.autocast(queries.device.type, enabled=False):
                similarities = queries @ self._known.T
            closeness, posts = similarities.topk(min(self._index.neighbours, len(self._known)))
            shares = (closeness / self._index.temperature).softmax(-1)
            generated += map(self._candidates, posts.tolist(), shares.tolist())
        return generated

    def _candidates(self, posts: list[int], shares: list[float]) -> Candidates:
        rows = [self._index.answers[post] for post in posts]
        answers = [answer for row in rows for answer in row]
        weights = [share / len(row) for row, share in zip(rows, shares, strict=True) for _ in row]
        candidates = [statement for statement, _ in answers]
        statement = candidates[consensus(candidates, weights)]
        _, target = max(answers, key=lambda each: (bool(each[1]), overlap(statement, each[0])))
        return Candidates(statement, target, texts=candidates, weights=weights)


def unit_vectors(encoder: EncoderClassifier, texts: Sequence[str]) -> Tensor:
    return functional.normalize(encoder.embeddings(texts).float())
