"""The one way to open a user's table, in any format, as a stream of rows."""

import gzip
import io
import json
import re
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import chain, islice
from pathlib import Path, PurePath
from typing import IO, Any, Literal

from connote.core.errors import InputError
from connote.tables import delimited
from connote.tables.header import SAMPLE_ROWS, is_prose
from connote.tables.table import TEXT_COLUMNS, Row, Table

Format = Literal["csv", "tsv", "jsonl", "parquet", "xlsx", "txt"]

STANDARD_INPUT = "-"
SUFFIXES: dict[str, Format] = {
    ".csv": "csv", ".tsv": "tsv", ".tab": "tsv", ".txt": "txt", ".xlsx": "xlsx",
    ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "jsonl", ".parquet": "parquet",
}  # fmt: skip

_SAMPLE_LINES = 300
_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"')


@contextmanager
def open_table(
    source: Path | str | IO[bytes],
    name: str | None = None,
    *,
    expect: Sequence[str] = (),
    file_format: Format | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Iterator[Table]:
    """Open a path, "-" for standard input, or a binary file. Every fault is an InputError.

    `name` stands in messages, and its suffix gives the format. `expect` lists names of which
    the header holds at least one: the usual names for posts, by default.
    """
    with ExitStack() as stack:
        if source == STANDARD_INPUT:
            stream, name = sys.stdin.buffer, name or "standard input"
        elif isinstance(source, str | Path):
            name = name or str(source)
            try:
                stream = stack.enter_context(Path(source).open("rb"))
            except OSError as error:
                raise InputError(f"{name}: {error.strerror}") from None
        else:
            stream, name = source, name or str(getattr(source, "name", "the file"))
        try:
            yield _read(stack, stream, name, expect, file_format, encoding, sheet)
        except (gzip.BadGzipFile, zlib.error, EOFError):
            raise InputError(f"{name} is damaged or cut short: gzip cannot unpack it") from None


def format_of(name: str | PurePath) -> Format | None:
    return SUFFIXES.get(PurePath(str(name).lower().removesuffix(".gz")).suffix)


def _read(
    stack: ExitStack,
    source: IO[bytes],
    name: str,
    expect: Sequence[str],
    file_format: Format | None,
    encoding: str | None,
    sheet: str | None,
) -> Table:
    stream: Any = io.BufferedReader(_Borrowed(source))
    if packed := stream.peek(2).startswith(b"\x1f\x8b"):
        stream = gzip.GzipFile(fileobj=stream)
    start = stream.peek(4)[:4]
    kind = file_format or format_of(name)
    if start == b"\xd0\xcf\x11\xe0":
        raise InputError(f"{name} is an old or password-protected workbook: save it as xlsx")
    if start == b"PK\x03\x04":
        kind = "xlsx"
    elif start == b"PAR1" and kind is None:
        kind = "parquet"
    if kind not in ("xlsx", "parquet"):
        lines = _lines(stream, name, encoding or json.detect_encoding(start))
        return _read_text(lines, name, expect, kind, stated=file_format is not None)

    if packed or not source.seekable():  # both formats keep their index at the end
        source = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        shutil.copyfileobj(stream, source)
    if kind == "parquet":
        from connote.tables.parquet import read_parquet

        return read_parquet(source, name)
    from connote.tables.workbook import read_workbook

    return read_workbook(source, name, expect or TEXT_COLUMNS, sheet)


def _read_text(
    rest: Iterator[str], name: str, expect: Sequence[str], kind: Format | None, stated: bool
) -> Table:
    head = list(islice(rest, _SAMPLE_LINES))
    lines = chain(head, rest)
    if kind == "jsonl" or (kind is None and _JSON_START.match("".join(head))):
        return read_json_lines(lines, name)
    if kind == "txt" and stated:
        return read_lines(lines, name)
    # Excel saves tab-separated tables as .txt.
    separators = "\t" if kind == "txt" else delimited.SEPARATORS
    layout = delimited.find_layout(head, expect or TEXT_COLUMNS, separators)
    if kind in ("csv", "tsv") or (layout and _is_table(layout, named_text=kind == "txt")):
        return delimited.read_delimited(lines, name, layout)
    return read_lines(lines, name)


def _is_table(layout: delimited.Layout, named_text: bool) -> bool:
    """Whether lines that might be one post each have a header after all."""
    header = layout.header
    if header.width == 1:
        return header.named and header.position == 0 and not named_text
    if not header.regular:
        return False
    names, *below = (row.cells for row in layout.sample[header.position :])
    spaced = is_prose(names)
    even = bool(below) and all(len(cells) == len(names) for cells in below)
    return (even or not spaced) if header.named else (even and not spaced and header.position == 0)


def _lines(stream: IO[bytes], name: str, encoding: str) -> Iterator[str]:
    try:
        text = io.TextIOWrapper(stream, encoding, newline="")
        while line := text.readline(delimited.MAX_LINE_CHARACTERS):
            if len(line) == delimited.MAX_LINE_CHARACTERS:
                raise InputError(f"{name} has a line of more than 16 million characters")
            yield line
    except LookupError:
        raise InputError(f"there is no encoding called {encoding!r}") from None
    except UnicodeError:
        raise InputError(
            f"{name} is not text in the encoding {encoding.removesuffix('-sig')}: save it as "
            "UTF-8, or name its encoding (Excel on Windows: --encoding cp1252)"
        ) from None


class _Borrowed(io.RawIOBase):
    """Lets any binary file be buffered, and leaves closing it to its owner."""

    def __init__(self, source: IO[bytes]) -> None:
        self._source = source

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data = self._source.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)


def read_lines(lines: Iterable[str], name: str) -> Table:
    rows = (Row(number, [line.rstrip("\r\n")]) for number, line in _filled(lines))
    return Table(name, ["text"], rows)


def read_json_lines(lines: Iterable[str], name: str) -> Table:
    table = Table(name, [], iter(()))
    known: set[str] = set()

    def records() -> Iterator[tuple[int, dict[str, Any]]]:
        for number, line in _filled(lines):
            try:
                record = json.loads(line)
            except (ValueError, RecursionError):
                record = None
            if not isinstance(record, dict):
                raise table.error(number, "JSON Lines needs one whole JSON object on each line")
            if not known.issuperset(record):
                table.columns.extend(key for key in record if key not in known)
                known.update(record)
            yield number, record

    rest = records()
    sample = list(islice(rest, SAMPLE_ROWS))
    table.rows = (
        Row(number, [record.get(column) for column in table.columns])
        for number, record in chain(sample, rest)
    )
    return table


def _filled(lines: Iterable[str]) -> Iterator[tuple[int, str]]:
    return ((number, line) for number, line in enumerate(lines, 1) if line.strip())
