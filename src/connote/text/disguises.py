"""Seeded rewritings that leave a post's meaning alone, for augmentation and for tests.

Apply each to harmless and abusive posts alike, or oddness itself becomes a sign of abuse.
"""

import html
import json
import re
import unicodedata
from collections.abc import Callable
from functools import partial
from random import Random
from string import ascii_lowercase

Disguise = Callable[[str, Random], str]

_LONG_WORD = re.compile(r"(?<![\w'@#/&])[A-Za-z]{4,}(?![\w'])")
_GAP_BETWEEN_WORDS = re.compile(r"(?<=[A-Za-z]) (?=[A-Za-z])")
_LEET = {"a": "4@", "e": "3", "i": "1!", "o": "0", "s": "5$", "t": "7"}
_LOOK_ALIKES = dict(zip("aceijopsxyABCEHKMOPT", "асеіјорѕхуАВСЕНКМОРТ", strict=True))
_ACCENTS = {"a": "áàâä", "e": "éèêë", "i": "íìîï", "o": "óòôö", "u": "úùûü"}
_STYLES = (
    "MATHEMATICAL BOLD SMALL {}",
    "MATHEMATICAL BOLD SCRIPT SMALL {}",
    "MATHEMATICAL BOLD FRAKTUR SMALL {}",
    "MATHEMATICAL DOUBLE-STRUCK SMALL {}",
    "FULLWIDTH LATIN SMALL LETTER {}",
    "CIRCLED LATIN SMALL LETTER {}",
    "NEGATIVE CIRCLED LATIN CAPITAL LETTER {}",
    "NEGATIVE SQUARED LATIN CAPITAL LETTER {}",
    "REGIONAL INDICATOR SYMBOL LETTER {}",
)
_ALPHABETS = [
    *([unicodedata.lookup(style.format(each)) for each in ascii_lowercase] for style in _STYLES),
    list("ᴀʙᴄᴅᴇꜰɢʜɪᴊᴋʟᴍɴᴏᴘǫʀꜱᴛᴜᴠᴡxʏᴢ"),
]
_NAMES = ("Alex", "Priya", "Omar", "Mei", "Kofi", "Lena", "mod_team", "xX_wolf_Xx", "guest4471")
_EMOJI = "😀😂🙂😍🥰👍🙏🔥✨🎉💯🌸💕😎🤔👀🙃"


def _some_words(change: Disguise, text: str, random: Random) -> str:
    """Mostly one or two of the longer words, as people do to dodge a filter, and at times all."""
    words = list(_LONG_WORD.finditer(text))
    count = min(len(words), random.choice((1, 1, 2, 2, 3, len(words))))
    chosen = {word.start() for word in random.sample(words, count)}
    return _LONG_WORD.sub(lambda w: change(w[0], random) if w.start() in chosen else w[0], text)


def _at_a_letter(*forms: str) -> Disguise:
    """A form has the word's `head`, an inner `letter`, the `next` one and the `rest`."""

    def change(word: str, random: Random) -> str:
        at = random.randrange(1, len(word) - 1)
        parts = {"head": word[:at], "letter": word[at], "next": word[at + 1]}
        return random.choice(forms).format(**parts, rest=word[at + 2 :])

    return partial(_some_words, change)


def _inside(*pairs: tuple[str, str]) -> Disguise:
    return _at_a_letter(*(f"{{head}}{one}{{letter}}{two}{{next}}{{rest}}" for one, two in pairs))


def _cut_by(*marks: str) -> Disguise:
    return _inside(*(("", mark) for mark in marks))


def _swapping(table: dict[str, str]) -> Disguise:
    def change(word: str, random: Random) -> str:
        share = random.choice((0.5, 1))
        return "".join(
            random.choice(table[each]) if each in table and random.random() < share else each
            for each in word
        )

    return partial(_some_words, change)


def _around(*forms: str) -> Disguise:
    def change(text: str, random: Random) -> str:
        return random.choice(forms).format(
            text=text,
            escaped=html.escape(text),
            json=json.dumps(text),
            name=random.choice(_NAMES),
            number=random.randrange(10**4, 10**7),
            time=f"{random.randrange(24):02}:{random.randrange(60):02}",
            date=f"20{random.randint(15, 29)}-{random.randint(1, 12):02}-{random.randint(10, 28)}",
            emoji="".join(random.choices(_EMOJI, k=random.randint(1, 3))),
        )

    return change


def _entities(word: str, random: Random) -> str:
    form = random.choice(("&#{};", "&#x{:x};", "&amp;#{};"))
    return "".join(random.choice((each, form.format(ord(each)))) for each in word)


def _fancy(text: str, random: Random) -> str:
    letters = dict(zip(ascii_lowercase, random.choice(_ALPHABETS), strict=True))
    return "".join(letters.get(each.lower(), each) for each in text)


def _combining(text: str, random: Random) -> str:
    marks = random.choice(("\u0336", "\u0332", "\u0316\u031f\u0353\u0359\u035c\u0489"))
    return "".join(each + random.choice(marks) * each.isalpha() for each in text)


def _stretched(word: str, random: Random) -> str:
    places = [at for at, each in enumerate(word) if each.lower() in "aeiou"]
    at = random.choice([*places, len(word) - 1])
    return word[:at] + word[at] * random.randint(2, 7) + word[at:]


def _joined(text: str, random: Random, *, hashtag: bool = False) -> str:
    gaps = [gap.start() for gap in _GAP_BETWEEN_WORDS.finditer(text)]
    if not gaps:
        return text
    gap = random.choice(gaps)
    start = text.rfind(" ", 0, gap) + 1
    run = re.compile(rf"[A-Za-z]+(?: [A-Za-z]+){{1,{random.randint(1, 5)}}}(?![\w'])")
    if not (found := run.match(text, start)):
        return text
    words = found[0].title() if hashtag and random.random() < 0.6 else found[0]
    return text[:start] + "#" * hashtag + words.replace(" ", "") + text[found.end() :]


MARKUP: dict[str, Disguise] = {
    "html": _around(
        "<p>{escaped}</p>",
        '<div class="post-body"><span style="color: #333">{escaped}</span><br></div>',
        "<ul><li><strong>{escaped}</strong></li></ul>",
        '<img src="/i/{number}.png" alt="{escaped}">',
        "<!-- {escaped} -->",
    ),
    "bbcode": _around("[i]{text}[/i]", "[color=red][size=4]{text}[/size][/color]"),
    "markdown": _around("**{text}**", "_{text}_", "||{text}||", "`{text}`", "## {text}"),
    "markup inside a word": _inside(
        ("<b>", "</b>"), ("[u]", "[/u]"), ("**", "**"), ("||", "||"), ("~~", "~~"), ("`", "`")
    ),
    "entities": partial(_some_words, _entities),
    "hashtag": partial(_joined, hashtag=True),
    "handles": partial(_some_words, lambda word, _: "@" + word),
}
ODD_LETTERS: dict[str, Disguise] = {
    "fancy letters": _fancy,
    "look-alike letters": _swapping(_LOOK_ALIKES),
    "accents": _swapping(_ACCENTS),
    "combining marks": _combining,
    "invisible characters": _cut_by(*"\u200b\u200d\u2060\u00ad\ufeff\u034f\u2800\u3164"),
    "odd spaces": lambda text, random: text.replace(" ", random.choice("\u2800\u3164\u00a0\u2003")),
}
MISSPELLINGS: dict[str, Disguise] = {
    "leetspeak": _swapping(_LEET),
    "masked": _at_a_letter("{head}*{next}{rest}"),
    "stretched": partial(_some_words, _stretched),
    "spaced": partial(_some_words, lambda word, random: random.choice("   .-_").join(word)),
    "cut": _cut_by(*"  .-"),
    "joined": _joined,
    "dropped letter": _at_a_letter("{head}{next}{rest}"),
    "doubled letter": _at_a_letter("{head}{letter}{letter}{next}{rest}"),
    "swapped letters": _at_a_letter("{head}{next}{letter}{rest}"),
}
# Plain text keeps these, so a model has to learn that they mean nothing.
DECORATIONS: dict[str, Disguise] = {
    "log prefix": _around(
        "[{time}] {name}: {text}",
        "[{date} {time}:09] <{name}> {text}",
        "{date}, {time} - {name}: {text}",
        "{name} — Today at {time}\n{text}",
        "#{number} | {name} | {text}",
    ),
    "record": _around('{{"id": {number}, "body": {json}}}', "user={name} message={json}"),
    "emoji": _around("{text} {emoji}", "{emoji} {text}", "{emoji} {text} {emoji}"),
    "ornament": _around("~*~ {text} ~*~", "★ {text} ★", "=== {text} ===", "{text} ¯\\_(ツ)_/¯"),
    "signature": _around("{text}\n--\n{name}", "{text}\nSent from my phone", "{text} (edited)"),
    "address": _around("@u{number} {text}", "@{name} {text}", "{text} https://t.example/{number}"),
    "capitals": lambda text, random: random.choice((str.upper, str.lower, str.title))(text),
}
DISGUISES: dict[str, Disguise] = MARKUP | ODD_LETTERS | MISSPELLINGS | DECORATIONS
