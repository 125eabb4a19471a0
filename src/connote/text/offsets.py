"""A rewritten post that remembers where each part of it came from."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, zip_longest
from typing import NamedTuple

Range = tuple[int, int]
Edit = tuple[int, int, str]
"""A range, and what takes its place."""
Rewrite = Callable[["PlainText"], "PlainText"]


class ForeignPart(NamedTuple):
    """A run of sentences in one language that is not English."""

    start: int
    end: int
    language: str
    """An ISO 639-1 code, or "und"."""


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
    language: str | None = field(default="en", compare=False)
    """That of most of the post, if it can be told."""
    foreign: tuple[ForeignPart, ...] = field(default=(), compare=False)
    """In order, with offsets into the post as given."""

    def language_at(self, offset: int) -> str:
        """Of the sentence at an offset into `text`."""
        place = self.source(offset, offset + 1)[0]
        at = bisect_right(self.foreign, place, key=lambda part: part.start)
        return self.foreign[at - 1].language if at and place < self.foreign[at - 1].end else "en"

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
        passes = *self.passes, (before, after)
        return PlainText(text, passes, self.before_spelling, self.language, self.foreign)

    def in_parts(self, parts: Sequence[tuple[int, Rewrite]]) -> "PlainText":
        """Each part is rewritten on its own. It runs from its offset to the next one's."""
        ranges = list(pairwise([*(start for start, _ in parts), len(self.text)]))
        lengths = [end - start for start, end in ranges]
        pieces = [
            rewrite(PlainText(self.text[start:end]))
            for (start, end), (_, rewrite) in zip(ranges, parts, strict=True)
        ]
        passes = []
        for step in zip_longest(*(piece.passes for piece in pieces)):
            before, after = _Side([], []), _Side([], [])
            read = written = 0
            for at, own in enumerate(step):
                length = lengths[at]
                if own:
                    for side, part, shift in zip(
                        (before, after), own, (read, written), strict=True
                    ):
                        side.starts.extend(start + shift for start in part.starts)
                        side.ends.extend(end + shift for end in part.ends)
                    lengths[at] += own[1].ends[-1] - own[0].ends[-1]
                read, written = read + length, written + lengths[at]
            passes.append((before, after))
        text = "".join(piece.text for piece in pieces)
        return replace(self, text=text, passes=(*self.passes, *passes))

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
