"""The paper's network: one hidden layer over weighted entities, and one output for each label."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from connote.groups.design import HeadSettings


class Output(NamedTuple):
    logits: Tensor
    loss: Tensor


def weighted_loss(logits: Tensor, labels: Tensor, importance: Tensor) -> Tensor:
    """Cross-entropy against soft labels, each post by its importance. A NaN label is masked."""
    weights = importance[:, None] * ~labels.isnan()
    losses = binary_cross_entropy_with_logits(logits.float(), labels.nan_to_num(), reduction="none")
    return (losses * weights).sum() / weights.sum().clamp(min=1e-9)


class Head(nn.Module):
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


class HybridNetwork(nn.Module):
    """Labels share the first layer, and each feeds it the entity weights of its own."""

    entity_weights: Tensor

    def __init__(self, entity_weights: Tensor, settings: HeadSettings) -> None:
        super().__init__()
        inputs, outputs = entity_weights.shape
        self.settings = settings
        self.register_buffer("entity_weights", entity_weights.float().contiguous())
        self.first = nn.Parameter(nn.init.xavier_uniform_(torch.empty(inputs, settings.hidden)))
        self.head = Head(outputs, settings)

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

    def forward(
        self, bags: "Bags", labels: Tensor, importance: Tensor, values: Tensor | None = None
    ) -> Output:
        logits = self.head(self.summed(bags.columns, values))
        return Output(logits, weighted_loss(logits, labels, importance))


class Bags:
    """Each post's inputs. No list, or the loop would visit each one to move it to the device."""

    def __init__(self, columns: Sequence[Sequence[int]]) -> None:
        self.columns = columns
