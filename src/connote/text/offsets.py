"""A rewritten post that remembers where each part of it came from."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

Range = tuple[int, int]
Edit = tuple[int, int, str]
"""A range, and what takes its place."""


class _Side(NamedTuple):
    """Where the edits of one pass lie, in the text before it or in the text after it."""

    starts: list[int]
    ends: list[int]


@dataclass(frozen=True, slots=True, repr=False)
class PlainText:
    """`PlainText(post)` is the post unchanged. `plain.plain_text` makes the one to read."""

    text: str
    passes: tuple[tuple[_Side, _Side], ...] = field(default=(), compare=False)
    before_spelling: "PlainText | None" = field(default=None, compare=False)
    """Without markup and odd letters, but with each word spelt as the author spelt it."""

    def source(self, start: int, end: int) -> Range:
        """The range of the post that a range of `text` came from."""
        for before, after in reversed(self.passes):
            start, end = _carry(start, end, after, before)
        return start, end

    def forward(self, start: int, end: int) -> Range:
        """The range of `text` that a range of the post became. It is empty if nothing is left."""
        for before, after in self.passes:
            start, end = _carry(start, end, before, after)
        return start, end

    def edited(self, edits: Iterable[Edit]) -> "PlainText":
        """The edits come in order, and do not overlap."""
        if not (edits := list(edits)):
            return self
        before, after = _Side([], []), _Side([], [])
        parts: list[str] = []
        done = length = 0
        for start, end, replacement in edits:
            parts += self.text[done:start], replacement
            before.starts.append(start)
            before.ends.append(end)
            after.starts.append(length := length + start - done)
            after.ends.append(length := length + len(replacement))
            done = end
        text = "".join(parts) + self.text[done:]
        return PlainText(text, (*self.passes, (before, after)), self.before_spelling)

    def replaced(
        self, pattern: re.Pattern[str], by: str | Callable[[re.Match[str]], str]
    ) -> "PlainText":
        return self.edited(
            (*found.span(), new)
            for found in pattern.finditer(self.text)
            if (new := by if isinstance(by, str) else by(found)) != found[0]
        )


def _carry(start: int, end: int, here: _Side, there: _Side) -> Range:
    """An edit that keeps its length maps letter by letter. Any other maps as a whole."""

    def moved(offset: int, edit: int, inside: bool, edges: list[int]) -> int:
        if edit < 0:
            return offset
        resized = here.ends[edit] - here.starts[edit] != there.ends[edit] - there.starts[edit]
        return edges[edit] if inside and resized else offset + there.ends[edit] - here.ends[edit]

    first, last = bisect_right(here.starts, start) - 1, bisect_left(here.starts, end) - 1
    new_start = moved(start, first, start < here.ends[first], there.starts)
    new_end = moved(end, last, end <= here.ends[last], there.ends)
    return new_start, max(new_start, new_end) if start < end else new_start
