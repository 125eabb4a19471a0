"""The BentoML service, `bentoml serve connote.service.app:Connote`, and its route /analyze."""

import asyncio
import gc
import sys
from importlib.metadata import version
from typing import Any

import bentoml
from fastapi import APIRouter, FastAPI, Response
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from starlette.middleware import Middleware
from starlette.types import ASGIApp

from connote.core.results import Analysis
from connote.service import openapi, review
from connote.service.challenger import Challenger
from connote.service.connections import time_connections
from connote.service.live_model import live_model
from connote.service.metrics import CHALLENGER_METRICS, METRICS
from connote.service.middleware import AdmissionMiddleware
from connote.service.perspective import clients, comments
from connote.service.queues import AnalyzeOptions, Queues
from connote.service.routing import (
    JSON,
    MAX_TEXTS,
    MIB,
    SMALL_BODY_BYTES,
    ApiRoute,
    current_queues,
)
from connote.service.server import exit_unless_ready
from connote.service.settings import ServiceSettings

_LATENCY_BUCKETS = [0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.25, 0.5, 0.8, 1.5, 3.0, 10.0, 30.0]
_ANALYSIS = TypeAdapter(Analysis)

router = APIRouter(route_class=ApiRoute)


class AnalyzeRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    texts: list[str] = Field(max_length=MAX_TEXTS)
    explain: bool = Field(default=True, description="Say what each post implies.")
    highlight: bool = Field(default=True, description="Mark the words behind each flag.")


@router.post("/analyze", response_model=list[Analysis], max_body_size=4 * MIB)
async def analyze(asked: AnalyzeRequest) -> Response:
    """Analyse posts. One that cannot be judged gets an `error`, and does not fail the others."""
    results = await _analyses(asked, current_queues())
    is_quick = sum(map(len, asked.texts)) < SMALL_BODY_BYTES
    content = _as_json(results) if is_quick else await asyncio.to_thread(_as_json, results)
    return Response(content, media_type=JSON)


async def _analyses(asked: AnalyzeRequest, queues: Queues) -> list[Analysis]:
    results = await queues.analyze(asked.texts, AnalyzeOptions(asked.explain, asked.highlight))
    METRICS.observe(results)
    return results


def _as_json(results: list[Analysis]) -> bytes:
    """A post at a time, so that other threads get the interpreter in between."""
    return b"[%b]" % b",".join(map(_ANALYSIS.dump_json, results))


api = FastAPI(
    title="Connote",
    version=version("connote"),
    description="If the server has CONNOTE_API_KEY set, every POST needs that key.",
    servers=[{"url": "."}],
    openapi_url=None,  # FastAPI's own pages load their scripts from another host
    separate_input_output_schemas=False,
    generate_unique_id_function=lambda route: route.name,
    telemetry={"exclude": lambda scope: True},  # it would hand posts to an exporter
)
ROUTES: list[Any] = []
for _router in (router, comments.router, clients.router, review.router, openapi.router):
    api.include_router(_router)
    ROUTES += _router.routes


class GuardedService(bentoml.Service):
    """BentoML's app, behind our middleware and without the parts that we replace."""

    def to_asgi(self, is_main: bool = True) -> ASGIApp:
        time_connections()
        app = super().to_asgi(is_main)
        # BentoML's route for an API method logs invalid input and takes pickles. Ours answers.
        app.routes[:] = [route for route in app.routes if route.name not in self.apis]
        app.user_middleware = list(filter(_is_needed, app.user_middleware))
        for each in app.user_middleware:
            if "tracer_provider" in each.kwargs:  # one span for a request, not one for each message
                each.kwargs["exclude_spans"] = ["receive", "send"]
        # `add_asgi_middleware` would put ours inside the access log, metrics and tracing.
        return AdmissionMiddleware(app, ROUTES, ServiceSettings.from_environment())


def _is_needed(middleware: Middleware) -> bool:
    """Whether to keep one of BentoML's own, which are told apart by their options."""
    options: dict[str, Any] = middleware.kwargs
    if "tracer_provider" in options:
        # At the default sample rate of 0 it still builds every span, which no one reads.
        return "TraceIdRatioBased{0.0}" not in options["tracer_provider"].sampler.get_description()
    # Its timer keeps every request in memory for a minute. The queues bound the wait instead.
    return "timeout" not in options


@bentoml.service(
    name="connote",
    service_class=GuardedService,
    resources={"gpu": 1},
    workers=1,
    metrics={"duration": {"buckets": _LATENCY_BUCKETS}},
    logging={"access": {"request_content_type": False}},  # the client writes it
)
@bentoml.asgi_app(api)
class Connote:
    """Says whether a post is offensive, about whom, on which words, and what it implies."""

    def __init__(self) -> None:
        settings = ServiceSettings.from_environment()
        challenger = Challenger(settings) if settings.challenger else None
        self.queues = Queues(live_model(settings), challenger)
        self.feedback = comments.open_feedback(settings.feedback_file)

    @bentoml.on_deployment
    def check_before_listening() -> None:
        exit_unless_ready()

    @bentoml.on_startup
    def start(self) -> None:
        # A score takes the interpreter's lock dozens of times, and by default waits 5 ms for it
        # each time that a large request has it.
        sys.setswitchinterval(0.001)
        # A full collection stops every thread, so it should be short and rare.
        gc.freeze()
        gc.set_threshold(20_000)
        work = [self.queues.model.follow()]
        if challenger := self.queues.challenger:
            work += [challenger.model.follow(), challenger.run(self.queues.has_spare_core)]
        self._background = list(map(asyncio.create_task, work))

    @bentoml.on_shutdown
    def stop(self) -> None:
        for task in self._background:
            task.cancel()

    # This tells BentoML's own client about /analyze.
    @bentoml.api(input_spec=AnalyzeRequest)
    async def analyze(self, **fields: Any) -> list[Analysis]:
        """Analyse posts."""
        return await _analyses(AnalyzeRequest(**fields), self.queues)

    async def __is_ready__(self) -> bool:
        return await self.queues.model.is_ready()

    async def __metrics__(self, bentoml_metrics: str) -> str:
        return bentoml_metrics + METRICS.exposition() + CHALLENGER_METRICS.exposition()
