"""Keeps quick work from waiting for slow work.

A request goes to a queue by its size and by whether it wants explanations. Each queue has its own
threads and its own limit, so one that is busy or full neither delays nor refuses another's work.
"""

import asyncio
from collections import defaultdict, deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from itertools import chain, islice
from threading import Lock
from typing import Literal

from connote.analysis.analyzer import Analyzer
from connote.core.results import MAX_POST_CHARACTERS, Analysis
from connote.networks.arrays import batches_by_length
from connote.service.challenger import Challenger
from connote.service.live_model import LiveModel
from connote.service.metrics import BATCH_SIZE
from connote.service.rejections import failure, overloaded

Size = Literal["small", "medium", "large"]

# Work is counted in characters, and each post costs a few more for being a post.
_COST_OF_A_POST = 50
_HIGHLIGHT_FACTOR = 10  # a model that marks no tokens scores a flagged post again for each word
_SMALL, _MEDIUM = 4_000, 50_000
_BACKLOG: dict[Size, int] = {"small": 100_000, "medium": 500_000, "large": 2_000_000}
_MAX_SCORED_TOGETHER, _MAX_EXPLAINED_TOGETHER = 64, 32  # small requests; the others run in turn
_STEP_CHARACTERS = 48_000  # for each thread, between two looks at whether the client is still there


@dataclass(frozen=True)
class AnalyzeOptions:
    explain: bool = False
    highlight: bool = False
    check_language: bool = True
    by_sentence: bool = False


@dataclass
class QueuedRequest:
    texts: list[str]
    options: AnalyzeOptions
    results: Future[list[Analysis]] = field(default_factory=Future)
    is_awaited: bool = True


class Queues:
    def __init__(self, model: LiveModel, challenger: Challenger | None = None) -> None:
        self.model, self.challenger = model, challenger
        self._queues = {
            (size, explains): _Queue(model, size, explains)
            for size in _BACKLOG
            for explains in (False, True)
        }

    async def analyze(self, texts: list[str], options: AnalyzeOptions) -> list[Analysis]:
        if not texts:
            return []
        cost = sum(min(len(text), MAX_POST_CHARACTERS) + _COST_OF_A_POST for text in texts)
        rescores = options.highlight and not self.model.analyzer.by_sentence
        cost *= _HIGHLIGHT_FACTOR if rescores else 1
        size: Size = "small" if cost <= _SMALL else "medium" if cost <= _MEDIUM else "large"
        queue = self._queues[size, options.explain or rescores]
        policy = self.model.analyzer.policy
        results = await queue.answer(QueuedRequest(texts, options), cost)
        if self.challenger:
            self.challenger.offer(texts, results, options.check_language, policy)
        return results

    def has_spare_core(self) -> bool:
        """A small request keeps one core busy, and any other may take them all."""
        threads = self.model.threads
        return threads > sum(
            queue.requests * (1 if size == "small" else threads)
            for (size, _), queue in self._queues.items()
        )


class _Queue:
    """Whenever one of its threads is free, it takes what is waiting as one batch."""

    def __init__(self, model: LiveModel, size: Size, explains: bool) -> None:
        self._model, self._size, self._explains = model, size, explains
        together = _MAX_EXPLAINED_TOGETHER if explains else _MAX_SCORED_TOGETHER
        self._max_batch = together if size == "small" else 1
        self._threads = ThreadPoolExecutor(model.workers if size == "small" else 1)
        self._waiting: deque[QueuedRequest] = deque()
        self._taking = Lock()
        self._backlog = self.requests = 0

    async def answer(self, request: QueuedRequest, cost: int) -> list[Analysis]:
        if self._backlog >= _BACKLOG[self._size]:
            raise overloaded()
        self._backlog += cost
        self.requests += 1
        try:
            self._waiting.append(request)
            self._threads.submit(self._run_next_batch)
            return await asyncio.wrap_future(request.results)
        finally:
            self._backlog -= cost
            self.requests -= 1
            request.is_awaited = False
            if request.results.cancel():
                request.texts = []  # it stays in the queue, where it no longer counts

    def _run_next_batch(self) -> None:
        batch: list[QueuedRequest] = []
        with self._taking:
            while self._waiting and len(batch) < self._max_batch:
                request = self._waiting.popleft()
                if request.results.set_running_or_notify_cancel():
                    batch.append(request)
        if not batch:  # an earlier one took them
            return
        run_batch(self._model.analyzer, batch, self._model.threads)
        if self._size == "small":
            method = "explain_batch" if self._explains else "score_batch"
            BATCH_SIZE.labels(method).observe(len(batch))


def run_batch(analyzer: Analyzer, batch: Sequence[QueuedRequest], threads: int = 1) -> None:
    """All together. If that fails, then each alone, so that only the request at fault fails."""
    try:
        answers = _together(analyzer, batch, threads)
    except BaseException as error:  # a panic in Rust code is no Exception, and must be answered too
        if len(batch) == 1:
            batch[0].results.set_exception(failure(error))
        else:
            for request in batch:
                run_batch(analyzer, [request], threads)
    else:
        for request, answer in zip(batch, answers, strict=True):
            request.results.set_result(answer)


def _together(
    analyzer: Analyzer, batch: Sequence[QueuedRequest], threads: int
) -> list[list[Analysis]]:
    texts: dict[AnalyzeOptions, list[str]] = defaultdict(list)
    for request in batch:
        texts[request.options] += request.texts
    results = {}
    for options, posts in texts.items():
        analyses: dict[int, Analysis] = {}
        for step in _steps(posts, threads):
            if not any(request.is_awaited for request in batch):
                return [[] for _ in batch]
            found = analyzer.analyze([posts[index] for index in step], **vars(options))
            analyses.update(zip(step, found, strict=True))
        results[options] = iter([analyses[index] for index in range(len(posts))])
    return [list(islice(results[request.options], len(request.texts))) for request in batch]


def _steps(posts: list[str], threads: int) -> Iterator[list[int]]:
    """Indices of posts of like length, enough at a time to keep every thread busy."""
    parts = batches_by_length(list(map(len, posts)), _STEP_CHARACTERS)
    while step := sorted(chain.from_iterable(islice(parts, threads))):
        yield step
