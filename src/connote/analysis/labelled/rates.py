"""A rate with the counts behind it, and how it is put into words."""

import math
from typing import NamedTuple

ENOUGH_POSTS = 30
"""A rate of fewer posts is shown as counts alone."""
_Z_95 = 1.96


class Rate(NamedTuple):
    hits: int
    among: int

    @property
    def interval(self) -> tuple[float, float] | None:
        """Wilson's, at 95%."""
        if not self.among:
            return None
        spread = _Z_95 * math.sqrt(self.hits * (1 - self.hits / self.among) + _Z_95**2 / 4)
        centre, scale = self.hits + _Z_95**2 / 2, self.among + _Z_95**2
        return (
            (centre - spread) / scale if self.hits else 0.0,
            (centre + spread) / scale if self.hits < self.among else 1.0,
        )

    @property
    def figure(self) -> str:
        if self.among < ENOUGH_POSTS:
            return "too few" if self.among else "n/a"
        return percent(self.hits / self.among)

    @property
    def counts(self) -> str:
        return f"{self.hits:,} of {self.among:,}" if self.among else ""

    @property
    def bounds(self) -> str:
        return " to ".join(map(percent, self.interval or ()))


def posts_needed(error_rate: float) -> int:
    """With fewer, even no error at all would leave a higher rate inside the interval."""
    needed = math.ceil(_Z_95**2 * (1 - error_rate) / error_rate) if error_rate else 0
    return max(ENOUGH_POSTS, needed)


def percent(share: float) -> str:
    """With more digits near 0 and 1, so that 0.05% is neither 0.1% nor 0.0%."""
    gap = min(share, 1 - share)
    digits = 1 if gap <= 0 or gap >= 0.01 else -1 - math.floor(math.log10(gap))
    return f"{share:.{digits}%}"


def decimal(value: float | None) -> str:
    return "n/a" if value is None else f"{value:.3f}"
