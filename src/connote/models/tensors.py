"""What a torch model takes from the training loop and gives back to it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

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
