"""A graph's names as words, in the forms that a post may use."""

import re

from connote.text.letters import plain_letters, without_accents
from connote.text.lexicon import zipf
from connote.text.offsets import PlainText

_SYMBOL = r"[\U0001f1e6-\U0001f1ff]{2}|[^\w\s'.\-–—\u200d\ufe0f\u0300-\u036f]"  # a flag is two
WORD = re.compile(rf"([^\W_]++(?<!'s)|{_SYMBOL}\ufe0f?)")
_NAME_WORD = re.compile(rf"(?<=[^\W_])'s\b|([^\W_]+|{_SYMBOL})")
_SIBILANTS = ("s", "x", "z", "ch", "sh")

# Real words that look like a name's plural, a two-word name written as one, or an acronym.
_INNOCENT = frozenset(
    """
    aids asses bastards dicks fuckers fucks haters mans rights shits
    """.split()  # noqa: SIM905
)


def folded(word: str) -> str:
    return word.lower() if word.isascii() else without_accents(word.casefold()).rstrip("\ufe0f")


def name_words(name: str) -> tuple[str, ...]:
    """Folded. Hyphens, full stops and possessives are dropped, and each symbol is a word."""
    if name.isascii() and name.replace(" ", "").isalnum():
        return tuple(name.lower().split())
    words = _NAME_WORD.findall(plain_letters(PlainText(name)).text)
    return tuple(map(folded, filter(None, words)))


def is_ordinary(word: str) -> bool:
    return word in _INNOCENT or zipf(word) >= 5.7


def plurals(word: str) -> tuple[str, ...]:
    if len(word) < 2 or not word[-1].isalpha():
        return ()
    if word.endswith(_SIBILANTS):
        return (word + "es",)
    if word[-1] == "y" and word[-2] not in "aeiou":
        return word[:-1] + "ies", word + "s"
    if word[-1] == "o" and len(word) > 3:
        return word + "s", word + "es"
    if word.endswith("man") and len(word) > 5:
        return word + "s", word[:-2] + "en"
    return (word + "s",)
