"""What the encoder reads of a post, in training and in use: windows of tokens, by sentence."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from tokenizers import Tokenizer

from connote.knowledge.matcher import Match, Matcher, undisguise
from connote.scorer.entity_term import slot_of
from connote.text.offsets import PlainText, Range
from connote.text.plain import plain_text
from connote.text.sentences import passage_ranges, sentence_ranges

WINDOW_TOKENS = 192
_WINDOW_OVERLAP = 24
# Tokenizers drop line breaks, so a pilcrow shows where a quotation ends and the reply begins.
_QUOTED_LINE = re.compile(r"^(> .*)\n", re.MULTILINE)


class ScorerInput(NamedTuple):
    plain: PlainText
    matches: list[Match]
    """With offsets into the post as given."""


def to_input(post: str, matcher: Matcher) -> ScorerInput:
    return input_from(plain_text(post), matcher)


def input_from(plain: PlainText, matcher: Matcher) -> ScorerInput:
    found = matcher.find_in(plain)
    matches = [Match._make(plain.source(match.start, match.end) + match[2:]) for match in found]
    return ScorerInput(undisguise(plain, found), matches)


@dataclass(slots=True)
class Window:
    """All its ranges are in the plain text."""

    token_ids: list[int]
    tokens: list[Range]
    """Without the opening and the closing token."""
    sentences: list[Range]
    first_tokens: list[int]
    """Where each sentence begins among `token_ids`."""
    slots: list[tuple[int, int]]
    """Pairs of a sentence and an entity's slot. Saying a name twice in it counts once."""
    encoder: int = 0
    """Which of a scorer's encoders reads it."""


class WindowCutter:
    def __init__(self, tokenizer: Tokenizer, by_sentence: bool) -> None:
        """Unless `by_sentence`, a whole window counts as one sentence."""
        tokenizer.no_padding()
        tokenizer.no_truncation()
        tokenizer.encode_special_tokens = True  # "[SEP]" in a post is text
        self._tokenizer, self.by_sentence = tokenizer, by_sentence
        self._opening, self._closing = tokenizer.encode("").ids

    def windows(self, post: ScorerInput, parts: Iterable[Range]) -> Iterator[Window]:
        """A passage is one window, unless it is so dense in tokens that it needs several."""
        plain, (text, names) = post.plain.text, _prepared(post)
        for first, last in parts:
            for start, end in passage_ranges(plain[first:last]):
                yield from self._cut(
                    plain, text, (first + start, first + end), names, WINDOW_TOKENS
                )

    def first_window(self, post: ScorerInput, max_tokens: int) -> Window:
        text, names = _prepared(post)
        return next(self._cut(post.plain.text, text, (0, len(text)), names, max_tokens - 2))

    def _cut(
        self, plain: str, text: str, passage: Range, names: list[tuple[int, int]], size: int
    ) -> Iterator[Window]:
        start, end = passage
        encoding = self._tokenizer.encode(text[start:end], add_special_tokens=False)
        ids, tokens = encoding.ids, [(start + a, start + b) for a, b in encoding.offsets]
        for first in range(0, max(1, len(ids) - _WINDOW_OVERLAP), max(1, size - _WINDOW_OVERLAP)):
            own = tokens[first : first + size]
            low, high = (own[0][0], own[-1][1]) if own else passage
            found = sentence_ranges(plain, low, high) if self.by_sentence else []
            # By where they begin. One that has no token of its own joins the next.
            sentences = {bisect_left(own, (each[0],)): each for each in found} or {0: (low, high)}
            starts = [each[0] for each in sentences.values()]
            inside = names[bisect_left(names, (low,)) : bisect_left(names, (high,))]
            yield Window(
                token_ids=[self._opening, *ids[first : first + size], self._closing],
                tokens=own,
                sentences=list(sentences.values()),
                first_tokens=[0, *(place + 1 for place in list(sentences)[1:])],
                slots=sorted({(max(0, bisect_right(starts, at) - 1), slot) for at, slot in inside}),
            )


def _prepared(post: ScorerInput) -> tuple[str, list[tuple[int, int]]]:
    """The text for the tokenizer, and where in it each entity's slot begins."""
    places = ((post.plain.forward(each.start, each.end), slot_of(each)) for each in post.matches)
    names = sorted((start, slot) for (start, end), slot in places if start < end)
    return _QUOTED_LINE.sub(r"\1¶", post.plain.text), names
