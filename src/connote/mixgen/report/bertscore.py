"""BERTScore's F1 without IDF weights, as the paper computed it."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional
from transformers import AutoModel, AutoTokenizer

from connote.metrics.statements import References, post_scores
from connote.networks.devices import mixed_precision, torch_device
from connote.networks.pretrained import LOADING, own_tokenizer
from connote.networks.tensors import filled, in_batches, kept_layers, padded

_MAX_TOKENS = 128
_MOST_REMEMBERED = 50_000
_RANDOM_PAIRS = 1000


class BertScore:
    def __init__(self, backbone: str, layer: int) -> None:
        model = AutoModel.from_pretrained(backbone, **LOADING)
        model.encoder.layer = kept_layers(model.encoder.layer, range(layer))
        self._model = model.to(torch_device())
        self._tokenizer = own_tokenizer(AutoTokenizer.from_pretrained(backbone))
        self._tokenizer.enable_truncation(_MAX_TOKENS)
        self._vectors: dict[str, NDArray[Any]] = {}

    def scores(self, outputs: Sequence[str], references: References) -> NDArray[Any]:
        """As in the paper, abstaining scores 0 on a post for which only some wrote a statement."""
        written = [list(filter(str.strip, known)) for known in references]
        pairs = zip(outputs, written, strict=True)
        self._embed(
            text for output, known in pairs if output and known for text in (output, *known)
        )
        return post_scores(outputs, written, self._f1)

    def chance_level(self, references: References) -> float:
        """The score of two statements drawn at random, which rescaling maps to 0."""
        statements = [each for known in references for each in known if each.strip()]
        drawn = np.random.default_rng(0).integers(len(statements), size=(2, _RANDOM_PAIRS))
        first, second = ([statements[index] for index in row] for row in drawn)
        return float(self.scores(first, [[each] for each in second]).mean())

    def _f1(self, output: str, reference: str) -> float:
        """The opening and closing tokens can be matched, but are not averaged over."""
        cosines = self._vectors[output] @ self._vectors[reference].T
        precision, recall = cosines.max(1)[1:-1], cosines.max(0)[1:-1]
        if not (len(precision) and len(recall)):
            return 0.0
        return float(2 / (1 / precision.mean() + 1 / recall.mean()))

    def _embed(self, texts: Iterable[str]) -> None:
        if len(self._vectors) > _MOST_REMEMBERED:
            self._vectors.clear()
        new = sorted(set(texts) - self._vectors.keys())
        ids = [self._tokenizer.encode(f" {text.strip().lower()}").ids for text in new]
        vectors = in_batches(self._unit_vectors, ids, list(map(len, ids)))
        self._vectors.update(zip(new, vectors, strict=True))

    def _unit_vectors(self, ids: list[list[int]]) -> list[NDArray[Any]]:
        device: torch.device = self._model.device
        with mixed_precision(device):
            states = self._model(
                padded(ids, self._model.config.pad_token_id).to(device), filled(ids).to(device)
            ).last_hidden_state
        rows = functional.normalize(states.float(), dim=-1).cpu().numpy()
        return [row[: len(each)].copy() for row, each in zip(rows, ids, strict=True)]
