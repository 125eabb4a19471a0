"""Bootstrap intervals and paired tests, over posts."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.stats import binomtest

Statistic = Callable[..., Any]
RESAMPLES = 1000


class Interval(NamedTuple):
    """A figure on all the posts, and its 95% percentile interval."""

    value: float
    low: float
    high: float

    def text(self, digits: int = 3) -> str:
        return f"{self.value:.{digits}f} [{self.low:.{digits}f}, {self.high:.{digits}f}]"


class Comparison(NamedTuple):
    difference: Interval
    """The first system minus the second."""
    p_value: float
    """Two-sided."""


def bootstrap_interval(
    *columns: ArrayLike, statistic: Statistic = np.mean, resamples: int = RESAMPLES, seed: int = 1
) -> Interval:
    """`statistic(*columns)`, where each column has one row for each post."""
    return _interval(statistic, columns, resamples, seed)[0]


def paired_bootstrap(
    first: ArrayLike,
    second: ArrayLike,
    *shared: ArrayLike,
    statistic: Statistic = np.mean,
    resamples: int = RESAMPLES,
    seed: int = 1,
) -> Comparison:
    """`statistic(*shared, first) - statistic(*shared, second)`, on the same draws of posts."""

    def difference(ours: NDArray[Any], theirs: NDArray[Any], *rest: NDArray[Any]) -> Any:
        return statistic(*rest, ours) - statistic(*rest, theirs)

    interval, draws = _interval(difference, (first, second, *shared), resamples, seed)
    rarer_side = min(np.sum(draws <= 0), np.sum(draws >= 0))
    return Comparison(interval, min(1.0, float(2 * (rarer_side + 1) / (len(draws) + 1))))


def mcnemar(first_right: ArrayLike, second_right: ArrayLike) -> float:
    """The exact two-sided p-value that two systems are right equally often."""
    first, second = np.asarray(first_right, dtype=bool), np.asarray(second_right, dtype=bool)
    differing = int(np.sum(first != second))
    return float(binomtest(int(np.sum(first & ~second)), differing).pvalue) if differing else 1.0


def _interval(
    statistic: Statistic, columns: tuple[ArrayLike, ...], resamples: int, seed: int
) -> tuple[Interval, NDArray[np.float64]]:
    arrays = [np.asarray(column) for column in columns]
    draws = np.array([statistic(*each) for each in _resampled(arrays, resamples, seed)], float)
    # A draw on which the statistic is undefined, such as an area with one class, is dropped.
    draws = draws[~np.isnan(draws)]
    low, high = np.percentile(draws, [2.5, 97.5]) if len(draws) else (np.nan, np.nan)
    return Interval(float(statistic(*arrays)), float(low), float(high)), draws


def _resampled(
    arrays: list[NDArray[Any]], resamples: int, seed: int
) -> Iterator[list[NDArray[Any]]]:
    random, size = np.random.default_rng(seed), len(arrays[0])
    for _ in range(resamples if size else 0):
        rows = random.integers(size, size=size)
        yield [array[rows] for array in arrays]
