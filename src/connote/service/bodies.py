"""From a request's bytes to a checked object, with errors that quote none of them."""

import asyncio
import json
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, BeforeValidator, ValidationError
from starlette.requests import Request

from connote.service.rejections import Rejection, quotable
from connote.text.cleaning import without_surrogates

Body = TypeVar("Body", bound=BaseModel)

SMALL_BODY_BYTES = 64 * 1024
_MAX_FAULTS = 5_000  # listing more would hold up other requests


Text = Annotated[
    str,
    BeforeValidator(lambda value: without_surrogates(value) if isinstance(value, str) else value),
]


async def parse_body(
    kind: type[Body], request: Request, loads: Callable[[bytes], Any] = json.loads
) -> Body:
    body = await request.body()
    if len(body) < SMALL_BODY_BYTES:
        return _parse(kind, body, loads)
    return await asyncio.to_thread(_parse, kind, body, loads)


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
