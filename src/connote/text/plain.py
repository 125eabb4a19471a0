"""The one step from a post to the text that the matcher, the models and the language check read."""

import re
from dataclasses import replace
from functools import cache

from connote.text.language import identify
from connote.text.letters import plain_letters
from connote.text.lexicon import NEIGHBOURS
from connote.text.markup import QUOTE, without_entities, without_markup
from connote.text.offsets import ForeignPart, PlainText
from connote.text.repair import Repairer
from connote.text.spelling import Speller, speller_for

# The spaces and quotation marks that open a line. ">_<" is a face.
_MARGIN = re.compile(r"(?:\s|>++(?=[\sA-Za-z\"'(@]|\Z))*+")
# Whatever parts two words, unless it is a single space.
_GAP = re.compile(rf"\s(?<! (?=\S))(?:(?:(?<=\n)|[^\S\n]*+\n){_MARGIN.pattern}|\s*+)")


def plain_text(post: str) -> PlainText:
    """What a person sees, spelt plainly, with offsets back into the post."""
    # It is first read as English, since English in disguise could pass for anything.
    unescaped = without_entities(PlainText(post))
    written = without_markup(plain_letters(unescaped))
    plain = _tidied(_speller("en").respell(written))
    language, runs = identify(plain.text)
    if not runs:
        return PlainText(plain.text, plain.passes, written, language)
    starts = [plain.source(start - 1, start)[1] if start else 0 for start, _ in runs]
    parts = list(map(ForeignPart, starts, [*starts[1:], len(post)], (code for _, code in runs)))
    foreign = tuple(part for part in parts if part.language != "en")
    if any(part.language in NEIGHBOURS for part in foreign):
        written = without_markup(plain_letters(replace(unescaped, foreign=foreign)))
        places = [0, *(written.forward(start, start)[0] for start in starts[1:])]
        spellers = (_speller(code if code in NEIGHBOURS else "en").respell for _, code in runs)
        plain = _tidied(written.in_parts(list(zip(places, spellers, strict=True))))
    return PlainText(plain.text, plain.passes, written, language, foreign)


@cache
def _speller(language: str) -> Speller:
    return speller_for(Repairer(language=language))


def _tidied(plain: PlainText) -> PlainText:
    """With one space or line break between words, and one `QUOTE` before a quoted line."""
    text = plain.text
    margin = next(_MARGIN.finditer(text))
    gaps = margin, *_GAP.finditer(text, margin.end())
    return plain.edited((*gap.span(), new) for gap in gaps if (new := _tidy(gap)) != gap[0])


def _tidy(gap: re.Match[str]) -> str:
    if gap.end() == len(gap.string):
        return ""
    quote = QUOTE * (">" in gap[0].rpartition("\n")[2])
    if gap.start() == 0:
        return quote
    return "\n" + quote if "\n" in gap[0] else " "
