"""What every route shares: its limits, its errors, and a body that is checked without quoting it.

FastAPI's own parsing runs on the event loop, lists every fault with its input, and reads JSON only
under its media type, which `curl -d` does not send. So it is handed a body that is checked already.
"""

import asyncio
import json
from collections.abc import Callable, Coroutine
from typing import Annotated, Any, ClassVar, TypeVar

import bentoml
from fastapi import Request, Response
from fastapi.routing import APIRoute
from pydantic import BaseModel, BeforeValidator, ValidationError
from starlette.requests import ClientDisconnect

from connote.service.queues import Queues
from connote.service.rejections import ErrorBody, Rejection, as_rejection, quotable
from connote.text.cleaning import without_surrogates

Body = TypeVar("Body", bound=BaseModel)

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

    async def parse(self, body: bytes) -> BaseModel:
        if len(body) < SMALL_BODY_BYTES:
            return _parse(self.body_type, body, self.loads)
        return await asyncio.to_thread(_parse, self.body_type, body, self.loads)

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()

        async def answer(request: Request) -> Response:
            if self.body_type:
                body = await request.body()
                request = _ParsedRequest(request, body, await self.parse(body))
            return await handle(request)

        async def respond(request: Request) -> Response:
            try:
                await request.body()
                return await _while_connected(request, answer(request))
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


class _ParsedRequest(Request):
    def __init__(self, request: Request, body: bytes, parsed: BaseModel) -> None:
        headers = [(b"content-type", JSON.encode()), *request.scope["headers"]]  # the first counts
        super().__init__({**request.scope, "headers": headers}, request.receive)
        self._sent, self._parsed = body, parsed

    async def body(self) -> bytes:
        return self._sent

    async def json(self) -> BaseModel:
        return self._parsed


def current_queues() -> Queues:
    return bentoml.get_current_service().queues


def raw_content(media_type: str) -> dict[str, Any]:
    """Describes a body that is not JSON, for the OpenAPI spec."""
    binary = {} if media_type.startswith("text/") else {"format": "binary"}
    return {"content": {media_type: {"schema": {"type": "string", **binary}}}}


def raw_request(media_type: str) -> dict[str, Any]:
    return {"requestBody": {"required": True, **raw_content(media_type)}}


def _parse(kind: type[Body], body: bytes, loads: Callable[[bytes], Any]) -> Body:
    try:
        value = loads(body)
    except (ValueError, RecursionError) as error:
        place = f": {error}" if isinstance(error, json.JSONDecodeError) else " in UTF-8"
        raise Rejection(400, "invalid_json", f"the body is not valid JSON{place}") from None
    if not isinstance(value, dict):
        raise Rejection(400, "invalid_request", "the body must be a JSON object")
    try:
        return kind.model_validate(value)
    except ValidationError as error:
        if error.error_count() > _MAX_FAULTS:
            message = f"{error.error_count():,} fields are unknown or invalid"
            raise Rejection(400, "invalid_request", message) from None
        fault = error.errors(include_input=False, include_context=False, include_url=False)[0]
        field = ".".join(map(quotable, fault["loc"])) or "the body"
        cause = "unknown field" if fault["type"] == "extra_forbidden" else fault["msg"]
        raise Rejection(400, "invalid_request", f"{field}: {cause}") from None
