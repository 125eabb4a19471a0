"""Each kind of model as the protocol sees it: how to start one, and what it reads of a post."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import torch
from accelerate.utils import send_to_device
from sklearn.feature_extraction.text import TfidfVectorizer

from connote.groups.design import EntityInputs, HeadSettings, HybridDesign
from connote.groups.hybrid import Bags, HybridNetwork, weighted_loss
from connote.groups.tasks import GroupTask, Rows
from connote.groups.weights import entity_weights
from connote.knowledge.matcher import Match
from connote.knowledge.snapshot import Snapshot
from connote.networks.devices import mixed_precision
from connote.networks.tensors import device_of
from connote.text.cleaning import clean

_POSTS_AT_ONCE = 512


class Learner(ABC):
    lengths: Any = None
    """The size of each of the task's posts, where padding makes that matter."""

    def __init__(self, task: GroupTask, head: HeadSettings) -> None:
        self.task, self.head = task, head

    @abstractmethod
    def start(self) -> Any:
        """An untrained model."""

    @abstractmethod
    def _inputs(self, rows: Sequence[int]) -> dict[str, Any]: ...

    def _batches(self, rows: Rows) -> Iterable[Sequence[int]]:
        """Positions in `rows`."""
        starts = range(0, len(rows), _POSTS_AT_ONCE)
        return (range(start, min(start + _POSTS_AT_ONCE, len(rows))) for start in starts)

    def collate(self, rows: Sequence[int]) -> dict[str, Any]:
        return self._inputs(rows) | self._supervision(rows)

    def _supervision(self, rows: Sequence[int] | Rows) -> dict[str, torch.Tensor]:
        labels, importance = self.task.labels[rows], self.task.importance[rows]
        return {"labels": torch.from_numpy(labels), "importance": torch.from_numpy(importance)}

    @torch.no_grad()
    def logits(self, model: Any, rows: Rows) -> torch.Tensor:
        device = device_of(model)
        logits = torch.empty(len(rows), self.task.labels.shape[1])
        for batch in self._batches(rows):
            inputs = send_to_device(self._inputs(rows[batch].tolist()), device)
            with mixed_precision(device):
                logits[list(batch)] = model.logits(**inputs).float().cpu()
        return logits

    def loss(self, model: Any, rows: Rows) -> float:
        return weighted_loss(self.logits(model, rows), **self._supervision(rows)).item()


class EntityLearner(Learner):
    def __init__(
        self,
        task: GroupTask,
        head: HeadSettings,
        design: HybridDesign,
        snapshot: Snapshot,
        matches: Sequence[list[Match]],
    ) -> None:
        super().__init__(task, head)
        # 0/1 inputs have nothing to fit, so they need not stop at the weighting sample's entities.
        rows = task.train if design.weighting == "binary" else task.weighting
        weights = entity_weights(design, snapshot, [matches[r] for r in rows], task.labels[rows])
        weighted = EntityInputs(list(weights), snapshot, design.hierarchy, fallback=False)
        # An input that training never switches on would keep its random start.
        trained = weighted.of_post(match for row in task.train for match in matches[row])
        keys = [weighted.keys[column] for column in trained]
        self.inputs = EntityInputs(keys, snapshot, design.hierarchy, fallback=False)
        self._weights = np.reshape([weights[key] for key in keys], (-1, task.labels.shape[1]))
        self._bags = [self.inputs.of_post(post) for post in matches]

    def start(self) -> HybridNetwork:
        return HybridNetwork(torch.from_numpy(self._weights), self.head)

    def _inputs(self, rows: Sequence[int]) -> dict[str, Any]:
        return {"bags": Bags([self._bags[row] for row in rows])}


class WordLearner(Learner):
    """The control with no graph: the same network on TF-IDF of words."""

    def __init__(self, task: GroupTask, head: HeadSettings, vocabulary: int) -> None:
        super().__init__(task, head)
        texts = task.posts["text"].map(clean)
        vectorizer = TfidfVectorizer(max_features=vocabulary, dtype=np.float32)
        self._vectors = vectorizer.fit(texts.iloc[task.train]).transform(texts)

    def start(self) -> HybridNetwork:
        return HybridNetwork(torch.ones(self._vectors.shape[1], 1), self.head)

    def _inputs(self, rows: Sequence[int]) -> dict[str, Any]:
        vectors = self._vectors[rows]
        bags = [bag.tolist() for bag in np.split(vectors.indices, vectors.indptr[1:-1])]
        return {"bags": Bags(bags), "values": torch.from_numpy(vectors.data)}
