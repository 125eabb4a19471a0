"""A second model that judges a share of the traffic afterwards, so that the two can be compared.

No client waits for it. Posts wait in memory for a spare core, and are dropped if none comes.
"""

import asyncio
import random
import time
from collections import deque
from collections.abc import Callable, Sequence
from typing import NamedTuple

from connote.analysis.analyzer import Analyzer
from connote.analysis.policy import Policy
from connote.core.results import Analysis
from connote.service.live_model import live_model
from connote.service.metrics import CHALLENGER_METRICS
from connote.service.rejections import failure
from connote.service.settings import ServiceSettings

_MOST_POSTS, _MOST_CHARACTERS = 2_000, 500_000  # waiting
_STEP_POSTS, _STEP_CHARACTERS = 16, 2_000  # between two looks at the load
_WAIT_SECONDS, _POLL_SECONDS = 10, 0.05


class _Judged(NamedTuple):
    text: str
    check_language: bool
    policy: Policy
    analysis: Analysis
    deadline: float


class Challenger:
    """Its state changes only on the event loop."""

    def __init__(self, settings: ServiceSettings) -> None:
        self.model = live_model(settings, is_challenger=True)
        self._share = settings.challenger_share
        self._waiting: deque[_Judged] = deque()
        self._characters = 0
        CHALLENGER_METRICS.is_on = True

    def offer(
        self, texts: list[str], analyses: list[Analysis], check_language: bool, policy: Policy
    ) -> None:
        """Takes its share of the posts that the champion has just answered."""
        deadline = time.monotonic() + _WAIT_SECONDS
        for text, analysis in zip(texts, analyses, strict=True):
            no_model_can_judge = analysis.error and analysis.error.code != "unsupported_language"
            if no_model_can_judge or random.random() >= self._share:
                continue
            if len(self._waiting) >= _MOST_POSTS or self._characters >= _MOST_CHARACTERS:
                CHALLENGER_METRICS.dropped["load"] += 1
            else:
                self._waiting.append(_Judged(text, check_language, policy, analysis, deadline))
                self._characters += len(text)

    async def run(self, has_spare_core: Callable[[], bool]) -> None:
        """Until it is cancelled."""
        while True:
            while self._waiting and self._waiting[0].deadline < time.monotonic():
                self._take()
                CHALLENGER_METRICS.dropped["load"] += 1
            if self._waiting and has_spare_core():
                await self._compare(self._next_step())
            else:
                await asyncio.sleep(_POLL_SECONDS)

    def _take(self) -> _Judged:
        self._characters -= len(self._waiting[0].text)
        return self._waiting.popleft()

    def _next_step(self) -> list[_Judged]:
        step, enough = [self._take()], self._characters - _STEP_CHARACTERS
        while self._waiting and len(step) < _STEP_POSTS and self._characters > enough:
            step.append(self._take())
        return step

    async def _compare(self, step: list[_Judged]) -> None:
        analyzer = self.model.analyzer
        # Each model takes up an edited policy by itself, and one of them may be unable to.
        alike = [each for each in step if each.policy == analyzer.policy]
        CHALLENGER_METRICS.dropped["other_policy"] += len(step) - len(alike)
        if (analyses := await asyncio.to_thread(_analyze, analyzer, alike)) is None:
            CHALLENGER_METRICS.dropped["failed"] += len(alike)
            return
        for each, analysis in zip(alike, analyses, strict=True):
            CHALLENGER_METRICS.observe(each.analysis, analysis)


def _analyze(analyzer: Analyzer, step: Sequence[_Judged]) -> list[Analysis] | None:
    try:
        return [
            analyzer.analyze(
                [each.text], explain=False, highlight=False, check_language=each.check_language
            )[0]
            for each in step
        ]
    except BaseException as error:  # a panic in Rust code is no Exception
        failure(error)
        return None
