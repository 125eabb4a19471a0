"""What all our torch models share: padding, batches, pooling, the loss, and saving."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import numpy as np
import torch
from safetensors.torch import save_file
from torch import Tensor, nn

from connote.core.errors import SettingsError
from connote.networks.arrays import batches_by_length

Item = TypeVar("Item")
Result = TypeVar("Result")

IGNORED = -100
_BATCH_TOKENS = 2048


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


def filled(rows: Sequence[Any]) -> Tensor:
    """True where `padded(rows)` holds no padding."""
    return padded([[True] * len(row) for row in rows], False, bool)


@torch.no_grad()
def in_batches(
    run: Callable[[list[Item]], Sequence[Result]],
    items: Sequence[Item],
    lengths: Sequence[int],
    batches: Callable[[Sequence[int], int], Iterable[list[int]]] = batches_by_length,
) -> list[Result]:
    results: dict[int, Result] = {}
    for batch in batches(lengths, _BATCH_TOKENS):
        results.update(zip(batch, run([items[index] for index in batch]), strict=True))
    return [results[index] for index in range(len(items))]


def device_of(model: nn.Module) -> torch.device:
    return next(model.parameters()).device


def save_tensors(tensors: Mapping[str, Tensor], file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    # Copied, because safetensors refuses tensors that share memory, as recurrent layers' do.
    save_file(
        {name: each.detach().cpu().contiguous().clone() for name, each in tensors.items()}, file
    )
    file.chmod(0o644)  # safetensors lets only the owner read it
