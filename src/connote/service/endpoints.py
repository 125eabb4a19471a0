"""What describes a route, and the main route: POST /analyze."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from starlette.requests import Request
from starlette.responses import Response
from starlette.types import Message, Receive

from connote.core.results import Analysis
from connote.service.bodies import SMALL_BODY_BYTES, parse_body
from connote.service.feedback import FeedbackFile
from connote.service.lanes import Lanes, Options
from connote.service.metrics import METRICS
from connote.service.rejections import ErrorBody, Rejection, failure

MIB = 2**20
MAX_TEXTS = 1_000
JSON = "application/json"


@dataclass
class Backend:
    lanes: Lanes
    feedback: FeedbackFile | None


@dataclass(frozen=True)
class Endpoint:
    """The router, the gate and the OpenAPI spec all read this. Every POST needs the key."""

    method: str
    path: str
    handler: Callable[[Request, Backend], Awaitable[Response]]
    request: Any = None
    """The type of its JSON body, or else its media type."""
    response: Any = None
    """Likewise. An endpoint without one is left out of the spec."""
    query: dict[str, str] = field(default_factory=dict)
    max_bytes: int = 4 * MIB
    error: type[BaseModel] = ErrorBody
    reject: Callable[[Rejection], Response] = Rejection.response
    key_in_body: Callable[[bytes], str | None] | None = None


async def respond(endpoint: Endpoint, request: Request, backend: Backend) -> Response:
    try:
        return await endpoint.handler(request, backend)
    except Exception as error:
        return endpoint.reject(error if isinstance(error, Rejection) else failure(error))


def with_body(body: bytes, receive: Receive) -> Receive:
    """Lets a request give a body that has been read already."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


class AnalyzeRequest(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    texts: list[str] = Field(max_length=MAX_TEXTS, examples=[["Women can't drive."]])
    explain: bool = Field(default=True, description="Say what each post implies.")
    highlight: bool = Field(default=False, description="Mark the words behind the score.")


_ANALYSIS = TypeAdapter(Analysis)


async def analyze_texts(asked: AnalyzeRequest, backend: Backend) -> list[Analysis]:
    results = await backend.lanes.analyze(asked.texts, Options(asked.explain, asked.highlight))
    METRICS.observe(results)
    return results


async def analyze(request: Request, backend: Backend) -> Response:
    """Analyse posts. One that cannot be judged gets an `error`, and does not fail the others."""
    results = await analyze_texts(await parse_body(AnalyzeRequest, request), backend)
    is_quick = len(await request.body()) < SMALL_BODY_BYTES
    content = _as_json(results) if is_quick else await asyncio.to_thread(_as_json, results)
    return Response(content, media_type=JSON)


def _as_json(results: list[Analysis]) -> bytes:
    """A post at a time, so that other threads get the interpreter in between."""
    return b"[%b]" % b",".join(map(_ANALYSIS.dump_json, results))


ANALYZE = Endpoint("POST", "/analyze", analyze, AnalyzeRequest, list[Analysis])
