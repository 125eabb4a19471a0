"""The sentence and the words behind a flag."""

from collections.abc import Iterator
from typing import Literal

import numpy as np

from connote.core.results import Highlight
from connote.scorer.marks import WORD, Weighted, marked_runs, word_logits
from connote.scorer.runtime import ABUSIVE, Prediction, Scorer
from connote.scorer.windows import ScorerInput
from connote.text.offsets import Range

_MOST_RUNS = 20
_MOST_OCCLUDED_CHARACTERS = 300


def find_highlights(
    text: str, post: ScorerInput, prediction: Prediction, scorer: Scorer
) -> list[Highlight]:
    """The worst sentence, and then the words, strongest first. `text` is the post as given."""
    abuse = [each[:, scorer.outputs.abuse].max(axis=1) for each in prediction.sentence_logits]
    worst = max(range(len(abuse)), key=lambda window: abuse[window].max())
    sentence = prediction.windows[worst].sentences[abuse[worst].argmax()]
    if scorer.by_sentence:
        flagged = (at for at, each in enumerate(abuse) if at == worst or each.max() >= 0)
        words = {
            span: logit
            for at in flagged
            for logit, span in word_logits(
                post.plain.text, prediction.windows[at], prediction.marks[at][:, ABUSIVE]
            )
        }
    else:
        words = {span: logit for logit, span in _occluded(post, sentence, scorer)}

    def highlight(unit: Literal["sentence", "word"], logit: float, span: Range) -> Highlight:
        start, end = post.plain.source(*span)
        weight = round(float(np.logaddexp(0, logit)), 4)
        return Highlight(start=start, end=end, text=text[start:end], unit=unit, contribution=weight)

    runs = sorted(marked_runs(post.plain.text, words), reverse=True)[:_MOST_RUNS]
    return [
        highlight("sentence", abuse[worst].max(), sentence),
        *(highlight("word", *run) for run in runs),
    ]


def _occluded(post: ScorerInput, passage: Range, scorer: Scorer) -> Iterator[Weighted]:
    """For a model that marks no tokens: a word counts if it matters half as much as any other."""
    plain, (start, end) = post.plain, passage
    if end - start > _MOST_OCCLUDED_CHARACTERS:
        return
    plain = plain.edited([(0, start, ""), (end, len(plain.text), "")])
    matches = [match for match in post.matches if range(*plain.forward(match.start, match.end))]
    spans = [word.span() for word in WORD.finditer(plain.text)]
    texts = [plain, *(plain.edited([(*span, "")]) for span in spans)]
    predictions = scorer.predict([ScorerInput(each, matches) for each in texts])
    whole, *others = (each.logits[scorer.outputs.abuse].max() for each in predictions)
    falls = [float(whole - other) for other in others]
    for fall, (first, last) in zip(falls, spans, strict=True):
        yield fall - max(falls) / 2, (start + first, start + last)
