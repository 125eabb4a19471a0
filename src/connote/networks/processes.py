"""Sharing the work on many posts among the cores."""

from collections.abc import Callable
from typing import Any, TypeVar

from loky import ProcessPoolExecutor, cpu_count

Result = TypeVar("Result")

# Fewer posts than this are done before another process has started.
_CHUNK = 20_000


def in_chunks(work: Callable[[Any], Result], posts: Any) -> list[Result]:
    """`work` for each slice of a list or a table, in order."""
    chunks = [posts[first : first + _CHUNK] for first in range(0, len(posts), _CHUNK)]
    if len(chunks) <= 1:
        return [work(posts)]
    with ProcessPoolExecutor(cpu_count()) as pool:
        return list(pool.map(work, chunks))
