"""Every route of ours."""

from pathlib import Path

import bentoml
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route

from connote.service.endpoints import ANALYZE, Backend, Endpoint, respond
from connote.service.openapi import openapi_spec
from connote.service.perspective.batch import BATCH
from connote.service.perspective.comments import COMMENT_ENDPOINTS
from connote.service.perspective.discovery import DISCOVERY
from connote.service.review import EXPORT_LABELS, READ_POSTS

_STATIC = Path(__file__).parent / "static"
_API = (ANALYZE, *COMMENT_ENDPOINTS, BATCH, DISCOVERY, READ_POSTS, EXPORT_LABELS)
_PAGE_HEADERS = {
    # Should a post ever be taken for markup, the browser still runs and fetches nothing for it.
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


def all_endpoints(swagger_assets: Path) -> list[Endpoint]:
    assets = [*_STATIC.glob("*.css"), *_STATIC.glob("*.js"), *_STATIC.glob("*.svg")]
    assets += [swagger_assets / "swagger-ui-bundle.js", swagger_assets / "swagger-ui.css"]
    return [
        *_API,
        Endpoint("GET", "/docs.json", _spec),
        _file("/", _STATIC / "review.html"),
        _file("/docs", _STATIC / "docs.html"),
        *(_file(f"/static/{path.name}", path) for path in assets),
    ]


def route_for(endpoint: Endpoint) -> Route:
    async def handle(request: Request) -> Response:
        return await respond(endpoint, request, bentoml.get_current_service().backend)

    return Route(endpoint.path, handle, methods=[endpoint.method])


async def _spec(request: Request, backend: Backend) -> Response:
    return JSONResponse(openapi_spec(_API))


def _file(route: str, path: Path) -> Endpoint:
    async def send(request: Request, backend: Backend) -> Response:
        return FileResponse(path, headers=_PAGE_HEADERS)

    return Endpoint("GET", route, send)
