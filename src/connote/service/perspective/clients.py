"""What Google's client libraries need beside the comments methods: discovery and batches."""

import asyncio
import re
import secrets
from email.parser import BytesParser
from http import HTTPStatus
from typing import Annotated, Any, NamedTuple
from urllib.parse import unquote, unquote_plus

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import JSONResponse

from connote.service.perspective import comments
from connote.service.perspective.messages import PerspectiveRoute
from connote.service.rejections import Rejection, as_rejection
from connote.service.routing import JSON, MAX_TEXTS, MIB, raw_content, raw_request

BATCH_PATH = "/batch"
MULTIPART = "multipart/mixed"

_NAME, _VERSION = "commentanalyzer", "v1alpha1"
_HOST = re.compile(r"([\w.-]{1,253}|\[[0-9a-fA-F:.]{2,45}\])(:\d{1,5})?", re.ASCII)
_METHODS = {
    route.path: route for route in comments.router.routes if isinstance(route, PerspectiveRoute)
}
_AT_ONCE = 8  # so that a batch never fills the queue of single comments
_KEY = re.compile(rb"^POST \S*?[?&]key=([^&\s]+)", re.MULTILINE)
_PATH = re.compile(rb"POST (?:https?://[^/\s]+)?([^?\s]+)")
_END_OF_HEADERS = re.compile(rb"\r?\n\r?\n")
_CONTENT_ID = re.compile(r"<?([ -;=?-~]{0,200})>?")

router = APIRouter(route_class=PerspectiveRoute)


class _Call(NamedTuple):
    content_id: str
    route: PerspectiveRoute
    body: bytes


@router.get("/$discovery/rest", response_model=dict[str, Any])
async def discover(
    request: Request, version: Annotated[str, Query(description=f"Only {_VERSION}.")] = _VERSION
) -> Response:
    """Describe the Perspective routes to Google's client libraries."""
    if version != _VERSION:
        raise Rejection(400, "invalid_request", f"the only version is {_VERSION}")
    # Clients send their key and their posts to this address, so it may be a host and nothing more.
    host = request.headers.get("host", "")
    if not _HOST.fullmatch(host):
        raise Rejection(400, "invalid_request", "the Host header is not a host name")
    secure = "https" in (request.scope["scheme"], request.headers.get("x-forwarded-proto"))
    document = discovery_document(f"{'https' if secure else 'http'}://{host}/")
    return JSONResponse(document, headers={"Cache-Control": "no-store"})


def discovery_document(root: str) -> dict[str, Any]:
    schemas: dict[str, Any] = {}
    methods: dict[str, Any] = {}
    for route in _METHODS.values():
        name = route.path.rpartition(":")[2]
        methods[name] = {
            "id": f"{_NAME}.comments.{name}",
            "path": route.path[1:],
            "httpMethod": "POST",
            "description": route.description,
            "parameters": {},
            "parameterOrder": [],
            "request": {"$ref": route.body_type.__name__},
            "response": {"$ref": route.response_model.__name__},
        }
        for kind in (route.body_type, route.response_model):
            schema = kind.model_json_schema(ref_template="{model}")
            schemas |= {**schema.pop("$defs", {}), kind.__name__: schema}
    return {
        "kind": "discovery#restDescription",
        "discoveryVersion": "v1",
        "id": f"{_NAME}:{_VERSION}",
        "name": _NAME,
        "version": _VERSION,
        "title": "Connote",
        "protocol": "rest",
        "rootUrl": root,
        "baseUrl": root,
        "servicePath": "",
        "basePath": "",
        "batchPath": "batch",
        "parameters": {
            "key": {"type": "string", "location": "query"},
            "alt": {"type": "string", "location": "query", "default": "json", "enum": ["json"]},
        },
        "schemas": {name: {"id": name, **_plain(schema)} for name, schema in schemas.items()},
        "resources": {"comments": {"methods": methods}},
    }


def _plain(schema: Any) -> dict[str, Any]:
    """JSON Schema in the older dialect of discovery documents, which has no unions."""
    if not isinstance(schema, dict):
        return {"type": "any"}
    if "anyOf" in schema:
        return _plain(schema["anyOf"][0])  # the other choice is null
    plain = {key: schema[key] for key in ("$ref", "type", "enum", "description") if key in schema}
    plain |= {
        key: _plain(schema[key]) for key in ("items", "additionalProperties") if key in schema
    }
    if "properties" in schema:
        plain["properties"] = {name: _plain(part) for name, part in schema["properties"].items()}
    return plain or {"type": "any"}


@router.post(
    BATCH_PATH,
    response_class=Response,
    max_body_size=4 * MIB,
    responses={200: raw_content(MULTIPART)},
    openapi_extra=raw_request(MULTIPART),
)
async def batch(request: Request) -> Response:
    """Make up to 1,000 Perspective calls at once. Each part of the body is a whole HTTP request."""
    media_type = request.headers.get("content-type", "")
    calls = await asyncio.to_thread(_calls, media_type, await request.body())
    boundary, turns = f"batch_{secrets.token_hex(16)}", asyncio.Semaphore(_AT_ONCE)

    async def answer(call: _Call) -> bytes:
        async with turns:
            try:
                response = await call.route.answer(call.body)
            except Exception as error:
                response = call.route.reject(as_rejection(error))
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
        route = _METHODS.get(unquote(path[1])) if path else None
        named = str(parser.parsebytes(head.lstrip(), headersonly=True).get("Content-ID", ""))
        content_id = _CONTENT_ID.fullmatch(" ".join(named.split()))
        if not route or not content_id:
            message = f"part {number} is not a POST to a comments method, with a plain Content-ID"
            raise Rejection(400, "invalid_request", message)
        calls.append(_Call(content_id[1], route, inner_body))
    return calls


def key_of_first_call(body: bytes) -> str | None:
    """Google's clients put the key on each call, and none on the batch."""
    found = _KEY.search(body)
    return unquote_plus(found[1].decode("latin-1")) if found else None
