"""The review page, and what it asks of the server: labels, a file's posts, and corrections."""

import asyncio
import io
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import FileResponse
from pydantic import BaseModel, ConfigDict, Field

from connote.core.errors import InputError
from connote.core.labels import FLAG_THRESHOLD, SCORES, Labels
from connote.service.rejections import Rejection, quotable
from connote.service.routing import (
    JSON,
    MIB,
    ApiRoute,
    Text,
    current_queues,
    raw_content,
    raw_request,
)
from connote.tables.reader import SUFFIXES, open_table
from connote.tables.table import ColumnError, Table
from connote.tables.writer import write_table
from connote.text.cleaning import without_surrogates

MAX_POSTS = 10_000
_MAX_CHARACTERS = 16 * MIB  # a compressed file can hold far more than its size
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


class FilePosts(BaseModel):
    columns: list[Text]
    column: int | None = Field(description="Where the posts came from. Null if you must choose.")
    posts: list[Text]


class Correction(BaseModel):
    text: Text
    labels: dict[str, bool]


class Corrections(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    corrections: list[Correction] = Field(max_length=MAX_POSTS)
    format: Literal["csv", "jsonl", "xlsx"] = "csv"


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
    suffix: Annotated[str, Query(description="The end of the file's name, such as csv.")] = "",
    column: Annotated[str, Query(description="The position of the column of posts, from 0.")] = "",
) -> Response:
    """Read the posts of a file. It may be CSV, TSV, JSON Lines, Parquet, xlsx or text."""
    suffix = f".{suffix.lower()}"
    name = f"upload{suffix}" if suffix in SUFFIXES else "the file"
    content = await request.body()

    def read() -> bytes:
        with open_table(io.BytesIO(content), name) as table:
            return _posts_of(table, column).model_dump_json().encode()

    return Response(await _in_background(read), media_type=JSON)


@router.post(
    "/review/labels",
    response_class=Response,
    max_body_size=16 * MIB,
    responses={200: raw_content(_BYTES)},
)
async def export_labels(asked: Corrections) -> Response:
    """Write corrected labels as a table of training data. A label that is not given stays blank."""
    labels = current_queues().model.analyzer.labels

    def write() -> bytes:
        names = _label_columns(labels, asked.corrections)
        rows = (
            [row.text, *(int(row.labels[name]) if name in row.labels else None for name in names)]
            for row in asked.corrections
        )
        if asked.format == "xlsx":  # if it failed midway, openpyxl would leave posts on the disk
            from connote.tables.workbook import check_fits

            check_fits(1, max((len(row.text) for row in asked.corrections), default=0))
        with TemporaryDirectory() as folder:
            path = Path(folder, f"corrections.{asked.format}")
            write_table(path, ["text", *names], rows, [str, *[int] * len(names)])
            return path.read_bytes()

    return Response(await _in_background(write), media_type=_BYTES)


def _label_columns(labels: Labels, corrections: list[Correction]) -> list[str]:
    """The model's labels, and any other of Connote's that was set, as under an earlier model."""
    given = (name for row in corrections for name in row.labels)
    names = list(dict.fromkeys([*labels.names, *given]))
    for name in names[len(labels.names) :]:
        if name not in Labels().names:
            message = f"there is no label {quotable(name)}; there are: {', '.join(labels.names)}"
            raise Rejection(400, "invalid_request", message)
    return names


async def _in_background(work: Callable[[], bytes]) -> bytes:
    try:
        return await asyncio.get_running_loop().run_in_executor(_THREAD, work)
    except InputError as error:
        raise Rejection(400, "invalid_table", without_surrogates(str(error))) from None


def _posts_of(table: Table, chosen: str) -> FilePosts:
    column = None
    if chosen:
        if chosen not in map(str, range(len(table.columns))):
            raise InputError("column must be the position of one of the file's columns, from 0")
        column = int(chosen)
    else:
        with suppress(ColumnError):
            column = table.text_column()
    posts = [] if column is None else _posts_in(table, column)
    return FilePosts(columns=table.columns, column=column, posts=posts)


def _posts_in(table: Table, column: int) -> list[str]:
    posts, characters = [], 0
    for row in table:
        posts.append(table.text(row, column))
        characters += len(posts[-1])
        if len(posts) > MAX_POSTS or characters > _MAX_CHARACTERS:
            raise InputError(
                f"the page takes {MAX_POSTS:,} posts or 16 million characters; "
                "use `connote analyze --input` for more"
            )
    return posts
