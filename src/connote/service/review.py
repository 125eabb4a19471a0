"""The review page, and the routes that it calls."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Annotated
from urllib.parse import unquote

from fastapi import APIRouter, Header, Query, Request, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel, Field

from connote.core.errors import InputError
from connote.core.labels import FLAG_THRESHOLD, SCORES
from connote.service.downloads import Corrections, Results, corrections_file, results_file
from connote.service.rejections import Rejection
from connote.service.routing import JSON, MIB, ApiRoute, current_queues, raw_content, raw_request
from connote.service.uploads import FilePosts, read_upload
from connote.tables.formats import SUFFIXES
from connote.text.cleaning import without_surrogates

_BYTES = "application/octet-stream"
_THREAD = ThreadPoolExecutor(1)
_STATIC = Path(__file__).parent / "static"
_PAGES = {"review.html": "/", "docs.html": "/docs"}
_PAGE_HEADERS = {
    # Should a post ever be taken for markup, the browser still runs and fetches nothing for it.
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}

router = APIRouter(route_class=ApiRoute)


class ModelLabels(BaseModel):
    scores: dict[str, str] = Field(description="Each with its meaning, which may be empty.")
    groups: list[str]
    threshold: float = Field(description="Where a label becomes more likely than not.")


def _add_file(file: Path) -> None:
    @router.get(_PAGES.get(file.name, f"/static/{file.name}"), include_in_schema=False)
    async def send() -> Response:
        return FileResponse(file, headers=_PAGE_HEADERS)


# A route for each file, since the middleware lets only known paths through.
for _file in sorted(_STATIC.iterdir()):
    _add_file(_file)


@router.get("/review/model")
async def model_labels() -> ModelLabels:
    """Name the scores and groups of the model in use."""
    labels = current_queues().model.analyzer.labels
    meanings = {name: SCORES[name].meaning if name in SCORES else "" for name in labels.scores}
    return ModelLabels(scores=meanings, groups=list(labels.groups), threshold=FLAG_THRESHOLD)


@router.post(
    "/review/posts",
    response_model=FilePosts,
    max_body_size=16 * MIB,
    openapi_extra=raw_request(_BYTES),
)
async def read_posts(
    request: Request,
    file_name: Annotated[str, Header(description="The file's name, percent-encoded.")] = "",
    suffix: Annotated[str, Query(description="Without a name: its end, such as csv.")] = "",
    sheet: Annotated[str, Query(description="The position of a workbook's sheet, from 0.")] = "",
    column: Annotated[str, Query(description="The position of the column of posts, from 0.")] = "",
) -> Response:
    """Read the posts of a file, in any format that `connote analyze` reads."""
    suffix = f".{suffix.lower()}"
    # The name comes in a header, since a query ends up in logs.
    name = unquote(file_name) or (f"upload{suffix}" if suffix in SUFFIXES else "the file")
    content = await request.body()
    return await _answer(
        lambda: read_upload(content, name, sheet, column).model_dump_json().encode(), JSON
    )


@router.post(
    "/review/labels",
    response_class=Response,
    max_body_size=16 * MIB,
    responses={200: raw_content(_BYTES)},
)
async def export_labels(asked: Corrections) -> Response:
    """Write corrected labels as a table of training data. A label that is not given stays blank."""
    labels = current_queues().model.analyzer.labels
    return await _answer(lambda: corrections_file(asked, labels), _BYTES)


@router.post(
    "/review/results",
    response_class=Response,
    max_body_size=48 * MIB,  # a file's cells, and the analyses beside them
    responses={200: raw_content(_BYTES)},
)
async def export_results(asked: Results) -> Response:
    """Write rows with their analyses, as `connote analyze --output` does."""
    labels = current_queues().model.analyzer.labels
    return await _answer(lambda: results_file(asked, labels), _BYTES)


async def _answer(work: Callable[[], bytes], media_type: str) -> Response:
    try:
        content = await asyncio.get_running_loop().run_in_executor(_THREAD, work)
    except InputError as error:
        raise Rejection(400, "invalid_table", without_surrogates(str(error))) from None
    return Response(content, media_type=media_type)
