"""The hybrid: one hidden layer over weighted entities, and what each entity adds (section 3.3)."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from connote.core.errors import ModelError
from connote.groups.design import EntityInputs, HeadSettings, InputKey
from connote.knowledge.matcher import Match
from connote.knowledge.snapshot import Snapshot
from connote.networks.tensors import Loss, save_tensors

FORMAT_VERSION = 1
_DESCRIPTION = "hybrid.json"
_WEIGHTS = "hybrid.safetensors"


def weighted_loss(logits: Tensor, labels: Tensor, importance: Tensor) -> Tensor:
    """Cross-entropy against soft labels, each post by its importance. A NaN label is masked."""
    weights = importance[:, None] * ~labels.isnan()
    losses = binary_cross_entropy_with_logits(logits.float(), labels.nan_to_num(), reduction="none")
    return (losses * weights).sum() / weights.sum().clamp(min=1e-9)


class GroupHead(nn.Module):
    """Everything after the first layer's product. The RoBERTa baseline has the same."""

    def __init__(self, outputs: int, settings: HeadSettings) -> None:
        super().__init__()
        self.hidden_bias = nn.Parameter(torch.zeros(outputs, settings.hidden))
        self.dropout = nn.Dropout(settings.dropout)
        bound = (6 / (settings.hidden + 1)) ** 0.5
        self.weight = nn.Parameter(torch.empty(outputs, settings.hidden).uniform_(-bound, bound))
        self.bias = nn.Parameter(torch.zeros(outputs))

    def forward(self, summed: Tensor) -> Tensor:
        return (self.dropout((summed + self.hidden_bias).relu()) * self.weight).sum(-1) + self.bias


class Bags:
    """Each post's inputs. A bare list would be searched item by item for tensors to move."""

    def __init__(self, columns: Sequence[Sequence[int]]) -> None:
        self.columns = columns


class HybridNetwork(nn.Module):
    """Labels share the first layer, and each feeds it the entity weights of its own."""

    entity_weights: Tensor

    def __init__(self, entity_weights: Tensor, settings: HeadSettings) -> None:
        super().__init__()
        inputs, outputs = entity_weights.shape
        self.settings = settings
        self.register_buffer("entity_weights", entity_weights.float().contiguous())
        self.first = nn.Parameter(nn.init.xavier_uniform_(torch.empty(inputs, settings.hidden)))
        self.head = GroupHead(outputs, settings)

    def summed(self, bags: Sequence[Sequence[int]], values: Tensor | None = None) -> Tensor:
        """The first layer's product for each bag of inputs, as [bags, outputs, hidden]."""
        device = self.first.device
        columns = torch.tensor(list(chain.from_iterable(bags)), dtype=torch.long, device=device)
        sizes = torch.tensor([len(bag) for bag in bags], dtype=torch.long, device=device)
        weights = self.entity_weights[columns]
        if values is not None:
            weights = weights * values[:, None]
        terms = weights[:, :, None] * self.first.index_select(0, columns)[:, None, :]
        empty = terms.new_zeros(len(bags), *terms.shape[1:])
        return empty.index_add(0, torch.repeat_interleave(sizes), terms)

    def logits(self, bags: Bags, values: Tensor | None = None) -> Tensor:
        return self.head(self.summed(bags.columns, values))

    def forward(self, labels: Tensor, importance: Tensor, **inputs: Any) -> Loss:
        return Loss(weighted_loss(self.logits(**inputs), labels, importance))


@dataclass
class Hybrid:
    network: HybridNetwork
    inputs: EntityInputs

    def logits(self, matches: Sequence[list[Match]]) -> tuple[NDArray[Any], list[NDArray[Any]]]:
        """Each post's logits, and for each match how far they fall without its entity."""
        results = [self._predict_post(post) for post in matches]
        logits = np.array([own for own, _ in results])
        return logits.reshape(-1, len(self.network.head.bias)), [falls for _, falls in results]

    @torch.inference_mode()
    def _predict_post(self, matches: list[Match]) -> tuple[NDArray[Any], NDArray[Any]]:
        owned: dict[int, set[int]] = {}
        for match in matches:
            columns = self.inputs.of_entity(match.entity, match.ambiguous)
            owned.setdefault(match.entity, set()).update(columns)
        owners = Counter(column for columns in owned.values() for column in columns)
        # Leaving an entity out switches off only the inputs that no other entity shares.
        sole = [sorted(c for c in columns if owners[c] == 1) for columns in owned.values()]
        summed = self.network.summed([sorted(owners), *sole])
        summed[1:] = summed[0] - summed[1:]
        logits = self.network.head(summed)
        falls = (logits[0] - logits[1:]).numpy()
        rows = {entity: row for row, entity in enumerate(owned)}
        return logits[0].numpy(), falls[[rows[match.entity] for match in matches]]

    def save(self, folder: Path) -> None:
        save_tensors(self.network.state_dict(), folder / _WEIGHTS)
        description = {
            "format_version": FORMAT_VERSION,
            "head": self.network.settings.model_dump(),
            "hierarchy": self.inputs.hierarchy,
            "inputs": self.inputs.keys,
        }
        (folder / _DESCRIPTION).write_text(json.dumps(description))


def load_hybrid(folder: Path, snapshot: Snapshot) -> Hybrid:
    """`snapshot` may hold more than the hybrid was trained on: those count through ancestors."""
    description = json.loads((folder / _DESCRIPTION).read_text())
    if description["format_version"] > FORMAT_VERSION:
        raise ModelError(f"{folder} was written by a later release: upgrade Connote")
    state = load_file(folder / _WEIGHTS)
    network = HybridNetwork(state["entity_weights"], HeadSettings(**description["head"]))
    network.load_state_dict(state)
    keys = [InputKey(*key) for key in description["inputs"]]
    return Hybrid(
        network.eval(), EntityInputs(keys, snapshot, description["hierarchy"], fallback=True)
    )
