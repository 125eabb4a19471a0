"""What every route shares: its limits, its errors, and a body that is checked without quoting it.

FastAPI's own parsing runs on the event loop, lists every fault with its input, and reads JSON only
under its media type, which `curl -d` does not send. So a JSON body is parsed here, and its endpoint
is called with that one argument and must return a Response.
"""

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import Annotated, Any, ClassVar

import bentoml
from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, BeforeValidator, ValidationError
from starlette.requests import ClientDisconnect

from connote.service.queues import Queues
from connote.service.rejections import ErrorBody, Rejection, as_rejection, quotable
from connote.text.cleaning import without_surrogates

JSON = "application/json"
MIB = 2**20
MAX_TEXTS = 1_000
SMALL_BODY_BYTES = 64 * 1024
_MAX_FAULTS = 5_000  # listing more would hold up other requests

Text = Annotated[
    str,
    BeforeValidator(lambda value: without_surrogates(value) if isinstance(value, str) else value),
]


class ApiRoute(APIRoute):
    """A route that the middleware knows. A POST needs the key, and states its `max_body_size`."""

    error_body: ClassVar[type[BaseModel]] = ErrorBody

    def __init__(self, path: str, endpoint: Callable[..., Any], **options: Any) -> None:
        errors = {"4XX": "The request is turned down. The message names the cause."}
        if limit := options.get("max_body_size"):
            errors = {
                "400": "The request is malformed. The message names the cause.",
                "413": f"The body is over {limit // MIB} MiB, once unpacked.",
                "429": "The server is overloaded. Try again.",
                "4XX": "The key is missing or wrong, or the body is too slow or badly encoded.",
            }
        options["responses"] = (options.get("responses") or {}) | {
            status: {"description": meaning, "model": self.error_body}
            for status, meaning in errors.items()
        }
        super().__init__(path, endpoint, **options)

    @property
    def body_type(self) -> Any:
        return self.body_field and self.body_field.field_info.annotation

    def loads(self, body: bytes) -> Any:
        return json.loads(body)

    def reject(self, rejection: Rejection) -> Response:
        return rejection.response()

    async def answer(self, body: bytes) -> Response:
        """For a route with a JSON body."""
        if len(body) < SMALL_BODY_BYTES:
            return await self.endpoint(self._parse(body))
        return await self.endpoint(await asyncio.to_thread(self._parse, body))

    def _parse(self, body: bytes) -> BaseModel:
        try:
            value = self.loads(body)
        except (ValueError, RecursionError) as error:
            place = f": {error}" if isinstance(error, json.JSONDecodeError) else " in UTF-8"
            raise Rejection(400, "invalid_json", f"the body is not valid JSON{place}") from None
        if not isinstance(value, dict):
            raise Rejection(400, "invalid_request", "the body must be a JSON object")
        try:
            return self.body_type.model_validate(value)
        except ValidationError as error:
            raise Rejection(400, "invalid_request", _first_fault(error)) from None

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        by_fastapi = super().get_route_handler()

        async def respond(request: Request) -> Response:
            try:
                body = await request.body()
                answer = self.answer(body) if self.body_type else by_fastapi(request)
                return await _while_connected(request, answer)
            except ClientDisconnect:
                return self.reject(Rejection(499, "client_gone", "the client has gone"))
            except Exception as error:
                return self.reject(as_rejection(error))

        return respond


async def _while_connected(request: Request, answer: Coroutine[Any, Any, Response]) -> Response:
    """Cancels the work if the client goes. Once the body is read, no other message can come."""
    work, gone = asyncio.create_task(answer), asyncio.ensure_future(request.receive())
    try:
        await asyncio.wait([work, gone], return_when=asyncio.FIRST_COMPLETED)
        if not work.done():
            raise ClientDisconnect
        return work.result()
    finally:
        work.cancel()
        gone.cancel()


def current_queues() -> Queues:
    return bentoml.get_current_service().queues


def raw_content(media_type: str) -> dict[str, Any]:
    """Describes a body that is not JSON, for the OpenAPI spec."""
    binary = {} if media_type.startswith("text/") else {"format": "binary"}
    return {"content": {media_type: {"schema": {"type": "string", **binary}}}}


def raw_request(media_type: str) -> dict[str, Any]:
    return {"requestBody": {"required": True, **raw_content(media_type)}}


def _first_fault(error: ValidationError) -> str:
    if error.error_count() > _MAX_FAULTS:
        return f"{error.error_count():,} fields are unknown or invalid"
    fault = error.errors(include_input=False, include_context=False, include_url=False)[0]
    field = ".".join(map(quotable, fault["loc"])) or "the body"
    cause = "unknown field" if fault["type"] == "extra_forbidden" else fault["msg"]
    return f"{field}: {cause}"
