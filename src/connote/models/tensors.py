"""What all our torch models share: padding, pooling, cutting layers, and the loss."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from connote.core.errors import SettingsError

IGNORED = -100


class Loss(NamedTuple):
    loss: Tensor


def padded(rows: Sequence[Any], fill: float, dtype: type = np.int64, multiple: int = 8) -> Tensor:
    """To a multiple of 8 by default, because the processor compiles a kernel for each new shape."""
    length = -(-max(1, *map(len, rows)) // multiple) * multiple
    table: Any = np.full((len(rows), length, *np.shape(rows[0])[1:]), fill, dtype)
    for line, row in zip(table, rows, strict=True):
        line[: len(row)] = row
    return torch.from_numpy(table)


def masked_mean(states: Tensor, mask: Tensor) -> Tensor:
    """Each text's mean state, without its padding. In float32, as float16 could overflow."""
    weights = mask[..., None].float()
    return (states * weights).sum(1) / weights.sum(1)


def kept_layers(layers: nn.ModuleList, indices: Sequence[int] | None) -> nn.ModuleList:
    if indices and max(indices) >= len(layers):
        raise SettingsError(f"layer {max(indices)} is asked of a model with {len(layers)} layers")
    return nn.ModuleList(layers[index] for index in indices or range(len(layers)))
