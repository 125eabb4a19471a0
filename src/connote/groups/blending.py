"""Fitting the blend of scorer, entities and probe, on posts that none of the three learnt from."""

from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import minimize

from connote.core.labels import FLAG_THRESHOLD
from connote.groups.blend import SCORER_ALONE, TERMS
from connote.groups.contrasts import contrasts
from connote.groups.held_out import HeldOut, ScoredPosts, summed_losses
from connote.groups.hybrid import Hybrid
from connote.networks.arrays import sigmoid
from connote.scorer.network import MultiTaskModel

Array = NDArray[Any]

_FOLDS = 5
_SHARES = (0.25, 0.5, 0.75, 1.0)  # of the way from the scorer's weights to the fitted ones
# How strongly the weights are drawn to the scorer's own, so that a few posts cannot move them far.
_PRIOR = 2.0
_BOUNDS = [(None, None) if term in ("bias", "only_ambiguous") else (0, None) for term in TERMS]


def contrast_examples(
    model: MultiTaskModel, hybrid: Hybrid, probe: Array, pairs: int
) -> tuple[Array, Array]:
    """Terms and labels. Dev posts alone seldom show how much the sense of a name matters."""
    sentences = dict(contrasts(pairs, half=1))
    scored = ScoredPosts(list(sentences), model, probe)
    labels = np.where(scored.only_ambiguous, np.reshape([*sentences.values()], (-1, 1)), np.nan)
    return scored.terms(hybrid.logits(scored.matches)[0]), labels


def fit_blend(dev: HeldOut, entities: Array, further: tuple[Array, Array]) -> tuple[Array, Array]:
    """Each group's weights, and the logits of each dev post from a fit without it.

    A group that the blend would make worse on dev goes only part of the way from the scorer's
    weights, or keeps them.
    """
    terms = dev.terms(entities)
    everything = np.concatenate([terms, further[0]])
    labels = np.nan_to_num(np.concatenate([dev.labels, further[1]]))

    def fitted(kept: Array) -> Array:
        importance = np.concatenate([dev.importance * kept[:, None], ~np.isnan(further[1])])
        return np.array(list(map(_fit, everything.swapaxes(0, 1), labels.T, importance.T)))

    folds = np.random.default_rng(1).permutation(len(terms)) % _FOLDS
    weights, held_out = fitted(np.ones(len(terms))), np.empty(dev.labels.shape)
    for scored in (folds == fold for fold in range(_FOLDS)):
        held_out[scored] = (terms[scored] * fitted(~scored)).sum(-1)

    def part_way(share: Array) -> tuple[Array, Array]:
        moved = SCORER_ALONE + share[:, None] * (weights - SCORER_ALONE)
        return moved, dev.scorer + share * (held_out - dev.scorer)

    testable = (dev.labels >= FLAG_THRESHOLD).any(0) & (dev.labels < FLAG_THRESHOLD).any(0)
    shares = np.zeros(len(weights))
    for share in _SHARES:
        moved, logits = part_way(np.full(len(weights), share))
        worse = dev.worse_than_scorer(logits) | dev.worse_than_scorer((terms * moved).sum(-1))
        shares[testable & ~worse] = share
    return part_way(shares)


def _fit(terms: Array, labels: Array, importance: Array) -> Array:
    def objective(weights: Array) -> tuple[Array, Array]:
        logits, moved = terms @ weights, weights - SCORER_ALONE
        loss = summed_losses(logits, labels, importance) + _PRIOR * moved @ moved / 2
        return loss, (importance * (sigmoid(logits) - labels)) @ terms + _PRIOR * moved

    return minimize(objective, SCORER_ALONE, jac=True, bounds=_BOUNDS).x
