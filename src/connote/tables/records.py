"""JSON Lines, and the records of a JSON document. A nested field is a column with a dotted name."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice
from typing import Any

from connote.core.errors import InputError
from connote.tables.decoding import MAX_LINE_CHARACTERS
from connote.tables.header import SAMPLE_ROWS
from connote.tables.table import TEXT_COLUMNS, Notes, Row, Table, choose_sheet, is_named

Keys = tuple[str, ...]
Record = dict[str, Any]

_WHOLE_DOCUMENT = "."
_MAX_DEPTH = 8
# Each row has a cell for every key so far, so ever new keys would take quadratic time.
_MAX_LATE_KEYS = 2000
_SPACE = re.compile(r"\s*")
_DECODER = json.JSONDecoder()


def read_json_lines(lines: Iterable[str], name: str) -> Table:
    def records() -> Iterator[tuple[int, Record]]:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                record = json.loads(line)
            except (ValueError, RecursionError):
                record = None
            if not isinstance(record, dict):
                raise table.error(number, "JSON Lines needs one whole JSON object on each line")
            yield number, record

    table = Table(name, [], iter(()))
    return _filled(table, records())


def read_json(
    read: Callable[[], Iterator[str]],
    name: str,
    expect: Sequence[str],
    sheet: str | int | None,
    notes: Notes,
) -> Table:
    """The lists inside an object are its sheets. `read` gives the text from its start."""
    cursor, chosen = _Cursor(read(), name), ""
    titles: list[str] = []
    if cursor.peek() == "{":
        titles, likely = _lists(cursor, expect)
        chosen = choose_sheet(name, "list", titles, likely, sheet, notes)
        cursor = _Cursor(read(), name)

    def items() -> Iterator[Any]:
        while cursor.peek():
            if chosen == _WHOLE_DOCUMENT:
                yield cursor.value()
            else:
                yield from (item for at, item, listed in cursor.walk() if listed and at == chosen)

    def records() -> Iterator[tuple[int, Record]]:
        for number, item in enumerate(items(), 1):
            if not isinstance(item, dict | str | None):
                raise table.error(number, "each item of the list must be an object or a string")
            yield number, item if isinstance(item, dict) else {"text": item}

    table = Table(name, [], iter(()), "record", prefix=f"{chosen}." if chosen else "")
    return _filled(table, records()).chosen_from(titles, chosen)


def _lists(cursor: "_Cursor", expect: Sequence[str]) -> tuple[list[str], list[str]]:
    """Where the document has lists, and which of those may hold the posts."""

    def holds_posts(place: str, fields: Iterable[Keys]) -> bool:
        if not expect:
            return any(is_named((place, *keys)[-1], TEXT_COLUMNS) for keys in fields)
        dotted = ((".".join(keys), ".".join((place, *keys))) for keys in fields)
        return any(is_named(each, expect) for pair in dotted for each in pair)

    lengths: Counter[str] = Counter()
    named: set[str] = set()
    while cursor.peek():
        for place, item, listed in cursor.walk():
            if not listed:
                if isinstance(item, str) and is_named(place, expect or TEXT_COLUMNS):
                    named.add(_WHOLE_DOCUMENT)
            elif isinstance(item, dict | str):
                lengths[place] += 1
                if lengths[place] <= SAMPLE_ROWS and holds_posts(place, _fields(item)):
                    named.add(place)
    # A list further down belongs to something else, as the hashtags of a post do.
    depths = {place: place.strip(".").count(".") for place in named}
    titles = [*[_WHOLE_DOCUMENT] * (_WHOLE_DOCUMENT in named or not lengths), *lengths]
    top = min(depths.values(), default=0)
    likely = [title for title in titles if depths.get(title) == top]
    return titles, likely or titles


def _filled(table: Table, records: Iterator[tuple[int, Record]]) -> Table:
    """The first records settle the nested fields. A key at the top may come later."""
    sample = list(islice(records, SAMPLE_ROWS))
    top = dict.fromkeys(key for _, record in sample for key in record)
    nested = {".".join(keys): keys for _, each in sample for keys in _fields(each) if keys[1:]}
    fields = {key: (key,) for key in top} | {at: nested[at] for at in nested if at not in top}
    table.columns.extend(fields)
    table.nested = {at: keys for at, keys in enumerate(fields.values()) if keys[1:]}
    most = len(fields) + _MAX_LATE_KEYS

    def rows() -> Iterator[Row]:
        for number, record in chain(sample, records):
            if late := [key for key in record if key not in fields]:
                table.columns.extend(late)
                fields.update((key, (key,)) for key in late)
                if len(fields) > most:
                    raise table.error(
                        number,
                        f"more than {_MAX_LATE_KEYS:,} keys are not in the first {SAMPLE_ROWS} "
                        "records: store an id as a value, and not as a key",
                    )
            yield Row(number, [_field(record, keys) for keys in fields.values()], record=record)

    table.rows = rows()
    return table


def _fields(value: Any, above: Keys = ()) -> Iterator[Keys]:
    """The keys down to each single value."""
    if isinstance(value, dict) and len(above) < _MAX_DEPTH:
        for key, inner in value.items():
            yield from _fields(inner, (*above, key))
    elif not isinstance(value, dict | list):
        yield above


def _field(value: Any, keys: Keys) -> Any:
    for key in keys:
        value = value.get(key) if isinstance(value, dict) else None
    return value


class _Cursor:
    """Steps through a document, so that only one record is in memory. `json` parses each value.

    The quick streaming parsers refuse or alter long ids and halves of emoji, which exports have.
    """

    def __init__(self, pieces: Iterator[str], name: str) -> None:
        self._pieces, self._name = filter(None, pieces), name
        self._text, self._at, self._line = "", 0, 1

    def walk(self, above: Keys = ()) -> Iterator[tuple[str, Any, bool]]:
        """Each item of a list and each other value: its place, itself, and if it is an item."""
        place = ".".join(above)
        if self.peek() == "[":
            for _ in self._members("]"):
                yield place, self.value(), True
        elif self.peek() == "{" and len(above) < _MAX_DEPTH:
            for _ in self._members("}"):
                if not isinstance(key := self.value(), str):
                    raise self._fault(self._at)
                self._take(":")
                yield from self.walk((*above, key))
        elif above:
            yield place, self.value(), False
        else:
            raise self._fault(self._at)

    def peek(self) -> str:
        """The next character that is no space, or "" at the end."""
        while True:
            self._at = _SPACE.match(self._text, self._at).end()  # type: ignore[union-attr]
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def value(self) -> Any:
        self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._text, self._at)
            except (ValueError, RecursionError) as error:
                if not self._read_more():
                    raise self._fault(getattr(error, "pos", self._at)) from None
            else:  # a number that stops at "1." or "1e-" may go on in the next piece
                if end + 2 < len(self._text) or not self._read_more():
                    self._at = end
                    return value

    def _members(self, closing: str) -> Iterator[None]:
        self._at += 1
        if self.peek() == closing:
            self._at += 1
            return
        yield
        while self._take(f",{closing}") == ",":
            yield

    def _take(self, expected: str) -> str:
        if not (found := self.peek()) or found not in expected:
            raise self._fault(self._at)
        self._at += 1
        return found

    def _read_more(self) -> bool:
        """At least doubles what is held, so that a long value is not parsed over and over."""
        held, added = len(self._text) - self._at, ""
        while len(added) <= held < MAX_LINE_CHARACTERS and (piece := next(self._pieces, "")):
            added += piece
        if added:
            self._line += self._text.count("\n", 0, self._at)
            self._text, self._at = self._text[self._at :] + added, 0
        return bool(added)

    def _fault(self, at: int) -> InputError:
        line = self._line + self._text.count("\n", 0, at)
        return InputError(
            f"{self._name}, line {line}: the JSON is broken or cut short, or has a record of "
            "more than 16 million characters"
        )
