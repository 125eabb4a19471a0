"""Google's batch format: a multipart body in which each part is a whole HTTP request."""

import asyncio
import re
import secrets
from email.parser import BytesParser
from http import HTTPStatus
from typing import NamedTuple
from urllib.parse import unquote, unquote_plus

from starlette.requests import Request
from starlette.responses import Response

from connote.service.endpoints import JSON, MAX_TEXTS, Backend, Endpoint, respond, with_body
from connote.service.perspective.comments import COMMENT_ENDPOINTS
from connote.service.perspective.messages import GoogleErrorBody, google_error
from connote.service.rejections import Rejection

_AT_ONCE = 8  # so that a batch never fills the lane of single comments
_ENDPOINTS = {endpoint.path: endpoint for endpoint in COMMENT_ENDPOINTS}
_KEY = re.compile(rb"^POST \S*?[?&]key=([^&\s]+)", re.MULTILINE)
_PATH = re.compile(rb"POST (?:https?://[^/\s]+)?([^?\s]+)")
_END_OF_HEADERS = re.compile(rb"\r?\n\r?\n")
_CONTENT_ID = re.compile(r"<?([ -;=?-~]{0,200})>?")


class _Call(NamedTuple):
    content_id: str
    endpoint: Endpoint
    body: bytes


async def batch(request: Request, backend: Backend) -> Response:
    """Make up to 1,000 Perspective calls at once. The body is in Google's batch format."""
    media_type = request.headers.get("content-type", "")
    calls = await asyncio.to_thread(_calls, media_type, await request.body())
    boundary, turns = f"batch_{secrets.token_hex(16)}", asyncio.Semaphore(_AT_ONCE)

    async def answer(call: _Call) -> bytes:
        async with turns:
            inner = Request(request.scope, with_body(call.body, request.receive))
            response = await respond(call.endpoint, inner, backend)
        head = (
            f"--{boundary}\r\nContent-Type: application/http\r\n"
            f"Content-ID: <response-{call.content_id}>\r\n\r\n"
            f"HTTP/1.1 {response.status_code} {HTTPStatus(response.status_code).phrase}\r\n"
            f"Content-Type: {JSON}; charset=UTF-8\r\n\r\n"
        )
        return head.encode() + response.body + b"\r\n"

    parts = await asyncio.gather(*map(answer, calls))
    body = b"".join([*parts, f"--{boundary}--\r\n".encode()])
    return Response(body, media_type=f"multipart/mixed; boundary={boundary}")


def _calls(media_type: str, body: bytes) -> list[_Call]:
    parser = BytesParser()
    boundary = parser.parsebytes(f"Content-Type: {media_type}".encode()).get_boundary()
    # Split here, since the parser would read every part, and parts within parts, before we count.
    mark = f"\n--{boundary}".encode(errors="replace")
    pieces = (b"\n" + body).split(mark, MAX_TEXTS + 2)[1:]
    if not boundary or not 2 <= len(pieces) <= MAX_TEXTS + 1 or not pieces[-1].startswith(b"--"):
        raise Rejection(400, "invalid_request", "a batch is multipart/mixed, with 1 to 1,000 parts")
    calls = []
    for number, piece in enumerate(pieces[:-1], 1):
        head, inner_head, inner_body = [*_END_OF_HEADERS.split(piece, 2), b"", b""][:3]
        path = _PATH.match(inner_head)
        endpoint = _ENDPOINTS.get(unquote(path[1])) if path else None
        named = str(parser.parsebytes(head.lstrip(), headersonly=True).get("Content-ID", ""))
        content_id = _CONTENT_ID.fullmatch(" ".join(named.split()))
        if not endpoint or not content_id:
            message = f"part {number} is not a POST to a comments method, with a plain Content-ID"
            raise Rejection(400, "invalid_request", message)
        calls.append(_Call(content_id[1], endpoint, inner_body))
    return calls


def _key_of_first_call(body: bytes) -> str | None:
    """Google's clients put the key on each call, and none on the batch."""
    found = _KEY.search(body)
    return unquote_plus(found[1].decode("latin-1")) if found else None


BATCH = Endpoint(
    "POST",
    "/batch",
    batch,
    "multipart/mixed",
    "multipart/mixed",
    error=GoogleErrorBody,
    reject=google_error,
    key_in_body=_key_of_first_call,
)
