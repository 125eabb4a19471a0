"""Removing HTML, BBCode and Markdown, without hiding a word that only looks like markup.

The standard library's HTML parser would swallow `<i will find you>` as a tag, and takes quadratic
time on unclosed tags. No pattern here looks past the next opening bracket.
"""

import html
import re
from collections.abc import Iterable, Iterator

from connote.text.lexicon import SENTENCE_WORDS
from connote.text.offsets import Edit, PlainText, Range

LINK = "(link)"
USER = "@user"
QUOTE = "> "

_QUOTES = {"blockquote", "quote"}
_BLOCKS = set(
    """
    * address article aside body br caption center dd details div dl dt figcaption figure footer h1
    h2 h3 h4 h5 h6 head header hr html left li list main nav ol p pre right script section style
    summary table tbody tfoot thead title tr ul
    """.split()  # noqa: SIM905
)
_APART = set(
    "audio button embed iframe img input label option path source svg td th video".split()  # noqa: SIM905
)
_INLINE = set(
    """
    a abbr b bdi bdo big cite code color del dfn em email font i ins kbd link mark meta noscript
    nowiki picture q s samp size small span spoiler strike strong sub sup time tt u url var wbr
    """.split()  # noqa: SIM905
)
_KNOWN = _QUOTES | _BLOCKS | _APART | _INLINE

_ENTITY = re.compile(r"&(?:amp;)*(?:#0*(\d{1,7})(?!\d);?|(#[xX][0-9a-fA-F]{1,8};?|\w{2,32};))")
_TAG = re.compile(
    r"<(?P<end>/?)(?P<name>[a-zA-Z][\w:-]*+)(?P<rest>[^<>]*+)>"
    r"|\[(?P<bb_end>/?)(?P<bb_name>[a-zA-Z]++\d?|\*)(?P<bb_rest>(?:=| \w++=)[^\[\]]*+)?\](?!\()"
    r"|(?P<comment><!--\s*+-->|<!(?i:doctype) html>)|<!--|<!\[CDATA\[|-->|\]\]>|\n"
)
_ATTRIBUTE = re.compile(
    r"""(?<![\w:-])([\w:-]++)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)'|(\S*+))"""
    r"|\b(?:allowfullscreen|async|autoplay|checked|controls|defer|disabled|hidden|loop|open)\b"
)
_SHOWN_ATTRIBUTES = {"alt", "title", "aria-label", "placeholder"}
_CHAT_TAG = re.compile(r"<(?:[@#][!&]?[A-Z\d]{5,24}|a?(:\w{1,40}:)\d{5,24})>")
# YouTube exports a comment as a row of JSON objects.
_SEGMENT = re.compile(r'\{"text":\s?"((?:[^"\\]|\\.)*+)"(?:,\s?"\w++":\s?\{[^{}]*+\})*+\},?')
_ESCAPE = re.compile(r"\\(?:u([0-9a-fA-F]{4})|(.))")
_MARKDOWN_LINK = re.compile(
    r"(!?\[)[^\[\]]*+(\]\(((?:https?:|www\.|mailto:|[/#])(?:[^\s()\[]|\([^\s()\[]*+\))*+)"
    r'(?: "([^"\[]*+)")?\))'
)
_URL = re.compile(r"(?:https?://|\bwww\.(?=\w))[^\s<>\"\[\]|`]*[\w/=#]", re.IGNORECASE | re.ASCII)
_URL_PART = re.compile(
    r"(?i:https?://|www\.|\.(?:com|org|net|html?|php)\b|%[\da-f]{2})|\?.*"
    r"|([A-Z]?[a-z]{2,}+|[A-Za-z]++)(?!\d)|[A-Za-z\d]++"
)
_JOINED_SENTENCE = re.compile(r"you(?:re|are|rself)|(?:kill|hate|fuck)(?:you|all)", re.IGNORECASE)
_MARKS = re.compile(
    r"`++|\|(?<=\S\|)\|++|\|\|++(?=\S)|~(?<=\S~)~|~~(?=\S)|>!(?=\S)|!<|\\(?=[*~\[\]#>.!-])"
    r"|^ {0,3}#{1,6} (?!\d)",
    re.MULTILINE,
)
_EMPHASIS = re.compile(
    r"(?<![\w*])(\*{1,3}+)(?!\s)(?:[^*]|(?<=\w)\*++(?=\w))++(?<!\s)(\1)(?![\w*])"
    r"|(?<!\w)(_{1,3}+)(?=\w)(?:[^_]|(?<=[^\W_])_(?=[^\W_]))++(?<!\s)(\3)(?!\w)"
)
_ANY_MARKDOWN = re.compile(r"[`|~<>\\#*_]")


def without_entities(plain: PlainText) -> PlainText:
    """However often they were escaped."""
    return plain.replaced(_ENTITY, _character) if "&" in plain.text else plain


def _character(entity: re.Match[str]) -> str:
    once = f"&#{entity[1]};" if entity[1] else f"&{entity[2]}"
    character = html.unescape(once)
    return character if len(character) <= 2 else once


def without_markup(plain: PlainText) -> PlainText:
    if plain.text.startswith('{"text":'):
        plain = plain.edited(
            edit
            for found in _SEGMENT.finditer(plain.text)
            for edit in ((found.start(), found.start(1), ""), (found.end(1), found.end(), ""))
        ).replaced(_ESCAPE, _unescaped)
    if "](" in plain.text:
        plain = plain.edited(_markdown_links(plain.text))
    if "<" in plain.text or "[" in plain.text:
        plain = plain.replaced(_CHAT_TAG, lambda found: found[1] or USER)
        plain = plain.edited(_tags(plain.text))
    if "://" in plain.text or "www." in plain.text:
        plain = plain.edited(
            edit
            for url in _URL.finditer(plain.text)
            for edit in _keeping(_said_by(url, 0), *url.span(), LINK)
        )
    if _ANY_MARKDOWN.search(plain.text):
        plain = plain.replaced(_MARKS, "")
        for _ in range(2):  # bold around italics
            plain = plain.edited(
                (*found.span(group), "")
                for found in _EMPHASIS.finditer(plain.text)
                for group in ((1, 2) if found[1] else (3, 4))
            )
    return plain


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else "\n" if escape[2] in "nr" else escape[2]


def _keeping(kept: Iterable[Range], start: int, end: int, replacement: str) -> Iterator[Edit]:
    """Replace a range, but for some parts of it."""
    for first, last in kept:
        yield start, first, replacement + " "
        start, replacement = last, ""
    yield start, end, replacement


def _markdown_links(text: str) -> Iterator[Edit]:
    for found in _MARKDOWN_LINK.finditer(text):
        yield *found.span(1), ""
        title = [found.span(4)] if found[4] else []
        yield from _keeping(_said_by(found, 3) + title, *found.span(2), "")


def _said_by(link: re.Match[str], group: int) -> list[Range]:
    """The words of a link that is really a sentence. A headline in a link is not the author's."""
    url = link[group]
    parts = [part for part in _URL_PART.finditer(link.string, *link.span(group)) if part[1]]
    words = [part[1].lower() for part in parts if len(part[1]) > 2 or part[1] in "iI"]
    longest = max(map(len, words), default=0)
    sentence = len(words) > 1 and not SENTENCE_WORDS.isdisjoint(words)
    fake = "://" in url and "." not in url
    says = longest > 3 and (sentence or fake or _JOINED_SENTENCE.search(url))
    return [part.span() for part in parts] if says else []


def _tags(text: str) -> Iterator[Edit]:
    depth = 0
    for tag in _TAG.finditer(text):
        start, end = tag.span()
        name = (tag["name"] or tag["bb_name"] or "").lower()
        rest = tag["rest"] or tag["bb_rest"] or ""
        if tag[0] == "\n":
            if depth:
                yield end, end, QUOTE
        elif not name:
            yield start, end, "" if tag["comment"] else " "
        elif name in _KNOWN and (tag["bb_name"] or not _ATTRIBUTE.sub("", rest).strip(" \n\t/")):
            if name in _QUOTES:
                depth = max(0, depth + (-1 if tag["end"] or tag["bb_end"] else 1))
            if name in _QUOTES or name in _BLOCKS:
                gap = "\n" + QUOTE * bool(depth)
            else:
                gap = " " * (name in _APART)
            shown = list(_shown(text, tag))
            yield from _keeping(shown, start, end, gap)
            if shown:
                yield end, end, " "
        elif tag["name"] and not text[start - 1 : start].isalnum():  # not `List<int>`
            yield start, start + 1, ""
            yield end - 1, end, " " * text[end : end + 1].isalnum()


def _shown(text: str, tag: re.Match[str]) -> Iterator[Range]:
    """The values in a tag that a reader may get to see, or that say something."""
    if tag["bb_rest"] and _is_sentence(tag["bb_rest"]):
        yield tag.start("bb_rest") + 1, tag.end("bb_rest")
    for found in _ATTRIBUTE.finditer(text, *tag.span("rest")) if tag["rest"] else ():
        if (group := found.lastindex) and found[group]:
            name = found[1].lower()
            if name in _SHOWN_ATTRIBUTES or _is_sentence(found[group]):
                yield found.span(group)


def _is_sentence(value: str) -> bool:
    words = value.lower().strip("=\"'").split()
    return len(words) > 1 and not SENTENCE_WORDS.isdisjoint(words)
