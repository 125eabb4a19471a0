"""The posts, new to the scorer, on which the candidates for connote-full's groups are measured."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from connote.core.labels import GROUPS
from connote.core.paths import SCORER_MODEL
from connote.corpora.rated import SYNTHETIC
from connote.groups.blend import stacked
from connote.groups.files import ORDINARY_CORPUS
from connote.groups.senses import sense_terms
from connote.groups.tasks import GroupTask, Rows
from connote.knowledge.matcher import Matcher
from connote.metrics.classification import classification_metrics
from connote.networks.arrays import sigmoid
from connote.scorer.learnt import is_new
from connote.scorer.network import MultiTaskModel
from connote.scorer.on_torch import predict_logits
from connote.scorer.windows import to_input

Array = NDArray[Any]


class ScoredPosts:
    """What the scorer and the probe say about the groups of some posts."""

    def __init__(self, texts: Iterable[str], model: MultiTaskModel, probe: Array) -> None:
        matcher = Matcher(model.snapshot)
        inputs = [to_input(text, matcher) for text in texts]
        self.matches = [each.matches for each in inputs]
        logits = predict_logits(model, inputs).reshape(-1, len(model.outputs))
        self.scorer = logits[:, model.outputs.groups].astype(float)
        senses = [terms for terms, _ in sense_terms(model, probe, inputs)]
        self._senses = np.reshape(senses, (-1, len(GROUPS), 2))
        self.only_ambiguous = self._senses[..., 0] > 0

    def terms(self, entities: Array) -> Array:
        return stacked(self.scorer, entities, 1, self._senses)


class HeldOut(ScoredPosts):
    """With their labels, so that a candidate's logits for `rows` can be measured."""

    def __init__(self, task: GroupTask, rows: Rows, model: MultiTaskModel, probe: Array) -> None:
        self.rows = rows = rows[is_new(task.posts["text"].iloc[rows], SCORER_MODEL)]
        super().__init__(task.posts["text"].iloc[rows], model, probe)
        # An ordinary comment's no is only a guess, and no fair test of an ambiguous name.
        ordinary = (task.posts["corpus"].iloc[rows] == ORDINARY_CORPUS).to_numpy()[:, None]
        self.labels = np.where(ordinary & self.only_ambiguous, np.nan, task.labels[rows])
        self._by_people = people = rated_by_people(task, rows)
        importance = task.importance[rows]
        if people.any() and (excess := importance[~people].sum() / importance[people].sum()) > 1:
            importance[~people] /= excess  # so that people's labels count for at least half
        self.importance = importance[:, None] * ~np.isnan(self.labels)

    def loss(self, logits: Array) -> float:
        total = summed_losses(logits, self.labels, self.importance).sum()
        return float(total / max(self.importance.sum(), 1))

    def by_group(self, logits: Array) -> dict[str, dict[str, float]]:
        """Only on people's labels."""
        labels, probabilities = self.labels[self._by_people], sigmoid(logits[self._by_people])
        return {
            group: classification_metrics(labels[:, column], probabilities[:, column])
            for column, group in enumerate(GROUPS)
        }

    def worse_than_scorer(self, logits: Array) -> Any:
        """For each group: whether its loss is higher, or its ROC AUC lower."""

        def faults(own: Array) -> Array:
            areas = [-figures.get("roc_auc", 0) for figures in self.by_group(own).values()]
            return np.array([summed_losses(own, self.labels, self.importance), areas])

        return (faults(logits) > faults(self.scorer)).any(axis=0)


def rated_by_people(task: GroupTask, rows: Rows) -> NDArray[np.bool_]:
    """The other corpora's group labels came from a model or from the graph."""
    return ~task.posts["corpus"].iloc[rows].isin([ORDINARY_CORPUS, SYNTHETIC]).to_numpy()


def summed_losses(logits: Array, labels: Array, importance: Array) -> Array:
    """Cross-entropy, summed over the posts. An unknown label must have no importance."""
    return (importance * (np.logaddexp(0, logits) - np.nan_to_num(labels) * logits)).sum(axis=0)
