"""The sentences and words that drove `offensive`, found by leaving each one out."""

from typing import Literal

from connote.core.results import Highlight
from connote.knowledge.matcher import Matcher
from connote.scorer.runtime import Scorer
from connote.text.sentences import Range, sentence_ranges, word_ranges

_MOST = 5
_SHARE_OF_STRONGEST = 0.25


def find_highlights(text: str, passage: Range, scorer: Scorer, matcher: Matcher) -> list[Highlight]:
    """Only the worst passage is searched, so the cost does not grow with the post."""
    first, last = passage
    units: dict[Literal["sentence", "word"], list[Range]] = {
        "sentence": sentence_ranges(text, first, last),
        "word": word_ranges(text, first, last),
    }
    highlights, column = [], scorer.outputs.offensive
    for unit, ranges in units.items():
        texts = [text[first:last], *(text[first:start] + text[end:last] for start, end in ranges)]
        whole, *others = scorer.predict(texts, [matcher.find(each) for each in texts])
        falls = [float(whole.logits[column] - other.logits[column]) for other in others]
        strongest = sorted(zip(falls, ranges, strict=True), reverse=True)[:_MOST]
        highlights += [
            Highlight(
                start=start, end=end, text=text[start:end], unit=unit, contribution=round(fall, 4)
            )
            for fall, (start, end) in strongest
            if fall >= _SHARE_OF_STRONGEST * strongest[0][0]
        ]
    return highlights
