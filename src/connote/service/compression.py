"""Request bodies in gzip, which Google's Java and .NET clients send by default."""

import gzip
import io
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.datastructures import Headers

from connote.service.rejections import Rejection


def content_codings(headers: Headers) -> list[str]:
    named = ",".join(headers.getlist("content-encoding")).lower().split(",")
    codings = (name.strip().removeprefix("x-") for name in named)
    return [coding for coding in codings if coding not in ("", "identity")]


def unpack(packed: bytes, most: int) -> bytes:
    """No more than `most` bytes are ever unpacked."""
    with _refusing_damage(), gzip.open(io.BytesIO(packed)) as file:
        return file.read(most)


def unpack_start(start: bytes, most: int) -> bytes:
    """For a body whose end has not arrived."""
    with _refusing_damage():
        return zlib.decompressobj(wbits=16 + zlib.MAX_WBITS).decompress(start, most)


@contextmanager
def _refusing_damage() -> Iterator[None]:
    try:
        yield
    except (gzip.BadGzipFile, EOFError, zlib.error):
        message = "Content-Encoding says gzip, but the body is not gzip or is cut short"
        raise Rejection(400, "invalid_gzip", message) from None
