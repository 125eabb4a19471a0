"""A teacher's labels and claims for the examples of its student."""

import string
from dataclasses import replace
from random import Random

import numpy as np

from connote.networks.arrays import sigmoid
from connote.scorer.examples import Examples
from connote.scorer.network import MultiTaskModel
from connote.scorer.on_torch import predict_inputs, torch_explainer
from connote.scorer.outputs import OUTPUTS
from connote.scorer.windows import ScorerInput
from connote.text.offsets import PlainText

_LETTERS = string.ascii_lowercase + "aeiou" * 3


def pseudo_label(
    teacher: MultiTaskModel, examples: Examples, label_share: float, explain: bool
) -> Examples:
    """The teacher's output replaces each guess and unknown, and the rest of `label_share`.

    With `explain`, it also gives its claim and target to an example whose claims are unknown.
    """
    explainer, probabilities = torch_explainer(teacher), np.empty_like(examples.labels)
    claims, targets = list(examples.claims), list(examples.targets)
    for row, prediction in enumerate(predict_inputs(teacher, examples.inputs)):
        probabilities[row] = sigmoid(prediction.logits)
        if explain and claims[row] is None and OUTPUTS.is_flagged(prediction.logits):
            reading = explainer.read(examples.inputs[row], prediction)
            if reading and (chosen := explainer.choose(reading)):
                claims[row] = [explainer.graph.entries[chosen[0]].iri]
                targets[row] = targets[row] or [reading.span]
    share = (label_share * (examples.weights >= 1)).astype(np.float32)
    labels = share * examples.labels + (1 - share) * probabilities
    return replace(
        examples, labels=labels, weights=np.ones_like(labels), claims=claims, targets=targets
    )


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
