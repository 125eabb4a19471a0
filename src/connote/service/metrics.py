"""What the model said, for Prometheus. BentoML adds latency and request counts.

Posts are tallied in plain counters. Fifteen of prometheus_client's own calls for each post would
cost a good part of what scoring it does.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, product
from typing import Literal

from prometheus_client import CollectorRegistry, Histogram, generate_latest
from prometheus_client.core import (
    CounterMetricFamily,
    GaugeMetricFamily,
    HistogramMetricFamily,
    Metric,
)

from connote.core.labels import FLAG_THRESHOLD, GROUPS, Labels
from connote.core.results import ACTIONS, Analysis

_BOUNDS = [tenths / 10 for tenths in range(1, 11)]
_BOUND_NAMES = [*map(str, _BOUNDS), "+Inf"]

# Under the name that dashboards for BentoML read. It reaches /metrics through BentoML's files.
BATCH_SIZE = Histogram(
    "bentoml_service_adaptive_batch_size",
    "Requests in a batch.",
    ["method_name"],
    buckets=[1, 2, 4, 8, 16, 32, 64],
    registry=None,
)


class ServiceMetrics:
    """Counts are changed only on the event loop, so they need no lock."""

    def __init__(self) -> None:
        self.model = {"model": "", "version": "", "device": ""}
        self.loads: Counter[str] = Counter(loaded=0, failed=0)
        self._policy_loads: Counter[str] = Counter(loaded=0, failed=0)
        self._policy_is_stale = False
        self._actions = Counter[str](dict.fromkeys(ACTIONS, 0))
        self.rejected: Counter[str] = Counter(overloaded=0)
        self._refused: Counter[str] = Counter(empty=0, too_long=0, unsupported_language=0)
        self._judged = self._flagged = 0
        # By name, since the next model may have other labels or another order.
        self._buckets: dict[str, list[int]] = defaultdict(lambda: [0] * len(_BOUND_NAMES))
        self._sums: dict[str, float] = defaultdict(float)
        self._mentions: Counter[str] = Counter()
        self._flagged_mentions: Counter[str] = Counter()
        self._stereotypes: Counter[str] = Counter()

    def use_model(self, name: str, version: str, device: str, labels: Labels) -> None:
        """Its labels show at once, at zero. An earlier model's keep their counts."""
        self.model = {"model": name, "version": version, "device": device}
        self.loads["loaded"] += 1
        for score in labels.scores:
            self._buckets[score][0] += 0
        for counts in (self._mentions, self._flagged_mentions):
            counts.update(dict.fromkeys(labels.groups, 0))

    def load_policy(self, outcome: Literal["loaded", "failed"]) -> None:
        self._policy_loads[outcome] += 1
        self._policy_is_stale = outcome == "failed"

    def observe(self, results: Sequence[Analysis]) -> None:
        for result in results:
            self._actions[result.decision.action] += 1
            if result.error:
                self._refused[result.error.code] += 1
            if not result.scores:
                continue
            self._judged += 1
            for name, score in result.scores.items():
                self._buckets[name][bisect_left(_BOUNDS, score)] += 1
                self._sums[name] += score
            is_flagged = result.is_flagged
            self._flagged += is_flagged
            for group in _mentioned(result):
                self._mentions[group] += 1
                self._flagged_mentions[group] += is_flagged
            if result.explanation and result.explanation.stereotype:
                self._stereotypes[result.explanation.stereotype.label] += 1

    def collect(self) -> Iterator[Metric]:
        yield _info("model_info", "The model in use.", self.model)
        histogram = HistogramMetricFamily("connote_score", "Scores of posts.", labels=["score"])
        for name, counts in self._buckets.items():
            histogram.add_metric(
                [name], [*zip(_BOUND_NAMES, accumulate(counts), strict=True)], self._sums[name]
            )
        yield histogram
        yield CounterMetricFamily("connote_posts", "Posts that were judged.", self._judged)
        yield CounterMetricFamily("connote_flagged", "Posts judged offensive.", self._flagged)
        yield _counter("group_posts", "Posts that mention a group.", "group", self._mentions)
        flagged = self._flagged_mentions
        yield _counter("group_flagged", "Offensive posts that mention a group.", "group", flagged)
        explained = self._stereotypes
        yield _counter("stereotypes", "Posts that imply a stereotype.", "stereotype", explained)
        yield _counter("decisions", "Posts by what the policy said.", "action", self._actions)
        yield _counter("refusals", "Posts that could not be judged.", "code", self._refused)
        yield _counter("rejected_requests", "Requests turned down.", "code", self.rejected)
        yield _counter("model_loads", "Attempts to load a model.", "outcome", self.loads)
        yield _counter("policy_loads", "Attempts to load a policy.", "outcome", self._policy_loads)
        stale = int(self._policy_is_stale)
        yield GaugeMetricFamily("connote_policy_stale", "1 while the policy file is broken.", stale)

    def exposition(self) -> str:
        return _exposition(self)


class ChallengerMetrics:
    """How a challenger's decisions differ from the champion's."""

    def __init__(self) -> None:
        self.is_on = False
        self.own = ServiceMetrics()
        """Only what it says of the model and its loads is shown."""
        self.dropped: Counter[str] = Counter(load=0, other_policy=0, failed=0)
        self._decisions = Counter(dict.fromkeys(product(ACTIONS, ACTIONS), 0))
        self._mentions = Counter[str](dict.fromkeys(GROUPS, 0))
        self._disputed_mentions = self._mentions.copy()

    def observe(self, champion: Analysis, challenger: Analysis) -> None:
        self._decisions[champion.decision.action, challenger.decision.action] += 1
        mentioned = {*_mentioned(champion), *_mentioned(challenger)}
        self._mentions.update(mentioned)
        if champion.decision.action != challenger.decision.action:
            self._disputed_mentions.update(mentioned)

    def collect(self) -> Iterator[Metric]:
        yield _info("challenger_info", "The challenger.", self.own.model)
        yield _counter("challenger_loads", "Attempts to load one.", "outcome", self.own.loads)
        decisions = CounterMetricFamily(
            "connote_challenger_decisions",
            "Posts by what the policy said with each model.",
            labels=["champion", "challenger"],
        )
        for actions, count in self._decisions.items():
            decisions.add_metric(actions, count)
        yield decisions
        posts = self._decisions.total()
        disputed = posts - sum(self._decisions[action, action] for action in ACTIONS)
        yield CounterMetricFamily("connote_challenger_posts", "Posts that both decided.", posts)
        yield CounterMetricFamily(
            "connote_challenger_disagreements", "Posts that they decided differently.", disputed
        )
        for name, counts in (("posts", self._mentions), ("disagreements", self._disputed_mentions)):
            yield _counter(f"challenger_group_{name}", "Those about a group.", "group", counts)
        yield _counter("challenger_dropped", "Posts of its share left out.", "cause", self.dropped)

    def exposition(self) -> str:
        return _exposition(self) if self.is_on else ""


def _exposition(metrics: ServiceMetrics | ChallengerMetrics) -> str:
    registry = CollectorRegistry()
    registry.register(metrics)
    return generate_latest(registry).decode()


def _mentioned(result: Analysis) -> list[str]:
    return [name for name, value in (result.groups or {}).items() if value >= FLAG_THRESHOLD]


def _info(name: str, meaning: str, labels: Mapping[str, str]) -> Metric:
    family = GaugeMetricFamily(f"connote_{name}", meaning, labels=[*labels])
    family.add_metric([*labels.values()], 1)
    return family


def _counter(name: str, meaning: str, label: str, counts: Mapping[str, int]) -> Metric:
    family = CounterMetricFamily(f"connote_{name}", meaning, labels=[label])
    for value, count in counts.items():
        family.add_metric([value], count)
    return family


METRICS = ServiceMetrics()
CHALLENGER_METRICS = ChallengerMetrics()
