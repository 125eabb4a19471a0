"""What a file's own labels say about each of its rows.

Data sets differ in what they count: one marks any mention of a group, another only attacks. A
row is suspect when it breaks its own file's custom, so a small logistic model learns that custom
as a correction to the model's logit. Each row is judged by a fit that has not seen it.
"""

from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from connote.analysis.labelled.posts import Judged
from connote.networks.arrays import sigmoid

PENALTY = 3.0
"""Pulls the correction to zero, so that in a small file the model's view stands."""
_FOLDS = 5
_MAX_ENTITIES = 200
_MAX_FIT_ROWS = 20_000
_NEWTON_STEPS = 25
_CLIP = 1e-3


def adapted_probabilities(judged: Judged, penalty: float = PENALTY) -> NDArray[Any]:
    truth = judged.truth
    if truth.all() or not truth.any():
        return judged.probabilities  # one class shows no custom
    counts = Counter(item.entity for found in judged.evidence for item in found)
    places = {entity: at for at, (entity, _) in enumerate(counts.most_common(_MAX_ENTITIES))}
    offsets = _logit(judged.probabilities)
    # Scaled down, so that the penalty holds these about as tightly as it holds an entity.
    dense = np.column_stack([np.ones(len(truth)), offsets / 4, _logit(judged.outputs) / 16])

    def features(rows: NDArray[Any]) -> NDArray[Any]:
        present = np.zeros((len(rows), len(places)))
        for at, row in enumerate(rows):
            found = [places[item.entity] for item in judged.evidence[row] if item.entity in places]
            present[at, found] = 1
        return np.hstack([dense[rows], present])

    adapted = np.empty(len(truth))
    order = np.random.default_rng(0).permutation(len(truth))
    folds = np.arange(len(truth)) % _FOLDS
    for fold in np.unique(folds):
        seen, held_out = order[folds != fold][:_MAX_FIT_ROWS], order[folds == fold]
        weights = _fit(features(seen), offsets[seen], truth[seen], penalty)
        for rows in np.array_split(held_out, 1 + len(held_out) // _MAX_FIT_ROWS):
            adapted[rows] = sigmoid(offsets[rows] + features(rows) @ weights)
    return adapted


def _fit(
    features: NDArray[Any], offsets: NDArray[Any], truth: NDArray[Any], penalty: float
) -> NDArray[Any]:
    """Ridge logistic regression by Newton's method, halving any step that overshoots."""

    def loss(weights: NDArray[Any]) -> float:
        logits = offsets + features @ weights
        return float(
            np.logaddexp(0, logits).sum() - logits @ truth + penalty * weights @ weights / 2
        )

    weights = np.zeros(features.shape[1])
    for _ in range(_NEWTON_STEPS):
        fitted = sigmoid(offsets + features @ weights)
        scaled = features * np.sqrt(fitted * (1 - fitted))[:, None]
        curvature = scaled.T @ scaled + penalty * np.eye(len(weights))
        step = np.linalg.solve(curvature, features.T @ (fitted - truth) + penalty * weights)
        while np.abs(step).max() > _CLIP and loss(weights - step) > loss(weights):
            step /= 2
        weights = weights - step
        if np.abs(step).max() <= _CLIP:
            break
    return weights


def _logit(probabilities: NDArray[Any]) -> NDArray[Any]:
    clipped = np.clip(probabilities, _CLIP, 1 - _CLIP)
    return np.log(clipped / (1 - clipped))
