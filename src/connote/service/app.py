"""The BentoML service: `bentoml serve connote.service.app:Connote`."""

import asyncio
import gc
import sys
from typing import Any

import bentoml

from connote.core.results import Analysis
from connote.service.endpoints import AnalyzeRequest, Backend, analyze_texts
from connote.service.feedback import open_feedback
from connote.service.hosting import GatedService, host_about_to_be_bound
from connote.service.lanes import Job, Lane, Lanes, Outcome
from connote.service.live_model import live_model
from connote.service.metrics import METRICS
from connote.service.preflight import exit_unless_ready
from connote.service.settings import ServiceSettings

_LATENCY_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 0.8, 1.5, 3.0, 10.0, 30.0]


@bentoml.service(
    name="connote",
    service_class=GatedService,
    resources={"gpu": 1},
    workers=1,
    metrics={"duration": {"buckets": _LATENCY_BUCKETS}},
    logging={"access": {"request_content_type": False}},  # the client writes it
)
class Connote:
    """Says whether a post is offensive, about whom, on which words, and what it implies."""

    bento_service: GatedService

    def __init__(self) -> None:
        settings = ServiceSettings.from_environment()
        self._model = live_model(settings)
        feedback = open_feedback(settings.feedback_file)
        self.backend = Backend(Lanes(self._model, self._batched), feedback)

    @bentoml.on_deployment
    def check_before_listening() -> None:
        exit_unless_ready(host_about_to_be_bound())

    @bentoml.on_startup
    def start(self) -> None:
        # A score takes the interpreter's lock dozens of times, and by default waits 5 ms for it
        # each time that a large request has it.
        sys.setswitchinterval(0.001)
        # A full collection stops every thread, so it should be short and rare.
        gc.freeze()
        gc.set_threshold(20_000)
        self._following = asyncio.create_task(self._model.follow_alias())

    @bentoml.on_shutdown
    def stop(self) -> None:
        self._following.cancel()

    @bentoml.api(input_spec=AnalyzeRequest)
    async def analyze(self, **fields: Any) -> list[Analysis]:
        """Analyse posts."""
        return await analyze_texts(AnalyzeRequest(**fields), self.backend)

    @bentoml.api(batchable=True, max_batch_size=64, max_latency_ms=10_000)
    async def score_batch(self, jobs: list[Job]) -> list[Any]:
        return await self.backend.lanes.run(jobs, Lane("small", explains=False))

    @bentoml.api(batchable=True, max_batch_size=32, max_latency_ms=60_000)
    async def explain_batch(self, jobs: list[Job]) -> list[Any]:
        return await self.backend.lanes.run(jobs, Lane("small", explains=True))

    async def _batched(self, job: Job, explains: bool) -> Outcome:
        method = "explain_batch" if explains else "score_batch"
        return await self.bento_service.call_batched(method, job)

    async def __metrics__(self, bentoml_metrics: str) -> str:
        return bentoml_metrics + METRICS.exposition()
