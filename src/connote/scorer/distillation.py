"""A teacher's labels and statements for the examples of its student."""

import string
from dataclasses import replace
from random import Random

import numpy as np
from numpy.typing import ArrayLike

from connote.networks.arrays import sigmoid
from connote.scorer.examples import Examples
from connote.scorer.network import MultiTaskModel
from connote.scorer.on_torch import predict_inputs, torch_generator
from connote.scorer.outputs import OUTPUTS
from connote.scorer.windows import ScorerInput
from connote.text.offsets import PlainText

_GENERATED_AT_ONCE = 2000
_LETTERS = string.ascii_lowercase + "aeiou" * 3


def pseudo_label(
    teacher: MultiTaskModel, examples: Examples, label_share: float, generate: ArrayLike
) -> Examples:
    """The teacher's output replaces each guess and unknown, and the rest of `label_share`.

    Where `generate` is true, it also gives the statement of an example that lacks one.
    """
    logits, pooled = predict_inputs(teacher, examples.inputs)
    probabilities, sequences = sigmoid(logits).astype(np.float32), list(examples.sequences)
    implies, generator = probabilities[:, OUTPUTS.implies], torch_generator(teacher)
    lacking = np.logical_and(generate, [not known for known in sequences])
    explained = np.flatnonzero(lacking & (implies >= teacher.explain_above))
    for first in range(0, len(explained), _GENERATED_AT_ONCE):
        rows = explained[first : first + _GENERATED_AT_ONCE]
        generated = generator.generate(pooled[rows], implies[rows].tolist())
        for row, explanation in zip(rows, generated, strict=True):
            if explanation:
                sequences[row] = [f"{explanation.target} | {explanation.statement}"]
    share = (label_share * (examples.weights >= 1)).astype(np.float32)
    labels = share * examples.labels + (1 - share) * probabilities
    return replace(examples, labels=labels, weights=np.ones_like(labels), sequences=sequences)


def renamed(examples: Examples, count: int, random: Random) -> Examples:
    """Copies with a name that means nothing to the encoder, so the entity term must carry it."""
    named = [
        (row, match)
        for row, each in enumerate(examples.inputs)
        for match in each.matches
        if not match.ambiguous
    ]
    drawn = random.choices(named, k=count) if named else []
    inputs = []
    for row, match in drawn:
        plain, matches = examples.inputs[row]
        name = "".join(random.choices(_LETTERS, k=match.end - match.start))
        text = plain.text[: match.start] + name + plain.text[match.end :]
        inputs.append(ScorerInput(PlainText(text), matches))
    return replace(examples.take([row for row, _ in drawn]), inputs=inputs)
