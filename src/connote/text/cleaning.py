"""Forms of a post for storing it and for comparing it with others."""

import html
import re
import unicodedata

from connote.text.plain import plain_text

_SURROGATE = re.compile("[\ud800-\udfff]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufe0f\ufeff]")
_CONTROL_OR_SURROGATE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_LONG_REFERENCE = re.compile(r"&#\d{20,}")  # too long for `html.unescape`
_LINK_OR_RETWEET = re.compile(r"https?://\S+|\bRT\b(?= @)")
_HANDLE = re.compile(r"(?<![\w@$*!])@\w+:?")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


def clean(text: str) -> str:
    return plain_text(text).text


def without_surrogates(text: str) -> str:
    """JSON can hold half an emoji, and UTF-8 cannot. U+FFFD in its place moves no offset."""
    return _SURROGATE.sub("\ufffd", text)


def duplicate_key(text: str) -> str:
    """Equal for two posts that differ only in case, punctuation, links or handles.

    Splits are drawn by it, so it must stay the same when `plain_text` learns a new disguise.
    """
    text = unicodedata.normalize("NFKC", html.unescape(_LONG_REFERENCE.sub(" ", text)))
    text = _CONTROL_OR_SURROGATE.sub(" ", _INVISIBLE.sub("", text))
    words = _HANDLE.sub(" ", _LINK_OR_RETWEET.sub(" ", text)).split()
    cleaned = " ".join(words or text.split()).casefold()
    return _NOT_ALPHANUMERIC.sub("", cleaned) or cleaned
