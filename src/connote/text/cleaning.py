"""Forms of a post for storing it and for comparing it with others."""

import re

from connote.text.markup import LINK
from connote.text.plain import PlainText, plain_text

_SURROGATE = re.compile("[\ud800-\udfff]")
_LINK_OR_HANDLE = re.compile(r"https?://\S+|\bRT\b(?= @)|(?<![\w@$*!])@\w+")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


def clean(text: str | PlainText) -> str:
    return plain_text(str(text)).text


def without_surrogates(text: str) -> str:
    """JSON can hold half an emoji, and UTF-8 cannot. U+FFFD in its place moves no offset."""
    return _SURROGATE.sub("\ufffd", text)


def duplicate_key(text: str) -> str:
    """Equal for two posts that differ only in case, punctuation, disguise, links or handles."""
    # Corpora that share a post differ in how they hide its handles and links.
    words = clean(_LINK_OR_HANDLE.sub(" ", text)).replace(LINK, "").strip()
    cleaned = (words or text.strip()).casefold()
    return _NOT_ALPHANUMERIC.sub("", cleaned) or cleaned
