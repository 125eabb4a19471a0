"""Keeps quick work from waiting for slow work.

A request goes to a lane by its size and by whether it wants explanations. Each lane has its own
thread and its own limit, so a lane that is busy or full neither delays nor refuses another's work.
"""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

from connote.analysis.analyzer import Analyzer
from connote.core.results import MAX_POST_CHARACTERS, Analysis
from connote.service.live_model import LiveModel
from connote.service.rejections import Rejection, failure, overloaded

Size = Literal["small", "medium", "large"]
Outcome = list[Analysis] | Rejection

# Work is counted in characters, and each post costs a few more for being a post.
_COST_OF_A_POST = 50
_HIGHLIGHT_FACTOR = 10  # a flagged post is scored again for each word
_SMALL, _MEDIUM = 4_000, 50_000
_BACKLOG: dict[Size, int] = {"small": 100_000, "medium": 500_000, "large": 2_000_000}


@dataclass(frozen=True)
class Options:
    explain: bool = False
    highlight: bool = False
    check_language: bool = True


@dataclass
class Job:
    """The posts of one request."""

    texts: list[str]
    options: Options


class Lane(NamedTuple):
    size: Size
    explains: bool


class Lanes:
    def __init__(self, model: LiveModel, batched: Callable[[Job, bool], Awaitable[Outcome]]):
        """`batched` joins a small job with others, and comes back through `run`."""
        self._model, self._batched = model, batched
        self._threads: dict[Lane, ThreadPoolExecutor] = defaultdict(lambda: ThreadPoolExecutor(1))
        self._backlog: dict[Lane, int] = defaultdict(int)

    async def analyze(self, texts: list[str], options: Options) -> list[Analysis]:
        if not texts:
            return []
        cost = sum(min(len(text), MAX_POST_CHARACTERS) + _COST_OF_A_POST for text in texts)
        cost *= _HIGHLIGHT_FACTOR if options.highlight else 1
        size: Size = "small" if cost <= _SMALL else "medium" if cost <= _MEDIUM else "large"
        job, lane = Job(texts, options), Lane(size, options.explain or options.highlight)
        if self._backlog[lane] >= _BACKLOG[size]:
            raise overloaded()
        self._backlog[lane] += cost
        try:
            if size == "small":
                outcome = await self._batched(job, lane.explains)
            else:
                [outcome] = await self.run([job], lane)
        finally:
            self._backlog[lane] -= cost
        if isinstance(outcome, Rejection):
            raise outcome
        return outcome

    async def run(self, jobs: Sequence[Job], lane: Lane) -> list[Outcome]:
        return await asyncio.get_running_loop().run_in_executor(
            self._threads[lane], lambda: analyze_jobs(self._model.analyzer, jobs)
        )


def analyze_jobs(analyzer: Analyzer, jobs: Sequence[Job]) -> list[Outcome]:
    """All together. If that fails, then each alone, so that only the job at fault fails."""
    try:
        return [*_together(analyzer, jobs)]
    except Exception as error:
        if len(jobs) == 1:
            return [failure(error)]
    return [analyze_jobs(analyzer, [job])[0] for job in jobs]


def _together(analyzer: Analyzer, jobs: Sequence[Job]) -> list[list[Analysis]]:
    texts: dict[Options, list[str]] = defaultdict(list)
    for job in jobs:
        texts[job.options] += job.texts
    results = {
        options: iter(analyzer.analyze(posts, **vars(options))) for options, posts in texts.items()
    }
    return [list(islice(results[job.options], len(job.texts))) for job in jobs]
