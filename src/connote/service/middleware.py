"""The first thing that a request meets, outside BentoML's logging, metrics and tracing.

Those record the path, the method and the query. So only known routes get past here, and the key
is taken out of the query first.
"""

import asyncio
import math
from collections.abc import AsyncIterator, Sequence
from hmac import compare_digest
from urllib.parse import urlencode

from starlette.datastructures import MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from connote.service.compression import content_codings, unpack, unpack_start
from connote.service.perspective.clients import BATCH_PATH, key_of_first_call
from connote.service.rejections import Rejection, overloaded
from connote.service.routing import MIB, SMALL_BODY_BYTES, ApiRoute
from connote.service.settings import ServiceSettings

_BENTOML_PATHS = (
    "/livez",
    "/healthz",
    "/readyz",
    "/metrics",
    "/schema.json",
    "/static_content/swagger-ui-bundle.js",
    "/static_content/swagger-ui.css",
)
_UPLOAD_SECONDS = 30
_KEY_WITHIN_BYTES = 4096
_MAX_HELD_BYTES = 64 * MIB
_GZIP_GROWTH = 1.01  # of a body that does not compress


class AdmissionMiddleware:
    def __init__(self, app: ASGIApp, routes: Sequence[ApiRoute], settings: ServiceSettings):
        self.app, self._settings = app, settings
        self._routes = {route.path: route for route in routes}
        self._held_bytes = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self.app(scope, receive, send)
        if scope["type"] != "http":
            return await send({"type": "websocket.close"})
        request, route = Request(scope, receive), self._routes.get(scope["path"])
        method = "POST" if route and route.methods == {"POST"} else "GET"
        key = _take_key(request, route)
        body = bytearray()
        try:
            self._check_route(request, route is not None, method)
            if route and method == "POST":
                await self._admit(request, route, key, body)
                receive = _with_body(bytes(body), receive)
            await self.app(scope, receive, send)
        except Rejection as rejection:
            response = route.reject(rejection) if route else rejection.response()
            if rejection.status == 405:
                response.headers["Allow"] = method
            await response(scope, receive, send)
        except ClientDisconnect:
            pass
        finally:
            self._held_bytes -= len(body)

    def _check_route(self, request: Request, is_ours: bool, method: str) -> None:
        # Both commands refuse such an address at the start, but Python code can host the app too.
        host, port = request.scope.get("server") or ("", None)
        if port and not self._settings.may_listen_on(host):
            raise Rejection(403, "loopback_only", "without a key, only loopback is served")
        if not is_ours and request.scope["path"] not in _BENTOML_PATHS:
            raise Rejection(404, "not_found", "there is no such route; /docs lists them")
        if request.method.replace("HEAD", "GET") != method:
            raise Rejection(405, "wrong_method", f"this route takes {method}")

    async def _admit(
        self, request: Request, route: ApiRoute, key: str | None, body: bytearray
    ) -> None:
        chunks, limit = request.stream(), route.max_body_size or 0
        codings = content_codings(request.headers)
        is_gzip = codings == ["gzip"]
        sent_limit = int(limit * _GZIP_GROWTH) if is_gzip else limit
        try:
            async with asyncio.timeout(_UPLOAD_SECONDS):
                if route.path == BATCH_PATH and not key:
                    await self._read(chunks, body, sent_limit, enough=_KEY_WITHIN_BYTES)
                    start = bytes(body[:_KEY_WITHIN_BYTES])
                    start = unpack_start(start, _KEY_WITHIN_BYTES) if is_gzip else start
                    key = key_of_first_call(start)
                self._check_key(request, key)
                _check_size(int(request.headers.get("content-length", 0)), sent_limit)
                if codings and not is_gzip:
                    raise Rejection(415, "compressed", "the only Content-Encoding is gzip")
                await self._read(chunks, body, sent_limit)
        except TimeoutError:
            message = f"the body did not arrive within {_UPLOAD_SECONDS} seconds"
            raise Rejection(408, "slow_upload", message) from None
        if is_gzip:
            await self._unpack(request, body, limit)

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
            self._hold(chunk, body, limit)
            if len(body) >= enough:
                return

    async def _unpack(self, request: Request, body: bytearray, limit: int) -> None:
        """Afterwards the request is as if it had been sent plain."""
        unpacked = await asyncio.to_thread(unpack, bytes(body), limit + 1)
        self._held_bytes -= len(body)
        body.clear()
        self._hold(unpacked, body, limit)
        headers = MutableHeaders(scope=request.scope)
        del headers["content-encoding"]
        headers["content-length"] = str(len(body))

    def _hold(self, chunk: bytes, body: bytearray, limit: int) -> None:
        body += chunk
        self._held_bytes += len(chunk)
        _check_size(len(body), limit)
        if self._held_bytes > _MAX_HELD_BYTES and len(body) > SMALL_BODY_BYTES:
            raise overloaded()


def _with_body(body: bytes, receive: Receive) -> Receive:
    """Lets a request give a body that has been read already."""
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay


def _check_size(size: int, limit: int) -> None:
    if size > limit:
        raise Rejection(413, "too_large", f"the body is over the limit of {limit // MIB} MiB")


def _take_key(request: Request, route: ApiRoute | None) -> str | None:
    """The key that came with a request. Only the route's own parameters stay in the query."""
    query = request.query_params
    names = [field.alias for field in route.dependant.query_params] if route else []
    kept = {name: query[name] for name in names if name in query}
    request.scope["query_string"] = urlencode(kept).encode()
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    bearer = token.strip() if scheme.lower() == "bearer" else None
    return query.get("key") or request.headers.get("x-goog-api-key") or bearer
