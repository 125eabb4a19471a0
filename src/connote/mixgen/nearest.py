"""The statements of the nearest training posts: a control, and one voice in the vote."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import numpy as np
import torch
from pydantic import BaseModel
from torch import Tensor
from torch.nn import functional

from connote.metrics.overlap import consensus, overlap
from connote.mixgen.classifier import Classifier, load_classifier
from connote.mixgen.drafts import Draft
from connote.mixgen.recipe import read_stored

_INDEX_FILE = "index.json"
_VECTORS_FILE = "vectors.npy"
_QUERIES_AT_ONCE = 512


class Index(BaseModel):
    """It holds no post, only each one's statements and their targets."""

    format: Literal[1] = 1
    neighbours: int
    temperature: float
    answers: list[list[tuple[str, str]]]


def save_nearest(encoder: Classifier, texts: Sequence[str], index: Index, folder: Path) -> None:
    encoder.save(folder)
    np.save(folder / _VECTORS_FILE, _vectors(encoder.eval(), texts).half().cpu().numpy())
    (folder / _INDEX_FILE).write_text(index.model_dump_json(), encoding="utf-8")


class Nearest:
    def __init__(self, folder: Path, device: torch.device) -> None:
        self._index = read_stored(folder / _INDEX_FILE, Index)
        self._encoder = load_classifier(folder).to(device)
        self._known = torch.from_numpy(np.load(folder / _VECTORS_FILE)).to(device, torch.float32)

    def write(self, texts: Sequence[str]) -> list[Draft]:
        drafts: list[Draft] = []
        for queries in _vectors(self._encoder, texts).split(_QUERIES_AT_ONCE):
            with torch.autocast(queries.device.type, enabled=False):
                similarities = queries @ self._known.T
            closeness, posts = similarities.topk(min(self._index.neighbours, len(self._known)))
            shares = (closeness / self._index.temperature).softmax(-1)
            drafts += map(self._draft, posts.tolist(), shares.tolist())
        return drafts

    def _draft(self, posts: list[int], shares: list[float]) -> Draft:
        rows = [self._index.answers[post] for post in posts]
        answers = [answer for row in rows for answer in row]
        weights = [share / len(row) for row, share in zip(rows, shares, strict=True) for _ in row]
        candidates = [statement for statement, _ in answers]
        statement = candidates[consensus(candidates, weights)]
        _, target = max(answers, key=lambda each: (bool(each[1]), overlap(statement, each[0])))
        return Draft(statement, target, candidates=candidates, weights=weights)


def _vectors(encoder: Classifier, texts: Sequence[str]) -> Tensor:
    return functional.normalize(encoder.embeddings(texts).float())
