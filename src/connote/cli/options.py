"""Options that several commands share, and the posts that they name."""

import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from connote.analysis.batch.posts import PostFile, tables_in
from connote.cli.printing import note
from connote.core.errors import InputError
from connote.tables.formats import Format
from connote.tables.reader import STANDARD_INPUT

ModelOption = Annotated[
    str | None,
    typer.Option(
        "--model",
        help="A bundle folder or a registry address such as models:/connote-full@champion.",
        show_default="the packaged model",
    ),
]
DeviceOption = Annotated[str, typer.Option("--device", help="auto, cpu, cuda or cuda:N.")]
ThreadsOption = Annotated[
    int | None, typer.Option("--threads", min=1, help="CPU threads.", show_default="all cores")
]


TextsArgument = Annotated[
    list[str] | None, typer.Argument(metavar="[TEXT]...", help="Posts.", show_default=False)
]
InputOption = Annotated[
    Path | None,
    typer.Option(
        "--input",
        "-i",
        metavar="FILE|-",
        help="CSV, TSV, JSON, JSON Lines, Parquet, xlsx, one post a line; .gz, .zst; a folder.",
    ),
]
TextColumnOption = Annotated[
    str | None,
    typer.Option(
        "--text-column",
        help="The column of posts, or a nested field such as data.body.",
        show_default="text, post, comment, ...",
    ),
]
FormatOption = Annotated[
    Format | None,
    typer.Option("--format", help="The input's format.", show_default="by name or content"),
]
EncodingOption = Annotated[
    str | None,
    typer.Option("--encoding", help="Such as cp1252.", show_default="by content"),
]
SheetOption = Annotated[
    str | None, typer.Option("--sheet", help="A workbook's sheet, or a list inside a JSON object.")
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON Lines, one for each post.")]
CheckLanguageOption = Annotated[
    bool, typer.Option(help="Refuse to judge posts in a language that the model does not read.")
]
GraphsOption = Annotated[
    list[Path] | None,
    typer.Option("--graph", metavar="FILE", help="Your own graph or term list. May be repeated."),
]
PolicyOption = Annotated[
    Path | None,
    typer.Option(
        "--policy",
        metavar="FILE",
        help="Your rules and harmless terms.",
        show_default="$CONNOTE_POLICY, or review what is flagged",
    ),
]


def input_path(texts: list[str] | None, given: Path | None) -> Path | None:
    """Where the posts are, or None if they are the arguments."""
    if texts and given is not None:
        raise InputError("give posts as arguments or with --input, not both")
    if texts or given is not None:
        return given
    if sys.stdin is None or sys.stdin.isatty() or not _has_input():
        raise InputError("there are no posts: give them as arguments, or with --input FILE")
    return Path(STANDARD_INPUT)


def read_posts(
    texts: list[str] | None,
    given: Path | None,
    text_column: str | None = None,
    file_format: Format | None = None,
    encoding: str | None = None,
    sheet: str | None = None,
) -> Iterator[str]:
    path = input_path(texts, given)
    if path is None:
        yield from texts or ()
        return
    file = PostFile(path, text_column, file_format, encoding, sheet)
    for member in tables_in(path, note) if path.is_dir() else [path]:
        yield from replace(file, path=member).texts(note)


def _has_input() -> bool:
    peek = getattr(sys.stdin.buffer, "peek", None)
    return peek is None or bool(peek(1))
