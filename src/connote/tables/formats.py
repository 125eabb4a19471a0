"""Telling a file's format from its name and its first bytes."""

import json
import re
from pathlib import PurePath
from typing import Literal

from connote.core.errors import InputError

Format = Literal["csv", "tsv", "json", "jsonl", "parquet", "xlsx", "txt"]

SUFFIXES: dict[str, Format] = {
    ".csv": "csv", ".tsv": "tsv", ".tab": "tsv", ".txt": "txt", ".xlsx": "xlsx",
    ".jsonl": "jsonl", ".ndjson": "jsonl", ".json": "json", ".parquet": "parquet",
}  # fmt: skip
PACKED_SUFFIXES = (".gz", ".zst")

_JSON_START = re.compile(r'[\s\[]*\{\s*"|\s*\[\s*("|\]\s*\Z)')
_BINARY = {
    "an old or password-protected workbook": re.compile(rb"\xd0\xcf\x11\xe0"),
    "a PDF": re.compile(rb"%PDF-\d"),
    "a database": re.compile(rb"SQLite format 3\0"),
    "an archive": re.compile(rb"BZh\d1AY|\xfd7zXZ|7z\xbc\xaf|Rar!\x1a|.{257}ustar[\0 ]", re.S),
}
_MARKUP = {
    "HTML": re.compile(r"\s*<(!doctype html|html)[\s>]", re.I),
    # A post may start with a tag of its own, such as <p>.
    "XML": re.compile(
        r"\s*<(\?xml|!doctype|(?!(?:div|span|strong|blockquote|pre|code|img)\b)"
        r"[a-z][\w:-]{2,}(\s[^<>]*)?>\s*<)",
        re.I,
    ),
    "RTF": re.compile(r"\{\\rtf"),
    "JavaScript": re.compile(r"window\.[\w.]+ = [\[{]"),
}
_CONTROL = re.compile("[\x00-\x08\x0e-\x1a\x1c-\x1e]")


def unpacked_name(name: str | PurePath) -> PurePath:
    path = PurePath(name)
    return path.with_suffix("") if path.suffix.lower() in PACKED_SUFFIXES else path


def format_of(name: str | PurePath) -> Format | None:
    return SUFFIXES.get(unpacked_name(name).suffix.lower())


def find_format(
    name: str, head: bytes, stated: Format | None, encoding: str | None
) -> Format | None:
    """None is for text that may be a table, or one post a line."""
    kind = stated or format_of(name)
    if head.startswith(b"PK\x03\x04"):
        return "xlsx"
    if head.startswith(b"PAR1") and kind is None:
        return "parquet"
    for description, signature in _BINARY.items():
        if signature.match(head):
            raise not_read(name, description)
    if kind in ("xlsx", "parquet"):
        return kind

    text = head.decode(encoding or json.detect_encoding(head), "replace").removeprefix("\ufeff")
    if not stated:
        if len(_CONTROL.findall(text)) > 8 + len(text) / 20:
            raise not_read(name, "binary data")
        for description, signature_text in _MARKUP.items():
            if signature_text.match(text):
                raise not_read(name, description)
    if kind in ("json", "jsonl") or (kind is None and _JSON_START.match(text)):
        return _kind_of_json(text, kind)
    return kind


def require_plain_name(name: str) -> None:
    """Before a file is taken for one post a line, since any format would pass for that."""
    suffix = unpacked_name(name).suffix
    if format_of(name) is None and re.fullmatch(r"\.[A-Za-z]{1,8}", suffix):
        raise not_read(name, f"a {suffix} file")


def not_read(name: str, description: str) -> InputError:
    return InputError(
        f"{name} is {description}, which Connote does not read. It reads CSV, TSV, JSON, "
        "JSON Lines, Parquet, xlsx, and .txt with one post a line"
    )


def _kind_of_json(text: str, named: Format | None) -> Format:
    """Each of the two is often saved under the other's name."""
    first, _, rest = (part.strip() for part in text.lstrip().partition("\n"))
    if first.startswith("[") or first == "{":
        return "json"
    return "jsonl" if named == "jsonl" or (first.endswith("}") and rest) else "json"
