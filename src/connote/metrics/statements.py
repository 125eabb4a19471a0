"""How well generated statements match their references, and how well a model abstains.

An output of "" is an abstention. A post with no reference has no statement.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from connote.metrics.overlap import character_bleu, rouge_l, word_bleu

Measure = Callable[[str, str], float]
References = Sequence[Sequence[str]]

MEASURES: dict[str, Measure] = {"bleu": character_bleu, "rouge_l": rouge_l, "word_bleu": word_bleu}


def post_scores(outputs: Sequence[str], references: References, measure: Measure) -> NDArray[Any]:
    """Each post's best score over its references.

    Abstaining scores 1 where there is no reference or one of them is "", and otherwise 0.
    """
    return np.array(
        [
            max((measure(output, each) for each in known if each.strip()), default=0.0)
            if output.strip()
            else float(not len(known) or not all(map(str.strip, known)))
            for output, known in zip(outputs, references, strict=True)
        ]
    )


def has_statement(references: References) -> NDArray[np.bool_]:
    return np.array([any(map(str.strip, known)) for known in references], dtype=bool)


def statement_metrics(outputs: Sequence[str], references: References) -> dict[str, float]:
    """A figure that these posts cannot give, such as `missed` with no statements, is left out.

    - `bleu`, `rouge_l`, `word_bleu`: over all posts. With `_stated`: over those that have a
      statement. With `_explained`: over those of them that the model explained.
    - `invented`: the share of posts without a statement that got one. `missed`: the reverse.
    - `explain_precision`, `explain_recall`, `explain_f1`: not abstaining, as a classifier.
    - `distinct`: the share of the generated statements that differ. `commonest`: the share that
      the most frequent one takes.
    """
    stated = has_statement(references)
    explained = np.array([bool(output.strip()) for output in outputs], dtype=bool)
    samples = {}
    for name, measure in MEASURES.items():
        scores = post_scores(outputs, references, measure)
        samples[name] = scores
        samples[f"{name}_stated"] = scores[stated]
        samples[f"{name}_explained"] = scores[stated & explained]
    samples |= {
        "invented": explained[~stated],
        "missed": ~explained[stated],
        "explain_precision": stated[explained],
        "explain_recall": explained[stated],
        "explain_f1": np.concatenate([stated[explained], explained[stated]]),
    }
    metrics = {name: float(values.mean()) for name, values in samples.items() if len(values)}
    if written := [output.strip().lower() for output in outputs if output.strip()]:
        _, counts = np.unique(written, return_counts=True)
        metrics["distinct"] = len(counts) / len(written)
        metrics["commonest"] = float(counts.max() / len(written))
    return metrics
