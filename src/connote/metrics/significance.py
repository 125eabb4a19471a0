"""Bootstrap intervals and paired tests, over posts."""

import warnings
from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.stats import DegenerateDataWarning, binomtest, bootstrap

Statistic = Callable[..., Any]
RESAMPLES = 1000
_RESAMPLES_AT_ONCE = 50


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
    rows = np.arange(len(arrays[0]))

    # Row numbers are drawn, because SciPy would cast the columns to one type.
    def on_rows(drawn: NDArray[Any]) -> float:
        return float(statistic(*(array[drawn] for array in arrays)))

    value = on_rows(rows)
    draws = np.array([value])
    if len(rows) > 1:
        with warnings.catch_warnings(action="ignore", category=DegenerateDataWarning):
            draws = bootstrap(
                (rows,), on_rows, n_resamples=resamples, batch=_RESAMPLES_AT_ONCE,
                method="percentile", rng=np.random.default_rng(seed),
            ).bootstrap_distribution  # fmt: skip
    # One undefined draw, such as an area with one class, makes SciPy's own interval NaN.
    draws = draws[~np.isnan(draws)]
    low, high = np.percentile(draws, [2.5, 97.5]) if len(draws) else (np.nan, np.nan)
    return Interval(value, float(low), float(high)), draws
