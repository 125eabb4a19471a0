"""The first thing that a request meets, outside BentoML's logging, metrics and tracing.

Those record the path, the method and the query. So only known routes get past here, and the key
is taken out of the query first.
"""

import asyncio
import math
from collections.abc import AsyncIterator, Sequence
from hmac import compare_digest
from urllib.parse import urlencode

from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Receive, Scope, Send

from connote.service.bodies import SMALL_BODY_BYTES
from connote.service.endpoints import MIB, Endpoint, with_body
from connote.service.rejections import Rejection, overloaded
from connote.service.settings import ServiceSettings

BENTOML_PATHS = ("/livez", "/healthz", "/readyz", "/metrics", "/schema.json")

_UPLOAD_SECONDS = 30
_KEY_WITHIN_BYTES = 4096
_MAX_HELD_BYTES = 64 * MIB


class Gate:
    def __init__(self, app: ASGIApp, endpoints: Sequence[Endpoint], settings: ServiceSettings):
        self._app, self._settings = app, settings
        self._endpoints = {endpoint.path: endpoint for endpoint in endpoints}
        self._held_bytes = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})
        request, endpoint = Request(scope, receive), self._endpoints.get(scope["path"])
        method = endpoint.method if endpoint else "GET"
        key = _take_key(request, endpoint)
        body = bytearray()
        try:
            self._check_route(request, endpoint is not None, method)
            if endpoint and method == "POST":
                await self._admit(request, endpoint, key, body)
                receive = with_body(bytes(body), receive)
            await self._app(scope, receive, send)
        except Rejection as rejection:
            response = endpoint.reject(rejection) if endpoint else rejection.response()
            if rejection.status == 405:
                response.headers["Allow"] = method
            await response(scope, receive, send)
        except ClientDisconnect:
            pass
        finally:
            self._held_bytes -= len(body)

    def _check_route(self, request: Request, is_ours: bool, method: str) -> None:
        # Start-up refuses such an address already, unless another ASGI server hosts the app.
        host, port = request.scope.get("server") or ("", None)
        if port and not self._settings.may_listen_on(host):
            raise Rejection(403, "loopback_only", "without a key, only loopback is served")
        if not is_ours and request.scope["path"] not in BENTOML_PATHS:
            raise Rejection(404, "not_found", "there is no such route; /docs lists them")
        if request.method.replace("HEAD", "GET") != method:
            raise Rejection(405, "wrong_method", f"this route takes {method}")

    async def _admit(
        self, request: Request, endpoint: Endpoint, key: str | None, body: bytearray
    ) -> None:
        chunks, limit = request.stream(), endpoint.max_bytes
        try:
            async with asyncio.timeout(_UPLOAD_SECONDS):
                if endpoint.key_in_body and not key:
                    await self._read(chunks, body, limit, enough=_KEY_WITHIN_BYTES)
                    key = endpoint.key_in_body(bytes(body[:_KEY_WITHIN_BYTES]))
                self._check_key(request, key)
                _check_size(int(request.headers.get("content-length", 0)), limit)
                if request.headers.get("content-encoding", "identity") != "identity":
                    raise Rejection(415, "compressed", "send the body without Content-Encoding")
                await self._read(chunks, body, limit)
        except TimeoutError:
            message = f"the body did not arrive within {_UPLOAD_SECONDS} seconds"
            raise Rejection(408, "slow_upload", message) from None

    def _check_key(self, request: Request, key: str | None) -> None:
        if self._settings.api_key is None:
            # Any page that the operator has open could otherwise write to the feedback file.
            if request.headers.get("sec-fetch-site") == "cross-site":
                raise Rejection(403, "cross_site", "another site's page may not call this server")
        elif not key:
            raise Rejection(401, "missing_key", "send the API key as a bearer token or as ?key=")
        elif not compare_digest(key.encode(), self._settings.api_key.get_secret_value().encode()):
            raise Rejection(401, "wrong_key", "the API key is not valid")

    async def _read(
        self, chunks: AsyncIterator[bytes], body: bytearray, limit: int, enough: float = math.inf
    ) -> None:
        async for chunk in chunks:
            body += chunk
            self._held_bytes += len(chunk)
            _check_size(len(body), limit)
            if self._held_bytes > _MAX_HELD_BYTES and len(body) > SMALL_BODY_BYTES:
                raise overloaded()
            if len(body) >= enough:
                return


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Rejection(413, "too_large", f"the body is over the limit of {limit // MIB} MiB")


def _take_key(request: Request, endpoint: Endpoint | None) -> str | None:
    """The key that came with a request. Only the route's own parameters stay in the query."""
    query = request.query_params
    kept = {name: query[name] for name in (endpoint.query if endpoint else ()) if name in query}
    request.scope["query_string"] = urlencode(kept).encode()
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    bearer = token.strip() if scheme.lower() == "bearer" else None
    return query.get("key") or request.headers.get("x-goog-api-key") or bearer
