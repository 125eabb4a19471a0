"""Spelling disguised names plainly, so that an encoder reads the words that it knows."""

from collections.abc import Iterable

from connote.knowledge.matcher import Match


def undisguise(text: str, matches: Iterable[Match]) -> str:
    parts, done = [], 0
    for match in matches:
        if match.plain and match.start >= done:
            before = " " if text[match.start - 1 : match.start].isalnum() else ""
            after = " " if text[match.end : match.end + 1].isalnum() else ""
            parts += [text[done : match.start], before, match.plain, after]
            done = match.end
    return "".join(parts) + text[done:]
