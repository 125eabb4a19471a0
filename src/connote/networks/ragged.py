"""Rows of different lengths in one array, so that millions of them need no loop."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray


@dataclass
class Ragged:
    values: NDArray[Any]
    bounds: NDArray[np.int64]
    """Row `i` is `values[bounds[i] : bounds[i + 1]]`."""

    @classmethod
    def sized(cls, values: NDArray[Any], lengths: Any) -> Self:
        return cls(values, np.concatenate([[0], np.cumsum(lengths, dtype=np.int64)]))

    @classmethod
    def of(cls, rows: Sequence[NDArray[Any]]) -> Self:
        return cls.sized(np.concatenate(rows), list(map(len, rows)))

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        values, lengths = zip(*((part.values, part.lengths) for part in parts), strict=True)
        return cls.sized(np.concatenate(values), np.concatenate(lengths))

    @property
    def lengths(self) -> NDArray[np.int64]:
        return np.diff(self.bounds)

    def __getitem__(self, row: int) -> NDArray[Any]:
        return self.values[self.bounds[row] : self.bounds[row + 1]]

    def places(self, rows: Sequence[int]) -> NDArray[np.int64]:
        """A line of indices into `values` for each row, padded with -1.

        It is padded to a multiple of 8, because a processor compiles a kernel for each new shape.
        """
        starts, ends = self.bounds[:-1][rows, None], self.bounds[1:][rows, None]
        places = starts + np.arange(-(-max(1, (ends - starts).max()) // 8) * 8)
        return np.where(places < ends, places, -1)

    def at(self, places: NDArray[np.int64]) -> NDArray[Any]:
        """-1 where the place is negative."""
        taken = np.full((*places.shape, *self.values.shape[1:]), -1, self.values.dtype)
        taken[places >= 0] = self.values[places[places >= 0]]
        return taken
