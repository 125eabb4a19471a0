"""What the model said, for Prometheus. BentoML adds latency, request counts and batch sizes.

Posts are tallied a request at a time with numpy. Fifteen of prometheus_client's own calls for
each post would cost a good part of what scoring it does.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

import numpy as np
from prometheus_client import CollectorRegistry, generate_latest
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)

from connote.core.labels import FLAG_THRESHOLD, GROUPS, SCORES
from connote.core.results import Analysis

_BOUNDS = np.arange(1, 11) / 10
_OFFENSIVE = list(SCORES).index("offensive")


class Metrics:
    """Counts are changed only on the event loop, so they need no lock."""

    def __init__(self) -> None:
        self.model = {"model": "", "version": ""}
        self.loads: Counter[str] = Counter(loaded=0, failed=0)
        self.rejected: Counter[str] = Counter(overloaded=0)
        self._refused: Counter[str] = Counter(empty=0, too_long=0, unsupported_language=0)
        self._judged = self._flagged = 0
        self._buckets = np.zeros((len(SCORES), len(_BOUNDS)), int)
        self._sums = np.zeros(len(SCORES))
        self._mentions = np.zeros(len(GROUPS), int)
        self._flagged_mentions = np.zeros(len(GROUPS), int)

    def observe(self, results: Sequence[Analysis]) -> None:
        self._refused.update(result.error.code for result in results if result.error)
        rows = [
            [*map(result.scores.get, SCORES), *map(result.groups.get, GROUPS)]
            for result in results
            if result.scores and result.groups
        ]
        if not rows:
            return
        values = np.array(rows, float)
        scores, mentioned = values[:, : len(SCORES)], values[:, len(SCORES) :] >= FLAG_THRESHOLD
        flagged = scores[:, _OFFENSIVE] >= FLAG_THRESHOLD
        self._judged += len(rows)
        self._flagged += int(flagged.sum())
        self._buckets += (scores[:, :, None] <= _BOUNDS).sum(0)
        self._sums += scores.sum(0)
        self._mentions += mentioned.sum(0)
        self._flagged_mentions += mentioned[flagged].sum(0)

    def collect(self) -> Iterator[Metric]:
        info = GaugeMetricFamily("connote_model_info", "The model in use.", labels=[*self.model])
        info.add_metric([*self.model.values()], 1)
        yield info
        histogram = HistogramMetricFamily("connote_score", "Scores of posts.", labels=["score"])
        for name, counts, total in zip(SCORES, self._buckets, self._sums, strict=True):
            buckets = [*zip(map(str, _BOUNDS), counts, strict=True), ("+Inf", self._judged)]
            histogram.add_metric([name], buckets, total)
        yield histogram
        yield CounterMetricFamily("connote_posts", "Posts that were judged.", self._judged)
        yield CounterMetricFamily("connote_flagged", "Posts judged offensive.", self._flagged)
        mentions = dict(zip(GROUPS, self._mentions, strict=True))
        yield _counter("group_posts", "Posts that mention a group.", "group", mentions)
        flagged = dict(zip(GROUPS, self._flagged_mentions, strict=True))
        yield _counter("group_flagged", "Offensive posts that mention a group.", "group", flagged)
        yield _counter("refusals", "Posts that could not be judged.", "code", self._refused)
        yield _counter("rejected_requests", "Requests turned down.", "code", self.rejected)
        yield _counter("model_loads", "Attempts to load a model.", "outcome", self.loads)

    def exposition(self) -> str:
        registry = CollectorRegistry()
        registry.register(self)
        return generate_latest(registry).decode()


def _counter(name: str, meaning: str, label: str, counts: Mapping[str, int]) -> Metric:
    family = CounterMetricFamily(f"connote_{name}", meaning, labels=[label])
    for value, count in counts.items():
        family.add_metric([value], count)
    return family


METRICS = Metrics()
