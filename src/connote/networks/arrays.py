"""What all models do with plain arrays, and so without torch: batching, and the sigmoid."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray


def batches_by_length(lengths: Sequence[int], max_tokens: int) -> Iterator[list[int]]:
    """Indices, shortest first, in batches that hold at most `max_tokens` once padded."""
    batch: list[int] = []
    for index in np.argsort(lengths, kind="stable").tolist():
        if batch and (len(batch) + 1) * lengths[index] > max_tokens:
            yield batch
            batch = []
        batch.append(index)
    if batch:
        yield batch


def batches_of_equal_length(lengths: Sequence[int], max_tokens: int) -> Iterator[list[int]]:
    """Indices, for a model that cannot skip padding."""
    by_length = defaultdict(list)
    for index, length in enumerate(lengths):
        by_length[length].append(index)
    for length, indices in by_length.items():
        size = max(1, max_tokens // length)
        yield from (indices[first : first + size] for first in range(0, len(indices), size))


def sigmoid(logits: NDArray[Any]) -> NDArray[np.float64]:
    return np.exp(-np.logaddexp(0, -logits.astype(np.float64)))
