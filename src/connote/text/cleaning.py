"""The one cleaning step for everything that a neural model reads, in training and in use."""

import html
import re
import unicodedata

_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufe0f\ufeff]")
_CONTROL_OR_SURROGATE = re.compile("[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_SURROGATE = re.compile("[\ud800-\udfff]")
_LINK_OR_RETWEET = re.compile(r"https?://\S+|\bRT\b(?= @)")
_HANDLE = re.compile(r"(?<![\w@$*!])@\w+:?")
_NOT_ALPHANUMERIC = re.compile(r"[\W_]+")


def clean(text: str) -> str:
    """Undo HTML entities and look-alike forms, and drop links and handles."""
    text = unicodedata.normalize("NFKC", html.unescape(text))
    text = _CONTROL_OR_SURROGATE.sub(" ", _INVISIBLE.sub("", text))
    words = _HANDLE.sub(" ", _LINK_OR_RETWEET.sub(" ", text)).split()
    # A post that is only a handle or a link still has to be judged on something.
    return " ".join(words or text.split())


def without_surrogates(text: str) -> str:
    """JSON can hold half an emoji, and UTF-8 cannot. U+FFFD in its place moves no offset."""
    return _SURROGATE.sub("\ufffd", text)


def duplicate_key(text: str) -> str:
    """Equal for two posts that differ only in case, punctuation, links or handles."""
    cleaned = clean(text).casefold()
    return _NOT_ALPHANUMERIC.sub("", cleaned) or cleaned
