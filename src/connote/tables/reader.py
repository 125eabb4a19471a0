"""The one way to open a user's table, in any format, as a stream of rows."""

import codecs
import gzip
import io
import shutil
import sys
import tempfile
import zlib
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import IO, Any

from connote.core.errors import InputError
from connote.tables import delimited, records
from connote.tables.decoding import CHUNK_BYTES, decode, require_encoding, split_lines
from connote.tables.formats import Format, find_format, require_plain_name
from connote.tables.table import TEXT_COLUMNS, Notes, Row, Table

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

STANDARD_INPUT = "-"

_SAMPLE_LINES = 300
_GZIP, _ZSTD = b"\x1f\x8b", (b"\x28\xb5\x2f\xfd", b"\x50\x2a\x4d\x18")
_LONG_WINDOW = 31  # Reddit's dumps are packed with --long=31


@contextmanager
def open_table(
    source: Path | str | IO[bytes],
    name: str | None = None,
    *,
    expect: Sequence[str] = (),
    file_format: Format | None = None,
    encoding: str | None = None,
    sheet: str | int | None = None,
) -> Iterator[Table]:
    """Open a path, "-" for standard input, or a binary file. Every fault is an InputError.

    `name` stands in messages, so give the one that the user knows; its suffix gives the format.
    `expect` lists names of which the header holds at least one: the usual names for posts, by
    default. `sheet` is one of the `sheets` of a `SheetError`, or its position.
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
        notes: Notes = {}
        try:
            table = _read(stack, stream, name, expect, file_format, encoding, sheet, notes)
            notes.update(table.notes)
            table.notes = notes  # the encoding may show only further down
            yield table
        except (gzip.BadGzipFile, zlib.error, zstd.ZstdError, EOFError):
            raise InputError(f"{name} is damaged or cut short, and cannot be unpacked") from None


def _read(
    stack: ExitStack,
    source: IO[bytes],
    name: str,
    expect: Sequence[str],
    stated: Format | None,
    encoding: str | None,
    sheet: str | int | None,
    notes: Notes,
) -> Table:
    if encoding:
        require_encoding(encoding)
    stream, packed = _unpacked(source)
    head = stream.peek(CHUNK_BYTES)
    kind = find_format(name, head, stated, encoding)
    if kind not in ("xlsx", "parquet", "json"):
        lines = split_lines(decode(stream, name, encoding, notes), name)
        if kind == "jsonl":
            return records.read_json_lines(lines, name)
        if stated == "txt":
            return _read_lines(lines, name)
        return _read_text(lines, name, expect, kind, guarded=head.startswith(codecs.BOM_UTF8))

    # These are read more than once, or from their end.
    if not source.seekable() or (packed and kind != "json"):
        source = stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        shutil.copyfileobj(stream, source)
    if kind == "parquet":
        from connote.tables.parquet import read_parquet

        return read_parquet(source, name)
    if kind == "xlsx":
        from connote.tables.workbook import read_workbook

        return read_workbook(source, name, expect or TEXT_COLUMNS, sheet, notes)

    def from_the_start() -> Iterator[str]:
        source.seek(0)
        return decode(_unpacked(source)[0], name, encoding, notes)

    return records.read_json(from_the_start, name, expect, sheet, notes)


def _unpacked(source: IO[bytes]) -> tuple[Any, bool]:
    """The content, and whether it was packed."""
    stream = io.BufferedReader(_Borrowed(source), CHUNK_BYTES)
    unpacker: Any
    if (start := stream.peek(4)).startswith(_GZIP):
        unpacker = gzip.GzipFile(fileobj=stream)
    elif start.startswith(_ZSTD):
        window = zstd.DecompressionParameter.window_log_max
        unpacker = zstd.ZstdFile(stream, options={window: _LONG_WINDOW})
    else:
        return stream, False
    return io.BufferedReader(_Borrowed(unpacker), CHUNK_BYTES), True


def _read_text(
    rest: Iterator[str], name: str, expect: Sequence[str], kind: Format | None, guarded: bool
) -> Table:
    head = list(islice(rest, _SAMPLE_LINES))
    lines = chain(head, rest)
    # Excel saves tab-separated tables as .txt.
    separators = "\t" if kind == "txt" else delimited.SEPARATORS
    layout = delimited.find_layout(head, expect or TEXT_COLUMNS, separators)
    if kind in ("csv", "tsv"):
        return delimited.read_delimited(lines, name, layout, guarded)
    if layout and _is_table(layout, kind == "txt", asked=bool(expect)):
        table = delimited.read_delimited(lines, name, layout, guarded)
        if not (layout.header.certain or expect):
            doubt = f"{name} was read as a table, so its first line is a header and no post."
            table.notes.setdefault("header", doubt)
        return table
    require_plain_name(name)
    table = _read_lines(lines, name)
    if layout and layout.header.named and layout.header.regular:
        line = layout.sample[layout.header.position].line
        table.notes["lines"] = (
            f"{name} was read as one post a line, although line {line} could be a header."
        )
    return table


def _is_table(layout: delimited.Layout, named_text: bool, asked: bool) -> bool:
    """Whether lines that might be one post each have a header after all.

    `asked` says that the user named a column. In doubt, no line is passed over as a title.
    """
    header = layout.header
    if header.width == 1:
        return header.named and header.position == 0 and not named_text
    if not header.regular:
        return False
    if header.named and (header.certain or asked):
        return True
    names, *below = (row.cells for row in layout.sample[header.position :])
    even = bool(below) and all(len(cells) == len(names) for cells in below)
    return header.position == 0 and not header.spaced and (header.named or even)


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


def _read_lines(lines: Iterator[str], name: str) -> Table:
    rows = (Row(at, [line.rstrip("\r\n")]) for at, line in enumerate(lines, 1) if line.strip())
    return Table(name, ["text"], rows)
