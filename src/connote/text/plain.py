"""The one step from a post to the text that the matcher, the models and the language check read."""

import re
from functools import cache

from connote.text.letters import plain_letters
from connote.text.markup import QUOTE, without_entities, without_markup
from connote.text.offsets import PlainText
from connote.text.repair import Repairer
from connote.text.spelling import Speller

__all__ = ["PlainText", "plain_text"]

# The space between two words, with any quotation marks that open a line in it. ">_<" is a face.
_GAP = re.compile(r"(?:\A|[^\S\n]*+\n)(?:\s|>++(?=[\sA-Za-z\"'(@]|\Z))*+|[^\S\n]{2,}+|[^\S \n]| \Z")


def plain_text(post: str) -> PlainText:
    """What a person sees, spelt plainly, with offsets back into the post."""
    written = without_markup(plain_letters(without_entities(PlainText(post))))
    plain = _speller().respell(written)
    if plain.text.startswith(">") or plain.text != " ".join(plain.text.split()):
        plain = plain.replaced(_GAP, _tidy)
    return PlainText(plain.text, plain.passes, written)


@cache
def _speller() -> Speller:
    return Speller(Repairer())


def _tidy(gap: re.Match[str]) -> str:
    if gap.end() == len(gap.string):
        return ""
    quote = QUOTE * (">" in gap[0].rpartition("\n")[2])
    if gap.start() == 0:
        return quote
    return "\n" + quote if "\n" in gap[0] else " "
