"""From a file's bytes to its text and lines."""

import codecs
import io
import json
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import IO

from connote.core.errors import InputError
from connote.tables.table import EncodingError, Notes

MAX_LINE_CHARACTERS = 2**24
CHUNK_BYTES = 2**16
_SAMPLE_CHUNKS = 16
# What Excel saves. A wider choice makes wrong guesses from a few accents more likely.
_LEGACY_ENCODINGS = ("cp1252", "cp1250", "cp1251", "mac_roman", "cp932", "cp949", "gb18030")


def require_encoding(encoding: str) -> None:
    try:
        "a".encode(encoding)
    except (LookupError, UnicodeError):
        raise InputError(f"there is no encoding called {encoding!r}") from None


def decode(stream: IO[bytes], name: str, encoding: str | None, notes: Notes) -> Iterator[str]:
    """The text in pieces. With no encoding, the first bytes beyond ASCII settle it."""
    chunks: Iterator[bytes] = iter(lambda: stream.read(CHUNK_BYTES), b"")
    chunk = next(chunks, b"")
    if encoding is None and (marked := json.detect_encoding(chunk)) != "utf-8":
        encoding = marked
    while encoding is None and chunk and chunk.isascii():
        yield chunk.decode()
        chunk = next(chunks, b"")
    if encoding is None:
        encoding = "utf-8"
        if not _is_utf8(chunk := chunk + next(chunks, b"")):
            chunk += b"".join(islice(chunks, _SAMPLE_CHUNKS))
            encoding = _legacy_encoding(chunk)
            notes["encoding"] = f"{name} is not UTF-8, and was read as {encoding}."
    try:
        pieces = codecs.iterdecode(chain([chunk], chunks), encoding)
        yield next(pieces, "").removeprefix("\ufeff")
        yield from pieces
    except UnicodeError:
        raise EncodingError(
            f"{name} is not all text in the encoding {encoding.removesuffix('-sig')}: "
            "save it as UTF-8"
        ) from None


def split_lines(pieces: Iterable[str], name: str) -> Iterator[str]:
    """With their ends, which are \\n, \\r\\n or \\r."""
    unfinished = ""
    for piece in filter(None, pieces):
        *lines, unfinished = io.StringIO(unfinished + piece, newline="")
        yield from lines
        if len(unfinished) >= MAX_LINE_CHARACTERS:
            raise InputError(f"{name} has a line of more than 16 million characters")
    if unfinished:
        yield unfinished


def _is_utf8(sample: bytes) -> bool:
    """Also if it is damaged, since another encoding would garble all that is whole."""
    text = sample.decode(errors="ignore")
    whole, broken = sum(character > "\x7f" for character in text), len(sample) - len(text.encode())
    return whole >= broken


def _legacy_encoding(sample: bytes) -> str:
    import chardet

    telling = b"\n".join(line for line in sample.splitlines() if not line.isascii())
    return chardet.detect(telling, include_encodings=_LEGACY_ENCODINGS)["encoding"] or "utf-8"
