"""Our OpenAPI spec, made from the types that the routes really use."""

from collections.abc import Sequence
from importlib.metadata import version
from typing import Any

from pydantic import TypeAdapter

from connote.service.endpoints import JSON, MIB, Endpoint

_PROBES = {
    "/readyz": "Whether the model is loaded.",
    "/livez": "Whether the server answers.",
    "/metrics": "Metrics for Prometheus.",
}
_KEYS = {
    "bearer": {"type": "http", "scheme": "bearer"},
    "query": {"type": "apiKey", "in": "query", "name": "key"},
}


def openapi_spec(endpoints: Sequence[Endpoint]) -> dict[str, Any]:
    schemas: dict[str, Any] = {}
    paths = {e.path: {e.method.lower(): _operation(e, schemas)} for e in endpoints if e.response}
    for path, summary in _PROBES.items():
        responses = {"200": {"description": "Success.", "content": _content("text/plain", schemas)}}
        paths[path] = {"get": {"summary": summary, "responses": responses}}
    return {
        "openapi": "3.1.0",
        "info": {
            "title": "Connote",
            "version": version("connote"),
            "description": "If the server has CONNOTE_API_KEY set, every POST needs that key.",
        },
        "servers": [{"url": "."}],
        "paths": paths,
        "components": {"schemas": schemas, "securitySchemes": _KEYS},
    }


def _operation(endpoint: Endpoint, schemas: dict[str, Any]) -> dict[str, Any]:
    summary, _, description = (endpoint.handler.__doc__ or "").partition(". ")
    errors = {"400": "The request is malformed. The message names the cause."}
    operation: dict[str, Any] = {
        "operationId": endpoint.handler.__name__,
        "summary": summary,
        "description": description,
        "parameters": [
            {"name": name, "in": "query", "description": meaning, "schema": {"type": "string"}}
            for name, meaning in endpoint.query.items()
        ],
    }
    if endpoint.method == "POST":
        body = _content(endpoint.request, schemas)
        operation["requestBody"] = {"required": True, "content": body}
        operation["security"] = [{name: []} for name in _KEYS]
        errors |= {
            "413": f"The body is over {endpoint.max_bytes // MIB} MiB.",
            "429": "The server is overloaded. Try again.",
            "4XX": "The key is missing or wrong, or the body is compressed or arrives too slowly.",
        }
    responses = {"200": ("Success.", endpoint.response)}
    responses |= {status: (meaning, endpoint.error) for status, meaning in errors.items()}
    operation["responses"] = {
        status: {"description": meaning, "content": _content(kind, schemas)}
        for status, (meaning, kind) in responses.items()
    }
    return operation


def _content(kind: Any, schemas: dict[str, Any]) -> dict[str, Any]:
    """For a media type or the type of a JSON body. The types that it names go into `schemas`."""
    if isinstance(kind, str):
        binary = {} if kind.startswith("text/") else {"format": "binary"}
        return {kind: {"schema": {"type": "string", **binary}}}
    schema = TypeAdapter(kind).json_schema(ref_template="#/components/schemas/{model}")
    schemas.update(schema.pop("$defs", {}))
    return {JSON: {"schema": schema}}
