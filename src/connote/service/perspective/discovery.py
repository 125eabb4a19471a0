"""The discovery document, from which Google's client libraries build their methods."""

import re
from typing import Any

from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from connote.service.endpoints import Backend, Endpoint
from connote.service.perspective.comments import COMMENT_ENDPOINTS
from connote.service.perspective.messages import GoogleErrorBody, google_error
from connote.service.rejections import Rejection

_NAME, _VERSION = "commentanalyzer", "v1alpha1"
_HOST = re.compile(r"([\w.-]{1,253}|\[[0-9a-fA-F:.]{2,45}\])(:\d{1,5})?", re.ASCII)


async def discover(request: Request, backend: Backend) -> Response:
    """Describe the Perspective routes to Google's client libraries."""
    if request.query_params.get("version", _VERSION) != _VERSION:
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
    for endpoint in COMMENT_ENDPOINTS:
        name = endpoint.path.rpartition(":")[2]
        methods[name] = {
            "id": f"{_NAME}.comments.{name}",
            "path": endpoint.path[1:],
            "httpMethod": endpoint.method,
            "description": endpoint.handler.__doc__,
            "parameters": {},
            "parameterOrder": [],
            "request": {"$ref": endpoint.request.__name__},
            "response": {"$ref": endpoint.response.__name__},
        }
        for kind in (endpoint.request, endpoint.response):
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


DISCOVERY = Endpoint(
    "GET",
    "/$discovery/rest",
    discover,
    response=dict[str, Any],
    query={"version": _VERSION},
    error=GoogleErrorBody,
    reject=google_error,
)
