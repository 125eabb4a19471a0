"""What the review page asks of the server: to read a dropped file, and to write corrections."""

import asyncio
import io
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field
from starlette.requests import Request
from starlette.responses import Response

from connote.core.errors import InputError
from connote.core.labels import GROUPS, SCORES, LabelName
from connote.service.bodies import Text, parse_body
from connote.service.endpoints import JSON, MIB, Backend, Endpoint
from connote.service.rejections import Rejection
from connote.tables.reader import SUFFIXES, open_table
from connote.tables.table import ColumnError, Table
from connote.tables.writer import write_table
from connote.text.cleaning import without_surrogates

MAX_POSTS = 10_000
_MAX_CHARACTERS = 16 * MIB  # a compressed file can hold far more than its size
_LABELS = (*SCORES, *GROUPS)
_BYTES = "application/octet-stream"
_THREAD = ThreadPoolExecutor(1)


class FilePosts(BaseModel):
    columns: list[Text]
    column: int | None = Field(description="Where the posts came from. Null if you must choose.")
    posts: list[Text]


class Correction(BaseModel):
    text: Text
    labels: dict[LabelName, bool]


class Corrections(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)

    corrections: list[Correction] = Field(max_length=MAX_POSTS)
    format: Literal["csv", "jsonl", "xlsx"] = "csv"


async def read_posts(request: Request, backend: Backend) -> Response:
    """Read the posts of a file. It may be CSV, TSV, JSON Lines, Parquet, xlsx or text."""
    suffix = f".{request.query_params.get('suffix', '').lower()}"
    name = f"upload{suffix}" if suffix in SUFFIXES else "the file"
    column, content = request.query_params.get("column"), await request.body()

    def read() -> bytes:
        with open_table(io.BytesIO(content), name) as table:
            return _posts_of(table, column).model_dump_json().encode()

    return Response(await _in_background(read), media_type=JSON)


async def export_labels(request: Request, backend: Backend) -> Response:
    """Write corrected labels as a table of training data. A label that is not given stays blank."""
    asked = await parse_body(Corrections, request)
    rows = (
        [row.text, *(int(row.labels[name]) if name in row.labels else None for name in _LABELS)]
        for row in asked.corrections
    )

    def write() -> bytes:
        if asked.format == "xlsx":  # if it failed midway, openpyxl would leave posts on the disk
            from connote.tables.workbook import check_fits

            check_fits(1, max((len(row.text) for row in asked.corrections), default=0))
        with TemporaryDirectory() as folder:
            path = Path(folder, f"corrections.{asked.format}")
            write_table(path, ["text", *_LABELS], rows, [str, *[int] * len(_LABELS)])
            return path.read_bytes()

    return Response(await _in_background(write), media_type=_BYTES)


async def _in_background(work: Callable[[], bytes]) -> bytes:
    try:
        return await asyncio.get_running_loop().run_in_executor(_THREAD, work)
    except InputError as error:
        raise Rejection(400, "invalid_table", without_surrogates(str(error))) from None


def _posts_of(table: Table, chosen: str | None) -> FilePosts:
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


READ_POSTS = Endpoint(
    "POST",
    "/review/posts",
    read_posts,
    _BYTES,
    FilePosts,
    query={
        "suffix": "The end of the file's name, such as csv.",
        "column": "The position of the column of posts, from 0.",
    },
    max_bytes=16 * MIB,
)
EXPORT_LABELS = Endpoint(
    "POST", "/review/labels", export_labels, Corrections, _BYTES, max_bytes=16 * MIB
)
