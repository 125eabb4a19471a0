"""The OpenAPI spec, with what FastAPI cannot see: the key, BentoML's probes and real examples."""

import asyncio
import json
from typing import Any
from weakref import WeakKeyDictionary

from fastapi import APIRouter, Request, Response
from fastapi.encoders import jsonable_encoder
from fastapi.responses import JSONResponse

from connote.analysis.analyzer import Analyzer
from connote.core.results import Analysis
from connote.service import review
from connote.service.perspective.clients import BATCH_PATH, MULTIPART, discovery_document
from connote.service.routing import JSON, ApiRoute, current_queues, raw_content
from connote.service.uploads import read_upload

_PROBES = {
    "/readyz": "Whether the model is loaded.",
    "/livez": "Whether the server answers.",
    "/metrics": "Metrics for Prometheus.",
}
_KEYS = {
    "bearer": {"type": "http", "scheme": "bearer"},
    "query": {"type": "apiKey", "in": "query", "name": "key"},
}
_ANALYZE_COMMENT, _SUGGEST_SCORE = "/v1alpha1/comments:analyze", "/v1alpha1/comments:suggestscore"

_POST = "Women are such bad drivers."
_COMMENT = {"comment": {"text": _POST}, "requestedAttributes": {"TOXICITY": {}}}
_BATCH = f"""--call
Content-Type: application/http
Content-ID: <1>

POST {_ANALYZE_COMMENT} HTTP/1.1
Content-Type: {JSON}

{json.dumps(_COMMENT)}
--call--
"""
# Once for each model, since the spec needs no key.
_ANALYSES: WeakKeyDictionary[Analyzer, list[Analysis]] = WeakKeyDictionary()

router = APIRouter(route_class=ApiRoute)


@router.get("/docs.json", include_in_schema=False)
async def openapi_spec(request: Request) -> Response:
    spec = request.app.openapi()
    spec["components"]["securitySchemes"] = _KEYS
    operations = {
        path: each for path, methods in spec["paths"].items() for each in methods.values()
    }
    for operation in operations.values():
        if "requestBody" in operation:
            operation["security"] = [{name: []} for name in _KEYS]
    analysis = await _analysis()
    for path, example in _requests(analysis).items():
        operations[path]["requestBody"]["content"][JSON]["example"] = jsonable_encoder(example)
    operations[BATCH_PATH]["requestBody"]["content"] = {
        f"{MULTIPART}; boundary=call": {"schema": {"type": "string"}, "example": _BATCH}
    }
    for path, example in (await _responses(analysis)).items():
        operations[path]["responses"]["200"]["content"][JSON]["example"] = jsonable_encoder(example)
    responses = {"200": {"description": "Success.", **raw_content("text/plain")}}
    for path, summary in _PROBES.items():
        spec["paths"][path] = {"get": {"summary": summary, "responses": responses}}
    return JSONResponse(spec)


async def _analysis() -> Analysis:
    analyzer = current_queues().model.analyzer
    if analyzer not in _ANALYSES:
        _ANALYSES[analyzer] = await asyncio.to_thread(analyzer.analyze, [_POST])
    return _ANALYSES[analyzer][0]


def _requests(analysis: Analysis) -> dict[str, Any]:
    """They ask for no score but `offensive`, which every model has."""
    return {
        "/analyze": {"texts": [_POST], "explain": True, "highlight": True},
        _ANALYZE_COMMENT: _COMMENT,
        _SUGGEST_SCORE: {
            "comment": {"text": _POST},
            "attributeScores": {"TOXICITY": {"summaryScore": {"value": 1}}},
        },
        "/review/labels": {"corrections": [{"text": _POST, "labels": {"offensive": True}}]},
        "/review/results": {
            "columns": ["text"],
            "results": [{"row": 2, "cells": [_POST], "analysis": analysis}],
        },
    }


async def _responses(analysis: Analysis) -> dict[str, Any]:
    """What the model in use answers to the example requests."""
    score = {"value": (analysis.scores or {}).get("offensive"), "type": "PROBABILITY"}
    span = {"begin": 0, "end": len(_POST), "score": score}
    return {
        "/analyze": [analysis],
        _ANALYZE_COMMENT: {
            "attributeScores": {"TOXICITY": {"summaryScore": score, "spanScores": [span]}},
            "languages": ["en"],
            "detectedLanguages": ["en"],
        },
        _SUGGEST_SCORE: {"detectedLanguages": ["en"]},
        "/review/posts": read_upload(f"id,text\n7,{_POST}\n".encode(), "posts.csv", "", ""),
        "/review/model": await review.model_labels(),
        "/$discovery/rest": discovery_document("http://127.0.0.1:3000/"),
    }
